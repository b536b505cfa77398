"""How many digits each solver got right, and the stretching that loses them."""

import numpy as np
from matplotlib.axes import Axes

from olsnb.language import tr
from olsnb.plots.style import GREY, INK, SERIES, VERMILION, Picture

LIBRARY_COLOURS = {"OLSRegression": VERMILION, "LinearRegression": INK}


class DigitBars:
    """One bar for each solver, on a scale from 0 to 15 digits."""

    def __init__(self, axes: Axes, names: list[str]) -> None:
        colours = [LIBRARY_COLOURS.get(name, GREY) for name in names]
        self.bars = axes.barh(names, np.zeros(len(names)), color=colours, height=0.7)
        self.labels = [axes.text(0, i, "", va="center") for i in range(len(names))]
        axes.set(xlabel="correct digits", xlim=(0, 17), xticks=range(0, 16, 5))
        axes.set_ylim(len(names) - 0.5, -0.5)

    def show(self, digits: list[float]) -> None:
        """Set the bars, in the order of their names."""
        for bar, label, count in zip(self.bars, self.labels, digits, strict=True):
            bar.set_width(count)
            label.set(x=count + 0.25, text=f"{count:z.0f}")


def digit_bars(named: dict[str, float]) -> Picture:
    """Plot each named count of correct digits."""
    alt = tr("Bars of the correct digits kept by: {names}.", names="; ".join(named))
    picture = Picture(alt, size=(6.4, 0.7 + 0.33 * len(named)))
    DigitBars(picture.panel(), list(named)).show(list(named.values()))
    return picture


def stretch(X: np.ndarray) -> Picture:
    """Plot the unit circle, and the ellipse that a 2×2 matrix makes of it."""
    picture = Picture(
        "A circle of steps, and the thin ellipse that X makes of it.", (7.5, 3.4)
    )
    _, sizes, directions = np.linalg.svd(X)
    angle, reach = np.linspace(0, 2 * np.pi, 200), np.array([-1.05, 1.05]) * sizes[0]
    for place, title, matrix in (
        (121, "steps in β", np.eye(2)),
        (122, "changes in Xβ", X),
    ):
        axes = picture.panel(place, title=title, aspect="equal", xlim=reach, ylim=reach)
        axes.plot(*matrix @ [np.cos(angle), np.sin(angle)], color=GREY)
        for i, name in enumerate(["most stretched", "most squashed"]):
            ends = np.outer(matrix @ directions[i], [0, -1])
            label = f"{name}: × {sizes[i]:.2f}"
            axes.plot(*ends, label=label, color=SERIES[i]["color"], lw=3)
    picture.legend_below()
    return picture

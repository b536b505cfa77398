"""How many digits each solver got right, and the stretching that loses them."""

import numpy as np
from matplotlib.axes import Axes

from olsnb.language import TEXT, tr
from olsnb.plots.artists import text
from olsnb.plots.style import GREY, INK, SERIES, VERMILION, Picture

LIBRARY_COLOURS = {"OLSRegression": VERMILION, "LinearRegression": INK}


def draw_digits(axes: Axes, named: dict[str, float]) -> None:
    """Draw one bar for each solver, on a scale from 0 to 15 digits."""
    if not axes.containers:
        colours = [LIBRARY_COLOURS.get(name, GREY) for name in named]
        axes.barh(list(named), 0, color=colours, height=0.7)
        axes.set(xlabel="correct digits", xlim=(0, 17), xticks=range(0, 16, 5))
        axes.set_ylim(len(named) - 0.5, -0.5)
    for i, count in enumerate(named.values()):
        axes.containers[0][i].set_width(count)
        text(axes, f"_digits {i}", count + 0.25, i, f"{count:z.0f}")


def digit_bars(named: dict[str, float]) -> Picture:
    """Plot each named count of correct digits."""
    alt = tr("Bars of the correct digits kept by: {names}.", names="; ".join(named))
    picture = Picture(alt, size=(6.4, 0.7 + 0.33 * len(named)))
    draw_digits(picture.panel(), named)
    return picture


def stretch(X: np.ndarray) -> Picture:
    """Plot the unit circle, and the ellipse that a 2×2 matrix makes of it."""
    picture = Picture(TEXT["alt_stretch"], (7.5, 3.5))
    _, sizes, directions = np.linalg.svd(X)
    directions[directions[:, 0] < 0] *= -1  # LAPACK may choose either sign.
    angle = np.linspace(0, 2 * np.pi, 200)
    width, height = 1.45 * np.maximum(np.linalg.norm(X, axis=1), 1)
    for place, title, entry, matrix, names in (
        (121, "change in β: Δ", "coefficient", np.eye(2), ["$v_1$", "$v_2$"]),
        (122, "change in fitted values: XΔ", "row", X, ["$s_1 u_1$", "$s_2 u_2$"]),
    ):
        axes = picture.panel(place, title=title, aspect="equal")
        axes.set(xlabel=f"{entry} 1", xlim=(-width, width))
        axes.set(ylabel=f"{entry} 2", ylim=(-height, height))
        axes.plot(*matrix @ [np.cos(angle), np.sin(angle)], color=GREY)
        for j, rank in enumerate(["most", "least"]):
            tip = matrix @ directions[j]
            label = f"stretched {rank}: $s_{j + 1}$ = {sizes[j]:.2f}"
            axes.plot(*np.outer(tip, [0, 1]), label=label, c=SERIES[j]["color"], lw=3)
            x, y = tip + 0.2 * height * tip / (np.linalg.norm(tip) or 1)
            axes.text(x, y, names[j], ha="center", va="center", size=12)
    return picture.legend_below()

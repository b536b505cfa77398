"""The course's palette, and the figure that every picture is drawn on."""

import io
import math
from base64 import b64encode
from typing import Any

from IPython.display import display
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.gridspec import SubplotSpec

# Okabe and Ito's colour-blind-safe palette, with a violet for the reader's own guess.
BLUE, SKY, GREEN, VERMILION = "#0072B2", "#56B4E9", "#009E73", "#D55E00"
ORANGE, PINK, VIOLET = "#E69F00", "#CC79A7", "#5D3A9B"
INK, GREY = "#1A1A1A", "#8C8C8C"

Style = dict[str, Any]
DATA: Style = {"color": BLUE, "marker": "o", "ms": 4.5, "ls": "", "zorder": 3}
TEST: Style = DATA | {"color": SKY, "marker": "s"}
TRUTH: Style = {"color": GREEN, "lw": 2, "ls": ":", "zorder": 2.6}
FIT: Style = {"color": VERMILION, "lw": 3, "zorder": 2.4}
SKLEARN: Style = {"color": INK, "lw": 1.2, "ls": "--", "zorder": 2.5}
GUESS: Style = {"color": VIOLET, "lw": 1.8, "zorder": 2.5}
RESIDUAL: Style = {"color": PINK, "lw": 1.3, "zorder": 2}
GUIDE: Style = {"color": GREY, "lw": 0.8, "zorder": 1.5}
# For curves with no standing meaning. Each is thinner than the last, so that all show
# where they coincide.
SERIES: list[Style] = [
    {"color": ORANGE, "lw": 3.2},
    {"color": VIOLET, "lw": 2.2, "ls": "--"},
    {"color": INK, "lw": 1.6, "ls": "-."},
    {"color": GREY, "lw": 1.3},
]

# Small figures shown large make 10-point labels readable from the back of a room.
PIXELS_PER_INCH = 105


class Picture(Figure):
    """A figure that shows itself in a notebook, and that pyplot does not keep alive."""

    def __init__(self, alt: str, size: tuple[float, float] = (8, 3.3)) -> None:
        super().__init__(figsize=size, layout="constrained")
        self.alt = alt

    @property
    def screen_width(self) -> int:
        """The width on a page, in CSS pixels."""
        return round(self.get_figwidth() * PIXELS_PER_INCH)

    def panel(self, position: int | SubplotSpec = 111, **settings: Any) -> Axes:
        """Add axes in the course's style; `settings` are those of `Axes.set`."""
        axes = self.add_subplot(position)
        axes.spines[["top", "right"]].set_visible(False)
        axes.title.set_fontsize(10)
        axes.xaxis.labelpad = 1
        if "title" in settings:
            axes.title.set_text(settings.pop("title"))
        axes.set(**settings)
        return axes

    def legend_below(self) -> None:
        """Name each labelled artist once, where the legend cannot cover data."""
        named: dict[str, Artist] = {}
        for axes in self.axes:
            handles, labels = axes.get_legend_handles_labels()
            named.update(zip(labels, handles, strict=True))
        self.legends.clear()
        if named:
            inches = sum(0.5 + 0.072 * len(label) for label in named)
            rows = math.ceil(inches / self.get_figwidth())
            self.legend(
                list(named.values()),
                list(named),
                loc="outside lower center",
                ncols=math.ceil(len(named) / rows),
                frameon=False,
                columnspacing=1.4,
            )

    def show_in_notebook(self, extra: dict[str, Any] | None = None) -> None:
        """Display one output: a PNG that is sharp at 2×, alt text, and `extra`."""
        png = io.BytesIO()
        self.savefig(png, format="png", dpi=2 * PIXELS_PER_INCH)
        data = {"image/png": b64encode(png.getvalue()).decode(), "text/plain": self.alt}
        metadata = {"image/png": {"width": self.screen_width, "alt": self.alt}}
        display(data | (extra or {}), metadata=metadata, raw=True)

    def _ipython_display_(self) -> None:
        self.show_in_notebook()

"""The course's palette, and the figure that every picture is drawn on."""

import io
from base64 import b64encode
from functools import partial
from typing import Any, Self

import numpy as np
from IPython.display import display
from matplotlib import style
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.gridspec import SubplotSpec
from matplotlib.ticker import AutoLocator

from olsnb.language import tr

# Okabe and Ito's colour-blind-safe palette, with a violet for the reader's own guess.
BLUE, GREEN, VERMILION = "#0072B2", "#009E73", "#D55E00"
ORANGE, PINK, VIOLET = "#E69F00", "#CC79A7", "#5D3A9B"
INK, GREY = "#1A1A1A", "#8C8C8C"

Style = dict[str, Any]
DATA: Style = {"color": BLUE, "marker": "o", "ms": 4.5, "ls": "", "zorder": 3}
TEST: Style = DATA | {"color": ORANGE, "marker": "s"}
TRUTH: Style = {"color": GREEN, "lw": 2, "ls": ":", "zorder": 2.6}
FIT: Style = {"color": VERMILION, "lw": 3, "zorder": 2.4}
SKLEARN: Style = {"color": INK, "lw": 1.2, "ls": "--", "zorder": 2.5}
FAN: Style = {"color": VERMILION, "lw": 0.6, "alpha": 0.6}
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
# For the points of up to three groups. Shape tells them apart as well as colour.
GROUPS: list[Style] = [DATA, TEST, DATA | {"color": VIOLET, "ms": 3.2}]

# Small figures shown large make 10-point labels readable from the back of a room.
PIXELS_PER_INCH = 105
# In points: a row of panels, a picture with its labels, and a digit of a tick's label.
NARROWEST_ROW, LOWEST_PICTURE, DIGIT_WIDTH = 400, 160, 6.4

# A user's matplotlibrc could move a live picture's axes from under its points.
course_style = partial(style.context, "default")


class RoomyLocator(AutoLocator):
    """Ticks for an x axis, few enough that long labels do not run together."""

    def __call__(self) -> Any:
        axis: Any = self.axis
        length = axis.axes.bbox.width * 72 / axis.figure.dpi
        for bins in range(min(max(axis.get_tick_space(), 1), 9), 0, -1):
            self.set_params(nbins=bins)
            ticks = super().__call__()
            longest = max(map(len, axis.get_major_formatter().format_ticks(ticks)))
            gap = length * (ticks[1] - ticks[0]) / np.ptp(axis.get_view_interval())
            if gap >= DIGIT_WIDTH * (longest + 1):
                break
        return ticks


class Picture(Figure):
    """A figure that shows itself in a notebook, and that pyplot does not keep alive."""

    def __init__(self, alt: str, size: tuple[float, float] = (8, 3.3)) -> None:
        super().__init__(figsize=size, layout="constrained")
        self.alt = tr(alt)

    @property
    def screen_width(self) -> int:
        """The width on a page, in CSS pixels."""
        return round(self.get_figwidth() * PIXELS_PER_INCH)

    def panel(self, position: int | SubplotSpec = 111, **settings: Any) -> Axes:
        """Add axes in the course's style; `settings` are those of `Axes.set`."""
        axes = self.add_subplot(position)
        axes.spines[["top", "right"]].set_visible(False)
        # Given a height, a title stays there; matplotlib would move it at each draw.
        axes.set_title(settings.pop("title", ""), loc="center", y=1, size=10)
        axes.xaxis.labelpad = 1
        axes.xaxis.set_major_locator(RoomyLocator())
        axes.set(**settings)
        return axes

    def legend_below(self) -> Self:
        """Name each labelled artist once, where the legend cannot cover data."""
        named: dict[str, Artist] = {}
        for axes in self.axes:
            handles, labels = axes.get_legend_handles_labels()
            named.update(zip(labels, handles, strict=True))
        for columns in range(len(named), 0, -1):
            self.legends.clear()
            legend = self.legend(
                list(named.values()),
                list(named),
                loc="outside lower center",
                ncols=columns,
                frameon=False,
                columnspacing=1.2,
                handletextpad=0.5,
                borderpad=0,
            )
            if legend.get_window_extent().width < 0.98 * self.bbox.width:
                break
        return self

    def fit_into(self, width: float, height: float) -> None:
        """Take this size in points, or stack the panels if they would be too narrow."""
        if len(self.axes) > 1 and width < NARROWEST_ROW:
            across = 2 if len(self.axes) == 4 else 1  # or they outgrow a phone
            grid = self.add_gridspec(len(self.axes) // across, across)
            height = LOWEST_PICTURE * (len(self.axes) + 1 - across)
            # A panel with a fixed shape can be only as wide as it is high.
            if self.axes[0].axison and self.axes[0].get_aspect() != "auto":
                grid.set_height_ratios([2] + [1] * (grid.nrows - 1))
                height += LOWEST_PICTURE / 4
            for place, axes in enumerate(self.axes):
                axes.set_subplotspec(grid[place])
                axes.tick_params(labelleft=True)
        self.set_size_inches(width / 72, max(height, LOWEST_PICTURE) / 72)

    def output(self) -> tuple[dict[str, str], dict[str, Any]]:
        """Return a notebook output's data and metadata: a PNG that is sharp at 2×."""
        png = io.BytesIO()
        self.savefig(png, format="png", dpi=2 * PIXELS_PER_INCH)
        data = {"image/png": b64encode(png.getvalue()).decode(), "text/plain": self.alt}
        return data, {"image/png": {"width": self.screen_width, "alt": self.alt}}

    def _ipython_display_(self) -> None:
        data, metadata = self.output()
        display(data, metadata=metadata, raw=True)

"""Chart a straight line's points and its loss map, or say why they cannot be."""

from dataclasses import dataclass
from textwrap import fill
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from olsnb.explorers.live.explorer import fixed
from olsnb.inputs import check_finite, read
from olsnb.language import TEXT
from olsnb.plots.artists import polygons
from olsnb.plots.lines import point_style
from olsnb.plots.loss import LOSS_AXES
from olsnb.plots.style import DATA, PINK, Picture, Style
from olsnb.solvers.textbook import add_ones, solve_inverse

Limits = tuple[float, float]
MOST_POINTS = 5000  # every frame redraws a square for each
UNIT_SQUARE = np.array([[0, 0], [1, 0], [1, 1], [0, 1]])


@dataclass(frozen=True)
class Chart:
    """The limits of the four axes, and the units in which all else is measured.

    `run` along x is as long on the screen as `rise` along y. A line is set by its
    slope, and by its height at x = `anchor`, which is its intercept if that is 0.
    """

    x: Limits
    y: Limits
    height: Limits
    slope: Limits
    run: float = 1
    rise: float = 1
    anchor: float = 0
    fitted: bool = False

    @classmethod
    def around(cls, x: np.ndarray, y: np.ndarray) -> "Chart":
        """Return a chart that holds these points, their line, and a level line."""
        xlim, ylim = _limits(x, "x"), _limits(y, "y")
        run, rise = (xlim[1] - xlim[0]) / 12, (ylim[1] - ylim[0]) / 10
        # Far from x = 0, as with years, the least change of slope would throw the
        # line off the chart, and the contours would be too thin to see.
        anchor = 0.0
        if np.abs(x).min() > 6 * run:
            anchor = round(float(x.min()), -int(np.floor(np.log10(run))))
        level = best = np.array([y.mean(), 0])
        if np.ptp(x):
            best = solve_inverse(add_ones(x - anchor), y)
        margin = np.array([6 * rise, rise / run])
        ends = np.minimum(level, best) - margin, np.maximum(level, best) + margin
        height, slope = zip(*ends, strict=True)
        return cls(xlim, ylim, height, slope, run, rise, anchor, fitted=True)

    def design(self, x: np.ndarray) -> np.ndarray:
        """Return the design matrix whose coefficients are the height and slope."""
        return add_ones(x - self.anchor)

    def beta(self, line: np.ndarray) -> np.ndarray:
        """Turn a height and slope into an intercept and slope."""
        return np.array([line[0] - self.anchor * line[1], line[1]])

    def number(self, value: Any, unit: float = 0) -> str:
        """Format a value, finely enough to show a small part of its `unit`."""
        if not self.fitted:
            return fixed(value)
        if abs(value) <= 1e-12 * unit:  # only rounding error
            return "0"
        digits = int(np.log10(abs(value) / unit)) + 3 if unit else 0
        return f"{value:z.{min(max(digits, 6), 15)}g}"

    def draw(self, alt: str, labels: tuple[str, ...]) -> Picture:
        """Make both panels."""
        picture = Picture(alt, size=(8, 3.6))
        left = picture.panel(121, xlim=self.x, ylim=self.y)
        left.set_aspect(self.run / self.rise)  # or squares would be rectangles
        left.set_xlabel(fill(labels[0], 40), parse_math=False)
        left.set_ylabel(fill(labels[1], 28), parse_math=False)
        right = picture.panel(122, **LOSS_AXES, xlim=self.height, ylim=self.slope)
        if self.anchor:
            right.set_xlabel(f"height of the line at x = {self.anchor:.15g}")
        return picture

    def squares(
        self, axes: Axes, x: np.ndarray, y: np.ndarray, fitted: np.ndarray
    ) -> None:
        """Draw each residual as the side of a square that opens towards the middle."""
        sides = np.outer(np.abs(y - fitted), [self.run / self.rise, 1])
        left = np.where(x < np.mean(self.x), x, x - sides[:, 0])
        starts = np.column_stack([left, np.minimum(y, fitted)])
        corners = starts[:, None] + sides[:, None] * UNIT_SQUARE
        polygons(axes, "_squares", corners, fc=(PINK, 0.3), ec=PINK, lw=1)


def dots(count: int, size: float) -> Style:
    """Return the style of the points: of this size, or smaller in a crowd."""
    return DATA | {"ms": min(size, point_style(range(count))["ms"])}


def axis_label(label: object, data: object, otherwise: str) -> str:
    """Return the label that was given, or else the name of a pandas column."""
    if label is not None:
        return str(label)
    name = next(iter(getattr(data, "columns", [getattr(data, "name", None)])))
    return name if isinstance(name, str) and name else otherwise


def read_points(x: Any, y: Any) -> np.ndarray:
    """Return a copy of the points, with one row for x and one for y."""
    if x is None or y is None:
        raise TypeError("Give both x and y, or neither.")
    x, y = _column(x, "x"), _column(y, "y")
    if len(x) != len(y):
        raise ValueError(TEXT["points_lengths"].format(xs=len(x), ys=len(y)))
    if len(x) > MOST_POINTS:
        raise ValueError(TEXT["points_too_many"].format(xs=len(x), most=MOST_POINTS))
    return np.array([x, y], dtype=float)


def _column(data: Any, name: str) -> np.ndarray:
    table, shape = read(data, name)
    if shape[1:] not in [(), (1,)]:
        raise ValueError(f"{name} must be one column, but its shape is {shape}.")
    check_finite(table, data, name)
    return table.values[:, 0]


def _limits(values: np.ndarray, name: str) -> Limits:
    low, high, size = values.min(), values.max(), np.abs(values).max()
    if size and not 1e-15 <= size <= 1e20:
        raise ValueError(TEXT["points_too_large"].format(name=name, size=size))
    if 0 < high - low < 1e-11 * size:
        raise ValueError(TEXT["points_too_close"].format(name=name))
    margin = 0.1 * (high - low) or 0.5 * size or 1
    return low - margin, high + margin

"""Points, straight lines, and the residuals between them."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from numpy.typing import ArrayLike

from olsnb.language import tr
from olsnb.plots.style import DATA, FIT, GUIDE, PINK, RESIDUAL, SERIES, Picture, Style


def segments(x0: ArrayLike, y0: ArrayLike, x1: ArrayLike, y1: ArrayLike) -> np.ndarray:
    """Return x and y for one line that draws many separate segments."""
    x0, y0, x1, y1, gap = np.broadcast_arrays(x0, y0, x1, y1, np.nan)
    return np.array([[x0, x1, gap], [y0, y1, gap]]).transpose(0, 2, 1).reshape(2, -1)


class StraightLine:
    """The line β₀ + β₁x, drawn across axes whose limits are fixed."""

    def __init__(self, axes: Axes, label: str, style: Style) -> None:
        self.ends = np.array(axes.get_xlim())
        (self.artist,) = axes.plot([], [], label=label, **style)

    def show(self, beta: np.ndarray | None) -> None:
        """Draw the line with these coefficients, or nothing for None."""
        if beta is None:
            self.artist.set_data([], [])
        else:
            self.artist.set_data(self.ends, beta[0] + beta[1] * self.ends)


class ResidualSquares:
    """Each residual as the side of a square, whose area is its squared error."""

    def __init__(self, axes: Axes, aspect: float = 1) -> None:
        """Draw one unit of y as long as `aspect` units of x."""
        axes.set_aspect(aspect)  # or the squares would be drawn as rectangles
        self.shape = Path.unit_rectangle().vertices * np.array([aspect, 1])
        self.aspect = aspect
        self.middle = np.mean(axes.get_xlim())
        self.patch = PathPatch(
            Path(np.empty((0, 2))), facecolor=(PINK, 0.3), edgecolor=PINK, linewidth=1
        )
        axes.add_artist(self.patch)

    def show(self, x: np.ndarray, y: np.ndarray, fitted: np.ndarray) -> None:
        """Draw the squares, each opening towards the middle of the axes."""
        side = np.abs(y - fitted)
        left = np.where(x < self.middle, x, x - side * self.aspect)
        squares = [
            Path(corner + size * self.shape, closed=True)
            for corner, size in zip(
                np.column_stack([left, np.minimum(y, fitted)]), side, strict=True
            )
        ]
        self.patch.set_path(Path.make_compound_path(*squares))


def fitted_curves(
    x: ArrayLike,
    y: ArrayLike,
    curves: dict[str, ArrayLike] | None = None,
    grid: ArrayLike | None = None,
    **settings: object,
) -> Picture:
    """Plot the points, and named curves given by their values at `grid` (or at x).

    `settings` are those of `Axes.set`, such as `xlabel`.
    """
    curves = curves or {}
    settings = {"xlabel": "x", "ylabel": "y"} | settings
    alt = tr("A scatter plot of {ylabel} against {xlabel}", **settings)
    alt = "; ".join([alt, *curves]) + "."
    picture = Picture(alt, size=(6.4, 3.3))
    axes = picture.panel(111, **settings)
    axes.plot(x, y, **point_style(x))
    grid = np.ravel(x if grid is None else grid)
    order = np.argsort(grid)
    for i, (label, values) in enumerate(curves.items()):
        style = SERIES[i % len(SERIES)] | {"zorder": 2.5} if i else FIT
        axes.plot(grid[order], np.ravel(values)[order], label=label, **style)
    picture.legend_below()
    return picture


def fit_and_residuals(x: ArrayLike, y: ArrayLike, fitted: ArrayLike) -> Picture:
    """Plot a one-feature fit with its residuals, and the residuals on their own."""
    x, y, fitted = np.ravel(x), np.ravel(y), np.ravel(fitted)
    picture = Picture("A fitted line among its points, and the residuals against x.")
    left = picture.panel(121, xlabel="x", ylabel="y")
    left.plot(x, y, label="data", **DATA)
    left.plot(np.sort(x), fitted[np.argsort(x)], label="least-squares fit", **FIT)
    left.plot(*segments(x, fitted, x, y), label="residuals", **RESIDUAL)
    right = picture.panel(122, xlabel="x", ylabel="residual")
    right.axhline(0, **FIT)
    right.plot(x, y - fitted, **DATA)
    right.plot(*segments(x, 0, x, y - fitted), **RESIDUAL)
    picture.legend_below()
    return picture


def predicted_against_actual(predicted: ArrayLike, y: ArrayLike, name: str) -> Picture:
    """Plot a fit with any number of features; `name` says what the target is."""
    predicted, y = np.ravel(predicted), np.ravel(y)
    alt = tr("Actual {name} and the residuals, against predicted {name}.", name=name)
    picture = Picture(alt)
    left = picture.panel(121, xlabel=f"predicted {name}", ylabel=f"actual {name}")
    left.plot(predicted, y, **point_style(y))
    left.axline((y[0], y[0]), slope=1, label="a perfect prediction", **GUIDE)
    right = picture.panel(122, xlabel=f"predicted {name}", ylabel="residual")
    right.plot(predicted, y - predicted, **point_style(y))
    right.axhline(0, **GUIDE)
    picture.legend_below()
    return picture


def point_style(x: ArrayLike) -> Style:
    """Draw a few points large, and a crowd small and behind the lines."""
    count = max(np.size(x), 1)
    size = float(np.clip(40 / np.sqrt(count), 1.5, 7))
    return DATA | {"ms": size, "zorder": 3 if count < 50 else 2}

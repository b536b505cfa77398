"""Points, straight lines, and the residuals between them."""

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from olsnb.language import tr
from olsnb.plots.artists import NOWHERE, line
from olsnb.plots.style import DATA, FIT, GREY, GUIDE, RESIDUAL, SERIES, Picture, Style


def segments(x0: ArrayLike, y0: ArrayLike, x1: ArrayLike, y1: ArrayLike) -> np.ndarray:
    """Return x and y for one line that draws many separate segments."""
    x0, y0, x1, y1, gap = np.broadcast_arrays(x0, y0, x1, y1, np.nan)
    return np.array([[x0, x1, gap], [y0, y1, gap]]).transpose(0, 2, 1).reshape(2, -1)


def straight_line(axes: Axes, name: str, beta: np.ndarray | None, style: Style) -> None:
    """Draw β₀ + β₁x across axes whose limits are fixed, or nothing for None."""
    ends = np.array(axes.get_xlim())
    x, y = NOWHERE if beta is None else (ends, beta[0] + beta[1] * ends)
    line(axes, name, x, y, **style)


def mark_edges(axes: Axes, x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Put a grey dot at the top or bottom for each point past it; say which are."""
    low, high = axes.get_ylim()
    off = (y < low) | (y > high)
    inset = 0.012 * (high - low)  # or the axes would cut each dot in half
    heights = y[off].clip(low + inset, high - inset)
    line(axes, "past the edge", x[off], heights, **DATA | {"color": GREY})
    return off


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
    return picture.legend_below()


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
    return picture.legend_below()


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
    return picture.legend_below()


def point_style(x: ArrayLike) -> Style:
    """Draw a few points large, and a crowd small and behind the lines."""
    count = max(np.size(x), 1)
    size = float(np.clip(40 / np.sqrt(count), 1.5, 7))
    return DATA | {"ms": size, "zorder": 3 if count < 50 else 2}

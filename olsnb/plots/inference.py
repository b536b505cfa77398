"""Bands, tests, and the noise behind them."""

import numpy as np
from numpy.typing import ArrayLike

from olsnb.language import TEXT, tr
from olsnb.plots.lines import fitted_curves
from olsnb.plots.style import FIT, GREY, ORANGE, PINK, VERMILION, Picture


def bands(
    x: ArrayLike,
    y: ArrayLike,
    grid: ArrayLike,
    fitted: np.ndarray,
    margins: dict[str, np.ndarray],
) -> Picture:
    """Plot a fit at `grid`, inside bands of these half-widths, narrowest first."""
    picture = fitted_curves(x, y, {"fitted line": fitted}, grid)
    picture.alt += " " + tr("Around it are bands: {names}.", names="; ".join(margins))
    for i, (label, margin) in enumerate(margins.items()):
        edges, shade = (fitted - margin, fitted + margin), 0.35 / (1 + 2 * i)
        picture.axes[0].fill_between(grid, *edges, fc=(VERMILION, shade), label=label)
    return picture.legend_below()


def histogram(parts: dict[str, np.ndarray], xlabel: str) -> Picture:
    """Plot a histogram of two named sets of values, one stacked on the other."""
    alt = tr("A histogram of the {x}: {names}.", x=xlabel, names="; ".join(parts))
    picture = Picture(alt, (6.4, 3.2))
    axes = picture.panel(xlabel=xlabel, ylabel="count")
    axes.hist([*parts.values()], 60, stacked=True, color=[GREY, ORANGE], label=[*parts])
    return picture.legend_below()


def tails(chance: np.ndarray, observed: float, xlabel: str) -> Picture:
    """Plot what chance gives, and mark the part that is as extreme as `observed`."""
    extreme = abs(chance) >= abs(observed)
    parts = {"less extreme": chance[~extreme], "at least as extreme": chance[extreme]}
    picture = histogram(parts, xlabel)
    picture.axes[0].axvline(observed, label="observed", **FIT)
    return picture.legend_below()


def noise_shares(squares: np.ndarray, absorbed: int) -> Picture:
    """Plot the noise along each direction; the fit absorbs the first few."""
    picture = Picture(TEXT["alt_noise_shares"], (6.4, 2.6))
    places = np.arange(1, len(squares) + 1)
    axes = picture.panel(xlabel="direction", ylabel="mean square", xticks=places)
    fit, rest = slice(absorbed), slice(absorbed, None)
    axes.bar(places[fit], squares[fit], color=VERMILION, label="absorbed by the fit")
    axes.bar(
        places[rest], squares[rest], color=(PINK, 0.55), label="left in the residuals"
    )
    return picture.legend_below()

"""Intervals around a fit, and the plots that check their assumptions."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import ndtri

from olsnb.plots.lines import fitted_curves, point_style
from olsnb.plots.style import GUIDE, VERMILION, Picture


def bands(
    x: ArrayLike,
    y: ArrayLike,
    grid: ArrayLike,
    fitted: np.ndarray,
    margins: dict[str, np.ndarray],
) -> Picture:
    """Plot a fit at `grid`, inside bands of these half-widths, narrowest first."""
    picture = fitted_curves(x, y, {"fitted line": fitted}, grid)
    picture.alt += f" Around it are bands: {'; '.join(margins)}."
    for i, (label, margin) in enumerate(margins.items()):
        picture.axes[0].fill_between(
            grid,
            fitted - margin,
            fitted + margin,
            facecolor=(VERMILION, 0.35 / (1 + 2 * i)),
            label=label,
        )
    picture.legend_below()
    return picture


def diagnostics(
    fitted: ArrayLike, residuals: ArrayLike, leverage: ArrayLike
) -> Picture:
    """Plot residuals against fitted values, against a bell curve, and by leverage."""
    fitted, residuals, leverage = map(np.ravel, (fitted, residuals, leverage))
    picture = Picture(
        "Three checks of a fit: residuals against fitted values, a Q–Q plot of the "
        "residuals, and residuals against leverage.",
        size=(8, 2.9),
    )
    style = point_style(residuals)
    bell = ndtri((np.arange(len(residuals)) + 0.5) / len(residuals))
    qq = picture.panel(132, title="Q–Q", xlabel="bell-curve quantile")
    qq.set_ylabel("sorted residual")
    qq.plot(bell, np.sort(residuals), **style)
    qq.plot(bell, residuals.std() * bell, **GUIDE)
    for place, title, label, x in [
        (131, "Residuals", "fitted value", fitted),
        (133, "Leverage", "leverage", leverage),
    ]:
        axes = picture.panel(place, title=title, xlabel=label, ylabel="residual")
        axes.plot(x, residuals, **style)
        axes.axhline(0, **GUIDE)
    # From zero to well past any small leverage, so that small ones look small.
    axes.set_xlim(0, max(0.3, 1.05 * leverage.max()))
    return picture

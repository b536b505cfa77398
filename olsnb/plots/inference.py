"""Intervals and tests, and the plots that check their assumptions."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike
from scipy.special import ndtri

from olsnb.language import tr
from olsnb.plots.lines import fitted_curves, point_style, segments
from olsnb.plots.style import (
    DATA,
    FIT,
    GREY,
    GUIDE,
    INK,
    ORANGE,
    PINK,
    VERMILION,
    Picture,
)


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
    fitted: ArrayLike,
    residuals: ArrayLike,
    leverage: ArrayLike,
    named: Mapping[int, object] | None = None,
) -> Picture:
    """Plot residuals against fitted values, against a bell curve, and by leverage.

    `named` maps the positions of a few rows to labels for them.
    """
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
    _name_points(qq, bell[residuals.argsort().argsort()], residuals, named or {})
    for place, title, label, x in [
        (131, "Residuals", "fitted value", fitted),
        (133, "Leverage", "leverage", leverage),
    ]:
        axes = picture.panel(place, title=title, xlabel=label, ylabel="residual")
        axes.plot(x, residuals, **style)
        axes.axhline(0, **GUIDE)
        _name_points(axes, x, residuals, named or {})
    # From zero to well past any small leverage, so that small ones look small.
    axes.set_xlim(0, max(0.3, 1.05 * leverage.max()))
    return picture


def _name_points(
    axes: Axes, x: np.ndarray, y: np.ndarray, named: Mapping[int, object]
) -> None:
    """Label points towards the middle, each label a line or more below the last."""
    height = np.inf
    for row in sorted(named, key=lambda row: -y[row]):
        height = min(y[row], height - 0.11 * np.ptp(y))
        side = -1 if x[row] > x.min() + np.ptp(x) / 2 else 1
        axes.plot(x[row], y[row], "o", color=ORANGE, ms=6, zorder=3)
        axes.annotate(
            str(named[row]),
            (x[row], y[row]),
            (side * 12, height),
            textcoords=("offset points", "data"),
            ha="left" if side > 0 else "right",
            va="center",
            arrowprops={"arrowstyle": "-", "color": INK, "lw": 0.6, "shrinkA": 0},
            bbox={"color": "white", "alpha": 0.8, "pad": 0.5},
        )
        axes.update_datalim([(x[row], height)])


def influence(
    leverage: np.ndarray, misses: np.ndarray, distances: np.ndarray, names: Sequence
) -> Picture:
    """Plot each row's left-out miss against its leverage; name the most influential."""
    picture = Picture(
        "Each row's miss when left out, against its leverage.", (6.4, 3.3)
    )
    axes = picture.panel(xlabel="leverage h", ylabel="miss when left out, d")
    axes.set_xlim(0, 1)
    axes.margins(y=0.12)
    axes.axhline(0, **GUIDE)
    axes.plot(leverage, misses, **DATA)
    for row in np.argsort(distances)[-2:]:
        place, text = (
            (leverage[row], misses[row]),
            f"{names[row]}\nD = {distances[row]:.2f}",
        )
        axes.annotate(text, place, (7, 0), textcoords="offset points", va="center")
    return picture


def histogram(parts: dict[str, np.ndarray], xlabel: str) -> Picture:
    """Plot a histogram of two named sets of values, one stacked on the other."""
    alt = tr("A histogram of the {x}: {names}.", x=xlabel, names="; ".join(parts))
    picture = Picture(alt, (6.4, 3.2))
    axes = picture.panel(xlabel=xlabel, ylabel="how many")
    axes.hist(
        list(parts.values()), 60, stacked=True, color=[GREY, ORANGE], label=list(parts)
    )
    picture.legend_below()
    return picture


def tails(chance: np.ndarray, observed: float, xlabel: str) -> Picture:
    """Plot what chance gives, and mark the part that is as extreme as `observed`."""
    extreme = abs(chance) >= abs(observed)
    parts = {"milder than ours": chance[~extreme], "as extreme": chance[extreme]}
    picture = histogram(parts, xlabel)
    picture.axes[0].axvline(observed, label="ours", **FIT)
    picture.legend_below()
    return picture


class Intervals:
    """Intervals side by side, with those that miss the truth in bold."""

    def __init__(self, axes: Axes) -> None:
        (self.hits,) = axes.plot([], [], color=GREY, lw=1.5, label="catches the truth")
        (self.misses,) = axes.plot([], [], color=INK, lw=3.2, label="misses it")
        for line in self.hits, self.misses:
            line.set_solid_capstyle("butt")  # or a near miss would seem to reach

    def show(self, low: np.ndarray, high: np.ndarray, truth: float) -> None:
        """Draw interval i at i + 1."""
        caught = (low <= truth) & (truth <= high)
        for line, chosen in (self.hits, caught), (self.misses, ~caught):
            i = np.flatnonzero(chosen)
            line.set_data(segments(i + 1, low[i], i + 1, high[i]))


def noise_shares(squares: np.ndarray, absorbed: int) -> Picture:
    """Plot the noise along each direction; the fit absorbs the first few."""
    picture = Picture(
        "Equal bars of noise, of which the fit absorbs the first.", (6.4, 2.6)
    )
    places = np.arange(1, len(squares) + 1)
    axes = picture.panel(xlabel="direction", ylabel="mean square", xticks=places)
    fit, rest = slice(absorbed), slice(absorbed, None)
    axes.bar(places[fit], squares[fit], color=VERMILION, label="absorbed by the fit")
    axes.bar(
        places[rest], squares[rest], color=(PINK, 0.55), label="left in the residuals"
    )
    picture.legend_below()
    return picture

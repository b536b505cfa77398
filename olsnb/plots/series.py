"""Named curves over a common x: falling losses, lost digits, growing timings."""

from itertools import cycle
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from olsnb.language import TEXT, tr
from olsnb.plots.style import SERIES, Picture

if TYPE_CHECKING:  # it loads ipywidgets
    from olsnb.timing import Timings


def curves(x: ArrayLike, named: dict[str, ArrayLike], **settings: object) -> Picture:
    """Plot each named curve against x; `settings` are those of `Axes.set`."""
    settings = {"xlabel": "x", "ylabel": "y"} | settings
    names = "; ".join(named)
    alt = tr("Curves of {ylabel} against {xlabel}: {names}.", names=names, **settings)
    picture = Picture(alt, size=(6.4, 3.3))
    axes = picture.panel(111, **settings)
    for (label, values), style in zip(named.items(), cycle(SERIES)):
        axes.plot(x, values, label=label, **style)
    return picture.legend_below()


def growth(named: dict[str, "Timings"], xlabel: str) -> Picture:
    """Plot each task's fastest run, with a band up to its slowest."""
    names = "; ".join(named)
    alt = tr(TEXT["alt_growth"], x=xlabel, names=names)
    picture = Picture(alt, size=(6.4, 3.4))
    axes = picture.panel(xlabel=xlabel, ylabel="seconds", xscale="log", yscale="log")
    for (label, timings), style in zip(named.items(), cycle(SERIES)):
        x, best, worst = timings.sizes, timings.best, timings.seconds.max(axis=1)
        axes.plot(x, best, label=label, marker="o", **style)
        axes.fill_between(x, best, worst, color=style["color"], alpha=0.2, linewidth=0)
    sizes = np.unique(np.concatenate([timings.sizes for timings in named.values()]))
    axes.set_xticks(sizes, [f"{size:,}" for size in sizes])
    axes.set_xticks([], minor=True)
    axes.grid(alpha=0.3)
    return picture.legend_below()


def train_and_test(
    x: ArrayLike, named: dict[str, tuple], **settings: object
) -> Picture:
    """Plot each model's pair of errors in one colour, the training one dashed."""
    alt = tr("Training and test errors of: {names}.", names="; ".join(named))
    picture = Picture(alt, (6.4, 3.5))
    axes = picture.panel(111, **settings)
    for (label, (training, test)), style in zip(named.items(), cycle(SERIES)):
        axes.plot(x, test, label=f"{label}: test", color=style["color"], lw=3)
        axes.plot(x, training, "--", label=f"{label}: training", color=style["color"])
    # One column for each model keeps its pair together.
    picture.legend(loc="outside lower center", ncols=len(named), frameon=False)
    return picture

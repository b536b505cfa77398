"""Timings on logarithmic axes, where a power law is a straight line."""

from itertools import cycle

import numpy as np
from matplotlib.ticker import NullLocator

from olsnb.plots.style import SERIES, Picture
from olsnb.timing import Timings


def growth(named: dict[str, Timings], xlabel: str) -> Picture:
    """Plot each task's fastest run, with a band up to its slowest."""
    alt = f"Seconds against {xlabel}, on logarithmic axes: {'; '.join(named)}."
    picture = Picture(alt, size=(6.4, 3.4))
    axes = picture.panel(xlabel=xlabel, ylabel="seconds", xscale="log", yscale="log")
    for (label, timings), style in zip(named.items(), cycle(SERIES)):
        axes.plot(timings.sizes, timings.best, label=label, marker="o", **style)
        axes.fill_between(
            timings.sizes,
            timings.best,
            timings.seconds.max(axis=1),
            color=style["color"],
            alpha=0.2,
            linewidth=0,
        )
    sizes = np.unique(np.concatenate([timings.sizes for timings in named.values()]))
    axes.set_xticks(sizes, [f"{size:,}" for size in sizes])
    axes.xaxis.set_minor_locator(NullLocator())
    axes.grid(alpha=0.3)
    picture.legend_below()
    return picture

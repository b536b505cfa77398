"""Named curves over a common x: growth of cost, falling losses, lost digits."""

from itertools import cycle

from numpy.typing import ArrayLike

from olsnb.plots.style import SERIES, Picture


def curves(x: ArrayLike, named: dict[str, ArrayLike], **settings: object) -> Picture:
    """Plot each named curve against x; `settings` are those of `Axes.set`."""
    settings = {"xlabel": "x", "ylabel": "y"} | settings
    alt = f"Curves of {settings['ylabel']} against {settings['xlabel']}: "
    picture = Picture(alt + "; ".join(named) + ".", size=(6.4, 3.3))
    axes = picture.panel(111, **settings)
    for (label, values), style in zip(named.items(), cycle(SERIES)):
        axes.plot(x, values, label=label, **style)
    picture.legend_below()
    return picture

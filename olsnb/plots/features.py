"""Fits with more than one feature: a plane, groups, and paths of coefficients."""

import numpy as np
from numpy.typing import ArrayLike

from olsnb.language import TEXT, tr
from olsnb.plots import style
from olsnb.plots.style import DATA, FIT, GROUPS, GUIDE, RESIDUAL, VERMILION, Picture

COLOURS = style.GREY, style.VIOLET, style.BLUE, style.ORANGE, style.INK


def plane(
    x: ArrayLike, z: ArrayLike, y: ArrayLike, beta: ArrayLike, names: tuple
) -> Picture:
    """Plot y over two features, with the fitted plane; `names` label x, z and y."""
    x, z, y, beta = (np.asarray(a, dtype=float) for a in (x, z, y, beta))
    alt = tr("A plane through points of {names}.", names=", ".join(names))
    picture = Picture(alt, size=(6.4, 3.5))
    # Placed by hand: a layout engine leaves wide margins around 3D axes.
    picture.set_layout_engine("none")
    axes = picture.add_subplot(projection="3d", computed_zorder=False)
    axes.set_position((0.18, 0.06, 0.76, 1))
    axes.set(xlabel=names[0], ylabel=names[1], zlabel=names[2])
    axes.view_init(elev=12, azim=-72)
    axes.invert_yaxis()  # or the iris plane would be seen edge-on
    axes.set_box_aspect((6, 4, 3.3), zoom=1.2)
    axes.locator_params(nbins=4)
    across, along = np.meshgrid(*(np.linspace(a.min(), a.max(), 6) for a in (x, z)))
    height = beta[0] + beta[1] * across + beta[2] * along
    axes.plot_wireframe(
        across, along, height, color=VERMILION, lw=1, label="fitted plane"
    )
    fitted, gaps = beta[0] + beta[1] * x + beta[2] * z, np.full_like(y, np.nan)
    stems = np.repeat(x, 3), np.repeat(z, 3), np.column_stack([y, fitted, gaps]).ravel()
    axes.plot(*stems, label="residuals", **RESIDUAL)
    axes.plot(x, z, y, **DATA | {"ms": 3})
    picture.legend(loc="center left", frameon=False)
    return picture


def groups(
    x: ArrayLike,
    y: ArrayLike,
    group: ArrayLike,
    fitted: ArrayLike,
    overall: ArrayLike | None = None,
    **settings: object,
) -> Picture:
    """Plot up to three groups, each with its fitted line, and a line for them all."""
    x, y, group, fitted = (np.asarray(a) for a in (x, y, group, fitted))
    names = np.unique(group)
    alt = tr("Points and a line for each of: {names}.", names=", ".join(names))
    picture = Picture(alt, (6.4, 3.3))
    axes, order = picture.panel(111, **settings), np.argsort(x)
    for i, (name, marks) in enumerate(zip(names, GROUPS[: len(names)], strict=True)):
        rows = order[group[order] == name]
        axes.plot(x[rows], y[rows], label=name, **marks)
        axes.plot(x[rows], fitted[rows], color=marks["color"], lw=(3, 5, 2)[i])
    if overall is not None:
        axes.plot(x[order], np.take(overall, order), "--", label="all together", **FIT)
    return picture.legend_below()


def paths(named: dict[str, dict[float, ArrayLike]], features: list[str]) -> Picture:
    """Plot, for each method, the coefficients that it gives at each penalty."""
    alt = tr(TEXT["alt_paths"], names="; ".join(named))
    picture = Picture(alt, size=(8, 3.8))
    grid = picture.add_gridspec(1, len(named))
    for i, (title, path) in enumerate(named.items()):
        axes = picture.panel(grid[i], title=title, xlabel="λ", xscale="log")
        axes.set_ylabel("coefficient")
        axes.axhline(0, **GUIDE)
        coefficients = np.array(list(path.values())).T
        for j, (name, values) in enumerate(zip(features, coefficients, strict=True)):
            # Five colours that all can tell apart, solid and then dashed.
            dash = "--" if j >= 5 else "-"
            axes.plot(list(path), values, dash, label=name, lw=2, color=COLOURS[j % 5])
    return picture.legend_below()

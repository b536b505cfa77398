"""Least squares with three rows, drawn in the space where y is one arrow."""

import numpy as np
from matplotlib.axes import Axes

from olsnb.language import TEXT
from olsnb.plots.artists import line, polygons, text
from olsnb.plots.style import BLUE, FIT, GREY, GUESS, GUIDE, INK, RESIDUAL, Picture

TURN, TILT = 30, 25
COLOURS = {"y": BLUE, "ŷ": FIT["color"], "Xβ": GUESS["color"]}


def make_room(axes: Axes, y: np.ndarray, zoom: float = 1) -> None:
    """Make bare axes that are large enough for y, seen from any side."""
    reach = 0.45 * np.linalg.norm(y) / zoom
    axes.set(xlim=(-1.6 * reach, 1.6 * reach), ylim=(-reach, reach), aspect="equal")
    axes.set_axis_off()


def draw_projection(
    axes: Axes,
    X: np.ndarray,
    y: np.ndarray,
    angles: tuple[float, float] = (TURN, TILT),
    beta: np.ndarray | None = None,
) -> None:
    """Draw the plane of X's two columns, y, its projection, and Xβ if given `beta`.

    The camera is worked out here, as matplotlib's 3-D axes are too slow to drag.
    """
    # An orthonormal frame: two directions in the plane, then the one towards y.
    frame, R = np.linalg.qr(np.column_stack([X, y]))
    frame *= np.sign(np.diag(R))
    fitted, size = frame[:, :2] @ frame[:, :2].T @ y, float(np.linalg.norm(y))
    turn, tilt = np.radians(angles)
    right = [np.cos(turn), np.sin(turn), 0]
    up = [-np.sin(turn) * np.sin(tilt), np.cos(turn) * np.sin(tilt), np.cos(tilt)]
    camera = np.array([right, up]) @ frame.T

    def flatten(*points: np.ndarray) -> np.ndarray:
        return camera @ (np.array(points) - 0.3 * y - 0.2 * fitted).T

    def arrow(tip: np.ndarray) -> np.ndarray:
        start, end = flatten(np.zeros(3), tip).T
        along = 0.035 * size * (end - start) / max(np.hypot(*end - start), 0.3)
        across = np.array([-along[1], along[0]])
        barbs = end - along + 0.4 * across, end - along - 0.4 * across
        gap = [np.nan, np.nan]
        return np.array([start, end, gap, barbs[0], end, barbs[1], gap]).T

    tips = {"y": y, "ŷ": fitted, "x": X[:, 1], "ones": X[:, 0]}
    if beta is not None:
        tips["Xβ"] = X @ beta
    # Step back as far as it takes to keep every arrow in the picture.
    reaches = abs(flatten(np.zeros(3), *tips.values()).T)
    camera /= max(1, (reaches / axes.viewLim.max).max() / 0.85)

    corners = np.array([[-0.1, -0.3], [1, -0.3], [1, 0.5], [-0.1, 0.5], [-0.1, -0.3]])
    plane = flatten(*size * corners @ frame[:, :2].T).T
    polygons(axes, "column space of X", [plane[:4]], fc=(GREY, 0.18), ec=GREY)
    line(axes, "_columns", *np.hstack([arrow(c) for c in X.T]), color=INK, lw=1.2)
    line(axes, "_y", *arrow(y), color=BLUE, lw=2.5, zorder=3)
    line(axes, "_fitted", *arrow(fitted), **FIT)
    line(axes, "residual y − ŷ", *flatten(fitted, y), **RESIDUAL | {"lw": 2.5})
    rise, back = frame[:, 2], -fitted / np.linalg.norm(fitted)
    square = fitted + 0.06 * size * np.array([rise, rise + back, back])
    line(axes, "_right angle", *flatten(*square), **GUIDE | {"color": INK})
    if beta is not None:
        line(axes, "_guess", *arrow(X @ beta), **GUESS)
        line(axes, "_its residual", *flatten(X @ beta, y), ls="--", **GUESS)
        line(axes, "_step", *flatten(X @ beta, fitted), ls=":", **GUESS | {"lw": 1.2})

    origin, *ends = flatten(np.zeros(3), *tips.values()).T
    _name_tips(axes, dict(zip(tips, ends, strict=True)), origin, plane, size)


def _name_tips(
    axes: Axes, tips: dict, origin: np.ndarray, plane: np.ndarray, size: float
) -> None:
    """Put each name beyond its arrow's tip, or beside it if a line is there."""
    paths = [plane, *(np.asarray(stroke.get_xydata()) for stroke in axes.lines)]
    crowd = np.vstack([np.linspace(p[:-1], p[1:], 20).reshape(-1, 2) for p in paths])
    crowd = crowd[~np.isnan(crowd).any(axis=1)]
    margins = np.zeros_like(crowd)
    angles = np.linspace(0, 2 * np.pi, 16, endpoint=False)
    ring = np.column_stack([np.cos(angles), np.sin(angles)])
    for name, end in tips.items():
        half = size * np.array([0.016 * len(name), 0.03])  # of the name's box
        ahead_first = ring[np.argsort(ring @ (origin - end), kind="stable")]
        places = end + ahead_first * (0.025 * size + half)
        gaps = (abs(places[:, None] - crowd) - half - margins).max(axis=2)
        room = np.minimum(gaps.min(axis=1), 0.012 * size)  # more is no better
        x, y = places[room.argmax()]
        colour = COLOURS.get(name, INK)
        text(axes, f"_name {name}", x, y, name, color=colour, ha="center", size=11)
        crowd, margins = np.vstack([crowd, [x, y]]), np.vstack([margins, half])


def projection(X: np.ndarray, y: np.ndarray) -> Picture:
    """Draw y and its projection on the plane of a 3×2 design matrix."""
    if np.shape(X) != (3, 2):
        raise ValueError(
            "This picture needs exactly 3 rows, one for each dimension, and 2 columns; "
            f"X has shape {np.shape(X)}."
        )
    picture = Picture(TEXT["alt_column_space"], size=(6, 3))
    axes = picture.panel()
    make_room(axes, y)
    draw_projection(axes, X, y)
    axes.relim()  # a still picture needs no room to turn in
    axes.autoscale()
    return picture.legend_below()

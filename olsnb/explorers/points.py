"""Read a teacher's own points, or say what is wrong with them."""

from typing import Any

import numpy as np

from olsnb.inputs import check_finite, read

MOST_POINTS = 500  # every frame redraws a square for each


def read_points(x: Any, y: Any) -> np.ndarray:
    """Return a copy of the points, with one row for x and one for y."""
    if x is None or y is None:
        raise TypeError("Give both x and y, or neither.")
    x, y = _column(x, "x"), _column(y, "y")
    if len(x) != len(y):
        raise ValueError(
            f"x and y must be of one length, but x has {len(x)} values and y has "
            f"{len(y)}."
        )
    if len(x) > MOST_POINTS:
        raise ValueError(
            f"{len(x):,} points are too many for a live picture. Take a sample of at "
            f"most {MOST_POINTS}, as with table.sample({MOST_POINTS})."
        )
    return np.array([x, y], dtype=float)


def _column(data: Any, name: str) -> np.ndarray:
    table, shape = read(data, name)
    if shape[1:] not in [(), (1,)]:
        raise ValueError(f"{name} must be one column, but its shape is {shape}.")
    check_finite(table, data, name)
    return table.values[:, 0]

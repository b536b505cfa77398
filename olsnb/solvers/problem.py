"""What the default solver takes and what it gives back."""

from typing import NamedTuple

import numpy as np


class Table(NamedTuple):
    """Columns of numbers, and how finely each was stored."""

    values: np.ndarray  # (m, n), of any real dtype; never written to
    rounding: np.ndarray  # (n,): the machine epsilon of each column, 0 for integers
    remainder: np.ndarray | None = None  # what float64 drops from integers above 2⁵³


class Solution(NamedTuple):
    """A least-squares fit of n features to k targets."""

    intercept: np.ndarray  # (k,)
    coef: np.ndarray  # (n, k)
    rank: int
    dependent: np.ndarray  # the columns whose coefficients are not unique


class NotFiniteError(ValueError):
    """The data holds NaN or infinity."""

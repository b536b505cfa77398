"""What the default solver takes and what it gives back."""

from typing import NamedTuple

import numpy as np


class Columns(NamedTuple):
    """Columns of numbers, and how finely each was stored."""

    values: np.ndarray  # (m, n), of any real dtype; never written to
    epsilon: np.ndarray  # (n,): the machine epsilon of each dtype, 0 for integers
    remainder: np.ndarray | None = None  # what float64 drops from integers above 2⁵³

    def take(self, which: np.ndarray) -> "Columns":
        """Return a copy of some of the columns."""
        return Columns._make(a if a is None else a[..., which] for a in self)

    def rounding(self, j: int) -> float:
        """Return a column's epsilon, or 0 for whole numbers that it holds exactly."""
        column, epsilon = self.values[:, j], self.epsilon[j]
        whole = epsilon and column[0] % 1 == 0 and (np.rint(column) == column).all()
        return 0.0 if whole and float(abs(column).max()) < 2 / epsilon else epsilon


class Solution(NamedTuple):
    """A least-squares fit of n features to k targets."""

    beta: np.ndarray  # (1 + n, k): the intercept, or 0, comes first
    rank: int
    dependent: np.ndarray  # the columns whose coefficients are not unique
    spread: np.ndarray  # (n,): standard deviations; about 0 if there is no intercept
    inflation: np.ndarray  # (n,): 1 / (the share of spread² that no other explains)


class NotFiniteError(ValueError):
    """The data holds NaN or infinity."""

"""Least squares with no rounding at all: the truth that other solvers are held to."""

import math
from fractions import Fraction

import numpy as np
from numpy.typing import ArrayLike


def solve_exact(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Solve the normal equation in rational arithmetic, then round to float64.

    X is the design matrix, with its column of ones if one is wanted, and its columns
    must be independent.
    """
    X, y = np.asarray(X), np.asarray(y)
    n = X.shape[1]
    columns, units = zip(*map(as_integers, [*X.T, *np.atleast_2d(y.T)]), strict=True)
    data = np.array(columns, dtype=object)
    system = data[:n] @ data.T  # [XᵀX | Xᵀy], in Python's unbounded integers

    # Bareiss's elimination: each division is exact, and it ends at det · [I | β].
    det = 1
    for i in range(n):
        pivot = system[i].copy()
        if pivot[i] == 0:
            raise ValueError("The columns of X are dependent, so β is not unique.")
        system = (pivot[i] * system - np.outer(system[:, i], pivot)) // det
        system[i], det = pivot, pivot[i]

    beta = system[:, n:] * np.outer([1 / (det * u) for u in units[:n]], units[n:])
    return beta.astype(float).reshape(n, *y.shape[1:])


def as_integers(column: np.ndarray) -> tuple[list[int], Fraction]:
    """Write a column as integers times one unit: a float is an integer over 2ᵏ."""
    ratios = [value.as_integer_ratio() for value in column.tolist()]
    common = math.lcm(*{bottom for _, bottom in ratios})
    return [top * (common // bottom) for top, bottom in ratios], Fraction(1, common)


def correct_digits(estimate: ArrayLike, truth: ArrayLike) -> float:
    """Count the correct digits of the worst coefficient, from 0 to 15.

    This is -log₁₀ of the relative error, or of the absolute error where the truth is 0.
    """
    estimate, truth = np.asarray(estimate, float), np.asarray(truth, float)
    if estimate.shape != truth.shape:
        raise ValueError(f"The shapes differ: {estimate.shape} and {truth.shape}.")
    with np.errstate(all="ignore"):
        error = np.max(abs(estimate - truth) / np.where(truth == 0, 1, abs(truth)))
    return float(-np.log10(max(error, 1e-15))) if error < 1 else 0.0

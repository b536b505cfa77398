"""The inputs and formulas that several lessons' exercises share."""

import numpy as np
from numpy.random import Generator

from olsnb.exercises.exercise import Array, Function, Inputs
from olsnb.solvers.textbook import add_ones, solve_qr


def numbers(random: Generator, *shape: int) -> Array:
    """Return distinct positive numbers, short enough to check by hand."""
    return 1.0 + random.choice(np.prod(shape) + 5, size=shape, replace=False)


def sample(random: Generator, m: int, n: int) -> Inputs:
    return {"features": numbers(random, m, n), "y": numbers(random, m)}


def design(random: Generator, m: int, n: int) -> Inputs:
    return {"X": add_ones(numbers(random, m, n)), "y": numbers(random, m)}


def fit(features: Array, y: Array) -> Array:
    return solve_qr(add_ones(features), y)


def residuals(X: Array, y: Array) -> Array:
    Q = np.linalg.qr(X).Q
    return y - Q @ (Q.T @ y)


def rss(X: Array, y: Array) -> float:
    return np.sum(residuals(X, y) ** 2)


def freedom(X: Array) -> int:
    return len(X) - X.shape[1]


def variance(X: Array, y: Array, divisor: Function = freedom) -> float:
    return rss(X, y) / divisor(X)

"""The inputs, formulas and mistakes that several lessons' exercises share."""

from functools import partial
from itertools import combinations

import numpy as np

from olsnb.exercises.exercise import MORE, Array, Function, Inputs, Mistakes, Random
from olsnb.solvers.textbook import add_ones, solve_qr

NO_ONES = "That is what a model with no intercept gives: it needs the column of ones."
SEEN_ROWS = "That scores the model on the rows that it was fitted to."
SUMMED = "That is the sum of the squares; we want their mean."
COMES_FIRST = "That has the intercept last; it comes first."
DIVISORS = "The slope has an extra m/(m − 1). np.cov divides by m − 1, np.var by m."


def numbers(random: Random, *shape: int) -> Array:
    """Return distinct positive numbers, short enough to check by hand."""
    return 1.0 + random.choice(np.prod(shape) + 5, size=shape, replace=False)


def points(random: Random, m: int, n: int) -> Inputs:
    return {"x": numbers(random, m), "y": numbers(random, m)}


def sample(random: Random, m: int, n: int) -> Inputs:
    return {"features": numbers(random, m, n), "y": numbers(random, m)}


def design(random: Random, m: int, n: int) -> Inputs:
    return {"X": add_ones(numbers(random, m, n)), "y": numbers(random, m)}


def fit(features: Array, y: Array) -> Array:
    return solve_qr(add_ones(features), y)


def with_bugs(answer: Function, **messages: str) -> Mistakes:
    """Return `answer` with each combination of its bugs, named by the first of them."""
    mistakes: dict = {}
    for count in range(1, len(messages) + 1):
        more = f" {MORE}" if count > 1 else ""
        for bugs in combinations(messages, count):
            versions = mistakes.setdefault(messages[bugs[0]] + more, [])
            versions.append(partial(answer, bugs=bugs))
    return mistakes

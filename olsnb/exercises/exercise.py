"""What an exercise is, and the mistakes and inputs that several of them share."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from olsnb.solvers.textbook import add_ones, solve_qr

Array = np.ndarray
Random = np.random.Generator
Function = Callable[..., Any]
Inputs = dict[str, Any]

NOT_ATTEMPTED = "not attempted yet"
NO_ONES = "The column of ones is missing, so there is no intercept."
INTERCEPT_LAST = "The intercept is in the wrong place: it comes first, not last."
STAR = "It looks as if * stands where @ is needed: * multiplies entry by entry."
TRANSPOSE = "Rows and columns are swapped: a transpose is missing or misplaced."
COLUMN = (
    "An array of shape (m, 1) has been mixed up with one of shape (m,). "
    "Subtracting one from the other gives an m × m table; .ravel() flattens a column."
)
SUM = "That adds up over the rows where it should average: divide by m."
SIGN = "The gradient has the wrong sign: it is made from Xβ − y, not y − Xβ."
FACTOR = "The gradient's factor of 2 is missing: the derivative of r² is 2r."
FREEDOM = "Divide by the degrees of freedom, m − n − 1, not by m."
TRAINING_SET = "That scores the model on the rows that it was fitted to."
NO_RETURN = "Your function returned None. Is a return statement missing?"


@dataclass(frozen=True)
class Exercise:
    """A right answer, inputs to try it on, and wrong answers that we can name.

    `inputs(random, m, n)` makes the arguments, in order, for m rows and n features.
    `mistakes` maps a message to a function that makes that mistake, or to several.
    """

    answer: Function
    inputs: Callable[[Random, int, int], Inputs]
    mistakes: dict[str, Function | list[Function]]


def numbers(random: Random, *shape: int) -> Array:
    """Return distinct positive numbers, short enough to check by hand."""
    count = int(np.prod(shape))
    return 1.0 + random.choice(count + 5, size=shape, replace=False)


def points(random: Random, m: int, n: int) -> Inputs:
    """One feature and a target, both flat."""
    return {"x": numbers(random, m), "y": numbers(random, m)}


def table(random: Random, m: int, n: int) -> Inputs:
    """Features with no column of ones, and a target."""
    return {"features": numbers(random, m, n), "y": numbers(random, m)}


def design(random: Random, m: int, n: int) -> Inputs:
    """A design matrix, ones included, and a target."""
    return {"X": add_ones(numbers(random, m, n)), "y": numbers(random, m)}


def fit(features: Array, y: Array) -> Array:
    """Return the least-squares coefficients, intercept first."""
    return solve_qr(add_ones(features), y)


def residuals(X: Array, y: Array) -> Array:
    """Return the least-squares residuals for a design matrix."""
    return y - X @ solve_qr(X, y)


def intercept_last(answer: Function) -> Function:
    """Return `answer` with its first coefficient moved to the end."""
    return lambda *arguments: np.roll(answer(*arguments), -1, axis=-1)

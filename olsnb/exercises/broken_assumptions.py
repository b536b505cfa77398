"""The exercises of lesson 12."""

from functools import partial

import numpy as np

from olsnb.exercises.exercise import EXERCISES, QUESTIONS, Array, Exercise, Question
from olsnb.exercises.shared import design, numbers
from olsnb.solvers.textbook import solve_qr


def weighted_fit(X: Array, y: Array, sigma: Array, power: float = 1) -> Array:
    return solve_qr(X / sigma[:, None] ** power, y / sigma**power)


EXERCISES["weighted_fit"] = Exercise(
    weighted_fit,
    lambda random, m, n: design(random, m, n) | {"sigma": numbers(random, m)},
    {
        "That gives every row the same weight.": partial(weighted_fit, power=0),
        "That weights the squares by 1/σ, not 1/σ².": partial(weighted_fit, power=0.5),
        "That weights the squares by 1/σ⁴, not 1/σ².": partial(weighted_fit, power=2),
        "That gives the noisiest rows the most say.": [
            partial(weighted_fit, power=power) for power in (-0.5, -1, -2)
        ],
    },
)


def robust_errors(X: Array, y: Array, power: float = 1) -> Array:
    P = solve_qr(X, np.eye(len(y)))
    return np.linalg.norm(P * (y - X @ P @ y) / (1 - np.diag(X @ P)) ** power, axis=1)


EXERCISES["robust_errors"] = Exercise(
    robust_errors,
    design,
    {
        "That uses the plain residuals, not the misses dᵢ.": partial(
            robust_errors, power=0
        ),
        "That divides each squared residual by 1 − hᵢ; we need (1 − hᵢ)².": (
            partial(robust_errors, power=0.5)
        ),
    },
)

QUESTIONS["diagnose_sales"] = Question(
    "b",
    {
        "a": "The waves are not a funnel: each day's residual is close to the last "
        "one's. HC3 assumes that the rows are uncorrelated.",
        "c": "The diagnosis is right. But drawing single rows at random breaks up "
        "the runs, so this bootstrap assumes that the rows are independent.",
        "d": "The waves are not a funnel: the band is about as wide throughout. "
        "Weights do nothing about neighbours being alike.",
    },
)

QUESTIONS["far_row"] = Question(
    "d",
    {
        "a": "That is its miss from the line that it helped to fit. A row of high "
        "leverage makes its own residual small, by pulling the line to itself.",
        "b": "Unusual is not wrong. It may be your most informative row, so check it "
        "before you drop it.",
        "c": "That multiplies by the leverage. The residual is what is left of the "
        "miss after the row has pulled the line: divide by 1 − h.",
    },
)

"""The exercises of lesson 10."""

import numpy as np

from olsnb.exercises.exercise import EXERCISES, QUESTIONS, Array, Exercise, Question
from olsnb.exercises.shared import fit, numbers
from olsnb.solvers.textbook import add_ones

EXERCISES["slope_from_summary"] = Exercise(
    lambda r, sx, sy: r * sx / sy,
    lambda random, m, n: {"r": 0.9 - 0.35 * n, "sx": m + 1.0, "sy": n + 1.0},
    {
        "That is the slope of y on x.": lambda r, sx, sy: r * sy / sx,
        "That is one over the slope of y on x: the same line, turned round.": (
            lambda r, sx, sy: sx / sy / r
        ),
    },
)


def inflation_factor(features: Array) -> float:
    first, others = features[:, 0], features[:, 1:]
    return first.var() / np.var(first - add_ones(others) @ fit(others, first))


EXERCISES["inflation_factor"] = Exercise(
    inflation_factor,
    lambda random, m, n: {"features": numbers(random, m + 2, n + 2)},
    {
        "That is 1 − R²; we want one over it.": lambda F: 1 / inflation_factor(F),
        "That is R²; we want 1/(1 − R²).": lambda F: 1 - 1 / inflation_factor(F),
        "That is the VIF of the last column.": lambda F: inflation_factor(F[:, ::-1]),
    },
)

QUESTIONS["bedrooms"] = Question(
    "c",
    {
        "a": "A slope has no sign of its own: it depends on what is held fixed. The "
        "two fits answer different questions, and both are right.",
        "b": "Building on a room adds area too, and this slope holds the area fixed. "
        "Nor does a comparison of flats show what a change would cause.",
        "d": "That comparison holds nothing fixed, so it is the first slope, "
        "+30,000. The second compares only flats of equal area.",
    },
)

QUESTIONS["coaching"] = Question(
    "a",
    {
        "b": "That credits the coaching with regression to the mean. Pupils picked "
        "for a bad score had bad luck too, and do better next time anyway.",
        "c": "Regression goes towards the mean, not all the way to it. It would go "
        "all the way only if the correlation were 0.",
        "d": "Regression does not shrink the spread. As some pupils leave the "
        "extremes, luck carries others out to them.",
    },
)

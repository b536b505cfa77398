"""The exercises of lesson 04."""

import numpy as np

from olsnb.exercises.exercise import EXERCISES, QUESTIONS, Exercise, Question
from olsnb.exercises.shared import NO_ONES, fit, numbers

EXERCISES["pinned_slope"] = Exercise(
    lambda x, intercept, slope: slope + intercept * x.sum() / (x @ x),
    lambda random, m, n: {"x": numbers(random, m), "intercept": m - 1, "slope": n + 1},
    {
        "That is the true slope, but the pinned line has to tilt.": lambda x, a, b: b,
        "That is the tilt alone: add the slope.": lambda x, a, b: a * x.sum() / (x @ x),
    },
)

EXERCISES["pull"] = Exercise(
    lambda x: fit(x, np.eye(len(x)))[1],
    lambda random, m, n: {"x": numbers(random, m)},
    {
        NO_ONES: lambda x: x / (x @ x),
        "That is the pull on the intercept.": lambda x: fit(x, np.eye(len(x)))[0],
    },
)

QUESTIONS["where_to_measure"] = Question(
    "c",
    {
        "a": "Even spacing lets you see a bend, but here the truth is known to be "
        "straight. The points near the middle say little about the slope.",
        "b": "The middle pins down the line's height. But if all x are equal, there "
        "is no slope to find at all.",
        "d": "The number of points is not all that counts. The formula divides by "
        "the spread of the x values.",
    },
)

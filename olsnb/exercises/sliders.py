"""The exercises of lesson 04."""

import numpy as np

from olsnb.exercises.exercise import EXERCISES, Exercise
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

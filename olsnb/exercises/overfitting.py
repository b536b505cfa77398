"""The exercises of lesson 13."""

import numpy as np

from olsnb.exercises.exercise import EXERCISES, QUESTIONS, Array, Exercise, Question
from olsnb.exercises.shared import numbers, with_bugs

EXERCISES["best_shrinkage"] = Exercise(
    lambda beta, v: beta**2 / (beta**2 + v),
    lambda random, m, n: {"beta": 1.5 * n, "v": m + 0.5},
    {
        "That is 1 − c, the share that is taken away.": lambda b, v: v / (b**2 + v),
        "That squares v, which is a variance already.": lambda b, v: (
            b**2 / (b**2 + v**2)
        ),
    },
)


def bias_and_variance(fits: Array, truth: Array, bugs: tuple = ()) -> Array:
    bias = fits.mean(axis=1) - truth
    variance = fits.var() if "pooled" in bugs else fits.var(axis=1).mean()
    bias2 = bias.mean() ** 2 if "cancelled" in bugs else np.mean(bias**2)
    return np.array([bias2, variance])


EXERCISES["bias_and_variance"] = Exercise(
    bias_and_variance,
    lambda random, m, n: {
        "fits": numbers(random, m, n + 1),
        "truth": numbers(random, m),
    },
    with_bugs(
        bias_and_variance,
        cancelled="That averages the biases before squaring, so that they cancel.",
        pooled="That variance pools all the x values; take it at each x, then average.",
    ),
)

QUESTIONS["next_step"] = Question(
    "b",
    {
        "a": "More rows cure variance, and there is none left: the two misses have "
        "already met.",
        "c": "A penalty trades variance for bias. Here there is no variance to "
        "remove, so it can only add bias.",
        "d": "A low training miss on few rows is overfitting. The test miss, which "
        "is what counts, was highest there.",
    },
)

QUESTIONS["leak"] = Question(
    "a",
    {
        "b": "The coefficients did not see the held-out rows, but the choice of "
        "features did, and that is part of the fitting.",
        "c": "The 10 were the luckiest of 5,000, so the search was over 5,000 "
        "features.",
        "d": "However the rows are cut into folds, all of them have already helped "
        "to choose the features.",
    },
)

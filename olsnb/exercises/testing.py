"""The exercises of lesson 11."""

import numpy as np

from olsnb.exercises.exercise import EXERCISES, QUESTIONS, Array, Exercise, Question
from olsnb.exercises.shared import design, with_bugs
from olsnb.solvers.textbook import solve_qr


def f_statistic(X: Array, y: Array, q: int, bugs: tuple = ()) -> float:
    small, full = (np.sum((y - A @ solve_qr(A, y)) ** 2) for A in (X[:, :-q], X))
    freedom = len(y) - (0 if "rows" in bugs else X.shape[1])
    noise = (small if "small" in bugs else full) / freedom
    return (small - full) / (1 if "q" in bugs else q) / noise


EXERCISES["f_statistic"] = Exercise(
    f_statistic,
    lambda random, m, n: design(random, m + 1, n + 1) | {"q": max(n, 2)},
    with_bugs(
        f_statistic,
        q="That has the whole gain on top; we want the gain for each of q columns.",
        rows="That divides the RSS by m; it has m − n − 1 degrees of freedom.",
        small="That has the small model's RSS at the bottom; we want the full one's.",
    ),
)

QUESTIONS["meaning_of_p"] = Question(
    "d",
    {
        "a": "That turns the condition round. The p-value assumes that they are "
        "unrelated, so it cannot be the chance that they are.",
        "b": "That is the power, which depends on the true effect. A study that only "
        "just succeeds would often fail if repeated.",
        "c": "That would be R². A p-value is a chance, and does not measure the size "
        "of anything.",
    },
)

QUESTIONS["read_the_table"] = Question(
    "b",
    {
        "a": "That takes significant for large, and not significant for absent. The "
        "large study rules out a gain of 1, and the small one allows 7.",
        "c": "One result being significant and another not is no contradiction. A "
        "true gain of 0.1 lies in both intervals.",
        "d": "That ignores the standard errors. The 3 is mostly noise, and the "
        "precise study rules it out.",
    },
)

QUESTIONS["best_of_forty"] = Question(
    "c",
    {
        "a": "The 0.05 is for one test chosen in advance. The best of 40 useless "
        "foods often reaches 0.01.",
        "b": "Those people chose cheese, and half of them share the same luck. Only "
        "rows that played no part in the choice can confirm it.",
        "d": "Failing a test is not proof of no effect. The data has only failed to "
        "show one.",
    },
)

"""The exercises of lesson 02."""

import numpy as np

from olsnb.exercises.exercise import EXERCISES, Array, Easier, Exercise
from olsnb.exercises.shared import NO_ONES, SEEN_ROWS, SUMMED, numbers, with_bugs
from olsnb.solvers.textbook import add_ones, solve_qr

EXERCISES["predict_from"] = Exercise(
    lambda features, beta: add_ones(features) @ beta,
    lambda random, m, n: {
        "features": numbers(random, m, n),
        "beta": numbers(random, n + 1),
    },
    {
        "Each prediction is short by the intercept.": lambda F, beta: F @ beta[1:],
        "That has the intercept last, not first.": lambda F, b: F @ b[:-1] + b[-1],
    },
)

EXERCISES["rmse"] = Exercise(
    lambda y, predicted: np.sqrt(np.mean((y.ravel() - predicted.ravel()) ** 2)),
    lambda random, m, n: {
        "y": numbers(random, m, 1) if n in (2, 4) else numbers(random, m),
        "predicted": numbers(random, m, 1) if n in (3, 4) else numbers(random, m),
    },
    {
        "That is the root of the sum of the squares; we want the root of their mean.": (
            lambda y, p: np.linalg.norm(y.ravel() - p.ravel())
        )
    },
    easier=Easier(
        "both arguments are flat",
        lambda given: {name: array.ravel() for name, array in given.items()},
        "Mind the column trap: shape (m, 1) minus shape (m,) gives an m × m table. "
        ".ravel() flattens a column.",
    ),
)


def held_out_mse(
    X_train: Array, y_train: Array, X_test: Array, y_test: Array, bugs: tuple = ()
) -> float:
    prepare = np.asarray if "ones" in bugs else add_ones
    X, y = (X_train, y_train) if "seen" in bugs else (X_test, y_test)
    squares = (y - prepare(X) @ solve_qr(prepare(X_train), y_train)) ** 2
    return squares.sum() if "summed" in bugs else squares.mean()


def unedited(X_train: Array, y_train: Array, X_test: Array, y_test: Array) -> float:
    beta = np.linalg.inv(X_train.T @ X_train) @ (X_train.T @ y_train)
    residuals = y_train - X_train @ beta
    return np.sum(residuals**2)


EXERCISES["held_out_mse"] = Exercise(
    held_out_mse,
    lambda random, m, n: {
        "X_train": numbers(random, m, n),
        "y_train": numbers(random, m),
        "X_test": numbers(random, m - 1, n),
        "y_test": numbers(random, m - 1),
    },
    with_bugs(held_out_mse, ones=NO_ONES, seen=SEEN_ROWS, summed=SUMMED),
    easier=Easier(
        "the test set is the training set",
        lambda given: {"X_test": given["X_train"], "y_test": given["y_train"]},
    ),
    stub=unedited,
)

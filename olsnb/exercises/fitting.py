"""The exercises on fitting a line and predicting from it."""

import numpy as np
from numpy.random import Generator

from olsnb.exercises.exercise import EXERCISES, Array, Exercise, Function, Inputs
from olsnb.exercises.mistakes import DIVISORS, NO_ONES, SEEN_ROWS, with_steps
from olsnb.exercises.shared import design, fit, numbers
from olsnb.solvers.textbook import add_ones, solve_qr


# Lesson 01
def points(random: Generator, m: int, n: int) -> Inputs:
    return {"x": numbers(random, m), "y": numbers(random, m)}


EXERCISES["quadratic_design"] = Exercise(
    lambda x: x[:, None] ** [0, 1, 2],
    lambda random, m, n: {"x": numbers(random, m)},
    {"The column of ones, for β₀, is missing.": lambda x: x[:, None] ** [1, 2]},
)

EXERCISES["slope_through_origin"] = Exercise(
    lambda x, y: x @ y / (x @ x),
    points,
    {
        "Those are the points' own ratios y/x; we want one slope.": lambda x, y: y / x,
        "That is the slope of a line with an intercept.": lambda x, y: fit(x, y)[1],
        "That makes Σeᵢ = 0; we need Σxᵢeᵢ = 0.": lambda x, y: y.sum() / x.sum(),
    },
)

EXERCISES["weighted_gradient"] = Exercise(
    lambda X, y, beta, w: 2 / len(y) * X.T @ (w * (X @ beta - y)),
    lambda random, m, n: (
        design(random, m, n) | {"beta": numbers(random, n + 1), "w": numbers(random, m)}
    ),
    factors="Without weights, the gradient is (2/m)Xᵀ(Xβ − y).",
    easier={"It is right when every weight is 1.": lambda X, y, b, w: (X, y, b, w**0)},
)

# Lesson 02
BROADCASTS = (
    "It is right when both arguments are flat. But shape (m, 1) minus shape (m,) "
    "is broadcast to an m × m table. .ravel() flattens a column."
)
CANCELS = "That lets errors of opposite sign cancel: square each one before averaging."
ROOT_OF_SUM = "That is the root of the squares' sum; we want the root of their mean."
SAME_SIZE = "It is right when the two sets have the same number of rows."
SUMMED = "That is the sum of the squares; we want their mean."
PEEKS = "That fits the model to the test set; it must see only the training set."
TRAINING, TEST = slice(0, 2), slice(2, 4)  # among held_out_mse's arguments

EXERCISES["predict_from"] = Exercise(
    lambda features, beta: add_ones(features) @ beta,
    lambda random, m, n: {
        "features": numbers(random, m, n),
        "beta": numbers(random, n + 1),
    },
    {
        "Each prediction lacks the intercept.": lambda F, beta: F @ beta[1:],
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
        ROOT_OF_SUM: lambda y, p: np.linalg.norm(y.ravel() - p.ravel()),
        CANCELS: lambda y, p: abs(y.mean() - p.mean()),
    },
    easier={BROADCASTS: lambda y, p: (y.ravel(), p.ravel())},
)


def held_out_mse(
    *data: Array,
    prepare: Function = add_ones,
    fitted: slice = TRAINING,
    scored: slice = TEST,
    score: Function = lambda errors: np.mean(errors**2),
) -> float:
    (F, target), (X, y) = data[fitted], data[scored]
    return score(y - prepare(X) @ solve_qr(prepare(F), target))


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
    with_steps(
        held_out_mse,
        prepare={NO_ONES: np.asarray},
        fitted={PEEKS: TEST},
        scored={SEEN_ROWS: TRAINING},
        score={SUMMED: lambda e: e @ e, CANCELS: lambda e: e.mean() ** 2},
    ),
    easier={SAME_SIZE: lambda X, y, *_: (X, y, X + 1, -y)},
    stub=unedited,
)

# Lesson 03
EXERCISES["error_of_fit"] = Exercise(
    fit,
    lambda random, m, n: {
        "features": numbers(random, m, n),
        "noise": numbers(random, m) - m / 2,
    },
    {NO_ONES: solve_qr},
    factors="We want the fitted coefficients minus the true ones.",
)


def line(x: Array, y: Array, slope: float) -> tuple[float, float]:
    return y.mean() - slope * x.mean(), slope


EXERCISES["line_from_means"] = Exercise(
    fit,
    points,
    {
        "That slope is Σxy / Σx², with no means subtracted from x and y.": (
            lambda x, y: line(x, y, x @ y / (x @ x))
        ),
        DIVISORS: lambda x, y: line(x, y, np.cov(x, y)[0, 1] / np.var(x)),
    },
)

# Lesson 04
EXERCISES["pinned_slope"] = Exercise(
    lambda x, intercept, slope: slope + intercept * x.sum() / (x @ x),
    lambda random, m, n: {"x": numbers(random, m), "intercept": m - 1, "slope": n + 1},
    {
        "That is the true slope. With no intercept, the fitted slope is different.": (
            lambda x, a, b: b
        ),
        "That is only the change in the slope. Add the true slope.": (
            lambda x, a, b: a * x.sum() / (x @ x)
        ),
    },
)

EXERCISES["pull"] = Exercise(
    lambda x: fit(x, np.eye(len(x)))[1],
    lambda random, m, n: {"x": numbers(random, m)},
    {
        NO_ONES: lambda x: x / (x @ x),
        "That is the effect on the intercept.": lambda x: fit(x, np.eye(len(x)))[0],
    },
)

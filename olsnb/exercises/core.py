"""The exercises of lessons 01 to 05."""

from functools import partial

import numpy as np

from olsnb.exercises.exercise import (
    COLUMN,
    FACTOR,
    INTERCEPT_LAST,
    NO_ONES,
    NOT_ATTEMPTED,
    SIGN,
    STAR,
    SUM,
    TRAINING_SET,
    TRANSPOSE,
    Array,
    Exercise,
    Inputs,
    Random,
    design,
    fit,
    intercept_last,
    numbers,
    points,
    table,
)
from olsnb.solvers.textbook import add_ones, solve_qr

EXERCISES: dict[str, Exercise] = {}

# Lesson 01

EXERCISES["quadratic_design"] = Exercise(
    lambda x: x[:, None] ** [0, 1, 2],
    lambda random, m, n: {"x": numbers(random, m)},
    {
        NO_ONES: lambda x: x[:, None] ** [1, 2],
        INTERCEPT_LAST: [lambda x: x[:, None] ** [1, 2, 0], partial(np.vander, N=3)],
    },
)

EXERCISES["slope_through_origin"] = Exercise(
    lambda x, y: x @ y / (x @ x),
    points,
    {
        STAR: lambda x, y: y / x,
        "That is the slope of a line with an intercept.": lambda x, y: fit(x, y)[1],
        "That makes the residuals add up to 0; we need Σ xᵢrᵢ = 0.": lambda x, y: (
            y.sum() / x.sum()
        ),
    },
)


def weighted_gradient(X: Array, y: Array, beta: Array, w: Array) -> Array:
    return 2 / len(y) * X.T @ (w * (X @ beta - y))


EXERCISES["weighted_gradient"] = Exercise(
    weighted_gradient,
    lambda random, m, n: (
        design(random, m, n) | {"beta": numbers(random, n + 1), "w": numbers(random, m)}
    ),
    {
        SIGN: lambda X, y, beta, w: weighted_gradient(X, y, beta, -w),
        FACTOR: lambda X, y, beta, w: weighted_gradient(X, y, beta, w / 2),
        SUM: lambda X, y, beta, w: weighted_gradient(X, y, beta, w * len(y)),
        "The weights are not used.": lambda X, y, beta, w: weighted_gradient(
            X, y, beta, w**0
        ),
    },
)

# Lesson 02

EXERCISES["predict_from"] = Exercise(
    lambda features, beta: add_ones(features) @ beta,
    lambda random, m, n: {
        "features": numbers(random, m, n),
        "beta": numbers(random, n + 1),
    },
    {
        NO_ONES: [lambda F, beta: F @ beta, lambda F, beta: F @ beta[1:]],
        INTERCEPT_LAST: lambda F, beta: F @ beta[:-1] + beta[-1],
        STAR: lambda F, beta: beta[0] + F * beta[1:],
    },
)


def rmse(y: Array, predicted: Array) -> float:
    return np.sqrt(np.mean((y.ravel() - predicted.ravel()) ** 2))


def mixed_shapes(random: Random, m: int, n: int) -> Inputs:
    return {
        "y": numbers(random, m, 1) if n == 2 else numbers(random, m),
        "predicted": numbers(random, m, 1) if n == 3 else numbers(random, m),
    }


EXERCISES["rmse"] = Exercise(
    rmse,
    mixed_shapes,
    {
        COLUMN: [
            lambda y, p: np.sqrt(np.mean((y - p) ** 2)),
            lambda y, p: np.sqrt(np.mean((y.ravel() - p) ** 2)),
            lambda y, p: np.sqrt(np.mean((y - p.ravel()) ** 2)),
        ],
        SUM: [
            lambda y, p: rmse(y, p) * np.sqrt(len(y)),
            lambda y, p: np.sqrt(np.sum((y - p) ** 2)),
        ],
        "That is the MSE: take its square root.": [
            lambda y, p: rmse(y, p) ** 2,
            lambda y, p: np.mean((y - p) ** 2),
        ],
    },
)


def held_out_mse(
    X_train: Array, y_train: Array, X_test: Array, y_test: Array, bugs: str = ""
) -> float:
    prepare = np.asarray if "ones" in bugs else add_ones
    X, y = (X_train, y_train) if "train" in bugs else (X_test, y_test)
    squares = (y - prepare(X) @ solve_qr(prepare(X_train), y_train)) ** 2
    return squares.sum() if "sum" in bugs else squares.mean()


def with_bugs(*combinations: str) -> list:
    return [partial(held_out_mse, bugs=bugs) for bugs in combinations]


EXERCISES["held_out_mse"] = Exercise(
    held_out_mse,
    lambda random, m, n: {
        "X_train": numbers(random, m, n),
        "y_train": numbers(random, m),
        "X_test": numbers(random, m - 1, n),
        "y_test": numbers(random, m - 1),
    },
    {
        NOT_ATTEMPTED: with_bugs("ones train sum"),
        NO_ONES: with_bugs("ones", "ones train", "ones sum"),
        "The test rows need the column of ones too.": lambda F, y, X_test, _: (
            X_test @ fit(F, y)
        ),
        TRAINING_SET: with_bugs("train", "train sum"),
        SUM: with_bugs("sum"),
    },
)

# Lesson 03

EXERCISES["error_of_fit"] = Exercise(
    fit,
    lambda random, m, n: {
        "features": numbers(random, m, n),
        "noise": numbers(random, m) - m / 2,
    },
    {
        NO_ONES: solve_qr,
        INTERCEPT_LAST: intercept_last(fit),
        "The sign is reversed: we want the fit minus the truth.": lambda F, e: (
            -fit(F, e)
        ),
        TRANSPOSE: lambda F, e: (
            np.linalg.inv(add_ones(F).T @ add_ones(F)) @ add_ones(F) @ e
        ),
    },
)


def line_with_slope(x: Array, y: Array, slope: float) -> Array:
    return np.array([y.mean() - slope * x.mean(), slope])


EXERCISES["line_from_means"] = Exercise(
    fit,
    points,
    {
        INTERCEPT_LAST: intercept_last(fit),
        "Subtract the means from x and y before you multiply.": lambda x, y: (
            line_with_slope(x, y, x @ y / (x @ x))
        ),
        "The divisors differ: np.cov uses m − 1, and np.var uses m.": lambda x, y: (
            line_with_slope(x, y, np.cov(x, y)[0, 1] / np.var(x))
        ),
    },
)

# Lesson 04

EXERCISES["pinned_slope"] = Exercise(
    lambda x, intercept, slope: slope + intercept * x.sum() / (x @ x),
    lambda random, m, n: {
        "x": numbers(random, m),
        "intercept": random.integers(2, 9),
        "slope": random.integers(1, 4),
    },
    {
        "That is the true slope, but the pinned line has to tilt.": lambda x, a, b: b,
        "That is the error in the slope: add the true slope.": lambda x, a, b: (
            a * x.sum() / (x @ x)
        ),
    },
)

EXERCISES["pull"] = Exercise(
    lambda x: fit(x, np.eye(len(x)))[1],
    lambda random, m, n: {"x": numbers(random, m)},
    {
        NO_ONES: lambda x: x / (x @ x),
        "That is the pull on the intercept.": lambda x: fit(x, np.eye(len(x)))[0],
        "Divide by the sum of the squared deviations, not by their mean.": lambda x: (
            (x - x.mean()) / x.var()
        ),
    },
)

# Lesson 05

EXERCISES["forming_time"] = Exercise(
    lambda seconds, rows, features: seconds * rows * features**2,
    lambda random, m, n: {"seconds": 0.5 * m, "rows": m + 1, "features": n + 2},
    {
        "XᵀX has n² entries, so the features count twice.": lambda s, r, f: s * r * f,
        "n³ is the cost of inverting XᵀX, not of forming it.": [
            lambda s, r, f: s * f**3,
            lambda s, r, f: s * r * f**3,
        ],
        "It is the features that are squared, not the rows.": lambda s, r, f: (
            s * r**2 * f
        ),
    },
)


def joined(chunks: list[tuple[Array, Array]]) -> list[Array]:
    return [np.concatenate(parts) for parts in zip(*chunks, strict=True)]


def residual_sum(features: Array, y: Array) -> float:
    return np.sum((y - add_ones(features) @ fit(features, y)) ** 2)


def streamed_mse(chunks: list[tuple[Array, Array]]) -> float:
    features, y = joined(chunks)
    return residual_sum(features, y) / len(y)


def streamed_without_ones(chunks: list[tuple[Array, Array]]) -> float:
    features, y = joined(chunks)
    return np.mean((y - features @ solve_qr(features, y)) ** 2)


EXERCISES["streamed_mse"] = Exercise(
    streamed_mse,
    lambda random, m, n: {
        "chunks": [tuple(table(random, rows, n).values()) for rows in (m - 1, m)]
    },
    {
        NO_ONES: streamed_without_ones,
        SUM: lambda chunks: residual_sum(*joined(chunks)),
        "Only the last chunk counts: add each one to the totals.": lambda chunks: (
            streamed_mse(chunks[-1:])
        ),
        "That fits each chunk by itself; we want one fit to all the rows.": [
            lambda chunks: np.mean([streamed_mse([chunk]) for chunk in chunks]),
            lambda chunks: (
                sum(residual_sum(*c) for c in chunks) / len(joined(chunks)[1])
            ),
        ],
    },
)

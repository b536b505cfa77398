"""The exercises of lessons 06 to 09."""

from functools import partial

import numpy as np
from scipy.special import stdtrit

from olsnb.exercises.exercise import (
    FACTOR,
    FREEDOM,
    INTERCEPT_LAST,
    NO_ONES,
    NOT_ATTEMPTED,
    SIGN,
    SUM,
    TRAINING_SET,
    Array,
    Exercise,
    Inputs,
    Random,
    design,
    fit,
    intercept_last,
    numbers,
    residuals,
    table,
)
from olsnb.solvers.descent import batch_descent, gradient
from olsnb.solvers.exact import solve_exact
from olsnb.solvers.textbook import add_ones, solve_cholesky, solve_inverse, solve_qr

EXERCISES: dict[str, Exercise] = {}

# Lesson 06

EXERCISES["dummies"] = Exercise(
    lambda codes, k: np.eye(k)[codes, 1:],
    # With two features value 0 never occurs, and with three the last value.
    lambda random, m, n: {
        "codes": random.permutation(m) % (n + 2) + (n == 2),
        "k": n + 2 + (n in (2, 3)),
    },
    {
        "All k columns add up to the column of ones: that is the dummy trap.": (
            lambda codes, k: np.eye(k)[codes]
        ),
        "That avoids the trap too, but the task is to leave out value 0.": (
            lambda codes, k: np.eye(k)[codes, :-1]
        ),
    },
)

EXERCISES["trend"] = Exercise(
    lambda t, y: solve_exact(add_ones(t), y)[1],
    lambda random, m, n: {"t": 1.7e9 + numbers(random, m), "y": numbers(random, m)},
    {
        "That line goes through the origin. Either the column of ones is missing, or "
        "an SVD could not tell it from t, and dropped it. Centre t.": lambda t, y: (
            t @ y / (t @ t)
        ),
        "That is the slope per standard deviation of t: divide it by t.std().": (
            lambda t, y: fit(t - t.mean(), y)[1] * t.std()
        ),
        "That is the whole of beta: return the slope alone.": lambda t, y: fit(
            t - t.mean(), y
        ),
        "Rounding has ruined it: t is almost a multiple of the ones. Centre t.": [
            lambda t, y: solve_inverse(add_ones(t), y)[1],
            lambda t, y: solve_cholesky(add_ones(t), y)[1],
        ],
    },
)


def ridge(features: Array, y: Array, penalty: float, first: float = 0) -> Array:
    X = add_ones(features)
    weights = np.diag(np.r_[first, np.ones(features.shape[1])])
    return np.linalg.solve(X.T @ X + penalty * weights, X.T @ y)


def slopes_only(features: Array, y: Array, penalty: float) -> Array:
    gram = features.T @ features + penalty * np.eye(features.shape[1])
    return np.linalg.solve(gram, features.T @ y)


EXERCISES["ridge"] = Exercise(
    ridge,
    lambda random, m, n: table(random, m, n) | {"penalty": 2.0 * n},
    {
        NO_ONES: slopes_only,
        INTERCEPT_LAST: intercept_last(ridge),
        "Those are the right slopes: now put the intercept in front.": (
            lambda *arguments: ridge(*arguments)[1:]
        ),
        "That penalises the intercept too.": partial(ridge, first=1),
        "That is the intercept for centred features: shift it back.": lambda F, y, p: (
            np.r_[y.mean(), ridge(F, y, p)[1:]]
        ),
        "The penalty is not used.": lambda features, y, penalty: fit(features, y),
    },
)

# Lesson 07


def curvatures(X: Array) -> Array:
    return np.linalg.eigvalsh(2 / len(X) * X.T @ X)


EXERCISES["rate_limit"] = Exercise(
    lambda X: 2 / curvatures(X)[-1],
    lambda random, m, n: {"X": design(random, m, n)["X"]},
    {
        "The steepest direction sets the limit: use the largest eigenvalue.": (
            lambda X: 2 / curvatures(X)[0]
        ),
        "A factor of 2 is astray: H is (2/m)XᵀX, and the limit is 2/λ_max.": [
            lambda X: 1 / curvatures(X)[-1],
            lambda X: 4 / curvatures(X)[-1],
        ],
        SUM: [
            lambda X: 2 / len(X) / curvatures(X)[-1],
            lambda X: 4 / len(X) / curvatures(X)[-1],
        ],
    },
)


def walk(random: Random, m: int, n: int) -> Inputs:
    inputs = design(random, m, n)
    return inputs | {
        "rate": float(f"{0.5 / curvatures(inputs['X'])[-1]:.1g}"),
        "steps": m,
    }


def descend(X: Array, y: Array, rate: float, steps: int, bugs: str = "") -> Array:
    rate *= -1 if "sign" in bugs else 1
    rate *= 0.5 if "factor" in bugs else 1
    rate *= len(y) if "sum" in bugs else 1
    return batch_descent(X, y, rate, steps)[-1]


def with_bugs(*combinations: str) -> list:
    return [partial(descend, bugs=bugs) for bugs in combinations]


EXERCISES["descend"] = Exercise(
    descend,
    walk,
    {
        NOT_ATTEMPTED: with_bugs("sign factor sum"),
        SIGN: with_bugs("sign", "sign factor", "sign sum"),
        SUM: with_bugs("sum", "sum factor"),
        FACTOR: with_bugs("factor"),
    },
)


def momentum(X: Array, y: Array, rate: float, steps: int) -> Array:
    beta = velocity = np.zeros(X.shape[1])
    for _ in range(steps):
        velocity = 0.8 * velocity - rate * gradient(X, y, beta)
        beta = beta + velocity
    return beta


EXERCISES["momentum"] = Exercise(
    momentum,
    walk,
    {
        "That is plain descent: the velocity must carry over between steps.": descend,
        SIGN: lambda X, y, rate, steps: momentum(X, y, -rate, steps),
        FACTOR: lambda X, y, rate, steps: momentum(X, y, rate / 2, steps),
        SUM: lambda X, y, rate, steps: momentum(X, y, rate * len(y), steps),
    },
)

# Lesson 08


def noise_variance(X: Array, y: Array, spent: int | None = None) -> float:
    freedom = len(y) - (X.shape[1] if spent is None else spent)
    return np.sum(residuals(X, y) ** 2) / freedom


EXERCISES["noise_variance"] = Exercise(
    lambda F, y: noise_variance(add_ones(F), y),
    table,
    {
        FREEDOM: lambda F, y: noise_variance(add_ones(F), y, spent=0),
        "Each coefficient, the intercept too, costs a degree of freedom: m − n − 1.": [
            lambda F, y: noise_variance(add_ones(F), y, spent=F.shape[1]),
            lambda F, y: noise_variance(add_ones(F), y, spent=1),
            lambda F, y: noise_variance(add_ones(F), y, spent=2),
        ],
        NO_ONES: [noise_variance, lambda F, y: noise_variance(F, y, F.shape[1] + 1)],
        "That is s: we want its square.": lambda F, y: (
            noise_variance(add_ones(F), y) ** 0.5
        ),
    },
)


def difference_error(
    X: Array, y: Array, cross: int = -2, spent: int | None = None
) -> float:
    C = noise_variance(X, y, spent) * np.linalg.inv(X.T @ X)
    return np.sqrt(C[1, 1] + C[2, 2] + cross * C[1, 2])


EXERCISES["difference_error"] = Exercise(
    difference_error,
    lambda random, m, n: design(random, m + 1, n + 1),
    {
        "The two slopes vary together: their covariance is missing.": partial(
            difference_error, cross=0
        ),
        "That is the standard error of their sum.": partial(difference_error, cross=2),
        FREEDOM: partial(difference_error, spent=0),
        "That is a variance: take its square root.": lambda X, y: (
            difference_error(X, y) ** 2
        ),
    },
)


def interval(
    X: Array,
    y: Array,
    row: Array,
    own_noise: int = 1,
    t: float = 0,
    spent: int | None = None,
) -> Array:
    t = t or stdtrit(len(y) - X.shape[1], 0.975)
    share = own_noise + row @ np.linalg.solve(X.T @ X, row)
    margin = t * np.sqrt(noise_variance(X, y, spent) * share)
    return row @ solve_qr(X, y) + np.array([-margin, margin])


EXERCISES["prediction_interval"] = Exercise(
    interval,
    lambda random, m, n: design(random, m, n) | {"row": np.r_[1, numbers(random, n)]},
    {
        "That is the interval for the line: a new point has its own noise too.": (
            partial(interval, own_noise=0)
        ),
        "1.96 is for a known σ. With s in its place, use Student's t.": [
            partial(interval, t=1.96),
            partial(interval, t=stdtrit(np.inf, 0.975)),
        ],
        "That leaves 5% in each tail: use the quantile 0.975.": lambda X, y, row: (
            interval(X, y, row, t=stdtrit(len(y) - X.shape[1], 0.95))
        ),
        FREEDOM: partial(interval, spent=0),
    },
)

# Lesson 09

EXERCISES["percent_rise"] = Exercise(
    lambda slope, percent: 100 * ((1 + percent / 100) ** slope - 1),
    lambda random, m, n: {"slope": 0.4 * n + 0.1, "percent": 25.0 * m},
    {
        "slope × percent is a shortcut that holds only for small changes.": (
            lambda slope, percent: slope * percent
        ),
        "That is the factor by which y is multiplied: turn it into a percentage.": (
            lambda slope, percent: (1 + percent / 100) ** slope
        ),
        "That is the new value as a percentage of the old: subtract 100.": (
            lambda slope, percent: 100 * (1 + percent / 100) ** slope
        ),
        "That is a fraction: multiply it by 100.": lambda slope, percent: (
            (1 + percent / 100) ** slope - 1
        ),
    },
)


def leave_one_out_mse(features: Array, y: Array) -> float:
    X = add_ones(features)
    leverage = np.sum(np.linalg.qr(X).Q ** 2, axis=1)
    return np.mean((residuals(X, y) / (1 - leverage)) ** 2)


EXERCISES["leave_one_out_mse"] = Exercise(
    leave_one_out_mse,
    table,
    {
        TRAINING_SET: lambda F, y: np.mean(residuals(add_ones(F), y) ** 2),
        SUM: lambda F, y: leave_one_out_mse(F, y) * len(y),
        "That is the root: we want the MSE.": lambda F, y: (
            leave_one_out_mse(F, y) ** 0.5
        ),
    },
)

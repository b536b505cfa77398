"""The exercises on the cost and the accuracy of a fit, and on gradient descent."""

from dataclasses import replace
from functools import partial

import numpy as np
from numpy.random import Generator

from olsnb.exercises.exercise import EXERCISES, Array, Exercise, Function, Inputs
from olsnb.exercises.mistakes import DIVISORS, NO_ONES, with_steps
from olsnb.exercises.shared import design, fit, numbers, sample
from olsnb.solvers.descent import gradient
from olsnb.solvers.textbook import add_ones, solve_qr

# Lesson 05
EXERCISES["forming_time"] = Exercise(
    lambda seconds, rows, features: seconds * rows * features**2,
    lambda random, m, n: {"seconds": 0.5 * m, "rows": m + 1, "features": n + 2},
    {
        "That grows as n, but XᵀX has n² entries.": lambda s, r, f: s * r * f,
        "That grows as n³, the cost of inverting XᵀX, not of forming it.": [
            lambda s, r, f: s * f**3,
            lambda s, r, f: s * r * f**3,
        ],
        "That grows as the square of the rows; each row is used just once.": [
            lambda s, r, f: s * r**2 * f,
            lambda s, r, f: s * r**2 * f**2,
        ],
    },
)


def joined(chunks: list) -> tuple[Array, ...]:
    return tuple(np.concatenate(parts) for parts in zip(*chunks, strict=True))


def squares(chunks: list, prepare: Function = add_ones) -> Array:
    features, y = joined(chunks)
    return (y - prepare(features) @ solve_qr(prepare(features), y)) ** 2


EXERCISES["streamed_mse"] = Exercise(
    lambda chunks: squares(chunks).mean(),
    lambda random, m, n: {
        "chunks": [
            tuple(sample(random, rows, n).values()) for rows in range(m - 1, m + n)
        ]
    },
    {
        NO_ONES: lambda chunks: squares(chunks, np.asarray).mean(),
        "The sum of the squares is right; divide it by the total number of rows.": [
            lambda chunks: squares(chunks).sum(),
            lambda chunks: squares(chunks).sum() / len(chunks),
            lambda chunks: squares(chunks).sum() / len(chunks[-1][1]),
        ],
    },
    easier={"It is right when there is only one chunk.": lambda c: ([joined(c)],)},
)

# Lesson 06
EXERCISES["dummies"] = Exercise(
    lambda codes, k: np.eye(k)[codes, 1:],
    # With two features value 0 never occurs, and with three the last value.
    lambda random, m, n: {
        "codes": random.permutation(m) % (n + 2) + (n == 2),
        "k": n + 2 + (n in (2, 3)),
    },
    {
        "All k columns add up to the column of ones: that is the dummy variable "
        "trap.": lambda codes, k: np.eye(k)[codes],
        "That avoids the trap too, but the task is to leave out value 0.": (
            lambda codes, k: np.eye(k)[codes, :-1]
        ),
    },
    easier={"It is right when every value occurs.": lambda c, k: (np.r_[c, :k], k)},
)


def timestamps(random: Generator, m: int, n: int) -> Inputs:
    seconds = numbers(random, m)
    # With a slope above 1, five decimal places hold five digits too.
    return {"t": 1.7e9 + seconds, "y": 3 * seconds + numbers(random, m)}


ROUNDING = (
    "It is right when the times are small. Real timestamps are almost a multiple "
    "of the column of ones, and rounding loses the difference. Centre t."
)
EXERCISES["trend"] = Exercise(
    lambda t, y: fit(t - t.mean(), y)[1],
    timestamps,
    {
        DIVISORS: lambda t, y: np.cov(t, y)[0, 1] / np.var(t),
        "That is the slope per standard deviation of t, not per second.": (
            lambda t, y: fit(t - t.mean(), y)[1] * t.std()
        ),
    },
    easier={ROUNDING: lambda t, y: (t - 1.7e9, y)},
    tolerance=1e-4,  # The task asks for five digits.
)


def ridge(features: Array, y: Array, penalty: float, first: float = 0) -> Array:
    X = add_ones(features)
    weights = np.diag(np.r_[first, np.ones(features.shape[1])])
    return np.linalg.solve(X.T @ X + penalty * weights, X.T @ y)


PENALTY = "With no penalty the fit is right, so look at how the penalty enters."
EXERCISES["ridge"] = Exercise(
    ridge,
    lambda random, m, n: sample(random, m, n) | {"penalty": 2.0 * n + m % 2},
    {"That penalises the intercept too.": partial(ridge, first=1)},
    easier={PENALTY: lambda F, y, p: (F, y, 0.0)},
)


# Lesson 07
def curvatures(X: Array) -> Array:
    return np.linalg.eigvalsh(2 / len(X) * X.T @ X)


EXERCISES["rate_limit"] = Exercise(
    lambda X: 2 / curvatures(X)[-1],
    lambda random, m, n: {"X": design(random, m, n)["X"]},
    {"That is 2/μ_min; we want 2/μ_max.": lambda X: 2 / curvatures(X)[0]},
    factors="The Hessian is (2/m)XᵀX, and the limit is 2/μ_max.",
)


def valley(random: Generator, m: int, n: int) -> Inputs:
    inputs = design(random, m, n)
    rate = float(f"{0.5 / curvatures(inputs['X'])[-1]:.1g}")
    return inputs | {"rate": rate, "steps": n + 2 + m % 2}


def walk(
    X: Array, y: Array, rate: float, steps: int, keep: float = 0, **slips: Function
) -> Array:
    """Each slip gives the factor by which it lengthens the steps, for m rows."""
    rate *= np.prod([factor(len(y)) for factor in slips.values()])
    beta = velocity = np.zeros(X.shape[1])
    for _ in range(steps):
        velocity = keep * velocity - rate * gradient(X, y, beta)
        beta = beta + velocity
    return beta


def unedited(X: Array, y: Array, rate: float, steps: int) -> Array:
    beta = np.zeros(X.shape[1])
    for _ in range(steps):
        beta = beta - rate * X.T @ (y - X @ beta)
    return beta


UPHILL = "The steps go uphill: a sign is reversed, in the gradient or in its use."
LONG = "The steps are too long, in proportion to m: ∇L has a factor 1/m."
SHORT = "The steps are half as long as they should be: ∇L has a factor 2."


def descent(keep: float) -> Exercise:
    right = partial(walk, keep=keep)
    mistakes = with_steps(
        right,
        sign={UPHILL: lambda m: -1},
        mean={LONG: lambda m: m},
        two={SHORT: lambda m: 0.5},
    ) | {
        "That is β after one step too few.": lambda X, y, r, k: right(X, y, r, k - 1),
        "That is β after one step too many.": lambda X, y, r, k: right(X, y, r, k + 1),
    }
    easier = {"It is right for one step, but not for more.": lambda *a: (*a[:3], 1)}
    return Exercise(right, valley, mistakes, easier=easier)


EXERCISES["descend"] = replace(descent(keep=0), stub=unedited)
EXERCISES["momentum"] = momentum = descent(keep=0.8)
momentum.mistakes["That is plain descent: no velocity carries over."] = walk

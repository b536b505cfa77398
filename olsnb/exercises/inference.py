"""The exercises on standard errors, intervals and tests."""

from functools import partial

import numpy as np
from scipy.special import fdtrc, stdtrit

from olsnb.exercises.exercise import EXERCISES, Array, Exercise, Function
from olsnb.exercises.mistakes import NO_ONES, with_steps
from olsnb.exercises.shared import design, fit, freedom, numbers, rss, sample, variance
from olsnb.solvers.textbook import add_ones, solve_qr

# Lesson 08
FREEDOM = "That has the wrong divisor: n features leave m − n − 1 degrees of freedom."

EXERCISES["noise_variance"] = Exercise(
    lambda F, y: variance(add_ones(F), y),
    sample,
    {
        FREEDOM: [
            lambda F, y: rss(add_ones(F), y) / len(y),
            lambda F, y: rss(add_ones(F), y) / (len(y) - 1),
            lambda F, y: rss(add_ones(F), y) / freedom(F),
            lambda F, y: rss(add_ones(F), y) / (freedom(F) - 2),
        ],
        NO_ONES: [variance, lambda F, y: rss(F, y) / (freedom(F) - 1)],
    },
)


def error(X: Array, y: Array, cross: int = -2, divisor: Function = freedom) -> float:
    C = variance(X, y, divisor) * np.linalg.inv(X.T @ X)
    return np.sqrt(C[1, 1] + C[2, 2] + cross * C[1, 2])


EXERCISES["difference_error"] = Exercise(
    error,
    lambda random, m, n: design(random, m + 1, n + 1),
    {
        "That leaves out the covariance of the two slopes.": partial(error, cross=0),
        "That is the standard error of their sum.": partial(error, cross=2),
        FREEDOM: partial(error, divisor=len),
    },
)


def interval(
    X: Array, y: Array, row: Array, own: int = 1, quantile: Function = stdtrit
) -> Array:
    share = own + row @ np.linalg.solve(X.T @ X, row)
    margin = quantile(freedom(X), 0.975) * np.sqrt(variance(X, y) * share)
    return row @ solve_qr(X, y) + np.array([-margin, margin])


EXERCISES["prediction_interval"] = Exercise(
    interval,
    lambda random, m, n: design(random, m, n) | {"row": np.r_[1, numbers(random, n)]},
    with_steps(
        interval,
        own={"That is the confidence interval. A new point has its own noise too.": 0},
        quantile={
            "1.96 needs a known σ. Use Student's t instead.": lambda df, p: 1.96,
            "That uses the normal distribution. We estimate σ, so use Student's t.": (
                lambda df, p: stdtrit(np.inf, p)
            ),
            "That critical value leaves 5% at each end. For 2.5%, use 0.975.": (
                lambda df, p: stdtrit(df, 0.95)
            ),
        },
    ),
)


# Lesson 11
def f_statistic(
    X: Array,
    y: Array,
    q: int,
    kept: Function = lambda X, q: X[:, :-q],
    size: Function = rss,
    top: Function = lambda fall, q: fall / q,
    bottom: Function = lambda small, full, m, p, q: full / (m - p),
) -> float:
    small, full = size(kept(X, q), y), size(X, y)
    return top(small - full, q) / bottom(small, full, *X.shape, q)


EXERCISES["f_statistic"] = Exercise(
    f_statistic,
    lambda random, m, n: design(random, m + 2, n + 2) | {"q": 2 + m % 2},
    with_steps(
        f_statistic,
        kept={
            "That small model keeps the first q columns; it must drop the last q.": (
                lambda X, q: X[:, :q]
            ),
            "That small model keeps the last q columns; it must drop them.": (
                lambda X, q: X[:, -q:]
            ),
            "That drops q columns from the start of X, not from its end.": (
                lambda X, q: X[:, q:]
            ),
            "That small model drops the wrong number of columns; it must drop q.": [
                lambda X, q: X[:, :-1],
                lambda X, q: np.delete(X, -q, axis=1),
            ],
        },
        size={
            "That uses the residuals' length. The RSS is its square.": (
                lambda X, y: rss(X, y) ** 0.5
            ),
        },
        top={
            "That does not divide the fall in RSS by q, the numerator's degrees of "
            "freedom.": lambda fall, q: fall,
        },
        bottom={
            "The denominator has the wrong degrees of freedom. Divide the full model's "
            "RSS by m − n − 1, which is len(y) − X.shape[1].": [
                lambda small, full, m, p, q: full / (m - p - 1),
                lambda small, full, m, p, q: full / (m - p + 1),
                lambda small, full, m, p, q: full / (m - p + q),
                lambda small, full, m, p, q: full / (m - q - 1),
                lambda small, full, m, p, q: full / m,
                lambda small, full, m, p, q: full * (m - p),
                lambda small, full, m, p, q: full,
            ],
            "The denominator needs the full model's RSS, not the small model's.": (
                lambda small, full, m, p, q: small / (m - p)
            ),
        },
    )
    | {
        "That is the overall F, for dropping every feature. Drop only the last q.": (
            lambda X, y, q: f_statistic(X, y, X.shape[1] - 1)
        ),
        "That is a probability, such as the p-value; we want the statistic F.": (
            lambda X, y, q: fdtrc(q, freedom(X), f_statistic(X, y, q))
        ),
        "The two degrees of freedom are swapped: q belongs to the numerator.": (
            lambda X, y, q: f_statistic(X, y, q) * (q / freedom(X)) ** 2
        ),
    },
    factors="The numerator is the small model's RSS minus the full one's, over q.",
)


# Lesson 12
def weighted_fit(X: Array, y: Array, sigma: Array, a: int = 2, b: int = 2) -> Array:
    """Solve XᵀWXβ = XᵀWy, where W is 1/σᵃ on the left and 1/σᵇ on the right."""
    return np.linalg.solve(X.T / sigma**a @ X, X.T / sigma**b @ y)


def powers(*pairs: tuple[int, int]) -> list[Function]:
    return [partial(weighted_fit, a=a, b=b) for a, b in pairs]


EXERCISES["weighted_fit"] = Exercise(
    weighted_fit,
    lambda random, m, n: design(random, m, n) | {"sigma": numbers(random, m)},
    {
        "That gives every row the same weight.": powers((0, 0)),
        "That weights the squares by 1/σ, not 1/σ².": powers((1, 1)),
        "That weights the squares by 1/σ⁴, not 1/σ².": powers((4, 4)),
        "That gives the noisiest rows the most weight; the weight is 1/σ².": (
            powers((-1, -1), (-2, -2), (-4, -4))
        ),
        "That weights y but not X. Divide each row of both by its σ.": powers((0, 1)),
        "That weights X, but does not weight y to match. Divide each row of both by "
        "its σ.": powers((2, 1), (2, 0), (4, 2)),
        "That fit has a column of ones that is not divided by σ. Divide every column "
        "of X, and add none.": [
            lambda X, y, sigma: fit(X[:, 1:] / sigma[:, None], y / sigma),
            lambda X, y, sigma: fit(X / sigma[:, None], y / sigma),
        ],
        "Those are the fitted values; we want the coefficients.": (
            lambda X, y, sigma: X @ weighted_fit(X, y, sigma)
        ),
    },
)


def robust_errors(
    X: Array,
    y: Array,
    noise: Function = lambda e, h: (e / (1 - h)) ** 2,
    errors: Function = lambda C: np.sqrt(np.diag(C)),
) -> Array:
    """`noise` estimates each row's variance from residuals e and leverages h."""
    P = solve_qr(X, np.eye(len(y)))
    return errors(P * noise(y - X @ P @ y, np.diag(X @ P)) @ P.T)


EXERCISES["robust_errors"] = Exercise(
    robust_errors,
    design,
    with_steps(
        robust_errors,
        # The leverages add up to the number of columns, so Σ(1 − h) = m − n − 1.
        noise={
            "That is HC0, from the plain residuals. HC3 uses the leave-one-out "
            "residuals, eᵢ/(1 − hᵢ).": lambda e, h: e**2,
            "That is HC1, which scales every residual alike. HC3 divides each by its "
            "own 1 − hᵢ.": lambda e, h: e**2 / np.mean(1 - h),
            "That is HC2: it divides each squared residual by 1 − hᵢ, where HC3 has "
            "(1 − hᵢ)².": lambda e, h: e**2 / (1 - h),
            "The leverage enters wrongly: the leave-one-out residual is eᵢ/(1 − hᵢ).": (
                lambda e, h: (e * (1 - h)) ** 2
            ),
            "That assumes one noise variance for all rows, as ordinary standard errors "
            "do. HC3 gives each row its own.": lambda e, h: e @ e / np.sum(1 - h),
        },
        errors={
            "Those are variances; a standard error is the square root of one.": np.diag,
            "That is the covariance matrix; take the square roots of its diagonal.": (
                lambda C: C
            ),
        },
    ),
)

"""The exercises on reading a model and choosing one."""

import numpy as np

from olsnb.exercises.exercise import EXERCISES, Array, Exercise, Function
from olsnb.exercises.mistakes import NO_ONES, SEEN_ROWS, with_steps
from olsnb.exercises.shared import numbers, residuals, rss, sample, variance
from olsnb.solvers.textbook import add_ones

# Lesson 09
EXERCISES["percent_rise"] = Exercise(
    lambda slope, percent: 100 * ((1 + percent / 100) ** slope - 1),
    lambda random, m, n: {"slope": 0.4 * n + 0.1, "percent": 25.0 * m},
    {
        "That is slope × percent, a shortcut for small changes.": lambda s, p: s * p,
        "That is new y over old y, not the rise.": lambda s, p: (1 + p / 100) ** s,
        "That is 100 more than the answer.": lambda s, p: 100 * (1 + p / 100) ** s,
    },
)


def leave_one_out_mse(
    features: Array, y: Array, prepare: Function = add_ones, held_out: bool = True
) -> float:
    Q = np.linalg.qr(prepare(features)).Q
    leverage = np.sum(Q**2, axis=1) if held_out else 0
    return np.mean(((y - Q @ Q.T @ y) / (1 - leverage)) ** 2)


EXERCISES["leave_one_out_mse"] = Exercise(
    leave_one_out_mse,
    sample,
    with_steps(
        leave_one_out_mse, prepare={NO_ONES: np.asarray}, held_out={SEEN_ROWS: False}
    ),
)

# Lesson 10
EXERCISES["slope_from_summary"] = Exercise(
    lambda r, sx, sy: r * sx / sy,
    lambda random, m, n: {"r": 0.9 - 0.35 * n, "sx": m + 1.0, "sy": n + 1.0},
    {
        "That is the slope of y on x.": lambda r, sx, sy: r * sy / sx,
        "That is one over the slope of y on x: the same line, turned round.": (
            lambda r, sx, sy: sx / sy / r
        ),
        "That has variances where the slope has standard deviations.": (
            lambda r, sx, sy: r * (sx / sy) ** 2
        ),
        "That has r² where the slope has r.": lambda r, sx, sy: r**2 * sx / sy,
        "That leaves out the correlation r.": lambda r, sx, sy: sx / sy,
        "That is r, the slope only when sx and sy are equal.": lambda r, sx, sy: r,
        "That is the covariance of x and y.": lambda r, sx, sy: r * sx * sy,
    },
)


def inflation_factor(
    features: Array,
    column: int = 0,
    share: Function = lambda x, F: residuals(add_ones(F), x).var() / x.var(),
    formula: Function = lambda r2: 1 / (1 - r2),
) -> float:
    """`share` is the part of the column x that the other features F leave: 1 − R²."""
    return formula(1 - share(features[:, column], np.delete(features, column, axis=1)))


EXERCISES["inflation_factor"] = Exercise(
    inflation_factor,
    lambda random, m, n: {"features": numbers(random, m + 2, n + 2)},
    with_steps(
        inflation_factor,
        share={
            NO_ONES: [
                lambda x, F: residuals(F, x).var() / x.var(),
                lambda x, F: rss(F, x) / (len(x) * x.var()),
                lambda x, F: rss(F, x) / (x @ x),
            ],
            "That TSS is not centred: subtract the column's mean before squaring.": (
                lambda x, F: rss(add_ones(F), x) / (x @ x)
            ),
            "The two sums of squares have different divisors, as with ddof=1 or "
            "adjusted R². The VIF is plain TSS/RSS.": [
                lambda x, F: residuals(add_ones(F), x).var() / x.var(ddof=1),
                lambda x, F: variance(add_ones(F), x) / x.var(ddof=1),
            ],
        },
        column={"That is the VIF of the second column; the first has index 0.": 1},
        formula={
            "That is R²; we want 1/(1 − R²).": lambda r2: r2,
            "That is 1/R²; we want 1/(1 − R²).": lambda r2: 1 / r2,
            "That squares R², which is a square already.": lambda r2: 1 / (1 - r2**2),
        },
    )
    | {
        "That compares the column with one other; regress it on all the others.": (
            lambda F: 1 / (1 - np.corrcoef(F.T)[0, 1] ** 2)
        ),
        "That is one over the residuals' variance or sum of squares. Multiply it by "
        "the column's own.": lambda F: inflation_factor(F) / F[:, 0].var(ddof=1),
    },
)

# Lesson 13
EXERCISES["best_shrinkage"] = Exercise(
    lambda beta, v: beta**2 / (beta**2 + v),
    lambda random, m, n: {"beta": 1.5 * n, "v": m + 0.5},
    {
        "That is 1 − c, the share that is taken away.": lambda b, v: v / (b**2 + v),
        "That squares v, which is a variance already.": lambda b, v: (
            b**2 / (b**2 + v**2)
        ),
        "That has β in a place where β² belongs: the bias is squared.": (
            lambda b, v: b / (b + v)
        ),
        "That does not solve −2(1 − c)β² + 2cv = 0. Check each sign, factor and "
        "bracket.": [
            lambda b, v: b**2 / (b**2 - v),
            lambda b, v: b**2 / (b**2 + 2 * v),
            lambda b, v: 1 - v / (2 * b**2),
            lambda b, v: 1 + v,
        ],
        "That is the least bias² + variance; we want the c that gives it.": (
            lambda b, v: b**2 * v / (b**2 + v)
        ),
        "That is cβ, the shrunken slope; we want c.": lambda b, v: b**3 / (b**2 + v),
    },
)


def bias_and_variance(
    fits: Array,
    truth: Array,
    bias2: Function = lambda errors: np.mean(errors.mean(axis=1) ** 2),
    variance: Function = lambda fits, errors: fits.var(axis=1).mean(),
) -> Array:
    errors = fits - truth[:, None]
    return np.array([bias2(errors), variance(fits, errors)])


EXERCISES["bias_and_variance"] = Exercise(
    bias_and_variance,
    lambda random, m, n: {
        "fits": numbers(random, m, n + 1),
        "truth": numbers(random, m),
    },
    with_steps(
        bias_and_variance,
        bias2={
            "That averages the biases before squaring, so that they cancel.": (
                lambda errors: errors.mean() ** 2
            ),
            "The first number is the mean squared error, which is bias² + variance. "
            "Average over the samples before squaring.": lambda e: np.mean(e**2),
            "The first number is not the mean of the squared biases. Square the bias "
            "at each x, then average.": np.mean,
            "That adds up the squared biases; we want their mean.": (
                lambda errors: np.sum(errors.mean(axis=1) ** 2)
            ),
        },
        variance={
            "That variance pools all the x values; take it at each x, then average.": (
                lambda fits, errors: fits.var()
            ),
            "That variance divides by one less than the number of samples (ddof=1). "
            "Divide by their number.": lambda fits, _: fits.var(axis=1, ddof=1).mean(),
            "That variance is across the x values; take it across the samples, with "
            "axis=1.": lambda fits, errors: fits.var(axis=0).mean(),
            "That averages standard deviations; we want the mean of the variances.": (
                lambda fits, errors: fits.std(axis=1).mean()
            ),
            "That variance is measured from the truth; measure it from the mean fit at "
            "each x.": lambda fits, errors: np.mean(errors**2),
        },
    ),
)

# Lesson 14
EXERCISES["turning_point"] = Exercise(
    lambda b, c, d, z: -(b + d * z) / (2 * c),
    lambda _, m, n: {"linear": 3.0 * m, "square": -n - 0.5, "product": n, "z": m + 2},
    {"That is the turning point only where z is 0.": lambda b, c, d, z: -b / (2 * c)},
    factors="The derivative of x² is 2x, and the slope must be 0.",
)

EXERCISES["slope_error"] = Exercise(
    lambda C, z: np.sqrt(C[1, 1] + z**2 * C[3, 3] + 2 * z * C[1, 3]),
    lambda random, m, n: {"C": np.cov(numbers(random, 4, 6)), "z": n + 1.5},
    {
        "That is the standard error only where z is 0.": lambda C, z: C[1, 1] ** 0.5,
        "That leaves out the covariance of the two estimates.": (
            lambda C, z: np.sqrt(C[1, 1] + z**2 * C[3, 3])
        ),
    },
)

"""Solve RᵀRβ = Zᵀy, and correct β until its estimated error is small enough.

R need only be roughly right, since the next correction mends its error. The residuals
and β itself set the final accuracy, so they are double-doubles.
"""

import numpy as np
from scipy.linalg.lapack import dpotrs

from olsnb.solvers.accurate import arithmetic as exact
from olsnb.solvers.accurate.arithmetic import EPS, Pair, above, column_norms, product
from olsnb.solvers.accurate.factors import MOST_ROWS, QR_ERROR, Factor, Sums
from olsnb.solvers.accurate.problem import Problem, cells, like

Array = np.ndarray

TOLERANCE = 1e-10  # the relative error allowed in any one coefficient
SMALL_CELLS = 10_000  # below it, we go on to the last digit
SPECK = 1e-19  # of the whole fit: a smaller term may have fewer digits
MAX_STEPS = 40  # one is usual
SLICED_CELLS, FEWEST_ROWS = 2**17, 128  # in a block, whose slices stay in the cache
FIRST_BITS, MORE_BITS, MOST_SLICES = 25, 19, 3  # short enough for sums to be exact


def solve_and_refine(problem: Problem, sums: Sums, factor: Factor) -> Array:
    """Return β for [1, X], or for X if there is no intercept."""
    gauge = Gauge(problem, sums, factor)
    tolerance = EPS if problem.m * len(problem.shift) < SMALL_CELLS else TOLERANCE
    step = dpotrs(factor.R, sums.moments)[0]
    high, low, r_norm = step, np.zeros_like(step), sums.y_norm.copy()
    error = gauge.of_step(step, sums.slip) + gauge.by_sums * (sums.slip * sums.y_norm)
    is_open = np.ones(len(r_norm), bool)
    for _ in range(MAX_STEPS):
        beta = _without_shift(problem, high, low)
        size = sums.bounds @ abs(high)
        speck = SPECK * size / factor.norms[:, None]
        is_open &= (error > tolerance * (abs(beta) + speck)).any(axis=0)
        if not is_open.any():
            break

        # Take the fewest slices whose rounding will not show in the digits we want.
        wanted = tolerance / 2 * (abs(beta) - error)
        for depth in range(1, MOST_SLICES + 1):
            if (gauge.of_pass(depth, size, r_norm) <= wanted)[:, is_open].all():
                break
        now = np.flatnonzero(is_open)
        minus_beta = -high[:, now], -low[:, now]
        slope, r_norm[now] = gradient(problem, sums.bounds, minus_beta, now, depth)
        for tie in factor.ties.T:
            slope += np.outer(tie, exact.dot(np.tile(tie, 2), np.vstack(minus_beta)))
        step = dpotrs(factor.R, slope)[0]
        high[:, now], low[:, now] = exact.long_sum([high[:, now], step, low[:, now]])
        left = gauge.of_step(step, sums.slip[now])
        rounding = gauge.of_pass(depth, size, r_norm)[:, now]
        error[:, now] = left + rounding
        if depth == MOST_SLICES:  # then no further step can do better
            is_open[now] = (left > rounding).any(axis=0)
    # What is both negligible and no larger than its own uncertainty is an exact zero.
    negligible = EPS * sums.y_norm / sums.bounds[:, None]
    return np.where(abs(beta) <= np.minimum(error, negligible), 0.0, beta)


def _without_shift(problem: Problem, high: Array, low: Array) -> Array:
    """Turn a fit of Z into one of [1, X], whose intercept is the fit at X = 0."""
    beta = high.copy()
    beta[0] = (problem.y_shift + high[0]) + low[0]
    if problem.shift.any():
        at_zero = np.concatenate([[1], [1], -problem.shift, [1], -problem.shift])
        beta[0] = exact.dot(at_zero, np.vstack([problem.y_shift, high, low]))
    return beta


class Gauge:
    """Estimates of each coefficient's error, with a column for each target."""

    def __init__(self, problem: Problem, sums: Sums, factor: Factor) -> None:
        self.problem, self.sums, self.factor = problem, sums, factor
        inverse, half, norms = factor.inverse, factor.half, factor.norms
        # How far a unit of error moves it: one in the rows, and one in the sums.
        diagonal = half.diagonal()
        squares = column_norms(half) ** 2 + column_norms(half.T) ** 2 - diagonal**2
        units = (sums.bounds > 0) / norms  # a column of zeros gets exactly 0
        self.by_rows = (np.sqrt(diagonal) * units)[:, None]
        self.by_sums = (np.sqrt(squares) * units)[:, None]
        if problem.shift.any():  # the intercept inherits each slope's, times the shift
            at_zero = product(inverse.T, np.c_[np.append(1, -problem.shift) / norms])
            self.by_rows[0] = column_norms(at_zero)
            self.by_sums[0] = column_norms(product(inverse, at_zero))

    def of_step(self, step: Array, slip: Array) -> Array:
        """Return what the error in R does to a step."""
        length = column_norms(step * self.factor.norms[:, None])
        if self.factor.from_sums:
            return self.by_sums * (slip * length)
        move = column_norms(product(self.factor.R, step))
        return QR_ERROR * (self.by_sums * move + self.by_rows * length)

    def of_pass(self, depth: int, size: Array, r_norm: Array) -> Array:
        """Return what the rounding in `gradient` does, for a fit of this size."""
        rest = 2.0 ** -_bits(self.problem)[depth - 1] * self.problem.m**0.5 + EPS
        loose = (self.sums.bounds / self.factor.norms).max()  # 1, without weights
        in_sums = self.sums.slip * r_norm * loose
        return rest * (self.by_rows * (EPS * size) + self.by_sums * in_sums)


def _bits(problem: Problem) -> list[int]:
    """Return how many bits the first slice holds, the first two, and so on."""
    more = min(MORE_BITS, FIRST_BITS + 1 - problem.width.bit_length())
    return [FIRST_BITS + more * i for i in range(MOST_SLICES)]


def gradient(
    problem: Problem, bounds: Array, minus_beta: Pair, targets: Array, depth: int
) -> Pair:
    """Return Zᵀr for these targets' weighted residuals r = y - Zβ, and ‖r‖.

    Near the answer both products cancel almost entirely, so float64 would leave only
    rounding error. We cut each factor into `depth` slices and a rest.
    """
    X, y, ones = problem.X, problem.y, problem.ones
    rows = min(MOST_ROWS, SLICED_CELLS // max(len(bounds), len(targets)) + FEWEST_ROWS)
    scales = [1.5 * 2.0 ** (52 - bits) for bits in _bits(problem)[:depth]]
    (high, low), tops = (a[ones:] for a in minus_beta), above(bounds[ones:])
    X_huges = [problem.tiler(tops * scale, rows) for scale in scales]
    beta_top = above(tops @ abs(high)) / tops[:, None]
    slopes = exact.cut(high, [beta_top * scale for scale in scales], low)
    intercept = [ones * part[0] for part in minus_beta]
    offset = exact.long_sum([-problem.y_shift[targets], *intercept])

    # Numbers within a factor of two subtract exactly. Other shifts are sliced too.
    first = np.where(2 * bounds[ones:] <= abs(problem.shift), problem.shift, 0)
    shifts, left = exact.cut(problem.shift - first, [tops * scale for scale in scales])
    pieces = enumerate([*shifts, left[-1]])
    later = {i: problem.tiler(piece, rows) for i, piece in pieces if piece.any()}

    total, squares = (np.zeros((1, 1)), np.zeros((1, 1))), 0.0
    for part, Z in problem.blocks(rows, first):
        lost = None
        if X.remainder is not None:
            Z, lost = exact.two_sum(Z, X.remainder[part])
        slices, left = exact.cut(cells(Z), [huge(Z) for huge in X_huges], lost)
        slices.append(left[-1])
        for i, shift in later.items():
            slices[i] -= shift(Z)
        slices = [like(Z, piece) for piece in slices]
        *terms, last = exact.long_product(slices, *slopes)
        terms += [] if y.remainder is None else [y.remainder[part, targets]]
        actual = np.asfortranarray(y.values[part][:, targets], float)
        r = exact.long_sum([actual, offset[0], *terms, last + offset[1]])
        if problem.weights is not None:
            rounded, lost = exact.two_product(r[0], problem.weights[part, None])
            r = rounded, lost + r[1] * problem.weights[part, None]
        length = column_norms(r[0])
        cuts, left = exact.cut(r[0], [above(length) * scale for scale in scales], r[1])
        terms = exact.long_product([piece.T for piece in slices], cuts, left)
        sums = [piece.sum(axis=0, keepdims=True) for piece in (*cuts, left[-1])]
        terms = [np.concatenate(pair) for pair in zip(sums, terms, strict=True)]
        total = exact.long_sum([total[0], *terms, total[1]])
        squares += length**2
    return total[0][1 - ones :], np.sqrt(squares)

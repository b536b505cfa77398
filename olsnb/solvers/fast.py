"""The fast path: the normal equation, by Cholesky, for as long as it can be trusted.

The design matrix here is Z = [1, X - shift]. It is never built: X is read in blocks.
"""

import numpy as np
from scipy.linalg.blas import dsyrk
from scipy.linalg.lapack import dpotrf, dpotri

from olsnb.solvers.blocks import (
    BLOCK_ROWS,
    block_rows,
    blocks,
    column_norms,
    fortran,
    product,
    repeat_rows,
    shifted_blocks,
)
from olsnb.solvers.dependence import storage_noise
from olsnb.solvers.precision import EPS, exact_dot, exponent, round_to, rounder, two_sum
from olsnb.solvers.problem import Solution, Table

ROW_GAIN = 32  # rounding each row on its own errs this much less than one long sum
SMALL = 10_000  # with fewer cells than this, more digits cost no noticeable time


def solve_fast(X: Table, y: Table, fit_intercept: bool) -> Solution | None:
    """Return the fit, or None unless every coefficient is good to 10 digits."""
    m, n = X.values.shape
    if m < n + fit_intercept or X.remainder is not None or y.remainder is not None:
        return None
    shift, y_shift = (choose_shift(a.values, fit_intercept) for a in (X, y))
    gram, moments, y_norm = sum_products(X.values, y.values, shift, y_shift)
    norms = np.sqrt(gram.diagonal())
    if not all(a.min() > 1e-100 and a.max() < 1e100 for a in (norms, y_norm)):
        return None  # NaN, a constant, or units whose squares overflow or underflow
    inverse = invert(gram, norms, fit_intercept)
    noise = storage_noise(X.rounding, norms[1:], shift, m) / norms[1:]
    if inverse is None or (noise**2 * inverse.diagonal()[1:]).sum() >= 1:
        return None  # the columns may be dependent
    gain = sum_error(X.values, y.values) * error_gain(inverse, norms, shift)

    def fit(
        start: np.ndarray, moments: np.ndarray, size: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray, float]:
        """Return the step from `start`, β, and the worst relative error in β."""
        scaled = product(inverse, moments / norms[:, None])
        step = scaled / norms[:, None]
        beta = undo_shift(start, step, shift)
        error = np.outer(gain, size + column_norms(scaled))
        return step, beta, np.max(error / np.where(error == 0, 1, abs(beta)))

    # Fit y. While that is not accurate enough, fit the residual, which is smaller.
    small = m * n < SMALL
    tolerance = 1e-12 if small else 1e-10
    start = np.vstack([y_shift, np.zeros((n, len(y_shift)))])
    step, beta, error = fit(start, moments, y_norm)
    if not small and tolerance < error < tolerance * ROW_GAIN / 2:
        start = start + step
        moments, r_norm = sum_residuals(X.values, y.values, shift, start)
        size = r_norm + (y_norm + column_norms(step * norms[:, None])) / ROW_GAIN
        step, beta, error = fit(start, moments, size)
    if small or error > tolerance:
        start = shorten(start + step, norms)
        moments, size = sum_residuals_exactly(X.values, y.values, shift, norms, start)
        step, beta, error = fit(start, moments, size)
    return Solution(beta[0], beta[1:], n, np.arange(0)) if error <= tolerance else None


def sample_rows(values: np.ndarray) -> np.ndarray:
    """Return a hundred or two rows from all through the table, which may be sorted."""
    return np.asarray(values[:: len(values) // 128 | 1], float)


def choose_shift(values: np.ndarray, fit_intercept: bool) -> np.ndarray:
    """Return a value near the mean of each column whose offset exceeds its spread.

    Squaring an offset drowns the spread. A rough mean cures that, and a sample gives
    one without a pass over the data.
    """
    if not fit_intercept:
        return np.zeros(values.shape[1])
    sample = sample_rows(values)
    mean = sample.sum(axis=0) / len(sample)
    spread = column_norms(sample - mean) / len(sample) ** 0.5
    return np.where(abs(mean) > spread, round_to(mean, exponent(spread) - 4), 0.0)


def sum_products(
    X: np.ndarray, y: np.ndarray, shift: np.ndarray, y_shift: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the lower half of ZᵀZ, Zᵀy and ‖y‖, for the shifted y, in one pass."""
    (m, n), k = X.shape, y.shape[1]
    rows = block_rows(X, least=512)  # each block also has to update all of XᵀX
    ones_and_y = np.ones((rows, 1 + k), order="F")
    XtX, XtY, YtY = np.zeros((n, n), order="F"), np.zeros((n, 1 + k)), np.zeros((2, k))
    for block, y_block in shifted_blocks(X, y, shift, rows):
        Y = ones_and_y[: len(block)]
        targets = np.subtract(y_block, y_shift, out=Y[:, 1:])
        a, flip = fortran(block.T)
        XtX = dsyrk(1.0, a, beta=1.0, c=XtX, trans=flip, lower=True, overwrite_c=True)
        XtY += product(block.T, Y)
        YtY += targets.sum(axis=0), np.einsum("ij,ij->j", targets, targets)
    gram = np.zeros((n + 1, n + 1), order="F")
    gram[0, 0], gram[1:, 0], gram[1:, 1:] = m, XtY[:, 0], XtX
    return gram, np.vstack([YtY[0], XtY[:, 1:]]), np.sqrt(YtY[1])


def invert(
    gram: np.ndarray, norms: np.ndarray, fit_intercept: bool
) -> np.ndarray | None:
    """Invert ZᵀZ by Cholesky with columns of length 1, or None if it is too singular.

    Solving would be cheaper, but only the inverse tells how sensitive each single
    coefficient is. `gram` is overwritten.
    """
    gram /= norms
    gram /= norms[:, None]
    if not fit_intercept:
        gram[1:, 0] = 0
    L, failed = dpotrf(gram, lower=True, overwrite_a=True)
    if failed:
        return None
    half, _ = dpotri(L, lower=True, overwrite_c=True)
    inverse = half + half.T
    np.fill_diagonal(inverse, half.diagonal())
    inverse[0, 0] *= fit_intercept  # a row of zeros keeps the intercept at 0
    return inverse if inverse.diagonal().max() < 1e8 else None


def sum_error(X: np.ndarray, y: np.ndarray) -> float:
    """Return a generous estimate of the relative error in `sum_products`.

    Rounding errors mostly cancel, and grow like the square root of their number. But
    repeated values, as in a dummy column, round the same way again and again.
    """
    ordered = np.sort(np.hstack([sample_rows(X), sample_rows(y)]), axis=0)
    repeats = (ordered[1:] == ordered[:-1]).any()
    error = EPS * (16 + (len(X) / BLOCK_ROWS) ** 0.5)
    return error * min(64, 1 + len(X) / 64) if repeats else error


def error_gain(inverse: np.ndarray, norms: np.ndarray, shift: np.ndarray) -> np.ndarray:
    """Return how far each coefficient moves per unit of error in the sums.

    The intercept is the fit at X = 0, so it inherits each slope's error times the
    shift. A condition number would miss that.
    """
    at_zero = (np.append(1.0, -shift) / norms)[:, None]
    gain = column_norms(inverse) / norms
    gain[:1] = column_norms(product(inverse, at_zero))
    return gain


def sum_residuals(
    X: np.ndarray, y: np.ndarray, shift: np.ndarray, beta: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return Zᵀr and ‖r‖ for r = y - Zβ, in plain float64.

    Each r is still rounded at the size of y, but the long sums now hold only small
    numbers. That gains a digit or two for little time.
    """
    moments, squares = np.zeros_like(beta), np.zeros(y.shape[1])
    for block, y_block in shifted_blocks(X, y, shift, block_rows(X)):
        r = (y_block - beta[0]) - product(block, beta[1:])
        moments += np.vstack([r.sum(axis=0), product(block.T, r)])
        squares += column_norms(r) ** 2
    return moments, np.sqrt(squares)


def shorten(beta: np.ndarray, norms: np.ndarray) -> np.ndarray:
    """Round the slopes to 22 bits, so that their products can be exact."""
    total = (norms[1:, None] * abs(beta[1:])).sum(axis=0)
    beta[1:] = round_to(beta[1:], exponent(total) - exponent(norms[1:, None]) - 22)
    return beta


def sum_residuals_exactly(
    X: np.ndarray, y: np.ndarray, shift: np.ndarray, norms: np.ndarray, beta: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return Zᵀr for r = y - Zβ, and the size that its rounding error scales with.

    A coefficient that is almost zero needs more than `sum_residuals` gains. Here the
    top 30 bits of Z times 22 bits of β, or of r, fit in float64 exactly, and only the
    slivers that are left over get rounded.
    """
    m, rows = len(X), block_rows(X)
    huges = repeat_rows(rounder(exponent(norms[1:]) - 30), X[:rows])
    shifts = repeat_rows(shift, X[:rows]) if shift.any() else None
    tops, slivers = np.empty_like(huges), np.empty_like(huges)
    high, low, squares = np.zeros_like(beta), np.zeros_like(beta), np.zeros(y.shape[1])
    for block, y_block in blocks(X, y, rows):
        size = len(block)
        top = np.add(block, huges[:size], out=tops[:size])
        top -= huges[:size]
        sliver = np.subtract(block, top, out=slivers[:size])
        if shifts is not None:
            top -= shifts[:size]
        r, lost = two_sum(y_block, -beta[0])
        r, lost_too = two_sum(r, product(top, -beta[1:]))
        length = column_norms(r)
        huge = rounder(exponent(length) - 22)
        r_top = (r + huge) - huge
        r_sliver = (r - r_top) + (lost + lost_too - product(sliver, beta[1:]))
        high, lost = two_sum(high, np.vstack([r_top.sum(0), product(top.T, r_top)]))
        low += lost
        low[0] += r_sliver.sum(axis=0)
        low[1:] += product(top.T, r_sliver) + product(sliver.T, r_top + r_sliver)
        squares += length**2
    total = np.sqrt(squares) + (norms[1:, None] * abs(beta[1:])).sum(axis=0) / ROW_GAIN
    return high + low, 2.0**-30 * m**0.5 * total + 2.0**-22 * np.sqrt(rows * squares)


def undo_shift(start: np.ndarray, step: np.ndarray, shift: np.ndarray) -> np.ndarray:
    """Turn start + step, the coefficients of Z, into those of [1, X]."""
    beta = start + step
    if shift.any():
        at_zero = np.append(1.0, -shift)
        beta[0] = exact_dot(np.append(at_zero, at_zero), np.vstack([start, step]))
    return beta

"""The fast way's two passes over the data, a few rows at a time, copying nothing.

Products use scipy's BLAS, as Cholesky does: numpy's has its own threads, which compete.
"""

import numpy as np
from scipy.linalg.blas import dgemm, dgemv, dsyrk

from olsnb.solvers.accurate.precision import EPS, exponent, round_to, rounder, two_sum

BLOCK_CELLS = 2**17  # 1 MB of float64, which stays in the processor's cache
MOST_ROWS = 2**13  # in a block: a longer sum would round more
FEWEST_ROWS = 512  # in a block that has to update all of XᵀX, to be worth it
SAMPLE_ROWS = 128  # enough for a mean to a tenth of the spread
SUM_ROUNDINGS = 16  # several times what one block's sum of unrelated values suffers
REPEAT_GAIN = 64  # how much worse repeated values make it, in long enough a block
ROW_GAIN = 32  # rounding each row on its own errs this much less than one long sum
Z_BITS, BETA_BITS = 30, 22  # together they fit float64's 53, so products are exact


def offsets(values: np.ndarray) -> np.ndarray:
    """Return a rough mean where it exceeds the spread, or 0. Any value is valid."""
    mean = (rows := sample(values)).sum(axis=0) / len(rows)
    return np.where(abs(mean) * len(rows) ** 0.5 > column_norms(rows - mean), mean, 0.0)


def products(
    X: np.ndarray, y: np.ndarray, shift: np.ndarray, y_shift: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the lower half of ZᵀZ, Zᵀy and ‖y‖, for Z = [1, X - shift], y shifted."""
    (m, n), k = X.shape, y.shape[1]
    rows = min(m, MOST_ROWS, max(BLOCK_CELLS // n, FEWEST_ROWS))
    ones_and_y = np.ones((rows, 1 + k), order="F")
    XtX, XtY, YtY = np.zeros((n, n), order="F"), np.zeros((n, 1 + k)), np.zeros((2, k))
    shifts = repeat_rows(shift, X[:rows]) if shift.any() else None
    for i in range(0, m, rows):
        block = np.asarray(X[i : i + rows], float)
        block = block if shifts is None else block - shifts[: len(block)]
        Y = ones_and_y[: len(block)]
        targets = np.subtract(y[i : i + rows], y_shift, out=Y[:, 1:], dtype=float)
        a, flip = fortran(block.T)
        XtX = dsyrk(1.0, a, beta=1.0, c=XtX, trans=flip, lower=True, overwrite_c=True)
        XtY += product(block.T, Y)
        YtY += targets.sum(axis=0), np.einsum("ij,ij->j", targets, targets)
    gram = np.zeros((n + 1, n + 1), order="F")
    gram[0, 0], gram[1:, 0], gram[1:, 1:] = m, XtY[:, 0], XtX
    return gram, np.vstack([YtY[0], XtY[:, 1:]]), np.sqrt(YtY[1])


def relative_error(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Return a generous estimate of the relative error in each target's `products`.

    Rounding errors mostly cancel, and grow like the square root of their number. But
    repeated values, as in a dummy column, round the same way again and again.
    """
    ordered = np.sort(np.hstack([sample(X), sample(y)]), axis=0)
    in_X, in_y = np.split((ordered[1:] == ordered[:-1]).any(axis=0), [X.shape[1]])
    error = EPS * (SUM_ROUNDINGS + (len(X) / MOST_ROWS) ** 0.5)
    worse = min(REPEAT_GAIN, 1 + len(X) / REPEAT_GAIN)
    return error * np.where(in_X.any() | in_y, worse, 1)


def residuals(
    X: np.ndarray,
    y: np.ndarray,
    targets: np.ndarray,
    shift: np.ndarray,
    norms: np.ndarray,
    beta: np.ndarray,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return β cut short, Zᵀr for r = y - Zβ, and the size at which that rounds.

    The top bits of Z times the top bits of β, or of r, fit in float64 exactly. Only
    the slivers that are left over get rounded.
    """
    (m, n), powers = X.shape, exponent(norms[1:])
    total = norms[1:] @ abs(beta[1:])
    beta[1:] = round_to(beta[1:], exponent(total) - powers[:, None] - BETA_BITS)
    rows = min(m, MOST_ROWS, BLOCK_CELLS // n + 1)
    huges = repeat_rows(rounder(powers - Z_BITS), X[:rows])
    shift_top = round_to(shift, powers - Z_BITS)  # the shift is cut where X is
    shifts = [
        repeat_rows(s, huges) for s in (shift_top, shift - shift_top) if shift.any()
    ]
    tops, slivers = np.empty_like(huges), np.empty_like(huges)
    high, low, squares = np.zeros_like(beta), np.zeros_like(beta), 0 * total
    for i in range(0, m, rows):
        block = np.asarray(X[i : i + rows], float)
        size = len(block)
        top = np.add(block, huges[:size], out=tops[:size])
        top -= huges[:size]
        sliver = np.subtract(block, top, out=slivers[:size])
        if shifts:
            top -= shifts[0][:size]
            sliver -= shifts[1][:size]
        r, lost = two_sum(np.asarray(y[i : i + rows, targets], float), -beta[0])
        r, lost_too = two_sum(r, product(top, -beta[1:]))
        length = column_norms(r)
        huge = rounder(exponent(length) - BETA_BITS)
        r_top = (r + huge) - huge
        r_sliver = (r - r_top) + (lost + lost_too - product(sliver, beta[1:]))
        high, lost = two_sum(high, np.vstack([r_top.sum(0), product(top.T, r_top)]))
        low += lost
        low[0] += r_sliver.sum(axis=0)
        low[1:] += product(top.T, r_sliver) + product(sliver.T, r_top + r_sliver)
        squares += length**2
    from_Z = 2.0**-Z_BITS * m**0.5 * (np.sqrt(squares) + total / ROW_GAIN)
    return beta, high + low, from_Z + 2.0**-BETA_BITS * np.sqrt(rows * squares)


def sample(values: np.ndarray) -> np.ndarray:
    """Return a few rows from all through the table, which may be sorted."""
    return np.asarray(values[:: len(values) // SAMPLE_ROWS | 1], float)


def repeat_rows(row: np.ndarray, block: np.ndarray) -> np.ndarray:
    """Fill an array laid out like `block`: numpy broadcasts short rows slowly."""
    return np.full_like(block, row, dtype=float)


def fortran(a: np.ndarray) -> tuple[np.ndarray, bool]:
    """Return a or its transpose, whichever BLAS reads without reordering, and which."""
    flip = abs(a.strides[0]) > abs(a.strides[1])
    return a.T if flip else a, flip


def product(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """Return a @ b. BLAS does one or two columns of b faster one at a time."""
    a, flip = fortran(a)
    if b.shape[1] <= 2:
        return np.array([dgemv(1.0, a, column, trans=flip) for column in b.T]).T
    return dgemm(1.0, a, b, trans_a=flip)


def column_norms(a: np.ndarray) -> np.ndarray:
    """Return the length of each column."""
    return np.sqrt(np.einsum("ij,ij->j", a, a))

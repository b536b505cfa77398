"""The careful way: QR, then refinement in double-double arithmetic."""

from typing import NamedTuple

import numpy as np
from scipy.linalg import solve_triangular

from olsnb.solvers.accurate import precision
from olsnb.solvers.accurate.dependence import find_basis, minimum_norm, storage_noise
from olsnb.solvers.accurate.precision import EPS, exact_dot, exponent, long_sum, two_sum
from olsnb.solvers.accurate.problem import Columns, NotFiniteError, Solution

QR_ERROR = 16 * EPS  # several times what `triangle` adds to a column, relative to it
MAX_STEPS = 40  # refinement usually takes 2 to 5
QR_ROWS = 1024  # the longest sum in a QR factorisation, unless X is very wide
SLICED_CELLS = 2**15  # in a block of `gradient`: its four slices stay in the cache
SLICED_ROWS = 64, 4000  # fewer would be slow, and more would leave slices too few bits


class Scaled(NamedTuple):
    """A table, exactly, as (high + low + shift) · 2**powers, with |high| < 1."""

    high: np.ndarray
    low: np.ndarray | None  # only for integers above 2⁵³
    shift: np.ndarray
    powers: np.ndarray


def solve_by_qr(X: Columns, y: Columns, fit_intercept: bool) -> Solution:
    """Fit any finite data, with the minimum norm if the columns are dependent."""
    A, b = shift_and_scale(X, fit_intercept), shift_and_scale(y, fit_intercept)
    m, n = A.high.shape
    first = int(fit_intercept)  # the column of ones, if any, comes first and centres
    R = triangle(A.high, fit_intercept)
    norms, lengths = (np.linalg.norm(R[top:, first:], axis=0) for top in (0, first))
    rounding = np.array([X.rounding(j) for j in range(n)])
    noise = storage_noise(rounding, norms, A.shift, m) + QR_ERROR * norms
    basis = find_basis(R[first:, first:], noise, A.powers)

    kept, R_kept = np.arange(n), R
    if len(basis.others):
        kept = basis.kept
        R_kept = triangle(R[:, [*range(first), *(first + kept)]], with_ones=False)
    beta = restore_units(refine(A, b, kept, R_kept), A.powers[kept], b.powers)
    if len(basis.others):
        means = R[0, 1:] / R[0, 0] + A.shift if fit_intercept else A.shift
        beta = minimum_norm(beta, basis, np.ldexp(means, A.powers), A.powers)
        check_range(np.isfinite(beta), "large")
    spreads = np.ldexp(lengths / m**0.5, A.powers), lengths**2 * basis.sensitivity
    return Solution(beta, len(kept), basis.involved, *spreads)


def shift_and_scale(table: Columns, fit_intercept: bool) -> Scaled:
    """Copy a table without its offsets and its units, and without any rounding.

    Numbers within a factor of two subtract exactly (Sterbenz), and a column that
    ranges more widely has no offset worth removing.
    """
    high, low = np.array(table.values, dtype=float, order="F"), None
    least, most = high.min(axis=0), high.max(axis=0)
    if not (np.isfinite(least).all() and np.isfinite(most).all()):
        raise NotFiniteError("The data contains NaN or infinity.")
    narrow = most - least <= np.minimum(abs(least), abs(most))
    shift = np.where(narrow & fit_intercept, least + (most - least) / 2, 0.0)
    high -= shift
    if table.remainder is not None:
        high, low = two_sum(high, table.remainder)
    size = np.maximum(high.max(axis=0), -high.min(axis=0))
    powers = exponent(np.where(size > 0, size, shift))
    np.ldexp(high, -powers, out=high)
    low = None if low is None else np.ldexp(low, -powers)
    return Scaled(high, low, np.ldexp(shift, -powers), powers)


def triangle(A: np.ndarray, with_ones: bool) -> np.ndarray:
    """Return R of the QR factorisation, which, unlike XᵀX, does not square κ.

    Halves are factored apart and then merged, so that no sum is long. That keeps the
    rounding error, and with it the rank threshold, from growing with the rows.
    """
    m, n = A.shape
    if m > max(QR_ROWS, 8 * n):
        A = np.vstack([triangle(half, with_ones) for half in np.array_split(A, 2)])
    else:
        A = stir(np.column_stack([np.ones(m), A]) if with_ones else A)
    return np.asarray(np.linalg.qr(A, mode="r"))


def stir(A: np.ndarray) -> np.ndarray:
    """Rotate each pair of rows by an angle of its own, which leaves R as it is.

    A sum over repeated values, as in a dummy column, rounds the same way again and
    again, and can hide a dependence. Stirred values differ, so their errors cancel.
    """
    half = len(A) // 2
    top, bottom, odd = A[:half], A[half : 2 * half], A[2 * half :]
    angle = np.arange(half)[:, None]
    cos, sin = np.cos(angle), np.sin(angle)
    return np.vstack([cos * top + sin * bottom, cos * bottom - sin * top, odd])


def refine(A: Scaled, b: Scaled, kept: np.ndarray, R: np.ndarray) -> np.ndarray:
    """Return the scaled β, intercept first, corrected until no digit of it changes.

    Each step solves RᵀR·step = Aᵀ(b - Aβ). R need only be roughly right, since the
    next step mends its error. The right side and β itself set the final accuracy, so
    they are double-doubles.
    """
    high = low = step = np.zeros((1 + len(kept), b.high.shape[1]))
    free = slice(len(high) - len(R), None)  # without an intercept, row 0 stays 0
    at_zero = np.append(1.0, -A.shift[kept])
    weights = np.concatenate([[1.0], at_zero, at_zero])
    last_move, done = np.inf, False
    for _ in range(MAX_STEPS):
        slope = gradient(A, b, kept, high, low)[free]
        move = solve_triangular(R, slope, trans="T") if len(R) else slope
        step = np.zeros_like(high)
        step[free] = solve_triangular(R, move) if len(R) else move
        high, low = long_sum([high, low, step])
        beta = high.copy()
        beta[0] = exact_dot(weights, np.vstack([b.shift, high, low]))

        change, floor = abs(step), np.full_like(high, EPS**2 * abs(high).max(axis=0))
        change[0], floor[0] = abs(at_zero) @ change, abs(at_zero) @ floor
        move = np.linalg.norm(move, axis=0)
        done |= (change <= EPS * abs(beta) + floor).all(axis=0) | (move >= last_move)
        if np.all(done):
            break
        last_move = move
    # What is both negligible and no larger than its own uncertainty is an exact zero.
    return np.where(abs(beta) <= floor + np.minimum(4 * change, EPS), 0.0, beta)


def gradient(
    A: Scaled, b: Scaled, kept: np.ndarray, high: np.ndarray, low: np.ndarray
) -> np.ndarray:
    """Return Aᵀ(b - Aβ) for β = high + low, with a column of ones before A.

    Near the answer both steps cancel almost entirely, so float64 would leave only
    rounding error.
    """
    rows = int(np.clip(SLICED_CELLS // len(high), *SLICED_ROWS))
    bits = precision.slice_bits(max(rows, len(high)))
    total = (np.zeros_like(high), np.zeros_like(high))
    for i in range(0, len(A.high), rows):
        part = slice(i, i + rows)
        block = np.ones((len(A.high[part]), len(high)), order="F")
        block[:, 1:] = A.high[part, kept]
        rest = 0.0 if A.low is None else np.insert(A.low[part, kept], 0, 0, axis=1)
        pieces = precision.slices(block, rest, 0, bits)
        target = [t[part] for t in (b.high, b.low) if t is not None]
        minus_fit = precision.long_product(pieces, -high, -low, bits)
        residual = long_sum([*target, *minus_fit])
        terms = precision.long_product([piece.T for piece in pieces], *residual, bits)
        total = long_sum([*total, *terms])
    return total[0]


def restore_units(
    scaled: np.ndarray, X_powers: np.ndarray, y_powers: np.ndarray
) -> np.ndarray:
    """Return β in the user's units, unless that overflows or loses part of the fit."""
    powers = y_powers - np.insert(X_powers, 0, 0)[:, None]
    beta = np.ldexp(scaled, powers)
    check_range(np.isfinite(beta), "large")
    lost = abs(np.ldexp(beta, -powers) - scaled)
    check_range(lost <= np.maximum(1e-10 * abs(scaled), EPS), "small")
    return beta


def check_range(fits: np.ndarray, problem: str) -> None:
    """Refuse to return infinity or zero in place of a coefficient."""
    if not fits.all():
        raise ValueError(
            f"A coefficient is too {problem} for float64, which holds sizes from about "
            "1e-308 to 1e308. Express X or y in other units."
        )

"""A triangle R with RᵀR = ZᵀZ: from the sums by Cholesky, or from the rows by QR."""

from typing import Any, NamedTuple

import numpy as np
from scipy.linalg.blas import dsyrk
from scipy.linalg.lapack import dgeqrf, dgeqrt, dlauum, dormqr, dpotrf, dtrtri
from scipy.sparse import diags, find

from olsnb.solvers.accurate.arithmetic import EPS, column_norms, fortran, product
from olsnb.solvers.accurate.problem import BLOCK_CELLS, Problem, cells, dense

MOST_ROWS = 2**13  # in a block: a longer sum would round more
FEWEST_ROWS = 1024  # in a block that has to update all of ZᵀZ, to be worth it
SUM_ROUNDINGS = 16  # several times what one block's sum of unrelated values suffers
REPEAT_GAIN = 64  # how much worse repeated values make it, in long enough a block
DECADES = 100  # of a column's size, either way: beyond, a product may leave float64
LARGEST_INVERSE = 1e8  # beyond it, ZᵀZ has lost half of the digits
QR_ERROR = 16 * EPS  # several times what `triangle` adds to a column, relative to it
QR_ROWS = 2048  # the longest sum in a QR factorisation, unless Z is very wide


class Sums(NamedTuple):
    """What one pass over the rows finds."""

    gram: np.ndarray  # the upper half of ZᵀZ
    moments: np.ndarray  # Zᵀy
    y_norm: np.ndarray
    bounds: np.ndarray  # the lengths of Z's columns, without weights
    slip: np.ndarray  # the relative error in each target's sums


def add_up(problem: Problem) -> Sums | None:
    """Sum ZᵀZ and Zᵀy, a block of rows at a time, unless they need other units."""
    X, y, n, first = problem.X, problem.y, len(problem.shift), 1 - problem.ones
    rows = min(MOST_ROWS, max(BLOCK_CELLS // (n + 1), FEWEST_ROWS))
    XtX, Xt1, XtY = (np.zeros((n, k), order="F") for k in (n, 1, len(problem.y_shift)))
    y_sums, y_squares, LtL, squares = 0, 0, 0, np.zeros(n)
    full = np.flatnonzero(is_full := problem.sample[:, :n].all(axis=0))
    for part, Z in problem.blocks(rows, problem.shift):
        if problem.weights is not None:
            squares += column_norms(Z) ** 2
        Y = np.subtract(y.values[part], problem.y_shift, dtype=float)
        Z, Y = problem.weighted(X, Z, part), problem.weighted(y, Y, part)
        if problem.is_sparse:  # in a sparse product, full columns would be most work
            L = Z[:, ~is_full] if len(full) else Z
            is_one_category = np.diff(L.indptr).max() == 1  # then no two columns meet
            LtL += diags(L.power(2).T @ np.ones(len(Y))) if is_one_category else L.T @ L
            XtX[:, full] += Z.T @ dense(Z[:, full]) if len(full) else 0
        elif n:
            a, flip = fortran(Z.T)
            XtX = dsyrk(1.0, a, 1.0, XtX, flip, overwrite_c=True)
        ones = np.array(problem.roots[part, None])
        Xt1, XtY = product(Z.T, ones, add_to=Xt1), product(Z.T, Y, add_to=XtY)
        y_sums += product(Y.T, ones).T
        y_squares += np.einsum("ij,ij->j", Y, Y)
    if problem.is_sparse:
        (i, j, found), rest = find(LtL), np.flatnonzero(~is_full)
        XtX[full], XtX[rest[i], rest[j]] = XtX[:, full].T, found
    gram = np.zeros((n + 1, n + 1), order="F")
    gram[0, 0], gram[0, 1:], gram[1:, 1:] = problem.total_weight, Xt1[:, 0], XtX
    gram, moments = gram[first:, first:], np.vstack([y_sums, XtY])[first:]
    squares = XtX.diagonal() if problem.weights is None else squares
    y_norm, bounds = np.sqrt(y_squares), np.sqrt(np.append(problem.m, squares))[first:]
    sizes = bounds[problem.ones :] + abs(problem.shift), y_norm + abs(problem.y_shift)
    sums = Sums(gram, moments, y_norm, bounds, _slip(problem, squares))
    in_range = all(map(_in_range, sizes, (X.values, y.values)))
    return sums if in_range or problem.y_powers is not None else None


def _in_range(sizes: np.ndarray, values: Any) -> bool:
    """Say whether each column is of moderate size, or else truly all zeros."""
    odd = np.flatnonzero(~(abs(np.log10(sizes)) < DECADES))
    return not (len(odd) and (sizes[odd].any() or cells(values[:, odd]).any()))


def _slip(problem: Problem, squares: np.ndarray) -> np.ndarray:
    """Return a generous estimate of the relative error in each target's sums.

    Rounding errors mostly cancel, and grow like the square root of their number. But
    repeated values, such as 0.1, round the same way again and again.
    """
    ordered, n = np.sort(problem.sample, axis=0), len(problem.shift)
    repeats = (ordered[1:] == ordered[:-1]).any(axis=0)
    y = problem.y.values[:MOST_ROWS]  # the sample would miss short runs
    if repeats[:n].any() and np.unique(y).size == y.size:
        repeats[:n] &= (squares % 1 != 0) | (squares > 2**36)  # whole ones add exactly
    repeats = repeats[n:] | repeats[:n].any() | (problem.weights is not None)
    error = EPS * (SUM_ROUNDINGS + (problem.m / MOST_ROWS) ** 0.5)
    if problem.is_sparse:  # a block is longer, and scipy adds a column in one run
        error *= 1 + 3 * (ordered[:, :n] != 0).mean(axis=0).max()
    return error * np.where(repeats, min(REPEAT_GAIN, 1 + problem.m / REPEAT_GAIN), 1)


class Factor:
    """R, and the inverses that tell how far an error moves each coefficient."""

    def __init__(self, R: np.ndarray, from_sums: bool, ties: Any = None) -> None:
        self.R, self.from_sums, self.norms = R, from_sums, column_norms(R)
        self.ties = np.zeros((len(R), 0)) if ties is None else ties  # see ties.py
        # Both inverses are for columns of length 1.
        self.inverse = dtrtri(R / self.norms, overwrite_c=True)[0]
        self.half = dlauum(self.inverse)[0]  # the upper half of the inverse of ZᵀZ

    def inflation(self, problem: Problem) -> np.ndarray:
        """Return a `Solution`'s inflation."""
        X = slice(problem.ones, None)
        varies = column_norms(self.R[X, X]) / self.norms[X]
        return varies**2 * self.half.diagonal()[X]


def cholesky(problem: Problem, gram: np.ndarray, ties: Any = None) -> Factor | None:
    """Factor ZᵀZ, unless that loses too many digits, or columns may be dependent."""
    R, failed = dpotrf(gram)
    if failed or (gram.diagonal() > LARGEST_INVERSE * R.diagonal() ** 2).any():
        return None
    factor, X = Factor(R, True, ties), slice(problem.ones, None)
    diagonal, norms = factor.half.diagonal(), factor.norms[X]
    noise = problem.storage_noise(problem.X.epsilon, norms) / norms
    is_clear = diagonal.max() < LARGEST_INVERSE and noise**2 @ diagonal[X] < 1
    return factor if is_clear else None


def triangle(problem: Problem) -> np.ndarray:
    """Return R of the QR factorisation, which, unlike ZᵀZ, does not square κ.

    Blocks are factored apart and then merged, so that no sum is long. That keeps the
    rounding error, and with it the rank threshold, from growing with the rows.
    """
    rows = max(QR_ROWS, 8 * problem.width)
    turns = np.exp(1j * np.arange(min(rows, problem.m) // 2))
    triangles = []
    for part, block in problem.blocks(rows, problem.shift):
        Z = np.empty((len(block), problem.width), order="F")
        Z[:, : problem.ones] = problem.roots[part, None]
        Z[:, problem.ones :] = problem.weighted(problem.X, block, part)
        # A sum over repeated values, as in a dummy column, rounds the same way again
        # and again, and can hide a dependence. So we turn each pair of rows by an angle
        # of its own, which leaves R as it is.
        pairs = Z.T[:, : len(Z) // 2 * 2].view(complex)
        pairs *= turns[: len(Z) // 2]
        if not problem.is_tall:  # then it is enough to take the ones out of the others
            step = dgeqrf(Z[:, :1])[:2]
            return dormqr("L", "T", *step, Z, problem.width)[0] if problem.ones else Z
        triangles.append(_qr(Z))
    while len(R := np.vstack(triangles)) > problem.width:
        triangles = [_qr(R[start : start + rows]) for start in range(0, len(R), rows)]
    return R


def _qr(Z: np.ndarray) -> np.ndarray:
    if min(Z.shape) < 64:  # each routine is twice as fast on its own side of this
        return np.triu(dgeqrf(Z, overwrite_a=True)[0][: Z.shape[1]])
    return np.triu(dgeqrt(32, Z, overwrite_a=True)[0][: Z.shape[1]])

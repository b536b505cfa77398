"""Read a tall table a few rows at a time, and multiply the blocks quickly.

Products use scipy's BLAS, as Cholesky does: numpy's has its own threads, which compete.
"""

from collections.abc import Iterator

import numpy as np
from scipy.linalg.blas import dgemm, dgemv

BLOCK_CELLS = 2**17  # 1 MB of float64, which stays in the processor's cache
BLOCK_ROWS = 2**13  # a longer sum would round more


def block_rows(X: np.ndarray, least: int = 16) -> int:
    """Return how many rows to read at a time."""
    return min(len(X), BLOCK_ROWS, max(BLOCK_CELLS // X.shape[1], least))


def blocks(
    X: np.ndarray, y: np.ndarray, rows: int
) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Yield X and y as float64 a few rows at a time, so neither is copied whole."""
    for i in range(0, len(X), rows):
        yield np.asarray(X[i : i + rows], float), np.asarray(y[i : i + rows], float)


def shifted_blocks(
    X: np.ndarray, y: np.ndarray, shift: np.ndarray, rows: int
) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Yield blocks of X - shift and of y. Each block overwrites the one before."""
    if not shift.any():
        yield from blocks(X, y, rows)
        return
    shifts = repeat_rows(shift, X[:rows])
    out = np.empty_like(shifts)
    for block, y_block in blocks(X, y, rows):
        yield np.subtract(block, shifts[: len(block)], out=out[: len(block)]), y_block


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

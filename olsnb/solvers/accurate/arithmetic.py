"""Matrix products, and arithmetic with twice the digits of float64.

`longdouble` would not do: on Windows and Apple silicon it is plain float64.
"""

import math
from typing import Any

import numpy as np
from scipy.linalg.blas import dgemm, dgemv

EPS = 2.0**-52  # the gap between 1 and the next float64
Pair = tuple[np.ndarray, np.ndarray]  # a double-double: high + low


def fortran(a: np.ndarray) -> tuple[np.ndarray, bool]:
    """Return a or its transpose, whichever BLAS reads without reordering, and which."""
    flip = a.strides[0] > a.strides[1]
    return a.T if flip else a, flip


def product(a: Any, b: np.ndarray, add_to: Any = None) -> np.ndarray:
    """Return a @ b by scipy's BLAS. numpy's has other threads, which would compete."""
    if not (isinstance(a, np.ndarray) and a.size and b.size):  # sparse, or empty
        return a @ b if add_to is None else a @ b + add_to
    (a, flip), keep = fortran(a), add_to is not None
    if b.shape[1] == 1:
        return dgemv(1.0, a, b, keep, add_to, trans=flip, overwrite_y=1).reshape(-1, 1)
    b, flip_b = fortran(b)
    return dgemm(1.0, a, b, keep, add_to, flip, flip_b, overwrite_c=True)


def column_norms(a: Any) -> np.ndarray:
    """Return the length of each column."""
    if not isinstance(a, np.ndarray):
        return np.sqrt(np.bincount(a.indices, a.data**2, a.shape[1]))
    return np.sqrt(np.einsum("ij,ij->j", a, a))


def exponent(a: np.ndarray) -> np.ndarray:
    """Return e such that |a| < 2ᵉ ≤ 2|a|. Scaling by a power of two never rounds."""
    return np.frexp(a)[1]


def above(a: np.ndarray) -> np.ndarray:
    """Return the next power of two."""
    return np.ldexp(1.0, exponent(a))


def two_sum(a: np.ndarray, b: np.ndarray) -> Pair:
    """Return a + b as rounded, and exactly what the rounding lost (Knuth)."""
    total = a + b
    b_kept = total - a
    return total, (a - (total - b_kept)) + (b - b_kept)


def two_product(a: np.ndarray, b: np.ndarray) -> Pair:
    """Return a × b as rounded, and exactly what the rounding lost (Dekker)."""
    a_top, b_top = (x * (2**27 + 1) - (x * (2**27 + 1) - x) for x in (a, b))
    a_rest, b_rest, rounded = a - a_top, b - b_top, a * b
    lost = (a_top * b_top - rounded) + a_top * b_rest + a_rest * b_top
    return rounded, lost + a_rest * b_rest


def long_sum(terms: list[np.ndarray]) -> Pair:
    """Add terms that may cancel. The last must be small: it is only rounded in."""
    high, low = terms[0], terms[-1]
    for term in terms[1:-1]:
        high, lost = two_sum(high, term)
        low = low + lost
    return two_sum(high, low)


def dot(a: np.ndarray, B: np.ndarray) -> np.ndarray:
    """Return a @ B rounded only once, for an intercept whose terms nearly cancel."""
    terms = np.vstack(two_product(a[:, None], B))
    return np.array([math.fsum(column) for column in terms.T.tolist()])


def cut(a: np.ndarray, huges: list[np.ndarray], low: Any = None) -> tuple[list, list]:
    """Cut a + low into short slices. Return them, and what is left before and after.

    Adding a huge number, and subtracting it again, pushes the unwanted bits out.
    """
    tops, rests = [], [a]
    for huge in huges:
        tops.append(a + huge)
        tops[-1] -= huge
        a = a - tops[-1]
        rests.append(a if low is None else a + low)
    return tops, rests


def long_product(A: list[np.ndarray], tops: list, rests: list) -> list[np.ndarray]:
    """Multiply a matrix's slices by another that is `cut`, as terms for `long_sum`.

    Slices are so short that an ordinary, fast product of two makes no rounding error
    (Ozaki's scheme). Only the last term rounds, and each slice makes it smaller.
    """
    terms: list = [None] * len(A)
    for i, A_slice in enumerate(A):
        for j, B_slice in enumerate([*tops[: len(tops) - i], rests[-1 - i]]):
            terms[i + j] = product(A_slice, B_slice, add_to=terms[i + j])
    return terms

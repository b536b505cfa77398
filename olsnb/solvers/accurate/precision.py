"""Arithmetic with twice the digits of float64, built from float64 alone.

`longdouble` would not do: on Windows and Apple silicon it is plain float64.
"""

import math
from collections.abc import Sequence

import numpy as np

EPS = 2.0**-52  # the gap between 1 and the next float64


def two_sum(a: np.ndarray, b: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return a + b as rounded, and exactly what the rounding lost (Knuth)."""
    total = a + b
    b_kept = total - a
    return total, (a - (total - b_kept)) + (b - b_kept)


def long_sum(terms: Sequence[np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
    """Add terms that may cancel, giving a double-double: a pair, high + low."""
    high, low = terms[0], np.zeros_like(terms[0])
    for term in terms[1:]:
        high, lost = two_sum(high, term)
        low += lost
    return two_sum(high, low)


def exponent(a: np.ndarray) -> np.ndarray:
    """Return e such that |a| < 2ᵉ ≤ 2|a|. Scaling by a power of two never rounds."""
    return np.frexp(a)[1]


def round_to(a: np.ndarray, power: np.ndarray | int) -> np.ndarray:
    """Round to multiples of 2**power. Short numbers multiply and add without error."""
    return np.ldexp(np.rint(np.ldexp(a, -power)), power)


def rounder(power: np.ndarray | int) -> np.ndarray:
    """Return a number so huge that (a + huge) - huge is a quick round_to(a, power)."""
    return np.ldexp(1.5, power + 52)


def exact_dot(a: np.ndarray, B: np.ndarray) -> np.ndarray:
    """Return a @ B rounded only once, for an intercept whose terms nearly cancel."""
    a = a[:, None]
    a_top, B_top = round_to(a, exponent(a) - 26), round_to(B, exponent(B) - 26)
    products = [p * q for p in (a_top, a - a_top) for q in (B_top, B - B_top)]
    return np.array([math.fsum(terms) for terms in np.vstack(products).T.tolist()])


def slices(
    high: np.ndarray, low: np.ndarray | float, top: np.ndarray | int, bits: int
) -> list[np.ndarray]:
    """Cut high + low, less than 2**top, into three slices of `bits` bits and a rest."""
    parts = []
    for depth in (1, 2, 3):
        huge = rounder(top - depth * bits)
        parts.append((high + huge) - huge)
        high = high - parts[-1]
    return [*parts, high + low]


def slice_bits(length: int) -> int:
    """Return a slice width at which three dot products of this length add exactly."""
    return (51 - length.bit_length()) // 2


def long_product(
    A: Sequence[np.ndarray], high: np.ndarray, low: np.ndarray, bits: int
) -> list[np.ndarray]:
    """Multiply the slices of a matrix by high + low, as four terms for `long_sum`.

    Slices are so short that an ordinary, fast matrix product of two makes no rounding
    error (Ozaki's scheme). Only the last term rounds, and it is 2⁻⁵⁷ of the first.
    """
    B = slices(high, low, exponent(abs(high).max(axis=0)), bits)
    return [
        A[0] @ B[0],
        A[0] @ B[1] + A[1] @ B[0],
        A[0] @ B[2] + A[1] @ B[1] + A[2] @ B[0],
        A[0] @ B[3] + A[1] @ (B[2] + B[3]) + A[2] @ (B[1] + B[2] + B[3]) + A[3] @ high,
    ]

"""Dependent columns: which they are, and the shortest of the fits that they allow."""

from typing import NamedTuple

import numpy as np
from scipy.linalg import cho_factor, cho_solve
from scipy.linalg.lapack import dtrtri


class Basis(NamedTuple):
    """Independent columns, and how to make the other columns from them."""

    kept: np.ndarray
    others: np.ndarray
    recipes: np.ndarray  # X[:, others] = X[:, kept] @ recipes, after centring
    involved: np.ndarray  # the others, and the kept columns that they really need


def storage_noise(
    rounding: np.ndarray, norms: np.ndarray, shift: np.ndarray, m: int
) -> np.ndarray:
    """Return the length by which a few roundings of its values can move each column.

    Rounding lives at the uncentred size: 273.15 + x is rounded like 273.15, however
    small x is. The noise grows with the rows just as the column does, and no faster.
    """
    return 2 * rounding * np.hypot(norms, m**0.5 * shift)


def find_basis(R: np.ndarray, noise: np.ndarray, powers: np.ndarray) -> Basis:
    """Keep columns, largest first, until what is left of the others is only noise.

    R has the lengths and angles of the centred columns, each divided by 2**powers.
    This is Gram-Schmidt with pivoting. Taking the largest in the user's units first
    keeps the recipes small in those units. A recipe is closed as soon as it works, so
    that it cannot explain its rounding error by some tiny, unrelated column.
    """
    n = R.shape[1]
    if clearly_independent(R, noise):
        return Basis(np.arange(n), np.arange(0), np.zeros((n, 0)), np.arange(0))
    left, recipes = R.copy(), np.zeros_like(R, order="C")
    kept: list[int] = []
    sensitivity = np.zeros(len(R))  # 1 / (distance of a kept column from the rest)²
    is_open, involved = np.ones(n, bool), np.zeros(n, bool)
    for k in range(len(R) + 1):
        used = recipes[:k]
        length = np.sqrt(np.einsum("ij,ij->j", left, left))
        inherited = np.einsum("i,ij,ij->j", noise[kept] ** 2, used, used)
        allowed = np.sqrt(noise**2 + inherited)
        done = is_open & ((length <= allowed) | (k == len(R)))
        # A recipe needs a column if it would miss by more than noise without it.
        needs = abs(used[:, done]) > np.outer(np.sqrt(sensitivity[:k]), allowed[done])
        involved[kept] |= needs.any(axis=1)
        involved |= done
        is_open &= ~done
        if not is_open.any():
            break
        pivot = int(np.where(is_open, np.log2(length) + powers, -np.inf).argmax())
        kept.append(pivot)
        is_open[pivot] = False
        share = is_open * (left[:, pivot] @ left) / length[pivot] ** 2
        sensitivity[: k + 1] += np.append(used[:, pivot], 1) ** 2 / length[pivot] ** 2
        left -= np.outer(left[:, pivot], share)
        used -= np.outer(used[:, pivot], share)
        recipes[k] = share
    others = np.setdiff1d(np.arange(n), kept)
    recipes = recipes[: len(kept), others]
    return Basis(np.array(kept, int), others, recipes, np.flatnonzero(involved))


def clearly_independent(R: np.ndarray, noise: np.ndarray) -> bool:
    """Tell whether every mix of the columns exceeds its noise, to skip the search."""
    if len(R) < R.shape[1]:
        return False
    inverse, singular = dtrtri(R)
    return not singular and bool(((noise[:, None] * inverse) ** 2).sum() < 1)


def minimum_norm(
    beta: np.ndarray, basis: Basis, means: np.ndarray, powers: np.ndarray
) -> np.ndarray:
    """Spread a fit on the kept columns over all of them, making ‖coef‖ least.

    With recipes C, the fit is unchanged if w_kept + C w_others = b. The shortest such
    w has w_others = Cᵀw_kept, so (I + CCᵀ) w_kept = b: a system no larger than the
    rank, and well conditioned since C is small. All is in the user's units.
    """
    kept, others = basis.kept, basis.others
    C = np.ldexp(basis.recipes, powers[others] - powers[kept, None])
    coef = np.zeros((len(means), beta.shape[1]))
    if len(kept):
        coef[kept] = cho_solve(cho_factor(np.eye(len(kept)) + C @ C.T), beta[1:])
        coef[others] = C.T @ coef[kept]
    offsets = means[others] - means[kept] @ C
    return np.vstack([beta[0] - offsets @ coef[others], coef])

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
    sensitivity: np.ndarray  # 1 / (a kept column's distance from the rest)², or 0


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
    inverse, singular = dtrtri(R) if len(R) == n else (R, True)
    if not singular and noise**2 @ (sensitivity := (inverse**2).sum(axis=1)) < 1:
        none = np.arange(0)  # every mix of the columns exceeds its noise
        return Basis(np.arange(n), none, np.zeros((n, 0)), none, sensitivity)
    left, recipes = R.copy(), np.zeros_like(R, order="C")
    kept: list[int] = []
    is_open, involved, sensitivity = np.ones(n, bool), np.zeros(n, bool), np.zeros(n)
    for k in range(len(R) + 1):
        used = recipes[:k]
        length = np.sqrt(np.einsum("ij,ij->j", left, left))
        inherited = np.einsum("i,ij,ij->j", noise[kept] ** 2, used, used)
        allowed = np.sqrt(noise**2 + inherited)
        done = is_open & ((length <= allowed) | (k == len(R)))
        # A recipe needs a column if it would miss by more than noise without it.
        needs = abs(used[:, done]) > np.outer(np.sqrt(sensitivity[kept]), allowed[done])
        involved[kept] |= needs.any(axis=1)
        involved |= done
        is_open &= ~done
        if not is_open.any():
            break
        pivot = int(np.where(is_open, np.log2(length) + powers, -np.inf).argmax())
        kept.append(pivot)
        is_open[pivot] = False
        share = is_open * (left[:, pivot] @ left) / length[pivot] ** 2
        sensitivity[kept] += np.append(used[:, pivot], 1) ** 2 / length[pivot] ** 2
        left -= np.outer(left[:, pivot], share)
        used -= np.outer(used[:, pivot], share)
        recipes[k] = share
    others = np.setdiff1d(np.arange(n), kept)
    recipes = recipes[: len(kept), others]
    involved = np.flatnonzero(involved)
    return Basis(np.array(kept, int), others, recipes, involved, sensitivity)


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

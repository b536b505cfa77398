"""Dependent columns: which they are, and the shortest of the fits that they allow."""

from typing import NamedTuple

import numpy as np
from scipy.linalg import qr
from scipy.linalg.blas import dsyrk
from scipy.linalg.lapack import dgetrf, dlaswp, dposv, dtrtri

from olsnb.solvers.accurate.arithmetic import column_norms, fortran, product
from olsnb.solvers.accurate.factors import QR_ERROR
from olsnb.solvers.accurate.problem import Problem, Solution, check_range


class Basis(NamedTuple):
    """Independent columns, and how to make the other columns from them."""

    kept: np.ndarray
    others: np.ndarray
    recipes: np.ndarray  # X[:, others] = X[:, kept] @ recipes, after centring
    involved: np.ndarray  # marks the others, and the kept columns that they really need


def centred(problem: Problem, R: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the lengths and angles of the centred columns, and each one's noise."""
    norms = column_norms(R[:, problem.ones :])
    from_qr = QR_ERROR * (1 + min(R.shape) / 250) ** 0.5 * norms  # each step adds some
    matters = problem.storage_noise(problem.X.epsilon, norms) > from_qr
    stored = problem.storage_noise(problem.stored.rounding(matters), norms)
    return R[problem.ones :, problem.ones :], stored + from_qr


def independent_start(R: np.ndarray, noise: np.ndarray) -> np.ndarray:
    """Invert R up to the first column that those before it explain, but for noise."""
    if not (size := np.argmin(np.append(R.diagonal() != 0, False))):
        return np.zeros((0, 0))
    inverse = np.triu(dtrtri(R[:size, :size])[0])
    size = np.argmin(np.append(column_norms(noise[:size, None] * inverse) < 1, False))
    return inverse[:size, :size]


def find_basis(problem: Problem, R: np.ndarray) -> Basis:
    """Keep columns, largest first, until what is left of the others is only noise.

    Taking the largest in the user's units first keeps the recipes small in those
    units. A large column's noise can pass for more than a small column, so we set
    aside what is explained, and look again.
    """
    (R, noise), powers = centred(problem, R), problem.powers
    every, none = np.arange(len(noise)), np.arange(0)
    if problem.is_tall and len(independent_start(R, noise)) == len(noise):
        return Basis(every, none, np.zeros((len(noise), 0)), every < 0)
    units = np.ldexp(1.0, (powers - (powers.max() + powers.min()) // 2).clip(-900, 900))
    is_open, kept = np.full(len(noise), True), none
    while is_open.sum() > len(kept):
        Q, order = _pivots(R.T[is_open].T * units[is_open])
        order, parts = every[is_open][order], product(Q.T, R)
        inverse = independent_start(parts[:, order], noise[order])
        kept = order[: len(inverse)]
        recipes = product(inverse, parts[: len(kept)])
        allowed = np.hypot(noise, column_norms(noise[kept, None] * recipes))
        is_open &= column_norms(parts[len(kept) :]) > allowed
        is_open[order[: len(kept) + 1]] = False
        is_open[kept] = True

    # A recipe ends as soon as it works, lest some tiny column explain its rounding.
    short = (abs(parts[: len(kept)][-1:]) <= allowed).all(axis=0)
    parts = parts[:, short]
    parts[np.cumsum(parts[::-1] ** 2, axis=0)[::-1] <= allowed[short] ** 2] = 0
    recipes[:, short] = product(inverse, parts[: len(kept)])
    # It needs a column if it would miss by more than noise without it.
    recipes, involved = recipes.T[~is_open].T, ~is_open
    most = (abs(recipes) / allowed[involved].clip(1e-300)).max(axis=1, initial=0)
    involved[kept] = most > column_norms(inverse.T)
    return Basis(kept, every[~is_open], recipes, involved)


def _pivots(A: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return Q and the order of a pivoted QR. If A is wide, LU shortlists for it."""
    order = np.arange(A.shape[1])
    if not len(A):  # one row, which the intercept has used up
        return np.eye(0), order
    if A.shape[1] > len(A):
        order = dlaswp(order[:, None], dgetrf(A.T)[1])[: len(A), 0].astype(int)
    Q, _, best = qr(A[:, order], pivoting=True, check_finite=False)
    return Q, order[best]


def minimum_norm(
    problem: Problem, R: np.ndarray, basis: Basis, fit: Solution
) -> Solution:
    """Spread a fit on the kept columns over all of them, making ‖coef‖ least.

    With recipes C, the fit is unchanged if w_kept + C w_others = b. The shortest such
    w has w_others = Cᵀw_kept, so (I + CCᵀ) w_kept = b: a system no larger than the
    rank, and well conditioned since C is small. All is in the user's units.
    """
    kept, others, powers = basis.kept, basis.others, problem.powers
    C = np.ldexp(basis.recipes, powers[others] - powers[kept, None])
    beta = np.zeros((1 + len(powers), fit.beta.shape[1]))
    coef = beta[1:]
    if len(kept):
        a, flip = fortran(C)
        coef[kept] = dposv(dsyrk(1.0, a, 1.0, np.eye(len(C)), flip), fit.beta[1:])[1]
        coef[others] = product(C.T, coef[kept])
    if problem.ones:
        means = np.ldexp(R[0, 1:] / R[0, 0] + problem.shift, powers)
        offsets = means[others] - product(C.T, means[kept, None])[:, 0]
        beta[0] = fit.beta[0] - offsets @ coef[others]
    check_range(np.isfinite(beta), "large")
    inflation = np.zeros(len(powers))
    inflation[kept] = fit.inflation
    dependent = np.union1d(np.flatnonzero(basis.involved), kept[fit.dependent])
    return Solution(beta, fit.rank, dependent, problem.spread(R), inflation)

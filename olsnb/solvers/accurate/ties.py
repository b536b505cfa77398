"""Dependent columns that the sums propose, and the rows confirm, with no QR.

If Zv = 0, the shortest coefficients have vᵀβ = 0, leaving out the intercept. That ties
them together: ZᵀZ + vvᵀ has an inverse, and gives just those coefficients.
"""

import numpy as np
from scipy.linalg.blas import dsymm, dsyrk
from scipy.linalg.lapack import dpotrs, dpstrf

from olsnb.solvers.accurate.arithmetic import Pair, above, column_norms, product
from olsnb.solvers.accurate.dependence import centred
from olsnb.solvers.accurate.factors import LARGEST_INVERSE, Factor, Sums, cholesky
from olsnb.solvers.accurate.problem import BLOCK_CELLS, Problem


def with_ties(problem: Problem, sums: Sums) -> Factor | None:
    """Factor ZᵀZ + vvᵀ for every such v, unless there is any doubt about them."""
    ones, norms = problem.ones, np.sqrt(sums.gram.diagonal())[:, None]
    noise = np.append(np.zeros(ones), centred(problem, norms.T)[1])[:, None]
    norms[norms == 0] = 1
    tolerance = min(sums.slip.max() * len(norms), 1 / LARGEST_INVERSE)
    R, order, rank, _ = dpstrf(sums.gram / norms / norms.T, tolerance, overwrite_a=True)
    kept, others = np.split(order - 1, [rank])
    is_clear = 0 < rank < len(R) and R[rank - 1, rank - 1] ** -2 < LARGEST_INVERSE
    if problem.powers.any() or not is_clear:
        return None

    # Each v is one of the others, less its fit to the kept columns.
    R, v = R[:rank, :rank] * norms[kept].T, np.zeros((len(norms), len(others)))
    v[others, range(len(others))] = 1
    slope, is_dependent = dsymm(1.0, sums.gram, v), False
    for _ in range(4):
        v[kept] -= dpotrs(R, slope[kept])[0]
        allowed = column_norms(noise * v)
        # A part that may be noise goes, lest some tiny column explain the rounding.
        v[kept] *= (abs(v) * norms > allowed * LARGEST_INVERSE**0.5)[kept]
        if is_dependent:  # only now, since that last correction makes a dummy's v exact
            break
        slope, misses = _try_on_rows(problem, v)
        is_dependent = bool((misses <= allowed).all())
    v[:ones] = 0
    sizes = (v != 0) * norms  # beside a far larger column, one would lose its digits
    if not is_dependent or (sizes.max(axis=0) > 1e8 * norms)[v != 0].any():
        return None
    v /= above(column_norms(v / norms))
    return cholesky(problem, dsyrk(1.0, v, 1.0, sums.gram), ties=v)


def _try_on_rows(problem: Problem, v: np.ndarray) -> Pair:
    """Return ZᵀZv and ‖Zv‖ for each v, from the rows and not from the sums."""
    ones, slope, squares = problem.ones, np.zeros_like(v), np.zeros(v.shape[1])
    for part, block in problem.blocks(BLOCK_CELLS // len(v) + 1, problem.shift):
        Z, roots = problem.weighted(problem.X, block, part), problem.roots[part, None]
        width = BLOCK_CELLS // len(roots) + 1
        for some in (slice(i, i + width) for i in range(0, len(squares), width)):
            r = product(Z, v[ones:, some]) + roots * (ones * v[0, some])
            slope[:ones, some] += np.einsum("ij,ik->k", roots, r)
            slope[ones:, some] += product(Z.T, r)
            squares[some] += column_norms(r) ** 2
    return slope, np.sqrt(squares)

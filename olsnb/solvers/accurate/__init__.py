"""The solver behind `OLSRegression`: solve the normal equation, check, and correct."""

import numpy as np
from scipy.sparse import issparse

from olsnb.solvers.accurate.dependence import find_basis, minimum_norm
from olsnb.solvers.accurate.factors import Factor, add_up, cholesky, triangle
from olsnb.solvers.accurate.problem import Columns, Problem, Solution, dense
from olsnb.solvers.accurate.refinement import solve_and_refine
from olsnb.solvers.accurate.ties import with_ties

MOST_COLUMNS = 5000  # of a sparse X, whose XᵀX is dense: a fit then takes 1.2 GB
TOO_WIDE = f"X is sparse, but has more than {MOST_COLUMNS:,} columns"
IN_DOUBT = "X is sparse, but its columns are almost dependent, or of extreme sizes"


@np.errstate(all="ignore")  # each step looks for overflow in its results
def solve(
    X: Columns, y: Columns, weights: np.ndarray | None, fit_intercept: bool
) -> Solution:
    """Fit each column of y, to 10 digits. The weights, if any, are above 0."""
    if issparse(X.values) and X.values.shape[1] > MOST_COLUMNS:
        X = X._replace(values=dense(X.values, TOO_WIDE))

    # 1. Add up XᵀX and Xᵀy: in other units, if they do not fit in float64.
    problem = Problem(X, y, weights, fit_intercept, rescale=False)
    sums = add_up(problem) if problem.is_tall else None
    if not (sums or problem.is_sparse):
        problem = Problem(X, y, weights, fit_intercept, rescale=True)
        sums = add_up(problem) if problem.is_tall else None

    # 2. Find a triangle R with RᵀR = XᵀX by Cholesky, tying any dependent columns.
    factor = sums and (cholesky(problem, sums.gram) or with_ties(problem, sums))

    # 3. If that is in doubt, take R from QR. Fit independent columns, and share that.
    if not factor and problem.is_sparse:
        X = X._replace(values=dense(X.values, IN_DOUBT))
        return solve(X, y, weights, fit_intercept)
    if not factor:
        R = triangle(problem)
        basis = find_basis(problem, R)
        if len(basis.others):
            with_ones = fit_intercept or not len(basis.kept)  # a fit needs a column
            fit = solve(X.take(basis.kept), y, weights, with_ones)
            return minimum_norm(problem, R, basis, fit)
        factor = Factor(R, from_sums=False)

    # 4. Solve RᵀRβ = Xᵀy. While β may be wrong, fit its exact residuals and add that.
    assert sums  # only a wide X has none, and its columns are dependent
    beta = problem.in_users_units(solve_and_refine(problem, sums, factor))
    varies, ties = sums.bounds[problem.ones :] > 0, factor.ties[problem.ones :]
    spread, inflation = varies * [problem.spread(factor.R), factor.inflation(problem)]
    rank, dependent = len(ties) - ties.shape[1], np.flatnonzero(ties.any(axis=1))
    return Solution(beta, rank, dependent, spread, inflation)

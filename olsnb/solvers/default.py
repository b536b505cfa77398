"""The solver behind `OLSRegression`. Start reading here."""

import numpy as np

from olsnb.solvers.careful import solve_carefully
from olsnb.solvers.fast import solve_fast
from olsnb.solvers.problem import Solution, Table


def solve(X: Table, y: Table, fit_intercept: bool) -> Solution:
    """Solve the normal equation if that is accurate enough, and otherwise use QR."""
    # Both paths look for overflow in their results, so numpy need not warn of it.
    with np.errstate(all="ignore"):
        return solve_fast(X, y, fit_intercept) or solve_carefully(X, y, fit_intercept)

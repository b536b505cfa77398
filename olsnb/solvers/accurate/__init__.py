"""The solver behind `OLSRegression`: take the fast way, check it, and mend it."""

import numpy as np

from olsnb.solvers.accurate.careful import solve_by_qr
from olsnb.solvers.accurate.fast import NormalEquation, suits
from olsnb.solvers.accurate.problem import Columns, Solution

TOLERANCE = 1e-10  # the relative error allowed in any one coefficient
SMALL_CELLS, SMALL_TOLERANCE = 10_000, 1e-12  # below it, more digits cost no time


def solve(X: Columns, y: Columns, fit_intercept: bool) -> Solution:
    """Fit each column of y, by the cheapest steps that give it 10 digits."""
    small = X.values.size < SMALL_CELLS
    with np.errstate(all="ignore"):  # each step looks for overflow in its results
        # 1. Add up XᵀX and Xᵀy, and invert XᵀX. If it is nearly singular, use QR.
        equation = suits(X, y, fit_intercept) and NormalEquation(X, y, fit_intercept)
        if not (equation and equation.invert()):
            return solve_by_qr(X, y, fit_intercept)

        # 2. Solve the normal equation, and estimate what rounding did to β.
        beta, error = equation.solve()

        # 3. Where that is too much, fit the exact residuals and add the correction.
        if (rough := error > (0 if small else TOLERANCE)).any():
            beta[:, rough], error[rough] = equation.refine(rough)

        # 4. Where it is still too much, start again from QR, and refine to the end.
        if (rough := ~(error <= (SMALL_TOLERANCE if small else TOLERANCE))).any():
            beta[:, rough] = solve_by_qr(X, y.take(rough), fit_intercept).beta
        return Solution(beta, len(beta) - 1, np.arange(0), *equation.spreads())

"""A course on ordinary least squares and the normal equation."""

from olsnb.data import RegressionProblem, random_regression_problem
from olsnb.estimator import DependentColumnsWarning, OLSRegression
from olsnb.plots.panels import plot_regression
from olsnb.solvers.textbook import (
    add_ones,
    solve_cholesky,
    solve_inverse,
    solve_qr,
    solve_svd,
)

__all__ = [
    "DependentColumnsWarning",
    "OLSRegression",
    "RegressionProblem",
    "add_ones",
    "plot_regression",
    "random_regression_problem",
    "solve_cholesky",
    "solve_inverse",
    "solve_qr",
    "solve_svd",
]

"""OLSRegression: checks the input, calls the solver, and speaks scikit-learn."""

import warnings
from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, MultiOutputMixin, RegressorMixin
from sklearn.utils.validation import check_is_fitted, validate_data


class DependentColumnsWarning(UserWarning):
    """Some columns are combinations of others, so their coefficients are not unique."""


class OLSRegression(MultiOutputMixin, RegressorMixin, BaseEstimator):
    """Ordinary least squares."""

    def __init__(self, fit_intercept: bool = True) -> None:
        self.fit_intercept = fit_intercept

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Find the coefficients with the least sum of squared residuals."""
        A, b = validate_data(self, X, y, dtype=float, multi_output=True, y_numeric=True)
        A_mean = A.mean(axis=0) * self.fit_intercept
        b_mean = b.mean(axis=0) * self.fit_intercept
        coef, _, self.rank_, _ = np.linalg.lstsq(A - A_mean, b - b_mean)
        self.coef_ = coef.T
        self.intercept_ = b_mean - A_mean @ coef if self.fit_intercept else 0.0
        if self.rank_ < A.shape[1]:
            message = "Some columns are dependent: their coefficients are not unique."
            warnings.warn(message, DependentColumnsWarning, stacklevel=2)
        return self

    def predict(self, X: ArrayLike) -> np.ndarray:
        """Return the fitted value for each row of X."""
        check_is_fitted(self)
        A = validate_data(self, X, dtype=float, reset=False)
        return A @ self.coef_.T + self.intercept_

    @property
    def beta(self) -> np.ndarray:
        """All the coefficients, intercept first."""
        check_is_fitted(self)
        if not self.fit_intercept:
            return self.coef_.T.copy()
        return np.concatenate([[self.intercept_], self.coef_.T])

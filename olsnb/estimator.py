"""OLSRegression: checks the input, calls the solver, and speaks scikit-learn."""

import warnings
from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, MultiOutputMixin, RegressorMixin
from sklearn.metrics import r2_score
from sklearn.utils import Tags
from sklearn.utils.validation import check_is_fitted, validate_data

from olsnb.doubts import find_doubts
from olsnb.inputs import check_finite, read_features, read_targets, read_weights
from olsnb.language import TEXT
from olsnb.solvers.accurate import solve
from olsnb.solvers.accurate.arithmetic import exponent
from olsnb.solvers.accurate.problem import BLOCK_CELLS


class OLSRegression(MultiOutputMixin, RegressorMixin, BaseEstimator):
    """Ordinary least squares, with 10 correct digits in each unique coefficient.

    If columns are dependent, `fit` gives a `DependentColumnsWarning` and returns the
    least-squares fit with the smallest ‖coef_‖, to fewer digits. If they may hold only
    rounding error, it gives a `RoundingWarning`. docs/solver.md has the details.

    Parameters
    ----------
    fit_intercept : bool, default=True
        Whether to fit an intercept. Without one, the fit passes through the origin.

    Attributes
    ----------
    coef_ : ndarray of shape (n,) or (targets, n)
        The coefficient of each feature.
    intercept_ : float or ndarray of shape (targets,)
        The prediction where every feature is 0. It is 0.0 without an intercept.
    rank_ : int
        The number of independent features, after centring if there is an intercept.
    n_features_in_ : int
        The number of features, n.
    feature_names_in_ : ndarray of shape (n,)
        The column names, if X was a DataFrame whose names are all strings.

    Examples
    --------
    >>> OLSRegression().fit([[0], [1], [2]], [1, 3, 5]).beta
    array([1., 2.])
    """

    def __init__(self, fit_intercept: bool = True) -> None:
        self.fit_intercept = fit_intercept

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = True
        return tags

    def fit(
        self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None
    ) -> Self:
        """Fit X, of shape (m, n), to y, of shape (m,) or (m, targets).

        A row with a `sample_weight` of 3 counts three times, and 0 leaves it out.
        """
        if not isinstance(self.fit_intercept, bool | np.bool_):
            raise ValueError(TEXT["not_a_switch"].format(self.fit_intercept))
        fit_intercept = bool(self.fit_intercept)
        features = read_features(X)
        targets, flat = read_targets(y, features.values.shape[0])
        if not isinstance(features.values, np.ndarray):  # or it would be made dense
            check_finite(targets, y, "y")
        weights = None
        if sample_weight is not None:
            weights = read_weights(sample_weight, features.values.shape[0])
            if not (used := weights > 0).all():
                check_finite(features, X, "X")
                check_finite(targets, y, "y")
                features, targets = features.rows(used), targets.rows(used)
                weights = weights[used]
        try:
            solution = solve(features, targets, weights, fit_intercept)
        except ValueError:
            # The solver meets NaN anyway, so good data is spared a pass to look for it.
            check_finite(features, X, "X")
            check_finite(targets, y, "y")
            raise
        if doubts := find_doubts(solution, features, X, fit_intercept):
            warnings.warn(doubts, stacklevel=2)

        # The model changes only from here on, so a failed fit leaves it as it was.
        if isinstance(X, np.ndarray) and not hasattr(self, "feature_names_in_"):
            self.n_features_in_ = X.shape[1]  # looking for names takes a fifth of a fit
        else:
            validate_data(self, X, skip_check_array=True)
        target = 0 if flat else slice(None)
        self.coef_ = solution.beta[1:].T[target].copy()
        self.intercept_ = solution.beta[0, target] if fit_intercept else 0.0
        self.rank_ = solution.rank
        self._has_intercept = fit_intercept
        return self

    def predict(self, X: ArrayLike) -> np.ndarray:
        """Return the prediction for each row of X, in float64."""
        check_is_fitted(self)
        features = read_features(X)
        validate_data(self, X, skip_check_array=True, reset=False)
        values = features.values
        with np.errstate(invalid="ignore"):
            if values.dtype == float:
                predicted = values.dot(self.coef_.T)
            else:  # widened a block at a time, while it is in the cache
                count = min(values.size // BLOCK_CELLS + 1, len(values))
                blocks = (b.astype(float) for b in np.array_split(values, count))
                predicted = np.concatenate([b.dot(self.coef_.T) for b in blocks])
        # NaN in X shows in the result, unless BLAS skipped it for a coefficient of 0.
        if not (np.isfinite(predicted).all() and self.coef_.all()):
            check_finite(features, X, "X")
        predicted += self.intercept_
        return predicted

    def score(
        self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None
    ) -> float:
        """Return R², averaged over the targets. y may have shape (m,) or (m, 1)."""
        predicted = self.predict(X)
        predicted = predicted.reshape(len(predicted), -1)
        targets, _ = read_targets(y, len(predicted))
        check_finite(targets, y, "y")
        actual = targets.values.astype(float)
        if actual.shape != predicted.shape:
            counts = actual.shape[1], predicted.shape[1]
            raise ValueError(TEXT["other_targets"].format(*counts))
        if sample_weight is not None:
            weights = read_weights(sample_weight, len(actual))
            actual, predicted = actual[weights > 0], predicted[weights > 0]
            sample_weight = weights[weights > 0] / weights.max()
        # R² has no units, and the squares of very large or small ones would not fit.
        power = -exponent(abs(actual).max(axis=0))
        actual, predicted = np.ldexp(actual, power), np.ldexp(predicted, power)
        return float(r2_score(actual, predicted, sample_weight=sample_weight))

    @property
    def beta(self) -> np.ndarray:
        """β, intercept first if one was fitted: shape (n+1,) or (n+1, targets)."""
        check_is_fitted(self)
        if not self._has_intercept:
            return self.coef_.T.copy()
        return np.concatenate([np.array([self.intercept_]), self.coef_.T])

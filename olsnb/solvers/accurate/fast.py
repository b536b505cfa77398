"""The fast way: the normal equation, by Cholesky, with an estimate of its own error."""

import numpy as np
from scipy.linalg.lapack import dpotrf, dpotri

from olsnb.solvers.accurate import sums
from olsnb.solvers.accurate.dependence import storage_noise
from olsnb.solvers.accurate.precision import exact_dot
from olsnb.solvers.accurate.problem import Columns
from olsnb.solvers.accurate.sums import column_norms, product

DECADES = 100  # of a column's length, either way: beyond, a product may leave float64
LARGEST_INVERSE = 1e8  # beyond it, the inverse itself has lost half of its digits


def suits(X: Columns, y: Columns, fit_intercept: bool) -> bool:
    """Say whether there are enough rows, and float64 holds every number."""
    m, n = X.values.shape
    return m >= n + fit_intercept and X.remainder is None and y.remainder is None


class NormalEquation:
    """ZᵀZβ = Zᵀy for Z = [1, X - shift], since squaring an offset drowns the spread."""

    def __init__(self, X: Columns, y: Columns, fit_intercept: bool) -> None:
        self.X, self.y, self.fit_intercept = X, y, fit_intercept
        self.shift, y_shift = (sums.offsets(a.values) * fit_intercept for a in (X, y))
        products = sums.products(X.values, y.values, self.shift, y_shift)
        self.gram, self.moments, self.y_norm = products
        self.norms = np.sqrt(self.gram.diagonal())
        self.start = np.zeros_like(self.moments)
        self.start[0] = y_shift
        # A constant or extreme target gets an error of NaN, and so goes on to QR.
        extreme = ~(abs(np.log10(self.y_norm)) < DECADES)
        self.start[:, extreme] = self.moments[:, extreme] = np.nan

    def invert(self) -> bool:
        """Invert ZᵀZ with columns of length 1; say whether that can be trusted.

        Solving would be cheaper, but only the inverse tells each coefficient's error.
        """
        gram, norms = self.gram, self.norms
        gram /= norms
        gram /= norms[:, None]
        gram[1:, 0] *= self.fit_intercept
        self.centred = 1 - gram[1:, 0] ** 2  # the share of each length² that varies
        L, failed = dpotrf(gram, lower=True, overwrite_a=True)
        if failed or not (abs(np.log10(norms)) < DECADES).all():
            return False
        half, _ = dpotri(L, lower=True, overwrite_c=True)
        self.inverse, diagonal = half + half.T, half.diagonal()
        np.fill_diagonal(self.inverse, diagonal)
        self.inverse[0, 0] *= self.fit_intercept  # a row of zeros keeps β₀ at 0
        noise = storage_noise(self.X.epsilon, norms[1:], self.shift, len(self.X.values))
        masked = (noise / norms[1:]) ** 2 @ diagonal[1:] >= 1
        return diagonal.max() < LARGEST_INVERSE and not masked

    def solve(self) -> tuple[np.ndarray, np.ndarray]:
        """Return β, and the worst relative error in it, for each target."""
        # How far each coefficient moves for a unit of error in the sums. The intercept
        # inherits each slope's error times the shift, which κ would miss.
        at_zero = (np.append(1.0, -self.shift) / self.norms)[:, None]
        self.gain = column_norms(self.inverse) / self.norms
        self.gain[:1] = column_norms(product(self.inverse, at_zero))
        self.slip = sums.relative_error(self.X.values, self.y.values)
        return self._correct(self.start, self.moments, self.y_norm, self.slip)

    def refine(self, targets: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Read the data again, to improve on `solve` for these targets."""
        beta = self.start[:, targets] + self._step(self.moments[:, targets])
        data = self.X.values, self.y.values, targets, self.shift, self.norms
        return self._correct(*sums.residuals(*data, beta), self.slip[targets])

    def spreads(self) -> tuple[np.ndarray, np.ndarray]:
        """Return a `Solution`'s spread and inflation."""
        spread = self.norms[1:] * np.sqrt(self.centred / len(self.X.values))
        return spread, self.centred * self.inverse.diagonal()[1:]

    def _step(self, moments: np.ndarray) -> np.ndarray:
        norms = self.norms[:, None]
        return product(self.inverse, moments / norms) / norms

    def _correct(
        self, start: np.ndarray, moments: np.ndarray, size: np.ndarray, slip: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """Add the fit to the residuals of `start`, whose sums err by slip × size."""
        step = self._step(moments)
        beta = start + step
        if self.shift.any():  # the intercept of [1, X] is the fit at Z = [1, -shift]
            at_zero = np.append(1.0, -self.shift)
            beta[0] = exact_dot(np.append(at_zero, at_zero), np.vstack([start, step]))
        size = size + column_norms(step * self.norms[:, None])
        error = np.outer(self.gain, slip * size)
        return beta, np.max(error / np.where(error == 0, 1, abs(beta)), axis=0)

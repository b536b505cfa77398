"""Generated regression problems that remember their truth."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from numbers import Integral, Real

import numpy as np
from sklearn.datasets import make_regression
from sklearn.model_selection import train_test_split


@dataclass(frozen=True, eq=False)
class RegressionProblem:
    """Training and test data, with the true model behind them.

    It unpacks as `X_train, y_train, X_test, y_test`. The true `coef` and `beta` have
    the shapes of a fitted model's `coef_` and `beta`.
    """

    X_train: np.ndarray = field(repr=False)
    y_train: np.ndarray = field(repr=False)
    X_test: np.ndarray = field(repr=False)
    y_test: np.ndarray = field(repr=False)
    coef: np.ndarray
    intercept: float
    std: float

    def __iter__(self) -> Iterator[np.ndarray]:
        return iter((self.X_train, self.y_train, self.X_test, self.y_test))

    @property
    def beta(self) -> np.ndarray:
        """The true coefficients, intercept first."""
        return np.insert(self.coef.T, 0, self.intercept, axis=0)


def random_regression_problem(
    n_samples: int,
    n_features: int,
    n_targets: int,
    intercept: float = 0,
    std: float = 1,
    seed: int = 0,
) -> RegressionProblem:
    """Draw y = intercept + X·coef + noise, and keep 30% of the rows for testing.

    The features are standard normal, and the noise is normal with standard deviation
    `std`. At most ten features have a true coefficient other than zero. With one
    target y has shape (m,), otherwise (m, n_targets).
    """
    _require_integer("n_samples", n_samples, at_least=2)  # one to train, one to test
    _require_integer("n_features", n_features, at_least=1)
    _require_integer("n_targets", n_targets, at_least=1)
    _require_integer("seed", seed, at_least=0)
    _require_finite("intercept", intercept)
    _require_finite("std", std)
    if std < 0:
        raise ValueError(f"std, the size of the noise, cannot be negative; got {std}.")

    X, y, coef = make_regression(
        n_samples=n_samples,
        n_features=n_features,
        n_targets=n_targets,
        bias=intercept,
        noise=std,
        coef=True,
        random_state=seed,
    )
    X_train, X_test, y_train, y_test = train_test_split(
        X, y, test_size=0.3, random_state=seed
    )
    coef = coef.reshape(n_features, *y.shape[1:]).T
    return RegressionProblem(X_train, y_train, X_test, y_test, coef, intercept, std)


def four_panel_problems() -> list[RegressionProblem]:
    """Return the four one-feature problems of `plot_regression`."""
    random = np.random.RandomState(1234)
    problems = []
    for seed in range(4):
        intercept = random.rand() * random.randint(-300, 300)
        std = random.randint(0, 100)
        problems.append(random_regression_problem(50, 1, 1, intercept, std, seed))
    return problems


def _require_integer(name: str, value: object, at_least: int) -> None:
    if not isinstance(value, Integral):
        raise TypeError(f"{name} must be a whole number; got {value!r}.")
    if int(value) < at_least:
        raise ValueError(f"{name} must be at least {at_least}; got {value}.")


def _require_finite(name: str, value: object) -> None:
    if not isinstance(value, Real):
        raise TypeError(f"{name} must be a number; got {value!r}.")
    if not math.isfinite(value):
        raise ValueError(f"{name} must be finite; got {value}.")

from fractions import Fraction

import numpy as np
import pytest

from olsnb.solvers.exact import correct_digits, solve_exact


def test_a_line_worked_by_hand():
    X = np.array([[1, 0], [1, 1], [1, 2]])
    assert solve_exact(X, np.array([1, 2, 4])).tolist() == [5 / 6, 3 / 2]


@pytest.mark.parametrize("seed", range(5))
def test_agrees_with_cramers_rule_in_fractions(seed):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(9, 2)) * 10.0 ** rng.integers(-100, 100, size=2)
    y = rng.normal(size=(9, 3))
    A, b = (np.vectorize(Fraction)(a) for a in (X, y))
    (p, q), (_, r) = A.T @ A
    truth = np.array([[r, -q], [-q, p]]) @ A.T @ b / (p * r - q * q)
    assert np.array_equal(solve_exact(X, y), truth.astype(float))


def test_large_integers_are_not_rounded():
    X = np.array([[1, 2**62 + i] for i in range(3)])
    assert solve_exact(X, np.array([0, 1, 2])).tolist() == [-(2.0**62), 1]


def test_dependent_columns_are_refused():
    with pytest.raises(ValueError, match="dependent"):
        solve_exact(np.array([[1.0, 2], [2, 4], [3, 6]]), np.ones(3))


@pytest.mark.parametrize(
    ("estimate", "truth", "digits"),
    [
        ([1, 2], [1, 2], 15),
        ([1e9, 1.001e-9], [1e9, 1e-9], 3),
        ([1e-7], [0], 7),
        ([50], [1], 0),
        ([np.nan, 1], [1, 1], 0),
        ([np.inf], [1], 0),
    ],
)
def test_correct_digits_counts_the_worst_coefficient(estimate, truth, digits):
    assert correct_digits(estimate, truth) == pytest.approx(digits)


def test_correct_digits_does_not_broadcast():
    with pytest.raises(ValueError, match="shapes differ"):
        correct_digits(np.ones(3), np.ones((3, 1)))

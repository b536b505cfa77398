"""Ordinary data stays on the fast path, which is accurate and copies nothing."""

import tracemalloc
from unittest import mock

import numpy as np
import pytest
from sklearn.datasets import make_regression

from olsnb.estimator import OLSRegression
from olsnb.inputs import as_columns
from olsnb.solvers import accurate
from olsnb.solvers.accurate import sums
from olsnb.solvers.exact import correct_digits, solve_exact
from olsnb.solvers.textbook import add_ones


def assert_fast_and_right(X, y, fit_intercept=True):
    # Exact arithmetic is too slow here; test_accuracy.py holds the careful path to it.
    problem = as_columns(X), as_columns(y.reshape(len(y), -1)), fit_intercept
    with mock.patch.object(accurate, "solve_by_qr", side_effect=AssertionError("slow")):
        fast = accurate.solve(*problem)
    careful = accurate.solve_by_qr(*problem)
    assert correct_digits(fast.beta, careful.beta) >= 10
    np.testing.assert_allclose(fast.spread, careful.spread)
    np.testing.assert_allclose(fast.inflation, careful.inflation)


@pytest.mark.parametrize("shape", [(35, 1), (100_000, 10), (3000, 200)])
@pytest.mark.parametrize("offset", [0, 5, 1e6])
def test_normal_features(shape, offset):
    rng = np.random.default_rng(0)
    X = offset + rng.normal(size=shape)
    assert_fast_and_right(X, X @ rng.normal(size=shape[1]) + rng.normal(size=shape[0]))


@pytest.mark.parametrize("fit_intercept", [True, False])
@pytest.mark.parametrize("noise", [0.1, 10])
def test_mostly_zero_coefficients(noise, fit_intercept):
    X, y = make_regression(10_000, 100, n_targets=2, noise=noise, random_state=0)
    assert_fast_and_right(X, y, fit_intercept)


def test_sorted_timestamps_and_a_drift():
    rng = np.random.default_rng(0)
    time = 1.7e12 + np.arange(200_000)
    X = np.c_[time, 1e6 + rng.normal(size=len(time)).cumsum()]
    assert_fast_and_right(X, X @ [1e-3, 2] + rng.normal(size=len(time)))


@pytest.mark.parametrize("odd", [0.0, 0.1, 1e300])
def test_one_odd_target_does_not_send_the_others_the_slow_way(odd):
    rng = np.random.default_rng(0)
    X, Y = rng.normal(size=(2000, 10)), rng.normal(size=(2000, 50))
    Y[:, 7] = odd
    with mock.patch.object(accurate, "solve_by_qr", wraps=accurate.solve_by_qr) as slow:
        beta = OLSRegression().fit(X, Y).beta
    assert [call.args[1].values.shape[1] for call in slow.call_args_list] == [1]
    assert correct_digits(beta, solve_exact(add_ones(X), Y)) >= 10


def test_a_constant_target_leaves_the_others_error_estimates_alone():
    rng = np.random.default_rng(0)
    X, y = rng.normal(size=(2000, 10)), rng.normal(size=(2000, 1))
    beside = sums.relative_error(X, np.c_[y, np.ones(2000)])
    assert beside[0] == sums.relative_error(X, y)[0] < beside[1]


def peak_memory(X, y):
    tracemalloc.start()
    OLSRegression().fit(X, y)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize("dtype", [np.float64, np.float32, np.int64])
def test_a_memory_map_is_never_loaded_whole(tmp_path, dtype, order):
    rng = np.random.default_rng(0)
    X = np.memmap(tmp_path / "X", dtype, "w+", shape=(1_000_000, 10), order=order)
    X[:] = rng.integers(1000, 1100, size=X.shape, dtype=np.int16)
    y = 1e3 * X[:, 0] + rng.normal(size=len(X))  # small slopes need the second pass
    assert peak_memory(X, y) < X.size * 8 / 10


@pytest.mark.filterwarnings("ignore::olsnb.RoundingWarning")
def test_ill_conditioned_data_takes_about_one_copy():
    x = np.random.default_rng(0).uniform(-9, -3, size=200_000)
    X = np.vander(x, 11)[:, :-1]
    assert peak_memory(X, np.sin(x)) < 1.3 * X.nbytes

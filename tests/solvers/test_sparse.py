"""Sparse input stays sparse, and gets the dense fit: its digits and its warnings."""

import tracemalloc
import warnings
from fractions import Fraction
from unittest import mock

import numpy as np
import pytest
from scipy import sparse

from olsnb import DependentColumnsWarning, OLSRegression, inputs
from olsnb.solvers import accurate
from olsnb.solvers.accurate import problem, refinement
from olsnb.solvers.exact import correct_digits, solve_exact
from olsnb.solvers.textbook import add_ones


@pytest.fixture(autouse=True)
def small_and_full_matrices_stay_sparse_too(monkeypatch):
    """Exact arithmetic needs few rows; and they should fill more than one block."""
    monkeypatch.setattr(inputs, "MOST_CELLS", 0)
    monkeypatch.setattr(problem, "SPARSE_ROWS", 1024)


def category(labels, count):
    cells = np.ones(len(labels)), labels, np.arange(len(labels) + 1)
    return sparse.csr_array(cells, (len(labels), count))


def uneven(random, m, count):
    shares = 1 / np.arange(1, count + 1) ** 2
    labels = random.choice(count, m, p=shares / shares.sum())
    labels[:count] = range(count)
    return labels


def fitted(X, y, weights=None, fit_intercept=True):
    """Return the model, and what it warned of."""
    with warnings.catch_warnings(record=True, action="always") as caught:
        model = OLSRegression(fit_intercept).fit(X, y, weights)
    return model, [repr(each.message) for each in caught]


def never_dense():
    return mock.patch.object(accurate, "dense", side_effect=AssertionError("dense"))


def exact_fit(X, y, weights, fit_intercept):
    """The limit of ridge regression, from sums in rational arithmetic."""
    Z = np.c_[add_ones(X) if fit_intercept else X, y]
    sums = np.zeros((Z.shape[1], Z.shape[1]), object)
    for row, weight in zip(
        Z, np.ones(len(y)) if weights is None else weights, strict=True
    ):
        (used,) = row.nonzero()
        cells = np.array([Fraction(cell) for cell in row[used]])
        sums[np.ix_(used, used)] += np.outer(cells, cells * Fraction(weight))
    features = np.arange(int(fit_intercept), len(sums) - 1)
    sums[features, features] += Fraction(1, 2**200)
    return solve_exact(sums[:-1, :-1], sums[:-1, -1])


# From a generator and the labels of a category with 8: the columns beside its dummies.
BESIDE = {
    "nothing": lambda random, labels: np.zeros((len(labels), 0)),
    "a category": lambda random, labels: np.eye(4)[uneven(random, len(labels), 4)],
    "its regions": lambda random, labels: np.eye(3)[labels % 3],
    "unseen labels": lambda random, labels: np.zeros((len(labels), 2)),
    "a constant": lambda random, labels: np.full((len(labels), 1), 9.81),
    "years": lambda random, labels: random.integers(1990, 2025, (len(labels), 1)),
    "years, some 0": lambda random, labels: np.c_[
        random.integers(1990, 2025, len(labels)) * (np.arange(len(labels)) % 500 > 0)
    ],
    "seconds": lambda random, labels: 1.7e9 + random.uniform(0, 1e5, (len(labels), 1)),
    "milliseconds": lambda random, labels: np.c_[1.7e12 + np.arange(len(labels))],
    "wild units": lambda random, labels: (
        random.normal(size=(len(labels), 2)) * [1e-7, 1e9]
    ),
    "a group's mean": lambda random, labels: np.c_[np.arange(8.0)[labels] / 4 + 1],
    "a column twice": lambda random, labels: (
        random.normal(size=(len(labels), 1)) * [1, 2]
    ),
}
WEIGHTS = {
    "none": lambda random, m: None,
    "counts": lambda random, m: np.r_[np.ones(8), random.integers(4, size=m - 8)],
    "uneven": lambda random, m: random.lognormal(0, 2, m),
}


@pytest.mark.parametrize("fit_intercept", [True, False])
@pytest.mark.parametrize("weighted", WEIGHTS)
@pytest.mark.parametrize("beside", BESIDE)
def test_every_dummy_is_kept_with_ten_digits_and_the_warning_of_qr(
    beside, weighted, fit_intercept
):
    random, m = np.random.default_rng(0), 1500
    labels = uneven(random, m, 8)
    X = np.c_[np.eye(8)[labels], BESIDE[beside](random, labels)]
    y = (
        X
        / (X.std(axis=0) + 1e-9)
        * (X.std(axis=0) > 1e-9)
        @ random.normal(size=X.shape[1])
    )
    y += random.normal(size=m)
    given = y, WEIGHTS[weighted](random, m), fit_intercept
    with mock.patch.object(accurate, "with_ties", return_value=None):
        by_qr, its_warnings = fitted(X, *given)
    models = [fitted(sparse.csr_array(X), *given), fitted(X, *given)]
    if fit_intercept:  # without one, a timestamp is almost the sum of the dummies
        with never_dense():
            fitted(sparse.csr_array(X), *given)
    for model, said in models:
        assert (said, model.rank_) == (its_warnings, by_qr.rank_)
        assert correct_digits(model.beta, exact_fit(X, *given)) >= 10


@pytest.mark.parametrize("weight", [None, 0.1])
def test_long_sums_of_repeated_values_keep_their_digits(weight, monkeypatch):
    monkeypatch.undo()
    m, means = 400_000, np.array([0.1, 0.7, 2.3, -1.9, 0.28])
    labels = uneven(np.random.default_rng(0), m, 5)
    with never_dense():
        model, _ = fitted(category(labels, 5), means[labels], weight)
    middle = sum(map(Fraction, means)) / 5
    truth = [middle, *(Fraction(mean) - middle for mean in means)]
    assert correct_digits(model.beta, np.array(truth, float)) >= 10


def test_a_thousand_labels_take_little_memory_and_one_exact_pass(monkeypatch):
    monkeypatch.undo()
    random, m = np.random.default_rng(0), 100_000
    labels = uneven(random, m, 1000)
    X = sparse.hstack([category(labels, 1010), category(labels % 50, 50)])
    y = random.normal(size=1000)[labels] + random.normal(size=m)
    tracemalloc.start()
    with mock.patch.object(refinement, "gradient", wraps=refinement.gradient) as passes:
        model, _ = fitted(X, y)
    predicted = model.predict(sparse.vstack([X] * 3))[:m]
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    means = np.bincount(labels, y) / np.bincount(labels)
    np.testing.assert_allclose(predicted, means[labels], rtol=0, atol=1e-12)
    assert model.rank_ == 999 and not model.coef_[1000:1010].any()
    assert peak < 80e6 and passes.call_count == 1  # dense, X alone would take 850 MB


@pytest.mark.parametrize("dtype", [bool, np.uint8, np.int64, np.float32])
def test_any_dtype_and_several_targets(dtype):
    random = np.random.default_rng(0)
    X = category(uneven(random, 3000, 6), 6).astype(dtype)
    Y = np.c_[random.normal(size=3000), np.zeros(3000)]
    with never_dense():
        model, said = fitted(X, Y)
    assert said == fitted(X.toarray(), Y)[1] and not model.beta[:, 1].any()
    truth = exact_fit(X.toarray().astype(float), Y[:, 0], None, True)
    assert correct_digits(model.beta[:, 0], truth) >= 10
    assert model.predict(X) == pytest.approx(model.predict(X.toarray()), abs=1e-14)


def test_repeated_and_unsorted_cells_are_added_and_the_input_is_left_alone():
    cells = [1.0, 2, 3, 4, 0, 5, 6], [1, 0, 0, 1, 0, 1, 0], [0, 3, 4, 6, 7, 7]
    X, y = sparse.csr_array(cells, (5, 2)), np.array([1.0, 4, 2, 8, 5])
    assert (
        correct_digits(fitted(X, y)[0].beta, solve_exact(add_ones(X.toarray()), y))
        >= 14
    )
    assert (X.data.tolist(), X.indices.tolist()) == cells[:2]


HARD = {
    "almost dependent": lambda a, b: np.c_[a, a + 1e-9 * b],
    "far apart in size": lambda a, b: np.c_[a, 2.0**40 * a, b],
    "huge": lambda a, b: np.c_[1e200 * a, b],
    "tiny": lambda a, b: np.c_[1e-200 * a, b],
    "all zeros": lambda a, b: np.c_[0 * a, 0 * b],
    "nanoseconds": lambda a, b: np.c_[17 * 10**17 + (99 * a).astype(int)],
    "wide": lambda a, b: np.eye(len(a), 6000),
}


@pytest.mark.parametrize("kind", HARD)
def test_what_the_sums_cannot_settle_gets_the_dense_fit(kind):
    a, b, y = np.random.default_rng(0).normal(size=(3, 40))
    X = HARD[kind](a * (a > 0), b)
    (model, said), (expected, its_warnings) = (
        fitted(sparse.csr_array(X), y),
        fitted(X, y),
    )
    assert said == its_warnings
    np.testing.assert_allclose(model.beta, expected.beta, rtol=1e-13)


def test_a_large_input_that_would_have_to_be_dense_is_refused_with_its_cause():
    random, m = np.random.default_rng(0), 100_000
    X, (a, b, y) = category(uneven(random, m, 600), 600), random.normal(size=(3, m))
    with pytest.raises(ValueError, match="almost dependent.* limit is 50,000,000"):
        OLSRegression().fit(sparse.hstack([X, np.c_[a, a + 1e-9 * b]]), y)
    with pytest.raises(ValueError, match="more than 5,000 columns.* limit is"):
        OLSRegression().fit(sparse.coo_array((10**6, 10**6)), np.zeros(10**6))
    with pytest.warns(DependentColumnsWarning):
        model = OLSRegression().fit(X, y)
    X.data[77] = np.nan
    for call in lambda: model.fit(X, y), lambda: model.predict(X):
        with pytest.raises(ValueError, match=r"NaN .* in column 77, row 77 "):
            call()


@pytest.mark.parametrize("form", [sparse.csr_array, sparse.csr_array.toarray])
def test_the_dummy_trap_keeps_its_digits_on_many_rows_with_no_qr(form, monkeypatch):
    monkeypatch.undo()
    random, m = np.random.default_rng(0), 200_000
    labels = uneven(random, m, 20)
    y = random.normal(size=20)[labels] + random.normal(size=m)
    with mock.patch.object(accurate, "triangle", side_effect=AssertionError("slow")):
        model, _ = fitted(form(category(labels, 20)), y)
    groups = [y[labels == label] for label in range(20)]
    means = [sum(map(Fraction, group)) / len(group) for group in groups]
    truth = [sum(means) / 20, *(mean - sum(means) / 20 for mean in means)]
    assert correct_digits(model.beta, np.array(truth, float)) >= 10


@pytest.mark.parametrize("seed", range(3))
def test_two_full_sets_of_dummies_keep_their_digits_beside_one_large_effect(seed):
    random, m = np.random.default_rng(seed), 4000
    a, b = random.integers(20, size=m), random.integers(8, size=m)
    X = sparse.hstack([category(a, 20), category(b, 8)])
    y = 1e5 * (a == 0) + random.normal(size=m)
    truth = exact_fit(X.toarray(), y, None, True)
    for form in X, X.toarray():
        assert correct_digits(fitted(form, y)[0].beta, truth) >= 10


def test_a_target_that_repeats_in_short_runs_is_corrected():
    m, rows = 10**6, np.arange(10**6)
    labels, runs = rows * 5 // m, rows * 150 // m
    values = np.random.default_rng(4).normal(size=150)
    values[60:90] += values[:30].mean() - values[60:90].mean() + 6e-4
    sums = np.bincount(runs).astype(object) * [*map(Fraction, values)]
    first, *others = sums.reshape(5, 30).sum(axis=1) / (m // 5)
    truth = np.array([first, *(mean - first for mean in others)], float)
    model, _ = fitted(np.eye(5)[labels][:, 1:].copy(), values[runs])
    assert correct_digits(model.beta, truth) >= 10


@pytest.mark.parametrize("size", [5e4, 1e6])
def test_dummies_beside_a_large_number_of_each_group_stay_sparse(size):
    random, m = np.random.default_rng(0), 3000
    labels = random.integers(30, size=m)
    incomes = random.normal(size, size / 5, 30).round()
    X, y = np.c_[np.eye(30)[labels], incomes[labels]], random.normal(size=m)
    with never_dense():
        model, _ = fitted(sparse.csr_array(X), y)
    assert correct_digits(model.beta, exact_fit(X, y, None, True)) >= 10


def test_a_missing_target_is_named_before_anything_is_made_dense():
    X, y = category(np.arange(3000) % 30, 30), np.r_[np.ones(2999), np.nan]
    with never_dense(), pytest.raises(ValueError, match="y contains NaN .* row 2999"):
        OLSRegression().fit(X, y)

"""OLSRegression's interface. Its numerics are tested in tests/solvers."""

import pickle
import subprocess
import sys
import tracemalloc
from decimal import Decimal

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sklearn.exceptions import NotFittedError
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler
from sklearn.utils.estimator_checks import (
    check_dataframe_column_names_consistency,
    parametrize_with_checks,
)

from olsnb import DependentColumnsWarning, OLSRegression
from olsnb.solvers.exact import correct_digits, solve_exact
from olsnb.solvers.textbook import add_ones


@pytest.fixture
def X():
    return np.random.default_rng(0).integers(1, 50, size=(12, 3)).astype(float)


@pytest.fixture
def y(X):
    return X @ [1, -2, 3] + np.random.default_rng(1).normal(5, 9, size=12)


@pytest.fixture
def frame(X):
    return pd.DataFrame(X, columns=["age", "dose", "weight"])


@pytest.mark.filterwarnings("ignore::olsnb.DependentColumnsWarning")
@parametrize_with_checks([OLSRegression(), OLSRegression(fit_intercept=False)])
def test_scikit_learn_conventions(estimator, check):
    check(estimator)


def test_scikit_learn_column_name_conventions():
    check_dataframe_column_names_consistency("OLSRegression", OLSRegression())


@pytest.mark.parametrize("fit_intercept", [True, False])
@pytest.mark.parametrize("targets", [(), (1,), (4,)])
def test_shapes_are_those_of_linear_regression(X, fit_intercept, targets):
    y = np.random.default_rng(2).normal(size=(12, *targets))
    ours = OLSRegression(fit_intercept).fit(X, y)
    theirs = LinearRegression(fit_intercept=fit_intercept).fit(X, y)
    pairs = [
        (getattr(ours, n), getattr(theirs, n)) for n in ("coef_", "intercept_", "rank_")
    ]
    for our, their in [*pairs, (ours.predict(X), theirs.predict(X))]:
        our, their = np.asarray(our), np.asarray(their)
        assert (our.shape, our.dtype) == (their.shape, their.dtype)
        np.testing.assert_allclose(our, their)
    truth = solve_exact(add_ones(X) if fit_intercept else X, y)
    assert correct_digits(ours.beta, truth) >= 12


def test_beta_describes_the_fit_and_not_a_later_setting(X, y):
    assert OLSRegression().fit(X, y).set_params(fit_intercept=False).beta.shape == (4,)


LAYOUTS = {
    "list": np.ndarray.tolist,
    "Fortran": np.asfortranarray,
    "strided": lambda a: np.repeat(a, 2, axis=-1)[..., ::2],
    "reversed": lambda a: a[::-1].copy()[::-1],
    "big-endian": lambda a: a.astype(">f8"),
    "longdouble": lambda a: a.astype(np.longdouble),
    "Decimal": np.vectorize(Decimal),
    "nothing masked": lambda a: np.ma.array(a, mask=False),
    "nullable": lambda a: pd.DataFrame(a).convert_dtypes().squeeze(),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_layout_gives_the_same_fit(X, y, layout):
    convert = LAYOUTS[layout]
    for noise in 1, 0:  # a coefficient of 0 takes more slices
        target = y if noise else X[:, 0]
        model = OLSRegression().fit(convert(X), convert(target))
        assert correct_digits(model.beta, solve_exact(add_ones(X), target)) >= 12
        assert model.predict(convert(X)).dtype == np.float64


def test_booleans_count_as_0_and_1(X, y):
    model = OLSRegression().fit(X > 20, y > 30)
    assert correct_digits(model.beta, solve_exact(add_ones(X > 20), y > 30)) >= 12


@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize("unit", [1, 1e200])
def test_inputs_are_never_changed(X, y, order, unit):
    X = np.array((X + 1000) * unit, order=order)
    before = X.copy(), y.copy()
    OLSRegression().fit(X, y).score(X, y)
    assert np.array_equal(X, before[0]) and np.array_equal(y, before[1])


def test_float32_is_predicted_in_float64(X, y):
    X32 = (X + 1e6).astype(np.float32)
    fitted = add_ones(X) @ solve_exact(add_ones(X), y)
    assert correct_digits(OLSRegression().fit(X32, y).predict(X32), fitted) >= 9


@pytest.mark.parametrize("unit", [1, 1e-300, 1e300])
def test_score_is_r_squared_whether_y_is_flat_or_a_column(X, y, unit):
    residual = y - add_ones(X) @ solve_exact(add_ones(X), y)
    truth = 1 - residual.var() / y.var()
    shapes = y * unit, y[:, None] * unit
    scores = [OLSRegression().fit(X, a).score(X, b) for a in shapes for b in shapes]
    assert scores == pytest.approx([truth] * 4, rel=1e-12)


def test_score_refuses_the_wrong_number_of_targets(X, y):
    with pytest.raises(ValueError, match="y has 2 target"):
        OLSRegression().fit(X, y).score(X, np.c_[y, y])


def test_pipelines_cross_validation_and_pickling(frame, y):
    ours, theirs = (
        cross_val_score(make_pipeline(StandardScaler(), model), frame, y, cv=3)
        for model in (OLSRegression(), LinearRegression())
    )
    assert ours == pytest.approx(theirs)
    model = OLSRegression().fit(frame, y)
    assert np.array_equal(pickle.loads(pickle.dumps(model)).beta, model.beta)


SPARSE = {
    "csr": sparse.csr_array,
    "csc matrix": sparse.csc_matrix,
    "coo": sparse.coo_array,
    "pandas": lambda X: pd.DataFrame(X).astype(pd.SparseDtype(float, 0)),
}


@pytest.mark.parametrize("kind", SPARSE)
def test_sparse_input_gives_the_dense_fit(X, y, kind):
    X[X < 25] = 0
    truth = solve_exact(add_ones(X), y)
    model = OLSRegression().fit(SPARSE[kind](X), y)
    assert correct_digits(model.beta, truth) >= 12
    assert correct_digits(model.predict(SPARSE[kind](X)), add_ones(X) @ truth) >= 10


def test_one_hot_encoder_in_a_pipeline_gives_each_groups_weighted_mean(y):
    group, weights = np.arange(12)[:, None] % 3, np.arange(1, 13)
    pipeline = make_pipeline(OneHotEncoder(), OLSRegression())
    with pytest.warns(DependentColumnsWarning):
        pipeline.fit(group, y, olsregression__sample_weight=weights)
    means = [np.average(y[g::3], weights=weights[g::3]) for g in range(3)]
    assert pipeline.predict(group[:3]) == pytest.approx(means, rel=1e-12)


def test_a_large_sparse_table_is_refused_before_it_is_made_dense():
    column = pd.arrays.SparseArray(np.zeros(10**6, bool))
    X = pd.DataFrame(dict.fromkeys(range(51), column))
    with pytest.raises(ValueError, match="sparse.* The limit is 50,000,000"):
        OLSRegression().fit(X, np.zeros(10**6))


BAD_WEIGHTS = {
    "is -1.0 in row 11": [1] * 11 + [-1],
    "is nan in row 0": [np.nan] * 12,
    "is nan in row 11": pd.array([1] * 11 + [pd.NA]),
    "is inf in row 1 ": [1, np.inf] * 6,
    "Every sample_weight is zero": [0] * 12,
    r"shape \(12,\).* is \(11,\)": [1] * 11,
    r"shape \(12,\).* is \(12, 2\)": np.ones((12, 2)),
    "sample_weight contains text": ["1"] * 12,
    "sample_weight has masked": np.ma.masked_equal(range(12), 3),
}


@pytest.mark.parametrize("cause", BAD_WEIGHTS)
def test_bad_weights_are_refused_with_the_cause(X, y, cause):
    model = OLSRegression().fit(X, y)
    for call in model.fit, model.score:
        with pytest.raises(ValueError, match=cause):
            call(X, y, BAD_WEIGHTS[cause])


@pytest.mark.parametrize(
    "weights",
    [3, [True] * 12, pd.Series([0.1] * 12), np.full(12, 1e-320), [1e308] * 12],
)
def test_equal_weights_of_any_kind_change_nothing(X, y, weights):
    beta = OLSRegression().fit(X, y, weights).beta
    assert correct_digits(beta, solve_exact(add_ones(X), y)) >= 14


@pytest.mark.parametrize("weight", [1, 5e-324, 1e308])
def test_a_score_ignores_rows_of_no_weight_and_the_weights_scale(X, y, weight):
    model = OLSRegression().fit(X, y)
    without = model.score(X[2:], y[2:])
    X[0], y[1] = 1e200, 1e200
    assert model.score(X, y, [0, 0] + [weight] * 10) == pytest.approx(without)


def test_the_warning_says_when_weights_leave_too_few_rows(X, y):
    with pytest.warns(UserWarning, match=r"too few rows with a weight above 0 \(2\)"):
        OLSRegression().fit(X, y, np.arange(12) < 2)


@pytest.mark.filterwarnings("ignore::olsnb.DependentColumnsWarning")
def test_weights_do_not_multiply_the_memory_for_very_wide_data():
    X, peaks = np.random.default_rng(0).normal(size=(5, 20_000)), []
    for weights in None, np.ones(5):
        tracemalloc.start()
        OLSRegression().fit(X, np.arange(5), weights)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 2 * peaks[0]


@pytest.mark.parametrize("weight", [0, 1])
def test_a_missing_cell_is_named_by_its_row_before_any_is_left_out(X, y, weight):
    X[5, 1] = np.nan
    with pytest.raises(ValueError, match="NaN.* column 1, row 5"):
        OLSRegression().fit(X, y, [0, 0, 1, 1, 1, weight, 1, 1, 1, 1, 1, 1])


@pytest.mark.parametrize("dtype", ["float32", "float64"])
@pytest.mark.parametrize("bad", [np.nan, np.inf])
def test_predict_finds_a_bad_cell_even_where_its_coefficient_is_zero(X, dtype, bad):
    model = OLSRegression().fit(X, X[:, 0])
    many = np.tile(X, (5000, 1)).astype(dtype)
    assert np.array_equal(model.predict(many), many[:, 0])
    many[-1, 2] = bad
    with pytest.raises(ValueError, match="column 2, row 59999"):
        model.predict(many)


def test_a_refit_on_an_array_forgets_the_column_names(frame, X, y):
    model = OLSRegression().fit(frame, y).fit(X[:, :2], y)
    assert model.n_features_in_ == 2 and not hasattr(model, "feature_names_in_")


def test_reordered_columns_are_refused(frame, y):
    with pytest.raises(ValueError, match="same order"):
        OLSRegression().fit(frame, y).predict(frame[["dose", "age", "weight"]])


def test_the_warning_in_full_and_where_it_points(frame, y):
    with pytest.warns(DependentColumnsWarning) as caught:
        OLSRegression().fit(frame.assign(months=12 * frame.age), y)
    assert [warning.filename for warning in caught] == [__file__]
    assert str(caught[0].message) == (
        "Columns 'age' and 'months' of X are linearly dependent, so their coefficients "
        "are not unique (X has rank 3 of 4). Of the equally good fits, this is the one "
        "with the smallest coefficients. Drop the redundant columns before you "
        "interpret the coefficients."
    )


BAD_COLUMNS = {
    "NaN": ([1.0] * 11 + [np.nan], "NaN.*row 11"),
    "infinity": ([1.0] * 11 + [-np.inf], "infinity"),
    "None": (pd.Series([1] * 11 + [None], dtype=object), "NaN"),
    "integer NA": (pd.array([1] * 11 + [pd.NA], dtype="Int64"), "missing"),
    "boolean NA": (pd.array([True] * 11 + [pd.NA], dtype="boolean"), "missing"),
    "numeric text": (["1.5"] * 12, "text"),
    "one word": ([1.0] * 11 + ["n/a"], "text"),
    "categories": (pd.Categorical(["a", "b"] * 6), "text"),
    "dates": (pd.date_range("2020-01-01", periods=12), "dates"),
    "zoned dates": (pd.date_range("2020-01-01", periods=12, tz="UTC"), "dates"),
    "durations": (pd.to_timedelta(range(12), unit="D"), "durations"),
    "complex": ([1j] * 12, "complex"),
}


@pytest.mark.parametrize("kind", BAD_COLUMNS)
def test_a_bad_column_is_refused_with_its_name_and_the_cause(frame, y, kind):
    column, cause = BAD_COLUMNS[kind]
    model, bad = OLSRegression().fit(frame, y), frame.assign(dose=column)
    for call in lambda: model.fit(bad, y), lambda: model.predict(bad):
        with pytest.raises((ValueError, TypeError), match=cause) as error:
            call()
        assert "'dose'" in str(error.value)
    for call in model.fit, model.score:
        with pytest.raises((ValueError, TypeError), match=cause):
            call(frame, bad.dose)


@pytest.mark.parametrize(
    ("column", "cause"),
    [
        (np.arange(12).astype("datetime64[D]"), "dates"),
        (np.arange(12).astype("timedelta64[ms]"), "durations"),
        (["1.5"] * 12, "text"),
        ([1] * 11 + [None], "missing"),
    ],
)
def test_a_bad_polars_column_is_refused_as_in_pandas(X, y, column, cause):
    pl = pytest.importorskip("polars")
    with pytest.raises(ValueError, match=cause) as error:
        OLSRegression().fit(pl.DataFrame({"age": X[:, 0], "dose": column}), y)
    assert "'dose'" in str(error.value)


BAD_ARRAYS = {
    "X contains text": lambda X, y: (X.astype(str), y),
    "y contains text": lambda X, y: (X, [str(value) for value in y]),
    "X contains dates": lambda X, y: (X.astype("datetime64[D]"), y),
    "X has masked cells": lambda X, y: (np.ma.masked_greater(X, 40), y),
    "X has masked": lambda X, y: (list(np.ma.masked_greater(X, 40)), y),
    "y has masked cells": lambda X, y: (X, np.ma.masked_equal(y, y[3])),
    "X has 12 rows and y has 11": lambda X, y: (X, y[1:]),
    "X has no rows": lambda X, y: (X[:0], y[:0]),
    "X must be 2-D": lambda X, y: (X[:, 0], y),
    "X must be an array": lambda X, y: (3, y),
    "y must have shape": lambda X, y: (X, y[:, None, None]),
    "rows of different lengths": lambda X, y: ([[1, 2], [3]], [1, 2]),
    "cannot be read as float64": lambda X, y: ([[1], [10**400]], [1, 2]),
    "NaN .* column 1, row 0": lambda X, y: ([[1, np.nan, 3]], [1]),
}


@pytest.mark.parametrize("cause", BAD_ARRAYS)
def test_a_bad_array_is_refused_with_the_cause(X, y, cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        OLSRegression().fit(*BAD_ARRAYS[cause](X, y))


def test_fit_intercept_must_be_a_boolean(X, y):
    with pytest.raises(ValueError, match="True or False"):
        OLSRegression("no").fit(X, y)


def test_an_unfitted_model_says_so(X):
    with pytest.raises(NotFittedError):
        OLSRegression().predict(X)
    with pytest.raises(NotFittedError):
        _ = OLSRegression().beta


def test_a_failed_refit_leaves_the_model_as_it_was(frame, y):
    model = OLSRegression().fit(frame, y)
    before = pickle.dumps(model)
    for bad, error in [
        (frame.assign(extra=np.nan), ValueError),
        (frame[["age"]] * 1e-320, ValueError),
        (frame.assign(extra=1.0), DependentColumnsWarning),
        (frame.rename(columns={"age": 0}), TypeError),
    ]:
        with pytest.raises(error):
            model.fit(bad, y)
        assert pickle.dumps(model) == before


def test_fitting_needs_no_pandas_and_changes_no_global_state():
    script = """
import sys

class NoPandas:
    def find_spec(self, name, path, target=None):
        if name == "pandas":
            raise ModuleNotFoundError(name)

sys.meta_path.insert(0, NoPandas())
import warnings, numpy as np
from olsnb.estimator import OLSRegression

def state():
    return np.geterr(), warnings.filters[:], np.random.get_state()[1].tolist()

before = state()
for unit in 1, 1e300:
    OLSRegression().fit([[0], [unit], [3 * unit]], [1, 2, 2]).score([[0], [1]], [1, 2])
assert state() == before
"""
    subprocess.run([sys.executable, "-c", script], check=True)

"""Lesson 02's scores and labels stay right when a student changes its data."""

import re

import numpy as np
import pytest
from sklearn.datasets import load_diabetes
from sklearn.model_selection import train_test_split

from olsnb import add_ones, random_regression_problem
from olsnb.solvers.exact import solve_exact
from tests.lessons import edited
from tools.notebooks import notebook_named

FEATURES = ["s5", "bmi", "age"]
EDITS = [
    ("n_samples=100", "n_samples=40"),
    ("intercept=50, std=15", "intercept=-20, std=4"),
    ("n_features=3, n_targets=1", "n_features=5, n_targets=1"),
    (
        '["age", "sex", "bmi", "bp", "s1", "s2", "s3", "s4", "s5", "s6"]',
        str(FEATURES),
    ),
    ("test_size = 0.3", "test_size = 0.5"),
    ("range(300)", "range(3)"),
]


@pytest.fixture(scope="module")
def printed():
    with edited(notebook_named("02"), *EDITS) as (_, shown):
        return {cell_id: output.text for cell_id, output in shown.items()}


def decimals(text):
    return [float(number) for number in re.findall(r"-?\d+\.\d+", text)]


def scores(X_train, X_test, y_train, y_test):
    """RMSE and R² on the training set, and then on the test set."""
    beta = solve_exact(add_ones(X_train), y_train)
    found = []
    for X, y in (X_train, y_train), (X_test, y_test):
        mse = np.mean((y - add_ones(X) @ beta) ** 2)
        found += [np.sqrt(mse), 1 - mse / y.var()]
    return found


def assert_reported(text, expected):
    np.testing.assert_allclose(decimals(text)[0:4:2], expected[::2], atol=0.05)
    np.testing.assert_allclose(decimals(text)[1:4:2], expected[1::2], atol=0.0005)


def diabetes_split(seed):
    data = load_diabetes(scaled=False)
    columns = [data.feature_names.index(name) for name in FEATURES]
    return train_test_split(
        data.data[:, columns], data.target, test_size=0.5, random_state=seed
    )


def test_the_scores_follow_the_generated_data(printed):
    X_train, y_train, X_test, y_test = random_regression_problem(40, 1, 1, -20, 4)
    expected = scores(X_train, X_test, y_train, y_test)
    assert "same predictions: True" in printed["compare"]
    assert_reported(printed["metrics"], expected)
    assert decimals(printed["metrics"])[-1] == round(expected[3], 3)
    assert decimals(printed["mse"])[::2] == [round(e**2, 1) for e in expected[::2]]


def test_the_shapes_follow_the_sizes(printed):
    assert "(12, 1) - (12,) -> (12, 12)" in printed["broadcasting"]
    assert "X: (140, 6)  XᵀX: (6, 6)  beta: (6,)" in printed["multi"]


def test_each_slope_is_printed_beside_its_own_feature(printed):
    X, _, y, _ = diabetes_split(0)
    slopes, sds = solve_exact(add_ones(X), y)[1:], X.std(axis=0)
    rows = printed["coefficients"].splitlines()[1:]
    for row, name, slope, sd in zip(rows, FEATURES, slopes, sds, strict=True):
        assert row.split()[0] == name
        assert decimals(row) == [round(slope, 2), round(sd, 2), round(slope * sd, 1)]


def test_every_split_uses_the_chosen_features_and_test_size(printed):
    each = [scores(*diabetes_split(seed)) for seed in range(3)]
    assert_reported(printed["diabetes-fit"], each[0])
    assert "of 3 splits" in printed["splits"]
    assert decimals(printed["splits"]) == list(np.mean(each, axis=0)[1::2].round(2))

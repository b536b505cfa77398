"""Lesson 06 stays right when a student changes its data."""

import numpy as np
import pytest
from sklearn.linear_model import Ridge

from tests.lessons import edited
from tools.notebooks import notebook_named


@pytest.fixture(scope="module")
def run():
    with edited(
        notebook_named("06"),
        ('"winter", "spring", "summer"]', '"winter", "monsoon", "spring", "summer"]'),
        ('columns=["TOTEMP"]', 'columns=["TOTEMP", "GNP", "ARMED"]'),
        ("[[1, 0.8], [0, 0.6]]", "[[3, 3], [1, -1]]"),
        ("degrees = range(1, 10)", "degrees = range(1, 16)"),
        ("[x1, x1 + 0.001 * z]", "[x1, x1 + 0.1 * z]"),
        ("[1e-5, 200]", "[1e-5, 50]"),
        ("powers(7), range(6)", "powers(6), range(4)"),
    ) as (lesson, shown):
        yield lesson.names, {cell: each.text for cell, each in shown.items()}


def test_a_fifth_season_gets_a_column_and_a_label(run):
    _, text = run
    assert "autumn monsoon spring summer winter" in text["dummy-trap"]
    assert "columns: 6  rank: 5" in text["dummy-trap"]


def test_fewer_features_are_standardised_and_converted_back(run):
    names, _ = run
    columns = names["economy"][["GNPDEFL", "UNEMP", "POP", "YEAR"]].assign(ones=1)
    beta = np.linalg.lstsq(columns, names["economy"]["TOTEMP"], rcond=None)[0]
    np.testing.assert_allclose(names["beta_converted"], np.roll(beta, 1), rtol=1e-5)
    assert names["all_digits"]["OLSRegression"] > 12


def test_another_matrix_has_its_own_singular_values(run):
    _, text = run
    assert "[4.24 1.41]" in text["svd-check"]  # 3√2 and √2
    assert "agrees with X: True" in text["svd-check"]


def test_a_solver_that_fails_at_a_high_degree_scores_no_digits(run):
    names, _ = run
    assert [len(digits) for digits in names["by_solver"].values()] == 4 * [15]
    assert names["by_solver"]["Cholesky"][-1] == 0


def test_refinement_follows_the_degree_and_the_rounds(run):
    names, _ = run
    exact = names["regained"]["exact residuals"]
    assert (len(exact), exact[-1]) == (4, 15)


def test_ridge_follows_the_data(run):
    names, text = run
    slopes = Ridge(alpha=1).fit(names["similar"], names["y_similar"]).coef_
    assert f"λ = 1     slopes {slopes.round(2)}" in text["ridge-path"]


def test_the_true_slope_is_the_one_that_was_set(run):
    _, text = run
    slopes = [float(line.split()[-1]) for line in text["income-rate"].splitlines()]
    assert slopes == pytest.approx([50, 50, 0, 50], abs=1)


def test_the_explorer_calls_its_slopes_slopes(run):
    names, _ = run
    assert names["near_twins"].panels[1].get_ylabel() == "fitted slope"

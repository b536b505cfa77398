"""Lesson 13 stays right when a student changes the wave or the clinic."""

import numpy as np
import pytest
from sklearn.datasets import load_diabetes
from sklearn.linear_model import Ridge
from sklearn.model_selection import cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from tests.lessons import edited, session
from tools.notebooks import notebook_named

FEATURES = ["bmi", "bp", "s1", "s3", "s5", "s6"]
CLINIC = np.arange(40, 140)


@pytest.fixture(scope="module")
def run():
    with edited(
        notebook_named("13"),
        ("m, sigma = 15, 0.3", "m, sigma = 11, 0.5"),
        ("np.arange(40)", "np.arange(40, 140)"),
        (str(load_diabetes().feature_names).replace("'", '"'), str(FEATURES)),
        ("n_splits=5", "n_splits=4"),
    ) as (lesson, shown):
        yield lesson.names, {cell: each.text for cell, each in shown.items()}


def test_the_noise_and_the_degrees_follow_the_wave(run):
    names, text = run
    assert names["shown_degrees"][-1] == 10
    assert set(names["parts"]["noise σ²"]) == {0.25}
    # A constant is the mean of 11 targets.
    assert names["variance"][0] == pytest.approx(0.25 / 11, rel=0.1)
    total, mse = (float(line.split()[-1]) for line in text["add-up"].splitlines()[1:])
    assert total == pytest.approx(mse, rel=0.02)


def test_the_penalty_is_chosen_on_the_clinic_and_tested_on_the_rest(run):
    names, text = run
    table, target = load_diabetes(return_X_y=True, as_frame=True)
    X, y = table[FEATURES].to_numpy(), target.to_numpy()
    models = [make_pipeline(StandardScaler(), Ridge(p)) for p in names["penalties"]]
    errors = [
        np.mean((y[CLINIC] - cross_val_predict(model, X[CLINIC], y[CLINIC], cv=4)) ** 2)
        for model in models
    ]
    np.testing.assert_allclose(names["cv_errors"], np.sqrt(errors))

    best = models[np.argmin(errors)].fit(X[CLINIC], y[CLINIC])
    rmse = np.sqrt(np.mean(np.delete(y - best.predict(X), CLINIC) ** 2))
    assert names["final_error"] == pytest.approx(rmse)
    assert f"on 342 patients: {rmse:.0f}" in text["best-penalty"]


def test_scikit_learn_still_agrees(run):
    _, text = run
    assert "agrees: True" in text["pipeline"]
    assert "agrees: True" in text["lasso-check"]


def test_counts_and_labels_follow_the_features(run):
    names, text = run
    assert list(names["by_model"]) == ["3 features", "6 features"]
    # Six features, six squares and fifteen products.
    assert "27 features, 100 training rows" in text["wide"]
    assert text["widths"].count("with 27 features") == 2


def test_the_bias_still_falls_with_more_points():
    with session(notebook_named("13")) as lesson:
        lesson.edit(("m, sigma = 15, 0.3", "m, sigma = 30, 1.0"))
        lesson.run_all(["imports", "wave", "polynomial", "repeat", "simulate"])
        assert len(lesson.names["x_train"]) == 30
        assert lesson.names["bias2"][5:].max() < 0.01


def test_fifty_points_keep_the_rule_that_a_feature_lowers_the_training_error():
    with edited(notebook_named("13"), ("m, sigma = 15,", "m, sigma = 50,")) as (
        lesson,
        _,
    ):
        fit, x, y = (lesson.names[n] for n in ("polynomial_fit", "x_train", "y_train"))
        errors = [
            np.mean((y - fit(y, d, x)) ** 2) for d in lesson.names["shown_degrees"]
        ]
        assert errors == sorted(errors, reverse=True)
        with pytest.raises(ValueError, match="Degree 49 is too high"):
            fit(y, 49, x)


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (("min(m - 1, 14)", "15"), "Degree 15 is too high"),
        (("np.arange(40)", "np.arange(10)"), "10 rows cannot fit 10 slopes"),
    ],
)
def test_too_many_coefficients_are_refused_with_the_cause(edit, cause):
    with session(notebook_named("13")) as lesson:
        lesson.edit(edit)
        with pytest.raises(AssertionError, match=cause):
            lesson.run_all()


def test_two_features_are_not_called_three():
    names = str(load_diabetes().feature_names).replace("'", '"')
    with edited(notebook_named("13"), (names, '["bmi", "bp"]')) as (lesson, shown):
        assert list(lesson.names["by_model"]) == ["2 features"]
    assert len(shown["first-try"].text.splitlines()) == 2

"""Lesson 14 stays right after natural edits, and its explorer shows its model."""

import numpy as np
import pytest

from olsnb.explorers import VaryingSlope
from olsnb.solvers.exact import solve_exact
from tests.lessons import edited, run_cells
from tools.notebooks import notebook_named


def test_another_factor_other_years_and_another_centre():
    with edited(
        notebook_named("14"),
        ("c = 1.1", "c = 2"),
        ("years in 5, 20, 40", "years in 0, 55"),
        ('"education"] - 12', '"education"] - 16'),
        ("range(200)", "range(5)"),
    ) as (lesson, shown):
        names = dict(lesson.names)

    doubled = np.diff(names["dollars"].predict({"hours": np.array([20, 40])})).item()
    assert f"{doubled:+.3g} dollars" in shown["log-both"].text
    assert "agrees: True" in shown["slope-interval"].text
    assert "values: True" in shown["centred"].text
    around = {"education": np.array([16, 16]), "experience": np.array([19.5, 20.5])}
    rise = np.diff(names["full"].predict(around)).item()
    assert names["centred"].params["x"] == pytest.approx(rise)


def test_the_explorers_slope_and_interval_come_from_the_exact_fit():
    men = run_cells(notebook_named("14"), "imports", "load")["men"]
    z, x = men[["education", "experience"]].to_numpy(float).T
    X, y = np.c_[x**0, z, x, x**2, x * z], np.log(men["earnings"].to_numpy())
    beta, P = solve_exact(X, y), np.linalg.pinv(X)
    left_out = (y - X @ beta) / (1 - np.sum(X * P.T, axis=1))
    slopes = VaryingSlope()
    for years, school in (5, 12), (45, 18), (0, 8):
        slopes.experience.value, slopes.education.value = years, school
        w = np.array([0, 0, 1, 2 * years, school])
        margin = 1.9606 * np.linalg.norm(w @ P * left_out)  # t for 4,006 degrees
        assert slopes.slope == pytest.approx(w @ beta)
        assert slopes.high - slopes.slope == pytest.approx(margin, rel=1e-4)
        assert slopes.slope - slopes.low == pytest.approx(margin, rel=1e-4)


def test_the_interval_holds_zero_where_the_lesson_says():
    slopes, flat = VaryingSlope(), []
    for slopes.experience.value in range(46):
        if slopes.low < 0 < slopes.high:
            flat.append(slopes.experience.value)
    assert flat == [27, 28, 29]

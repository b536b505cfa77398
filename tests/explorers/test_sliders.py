"""The claims that the lessons make about their sliders."""

import numpy as np
import pytest

from olsnb import add_ones
from olsnb.explorers import Coverage, Descent, FourPanels, NoisyLine
from olsnb.solvers.exact import solve_exact
from tests.lessons import run_cells
from tools.notebooks import LESSONS


def test_four_panels_keep_their_sample_down_to_no_noise():
    panels = FourPanels()
    assert "ours 96.23, scikit-learn 96.23" in panels.view.frame["overlay"]
    before = panels.problems
    panels.noise.value, panels.intercept.value = 0, 40
    assert panels.view.frame["overlay"].count("ours 0.00, scikit-learn 0.00") == 4
    for old, new, model in zip(before, panels.problems, panels.models, strict=True):
        np.testing.assert_array_equal(old.X_train, new.X_train)
        np.testing.assert_allclose(model.beta, [40, *old.coef])


def test_four_panels_never_lose_a_point_off_the_axes():
    panels = FourPanels()
    panels.noise.value = panels.noise.max
    for intercept in panels.intercept.min, panels.intercept.max:
        panels.intercept.value = intercept
        for axes in panels.picture.axes:
            points = np.vstack([line.get_xydata() for line in axes.lines])
            assert all(axes.viewLim.contains(*point) for point in points)


def test_residuals_scale_with_the_noise_and_ignore_the_true_line():
    lab = NoisyLine()
    x, residuals = lab.x, lab.residuals
    lab.intercept.value, lab.slope.value = -3, 1.5
    for noise in 0, 3:
        lab.noise.value = noise
        np.testing.assert_array_equal(lab.x, x)
        expected = residuals * noise / 2
        np.testing.assert_allclose(lab.residuals, expected, atol=1e-12)


def test_a_larger_sample_keeps_its_points_and_reset_undoes_a_new_one():
    lab = NoisyLine()
    y, frame = lab.y, lab.view.frame
    lab.sample_size.value = 50
    np.testing.assert_array_equal(lab.y[:20], y)
    lab.controls["new sample"].click()
    assert not np.isin(y, lab.y).any()
    lab.controls["reset"].click()
    assert lab.view.frame == frame


@pytest.mark.parametrize("fit_intercept", [True, False])
def test_the_drawn_line_is_the_least_squares_line(fit_intercept):
    lab = NoisyLine()
    lab.fit_intercept.value = fit_intercept
    X = add_ones(lab.x)
    exact = (
        solve_exact(X, lab.y) if fit_intercept else [0, *solve_exact(X[:, 1:], lab.y)]
    )
    ends, heights = lab.drawing.fit.artist.get_data()
    np.testing.assert_allclose(heights, add_ones(ends) @ exact)


def test_descent_uses_lesson_07s_data_and_says_when_it_diverges():
    walk = Descent()
    lesson = run_cells(LESSONS[7], "imports", "batch", "converge")
    np.testing.assert_array_equal(walk.y, lesson["y"])
    walk.steps.value = 100
    for scaled in False, True:
        for rate in walk.rate.options:
            walk.scaled.value, walk.rate.value = scaled, rate
            first, last = np.linalg.norm(walk.path[[0, -1]] - walk.beta_hat, axis=1)
            assert ("Diverging" in walk.readout.note) == (last > 1.001 * first)
    walk.rate.value = 0.5
    np.testing.assert_allclose(walk.path[1], solve_exact(walk.X, walk.y))


@pytest.mark.parametrize(("use_t", "coverage"), [(True, 0.95), (False, 0.70)])
def test_coverage_with_three_points(use_t, coverage):
    intervals = Coverage()
    intervals.sample_size.value, intervals.use_t.value = 3, use_t
    caught = np.mean((intervals.low < 1) & (intervals.high > 1))
    assert caught == pytest.approx(
        coverage, abs=3 * (coverage * (1 - coverage) / 1000) ** 0.5
    )
    assert intervals.readout.numbers["caught, of 1,000"] == f"{caught:.1%}"

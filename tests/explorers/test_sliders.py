"""The claims that lessons 03 and 04 make about their sliders."""

import numpy as np
import pytest

from olsnb import add_ones
from olsnb.explorers import FourPanels, NoisyLine
from olsnb.solvers.exact import solve_exact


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
    lab.intercept.value, lab.slope.value = -5, 2
    for noise in 0, 3:
        lab.noise.value = noise
        np.testing.assert_array_equal(lab.x, x)
        expected = residuals * noise / 1.5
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

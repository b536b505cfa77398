"""The claims that the lessons make about their sliders."""

import numpy as np
import pytest

from olsnb import add_ones
from olsnb.explorers import Coverage, Descent, FourPanels, ManySamples, NoisyLine
from olsnb.plots.artists import named
from olsnb.plots.style import TRUTH
from olsnb.solvers.exact import solve_exact
from tests.lessons import run_cells
from tests.test_import import run
from tools.notebooks import notebook_named


def titles(explorer):
    return [axes.get_title() for axes in explorer.picture.axes]


def test_four_panels_keep_their_sample_down_to_no_noise():
    panels = FourPanels()
    assert titles(panels)[1] == "Panel 1 test MSE\nours 96.23\ntheirs 96.23"
    before = panels.problems
    panels.noise.value, panels.intercept.value = 0, 40
    assert all(title.endswith("ours 0.00\ntheirs 0.00") for title in titles(panels))
    for old, new, model in zip(before, panels.problems, panels.models, strict=True):
        np.testing.assert_array_equal(old.X_train, new.X_train)
        np.testing.assert_allclose(model.beta, [40, *old.coef])


def test_four_panels_open_with_every_point_and_count_any_that_leave():
    panels = FourPanels()
    for noise, intercept in (26, 0), (52, 0), (100, 100), (100, -100):
        panels.noise.value, panels.intercept.value = noise, intercept
        lost = sum(
            not axes.viewLim.contains(*point)
            for axes in panels.panels
            for name in ("training", "test")
            for point in named(axes, name).get_xydata()
        )
        assert bool(lost) == (noise == 100) == bool(panels.readout.note)
        assert not lost or f" {lost} of the 200 points" in panels.readout.note
        marks = [named(axes, "past the edge") for axes in panels.panels]
        marked = [m.axes.viewLim.contains(*xy) for m in marks for xy in m.get_xydata()]
        assert marked == lost * [True]


def test_many_samples_count_the_slopes_that_the_axes_cut_off():
    samples = ManySamples()
    assert samples.readout.note == ""
    samples.noise.value, samples.sample_size.value = 4, 3
    low, high = samples.picture.axes[1].get_xlim()
    lost = np.sum((samples.betas[1] < low) | (samples.betas[1] > high))
    assert f" {lost} of the 1,000 slopes" in samples.readout.note


@pytest.mark.parametrize(("noise", "size"), [(2, 10), (0.1, 10), (0.1, 160)])
def test_coverage_shows_short_intervals_against_true_tick_labels(noise, size):
    intervals = Coverage()
    intervals.noise.value, intervals.sample_size.value = noise, size
    (axes,) = intervals.panels
    ticks = axes.texts
    values = [float(tick.get_text().replace("−", "-")) for tick in ticks]
    read = np.poly1d(np.polyfit([t.get_position()[1] for t in ticks], values, 1))
    drawn = named(axes, "covers the truth").get_xydata().reshape(-1, 3, 2)[:, :2]
    rows = drawn[:, 0, 0].astype(int) - 1
    expected = np.column_stack([intervals.low, intervals.high])[rows]
    np.testing.assert_allclose(read(drawn[:, :, 1]), expected)
    points = axes.transData.transform(drawn.reshape(-1, 2))[:, 1]
    assert np.median(points[1::2] - points[::2]) > 3 * TRUTH["lw"]


def test_reset_takes_coverage_back_to_95_per_cent():
    intervals = Coverage()
    frame = intervals.view.frame
    intervals.level.value = 99
    intervals.new_sample()
    intervals.controls["reset"].click()
    assert intervals.view.frame == frame


def test_an_experiment_shows_its_own_controls_and_refuses_bad_settings():
    lab = NoisyLine(noise=1)
    shown = [name for name, c in lab.controls.items() if c.layout.display != "none"]
    assert shown == ["noise", "new sample", "reset"]
    np.testing.assert_allclose(2 * lab.residuals, NoisyLine().residuals)
    with pytest.raises(TypeError, match="No setting is called 'nois'"):
        NoisyLine(nois=1)
    with pytest.raises(ValueError, match="noise cannot be set to 30"):
        NoisyLine(noise=30)


@pytest.mark.parametrize(
    "settings",
    [
        {"noise": 2},
        {"intercept": 5},
        {"slope": 1.5},
        {"slope": 0},
        {"intercept": 0, "fit_intercept": False},
        {"intercept": 4, "fit_intercept": False},
        {"sample_size": 200},
    ],
    ids=str,
)
def test_each_experiment_fills_its_axes_and_stays_on_them(settings):
    lab = NoisyLine(**settings)
    assert lab.readout.note == ""
    assert np.ptp(lab.y) > 0.4 * np.ptp(lab.picture.axes[0].get_ylim())


def test_a_crowd_does_not_hide_the_line_and_lost_points_are_marked():
    lab = NoisyLine(sample_size=200, intercept=-4)
    axes = lab.panels[0]
    assert named(axes, "fitted line").zorder > named(axes, "data").zorder
    low, _ = axes.get_ylim()
    assert (
        list(named(axes, "past the edge").get_xdata()) == list(lab.x[lab.y < low]) != []
    )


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
    ends, heights = named(lab.panels[0], "fitted line").get_data()
    np.testing.assert_allclose(heights, add_ones(ends) @ exact)
    np.testing.assert_allclose([lab.model.intercept_, *lab.model.coef_], exact)


def test_lesson_04s_explorers_do_not_wait_for_scikit_learn():
    run(
        "import sys\n"
        "from olsnb.explorers import DragTheData, ManySamples, NoisyLine\n"
        "DragTheData(), ManySamples(), NoisyLine()\n"
        "assert not {'sklearn', 'pandas'} & sys.modules.keys()"
    )


def test_descent_uses_lesson_07s_data_and_says_when_it_diverges():
    walk = Descent()
    lesson = run_cells(notebook_named("07"), "imports", "batch", "converge")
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
    assert intervals.readout.numbers["coverage, of 1,000"] == f"{caught:.1%}"


def test_no_bar_of_the_histogram_is_cut_off():
    samples = ManySamples()
    for samples.sample_size.value in range(3, 161):
        (outline,) = named(samples.panels[1], "all slopes").get_path().to_polygons()
        assert outline[:, 1].max() < samples.panels[1].get_ylim()[1]

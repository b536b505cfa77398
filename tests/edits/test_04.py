"""Lesson 04's own sliders work, alone and after a student's edits."""

import re

import matplotlib.pyplot as plt
import numpy as np
import pytest

from olsnb import add_ones
from olsnb.explorers import NoisyLine
from olsnb.solvers.exact import solve_exact
from tests.lessons import code, edited, run_cells
from tools.notebooks import notebook_named

OWN_SLIDERS = "own-draw", "own-sliders"


@pytest.fixture
def pictures(monkeypatch):
    """The axes of each figure that has been shown."""
    shown = []

    def show():
        shown.append(plt.gca())
        plt.close("all")

    monkeypatch.setattr(plt, "show", show)
    return shown


def assert_shows(axes, x, y):
    beta = solve_exact(add_ones(x), y)
    points, line = axes.lines
    np.testing.assert_allclose(points.get_xydata().T, [x, y])
    np.testing.assert_allclose(line.get_ydata(), add_ones(x) @ beta, atol=1e-12)
    assert axes.get_title() == "fitted intercept {:.2f}, fitted slope {:.2f}".format(
        *beta
    )
    assert all(axes.get_ylim()[0] < height < axes.get_ylim()[1] for height in y)


def test_both_sliders_redraw_the_fit_with_nothing_from_the_course(pictures):
    assert not any("olsnb" in code(notebook_named("04"))[cell] for cell in OWN_SLIDERS)
    names = run_cells(notebook_named("04"), *OWN_SLIDERS)
    names["x"] = names["z"] = names["y"] = "a student's own"
    x, z = np.linspace(0, 5, 30), np.random.default_rng(1).normal(size=30)
    assert_shows(pictures.pop(), x, 3 + 2 * x + 2 * z)
    for noise, intercept in (0, 6), (3, 0), (2.5, 6):
        names["noise"].value, names["intercept"].value = noise, intercept
        assert len(pictures) == 2
        assert_shows(pictures[1], x, intercept + 2 * x + noise * z)
        pictures.clear()


def test_more_points_a_third_slider_and_no_intercept(pictures):
    with edited(
        notebook_named("04"),
        ("0, 5, 30", "0, 4, 80"),
        ("picture = ", "slope = FloatSlider(1, min=-1, max=2)\npicture = "),
        ('"intercept": intercept}', '"intercept": intercept, "slope": slope}'),
        ("lab = NoisyLine()", "lab = NoisyLine(sample_size=50, fit_intercept=False)"),
    ) as (lesson, shown):
        names = lesson.names
        names["slope"].value = 0.5
        x, lab = np.linspace(0, 4, 80), names["lab"]
        z = np.random.default_rng(1).normal(size=80)
        assert_shows(pictures[-1], x, 3 + 0.5 * x + 2 * z)
        printed = [float(n) for n in re.findall(r"-?\d+\.\d*", shown["read"].text)]
        assert printed == 2 * [round(lab.x @ lab.y / (lab.x @ lab.x), 2)]


def test_a_setting_that_a_slider_cannot_take_is_told_what_it_can():
    with pytest.raises(ValueError, match="to 10. It goes from 0 to 3,"):
        NoisyLine(noise=10)
    with pytest.raises(ValueError, match="from 2 to 200, in steps of 1"):
        NoisyLine(sample_size=2.5)

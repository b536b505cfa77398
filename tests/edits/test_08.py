"""Lesson 08 stays right when a student changes its size, noise, line or level."""

import re
import tracemalloc

import numpy as np
import pytest
from scipy import stats

from tests.lessons import edited, session
from tools.notebooks import notebook_named


def numbers(shown):
    return [float(text) for text in re.findall(r"-?\d+(?:\.\d+)?", shown.text)]


@pytest.mark.parametrize(
    ("m", "slope", "sigma", "percent"), [(20, -2.0, 0.5, 90), (5, 1.0, 3.0, 99.5)]
)
def test_every_interval_and_label_follows_the_settings(m, slope, sigma, percent):
    with edited(
        notebook_named("08"),
        ("12, np.array([3.0, 1.0]), 2.0", f"{m}, np.array([3.0, {slope}]), {sigma}"),
        ("level = 0.95", f"level = {percent / 100}"),
    ) as (lesson, shown):
        x, y, margins = (lesson.names[name] for name in ("x", "y", "margins"))

    assert re.findall("agrees?: (.*)", shown["statsmodels"].text) == 4 * ["True"]
    assert list(margins) == [f"{percent}% confidence", f"{percent}% prediction"]

    line = stats.linregress(x, y)
    interval = stats.t.interval(percent / 100, m - 2, line.slope, line.stderr)
    assert numbers(shown["intervals"])[3:] == pytest.approx(
        [line.slope, *interval], abs=0.005
    )
    spread = sigma / (np.std(x) * np.sqrt(m))
    assert numbers(shown["many-fits"]) == pytest.approx([slope, spread], abs=0.015)
    assert numbers(shown["few-rows"]) == [2, 0, 3, 1, 4, 2, 5, 3, 6, 4]
    assert numbers(shown["freedom"]) == pytest.approx(
        [sigma**2, m, sigma**2 * (m - 2) / m, m - 2, sigma**2], rel=0.03
    )


def test_a_tenth_of_the_noise_prints_a_hundredth_of_the_covariances():
    with edited(notebook_named("08"), ("1.0]), 2.0", "1.0]), 0.2")) as (_, shown):
        covariances = numbers(shown["simulate"])
    assert covariances == 2 * [0.012, -0.0034, -0.0034, 0.0014]


def test_the_pairs_of_five_hundred_points_fit_in_a_laptops_memory():
    with session(notebook_named("08")) as lesson:
        lesson.edit(("= 12, np", "= 500, np"), ("= 100_000", "= 10_000"))
        lesson.run_all(["imports", "data", "many-fits"])
        tracemalloc.start()
        lesson.run_all(["rival-slopes"])
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    assert peak < 1e9

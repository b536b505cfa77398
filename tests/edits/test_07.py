"""Lesson 07's limit, labels and counts follow its data and settings."""

import re

import numpy as np
import pytest

from olsnb import timing
from olsnb.solvers.exact import solve_exact
from tests.lessons import edited
from tools.notebooks import notebook_named


@pytest.fixture(scope="module")
def changed():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(timing, "_seconds_per_call", lambda task, arguments: 1.0)
        with edited(
            notebook_named("07"),
            ("m = 40", "m = 25"),
            ("x = 5 *", "x = 4 *"),
            ("[1, 10, 100, 1000]", "[5, 2000]"),
            ("3, [0.2, 0.8, 1.05]", "5, [0.1, 0.5]"),
            ("0.02, 400, 8", "0.05, 200, 5"),
            ("fixed_m = 6_000", "fixed_m = 600"),
            ("[25, 50, 100, 200, 400, 800, 1_600], 25", "[300, 20, 70], 200"),
        ) as (lesson, shown):
            yield lesson, {cell_id: each.text for cell_id, each in shown.items()}


def picture(lesson, cell_id):
    """The axes that a cell draws, and the labels of their lines."""
    (axes,) = eval(lesson.sources[cell_id], lesson.names).axes
    return axes, [line.get_label() for line in axes.lines]


def test_descent_reaches_the_exact_answer_and_the_limit_follows_the_data(changed):
    lesson, text = changed
    X, y = lesson.names["X"], lesson.names["y"]
    assert X.shape == (25, 2)
    assert f"step 2000:       {solve_exact(X, y).round(4)}" in text["converge"]
    assert f"limit {25 / np.linalg.norm(X, 2) ** 2:.4f}" in text["test-limit"]
    below, above = map(float, re.findall("minimum (.*)", text["test-limit"]))
    assert below < 1e-3 and above > 1e3


def test_the_parabola_has_its_minimum_at_the_new_target(changed):
    lesson, _ = changed
    assert lesson.names["betas"].ravel().tolist() == [0, 5, 5, 5, 5]


def test_the_comparison_names_its_batch_size_and_counts_its_epochs(changed):
    lesson, text = changed
    axes, labels = picture(lesson, "race-plot")
    assert labels == ["batch", "mini-batch of 5", "SGD with decay", "SGD"]
    epochs, distances = axes.lines[0].get_data()
    assert list(epochs) == list(range(201))
    np.testing.assert_allclose(distances[:50], distances[0] * 0.9 ** np.arange(50))
    early, last = (f"{distances[0] * 0.9**epoch:.2g}" for epoch in (5, 200))
    assert text["race-table"].splitlines()[1].split() == ["batch", early, last]


def test_the_timing_names_its_sizes_and_converges_on_a_wider_problem(changed):
    lesson, text = changed
    words, error = text["relative-error"].rsplit(maxsplit=1)
    assert words == "200 steps, 300 features: the relative error is"
    assert 0 < float(error) < 1e-4
    assert re.findall(r"n = +(\d+)", text["time"]) == ["20", "70", "300"]
    axes, labels = picture(lesson, "time-plot")
    assert labels == ["the normal equation", "200 steps of descent"]
    assert axes.get_xlabel() == "features n (with 600 rows)"

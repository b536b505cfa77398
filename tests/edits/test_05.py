"""Lesson 05 stays right for any sizes, in any order."""

import re

import numpy as np
import pytest

from olsnb import timing
from tests.lessons import edited
from tools.notebooks import notebook_named


@pytest.fixture(scope="module")
def changed():
    """Run with other sizes, on a clock that gives an m×n matrix m·n² nanoseconds."""

    def seconds(task, arguments):
        m, n = arguments[0].shape
        return 1e-9 * m * n**2

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(timing, "_seconds_per_call", seconds)
        with edited(
            notebook_named("05"),
            ("fixed_n = 50", "fixed_n = 7"),
            ("[12_500, 25_000, 50_000, 100_000, 200_000, 400_000]", "[900, 100, 500]"),
            ("fixed_m = 4_000", "fixed_m = 1_000"),
            ("[60, 120, 240, 480, 960, 1_920]", "[300, 100, 400, 200]"),
            ("m = n = 100_000", "m, n = 30_000, 2_000"),
            ("10_000, [1, 2, 3, 4, 5]", "2_000, [4, 0, -1]"),
            ("chunk_count = 500", "chunk_count = 30"),
        ) as (lesson, shown):
            yield lesson, {cell_id: each.text for cell_id, each in shown.items()}


@pytest.mark.parametrize(
    ("cell_id", "label", "sizes"),
    [
        ("plot-rows", "rows m (with 7 features)", [100, 500, 900]),
        ("plot-features", "features n (with 1,000 rows)", [100, 200, 300, 400]),
    ],
)
def test_the_graphs_run_forwards_under_the_right_label(changed, cell_id, label, sizes):
    lesson, _ = changed
    (axes,) = eval(lesson.sources[cell_id].splitlines()[-1], lesson.names).axes
    assert axes.get_xlabel() == label
    assert {tuple(line.get_xdata()) for line in axes.lines} == {tuple(sizes)}


def test_the_exponents_ratios_and_speeds_are_the_clocks(changed):
    _, text = changed
    assert re.findall("measured: (.*)", text["exponent-rows"]) == ["1.00", "1.00"]
    assert re.findall("measured: (.*)", text["plot-features"]) == [
        *3 * ["2.00"],
        "3.00",
    ]
    assert [re.findall(r"[\d.]+", line) for line in text["doubling"].splitlines()] == [
        ["100", "200", "5.3", "8.0", "8.0"],
        ["200", "300", "2.6", "3.4", "3.4"],
        ["300", "400", "2.0", "2.4", "2.4"],
    ]
    assert re.findall(r"measured: (\S+)", text["speed"]) == 4 * ["2.7"]


def test_the_estimate_is_the_clocks_time_for_the_new_problem(changed):
    _, text = changed
    hours = 1e-9 * (30_000 * 2_000**2 + 2_000**3) / 3600
    shown_hours, gigabytes = re.findall(r"(\S+) (?:hours|GB)", text["estimate"])
    assert float(shown_hours) == pytest.approx(hours, rel=0.005)
    assert float(gigabytes) == 0.032


def test_the_chunks_are_counted_and_still_agree(changed):
    lesson, text = changed
    assert text["chunked"].startswith("60,000 rows:")
    beta_hat = lesson.names["solve_in_chunks"](30)
    np.testing.assert_allclose(beta_hat, [4, 0, -1], atol=0.02)
    assert re.fullmatch("On 20,000 rows, .* agrees .*: True\n", text["chunks-agree"])

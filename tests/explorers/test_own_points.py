"""FitItYourself and DragTheData on a teacher's own points."""

from base64 import b64decode
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
from matplotlib import rcParams
from statsmodels.datasets import engel

from olsnb import add_ones
from olsnb.explorers import DragTheData, FitItYourself
from olsnb.explorers.live.lettering import lettering
from olsnb.plots.artists import named
from olsnb.solvers.exact import solve_exact
from tests.explorers.test_every_explorer import assert_sound
from tests.explorers.test_geometry import send

ENGEL = engel.load_pandas().data
STEPS, NOISE = np.arange(12.0), np.random.default_rng(0).normal(size=12)
TABLES = {
    "Engel": (ENGEL.income, ENGEL.foodexp),
    "years": (1990 + STEPS, 0.003 + 2e-5 * (STEPS + NOISE)),
    "tiny": (1e-9 * NOISE, -1e-12 * (STEPS + NOISE)),
    "huge": (-1e15 * (40 + STEPS), 1e12 * NOISE),
    "timestamps": (1.7e9 + STEPS, 1e6 + NOISE),
    "two points": ([1, 2], [5, -3]),
}
both = pytest.mark.parametrize("make", [FitItYourself, DragTheData])
tables = pytest.mark.parametrize(("x", "y"), TABLES.values(), ids=TABLES)


@pytest.mark.slow
@both
@tables
def test_the_data_is_kept_shown_and_fitted(make, x, y):
    explorer = make(x, y)
    assert list(explorer.x) == list(x) and list(explorer.y) == list(y)
    exact = solve_exact(add_ones(explorer.x), explorer.y)
    if make is FitItYourself:
        explorer.reveal()
        shown = [explorer.readout.numbers[f"best {n}"] for n in ("intercept", "slope")]
    else:
        shown = explorer.readout.numbers["β"].split()
    np.testing.assert_allclose(np.array(shown, float), exact, rtol=1e-5)

    left, right = explorer.panels
    places = left.transLimits.transform(np.column_stack([x, y]))
    assert places.min() > 0 and places.max() < 1 and np.ptp(places, axis=0).min() > 0.8
    assert right.viewLim.contains(*named(right, "least loss").get_xydata()[0])
    ring = right.transLimits.transform(named(right, "equal loss").get_xydata())
    widths = np.linalg.svd(ring[:120] - ring[:120].mean(axis=0))[1] / 60**0.5
    assert widths.min() > 0.01 and widths.max() < 0.5  # neither a hair nor the whole
    assert_sound(explorer)


@pytest.mark.slow
@both
@tables
def test_squares_are_square_on_screen_and_as_high_as_the_residuals(make, x, y):
    explorer = make(x, y)
    patch = named(explorer.panels[0], "_squares")
    corners = patch.get_path().vertices.reshape(-1, 5, 2)[:, :4].reshape(-1, 2)
    on_screen = patch.get_transform().transform(corners).reshape(len(x), -1, 2)
    np.testing.assert_allclose(*np.ptp(on_screen, axis=1).T, atol=1e-3)
    residuals = explorer.y - add_ones(explorer.x) @ explorer.beta
    heights = np.ptp(corners[:, 1].reshape(len(x), -1), axis=1)
    np.testing.assert_allclose(heights, abs(residuals), atol=1e-6 * np.ptp(explorer.y))


@tables
def test_a_drag_to_the_minimum_finds_the_best_line(x, y):
    explorer = FitItYourself(x, y)
    assert explorer.readout.note == ""
    explorer.reveal()
    right = explorer.panels[1]
    place = right.transData.transform(named(right, "least loss").get_xydata()[0])
    explorer._on_pointer(
        {"kind": "press", "gesture": 1, "x": place[0], "y": place[1], "reach": 8}
    )
    assert "least-squares line" in explorer.readout.note
    X = add_ones(explorer.x)
    miss = X @ (explorer.beta - solve_exact(X, explorer.y))
    assert abs(miss).max() < 0.03 * np.ptp(explorer.y)


@pytest.mark.parametrize("level", [0, 0.1, -7e8])
def test_a_constant_y_shows_no_rounding_noise(level):
    x, y = 0.3 * STEPS, np.full(12, level)
    explorer = FitItYourself(x, y)
    explorer.reveal()
    numbers = explorer.readout.numbers
    assert numbers["best slope"] == numbers["best possible"] == "0"
    assert explorer.loss > 0
    assert DragTheData(x, y).readout.numbers["loss"] == "0"


def test_a_constant_x_matters_only_where_it_cannot_be_changed():
    with pytest.raises(ValueError, match="All x are equal"):
        FitItYourself([2020, 2020], [1, 2])
    board = DragTheData([2020, 2020], [0.001, 0.002])
    assert board.beta is None and "(2020, 0.0015)" in board.readout.note
    assert_sound(board)


def test_only_the_coordinate_that_is_moved_changes_and_reset_restores_it():
    x, y = np.array([0.25, 3.05, 7.15, 10]), np.array([np.pi, 1.25, 9.35, np.e])
    board = DragTheData(x, y)
    for point in zip(x, y, strict=True):
        board.controls["next point"].click()
        send(board, "press", *point)
        send(board, "release", *point)
    board.point_y.value = 5
    assert list(board.x) == list(x) and list(board.y) == [np.pi, 1.25, 9.35, 5]
    board.controls["reset"].click()
    assert list(board.y) == list(y) == [np.pi, 1.25, 9.35, np.e]


def test_a_point_added_off_the_chart_is_kept_and_owned_up_to():
    board = DragTheData()
    board.add(420.157650843928, 255.839424594576)
    assert (board.x[-1], board.y[-1]) == (420.157650843928, 255.839424594576)
    assert "still counted: 1 of the 7 points" in board.readout.note
    with pytest.raises(ValueError, match="y contains NaN"):
        board.add(1, np.nan)
    assert len(board.x) == 7


@both
@pytest.mark.parametrize(
    ("x", "y", "cause"),
    [
        ([1, 2], None, "both x and y"),
        ([1, np.nan], [1, 2], r"x contains NaN .* row 1"),
        ([1, 2], pd.Series([1, None], dtype="Int64"), "y contains NaN"),
        ([1, 2], [1, np.inf], "y contains infinity"),
        ([1, 2, 3], [1, 2], "x has 3 values and y has 2"),
        (["1", "2"], [1, 2], "x contains text"),
        (pd.date_range("2020", periods=2), [1, 2], "x contains dates"),
        (ENGEL, ENGEL.foodexp, r"x must be one column.*\(235, 2\)"),
        ([], [], "x has no rows"),
        (3, 4, "not a single value"),
        (range(5001), range(5001), "5,001 points are too many"),
        ([1, 2], [0, 1e200], "y reaches 1e.200"),
        ([0.3, 0.1 + 0.2], [1, 2], "x differ only in their last digits"),
    ],
)
def test_bad_data_is_refused_by_its_cause(make, x, y, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        make(x, y)


@both
def test_a_pandas_column_names_its_axis(make):
    axes = make(ENGEL[["income"]], ENGEL.foodexp).panels[0]
    assert (axes.get_xlabel(), axes.get_ylabel()) == ("income", "foodexp")


@both
def test_labels_stay_text_and_the_browser_draws_what_no_font_has(make):
    labels = {"xlabel": "<b>a & b</b> \U0010fffd", "ylabel": r"$5 to $10 \frac"}
    svg = b64decode(make(**labels).view.backdrop.partition(",")[2])
    texts = [t.text for t in ElementTree.fromstring(svg).findall(".//{*}text")]
    assert set(labels.values()) <= set(texts)


def test_another_installed_font_supplies_a_missing_character():
    with lettering("a⌖") as lacking:  # in matplotlib's STIX, but not in DejaVu Sans
        assert lacking == "" and len(rcParams["font.family"]) == 2

"""What must hold for each explorer in the course."""

import gc
import itertools
import weakref
from xml.etree import ElementTree

import ipywidgets
import numpy as np
import pytest

from olsnb import explorers
from olsnb.plots.lines import straight_line
from tests.lessons import session


@pytest.fixture(params=explorers.__all__)
def make(request):
    return getattr(explorers, request.param)


def ends(control):
    if isinstance(control, ipywidgets.Checkbox):
        return False, True
    if isinstance(control, ipywidgets.SelectionSlider):
        return control.options[0], control.options[-1]
    return control.min, control.max


def split_controls(explorer):
    controls = list(explorer.controls.values())
    buttons = [c for c in controls if isinstance(c, ipywidgets.Button)]
    return [c for c in controls if c not in buttons], buttons


def limits(explorer):
    return [axes.viewLim.bounds for axes in explorer.picture.axes]


def assert_sound(explorer):
    frame = explorer.view.frame
    assert frame["error"] == ""
    assert "nan" not in str(frame)
    # The overlay leaves NaN out, so look at the artists. A gap is NaN in both x and y.
    for axes in explorer.picture.axes:
        shapes = [line.get_xydata() for line in axes.lines]
        shapes += [
            p.get_transform().transform(p.get_path().vertices) for p in axes.patches
        ]
        for points in filter(len, shapes):
            finite = np.isfinite(points).all(axis=1)
            assert finite.any() and np.isnan(points[~finite]).all()
    assert "inf" not in frame["overlay"]
    ElementTree.fromstring(f"<g>{frame['overlay']}</g>")


@pytest.mark.slow
def test_every_combination_of_ends_draws_on_fixed_axes(make):
    explorer = make()
    start = limits(explorer)
    settings, buttons = split_controls(explorer)
    for values in itertools.product(*map(ends, settings)):
        for button in [None, *buttons]:
            for control, value in zip(settings, values, strict=True):
                control.value = value
                assert_sound(explorer)
            if button:
                button.click()
                assert_sound(explorer)
        assert limits(explorer) == start


@pytest.mark.parametrize("beta", [[np.nan, 1], [0, np.inf]])
def test_soundness_sees_a_line_that_is_not_a_number(beta):
    explorer = explorers.FirstSlider()
    with np.errstate(all="ignore"):
        straight_line(explorer.panels[0], "_yours", np.array(beta), {})
    with pytest.raises(AssertionError):
        assert_sound(explorer)


def test_every_control_changes_the_picture(make):
    explorer = make()
    for control in split_controls(explorer)[0]:
        overlays = {explorer.view.frame["overlay"]}
        for value in ends(control):
            control.value = value
            overlays.add(explorer.view.frame["overlay"])
        assert len(overlays) > 1, control.description
        assert getattr(control, "continuous_update", True)
        explorer.reset()


@pytest.mark.slow
def test_two_copies_are_independent(make):
    first, second = make(), make()
    frame = second.view.frame
    for control in split_controls(first)[0]:
        control.value = ends(control)[-1]
    second.reset()
    assert second.view.frame == frame != first.view.frame


@pytest.mark.slow
def test_an_error_shows_in_the_view_is_raised_and_clears(make, monkeypatch):
    explorer = make()
    control = split_controls(explorer)[0][0]
    other = next(value for value in ends(control) if value != control.value)
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(explorer, "update", lambda: 1 / 0)
        control.value = other
    assert "ZeroDivisionError" in explorer.view.frame["error"]
    explorer.reset()
    assert_sound(explorer)


def open_widgets():
    widgets = (o for o in gc.get_objects() if issubclass(type(o), ipywidgets.Widget))
    return {widget.model_id for widget in widgets if widget.comm}


def test_closing_frees_the_figure_and_every_widget(make):
    before = open_widgets()
    explorer = make()
    picture = weakref.ref(explorer.picture)
    explorer.close()
    gc.collect()
    assert picture() is None
    assert open_widgets() == before


def test_running_a_cell_again_closes_its_own_earlier_explorers_only():
    source = "from olsnb.explorers import FirstSlider as F\nmade += [F(), F()]"
    with session() as book:
        book.names["made"] = made = []
        for cell_id in "first", "second", "first":
            assert not book.run(cell_id, source).error
    assert [explorer.picture is None for explorer in made] == 2 * [True] + 4 * [False]


def test_redrawing_adds_no_artist(make):
    explorer = make()
    artists = [axes.get_children() for axes in explorer.panels]
    settings, buttons = split_controls(explorer)
    for control in settings:
        control.value = ends(control)[-1]
    for button in buttons:
        button.click()
    assert [axes.get_children() for axes in explorer.panels] == artists

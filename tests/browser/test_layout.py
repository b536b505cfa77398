"""Controls, picture and numbers are seen together, and can be read."""

import pytest
from playwright.sync_api import expect

from olsnb import explorers
from olsnb.outputs import READOUT
from tests.browser.page import (
    assert_fits_the_window,
    assert_in_sight,
    assert_nothing_is_cut,
)
from tests.lessons import cells
from tools.browser import NEXT_FRAME
from tools.notebooks import notebook_named

pytestmark = pytest.mark.slow

PIXELS_TO_THE_POINT = "stage => stage.querySelector('svg').getScreenCTM().a"


def test_every_explorer_in_a_zoomed_window_and_in_a_narrow_one(lab, visit):
    sources = [f"from olsnb.explorers import {n}\n{n}()" for n in explorers.__all__]
    zoomed = {"width": 853, "height": 480}  # 1280×720 at 150%
    with visit(lab.write("small.ipynb", *sources), **zoomed) as tab:
        tab.run_all()
        for size in zoomed, {"width": 640, "height": 800}:
            tab.page.set_viewport_size(size)
            for index, name in enumerate(explorers.__all__):
                view = tab.explorer(index)
                stage = view.locator(".olsnb-stage")
                assert 10 * stage.evaluate(PIXELS_TO_THE_POINT) > 10.9, name
                assert_nothing_is_cut(view)
                if size == zoomed:
                    assert_fits_the_window(view)


@pytest.mark.parametrize("size", [(1366, 768), (853, 480)])
def test_shift_enter_leaves_each_explorer_in_sight_under_its_question(visit, size):
    lesson = list(cells(notebook_named("04")).values())
    with visit(notebook_named("04").name, *size) as tab:
        tab.run_cell(1)
        experiments = 0
        for index, cell in enumerate(lesson):
            if not any(
                READOUT in o.get("metadata", {}) for o in cell.get("outputs", [])
            ):
                continue
            tab.select(index)
            on_page = tab.page.locator(".jp-Cell").nth(index)
            on_page.locator(".cm-content").click()
            tab.page.keyboard.press("Shift+Enter")
            view = on_page.locator(".olsnb-explorer")
            view.locator(".noUi-handle[aria-label]").first.wait_for(state="attached")
            tab.page.wait_for_timeout(1000)  # JupyterLab may still be scrolling
            assert_in_sight(view)
            if "### Experiment" in lesson[index - 1].source and size[1] > 700:
                assert_in_sight(tab.page.locator(".jp-Cell").nth(index - 1))
                experiments += 1
        assert experiments == (5 if size[1] > 700 else 0)


def test_a_note_that_appears_after_shift_enter_is_in_sight(lab, visit):
    cell = "from olsnb.explorers import DragTheData\nboard = DragTheData()\nboard"
    with visit(lab.write("note.ipynb", "#\n" * 20, cell, "#\n" * 20)) as tab:
        tab.select(1)
        tab.page.locator(".cm-content").nth(1).press("Shift+Enter")
        tab.page.locator(".noUi-handle[aria-label]").first.wait_for()
        tab.page.wait_for_timeout(1000)  # JupyterLab may still be scrolling
        stage, note = (tab.page.locator(f".olsnb-{n}") for n in ("stage", "note"))

        def say(words):
            tab.python(f"board.view.frame = board.view.frame | {{'note': '{words}'}}")
            expect(note).to_have_text(words)
            tab.page.evaluate(NEXT_FRAME)

        stage.click()
        tab.python("pass")
        place = stage.bounding_box()
        say("One line.")
        assert_in_sight(note)
        assert stage.bounding_box() == place

        # A longer note needs a scroll, which must wait for the end of a drag.
        long = "Several lines. " * 20
        tab.python(
            f"board.update = lambda r=board.readout: type(r)(r.numbers, '{long}')"
        )
        stage.hover()
        tab.page.mouse.down()
        say(long)
        assert stage.bounding_box() == place
        tab.page.mouse.up()
        tab.page.evaluate(NEXT_FRAME)
        assert_in_sight(note)
        say(long + "And more. " * 10)
        assert_in_sight(note)


def test_the_keyboard_alone_names_each_slider_and_reaches_every_point(lab, visit):
    cell = "from olsnb.explorers import DragTheData\nDragTheData()"
    with visit(lab.write("keys.ipynb", cell)) as tab:
        tab.run_all()
        view = tab.explorer()
        across = view.get_by_role("slider", name="point's x")
        expect(view.get_by_role("slider", name="point's y")).to_have_count(1)
        for x in 1, 2.5, 4, 6, 7.5, 9:
            view.get_by_role("button", name="next point").press("Enter")
            expect(across).to_have_attribute("aria-valuenow", f"{x:.1f}")

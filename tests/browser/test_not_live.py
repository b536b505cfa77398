"""An explorer never looks live when it is not."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from olsnb.copying import stamp
from olsnb.outputs import WIDGET
from tests.browser.page import assert_nothing_went_wrong, press_keys
from tools.browser import Lab
from tools.notebooks import notebook_named, read
from tools.server import serving

pytestmark = pytest.mark.slow

CELL = "from olsnb.explorers import NoisyLine\nNoisyLine()"
SESSION = "jupyterapp.shell.currentWidget.sessionContext"


def expect_live(view, live):
    notice = view.get_by_role("status")
    expect(notice).to_be_visible(visible=not live)
    expect(view.locator(".olsnb-numbers")).to_have_css(
        "opacity", "1" if live else "0.3"
    )
    if not live:
        expect(notice).to_contain_text("Run All Cells")


def touch(view):
    view.locator(".noUi-handle").first.press("ArrowLeft")


def obey_the_notice(view):
    page, notice = view.page, view.get_by_role("status").inner_text()
    menu, item = re.search(r"(\w+) → ([\w ]+)", notice).groups()
    page.get_by_role("menuitem", name=menu, exact=True).click()
    page.locator(".lm-Menu").get_by_text(re.compile(f"^{item}…?$")).click()


def test_a_restart_or_a_shutdown_shows_and_the_notice_says_what_mends_it(lab, visit):
    with visit(lab.write("restart.ipynb", *CELL.splitlines())) as tab:
        tab.run_all()
        view = tab.explorer()
        press_keys(view, "noise")
        tab.page.wait_for_timeout(1500)  # longer than the view waits for an answer
        expect_live(view, True)
        tab.page.evaluate(f"{SESSION}.restartKernel()")
        expect_live(view, False)
        tab.run_all()
        press_keys(tab.explorer(), "noise")
        expect_live(view, True)

        tab.page.evaluate(f"{SESSION}.shutdown()")
        touch(view)
        expect_live(view, False)
        obey_the_notice(view)
        view.locator(".olsnb-notice:visible").wait_for(state="detached")
        press_keys(tab.explorer(), "noise")
        expect_live(view, True)


def test_a_stalled_kernel_greys_the_view_until_it_answers(lab, visit):
    psutil = pytest.importorskip("psutil")
    with visit(lab.write("stalled.ipynb", CELL)) as tab:
        tab.run_all()
        view = tab.explorer()
        kernel = psutil.Process(int(tab.python("import os; print(os.getpid())")))
        kernel.suspend()
        try:
            touch(view)
            expect_live(view, False)
        finally:
            kernel.resume()
        expect_live(view, True)


def test_the_next_day_opens_the_same_lesson_with_its_pictures(lab, tmp_path):
    with serving(tmp_path) as server, Lab(*server, lab.browser).open() as tab:
        assert "00_start" in tab.page.url
        tab.command("docmanager:open", path="04_sliders.ipynb")
        tab.wait_for_kernel()
        tab.run_all()
        tab.command("docmanager:save")
        press_keys(tab.explorer(), "noise")  # saving leaves it live
        tab.page.wait_for_timeout(2000)  # JupyterLab notes its layout after a pause

    with serving(tmp_path) as server, Lab(*server, lab.browser).open() as tab:
        assert tab.page.evaluate(f"{SESSION}.path") == "04_sliders.ipynb"
        outputs = tab.page.locator(".jp-Notebook:visible .jp-OutputArea")
        expect(outputs.locator("img")).to_have_count(8)  # one for each explorer
        # Only the student's own sliders have no still, as the lesson tells them.
        own = tab.page.locator(".jp-CodeCell", has_text="interactive_output(draw")
        expect(own.locator(".jp-OutputArea").get_by_text("VBox")).to_have_count(1)
        expect(outputs.get_by_text("VBox")).to_have_count(1)
        assert_nothing_went_wrong(tab)

    # JupyterLab's save keeps the fingerprint, or the lesson would pass for an old one.
    saved = tmp_path / "lessons" / notebook_named("04").name
    assert WIDGET not in saved.read_text("utf-8")
    # The guide's check of a teacher's own folder
    check = [sys.executable, "-m", "pytest", "--nbval", saved.name]
    checked = subprocess.run(check, cwd=saved.parent, capture_output=True)
    assert checked.returncode == 0, checked.stdout.decode()
    assert saved.read_bytes() != notebook_named("04").read_bytes()
    assert (
        stamp(saved, "fingerprint")
        == read(notebook_named("04")).metadata.olsnb_fingerprint
    )

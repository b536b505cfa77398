"""Emphasis and mathematics can fail to render, above all beside Chinese punctuation."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.page import assert_nothing_went_wrong
from tools.notebooks import LESSONS, read, save
from tools.translation import chinese_path

pytestmark = pytest.mark.slow

LEFTOVER_TEXT = """cells => cells.map(cell => {
    const copy = cell.cloneNode(true);
    copy.querySelectorAll("code, mjx-container").forEach(part => part.remove());
    return copy.textContent;
}).join("\\n")"""
# JupyterLab adds cells only while the browser is idle, which it may hardly ever be.
NEVER_WAIT_FOR_IDLE = """() => {
    window.cancelIdleCallback = handle => clearTimeout(handle);
    window.requestIdleCallback = work => setTimeout(() => {
        const end = performance.now() + 50;
        const timeRemaining = () => Math.max(end - performance.now(), 0);
        work({didTimeout: false, timeRemaining});
    });
}"""


@pytest.mark.parametrize(
    "paths", [LESSONS, [chinese_path(path) for path in LESSONS]], ids=["en", "zh"]
)
def test_no_markup_is_left_on_the_page(lab, paths):
    # All the prose in one notebook, since opening ten takes far longer.
    book = read(paths[0])
    book.cells = [c for p in paths for c in read(p).cells if c.cell_type == "markdown"]
    for number, cell in enumerate(book.cells):
        cell.id = f"cell-{number}"
    save(book, lab.folder / "prose.ipynb")
    with lab.open("prose.ipynb") as tab:
        tab.page.evaluate(NEVER_WAIT_FOR_IDLE)
        prose = tab.page.locator(".jp-MarkdownOutput")
        expect(prose).to_have_count(len(book.cells), timeout=90_000)
        expect(prose.filter(has_text="$")).to_have_count(0, timeout=90_000)
        text = prose.evaluate_all(LEFTOVER_TEXT)
        assert len(text) > 10_000
        assert re.findall(r".{0,20}(?:[*`\\]|\]\().{0,20}", text) == []
        assert_nothing_went_wrong(tab)

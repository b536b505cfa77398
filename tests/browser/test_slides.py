"""A teacher presents a lesson with a remote, and the back row can read it."""

import os

import pytest
from playwright.sync_api import expect

from olsnb.outputs import READOUT
from tests.browser.page import (
    assert_nothing_is_cut,
    assert_nothing_went_wrong,
    drag,
    repainted,
)
from tools.browser import NEXT_FRAME
from tools.notebooks import LESSONS, ROOT, read, save
from tools.translation import chinese_path

pytestmark = pytest.mark.slow

DECKS = [LESSONS[2], LESSONS[4], chinese_path(LESSONS[1])]
if os.environ.get("OLSNB_EVERY_DECK"):
    DECKS = LESSONS + [chinese_path(path) for path in LESSONS]

LOOK = """() => {
    const {content} = jupyterapp.shell.currentWidget;
    const all = selector => [...content.node.querySelectorAll(selector)]
        .filter(part => part.checkVisibility());
    const scale = content.node.getBoundingClientRect().width / content.node.offsetWidth;
    const floor = document.querySelector(".olsnb-footer").getBoundingClientRect().top;
    const isCut = part => {
        const {left, top, right, bottom} = part.getBoundingClientRect();
        const covered = !part.contains(document.elementFromPoint(left + 9, top + 9));
        return left < 0 || top < 0 || right > innerWidth || bottom > floor + 1
            || part.scrollWidth > part.clientWidth + 1 || (covered && bottom > top + 9);
    };
    const parts = ".jp-MarkdownOutput, .cm-scroller, .jp-OutputArea-output";
    const size = part => scale * parseFloat(getComputedStyle(part).fontSize);
    return {
        cells: content.widgets.filter(c => c.node.offsetHeight).map(c => c.model.id),
        text: content.node.innerText,
        cut: all(parts).filter(isCut).map(part => part.innerText.slice(0, 40)),
        prose: Math.min(99, ...all(".jp-MarkdownOutput :is(p, li, td)").map(size)),
        code: Math.min(99, ...all(".cm-line, .jp-RenderedText pre").map(size)),
    };
}"""


def start(tab, cell=0):
    tab.select(cell)
    tab.page.get_by_role("button", name="Slides", exact=True).click()


def look(tab):
    """What is on the screen, once any explorer has been redrawn for it."""
    tab.page.evaluate(NEXT_FRAME)
    if tab.page.locator(".olsnb-explorer:visible").count():
        tab.page.locator(".noUi-handle[aria-label]:visible").first.wait_for()
        tab.page.evaluate(NEXT_FRAME)
        tab.python("pass")
        tab.page.evaluate(NEXT_FRAME)
    return tab.page.evaluate(LOOK)


def press(tab, key):
    tab.page.keyboard.press(key)
    return look(tab)


def is_explorer(cell):
    return any(READOUT in o.get("metadata", {}) for o in cell.get("outputs", []))


def kind(cell):
    return cell.metadata.get("slideshow", {}).get("slide_type")


@pytest.mark.parametrize(
    "path", DECKS, ids=lambda path: str(path.relative_to(ROOT / "notebooks"))
)
def test_each_press_shows_the_next_slide_whole_and_large(lab, visit, path):
    lesson = read(path)
    save(lesson, lab.folder / "deck.ipynb")
    shown = [cell for cell in lesson.cells if kind(cell) != "skip"]
    starts = {cell.id for cell in shown if kind(cell) == "slide"}
    with visit("deck.ipynb") as tab:
        tab.run_all()
        start(tab)
        total = int(tab.page.locator(".olsnb-footer output").inner_text().split("/")[1])
        slides, explorers = [], 0
        for i in range(total):
            slide = press(tab, ["ArrowRight", "PageDown"][i % 2]) if i else look(tab)
            slides.append(slide)
            assert slide["cut"] == [], slide["cells"]
            assert slide["prose"] > 23.9 and slide["code"] > 19.9, slide["cells"]
            assert not starts & set(slide["cells"][1:])
            for view in tab.page.locator(".olsnb-explorer:visible").all():
                explorers += 1
                assert_nothing_is_cut(view)
            for answer in tab.page.locator("details:not([open]) summary:visible").all():
                answer.click()
                opened = look(tab)
                assert opened["cut"] == [] and opened["prose"] > 20, slide["cells"]

        seen = [name for slide in slides for name in slide["cells"]]
        assert list(dict.fromkeys(seen)) == [cell.id for cell in shown]
        assert len({(*slide["cells"], slide["text"]) for slide in slides}) == total
        assert explorers == sum(map(is_explorer, lesson.cells))
        for i, slide in enumerate(slides[-2::-1]):
            assert press(tab, ["ArrowLeft", "PageUp"][i % 2])["cells"] == slide["cells"]
        assert_nothing_went_wrong(tab)


@pytest.fixture
def talk(lab, visit):
    """A short deck, run: a title, an explorer with its question and answer, code."""
    name = lab.write(
        "talk.ipynb",
        "# Title\n\n[Next](next.ipynb)",
        "from olsnb.explorers import NoisyLine",
        "Question",
        "view = NoisyLine(noise=1)\nview",
        "<details><summary>Why</summary>Because.</details>",
        "print(12)",
    )
    notebook = read(lab.folder / name)
    kinds = "slide", "skip", "slide", "-", "-", "slide"
    for i, (cell, slide_type) in enumerate(zip(notebook.cells, kinds, strict=True)):
        cell.id, cell.metadata.slideshow = f"c{i}", {"slide_type": slide_type}
        if i % 2 == 0:
            cell.cell_type = "markdown"
            del cell["outputs"], cell["execution_count"]
    save(notebook, lab.folder / name)
    with visit(name) as tab:
        tab.run_all()
        tab.explorer()
        yield tab
        assert_nothing_went_wrong(tab)


def test_the_keys_move_one_slide_whatever_was_clicked(talk):
    page = talk.page
    start(talk, cell=3)
    view = page.locator(".olsnb-explorer")
    handle = view.get_by_role("slider", name="noise")

    def drag_slider():
        box = handle.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        with repainted(view):
            drag(page, (x, y), (x + (30 if noise() <= 1 else -30), y))

    def noise():
        return float(talk.python("print(view.controls['noise'].value)"))

    clicks = [page.get_by_text(text, exact=True).last for text in ("Question", "Why")]
    for touch in [*(part.click for part in clicks), drag_slider]:
        for key, back, cell in [
            ("PageDown", "PageUp", "c5"),
            ("ArrowRight", "ArrowLeft", "c5"),
            ("PageUp", "PageDown", "c0"),
            ("ArrowLeft", "ArrowRight", "c0"),
        ]:
            look(talk)
            touch()
            before = noise()
            assert press(talk, key)["cells"] == [cell]
            assert press(talk, back)["cells"] == ["c2", "c3", "c4"]
            assert noise() == before

    handle.click()
    with repainted(view):
        page.keyboard.press("ArrowUp")


def test_code_can_be_typed_and_run_on_its_slide(talk):
    start(talk, cell=5)
    talk.page.locator(".cm-content:visible").click()
    for key in "End", "ArrowLeft", "ArrowLeft", "b", "Backspace", "0", "Shift+Enter":
        talk.page.keyboard.press(key)
    expect(talk.page.locator(".jp-OutputArea-output:visible")).to_have_text("102")
    assert look(talk)["cells"] == ["c5"]
    assert press(talk, "PageUp")["cells"] == ["c2", "c3", "c4"]


def test_slides_grow_with_the_screen_and_leave_the_notebook_as_it_was(talk):
    state = """() => {
        const {content, model} = jupyterapp.shell.currentWidget;
        const sizes = content.widgets.map(({node}) => node.offsetWidth);
        const open = content.node.querySelectorAll("details[open]").length;
        return [model.toString(), content.notebookConfig, sizes, open];
    }"""
    before = talk.page.evaluate(state)
    start(talk, cell=3)
    talk.page.get_by_text("Why", exact=True).last.click()
    talk.page.keyboard.press("b")  # a remote's "blank the screen"
    talk.page.evaluate("document.fullscreenElement && document.exitFullscreen()")
    expect(talk.page.locator(".olsnb-footer")).to_have_count(0)

    talk.page.set_viewport_size({"width": 1920, "height": 1080})
    start(talk, cell=3)
    slide = look(talk)
    assert slide["prose"] == pytest.approx(36, abs=0.1) and slide["cut"] == []
    talk.page.keyboard.press("Escape")
    talk.page.wait_for_function("!document.fullscreenElement")
    talk.page.set_viewport_size({"width": 1280, "height": 720})
    talk.explorer()
    assert talk.page.evaluate(state) == before
    talk.page.keyboard.press("ArrowDown")
    assert (
        talk.page.evaluate("jupyterapp.shell.currentWidget.content.activeCellIndex")
        == 3
    )


def test_a_link_to_another_notebook_ends_the_talk(lab, talk):
    lab.write("next.ipynb", "1", "2")
    start(talk)
    talk.page.get_by_role("link", name="Next").click()
    expect(talk.page.locator(".olsnb-deck")).to_have_count(0)
    talk.wait_for_kernel()
    assert talk.page.locator(".cm-content:visible").all_inner_texts() == ["1", "2"]
    talk.page.evaluate("jupyterapp.shell.currentWidget.dispose()")
    talk.command("docmanager:open", path="talk.ipynb")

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
from tools.notebooks import (
    LESSONS,
    ROOT,
    notebook_named,
    read,
    save,
)
from tools.translation import chinese_path

pytestmark = pytest.mark.slow

DECKS = [notebook_named("02"), notebook_named("04"), chinese_path(notebook_named("01"))]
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
        answers: all("details").map(answer => answer.open),
        cut: all(parts).filter(isCut).map(part => part.innerText.slice(0, 40)),
        broken: all("mjx-container:not([display])").filter(formula => {
            const boxes = [...formula.querySelectorAll("mjx-math > *")]
                .map(piece => piece.getBoundingClientRect()).filter(box => box.width);
            return boxes.some((box, i) => i && box.left < boxes[i - 1].left - 1);
        }).map(formula => formula.textContent),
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
    sources = {cell.id: cell.source for cell in shown}
    starts = {cell.id for cell in shown if kind(cell) == "slide"}
    with visit("deck.ipynb") as tab:
        tab.run_all()
        start(tab)
        total = int(tab.page.locator(".olsnb-footer output").inner_text().split("/")[1])
        slides, steps, explorers = [], [], 0
        for i in range(total):
            slide = press(tab, ["ArrowRight", "PageDown"][i % 2]) if i else look(tab)
            slides.append(slide)
            steps.append(slide)
            assert slide["cut"] == slide["broken"] == [], slide["cells"]
            assert slide["prose"] > 23.9 and slide["code"] > 19.9, slide["cells"]
            assert not starts & set(slide["cells"][1:])
            for view in tab.page.locator(".olsnb-explorer:visible").all():
                explorers += 1
                assert_nothing_is_cut(view)
            # Only an answer whose question was on the last slide arrives open.
            asked = sources[slide["cells"][0]].startswith("<details>")
            assert sum(slide["answers"]) == asked, slide["cells"]
            for count in range(asked + 1, len(slide["answers"]) + 1):
                opened = press(tab, "PageDown")
                steps.append(opened)
                assert opened["cells"] == slide["cells"]
                assert sum(opened["answers"]) == count
                assert opened["cut"] == [] and opened["prose"] > 20, slide["cells"]

        seen = [name for slide in slides for name in slide["cells"]]
        assert list(dict.fromkeys(seen)) == [cell.id for cell in shown]
        assert len({(*slide["cells"], slide["text"]) for slide in slides}) == total
        assert explorers == sum(map(is_explorer, lesson.cells))
        for i, step in enumerate(steps[-2::-1]):
            back = press(tab, ["ArrowLeft", "PageUp"][i % 2])
            assert (back["cells"], back["answers"]) == (step["cells"], step["answers"])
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


def test_the_keys_move_one_step_whatever_was_clicked(talk):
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

    question, why = (page.get_by_text(t, exact=True).last for t in ("Question", "Why"))
    for touch in question.click, why.dblclick, drag_slider:
        for forth, back in ("PageDown", "PageUp"), ("ArrowRight", "ArrowLeft"):
            for key, cell, answers in [
                (forth, "c2", [True]),
                (forth, "c5", []),
                (back, "c2", [True]),
                (back, "c2", [False]),
                (back, "c0", []),
                (forth, "c2", [False]),
            ]:
                if look(talk)["answers"]:
                    touch()
                before = noise()
                slide = press(talk, key)
                assert (slide["cells"][0], slide["answers"]) == (cell, answers)
                assert noise() == before

    handle.click()
    for key in "ArrowUp", "End", "Home":
        with repainted(view):
            page.keyboard.press(key)
    view.get_by_role("button", name="new sample").focus()
    with repainted(view):
        page.keyboard.press("Space")
    assert look(talk)["answers"] == [False]


def test_a_remote_works_each_control_and_then_moves_on(talk):
    page, state = talk.page, "print(view.controls['noise'].value, view.seed)"
    start(talk, cell=3)
    view, (noise, seed) = page.locator(".olsnb-explorer"), talk.python(state).split()
    look(talk)
    page.keyboard.press(".")
    expect(page.locator(".olsnb-held")).to_contain_text("noise")
    for key in "PageDown", "ArrowRight", "PageDown", "PageUp":
        with repainted(view):
            page.keyboard.press(key)
    page.keyboard.press("b")
    with repainted(view):
        page.keyboard.press("PageDown")
    assert talk.python(state).split() == [f"{float(noise) + 0.2}", f"{int(seed) + 1}"]
    assert look(talk)["answers"] == [False]
    while page.locator(".olsnb-held").count():
        page.keyboard.press("b")
    assert press(talk, "PageDown")["answers"] == [True]


def test_a_keyboard_and_a_mouse_stay_on_the_slides(talk):
    page = talk.page
    page.get_by_text("Why", exact=True).last.click()
    talk.command("apputils:notify", message="News?", options={"autoClose": False})
    news = page.locator(".Toastify__toast", has_text="News?")
    expect(news).to_be_visible()
    start(talk, cell=2)

    assert look(talk)["answers"] == [False]

    expect(news).to_be_hidden()

    reached = set()
    for key in ["Tab"] * 15 + ["Shift+Tab"] * 15:
        page.keyboard.press(key)
        assert page.locator(".olsnb-deck :focus").count() == 1
        reached.add(page.evaluate("document.activeElement.textContent"))
    assert {"new sample", "Why", "×"} <= reached

    page.get_by_text("Question", exact=True).last.dblclick()
    expect(page.locator(".cm-content:visible")).to_have_count(0)

    for key, cell, answers in [
        ("End", "c5", []),
        ("Shift+Space", "c2", [False]),
        ("Space", "c2", [True]),
        ("Home", "c0", []),
        ("Space", "c2", [False]),
    ]:
        slide = press(talk, key)
        assert (slide["cells"][0], slide["answers"]) == (cell, answers)

    page.locator(".olsnb-footer").get_by_title("Esc").click()
    expect(page.locator(".jp-Notebook details")).to_have_attribute("open", "")
    news.get_by_role("button").click()


def test_a_notebook_with_no_slide_marks_is_shown_cell_by_cell(lab, visit):
    long = "\n".join(f"# line {i}" for i in range(50))
    with visit(lab.write("plain.ipynb", "1", "", long, "3")) as tab:
        start(tab)
        expect(tab.page.locator(".olsnb-footer output")).to_have_text("1 / 3")
        last_line = tab.page.get_by_text("# line 49")
        press(tab, "PageDown")
        expect(last_line).not_to_be_in_viewport()
        press(tab, "PageDown")
        expect(last_line).to_be_in_viewport()
        assert press(tab, "PageDown")["text"].strip() == "3"


def test_code_can_be_typed_and_run_on_its_slide(talk):
    start(talk, cell=5)
    talk.page.locator(".cm-content:visible").click()
    for key in "End", "ArrowLeft", "ArrowLeft", "b", "Space", "Backspace", "Backspace":
        talk.page.keyboard.press(key)
    for key in "0", "Home", "Shift+Enter":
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
    talk.page.keyboard.press("b")  # outside the slides, this would add a cell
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

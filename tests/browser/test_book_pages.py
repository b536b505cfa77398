"""The book, built by its command and read from a folder with no network."""

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit
from urllib.request import url2pathname

import pytest
from playwright.sync_api import expect

from olsnb.outputs import READOUT
from tests.browser.book import A4, PHONE, each, show, start_printing, tap
from tests.lessons import cells
from tools.notebooks import (
    NOTEBOOKS,
    ROOT,
    read,
)
from tools.translation import chinese_path

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("book_extra")]

PAGES = [f"{folder}{path.stem}" for folder in ("", "zh/") for path in NOTEBOOKS]

# What lies beyond the page, or beyond a box that hides or scrolls it.
CUT_OFF = """() => [...document.querySelectorAll("article, article *")]
    .filter(e => e.checkVisibility() && !e.closest("mjx-assistive-mml, svg *"))
    .filter(e => {
        const {left, right} = e.getBoundingClientRect();
        const clips = getComputedStyle(e).overflowX !== "visible";
        return left < -1 || right > innerWidth + 1
            || clips && e.scrollWidth > e.clientWidth + 1;
    }).map(e => e.outerHTML.slice(0, 200))"""
# What a box hides past its edge, with no sign in it or in its parent.
UNSIGNED = """() => [...document.querySelectorAll("article *")]
    .filter(e => e.checkVisibility() && !e.closest("mjx-assistive-mml, svg"))
    .filter(e => getComputedStyle(e).overflowX !== "visible")
    .filter(e => e.scrollWidth > e.clientWidth + 1)
    .filter(e => ![e, e.parentElement].some(
        box => getComputedStyle(box, "::after").content.includes("→")))"""
PROSE = """() => {
    const article = document.querySelector("article").cloneNode(true);
    article.querySelectorAll("pre, code, mjx-container").forEach(e => e.remove());
    return article.textContent;
}"""


def check_formulas(page, prose):
    outside_code = re.sub(r"```.*?```|`.*?`", "", prose, flags=re.S)
    formulas = re.findall(r"\$\$.+?\$\$|\$.+?\$", outside_code, flags=re.S)
    assert page.locator("article mjx-container > svg").count() == len(formulas)
    # MathJax draws an unknown command in red.
    assert each(page, "[data-mjx-error], svg [fill=red]", "e.outerHTML") == []
    assert re.findall(r"\$|\\.|\*\*", page.evaluate(PROSE)) == []


def check_pictures(page, outputs, notebook):
    saved = [o.metadata for o in outputs if "image/png" in o.get("data", {})]
    shown = each(page, "article a > img", "e.naturalWidth > 0 && e.alt")
    assert shown == [metadata["image/png"]["alt"] for metadata in saved]
    explorers = [metadata for metadata in saved if READOUT in metadata]
    captions = each(page, "figcaption", "e.textContent")
    for metadata, caption in zip(explorers, captions, strict=True):
        numbers = [text for pair in metadata[READOUT]["numbers"] for text in pair]
        words = metadata[READOUT]["note"], metadata["image/png"]["alt"]
        for text in *numbers, *words, "Jupyter", notebook:
            assert text in caption


def check_links(page, book):
    # An address from the root would break under a sub-path.
    assert each(page, "[href^='/'], [src^='/']", "e.outerHTML") == []
    for link in set(each(page, "a[href]", "e.href")):
        address = urlsplit(link)
        target = Path(url2pathname(address.path))
        assert target.is_relative_to(book) and target.is_file(), link
        if address.fragment:
            assert f'id="{unquote(address.fragment)}"' in target.read_text("utf-8"), (
                link
            )


@pytest.mark.parametrize("name", PAGES)
def test_a_lesson_is_whole_on_a_phone_and_on_paper(book, page, name):
    path = ROOT / "notebooks" / f"{name}.ipynb"
    saved = read(path).cells
    prose = "\n".join(cell.source for cell in saved if cell.cell_type == "markdown")
    outputs = [output for cell in saved for output in cell.get("outputs", [])]
    show(page, book / f"{name}.html")
    check_formulas(page, prose)
    check_pictures(page, outputs, path.name)
    check_links(page, book)
    twin = name.removeprefix("zh/") if "/" in name else f"zh/{name}"
    assert each(page, ".language-switch", "e.href") == [
        (book / f"{twin}.html").as_uri()
    ]
    assert "○" not in "".join(each(page, ".cell_output", "e.textContent"))
    folds = prose.count("<details>")
    assert each(page, "article details", "e.open") == [False] * folds

    each(page, "article details", "e.open = true")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    page.wait_for_function(f"({UNSIGNED})().length === 0", timeout=5000)
    in_tables = each(page, "td svg", "e.clientWidth / e.width.baseVal.value")
    assert all(scale > 0.8 for scale in in_tables)
    each(page, ".print-choices input", "e.checked = true")
    start_printing(page)
    assert page.locator("article details:visible").count() == folds
    assert page.evaluate(CUT_OFF) == []


@pytest.mark.parametrize("folder", ["", "zh"])
def test_a_phone_reaches_the_lessons_from_the_contents_and_the_menu(book, page, folder):
    show(page, book / folder / "index.html")
    check_links(page, book)
    lessons = [(book / folder / f"{path.stem}.html").as_uri() for path in NOTEBOOKS]
    assert each(page, "article ul:first-of-type a", "e.href")[: len(lessons)] == lessons
    page.locator(".primary-toggle:visible").click()
    page.locator("dialog[open]").get_by_text("04 ·").click(timeout=10_000)
    page.wait_for_url(lessons[4])
    assert (book / ".nojekyll").exists()


@pytest.mark.parametrize(
    "folder, explanation, hint, solution",
    [("", "What happened", "Hint", "Solution"), ("zh", "发生了什么", "提示", "解答")],
)
def test_the_reader_chooses_what_prints(
    book, page, folder, explanation, hint, solution
):
    def printed(*toggled):
        for kind in toggled:
            page.locator(f"[name={kind}]").click()
        start_printing(page)
        assert page.evaluate("document.documentElement.dataset.theme") == "light"
        folds = page.locator("article details[open]:visible > summary")
        headings = set(folds.all_inner_texts())
        code = page.locator(".cell_input:visible").count()
        page.evaluate("dispatchEvent(new Event('afterprint'))")
        page.emulate_media(media="screen")
        return headings, code

    page.emulate_media(color_scheme="dark")
    show(page, book / folder / "01_derivation.html")
    inputs = page.locator(".cell_input").count()
    assert printed() == ({explanation, hint}, inputs)
    assert printed("solution") == ({explanation, hint, solution}, inputs)
    assert printed("hint", "explanation") == ({solution}, inputs)
    assert printed("solution", "code") == (set(), 3)  # the exercises
    assert page.locator("article details[open]").count() == 0
    assert page.evaluate("document.documentElement.dataset.theme") == "dark"


@pytest.mark.parametrize("folder", ["", "zh"])
def test_a_formula_that_is_cut_off_says_so(book, page, folder):
    show(page, book / folder / "08_uncertainty.html")
    page.locator(".goes-on").first.wait_for()
    cut = "e.querySelector('svg').getBoundingClientRect().width > e.clientWidth + 1"
    says = "getComputedStyle(e, '::after').content.includes('→')"
    formulas = "article div.math:not(details *)"
    assert each(page, formulas, cut) == each(page, formulas, says)


@pytest.mark.parametrize("folder", ["", "zh"])
def test_on_paper_an_explorer_is_on_the_page_of_its_question(book, page, folder):
    show(page, book / folder / "04_sliders.html")
    start_printing(page)
    # Columns break by the same rules as pages.
    pages = f"columns: {A4['width']}px; height: {A4['height']}px; column-fill: auto"
    each(page, "article", f"e.style.cssText = '{pages}'")
    left = "Math.floor({}.getBoundingClientRect().left / innerWidth + 0.2)".format
    explorers = ".cell:has(.explorer)"
    pictures = each(page, explorers, left("e.querySelector('img')"))
    assert len(set(pictures)) > 2
    assert each(page, explorers, left("e.previousElementSibling")) == pictures


@pytest.mark.parametrize("folder", ["", "zh"])
def test_the_first_page_has_a_slider_the_questions_and_the_routes(book, page, folder):
    show(page, book / folder / "index.html")
    slider, loss = page.get_by_role("slider").first, page.locator(".olsnb-value").first
    expect(slider).to_be_in_viewport()
    expect(loss).to_have_text("4.51")
    slider.press("ArrowLeft")
    expect(loss).not_to_have_text("4.51")
    for path in NOTEBOOKS[2:]:  # lesson 01's has a formula
        title = cells(path.parent / folder / path.name)["title"].source
        assert title.splitlines()[2].replace("*", "") in page.inner_text("article")
    routes = page.locator("article section section").last.locator("li")
    numbers = [re.findall(r"\d\d", text) for text in routes.all_inner_texts()]
    assert len(numbers) == 4 and numbers[2] == ["06", "07", "08", "13"]


@pytest.mark.parametrize("folder", ["", "zh"])
def test_the_page_says_that_running_code_needs_jupyter(book, page, folder):
    show(page, book / folder / "04_sliders.html")
    before = each(
        page, "section > .needs-jupyter", "e.previousElementSibling.innerText"
    )
    asks = {"": "run the next cell", "zh": "运行下面的单元格"}[folder]
    assert len(before) == 4 and asks in before[-1]


def test_both_editions_ask_to_run_code_in_the_same_cells():
    from tools.book.pages import ASKS_TO_RUN

    for path in NOTEBOOKS:
        english, chinese = (
            {name for name, c in cells(p).items() if ASKS_TO_RUN.search(c.source)}
            for p in (path, chinese_path(path))
        )
        assert english == chinese, path.name


def test_the_language_switch_keeps_the_place(book, page):
    show(page, book / "08_uncertainty.html")
    exercise = page.locator(".tag_exercise").nth(1)
    exercise.evaluate("e => e.scrollIntoView({block: 'center', behavior: 'instant'})")
    for address in "**/zh/08_uncertainty.html", "**/*%E7%A8%8B/08_uncertainty.html":
        tap(page, page.locator(".language-switch"))
        page.wait_for_url(address)
        expect(exercise).to_be_in_viewport()


def test_on_this_page_closes_after_a_tap_and_no_button_covers_the_page(book, page):
    show(page, book / "04_sliders.html")
    page.locator(".secondary-toggle:visible").click()
    page.locator("dialog[open]").get_by_text("Exercises").click()
    expect(page.locator("dialog[open]")).to_have_count(0)
    expect(page.get_by_role("heading", name="Exercises")).to_be_in_viewport()
    assert page.get_by_text("Back to top").count() == 0

"""The book, built by its command and read from a folder with no network."""

import re
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import nbformat
import pytest

from olsnb.outputs import READOUT
from tests.browser.book import A4, PHONE, each, show, start_printing
from tools.book import __main__ as command
from tools.book import building
from tools.notebooks import (
    NOTEBOOKS,
    ROOT,
    notebook_named,
    read,
)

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
        for text in *numbers, *words, "olsnb lab", notebook:
            assert text in caption


def check_links(page, book):
    # An address from the root would break under a sub-path.
    assert each(page, "[href^='/'], [src^='/']", "e.outerHTML") == []
    for link in set(each(page, "a[href]", "e.href")):
        address = urlsplit(link)
        target = Path(url2pathname(address.path))
        assert target.is_relative_to(book) and target.is_file(), link
        if address.fragment:
            assert f'id="{address.fragment}"' in target.read_text("utf-8"), link


@pytest.mark.parametrize("name", PAGES)
def test_a_lesson_is_whole_on_a_phone_and_on_paper(book, page, name):
    path = ROOT / "notebooks" / f"{name}.ipynb"
    cells = read(path).cells
    prose = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    outputs = [output for cell in cells for output in cell.get("outputs", [])]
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
    assert each(page, "article li a", "e.href") == lessons
    page.locator(".primary-toggle:visible").click()
    page.locator("dialog[open]").get_by_text("04 ·").click(timeout=10_000)
    page.wait_for_url(lessons[4])
    assert (book / ".nojekyll").exists()


@pytest.mark.parametrize(
    "folder, query",
    [("", "leverage"), ("zh", "Longley")]
    + [("zh", query) for query in ("秩", "杠杆", "最小二乘", "p值")],
)
def test_search_finds_the_lessons_that_say_it(book, page, folder, query):
    show(page, book / folder / "index.html")
    page.locator(".search-button:visible").click()
    page.locator("dialog[open] input").fill(query)
    with page.expect_navigation():
        page.keyboard.press("Enter")
    page.locator(".search-summary:not(:empty)").wait_for()
    found = set(each(page, "#search-results li a", "e.pathname.split('/').pop()"))
    expected = {
        f"{path.stem}.html"
        for path in NOTEBOOKS
        for cell in read(path.parent / folder / path.name).cells
        if query.lower() in cell.source.lower().replace(" ", "")
    }
    assert expected and expected <= found
    assert len(found) < len(NOTEBOOKS)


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
    cells = page.locator(".cell_input").count()
    assert printed() == ({explanation, hint}, cells)
    assert printed("solution") == ({explanation, hint, solution}, cells)
    assert printed("hint", "explanation") == ({solution}, cells)
    assert printed("solution", "code") == (set(), 3)  # the exercises
    assert page.locator("article details[open]").count() == 0
    assert page.evaluate("document.documentElement.dataset.theme") == "dark"


def build_lesson(monkeypatch, tmp_path, cells, *options):
    """Run the command on a course of one English lesson."""
    lesson = nbformat.v4.new_notebook(
        cells=[nbformat.v4.new_markdown_cell("# Lesson"), *cells],
        metadata=read(notebook_named("00")).metadata,
    )
    nbformat.write(lesson, tmp_path / "lesson.ipynb")
    monkeypatch.setattr(building, "WORDS", {"en": building.WORDS["en"]})
    monkeypatch.setattr(command, "NOTEBOOKS", [tmp_path / "lesson.ipynb"])
    command.main([str(tmp_path / "book"), *options])
    return tmp_path / "book"


def test_building_again_without_solutions_leaves_none(monkeypatch, tmp_path):
    def saying(word):
        paths = (path for path in book.rglob("*") if path.is_file())
        return {path.name for path in paths if word in path.read_bytes()}

    fold = "<details>\n<summary><b>{}</b></summary>\n\n{}\n\n</details>\n\n".format
    source = fold("Hint", "quokka") + fold("Solution", "wombat")
    cells = [nbformat.v4.new_markdown_cell(source, id="task-help")]
    book = build_lesson(monkeypatch, tmp_path, cells)
    assert saying(b"wombat") == {"lesson.html", "searchindex.js"}
    build_lesson(monkeypatch, tmp_path, cells, "--no-solutions")
    assert saying(b"wombat") == set()
    assert saying(b"quokka") == {"lesson.html", "searchindex.js"}


def test_an_explorers_words_stay_text_and_nothing_is_run(page, monkeypatch, tmp_path):
    text = '"><b>a</b> &lt; $x$ \\(y\\) {{ z }}'
    outputs = (
        o for cell in read(notebook_named("00")).cells for o in cell.get("outputs", [])
    )
    output = next(o for o in outputs if READOUT in o.get("metadata", {}))
    output.metadata["image/png"]["alt"] = f"alt {text}"
    output.metadata[READOUT] = {
        "numbers": [[f"label {text}", f"value {text}\n  1  2"]],
        "note": f"note {text}",
    }
    cells = [
        nbformat.v4.new_markdown_cell("$x$"),
        nbformat.v4.new_code_cell("1 / 0", outputs=[output]),
    ]
    show(page, build_lesson(monkeypatch, tmp_path, cells) / "lesson.html")
    check_pictures(page, [output], "lesson.ipynb")


def test_a_warning_fails_the_build(monkeypatch, tmp_path, capfd):
    cells = [nbformat.v4.new_markdown_cell("[Next](missing.ipynb)")]
    with pytest.raises(SystemExit, match="Sphinx warned"):
        build_lesson(monkeypatch, tmp_path, cells)
    assert "missing.ipynb" in capfd.readouterr().err
    assert not (tmp_path / "book").exists()


@pytest.mark.parametrize(("folder", "query"), [("", "leverage"), ("zh", "杠杆")])
def test_a_search_result_opens_at_its_word_and_the_query_changes_edition(
    book, page, folder, query
):
    page.goto(f"{(book / folder / 'search.html').as_uri()}?q={query}")
    assert each(page, ".language-switch", "new URL(e.href).searchParams.get('q')") == [
        query
    ]
    page.locator("#search-results a[href$='12_broken_assumptions.html']").click()
    page.wait_for_url("**/12_*")
    page.wait_for_function(
        """() => [...document.querySelectorAll("article .highlighted")].some(word => {
            const {top, bottom} = word.getBoundingClientRect();
            return top > 0 && bottom < innerHeight;
        })"""
    )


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
    cells = ".cell:has(.explorer)"
    pictures = each(page, cells, left("e.querySelector('img')"))
    assert len(set(pictures)) > 2
    assert each(page, cells, left("e.previousElementSibling")) == pictures

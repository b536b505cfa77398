"""The book's search, in both languages."""

import re

import pytest

from tests.browser.book import each, show, tap
from tools.notebooks import NOTEBOOKS, read

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("book_extra")]

MARKED = "[...CSS.highlights.get('found') ?? []]"


def search(page, folder, query):
    show(page, folder / "index.html")
    page.locator(".search-button:visible").click()
    page.locator("dialog[open] input").fill(query)
    with page.expect_navigation():
        page.keyboard.press("Enter")
    page.locator(".search-summary:not(:empty)").wait_for()
    return each(page, "#search-results li a", "e.pathname.split('/').pop()")


def bare(text):
    return re.sub(r"[\s$-]", "", text.lower())


@pytest.mark.parametrize(
    ("folder", "query"),
    [("", query) for query in ("leverage", "p-value", "P value", "null hypothesis")]
    + [("zh", query) for query in ("Longley", "秩", "杠杆", "最小二乘", "p值", "p 值")],
)
def test_search_finds_the_lessons_that_say_it(book, page, folder, query):
    found = set(search(page, book / folder, query))
    expected = {
        f"{path.stem}.html"
        for path in NOTEBOOKS
        for cell in read(path.parent / folder / path.name).cells
        if bare(query) in bare(cell.source.partition("<details>")[0])
    }
    assert expected and expected <= found
    assert len(found) < len(NOTEBOOKS)
    for result in page.locator("#search-results li").all_inner_texts():
        assert bare(query) in bare(result)


@pytest.mark.parametrize(
    ("folder", "query"), [("", "p-value"), ("", "t-test"), ("zh", "p 值")]
)
def test_the_first_result_opens_at_the_term_and_marks_nothing_else(
    book, page, folder, query
):
    assert search(page, book / folder, query)[0] == "11_testing.html"
    page.locator("#search-results a").first.click()
    page.wait_for_function(
        f"""{MARKED}.some(range => {{
            const {{top, bottom}} = range.getBoundingClientRect();
            return top > 0 && bottom < innerHeight;
        }})"""
    )
    assert set(map(bare, page.evaluate(f"{MARKED}.map(String)"))) == {bare(query)}


def test_words_apart_are_found_and_a_query_stays_text(book, page):
    assert "12_broken_assumptions.html" in search(page, book, "errors robust")
    assert search(page, book, "<img src=x onerror=alert(1)> ([") == []
    assert "Nothing was found" in page.inner_text("article")


def test_the_query_changes_edition(book, page):
    search(page, book, "Longley")
    with page.expect_navigation():
        tap(page, page.locator(".language-switch"))
    assert page.url.endswith("/zh/search.html?q=Longley")

"""The problems, on a phone in the book and on A4 paper."""

import pytest
from playwright.sync_api import expect

from tests.browser.book import A4, each, show
from tests.browser.test_book_pages import CUT_OFF
from tools.exam import Choice, bank
from tools.exam import __main__ as command
from tools.notebooks import LESSONS_WITH_EXERCISES

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("book_extra")]

BAD_FORMULA = "[data-mjx-error], svg [fill=red]"
RAW = r"""selector => [...document.querySelectorAll(selector)].flatMap(part => {
    const copy = part.cloneNode(true);
    copy.querySelectorAll("pre, code, mjx-container").forEach(e => e.remove());
    return copy.textContent.match(/.{0,20}(\$|\\.|\*\*|\|-).{0,20}/g) ?? [];
})"""


def open_practice(page, path):
    show(page, path)
    page.locator(".practice").scroll_into_view_if_needed()
    (folds := page.locator(".practice > details")).first.wait_for()
    return folds


def answer(form, text):
    form.locator("input").fill(text)
    form.locator("input").press("Enter")
    return form.get_by_role("status")


def solve(fold, draw):
    for i, (name, part) in enumerate(draw.parts.items()):
        form = fold.locator("form").nth(i)
        if isinstance(part, Choice):
            form.locator("input").nth(draw.order[name].index(part.right)).check()
        else:
            answer(form, f"{part.value:.6g}")
        expect(form.get_by_role("status")).to_contain_text("✓")


@pytest.mark.parametrize("edition", ["", "zh"])
def test_every_problem_fits_a_phone_and_takes_its_key(page, book, edition):
    for lesson in LESSONS_WITH_EXERCISES:
        folds = open_practice(page, book / edition / f"{lesson.stem}.html")
        problems = command.chosen([command.lessons(lesson.name[:2])], [])
        problems.sort(key=lambda problem: bank.KINDS.index(problem.kind))
        assert folds.count() == len(problems)
        folds.evaluate_all("all => all.forEach(fold => fold.open = true)")
        if not edition:  # the keys are the same
            for fold, problem in zip(folds.all(), problems, strict=True):
                solve(fold, problem.practice[0])
        expect(folds.last.locator("details")).to_be_attached()
        page.locator(".practice details").evaluate_all(
            "a => a.forEach(e => e.open = 1)"
        )
        page.evaluate("MathJax.typesetPromise()")
        assert each(page, BAD_FORMULA, "e.outerHTML") == []
        assert page.evaluate(RAW, ".practice") == []
        cut = page.evaluate(CUT_OFF.replace("article, article *", ".practice *"))
        assert cut == [], lesson.stem


def test_a_slip_is_named_and_progress_outlasts_the_page(page, book):
    problem = bank.Problem(bank.FOLDER / "08_slope_interval.py")
    path, asked = book / "08_uncertainty.html", []
    page.on("request", lambda request: asked.append(request.url))
    show(page, path)
    source = page.locator(".practice").get_attribute("data-source")
    assert not any(url.endswith(source) for url in asked)

    fold = open_practice(page, path).filter(has_text="Fertiliser")
    fold.locator("summary").click()
    first, sigma = fold.locator("form").first, problem.practice[0].values["sigma"]
    expect(answer(first, f"{sigma**2}")).to_contain_text("Take its square root")
    expect(answer(first, f"{sigma * 1.02}")).to_have_text("✗ Not right.")
    for unread in f"{sigma},0", "", "<b>", "1/0":
        expect(answer(first, unread)).to_contain_text("Type a number")
    for typed in f" {sigma}．0", f"{2 * sigma}/2", f"−{sigma}/−1":
        expect(answer(first, typed)).to_contain_text("✓")
    solve(fold, problem.practice[0])
    fold.get_by_text("New numbers").click()

    fold = open_practice(page, path).filter(has_text="Fertiliser")
    fold.locator("summary").click()
    expect(fold).to_contain_text("Draw 2 of 10. Solved: 1.")
    solve(fold, problem.practice[1])
    expect(fold).to_contain_text("Solved: 2.")


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_whole_bank_prints_within_a4_with_every_formula(page, tmp_path, language):
    command.main([str(tmp_path), "--phrase", "a", "--lang", language])
    page.set_viewport_size(A4)
    page.emulate_media(media="print")
    for name in "paper.html", "key.html":
        show(page, tmp_path / name)
        assert page.locator("section").count() == len(bank.files())
        assert each(page, BAD_FORMULA, "e.outerHTML") == []
        assert page.evaluate(RAW, "article") == []
        assert page.evaluate(CUT_OFF) == []

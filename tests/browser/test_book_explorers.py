"""In the book, with no Python, each explorer shows exactly what Python would."""

import random

import pytest
from ipywidgets import Button, Checkbox, IntSlider
from matplotlib.text import Text
from playwright.sync_api import expect

from olsnb import language
from olsnb.exercises import QUESTIONS
from olsnb.outputs import READOUT
from tests.browser.book import each, show, start_printing
from tests.lessons import cells
from tools.book.recording import construct, construction
from tools.notebooks import LESSONS

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("book_extra")]

PHONE, DESK = {"width": 390, "height": 760}, {"width": 1280, "height": 800}
HEADER = 50  # pixels, which the theme keeps at the top

# What the prose asks for, in order, and then the numbers that it gives for the result.
ASKED = {
    "FirstSlider()": [{"slope": 1.5}, ["0.00"]],
    "FitItYourself()": [{"intercept": 2}, "reveal the best", {"slope": 0.6}, "reset"],
    "Projection()": [
        "go to the best",
        {"intercept": 1},
        ["3.000"],
        {"tilt": 90},
        {"tilt": 0},
    ],
    "FourPanels()": [{"noise": 0}, {"noise": 52}, {"intercept": 40}],
    "NoisyLine(noise=1)": [{"noise": 2}, {"noise": 0}, ["0.00"]],
    "NoisyLine(intercept=3)": [{"intercept": 5}],
    "NoisyLine(slope=1.5)": [{"slope": 0}],
    "NoisyLine(intercept=0, fit_intercept=False)": [
        {"intercept": 4},
        {"fit intercept": True},
    ],
    "NoisyLine(sample_size=2)": [
        "new sample",
        {"sample size": 200},
        *3 * ["new sample"],
    ],
    "NoisyLine()": [
        {"slope": 0, "noise": 0.5, "sample size": 200},
        {"sample size": 2},
        ["1.00"],
    ],
    "DragTheData()": [
        *["outlier", {"point's y": 2}, {"point's x": 9}, "leverage", {"point's y": 9}],
        *["curve", *5 * ["remove point"], "line"],
    ],
    "ManySamples()": [{"noise": 4}, {"sample size": 40}, "new samples"],
    "Collinearity()": [{"collinearity k": k} for k in (4, 8, 12)],
    "Descent()": [
        *({"learning rate": rate} for rate in (0.08, 0.1, 0.105, 0.112)),
        {"scale the feature": True, "learning rate": 0.5},
    ],
    "Coverage()": [
        {"level, %": 99},
        "reset",
        {"sample size": 3},
        {"use Student's t": False},
        ["1.96"],
    ],
    "HoldFixed()": [
        {"removed, %": 100},
        ["0.561", "0.40"],
        {"hold the species fixed": True},
        ["0.350"],
    ],
    "PValues()": [
        {"sample size": 160},
        {"effect": 0.5, "sample size": 20},
        {"sample size": 65},
    ],
    "BrokenNoise()": [
        {"funnel": 2},
        {"HC3": True},
        "reset",
        {"memory": 0.8},
        {"Newey–West": True},
    ],
    "Flexibility()": [{"degree": 5}, {"degree": 14}, {"penalty λ": 0.3}],
    "VaryingSlope()": [{"experience": 27}, {"experience": 45, "education": 18}],
}
EXPLORERS = [
    pytest.param(path, index, construction(cell.source), id=f"{path.stem}-{cell.id}")
    for path in LESSONS
    for index, cell in enumerate(
        cell
        for cell in cells(path).values()
        if any(READOUT in o.get("metadata", {}) for o in cell.get("outputs", []))
    )
]
SHOWN = """(figure, overlay) => {
    const drawn = figure.querySelector(".olsnb-stage g"), wanted = drawn.cloneNode();
    wanted.innerHTML = overlay;
    return {
        same: drawn.innerHTML === wanted.innerHTML,
        numbers: [...figure.querySelectorAll(".olsnb-number")]
            .map(number => [...number.children].map(part => part.textContent)),
        note: figure.querySelector(".olsnb-note").textContent,
    };
}"""


class Twins:
    """An explorer in the book, worked by keyboard, and the same one in Python."""

    def __init__(self, figure, explorer):
        self.figure, self.explorer = figure, explorer
        figure.scroll_into_view_if_needed()
        figure.locator(".olsnb-stage").wait_for()

    def find(self, key):
        control = self.explorer.controls[key]
        role = {Button: "button", Checkbox: "checkbox"}.get(type(control), "slider")
        return control, self.figure.get_by_role(
            role, name=control.description, exact=True
        )

    def click(self, key):
        control, button = self.find(key)
        button.press("Enter")
        control.click()

    def press(self, key, keystroke):
        """Press a key in the book, and give Python the value that the book shows."""
        control, element = self.find(key)
        if isinstance(control, Checkbox):
            element.press("Space")
            control.value = element.is_checked()
        else:
            element.press(keystroke)
            value = float(element.get_attribute("aria-valuetext"))
            control.value = int(value) if isinstance(control, IntSlider) else value
        return control.value

    def set(self, key, value):
        control, element = self.find(key)
        for _ in range(int(element.get_attribute("max") or 1)):
            if control.value != value:
                self.press(key, "ArrowRight" if control.value < value else "ArrowLeft")
        assert control.value == value, f"the book cannot set {key} to {value}"

    def compare(self):
        frame = self.explorer.view.frame
        assert self.figure.evaluate(SHOWN, frame["overlay"]) == {
            "same": True,
            "numbers": [list(pair) for pair in frame["numbers"]],
            "note": frame["note"],
        }


@pytest.mark.parametrize(
    ("folder", "screen"), [("", PHONE), ("zh", DESK)], ids=["en-phone", "zh-desk"]
)
@pytest.mark.parametrize(("path", "index", "call"), EXPLORERS)
def test_an_explorer_shows_what_python_draws(
    book, page, folder, screen, path, index, call
):
    language.use(folder or "en")
    page.set_viewport_size(screen)
    show(page, book / folder / f"{path.stem}.html")
    figure = page.locator("figure.explorer").nth(index)
    twins = Twins(figure, explorer := construct(call, screen is PHONE))
    twins.compare()
    for step in ASKED[call]:
        if isinstance(step, str):
            twins.click(step)
        elif isinstance(step, dict):
            for key, value in step.items():
                twins.set(key, value)
        else:
            assert set(step) <= set(figure.locator(".olsnb-value").all_inner_texts())
        twins.compare()

    movable = [
        key
        for key, control in explorer.controls.items()
        if control.layout.display != "none" and not isinstance(control, Button)
    ]
    chance = random.Random(0)
    for keystroke in "End", "ArrowLeft", "Home", "ArrowRight", "End", "ArrowLeft":
        twins.press(chance.choice(movable), keystroke)
        twins.compare()
        assert (
            figure.locator(".player").bounding_box()["height"]
            < screen["height"] - HEADER
        )

    stage = figure.locator(".olsnb-stage")
    assert stage.get_attribute("aria-label") == explorer.view.alt
    assert stage.locator("img").evaluate("e => e.naturalWidth") > 0
    scale = stage.bounding_box()["width"] / explorer.view.size[0]
    texts = [
        t for t in explorer.picture.findobj(Text) if t.get_text() and t.get_visible()
    ]
    assert scale * min(text.get_fontsize() for text in texts) >= 11
    sizes = "e.checkVisibility() ? parseFloat(getComputedStyle(e).fontSize) : 99"
    assert min(each(page, ".player :is(span, button, div)", sizes)) >= 11
    assert page.evaluate("document.documentElement.scrollWidth") <= screen["width"]
    explorer.close()


def test_frames_are_small_and_load_only_near_the_screen(book, page):
    assert 0 < max(f.stat().st_size for f in book.rglob("_pictures/*.js")) < 2_000_000
    show(page, book / "04_sliders.html")
    last = page.locator("figure.explorer").last
    address = last.locator(".player").get_attribute("data-phone")
    assert page.locator(f"script[src='{address}']").count() == 0
    last.scroll_into_view_if_needed()
    expect(last.locator(".olsnb-stage")).to_be_visible()
    assert page.locator(f"script[src='{address}']").count() == 1


def test_turning_the_phone_keeps_the_settings(book, page):
    show(page, book / "10_many_features.html")
    twins = Twins(page.locator("figure.explorer"), construct("HoldFixed()", True))
    twins.set("removed, %", 50)
    page.set_viewport_size(DESK)
    twins.explorer = construct("HoldFixed()", False)
    twins.explorer.controls["removed, %"].value = 50
    page.wait_for_function("document.querySelector('.olsnb-stage').clientWidth > 600")
    twins.compare()


def test_the_page_says_what_needs_python(book, page):
    show(page, book / "04_sliders.html")
    Twins(figure := page.locator("figure.explorer").nth(6), None)
    said = figure.locator(".how").inner_text()
    assert (
        "Dragging the picture needs Python" in said and "next point, add point" in said
    )
    assert page.get_by_text("live output of this cell need Jupyter").count() == 1


def test_the_still_stays_on_paper_and_with_no_javascript(lab, book, page):
    show(page, book / "03_four_panels.html")
    Twins(page.locator("figure.explorer"), None)
    expect(page.locator(".explorer a > img")).to_be_hidden()
    start_printing(page)
    with lab.browser.new_context(offline=True, java_script_enabled=False) as context:
        (plain := context.new_page()).goto(page.url)
        for each_page in page, plain:
            assert each_page.locator(".explorer a > img").is_visible()
            assert not each_page.locator(".explorer .player").is_visible()
            assert "A still of an explorer" in each_page.inner_text(".explorer")


@pytest.mark.parametrize("folder", ["", "zh"])
def test_a_tap_on_a_letter_gives_the_checkers_reply(book, page, folder):
    language.use(folder or "en")
    show(page, book / folder / "11_testing.html")
    question, choices = QUESTIONS["meaning_of_p"], page.locator(".choices").first
    assert choices.locator("p:visible").count() == 0
    for letter, misconception in question.misconceptions.items():
        choices.get_by_label(letter).check()
        reply = "".join(choices.locator("p:visible").inner_text().split())
        assert reply.startswith("✗")
        assert reply.endswith("".join(language.tr(misconception).split()))
    choices.get_by_label(question.right).check()
    assert choices.locator("p:visible").inner_text().startswith("✓")
    pages = "".join(path.read_text("utf-8") for path in (book / folder).glob("*.html"))
    assert pages.count('class="choices"') == len(QUESTIONS)


def test_the_keyboard_stays_with_an_explorer_that_comes_alive(book, page):
    show(page, book / "04_sliders.html")
    (figure := page.locator("figure.explorer").last).locator("a.still").focus()
    expect(figure.get_by_role("slider").first).to_be_focused()
    page.keyboard.press("Tab")
    page.set_viewport_size(DESK)
    page.wait_for_function("e => e.clientWidth > 600", arg=figure.element_handle())
    expect(figure.get_by_role("slider").nth(1)).to_be_focused()


def test_new_samples_never_run_out(book, page):
    show(page, book / "04_sliders.html")
    Twins(figure := page.locator("figure.explorer").nth(4), None)
    seen = []
    for _ in range(22):
        seen.append(figure.locator(".olsnb-numbers").inner_text())
        figure.get_by_role("button", name="new sample").press("Enter")
    assert len(set(seen)) == 20 and seen[20:] == seen[:2]


@pytest.mark.parametrize("call", ["DragTheData()", "FitItYourself()"])
def test_on_a_phone_the_points_have_half_the_width(call):
    explorer = construct(call, on_phone=True)
    assert explorer.panels[0].bbox.width > 0.55 * explorer.view.size[0]

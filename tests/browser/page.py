"""Read and work an explorer as a person would."""

import re
import time
from contextlib import contextmanager

import numpy as np
import pytest


def shown(view, label):
    """The numbers on the screen under this label."""
    item = view.locator(".olsnb-number").filter(
        has=view.page.get_by_text(label, exact=True)
    )
    text = item.locator(".olsnb-value").inner_text()
    return [float(n.replace(",", "")) for n in re.findall(r"-?\d[\d,]*\.?\d*", text)]


def expect_shown(view, label, expected, decimals=2):
    expected = pytest.approx(list(np.ravel(expected)), abs=0.51 * 10**-decimals)
    deadline = time.monotonic() + 10
    while shown(view, label) != expected and time.monotonic() < deadline:
        view.page.wait_for_timeout(30)
    assert shown(view, label) == expected, label


@contextmanager
def repainted(view):
    overlay = view.locator(".olsnb-stage g")
    before = overlay.inner_html()
    yield
    view.page.wait_for_function(
        "([overlay, before]) => overlay.innerHTML !== before",
        arg=[overlay.element_handle(), before],
    )


def press_keys(view, label, key="ArrowRight", times=1):
    slider = view.locator(".widget-slider").filter(
        has=view.page.get_by_text(label, exact=True)
    )
    slider.locator(".noUi-handle").focus()
    for _ in range(times):
        with repainted(view):
            view.page.keyboard.press(key)


def click(view, label):
    with repainted(view):
        view.get_by_text(label, exact=True).click()


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=10)
    page.mouse.up()


def assert_in_sight(part):
    box = part.bounding_box()
    window = part.page.locator(".jp-Notebook:visible").bounding_box()
    for start, length in ("x", "width"), ("y", "height"):
        assert window[start] <= box[start]
        assert box[start] + box[length] <= window[start] + window[length]


def assert_fits_the_window(view):
    """The controls, picture and numbers are in view together, and no label is cut."""
    assert_in_sight(view)
    assert_nothing_is_cut(view)


def assert_nothing_is_cut(view):
    cut = view.evaluate(
        """view => {
            const stage = view.querySelector(".olsnb-stage").getBoundingClientRect();
            const outside = ({left, right, top}) =>
                left < stage.left || right > stage.right || top < stage.top - 1;
            return [
                ...[...view.querySelectorAll("label, button, .widget-readout")]
                    .filter(label => label.scrollWidth > label.clientWidth),
                ...[...view.querySelectorAll("svg text")]
                    .filter(text => outside(text.getBoundingClientRect())),
            ].map(label => label.textContent);
        }"""
    )
    assert cut == []


def assert_nothing_went_wrong(tab):
    assert tab.outside_requests == []
    assert tab.errors == []
    problems = tab.page.locator(
        ".olsnb-error:visible, .jupyter-widgets-error-widget, mjx-merror, "
        "[data-mime-type='application/vnd.jupyter.stderr'], "
        "[data-mime-type='application/vnd.jupyter.error']"
    )
    assert problems.all_inner_texts() == []
    assert tab.page.locator(".jp-OutputArea >> text=Error displaying").count() == 0

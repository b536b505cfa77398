"""Time every explorer in Chromium, beside a bare widget and plain `@interact`.

Each is timed in JupyterLab, and as the book plays it.

Run `python -m tools.benchmark_explorers [NAME ...]` on an idle machine.
"""

import argparse
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Locator, Page

from olsnb import explorers
from olsnb.outputs import READOUT
from tools.book.building import build
from tools.book.recording import construction
from tools.browser import Lab, running_lab
from tools.notebooks import LESSONS, ROOT, read

PRESSES, DRAG_STEPS = 24, 60

# The usual way: four panels of 50 points in a new figure for each value.
INTERACT = """
import matplotlib.pyplot as plt
import numpy as np
from ipywidgets import interact

x, z = np.random.default_rng(0).normal(size=(2, 4, 50))

@interact(noise=(0, 100))
def redraw(noise=26):
    for axes, xs, zs in zip(plt.subplots(2, 2, figsize=(8, 5))[1].flat, x, z):
        y = 50 * xs + noise * zs
        axes.plot(xs, y, "o", xs, np.polyval(np.polyfit(xs, y, 1), xs))
    plt.show()
"""
# The floor: a round trip to Python that draws next to nothing.
BARE = """
import ipywidgets

slider, html = ipywidgets.IntSlider(26), ipywidgets.HTML()
circle = '<svg><circle cx="75" cy="75" r="{}"/></svg>'
ipywidgets.dlink((slider, "value"), (html, "value"), circle.format)
ipywidgets.VBox([slider, html])
"""

# Notes the time of the last input, and of the first paint after each new picture.
WATCH = """root => {
    window.times = {input: 0, painted: 0};
    for (const type of ["keydown", "pointermove", "mousemove"])
        addEventListener(type, event => { times.input = event.timeStamp }, true);
    new MutationObserver(async records => {
        const added = records.flatMap(record => [...record.addedNodes]);
        const images = added.flatMap(node => [...node.querySelectorAll?.("img") ?? []]);
        if (!images.length && !added.some(node => node.tagName === "svg")) return;
        await Promise.all(images.map(image => image.decode()));
        requestAnimationFrame(() => {
            const channel = new MessageChannel();
            channel.port1.onmessage = () => { times.painted = performance.now() };
            channel.port2.postMessage(0);
        });
    }).observe(root, {childList: true, subtree: true});
}"""


def watch(widget: Locator) -> Locator:
    """Start noting this widget's paints, and return its first slider's handle."""
    widget.evaluate("element => element.scrollIntoView({block: 'center'})")
    widget.page.wait_for_timeout(1000)
    widget.evaluate(WATCH)
    return widget.locator(".noUi-handle").first


def lag(page: Page, quiet_ms: int) -> float:
    """Wait for the picture to be final; return the ms from the last input to it."""
    page.wait_for_timeout(quiet_ms)
    page.wait_for_function("times.painted > times.input", polling=50)
    return page.evaluate("times.painted - times.input")


def key_to_paint(handle: Locator, quiet_ms: int) -> float:
    """Return the median ms from an arrow key to the new picture."""
    handle.focus()
    lags = []
    for press in range(PRESSES):
        handle.page.keyboard.press("ArrowLeft" if press % 2 else "ArrowRight")
        lags.append(lag(handle.page, quiet_ms))
    return median(lags[4:])


def drag_to_final(handle: Locator, widget: Locator) -> float:
    """Drag across the slider at full speed; return the worst lag of three drags."""
    page, lags = handle.page, []
    track = widget.locator(".noUi-base").first.bounding_box()
    assert track is not None
    for end in 0.95, 0.05, 0.95:
        handle.hover()
        page.mouse.down()
        page.mouse.move(track["x"] + end * track["width"], track["y"], steps=DRAG_STEPS)
        page.mouse.up()
        page.wait_for_timeout(1000)
        # The last steps may leave the value as it was, and the picture already final.
        lags.append(max(0, page.evaluate("times.painted - times.input")))
    return max(lags)


def baseline(lab: Lab, cell: str, quiet_ms: int) -> float:
    """Return the key-to-paint time of the widget that this cell shows."""
    with lab.open(lab.write("baseline.ipynb", cell)) as tab:
        tab.run_all()
        return key_to_paint(watch(tab.page.locator(".widget-vbox")), quiet_ms)


def benchmark(lab: Lab, name: str) -> tuple[float, float]:
    """Return an explorer's ms from a key to the paint, and from the end of a drag."""
    cell = f"from olsnb.explorers import {name}\n{name}()"
    with lab.open(lab.write(f"{name}.ipynb", cell)) as tab:
        tab.run_all()
        handle = watch(tab.explorer())
        return key_to_paint(handle, quiet_ms=120), drag_to_final(handle, tab.explorer())


def in_book(lab: Lab, book: Path, name: str) -> tuple[float, float]:
    """Return the ms from a key to the paint, and from scrolling there to the first."""
    for lesson in LESSONS:
        names = [
            construction(cell.source).partition("(")[0]
            for cell in read(lesson).cells
            if any(READOUT in o.get("metadata", {}) for o in cell.get("outputs", []))
        ]
        if name in names:
            break
    with lab.browser.new_context(offline=True) as context:
        page = context.new_page()
        page.goto((book / f"{lesson.stem}.html").as_uri())
        page.evaluate("window.MathJax?.startup.promise")
        figure = page.locator("figure.explorer").nth(names.index(name))
        start = time.perf_counter()
        figure.evaluate("element => element.scrollIntoView({behavior: 'instant'})")
        figure.locator(".olsnb-stage").wait_for()
        loading = 1000 * (time.perf_counter() - start)
        watch(figure)
        slider = figure.get_by_role("slider").first
        slider.press("ArrowLeft")  # off the last stop, where it may have started
        return key_to_paint(slider, quiet_ms=120), loading


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="an explorer's class")
    names = parser.parse_args().names or dir(explorers)
    if unknown := set(names) - set(dir(explorers)):
        parser.error(f"no explorer is called {', '.join(unknown)}")
    print(
        "| View | Key to paint, ms | ÷ bare | ÷ `@interact` | After a drag, ms "
        "| In the book, ms | ÷ bare | Loading, ms |"
    )
    print("|---" * 8 + "|")
    with tempfile.TemporaryDirectory() as scratch, running_lab(Path(scratch)) as lab:
        build(book := Path(scratch, "book"), ROOT / "notebooks", "", solutions=True)
        bare, plain = baseline(lab, BARE, 120), baseline(lab, INTERACT, 400)

        def report(name: str, ms: float, more: str = " |  |  | ") -> None:
            ratios = f"{ms / bare:.1f} | {ms / plain:.2f}"
            print(f"| {name} | {ms:.0f} | {ratios} | {more} |", flush=True)

        report("A bare `HTML` widget", bare)
        report("Four plain panels by `@interact`", plain)
        for name in names:
            ms, drag = benchmark(lab, name)
            played, loading = in_book(lab, book, name)
            more = f"{drag:.0f} | {played:.0f} | {played / bare:.2f} | {loading:.0f}"
            report(name, ms, more)


if __name__ == "__main__":
    main()

"""Time every explorer in Chromium, beside `@interact` drawing the same picture.

Run `python -m tools.benchmark_explorers [NAME ...]` on an idle machine.
"""

import argparse
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import Locator, Page

from olsnb import explorers
from tools.browser import Lab, running_lab

PRESSES, DRAG_STEPS = 24, 60

# The usual way: a new figure for each value, rendered as the inline backend renders it.
INTERACT = """
from IPython.core.pylabtools import print_figure
from IPython.display import Image, display
from ipywidgets import interact

plain = {name}()
slider = next(iter(plain.controls.values()))
slider.unobserve(plain._on_control, "value")

@interact(value=slider)
def redraw(value):
    picture, plain.drawing = plain.draw()
    plain.update()
    display(Image(print_figure(picture)))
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


def benchmark(lab: Lab, name: str) -> str:
    """Return one explorer's row of the table."""
    cells = f"from olsnb.explorers import {name}\n{name}()", INTERACT.format(name=name)
    with lab.open(lab.write(f"{name}.ipynb", *cells)) as tab:
        tab.run_all()
        handle = watch(tab.explorer())
        live = key_to_paint(handle, quiet_ms=120)
        settled = drag_to_final(handle, tab.explorer())
        plain = key_to_paint(watch(tab.page.locator(".widget-interact")), quiet_ms=400)
    return f"| {name} | {live:.0f} | {plain:.0f} | {live / plain:.2f} | {settled:.0f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="an explorer's class")
    names = parser.parse_args().names or explorers.__all__
    if unknown := set(names) - set(explorers.__all__):
        parser.error(f"no explorer is called {', '.join(unknown)}")
    print(
        "| Explorer | Key to paint, ms | `@interact`, ms | Ratio | After a drag, ms |"
    )
    print("|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch, running_lab(Path(scratch)) as lab:
        for name in names:
            print(benchmark(lab, name), flush=True)


if __name__ == "__main__":
    main()

"""The live view draws what matplotlib draws."""

import io
from base64 import b64decode

import numpy as np
import pytest
from PIL import Image
from scipy.ndimage import gaussian_filter

from olsnb import explorers
from tests.browser.page import repainted

RENDER = """
import base64, io, matplotlib.style
png = io.BytesIO()
with matplotlib.style.context(["default", {{"text.hinting": "no_hinting"}}]):
    live.picture.savefig(png, dpi={width} / live.picture.get_figwidth())
print(base64.b64encode(png.getvalue()).decode())
"""
# Of full ink, after a blur that forgives a pixel of difference in how edges are drawn.
TOLERANCE = 0.13


@pytest.fixture(scope="module")
def tab(lab):
    cell = "from olsnb import explorers\nlive = getattr(explorers, name)()\nlive"
    with lab.open(lab.write("pixels.ipynb", cell), device_scale_factor=2) as tab:
        yield tab


def show(tab, name):
    tab.python(f"name = {name!r}")
    tab.command("notebook:clear-all-cell-outputs")
    tab.run_cell(0)
    return tab.explorer()


def difference(tab, view):
    """The worst local difference between the screen and matplotlib's own rendering."""
    box = view.locator(".olsnb-stage").bounding_box()
    png = b64decode(tab.python(RENDER.format(width=2 * box["width"])))
    drawn = Image.open(io.BytesIO(png)).convert("RGB")
    # The browser paints a box from the nearest whole pixel.
    left, top = (2 * int(box[side] + 0.5) for side in "xy")
    screen = Image.open(io.BytesIO(tab.page.screenshot())).convert("RGB")
    screen = screen.crop((left, top, left + drawn.width, top + drawn.height))
    gap = (np.asarray(screen, float) - np.asarray(drawn, float)) / 255
    return np.abs(gaussian_filter(gap, (6, 6, 0))).max()


@pytest.mark.parametrize("name", explorers.__all__)
def test_the_first_frame_and_a_moved_one(tab, name):
    view = show(tab, name)
    assert difference(tab, view) < TOLERANCE
    with repainted(view):
        view.locator(".noUi-handle").first.press("PageUp")
    assert difference(tab, view) < TOLERANCE


def test_a_users_matplotlibrc_moves_nothing(tab):
    tab.python(
        "import matplotlib\n"
        "matplotlib.rcParams.update({'savefig.bbox': 'tight', 'font.size': 17, "
        "'axes.titlelocation': 'left', 'lines.marker': '^', 'savefig.dpi': 300})"
    )
    try:
        assert difference(tab, show(tab, "FourPanels")) < TOLERANCE
    finally:
        tab.python("matplotlib.rcdefaults()")


FAULTS = {
    "titles that matplotlib moves while they are hidden": """
def backdrop(figure, right=layers.backdrop):
    for axes in figure.axes:
        axes._autotitlepos = True
    return right(figure)
fault = mock.patch.object(layers, "backdrop", backdrop)""",
    "titles a line too low": """
def text(artist, right=layers._text):
    return f'<g transform="translate(0 -12)">{right(artist)}</g>'
fault = mock.patch.object(layers, "_text", text)""",
    "x and y swapped": """
def path(points, right=layers._path):
    return right(points[:, ::-1])
fault = mock.patch.object(layers, "_path", path)""",
}


@pytest.mark.parametrize("fault", FAULTS)
def test_the_comparison_sees_a_fault(tab, fault):
    tab.python("from unittest import mock\nfrom olsnb.explorers.live import layers")
    tab.python(FAULTS[fault] + "\nfault.start()")
    try:
        assert difference(tab, show(tab, "FourPanels")) > 2 * TOLERANCE
    finally:
        tab.python("fault.stop()")

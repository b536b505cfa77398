"""Save a picture with its numbers and note below it, as `view.css` sets them."""

from math import floor
from os import PathLike
from typing import Any

from matplotlib.lines import Line2D
from matplotlib.text import Text
from matplotlib.transforms import Affine2D, Bbox

from olsnb.plots.style import INK, PIXELS_PER_INCH, Picture

MARGIN, GAP, LABEL_HEIGHT, BRACKET = 6, 16, 15, 4  # in points


def save_slide(
    picture: Picture, numbers: dict[str, str], note: str, path: str | PathLike[str]
) -> None:
    """Write the file. The words hang below the figure, so that its panels stay put."""
    picture.set_dpi(2 * PIXELS_PER_INCH)
    picture.draw_without_rendering()
    picture.set_layout_engine("none")
    width, height = picture.get_size_inches() * 72
    points = Affine2D().scale(1 / width, 1 / height) + picture.transFigure
    for legend in picture.legends:  # or it would sink to the foot of the longer page
        legend.set_bbox_to_anchor((0, 0, 1, 1), picture.transFigure)

    def write(x: float, y: float, words: str, **style: Any) -> Text:
        return picture.text(
            x, y, words, va="top", transform=points, parse_math=False, **style
        )

    def box(text: Text) -> Bbox:
        return text.get_window_extent().transformed(points.inverted())

    x: float = MARGIN
    top: float = -MARGIN
    bottom: float = 0
    for label, value in numbers.items():
        inset = BRACKET if "\n" in value else 0
        name = write(0, 0, label)
        digits = write(0, 0, value, family="monospace", weight="bold", size=11)
        length = max(box(name).width, box(digits).width + 2 * inset)
        if x + length > width - MARGIN:
            x, top = MARGIN, bottom - MARGIN
        name.set(position=(x, top - 9), va="baseline")
        digits.set_position((x + inset, top - LABEL_HEIGHT))
        left, low, right, high = box(digits).padded(inset, 1).extents
        for edge, tip in [(left, left + 2), (right, right - 2)] if inset else []:
            corners = [tip, edge, edge, tip], [low, low, high, high]
            picture.add_artist(Line2D(*corners, color=INK, lw=1.2, transform=points))
        x, bottom = x + length + GAP, min(bottom, low)
    if note:
        bottom = box(write(MARGIN, bottom - MARGIN, note, wrap=True)).y0
    # Whole pixels, and a hair more: matplotlib would cut a height of 883.999 to 883.
    foot = (floor((bottom - MARGIN) / 72 * picture.dpi) - 1e-6) / picture.dpi
    page = Bbox.from_extents(0, foot, width / 72, height / 72)
    picture.savefig(path, dpi=picture.dpi, bbox_inches=page)

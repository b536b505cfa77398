"""What an explorer leaves in a file, and in a saved notebook."""

from xml.etree import ElementTree

import nbformat
import numpy as np
import pytest
from PIL import Image

from olsnb import explorers
from olsnb.explorers import DragTheData, FitItYourself
from olsnb.explorers.live.explorer import Readout
from olsnb.outputs import WIDGET, drop_widgets


@pytest.mark.slow
@pytest.mark.parametrize("name", explorers.__all__)
def test_the_file_is_whole_and_the_same_in_any_window(name, tmp_path):
    explorer = getattr(explorers, name)()
    width = round(explorer.picture.get_figwidth() * 210)
    explorer.save(tmp_path / "wide.png")
    explorer.view.room = [300, 170]
    live = explorer.view.get_state(), explorer.panels
    explorer.save(tmp_path / "narrow.png")
    assert (explorer.view.get_state(), explorer.panels) == live
    with (
        Image.open(tmp_path / "wide.png") as a,
        Image.open(tmp_path / "narrow.png") as b,
    ):
        wide, narrow = np.asarray(a), np.asarray(b)
    assert np.array_equal(wide, narrow) and wide.shape[1] == width
    assert (wide[-4:] == 255).all() and (wide[:, -2:] == 255).all()  # nothing is cut


def test_the_file_holds_the_present_numbers_and_note(tmp_path):
    explorer = FitItYourself(xlabel="\U0010fffd")  # so that the SVG keeps its text
    explorer.intercept.value, explorer.slope.value = 2, 0.6
    explorer.save(tmp_path / "fit.svg")
    texts = [
        t.text for t in ElementTree.parse(tmp_path / "fit.svg").iterfind(".//{*}text")
    ]
    assert texts[(start := texts.index("your loss")) : start + 5] == [
        *("your loss", "0.83", "best possible", "0.83"),
        "That is the least-squares line.",
    ]


def test_a_pdf_warns_once_of_characters_that_no_font_has(tmp_path):
    with pytest.warns(UserWarning, match="boxes for \U0010fffd,") as caught:
        DragTheData(xlabel="a\U0010fffd").save(str(tmp_path / "board.pdf"))
    assert [w.category for w in caught].count(UserWarning) == 1  # not matplotlib's too
    assert (tmp_path / "board.pdf").read_bytes().startswith(b"%PDF")


def test_a_closed_explorer_says_so(tmp_path):
    explorer = FitItYourself()
    explorer.close()
    with pytest.raises(RuntimeError, match="closed"):
        explorer.save(tmp_path / "fit.png")


def test_a_saved_notebook_keeps_the_numbers_and_note(monkeypatch):
    outputs = []

    def display(data, metadata, raw):
        outputs.append(nbformat.v4.new_output("display_data", data, metadata=metadata))

    monkeypatch.setattr("IPython.display.display", display)
    explorer = FitItYourself()
    explorer.intercept.value, explorer.slope.value = 2, 0.6
    explorer._ipython_display_()
    notebook = nbformat.v4.new_notebook(
        cells=[nbformat.v4.new_code_cell(outputs=outputs)]
    )
    drop_widgets(notebook)
    (output,) = nbformat.reads(nbformat.writes(notebook), 4).cells[0].outputs
    assert WIDGET not in output.data
    assert output.metadata.olsnb_readout == {
        "numbers": [["your loss", "0.83"], ["best possible", "0.83"]],
        "note": "That is the least-squares line.",
    }


@pytest.mark.parametrize("words", [Readout({"a": "1\n2"}), Readout(note="word " * 60)])
def test_words_are_drawn_below_the_picture_and_leave_it_as_it_was(words, tmp_path):
    explorer, images = FitItYourself(), []
    for readout in Readout(), words:
        explorer.update = lambda readout=readout: readout
        explorer.save(tmp_path / "fit.png")
        with Image.open(tmp_path / "fit.png") as image:
            images.append(np.asarray(image.convert("L"), int))
    bare, full = images
    edge = round(3.6 * 210)
    assert np.abs(full[:edge] - bare[:edge]).mean() < 0.1
    assert full[edge:].min() < 50 and full[:, -2:].min() == full[-2:].min() == 255

"""What nbval alone would let pass.

Our house style and the Chinese edition are slow tests, so that a teacher's edit passes.
"""

import re
import subprocess
import sys

import nbformat
import numpy as np
import pytest

from olsnb.homework.solutions import FOLDED
from olsnb.outputs import PLAIN_WIDGETS, READOUT, WIDGET, drop_widgets
from tests.lessons import cells
from tools.notebooks import (
    LESSONS_WITH_EXERCISES,
    NOTEBOOKS,
    ROOT,
    YOUR_TABLE,
    notebook_named,
    read,
    stamp,
)

CHINESE = sorted((ROOT / "notebooks/zh").glob("*.ipynb"))
TIMED_LESSONS = {"05_complexity", "07_gradient_descent"}


@pytest.fixture(
    params=NOTEBOOKS + [pytest.param(p, marks=pytest.mark.slow) for p in CHINESE],
    ids=lambda p: str(p.relative_to(ROOT / "notebooks")),
)
def path(request):
    return request.param


def code_cells(path):
    return [cell for cell in cells(path).values() if cell.cell_type == "code"]


def outputs(path):
    return [output for cell in code_cells(path) for output in cell.outputs]


def test_saved_after_one_clean_run(path):
    counts = [cell.execution_count for cell in code_cells(path)]
    assert counts == list(range(1, len(counts) + 1))
    for output in outputs(path):
        assert output.output_type != "error"
        assert output.get("name") != "stderr"


def test_the_fingerprint_is_that_of_the_cells(path):
    notebook = read(path)
    stamp(notebook)
    assert notebook.metadata == read(path).metadata, "run python -m tools.refresh"


def test_only_timings_are_exempt_from_comparison(path):
    # Not the outputs: a picture's base64 can spell anything.
    written = [(cell.source, cell.metadata) for cell in cells(path).values()]
    text = str([read(path).metadata, written])
    assert not re.search("nbval|raises-exception", text, re.I)
    timed = any("measured: " in output.get("text", "") for output in outputs(path))
    assert timed == (path.stem in TIMED_LESSONS)


@pytest.mark.slow
def test_explorers_are_saved_as_pictures_and_no_dead_widget(path):
    assert "vnd.jupyter.widget" not in path.read_text("utf-8")
    pictures = [o for o in outputs(path) if "image/png" in o.get("data", {})]
    assert pictures
    for picture in pictures:
        assert len(picture.metadata["image/png"]["alt"]) > 20


@pytest.mark.parametrize("is_lesson", [True, False])
@pytest.mark.parametrize("tags", [[PLAIN_WIDGETS], []])
def test_saving_drops_a_plain_widget_only_from_a_lessons_tagged_cell(is_lesson, tags):
    data = {WIDGET: {"model_id": "1"}, "text/plain": "VBox(children=())"}
    widget = nbformat.v4.new_output("display_data", data)
    printed = nbformat.v4.new_output("stream", text="kept")
    cell = nbformat.v4.new_code_cell(outputs=[widget, printed], metadata={"tags": tags})
    metadata = {"olsnb_language": "en"} if is_lesson else {}
    notebook = nbformat.v4.new_notebook(cells=[cell], metadata=metadata)
    drop_widgets(notebook)
    widget, printed = notebook.cells[0].outputs
    assert list(widget.data) == (["text/plain"] if is_lesson and tags else [*data])
    assert printed.text == "kept"


@pytest.mark.slow
@pytest.mark.parametrize("edition", ["", "zh"])
@pytest.mark.parametrize("name", [lesson.name for lesson in LESSONS_WITH_EXERCISES])
def test_a_lesson_has_its_listed_minutes_and_a_pencil_problem(edition, name):
    folder = ROOT / "notebooks" / edition
    listed = cells(folder / notebook_named("00").name)["map"].source
    (minutes,) = re.findall(rf"\({name}\) \|[^|]*\| (\d+)", listed)
    lesson = cells(folder / name)
    assert re.search(r"(\d+) (minutes|分钟)", lesson["title"].source)[1] == minutes
    assert FOLDED.search(lesson["pencil"].source)


@pytest.mark.slow
def test_links_lead_to_lessons_in_the_same_folder(path):
    prose = "\n".join(
        c.source for c in cells(path).values() if c.cell_type == "markdown"
    )
    for target in re.findall(r"\]\(([^)]+)\)", prose):
        assert path.parent / target in NOTEBOOKS + CHINESE


@pytest.mark.slow
@pytest.mark.parametrize("lesson", ["02_fitting", "03_four_panels"])
def test_nbval_fails_when_the_solver_is_one_percent_wrong(
    lesson, tmp_path, monkeypatch
):
    startup = tmp_path / "profile_default/startup"
    startup.mkdir(parents=True)
    (startup / "spoil.py").write_text(
        "import olsnb\n"
        "right = olsnb.OLSRegression.fit\n"
        "olsnb.OLSRegression.fit = lambda self, X, y: right(self, X, 1.01 * y)\n"
    )
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    command = [
        sys.executable,
        "-m",
        "pytest",
        "--nbval",
        "-x",
        "-n0",
        f"{lesson}.ipynb",
    ]
    result = subprocess.run(command, cwd=ROOT / "notebooks", capture_output=True)
    assert result.returncode == 1
    assert b"Cell outputs differ" in result.stdout


@pytest.mark.slow
def test_each_lesson_is_cut_into_plain_slides(path):
    kinds = [
        cell.metadata.get("slideshow", {}).get("slide_type")
        for cell in cells(path).values()
    ]
    if path.name != YOUR_TABLE.name:
        assert kinds[0] == "slide"
        assert kinds.count("slide") > 5
    assert set(kinds) <= {"slide", "skip", None}


@pytest.mark.slow
def test_each_explorer_shares_a_slide_with_the_prose_before_it(path):
    on_slide = ""
    for cell in cells(path).values():
        kind = cell.metadata.get("slideshow", {}).get("slide_type")
        if kind == "slide":
            on_slide = ""
        if any(READOUT in o.get("metadata", {}) for o in cell.get("outputs", [])):
            assert kind != "skip", cell.id
            assert on_slide and "code" not in on_slide, cell.id
        if kind != "skip":
            on_slide += cell.cell_type


@pytest.mark.slow
@pytest.mark.parametrize("lesson", LESSONS_WITH_EXERCISES, ids=lambda path: path.stem)
def test_the_stated_minutes_allow_a_minute_and_a_half_for_each_slide(lesson):
    by_id = cells(lesson)
    taught = list(by_id.values())[: list(by_id).index("exercises")]
    kinds = [cell.metadata.get("slideshow", {}).get("slide_type") for cell in taught]
    (minutes,) = re.findall(r"(\d+) minutes", by_id["title"].source)
    assert int(minutes) >= 1.5 * (kinds.count("slide") + 1)  # and the takeaways


def test_numpy_draws_the_random_numbers_that_the_lessons_quote():
    random = np.random.default_rng(0)
    drawn = [random.normal(), random.uniform(), random.integers(1000)]
    drawn += [*random.permutation(4), *random.choice(50, 2, replace=False)]
    assert drawn == pytest.approx([0.12573022, 0.26978671, 307, 2, 0, 3, 1, 8, 40]), (
        "This numpy has other random streams. The lessons still run, but their saved "
        "outputs and the numbers in their prose are those of an earlier one."
    )

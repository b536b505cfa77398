"""Which of a folder's notebooks make a book, and what is said of the others."""

import json
import shutil

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from olsnb import cli
from tools.book.course import read_course
from tools.notebooks import NOTEBOOKS, ROOT, notebook_named

ERROR = new_output("error", ename="KeyError", evalue="'x'", traceback=[])


def write(path, *cells):
    nbformat.write(new_notebook(cells=list(cells)), path)


def test_every_unfinished_notebook_is_named_with_its_cause(tmp_path):
    failed = new_code_cell("table['x']", execution_count=1, outputs=[ERROR])
    write(tmp_path / "failed.ipynb", failed, new_code_cell("never reached"))
    write(tmp_path / "unrun.ipynb", new_code_cell("import numpy"))
    write(tmp_path / "Untitled.ipynb", new_code_cell())
    for name, text in {"cut": '{"cells": [', "list": "[]", "other": "{}"}.items():
        (tmp_path / f"{name}.ipynb").write_text(text)
    with pytest.raises(ValueError) as refusal:
        read_course(tmp_path, solutions=True)
    cut, failed, listed, other, unrun, untitled, _ = str(refusal.value).splitlines()
    assert all("cannot be read" in line for line in (cut, listed, other))
    assert "failed.ipynb" in failed and "table['x']\" failed with KeyError" in failed
    assert "unrun.ipynb" in unrun and "Run All Cells" in unrun
    assert untitled.endswith("Untitled.ipynb: it is empty.")


def test_honest_notebooks_are_read_in_the_order_of_their_names(tmp_path):
    meant = {"tags": ["raises-exception"]}
    cell = new_code_cell("1 / 0", execution_count=7, outputs=[ERROR], metadata=meant)
    for name in "10 b", "2 b", "2-b", "Search", "a", ".hidden", "._a":
        write(tmp_path / f"{name}.ipynb", cell, new_code_cell(" \n"))
    old = {"nbformat": 4, "nbformat_minor": 2, "metadata": {}}
    old["cells"] = [{"cell_type": "markdown", "source": ["No id"], "metadata": {}}]
    (tmp_path / "old.ipynb").write_text(json.dumps(old), "utf-8-sig")
    (edition,) = read_course(tmp_path, solutions=False)
    names = [page.name for page in edition.pages]
    assert names == ["2-b", "2-b_", "10-b", "a", "old", "Search_"]


@pytest.mark.parametrize("folder", ["nowhere", "."])
def test_a_folder_with_no_notebooks_is_named(tmp_path, folder):
    with pytest.raises(ValueError, match="is not a folder|has no notebooks"):
        read_course(tmp_path / folder, solutions=True)


def test_each_of_our_notebooks_is_known_under_any_name(tmp_path):
    for number, path in enumerate(reversed(NOTEBOOKS)):
        shutil.copy(path, tmp_path / f"{number}.ipynb")
    write(tmp_path / "99_sliders.ipynb", new_markdown_cell("# Mine", id="title"))
    (edition,) = read_course(tmp_path, solutions=True)
    originals = [page.original for page in edition.pages]
    assert originals == [*(path.stem for path in reversed(NOTEBOOKS)), ""]


def test_each_edition_has_its_language():
    editions = read_course(ROOT / "notebooks", solutions=True)
    assert [(e.place, e.language) for e in editions] == [("", "en"), ("zh", "zh")]


@pytest.mark.parametrize("solutions", [True, False])
def test_lessons_copied_without_solutions_get_no_key(tmp_path, solutions):
    cli.main(["copy", str(tmp_path), "--no-solutions"])
    (edition,) = read_course(tmp_path, solutions)
    assert not any(page.has_solutions for page in edition.pages)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("<b>Solution</b>", "<b>Answer</b>", "Solution"),
        ("return ...", "### BEGIN SOLUTION", "nbgrader"),
    ],
)
def test_a_solution_that_cannot_be_taken_out_stops_it(tmp_path, old, new, cause):
    text = notebook_named("01").read_text("utf-8").replace(old, new)
    (tmp_path / "lesson.ipynb").write_text(text, "utf-8")
    with pytest.raises(ValueError, match=f"lesson.ipynb: .*{cause}"):
        read_course(tmp_path, solutions=False)
    assert read_course(tmp_path, solutions=True)

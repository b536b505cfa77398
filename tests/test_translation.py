"""The Chinese edition matches the English, and each kind of drift is caught."""

import shutil

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

from tools import translation
from tools.notebooks import (
    NOTEBOOKS,
    notebook_named,
    read,
    save,
)
from tools.translation import chinese_path, problems, synced

pytestmark = pytest.mark.slow


@pytest.fixture
def english():
    return read(notebook_named("01"))


@pytest.fixture
def chinese():
    return read(chinese_path(notebook_named("01")))


def cell(notebook, name):
    return next(cell for cell in notebook.cells if cell.id == name)


def test_the_chinese_edition_has_not_drifted():
    assert translation.all_problems() == []


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_syncing_a_current_translation_changes_nothing(path):
    assert synced(read(path), read(chinese_path(path))) == read(chinese_path(path))


@pytest.mark.parametrize(
    ("name", "old", "new", "fault"),
    [
        ("design", "len(y)", "3", "its code differs"),
        (
            "gradient",
            r"= -\frac{2}{m}",
            r"= \frac{2}{m}",
            "its displayed formulas differ",
        ),
        ("quadratic_design-help", "x**2", "x**3", "its code blocks differ"),
        ("takeaways", "02_fitting.ipynb", "../02_fitting.ipynb", "its links differ"),
    ],
)
def test_an_edit_to_a_shared_part_names_its_cell(
    english, chinese, name, old, new, fault
):
    cell(chinese, name).source = cell(chinese, name).source.replace(old, new)
    assert problems(english, chinese) == [f"{name}: {fault}"]


def test_an_extra_code_cell_or_a_lost_language_is_named(english, chinese):
    imports = cell(chinese, "imports")
    imports.source = imports.source.replace(translation.IN_CHINESE, "")
    chinese.cells.append(new_code_cell("1 / 0", id="zh-extra"))
    assert problems(english, chinese) == [
        "zh-extra: has no English twin",
        "imports: its code differs",
    ]


def test_cells_that_are_missing_or_moved_are_named(english, chinese):
    chinese.cells[:2] = chinese.cells[1::-1]
    assert "title: is out of order" in problems(english, chinese)
    del chinese.cells[1]
    assert problems(english, chinese) == ["title: is missing"]


def test_sync_copies_code_and_loses_no_chinese(english, chinese):
    cell(english, "design").source = "3.0"
    english.cells.remove(cell(english, "ones"))
    english.cells.append(new_markdown_cell("New prose.", id="new"))
    result = synced(english, chinese)
    assert cell(result, "design") == cell(chinese, "design") | {"source": "3.0"}
    assert cell(result, "ones") == cell(chinese, "ones")
    assert problems(english, result) == [
        "ones: has no English twin",
        "new: is not translated",
    ]


def test_changed_english_stays_stale_until_accepted(english, tmp_path):
    path = tmp_path / notebook_named("01").name
    (tmp_path / "zh").mkdir()
    shutil.copy(chinese_path(notebook_named("01")), chinese_path(path))
    for name in "ones", "loss":
        cell(english, name).source += " One more sentence."
    save(english, path)
    translation.sync(path)
    translation.accept(path, ["loss"])
    assert problems(english, read(chinese_path(path))) == [f"ones: {translation.STALE}"]

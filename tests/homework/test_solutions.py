"""`--no-solutions`, and what later commands do to such a folder."""

import re
import shlex

import pytest

from olsnb import cli
from olsnb.homework.solutions import remove_solutions
from tools.notebooks import (
    NOTEBOOKS,
    notebook_named,
    read,
    save,
)


def copy(folder, *options):
    cli.main(["copy", str(folder), *options])


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*.ipynb")}


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_solutions_go_and_all_else_stays(language, tmp_path):
    copy(tmp_path, "--no-solutions", "--lang", language)
    assert sorted(p.name for p in tmp_path.iterdir()) == [p.name for p in NOTEBOOKS]
    for lesson in cli.lessons(language):
        expected = read(lesson)
        for cell in expected.cells:
            if cell.id.endswith("-help"):
                hint, end, solution = cell.source.partition("</details>")
                assert "```python" in solution or cell.id == "conclusion-help"
                cell.source = hint + end
            if cell.id == "pencil":
                cell.source = cell.source.partition("<details>")[0].rstrip()
        assert read(tmp_path / lesson.name).cells == expected.cells


def test_a_solution_in_an_unknown_form_is_not_let_through():
    lesson = read(notebook_named("01"))
    for cell in lesson.cells:
        cell.source = cell.source.replace("<b>Solution</b>", "<b>Answer</b>")
    with pytest.raises(ValueError, match="quadratic_design-help has no folded"):
        remove_solutions(lesson)


@pytest.mark.parametrize(
    ("place", "options"),
    [
        (".", []),
        (".", ["--lang", "zh"]),
        (".", ["--nbgrader"]),
        (".ipynb_checkpoints", []),
    ],
)
def test_a_folder_that_holds_solutions_is_refused(place, options, tmp_path):
    copy(tmp_path / place, *options)
    before = contents(tmp_path)
    with pytest.raises(SystemExit, match="already holds solutions, in .*01_deriv"):
        copy(tmp_path, "--no-solutions")
    assert contents(tmp_path) == before


def test_later_commands_do_not_bring_the_solutions_back(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(cli, "open_lab", lambda *_: None)
    cli.main(["lab", "--no-solutions", str(tmp_path)])
    before = contents(tmp_path)
    for again in ["lab"], ["copy"], ["lab", "--no-solutions"]:
        (tmp_path / notebook_named("02").name).unlink()
        capsys.readouterr()
        cli.main([*again, str(tmp_path)])
        printed = capsys.readouterr().out
        assert "without solutions" in printed and "changed" not in printed
        assert contents(tmp_path) == before
    assert b"<b>Solution" not in b"".join(before.values())
    with pytest.raises(SystemExit, match="was made with --no-solutions"):
        copy(tmp_path, "--nbgrader")
    assert contents(tmp_path) == before


@pytest.mark.parametrize("form", ["--no-solutions", "--nbgrader"])
def test_the_advice_on_a_changed_lesson_gives_the_same_form(form, tmp_path, capsys):
    copy(tmp_path, form, "--lang", "zh")
    before = contents(tmp_path)
    (path,) = tmp_path.rglob(notebook_named("02").name)
    notebook = read(path)
    notebook.cells[0].source = "What we wrote last term"
    save(notebook, path)
    copy(tmp_path, form, "--lang", "zh")
    (advice,) = re.findall("lessons 02\\. .*: olsnb (.*)", capsys.readouterr().out)
    cli.main(shlex.split(advice))
    assert contents(*tmp_path.glob("new-*")) == before
    assert read(path) == notebook


@pytest.mark.parametrize(
    "words", ["lab --no-solution", "lab --nbgrader", "copy --nbgrader --no-solutions"]
)
def test_a_mistaken_option_copies_nothing(words, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(cli, "open_lab", lambda *_: None)
    with pytest.raises(SystemExit):
        cli.main([*words.split(), str(tmp_path)])
    assert words.split()[-1] in capsys.readouterr().err.partition("error:")[2]
    assert list(tmp_path.iterdir()) == []

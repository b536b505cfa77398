"""The files of the nbgrader course, and its checks, without nbgrader itself."""

import json
import os
import re
import shlex
import sys
from datetime import date

import nbformat
import pytest

from olsnb import cli, copying
from olsnb.exercises import check
from olsnb.homework.course import SETTINGS, WORDS, assignment
from olsnb.homework.marking import (
    NoPoint,
    check_for_point,
    mark_answer,
    mend_metadata,
    typed_id,
)
from olsnb.studies import Study
from tests.lessons import cells
from tools.notebooks import (
    LESSONS_WITH_EXERCISES,
    ROOT,
    STUDIES,
    read,
)

RELEASED = ROOT / "tests/released/format_2/course"
SOLUTION = re.compile("### BEGIN SOLUTION.*### END SOLUTION", re.S)


def earned(assigned, solved, capsys):
    names, points = {}, 0
    for cell in assigned:
        if cell["cell_type"] == "code":
            source = "".join(cell["source"])
            try:
                exec(source if solved else SOLUTION.sub("", source), names)
            except NoPoint:
                assert (
                    "not attempted yet. Edit the cell above" in capsys.readouterr().out
                )
            else:
                points += cell["metadata"]["nbgrader"].get("points", 0)
    return points


@pytest.mark.parametrize("lesson", LESSONS_WITH_EXERCISES, ids=lambda path: path.stem)
@pytest.mark.parametrize("solved", [True, False])
def test_solutions_earn_every_point_and_blanks_earn_none(lesson, solved, capsys):
    points = earned(assignment(read(lesson), lesson.stem), solved, capsys)
    tags = [tag for c in cells(lesson).values() for tag in c.metadata.get("tags", [])]
    assert points == (tags.count("exercise") if solved else 0)


@pytest.mark.parametrize("solved", [True, False])
@pytest.mark.parametrize("form", ["format_2", "format_3"])
def test_a_released_course_is_marked_as_it_was(form, solved, capsys):
    paths = (ROOT / "tests/released" / form).glob("course/[0-9]*.json")
    notebooks = [json.loads(path.read_bytes()) for path in paths]
    points = sum(earned(notebook["cells"], solved, capsys) for notebook in notebooks)
    assert (len(notebooks), points) == (13, 43 if solved else 0)


def test_no_mark_depends_on_the_wording(monkeypatch):
    monkeypatch.setattr("olsnb.language._catalogue.gettext", lambda message: "Bravo")
    check_for_point("bedrooms", "c")
    monkeypatch.setattr("olsnb.language._catalogue.gettext", lambda message: "✓")
    with pytest.raises(NoPoint):
        check_for_point("bedrooms", "a")


@pytest.mark.parametrize("language", ["en", pytest.param("zh", marks=pytest.mark.slow)])
def test_each_lesson_with_exercises_has_its_own_written_question(language, tmp_path):
    cli.main(["copy", str(tmp_path), "--nbgrader", "--lang", language])
    found = sorted(tmp_path.rglob("*.ipynb"))
    marked = LESSONS_WITH_EXERCISES + STUDIES
    assert found == [tmp_path / "source" / p.stem / p.name for p in marked]
    sources = found[: -len(STUDIES)]
    assert set(WORDS) == {"all", *(path.stem for path in sources)}
    for path in sources:
        nbformat.validate(read(path))
        for cell in read(path).cells[-2:]:
            assert bool(re.search("[\u4e00-\u9fff]", cell.source)) == (language == "zh")
    assert len({read(path).cells[-2].source for path in sources}) == len(sources)


def test_a_new_phrase_is_never_ignored(tmp_path):
    command = ["copy", str(tmp_path), "--nbgrader"]
    for same in ["--phrase", "spring"], ["--phrase", "spring"], []:
        cli.main(command + same)
    with pytest.raises(SystemExit, match="has another phrase, 'spring'"):
        cli.main([*command, "--phrase", "autumn"])
    for other in "copy", "lab":
        with pytest.raises(SystemExit):
            cli.main([other, str(tmp_path / "new"), "--phrase", "autumn"])
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize("phrase", [None, 'it\'s "$pring" 春)'])
def test_the_phrase_is_printed_kept_and_used_again(phrase, tmp_path, capsys):
    command = ["copy", str(tmp_path), "--nbgrader"]
    cli.main(command + (["--phrase", phrase] if phrase else []))
    phrase = phrase or str(date.today())
    assert capsys.readouterr().out.endswith(f"is: {phrase}\n")
    assert (tmp_path / "phrase.txt").read_text("utf-8") == phrase

    first, second, _ = sorted(tmp_path.glob("source/*/case_*"))
    (tmp_path / "phrase.txt").unlink()  # as in a released course
    first.unlink()
    second.write_bytes(second.read_bytes().replace(b"olsnb_fingerprint", b"older"))
    cli.main(command)
    assert f"phrase={phrase!r}" in cells(first)["sample"].source
    (hint,) = re.findall(": olsnb (copy .*)", capsys.readouterr().out)
    if os.name != "nt":
        assert shlex.split(hint)[-1] == f"--phrase={phrase}"


def test_a_marked_notebook_says_so_at_its_top(tmp_path):
    cli.main(["copy", str(tmp_path), "--nbgrader"])
    for path in tmp_path.glob("source/*/*.ipynb"):
        assert "the notebook to hand in" in read(path).cells[0].source[:150]


@pytest.mark.parametrize(
    ("line", "typed"),
    [
        ('student = "o\'neil"', "o'neil"),
        ("student='o\\'neil'  # me", "o'neil"),
        ('student = ""\nstudent = "a #1"', "a #1"),
        ("student = 007", "007"),
        ("student = input()", ""),
    ],
)
def test_the_typed_id_is_read_as_python_would(line, typed):
    assert typed_id([nbformat.v4.new_code_cell(line)]) == typed


def test_a_study_is_not_marked_on_the_typed_id_when_the_filed_one_is_lacking(
    monkeypatch,
):
    monkeypatch.setenv("NBGRADER_EXECUTION", "autograde")
    with pytest.raises(NoPoint, match="lacks .* mend_metadata"):
        mark_answer(Study("fertility", "a"), "slope", 1, phrase="b", filed_under=None)


def test_a_course_keeps_what_is_there_and_says_what_it_lacks(
    tmp_path, capsys, monkeypatch
):
    command = ["copy", str(tmp_path), "--nbgrader"]
    cli.main(command)
    assert SETTINGS not in capsys.readouterr().out
    mine = [tmp_path / "nbgrader_config.py", *tmp_path.rglob("02_*.ipynb")]
    for path in mine:
        path.write_text("mine")
    monkeypatch.setattr(copying, "find_spec", lambda name: None)
    cli.main(command)
    assert [path.read_text() for path in mine] == ["mine", "mine"]
    printed = capsys.readouterr().out
    assert SETTINGS in printed and "nbgrader is not installed" in printed
    with pytest.raises(SystemExit, match="holds the 'en' edition"):
        cli.main([*command, "--lang", "zh"])


@pytest.mark.parametrize(
    ("name", "wrong"),
    [("largest_slope", "a"), ("slope_through_origin", lambda x, y: x @ y)],
)
def test_a_wrong_answer_gets_the_checkers_own_feedback(name, wrong, capsys):
    check(name, wrong)
    feedback = capsys.readouterr().out
    with pytest.raises(NoPoint):
        check_for_point(name, wrong)
    assert capsys.readouterr().out == feedback


def test_a_right_answer_leaves_nothing_on_stderr_to_cost_its_point(capsys):
    def answer(x, y, held=sys.stderr):  # as a log's handler holds it
        print("a warning", file=held)
        return x @ y / (x @ x)

    check_for_point("slope_through_origin", answer)
    printed = capsys.readouterr()
    assert printed.err == "" and "a warning" in printed.out


def test_no_metadata_is_left_that_nbgrader_would_take_for_another_format():
    given = [{}, {"schema_version": 3, "locked": True}, {"grade_id": "a"}]
    notebook = nbformat.from_dict(
        {"cells": [{"metadata": {"nbgrader": marks}} for marks in given]}
    )
    mended, _ = mend_metadata(notebook, {})
    kept = {"nbgrader": {"grade_id": "a", "schema_version": 3}}
    assert [cell.metadata for cell in mended.cells] == [{}, {}, kept]

"""nbgrader itself, run with the commands in the teacher's guide."""

import csv
import html
import os
import re
import shlex
import shutil
import subprocess
import sysconfig
from copy import deepcopy
from importlib.util import find_spec
from pathlib import Path

import nbformat
import numpy as np
import pytest
from nbformat.v4 import new_code_cell

from olsnb import cli
from olsnb.homework.course import CODE, WORDS, role
from olsnb.homework.marking import OTHER_ID
from olsnb.language import catalogue
from olsnb.studies import Study
from tests.homework.test_course import RELEASED
from tests.lessons import cells
from tests.studies.test_samples import right_answers
from tests.test_own_material import examples
from tools.notebooks import (
    LESSONS,
    ROOT,
    STUDIES,
    read,
)

pytestmark = pytest.mark.slow

NAME = "02_fitting"
RIGHT = {
    "predict_from": "def predict_from(X, b):\n    return b[0] + X @ b[1:]",
    "rmse": "def rmse(y, p):\n    return np.mean((y.ravel() - p.ravel()) ** 2) ** 0.5",
    "held_out_mse": "def held_out_mse(X, y, new_X, new_y):\n"
    "    return np.mean((new_y - OLSRegression().fit(X, y).predict(new_X)) ** 2)",
    "largest_slope": 'largest_slope = "b"',
}
WRONG = {
    "rmse": RIGHT["rmse"].removesuffix(" ** 0.5"),
    "largest_slope": 'largest_slope = "a"',
}
ENDLESS = "def predict_from(X, b):\n    while True:\n        pass"
CHECKS = [f"{name}-check" for name in RIGHT]
# What each typed (None deletes the cell), and their marks. They are marked in this
# order, the right one last.
STUDENTS = {
    "1-duplicated": (RIGHT, 4),
    "2-endless": (RIGHT | {"predict_from": ENDLESS}, 3),
    "3-syntax": (RIGHT | {"predict_from": "def predict_from(X, b)"}, 3),
    "4-edited": ({"rmse": RIGHT["rmse"], "predict_from-check": "pass"}, 1),
    "5-blank": ({}, 0),
    "6-half": (RIGHT | WRONG, 2),
    "7-deleted": (RIGHT | WRONG | dict.fromkeys(["imports", *CHECKS]), 2),
    "8-right": (RIGHT, 4),
}


@pytest.fixture(autouse=True)
def workplace(tmp_path, monkeypatch):
    if not find_spec("nbgrader"):
        stop = pytest.fail if os.environ.get("OLSNB_REQUIRE_NBGRADER") else pytest.skip
        stop("these tests need the `nbgrader` extra")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    for name in "RUNTIME", "CONFIG", "DATA":
        monkeypatch.setenv(f"JUPYTER_{name}_DIR", str(tmp_path / name))
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))


def run(line):
    program, *words = shlex.split(line)
    if program == "cd":
        return os.chdir(*words)
    result = subprocess.run([program, *words], capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stderr
    return result.stderr


def hand_in(students, name=NAME):
    for student, (typed, _) in students.items():
        notebook = read(Path(f"release/{name}/{name}.ipynb"))
        assert set(typed) <= {cell.id for cell in notebook.cells}
        for index, cell in reversed(list(enumerate(notebook.cells))):
            cell.source = typed.get(cell.id, cell.source)
            if cell.source is None:
                del notebook.cells[index]
            if "duplicated" in student and cell.id in ("rmse", "rmse-check", "written"):
                notebook.cells.insert(index + 1, twin := deepcopy(cell))
                twin.id += "-copy"
            if "retyped" in student and cell.id == "rmse":
                notebook.cells[index] = new_code_cell(cell.source)
        (folder := Path("submitted", student, name)).mkdir(parents=True)
        nbformat.write(notebook, folder / f"{name}.ipynb")


def assert_marks(students, out_of):
    rows = csv.DictReader(Path("grades.csv").read_text().splitlines())
    marks = {r["student_id"]: (float(r["score"]), float(r["max_score"])) for r in rows}
    assert marks == {name: (score, out_of) for name, (_, score) in students.items()}


def mark(students, out_of, options=""):
    run(f"nbgrader generate_assignment {NAME}")
    hand_in(students)
    run(f"nbgrader autograde {NAME} {options}")
    run(f"nbgrader generate_feedback {NAME}")
    run("nbgrader export")
    assert_marks(students, out_of)


def test_the_guides_commands_give_each_student_their_own_marks(tmp_path, monkeypatch):
    guide = (ROOT / "docs/teaching.md").read_text("utf-8")
    section = guide.partition("### Marking with nbgrader")[2].partition("\n## ")[0]
    prepare, marking = re.findall("```sh\n(.*?)```", section, re.S)
    course, clone = tmp_path / "marking", tmp_path / "clone"
    clone.mkdir()
    os.chdir(clone)
    for line in prepare.splitlines():
        run(line)
    hand_in(STUDENTS)
    shutil.make_archive(tmp_path / "download", "zip", "submitted")
    shutil.rmtree("submitted")
    os.chdir(clone)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    run(marking)
    os.chdir(course)
    run("nbgrader export")

    assert_marks(STUDENTS, 6)
    feedback = (course / f"feedback/6-half/{NAME}/{NAME}.html").read_text("utf-8")
    assert "✓ predict_from: correct" in feedback and "✗ rmse: not right" in feedback
    assert "BEGIN SOLUTION" not in feedback


@pytest.mark.parametrize("add_missing", [False, True])
def test_in_a_released_course_a_deleted_check_costs_no_point(add_missing):
    source = Path("source", NAME, f"{NAME}.ipynb")
    source.parent.mkdir(parents=True)
    source.write_bytes((RELEASED / f"{NAME}.json").read_bytes())
    settings = (RELEASED / "nbgrader_config.txt").read_bytes()
    Path("nbgrader_config.py").write_bytes(settings)
    students = {"deleted": (RIGHT | {"rmse-check": None}, 4)}
    if not add_missing:  # with it, nbgrader fails on these before we see them
        students["duplicated"] = (RIGHT | {"largest_slope-check": None}, 4)
        students["retyped"] = (RIGHT | dict.fromkeys(["rmse-check", "rmse-help"]), 4)
    mark(students, 6, f"--OverwriteCells.add_missing_cells={add_missing}")


def test_a_teachers_own_exercise_is_marked_as_its_page_says():
    defined, practice, letter, answer, test = examples("own-material.md")[:5]
    with_check = practice.splitlines()[-1]
    hidden = f"### BEGIN HIDDEN TESTS\n{defined}\n{test}\n### END HIDDEN TESTS"
    added = {
        "define": (defined, {}),
        "own": (answer, {"solution": True}),
        "own-check": (test, {"points": 10}),
        "plain-check": (with_check, {"points": 100}),
        "define-letter": (letter.splitlines()[0], {}),
        "letter": ('doubling = "?"', {"solution": True}),
        "letter-check": ('check_for_point("doubling", doubling)', {"points": 1000}),
        "hidden-check": (hidden.replace('"mean_abs_error"', '"h"'), {"points": 10_000}),
    }
    run("olsnb copy . --nbgrader")
    notebook = read(source := Path("source", NAME, f"{NAME}.ipynb"))
    for key, (code, kind) in added.items():
        notebook.cells.append(new_code_cell(code, id=key, metadata=role(key, **kind)))
    nbformat.write(notebook, source)

    own = "def mean_abs_error(y, f):\n    return np.mean({}(y - f))"
    right = {"own": own.format("abs"), "letter": 'doubling = "b"'}
    students = {
        "blank": ({}, 0),
        "deleted": (right | dict.fromkeys(["define", "own-check"]), 11110),
        "right": (right, 11110),
        "wrong": ({"own": own.format(""), "letter": 'doubling = "a"'}, 0),
    }
    mark(students, 11116)
    released = cells(Path("release", NAME, source.name))
    assert "np.abs" not in released["own"].source + released["hidden-check"].source
    for student, words in ("blank", "not attempted"), ("wrong", "and below cancel"):
        page = Path("feedback", student, NAME, f"{NAME}.html").read_text("utf-8")
        assert re.search(f"mean_abs_error: [^<]*{words}", page)


@pytest.mark.parametrize(("number", "language"), [(0, "en"), (1, "zh"), (2, "en")])
def test_a_study_is_marked_on_the_rows_of_the_filed_id(number, language):
    path = STUDIES[number]
    phrase = 'it\'s "spring" 春'
    run(f"olsnb copy . --nbgrader --lang {language} --phrase {shlex.quote(phrase)}")
    run(f"nbgrader generate_assignment {path.stem}")
    released = cells(Path("release", path.stem, path.name).resolve())
    text = "".join(cell.source for cell in released.values())
    assert not re.search('" gives |mark_answer|```|guest|^> ', text, re.M)

    name = path.stem.split("_")[-1]
    code = {k: CODE.findall(cells(path)[f"{k}-help"].source)[0] for k in answers(name)}
    numbers = {k: f"{k} = {value}" for k, value in answers(name, "ann", phrase).items()}
    practice = f'study = Study("{name}", student)\n'
    first, check = next(iter(code)), f"{[*code][-1]}-check"
    unphrased = {k: f"{k} = {value}" for k, value in answers(name, "eve").items()}
    unphrased[first] = practice + unphrased[first]
    full = 2 * len(code) - ("best" in code)

    def shared_choice(student, *other):
        own = answers(name, student, phrase)
        return int("best" in own and own["best"] == answers(name, *other)["best"])

    students = {
        "Ann": (code | {"student": 'student = " ANN "', check: None}, full),
        "blank": ({}, 0),
        "copier": (
            numbers | {"student": 'student = "copier"'},
            shared_choice("copier", "ann", phrase),
        ),
        "borrower": (
            code | {"student": 'student = "ann"'},
            shared_choice("borrower", "ann", phrase),
        ),
        "eve": (
            unphrased | {"student": 'student = "eve"'},
            shared_choice("eve", "eve"),
        ),
    }
    hand_in(students, path.stem)
    log = run(f"nbgrader autograde {path.stem}")
    run(f"nbgrader generate_feedback {path.stem}")
    run("nbgrader export")
    assert_marks(students, full + 8)
    assert re.findall("filed under the ID '(.*)', but", log) == ["borrower"]
    told = catalogue(language).gettext(OTHER_ID).format(typed="ann", filed="borrower")
    page = Path("feedback/borrower", path.stem, f"{path.stem}.html").read_text("utf-8")
    assert told in html.unescape(page)
    assert "noted" not in page and "已收到" not in page and "Compare each" not in page


def answers(name, student="any", phrase=""):
    found = right_answers(Study(name, student, phrase))
    return {key: np.ravel(right).tolist() for key, right in found.items()}


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_assignment_is_released_with_hints_and_no_solution(language, tmp_path):
    run(f"olsnb copy . --nbgrader --lang {language}")
    run("nbgrader generate_assignment '*'")
    for lesson in cli.lessons(language)[1 : len(LESSONS)]:
        released = cells(tmp_path / "release" / lesson.stem / lesson.name)
        text = "\n".join(cell.source for cell in released.values())
        question, answer = map(catalogue(language).gettext, WORDS[lesson.stem].values())
        assert question in text and answer not in text
        for key in filter(lambda key: key.endswith("-help"), cells(lesson)):
            hint, _, solution = cells(lesson)[key].source.partition("</details>")
            _, code, why = solution.split("```")
            assert hint in text
            assert code.removeprefix("python").strip() not in text
            assert why.replace("</details>", "").strip() not in text
            name = key.removesuffix("-help")
            start = released[name].source.strip()
            blank = f'{name} = "?"  # put your letter in place of the ?'
            assert start == blank or f"\n{start}\n" in cells(lesson)[name].source


def test_validate_fails_a_study_until_it_is_answered():
    name = "case_1_fertility"
    run("olsnb copy . --nbgrader")
    run(f"nbgrader generate_assignment {name}")
    typed = {"student": 'student = "a"', "conclusion": "Mine."}
    given = {key: f"{key} = {value}" for key, value in answers("fertility").items()}
    hand_in({"blank": (typed, 0), "given": (typed | given, 0)}, name)
    for student in "blank", "given":
        command = ["nbgrader", "validate", f"submitted/{student}/{name}/{name}.ipynb"]
        said = subprocess.run(command, capture_output=True).stdout
        assert (b"Success" in said) == (student == "given")

"""In the Chinese edition, the checker, the explorers and `your_table` speak Chinese."""

import json
import re
import sys
from gettext import GNUTranslations
from io import BytesIO
from itertools import product

import pytest

from olsnb import explorers, language
from olsnb.exercises import QUESTIONS, check
from tests.exercises.students import said
from tests.explorers.test_every_explorer import ends, split_controls
from tests.lessons import cells, run_cells
from tests.tables.project import run
from tools import messages
from tools.notebooks import (
    NOTEBOOKS,
    ROOT,
    notebook_named,
)
from tools.translation import chinese_path

pytestmark = pytest.mark.slow

ENGLISH = re.compile(r"\b(?!inf|nan)[A-Za-z]{2,} [a-z]{2,}\b")  # two words in a row
ANSWERS = (ROOT / "tests/exercises/answers.jsonl").read_text("utf-8").splitlines()


def test_no_message_is_missing_or_stale():
    found = messages.problems(messages.updated(messages.load()))
    assert found == [], "run python -m tools.messages"


def test_the_compiled_catalogue_is_the_edited_one():
    compiled = GNUTranslations(BytesIO(messages.MO.read_bytes()))
    for message in list(messages.load())[1:]:
        assert compiled.gettext(message.id) == message.string


def test_each_kind_of_drift_is_named():
    catalogue = messages.load()
    catalogue.delete("funnel")  # like no other message, so nothing is suggested
    catalogue.delete("The minimum is off the map.")
    catalogue.add("The minimum is off this map.", "超出范围。")
    catalogue.add("Zzz", "无")
    catalogue["✓ {name}: correct."].string = "✓ {名称}：正确。"
    catalogue["Search"].string = "搜索}"
    assert sorted(messages.problems(messages.updated(catalogue))) == [
        "its fields differ: Search",
        "its fields differ: ✓ {name}: correct.",
        "missing: funnel",
        "no longer used: Zzz",
        "stale: The minimum is off the map.",
    ]


def test_every_verdict_on_the_recorded_answers_is_chinese():
    language.use("zh")
    for line in ANSWERS:
        # What follows these is the student's own code, and Python's error.
        verdict = re.split("行出错：|传入的参数是", said(json.loads(line)["code"]))[0]
        assert not ENGLISH.search(verdict)


def test_every_choice_gets_its_answer_in_chinese(capsys):
    language.use("zh")
    for name, letter in product(QUESTIONS, "abcd?!"):
        check(name, letter)
    assert not ENGLISH.search(capsys.readouterr().out)


@pytest.mark.parametrize("name", explorers.__all__)
def test_an_explorer_shows_no_english_and_keeps_its_keys(name):
    keys = list(getattr(explorers, name)().controls)
    language.use("zh")
    explorer = getattr(explorers, name)()
    assert list(explorer.controls) == keys
    shown = {explorer.view.alt, *(c.description for c in explorer.controls.values())}
    settings, buttons = split_controls(explorer)
    for values in product(*map(ends, settings)):
        with explorer.changing():
            for control, value in zip(settings, values, strict=True):
                control.value = value
        for button in [None, *buttons]:
            if button:
                button.click()
            numbers = explorer.readout.numbers
            shown |= {*numbers, *numbers.values(), explorer.readout.note}
    words = set(re.findall("[A-Za-z][a-z]{2,}", " ".join(shown)))
    assert words <= {"max", "min", "Newey", "West", "Regression", "scikit", "learn"}


def test_your_table_speaks_chinese(capsys):
    language.use("zh")
    for name in "missing-marks", "label-seen-once", "total-and-average":
        run(f"{name}.csv", leave_out=[18, 19] if "total" in name else [])
    headings = "95% from|with +without|sold +district"  # names in the notebook's code
    lines = capsys.readouterr().out.splitlines()
    lines = [line for line in lines if not re.search(headings, line)]
    assert not ENGLISH.search("\n".join(lines).replace("min median", ""))
    with pytest.raises(ValueError, match='请设置 decimal=","'):
        run("decimal-commas.csv")


def test_an_exercise_alone_sets_the_language(capsys, monkeypatch):
    monkeypatch.delitem(sys.modules, "olsnb.zh", raising=False)
    run_cells(chinese_path(notebook_named("01")), "quadratic_design")
    assert "尚未作答" in capsys.readouterr().out


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_chinese_lesson_was_saved_speaking_chinese(path):
    for cell in cells(chinese_path(path)).values():
        for output in cell.get("outputs", []):
            assert "not attempted" not in output.get("text", "")
            if picture := output.get("metadata", {}).get("image/png"):
                assert re.search("[\u4e00-\u9fff]", picture["alt"]), cell.id

"""The exercises as the lessons set them, and the package's entry for each."""

import re

import pytest

from olsnb.exercises import EXERCISES, QUESTIONS, check
from olsnb.exercises.checker import Verdict
from olsnb.exercises.trials import run
from olsnb.solvers.descent import gradient
from tests.lessons import cells, run_cells
from tools.notebooks import LESSONS, LESSONS_WITH_EXERCISES

HOMES = {
    cell.id: path
    for path in LESSONS
    for cell in cells(path).values()
    if "exercise" in cell.metadata.get("tags", [])
}


def said(name, function):
    return " ".join(str(Verdict(name, EXERCISES[name], function)).split())


def test_each_lesson_has_two_to_four_exercises_and_every_check_is_used():
    assert sorted(HOMES) == sorted([*EXERCISES, *QUESTIONS])
    assert len(EXERCISES) >= 20 and len(QUESTIONS) >= 10
    for path in LESSONS_WITH_EXERCISES:
        assert (3 if path.name >= "10" else 2) <= list(HOMES.values()).count(path) <= 4


@pytest.mark.parametrize("name", HOMES)
def test_the_stub_is_not_attempted_and_the_written_solution_passes(name, capsys):
    path = HOMES[name]
    names = run_cells(path, "imports", name, gradient=gradient)
    assert "not attempted yet" in capsys.readouterr().out

    folded = cells(path)[f"{name}-help"].source
    assert re.findall("<summary><b>(.*)</b>", folded) == ["Hint", "Solution"]
    exec(re.search("```python\n(.*?)```", folded, re.S)[1], names)
    if name in EXERCISES:  # a question's solution is the call itself
        check(name, names[name])
    assert capsys.readouterr().out.startswith(f"✓ {name}: correct")


@pytest.mark.parametrize("name", HOMES)
def test_no_other_cell_uses_an_answer(name):
    for cell in cells(HOMES[name]).values():
        if cell.cell_type == "code" and cell.id != name:
            assert not re.search(rf"\b{name}\s*[(=]", cell.source)


@pytest.mark.parametrize("name", QUESTIONS)
def test_each_wrong_choice_gets_its_own_misconception(name, capsys):
    question, task = QUESTIONS[name], cells(HOMES[name])[f"{name}-task"].source
    letters = re.findall(r"^- \*\*(\w)\.\*\*", task, re.M)
    assert letters == sorted([question.right, *question.misconceptions])
    for letter, misconception in question.misconceptions.items():
        check(name, letter)
        printed = " ".join(capsys.readouterr().out.split())
        assert printed == f"✗ {name}: not yet. {misconception}"


@pytest.mark.parametrize(
    ("choice", "start"),
    [(c, "✓") for c in [" C.", "(c)", "ｃ", "Ｃ", "c。", "（c）", "【c】", "“c”、"]]
    + [(c, "✗") for c in ["bc", "b、c", "c？", "", 3, ["c"]]]
    + [("？", "○")],
)
def test_a_choice_is_one_letter_however_it_is_typed(choice, start, capsys):
    check("bedrooms", choice)
    printed = capsys.readouterr().out
    assert printed.startswith(start)
    assert ("Give one letter" in printed) == (start == "✗")


@pytest.mark.parametrize("name", EXERCISES)
def test_a_constant_answer_fails(name):
    for trial in run(EXERCISES[name], EXERCISES[name].answer):
        assert said(name, lambda *_, trial=trial: trial.expected).startswith("✗")


@pytest.mark.slow
@pytest.mark.parametrize("name", EXERCISES)
def test_no_known_mistake_passes_or_is_taken_for_another(name):
    for message, versions in EXERCISES[name].mistakes.items():
        for wrong in versions if isinstance(versions, list) else [versions]:
            assert message in said(name, wrong)

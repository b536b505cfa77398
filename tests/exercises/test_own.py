"""Exercises that a teacher defines in a notebook."""

from dataclasses import replace

import numpy as np
import pytest

from olsnb.exercises import EXERCISES, QUESTIONS, Exercise, Question, check, define, own

SPREAD = Exercise(
    lambda x: np.mean(np.abs(x - np.mean(x))),
    lambda random, m, n: {"x": random.normal(size=m)},
    {"That is the range.": np.ptp},
)


@pytest.fixture(autouse=True)
def forget():
    yield
    own.DEFINED.clear()


@pytest.fixture
def said(capsys):
    def said(name, attempt):
        check(name, attempt)
        return capsys.readouterr().out

    return said


def test_a_second_run_replaces_the_first_and_leaves_the_course_alone(said):
    define("spread", Question("a", {"b": "No."}))
    define("spread", SPREAD)
    assert said("spread", SPREAD.answer).startswith("✓")
    assert "That is the range." in said("spread", lambda x: max(x) - min(x))
    assert "spread" not in EXERCISES | QUESTIONS


def test_a_failed_run_leaves_no_old_definition():
    define("spread", SPREAD)
    with pytest.raises(ValueError):
        define("spread", replace(SPREAD, answer=None))
    with pytest.raises(ValueError, match="No exercise is called"):
        check("spread", np.ptp)


@pytest.mark.parametrize("name", ["pull", "where_to_measure"])
def test_a_name_of_the_course_is_refused(name):
    with pytest.raises(ValueError, match=f"already has an exercise called '{name}'"):
        define(name, SPREAD)


def only_small(x):
    return x[len(x) // 31 * 99]  # fails only on the extra row of the largest trial


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        ({"inputs": {"x": np.ones(3)}}, r"inputs\(random, m, n\) raised TypeError"),
        ({"inputs": lambda m: {"x": m}}, r"inputs\(random, m, n\) raised TypeError"),
        ({"inputs": lambda r, m, n: r.normal(size=m)}, "must return a dict"),
        ({"inputs": lambda r, m, n: {}}, "must return a dict"),
        ({"inputs": lambda r, m, n: {"x": [1, 2, 4]}}, "input x is a list"),
        ({"answer": lambda x, y: x}, r"answer, given \(x\), raised TypeError"),
        ({"answer": only_small}, "answer.*raised IndexError"),
        ({"answer": lambda x: None}, "answer must return finite numbers"),
        ({"answer": lambda x: "3"}, "answer must return finite numbers"),
        ({"answer": lambda x: []}, "answer must return finite numbers"),
        ({"answer": lambda x: np.log(x)}, "answer must return finite numbers"),
        ({"answer": lambda x: np.random.default_rng().random()}, "from call to call"),
        ({"mistakes": [np.ptp]}, "must be a dict from each message"),
        ({"mistakes": {np.ptp: "No."}}, "must be a dict from each message"),
        ({"mistakes": {"No.": lambda x: x.foo}}, "'No.'.*raised AttributeError"),
        ({"mistakes": {"No.": lambda x: None}}, "'No.' must return finite numbers"),
        ({"mistakes": {"No.": [np.ptp, SPREAD.answer]}}, "'No.' gives the same"),
        ({"mistakes": {"A.": np.ptp, "B.": np.ptp}}, "'B.' would be told 'A.'"),
    ],
)
def test_a_slip_in_an_exercise_is_named_when_it_is_defined(slip, cause):
    with pytest.raises(ValueError, match=cause):
        define("spread", replace(SPREAD, **slip))


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        (Question("B", {"a": "No."}), "one small letter"),
        (Question("b", {1: "No."}), "one small letter"),
        (Question("b", ["No."]), "must be a dict"),
        (Question("b", {"a": None}), "must be a dict"),
        (Question("b", {"a": "No.", "b": "Yes."}), "also among the misconceptions"),
    ],
)
def test_a_slip_in_a_question_is_named(question, cause):
    with pytest.raises(ValueError, match=cause):
        define("choice", question)


def test_define_names_its_own_misuse():
    with pytest.raises(TypeError, match="an Exercise or a Question"):
        define("spread", SPREAD.answer)


@pytest.mark.parametrize("kind", [float, np.float64])
def test_a_single_number_can_be_the_first_input(said, kind):
    define("cube", Exercise(lambda a: a**3, lambda r, m, n: {"a": kind(m - 4)}))
    assert said("cube", lambda a: a * a * a).startswith("✓")
    assert "a = 0\n" in said("cube", lambda a: a + 1)


def test_an_answer_that_edits_its_input_does_not_fail_the_student(said):
    def doubled(x):
        x *= 2
        return x

    mistakes = {"Once more.": lambda x: doubled(doubled(x)), "Plus.": lambda x: x + 2}
    define("twice", replace(SPREAD, answer=doubled, mistakes=mistakes))
    assert said("twice", lambda x: x + x).startswith("✓")
    assert "Plus." in said("twice", lambda x: 2 + x)


@pytest.mark.slow
@pytest.mark.parametrize("name", [*EXERCISES, *QUESTIONS])
def test_the_courses_own_exercises_would_be_accepted(name):
    define("copy", (EXERCISES | QUESTIONS)[name])

"""Checks for the lessons' exercises. The worked solutions are in the lessons."""

from olsnb.exercises import (  # noqa: F401 (each lesson fills in EXERCISES)
    broken_assumptions,
    complexity,
    derivation,
    fitting,
    four_panels,
    gradient_descent,
    many_features,
    overfitting,
    sliders,
    testing,
    uncertainty,
    when_it_breaks,
    your_own_data,
)
from olsnb.exercises.checker import judge, verdict
from olsnb.exercises.exercise import EXERCISES, QUESTIONS, Exercise, Function, Question
from olsnb.exercises.own import DEFINED, define
from olsnb.language import tr

__all__ = ["EXERCISES", "QUESTIONS", "Exercise", "Question", "check", "define"]


def check(name: str, function: Function | str) -> None:
    """Try a function, or a chosen letter, on the exercise `name`; print the result."""
    tasks = {**DEFINED, **EXERCISES, **QUESTIONS}
    task = tasks.get(name)
    if task is None:
        names = ", ".join(tasks)
        raise ValueError(
            tr("No exercise is called {name!r}. Try: {names}.", name=name, names=names)
        )
    if isinstance(task, Question):
        print(judge(name, task, function))
    elif not callable(function):
        raise TypeError(
            tr("Give check the function itself, with no brackets after it.")
        )
    else:
        print(verdict(name, task, function))

"""Checks for the lessons' exercises. The worked solutions are in the lessons."""

from olsnb.exercises import core, further
from olsnb.exercises.checker import verdict
from olsnb.exercises.exercise import Function

EXERCISES = core.EXERCISES | further.EXERCISES


def check(name: str, function: Function) -> None:
    """Try `function` as the answer to the exercise `name`, and print what we find."""
    if name not in EXERCISES:
        raise ValueError(
            f"No exercise is called {name!r}. Try: {', '.join(EXERCISES)}."
        )
    if not callable(function):
        raise TypeError("Give check the function itself, with no brackets after it.")
    print(verdict(name, EXERCISES[name], function))

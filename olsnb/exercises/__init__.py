"""Checks for the lessons' exercises. The worked solutions are in the lessons."""

from olsnb.exercises import (  # noqa: F401 (each lesson fills in EXERCISES)
    complexity,
    derivation,
    fitting,
    four_panels,
    gradient_descent,
    sliders,
    uncertainty,
    when_it_breaks,
    your_own_data,
)
from olsnb.exercises.checker import verdict
from olsnb.exercises.exercise import EXERCISES, Function


def check(name: str, function: Function) -> None:
    """Try `function` as the answer to the exercise `name`, and print what we find."""
    if name not in EXERCISES:
        raise ValueError(
            f"No exercise is called {name!r}. Try: {', '.join(EXERCISES)}."
        )
    if not callable(function):
        raise TypeError("Give check the function itself, with no brackets after it.")
    print(verdict(name, EXERCISES[name], function))

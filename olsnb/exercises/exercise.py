"""What an exercise is."""

import tomllib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from numpy.random import Generator

Array = np.ndarray
Function = Callable[..., Any]
Inputs = dict[str, Any]

TOLERANCE = 1e-5
MORE = "Something else is wrong too."  # ends the message for a mix of mistakes


@dataclass(frozen=True)
class Exercise:
    """A right answer, inputs to try it on, and wrong answers that we can name.

    `inputs(random, m, n)` makes the arguments, in order, for m rows and n features.
    `mistakes` maps a message to one or more functions. We see only their numbers, so
    the message must be true of any code that gives the same numbers.
    `easier` maps a message to a function that turns the arguments into a special case.
    `factors` is the reminder for a multiple of the answer; `stub` is the unedited cell.
    """

    answer: Function
    inputs: Callable[[Generator, int, int], Inputs]
    mistakes: dict[str, Function | list[Function]] = field(default_factory=dict)
    factors: str = ""
    easier: dict[str, Function] = field(default_factory=dict)
    tolerance: float = TOLERANCE
    stub: Function = lambda: ...


@dataclass(frozen=True)
class Question:
    """A choice of conclusions: the right letter, and the error behind each other."""

    right: str
    misconceptions: dict[str, str]


def each(mistakes: dict) -> Iterator[tuple[str, Any]]:
    """Pair each message with its one wrong version, or with each in its list."""
    for message, versions in mistakes.items():
        for wrong in versions if isinstance(versions, list) else [versions]:
            yield message, wrong


EXERCISES: dict[str, Exercise] = {}
_CHOICES = tomllib.loads(Path(__file__).with_name("choices.toml").read_text("utf-8"))
QUESTIONS = {name: Question(q.pop("right"), q) for name, q in _CHOICES.items()}

"""Try a student's function, and say what is wrong with it."""

import dis
import inspect
import traceback
from copy import deepcopy
from numbers import Number
from textwrap import fill, indent
from typing import Any

import numpy as np

from olsnb.exercises import exercise as shared
from olsnb.exercises.exercise import Exercise, Function, Inputs

# Rows and features of each trial. The first is small enough to print.
SIZES = [(4, 1), (5, 2), (9, 1), (12, 3), (30, 4)]

# What numpy's complaints usually mean, when no known mistake raises the same one.
EXCEPTION_HINTS = {
    "matmul": "The shapes do not suit @: a transpose may be missing or misplaced.",
    "not aligned": "The shapes do not suit @: a transpose may be missing or misplaced.",
    "broadcast together": "The shapes do not suit *, + or −. Should a * be an @?",
    "must be square": "Only a square matrix has an inverse, and X is not square.",
    "bitwise_xor": "In Python a power is written **, not ^.",
    "for ^": "In Python a power is written **, not ^.",
    "ellipsis": "There is still a ... to fill in.",
}


def trials(exercise: Exercise) -> list[Inputs]:
    """Return the inputs that an exercise is tried on, the same at every call."""
    random = np.random.default_rng(3)
    return [exercise.inputs(random, m, n) for m, n in SIZES]


def verdict(name: str, exercise: Exercise, function: Function) -> str:
    """Return the message for a student's attempt at an exercise."""
    inputs = trials(exercise)
    results = [_outcome(function, arguments) for arguments in inputs]
    expected = [exercise.answer(*arguments.values()) for arguments in inputs]
    failed = [i for i in range(len(inputs)) if not _same(results[i], expected[i])]
    if not failed:
        return f"✓ {name}: correct on all {len(inputs)} inputs."

    first = failed[0]
    diagnosis = _known_mistake(exercise, inputs, results, first)
    if diagnosis == shared.NOT_ATTEMPTED or results[first] is ...:
        return f"○ {name}: {shared.NOT_ATTEMPTED}. Edit this cell, then run it again."
    diagnosis = diagnosis or _general_mistake(results[first], expected[first])
    borrowed = _borrowed_numbers(function) if not diagnosis else []
    lines = [fill(f"✗ {name}: not yet. {diagnosis}", 84, subsequent_indent="  ")]
    if borrowed:
        lines.append(
            f"  It reads the notebook's own {', '.join(borrowed)}. "
            "Work from the arguments instead."
        )
    if isinstance(results[first], Exception):
        lines.append(_where(results[first]))
    if not diagnosis or isinstance(results[first], Exception):
        lines.append(_example(inputs[first], expected[first], results[first]))
    return "\n".join(lines)


def _outcome(function: Function, arguments: Inputs) -> Any:
    """Return the result, or the exception, of a call on copies of the arguments."""
    try:
        with np.errstate(all="ignore"):
            return function(*deepcopy(list(arguments.values())))
    except Exception as error:
        return error


def _as_array(result: Any) -> np.ndarray | None:
    try:
        return None if result is None else np.asarray(result, dtype=float)
    except (TypeError, ValueError):
        return None


def _same(result: Any, other: Any) -> bool:
    if isinstance(other, Exception):
        return repr(result) == repr(other)
    actual, expected = _as_array(result), np.asarray(other, dtype=float)
    if actual is None or not (
        actual.shape == expected.shape or actual.size == expected.size == 1
    ):
        return False
    # Relative to each entry; the floor lets rounding noise pass for an exact zero.
    floor = 1e-13 * np.abs(expected).max()
    return bool(np.allclose(actual, expected, rtol=1e-5, atol=floor))


def _known_mistake(
    exercise: Exercise, inputs: list[Inputs], results: list[Any], first: int
) -> str:
    """Name the wrong answer that matches the student's from its first failure on."""
    for message, versions in exercise.mistakes.items():
        for wrong in versions if isinstance(versions, list) else [versions]:
            pairs = zip(results[first:], inputs[first:], strict=True)
            if all(_same(got, _outcome(wrong, arguments)) for got, arguments in pairs):
                return message
    return ""


def _general_mistake(result: Any, answer: Any) -> str:
    """Name a mistake that any exercise invites, from the result's type and shape."""
    if result is None:
        return shared.NO_RETURN
    if isinstance(result, Exception):
        hints = (hint for sign, hint in EXCEPTION_HINTS.items() if sign in str(result))
        return next(hints, "")
    actual, expected = _as_array(result), np.asarray(answer)
    if actual is None or actual.shape == expected.shape:
        return ""
    if _same(actual.T, expected):
        return shared.TRANSPOSE
    if _same(actual.squeeze(), expected.squeeze()):
        return (
            f"The numbers are right, but their shape is {actual.shape} and should be "
            f"{expected.shape}. A column (m, 1) is not a flat array (m,): use "
            ".ravel() to flatten it."
        )
    if any(_same(actual.sum(axis), expected) for axis in range(actual.ndim)):
        return shared.STAR
    return ""


def _borrowed_numbers(function: Function) -> list[str]:
    """Name the lesson's variables that the function reads, often by a slip."""
    if not inspect.isfunction(function):
        return []
    loads = (i for i in dis.get_instructions(function) if i.opname == "LOAD_GLOBAL")
    values = {i.argval: function.__globals__.get(i.argval) for i in loads}
    return [name for name, v in values.items() if isinstance(v, Number | np.ndarray)]


def _where(error: Exception) -> str:
    """Point at the last line of the student's own cell that ran."""
    frames = traceback.extract_tb(error.__traceback__)[1:]  # [0] is our own call
    what = f"  {type(error).__name__}: {error}"
    if not frames:
        return f"  Keep the arguments as the exercise gave them.\n{what}"
    frame = [frame for frame in frames if frame.filename == frames[0].filename][-1]
    return f"  Line {frame.lineno} raised an error:\n      {frame.line}\n{what}"


def _brief(value: float | np.floating) -> str:
    """Format a number to six digits, or a large one, such as a timestamp, in full."""
    return f"{value:.0f}" if np.abs(value) >= 1e6 else f"{value:.6g}"


def _example(arguments: Inputs, expected: Any, result: Any) -> str:
    rows = {**arguments, "expected": expected}
    if not isinstance(result, Exception):
        rows["you gave"] = result
    lines = ["  For example:"]
    with np.printoptions(formatter={"float_kind": _brief}, legacy="1.25"):
        for label, value in rows.items():
            text = _brief(value) if isinstance(value, float) else str(value)
            start = f"    {label} = "
            lines.append(start + indent(text, " " * len(start)).lstrip())
    return "\n".join(lines)

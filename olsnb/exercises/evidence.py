"""Facts that we can read from a student's code, and from one call of it."""

import dis
import linecache
import re
import traceback
from collections.abc import Iterator
from inspect import iscode, ismodule
from textwrap import indent
from typing import Any
from unicodedata import east_asian_width

import numpy as np

from olsnb.exercises.exercise import Function
from olsnb.exercises.trials import Trial
from olsnb.language import tr


def _instructions(code: Any) -> Iterator[dis.Instruction]:
    for instruction in dis.get_instructions(code) if iscode(code) else []:
        yield instruction
        yield from _instructions(instruction.argval)


def operands(function: Function) -> list:
    """List the names, constants and operators in a function's code, in order."""
    code = _instructions(getattr(function, "__code__", None))
    # Calls and jumps compile differently when numpy is imported in the same file.
    kept = (i for i in code if i.opname != "PUSH_NULL" and i.opcode not in dis.hasjrel)
    return [i.argval for i in kept]


def remarks(function: Function) -> Iterator[str]:
    """Point out what is seldom meant: a ^, or a variable from outside the function."""
    code = list(_instructions(getattr(function, "__code__", None)))
    if any(i.argrepr in ("^", "^=") for i in code):
        yield tr("It uses ^, which is not a power in Python: a power is written **.")
    for name in dict.fromkeys(i.argval for i in code if i.opname == "LOAD_GLOBAL"):
        value = function.__globals__.get(name)
        if not (value is None or callable(value) or ismodule(value)):
            yield tr(
                "It reads the notebook's own {name}, which is not an argument.",
                name=name,
            )


def form(trial: Trial) -> str:
    """Say how a result falls short of being numbers of the right shape."""
    if trial.error:
        return ""
    if trial.result is None:
        return tr("It returned None, as a function does that ends without a return.")
    if trial.got is None:
        unfilled = "Ellipsis" in repr(trial.result)
        return (
            tr("There is still a ... to fill in.")
            if unfilled
            else tr("We want numbers.")
        )
    got, want = (
        tr("shape {shape}", shape=a.shape) if a.ndim else tr("one number")
        for a in (trial.got, trial.expected)
    )
    if got == want:
        return ""
    return tr("It returned {got}, where we want {want}.", got=got, want=want)


def failing_line(trial: Trial) -> str:
    """Show the last line of the student's cell that ran, and its arrays' shapes."""
    if not (error := trial.error):
        return ""
    lines = [f"{type(error).__name__}: {error}"]
    if type(error) is NameError:
        lines += [
            tr(
                "If the lesson defines it, Run → Run All Above Selected Cell "
                "mends that."
            )
        ]
    steps = list(traceback.walk_tb(error.__traceback__))[2:]  # the first two are ours
    if not steps:
        call = tr(
            "We call it with the arguments ({names}).", names=", ".join(trial.inputs)
        )
        return "\n".join([call, *lines, ""])
    cell = steps[0][0].f_code.co_filename
    frame, number = [step for step in steps if step[0].f_code.co_filename == cell][-1]
    line = linecache.getline(cell, number).strip()
    for name in dict.fromkeys(re.findall(r"(?<![\w.])\w+", line.split("#")[0])):
        value = frame.f_locals.get(name, frame.f_globals.get(name))
        if value is ...:
            lines += [tr("{name} is still a ... to fill in.", name=name)]
        elif isinstance(shape := getattr(value, "shape", None), tuple):
            lines += [tr("{name} has shape {shape}.", name=name, shape=shape)]
    where = tr("Line {n} raised an error:", n=number)
    return "\n".join([where, f"    {line}", *lines, ""])


def _brief(value: Any) -> str:
    """Format a number to six digits, or a timestamp in full."""
    return f"{value:.0f}" if 1e6 <= abs(value) < 1e12 else f"{value:.6g}"


def _shown(label: str, value: Any) -> str:
    """Show a value after its label, or each of the arrays that it holds."""
    if isinstance(value, list | tuple):
        return "".join(_shown(f"{label}[{i}]", part) for i, part in enumerate(value))
    text = _brief(value) if isinstance(value, float) else str(value)
    start = f"  {label} = "
    width = len(start) + sum(east_asian_width(c) == "W" for c in start)
    return f"\n{start}{indent(text, ' ' * width).lstrip()}"


def example(trial: Trial) -> str:
    """Show a trial's arguments, the answer, and what the student gave."""
    rows = {**trial.inputs, tr("expected"): trial.expected[()]}
    if not trial.error:
        rows[tr("you gave")] = (
            repr(trial.result) if trial.got is None else trial.got[()]
        )
    with np.printoptions(formatter={"float_kind": _brief}, threshold=200):
        return tr("For example:") + "".join(_shown(*row) for row in rows.items())

"""Try a student's function, and say only what we know to be true of it."""

from contextlib import redirect_stdout
from io import StringIO
from textwrap import fill, indent

import numpy as np

from olsnb.exercises.evidence import example, failing_line, form, operands, remarks
from olsnb.exercises.exercise import Exercise, Function
from olsnb.exercises.reasons import reason
from olsnb.exercises.trials import Trial

# Rows and features of each trial. The first is small enough to print.
SIZES = [(4, 1), (5, 2), (9, 1), (12, 3), (30, 4)]


def run(exercise: Exercise, function: Function, change: Function = dict) -> list[Trial]:
    """Try a function on an exercise's inputs, which are the same at every call."""
    random = np.random.default_rng(3)
    inputs = [exercise.inputs(random, m, n) for m, n in SIZES]
    return [Trial(function, exercise.answer, given | change(given)) for given in inputs]


def verdict(name: str, exercise: Exercise, function: Function) -> str:
    """Return the message for a student's attempt at an exercise."""
    if operands(function) == operands(exercise.stub):
        return f"○ {name}: not attempted yet. Edit this cell, then run it again."
    trials = run(exercise, function)
    failed = [t for t in trials if not t.right]
    if not failed:
        return f"✓ {name}: correct on all {len(trials)} inputs."

    # An error says more than wrong numbers, and they say more than a wrong shape.
    shown = min(failed, key=lambda t: (not t.error, t.close))
    why = _explain(exercise, function, trials)
    if not why and len(failed) < len(trials):
        why = f"It is right on {len(trials) - len(failed)} of {len(trials)} inputs."
    said = " ".join([f"✗ {name}: not yet.", why, form(shown), *remarks(function)])
    heading = fill(" ".join(said.split()), 84, subsequent_indent="  ")
    return heading + indent(f"\n{failing_line(shown)}{example(shown)}", "  ")


def _explain(exercise: Exercise, function: Function, trials: list[Trial]) -> str:
    """Give a reason from the trials, or from how the easier case goes."""
    why = reason(exercise, trials)
    if not exercise.easier or (why and not exercise.easier.advice):
        return why
    when, change, advice = exercise.easier
    with redirect_stdout(StringIO()):
        retried = run(exercise, function, change)
    if all(t.right for t in retried):
        return f"{why} It is right when {when}, but not in general. {advice}"
    if any(t.error for t in trials) and not any(t.error for t in retried):
        return f"The error goes away when {when}."
    there = reason(exercise, retried)
    return why or (there and f"When {when}, {there[0].lower()}{there[1:]}")

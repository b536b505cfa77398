"""Try a student's function, and say only what we know to be true of it."""

import re
from contextlib import redirect_stdout
from io import StringIO
from textwrap import fill, indent

import numpy as np

from olsnb.exercises.evidence import example, failing_line, form, operands, remarks
from olsnb.exercises.exercise import Exercise, Function, Question
from olsnb.exercises.reasons import reason
from olsnb.exercises.trials import Trial
from olsnb.language import phrase, tr

# Rows and features of each trial. The first is small enough to print.
SIZES = [(4, 1), (5, 2), (9, 1), (12, 3), (30, 4)]
SEED = 3
NOT_ATTEMPTED = phrase(
    "○ {name}: not attempted yet. Edit this cell, then run it again."
)
# The spaces in a formula or a shape, where a line must not break.
TIED = re.compile(r" (?=[−×=] )|(?<= [−×=]) |(?<=,) (?=\d+\))")


def run(
    exercise: Exercise, function: Function, case: Function | None = None, extra: int = 0
) -> list[Trial]:
    """Try a function on an exercise's inputs, which are the same at every call."""
    random = np.random.default_rng(SEED)
    inputs = [exercise.inputs(random, m + extra, n) for m, n in SIZES]
    if case:
        inputs = [dict(zip(i, case(*i.values()), strict=True)) for i in inputs]
    return [Trial(exercise, function, given) for given in inputs]


def verdict(name: str, exercise: Exercise, function: Function) -> str:
    """Return the message for a student's attempt at an exercise."""
    if operands(function) == operands(exercise.stub):
        return tr(NOT_ATTEMPTED, name=name)
    trials = run(exercise, function)
    failed = [t for t in trials if not t.right]
    if not failed:
        return tr("✓ {name}: correct on all {n} inputs.", name=name, n=len(trials))

    # An error says more than wrong numbers, and they say more than a wrong shape.
    shown = min(failed, key=lambda t: (not t.error, t.close))
    with redirect_stdout(StringIO()):
        why = _explain(exercise, function, trials)
    heading = _not_yet(name, why, form(shown), *remarks(function))
    return heading + indent(f"\n{failing_line(shown)}{example(shown)}", "  ")


def judge(name: str, question: Question, choice: object) -> str:
    """Return the message for a student's choice among a question's letters."""
    letter = choice.strip(" .()").lower() if isinstance(choice, str) else None
    if letter == "?":
        return tr(NOT_ATTEMPTED, name=name)
    if letter == question.right:
        return tr("✓ {name}: correct.", name=name)
    if letter in question.misconceptions:
        return _not_yet(name, tr(question.misconceptions[letter]))
    letters = ", ".join(
        f'"{c}"' for c in sorted([question.right, *question.misconceptions])
    )
    return _not_yet(name, tr("Give one letter, in quotes: {letters}.", letters=letters))


def _not_yet(name: str, *sentences: str) -> str:
    said = " ".join(" ".join([tr("✗ {name}: not yet.", name=name), *sentences]).split())
    if "。" in said:  # Chinese has no spaces to break at, and the page wraps it
        return said.replace("。 ", "。")
    return fill(TIED.sub("\xa0", said), 84, subsequent_indent="  ").replace("\xa0", " ")


def _explain(exercise: Exercise, function: Function, trials: list[Trial]) -> str:
    """Give a reason from the numbers, or else name a case in which they are right."""
    # With an extra row too, lest we blame the columns for a slip about the rows.
    if why := reason(exercise, trials + run(exercise, function, extra=1)):
        return why
    for message, case in exercise.easier.items():
        if all(t.right for t in run(exercise, function, case)):
            return tr(message)
    return ""

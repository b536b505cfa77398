"""The mistakes that several exercises share, and mixes of mistakes."""

from functools import partial
from itertools import product

from olsnb.exercises.exercise import MORE, Function, each

NO_ONES = "That is what a model with no intercept gives: it needs the column of ones."
SEEN_ROWS = "That scores the model on the rows that it was fitted to."
DIVISORS = "The slope has an extra m/(m − 1). np.cov divides by m − 1, np.var by m."


def with_steps(answer: Function, **steps: dict) -> dict:
    """Return `answer` with each mix of its steps wrong, named by the first of them.

    A step is a keyword of `answer`. It maps a message to a wrong value, or to a list.
    """
    ways = [[(), *((step, *slip) for slip in each(steps[step]))] for step in steps]
    mixes = [[slip for slip in mix if slip] for mix in product(*ways)]
    mistakes: dict = {}
    for mix in sorted(filter(None, mixes), key=len):  # the simplest reason comes first
        message = mix[0][1] + (f" {MORE}" if len(mix) > 1 else "")
        version = partial(answer, **{step: value for step, _, value in mix})
        mistakes.setdefault(message, []).append(version)
    return mistakes

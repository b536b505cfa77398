"""The one warning of a fit: columns whose coefficients may mean nothing."""

from typing import Any

import numpy as np

from olsnb.inputs import column_label
from olsnb.language import TEXT
from olsnb.solvers.accurate.problem import Columns, Solution, dense

MAX_NAMES = 10  # a warning lists no more columns than this
SIX_NINES = 1e6  # a column's variance over the part that the others do not explain
LAST_DIGITS = 2 / 3  # epsilon to this power is the last third of a dtype's digits
SPECK = 1e-8  # what rounding leaves of numbers in the millions


class DependentColumnsWarning(UserWarning):
    """Some columns are combinations of others, so their coefficients are not unique."""


class RoundingWarning(UserWarning):
    """What sets some columns apart may be nothing but rounding error."""


def find_doubts(
    solution: Solution, features: Columns, X: Any, fit_intercept: bool
) -> Warning | None:
    """Word the warning. It holds only names and counts, the same on every machine."""
    (m, n), dependent = features.values.shape, solution.dependent
    said = [
        f"{_named(X, columns)} {text}."
        for text, columns in _suspects(solution, features).items()
        if len(columns) and m >= n + fit_intercept
    ]
    if not len(dependent):
        advice = "The arithmetic is accurate, but these coefficients may mean nothing."
        return RoundingWarning(" ".join([*said, advice])) if said else None

    cause = "linearly dependent, so their coefficients are"
    if len(dependent) == 1:
        cause = f"{'constant' if fit_intercept else 'all zeros'}, so its coefficient is"
    advice = "Drop the redundant columns before you interpret the coefficients."
    if m < n + fit_intercept:
        rows = "rows" if m == np.shape(X)[0] else "rows with a weight above 0"
        advice = f"X has too few {rows} ({m:,}) for {n + fit_intercept:,} coefficients."
    text = TEXT["dependent"].format(_named(X, dependent), cause, solution.rank, n)
    return DependentColumnsWarning(" ".join([text, advice, *said]))


def _suspects(solution: Solution, X: Columns) -> dict[str, np.ndarray]:
    """Find the columns in which the numbers cannot tell data from rounding error."""
    spread, inflation = solution.spread, solution.inflation
    size = np.maximum(abs(dense(X.values[:1])[0].astype(float)), spread)
    blur = X.epsilon**LAST_DIGITS
    flat = (spread < blur * size) & (inflation > 0)
    # Against 1 at most, or a rate would be suspect beside a national income.
    tiny = (size < np.maximum(blur, SPECK) * min(size.max(), 1)) & (inflation > 0)
    # Once one column is over the limit, name its partners, which are near it.
    most = np.delete(inflation, solution.dependent).max(initial=0)
    near = (inflation > SIX_NINES / 100) & (most > SIX_NINES)
    return {
        TEXT["almost_dependent"]: np.flatnonzero(near),
        TEXT["almost_constant"]: np.flatnonzero(flat & (X.rounding(flat) > 0)),
        TEXT["almost_zero"]: np.flatnonzero(tiny),
    }


def _named(X: Any, columns: np.ndarray) -> str:
    *names, last = [column_label(X, j) for j in columns[:MAX_NAMES]]
    if len(columns) > MAX_NAMES:
        names, last = [*names, last], f"{len(columns) - MAX_NAMES:,} more"
    if not names:
        return f"Column {last} of X is"
    return f"Columns {', '.join(names)} and {last} of X are"

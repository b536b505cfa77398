"""Hand code to the checker as a notebook's cell would."""

import linecache
from contextlib import redirect_stdout
from io import StringIO

import numpy as np
import pandas as pd
from scipy import stats

from olsnb import OLSRegression, add_ones, solve_inverse, solve_qr
from olsnb.exercises import check
from olsnb.solvers.descent import gradient

x = np.linspace(0, 5, 12)
IMPORTED = {"np": np, "pd": pd, "stats": stats} | {
    f.__name__: f for f in (OLSRegression, add_ones, solve_inverse, solve_qr, gradient)
}
LESSON = IMPORTED | {"m": 12, "x": x, "X": add_ones(x), "y": 3 + x + np.sin(x)}


def said(code, names=LESSON):
    """Run a cell that defines an exercise's function; return the verdict on a line."""
    name, cell, names = code.split("(")[0].split()[-1], f"<{hash(code)}>", dict(names)
    linecache.cache[cell] = (len(code), None, code.splitlines(keepends=True), cell)
    exec(compile(code, cell, "exec"), names)
    with redirect_stdout(StringIO()) as printed:
        check(name, names[name])
    text = printed.getvalue()
    return " ".join(text[max(map(text.find, "✓✗○")) :].split())


def reasons(verdict):
    """Keep what a verdict claims, without the failing line and the example."""
    claims = verdict.partition("not yet.")[2]
    for evidence in (" Line ", " We call it ", " For example:"):
        claims = claims.partition(evidence)[0]
    return claims.strip()

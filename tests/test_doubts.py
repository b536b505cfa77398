"""Where data cannot be told from rounding error: the exact fit, and one warning."""

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import load_breast_cancer, load_diabetes, load_wine
from sklearn.preprocessing import scale
from statsmodels.datasets import longley, macrodata

from olsnb import DependentColumnsWarning, OLSRegression, RoundingWarning, add_ones
from olsnb.solvers.exact import correct_digits, solve_exact

MADE_UP, FLAT, TINY = "almost linearly dependent", "but for the last digits", "so small"


def accounts(rng, m):
    revenue, cost = (1e6 + rng.uniform(0, 1e3, (2, m))).round(2)
    columns = scale(np.c_[revenue, cost, (revenue - cost).round(2)])
    return dict(zip(["revenue", "cost", "profit"], columns.T, strict=True))


def shares(decimals):
    return lambda rng, m: dict(
        zip("abc", rng.dirichlet([2, 2, 2], m).round(decimals).T, strict=True)
    )


def widened(rng, m):
    celsius = rng.normal(15, 8, m).astype(np.float32)
    return {"C": celsius.astype(float), "F": (1.8 * celsius + 32).astype(float)}


def demeaned(rng, m):
    group = np.arange(m) % 7
    income = pd.Series(rng.uniform(2e4, 9e4, 7)[group] / 3)
    return {
        "income": income
        - np.array([sum(income[group == g]) / sum(group == g) for g in range(7)])[group]
    }


DOUBTFUL = {
    "standardised cents": (accounts, MADE_UP),
    "shares to 4 decimals": (shares(4), MADE_UP),
    "shares to 8 decimals": (shares(8), MADE_UP),
    "widened float32": (widened, MADE_UP),
    "sixth harmonic": (lambda rng, m: {"sin6": np.sin(np.pi * np.arange(m))}, TINY),
    "group means removed": (demeaned, TINY),
    "steps": (lambda rng, m: {"step": np.diff(np.arange(m + 1) * 0.1)}, FLAT),
    "float32 steps": (
        lambda rng, m: {
            "step": np.diff(np.arange(m + 1, dtype="f4") % 20 * 0.1).clip(0.1 - 1e-7)
        },
        FLAT,
    ),
}


@pytest.mark.parametrize("m", [200, 5000])
@pytest.mark.parametrize("kind", DOUBTFUL)
def test_one_warning_names_the_columns_and_the_cause(kind, m):
    rng = np.random.default_rng(0)
    make, cause = DOUBTFUL[kind]
    doubtful = make(rng, m)
    X, y = pd.DataFrame({"other": rng.normal(size=m), **doubtful}), rng.normal(size=m)
    with pytest.warns(RoundingWarning, match=cause) as caught:
        model = OLSRegression().fit(X, y)
    assert len(caught) == 1
    assert {name for name in X if repr(name) in str(caught[0].message)} == set(doubtful)
    assert correct_digits(model.beta, solve_exact(add_ones(X), y)) >= 10


def test_dependent_and_doubtful_columns_share_one_warning():
    a, y = np.random.default_rng(0).normal(size=(2, 50))
    with pytest.warns(DependentColumnsWarning) as caught:
        OLSRegression().fit(np.c_[a, 2 * a, np.sin(np.pi * np.arange(50))], y)
    assert len(caught) == 1
    assert "Columns 0 and 1 of X are linearly" in str(caught[0].message)
    assert "Column 2 of X is so small" in str(caught[0].message)


ORDINARY = {
    "income and rate": lambda rng: rng.uniform([3e4, 0.02], [3e5, 0.07], (50, 2)),
    "in float32": lambda rng: rng.uniform([3e4, 0.02], [3e5, 0.07], (50, 2)).astype(
        "f4"
    ),
    "GDP and rate": lambda rng: rng.uniform([1e12, 1e-4], [2e13, 1e-3], (50, 2)),
    "all tiny": lambda rng: rng.uniform([1e-19, 1e-15], [2e-19, 2e-15], (50, 2)),
    "milliseconds": lambda rng: np.c_[1.7e12 + np.arange(50), rng.normal(size=50)],
    "pressure": lambda rng: rng.normal(1013, 1, (50, 2)).astype("f4"),
    "rare dummy": lambda rng: np.c_[np.arange(20_000) == 1, rng.normal(size=20_000)],
    "cubic": lambda rng: rng.uniform(1, 10, (50, 1)) ** [1, 2, 3],
    "Longley": lambda rng: longley.load_pandas().exog,
    "macroeconomy": lambda rng: macrodata.load_pandas().data.drop(columns="realint"),
    "diabetes": lambda rng: load_diabetes(scaled=False).data,
    "cancer": lambda rng: load_breast_cancer().data,
    "wine": lambda rng: load_wine().data,
}


@pytest.mark.parametrize("kind", ORDINARY)
def test_ordinary_data_stays_quiet(kind, recwarn):
    rng = np.random.default_rng(0)
    X = ORDINARY[kind](rng)
    OLSRegression().fit(X, rng.normal(size=len(X)))
    assert [str(w.message) for w in recwarn if "olsnb" in w.category.__module__] == []

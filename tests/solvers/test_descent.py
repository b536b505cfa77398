import numpy as np
import pandas as pd
import pytest

from olsnb import add_ones
from olsnb.solvers.descent import batch_descent, stochastic_descent
from olsnb.solvers.exact import solve_exact
from tests.lessons import run_cells
from tools.notebooks import notebook_named

random = np.random.default_rng(0)
X = add_ones(random.normal(size=(30, 2)))
y = X @ [1, 2, 3] + random.normal(size=30)
LIMIT = len(X) / np.linalg.norm(X, 2) ** 2


def error(path):
    return np.abs(path[-1] - solve_exact(X, y)).max()


def test_batch_descent_converges_below_the_limit_and_diverges_above():
    assert error(batch_descent(X, y, 0.98 * LIMIT, 800)) < 1e-10
    assert error(batch_descent(X, y, 1.02 * LIMIT, 800)) > 1e10


@pytest.mark.parametrize("batch_size", [1, 5])
def test_small_batches_converge_with_a_decaying_rate(batch_size):
    assert error(stochastic_descent(X, y, 0.1, 300, batch_size, decay=0.2)) < 3e-3


def test_one_batch_of_all_the_rows_is_batch_descent():
    whole = stochastic_descent(X, y, 0.1, 5, batch_size=100)
    np.testing.assert_allclose(whole, batch_descent(X, y, 0.1, 5))


@pytest.mark.parametrize("descend", [batch_descent, stochastic_descent])
def test_rows_are_paired_by_position_and_must_all_be_there(descend):
    ordered = pd.Series(y).sort_values()
    rows = X[ordered.index]
    expected = descend(rows, ordered.to_numpy(), 0.05, 5)
    for features in rows, pd.DataFrame(rows, ordered.index):
        np.testing.assert_allclose(descend(features, ordered, 0.05, 5), expected)
    for short in y[:-1], y[:1]:
        with pytest.raises(ValueError, match=f"X has 30 rows and y has {len(short)}"):
            descend(X, short, 0.05, 5)


def test_lesson_07_writes_the_packages_solvers():
    lesson = run_cells(notebook_named("07"), "imports", "batch", "sgd")
    for ours, more in (batch_descent, ()), (stochastic_descent, (8, 0.2)):
        theirs = lesson[ours.__name__]
        np.testing.assert_allclose(
            ours(X, y, 0.1, 9, *more), theirs(X, y, 0.1, 9, *more)
        )


def test_an_empty_batch_is_refused():
    with pytest.raises(ValueError, match="batch_size"):
        stochastic_descent(X, y, 0.1, 5, batch_size=0)

import numpy as np
import pytest

from olsnb import add_ones, solve_cholesky, solve_inverse, solve_qr, solve_svd
from olsnb.solvers.exact import solve_exact
from tests.lessons import cells, run_cells
from tools.notebooks import notebook_named

SOLVERS = [solve_inverse, solve_cholesky, solve_qr, solve_svd]


@pytest.mark.parametrize("solve", SOLVERS)
def test_the_example_worked_by_hand(solve):
    np.testing.assert_allclose(solve(add_ones([0, 1, 2]), np.array([1, 5, 3])), [2, 1])


@pytest.mark.parametrize("solve", SOLVERS)
def test_several_targets_match_exact_arithmetic(solve):
    random = np.random.default_rng(0)
    X, Y = add_ones(random.normal(size=(20, 3))), random.normal(size=(20, 2))
    exact = np.column_stack([solve_exact(X, y) for y in Y.T])
    np.testing.assert_allclose(solve(X, Y), exact, rtol=1e-10)


def test_svd_shares_a_slope_equally_between_twin_columns():
    x = np.array([0.0, 1.0, 2.0])
    beta = solve_svd(add_ones(np.column_stack([x, x])), np.array([1, 5, 3]))
    np.testing.assert_allclose(beta, [2, 0.5, 0.5])


def test_lesson_06s_refinement_is_short_and_wins_the_digits_back():
    assert len(cells(notebook_named("06"))["refine"].source.splitlines()) <= 15
    needed = "imports", "polynomial-digits", "qr", "cholesky", "refine", "refine-plot"
    ordinary, exact = run_cells(notebook_named("06"), *needed)["regained"].values()
    assert exact[0] < 5 < ordinary[-1] < 11
    assert exact[-1] == 15


@pytest.mark.parametrize("name", ["solve_cholesky", "solve_qr", "solve_svd"])
def test_lesson_06s_solvers_match_exact_arithmetic(name):
    solve = run_cells(notebook_named("06"), "imports", "qr", "cholesky", "svd-solver")[
        name
    ]
    random = np.random.default_rng(0)
    X, y = add_ones(random.normal(size=(20, 3))), random.normal(size=20)
    np.testing.assert_allclose(solve(X, y), solve_exact(X, y), rtol=1e-10)


def test_lesson_06s_small_matrix_turns_the_directions_that_its_prose_names():
    names = run_cells(notebook_named("06"), "imports", "stretch", "svd-check")
    np.testing.assert_allclose(abs(names["Vt"]), np.full((2, 2), 0.5**0.5))
    np.testing.assert_allclose(names["s"] ** 2, [1.8, 0.2])
    assert abs(names["U"][:, 0] @ names["Vt"][0]) < np.cos(np.radians(20))

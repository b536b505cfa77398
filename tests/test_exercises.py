import re

import numpy as np
import pytest

from olsnb import OLSRegression, add_ones, solve_inverse, solve_qr
from olsnb.exercises import EXERCISES, check
from olsnb.exercises.checker import trials, verdict
from olsnb.solvers.descent import gradient
from tests.lessons import cells, run_cells
from tools.notebooks import LESSONS

HOMES = {
    cell.id: path
    for path in LESSONS
    for cell in cells(path).values()
    if "exercise" in cell.metadata.get("tags", [])
}
inv, ROWS = np.linalg.inv, 12


def said(name, function):
    return " ".join(verdict(name, EXERCISES[name], function).split())


def test_each_lesson_has_two_to_four_exercises_and_every_check_is_used():
    assert set(HOMES) == set(EXERCISES)
    assert len(HOMES) >= 20
    for path in LESSONS[1:]:
        assert 2 <= list(HOMES.values()).count(path) <= 4


@pytest.mark.parametrize("name", HOMES)
def test_the_stub_is_not_attempted_and_the_written_solution_passes(name, capsys):
    path = HOMES[name]
    names = run_cells(path, "imports", name, gradient=gradient)
    assert "not attempted yet" in capsys.readouterr().out

    folded = cells(path)[f"{name}-help"].source
    assert re.findall("<summary><b>(.*)</b>", folded) == ["Hint", "Solution"]
    exec(re.search("```python\n(.*?)```", folded, re.S)[1], names)
    check(name, names[name])
    assert capsys.readouterr().out.startswith(f"✓ {name}: correct")


@pytest.mark.parametrize("name", HOMES)
def test_no_other_cell_uses_an_answer(name):
    for cell in cells(HOMES[name]).values():
        if cell.cell_type == "code" and cell.id != name:
            assert not re.search(rf"\b{name}\s*[(=]", cell.source)


@pytest.mark.parametrize("name", EXERCISES)
def test_a_constant_answer_fails(name):
    for inputs in trials(EXERCISES[name]):
        constant = EXERCISES[name].answer(*inputs.values())
        assert said(name, lambda *_, constant=constant: constant).startswith("✗")


@pytest.mark.parametrize("name", EXERCISES)
def test_no_known_mistake_passes_or_is_taken_for_another(name):
    for message, versions in EXERCISES[name].mistakes.items():
        for wrong in versions if isinstance(versions, list) else [versions]:
            assert message in said(name, wrong)


def half_mended(X_train, y_train, X_test, y_test):
    model = OLSRegression().fit(X_train, y_train)
    return np.mean((y_train - model.predict(X_train)) ** 2)


def forgets_to_return(x):
    np.column_stack([x**0, x, x**2])


def normal_equation(combine):
    return lambda features, y: combine(add_ones(features), y)


AS_STUDENTS_WRITE_THEM = [
    ("error_of_fit", lambda F, e: inv(F.T @ F) @ F.T @ e, "column of ones"),
    ("predict_from", lambda F, beta: F @ beta, "column of ones"),
    ("predict_from", lambda F, b: np.c_[F, np.ones(len(F))] @ b, "comes first"),
    ("line_from_means", lambda x, y: np.polyfit(x, y, 1), "comes first"),
    ("predict_from", lambda F, beta: add_ones(F) * beta, "* stands where @"),
    ("slope_through_origin", lambda x, y: x * y / (x * x), "* stands where @"),
    ("error_of_fit", normal_equation(lambda X, y: inv(X.T * X) * X.T * y), "be an @"),
    ("error_of_fit", normal_equation(lambda X, y: inv(X.T @ X) * (X.T @ y)), "where @"),
    ("error_of_fit", normal_equation(lambda X, y: inv(X @ X) @ X.T @ y), "transpose"),
    ("quadratic_design", lambda x: np.array([x**0, x, x**2]), "transpose"),
    ("predict_from", lambda F, b: add_ones(F) @ b[:, None], "A column (m, 1)"),
    ("rmse", lambda y, p: np.square(y - p).mean() ** 0.5, "shape (m, 1)"),
    ("rmse", lambda y, p: np.linalg.norm(y.ravel() - p.ravel()), "should average"),
    ("weighted_gradient", lambda X, y, b, w: 2 * w * (y - X @ b) @ X / len(y), "sign"),
    ("weighted_gradient", lambda X, y, b, w: w * (X @ b - y) @ X / len(y), "factor"),
    (
        "noise_variance",
        normal_equation(lambda X, y: np.var(y - X @ solve_inverse(X, y))),
        "m − n − 1, not by m",
    ),
    ("quadratic_design", forgets_to_return, "return statement"),
    ("held_out_mse", half_mended, "rows that it was fitted to"),
    ("quadratic_design", lambda x: np.c_[x**0, x, x ^ 2], "written **, not ^"),
    ("slope_through_origin", lambda x, y: x @ y / ROWS, "the notebook's own ROWS"),
    ("dummies", lambda c, k: np.eye(c.max() + 1)[c, 1:], "expected ="),
    ("trend", lambda t, y: 0, "t = [17000000"),
    ("pull", lambda: 0, "Keep the arguments"),
    ("line_from_means", lambda x, y: (..., ...), "you gave = (Ellipsis"),
    ("pull", lambda x: "steep", "you gave = steep"),
]


@pytest.mark.parametrize(("name", "attempt", "message"), AS_STUDENTS_WRITE_THEM)
def test_each_named_mistake_gets_its_message(name, attempt, message):
    assert message in said(name, attempt)


def spoils_its_input(x, y):
    x -= x.mean()
    return 0, x @ y / (x @ x)


@pytest.mark.parametrize(
    ("name", "attempt"),
    [
        ("error_of_fit", lambda F, e: list(np.linalg.pinv(add_ones(F)) @ e)),
        ("error_of_fit", lambda F, e: OLSRegression().fit(F, e).beta),
        ("quadratic_design", lambda x: [[1, v, v * v] for v in x]),
        ("dummies", lambda codes, k: codes[:, None] == np.arange(1, k)),
        ("pull", lambda x: (x - x.mean()) / x.var() / len(x)),
        ("trend", lambda t, y: solve_qr(add_ones(t - t[0]), y)[1]),
        ("trend", lambda t, y: (t - t.mean()) @ y / np.sum((t - t.mean()) ** 2)),
        ("slope_through_origin", lambda x, y: np.linalg.lstsq(x[:, None], y)[0]),
        ("rate_limit", lambda X: len(X) / np.linalg.norm(X, 2) ** 2),
    ],
)
def test_other_correct_methods_pass(name, attempt):
    assert said(name, attempt).startswith("✓")


def test_an_unknown_mistake_gets_a_small_example_with_its_input_unspoilt():
    x, y = trials(EXERCISES["line_from_means"])[0].values()
    message = said("line_from_means", spoils_its_input)
    assert f"x = {x.astype(int)} y = {y.astype(int)} expected = " in message
    assert "you gave = (0, " in message


def test_an_exception_is_reported_with_the_students_own_line():
    def attempt(x):
        return np.linalg.inv(np.zeros((2, 2)))

    message = said("pull", attempt)
    assert f"Line {attempt.__code__.co_firstlineno + 1} raised" in message
    assert "return np.linalg.inv(np.zeros((2, 2))) LinAlgError: Singular" in message


def test_check_names_its_own_misuse():
    with pytest.raises(ValueError, match="No exercise is called 'pul'"):
        check("pul", len)
    with pytest.raises(TypeError, match="function itself"):
        check("pull", 3)

"""Lesson 01 follows a student who adds a point or a line."""

import pytest

from tests.lessons import session
from tools.notebooks import notebook_named


@pytest.fixture(scope="module")
def shown():
    """Every cell's output, with the pencil problem's points and a horizontal line."""
    edits = [
        ("[0.0, 1.0, 2.0]", "[0.0, 1.0, 2.0, 3.0]"),
        ("[1.0, 5.0, 3.0]", "[2.0, 2.0, 4.0, 8.0]"),
        ('"y = 1 + x": 1 + x', '"y = 3": 3 + 0 * x'),
    ]
    with session(notebook_named("01")) as lesson:
        lesson.shell.ast_node_interactivity = "none"
        lesson.edit(*edits)
        return {cell_id: lesson.run(cell_id) for cell_id in lesson.sources}


def test_four_points_give_the_pencil_solution(shown):
    assert "beta_hat = [1. 2.]" in shown["solve"].text
    assert "Pythagoras: 84 + 4 = 88" in shown["orthogonal"].text


def test_a_horizontal_line_is_scored(shown):
    (row,) = (row for row in shown["scores"].text.splitlines() if "y = 3" in row)
    assert row.split()[-3:] == ["4", "8", "28"]


def test_only_the_projection_refuses_four_points_and_says_why(shown):
    assert [cell_id for cell_id in shown if shown[cell_id].error] == [
        "projection-picture"
    ]
    assert "needs exactly 3 rows" in shown["projection-picture"].text

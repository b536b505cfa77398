import numpy as np
import pytest
from matplotlib.figure import Figure

from olsnb import plot_regression
from olsnb.data import four_panel_problems
from tests.lessons import run_cells
from tools.notebooks import notebook_named

# intercept, std, fitted intercept, fitted slope, test MSE
PANELS = [
    (-1.1491167023, 53, 11.8059695014, 5.2053118042, 2024.3635610583),
    (-9.1922825191, 26, -2.5090322866, 83.8938500211, 96.2347980152),
    (-28.1896637817, 26, -26.3428496104, 35.8969432490, 1249.0226696896),
    (-20.9048089713, 92, 6.9293232866, 104.6455141142, 5672.2862254488),
]


@pytest.fixture(scope="module")
def figure():
    return plot_regression()


def test_lesson_03_draws_the_same_panels_by_hand(figure):
    ids = "imports", "problems", "fit", "draw-panel", "four-panels"
    by_hand = run_cells(notebook_named("03"), *ids)["fig"]
    for theirs, ours in zip(by_hand.axes, figure.axes, strict=True):
        assert theirs.get_title().split("\n")[1] == ours.get_title().split("\n")[1]
        drawn = [points.get_offsets() for points in theirs.collections]
        drawn += [line.get_xydata() for line in theirs.lines]
        for points, line in zip(drawn, ours.lines, strict=True):
            # The lesson rounds the true intercepts to two decimals.
            np.testing.assert_allclose(points, line.get_xydata(), atol=0.005)


def test_four_axes_in_reading_order(figure):
    assert isinstance(figure, Figure)
    places = [axes.get_subplotspec().get_geometry() for axes in figure.axes]
    assert places == [(2, 2, i, i) for i in range(4)]


@pytest.mark.parametrize("index", range(4))
def test_panel_shows_the_right_points_lines_and_errors(figure, index):
    intercept, std, *fitted, mse = PANELS[index]
    problem, axes = four_panel_problems()[index], figure.axes[index]
    lines = {line.get_label(): line for line in axes.lines}
    assert (problem.intercept, problem.std) == pytest.approx((intercept, std))
    assert axes.get_title().count(f"{mse:.2f}") == 2
    np.testing.assert_array_equal(lines["training"].get_ydata(), problem.y_train)
    np.testing.assert_array_equal(lines["test"].get_ydata(), problem.y_test)

    x = np.vstack([problem.X_train, problem.X_test])
    expected = {
        "true line": problem.beta,
        "OLSRegression": fitted,
        "LinearRegression": fitted,
    }
    for label, beta in expected.items():
        ends, heights = lines[label].get_data()
        assert list(ends) == [x.min(), x.max()]
        np.testing.assert_allclose(np.polyfit(ends, heights, 1)[::-1], beta, atol=1e-9)
    for line in lines.values():
        assert all(axes.viewLim.contains(*point) for point in line.get_xydata())

    below, above = lines["OLSRegression"], lines["LinearRegression"]
    assert above.zorder > below.zorder
    assert above.get_linewidth() < below.get_linewidth()

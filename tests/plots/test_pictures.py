"""nbval does not look at pictures, so these tests read the artists."""

import numpy as np

from olsnb import add_ones, plots
from olsnb.plots.loss import LossMap
from olsnb.plots.style import Picture
from olsnb.timing import Timings

x, y = np.array([2.0, 0.0, 1.0]), np.array([3.0, 1.0, 5.0])


def test_a_curve_is_drawn_from_left_to_right():
    points, curve = plots.fitted_curves(x, y, {"fit": 2 + x}).axes[0].lines
    assert points.get_xydata().tolist() == [[2, 3], [0, 1], [1, 5]]
    assert curve.get_xydata().tolist() == [[0, 2], [1, 3], [2, 4]]


def test_residuals_are_actual_minus_fitted():
    against_x = plots.fit_and_residuals(x, y, 2 + x).axes[1].lines[1]
    assert against_x.get_xydata().tolist() == [[2, -1], [0, -1], [1, 2]]
    against_fit = plots.predicted_against_actual(2 + x, y, "y").axes[1].lines[0]
    assert against_fit.get_xydata().tolist() == [[4, -1], [2, -1], [3, 2]]


def test_growth_shows_the_fastest_run_and_a_band_to_the_slowest():
    timings = Timings(np.array([10, 20]), np.array([[3.0, 1.0], [4.0, 8.0]]))
    axes = plots.growth({"fit": timings}, "rows").axes[0]
    assert (axes.get_xscale(), axes.get_yscale()) == ("log", "log")
    assert axes.lines[0].get_xydata().tolist() == [[10, 1], [20, 4]]
    assert set(axes.collections[0].get_paths()[0].vertices[:, 1]) == {1, 3, 4, 8}


def test_each_contour_joins_points_of_equal_loss():
    X, loss_map = add_ones(x), LossMap(Picture("").panel(), heights=[1, 5])
    loss_map.show(X, np.array([2.0, 1.0]))
    losses = np.mean((y - loss_map.contours.get_xydata() @ X.T) ** 2, axis=1)
    assert set(losses[~np.isnan(losses)].round(9)) == {2 + 1, 2 + 5}

"""The loss of a straight line, as a map over its intercept and slope."""

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from olsnb.plots.style import GUIDE, VERMILION

LOSS_AXES = {"xlabel": "intercept β₀", "ylabel": "slope β₁"}


class LossMap:
    """Contours of the mean squared error, and the minimum that they surround."""

    def __init__(self, axes: Axes, heights: ArrayLike, run: float = 1) -> None:
        """Prepare one contour at each of these heights above the minimum.

        `run` is a typical distance along x, which keeps the ellipses smooth.
        """
        self.axes, self.radii, self.run = axes, np.sqrt(heights), run
        (self.contours,) = axes.plot([], [], label="equal loss", **GUIDE)
        (self.minimum,) = axes.plot(
            [], [], "s", color=VERMILION, ms=7, zorder=3, label="least loss"
        )

    def show(self, X: np.ndarray, best: np.ndarray, reveal: bool = True) -> None:
        """Draw the ellipses (β − best)ᵀ(XᵀX/m)(β − best) = height."""
        units = np.array([1, self.run])
        X = X / units
        curvatures, directions = np.linalg.eigh(X.T @ X / len(X))
        angle = np.append(np.linspace(0, 2 * np.pi, 121), np.nan)
        circle = np.array([np.cos(angle), np.sin(angle)])
        ellipse = directions / np.sqrt(curvatures) @ circle / units[:, None]
        rings = np.hstack([radius * ellipse for radius in self.radii])
        self.clear()
        self.contours.set_data(best[:, None] + rings)
        if reveal:
            self.minimum.set_data(best[:, None])

    def show_trough(self, x: float, mean_y: float) -> None:
        """Draw the loss when all points share one x: its minimum is a whole line."""
        slopes = np.array([-100, 100, np.nan]) * self.radii[0] / self.run
        offsets = np.concatenate([self.radii, -self.radii])
        floor = np.linspace(*self.axes.get_ylim(), 13)
        self.minimum.set_data(mean_y - x * floor, floor)
        self.contours.set_data(
            np.add.outer(offsets, mean_y - x * slopes).ravel(),
            np.tile(slopes, len(offsets)),
        )

    def clear(self) -> None:
        """Draw nothing."""
        for line in self.contours, self.minimum:
            line.set_data([], [])

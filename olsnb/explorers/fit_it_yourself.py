"""Fit a line by hand, with the squares and the loss in view."""

import numpy as np
from numpy.typing import ArrayLike

from olsnb.explorers.chart import Chart, axis_label, dots, read_points
from olsnb.explorers.live.controls import AxisSlider, Pointer, slider
from olsnb.explorers.live.explorer import Explorer, Readout
from olsnb.language import TEXT, phrase, tr
from olsnb.plots.artists import NOWHERE, line
from olsnb.plots.lines import straight_line
from olsnb.plots.loss import ellipses, loss_map
from olsnb.plots.style import DATA, FIT, GUESS, VIOLET, Picture, Style
from olsnb.solvers.textbook import solve_inverse

HEIGHTS = np.array([0.25, 1, 4, 9, 16, 36, 64])  # of the contours, in `rise` squared
DOT: Style = DATA | {"color": VIOLET, "ms": 8, "zorder": 2.8}


class FitItYourself(Explorer):
    """Move a line over six points, or over your own `x` and `y`.

    Read `x`, `y`, `beta`, `loss` and `beta_hat`.
    """

    draggable = True
    initial_state = {"revealed": False}

    def __init__(
        self,
        x: ArrayLike | None = None,
        y: ArrayLike | None = None,
        *,
        xlabel: str | None = None,
        ylabel: str | None = None,
    ) -> None:
        if x is None and y is None:
            self.x = np.array([1.0, 3.0, 4.0, 6.0, 7.0, 9.0])
            self.y = np.array([2.2, 4.9, 3.1, 5.9, 7.3, 6.6])
            chart = Chart((0, 10), (0, 9), (-2.2, 8.2), (-0.65, 1.45))
            self.intercept = slider("intercept", 5, -2, 8, 0.1)
            self.slope = slider("slope", -0.1, -0.6, 1.4, 0.02, digits=2)
        else:
            self.x, self.y = read_points(x, y)
            if not np.ptp(self.x):
                raise ValueError(TEXT["all_x_equal"])
            chart = Chart.around(self.x, self.y)
            name = phrase("height") if chart.anchor else "intercept"
            self.intercept = AxisSlider(name, chart.height, self.y.mean())
            tilt = -0.1 * chart.rise / chart.run  # a level line might be the answer
            self.slope = AxisSlider("slope", chart.slope, tilt)
        self.chart = chart
        self.labels = axis_label(xlabel, x, "x"), axis_label(ylabel, y, "y")
        self._best = solve_inverse(chart.design(self.x), self.y)
        self.beta_hat = chart.beta(self._best)
        buttons = {"reveal the best": self.reveal, "reset": self.reset}
        super().__init__(self.intercept, self.slope, buttons=buttons)

    def reveal(self) -> None:
        """Show the least-squares line beside the reader's."""
        with self.changing():
            self.revealed = True

    def draw(self) -> Picture:
        alt = phrase(TEXT["alt_fit_it_yourself"])
        return self.chart.draw(alt, self.labels)

    def update(self) -> Readout:
        chart, X = self.chart, self.chart.design(self.x)
        yours = np.array([self.intercept.value, self.slope.value])
        self.beta = chart.beta(yours)
        self.loss = np.mean((self.y - X @ yours) ** 2)
        least = np.mean((self.y - X @ self._best) ** 2)

        left, right = self.panels
        chart.squares(left, self.x, self.y, X @ yours)
        line(left, "_points", self.x, self.y, **dots(len(self.x), 4.5))
        straight_line(left, "your line", self.beta, GUESS)
        straight_line(left, "best line", self.beta_hat if self.revealed else None, FIT)
        contours = ellipses(X, self._best, HEIGHTS * chart.rise**2, chart.run)
        loss_map(right, contours, self._best[:, None] if self.revealed else NOWHERE)
        line(right, "_yours", *yours[:, None], **DOT)
        numbers = {
            tr("your loss"): chart.number(self.loss, chart.rise**2),
            tr("best possible"): chart.number(least, chart.rise**2),
        }
        if chart.anchor:  # no slider shows it
            numbers[tr("your intercept")] = chart.number(self.beta[0], chart.rise)
        if self.revealed:
            intercept, slope = self.beta_hat
            numbers[tr("best intercept")] = chart.number(intercept, chart.rise)
            numbers[tr("best slope")] = chart.number(slope, chart.rise / chart.run)
        return Readout(numbers, self._praise(yours))

    def press(self, pointer: Pointer) -> bool:
        return pointer.is_over(self.panels[1])

    def drag(self, pointer: Pointer) -> None:
        x, y = self.intercept, self.slope
        x.value, y.value = pointer.stops(self.panels[1], x, y)

    def _praise(self, yours: np.ndarray) -> str:
        steps = [self.intercept.step, self.slope.step]
        steps_away = np.abs((yours - self._best) / steps).max()
        if steps_away < 3e-4:
            return tr("That is the least-squares line.")
        if self.chart.fitted and steps_away < 1:  # it lies between the sliders' stops
            return tr(TEXT["within_a_step"])
        return ""

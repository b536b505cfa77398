"""The four-panel comparison, under sliders for noise and intercept."""

from dataclasses import replace

import numpy as np
from sklearn import config_context

from olsnb.data import RegressionProblem, random_regression_problem
from olsnb.explorers.live.controls import slider
from olsnb.explorers.live.explorer import Explorer, Readout
from olsnb.plots.panels import ComparisonPanel, empty_panels
from olsnb.plots.style import Picture


class FourPanels(Explorer):
    """Give all four panels one noise and one intercept. Read `problems`, `models`."""

    def __init__(self) -> None:
        # Drawn once and rescaled: the generator would reshuffle its rows at noise 0.
        self._unit = [random_regression_problem(50, 1, 1, 0, 1, i) for i in range(4)]
        self.noise = slider("noise", 26, 0, 100, 1, digits=0)
        self.intercept = slider("intercept", 0, -100, 100, 2, digits=0)
        super().__init__(self.noise, self.intercept)

    def draw(self) -> tuple[Picture, list[ComparisonPanel]]:
        picture, panels = empty_panels()
        for panel, unit in zip(panels, self._unit, strict=True):
            extremes = [_rescaled(unit, 0, std) for std in (0, self.noise.max)]
            y = np.concatenate([y for p in extremes for y in (p.y_train, p.y_test)])
            height = 1.05 * (np.abs(y).max() + self.intercept.max)
            width = 1.05 * np.abs(np.vstack([unit.X_train, unit.X_test])).max()
            panel.axes.set(xlim=(-width, width), ylim=(-height, height))
        return picture, panels

    def update(self) -> Readout:
        self.problems = [
            _rescaled(unit, self.intercept.value, self.noise.value)
            for unit in self._unit
        ]
        # Checking data that we made ourselves would take longer than fitting it.
        with config_context(assume_finite=True, skip_parameter_validation=True):
            self.models = [
                panel.show(problem)
                for panel, problem in zip(self.drawing, self.problems, strict=True)
            ]
        return Readout()


def _rescaled(
    unit: RegressionProblem, intercept: float, std: float
) -> RegressionProblem:
    """Turn a problem of intercept 0 and noise 1 into one with these."""

    def target(X: np.ndarray, y: np.ndarray) -> np.ndarray:
        signal = X @ unit.coef
        return intercept + signal + std * (y - signal)

    return replace(
        unit,
        y_train=target(unit.X_train, unit.y_train),
        y_test=target(unit.X_test, unit.y_test),
        intercept=intercept,
        std=std,
    )

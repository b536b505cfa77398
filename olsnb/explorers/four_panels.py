"""The four-panel comparison, under sliders for noise and intercept."""

from dataclasses import replace

import numpy as np
from sklearn import config_context

from olsnb.data import RegressionProblem, random_regression_problem
from olsnb.explorers.live.controls import slider
from olsnb.explorers.live.explorer import Explorer, Readout, off_chart
from olsnb.plots.artists import named, polygons
from olsnb.plots.lines import mark_edges
from olsnb.plots.panels import ALT, compare
from olsnb.plots.style import GREEN, GUIDE, Picture

# Room for the sliders' very ends would squash the data at every other setting.
Y_LIMITS = -290, 260


class FourPanels(Explorer):
    """Give all four panels one noise and one intercept. Read `problems`, `models`."""

    def __init__(self) -> None:
        # Drawn once and rescaled: the generator would reshuffle its rows at noise 0.
        self._unit = [random_regression_problem(50, 1, 1, 0, 1, i) for i in range(4)]
        self.noise = slider("noise", 26, 0, 100, 1, digits=0)
        self.intercept = slider("intercept", 0, -100, 100, 2, digits=0)
        super().__init__(self.noise, self.intercept)

    def draw(self) -> Picture:
        # Both sliders move the points up and down, so the panels are tall.
        picture = Picture(ALT, size=(8, 4.6))
        for i in range(4):
            axes = picture.panel(141 + i, xlabel="x", xlim=(-2.7, 2.7), ylim=Y_LIMITS)
            axes.set(ylabel="y", xticks=[-2, 0, 2])
            axes.label_outer()
            axes.axhline(0, **GUIDE)
        return picture

    def update(self) -> Readout:
        noise, hidden = self.noise.value, []
        self.problems = [self._rescaled(unit) for unit in self._unit]
        self.models = []
        for i, problem in enumerate(self.problems):
            axes = self.panels[i]
            # Checking data that we made ourselves would take longer than fitting it.
            with config_context(assume_finite=True, skip_parameter_validation=True):
                model, (ours, theirs) = compare(axes, problem)
            self.models.append(model)
            title = f"Panel {i} test MSE\nours {ours:.2f}\ntheirs {theirs:.2f}"
            axes.title.set_text(title)
            X_train, y_train, X_test, y_test = problem
            x, y = np.append(X_train, X_test), np.append(y_train, y_test)
            hidden.append(mark_edges(axes, x, y))
            ends, lift = named(axes, "true line").get_xydata(), np.array([0, noise])
            band = np.vstack([ends - lift, ends[::-1] + lift])
            polygons(axes, "± noise", [band], fc=(GREEN, 0.22), lw=0)
        return Readout(note=off_chart(np.array(hidden), "points"))

    def _rescaled(self, unit: RegressionProblem) -> RegressionProblem:
        """Turn a problem of intercept 0 and noise 1 into one with the sliders'."""
        intercept, std = self.intercept.value, self.noise.value
        train, test = (
            intercept + X @ unit.coef + std * (y - X @ unit.coef)
            for X, y in [(unit.X_train, unit.y_train), (unit.X_test, unit.y_test)]
        )
        return replace(unit, y_train=train, y_test=test, intercept=intercept, std=std)

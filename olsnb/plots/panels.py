"""The four-panel comparison of `OLSRegression` with scikit-learn."""

import numpy as np
from matplotlib.axes import Axes
from sklearn.linear_model import LinearRegression

from olsnb.data import RegressionProblem, four_panel_problems
from olsnb.estimator import OLSRegression
from olsnb.plots.style import DATA, FIT, SKLEARN, TEST, TRUTH, Picture


class ComparisonPanel:
    """One problem, its true line and both libraries' fits."""

    def __init__(self, axes: Axes, name: str) -> None:
        self.axes, self.name = axes, name
        (self.train,) = axes.plot([], [], label="training points", **DATA)
        (self.test,) = axes.plot([], [], label="test points", **TEST)
        (self.truth,) = axes.plot([], [], label="true line", **TRUTH)
        (self.ours,) = axes.plot([], [], label="OLSRegression", **FIT)
        (self.theirs,) = axes.plot([], [], label="LinearRegression", **SKLEARN)

    def show(self, problem: RegressionProblem) -> OLSRegression:
        """Fit both models to the problem, draw everything, and return ours."""
        X_train, y_train, X_test, y_test = problem
        x = np.concatenate([X_train, X_test])
        ends = np.array([x.min(), x.max()])
        self.train.set_data(X_train[:, 0], y_train)
        self.test.set_data(X_test[:, 0], y_test)
        self.truth.set_data(ends, problem.intercept + problem.coef * ends)

        ours = OLSRegression().fit(X_train, y_train)
        theirs = LinearRegression().fit(X_train, y_train)
        errors = []
        for model, line in (ours, self.ours), (theirs, self.theirs):
            line.set_data(ends, model.intercept_ + model.coef_ * ends)
            predicted = model.intercept_ + X_test @ model.coef_
            errors.append(np.mean((y_test - predicted) ** 2))
        self.axes.title.set_text(
            f"{self.name}: noise {problem.std:g}, "
            f"true intercept {problem.intercept:.1f}\n"
            f"test MSE: ours {errors[0]:.2f}, scikit-learn {errors[1]:.2f}"
        )
        return ours


def empty_panels() -> tuple[Picture, list[ComparisonPanel]]:
    """Lay out the 2×2 figure, for `plot_regression` and for its live twin."""
    picture = Picture(
        "Four scatter plots. In each, the lines fitted by OLSRegression and by "
        "scikit-learn coincide, near the true line.",
        size=(8, 5),
    )
    panels = [
        ComparisonPanel(picture.panel(221 + i, xlabel="x", ylabel="y"), f"Panel {i}")
        for i in range(4)
    ]
    picture.legend_below()
    return picture, panels


def plot_regression() -> Picture:
    """Compare `OLSRegression` with `LinearRegression` on four generated problems.

    Returns a 2×2 matplotlib Figure. It shows as the last line of a notebook cell;
    from a script, call its `savefig`.
    """
    picture, panels = empty_panels()
    for panel, problem in zip(panels, four_panel_problems(), strict=True):
        panel.show(problem)
        panel.axes.relim()
        panel.axes.autoscale_view()
    return picture

"""The four-panel comparison of `OLSRegression` with scikit-learn."""

import numpy as np
from matplotlib.axes import Axes
from sklearn.linear_model import LinearRegression

from olsnb.data import RegressionProblem, four_panel_problems
from olsnb.estimator import OLSRegression
from olsnb.language import phrase
from olsnb.plots.style import DATA, FIT, SKLEARN, TEST, TRUTH, Picture

ALT = phrase(
    "Four scatter plots. In each, the lines fitted by OLSRegression and by "
    "scikit-learn coincide, near the true line."
)


class ComparisonPanel:
    """One problem, its true line and both libraries' fits."""

    def __init__(self, axes: Axes) -> None:
        self.axes = axes
        (self.train,) = axes.plot([], [], label="training", **DATA)
        (self.test,) = axes.plot([], [], label="test", **TEST)
        (self.truth,) = axes.plot([], [], label="true line", **TRUTH)
        (self.ours,) = axes.plot([], [], label="OLSRegression", **FIT)
        (self.theirs,) = axes.plot([], [], label="LinearRegression", **SKLEARN)

    def show(self, problem: RegressionProblem) -> None:
        """Fit and draw; keep our `model`, and the test `errors`, ours first."""
        X_train, y_train, X_test, y_test = problem
        x = np.concatenate([X_train, X_test])
        ends = np.array([x.min(), x.max()])
        self.train.set_data(X_train[:, 0], y_train)
        self.test.set_data(X_test[:, 0], y_test)
        self.truth.set_data(ends, problem.intercept + problem.coef * ends)

        self.model = OLSRegression().fit(X_train, y_train)
        theirs = LinearRegression().fit(X_train, y_train)
        self.errors = []
        for model, line in (self.model, self.ours), (theirs, self.theirs):
            line.set_data(ends, model.intercept_ + model.coef_ * ends)
            predicted = model.intercept_ + X_test @ model.coef_
            self.errors.append(np.mean((y_test - predicted) ** 2))


def plot_regression() -> Picture:
    """Compare `OLSRegression` with `LinearRegression` on four generated problems.

    Returns a 2×2 matplotlib Figure. It shows as the last line of a notebook cell;
    from a script, call its `savefig`.
    """
    picture = Picture(ALT, size=(8, 5))
    for i, problem in enumerate(four_panel_problems()):
        panel = ComparisonPanel(picture.panel(221 + i, xlabel="x", ylabel="y"))
        panel.show(problem)
        panel.axes.title.set_text(
            f"Panel {i}: noise {problem.std}, true intercept {problem.intercept:.1f}\n"
            "test MSE: ours {:.2f}, scikit-learn {:.2f}".format(*panel.errors)
        )
        panel.axes.relim()
        panel.axes.autoscale_view()
    picture.legend_below()
    return picture

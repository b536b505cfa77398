"""The four-panel comparison of `OLSRegression` with scikit-learn."""

import numpy as np
from matplotlib.axes import Axes
from sklearn.linear_model import LinearRegression

from olsnb.data import RegressionProblem, four_panel_problems
from olsnb.estimator import OLSRegression
from olsnb.language import TEXT, phrase
from olsnb.plots.artists import line
from olsnb.plots.style import DATA, FIT, SKLEARN, TEST, TRUTH, Picture

ALT = phrase(TEXT["alt_four_panels"])


def compare(axes: Axes, problem: RegressionProblem) -> tuple[OLSRegression, list]:
    """Draw a problem and both fits. Return ours, and the test errors, ours first."""
    X_train, y_train, X_test, y_test = problem
    x = np.concatenate([X_train, X_test])
    ends = np.array([x.min(), x.max()])
    line(axes, "training", X_train[:, 0], y_train, **DATA)
    line(axes, "test", X_test[:, 0], y_test, **TEST)
    line(axes, "true line", ends, problem.intercept + problem.coef * ends, **TRUTH)
    ours, errors = OLSRegression(), []
    for model, style in (ours, FIT), (LinearRegression(), SKLEARN):
        model.fit(X_train, y_train)
        heights = model.intercept_ + model.coef_ * ends
        line(axes, type(model).__name__, ends, heights, **style)
        errors.append(np.mean((y_test - model.intercept_ - X_test @ model.coef_) ** 2))
    return ours, errors


def plot_regression() -> Picture:
    """Compare `OLSRegression` with `LinearRegression` on four generated problems.

    Returns a 2×2 matplotlib Figure. It shows as the last line of a notebook cell;
    from a script, call its `savefig`.
    """
    picture = Picture(ALT, size=(8, 5))
    for i, problem in enumerate(four_panel_problems()):
        axes = picture.panel(221 + i, xlabel="x", ylabel="y")
        ours, theirs = compare(axes, problem)[1]
        axes.title.set_text(
            f"Panel {i}: noise {problem.std}, true intercept {problem.intercept:.1f}\n"
            f"test MSE: ours {ours:.2f}, scikit-learn {theirs:.2f}"
        )
        axes.relim()
        axes.autoscale_view()
    return picture.legend_below()

"""Lesson 03 stays right when a student changes its size, its noise or its panel."""

import re

import numpy as np
import pytest
from scipy.stats import chi2

from olsnb import add_ones
from olsnb.solvers.exact import solve_exact
from tests.lessons import edited
from tools.notebooks import notebook_named


def numbers(text):
    return [float(n) for n in re.findall(r"-?\d+\.?\d*", text)]


def test_another_size_noise_and_choice_of_panels():
    with edited(
        notebook_named("03"),
        ("m = 50", "m = 200"),
        ("(-20.9, 92)", "(100, 10)"),
        ("panel = 0", "panel = 3"),
        ("compared = [1, 2]", "compared = [3, 0]"),
    ) as (lesson, shown):
        problem, axes = lesson.names["problems"][3], lesson.names["fig"].axes[3]
    text = {cell: output.text for cell, output in shown.items()}
    beta = solve_exact(add_ones(problem.X_train), problem.y_train)
    truth = np.array([100, *problem.coef])
    fitted_mse, true_mse = (
        np.mean((problem.y_test - add_ones(problem.X_test) @ line) ** 2)
        for line in (beta, truth)
    )
    long_run = 10**2 + np.sum((beta - truth) ** 2)

    assert numbers(text["problems"]) == [140, 60]
    assert axes.get_title() == (
        "Panel 3: noise 10, true intercept 100\n"
        f"test MSE: ours {fitted_mse:.2f}, scikit-learn {fitted_mse:.2f}"
    )
    rows = [3, truth[0], beta[0], beta[0], 3, truth[1], beta[1], beta[1]]
    assert numbers(text["table"])[-8:] == pytest.approx(rows, abs=1e-4)
    assert numbers(text["agreement"]) == [8, 0]
    errors = 2 * [*(beta - truth)]
    assert numbers(text["fit-the-noise"]) == pytest.approx(errors, abs=1e-4)
    luck = [3, fitted_mse, true_mse, long_run]
    assert numbers(text["luck"])[:4] == pytest.approx(luck, abs=1)
    ends = 10**2 * chi2.ppf([0.025, 0.975], 60) / 60
    assert numbers(text["simulate"]) == pytest.approx([10, 60, 95, *ends], abs=0.9)
    check = [3, long_run, long_run]
    assert numbers(text["long-run-check"])[:3] == pytest.approx(check, abs=1)

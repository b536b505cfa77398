"""Lesson 10's numbers keep their right names when the species or columns change."""

import re

import matplotlib.pyplot as plt
import numpy as np
import pytest
from sklearn.datasets import load_iris

from olsnb import add_ones
from olsnb.solvers.exact import solve_exact
from tests.lessons import edited
from tools.notebooks import notebook_named

IRIS = load_iris()
SPECIES = IRIS.target_names[IRIS.target]
# After the edits: the target, the second feature and the feature.
SEPAL, _, PETAL, WIDTH = IRIS.data[10:].T
KEPT = SPECIES[10:]


def slopes(y, *features, rows=slice(None)):
    return solve_exact(add_ones(np.column_stack(features))[rows], y[rows])[1:]


OWN = {name: slopes(SEPAL, WIDTH, rows=name == KEPT)[0] for name in IRIS.target_names}


@pytest.fixture(scope="module")
def changed():
    """What each cell printed, and the figures that plain matplotlib drew."""
    figures = []

    def show():
        figures.append(plt.gcf())
        plt.close("all")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(plt, "show", show)
        with edited(
            notebook_named("10"),
            (".assign(species=species)", ".assign(species=species).iloc[10:]"),
            (
                '"sepal_length", "sepal_width", "setosa"',
                '"petal_width", "sepal_length", "virginica"',
            ),
            ('baseline = "setosa"', 'baseline = "versicolor"'),
        ) as (_, shown):
            return {cell_id: each.text for cell_id, each in shown.items()}, figures


def test_every_check_still_agrees(changed):
    text, _ = changed
    assert re.findall(r"agrees.*: (\w+)", "".join(text.values())) == 6 * ["True"]


def test_the_chosen_species_is_named_beside_its_own_numbers(changed):
    text, figures = changed
    r = np.corrcoef(WIDTH[KEPT == "virginica"], SEPAL[KEPT == "virginica"])[0, 1]
    assert f"virginica: r = {r:.3f}, slope = {OWN['virginica']:.3f}" in text["setosa"]
    assert text["sums"].startswith("virginica") and f"R² = {r**2:.3f}" in text["sums"]
    (axes,) = figures[0].axes
    assert axes.get_title() == f"virginica: slope {OWN['virginica']:.3f}"
    assert axes.get_xlabel() == "petal_width (cm)"
    assert axes.get_ylabel() == "sepal_length (cm)"


def test_each_species_keeps_its_slope_under_another_baseline(changed):
    text, figures = changed
    legend = [label.get_text() for label in figures[2].legends[0].texts]
    for name, slope in OWN.items():
        assert f"{name}: slope {slope:.3f}" in text["interaction"]
        assert f"{name}: {slope:.3f}" in legend
    within = slopes(SEPAL, WIDTH, KEPT == "setosa", KEPT == "virginica")
    printed = dict(line.split() for line in text["within"].splitlines())
    for name, value in zip(["petal_width", "setosa", "virginica"], within, strict=True):
        assert float(printed[name]) == pytest.approx(value, abs=5e-4)


def test_the_second_feature_is_partialled_out_of_the_new_columns(changed):
    text, _ = changed
    held, other = slopes(SEPAL, WIDTH, PETAL)
    (b,), (alone,) = slopes(PETAL, WIDTH), slopes(SEPAL, WIDTH)
    assert f"residuals: {held:.3f}" in text["residuals-on-residuals"]
    sums = f"{held:.3f} + ({other:.3f} × {b:.3f}) = {alone:.3f}"
    assert sums in text["omitted-check"]
    vif = 1 / (1 - np.corrcoef(WIDTH, PETAL)[0, 1] ** 2)
    assert f"petal_width beside petal_length: {vif:.2f}" in text["vif"]


def test_a_weaker_correlation_is_drawn_further_from_its_line(changed):
    _, figures = changed
    panels = figures[1].axes[:3]
    scatter = []
    for axes in panels:
        x, y = axes.lines[0].get_data()
        residuals = y - add_ones(x) @ solve_exact(add_ones(x), y)
        scatter.append(residuals.std())
    assert scatter[1] > 3 * max(scatter[0], scatter[2])
    assert len({axes.get_ylim() for axes in panels}) == 1

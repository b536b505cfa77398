"""Lesson 11 stays right when a student tests other features or other patients."""

import re

import numpy as np
import pytest
from scipy import stats
from sklearn.datasets import load_diabetes
from sklearn.model_selection import train_test_split
from statsmodels.formula.api import ols

from olsnb.explorers import PValues
from olsnb.plots.artists import named
from tests.lessons import edited, session
from tools.notebooks import notebook_named

TABLE = load_diabetes(scaled=False, as_frame=True).frame


@pytest.mark.parametrize(
    ("feature", "size", "dropped", "tests"),
    [("bmi", 100, ["sex"], 5), ("s3", 25, ["s6", "age"], 40)],
)
def test_every_p_value_and_label_follows_the_settings(feature, size, dropped, tests):
    with edited(
        notebook_named("11"),
        ('"bp", 40', f"{feature!r}, {size}"),
        ('["s1", "s2", "s3", "s4"]', repr(dropped)),
        ("= 20, 0.05", f"= {tests}, 0.05"),
    ) as (lesson, shown):
        steep = lesson.names["as_steep"].sum()

    line = stats.linregress(TABLE[feature][:size], TABLE.target[:size])
    assert f"{feature}, from {size} patients: {line.slope:.3g}" in shown["load"].text
    t = line.slope / line.stderr
    assert shown["t-test"].text == f"{feature}: t = {t:.2f}, p = {line.pvalue:.2g}\n"
    assert f"{steep:,} of 10,000" in shown["shuffle"].text
    assert steep / 10_000 == pytest.approx(line.pvalue, abs=0.02)
    assert set(re.findall(r"of (\d+) signif", shown["useless"].text)) == {str(tests)}

    train, _ = train_test_split(TABLE, test_size=0.3, random_state=0)
    full = ols("target ~ " + " + ".join(TABLE.columns[:-1]), train).fit()
    assert re.findall(r"(\w+): p = ([\d.e-]+)", shown["cholesterol"].text) == [
        (name, f"{full.pvalues[name]:#.2g}") for name in dropped
    ]
    wald = full.f_test(", ".join(f"{name} = 0" for name in dropped))
    result = f"F = {wald.fvalue:.2f}, p = {wald.pvalue:.2g}"
    assert shown["f-test"].text.count(result) == 2
    assert f"F = {full.fvalue:.2f}" in shown["anova-table"].text
    assert f"{full.ess:,.0f}" in shown["anova-table"].text
    beyond_one = stats.t.sf((line.slope - 1) / line.stderr, size - 2)
    assert shown["one-sided"].text.endswith(f"one-sided {beyond_one:.2g}\n")
    fall = wald.fvalue * len(dropped) * full.scale
    assert f"small to full model: {fall:,.0f}" in shown["rss"].text
    assert shown["random-columns"].text.count("\n") == len(dropped)
    assert re.findall("agree: (.*)", shown["summary-middle"].text) == 2 * ["True"]


@pytest.mark.parametrize("effect", [0, 0.5, 1.5])
def test_the_lines_drawn_are_significant_as_often_as_all_the_samples(effect):
    tests = PValues()
    tests.effect.value = effect
    found, quiet = (  # a gap follows each segment
        np.isnan(named(tests.panels[0], name).get_xdata()).sum()
        for name in ("p < 0.05", "p ≥ 0.05")
    )
    assert found + quiet == 40
    assert found == pytest.approx(40 * np.mean(tests.p < 0.05), abs=0.5)


def test_a_test_of_other_features_with_the_old_sums_says_so():
    with session(notebook_named("11")) as lesson:
        lesson.shell.ast_node_interactivity = "none"
        lesson.run_all()
        lesson.edit(('["s1", "s2", "s3", "s4"]', '["sex"]'))
        (cell,) = (c for c, code in lesson.sources.items() if '["sex"]' in code)
        lesson.run(cell)
        assert "was made before" in lesson.run("f-test").text
        lesson.run("rss")
        assert "⚠" not in lesson.run("f-test").text

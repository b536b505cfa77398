"""Lesson 09 stays right on a student's own file, and its quartet is Anscombe's."""

import re

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from sklearn.model_selection import KFold

from olsnb import plots
from tests.lessons import edited, run_cells, session
from tools.notebooks import notebook_named


def test_a_file_of_small_values_with_gaps_another_level_and_another_model(tmp_path):
    random = np.random.default_rng(0)
    area = random.uniform(0.02, 0.15, 60)
    rent = 0.3 * area**0.7 * np.exp(random.normal(scale=0.1, size=60))
    rent[[0, 7]] = np.nan
    flats = pd.DataFrame({"note": np.nan, "rent": rent, "area": area})
    flats.to_csv(tmp_path / "flats.csv", index=False)
    flats = flats[["area", "rent"]].dropna()
    x, y = np.log(flats.to_numpy().T)

    with edited(
        notebook_named("09"),
        (
            'files("statsmodels.datasets") / "engel/engel.csv"',
            repr(str(tmp_path / "flats.csv")),
        ),
        ('"foodexp", "income"', '"rent", "area"'),
        ("level = 0.95", "level = 0.995"),
        ("np.exp)]", 'np.exp), ("np.sqrt(rent) ~ area", np.square)]'),
    ) as (_, shown):
        text = "".join(cell.text for cell in shown.values())

    assert text.count("agrees: True") == text.count("agrees") == 3
    assert not any(old in text for old in ("income", "foodexp", " 95%"))
    assert "58 rows kept, 2 dropped" in text

    far = (flats.area - flats.area.mean()).abs().idxmax()
    others = stats.linregress(*np.log(flats.drop(far).to_numpy().T))
    assert f"slope without row {far}: {others.slope:.3g}" in shown["logs"].text
    assert f"row {far}, area {flats.area[far]:.4g}: leverage" in text

    area, rent = flats.to_numpy().T
    errors = []
    for training, test in KFold(5, shuffle=True, random_state=0).split(area):
        root = np.polyfit(area[training], np.sqrt(rent[training]), 1)
        errors.extend(rent[test] - np.polyval(root, area[test]) ** 2)
    rmse = float(shown["compare"].text.split()[-1])
    assert rmse == pytest.approx(np.sqrt(np.mean(np.square(errors))), rel=1e-3)

    line, t = stats.linregress(x, y), stats.t.ppf(0.9975, 56)
    low, high = line.slope + t * line.stderr * np.array([-1, 1])
    assert f"99.5% confidence interval: {low:.3f} to {high:.3f}" in text
    new = np.median(area)
    middle = line.intercept + line.slope * np.log(new)
    margin = t * line.stderr * np.sqrt(59 * x.var() + (np.log(new) - x.mean()) ** 2)
    assert f"area {new:.4g}: predicted rent {np.exp(middle):.4g}" in text
    low, high = np.exp([middle - margin, middle + margin])
    assert f"99.5% prediction interval: {low:.4g} to {high:.4g}" in text


def test_the_quartet_has_the_statistics_that_anscombe_published():
    quartet = run_cells(notebook_named("09"), "quartet")["quartet"]
    assert len(quartet) == 4
    for x, y in np.array(quartet):
        line = stats.linregress(x, y)
        rss = np.sum((y - line.intercept - line.slope * x) ** 2)
        assert [len(x), x.mean(), np.sum((x - 9) ** 2)] == [11, 9, 110]
        assert [y.mean(), line.intercept] == pytest.approx([7.5, 3], abs=0.003)
        assert [line.slope, line.stderr] == pytest.approx([0.5, 0.118], abs=0.0005)
        assert line.rvalue**2 == pytest.approx(0.667, abs=0.001)
        assert rss == pytest.approx(13.75, abs=0.03)


def test_a_label_stays_inside_a_leverage_plot_whose_leverages_are_small():
    x = np.arange(5.0)
    figure = plots.diagnostics(x, x - 2, x / 100, {4: "row 4"}).figure
    figure.draw_without_rendering()
    for axes in figure.axes:
        (label,) = axes.texts
        box = label.get_window_extent()
        assert axes.bbox.x0 < box.x0 < box.x1 < axes.bbox.x1


def test_a_higher_power_never_raises_the_training_error():
    powers = " + I({feature}**4) + I({feature}**5)"
    with edited(notebook_named("09"), ("**3)", f"**3){powers}")) as (_, shown):
        line, quintic, _ = re.findall(r"training ([\d.]+)", shown["compare"].text)
    assert float(quintic) < 99.91 < float(line)  # the cubic's is between them


def test_a_negative_target_is_refused_a_logarithm_and_loses_no_row():
    with session(notebook_named("09")) as lesson:
        lesson.shell.ast_node_interactivity = "none"
        lesson.edit(("pd.read_csv(path)", "pd.read_csv(path) - [0, 300]"))
        shown = {cell: lesson.run(cell) for cell in lesson.sources}
    assert "needs values above 0" in shown["logs"].text
    assert shown["compare"].error
    assert shown["compare"].text.count("RMSE") == 2

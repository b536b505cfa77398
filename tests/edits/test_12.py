"""Lesson 12 stays right after natural edits, and its explorer draws what it counts."""

from itertools import product

import numpy as np
from statsmodels.datasets import engel, nile, statecrime
from statsmodels.formula.api import ols, wls

from olsnb.explorers import BrokenNoise
from olsnb.plots.artists import named
from tests.lessons import edited
from tools.notebooks import notebook_named


def test_other_features_level_weights_and_lag():
    with edited(
        notebook_named("12"),
        ('["hs_grad", "poverty", "single", "urban"]', '["urban", "poverty"]'),
        ("level = 0.95", "level = 0.995"),
        ("noise_size = income", "noise_size = np.sqrt(income)"),
        ("max_lag, position = 10,", "max_lag, position = 4,"),
        ("[2, 3, 3, 5, 5, 3]", "[1, 2, 3, 4, 5, 20]"),
    ) as (_, shown):
        text = "".join(cell.text for cell in shown.values())

    assert text.count("agrees: True") == text.count("agrees") == 5
    assert "hs_grad" not in text and "95%" not in text
    assert "from the formula: 11.000" in text

    homes, river = engel.load_pandas().data, nile.load_pandas().data
    hac = {"cov_type": "HAC", "cov_kwds": {"maxlags": 4}}
    for name, fit in {
        "HC3": ols("foodexp ~ income", homes).fit(cov_type="HC3", use_t=True),
        "weighted": wls("foodexp ~ income", homes, weights=1 / homes.income).fit(),
        "Newey–West": ols("volume ~ year", river).fit(use_t=True, **hac),
    }.items():
        slope, (low, high) = fit.params.iloc[1], fit.conf_int(0.005).iloc[1]
        line = f"{name}: slope {slope:#.3g}, 99.5% interval {low:#.3g} to {high:#.3g}"
        assert line in text

    states = statecrime.load_pandas().data
    assert "without District of Columbia:" in text
    for cell, rows in (
        ("states", states),
        ("without", states.drop("District of Columbia")),
    ):
        fit = ols("murder ~ poverty + urban", rows).fit()
        for name in "poverty", "urban":
            slope, se, robust = fit.params[name], fit.bse[name], fit.HC3_se[name]
            line = f"{name} {slope:#.2g} {se:#.2g} {robust:#.2g}"
            assert line in " ".join(shown[cell].text.split())


def test_the_drawn_intervals_have_the_coverage_of_all_the_samples():
    broken = BrokenNoise()
    for values in product([0, 2], [0, 0.8], [False, True], [False, True]):
        with broken.changing():
            broken.funnel.value, broken.memory.value = values[:2]
            broken.hc3.value, broken.newey_west.value = values[2:]
        ends = named(broken.panels[1], "covers the truth").get_ydata()
        covering = np.isfinite(ends).sum() // 2
        coverage = np.mean((broken.low <= 1) & (broken.high >= 1))
        assert abs(covering - 50 * coverage) < 0.51
        assert broken.readout.numbers["covering, of 50 shown"] == str(covering)


def test_the_slider_says_autocorrelation_and_keeps_its_released_key():
    assert BrokenNoise().controls["memory"].description == "autocorrelation"

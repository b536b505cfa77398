"""Partial a second feature out of the iris data, and watch the slope change sign."""

import numpy as np
from sklearn.datasets import load_iris

from olsnb.explorers.live.controls import count_slider, switch
from olsnb.explorers.live.explorer import Explorer, Readout, fixed
from olsnb.language import TEXT, tr
from olsnb.plots.artists import line
from olsnb.plots.lines import straight_line
from olsnb.plots.style import FIT, GREY, GROUPS, GUIDE, VERMILION, Picture
from olsnb.solvers.textbook import add_ones, solve_qr

PERCENTS = np.arange(101)


class HoldFixed(Explorer):
    """Remove what another feature predicts. Read `x`, `y` and `beta`."""

    def __init__(self) -> None:
        self._iris = load_iris()
        self.removed = count_slider("removed, %", 0, 0, 100, step=5)
        self.by_species = switch("hold the species fixed", False)
        super().__init__(self.removed, self.by_species, buttons={"reset": self.reset})

    def draw(self) -> Picture:
        picture = Picture(TEXT["alt_hold_fixed"], size=(8, 3.6))
        grid = picture.add_gridspec(1, 2, width_ratios=[2, 1])
        left = picture.panel(grid[0], xlabel="remaining sepal length (cm)")
        left.set_ylabel("remaining sepal width (cm)")
        left.set(xlim=(-1.9, 2.2), ylim=(-1.3, 1.5))
        right = picture.panel(grid[1], xlabel="removed, %", ylabel="slope")
        right.set(xlim=(-5, 105), ylim=(-0.15, 0.65))
        right.axhline(0, **GUIDE)
        return picture

    def update(self) -> Readout:
        data, species = self._iris.data, self._iris.target
        others = np.eye(3)[species] if self.by_species.value else add_ones(data[:, 2])
        centred = data[:, :2] - data[:, :2].mean(axis=0)
        predicted = others @ solve_qr(others, centred)
        x, y = (centred - np.multiply.outer(PERCENTS / 100, predicted)).T
        slopes, now = np.sum(x * y, axis=0) / np.sum(x * x, axis=0), self.removed.value
        self.x, self.y, self.beta = x[:, now], y[:, now], np.array([0, slopes[now]])

        left, right = self.panels
        for i, name in enumerate(self._iris.target_names):
            line(left, name, self.x[species == i], self.y[species == i], **GROUPS[i])
        held = "the species" if self.by_species.value else "petal length"
        left.title.set_text(f"Removing what {held} predicts")
        straight_line(left, "fitted line", self.beta, FIT)
        line(right, "_route", PERCENTS[: now + 1], slopes[: now + 1], color=GREY, lw=2)
        line(right, "_now", [now], [slopes[now]], marker="o", ls="", c=VERMILION, ms=8)
        numbers = {
            tr("slope"): fixed(slopes[now], 3),
            tr("horizontal std. dev."): fixed(self.x.std()),
        }
        return Readout(numbers)

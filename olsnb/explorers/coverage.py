"""Confidence intervals from many samples, and how many of them catch the truth."""

from types import SimpleNamespace

import numpy as np
from scipy.special import ndtri, stdtrit

from olsnb.explorers.live.controls import count_slider, switch
from olsnb.explorers.live.explorer import Readout, fixed
from olsnb.explorers.repeated_samples import SAMPLES, TRUE_BETA, RepeatedSamples
from olsnb.plots.lines import segments
from olsnb.plots.style import GREY, INK, TRUTH, Picture
from olsnb.solvers.textbook import add_ones

SHOWN = 100


class Coverage(RepeatedSamples):
    """Give 1,000 slopes an interval each. Read `x`, `Y`, `betas`, `low` and `high`."""

    def __init__(self) -> None:
        self.level = count_slider("level, %", 95, 50, 99)
        self.use_t = switch("use Student's t", True)
        # With no noise an interval has no width, and rounding alone decides its fate.
        super().__init__(self.level, self.use_t, sample_size=10, least_noise=0.1)

    def draw(self) -> tuple[Picture, SimpleNamespace]:
        picture = Picture(
            "A hundred confidence intervals for the slope, side by side. Most cross "
            "the true slope; those that miss it are drawn bold."
        )
        axes = picture.panel(xlabel=f"sample (the first {SHOWN})", ylabel="slope")
        axes.set(xlim=(0, SHOWN + 1), ylim=(-3, 5))
        axes.axhline(TRUE_BETA[1], label="true slope", **TRUTH)
        drawing = SimpleNamespace(
            hits=axes.plot([], [], color=GREY, lw=1.5, label="catches the truth")[0],
            misses=axes.plot([], [], color=INK, lw=3.2, label="misses it")[0],
        )
        picture.legend_below()
        return picture, drawing

    def update(self) -> Readout:
        self.fit_every_sample()
        freedom = len(self.x) - 2
        residuals = self.Y - add_ones(self.x) @ self.betas
        variances = np.sum(residuals**2, axis=0) / freedom
        errors = np.sqrt(variances) / np.linalg.norm(self.x - self.x.mean())
        quantile = 0.5 + self.level.value / 200
        multiplier = stdtrit(freedom, quantile) if self.use_t.value else ndtri(quantile)
        self.low = self.betas[1] - multiplier * errors
        self.high = self.betas[1] + multiplier * errors
        caught = np.abs(self.betas[1] - TRUE_BETA[1]) <= multiplier * errors

        for line, chosen in (self.drawing.hits, caught), (self.drawing.misses, ~caught):
            i = np.flatnonzero(chosen[:SHOWN])
            line.set_data(segments(i + 1, self.low[i], i + 1, self.high[i]))
        return Readout(
            {
                f"caught, of {SHOWN} shown": str(caught[:SHOWN].sum()),
                f"caught, of {SAMPLES:,}": f"{caught.mean():.1%}",
                "multiplier": fixed(multiplier),
                "mean width": fixed(np.mean(self.high - self.low)),
            }
        )

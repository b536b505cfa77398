"""Confidence intervals from many samples, and how many of them cover the truth."""

import math

import numpy as np
from scipy.special import ndtri, stdtrit

from olsnb.explorers.live.controls import count_slider, switch
from olsnb.explorers.live.explorer import Readout, fixed, off_chart
from olsnb.explorers.repeated_samples import TRUE_BETA, RepeatedSamples, draw_intervals
from olsnb.language import TEXT, tr
from olsnb.plots.artists import text
from olsnb.plots.style import TRUTH, Picture

SHOWN = 100
REACH, TICKS = 4, (-4, -2, 0, 2, 4)  # of the slope's axis, from the truth, unmagnified
SHORTEST_WIDTH = 0.35  # of an interval that still shows beside the true line


class Coverage(RepeatedSamples):
    """Give 1,000 slopes an interval each. Read `x`, `Y`, `betas`, `low` and `high`."""

    def __init__(self) -> None:
        self.level = count_slider("level, %", 95, 50, 99)
        self.use_t = switch("use Student's t", True)
        # With no noise an interval has no width, and rounding alone decides its fate.
        super().__init__(self.level, self.use_t, least_noise=0.1)

    def draw(self) -> Picture:
        picture = Picture(TEXT["alt_coverage"])
        axes = picture.panel(xlabel=f"sample (the first {SHOWN})", xlim=(0, SHOWN + 1))
        axes.set(ylim=(-REACH, REACH), yticks=TICKS, yticklabels=[])
        axes.set_ylabel("slope", labelpad=34)
        axes.axhline(0, label="true slope", **TRUTH | {"zorder": 1})
        return picture

    def update(self) -> Readout:
        self.fit_every_sample()
        freedom, errors = len(self.x) - 2, self.slope_errors()
        quantile = 0.5 + self.level.value / 200
        critical = stdtrit(freedom, quantile) if self.use_t.value else ndtri(quantile)
        self.low = self.betas[1] - critical * errors
        self.high = self.betas[1] + critical * errors
        covers = np.abs(self.betas[1] - TRUE_BETA[1]) <= critical * errors

        width = np.mean(self.high - self.low)
        zoom = 10 ** max(0, math.ceil(math.log10(SHORTEST_WIDTH / width)))
        # The backdrop's tick labels could not follow the magnification.
        (axes,) = self.panels
        beside = axes.get_yaxis_text1_transform(7)[0]
        for tick in TICKS:
            label = f"{TRUE_BETA[1] + tick / zoom:g}".replace("-", "−")
            text(axes, f"_tick {tick}", 0, tick, label, transform=beside, ha="right")
        ends = zoom * (np.array([self.low, self.high])[:, :SHOWN] - TRUE_BETA[1])
        numbers = draw_intervals(axes, ends, covers, np.arange(SHOWN))
        numbers[tr("critical value")] = fixed(critical)
        numbers[tr("mean width")] = fixed(width)
        note = off_chart(np.abs(ends) > REACH, "ends of intervals")
        if zoom > 1:
            note = tr(TEXT["magnified"], n=zoom)
        return Readout(numbers, note)

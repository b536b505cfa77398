"""Repeat the whole experiment many times, and see how the fitted line varies."""

import numpy as np

from olsnb.explorers.live.explorer import Readout, fixed, off_chart
from olsnb.explorers.repeated_samples import SAMPLES, TRUE_BETA, RepeatedSamples
from olsnb.language import TEXT, tr
from olsnb.plots.artists import line, polygons
from olsnb.plots.lines import mark_edges, segments, straight_line
from olsnb.plots.style import DATA, FAN, INK, TRUTH, VERMILION, Picture
from olsnb.solvers.textbook import add_ones

LINES_SHOWN, SLOPE_LIMITS = 40, (-1.5, 3.5)


class ManySamples(RepeatedSamples):
    """Fit 1,000 samples of one line. Read `x`, `Y` and `betas`."""

    def draw(self) -> Picture:
        picture = Picture(TEXT["alt_many_samples"])
        left = picture.panel(121, xlabel="x", ylabel="y", xlim=(0, 5), ylim=(-2, 13))
        left.set_yticks(range(-2, 13, 2))
        right = picture.panel(122, xlabel="fitted slope", xlim=SLOPE_LIMITS)
        right.set(ylabel="frequency (peak = 1)", ylim=(0, 1.3))
        right.axvline(TRUE_BETA[1], **TRUTH)
        straight_line(left, "true line", TRUE_BETA, TRUTH)
        return picture

    def update(self) -> Readout:
        self.fit_every_sample()
        slopes = self.betas[1]
        spread = self.noise.value / np.linalg.norm(self.x - self.x.mean())
        starts, ends = add_ones([0, 5]) @ self.betas[:, :LINES_SHOWN]
        left, right = self.panels
        line(left, "one sample", self.x, self.Y[:, 0], **DATA)
        mark_edges(left, self.x, self.Y[:, 0])
        line(left, f"{LINES_SHOWN} of the fits", *segments(0, starts, 5, ends), **FAN)

        # Bins and heights are in units of the theoretical spread, so that the curve
        # fits the fixed axes however narrow it is.
        edges = np.linspace(-4, 4, 21)
        scores = (slopes - TRUE_BETA[1]) / spread if spread else np.zeros(SAMPLES)
        density = np.histogram(scores, edges)[0] / (SAMPLES * (edges[1] - edges[0]))
        heights = np.r_[0, np.repeat(density * np.sqrt(2 * np.pi), 2), 0]
        outline = np.c_[TRUE_BETA[1] + spread * np.repeat(edges, 2), heights]
        polygons(right, "all slopes", [outline], fc=(VERMILION, 0.5), lw=0)
        z = np.linspace(-4, 4, 81)
        line(right, "theory", TRUE_BETA[1] + spread * z, np.exp(-(z**2) / 2), color=INK)
        numbers = {
            tr("true slope"): fixed(TRUE_BETA[1], 3),
            tr("mean of {n:,} slopes", n=SAMPLES): fixed(slopes.mean(), 3),
            tr("their standard deviation"): fixed(slopes.std(ddof=1), 3),
            tr("by the formula"): fixed(spread, 3),
        }
        hidden = slopes != slopes.clip(*SLOPE_LIMITS)
        return Readout(numbers, off_chart(hidden, "slopes"))

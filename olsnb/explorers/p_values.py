"""The p-values of many samples: Type I errors, power, and exaggeration."""

import numpy as np
from scipy.special import stdtr

from olsnb.explorers.live.controls import slider
from olsnb.explorers.live.explorer import Readout, fixed
from olsnb.explorers.repeated_samples import SAMPLES, RepeatedSamples
from olsnb.language import TEXT, tr
from olsnb.plots.artists import line
from olsnb.plots.lines import segments, straight_line
from olsnb.plots.style import GREY, ORANGE, TRUTH, Picture

LEVEL, BINS, LINES_SHOWN = 0.05, 20, 40  # the first bin holds the significant ones


class PValues(RepeatedSamples):
    """Test the slope in 1,000 samples. Read `x`, `Y`, `betas` and `p`."""

    def __init__(self) -> None:
        self.effect = slider("effect", 0, 0, 1.5, 0.05, digits=2)
        super().__init__(self.effect, rows=20, least_noise=0.1)

    def draw(self) -> Picture:
        picture = Picture(TEXT["alt_p_values"])
        left = picture.panel(121, xlabel="x", ylabel="y", xlim=(0, 5), ylim=(-2, 8))
        left.title.set_text(f"{LINES_SHOWN} of the fits")
        right = picture.panel(122, xlabel="p-value", ylabel="samples", xlim=(0, 1))
        right.set_ylim(0, SAMPLES)
        right.title.set_text(f"All {SAMPLES:,} p-values")
        colours = [ORANGE] + [GREY] * (BINS - 1)
        middles = (np.arange(BINS) + 0.5) / BINS
        right.bar(middles, 0, 0.9 / BINS, color=colours)
        return picture

    def update(self) -> Readout:
        truth = self.effect.value * np.array([-2.5, 1]) + [3, 0]  # tilts at the middle
        self.fit_every_sample(truth)
        t = self.betas[1] / self.slope_errors()
        self.p = 2 * stdtr(len(self.x) - 2, -abs(t))
        found = self.p < LEVEL

        left, right = self.panels
        straight_line(left, "true line", truth, TRUTH)
        # The first few samples alone may have a very different share of each kind.
        share = round(LINES_SHOWN * found.mean())
        for name, chosen, colour, width in (
            ("p ≥ 0.05", np.flatnonzero(~found)[: LINES_SHOWN - share], GREY, 0.7),
            ("p < 0.05", np.flatnonzero(found)[:share], ORANGE, 1.8),
        ):
            intercepts, slopes = self.betas[:, chosen]
            fits = segments(0, intercepts, 5, intercepts + 5 * slopes)
            line(left, name, *fits, color=colour, lw=width)
        counts = np.histogram(self.p, BINS, (0, 1))[0]
        for bar, count in zip(right.containers[0], counts, strict=True):
            bar.set_height(count)
        numbers = {
            "p < 0.05": f"{found.mean():.1%}",
            tr("mean slope of all"): fixed(self.betas[1].mean()),
            tr("of significant samples"): fixed(self.betas[1, found].mean()),
        }
        return Readout(numbers)

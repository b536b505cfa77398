"""The experiment that several explorers share: one line, many samples."""

from functools import lru_cache

import numpy as np
from matplotlib.axes import Axes

from olsnb.explorers.live.controls import count_slider, slider
from olsnb.explorers.live.explorer import Explorer
from olsnb.language import tr
from olsnb.plots.artists import line
from olsnb.plots.lines import segments
from olsnb.plots.style import GREY, INK
from olsnb.solvers.textbook import add_ones, solve_inverse

TRUE_BETA = np.array([3.0, 1.0])
SAMPLES, MOST_ROWS = 1000, 160


class RepeatedSamples(Explorer):
    """Samples that share evenly spaced x values, each with its own noise."""

    initial_state = {"seed": 1}

    def __init__(self, *more: object, rows: int = 10, least_noise: float = 0) -> None:
        self.noise = slider("noise", 2, least_noise, 4, 0.1)
        self.sample_size = count_slider("sample size", rows, 3, MOST_ROWS)
        buttons = {"new samples": self.new_sample, "reset": self.reset}
        super().__init__(self.noise, self.sample_size, *more, buttons=buttons)

    def fit_every_sample(self, beta: np.ndarray = TRUE_BETA) -> None:
        """Set `x`, and `Y` and `betas` with one column for each sample."""
        m = self.sample_size.value
        self.x = (np.arange(m) + 0.5) * 5 / m
        X = add_ones(self.x)
        noise = self.noise.value * unit_noise(self.seed)[:m]
        self.Y = (X @ beta)[:, None] + noise
        self.betas = solve_inverse(X, self.Y)

    def slope_errors(self) -> np.ndarray:
        """Return lesson 08's standard error of each sample's slope."""
        squares = np.sum((self.Y - add_ones(self.x) @ self.betas) ** 2, axis=0)
        variances = squares / (len(self.x) - 2)
        return np.sqrt(variances) / np.linalg.norm(self.x - self.x.mean())


@lru_cache(maxsize=2)
def unit_noise(seed: int) -> np.ndarray:
    """Return standard normal noise, with a column for each sample."""
    return np.random.default_rng(seed).normal(size=(MOST_ROWS, SAMPLES))


def draw_intervals(
    axes: Axes, ends: np.ndarray, covers: np.ndarray, shown: np.ndarray
) -> dict[str, str]:
    """Draw the `shown` samples' intervals side by side, and count those that cover."""
    for name, chosen, colour, width in (
        ("covers the truth", covers[shown], GREY, 1.5),
        ("does not", ~covers[shown], INK, 3.2),
    ):
        places, (low, high) = np.flatnonzero(chosen) + 1, ends[:, chosen]
        bars = segments(places, low, places, high)
        # With a cap, an interval would seem longer than it is.
        line(axes, name, *bars, color=colour, lw=width, solid_capstyle="butt")
    return {
        tr("covering, of {n} shown", n=len(shown)): str(covers[shown].sum()),
        tr("coverage, of {n:,}", n=SAMPLES): f"{covers.mean():.1%}",
    }

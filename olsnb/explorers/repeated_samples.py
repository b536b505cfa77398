"""The experiment that `ManySamples` and `Coverage` share: one line, many samples."""

from functools import lru_cache

import numpy as np

from olsnb.explorers.live.controls import count_slider, slider
from olsnb.explorers.live.explorer import Explorer
from olsnb.solvers.textbook import add_ones, solve_inverse

TRUE_BETA = np.array([3.0, 1.0])
SAMPLES, MOST_ROWS = 1000, 160


class RepeatedSamples(Explorer):
    """Samples that share evenly spaced x values, each with its own noise."""

    initial_state = {"seed": 1}

    def __init__(self, *controls: object, sample_size: int, least_noise: float) -> None:
        self.noise = slider("noise", 2, least_noise, 4, 0.1)
        self.sample_size = count_slider("sample size", sample_size, 3, MOST_ROWS)
        super().__init__(
            self.noise,
            self.sample_size,
            *controls,
            buttons={"new samples": self.new_sample, "reset": self.reset},
        )

    def fit_every_sample(self) -> None:
        """Set `x`, and `Y` and `betas` with one column for each sample."""
        m = self.sample_size.value
        self.x = (np.arange(m) + 0.5) * 5 / m
        X = add_ones(self.x)
        noise = self.noise.value * _unit_noise(self.seed)[:m]
        self.Y = (X @ TRUE_BETA)[:, None] + noise
        self.betas = solve_inverse(X, self.Y)


@lru_cache(maxsize=2)
def _unit_noise(seed: int) -> np.ndarray:
    return np.random.default_rng(seed).normal(size=(MOST_ROWS, SAMPLES))

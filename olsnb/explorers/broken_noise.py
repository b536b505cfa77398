"""Break assumption B, watch the coverage fall, and switch on a remedy."""

import numpy as np
from scipy.special import stdtrit

from olsnb.explorers.live.controls import slider, switch
from olsnb.explorers.live.explorer import Explorer, Readout, fixed, off_chart
from olsnb.explorers.repeated_samples import TRUE_BETA, draw_intervals, unit_noise
from olsnb.language import TEXT, tr
from olsnb.plots.artists import line
from olsnb.plots.lines import point_style
from olsnb.plots.style import TRUTH, Picture
from olsnb.solvers.textbook import add_ones, solve_inverse

ROWS, SHOWN, LAGS = 100, 50, 10
SLOPE_REACH, NOISE_REACH = 0.9, 5


class BrokenNoise(Explorer):
    """Spoil the noise of 1,000 samples. Read `x`, `Y`, `betas`, `low` and `high`."""

    initial_state = {"seed": 1}

    def __init__(self) -> None:
        self.x = 5 * np.linspace(0.05, 1, ROWS) ** 2  # a few are large, as incomes are
        self.funnel = slider("funnel", 0, 0, 2, 0.1)
        self.memory = slider("memory", 0, 0, 0.9, 0.1)
        self.hc3, self.newey_west = switch("HC3", False), switch("Newey–West", False)
        controls = self.funnel, self.memory, self.hc3, self.newey_west
        buttons = {"new samples": self.new_sample, "reset": self.reset}
        super().__init__(*controls, buttons=buttons)
        # "memory" is the key in `controls`, on which users' code relies.
        self.memory.description = tr("autocorrelation")
        for control in self.funnel, self.memory:
            control.style.description_width = "104px"

    def draw(self) -> Picture:
        picture = Picture(TEXT["alt_broken_noise"])
        left = picture.panel(121, xlabel="x", ylabel="noise in one sample")
        left.set(xlim=(-0.1, 5.1), ylim=(-NOISE_REACH, NOISE_REACH))
        right = picture.panel(122, ylabel="slope", xlim=(0, SHOWN + 1))
        right.set_xlabel(f"{SHOWN} typical samples, in order of slope")
        right.set_ylim(TRUE_BETA[1] - SLOPE_REACH, TRUE_BETA[1] + SLOPE_REACH)
        right.axhline(TRUE_BETA[1], label="true slope", **TRUTH | {"zorder": 1})
        return picture

    def update(self) -> Readout:
        X, rho = add_ones(self.x), self.memory.value
        noise = unit_noise(self.seed)[:ROWS].copy()
        for i in range(1, ROWS):  # each error keeps a share of the last, and its size
            noise[i] = rho * noise[i - 1] + np.sqrt(1 - rho**2) * noise[i]
        sizes = self.x**self.funnel.value
        noise *= (sizes / np.sqrt(np.mean(sizes**2)))[:, None]
        self.Y = (X @ TRUE_BETA)[:, None] + noise
        P = solve_inverse(X, np.eye(ROWS))
        self.betas = P @ self.Y
        margin = stdtrit(ROWS - 2, 0.975) * self._errors(X, P)
        self.low, self.high = self.betas[1] - margin, self.betas[1] + margin

        covers = abs(self.betas[1] - TRUE_BETA[1]) <= margin
        shown = _typical(self.betas[1], covers)
        ends = np.array([self.low, self.high])[:, shown]
        left, right = self.panels
        line(left, "_noise", self.x, noise[:, 0], **point_style(self.x))
        numbers = draw_intervals(right, ends, covers, shown)
        return Readout(
            numbers | {tr("mean width"): fixed(2 * margin.mean())},
            off_chart(abs(ends - TRUE_BETA[1]) > SLOPE_REACH, "ends of intervals")
            or off_chart(abs(noise[:, 0]) > NOISE_REACH, "points"),
        )

    def _errors(self, X: np.ndarray, P: np.ndarray) -> np.ndarray:
        """Return each sample's standard error of the slope, by the chosen method."""
        residuals = self.Y - X @ self.betas
        if not (self.hc3.value or self.newey_west.value):
            return np.sqrt(np.sum(residuals**2, axis=0) / (ROWS - 2) * (P[1] @ P[1]))
        if self.hc3.value:
            residuals /= 1 - np.diag(X @ P)[:, None]
        terms, lags = P[1, :, None] * residuals, LAGS * self.newey_west.value
        apart = abs(np.subtract.outer(range(ROWS), range(ROWS)))
        weights = np.maximum(0, 1 - apart / (lags + 1))
        return np.sqrt(np.sum(terms * (weights @ terms), axis=0))


def _typical(slopes: np.ndarray, covers: np.ndarray) -> np.ndarray:
    """Choose samples with the coverage of them all, as a random few may not have."""
    stride = len(slopes) // SHOWN
    chosen = np.lexsort((slopes, covers))[stride // 2 :: stride]
    return chosen[np.argsort(slopes[chosen])]

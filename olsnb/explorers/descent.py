"""Gradient descent's path over the contours of the loss."""

import numpy as np

from olsnb.explorers.live.controls import choice_slider, count_slider, switch
from olsnb.explorers.live.explorer import Explorer, Readout, fixed
from olsnb.language import TEXT, tr
from olsnb.plots.artists import line
from olsnb.plots.loss import LOSS_AXES, ellipses, loss_map
from olsnb.plots.style import GUESS, Picture
from olsnb.solvers.descent import batch_descent
from olsnb.solvers.textbook import add_ones, solve_inverse

# Crowded around the two rates at which descent starts to diverge.
RATES = [0.005, 0.01, 0.02, 0.05, 0.08, 0.1, 0.105, 0.112, 0.12, 0.2, 0.5, 0.9, 1, 1.1]
MOST_STEPS, LOWEST_EXCESS = 100, 1e-8
HEIGHTS = [0.25, 1, 4, 9, 16, 32, 64]  # of the contours, above the minimum


class Descent(Explorer):
    """Run descent on lesson 07's data. Read `X`, `y`, `path` and `beta_hat`."""

    def __init__(self) -> None:
        self.x = (np.arange(40) + 0.5) / 8
        self.y = 3 + self.x + np.random.default_rng(0).normal(size=40)
        self.rate = choice_slider("learning rate", 0.02, RATES)
        self.steps = count_slider("steps", 30, 1, MOST_STEPS)
        self.scaled = switch("scale the feature", False)
        controls = self.rate, self.steps, self.scaled
        super().__init__(*controls, buttons={"reset": self.reset})

    def draw(self) -> Picture:
        picture = Picture(TEXT["alt_descent"])
        grid = picture.add_gridspec(1, 2, width_ratios=[3, 2])
        left = picture.panel(grid[0], **LOSS_AXES, aspect="equal")
        left.set(xlim=(-1, 9), ylim=(-1.7, 4.3))
        right = picture.panel(grid[1], xlabel="step", ylabel="loss − least loss")
        right.set(yscale="log", xlim=(0, MOST_STEPS), ylim=(LOWEST_EXCESS / 3, 1e4))
        return picture

    def update(self) -> Readout:
        x = (self.x - self.x.mean()) / self.x.std() if self.scaled.value else self.x
        self.X = X = add_ones(x)
        self.beta_hat = solve_inverse(X, self.y)
        self.path = batch_descent(X, self.y, self.rate.value, self.steps.value)
        excess = np.mean(((self.path - self.beta_hat) @ X.T) ** 2, axis=1)
        left, right = self.panels
        loss_map(left, ellipses(X, self.beta_hat, HEIGHTS), self.beta_hat[:, None])
        line(left, "descent", *self.path.T, marker="o", ms=3, **GUESS)
        line(right, "_excess", range(len(excess)), excess.clip(LOWEST_EXCESS), **GUESS)

        smallest, largest = np.linalg.eigvalsh(2 / len(X) * X.T @ X)
        factor = 1 - self.rate.value * largest
        if np.isclose(factor, -1):
            note = tr(TEXT["descent_at_limit"])
        elif factor < -1:
            note = tr(TEXT["descent_diverges"], factor=factor)
        else:
            note = ""
        last = f"{excess[-1]:.3g}" if excess[-1] > LOWEST_EXCESS else tr("below 1e-08")
        numbers = {
            "μ_max": fixed(largest),
            "μ_min": fixed(smallest),
            tr("rate limit, 2/μ_max"): fixed(2 / largest, 3),
            tr("loss − least loss"): last,
        }
        return Readout(numbers, note)

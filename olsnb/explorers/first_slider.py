"""The set-up check: one slider, one line."""

import numpy as np

from olsnb.explorers.live.controls import slider
from olsnb.explorers.live.explorer import Explorer, Readout, fixed
from olsnb.language import tr
from olsnb.plots.lines import straight_line
from olsnb.plots.style import DATA, GUESS, Picture


class FirstSlider(Explorer):
    """Tilt a line through four points. Read `x`, `y`, `beta` and `loss`."""

    def __init__(self) -> None:
        self.x = np.array([1.0, 2.0, 3.0, 4.0])
        self.y = 1 + 1.5 * self.x
        self.slope = slider("slope", 0.2, -1, 3, 0.1)
        super().__init__(self.slope)

    def draw(self) -> Picture:
        picture = Picture("Four points, and a line that a slider tilts.", (5.5, 2.6))
        axes = picture.panel(xlabel="x", ylabel="y", xlim=(0, 5), ylim=(-1, 9))
        axes.plot(self.x, self.y, **DATA)
        return picture

    def update(self) -> Readout:
        self.beta = np.array([1, self.slope.value])
        self.loss = np.mean((self.y - self.beta[0] - self.beta[1] * self.x) ** 2)
        straight_line(self.panels[0], "_yours", self.beta, GUESS)
        equation = f"y = 1 + {fixed(self.beta[1], 1)}x".replace("+ -", "− ")
        numbers = {
            tr("your line"): equation,
            tr("loss: the mean squared residual"): fixed(self.loss),
        }
        note = tr("The line passes through every point.") if self.loss < 1e-12 else ""
        return Readout(numbers, note)

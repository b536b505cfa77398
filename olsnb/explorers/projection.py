"""Turn the projection picture, and compare any fit with the best one."""

import numpy as np

from olsnb.explorers.live.controls import Pointer, count_slider, slider
from olsnb.explorers.live.explorer import Explorer, Readout, fixed
from olsnb.language import TEXT, tr
from olsnb.plots.artists import line
from olsnb.plots.column_space import TILT, TURN, draw_projection, make_room
from olsnb.plots.lines import segments, straight_line
from olsnb.plots.style import DATA, FIT, GUESS, Picture
from olsnb.solvers.textbook import add_ones, solve_inverse

DEGREES_PER_POINT = 0.6


class Projection(Explorer):
    """Lesson 01's three points, seen both ways. Read `x`, `y`, `beta`, `beta_hat`."""

    draggable = True

    def __init__(self) -> None:
        self.x, self.y = np.array([0.0, 1.0, 2.0]), np.array([1.0, 5.0, 3.0])
        self.beta_hat = solve_inverse(add_ones(self.x), self.y)
        self.intercept = slider("intercept", 2.2, -0.5, 2.8, 0.1)
        self.slope = slider("slope", 0, -0.5, 1.8, 0.1)
        self.turn = count_slider("turn", TURN, -180, 180, step=5)
        self.tilt = count_slider("tilt", TILT, 0, 90, step=5)
        controls = self.intercept, self.slope, self.turn, self.tilt
        buttons = {"go to the best": self.go_to_best, "reset": self.reset}
        super().__init__(*controls, buttons=buttons)

    def go_to_best(self) -> None:
        """Set the sliders to the least-squares coefficients."""
        with self.changing():
            self.intercept.value, self.slope.value = self.beta_hat.round(6)

    def draw(self) -> Picture:
        picture = Picture(TEXT["alt_projection"], size=(8, 3.6))
        grid = picture.add_gridspec(1, 2, width_ratios=[5, 2])
        make_room(picture.panel(grid[0]), self.y, zoom=0.9)
        right = picture.panel(grid[1], xlabel="x", ylabel="y")
        right.set(xlim=(-0.3, 2.3), ylim=(-2, 7))
        right.plot(self.x, self.y, **DATA)
        straight_line(right, "best fit", self.beta_hat, FIT)
        return picture

    def update(self) -> Readout:
        X = add_ones(self.x)
        self.beta = np.array([self.intercept.value, self.slope.value])
        left, right = self.panels
        draw_projection(left, X, self.y, (self.turn.value, self.tilt.value), self.beta)
        straight_line(right, "your fit", self.beta, GUESS)
        residuals = segments(self.x, X @ self.beta, self.x, self.y)
        line(right, "y − Xβ", *residuals, ls="--", **GUESS)
        height = np.linalg.norm(self.y - X @ self.beta_hat)
        offset = np.linalg.norm(X @ (self.beta - self.beta_hat))
        angle = np.degrees(np.arctan2(height, offset))
        numbers = {
            tr("your residual's length"): fixed(np.hypot(height, offset), 3),
            tr("shortest possible"): fixed(height, 3),
            tr("from Xβ to ŷ"): fixed(offset, 3),
            tr("angle to the plane"): f"{angle:.0f}°",
        }
        return Readout(numbers)

    def press(self, pointer: Pointer) -> bool:
        self._grip = pointer.position, self.turn.value, self.tilt.value
        return pointer.is_over(self.panels[0])

    def drag(self, pointer: Pointer) -> None:
        start, turn, tilt = self._grip
        right, up = DEGREES_PER_POINT * (pointer.position - start)
        self.turn.value = (round(turn - right) + 180) % 360 - 180
        self.tilt.value = round(tilt - up)

"""Fit a line by hand, with the squares and the loss in view."""

from types import SimpleNamespace

import numpy as np

from olsnb.explorers.live.controls import slider
from olsnb.explorers.live.explorer import Explorer, Readout, fixed
from olsnb.explorers.live.pointer import Pointer
from olsnb.plots.lines import ResidualSquares, StraightLine
from olsnb.plots.loss import LOSS_AXES, LossMap
from olsnb.plots.style import DATA, FIT, GUESS, VIOLET, Picture
from olsnb.solvers.textbook import add_ones, solve_inverse


class FitItYourself(Explorer):
    """Move a line over six points. Read `x`, `y`, `beta`, `loss` and `beta_hat`."""

    draggable = True
    initial_state = {"revealed": False}

    def __init__(self) -> None:
        self.x = np.array([1.0, 3.0, 4.0, 6.0, 7.0, 9.0])
        self.y = np.array([2.2, 4.9, 3.1, 5.9, 7.3, 6.6])
        self.beta_hat = solve_inverse(add_ones(self.x), self.y)
        self.intercept = slider("intercept", 5, -2, 8, 0.1)
        self.slope = slider("slope", -0.1, -0.6, 1.4, 0.02, digits=2)
        super().__init__(
            self.intercept,
            self.slope,
            buttons={"reveal the best": self.reveal, "reset": self.reset},
        )

    def reveal(self) -> None:
        """Show the least-squares line beside the reader's."""
        with self.changing():
            self.revealed = True

    def draw(self) -> tuple[Picture, SimpleNamespace]:
        picture = Picture(
            "Left: six points and your line, with a square on each residual. Right: "
            "contours of the loss over intercept and slope, with a dot for your line.",
            size=(8, 3.6),
        )
        left = picture.panel(121, xlabel="x", ylabel="y", xlim=(0, 10), ylim=(0, 9))
        left.plot(self.x, self.y, **DATA)
        right = picture.panel(122, **LOSS_AXES)
        right.set(xlim=(-2.2, 8.2), ylim=(-0.65, 1.45))
        return picture, SimpleNamespace(
            map_axes=right,
            squares=ResidualSquares(left),
            line=StraightLine(left, "your line", GUESS),
            best=StraightLine(left, "best line", FIT),
            loss_map=LossMap(right, heights=[0.25, 1, 4, 9, 16, 36, 64]),
            dot=right.plot([], [], "o", color=VIOLET, ms=8, zorder=2.8)[0],
        )

    def update(self) -> Readout:
        X = add_ones(self.x)
        self.beta = np.array([self.intercept.value, self.slope.value])
        self.loss = np.mean((self.y - X @ self.beta) ** 2)
        least = np.mean((self.y - X @ self.beta_hat) ** 2)

        self.drawing.line.show(self.beta)
        self.drawing.squares.show(self.x, self.y, X @ self.beta)
        self.drawing.dot.set_data(self.beta[:, None])
        self.drawing.best.show(self.beta_hat if self.revealed else None)
        self.drawing.loss_map.show(X, self.beta_hat, reveal=self.revealed)
        numbers = {"your loss": fixed(self.loss), "best possible": fixed(least)}
        if self.revealed:
            numbers["best intercept"] = fixed(self.beta_hat[0])
            numbers["best slope"] = fixed(self.beta_hat[1])
        found = np.allclose(self.beta, self.beta_hat)
        return Readout(numbers, "That is the least-squares line." if found else "")

    def press(self, pointer: Pointer) -> bool:
        return pointer.is_over(self.drawing.map_axes)

    def drag(self, pointer: Pointer) -> None:
        pointer.move_sliders(self.drawing.map_axes, self.intercept, self.slope)

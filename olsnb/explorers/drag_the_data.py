"""Drag, add and remove points, and watch the normal equation follow."""

from functools import partial
from types import SimpleNamespace

import numpy as np

from olsnb.estimator import OLSRegression
from olsnb.explorers.live.controls import slider
from olsnb.explorers.live.explorer import Explorer, Readout, fixed
from olsnb.explorers.live.pointer import Pointer
from olsnb.plots.lines import ResidualSquares, StraightLine
from olsnb.plots.loss import LOSS_AXES, LossMap
from olsnb.plots.style import DATA, FIT, ORANGE, Picture, Style
from olsnb.solvers.textbook import add_ones

# The last point of each preset is the one to experiment with.
PRESETS = {
    "line": [(1, 2), (2.5, 4), (4, 3.5), (6, 6.5), (7.5, 6), (9, 8)],
    "outlier": [(1, 2), (2, 3.2), (3.5, 3.6), (6.5, 5.8), (8, 6.2), (9, 7.4), (5, 9)],
    "leverage": [(0.5, 2), (1, 3), (1.5, 2.8), (2, 4), (2.5, 4.2), (9.5, 2)],
    "curve": [(1, 7.4), (2.5, 3.9), (4, 2.3), (6, 2.3), (7.5, 3.9), (9, 7.4)],
}


class DragTheData(Explorer):
    """Edit the points by hand. Read `x`, `y` and `beta` (None if not unique)."""

    draggable = True

    def __init__(self) -> None:
        self._points = np.array(PRESETS["line"])
        self._selected = len(self._points) - 1
        self._presses_since_adding = 2
        self.point_x = slider("point's x", self._points[-1, 0], 0, 10, 0.1)
        self.point_y = slider("point's y", self._points[-1, 1], 0, 10, 0.1)
        presets = {name: partial(self.load, name) for name in PRESETS}
        edits = {
            "next point": lambda: self._select(self._selected + 1),
            "add point": self.add,
            "remove point": self.remove,
        }
        super().__init__(self.point_x, self.point_y, buttons=presets | edits)

    def load(self, preset: str) -> None:
        """Replace the points with one of `PRESETS`."""
        with self.changing():
            self._points = np.array(PRESETS[preset])
            self._select(-1)

    def reset(self) -> None:
        """Go back to the first points."""
        self.load("line")

    def add(self, x: float = 5, y: float = 5) -> None:
        """Add a point, and select it."""
        with self.changing():
            self._points = np.vstack([self._points, [x, y]])
            self._select(-1)

    def remove(self) -> None:
        """Remove the selected point, if there is one."""
        with self.changing():
            if len(self._points):
                self._points = np.delete(self._points, self._selected, axis=0)
                self._select(-1)

    def draw(self) -> tuple[Picture, SimpleNamespace]:
        picture = Picture(
            "Left: points that you can drag, their fitted line, and a square on each "
            "residual. Right: contours of the loss around its minimum.",
            size=(8, 3.6),
        )
        left = picture.panel(121, xlabel="x", ylabel="y")
        left.set(xlim=(-0.5, 10.5), ylim=(-0.5, 10.5))
        right = picture.panel(122, **LOSS_AXES, xlim=(-5, 12), ylim=(-1.8, 2.2))
        handles: Style = DATA | {"ms": 6.5}
        return picture, SimpleNamespace(
            axes=left,
            map_axes=right,
            squares=ResidualSquares(left),
            points=left.plot([], [], **handles)[0],
            halo=left.plot(
                [], [], "o", color=ORANGE, ms=11, zorder=2.9, label="selected point"
            )[0],
            line=StraightLine(left, "fitted line", FIT),
            loss_map=LossMap(right, heights=[1, 4, 16, 36, 64]),
        )

    def update(self) -> Readout:
        # Empty when there are no points.
        selected = self._points[self._selected : self._selected + 1]
        selected[:] = np.round([self.point_x.value, self.point_y.value], 6)
        self.x, self.y = x, y = self._points.T.copy()
        X = add_ones(x)
        self.drawing.points.set_data(x, y)
        self.drawing.halo.set_data(selected.T)
        numbers = {"XᵀX": _matrix(X.T @ X), "Xᵀy": _matrix(X.T @ y)}
        if len(set(x)) < 2:
            return Readout(numbers | {"β": "not unique"}, self._show_no_line())

        self.beta: np.ndarray | None = OLSRegression().fit(x[:, None], y).beta
        self.drawing.line.show(self.beta)
        self.drawing.squares.show(x, y, X @ self.beta)
        self.drawing.loss_map.show(X, self.beta)
        numbers["β"] = _matrix(self.beta)
        numbers["loss"] = fixed(np.mean((y - X @ self.beta) ** 2))
        on_map = self.drawing.map_axes.viewLim.contains(*self.beta)
        return Readout(numbers, "" if on_map else "The minimum is off the map.")

    def press(self, pointer: Pointer) -> bool:
        axes = self.drawing.axes
        self._presses_since_adding += 1
        on_screen = axes.transData.transform(self._points)
        distances = np.linalg.norm(on_screen - pointer.position, axis=1)
        # The point keeps its offset from the pointer, so that a click does not move it.
        self._grip = np.zeros(2)
        if distances.min(initial=np.inf) <= pointer.reach:
            self._select(int(distances.argmin()))
            self._grip = on_screen[self._selected] - pointer.position
        elif pointer.is_over(axes):
            self.add()
            self._presses_since_adding = 0
        else:
            return False
        return True

    def drag(self, pointer: Pointer) -> None:
        held = Pointer(pointer.position + self._grip, pointer.reach)
        held.move_sliders(self.drawing.axes, self.point_x, self.point_y)

    def double_click(self, pointer: Pointer) -> None:
        # On empty space, the first click of the two added the point: keep it.
        if pointer.is_over(self.drawing.axes) and self._presses_since_adding > 1:
            self.remove()

    def _select(self, index: int) -> None:
        self.point_x.disabled = self.point_y.disabled = not len(self._points)
        if len(self._points):
            self._selected = index % len(self._points)
            self.point_x.value, self.point_y.value = self._points[self._selected]

    def _show_no_line(self) -> str:
        """Draw a problem with no unique line, and say why it has none."""
        self.beta = None
        self.drawing.line.show(None)
        self.drawing.squares.show(*np.empty((3, 0)))
        if not len(self.x):
            self.drawing.loss_map.clear()
            return "No points, so no line. Click in the left panel to add one."
        self.drawing.loss_map.show_trough(self.x[0], self.y.mean())
        cause = "there is one point" if len(self.x) == 1 else "all x are equal"
        return (
            f"No unique line: {cause}, so XᵀX has no inverse. Every line through "
            f"({self.x[0]:.1f}, {self.y.mean():.2f}) fits equally well, so the least "
            "loss lies all along a trough."
        )


def _matrix(values: np.ndarray) -> str:
    cells = [[fixed(value) for value in row] for row in values.reshape(2, -1)]
    width = max(len(cell) for row in cells for cell in row)
    return "\n".join("  ".join(cell.rjust(width) for cell in row) for row in cells)

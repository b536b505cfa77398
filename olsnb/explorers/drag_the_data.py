"""Drag, add and remove points, and watch the normal equation follow."""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from olsnb.explorers.chart import Chart, axis_label, dots, read_points
from olsnb.explorers.live.controls import AxisSlider, Pointer, nearest_stop, slider
from olsnb.explorers.live.explorer import Explorer, Readout, off_chart
from olsnb.language import TEXT, phrase, tr
from olsnb.plots.artists import NOWHERE, line
from olsnb.plots.lines import segments, straight_line
from olsnb.plots.loss import ellipses, loss_map
from olsnb.plots.style import DATA, FIT, ORANGE, Picture, Style
from olsnb.solvers.exact import solve_exact
from olsnb.solvers.textbook import add_ones

# The last point of each preset is the one to experiment with.
PRESETS = {
    "line": [(1, 2), (2.5, 4), (4, 3.5), (6, 6.5), (7.5, 6), (9, 8)],
    "outlier": [(1, 2), (2, 3.2), (3.5, 3.6), (6.5, 5.8), (8, 6.2), (9, 7.4), (5, 9)],
    "leverage": [(0.5, 2), (1, 3), (1.5, 2.8), (2, 4), (2.5, 4.2), (9.5, 2)],
    "curve": [(1, 7.4), (2.5, 3.9), (4, 2.3), (6, 2.3), (7.5, 3.9), (9, 7.4)],
}
HEIGHTS = np.array([1, 4, 16, 36, 64])  # of the contours, in `rise` squared
HALO: Style = DATA | {"color": ORANGE, "ms": 11, "zorder": 2.9}


class DragTheData(Explorer):
    """Edit the course's points by hand, or your own `x` and `y`.

    Read `x`, `y` and `beta` (None if not unique).
    """

    draggable = True

    def __init__(
        self,
        x: ArrayLike | None = None,
        y: ArrayLike | None = None,
        *,
        xlabel: str | None = None,
        ylabel: str | None = None,
    ) -> None:
        starts: dict[str, Callable[[], None]]
        if x is None and y is None:
            self._first = np.array(PRESETS["line"])
            self.chart = Chart((-0.5, 10.5), (-0.5, 10.5), (-5, 12), (-1.8, 2.2))
            self.point_x = slider("point's x", 0, 0, 10, 0.1)
            self.point_y = slider("point's y", 0, 0, 10, 0.1)
            starts = {name: partial(self.load, name) for name in PRESETS}
        else:
            self._first = read_points(x, y).T
            self.chart = Chart.around(*self._first.T)
            self.point_x = AxisSlider("point's x", self.chart.x)
            self.point_y = AxisSlider("point's y", self.chart.y)
            starts = {"reset": self.reset}
        self.labels = axis_label(xlabel, x, "x"), axis_label(ylabel, y, "y")
        self._points = self._first.copy()
        self._select(-1)
        self._presses_since_adding = 2
        edits = {
            "next point": lambda: self._select(self._selected + 1),
            "add point": self.add,
            "remove point": self.remove,
        }
        super().__init__(self.point_x, self.point_y, buttons=starts | edits)

    def load(self, preset: str) -> None:
        """Replace the points with one of `PRESETS`."""
        self._replace(np.array(PRESETS[preset]))

    def reset(self) -> None:
        """Go back to the first points."""
        self._replace(self._first.copy())

    def add(self, x: float | None = None, y: float | None = None) -> None:
        """Add a point, by default in the middle, and select it."""
        middle = np.mean([self.chart.x, self.chart.y], axis=1)
        point = read_points(
            [middle[0] if x is None else x], [middle[1] if y is None else y]
        )
        self._replace(np.vstack([self._points, point.T]))

    def remove(self) -> None:
        """Remove the selected point, if there is one."""
        with self.changing():
            if len(self._points):
                self._points = np.delete(self._points, self._selected, axis=0)
                self._select(-1)

    def draw(self) -> Picture:
        alt = phrase(TEXT["alt_drag_the_data"])
        return self.chart.draw(alt, self.labels)

    def update(self) -> Readout:
        # Empty when there are no points.
        selected = self._points[self._selected : self._selected + 1]
        # A point may lie between a slider's stops, or past its end, so it follows
        # only a slider that has moved.
        for i, control in enumerate([self.point_x, self.point_y]):
            value = control.value if self.chart.fitted else round(control.value, 6)
            if value != self._resting[i]:
                selected[:, i] = self._resting[i] = value
        self.x, self.y = x, y = self._points.T.copy()
        chart, X = self.chart, add_ones(x)
        numbers = {"XᵀX": self._matrix(X.T @ X), "Xᵀy": self._matrix(X.T @ y)}
        self.beta: np.ndarray | None = None
        left, right = self.panels
        if len(set(x)) < 2:
            numbers["β"], note = tr("not unique"), self._show_no_line()
        else:
            X = chart.design(x)
            best = solve_exact(X, y)
            self.beta, loss = chart.beta(best), np.mean((y - X @ best) ** 2)
            chart.squares(left, x, y, X @ best)
            contours = ellipses(X, best, HEIGHTS * chart.rise**2, chart.run)
            loss_map(right, contours, best[:, None])
            numbers["β"] = self._matrix(self.beta, (chart.rise, chart.rise / chart.run))
            numbers[tr("loss")] = chart.number(loss, chart.rise**2)
            on_map = right.viewLim.contains(*best)
            note = "" if on_map else tr("The minimum is off the map.")
        line(left, "_points", x, y, **dots(len(self._first), 6.5))
        line(left, "selected point", *selected.T, **HALO)
        straight_line(left, "fitted line", self.beta, FIT)
        low, high = np.transpose([chart.x, chart.y])
        hidden = ((self._points < low) | (self._points > high)).any(axis=1)
        return Readout(numbers, " ".join([off_chart(hidden, "points"), note]).strip())

    def press(self, pointer: Pointer) -> bool:
        axes = self.panels[0]
        self._presses_since_adding += 1
        on_screen = axes.transData.transform(self._points)
        places = [pointer.position]
        if pointer.is_over(axes):
            # Past the sliders' ends, the point of an earlier click is not under it.
            landing = pointer.stops(axes, self.point_x, self.point_y)
            places.append(axes.transData.transform(landing))
        distances = np.linalg.norm(on_screen[:, None] - places, axis=2).min(axis=1)
        # The point keeps its offset from the pointer, so that a click does not move it.
        self._grip = np.zeros(2)
        self._clicked: np.ndarray | None = None
        if distances.min(initial=np.inf) <= pointer.reach:
            self._select(int(distances.argmin()))
            self._grip = on_screen[self._selected] - pointer.position
            self._clicked = pointer.position
        elif pointer.is_over(axes):
            self.add()
            self._presses_since_adding = 0
        else:
            return False
        return True

    def drag(self, pointer: Pointer) -> None:
        if self._clicked is not None and (pointer.position == self._clicked).all():
            return  # or a click would move the point to the sliders' nearest stops
        self._clicked = None
        held = Pointer(pointer.position + self._grip, pointer.reach)
        x, y = self.point_x, self.point_y
        x.value, y.value = held.stops(self.panels[0], x, y)

    def double_click(self, pointer: Pointer) -> None:
        # On empty space, the first click of the two added the point: keep it.
        if pointer.is_over(self.panels[0]) and self._presses_since_adding > 1:
            self.remove()

    def _replace(self, points: np.ndarray) -> None:
        with self.changing():
            self._points = points
            self._select(-1)

    def _select(self, index: int) -> None:
        self.point_x.disabled = self.point_y.disabled = not len(self._points)
        if len(self._points):
            self._selected = index % len(self._points)
            x, y = self._points[self._selected]
            self.point_x.value = nearest_stop(self.point_x, x)
            self.point_y.value = nearest_stop(self.point_y, y)
        self._resting = [self.point_x.value, self.point_y.value]

    def _show_no_line(self) -> str:
        """Draw a problem with no unique line, and say why it has none."""
        chart, (left, right) = self.chart, self.panels
        chart.squares(left, *np.empty((3, 0)))
        if not len(self.x):
            loss_map(right, NOWHERE, NOWHERE)
            return tr("No points, so no line. Click in the left panel to add one.")
        # The minimum is a whole line, and the contours are parallel to it.
        x, y = self.x[0], self.y.mean()
        slopes = np.linspace(*chart.slope, 13)
        heights = y - (x - chart.anchor) * slopes
        offsets = chart.rise * np.outer([1, -1], np.sqrt(HEIGHTS)).ravel()
        contours = segments(
            heights[0] + offsets, slopes[0], heights[-1] + offsets, slopes[-1]
        )
        loss_map(right, contours, np.array([heights, slopes]))
        across = chart.number(x, chart.run) if chart.fitted else f"{x:.1f}"
        cause = tr("there is one point") if len(self.x) == 1 else tr("all x are equal")
        height = chart.number(y, chart.rise)
        return tr(TEXT["no_unique_line"], cause=cause, x=across, y=height)

    def _matrix(self, values: np.ndarray, units: tuple[float, float] = (0, 0)) -> str:
        cells = [
            [self.chart.number(value, unit) for value in row]
            for row, unit in zip(values.reshape(2, -1), units, strict=True)
        ]
        width = max(len(cell) for row in cells for cell in row)
        return "\n".join("  ".join(cell.rjust(width) for cell in row) for row in cells)

"""The mouse or a finger, in the coordinates of the picture."""

from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from ipywidgets import FloatSlider
from matplotlib.axes import Axes

from olsnb.explorers.live.controls import AxisSlider, nearest_stop

Slider: TypeAlias = FloatSlider | AxisSlider


@dataclass
class Pointer:
    """A place on the picture, and how near counts as touching, both in points."""

    position: np.ndarray
    reach: float

    def is_over(self, axes: Axes) -> bool:
        """Say whether the pointer is inside these axes."""
        return bool(axes.bbox.contains(*self.position))

    def move_sliders(self, axes: Axes, x: Slider, y: Slider) -> None:
        """Set two sliders to the pointer's place in the axes, to the nearest step."""
        place = axes.transData.inverted().transform(self.position)
        for slider, value in zip((x, y), place, strict=True):
            slider.value = nearest_stop(value, slider.step)

"""Live pictures for the lessons. Each shows as the last line of a notebook cell."""

from olsnb.explorers.collinearity import Collinearity
from olsnb.explorers.coverage import Coverage
from olsnb.explorers.descent import Descent
from olsnb.explorers.drag_the_data import DragTheData
from olsnb.explorers.first_slider import FirstSlider
from olsnb.explorers.fit_it_yourself import FitItYourself
from olsnb.explorers.four_panels import FourPanels
from olsnb.explorers.many_samples import ManySamples
from olsnb.explorers.noisy_line import NoisyLine
from olsnb.explorers.projection import Projection

__all__ = [
    "Collinearity",
    "Coverage",
    "Descent",
    "DragTheData",
    "FirstSlider",
    "FitItYourself",
    "FourPanels",
    "ManySamples",
    "NoisyLine",
    "Projection",
]

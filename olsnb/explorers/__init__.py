"""Live pictures for the lessons. Each shows as the last line of a notebook cell."""

from olsnb.explorers.first_slider import FirstSlider
from olsnb.explorers.four_panels import FourPanels
from olsnb.explorers.noisy_line import NoisyLine

__all__ = ["FirstSlider", "FourPanels", "NoisyLine"]

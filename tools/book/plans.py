"""The states that the book records of each explorer: all that the prose asks for."""

from collections.abc import Sequence
from dataclasses import dataclass, field

Presses = tuple[str, ...]


@dataclass(frozen=True)
class Plan:
    """A scene is what some button presses lead to. Each has a frame for all the stops.

    A control that `stops` does not name stops everywhere. In a still scene none moves.
    """

    stops: dict[str, Sequence[float]] = field(default_factory=dict)
    scenes: Sequence[Presses] = ((),)
    still_scenes: Sequence[Presses] = ()
    left_out: Sequence[str] = ()  # buttons


def steps(low: float, high: float, step: float) -> list[float]:
    """Count from `low` to `high`, in numbers as they are written: 0.3, not 3 × 0.1."""
    return [round(low + k * step, 6) for k in range(round((high - low) / step) + 1)]


def samples(count: int, button: str = "new samples") -> list[Presses]:
    return [presses * (button,) for presses in range(count)]


SIZES: dict = {"sample size": [2, 3, 4, 5, 7, 10, 15, 20, 30, 50, 100, 200]}
PRESETS = {(): 6, ("outlier",): 7, ("leverage",): 6, ("curve",): 6}  # and their points

# By the call in the lesson's cell, or else by its class, or else by its bare call.
PLANS = {
    "FirstSlider": Plan(),
    "FitItYourself": Plan(
        {"intercept": steps(-2, 8, 0.5), "slope": steps(-0.6, 1.4, 0.1)},
        [(), ("reveal the best",)],
    ),
    "Projection": Plan(
        {
            "intercept": steps(0, 2.5, 0.5),
            "slope": steps(0, 1.5, 0.5),
            "turn": range(-150, 151, 60),
            "tilt": [0, 45, 65, 90],
        }
    ),
    "FourPanels": Plan({"noise": range(0, 101, 4), "intercept": range(-100, 101, 20)}),
    "NoisyLine": Plan(SIZES, samples(5, "new sample")),
    "NoisyLine(sample_size=2)": Plan(SIZES, samples(20, "new sample")),
    "NoisyLine()": Plan(
        {
            "noise": [0, 0.5, 1, 2, 3],
            "intercept": [0, 3, 6],
            "slope": [-1, 0, 1],
            "sample size": [2, 5, 20, 200],
        },
        samples(2, "new sample"),
    ),
    "DragTheData": Plan(
        {"point's x": range(1, 10, 2), "point's y": range(11)},
        list(PRESETS),
        [
            preset + removed * ("remove point",)
            for preset, points in PRESETS.items()
            for removed in range(1, points)
        ],
        left_out=["next point", "add point"],
    ),
    "ManySamples": Plan(
        {"noise": steps(0, 4, 0.5), "sample size": [3, 5, 10, 20, 30, 40, 80, 160]},
        samples(3),
    ),
    "Collinearity": Plan(),
    "Descent": Plan({"steps": [1, 2, 3, 5, 10, 20, 30, 50, 100]}),
    "Coverage": Plan(
        {
            "noise": [1, 2, 4],
            "sample size": [3, 5, 10, 20, 40, 100, 160],
            "level, %": [50, 80, 90, 95, 99],
        },
        samples(2),
    ),
    "HoldFixed": Plan(),
    "PValues": Plan(
        {
            "noise": [1, 2, 4],
            "sample size": [3, 10, 20, 40, 50, 60, 65, 70, 80, 160],
            "effect": steps(0, 1.5, 0.25),
        },
        samples(2),
    ),
    "BrokenNoise": Plan(
        {"funnel": steps(0, 2, 0.5), "memory": steps(0, 0.8, 0.2)}, samples(2)
    ),
    "Flexibility": Plan(left_out=["new samples"]),
    "VaryingSlope": Plan({"education": range(8, 19, 2)}),
}

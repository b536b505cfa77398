"""The course's pictures, drawn with matplotlib. Nothing here knows of widgets."""

from olsnb.plots.curves import curves
from olsnb.plots.digits import digit_bars
from olsnb.plots.growth import growth
from olsnb.plots.inference import bands, diagnostics
from olsnb.plots.lines import (
    fit_and_residuals,
    fitted_curves,
    predicted_against_actual,
)
from olsnb.plots.projection import projection

__all__ = [
    "bands",
    "curves",
    "diagnostics",
    "digit_bars",
    "fit_and_residuals",
    "fitted_curves",
    "growth",
    "predicted_against_actual",
    "projection",
]

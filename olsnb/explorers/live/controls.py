"""ipywidgets controls, sized to sit in rows above a picture."""

import ipywidgets


def slider(
    label: str, value: float, low: float, high: float, step: float, digits: int = 1
) -> ipywidgets.FloatSlider:
    """Return a slider for a real number, shown with `digits` decimals."""
    return ipywidgets.FloatSlider(
        value, min=low, max=high, step=step, readout_format=f".{digits}f", **_row(label)
    )


def count_slider(
    label: str, value: int, low: int, high: int, step: int = 1
) -> ipywidgets.IntSlider:
    """Return a slider for a whole number."""
    return ipywidgets.IntSlider(value, min=low, max=high, step=step, **_row(label))


def choice_slider(
    label: str, value: float, values: list[float]
) -> ipywidgets.SelectionSlider:
    """Return a slider that stops only at these values."""
    return ipywidgets.SelectionSlider(value=value, options=values, **_row(label))


def switch(label: str, value: bool) -> ipywidgets.Checkbox:
    """Return an on/off switch."""
    layout = {"width": "auto", "margin": "2px 12px"}
    return ipywidgets.Checkbox(value, description=label, indent=False, layout=layout)


def _row(label: str) -> dict[str, object]:
    return {
        "description": label,
        "style": {"description_width": "84px"},
        "layout": {"flex": "1 1 48%", "min_width": "230px", "max_width": "415px"},
    }

"""Free the explorers that a cell made, when that cell is run again.

ipywidgets keeps every widget until it is closed, and IPython keeps every result, so
without this each run of a cell would leave a figure behind.
"""

import gc
from collections.abc import Callable

from IPython.core.getipython import get_ipython
from ipywidgets import Widget

_closers: dict[str, list[tuple[str, Callable[[], None]]]] = {}


def close_on_rerun(close: Callable[[], None]) -> None:
    """Call `close` when a later run of the current cell makes an explorer."""
    request = getattr(get_ipython(), "parent_header", None)
    if not request:
        return
    # A front end that names no cell is known by the cell's code.
    cell = request["metadata"].get("cellId") or request["content"].get("code")
    run = request["header"]["msg_id"]
    earlier = _closers.get(cell, [])
    _closers[cell] = [entry for entry in earlier if entry[0] == run] + [(run, close)]
    stale = [close_earlier for made_in, close_earlier in earlier if made_in != run]
    for close_earlier in stale:
        close_earlier()
    if stale:
        gc.collect()  # a figure is full of cycles, and dozens would pile up unfreed


def close_widget(widget: Widget) -> None:
    """Close a widget, its children, and the layout and style widgets of each."""
    parts = [getattr(widget, name, None) for name in ("layout", "style")]
    for part in [*getattr(widget, "children", ()), *filter(None, parts)]:
        close_widget(part)
    widget.close()

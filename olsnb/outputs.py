"""Outputs that are live in a running lesson, and still in a saved one.

This is also our extension, which every Jupyter server of the environment loads.
"""

from typing import Any

WIDGET = "application/vnd.jupyter.widget-view+json"
MARK = "olsnb_has_still"
# The tag of a lesson's cell that shows widgets with no still: plain ipywidgets.
PLAIN_WIDGETS = "plain-widgets"
UNCOMPARED = "nbval-ignore-output"
# What an explorer showed under its still: {"numbers": [[label, value]], "note": text}.
READOUT = "olsnb_readout"


def show_widget(widget: Any, still: dict[str, str], metadata: dict[str, Any]) -> None:
    """Display one output that holds a widget, and what shows wherever it cannot."""
    from IPython.display import display  # the server has no need of it

    view = {"version_major": 2, "version_minor": 0, "model_id": widget.model_id}
    display(still | {WIDGET: view}, metadata=metadata | {MARK: True}, raw=True)


def drop_widgets(notebook: object) -> None:
    """Leave only the stills: a saved widget outlives its kernel as an error message."""
    is_lesson = "olsnb_language" in _part(notebook, "metadata")
    for cell in _part(notebook, "cells"):
        plain = is_lesson and PLAIN_WIDGETS in _part(cell, "metadata", "tags")
        for output in _part(cell, "outputs"):
            if plain or MARK in _part(output, "metadata"):
                _part(output, "metadata").pop(MARK, None)
                _part(output, "data").pop(WIDGET, None)
        # Its picture was inside the widget, but nbval would expect it beside the text.
        if plain and len(_part(cell, "outputs")) == 1:
            tags = cell["metadata"]["tags"]
            cell["metadata"]["tags"] = [*dict.fromkeys([*tags, UNCOMPARED])]


def _part(json: object, *keys: str) -> Any:
    """Return the list or dict under these keys: anyone's file may lack it."""
    for key in keys:
        json = json.get(key) if isinstance(json, dict) else None
    return json if isinstance(json, list | dict) else {}


def _load_jupyter_server_extension(server: Any) -> None:
    from jupyter_server.services.kernels.connection import channels  # not for a kernel

    class PromptConnection(channels.ZMQChannelsWebsocketConnection):
        """Without Nagle's algorithm, which holds back a drag's last frame by 40 ms."""

        def connect(self) -> Any:
            self.websocket_handler.set_nodelay(True)
            return super().connect()

    def before_saving(model: dict[str, Any], **_: object) -> None:
        drop_widgets(model.get("content"))

    server.contents_manager.register_pre_save_hook(before_saving)
    settings, key = server.web_app.settings, "kernel_websocket_connection_class"
    if settings[key] is PromptConnection.__base__:  # not a gateway's, or an admin's
        settings[key] = PromptConnection


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]

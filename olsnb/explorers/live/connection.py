"""A Jupyter Server kernel connection that sends each frame at once."""

from typing import Any

from jupyter_server.services.kernels.connection.channels import (
    ZMQChannelsWebsocketConnection,
)


class PromptConnection(ZMQChannelsWebsocketConnection):
    """The usual connection, without Nagle's algorithm.

    That holds a small message until the last is acknowledged, and during a drag the
    acknowledgement is itself delayed, by 40 ms on Linux.
    """

    def connect(self) -> Any:
        self.websocket_handler.set_nodelay(True)
        return super().connect()

"""Our server extension loads in every Jupyter server, and must disturb none."""

import json
import socket
import subprocess
import sys
from contextlib import suppress
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from olsnb.outputs import MARK, PLAIN_WIDGETS, WIDGET
from tools.server import serving

pytestmark = pytest.mark.slow

SWITCH = "--ServerApp.jpserver_extensions=olsnb.outputs="
CONNECTION = "--ServerApp.kernel_websocket_connection_class="
ADMINS_MODULE = """
from jupyter_server.services.kernels.connection import channels

class Audited(channels.ZMQChannelsWebsocketConnection): ...
"""
DESCRIBE_SERVER = """
import sys
from jupyter_server.serverapp import ServerApp

server = ServerApp.instance()
server.initialize(sys.argv[1:], new_httpserver=False)
print(server.web_app.settings["kernel_websocket_connection_class"].__name__)
hooks = server.contents_manager._pre_save_hooks
print([hook.__module__ for hook in hooks].count("olsnb.outputs"))
print(*(name for name in sys.modules if name.startswith("olsnb")))
"""


def notebook(outputs, cell_metadata=None, **fields):
    cell = {"cell_type": "code", "execution_count": 1, "source": "w"}
    cell |= {"metadata": cell_metadata or {}, "outputs": outputs}
    whole = {"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": [cell]}
    return whole | fields


def widget(**fields):
    data = {WIDGET: {"model_id": "abc", "version_major": 2}, "text/plain": "Slider()"}
    return {"output_type": "display_data", "data": data, "metadata": {}} | fields


STATE = {"widgets": {"application/vnd.jupyter.widget-state+json": {"state": {}}}}
WITHOUT_CELLS = {"nbformat": 4, "nbformat_minor": 4, "metadata": {}}
THEIRS = {
    "own-widgets": notebook([widget()], metadata=STATE),
    "our-tag": notebook([widget()], {"tags": [PLAIN_WIDGETS]}),
    "version-3": {
        "nbformat": 3,
        "nbformat_minor": 0,
        "metadata": {"name": ""},
        "worksheets": [{"cells": [{"cell_type": "markdown", "source": "old"}]}],
    },
    "no-cells": WITHOUT_CELLS,
    "null-cells": WITHOUT_CELLS | {"cells": None},
    "null-metadata": notebook([widget()], metadata=None),
    "null-outputs": notebook(None),
    "null-tags": notebook([widget()], {"tags": None}),
    "null-output-metadata": notebook([widget(metadata=None)]),
    "listed-output-metadata": notebook([widget(metadata=[1])]),
    "text-for-output": notebook(["text"]),
    "no-content": None,
}
OURS = {"explorer": notebook([widget(metadata={MARK: True})])}


def saves(scratch, *options):
    """Save each notebook through plain JupyterLab; return the files, and the log."""
    # Jupytext, where it is installed, would refuse the old format before Jupyter.
    alone = "--ServerApp.jpserver_extensions=jupyterlab_jupytext=False"
    with serving(scratch, "-m", "jupyterlab", alone, *options) as (folder, url, token):
        for name, content in (THEIRS | OURS).items():
            model = json.dumps({"type": "notebook", "content": content}).encode()
            address = f"{url}api/contents/{name}.ipynb?token={token}"
            with suppress(HTTPError):  # Jupyter itself refuses some
                request = Request(address, model, method="PUT")
                build_opener(ProxyHandler({})).open(request).close()
    files = {path.stem: path.read_bytes() for path in folder.glob("*.ipynb")}
    return files, (scratch / "server.log").read_text("utf-8", "replace")


def test_other_peoples_notebooks_are_saved_as_without_us(tmp_path):
    with_us, log = saves(tmp_path / "with")
    without, _ = saves(tmp_path / "without", f"{SWITCH}False")
    assert WIDGET.encode() not in with_us.pop("explorer")
    assert WIDGET.encode() in without.pop("explorer")
    assert {"own-widgets", "our-tag", "version-3"} <= set(without)
    assert with_us == without
    assert "Pre-save hook" not in log  # which is how a hook's failure is told


@pytest.mark.parametrize(
    ("options", "connection"),
    [
        ([], "PromptConnection"),
        ([f"{SWITCH}True"], "PromptConnection"),
        ([f"{CONNECTION}admin.Audited"], "Audited"),
        (["--gateway-url=http://127.0.0.1:{port}"], "GatewayWebSocketConnection"),
    ],
    ids=["plain", "switched on", "admin's class", "gateway"],
)
def test_a_server_gets_one_hook_and_keeps_a_connection_of_its_own(
    options, connection, tmp_path, monkeypatch
):
    for name in "CONFIG", "DATA", "RUNTIME":
        monkeypatch.setenv(f"JUPYTER_{name}_DIR", str(tmp_path / name))
    (tmp_path / "admin.py").write_text(ADMINS_MODULE)
    with socket.create_server(("127.0.0.1", 0)) as gateway:
        options = [word.format(port=gateway.getsockname()[1]) for word in options]
        command = [sys.executable, "-c", DESCRIBE_SERVER, *options]
        printed = subprocess.check_output(command, cwd=tmp_path, text=True, timeout=90)
    used, hooks, modules = printed.splitlines()[-3:]  # nbclassic may print a banner
    assert (used, hooks) == (connection, "1")
    assert set(modules.split()) == {"olsnb", "olsnb.outputs"}

import os
from contextlib import contextmanager

import pytest

from tools.browser import CHROMIUM, running_lab

CLOSE_NOTEBOOK = """async () => {
    await jupyterapp.serviceManager.sessions.shutdownAll();
    jupyterapp.shell.currentWidget.dispose();
}"""


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    if CHROMIUM is None:
        stop = pytest.fail if os.environ.get("OLSNB_REQUIRE_BROWSER") else pytest.skip
        stop("the browser tests need `chromium` on PATH")
    with running_lab(tmp_path_factory.mktemp("lab")) as lab:
        yield lab


@pytest.fixture(scope="session")
def visit(lab):
    """Open a notebook on a new kernel, in a shared tab: JupyterLab is slow to load."""
    with lab.open(lab.write("blank.ipynb")) as tab:
        tab.page.evaluate(CLOSE_NOTEBOOK)

        @contextmanager
        def visit(name, width=1280, height=720):
            tab.page.set_viewport_size({"width": width, "height": height})
            tab.command("docmanager:open", path=name)
            try:
                tab.wait_for_kernel()
                yield tab
            finally:
                tab.page.evaluate(CLOSE_NOTEBOOK)
                tab.errors.clear()
                tab.outside_requests.clear()

        yield visit

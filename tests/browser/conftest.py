import os
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

if not os.environ.get("OLSNB_REQUIRE_BROWSER"):
    pytest.importorskip("playwright", reason="the browser tests need the `dev` extra")

from tests.browser.book import PHONE
from tools.book import __main__ as command
from tools.browser import CHROMIUM, running_lab
from tools.notebooks import ROOT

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


@pytest.fixture(scope="session")
def book_extra():
    if not command.has_extra():
        stop = pytest.fail if os.environ.get("OLSNB_REQUIRE_BROWSER") else pytest.skip
        stop("the book needs the `book` extra")


@pytest.fixture(scope="session")
def scratch(tmp_path_factory, worker_id):
    """The temporary folder of the whole run, which holds each worker's own."""
    own = tmp_path_factory.getbasetemp()
    return own if worker_id == "master" else own.parent


@pytest.fixture(scope="session")
def book(lab, book_extra, scratch):
    """The first worker to ask builds the book, and the other waits for it."""
    home = scratch / "book"
    folder, ended = home / "a sub-path" / "课程", home / "ended"
    try:
        home.mkdir()
    except FileExistsError:
        deadline = time.monotonic() + 900
        while not ended.exists() and time.monotonic() < deadline:
            time.sleep(1)
    else:
        try:
            build = [sys.executable, "-m", "tools.book", folder]
            said = subprocess.check_output(build, cwd=ROOT)
            assert len(said.splitlines()) == 1, said  # no warning, and no mere picture
        finally:
            ended.touch()
    assert (folder / "index.html").exists(), "the other worker's build failed"
    return folder


@pytest.fixture
def page(lab, scratch):
    """A phone with no network, on which nothing may fail or come from elsewhere."""
    home = scratch.as_uri()
    with lab.browser.new_context(offline=True, viewport=PHONE) as context:
        page, faults, asked = context.new_page(), [], []
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("requestfailed", lambda request: faults.append(request.url))
        page.on("request", lambda request: asked.append(request.url))
        yield page
    assert faults == []
    assert [url for url in asked if not url.startswith(home)] == []

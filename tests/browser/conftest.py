import os

import pytest

from tools.browser import CHROMIUM, running_lab


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    if CHROMIUM is None:
        stop = pytest.fail if os.environ.get("OLSNB_REQUIRE_BROWSER") else pytest.skip
        stop("the browser tests need `chromium` on PATH")
    with running_lab(tmp_path_factory.mktemp("lab")) as lab:
        yield lab

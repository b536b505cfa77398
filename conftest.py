"""Make a bare `pytest --nbval` strict, wherever it is started from."""

import os
from pathlib import Path

# Two workers, each with a BLAS thread for every core, would fight over the cores.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# Its code is the English edition's. To run it too: pytest --nbval notebooks/zh
collect_ignore = ["notebooks/zh"]


def pytest_configure(config):
    config.option.nbval_sanitize_with = str(Path(__file__).parent / "tests/timings.cfg")
    config.option.nbval_current_env = True

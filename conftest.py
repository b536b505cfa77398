"""Make a bare `pytest --nbval` strict, wherever it is started from."""

from pathlib import Path


def pytest_configure(config):
    config.option.nbval_sanitize_with = str(Path(__file__).parent / "tests/timings.cfg")
    config.option.nbval_current_env = True

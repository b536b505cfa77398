"""After an ordinary edit of the English, the README's test command still passes."""

import os
import shutil
import subprocess
import sys

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

from tools.notebooks import ROOT, read, save

pytestmark = pytest.mark.slow

# All that reads a lesson's prose, a guide or a message.
READERS = [
    "notebooks/03_four_panels.ipynb",
    "tests/edits/test_03.py",
    "tests/homework",
    "tests/test_language.py",
    "tests/test_notebooks.py",
    "tests/test_own_material.py",
    "tests/test_teaching.py",
    "tests/test_translation.py",
]


def test_only_the_slow_tests_ask_for_the_chinese(tmp_path):
    for name in "docs", "notebooks", "olsnb", "tests", "tools":
        shutil.copytree(ROOT / name, tmp_path / name)
    for path in ROOT / "conftest.py", ROOT / "pyproject.toml", *ROOT.glob("*.md"):
        shutil.copy(path, tmp_path)
    lesson = read(path := tmp_path / "notebooks/03_four_panels.ipynb")
    lesson.cells[0].source += "\n\nSee [our syllabus](https://example.org/syllabus)."
    lesson.cells[3:3] = [
        new_markdown_cell("A picture of my own."),
        new_code_cell("import matplotlib.pyplot as plt\nplt.plot([1, 2])\nplt.show()"),
    ]
    save(lesson, path)
    for name, old, new in [
        ("olsnb/texts.toml", "At the limit: each step", "At the limit, each step"),
        ("README.md", "# olsnb", "# Our course"),
    ]:
        text = (tmp_path / name).read_text("utf-8")
        assert old in text
        (tmp_path / name).write_text(text.replace(old, new), "utf-8")

    def run(*words):
        own = {k: v for k, v in os.environ.items() if not k.startswith("PYTEST")}
        command = [sys.executable, "-m", *words]
        return subprocess.run(command, cwd=tmp_path, env=own, capture_output=True)

    assert run("tools.refresh", "03").returncode == 0
    quick = run("pytest", "--nbval", "-n0", *READERS)
    assert quick.returncode == 0, quick.stdout.decode()
    slow = run("pytest", "-n0", "-m", "slow", "-k", "drifted or stale", *READERS[3:])
    assert b"FAILED tests/test_translation.py" in slow.stdout
    assert b"FAILED tests/test_language.py" in slow.stdout

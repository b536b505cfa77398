"""The examples on the page about a teacher's own material."""

import re

import pytest

from olsnb.exercises import check, own
from tools.notebooks import ROOT


def examples(page):
    text = (ROOT / "docs" / page).read_text("utf-8")
    return re.findall("```python\n(.*?)```", text, re.S)


@pytest.mark.slow
def test_both_languages_show_the_same_code():
    assert examples("own-material.md") == examples("own-material.zh-CN.md")


def test_each_example_runs_twice_and_does_what_the_page_says(
    tmp_path, monkeypatch, capsys, request
):
    monkeypatch.chdir(tmp_path)
    request.addfinalizer(own.DEFINED.clear)
    names = {}
    for cell in examples("own-material.md"):
        exec(cell, names)
        exec(cell, names)
    assert capsys.readouterr().out.count("not attempted yet") == 4
    assert names["fit"].beta[1] == 0.4
    assert (tmp_path / "fit.png").read_bytes().startswith(b"\x89PNG")

    for name, attempt, verdict in [
        ("mean_abs_error", lambda y, f: sum(abs(f - y)) / len(y), "✓"),
        ("mean_abs_error", lambda y, f: y.mean() - f.mean(), "above and below cancel"),
        ("doubling", "b", "✓"),
        ("doubling", "a", "units of y per unit of x"),
    ]:
        check(name, attempt)
        assert verdict in capsys.readouterr().out

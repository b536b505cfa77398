"""The teaching guide gives the same commands in both languages."""

import re

import pytest

from tools.notebooks import ROOT


@pytest.mark.slow
def test_the_chinese_guide_marks_with_the_commands_that_are_tested_in_english():
    english, chinese = (
        re.findall("```sh\n([^`]*marking[^`]*)```", page.read_text("utf-8"))
        for page in (ROOT / "docs/teaching.md", ROOT / "docs/teaching.zh-CN.md")
    )
    assert len(english) == 2
    assert chinese == [b.replace("--nbgrader", "--nbgrader --lang zh") for b in english]

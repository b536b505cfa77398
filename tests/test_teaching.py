"""The teaching guide: its advice for a hub, and its commands in both languages."""

import re

import pytest
from traitlets import Dict
from traitlets.config import Config, Configurable

from tools.notebooks import ROOT


class Spawner(Configurable):
    environment = Dict().tag(config=True)


class DockerSpawner(Spawner):
    pass


@pytest.mark.parametrize("page", ["teaching.md", "teaching.zh-CN.md"])
@pytest.mark.parametrize("section", ["Spawner", "DockerSpawner"])
@pytest.mark.parametrize("setting", ["", " = {'A': '1'}", ".update({'A': '1'})"])
def test_one_thread_is_added_to_whatever_the_hub_sets(page, section, setting):
    text = (ROOT / "docs" / page).read_text("utf-8")
    (advice,) = re.findall("```python\n([^`]*Spawner[^`]*)```", text)
    config = Config()
    exec(f"c.{section}.environment{setting}\n{advice}", {"c": config})
    environment = DockerSpawner(config=config).environment
    assert environment["OPENBLAS_NUM_THREADS"] == environment["OMP_NUM_THREADS"] == "1"
    assert ("A" in environment) == bool(setting)


def test_the_chinese_guide_marks_with_the_commands_that_are_tested_in_english():
    english, chinese = (
        re.findall("```sh\n([^`]*nbgrader[^`]*)```", page.read_text("utf-8"))
        for page in (ROOT / "docs/teaching.md", ROOT / "docs/teaching.zh-CN.md")
    )
    assert len(english) == 3
    assert chinese == [b.replace("--nbgrader", "--nbgrader --lang zh") for b in english]

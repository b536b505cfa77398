"""The teaching guide's advice for a hub, on the configuration system that hubs use."""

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

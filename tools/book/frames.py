"""Put an explorer's frames in the book. They are most of a build, so reuse them."""

import json
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

from tools.book.recording import Recording
from tools.book.source import FILES, Source, address_of
from tools.notebooks import ROOT, fingerprint

LAYOUTS = "wide", "phone"


def record(source: Source, call: str) -> dict:
    """Return the addresses of its frames, their width, and what they leave out."""
    name = f"{FILES}/{fingerprint(call + source.edition.language + _maker())}.json"
    live = _reused(source, source.folder, name) or _reused(source, source.earlier, name)
    live = live or _record_anew(source, call)
    (source.folder / name).write_text(json.dumps(live), "ascii")
    return live


@cache
def _maker() -> str:
    """Identify all that frames depend on, but for the call and the language."""
    patterns = "olsnb/**/*.py", "olsnb/**/*.toml", "olsnb/**/*.mo", "tools/book/*.py"
    code = [path.read_bytes() for p in patterns for path in sorted(ROOT.glob(p))]
    libraries = map(version, ["matplotlib", "numpy", "scikit-learn", "scipy"])
    return fingerprint(repr([*code, *libraries]))


def _reused(source: Source, folder: Path, name: str) -> dict | None:
    """Take the frames from a folder, if it has them whole: an address is a hash."""
    with suppress(OSError, ValueError):
        live = json.loads((folder / name).read_bytes())
        scripts = [(folder / live[layout]).read_bytes() for layout in LAYOUTS]
        if all(address_of(script, ".js") in live.values() for script in scripts):
            for script in scripts:
                source.store(script, ".js")
            return live
    return None


def _record_anew(source: Source, call: str) -> dict:
    """Write an explorer's frames for both layouts, and say what they leave out."""
    live: dict[str, object] = {}
    words = source.words
    for layout in LAYOUTS:
        recording = Recording(call, on_phone=layout == "phone")
        explorer = recording.explorer
        live[layout] = source.store(recording.script().encode(), ".js")
        live["width"] = explorer.view.full_size[0]
        panels = len(explorer.picture.axes) if explorer.picture else 0
        explorer.close()
    limits = [words["recorded"]]
    if panels == 2:
        limits.append(words["stacked"])
    if explorer.draggable:
        limits.append(words["no_dragging"])
    if "seed" in explorer.initial_state and len(recording.scenes) > 1:
        limits.append(words["few_samples"].format(len(recording.scenes)))
    if recording.left_out:
        limits.append(words["left_out"].format(words["comma"].join(recording.left_out)))
    return live | {"limits": words["space"].join(limits)}

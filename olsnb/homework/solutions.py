"""Find the exercises' solutions in a lesson, and take them out."""

import re
from pathlib import Path
from typing import Any

HEADING = r"<summary>(?:\s|<\w+>|\*)*(?i:solutions?\b|解答).*?</summary>"
FOLDED = re.compile(rf"\s*<details[^>]*>\s*{HEADING}(.*?)</details>", re.S)


def remove_solutions(lesson: dict[str, Any]) -> None:
    """Leave only the hints in a notebook, which is JSON or from nbformat."""
    for cell in lesson["cells"]:
        cell["source"], found = FOLDED.subn("", "".join(cell["source"]))
        if not found and (cell["id"].endswith("-help") or cell["id"] == "pencil"):
            raise ValueError(f"The cell {cell['id']} has no folded Solution.")
    lesson["metadata"]["olsnb_solutions"] = "removed"


def files_with_solutions(folder: Path) -> list[Path]:
    """List them, with checkpoints, newer copies and an nbgrader course's sources."""
    places = "*.ipynb", "*/*.ipynb", "source/*/*.ipynb"
    return [
        path
        for place in places
        for path in sorted(folder.glob(place))
        if path.is_file()
        and re.search(f"{HEADING}|BEGIN SOLUTION", path.read_text("utf-8", "replace"))
    ]

"""Find, read and save the lessons."""

import hashlib
from pathlib import Path

import nbformat

ROOT = Path(__file__).parent.parent
LESSONS = sorted((ROOT / "notebooks").glob("[0-9]*.ipynb"))
STUDIES = sorted((ROOT / "notebooks").glob("case_*.ipynb"))
LESSONS_WITH_EXERCISES = [p for p in LESSONS if not p.name.startswith("00")]
YOUR_TABLE = ROOT / "notebooks/your_table.ipynb"
NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))


def notebook_named(start: str) -> Path:
    """Return the English notebook whose name starts with this, such as "08"."""
    for path in NOTEBOOKS:
        if path.name.startswith(start):
            return path
    raise FileNotFoundError(f"No notebook's name starts with {start!r}.")


def read(path: Path) -> nbformat.NotebookNode:
    """Read a notebook."""
    return nbformat.read(path, as_version=4)


def fingerprint(text: str) -> str:
    """Return a short hash of text."""
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def stamp(notebook: nbformat.NotebookNode) -> None:
    """Note what the cells say, so that `olsnb copy` can tell when we changed them."""
    sources = "\0".join(cell.source for cell in notebook.cells)
    notebook.metadata.olsnb_fingerprint = fingerprint(sources)


def save(notebook: nbformat.NotebookNode, path: Path) -> None:
    """Stamp a notebook, and write it with the same bytes on every platform."""
    stamp(notebook)
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")

"""Read a folder of notebooks as a course, or name those that cannot be published."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from olsnb.homework.solutions import remove_solutions
from tools.notebooks import NOTEBOOKS, read

SPHINX_PAGES = "index", "search", "genindex", "self"
RUN_IT = (
    "Open it in JupyterLab, choose Kernel → Restart Kernel and Run All Cells, "
    "and save it."
)


@dataclass
class Page:
    """A notebook. `original` names our lesson of which it is a copy, if it is one."""

    path: Path
    notebook: NotebookNode
    name: str
    original: str

    @property
    def has_solutions(self) -> bool:
        return "olsnb_solutions" not in self.notebook.metadata


@dataclass
class Edition:
    """The pages in one language, and their `place` within the course and the site."""

    folder: Path
    place: str
    language: str
    pages: list[Page]


def read_course(folder: Path, solutions: bool) -> list[Edition]:
    """Return the folder's notebooks, and those in its `zh/` as a second edition."""
    if not folder.is_dir():
        raise ValueError(f"{folder} is not a folder.")
    editions, faults = [], []
    for place in "", "zh":
        pages: list[Page] = []
        for path in sorted((folder / place).glob("[!.]*.ipynb"), key=natural):
            try:
                notebook = read_finished(path, solutions)
            except ValueError as error:
                faults.append(f"{path}: {error}")
                continue
            name = page_name(path.stem, [page.name for page in pages])
            pages.append(Page(path, notebook, name, original(notebook)))
        if pages:
            editions.append(Edition(folder, place, language(pages), pages))
    if faults:
        advice = "Mend each, or move it out of the folder. Nothing was built."
        raise ValueError("\n".join([*faults, advice]))
    if not editions:
        raise ValueError(f"{folder} has no notebooks (.ipynb) directly in it.")
    editions[0].place = ""  # even if `zh/` is all that there is
    return editions


def natural(path: Path) -> list[str | int]:
    """Sort as JupyterLab lists files: 2 before 10, and a with A."""
    parts = re.split("([0-9]+)", path.stem.lower())
    return [int(part) if i % 2 else part for i, part in enumerate(parts)]


def page_name(stem: str, taken: list[str]) -> str:
    """Return a name that is free, and plain enough for Sphinx and for an address."""
    name = re.sub(r"\W+", "-", stem).strip("-") or "page"
    while name.lower() in [*SPHINX_PAGES, *map(str.lower, taken)]:
        name += "_"
    return name


def read_finished(path: Path, solutions: bool) -> NotebookNode:
    """Read a notebook in which every cell has run, and none has failed."""
    try:
        text = path.read_text("utf-8-sig")
        notebook = nbformat.v4.upgrade(nbformat.reads(text, 4))  # old cells get an id
    except (ValueError, AttributeError, nbformat.ValidationError) as error:
        raise ValueError("it cannot be read as a notebook.") from error
    notebook.cells = [cell for cell in notebook.cells if cell.source.strip()]
    if not notebook.cells:
        raise ValueError("it is empty.")
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    for cell in code:
        errors = [output for output in cell.outputs if output.output_type == "error"]
        if errors and "raises-exception" not in cell.metadata.get("tags", []):
            raise ValueError(
                f"the cell that starts {start(cell)!r} failed with {errors[0].ename}. "
                f"Mend it, or tag it raises-exception if it is meant to fail. {RUN_IT}"
            )
    for cell in code:
        if cell.execution_count is None:
            raise ValueError(f"the cell that starts {start(cell)!r} is unrun. {RUN_IT}")
    if not solutions and "olsnb_solutions" not in notebook.metadata:
        remove_solutions(notebook)
    if not solutions and any("BEGIN SOLUTION" in c.source for c in notebook.cells):
        raise ValueError("it holds a solution for nbgrader, after BEGIN SOLUTION.")
    return notebook


def start(cell: NotebookNode) -> str:
    """Return enough of a cell to find it by."""
    return cell.source.strip().splitlines()[0][:50]


def original(notebook: NotebookNode) -> str:
    """Know a lesson by its cells' ids, since its file may be renamed or renumbered."""
    ids = {cell.id for cell in notebook.cells}
    shared = {name: len(ids & own) for name, own in _own_ids().items()}
    best = max(shared, key=shared.__getitem__, default="")
    return best if shared.get(best, 0) >= 3 else ""


@cache
def _own_ids() -> dict[str, set[str]]:
    """The ids that each of our notebooks has, and no other."""
    ids = {path.stem: {cell.id for cell in read(path).cells} for path in NOTEBOOKS}
    return {
        name: own.difference(*(ids[other] for other in ids if other != name))
        for name, own in ids.items()
    }


def language(pages: list[Page]) -> str:
    """Say "zh" if the prose has more Chinese characters than English words."""
    cells = [cell for page in pages for cell in page.notebook.cells]
    prose = " ".join(cell.source for cell in cells if cell.cell_type == "markdown")
    chinese = len(re.findall("[\u4e00-\u9fff]", prose))
    return "zh" if chinese > len(re.findall("[A-Za-z]{2,}", prose)) else "en"

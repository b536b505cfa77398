"""Turn a saved notebook into the one that Sphinx reads."""

import re
from urllib.parse import quote

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell, new_output

from olsnb.exercises import QUESTIONS
from olsnb.exercises.checker import Verdict
from olsnb.homework.solutions import FOLDED
from tools.book.course import RUN_IT, Page
from tools.book.outputs import PICTURES, show_outputs, store_picture
from tools.book.source import Source
from tools.exam import practice, rendering
from tools.notebooks import LESSONS

# A sentence that asks the reader to run or change code.
ASKS_TO_RUN = re.compile(
    r"\b(run|type|try)\b[^.|\n]{0,45}\bcells?\b|\bcells? and run\b"
    r"|Shift\+Enter|\b(Change|Try) `"
    r"|运行[^。|\n]{0,15}单元格|单元格[^。|\n]{0,15}(运行|试试)|改一改 `",
    re.I,
)


def write_page(source: Source, page: Page) -> None:
    """Write a notebook with its pictures, its choices and its practice."""
    cells = []
    for cell in page.notebook.cells:
        if cell.cell_type == "markdown":
            cells.append(place_marker(cell.id))
            prepare_prose(source, cell)
        elif cell.cell_type == "code":
            prepare_code(source, page, cell)
        cells.append(cell)
    if page.has_solutions:
        cells += practice_cells(source, page)
    counts = [cell.execution_count for cell in cells if cell.cell_type == "code"]
    if counts != sorted(set(counts)):
        source.note(page, f"its outputs are not from one run, in order. {RUN_IT}")
    # Not its own metadata, which may hold the state of widgets, or name no language.
    metadata = {"language_info": {"name": "python", "pygments_lexer": "ipython3"}}
    written = nbformat.v4.new_notebook(cells=cells, metadata=metadata)
    nbformat.write(written, source.folder / f"{page.name}.ipynb")


def place_marker(cell_id: str) -> NotebookNode:
    """Mark where a cell starts, so that the other language can open at its twin."""
    return new_markdown_cell(f'<div class="place" data-cell="{cell_id}"></div>')


def prepare_prose(source: Source, cell: NotebookNode) -> None:
    """Name the folds, keep pasted pictures, and say where the text needs Jupyter."""
    name_folds(cell)
    for name, data in cell.pop("attachments", {}).items():
        for kind in data.keys() & PICTURES:
            address = store_picture(source, kind, data[kind])
            for form in quote(name), name:
                cell.source = cell.source.replace(f"attachment:{form}", address)
    if ASKS_TO_RUN.search(re.sub("<details.*?</details>", "", cell.source, flags=re.S)):
        cell.source += f"\n\n{source.render('needs-jupyter.html', key='cannot_run')}"


def name_folds(cell: NotebookNode) -> None:
    """Give each folded block a class, by which the reader chooses what to print."""

    def named(text: str, kind: str) -> str:
        return text.replace("<details>", f'<details class="{kind}">')

    text = FOLDED.sub(lambda fold: named(fold[0], "solution"), cell.source)
    cell.source = named(text, "hint" if cell.id.endswith("-help") else "explanation")


def prepare_code(source: Source, page: Page, cell: NotebookNode) -> None:
    tags = cell.metadata.setdefault("tags", [])
    if cell.id in QUESTIONS and f'"{cell.id}"' in cell.source and page.has_solutions:
        cell.outputs = [
            new_output("display_data", {"text/html": choices(source, cell)})
        ]
        tags.append("remove-input")
    elif {"exercise", "check"} & set(tags):
        cell.outputs = []  # "not attempted yet"
    else:
        show_outputs(source, page, cell)


def choices(source: Source, cell: NotebookNode) -> str:
    """Return a multiple choice's letters, with the checker's replies."""
    question = QUESTIONS[cell.id]
    verdicts = {
        letter: re.sub(f"{cell.id}[:：] ?", "", str(Verdict(cell.id, question, letter)))
        for letter in sorted([question.right, *question.misconceptions])
    }
    return source.render("choices.html", name=cell.id, verdicts=verdicts)


def practice_cells(source: Source, page: Page) -> list[NotebookNode]:
    """End a lesson with its problems, which load from a script beside it."""
    start = page.original[:3] or page.path.name[:3]
    if not page.original and any(path.name.startswith(start) for path in LESSONS):
        start = page.path.stem  # it only shares a number with a lesson of ours
    if not (script := practice.script(start, source.edition.language)):
        return []
    address = source.store(script.encode(), ".js")
    words = rendering.WORDS[source.edition.language]
    html = source.render("practice.html", address=address, words=words)
    heading = f"## {words['practice']}"
    return [place_marker("question-bank"), new_markdown_cell(f"{heading}\n\n{html}")]

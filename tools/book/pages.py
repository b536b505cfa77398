"""Turn a saved notebook into the one that Sphinx reads."""

import ast
import re
from contextlib import suppress
from urllib.parse import quote

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell, new_output

from olsnb.exercises import QUESTIONS, Question
from olsnb.exercises.checker import Verdict
from olsnb.homework.solutions import FOLDED
from tools.book.course import RUN_IT, Page
from tools.book.outputs import PICTURES, show_outputs, store_picture
from tools.book.source import Source
from tools.exam import practice, rendering
from tools.notebooks import LESSONS

HINT = re.compile(r"<details>\s*<summary>(\s|<\w+>|\*)*(Hint|提示)", re.I)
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
    elif not page.original:
        note_other_folds(source, page)
    counts = [cell.execution_count for cell in cells if cell.cell_type == "code"]
    if counts != sorted(set(counts)):
        source.note(page, f"its outputs are not from one run, in order. {RUN_IT}")
    # Not its own metadata, which may hold the state of widgets, or name no language.
    metadata = {"language_info": {"name": "python", "pygments_lexer": "ipython3"}}
    written = nbformat.v4.new_notebook(cells=cells, metadata=metadata)
    nbformat.write(written, source.folder / f"{page.name}.ipynb")


def note_other_folds(source: Source, page: Page) -> None:
    """Name what is left, since an answer under another heading is not taken out."""
    prose = "".join(cell.source for cell in page.notebook.cells)
    headings = re.findall('class="explanation">\\s*<summary>(.*?)</summary>', prose)
    if kept := dict.fromkeys(re.sub("<.*?>", "", heading) for heading in headings):
        source.note(page, f"these folded blocks are still in it: {'; '.join(kept)}.")


def place_marker(cell_id: str) -> NotebookNode:
    """Mark where a cell starts, so that the other language can open at its twin."""
    return new_markdown_cell(f'<div class="place" data-cell="{cell_id}"></div>')


def prepare_prose(source: Source, cell: NotebookNode) -> None:
    """Name the folds, keep pasted pictures, and say where the text needs Jupyter."""
    name_folds(cell)
    for name, data in cell.pop("attachments", {}).items():
        link = f"attachment:({re.escape(name)}|{re.escape(quote(name))})"
        # One that was in a solution may be shown no longer.
        for kind in data.keys() & PICTURES if re.search(link, cell.source) else []:
            address = store_picture(source, kind, data[kind])
            cell.source = re.sub(link, address, cell.source)
    if ASKS_TO_RUN.search(re.sub("<details.*?</details>", "", cell.source, flags=re.S)):
        cell.source += f"\n\n{source.render('needs-jupyter.html', key='cannot_run')}"


def name_folds(cell: NotebookNode) -> None:
    """Give each folded block a class, by which the reader chooses what to print."""

    def named(text: str, kind: str) -> str:
        return re.sub("<details( open)?>", f'<details class="{kind}">', text)

    text = FOLDED.sub(lambda fold: named(fold[0], "solution"), cell.source)
    text = HINT.sub(lambda fold: named(fold[0], "hint"), text)
    cell.source = named(text, "hint" if cell.id.endswith("-help") else "explanation")


def prepare_code(source: Source, page: Page, cell: NotebookNode) -> None:
    tags = cell.metadata.setdefault("tags", [])
    questions = {}
    if cell.id in QUESTIONS and f'"{cell.id}"' in cell.source and page.has_solutions:
        questions = {cell.id: QUESTIONS[cell.id]}
    if questions or re.search(r"(?m)^define\(", cell.source):  # it holds the answer
        questions |= own_questions(cell.source) if page.has_solutions else {}
        shown = [{"text/html": choices(source, *pair)} for pair in questions.items()]
        cell.outputs = [new_output("display_data", data) for data in shown]
        tags.append("remove-input")
    else:
        outputs = (o for o in cell.outputs if not o.get("text", "").startswith("○"))
        cell.outputs = [] if {"exercise", "check"} & set(tags) else list(outputs)
        show_outputs(source, page, cell)


def own_questions(code: str) -> dict[str, Question]:
    """Read a teacher's multiple choices, without running the cell."""
    questions = {}
    with suppress(SyntaxError, TypeError, ValueError):
        for node in ast.walk(ast.parse(code)):
            match node:
                case ast.Call(args=[name, ast.Call(ast.Name("Question"), parts)]):
                    question = Question(*map(ast.literal_eval, parts))
                    questions[ast.literal_eval(name)] = question
    return questions


def choices(source: Source, name: str, question: Question) -> str:
    """Return a multiple choice's letters, with the checker's replies."""
    prefix = f"{re.escape(name)}[:：] ?"
    verdicts = {
        letter: re.sub(prefix, "", str(Verdict(name, question, letter)), count=1)
        for letter in sorted([question.right, *question.misconceptions])
    }
    return source.render("choices.html", name=name, verdicts=verdicts)


def practice_cells(source: Source, page: Page) -> list[NotebookNode]:
    """End a lesson with its problems, which load from a script beside it."""
    own_name = page.name.replace("-", "_") + "_" * page.name.isdigit()
    start = (page.original or own_name)[:3]
    if not page.original and any(path.name.startswith(start) for path in LESSONS):
        start = own_name  # it only shares a number with a lesson of ours
    if not re.match(r"\d\d_", start):
        return []
    if not (script := practice.script(start, source.edition.language)):
        return []
    address = source.store(script.encode(), ".js")
    words = rendering.WORDS[source.edition.language]
    html = source.render("practice.html", address=address, words=words)
    heading = f"## {words['practice']}"
    return [place_marker("question-bank"), new_markdown_cell(f"{heading}\n\n{html}")]

"""The first page: something to try, each lesson's question, and the routes."""

import re

from nbformat.v4 import new_output

from olsnb.outputs import READOUT
from tools.book.course import Page
from tools.book.frames import record
from tools.book.outputs import figure
from tools.book.recording import construct
from tools.book.source import Source

EXPLORER = "FitItYourself()"
CORE = "01", "02", "03", "04", "05"


def write_front(source: Source) -> None:
    """Write `index.md`."""
    words, pages = source.words, source.edition.pages
    title = re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", " ".join(words["title"].split()))
    parts = [
        f"# {title}",
        words["try_it"],
        explorer(source),
        words["about"],
        f"## {words['lessons']}",
        "\n".join(f"- {{doc}}`{page.name}`{question(page)}" for page in pages),
    ]
    if rows := routes(pages, words):
        parts += [f"## {words['routes']}", words["choose_route"], "\n".join(rows)]
    names = "\n".join(page.name for page in pages)
    parts.append(f"```{{toctree}}\n:hidden:\n\n{names}\n```\n")
    (source.folder / "index.md").write_text("\n\n".join(parts), encoding="utf-8")


def explorer(source: Source) -> str:
    shown = construct(EXPLORER, on_phone=False)
    assert shown.picture is not None
    data, metadata = shown.picture.output()
    metadata[READOUT] = {"numbers": list(shown.readout.numbers.items()), "note": ""}
    output = new_output("display_data", data, metadata=metadata)
    return figure(source, output, live=record(source, EXPLORER))


def question(page: Page) -> str:
    """Return the bold line under a notebook's title, as a second line of its item."""
    for cell in page.notebook.cells:
        if found := re.search(r"(?m)^# .*\n\s*\*\*(.+)\*\*(？?) *(\n|$)", cell.source):
            return f"<br>{found[1]}{found[2]}"
    return ""


def routes(pages: list[Page], words: dict[str, str]) -> list[str]:
    """List the core, and those of lesson 00's routes whose lessons are all here."""
    here = {p.name[:2]: p for p in pages if p.name[:2] == p.original[:2]}
    cells = here["00"].notebook.cells if "00" in here else []
    table = "".join(cell.source for cell in cells if cell.id == "routes")
    whole = [
        (name, numbers)
        for name, listed in re.findall(r"(?m)^\| (.+?) \| (\d\d[^|]*)\|", table)
        if {*(numbers := re.findall(r"\d\d", listed))} <= here.keys()
    ]
    core = [number for number in CORE if number in here]
    if not (core and whole):
        return []
    return [
        f"- **{name}**<br>"
        + " → ".join(f"{{doc}}`{number} <{here[number].name}>`" for number in numbers)
        for name, numbers in [(words["core"], core), *whole]
    ]

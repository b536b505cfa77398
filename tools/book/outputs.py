"""Show a cell's pictures, explorers and widgets on a page that has no Python."""

from base64 import b64decode

from nbformat import NotebookNode

from olsnb.outputs import PLAIN_WIDGETS, READOUT, WIDGET
from tools.book.course import Page, start
from tools.book.frames import record
from tools.book.recording import Unrecordable, construction
from tools.book.source import Source

PICTURES = {
    "image/png": ".png",
    "image/jpeg": ".jpg",
    "image/gif": ".gif",
    "image/svg+xml": ".svg",
}
TEXTS = {"text/html", "text/markdown", "text/latex", "text/plain"}


def show_outputs(source: Source, page: Page, cell: NotebookNode) -> None:
    """Replace each picture by HTML: myst-nb would drop its alt text and its numbers."""
    for output in cell.outputs:
        if "data" not in output:
            continue
        if READOUT in output.metadata and "image/png" in output.data:
            live = explorer_of(source, page, cell)
            html = figure(source, output, live=live, notebook=page.path.name)
        elif output.data.keys() & PICTURES:
            alt = cell.metadata.get("olsnb_alt", {}).get(source.edition.language, "")
            html = figure(source, output, alt=alt)
        elif is_widget(output, cell) or not output.data.keys() & TEXTS:
            html = source.render("needs-jupyter.html", key="no_widget")
        else:
            output.data = {
                kind: output.data[kind] for kind in output.data.keys() & TEXTS
            }
            continue
        output.data = {"text/html": html}


def is_widget(output: NotebookNode, cell: NotebookNode) -> bool:
    """Say whether this is a widget, or the text that saving left of one."""
    left_text = PLAIN_WIDGETS in cell.metadata.tags and output is cell.outputs[-1]
    return WIDGET in output.data or left_text


def store_picture(source: Source, kind: str, content: str) -> str:
    """Keep a picture from a notebook as a file, and return its address."""
    data = content.encode() if content.lstrip()[:1] == "<" else b64decode(content)
    return source.store(data, PICTURES[kind])


def figure(source: Source, output: NotebookNode, alt: str = "", **more: object) -> str:
    """Return the HTML of a picture, with the best alt text that there is."""
    kind = next(kind for kind in PICTURES if kind in output.data)
    return source.render(
        "figure.html",
        address=store_picture(source, kind, output.data[kind]),
        picture={"alt": alt or source.words["picture"]} | output.metadata.get(kind, {}),
        readout=output.metadata.get(READOUT),
        **more,
    )


def explorer_of(source: Source, page: Page, cell: NotebookNode) -> dict | None:
    """Record a cell's explorer, or else tell the author why it stays a picture."""
    try:
        return record(source, construction(cell.source))
    except Unrecordable as error:
        where = f"the explorer in the cell that starts {start(cell)!r}"
        source.note(page, f"{where} stays a picture, since {error}.")
        return None

"""Make each page's headings and links work as they did in JupyterLab."""

import os
import re
from html import escape, unescape
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from docutils import nodes

from tools.book.course import Page
from tools.book.source import FILES, Source

HTML_LINK = re.compile(r"""(<\w[^<>]*?\s)(src|href)=(["'])(.*?)\3""", re.I)


def give_one_title(document: nodes.document, page: Page) -> None:
    """Put the whole page under its first heading, or under its file's name."""
    cells = page.notebook.cells
    prose = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    top = document.next_node(nodes.section)
    if top is None or re.findall("(?m)^ *(#+) ", prose)[:1] != ["#"]:
        title = nodes.title(text=page.path.stem)
        top = nodes.section("", title, ids=["top"], classes=["mathjax_ignore"])
        document.insert(0, top)
    at = document.index(top)
    top[1:] = [*document[:at], *top[1:], *document[at + 1 :]]
    document[:] = [top]


def add_jupyter_anchors(document: nodes.document) -> None:
    """Let `#The-loss` lead to the heading "The loss"."""
    for section in document.findall(nodes.section):
        anchor = section[0].astext().replace(" ", "-")
        if anchor == escape(anchor) and anchor not in section["ids"]:
            section["ids"].append(anchor)


def follow_links(document: nodes.document, source: Source, page: Page) -> None:
    """Lead each link to its page or file. Without one, only its text is left."""
    for image in list(document.findall(nodes.image)):
        if address := in_book(image["uri"], source, page):
            image["uri"] = unquote(address) if address.startswith(FILES) else address
        else:
            image.replace_self(nodes.Text(image.get("alt", "")))
    for link in list(document.findall(nodes.reference)):
        if "refuri" not in link:
            continue
        if address := in_book(unescape(link["refuri"]), source, page):
            link["refuri"] = address
        else:
            link.replace_self(nodes.inline("", "", *link.children))

    def followed(link: re.Match) -> str:
        address = in_book(unescape(link[4]), source, page)
        return f'{link[1]}{link[2]}="{escape(address)}"' if address else link[1]

    for html in document.findall(nodes.raw):
        html[:] = [nodes.Text(HTML_LINK.sub(followed, html.astext()))]


def in_book(target: str, source: Source, page: Page) -> str:
    """Return the address in the book of a link's target, or "" if it has none."""
    parts = urlsplit(target)
    if parts.scheme or parts.netloc or not parts.path or target.startswith(FILES):
        return target
    path = Path(os.path.abspath(page.path.parent / unquote(parts.path)))
    if path.suffix == ".ipynb":
        for other in source.edition.pages:
            if os.path.abspath(other.path) == str(path):
                return parts._replace(path=f"{quote(other.name)}.html").geturl()
        source.note(page, f"its link to the absent {path.name} is now plain text.")
        return ""
    folder = source.edition.folder
    if not (path.is_relative_to(os.path.abspath(folder)) and path.is_file()):
        source.note(page, f"{unquote(target)} is not in {folder}, so it is left out.")
        return ""
    source.note(page, f"it uses {unquote(parts.path)}, so the book holds that too.")
    return quote(source.store(path.read_bytes(), f"/{path.name}"))

"""The text of each section, for `search.js`.

Sphinx's own search cuts "p-value" into a letter and a word, and cannot cut Chinese.
"""

import json
import re
from collections.abc import Iterator
from urllib.parse import quote

from docutils import nodes


def script(documents: dict[str, nodes.document]) -> str:
    """Return a script that lists the sections of these pages: a folder cannot fetch."""
    sections = [
        {
            "page": f"{quote(name)}.html",
            "anchor": section["ids"][0],
            "lesson": _words(document.next_node(nodes.title)),
            "heading": _words(section[0]),
            "text": " ".join(filter(None, map(_words, _searched(section)))),
        }
        for name, document in documents.items()
        for section in document.findall(nodes.section)
    ]
    return f"const SECTIONS = {json.dumps(sections, ensure_ascii=False)};\n"


def _searched(section: nodes.section) -> list[nodes.Node]:
    """Prose before code, which makes a poor excerpt; and no solution to give away."""
    parts, in_solution = [], False
    for part in section[1:]:
        if isinstance(part, nodes.raw) and "details" in part.astext():
            in_solution = '<details class="solution">' in part.astext()
        elif not in_solution:
            parts.append(part)
    return sorted(parts, key=lambda part: isinstance(part, nodes.container))


def _words(node: nodes.Node) -> str:
    return " ".join("".join(_pieces(node)).split())


def _pieces(node: nodes.Node) -> Iterator[str]:
    if isinstance(node, nodes.math | nodes.math_block):
        formula = node.astext().replace("^2", "²")
        yield formula if re.fullmatch(r"[\w =<>+.-]+", formula) else "…"
    elif isinstance(node, nodes.Text):
        yield node.astext()
    elif not isinstance(node, nodes.section | nodes.raw):
        for child in node.children:
            yield from _pieces(child)
        if not isinstance(node, nodes.Inline):
            yield " "

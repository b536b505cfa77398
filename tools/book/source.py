"""The folder that Sphinx reads, for one edition."""

from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from tools.book.course import Edition, Page

FILES = "_pictures"  # and all else that a page loads; copied to the site as it is
TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")), autoescape=True
)


def address_of(content: bytes, ending: str) -> str:
    """Name a file by its content."""
    return f"{FILES}/{sha256(content).hexdigest()[:16]}{ending}"


@dataclass
class Source:
    """What is being written, and `notes` for the author on what became of it."""

    folder: Path
    earlier: Path  # where the last build of this edition is, if there was one
    edition: Edition
    other_editions: list[Edition]
    words: dict[str, str]
    notes: list[str] = field(default_factory=list)

    def store(self, content: bytes, ending: str) -> str:
        """Keep a file, and return its address."""
        address = address_of(content, ending)
        (self.folder / address).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / address).write_bytes(content)
        return address

    def render(self, template: str, **values: object) -> str:
        """Fill in a template of HTML."""
        return TEMPLATES.get_template(template).render({"words": self.words} | values)

    def note(self, page: Page, text: str) -> None:
        """Tell the author something about a notebook."""
        self.notes.append(f"{page.path}: {text}")

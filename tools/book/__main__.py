"""Build a static site from saved notebooks: the whole course, or a folder of yours.

The pages are in the order of the files' names. Notebooks in a subfolder, zh, are a
second edition. Nothing is run, so run and save each notebook first.
"""

import argparse
import sys
from importlib.util import find_spec
from pathlib import Path

from tools.notebooks import ROOT

EXTRA = "myst_nb", "sphinx_book_theme", "sphinx-mathjax-offline"


def has_extra() -> bool:
    """Say whether the `book` extra is installed."""
    return all(map(find_spec, EXTRA))


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.book", description=__doc__)
    parser.add_argument("site", metavar="DIR", type=Path, help="where the book goes")
    parser.add_argument(
        "--from",
        dest="folder",
        type=Path,
        default=ROOT / "notebooks",
        help="the folder of notebooks; by default, the course's own",
    )
    parser.add_argument("--title", default="", help="the name of your course")
    parser.add_argument(
        "--no-solutions",
        action="store_true",
        help="leave out the solutions, right letters and practice; keep the hints",
    )
    wish = parser.parse_args(argv)
    if not has_extra():
        sys.exit('The book needs its extra. Run: pip install -e ".[book]"')
    from tools.book.building import build

    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    try:
        notes = build(wish.site, wish.folder, wish.title, not wish.no_solutions)
    except (OSError, ValueError) as error:
        sys.exit(str(error))
    print(*notes, f"Open {wish.site / 'index.html'}", sep="\n")


if __name__ == "__main__":
    main()

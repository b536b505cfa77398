"""Build the course as a static site in both languages, from the saved notebooks."""

import argparse
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.book.pages import write_sources
from tools.book.publishing import publish
from tools.book.words import WORDS
from tools.notebooks import NOTEBOOKS, ROOT

EXTRA = "myst_nb", "sphinx_book_theme", "sphinx-mathjax-offline"


def has_extra() -> bool:
    """Say whether the `book` extra is installed."""
    return all(map(find_spec, EXTRA))


def build(folder: Path, notebooks: list[Path], solutions: bool = True) -> None:
    """Build these English notebooks, and their twins in `zh/`, into `folder`."""
    with TemporaryDirectory() as scratch:
        site = Path(scratch, "site")
        for language, words in WORDS.items():
            work = Path(scratch, language)
            paths = [path.parent / words["folder"] / path.name for path in notebooks]
            write_sources(work / "source", paths, words, solutions)
            # A process for each language: Sphinx and docutils keep global state.
            command: list[str | Path] = [sys.executable, "-m", "sphinx", "-W", "-q"]
            command += ["-c", Path(__file__).parent, "-d", work / "doctrees"]
            command += ["-D", f"language={language}", work / "source", work / "html"]
            subprocess.run(command, cwd=ROOT, check=True)
            (work / "html").rename(site / words["folder"])
        (site / ".nojekyll").touch()  # or GitHub Pages leaves out `_static`
        publish(site, folder)


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.book", description=__doc__)
    parser.add_argument("folder", metavar="DIR", type=Path)
    parser.add_argument(
        "--no-solutions",
        action="store_true",
        help="leave the exercises' solutions out of the site; keep their hints",
    )
    arguments = parser.parse_args(argv)
    if not has_extra():
        sys.exit('The book needs its extra. Run: pip install -e ".[book]"')
    try:
        build(arguments.folder, NOTEBOOKS, solutions=not arguments.no_solutions)
    except subprocess.CalledProcessError:
        sys.exit(f"Sphinx warned or failed, so {arguments.folder} was not changed.")
    except (OSError, ValueError) as error:
        sys.exit(str(error))
    print(f"Open {arguments.folder / 'index.html'}")


if __name__ == "__main__":
    main()

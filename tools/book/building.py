"""Build the editions side by side, and publish them as one site."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from io import StringIO
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from sphinx.application import Sphinx
from sphinx.util.console import strip_escape_sequences
from sphinx.util.docutils import docutils_namespace, patch_docutils
from threadpoolctl import threadpool_limits

from olsnb import language
from tools.book.course import Edition, read_course
from tools.book.front import write_front
from tools.book.pages import write_page
from tools.book.publishing import publish, refuse_private
from tools.book.source import Source
from tools.book.words import WORDS

HERE = Path(__file__).parent


def build(site: Path, folder: Path, title: str, solutions: bool) -> list[str]:
    """Build a folder's notebooks into `site`. Return what its author should know."""
    editions = read_course(folder, solutions)
    refuse_private(site, folder)
    with TemporaryDirectory() as scratch:
        # A process for each edition: the package's language is global.
        with ProcessPoolExecutor(len(editions), get_context("spawn")) as pool:
            task = partial(build_edition, Path(scratch), site, title, editions)
            notes = sum(pool.map(task, editions), [])
        built = Path(scratch, "site")
        for edition in editions:
            Path(scratch, f"html-{edition.place}").rename(built / edition.place)
        (built / ".nojekyll").touch()  # or GitHub Pages leaves out `_static`
        publish(built, site)
    return list(dict.fromkeys(notes))


def build_edition(
    scratch: Path, site: Path, title: str, editions: list[Edition], edition: Edition
) -> list[str]:
    """Build the site of one language."""
    language.use(edition.language)
    words = WORDS[edition.language]
    words = words | {"title": title or words["title"]}
    others = [other for other in editions if other.place != edition.place]
    folder = scratch / f"source-{edition.place}"
    source = Source(folder, site / edition.place, edition, others, words)
    with threadpool_limits(1):  # the other edition has the other core
        for page in edition.pages:
            write_page(source, page)
        write_front(source)
    run_sphinx(source, scratch / f"html-{edition.place}")
    return source.notes


def run_sphinx(source: Source, html: Path) -> None:
    """Turn the source into HTML, and add Sphinx's warnings to the notes."""
    warnings = StringIO()
    with patch_docutils(HERE), docutils_namespace():
        Sphinx(
            srcdir=source.folder,
            confdir=HERE,
            outdir=html,
            doctreedir=source.folder / ".doctrees",
            buildername="html",
            confoverrides={"source": lambda: source},  # Sphinx would pickle a value
            status=None,
            warning=warnings,
        ).build()
    for line in strip_escape_sequences(warnings.getvalue()).splitlines():
        for page in source.edition.pages:
            written = str(source.folder / f"{page.name}.ipynb")
            line = line.replace(written, str(page.path))
        source.notes.append(line)

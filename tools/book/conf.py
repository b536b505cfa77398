"""Sphinx's settings. The command gives it `source`."""

from html import escape
from importlib.resources import files
from pathlib import Path
from shutil import copytree
from urllib.parse import quote

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.config import Config

from tools.book import search, structure
from tools.book.source import FILES
from tools.book.words import WORDS

extensions = ["myst_nb"]
include_patterns = ["*.ipynb", "index.md"]
nb_execution_mode = "off"
nb_merge_streams = True
smartquotes = False

# Markdown as JupyterLab reads it. `structure.py` follows the links.
myst_enable_extensions = ["amsmath", "dollarmath", "strikethrough", "tasklist"]
myst_disable_syntax = ["front_matter", "myst_line_comment", "myst_target"]
myst_dmath_double_inline = True
myst_all_links_external = True
suppress_warnings = [
    "docutils",
    "misc.highlighting_failure",
    "myst.header",
    "myst.strikethrough",
]

# One file that needs no fonts, and whose formulas can shrink to fit the paper.
mathjax_path = "tex-svg-full.js"
mathjax = files("sphinx-mathjax-offline") / "static/mathjax" / mathjax_path
mathjax3_config = {"options": {"enableMenu": False}}  # the menu loads more files

html_theme = "sphinx_book_theme"
html_theme_options = {
    "article_header_end": ["language-switch.html", "article-header-buttons.html"],
    "back_to_top_button": False,  # on a phone it covers the explorers
    "footer_content_items": [],
    # Or an empty bar appears, whose hidden buttons stop a phone's menus from opening.
    "navbar_persistent": [],
    "use_download_button": False,
    "use_fullscreen_button": False,
}
html_context = {"default_mode": "auto"}
templates_path = ["templates"]
live_view = files("olsnb.explorers.live")
html_static_path = ["static", str(mathjax), str(live_view / "view.css")]
html_css_files = ["view.css", "book.css", "live.css", "practice.css", "print.css"]
html_js_files = ["explorers.js", "reading.js", "search.js", "practice.js", "print.js"]
html_copy_source = False
html_use_index = False
html_search_language = "en"  # for an index that `write_index` replaces


def choose_words(app: Sphinx, config: Config) -> None:
    words = config.html_context["words"] = config.source().words
    config.language = words["locale"]
    config.project = config.html_title = words["title"]
    config.html_theme_options["logo"] = {"text": escape(words["title"])}  # as HTML
    config.html_theme_options["toc_title"] = words["on_this_page"]
    config.html_theme_options["search_bar_text"] = words["search"]


def mend_structure(app: Sphinx, document: nodes.document) -> None:
    source = app.config.source()
    for page in source.edition.pages:
        if page.name == app.env.docname:
            structure.give_one_title(document, page)
            structure.add_jupyter_anchors(document)
            structure.follow_links(document, source, page)


def link_twins(app: Sphinx, name: str, _: str, context: dict, *__: object) -> None:
    """Link to this page in the other language, or else to its first page."""
    context["twins"] = []
    for other in app.config.source().other_editions:
        has_twin = name in ["search", *(page.name for page in other.pages)]
        address = f"{other.place or '..'}/{quote(name) if has_twin else 'index'}.html"
        context["twins"].append((address, WORDS[other.language]))


def escape_title(app: Sphinx, name: str, _: str, context: dict, *__: object) -> None:
    context["pagetitle"] = escape(context.get("pagetitle", ""))


def write_index(app: Sphinx, _: object) -> None:
    pages = app.config.source().edition.pages
    script = search.script({p.name: app.env.get_doctree(p.name) for p in pages})
    Path(app.outdir, "searchindex.js").write_text(script, "utf-8")


def copy_files(app: Sphinx, _: object) -> None:
    copytree(Path(app.srcdir, FILES), Path(app.outdir, FILES))


def write_player(app: Sphinx) -> None:
    """Join the notebook's painter to our player: a folder allows no modules."""
    parts = live_view / "paint.js", Path(__file__).with_name("player.js")
    code = "".join(part.read_text("utf-8") for part in parts)
    (static := Path(app.outdir, "_static")).mkdir(exist_ok=True)
    (static / "explorers.js").write_text(f"(() => {{\n{code}}})();\n", "utf-8")


def setup(app: Sphinx) -> None:
    app.add_config_value("source", None, "")
    app.connect("config-inited", choose_words, priority=400)
    app.connect("builder-inited", write_player)
    app.connect("doctree-read", mend_structure, priority=400)  # before titles are read
    # The theme drops a template that is empty so far, and then sets the title.
    app.connect("html-page-context", link_twins, priority=400)
    app.connect("html-page-context", escape_title, priority=600)
    app.connect("build-finished", write_index)
    app.connect("build-finished", copy_files)

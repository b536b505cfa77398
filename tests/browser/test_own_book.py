"""A teacher's folder as a book: some of our lessons, and notebooks of theirs."""

import shutil
from base64 import b64decode
from unittest import mock

import nbformat
import pytest
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from olsnb.outputs import READOUT
from tests.browser.book import each, show
from tests.browser.test_book_pages import check_links, check_pictures
from tests.lessons import cells
from tools.book import __main__ as command
from tools.book import frames
from tools.book.course import Edition, read_course
from tools.book.source import Source
from tools.book.words import WORDS
from tools.notebooks import notebook_named, read
from tools.translation import chinese_path

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("book_extra")]

NOTES = """Before the title, an [earlier part](01_derivation.ipynb#Exercises).

# Rents

**What does a flat cost?**

[Gone](07_gradient_descent.ipynb), <a href="lost.ipynb">lost</a>,
[the data](data/flats%20a.csv), [a secret](../secret.txt), [below](#Second-title).

![drawn](<a map.png>) ![pasted](attachment:image.png) <img src="a map.png" width=20>
![absent](absent.png)

---
% of flats, \\begin{align} a &= b \\end{align}

# Second title

#### Deep

---"""
CODE = [
    "import matplotlib.pyplot as plt\nplt.plot([1, 2])\nplt.show()",
    "import pandas as pd\ntable = pd.DataFrame({'x': [1, 2], 'y': [2, 9]})\ntable",
    "from olsnb.explorers import *\nFitItYourself(table.x, table.y)",
    "view = NoisyLine(noise=1)\nview.controls['noise'].value = 2\nview",
    "NoisyLine(noise=3, slope=1)",
    "import ipywidgets\nipywidgets.IntSlider()",
    "from olsnb.exercises import *\n"
    "define('doubling', Question('b', {'a': 'Units.'}))\ncheck('doubling', '?')",
]


def build(folder, capsys, *options):
    command.main([str(folder.parent / "book"), "--from", str(folder), *options])
    return folder.parent / "book", capsys.readouterr().out


def write(path, *cells):
    path.parent.mkdir(exist_ok=True)
    nbformat.write(new_notebook(cells=list(cells)), path)
    return path.parent


def test_an_untidy_folder_becomes_a_book(page, tmp_path, capsys):
    png = cells(notebook_named("00"))["first-slider"].outputs[0].data["image/png"]
    notes = new_markdown_cell(NOTES, attachments={"image.png": {"image/png": png}})
    own = new_notebook(cells=[notes, *map(new_code_cell, CODE), new_code_cell()])
    NotebookClient(own).execute()  # in the ordinary way, with the widgets' state
    folder = write(tmp_path / "course/index.ipynb", new_markdown_cell("No title."))
    nbformat.write(own, folder / "2 rents #1.ipynb")
    shutil.copy(notebook_named("01"), folder)
    shutil.copy(notebook_named("03"), folder / "10_panels.ipynb")
    (folder / "a map.png").write_bytes(b64decode(png))
    (folder / "data").mkdir()
    for name in "data/flats a.csv", "marks.csv", "../secret.txt":
        (folder / name).write_text("wombat")
    before = {path: path.read_bytes() for path in folder.rglob("*.*")}

    book, said = build(folder, capsys, "--title", "<b>Stats</b> *1* & co")
    assert before == {path: path.read_bytes() for path in folder.rglob("*.*")}
    assert [path.name for path in book.rglob("*.csv")] == ["flats a.csv"]
    assert not list(book.rglob("secret.txt")) and not (book / "zh").exists()
    assert said.count("stays a picture") == 2 and "WARNING" not in said
    assert "link to the absent 07_gradient_descent.ipynb" in said
    assert "absent.png is not in" in said and "secret.txt is not in" in said

    show(page, book / "index.html")
    assert page.locator("article h1").inner_text().startswith("<b>Stats</b> *1* & co")
    assert page.title().endswith("— <b>Stats</b> *1* & co")
    assert page.locator("body b:text('Stats'), .language-switch").count() == 0
    items = page.locator("article li").all_inner_texts()
    assert items[1] == "Rents\nWhat does a flat cost?"
    assert [item[:5] for item in items] == ["01 · ", "Rents", "03 · ", "index"]
    for address in each(page, "article li a", "e.href"):
        page.goto(address)
        check_links(page, book)

    show(page, book / "2-rents-1.html")
    links = each(page, "article p a[href]:not(:has(img))", "e.innerText")
    assert links == ["earlier part", "the data", "below"]
    for text in "Gone, lost,", "absent", "% of flats", "of this cell need Jupyter":
        assert text in page.inner_text("article")
    assert each(page, "article img[src^=_]", "e.naturalWidth > 0")[:6] == [True] * 6
    assert page.locator("article h1").count() == page.locator("article table").count()
    assert page.get_by_text("cannot move on this page").count() == 2
    page.locator(".choices").get_by_label("a").check()
    assert "Units." in page.inner_text(".choices") and "○" not in page.content()
    cell = page.locator("article td").first
    assert cell.evaluate("e => parseFloat(getComputedStyle(e).paddingLeft)") > 4
    page.locator("figure.explorer").last.scroll_into_view_if_needed()
    page.get_by_role("slider", name="slope").wait_for()

    # Its practice is that of lesson 03, whatever its number now.
    show(page, book / "10_panels.html")
    script = page.locator(".practice").get_attribute("data-source")
    assert '"id": "03_' in (book / script).read_text()


def test_a_chinese_folder_is_a_chinese_book(page, tmp_path, capsys):
    (folder := tmp_path / "课程").mkdir()
    for number in "00", "02":
        shutil.copy(chinese_path(notebook_named(number)), folder)
    book, _ = build(folder, capsys)
    show(page, book / "index.html")
    assert page.locator("html").get_attribute("lang") == "zh-CN"
    page.get_by_role("slider", name="截距").wait_for()
    assert "核心部分" not in page.inner_text("article")  # no route is whole


def test_building_again_without_solutions_leaves_none(tmp_path, capsys):
    def saying(words):
        paths = (path for path in book.rglob("*") if path.is_file())
        return {path.name for path in paths if words.encode() in path.read_bytes()}

    fold = "<details>\n<summary><b>{}</b></summary>\n\n{}\n\n</details>\n\n".format
    text = fold("Hint", "quokka") + fold("Answer", "numbat")
    text += fold("solution to 2:", "wombat ![](attachment:a.svg)")
    picture = {"a.svg": {"image/svg+xml": "<svg><title>bilby</title></svg>"}}
    folder = write(
        tmp_path / "course/15 my lesson.ipynb",
        new_markdown_cell(text, attachments=picture),
        new_code_cell("define('x', Exercise(lambda: 'dingo'))", execution_count=1),
    )
    shutil.copy(notebook_named("02"), folder)
    keys = "wombat", "bilby", "✓", "olsnbPractice({", '<details class="solution">'
    book, _ = build(folder, capsys)
    assert saying("wombat") == {"15-my-lesson.html"} and all(map(saying, keys))
    _, said = build(folder, capsys, "--no-solutions")
    assert "still in it: Answer." in said and not saying("dingo")
    assert [saying(key) - {"practice.js"} for key in keys] == [set()] * 5
    assert saying("quokka") == {"15-my-lesson.html", "searchindex.js"}


@pytest.mark.parametrize(
    ("name", "start"),
    [("15 rents", "15_"), ("06 My rents", "06_My_rents"), ("notes", None)],
)
def test_a_teachers_notebook_gets_its_own_problems(tmp_path, monkeypatch, name, start):
    from tools.book import pages

    asked = []
    monkeypatch.setattr(pages.practice, "script", lambda start, _: asked.append(start))
    (edition,) = read_course(
        write(tmp_path / f"{name}.ipynb", new_markdown_cell("A")), True
    )
    pages.practice_cells(Source(tmp_path, tmp_path, edition, [], {}), edition.pages[0])
    assert asked == ([start] if start else [])


def test_frames_are_reused_unless_they_are_damaged_or_the_code_has_changed(
    tmp_path, monkeypatch
):
    def recordings(earlier, folder):
        edition = Edition(tmp_path, "", "en", [])
        source = Source(tmp_path / folder, tmp_path / earlier, edition, [], WORDS["en"])
        with mock.patch.object(frames, "Recording", wraps=frames.Recording) as made:
            live = frames.record(source, "FirstSlider()")
        assert (source.folder / live["phone"]).stat().st_size > 1000
        return made.call_count

    assert [recordings("none", "a"), recordings("a", "b")] == [2, 0]
    next((tmp_path / "a").rglob("*.js")).write_text("cut short")
    assert recordings("a", "c") == 2
    monkeypatch.setattr(frames, "_maker", lambda: "other code")
    assert recordings("b", "d") == 2


def test_an_explorers_words_stay_text_and_nothing_is_run(page, tmp_path, capsys):
    text = '"><b>a</b> &lt; $x$ \\(y\\) {{ z }}'
    (output,) = read(notebook_named("00")).cells[4].outputs
    output.metadata["image/png"]["alt"] = f"alt {text}"
    output.metadata[READOUT] = {
        "numbers": [[f"label {text}", f"value {text}\n  1  2"]],
        "note": f"note {text}",
    }
    code = f"NoisyLine(noise=open({str(tmp_path / 'ran')!r}, 'w').write('1'))"
    cell = new_code_cell(code, outputs=[output], execution_count=1)
    folder = write(tmp_path / "course/lesson.ipynb", new_markdown_cell("$x$"), cell)
    show(page, build(folder, capsys)[0] / "lesson.html")
    check_pictures(page, [output], "lesson.ipynb")
    assert not (tmp_path / "ran").exists()

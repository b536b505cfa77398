"""The book's folder and its errors. tests/browser/ reads its pages."""

import os
import shutil
import sys

import pytest

from tools.book import __main__ as command
from tools.book.publishing import MANIFEST, files, publish, refuse_private


def fill(folder, texts):
    for name, text in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def held(folder):
    names = (name.as_posix() for name in files(folder))
    return {name: (folder / name).read_text() for name in names if name != MANIFEST}


def test_building_again_replaces_the_book_and_nothing_else(tmp_path):
    mine = {"CNAME": "mine", "zh/notes.html": "mine", ".git/HEAD": "mine"}
    book = fill(tmp_path / "book", mine)
    old = {"index.html": "old", "zh/01.html": "old", "gone/deep/01.html": "old"}
    publish(fill(tmp_path / "old", old), book)
    assert held(book) == mine | old
    publish(fill(tmp_path / "new", {"index.html": "new"}), book)
    assert held(book) == mine | {"index.html": "new"}
    assert not (book / "gone").exists()
    # A name that the book has given up is the user's to take.
    fill(book, {"zh/01.html": "mine"})
    publish(tmp_path / "new", book)
    assert held(book)["zh/01.html"] == "mine"


@pytest.mark.parametrize("mine", ["zh/01.html", "zh", "zh/01.html/notes.txt"])
def test_a_file_in_the_way_stops_it_before_any_change(tmp_path, mine):
    book = tmp_path / "book"
    publish(fill(tmp_path / "old", {"index.html": "old"}), book)
    fill(book, {mine: "mine"})
    new = fill(tmp_path / "new", {"index.html": "new", "zh/01.html": "new"})
    with pytest.raises(FileExistsError, match="01.html would replace"):
        publish(new, book)
    assert held(book) == {"index.html": "old", mine: "mine"}


@pytest.mark.skipif(os.name != "posix", reason="a symbolic link needs a privilege")
def test_it_never_reaches_outside_its_folder(tmp_path):
    outside = fill(tmp_path / "outside", {"a": "mine"})
    book = fill(tmp_path / "book", {MANIFEST: f"../outside/a\n{outside}/a\nzh/a\n"})
    (book / "zh").symlink_to(outside)
    publish(fill(tmp_path / "old", {"index.html": "old"}), book)
    with pytest.raises(FileExistsError):
        publish(fill(tmp_path / "new", {"zh/01.html": "new"}), book)
    assert held(outside) == {"a": "mine"}


def test_a_copy_cut_short_leaves_no_stale_page_next_time(tmp_path, monkeypatch):
    def disk_full(source, target):
        target.write_text("half")
        raise OSError("No space left")

    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(shutil, "copyfile", disk_full)
        publish(fill(tmp_path / "old", {"01.html": "old"}), tmp_path / "book")
    publish(fill(tmp_path / "new", {"02.html": "new"}), tmp_path / "book")
    assert held(tmp_path / "book") == {"02.html": "new"}


def test_a_book_is_not_started_among_keys_marks_or_its_own_notebooks(tmp_path):
    names = "exam/key.html", "marks/nbgrader_config.py", "course/a.ipynb", "site/CNAME"
    fill(tmp_path, dict.fromkeys(names, ""))
    for folder in "exam", "marks", "course", ".":
        with pytest.raises(FileExistsError, match="would also publish"):
            refuse_private(tmp_path / folder, tmp_path / "course")
    for folder in "site", "new", "course/book":
        refuse_private(tmp_path / folder, tmp_path / "course")


@pytest.mark.parametrize("missing", command.EXTRA)
def test_a_missing_extra_is_named(tmp_path, monkeypatch, missing):
    monkeypatch.setitem(sys.modules, missing, None)
    with pytest.raises(SystemExit, match=r'pip install -e "\.\[book\]"'):
        command.main([str(tmp_path / "book")])

import json
import os
import re
import shlex
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import nbformat
import pytest

from olsnb import cli
from tools.notebooks import (
    LESSONS,
    NOTEBOOKS,
    notebook_named,
    read,
    save,
)
from tools.server import unused_port, wait_for_server
from tools.translation import chinese_path

MAIN = "from olsnb.cli import main; main()"
# At exit, and so after the server has loaded all that it uses.
LIST_MODULES = "import atexit, sys; atexit.register(lambda: print(*sys.modules))\n"
HEAVY = {"sklearn", "scipy", "pandas", "matplotlib"}


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Start the command in its own process, with the narrow output of Windows."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    for name in "RUNTIME", "CONFIG":
        monkeypatch.setenv(f"JUPYTER_{name}_DIR", str(tmp_path / name))

    def start(*words, prelude=""):
        command = [sys.executable, "-B", "-c", prelude + MAIN, *words]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(command, encoding="cp1252", **pipes)

    return start


def contents(paths):
    return {path.name: path.read_bytes() for path in paths}


def test_copy_fills_the_gaps_and_never_overwrites(tmp_path, capsys):
    folder = tmp_path / "my 课程" / "week 1"
    cli.main(["copy", str(folder)])
    assert contents(folder.iterdir()) == contents(NOTEBOOKS)

    (folder / "01_derivation.ipynb").write_text("my work")
    (folder / "02_fitting.ipynb").unlink()
    capsys.readouterr()
    cli.main(["copy", str(folder)])
    expected = contents(NOTEBOOKS) | {"01_derivation.ipynb": b"my work"}
    assert contents(folder.iterdir()) == expected
    printed = capsys.readouterr().out
    assert "kept    01_derivation.ipynb" in printed
    assert "copied  02_fitting.ipynb" in printed


def test_the_chinese_edition_is_copied_and_never_mixed_with_the_english(tmp_path):
    cli.main(["copy", str(tmp_path), "--lang", "zh"])
    (tmp_path / "02_fitting.ipynb").unlink()
    with pytest.raises(SystemExit, match="holds the 'zh' edition"):
        cli.main(["copy", str(tmp_path)])
    cli.main(["copy", str(tmp_path), "--lang", "zh"])
    assert contents(tmp_path.iterdir()) == contents(map(chinese_path, NOTEBOOKS))

    cli.main(["copy", str(tmp_path / "english")])
    with pytest.raises(SystemExit, match="holds the 'en' edition"):
        cli.main(["copy", str(tmp_path / "english"), "--lang", "zh"])


def test_copy_into_a_file_names_the_cause_and_keeps_the_file(tmp_path):
    (notes := tmp_path / "notes").write_text("mine")
    with pytest.raises(SystemExit, match="it is a file"):
        cli.main(["copy", str(notes)])
    assert notes.read_text() == "mine"


@pytest.mark.parametrize(
    ("words", "folder", "options"),
    [
        ("", "olsnb-course", ""),
        ("--lang zh", "olsnb-course-zh", ""),
        ("--lang zh here --no-browser", "here", "--no-browser"),
        ("--port 8899", "olsnb-course", "--port 8899"),
        ("here --port 8899", "here", "--port 8899"),
        ("--no-browser here --ip=::1", "here", "--no-browser --ip=::1"),
        ("--allow-root here", "here", "--allow-root"),
        ("--port=1 here", "here", "--port=1"),
        ("--notebook-dir here --port 1", "here", "--port 1"),
        ("--ServerApp.root_dir=here", "here", ""),
        ("here --notebook-dir=./here/", "here", ""),
    ],
)
def test_lab_tells_its_folder_from_options(
    words, folder, options, tmp_path, monkeypatch
):
    calls = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(cli, "open_lab", lambda *arguments: calls.append(arguments))
    cli.main(["lab", *words.split()])
    assert calls == [(tmp_path.resolve() / folder, options.split())]


@pytest.mark.parametrize(
    "words",
    [
        "a b",
        "a --no-browser b",
        "--port 1 a --ip=::1 b",
        "a --notebook-dir b",
        "--notebook-dir=a --ServerApp.root_dir b",
    ],
)
def test_lab_refuses_two_folders(words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(cli, "open_lab", lambda *_: None)
    with pytest.raises(SystemExit, match="Name one folder, not .*a and .*b"):
        cli.main(["lab", *words.split()])
    assert list(tmp_path.iterdir()) == []


def test_a_tilde_that_names_no_user_is_part_of_the_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in "HOME", "USERPROFILE":
        monkeypatch.setenv(name, str(tmp_path / "home"))
    for typed, folder in ("~course", "~course"), ("~/course", "home/course"):
        cli.main(["copy", typed])
        assert contents((tmp_path / folder).iterdir()) == contents(NOTEBOOKS)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("--version", f"olsnb {version('olsnb')}"),
        ("lab --version", version("jupyterlab")),
        ("lab here -V", version("jupyterlab")),
        ("lab --help-all", "--ServerApp.port"),
        ("lab --generate-config", "jupyter_lab_config.py"),
        ("lab --show-config --port=8899 here", "8899"),
        ("lab --show-config-json --port=8899", "8899"),
    ],
)
def test_a_flag_that_prints_and_exits_copies_nothing(words, said, start, tmp_path):
    command = start(*words.split())
    assert said in "".join(command.communicate(timeout=90))
    assert command.returncode == 0
    assert {path.name for path in tmp_path.iterdir()} <= {"CONFIG", "RUNTIME"}


def test_help_loads_no_numerical_library(start):
    printed, _ = start("--help", prelude=LIST_MODULES).communicate()
    assert "olsnb.cli" in printed.split()
    assert HEAVY & set(printed.split()) == set()


@pytest.mark.parametrize(
    "ending",
    ["signal.SIG_DFL", "signal.default_int_handler", "signal.SIG_IGN"],
    ids=["killed", "ctrl-c", "disk full"],
)
def test_a_lesson_is_written_whole_or_not_at_all(ending, start, tmp_path):
    pytest.importorskip("resource")
    limit = (
        notebook_named("00").stat().st_size
    )  # so the next, which is larger, is cut short
    prelude = (
        "import olsnb.cli, resource, signal\n"
        f"signal.signal(signal.SIGXFSZ, {ending})\n"
        "resource.setrlimit(resource.RLIMIT_CORE, (0, 0))\n"
        f"resource.setrlimit(resource.RLIMIT_FSIZE, ({limit}, {limit}))\n"
    )
    command = start("copy", "course", prelude=prelude)
    command.communicate()
    assert command.returncode != 0
    left = (tmp_path / "course").glob("[!.]*" if "DFL" in ending else "*")
    assert contents(left) == contents(LESSONS[:1])
    cli.main(["copy", "course"])
    assert contents((tmp_path / "course").glob("[!.]*")) == contents(NOTEBOOKS)


def test_an_empty_file_is_replaced_and_nothing_else_is(tmp_path):
    empty, blank, folder, link = (tmp_path / lesson.name for lesson in LESSONS[:4])
    empty.touch()
    blank.write_bytes(b" ")
    folder.mkdir()
    if os.name == "posix":
        link.symlink_to("unplugged-drive")
    cli.main(["copy", str(tmp_path)])
    assert empty.read_bytes() == notebook_named("00").read_bytes()
    assert empty.stat().st_mode == blank.stat().st_mode
    assert blank.read_bytes() == b" "
    assert folder.is_dir()
    assert link.is_symlink() == (os.name == "posix")


def test_work_saved_while_a_lesson_is_being_copied_is_kept(tmp_path, monkeypatch):
    names = (lesson.name for lesson in NOTEBOOKS)

    def write(draft, content, right=Path.write_bytes):
        right(tmp_path / next(names), b"my work")
        return right(draft, content)

    monkeypatch.setattr(Path, "write_bytes", write)
    cli.main(["copy", str(tmp_path)])
    assert set(contents(tmp_path.iterdir()).values()) == {b"my work"}


def test_a_lesson_is_drafted_in_the_folder_whose_permissions_it_needs(
    tmp_path, monkeypatch
):
    """On Windows a file inherits them where it is made, and keeps them when moved."""
    moves = []
    monkeypatch.setattr(os, "replace", lambda *paths: moves.append(paths))
    cli.main(["copy", str(tmp_path)])
    assert {path.parent for move in moves for path in move} == {tmp_path.resolve()}


@pytest.mark.parametrize("language", ["en", "zh"])
def test_one_line_names_the_lessons_that_we_changed(language, tmp_path, capsys):
    folder = tmp_path / "my course"

    def news():
        cli.main(["copy", str(folder), "--lang", language])
        return re.findall(".*changed.*", capsys.readouterr().out)

    assert news() == []
    worked, older, unstamped = (folder / lesson.name for lesson in LESSONS[:3])
    notebook = read(worked)
    notebook.cells[0].source = "My notes"
    nbformat.write(notebook, worked)
    assert news() == []

    notebook = read(older)
    notebook.cells[0].source = "What we wrote last term"
    save(notebook, older)
    notebook = read(unstamped)
    del notebook.metadata["olsnb_fingerprint"]
    nbformat.write(notebook, unstamped)
    before = contents(folder.iterdir())
    (line,) = news()
    assert " 01, 02." in line and " 00," not in line

    advice = shlex.split(line.partition(": olsnb ")[2])
    cli.main(advice)
    (new,) = folder.glob("new-*")
    assert contents(new.iterdir()) == contents(cli.lessons(language))
    assert contents(folder.glob("*.ipynb")) == before


def test_lab_serves_the_first_lesson_behind_a_token_and_stays_light(start, tmp_path):
    options = ["--no-browser", "--allow-root", "--ip", "127.0.0.1", unused_port()]
    server = start("lab", "my 课程", *options, prelude=LIST_MODULES)
    try:
        info = wait_for_server(tmp_path / "RUNTIME", server)
        fetch = build_opener(ProxyHandler({})).open
        token = {"Authorization": f"token {info['token']}"}
        with fetch(Request(info["url"], headers=token)) as page:
            assert "/lab/tree/00_start.ipynb" in page.url
        with fetch(Request(info["url"] + "api/contents", headers=token)) as listing:
            names = {entry["name"] for entry in json.load(listing)["content"]}
        assert names == set(contents(NOTEBOOKS))
        with pytest.raises(OSError, match="403") as refusal:
            fetch(info["url"] + "api/contents")
        refusal.value.close()  # it holds the open response
    finally:
        server.terminate()
        printed, _ = server.communicate(timeout=30)
    assert r"my \u8bfe\u7a0b" in printed
    if os.name == "posix":  # Windows ends a process without its exit handlers
        assert "olsnb.outputs" in printed.split()
        assert HEAVY & set(printed.split()) == set()

import json
import os
import subprocess
import sys
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from olsnb import cli
from tools.browser import unused_port, wait_for_server
from tools.notebooks import LESSONS
from tools.translation import chinese_path


def contents(paths):
    return {path.name: path.read_bytes() for path in paths}


def test_copy_fills_the_gaps_and_never_overwrites(tmp_path, capsys):
    folder = tmp_path / "my 课程" / "week 1"
    cli.main(["copy", str(folder)])
    assert contents(folder.iterdir()) == contents(LESSONS)

    (folder / "01_derivation.ipynb").write_text("my work")
    (folder / "02_fitting.ipynb").unlink()
    capsys.readouterr()
    cli.main(["copy", str(folder)])
    expected = contents(LESSONS) | {"01_derivation.ipynb": b"my work"}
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
    assert contents(tmp_path.iterdir()) == contents(map(chinese_path, LESSONS))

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


def test_lab_serves_the_first_lesson_behind_a_token(tmp_path):
    folder = tmp_path / "my 课程"
    command = [sys.executable, "-c", "from olsnb.cli import main; main()", "lab"]
    options = [
        str(folder),
        "--no-browser",
        "--allow-root",
        "--ip",
        "127.0.0.1",
        unused_port(),
    ]
    private = {f"JUPYTER_{n}_DIR": str(tmp_path / n) for n in ("RUNTIME", "CONFIG")}
    server = subprocess.Popen(command + options, cwd=tmp_path, env=os.environ | private)
    try:
        info = wait_for_server(tmp_path / "RUNTIME", server)
        fetch = build_opener(ProxyHandler({})).open
        token = {"Authorization": f"token {info['token']}"}
        with fetch(Request(info["url"], headers=token)) as page:
            assert "/lab/tree/00_start.ipynb" in page.url
        with fetch(Request(info["url"] + "api/contents", headers=token)) as listing:
            names = {entry["name"] for entry in json.load(listing)["content"]}
        assert names == set(contents(LESSONS))
        with pytest.raises(OSError, match="403"):
            fetch(info["url"] + "api/contents")
    finally:
        server.terminate()
        server.wait(30)

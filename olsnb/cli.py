"""The `olsnb` command: copy the lessons to a folder, and open them in JupyterLab."""

import argparse
import os
import re
import sys
from collections.abc import Sequence
from datetime import date
from importlib.metadata import version
from pathlib import Path
from shutil import copyfile
from tempfile import TemporaryDirectory

DEFAULT_FOLDERS = {"en": "olsnb-course", "zh": "olsnb-course-zh"}
SERVER_OPTIONS = [
    "--ServerApp.jpserver_extensions=olsnb.outputs=True",
    "--ServerApp.kernel_websocket_connection_class="
    "olsnb.explorers.live.connection.PromptConnection",
]
PRINTS_AND_EXITS = re.compile("-V|--(version|help-all|(generate|show)-config(-json)?)")


def lessons(language: str = "en") -> list[Path]:
    """Return the lessons: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parent
    folder = package / "notebooks"
    if not folder.is_dir():
        folder = package.parent / "notebooks"
    return sorted(folder.glob("*.ipynb" if language == "en" else f"{language}/*.ipynb"))


def stamp(lesson: Path, name: str) -> str:
    """Read our `language` or `fingerprint` from a lesson, even from a damaged one."""
    text = lesson.read_text("utf-8", "replace") if lesson.is_file() else ""
    return "".join(re.findall(rf'"olsnb_{name}":\s*"(\w+)"', text))


def holds_work(path: Path) -> bool:
    """Say whether anything but an empty file is at this path."""
    return os.path.lexists(path) and not (path.is_file() and path.lstat().st_size == 0)


def copy_whole(lesson: Path, target: Path) -> None:
    """Copy by way of a draft, so that an interruption cannot leave half a lesson."""
    with TemporaryDirectory(dir=target.parent, prefix=".olsnb-") as scratch:
        draft = copyfile(lesson, Path(scratch, lesson.name))
        if not holds_work(target):  # it may have been saved meanwhile
            os.replace(draft, target)


def copy_lessons(folder: Path, language: str) -> None:
    """Copy each lesson that the folder lacks, and say what was copied and kept."""
    targets = {lesson: folder / lesson.name for lesson in lessons(language)}
    # The editions share their file names, so all of this one would be skipped.
    for other in {stamp(t, "language") for t in targets.values()} - {language, ""}:
        sys.exit(
            f"olsnb: {folder} holds the {other!r} edition. "
            f"Name another folder, or add --lang {other}."
        )
    folder.mkdir(parents=True, exist_ok=True)
    changed = []
    for lesson, target in targets.items():
        if holds_work(target):
            print(f"kept    {target.name} (already there)")
        else:
            copy_whole(lesson, target)
            print(f"copied  {target.name}")
        if stamp(target, "fingerprint") != stamp(lesson, "fingerprint"):
            changed.append(lesson.stem.partition("_")[0])
    if changed:
        print(
            f"Since you copied them, we have changed lessons {', '.join(changed)}. "
            f'For new ones beside yours: olsnb copy "{folder / f"new-{date.today()}"}"'
            + ("" if language == "en" else f" --lang {language}")
        )
    print(f"The lessons are in {folder}", flush=True)


def split_folder(words: list[str]) -> tuple[list[str], list[str]]:
    """Tell the folder, if any, from JupyterLab's options, and from their values."""
    from jupyterlab.labapp import LabApp

    flags = LabApp.flags  # the options that take no value
    is_value = False
    for i, word in enumerate(words):
        if not word.startswith("-") and not is_value:
            return [word], words[:i] + words[i + 1 :]
        is_value = word[:1] == "-" and "=" not in word and word.lstrip("-") not in flags
    return [], words


def open_lab(folder: Path | None, options: list[str]) -> None:
    """Run JupyterLab on the folder: as it was left, or else at the first lesson."""
    from jupyterlab.labapp import LabApp

    start = []
    if folder:
        workspaces = folder / ".workspaces"  # JupyterLab's own is shared by all folders
        start = [str(folder), f"--LabApp.workspaces_dir={workspaces}"]
        if not any(workspaces.glob("default-*")):
            start.append(f"--LabApp.default_url=/lab/tree/{lessons()[0].name}")
    LabApp.launch_instance([*start, *SERVER_OPTIONS, *options])


def main(argv: Sequence[str] | None = None) -> None:
    # Redirected output on Windows cannot encode every folder's name.
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    parser = argparse.ArgumentParser("olsnb", description="A least-squares course.")
    parser.add_argument(
        "--version", action="version", version=f"olsnb {version('olsnb')}"
    )
    commands = parser.add_subparsers(dest="command", required=True)
    copy = commands.add_parser("copy", help="copy the lessons; overwrite nothing")
    copy.add_argument("folders", metavar="DIR", nargs=1)
    lab = commands.add_parser(
        "lab",
        help="copy the lessons, then open them in JupyterLab",
        usage="olsnb lab [DIR] [--lang {en,zh}] [JupyterLab's options]",
        description=f"By default DIR is {' or '.join(DEFAULT_FOLDERS.values())}.",
        allow_abbrev=False,
    )
    spellings = "--notebook-dir", "--ServerApp.root_dir"
    lab.add_argument(*spellings, dest="folders", metavar="DIR", action="append")
    for command in copy, lab:
        command.add_argument(
            "--lang", choices=DEFAULT_FOLDERS, default="en", help="English or Chinese"
        )
    arguments, options = parser.parse_known_args(argv)
    names = arguments.folders or []
    if arguments.command == "lab":
        typed, options = split_folder(options)
        if any(map(PRINTS_AND_EXITS.fullmatch, options)):
            return open_lab(None, options)
        names = typed + names or [DEFAULT_FOLDERS[arguments.lang]]
    elif options:
        parser.error(f"unrecognized arguments: {' '.join(options)}")

    # Unlike Path's, this expanduser leaves "~course" alone, as a shell does.
    folder, *others = (Path(os.path.realpath(os.path.expanduser(n))) for n in names)
    if set(others) - {folder}:
        sys.exit(f"olsnb: Name one folder, not {' and '.join(names)}.")
    try:
        copy_lessons(folder, arguments.lang)
    except OSError as error:
        cause = "it is a file" if folder.is_file() else error.strerror
        sys.exit(f"olsnb: cannot put the lessons in the folder {folder}: {cause}.")
    if arguments.command == "lab":
        open_lab(folder, options)

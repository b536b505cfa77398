"""The `olsnb` command: copy the lessons to a folder, and open them in JupyterLab."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

DEFAULT_FOLDERS = {"en": "olsnb-course", "zh": "olsnb-course-zh"}
SERVER_OPTIONS = [
    "--ServerApp.jpserver_extensions=olsnb.outputs=True",
    "--ServerApp.kernel_websocket_connection_class="
    "olsnb.explorers.live.connection.PromptConnection",
]


def lessons(language: str = "en") -> list[Path]:
    """Return the lessons: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parent
    folder = package / "notebooks"
    if not folder.is_dir():
        folder = package.parent / "notebooks"
    return sorted(folder.glob("*.ipynb" if language == "en" else f"{language}/*.ipynb"))


def holds_edition(folder: Path, language: str) -> bool:
    """Say whether the folder has a lesson whose metadata names this language."""
    mark = f'"olsnb_language": "{language}"'.encode()
    copies = (folder / lesson.name for lesson in lessons())
    return any(copy.is_file() and mark in copy.read_bytes() for copy in copies)


def copy_lessons(folder: Path, language: str) -> None:
    """Copy each lesson that the folder lacks, and say what was copied and kept."""
    for other in DEFAULT_FOLDERS.keys() - {language}:
        # The editions share their file names, so all of this one would be skipped.
        if holds_edition(folder, other):
            sys.exit(
                f"olsnb: {folder} holds the {other!r} edition. "
                f"Name another folder, or add --lang {other}."
            )
    folder.mkdir(parents=True, exist_ok=True)
    for lesson in lessons(language):
        target = folder / lesson.name
        try:
            file = target.open("xb")  # fails rather than overwrite, even in a race
        except FileExistsError:
            print(f"kept    {target.name} (already there)")
            continue
        try:
            with file:
                file.write(lesson.read_bytes())
        except OSError:
            target.unlink()  # or the next run would keep half a lesson
            raise
        print(f"copied  {target.name}")
    print(f"The lessons are in {folder}", flush=True)


def split_folder(words: list[str]) -> tuple[str | None, list[str]]:
    """Tell the folder from JupyterLab's options, and from their values."""
    from jupyterlab.labapp import LabApp

    flags = LabApp.flags  # the options that take no value
    is_value = False
    for i, word in enumerate(words):
        if not word.startswith("-") and not is_value:
            return word, words[:i] + words[i + 1 :]
        is_value = word[:1] == "-" and "=" not in word and word.lstrip("-") not in flags
    return None, words


def open_lab(folder: Path, options: list[str]) -> None:
    """Run JupyterLab on the folder: as it was left, or else at the first lesson."""
    from jupyterlab.labapp import LabApp

    workspaces = folder / ".workspaces"  # JupyterLab's own is shared by all folders
    start = [f"--LabApp.workspaces_dir={workspaces}"]
    if not any(workspaces.glob("default-*")):
        start.append(f"--LabApp.default_url=/lab/tree/{lessons()[0].name}")
    LabApp.launch_instance([str(folder), *start, *SERVER_OPTIONS, *options])


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="olsnb", description="A least-squares course."
    )
    commands = parser.add_subparsers(dest="command", required=True)
    copy = commands.add_parser("copy", help="copy the lessons; overwrite nothing")
    copy.add_argument("folder", metavar="DIR")
    lab = commands.add_parser(
        "lab",
        help="copy the lessons, then open them in JupyterLab",
        usage="olsnb lab [DIR] [--lang {en,zh}] [JupyterLab's options]",
        description=f"By default DIR is {' or '.join(DEFAULT_FOLDERS.values())}.",
        allow_abbrev=False,
    )
    for command in copy, lab:
        command.add_argument(
            "--lang", choices=DEFAULT_FOLDERS, default="en", help="English or Chinese"
        )
    arguments, options = parser.parse_known_args(argv)
    if arguments.command == "lab":
        arguments.folder, options = split_folder(options)
    elif options:
        parser.error(f"unrecognized arguments: {' '.join(options)}")

    folder = Path(arguments.folder or DEFAULT_FOLDERS[arguments.lang])
    folder = folder.expanduser().resolve()
    try:
        copy_lessons(folder, arguments.lang)
    except OSError as error:
        cause = "it is a file" if folder.is_file() else error.strerror
        sys.exit(f"olsnb: cannot put the lessons in the folder {folder}: {cause}.")
    if arguments.command == "lab":
        open_lab(folder, options)

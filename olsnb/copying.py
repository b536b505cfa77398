"""Put the lessons in a folder, whole or as homework, and overwrite nothing."""

import json
import os
import re
import sys
from collections.abc import Iterator
from datetime import date
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from olsnb.homework.course import SETTINGS, assignment
from olsnb.homework.solutions import files_with_solutions, without_solutions

NO_SOLUTIONS, NBGRADER = "--no-solutions", "--nbgrader"  # the forms, as they are typed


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


def copy_whole(content: bytes, target: Path) -> None:
    """Write by way of a draft, so that an interruption cannot leave half a lesson."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=target.parent, prefix=".olsnb-") as scratch:
        (draft := Path(scratch, target.name)).write_bytes(content)
        if not holds_work(target):  # it may have been saved meanwhile
            os.replace(draft, target)


def encode(notebook: object) -> bytes:
    """Return the content of a notebook's file."""
    return json.dumps(notebook, ensure_ascii=False, indent=1).encode()


def deliveries(language: str, form: str) -> Iterator[tuple[Path, str, bytes]]:
    """Yield each lesson, with the name and content of its file in this form."""
    for lesson in lessons(language):
        name, content = lesson.name, lesson.read_bytes()
        if not form:
            yield lesson, name, content
        elif form == NO_SOLUTIONS:
            yield lesson, name, encode(without_solutions(json.loads(content)))
        elif source := assignment(json.loads(content), lesson.stem):
            yield lesson, f"source/{lesson.stem}/{name}", encode(source)


def deliver(content: bytes, folder: Path, name: str) -> None:
    """Write a file unless the folder has it, and say which."""
    if holds_work(folder / name):
        print(f"kept    {name} (already there)")
    else:
        copy_whole(content, folder / name)
        print(f"copied  {name}")


def copy_lessons(folder: Path, language: str, form: str = "") -> None:
    """Copy each lesson that the folder lacks, and say what was copied and kept."""
    if form == NO_SOLUTIONS and (found := files_with_solutions(folder)):
        more = f" and {len(found) - 1} more" if found[1:] else ""
        sys.exit(
            f"olsnb: {folder} already holds solutions, in "
            f"{found[0].relative_to(folder)}{more}, and we overwrite nothing. "
            "Name another folder."
        )
    if any(stamp(folder / lesson.name, "solutions") for lesson in lessons()):
        if form == NBGRADER:
            sys.exit(
                f"olsnb: {folder} was made with {NO_SOLUTIONS}, and an nbgrader "
                "course holds the solutions. Name another folder."
            )
        form = NO_SOLUTIONS  # a plain `olsnb lab` must not bring them back
    files = list(deliveries(language, form))
    languages = {stamp(folder / name, "language") for _, name, _ in files}
    # The editions share their file names, so all of this one would be skipped.
    for other in languages - {language, ""}:
        sys.exit(
            f"olsnb: {folder} holds the {other!r} edition. "
            f"Name another folder, or add --lang {other}."
        )
    changed = []
    for lesson, name, content in files:
        deliver(content, folder, name)
        if stamp(folder / name, "fingerprint") != stamp(lesson, "fingerprint"):
            changed.append(re.sub(r"(?<=^\d\d)_.*", "", lesson.stem))
    if changed:
        print(
            f"Since you copied them, we have changed lessons {', '.join(changed)}. "
            f'For new ones beside yours: olsnb copy "{folder / f"new-{date.today()}"}"'
            + ("" if language == "en" else f" --lang {language}")
            + (form and f" {form}")
        )
    if form == NBGRADER:
        set_up_nbgrader(folder)
    else:
        note = " (copied without solutions)" if form else ""
        print(f"The lessons{note} are in {folder}", flush=True)


def set_up_nbgrader(folder: Path) -> None:
    """Write nbgrader's settings, and say what the course still lacks."""
    deliver(SETTINGS.encode(), folder, name := "nbgrader_config.py")
    if b"olsnb.homework" not in (folder / name).read_bytes():
        print(f"The assignments need these settings in your {name}:\n\n{SETTINGS}")
    if not find_spec("nbgrader"):
        print("nbgrader is not installed. Get it with: pip install nbgrader")
    print(f"The nbgrader course is in {folder}. Its source folder holds the solutions.")

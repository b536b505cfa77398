"""Put a built site into a folder that may hold an older one, and other files."""

import filecmp
import os
import shutil
from contextlib import suppress
from pathlib import Path

MANIFEST = ".olsnb-book"
PRIVATE = "key.html", "nbgrader_config.py"  # the signs of an exam, and of marks


def refuse_private(folder: Path, course: Path) -> None:
    """A book's folder gets published, so start none among things that must not be."""
    private = [path for name in PRIVATE for path in folder.glob(name)]
    private += [course] if course.resolve().is_relative_to(folder.resolve()) else []
    if private and not (folder / MANIFEST).exists():
        raise FileExistsError(
            f"Publishing {folder} would also publish {private[0]}. "
            "Choose a folder for the book alone."
        )


def publish(site: Path, folder: Path) -> None:
    """Copy `site` to `folder`. Replace or remove only what an earlier book listed."""
    manifest = folder / MANIFEST
    listed = manifest.read_text("utf-8").splitlines() if manifest.exists() else []
    old = {Path(name) for name in listed} & files(folder)
    new = files(site)
    if clashes := sorted(n for n in new - old if in_the_way(n, site, folder)):
        raise FileExistsError(
            f"{folder / clashes[0]} would replace something that is not the book's. "
            "Nothing was changed. Move that away, or choose another folder."
        )

    def record(names: set[Path]) -> None:
        lines = sorted(f"{name.as_posix()}\n" for name in names)
        manifest.write_text("".join(lines), "utf-8")

    folder.mkdir(parents=True, exist_ok=True)
    record(old | new)  # first, so that a copy cut short can be run again
    for name in old:
        (folder / name).unlink()
        for parent in name.parents[:-1]:
            with suppress(OSError):  # it is not empty
                (folder / parent).rmdir()
    for name in new:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(site / name, folder / name)
    record(new)


def files(folder: Path) -> set[Path]:
    """List the files within a folder, without following links to other folders."""
    return {
        Path(parent, name).relative_to(folder)
        for parent, _, names in os.walk(folder)
        for name in names
    }


def in_the_way(name: Path, site: Path, folder: Path) -> bool:
    """Say whether copying this file would change, or go through, someone else's."""
    target = folder / name
    path = [folder / part for part in (name, *name.parents[:-1])]
    if any(map(Path.is_symlink, path)) or any(map(Path.is_file, target.parents)):
        return True
    return target.exists() and not filecmp.cmp(site / name, target, shallow=False)

"""Run both editions and save their outputs: `python -m tools.refresh [NAME ...]`."""

import argparse
from pathlib import Path

from nbclient import NotebookClient
from nbformat import NotebookNode

from olsnb import plot_regression
from olsnb.outputs import PLAIN_WIDGETS, UNCOMPARED, drop_widgets
from tools.notebooks import NOTEBOOKS, ROOT, read, save
from tools.translation import chinese_path, sync


def refresh(path: Path) -> None:
    """Run one lesson on a new kernel, and save it only if every cell succeeds."""
    notebook = read(path)
    for cell in notebook.cells:
        if {PLAIN_WIDGETS, UNCOMPARED} <= {*cell.metadata.get("tags", [])}:
            cell.metadata.tags.remove(UNCOMPARED)  # this run keeps its picture
    client = NotebookClient(
        notebook,
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        resources={"metadata": {"path": str(path.parent)}},
    )
    # So that a picture drawn into an Output widget is saved as its cell's own output.
    client.widget_registry.clear()
    client.execute()
    notebook.metadata.pop("widgets", None)
    notebook.metadata.language_info = {"name": "python", "pygments_lexer": "ipython3"}
    drop_widgets(notebook)
    describe_figures(notebook)
    save(notebook, path)


def describe_figures(notebook: NotebookNode) -> None:
    """Give each figure of plain matplotlib the alt text in its cell's metadata."""
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            if "olsnb_alt" in cell.metadata and "image/png" in output.get("data", {}):
                alt = cell.metadata.olsnb_alt[notebook.metadata.olsnb_language]
                output.metadata.setdefault("image/png", {})["alt"] = alt


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="starts of file names, such as 03")
    names = parser.parse_args().names or [""]
    for name in names:
        if not any(path.name.startswith(name) for path in NOTEBOOKS):
            parser.error(f"no lesson's name starts with {name!r}")
    for path in NOTEBOOKS:
        if path.name.startswith(tuple(names)):
            print(f"Running {path.name}", flush=True)
            refresh(path)
            sync(path)
            refresh(chinese_path(path))
    plot_regression().savefig(ROOT / "docs/four-panels.png", dpi=130)


if __name__ == "__main__":
    main()

"""Read the cells of the committed lessons."""

from functools import cache

from tools.notebooks import read


@cache
def cells(path):
    """A notebook's cells, by id."""
    return {cell.id: cell for cell in read(path).cells}


def run_cells(path, *ids, **names):
    """Run these cells in a new namespace that starts with `names`, and return it."""
    for cell_id in ids:
        exec(cells(path)[cell_id].source, names)
    return names

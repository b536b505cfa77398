"""Keep a notebook cell that failed from passing its old results on as new."""

import dis
import warnings
from contextlib import suppress
from functools import cache
from itertools import pairwise
from traceback import walk_tb
from types import CodeType
from typing import Any

from IPython.core.getipython import get_ipython

ADVICE = (
    "{!r} is gone: the cell that makes it, or one that it needs, failed or was "
    "interrupted. Mend that cell, then choose Run → Run All Above Selected Cell."
)
IMPORTED = -1  # in place of a line number


def forget_failed_results() -> None:
    """From now on, a cell that fails loses its old results, and all made from them."""
    if shell := get_ipython():
        _watch(shell)


@cache  # once for each shell
def _watch(shell: Any) -> None:
    names, before, forgotten = shell.user_ns, dict(shell.user_ns), set[str]()
    origins: dict[str, set[str]] = {}  # every cell that a name's value came from

    def after_cell(result: Any) -> None:
        nonlocal before
        source, reads, binds = result.info.raw_cell, set[str](), dict[str, int]()
        cell = getattr(result.info, "cell_id", None) or source
        with suppress(SyntaxError), warnings.catch_warnings(action="ignore"):
            reads, binds = _scan(compile(shell.transform_cell(source), "", "exec"))
        fresh = set(binds)
        if error := result.error_before_exec or result.error_in_exec:
            if isinstance(error, NameError) and error.name in forgotten:
                print(ADVICE.format(error.name))
            # `m = 12` gives the same object again, so also count the lines that ran.
            frames = walk_tb(error.__traceback__)
            stop = next((line for frame, line in frames if frame.f_globals is names), 0)
            fresh = {name for name, line in binds.items() if line < stop}
            fresh |= {n for n in names if n not in before or names[n] is not before[n]}
            for name in (origins.keys() & names.keys()) - fresh - reads:
                if cell in origins[name]:
                    del names[name]
                    forgotten.add(name)
        sources = set().union(*(origins.get(name, ()) for name in reads))
        for name in fresh & binds.keys():
            own = set() if name in reads else {cell}  # `df = df.dropna()` only edits
            origins[name] = set() if binds[name] == IMPORTED else sources | own
        forgotten.difference_update(names)
        before = dict(names)

    shell.events.register("post_run_cell", after_cell)


def _scan(code: CodeType) -> tuple[set[str], dict[str, int]]:
    """Find the names that code reads before binding, and the line that binds each."""
    reads, binds, line = set[str](), dict[str, int](), 0
    for previous, step in pairwise(dis.get_instructions(code)):
        line = max(line, step.positions and step.positions.lineno or 0)
        if isinstance(step.argval, CodeType):
            reads |= _scan(step.argval)[0] - binds.keys()
        elif step.opname in ("LOAD_NAME", "LOAD_GLOBAL") and step.argval not in binds:
            reads.add(step.argval)
        elif step.opname == "STORE_NAME":
            imported = previous.opname.startswith("IMPORT_")
            binds.setdefault(step.argval, IMPORTED if imported else line)
    return reads, binds

"""Keep a notebook's old results from passing for new ones."""

import dis
import warnings
from contextlib import suppress
from functools import cache, partial
from itertools import pairwise
from traceback import walk_tb
from types import CodeType
from typing import Any

from IPython.core.getipython import get_ipython

from olsnb.language import phrase, say, tr

ADVICE = phrase(
    "{name!r} is gone: the cell that makes it, or one that it needs, failed or was "
    "interrupted. Mend that cell, then choose Run → Run All Above Selected Cell."
)
OUTDATED = phrase(
    "Out of date: a cell above has run since. Choose Run → Run All Cells."
)
IMPORTED = -1  # in place of a line number


def forget_failed_results() -> None:
    """From now on, a cell that fails loses its old results, and all made from them."""
    if shell := get_ipython():
        _watch(shell)


def forget_outdated_results() -> None:
    """Also, running a cell wipes the results and outputs made from its earlier run."""
    if shell := get_ipython():
        _watch(shell)
        _watch_changes(shell)


@cache  # once for each shell
def _watch(shell: Any) -> None:
    names, before, forgotten = shell.user_ns, dict(shell.user_ns), set[str]()
    origins: dict[str, set[str]] = {}  # every cell that a name's value came from

    def after_cell(result: Any) -> None:
        nonlocal before
        cell, reads, binds = _read(shell, result)
        fresh = set(binds)
        if error := result.error_before_exec or result.error_in_exec:
            if isinstance(error, NameError) and error.name in forgotten:
                say(ADVICE, name=error.name)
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


@cache
def _watch_changes(shell: Any) -> None:
    runs: dict[str, tuple[set[str], set[str], Any]] = {}  # oldest first
    wiped = set[str]()

    def after_cell(result: Any) -> None:
        cell, reads, binds = _read(shell, result)
        own = {name for name, line in binds.items() if line != IMPORTED}
        changed = own | (runs.pop(cell)[1] if cell in runs else set())
        for other, (needs, made, request) in list(runs.items()):
            if needs & changed:
                del runs[other]
                changed |= made
                for name in made - own - reads:
                    shell.user_ns.pop(name, None)
                    wiped.add(name)
                _wipe_output(shell, request)
        runs[cell] = reads, own, getattr(shell, "parent_header", None)
        if isinstance(error := result.error_in_exec, NameError) and error.name in wiped:
            say(OUTDATED)

    shell.events.register("post_run_cell", after_cell)


def _wipe_output(shell: Any, request: Any) -> None:
    """Answer an earlier request once more: JupyterLab still listens for its output."""
    if request:
        send = partial(shell.kernel.session.send, shell.kernel.iopub_socket)
        send("clear_output", {"wait": True}, request)
        send("stream", {"name": "stdout", "text": tr(OUTDATED)}, request)


def _read(shell: Any, result: Any) -> tuple[str, set[str], dict[str, int]]:
    """Identify the cell that has just run, and scan its code."""
    source, reads, binds = result.info.raw_cell, set[str](), dict[str, int]()
    with suppress(SyntaxError), warnings.catch_warnings(action="ignore"):
        reads, binds = _scan(compile(shell.transform_cell(source), "", "exec"))
    return getattr(result.info, "cell_id", None) or source, reads, binds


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

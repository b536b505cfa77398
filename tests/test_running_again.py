"""After Run All, any cell can run again, and a failure never passes for a result."""

import ast
import re
from collections import defaultdict

import numpy as np
import pytest
from jupyter_client.manager import start_new_kernel
from matplotlib.figure import Figure

from olsnb import timing
from tests.lessons import cells, code, edited, run_cells, session
from tests.names import faults, usage
from tests.test_cells import failed, notices
from tools.notebooks import (
    LESSONS,
    NOTEBOOKS,
    notebook_named,
)

WIDTHS = "[60, 120, 240, 480, 960, 1_920]"
# The cells that a teacher runs again, in this order, at each Predict.
AT_PREDICT = {
    "02_fitting": "compare through-origin metrics residual-plot bent multi "
    "broadcasting",
    "06_when_it_breaks": "dummy-trap standardise ridge-path warning",
    "08_uncertainty": "freedom",
}
EXERCISES = [
    pytest.param(path, cell.id, id=cell.id)
    for path in LESSONS
    for cell in cells(path).values()
    if "exercise" in cell.metadata.get("tags", [])
]


@pytest.fixture(autouse=True)
def steady_clock(monkeypatch):
    """Make every task take m·n² nanoseconds, so that timings can be compared too."""

    def measure(task, m, n, repeats=5, prepare=None):
        seconds = 1e-9 * np.multiply(m, np.square(n))
        sizes, fixed = (n, m) if np.ndim(n) else (m, n)
        return timing.Timings(np.array(sizes), seconds[:, None], fixed)

    monkeypatch.setattr(timing, "measure", measure)


@pytest.fixture
def no_drawing(monkeypatch):
    """Build figures but never draw them, for tests that only read what is printed."""
    monkeypatch.setattr(Figure, "draw", lambda figure, renderer: None)


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_each_name_has_one_meaning_and_a_shared_one_never_changes(path):
    assert faults(code(path)) == []


@pytest.mark.parametrize(
    ("sources", "fault"),
    [
        (["x = 1", "x = 2"], "x is bound in"),
        (["x = 1", "x += 1"], "x is bound in"),
        (["x = 1", "for x in y: pass"], "x is bound in"),
        (["from a import x", "def x(): pass"], "x is bound in"),
        (["for i in y: pass", "print(i)"], "a loop's variable"),
        (["def f(): return x", "x = 1"], "before it is made"),
        (["x = {}", "x['a'] = 1"], "changes in"),
        (["x = rng(0)", "def f(): return x.normal()"], "changes in"),
        (["x = []\nfor i in y: x.append(i)", "print(x)"], "changes in"),
        (["for i in y: x = i", "print(x)"], "changes in"),
        (
            ["x = 1\nfor i in y: print(i)", "for i in y: f = lambda x: [x for y in x]"],
            "",
        ),
    ],
)
def test_the_check_of_names_finds_each_kind_of_fault(sources, fault):
    found = faults(dict(enumerate(sources)))
    assert [fault in message for message in found] == ([True] if fault else [])


@pytest.mark.slow
@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_cells_run_again_as_a_teacher_does_or_last_first_and_show_the_same(path):
    with session(path) as lesson:
        first = lesson.run_all()
        assert not any(notices(shown.text) for shown in first.values())
        for cell_id in *AT_PREDICT.get(path.stem, "").split(), *reversed(first):
            assert lesson.run(cell_id) == first[cell_id], cell_id


class Recorder(dict):
    """A namespace that notes which cells made the values that each cell really used."""

    def __init__(self, sources):
        self.makers, self.needs = {}, defaultdict(set)
        for cell_id, source in sources.items():
            self.cell, self.imports = cell_id, usage(source).imports
            for statement in ast.parse(source).body:
                self.used = {cell_id}
                exec(ast.unparse(statement), self)
                self.needs[cell_id] |= self.used - {cell_id}

    def __setitem__(self, name, value):
        self.makers[name] = set() if name in self.imports else self.used
        super().__setitem__(name, value)

    def __getitem__(self, name):
        self.used |= self.makers.get(name, set())
        return super().__getitem__(name)


@pytest.mark.slow
@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
def test_when_a_cell_fails_every_cell_that_needs_it_runs_and_is_told(path, no_drawing):
    needs = Recorder(code(path)).needs
    with edited(path) as (lesson, first):
        for failing in [c for c in first if any(c in each for each in needs.values())]:
            source = lesson.sources[failing]
            assert lesson.run(failing, f"raise KeyboardInterrupt\n{source}").error
            dependents = [cell_id for cell_id in first if failing in needs[cell_id]]
            for cell_id, shown in lesson.run_all(dependents).items():
                (line,) = notices(shown.text)
                assert "failed or was interrupted" in line
                assert shown.text == f"{first[cell_id].text}{line}\n"
            assert lesson.run(failing) == first[failing]
        assert lesson.run_all() == first


@pytest.mark.parametrize(("path", "name"), EXERCISES)
def test_an_exercise_answers_on_a_fresh_kernel(path, name, capsys):
    run_cells(path, name)
    # A bug hunt's code uses `np`, and the check reports that it is missing.
    assert re.match(f"[○✗] {name}: not", capsys.readouterr().out)


def test_two_widths_give_an_exponent_and_one_gives_a_reason():
    with edited(notebook_named("05")) as (lesson, first):
        lesson.edit((WIDTHS, "[100, 200]"))
        lesson.run("time-features")
        shown = lesson.run("plot-features")
        assert re.findall("measured: (.*)", shown.text) == 4 * ["2.00"]
        lesson.edit(("[100, 200]", "[100]"))
        lesson.run("time-features")
        shown = lesson.run("plot-features")
        assert shown.error == "ValueError"
        assert "two different sizes" in shown.text


def test_the_estimate_scales_from_the_sizes_that_were_timed():
    with edited(notebook_named("05")) as (lesson, first):
        lesson.run("scratch", "fixed_m, widths = 8_000, [4_000]")
        assert lesson.run("estimate") == first["estimate"]


def test_new_timings_are_never_mixed_with_old_ones():
    with edited(notebook_named("05")) as (lesson, first):
        lesson.edit((WIDTHS, "[100, 200]"))
        lesson.run("time-features")
        skipping = lesson.run_all(["speed", "estimate"])
        lesson.run("doubling")
        assert skipping == lesson.run_all(["speed", "estimate"])
        assert re.findall(r"n = +(\S+)", skipping["speed"].text) == ["100", "200"]


@pytest.mark.parametrize(
    ("number", "ids", "rows"),
    [
        (5, ["time-features", "plot-features", "doubling", "speed", "estimate"], 4_000),
        (7, ["enough", "time", "time-plot"], 6_000),
    ],
)
def test_new_settings_interrupted_half_way_leave_the_old_run_whole(number, ids, rows):
    with session(notebook_named(f"{number:02}")) as lesson:
        first = lesson.run_all()
        measure, calls = lesson.names["measure"], []

        def interrupted_second(*arguments, **options):
            calls.append(arguments)
            if len(calls) == 2:
                raise KeyboardInterrupt
            return measure(*arguments, **options)

        lesson.names["measure"] = interrupted_second
        lesson.edit((f"fixed_m = {rows:_}", "fixed_m = 2_000"))
        shown = {cell_id: lesson.run(cell_id) for cell_id in ids}
        stop = [bool(each.error) for each in shown.values()].index(True)
        assert ids[stop + 1 :]
        for cell_id in ids[stop + 1 :]:
            (line,) = notices(shown[cell_id].text)
            assert shown[cell_id].text == f"{first[cell_id].text}{line}\n"
            assert shown[cell_id].displays == first[cell_id].displays


@pytest.fixture
def kernel():
    """Run a cell on a real kernel as JupyterLab does; return its error and its text."""
    manager, client = start_new_kernel()

    def run(cell_id, source, interrupt=False):
        content = {"code": source, "silent": False, "stop_on_error": False}
        request = client.session.msg(
            "execute_request", content, metadata={"cellId": cell_id}
        )
        client.shell_channel.send(request)
        error, text = None, ""
        while True:
            message = client.get_iopub_msg(timeout=120)
            if message["parent_header"].get("msg_id") != request["msg_id"]:
                continue
            content = message["content"]
            error, text = content.get("ename", error), text + content.get("text", "")
            if interrupt and message["msg_type"] == "display_data":  # a progress bar
                manager.interrupt_kernel()
                interrupt = False
            if content.get("execution_state") == "idle":
                return error, text

    yield run
    client.stop_channels()
    manager.shutdown_kernel(now=True)


@pytest.mark.slow
def test_an_interrupted_timing_marks_the_estimate_on_a_real_kernel(kernel):
    sources = code(notebook_named("05"))
    timing_cell = sources["time-features"]
    assert WIDTHS in timing_cell
    sources["time-features"] = timing_cell.replace(WIDTHS, "[2, 4, 8]")
    sources["time-rows"] = re.sub(
        r"\[12_500.*\]", "[99, 200, 400]", sources["time-rows"]
    )
    above = ["imports", "time-rows", "exponent-rows", "time-features", "doubling"]
    for cell_id in *above, "estimate":
        assert kernel(cell_id, sources[cell_id])[0] is None

    wider = timing_cell.replace(WIDTHS, f"{WIDTHS} + [3_840]")
    assert kernel("time-features", wider, interrupt=True)[0] == "KeyboardInterrupt"
    error, text = kernel("estimate", sources["estimate"])
    assert error is None
    assert notices(text) == failed("by_features", "by_features")

    for cell_id in above:  # as the message advises
        assert kernel(cell_id, sources[cell_id])[0] is None
    error, text = kernel("estimate", sources["estimate"])
    assert "hours" in text and not notices(text)

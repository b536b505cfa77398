"""What runs while nbgrader marks. Assignments and their settings name it: keep it."""

import sys
from contextlib import redirect_stderr
from typing import Any

from olsnb.exercises.checker import NOT_ATTEMPTED, judge, verdict
from olsnb.exercises.exercise import EXERCISES, QUESTIONS
from olsnb.homework.course import SCHEMA
from olsnb.language import tr


class NoPoint(AssertionError):
    """The answer is not right yet. nbgrader gives no point for a cell that raises."""

    def _render_traceback_(self) -> list[str]:
        return [str(self)]  # IPython shows this in place of our code


def check_for_point(name: str, answer: Any) -> None:
    """Print what `check` would, and raise unless the answer is right."""
    # nbgrader would also deny a right answer its point for a mere warning.
    with redirect_stderr(sys.stdout):
        if name in QUESTIONS:
            said = judge(name, QUESTIONS[name], answer)
        elif callable(answer):
            said = verdict(name, EXERCISES[name], answer)
        else:
            raise TypeError(
                tr(
                    "{name} must be a function. Run the cell that defines it.",
                    name=name,
                )
            )
    if said == tr(NOT_ATTEMPTED, name=name):  # which says to edit this locked cell
        said = tr(
            "○ {name}: not attempted yet. Edit the cell above, then run both.",
            name=name,
        )
    print(said)
    if not said.startswith("✓"):
        raise NoPoint(tr("No point yet for {name}.", name=name))


def mend_metadata(notebook: Any, resources: Any) -> tuple[Any, Any]:
    """Make plain cells of duplicates, and of cells pasted from other assignments.

    nbgrader strips their ids, takes what is left for an old format, and then stops
    marking the whole class.
    """
    for cell in notebook.cells:
        if "grade_id" in cell.metadata.get("nbgrader", {}):
            cell.metadata.nbgrader.schema_version = SCHEMA  # any other stops it too
        else:
            cell.metadata.pop("nbgrader", None)
    return notebook, resources

"""What `forget_failed_results` removes, and what it must leave."""

import warnings

import pytest

from olsnb.cells import forget_failed_results
from tests.lessons import session

START = "from olsnb.cells import forget_failed_results\nforget_failed_results()"


@pytest.fixture
def book():
    with session() as book:
        book.sources = {
            "imports": START,
            "data": "import math\nm = 12\nx = [m]",
            "fit": "def model():\n    return [v for v in x]\nfit = model()",
            "score": "score = len(fit)",
            "apart": "for m_ in 1, 2:\n    apart = math.sqrt(m_)",
        }
        book.run_all()
        yield book


def left(book):
    return {"math", "m", "x", "model", "fit", "score", "apart"} & book.names.keys()


@pytest.mark.parametrize(
    "source", ["1 / 0", "raise KeyboardInterrupt", "x = [", "  x = 1\n x = 2", "return"]
)
def test_a_failure_takes_the_cells_results_and_all_made_from_them(book, source):
    assert book.run("data", source).error
    assert left(book) == {"math", "apart"}


def test_names_that_the_failed_run_bound_stay(book):
    book.run("data", "m = 12\nx = [\n    1 / 0,\n]")
    assert left(book) == {"math", "m", "apart"}
    book.run("data", "for m in 1, 0:\n    1 / m\n    x = [m]")
    assert (book.names["m"], book.names["x"]) == (0, [1])


@pytest.mark.parametrize("broken", ["x = x + missing", "x = x + ["])
def test_a_cell_that_edits_a_name_does_not_lose_it(book, broken):
    book.run("edit", "x = x + [1]")
    assert book.run("edit", broken).error
    assert book.names["x"] == [12, 1]


def test_a_cell_rewritten_to_use_its_own_result_keeps_it(book):
    book.run("score", "score.misspelt")
    assert "score" in book.names


def test_a_failing_scratch_cell_takes_nothing_from_the_lesson(book):
    everything = left(book)
    book.run("scratch", "import math\nm_ = mine = len(x)")
    book.run("apart")
    for source in "x = missing", "fit = (", "import math\n1 / 0":
        assert book.run("scratch", source).error
    assert left(book) == everything
    assert "mine" not in book.names


def test_a_forgotten_name_is_explained_once_until_it_is_made_again(book):
    book.run("imports")
    book.run("data", "1 / 0")
    shown = book.run("score")
    assert shown.error == "NameError"
    assert shown.text.count("'fit' is gone") == 1
    assert "failed or was interrupted" in shown.text
    assert "is gone" not in book.run("scratch", "never_made").text
    book.run_all()
    assert "is gone" not in book.run("scratch", "del fit\nfit").text


def test_with_no_cell_ids_a_cell_is_known_by_its_code(book):
    for source in "divisor = 1", "share = 1 / divisor", "twice = 2 * share":
        book.run(None, source)
    book.run(None, "divisor = 0")
    book.run(None, "share = 1 / divisor")
    assert {"divisor", "share", "twice"} & book.names.keys() == {"divisor"}


@pytest.mark.parametrize(
    "source",
    [START, " ", "%xdel score", "%reset -f", "await __import__('asyncio').sleep(0)"],
)
def test_it_is_silent(book, source):
    shown = book.run("scratch", source)
    assert (shown.error, shown.text, shown.displays) == (None, "", [])


def test_it_does_not_repeat_a_warning_about_the_code():
    counts = []
    with session() as book:
        for setup in "m = 12", START:
            book.run("setup", setup)
            with warnings.catch_warnings(record=True, action="always") as caught:
                book.run("scratch", "same = m is 12")
            counts.append(len(caught))
    assert counts[0] == counts[1] > 0


def test_outside_ipython_it_does_nothing(capsys):
    forget_failed_results()
    assert capsys.readouterr() == ("", "")

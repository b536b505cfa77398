"""Say why a file could not be read, and find the named columns among its cells."""

import csv
import re
import unicodedata
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path

import pandas as pd

from olsnb.language import tr

TITLE_ROWS = 1_000  # how far down to look for the headings


@contextmanager
def explained_errors() -> Iterator[None]:
    """Around `pandas.read_csv` or `read_excel`, turn a complaint into what to do."""
    try:
        # pandas would only warn as it cut an overlong row short.
        with warnings.catch_warnings(action="error", category=pd.errors.ParserWarning):
            yield
    except FileNotFoundError as error:
        message = tr(
            "There is no file {name!r}. The notebook runs in {folder}.",
            name=error.filename,
            folder=Path.cwd(),
        )
        raise FileNotFoundError(message) from None
    except UnicodeError:
        message = tr(
            'The file is not text in this encoding. Set encoding to "cp1252" (Western '
            'Windows), "gb18030" (Chinese Windows) or "utf-16" (Unicode Text). If it '
            "is a workbook, its name must end as one does, such as in .xlsx."
        )
        raise ValueError(message) from None
    except (csv.Error, pd.errors.EmptyDataError):
        message = tr("The file's first line is empty or has no separator.")
        raise ValueError(message) from None
    except (pd.errors.ParserError, pd.errors.ParserWarning) as error:
        if counts := re.search(r"(\d+) fields in line (\d+), saw (\d+)", str(error)):
            message = tr(
                "Line {line} has {cells} cells, where the first has {first}. Delete "
                "any lines above the headings. If there are none, check the separator: "
                "a cell that holds it must be in quotes.",
                first=counts[1],
                line=counts[2],
                cells=counts[3],
            )
        else:
            message = tr(
                "The file cannot be split into cells. Look for a stray quotation mark "
                "or separator. pandas says: {error}",
                error=error,
            )
        raise ValueError(message) from None


def spelling(text: object) -> str:
    """Reduce a heading or a label to what two ways of typing it share."""
    words = unicodedata.normalize("NFKC", str(text)).casefold().split()
    return " ".join(words).rstrip(".")


def below_headings(
    table: pd.DataFrame, names: list[str]
) -> tuple[pd.DataFrame, list[int]]:
    """Return the rows under the first that holds all the names, and the names' places.

    If that row is among the cells, the rest are numbered as in a spreadsheet.
    """
    headless = isinstance(table.columns, pd.RangeIndex) or table.columns.dtype == int
    if headless:
        table = table.set_axis(range(1, len(table) + 1))
    rows = table.head(TITLE_ROWS).to_numpy() if headless else [table.columns]
    lines = [[str(c).strip() if pd.notna(c) else "" for c in row] for row in rows]
    wanted = set(map(_bare, names))
    found = [len(wanted & set(map(_bare, line))) for line in lines]
    if not lines:
        raise ValueError(tr("The table is empty."))
    best = max(range(len(lines)), key=lambda i: (found[i], any(lines[i])))
    places = [_place(name, lines[best]) for name in names]
    for name, place in zip(names, places, strict=True):
        if places.count(place) > 1:
            raise ValueError(tr("You named the column {name!r} twice.", name=name))
    return table.iloc[best + 1 if headless else 0 :], places


def _bare(heading: str) -> str:
    # When pandas finds the separator itself, it leaves a byte-order mark in.
    return spelling(heading).strip("\ufeff'\"")


def _place(name: str, headings: list[str]) -> int:
    exact = [i for i, heading in enumerate(headings) if heading == name]
    alike = [i for i, h in enumerate(headings) if _bare(h) == _bare(name)]
    # Given a row of headings, pandas renames the second "age" to "age.1".
    if len(exact or alike) > 1 or exact and f"{name}.1" in headings:
        message = tr("Two columns are called {name!r}. Rename one.", name=name)
        raise ValueError(message)
    if alike:
        return (exact or alike)[0]
    marks = [s for s in ";\t|," for h in headings if name.lower() in h.lower().split(s)]
    by_spelling = {spelling(heading): heading for heading in headings}
    if marks:
        advice = tr("That row was not split: read with sep={mark!r}.", mark=marks[0])
    elif close := get_close_matches(spelling(name), by_spelling, 1, 0.7):
        advice = tr(
            "Did you mean {heading!r}? If that looks garbled, change the encoding.",
            heading=by_spelling[close[0]],
        )
    else:
        advice = tr(
            "If those are not your headings, delete the lines above the real ones. "
            "In a workbook, the table must be on the first sheet."
        )
    raise ValueError(
        tr(
            "There is no column {name!r} among {headings}. {advice}",
            name=name,
            headings=[heading for heading in headings if heading],
            advice=advice,
        )
    )

"""From a table that pandas has read to features and a target, for lesson 09."""

import re
import unicodedata
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path

import numpy as np
import pandas as pd

# What a cell that should be a number looks like, and the setting that would read it.
LIKELY_SETTINGS = {
    r"[-+]?[1-9]\d{0,2},\d{3}": 'decimal="," if the comma is a decimal mark, or '
    'thousands="," if it groups thousands',
    r"[-+]?[1-9]\d{0,2}\.\d{3}": 'decimal="." if the dot is a decimal mark, or '
    'thousands="." if it groups thousands',
    r"[-+]?\d*,\d+([eE][-+]?\d+)?": 'decimal=","',
    r"[-+]?\d*\.\d+([eE][-+]?\d+)?": 'decimal="."',
    r"[-+]?\d{1,3}(,\d{3})+(\.\d+)?": 'thousands=","',
    r"[-+]?\d{1,3}(\.\d{3})+(,\d+)?": 'decimal="," with thousands="."',
    r"[-+]?\d{1,3}( \d{3})+([.,]\d+)?": 'thousands=" "',
}


@contextmanager
def explained_errors() -> Iterator[None]:
    """Around `pandas.read_csv`, turn its complaints into the setting to change."""
    try:
        # pandas would only warn as it cut an overlong row short.
        with warnings.catch_warnings(action="error", category=pd.errors.ParserWarning):
            yield
    except (pd.errors.ParserError, pd.errors.ParserWarning) as error:
        raise ValueError(
            "A row has more cells than the headings, so the columns cannot be found. "
            'If ; separates the cells, set sep=";", and decimal="," for numbers like '
            "3,14. If a title stands above the headings, set skiprows. "
            f"pandas says: {str(error).strip()}"
        ) from None
    except FileNotFoundError as error:
        raise FileNotFoundError(
            f"There is no file {error.filename!r}. The lesson runs in {Path.cwd()}."
        ) from None
    except UnicodeError:
        raise ValueError(
            "The file was saved in another encoding. Set encoding, or save it again "
            'as "CSV UTF-8".'
        ) from None


def features_and_target(
    table: pd.DataFrame,
    target: str,
    numbers: Sequence[str],
    categories: Sequence[str] = (),
) -> tuple[pd.DataFrame, pd.Series]:
    """Check the named columns, drop incomplete rows, and encode the categories.

    Prints how many rows it dropped. Each category becomes dummy columns for all its
    values but the first. A column that should hold numbers and does not is an error.
    """
    for argument, value in ("numbers", numbers), ("categories", categories):
        if isinstance(value, str):
            raise TypeError(f"{argument} must be a list of names, such as [{value!r}].")
    names = [target, *numbers, *categories]
    if len(names) == 1:
        raise ValueError("Name at least one feature, under numbers or categories.")
    table = table.rename(columns=lambda name: str(name).strip())
    for name in names:
        if names.count(name) > 1:
            raise ValueError(f"You named the column {name!r} twice.")
        _require_column(table, name)

    used = table[names].apply(_trimmed)
    for name in target, *numbers:
        used[name] = _as_numbers(name, used[name])
    _refuse_totals(used[[target, *numbers]])
    complete = used.dropna()
    gaps = ", ".join(f"{n} in {name!r}" for name, n in used.isna().sum().items() if n)
    if complete.empty:
        raise ValueError(f"No row is complete. Missing cells: {gaps or 'no rows'}.")
    print(
        f"Kept {len(complete)} rows and dropped {len(used) - len(complete)}."
        + (f" Missing cells: {gaps}." if gaps else "")
    )

    features = [complete[list(numbers)]]
    for name in categories:
        values = complete[name].astype("category").cat.remove_unused_categories()
        levels = values.cat.categories
        if len(levels) == 1:
            raise ValueError(f"The category {name!r} has only one value: leave it out.")
        _refuse_lookalikes(name, list(levels))
        print(f"{name!r} has {len(levels)} values; the baseline is {levels[0]}.")
        features.append(pd.get_dummies(values, name, "=", drop_first=True, dtype=float))
    return pd.concat(features, axis=1), complete[target]


def _require_column(table: pd.DataFrame, name: str) -> None:
    columns = list(table.columns)
    if columns.count(name) > 1 or name in columns and f"{name}.1" in columns:
        raise ValueError(f"Two columns are called {name!r}. Rename one in the file.")
    if name in columns:
        return
    marks = [s for s in ";\t|," if any(name in c and s in c for c in columns)]
    similar = get_close_matches(name.lower(), [c.lower() for c in columns], 1, 0.75)
    if marks:
        advice = f"The header was not split into columns: try sep={marks[0]!r}."
    elif similar:
        match = next(c for c in columns if c.lower() == similar[0])
        advice = f"Did you mean {match!r}? If that looks garbled, change the encoding."
    else:
        advice = "If those are not your headings, set skiprows, sep or encoding."
    raise ValueError(f"There is no column {name!r}, only {columns}. {advice}")


def _trimmed(column: pd.Series) -> pd.Series:
    """Drop the spaces around text; a cell of spaces alone is missing."""
    if pd.api.types.is_numeric_dtype(column):
        return column
    return column.map(lambda c: (c.strip() or None) if isinstance(c, str) else c)


def _as_numbers(name: str, column: pd.Series) -> pd.Series:
    """Return the column as floats. Text is never converted: its meaning is a guess."""
    column = column.infer_objects()
    texts = [cell for cell in column.dropna() if not isinstance(cell, int | float)]
    if not texts:
        return column.astype(float)
    # One odd cell makes pandas read a whole column as text, so find the oddest.
    cell = min(map(str, texts), key=_likeness_to_a_number)
    settings = [s for form, s in LIKELY_SETTINGS.items() if re.fullmatch(form, cell)]
    if settings:
        advice = f"Try {settings[0]}."
    else:
        advice = (
            "If it has a unit or symbol, remove that in the file. If it marks a "
            f"missing value, add {cell!r} to na_values. If it is part of the heading, "
            "set skiprows. If the column holds labels, list it under categories."
        )
    raise ValueError(f"Column {name!r} was read as text: it holds {cell!r}. {advice}")


def _likeness_to_a_number(cell: str) -> int:
    """Rank a cell from 0 (no number at all) to 3 (a whole number)."""
    if not re.fullmatch(r"[-+]?[\d., ]*\d([eE][-+]?\d+)?", cell):
        return 0
    if re.fullmatch(r"[-+]?\d+", cell):
        return 3
    return 2 if re.fullmatch(r"[-+]?\d*\.\d+([eE][-+]?\d+)?", cell) else 1


def _refuse_lookalikes(name: str, levels: list[object]) -> None:
    """Stop at one label typed two ways, which would be fitted as two groups."""
    seen: dict[str, object] = {}
    for level in levels:
        key = unicodedata.normalize("NFKC", str(level)).casefold().rstrip(".")
        if seen.setdefault(key, level) != level:
            raise ValueError(
                f"The category {name!r} has both {seen[key]!r} and {level!r}. In the "
                "file, spell them alike if they are the same, or rename one if not."
            )


def _refuse_totals(numbers: pd.DataFrame) -> None:
    """Stop at a spreadsheet's last row of sums, which would pass for one more case."""
    rows = numbers.dropna(how="all")
    if len(rows) > 4:
        last, sums = rows.iloc[-1], rows.iloc[:-1].sum()
        if np.allclose(last, sums, rtol=1e-6, atol=0) and sums.all():
            raise ValueError(
                "The last row is the sum of the rows above it. If it is a row of "
                'totals, delete it, or read with skipfooter=1, engine="python".'
            )

"""Make a table's named columns into features and a target."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from olsnb.language import say, tr
from olsnb.tables.columns import as_labels, as_numbers
from olsnb.tables.reading import below_headings
from olsnb.tables.summaries import summary_rows

DAY = pd.Timedelta(days=1)
MOST_LABELS, MOST_DUMMY_CELLS = 1_000, 50_000_000  # the cells take 400 MB


def features_and_target(
    table: pd.DataFrame,
    target: str,
    numbers: Sequence[str],
    categories: Sequence[str] = (),
    decimal: str | None = None,
) -> tuple[pd.DataFrame, pd.Series]:
    """Convert the named columns, drop what is no complete case, and say what was done.

    The headings are the table's own, or among its cells. A date becomes days, and a
    category becomes dummy columns for all its labels but the baseline. With no
    `decimal`, each column of text must show its decimal mark beyond doubt.
    """
    _check_settings(target, numbers, categories, decimal)
    names = [str(name) for name in (target, *numbers, *categories)]
    table, places = below_headings(table, names)
    index = table.index
    if not index.is_unique:
        table = table.reset_index(drop=True)
    table = table.loc[[any(map(_text, row)) for row in table.to_numpy(object)]]
    cells = table.iloc[:, places].set_axis(names, axis=1)
    counted, labelled = names[: 1 + len(numbers)], names[1 + len(numbers) :]
    for name in labelled:
        _check_count_of_labels(cells[name])
    rows = pd.DataFrame({name: as_numbers(cells[name], decimal) for name in counted})
    others = table.iloc[:, np.delete(range(table.shape[1]), places[: len(counted)])]
    summary = summary_rows(others, rows.select_dtypes(float))
    if summary.any():
        say(
            "Rows left out as totals or averages: [{rows}].",
            rows=a_few(rows.index[summary]),
        )
    rows, cells = rows[~summary], cells[~summary]
    rows = rows.assign(**{n: as_labels(cells[n]) for n in labelled})
    rows = _complete(rows, cells)
    if not index.is_unique:
        rows.index = index[rows.index]

    columns = {name: _encoded(rows[name]) for name in names}
    y = columns.pop(names[0])[0].iloc[:, 0]
    features = pd.concat([made for made, _ in columns.values()], axis=1)
    features.attrs = {name: key for name, (_, key) in columns.items()}
    return features, y


def _check_settings(target: Any, numbers: Any, categories: Any, decimal: Any) -> None:
    if not isinstance(target, str | int):
        raise TypeError(tr('target must be one name in quotes, such as "price".'))
    for setting, value in ("numbers", numbers), ("categories", categories):
        if not pd.api.types.is_list_like(value):
            message = tr(
                '{setting} must be a list of names, such as ["age"], or [] for none.',
                setting=setting,
            )
            raise TypeError(message)
    if not len(numbers) + len(categories):
        raise ValueError(tr("Name at least one feature, under numbers or categories."))
    if decimal not in (".", ",", None):
        raise ValueError(tr('decimal must be "." or ",".'))


def _check_count_of_labels(cells: pd.Series) -> None:
    labels, m = cells.nunique(), len(cells)
    if labels > min(0.75 * m, MOST_LABELS) or labels * m > MOST_DUMMY_CELLS:
        raise ValueError(
            tr(
                "The category {name!r} has {labels} labels in {rows} rows, too many "
                "to give each a coefficient. Leave it out, or join its labels into "
                "groups. If it holds numbers or dates, list it under numbers.",
                name=cells.name,
                labels=labels,
                rows=m,
            )
        )


def _text(cell: object) -> str:
    return "" if pd.isna(cell) else str(cell).strip()


def a_few(items: Any) -> str:
    """List the first few."""
    return ", ".join(map(str, items[:8])) + (", …" if len(items) > 8 else "")


def _complete(rows: pd.DataFrame, cells: pd.DataFrame) -> pd.DataFrame:
    complete = rows.dropna()
    say(
        "Kept {kept} rows and dropped {dropped}.",
        kept=len(complete),
        dropped=len(rows) - len(complete),
    )
    for name in rows.columns[rows.isna().any()]:
        marks = cells[name][rows[name].isna()].astype(object).map(_text)
        say(
            "  Missing in {name!r}: {count}, marked {marks}.",
            name=name,
            count=len(marks),
            marks=a_few([repr(m) if m else tr("by a blank") for m in marks.unique()]),
        )
    if complete.empty:
        raise ValueError(tr("No row has all the named columns filled in."))
    return complete


def _encoded(column: pd.Series) -> tuple[pd.DataFrame, Any]:
    """Return a column's features, and their key: its labels, or its first date."""
    name = column.name
    if column.dtype.kind == "M":
        first = column.min()
        say("{name!r} is counted in days since {date}.", name=name, date=as_text(first))
        return ((column - first) / DAY).to_frame(), first
    if column.dtype != "category":
        return column.to_frame(), None

    column = column.cat.remove_unused_categories()
    counts = column.value_counts(sort=False)
    if len(counts) == 1:
        message = tr(
            "The category {name!r} has only one label: leave it out.", name=name
        )
        raise ValueError(message)
    # Against a label with one row, no other label's coefficient has an interval.
    baseline = (counts > 1).idxmax()
    say(
        "{name!r} has {labels} labels; the baseline is {baseline!r}.",
        name=name,
        labels=len(counts),
        baseline=baseline,
    )
    dummies = pd.get_dummies(column, name, "=", dtype=float)
    return dummies.drop(columns=f"{name}={baseline}"), [
        baseline,
        *counts.index.drop(baseline),
    ]


def as_text(moment: pd.Timestamp) -> str:
    """Write a date, with its time only if it has one."""
    return str(moment).removesuffix(" 00:00:00")

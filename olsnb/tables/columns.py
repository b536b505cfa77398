"""Convert one column, by its own cells alone, to numbers, dates or labels."""

import re
import warnings
from contextlib import suppress
from unicodedata import normalize

import numpy as np
import pandas as pd
from pandas.tseries.api import guess_datetime_format

from olsnb.language import say, tr
from olsnb.tables.reading import spelling

NO_NUMBER = re.compile(r"\D*|#DIV/0!")
NO_LABEL = re.compile(r"|\?|n/?a|nan|#n/a|#[a-z/0]+[!?]")
UNITS = "$€£¥￥₹元%"
ZERO = re.compile(rf"^([{UNITS}])\s*-$")  # as an accountant writes it
THOUSAND = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")  # or else a little over one


def as_numbers(cells: pd.Series, decimal: str | None) -> pd.Series:
    """Return floats or dates. A cell with no digit is missing; any other must fit."""
    if cells.dtype.kind in "biuf":
        return cells.astype(float)
    cells = cells.astype(object)
    # A workbook's numbers are numbers already, and no setting applies to them.
    typed = np.array([isinstance(c, int | float) for c in cells.tolist()], dtype=bool)
    numbers, rest = cells.where(typed).astype(float), cells[~typed]
    words = [str(cell).strip() for cell in rest.tolist()]
    words = [ZERO.sub(r"\g<1>0", w) if w[-1:] == "-" else w for w in words]
    with_digit = np.array([not NO_NUMBER.fullmatch(word) for word in words], bool)
    texts = pd.Series(words, rest.index, object, cells.name)[with_digit]
    if 2 * (len(texts) + numbers.count()) < len(cells):
        raise ValueError(
            tr(
                "Most cells of {name!r} hold no number, such as {cell!r}. If they are "
                "labels, list it under categories. If they are missing, leave the "
                "column out, or delete those rows.",
                name=cells.name,
                cell=cells.drop(texts.index)[numbers.isna()].fillna("").iloc[0],
            )
        )
    if texts.empty:
        return numbers
    if len(texts) > numbers.count():
        dates = _as_dates(pd.concat([texts, cells[numbers.notna()].map(str)]))
        if dates is not None:
            return dates.reindex(cells.index)
    return numbers.fillna(_parsed(texts, decimal))


def _readings(texts: list[str], decimal: str) -> np.ndarray:
    """Read each text with this decimal mark, as NaN if it is not such a number."""
    point, group = re.escape(decimal), ".,".replace(decimal, "")
    grouped = rf"[1-9]\d{{0,2}}([{group}\s'’])\d{{3}}(\2\d{{3}})*"
    form = re.compile(
        rf"[-+]?(\d+|{grouped}|(?={point}\d))({point}\d*)?([eE][-+]?\d+)?"
    )
    plain = str.maketrans(decimal, ".", group + " \xa0\u202f\u2009'’")
    return np.array(
        [float(t.translate(plain)) if form.fullmatch(t) else np.nan for t in texts]
    )


def _parsed(cells: pd.Series, decimal: str | None) -> pd.Series:
    texts = cells.tolist()
    # Only for speed: most columns are nothing but digits and their decimal mark.
    if decimal and re.fullmatch(f"[0-9{decimal}-]+", "".join(texts)):
        with suppress(ValueError):
            return pd.Series(
                [float(t.replace(decimal, ".")) for t in texts], cells.index
            )
    texts = [text.replace("−", "-").replace("．", ".") for text in texts]
    for unit in UNITS:
        if 2 * sum(unit in text for text in texts) > len(texts):
            # A cell without it may be in other units, so it is left unreadable.
            around = re.compile(rf"\s*[{unit}]\s*")
            texts = [around.sub("", t, count=1) if unit in t else "" for t in texts]
            say("{name!r} is counted in {unit}.", name=cells.name, unit=unit)

    def misfits(mark: str) -> np.ndarray:
        return np.isnan(_readings(texts, mark))

    mark = decimal or min(".,", key=lambda mark: misfits(mark).sum())
    values, other = _readings(texts, mark), ".,".replace(mark, "")
    # 1,250 is a thousand only if a cell such as 1,250.5 or 1,250,000 shows it to be.
    doubtful = [t for t in texts if other in t]
    if not decimal and not doubtful:
        doubtful = [t for t in texts if mark in t]
    if np.isnan(values).any():
        at = int(np.isnan(values).argmax())
        if not misfits(other)[at] and misfits(other).sum() < misfits(mark).sum():
            advice = tr(
                'Set decimal="{mark}". If other columns have the other mark, make '
                "them alike in the file.",
                mark=other,
            )
        else:
            advice = tr(
                "Mend that cell, or the whole column's format, in the file: write a "
                "number with no unit, and a date as 2021-03-15. If the column holds "
                "labels, list it under categories."
            )
    elif doubtful and all(map(THOUSAND.fullmatch, doubtful)):
        at = texts.index(doubtful[0])
        advice = tr(
            'If that is a decimal mark, set decimal="{mark}". If it groups thousands, '
            "save the table without such marks, or as a workbook.",
            mark="," if "," in doubtful[0] else ".",
        )
    else:
        return pd.Series(values, cells.index)
    raise ValueError(
        tr(
            "Cannot read {cell!r} in row {row} of {name!r} as a number. {advice}",
            cell=cells.iloc[at],
            row=cells.index[at],
            name=cells.name,
            advice=advice,
        )
    )


def _as_dates(cells: pd.Series) -> pd.Series | None:
    """Return the dates, or None if the first cell is not one."""
    texts = cells
    if "年" in cells.iloc[0]:
        texts = cells.str.replace("[年月]", "-", regex=True).str.rstrip("-日")
    if re.match(r"\d{4}-\d\d(-|$)", texts.iloc[0]):
        forms = {"ISO8601"}
    elif re.fullmatch(r"\d\d?-[A-Za-z]{3}-\d\d", texts.iloc[0]):
        forms = {"%d-%b-%y"}
    else:
        with warnings.catch_warnings(action="ignore"):  # that the day is not first
            guesses = [
                guess_datetime_format(texts.iloc[0], day) for day in (True, False)
            ]
        whole = re.compile(r"%Y.%m.%d|(%d.%[mbB]|%[mbB].%d),?.%Y")
        forms = {form for form in guesses if form and whole.match(form)}
        # The first cell may be of May, which is short for itself.
        forms |= {form.replace("%B", "%b") for form in forms}
    readings = [
        pd.to_datetime(texts, format=f, errors="coerce", utc=True) for f in forms
    ]
    if not readings:
        return None
    dates = max(readings, key=pd.Series.count)
    if dates.hasnans:
        row = dates.isna().idxmax()
        message = tr(
            "Cannot read {cell!r} in row {row} of {name!r} as a date like the others.",
            cell=cells[row],
            row=row,
            name=cells.name,
        )
        raise ValueError(message)
    if any(not (other.hasnans or other.equals(dates)) for other in readings):
        message = tr(
            "The dates in {name!r}, such as {cell!r}, could have the day or the month "
            "first. Write them as 2021-03-15, or save the table as a workbook.",
            name=cells.name,
            cell=cells.iloc[0],
        )
        raise ValueError(message)
    return dates.dt.tz_localize(None)


def as_labels(cells: pd.Series) -> pd.Series:
    """Return a category, in which a label typed in several ways takes the commonest."""
    if cells.dtype == object:
        cells = cells.map(str, na_action="ignore")
    cells = cells.astype("category")
    counts = cells.value_counts(sort=False)
    ways: dict[str, list] = {}
    for label in counts.index[counts > 0]:
        ways.setdefault(spelling(label), []).append(label)
    names: dict[object, str] = {}
    for key, labels in ways.items():
        if not NO_LABEL.fullmatch(key):
            name = str(max(labels, key=counts.get)).strip()
            names |= dict.fromkeys(labels, name)
            seen = {normalize("NFC", str(label).strip()) for label in labels}
            if others := sorted(seen - {normalize("NFC", name)}):
                say(
                    "In {name!r}, joined {others} to {label!r}.",
                    name=cells.name,
                    others=", ".join(map(repr, others)),
                    label=name,
                )
    places = {label: place for place, label in enumerate(counts.index)}
    order = sorted(dict.fromkeys(names.values()), key=lambda n: places.get(n, 0))
    if all(map(str.isdigit, order)):
        order.sort(key=len)
    return cells.astype(object).map(names).astype(pd.CategoricalDtype(order))

"""Tell a spreadsheet's rows of totals and averages from its cases."""

import re

import numpy as np
import pandas as pd

from olsnb.language import tr

TOTAL = r"\b(sub|grand )?totals?\b|\b(sum|summe|gesamt)\b|[合总小]\s*计|汇总"
OTHER = r"\b(average|avg|mean|median|min|max|mittelwert|moyenne)\b|平均值?|均值|中位数"
WORD = re.compile(f"{TOTAL}|{OTHER}", re.IGNORECASE)


def summary_rows(table: pd.DataFrame, numbers: pd.DataFrame) -> np.ndarray:
    """Mark the rows whose `numbers` sum up the others'. A word alone is not enough:
    "average" may be a grade, and "Total" a make of petrol.
    """
    values = numbers.to_numpy(float)
    words, rare = _words(table)
    found, plain = np.zeros(len(table), bool), np.ones(len(table), bool)
    plain[list(words)] = False
    cases = numbers[plain]
    centre, spread = cases.mean().to_numpy(), cases.std().to_numpy()
    whole, start, group = _sum_and_mean(values[plain]), 0, values[:0]
    if values.shape[1] > 1:  # in one column alone, Max may just have the top mark
        whole += list(cases.agg(["min", "median", "max"]).to_numpy())
    for row in sorted(words):
        group, start = (values[start:row] if row > start else group), row + 1
        results = whole + (_sum_and_mean(group) if len(group) > 1 else [])
        found[row] = np.any([_rounds_to(r, values[row]) for r in results], 0).all()
        doubtful = row in rare and WORD.fullmatch(words[row].strip(" :："))
        central = (abs(values[row] - centre) < spread / 4).all()
        doubtful = doubtful and (central or re.search(TOTAL, words[row], re.I))
        if doubtful and not found[row] and not np.isnan(values[row]).any():
            raise ValueError(
                tr(
                    "Row {row} says {word!r}, but is not the sum or the mean of the "
                    "others. Delete it if it is no case, or else change that word.",
                    row=table.index[row],
                    word=words[row],
                )
            )
    rest = np.flatnonzero(~found)
    found[rest[_unnamed(values[rest])]] = True
    return found


def _words(table: pd.DataFrame) -> tuple[dict[int, str], set[int]]:
    """Find the cells that may name a summary, by row, and those that occur once."""
    words, rare = {}, set()
    for _, column in table.select_dtypes(exclude="number").items():
        cells = column.to_numpy(object)
        named = {
            c for c in cells if isinstance(c, str) and not (c[:1] + c[-1:]).isdigit()
        }
        found = pd.Series(cells)[column.isin(filter(WORD.search, named)).to_numpy()]
        once = ~found.duplicated(keep=False)
        for row, cell in found.items():
            if once[row] or re.search(TOTAL, cell, re.IGNORECASE):
                words[row] = cell
        rare |= set(found.index[once])
    return words, rare


def _unnamed(values: np.ndarray) -> list[int]:
    """Find a total, an average or both by their numbers alone."""
    sums, counts = np.nansum(values, axis=0), np.isfinite(values).sum(axis=0)
    if counts.min() <= 4 or not sums.all():
        return []

    def near(wanted: np.ndarray, share: float) -> np.ndarray:
        return np.isclose(values, wanted, share, 0)

    summed, averaged = near(sums / 2, 1e-6), near(sums / counts, 1e-3)
    if (total := (summed | averaged).all(axis=1) & summed.any(axis=1)).any():
        return [int(total.argmax())]
    mean = sums / (2 * counts - 3)  # if the sum holds the cases twice, and their mean
    total, average = near(mean * (counts - 2), 1e-3).all(1), near(mean, 1e-2).all(1)
    if total.any() and average.any():
        return [int(total.argmax()), np.flatnonzero(average)[-1]]
    # Elsewhere in a table, a case may well lie at the centre.
    return [-1] if len(sums) > 1 and averaged[-1].all() else []


def _sum_and_mean(values: np.ndarray) -> list[np.ndarray]:
    sums = np.nansum(values, axis=0)
    return [sums, sums / np.isfinite(values).sum(axis=0).clip(1)]


def _rounds_to(exact: np.ndarray, shown: np.ndarray) -> np.ndarray:
    """Say which cells are empty, or are the exact value, rounded."""
    places = [len(f"{value:.10f}".rstrip("0").partition(".")[2]) for value in shown]
    allowed = 0.51 * 0.1 ** np.array(places) + 1e-4 * abs(exact)
    return np.isnan(shown) | (abs(exact - shown) <= allowed)

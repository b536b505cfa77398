"""Encode a new row as a table's own rows were encoded."""

from collections.abc import Mapping
from typing import Any

import pandas as pd

from olsnb.language import say, tr
from olsnb.tables.features import DAY, a_few, as_text
from olsnb.tables.reading import spelling


def row_like(features: pd.DataFrame, given: Mapping[str, Any]) -> pd.DataFrame:
    """Encode one new row as `features_and_target` encoded these, and print it.

    A number that is not given is its median, and a label is the baseline.
    """
    keys, row, shown = features.attrs, features.median(), {}
    for name in given.keys() - keys.keys():
        message = tr(
            "{name!r} is not one of the features {names}.", name=name, names=[*keys]
        )
        raise ValueError(message)
    for name, key in keys.items():
        value = given.get(name)
        if isinstance(key, list):
            labels = {spelling(label): label for label in key}
            label = key[0] if value is None else labels.get(spelling(value))
            if label is None:
                message = tr(
                    "{name!r} has no label {value!r}, only {labels}.",
                    name=name,
                    value=value,
                    labels=a_few(key),
                )
                raise ValueError(message)
            row[[f"{name}={other}" for other in key[1:]]] = [
                float(o == label) for o in key[1:]
            ]
            shown[name] = label
            continue
        if value is not None:
            row[name] = _number(name, value, key)
        shown[name] = as_text(key + row[name] * DAY) if key else f"{row[name]:.10g}"
        if not features[name].min() <= row[name] <= features[name].max():
            say("This {name!r} is outside the table's range: beware.", name=name)
    say("The new row: {row}.", row=", ".join(f"{n} = {v}" for n, v in shown.items()))
    return row.to_frame().T


def _number(name: str, value: Any, first_date: pd.Timestamp | None) -> float:
    try:
        if first_date:
            return (pd.to_datetime(str(value), format="ISO8601") - first_date) / DAY
        return float(value)
    except (TypeError, ValueError):
        message = tr(
            "Cannot use {value!r} for {name!r}. Write a number with no unit, as "
            '12.5, and a date as "2021-03-15".',
            name=name,
            value=value,
        )
        raise ValueError(message) from None

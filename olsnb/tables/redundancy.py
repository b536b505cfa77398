"""Make sure that each feature can have a coefficient, and an interval."""

import numpy as np
import pandas as pd

from olsnb.language import say, tr
from olsnb.tables.features import a_few

REDUNDANT = 1e-9  # the share of a column's spread that the earlier ones leave


def without_redundant(features: pd.DataFrame, y: pd.Series) -> pd.DataFrame:
    """Check that a fit can have intervals; drop each column that earlier ones give."""
    for name, column in [(y.name, y), *features.items()]:
        if not np.isfinite(column).all():
            message = tr(
                "{name!r} is not a finite number in rows [{rows}]. A logarithm needs "
                "numbers above 0.",
                name=name,
                rows=a_few(column.index[~np.isfinite(column)]),
            )
            raise ValueError(message)
    m, n = features.shape
    if m < n + 3:  # one for the intercept, one for the noise, and one to leave out
        message = tr(
            "{rows} rows are too few for {count} coefficients. Use fewer features.",
            rows=m,
            count=n + 1,
        )
        raise ValueError(message)
    if y.nunique() == 1:
        raise ValueError(tr("{name!r} is the same in every row.", name=y.name))

    shifted = features - features.iloc[0]  # so that a constant is exactly 0
    kept, basis = [], np.empty((n, 0))
    R = np.linalg.qr(shifted - shifted.mean(), mode="r")
    for column in np.transpose(R):
        rest = column - basis @ (basis.T @ column)
        rest -= basis @ (basis.T @ rest)  # twice, for what rounding left
        kept.append(np.linalg.norm(rest) > REDUNDANT * np.linalg.norm(column))
        if kept[-1]:
            basis = np.column_stack([basis, rest / np.linalg.norm(rest)])
    if not any(kept):
        raise ValueError(tr("Every feature is the same in every row."))
    if not all(kept):
        say(
            "Warning: left out {names}, as redundant. Each is constant, or can be "
            "worked out from the columns before it, whose coefficients then include "
            "its effect.",
            names=a_few([repr(name) for name in features.columns[~np.array(kept)]]),
        )
    return features.loc[:, kept]

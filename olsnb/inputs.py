"""Turn what the user passes into tables of numbers, or say what is wrong with it."""

from contextlib import suppress
from datetime import date, timedelta
from typing import Any

import numpy as np
from scipy.sparse import csr_array, issparse

from olsnb.language import TEXT
from olsnb.solvers.accurate.arithmetic import EPS
from olsnb.solvers.accurate.problem import MOST_CELLS, Columns, cells, dense


def read_features(X: Any) -> Columns:
    """Return X as a table of m rows and n features. It may still hold NaN."""
    size = X.shape[0] * X.shape[1] if issparse(X) and X.ndim == 2 else 0
    # One that is small, or a quarter full, is faster dense.
    if size and size > min(4 * X.nnz + 2**16, MOST_CELLS):
        if not (values := csr_array(X)).has_canonical_format:
            (values := values.copy()).sum_duplicates()
        stored = as_columns(as_numbers(values.data, "X")[:, None])
        if stored.remainder is None:
            epsilon = stored.epsilon.repeat(X.shape[1])
            return Columns(values.astype(float, copy=False), epsilon)
    table, shape = read(X, "X")
    if len(shape) != 2:
        raise ValueError(TEXT["x_not_2d"].format(shape=shape))
    if shape[1] == 0:
        raise ValueError(TEXT["no_features"].format(shape=shape))
    return table


def read_targets(y: Any, rows: int) -> tuple[Columns, bool]:
    """Return y as a table with a column for each target, and whether it was 1-D."""
    if y is None:
        raise ValueError("This requires y to be passed, but the target y is None.")
    table, shape = read(y, "y")
    if len(shape) > 2 or 0 in shape:
        raise ValueError(f"y must have shape (rows,) or (rows, targets), not {shape}.")
    if shape[0] != rows:
        raise ValueError(TEXT["unequal_rows"].format(rows=rows, found=shape[0]))
    return table, len(shape) == 1


def read_weights(sample_weight: Any, rows: int) -> np.ndarray:
    """Return a weight for each row. One number is the weight of them all."""
    weights = as_numbers(sample_weight, "sample_weight").astype(float)
    if weights.shape not in [(), (rows,)]:
        raise ValueError(TEXT["weights_shape"].format(rows=rows, shape=weights.shape))
    weights = np.broadcast_to(weights, rows)
    if not (valid := (weights >= 0) & (weights < np.inf)).all():
        row = valid.argmin()
        raise ValueError(TEXT["weights_invalid"].format(value=weights[row], row=row))
    if not weights.any():
        raise ValueError("Every sample_weight is zero, so no row is left to use.")
    return weights


def read(data: Any, name: str) -> tuple[Columns, tuple[int, ...]]:
    """Return the data as a table, copied only if it must be, and its own shape."""
    is_frame = hasattr(data, "columns") and hasattr(data, "dtypes")  # pandas or polars
    if issparse(data) or (is_frame and "Sparse" in str(set(data.dtypes))):
        data = dense(data, f"{name} is sparse in a form that cannot be kept")
    if is_frame and all(data.shape):
        dtype, *others = set(data.dtypes)
        if others or not isinstance(dtype, np.dtype) or dtype.kind not in "biuf":
            return read_columns(data, name), data.shape
    values = as_numbers(data, name)
    if values.ndim == 0:
        raise ValueError(f"{name} must be an array, not a single value.")
    if len(values) == 0:
        raise ValueError(f"{name} has no rows, and at least 1 sample is required.")
    return as_columns(values.reshape(len(values), -1)), values.shape


def read_columns(frame: Any, name: str) -> Columns:
    """Read a DataFrame column by column, so that each keeps its own precision."""
    values = np.empty(frame.shape, order="F")
    epsilon, remainder = np.empty(frame.shape[1]), None
    for j, label in enumerate(frame.columns):
        series = getattr(frame, "iloc", frame)[:, j]
        column = as_columns(as_numbers(series, f"Column {label!r} of {name}")[:, None])
        values[:, j], epsilon[j] = column.values[:, 0], column.epsilon[0]
        if column.remainder is not None:
            if remainder is None:
                remainder = np.zeros_like(values, dtype=np.int16)
            remainder[:, j] = column.remainder[:, 0]
    return Columns(values, epsilon, remainder)


def as_numbers(data: Any, place: str) -> np.ndarray:
    """Return an array of booleans, integers or floats. Text is never parsed."""
    parts = data if isinstance(data, list | tuple) else [data]
    if any(isinstance(part, np.ma.MaskedArray) and part.mask.any() for part in parts):
        raise ValueError(f"{place} has masked cells. Drop those rows or fill them in.")
    try:
        values = np.asarray(data)
    except ValueError as error:
        raise ValueError(f"{place} has rows of different lengths.") from error
    if values.dtype.kind in "biuf":
        return values

    sample = values.ravel() if values.dtype == object else values.ravel()[:1]
    for kind in (kinds := dict.fromkeys(map(type, sample))):
        if issubclass(kind, str | bytes):
            raise ValueError(TEXT["has_text"].format(place))
        if issubclass(kind, date | timedelta | np.datetime64 | np.timedelta64):
            raise ValueError(TEXT["has_times"].format(place))
        if issubclass(kind, complex | np.complexfloating):
            raise ValueError(f"Complex data not supported: {place} is complex.")
    if all(issubclass(kind, int | np.signedinteger) for kind in kinds):
        with suppress(OverflowError):  # float64 would round those above 2⁵³
            return values.astype(np.int64)
    # pandas' NA is known by its name, so that pandas need not be imported.
    numbers = [np.nan if type(c).__name__ == "NAType" else c for c in values.flat]
    try:
        return np.array(numbers, dtype=float).reshape(values.shape)
    except TypeError as error:
        raise TypeError(f"{place} has a cell that is not a number: {error}") from error
    except (ValueError, OverflowError) as error:
        raise ValueError(f"{place} cannot be read as float64: {error}") from error


def as_columns(values: np.ndarray) -> Columns:
    """Note how finely a 2-D array is stored, and keep every bit of large integers."""
    n = values.shape[1]
    if values.dtype.kind == "f":
        return Columns(values, np.full(n, max(float(np.finfo(values.dtype).eps), EPS)))
    is_short = values.itemsize < 8 or not values.size
    if is_short or -(2**53) <= values.min() <= values.max() <= 2**53:
        return Columns(values, np.zeros(n))
    last_bits = values & 2047  # without these 11, a 64-bit integer fits in float64
    remainder = ((values - last_bits).astype(float) - values.astype(float)) + last_bits
    return Columns(values, np.zeros(n), remainder.astype(np.int16))


def check_finite(table: Columns, data: Any, name: str) -> None:
    """Refuse NaN and infinity, naming the first cell that holds one."""
    with np.errstate(over="ignore"):
        finite = np.isfinite(cells(table.values).astype(float, copy=False))
    if finite.all():
        return
    first, n = int(finite.argmin()), table.values.shape[1]
    row, column = divmod(first, n)
    if issparse(table.values):
        row, column = table.values.tocoo().row[first], table.values.indices[first]
    missing = np.isnan(table.values[row, column])
    cause = "NaN (a missing value)" if missing else "infinity"
    place = f"row {row} (counting from 0)"
    if name == "X" or hasattr(data, "columns") or n > 1:
        place = f"column {column_label(data, column)}, {place}"
    raise ValueError(TEXT["no_number"].format(name, cause, place)) from None


def column_label(data: Any, index: int) -> str:
    """Return a DataFrame column's name in quotes, or an array column's position."""
    label = data.columns[index] if hasattr(data, "columns") else index
    return repr(str(label)) if isinstance(label, str) else str(label)

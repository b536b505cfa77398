"""What the default solver takes and gives back, and how it reads the data."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_array, issparse

from olsnb.solvers.accurate.arithmetic import EPS, above, column_norms, exponent

SAMPLE_ROWS = 128  # enough for a mean to a tenth of the spread
BLOCK_CELLS = 2**17  # 1 MB of float64, which stays in the processor's cache
SPARSE_ROWS = 2**15  # in a block, for each of which scipy has a fixed cost
MOST_CELLS = 50_000_000  # of sparse input that is made dense: 400 MB


def dense(values: Any, why: str = "") -> np.ndarray:
    """Return a dense array, unless it would fill the memory."""
    if why and (size := np.prod(values.shape, dtype=float)) > MOST_CELLS:
        raise ValueError(
            f"{why}, so it must be made dense, with {size:,.0f} cells. The limit is "
            f"{MOST_CELLS:,}. Use fewer rows or columns, or scikit-learn's Ridge."
        )
    return values.toarray() if issparse(values) else values


def cells(values: Any) -> np.ndarray:
    """Return a dense array as it is, or the numbers that a sparse one stores."""
    return values.data if issparse(values) else values


def like(a: Any, new: np.ndarray) -> Any:
    """Return an array of the same kind, with new `cells`."""
    return csr_array((new, a.indices, a.indptr), a.shape) if issparse(a) else new


class Columns(NamedTuple):
    """Columns of numbers, and how finely each was stored."""

    values: Any  # (m, n), of any real dtype, dense or CSR; never written to
    epsilon: np.ndarray  # (n,): the machine epsilon of each dtype, 0 for integers
    remainder: np.ndarray | None = None  # what float64 drops from integers above 2⁵³

    def take(self, which: np.ndarray) -> "Columns":
        """Return a copy of some of the columns."""
        return Columns._make(a if a is None else a[..., which] for a in self)

    def rows(self, which: np.ndarray) -> "Columns":
        """Return a copy of some of the rows."""
        remainder = None if self.remainder is None else self.remainder[which]
        return Columns(self.values[which], self.epsilon, remainder)

    def rounding(self, which: np.ndarray) -> np.ndarray:
        """Return the epsilons; among `which`, 0 for whole numbers held exactly."""
        whole, start = which & (self.epsilon > 0), 0
        while whole.any() and start < self.values.shape[0]:
            rows = 4096 if start else 1  # most columns fail in the first row
            block, start = self.values[start : start + rows, whole], start + rows
            broken = like(block, np.rint(cells(block)) != cells(block)).sum(axis=0)
            largest = dense(abs(block).max(axis=0)).ravel()
            whole[whole] = (broken == 0) & (largest < 2 / self.epsilon[whole])
        return np.where(whole, 0, self.epsilon)


class Solution(NamedTuple):
    """A least-squares fit of n features to k targets."""

    beta: np.ndarray  # (1 + n, k): the intercept, or 0, comes first
    rank: int
    dependent: np.ndarray  # the columns whose coefficients are not unique
    spread: np.ndarray  # (n,): standard deviations; about 0 if there is no intercept
    inflation: np.ndarray  # (n,): 1 / (the share of spread² that no other explains)


class Problem:
    """The fit of Z = [1, X - shift] to y - y_shift: an offset would drown the spread.

    Z is never whole in memory. With `rescale`, X and y are copied, and each column is
    divided by 2**powers, which does not round.
    """

    def __init__(
        self, X: Columns, y: Columns, weights: Any, fit_intercept: bool, rescale: bool
    ) -> None:
        (self.m, n), self.stored = X.values.shape, X
        self.is_sparse = issparse(X.values)
        self.X, self.y, self.powers, self.y_powers = X, y, np.zeros(n, np.intc), None
        if rescale:
            (self.X, self.powers), (self.y, self.y_powers) = _rescaled(X), _rescaled(y)
        self.ones = int(fit_intercept)  # how many columns of Z come before X
        self.width = self.ones + n
        self.is_tall = self.m >= self.width
        self.weights, self.total_weight = weights, self.m
        self.roots = np.broadcast_to(1.0, self.m)  # the column of ones, once weighted
        rows: slice | np.ndarray = slice(None, None, self.m // SAMPLE_ROWS | 1)
        if weights is not None:
            self.weights = np.ldexp(weights, -exponent(weights.max()))
            self.roots, running = np.sqrt(self.weights), np.cumsum(self.weights)
            self.total_weight = self.weights.sum()
            count = SAMPLE_ROWS if self.is_tall else min(SAMPLE_ROWS, 2 * self.m + 1)
            rows = np.searchsorted(running, np.linspace(0, running[-1], count))
        # Rows from all through the table, which may be sorted.
        sample = dense(self.X.values[rows]), self.y.values[rows]
        self.sample = np.hstack(sample, dtype=float)
        shifts = _offsets(self.sample) * fit_intercept
        self.shift, self.y_shift = shifts[:n], shifts[n:]
        if self.is_sparse and self.shift.any():  # a cell that is not stored stays 0
            self.shift *= np.bincount(X.values.indices, minlength=n) == self.m

    def blocks(self, rows: int, shift: np.ndarray) -> Iterator[tuple[slice, Any]]:
        """Yield each block's place, and X - shift there, which must not be changed."""
        X, rows = self.X.values, SPARSE_ROWS if self.is_sparse else rows
        shifts = self.tiler(shift, rows) if shift.any() else None
        for part in (slice(start, start + rows) for start in range(0, self.m, rows)):
            if self.is_sparse:  # its X[part] would look at every cell twice
                ends = X.indptr[part.start : part.stop + 1]
                stored = X.data[ends[0] : ends[-1]], X.indices[ends[0] : ends[-1]]
                Z = csr_array((*stored, ends - ends[0]), (len(ends) - 1, len(shift)))
            else:
                Z = np.asarray(X[part], float)
            yield part, like(Z, cells(Z) - shifts(Z)) if shifts else Z

    def tiler(self, row: np.ndarray, rows: int) -> Callable[[Any], np.ndarray]:
        """Return what repeats a row over a block's `cells`: numpy broadcasts slowly."""
        if self.is_sparse:
            return lambda block: row.take(block.indices)
        tiles = np.full_like(self.X.values[:rows], row, dtype=float)
        return lambda block: tiles[: len(block)]

    def weighted(self, table: Columns, block: Any, part: slice) -> Any:
        """Add any remainder to a shifted block, and multiply by the weights' roots."""
        if table.remainder is not None:
            block = block + table.remainder[part]
        if self.weights is not None and issparse(block):
            roots = self.roots[part].repeat(np.diff(block.indptr))
            return like(block, block.data * roots)
        return block if self.weights is None else block * self.roots[part, None]

    def storage_noise(self, epsilon: np.ndarray, norms: np.ndarray) -> np.ndarray:
        """Return the length by which a few roundings can move each column of X.

        273.15 + x is rounded like 273.15, however small x is.
        """
        return 2 * epsilon * np.hypot(norms, self.total_weight**0.5 * self.shift)

    def spread(self, R: np.ndarray) -> np.ndarray:
        """Return each feature's standard deviation, from the triangle of Z."""
        lengths = column_norms(R[self.ones :, self.ones :])
        return np.ldexp(lengths / self.total_weight**0.5, self.powers)

    def in_users_units(self, scaled: np.ndarray) -> np.ndarray:
        """Give β a row for the intercept, and undo any rescaling."""
        if not self.ones:
            scaled = np.vstack([np.zeros(scaled.shape[1]), scaled])
        if self.y_powers is None:
            return scaled
        powers = self.y_powers - np.insert(self.powers, 0, 0)[:, None]
        beta = np.ldexp(scaled, powers)
        check_range(np.isfinite(beta), "large")
        lost = abs(np.ldexp(beta, -powers) - scaled)
        check_range(lost <= np.maximum(1e-10 * abs(scaled), EPS), "small")
        return beta


def check_range(fits: np.ndarray, problem: str) -> None:
    """Refuse to return infinity or zero in place of a coefficient."""
    if not fits.all():
        raise ValueError(
            f"A coefficient is too {problem} for float64, which holds sizes from about "
            "1e-308 to 1e308. Express X or y in other units."
        )


def _rescaled(table: Columns) -> tuple[Columns, np.ndarray]:
    """Return a copy whose numbers are below 1, and each column's power of two."""
    values = np.array(table.values, float, order="F")
    size = np.maximum(values.max(axis=0), -values.min(axis=0))
    if not np.isfinite(size).all():
        raise ValueError("The data contains NaN or infinity.")
    powers, rest = exponent(size), table.remainder
    np.ldexp(values, -powers, out=values)
    rest = None if rest is None else np.ldexp(rest.astype(float), -powers)
    return Columns(values, table.epsilon, rest), powers


def _offsets(sample: np.ndarray) -> np.ndarray:
    """Return a rough mean where it exceeds the spread, or 0. Any value is valid."""
    moved = sample - sample[0]  # so that a constant's mean is exact
    mean = sample[0] + moved.sum(axis=0) / len(sample)
    spread = column_norms(np.subtract(sample, mean, out=moved)) / len(sample) ** 0.5
    grid = above(spread / 16)  # a shift of few bits is less work for `gradient`
    short = np.where(spread > 0, np.rint(mean / grid) * grid, mean)
    return np.where(abs(mean) > spread, short, 0.0)

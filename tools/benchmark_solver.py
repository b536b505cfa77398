"""Time OLSRegression beside other solvers: `python -m tools.benchmark_solver`.

Each figure is a ratio of best times from one run, with the solvers interleaved so that
a busy moment cannot favour one of them.
"""

import argparse
import time
import tracemalloc
import warnings
from collections.abc import Callable
from functools import partial

import numpy as np
from scipy.linalg import LinAlgWarning
from sklearn.datasets import make_regression
from sklearn.linear_model import LinearRegression, Ridge

from olsnb.doubts import RoundingWarning
from olsnb.estimator import OLSRegression
from olsnb.solvers.textbook import add_ones, solve_inverse

Problem = tuple[np.ndarray, np.ndarray]
OURS = "`OLSRegression`"
SOLVERS: dict[str, Callable[[np.ndarray, np.ndarray], object]] = {
    OURS: lambda X, y: OLSRegression().fit(X, y),
    "`LinearRegression`": lambda X, y: LinearRegression().fit(X, y),
    "`Ridge`": lambda X, y: Ridge(alpha=0, solver="cholesky").fit(X, y),
    "`lstsq`": lambda X, y: np.linalg.lstsq(add_ones(X), y),
    "Plain inverse": lambda X, y: solve_inverse(add_ones(X), y),
    "XᵀX and Xᵀy": lambda X, y: (X.T @ X, X.T @ y),
}


def normal(m: int, n: int, offset: float = 0) -> Problem:
    """Return independent normal features, with noise in y."""
    rng = np.random.default_rng(0)
    X = rng.normal(size=(m, n))
    return X + offset, 3 + X @ rng.normal(size=n) + rng.normal(size=m)


def mostly_zeros(m: int, n: int) -> Problem:
    """Return a problem in which only 10 features matter."""
    return make_regression(m, n, noise=1, random_state=0)


def polynomial(m: int, n: int) -> Problem:
    """Return raw powers of one variable, which are very ill-conditioned."""
    rng = np.random.default_rng(0)
    x = rng.uniform(-9, -3, size=m)
    return x[:, None] ** np.arange(1, n + 1), np.sin(x) + rng.normal(size=m)


SIZES = [(1_000_000, 10), (200_000, 100), (20_000, 1_000)]
CASES: dict[str, tuple[Callable[[int, int], Problem], list[tuple[int, int]]]] = {
    "normal": (normal, [(35, 1), *SIZES, (10_000_000, 10)]),
    "offset": (partial(normal, offset=1000), SIZES),
    "make_regression": (mostly_zeros, SIZES),
    "polynomial": (polynomial, SIZES[:1]),
}


def best_times(X: np.ndarray, y: np.ndarray, repeats: int) -> dict[str, float]:
    """Return each solver's shortest time in seconds."""
    tiny = X.size < 10_000
    best = dict.fromkeys(SOLVERS, np.inf)
    for _ in range(200 * repeats if tiny else repeats):
        for name, solver in SOLVERS.items():
            if not tiny:
                time.sleep(0.15)  # the last solver's BLAS threads spin for a while
            start = time.perf_counter()
            solver(X, y)
            best[name] = min(best[name], time.perf_counter() - start)
    return best


def extra_memory(X: np.ndarray, y: np.ndarray) -> int:
    """Return the most bytes that a fit allocates at once."""
    tracemalloc.start()
    try:
        OLSRegression().fit(X, y)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def main() -> None:
    """Print the table as Markdown."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--data", nargs="+", choices=CASES, default=list(CASES))
    args = parser.parse_args()
    warnings.simplefilter("ignore", LinAlgWarning)  # Ridge, on the polynomial
    warnings.simplefilter("ignore", RoundingWarning)  # and ours
    peers = [name for name in SOLVERS if name != OURS]
    print("Each solver's time divided by OLSRegression's: above 1, ours is faster.\n")
    print("| Data | Size | Ours, ms |", " | ".join(peers), "| Our memory ÷ X |")
    print("|---" * (len(peers) + 4) + "|")
    for name in args.data:
        make, sizes = CASES[name]
        for m, n in sizes:
            X, y = make(m, n)
            best = best_times(X, y, args.repeats)
            cells = [name, f"{m:,}×{n:,}", f"{1000 * best[OURS]:.2f}"]
            cells += [f"{best[peer] / best[OURS]:.2f}" for peer in peers]
            cells.append(f"{extra_memory(X, y) / X.nbytes:.3f}")
            print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()

"""Time OLSRegression beside other solvers: `python -m tools.benchmark_solver`.

Each figure is a ratio of best times from one run, with the solvers interleaved so that
a busy moment cannot favour one of them.
"""

import argparse
import time
import warnings
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from scipy.sparse import csr_array, hstack, issparse
from sklearn.datasets import make_regression
from sklearn.linear_model import LinearRegression, Ridge

from olsnb.estimator import OLSRegression

Problem = tuple[Any, ...]  # X, y, and perhaps weights
OURS, THEIRS = "`OLSRegression`", "`LinearRegression`"
MODELS: dict[str, Callable[[], Any]] = {
    OURS: OLSRegression,
    THEIRS: LinearRegression,
    "`Ridge`": partial(Ridge, alpha=0, solver="cholesky"),
}
random = np.random.default_rng(0)


def with_target(X: Any) -> Problem:
    """Return X, and a noisy y that depends on every column."""
    return X, 3 + X @ random.normal(size=X.shape[1]) + random.normal(size=X.shape[0])


def normal(m: int, n: int) -> Problem:
    return with_target(random.normal(size=(m, n)))


def offset(m: int, n: int) -> Problem:
    X, y = normal(m, n)
    return X + 1000, y


def powers(m: int, n: int) -> Problem:
    x = random.uniform(-9, -3, size=m)
    return x[:, None] ** np.arange(1, n + 1), np.sin(x) + random.normal(size=m)


def all_dummies(m: int, n: int) -> Problem:
    dummies = np.eye(labels := 2 * n // 3)[random.integers(labels, size=m)]
    return with_target(np.c_[dummies, random.normal(size=(m, n - labels))])


def one_hot(m: int, labels: int, even: bool = False) -> csr_array:
    """Every dummy of a category. Unless it is even, label k has a share of 1/k."""
    shares = np.ones(labels) if even else 1 / np.arange(1, labels + 1)
    chosen = random.choice(labels, size=m, p=shares / shares.sum())
    return csr_array((np.ones(m), chosen, np.arange(m + 1)), (m, labels))


def sparse_mixed(m: int, n: int, even: bool = False) -> Problem:
    categories = [one_hot(m, labels, even) for labels in (n - 55, 40, 10)]
    return with_target(hstack([*categories, csr_array(random.normal(size=(m, 5)))]))


def noise_free(m: int, n: int) -> Problem:
    X = random.normal(size=(m, n))
    return X, 3.7 * X[:, 0]


def float32(m: int, n: int) -> Problem:
    return tuple(a.astype(np.float32) for a in normal(m, n))


SIZES = [(1_000_000, 10), (200_000, 100), (20_000, 1_000)]
CASES: dict[str, tuple[Callable[[int, int], Problem], list[tuple[int, int]]]] = {
    "normal": (normal, [(35, 1), (5_000, 20), *SIZES]),
    "offset": (offset, SIZES),
    "make_regression": (partial(make_regression, noise=1, random_state=0), SIZES[:2]),
    "weights": (lambda m, n: (*normal(m, n), random.integers(5, size=m)), SIZES[:2]),
    "wide": (normal, [(100, 2_000), (500, 5_000)]),
    "powers": (powers, [(300_000, 8)]),
    "all dummies": (all_dummies, [(200, 6), (300_000, 30)]),
    "one category": (
        lambda m, n: with_target(one_hot(m, n)),
        [(1_000, 20), (100_000, 100), (1_000_000, 50), (100_000, 1_000)],
    ),
    "one even category": (
        lambda m, n: with_target(one_hot(m, n, even=True)),
        [(100_000, 100), (100_000, 1_000)],
    ),
    "categories": (sparse_mixed, [(100_000, 135), (100_000, 1_025)]),
    "even categories": (partial(sparse_mixed, even=True), [(100_000, 135)]),
    "noise-free": (noise_free, [(300_000, 30), (1_000_000, 1)]),
    "float32": (float32, [(300_000, 30)]),
    "float32, predict": (float32, [(300_000, 30)]),
    "categories, predict": (sparse_mixed, [(300_000, 200)]),
}


def best_times(calls: dict[str, Any], tiny: bool, repeats: int) -> dict[str, float]:
    """Return each call's shortest time in seconds."""
    best = dict.fromkeys(calls, np.inf)
    for _ in range(100 * repeats if tiny else repeats):
        for name, call in calls.items():
            if not tiny:
                time.sleep(0.15)  # the last call's BLAS threads spin for a while
            start = time.perf_counter()
            call()
            best[name] = min(best[name], time.perf_counter() - start)
    return best


def main() -> None:
    """Print the table as Markdown."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--data", nargs="+", choices=CASES, default=list(CASES))
    args = parser.parse_args()
    warnings.simplefilter("ignore")  # of dependent and ill-conditioned columns
    peers = [name for name in MODELS if name != OURS]
    print("Each model's time divided by OLSRegression's: above 1, ours is faster.\n")
    print("| Data | Size | Ours, ms |", " | ".join(peers), "|")
    print("|---" * (len(peers) + 3) + "|")
    for kind in args.data:
        make, sizes = CASES[kind]
        for m, n in sizes:
            data = make(m, n)
            calls = {name: partial(new().fit, *data) for name, new in MODELS.items()}
            if issparse(data[0]):
                del calls["`Ridge`"]  # its Cholesky cannot fit an intercept to these
            if kind.endswith("predict"):
                calls = {
                    name: partial(f().predict, data[0]) for name, f in calls.items()
                }
            best = best_times(calls, m * n <= 100_000, args.repeats)
            cells = [kind, f"{m:,}×{n:,}", f"{1000 * best[OURS]:.1f}"]
            cells += [
                f"{best[peer] / best[OURS]:.2f}" if peer in best else ""
                for peer in peers
            ]
            print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()

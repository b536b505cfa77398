"""The exercises of lesson 05."""

import numpy as np

from olsnb.exercises.exercise import EXERCISES, Array, Easier, Exercise
from olsnb.exercises.shared import NO_ONES, SUMMED, residuals, sample, with_bugs
from olsnb.solvers.textbook import add_ones

EXERCISES["forming_time"] = Exercise(
    lambda seconds, rows, features: seconds * rows * features**2,
    lambda random, m, n: {"seconds": 0.5 * m, "rows": m + 1, "features": n + 2},
    {
        "That grows as n, but XᵀX has n² entries.": lambda s, r, f: s * r * f,
        "That grows as n³, the cost of inverting XᵀX, not of forming it.": [
            lambda s, r, f: s * f**3,
            lambda s, r, f: s * r * f**3,
        ],
        "That grows as the square of the rows; each row is used just once.": [
            lambda s, r, f: s * r**2 * f,
            lambda s, r, f: s * r**2 * f**2,
        ],
    },
)


def joined(chunks: list) -> list[tuple[Array, ...]]:
    return [tuple(np.concatenate(parts) for parts in zip(*chunks, strict=True))]


def streamed_mse(chunks: list, bugs: tuple = ()) -> float:
    prepare = np.asarray if "ones" in bugs else add_ones
    chunks = chunks if "apart" in bugs else joined(chunks)
    squares = np.concatenate([residuals(prepare(F), y) for F, y in chunks]) ** 2
    return squares.sum() if "summed" in bugs else squares.mean()


APART = "That fits each chunk by itself; we want one fit to all the rows."

EXERCISES["streamed_mse"] = Exercise(
    streamed_mse,
    lambda random, m, n: {
        "chunks": [
            tuple(sample(random, rows, n).values()) for rows in range(m - 1, m + n)
        ]
    },
    with_bugs(streamed_mse, ones=NO_ONES, apart=APART, summed=SUMMED),
    easier=Easier("there is one chunk", lambda given: {"chunks": joined(**given)}),
)

"""The exercises of lesson 05."""

import numpy as np

from olsnb.exercises.exercise import EXERCISES, Array, Exercise, Function
from olsnb.exercises.shared import NO_ONES, sample
from olsnb.solvers.textbook import add_ones, solve_qr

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


def joined(chunks: list) -> tuple[Array, ...]:
    return tuple(np.concatenate(parts) for parts in zip(*chunks, strict=True))


def squares(chunks: list, prepare: Function = add_ones) -> Array:
    features, y = joined(chunks)
    return (y - prepare(features) @ solve_qr(prepare(features), y)) ** 2


EXERCISES["streamed_mse"] = Exercise(
    lambda chunks: squares(chunks).mean(),
    lambda random, m, n: {
        "chunks": [
            tuple(sample(random, rows, n).values()) for rows in range(m - 1, m + n)
        ]
    },
    {
        NO_ONES: lambda chunks: squares(chunks, np.asarray).mean(),
        "The sum of the squares is right; divide it by the total number of rows.": [
            lambda chunks: squares(chunks).sum(),
            lambda chunks: squares(chunks).sum() / len(chunks),
            lambda chunks: squares(chunks).sum() / len(chunks[-1][1]),
        ],
    },
    easier={"It is right when there is only one chunk.": lambda c: ([joined(c)],)},
)

from fractions import Fraction

import numpy as np
import pytest

from olsnb.solvers.accurate import precision

rational = np.vectorize(Fraction)


def test_two_sum_loses_nothing():
    rng = np.random.default_rng(0)
    a, b = rng.normal(size=(2, 200)) * 10.0 ** rng.integers(-20, 20, size=(2, 200))
    total, lost = precision.two_sum(a, b)
    assert (rational(total) + rational(lost) == rational(a) + rational(b)).all()


def test_exact_dot_is_correctly_rounded_when_its_terms_cancel():
    rng = np.random.default_rng(1)
    a, B = np.append(rng.normal(size=20), 1), rng.normal(size=(21, 5))
    B[-1] = -a[:-1] @ B[:-1]
    truth = (rational(a) @ rational(B)).astype(float)
    assert np.array_equal(precision.exact_dot(a, B), truth)


@pytest.mark.parametrize("length", [1, 7, 4095])
def test_long_product_keeps_30_digits(length):
    # Numbers just under 1, all of one sign, use up every bit that the slices allow.
    rng = np.random.default_rng(length)
    A, high = rng.uniform(0.9, 1, (2, length)), rng.uniform(0.9, 1, (length, 2))
    low = high * rng.uniform(-1e-16, 1e-16, high.shape)
    bits = precision.slice_bits(length)
    terms = precision.long_product(precision.slices(A, 0.0, 0, bits), high, low, bits)
    result = sum(map(rational, precision.long_sum(terms)))
    truth = rational(A) @ (rational(high) + rational(low))
    assert abs(result / truth - 1).max() < 1e-30

import math
from fractions import Fraction
from itertools import accumulate

import pytest
from mpmath import mp, mpf

from gammakit.references.betabinom import (
    DIGITS,
    betabinom_log_tails,
    betabinom_quantile,
    betabinom_tails,
)


def rising(x, count):
    return math.prod((x + j for j in range(count)), start=Fraction(1))


def exact_mass(k, n, a, b):
    a, b = Fraction(a), Fraction(b)
    return math.comb(n, k) * rising(a, k) * rising(b, n - k) / rising(a + b, n)


def assert_tails(point, lower, upper):
    with mp.workdps(50):
        for found, truth in zip(betabinom_tails(*point), (lower, upper), strict=True):
            assert abs(found * truth.denominator / truth.numerator - 1) < 10.0**-DIGITS


@pytest.mark.parametrize("a, b", [(0.5, 2.25), (2.0**-20, 2.0**-17), (1e15, 3e14), (2.0**-20, 1e9)])
@pytest.mark.parametrize("k", [0, 1, 11, 24])
def test_a_small_population_matches_the_sum_in_fractions(k, a, b):
    lower = sum(exact_mass(j, 25, a, b) for j in range(k + 1))
    assert_tails((k, 25, a, b), lower, 1 - lower)


@pytest.mark.parametrize("n", [10**4, 10**9, 10**15])
@pytest.mark.parametrize("a, b", [(1, 1), (4, 18), (19, 131)])
@pytest.mark.parametrize("fraction", [1e-3, 0.15, 0.5, 0.999])
def test_whole_shapes_match_the_short_dual_sum(fraction, a, b, n):
    k = int(fraction * n)
    upper = sum(exact_mass(j, a + b - 1, k + 1, n - k) for j in range(a))
    assert_tails((k, n, a, b), 1 - upper, upper)


@pytest.mark.parametrize("shape", [1e-6, 0.3, 700.5, 1e15])
@pytest.mark.parametrize("n", [2001, 10**15 - 1])
def test_equal_shapes_split_an_odd_population_in_half(n, shape):
    assert_tails((n // 2, n, shape, shape), Fraction(1, 2), Fraction(1, 2))


@pytest.mark.parametrize("k, n", [(1000, 1400), (1050, 1400), (2600, 3500)])
def test_a_narrow_peak_near_an_end_matches_the_plain_sum(k, n):
    a, b = 3e9, 1e9
    with mp.workdps(60):
        term, total = mp.rf(b, n) / mp.rf(a + b, n), mpf(0)
        for j in range(k + 1):
            total += term
            term *= mpf(n - j) * (j + a) / ((j + 1) * mpf(n - j - 1 + b))
        assert abs(betabinom_tails(k, n, a, b)[0] / total - 1) < 10.0**-DIGITS


def test_outside_the_support_and_the_domain():
    assert betabinom_tails(-0.5, 10, 1, 2) == (0, 1)
    assert betabinom_tails(math.inf, 10, 1, 2) == (1, 0)
    assert betabinom_tails(3.7, 10, 1, 2) == betabinom_tails(3, 10, 1, 2)
    for point in [(1, 2.5, 1, 1), (1, -1, 1, 1), (1, 5, 0, 1), (math.nan, 5, 1, 1)]:
        assert all(mp.isnan(tail) for tail in betabinom_tails(*point))


@pytest.mark.parametrize("a, b", [(1, 1), (0.25, 0.125), (40.5, 3)])
@pytest.mark.parametrize("q", [1e-30, 0.125, 0.5, 0.875, 1 - 2.0**-53])
def test_quantiles_match_a_scan_in_fractions(q, a, b):
    cdf = list(accumulate(exact_mass(k, 23, a, b) for k in range(24)))
    assert betabinom_quantile(q, 23, a, b) == sum(each < q for each in cdf)
    assert betabinom_quantile(q, 23, a, b, upper=True) == sum(1 - each > q for each in cdf)


def test_the_log_of_a_tail_near_1_keeps_its_digits():
    point = (99, 100, 1, 1000)
    assert float(-betabinom_log_tails(*point)[0] / betabinom_tails(*point)[1]) == 1

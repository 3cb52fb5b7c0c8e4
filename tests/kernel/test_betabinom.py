"""Identities that need no oracle, on the generated tails and quantiles."""

import math
import tracemalloc
from fractions import Fraction

import numpy as np
import pytest

import gammafast
from gammafast import betabinom_cdf, betabinom_isf, betabinom_ppf, betabinom_sf
from gammakit.catalog.tails import entries

EPS = np.finfo(float).eps
SHAPES = [(2.5, 3.7), (1e-6, 3e-6), (0.5, 0.5), (40, 0.01), (1e-3, 700), (3e3, 5e3), (1e15, 4e14)]


def allowed(tail):
    return 256 * EPS * tail * np.maximum(1, -np.log(np.maximum(tail, 1e-300))) + 1e-300


@pytest.fixture(scope="module")
def points():
    k, n, a, b = entries()[0].space.sample(np.random.default_rng(7), 3000).T
    return k, n, a, b


@pytest.mark.parametrize("c, d", [(1, 1), (1, 6), (2, 3), (5, 1), (7, 4), (12, 9)])
def test_the_documented_continued_fraction_is_exact(c, d):
    def rising(x, count):
        return math.prod(x + j for j in range(count))

    a, b, n = Fraction(7, 3), Fraction(11, 5), c + d - 1
    total = a + b + c + d
    masses = [
        math.comb(n, j) * rising(a, j) * rising(b, n - j) / rising(a + b, n) for j in range(c)
    ]
    increment = masses[-1] * (c - 1 + a) * d / (a * (total - 1))
    fraction = 1
    for m in reversed(range(c)):
        denominator = (a + 1) * d - (b - 1) * (c - 1) + m * (a + d + 2 * (b + c - 1) - 2 * m)
        fraction = denominator + (m + 1) * (b - m - 1) * (c - m - 1) * (total - m - 1) / fraction
    assert increment * (1 + (a + b) * (a + c) / fraction) == sum(masses)


def test_the_tails_add_up_to_one(points):
    assert abs(betabinom_cdf(*points) + betabinom_sf(*points) - 1).max() <= EPS


def test_one_step_adds_one_mass(points):
    """Neighbours are found independently, at times by different methods."""
    k, *rest = points
    cdf, sf = betabinom_cdf(*points), betabinom_sf(k - 1, *rest)
    mass = gammafast.betabinom_pmf(*points)
    assert (abs(cdf - betabinom_cdf(k - 1, *rest) - mass) <= 2 * allowed(cdf)).all()
    assert (abs(sf - betabinom_sf(*points) - mass) <= 2 * allowed(sf)).all()


def test_transposing_the_four_shapes_keeps_the_tail():
    a, b, c, d = np.rint(10 ** np.random.default_rng(8).uniform(0, 6, (4, 1000)))
    cdf = betabinom_cdf(c - 1, c + d - 1, a, b)
    assert (abs(betabinom_cdf(b - 1, b + d - 1, a, c) - cdf) <= 2 * allowed(cdf)).all()


@pytest.mark.parametrize("a, b", SHAPES)
@pytest.mark.parametrize("n", [1, 48, 49, 5000])
def test_a_whole_sweep_is_monotone(n, a, b):
    k = np.arange(-1, n + 1)
    cdf, sf = betabinom_cdf(k, n, a, b), betabinom_sf(k, n, a, b)
    assert (cdf[0], cdf[-1], sf[0], sf[-1]) == (0, 1, 1, 0)
    assert (np.diff(cdf) >= 0).all()
    assert (np.diff(sf) <= 0).all()


@pytest.mark.parametrize(
    "tail, inverse", [(betabinom_cdf, betabinom_ppf), (betabinom_sf, betabinom_isf)]
)
def test_the_quantile_undoes_the_tail(points, tail, inverse):
    k, *rest = points
    q, before = tail(*points), tail(k - 1, *rest)
    distinct = (abs(q - before) > allowed(np.minimum(q, 1 - q)) / 2) & (q > 0) & (q < 1)
    distinct &= q != tail(k + 1, *rest)
    assert distinct.sum() > 500
    assert (inverse(q, *rest) == k)[distinct].all()
    for index in np.flatnonzero(distinct)[:200]:
        assert inverse(q[index], *(column[index] for column in rest)) == k[index]


@pytest.mark.parametrize("n", [9, 99, 10**6 - 1, 10**12 - 1])
def test_an_exact_tie_reaches_q(n):
    assert betabinom_ppf(0.5, n, 1, 1) == betabinom_isf(0.5, n, 1, 1) == n // 2
    assert betabinom_ppf(0.5, n, 7.5, 7.5) == n // 2


def test_the_ends_of_the_support():
    assert betabinom_ppf([0, 1], 1e9, 3, 4).tolist() == [0, 1e9]
    assert betabinom_isf([0, 1], 1e9, 3, 4).tolist() == [1e9, 0]


def test_memory_does_not_grow_with_n():
    tracemalloc.start()
    betabinom_ppf(0.025, 1e15, 4.5, 18.5)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 100_000

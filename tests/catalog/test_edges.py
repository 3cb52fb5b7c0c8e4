"""Negative arguments, poles, empty counts and the ends of the range. Warnings are errors here."""

import math
import sys
from fractions import Fraction

import mpmath
import numpy as np
import pytest

import gammafast
from gammakit.catalog.families import entries_named

INF, NAN, LARGEST = math.inf, math.nan, sys.float_info.max
ENTRIES = {entry.name: entry for entry in entries_named()}


def both_ways(name, *point):
    """As a scalar, and inside a block."""
    function = getattr(gammafast, name)
    return function(*point), function(*(np.full(40, float(value)) for value in point))[7]


@pytest.mark.parametrize(
    ("name", "point", "expected"),
    [
        ("poch", (-3, 2), 6),
        ("poch", (-3, 3), -6),
        ("poch", (-3, 4), 0),
        ("poch", (-3, 0.5), 0),
        ("poch", (0, 0), 1),
        ("poch", (1e308, 0), 1),
        ("poch", (1e308, 1), 1e308),
        ("poch", (1e308, 2), INF),
        ("poch", (1e308, -2), 0),
        ("poch", (5e-324, 1), 5e-324),
        ("poch", (-200.5, 301), -INF),
        ("gamma_ratio", (LARGEST, LARGEST, LARGEST), 1),
        ("log_poch", (-3, 4), -INF),
        ("log_poch", (2.5, -2.5), INF),
        ("log_poch", (1e300, 0), 0),
        ("log_binomial", (-3.601278112541515e-162, 1.708981e-317), 0),
        ("log_poch", (0.17113815567856047, 1.443e-321), -8.9e-321),
        ("log_binomial", (-0.5127741989007459, 9.615e-321), -1.3947e-320),
        ("beta", (1, 1), 1),
        ("beta", (1e308, 1e308), 0),
        ("beta", (5e-324, 1), INF),
        ("beta", (0.5, -0.5), 0),
        ("binomial", (0, 0), 1),
        ("binomial", (5, 7), 0),
        ("binomial", (5, -1), 0),
        ("binomial", (-2, 3), -4),
        ("binomial", (1e308, 1e308), 1),
        ("binomial", (1030, 515), INF),
        ("log_binomial", (5, 7), -INF),
        ("betabinom_pmf", (-1, 5, 2, 3), 0),
        ("betabinom_pmf", (6, 5, 2, 3), 0),
        ("betabinom_pmf", (2.5, 5, 2, 3), 0),
        ("betabinom_pmf", (INF, 5, 2, 3), 0),
        ("betabinom_pmf", (2, 5, 0, 3), NAN),
        ("betabinom_pmf", (7, 5, -1, 3), NAN),
        ("betabinom_pmf", (0, -1, 2, 3), NAN),
        ("betabinom_pmf", (2, 5.5, 2, 3), NAN),
        ("betabinom_logpmf", (6, 5, 2, 3), -INF),
        ("hypergeom_pmf", (0, 10, 7, 5), 0),
        ("hypergeom_pmf", (1, 10, 11, 5), NAN),
        ("hypergeom_logpmf", (6, 10, 7, 5), -INF),
    ],
)
def test_exact_results(name, point, expected):
    np.testing.assert_equal(np.add(both_ways(name, *point), 0.0), [float(expected)] * 2)


@pytest.mark.parametrize("x", [-6, -5.5, -3, -1, -0.25, 0, 2])
@pytest.mark.parametrize("a", [-4, -2.5, -1, 0, 0.75, 3, 7])
def test_signs_and_poles_are_those_of_gammaprod(x, a):
    expected = float(mpmath.gammaprod([x + a], [x]))
    for result in both_ways("poch", x, a):
        assert (
            math.isinf(result)
            if math.isinf(expected)
            else result == pytest.approx(expected, 2e-15, 0)
        )


def test_binomials_are_exact_below_2_to_the_53():
    pairs = [(n, k) for n in range(130) for k in range(n + 1)]
    pairs += [(10**power, k) for power in range(3, 16) for k in range(8)]
    pairs = [pair for pair in pairs if math.comb(*pair) < 2**53]
    expected = [math.comb(*pair) for pair in pairs]
    assert gammafast.binomial(*np.transpose(pairs)).tolist() == expected
    assert [gammafast.binomial(*pair) for pair in pairs[::7]] == expected[::7]


def test_rising_factorials_are_exact_below_2_to_the_53():
    products = {(x, a): math.prod(range(x, x + a)) for x in range(-40, 200) for a in range(20)}
    products = {pair: product for pair, product in products.items() if abs(product) < 2**53}
    (x, a), expected = np.transpose(list(products)), list(products.values())
    assert gammafast.poch(x, a).tolist() == expected
    assert gammafast.gamma_ratio(x - 3, a + 3, 3).tolist() == expected
    assert [gammafast.poch(*pair) for pair in products] == expected


@pytest.mark.parametrize("stray", [-1, 400_000.5, 10**6 + 1, math.nan, math.inf])
def test_a_stray_count_in_a_sweep_changes_no_other_result(stray):
    counts = np.insert(np.arange(400_000.0, 400_100), 50, stray)
    expected = [gammafast.betabinom_pmf(k, 10**6, 2.5, 7) for k in counts]
    assert not expected[50] > 0
    np.testing.assert_allclose(gammafast.betabinom_pmf(counts, 10**6, 2.5, 7), expected, 3e-14)


def test_a_subnormal_result_is_not_flushed():
    expected = float(Fraction(1, 2 * 520) * 4 / math.comb(1040, 520))
    assert 0 < expected < sys.float_info.min
    assert both_ways("beta", 520, 520) == pytest.approx((expected,) * 2, rel=0, abs=5e-324)


@pytest.mark.parametrize("n", [0, 1, 57, 40_000])
def test_probabilities_sum_to_one(n):
    k = np.arange(-2, n + 3)
    assert math.fsum(gammafast.betabinom_pmf(k, n, 0.4, 7.5)) == pytest.approx(1, abs=1e-14)
    assert math.fsum(gammafast.hypergeom_pmf(k, 3 * n, n, 2 * n)) == pytest.approx(1, abs=1e-14)


@pytest.mark.parametrize("name", ENTRIES)
def test_nan_gives_nan_and_nothing_warns(name):
    function, width = getattr(gammafast, name), len(ENTRIES[name].arguments)
    awkward = [NAN, INF, -INF, 0.0, -0.0, 5e-324, LARGEST, -LARGEST, -1.0, 0.5, 1.0, 3.0]
    points = np.random.default_rng(0).choice(awkward, (60, width))
    with np.errstate(all="raise"):
        in_a_block = np.atleast_2d(function(*points.T)).T
        singly = np.reshape([function(*point) for point in points.tolist()], in_a_block.shape)
    assert np.isnan(in_a_block[np.isnan(points).any(axis=1)]).all()
    np.testing.assert_allclose(singly, in_a_block, rtol=1e-11, atol=1e-14)

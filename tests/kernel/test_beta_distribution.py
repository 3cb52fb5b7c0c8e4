"""Identities and runs of integers, beyond the stored tables that hold the accuracy contract."""

import math
import sys
from fractions import Fraction

import numpy as np
import pytest
from flint import fmpq, fmpq_mpoly_ctx

import gammafast as fast
from gammakit.emit.module import compile_kernel
from gammakit.kernel.beta import normal, outer
from gammakit.kernel.economy import economise
from gammakit.references.beta import beta_quantile, beta_tails
from gammakit.verify.space import log_uniform, mixture

EPS = sys.float_info.epsilon


def random_shapes(rng, count):
    ranges = ((1e-6, 1e15), (0.1, 5), (1, 1000))
    return [mixture(rng, *(log_uniform(rng, *ends, count) for ends in ranges)) for _ in "ab"]


def assert_solves_the_binomial_equation(events, n, q):
    """The root lies within 8 eps of each result, since the binomial CDF crosses q there."""
    for m, p in zip(events.tolist(), fast.max_ignorance(events, n, q).tolist(), strict=True):
        before, after = (
            beta_tails(p * (1 + step * EPS), m + 1, n - m, digits=18)[1] for step in (-7.5, 7.5)
        )
        assert before >= q >= after, (m, n, q)


@pytest.mark.parametrize(("n", "q"), [(130, 0.5), (10**9, 0.5), (130, 0.999), (10**15, 0.001)])
def test_consecutive_small_counts(n, q):
    assert_solves_the_binomial_equation(np.arange(130), n, q)


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("n", "q"), [(5001, 0.5), (10**5, 0.25), (10**9, 0.5), (10**15, 0.5), (10**12, 0.999)]
)
def test_every_count_to_5000(n, q):
    assert_solves_the_binomial_equation(np.arange(5001), n, q)


@pytest.mark.parametrize("n", [5000, 10**9, 10**15])
@pytest.mark.parametrize("q", [0.001, 0.25, 0.5, 0.999])
def test_the_rate_rises_with_the_count(n, q):
    assert (np.diff(fast.max_ignorance(np.arange(5001), n, q)) > 0).all()


@pytest.mark.parametrize(("m", "n"), [(0, 60), (3, 20), (74, 75), (40, 1e9), (1e6, 1e15)])
def test_the_rate_falls_as_q_rises(m, n):
    around_half = 0.5 + EPS * np.arange(-20, 21)
    rates = fast.max_ignorance(m, n, np.sort([*np.linspace(0, 1, 2000), *around_half]))
    assert (rates[0], rates[-1]) == (1, 0)
    assert (np.diff(rates) <= 16 * EPS * rates[1:]).all()


def test_edges_of_the_counts():
    rates = fast.max_ignorance([0, 75, 76, -1, math.inf], [0, 75, 75, 75, math.inf])
    np.testing.assert_array_equal(rates, [1, 1, math.nan, math.nan, math.nan])
    assert fast.max_ignorance_band(75, 75) == (1, 1)


def test_the_band_is_in_order_and_keeps_a_tiny_level():
    assert fast.max_ignorance_band(3, 20, 0.75) == fast.max_ignorance_band(3, 20)
    low, high = fast.max_ignorance_band(0, 1, 1e-30)
    assert (low, high) == (pytest.approx(1e-30, abs=0), 1)


def test_equal_shapes_have_their_median_at_one_half():
    shapes = np.array([1e-6, 0.3, *range(1, 200), 77.7, 1e15])
    assert (fast.beta_median(shapes, shapes) == 0.5).all()


def test_the_search_converges_over_the_promised_shapes():
    rng, count = np.random.default_rng(6), 100_000
    q = mixture(
        rng, rng.random(count), *(log_uniform(rng, low, 1, count) for low in (1e-9, 1e-320))
    )
    for quantile in (fast.beta_ppf, fast.beta_isf):
        x = quantile(q, *random_shapes(rng, count))
        assert ((x >= 0) & (x <= 1)).all()


@pytest.mark.parametrize("function", [fast.beta_cdf, fast.beta_logsf])
def test_the_points_that_a_long_array_defers_get_the_same_tails(function):
    rng, count = np.random.default_rng(8), 70_000
    a, b = random_shapes(rng, count)
    columns = np.array([rng.beta(a, b), a, b])
    in_parts = np.concatenate([function(*part) for part in np.split(columns, 7, axis=1)])
    np.testing.assert_allclose(function(*columns), in_parts, rtol=1e-13)


def test_the_tails_add_to_one_and_mirror():
    rng, count = np.random.default_rng(7), 50_000
    a, b = random_shapes(rng, count)
    x = 1 - (1 - rng.beta(a, b))  # so that 1 - x is exact
    lower, upper = fast.beta_cdf(x, a, b), fast.beta_sf(x, a, b)
    np.testing.assert_allclose(lower + upper, 1, rtol=EPS)
    np.testing.assert_allclose(fast.beta_sf(1 - x, b, a), lower, rtol=64 * EPS)


@pytest.mark.parametrize(("q", "a", "b"), [(1e-300, 2, 1e15), (1e-200, 1.1, 1e-6), (1e-250, 90, 7)])
def test_a_far_quantile_keeps_its_digits(q, a, b):
    """The contract would let the tail excuse an error of hundreds of eps here."""
    assert abs(fast.beta_ppf(q, a, b) / beta_quantile(q, a, b) - 1) <= 16 * EPS


@pytest.mark.parametrize("x", [1e-307, 1e-308, 1e-315, 1e-322])
@pytest.mark.parametrize("a", [1e-6, 9e-4, 0.1, 0.9])
def test_quantiles_among_the_subnormals(x, a):
    lower, upper = map(float, beta_tails(x, a, 0.03))
    found = fast.beta_ppf(lower, a, 0.03) if lower < upper else fast.beta_isf(upper, a, 0.03)
    assert found == pytest.approx(x, rel=1e-11, abs=math.ulp(0))


def test_a_fraction_that_has_not_converged_is_nan():
    fraction = compile_kernel(outer.continued_fraction)
    assert math.isnan(fraction(0.5, 0.5, 1e12, 1e12, 0.0))
    assert fraction(0.25, 0.75, 1, 2, 0.25) == pytest.approx((1 - 0.75**2) / (2 * 0.25 * 0.75**2))


def test_the_normal_fits_are_below_rounding():
    assert max(normal.tail_fit().error, normal.quantile_fit().error) < EPS / 2


def test_economising_drops_terms_and_stays_within_its_bound():
    u, v = fmpq_mpoly_ctx.get(("u", "v")).gens()
    original = (1 + u + u * v) ** 12
    short = economise(original, [Fraction(1, 100), 1], 1e-12)
    assert len(short.terms) < len(original) / 2
    changes = [
        sum(c * Fraction(i, 1000) ** m * Fraction(j, 10) ** n for (m, n), c in short.terms.items())
        - Fraction(str(original(fmpq(i, 1000), fmpq(j, 10))))
        for i in range(11)
        for j in range(11)
    ]
    assert short.error / 20 < max(map(abs, changes)) <= short.error

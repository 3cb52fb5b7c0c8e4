"""The contract is the verifier's business. These tests hold the quick tiers to their share."""

import math
from fractions import Fraction

import mpmath
import numpy as np
import pytest
import sympy

from gammakit.emit.module import compile_kernel
from gammakit.formula.domain import read_domain
from gammakit.formula.product import as_product
from gammakit.formula.reader import read
from gammakit.kernel import stirling
from gammakit.kernel.control import Kernel, cascade
from gammakit.kernel.lowering import Accuracy, lower
from gammakit.kernel.lowering.balance import balance
from gammakit.kernel.lowering.deviance import deviance, split_deviances
from gammakit.kernel.lowering.entropy import split_shares
from gammakit.kernel.lowering.offsets import ratio_excess
from gammakit.references.values import compile_reference

EPS = 2.0**-52
RANDOM = np.random.default_rng(7)
BETABINOM = ("binomial(n,k) * beta(k+a, n-k+b) / beta(a,b)", "k,n,a,b", "0 <= k <= n, a, b > 0")
HYPERGEOM = (
    "binomial(n,k) * binomial(M-n, N-k) / binomial(M,N)",
    "k,M,n,N",
    "0 <= k <= n, k <= N, N - k <= M - n",
)


def spread(low, high, count=300):
    return 10 ** RANDOM.uniform(low, high, count)


def problem(formula, arguments, conditions):
    product = as_product(read(formula))
    return product, read_domain(product, arguments, conditions)


def tier(case, method, *, log, accuracy=Accuracy.SCALED):
    tiers = lower(*problem(*case), name="f", log=log, accuracy=accuracy).tiers
    (chosen,) = (kernel for kernel in tiers if kernel.name == f"f_{method}")
    nothing = Kernel(lambda *_: math.nan, name="nothing", parameters=chosen.parameters)
    return compile_kernel(cascade("f", [chosen, nothing]))


def check_served(case, results, columns, *, share, log):
    served = np.flatnonzero(~np.isnan(results))
    assert served.size >= share * results.size
    reference = compile_reference(case[0], case[1].split(","), log=log)
    for point, result in zip(
        np.column_stack(np.broadcast_arrays(*columns))[served][:: served.size // 200 + 1].tolist(),
        results[served][:: served.size // 200 + 1],
        strict=True,
    ):
        truth = reference(*point)
        assert abs(truth - result) <= 8 * EPS * (max(1, abs(truth)) if log else abs(truth))


@pytest.mark.parametrize(
    ("case", "weights"),
    [
        (BETABINOM, "k, n-k, a, b"),
        (HYPERGEOM, "k, n-k, N-k, M-n-N+k"),
        (("m^k * exp(-m) / k!", "k,m", "k >= 0, m > 0"), "k"),
        (("exp(k*t - exp(t)) / k!", "k,t", "k >= 0"), "k"),
    ],
)
def test_masses_become_deviances_in_the_basis_of_their_cells(case, weights):
    product, domain = problem(*case)
    deviances, _, rest = split_deviances(balance(product, domain.conditions))
    assert {-term.weight for term in deviances} | {term.weight for term in deviances} >= {
        read(weight) for weight in weights.split(",")
    }
    assert rest == sympy.S.Zero


def test_floats_serve_a_mass_on_its_ridge():
    n, a, b = np.floor(spread(1, 15)), spread(0, 12), spread(0, 12)
    k = RANDOM.binomial(n.astype(int), RANDOM.beta(a, b)).astype(float)
    results = tier(BETABINOM, "balanced", log=True)(k, n, a, b)
    check_served(BETABINOM, results, (k, n, a, b), share=0.97, log=True)


@pytest.mark.parametrize("shapes", [(0.5, 0.5), (2.5, 7), (19, 131)])
def test_the_sweep_tier_serves_a_long_sweep(shapes):
    columns = (np.arange(10**6 + 1), 10**6, *shapes)
    results = tier(BETABINOM, "sweep", log=True)(*columns)
    check_served(BETABINOM, results, columns, share=0.9, log=True)


@pytest.mark.parametrize(
    "case",
    [
        ("gamma(x+a)/(gamma(x+1)*gamma(a))", "x,a", None),
        ("gamma(3*x+a)*gamma(9e6-x/2)/(gamma(3*x)*gamma(9e6-x/2+a/3)*gamma(a))", "x,a", None),
    ],
)
@pytest.mark.parametrize("a", [0.3, 4.7, 61.2])
def test_a_narrow_block_of_a_sweep_is_accurate_to_its_ends(case, a):
    """The widths run from one point to past the reach of the Taylor polynomial."""
    function = tier(case, "sweep", log=True)
    reaches = (0, 1e-9, 1e-3, 0.03, 0.2, 0.349, 0.351, 0.8)
    blocks = [np.linspace(1 - r, 1 + r, 41) * centre for centre in (3e3, 1e5, 4e6) for r in reaches]
    results = np.concatenate([function(x, a)[::8] for x in blocks])
    points = np.concatenate([x[::8] for x in blocks])
    check_served(case, results, (points, a), share=0.9, log=True)


def test_a_sweep_leaves_the_elements_where_large_terms_cancel():
    case = ("gamma(x+a)/(gamma(x)*gamma(b))", "x,a,b", None)
    columns = (np.linspace(2e4, 2e5, 2001), 100, 250)  # log F passes through 0
    results = tier(case, "sweep", log=True)(*columns)
    assert np.isnan(results).any()
    check_served(case, results, columns, share=0.01, log=True)


@pytest.mark.parametrize(("method", "lowest"), [("shifted", 2.5), ("direct", -3)])
def test_a_ratio_has_a_flat_error_in_floats(method, lowest):
    case = ("gamma(x+a)/gamma(x+b)", "x,a,b", [])
    columns = (spread(lowest, 12), RANDOM.uniform(0, 10, 300), RANDOM.uniform(0, 10, 300))
    results = tier(case, method, log=False, accuracy=Accuracy.FLAT)(*columns)
    check_served(case, results, columns, share=1, log=False)


def test_the_factorial_tier_gives_every_small_binomial():
    case = ("gamma(n+1)/(gamma(k+1)*gamma(n-k+1))", "n,k", [])
    n, k = np.tril_indices(167)
    results = tier(case, "factorials", log=False, accuracy=Accuracy.FLAT)(n, k)
    for truth, result in zip(map(math.comb, n.tolist(), k.tolist()), results.tolist(), strict=True):
        assert abs(Fraction(result) - truth) <= (0 if truth < 2**53 else 2.5 * EPS * truth)


@pytest.mark.parametrize("log", [False, True])
def test_the_factorial_tier_serves_any_formula_of_small_counts(log):
    case = ("(a+b+c)! * (2*a)! / (a!^3 * b! * (c-b)!)", "a,b,c", "a, b, c integers")
    columns = RANDOM.integers(-2, 30, (3, 600)).astype(float)
    results = tier(case, "factorials", log=log)(*columns)
    a, b, c = columns
    assert np.array_equal(np.isnan(results), (a < 0) | (b < 0) | (c < b))
    check_served(case, results, columns, share=0.4, log=log)


@pytest.mark.parametrize(
    ("formula", "sign"),
    [("beta(a,b)", -1), ("(a+b)!/(a!*b!)", 1), ("gamma(a)*gamma(b)/gamma(2*a+b)", 0)],
)
def test_two_shares_of_one_total_share_their_logarithms(formula, sign):
    case = (formula, "a,b", "a > 0, b > 0")
    product, domain = problem(*case)
    form = balance(product, domain.conditions)
    assert [pair.sign for pair in split_shares(form.logs, form.cone)[0]] == [sign] * abs(sign)
    columns = (spread(0, 15), spread(0, 15))
    check_served(case, tier(case, "balanced", log=True)(*columns), columns, share=0.95, log=True)


def test_negative_arguments_need_no_decimals():
    case = ("gamma(x+a)/gamma(x)", "x,a", [])
    columns = (RANDOM.uniform(-50, 0, 300).round(1), RANDOM.uniform(-9, 9, 300).round(1))
    results = tier(case, "plain", log=False, accuracy=Accuracy.FLAT)(*columns)
    is_pole = np.isinf(results)
    columns = [column[~is_pole] for column in columns]
    check_served(case, results[~is_pole], columns, share=1, log=False)


@pytest.mark.parametrize(
    ("formula", "point", "expected"),
    [
        ("x^p / y^2", (0, 0, 3), math.nan),
        ("x^p / y^2", (0, 1, 3), 0),
        ("x^p / y^2", (1, 0, 3), math.inf),
        ("(x/y)^p", (0, 0, 2), math.nan),
        ("(x/y)^p", (0, 0, 0), 1),
        ("(x/y)^p", (1, 0, 2), math.inf),
        ("(x/y)^p", (1, 0, -2), 0),
    ],
)
def test_zero_bases_cancel_nothing(formula, point, expected):
    case = (f"gamma(x+1) * {formula}", "x,y,p", "x >= 0, y >= 0")
    function = compile_kernel(lower(*problem(*case), name="f", log=False).kernel)
    truth = compile_reference(case[0], "xyp")(*point)
    np.testing.assert_equal([function(*point), float(truth)], [expected] * 2)


def test_a_deviance_with_an_unknown_excess_is_unknown():
    assert math.isnan(compile_kernel(deviance)(1e15, 1e15, math.nan))


def test_the_excess_of_a_ratio_is_accurate_beside_its_offset():
    z, d = 1 + spread(-5, 3), spread(-12, -0.31) * RANDOM.choice([-1, 1], 300)
    with mpmath.workdps(50):
        for start, offset, result in zip(z, d, compile_kernel(ratio_excess)(z, d), strict=True):
            truth = mpmath.log(mpmath.rf(start, offset)) - offset * mpmath.log(start)
            assert abs(truth - result) <= 5 * EPS * abs(offset)


def true_remainder(z):
    return mpmath.loggamma(z) - ((z - 0.5) * mpmath.log(z) - z + mpmath.log(2 * mpmath.pi) / 2)


def test_the_short_fraction_is_within_its_proved_error_and_starts_none_too_late():
    coefficients, bound = stirling.short_fraction()
    p, q, r = map(float, coefficients)

    def error(z):
        return abs(true_remainder(z) - (p + q / (z * z + r)) / z)

    with mpmath.workdps(50):
        start = mpmath.mpf(stirling.SERIES_START)
        worst = max(error(start / share) for share in np.linspace(0.002, 1, 500).tolist())
        assert bound / 2 < worst <= bound <= stirling.FLOAT_TOLERANCE
        assert error(start * 0.8) > stirling.FLOAT_TOLERANCE


def test_each_switch_of_stirlings_series_is_safe_and_not_wasteful():
    def error(terms, z):
        series = sum(
            mpmath.bernoulli(2 * k) / (2 * k * (2 * k - 1) * z ** (2 * k - 1))
            for k in range(1, terms + 1)
        )
        return abs(true_remainder(z) - series)

    with mpmath.workdps(50):
        for terms, start in stirling.rungs(stirling.FLOAT_TOLERANCE):
            assert error(terms, mpmath.mpf(start)) <= stirling.FLOAT_TOLERANCE
            assert error(terms, mpmath.mpf(start) * 0.8) > stirling.FLOAT_TOLERANCE

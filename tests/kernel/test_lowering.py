"""The contract is the verifier's business. These tests hold the quick tiers to their share."""

import math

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


def test_each_switch_of_stirlings_series_is_safe_and_not_wasteful():
    def error(terms, z):
        series = sum(
            mpmath.bernoulli(2 * k) / (2 * k * (2 * k - 1) * z ** (2 * k - 1))
            for k in range(1, terms + 1)
        )
        leading = (z - 0.5) * mpmath.log(z) - z + mpmath.log(2 * mpmath.pi) / 2
        return abs(mpmath.loggamma(z) - leading - series)

    with mpmath.workdps(50):
        for terms, start in stirling.rungs(stirling.FLOAT_TOLERANCE):
            assert error(terms, mpmath.mpf(start)) <= stirling.FLOAT_TOLERANCE
            assert error(terms, mpmath.mpf(start) * 0.8) > stirling.FLOAT_TOLERANCE

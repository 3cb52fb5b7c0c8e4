import itertools
import math

import mpmath
import numpy as np
import pytest
import sympy

from gammakit import InputError, UndecidedError, UnsupportedError, expand
from gammakit.errors.measurement import mpmath_value
from gammakit.errors.orders import survey
from gammakit.formula.points import bind_point

RATIO = "gamma(x+a)/gamma(x+b)"
PREDICTIVE = "binomial(s+f,s) beta(s+a,f+b)/beta(a,b)"
STIRLING = "sqrt(2pi x) (x/e)^x"


def true_error(expansion, point, digits=120):
    values = bind_point(expansion.formula.free_symbols, point)
    with mpmath.workdps(digits):
        exact = mpmath_value(expansion.formula, values)
        approximation = mpmath_value(expansion.as_expr(), values)
        return abs(
            approximation - mpmath.log(exact) if expansion.log else approximation / exact - 1
        )


@pytest.mark.parametrize(
    ("s", "f", "a", "b", "error"),
    [(10, 20, 2, 3, 1.827e-3), (30, 70, 30, 70, 5.571e-2), (0, 100, 0.5, 0.5, 0.1284)],
)
def test_the_shifted_predictive_formula(s, f, a, b, error):
    bound = expand(PREDICTIVE, "s,f", 0).bound({"s": s, "f": f, "a": a, "b": b})
    assert bound == pytest.approx(error, rel=2e-3)


@pytest.mark.parametrize("point", [(1e300, 0.5, 0), (50, 0.5, 0.5 + 2**-50), (-3.25, 5.5, 4)])
def test_the_bound_is_tight_at_awkward_points(point):
    expansion, point = expand(RATIO, "x", 0), dict(zip("xab", point, strict=True))
    error = true_error(expansion, point, 1000 if point["x"] > 1e9 else 120)
    assert error <= expansion.bound(point) <= max(1.002 * error, 5e-324)


@pytest.mark.parametrize(("a", "b"), [("1/3", "1/3"), (3, 0)])
def test_a_series_that_ends_has_no_error(a, b):
    assert expand(RATIO, "x", 2).bound({"x": 7.3, "a": a, "b": b}) == 0


@pytest.mark.parametrize("point", [{"x": 0}, {"x": -2.25}, {}, {"x": math.nan}])
def test_a_point_without_an_error_is_refused(point):
    with pytest.raises(InputError):
        expand("gamma(x)", "x", 3, shift=0).bound(point)


@pytest.mark.parametrize(
    ("formula", "large", "order", "form", "values", "slack"),
    [
        ("gamma(x)", "x", 9, {"shift": 0, "log": True}, {}, 1.05),
        ("x!", "x", 3, {"leading": STIRLING, "power": "1/x", "shift": 0}, {}, 1.05),
        ("x!", "x", 3, {"leading": "sqrt(pi x) (x/e)^x", "power": 6, "shift": 0}, {}, 1.05),
        ("1 - (gamma(x+1/2)/(sqrt(x) gamma(x)))^2", "x", 4, {}, {}, 1.05),
        ("gamma(x+1/2) - sqrt(x) gamma(x)", "x", 4, {}, {}, 1.05),
        ("loggamma(x+a) - loggamma(x)", "x", 3, {}, {"a": 0.25}, 1.05),
        ("gamma(1/3-x)", "x", 3, {}, {}, 1.05),
        (RATIO, "x", 2, {"shift": 0}, {"a": 0.25, "b": 0.250001}, 1.05),
        (RATIO, "x", 6, {}, {"a": (0, 1), "b": 0}, 1.2),
        (RATIO, "x", 2, {"log": True}, {"a": (0, 10), "b": (-1, 3)}, 1.3),
        ("binomial(x, p x)", "x", 4, {}, {"p": (0.1, 0.8)}, 1.3),
        (PREDICTIVE, "s,f", 2, {}, {"a": 2.5, "b": (1, 3)}, 2),
    ],
)
def test_the_threshold_holds_and_is_not_far_too_high(formula, large, order, form, values, slack):
    expansion, tolerance = expand(formula, large, order, **form), 1e-11
    x0, names = expansion.threshold(tolerance, values), large.split(",")
    ranges = [np.linspace(*v, 4) if isinstance(v, tuple) else [v] for v in values.values()]

    def worst(*xs):
        points = itertools.product(*[xs] * len(names), *ranges)
        return max(
            true_error(expansion, dict(zip([*names, *values], p, strict=True))) for p in points
        )

    assert worst(x0, 1.5 * x0, 1000 * x0) <= tolerance < worst(x0 / slack, 1000 * x0)


def test_the_worst_parameter_may_lie_between_the_corners_and_the_centre():
    # The error is 0 at a = -1, 0 and 1.
    expansion = expand("gamma(x+a)/gamma(x)", "x", 0)
    x0 = expansion.threshold(1e-12, {"a": sympy.Interval(-1, 1)})
    assert 0.5e-12 < true_error(expansion, {"x": x0, "a": 3**-0.5}) <= 1e-12


def test_the_bound_at_the_threshold_meets_the_tolerance():
    expansion = expand("gamma(x)", "x", 0)
    assert expansion.bound({"x": expansion.threshold(1e-200)}) <= 1e-200


@pytest.mark.parametrize(
    ("formula", "large", "tolerance", "values", "refusal"),
    [
        (RATIO, "x", 0, {"a": 1, "b": 2}, InputError),
        (RATIO, "x", 1e-6, {"a": 1}, InputError),
        (RATIO, "x", 1e-6, {"a": (2, 1), "b": 0}, InputError),
        (RATIO, "x", 1e-6, {"a": (0, math.inf), "b": 0}, InputError),
        ("binomial(x, p x)", "x", 1e-6, {"p": (0.5, 2)}, InputError),
        ("binomial(n,k)", "n,k", 1e-6, {}, UnsupportedError),
        ("gamma(x)", "x", 1e-305, {}, UndecidedError),
    ],
)
def test_a_threshold_without_a_proof_is_refused(formula, large, tolerance, values, refusal):
    with pytest.raises(refusal):
        expand(formula, large, 0).threshold(tolerance, values)


def test_stirlings_series_is_best_near_order_two_pi_x():
    orders = survey(expand("gamma(x)", "x", 1, shift=0, log=True), {"x": 10})
    assert orders.ending == "diverges"
    assert abs(orders.best_order - 20 * math.pi) < 3
    assert 0.01 < min(orders.bounds) / math.exp(-20 * math.pi) < 1


def test_the_lowest_order_is_the_first_to_meet_the_tolerance():
    point = {"x": 10, "a": "1/3", "b": 2}
    lowest = survey(expand(RATIO, "x", 0), point).lowest_order(1e-15)
    before, at = (true_error(expand(RATIO, "x", k), point) for k in (lowest - 1, lowest))
    assert at <= 1e-15 < before


def test_an_alternating_formula_has_a_threshold_for_whole_numbers():
    expansion = expand("binomial(-1/2, n)", "n", 2, shift=0, leading="(-1)^n/sqrt(pi n)")
    n = math.ceil(expansion.threshold(1e-9))
    assert true_error(expansion, {"n": n}) <= 1e-9 < true_error(expansion, {"n": n - 4})

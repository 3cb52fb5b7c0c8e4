"""mpmath, at a precision far past any cancellation here, is the independent oracle."""

import itertools
import math
import random
from fractions import Fraction

import mpmath
import numpy as np
import pytest
import sympy

from gammakit import InputError, LimitError, read, reference
from gammakit.references.values import compile_reference


def assert_matches_mpmath(formula, point, digits=50, log=False):
    value = reference(formula, point, digits=digits, log=log)
    function = sympy.lambdify(sympy.symbols(list(point)), read(formula), "mpmath")
    with mpmath.workdps(1510):
        truth = function(*map(mpmath.mpf, point.values()))
        truth = mpmath.log(abs(truth)) if log else truth
        assert abs(value / truth - 1) < mpmath.mpf(10) ** -digits


@pytest.mark.parametrize("log", [False, True])
@pytest.mark.parametrize(
    ("formula", "point"),
    [
        ("gamma(x+1/2)/gamma(x)", {"x": 1e300}),
        ("gamma(x)", {"x": 1e300}),
        ("gamma(x)", {"x": 5e-324}),
        ("gamma(x)", {"x": -1e15 - 0.5}),
        ("gamma(x+a)", {"x": -3.0, "a": 1e-300}),
        ("gamma(x+a)/gamma(x)", {"x": -2.857142857142857, "a": -7.142857142857143}),
        ("loggamma(x+a)-loggamma(x)", {"x": 1e308, "a": 5e-324}),
        ("1-(gamma(x+1/2)/(sqrt(x)*gamma(x)))^2", {"x": 1e300}),
        ("gamma(x+a)-2gamma(x)+gamma(x-a)", {"x": 1.5, "a": 1e-300}),
        ("(-1)^k x^k/k!", {"k": 3.0, "x": -0.1}),
        ("tanh(x)-1", {"x": 1000.0}),
        ("pi/sin(pi x)+atan(x)", {"x": 1e15 + 0.25}),
    ],
)
def test_hard_points(formula, point, log):
    assert_matches_mpmath(formula, point, log=log)


def test_random_products():
    generator = random.Random(1)
    for _ in range(8):
        point = {name: 10 ** generator.uniform(-20, 20) for name in "xab"}
        digits = generator.choice([1, 15, 200])
        assert_matches_mpmath("B(x+a,b)*(x/b)^a/gamma(a-x+1/3)", point, digits)


@pytest.mark.parametrize(
    ("formula", "point", "value"),
    [
        ("gamma(x+1)-x gamma(x)", {"x": 0.3}, 0),
        ("gamma(x)gamma(x+1/2)-2^(1-2x)sqrt(pi)gamma(2x)", {"x": 1e15}, 0),
        ("loggamma(x+1)-loggamma(x)-log(x)", {"x": 1e300}, 0),
        ("1/gamma(x)", {"x": -2}, 0),
        ("binomial(n,k)", {"n": 3, "k": 5}, 0),
        ("binomial(n,k)", {"n": -3, "k": 2}, 6),
        ("binomial(n,k)", {"n": 100, "k": 50}, math.comb(100, 50)),
        ("k log(x)-x-loggamma(k+1)", {"x": 0, "k": 0}, 0),
        ("n!!", {"n": 7}, 105),
        ("10x-1", {"x": "0.1"}, 0),
        ("3x-1", {sympy.Symbol("x"): Fraction(1, 3)}, 0),
        ("α!/n", {"α": np.int64(4), "n": np.float32(0.5)}, 48),
        ("sin(x)", {"x": "pi/2"}, 1),
    ],
)
def test_exact_values(formula, point, value):
    assert reference(formula, point) == value


def test_a_tiny_value_is_not_taken_for_zero():
    assert mpmath.nstr(reference("log(1+exp(-x))", {"x": 1e6}), 5) == "3.2968e-434295"
    with pytest.raises(LimitError):
        reference("sqrt(1+exp(-x))-1", {"x": 1e6})


def test_the_log_of_zero():
    assert reference("1/gamma(x)", {"x": 0}, log=True) == mpmath.ninf


def test_poles_cancel_as_in_gammaprod():
    ratio = compile_reference("gamma(a)gamma(b)/(gamma(c)gamma(d))", "abcd")
    for point in itertools.product([-3.0, -2.0, 0.0, 1.5], repeat=4):
        truth = float(mpmath.gammaprod(point[:2], point[2:]))
        assert float(ratio(*point)) == pytest.approx(truth, rel=1e-15)
    assert float(reference("loggamma(x+2)-loggamma(x)", {"x": -5})) == pytest.approx(math.log(20))


@pytest.mark.parametrize(
    ("formula", "x", "in_a_sweep"),
    [
        ("gamma(x)", -1.0, "inf"),
        ("pi/sin(pi x)", 3.0, "inf"),
        ("1/(1+gamma(x))", 0.0, "nan"),
        ("x gamma(x)", 0.0, "nan"),
        ("sqrt(x)", -1.0, "nan"),
        ("gamma(x)", math.inf, "nan"),
    ],
)
def test_points_without_a_value(formula, x, in_a_sweep):
    with pytest.raises(InputError):
        reference(formula, {"x": x})
    assert str(float(compile_reference(formula, ["x"])(x))) == in_a_sweep


def test_bad_requests():
    with pytest.raises(InputError, match="No value is given for a"):
        reference("x+a", {"x": 1})
    with pytest.raises(InputError, match="e is a constant"):
        reference("x+e", {"x": 1, "e": 2})
    with pytest.raises(InputError, match="digits"):
        reference("x", {"x": 1}, digits=0)
    with pytest.raises(LimitError):
        reference("x", {"x": 1}, digits=10**9)

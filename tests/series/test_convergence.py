"""Far out, an expansion's true error must match its error term. A wrong coefficient would not."""

import random

import pytest
import sympy
from sympy import Rational

from gammakit import expand, read
from gammakit.formula.gamma_form import in_gammas

DIGITS = 200
FAR = 10**9
PARAMETERS = {"a": "7/5", "b": "2/7", "c": "11/3", "p": "3/11", "q": "5/13", "t": "3/2"}
PROPORTIONS = {"x": 1, "s": 1, "f": Rational(5, 2), "g": Rational(2, 3), "n": 4}


def measured_over_predicted(expansion):
    point = {
        symbol: read(PARAMETERS.get(symbol.name, 0))
        for symbol in expansion.as_expr().free_symbols | expansion.formula.free_symbols
    }
    # The seventh keeps the point off the poles of reflected factors.
    point |= {x: FAR * PROPORTIONS[x.name] + Rational(1, 7) for x in expansion.large}
    point = {symbol: sympy.Float(value, DIGITS) for symbol, value in point.items()}
    exact, approximation, predicted = (
        part.xreplace(point).evalf(DIGITS)
        for part in (in_gammas(expansion.formula), expansion.as_expr(), expansion.error_term)
    )
    error = approximation - sympy.log(exact) if expansion.log else approximation / exact - 1
    return complex(error / predicted)


@pytest.mark.parametrize(
    ("formula", "large", "form"),
    [
        ("gamma(x+a)/gamma(x+b)", "x", {"shift": "c"}),
        ("(gamma(2x+a)/gamma(2x+b))^c", "x", {"shift": 0, "power": "p"}),
        ("gamma(x+a)*gamma(x+b)/(gamma(x+c)*gamma(x+p))", "x", {"log": True}),
        ("gamma(x+a)/gamma(x+b)", "x", {"leading": "3*x^(a-b+2)"}),
        ("gamma(x+a)/gamma(x+b)", "x", {"leading": "(x+c)^(a-b)/p", "log": True}),
        ("gamma(a*x+b)^c/gamma(p*x+q)", "x", {}),
        ("binomial(x, p*x)", "x", {}),
        ("binomial(x,p*x)*B(p*x+a,(1-p)*x+b)/B(a,b)", "x", {}),
        ("binomial(x,c)*(a/x)^c*(1-a/x)^(x-c)", "x", {}),
        ("gamma((x+1)/2)/(sqrt(x*pi)*gamma(x/2))*(1+t^2/x)^(-(x+1)/2)", "x", {}),
        ("x!/x^x*(x^2+a)/(b*x-3)", "x", {}),
        ("(2x-1)!!/(2x)!!", "x", {}),
        ("abs(gamma(1/2-x))", "x", {}),
        ("(gamma(x+a)/gamma(x+b))^(1/(b-a))", "x", {"shift": 0}),
        ("gamma(a-x)*gamma(x+b)", "x", {}),
        ("gamma(x+sqrt(2))/gamma(x+pi)", "x", {"shift": 0}),
        ("gamma(x^2+x)/gamma(x^2+1)", "x", {"shift": 0}),
        ("gamma(1+1/x)^x", "x", {}),
        ("gamma(x)^(1/x)", "x", {}),
        ("gamma(1+2/x) - gamma(1+1/x)^2", "x", {}),
        ("x - (gamma(x+1/2)/gamma(x))^2", "x", {"power": "-1"}),
        ("1 - gamma(x+a)^2/(gamma(x)*gamma(x+2a))", "x", {}),
        ("(x+1)!^(1/(x+1)) - x!^(1/x)", "x", {}),
        ("loggamma(x+a) - loggamma(2x) + x", "x", {}),
        ("loggamma(x+1/2) - loggamma(x) - log(x)/2", "x", {}),
        ("gamma(x)", "x", {"shift": 0, "leading": "sqrt(2pi/x)*(x/e)^x", "power": "1/x"}),
        ("gamma(x)", "x", {"power": "x"}),
        ("x!", "x", {"shift": 0, "leading": "sqrt(pi)*(x/e)^x/x^(-1/2)", "power": 6}),
        ("binomial(s+f,s)*B(s+a,f+b)/B(a,b)", "s,f", {}),
        ("binomial(s+f,s)*B(s+a,f+b)/B(a,b)", "s,f", {"shift": 0, "log": True}),
        ("binomial(s+f,s)*B(s+a,f+b)", "s,f", {"leading": "s^(a-1)*f^(b-1)*(s+f)^(1-a-b)"}),
        ("(s+f+g)!/gamma(s+f+g+a+b+c)*rf(a,s)*rf(b,f)*rf(c,g)/(s!*f!*g!)", "s,f,g", {}),
        ("binomial(n,s)*p^s*(1-p)^(n-s)/(n+1)", "n,s", {"power": 2}),
        ("gamma(p*s+q*f+a)/gamma(2p*s+2q*f)*(s+1)^f", "s,f", {"shift": "1/3"}),
        ("gamma(n-s)*gamma(a-s)", "n,s", {}),
        ("1 - gamma(s+1/2)*gamma(f)/(gamma(s)*gamma(f+1/2))*sqrt(f/s)", "s,f", {}),
    ],
)
def test_named_formulas(formula, large, form):
    expansion = expand(formula, large, 3, **form)
    assert measured_over_predicted(expansion) == pytest.approx(1, abs=1e-4)


def random_product(rng):
    def fraction(low, high):
        return Rational(rng.randint(low, high), rng.choice([1, 2, 3, 5]))

    def offset():
        return rng.choice(
            [fraction(-6, 9), fraction(1, 3) * read(rng.choice("abc")) + fraction(0, 3)]
        )

    x = sympy.Symbol("x")
    factors = []
    for _ in range(rng.randint(1, 3)):
        slope, power = (
            rng.choice([1, 1, fraction(1, 4), read("p")]),
            rng.choice([1, -1, 2, fraction(1, 3)]),
        )
        factors.append(sympy.gamma(slope * x + offset()) ** power)
        if rng.random() < 0.6:
            factors.append(sympy.gamma(slope * x + offset() + Rational(1, 17)) ** -power)
    extras = [1, x**x, 3**x, (x + offset()) ** offset(), sympy.exp(-x), (2 * x + 1) ** (x / 2)]
    return sympy.Mul(*factors, rng.choice(extras))


@pytest.mark.parametrize(
    "seed", [*range(16), *(pytest.param(n, marks=pytest.mark.sweep) for n in range(16, 300))]
)
def test_random_products(seed):
    rng = random.Random(seed)
    form = rng.choice([{}, {"log": True}, {"power": Rational(-3, 2)}])
    shift = rng.choice(["auto", "auto", 0, Rational(2, 3), "a"])
    expansion = expand(random_product(rng), "x", rng.randint(0, 7), shift=shift, **form)
    assert measured_over_predicted(expansion) == pytest.approx(1, abs=1e-4)

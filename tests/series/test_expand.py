"""Exact results: published coefficients, the shift rule, and the shape of what is returned."""

import json
from pathlib import Path

import pytest
import sympy
from flint import fmpq
from sympy import Rational, gamma, pi, sqrt

from gammakit import InputError, LimitError, UndecidedError, UnsupportedError, expand, read

PUBLISHED = json.loads(
    (Path(__file__).parents[1] / "data" / "published_expansions.json").read_text("utf-8")
)
RATIO = "gamma(x+a)/gamma(x+b)"
PREDICTIVE = "binomial(s+f,s)*B(s+a,f+b)/B(a,b)"
a, b, f, n, p, s, x = sympy.symbols("a b f n p s x")


@pytest.mark.parametrize("row", PUBLISHED, ids=lambda row: row["name"])
def test_published_coefficients(row):
    form = {key: row[key] for key in ("shift", "log", "leading", "power")}
    found = expand(row["formula"], row["large"], 10, **form)
    assert list(found.coefficients) == [Rational(c) for c in row["coefficients"]]


@pytest.mark.parametrize("log", [False, True])
def test_ratio_agrees_with_a_plain_sympy_derivation(log):
    differences = [sympy.bernoulli(k + 1, a) - sympy.bernoulli(k + 1, b) for k in range(5)]
    logs = [0, *((-1) ** (k + 1) * differences[k] / (k * (k + 1)) for k in range(1, 5))]
    product = [1]
    for k in range(1, 5):
        product.append(sympy.expand(sum(j * logs[j] * product[k - j] for j in range(1, k + 1)) / k))
    found = expand(RATIO, "x", 4, shift=0, log=log).coefficients
    assert [c.expand() for c in found] == [sympy.expand(c) for c in (logs if log else product)]


def test_a_thousand_stirling_terms_obey_their_recurrence():
    # g = exp(L) gives k g[k] = Σ j L[j] g[k-j], checked here modulo a prime.
    prime, g = 2**61 - 1, expand("gamma(x)", "x", 1000, shift=0).coefficients

    def residue(number):
        return int(number.p) * pow(int(number.q), -1, prime)

    terms = (
        residue(fmpq.bernoulli(j + 1) / (j + 1)) * residue(g[1000 - j]) for j in range(1, 1001, 2)
    )
    assert (sum(terms) - 1000 * residue(g[1000])) % prime == 0


def test_one_pass_and_term_by_term_agree():
    formula = "1 - (gamma(x+1/3)/gamma(x))^3/x"
    stepwise = expand(formula, "x", 0)
    assert (
        expand(formula, "x", 70).coefficients[70]
        == [stepwise.coefficient(k) for k in range(71)][70]
    )


@pytest.mark.parametrize(
    ("formula", "shift"),
    [
        (RATIO, "(a+b-1)/2"),
        ("gamma(x+1/2)/gamma(x)", "-1/4"),
        ("binomial(2x,x)", "1/4"),
        ("catalan(x)", "3/4"),
        ("x!", "1/2"),
        ("gamma(p*x+a)", "(a-1/2)/p"),
        ("pi^(x/2)/gamma(x/2+1)", "1"),
        ("binomial(a,x)", "-a/2"),
        ("x!/(x/e)^x", "1/6"),
        ("gamma(x)*gamma(2x)", "0"),
        ("gamma(x+1/2)/(sqrt(x)*gamma(x))", "0"),
        # The first correction would vanish at w = x - 2500, where the formula has no trouble.
        ("gamma(x+5)*gamma(x+1/100)/(gamma(x+10)*gamma(x)) * x^5", "0"),
    ],
)
def test_automatic_shift(formula, shift):
    assert sympy.cancel(expand(formula, "x", 2).variable - x - read(shift)) == 0


def test_a_degree_near_zero_brings_no_huge_shift():
    found = expand("gamma(x+3)*gamma(x+1.00001)/gamma(x+2)^2", "x", 8)
    assert found.shift == 0
    assert found.bound({"x": 1000}) < 1e-20


def test_predictive_probability_at_order_zero():
    found = expand(PREDICTIVE, ["s", "f"], 0)
    big_s, big_f = s + a / 2, f + b / 2
    powers = big_s ** (a - 1) * big_f ** (b - 1) * (big_s + big_f) ** (1 - a - b)
    assert found.as_expr() == powers * gamma(a + b) / (gamma(a) * gamma(b))

    def g(u):
        return u * (u - 1) * (u - 2)

    error = (g(a) / big_s**2 + g(b) / big_f**2 - g(a + b) / (big_s + big_f) ** 2) / 24
    assert sympy.cancel(found.error_term - error) == 0
    assert [group.variable for group in found.groups] == [big_s, big_f, big_s + big_f]


def test_coefficients_are_factored_and_in_sympys_own_form():
    found = expand(RATIO, "x", 6, shift=0).coefficients
    assert found[1] == sympy.Mul(Rational(1, 2), a - b, a + b - 1)
    assert all(c == c.doit() for c in found)
    assert found[-1].free_symbols == {a, b}
    assert found[1:3] == [found[1], found[2]]


def test_a_coefficient_that_cancels_between_parts_is_zero():
    # The two sets have equal sums of powers, up to the fourth.
    top, bottom = (0, 4, 8, 16, 17), (1, 2, 10, 14, 18)
    ratios = (gamma(x + a + u * b) / gamma(x + a + v * b) for u, v in zip(top, bottom, strict=True))
    found = expand(sympy.Mul(*ratios), "x", 4, shift=0).coefficients
    assert found[:4] == [1, 0, 0, 0]
    assert found[4] != 0


@pytest.mark.parametrize(
    ("formula", "order", "form"),
    [
        ("gamma(x+3)/gamma(x)", 2, {}),
        ("x!/((x-23)!*x^23)", 22, {"shift": 0}),
        ("gamma(2x+2a)/(gamma(x+a)*gamma(x+a+1/2))", 0, {}),
        ("gamma(x+a+1)/gamma(x+a)", 1, {"log": True}),
        ("exp(1/x)", 1, {"log": True}),
    ],
)
def test_a_series_that_ends_has_no_error(formula, order, form):
    assert expand(formula, "x", order, **form).error_term == 0


def test_a_long_gap_is_not_an_end():
    assert expand("1 + x^-50", "x", 2).error_term == -(x**-50)
    with pytest.raises(UndecidedError):
        _ = expand("1 + exp(-x)", "x", 2).error_term


def test_an_order_below_the_first_term_misses_everything():
    assert expand("1/(x+1)", "x", 0, shift=0, leading=1).error_term == -1


def test_assumptions_are_listed():
    assert set(expand("binomial(x, p*x)", "x", 1).assumptions) == {p > 0, 1 - p > 0}
    assert expand("binomial(n, x)", "n,x", 1).assumptions == (n - x > 0,)
    assert expand(RATIO, "x", 1).assumptions == ()


def test_a_negative_slope_is_reflected_with_its_parameter_positive():
    found = expand("gamma(-p*x)", "x", 1)
    assert found.assumptions == (p > 0,)
    assert found.leading.has(sympy.sin(pi * p * x))


@pytest.mark.parametrize("m", [n, sympy.Symbol("n", integer=True, positive=True)])
def test_an_alternating_leading_factor_takes_the_variable_as_whole(m):
    leading = "(-1)^n * n^(-4/3) / gamma(-1/3)"
    found = expand(sympy.binomial(Rational(1, 3), m), "n", 1, shift=0, leading=leading)
    assert [float(c) for c in found.coefficients] == pytest.approx([1, 2 / 9])
    assert len(found.assumptions) == (0 if m.is_integer else 1)


def test_the_power_that_turns_a_ratio_into_a_mean():
    found = expand(RATIO, "x", 2, power="1/(a-b)").coefficients
    assert found == [1, 0, sympy.Mul(Rational(-1, 24), a - b - 1, a - b + 1)]


def test_symbols_of_a_sympy_formula_are_kept_and_matched_by_name():
    m = sympy.Symbol("m", positive=True, integer=True)
    found = expand(sympy.binomial(2 * m, m), "m", 1, shift=0, leading="4^m/sqrt(pi*m)")
    assert found.as_expr() == 4**m / sqrt(pi * m) * (1 - 1 / (8 * m))


def test_a_sum_of_loggammas_gets_its_corrections_added_on():
    found = expand("loggamma(x)", "x", 3, shift=0)
    stirling = read("(x-1/2)*log(x) - x + log(2)/2 + log(pi)/2 + 1/(12x) - 1/(360x^3)")
    assert sympy.expand(found.as_expr() - stirling) == 0
    assert found.coefficients[0] == 1


@pytest.mark.parametrize(
    ("refusal", "words", "formula", "order", "form"),
    [
        (InputError, "0 or more", "x!", -1, {}),
        (InputError, "whole number", "x!", 1.5, {}),
        (InputError, "no symbol 'x'", "n!", 1, {}),
        (InputError, "must not depend", "x!", 1, {"shift": "x/2"}),
        (InputError, "behaves like", "x!", 1, {"leading": "x^x"}),
        (InputError, "behaves like", "x+1", 1, {"leading": "x^2", "log": True}),
        (InputError, "opposite sign", "x+1", 1, {"leading": "-x", "power": 2}),
        (InputError, "cannot be 0", "x!", 1, {"power": 0}),
        (InputError, "product form", "x!", 1, {"power": 2, "log": True}),
        (InputError, "is 0", "(x+1)^2 - x^2 - 2x - 1", 1, {}),
        (UnsupportedError, "fractional powers", "gamma(x+sqrt(x))", 1, {}),
        (UnsupportedError, "oscillates", "1 + 1/gamma(-x)", 1, {}),
        (UnsupportedError, "differ by the power", "x^a + 1", 1, {}),
        (UnsupportedError, "depends on the sign", "a^x + 1", 1, {}),
        (UnsupportedError, "negative", "-x!", 1, {"log": True}),
        (UnsupportedError, "not real", "sqrt(1-x)", 1, {}),
        (UndecidedError, "cancels", "gamma(x+1) - x*gamma(x)", 1, {}),
        (LimitError, "at most 4000", "x!", 10**9, {}),
        (LimitError, "at most 200", RATIO, 1000, {}),
        (LimitError, "numbers as long", "gamma(x+10^5000)", 1000, {}),
        (LimitError, "mix 3 parameters", "1 + gamma(x+a)/gamma(x+b)*x^(b-a)*(x+p)/x", 100, {}),
        (LimitError, "bits", "gamma(2x+10^12)", 1, {"shift": 0}),
        (LimitError, "at most 400", "gamma(x+(a+b)^5000)", 4, {}),
        (LimitError, "span", "x^(10^9) + 1", 1, {}),
    ],
)
def test_refusals(refusal, words, formula, order, form):
    with pytest.raises(refusal, match=words):
        expand(formula, "x", order, **form)

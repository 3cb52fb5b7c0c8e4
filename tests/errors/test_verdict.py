import json
from pathlib import Path

import pytest
import sympy

from gammakit import InputError, UndecidedError, check, expand, read
from gammakit.errors import verdict as verdict_module
from gammakit.series.asymptotic import Term

STEPS = json.loads((Path(__file__).parents[1] / "data/predictive_steps.json").read_text())
STIRLING = "sqrt(2pi x) (x/e)^x"


def same(expression, text):
    return sympy.cancel(expression - read(text)) == 0


def check_step(number):
    return check(STEPS[0]["latex"], STEPS[number - 1]["latex"], ["s", "f"])


@pytest.mark.parametrize("step", STEPS, ids=lambda step: str(step["step"]))
def test_the_predictive_steps_as_pasted(step):
    assert check_step(step["step"]).verdict == step["verdict_against_step_1"]


def test_the_misprinted_step_is_off_by_the_population():
    assert same(check_step(4).ratio, "1/(s+f)")


def test_the_error_of_the_shifted_step():
    def term(u, size):
        return f"({u})*({u}-1)*({u}-2)/(24 ({size})^2)"

    verdict = check_step(6)
    expected = f"{term('alpha', 's')} + {term('beta', 'f')} - {term('alpha+beta', 's+f')}"
    assert same(verdict.error_term, expected)
    assert (verdict.ratio, verdict.order) == (1, 2)


@pytest.mark.parametrize(
    ("exact", "approximation", "error"),
    [
        ("gamma(x)", "sqrt(2pi/x) (x/e * sqrt(x sinh(1/x) + 1/(810x^6)))^x", "163/(340200 x^7)"),
        ("gamma(x)", "sqrt(2pi/x) ((x + 1/(12x - 1/(10x)))/e)^x", "-2369/(3628800 x^5)"),
        ("gamma(x+a)/gamma(x+b)", "x^(a-b)", "-(a-b)(a+b-1)/(2x)"),
        ("binomial(-1/2,x)", "(-1)^x/sqrt(pi x)", "1/(8x)"),
        ("gamma(x+1/3) gamma(1/3) gamma(2/3)", "2pi/sqrt(3) * gamma(x) x^(1/3)", "1/(9x)"),
        ("x!", "x! (1 + exp(-x))", "exp(-x)"),
        ("x!", "x! (1 + x^(-200))", "x^(-200)"),
        ("loggamma(x)", "(x-1/2) log(x) - x + log(2pi)/2", "-1/(12x)"),
        ("log(x!)", "x log(x)", "x"),
    ],
)
def test_the_leading_error(exact, approximation, error):
    verdict = check(exact, approximation, "x")
    assert verdict.verdict == "asymptotic"
    assert same(verdict.error_term, error)
    assert verdict.measurements[-1].measured == pytest.approx(
        verdict.measurements[-1].predicted, rel=0.05, abs=0
    )


@pytest.mark.parametrize(
    ("approximation", "ratio"),
    [("(x/e)^x", "1/sqrt(2pi x)"), ("-x!", "-1"), ("0", "0"), ("x! (1 + 10^-50)", "1 + 10^-50")],
)
def test_the_factor_by_which_it_is_wrong(approximation, ratio):
    verdict = check("x!", approximation, "x")
    assert verdict.verdict == "wrong"
    assert same(verdict.ratio, ratio)


def test_a_formula_that_is_right_for_even_numbers_alone_is_wrong():
    assert check("x!!", "sqrt(pi x) (x/e)^(x/2)", "x").verdict == "wrong"


@pytest.mark.parametrize(("formula", "order"), [("x!", 140), ("gamma(x+a)/gamma(x)", 20)])
def test_a_long_series_is_followed_to_its_error(formula, order):
    expansion = expand(formula, "x", order, shift=0)
    verdict = check(formula, expansion.as_expr(), "x")
    assert verdict.order == order + 1
    assert sympy.cancel(verdict.error_term / expansion.error_term) == 1


@pytest.mark.parametrize(
    ("exact", "approximation", "written", "right"),
    [
        ("x!", f"{STIRLING} (1 + 1/(12x) - 1/(288x^2) + 1/x^3)", "-1/(288x^2)", "1/(288x^2)"),
        ("x!", f"{STIRLING} (1 + 1/(12x) - 139/(51840x^3))", "0", "1/(288x^2)"),
        ("x!", f"{STIRLING} exp(1/(12x) - 1/(306x^3))", "-1/(306x^3)", "-1/(360x^3)"),
        ("x!", "sqrt(pi) (x/e)^x (8x^3 + 4x^2 + x + 1/31)^(1/6)", "1/31", "1/30"),
        ("x!", "sqrt(2pi x) ((x + 1/(11x - 1/(10x)))/e)^x", "11x", "12x"),
        (
            "binomial(2x,x)",
            "4^x/sqrt(pi (x+1/4)) * (1 - 1/(60 (x+1/4)^2))",
            "-1/(60 (x+1/4)^2)",
            "-1/(64 (x+1/4)^2)",
        ),
    ],
)
def test_the_first_wrong_term_is_named(exact, approximation, written, right):
    blamed = check(exact, approximation, "x").wrong_term
    assert same(blamed.written, written)
    assert same(blamed.right, right)


def test_a_series_that_only_stops_has_no_wrong_term():
    assert check("x!", f"{STIRLING} (1 + 1/(12x) + 1/(288x^2))", "x").wrong_term is None


@pytest.mark.parametrize("factor", ["tanh(x)", "2/pi * (atan(x) + atan(1/x))"])
def test_a_vanishing_series_is_not_called_exact(factor):
    with pytest.raises(UndecidedError, match="no proof"):
        check("x!", f"x! * {factor}", "x")


def test_mpmath_catches_a_false_term(monkeypatch):
    terms = iter([Term(sympy.S.One, 0, ()), Term(read("-1/(11x)"), -1, ())])
    monkeypatch.setattr(verdict_module, "leading_term", lambda *_: next(terms))
    with pytest.raises(UndecidedError, match="mpmath"):
        check("x!", STIRLING, "x")


def test_values_are_put_in_before_the_verdict():
    assert check("gamma(x+a)/gamma(x)", "x^a", "x", at={"a": 1}).verdict == "exact"


@pytest.mark.parametrize("at", [{"x": 1}, {"c": 1}, {"a": 0}])
def test_values_that_make_no_sense_are_refused(at):
    with pytest.raises(InputError):
        check("beta(x,a) gamma(a)", "x^(-a)", "x", at=at)

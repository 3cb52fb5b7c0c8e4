import json
import time
from pathlib import Path

import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st
from sympy import Rational, beta, binomial, exp, factorial, gamma, log, loggamma, pi, sqrt

from gammakit import GammakitError, LimitError, ReadError, UnsupportedError, read
from gammakit.formula.limits import MAX_NESTING
from gammakit.formula.printing import to_latex, to_text
from gammakit.formula.product import as_product

a, b, f, k, n, p, s, x, y = sympy.symbols("a b f k n p s x y")
alpha, beta_, gamma_, lambda_, nu = sympy.symbols("alpha beta gamma lambda nu")
E, I, N, S = sympy.symbols("E I N S")
half = Rational(1, 2)

READINGS = {
    "gamma(x+a)/gamma(x+b)": gamma(x + a) / gamma(x + b),
    "n!/(k!*(n-k)!)": factorial(n) / (factorial(k) * factorial(n - k)),
    "n!/(k!(n-k)!) p^k": factorial(n) / (factorial(k) * factorial(n - k)) * p**k,
    "3.4 x + 1e-3 + .5": Rational(17, 5) * x + Rational(501, 1000),
    "1_000_000x": 10**6 * x,
    "-x^2": -(x**2),
    "x^-a*b": b / x**a,
    "x**a**b": x ** (a**b),
    "a/b/x": a / b / x,
    "a - -b": a + b,
    "n(n+1)": n * (n + 1),
    "nu(nu+1)": nu * (nu + 1),
    "df(df+2)": sympy.Symbol("df") * (sympy.Symbol("df") + 2),
    "2n!": 2 * factorial(n),
    "n!^2": factorial(n) ** 2,
    "n!!": sympy.factorial2(n),
    "(n!)!": factorial(factorial(n)),
    "(n/e)^n sqrt(2pi n)": (n / sympy.E) ** n * sqrt(2 * pi * n),
    "Gamma(x)^{2}": gamma(x) ** 2,
    "gamma^2(x)": gamma(x) ** 2,
    "gamma^2*(x+1)": gamma_**2 * (x + 1),
    "gamma(gamma+lambda)*beta(beta,N)*S/E^I": gamma(gamma_ + lambda_) * beta(beta_, N) * S / E**I,
    "gamma**exp(x)*B**ff(x,k)": gamma_ ** exp(x) * sympy.Symbol("B") ** sympy.ff(x, k),
    "C(n,k)B(a,b)": binomial(n, k) * beta(a, b),
    "multinomial(a,b)": factorial(a + b) / (factorial(a) * factorial(b)),
    "poch(x,n)/ff(x,k)": sympy.rf(x, n) / sympy.ff(x, k),
    "rf(x,1000000)": gamma(x + 10**6) / gamma(x),
    "binomial(10^9,10^9-2)": binomial(10**9, 2),
    "scipy.special.gammaln(x)-math.lgamma(y)+np.log1p(x)": loggamma(x) - loggamma(y) + log(1 + x),
    "log|gamma(x)|": log(abs(gamma(x))),
    "n log n - n": n * log(n) - n,
    r"\Gamma^2(x)": gamma(x) ** 2,
    r"\Gamma^{n}\left(x\right)": gamma(x) ** n,
    r"\sqrt[3]{x}": x ** Rational(1, 3),
    r"\sqrt2\pi": sqrt(2) * pi,
    r"\frac12 x": x / 2,
    r"\frac1n": 1 / n,
    r"{n \over k+1}": n / (k + 1),
    r"\binom nk \dbinom{2n}{n}": binomial(n, k) * binomial(2 * n, n),
    r"\binom{n}{a,b}": factorial(n) / (factorial(a) * factorial(b)),
    r"\Gamma(px+a)": gamma(p * x + a),
    r"n^ne^{-n}\sqrt{2\pi n}": n**n * exp(-n) * sqrt(2 * pi * n),
    r"x^2y\cdot\mathrm{e}^x": x**2 * y * exp(x),
    r"$$\ln\Gamma(x) - \tfrac{1}{2}\ln 2\pi.$$": log(gamma(x)) - log(2 * pi) / 2,
    r"\[\frac{\pi}{\sin \pi x}\]": pi / sympy.sin(pi * x),
    r"\log n! + \log^2 n + \log_2 n": log(factorial(n)) + log(n) ** 2 + log(n) / log(2),
    r"\beta(\beta+1)\operatorname{B}(a,b)": beta_ * (beta_ + 1) * beta(a, b),
    r"\Bigl[1+x\Bigr]\left\{1+y\right\}": (1 + x) * (1 + y),
    r"x^{\overline{n}} x^{\underline k}": sympy.rf(x, n) * sympy.ff(x, k),
    r"\alpha_1 \alpha_{1} x_ix_j": sympy.Mul(*sympy.symbols("alpha_1 alpha_1 x_i x_j")),
    "Sqrt[2 Pi n] (n/E)^n/Gamma[n + 1]": sqrt(2 * pi * n) * (n / sympy.E) ** n / gamma(n + 1),
    r"1/2 LogGamma[\[Alpha]] Pochhammer[x, n]": loggamma(alpha) * sympy.rf(x, n) / 2,
    "Γ(x+½)²/Γ(x−α)": gamma(x + half) ** 2 / gamma(x - alpha),
    "√(2πn)·nⁿ⁺¹×x⁻²": sqrt(2 * pi * n) * n ** (n + 1) / x**2,
    "αβ+λ₁": alpha * beta_ + sympy.Symbol("lambda_1"),
    "24^0.623456789": 2 ** Rational("1.870370367") * 3 ** Rational("0.623456789"),
}


@pytest.mark.parametrize("text", READINGS)
def test_reading(text):
    assert read(text) == READINGS[text]


# The text, the part of it from the caret on, and words of the message.
REFUSALS = [
    ("n!/k!(n-k)!", "(n-k)!", "write n!/(k!(n-k)!)"),
    ("1/2x", "x", "above or below"),
    ("1/(n+1) (n+2)", "(n+2)", "above or below"),
    ("e^2x", "x", "in the exponent"),
    ("2^n!", "!", "factorial of"),
    ("n!!!", "!!!", "past !!"),
    ("√2πn", "πn", "under the root"),
    ("log n/2", "/2", "Where does log end"),
    ("1 000", "000", "Two numbers"),
    ("1.2.3", ".3", "Two numbers"),
    ("1½", "½", "added or multiplied"),
    ("nk+n+k", "nk+n+k", "n*k"),
    ("n logn", "logn", "log(n)"),
    ("zeta(x)", "zeta(x)", "not supported"),
    (r"x\psi(x+1)", r"\psi(x+1)", "not supported"),
    ("erf(x+1)", "erf(x+1)", "not supported"),
    ("gama(x)", "gama(x)", "Did you mean gamma"),
    ("Gamma x", "Gamma x", "in brackets"),
    ("gamma^k(1-gamma)", "gamma^k(1-gamma)", "symbol or the function"),
    ("f(x)", "f(x)", "f*(...)"),
    ("gamma(a,x)", "gamma(a,x)", "one argument"),
    (r"\gamma(x)", r"\gamma(x)", "Write Γ"),
    (r"\Gamma_p(x)", r"\Gamma_p(x)", "not supported"),
    (r"\Gamma^{-1}(x)", "{-1}(x)", "inverse"),
    (r"\Gamma'(x)", "'(x)", "Derivatives"),
    (r"\sum_k k", r"\sum_k k", "not supported"),
    ("(x)_n", "_n", "rf(x,n)"),
    ("x*gamma(0)", "gamma(0)", "pole"),
    ("1/(-1)!", "!", "pole"),
    ("x/(1-1)", "/(1-1)", "zero"),
    ("sqrt(-1)", "sqrt(-1)", "not a real"),
    ("gamma(x", "(x", "never closed"),
    ("x)", ")", "closes nothing"),
    ("x+", "", "ends too early"),
    ("y = x", "= x", "one side"),
    ("x.real", ".real", "not supported"),
    ("", "", "empty"),
]


@pytest.mark.parametrize(("text", "rest", "words"), REFUSALS)
def test_refusal_shows_the_place_and_the_cause(text, rest, words):
    with pytest.raises((ReadError, UnsupportedError)) as refusal:
        read(text)
    line, message = str(refusal.value).split("\n")
    assert line[message.index("^") :] == rest
    assert words in message


def test_the_predictive_steps_are_read_as_pasted():
    steps = json.loads((Path(__file__).parents[1] / "data" / "predictive_steps.json").read_text())
    first, second, third, fourth, *_ = (read(step["latex"]) for step in steps)
    assert first == binomial(s + f, s) * beta(s + alpha, f + beta_) / beta(alpha, beta_)
    assert as_product(first) == as_product(second) == as_product(third)
    powers = s ** (alpha - 1) * f ** (beta_ - 1) * (s + f) ** (-alpha - beta_)
    assert fourth == powers / beta(alpha, beta_)


def test_sympy_input_keeps_its_symbols_and_becomes_exact():
    z = sympy.Symbol("z", positive=True)
    assert read(gamma(z + 3.4)) == gamma(z + Rational(17, 5))
    assert len(read(gamma(z) / gamma(sympy.Symbol("z") + 1)).free_symbols) == 1


@pytest.mark.parametrize(
    "formula",
    [sympy.zeta(x), sympy.Function("gamma")(x), x * gamma(0), x + sympy.I, None, [x], x > 1],
)
def test_other_objects_are_refused(formula):
    with pytest.raises(GammakitError):
        read(formula)


PAST_THE_LIMITS = [
    "9^9^9",
    "(10^9)!",
    "(9x)^9^9",
    "9^(x+10^9)",
    "exp(10^9 log(9))",
    "pi^pi^pi^pi^pi",
    "exp(exp(exp(exp(9))))",
    "1e999999999",
    "binomial(10^9,10^8)",
    "binomial(10^9,1/2)",
    "loggamma(10^9+1/2)",
    "catalan(10^9)",
    "sqrt(10^5000+1)",
    "+".join(f"{20000 + i}!" for i in range(100)),
    "(" * 5000 + "x" + ")" * 5000,
    "(" * 500 + "x" + ")" * 500,
    "x^" * 500 + "x",
    "√" * 5000 + "x",
    "log " * 5000 + "x",
    "x" + "²!" * 500,
    "½" * 90_000,
    "x+" * 10**6 + "x",
]


@pytest.mark.parametrize("text", PAST_THE_LIMITS, ids=lambda text: text[:25])
def test_limits_refuse_quickly(text):
    start = time.process_time()
    with pytest.raises(LimitError) as refusal:
        read(text)
    assert time.process_time() - start < 2
    assert len(str(refusal.value)) < 400


def test_the_deepest_formula_still_prints():
    fraction = read("1/(x+" * MAX_NESTING + "1" + ")" * MAX_NESTING)
    assert read(to_text(fraction)) == read(fraction)
    assert to_latex(fraction).count("frac") == MAX_NESTING


@pytest.mark.parametrize("printer", [to_text, to_latex])
def test_long_numbers_print_and_read_back(printer):
    expression = factorial(3000) * x / 7**6000 + (x + 10**5000) * y
    assert read(printer(expression)) == expression


def test_a_symbol_name_stays_text_in_latex():
    assert to_latex(sympy.Symbol("a%b$")) == r"\text{a\%b\$}"


_SYMBOLS = [x, n, alpha, beta_, gamma_, lambda_, N, S, E, I, *sympy.symbols("df x_1 B")]
_LEAVES = st.sampled_from(_SYMBOLS)
_CONSTANTS = st.sampled_from([2, -3, half, Rational(-17, 5), pi, sympy.E]).map(sympy.sympify)
_UNARY = [gamma, loggamma, factorial, sympy.factorial2, sympy.catalan, exp, log, sqrt, sympy.sinh]
_BINARY = [sympy.Add, sympy.Mul, sympy.Pow, binomial, beta, sympy.rf, sympy.ff, lambda u, v: u / v]


def _grown(parts):
    return st.one_of(
        st.builds(lambda g, u: g(u), st.sampled_from(_UNARY), parts),
        st.builds(lambda g, u, v: g(u, v), st.sampled_from(_BINARY), parts, parts),
        st.builds(lambda g, u, c: g(u, c), st.sampled_from(_BINARY[:3]), parts, _CONSTANTS),
    ).filter(
        lambda expression: (
            expression.free_symbols and not expression.has(sympy.I, sympy.oo, sympy.zoo)
        )
    )


@pytest.mark.parametrize("printer", [to_text, to_latex])
@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(expression=st.recursive(_LEAVES, _grown, max_leaves=6))
def test_printing_and_reading_round_trip(printer, expression):
    again = read(printer(expression))
    assert again == expression or sympy.expand(again) == sympy.expand(expression)


_PIECES = r"x n 2 10 .5 e pi + - * / ^ ! ( ) { } [ ] , | _ ² ½ √ Γ \frac \sqrt \choose log gamma B"


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from([*_PIECES.split(), " "]), max_size=12).map("".join))
def test_any_text_is_read_or_refused(text):
    try:
        assert isinstance(read(text), sympy.Expr)
    except GammakitError as refusal:
        assert "^ " in str(refusal)

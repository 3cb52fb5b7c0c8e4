import pytest
import sympy

from gammakit import InputError, ReadError, UnsupportedError, read, reference
from gammakit.formula.domain import read_domain
from gammakit.formula.points import exact_number, read_point
from gammakit.formula.product import as_product, exponentiate, is_log_sum


def pairs(product):
    return (
        {factor.argument: factor.power for factor in product.gammas},
        {factor.base: factor.exponent for factor in product.powers},
    )


def table(entries):
    return {read(key): read(value) for key, value in entries.items()}


@pytest.mark.parametrize(
    ("text", "gammas", "powers"),
    [
        ("binomial(2n,n)", {"2n+1": 1, "n+1": -2}, {}),
        ("gamma(x+1)/gamma(x)", {"x+1": 1, "x": -1}, {}),
        ("gamma(p(x+1))/gamma(p x+p)", {}, {}),
        ("catalan(n)", {"2n+1": 1, "n+1": -1, "n+2": -1}, {}),
        ("(2n)!!", {"n+1": 1}, {"2": "n"}),
        ("(-1)^k/k!", {"k+1": -1}, {"-1": "k"}),
        ("rf(-3,k)", {"4-k": -1}, {"-1": "k", "6": 1}),
        ("(1+t^2/nu)^(-nu)", {}, {"1+t^2/nu": "-nu"}),
        ("sqrt(x y)", {}, {"x y": "1/2"}),
        ("sqrt(x^2)", {}, {"x^2": "1/2"}),
        ("(gamma(x)/x)^p", {"x": "p"}, {"x": "-p"}),
        ("binomial(10^9,k)", {"10^9+1": 1, "k+1": -1, "10^9+1-k": -1}, {}),
    ],
)
def test_factors(text, gammas, powers):
    assert pairs(as_product(read(text))) == (table(gammas), table(powers))


@pytest.mark.parametrize("n", range(-1, 8))
def test_double_factorials_of_either_parity(n):
    product = as_product(read("n!!")).as_expr()
    assert product.subs("n", n) == sympy.factorial2(n)


def test_a_sum_of_logs_becomes_its_product():
    total = read("loggamma(k+phi)-log(k!)+k*(eta-log(exp(eta)+phi))")
    product = exponentiate(total)
    assert is_log_sum(total) and not is_log_sum(product.as_expr())
    assert pairs(product) == (table({"k+phi": 1, "k+1": -1}), table({"exp(eta)+phi": "-k"}))
    point = {"k": 3, "phi": 0.5, "eta": -2}
    assert float(reference(product.as_expr(), point, log=True)) == float(reference(total, point))


@pytest.mark.parametrize("text", ["1+gamma(x)", "gamma(gamma(x))", "2^gamma(x)", "loggamma(x)"])
def test_what_is_not_a_product_is_refused(text):
    with pytest.raises(UnsupportedError):
        as_product(read(text))


BINOMIAL = as_product(read("binomial(n,k) p^k"))


def test_the_default_domain_has_positive_arguments_and_gamma_arguments():
    assert str(read_domain(BINOMIAL, ["n", "k", "p"], None)) == "n > 0, k > 0, p > 0, n + 1 > k"


def test_conditions_are_exactly_those_given():
    domain = read_domain(BINOMIAL, "n,k,p", ["n ≥ k >= 0", "0 < p < 1, n, k are integers"])
    assert str(domain) == "n >= k, k >= 0, p > 0, p < 1, n integer, k integer"
    assert read_domain(BINOMIAL, "n,k,p", domain.as_texts()) == domain
    assert str(read_domain(BINOMIAL, "n,k,p", "n, p > 0 and k is an integer")) == (
        "n > 0, p > 0, k integer"
    )


@pytest.mark.parametrize(
    ("arguments", "conditions", "refusal", "words"),
    [
        ("n,k", None, InputError, "leave out p"),
        ("n,k,p,n", None, InputError, "twice"),
        ("n,k,p", ["p != 0"], UnsupportedError, "uses !="),
        ("n,k,p", ["p < 0 or p > 1"], UnsupportedError, "choice"),
        ("n,k,p", ["q > 0"], InputError, "uses q"),
        ("n,k,p", ["p"], ReadError, "as a condition"),
        ("n,k,p", ["p > p"], InputError, "empty"),
    ],
)
def test_bad_domains(arguments, conditions, refusal, words):
    with pytest.raises(refusal, match=words):
        read_domain(BINOMIAL, arguments, conditions)


def test_points_are_exact():
    assert read_point("x=1e15, α = 1/2,n=C(5,2)") == {"x": 10**15, "alpha": sympy.S.Half, "n": 10}
    assert exact_number("0.1") == sympy.Rational(1, 10) != exact_number(0.1)


@pytest.mark.parametrize("text", ["x", "x=", "x=y", "x=1,x=2", "x=1,000", "x=inf"])
def test_bad_points(text):
    with pytest.raises((InputError, ReadError)):
        read_point(text)

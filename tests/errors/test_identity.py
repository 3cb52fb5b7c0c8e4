import pytest
import sympy

from gammakit import read
from gammakit.errors import algebraic
from gammakit.errors.gamma_basis import MULTIPLICATION, RECURRENCE, REFLECTION
from gammakit.errors.identity import ALGEBRA, find_proof, prove_equal

x = sympy.Symbol("x")

IDENTITIES = [
    ("gamma(x+4)/gamma(x)", "x^4 + 6x^3 + 11x^2 + 6x"),
    ("gamma(x^2+1)", "x^2 gamma(x^2)"),
    ("gamma(x+1)^a", "x^a gamma(x)^a"),
    ("gamma(3x+2)", "(3x+1) 3x 3^(3x-1/2)/(2pi) * gamma(x) gamma(x+1/3) gamma(x+2/3)"),
    ("gamma(2a x+2b)", "4^(a x+b)/(2sqrt(pi)) * gamma(a x+b) gamma(a x+b+1/2)"),
    ("gamma(6x)/gamma(4x)", "4^x gamma(3x) gamma(3x+1/2)/(gamma(2x) gamma(2x+1/2))"),
    ("gamma(1/2+x) gamma(1/2-x)", "pi/cos(pi x)"),
    ("gamma(x) gamma(1-3x)", "pi gamma(x)/(gamma(3x) sin(pi x) (3 - 4 sin(pi x)^2))"),
    ("binomial(-1/2,x)", "(-1/4)^x binomial(2x,x)"),
    ("(2x-1)!!", "(2x)!/(2^x x!)"),
    ("x!! (x-1)!!", "x!"),
    ("binomial(x+1,k+1)", "binomial(x,k) + binomial(x,k+1)"),
    ("catalan(x)", "binomial(2x,x) - binomial(2x,x+1)"),
    ("loggamma(2x)", "(2x-1) log(2) - log(pi)/2 + loggamma(x) + loggamma(x+1/2)"),
    ("x gamma(1/12)", "x 2^(-1/4) 3^(3/8) sqrt((sqrt(3)+1)/pi) gamma(1/3) gamma(1/4)"),
    ("x" + "".join(f" gamma({k}/7)" for k in range(1, 7)), "x (2pi)^3/sqrt(7)"),
    ("(x-k)^(x-k+1)", "(x-k) (x-k)^(x-k)"),
    ("sqrt(x+1) - sqrt(x)", "1/(sqrt(x+1) + sqrt(x))"),
    ("(x/e)^x sqrt(2pi x)", "exp((x+1/2) log(x) - x + log(2pi)/2)"),
    ("exp(1/x + 1/(x+1))", "exp((2x+1)/(x (x+1)))"),
    ("sinh(2/x)", "2 sinh(1/x) cosh(1/x)"),
]


@pytest.mark.parametrize(("left", "right"), IDENTITIES)
def test_an_identity_is_proved_and_its_near_misses_are_not(left, right):
    left, right = read(left), read(right)
    assert prove_equal(left, right, [x])
    for miss in (-right, right * (1 + sympy.Rational(1, 10**60)), right.subs(x, x + 1)):
        assert not prove_equal(left, miss, [x])


@pytest.mark.parametrize(
    ("left", "right"),
    [
        ("sqrt((a-b)^2) x", "(a-b) x"),
        ("sqrt(gamma(-x)^2)", "gamma(-x)"),
        ("sqrt(sin(x)^2)", "sin(x)"),
        ("x! cos(2 pi x)", "x!"),
        ("(-1)^x x!", "x!"),
        ("(a-b)^x", "(b-a)^x"),
    ],
)
def test_what_holds_only_sometimes_is_not_proved(left, right):
    assert not prove_equal(read(left), read(right), [x])


@pytest.mark.parametrize(
    ("left", "right", "rule"),
    [
        ("x!", "x gamma(x)", RECURRENCE),
        ("gamma(2x)", "4^x gamma(x) gamma(x+1/2)/(2 sqrt(pi))", MULTIPLICATION),
        ("gamma(x) gamma(1-x)", "pi/sin(pi x)", REFLECTION),
    ],
)
def test_the_proof_names_its_rules(left, right, rule):
    assert find_proof(read(left), read(right), [x]) == (rule, ALGEBRA)


def test_an_algebraic_number_is_zero_only_if_it_is():
    zero = read("sqrt(5 + 2 sqrt(6)) - sqrt(2) - sqrt(3)")
    assert algebraic.is_zero(zero)
    assert not algebraic.is_zero(zero + sympy.Rational(1, 10**200))

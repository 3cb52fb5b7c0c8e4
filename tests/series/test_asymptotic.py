import pytest
import sympy

from gammakit import read
from gammakit.series.asymptotic import first_terms, leading_term

s, f, x = sympy.symbols("s f x")


@pytest.mark.parametrize(
    ("expression", "term"),
    [
        ("sqrt(2pi/x)*(x/e*sqrt(x*sinh(1/x)+1/(810x^6)))^x/gamma(x) - 1", "163/(340200x^7)"),
        ("(1+a/x)^x - exp(a)", "-a^2*exp(a)/(2x)"),
        ("sqrt(2x+1) - sqrt(2x)", "sqrt(2)/(4sqrt(x))"),
        ("gamma(x+sqrt(x))/gamma(x)", "x^sqrt(x)*exp(1/2)"),
        ("gamma(1/x) - x", "-EulerGamma"),
        ("2^x + 3^x/(x+1)", "3^x/x"),
        ("loggamma(x+a) - loggamma(x)", "a*log(x)"),
        ("x*sin(1/x)*atan(x) - pi/2", "-1/x"),
        ("tan(1/x) - asin(1/x)", "1/(6x^3)"),
        ("cos(1+1/sqrt(x)) - cos(1)", "-sin(1)/sqrt(x)"),
        ("1/(x+1/(x+1/x)) - 1/x", "-1/x^3"),
        # These leading terms cancel only by an identity between constants.
        ("4^a*(x+1) - 2^(2a)*x", "4^a"),
        ("gamma(a+1)*x - a*gamma(a)*(x-1)", "a*gamma(a)"),
        ("(x+sqrt(2))^2 - x^2 - 2sqrt(2)*x - 2 + 1/x", "1/x"),
        ("x*log(6) - x*log(2) - (x-1)*log(3)", "log(3)"),
        ("x*(sin(a)^2+cos(a)^2) - x + 1", "1"),
    ],
)
def test_leading_term(expression, term):
    expected = -sympy.EulerGamma if term == "-EulerGamma" else read(term)
    assert sympy.simplify(leading_term(read(expression), [x]).expression / expected) == 1


def test_an_identity_has_no_term():
    duplication = read("gamma(2x+2a)*sqrt(pi)/(gamma(x+a)*gamma(x+a+1/2)*2^(2x+2a-1)) - 1")
    assert leading_term(duplication, [x]) is None
    assert leading_term(read("atan(x+1) + atan(1/(x+1)) - pi/2"), [x]) is None
    assert leading_term(read("sin(1/x)^2 + cos(1/x)^2 - 1"), [x]) is None


def test_degrees_count_all_the_large_variables():
    terms = first_terms(read("gamma(s+a)/gamma(s)*gamma(f+1/2)/gamma(f)"), [s, f], 2)
    assert [term.degree for term in terms] == [read("a+1/2"), read("a-1/2")]
    assert leading_term(read("binomial(s+f,s)"), [s, f]).degree is None

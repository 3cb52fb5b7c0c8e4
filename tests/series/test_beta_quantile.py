import mpmath
import pytest
import sympy
from sympy import Rational

from gammakit import InputError, LimitError, expand_beta_quantile
from gammakit.references.beta import beta_quantile
from gammakit.series.beta_quantile import MAX_ORDER, gamma_median

a, b, z, gamma = sympy.symbols("a b z gamma_quantile")
N, r, T = a + b, a / (a + b), b + (a - 1) / 2
KERMAN = (a - Rational(1, 3)) / (N - Rational(2, 3))


def test_kermans_median_and_the_term_after_it():
    following = 4 * (1 - 2 * r) * (2 + r * (1 - r)) / (405 * r * (1 - r) * N**2)
    assert expand_beta_quantile(1).as_expr() == KERMAN
    assert sympy.cancel(expand_beta_quantile(2).as_expr() - KERMAN - following) == 0
    assert sympy.cancel(expand_beta_quantile(1).error_term + following / r) == 0


def test_one_fixed_shape():
    known = gamma / T * (1 + (a - 1) * (a + 1 + gamma) / (24 * T**2))
    assert sympy.cancel(expand_beta_quantile(2, large="b").series - known) == 0


def test_chois_gamma_median():
    known = a - Rational(1, 3) + 8 / (405 * a) + 184 / (25515 * a**2) + 2248 / (3444525 * a**3)
    assert gamma_median(3) == known


def assert_error_term_is_the_error(expansion, point, exact):
    values = {symbol: sympy.Float(value, 80) for symbol, value in point.items()}
    error = expansion.as_expr().xreplace(values) / sympy.Float(exact, 80) - 1
    assert float(error / expansion.error_term.xreplace(values)) == pytest.approx(1, rel=0.01)


@pytest.mark.parametrize("order", [0, 1, 2, 3, 7])
@pytest.mark.parametrize("deviations", [0, -1.75])
def test_both_large_converges_as_its_error_term_says(order, deviations):
    with mpmath.workdps(80):
        exact = beta_quantile(mpmath.ncdf(deviations), 10**6, 4 * 10**6, digits=70)
    expansion = expand_beta_quantile(order, median=deviations == 0)
    assert_error_term_is_the_error(expansion, {a: 10**6, b: 4 * 10**6, z: deviations}, exact)


@pytest.mark.parametrize("order", [0, 1, 2, 5, 10])
def test_one_large_converges_as_its_error_term_says(order):
    with mpmath.workdps(80):
        q = mpmath.gammainc(2.5, 0, 4, regularized=True)
        exact = beta_quantile(q, 2.5, 5000, digits=70)
    expansion = expand_beta_quantile(order, large="b", median=False)
    assert_error_term_is_the_error(expansion, {a: 2.5, b: 5000, gamma: 4}, exact)


def test_it_prints_its_terms_and_names():
    expansion = expand_beta_quantile(1)
    assert repr(expansion).startswith("x ~ (a - 1/3)/(N - 2/3)\nN = a + b\nr = a/(a + b)\n")
    assert r"\sim \frac{a - \frac{1}{3}}{N - \frac{2}{3}}" in expansion._repr_latex_()


@pytest.mark.parametrize(
    ("order", "large", "refusal"),
    [
        (-1, "b", InputError),
        (1.5, "b", InputError),
        (2, "a", InputError),
        (MAX_ORDER + 1, "b", LimitError),
    ],
)
def test_refusals(order, large, refusal):
    with pytest.raises(refusal):
        expand_beta_quantile(order, large=large)

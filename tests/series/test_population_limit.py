import pytest
import sympy
from mpmath import mp

from gammakit import InputError, LimitError
from gammakit.references.betabinom import betabinom_tails
from gammakit.series.population_limit import alpha, beta, expand_population_limit, k, n, x


@pytest.mark.parametrize("order", [0, 1, 2, 4, 6])
@pytest.mark.parametrize("a, b", [(2.5, 3.75), (0.25, 0.5)])
def test_the_error_term_is_the_error(order, a, b):
    limit = expand_population_limit(order)
    point = {k: 150, n: 500, alpha: sympy.Rational(a), beta: sympy.Rational(b)}
    with mp.workdps(35):
        error = limit.as_expr().xreplace(point).evalf(35) - betabinom_tails(150, 500, a, b)[0]
    assert float(error / limit.error_term.xreplace(point).evalf()) == pytest.approx(1, rel=1e-3)


def test_the_first_correction_matches_a_plain_sympy_derivation():
    """The midpoint rule on step 6: the slope of the correction is what both leave over."""
    density = x ** (alpha - 1) * (1 - x) ** (beta - 1)

    def g(u):
        return u * (u - 1) * (u - 2)

    step_6_error = (g(alpha) / x**2 + g(beta) / (1 - x) ** 2 - g(alpha + beta)) / 24
    wanted = -density * step_6_error - density.diff(x, 2) / 24
    slope = (density * expand_population_limit(2).coefficient(2)).diff(x)
    assert sympy.cancel(sympy.powsimp(sympy.expand((slope - wanted) / density))) == 0


def test_the_uniform_case_needs_no_correction():
    uniform = {alpha: 1, beta: 1}
    limit = expand_population_limit(8)
    assert limit.fraction.subs(uniform) == (k + 1) / (n + 1)
    assert all(limit.coefficient(power).subs(uniform) == 0 for power in range(9))


def test_refusals():
    with pytest.raises(InputError, match="whole number"):
        expand_population_limit(-1)
    with pytest.raises(LimitError, match="goes to order"):
        expand_population_limit(10**9)

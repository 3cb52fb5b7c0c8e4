import random

import mpmath
import pytest
from mpmath import mpf

from gammakit import InputError
from gammakit.references import beta
from gammakit.references.beta import beta_log_tails, beta_quantile, beta_tails, max_ignorance


@pytest.fixture(autouse=True)
def _precision():
    with mpmath.workdps(60):
        yield


def agree(value, truth, digits=30):
    return abs(value - truth) <= abs(truth) * mpf(10) ** -digits


def test_tails_match_mpmath_where_it_works():
    rng = random.Random(1)
    for _ in range(25):
        x, a, b = rng.random(), 10 ** rng.uniform(-6, 2), 10 ** rng.uniform(-6, 2)
        lower, upper = beta_tails(x, a, b)
        assert agree(lower, mpmath.betainc(a, b, 0, x, regularized=True))
        assert agree(upper, mpmath.betainc(b, a, 0, 1 - mpf(x), regularized=True))


@pytest.mark.parametrize("x", [0.2, 0.245, 0.25, 0.26])
def test_the_taylor_route_matches_the_plain_fraction(x, monkeypatch):
    by_taylor = beta_tails(x, 3000.5, 9000.25)
    monkeypatch.setattr(beta, "_LARGE_SHAPE", mpmath.inf)
    assert all(map(agree, by_taylor, beta_tails(x, 3000.5, 9000.25)))


def test_huge_shapes_keep_the_symmetry_and_the_recurrence():
    assert agree(beta_tails(0.5, 1e15, 1e15)[0], mpf(1) / 2)
    x, a, b = mpf(0.25 + 1e-8), mpf(1e14), mpf(3e14)
    step = x**a * (1 - x) ** b / (a * mpmath.beta(a, b))
    assert agree(beta_tails(x, a, b)[0] - beta_tails(x, a + 1, b)[0], step, digits=20)


@pytest.mark.parametrize("b", [1e-6, 3.0, 1e15])
def test_closed_forms_at_a_unit_shape(b):
    x = 1e-16
    assert agree(beta_log_tails(x, 1, b)[1], b * mpmath.log1p(-x))
    assert agree(beta_quantile(1e-9, 1, b), -mpmath.expm1(mpmath.log1p(-1e-9) / b))
    assert agree(beta_quantile(0.3, b, 1), mpf(0.3) ** (1 / mpf(b)))


@pytest.mark.parametrize("upper", [False, True])
@pytest.mark.parametrize(("q", "a", "b"), [(1e-300, 40, 1e9), (0.9, 1e15, 2e15), (1e-7, 1e-6, 50)])
def test_the_quantile_inverts_the_tail(q, a, b, upper):
    x = beta_quantile(q, a, b, upper=upper, digits=45)
    assert agree(beta_tails(x, a, b)[upper], q)


def test_max_ignorance_solves_the_binomial_equation():
    p = max_ignorance(3, 20, 0.75)
    assert agree(sum(mpmath.binomial(20, k) * p**k * (1 - p) ** (20 - k) for k in range(4)), 0.75)
    assert max_ignorance(20, 20) == 1


@pytest.mark.parametrize(
    ("function", "point"),
    [(beta_tails, (0.5, 0, 1)), (beta_quantile, (1.5, 1, 1)), (max_ignorance, (4, 3))],
)
def test_refusals(function, point):
    with pytest.raises(InputError):
        function(*point)

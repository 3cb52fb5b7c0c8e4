import math

import mpmath
import pytest
from flint import arb

from gammakit.errors.balls import round_up
from gammakit.errors.remainders import shifted_ratio_remainder, stirling_remainder


def fields_error(terms, d, w):
    d, w = mpmath.mpf(d), mpmath.mpf(w)
    series = d * mpmath.log(w) - sum(
        mpmath.bernpoly(2 * k + 1, (1 + d) / 2) / (k * (2 * k + 1) * w ** (2 * k))
        for k in range(1, terms + 1)
    )
    return abs((mpmath.loggamma(w + (1 + d) / 2) - mpmath.loggamma(w + (1 - d) / 2) - series) / d)


@pytest.mark.parametrize("terms", [0, 1, 4, 12])
@pytest.mark.parametrize("z", [0.25, 3, 20, 1000])
def test_stirling_remainder_is_above_the_error_and_close_to_it(terms, z):
    with mpmath.workdps(120):
        x = mpmath.mpf(z)
        series = (x - 0.5) * mpmath.log(x) - x + mpmath.log(2 * mpmath.pi) / 2
        for k in range(1, terms + 1):
            series += mpmath.bernoulli(2 * k) / (2 * k * (2 * k - 1) * x ** (2 * k - 1))
        error = abs(mpmath.loggamma(x) - series)
    assert error <= stirling_remainder(terms, z)
    assert z < 20 or stirling_remainder(terms, z) < 1.1 * error


@pytest.mark.parametrize("terms", [0, 1, 5, 12])
@pytest.mark.parametrize("offset", [0.5, 1, 2, 3.5, 10, 64])
@pytest.mark.parametrize("room", [0.1, 10, 1000])
def test_shifted_ratio_remainder_covers_every_smaller_offset(terms, offset, room):
    w = offset / 2 + room
    with mpmath.workdps(130):
        offsets = [1e-6] + [offset * k / 7 for k in (-7, 1, 2, 3, 4, 5, 6, 7)]
        worst = max(fields_error(terms, d, w) for d in offsets)
    bound = shifted_ratio_remainder(terms, offset, w)
    assert worst <= bound
    assert room < 10 or bound < 4 * worst


def test_a_range_that_reaches_a_pole_has_no_bound():
    assert stirling_remainder(3, 0) == math.inf
    assert shifted_ratio_remainder(3, 5, 2) == math.inf


def test_rounding_up_never_gives_zero_for_a_positive_ball():
    assert round_up(arb(2) ** -5000) == 5e-324
    assert round_up(arb(2) ** 5000) == math.inf
    assert round_up(arb(1) / 3) > 1 / 3

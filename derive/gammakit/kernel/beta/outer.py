"""The tail away from the mean, or of a small shape: a continued fraction and a power series.

The callers have x <= 1/2, so x is exact, and 1 - x is only ever needed to a relative eps.
"""

import sys
from typing import NamedTuple

from gammakit.kernel.beta.products import log_small_shape_ratio
from gammakit.kernel.control import Kernel, branch, loop, swapped
from gammakit.kernel.value import Value, lift, log, log1p

TINY_SHAPE = 0.25
_TOLERANCE = sys.float_info.epsilon / 2
_FRACTION_STEPS = 4  # between tests of convergence
_SERIES_STEPS = 6
_MOST_ROUNDS = 50
_SERIES_END = 1.5  # in (a + b)x; further on, the series cancels too much
_SLOW_END = 8


class Offset(NamedTuple):
    """x against the mean: ratio = x/mean and gap = a - (a + b)x.

    The gap comes from the rounded ratio, so both belong to one point within 2 eps of x.
    """

    ratio: Value
    gap: Value


def offset_from_mean(x: Value, a: Value, b: Value) -> Offset:
    ratio = (a + b) * x / a
    return Offset(ratio, (1 - ratio) * a)


def log_of_scaled(x: Value, scale: Value, product: Value) -> Value:
    """log(product), for product = x·scale, also where a subnormal x has left it few digits."""
    return branch(x < 1e-290, lambda: log(x) + log(scale), lambda: log(product))


class _Fraction(NamedTuple):
    total: Value
    term: Value
    inverse: Value
    quotient: Value
    level: Value


@Kernel
def continued_fraction(x: Value, y: Value, a: Value, b: Value, gap: Value) -> Value:
    """The lower tail over x^a y^b / B(a, b), for y = 1 - x and gap = a - (a + b)x >= 0.

    This is the even part of DLMF 8.17.22, with the gap put in where terms would cancel (DiDonato
    and Morris). Summing the differences of its convergents (Steed) keeps rounding from piling up.
    """
    total_x, offset, stride = (a + b) * x, gap + 1, y + 1

    def step(state: _Fraction) -> tuple[_Fraction, Value]:
        total, term, inverse, quotient, level = state
        for _ in range(_FRACTION_STEPS):
            level, last = level + 1, level
            even = (level - b) * (level * x) / (a + (2 * last + 1))
            carried = (last * x + total_x) * quotient * inverse * even
            quotient = (a + level) / (a + (2 * level + 1))
            inverse = 1 / ((level * stride + offset) * quotient + level - even - carried)
            term = carried * inverse * term
            total = total + term
        return _Fraction(total, term, inverse, quotient, level), abs(term) <= _TOLERANCE * total

    quotient = a / (a + 1)
    first = 1 / (offset * quotient)
    return loop(_Fraction(first, first, first, quotient, lift(0)), step, limit=_MOST_ROUNDS).total


def nearer_fraction(x: Value, a: Value, b: Value, gap: Value) -> Value:
    """The tail on the side of the mean where x lies, over x^a (1-x)^b / B(a, b)."""
    is_above = gap < 0
    return continued_fraction(*swapped(is_above, x, 1 - x), *swapped(is_above, a, b), abs(gap))


def is_slow(a: Value, gap: Value) -> Value:
    """Whether the point needs the series, or more than about 20 steps of the fraction."""
    return _is_past_small_mean(a, gap, _SLOW_END)


def _is_past_small_mean(a: Value, gap: Value, end: float) -> Value:
    return (a - gap <= end) & ((gap < 0) | (a < TINY_SHAPE))


def needs_series(a: Value, gap: Value) -> Value:
    """Whether the series is good here, and the continued fraction is not.

    Above the mean of a small shape the fraction is slow. Below the mean of a tiny one, it gives
    a tail too near 1 for the other to be taken from it.
    """
    return _is_past_small_mean(a, gap, _SERIES_END)


class _Series(NamedTuple):
    total: Value
    term: Value
    power: Value


@Kernel
def small_shape_series(x: Value, a: Value, b: Value) -> tuple[Value, Value]:
    """log F for the lower tail F, and the sum of its series, where `needs_series` holds.

    F = x^a / (a B(a, b)) · (1 + a Σ (1-b)_n x^n / (n! (a + n))), by DLMF 8.17.7. Every part of
    its log is right relative to a, so -expm1 of it is the upper tail, however small a is.
    """
    scaled = b * x

    def step(state: _Series) -> tuple[_Series, Value]:
        total, term, power = state
        for _ in range(_SERIES_STEPS):
            power = power + 1
            term = (x - scaled / power) * term
            addend = term / (a + power)
            total = total + addend
        return _Series(total, term, power), abs(addend) <= _TOLERANCE / 8

    series = a * loop(_Series(lift(0), lift(1), lift(0)), step, limit=_MOST_ROUNDS).total
    log_power = a * log_of_scaled(x, b + 1, scaled + x)
    return log_power + log_small_shape_ratio(a, b) + log1p(series) - log1p(a / b), series + 1

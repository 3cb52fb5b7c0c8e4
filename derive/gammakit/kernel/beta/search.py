"""The quantile by iteration on the odds x/(1 - x).

In the log of the odds the density is log-concave at every pair of shapes, so the log of each
tail is concave and nearly straight far out. A step or two from the first guess brings the point
within about 2% of the wanted tail, and the Taylor series of the inverse function does the rest.
"""

import math
from functools import cache
from typing import NamedTuple

from flint import fmpq_mpoly_ctx

from gammakit.kernel.beta.central import central_tail, normal_peak
from gammakit.kernel.beta.guess import LARGEST_LOG, first_guess
from gammakit.kernel.beta.large_quantile import signed_normal_quantile
from gammakit.kernel.beta.outer import (
    TINY_SHAPE,
    nearer_fraction,
    offset_from_mean,
    small_shape_series,
)
from gammakit.kernel.beta.tails import FULL, LITTLE, LOG_HALF, regions
from gammakit.kernel.control import Kernel, branch, disjoint, loop, patched, swapped
from gammakit.kernel.economy import Economised, economise
from gammakit.kernel.value import (
    Value,
    clamped,
    copysign,
    exp,
    expm1,
    lift,
    log,
    log1p,
    maximum,
    minimum,
    note,
    rough_log2,
    select,
    sqrt,
)

# The inverse function is singular where the tail is 0, so its series runs in powers of the
# residual, and this near it leaves out NEAR_ENOUGH^9/9, about eps/2.
INVERSE_ORDER, NEAR_ENOUGH = 8, 0.022
_MOST_STEPS = 40
_SMALL_SHAPE = 8  # below it, the continued fraction is slow past the median
_LEAST_ODDS = 2.0**-1020


class _Miss(NamedTuple):
    """log(tail/target) for one of the tails, and its derivative by the log of the odds."""

    residual: Value
    slope: Value


class _Point(NamedTuple):
    odds: Value
    miss: _Miss


class _Frame(NamedTuple):
    """The smaller of x and 1 - x, and the shapes that go with it."""

    is_mirrored: Value
    x: Value
    a: Value
    b: Value


@Kernel
def stepped_quantile(q: Value, a: Value, b: Value, side: Value, effort: Value) -> Value:
    """The quantile for 0 < q < 1, if it suits this effort and one tail at the guess is enough."""

    def one_step() -> Value:
        tails, odds, peak = _start(q, a, b, side)
        frame = _mirrored(odds, a, b)
        miss = _miss(frame.x, frame.a, frame.b, *swapped(frame.is_mirrored, *tails), peak, effort)
        return select(_is_done(frame.x, miss), _finished(frame, miss), math.nan)

    note("The tail is slow for a tiny shape, and past the median of a small one")
    smaller = minimum(a, b)
    is_past_median = (0.5 - q) * side * (b - a) >= 0
    seems_slow = (smaller < TINY_SHAPE) | (is_past_median & (smaller < _SMALL_SHAPE))
    suits = (seems_slow & (effort == FULL)) | (~seems_slow & (effort == LITTLE))
    return branch(suits, one_step, lambda: math.nan)


def searched_quantile(q: Value, a: Value, b: Value, side: Value) -> Value:
    """The quantile for 0 < q < 1, or NaN if the iteration has not converged."""
    tails, start, peak = _start(q, a, b, side)

    def step(point: _Point) -> tuple[_Point, Value]:
        odds = point.odds
        is_mirrored, x, first, second = _mirrored(odds, a, b)
        miss = _miss(x, first, second, *swapped(is_mirrored, *tails), peak, FULL)
        is_done = _is_done(x, miss)

        def moved() -> Value:
            newton = -miss.residual / miss.slope
            note("Exact where the log of the tail is straight, or is an exponential")
            bend = maximum((first - (a + b) * x - miss.slope) * newton, -0.75)
            bend = copysign(maximum(abs(bend), 1e-9), bend)
            change = clamped(log1p(bend) / bend * newton, -LARGEST_LOG, LARGEST_LOG)
            return clamped(
                odds * exp(select(is_mirrored, -change, change)), _LEAST_ODDS, 1 / _LEAST_ODDS
            )

        return _Point(branch(is_done, lambda: odds, moved), miss), is_done

    odds, miss = loop(_Point(start, _Miss(lift(0), lift(0))), step, limit=_MOST_STEPS)
    return _finished(_mirrored(odds, a, b), miss)


def _start(q: Value, a: Value, b: Value, side: Value) -> tuple[tuple[Value, Value], Value, Value]:
    """The lower and upper tails to reach, the first odds, and the peak density."""
    lower, upper = swapped(side > 0, q, 1 - q)
    odds, peak = first_guess(signed_normal_quantile(q, side), lower, upper, a, b)
    return (lower, upper), odds, peak


def _mirrored(odds: Value, a: Value, b: Value) -> _Frame:
    is_mirrored = odds > 1
    return _Frame(is_mirrored, minimum(odds, 1) / (odds + 1), *swapped(is_mirrored, a, b))


def _is_done(x: Value, miss: _Miss) -> Value:
    newton = -miss.residual / miss.slope
    is_near = abs(newton) * 0.5 + abs(miss.residual) <= NEAR_ENOUGH
    return is_near | ((x <= _LEAST_ODDS) & (newton < 0))


def _finished(frame: _Frame, miss: _Miss) -> Value:
    x = last_step(frame.x, frame.a, frame.a + frame.b, *miss)
    return select(frame.is_mirrored, 1 - x, x)


@Kernel
def _miss(
    x: Value, a: Value, b: Value, lower: Value, upper: Value, peak: Value, effort: Value
) -> _Miss:
    """How far the nearer tail at x <= 1/2 is from its target, `lower` or `upper`."""
    ratio, gap = offset_from_mean(x, a, b)

    def central() -> _Miss:
        tail, normaliser = central_tail(x, a, b)
        density = normal_peak() / (sqrt(1 / a + 1 / b) * normaliser)
        residual = _log_ratio(tail.factor, select(tail.side < 0, lower, upper)) + tail.exponent
        return _Miss(residual, -tail.side * density / tail.factor)

    def small_shape() -> _Miss:
        log_lower, series = small_shape_series(x, a, b)
        slope = exp(b * log1p(-x)) * a / series

        def upper_tail() -> _Miss:
            tail = -expm1(log_lower)
            return _Miss(_log_ratio(tail, upper), (tail - 1) * slope / tail)

        def lower_tail() -> _Miss:
            log_target = branch(lower < 0.5, lambda: log(lower), lambda: log1p(-upper))
            return _Miss(log_lower - log_target, slope)

        note("A step from the least odds is the last, and only the lower tail's log is straight")
        return branch((log_lower < LOG_HALF) | (x <= _LEAST_ODDS), lower_tail, upper_tail)

    def fraction() -> _Miss:
        quotient = nearer_fraction(x, a, b, gap)
        factor, log_power = peak * quotient, a * log(ratio)

        def far_below() -> Value:
            note("The rounding of a·log(ratio) would move x by eps·|log ratio|")
            half_power = ratio ** (a * 0.5)
            return log(half_power / lower * factor * half_power)

        def elsewhere() -> Value:
            return _log_ratio(factor, select(gap >= 0, lower, upper)) + log_power

        is_far_below = (ratio < 0.25) & (abs(log_power - rough_log2(lower) * math.log(2)) < 600)
        residual = patched(is_far_below, far_below, elsewhere) + b * log1p(gap / b)
        return _Miss(residual, copysign(1 / quotient, gap))

    where = regions(gap, a, b, lift(True), effort)
    methods = zip(where, (central, small_shape, fraction), strict=True)
    return disjoint(*methods, otherwise=_Miss(lift(math.nan), lift(math.nan)))


def _log_ratio(value: Value, target: Value) -> Value:
    return branch(target < 1e-290, lambda: log(value) - log(target), lambda: log(value / target))


@Kernel
def last_step(x: Value, a: Value, total: Value, residual: Value, slope: Value) -> Value:
    """The quantile, from a point x <= 1/2 that is near it."""

    def by_series() -> Value:
        y = 1 - x
        shortfall = expm1(-residual) / slope
        gap, variance = a - total * x, total * x * y
        change = expm1(inverse_series()(shortfall, gap, variance, y - x, name="inverse"))
        return change * y / (change * x + 1) * x + x

    return branch(x <= _LEAST_ODDS, lambda: exp(-residual / slope) * x, by_series)


@cache
def inverse_series() -> Economised:
    """The change in the log of the odds, as a polynomial in shortfall, gap, variance and 1 - 2x.

    The shortfall is the change in the lower tail over its derivative D. By the log of the odds,
    D' = gap·D, gap' = -variance, variance' = variance·(1 - 2x) and (1 - 2x)' = -2x(1 - x).
    """
    names = ("shortfall", "gap", "variance", "tilt")
    shortfall, gap, variance, tilt = fmpq_mpoly_ctx.get(names).gens()
    rates = {"gap": -variance, "variance": variance * tilt, "tilt": (tilt**2 - 1) / 2}
    derivative, series = gap**0, 0 * gap
    for n in range(1, INVERSE_ORDER + 1):
        series += derivative * shortfall**n / math.factorial(n)
        along = sum(derivative.derivative(name) * rate for name, rate in rates.items())
        derivative = along - n * gap * derivative
    return economise(series, [1] * len(names), 0)

"""The CDF, the survival function and their logs: which tail to compute, and by which method."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

from gammakit.kernel.betabinom.centre import central_tail, suits_centre
from gammakit.kernel.betabinom.fraction import tail_over_increment
from gammakit.kernel.betabinom.products import log_increment
from gammakit.kernel.betabinom.short_sum import suits_short_sum, summed_tails
from gammakit.kernel.betabinom.small_shape import small_shape_tail, suits_small_shape
from gammakit.kernel.control import Kernel, branch, cases
from gammakit.kernel.value import Value, exp, floor, log, log1p, minimum, note, select

# Up to here the sum of two counts is exact, and no product in the methods overflows.
LARGEST_POPULATION = 2.0**52
SHAPE_RANGE = (1e-50, 1e50)


class Tail(NamedTuple):
    """One tail, which is at most about 1 - 1/e, so that 1 minus it is accurate too."""

    log_tail: Any
    is_lower: Any
    log_next_mass: Any  # at k + 1


def is_served(n: Value, a: Value, b: Value) -> Value:
    low, high = SHAPE_RANGE
    is_count = (n >= 0) & (n <= LARGEST_POPULATION) & (n == floor(n))
    return is_count & (a >= low) & (a <= high) & (b >= low) & (b <= high)


@Kernel
def smaller_tail(k: Value, n: Value, a: Value, b: Value) -> Tail:
    """One tail that is not close to 1, at a whole k with 0 <= k < n."""

    def small_population() -> Tail:
        lower, upper, next_mass = summed_tails(k, n, a, b)
        return Tail(log(minimum(lower, upper)), lower <= upper, log(next_mass))

    def large_population() -> Tail:
        return _tail_beyond_mean(a, b, k + 1, n - k)

    return branch(suits_short_sum(n, a, b), small_population, large_population)


def _tail_beyond_mean(a: Value, b: Value, c: Value, d: Value) -> Tail:
    """W = log(G_b G_c / (G_a G_d)) is log-concave, so beyond its mean lies at most 1 - 1/e."""
    next_mass_factor = (a + b + (c + d - 1)) / (c * (d - 1 + b))
    note("the mean is a sum of digammas, and log(x + 1/2) - 1/x is close enough to each")
    odds = (b + 0.5) * (c + 0.5) / ((a + 0.5) * (d + 0.5))
    mean = log(odds) + ((1 / a - 1 / b) + (1 / d - 1 / c))
    is_lower = mean <= 0
    note("the upper tail is the lower tail of the failures")
    a, b = select(is_lower, a, b), select(is_lower, b, a)
    c, d = select(is_lower, c, d), select(is_lower, d, c)
    log_h = log_increment()(a, b, c, d)
    log_tail = cases(
        (suits_centre(a, b, c, d, mean), lambda: log(central_tail(a, b, c, d))),
        (suits_small_shape(a, b, c, d), lambda: log(small_shape_tail(a, b, c, d))),
        otherwise=lambda: log_h + log(tail_over_increment(a, b, c, d)),
    )
    return Tail(log_tail, is_lower, log_h + log(next_mass_factor * a / (a + 1)))


@Kernel
def tail_at(k: Value, n: Value, a: Value, b: Value) -> tuple[Value, Value]:
    """The log of the smaller tail at any k, and whether it is the lower one."""
    served = is_served(n, a, b)

    def inside_support() -> tuple[Value, Value]:
        return smaller_tail(floor(k), n, a, b)[:2]

    outside = select(served & (k == k), -math.inf, math.nan), k < 0
    return branch(served & (k >= 0) & (k < n), inside_support, lambda: outside)


def log_of_tail(log_tail: Value, is_wanted: Value) -> Value:
    """The log of the tail that was computed, or of the other one."""
    return branch(is_wanted, lambda: log_tail, lambda: log1p(-exp(log_tail)))


def _value_of_tail(log_tail: Value, is_wanted: Value) -> Value:
    tail = exp(log_tail)
    return select(is_wanted, tail, 1 - tail)


def _public(name: str, form: Callable[[Value, Value], Value], *, lower: bool) -> Kernel:
    def body(k: Value, n: Value, a: Value, b: Value) -> Value:
        log_tail, is_lower = tail_at(k, n, a, b)
        return form(log_tail, is_lower if lower else ~is_lower)

    return Kernel(body, name=name)


cdf = _public("cdf", _value_of_tail, lower=True)
sf = _public("sf", _value_of_tail, lower=False)
logcdf = _public("logcdf", log_of_tail, lower=True)
logsf = _public("logsf", log_of_tail, lower=False)

"""The quantiles: Newton's method on the log of the tail, inside a bracket of whole counts."""

import math
from typing import Any, NamedTuple

from gammakit.kernel.betabinom.tails import is_served, log_of_tail, smaller_tail
from gammakit.kernel.control import Kernel, branch, loop
from gammakit.kernel.value import (
    Value,
    clamped,
    exp,
    expm1,
    floor,
    log,
    log1p,
    maximum,
    minimum,
    note,
    select,
    sqrt,
)

# A tail this close to its target, in eps * max(1, |log tail|), counts as equal to it. That covers
# the usual rounding error, so that an exact tie such as cdf(4; 9, 1, 1) = 1/2 is seen as one.
TIE = 16

_NEWTON_STEPS = 24
# Halving the log-odds of the bracket then closes it in under 60 steps.
MOST_STEPS = _NEWTON_STEPS + 64
# More than the whole support in log-odds, and far from overflow.
_LONGEST_STEP = 80


class _Search(NamedTuple):
    """The lower tail is short of the target at `low`, and reaches it at `high`."""

    steps: Any
    low: Any
    high: Any
    k: Any


def _first_guess(log_target: Value, n: Value, a: Value, b: Value) -> Value:
    """Take the log-odds of k/n for a normal variable."""
    variance = 1 / a + 1 / b + 1 / (1 + n * a / (a + b)) + 1 / (1 + n * b / (a + b))
    deviates_squared = -1.5 * minimum(log_target + math.log(2), 0)
    odds = a / b * exp(-sqrt(deviates_squared * variance))
    return minimum(floor(n * odds / (1 + odds)), n - 1)


def _odds_parts(k: Value, n: Value) -> tuple[Value, Value]:
    """Two weights whose ratio is the odds of k/n, and which are positive from k = -1 to n."""
    return k + 1.5, n - k + 0.5


def _newton_count(k: Value, n: Value, counts: Value) -> Value:
    """Take a step of so many counts along the log-odds, where the log of a tail is straighter."""
    x, y = _odds_parts(k, n)
    step = clamped(counts * log1p((x + y) / (x * (y - 1))), -_LONGEST_STEP, _LONGEST_STEP)
    counts_back = -(x * y * expm1(step)) / (y + x * exp(step))
    return clamped(k - floor(counts_back), 0, n)


def _middle_count(low: Value, high: Value, n: Value) -> Value:
    """Halfway in log-odds."""
    low_weight, high_weight = (sqrt(math.prod(_odds_parts(end, n))) for end in (low, high))
    return low + floor((high - low) * low_weight / (low_weight + high_weight) + 0.5)


@Kernel
def first_count_reaching(log_target: Value, past_tie: Value, n: Value, a: Value, b: Value) -> Value:
    """The smallest k whose lower tail reaches the target. At a tie, k + past_tie."""
    tolerance = TIE * 2.0**-52 * maximum(1, -log_target)

    def narrow_bracket(state: _Search) -> tuple[_Search, Value]:
        k = state.k
        tail = smaller_tail(k, n, a, b)
        log_cdf = log_of_tail(tail.log_tail, tail.is_lower)
        shortfall = log_target - log_cdf
        is_tie = abs(shortfall) <= tolerance
        low = select(shortfall > 0, k, state.low)
        high = select(is_tie, k + past_tie, select(shortfall > 0, state.high, k))

        note("log(cdf(k + 1) / cdf(k)), from the mass at k + 1")
        slope = log1p(exp(clamped(tail.log_next_mass - log_cdf, -300, 300)))
        newton = _newton_count(k, n, shortfall / slope)
        trusted = (newton >= low) & (newton <= high) & (state.steps < _NEWTON_STEPS)
        following = clamped(select(trusted, newton, _middle_count(low, high, n)), low + 1, high - 1)
        note("a tail that failed to converge must not steer the search")
        high = select(shortfall == shortfall, high, math.nan)
        return _Search(state.steps + 1, low, high, following), is_tie | ~(high - low > 1)

    start = _Search(0, -1, n, _first_guess(log_target, n, a, b))
    return loop(start, narrow_bracket, limit=MOST_STEPS).high


@Kernel
def quantile(q: Value, of_upper: Value, n: Value, a: Value, b: Value) -> Value:
    """The smallest k with cdf(k) >= q, or with sf(k) <= q if of_upper is 1."""
    is_small = q <= 0.5
    target = select(is_small, q, 1 - q)
    from_top = select(is_small, of_upper, 1 - of_upper)
    is_mirrored = from_top > 0

    def search() -> Value:
        note("a tail that rounds to q reaches q; half an ulp matters near 1 and among subnormals")
        half_ulp = select(is_small, math.ulp(0.0), 2.0**-53) / target / 2
        log_target = log(target) + log1p(select(is_mirrored, half_ulp, -half_ulp))
        near, far = select(is_mirrored, b, a), select(is_mirrored, a, b)
        found = first_count_reaching(log_target, from_top, n, near, far)
        return select(is_mirrored, n - found, found)

    served = is_served(n, a, b) & (target >= 0)
    end_of_support = select(served, from_top * n, math.nan)
    return branch(served & (target > 0) & (n > 0), search, lambda: end_of_support)


@Kernel
def ppf(q: Value, n: Value, a: Value, b: Value) -> Value:
    return quantile(q, 0, n, a, b)


@Kernel
def isf(q: Value, n: Value, a: Value, b: Value) -> Value:
    return quantile(q, 1, n, a, b)

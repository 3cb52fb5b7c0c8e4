"""The lower tail by a continued fraction."""

import math
from typing import Any, NamedTuple

from gammakit.kernel.control import Kernel, loop
from gammakit.kernel.value import Value, note
from gammakit.kernel.wide import two_product

# Several times the most that any search has found.
MOST_STEPS = 600


class _Convergent(NamedTuple):
    """Lentz's form: the ratios of successive numerators and denominators, and their product."""

    m: Any
    above: Any
    below: Any
    fraction: Any


def cross_difference(a: Value, b: Value, c: Value, d: Value) -> Value:
    """a d - b c, which cancels at the centre of the distribution."""
    note("a d - b c, from exact products")
    return (two_product(a, d) - two_product(b, c)).hi


@Kernel
def tail_over_increment(a: Value, b: Value, c: Value, d: Value) -> Value:
    """The lower tail divided by the increment h, as a continued fraction that ends at m = c."""
    total = a + b + (c + d)
    first = cross_difference(a, b, c, d) + (b + (c + d - 1))
    slope = a + d + 2 * (b + c - 1)

    def extend_fraction(state: _Convergent) -> tuple[_Convergent, Value]:
        m = state.m + 1
        numerator = m * (b - m) * (c - m) * (total - m)
        note("the last denominator can round to 0; the tiny term changes no other")
        denominator = first + m * (slope - 2 * m) + 1e-100
        above = denominator + numerator / state.above
        below = denominator + numerator / state.below
        change = above / below
        return _Convergent(m, above, below, state.fraction * change), abs(change - 1) <= 2.0**-52

    start = _Convergent(0, first, math.inf, first)
    fraction = loop(start, extend_fraction, limit=MOST_STEPS).fraction
    note("the fraction is that of the tail at a + 1, since at a tiny a it would cancel")
    return (1 + (a + b) * (a + c) / fraction) / (a + 1)

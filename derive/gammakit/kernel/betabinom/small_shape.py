"""The lower tail for b < 1 and k near n, where the continued fraction is slow.

The upper tail is a gamma product times Σ (a+b)_j (d+b)_j / ((1+b)_j (a+b+c+d)_j), and it is
exactly 1 at b = 0. The lower tail is of size b, so every factor is taken relative to its value at
b = 0, in a form that keeps its accuracy as b tends to 0.
"""

from typing import Any, NamedTuple

from gammakit.kernel.betabinom.products import log_rising_excess
from gammakit.kernel.control import Kernel, loop
from gammakit.kernel.value import Value, expm1, log, log1p, note

MOST_TERMS = 600

# The terms fall like j^-c in the end. Up to this c the continued fraction ends sooner.
_FEWEST_COUNTS = 48
# The two methods take about as many steps where (a + 1) d / c has this value.
_REACH = 1.5


class _Sums(NamedTuple):
    """The series at b = 0, and what b adds to it."""

    j: Any
    term: Any
    extra_term: Any
    total: Any
    extra_total: Any


def suits_small_shape(a: Value, b: Value, c: Value, d: Value) -> Value:
    return (b < 1) & (c > _FEWEST_COUNTS) & ((a + 1) * d < _REACH * c)


@Kernel
def small_shape_tail(a: Value, b: Value, c: Value, d: Value) -> Value:
    """The lower tail for b < 1, from how far b moves the upper tail away from 1."""
    rest = a + c + d

    def add_term(state: _Sums) -> tuple[_Sums, Value]:
        a_j, d_j, rest_j, j = a + state.j, d + state.j, rest + state.j, state.j + 1
        ratio = a_j * d_j / (j * rest_j)
        note("what b adds to the ratio of two terms, with the factor b taken out exactly")
        extra_ratio = b * (a_j + d_j + b - ratio * (j + rest_j + b)) / ((j + b) * (rest_j + b))
        extra_term = state.extra_term * (ratio + extra_ratio) + state.term * extra_ratio
        term = state.term * ratio
        total, extra_total = state.total + term, state.extra_total + extra_term
        done = b * term + abs(extra_term) < 2.0**-56 * (b * total + abs(extra_total))
        return _Sums(j, term, extra_term, total, extra_total), done

    sums = loop(_Sums(0, 1, 0, 1, 0), add_term, limit=MOST_TERMS)
    excess = log_rising_excess()
    note("the leading powers of the four gamma ratios share one log, where they cannot cancel")
    log_powers = b * log(a * d / rest)
    log_factor = log_powers + ((excess(d, b) - excess(rest, b)) + (excess(a, b) - excess(1, b)))
    return -expm1(log_factor + log1p(sums.extra_total / sums.total))

"""Both tails of a small population, by adding up its masses."""

from typing import Any, NamedTuple

from gammakit.kernel.control import Kernel, loop
from gammakit.kernel.value import Value, maximum, note, select

LARGEST_POPULATION = 48
# With this, no weight can overflow or underflow.
_LARGEST_SHAPE = 1e4


class _Sums(NamedTuple):
    j: Any
    weight: Any
    lower: Any
    upper: Any
    next_weight: Any


def suits_short_sum(n: Value, a: Value, b: Value) -> Value:
    return (n <= LARGEST_POPULATION) & (maximum(a, b) <= _LARGEST_SHAPE)


@Kernel
def summed_tails(k: Value, n: Value, a: Value, b: Value) -> tuple[Value, Value, Value]:
    """P(K <= k), P(K > k) and P(K = k + 1), for 0 <= k < n."""
    following = k + 1

    def add_weight(state: _Sums) -> tuple[_Sums, Value]:
        j = state.j + 1
        note("the mass at j over the mass at 0")
        weight = state.weight * ((n - state.j) * (state.j + a) / (j * (n - j + b)))
        lower_part = select(j <= k, weight, 0)
        lower, upper = state.lower + lower_part, state.upper + (weight - lower_part)
        next_weight = select(j == following, weight, state.next_weight)
        return _Sums(j, weight, lower, upper, next_weight), j >= n

    sums = loop(_Sums(0, 1, 1, 0, 0), add_weight, limit=LARGEST_POPULATION)
    total = sums.lower + sums.upper
    return sums.lower / total, sums.upper / total, sums.next_weight / total

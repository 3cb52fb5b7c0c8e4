"""Arithmetic on rows: the values that one quantity takes in a block of elements."""

import math
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np

# One value for each element of a block: a 1-d array, or a numpy scalar if they are all the same.
# Whatever depends on scalar arguments alone is thus computed once a block.
_Row: TypeAlias = Any


def _polynomial(x: Any, highest_first: Sequence[Any]) -> Any:
    total = 0
    for coefficient in highest_first:
        total = total * x + coefficient
    return total


def _horner(x: _Row, highest_first: Sequence[float]) -> _Row:
    """`_polynomial`, in place."""
    if highest_first[0] == 1:
        total = x + highest_first[1]
    else:
        total = x * highest_first[0]
        total += highest_first[1]
    for coefficient in highest_first[2:]:
        total *= x
        total += coefficient
    return total


def _exp(x: float) -> float:
    try:
        return math.exp(x)
    except OverflowError:
        return math.inf


def _select(condition: _Row, if_true: _Row, if_false: _Row) -> _Row:
    count = np.count_nonzero(condition)
    if count in (0, condition.size):
        return np.asarray(if_true if count else if_false)[()]
    sides = np.asarray(if_true), np.asarray(if_false)
    is_rare = min(count, condition.size - count) < 200 + condition.size // 8
    if is_rare or sides[0].dtype != np.float64 or sides[1].dtype != np.float64:
        return np.where(condition, *sides)
    bits = _differing_bits(condition, *sides)
    bits ^= sides[1].view(np.int64)
    return bits.view(np.float64)


def _swapped(condition: _Row, first: _Row, second: _Row) -> tuple[_Row, _Row]:
    count = np.count_nonzero(condition)
    if count in (0, condition.size):
        return (second, first) if count else (first, second)
    bits = _differing_bits(condition, first, second)
    new_first = bits ^ first.view(np.int64)
    bits ^= second.view(np.int64)
    return new_first.view(np.float64), bits.view(np.float64)


def _differing_bits(condition: _Row, a: _Row, b: _Row) -> _Row:
    """np.where mispredicts half its branches on a random mask. Bit masks have none."""
    bits = (-condition.view(np.int8)).astype(np.int64)
    bits &= a.view(np.int64) ^ b.view(np.int64)
    return bits


def _nan_unless(condition: _Row, values: _Row) -> _Row:
    if np.count_nonzero(condition) == condition.size:
        return values
    bits = (condition.view(np.int8) - 1).astype(np.int64)  # a float with every bit set is NaN
    bits |= values.view(np.int64)
    return bits.view(np.float64)


def _at_least(x: _Row, floor: float) -> _Row:
    """np.maximum is several times slower on a long row and a scalar."""
    return x.clip(floor, math.inf) if x.size > 4096 else np.maximum(x, floor)


def _at_most(x: _Row, ceiling: float) -> _Row:
    return x.clip(-math.inf, ceiling) if x.size > 4096 else np.minimum(x, ceiling)


def _both(a: _Row, b: _Row) -> _Row:
    """a & b. numpy is slow to combine an array of truth values with a scalar one."""
    if a.ndim == b.ndim:
        return a & b
    row, single = (a, b) if a.ndim else (b, a)
    return row if single else single


def _either(a: _Row, b: _Row) -> _Row:
    if a.ndim == b.ndim:
        return a | b
    row, single = (a, b) if a.ndim else (b, a)
    return single if single else row


def _least(x: _Row) -> _Row:
    return np.minimum.reduce(x) if x.ndim else x


def _greatest(x: _Row) -> _Row:
    return np.maximum.reduce(x) if x.ndim else x


def _frexp(x: _Row) -> tuple[_Row, _Row]:
    mantissa, exponent = np.frexp(x)
    return mantissa, exponent.astype(np.float64)


def _rough_log2(x: _Row) -> _Row:
    """The bits of a float, read as an integer, are within 0.09 of its log2, scaled."""
    scaled = x.view(np.int64).astype(np.float64)
    scaled *= 2.0**-52
    scaled -= 1022.957
    return scaled

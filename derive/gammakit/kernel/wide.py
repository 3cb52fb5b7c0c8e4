"""Double-double arithmetic: a value as the unrounded sum of two floats.

Products and quotients are good to 2^-102, and sums to as much of their largest term. A logarithm L
has a further error of 2^-84·min(|L|, 2^-6), and `exp` inherits that. A product is NaN past about
1e300, and no better than a float below 1e-290.
"""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Any

import mpmath

from gammakit.kernel import value
from gammakit.kernel.control import Kernel, branch, frexp
from gammakit.kernel.value import Value, exact, lift, lookup, polynomial, rint

ARITHMETIC_ERROR = 2.0**-102
LOG_SERIES_ERROR, LOG_SERIES_REACH = 2.0**-84, 2.0**-6

_SPLITTER = 2**27 + 1
_KNOTS_PER_UNIT = 64


@dataclass(frozen=True, eq=False)
class Wide:
    """hi + lo, where hi is the sum rounded to a float."""

    hi: Value
    lo: Value

    @staticmethod
    def of(number: Any) -> Wide:
        """A double-double as it is, a traced float exactly, or a constant to 106 bits."""
        if isinstance(number, Wide):
            return number
        if isinstance(number, Value):
            return Wide(number, lift(0))
        hi, lo = _as_two_floats(number)
        return Wide(lift(hi), lift(lo))

    @property
    def is_float(self) -> bool:
        return self.lo.is_constant(0)

    def __neg__(self) -> Wide:
        return Wide(-self.hi, -self.lo)

    def __add__(self, other: Any) -> Wide:
        other = Wide.of(other)
        if other.hi.is_constant(0) or self.hi.is_constant(0):
            return self if other.hi.is_constant(0) else other
        if self.is_float and other.is_float:
            return exact_sum(self.hi, other.hi)
        return wide_add(self, other)

    def __sub__(self, other: Any) -> Wide:
        return self + -Wide.of(other)

    def __rsub__(self, other: Any) -> Wide:
        return -self + other

    def __mul__(self, other: Any) -> Wide:
        other = Wide.of(other)
        for factor, scale in ((self, other), (other, self)):
            if scale.is_float and value.is_power_of_two(scale.hi):
                return Wide(factor.hi * scale.hi, factor.lo * scale.hi)
        if self.is_float and other.is_float:
            return two_product(self.hi, other.hi)
        return wide_multiply(self, other)

    def __truediv__(self, other: Any) -> Wide:
        other = Wide.of(other)
        if other.is_float and value.is_power_of_two(other.hi):
            return self * (1 / other.hi.node.detail)
        return wide_divide(self, other)

    def __rtruediv__(self, other: Any) -> Wide:
        return Wide.of(other) / self

    __radd__, __rmul__ = __add__, __mul__


def _as_two_floats(number: Any) -> tuple[float, float]:
    whole = exact(number)
    hi = float(whole)
    return hi, float(whole - Fraction(hi))


def select(condition: Value, *sides: Any) -> Wide:
    """select(condition, if_true, if_false)."""
    pairs = [*map(Wide.of, sides)]
    his, los = [pair.hi for pair in pairs], [pair.lo for pair in pairs]
    return Wide(value.select(condition, *his), value.select(condition, *los))


def ordered_sum(larger: Value, smaller: Value) -> Wide:
    """The exact sum, given that |larger| >= |smaller| (Dekker)."""
    total = larger + smaller
    return Wide(total, (larger - total) + smaller)


@Kernel
def two_sum(a: Value, b: Value) -> Wide:
    """a + b, and its rounding error (Knuth)."""
    total = a + b
    from_b = total - a
    return Wide(total, (from_b - total + a) - (from_b - b))


@Kernel
def two_difference(a: Value, b: Value) -> Wide:
    """a - b, and its rounding error."""
    total = a - b
    from_b = total - a
    return Wide(total, (from_b - total + a) - (from_b + b))


def exact_sum(*terms: Value) -> Wide:
    """`two_sum`, without negating a term first. In a tuple, the terms take no names from here."""
    is_difference = terms[1].node.op == "negate"
    return two_difference(terms[0], -terms[1]) if is_difference else two_sum(*terms)


def _halves(x: Value) -> tuple[Value, Value]:
    scaled = x * _SPLITTER
    upper = (x - scaled) + scaled
    return upper, x - upper


@Kernel
def two_product(a: Value, b: Value) -> Wide:
    """a * b, and its rounding error (Dekker)."""
    a_upper, a_lower = _halves(a)
    b_upper, b_lower = _halves(b)
    product = a * b
    error = a_upper * b_upper - product + a_upper * b_lower + a_lower * b_upper + a_lower * b_lower
    return Wide(product, error)


@Kernel
def wide_add(a: Wide, b: Wide) -> Wide:
    """The sum of two double-double values."""
    leading = two_sum(a.hi, b.hi)
    return ordered_sum(leading.hi, a.lo + b.lo + leading.lo)


@Kernel
def wide_multiply(a: Wide, b: Wide) -> Wide:
    """The product of two double-double values."""
    leading = two_product(a.hi, b.hi)
    return ordered_sum(leading.hi, a.hi * b.lo + a.lo * b.hi + leading.lo)


@Kernel
def wide_divide(a: Wide, b: Wide) -> Wide:
    """The quotient of two double-double values."""
    quotient = a.hi / b.hi
    back = two_product(quotient, b.hi)
    return ordered_sum(quotient, (a.hi - back.hi - back.lo + a.lo - quotient * b.lo) / b.hi)


@Kernel
def wide_sqrt(x: Wide) -> Wide:
    """The square root of a double-double value."""
    root = value.sqrt(x.hi)
    square = two_product(root, root)
    return ordered_sum(root, (x.hi - square.hi - square.lo + x.lo) / (root + root + 1e-300))


@Kernel
def wide_log_step(step: Wide, total: Wide) -> Wide:
    """log(a / b) from a - b and a + b, for a within 1% of b."""
    s = step / total
    square = s * s
    tail = polynomial(square.hi, [Fraction(2, k) for k in range(5, 13, 2)], "atanh_tail")
    return s * (square * (Wide.of(Fraction(2, 3)) + square.hi * tail) + 2)


@cache
def _log_constants() -> tuple[list[tuple[float, float]], mpmath.mpf]:
    with mpmath.workprec(160):
        knots = range(_KNOTS_PER_UNIT * 3 // 4, _KNOTS_PER_UNIT * 3 // 2 + 1)
        logs = [_as_two_floats(mpmath.log(mpmath.mpf(k) / _KNOTS_PER_UNIT)) for k in knots]
        return logs, mpmath.log(2)


@Kernel
def wide_log(x: Wide) -> Wide:
    """The logarithm of a double-double value; NaN unless that is a positive normal float."""
    knot_logs, log_two = _log_constants()

    def in_range() -> Wide:
        fraction, exponent = frexp(x.hi)
        value.note("Scale into (3/4, 3/2], so that nothing cancels near x = 1.")
        doubling = value.floor(1.75 - fraction)
        mantissa = fraction + fraction * doubling
        mantissa_lo = x.lo * (mantissa / x.hi)
        position = rint(mantissa * _KNOTS_PER_UNIT)
        knot = position / _KNOTS_PER_UNIT
        index = position - _KNOTS_PER_UNIT * 3 // 4
        knot_log = Wide(
            lookup([hi for hi, _ in knot_logs], index, "knot_logs"),
            lookup([lo for _, lo in knot_logs], index, "knot_logs_lo"),
        )
        step = two_sum(mantissa - knot, mantissa_lo)
        return Wide.of(log_two) * (exponent - doubling) + (
            knot_log + wide_log_step(step, step + 2 * knot)
        )

    is_normal = (x.hi >= 2.0**-1022) & (x.hi < float("inf"))
    return branch(is_normal, in_range, lambda: (float("nan"), float("nan")))


@Kernel
def wide_log1p(x: Wide) -> Wide:
    """log(1 + x) for a double-double value, with its relative accuracy near 0."""
    return branch(abs(x.hi) < 2**-7, lambda: wide_log_step(x, x + 2), lambda: wide_log(x + 1))


@Kernel
def wide_exp(x: Wide) -> Wide:
    """e^x for a double-double value, by a Newton step; NaN unless it is a normal float."""
    guess = value.exp(x.hi)
    miss = (x - wide_log(guess)).hi
    return ordered_sum(guess, guess * (miss + miss * miss / 2))

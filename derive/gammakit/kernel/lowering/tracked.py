"""Traced numbers that carry an estimate of their rounding error, in any of three precisions.

Errors are counted in roundings: one rounding is a relative error of at most 2^-53. Independent
roundings add in squares, so the estimate is a statistical one, not a bound. The verifier measures
whether it holds. What a kernel never reads of it is not printed.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from fractions import Fraction
from typing import Any

from gammakit.kernel import value, wide
from gammakit.kernel.value import Value, exact, is_power_of_two, lift
from gammakit.kernel.wide import Wide, exact_sum, two_sum

# An error of n roundings is taken to be within n times this many ε. That is 5.9 standard
# deviations for mantissas at random, and 4.3 if every one lies just above a power of two.
EPSILONS_PER_ROUNDING = 1.25
LIBRARY_VARIANCE = 2.0  # exp, log, log1p and pow are within one ulp, and mostly half of one

NAMES_NO_VALUES = True

_ROUNDING = EPSILONS_PER_ROUNDING * 2.0**-52
_WIDE_VARIANCE = (wide.ARITHMETIC_ERROR / _ROUNDING) ** 2
_LOWEST_WIDE_EXPONENT = -660


class Precision(Enum):
    FLOAT = "float"
    WIDE = "double-double"
    DECIMAL = "decimal"


@dataclass(frozen=True, eq=False)
class Tracked:
    """A number whose error is about |number|·√variance + slack roundings of 1."""

    number: Any  # a Value or a Wide
    variance: float = 0.0
    slack: Value | None = None

    @staticmethod
    def constant(number: Any, precision: Precision) -> Tracked:
        whole = exact(number)
        is_float = -(2**1000) < whole < 2**1000 and Fraction(float(whole)) == whole
        if precision is Precision.WIDE:
            return Tracked(Wide.of(whole), 0.0 if is_float else _WIDE_VARIANCE)
        return Tracked(lift(whole), 0.0 if is_float else 1.0)

    @property
    def is_wide(self) -> bool:
        return isinstance(self.number, Wide)

    @property
    def is_exact(self) -> bool:
        return not self.variance and self.slack is None

    @property
    def rough(self) -> Value:
        """The nearest float."""
        return self.number.hi if self.is_wide else self.number

    @property
    def error(self) -> Value:
        """The absolute error, in roundings of 1."""
        relative = abs(self.rough) * _short(math.sqrt(self.variance)) if self.variance else lift(0)
        return relative if self.slack is None else relative + self.slack

    def named(self, name: str) -> Tracked:
        if self.rough.node.name is None:
            self.rough.named(name)
            if self.is_wide:
                self.number.lo.named(f"{name}_lo")
        return self

    def rounded(self) -> Tracked:
        if not self.is_wide:
            return self
        return Tracked(self.rough, self.variance + (not self.number.is_float), self.slack)

    def widened(self) -> Tracked:
        return replace(self, number=Wide.of(self.number))

    def _like(self, other: Any) -> Tracked:
        if isinstance(other, Tracked):
            return other
        return Tracked.constant(other, Precision.WIDE if self.is_wide else Precision.FLOAT)

    @property
    def _is_scaling(self) -> bool:
        return self.is_exact and is_power_of_two(self.rough) and self._is_one_float

    @property
    def _is_one_float(self) -> bool:
        return not self.is_wide or self.number.is_float

    def __neg__(self) -> Tracked:
        return replace(self, number=-self.number)

    def __abs__(self) -> Tracked:
        if self._is_one_float:
            size = abs(self.rough)
            return replace(self, number=Wide.of(size) if self.is_wide else size)
        return self.with_sign_of(self.rough)

    def with_sign_of(self, other: Value) -> Tracked:
        """This number, which is >= 0 or is the other, negated where the other is negative."""
        if not self.is_wide:
            return replace(self, number=value.copysign(self.number, other))
        sign = value.copysign(1, other)
        return replace(self, number=Wide(self.rough * sign, self.number.lo * sign))

    def __mul__(self, operand: Any) -> Tracked:
        other = self._like(operand)
        product = self.number * other.number
        if self._is_scaling or other._is_scaling:
            own = 0.0
        elif isinstance(product, Wide):
            own = 0.0 if self._is_one_float and other._is_one_float else _WIDE_VARIANCE
        else:
            own = 1.0
        inherited = 4 * self.variance if other is self else self.variance + other.variance
        slack = _total(
            None if self.slack is None else self.slack * abs(other.rough),
            None if other.slack is None else other.slack * _upper_size(self),
        )
        return Tracked(product, inherited + own, slack)

    def __truediv__(self, operand: Any) -> Tracked:
        other = self._like(operand)
        number = self.number / other.number
        own = 0.0 if other._is_scaling else _WIDE_VARIANCE if isinstance(number, Wide) else 1.0
        quotient = Tracked(number, self.variance + other.variance + own)
        spread = _total(
            self.slack, None if other.slack is None else other.slack * abs(quotient.rough)
        )
        return quotient if spread is None else replace(quotient, slack=spread / abs(other.rough))

    def __add__(self, operand: Any) -> Tracked:
        return add([self, self._like(operand)])

    def __sub__(self, operand: Any) -> Tracked:
        return add([self, -self._like(operand)])

    def relative_error(self) -> Value | None:
        """In roundings; None if the number is exact."""
        if self.is_exact:
            return None
        static = lift(_short(math.sqrt(self.variance)))
        return static if self.slack is None else self.slack / abs(self.rough) + static

    def sqrt(self) -> Tracked:
        root = wide.wide_sqrt(self.number) if self.is_wide else value.sqrt(self.number)
        result = Tracked(root, self.variance / 4 + (_WIDE_VARIANCE if self.is_wide else 1))
        return result if self.slack is None else replace(result, slack=self.slack / result.rough)

    def log(self) -> Tracked:
        number = wide.wide_log(self.number) if self.is_wide else value.log(self.number)
        return _logarithm(number, 0.0, self.relative_error())

    def log1p(self) -> Tracked:
        """For a number >= 0, whose relative error this does not magnify."""
        number = wide.wide_log1p(self.number) if self.is_wide else value.log1p(self.number)
        slack = None if self.slack is None else self.slack / (self.rough + 1)
        return _logarithm(number, self.variance, slack)

    def exp(self) -> Tracked:
        if not self.is_wide:
            power = value.exp(self.number)
            return Tracked(power, LIBRARY_VARIANCE, None if self.is_exact else power * self.error)
        # Below this the low part would underflow. What is lost there goes into the slack.
        held = wide.select(self.rough < _LOWEST_WIDE_EXPONENT, _LOWEST_WIDE_EXPONENT, self.number)
        result = wide.wide_exp(held)
        relative = _logarithm(held, 0.0, lift(_short(math.sqrt(_WIDE_VARIANCE)))).error + self.error
        floor = 2 * math.exp(_LOWEST_WIDE_EXPONENT) / _ROUNDING
        return Tracked(result, 0.0, result.hi * relative + _short(floor))

    def is_above(self, floor: float) -> Value:
        """Whether the true number is surely >= floor, given a small relative error."""
        margin = (
            self.rough if self.slack is None else self.rough - self.slack * _short(4 * _ROUNDING)
        )
        return margin >= floor


def _logarithm(number: Any, variance: float, slack: Value | None) -> Tracked:
    """A logarithm, with the function's own error added to what it inherits."""
    if not isinstance(number, Wide):
        return Tracked(number, variance + LIBRARY_VARIANCE, slack)
    series = value.minimum(abs(number.hi), wide.LOG_SERIES_REACH)
    own = series * _short(wide.LOG_SERIES_ERROR / _ROUNDING)
    return Tracked(number, variance + _WIDE_VARIANCE, _total(own, slack))


def _upper_size(number: Tracked) -> Value:
    """|number|, allowing for its slack, so that the product of two doubtful zeros is doubtful."""
    return abs(number.rough) if number.slack is None else abs(number.rough) + number.slack * 2**-52


def _short(estimate: float) -> float:
    """Estimates need few digits, and generated code reads better with few."""
    return float(f"{estimate:.3g}")


def _total(*parts: Value | None) -> Value | None:
    present = [part for part in parts if part is not None]
    return sum(present[1:], present[0]) if present else None


def choose(condition: Value, if_true: Tracked, if_false: Tracked) -> Tracked:
    select: Any = wide.select if if_true.is_wide or if_false.is_wide else value.select
    slacks = [lift(0) if side.slack is None else side.slack for side in (if_true, if_false)]
    has_slack = if_true.slack is not None or if_false.slack is not None
    return Tracked(
        select(condition, if_true.number, if_false.number),
        max(if_true.variance, if_false.variance),
        value.select(condition, *slacks) if has_slack else None,
    )


def product(factors: Sequence[Tracked]) -> Tracked:
    partial = [factors[0]]
    for index in range(1, len(factors)):
        partial.append(partial[-1] * factors[index])
    return partial[-1]


def add_alike(terms: Sequence[Tracked]) -> Tracked:
    """The sum of terms of one sign, the most accurate first."""
    pool = list(terms)
    while len(pool) > 1:
        pool.sort(key=lambda term: term.variance)
        pool = [*pool[2:], _add_two_alike(pool[0], pool[1])]
    return pool[0]


def _add_two_alike(a: Tracked, b: Tracked) -> Tracked:
    if a.is_wide or b.is_wide:
        own = 0.0 if a._is_one_float and b._is_one_float else _WIDE_VARIANCE
    else:
        own = 1.0
    return Tracked(a.number + b.number, max(a.variance, b.variance) + own, _total(a.slack, b.slack))


def add(terms: Sequence[Tracked]) -> Tracked:
    """The sum of terms of any sign. What may cancel shows in the slack."""
    if len(terms) == 1:
        return terms[0]
    is_wide = any(term.is_wide for term in terms)
    if is_wide and all(term.is_exact for term in terms):
        return _add_exact([Wide.of(term.number) for term in terms])
    total = terms[0]
    for term in terms[1:]:
        if is_wide:
            a, b = (replace(t, variance=t.variance + _WIDE_VARIANCE) for t in (total, term))
            total = Tracked(a.number + b.number, 0.0, a.error + b.error)
        else:
            errors = [None if t.is_exact else t.error for t in (total, term)]
            total = Tracked(total.number + term.number, 1.0, _total(*errors))
    return total


def _add_exact(terms: list[Wide]) -> Tracked:
    """Only the sum of the low parts is rounded, so where they vanish the slack does too."""
    lows = [term.lo for term in terms if not term.is_float]
    total = Wide.of(terms[0].hi)
    for term in terms[1:]:
        total = exact_sum(total.hi, term.hi)
        lows.append(total.lo)
    if len(lows) == 1:
        return Tracked(total)
    result = two_sum(total.hi, sum(lows[1:], lows[0]))
    return Tracked(result, 0.0, _total(*map(abs, lows)))


def squared_error(terms: Sequence[Tracked], constant: float = 0.0) -> Value:
    """The variance of a sum of independent terms, apart from its last rounding, + constant."""
    parts = []
    for index, term in enumerate(terms):
        if term.is_wide:
            error = replace(term, variance=term.variance + _WIDE_VARIANCE).error
            parts.append(error * error)
            continue
        # Each partial sum but the last is rounded too, and is about as large as its new term.
        variance = term.variance + (0 < index < len(terms) - 1)
        if term.slack is not None and term.slack.node.op == "constant":
            constant += float(term.slack.node.detail) ** 2
        elif term.slack is not None:
            parts.append(term.slack * term.slack)
        if variance:
            parts.append(term.rough * term.rough * round(variance, 1))
    return sum(parts, lift(round(constant, 1)))

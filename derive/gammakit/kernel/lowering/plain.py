"""The last tiers: the plain sum of logarithms, with signs and poles, in higher precision."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, Protocol

import mpmath
import sympy

from gammakit.kernel import value
from gammakit.kernel.control import Kernel, branch
from gammakit.kernel.lowering import tracked
from gammakit.kernel.lowering.balanced import remainder_of
from gammakit.kernel.lowering.cone import Cone
from gammakit.kernel.lowering.evaluation import Evaluation
from gammakit.kernel.lowering.guards import (
    cannot_underflow,
    margin_signs,
    sign_of_power,
)
from gammakit.kernel.lowering.periodic import nearest_whole, sinc
from gammakit.kernel.lowering.task import Inputs, Task
from gammakit.kernel.lowering.tracked import Precision, Tracked
from gammakit.kernel.value import Value, lift
from gammakit.kernel.wide import Wide


class Logarithms(Protocol):
    """Logarithms of positive numbers, each accurate enough to be multiplied by its weight."""

    def log(self, x: Tracked, weight: Tracked) -> Tracked: ...
    def log_gamma(self, z: Tracked, weight: Tracked) -> Tracked: ...


@dataclass(frozen=True)
class _Factor:
    """One factor's log|size| and sign. At a pole or a zero, they are those of its coefficient."""

    log_size: Tracked
    is_negative: Value
    is_zero: Value
    is_pole: Value


@dataclass(frozen=True)
class PlainSum:
    terms: list[Tracked]
    sign: Value
    vanishes: Value
    diverges: Value

    def special(self, *, log: bool) -> tuple[Value, Value]:
        """Whether F is zero, infinite or undefined, and its result if so."""
        result = value.select(self.diverges, math.inf, -math.inf if log else 0)
        is_undefined = self.vanishes & self.diverges
        return self.vanishes | self.diverges, value.select(is_undefined, math.nan, result)


def plain_sum(task: Task, evaluate: Evaluation, logs: Logarithms) -> PlainSum:
    product = task.product
    terms = [evaluate(product.exponent)] if product.exponent != 0 else []
    sign, pole_order, vanishes, diverges = lift(1), lift(0), lift(False), lift(False)
    gammas = [(_gamma, factor.argument, factor.power) for factor in product.gammas]
    powers = [(_base, factor.base, factor.exponent) for factor in product.powers]
    for kind, inner, exponent in (*gammas, *powers):
        weight = evaluate(exponent)
        factor = kind(inner, weight, evaluate, logs)
        terms.append((weight * factor.log_size).named("log_term"))
        sign = sign * sign_of_power(factor.is_negative, exponent, evaluate)
        # Poles cancel each other as one small shift of every argument tends to 0. How a base
        # vanishes with that shift is not known, so its zero cancels nothing.
        if kind is _gamma:
            pole_order = pole_order + value.select(factor.is_pole, weight.rough, 0)
        else:
            is_above, is_below = weight.rough > 0, weight.rough < 0
            vanishes = vanishes | (factor.is_zero & is_above) | (factor.is_pole & is_below)
            diverges = diverges | (factor.is_zero & is_below) | (factor.is_pole & is_above)
    vanishes, diverges = vanishes | (pole_order < 0), diverges | (pole_order > 0)
    return PlainSum(terms or [evaluate.constant(0)], sign, vanishes, diverges)


def _gamma(
    argument: sympy.Expr, weight: Tracked, evaluate: Evaluation, logs: Logarithms
) -> _Factor:
    if argument.is_number:
        return _base(sympy.gamma(argument), weight, evaluate, logs)
    z = evaluate(argument)
    if evaluate.cone.is_positive(argument):
        return _Factor(logs.log_gamma(z, weight), lift(False), lift(False), lift(False))

    def positive() -> tuple[Any, ...]:
        found = logs.log_gamma(z, weight)
        return found.number, found.error, False, False

    def reflected() -> tuple[Any, ...]:
        value.note("DLMF 5.5.3, with sin(pi z) = +-pi * fraction * sinc(fraction).")
        fraction, parity = nearest_whole(z)
        is_pole = fraction.rough == 0
        distance = tracked.choose(is_pole, evaluate.constant(1), abs(fraction))
        sine = distance * sinc(fraction.rough, evaluate.precision)
        found = -(logs.log_gamma(-z + 1, weight) + logs.log(sine, weight))
        doubt = 0 if z.is_exact else z.error / (abs(fraction.rough) + 5e-324)
        is_negative = value.select(fraction.rough < 0, -parity, parity) < 0
        return found.number, found.error + doubt, is_negative, is_pole

    number, error, is_negative, is_pole = branch(z.rough > 0, positive, reflected)
    return _Factor(Tracked(number, 0.0, error), is_negative, lift(False), is_pole)


def _base(base: sympy.Expr, weight: Tracked, evaluate: Evaluation, logs: Logarithms) -> _Factor:
    """A product is taken apart, since it may leave the range where its logarithm does not."""
    if base.is_number and evaluate.precision is Precision.WIDE:
        size = evaluate(sympy.log(abs(base), evaluate=False))
        return _Factor(size, lift(bool(base < 0)), lift(False), lift(False))
    if base.is_Mul:
        parts = [_base(part, weight, evaluate, logs) for part in base.args]
        is_negative = is_zero = is_pole = lift(False)
        for part in parts:
            is_negative = value.select(part.is_negative, ~is_negative, is_negative)
            is_zero, is_pole = is_zero | part.is_zero, is_pole | part.is_pole
        size = tracked.add([part.log_size for part in parts])
        return _Factor(size, is_negative, is_zero, is_pole)
    if base.is_Pow and base.exp.is_Integer:
        part, count = _base(base.base, weight, evaluate, logs), int(base.exp)
        extremes = (part.is_zero, part.is_pole) if count > 0 else (part.is_pole, part.is_zero)
        return _Factor(part.log_size * count, part.is_negative & bool(count % 2), *extremes)
    number, exponent = _scaled(base, evaluate)
    if evaluate.cone.is_positive(base) or (base.is_number and base > 0):
        is_negative, is_zero, size = lift(False), lift(False), number
    else:
        is_negative, is_zero = number.rough < 0, number.rough == 0
        # A zero that may be a rounding error goes on to the logarithm, and spoils the sum.
        is_sure = True if evaluate.precision is Precision.DECIMAL else number.is_above(0)
        size = tracked.choose(is_zero & is_sure, evaluate.constant(1), abs(number))
    log_size = logs.log(size, weight)
    log_size = log_size if exponent is None else log_size + exponent
    return _Factor(log_size, is_negative, is_zero, lift(False))


def _scaled(base: sympy.Expr, evaluate: Evaluation) -> tuple[Tracked, Tracked | None]:
    """(m, e) with base = m·exp(e), so that a sum such as exp(x) + y cannot overflow."""
    split = [term.as_independent(sympy.exp, as_Add=False) for term in sympy.Add.make_args(base)]
    exponents = [
        sympy.S.Zero if rest == 1 else sympy.powsimp(rest).as_base_exp() for _, rest in split
    ]
    if not base.has(sympy.exp) or not all(e == 0 or e[0] == sympy.E for e in exponents):
        return evaluate(base), None
    numbers = [evaluate(e if e == 0 else e[1]) for e in exponents]
    largest = numbers[0]
    for number in numbers[1:]:
        largest = tracked.choose(number.rough > largest.rough, number, largest)
    terms = [evaluate(m) * (e - largest).exp() for (m, _), e in zip(split, numbers, strict=True)]
    return tracked.add(terms), largest


@cache
def half_log_two_pi() -> mpmath.mpf:
    with mpmath.workdps(80):
        return mpmath.log(2 * mpmath.pi) / 2


class _WideLogarithms:
    def __init__(self, task: Task) -> None:
        @Kernel
        def wide_log_gamma(z: Wide) -> tuple[Wide, Value]:
            """log gamma(z) for z > 0 in double-double, and its error in roundings."""
            argument = Tracked(z)
            weight = argument - Tracked(Wide.of(value.select(z.hi < 1, 1, 0.5)))
            constant = Tracked.constant(half_log_two_pi(), Precision.WIDE)
            remainder = remainder_of(argument, task).widened()
            found = weight * argument.log() - argument + constant + remainder
            return found.number, found.error

        self._kernel = wide_log_gamma

    def log(self, x: Tracked, weight: Tracked) -> Tracked:
        return x.log()

    def log_gamma(self, z: Tracked, weight: Tracked) -> Tracked:
        number, error = self._kernel(z.number)
        steepest = abs(number.hi) / (z.rough + 1) + 1 / z.rough + 2
        return Tracked(number, 0.0, error if z.is_exact else error + steepest * z.error)


def wide_body(task: Task, cone: Cone) -> Callable[[Inputs], Value]:
    def body(inputs: Inputs) -> Value:
        evaluate = Evaluation(inputs, cone, Precision.WIDE)
        found = plain_sum(task, evaluate, _WideLogarithms(task))
        inside = margin_signs(task.domain, inputs)[0] & cannot_underflow(evaluate)
        regular = task.answer(found.terms, inputs, evaluate, inside, found.sign)
        is_special, special = found.special(log=task.log)
        if is_special.is_constant(False):
            return regular
        is_certain = inside & (tracked.add(found.terms).error < 2.0**900)
        return value.select(is_special, value.select(is_certain, special, math.nan), regular)

    return body

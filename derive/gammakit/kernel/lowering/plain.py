"""The last tiers: the plain sum of logarithms, with signs and poles, in higher precision."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

import mpmath
import sympy

from gammakit.kernel import value
from gammakit.kernel.control import Kernel, branch
from gammakit.kernel.lowering import tracked
from gammakit.kernel.lowering.balanced import remainder_of
from gammakit.kernel.lowering.cone import Cone
from gammakit.kernel.lowering.evaluation import Evaluation
from gammakit.kernel.lowering.guards import margin_signs, nearest_whole, sign_of_power
from gammakit.kernel.lowering.task import Inputs, Task
from gammakit.kernel.lowering.tracked import Precision, Tracked
from gammakit.kernel.value import Value, lift, polynomial
from gammakit.kernel.wide import Wide

LogGamma = Callable[[Tracked], Tracked]


@dataclass(frozen=True)
class _Factor:
    """One factor's log|size| and sign. At a pole or a zero, they are those of its coefficient."""

    log_size: Tracked
    is_negative: Value
    is_singular: Value


@dataclass(frozen=True)
class PlainSum:
    terms: list[Tracked]
    sign: Value
    pole_order: Value  # of the gamma factors together
    zero_order: Value  # of the powers together

    def special(self, *, log: bool) -> tuple[Value, Value]:
        """Whether F is zero, infinite or undefined, and its result if so."""
        order = self.pole_order - self.zero_order
        # Poles cancel each other as one small shift of every argument tends to 0. How a base
        # vanishes with that shift is not known, so a pole that meets a zero is left undefined.
        is_undefined = self.pole_order * self.zero_order > 0
        result = value.select(order > 0, math.inf, -math.inf if log else 0)
        return (order != 0) | is_undefined, value.select(is_undefined, math.nan, result)


def plain_sum(task: Task, evaluate: Evaluation, log_gamma: LogGamma) -> PlainSum:
    """`log_gamma` serves positive arguments."""
    product = task.product
    terms = [evaluate(product.exponent)] if product.exponent != 0 else []
    sign, orders = lift(1), [lift(0), lift(0)]
    gammas = [(_gamma(g.argument, evaluate, log_gamma), g.power, 0) for g in product.gammas]
    powers = [(_base(p.base, evaluate), p.exponent, 1) for p in product.powers]
    for factor, exponent, kind in (*gammas, *powers):
        weight = evaluate(exponent)
        terms.append((weight * factor.log_size).named("log_term"))
        if not factor.is_negative.is_constant(False):
            sign = sign * sign_of_power(factor.is_negative, exponent, evaluate)
        if not factor.is_singular.is_constant(False):
            orders[kind] = orders[kind] + value.select(factor.is_singular, weight.rough, 0)
    return PlainSum(terms or [evaluate.constant(0)], sign, *orders)


def _gamma(argument: sympy.Expr, evaluate: Evaluation, log_gamma: LogGamma) -> _Factor:
    if argument.is_number:
        return _base(sympy.gamma(argument), evaluate)
    z = evaluate(argument)
    if evaluate.cone.is_positive(argument):
        return _Factor(log_gamma(z), lift(False), lift(False))

    def positive() -> tuple[object, ...]:
        found = log_gamma(z)
        return found.number, found.error, False, False

    def reflected() -> tuple[object, ...]:
        value.note("DLMF 5.5.3, with sin(pi z) = +-pi * fraction * sinc(fraction).")
        fraction, parity = nearest_whole(z)
        is_pole = fraction.rough == 0
        distance = tracked.choose(is_pole, evaluate.constant(1), abs(fraction))
        sine = distance * _sinc(fraction.rough, evaluate.precision)
        found = -(log_gamma(-z + 1) + evaluate.log(sine))
        doubt = 0 if z.is_exact else z.error / (abs(fraction.rough) + 5e-324)
        is_negative = value.select(fraction.rough < 0, -parity, parity) < 0
        return found.number, found.error + doubt, is_negative, is_pole

    number, error, is_negative, is_pole = branch(z.rough > 0, positive, reflected)
    return _Factor(Tracked(number, 0.0, error), is_negative, is_pole)  # type: ignore[arg-type]


def _sinc(x: Value, precision: Precision) -> Tracked:
    """sin(πx)/(πx) for |x| <= ½. The series alternates, so its error is below the next term."""
    tolerance = 2.0**-90 if precision is Precision.DECIMAL else 2.0**-60
    with mpmath.workdps(80):
        terms = [(-(mpmath.pi**2)) ** k / mpmath.factorial(2 * k + 1) for k in range(30)]
        needed = [term for k, term in enumerate(terms) if abs(term) / 4**k > tolerance]
    found = Tracked(polynomial(x * x, needed, "sinc_series"))
    if precision is Precision.DECIMAL:
        return found
    return replace(found, slack=value.select(x == 0, 0, 1.2)).widened()


def _base(base: sympy.Expr, evaluate: Evaluation) -> _Factor:
    if base.is_number:
        size = evaluate(sympy.log(abs(base), evaluate=False))
        return _Factor(size, lift(bool(base < 0)), lift(False))
    number, exponent = _scaled(base, evaluate)
    if evaluate.cone.is_positive(base):
        is_negative = is_zero = lift(False)
        size = number
    else:
        is_negative, is_zero = number.rough < 0, number.rough == 0
        # A zero that may be a rounding error keeps an infinite error.
        is_true_zero = (
            is_zero if evaluate.precision is Precision.DECIMAL else is_zero & number.is_above(0)
        )
        size = tracked.choose(is_true_zero, evaluate.constant(1), abs(number))
    log_size = evaluate.log(size)
    return _Factor(log_size if exponent is None else log_size + exponent, is_negative, is_zero)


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


def wide_body(task: Task, cone: Cone) -> Callable[[Inputs], Value]:
    @Kernel
    def wide_log_gamma(z: Wide) -> tuple[Wide, Value]:
        """log gamma(z) for z > 0 in double-double, and its error in roundings."""
        argument = Tracked(z)
        weight = argument - Tracked(Wide.of(value.select(z.hi < 1, 1, 0.5)))
        constant = Tracked.constant(half_log_two_pi(), Precision.WIDE)
        remainder = remainder_of(argument, task).widened()
        found = weight * argument.log() - argument + constant + remainder
        return found.number, found.error

    def log_gamma(z: Tracked) -> Tracked:
        number, error = wide_log_gamma(z.number)
        steepest = abs(number.hi) / (z.rough + 1) + 1 / z.rough + 2
        return Tracked(number, 0.0, error if z.is_exact else error + steepest * z.error)

    def body(inputs: Inputs) -> Value:
        evaluate = Evaluation(inputs, cone, Precision.WIDE)
        found = plain_sum(task, evaluate, log_gamma)
        inside = margin_signs(task.domain, inputs)[0]
        regular = task.answer(found.terms, inputs, evaluate, inside, found.sign)
        is_special, special = found.special(log=task.log)
        if is_special.is_constant(False):
            return regular
        is_certain = inside & (tracked.add(found.terms).error < 2.0**900)
        return value.select(is_special, value.select(is_certain, special, math.nan), regular)

    return body

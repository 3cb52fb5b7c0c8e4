"""The tier of last resort: the plain sum in decimal arithmetic, with digits to suit the inputs."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from gammakit.kernel import stirling, value
from gammakit.kernel.control import Kernel, branch, loop
from gammakit.kernel.lowering.cone import Cone
from gammakit.kernel.lowering.evaluation import Evaluation, degree
from gammakit.kernel.lowering.plain import half_log_two_pi, plain_sum
from gammakit.kernel.lowering.task import Inputs, Task
from gammakit.kernel.lowering.tracked import Precision, Tracked
from gammakit.kernel.value import Value, all_of, lift

TOLERANCE = 2.0**-90
_SPARE_DIGITS = 40
_DIGITS_PER_BIT = 0.31
_STAND_INS = (400, 800)  # powers of ten that stand for an infinite input
_NEAR_POLE = Fraction(1, 10**900)

_log = Kernel(value.log, name="log_to_digits", parameters=["x"], is_decimal=True)
_exp = Kernel(value.exp, name="exp_to_digits", parameters=["x"], is_decimal=True)


@cache
def _log_gamma_kernel(has_input_power: bool, has_offset: bool) -> Kernel:
    """A gamma function's power magnifies its error, so a power that is an input needs more."""
    shift, tolerance = (64, 2.0**-200) if has_input_power else (24, TOLERANCE)

    def stirling_rest(z: Value) -> Value:
        def step(state: tuple[Value, Value]) -> tuple[tuple[Value, Value], Value]:
            rising, count = state
            return (rising * (z + count), count + 1), count >= shift - 1

        rising, _ = loop((lift(1), lift(0)), step, limit=shift)
        remainder = stirling.series(z + shift, stirling.terms_from(shift, tolerance))
        return half_log_two_pi() + remainder - value.log(rising)

    rest = Kernel(stirling_rest, is_decimal=True)

    def decimal_log_gamma(z: Value, digits_of_rest: Value) -> Value:
        """log gamma(z) for z > 0. Every z is shifted alike, so the truncation error is smooth."""
        shifted = z + shift
        entropy = (shifted - 0.5) * value.log(shifted) - shifted
        return entropy + rest.with_digits(digits_of_rest, z)

    plain = Kernel(decimal_log_gamma, is_decimal=True)

    def log_gamma_with_exact_zeros(z: Value, digits_of_rest: Value) -> Value:
        """The errors at 0, 1 and 2 are known, so a smooth curve through them is taken off."""
        at_zero = plain(_NEAR_POLE, digits_of_rest) + value.log(_NEAR_POLE)
        at_one, at_two = (plain(whole, digits_of_rest) for whole in (1, 2))
        scaled = (z - 1) * ((z - 2) * at_zero + 9 * z * at_two) - 8 * z * (z - 2) * at_one
        return plain(z, digits_of_rest) - scaled / (2 * (z + 1) ** 2)

    has_exact_zeros = has_input_power or has_offset
    return Kernel(log_gamma_with_exact_zeros, is_decimal=True) if has_exact_zeros else plain


@dataclass(frozen=True)
class _DecimalLogarithms:
    """Sums and products keep all their digits, to find poles. Logarithms need far fewer."""

    spare_digits: Value
    kernel: Kernel

    def _digits(self, size: Value) -> Value:
        return value.rough_log2(abs(size) + 1) * _DIGITS_PER_BIT + self.spare_digits

    def log(self, x: Tracked, weight: Tracked) -> Tracked:
        return Tracked(_log.with_digits(self._digits(weight.rough), x.rough))

    def log_gamma(self, z: Tracked, weight: Tracked) -> Tracked:
        digits = self._digits(weight.rough * (z.rough + 1))
        return Tracked(self.kernel.with_digits(digits, z.rough, self._digits(weight.rough)))


def _highest_degree(task: Task) -> int:
    product = task.product
    parts = [product.exponent, *(condition.margin for condition in task.domain.conditions)]
    parts += [part for g in product.gammas for part in (g.argument, g.power * g.argument)]
    parts += [part for power in product.powers for part in (power.base, power.exponent)]
    return max(1, math.ceil(max(map(degree, parts))))


def _log_size_and_sign(task: Task, cone: Cone, inputs: Inputs) -> tuple[Value, Value]:
    evaluate = Evaluation(inputs, cone, Precision.DECIMAL)
    checks = [task.are_whole(inputs)]
    for condition in task.domain.conditions:
        margin = evaluate(condition.margin).rough
        checks.append(margin > 0 if condition.strict else margin >= 0)

    def inside() -> tuple[Value, Value]:
        bits = [value.maximum(-value.rough_log2(evaluate(o).rough), 0) for o in task.offsets]
        spare_digits = value.minimum(sum(bits, lift(0)) * _DIGITS_PER_BIT, 400) if bits else 0
        has_input_power = any(not gamma.power.is_number for gamma in task.product.gammas)
        kernel = _log_gamma_kernel(has_input_power, bool(task.offsets))
        logs = _DecimalLogarithms(lift(_SPARE_DIGITS) + spare_digits, kernel)
        found = plain_sum(task, evaluate, logs)
        total = sum((term.rough for term in found.terms), lift(0))
        is_special, special = found.special(log=True)
        return value.select(is_special, special, total), value.select(is_special, 1, found.sign)

    return branch(all_of(checks), inside, lambda: (math.nan, 1))


def decimal_body(task: Task, cone: Cone) -> Kernel:
    """A decimal kernel for the result at any input, with one infinite input taken as a limit."""
    at_point = Kernel(
        lambda *arguments: _log_size_and_sign(task, cone, task.inputs(arguments)),
        name=f"{task.name}_decimal_sum",
        parameters=task.parameters,
        summary="log|F| as a plain sum, and the sign of F.",
        is_decimal=True,
    )

    def with_enough_digits(*arguments: Value) -> tuple[Value, Value]:
        """A float 2^-e has 53 + e decimal places, so these digits make sums of inputs exact."""
        sizes = [value.rough_log2(argument) for argument in arguments]
        above, below = _largest(sizes), _largest([-size for size in sizes])
        span = (above + below + 53) * _DIGITS_PER_BIT
        digits = span * _highest_degree(task) + below + 60 + _SPARE_DIGITS
        return at_point.with_digits(digits, *arguments)

    finite = Kernel(
        with_enough_digits, name=f"{task.name}_decimal", parameters=task.parameters, is_decimal=True
    )

    def limit(arguments: Sequence[Value]) -> tuple[Value, Value]:
        def at(exponent: int) -> tuple[Value, Value]:
            huge = lift(10**exponent)
            finite_ones = (value.minimum(value.maximum(a, -huge), huge) for a in arguments)
            return finite(*finite_ones)

        (near, _), (far, sign) = map(at, _STAND_INS)
        value.note("log F has settled between two huge stand-ins, or it diverges.")
        has_settled = (far == near) | (abs(far - near) < 1e-25)
        return value.select(has_settled, far, (far - near) * math.inf), sign

    def result(*arguments: Value) -> Value:
        infinities = sum((value.select(abs(a) == math.inf, 1, 0) for a in arguments), lift(0))
        log_size, sign = branch(
            infinities == 0,
            lambda: finite(*arguments),
            lambda: branch(infinities == 1, lambda: limit(arguments), lambda: (math.nan, 1)),
        )
        return log_size * abs(sign) if task.log else _exp.with_digits(30, log_size) * sign

    return Kernel(result, name=f"{task.name}_or_limit", parameters=task.parameters, is_decimal=True)


def _largest(numbers: Sequence[Value]) -> Value:
    running = [lift(0)]
    for index in range(len(numbers)):
        running.append(value.maximum(running[-1], numbers[index]))
    return running[-1]

"""The tier of last resort: the plain sum in decimal arithmetic, with digits to suit the inputs."""

import math
from collections.abc import Mapping, Sequence

import sympy

from gammakit.kernel import stirling, value
from gammakit.kernel.control import Kernel, branch, loop
from gammakit.kernel.lowering.cone import Cone
from gammakit.kernel.lowering.evaluation import Evaluation, degree
from gammakit.kernel.lowering.plain import half_log_two_pi, plain_sum
from gammakit.kernel.lowering.task import Inputs, Task
from gammakit.kernel.lowering.tracked import Precision, Tracked
from gammakit.kernel.value import Value, all_of, lift

SHIFT = 24
TOLERANCE = 2.0**-90
_SPARE_DIGITS = 40
_DIGITS_PER_BIT = 0.31
_STAND_INS = (400, 800)  # powers of ten that stand for an infinite input


def _log_gamma(z: Value) -> Value:
    """log gamma(z) for z > 0. Every z is shifted alike, so the truncation error is smooth."""

    def step(state: tuple[Value, Value]) -> tuple[tuple[Value, Value], Value]:
        rising, count = state
        return (rising * (z + count), count + 1), count >= SHIFT - 1

    rising, _ = loop((lift(1), lift(0)), step, limit=SHIFT)
    shifted = z + SHIFT
    remainder = stirling.series(shifted, stirling.terms_from(SHIFT, TOLERANCE))
    entropy = (shifted - 0.5) * value.log(shifted) - shifted
    return entropy + half_log_two_pi() + remainder - value.log(rising)


_decimal_log_gamma = Kernel(_log_gamma, name="decimal_log_gamma", is_decimal=True)
_log = Kernel(value.log, name="log_to_digits", parameters=["x"], is_decimal=True)
_exp = Kernel(value.exp, name="exp_to_digits", parameters=["x"], is_decimal=True)


class _DecimalEvaluation(Evaluation):
    """Sums and products keep all their digits, to find poles. Logarithms need far fewer."""

    def __init__(self, inputs: Mapping[sympy.Expr, Tracked], cone: Cone) -> None:
        super().__init__(inputs, cone, Precision.DECIMAL)
        self.digits: Value | None = None

    def log(self, number: Tracked) -> Tracked:
        if self.digits is None:
            return number.log()
        return Tracked(_log.with_digits(self.digits, number.rough))

    def log_gamma(self, z: Tracked) -> Tracked:
        return Tracked(_decimal_log_gamma.with_digits(self.digits, z.rough))


def _parts(task: Task) -> tuple[list[sympy.Expr], list[sympy.Expr]]:
    """What multiplies a logarithm, and everything else that is evaluated."""
    product = task.product
    weights = [g.power * g.argument for g in product.gammas] + [g.power for g in product.gammas]
    weights += [power.exponent for power in product.powers]
    others = [product.exponent, *(power.base for power in product.powers)]
    others += [gamma.argument for gamma in product.gammas]
    return weights, others + [condition.margin for condition in task.domain.conditions]


def _log_size_and_sign(task: Task, cone: Cone, inputs: Inputs) -> tuple[Value, Value]:
    evaluate = _DecimalEvaluation(inputs, cone)
    weights, others = _parts(task)
    # Logarithms inside these keep every digit: nothing says how their errors are magnified.
    for expression in (*weights, *others):
        if expression.atoms(sympy.log) or not expression.is_rational_function():
            for inner in _logarithmic_parts(expression):
                evaluate(inner)
    checks = [task.are_whole(inputs)]
    for condition in task.domain.conditions:
        margin = evaluate(condition.margin).rough
        checks.append(margin > 0 if condition.strict else margin >= 0)
    largest = sum((abs(evaluate(weight).rough) for weight in dict.fromkeys(weights)), lift(1))
    bits = value.rough_log2(largest)
    for offset in task.offsets:
        bits = bits + abs(value.rough_log2(evaluate(offset).rough))

    def inside() -> tuple[Value, Value]:
        evaluate.digits = value.minimum(bits * _DIGITS_PER_BIT + _SPARE_DIGITS, 10_000)
        found = plain_sum(task, evaluate, evaluate.log_gamma)
        total = sum((term.rough for term in found.terms), lift(0))
        is_special, special = found.special(log=True)
        if is_special.is_constant(False):
            return total, found.sign
        return value.select(is_special, special, total), value.select(is_special, 1, found.sign)

    return branch(all_of(checks), inside, lambda: (math.nan, 1))


def _logarithmic_parts(expression: sympy.Expr) -> list[sympy.Expr]:
    roots = [p for p in expression.atoms(sympy.Pow) if not (2 * p.exp).is_Integer]
    return sorted([*expression.atoms(sympy.log), *roots], key=sympy.default_sort_key)


def decimal_body(task: Task, cone: Cone) -> Kernel:
    """A decimal kernel for the result at any input, with one infinite input taken as a limit."""
    weights, others = _parts(task)
    highest_degree = max(1, math.ceil(max(map(degree, (*weights, *others)))))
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
        digits = (above * _DIGITS_PER_BIT + below + 60) * highest_degree + _SPARE_DIGITS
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

"""The run-time checks that say whether a tier may serve an element."""

import math
from collections.abc import Callable, Sequence

import sympy

from gammakit.formula.domain import Domain
from gammakit.formula.product import PowerFactor
from gammakit.kernel import value
from gammakit.kernel.control import Kernel, branch
from gammakit.kernel.lowering.cone import Cone, is_linear
from gammakit.kernel.lowering.evaluation import LARGEST_SMALL_INTEGER, Evaluation
from gammakit.kernel.lowering.linear import primitive
from gammakit.kernel.lowering.periodic import nearest_whole
from gammakit.kernel.lowering.task import Inputs, Task
from gammakit.kernel.lowering.tracked import Precision
from gammakit.kernel.value import Value, all_of, lift

_EXPONENT_ROOM = 900
_WIDEST_EXPONENT = 300
_SAFE_DIGITS = 280


def in_floats(task: Task, inputs: Inputs) -> Evaluation:
    """An evaluation that assumes the domain's conditions, and no more."""
    return Evaluation(inputs, Cone(task.domain.conditions), Precision.FLOAT)


def conditions_hold(
    task: Task, inputs: Inputs, evaluate: Evaluation, tiny: float = 5e-324
) -> Value:
    """Whether each of the cone's margins is surely at least `tiny`, or is 0 where it may be."""
    cone, checks = evaluate.cone, [task.are_whole(inputs)]
    for margin in _checked_margins(cone):
        number = evaluate(margin)
        is_whole = is_linear(margin) and margin.free_symbols <= task.domain.integers
        if cone.assumed[margin]:
            checks.append(number.is_above(tiny))
        elif is_whole or tiny == 5e-324:
            checks.append(number.is_above(0))
        else:
            checks.append(number.is_above(tiny) | (number.is_above(0) & (number.rough == 0)))
    return all_of(checks)


def _checked_margins(cone: Cone) -> list[sympy.Expr]:
    return [
        margin
        for margin, strict in cone.assumed.items()
        if margin in cone.edges or not cone.follows_from_edges(margin, strict=strict)
    ]


def inside_cone(task: Task, inputs: Inputs, evaluate: Evaluation) -> Value:
    """Whether the cone's conditions hold, and no product formed so far can leave the range."""
    cone = evaluate.cone
    for margin in _checked_margins(cone):
        evaluate(margin)
    exponent = min(_WIDEST_EXPONENT, _EXPONENT_ROOM / evaluate.highest_degree)
    digits = max(1, math.floor(exponent * math.log10(2)))
    tiny, huge = float(f"1e-{digits}"), float(f"1e{digits}")
    value.note("Outside these limits, a product above could overflow or underflow.")
    checks = [conditions_hold(task, inputs, evaluate, tiny)]
    for symbol in task.domain.arguments:
        size = inputs[symbol].rough if cone.sign(symbol) > 0 else abs(inputs[symbol].rough)
        is_counted = symbol in evaluate.small_integers
        checks.append(size <= (min(huge, LARGEST_SMALL_INTEGER) if is_counted else huge))
    for power in evaluate.exponentials:
        checks.append((power >= tiny) & (power <= huge))
    return all_of(checks).named("in_range")


def seems_inside(task: Task, cone: Cone, inputs: Inputs) -> Value:
    """A cheap look, in floats, at what the cone asks for beyond the domain."""
    known = Cone(task.domain.conditions)
    evaluate = Evaluation(inputs, known, Precision.FLOAT)
    margins = [m for m in _checked_margins(cone) if is_linear(m) and known.sign(m) <= 0]
    return all_of([evaluate(margin).rough >= 0 for margin in margins])


def cannot_underflow(evaluate: Evaluation) -> Value:
    """Whether nothing formed so far lost bits at the bottom of the range. Overflow gives NaN."""
    checks = []
    digits = _SAFE_DIGITS // math.ceil(evaluate.highest_degree) // (1 + evaluate.has_quotient)
    for number in evaluate.inputs.values():
        size = abs(number.rough)
        checks.append((size >= float(f"1e-{digits}")) | (size == 0))
        checks += [size <= float(f"1e{digits}")] if evaluate.has_quotient else []
    return all_of(checks)


def margin_signs(domain: Domain, inputs: Inputs) -> tuple[Value, Value]:
    """(surely inside, surely outside), from double-double values of the domain's margins."""
    inside, outside = [], []
    for condition in domain.conditions:
        evaluate = Evaluation(inputs, Cone(()), Precision.WIDE)
        margin = evaluate(primitive(condition.margin))
        is_sure = lift(True) if is_linear(condition.margin) else cannot_underflow(evaluate)
        floors = (5e-324, 0) if condition.strict else (0, 5e-324)
        inside.append(is_sure & margin.is_above(floors[0]))
        outside.append(is_sure & (-margin).is_above(floors[1]))
    for symbol in domain.arguments:
        number = inputs[symbol].rough
        if symbol in domain.integers:
            fraction = number - value.floor(number)
            inside.append(fraction == 0)
            outside.append(fraction != 0)
        else:
            outside.append(number != number)
    return all_of(inside), ~all_of([~condition for condition in outside])


def outside_test(task: Task) -> Kernel:
    def is_outside(inputs: Inputs) -> Value:
        return margin_signs(task.domain, inputs)[1]

    return task.tier("is_outside", "Whether a point is surely outside the domain.", is_outside)


def unless_outside(is_outside: Kernel, inputs: Inputs, body: Callable[[], Value]) -> Value:
    """Spares the slow tiers the elements whose result is plainly NaN."""
    outside = is_outside(*(number.rough for number in inputs.values()))
    return branch(outside, lambda: lift(math.nan), body)


def sign_of_power(is_negative: Value, exponent: sympy.Expr, evaluate: Evaluation) -> Value:
    """The sign of base^exponent: NaN if the base is negative and the exponent not surely whole."""
    if is_negative.is_constant(False):
        return lift(1)
    if exponent.is_number:
        if_negative = lift((-1) ** int(exponent) if exponent.is_Integer else math.nan)
    else:
        source = evaluate.wider() if evaluate.precision is Precision.FLOAT else evaluate
        fraction, parity = nearest_whole(source(exponent))
        is_whole = fraction.rough == 0
        if fraction.slack is not None and evaluate.precision is not Precision.DECIMAL:
            is_whole = is_whole & (fraction.slack == 0)
        if_negative = value.select(is_whole, parity, math.nan)
    return value.select(is_negative, if_negative, 1)


def sign_of_powers(powers: Sequence[PowerFactor], evaluate: Evaluation) -> Value:
    signs = [
        sign_of_power(evaluate(power.base).rough < 0, power.exponent, evaluate) for power in powers
    ]
    return math.prod(signs, start=lift(1))

"""A quick tier for an array in the first argument, with scalars for all the others.

The factors that move must pair into ratios with fixed offsets. Each is then a power of its shifted
variable w. It is measured from the centre of the block, and all the rest of log F is one number for
the block, which is found in double-double.
"""

import math
from dataclasses import replace
from functools import cache, partial

import sympy

from gammakit.formula.product import GammaProduct
from gammakit.kernel import fields, value
from gammakit.kernel.control import Kernel, branch
from gammakit.kernel.lowering import balanced, tracked
from gammakit.kernel.lowering.balance import Form, balance
from gammakit.kernel.lowering.cone import is_linear
from gammakit.kernel.lowering.evaluation import Evaluation
from gammakit.kernel.lowering.guards import in_floats, inside_cone
from gammakit.kernel.lowering.pairing import Ratio, paired_along
from gammakit.kernel.lowering.sweep_plan import (
    LARGEST_OFFSET,
    Plan,
    applies,
    planner,
    slope_of,
    with_errors,
)
from gammakit.kernel.lowering.task import Accuracy, Inputs, Task
from gammakit.kernel.lowering.tracked import Precision, Tracked
from gammakit.kernel.value import Value, all_of, greatest, is_scalar, least, lift, polynomial
from gammakit.kernel.wide import Wide


def sweep_tiers(task: Task) -> list[Kernel]:
    product, (swept, *fixed) = task.product, task.domain.arguments
    ratios = paired_along(list(product.gammas), swept)
    still = replace(product, gammas=tuple(g for g in product.gammas if not g.argument.has(swept)))
    suits = ratios and still.gammas and swept not in still.free_symbols
    if not (suits and fixed and task.accuracy is Accuracy.SCALED):
        return []
    assert ratios is not None
    if not all(is_linear(ratio.top) and is_linear(ratio.bottom) for ratio in ratios):
        return []
    still_part = _still_part(task, still)
    if still_part is None:
        return []

    def body(inputs: Inputs) -> Value:
        are_fixed = all_of([is_scalar(inputs[symbol].rough) for symbol in fixed])
        is_sweep = are_fixed & ~is_scalar(inputs[swept].rough)
        return branch(is_sweep, partial(with_small_offsets, inputs), lambda: math.nan)

    def with_small_offsets(inputs: Inputs) -> Value:
        evaluate = in_floats(task, inputs)
        are_small = all_of([abs(evaluate(r.offset).rough) <= LARGEST_OFFSET for r in ratios])
        return branch(are_small, lambda: _swept(task, still_part, ratios, inputs), lambda: math.nan)

    summary = "For an array of the first argument, with the others scalar."
    return [task.tier("sweep", summary, body, only_arrays=True)]


def _swept(task: Task, still_part: Kernel, ratios: list[Ratio], inputs: Inputs) -> Value:
    swept = task.domain.arguments[0]
    x, *fixed = (number.rough for number in inputs.values())
    slopes = [slope_of(ratio, swept) for ratio in ratios]
    still, error = still_part.once(*fixed)
    plan = planner(task, ratios).once(least(x), greatest(x), *fixed, still.hi, still.lo, error)

    def by_polynomial() -> Value:
        result = task.result(Tracked(_taylor_polynomial(plan, slopes, x)), lift(1))
        is_valid = task.are_whole(inputs, task.domain.integers & {swept})
        return value.select(is_valid, result, math.nan)

    def by_logarithms() -> Value:
        moving = []
        for slope, ratio in zip(slopes, plan.ratios, strict=True):
            w = (x - plan.low if slope > 0 else plan.high - x) * abs(slope) + ratio.least_w
            step = (x - plan.centre) * slope
            moving.append(moving_term(w, step, ratio.centre_w, ratio.offset, ratio.is_short))
        terms = with_errors(plan.still, plan.error, moving)
        is_served = applies(task, inputs, plan.low, plan.high)
        return task.answer(terms, inputs, in_floats(task, inputs), is_served, lift(1))

    return branch(plan.degree > 0, by_polynomial, by_logarithms)


@Kernel
def moving_term(w: Value, step: Value, centre_w: Value, d: Value, is_short: Value) -> Value:
    """The log of a ratio over centre_w^d, where step = w - centre_w."""

    def series(terms: int) -> Value:
        return polynomial(1 / (w * w), [0, *fields.coefficients(d, terms)])

    growth = value.copysign(value.log1p(abs(step) / value.minimum(w, centre_w)), step)
    lengths = (partial(series, terms) for terms in (fields.SHORT, fields.LONG))
    return (growth + branch(least(is_short) == 1, *lengths)) * d


def _taylor_polynomial(plan: Plan, slopes: list[sympy.Expr], x: Value) -> Value:
    """log F about the centre. With w = centre_w (1 - t), each of log w and w^-2m is expanded."""
    distance = (x - plan.centre) * (1 / plan.half_width)
    constant, shared = lift(0), []
    for slope, ratio in zip(slopes, plan.ratios, strict=True):
        first, second = short_series.once(ratio.offset, ratio.centre_w)
        shared += [ratio.offset, plan.half_width * -slope / ratio.centre_w, first, second]
        constant = constant + (first + second) * ratio.offset
    change = _taylor_coefficient(len(slopes)).power_series(plan.degree, distance, *shared)
    return change + (constant + plan.still)


@Kernel
def short_series(d: Value, w: Value) -> tuple[Value, Value]:
    """The two terms of the short form of Fields' series, divided by d."""
    first, second = fields.coefficients(d, fields.SHORT)
    return first / w**2, second / w**4


@cache
def _taylor_coefficient(ratios: int) -> Kernel:
    def coefficient(power: Value, *shared: Value) -> Value:
        second_count = (power + 1) * (power + 2) * (power + 3) / 6
        each = (
            ((power + 1) * first + second_count * second - 1 / power) * d * rate**power
            for d, rate, first, second in zip(*(shared[k::4] for k in range(4)), strict=True)
        )
        return sum(each, lift(0))

    names = ("power", *("d", "rate", "first", "second") * ratios)
    summary = "Of u^power in sum d (log v + first / v^2 + second / v^4), where v = 1 - rate u."
    return Kernel(coefficient, name="taylor_coefficient", parameters=names, summary=summary)


def _still_part(task: Task, still: GammaProduct) -> Kernel | None:
    swept, *fixed = task.domain.arguments
    conditions = tuple(c for c in task.domain.conditions if not c.margin.has(swept))
    domain = replace(task.domain, arguments=tuple(fixed), conditions=conditions)
    own = replace(task, product=still, domain=domain, parameters=task.parameters[1:])
    form = balance(still, conditions, Form.BOUNDED)
    if form is None or form.signs:
        return None

    def body(inputs: Inputs) -> tuple[Wide, Value]:
        evaluate = Evaluation(inputs, form.cone, Precision.WIDE)
        terms = balanced.wide_terms(own, form, evaluate)
        error = value.sqrt(tracked.squared_error(terms))
        is_valid = inside_cone(own, inputs, evaluate)
        return tracked.add(terms).number, value.select(is_valid, error, math.nan)

    return own.tier("still_part", "The log of the factors that do not move, and its error.", body)

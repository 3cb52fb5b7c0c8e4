"""A quick tier for an array in the first argument, with scalars for all the others.

The factors that move must pair into ratios with fixed offsets. Each is then a power of its shifted
variable w. It is measured from the block's smallest w, and all the rest of log F is one number for
the block, which is found in double-double.
"""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import sympy

from gammakit.formula.product import GammaProduct
from gammakit.kernel import fields, value
from gammakit.kernel.control import Kernel, branch, cases
from gammakit.kernel.lowering import balanced, tracked
from gammakit.kernel.lowering.balance import Form, balance
from gammakit.kernel.lowering.cone import Cone, is_linear
from gammakit.kernel.lowering.evaluation import Evaluation
from gammakit.kernel.lowering.guards import conditions_hold, inside_cone
from gammakit.kernel.lowering.pairing import Ratio, paired_along
from gammakit.kernel.lowering.task import Accuracy, Inputs, Task
from gammakit.kernel.lowering.tracked import Precision, Tracked
from gammakit.kernel.value import Value, all_of, greatest, is_scalar, least, lift
from gammakit.kernel.wide import Wide

LARGEST_OFFSET = 1024
_LENGTHS = (1, fields.SHORT, fields.LONG)
_LARGEST_SERIES = 0.01  # per unit of offset


class _Anchored(NamedTuple):
    """A ratio, measured from the end of the block with the smaller w."""

    w: Tracked  # at that anchor
    term: Tracked  # log(ratio / w^d)
    largest_term: Tracked  # in size, over the block
    serves: Callable[[Value], Value]  # whether the term is valid at a value of the argument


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
        evaluate = Evaluation(inputs, Cone(task.domain.conditions), Precision.FLOAT)
        are_small = all_of([abs(evaluate(r.offset).rough) <= LARGEST_OFFSET for r in ratios])
        return branch(are_small, lambda: _swept(task, still_part, ratios, inputs), lambda: math.nan)

    summary = "For an array of the first argument, with the others scalar."
    return [task.tier("sweep", summary, body, only_arrays=True)]


def _shifted(ratio: Ratio) -> sympy.Expr:
    return (ratio.top + ratio.bottom - 1) / 2


def _swept(task: Task, still_part: Kernel, ratios: list[Ratio], inputs: Inputs) -> Value:
    swept, *fixed = task.domain.arguments
    evaluate = Evaluation(inputs, Cone(task.domain.conditions), Precision.FLOAT)
    constant, error = still_part.once(*(inputs[symbol].rough for symbol in fixed))
    moving = [_from_anchor(ratio, swept, evaluate) for ratio in ratios]
    for ratio, anchored in zip(ratios, moving, strict=True):
        offset, w = evaluate.wider()(ratio.offset), anchored.w
        constant, added_error = add_log_power.once(constant, w.number, offset.number)
        error = error + added_error
        if not (offset.is_exact and w.is_exact):  # log w is below 1000
            error = error + offset.error * 1000 + w.error / w.rough * LARGEST_OFFSET
    still = Tracked(constant.hi, len(ratios), error)  # each partial sum rounds it
    terms, x = [still, *(anchored.term for anchored in moving)], inputs[swept].rough

    def applies(at: Value) -> Value:
        point = {**inputs, swept: Tracked(at)}
        inside = conditions_hold(task, point, Evaluation(point, evaluate.cone, Precision.FLOAT))
        return all_of([inside, *(anchored.serves(at) for anchored in moving)])

    def each_checked() -> Value:
        return task.answer(terms, inputs, evaluate, applies(x), lift(1))

    def unchecked() -> Value:
        result = task.result(tracked.add(terms), lift(1))
        return value.select(
            task.are_whole(inputs, task.domain.integers & {swept}), result, math.nan
        )

    if not all(is_linear(c.margin) for c in task.domain.conditions if c.margin.has(swept)):
        return each_checked()
    value.note("What holds at both ends of the block, with the largest terms, holds throughout.")
    largest = [anchored.largest_term for anchored in moving]
    least_size = value.maximum(abs(still.rough) - sum(term.rough for term in largest), 0)
    is_accurate = task.is_accurate([still, *largest], Tracked(least_size), inputs, evaluate)
    return branch(is_accurate & applies(least(x)) & applies(greatest(x)), unchecked, each_checked)


def _from_anchor(ratio: Ratio, swept: sympy.Symbol, evaluate: Evaluation) -> _Anchored:
    slope = _shifted(ratio).coeff(swept)
    offset = evaluate.accurate([ratio.offset], 1)
    intercept = evaluate.wider()(_shifted(ratio) - slope * swept)
    d, x = offset.rough, evaluate(swept).rough
    lowest, highest = least(x), greatest(x)
    starts = [fields.start_for(d * d, terms, LARGEST_OFFSET) for terms in _LENGTHS]
    value.note("The anchor is the end of the block with the smaller w, if the series holds there.")
    edge = (starts[-1] - intercept.rough) / slope
    if slope > 0:
        anchor = value.maximum(lowest, value.floor(edge) + 2)
    else:
        anchor = value.minimum(highest, value.floor(edge) - 1)

    def step_to(at: Value) -> Value:
        return at - anchor if slope > 0 else anchor - at

    step = step_to(x)
    exact_anchor_w = intercept + evaluate.wider().constant(slope) * Tracked(anchor).widened()
    anchor_w = exact_anchor_w.rough
    w = step * abs(slope) + anchor_w

    def series(terms: int) -> Value:
        return fields.series_for_shared_offset(d, w, terms)

    *shorter, longest = _LENGTHS
    choices = [(anchor_w >= s, partial(series, n)) for s, n in zip(starts, shorter, strict=False)]
    correction = cases(*choices, otherwise=partial(series, longest))
    growth = Tracked(step * (abs(slope) / anchor_w), 4.0).log1p()
    # The series is so small that its roundings are negligible beside ε.
    term = offset * tracked.add_alike([growth, Tracked(correction)])
    longest_step = step_to(highest if slope > 0 else lowest)
    largest = abs(d) * (longest_step * (abs(slope) / anchor_w) + _LARGEST_SERIES)
    return _Anchored(
        exact_anchor_w,
        term,
        replace(term, number=largest),
        lambda at: (step_to(at) >= 0) & (anchor_w >= starts[-1]),
    )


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


@Kernel
def add_log_power(total: Wide, w: Wide, d: Wide) -> tuple[Wide, Value]:
    """total + d log w, and the error that this adds."""
    result = Tracked(total) + Tracked(d) * Tracked(w).log()
    return result.number, result.error

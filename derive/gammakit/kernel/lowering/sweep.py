"""A quick tier for an array in the first argument, with scalars for all the others.

The factors that move must pair into ratios with fixed offsets. Each is then a power of its shifted
variable w. It is measured from the block's smallest w, and all the rest of log F is one number for
the block, which is found in double-double.
"""

import math
from dataclasses import replace
from functools import partial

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
    terms, checks = [], []
    for ratio in ratios:
        anchor_w, term, is_valid = _from_anchor(ratio, swept, evaluate)
        offset = evaluate.wider()(ratio.offset)
        constant, added_error = add_log_power.once(constant, anchor_w.number, offset.number)
        error = error + added_error
        if not (offset.is_exact and anchor_w.is_exact):  # log w is below 1000
            error = error + offset.error * 1000 + anchor_w.error / anchor_w.rough * LARGEST_OFFSET
        terms.append(term)
        checks.append(is_valid)
    applies = all_of([conditions_hold(task, inputs, evaluate), *checks])
    terms.insert(0, Tracked(constant.hi, len(ratios), error))  # each partial sum rounds it
    return task.answer(terms, inputs, evaluate, applies, lift(1))


def _from_anchor(
    ratio: Ratio, swept: sympy.Symbol, evaluate: Evaluation
) -> tuple[Tracked, Tracked, Value]:
    """w at the anchor, log(ratio / w^d at the anchor), and where that is valid."""
    slope = _shifted(ratio).coeff(swept)
    offset = evaluate.accurate([ratio.offset], 1)
    intercept = evaluate.wider()(_shifted(ratio) - slope * swept)
    d, x = offset.rough, evaluate(swept).rough
    starts = [fields.start_for(d * d, terms, LARGEST_OFFSET) for terms in _LENGTHS]
    value.note("The anchor is the end of the block with the smaller w, if the series holds there.")
    edge = (starts[-1] - intercept.rough) / slope
    if slope > 0:
        anchor = value.maximum(least(x), value.floor(edge) + 2)
        step = x - anchor
    else:
        anchor = value.minimum(greatest(x), value.floor(edge) - 1)
        step = anchor - x
    exact_anchor_w = intercept + evaluate.wider().constant(slope) * Tracked(anchor).widened()
    anchor_w = exact_anchor_w.rough
    w = step * abs(slope) + anchor_w

    def series(terms: int) -> Value:
        return fields.series_for_shared_offset(d, w, terms)

    *shorter, longest = _LENGTHS
    choices = [(anchor_w >= s, partial(series, n)) for s, n in zip(starts, shorter, strict=False)]
    correction = cases(*choices, otherwise=partial(series, longest))
    growth = Tracked(step * (abs(slope) / anchor_w), 4.0).log1p()
    # The series is below 1/100, so its roundings are negligible beside ε.
    per_offset = tracked.add_alike([growth, Tracked(correction)])
    is_valid = (step >= 0) & (anchor_w >= starts[-1])
    return exact_anchor_w, offset * per_offset, is_valid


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

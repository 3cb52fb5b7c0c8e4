"""Quick tiers for a product of ratios Γ(top)/Γ(bottom) whose offsets are small."""

import math
from functools import partial

from gammakit.kernel import fields, value
from gammakit.kernel.control import Kernel, branch, loop, patched
from gammakit.kernel.lowering.direct import is_normal
from gammakit.kernel.lowering.evaluation import Evaluation
from gammakit.kernel.lowering.guards import conditions_hold, in_floats
from gammakit.kernel.lowering.pairing import Ratio, paired_along
from gammakit.kernel.lowering.task import Accuracy, Inputs, Task
from gammakit.kernel.lowering.tracked import Tracked
from gammakit.kernel.value import Value, all_of, greatest, lift, polynomial
from gammakit.kernel.wide import Wide, ordered_sum

LARGEST_OFFSET = 64
_VALUE_TERMS = 3  # of Fields' series: the quickest on magnitudes from 1 to 1e12
_LONGEST_PRODUCT = 12  # factors, each of which adds up to three roundings
_LAST_EXACT_W = 2 ** (53 / (_LONGEST_PRODUCT + 1)) + 1  # past it, longer products are above 2^53


def ratio_tiers(task: Task) -> list[Kernel]:
    """No tier, unless the product is made of such ratios alone."""
    gammas = list(task.product.gammas)
    if task.product.powers or task.product.exponent:
        return []
    for large in task.domain.arguments:
        ratios = paired_along(gammas, large)
        if ratios and all(gamma.argument.has(large) for gamma in gammas):
            # If the offsets cancel, so do the terms d·log w, and the general tier does better.
            return [_shifted_tier(task, ratios)] if sum(r.offset for r in ratios) else []
    return []


def _shifted_tier(task: Task, ratios: list[Ratio]) -> Kernel:
    def body(inputs: Inputs) -> Value:
        evaluate = in_floats(task, inputs)
        inside = conditions_hold(task, inputs, evaluate)
        if task.accuracy is Accuracy.FLAT:
            values = [_ratio_value(ratio, evaluate) for ratio in ratios]
            result = math.prod(values[1:], start=values[0])
            return value.select(inside, result, math.nan)
        terms, applies = zip(*(_log_ratio(ratio, evaluate) for ratio in ratios), strict=True)
        return task.answer(terms, inputs, evaluate, all_of([inside, *applies]), lift(1))

    return task.tier("shifted", "Each ratio as a power of its shifted variable (Fields).", body)


def _log_ratio(ratio: Ratio, evaluate: Evaluation) -> tuple[Tracked, Value]:
    offset, bottom = (evaluate.accurate([part], 4) for part in (ratio.offset, ratio.bottom))
    d = offset.rough
    w = bottom.rough + (d - 1) / 2
    short_start, long_start = (
        fields.start_for(greatest(d * d), n, LARGEST_OFFSET) for n in (fields.SHORT, fields.LONG)
    )
    applies = (d * d <= LARGEST_OFFSET**2) & (w >= long_start)

    def series(terms: int) -> Value:
        return fields.series_per_offset(d, 1 / (w * w), terms)

    correction = patched(
        applies & (w < short_start), lambda: series(fields.LONG), lambda: series(fields.SHORT)
    )
    # log w is above 2, so the rounding of w counts for less than half.
    size = Tracked(value.log(w) + correction, (bottom.variance + 2) / 4 + 3)
    return offset * size, applies


def _ratio_value(ratio: Ratio, evaluate: Evaluation) -> Value:
    wider = evaluate.wider()
    offset, bottom = wider(ratio.offset), wider(ratio.bottom)
    d, z = offset.number, bottom.number
    if not (offset.is_exact and bottom.is_exact):
        return lift(math.nan)

    is_whole = (value.floor(d.hi) == d.hi) & (d.lo == 0)
    is_short_product = is_whole & (d.hi * d.hi <= _LONGEST_PRODUCT**2)
    return branch(is_short_product, lambda: rising_product(z, d.hi), partial(_shifted_power, z, d))


def _shifted_power(z: Wide, d: Wide) -> Value:
    """w^d times a factor near 1, which also makes up for the roundings of w and of d."""
    shift = (d.hi - 1) / 2
    w = ordered_sum(z.hi, shift)
    inverse = 1 / w.hi.named("w")
    rounding = (w.lo + z.lo) * inverse * d.hi
    if not d.is_float:
        rounding = rounding + value.rough_log2(w.hi) * math.log(2) * d.lo
    square = d.hi * d.hi

    def by_series() -> Value:
        exponent = fields.series_per_offset(d.hi, inverse * inverse, _VALUE_TERMS) * d.hi + rounding
        value.note("The exponent is below 1/1000, so four terms of expm1 are enough.")
        return polynomial(exponent, [1, 1 / 2, 1 / 6, 1 / 24], "expm1_series") * exponent

    def by_fit() -> Value:
        value.note("The rounding of the shift counts only where w is this near to d.")
        shift_lo = d.hi / 2 - (d.hi - 1) / 2 - 0.5 + d.lo / 2
        exponent = fields.whole_correction(d.hi, w.hi) + shift_lo * d.hi / w.hi + rounding
        value.note("A result that may be an integer below 2^53 is left to a tier that rounds it.")
        may_be_integer = (value.floor(d.hi) == d.hi) & (w.hi < _LAST_EXACT_W)
        return value.select(~may_be_integer, value.expm1(exponent), math.nan)

    start = fields.start_for(greatest(square), _VALUE_TERMS, LARGEST_OFFSET)
    growth = patched(w.hi < start, by_fit, by_series)
    power = w.hi**d.hi
    result = growth * power + power
    return value.select((square <= LARGEST_OFFSET**2) & is_normal(result), result, math.nan)


@Kernel
def rising_product(z: Wide, d: Value) -> Value:
    """gamma(z + d) / gamma(z) for a small whole d, as a product. NaN where that is not safe."""
    count, start = abs(d), value.minimum(d, 0)

    def step(state: tuple[Value, Value]) -> tuple[tuple[Value, Value], Value]:
        product, index = state
        return (product * (z.hi + (start + index) + z.lo), index + 1), index + 1 >= count

    product, _ = loop((lift(1), lift(0)), step, limit=_LONGEST_PRODUCT)
    product = value.select(count > 0, product, z.hi * 0 + 1)
    result = value.select(d < 0, 1 / product, product)
    return value.select(is_normal(abs(product)), result, math.nan)

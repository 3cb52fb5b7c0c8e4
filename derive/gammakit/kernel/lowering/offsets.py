"""A tier for log F where an offset is small, with an error in proportion to that offset.

Each ratio is written as z^d · exp(E(z, d)). The powers join the formula's own, and E is found
without subtracting two values of log Γ.
"""

import math
from dataclasses import replace

from gammakit.formula.domain import Condition
from gammakit.formula.product import GammaProduct, PowerFactor
from gammakit.kernel import fields, stirling, value
from gammakit.kernel.control import Kernel, branch
from gammakit.kernel.lowering import balanced
from gammakit.kernel.lowering.balance import balance
from gammakit.kernel.lowering.deviance import deviance
from gammakit.kernel.lowering.evaluation import Evaluation
from gammakit.kernel.lowering.pairing import Ratio
from gammakit.kernel.lowering.task import Inputs, Task
from gammakit.kernel.lowering.tracked import Precision, Tracked
from gammakit.kernel.value import Value, all_of

# From here up, the general contract is as strict as the one for small offsets.
SMALL_OFFSET = 0.5
# Below this, products with the offset are subnormal, and each of their roundings counts in full.
_LEAST_OFFSET = 1e-300
# The error estimate keeps a tier from serving where another offset is smaller, and it squares them.
_LEAST_OF_SEVERAL = 1e-140
_SERIES_START = stirling.SERIES_START - 1


@Kernel
def ratio_excess_from_one(z: Value, d: Value) -> Value:
    """log(gamma(z + d) / (gamma(z) z^d)) for |d| <= 1/2, if z and z + d are at least 1."""

    def by_series() -> Value:
        lowest = _SERIES_START - (1 + SMALL_OFFSET) / 2
        terms = next(n for n in range(1, 20) if fields.proved_start(n, SMALL_OFFSET) <= lowest)
        shift = (d - 1) / 2
        w = z + shift
        return (value.log1p(shift / z) + fields.series_per_offset(d, 1 / (w * w), terms)) * d

    def by_remainder() -> Value:
        return (d - 0.5) * value.log1p(d / z) + (
            deviance(z, z + d, d) + stirling.remainder_step(z, d)
        )

    return branch(z < _SERIES_START, by_remainder, by_series)


@Kernel
def ratio_excess(z: Value, d: Value) -> Value:
    """log(gamma(z + d) / (gamma(z) z^d)) for |d| <= 1/2, if z + d >= z/2 > 0."""

    def by_recurrence() -> Value:
        step = d * value.log1p(1 / z) - value.log1p(d / z)
        return ratio_excess_from_one(z + 1, d) + step

    return branch(value.minimum(z, z + d) < 1, by_recurrence, lambda: ratio_excess_from_one(z, d))


def offset_tiers(task: Task) -> list[Kernel]:
    return [tier for ratios in task.offsets.values() if (tier := _tier(task, ratios))]


def _tier(task: Task, ratios: list[Ratio]) -> Kernel | None:
    powers = GammaProduct(powers=tuple(PowerFactor(r.bottom, r.offset) for r in ratios))
    positive = [Condition(r.bottom, strict=True) for r in ratios if r.bottom.free_symbols]
    form = balance(replace(task.product, gammas=()) * powers, [*task.domain.conditions, *positive])
    if form is None:
        return None
    least = _LEAST_OFFSET if len(task.offsets) == 1 else _LEAST_OF_SEVERAL

    def pairs(evaluate: Evaluation) -> list[list[Tracked]]:
        return [[evaluate.accurate([part], 2) for part in (r.bottom, r.offset)] for r in ratios]

    def body(inputs: Inputs) -> Value:
        def small_offsets() -> Value:
            evaluate = Evaluation(inputs, form.cone, Precision.FLOAT)
            terms = []
            for z, d in pairs(evaluate):
                excess = ratio_excess(z.rough, d.rough)
                terms.append(Tracked(excess, 6 + z.variance + d.variance, abs(d.rough) * 2))
            terms += balanced.float_terms(task, form, evaluate)
            return balanced.finish(task, form, inputs, evaluate, terms)

        are_small = [
            (abs(d.rough) < SMALL_OFFSET)
            & ((abs(d.rough) >= least) | (d.rough == 0))
            & (z.rough >= d.rough * -2)
            for z, d in pairs(Evaluation(inputs, form.cone, Precision.FLOAT))
        ]
        return branch(all_of(are_small), small_offsets, lambda: math.nan)

    return task.tier("small_offset", "Keeps its relative accuracy as an offset tends to 0.", body)

"""What the elements of one block of a sweep share.

It is found by scalar code, in which an operation costs a tenth of numpy's on one number.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import sympy

from gammakit.kernel import fields, value
from gammakit.kernel.control import Kernel, branch
from gammakit.kernel.lowering.cone import is_linear
from gammakit.kernel.lowering.guards import conditions_hold, in_floats
from gammakit.kernel.lowering.pairing import Ratio
from gammakit.kernel.lowering.task import Inputs, Task
from gammakit.kernel.lowering.tracked import Tracked
from gammakit.kernel.stirling import FLOAT_TOLERANCE
from gammakit.kernel.value import Value, all_of, lift
from gammakit.kernel.wide import Wide

LARGEST_OFFSET = 1024
_WIDEST_REACH = 0.35  # of w from its value at the centre; past it, the logarithms are quicker
_LARGEST_SERIES = 0.01  # per unit of offset. So small a series has no rounding that counts.
_TERM_VARIANCE = 10.0  # 7 from a logarithm or a polynomial, and the rest from the offset


class Moving(NamedTuple):
    """One ratio: w^offset times Fields' series."""

    offset: Value
    centre_w: Value
    least_w: Value  # NaN if the series does not hold there
    is_short: Value  # 1 if the short series holds throughout


class Plan(NamedTuple):
    low: Value  # the ends of the part of the block in which Fields' series holds
    high: Value
    centre: Value
    half_width: Value
    still: Value  # log F at the centre, without the series
    error: Value
    degree: Value  # of a Taylor polynomial that serves every element, or else 0
    ratios: tuple[Moving, ...]


def slope_of(ratio: Ratio, swept: sympy.Symbol) -> sympy.Expr:
    """Of the shifted variable w."""
    return ratio.top.coeff(swept)


def applies(task: Task, inputs: Inputs, low: Value, high: Value) -> Value:
    x = inputs[task.domain.arguments[0]].rough
    return conditions_hold(task, inputs, in_floats(task, inputs)) & (x >= low) & (x <= high)


def with_errors(still: Value, error: Value, moving: Sequence[Value]) -> list[Tracked]:
    """The terms of log F."""
    constant = Tracked(still, len(moving), error)  # each partial sum rounds it
    return [constant, *(Tracked(term, _TERM_VARIANCE) for term in moving)]


def planner(task: Task, ratios: Sequence[Ratio]) -> Kernel:
    swept = task.domain.arguments[0]
    slopes = [slope_of(ratio, swept) for ratio in ratios]

    def plan(lowest: Value, highest: Value, *others: Value) -> Plan:
        *fixed, still_hi, still_lo, error = others
        ends = [task.inputs([end, *fixed]) for end in (lowest, highest)]
        wider, still = in_floats(task, ends[0]).wider(), Wide(still_hi, still_lo)
        offsets = [wider(ratio.offset) for ratio in ratios]
        intercepts = [wider((r.top + r.bottom - 1).subs(swept, 0) / 2) for r in ratios]
        low, high = _served_part(slopes, offsets, intercepts, lowest, highest)
        centre, moving = (low + high) / 2, []
        for slope, d, intercept in zip(slopes, offsets, intercepts, strict=True):
            centre_w, least_w = (
                intercept + wider.constant(slope) * Tracked(x).widened()
                for x in (centre, low if slope > 0 else high)
            )
            still, added_error = add_log_power(still, centre_w.number, d.number)
            error = error + added_error
            if not (d.is_exact and centre_w.is_exact):  # log w is below 1000
                error = error + d.error * 1000 + least_w.error / least_w.rough * LARGEST_OFFSET
            moving.append(_moving(d.rough, centre_w.rough, least_w.rough))

        half_width = value.maximum(high - centre, centre - low) + 1e-300
        reaches = [half_width * abs(s) / m.centre_w for s, m in zip(slopes, moving, strict=True)]
        value.note("What holds at both ends, with the largest terms, holds throughout the block.")
        checks = [applies(task, end, low, high) for end in ends]
        checks += [_is_narrow(task, ends[0], still.hi, error, moving, reaches)]
        is_convex = all(is_linear(c.margin) for c in task.domain.conditions if c.margin.has(swept))
        degree = branch(all_of(checks) & is_convex, lambda: _degree(moving, reaches), lambda: 0)
        return Plan(low, high, centre, half_width, still.hi, error, degree, tuple(moving))

    parameters = ("lowest", "highest", *task.parameters[1:], "still", "still_lo", "error")
    summary = "What a block of a sweep shares, given the ends of its argument."
    return Kernel(plan, name=f"{task.name}_plan", parameters=parameters, summary=summary)


def _start(d: Value, terms: int) -> Value:
    return fields.start_for(d * d, terms, LARGEST_OFFSET)


def _served_part(
    slopes: Sequence[sympy.Expr],
    offsets: Sequence[Tracked],
    intercepts: Sequence[Tracked],
    low: Value,
    high: Value,
) -> tuple[Value, Value]:
    value.note("Leave out the ends at which some w is too small for Fields' series.")
    for slope, d, intercept in zip(slopes, offsets, intercepts, strict=True):
        edge = value.floor((_start(d.rough, fields.LONG) - intercept.rough) / slope)
        if slope > 0:
            low = value.maximum(low, edge + 2)
        else:
            high = value.minimum(high, edge - 1)
    return low, high


def _moving(d: Value, centre_w: Value, least_w: Value) -> Moving:
    valid_w = value.select(least_w >= _start(d, fields.LONG), least_w, math.nan)
    return Moving(d, centre_w, valid_w, value.select(valid_w >= _start(d, fields.SHORT), 1.0, 0.0))


def _is_narrow(
    task: Task,
    inputs: Inputs,
    still: Value,
    error: Value,
    moving: Sequence[Moving],
    reaches: Sequence[Value],
) -> Value:
    """Whether one polynomial is quick, and accurate for every element."""
    pairs = list(zip(moving, reaches, strict=True))
    # |log(1 - t)| is below 1.24 t within the widest reach.
    largest = [abs(ratio.offset) * (reach * 1.24 + _LARGEST_SERIES) for ratio, reach in pairs]
    least_size = Tracked(value.maximum(abs(still) - sum(largest), 0))
    terms = with_errors(still, error, largest)
    checks = [(ratio.is_short == 1) & (reach <= _WIDEST_REACH) for ratio, reach in pairs]
    return all_of(checks) & task.is_accurate(terms, least_size, inputs, in_floats(task, inputs))


def _degree(moving: Sequence[Moving], reaches: Sequence[Value]) -> Value:
    """A degree N past which a ratio's terms sum to less than |d| reach^(N+1) / 2.

    Those of log w give 1/((N+1)(1 - reach)) < 2/5 of that. Those of the short series give under
    1/50 of it, since the series itself is below 1/10000.
    """
    degree = lift(2)
    for ratio, reach in zip(moving, reaches, strict=True):
        room = 2 * FLOAT_TOLERANCE / (abs(ratio.offset) + FLOAT_TOLERANCE)
        degree = value.maximum(degree, value.log(room) / value.log(reach + 1e-300) - 1)
    return value.floor(degree) + 1


@Kernel
def add_log_power(total: Wide, w: Wide, d: Wide) -> tuple[Wide, Value]:
    """total + d log w, and the error that this adds."""
    result = Tracked(total) + Tracked(d) * Tracked(w).log()
    return result.number, result.error

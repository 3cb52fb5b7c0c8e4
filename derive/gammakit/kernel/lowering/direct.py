"""The direct route to a value: Π ratio^weight by `pow`, with each rounding compensated.

exp(log F) loses |log F| units in the last place. This route does not, and costs much less than
double-double logarithms.
"""

import math

import sympy

from gammakit.kernel import value
from gammakit.kernel.control import Kernel, branch
from gammakit.kernel.lowering import tracked
from gammakit.kernel.lowering.balance import Balance
from gammakit.kernel.lowering.balanced import remainder_terms, unless_idle
from gammakit.kernel.lowering.evaluation import Evaluation
from gammakit.kernel.lowering.factoring import above, below, powers
from gammakit.kernel.lowering.guards import inside_cone, sign_of_powers
from gammakit.kernel.lowering.task import ALLOWED_VARIANCE, Inputs, Task
from gammakit.kernel.lowering.tracked import LIBRARY_VARIANCE, Precision, Tracked
from gammakit.kernel.value import Value, all_of
from gammakit.kernel.wide import Wide

PAST_EXACT_INTEGERS = 2.0**53 * 1.001
_LARGEST_WEIGHT = 2.0**50  # times the error of a double-double ratio, one rounding
_LARGEST_ROUNDED = 2.0**47  # an error of 8 ε is then at most 1/4
_INTEGER_DISTANCE = 4.5 * 2.0**-52


def is_normal(size: Value) -> Value:
    return (size >= 1e-300) & (size <= 1e300)


def nearest_integer(size: Value, largest: float, distance: float) -> tuple[Value, Value]:
    """That integer, and whether a size below `largest` is within this relative distance of it."""
    nearest = value.rint(size)
    return nearest, (size < largest) & (abs(size - nearest) <= size * distance)


def compensated_power(base: Wide, exponent: Wide) -> tuple[Value, Value]:
    """(p, c) with base^exponent = p·exp(c), where c makes up for the two low parts."""
    power = base.hi**exponent.hi
    correction = base.lo / base.hi * exponent.hi if not base.is_float else value.lift(0)
    if exponent.is_float:
        return power, correction
    # That is exponent.lo · log(base). The share is below ε, so a rough logarithm will do.
    share = exponent.lo / (exponent.hi + 1e-300)
    return power, correction + share * math.log(2) * value.rough_log2(power)


def direct_tier(task: Task, balance: Balance) -> Kernel:
    def body(inputs: Inputs) -> Value:
        evaluate = Evaluation(inputs, balance.cone, Precision.FLOAT)
        wider = evaluate.wider()
        small = remainder_terms(task, balance, evaluate)
        factors, checks = [], []
        for term in balance.logs:
            if term.weight in (sympy.S.One, sympy.S.Half):
                ratio = evaluate.accurate(powers(term.ratio), ALLOWED_VARIANCE)
                factors.append(ratio if term.weight == 1 else ratio.sqrt())
                continue
            weight = wider(term.weight)
            top, bottom = (
                unless_idle(wider.product(powers(side(term.ratio))), term, wider)
                for side in (above, below)
            )
            ratio = top / bottom
            power, correction = compensated_power(ratio.number, weight.number)
            factors.append(Tracked(power, LIBRARY_VARIANCE + 0.5))
            small.append(Tracked(correction))
            checks += [abs(weight.rough) <= _LARGEST_WEIGHT, *_within_wide(weight, ratio)]
        if small or balance.rest != 0:
            factors.append(_exponential(wider(balance.rest), small))
        partial = [tracked.product(factors[: count + 1]) for count in range(len(factors))]
        if partial[-1].variance > ALLOWED_VARIANCE:
            return value.lift(math.nan)
        checks += [part.rough >= 1e-300 for part in (*factors, *partial[1:])]
        evaluate.highest_degree = max(evaluate.highest_degree, wider.highest_degree)
        size = partial[-1].rough
        accepted = all_of([inside_cone(task, inputs, evaluate), *checks, size < math.inf])
        size = branch(
            task.are_whole(inputs, task.domain.arguments), lambda: _as_integer(size), lambda: size
        )
        return value.select(accepted, size * sign_of_powers(balance.signs, evaluate), math.nan)

    return task.tier("direct", "The balanced form as a product of compensated powers.", body)


def _within_wide(*numbers: Tracked) -> list[Value]:
    return [n.slack <= abs(n.rough) * 2.0**-50 for n in numbers if n.slack is not None]


def _exponential(rest: Tracked, small: list[Tracked]) -> Tracked:
    """exp(rest + Σ small), where the rest may be large."""
    variance = sum(float(t.slack.node.detail) ** 2 for t in small if t.slack is not None)
    exponent = rest.number + sum((term.rough for term in small), value.lift(0))
    power = value.exp(exponent.hi)
    result = power if exponent.is_float else power * exponent.lo + power
    return Tracked(result, variance + LIBRARY_VARIANCE + 2)


def _as_integer(size: Value) -> Value:
    """The whole number that this is within rounding of; NaN if it is too large to tell."""
    nearest, is_sure = nearest_integer(size, _LARGEST_ROUNDED, _INTEGER_DISTANCE)
    is_no_integer = (size < 0.75) | (size > PAST_EXACT_INTEGERS)
    return value.select(is_no_integer, size, value.select(is_sure, nearest, math.nan))

"""A quick tier for whole arguments, where each gamma factor is a factorial from a table."""

import math
from collections.abc import Callable
from typing import Any

from gammakit.kernel import value
from gammakit.kernel.control import Kernel, branch
from gammakit.kernel.lowering.cone import Cone, is_linear
from gammakit.kernel.lowering.direct import is_normal
from gammakit.kernel.lowering.evaluation import LARGEST_SMALL_INTEGER, Evaluation
from gammakit.kernel.lowering.guards import conditions_hold
from gammakit.kernel.lowering.linear import vector
from gammakit.kernel.lowering.task import Inputs, Task
from gammakit.kernel.lowering.tracked import Precision
from gammakit.kernel.value import Value, all_of, lift, lookup
from gammakit.kernel.wide import Wide

_LARGEST_COUNT = 166  # the last whose factorial leaves room for a double-double product
_MOST_FACTORS = 4  # with the operations between them, seven roundings
_LARGEST_ROUNDED = 2.0**49  # seven roundings are then less than 1/2
_INTEGER_DISTANCE = 3.5 * 2.0**-52


def factorial_tiers(task: Task) -> list[Kernel]:
    """No tier, unless the product is a few gamma factors of whole combinations of its inputs."""
    gammas, symbols = task.product.gammas, task.domain.arguments
    is_simple = all(
        gamma.power.is_Integer
        and is_linear(gamma.argument)
        and all(c.is_Integer for c in vector(gamma.argument).values())
        for gamma in gammas
    )
    if task.product.powers or task.product.exponent or not is_simple:
        return []
    if not 0 < sum(abs(gamma.power) for gamma in gammas) <= _MOST_FACTORS:
        return []
    powers = [int(gamma.power) for gamma in gammas]

    def body(inputs: Inputs) -> Value:
        cone = Cone(task.domain.conditions)
        evaluate = Evaluation(inputs, cone, Precision.FLOAT, frozenset(symbols))
        found = [evaluate(gamma.argument - 1) for gamma in gammas]
        if not all(count.is_exact for count in found):
            return lift(math.nan)
        counts = [count.rough for count in found]
        checks = [task.are_whole(inputs, symbols), conditions_hold(task, inputs, evaluate)]
        checks += [abs(number.rough) <= LARGEST_SMALL_INTEGER for number in inputs.values()]
        checks += [(count >= 0) & (count <= _LARGEST_COUNT) for count in counts]
        return branch(all_of(checks), lambda: _from_tables(counts, powers), lambda: math.nan)

    return [task.tier("factorials", "Whole arguments, by a table of factorials.", body)]


def _from_tables(counts: list[Value], powers: list[int]) -> Value:
    def quotient(factorial: Callable[[Value], Any]) -> Any:
        above, below = (
            [factorial(n) for n, p in zip(counts, powers, strict=True) for _ in range(p * side)]
            for side in (1, -1)
        )
        return math.prod(above, start=lift(1)) / math.prod(below, start=lift(1))

    def in_double_double() -> Value:
        return Wide.of(quotient(_wide_factorial)).hi

    size = quotient(_factorial)
    nearest = value.rint(size)
    value.note("An integer below 2^53 must be exact. Where floats cannot tell, double-double can.")
    is_near = (size < _LARGEST_ROUNDED) & (abs(size - nearest) <= size * _INTEGER_DISTANCE)
    is_doubtful = (size >= _LARGEST_ROUNDED) & (size <= 2.0**53 * 1.001)
    rounded = value.select(is_near, nearest, size)
    result = branch(is_doubtful, in_double_double, lambda: rounded)
    return value.select(is_normal(size), result, math.nan)


def _factorial(count: Value) -> Value:
    return lookup([*map(math.factorial, range(_LARGEST_COUNT + 1))], count, "factorials")


def _wide_factorial(count: Value) -> Wide:
    lows = [math.factorial(n) - int(float(math.factorial(n))) for n in range(_LARGEST_COUNT + 1)]
    return Wide(_factorial(count), lookup(lows, count, "factorials_lo"))

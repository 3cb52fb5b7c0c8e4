"""A quick tier for whole arguments, where each gamma factor is a factorial from a table."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

from gammakit.kernel import value
from gammakit.kernel.control import Kernel, branch
from gammakit.kernel.lowering.cone import Cone, is_whole_combination
from gammakit.kernel.lowering.direct import PAST_EXACT_INTEGERS, is_normal, nearest_integer
from gammakit.kernel.lowering.evaluation import LARGEST_SMALL_INTEGER, Evaluation
from gammakit.kernel.lowering.guards import conditions_hold
from gammakit.kernel.lowering.task import Accuracy, Inputs, Task
from gammakit.kernel.lowering.tracked import Precision
from gammakit.kernel.value import Value, all_of, lift, lookup
from gammakit.kernel.wide import Wide

_LARGEST_COUNT = 166  # the last whose factorial leaves room for a double-double product
# Each factor brings two roundings. Four make seven, and 16 are within the allowed variance.
_MOST_FACTORS = {Accuracy.FLAT: 4, Accuracy.SCALED: 16, Accuracy.OFFSET: 0}
_LARGEST_ROUNDED = 2.0**49  # seven roundings are then less than 1/2
_INTEGER_DISTANCE = 3.5 * 2.0**-52


def factorial_tiers(task: Task) -> list[Kernel]:
    gammas, symbols = task.product.gammas, task.domain.arguments
    if not _suits(task):
        return []
    powers, forms = [int(gamma.power) for gamma in gammas], [g.argument - 1 for g in gammas]
    cone, largest = Cone(task.domain.conditions), list(forms)
    for form in forms:
        if any(other != form and cone.sign(other - form) > 0 for other in largest):
            largest.remove(form)

    def body(inputs: Inputs) -> Value:
        evaluate = Evaluation(inputs, cone, Precision.FLOAT, frozenset(symbols))
        are_small = all_of([evaluate(form).rough <= _LARGEST_COUNT for form in largest])
        return branch(are_small, partial(small, inputs), lambda: math.nan)

    def small(inputs: Inputs) -> Value:
        evaluate = Evaluation(inputs, cone, Precision.FLOAT, frozenset(symbols))
        found = [*map(evaluate, forms)]
        if not all(count.is_exact for count in found):
            return lift(math.nan)
        counts = [count.rough for count in found]
        checks = [task.are_whole(inputs, symbols), conditions_hold(task, inputs, evaluate)]
        checks += [abs(number.rough) <= LARGEST_SMALL_INTEGER for number in inputs.values()]
        checks += [evaluate(form).rough >= 0 for form in forms if cone.sign(form) <= 0]
        return branch(all_of(checks), partial(_from_tables, task, counts, powers), lambda: math.nan)

    return [task.tier("factorials", "Whole arguments, by a table of factorials.", body)]


def _suits(task: Task) -> bool:
    """Whether it is a few gamma factors alone, whose arguments are likely to be whole."""
    product, domain = task.product, task.domain
    are_factorials = all(
        gamma.power.is_Integer and is_whole_combination(gamma.argument) for gamma in product.gammas
    )
    if product.powers or product.exponent or not are_factorials:
        return False
    is_likely = task.accuracy is Accuracy.FLAT or domain.integers >= set(domain.arguments)
    count = sum(abs(gamma.power) for gamma in product.gammas)
    return is_likely and bool(0 < count <= _MOST_FACTORS[task.accuracy])


def _from_tables(task: Task, counts: list[Value], powers: list[int]) -> Value:
    def quotient(factorial: Callable[[Value], Any]) -> Any:
        above, below = (
            [factorial(n) for n, p in zip(counts, powers, strict=True) for _ in range(p * side)]
            for side in (1, -1)
        )
        return math.prod(above, start=lift(1)) / math.prod(below, start=lift(1))

    def in_double_double() -> Value:
        return Wide.of(quotient(_wide_factorial)).hi

    size = quotient(_factorial)
    if task.accuracy is Accuracy.FLAT:
        result = _exact_if_whole(size, in_double_double)
    else:
        result = value.log(size) if task.log else size
    return value.select(is_normal(size), result, math.nan)


def _exact_if_whole(size: Value, in_double_double: Callable[[], Value]) -> Value:
    value.note("An integer below 2^53 must be exact. Where floats cannot tell, double-double can.")
    nearest, is_near = nearest_integer(size, _LARGEST_ROUNDED, _INTEGER_DISTANCE)
    is_doubtful = (size >= _LARGEST_ROUNDED) & (size <= PAST_EXACT_INTEGERS)
    rounded = value.select(is_near, nearest, size)
    return branch(is_doubtful, in_double_double, lambda: rounded)


def _factorial(count: Value) -> Value:
    return lookup([*map(math.factorial, range(_LARGEST_COUNT + 1))], count, "factorials")


def _wide_factorial(count: Value) -> Wide:
    lows = [math.factorial(n) - int(float(math.factorial(n))) for n in range(_LARGEST_COUNT + 1)]
    return Wide(_factorial(count), lookup(lows, count, "factorials_lo"))

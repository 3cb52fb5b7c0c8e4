"""Lowers any gamma product to a kernel: a cascade of tiers, from the quickest to the surest.

Each tier estimates its own rounding error, and leaves the elements that it cannot serve to the
next. docs/method.md describes them.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from gammakit.formula.domain import Domain
from gammakit.formula.product import GammaProduct
from gammakit.kernel import stirling
from gammakit.kernel.control import Kernel, cascade
from gammakit.kernel.lowering import balanced, exact, plain
from gammakit.kernel.lowering.balance import balance
from gammakit.kernel.lowering.cone import Cone
from gammakit.kernel.lowering.guards import outside_test, unless_outside
from gammakit.kernel.lowering.task import Accuracy, Inputs, Task
from gammakit.kernel.value import Value

__all__ = ["Accuracy", "Lowered", "lower"]


@dataclass(frozen=True)
class Lowered:
    """A kernel that gives NaN outside the domain, and the statement of its truncation error."""

    kernel: Kernel
    truncation: tuple[str, ...]


def lower(
    product: GammaProduct,
    domain: Domain,
    *,
    name: str,
    log: bool,
    accuracy: Accuracy = Accuracy.SCALED,
    parameters: Sequence[str] | None = None,
) -> Lowered:
    """A kernel for the product, or for log|product|. `parameters` renames the arguments."""
    names = tuple(parameters or (symbol.name for symbol in domain.arguments))
    task = Task(product, domain, name, log, accuracy, names)
    tiers = [*_quick_tiers(task), *_sure_tiers(task)]
    return Lowered(cascade(name, tiers), _truncation(task))


def _quick_tiers(task: Task) -> list[Kernel]:
    return [balanced.float_tier(task, balance(task.product, task.domain.conditions))]


def _sure_tiers(task: Task) -> list[Kernel]:
    is_outside = outside_test(task)
    bounded = balance(task.product, task.domain.conditions, only_factorials=True)
    cone = Cone(task.domain.conditions)
    in_decimal = exact.decimal_body(task, cone)

    def tier(method: str, summary: str, body: Callable[[Inputs], Value]) -> Kernel:
        return task.tier(method, summary, lambda x: unless_outside(is_outside, x, lambda: body(x)))

    return [
        tier("wide", "The balanced form in double-double.", balanced.wide_body(task, bounded)),
        tier("plain", "The plain sum in double-double, for any sign.", plain.wide_body(task, cone)),
        tier(
            "last_resort",
            "The plain sum in decimal arithmetic, one element at a time.",
            lambda inputs: in_decimal.with_digits(30, *(x.rough for x in inputs.values())),
        ),
    ]


def _truncation(task: Task) -> tuple[str, ...]:
    return (f"Truncation {stirling.rungs(stirling.FLOAT_TOLERANCE)}",)

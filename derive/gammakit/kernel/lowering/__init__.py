"""Lowers any gamma product to a kernel: a cascade of tiers, from the quickest to the surest.

Each tier estimates its own rounding error, and leaves the elements that it cannot serve to the
next. docs/method.md describes them.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from gammakit.formula.domain import Domain
from gammakit.formula.product import GammaProduct
from gammakit.kernel import fields, stirling
from gammakit.kernel.control import Kernel, cascade
from gammakit.kernel.lowering import balanced, deviance, exact, plain
from gammakit.kernel.lowering.balance import Balance, Form, balance, with_bounded_remainders
from gammakit.kernel.lowering.cone import Cone
from gammakit.kernel.lowering.direct import direct_tier
from gammakit.kernel.lowering.factorials import factorial_tiers
from gammakit.kernel.lowering.guards import outside_test, unless_outside
from gammakit.kernel.lowering.offsets import offset_tiers
from gammakit.kernel.lowering.ratios import ratio_tiers
from gammakit.kernel.lowering.sweep import sweep_tiers
from gammakit.kernel.lowering.task import Accuracy, Inputs, Task
from gammakit.kernel.value import Value

__all__ = ["Accuracy", "Lowered", "lower"]


@dataclass(frozen=True)
class Lowered:
    """The tiers of a product, and the statement of their truncation error."""

    name: str
    quick_tiers: tuple[Kernel, ...]
    sure_tiers: tuple[Kernel, ...]
    truncation: tuple[str, ...]

    @property
    def tiers(self) -> tuple[Kernel, ...]:
        return (*self.quick_tiers, *self.sure_tiers)

    @cached_property
    def kernel(self) -> Kernel:
        """Serves the whole domain, and gives NaN outside it."""
        return cascade(self.name, self.tiers)

    @cached_property
    def quick(self) -> Kernel:
        """In floats alone. It gives NaN wherever they are not sure."""
        return cascade(self.name, self.quick_tiers)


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
    bounded = balance(product, domain.conditions, Form.BOUNDED)
    quick, sure = _quick_tiers(task, bounded), _sure_tiers(task, bounded)
    return Lowered(name, tuple(quick), tuple(sure), _truncation())


def _quick_tiers(task: Task, bounded: Balance | None) -> list[Kernel]:
    tiers = [*sweep_tiers(task), *ratio_tiers(task), *offset_tiers(task), *factorial_tiers(task)]
    if bounded and task.accuracy is Accuracy.FLAT:
        tiers.append(direct_tier(task, bounded))
    natural, unshifted = (
        balance(task.product, task.domain.conditions, form)
        for form in (Form.NATURAL, Form.UNSHIFTED)
    )
    if natural:
        tiers.append(balanced.float_tier(task, natural, "balanced"))
    if task.accuracy is Accuracy.FLAT:
        return tiers
    if natural and (tiny := with_bounded_remainders(natural)):
        tiers.append(balanced.float_tier(task, tiny, "tiny"))
    if unshifted and not (natural and natural.remainders == unshifted.remainders):
        tiers.append(balanced.float_tier(task, unshifted, "unshifted"))
    return tiers


def _sure_tiers(task: Task, bounded: Balance | None) -> list[Kernel]:
    is_outside = outside_test(task)
    cone = Cone(task.domain.conditions)
    in_decimal = exact.decimal_body(task, cone)

    def tier(method: str, summary: str, body: Callable[[Inputs], Value]) -> Kernel:
        return task.tier(method, summary, lambda x: unless_outside(is_outside, x, lambda: body(x)))

    in_wide = [balanced.wide_body(task, bounded)] if bounded else []
    return [
        *(tier("wide", "The balanced form in double-double.", body) for body in in_wide),
        tier("plain", "The plain sum in double-double, for any sign.", plain.wide_body(task, cone)),
        tier(
            "last_resort",
            "The plain sum in decimal arithmetic, one element at a time.",
            lambda inputs: in_decimal.with_digits(30, *(x.rough for x in inputs.values())),
        ),
    ]


def _truncation() -> tuple[str, ...]:
    rungs = stirling.rungs(stirling.FLOAT_TOLERANCE)
    lengths = ", ".join(f"{terms} from {start}" for terms, start in rungs)
    fits = max(stirling.fit_error(), deviance.fit_error(), fields.fit_error())
    return (
        f"Truncation, proved: at most {stirling.FLOAT_TOLERANCE:.2g} in log F for each gamma "
        f"factor with an argument of {stirling.SERIES_START} or more (terms of Stirling's series: "
        f"{lengths}; else a short fraction), as much for each ratio taken by Fields' series, and "
        f"again for its polynomial in a sweep; {exact.TOLERANCE:.2g} in decimal arithmetic.",
        f"Fits, measured: the rational functions for smaller arguments and for deviances are "
        f"within {fits:.1g}.",
    )

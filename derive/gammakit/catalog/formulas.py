"""Catalog entries that are a formula and a domain, lowered as any user's formula is."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import mpmath
import numpy as np

from gammakit.catalog.entry import Built, Entry
from gammakit.formula.domain import Domain, read_domain
from gammakit.kernel.lowering import Accuracy, lower
from gammakit.kernel.support import with_support
from gammakit.specification import Specification
from gammakit.verify.contracts import Contract, Flat, SmallOffset
from gammakit.verify.membership import Membership


def ratio_pair(
    name: str,
    arguments: str,
    formula: str,
    summary: str,
    offset: Callable[..., float] | None = None,
) -> list[Entry]:
    """A function of all real arguments at a flat relative error, and its logarithm.

    With `offset`, the logarithm keeps its relative accuracy as that offset tends to 0.
    """
    value = Specification.read(formula, name, arguments, [], log=False)
    log = Specification.read(formula, f"log_{name}", arguments, [], log=True)
    log_summary = f"log|{name}({', '.join(value.parameters)})|, also where {name} overflows."
    if offset is None:
        logarithm = formula_entry(log, log_summary)
    else:
        logarithm = formula_entry(log, log_summary, Accuracy.OFFSET, SmallOffset(offset=offset))
    return [formula_entry(value, summary, Accuracy.FLAT, Flat()), logarithm]


def mass_pair(
    family: str, arguments: str, formula: str, summary: str, *, valid: str, support: str
) -> list[Entry]:
    """A pmf and its log. Where the parameters are `valid`, it is 0 outside the `support`."""
    value = Specification.read(formula, f"{family}_pmf", arguments, [valid, support], log=False)
    log = Specification.read(formula, f"{family}_logpmf", arguments, [valid, support], log=True)
    parameters = read_domain(value.product, arguments, valid)
    log_summary = f"log {value.name}({', '.join(value.parameters)}), also where that underflows."
    return [
        _extended(formula_entry(value, summary), value.domain, parameters, 0.0),
        _extended(formula_entry(log, log_summary), log.domain, parameters, -math.inf),
    ]


def _extended(entry: Entry, support: Domain, valid: Domain, outside: float) -> Entry:
    is_valid = Membership(valid)

    def build() -> Built:
        built = entry.build()
        return replace(built, kernel=with_support(built.kernel, valid, support, outside))

    def truth(inside: Callable[..., mpmath.mpf], *point: float) -> mpmath.mpf:
        is_beyond = not entry.space.has(point) and is_valid.first(np.array([point]), 1)
        return mpmath.mpf(outside) if is_beyond else inside(*point)

    assert entry.quick_reference is not None
    return replace(
        entry,
        domain=str(valid),
        build=build,
        reference=partial(truth, entry.reference),
        quick_reference=partial(truth, entry.quick_reference),
    )


def formula_entry(
    wanted: Specification,
    summary: str,
    accuracy: Accuracy = Accuracy.SCALED,
    contract: Contract | None = None,
) -> Entry:
    def build() -> Built:
        lowered = lower(
            wanted.product,
            wanted.domain,
            name=wanted.name,
            log=wanted.returns_log,
            accuracy=accuracy,
        )
        return Built(lowered.kernel, lowered.truncation)

    return Entry(
        name=wanted.name,
        arguments=wanted.parameters,
        summary=summary,
        domain=str(wanted.domain),
        module=wanted.name,
        build=build,
        reference=wanted.reference(in_mpmath=True),
        quick_reference=wanted.reference(),
        contract=contract or wanted.contract,
        space=wanted.space,
        naive=wanted.naive,
    )

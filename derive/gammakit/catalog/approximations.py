"""The two readable approximations of the predictive probability, as `expand` derives them."""

import math
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache, partial

import mpmath
import numpy as np
import sympy
from numpy.random import Generator

from gammakit.catalog.entry import Built, Entry
from gammakit.catalog.formulas import formula_entry
from gammakit.formula.product import GammaProduct, PowerFactor
from gammakit.kernel import value
from gammakit.kernel.control import Kernel, branch, cascade
from gammakit.kernel.lowering import lower
from gammakit.kernel.value import Value
from gammakit.references.values import compile_reference
from gammakit.series.expansion import derive
from gammakit.specification import Specification
from gammakit.verify.space import Floats, Mask, Space

HIGHEST_ORDER = 8
_PREDICTIVE = "binomial(s+f, s) * beta(s+a, f+b) / beta(a, b)"
_LARGE, _ARGUMENTS = ("s", "f"), ("s", "f", "a", "b")
_DOMAIN = "s >= 0, f >= 0, a > 0, b > 0"
_CORRECTED_ORDERS = range(2, HIGHEST_ORDER + 1, 2)  # the shift removes every odd order


def entries() -> list[Entry]:
    plain = formula_entry(
        _leading_term("predictive_plain", "0"),
        "The probability of s events and f others under a Beta(a, b) rate, to leading order:\n"
        "s^(a-1) f^(b-1) / ((s+f)^(a+b-1) B(a, b)).",
    )
    leading = _leading_term("predictive_shifted", "auto")
    shifted = formula_entry(
        leading,
        "The probability of s events and f others under a Beta(a, b) rate, by the shifted\n"
        "expansion: S^(a-1) F^(b-1) / ((S+F)^(a+b-1) B(a, b)), with S = s + a/2 and F = f + b/2,\n"
        "times its corrections up to the power 1/S^order. Odd orders add nothing.",
    )
    shifted = replace(
        shifted,
        arguments=(*_ARGUMENTS, "order"),
        domain=f"{shifted.domain}, order = 0, 1, ..., {HIGHEST_ORDER}",
        build=lambda: _build_shifted(leading),
        reference=partial(_shifted_reference, in_mpmath=True),
        quick_reference=partial(_shifted_reference, in_mpmath=False),
        space=_with_order(shifted.space),
        naive=None,
        defaults={"order": 0},
    )
    return [plain, shifted]


def _leading_term(name: str, shift: str) -> Specification:
    leading = derive(_PREDICTIVE, _LARGE, 0, shift=shift).leading
    return Specification.read(leading, name, _ARGUMENTS, _DOMAIN, log=False)


def _build_shifted(leading: Specification) -> Built:
    """One product serves all corrected orders: each correction has a factor of 0 or 1."""
    expansion = derive(_PREDICTIVE, _LARGE, HIGHEST_ORDER)
    flags = {order: sympy.Symbol(f"has_order_{order}") for order in _CORRECTED_ORDERS}
    series = 1 + sum(flag * expansion.coefficients[order] for order, flag in flags.items())
    bare = lower(leading.product, leading.domain, name=leading.name, log=False)
    corrected = lower(
        leading.product * GammaProduct(powers=(PowerFactor(series, sympy.S.One),)),
        replace(leading.domain, arguments=(*leading.domain.arguments, *flags.values())),
        name="corrected",
        log=False,
    )

    def for_orders(tier: Kernel, orders: range, flagged: Iterable[int]) -> Kernel:
        def body(s: Value, f: Value, a: Value, b: Value, order: Value) -> Value:
            def served() -> Value:
                return tier(s, f, a, b, *(value.select(order >= k, 1, 0) for k in flagged))

            is_served = (order >= orders[0]) & (order <= orders[-1]) & (value.floor(order) == order)
            return branch(is_served, served, lambda: math.nan)

        return Kernel(body, name=f"{tier.name}_by_order")

    tiers = [for_orders(tier, range(2), ()) for tier in bare.tiers]
    tiers += [for_orders(tier, range(2, HIGHEST_ORDER + 1), flags) for tier in corrected.tiers]
    return Built(cascade(leading.name, tiers), bare.truncation)


@cache
def _reference_at(order: int, in_mpmath: bool) -> Callable[..., mpmath.mpf]:
    formula = derive(_PREDICTIVE, _LARGE, order).as_expr()
    return compile_reference(formula, _ARGUMENTS, in_mpmath=in_mpmath)


def _shifted_reference(
    s: float, f: float, a: float, b: float, order: float, *, in_mpmath: bool
) -> mpmath.mpf:
    is_inside = order in range(HIGHEST_ORDER + 1) and s >= 0 and f >= 0 and a > 0 and b > 0
    return _reference_at(int(order), in_mpmath)(s, f, a, b) if is_inside else mpmath.nan


def _with_order(space: Space) -> Space:
    def draw(rng: Generator, count: int) -> list[Floats]:
        columns = [*space.draw(rng, count)]
        return [*columns, rng.integers(HIGHEST_ORDER + 1, size=len(columns[0])).astype(float)]

    def contains(*columns: Floats) -> Mask:
        return space.contains(*columns[:-1]) & np.isin(columns[-1], range(HIGHEST_ORDER + 1))

    return Space(draw, contains, (len(_ARGUMENTS),), tuple((*point, 0.0) for point in space.known))

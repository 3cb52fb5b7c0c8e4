"""Proved bounds on the error of an expansion at one point. The proof is in docs/bounds.md."""

from collections.abc import Iterator, Mapping
from typing import Any

import sympy
from flint import arb

from gammakit.errors.balls import Point, refine, round_up
from gammakit.errors.identity import prove_equal
from gammakit.errors.substitution import substituted
from gammakit.exceptions import GammakitError, InputError
from gammakit.formula.points import bind_point
from gammakit.series.truncation import Truncation

# Room for a user who compares the bound with an error measured at rounded inputs.
MARGIN = 1 + 2.0**-10
_FIRST_BLOCK = 32


def bound(expansion: Truncation, point: Mapping[Any, Any]) -> float:
    """A float at or above |approximation/exact - 1|; in log form, |approximation - exact|."""
    values = bind_point(symbols_of(expansion), point)
    error = error_at(expansion, values)
    if not error.is_finite():
        raise InputError(
            "No bound exists at this point: the formula or its approximation is zero, infinite "
            "or not real there."
        )
    if error.contains(0) and _series_ends(expansion, values):
        return 0.0
    return bound_from(error)


def bound_from(error: arb) -> float:
    return round_up(error.abs_upper() * MARGIN)


def symbols_of(expansion: Truncation) -> set[sympy.Symbol]:
    parts = (expansion.formula, expansion.leading, expansion.power, expansion.variable)
    return set(expansion.large).union(*(part.free_symbols for part in parts))


def error_at(expansion: Truncation, values: Mapping[sympy.Symbol, sympy.Expr | arb]) -> arb:
    """A narrow ball around the signed error."""

    def compute() -> arb:
        at = Point(values)
        *_, series = _partial_sums(expansion, at, expansion.order)
        return _error(expansion, at, series)

    return refine(compute)


def errors_by_order(expansion: Truncation, at: Point, last: int) -> Iterator[arb]:
    """The signed errors of orders 0 to `last`, at the working precision."""
    return (_error(expansion, at, series) for series in _partial_sums(expansion, at, last))


def _partial_sums(expansion: Truncation, at: Point, last: int) -> Iterator[arb]:
    variable = at(expansion.variable)
    total = arb(0)
    for k in range(last + 1):
        if k >= _FIRST_BLOCK and k.bit_count() == 1:
            expansion.coefficient(min(2 * k, last))  # a block is derived far faster than one by one
        total += at(expansion.coefficient(k)) / variable**k
        yield total


def _error(expansion: Truncation, at: Point, series: arb) -> arb:
    quotient = at(expansion.formula) / at(expansion.leading)
    if expansion.log:
        return series - quotient.log()
    return (series if expansion.power == 1 else series ** at(1 / expansion.power)) / quotient - 1


def _series_ends(expansion: Truncation, values: Mapping[sympy.Symbol, sympy.Expr]) -> bool:
    """Whether the approximation is proved exact for these parameters."""
    parameters = {s: value for s, value in values.items() if s not in expansion.large}
    exact = sympy.log(expansion.formula) if expansion.log else expansion.formula
    try:
        sides = [substituted(side, parameters) for side in (expansion.as_expr(), exact)]
    except GammakitError:
        return False
    return prove_equal(sides[0], sides[1], expansion.large)

"""What each order of a series achieves at one point."""

import sys
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal

import sympy
from flint import ctx

from gammakit.errors.balls import Point
from gammakit.errors.bounds import bound, bound_from, errors_by_order, symbols_of
from gammakit.errors.substitution import substituted
from gammakit.exceptions import GammakitError, LimitError
from gammakit.formula.points import bind_point
from gammakit.series.expansion import derive
from gammakit.series.truncation import Truncation

MOST_NUMERIC_ORDER = 800
MOST_SYMBOLIC_ORDER = 24
# Enough to resolve the smallest float, beside a logarithm as large as the largest.
_PRECISION = 2400
# The series is taken to diverge once this many orders in a row stay above its best.
_PATIENCE = 16

Ending = Literal["diverges", "underflows", "cut short"]


@dataclass(frozen=True)
class Survey:
    """bounds[k] is the proved bound for order k. `ending` is why no higher order was tried."""

    bounds: tuple[float, ...]
    ending: Ending

    @property
    def best_order(self) -> int:
        return self.bounds.index(min(self.bounds))

    def lowest_order(self, tolerance: float) -> int | None:
        return next((k for k, size in enumerate(self.bounds) if size <= tolerance), None)


def survey(expansion: Truncation, point: Mapping[Any, Any]) -> Survey:
    values = bind_point(symbols_of(expansion), point)
    bound(expansion, point)  # refuses a point at which there is no error to speak of
    series = with_values(expansion, values)
    last = MOST_NUMERIC_ORDER if len(symbols_of(series)) == 1 else MOST_SYMBOLIC_ORDER
    bounds: list[float] = []
    with ctx.workprec(_PRECISION), suppress(LimitError):
        for error in errors_by_order(series, Point(values), max(last, expansion.order)):
            bounds.append(bound_from(error))
            if bounds[-1] < sys.float_info.min:
                return Survey(tuple(bounds), "underflows")
            if _has_turned(bounds):
                return Survey(tuple(bounds), "diverges")
    return Survey(tuple(bounds), "cut short")


def with_values(expansion: Truncation, values: Mapping[sympy.Symbol, sympy.Expr]) -> Truncation:
    """The same series with numbers for its parameters, where that makes it quicker to derive."""
    parameters = {s: value for s, value in values.items() if s not in expansion.large}
    if not parameters or len(expansion.large) > 1:
        return expansion
    with suppress(GammakitError):  # the values may cancel the variable, or pass a limit
        formula, shift, leading, power = (
            substituted(part, parameters)
            for part in (expansion.formula, expansion.shift, expansion.leading, expansion.power)
        )
        if expansion.logarithm is None:
            form = {"shift": shift, "log": expansion.log, "leading": leading, "power": power}
            return derive(formula, expansion.large, expansion.order, **form)
    return expansion


def _has_turned(bounds: list[float]) -> bool:
    """Errors that rise at first, as with a large offset, may still fall later."""
    recent, earlier = bounds[-_PATIENCE:], bounds[:-_PATIENCE]
    if not earlier or min(recent) <= min(earlier):
        return False
    halfway = _PATIENCE // 2
    is_rising = max(recent[halfway:]) > max(recent[:halfway])
    return is_rising and (min(earlier) < 1 or len(bounds) > 8 * _PATIENCE)

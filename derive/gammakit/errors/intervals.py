"""Closed intervals for parameters, with exact ends."""

import math
from collections.abc import Iterable, Mapping
from itertools import islice, product
from typing import Any

import sympy
from flint import arb

from gammakit.errors.balls import Point
from gammakit.exceptions import InputError
from gammakit.formula.points import bind_point, exact_number

Intervals = dict[sympy.Symbol, tuple[sympy.Expr, sympy.Expr]]

_MOST_CORNERS = 64


def read_intervals(symbols: Iterable[sympy.Symbol], values: Mapping[Any, Any]) -> Intervals:
    """Each value is a number, a pair (low, high) or a SymPy interval."""
    if not isinstance(values, Mapping):
        raise InputError("The values map names to numbers or pairs, such as {'a': (0, 1)}.")
    ends = {name: _ends(name, value) for name, value in values.items()}
    lows = bind_point(symbols, {name: low for name, (low, _) in ends.items()})
    highs = bind_point(lows, {name: high for name, (_, high) in ends.items()})
    for symbol in lows:
        if lows[symbol] > highs[symbol]:
            raise InputError(f"The interval for {symbol} must have its lower end first.")
    return {symbol: (lows[symbol], highs[symbol]) for symbol in lows}


def _ends(name: Any, value: Any) -> tuple[Any, Any]:
    if isinstance(value, sympy.Interval):
        return value.start, value.end
    if not isinstance(value, tuple | list):
        return value, value
    if len(value) != 2:
        raise InputError(f"An interval for {name} is a pair (low, high).")
    return value[0], value[1]


def corners(intervals: Intervals) -> list[dict[sympy.Symbol, sympy.Expr]]:
    points = product(*(dict.fromkeys(ends) for ends in intervals.values()))
    return [dict(zip(intervals, point, strict=True)) for point in islice(points, _MOST_CORNERS)]


def centre(intervals: Intervals) -> dict[sympy.Symbol, sympy.Expr]:
    return {symbol: (low + high) / 2 for symbol, (low, high) in intervals.items()}


def as_box(intervals: Intervals) -> dict[sympy.Symbol, sympy.Expr | arb]:
    at = Point({})
    return {
        symbol: low if low == high else at(low).union(at(high))
        for symbol, (low, high) in intervals.items()
    }


def halves(piece: Intervals, whole: Intervals) -> list[Intervals]:
    """Cut the side that is widest for its size. One that may hold 0 is sized by the whole."""

    def width(symbol: sympy.Symbol) -> float:
        (low, high), (first, last) = piece[symbol], whole[symbol]
        size = min(abs(low), abs(high)) if first * last > 0 else max(-first, last) / 4
        return float((high - low) / (size or 1))

    symbol = max(piece, key=width)
    low, high = piece[symbol]
    middle = (low + high) / 2
    if low > 0 and high > 4 * low:
        middle = exact_number(math.sqrt(low) * math.sqrt(high))
    return [piece | {symbol: (low, middle)}, piece | {symbol: (middle, high)}]

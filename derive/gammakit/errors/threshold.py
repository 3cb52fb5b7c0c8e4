"""The point beyond which an expansion is proved to meet a tolerance."""

import math
from collections import deque
from collections.abc import Callable, Mapping
from functools import partial
from itertools import islice, product
from typing import Any

import sympy
from flint import arb

from gammakit.errors.balls import Point, round_up_digits
from gammakit.errors.bounds import MARGIN, error_at, symbols_of
from gammakit.errors.uniform import Box, UniformBound
from gammakit.exceptions import InputError, UndecidedError
from gammakit.formula.names import canonical_name
from gammakit.formula.points import bind_point, exact_number
from gammakit.formula.printing import to_text
from gammakit.series.truncation import Truncation

_SMALLEST, _LARGEST = 2.0**-7, 2.0**1000
_RESOLUTION = 1.005
_MOST_CORNERS = 64
# After this many boxes are split, x0 gives way a little; each time by more.
_PATIENCE = 24
_MOST_SPLITS = 1200

Intervals = dict[sympy.Symbol, tuple[sympy.Expr, sympy.Expr]]


def threshold(
    expansion: Truncation, tolerance: Any, values: Mapping[Any, Any] | None = None
) -> float:
    """An x0 > 0 such that the error is at most `tolerance` wherever each large variable is >= x0.

    `values` gives each parameter a number, or a pair (low, high) for every value between.
    """
    # With this to spare, `bound` too is within the tolerance from x0 on.
    limit = checked_tolerance(tolerance) / MARGIN**2
    intervals = read_intervals(expansion, {} if values is None else values)
    uniform = UniformBound(expansion)
    x0 = _SMALLEST
    for sample in _samples(intervals):
        _require_assumptions(expansion, sample)
        x0 = _first_proved(partial(_proves_at, expansion, uniform, limit, sample), x0)
    if any(low != high for low, high in intervals.values()):
        x0 = _cover(uniform, limit, intervals, x0)
    x0 = round_up_digits(x0)
    _confirm(expansion, limit, x0, _samples(intervals)[0])
    return x0


def checked_tolerance(tolerance: Any) -> float:
    """The tolerance as a float, rounded down."""
    exact = exact_number(tolerance)
    if not exact > 0:
        raise InputError("The tolerance must be above 0.")
    limit = float(min(exact, sympy.S(_LARGEST)))
    if exact_number(limit) > exact:
        limit = math.nextafter(limit, 0)
    if limit == 0:
        raise InputError("The tolerance must be at least 5e-324.")
    return limit


def read_intervals(expansion: Truncation, values: Mapping[Any, Any]) -> Intervals:
    if not isinstance(values, Mapping):
        raise InputError("The values map names to numbers or pairs, such as {'a': (0, 1)}.")
    parameters = symbols_of(expansion) - set(expansion.large)
    ends = {name: _ends(str(name), value) for name, value in values.items()}
    lows, highs = (bind_point(parameters, {n: e[side] for n, e in ends.items()}) for side in (0, 1))
    for symbol in lows:
        if lows[symbol] > highs[symbol]:
            raise InputError(f"The interval for {symbol} must have its lower end first.")
    return {symbol: (lows[symbol], highs[symbol]) for symbol in lows}


def _ends(name: str, value: Any) -> tuple[Any, Any]:
    if isinstance(value, sympy.Interval):
        return value.start, value.end
    if not isinstance(value, tuple | list):
        return value, value
    if len(value) != 2:
        raise InputError(f"An interval for {canonical_name(name)} is a pair (low, high).")
    return value[0], value[1]


def _samples(intervals: Intervals) -> list[Box]:
    """The corners and the centre, which set a floor for x0 cheaply."""
    corners = product(*(dict.fromkeys(ends) for ends in intervals.values()))
    centre = tuple((low + high) / 2 for low, high in intervals.values())
    points = dict.fromkeys([*islice(corners, _MOST_CORNERS), centre])
    return [dict(zip(intervals, point, strict=True)) for point in points]


def _require_assumptions(expansion: Truncation, sample: Box) -> None:
    at = Point({**sample, **dict.fromkeys(expansion.large, sympy.S.One)})
    for assumption in expansion.assumptions:
        if not at.proves(assumption):
            raise InputError(
                f"The expansion assumes {to_text(assumption)}, and the values break that."
            )


def _proves_at(
    expansion: Truncation, uniform: UniformBound, tolerance: float, sample: Box, x0: float
) -> bool:
    """The error at x0 itself is quick to find, and rules out most tries."""
    error = error_at(expansion, {**sample, **dict.fromkeys(expansion.large, arb(x0))})
    return not abs(error) > tolerance and uniform.proves(tolerance, x0, sample)


def _first_proved(proves: Callable[[float], bool], low: float) -> float:
    """A proved x >= low, found by bisection of its logarithm."""
    if proves(low):
        return low
    step, high = 2.0, max(2 * low, 8.0)
    while not proves(high):
        if high >= _LARGEST:
            raise UndecidedError(
                "No x up to 1e300 is proved to reach this tolerance with these values."
            )
        low, high, step = high, min(high * step, _LARGEST), min(step * step, _LARGEST)
    while high > low * _RESOLUTION:
        middle = math.sqrt(low) * math.sqrt(high)
        low, high = (low, middle) if proves(middle) else (middle, high)
    return high


def _cover(uniform: UniformBound, tolerance: float, intervals: Intervals, x0: float) -> float:
    """Split the box until each piece is proved. What holds from x0 holds from any later x0."""
    waiting, splits = deque([intervals]), 0
    x0 *= 1.05
    while waiting:
        piece = waiting.popleft()
        if uniform.proves(tolerance, x0, _as_box(piece)):
            continue
        splits += 1
        if splits > _MOST_SPLITS or x0 > _LARGEST:
            near = ", ".join(
                f"{s} = {float(low + high) / 2:.4g}" for s, (low, high) in piece.items()
            )
            raise UndecidedError(
                f"No bound is proved near {near}. Leave that out of the intervals."
            )
        if splits % _PATIENCE == 0:
            x0 *= 1.03 ** (splits // _PATIENCE)
        waiting += _halves(piece, intervals)
    return x0


def _as_box(intervals: Intervals) -> Box:
    at = Point({})
    return {
        s: low if low == high else at(low).union(at(high)) for s, (low, high) in intervals.items()
    }


def _halves(piece: Intervals, whole: Intervals) -> list[Intervals]:
    """Cut the side that is widest, for its size or for the whole interval's."""

    def width(symbol: sympy.Symbol) -> float:
        low, high = piece[symbol]
        scale = min(abs(low), abs(high)) if whole[symbol][0] * whole[symbol][1] > 0 else 0
        return float((high - low) / (scale or max(map(abs, whole[symbol])) / 4 or 1))

    symbol = max(piece, key=width)
    low, high = piece[symbol]
    middle = (low + high) / 2
    if low > 0 and high > 4 * low:
        middle = exact_number(math.sqrt(low) * math.sqrt(high))
    return [piece | {symbol: (low, middle)}, piece | {symbol: (middle, high)}]


def _confirm(expansion: Truncation, tolerance: float, x0: float, sample: Box) -> None:
    """The models bound a size. One value shows that the approximation is real, with its sign."""
    # A step past x0 avoids the poles that a reflected factor has at round numbers.
    x = (x0 + arb.pi() / 100).upper()
    if not abs(error_at(expansion, {**sample, **dict.fromkeys(expansion.large, x)})) <= tolerance:
        raise InputError("The approximation is not real, or has the wrong sign, for these values.")

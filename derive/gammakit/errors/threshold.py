"""The point beyond which an expansion is proved to meet a tolerance."""

import math
import sys
from collections import deque
from collections.abc import Mapping
from typing import Any

import sympy
from flint import arb

from gammakit.errors.balls import Point, round_up_digits
from gammakit.errors.bounds import MARGIN, error_at, symbols_of
from gammakit.errors.intervals import Intervals, as_box, centre, corners, halves, read_intervals
from gammakit.errors.uniform import Box, UniformBound, conditions
from gammakit.exceptions import InputError, UndecidedError
from gammakit.formula.points import exact_number
from gammakit.formula.printing import to_text
from gammakit.series.truncation import Truncation

_SMALLEST, _LARGEST = 2.0**-7, 2.0**1000
_RESOLUTION = 1.005
# Balls overstate the range of a function, so a box is tried this much further out than a point.
_ROOM = 1.05
# After this many boxes are split, x0 gives way a little; each time by more.
_PATIENCE = 16
_MOST_SPLITS = 800


def threshold(
    expansion: Truncation, tolerance: Any, values: Mapping[Any, Any] | None = None
) -> float:
    """An x0 > 0 such that the error is at most `tolerance` wherever each large variable is >= x0.

    `values` gives each parameter a number, or a pair (low, high) for every value between.
    """
    # With this to spare, `bound` too is within the tolerance from x0 on.
    limit = checked_tolerance(tolerance) / MARGIN**2
    parameters = symbols_of(expansion) - set(expansion.large)
    intervals = read_intervals(parameters, {} if values is None else values)
    search, samples = _Search(expansion, limit), corners(intervals)
    x0 = _SMALLEST
    for sample in samples:
        x0 = search.first_proved(sample, x0)
    if len(samples) > 1:
        x0 = search.cover(intervals, x0)
    x0 = round_up_digits(x0)
    search.confirm(samples[0], x0)
    return x0


def checked_tolerance(tolerance: Any) -> float:
    exact = exact_number(tolerance)
    if not exact > 0:
        raise InputError("The tolerance must be above 0.")
    if exact < sys.float_info.min:
        raise InputError(f"The tolerance must be at least {sys.float_info.min:.2g}.")
    return float(min(exact, sympy.S(_LARGEST)))


class _Search:
    def __init__(self, expansion: Truncation, tolerance: float) -> None:
        self._expansion = expansion
        self._tolerance = tolerance
        self._uniform = UniformBound(expansion)

    def first_proved(self, sample: Box, low: float) -> float:
        """A proved x0 >= low for one value of each parameter, by bisection of its logarithm."""
        self._require_assumptions(sample)
        if self._proves(sample, low):
            return low
        step, high = 2.0, max(2 * low, 8.0)
        while not self._proves(sample, high):
            if high >= _LARGEST:
                raise UndecidedError(
                    "No x up to 1e300 is proved to reach this tolerance with these values."
                )
            low, high, step = high, min(high * step, _LARGEST), min(step * step, _LARGEST)
        while high > low * _RESOLUTION:
            middle = math.sqrt(low) * math.sqrt(high)
            low, high = (low, middle) if self._proves(sample, middle) else (middle, high)
        return high

    def cover(self, intervals: Intervals, x0: float) -> float:
        """Split the box until each piece is proved. What holds from x0 holds from any later x0."""
        waiting, splits = deque([intervals]), 0
        x0 *= _ROOM
        while waiting:
            piece = waiting.popleft()
            if self._uniform.proves(self._tolerance, x0, as_box(piece)):
                continue
            splits += 1
            middle = centre(piece)
            if splits > _MOST_SPLITS or x0 > _LARGEST:
                near = ", ".join(f"{s} = {float(value):.4g}" for s, value in middle.items())
                raise UndecidedError(f"No bound is proved near {near}. Narrow the intervals.")
            if self._misses(middle, x0):
                x0 = self.first_proved(middle, x0) * _ROOM
            elif splits % _PATIENCE == 0:
                x0 *= 1.03 ** (splits // _PATIENCE)
            waiting += halves(piece, intervals)
        return x0

    def confirm(self, sample: Box, x0: float) -> None:
        """The models bound a size. One value shows that the approximation is real, and its sign."""
        # (-1)^x is real only at whole numbers, and a reflected factor has its poles there.
        places = (float(math.ceil(x0)), x0 + math.pi / 100)
        if not any(abs(self._error(sample, x)) <= self._tolerance for x in places):
            raise InputError(
                "The approximation is not real, or has the wrong sign, for these values."
            )

    def _proves(self, sample: Box, x0: float) -> bool:
        return not self._misses(sample, x0) and self._uniform.proves(self._tolerance, x0, sample)

    def _misses(self, sample: Box, x: float) -> bool:
        """The error at x itself is quick to find, and rules out most tries."""
        return bool(abs(self._error(sample, x)) > self._tolerance)

    def _error(self, sample: Box, x: float) -> arb:
        return error_at(self._expansion, {**sample, **dict.fromkeys(self._expansion.large, arb(x))})

    def _require_assumptions(self, sample: Box) -> None:
        for assumption in conditions(self._expansion):
            if not Point(sample).proves(assumption):
                raise InputError(
                    f"The expansion assumes {to_text(assumption)}, and the values break that."
                )

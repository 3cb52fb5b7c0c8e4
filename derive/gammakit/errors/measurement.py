"""Measure an approximation's error with mpmath, as a check on what was derived."""

import math
import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, product
from typing import Any

import mpmath
import sympy
from flint import arb, ctx

from gammakit.errors.balls import Point, value_at
from gammakit.errors.identity import integer_symbols
from gammakit.exceptions import UndecidedError
from gammakit.formula.gamma_form import in_gammas

Values = dict[sympy.Symbol, sympy.Expr]

_DIGITS = 30
_MOST_DIGITS = 2000
_ROWS = 3
_CANDIDATES = 60
# A first term can take long to dominate: x^(-1/10) is 10% of 1 at x = 1e10.
_SCALES = (10, 100, 1000, 10**6, 10**12, 10**30, 10**100, 10**300)
_AGREEMENT = 0.05
_FAR = 2**14
_MOST_ORDER = 500
_OPERATIONS: dict[str, Callable[..., Any]] = {
    "Add": lambda *terms: mpmath.fsum(terms),
    "Mul": lambda *factors: mpmath.fprod(factors),
    "Pow": mpmath.power,
    "Abs": abs,
}


@dataclass(frozen=True)
class Measurement:
    """What mpmath finds at a point, beside what the verdict predicts there."""

    point: Mapping[sympy.Symbol, sympy.Expr]
    measured: mpmath.mpf
    predicted: mpmath.mpf

    @property
    def agrees(self) -> bool:
        allowed = _AGREEMENT * abs(self.predicted) or mpmath.mpf(10) ** -_DIGITS
        return bool(abs(self.measured - self.predicted) <= allowed)


@dataclass(frozen=True)
class Comparison:
    """In log form the error is a difference, and otherwise it is relative."""

    exact: sympy.Expr
    approximation: sympy.Expr
    large: tuple[sympy.Symbol, ...]
    log: bool

    @property
    def error(self) -> sympy.Expr:
        return self.approximation - self.exact if self.log else self.approximation / self.exact - 1

    def starting_points(self, assumptions: Sequence[sympy.Rel] = ()) -> Iterator[Values]:
        """Unremarkable values that meet the assumptions. The large variables get slopes."""
        symbols = sorted(self.exact.free_symbols | self.approximation.free_symbols, key=str)
        parameters = [symbol for symbol in symbols if symbol not in self.large]
        for slopes, numbers in _candidates(len(self.large), len(parameters)):
            values = dict(zip(self.large, map(sympy.Integer, slopes), strict=True))
            for symbol, number in zip(parameters, numbers, strict=True):
                value = number // 1 + 1 if symbol in self._integers else number
                values[symbol] = -abs(value) if symbol.is_negative else value
            if all(map(Point(values).proves, assumptions)):
                yield values

    def scaled(self, start: Values, scale: sympy.Expr) -> Values:
        return {s: value * scale if s in self.large else value for s, value in start.items()}

    def may_be_equal(self) -> bool:
        """False if balls at some point show that the two differ. It spares a hopeless proof."""
        for start, scale in product(islice(self.starting_points(), 3), self._near(40, 41)):
            with ctx.workprec(400):
                at = Point(self.scaled(start, scale))
                gap = at(self.approximation) - at(self.exact)
            if gap.is_finite() and not gap.contains(0):
                return False
        return True

    def likely_order(self) -> int:
        """How fast the error falls between two far points; 0 if that cannot be seen."""
        for start, precision in product(islice(self.starting_points(), 3), (1024, 8192)):
            scale = self._near(_FAR)[-1]
            with ctx.workprec(precision):
                near, far = (
                    Point(self.scaled(start, scale + k * _FAR))(self.error) for k in (0, 1)
                )
                slope = abs(near / far).log() / arb.const_log2()
            if 0 < slope < _MOST_ORDER and slope.rad() < 1:
                return math.ceil(float(slope))
        return 0

    @cached_property
    def _integers(self) -> set[sympy.Symbol]:
        return integer_symbols(self.exact) | integer_symbols(self.approximation)

    def _near(self, *scales: int) -> list[sympy.Expr]:
        """Whole numbers read best, but are poles of a reflected factor."""
        offsets = [0] if self._integers & set(self.large) else [0, sympy.Rational(3, 10)]
        return [sympy.S(scale) + offset for offset in offsets for scale in scales]

    def measure(
        self, prediction: sympy.Expr, assumptions: Sequence[sympy.Rel] = (), *, ratio: bool = False
    ) -> tuple[Measurement, ...]:
        """Rows at growing x, the last of which agrees with the predicted error, or ratio."""
        for start in islice(filter(self._is_real, self.starting_points(assumptions)), 6):
            for offset in self._near(0):
                rows: list[Measurement] = []
                for scale in _SCALES:
                    row = self._row(self.scaled(start, sympy.S(scale) + offset), prediction, ratio)
                    rows += [row] if row else []
                    if scale >= _SCALES[_ROWS - 1] and rows and rows[-1].agrees:
                        return tuple(rows)
        raise UndecidedError(
            "Undecided: no values were found at which mpmath confirms what was derived. "
            "Give the parameters values at which both formulas are real."
        )

    def _is_real(self, start: Values) -> bool:
        with ctx.workprec(400):
            at = Point(self.scaled(start, self._near(10**15)[-1]))
            return bool(at(self.exact).is_finite() and at(self.approximation).is_finite())

    def _row(self, point: Values, prediction: sympy.Expr, ratio: bool) -> Measurement | None:
        predicted = value_at(prediction, point)
        if not predicted.is_finite() or (prediction != 0 and predicted.contains(0)):
            return None
        expected = mpmath.mpf(predicted.mid())
        lost = 0 if ratio or not expected else max(0, -int(mpmath.log10(abs(expected))))
        if lost > _MOST_DIGITS:
            return None
        # log Γ(x) has about as many digits before its point as x, and all of them cancel.
        size = max(len(str(value)) for value in point.values())
        with mpmath.workdps(_DIGITS + 20 + lost + 3 * size):
            try:
                exact = mpmath_value(self.exact, point)
                approximate = mpmath_value(self.approximation, point)
            except (ValueError, ZeroDivisionError):  # a pole
                return None
            if not all(
                isinstance(v, mpmath.mpf) and mpmath.isfinite(v) for v in (exact, approximate)
            ):
                return None
            gap = approximate - exact
            if exact and (ratio or not self.log):
                gap = approximate / exact if ratio else gap / exact
        return Measurement(point, +gap, expected)


def _candidates(variables: int, parameters: int) -> Iterator[tuple[list[int], list[sympy.Expr]]]:
    """Slopes and parameters: small and positive at first, then of any size, then of any sign."""
    slopes = list(range(1, variables + 1))
    yield slopes, [sympy.Rational(13 + 14 * k + k**2, 10) for k in range(parameters)]
    generator = random.Random(0)
    for attempt in range(_CANDIDATES):
        top = generator.choice((100, 300, 900, 10**4, 10**6))
        bottom = 1 if attempt < _CANDIDATES // 2 else 1 - top
        hundredths = [generator.randrange(bottom, top, 2) for _ in range(parameters)]
        yield generator.sample(slopes, variables), [sympy.Rational(h, 100) for h in hundredths]


def mpmath_value(expression: sympy.Expr, point: Mapping[sympy.Symbol, sympy.Expr]) -> Any:
    """The value at mpmath's working precision. It shares no arithmetic with balls or series."""

    def value(node: sympy.Expr) -> Any:
        if node.is_Symbol:
            return value(point[node])
        if node.is_Rational:
            return mpmath.mpf(int(node.p)) / int(node.q)
        if not node.args:
            return mpmath.mpf(node.evalf(mpmath.mp.dps))
        name = type(node).__name__
        operation = _OPERATIONS.get(name) or getattr(mpmath, name)
        return operation(*map(value, node.args))

    return value(in_gammas(expression))

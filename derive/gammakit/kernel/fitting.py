"""Near-minimax polynomial and rational approximations, with the same digits on every machine."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import flint
import mpmath

from gammakit.kernel.value import Value, exact, polynomial

_BITS = 320
_CHECK_POINTS = 200
_REWEIGHTINGS = 4

RealFunction = Callable[[mpmath.mpf], mpmath.mpf]


@dataclass(frozen=True)
class Fit:
    """numerator(x) / denominator(x), lowest power first. `error` is measured, not proved."""

    numerator: tuple[mpmath.mpf, ...]
    denominator: tuple[mpmath.mpf, ...]
    error: float

    def __call__(self, x: Value, name: str) -> Value:
        if len(self.denominator) == 1:
            return polynomial(x, self.numerator, name)
        above = polynomial(x, self.numerator, f"{name}_numerator")
        return above / polynomial(x, self.denominator, f"{name}_denominator")


def fit(
    function: RealFunction,
    low: Any,
    high: Any,
    degree: int,
    denominator_degree: int = 0,
    *,
    weight: RealFunction | None = None,
) -> Fit:
    """Make weight·(approximation - function) small on (low, high). The ends are never sampled.

    This is least squares on Chebyshev points. A rational fit is reweighted by its last
    denominator (Sanathanan and Koerner).
    """
    with mpmath.workprec(_BITS):
        count = 3 * (degree + denominator_degree + 2)
        points = _chebyshev_points(low, high, count)
        samples = [(x, function(x), weight(x) if weight else mpmath.mpf(1)) for x in points]
        denominator = [mpmath.mpf(1)]
        for _ in range(_REWEIGHTINGS if denominator_degree else 1):
            rows = []
            for x, y, importance in samples:
                scale = importance / _at(denominator, x)
                powers = [scale * x**k for k in range(max(degree, denominator_degree) + 1)]
                below = [-y * power for power in powers[1 : denominator_degree + 1]]
                rows.append([*powers[: degree + 1], *below, scale * y])
            solution = _least_squares(rows)
            numerator = solution[: degree + 1]
            denominator = [mpmath.mpf(1), *solution[degree + 1 :]]
        error = max(
            abs((_at(numerator, x) / _at(denominator, x) - function(x)) * (weight or _one)(x))
            for x in _chebyshev_points(low, high, _CHECK_POINTS)
        )
        top = denominator[-1]  # a leading 1 saves a multiplication
        scaled = (tuple(c / top for c in side) for side in (numerator, denominator))
        return Fit(next(scaled), next(scaled), float(error))


def _one(_: mpmath.mpf) -> int:
    return 1


def _at(coefficients: list[mpmath.mpf], x: mpmath.mpf) -> mpmath.mpf:
    return mpmath.polyval(coefficients[::-1], x)


def _chebyshev_points(low: Any, high: Any, count: int) -> list[mpmath.mpf]:
    start, end = (mpmath.mpmathify(exact(limit)) for limit in (low, high))
    angles = (mpmath.mpf(2 * k + 1) / (4 * count) for k in range(count))
    return [start + (end - start) * mpmath.sinpi(angle) ** 2 for angle in angles]


def _least_squares(rows: list[list[mpmath.mpf]]) -> list[mpmath.mpf]:
    """Solve the normal equations exactly, so no conditioning is lost. The last column is y."""
    columns = list(zip(*rows, strict=True))
    scales = [_BITS - max(mpmath.mag(entry) for entry in column) for column in columns]
    whole = [
        [int(mpmath.ldexp(entry, scale)) for entry in column]
        for column, scale in zip(columns, scales, strict=True)
    ]
    design, target = flint.fmpz_mat(whole[:-1]), flint.fmpz_mat(whole[-1:]).transpose()
    solution = (design * design.transpose()).solve(design * target)
    return [
        mpmath.ldexp(mpmath.mpf(int(entry.p)) / int(entry.q), scale - scales[-1])
        for entry, scale in zip(solution.entries(), scales, strict=False)
    ]

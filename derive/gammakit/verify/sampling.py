"""The test space of a formula on its domain, from subnormals to 1e308.

Points are drawn in coordinates taken from the conditions and the gamma arguments. So n - k is as
often tiny or huge as k is, 1 - p comes as close to 0 as p does, and x + a visits the poles.
"""

import sys
from collections.abc import Callable, Sequence

import numpy as np
import sympy
from numpy.random import Generator

from gammakit.formula.domain import Condition, Domain
from gammakit.formula.product import GammaProduct
from gammakit.verify.contracts import EPS, Point
from gammakit.verify.numeric import in_floats
from gammakit.verify.ridges import Ridges
from gammakit.verify.space import Floats, Mask, Space, log_uniform, mixture

Shape = tuple[int, int]
Regime = Callable[[Generator, Shape], Floats]

_TINY, _HUGE = 5e-324, sys.float_info.max
_EDGES = (0.0, _TINY, sys.float_info.min, EPS, 0.5, 1.0, 1.0, 2.0, 2.0**53, 1e300, _HUGE, -1.0)
_ATTEMPTS = 12


def _between(low: float, high: float) -> Regime:
    return lambda rng, shape: log_uniform(rng, low, high, shape[0] * shape[1]).reshape(shape)


def _either(*regimes: Regime) -> Regime:
    return lambda rng, shape: mixture(rng, *(regime(rng, shape) for regime in regimes))


def _together(low: float, high: float) -> Regime:
    """Large together, but for some coordinates of order 1: a probability, say, or a scale."""

    def draw(rng: Generator, shape: Shape) -> Floats:
        large = _between(low, high)(rng, (shape[0], 1)) * _between(0.1, 10)(rng, shape)
        return np.where(rng.random(shape) < 0.8, large, _between(0.02, 3)(rng, shape))

    return draw


def _halves(rng: Generator, shape: Shape) -> Floats:
    return np.floor(_between(0.5, 200)(rng, shape)) / rng.choice([1, 1, 2], (shape[0], 1))


def _counts(rng: Generator, shape: Shape) -> Floats:
    return np.floor(_between(0.5, 1e15)(rng, shape))


def _almost_whole(rng: Generator, shape: Shape) -> Floats:
    offset = rng.choice([-1, 1], shape) * _between(1e-16, 0.1)(rng, shape)
    return np.abs(np.floor(_between(0.5, 200)(rng, shape)) + offset)


_SMALL, _ORDINARY = _between(0.1, 30), _between(1e-3, 1e15)
_REGIMES: tuple[tuple[float, Regime], ...] = (
    (0.14, _SMALL),
    (0.12, _between(1e-3, 1e4)),
    (0.16, _ORDINARY),
    (0.10, _either(_SMALL, _ORDINARY, _counts)),
    (0.06, _together(1, 1e15)),
    (0.06, _halves),
    (0.05, _either(_SMALL, _halves, _almost_whole)),
    (0.05, _between(1e-30, 1e30)),
    (0.04, _either(_SMALL, _ORDINARY, _between(_TINY, _HUGE))),
    (0.02, _either(_between(_TINY, _HUGE), _between(_TINY, 1e-290), _between(1e290, _HUGE))),
)
_RIDGE_REGIMES: tuple[tuple[float, Regime], ...] = (
    (0.08, _together(1, 1e4)),
    (0.09, _together(1e3, 1e16)),
    (0.02, _together(1e15, 1e40)),
    (0.01, _together(1e40, 1e306)),
)


def formula_space(product: GammaProduct, domain: Domain, known: Sequence[Point] = ()) -> Space:
    sampler = _Sampler(product, domain)
    return Space(sampler.draw, sampler.contains, sampler.integers, (*sampler.edges(), *known))


class _Sampler:
    def __init__(self, product: GammaProduct, domain: Domain) -> None:
        self._arguments = domain.arguments
        self._conditions = domain.conditions
        self.integers = tuple(
            i for i, name in enumerate(self._arguments) if name in domain.integers
        )
        terms = [sympy.Add.make_args(condition.margin) for condition in self._conditions]
        self._terms = [in_floats(parts, self._arguments) for parts in terms]
        self._ridges = Ridges(product, self._arguments)
        margins = [condition.margin for condition in self._conditions]
        others = [*self._arguments, *(factor.argument for factor in product.gammas)]
        forms = [(self._linear(form), form in margins) for form in dict.fromkeys(margins + others)]
        self._forms = np.array([row for row, _ in forms if row])
        self._positive = np.array([positive for row, positive in forms if row])

    def _linear(self, form: sympy.Expr) -> list[float] | None:
        """The slopes, then the constant. None unless the form is linear and fits in floats."""
        row = [form.diff(name) for name in self._arguments]
        row.append(form.xreplace(dict.fromkeys(self._arguments, sympy.S.Zero)))
        if all(part.is_number and part.is_real and abs(part) < _HUGE for part in row):
            return [float(part) for part in row]
        return None

    def contains(self, *columns: Floats) -> Mask:
        points = np.column_stack(columns)
        inside = np.isfinite(points).all(axis=1) & (points[:, self.integers] % 1 == 0).all(axis=1)
        for condition, evaluate in zip(self._conditions, self._terms, strict=True):
            terms = evaluate(points)
            margin = terms.sum(axis=1)
            sure = np.abs(margin) > 64 * EPS * np.abs(terms).sum(axis=1)
            inside &= ~sure | (margin > 0)
            for row in np.flatnonzero(inside & ~sure):
                inside[row] = self._holds_exactly(condition, points[row])
        return np.asarray(inside)

    def _holds_exactly(self, condition: Condition, point: Floats) -> bool:
        exact = (sympy.Rational(*value.as_integer_ratio()) for value in point.tolist())
        margin = condition.margin.xreplace(dict(zip(self._arguments, exact, strict=True)))
        return bool(margin.is_positive if condition.strict else margin.is_nonnegative)

    def edges(self) -> list[Point]:
        """Corners of the range of floats, inside the domain and out."""
        rng = np.random.default_rng(0)
        corners = np.unique(rng.choice(_EDGES, (300, len(self._arguments))), axis=0)
        corners = rng.permutation(corners)
        with np.errstate(all="ignore"):
            inside = self.contains(*corners.T)
        return [
            tuple(row) for row in [*corners[inside][:30].tolist(), *corners[~inside][:10].tolist()]
        ]

    def draw(self, rng: Generator, count: int) -> Floats:
        parts = [self._fill(rng, regime, int(share * count) + 1) for share, regime in _REGIMES]
        starts = [
            self._fill(rng, regime, int(share * count) + 1) for share, regime in _RIDGE_REGIMES
        ]
        points = np.concatenate(
            [*parts, self._inside(self._ridges.near(np.concatenate(starts), rng))]
        )
        if 0 < len(points) < count:
            # A narrow domain, which most regimes miss: fill it between the points that were found.
            first, second = rng.choice(points, (2, count - len(points)))
            points = np.concatenate(
                [points, first + (second - first) * rng.random((len(first), 1))]
            )
        return points.T

    def _fill(self, rng: Generator, regime: Regime, count: int) -> Floats:
        """Up to `count` points of the domain, in several coordinate systems."""
        found = np.empty((0, len(self._arguments)))
        for attempt in range(_ATTEMPTS):
            basis = self._basis(rng)
            shape = (count * (1 + 4 * attempt), len(basis))
            signs = np.where(self._positive[basis] | (rng.random(shape) < 0.6), 1, -1)
            forms = self._forms[basis]
            values = signs * regime(rng, shape) - forms[:, -1]
            points = self._inside(values @ np.linalg.inv(forms[:, :-1]).T, -(-count // 3))
            found = np.concatenate([found, points])
            if len(found) >= count:
                break
        return found[:count]

    def _inside(self, points: Floats, most: int | None = None) -> Floats:
        points[:, self.integers] = np.rint(points[:, self.integers])
        return points[self.contains(*points.T)][:most]

    def _basis(self, rng: Generator) -> list[int]:
        """As many independent forms as there are arguments, the conditions more often than not."""
        basis: list[int] = []
        for form in np.argsort(rng.random(len(self._forms)) - self._positive / 2).tolist():
            if np.linalg.matrix_rank(self._forms[[*basis, form], :-1]) > len(basis):
                basis.append(form)
        return basis

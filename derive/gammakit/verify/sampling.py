"""The test space of a formula on its domain, from subnormals to 1e308.

Points are drawn in coordinates taken from the conditions and the gamma arguments. So n - k is as
often tiny or huge as k is, 1 - p comes as close to 0 as p does, and x + a visits the poles.
"""

import sys
from collections.abc import Callable, Sequence

import numpy as np
from numpy.random import Generator

from gammakit.formula.domain import Domain
from gammakit.formula.product import GammaProduct
from gammakit.verify.contracts import EPS, Point
from gammakit.verify.membership import Membership, linear_form
from gammakit.verify.ridges import Ridges
from gammakit.verify.space import Floats, Space, log_uniform, mixture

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
# Each regime with its share of the points. They add up to over 1, since some points are lost.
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
    (0.12, _together(1, 1e4)),
    (0.16, _together(1e3, 1e16)),
    (0.03, _together(1e15, 1e40)),
    (0.01, _together(1e40, 1e306)),
)


def formula_space(product: GammaProduct, domain: Domain) -> Space:
    sampler = _Sampler(product, domain)
    return Space(sampler.draw, sampler.contains, sampler.contains.integers, sampler.edges())


class _Sampler:
    def __init__(self, product: GammaProduct, domain: Domain) -> None:
        self.contains = Membership(domain)
        self._width = len(domain.arguments)
        self._ridges = Ridges(product, domain.arguments)
        margins = [condition.margin for condition in domain.conditions]
        others = [*domain.arguments, *(factor.argument for factor in product.gammas)]
        linear = {form: linear_form(form, domain.arguments) for form in margins + others}
        usable = {form: row for form, row in linear.items() if row and max(map(abs, row)) < _HUGE}
        self._forms = np.array(list(usable.values()), dtype=np.float64)
        self._positive = np.array([form in margins for form in usable])

    def edges(self) -> tuple[Point, ...]:
        """Corners of the range of floats, inside the domain and out."""
        rng = np.random.default_rng(0)
        corners = np.unique(rng.choice(_EDGES, (300, self._width)), axis=0)
        corners = rng.permutation(corners)
        with np.errstate(all="ignore"):
            inside = self.contains(*corners.T)
        return tuple(map(tuple, corners[inside][:30].tolist() + corners[~inside][:30].tolist()))

    def draw(self, rng: Generator, count: int) -> Floats:
        def from_all(regimes: Sequence[tuple[float, Regime]]) -> Floats:
            shares = ((regime, int(share * count) + 1) for share, regime in regimes)
            return np.concatenate([self._fill(rng, *share) for share in shares])

        near_ridges = self._inside(self._ridges.near(from_all(_RIDGE_REGIMES), rng), count)
        points = np.concatenate([from_all(_REGIMES), near_ridges])
        if 0 < len(points) < count:
            # A narrow domain, which most regimes miss: fill it between the points that were found.
            first, second = rng.choice(points, (2, count - len(points)))
            points = np.concatenate(
                [points, first + (second - first) * rng.random((len(first), 1))]
            )
        return points.T

    def _fill(self, rng: Generator, regime: Regime, count: int) -> Floats:
        """Up to `count` points of the domain, in several coordinate systems."""
        found = np.empty((0, self._width))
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

    def _inside(self, points: Floats, most: int) -> Floats:
        integers = self.contains.integers
        points[:, integers] = np.rint(points[:, integers])
        return points[self.contains.first(points, most)]

    def _basis(self, rng: Generator) -> list[int]:
        """As many independent forms as there are arguments, the conditions more often than not."""
        basis: list[int] = []
        for form in np.argsort(rng.random(len(self._forms)) - self._positive / 2).tolist():
            if np.linalg.matrix_rank(self._forms[[*basis, form], :-1]) > len(basis):
                basis.append(form)
        return basis

"""Where an evaluator is tested, and the random numbers that samplers are made of."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from gammakit.verify.contracts import Point

Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class Space:
    """A set of inputs. The verifier adds runs of integers, switches and a worst-case search.

    `draw(rng, count)` gives one column for each argument, about `count` long, ridges and far tails
    included. `contains(*columns)` says where the contract applies and the reference works; rows
    outside are dropped. `integers` holds the places of the arguments that are whole numbers.
    `known` points, such as edges and past failures, are always tested, even outside `contains`.
    """

    draw: Callable[[Generator, int], Iterable[Floats]]
    contains: Callable[..., Mask]
    integers: tuple[int, ...] = ()
    known: tuple[Point, ...] = ()

    def keep(self, points: Floats) -> Floats:
        """The rows that lie in the space, once their integer arguments are rounded."""
        points = self.rounded(points)
        return points[self.holds(points)]

    def rounded(self, points: Floats) -> Floats:
        points = np.array(points, dtype=np.float64)
        points[:, self.integers] = np.rint(points[:, self.integers])
        return points + 0.0  # -0.0 becomes 0.0

    def holds(self, points: Floats) -> Mask:
        with np.errstate(all="ignore"):
            return np.isfinite(points).all(axis=1) & self.contains(*points.T)

    def has(self, point: Point) -> bool:
        return bool(self.holds(np.array([point], dtype=np.float64))[0])

    def sample(self, rng: Generator, count: int) -> Floats:
        """At most `count` rows."""
        with np.errstate(all="ignore"):
            points = self.keep(np.column_stack([*self.draw(rng, count)]))
        return rng.permutation(points)[:count]


def log_uniform(rng: Generator, low: float, high: float, count: int) -> Floats:
    """Uniform in the logarithm, with every bit of the significand in play."""
    exponent = rng.uniform(np.log2(low), np.log2(high), count)
    whole = np.floor(exponent)
    significand = np.exp2(exponent - whole) * (1 - rng.random(count) * 2.0**-40)
    return np.clip(np.ldexp(significand, whole.astype(np.int32)), low, high)


def mixture(rng: Generator, *choices: Floats) -> Floats:
    """Each element from one of the equally long `choices`, at random."""
    return np.choose(rng.integers(len(choices), size=np.shape(choices[0])), choices)

"""The ridges of a formula: where large terms cancel, as they do near the mode of a density.

With log Γ(z) ≈ z log z - z, the terms cancel where derivatives of log F vanish. That is worked out
here from the formula alone, so a ridge that the generator overlooked is tested all the same.
"""

from collections.abc import Sequence

import numpy as np
import sympy
from numpy.random import Generator

from gammakit.formula.product import GammaProduct
from gammakit.verify.numeric import in_floats
from gammakit.verify.probes import displaced
from gammakit.verify.space import Floats

_STEPS = 14
_NUDGE = 1e-7


class Ridges:
    def __init__(self, product: GammaProduct, arguments: Sequence[sympy.Symbol]) -> None:
        slopes = [_slope(product, argument) for argument in arguments]
        self._slopes = in_floats(slopes, arguments)

    def near(self, starts: Floats, rng: Generator) -> Floats:
        """Points on a ridge, or where several meet, and points a few standard deviations off."""
        chosen = rng.random(starts.shape) < rng.choice([0.0, 0.5, 1.0], (len(starts), 1))
        chosen[np.arange(len(starts)), rng.integers(starts.shape[1], size=len(starts))] = True
        points = self._solve(starts, chosen)
        deviation = np.abs(points).max(axis=1, keepdims=True).clip(min=100) ** -0.5
        spread = (
            deviation * rng.choice([0.3, 1, 4], deviation.shape) * rng.normal(size=points.shape)
        )
        choices = np.stack([points, displaced(points, rng), points + points * spread])
        return np.asarray(choices[rng.choice([0, 1, 2, 2], len(points)), np.arange(len(points))])

    def _solve(self, points: Floats, chosen: np.ndarray) -> Floats:
        """Gauss-Newton in the logs of the arguments, towards a zero of each chosen slope."""
        width = points.shape[1]
        reach = np.full((len(points), 1), 2.0)
        for _ in range(_STEPS):
            slopes = self._slopes(points)
            nudged = [self._slopes(points * (1 + _NUDGE * axis)) for axis in np.eye(width)]
            jacobian = (np.stack(nudged, axis=2) - slopes[:, :, None]) / _NUDGE
            norms = np.linalg.norm(jacobian, axis=2)
            usable = chosen & np.isfinite(norms) & (norms > 0)
            rows = np.where(usable[:, :, None], jacobian / norms[:, :, None], 0)
            misses = np.where(usable, slopes / norms, 0)[:, :, None]
            # The damping lets two slopes that describe the same ridge be chosen together.
            gram = rows @ rows.transpose(0, 2, 1) + 1e-5 * np.eye(width)
            step = -(rows * np.linalg.solve(gram, misses)).sum(axis=1)
            step *= np.minimum(1, reach / np.abs(step).max(axis=1, keepdims=True))
            moved = points + points * np.expm1(step)
            inside = np.isfinite(self._slopes(moved)).all(axis=1, keepdims=True)
            points, reach = np.where(inside, moved, points), np.where(inside, reach, reach / 3)
        return points


def _slope(product: GammaProduct, argument: sympy.Symbol) -> sympy.Expr:
    """The derivative of log F, with log z in place of ψ(z)."""
    terms = [product.exponent.diff(argument)]
    for gamma in product.gammas:
        terms.append(gamma.power * gamma.argument.diff(argument) * sympy.log(gamma.argument))
    for power in product.powers:
        terms.append(power.exponent.diff(argument) * sympy.log(power.base))
        terms.append(power.exponent * power.base.diff(argument) / power.base)
    return sympy.Add(*terms)

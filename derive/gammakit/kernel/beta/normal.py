"""The normal distribution's tail and quantile, which numpy lacks."""

from functools import cache

import flint
import mpmath

from gammakit.kernel.control import Kernel
from gammakit.kernel.fitting import Fit, fit
from gammakit.kernel.value import Value, log, sqrt

# z = _CENTRE (1 + u)/(1 - u) maps u from -1..1 to the whole half line.
_CENTRE = 5
_TAIL_DEGREE = 23
_QUANTILE_DEGREES = (11, 11)
_LARGEST_RADIUS = 39  # √(-2 log q) for the smallest float


@cache
def tail_fit() -> Fit:
    """(1 + z) e^(z²/2) P(Z > z) as a polynomial in u."""

    def scaled(u: mpmath.mpf) -> mpmath.mpf:
        z = _CENTRE * (1 + u) / (1 - u)
        return (1 + z) * mpmath.exp(z * z / 2) * mpmath.ncdf(-z)

    known = cache(scaled)
    return fit(known, -1, 1, _TAIL_DEGREE, weight=lambda u: 1 / known(u))


@Kernel
def scaled_normal_tail(z: Value) -> Value:
    """e^(z^2/2) P(Z > z) for z >= 0."""
    mapped = (z - _CENTRE) / (z + _CENTRE)
    return tail_fit()(mapped, "normal_tail") / (z + 1)


def _median_radius() -> mpmath.mpf:
    with mpmath.workprec(400):
        return mpmath.sqrt(mpmath.log(4))


@cache
def quantile_fit() -> Fit:
    """z/excess as a rational function of excess = √(-2 log P(Z > z)) - √(2 log 2)."""

    def slope(excess: mpmath.mpf) -> mpmath.mpf:
        twice_tail = 2 * mpmath.exp(-((excess + _median_radius()) ** 2) / 2)
        with flint.ctx.workprec(mpmath.mp.prec):  # mpmath has no inverse for the far tail
            z = flint.arb(twice_tail).erfcinv() * flint.arb(2).sqrt()
        return mpmath.mpf(z.mid()) / excess

    return fit(slope, 0, _LARGEST_RADIUS - 1, *_QUANTILE_DEGREES)


@Kernel
def normal_quantile(tail: Value) -> Value:
    """The z >= 0 with P(Z > z) = tail, for 0 < tail <= 1/2."""
    excess = sqrt(-2 * log(tail)) - _median_radius()
    return excess * quantile_fit()(excess, "normal_quantile")

"""The tail near the mean of two large shapes, by Temme's uniform expansion.

With ζ²/2 the deviance, the density of ζ is proportional to φ(ζ) Σ d[n] ζ^n. Integration by
parts gives the tail beyond ζ as P(Z > ζ) + φ(ζ) Σ c[n] ζ^n / (1 + c[1]), where
c[n] = d[n+1] + (n+2) c[n+2]. The normaliser 1 + c[1] comes free, so no gamma function is needed.

Throughout, spread = 1/a + 1/b, balance = (b - a)/(a + b) and gap = a - (a + b)x. Then gap·spread
is the relative distance from the mean, and the series converge at a rate set by `reach`.
"""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache, partial
from itertools import takewhile
from typing import Any, NamedTuple

import mpmath
from flint import fmpq_mpoly, fmpq_mpoly_ctx

from gammakit.kernel.beta.normal import scaled_normal_tail
from gammakit.kernel.control import Kernel, cases
from gammakit.kernel.economy import EPS, Economised, economise
from gammakit.kernel.value import Value, copysign, greatest, note, sqrt
from gammakit.kernel.wide import two_product, two_sum
from gammakit.series.beta_quantile_terms import density_terms

# reach = (z² + SPREAD_WEIGHT)·spread, at z standard deviations from the mean.
SPREAD_WEIGHT = 4
REACHES = (Fraction(1, 10000), Fraction(1, 50), Fraction(1, 4))
_MOST_TERMS = 30
_TERM_TOLERANCE = EPS / 4

_ONE_VARIABLE = fmpq_mpoly_ctx.get(("square",))


class Tail(NamedTuple):
    """The tail on `side` (1 upper, -1 lower) is factor·e^exponent. It is never much above 1/2."""

    exponent: Value
    factor: Value
    side: Value


def reach(gap: Value, spread: Value) -> Value:
    return (gap * gap * spread + SPREAD_WEIGHT) * spread


def by_block(size: Value, limits: Sequence[Any], tier: Callable[[Any], Any]) -> Any:
    """tier(limit) for the first limit that no size in the block exceeds, or else for the last."""
    largest = greatest(size)
    shorter = [(largest <= limit, partial(tier, limit)) for limit in limits[:-1]]
    return cases(*shorter, otherwise=partial(tier, limits[-1]))


def in_balance(term: fmpq_mpoly, square: fmpq_mpoly) -> dict[int, fmpq_mpoly]:
    """A term of weight n, over spread^(n/2) and for odd n the balance, by its powers of z.

    skew² = square·spread and tau = (1 - square)·spread/4, where `square` is that of the balance.
    """
    parts: dict[int, fmpq_mpoly] = {}
    for (z_power, skew_power, tau_power), c in term.terms():
        part = c * square ** (skew_power // 2) * ((1 - square) / 4) ** tau_power
        parts[int(z_power)] = parts.get(z_power, 0) + part
    return parts


@Kernel
def central_tail(x: Value, a: Value, b: Value) -> tuple[Tail, Value]:
    """The nearer tail, and the normaliser of its density, for large shapes and x <= 1/2."""
    total = two_sum(a, b)
    product = two_product(total.hi, x)
    note("a - (a + b)x, with no rounding before the terms cancel")
    gap = (a - product.hi) - (product.lo + total.lo * x)
    spread = 1 / a + 1 / b
    side = copysign(1, -gap)
    balance = side * (b - a) / total.hi

    def series(limit: Fraction) -> tuple[Value, Value, Value, Value]:
        deviance = _deviance(a, -gap, limit) + _deviance(b, gap, limit)
        zeta = sqrt(deviance + deviance)
        return deviance, zeta, *_correction(zeta, spread, balance, limit)

    deviance, zeta, correction, normaliser = by_block(reach(gap, spread), REACHES, series)
    factor = scaled_normal_tail(zeta) + correction * normal_peak() / normaliser
    return Tail(-deviance, factor, side), normaliser


def normal_peak() -> mpmath.mpf:
    with mpmath.workprec(100):
        return mpmath.npdf(0)


def _deviance(shape: Value, step: Value, limit: Fraction) -> Value:
    """step - shape·log(1 + step/shape), by the series of atanh."""
    fraction = step / (shape + shape + step)
    square = fraction * fraction
    rest = _atanh_rest(limit)(square, name="atanh")
    return (step - shape * square * rest) * fraction


@cache
def _atanh_rest(limit: Fraction) -> Economised:
    """2 (atanh(f) - f)/f³ in f², for the f = u/(2 + u) of |u| <= √limit."""
    largest = 1 / (2 / math.sqrt(limit) - 1)
    (square,) = _ONE_VARIABLE.gens()
    series = sum(2 * square**k / (2 * k + 3) for k in range(_MOST_TERMS))
    return economise(series, [largest * largest], EPS / largest)


def _correction(zeta: Value, spread: Value, balance: Value, limit: Fraction) -> tuple[Value, Value]:
    """Σ c[n] ζ^n and 1 + c[1]. Each c[n] is held without its powers of spread and balance."""
    square, deviation = balance * balance, sqrt(spread)
    eta = zeta * deviation
    eta_square = eta * eta
    parts = density_polynomials(limit)
    c, sums = {}, {}  # sums[n] is c[n] + c[n+2] η² + ...
    for n in reversed(range(len(parts))):
        c[n] = sums[n] = parts[n](square, name="density")
        if n + 2 in c:
            c[n] += c[n + 2] * (n + 2) * spread
            sums[n] = sums[n + 2] * eta_square + c[n]
    return (sums[0] * balance + sums[1] * eta) * deviation, c[1] * spread + 1


@cache
def density_polynomials(limit: Fraction) -> list[Economised]:
    """d[1], d[2], ... in the square of the balance, as far as they matter within this reach."""
    (square,) = _ONE_VARIABLE.gens()
    parts = (
        economise(in_balance(term, square)[0], [1], _TERM_TOLERANCE / float(influence))
        for term, influence in zip(density_terms(_MOST_TERMS)[1:], _influences(limit), strict=True)
    )
    return list(takewhile(lambda part: part.terms, parts))


def _influences(limit: Fraction) -> list[mpmath.mpf]:
    """For n = 1, 2, ...: the most that a unit of d[n] moves the tail, relative to it."""
    columns = []
    with mpmath.workprec(53):
        for share in mpmath.linspace(0, 0.99, 5):
            spread = float(limit) * (1 - share) / SPREAD_WEIGHT
            distance = mpmath.sqrt(float(limit) * share)
            eta = mpmath.sqrt(-2 * (distance + mpmath.log1p(-distance)))
            zeta = eta / mpmath.sqrt(spread)
            first = mpmath.sqrt(spread) * mpmath.npdf(zeta) / mpmath.ncdf(-zeta)
            moments = [mpmath.mpf(1), first]
            for n in range(1, _MOST_TERMS):
                moments.append(eta**n * first + n * spread * moments[n - 1])
            # The contract is looser by |log F|, which is more than ζ²/2.
            columns.append([moment / max(1, zeta**2 / 4) for moment in moments[1:]])
    return [max(row) for row in zip(*columns, strict=True)]

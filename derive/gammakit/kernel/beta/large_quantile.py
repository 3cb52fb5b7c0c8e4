"""Any quantile of two large shapes, straight from its series in the normal quantile."""

import math
from fractions import Fraction
from functools import cache

from flint import fmpq_mpoly_ctx

from gammakit.kernel.beta.central import by_block, in_balance
from gammakit.kernel.beta.normal import normal_quantile
from gammakit.kernel.control import Kernel, branch
from gammakit.kernel.economy import EPS, Economised, economise
from gammakit.kernel.value import Value, copysign, minimum, sqrt
from gammakit.series.beta_quantile_terms import quantile_terms

# The limits on (z² + 1)·spread.
REACHES = (Fraction(1, 10**6), Fraction(1, 10**3), Fraction(1, 100))
_WEIGHT = 15
_TERM_TOLERANCE = EPS / 8


def signed_normal_quantile(q: Value, side: Value) -> Value:
    return copysign(normal_quantile(minimum(q, 1 - q)), (0.5 - q) * side)


@Kernel
def series_quantile(q: Value, a: Value, b: Value, side: Value) -> Value:
    """The quantile, for 0 < q < 1, or NaN beyond the reach of the series."""
    spread = 1 / a + 1 / b

    def large_shapes() -> Value:
        eta = signed_normal_quantile(q, side) * sqrt(spread)
        reach = eta * eta + spread
        return branch(
            reach <= REACHES[-1], lambda: _summed(eta, reach, spread, a, b), lambda: math.nan
        )

    return branch(spread <= REACHES[-1], large_shapes, lambda: math.nan)


def _summed(eta: Value, reach: Value, spread: Value, a: Value, b: Value) -> Value:
    total = a + b
    balance = (b - a) / total
    variables = eta * eta, spread, balance * balance

    def distance(limit: Fraction) -> Value:
        odd, even = series(limit)
        return odd(*variables, name="odd") * eta + even(*variables, name="even") * balance

    return (by_block(reach, REACHES, distance) / spread + a) / total


@cache
def series(limit: Fraction) -> tuple[Economised, Economised]:
    """P and Q with ((a + b)x - a)·spread = η P + balance·Q, for η = z √spread.

    Their variables are η², spread and balance².
    """
    eta_square, spread, square = fmpq_mpoly_ctx.get(("eta_square", "spread", "square")).gens()
    sums = [0 * square, 0 * square]
    for n, term in enumerate(quantile_terms(_WEIGHT)):
        for k, part in in_balance(term, square).items():
            sums[n % 2] += part * eta_square ** (k // 2) * spread ** ((n + 1 - k) // 2)
    box, largest_eta = [limit, limit, 1], math.sqrt(limit)
    return (
        economise(sums[0], box, _TERM_TOLERANCE / largest_eta),
        economise(sums[1], box, _TERM_TOLERANCE),
    )

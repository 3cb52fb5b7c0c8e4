"""The median with no iteration: a series for two large shapes, a table for a small whole one."""

import math
from fractions import Fraction
from functools import cache

from flint import arb, arb_poly, ctx, fmpq, fmpq_mpoly_ctx

from gammakit.kernel.beta.central import by_block, in_balance
from gammakit.kernel.beta.tails import has_valid_shapes
from gammakit.kernel.control import Kernel, branch
from gammakit.kernel.economy import EPS, Economised, economise, ratio
from gammakit.kernel.value import (
    Value,
    floor,
    least,
    lookup,
    maximum,
    minimum,
    note,
    polynomial,
    select,
)
from gammakit.series.beta_quantile_terms import gamma_median_terms, median_terms

TABLE_END = 64  # the series serves from here
SPREADS = (Fraction(1, 10**4), Fraction(1, 250), Fraction(2, TABLE_END))
_SERIES_TERMS = 9
_FAR_SHAPE = 2000  # from this larger shape, a shorter table is enough
_NODES = 12
_NEWTON_STEPS = 6
_BITS = 200
_TOLERANCE = EPS / 2


@Kernel
def direct_median(a: Value, b: Value) -> Value:
    """The median, or NaN where it takes iteration."""
    smaller = minimum(a, b)

    def both_large() -> Value:
        total, spread = a + b, 1 / a + 1 / b
        balance = (b - a) / total
        square = balance * balance
        rest = by_block(spread, SPREADS, lambda top: series(top)(spread, square, name="median"))
        note("Kerman's fraction, with the later terms of the series in its numerator")
        offset = gamma_median_terms(1)[0]
        return (rest * spread * balance + offset + a) / (total + 2 * offset)

    def one_small() -> Value:
        is_whole = floor(smaller) == smaller
        return branch(is_whole, lambda: _tabulated(a, b), lambda: select(a == b, 0.5, math.nan))

    return branch(
        has_valid_shapes(a, b),
        lambda: branch(smaller >= TABLE_END, both_large, one_small),
        lambda: math.nan,
    )


@cache
def series(largest_spread: Fraction) -> Economised:
    """P(spread, balance²) with median = (a - 1/3 + balance·spread·P)/(a + b - 2/3)."""
    spread, square = fmpq_mpoly_ctx.get(("spread", "square")).gens()
    terms = [in_balance(term, square)[0] for term in median_terms(_SERIES_TERMS)]
    # (a + b)·median = a + balance·Σ terms[k] spread^k, and 1/(a + b) = spread (1 - square)/4.
    whole = sum(term * spread**k for k, term in enumerate(terms))
    rest = (whole * (1 + terms[0] * spread * (1 - square) / 2) - terms[0]) / spread
    return economise(rest, [largest_spread, 1], _TOLERANCE / largest_spread**2)


def _tabulated(a: Value, b: Value) -> Value:
    """1/median = 1/2 + T·h(1/T²) for a <= b, with T = b + (a-1)/2 and h tabulated for each a.

    This is the form of the expansion for one fixed shape, with no exponential left in it.
    """
    smaller, larger = minimum(a, b), maximum(a, b)
    place = smaller - 1
    shifted = place * 0.5 + larger
    inverse_square = 1 / (shifted * shifted)

    def from_table(least_larger: int) -> Value:
        columns = enumerate(table(least_larger))
        return polynomial(inverse_square, [lookup(c, place, f"median_{k}") for k, c in columns])

    slope = branch(
        least(larger) >= _FAR_SHAPE, lambda: from_table(_FAR_SHAPE), lambda: from_table(1)
    )
    median = 1 / (slope * shifted + 0.5)
    note("The median, 1/2 or 1 - median, as b - a is positive, zero or negative")
    sign = (b - a) / (abs(b - a) + 1e-300)
    return median * sign + (0.5 - 0.5 * sign)


@cache
def table(least_larger: int) -> list[list[Fraction]]:
    """For each power of 1/T², its coefficient in h at a = 1, 2, ..., for b >= least_larger."""
    ring, rows = fmpq_mpoly_ctx.get(("inverse_square",)), []
    for a in range(1, TABLE_END):
        slope = ring.from_dict({(k,): c for k, c in enumerate(_interpolated_slope(a))})
        widest = _inverse_square(a, max(a, least_larger))
        rows.append(economise(slope, [widest], EPS / a).terms)
    return [[row.get((k,), Fraction(0)) for row in rows] for k in range(max(map(len, rows)))]


def _inverse_square(a: int, b: int) -> fmpq:
    return fmpq(2, 2 * b + a - 1) ** 2


@cache
def _interpolated_slope(a: int) -> list[fmpq]:
    """h as a polynomial in 1/T², through Chebyshev points that cover b >= a."""
    with ctx.workprec(_BITS):
        angles = (fmpq(2 * k + 1, 4 * _NODES) for k in range(_NODES))
        nodes = [arb.sin_pi_fmpq(angle) ** 2 * _inverse_square(a, a) for angle in angles]
        slopes = [
            (1 / _median(a, node.rsqrt() - fmpq(a - 1, 2)) - 0.5) * node.sqrt() for node in nodes
        ]
        return [ratio(c.mid()) for c in arb_poly.interpolate(nodes, slopes).coeffs()]


def _median(a: int, b: arb) -> arb:
    """By Newton's method on the upper tail (1-x)^b Σ_{j<a} (b)_j x^j / j!."""
    weights = [arb(1)]
    for j in range(a):
        weights.append(weights[-1] * (b + j) / (j + 1))
    offset, partial_sum = gamma_median_terms(1)[0], arb_poly(weights[:-1])
    x = (a + offset) / (a + b + 2 * offset)
    for _ in range(_NEWTON_STEPS):
        excess = partial_sum(x) - (1 - x) ** -b / 2
        x = (x + excess * (1 - x) / (a * weights[-1] * x ** (a - 1))).mid()
    return x

"""Gamma factors with linear arguments, their pairing into ratios, and the series of a ratio."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations
from math import factorial

import sympy
from flint import fmpq

from gammakit.formula.product import GammaFactor, GammaProduct
from gammakit.series.engine import Engine
from gammakit.series.field import Field
from gammakit.series.power_series import from_rule
from gammakit.series.scalars import ONE, ZERO, Quotient, Scalar, evaluate, generators_in
from gammakit.series.stirling import fields_log_coefficient


@dataclass(frozen=True)
class LinearGamma:
    """Γ(slope · w + offset)^power with a positive slope: `source`, reflected if need be."""

    slope: Scalar
    offset: Scalar
    power: Scalar
    source: GammaFactor


@dataclass(frozen=True)
class Ratio:
    """(Γ(slope · w + a) / Γ(slope · w + b))^power, with d = a - b and h = (a + b - 1)/2."""

    slope: Scalar
    d: Scalar
    h: Scalar
    power: Scalar
    sources: tuple[GammaFactor, GammaFactor]


def linear_gammas(product: GammaProduct, engine: Engine) -> list[LinearGamma]:
    """The factors whose argument is linear in w and whose power is constant."""
    found = []
    for gamma in product.gammas:
        if engine.varies(gamma.power) or not engine.varies(gamma.argument):
            continue
        growing, offset, small = engine.arithmetic.split(engine.expand(gamma.argument))
        if growing.keys() != {ONE} or small.length != 0:
            continue
        slope, power = growing[ONE], engine.field.of(gamma.power)
        if engine.field.signs.choose(slope) < 0:
            slope, offset, power = -slope, 1 - offset, -power
        found.append(LinearGamma(slope, offset, power, gamma))
    return found


def ratio_of(top: LinearGamma, bottom: LinearGamma) -> Ratio | None:
    if top.slope != bottom.slope or top.power + bottom.power:
        return None
    d, h = top.offset - bottom.offset, (top.offset + bottom.offset - 1) / 2
    ratio = Ratio(top.slope, d, h, top.power, (top.source, bottom.source))
    if isinstance(d, Quotient) and d.top.leading_coefficient() < 0:
        return replace(ratio, d=-d, power=-top.power)
    return ratio


def pair_up(gammas: list[LinearGamma]) -> list[Ratio]:
    """Disjoint ratios, those with the fewest parameters first."""
    candidates = [ratio for pair in combinations(gammas, 2) if (ratio := ratio_of(*pair))]
    candidates.sort(key=lambda ratio: len(generators_in(ratio.d)) + len(generators_in(ratio.h)))
    ratios: list[Ratio] = []
    for ratio in candidates:
        if all(set(ratio.sources).isdisjoint(taken.sources) for taken in ratios):
            ratios.append(ratio)
    return ratios


def ratio_series(
    ratio: Ratio, field: Field, power: Scalar, *, log: bool
) -> Callable[[int], Scalar]:
    """Coefficient k of the ratio's series, raised to `power`, in d and h alone.

    Fields' series in z + h depends on d only, and has only even terms. The binomial theorem moves
    it to z, one coefficient at a time, which is far less work than an exponential in d and h.
    """
    d = field.atoms.abbreviate(ratio.d, "d")
    h = _in_terms_of(ratio.h, ratio.d, d)
    if h is None:
        h = field.atoms.abbreviate(ratio.h, "h")
    power *= ratio.power
    if (inverse := _in_terms_of(1 / power, ratio.d, d)) is not None:
        power = 1 / inverse  # The power 1/(a-b) is a usual one, and cancels a factor d.
    fields = from_rule(lambda j: power * evaluate(fields_log_coefficient(j), d) if j else ZERO)
    centered, degree = (fields, ZERO) if log else (fields.exp(), power * d)

    @cache
    def step(i: int) -> Scalar:
        field.atoms.expect_factor(degree - i)
        return h * (degree - i)

    @cache
    def double_step(i: int) -> Scalar:
        return step(i) * step(i + 1)

    @cache
    def coefficient(k: int) -> Scalar:
        if not h:
            return ZERO if k % 2 else centered[k // 2] * ratio.slope**-k
        # Σ_j centered[j] C(degree - 2j, k - 2j) h^(k - 2j), by Horner's rule in the binomials.
        result = ZERO
        for i in range(0, k + 1, 2):
            result += centered[i // 2] * fmpq(1, factorial(k - i))
            if i < k:
                result *= double_step(i) if i + 1 < k else step(i)
        if log and k:
            result -= power * d * (-h) ** k / k  # From d log(z + h).
        return result * ratio.slope**-k

    return coefficient


def _in_terms_of(value: Scalar, known: Scalar, name: Scalar) -> Scalar | None:
    """`value` as a linear function of `name`, which stands for `known`; None if it is not one."""
    if not isinstance(value, Quotient) or not isinstance(known, Quotient):
        return None
    slope = value.top.leading_coefficient() / known.top.leading_coefficient()
    offset = value - slope * known
    return None if isinstance(offset, Quotient) else slope * name + offset


def without(product: GammaProduct, gammas: list[GammaFactor]) -> sympy.Expr:
    return replace(product, gammas=tuple(g for g in product.gammas if g not in gammas)).as_expr()

"""The rule behind shift="auto"."""

from dataclasses import dataclass

import sympy

from gammakit.formula.product import GammaProduct
from gammakit.series.engine import Engine
from gammakit.series.ratios import LinearGamma, linear_gammas, ratio_of
from gammakit.series.scalars import ONE, ZERO, Scalar

# A shift s puts about s^k into the k-th coefficient, so it must stay near the formula's own scale.
_FARTHEST = 10


@dataclass(frozen=True)
class Shift:
    value: Scalar
    reason: str


def choose_shift(expression: sympy.Expr, product: GammaProduct | None, engine: Engine) -> Shift:
    """`engine` must have the large variable unshifted."""
    gammas = [] if product is None else linear_gammas(product, engine)
    if product is not None and _is_all_that_varies(gammas, product, engine):
        if len(gammas) == 1:
            return Shift(
                (2 * gammas[0].offset - 1) / (2 * gammas[0].slope),
                "Center the gamma factor: its log series then has odd powers only.",
            )
        if len(gammas) == 2 and (ratio := ratio_of(*gammas)):
            return Shift(
                ratio.h / ratio.slope,
                "Center the ratio, as Fields did: its series then has even powers only.",
            )
    terms = _first_terms(expression, engine)
    if terms is None:
        return Shift(ZERO, "No shift removes the first correction.")
    degree, correction = terms
    shift, sign_of = correction / degree, engine.field.signs.known
    offsets = [gamma.offset / gamma.slope for gamma in gammas]
    if all(sign_of(shift**2 - _FARTHEST**2 * size**2) == 1 for size in (ONE, correction, *offsets)):
        return Shift(
            ZERO, "No shift: the one that removes the first correction would swell all the others."
        )
    if any(sign_of(shift - offset) in (0, 1) for offset in (ZERO, *offsets)):
        return Shift(shift, "Shift so that the first correction vanishes.")
    return Shift(
        ZERO, "No shift: the one that removes the first correction can make the variable negative."
    )


def _is_all_that_varies(gammas: list[LinearGamma], product: GammaProduct, engine: Engine) -> bool:
    """Constants and exponentials such as 4^n have no say in the shift."""
    sources = {gamma.source for gamma in gammas}
    others = [gamma.argument for gamma in product.gammas if gamma not in sources]
    return not any(map(engine.varies, [*others, *(power.base for power in product.powers)]))


def _first_terms(expression: sympy.Expr, engine: Engine) -> tuple[Scalar, Scalar] | None:
    """d and c, where log F ~ x log ρ + d log x + constant + c/x."""
    arithmetic = engine.arithmetic
    value = arithmetic.stripped(engine.expand(expression))
    corrections = value.log_unit()
    if corrections.root > 1 or engine.field.is_zero(value.degree):
        return None
    if any(degree.q > 1 for degree in value.growth):
        return None
    parts = [value.series[0], value.degree, value.level, corrections[1], *value.growth.values()]
    if value.factor.has(engine.field.variable) or any(map(engine.field.varies, parts)):
        return None
    return value.degree, corrections[1]

"""The rule behind shift="auto"."""

from dataclasses import dataclass

import sympy

from gammakit.formula.product import GammaProduct
from gammakit.series.engine import Engine
from gammakit.series.ratios import LinearGamma, linear_gammas, ratio_of
from gammakit.series.scalars import ZERO, Scalar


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
    shift = _removing_first_term(expression, engine)
    if shift is None:
        return Shift(ZERO, "No shift removes the first correction.")
    margins = [shift, *(shift - gamma.offset / gamma.slope for gamma in gammas)]
    if any(engine.field.signs.known(margin) in (0, 1) for margin in margins):
        return Shift(shift, "Shift so that the first correction vanishes.")
    return Shift(
        ZERO, "No shift: the one that removes the first correction can make the variable negative."
    )


def _is_all_that_varies(gammas: list[LinearGamma], product: GammaProduct, engine: Engine) -> bool:
    """Constants and exponentials such as 4^n have no say in the shift."""
    sources = {gamma.source for gamma in gammas}
    others = [gamma.argument for gamma in product.gammas if gamma not in sources]
    return not any(map(engine.varies, [*others, *(power.base for power in product.powers)]))


def _removing_first_term(expression: sympy.Expr, engine: Engine) -> Scalar | None:
    """c/d, where log F ~ x log ρ + d log x + constant + c/x."""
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
    return corrections[1] / value.degree

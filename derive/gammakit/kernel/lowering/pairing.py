"""Pairs the gamma factors of a product into ratios Γ(top)/Γ(bottom) of equal slope."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import sympy

from gammakit.formula.product import GammaFactor, GammaProduct
from gammakit.kernel.lowering.linear import ordered, primitive

_MOST_FACTORS = 24


@dataclass(frozen=True)
class Ratio:
    top: sympy.Expr
    bottom: sympy.Expr

    @property
    def offset(self) -> sympy.Expr:
        return self.top - self.bottom


def paired(
    factors: list[GammaFactor], suits: Callable[[Ratio], bool], *, pad: bool = False
) -> list[Ratio] | None:
    """Every factor in a ratio that suits, or None. With `pad`, Γ(1) may stand in for one."""
    if not all(factor.power.is_Integer for factor in factors):
        return None
    if sum(abs(factor.power) for factor in factors) > _MOST_FACTORS:
        return None
    tops = [f.argument for f in factors for _ in range(max(f.power, 0))]
    bottoms = [f.argument for f in factors for _ in range(max(-f.power, 0))]
    if pad:
        missing = [sympy.S.One] * abs(len(tops) - len(bottoms))
        (tops if len(tops) < len(bottoms) else bottoms).extend(missing)
    if len(tops) != len(bottoms):
        return None
    # To suit is an equivalence, so the first match never blocks a later one.
    ratios = []
    for top in tops:
        options = [ratio for bottom in bottoms if suits(ratio := Ratio(top, bottom))]
        if not options:
            return None
        ratios.append(min(options, key=lambda ratio: len(ratio.offset.free_symbols)))
        bottoms.remove(ratios[-1].bottom)
    return ratios


def paired_along(factors: list[GammaFactor], large: sympy.Symbol) -> list[Ratio] | None:
    """The factors that hold `large`, as ratios whose offsets do not."""
    moving = [factor for factor in factors if factor.argument.has(large)]
    return paired(moving, lambda ratio: not ratio.offset.has(large)) or None


def vanishing_offsets(product: GammaProduct) -> dict[sympy.Expr, list[Ratio]]:
    """Each form at whose zero every ratio and every power becomes 1, with those ratios."""
    exponents = [product.exponent, *(power.exponent for power in product.powers)]
    arguments = [sympy.S.One, *(factor.argument for factor in product.gammas)]
    differences = [primitive(a - b) for a in arguments for b in arguments if (a - b).free_symbols]
    found = {}
    for offset in ordered([d for d in differences if not d.could_extract_minus_sign()]):
        ratios = paired(list(product.gammas), partial(_has_offset, offset), pad=True)
        if ratios and all(_is_multiple(offset, exponent) for exponent in exponents):
            found[offset] = ratios
    return found


def _has_offset(offset: sympy.Expr, ratio: Ratio) -> bool:
    return _is_multiple(offset, ratio.offset)


def _is_multiple(offset: sympy.Expr, form: sympy.Expr) -> bool:
    return form == 0 or primitive(form) in (offset, -offset)

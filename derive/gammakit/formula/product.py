"""A formula as a product of gamma factors, powers and one exponential."""

from dataclasses import dataclass

import sympy


@dataclass(frozen=True)
class GammaFactor:
    """Γ(argument)^power."""

    argument: sympy.Expr
    power: sympy.Expr


@dataclass(frozen=True)
class PowerFactor:
    """base^exponent. Neither holds a gamma function. A constant is a power too."""

    base: sympy.Expr
    exponent: sympy.Expr


@dataclass(frozen=True)
class GammaProduct:
    """Π gammas · Π powers · exp(exponent). Equal arguments, and equal bases, are merged."""

    gammas: tuple[GammaFactor, ...] = ()
    powers: tuple[PowerFactor, ...] = ()
    exponent: sympy.Expr = sympy.S.Zero

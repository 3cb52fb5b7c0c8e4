"""A formula as a product of gamma factors, powers and one exponential."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import sympy

from gammakit.exceptions import InputError, UnsupportedError
from gammakit.formula.gamma_form import gamma, has_gamma, in_gammas, is_pole
from gammakit.formula.printing import Typeset, to_text

_MOST_EXPANDED_TERMS = 200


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
class GammaProduct(Typeset):
    """Π gammas · Π powers · exp(exponent). Equal arguments, and equal bases, are merged."""

    gammas: tuple[GammaFactor, ...] = ()
    powers: tuple[PowerFactor, ...] = ()
    exponent: sympy.Expr = sympy.S.Zero

    def as_expr(self) -> sympy.Expr:
        return sympy.Mul(
            *(gamma(factor.argument) ** factor.power for factor in self.gammas),
            *(factor.base**factor.exponent for factor in self.powers),
            sympy.exp(self.exponent) if self.exponent != 0 else 1,
        )

    @property
    def free_symbols(self) -> set[sympy.Symbol]:
        parts = [part for factor in self.gammas for part in (factor.argument, factor.power)]
        parts += [part for factor in self.powers for part in (factor.base, factor.exponent)]
        return self.exponent.free_symbols.union(*(part.free_symbols for part in parts))

    def __mul__(self, other: "GammaProduct") -> "GammaProduct":
        factors: list[_Factor] = [*self.gammas, *other.gammas, *self.powers, *other.powers]
        return _merged([*factors, PowerFactor(sympy.E, self.exponent + other.exponent)])


_Factor = GammaFactor | PowerFactor


def as_product(expression: sympy.Expr) -> GammaProduct:
    """Split a formula into its factors. Gamma functions under a root are taken as positive."""
    return _merged(list(_factors(in_gammas(expression), sympy.S.One)))


def exponentiate(expression: sympy.Expr) -> GammaProduct:
    """The product F with log|F| = expression, a sum of loggamma, log and other terms."""
    return _merged(list(_exponential_factors(in_gammas(expression), sympy.S.One)))


def is_log_sum(expression: sympy.Expr) -> bool:
    """Whether the formula is the logarithm of a gamma product, and not itself such a product."""
    if isinstance(expression, sympy.loggamma | sympy.log):
        return has_gamma(expression)
    parts = expression.args if expression.is_Add or expression.is_Mul else ()
    return any(is_log_sum(part) for part in parts)


def _factors(expression: sympy.Expr, power: sympy.Expr) -> Iterator[_Factor]:
    """The factors of expression^power."""
    if has_gamma(power):
        raise UnsupportedError(f"The exponent {to_text(power)} holds a gamma function.")
    if isinstance(expression, sympy.gamma):
        yield _gamma_factor(expression.args[0], power)
    elif isinstance(expression, sympy.exp):
        yield from _exponential_factors(expression.args[0], power)
    elif expression.is_Mul:
        yield from _factors_of_product(expression, power)
    elif expression.is_Pow and _exponents_multiply(expression, power):
        yield from _factors(expression.base, expression.exp * power)
    elif has_gamma(expression):
        raise UnsupportedError(
            f"{to_text(expression)} is not a product of gamma functions and powers."
        )
    else:
        yield PowerFactor(expression, power)


def _factors_of_product(product: sympy.Mul, power: sympy.Expr) -> Iterator[_Factor]:
    """Factors of unknown sign stay in one base: √(xy) is real where √x √y is not."""
    unsigned = []
    for factor in product.args:
        if power.is_integer or _is_positive(factor) or has_gamma(factor):
            yield from _factors(factor, power)
        else:
            unsigned.append(factor)
    if len(unsigned) == 1:
        yield from _factors(unsigned[0], power)
    elif unsigned:
        yield PowerFactor(sympy.Mul(*unsigned), power)


def _is_positive(factor: sympy.Expr) -> bool:
    """Symbols are real here, whether or not SymPy has been told so."""
    return bool(factor.as_base_exp()[0].is_positive)


def _exponents_multiply(inner: sympy.Pow, outer: sympy.Expr) -> bool:
    """Whether (b^m)^c = b^(mc) wherever the left side is real. It fails for √(x²)."""
    if outer.is_integer or _is_positive(inner) or has_gamma(inner):
        return True
    return bool(inner.exp.is_Rational and not inner.exp.is_even)


def _gamma_factor(argument: sympy.Expr, power: sympy.Expr) -> GammaFactor:
    if has_gamma(argument):
        raise UnsupportedError(f"The argument {to_text(argument)} holds a gamma function itself.")
    return GammaFactor(_multiplied_out(argument), power)


def _exponential_factors(expression: sympy.Expr, weight: sympy.Expr) -> Iterator[_Factor]:
    """The factors of exp(weight · expression)."""
    carrier = _log_carrier(expression) if expression.is_Mul else None
    if isinstance(expression, sympy.loggamma):
        yield from _factors(gamma(expression.args[0]), weight)
    elif isinstance(expression, sympy.log):
        (inner,) = expression.args
        drops_sign = isinstance(inner, sympy.Abs) and has_gamma(inner)
        yield from _factors(inner.args[0] if drops_sign else inner, weight)
    elif expression.is_Add and expression.has(sympy.log, sympy.loggamma):
        for term in expression.args:
            yield from _exponential_factors(term, weight)
    elif carrier is not None:
        yield from _exponential_factors(carrier, weight * expression / carrier)
    elif has_gamma(expression * weight):
        raise UnsupportedError(
            f"The term {to_text(expression * weight)} is not a multiple of a log or a loggamma."
        )
    else:
        yield PowerFactor(sympy.E, expression * weight)


def _log_carrier(term: sympy.Mul) -> sympy.Expr | None:
    """The factor whose logarithms the others multiply: log(x) in k·log(2)·log(x)."""
    carriers = [
        factor
        for factor in term.args
        if isinstance(factor, sympy.log | sympy.loggamma)
        or (factor.is_Add and factor.has(sympy.log, sympy.loggamma))
    ]
    return max(carriers, key=lambda factor: (has_gamma(factor), not factor.is_number), default=None)


def _multiplied_out(expression: sympy.Expr) -> sympy.Expr:
    """One spelling for equal arguments and exponents, unless it would be very long."""
    if _term_count(expression) > _MOST_EXPANDED_TERMS:
        return expression
    if expression.is_Add:
        return sympy.Add(*map(_multiplied_out, expression.args))
    if not expression.is_Mul:
        return expression
    terms = [sympy.S.One]
    for factor in expression.args:
        terms = [a * b for a in terms for b in sympy.Add.make_args(_multiplied_out(factor))]
    return sympy.Add(*terms)


def _term_count(expression: sympy.Expr) -> int:
    if expression.is_Add:
        return sum(map(_term_count, expression.args))
    return math.prod(map(_term_count, expression.args)) if expression.is_Mul else 1


def _merged(factors: list[_Factor]) -> GammaProduct:
    gammas: dict[sympy.Expr, sympy.Expr] = {}
    powers: dict[sympy.Expr, sympy.Expr] = {}
    for factor in factors:
        if isinstance(factor, GammaFactor):
            if is_pole(factor.argument):
                raise InputError(f"gamma({factor.argument}) is a pole.")
            gammas[factor.argument] = gammas.get(factor.argument, 0) + factor.power
        elif factor.base != 1:
            powers[factor.base] = powers.get(factor.base, 0) + factor.exponent
    exponent = powers.pop(sympy.E, sympy.S.Zero)
    return GammaProduct(
        tuple(GammaFactor(*pair) for pair in _without_zeros(gammas)),
        tuple(PowerFactor(*pair) for pair in _without_zeros(powers)),
        exponent,
    )


def _without_zeros(powers: dict[sympy.Expr, sympy.Expr]) -> list[tuple[sympy.Expr, sympy.Expr]]:
    """In a fixed order, since generated files must have the same bytes on every run."""
    keys = sorted(powers, key=sympy.default_sort_key)
    return [(key, powers[key]) for key in keys if _multiplied_out(powers[key]) != 0]

"""Formulas as products of irreducible factors, so that equal ones cancel exactly."""

from collections.abc import Iterable, Mapping
from contextlib import suppress

import flint
import sympy

from gammakit.kernel.lowering.cone import Cone
from gammakit.kernel.lowering.linear import ordered

# factor: exponent. A factor is a prime, -1, another constant, or an irreducible polynomial.
Factors = dict[sympy.Expr, sympy.Rational]

_MOST_TERMS = 24
_LARGEST_TRIAL_PRIME = 10_000


def multiplied(*parts: tuple[Mapping[sympy.Expr, sympy.Expr], object]) -> Factors:
    """Π factors^power, over pairs of factors and a power."""
    total: Factors = {}
    for factors, power in parts:
        for factor, exponent in factors.items():
            total[factor] = total.get(factor, 0) + exponent * sympy.S(power)
    if -1 in total:
        total[sympy.S.NegativeOne] %= 2
    return {factor: total[factor] for factor in ordered(list(total)) if total[factor]}


def above(factors: Factors) -> Factors:
    return {factor: exponent for factor, exponent in factors.items() if exponent > 0}


def below(factors: Factors) -> Factors:
    return {factor: -exponent for factor, exponent in factors.items() if exponent < 0}


def powers(factors: Factors) -> list[sympy.Expr]:
    return [factor**exponent for factor, exponent in factors.items()]


def is_constant(factors: Iterable[sympy.Expr]) -> bool:
    return all(factor.is_number for factor in factors)


def factored(expression: sympy.Expr, cone: Cone) -> Factors:
    """Factors of known sign are positive. A sum that would multiply out badly is left whole."""
    if expression.is_Rational:
        primes = sympy.factorrat(expression, limit=_LARGEST_TRIAL_PRIME)
        return {sympy.S(prime): sympy.S(count) for prime, count in primes.items()}
    if expression.is_Mul:
        return multiplied(*((factored(part, cone), 1) for part in expression.args))
    if expression.is_Pow and expression.exp.is_Rational:
        base = factored(expression.base, cone)
        if expression.exp.is_Integer or all(cone.sign(factor) > 0 for factor in base):
            return multiplied((base, expression.exp))
    if expression.is_Add and not expression.is_number:
        with suppress(_TooLong):
            return _factored_sum(expression, cone)
    return _positive(expression, cone)


def _positive(factor: sympy.Expr, cone: Cone) -> Factors:
    sign = cone.sign(factor) or (-1 if factor.could_extract_minus_sign() else 1)
    return {factor: sympy.S.One} if sign > 0 else {-sympy.S.One: sympy.S.One, -factor: sympy.S.One}


def _factored_sum(total: sympy.Expr, cone: Cone) -> Factors:
    ring = _Ring(total, cone)
    fraction = ring.fraction(total)
    if fraction[0].is_zero():
        return {sympy.S.Zero: sympy.S.One}
    parts: list[tuple[Factors, object]] = []
    for polynomial, side in zip(fraction, (1, -1), strict=True):
        content, irreducibles = polynomial.factor()
        parts.append((factored(sympy.Rational(int(content.p), int(content.q)), cone), side))
        for irreducible, count in irreducibles:
            factor = ring.expression(irreducible)
            scale, factor = factor.as_content_primitive(clear=True)
            parts += [
                (_positive(factor, cone), side * count),
                (factored(scale, cone), side * count),
            ]
    return multiplied(*parts)


class _TooLong(Exception):
    pass


class _Ring:
    """Polynomials in the symbols of a sum, and in its parts that are not polynomials."""

    def __init__(self, total: sympy.Expr, cone: Cone) -> None:
        self._cone = cone
        self._atoms = ordered(self._atoms_of(total))
        self._context = flint.fmpq_mpoly_ctx.get(("x", len(self._atoms)))

    def _is_opened(self, part: sympy.Expr) -> bool:
        """(x - mean)² is accurate as it is written, and would cancel if multiplied out."""
        if part.is_Pow and part.exp.is_Integer:
            is_signed = not part.base.is_Add or self._cone.sign(part.base)
            return bool(abs(part.exp) == 1 or (is_signed and abs(part.exp) < _MOST_TERMS))
        return bool(part.is_Add or part.is_Mul)

    def _atoms_of(self, part: sympy.Expr) -> list[sympy.Expr]:
        if self._is_opened(part):
            return [atom for inner in part.args for atom in self._atoms_of(inner)]
        return [] if part.is_Rational else [part]

    def fraction(self, part: sympy.Expr) -> tuple[flint.fmpq_mpoly, flint.fmpq_mpoly]:
        one = self._context.constant(1)
        if part.is_Rational:
            return one * int(part.p), one * int(part.q)
        if not self._is_opened(part):
            return self._context.gen(self._atoms.index(part)), one
        if part.is_Pow:
            top, bottom = self.fraction(part.base)[:: 1 if part.exp > 0 else -1]
            return self._lowest_terms(top ** abs(int(part.exp)), bottom ** abs(int(part.exp)))
        top, bottom = one * int(part.is_Mul), one
        for upper, lower in map(self.fraction, part.args):
            top = top * upper if part.is_Mul else top * lower + upper * bottom
            top, bottom = self._lowest_terms(top, bottom * lower)
        return top, bottom

    def _lowest_terms(
        self, top: flint.fmpq_mpoly, bottom: flint.fmpq_mpoly
    ) -> tuple[flint.fmpq_mpoly, flint.fmpq_mpoly]:
        if max(len(top), len(bottom)) > 20 * _MOST_TERMS:
            raise _TooLong
        common = top.gcd(bottom)
        return top / common, bottom / common

    def expression(self, polynomial: flint.fmpq_mpoly) -> sympy.Expr:
        if len(polynomial) > _MOST_TERMS:
            raise _TooLong
        return sympy.Add(
            *(
                sympy.Rational(int(coefficient.p), int(coefficient.q))
                * sympy.Mul(*(a ** int(e) for a, e in zip(self._atoms, exponents, strict=True)))
                for exponents, coefficient in polynomial.terms()
            )
        )

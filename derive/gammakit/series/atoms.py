"""What each generator of a scalar stands for, and the way from a scalar back to SymPy."""

from collections.abc import Callable, Iterable
from functools import cache

import sympy
from flint import fmpq, fmpq_mpoly

from gammakit.series.scalars import (
    Quotient,
    Scalar,
    factorize,
    generator,
    generators_in,
    replace_powers,
)


def rational(number: fmpq) -> sympy.Rational:
    return sympy.Rational.from_coprime_ints(int(number.p), int(number.q))


def number(value: sympy.Rational) -> fmpq:
    return fmpq(int(value.p), int(value.q))


def product_of(coefficient: sympy.Rational, factors: list[sympy.Expr]) -> sympy.Expr:
    """The product, without SymPy's habit of multiplying a number into a lone sum."""
    rest = sympy.Mul(*factors)
    if rest.is_Add and abs(coefficient) != 1 and coefficient:
        return sympy.Mul(coefficient, rest, evaluate=False)
    return coefficient * rest


class Atoms:
    """The symbols and constants that scalars are built from.

    An abbreviation is an atom that names a longer scalar, as d names a - b. A series in few
    abbreviations is far shorter than the same series in the user's parameters.
    """

    def __init__(self, symbols: Iterable[sympy.Symbol]) -> None:
        self.meanings: list[sympy.Expr] = []
        self.abbreviations: dict[int, Scalar] = {}
        self.roots: dict[int, tuple[Scalar, int]] = {}
        self.preferred: set[Quotient] = set()
        self._indices: dict[sympy.Expr, int] = {}
        self._power = cache(sympy.Pow)
        for symbol in symbols:
            self.index(symbol)

    def index(self, meaning: sympy.Expr) -> int:
        if meaning not in self._indices:
            self._indices[meaning] = len(self.meanings)
            self.meanings.append(meaning)
        return self._indices[meaning]

    def atom(self, meaning: sympy.Expr) -> Quotient:
        return generator(self.index(meaning))

    def meanings_in(self, value: Scalar) -> list[sympy.Expr]:
        return [self.meanings[index] for index in generators_in(value)]

    def abbreviate(self, value: Scalar, letter: str) -> Scalar:
        """An atom that stands for the value, unless the value is as short as an atom."""
        if len(generators_in(value)) < 2:
            return value
        for index, known in self.abbreviations.items():
            if known == value:
                return generator(index)
        index = self.index(sympy.Dummy(letter))
        self.abbreviations[index] = value
        return generator(index)

    def sample(self, value: Scalar) -> fmpq:
        """The value at one fixed, unremarkable point. Where that is not 0, nor is the scalar."""
        if not isinstance(value, Quotient):
            return value
        used = generators_in(value)
        point = [
            self.sample(self.abbreviations[index])
            if index in self.abbreviations and index in used
            else sample_coordinate(index)
            for index in range(value.top.context().nvars())
        ]
        return value.top(*point) / value.bottom(*point)

    def reduce_roots(self, value: Scalar) -> Scalar:
        """Use (b^(1/n))^n = b, which the polynomials know nothing of."""
        for index, (base, degree) in reversed(self.roots.items()):
            value = replace_powers(value, index, _root_power(generator(index), base, degree))
        return value

    def express(self, value: Scalar, *, abbreviated: bool = False) -> sympy.Expr:
        """The scalar as a factored SymPy expression."""
        value = self.reduce_roots(value)
        meanings = {index: self.meanings[index] for index in generators_in(value)}
        if not abbreviated:
            for index in meanings.keys() & self.abbreviations.keys():
                value, meanings[index] = self._spelled_out(value, index)
        content, irreducibles = factorize(value)
        factors = []
        for factor, power in irreducibles:
            if self.preferred and -factor in self.preferred:
                factor, content = -factor, content * (-1) ** abs(power)
            factors.append(self._power(self._polynomial(factor.top, meanings), power))
        return product_of(rational(content), factors)

    def _spelled_out(self, value: Quotient, index: int) -> tuple[Quotient, sympy.Expr]:
        """Rescale an abbreviation, so that h = (a+b-1)/2 enters as a+b-1 and leaves no halves."""
        definition = self.abbreviations[index]
        content = factorize(definition)[0]
        if content != 1:
            scaled = list(value.top.context().gens())
            scaled[index] *= content
            value = Quotient(value.top.compose(*scaled), value.bottom.compose(*scaled))
        return value, self.express(definition / content)

    def _polynomial(self, polynomial: fmpq_mpoly, meanings: dict[int, sympy.Expr]) -> sympy.Expr:
        terms = []
        for powers, coefficient in polynomial.terms():
            factors = [self._power(meanings[i], int(n)) for i, n in enumerate(powers) if n]
            terms.append(sympy.Mul(rational(coefficient), *factors))
        return sympy.Add(*terms)


def sample_coordinate(index: int) -> fmpq:
    return fmpq(pow(48271, index + 5, 1000003), 2000003)


def _root_power(root: Quotient, base: Scalar, degree: int) -> Callable[[int], Scalar]:
    return lambda power: base ** (power // degree) * root ** (power % degree)

"""What each generator of a scalar stands for, and the way from a scalar back to SymPy."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable

import sympy
from flint import fmpq

from gammakit.series.assembly import polynomial_in, power_of, product_of
from gammakit.series.scalars import (
    Quotient,
    Scalar,
    divide_out,
    factorize,
    generator,
    generators_in,
    replace_powers,
)


def rational(number: fmpq) -> sympy.Rational:
    return sympy.Rational.from_coprime_ints(int(number.p), int(number.q))


def number(value: sympy.Rational) -> fmpq:
    return fmpq(int(value.p), int(value.q))


class Atoms:
    """The symbols and constants that scalars are built from.

    An abbreviation is an atom that names a longer scalar, as d names a - b. A series in few
    abbreviations is far shorter than the same series in the user's parameters.
    """

    def __init__(self, symbols: Iterable[sympy.Symbol]) -> None:
        self.meanings: list[sympy.Expr] = []
        self.abbreviations: dict[int, Scalar] = {}
        self.roots: dict[int, tuple[Scalar, int]] = {}
        self.negative: set[Quotient] = set()  # Shown turned round: 1 - p, not p - 1.
        self._point: list[fmpq] = []
        self._indices: dict[sympy.Expr, int] = {}
        self._linear_factors: dict[int, dict[Quotient, None]] = defaultdict(dict)
        self._sums: dict[tuple[object, ...], sympy.Expr] = {}
        self._spellings: dict[int, tuple[fmpq, sympy.Expr]] = {}
        for symbol in symbols:
            self.index(symbol)

    def index(self, meaning: sympy.Expr) -> int:
        if meaning not in self._indices:
            self._indices[meaning] = len(self.meanings)
            self._point.append(sample_coordinate(len(self.meanings)))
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
        self._point[index] = self.sample(value)
        return generator(index)

    def sample(self, value: Scalar) -> fmpq:
        """The value at one fixed, unremarkable point. Where that is not 0, nor is the scalar."""
        if not isinstance(value, Quotient):
            return value
        point = {index: self._point[index] for index in generators_in(value)}
        # On a long polynomial, FLINT substitutes many times faster than it evaluates.
        top, bottom = (
            sum(side.subs(point).coeffs(), fmpq(0)) for side in (value.top, value.bottom)
        )
        return top / bottom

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
        content, irreducibles = self._factorize(value)
        factors = []
        for factor, power in irreducibles:
            if factor in self.negative:
                factor, content = -factor, content * (-1) ** abs(power)
            base = self._polynomial(factor, meanings)
            factors.append(power_of(base, power))
        return product_of(rational(content), factors)

    def expect_factor(self, value: Scalar) -> None:
        """Note the factors of a value as likely factors of later coefficients."""
        if len(generators_in(value)) == 1:
            self._remember(factorize(value)[1])

    def _remember(self, factors: list[tuple[Quotient, int]]) -> None:
        for factor, _ in factors:
            index, *others = generators_in(factor)
            if not others and factor.top.total_degree() == 1:
                self._linear_factors[index].setdefault(factor)

    def _factorize(self, value: Scalar) -> tuple[fmpq, list[tuple[Quotient, int]]]:
        """Coefficients share factors such as d - 3, and dividing is far quicker than searching."""
        likely = [factor for i in generators_in(value) for factor in self._linear_factors[i]]
        value, found = divide_out(value, likely)
        content, rest = factorize(value)
        self._remember(rest)
        powers = Counter(found)
        powers.update(dict(rest))
        return content, list(powers.items())

    def _spelled_out(self, value: Quotient, index: int) -> tuple[Quotient, sympy.Expr]:
        """Rescale an abbreviation, so that h = (a+b-1)/2 enters as a+b-1 and leaves no halves."""
        if index not in self._spellings:
            content = factorize(definition := self.abbreviations[index])[0]
            self._spellings[index] = (content, self.express(definition / content))
        content, spelling = self._spellings[index]
        if content != 1:
            scaled = list(value.top.context().gens())
            scaled[index] *= content
            value = Quotient(value.top.compose(*scaled), value.bottom.compose(*scaled))
        return value, spelling

    def _polynomial(self, factor: Quotient, meanings: dict[int, sympy.Expr]) -> sympy.Expr:
        bases = {index: meanings[index] for index in generators_in(factor)}
        key = (factor, *bases.values())
        if (known := self._sums.get(key)) is None:
            terms = [
                (
                    rational(coefficient),
                    [power_of(b, int(ns[i])) for i, b in bases.items() if ns[i]],
                )
                for ns, coefficient in factor.top.terms()
            ]
            known = self._sums[key] = polynomial_in(list(bases.values()), terms)
        return known


def sample_coordinate(index: int) -> fmpq:
    return fmpq(pow(48271, index + 5, 1000003), 2000003)


def _root_power(root: Quotient, base: Scalar, degree: int) -> Callable[[int], Scalar]:
    return lambda power: base ** (power // degree) * root ** (power % degree)

"""The signs of scalars: those that are known, and those that a derivation has to assume."""

import sympy
from flint import fmpq, fmpq_poly

from gammakit.series.atoms import Atoms
from gammakit.series.scalars import (
    Quotient,
    Scalar,
    collect,
    factorize,
    generator,
    generators_in,
)


class Signs:
    """Atom number `growing` is log x, which outweighs every constant."""

    def __init__(self, atoms: Atoms, growing: int) -> None:
        self._atoms = atoms
        self._growing = growing
        self._given: set[Quotient] = set()
        self._assumed: list[Quotient] = []
        self.integers: set[sympy.Symbol] = set()

    def declare_positive(self, symbol: sympy.Symbol) -> None:
        self._given.add(self._atoms.atom(symbol))

    def known(self, value: Scalar) -> int | None:
        """1, 0 or -1, or None if the sign depends on the parameters."""
        content, factors = factorize(value)
        sign = _sign(content)
        for factor, power in factors:
            factor_sign = self._of_irreducible(factor) if power % 2 else 1
            if factor_sign is None:
                return None
            sign *= factor_sign
        return sign

    def split(self, value: Scalar) -> tuple[fmpq, list[tuple[Quotient, int]]]:
        """A number times powers of positive polynomials.

        A lone symbol is assumed positive, and other open signs so as to make the number positive:
        p(1-p) gives p > 0 and 1-p > 0.
        """
        content, factors = factorize(value)
        signs = {factor: self._of_irreducible(factor) for factor, _ in factors}
        odd = [factor for factor, power in factors if power % 2]
        for factor in odd:
            content *= signs[factor] or 1
        undecided = [factor for factor, sign in signs.items() if sign is None]
        free = [f for f in odd if f in undecided and not self._is_symbol(f)]
        if content < 0 and free:
            signs[max(free, key=lambda factor: min(factor.top.coeffs()) < 0)] = -1
            content = -content
        for factor in undecided:
            self._assume(factor * (signs[factor] or 1))
        return content, [(factor * (signs[factor] or 1), power) for factor, power in factors]

    def choose(self, value: Scalar) -> int:
        """The sign, under new assumptions if it is not known."""
        known = self.known(value)
        return _sign(self.split(value)[0]) if known is None else known

    def assumptions(self) -> tuple[sympy.Rel, ...]:
        needed = [f for f in self._assumed if len(f.top) == 1 or not self._by_terms(f)]
        whole = [
            sympy.Eq(n, sympy.floor(n)) for n in sympy.ordered(self.integers) if not n.is_integer
        ]
        return (*(sympy.Gt(self._atoms.express(f), 0, evaluate=False) for f in needed), *whole)

    def _is_symbol(self, factor: Quotient) -> bool:
        return len(factor.top) == 1 and bool(self._atoms.meanings_in(factor)[0].is_Symbol)

    def _assume(self, factor: Quotient) -> None:
        lead = self._dominant(factor)
        if lead is factor:
            self._assumed.append(factor)
            self._atoms.negative.add(-factor)
        else:
            self.split(lead)

    def _dominant(self, polynomial: Quotient) -> Scalar:
        rows = collect(polynomial, self._growing) or {}
        return rows[max(rows)]

    def _of_irreducible(self, factor: Quotient) -> int | None:
        for sign in (1, -1):
            if factor * sign in self._assumed or factor * sign in self._given:
                return sign
        if self._growing in generators_in(factor):
            return self.known(self._dominant(factor))
        meanings = self._atoms.meanings_in(factor)
        if len(factor.top) == 1 and (meanings[0].is_Pow or meanings[0].func is sympy.exp):
            return 1  # Only positive bases become atoms of this kind.
        shared = self._by_terms(factor) if len(factor.top) > 1 else None
        if evident := shared or _without_real_roots(factor):
            return evident
        expression = self._atoms.express(factor)
        return 1 if expression.is_positive else -1 if expression.is_negative else None

    def _by_terms(self, factor: Quotient) -> int | None:
        """The sign that every term has, if they share one."""
        signs = set()
        for powers, coefficient in factor.top.terms():
            sign = _sign(coefficient)
            for index, power in enumerate(powers):
                if power % 2:
                    sign *= self._of_irreducible(generator(index)) or 0
            signs.add(sign)
        return (signs.pop() or None) if len(signs) == 1 else None


def _sign(number: fmpq) -> int:
    return int(number > 0) - int(number < 0)


def _without_real_roots(factor: Quotient) -> int | None:
    """The sign of a polynomial in one atom that never crosses zero."""
    indices = generators_in(factor)
    if len(indices) > 1 or factor.top.total_degree() % 2:
        return None
    rows = collect(factor, indices[0]) or {}
    polynomial = fmpq_poly([rows.get(power, 0) for power in range(max(rows) + 1)])
    if any(root.imag == 0 for root, _ in polynomial.complex_roots()):
        return None
    return _sign(rows[max(rows)])

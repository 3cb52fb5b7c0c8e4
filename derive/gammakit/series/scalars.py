"""Exact rational functions on FLINT's polynomials: the coefficients of every series.

A value that is a plain number is always an `fmpq`, so numeric series pay nothing for symbols.
Generators are numbered; `atoms.Atoms` knows what each stands for.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, reduce
from itertools import compress, count
from operator import add
from typing import TypeAlias

from flint import fmpq, fmpq_mpoly, fmpq_mpoly_ctx, fmpq_poly

from gammakit.series.limits import check_polynomial_power, check_polynomial_product

ZERO, HALF, ONE = fmpq(0), fmpq(1, 2), fmpq(1)
# Rings grow by this many generators at a time, so that most operands already share one.
_RING_STEP = 16
# Past this many terms, a search for factors in several generators can take minutes.
_LONGEST_FACTORED = 150


class Quotient:
    """top/bottom in lowest terms, with a monic bottom. Never a constant."""

    __slots__ = ("_hash", "bottom", "generators", "top")

    def __init__(self, top: fmpq_mpoly, bottom: fmpq_mpoly) -> None:
        self.top = top
        self.bottom = bottom
        self.generators: list[int] | None = None
        self._hash: int | None = None

    def beside(self, other: "Quotient") -> tuple[fmpq_mpoly, ...]:
        """Both tops and bottoms in one ring. Rings only ever gain generators."""
        parts = (self.top, self.bottom, other.top, other.bottom)
        mine, theirs = self.top.context(), other.top.context()
        if mine is theirs:
            return parts
        ring = mine if mine.nvars() > theirs.nvars() else theirs
        return tuple(p if p.context() is ring else p.project_to_context(ring) for p in parts)

    def __add__(self, other: "Scalar | int") -> "Scalar":
        if not isinstance(other, Quotient):
            return Quotient(self.top + self.bottom * other, self.bottom) if other else self
        a, b, c, d = self.beside(other)
        if b == d:
            return _reduced(a + c, b)
        common = b.gcd(d)
        b, d = b / common, d / common
        return _reduced(a * d + c * b, b * d * common)

    def __mul__(self, other: "Scalar | int") -> "Scalar":
        if not isinstance(other, Quotient):
            return Quotient(self.top * other, self.bottom) if other else ZERO
        a, b, c, d = self.beside(other)
        check_polynomial_product(len(a), len(c))
        return Quotient(a * c, b) if b.is_one() and d.is_one() else _reduced(a * c, b * d)

    def __pow__(self, exponent: int) -> "Scalar":
        if exponent < 0:
            lead = self.top.leading_coefficient()
            return Quotient(self.bottom / lead, self.top / lead) ** -exponent
        if exponent < 2:
            return self if exponent else ONE
        terms = max(len(self.top), len(self.bottom))
        check_polynomial_power(terms, exponent)
        if terms <= 2:
            return Quotient(self.top**exponent, self.bottom**exponent)
        root = self ** (exponent // 2)
        return root * root * (self if exponent % 2 else ONE)

    def __neg__(self) -> "Quotient":
        return Quotient(-self.top, self.bottom)

    def __sub__(self, other: "Scalar | int") -> "Scalar":
        return self + -other

    def __rsub__(self, other: "Scalar | int") -> "Scalar":
        return -self + other

    def __truediv__(self, other: "Scalar | int") -> "Scalar":
        return self * (other**-1 if isinstance(other, Quotient) else ONE / other)

    def __rtruediv__(self, other: "Scalar | int") -> "Scalar":
        return self**-1 * other

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Quotient):
            return False
        a, b, c, d = self.beside(other)
        return bool(a == c and b == d)

    def __hash__(self) -> int:
        # Cheap, and the same in every ring. d - 3 and d - 4 differ in their last coefficient.
        if self._hash is None:
            length = len(self.top)
            self._hash = hash((length, int(self.top.coefficient(length - 1).p)))
        return self._hash

    def __repr__(self) -> str:
        return f"({self.top})/({self.bottom})"

    __radd__ = __add__
    __rmul__ = __mul__


Scalar: TypeAlias = fmpq | Quotient


def _reduced(top: fmpq_mpoly, bottom: fmpq_mpoly) -> Scalar:
    if not bottom.is_one():
        common = top.gcd(bottom)
        top, bottom = top / common, bottom / common
    if top.is_constant() and bottom.is_one():
        return top.leading_coefficient() if top else ZERO
    return Quotient(top, bottom)


def from_polynomial(polynomial: fmpq_mpoly) -> Scalar:
    return _reduced(polynomial, polynomial.context().constant(1))


@cache
def generator(index: int) -> Quotient:
    ring = fmpq_mpoly_ctx.get(("g", (index // _RING_STEP + 1) * _RING_STEP), "lex")
    return Quotient(ring.gen(index), ring.constant(1))


def generators_in(value: Scalar) -> list[int]:
    if not isinstance(value, Quotient):
        return []
    if value.generators is None:
        degrees = value.top.degrees()
        if not value.bottom.is_one():
            degrees = map(add, degrees, value.bottom.degrees())
        value.generators = list(compress(count(), degrees))
    return value.generators


def total(values: Iterable[Scalar]) -> Scalar:
    return sum(values, ZERO)


def evaluate(polynomial: fmpq_poly, value: Scalar) -> Scalar:
    if not isinstance(value, Quotient):
        return polynomial(value)
    result = ZERO
    for coefficient in reversed(polynomial.coeffs()):
        result = result * value + coefficient
    return result


def collect(value: Scalar, index: int) -> dict[int, Scalar] | None:
    """The coefficients of each power of one generator, or None if it is below the line."""
    if index not in generators_in(value):
        return {0: value}
    if value.bottom.degrees()[index]:
        return None
    rows: dict[int, dict[tuple[int, ...], fmpq]] = defaultdict(dict)
    for powers, coefficient in value.top.terms():
        rows[int(powers[index])][(*powers[:index], 0, *powers[index + 1 :])] = coefficient
    ring = value.top.context()
    return {power: _reduced(ring.from_dict(row), value.bottom) for power, row in rows.items()}


def replace_powers(value: Scalar, index: int, power_of: Callable[[int], Scalar]) -> Scalar:
    """Put power_of(n) wherever the generator stands to the power n."""
    if index not in generators_in(value):
        return value

    def replaced(polynomial: fmpq_mpoly) -> Scalar:
        rows = collect(from_polynomial(polynomial), index) or {}
        return total(coefficient * power_of(power) for power, coefficient in rows.items())

    return replaced(value.top) / replaced(value.bottom)


def divide_out(value: Scalar, factors: Iterable[Quotient]) -> tuple[Scalar, list[Quotient]]:
    """The value without those of the polynomials that divide its top, and a list of them."""
    if not isinstance(value, Quotient):
        return value, []
    top, ring, found = value.top, value.top.context(), []
    for factor in factors:
        divisor = factor.top
        quotient, remainder = divmod(
            top, divisor if divisor.context() is ring else divisor.project_to_context(ring)
        )
        if not remainder:
            top = quotient
            found.append(factor)
    return (from_polynomial(top) if value.bottom.is_one() else Quotient(top, value.bottom)), found


def factorize(value: Scalar) -> tuple[fmpq, list[tuple[Quotient, int]]]:
    """A number, and polynomials with integer coefficients, each with its power.

    The polynomials are irreducible, but for very long ones in several generators.
    """
    if not isinstance(value, Quotient):
        return value, []
    top_content, above = _factors(value.top)
    bottom_content, below = (ONE, []) if value.bottom.is_one() else _factors(value.bottom)
    one = value.top.context().constant(1)
    factors = [(Quotient(factor, one), int(power)) for factor, power in above]
    factors += [(Quotient(factor, one), -int(power)) for factor, power in below]
    return top_content / bottom_content, factors


def _factors(polynomial: fmpq_mpoly) -> tuple[fmpq, list[tuple[fmpq_mpoly, int]]]:
    if polynomial.total_degree() == 1:
        numbers = polynomial.coeffs()
        content = reduce(fmpq.gcd, numbers, ZERO) * (1 if numbers[0] > 0 else -1)
        return content, [(polynomial / content, 1)]
    if len(polynomial) <= _LONGEST_FACTORED:
        return polynomial.factor()
    content, pieces = polynomial.factor_squarefree()
    factors = []
    for piece, power in pieces:
        is_quick = len(piece) <= _LONGEST_FACTORED or sum(map(bool, piece.degrees())) == 1
        scale, parts = piece.factor() if is_quick else (ONE, [(piece, 1)])
        content *= scale**power
        factors += [(part, power * times) for part, times in parts]
    return content, factors

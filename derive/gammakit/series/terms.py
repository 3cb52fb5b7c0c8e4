"""Coefficients as SymPy expressions, built on demand and kept short."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

import sympy

from gammakit.series.assembly import unsorted_product
from gammakit.series.field import Field
from gammakit.series.scalars import ONE, ZERO, Scalar, total

# Coefficient k, in the user's symbols or, if the flag is set, in the named quantities.
Terms: TypeAlias = Callable[[int, bool], sympy.Expr]
Part: TypeAlias = Callable[[int], Scalar]

# Up to this order a coefficient is also multiplied out, in case that is shorter.
_LAST_MERGED = 2
_LAST_SORTED = 2


def combined(factors: Sequence[Terms], *, log: bool) -> Terms:
    """The terms of a product: sums in log form, else sums of products that stay unexpanded."""
    if len(factors) == 1:
        return factors[0]
    if log or not factors:
        start = sympy.S.Zero if log else sympy.S.One
        return lambda k, named: sympy.Add(*(f(k, named) for f in factors)) if k else start
    first, rest = factors[0], combined(factors[1:], log=False)
    zero, one = sympy.S.Zero, sympy.S.One

    @cache
    def term(k: int, named: bool) -> sympy.Expr:
        heads = [(j, head) for j in range(k + 1) if (head := first(j, named)) is not zero]
        pairs = [(head, tail) for j, head in heads if (tail := rest(k - j, named)) is not zero]
        # SymPy takes longer to sort the factors of a long term than it takes to derive them.
        tidy = named or k <= _LAST_SORTED
        products = (
            a * b if tidy or a is one or b is one else unsorted_product(a, b) for a, b in pairs
        )
        return sympy.Add(*products, evaluate=tidy)

    return term


def expressed(field: Field, part: Part, variable: sympy.Expr) -> Terms:
    """`variable` is what the field's own w stands for. The named form keeps w."""

    @cache
    def term(k: int, named: bool) -> sympy.Expr:
        value = part(k)
        expression = field.express(value, abbreviated=named)
        if named or not field.varies(value):
            return expression
        return expression.xreplace({field.variable: variable})

    return term


@dataclass(frozen=True)
class SeparateParts:
    """One series in two forms: `whole`, and its value at `start` times the product of `parts`.

    With several parameters the whole has coefficients of thousands of monomials. The parts have
    short ones, so the whole is worked out only where it may be shorter, or 0.
    """

    field: Field
    whole: Part
    parts: Sequence[Part]
    start: int
    log: bool

    def terms(self, variable: sympy.Expr) -> Terms:
        merged, *factors = (expressed(self.field, p, variable) for p in (self.whole, *self.parts))
        separate = combined(factors, log=self.log)

        @cache
        def term(k: int, named: bool) -> sympy.Expr:
            if k <= self.start:
                return merged(k, named)
            found = separate(k - self.start, named)
            if not self.log and self.whole(self.start) != 1:
                found *= merged(self.start, named)
            is_early = len(self.parts) > 1 and k - self.start <= _LAST_MERGED
            if found != 0 and (is_early or not self._sample(k - self.start)):
                return min(merged(k, named), found, key=sympy.count_ops)
            return found

        return term

    def _sample(self, k: int) -> Scalar:
        """Coefficient k of the product at one point: a cheap proof that it is not 0."""
        sample = self.field.atoms.sample
        if self.log or len(self.parts) == 1:
            return total(sample(part(k)) for part in self.parts)
        row = [ONE] + [ZERO] * k
        for part in self.parts:
            values = [sample(part(j)) for j in range(k + 1)]
            row = [total(row[j] * values[n - j] for j in range(n + 1)) for n in range(k + 1)]
        return row[k]

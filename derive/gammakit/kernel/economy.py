"""Chebyshev economisation of exact polynomials in several variables."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import prod
from typing import Any

from flint import fmpq, fmpq_mpoly, fmpq_poly, fmpz_poly

from gammakit.kernel.value import Value, exact, lift, polynomial

EPS = Fraction(1, 2**52)

Terms = Mapping[tuple[int, ...], Fraction]


@dataclass(frozen=True)
class Economised:
    """Coefficients by powers. `error` is a proved bound on the change, over the whole box."""

    terms: Terms
    error: Fraction

    def __call__(self, *variables: Value, name: str) -> Value:
        return _horner(self.terms, variables, name)


def economise(original: fmpq_mpoly, limits: Sequence[Any], tolerance: Any) -> Economised:
    """Drop each Chebyshev component below `tolerance`, for variables from 0 to their `limits`."""
    ring, threshold = original.context(), exact(tolerance)
    widths = [Fraction(exact(limit)) for limit in limits]

    @cache
    def monic(place: int, degree: int) -> fmpq_mpoly:
        shifted = fmpq_poly(fmpz_poly.chebyshev_t(degree))(
            fmpq_poly([-1, 2 / ratio(widths[place])])
        )
        coefficients = (shifted / shifted.coeffs()[-1]).coeffs()
        return sum(c * ring.gen(place) ** k for k, c in enumerate(coefficients))

    kept, error, rest = {}, Fraction(0), original
    while rest != 0:
        powers, coefficient = tuple(map(int, rest.monomial(0))), rest.coefficient(0)
        extent = prod(2 * (width / 4) ** n for width, n in zip(widths, powers, strict=True) if n)
        size = abs(Fraction(exact(coefficient))) * extent
        if size < threshold:
            error += size
            rest -= coefficient * prod(monic(place, n) for place, n in enumerate(powers))
        else:
            kept[powers] = Fraction(exact(coefficient))
            rest -= ring.term(coefficient, powers)
    return Economised(kept, error)


def ratio(number: Any) -> fmpq:
    """A number as FLINT's rational, exactly."""
    return fmpq(*exact(number).as_integer_ratio())


def _horner(terms: Terms, variables: Sequence[Value], name: str) -> Value:
    if not terms or not variables:
        return lift(terms.get((), 0))
    rows: dict[int, dict[tuple[int, ...], Fraction]] = defaultdict(dict)
    for powers, coefficient in terms.items():
        rows[powers[0]][powers[1:]] = coefficient
    degrees = range(max(rows) + 1)
    if len(variables) == 1:
        return polynomial(variables[0], [rows[k].get((), 0) for k in degrees], name)
    # Each inner polynomial is made only when it is added, so few rows are held at once.
    sums = [_horner(rows[degrees[-1]], variables[1:], name)]
    for k in reversed(degrees[:-1]):
        sums.append(sums[-1] * variables[0] + _horner(rows[k], variables[1:], name))
    return sums[-1]

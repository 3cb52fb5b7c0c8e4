"""Functions of one large variable w, held as an exact size times a series in 1/w."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import lcm

import sympy
from flint import fmpq

from gammakit.exceptions import InputError, UndecidedError, UnsupportedError
from gammakit.series import power_series
from gammakit.series.assembly import multiplied
from gammakit.series.atoms import rational
from gammakit.series.field import Field, checked_power
from gammakit.series.limits import check_degree
from gammakit.series.power_series import BEYOND_ALL_ORDERS, NOTHING, UNIT, PowerSeries, polynomial
from gammakit.series.scalars import ONE, ZERO, Quotient, Scalar, collect

_LONGEST_EXPANDED_POWER = 16


@dataclass(frozen=True)
class Asymptotic:
    """factor · oscillation · exp(level + Σ growth[j] w^j) · w^degree · exp(tail) · series.

    `series` and `tail` are in 1/w, and `tail` has no constant term. Products add their tails, so
    any number of gamma factors costs one exponential. Coefficients may hold log w. `oscillation`
    is a factor such as sin(πx), which has no series and is carried as it stands.
    """

    series: PowerSeries = UNIT
    degree: Scalar = ZERO
    tail: PowerSeries = NOTHING
    growth: Mapping[fmpq, Scalar] = field(default_factory=dict)
    level: Scalar = ZERO
    factor: sympy.Expr = sympy.S.One
    oscillation: sympy.Expr = sympy.S.One

    def __mul__(self, other: "Asymptotic") -> "Asymptotic":
        return Asymptotic(
            self.series * other.series,
            self.degree + other.degree,
            self.tail + other.tail,
            _combined(self.growth, other.growth, 1),
            self.level + other.level,
            self.factor * other.factor,
            self.oscillation * other.oscillation,
        )

    def log_unit(self) -> PowerSeries:
        """The log of exp(tail) · series, less its constant. The series must not start with 0."""
        return self.tail + self.series.scaled(1 / self.series[0]).log()


_ONE = Asymptotic()


def constant(value: Scalar) -> Asymptotic:
    return Asymptotic(polynomial([value]))


class Arithmetic:
    """The operations that must decide a sign, or whether a coefficient is 0.

    `search` is how many orders may cancel before a series is given up as undecided.
    """

    def __init__(self, scalars: Field, search: int) -> None:
        self.field = scalars
        self.search = search

    def nonzero_places(self, series: PowerSeries) -> Iterator[int]:
        """The indices of the non-zero coefficients, until the series ends or seems to."""
        place, last = 0, self.search * series.root
        while place <= last if series.length is None else place < series.length:
            if not self.field.is_zero(series[place]):
                yield place
                last = place + self.search * series.root
            place += 1

    def stripped(self, value: Asymptotic) -> Asymptotic:
        """The same value, with a series whose first coefficient is not 0."""
        place = next(self.nonzero_places(value.series), None)
        if place is None and value.series.length is not None:
            raise InputError("The formula, or a part that it divides by, is 0.")
        if place is None:
            raise UndecidedError(
                f"A sum in the formula cancels through {self.search} orders. "
                "It is 0 or too small for a series in inverse powers to show."
            )
        lost = fmpq(place, value.series.root)
        return replace(value, series=value.series.times_power(-lost), degree=value.degree - lost)

    def trend(self, growth: Mapping[fmpq, Scalar]) -> int:
        """1 if exp(growth) outgrows every power, -1 if it falls below every power, 0 if it is 1."""
        for degree in sorted(growth, reverse=True):
            if not self.field.is_zero(growth[degree]):
                sign = self.field.signs.known(growth[degree])
                if sign is None:
                    raise UnsupportedError(
                        "Which term of a sum is larger depends on the sign of "
                        f"{self.field.express(growth[degree])}. Give its parameters values."
                    )
                return sign
        return 0

    def add(self, terms: Sequence[Asymptotic]) -> Asymptotic:
        terms = [term for term in terms if term.series.length != 0]
        if len(terms) < 2:
            return terms[0] if terms else constant(ZERO)
        largest = self._of_largest_growth(terms)
        first = largest[0]
        if any(term.oscillation != first.oscillation for term in terms):
            raise self._no_series(next(t.oscillation for t in terms if t.oscillation != 1))
        gaps = [self._rational_degree(term.degree - first.degree) for term in largest]
        alike = all(self.scale(term, first).is_Rational for term in largest)
        common = first if alike else _ONE
        summands = [
            self._flat(term, common).times_power(max(gaps) - gap)
            for term, gap in zip(largest, gaps, strict=True)
        ]
        if len(largest) < len(terms):
            summands.append(BEYOND_ALL_ORDERS)
        series, degree = power_series.add(summands), first.degree + max(gaps)
        return Asymptotic(
            series, degree, NOTHING, first.growth, common.level, common.factor, first.oscillation
        )

    def _of_largest_growth(self, terms: Sequence[Asymptotic]) -> list[Asymptotic]:
        largest = [terms[0]]
        for term in terms[1:]:
            trend = self.trend(_combined(term.growth, largest[0].growth, -1))
            largest = [term] if trend > 0 else [*largest, term] if trend == 0 else largest
        return largest

    def scale(self, value: Asymptotic, unit: Asymptotic = _ONE) -> sympy.Expr:
        """factor · exp(level), relative to that of `unit`."""
        return value.factor / unit.factor * self.field.exp(value.level - unit.level)

    def _flat(self, value: Asymptotic, unit: Asymptotic = _ONE) -> PowerSeries:
        scale = self.field.of(self.scale(value, unit))
        return (value.tail.exp() * value.series).scaled(scale)

    def _rational_degree(self, degree: Scalar) -> fmpq:
        if isinstance(degree, Quotient):
            raise UnsupportedError(
                f"Two terms differ by the power {self.field.express(degree)} of the large "
                "variable, and a series needs a rational number there."
            )
        return degree

    def _no_series(self, oscillation: sympy.Expr) -> UnsupportedError:
        return UnsupportedError(
            f"{oscillation} oscillates, so it can be a factor of the whole formula "
            "but cannot stand inside a sum, a power or a function."
        )

    def _plain(self, value: Asymptotic) -> Asymptotic:
        """The value as w^degree · series alone."""
        if value.oscillation != 1:
            raise self._no_series(value.oscillation)
        trend = self.trend(value.growth)
        if trend > 0:
            raise UnsupportedError(
                "An exponent or a function's argument grows faster than every power."
            )
        if trend < 0:
            return Asymptotic(BEYOND_ALL_ORDERS)
        return Asymptotic(self._flat(value), value.degree)

    def split(self, value: Asymptotic) -> tuple[dict[fmpq, Scalar], Scalar, PowerSeries]:
        """The terms that grow, by degree; the constant term; the terms that vanish."""
        value = self._plain(value)
        root, top = value.series.root, self._rational_degree(value.degree)
        count = max(int((top * root).ceil()), 0)
        check_degree(count)
        head = enumerate(value.series.take(count))
        growing = {top - fmpq(k, root): c for k, c in head if not self.field.is_zero(c)}
        rest = value.series.times_power(-top)
        return growing, rest[0], rest.without_constant()

    def exp(self, value: Asymptotic) -> Asymptotic:
        growth, bounded, tail = self.split(value)
        degree = (collect(bounded, self.field.log_index) or {}).get(1, ZERO)
        if self.field.varies(degree):
            degree = ZERO
        return Asymptotic(UNIT, degree, tail, growth, bounded - degree * self.field.log_variable)

    def signed_log(self, value: Asymptotic) -> tuple[int, Asymptotic]:
        """The sign, and the logarithm of the size."""
        if value.oscillation != 1:
            raise self._no_series(value.oscillation)
        value = self.stripped(value)
        sign, size = self.field.signed_log(value.series[0] * self.field.of(value.factor))
        terms = {**value.growth, ZERO: size + value.level + value.degree * self.field.log_variable}
        top, root = max(terms), lcm(*(int(degree.q) for degree in terms))
        steps = range(int(top * root) + 1)
        head = polynomial([terms.get(top - fmpq(k, root), ZERO) for k in steps], root)
        return sign, Asymptotic(head + value.log_unit().times_power(top), top)

    def log(self, value: Asymptotic) -> Asymptotic:
        sign, size = self.signed_log(value)
        if sign < 0:
            raise UnsupportedError("The logarithm of a negative quantity is not real.")
        return size

    def integer_power(self, value: Asymptotic, exponent: int) -> Asymptotic:
        if value.series.length is not None and 0 < exponent <= _LONGEST_EXPANDED_POWER:
            # Multiplied out, a polynomial stays one, and a later cancellation is seen to be exact.
            result = value
            for _ in range(exponent - 1):
                result *= value
            return result
        value = self.stripped(value)
        lead, factor = value.series[0], value.factor
        if abs(exponent) > _LONGEST_EXPANDED_POWER:
            lead, factor = ONE, factor * self.field.express(lead)
        return Asymptotic(
            polynomial([lead**exponent]),
            value.degree * exponent,
            value.log_unit().scaled(fmpq(exponent)),
            {degree: rate * exponent for degree, rate in value.growth.items()},
            value.level * exponent,
            checked_power(factor, sympy.Integer(exponent)),
            value.oscillation**exponent,
        )

    def size(self, value: Asymptotic) -> sympy.Expr:
        """All of the value but exp(tail) · series, in SymPy."""
        scalars, w = self.field, self.field.variable
        exponent = value.level + value.degree * scalars.log_variable
        root = lcm(*(int(degree.q) for degree in value.growth))
        for degree, rate in value.growth.items():
            if not scalars.is_zero(rate):
                step = scalars.atoms.atom(w ** rational(fmpq(1, root)))
                exponent += rate * step ** int(degree * root)
        return multiplied(scalars.exp(exponent), value.factor, value.oscillation)


def _combined(
    left: Mapping[fmpq, Scalar], right: Mapping[fmpq, Scalar], sign: int
) -> dict[fmpq, Scalar]:
    rates = {j: left.get(j, ZERO) + sign * right.get(j, ZERO) for j in (*left, *right)}
    return {degree: rate for degree, rate in rates.items() if rate}

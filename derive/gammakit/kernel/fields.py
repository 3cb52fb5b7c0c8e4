"""Fields' series for a ratio of gammas, and the range in which each length of it is proved.

log Γ(w + (1+d)/2) / Γ(w + (1-d)/2) = d log w + series(d, w)
"""

from functools import cache

from flint import fmpq_poly

from gammakit.errors.remainders import shifted_ratio_remainder
from gammakit.kernel import value
from gammakit.kernel.control import frexp
from gammakit.kernel.stirling import FLOAT_TOLERANCE, first_proved
from gammakit.kernel.value import Value, lookup, polynomial
from gammakit.series.stirling import as_fractions, fields_log_coefficient

SHORT, LONG = 2, 7  # terms


@cache
def _cofactor(k: int) -> list:
    """The coefficient of w^-2k, divided by d³ - d, as a polynomial in d²."""
    return as_fractions(fields_log_coefficient(k) // fmpq_poly([0, -1, 0, 1]))[::2]


def series_per_offset(d: Value, inverse_square: Value, terms: int) -> Value:
    """The series divided by d."""
    square = d * d
    coefficients = [polynomial(square, _cofactor(k + 1), "fields_series") for k in range(terms)]
    return polynomial(inverse_square, coefficients) * inverse_square * (square - 1)


@cache
def proved_start(terms: int, largest_offset: float) -> int:
    """The w from which the series is within the tolerance, and within it times |d| too."""

    def bound(w: int) -> float:
        return shifted_ratio_remainder(terms, largest_offset, w) * max(1, largest_offset)

    return first_proved(bound, FLOAT_TOLERANCE)


def start_for(largest: Value, terms: int, limit: int) -> Value:
    """`proved_start` for offsets up to `largest`, or up to `limit`, a power of two, if less."""
    # Class j holds the offsets whose square is below 2^j.
    starts = [proved_start(terms, 2 ** (j / 2) * 1.000001) for j in range(2 * limit.bit_length())]
    held = value.select(largest < limit, value.maximum(largest, 0.75), limit)
    return lookup(starts, frexp(held * held)[1], f"fields_start_{terms}_terms")

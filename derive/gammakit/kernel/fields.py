"""Fields' series for a ratio of gammas, and the range in which each length of it is proved.

log Γ(w + (1+d)/2) / Γ(w + (1-d)/2) = d log w + series(d, w)
"""

import math
from functools import cache

import mpmath
from flint import fmpq_poly

from gammakit.errors.remainders import shifted_ratio_remainder
from gammakit.kernel import value
from gammakit.kernel.control import Kernel, frexp
from gammakit.kernel.fitting import Fit, fit
from gammakit.kernel.stirling import FLOAT_TOLERANCE, first_proved
from gammakit.kernel.value import Value, lookup, polynomial
from gammakit.series.stirling import as_fractions, fields_log_coefficient

SHORT, LONG = 2, 7  # terms
_LEAST_END = 2  # of w - |d|/2, in `whole_correction`
_LARGEST_SQUARE = 0.25  # of d/2w
_LARGEST_DRIFT = 5  # of |d| (d/2w)², which keeps the correction below 1


@cache
def _cofactor(k: int) -> list:
    """The coefficient of w^-2k, divided by d³ - d, as a polynomial in d²."""
    return as_fractions(fields_log_coefficient(k) // fmpq_poly([0, -1, 0, 1]))[::2]


def _cofactors(d: Value, terms: int) -> list[Value]:
    return [polynomial(d * d, _cofactor(k + 1), "fields_series") for k in range(terms)]


def series_per_offset(d: Value, inverse_square: Value, terms: int) -> Value:
    """The series divided by d."""
    return polynomial(inverse_square, _cofactors(d, terms)) * inverse_square * (d * d - 1)


def coefficients(d: Value, terms: int) -> list[Value]:
    """Those of w^-2, w^-4, ... in the series divided by d, for an offset that a block shares."""
    return [cofactor * (d * d - 1) for cofactor in _cofactors(d, terms)]


@cache
def proved_start(terms: int, largest_offset: float) -> int:
    """The w from which the series is within the tolerance, and within it times |d| too."""

    def bound(w: int) -> float:
        return shifted_ratio_remainder(terms, largest_offset, w) * max(1, largest_offset)

    return first_proved(bound, FLOAT_TOLERANCE)


def start_for(square: Value, terms: int, limit: int) -> Value:
    """`proved_start` for a block, from its largest d². Offsets past `limit` are not served."""
    return _start_kernel(terms, limit).once(square)


@cache
def _start_kernel(terms: int, limit: int) -> Kernel:
    # Class j holds the offsets whose square is below 2^j. The limit is a power of two.
    starts = [proved_start(terms, 2 ** (j / 2) * 1.000001) for j in range(2 * limit.bit_length())]

    def start(square: Value) -> Value:
        """The least w for this length of Fields' series, if no offset has a larger square."""
        held = value.select(square < limit**2, value.maximum(square, 0.5), limit**2)
        return lookup(starts, frexp(held)[1], f"fields_starts_{terms}_terms")

    return Kernel(start, name=f"fields_start_{terms}_terms")


@cache
def _drift_fit() -> Fit:
    """Σ t^(2k-2) / (2k (2k+1)) over k >= 1, as a function of t²."""

    def drift(square: mpmath.mpf) -> mpmath.mpf:
        t = mpmath.sqrt(square)
        return (1 - mpmath.atanh(t) / t - mpmath.log1p(-square) / 2) / square

    return fit(drift, 0, _LARGEST_SQUARE, 4, 5)


@cache
def _end_fit() -> Fit:
    """y · `half_shifted_remainder`(y), as a function of 1/y²."""

    def scaled(inverse_square: mpmath.mpf) -> mpmath.mpf:
        y = inverse_square**-0.5
        leading = y * mpmath.log(y) - y + mpmath.log(2 * mpmath.pi) / 2
        return (mpmath.loggamma(y + 0.5) - leading) * y

    return fit(scaled, 0, _LEAST_END**-2, 5, 5, weight=mpmath.sqrt)


def fit_error() -> float:
    return max(_drift_fit().error * _LARGEST_DRIFT, _end_fit().error)


@Kernel
def half_shifted_remainder(y: Value) -> Value:
    """log gamma(y + 1/2) - y log y + y - log(2 pi) / 2, for y >= 2."""
    inverse = 1 / y
    return _end_fit()(inverse * inverse, "half_shifted") * inverse


@Kernel
def whole_correction(d: Value, w: Value) -> Value:
    """What Fields' series stands for, also where w is too small for it. NaN if w is smaller yet."""
    half = d / 2
    square = (half / w) ** 2
    scaled = square * d
    ends = half_shifted_remainder(w + half) - half_shifted_remainder(w - half)
    is_near = (square <= _LARGEST_SQUARE) & (abs(scaled) <= _LARGEST_DRIFT)
    correction = ends - _drift_fit()(square, "ratio_drift") * scaled
    return value.select(is_near & (w - abs(half) >= _LEAST_END), correction, math.nan)

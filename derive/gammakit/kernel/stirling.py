"""What is left of log Γ after the logarithmic terms of Stirling's formula, as kernels.

    S(z) = log Γ(z) - (z - ½) log z + z - ½ log 2π,            z > 0
    U(c) = log c! - c log c + c - ½ log(2π max(c, 1)),         c >= 0

They agree from 1 up. U stays between -1 and 0.09, so it serves counts that may be zero.
"""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache, partial

import mpmath
from flint import fmpq_mpoly_ctx

from gammakit.errors.remainders import stirling_remainder
from gammakit.kernel import value
from gammakit.kernel.control import Kernel, branch, cases, patched_each
from gammakit.kernel.economy import economise, ratio
from gammakit.kernel.fitting import Fit, fit
from gammakit.kernel.value import Value, exact, least, lookup, polynomial
from gammakit.kernel.wide import Wide
from gammakit.series.stirling import stirling_coefficient

SERIES_START = 40
FLOAT_TOLERANCE = 2.0**-54
EXACT_TOLERANCE = 2.0**-62  # little enough to round an integer below 2^53 to itself
_SHORT_SERIES = (1, 2)


def first_proved(bound: Callable[[int], float], tolerance: float) -> int:
    """The least positive integer at which a falling bound is within the tolerance."""
    high = 1
    while bound(high) > tolerance:
        high *= 2
    low = high // 2
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if bound(middle) > tolerance else (low, middle)
    return high


@cache
def rungs(tolerance: float) -> tuple[tuple[int, int], ...]:
    """(terms, z): from that z up, so many terms are proved to be within the tolerance."""
    return tuple(
        (n, first_proved(partial(stirling_remainder, n), tolerance)) for n in _SHORT_SERIES
    )


def terms_from(start: int, tolerance: float) -> int:
    return next(n for n in range(1, 3 * start) if stirling_remainder(n, start) <= tolerance)


def series(z: Value, terms: int) -> Value:
    """The first terms of Stirling's series for S(z) (DLMF 5.11.1)."""
    coefficients = [stirling_coefficient(k + 1) for k in range(terms)]
    if terms == 1:
        return coefficients[0] / z
    inverse = 1 / z
    return polynomial(inverse * inverse, coefficients, "stirling_series") * inverse


def _true_remainder(c: mpmath.mpf) -> mpmath.mpf:
    entropy = c * mpmath.log(c) - c if c else 0
    return mpmath.loggamma(c + 1) - entropy - mpmath.log(2 * mpmath.pi * max(c, 1)) / 2


def _scaled_remainder(inverse_square: mpmath.mpf) -> mpmath.mpf:
    """z·S(z) as a function of 1/z²."""
    z = inverse_square**-0.5
    return _true_remainder(z) * z


@cache
def _fit_above_one(degree: int = 7) -> Fit:
    return fit(_scaled_remainder, SERIES_START**-2, 1, degree, degree, weight=mpmath.sqrt)


@cache
def _fit_below_one() -> Fit:
    def scaled(z: mpmath.mpf) -> mpmath.mpf:
        return mpmath.loggamma(1 + z) / (z * (z - 1))

    return fit(scaled, 0, 1, 5, 6, weight=lambda z: z * (1 - z))


def fit_error() -> float:
    """The largest error of the two fits below `SERIES_START`, as measured."""
    return max(_fit_above_one().error, _fit_below_one().error)


@cache
def _at_counts() -> tuple[mpmath.mpf, ...]:
    with mpmath.workprec(160):
        return tuple(_true_remainder(mpmath.mpf(n)) for n in range(SERIES_START))


@Kernel
def remainder_above_one(z: Value) -> Value:
    """S(z) for 1 <= z < 40, by a rational fit."""
    inverse = 1 / z
    return _fit_above_one()(inverse * inverse, "remainder_above_one") * inverse


@Kernel
def remainder_step(z: Value, d: Value) -> Value:
    """S(z + d) - S(z) between 1 and 40, by differences of the fit that keep the factor d."""
    start, end = 1 / z, 1 / (z + d)
    change = -d * start * end
    square, square_change = start * start, change * (start + end)

    def with_change(coefficients: tuple[mpmath.mpf, ...]) -> tuple[Value, Value]:
        total, difference = value.lift(coefficients[-1]), None
        for coefficient in coefficients[-2::-1]:
            carried = 0 if difference is None else difference * (end * end)
            difference = total * square_change + carried
            total = total * square + coefficient
        return total, value.lift(difference)

    finer = _fit_above_one(9)  # the slope of a fit is less accurate than its value
    above, above_change = with_change(finer.numerator)
    below, below_change = with_change(finer.denominator)
    scaled = above / below
    return (above_change - scaled * below_change) / (below + below_change) * end + scaled * change


def _below_one(z: Value, log_z: Value) -> Value:
    """U(z). The fit is of log z! / (z (z - 1)), so its errors fade at both ends."""
    slope = _fit_below_one()(z, "log_factorial") * (z - 1) + 1
    return (slope - log_z) * z + _at_counts()[0]


@Kernel
def small_gamma_remainder(z: Value) -> Value:
    """S(z) for 0 < z < 40."""

    def below_one() -> Value:
        log_z = value.log(z)
        return _below_one(z, log_z) - log_z / 2

    return branch(z < 1, below_one, lambda: remainder_above_one(z))


@Kernel
def small_factorial_remainder(c: Value) -> Value:
    """U(c) = log c! - c log c + c - log(2 pi max(c, 1)) / 2, for 0 <= c < 40."""

    def below_one() -> Value:
        return _below_one(c, value.log(c + 1e-300))

    return branch(c < 1, below_one, lambda: remainder_above_one(c))


@Kernel
def small_count_remainder(n: Value) -> Value:
    """U(n) for n = 0, 1, ..., 39."""
    return lookup(_at_counts(), n, "remainder_at_counts")


@cache
def short_fraction() -> tuple[tuple[Fraction, ...], float]:
    """(p, q, r) with S(z) near (p + q/(z² + r))/z from `SERIES_START` up, and a proved error.

    It is as good as four terms of the series, with half the operations.
    """
    found = fit(_scaled_remainder, 0, SERIES_START**-2, 1, 1, weight=mpmath.sqrt)
    first, second, below = map(exact, (*found.numerator, found.denominator[0]))
    rewritten = first / below, (second - first / below) / below, 1 / below
    p, q, r = (Fraction(float(c)) for c in rewritten)
    (y,) = fmpq_mpoly_ctx.get(("y",)).gens()
    u, terms = (2 * y - 1) / SERIES_START, 5  # u = 1/z, with either sign, for y from 0 to 1
    known = sum(ratio(stirling_coefficient(k + 1)) * u ** (2 * k + 1) for k in range(terms))
    # The difference times 1 + r u², which is at least 1. Its Chebyshev components bound it.
    difference = (ratio(p) * u - known) * (1 + ratio(r) * u**2) + ratio(q) * u**3
    error = float(economise(difference, [1], 1).error) + stirling_remainder(terms, SERIES_START)
    if r < 0 or error > FLOAT_TOLERANCE:
        raise ArithmeticError(f"the fraction for S is out of tolerance at {SERIES_START}")
    return (p, q, r), error


@Kernel
def any_large_remainder(z: Value) -> Value:
    """S(z) for z >= 40, by one formula for all such z."""
    p, q, r = short_fraction()[0]
    return (q / (z * z + r) + p) / z


def _series_kernel(name: str, tolerance: float, otherwise: Callable[[Value], Value]) -> Kernel:
    def body(z: Value) -> Value:
        value.note("The smallest argument in the block sets the number of terms.")
        smallest = least(z)
        quick = [(smallest >= start, partial(series, z, n)) for n, start in rungs(tolerance)]
        return cases(*quick, otherwise=partial(otherwise, z))

    summary = "S(z) = log gamma(z) - (z - 1/2) log z + z - log(2 pi) / 2, for z >= 40."
    return Kernel(body, name=name, summary=summary)


def _long_series(z: Value) -> Value:
    return series(z, terms_from(SERIES_START, EXACT_TOLERANCE))


_large_remainder = _series_kernel("large_remainder", FLOAT_TOLERANCE, any_large_remainder)
_fine_remainder = _series_kernel("fine_remainder", EXACT_TOLERANCE, _long_series)


def remainders(wanted: Sequence[tuple[Kernel, Value]]) -> list[Value]:
    """For each (kernel, z): that kernel below `SERIES_START`, and the series from there."""
    found = {}
    for kernel in dict.fromkeys(kernel for kernel, _ in wanted):
        group = [z for own, z in wanted if own is kernel]
        pairs = ((z < SERIES_START, z) for z in group)
        found[kernel] = iter(patched_each(kernel, any_large_remainder, _large_remainder, *pairs))
    return [next(found[kernel]) for kernel, _ in wanted]


@Kernel
def exact_remainder(c: Value) -> Wide:
    """U(c), and to within 2^-60 if c is a whole number."""

    def from_table() -> Wide:
        pairs = [Wide.of(entry) for entry in _at_counts()]
        lows = [pair.lo.node.detail for pair in pairs]
        return Wide(small_count_remainder(c), lookup(lows, c, "remainder_at_counts_lo"))

    def small() -> Wide:
        is_count = value.floor(c) == c
        return branch(is_count, from_table, lambda: Wide.of(small_factorial_remainder(c)))

    return branch(c < SERIES_START, small, lambda: Wide.of(_fine_remainder(c)))

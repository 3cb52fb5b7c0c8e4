"""Fractional parts and sin(πx), reduced exactly, so that they are right at any size of x."""

from dataclasses import replace

import mpmath

from gammakit.kernel import value
from gammakit.kernel.lowering.tracked import Precision, Tracked, add
from gammakit.kernel.value import Value, polynomial
from gammakit.kernel.wide import Wide


def nearest_whole(number: Tracked) -> tuple[Tracked, Value]:
    """(number - n, (-1)^n), for the whole number n that is nearest."""
    slack = None if number.is_exact else number.error
    upper = value.rint(number.rough)
    if not number.is_wide:
        return Tracked(number.rough - upper, 0.0, slack), _parity(upper)
    rest = Wide.of(number.rough - upper) + number.number.lo
    lower = value.rint(rest.hi)
    fraction = add([Tracked(Wide.of(rest.hi - lower)), Tracked(Wide.of(rest.lo))])
    return Tracked(fraction.number, 0.0, slack), _parity(upper) * _parity(lower)


def _parity(whole: Value) -> Value:
    return 1 - 2 * (whole - 2 * value.floor(whole / 2))


def sinc(x: Value, precision: Precision) -> Tracked:
    """sin(πx)/(πx) for |x| <= ½. The series alternates, so its error is below the next term."""
    tolerance = 2.0**-200 if precision is Precision.DECIMAL else 2.0**-60
    with mpmath.workdps(80):
        terms = [(-(mpmath.pi**2)) ** k / mpmath.factorial(2 * k + 1) for k in range(40)]
        needed = [term for k, term in enumerate(terms) if abs(term) / 4**k > tolerance]
    found = Tracked(polynomial(x * x, needed, "sinc_series"))
    if precision is Precision.DECIMAL:
        return found
    return replace(found, slack=value.select(x == 0, 0, 1.2)).widened()

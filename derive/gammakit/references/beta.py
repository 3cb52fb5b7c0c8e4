"""The incomplete beta function and its inverse, to any number of digits, at any shapes.

`mpmath.betainc` sums a hypergeometric series, and gives up from shapes near 1e4. Here the
continued fraction DLMF 8.17.22 gives the tail on the near side of x. It is slow close to the
mean of two large shapes, so there it starts some way out, and the Taylor series of the density
covers the rest. Arguments are taken exactly, and may be floats, integers or `mpf`.
"""

from itertools import count
from typing import TypeAlias

import mpmath
from mpmath import mpf

from gammakit.exceptions import InputError, UndecidedError

Real: TypeAlias = float | int | mpf

_GUARD_DIGITS = 10
# From this size of both shapes the fraction starts this many standard deviations out.
_LARGE_SHAPE = 2000
_START_DEVIATIONS = 6
_NEWTON_STEPS = 500


def beta_tails(x: Real, a: Real, b: Real, *, digits: int = 30) -> tuple[mpf, mpf]:
    """P(X <= x) and P(X > x) for X ~ Beta(a, b), each to `digits` significant digits."""
    a, b = _shapes(a, b)
    x = mpmath.mpmathify(x)
    if mpmath.isnan(x):
        raise InputError("x is NaN.")
    if x <= 0 or x >= 1:
        return (mpf(0), mpf(1)) if x <= 0 else (mpf(1), mpf(0))
    with mpmath.workdps(_working_digits(digits, a, b)):
        return _tails(x, mpmath.fsub(1, x, exact=True), a, b)


def beta_log_tails(x: Real, a: Real, b: Real, *, digits: int = 30) -> tuple[mpf, mpf]:
    """The logarithms of `beta_tails`, each to `digits` significant digits."""
    lower, upper = beta_tails(x, a, b, digits=digits)
    with mpmath.workdps(digits + _GUARD_DIGITS):
        if lower < upper:
            return mpmath.log(lower), mpmath.log1p(-lower)
        return mpmath.log1p(-upper), mpmath.log(upper)


def beta_quantile(q: Real, a: Real, b: Real, *, upper: bool = False, digits: int = 30) -> mpf:
    """The x with P(X <= x) = q, or with P(X > x) = q if `upper`."""
    if not 0 <= q <= 1:
        raise InputError(f"A probability lies from 0 to 1, and {q} does not.")
    q, (a, b) = mpmath.mpmathify(q), _shapes(a, b)
    if q > 0.5:
        q, upper = mpmath.fsub(1, q, exact=True), not upper
    if q == 0:
        return mpf(upper)
    with mpmath.workdps(_working_digits(digits, a, b) + _GUARD_DIGITS):
        logit = -_lower_logit(q, b, a, digits) if upper else _lower_logit(q, a, b, digits)
        return 1 / (1 + mpmath.exp(-logit))


def max_ignorance(m: Real, n: Real, q: Real = 0.5, *, digits: int = 30) -> mpf:
    """The p at which m or fewer events in n trials have probability q."""
    if not 0 <= m <= n:
        raise InputError(f"The events must lie from 0 to the {n} trials, and {m} does not.")
    if m == n and 0 <= q <= 1:
        return mpf(1)
    a, b = mpmath.fadd(m, 1, exact=True), mpmath.fsub(n, m, exact=True)
    return beta_quantile(q, a, b, upper=True, digits=digits)


def _shapes(a: Real, b: Real) -> tuple[mpf, mpf]:
    if not (0 < a < mpmath.inf and 0 < b < mpmath.inf):
        raise InputError(f"Both shapes must be positive and finite, not {a} and {b}.")
    return mpmath.mpmathify(a), mpmath.mpmathify(b)


def _working_digits(digits: int, a: mpf, b: mpf) -> int:
    """Large shapes cancel in the logarithms, and a small one in the complement of a tail."""
    bits = max(0, mpmath.mag(max(a, b))) + max(0, -mpmath.mag(min(a, b)))
    return digits + _GUARD_DIGITS + int(bits) // 3


def _tails(x: mpf, y: mpf, a: mpf, b: mpf) -> tuple[mpf, mpf]:
    """Both tails, at x with y = 1 - x."""
    if x * (b + 1) > y * (a + 1):
        upper = _near_tail(y, x, b, a)
        return 1 - upper, upper
    lower = _near_tail(x, y, a, b)
    return lower, 1 - lower


def _near_tail(x: mpf, y: mpf, a: mpf, b: mpf) -> mpf:
    """The lower tail, for x <= (a + 1)/(a + b + 2)."""
    total = a + b
    start = (a - _START_DEVIATIONS * mpmath.sqrt(a * b / total)) / total
    if min(a, b) < _LARGE_SHAPE or x <= start:
        return _logit_density(x, y, a, b) / (a * _fraction(x, a, b))
    at_start = _logit_density(start, 1 - start, a, b) / (a * _fraction(start, a, b))
    return at_start - _logit_density(x, y, a, b) / (x * y) * _integral(x, y, start - x, a, b)


def _logit_density(x: mpf, y: mpf, a: mpf, b: mpf) -> mpf:
    """x^a y^b / B(a, b), the derivative of the lower tail by log(x/y)."""
    log_beta = mpmath.loggamma(a) + mpmath.loggamma(b) - mpmath.loggamma(a + b)
    return mpmath.exp(a * mpmath.log(x) + b * mpmath.log(y) - log_beta)


def _fraction(x: mpf, a: mpf, b: mpf) -> mpf:
    """1 + d1/(1 + d2/(1 + ...)) of DLMF 8.17.22, by Lentz's method, two levels a step."""
    tolerance = mpmath.eps * 2**20
    value = numerators = 1 - (a + b) * x / (a + 1)
    denominators = mpf(1)
    for m in count(1):
        middle = a + 2 * m
        even = m * (b - m) * x / (middle * (middle - 1))
        odd = -(a + m) * (a + b + m) * x / (middle * (middle + 1))
        before = value
        for level in (even, odd):
            numerators = 1 + level / numerators
            denominators = 1 + level / denominators
            value *= numerators / denominators
        if abs(value - before) <= tolerance * abs(value):
            break
    return value


def _integral(x: mpf, y: mpf, step: mpf, a: mpf, b: mpf) -> mpf:
    """The integral of f(t)/f(x) from x to x + step, for the density f.

    t(1 - t) f' = ((a - 1)(1 - t) - (b - 1) t) f gives the Taylor terms by a recurrence.
    """
    slope, scale = (a - 1) * y - (b - 1) * x, step / (x * y)
    previous, term, total = mpf(0), mpf(1), mpf(1)
    for k in count(1):
        following = (slope - (k - 1) * (y - x)) * term - (a + b - k) * step * previous
        previous, term = term, following * scale / k
        total += term / (k + 1)
        if abs(term) + abs(previous) <= mpmath.eps:
            break
    return total * step


def _lower_logit(q: mpf, a: mpf, b: mpf, digits: int) -> mpf:
    """log(x/(1 - x)) at the q-quantile, for q <= 1/2.

    The log of the tail is concave in the logit, so Newton's method converges from anywhere.
    A step to the left is held to a reach that doubles, as the way back from far out is slow.
    """
    logit = mpmath.log(a / b)
    deviation = mpmath.sqrt(1 / a + 1 / b)
    reach = min(1, deviation * mpmath.sqrt(-2 * mpmath.log(q)))
    tolerance = mpf(10) ** -(digits + 2)
    for _ in range(_NEWTON_STEPS):
        x, y = 1 / (1 + mpmath.exp(-logit)), 1 / (1 + mpmath.exp(logit))
        lower, _ = _tails(x, y, a, b)
        step = mpmath.log(q / lower) * lower / _logit_density(x, y, a, b)
        if abs(step) <= tolerance:
            return logit + step
        logit += max(step, -reach)
        reach *= 2
    raise UndecidedError(f"The {q}-quantile of Beta({a}, {b}) did not converge.")

"""An mpmath number with the methods of a FLINT ball, so that one walk evaluates in either."""

import operator
from collections.abc import Callable
from typing import Any

import mpmath
from flint import fmpq, fmpz
from mpmath import libmp

_TAYLOR_BITS = 500


class OutOfReach(Exception):
    """mpmath would need far more than the working precision for this step."""


def _value_of(number: Any) -> mpmath.mpf:
    if isinstance(number, Rounded):
        return number.value
    if isinstance(number, fmpq):
        parts = libmp.from_rational(int(number.p), int(number.q), mpmath.mp.prec, "n")
        return mpmath.mp.make_mpf(parts)
    return mpmath.mpf(number)


def _moderate(value: mpmath.mpf) -> mpmath.mpf:
    """To reduce an argument, mpmath works to as many bits as it has before its point."""
    if mpmath.mag(value) > 16 * mpmath.mp.prec:
        raise OutOfReach
    return value


def _needs_lifting(x: mpmath.mpf) -> bool:
    """Near 0 mpmath builds a Taylor series of 1/Γ, which takes seconds at 1000 digits."""
    return bool(mpmath.mp.prec > max(_TAYLOR_BITS, abs(x)) and not mpmath.isint(x))


def _gamma(x: mpmath.mpf) -> mpmath.mpf:
    if not _needs_lifting(x):
        return mpmath.gamma(x)
    steps = mpmath.mp.prec - int(x)
    with mpmath.extraprec(64):
        return mpmath.gamma(x + steps) / mpmath.fprod(x + k for k in range(steps))


def _loggamma(x: mpmath.mpf) -> mpmath.mpf:
    return mpmath.log(_gamma(x)) if _needs_lifting(x) else mpmath.loggamma(x)


def _operator(operation: Callable[[Any, Any], Any]) -> Callable[[Any, Any], "Rounded"]:
    return lambda left, right: Rounded(operation(_value_of(left), _value_of(right)))


def _comparison(relation: Callable[[Any, Any], bool]) -> Callable[[Any, Any], bool]:
    return lambda left, right: relation(_value_of(left), _value_of(right))


def _function(function: Callable[[Any], Any]) -> Callable[["Rounded"], "Rounded"]:
    return lambda number: Rounded(function(number.value))


def _reducing(function: Callable[[Any], Any]) -> Callable[["Rounded"], "Rounded"]:
    return _function(lambda value: function(_moderate(value)))


def _pair(*functions: Callable[[Any], Any]) -> Callable[["Rounded"], list["Rounded"]]:
    return lambda number: [_reducing(function)(number) for function in functions]


class Rounded:
    """Each step rounds to mpmath's working precision, and its result then counts as exact."""

    def __init__(self, number: Any) -> None:
        self.value = _value_of(number)

    __add__ = __radd__ = _operator(operator.add)
    __mul__ = __rmul__ = _operator(operator.mul)
    __rsub__ = _operator(lambda right, left: left - right)
    __truediv__ = _operator(operator.truediv)
    __rtruediv__ = _operator(lambda lower, upper: upper / lower)
    __pow__ = _operator(lambda base, exponent: base ** _moderate(exponent))
    __neg__, __abs__ = _function(operator.neg), _function(abs)
    __eq__, __lt__, __gt__ = map(_comparison, (operator.eq, operator.lt, operator.gt))

    log, log1p, lgamma = map(_function, (mpmath.log, mpmath.log1p, _loggamma))
    asin, acos, atan = map(_function, (mpmath.asin, mpmath.acos, mpmath.atan))
    asinh, acosh, atanh = map(_function, (mpmath.asinh, mpmath.acosh, mpmath.atanh))
    exp, gamma = map(_reducing, (mpmath.exp, _gamma))
    sin_cos = _pair(mpmath.sin, mpmath.cos)
    sin_cos_pi = _pair(mpmath.sinpi, mpmath.cospi)
    sinh_cosh = _pair(mpmath.sinh, mpmath.cosh)

    pi = staticmethod(lambda: Rounded(mpmath.pi))
    const_e = staticmethod(lambda: Rounded(mpmath.e))
    const_euler = staticmethod(lambda: Rounded(mpmath.euler))
    const_catalan = staticmethod(lambda: Rounded(mpmath.catalan))

    def is_exact(self) -> bool:
        return True

    def is_finite(self) -> bool:
        return bool(mpmath.isfinite(self.value))

    def contains_integer(self) -> bool:
        return bool(mpmath.isint(self.value))

    def man_exp(self) -> tuple[fmpz, int]:
        sign, mantissa, exponent, _ = self.value._mpf_
        return fmpz(int(-mantissa if sign else mantissa)), exponent

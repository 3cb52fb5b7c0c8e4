"""The single steps of an evaluation, for exact fractions, balls and mpmath numbers alike."""

import math
from collections.abc import Callable
from typing import Any

import sympy
from flint import fmpq

from gammakit.exceptions import UnsupportedError

Number = Any  # an fmpq where the value is exact, else of the arithmetic's type
Real = Callable[[Number], Number]  # that type: arb or Rounded
Step = Callable[[Number, Real], Number]
_MOST_EXACT_BITS = 20_000


class NoValue(Exception):
    """The formula has no real, finite value at this point. `origin` is the product at fault."""

    def __init__(self, cause: str, origin: object = None) -> None:
        super().__init__(cause)
        self.origin = origin


class Pole(NoValue):
    """It is infinite."""


def is_zero(number: Number) -> bool:
    """For certain. A ball around 0 is neither equal to it nor unequal."""
    return bool(number == 0)


def is_integer(number: Number) -> bool:
    return isinstance(number, fmpq) and number.q == 1


def settled(number: Number) -> Number:
    """A ball without width becomes a fraction again, so that Γ(√4 - 2) is seen to be a pole."""
    if not isinstance(number, fmpq) and number.is_exact() and number.is_finite():
        mantissa, exponent = number.man_exp()
        if abs(exponent) < _MOST_EXACT_BITS:
            return mantissa * fmpq(2) ** int(exponent)
    return number


def gamma(argument: Number, real: Real) -> Number:
    return settled(real(argument).gamma())


def signs(base: Number, exponent: Number) -> tuple[int, int]:
    """The signs of base and of base^exponent. An undecided base counts as positive."""
    if not base < 0:
        return 1, 1
    if is_integer(exponent):
        return -1, -1 if exponent.p % 2 else 1
    if isinstance(exponent, fmpq) or not exponent.contains_integer():
        raise NoValue("it takes a fractional power of a negative number")
    return 1, 1  # the logarithm of the base then fails, and the precision rises


def power(base: Number, exponent: Number, real: Real) -> Number:
    if exponent == 1:
        return base
    if isinstance(base, fmpq) and is_integer(exponent):
        if abs(exponent.p) * base.height_bits() < _MOST_EXACT_BITS:
            return base ** int(exponent.p)
    elif exponent == 2:
        return base * base  # FLINT's general power fails on a ball around 0
    base_sign, sign = signs(base, exponent)
    return sign * settled(real(base * base_sign) ** real(exponent))


def _log(x: Number, real: Real) -> Number:
    if is_zero(x):
        raise Pole("it takes the logarithm of 0")
    if x < 0:
        raise NoValue("it takes the logarithm of a negative number")
    return real(x).log()


def _log1p(x: Number, real: Real) -> Number:
    return real(x).log1p() if abs(x) < 1 else _log(1 + x, real)


def _loggamma(x: Number, real: Real) -> Number:
    """log|Γ(x)|, as C's lgamma."""
    if is_integer(x) and x <= 0:
        raise Pole("a gamma function is at a pole")
    return real(x).lgamma() if x > 0 else abs(real(x).gamma()).log()


def _size(x: Number, _: Real) -> Number:
    return abs(x)


def _on_interval(name: str, low: float, high: float) -> Step:
    def function(x: Number, real: Real) -> Number:
        if real(x) < low or real(x) > high:
            raise NoValue(f"the argument of {name} is out of its range")
        return getattr(real(x), name)()

    return function


def _quotient(upper: Number, lower: Number) -> Number:
    if is_zero(lower):
        raise Pole("it divides by zero")
    return upper / lower


CONSTANTS = {
    sympy.pi: "pi",
    sympy.E: "const_e",
    sympy.EulerGamma: "const_euler",
    sympy.Catalan: "const_catalan",
}
_FUNCTIONS: dict[str, Step] = {
    "log": _log,
    "loggamma": _loggamma,
    "Abs": _size,
    "acosh": _on_interval("acosh", 1, math.inf),
    **{name: _on_interval(name, -1, 1) for name in ("asin", "acos", "atanh")},
    **{name: _on_interval(name, -math.inf, math.inf) for name in ("atan", "asinh")},
}
KEEPING_SMALL_PARTS = (_log, _loggamma, _size)
# From the sine and the cosine, circular or hyperbolic.
_FROM_PAIR: dict[str, Callable[[Number, Number], Number]] = {
    "sin": lambda sine, _: sine,
    "cos": lambda _, cosine: cosine,
    "tan": _quotient,
    "cot": lambda sine, cosine: _quotient(cosine, sine),
    "sec": lambda _, cosine: _quotient(1, cosine),
    "csc": lambda sine, _: _quotient(1, sine),
}


def _trigonometric(name: str, argument: sympy.Expr) -> tuple[Step, sympy.Expr]:
    pair = "sinh_cosh" if name.endswith("h") else "sin_cos"
    turns = sympy.expand_mul(argument / sympy.pi)
    if not name.endswith("h") and not turns.has(sympy.pi):  # so that sin(πn) is exactly 0
        argument, pair = turns, "sin_cos_pi"
    combine = _FROM_PAIR[name.removesuffix("h")]
    return lambda x, real: combine(*getattr(real(x), pair)()), argument


def function_of(call: sympy.Expr) -> tuple[Step, sympy.Expr]:
    """The step that evaluates a call, and the argument to give it."""
    name = type(call).__name__
    if name not in _FUNCTIONS and name.removesuffix("h") not in _FROM_PAIR:
        raise UnsupportedError(f"{name} is not supported in a reference value.")
    (argument,) = call.args
    if name == "log" and sympy.S.One in sympy.Add.make_args(argument):
        return _log1p, argument - 1
    return (_FUNCTIONS[name], argument) if name in _FUNCTIONS else _trigonometric(name, argument)

"""A formula as a function from exact inputs to a ball that is sure to hold its value.

Rational steps stay exact, so x + a is never rounded and a pole is known for certain. The other
steps use FLINT's ball arithmetic, at the precision of its context.
"""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import sympy
from flint import arb, fmpq

from gammakit.exceptions import UnsupportedError

Number = Any  # an fmpq where the value is exact, else an arb
_ZERO, _ONE = fmpq(0), fmpq(1)
_MOST_EXACT_BITS = 20_000


class NoValue(Exception):
    """The formula has no real, finite value at this point."""


class Pole(NoValue):
    """`origin` is the product that is infinite, if one is."""

    def __init__(self, cause: str, origin: object = None) -> None:
        super().__init__(cause)
        self.origin = origin


@dataclass
class Scope:
    """The inputs of one evaluation.

    If `faintest` starts at 0, it ends as the number of bits by which the least noticeable
    quantity fell short of what it was added to. Cancellation beyond that is no accident.
    """

    values: Mapping[sympy.Symbol, Number]
    faintest: int | None = None

    def notice(self, *terms: Number) -> None:
        balls = [ball for ball in map(arb, terms) if not ball.contains(0)]
        sizes = [binary_exponent(ball) for ball in balls]
        if self.faintest is not None and sizes:
            self.faintest = max(self.faintest, max(sizes) - min(sizes))


Node = Callable[[Scope], Number]


def binary_exponent(ball: arb) -> int:
    mantissa, exponent = ball.mid().man_exp()
    return int(exponent) + mantissa.bit_length()


def compile_node(expression: sympy.Expr) -> Node:
    """The expression holds no gamma-like function but gamma and loggamma."""
    if expression.is_Symbol:
        return lambda scope: scope.values[expression]
    if expression.is_Rational:
        fraction = fmpq(int(expression.p), int(expression.q))
        return lambda _: fraction
    if expression in _CONSTANTS:
        return lambda _: _CONSTANTS[expression]()
    if expression.is_Add:
        return _sum(expression)
    if expression.is_Mul or expression.is_Pow or isinstance(expression, sympy.gamma | sympy.exp):
        return Product(expression)
    return _call(expression)


def _sum(expression: sympy.Add) -> Node:
    nodes = [compile_node(term) for term in expression.args]

    def total(scope: Scope) -> Number:
        terms = [node(scope) for node in nodes]
        if scope.faintest is not None:
            scope.notice(*terms)
        return sum(terms[1:], terms[0])

    return total


class Product:
    """Π Γ(z)^p · Π b^e · exp(u). Poles cancel as in mpmath.gammaprod: all z move by the same ε."""

    def __init__(self, expression: sympy.Expr) -> None:
        self._gammas: list[tuple[Node, Node]] = []
        self._powers: list[tuple[Node, Node]] = []
        self._exponents: list[Node] = []
        for factor in sympy.Mul.make_args(expression):
            base, exponent = factor.args if factor.is_Pow else (factor, sympy.S.One)
            if isinstance(factor, sympy.exp):
                self._exponents.append(compile_node(factor.args[0]))
            elif isinstance(base, sympy.gamma):
                self._gammas.append((compile_node(base.args[0]), compile_node(exponent)))
            else:
                self._powers.append((compile_node(base), compile_node(exponent)))

    def __call__(self, scope: Scope) -> Number:
        factors = self._regular_factors(scope)
        if factors is None:
            return _ZERO
        gammas, powers = factors
        value = _ONE
        for base, exponent in powers:
            value *= _power(base, exponent)
        for argument, exponent in gammas:
            value *= _power(_gamma(argument), exponent)
        for node in self._exponents:
            exponent = node(scope)
            if scope.faintest is not None:
                scope.notice(exponent, _ONE)
            value *= _settled(arb(exponent).exp())
        return value

    def log_size(self, scope: Scope) -> Number | None:
        """log|product|, or None where the product is 0."""
        factors = self._regular_factors(scope)
        if factors is None:
            return None
        gammas, powers = factors
        terms = [node(scope) for node in self._exponents]
        for argument, exponent in gammas:
            if argument > 0:
                terms.append(exponent * arb(argument).lgamma())
            else:
                powers.append((_gamma(argument), exponent))
        for base, exponent in powers:
            terms.append(exponent * arb(base * _sign(base, exponent)[0]).log())
        if scope.faintest is not None:
            scope.notice(*terms)
        return sum(terms, _ZERO)

    def _regular_factors(self, scope: Scope) -> tuple[list[Any], list[Any]] | None:
        """(argument, power) and (base, exponent) pairs free of poles, or None for a zero."""
        powers = [(base(scope), exponent(scope)) for base, exponent in self._powers]
        gammas, order = [], _ZERO
        for argument, exponent in self._merged_gammas(scope):
            if _is_integer(argument) and argument <= 0:
                # Γ(ε - n) = (-1)^n / (n! ε) to first order.
                order += exponent
                gammas.append((1 - argument, -exponent))
                powers.append((-_ONE if argument.p % 2 else _ONE, exponent))
            else:
                gammas.append((argument, exponent))
        if scope.faintest is not None:
            for number in (*(z for z, _ in gammas), *(e for _, e in (*gammas, *powers))):
                scope.notice(number, _ONE)
        powers = [(base, exponent) for base, exponent in powers if not _is_zero(exponent)]
        orders = [order, *(-exponent for base, exponent in powers if _is_zero(base))]
        is_zero, is_infinite = any(o < 0 for o in orders), any(o > 0 for o in orders)
        if is_zero and is_infinite:
            raise NoValue("it is 0 times infinity")
        if is_infinite:
            cause = "a gamma function is at a pole" if order > 0 else "it divides by zero"
            raise Pole(cause, self)
        return None if is_zero else (gammas, powers)

    def _merged_gammas(self, scope: Scope) -> list[tuple[Number, Number]]:
        """Equal arguments cancel exactly, so that log C(n, 0) is 0 at the first attempt."""
        merged: list[Any] = []
        for argument_node, exponent_node in self._gammas:
            argument, exponent = argument_node(scope), exponent_node(scope)
            for pair in merged:
                if pair[0] == argument:
                    pair[1] += exponent
                    break
            else:
                merged.append([argument, exponent])
        return [(argument, exponent) for argument, exponent in merged if not _is_zero(exponent)]


def _is_zero(number: Number) -> bool:
    """For certain. A ball around 0 is neither equal to it nor unequal."""
    return bool(number == 0)


def _is_integer(number: Number) -> bool:
    return isinstance(number, fmpq) and number.q == 1


def _settled(ball: arb) -> Number:
    """A ball without width becomes a fraction again, so that Γ(√4 - 2) is seen to be a pole."""
    if ball.is_exact() and ball.is_finite():
        mantissa, exponent = ball.man_exp()
        if abs(exponent) < _MOST_EXACT_BITS:
            return mantissa * fmpq(2) ** int(exponent)
    return ball


def _gamma(argument: Number) -> Number:
    return _settled(arb(argument).gamma())


def _sign(base: Number, exponent: Number) -> tuple[int, int]:
    """The signs of base and of base^exponent. An undecided base counts as positive."""
    if not base < 0:
        return 1, 1
    if _is_integer(exponent):
        return -1, -1 if exponent.p % 2 else 1
    if isinstance(exponent, fmpq) or not exponent.contains_integer():
        raise NoValue("it takes a fractional power of a negative number")
    return 1, 1  # the logarithm of the base then fails, and the precision rises


def _power(base: Number, exponent: Number) -> Number:
    if exponent == 1:
        return base
    if isinstance(base, fmpq) and _is_integer(exponent):
        if abs(exponent.p) * base.height_bits() < _MOST_EXACT_BITS:
            return base ** int(exponent.p)
    elif exponent == 2:
        return base * base  # FLINT's general power fails on a ball around 0
    base_sign, sign = _sign(base, exponent)
    return sign * _settled(arb(base * base_sign) ** arb(exponent))


def _log(x: Number) -> arb:
    if _is_zero(x):
        raise Pole("it takes the logarithm of 0")
    if x < 0:
        raise NoValue("it takes the logarithm of a negative number")
    return arb(x).log()


def _log1p(x: Number) -> arb:
    return arb(x).log1p() if abs(x) < 1 else _log(1 + x)


def _loggamma(x: Number) -> arb:
    """log|Γ(x)|, as C's lgamma."""
    if _is_integer(x) and x <= 0:
        raise Pole("a gamma function is at a pole")
    return arb(x).lgamma() if x > 0 else abs(arb(x).gamma()).log()


def _on_interval(name: str, low: float, high: float) -> Callable[[Number], arb]:
    def function(x: Number) -> arb:
        if arb(x) < low or arb(x) > high:
            raise NoValue(f"the argument of {name} is out of its range")
        return getattr(arb(x), name)()

    return function


def _quotient(upper: Number, lower: Number) -> Number:
    if _is_zero(lower):
        raise Pole("it divides by zero")
    return upper / lower


_CONSTANTS = {
    sympy.pi: arb.pi,
    sympy.E: arb.const_e,
    sympy.EulerGamma: arb.const_euler,
    sympy.Catalan: arb.const_catalan,
}
_FUNCTIONS: dict[str, Callable[[Number], Number]] = {
    "log": _log,
    "loggamma": _loggamma,
    "Abs": abs,
    "acosh": _on_interval("acosh", 1, math.inf),
    **{name: _on_interval(name, -1, 1) for name in ("asin", "acos", "atanh")},
    **{name: _on_interval(name, -math.inf, math.inf) for name in ("atan", "asinh")},
}
# From the sine and the cosine, circular or hyperbolic.
_FROM_PAIR: dict[str, Callable[[Number, Number], Number]] = {
    "sin": lambda sine, _: sine,
    "cos": lambda _, cosine: cosine,
    "tan": _quotient,
    "cot": lambda sine, cosine: _quotient(cosine, sine),
    "sec": lambda _, cosine: _quotient(1, cosine),
    "csc": lambda sine, _: _quotient(1, sine),
}


def _trigonometric(name: str, argument: sympy.Expr) -> tuple[Callable[..., Number], sympy.Expr]:
    pair = arb.sinh_cosh if name.endswith("h") else arb.sin_cos
    turns = sympy.expand_mul(argument / sympy.pi)
    if not name.endswith("h") and not turns.has(sympy.pi):  # so that sin(πn) is exactly 0
        argument, pair = turns, arb.sin_cos_pi
    combine = _FROM_PAIR[name.removesuffix("h")]
    return lambda x: combine(*pair(arb(x))), argument


def _call(expression: sympy.Expr) -> Node:
    name = type(expression).__name__
    if name not in _FUNCTIONS and name.removesuffix("h") not in _FROM_PAIR:
        raise UnsupportedError(f"{name} is not supported in a reference value.")
    (argument,) = expression.args
    function: Callable[[Number], Number]
    if name == "log" and sympy.S.One in sympy.Add.make_args(argument):
        function, argument = _log1p, argument - 1
    elif name in _FUNCTIONS:
        function = _FUNCTIONS[name]
    else:
        function, argument = _trigonometric(name, argument)
    node = compile_node(argument)

    def call(scope: Scope) -> Number:
        x = node(scope)
        if scope.faintest is not None and function not in (_log, _loggamma, abs):
            scope.notice(arb(x).exp() if name.endswith("h") else x, x, _ONE)
        value = function(x)
        return _settled(value) if isinstance(value, arb) else value

    return call

"""A formula as a function of exact inputs, in FLINT's balls or in mpmath.

Rational steps stay exact, so x + a is never rounded and a pole is known for certain. The other
steps use the arithmetic that the scope names, at its working precision.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import sympy
from flint import arb, fmpq

from gammakit.references import steps
from gammakit.references.steps import NoValue, Number, Pole, Real, is_integer, is_zero

_ZERO, _ONE = fmpq(0), fmpq(1)


@dataclass
class Scope:
    """The inputs of one evaluation, and its arithmetic.

    If `faintest` starts at 0, it ends as the number of bits by which the least noticeable
    quantity fell short of what it was added to. Cancellation beyond that is no accident.
    """

    values: Mapping[sympy.Symbol, Number]
    real: Real = arb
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
    if expression in steps.CONSTANTS:
        return lambda scope: getattr(scope.real, steps.CONSTANTS[expression])()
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
        (gammas, powers), real = factors, scope.real
        value = _ONE
        for base, exponent in powers:
            value *= steps.power(base, exponent, real)
        for argument, exponent in gammas:
            value *= steps.power(steps.gamma(argument, real), exponent, real)
        for node in self._exponents:
            exponent = node(scope)
            if scope.faintest is not None:
                scope.notice(exponent, _ONE)
            value *= steps.settled(real(exponent).exp())
        return value

    def log_size(self, scope: Scope) -> Number | None:
        """log|product|, or None where the product is 0."""
        factors = self._regular_factors(scope)
        if factors is None:
            return None
        (gammas, powers), real = factors, scope.real
        terms = [node(scope) for node in self._exponents]
        for argument, exponent in gammas:
            if argument > 0:
                terms.append(exponent * real(argument).lgamma())
            else:
                powers.append((steps.gamma(argument, real), exponent))
        for base, exponent in powers:
            terms.append(exponent * real(base * steps.signs(base, exponent)[0]).log())
        if scope.faintest is not None:
            scope.notice(*terms)
        return sum(terms, _ZERO)

    def _regular_factors(self, scope: Scope) -> tuple[list[Any], list[Any]] | None:
        """(argument, power) and (base, exponent) pairs free of poles, or None for a zero."""
        powers = [_power(base, exponent(scope), scope) for base, exponent in self._powers]
        gammas, order = [], _ZERO
        for argument, exponent in self._merged_gammas(scope):
            if is_integer(argument) and argument <= 0:
                # Γ(ε - n) = (-1)^n / (n! ε) to first order.
                order += exponent
                gammas.append((1 - argument, -exponent))
                powers.append((-_ONE if argument.p % 2 else _ONE, exponent))
            else:
                gammas.append((argument, exponent))
        if scope.faintest is not None:
            for number in (*(z for z, _ in gammas), *(e for _, e in (*gammas, *powers))):
                scope.notice(number, _ONE)
        powers = [(base, exponent) for base, exponent in powers if not is_zero(exponent)]
        orders = [order, *(-exponent for base, exponent in powers if is_zero(base))]
        vanishes, is_infinite = any(o < 0 for o in orders), any(o > 0 for o in orders)
        if vanishes and is_infinite:
            raise NoValue("it is 0 times infinity", self)
        if is_infinite:
            cause = "a gamma function is at a pole" if order > 0 else "it divides by zero"
            raise Pole(cause, self)
        return None if vanishes else (gammas, powers)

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
        return [(argument, exponent) for argument, exponent in merged if not is_zero(exponent)]


def _power(base: Node, exponent: Number, scope: Scope) -> tuple[Number, Number]:
    """(1/0)^e is 0^-e, and (0/0)^0 is 1."""
    try:
        return base(scope), exponent
    except NoValue as cause:
        if cause.origin is base and (isinstance(cause, Pole) or is_zero(exponent)):
            return _ZERO, -exponent
        raise


def _call(expression: sympy.Expr) -> Node:
    name = type(expression).__name__
    function, argument = steps.function_of(expression)
    node = compile_node(argument)

    def call(scope: Scope) -> Number:
        x = node(scope)
        if scope.faintest is not None and function not in steps.KEEPING_SMALL_PARTS:
            scope.notice(arb(x).exp() if name.endswith("h") else x, x, _ONE)
        return steps.settled(function(x, scope.real))

    return call

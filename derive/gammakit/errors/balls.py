"""The value of a SymPy expression as a ball that is proved to hold it."""

import math
from collections.abc import Callable, Mapping
from decimal import ROUND_CEILING, Context
from functools import reduce
from operator import add, eq, ge, gt, le, lt, mul, ne
from typing import TypeAlias

import sympy
from flint import arb, ctx, fmpq

from gammakit.exceptions import UnsupportedError
from gammakit.formula.gamma_form import GAMMA_FAMILY, in_gammas

_PRECISIONS = [1 << doublings for doublings in range(7, 17)]
# A ball that is still not finite at this precision is taken for a pole.
_BITS_FOR_A_POLE = 1 << 13
_BITS_RIGHT = 30
_LARGEST_EXACT = 256

# Rational parts stay exact, so that a pole is seen as one and a - b is 0 where a = b.
Number: TypeAlias = fmpq | arb

_COMPARISONS = {">": gt, ">=": ge, "<": lt, "<=": le, "==": eq, "!=": ne}
_CONSTANTS = {sympy.pi: arb.pi, sympy.E: arb.const_e, sympy.EulerGamma: arb.const_euler}
_FUNCTIONS: dict[type, Callable[[arb], arb]] = {sympy.Abs: abs, sympy.loggamma: arb.lgamma} | {
    getattr(sympy, name): getattr(arb, name)
    for name in (
        *("gamma", "exp", "log", "sin", "cos", "tan", "cot", "sec", "csc", "asin", "acos", "atan"),
        *("sinh", "cosh", "tanh", "coth", "sech", "csch", "asinh", "acosh", "atanh", "floor"),
    )
}


class Point:
    """Exact numbers or balls for the symbols. Shared subexpressions are evaluated once.

    Values are found at FLINT's working precision, so a point serves one precision.
    """

    def __init__(self, values: Mapping[sympy.Symbol, sympy.Expr | arb]) -> None:
        self._known: dict[sympy.Expr, Number] = {}
        for symbol, value in values.items():
            self._known[symbol] = value if isinstance(value, arb) else self._number(value)

    def __call__(self, expression: sympy.Expr) -> arb:
        """The ball; it is not finite at a pole, or where the value is not real."""
        return arb(self._number(expression))

    def proves(self, relation: sympy.Rel) -> bool:
        """Whether the relation holds at every point of the balls."""
        return bool(_COMPARISONS[relation.rel_op](self(relation.lhs - relation.rhs), 0))

    def _number(self, expression: sympy.Expr) -> Number:
        if expression not in self._known:
            self._known[expression] = self._evaluate(expression)
        return self._known[expression]

    def _evaluate(self, expression: sympy.Expr) -> Number:
        if expression.is_Rational:
            return fmpq(int(expression.p), int(expression.q))
        if expression in _CONSTANTS:
            return _CONSTANTS[expression]()
        parts = [self._number(part) for part in expression.args]
        if expression.is_Add:
            return reduce(add, parts)
        if expression.is_Mul:
            return reduce(mul, parts)
        if expression.is_Pow:
            return _power(*parts)
        if expression.func in _FUNCTIONS:
            return _FUNCTIONS[expression.func](arb(*parts))
        if expression.func in GAMMA_FAMILY:
            return self._number(in_gammas(expression))
        raise UnsupportedError(f"Cannot enclose the value of {expression} in a real interval.")


def refine(compute: Callable[[], arb]) -> arb:
    """Raise the precision until the ball is narrow, or lies below every positive float."""
    for precision in _PRECISIONS:
        with ctx.workprec(precision):
            ball = compute()
        if not ball.is_finite():
            if precision >= _BITS_FOR_A_POLE:
                break
        elif ball.rel_accuracy_bits() >= _BITS_RIGHT or abs(ball) < math.ulp(0.0):
            break
    return ball


def value_at(expression: sympy.Expr, values: Mapping[sympy.Symbol, sympy.Expr]) -> arb:
    return refine(lambda: Point(values)(expression))


def round_up(ball: arb) -> float:
    """A float at or above every number in the ball; infinity if the ball is unbounded."""
    if not ball.is_finite():
        return math.inf
    value = float(ball.upper())
    while math.isfinite(value) and not arb(value) >= ball:
        value = math.nextafter(value, math.inf)
    return value


def round_up_digits(value: float) -> float:
    """Three digits at or above the value, whether it is read as a float or as it prints."""
    above = math.nextafter(value, math.inf) if value else 0.0
    return float(Context(prec=3, rounding=ROUND_CEILING).create_decimal(above))


def _power(base: Number, exponent: Number) -> Number:
    if not (isinstance(exponent, fmpq) and exponent.q == 1 and abs(exponent) <= _LARGEST_EXACT):
        return arb(base) ** arb(exponent)
    count = int(exponent.p)
    if isinstance(base, fmpq) and base != 0:
        return base**count
    if count > 0 and arb(base).contains(0):  # FLINT's own power is NaN there
        size = arb(base).abs_upper() ** count
        return size.union(-size if count % 2 else arb(0))
    return arb(base) ** count

"""SymPy expressions evaluated in plain float64, for sampling and for the naive baseline."""

import math
from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any

import numpy as np
import sympy

from gammakit.verify.space import Floats


def _lgamma(z: float) -> float:
    try:
        return math.lgamma(z)
    except (ValueError, OverflowError):  # where C's lgamma returns inf
        return math.inf


lgamma = np.vectorize(_lgamma, otypes=[float])

_OPERATIONS: dict[type, Callable[..., Any]] = {
    sympy.Add: lambda *terms: reduce(np.add, terms),
    sympy.Mul: lambda *factors: reduce(np.multiply, factors),
    sympy.Pow: np.power,
    sympy.exp: np.exp,
    sympy.log: np.log,
    sympy.Abs: np.abs,
}


def in_floats(
    expressions: Sequence[sympy.Expr], arguments: Sequence[sympy.Symbol]
) -> Callable[[Floats], Floats]:
    """A function from rows of arguments to rows of values. It never warns."""
    parts = [_compile(expression, arguments) for expression in expressions]

    def evaluate(points: Floats) -> Floats:
        values = np.empty((len(points), len(parts)))
        with np.errstate(all="ignore"):
            for place, part in enumerate(parts):
                values[:, place] = part(points)
        return values

    return evaluate


def _compile(expression: sympy.Expr, arguments: Sequence[sympy.Symbol]) -> Callable[[Floats], Any]:
    if expression.is_Symbol:
        place = list(arguments).index(expression)
        return lambda points: points[:, place]
    if expression.is_number:
        value = complex(expression)
        return lambda _: math.nan if value.imag else value.real
    operation = _OPERATIONS.get(expression.func) or _elementary(expression.func.__name__)
    operands = [_compile(operand, arguments) for operand in expression.args]
    return lambda points: operation(*(operand(points) for operand in operands))


def _elementary(name: str) -> Callable[..., Any]:
    """numpy's function of that name. One that numpy lacks gives NaN, which no caller trusts."""
    return getattr(np, name, lambda *_: math.nan)

"""The set of inputs on which an evaluator is defined."""

from dataclasses import dataclass

import sympy


@dataclass(frozen=True)
class Condition:
    """margin > 0 if strict, else margin >= 0."""

    margin: sympy.Expr
    strict: bool


@dataclass(frozen=True)
class Domain:
    """Real arguments, in call order, that meet every condition."""

    arguments: tuple[sympy.Symbol, ...]
    conditions: tuple[Condition, ...] = ()
    integers: frozenset[sympy.Symbol] = frozenset()

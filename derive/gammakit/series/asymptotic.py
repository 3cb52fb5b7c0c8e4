"""The first terms of any expression, as its large variables grow."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

import sympy
from flint import fmpq

from gammakit.formula.gamma_form import in_gammas
from gammakit.series.arithmetic import Arithmetic
from gammakit.series.atoms import rational
from gammakit.series.display import by_direction, tidy_product
from gammakit.series.engine import Engine, linear
from gammakit.series.field import Field
from gammakit.series.limits import SEARCH_NUMERIC, SEARCH_SYMBOLIC
from gammakit.series.scalars import ONE, ZERO


@dataclass(frozen=True)
class Term:
    """`degree` is the total power of the large variables, or None if the size is exponential."""

    expression: sympy.Expr
    degree: sympy.Expr | None
    assumptions: tuple[sympy.Rel, ...]


def arithmetic_for(
    symbols: Iterable[sympy.Symbol], large: Sequence[sympy.Symbol], search: int | None = None
) -> Arithmetic:
    every = {*symbols, *large}
    field = Field(every)
    for symbol in large:
        field.signs.declare_positive(symbol)
    usual = SEARCH_SYMBOLIC if len(every) > 1 else SEARCH_NUMERIC
    return Arithmetic(field, search or usual)


def proportional_engine(arithmetic: Arithmetic, large: Sequence[sympy.Symbol]) -> Engine:
    """Each variable is its own multiple of w, so that powers of w count total degree.

    Setting w = 1 afterwards gives the result in the variables themselves.
    """
    return Engine(arithmetic, {x: linear(arithmetic.field.of(x), ZERO) for x in large})


def first_terms(
    expression: sympy.Expr, large: Sequence[sympy.Symbol], count: int, search: int | None = None
) -> list[Term]:
    """The first non-zero terms. There are fewer than `count` if `search` orders in a row vanish."""
    arithmetic = arithmetic_for(expression.free_symbols, large, search)
    field, w = arithmetic.field, arithmetic.field.variable
    if len(large) == 1:
        engine, meaning = Engine(arithmetic, {large[0]: linear(ONE, ZERO)}), large[0]
    else:
        engine, meaning = proportional_engine(arithmetic, large), sympy.S.One
    value = engine.expand(in_gammas(expression))
    series, size = value.tail.exp() * value.series, arithmetic.size(value)
    exponential = not all(map(field.is_zero, value.growth.values()))
    terms = []
    for place in islice(arithmetic.nonzero_places(series), count):
        drop = fmpq(place, series.root)
        scale = tidy_product(size * w ** -rational(drop), field, meaning)
        term = sympy.Mul(scale, by_direction(field, series[place], large)).xreplace({w: meaning})
        degree = None if exponential else sympy.expand_mul(field.express(value.degree - drop))
        terms.append(Term(term, degree, field.signs.assumptions()))
    return terms


def leading_term(
    expression: sympy.Expr, large: Sequence[sympy.Symbol], search: int | None = None
) -> Term | None:
    """None if the first `search` orders vanish, which is no proof that the expression is 0."""
    return next(iter(first_terms(expression, large, 1, search)), None)

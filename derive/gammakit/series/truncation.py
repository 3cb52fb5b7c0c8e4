"""An asymptotic series cut at an order: what `expand` returns, apart from its error."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, overload

import sympy

from gammakit.formula.printing import to_text
from gammakit.formula.product import GammaProduct
from gammakit.series.display import log_of_product
from gammakit.series.terms import Terms


class Coefficients(Sequence[sympy.Expr]):
    """c[0] to c[order]. Each becomes a SymPy expression when it is first asked for."""

    def __init__(self, coefficient: Callable[[int], sympy.Expr], order: int) -> None:
        self._coefficient = coefficient
        self._places = range(order + 1)

    def __len__(self) -> int:
        return len(self._places)

    @overload
    def __getitem__(self, place: int) -> sympy.Expr: ...
    @overload
    def __getitem__(self, place: slice) -> list[sympy.Expr]: ...
    def __getitem__(self, place: int | slice) -> Any:
        if isinstance(place, slice):
            return [self._coefficient(k) for k in self._places[place]]
        return self._coefficient(self._places[place])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return f"[{', '.join(map(to_text, self))}]"


@dataclass(frozen=True, eq=False)
class Series:
    """leading · (Σ c[k] / variable^k)^(1/power), or log(leading) + Σ c[k] / variable^k.

    `named_leading` and `terms(k, True)` are the same quantities as they are displayed, with one
    symbol for each of the variable and the abbreviations.
    """

    formula: sympy.Expr
    order: int
    shift: sympy.Expr
    variable: sympy.Expr
    leading: sympy.Expr
    named_variable: sympy.Expr = field(repr=False)
    named_leading: sympy.Expr = field(repr=False)
    terms: Terms = field(repr=False)

    def coefficient(self, k: int) -> sympy.Expr:
        """c[k], which may lie past the order."""
        return self.terms(k, False)

    @property
    def coefficients(self) -> Coefficients:
        return Coefficients(self.coefficient, self.order)


@dataclass(frozen=True, eq=False)
class Group(Series):
    """The factors that depend on one combination of the large variables, such as s + f."""

    direction: sympy.Expr
    reason: str


@dataclass(frozen=True, eq=False, repr=False)
class Truncation(Series):
    """With several large variables, `variable` is 1 and c[k] is the whole term of degree -k.

    `product` is the formula's factors, if it is a product. `groups` is empty if the factors do
    not separate. `reflected` lists the gamma arguments that tend to -∞. `abbreviations` says what
    the symbols of the named forms stand for. `logarithm` is set if the formula is itself a sum of
    logs, and is the log form of its exponential.
    """

    large: tuple[sympy.Symbol, ...]
    log: bool
    power: sympy.Expr
    product: GammaProduct | None
    groups: tuple[Group, ...]
    assumptions: tuple[sympy.Rel, ...]
    reflected: tuple[sympy.Expr, ...]
    abbreviations: Mapping[sympy.Dummy, sympy.Expr]
    logarithm: "Truncation | None"

    def as_expr(self) -> sympy.Expr:
        """The approximation to the formula, or in log form to its logarithm."""
        if self.logarithm is not None:
            return self.logarithm.as_expr()
        series = sympy.Add(*(c / self.variable**k for k, c in enumerate(self.coefficients)))
        if self.log:
            return log_of_product(self.leading) + series
        return self.leading * series ** (1 / self.power)

"""Turn an expression in a large variable w into a recipe for its Taylor model in 1/w.

Ball arithmetic cannot see that x log x cancels. So the series engine says exactly how each product
starts, and balls carry only the part that tends to 0.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from operator import add, mul

import sympy
from flint import arb, arb_poly
from sympy.functions.elementary.hyperbolic import HyperbolicFunction
from sympy.functions.elementary.trigonometric import TrigonometricFunction

from gammakit.errors.balls import Point
from gammakit.errors.identity import prove_equal
from gammakit.errors.remainders import stirling_coefficient
from gammakit.errors.taylor_model import TaylorModel
from gammakit.exceptions import UnsupportedError
from gammakit.formula.gamma_form import in_gammas
from gammakit.formula.printing import to_text
from gammakit.series.asymptotic import leading_term


@dataclass(frozen=True)
class Setting:
    """The parameters' values, the range of 1/w, and how many terms each operation keeps."""

    at: Point
    reach: arb
    terms: int

    def monomial(self, number: arb, power: int = 0) -> TaylorModel:
        return TaylorModel(arb_poly([number]), power, power + self.terms, self.reach)


Recipe = Callable[[Setting], TaylorModel]
# Stands for weight · log w + the recipe's function. The weight is exact.
WithLog = tuple[sympy.Expr, Recipe]


def recipe_for(expression: sympy.Expr, x: sympy.Symbol, shift: sympy.Expr) -> Recipe:
    """Refuses an expression that has no series in whole powers of 1/w, with w = x + shift."""
    compiler = _Compiler(x, shift)
    return compiler.guarded(compiler.value(compiler.prepared(expression)))


def recipes_with_log(
    expression: sympy.Expr, x: sympy.Symbol, shift: sympy.Expr
) -> tuple[Recipe, Recipe]:
    """u and v in expression = u · log w + v. Their models start at the same power."""
    compiler = _Compiler(x, shift)
    prepared = compiler.prepared(expression)
    weight, rest = compiler.with_log(prepared)
    start = -compiler.first_term(prepared, logs_allowed=True)[1]

    def aligned(recipe: Recipe) -> Recipe:
        return compiler.guarded(lambda s: (recipe(s) + s.monomial(arb(0), start)).tail(start))

    return aligned(compiler.value(sympy.expand(weight))), aligned(rest)


class _Compiler:
    def __init__(self, x: sympy.Symbol, shift: sympy.Expr) -> None:
        self._x, self._shift, self._w = x, shift, sympy.Dummy("w", positive=True)
        self._assumptions: set[sympy.Rel] = set()

    def prepared(self, expression: sympy.Expr) -> sympy.Expr:
        plain = in_gammas(expression).replace(
            lambda part: isinstance(part, HyperbolicFunction), lambda part: part.rewrite(sympy.exp)
        )
        return plain.xreplace({self._x: self._w - self._shift})

    def guarded(self, recipe: Recipe) -> Recipe:
        """The same, but not finite unless what the engine assumed is proved."""

        def model(setting: Setting) -> TaylorModel:
            holds = all(map(setting.at.proves, self._assumptions))
            return recipe(setting) if holds else recipe(setting).unknown()

        return model

    def value(self, node: sympy.Expr) -> Recipe:
        if not node.has(self._w):
            return lambda setting: setting.monomial(setting.at(node))
        if node == self._w:
            return lambda setting: setting.monomial(arb(1), -1)
        if self._is_sum_of_logs(node):
            weight, recipe = self.with_log(node)
            self._require_zero(weight, node)
            return recipe
        if node.is_Add:
            return _combined(add, [self.value(term) for term in node.args])
        if not node.is_rational_function(self._w):
            return self._product(node)
        if node.is_Mul:
            return _combined(mul, [self.value(factor) for factor in node.args])
        count = int(node.exp)
        base = self.value(node.base) if count > 0 else self._from_first_term(node.base)[1]
        return lambda s: reduce(mul, [base(s) if count > 0 else base(s).inverse()] * abs(count))

    def _product(self, node: sympy.Expr) -> Recipe:
        """c · w^degree · exp(the part of the logarithm that tends to 0)."""
        first, degree = self.first_term(node)
        weight, logarithm = self._log(node)
        self._require_zero(weight - degree, node)
        return lambda setting: logarithm(setting).tail(1).exp().times(setting.at(first), -degree)

    def _log(self, node: sympy.Expr) -> WithLog:
        """log |node|. Where a periodic factor is left out, the constant term is not finite."""
        if not node.has(self._w):
            return sympy.S.Zero, lambda setting: setting.monomial(abs(setting.at(node)).log())
        if node.is_Mul:
            return _summed([self._log(factor) for factor in node.args])
        if isinstance(node, sympy.exp):
            return self.with_log(node.args[0])
        if node.is_Pow:
            return self._scaled(self._log(node.base), node.exp)
        if isinstance(node, sympy.gamma):
            return self._log_gamma(node.args[0])
        if isinstance(node, TrigonometricFunction) and not node.args[0].diff(self._w).has(self._w):
            return sympy.S.Zero, lambda setting: setting.monomial(arb.nan())
        if node.is_Add and (common := self._common_factor(node)) != 1:
            rest = sympy.Add(*(term / common for term in node.args))
            return _summed([self._log(common), self._log_of_series(rest)])
        if node.is_Add or node == self._w or self._is_sum_of_logs(node):
            return self._log_of_series(node)
        raise self._no_proof(node)

    def _common_factor(self, node: sympy.Add) -> sympy.Expr:
        """What a sum must be divided by, to leave terms in whole powers of w."""
        if self._is_sum_of_logs(node) or any(t.is_rational_function(self._w) for t in node.args):
            return sympy.S.One
        return node.args[0].as_independent(self._w, as_Add=False)[1]

    def _log_of_series(self, node: sympy.Expr) -> WithLog:
        degree, recipe = self._from_first_term(node)
        return sympy.S(degree), lambda setting: _log_without_w(recipe(setting))

    def _log_gamma(self, argument: sympy.Expr) -> WithLog:
        degree, recipe = self._from_first_term(argument)
        if degree < 1:
            raise self._no_proof(sympy.gamma(argument))

        def model(setting: Setting) -> TaylorModel:
            z = recipe(setting)
            if z.coefficient(z.start) < 0:  # by reflection, without its sine
                return _stirling(z.times(arb(-1)).plus(arb(1))).times(arb(-1)).plus(arb.nan())
            return _stirling(z)

        return degree * (argument - sympy.S.Half), model

    def with_log(self, node: sympy.Expr) -> WithLog:
        if not self._is_sum_of_logs(node):
            return sympy.S.Zero, self.value(node)
        if node.is_Add:
            return _summed([self.with_log(term) for term in node.args])
        if node.is_Mul:
            carriers, others = sympy.sift(node.args, self._is_sum_of_logs, binary=True)
            return self._scaled(self.with_log(carriers[0]), sympy.Mul(*others))
        return (self._log if isinstance(node, sympy.log) else self._log_gamma)(node.args[0])

    def _scaled(self, logarithm: WithLog, factor: sympy.Expr) -> WithLog:
        weight, recipe = logarithm
        if factor.has(self._w):
            return weight * factor, _combined(mul, [recipe, self.value(factor)])
        return weight * factor, lambda setting: recipe(setting).times(setting.at(factor))

    def _is_sum_of_logs(self, node: sympy.Expr) -> bool:
        if isinstance(node, sympy.log | sympy.loggamma):
            return bool(node.has(self._w))
        count = sum(map(self._is_sum_of_logs, node.args)) if node.is_Add or node.is_Mul else 0
        return count == 1 if node.is_Mul else count > 0

    def _from_first_term(self, node: sympy.Expr) -> tuple[int, Recipe]:
        """The degree in w, and a model without the terms above it that cancel."""
        degree, recipe = self.first_term(node)[1], self.value(node)
        return degree, lambda setting: recipe(setting).tail(-degree)

    def first_term(self, node: sympy.Expr, *, logs_allowed: bool = False) -> tuple[sympy.Expr, int]:
        """c and k in node ~ c · w^k."""
        term = leading_term(self._in_x(node), [self._x])
        if term is None or term.degree is None or not term.degree.is_Integer:
            raise self._no_proof(node)
        coefficient = term.expression / self._x**term.degree
        if coefficient.has(self._x) and not logs_allowed:
            # Signs that alternate together, such as (-1)^x / cos(πx), leave a constant.
            varying, coefficient = coefficient, coefficient.xreplace({self._x: sympy.S.One})
            if not prove_equal(varying, coefficient, [self._x]):
                raise self._no_proof(node)
        self._assumptions.update(rule for rule in term.assumptions if not rule.has(self._x))
        return coefficient, int(term.degree)

    def _in_x(self, node: sympy.Expr) -> sympy.Expr:
        return node.xreplace({self._w: self._x + self._shift})

    def _no_proof(self, node: sympy.Expr) -> UnsupportedError:
        part = to_text(self._in_x(node))
        return UnsupportedError(
            f"No bound over a range is proved for a formula with the part {part}. "
            "A bound at one point is."
        )

    def _require_zero(self, weight: sympy.Expr, node: sympy.Expr) -> None:
        if sympy.expand(weight) != 0 and sympy.cancel(weight) != 0:
            raise self._no_proof(node)


def _stirling(z: TaylorModel) -> TaylorModel:
    """log Γ(z) without its multiple of log w. Not finite unless z is proved positive."""
    if not z.coefficient(z.start) > 0:
        z = z.unknown()
    main = z.plus(arb(-0.5)) * _log_without_w(z) + z.times(arb(-1))
    inverse = z.inverse()
    square = inverse * inverse
    # DLMF 5.11(ii): the remainder is the next term, times a number between 0 and 1.
    last = max(main.end // 2, 0) + 1
    rest = stirling_coefficient(last) * arb(0).union(arb(1))
    series = TaylorModel(arb_poly([rest]), 0, 0, z.reach)
    for k in range(last - 1, 0, -1):
        series = (series * square).plus(stirling_coefficient(k))
    return (main + series * inverse).plus((2 * arb.pi()).log() / 2)


def _log_without_w(model: TaylorModel) -> TaylorModel:
    first, small = model.split()
    return small.log1p().plus(abs(first).log())


def _combined(operation: Callable[..., TaylorModel], recipes: list[Recipe]) -> Recipe:
    return lambda setting: reduce(operation, (recipe(setting) for recipe in recipes))


def _summed(parts: list[WithLog]) -> WithLog:
    return sympy.Add(*(weight for weight, _ in parts)), _combined(add, [r for _, r in parts])

"""What a tier knows about signs, from the conditions that it checks.

The conditions' extreme linear forms serve as coordinates: (k, n - k), say, for 0 <= k <= n.
A polynomial whose coefficients in them all have one sign has that sign, and does not cancel.
"""

from collections.abc import Sequence
from functools import cache
from itertools import product

import sympy

from gammakit.formula.domain import Condition
from gammakit.kernel.lowering.linear import Space, ordered, primitive, vector


def is_linear(form: sympy.Expr) -> bool:
    return all(key == 1 or key.is_Symbol for key in vector(form))


def is_whole_combination(form: sympy.Expr) -> bool:
    """Whether it is a whole number wherever its symbols are."""
    return is_linear(form) and all(c.is_Integer for c in vector(form).values())


def is_flat(form: sympy.Expr) -> bool:
    """Whether no sum stands inside a product or a whole power."""
    factors = (factor for key in vector(form) for factor in sympy.Mul.make_args(key))
    return not any(f.is_Add or (f.is_Pow and f.base.is_Add) for f in factors)


class Cone:
    def __init__(self, conditions: Sequence[Condition]) -> None:
        self.assumed: dict[sympy.Expr, bool] = {}  # margin: whether it is strictly positive
        for condition in conditions:
            margin = primitive(condition.margin)
            self.assumed[margin] = condition.strict or self.assumed.get(margin, False)
        self._margins = ordered([m for m in self.assumed if is_linear(m) and m.free_symbols])
        self._space = Space(self._margins)
        self.edges = self._space.best_basis(self._margins, self._count_inside)
        self.definitions = {sympy.Dummy(f"edge_{k}"): edge for k, edge in enumerate(self.edges)}
        self._inputs = self._inputs_in_coordinates()
        self.sign = cache(self._sign)

    def _count_inside(self, edges: list[sympy.Expr]) -> int:
        count = 0
        rows = self._space.coordinates(self._margins, edges)
        for margin, row in zip(self._margins, rows, strict=True):
            constants = (
                entry * vector(edge).get(1, 0) for entry, edge in zip(row, edges, strict=True)
            )
            count += min(row) >= 0 and bool(vector(margin).get(1, 0) >= sum(constants))
        return count

    def _inputs_in_coordinates(self) -> dict[sympy.Symbol, sympy.Expr]:
        inputs = ordered([symbol for edge in self.edges for symbol in edge.free_symbols])
        equations = [edge - coordinate for coordinate, edge in self.definitions.items()]
        if not equations:
            return {}
        (solution,) = sympy.linsolve(equations, inputs)
        return dict(zip(inputs, solution, strict=True))

    def in_coordinates(self, polynomial: sympy.Expr) -> sympy.Expr:
        """A flat sum, rewritten in the coordinates. Roots and exponentials are left alone."""

        def summands(factor: sympy.Expr) -> tuple[sympy.Expr, ...]:
            base, exponent = factor.as_base_exp()
            if base in self._inputs and exponent.is_Integer and exponent > 0:
                return sympy.Add.make_args(sympy.expand(self._inputs[base] ** exponent))
            return (factor,)

        factors = (sympy.Mul.make_args(term) for term in sympy.Add.make_args(polynomial))
        return sympy.Add(
            *(sympy.Mul(*p) for each in factors for p in product(*map(summands, each)))
        )

    def _sign(self, expression: sympy.Expr) -> int:
        """1 if it is known to be >= 0, -1 if <= 0, and otherwise 0."""
        if expression.is_number:
            return 1 if expression >= 0 else -1
        if expression in self.definitions or primitive(expression) in self.assumed:
            return 1
        if primitive(-expression) in self.assumed:
            return -1
        if expression.is_Mul:
            return int(sympy.prod(map(self.sign, expression.args)))
        if expression.is_Pow:
            is_odd = expression.exp.is_integer and not expression.exp.is_even
            return self.sign(expression.base) if is_odd else 1
        if isinstance(expression, sympy.exp | sympy.Abs | sympy.Max):
            return 1
        if expression.is_Add and (common := self._common_sign(expression)):
            return common
        if expression.is_Symbol or (expression.is_Add and is_flat(expression)):
            rewritten = self.in_coordinates(expression)
            return 0 if rewritten == expression else self._common_sign(rewritten)
        return 0

    def _common_sign(self, total: sympy.Expr) -> int:
        signs = set(map(self.sign, sympy.Add.make_args(total)))
        return signs.pop() if len(signs) == 1 else 0

    def follows_from_edges(self, margin: sympy.Expr, *, strict: bool) -> bool:
        """Whether the edges' own conditions imply margin > 0, or >= 0 if it is not strict."""
        if not is_flat(margin):
            return False
        terms = vector(self.in_coordinates(margin))
        if not all(
            c > 0 and key.free_symbols <= self.definitions.keys() for key, c in terms.items()
        ):
            return False
        if not all(key.is_polynomial() and (key == 1 or not key.is_number) for key in terms):
            return False
        never_zero = (
            all(self.assumed[self.definitions[edge]] for edge in key.free_symbols) for key in terms
        )
        return not strict or any(never_zero)

    def is_positive(self, margin: sympy.Expr) -> bool:
        """Whether it is known never to be zero or less."""
        return self.assumed.get(primitive(margin)) or self.follows_from_edges(margin, strict=True)

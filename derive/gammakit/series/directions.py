"""Sort the factors of a product by the combination of large variables that each depends on."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import sympy

from gammakit.formula.product import GammaProduct
from gammakit.series.arithmetic import Arithmetic
from gammakit.series.engine import Engine, linear
from gammakit.series.field import Field
from gammakit.series.scalars import ZERO, Scalar, collect, generators_in, total


@dataclass
class Sorted:
    """`carried` holds constants and factors such as p^k, which are kept as they are."""

    groups: dict[Scalar, GammaProduct] = field(default_factory=dict)
    carried: GammaProduct = field(default_factory=GammaProduct)

    def add(self, direction: Scalar | None, factor: GammaProduct) -> None:
        if direction is None:
            self.carried *= factor
        else:
            self.groups[direction] = self.groups.get(direction, GammaProduct()) * factor


class Directions:
    """A direction is a positive linear form in the large variables, such as s + f or n - k."""

    def __init__(self, scalars: Field, large: Sequence[sympy.Symbol]) -> None:
        self._field = scalars
        self._large = {scalars.atoms.index(x): x for x in large}

    def sort(self, product: GammaProduct) -> Sorted | None:
        """None if a gamma factor depends on more than one direction."""
        result = Sorted(carried=GammaProduct(exponent=product.exponent))
        for gamma in product.gammas:
            direction = self._shared(gamma.argument, gamma.power)
            if direction is None and self._varies(gamma.argument):
                return None
            result.add(direction, GammaProduct(gammas=(gamma,)))
        for power in product.powers:
            direction = self._shared(power.base, power.exponent) if result.groups else None
            factor = GammaProduct(powers=(power,))
            result.add(direction if direction in result.groups else None, factor)
        return result

    def engine(self, arithmetic: Arithmetic, direction: Scalar, shift: Scalar) -> Engine:
        """An engine in w = direction + shift. One variable is solved for; the others drop out."""
        index, slope = next(iter(self._slopes(direction).items()))
        pivot = self._large[index]
        others = direction - slope * self._field.of(pivot)
        return Engine(arithmetic, {pivot: linear(1 / slope, -(shift + others) / slope)})

    def _varies(self, expression: sympy.Expr) -> bool:
        return bool(expression.has_free(*self._large.values()))

    def _shared(self, base: sympy.Expr, exponent: sympy.Expr) -> Scalar | None:
        """The direction of the base, if the exponent is constant or has the same one."""
        direction = self._direction(base)
        if direction is not None and self._varies(exponent):
            form = self._linear_part(exponent)
            if form is None or not self._large.keys().isdisjoint(generators_in(form / direction)):
                return None
        return direction

    def _direction(self, expression: sympy.Expr) -> Scalar | None:
        form = self._linear_part(expression)
        if not form:
            return None
        factors = (factor for factor, _ in self._field.signs.split(form)[1])
        return next(f for f in factors if not self._large.keys().isdisjoint(generators_in(f)))

    def _linear_part(self, expression: sympy.Expr) -> Scalar | None:
        if not self._varies(expression) or not expression.is_polynomial(*self._large.values()):
            return None
        slopes = self._slopes(value := self._field.of(expression))
        form = total(slope * self._field.of(self._large[i]) for i, slope in slopes.items())
        rests = [value - form, *slopes.values()]
        return form if all(self._large.keys().isdisjoint(generators_in(r)) for r in rests) else None

    def _slopes(self, value: Scalar) -> dict[int, Scalar]:
        slopes = {index: (collect(value, index) or {}).get(1, ZERO) for index in self._large}
        return {index: slope for index, slope in slopes.items() if slope}

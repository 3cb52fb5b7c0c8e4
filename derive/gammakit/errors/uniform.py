"""A bound on an expansion's error that holds for all x >= x0, and over a box of parameters.

The proof is in docs/bounds.md.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import reduce
from operator import add, mul

import sympy
from flint import arb, arb_poly, ctx

from gammakit.errors.balls import Point, round_up
from gammakit.errors.enclosure import Recipe, Setting, recipe_for, recipes_with_log
from gammakit.errors.taylor_model import TaylorModel
from gammakit.exceptions import LimitError, UnsupportedError
from gammakit.series.truncation import Series, Truncation

MOST_ORDER = 300
# How many places past the order the remainder is put. Far is tight for large x, and near for an x
# so small that the series diverges early. Each gives a bound.
_DEPTHS = (4, 10, 1, 2)
# This many omitted coefficients come from the derivation, where a zero is exactly 0.
_EXACT_PLACES = 3

Box = Mapping[sympy.Symbol, sympy.Expr | arb]


@dataclass(frozen=True)
class _Part:
    """One factor of the series (one term, in log form), in its own variable."""

    series: Series
    recipe: Recipe


class UniformBound:
    """With several large variables, x0 is a floor for each of them."""

    def __init__(self, expansion: Truncation) -> None:
        if expansion.order > MOST_ORDER:
            raise LimitError(f"A bound over a range is proved up to order {MOST_ORDER}.")
        x, *others = expansion.large
        self._divisor = None
        if expansion.logarithm is not None:
            # A sum of logs: its relative error is that of the log form, over the sum itself.
            if others:
                raise UnsupportedError(
                    "With several large variables, expand the exponential of this sum in log "
                    "form. A bound over a range is proved for that."
                )
            self._divisor = recipes_with_log(expansion.formula, x, expansion.shift)
            expansion = expansion.logarithm
        self._expansion = expansion
        pairs = _groups(expansion) if others else [(expansion, {})]
        self._parts = [self._part(series, along) for series, along in pairs]
        self._power = recipe_for(expansion.power, x, sympy.S.Zero if others else expansion.shift)

    def _part(self, series: Series, along: Box) -> _Part:
        expansion, quotient = self._expansion, (series.formula / series.leading).xreplace(along)
        total = sympy.log(quotient) if expansion.log else quotient**expansion.power
        return _Part(series, recipe_for(total, expansion.large[0], series.shift))

    def __call__(self, x0: float, box: Box) -> float:
        """Infinite where nothing is proved."""
        return min(self._bounds(x0, box))

    def proves(self, tolerance: float, x0: float, box: Box) -> bool:
        return any(bound <= tolerance for bound in self._bounds(x0, box))

    def _bounds(self, x0: float, box: Box) -> Iterator[float]:
        for depth in _DEPTHS:
            end = self._expansion.order + depth
            with ctx.workprec(128 + 4 * end):
                bound = round_up(self._bound(x0, box, end))
            yield bound

    def _bound(self, x0: float, box: Box, end: int) -> arb:
        expansion = self._expansion
        at = Point({**box, **dict.fromkeys(expansion.large, arb(x0))})
        floors = [at(part.series.variable) for part in self._parts]
        if not (all(floor > 0 for floor in floors) and all(map(at.proves, conditions(expansion)))):
            return arb.nan()
        settings = [Setting(at, arb(0).union(1 / floor), end) for floor in floors]
        models = [self._model(*pair) for pair in zip(self._parts, settings, strict=True)]
        if len(models) > 1:
            models = [_on_unit_interval(model) for model in models]
        whole = reduce(add if expansion.log else mul, models)
        omitted = whole.tail(expansion.order + 1)
        if self._divisor is not None:
            return _over_sum_of_logs(omitted, *(recipe(settings[0]) for recipe in self._divisor))
        if expansion.log:
            return _largest([_size(omitted, t) for t in omitted.pieces()])
        return _relative_error(omitted, whole, self._power(settings[0]))

    def _model(self, part: _Part, setting: Setting) -> TaylorModel:
        """The part's model up to t^setting.terms, from its first term that is not zero."""
        end, order = setting.terms, self._expansion.order
        model = part.recipe(setting)
        while model.end < end:  # a cancelled term, or a factor of w, costs a place
            setting = replace(setting, terms=setting.terms + end - model.end)
            model = part.recipe(setting)
        first = next((k for k in range(order + 1) if part.series.coefficient(k) != 0), order + 1)
        model = model.tail(first).shortened(end)
        coefficients = [model.coefficient(k) for k in range(first, end + 1)]
        for k in range(first, min(end, order + 1 + _EXACT_PLACES)):
            derived = setting.at(part.series.coefficient(k))
            if not derived.overlaps(coefficients[k - first]):
                raise UnsupportedError("The derived series does not hold for these parameters.")
            if derived.rad() < coefficients[k - first].rad():
                coefficients[k - first] = derived
        return TaylorModel(arb_poly(coefficients), first, end, model.reach)


def conditions(expansion: Truncation) -> list[sympy.Rel]:
    """What the expansion assumes of its parameters."""
    return [rule for rule in expansion.assumptions if not rule.has(*expansion.large)]


def _groups(expansion: Truncation) -> Iterator[tuple[Series, Box]]:
    """Each group, and a substitution that puts the first large variable for its direction."""
    if not expansion.groups or expansion.power.has(*expansion.large):
        raise UnsupportedError(
            "With several large variables, a bound over a range needs a product whose factors "
            "separate. A bound at one point does not."
        )
    for group in expansion.groups:
        slopes = {x: group.direction.diff(x) for x in expansion.large if group.direction.has(x)}
        if not all(slope.is_positive and slope.is_number for slope in slopes.values()):
            raise UnsupportedError(
                f"No threshold exists: {group.direction} need not be large when each variable is. "
                "Give it a name of its own, and make that a large variable."
            )
        first, slope = next(iter(slopes.items()))
        yield (
            group,
            dict.fromkeys(expansion.large, sympy.S.Zero) | {first: expansion.large[0] / slope},
        )


def _on_unit_interval(model: TaylorModel) -> TaylorModel:
    """Put θ·t for t, with any θ in the reach. At t = 1 the powers of t count total degree."""
    powers = range(model.start, model.end + 1)
    scaled = [model.coefficient(k) * arb(0).union(model.reach.upper() ** k) for k in powers]
    if model.start == 0:
        scaled[0] = model.coefficient(0)
    return TaylorModel(arb_poly(scaled), model.start, model.end, arb(0).union(arb(1)))


def _relative_error(omitted: TaylorModel, whole: TaylorModel, power: TaylorModel) -> arb:
    """The largest |(1 - omitted/whole)^(1/power) - 1|."""
    places = omitted.start - whole.start
    if places < max(power.start, 0):
        return arb.nan()
    sizes = []
    for t in omitted.pieces():
        ratio = omitted.polynomial(t).abs_upper() / whole.polynomial(t).abs_lower()
        share = ratio * t.upper() ** places
        per_power = ratio * t.upper() ** (places - power.start) / power.polynomial(t).abs_lower()
        sizes.append((per_power / (1 - share)).expm1() if share < 1 else arb.nan())
    return _largest(sizes)


def _over_sum_of_logs(omitted: TaylorModel, weight: TaylorModel, rest: TaylorModel) -> arb:
    """The largest |omitted| / |weight · log w + rest|, where a larger log w only helps."""
    if omitted.start < rest.start:
        return arb.nan()
    sizes = []
    for t in omitted.pieces():
        slope = weight.polynomial(t)
        least = rest.polynomial(t) - slope * t.upper().log()
        size = _size(omitted.times(arb(1), -rest.start), t) / least.abs_lower()
        sizes.append(size if slope.is_zero() or slope * least > 0 else arb.nan())
    return _largest(sizes)


def _size(model: TaylorModel, t: arb) -> arb:
    return model.polynomial(t).abs_upper() * t.upper() ** model.start


def _largest(sizes: list[arb]) -> arb:
    return reduce(arb.max, sizes)

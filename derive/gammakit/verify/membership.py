"""Whether points of floats lie in a domain, decided exactly."""

from collections.abc import Callable, Sequence

import numpy as np
import sympy
from flint import fmpq

from gammakit.formula.domain import Condition, Domain
from gammakit.verify.contracts import EPS
from gammakit.verify.numeric import in_floats
from gammakit.verify.space import Floats, Mask


class Membership:
    """Floats decide where they can. Exact arithmetic takes the points at a boundary."""

    def __init__(self, domain: Domain) -> None:
        names = domain.arguments
        self.integers = tuple(place for place, name in enumerate(names) if name in domain.integers)
        self._terms = [in_floats(sympy.Add.make_args(c.margin), names) for c in domain.conditions]
        self._exact = [_exact_test(condition, names) for condition in domain.conditions]

    def __call__(self, *columns: Floats) -> Mask:
        points = np.column_stack(columns)
        inside = np.zeros(len(points), dtype=bool)
        inside[self.first(points, len(points))] = True
        return inside

    def first(self, points: Floats, most: int) -> list[int]:
        """The first rows that lie inside."""
        possible = np.isfinite(points).all(axis=1) & (points[:, self.integers] % 1 == 0).all(axis=1)
        doubts = np.zeros((len(points), len(self._terms)), dtype=bool)
        for place, evaluate in enumerate(self._terms):
            terms = evaluate(points)
            with np.errstate(all="ignore"):
                margin = terms.sum(axis=1)
                doubts[:, place] = ~(np.abs(margin) > 64 * EPS * np.abs(terms).sum(axis=1))
            possible &= doubts[:, place] | (margin > 0)
        in_doubt = np.count_nonzero(doubts, axis=1)
        rows: list[int] = []
        for row in np.flatnonzero(possible).tolist():
            if len(rows) == most:
                break
            tests = np.flatnonzero(doubts[row]) if in_doubt[row] else ()
            if all(self._exact[place](points[row].tolist()) for place in tests):
                rows.append(row)
        return rows


def linear_form(form: sympy.Expr, arguments: Sequence[sympy.Symbol]) -> list[sympy.Expr] | None:
    """The slopes, then the constant. None unless the form is linear."""
    constant, terms = form.as_coeff_add(*arguments)
    slopes = dict.fromkeys(arguments, sympy.S.Zero)
    for term in terms:
        slope, variable = term.as_independent(*arguments)
        if variable not in slopes:
            return None
        slopes[variable] += slope
    return [*slopes.values(), constant]


def _exact_test(
    condition: Condition, arguments: Sequence[sympy.Symbol]
) -> Callable[[list[float]], bool]:
    def in_sympy(point: list[float]) -> bool:
        exact = (sympy.Rational(*value.as_integer_ratio()) for value in point)
        margin = condition.margin.xreplace(dict(zip(arguments, exact, strict=True)))
        return bool(margin.is_positive if condition.strict else margin.is_nonnegative)

    form = linear_form(condition.margin, arguments)
    if form is None or not all(part.is_Rational for part in form):
        return in_sympy
    *slopes, constant = (fmpq(int(part.p), int(part.q)) for part in form)

    def in_rationals(point: list[float]) -> bool:  # the usual case, and 20 times as quick
        pairs = zip(slopes, point, strict=True)
        margin = sum((slope * fmpq(*x.as_integer_ratio()) for slope, x in pairs if slope), constant)
        return bool(margin > 0 if condition.strict else margin >= 0)

    return in_rationals

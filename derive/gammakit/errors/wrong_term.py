"""Find the term of a written series that is to blame for an approximation's leading error."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, replace

import sympy

from gammakit.errors.measurement import Comparison
from gammakit.exceptions import GammakitError
from gammakit.series.asymptotic import Term, leading_term

_SPARE_ORDERS = 4


@dataclass(frozen=True)
class WrongTerm:
    """`written` is 0 if the series skips this term."""

    written: sympy.Expr
    right: sympy.Expr


def first_wrong_term(comparison: Comparison, error: Term) -> WrongTerm | None:
    """None if no series in the approximation claims the order at which the error starts."""
    if error.degree is None or not error.degree.is_Rational:
        return None
    sums = [
        part for part in comparison.approximation.atoms(sympy.Add) if part.has(*comparison.large)
    ]
    found = {}
    for series in sorted(sympy.ordered(sums), key=lambda part: -len(part.args)):
        with suppress(GammakitError):  # this sum has no series of its own
            if blamed := _blame(comparison, error, series):
                found[series] = blamed
    # In a nested fraction the fault shows at several levels. A bare x has no coefficient to
    # mistype; of the rest, the innermost is to blame.
    found = {s: b for s, b in found.items() if b.written not in comparison.large} or found
    innermost = [blamed for blamed in found.values() if not blamed.written.has(*found)]
    return min(innermost, key=lambda blamed: blamed.written == 0, default=None)


def _blame(comparison: Comparison, error: Term, series: sympy.Add) -> WrongTerm | None:
    large = comparison.large
    by_degree: dict[sympy.Expr, sympy.Expr] = defaultdict(lambda: sympy.S.Zero)
    for term in series.args:
        first = leading_term(term, large)
        if first is None or first.degree is None or not first.degree.is_Rational:
            return None
        by_degree[first.degree] += term
    if len(by_degree) < 3 and min(by_degree) >= 0:  # n + 1 is no series
        return None
    sensitivity = leading_term(_sensitivity(comparison, series), large)
    if sensitivity is None or sensitivity.degree is None:
        return None
    degree = error.degree - sensitivity.degree
    if not (degree.is_Rational and min(by_degree) <= degree <= max(by_degree)):
        return None
    written = by_degree[degree]
    depth = int(abs(degree + sensitivity.degree)) + _SPARE_ORDERS
    for right in _mended(written, -error.expression / sensitivity.expression, large):
        mended = comparison.approximation.xreplace({series: series - written + right})
        rest = leading_term(replace(comparison, approximation=mended).error, large, depth)
        if rest is None or rest.degree is None or (rest.degree - error.degree).is_negative:
            return WrongTerm(written, right)
    return None


def _sensitivity(comparison: Comparison, series: sympy.Add) -> sympy.Expr:
    """How much the error moves for a small change in the sum."""
    stand_in = sympy.Dummy()
    approximation = comparison.approximation.xreplace({series: stand_in})
    varying = approximation
    if not comparison.log:
        varying = approximation.as_independent(stand_in, as_Add=False)[1]
    slope = varying.diff(stand_in)
    return (slope if comparison.log else slope / varying).xreplace({stand_in: series})


def _mended(
    written: sympy.Expr, change: sympy.Expr, large: tuple[sympy.Symbol, ...]
) -> list[sympy.Expr]:
    """Candidates for the right term, in its own shape where only its coefficient is off."""
    first = leading_term(written, large) if written != 0 else None
    share = sympy.factor(change / first.expression) if first else None
    if share is None or share.has(*large):
        tidied = leading_term(written + change, large) if len(large) > 1 else None
        return [tidied.expression if tidied else written + change]
    coefficient, shape = sympy.factor_terms(written).as_independent(*large, as_Add=False)
    # The second undoes the change where the term leads a denominator.
    scales = [1 + share] if share == 1 else [1 + share, 1 / (1 - share)]
    return [sympy.factor(coefficient * scale) * shape for scale in scales]

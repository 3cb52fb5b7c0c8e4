"""Two logarithms of shares of one total: p·log((p + q)/p) + q·log((p + q)/q).

Their arguments are 1 + q/p and 1 + p/q, so both follow from the smaller of those quotients. A
`log1p` of a large number, or of numbers on both sides of 1, is the slowest kind.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

import sympy

from gammakit.kernel import value
from gammakit.kernel.lowering.balance import LogTerm
from gammakit.kernel.lowering.cone import Cone, is_linear
from gammakit.kernel.lowering.evaluation import Evaluation
from gammakit.kernel.lowering.factoring import factored, multiplied
from gammakit.kernel.lowering.tracked import LIBRARY_VARIANCE, Tracked
from gammakit.kernel.value import Value

_STAND_IN = 1e-300  # for a part that is zero, so that 0 · log 0 comes out as 0
_MOST_PART_VARIANCE = 7


class Shares(NamedTuple):
    """sign · entropy(*parts)."""

    parts: tuple[sympy.Expr, sympy.Expr]
    sign: int


def split_shares(logs: Sequence[LogTerm], cone: Cone) -> tuple[list[Shares], list[LogTerm]]:
    """(the pairs of that form, the other terms)."""
    pairs, rest = [], list(logs)
    candidates = [t for t in logs if t.weight.free_symbols and is_linear(t.weight)]
    for pair in combinations(candidates, 2):
        if all(term in rest for term in pair) and (shares := _as_shares(pair, cone)):
            pairs.append(shares)
            rest = [term for term in rest if term not in pair]
    return pairs, rest


def _as_shares(pair: tuple[LogTerm, LogTerm], cone: Cone) -> Shares | None:
    signs = [cone.sign(term.weight) for term in pair]
    if not all(signs):
        return None
    p, q = (sign * term.weight for sign, term in zip(signs, pair, strict=True))
    inverses = [multiplied((factored(p + q, cone), 1), (factored(v, cone), -1)) for v in (p, q)]
    for sign in (1, -1):
        ratios = [multiplied((t.ratio, own * sign)) for t, own in zip(pair, signs, strict=True)]
        if ratios == inverses:
            return Shares((p, q), sign)
    return None


def entropy(p: Value, q: Value, *, may_be_zero: bool = False) -> Value:
    stand_in = _STAND_IN * may_be_zero
    value.note("p log((p + q)/p) + q log((p + q)/q), from the smaller of p/q and q/p")
    smaller = value.minimum(p, q)
    odds = smaller / (value.maximum(p, q) + stand_in)
    return value.log1p(odds) * (p + q) - value.log(odds + stand_in) * smaller


def entropy_term(shares: Shares, evaluate: Evaluation) -> Tracked:
    """The sum is stationary in the quotient, so the rounding of that does not count."""
    p, q = (evaluate.accurate([part], _MOST_PART_VARIANCE) for part in shares.parts)
    may_be_zero = not all(map(evaluate.cone.is_positive, shares.parts))
    size = entropy(p.rough, q.rough, may_be_zero=may_be_zero).named("entropy")
    return Tracked(size * shares.sign, max(p.variance, q.variance) + LIBRARY_VARIANCE + 3)

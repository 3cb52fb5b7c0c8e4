"""Deviances: w·(log R - (R - 1)), which has one sign, and is small where R is near 1.

If the linear parts w·(R - 1) of some terms cancel against each other, or against the rest of
log F, those terms can be summed as deviances, and then nothing is left to cancel.
"""

import random
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import product

import mpmath
import sympy

from gammakit.kernel import value
from gammakit.kernel.control import Kernel, patched
from gammakit.kernel.fitting import Fit, fit
from gammakit.kernel.lowering.balance import Balance, LogTerm
from gammakit.kernel.lowering.factoring import multiplied, powers
from gammakit.kernel.value import Value

_SERIES_REACH = Fraction(3, 5)  # of s = (R - 1)/(R + 1), so R runs from 1/4 to 4
_MOST_ITEMS = 18

_Split = tuple[list[LogTerm], list[LogTerm], sympy.Expr]


def split_deviances(balance: Balance) -> _Split:
    """(deviances, plain logs, rest), with as many deviances as cancellation allows."""
    candidates = [term for term in balance.logs if not term.weight.is_number]
    pieces = [piece for piece in sympy.Add.make_args(balance.rest) if not piece.is_number]
    plain: _Split = [], list(balance.logs), balance.rest
    if not candidates or len(candidates) + len(pieces) > _MOST_ITEMS:
        return plain
    options = [[None, term, _inverted(term)] for term in candidates]
    linear_parts = [[sympy.S.Zero, *map(_linear_part, turns[1:])] for turns in options]
    linear_parts += [[sympy.S.Zero, piece] for piece in pieces]
    picks = _largest_constant_sum(linear_parts)
    deviances = [turns[pick] for turns, pick in zip(options, picks, strict=False) if pick]
    cancelled = sympy.Add(*(parts[pick] for parts, pick in zip(linear_parts, picks, strict=True)))
    constant = sympy.cancel(cancelled) if deviances else None
    if constant is None or not constant.is_number:
        return plain
    used = [term for term, pick in zip(candidates, picks, strict=False) if pick]
    absorbed = [piece for piece, pick in zip(pieces, picks[len(candidates) :], strict=True) if pick]
    logs = [term for term in balance.logs if term not in used]
    return [term for term in deviances if term], logs, balance.rest - sum(absorbed) + constant


def _inverted(term: LogTerm) -> LogTerm:
    return LogTerm(-term.weight, multiplied((term.ratio, -1)))


def _linear_part(term: LogTerm | None) -> sympy.Expr:
    assert term is not None
    return term.weight * (sympy.Mul(*powers(term.ratio)) - 1)


def _largest_constant_sum(options: Sequence[Sequence[sympy.Expr]]) -> tuple[int, ...]:
    """One pick from each list, with a sum that is the same at two points, and few zeros.

    The two halves of the search meet in a table. The caller proves the sum constant.
    """
    symbols = sorted({s for parts in options for p in parts for s in p.free_symbols}, key=str)
    draws = random.Random(0)
    points = [{s: sympy.Float(draws.uniform(1, 2), 40) for s in symbols} for _ in range(2)]
    changes = [[_change(part, points) for part in parts] for parts in options]
    middle = len(options) // 2

    def sums(half: list[list[int]]) -> dict[int, tuple[int, ...]]:
        found: dict[int, tuple[int, ...]] = {}
        for picks in sorted(product(*(range(len(parts)) for parts in half)), key=_zeros):
            total = sum(parts[pick] for parts, pick in zip(half, picks, strict=True))
            found.setdefault((total + 2**15) >> 16, picks)
        return found

    later = sums(changes[middle:])
    matches = (p + later[-key] for key, p in sums(changes[:middle]).items() if -key in later)
    return min(matches, key=_zeros)


def _zeros(picks: tuple[int, ...]) -> int:
    return picks.count(0)


def _change(part: sympy.Expr, points: list[dict[sympy.Symbol, sympy.Float]]) -> int:
    first, second = (sympy.re(part.xreplace(point).evalf(40)) for point in points)
    return int(mpmath.ldexp(sympy.Float(first - second, 40), 90))


@cache
def _atanh_fit() -> Fit:
    """2·(atanh(s) - s)/s³ as a function of s²."""

    def tail(square: mpmath.mpf) -> mpmath.mpf:
        s = mpmath.sqrt(square)
        return 2 * (mpmath.atanh(s) - s) / s**3

    return fit(tail, 0, _SERIES_REACH**2, 5, 5)


def fit_error() -> float:
    return _atanh_fit().error


@Kernel
def deviance(count: Value, expected: Value, excess: Value) -> Value:
    """count * log(expected / count) - excess, where excess = expected - count."""
    s = excess / (expected + count)
    square = s * s

    def near() -> Value:
        value.note("log(expected / count) = 2 atanh(s), whose first term cancels exactly.")
        return (_atanh_fit()(square, "atanh_tail") * square * count - excess) * s

    def far() -> Value:
        ratio = expected / count
        return (value.log(ratio) - (ratio - 1)) * count

    return patched(square >= _SERIES_REACH**2, far, near)  # this way round, NaN stays NaN


def deviance_variance(count: float, expected: float, excess: float) -> float:
    """The variance of `deviance`, in roundings, from those of its arguments."""
    near = 4 * excess + (count + expected) / 2 + 4
    far = 3.5 * (expected + count + 1) + 4
    return max(near, far)

"""Decide whether a real algebraic number, written with roots and sines, is zero.

Write the number as U/L with algebraic integers whose conjugates are at most u and l in size. A
non-zero U has a norm of at least 1, so in a field of degree D the number is 0 or at least
1/(u^(D-1) l) in size. A ball narrower than that gap decides.
"""

import math

import sympy
from flint import arb, ctx

from gammakit.errors.balls import Point

MOST_BITS = 1 << 19


class _NotAlgebraicError(Exception):
    pass


def is_zero(number: sympy.Expr) -> bool:
    """True only if the number is proved to be 0."""
    if number.is_Rational:
        return bool(number == 0)
    if not Point({})(number).contains(0):
        return False
    try:
        above, below = _sizes(number)
    except _NotAlgebraicError:
        return False
    gap = above * (_degree(number) - 1) + below
    if gap > MOST_BITS:
        return False
    with ctx.workprec(gap + 2 * (above + below) + 64):
        return bool(abs(Point({})(number)) < arb(2) ** -gap)


def _sizes(number: sympy.Expr) -> tuple[int, int]:
    """Upper bounds on log2 u and log2 l."""
    if number.is_Rational:
        return int(abs(number.p)).bit_length(), int(number.q - 1).bit_length()
    if isinstance(number, sympy.sin | sympy.cos) and (number.args[0] / sympy.pi).is_Rational:
        return 1, 1
    if number.is_Pow and number.exp.is_Rational:
        above, below = _sizes(number.base)[:: 1 if number.exp > 0 else -1]
        # The q-th root of U/L is that of U L^(q-1), over L.
        p, q = abs(int(number.exp.p)), int(number.exp.q)
        return p * math.ceil((above + (q - 1) * below) / q), p * below
    if not (number.is_Add or number.is_Mul):
        raise _NotAlgebraicError
    parts = [_sizes(part) for part in number.args]
    below = sum(part_below for _, part_below in parts)
    if number.is_Mul:
        return sum(part_above for part_above, _ in parts), below
    largest = max(part_above + below - part_below for part_above, part_below in parts)
    return largest + len(parts).bit_length(), below


def _degree(number: sympy.Expr) -> int:
    """An upper bound on the degree of a field that holds every part of the number."""
    turns = [int((wave.args[0] / sympy.pi).q) for wave in number.atoms(sympy.sin, sympy.cos)]
    roots: dict[sympy.Expr, int] = {}
    for power in number.atoms(sympy.Pow):
        roots[power.base] = math.lcm(roots.get(power.base, 1), int(power.exp.q))
    return int(sympy.totient(4 * math.lcm(*turns))) * math.prod(roots.values())

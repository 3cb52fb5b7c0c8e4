"""The lower tail near the centre when all four shapes are large, by Fourier inversion.

The tail is P(W > 0) for W = log(G_b G_c / (G_a G_d)). The characteristic function of W is nearly
a Gaussian, so the midpoint rule on Gil-Pelaez's integral needs a fixed, small number of nodes.
"""

import math
from fractions import Fraction
from itertools import count
from typing import Any, NamedTuple

from gammakit.kernel.betabinom.fraction import cross_difference
from gammakit.kernel.control import Kernel, loop
from gammakit.kernel.value import Value, exp, lift, log1p, minimum, polynomial, sin, sqrt
from gammakit.series.stirling import as_fractions, log_gamma_coefficient

SMALLEST_SHAPE = 1000
# In standard deviations. Further out, the absolute error of the sum is too much for the tail.
WIDTH = 2

# In units of 1/σ. The rule is exact but for the chance that |W| exceeds 2π σ / _SPACING, and the
# last node lies where exp(-t²/2) is below 2^-55.
_SPACING = Fraction(1, 2)
_NODES = 18
_NEGLIGIBLE = Fraction(1, 2**60)


class _Sum(NamedTuple):
    node: Any
    total: Any


def suits_centre(a: Value, b: Value, c: Value, d: Value, mean: Value) -> Value:
    all_large = minimum(minimum(a, b), minimum(c, d)) >= SMALLEST_SHAPE
    return all_large & (mean * mean < WIDTH**2 * (1 / a + 1 / b + 1 / c + 1 / d))


@Kernel
def central_tail(a: Value, b: Value, c: Value, d: Value) -> Value:
    """The lower tail from the characteristic function, for large shapes near the centre."""
    cumulants = [
        0,
        *(x.named(f"cumulant_{j}") for j, x in enumerate(scaled_cumulants(a, b, c, d), 1)),
    ]
    spacing = _SPACING / sqrt(2 * cumulants[2])

    def add_node(state: _Sum) -> tuple[_Sum, Value]:
        t = state.node * spacing
        square = -(t * t)
        log_size = square * polynomial(square, cumulants[2::2])
        phase = t * polynomial(square, cumulants[1::2])
        total = state.total + exp(log_size) * sin(phase) / state.node
        return _Sum(state.node - 1, total), state.node < 1

    # From the outermost node inwards, so that the small terms are added first.
    return 0.5 + loop(_Sum(_NODES - 0.5, 0), add_node, limit=_NODES).total / math.pi


@Kernel
def scaled_cumulants(a: Value, b: Value, c: Value, d: Value) -> tuple[Value, ...]:
    """The coefficients of t, t^2, ... in log E[exp(t W)], by Stirling's series for each gamma."""
    rows = _stirling_rows()
    cumulants = [lift(0)] * len(rows[-1])
    # The smallest terms first.
    for row, sums in zip(rows[::-1], _power_sums(a, b, c, d, len(rows))[::-1], strict=True):
        for j, coefficient in enumerate(row):
            if coefficient:
                cumulants[j] = (cumulants[j] + coefficient * sums[j % 2]).named(f"cumulant_{j}")
    cumulants[1] = cumulants[1] + log1p(-cross_difference(a, b, c, d) / (a * d))
    return tuple(cumulants[1:])


def _power_sums(a: Value, b: Value, c: Value, d: Value, highest: int) -> list[tuple[Value, Value]]:
    """b^-k + c^-k ± (a^-k + d^-k), for k = 1..highest: + serves the even cumulants, - the odd."""
    firsts = {name: 1 / x for name, x in zip("abcd", (a, b, c, d), strict=True)}
    powers, sums = dict.fromkeys(firsts, lift(1)), []
    for k in range(1, highest + 1):
        powers = {name: (x * firsts[name]).named(f"over_{name}_{k}") for name, x in powers.items()}
        above = (powers["b"] + powers["c"]).named("above")
        below = (powers["a"] + powers["d"]).named("below")
        sums.append(((above + below).named(f"even_{k}"), (above - below).named(f"odd_{k}")))
    return sums


def _stirling_rows() -> list[list[Fraction]]:
    """For k = 1, 2, ..., the coefficients of t^j / x^k in log Γ(x+t)/Γ(x), where they matter."""
    rows = []
    for k in count(1):
        coefficients = enumerate(as_fractions(log_gamma_coefficient(k)))
        row = [each if j and _matters(each, j, k) else Fraction(0) for j, each in coefficients]
        if not any(row):
            break
        rows.append(row)
    return rows


def _matters(coefficient: Fraction, j: int, k: int) -> bool:
    """Under the Gaussian, t^j is at most (j x / e)^(j/2) for the smallest shape x; 3/8 > 1/e."""
    largest_square = (Fraction(3, 8) * j * SMALLEST_SHAPE) ** j
    return coefficient**2 * largest_square > (_NEGLIGIBLE * SMALLEST_SHAPE**k) ** 2

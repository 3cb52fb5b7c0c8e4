"""Closed bounds on the remainders of the two series that evaluators are built from.

The proofs are in docs/bounds.md.
"""

import math

from flint import arb

from gammakit.errors.balls import round_up


def stirling_coefficient(k: int) -> arb:
    """The coefficient of z^(1-2k) in Stirling's series for log Γ(z) (DLMF 5.11.1)."""
    return arb.bernoulli(2 * k) / (2 * k * (2 * k - 1))


def stirling_remainder(terms: int, z: float) -> float:
    """Bound |log Γ - Stirling's series with `terms` Bernoulli terms| at all arguments >= z."""
    if not z > 0:
        return math.inf
    return round_up(abs(stirling_coefficient(terms + 1)) / arb(z) ** (2 * terms + 1))


def shifted_ratio_remainder(terms: int, largest_offset: float, w: float) -> float:
    """Bound |remainder / d| of Fields' series for log Γ(w + (1+d)/2) / Γ(w + (1-d)/2).

    The series keeps d log w and the powers w^-2 to w^(-2 terms). The bound holds for all
    |d| <= largest_offset and all shifted variables >= w. It is infinite if that range reaches
    a pole.
    """
    outermost = (arb(largest_offset) - 1) / 2
    if not (w > 0 and arb(w) > outermost):
        return math.inf
    power = 2 * terms + 2
    bound = abs(arb.bernoulli(power)) / (power * arb(w) ** power)
    # The recurrence takes d into [-1, 1] by steps of 2, and each leaves log(1 - c²/w²) behind.
    for step in range(math.ceil((largest_offset - 1) / 2)):
        ratio = (outermost - step) / w
        bound += ratio**power / ((terms + 1) * (1 - ratio**2) * largest_offset)
    return round_up(bound)

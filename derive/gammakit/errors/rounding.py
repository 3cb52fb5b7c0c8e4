"""From a ball to a float that is proved to lie above it."""

import math

from flint import arb


def round_up(ball: arb) -> float:
    """A float at or above every number in the ball; infinity if the ball is unbounded."""
    if not ball.is_finite():
        return math.inf
    value = float(ball.upper())
    while math.isfinite(value) and not arb(value) >= ball:
        value = math.nextafter(value, math.inf)
    return value

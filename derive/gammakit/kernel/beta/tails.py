"""The distribution function: which method serves which point, and the four public forms."""

import math

from gammakit.kernel.beta.central import REACHES, Tail, central_tail, reach
from gammakit.kernel.beta.outer import (
    log_of_scaled,
    nearer_fraction,
    needs_series,
    offset_from_mean,
    small_shape_series,
)
from gammakit.kernel.beta.products import peak_density
from gammakit.kernel.control import Kernel, branch, cases
from gammakit.kernel.value import (
    Value,
    copysign,
    exp,
    expm1,
    lift,
    log,
    log1p,
    minimum,
    note,
    select,
)

# Shapes outside give NaN. Past 1e30, double-double no longer places x within a deviation.
SMALLEST_SHAPE, LARGEST_SHAPE = 1e-30, 1e30
LOWER, UPPER = -1, 1
LOG_HALF = -0.7  # about; it only chooses a tail
_UNDERFLOW = 750  # e^-750 rounds to 0


def has_valid_shapes(a: Value, b: Value) -> Value:
    return (
        (a >= SMALLEST_SHAPE) & (a <= LARGEST_SHAPE) & (b >= SMALLEST_SHAPE) & (b <= LARGEST_SHAPE)
    )


def is_central(gap: Value, a: Value, b: Value) -> Value:
    return reach(gap, 1 / a + 1 / b) <= REACHES[-1]


@Kernel
def nearer_tail(x: Value, a: Value, b: Value) -> Tail:
    """Whichever tail can be had without cancellation, for 0 < x < 1."""
    note("Mirror to x <= 1/2, where x is exact")
    direction = 0.5 - x
    is_kept = direction >= 0
    x, a, b = minimum(x, 1 - x), select(is_kept, a, b), select(is_kept, b, a)
    ratio, gap = offset_from_mean(x, a, b)

    def small_shape() -> Tail:
        log_lower, _ = small_shape_series(x, a, b)
        return branch(
            log_lower < LOG_HALF,
            lambda: Tail(log_lower, lift(1), lift(LOWER)),
            lambda: Tail(lift(0), -expm1(log_lower), lift(UPPER)),
        )

    def fraction() -> Tail:
        exponent = a * log_of_scaled(x, (a + b) / a, ratio) + b * log1p(gap / b)
        factor = peak_density(a, b) * nearer_fraction(x, a, b, gap)
        return Tail(exponent, factor, -copysign(1, gap))

    tail = cases(
        (is_central(gap, a, b), lambda: central_tail(x, a, b)[0]),
        (needs_series(a, gap), small_shape),
        otherwise=fraction,
    )
    return Tail(tail.exponent, tail.factor, tail.side * copysign(1, direction))


@Kernel
def probability(x: Value, a: Value, b: Value, side: Value) -> Value:
    """The upper tail for side 1, the lower for side -1."""
    gap = a * (1 - x) - b * x
    distance = abs(gap) * (1 / a + 1 / b)
    note("Chernoff's bound: the nearer tail is below exp(-|gap| distance / (2 + 2 distance))")
    is_flat = (abs(gap) * distance > (distance + 1) * (2 * _UNDERFLOW)) | (x == 0) | (x == 1)

    def computed() -> Value:
        tail = nearer_tail(x, a, b)
        agreement = tail.side * side
        return exp(tail.exponent) * tail.factor * agreement + (0.5 - 0.5 * agreement)

    def flat() -> Value:
        return copysign(0.5, gap * side) + 0.5

    return branch(_is_valid(x, a, b), lambda: branch(is_flat, flat, computed), lambda: math.nan)


@Kernel
def log_probability(x: Value, a: Value, b: Value, side: Value) -> Value:
    """The log of the upper tail for side 1, of the lower for side -1."""

    def inside() -> Value:
        tail = nearer_tail(x, a, b)
        return branch(
            tail.side == side,
            lambda: log(tail.factor) + tail.exponent,
            lambda: log1p(-(exp(tail.exponent) * tail.factor)),
        )

    def at_ends() -> Value:
        return select((x - 0.5) * side > 0, -math.inf, 0)

    is_inside = (x > 0) & (x < 1)
    return branch(_is_valid(x, a, b), lambda: branch(is_inside, inside, at_ends), lambda: math.nan)


def _is_valid(x: Value, a: Value, b: Value) -> Value:
    return (x >= 0) & (x <= 1) & has_valid_shapes(a, b)


@Kernel
def beta_cdf(x: Value, a: Value, b: Value) -> Value:
    """P(X <= x)."""
    return probability(x, a, b, LOWER)


@Kernel
def beta_sf(x: Value, a: Value, b: Value) -> Value:
    """P(X > x)."""
    return probability(x, a, b, UPPER)


@Kernel
def beta_logcdf(x: Value, a: Value, b: Value) -> Value:
    """log P(X <= x)."""
    return log_probability(x, a, b, LOWER)


@Kernel
def beta_logsf(x: Value, a: Value, b: Value) -> Value:
    """log P(X > x)."""
    return log_probability(x, a, b, UPPER)

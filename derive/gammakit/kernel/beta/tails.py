"""The distribution function: which method serves which point, and the four public forms."""

import math
from collections.abc import Callable
from typing import NamedTuple

from gammakit.kernel.beta.central import REACHES, Tail, central_tail, reach
from gammakit.kernel.beta.outer import (
    is_slow,
    log_of_scaled,
    nearer_fraction,
    needs_series,
    offset_from_mean,
    small_shape_series,
)
from gammakit.kernel.beta.products import peak_density
from gammakit.kernel.control import Kernel, branch, cascade, disjoint, swapped
from gammakit.kernel.value import (
    Value,
    copysign,
    exp,
    expm1,
    length,
    lift,
    log,
    log1p,
    maximum,
    minimum,
    note,
    select,
)

# Shapes outside give NaN. Past 1e30, double-double no longer places x within a deviation.
SMALLEST_SHAPE, LARGEST_SHAPE = 1e-30, 1e30
LOWER, UPPER = -1, 1
LITTLE, FULL = 0, 1  # effort
LOG_HALF = -0.7  # about; it only chooses a tail
_WORTH_POOLING = 20_000  # elements in a block. A shorter one is the last, or the only one.
_UNDERFLOW = 750  # e^-750 rounds to 0


def has_valid_shapes(a: Value, b: Value) -> Value:
    return (
        (a >= SMALLEST_SHAPE) & (a <= LARGEST_SHAPE) & (b >= SMALLEST_SHAPE) & (b <= LARGEST_SHAPE)
    )


class Regions(NamedTuple):
    """Which method serves x <= 1/2. At most one does."""

    central: Value
    small_shape: Value
    fraction: Value


def regions(gap: Value, a: Value, b: Value, is_open: Value, effort: Value) -> Regions:
    """With little effort, the points of the long loops are left for a later tier to pool."""
    is_central = reach(gap, 1 / a + 1 / b) <= REACHES[-1]
    is_outer = is_open & ~is_central & ((effort == FULL) | ~is_slow(a, gap))
    is_series = needs_series(a, gap)
    return Regions(is_open & is_central, is_outer & is_series, is_outer & ~is_series)


@Kernel
def small_shape_tail(x: Value, a: Value, b: Value) -> Tail:
    """The smaller tail, by the power series."""
    log_lower, _ = small_shape_series(x, a, b)
    return branch(
        log_lower < LOG_HALF,
        lambda: Tail(log_lower, lift(1), lift(LOWER)),
        lambda: Tail(lift(0), -expm1(log_lower), lift(UPPER)),
    )


@Kernel
def fraction_tail(x: Value, a: Value, b: Value) -> Tail:
    """The tail on the side of the mean where x lies, by the continued fraction."""
    ratio, gap = offset_from_mean(x, a, b)
    exponent = a * log_of_scaled(x, (a + b) / a, ratio) + b * log1p(gap / b)
    factor = peak_density(a, b) * nearer_fraction(x, a, b, gap)
    return Tail(exponent, factor, -copysign(1, gap))


class _Mirrored(NamedTuple):
    """The same tail at x <= 1/2, where x is exact."""

    x: Value
    a: Value
    b: Value
    side: Value
    gap: Value


def _mirrored(x: Value, a: Value, b: Value, side: Value) -> _Mirrored:
    note("Mirror to x <= 1/2, where x is exact")
    direction = 0.5 - x
    x, (a, b) = minimum(x, 1 - x), swapped(direction < 0, a, b)
    return _Mirrored(x, a, b, copysign(1, direction) * side, offset_from_mean(x, a, b).gap)


def _from_nearer_tail(
    point: _Mirrored, where: Regions, finish: Kernel, at_ends: tuple[Value, Callable[[], Value]]
) -> Value:
    """finish(*tail, side), for whichever tail can be had without cancellation."""
    x, a, b, side, _ = point

    def central() -> Value:
        return finish(*central_tail(x, a, b)[0], side)

    def small_shape() -> Value:
        return finish(*small_shape_tail(x, a, b), side)

    def fraction() -> Value:
        return finish(*fraction_tail(x, a, b), side)

    methods = zip(where, (central, small_shape, fraction), strict=True)
    return disjoint(at_ends, *methods, otherwise=math.nan)


@Kernel
def on_side(exponent: Value, factor: Value, side: Value, wanted: Value) -> Value:
    """The wanted tail, from the one on `side`."""
    agreement = side * wanted
    return exp(exponent) * factor * agreement + (0.5 - 0.5 * agreement)


@Kernel
def log_on_side(exponent: Value, factor: Value, side: Value, wanted: Value) -> Value:
    """The log of the wanted tail, from the one on `side`."""
    return branch(
        side == wanted, lambda: log(factor) + exponent, lambda: log1p(-(exp(exponent) * factor))
    )


@Kernel
def probability(x: Value, a: Value, b: Value, side: Value, effort: Value) -> Value:
    """The upper tail for side 1, the lower for side -1."""

    def valid() -> Value:
        point = _mirrored(x, a, b, side)
        size = abs(point.gap)
        distance = size * (1 / point.a + 1 / point.b)
        note("Chernoff's bound: the nearer tail is below exp(-|gap| distance / (2 + 2 distance))")
        is_flat = (size * distance > (distance + 1) * (2 * _UNDERFLOW)) | (point.x == 0)

        def flat() -> Value:
            return copysign(0.5, point.gap * point.side) + 0.5

        where = regions(point.gap, point.a, point.b, ~is_flat, effort)
        return _from_nearer_tail(point, where, on_side, (is_flat, flat))

    return branch(_is_valid(x, a, b), valid, lambda: math.nan)


@Kernel
def log_probability(x: Value, a: Value, b: Value, side: Value, effort: Value) -> Value:
    """The log of the upper tail for side 1, of the lower for side -1."""

    def valid() -> Value:
        point = _mirrored(x, a, b, side)

        def at_ends() -> Value:
            return select(point.side < 0, -math.inf, 0)

        where = regions(point.gap, point.a, point.b, point.x > 0, effort)
        return _from_nearer_tail(point, where, log_on_side, (point.x == 0, at_ends))

    return branch(_is_valid(x, a, b), valid, lambda: math.nan)


def _is_valid(x: Value, a: Value, b: Value) -> Value:
    return (x >= 0) & (x <= 1) & has_valid_shapes(a, b)


def _tiered(name: str, form: Kernel, side: int, summary: str) -> Kernel:
    def quickly(x: Value, a: Value, b: Value) -> Value:
        is_long = maximum(length(x), maximum(length(a), length(b))) > _WORTH_POOLING
        return form(x, a, b, side, select(is_long, LITTLE, FULL))

    def fully(x: Value, a: Value, b: Value) -> Value:
        return form(x, a, b, side, FULL)

    first = Kernel(quickly, name=f"{name}_quickly", only_arrays=True)
    return cascade(name, [first, Kernel(fully, name=f"{name}_fully")], summary)


beta_cdf = _tiered("beta_cdf", probability, LOWER, "P(X <= x).")
beta_sf = _tiered("beta_sf", probability, UPPER, "P(X > x).")
beta_logcdf = _tiered("beta_logcdf", log_probability, LOWER, "log P(X <= x).")
beta_logsf = _tiered("beta_logsf", log_probability, UPPER, "log P(X > x).")

"""Where the search for a quantile starts."""

import math

from gammakit.kernel.beta.central import REACHES, SPREAD_WEIGHT
from gammakit.kernel.beta.products import peak_density
from gammakit.kernel.control import Kernel, branch, disjoint
from gammakit.kernel.lowering.entropy import entropy
from gammakit.kernel.value import (
    Value,
    clamped,
    exp,
    lift,
    log,
    maximum,
    note,
    select,
    sqrt,
)

LARGEST_LOG = 700
_POWER_LAW = 0.27  # a tail is near a power of the odds while its next term is below this
_LEAST_CUBE_ROOT_SHAPE = 0.3


@Kernel
def first_guess(z: Value, lower: Value, upper: Value, a: Value, b: Value) -> tuple[Value, Value]:
    """The odds x/(1 - x) at the quantile, roughly, and the peak density if it is needed."""
    # With this margin every step of the search stays within the reach of Temme's expansion.
    is_central = (z * z + SPREAD_WEIGHT) * (1 / a + 1 / b) <= REACHES[-1] * 3 / 5
    by_cube_roots = cube_root_odds(z, a, b)

    def bounded() -> tuple[Value, Value]:
        total, peak = a + b, peak_density(a, b)
        note("odds^a / (a B) is above the lower tail, so it bounds the odds; likewise the upper")
        log_powers = entropy(a, b)
        least = _bounded_exp((log(a / peak * lower) - log_powers) / a)
        most = _bounded_exp((log_powers - log(b / peak * upper)) / b)
        below, above = total / (a + 1) * least, total / (b + 1) / most
        is_low = below < _POWER_LAW
        odds = disjoint(
            (is_low, lambda: least / shrinkage(below, a, total)),
            (~is_low & (above < _POWER_LAW), lambda: most * shrinkage(above, b, total)),
            otherwise=clamped(by_cube_roots, least, most),
        )
        return odds, peak

    return branch(is_central, lambda: (by_cube_roots, lift(math.nan)), bounded)


@Kernel
def shrinkage(first: Value, a: Value, total: Value) -> Value:
    """The bound over the true odds, from the series of the tail, whose first term is given."""
    second = 0.5 - ((a + 1) ** 2 / total + 1) / (2 * a + 4)
    return 1 - first - maximum(second, -1) * first * first / (1 - first)


def _bounded_exp(exponent: Value) -> Value:
    return exp(clamped(exponent, -LARGEST_LOG, LARGEST_LOG))


@Kernel
def cube_root_odds(z: Value, a: Value, b: Value) -> Value:
    """Paulson's approximation: the odds are a ratio of gamma variables, with normal cube roots."""
    first, second = (1 / (9 * maximum(shape, _LEAST_CUBE_ROOT_SHAPE)) for shape in (a, b))
    left, right = 1 - first, 1 - second
    below, above = left * left - z * z * first, right * right - z * z * second
    middle = left * right + abs(z) * sqrt(maximum(first * above + left * left * second, 0))
    note("The root of a quadratic, in the form that does not cancel")
    cube_root = select(z < 0, below / middle, middle / maximum(above, 1e-30))
    return cube_root**3 * second / first

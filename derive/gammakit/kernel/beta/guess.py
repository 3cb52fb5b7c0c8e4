"""Where the search for a quantile starts."""

import math

from gammakit.kernel.beta.central import REACHES, SPREAD_WEIGHT
from gammakit.kernel.beta.products import peak_density
from gammakit.kernel.control import Kernel, branch, cases
from gammakit.kernel.value import (
    Value,
    clamped,
    exp,
    lift,
    log,
    log1p,
    maximum,
    note,
    select,
    sqrt,
)

LARGEST_LOG = 700
_POWER_LAW = 0.25  # a tail is near a power of the odds while its next term is below this
_LEAST_CUBE_ROOT_SHAPE = 0.3


@Kernel
def first_guess(z: Value, lower: Value, upper: Value, a: Value, b: Value) -> tuple[Value, Value]:
    """The odds x/(1 - x) at the quantile, roughly, and the peak density if it is needed."""
    # With this margin every step of the search stays within the reach of Temme's expansion.
    is_central = (z * z + SPREAD_WEIGHT) * (1 / a + 1 / b) <= REACHES[-1] * 3 / 5

    def bounded() -> tuple[Value, Value]:
        total, peak = a + b, peak_density(a, b)
        note("odds^a / (a B) is above the lower tail, so it bounds the odds; likewise the upper")
        log_powers = a * log1p(b / a) + b * log1p(a / b)
        least = _bounded_exp((log(a / peak * lower) - log_powers) / a)
        most = _bounded_exp((log_powers - log(b / peak * upper)) / b)
        below, above = total / (a + 1) * least, total / (b + 1) / most
        odds = cases(
            (below < _POWER_LAW, lambda: least / (1 - below)),
            (above < _POWER_LAW, lambda: most * (1 - above)),
            otherwise=lambda: clamped(cube_root_odds(z, a, b), least, most),
        )
        return odds, peak

    return branch(is_central, lambda: (cube_root_odds(z, a, b), lift(math.nan)), bounded)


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

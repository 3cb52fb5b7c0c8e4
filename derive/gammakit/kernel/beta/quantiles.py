"""The public quantiles. Each tries the median's formulas, then the series, then iteration."""

import math
from collections.abc import Callable

from gammakit.kernel.beta.large_quantile import series_quantile
from gammakit.kernel.beta.median import direct_median
from gammakit.kernel.beta.search import searched_quantile, stepped_quantile
from gammakit.kernel.beta.tails import FULL, LITTLE, LOWER, UPPER, has_valid_shapes
from gammakit.kernel.control import Kernel, branch, cascade, cases
from gammakit.kernel.value import Value, expm1, lift, log, log1p, select


@Kernel
def by_median(q: Value, a: Value, b: Value, side: Value) -> Value:
    """The quantile where a formula for the median gives it, else NaN."""
    return branch(q == 0.5, lambda: direct_median(a, b), lambda: math.nan)


@Kernel
def by_series(q: Value, a: Value, b: Value, side: Value) -> Value:
    """The quantile where the series for large shapes gives it, else NaN."""
    is_inside = (q > 0) & (q < 1) & has_valid_shapes(a, b)
    return branch(is_inside, lambda: series_quantile(q, a, b, side), lambda: math.nan)


@Kernel
def by_quick_step(q: Value, a: Value, b: Value, side: Value) -> Value:
    """The quantile where one quick evaluation of the tail is enough, else NaN."""
    return _searched(q, a, b, side, lambda: stepped_quantile(q, a, b, side, LITTLE))


@Kernel
def by_slow_step(q: Value, a: Value, b: Value, side: Value) -> Value:
    """The quantile where one slow evaluation of the tail is enough, else NaN."""
    return _searched(q, a, b, side, lambda: stepped_quantile(q, a, b, side, FULL))


@Kernel
def by_search(q: Value, a: Value, b: Value, side: Value) -> Value:
    """Any quantile: of the upper tail for side 1, of the lower for side -1."""
    return _searched(q, a, b, side, lambda: searched_quantile(q, a, b, side))


def _searched(q: Value, a: Value, b: Value, side: Value, method: Callable[[], Value]) -> Value:
    def unit_shape() -> Value:
        log_upper = branch(side > 0, lambda: log(q), lambda: log1p(-q))
        return -expm1(log_upper / b)

    return cases(
        (~((q >= 0) & (q <= 1) & has_valid_shapes(a, b)), lambda: lift(math.nan)),
        ((q == 0) | (q == 1), lambda: select(side < 0, abs(q), 1 - q)),
        (a == 1, unit_shape),
        otherwise=method,
    )


def _tiered(name: str, parameters: str, summary: str, body: Callable[..., Value]) -> Kernel:
    """A cascade of body(method, *arguments) over the methods."""

    def tier(method: Kernel) -> Kernel:
        return Kernel(
            lambda *arguments: body(method, *arguments),
            name=f"{name}_{method.name}",
            parameters=parameters.split(),
            summary=method.summary,
        )

    methods = (by_median, by_series, by_quick_step, by_slow_step, by_search)
    return cascade(name, [*map(tier, methods)], summary)


def _from_counts(method: Kernel, m: Value, n: Value, q: Value, side: Value | int) -> Value:
    """The quantile of Beta(m + 1, n - m). At m = n all of its mass is at 1."""
    rate = branch(m >= 0, lambda: method(q, m + 1, n - m, side), lambda: math.nan)
    if method is not by_search:  # the last method takes the points that all others leave
        return rate
    return select((m == n) & (m >= 0) & (m < math.inf) & (q >= 0) & (q <= 1), 1, rate)


beta_ppf = _tiered(
    "beta_ppf", "q a b", "The x with P(X <= x) = q.", lambda f, q, a, b: f(q, a, b, LOWER)
)
beta_isf = _tiered(
    "beta_isf", "q a b", "The x with P(X > x) = q.", lambda f, q, a, b: f(q, a, b, UPPER)
)
beta_median = _tiered("beta_median", "a b", "The median.", lambda f, a, b: f(0.5, a, b, LOWER))
max_ignorance = _tiered(
    "max_ignorance",
    "m n q",
    "The rate at which m or fewer events in n trials have probability q.",
    lambda f, m, n, q: _from_counts(f, m, n, q, UPPER),
)
_band_end = _tiered("band_end", "m n q side", "One end of the band.", _from_counts)


@Kernel
def max_ignorance_band(m: Value, n: Value, q: Value) -> tuple[Value, Value]:
    """The rates for 1 - q and q, the lower one first. 1 - q is never rounded."""
    tail = select(q > 0.5, 1 - q, q)
    return _band_end(m, n, tail, LOWER), _band_end(m, n, tail, UPPER)

"""The tails and quantiles of the beta-binomial distribution."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from mpmath import mpf
from numpy.random import Generator

from gammakit.catalog.entry import Built, Entry
from gammakit.kernel.betabinom import centre, quantile, tails
from gammakit.kernel.control import Kernel
from gammakit.references.betabinom import betabinom_log_tails, betabinom_quantile, betabinom_tails
from gammakit.verify.contracts import Contract, CountQuantile, LogTail, OrNan, Scaled
from gammakit.verify.space import Floats, Mask, Space, log_uniform, mixture

_LIMIT = 256
_LOW, _HIGH = tails.SHAPE_RANGE
_DOMAIN = "n a whole number >= 0, a > 0, b > 0"
_TRUNCATION = (
    "Truncation, estimated: a continued fraction or a series runs until its steps fall below "
    "rounding, and gives NaN if they do not. With a, b, k + 1 and n - k all at least "
    f"{centre.SMALLEST_SHAPE}, a fixed sum serves within {centre.WIDTH} standard deviations.",
)

_OUTSIDE = ((2.5, 1, 1), (-1, 1, 1), (9, 0, 1), (9, 1, -1), (9, math.inf, 1), (math.nan, 1, 1))
_KNOWN_COUNTS = (
    (500_000, 1e6, 19, 131),
    (500, 1000, 5e18, 5e18),
    (5e14, 1e15, 1e15, 1e15),
    (0, 1e15, 1e-6, 1e-6),
    (1e15 - 1, 1e15, 1, 1e-6),
    (0, 0, 1, 1),
    *((k, 9, 2, 3) for k in (-math.inf, -0.5, 3.7, 9, 10, math.inf, math.nan)),
    *((1, *parameters) for parameters in _OUTSIDE),
)
_KNOWN_LEVELS = (
    (0.5, 9, 1, 1),
    (0.5, 1e15 - 1, 1e-6, 1e-6),
    (0.5, 0, 1, 1),
    *((q, 1e6, 400, 500) for q in (0, 5e-324, 1 - 2.0**-53, 1, -0.1, 1.1, math.nan)),
    *((0.3, *parameters) for parameters in _OUTSIDE),
)


def entries() -> list[Entry]:
    return [
        _tail("cdf", "P(K <= k)", tails.cdf, partial(_side, betabinom_tails, 0), Scaled),
        _tail("sf", "P(K > k)", tails.sf, partial(_side, betabinom_tails, 1), Scaled),
        _tail(
            "logcdf", "log P(K <= k)", tails.logcdf, partial(_side, betabinom_log_tails, 0), LogTail
        ),
        _tail(
            "logsf", "log P(K > k)", tails.logsf, partial(_side, betabinom_log_tails, 1), LogTail
        ),
        _quantile("ppf", "P(K <= k) >= q", quantile.ppf, upper=False),
        _quantile("isf", "P(K > k) <= q", quantile.isf, upper=True),
    ]


def _side(both: Callable[..., tuple[mpf, mpf]], side: int, *point: float) -> mpf:
    return both(*point)[side]


def _tail(
    name: str,
    meaning: str,
    kernel: Kernel,
    reference: Callable[..., mpf],
    contract: Callable[[float], Contract],
) -> Entry:
    return Entry(
        name=f"betabinom_{name}",
        arguments=("k", "n", "a", "b"),
        summary=f"{meaning} for a beta-binomial count K. A fractional k is rounded down.",
        domain=_DOMAIN,
        module="betabinom_tails",
        build=lambda: Built(kernel, _TRUNCATION),
        reference=reference,
        contract=_or_nan(contract(_LIMIT)),
        space=Space(_draw_counts, _holds_count, integers=(0, 1), known=_KNOWN_COUNTS),
        stored_points=300,
        sweep_points=10_000,
    )


def _quantile(name: str, condition: str, kernel: Kernel, *, upper: bool) -> Entry:
    return Entry(
        name=f"betabinom_{name}",
        arguments=("q", "n", "a", "b"),
        summary=f"The smallest k from 0 to n with {condition}, for a beta-binomial count K.",
        domain=f"0 <= q <= 1, {_DOMAIN}",
        module="betabinom_tails",
        build=lambda: Built(kernel, _TRUNCATION),
        reference=partial(betabinom_quantile, upper=upper),
        contract=_or_nan(CountQuantile(tails=betabinom_tails, upper=upper, limit=_LIMIT)),
        space=Space(_draw_levels, _holds_level, integers=(1,), known=_KNOWN_LEVELS),
        stored_points=80,
        sweep_points=2000,
    )


def _or_nan(contract: Contract) -> Contract:
    where = f"for n above {tails.LARGEST_POPULATION:.2g} or a shape outside {_LOW:g} to {_HIGH:g}"
    return OrNan(contract, lambda _, n, a, b: not _is_served(n, a, b), where)


def _is_served(n: Floats, a: Floats, b: Floats) -> Mask:
    shapes_fit = (np.minimum(a, b) >= _LOW) & (np.maximum(a, b) <= _HIGH)
    return shapes_fit & (n >= 0) & (n <= tails.LARGEST_POPULATION)


def _holds_count(k: Floats, n: Floats, a: Floats, b: Floats) -> Mask:
    return _is_served(n, a, b) & (k >= -1) & (k <= n)


def _holds_level(q: Floats, n: Floats, a: Floats, b: Floats) -> Mask:
    return _is_served(n, a, b) & (q >= 0) & (q <= 1)


def _draw_parameters(rng: Generator, count: int) -> tuple[Floats, Floats, Floats]:
    def spread(*ranges: tuple[float, float]) -> Floats:
        return mixture(rng, *(log_uniform(rng, low, high, count) for low, high in ranges))

    ranges = [(1e-6, 1e15), (1e-6, 2), (0.1, 30), (10, 1e4), (500, 1e15)]
    a, b = (spread(*ranges, *ranges, (_LOW, _HIGH)) for _ in range(2))
    b = mixture(rng, b, b, b, a * spread((1e-3, 1e3)))
    return np.rint(spread((1, 1e4), (1, 1e15), (1e9, tails.LARGEST_POPULATION))), a, b


def _draw_counts(rng: Generator, count: int) -> Sequence[Floats]:
    """Near the centre, in the far tails, at both ends and anywhere."""
    n, a, b = _draw_parameters(rng, count)
    mean = n * a / (a + b)
    deviation = np.sqrt(mean * b / (a + b) * (a + b + n) / (a + b + 1))
    near, far = (mean + deviation * rng.normal(0, width, count) for width in (1.5, 15))
    from_end = n ** rng.random(count)
    k = mixture(rng, near, near, far, from_end - 1, n - from_end, n * rng.random(count))
    return np.clip(k, 0, n - 1), n, a, b


def _draw_levels(rng: Generator, count: int) -> Sequence[Floats]:
    small, tiny = log_uniform(rng, 1e-16, 0.5, count), log_uniform(rng, 1e-300, 0.5, count)
    q = mixture(rng, rng.random(count), rng.random(count), small, 1 - small, tiny)
    return q, *_draw_parameters(rng, count)

"""The beta distribution, and the maximum-ignorance probability."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import mpmath
import numpy as np
from numpy.random import Generator

from gammakit.catalog.entry import Built, Entry
from gammakit.exceptions import InputError
from gammakit.kernel.beta import quantiles, tails
from gammakit.references import beta as truth
from gammakit.verify.contracts import Contract, LogTail, OrNan, Quantile, Relative, Scaled
from gammakit.verify.space import Floats, Mask, Space, log_uniform, mixture

_LOW, _HIGH = tails.SMALLEST_SHAPE, tails.LARGEST_SHAPE
_PROMISED = (1e-6, 1e15)
_TAIL_LIMIT = 32
_LEAST_LEVEL = 0.001

_TAIL_TRUNCATION = (
    "Truncation, estimated: a continued fraction or a series runs until its terms fall below "
    "eps/2, and gives NaN if they do not. Temme's expansion keeps each part that can move the "
    "tail by eps/4.",
)
_QUANTILE_TRUNCATION = (
    "Truncation, estimated: the series keep each part that can move the result by eps/2. The "
    "iteration stops where its last step is good to eps/2, and gives NaN if it does not get there.",
)

_BAD_SHAPES = ((0, 1), (1, -1), (math.inf, 1), (1, math.nan))
_EDGES = (0, 5e-324, 1e-310, 0.5, 1 - 2.0**-53, 1)
_EDGE_SHAPES = ((1e-6, 1e-6), (0.5, 3), (1, 1), (2.5, 0.5), (3, 1e15), (1e15, 1e15))
_KNOWN_POINTS = (
    *((edge, *shapes) for edge in _EDGES for shapes in _EDGE_SHAPES),
    *((outside, 2, 3) for outside in (-0.1, 1.1, math.inf, math.nan)),
    *((0.5, *shapes) for shapes in _BAD_SHAPES),
)
_KNOWN_COUNTS = (
    *((m, n, 0.5) for m, n in ((0, 60), (999, 1e9), (0, 0), (75, 75), (1e15 - 1, 1e15))),
    *((m, n, 0.5) for m, n in ((4, 3), (-1, 3), (-1e-20, 3), (-2, -2), (math.nan, 3))),
    *((m, 20, q) for m in (0, 3, 20) for q in (0, 1, -0.1, 1.1, math.nan)),
)


def entries() -> list[Entry]:
    return [
        _tail("beta_cdf", "P(X <= x)", truth.beta_tails, 0, Scaled),
        _tail("beta_sf", "P(X > x)", truth.beta_tails, 1, Scaled),
        _tail("beta_logcdf", "log P(X <= x)", truth.beta_log_tails, 0, LogTail),
        _tail("beta_logsf", "log P(X > x)", truth.beta_log_tails, 1, LogTail),
        _quantile("beta_ppf", "P(X <= x) = q", upper=False),
        _quantile("beta_isf", "P(X > x) = q", upper=True),
        _median(),
        _ignorance(
            "max_ignorance",
            "The rate at which m or fewer events in n trials have probability q. It is 1 at m = n.",
            partial(_nan_outside, truth.max_ignorance),
            default=0.5,
        ),
        _ignorance(
            "max_ignorance_band",
            "(low, high): max_ignorance at q and at 1 - q, the smaller first.",
            _band,
            default=0.25,
        ),
    ]


def _tail(
    name: str, meaning: str, both: Callable[..., Any], side: int, contract: Callable[..., Contract]
) -> Entry:
    def reference(x: float, a: float, b: float) -> Any:
        return _nan_outside(lambda: both(x, a, b)[side]) if 0 <= x <= 1 else mpmath.nan

    return Entry(
        name=name,
        arguments=("x", "a", "b"),
        summary=f"{meaning} for X ~ Beta(a, b).",
        domain="0 <= x <= 1, a > 0, b > 0",
        module="beta_distribution",
        build=lambda: Built(getattr(tails, name), _TAIL_TRUNCATION),
        reference=reference,
        contract=_or_nan(contract(_TAIL_LIMIT)),
        space=Space(_draw_points, _holds_point, known=_KNOWN_POINTS),
        sweep_points=20_000,
    )


def _quantile(name: str, equation: str, *, upper: bool) -> Entry:
    return Entry(
        name=name,
        arguments=("q", "a", "b"),
        summary=f"The x with {equation}, for X ~ Beta(a, b).",
        domain="0 <= q <= 1, a > 0, b > 0",
        module="beta_distribution",
        build=lambda: Built(getattr(quantiles, name), _QUANTILE_TRUNCATION),
        reference=partial(_nan_outside, truth.beta_quantile, upper=upper),
        contract=_or_nan(Quantile(tails=truth.beta_tails, upper=upper)),
        space=Space(_draw_levels, _holds_point, known=_KNOWN_POINTS),
        stored_points=200,
        sweep_points=5000,
    )


def _median() -> Entry:
    return Entry(
        name="beta_median",
        arguments=("a", "b"),
        summary="The median of Beta(a, b).",
        domain="a > 0, b > 0",
        module="beta_distribution",
        build=lambda: Built(quantiles.beta_median, _QUANTILE_TRUNCATION),
        reference=partial(_nan_outside, truth.beta_quantile, 0.5),
        contract=_or_nan(_Median(tails=truth.beta_tails)),
        space=Space(_draw_shapes, _is_served, known=(*_EDGE_SHAPES, *_BAD_SHAPES)),
        stored_points=150,
        sweep_points=5000,
    )


class _Median(Quantile):
    """The contract of the quantile at q = 1/2."""

    def error(self, point: tuple[float, ...], truth: Any, result: float) -> float:
        return super().error((0.5, *point), truth, result)


def _ignorance(name: str, summary: str, reference: Callable[..., Any], default: float) -> Entry:
    return Entry(
        name=name,
        arguments=("m", "n", "q"),
        summary=f"{summary}\n\nThe accuracy below is for whole m and n <= {_PROMISED[1]:g}, and q "
        f"from {_LEAST_LEVEL} to {1 - _LEAST_LEVEL}. Elsewhere it is that of beta_isf.",
        domain="0 <= m <= n, 0 <= q <= 1",
        module="beta_distribution",
        build=lambda: Built(getattr(quantiles, name), _QUANTILE_TRUNCATION),
        reference=reference,
        contract=Relative(8),
        space=Space(_draw_counts, _holds_counts, integers=(0, 1), known=_KNOWN_COUNTS),
        defaults={"q": default},
        stored_points=200,
        sweep_points=5000,
    )


def _band(m: float, n: float, q: float) -> tuple[Any, ...]:
    levels = q, mpmath.fsub(1, q, exact=True)
    return tuple(sorted(_nan_outside(truth.max_ignorance, m, n, level) for level in levels))


def _nan_outside(reference: Callable[..., Any], *point: float, **options: bool) -> Any:
    try:
        return reference(*point, **options)
    except InputError:
        return mpmath.nan


def _or_nan(contract: Contract) -> Contract:
    low, high = _PROMISED
    where = f"for a shape outside {low:g} to {high:g}"
    return OrNan(contract, lambda *point: not all(low <= s <= high for s in point[-2:]), where)


def _is_served(a: Floats, b: Floats) -> Mask:
    return (np.minimum(a, b) >= _LOW) & (np.maximum(a, b) <= _HIGH)


def _holds_point(x: Floats, a: Floats, b: Floats) -> Mask:
    return (x >= 0) & (x <= 1) & _is_served(a, b)


def _holds_counts(m: Floats, n: Floats, q: Floats) -> Mask:
    return (m >= 0) & (m <= n) & (n <= _PROMISED[1]) & (np.minimum(q, 1 - q) >= _LEAST_LEVEL)


def _from_ranges(rng: Generator, count: int, *ranges: tuple[float, float]) -> Floats:
    return mixture(rng, *(log_uniform(rng, low, high, count) for low, high in ranges))


def _draw_shapes(rng: Generator, count: int) -> Sequence[Floats]:
    def shape() -> Floats:
        ranges = (_PROMISED, _PROMISED, (1e-6, 2), (0.1, 5), (1, 100), (10, 1e4), (_LOW, _HIGH))
        real = _from_ranges(rng, count, *ranges)
        return mixture(rng, real, real, real, np.ceil(real))

    a, b = shape(), shape()
    return a, mixture(rng, b, b, b, a * log_uniform(rng, 0.01, 100, count))


def _draw_points(rng: Generator, count: int) -> Sequence[Floats]:
    """Near the mean, in the far tails, where (a + b)x is about 1, and anywhere; at either end."""
    a, b = _draw_shapes(rng, count)
    deviation = np.sqrt(1 / np.maximum(a, 1) + 1 / np.maximum(b, 1))
    near, far = (a / b * np.exp(deviation * rng.normal(0, width, count)) for width in (1.5, 15))
    few = log_uniform(rng, 0.1, 30, count) / (a + b)
    odds = mixture(rng, near, near, far, few, _from_ranges(rng, count, (1e-300, 1), (0.01, 1)))
    is_mirrored = rng.random(count) < 0.3
    x = np.where(is_mirrored, 1, odds) / (1 + odds)
    return x, np.where(is_mirrored, b, a), np.where(is_mirrored, a, b)


def _draw_levels(rng: Generator, count: int) -> Sequence[Floats]:
    small, tiny = log_uniform(rng, 1e-16, 0.5, count), log_uniform(rng, 1e-300, 0.5, count)
    q = mixture(rng, rng.random(count), rng.random(count), small, 1 - small, tiny)
    return q, *_draw_shapes(rng, count)


def _draw_counts(rng: Generator, count: int) -> Sequence[Floats]:
    ranges = ((1, 6), (1, 100), (1, 1e5), (1, _PROMISED[1]))
    events, others = (np.floor(_from_ranges(rng, count, *ranges)) for _ in range(2))
    small = log_uniform(rng, _LEAST_LEVEL, 0.5, count)
    q = mixture(rng, np.full(count, 0.5), rng.random(count), small, 1 - small)
    return events - 1, events + others - 1, q

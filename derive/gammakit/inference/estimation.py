"""A rate from m events in n trials: maximum ignorance beside the usual methods."""

from dataclasses import dataclass
from statistics import NormalDist
from typing import Any

import numpy as np
from numpy.typing import NDArray

import gammafast
from gammakit.exceptions import InputError
from gammakit.inference.counts import checked_counts, checked_prior, checked_probability

Floats = NDArray[np.float64]
Interval = tuple[float, float]

FIGURE = "%.*g"
INTERVAL = f"{FIGURE} to {FIGURE}"


@dataclass(frozen=True)
class Method:
    """One method's estimate and interval, as floats or as arrays. It may lack either."""

    key: str
    title: str
    value: Any = None
    interval: tuple[Any, Any] | None = None

    @property
    def figures(self) -> dict[str, Any]:
        """Under the names that CSV and JSON use."""
        low, high = self.interval or (None, None)
        named = {self.key: self.value, f"{self.key}_low": low, f"{self.key}_high": high}
        return {name: figure for name, figure in named.items() if figure is not None}


@dataclass(frozen=True)
class Estimate:
    """`band` runs from q = 3/4 to q = 1/4. The other intervals are two-sided, at `level`.

    `opposite` is the maximum-ignorance rate of the other outcome, which is not 1 minus this one.
    """

    events: int
    trials: int
    prior: tuple[float, float]
    level: float
    max_ignorance: float
    band: Interval
    frequency: float
    bayes_mean: float
    bayes_interval: Interval
    agresti_coull: float
    agresti_coull_interval: Interval
    clopper_pearson: Interval
    opposite: float

    def __str__(self) -> str:
        rows = self.rows()
        width = max(len(value) for _, value, _ in rows)
        return "\n".join(
            f"{title:19}{value:{width}}  {ends}".rstrip() for title, value, ends in rows
        )

    def rows(self) -> list[tuple[str, str, str]]:
        """Each method's title, estimate and interval, rounded for reading."""
        digits = significant_digits(self.clopper_pearson, least=6)
        return [
            (
                method.title,
                "" if method.value is None else FIGURE % (digits, method.value),
                interval_text(method.interval, digits),
            )
            for method in self.methods
        ]

    @property
    def methods(self) -> list[Method]:
        return _methods(
            (self.max_ignorance, self.band),
            self.frequency,
            (self.bayes_mean, self.bayes_interval),
            (self.agresti_coull, self.agresti_coull_interval),
            self.clopper_pearson,
        )


def estimate(events: Any, trials: Any, *, prior: Any = (1, 1), level: float = 0.95) -> Estimate:
    """Estimate a rate by maximum ignorance, frequency, Bayes, Agresti–Coull and Clopper–Pearson.

    `prior` holds the shapes of a Beta distribution.
    """
    events, trials = checked_counts(events, trials)
    if trials == 0:
        raise InputError("An estimate needs at least one trial.")
    prior, level = checked_prior(prior), checked_probability(level, "level")
    columns = estimate_all(np.array([float(events)]), np.array([float(trials)]), prior, level)
    figures = [
        float(part[0]) if isinstance(part, np.ndarray) else (float(part[0][0]), float(part[1][0]))
        for method in columns
        for part in (method.value, method.interval)
        if part is not None
    ]
    opposite = float(gammafast.max_ignorance(trials - events, trials))
    fields: list[Any] = [events, trials, prior, level, *figures, opposite]
    return Estimate(*fields)


def estimate_all(m: Floats, n: Floats, prior: tuple[float, float], level: float) -> list[Method]:
    """Every method, for arrays of valid counts."""
    tail = (1 - level) / 2
    return _methods(
        (gammafast.max_ignorance(m, n), gammafast.max_ignorance_band(m, n)),
        m / n,
        posterior(m, n, *prior, level),
        _agresti_coull(m, n, tail),
        _clopper_pearson(m, n, tail),
    )


def _methods(ignorance: Any, frequency: Any, bayes: Any, agresti: Any, exact: Any) -> list[Method]:
    return [
        Method("max_ignorance", "Maximum ignorance", *ignorance),
        Method("frequency", "Sample frequency", frequency),
        Method("bayes", "Bayesian mean", *bayes),
        Method("agresti_coull", "Agresti-Coull", *agresti),
        Method("clopper_pearson", "Clopper-Pearson", interval=exact),
    ]


def posterior(m: Any, n: Any, a: Any, b: Any, level: float) -> tuple[Floats, tuple[Floats, Floats]]:
    """The mean and the equal-tailed interval, after a Beta(a, b) prior."""
    a, b, tail = a + m, b + (n - m), (1 - level) / 2
    return a / (a + b), (gammafast.beta_ppf(tail, a, b), gammafast.beta_isf(tail, a, b))


def _agresti_coull(m: Floats, n: Floats, tail: float) -> tuple[Floats, tuple[Floats, Floats]]:
    z = -NormalDist().inv_cdf(tail)
    size = n + z * z
    centre, complement = (m + z * z / 2) / size, (n - m + z * z / 2) / size
    margin = z * np.sqrt(centre * complement / size)
    return centre, (np.maximum(centre - margin, 0), np.minimum(centre + margin, 1))


def _clopper_pearson(m: Floats, n: Floats, tail: float) -> tuple[Floats, Floats]:
    low = np.where(m == 0, 0.0, gammafast.beta_ppf(tail, np.maximum(m, 1), n - m + 1))
    high = np.where(m == n, 1.0, gammafast.beta_isf(tail, m + 1, np.maximum(n - m, 1)))
    return low, high


def significant_digits(interval: tuple[Any, Any], least: int) -> Any:
    """Enough to tell the methods apart, which differ by less as the interval narrows."""
    low, high = map(np.asarray, interval)
    with np.errstate(divide="ignore", invalid="ignore"):
        needed = np.where(high > low, np.ceil(np.log10(high / (high - low))) + 2, 17)
    return np.clip(needed, least, 17).astype(int).tolist()


def interval_text(interval: Interval | None, digits: int) -> str:
    return "" if interval is None else INTERVAL % (digits, interval[0], digits, interval[1])

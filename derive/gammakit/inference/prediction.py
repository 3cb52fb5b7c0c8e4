"""How many members of a population will show an event, given a small sample."""

import math
from dataclasses import dataclass
from typing import Any

import gammafast
from gammakit.exceptions import InputError
from gammakit.inference.counts import (
    checked_count,
    checked_counts,
    checked_prior,
    checked_probability,
)

# With shapes this large a beta-binomial is a binomial: the variances differ by under 1e-15.
# A power of 2 keeps the ratio of the shapes exact.
_CERTAINTY = 2.0**100


@dataclass(frozen=True)
class CountDistribution:
    """`known` events, plus a beta-binomial count among `unseen` members."""

    known: int
    unseen: int
    alpha: float
    beta: float

    @property
    def mean(self) -> float:
        return self.known + self.unseen * self.alpha / (self.alpha + self.beta)

    @property
    def standard_deviation(self) -> float:
        total = self.alpha + self.beta
        binomial = self.unseen * (self.alpha / total) * (self.beta / total)
        return math.sqrt(binomial * (total + self.unseen) / (total + 1))

    @property
    def median(self) -> int:
        return self._count(gammafast.betabinom_ppf(1 / 2, *self.parameters))

    @property
    def parameters(self) -> tuple[int, float, float]:
        """(n, a, b), as the `betabinom_` functions take them."""
        return self.unseen, self.alpha, self.beta

    def interval(self, level: float) -> tuple[int, int]:
        """The central interval, ends included. Each side leaves out at most (1 - level)/2."""
        tail = (1 - level) / 2
        low = gammafast.betabinom_ppf(tail, *self.parameters)
        high = gammafast.betabinom_isf(tail, *self.parameters)
        return self._count(low), self._count(high)

    def at_most(self, count: int) -> float:
        return float(gammafast.betabinom_cdf(count - self.known, *self.parameters))

    def at_least(self, count: int) -> float:
        return float(gammafast.betabinom_sf(count - self.known - 1, *self.parameters))

    def between(self, low: int, high: int) -> float:
        """P(low <= count <= high), as a difference within the smaller tail."""
        up_to_high, from_low = self.at_most(high), self.at_least(low)
        if up_to_high <= from_low:
            return up_to_high - self.at_most(low - 1)
        return from_low - self.at_least(high + 1)

    def _count(self, among_unseen: Any) -> int:
        return self.known + int(among_unseen)


@dataclass(frozen=True)
class Forecast:
    """What one model says. `coverage` is the predictive probability of `interval`."""

    distribution: CountDistribution
    mean: float
    standard_deviation: float
    median: int
    interval: tuple[int, int]
    coverage: float
    at_least: float | None
    at_most: float | None

    def __str__(self) -> str:
        low, high = self.interval
        parts = [
            f"mean {self.mean:.6g}",
            f"standard deviation {self.standard_deviation:.6g}",
            f"median {self.median}",
            f"interval {low} to {high}",
            f"coverage {self.coverage:.6g}",
        ]
        tails = {"at least": self.at_least, "at most": self.at_most}
        parts += [f"{name} {tail:.6g}" for name, tail in tails.items() if tail is not None]
        return ", ".join(parts)


@dataclass(frozen=True)
class Prediction(Forecast):
    """The predictive forecast. `plug_in` takes the sample rate as known, and needs a sample."""

    population: int
    includes_sample: bool
    level: float
    plug_in: Forecast | None

    def __str__(self) -> str:
        lines = [f"predictive: {super().__str__()}"]
        if self.plug_in:
            lines.append(f"plug-in: {self.plug_in}")
        return "\n".join(lines)


def predict(
    events: int,
    trials: int,
    population: int,
    *,
    prior: tuple[float, float] = (1, 1),
    level: float = 0.95,
    includes_sample: bool = False,
    at_least: int | None = None,
    at_most: int | None = None,
) -> Prediction:
    """The number of events in a population, after `events` in a sample of `trials`.

    The population is new members, unless `includes_sample`: then the sample is part of it, and
    its events count towards every figure. `at_least` and `at_most` ask for tail probabilities.
    """
    events, trials = checked_counts(events, trials)
    population = checked_count(population, "population")
    prior_events, prior_others = checked_prior(prior)
    level = checked_probability(level, "level")
    least = None if at_least is None else checked_count(at_least, "at least")
    most = None if at_most is None else checked_count(at_most, "at most")
    if includes_sample and population < trials:
        raise InputError(f"A population of {population} cannot include a sample of {trials}.")

    known, unseen = (events, population - trials) if includes_sample else (0, population)
    others = trials - events
    predictive = CountDistribution(known, unseen, prior_events + events, prior_others + others)

    def forecast(model: CountDistribution) -> Forecast:
        interval = model.interval(level)
        return Forecast(
            model,
            model.mean,
            model.standard_deviation,
            model.median,
            interval,
            coverage=predictive.between(*interval),
            at_least=None if least is None else model.at_least(least),
            at_most=None if most is None else model.at_most(most),
        )

    return Prediction(
        **vars(forecast(predictive)),
        population=population,
        includes_sample=includes_sample,
        level=level,
        plug_in=forecast(_binomial(known, unseen, events, others)) if trials else None,
    )


def _binomial(known: int, unseen: int, events: int, others: int) -> CountDistribution:
    """The count if the rate were exactly the sample's."""
    if events and others:
        return CountDistribution(known, unseen, events * _CERTAINTY, others * _CERTAINTY)
    # At a rate of 0 or 1 nothing is left to chance.
    return CountDistribution(known + (unseen if events else 0), 0, 1, 1)

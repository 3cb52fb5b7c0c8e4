"""The tails of the beta-binomial distribution in mpmath, by summing its mass function.

The smaller tail is summed term by term from k outwards. Where the terms change too slowly for
that, Gregory's formula (Euler-Maclaurin with differences for derivatives) turns the middle of the
sum into an integral. The evaluators use neither idea, so the two cannot share a mistake.
"""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from itertools import pairwise

from mpmath import mp, mpf

DIGITS = 25

_SUM_DIGITS = DIGITS + 5
# Gregory's formula starts this far from both ends of the support, where the mass has its poles.
_MARGIN = 300
_DIFFERENCES = 48
# ... and only where the log of the mass changes by less than this from one count to the next.
_GENTLE = 0.1
# In log-odds the poles of the integrand lie pi off the axis, which limits the width of a panel.
_WIDEST_PANEL = 12


@lru_cache(maxsize=4096)
def betabinom_tails(k: float, n: float, a: float, b: float) -> tuple[mpf, mpf]:
    """P(K <= k) and P(K > k), each to `DIGITS` digits; NaN outside the domain."""
    if math.isnan(k) or not _in_domain(n, a, b):
        return mp.nan, mp.nan
    if not 0 <= k < n:
        return (mpf(0), mpf(1)) if k < 0 else (mpf(1), mpf(0))
    count, trials = math.floor(k), int(n)
    with mp.workdps(_working_digits(n, a, b)):
        if mp.digamma(b) + mp.digamma(count + 1) <= mp.digamma(a) + mp.digamma(trials - count):
            lower = _sum_up_to(count, _Mass.of(trials, a, b))
            return lower, mp.fsub(1, lower)
        upper = _sum_up_to(trials - count - 1, _Mass.of(trials, b, a))
        return mp.fsub(1, upper), upper


def betabinom_log_tails(k: float, n: float, a: float, b: float) -> tuple[mpf, mpf]:
    """The logs of the two tails. That of the larger keeps its digits however near 0 it is."""
    lower, upper = betabinom_tails(k, n, a, b)
    with mp.workdps(_working_digits(1, 1, 1)):
        if lower < upper:
            return mp.log(lower), mp.log1p(-lower)
        return mp.log1p(-upper), mp.log(upper)


def betabinom_quantile(q: float, n: float, a: float, b: float, *, upper: bool = False) -> mpf:
    """The smallest k in 0..n with P(K <= k) >= q, or with P(K > k) <= q if `upper`."""
    if not (0 <= q <= 1 and _in_domain(n, a, b)):
        return mp.nan
    on_upper, target = (upper, q) if q <= 1 / 2 else (not upper, 1 - q)
    if target == 0:
        return mpf(n if on_upper else 0)
    with mp.workdps(_working_digits(n, a, b)):
        # Past the digits of the tails, a difference is a tie, and a tie reaches q.
        tie = mpf(10) ** -DIGITS
        if on_upper:
            return mpf(int(n) - _first_reaching(target * (1 + tie), _Mass.of(int(n), b, a)))
        return mpf(_first_reaching(target * (1 - tie), _Mass.of(int(n), a, b)))


def _in_domain(n: float, a: float, b: float) -> bool:
    return 0 < a < math.inf and 0 < b < math.inf and n >= 0 and n % 1 == 0


def _working_digits(n: float, a: float, b: float) -> int:
    """The log of the mass cancels terms of size x log x, and each difference costs one bit."""
    return _SUM_DIGITS + 15 + round(math.log10(1 + n + max(a, b)))


def _first_reaching(target: mpf, mass: "_Mass") -> int:
    """Newton's method for the log of the CDF against log-odds, kept inside a bracket."""
    n = mass.n

    def log_odds(k: int) -> mpf:
        return mp.log(mpf(2 * k + 3) / (2 * (n - k) + 1))

    low, high, k = -1, n, int(n * mass.a / (mass.a + mass.b))
    while high - low > 1:
        k = min(max(k, low + 1), high - 1)
        cdf = betabinom_tails(k, n, float(mass.a), float(mass.b))[0]
        low, high = (low, k) if cdf >= target else (k, high)
        slope = mp.log1p(mass(k + 1) / cdf) / (log_odds(k + 1) - log_odds(k))
        aim = max(log_odds(k) + mp.log(target / cdf) / slope, log_odds(-1))
        if not log_odds(low) <= min(aim, log_odds(n)) <= log_odds(high):
            aim = (log_odds(low) + log_odds(high)) / 2
        k = int(mp.ceil((n + 2) / (1 + mp.exp(-min(aim, log_odds(n)))) - 1.5))
    return high


@dataclass(frozen=True)
class _Mass:
    """The mass function, continued to real counts."""

    n: int
    a: mpf
    b: mpf
    log_scale: mpf

    @classmethod
    def of(cls, n: int, a: float, b: float) -> "_Mass":
        total = mp.fadd(a, b)
        log_beta = mp.loggamma(a) + mp.loggamma(b) - mp.loggamma(total)
        return cls(n, mpf(a), mpf(b), mp.loggamma(n + 1) - mp.loggamma(n + total) - log_beta)

    def __call__(self, x: mpf) -> mpf:
        rest = self.n - x
        successes = mp.loggamma(x + self.a) - mp.loggamma(x + 1)
        failures = mp.loggamma(rest + self.b) - mp.loggamma(rest + 1)
        return mp.exp(self.log_scale + successes + failures)

    def step_down(self, x: mpf) -> mpf:
        """mass(x - 1) / mass(x)."""
        rest = self.n - x
        return x * (rest + self.b) / ((rest + 1) * (x - 1 + self.a))

    def run_down(self, start: int, count: int) -> list[mpf]:
        """The masses at start, start - 1, ...: `count` of them."""
        terms = [self(start)]
        for j in range(start, start - count + 1, -1):
            terms.append(terms[-1] * self.step_down(j))
        return terms


def _sum_up_to(k: int, mass: _Mass) -> mpf:
    first, term, total = mass(0), mass(k), mpf(0)
    for j in range(k, 0, -1):
        ratio = mass.step_down(j)
        if 3 * _MARGIN < j < mass.n - _MARGIN and abs(ratio - 1) < _GENTLE:
            return total + _gregory_sum(j, mass)
        total += term
        term *= ratio
        if ratio < 1 and _negligible(j * max(term, first), total):
            return total
    return total + term


def _negligible(rest: mpf, total: mpf) -> bool:
    """The mass turns at most once, so past a fall no term is above both ends of what is left."""
    return bool(rest < total * 10.0**-_SUM_DIGITS)


def _gregory_sum(k: int, mass: _Mass) -> mpf:
    """The sum of the masses from 0 to k, where they change gently at k."""
    top = mass.run_down(k, _DIFFERENCES)
    start = _first_gentle_count(k, mass)
    total = _end_correction(top) + _integral(mass, start, k)
    if mass.step_down(start) < 1 and _negligible(start * max(mass(start), mass(0)), total):
        return total
    bottom = mass.run_down(start + _DIFFERENCES - 1, _DIFFERENCES)[::-1]
    return total + _end_correction(bottom) + _sum_up_to(start - 1, mass)


def _first_gentle_count(k: int, mass: _Mass) -> int:
    """Where the integral can start: below it the terms fall fast enough to be summed singly."""
    steep, gentle = _MARGIN - 1, k
    while gentle - steep > 1:
        middle = (steep + gentle) // 2
        if abs(mass.step_down(middle) - 1) < _GENTLE:
            gentle = middle
        else:
            steep = middle
    return gentle


def _end_correction(terms: list[mpf]) -> mpf:
    """Sum minus integral, at the end from which `terms` run inwards."""
    total = mpf(0)
    for weight in _gregory_weights():
        total += terms[0] * weight.numerator / weight.denominator
        terms = [following - term for term, following in pairwise(terms)]
    return total


@cache
def _gregory_weights() -> list[Fraction]:
    """The coefficients of 1/log(1 + x) - 1/x."""
    series = [Fraction(1)]
    for order in range(1, _DIFFERENCES + 1):
        terms = ((-1) ** (j + 1) * series[-j] / (j + 1) for j in range(1, order + 1))
        series.append(sum(terms, Fraction(0)))
    return series[1:]


def _integral(mass: _Mass, start: int, end: int) -> mpf:
    """Integrate down from `end` in log-odds, on panels that double, until the rest is nothing."""
    at, last = (mp.log(mpf(x) / (mass.n - x)) for x in (end, start))
    x, total = mpf(end), mpf(0)
    width, scale = _first_panel(mass, end)
    while at > last:
        width = min(width, at - last, _WIDEST_PANEL)
        total += _panel(mass, at, width, max(total, scale))
        at, width = at - width, 2 * width
        x = mass.n / (1 + mp.exp(-at))
        if mass.step_down(x) < 1 and _negligible(x * max(mass(x), mass(0)), total):
            break
    return total


def _first_panel(mass: _Mass, x: int) -> tuple[mpf, mpf]:
    """A width in log-odds over which the mass changes by a modest factor, and its rough area."""
    slope = mp.log(mass.step_down(x))
    curvature = mp.log(mass.step_down(x - 1)) - slope
    counts_per_unit = mpf(x) * (mass.n - x) / mass.n
    counts = 1 / (abs(slope) + mp.sqrt(abs(curvature)) + 1 / counts_per_unit)
    return 8 * counts / counts_per_unit, counts * mass(x)


def _panel(mass: _Mass, top: mpf, width: mpf, scale: mpf) -> mpf:
    """The integral over one panel, to `_SUM_DIGITS` digits of `scale`."""
    precision = mp.prec

    def integrand(fraction: mpf) -> mpf:
        with mp.workprec(precision):
            x = mass.n / (1 + mp.exp(fraction * width - top))
            return mass(x) * x * (mass.n - x) / mass.n * width / scale

    with mp.workdps(_SUM_DIGITS):
        area, error = mp.quad(integrand, [0, 1], method="gauss-legendre", maxdegree=6, error=True)
    if error < 10.0 ** (2 - _SUM_DIGITS) * max(1, area):
        return area * scale
    half = width / 2
    return _panel(mass, top, half, scale) + _panel(mass, top - half, half, scale)

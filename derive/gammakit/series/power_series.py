"""Power series that work out each coefficient when it is first asked for.

No working precision is chosen in advance, so no term can be wrong for want of it.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import lcm
from threading import Lock

import flint
from flint import fmpq, fmpq_series

from gammakit.series.limits import check_degree, check_root
from gammakit.series.scalars import ONE, ZERO, Quotient, Scalar, total

# From this many new numeric terms on, FLINT's Newton iterations beat the recurrences.
_BULK = 24
_SERIES_CAP = Lock()


class PowerSeries:
    """Σ c[k] t^(k/root).

    `extend(known, count)` yields the coefficients after those known, up to `count` in all.
    `length` is the number of coefficients if the series is known to end, else None.
    """

    def __init__(
        self,
        extend: Callable[[list[Scalar], int], Iterable[Scalar]],
        length: int | None = None,
        root: int = 1,
    ) -> None:
        self._extend = extend
        self._known: list[Scalar] = []
        self.length = length
        self.root = 1 if length is not None and length <= 1 else root

    def take(self, count: int) -> list[Scalar]:
        needed = count if self.length is None else min(count, self.length)
        if needed > len(self._known):
            for coefficient in self._extend(self._known, needed):
                self._known.append(coefficient)
        return self._known[:needed] + [ZERO] * (count - needed)

    def __getitem__(self, k: int) -> Scalar:
        return self._known[k] if k < len(self._known) else self.take(k + 1)[k]

    def __add__(self, other: "PowerSeries") -> "PowerSeries":
        return add([self, other])

    def __mul__(self, other: "PowerSeries") -> "PowerSeries":
        for factor, series in ((self, other), (other, self)):
            if factor.length is not None and factor.length <= 1:
                return series.scaled(factor[0])
        root = lcm(self.root, other.root)
        left, right = self.with_root(root), other.with_root(root)

        def extend(known: list[Scalar], count: int) -> Iterable[Scalar]:
            a, b = left.take(count), right.take(count)
            if _is_bulk(known, count, a + b):
                return _by_flint(lambda x, y: x * y, a, b)[len(known) :]
            return [_convolve(a, b, k, 0) for k in range(len(known), count)]

        length = left.length and right.length and left.length + right.length - 1
        return PowerSeries(extend, length, root)

    def scaled(self, factor: Scalar) -> "PowerSeries":
        if not factor or self.length == 0:
            return NOTHING
        if factor == 1:
            return self
        return PowerSeries(
            lambda known, count: [factor * c for c in self.take(count)[len(known) :]],
            self.length,
            self.root,
        )

    def with_root(self, root: int) -> "PowerSeries":
        """The same series, counted in finer steps."""
        gap = root // self.root
        if gap == 1:
            return self
        check_root(root)

        def extend(known: list[Scalar], count: int) -> list[Scalar]:
            coarse = self.take((count - 1) // gap + 1)
            return [ZERO if k % gap else coarse[k // gap] for k in range(len(known), count)]

        return PowerSeries(extend, self.length and (self.length - 1) * gap + 1, root)

    def times_power(self, exponent: fmpq) -> "PowerSeries":
        """The series times t^exponent, without the terms that would have negative powers."""
        if not exponent or self.length == 0:
            return self
        root = lcm(self.root, int(exponent.q))
        fine, steps = self.with_root(root), int(exponent * root)
        check_degree(steps)

        def extend(known: list[Scalar], count: int) -> list[Scalar]:
            source = fine.take(max(count - steps, 0))
            return [source[k - steps] if k >= steps else ZERO for k in range(len(known), count)]

        return PowerSeries(extend, fine.length and max(fine.length + steps, 0), root)

    def without_constant(self) -> "PowerSeries":
        step = fmpq(1, self.root)
        return self.times_power(-step).times_power(step)

    def exp(self) -> "PowerSeries":
        """For a series with no constant term."""
        if self.length == 0:
            return UNIT

        def extend(known: list[Scalar], count: int) -> Iterator[Scalar]:
            terms = self.take(count)
            if self.length is None and _is_bulk(known, count, terms):
                yield from _by_flint(fmpq_series.exp, terms)[len(known) :]
                return
            derivative = [k * term for k, term in enumerate(terms)]
            for k in range(len(known), count):
                yield _convolve(derivative, known, k, 1) / k if k else ONE

        return PowerSeries(extend, None, self.root)

    def log(self) -> "PowerSeries":
        """For a series whose constant term is 1."""
        if self.length == 1:
            return NOTHING

        def extend(known: list[Scalar], count: int) -> Iterator[Scalar]:
            terms = self.take(count)
            if self.length is None and _is_bulk(known, count, terms):
                yield from _by_flint(fmpq_series.log, terms)[len(known) :]
                return
            for k in range(len(known), count):
                reach = range(1, min(k, self.length or k))
                carried = total(terms[j] * (k - j) * known[k - j] for j in reach)
                yield terms[k] - carried / k if k else ZERO

        return PowerSeries(extend, None, self.root)

    def integral(self, start: Scalar, rate: "PowerSeries") -> "PowerSeries":
        """start + ∫ rate d(self)."""
        root = lcm(self.root, rate.root)
        inner, outer = self.with_root(root), rate.with_root(root)

        def coefficient(k: int) -> Scalar:
            steps = (j for j in range(1, k + 1) if inner[j])
            return total(j * inner[j] * outer[k - j] for j in steps) / k if k else start

        return from_rule(coefficient, root)

    def sine_and_cosine(self, sine: Scalar, cosine: Scalar) -> tuple["PowerSeries", "PowerSeries"]:
        """sin and cos of c + self, given those of c. Each is the integral of the other."""
        sines: PowerSeries = self.integral(sine, from_rule(lambda k: cosines[k], self.root))
        cosines: PowerSeries = self.integral(cosine, from_rule(lambda k: -sines[k], self.root))
        return sines, cosines

    def inside(self, outer: Callable[[int], Scalar]) -> "PowerSeries":
        """Σ outer(n) self^n over n >= 1, for a series with no constant term."""
        powers, weights = [self], [outer(1)]

        def coefficient(k: int) -> Scalar:
            while len(powers) < k:
                powers.append(powers[-1] * self)
                weights.append(outer(len(powers)))
            return total(weight * power[k] for weight, power in zip(weights, powers, strict=True))

        return NOTHING if self.length == 0 else from_rule(coefficient, self.root)


def from_rule(coefficient: Callable[[int], Scalar], root: int = 1) -> PowerSeries:
    return PowerSeries(lambda known, count: map(coefficient, range(len(known), count)), None, root)


def polynomial(coefficients: Sequence[Scalar], root: int = 1) -> PowerSeries:
    length = max((k + 1 for k, coefficient in enumerate(coefficients) if coefficient), default=0)
    return PowerSeries(lambda known, count: coefficients[len(known) : count], length, root)


def add(summands: Sequence[PowerSeries]) -> PowerSeries:
    summands = [series for series in summands if series.length != 0]
    if len(summands) < 2:
        return summands[0] if summands else NOTHING
    root = lcm(*(series.root for series in summands))
    summands = [series.with_root(root) for series in summands]

    def extend(known: list[Scalar], count: int) -> list[Scalar]:
        rows = [series.take(count)[len(known) :] for series in summands]
        return [total(column) for column in zip(*rows, strict=True)]

    lengths = [series.length for series in summands if series.length is not None]
    if len(lengths) == len(summands):
        return polynomial(extend([], max(lengths)), root)
    return PowerSeries(extend, None, root)


def _convolve(left: list[Scalar], right: list[Scalar], k: int, start: int) -> Scalar:
    return total(left[j] * right[k - j] for j in range(start, k + 1) if left[j] and right[k - j])


def _is_bulk(known: list[Scalar], count: int, terms: list[Scalar]) -> bool:
    return count - len(known) >= _BULK and not any(isinstance(term, Quotient) for term in terms)


def _by_flint(operation: Callable[..., fmpq_series], *operands: list[fmpq]) -> list[fmpq]:
    count = len(operands[0])
    # FLINT's series are cut at a global cap, which other code may rely on.
    with _SERIES_CAP:
        before, flint.ctx.cap = flint.ctx.cap, count
        try:
            result = operation(*(fmpq_series(terms, prec=count) for terms in operands)).coeffs()
        finally:
            flint.ctx.cap = before
    return result + [ZERO] * (count - len(result))


NOTHING = polynomial([])
UNIT = polynomial([ONE])
# Stands for terms smaller than every power: all coefficients vanish, yet the value is not 0.
BEYOND_ALL_ORDERS = PowerSeries(lambda known, count: [ZERO] * (count - len(known)))

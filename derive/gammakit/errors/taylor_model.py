"""Laurent polynomials in t = 1/w that enclose a function for every t in (0, T]."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from flint import arb, arb_poly

_PIECES = 8


@dataclass(frozen=True)
class TaylorModel:
    """f(t) lies in t^start · polynomial(t) for each t in `reach`.

    The coefficients below t^end hold those of f's asymptotic series. That of t^end holds all the
    rest, and so may stand for a different number at each t.
    """

    polynomial: arb_poly
    start: int
    end: int
    reach: arb

    def __add__(self, other: "TaylorModel") -> "TaylorModel":
        start = min(self.start, other.start)
        total = self._from(start) + other._from(start)
        return self._folded(total, start, min(self.end, other.end))

    def __mul__(self, other: "TaylorModel") -> "TaylorModel":
        end = min(self.end + other.start, other.end + self.start)
        return self._folded(self.polynomial * other.polynomial, self.start + other.start, end)

    def plus(self, number: arb) -> "TaylorModel":
        return self + TaylorModel(arb_poly([number]), 0, max(self.end, 0), self.reach)

    def times(self, number: arb, power: int = 0) -> "TaylorModel":
        """number · t^power · f."""
        polynomial = self.polynomial * number
        return TaylorModel(polynomial, self.start + power, self.end + power, self.reach)

    def coefficient(self, power: int) -> arb:
        return self.polynomial[power - self.start] if power >= self.start else arb(0)

    def tail(self, start: int) -> "TaylorModel":
        """f without its terms below t^start."""
        if start <= self.start:
            return self
        if start > self.end:
            return replace(self, start=start, end=start).unknown()
        return replace(
            self, polynomial=self.polynomial.right_shift(start - self.start), start=start
        )

    def unknown(self) -> "TaylorModel":
        """A model of the same shape that proves nothing."""
        return replace(self, polynomial=arb_poly([arb.nan()] * (self.end - self.start + 1)))

    def shortened(self, end: int) -> "TaylorModel":
        return self._folded(self.polynomial, min(self.start, end), min(self.end, end))

    def pieces(self) -> Iterator[arb]:
        """Balls that cover the reach. A polynomial is enclosed more tightly on each."""
        edges = [self.reach.upper() * k / _PIECES for k in range(_PIECES + 1)]
        return (low.union(high) for low, high in pairwise(edges))

    def split(self) -> tuple[arb, "TaylorModel"]:
        """c and u in f = c · t^start · (1 + u), where u tends to 0."""
        first = self.coefficient(self.start)
        return first, self.times(1 / first, -self.start).tail(1)

    def inverse(self) -> "TaylorModel":
        first, small = self.split()
        signs = [arb((-1) ** k) for k in range(small.end + 1)]
        return small._composed(signs, 1 / small._above_minus_one()).times(1 / first, -self.start)

    def log1p(self) -> "TaylorModel":
        """log(1 + f), for an f that tends to 0."""
        series = [arb(0)] + [arb((-1) ** (k + 1)) / k for k in range(1, self.end + 1)]
        return self._composed(series, 1 / self._above_minus_one())

    def exp(self) -> "TaylorModel":
        """exp(f), for an f that tends to 0."""
        series = [1 / arb.fac_ui(k) for k in range(self.end + 1)]
        low, high = self._extremes()
        return self._composed(series, low.exp().union(high.exp()))

    def _composed(self, series: list[arb], last_factor: arb) -> "TaylorModel":
        """Σ series[k] f^k, where the last term times some number in `last_factor` is the rest."""
        argument = self._from(0)
        total = TaylorModel(arb_poly([series[-1] * last_factor]), 0, self.end, self.reach)
        for coefficient in reversed(series[:-1]):
            total = self._folded(total.polynomial * argument + coefficient, 0, self.end)
        return total

    def _extremes(self) -> tuple[arb, arb]:
        """Numbers below and above 0 and every value of an f that tends to 0."""
        low = high = arb(0)
        for value in map(self._from(0), self.pieces()):
            low, high = low.min(value.lower()), high.max(value.upper())
        return low, high

    def _above_minus_one(self) -> arb:
        """Holds 1 + ξ for every ξ between 0 and f; not finite if that can be 0 or less."""
        low, high = self._extremes()
        return (1 + low).union(1 + high) if low > -1 else arb.nan()

    def _from(self, start: int) -> arb_poly:
        return self.polynomial.left_shift(self.start - start)

    def _folded(self, polynomial: arb_poly, start: int, end: int) -> "TaylorModel":
        """Move the powers above t^end into the last coefficient."""
        kept = end - start
        if polynomial.length() > kept + 1:
            rest = polynomial.right_shift(kept)(self.reach)
            polynomial = polynomial.truncate(kept)
            polynomial[kept] = rest
        return TaylorModel(polynomial, start, end, self.reach)

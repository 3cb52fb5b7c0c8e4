"""The accuracy contracts. Each measures an error in its own unit, and sets a limit on it."""

import math
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

import mpmath
from mpmath import mpf

Point = tuple[float, ...]
Tails = Callable[..., tuple[mpf, mpf]]
"""(x, *parameters) -> (P(X <= x), P(X > x)), each to full relative precision."""

EPS = sys.float_info.epsilon
_OVERFLOW = mpf(2) ** 1024
_SMALLEST = math.ulp(0.0)
# Past this, |log F| belongs to a value that overflows or underflows, and buys no more slack.
_WIDEST_LOG = -math.log(_SMALLEST)


class Contract(ABC):
    """`error(...) <= limit` at every point of the domain."""

    limit: float
    logarithmic = False  # whether the function returns log F

    @abstractmethod
    def __str__(self) -> str:
        """The contract as one line of a docstring or report."""

    @abstractmethod
    def unit(self, point: Point, truth: mpf) -> mpf:
        """The absolute error that counts as 1 at this point."""

    def error(self, point: Point, truth: mpf, result: float) -> float:
        """In units of this contract. An unexpected NaN is an infinite error."""
        if mpmath.isnan(truth) or math.isnan(result):
            return 0.0 if mpmath.isnan(truth) and math.isnan(result) else math.inf
        if mpmath.isinf(truth):  # a pole has no sign, though its logarithm has
            return 0.0 if (result if self.logarithmic else abs(result)) == truth else math.inf
        if math.isinf(result) and truth * math.copysign(1, result) >= _OVERFLOW:
            return 0.0
        # An infinity is the float after the largest, so the contract holds across overflow.
        value = math.copysign(1, result) * _OVERFLOW if math.isinf(result) else mpf(result)
        distance = abs(value - truth) - _subnormal_spacing(truth)
        if distance <= 0:
            return 0.0
        unit = self.unit(point, truth)
        return float(distance / unit) if unit else math.inf

    def band(self, point: Point, truth: mpf) -> tuple[float, float]:
        """The lowest and the highest float that `limit` units leave room for."""
        if not mpmath.isfinite(truth):
            return float(truth), float(truth)
        room = self.limit * self.unit(point, truth) + _subnormal_spacing(truth)
        low, high = (
            end
            if self.error(point, truth, end) <= self.limit
            else math.nextafter(end, float(truth))
            for end in (float(truth - room), float(truth + room))
        )
        return low, high


def _subnormal_spacing(truth: mpf) -> float:
    """The error that is free where floats run out of digits. A true 0 must come out as 0."""
    return _SMALLEST if 0 < abs(truth) < sys.float_info.min else 0.0


def _log_scale(value: mpf) -> float:
    """max(1, |log value|)."""
    size = abs(float(value))
    return max(1.0, min(abs(math.log(size)), _WIDEST_LOG)) if size else _WIDEST_LOG


@dataclass(frozen=True)
class LogForm(Contract):
    """For a function that returns log F."""

    limit: float = 8
    logarithmic = True

    def __str__(self) -> str:
        return f"error <= {self.limit:g} eps * max(1, |log F|)"

    def unit(self, point: Point, truth: mpf) -> mpf:
        return EPS * max(mpf(1), abs(truth))


@dataclass(frozen=True)
class Scaled(Contract):
    """For a value that may be the exponential of a log form."""

    limit: float = 8

    def __str__(self) -> str:
        return f"relative error <= {self.limit:g} eps * max(1, |log F|)"

    def unit(self, point: Point, truth: mpf) -> mpf:
        return EPS * abs(truth) * _log_scale(truth)


@dataclass(frozen=True)
class Relative(Contract):
    """A relative error that does not grow with |log F|."""

    limit: float = 8

    def __str__(self) -> str:
        return f"relative error <= {self.limit:g} eps"

    def unit(self, point: Point, truth: mpf) -> mpf:
        return EPS * abs(truth)


@dataclass(frozen=True)
class Flat(Relative):
    """Relative, and integer results of integer inputs are exact below 2^53."""

    def __str__(self) -> str:
        return f"{super().__str__()}; integer results of integer inputs exact below 2^53"

    def error(self, point: Point, truth: mpf, result: float) -> float:
        if 1 / 2 < abs(truth) < 2**53 and all(value % 1 == 0 for value in point):
            nearest = round(float(truth))
            # The truth carries some 25 digits, so an integer may be off in the last of them.
            if abs(truth - nearest) < 1e-22 * abs(truth):
                return 0.0 if result == nearest else math.inf
        return super().error(point, truth, result)


@dataclass(frozen=True, kw_only=True)
class SmallOffset(LogForm):
    """A log form that also keeps its relative accuracy as an offset tends to 0."""

    offset: Callable[..., float]
    offset_limit: float = 16

    def __str__(self) -> str:
        return (
            f"{super().__str__()}; for |offset| <= 1 also "
            f"<= {self.offset_limit:g} eps * max(|log F|, |offset|)"
        )

    def unit(self, point: Point, truth: mpf) -> mpf:
        unit = super().unit(point, truth)
        offset = abs(self.offset(*point))
        if offset > 1:
            return unit
        return min(unit, EPS * max(abs(truth), mpf(offset)) * self.offset_limit / self.limit)


@dataclass(frozen=True)
class LogTail(LogForm):
    """The log of a tail. Above 1/2 it is as good as log1p of minus the other tail."""

    def __str__(self) -> str:
        return f"{super().__str__()}; for F > 1/2, as log1p of minus the other tail"

    def unit(self, point: Point, truth: mpf) -> mpf:
        unit = super().unit(point, truth)
        if truth <= -math.log(2):
            return unit
        other = -mpmath.expm1(truth)
        return min(unit, Scaled().unit(point, other) / (1 - other))


@dataclass(frozen=True, kw_only=True)
class Quantile(Relative):
    """Points are (q, *parameters). `upper` says that q is the upper tail, as for an isf."""

    tails: Tails
    upper: bool = False
    limit: float = 16
    tail_limit: float = 32

    def __str__(self) -> str:
        return (
            f"{super().__str__()}, or the smaller tail at the result is right to "
            f"{self.tail_limit:g} eps * max(1, |log tail|)"
        )

    def error(self, point: Point, truth: mpf, result: float) -> float:
        error = super().error(point, truth, result)
        if error <= self.limit or not math.isfinite(result) or mpmath.isnan(truth):
            return error
        target, side = _smaller_tail(point[0], self.upper)
        reached = self.tails(result, *point[1:])[side]
        unit = Scaled().unit(point, target) * self.tail_limit / self.limit
        return min(error, float(abs(reached - target) / unit)) if unit else error


@dataclass(frozen=True, kw_only=True)
class CountQuantile(Contract):
    """The smallest count whose tail reaches q. Points are (q, *parameters)."""

    tails: Tails
    upper: bool = False
    limit: float = 256

    def __str__(self) -> str:
        return (
            f"the smallest k whose tail reaches q, allowing {self.limit:g} eps * "
            "max(1, |log tail|) on the smaller tail and one ulp of q"
        )

    def unit(self, point: Point, truth: mpf) -> mpf:
        return Scaled().unit(point, _smaller_tail(point[0], self.upper)[0])

    def error(self, point: Point, truth: mpf, result: float) -> float:
        if result == truth or (mpmath.isnan(truth) and math.isnan(result)):
            return 0.0
        if result % 1 != 0 or mpmath.isnan(truth):
            return math.inf
        # Too small a count must nearly reach q. Too large a one must follow one that nearly fails.
        count = result if result < truth else result - 1
        target, side = _smaller_tail(point[0], self.upper)
        miss = abs(self.tails(count, *point[1:])[side] - target) - math.ulp(point[0])
        unit = self.unit(point, truth)
        return max(0.0, float(miss / unit)) if unit else math.inf


def _smaller_tail(q: float, upper: bool) -> tuple[mpf, int]:
    """min(q, 1 - q), and its place in (cdf, sf)."""
    return (mpf(q), int(upper)) if q <= 1 / 2 else (mpf(1 - q), int(not upper))


class OrNan(Contract):
    """Another contract, except that NaN is also right where `beyond(*point)` holds."""

    def __init__(self, contract: Contract, beyond: Callable[..., bool], where: str) -> None:
        self.contract, self.beyond, self.where = contract, beyond, where
        self.limit, self.logarithmic = contract.limit, contract.logarithmic

    def __str__(self) -> str:
        return f"{self.contract}; may be NaN {self.where}"

    def unit(self, point: Point, truth: mpf) -> mpf:
        return self.contract.unit(point, truth)

    def error(self, point: Point, truth: mpf, result: float) -> float:
        if math.isnan(result) and self.beyond(*point):
            return 0.0
        return self.contract.error(point, truth, result)

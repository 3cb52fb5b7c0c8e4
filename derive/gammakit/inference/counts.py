"""Counts and priors, as people type them."""

import math
import numbers
import re
from decimal import Decimal
from fractions import Fraction
from typing import Any

from gammakit.exceptions import InputError, LimitError

# The range in which the evaluators keep their accuracy contract.
LARGEST_COUNT = 10**15
SHAPE_RANGE = (1e-6, 1e15)

_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([,_' ’\u00a0\u202f\u2009])\d{3}(?:\1\d{3})*(?:\.0+)?")
_GROUPED_BY_POINTS = re.compile(r"[1-9]\d{0,2}(?:\.\d{3}){2,}")
_GROUP_MARKS = re.compile(r"[^\d.+-]")
_DECIMAL = re.compile(r"[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d{1,4})?")
_POINT_OR_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")


def read_count(text: str) -> int:
    """A whole number, typed as 1000000, 1e6, 1_000_000 or 1,000,000."""
    digits = text.strip()
    if _GROUPED.fullmatch(digits):
        digits = _GROUP_MARKS.sub("", digits)
    elif _GROUPED_BY_POINTS.fullmatch(digits):
        digits = digits.replace(".", "")
    elif _POINT_OR_THOUSANDS.fullmatch(digits):
        raise InputError(
            f"The point in {digits} could mark decimals or thousands. Write the count without it."
        )
    if not _DECIMAL.fullmatch(digits):
        raise InputError(f"{text!r} is not a count.")
    return _whole(Decimal(digits), text.strip())


def checked_count(value: Any, name: str) -> int:
    """A count from a Python caller, as an int."""
    try:
        if isinstance(value, str):
            return read_count(value)
        if not isinstance(value, numbers.Real) or value != value:
            raise InputError(f"{value!r} is not a count.")
        return _whole(value, "The value")
    except (InputError, LimitError) as refusal:
        raise type(refusal)(f"{name}: {refusal}") from None


def _whole(value: Any, shown: str) -> int:
    if value < 0:
        raise InputError(f"{shown} is negative, and a count cannot be.")
    if value > LARGEST_COUNT:
        raise LimitError(f"{shown} is above the largest count, {LARGEST_COUNT:.0e}.")
    if value != int(value):
        raise InputError(f"{shown} is not a whole number.")
    return int(value)


def checked_counts(events: Any, trials: Any) -> tuple[int, int]:
    events, trials = checked_count(events, "events"), checked_count(trials, "trials")
    if events > trials:
        raise InputError(f"There are more events ({events}) than trials ({trials}).")
    return events, trials


def checked_prior(prior: Any) -> tuple[float, float]:
    """The shapes of a Beta prior, from a pair or from text such as "1/2,1/2"."""
    try:
        a, b = map(_shape, prior.split(",") if isinstance(prior, str) else prior)
    except (TypeError, ValueError, ArithmeticError):
        raise InputError(f"A prior is two numbers, such as 1,1. {prior!r} is not.") from None
    low, high = SHAPE_RANGE
    if not (low <= a <= high and low <= b <= high):
        raise InputError(f"The shapes of a prior must lie between {low:g} and {high:g}.")
    return a, b


def _shape(value: Any) -> float:
    return float(Fraction(value) if isinstance(value, str) and "/" in value else value)


def checked_probability(value: Any, name: str) -> float:
    """A level or a quantile, strictly between 0 and 1."""
    if not (isinstance(value, numbers.Real) and math.isfinite(value) and 0 < float(value) < 1):
        raise InputError(f"{name} must lie strictly between 0 and 1, and {value!r} does not.")
    return float(value)

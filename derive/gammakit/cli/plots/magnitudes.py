"""Axes for errors, which can lie far outside the range of floats and so are drawn by exponent."""

import math
from typing import TYPE_CHECKING

import numpy as np
import sympy
from flint import arb

if TYPE_CHECKING:
    from matplotlib.axis import Axis


def grid(low: float, high: float, count: int = 48, *, whole: bool = False) -> list[sympy.Expr]:
    """Exact numbers, evenly spread on a logarithmic axis."""
    places = np.geomspace(low, high, count)
    return list(dict.fromkeys(sympy.Rational(np.ceil(x) if whole else x) for x in places))


def log_size(ball: arb) -> float:
    """log10 of the size. NaN, which is not drawn, where it may be 0 or is not finite."""
    return float(abs(ball).log()) / math.log(10)


def label_decades(axis: "Axis") -> None:
    from matplotlib.ticker import MaxNLocator

    low, high = axis.get_data_interval()
    if high - low < 2:
        axis.set_view_interval(min(low, high - 2), max(high, low + 2))
    axis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 4, 5, 10]))
    axis.set_major_formatter(lambda exponent, _: f"$10^{{{exponent:.6g}}}$")

"""predictive_shifted.

Written by `make generate`. Do not edit.
"""

from __future__ import annotations

import math
from decimal import Decimal
from typing import Any

import numpy as np

from ._runtime import (
    _at_least,
    _both,
    _decimal_exp,
    _decimal_log,
    _each_with_digits,
    _either,
    _Elementwise,
    _exp,
    _first_answer,
    _frexp,
    _horner,
    _least,
    _nan_unless,
    _overlay,
    _overlay_each,
    _patch,
    _polynomial,
    _Row,
    _select,
    _split,
    _with_digits,
)

__all__ = ("predictive_shifted",)


def predictive_shifted(s: Any, f: Any, a: Any, b: Any, order: Any = 0, out: Any = None) -> Any:
    """The probability of s events and f others under a Beta(a, b) rate, by the shifted
    expansion: S^(a-1) F^(b-1) / ((S+F)^(a+b-1) B(a, b)), with S = s + a/2 and F = f + b/2,
    times its corrections up to the power 1/S^order. Odd orders add nothing.

    Domain: s >= 0, f >= 0, a > 0, b > 0, order = 0, 1, ..., 8.
    Contract: relative error <= 8 eps * max(1, |log F|).
    Truncation, proved: at most 5.6e-17 in log F for each gamma factor with an argument of 32 or
    more (terms of Stirling's series: 1 from 36851, 2 from 428, 4 from 32), and as much for each
    ratio taken by Fields' series; 8.1e-28 in decimal arithmetic.
    Fits, measured: the rational functions for smaller arguments and for deviances are within 2e-17.
    """
    return _PREDICTIVE_SHIFTED(s, f, a, b, order, out=out)


# One value at a time: the code to read.


def _predictive_shifted(s: float, f: float, a: float, b: float, order: float) -> float:
    return _first_answer(
        (_predictive_shifted_balanced_by_order, _predictive_shifted_wide_by_order,
        _predictive_shifted_plain_by_order, _predictive_shifted_last_resort_by_order,
        _corrected_balanced_by_order, _corrected_wide_by_order, _corrected_plain_by_order,
        _corrected_last_resort_by_order), s, f, a, b, order
    )


def _predictive_shifted_balanced_by_order(
    s: float, f: float, a: float, b: float, order: float
) -> float:
    is_served = order >= 0.0 and order <= 1.0 and float(math.floor(order)) == order
    if is_served:
        return _predictive_shifted_balanced(s, f, a, b)
    return math.nan


def _predictive_shifted_balanced(s: float, f: float, a: float, b: float) -> float:
    """The large terms cancelled by algebra, the rest in floats."""
    a_plus_b = a + b
    remainder_a = _small_gamma_remainder(a) if a < 32.0 else _large_remainder(a)
    remainder_b = _small_gamma_remainder(b) if b < 32.0 else _large_remainder(b)
    remainder_a_plus_b = (
        _small_gamma_remainder(a_plus_b) if a_plus_b < 32.0 else _large_remainder(a_plus_b)
    )
    subtracted_remainders = remainder_a + remainder_b
    # 1/2 * log(2*a*b*(a + b + 2*f + 2*s)**2/(pi*(a + b)*(a + 2*s)**2*(b + 2*f)**2))
    product = f * 2.0
    product_2 = s * 2.0
    total = a_plus_b + (product + product_2)
    value_2_s_plus_a = product_2 + a
    value_2_f_plus_b = product + b
    product = a * b * (total * total) * 0.6366197723675814
    ratio = (
        product / (a_plus_b * (value_2_s_plus_a * value_2_s_plus_a) * (value_2_f_plus_b *
        value_2_f_plus_b))
    )
    log_term = 0.5 * math.log(ratio)
    # a * (log R - (R - 1)), where R = (a + b)*(a + 2*s)/(a*(a + b + 2*f + 2*s))
    expected = a_plus_b * value_2_s_plus_a / total
    product = a * f
    product_2 = b * s
    difference = product - product_2
    if abs(difference) < (product + product_2) * 0.75:
        part, part_2 = _two_product(a, f)
        part_3, part_4 = _two_product(b, s)
        a_f_minus_b_s = part - part_3 + (part_2 - part_4)
    else:
        a_f_minus_b_s = difference
    subtracted_excess = a_f_minus_b_s * 2.0 / total
    excess = -subtracted_excess
    deviance = _deviance(a, expected, excess)
    # b * (log R - (R - 1)), where R = (a + b)*(b + 2*f)/(b*(a + b + 2*f + 2*s))
    expected = a_plus_b * value_2_f_plus_b / total
    deviance_2 = _deviance(b, expected, subtracted_excess)
    negative_logs = deviance + deviance_2
    # Outside these limits, a product above could overflow or underflow.
    holds = s >= 1e-30 or (s >= 0.0 and s == 0.0)
    holds_2 = holds and (f >= 1e-30 or (f >= 0.0 and f == 0.0))
    holds = holds_2 and a >= 1e-30 and b >= 1e-30 and s <= 1e+30
    in_range = holds and f <= 1e+30 and a <= 1e+30 and b <= 1e+30
    log_size = remainder_a_plus_b - subtracted_remainders + log_term + negative_logs
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total = (
        8.8 + remainder_a_plus_b * remainder_a_plus_b * 3.2 + subtracted_remainders *
        subtracted_remainders * 5.0
    )
    variance = total + log_term * log_term * 3.0 + negative_logs * negative_logs * 29.5
    square = log_size * log_size
    allowed = max(square, 1.0)
    accepted = in_range and variance < allowed * 40.0
    size = _exp(log_size)
    return size if accepted else math.nan


def _small_gamma_remainder(z: float) -> float:
    """S(z) for 0 < z < 32."""
    if z < 1.0:
        log_z = math.log(z)
        slope = (
            (((((4.316314090574949 * z + 140.6110741948103) * z + 1131.0836227085993) * z +
            3441.5033707827074) * z + 4349.535613661987) * z + 1925.4404402530586) / ((((((z +
            60.482945055554346) * z + 800.432411098444) * z + 3982.022278532261) * z +
            8867.870158436126) * z + 8952.68498027702) * z + 3335.73836839914) * (z - 1.0) + 1.0
        )
        return (slope - log_z) * z - 0.9189385332046728 - log_z * 0.5
    return _remainder_above_one(z)


def _remainder_above_one(z: float) -> float:
    """S(z) for 1 <= z < 32, by a rational fit."""
    inverse = 1.0 / z
    product = inverse * inverse
    return (
        (((((((0.04738739870372704 * product + 3.064261879420887) * product + 29.51433772172752) *
        product + 88.98684980593902) * product + 106.11106625172224) * product + 54.112131125428924)
        * product + 11.452651478430843) * product + 0.800990893402229) / (((((((product +
        44.05443659090379) * product + 382.2035164033497) * product + 1105.6314403805895) * product
        + 1293.8843842838614) * product + 653.8457721642646) * product + 137.75221409848544) *
        product + 9.611890720826855) * inverse
    )


def _large_remainder(z: float) -> float:
    """S(z) = log gamma(z) - (z - 1/2) log z + z - log(2 pi) / 2, for z >= 32."""
    # The smallest argument in the block sets the number of terms.
    smallest = z
    holds = smallest >= 428.0
    if smallest >= 36851.0:
        return 0.08333333333333333 / z
    if holds:
        inverse = 1.0 / z
        return (-0.002777777777777778 * (inverse * inverse) + 0.08333333333333333) * inverse
    inverse = 1.0 / z
    product = inverse * inverse
    return (
        (((-0.0005952380952380953 * product + 0.0007936507936507937) * product -
        0.002777777777777778) * product + 0.08333333333333333) * inverse
    )


def _two_product(a: float, b: float) -> tuple[float, float]:
    """a * b, and its rounding error (Dekker)."""
    scaled = a * 134217729.0
    upper = a - scaled + scaled
    a_lower = a - upper
    scaled = b * 134217729.0
    upper_2 = b - scaled + scaled
    b_lower = b - upper_2
    product = a * b
    total = upper * upper_2 - product + upper * b_lower + a_lower * upper_2
    return product, total + a_lower * b_lower


def _deviance(count: float, expected: float, excess: float) -> float:
    """count * log(expected / count) - excess, where excess = expected - count."""
    s = excess / (expected + count)
    square = s * s
    if square >= 0.36:
        ratio = expected / count
        return (math.log(ratio) - (ratio - 1.0)) * count
    # log(expected / count) = 2 atanh(s), whose first term cancels exactly.
    return (
        ((((((0.006446787593833822 * square - 1.59135538930537) * square + 14.874896044238273) *
        square - 45.06125495200592) * square + 54.628770661998885) * square - 22.996744905043066) /
        (((((square - 13.24186136789436) * square + 58.45748598582455) * square -
        114.39239654782118) * square + 102.64022640753666) * square - 34.495117357564595) * square *
        count - excess) * s
    )


def _predictive_shifted_wide_by_order(
    s: float, f: float, a: float, b: float, order: float
) -> float:
    is_served = order >= 0.0 and order <= 1.0 and float(math.floor(order)) == order
    if is_served:
        return _predictive_shifted_wide(s, f, a, b)
    return math.nan


def _predictive_shifted_wide(s: float, f: float, a: float, b: float) -> float:
    """The balanced form in double-double."""
    outside = _predictive_shifted_is_outside(s, f, a, b)
    if outside:
        return math.nan
    a_plus_b, a_plus_b_lo = _two_sum(a, b)
    remainder_a = _small_factorial_remainder(a) if a < 32.0 else _large_remainder(a)
    remainder_b = _small_factorial_remainder(b) if b < 32.0 else _large_remainder(b)
    remainder_a_plus_b = (
        _small_factorial_remainder(a_plus_b) if a_plus_b < 32.0 else _large_remainder(a_plus_b)
    )
    condition = a < 1.0
    a_2 = -remainder_a
    condition_2 = b < 1.0
    condition_3 = a_plus_b < 1.0
    # a * log((a + b)*(a + 2*s)/(a*(a + b + 2*f + 2*s)))
    a_3 = s * 2.0
    value_2_s_plus_a, value_2_s_plus_a_lo = _two_sum(a_3, a)
    top, top_lo = _wide_multiply(a_plus_b, a_plus_b_lo, value_2_s_plus_a, value_2_s_plus_a_lo)
    a_3 = f * 2.0
    part, part_2 = _wide_add(a_3, 0.0, value_2_s_plus_a, value_2_s_plus_a_lo)
    part_3, part_4 = _wide_add(b, 0.0, part, part_2)
    bottom, bottom_lo = _wide_multiply(a, 0.0, part_3, part_4)
    a_4, part = _two_product(a, f)
    part_2, part_5 = _two_product(b, s)
    part_6, part_7 = _two_difference(a_4, part_2)
    a_f_minus_b_s, a_f_minus_b_s_lo = _two_sum(part_6, part - part_5 + part_7)
    subtracted_excess = a_f_minus_b_s * 2.0
    subtracted_excess_lo = a_f_minus_b_s_lo * 2.0
    product = (abs(part) + abs(part_5) + abs(part_7)) * 2.0
    excess = -subtracted_excess
    condition_4 = excess < 0.0
    part = top if condition_4 else bottom
    part_2 = math.copysign(1.0, excess)
    part_5, part_6 = _wide_divide(
        -(subtracted_excess * part_2), -(subtracted_excess_lo * part_2), part, top_lo if condition_4
        else bottom_lo
    )
    part_7, part_8 = _wide_log1p(part_5, part_6)
    quotient = product / abs(part) / (part_5 + 1.0)
    log_term, log_term_lo = _wide_multiply(a, 0.0, part_7 * part_2, part_8 * part_2)
    product_2 = (min(abs(part_7), 0.015625) * 1.86e-10 + quotient) * abs(a)
    # b * log((a + b)*(b + 2*f)/(b*(a + b + 2*f + 2*s)))
    value_2_f_plus_b, value_2_f_plus_b_lo = _two_sum(a_3, b)
    top, top_lo = _wide_multiply(a_plus_b, a_plus_b_lo, value_2_f_plus_b, value_2_f_plus_b_lo)
    bottom, bottom_lo = _wide_multiply(b, 0.0, part_3, part_4)
    condition_4 = subtracted_excess < 0.0
    part = top if condition_4 else bottom
    part_2 = math.copysign(1.0, subtracted_excess)
    part_5, part_6 = _wide_divide(
        subtracted_excess * part_2, subtracted_excess_lo * part_2, part, top_lo if condition_4 else
        bottom_lo
    )
    part_7, part_8 = _wide_log1p(part_5, part_6)
    quotient = product / abs(part) / (part_5 + 1.0)
    log_term_2, log_term_lo_2 = _wide_multiply(b, 0.0, part_7 * part_2, part_8 * part_2)
    product = (min(abs(part_7), 0.015625) * 1.86e-10 + quotient) * abs(b)
    # 1/2 * log(2*a**2*b**2*Max(1, a + b)/(pi*(a + b)**2*(a + 2*s)**2*Max(1, a)*Max(1, b)))
    part, part_2 = _two_product(a, a)
    part_5, part_6 = _two_product(b, b)
    part_7, part_8 = _wide_multiply(a_plus_b, a_plus_b_lo, a_plus_b, a_plus_b_lo)
    part_9, part_10 = _wide_multiply(
        value_2_s_plus_a, value_2_s_plus_a_lo, value_2_s_plus_a, value_2_s_plus_a_lo
    )
    part_11, part_12 = _wide_multiply(part, part_2, part_5, part_6)
    part, part_2 = _wide_multiply(
        part_11, part_12, 1.0 if condition_3 else a_plus_b, 0.0 if condition_3 else a_plus_b_lo
    )
    part_5, part_6 = _wide_multiply(part, part_2, 0.6366197723675814, -3.935735335036497e-17)
    part, part_2 = _two_product(1.0 if condition else a, 1.0 if condition_2 else b)
    part_11, part_12 = _wide_multiply(part, part_2, part_7, part_8)
    part, part_2 = _wide_multiply(part_11, part_12, part_9, part_10)
    ratio, ratio_lo = _wide_divide(part_5, part_6, part, part_2)
    part, part_2 = _wide_log(ratio, ratio_lo)
    log_term_3 = part * 0.5
    log_term_lo_3 = part_2 * 0.5
    product_3 = (min(abs(part), 0.015625) * 1.86e-10 + 2.13e-15) * 0.5
    # 1 * log((a + b + 2*f + 2*s)/(b + 2*f))
    ratio, ratio_lo = _wide_divide(part_3, part_4, value_2_f_plus_b, value_2_f_plus_b_lo)
    log_term_4, log_term_lo_4 = _wide_log(ratio, ratio_lo)
    part = abs(log_term_4)
    # Outside these limits, a product above could overflow or underflow.
    holds = s >= 1e-24 or (s >= 0.0 and s == 0.0)
    holds_2 = holds and (f >= 1e-24 or (f >= 0.0 and f == 0.0))
    holds = holds_2 and a >= 1e-24 and b >= 1e-24 and s <= 1e+24
    in_range = holds and f <= 1e+24 and a <= 1e+24 and b <= 1e+24
    part_2, part_3 = _two_difference(a_2, remainder_b)
    total = abs(remainder_a) * 7.11e-16 + (1.6 if condition else 0.4)
    total_2 = abs(remainder_b) * 7.11e-16 + (1.6 if condition_2 else 0.4)
    part_4, part_5 = _wide_add(part_2, part_3, remainder_a_plus_b, 0.0)
    total_3 = abs(remainder_a_plus_b) * 7.11e-16 + (1.6 if condition_3 else 0.4)
    part_2, part_3 = _wide_add(part_4, part_5, log_term, log_term_lo)
    total_4 = abs(log_term) * 1.88e-15 + product_2
    part_4, part_5 = _wide_add(part_2, part_3, log_term_2, log_term_lo_2)
    total_5 = abs(log_term_2) * 1.88e-15 + product
    part_2, part_3 = _wide_add(part_4, part_5, log_term_3, log_term_lo_3)
    total_6 = abs(log_term_3) * 1e-15 + product_3
    log_size, _ = _wide_add(part_2, part_3, log_term_4, log_term_lo_4)
    total_7 = part * 1e-15 + (min(part, 0.015625) * 1.86e-10 + 1.23e-15)
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total_8 = 2.0 + total * total + total_2 * total_2 + total_3 * total_3
    total = total_8 + total_4 * total_4 + total_5 * total_5 + total_6 * total_6
    variance = total + total_7 * total_7
    square = log_size * log_size
    allowed = max(square, 1.0)
    accepted = in_range and variance < allowed * 40.0
    size = _exp(log_size)
    return size if accepted else math.nan


def _predictive_shifted_is_outside(s: float, f: float, a: float, b: float) -> bool:
    """Whether a point is surely outside the domain."""
    condition = -s >= 5e-324
    condition_2 = -f >= 5e-324
    condition_3 = -a >= 0.0
    condition_4 = -b >= 0.0
    condition_5 = math.isnan(s)
    condition_6 = math.isnan(f)
    condition_7 = math.isnan(a)
    condition_8 = math.isnan(b)
    holds = not condition and not condition_2 and not condition_3 and not condition_4
    holds_2 = holds and not condition_5 and not condition_6 and not condition_7
    return not (holds_2 and not condition_8)


def _two_sum(a: float, b: float) -> tuple[float, float]:
    """a + b, and its rounding error (Knuth)."""
    total = a + b
    from_b = total - a
    return total, from_b - total + a - (from_b - b)


def _small_factorial_remainder(c: float) -> float:
    """U(c) = log c! - c log c + c - log(2 pi max(c, 1)) / 2, for 0 <= c < 32."""
    if c < 1.0:
        log_z = math.log(c + 1e-300)
        slope = (
            (((((4.316314090574949 * c + 140.6110741948103) * c + 1131.0836227085993) * c +
            3441.5033707827074) * c + 4349.535613661987) * c + 1925.4404402530586) / ((((((c +
            60.482945055554346) * c + 800.432411098444) * c + 3982.022278532261) * c +
            8867.870158436126) * c + 8952.68498027702) * c + 3335.73836839914) * (c - 1.0) + 1.0
        )
        return (slope - log_z) * c - 0.9189385332046728
    return _remainder_above_one(c)


def _wide_multiply(a: float, a_lo: float, b: float, b_lo: float) -> tuple[float, float]:
    """The product of two double-double values."""
    leading, leading_lo = _two_product(a, b)
    smaller = a * b_lo + a_lo * b + leading_lo
    total = leading + smaller
    return total, leading - total + smaller


def _wide_add(a: float, a_lo: float, b: float, b_lo: float) -> tuple[float, float]:
    """The sum of two double-double values."""
    leading, leading_lo = _two_sum(a, b)
    smaller = a_lo + b_lo + leading_lo
    total = leading + smaller
    return total, leading - total + smaller


def _two_difference(a: float, b: float) -> tuple[float, float]:
    """a - b, and its rounding error."""
    total = a - b
    from_b = total - a
    return total, from_b - total + a - (from_b + b)


def _wide_divide(a: float, a_lo: float, b: float, b_lo: float) -> tuple[float, float]:
    """The quotient of two double-double values."""
    quotient = a / b
    back, back_lo = _two_product(quotient, b)
    smaller = (a - back - back_lo + a_lo - quotient * b_lo) / b
    total = quotient + smaller
    return total, quotient - total + smaller


def _wide_log1p(x: float, x_lo: float) -> tuple[float, float]:
    """log(1 + x) for a double-double value, with its relative accuracy near 0."""
    if abs(x) < 0.0078125:
        part, part_2 = _wide_add(x, x_lo, 2.0, 0.0)
        return _wide_log_step(x, x_lo, part, part_2)
    part, part_2 = _wide_add(x, x_lo, 1.0, 0.0)
    return _wide_log(part, part_2)


def _wide_log_step(
    step: float, step_lo: float, total: float, total_lo: float
) -> tuple[float, float]:
    """log(a / b) from a - b and a + b, for a within 1% of b."""
    s, s_lo = _wide_divide(step, step_lo, total, total_lo)
    square, square_lo = _wide_multiply(s, s_lo, s, s_lo)
    tail = (
        ((0.18181818181818182 * square + 0.2222222222222222) * square + 0.2857142857142857) * square
        + 0.4
    )
    part, part_2 = _wide_add(0.6666666666666666, 3.700743415417188e-17, square * tail, 0.0)
    part_3, part_4 = _wide_multiply(square, square_lo, part, part_2)
    part, part_2 = _wide_add(part_3, part_4, 2.0, 0.0)
    return _wide_multiply(s, s_lo, part, part_2)


def _wide_log(x: float, x_lo: float) -> tuple[float, float]:
    """The logarithm of a double-double value; NaN unless that is a positive normal float."""
    is_normal = x >= 2.2250738585072014e-308 and x < math.inf
    if is_normal:
        fraction, exponent = math.frexp(x)
        # Scale into (3/4, 3/2], so that nothing cancels near x = 1.
        doubling = float(math.floor(1.75 - fraction))
        mantissa = fraction + fraction * doubling
        mantissa_lo = x_lo * (mantissa / x)
        position = float(round(mantissa * 64.0))
        knot = position * 0.015625
        index = position - 48.0
        place = int(index)
        knot_log = _KNOT_LOGS[place]
        knot_log_lo = _KNOT_LOGS_LO[place]
        step, step_lo = _two_sum(mantissa - knot, mantissa_lo)
        part, part_2 = _wide_multiply(
            0.6931471805599453, 2.3190468138462996e-17, exponent - doubling, 0.0
        )
        part_3, part_4 = _wide_add(step, step_lo, 2.0 * knot, 0.0)
        part_5, part_6 = _wide_log_step(step, step_lo, part_3, part_4)
        part_3, part_4 = _wide_add(knot_log, knot_log_lo, part_5, part_6)
        return _wide_add(part, part_2, part_3, part_4)
    return math.nan, math.nan


def _predictive_shifted_plain_by_order(
    s: float, f: float, a: float, b: float, order: float
) -> float:
    is_served = order >= 0.0 and order <= 1.0 and float(math.floor(order)) == order
    if is_served:
        return _predictive_shifted_plain(s, f, a, b)
    return math.nan


def _predictive_shifted_plain(s: float, f: float, a: float, b: float) -> float:
    """The plain sum in double-double, for any sign."""
    outside = _predictive_shifted_is_outside(s, f, a, b)
    if outside:
        return math.nan
    number, subtracted_log_term_lo, part = _wide_log_gamma(a, 0.0)
    log_term = -number
    log_term_lo = -subtracted_log_term_lo
    number_2, subtracted_log_term_lo, part_2 = _wide_log_gamma(b, 0.0)
    log_term_2 = -number_2
    log_term_lo_2 = -subtracted_log_term_lo
    a_plus_b, a_plus_b_lo = _two_sum(a, b)
    number_3, part_3, part_4 = _wide_log_gamma(a_plus_b, a_plus_b_lo)
    a_minus_1, a_minus_1_lo = _two_sum(a, -1.0)
    a_2 = s * 2.0
    value_2_s_plus_a, value_2_s_plus_a_lo = _two_sum(a_2, a)
    a_over_2_plus_s = value_2_s_plus_a * 0.5
    a_over_2_plus_s_lo = value_2_s_plus_a_lo * 0.5
    part_5, part_6 = _wide_log(a_over_2_plus_s, a_over_2_plus_s_lo)
    log_term_3, log_term_lo_3 = _wide_multiply(a_minus_1, a_minus_1_lo, part_5, part_6)
    product = min(abs(part_5), 0.015625) * 1.86e-10 * abs(a_minus_1)
    b_minus_1, b_minus_1_lo = _two_sum(b, -1.0)
    a_2 = f * 2.0
    value_2_f_plus_b, value_2_f_plus_b_lo = _two_sum(a_2, b)
    b_over_2_plus_f = value_2_f_plus_b * 0.5
    b_over_2_plus_f_lo = value_2_f_plus_b_lo * 0.5
    part_5, part_6 = _wide_log(b_over_2_plus_f, b_over_2_plus_f_lo)
    log_term_4, log_term_lo_4 = _wide_multiply(b_minus_1, b_minus_1_lo, part_5, part_6)
    product_2 = min(abs(part_5), 0.015625) * 1.86e-10 * abs(b_minus_1)
    a_2 = -a
    a_3, part_5 = _two_difference(a_2, b)
    part_6, part_7 = _two_sum(a_3, 1.0)
    minus_a_minus_b_plus_1, minus_a_minus_b_plus_1_lo = _two_sum(part_6, part_5 + part_7)
    total = abs(part_5) + abs(part_7)
    part_5, part_6 = _wide_add(
        value_2_f_plus_b, value_2_f_plus_b_lo, value_2_s_plus_a, value_2_s_plus_a_lo
    )
    part_7, part_8 = _wide_log(part_5 * 0.5, part_6 * 0.5)
    part_5 = abs(part_7)
    log_term_5, log_term_lo_5 = _wide_multiply(
        minus_a_minus_b_plus_1, minus_a_minus_b_plus_1_lo, part_7, part_8
    )
    product_3 = (
        (min(part_5, 0.015625) * 1.86e-10 + 7.11e-16) * (abs(minus_a_minus_b_plus_1) + total *
        2.220446049250313e-16)
    )
    holds = s >= 0.0 and f >= 0.0 and a >= 5e-324 and b >= 5e-324
    size = abs(s)
    size_2 = abs(f)
    size_3 = abs(a)
    size_4 = abs(b)
    holds_2 = (size >= 1e-280 or size == 0.0) and (size_2 >= 1e-280 or size_2 == 0.0)
    holds_3 = holds_2 and (size_3 >= 1e-280 or size_3 == 0.0)
    inside = holds and holds_3 and (size_4 >= 1e-280 or size_4 == 0.0)
    part_6, part_7 = _wide_add(log_term, log_term_lo, log_term_2, log_term_lo_2)
    total_2 = abs(number) * 7.11e-16 + part
    total_3 = abs(number_2) * 7.11e-16 + part_2
    part, part_2 = _wide_add(part_6, part_7, number_3, part_3)
    total_4 = abs(number_3) * 7.11e-16 + part_4
    part_3, part_4 = _wide_add(part, part_2, log_term_3, log_term_lo_3)
    total_5 = abs(log_term_3) * 1.23e-15 + product
    part, part_2 = _wide_add(part_3, part_4, log_term_4, log_term_lo_4)
    total_6 = abs(log_term_4) * 1.23e-15 + product_2
    log_size, _ = _wide_add(part, part_2, log_term_5, log_term_lo_5)
    total_7 = abs(log_term_5) * 1.23e-15 + (total * part_5 + product_3)
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total = 2.0 + total_2 * total_2 + total_3 * total_3 + total_4 * total_4
    variance = total + total_5 * total_5 + total_6 * total_6 + total_7 * total_7
    square = log_size * log_size
    allowed = max(square, 1.0)
    accepted = inside and variance < allowed * 40.0
    size = _exp(log_size)
    return size if accepted else math.nan


def _wide_log_gamma(z: float, z_lo: float) -> tuple[float, float, float]:
    """log gamma(z) for z > 0 in double-double, and its error in roundings."""
    holds = z < 1.0
    part, part_2 = _two_difference(z, 1.0 if holds else 0.5)
    part_3, part_4 = _two_sum(part, z_lo + part_2)
    total = abs(z_lo) + abs(part_2)
    part = _small_factorial_remainder(z) if z < 32.0 else _large_remainder(z)
    part_2, part_5 = _wide_log(z, z_lo)
    part_6 = abs(part_2)
    part_7, part_8 = _wide_multiply(part_3, part_4, part_2, part_5)
    product = min(part_6, 0.015625) * 1.86e-10 * (abs(part_3) + total * 2.220446049250313e-16)
    part_2, part_3 = _wide_add(part_7, part_8, -z, -z_lo)
    total_2 = abs(part_7) * 1.23e-15 + (total * part_6 + product)
    part_4, part_5 = _wide_add(part_2, part_3, 0.9189385332046728, -3.8782941580672414e-17)
    total = abs(part_2) * 7.11e-16 + (total_2 + abs(z) * 7.11e-16) + 9.189385332046728e-16
    part_2, part_3 = _wide_add(part_4, part_5, part, 0.0)
    total_2 = abs(part) * 7.11e-16 + (1.6 if holds else 0.4)
    return part_2, part_3, abs(part_4) * 7.11e-16 + total + total_2


def _predictive_shifted_last_resort_by_order(
    s: float, f: float, a: float, b: float, order: float
) -> float:
    is_served = order >= 0.0 and order <= 1.0 and float(math.floor(order)) == order
    if is_served:
        return _predictive_shifted_last_resort(s, f, a, b)
    return math.nan


def _predictive_shifted_last_resort(s: float, f: float, a: float, b: float) -> float:
    """The plain sum in decimal arithmetic, one element at a time."""
    outside = _predictive_shifted_is_outside(s, f, a, b)
    if outside:
        return math.nan
    return float(_with_digits(_predictive_shifted_or_limit, 30.0, s, f, a, b))


def _predictive_shifted_or_limit(s: Decimal, f: Decimal, a: Decimal, b: Decimal) -> Decimal:
    total = (
        (Decimal(1) if s.copy_abs() == Decimal("inf") else Decimal(0)) + (Decimal(1) if f.copy_abs()
        == Decimal("inf") else Decimal(0))
    )
    total_2 = total + (Decimal(1) if a.copy_abs() == Decimal("inf") else Decimal(0))
    infinities = total_2 + (Decimal(1) if b.copy_abs() == Decimal("inf") else Decimal(0))
    if infinities == Decimal(0):
        log_size, sign = _predictive_shifted_decimal(s, f, a, b)
    elif infinities == Decimal(1):
        part = min(max(s, Decimal("-1E+400")), Decimal("1E+400"))
        near, _ = _predictive_shifted_decimal(
            part, min(max(f, Decimal("-1E+400")), Decimal("1E+400")), min(max(a,
            Decimal("-1E+400")), Decimal("1E+400")), min(max(b, Decimal("-1E+400")),
            Decimal("1E+400"))
        )
        part = min(max(s, Decimal("-1E+800")), Decimal("1E+800"))
        far, part_2 = _predictive_shifted_decimal(
            part, min(max(f, Decimal("-1E+800")), Decimal("1E+800")), min(max(a,
            Decimal("-1E+800")), Decimal("1E+800")), min(max(b, Decimal("-1E+800")),
            Decimal("1E+800"))
        )
        difference = far - near
        # log F has settled between two huge stand-ins, or it diverges.
        has_settled = (
            far == near or difference.copy_abs() <
            Decimal("1.000000000000000038494869749191839081371989361591338301396127643500358E-25")
        )
        log_size, sign = far if has_settled else difference * Decimal("inf"), part_2
    else:
        log_size, sign = Decimal("nan"), Decimal(1)
    part = _with_digits(_exp_to_digits, Decimal(30), log_size)
    return part * sign


def _predictive_shifted_decimal(
    s: Decimal, f: Decimal, a: Decimal, b: Decimal
) -> tuple[Decimal, Decimal]:
    """A float 2^-e has 53 + e decimal places, so these digits make sums of inputs exact."""
    size = Decimal(s.adjusted() * 10) / 3
    size_2 = Decimal(f.adjusted() * 10) / 3
    size_3 = Decimal(a.adjusted() * 10) / 3
    size_4 = Decimal(b.adjusted() * 10) / 3
    above = max(max(max(max(Decimal(0), size), size_2), size_3), size_4)
    part = max(max(max(Decimal(0), size.copy_negate()), size_2.copy_negate()), size_3.copy_negate())
    below = max(part, size_4.copy_negate())
    span = (
        (above + below + Decimal(53)) *
        Decimal("0.309999999999999997779553950749686919152736663818359375")
    )
    digits = span + below + Decimal(60) + Decimal(40)
    return _with_digits(_predictive_shifted_decimal_sum, digits, s, f, a, b)


def _predictive_shifted_decimal_sum(
    s: Decimal, f: Decimal, a: Decimal, b: Decimal
) -> tuple[Decimal, Decimal]:
    """log|F| as a plain sum, and the sign of F."""
    holds = s >= Decimal(0) and f >= Decimal(0) and a > Decimal(0) and b > Decimal(0)
    if holds:
        digits = (
            Decimal(((a + Decimal(1)).copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        total = (
            Decimal(Decimal(2).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        subtracted_log_term = _with_digits(_decimal_log_gamma, digits, a, total)
        digits = (
            Decimal(((b + Decimal(1)).copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        subtracted_log_term_2 = _with_digits(_decimal_log_gamma, digits, b, total)
        a_plus_b = a + b
        size = a_plus_b + Decimal(1)
        digits = (
            Decimal((size.copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        log_term = _with_digits(_decimal_log_gamma, digits, a_plus_b, total)
        a_minus_1 = a - Decimal(1)
        value_2_s_plus_a = s * Decimal(2) + a
        a_over_2_plus_s = value_2_s_plus_a * (Decimal(1) / 2)
        part = _with_digits(
            _log_to_digits, Decimal((a_minus_1.copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40),
            a_over_2_plus_s
        )
        log_term_2 = a_minus_1 * part
        b_minus_1 = b - Decimal(1)
        value_2_f_plus_b = f * Decimal(2) + b
        b_over_2_plus_f = value_2_f_plus_b * (Decimal(1) / 2)
        part = _with_digits(
            _log_to_digits, Decimal((b_minus_1.copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40),
            b_over_2_plus_f
        )
        log_term_3 = b_minus_1 * part
        minus_a_minus_b_plus_1 = Decimal(1) - a_plus_b
        total = (
            Decimal((minus_a_minus_b_plus_1.copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        part = _with_digits(
            _log_to_digits, total, (value_2_f_plus_b + value_2_s_plus_a) * (Decimal(1) / 2)
        )
        log_term_4 = minus_a_minus_b_plus_1 * part
        total = (
            log_term - (subtracted_log_term + subtracted_log_term_2) + log_term_2 + log_term_3 +
            log_term_4
        )
        return total, Decimal(1)
    return Decimal("nan"), Decimal(1)


def _decimal_log_gamma(z: Decimal, digits_of_rest: Decimal) -> Decimal:
    """log gamma(z) for z > 0. Every z is shifted alike, so the truncation error is smooth."""
    shifted = z + Decimal(24)
    entropy = (shifted - Decimal(1) / 2) * _decimal_log(shifted) - shifted
    part = _with_digits(_stirling_rest, digits_of_rest, z)
    return entropy + part


def _stirling_rest(z: Decimal) -> Decimal:
    rising = Decimal(1)
    part = Decimal(0)
    for _ in range(24):
        rising, part, done = rising * (z + part), part + Decimal(1), part >= Decimal(23)
        if done:
            break
    else:
        rising = Decimal("nan")
        part = Decimal("nan")
    z_2 = z + Decimal(24)
    inverse = Decimal(1) / z_2
    remainder = _polynomial(inverse * inverse, _STIRLING_SERIES) * inverse
    return (
        Decimal("0.9189385332046727417803297364056176398613974736377834128171515404827657") +
        remainder - _decimal_log(rising)
    )


def _log_to_digits(x: Decimal) -> Decimal:
    return _decimal_log(x)


def _exp_to_digits(x: Decimal) -> Decimal:
    return _decimal_exp(x)


def _corrected_balanced_by_order(s: float, f: float, a: float, b: float, order: float) -> float:
    holds = order >= 2.0
    is_served = holds and order <= 8.0 and float(math.floor(order)) == order
    if is_served:
        part = 1.0 if order >= 4.0 else 0.0
        return _corrected_balanced(
            s, f, a, b, 1.0 if holds else 0.0, part, 1.0 if order >= 6.0 else 0.0, 1.0 if order >=
            8.0 else 0.0
        )
    return math.nan


def _corrected_balanced(
    s: float, f: float, a: float, b: float, has_order_2: float, has_order_4: float,
    has_order_6: float, has_order_8: float
) -> float:
    """The large terms cancelled by algebra, the rest in floats."""
    a_plus_b = a + b
    remainder_a = _small_gamma_remainder(a) if a < 32.0 else _large_remainder(a)
    remainder_b = _small_gamma_remainder(b) if b < 32.0 else _large_remainder(b)
    remainder_a_plus_b = (
        _small_gamma_remainder(a_plus_b) if a_plus_b < 32.0 else _large_remainder(a_plus_b)
    )
    subtracted_remainders = remainder_a + remainder_b
    # 1/2 * log(2*a*b*(a + b + 2*f + 2*s)**2/(pi*(a + b)*(a + 2*s)**2*(b + 2*f)**2))
    product = f * 2.0
    product_2 = s * 2.0
    total = a_plus_b + (product + product_2)
    value_2_s_plus_a = product_2 + a
    value_2_f_plus_b = product + b
    product = a * b * (total * total) * 0.6366197723675814
    ratio = (
        product / (a_plus_b * (value_2_s_plus_a * value_2_s_plus_a) * (value_2_f_plus_b *
        value_2_f_plus_b))
    )
    log_term = 0.5 * math.log(ratio)
    difference = a_plus_b - 1.0
    if abs(difference) < (a_plus_b + 1.0) * 0.75:
        a_2, part = _two_sum(a, b)
        part_2, part_3 = _two_sum(a_2, -1.0)
        a_plus_b_minus_1_2, _ = _two_sum(part_2, part + part_3)
        a_plus_b_minus_1 = (
            a_plus_b_minus_1_2 if (abs(part) + abs(part_3)) * 2.0 <= abs(a_plus_b_minus_1_2) else
            math.nan
        )
    else:
        a_plus_b_minus_1 = difference
    difference = a_plus_b - 2.0
    if abs(difference) < (a_plus_b + 2.0) * 0.75:
        a_2, part = _two_sum(a, b)
        part_2, part_3 = _two_sum(a_2, -2.0)
        a_plus_b_minus_2_2, _ = _two_sum(part_2, part + part_3)
        a_plus_b_minus_2 = (
            a_plus_b_minus_2_2 if (abs(part) + abs(part_3)) * 2.0 <= abs(a_plus_b_minus_2_2) else
            math.nan
        )
    else:
        a_plus_b_minus_2 = difference
    product = total * 0.5
    product_2 = product * product
    product_3 = a_plus_b * a_plus_b_minus_1 * a_plus_b_minus_2
    quotient = product_3 / product_2
    a_minus_1 = a - 1.0
    a_minus_2 = a - 2.0
    a_over_2_plus_s = value_2_s_plus_a * 0.5
    product_4 = a_over_2_plus_s * a_over_2_plus_s
    product_5 = a * a_minus_1
    product_6 = product_5 * a_minus_2
    quotient_2 = product_6 / product_4
    b_minus_1 = b - 1.0
    b_minus_2 = b - 2.0
    b_over_2_plus_f = value_2_f_plus_b * 0.5
    product_7 = b_over_2_plus_f * b_over_2_plus_f
    product_8 = b * b_minus_1
    product_9 = product_8 * b_minus_2
    quotient_3 = product_9 / product_7
    product_10 = abs(quotient) * 4.21
    difference = quotient - quotient_2
    product_11 = abs(quotient_3) * 3.16
    product_12 = (
        (abs(difference) + (product_10 + abs(quotient_2) * 3.16) + product_11) *
        0.041666666666666664
    )
    product_13 = has_order_2 * ((difference - quotient_3) * 0.041666666666666664)
    size = abs(has_order_2)
    quotient_2 = product_6 * 0.041666666666666664 / product_4
    product_6 = (quotient - quotient_3) * 0.041666666666666664
    product_14 = (product_10 + product_11) * 0.041666666666666664
    part = abs(quotient_2)
    product_10 = quotient_2 * product_6 * 5760.0
    a_plus_b_plus_1 = 1.0 + a_plus_b
    product_11 = a * 5.0
    product_15 = b * 5.0
    total_2 = product_11 + product_15
    difference = total_2 - 12.0
    if abs(difference) < (total_2 + 12.0) * 0.75:
        a_2, part_3 = _two_product(a, 5.0)
        b_2, part_4 = _two_product(b, 5.0)
        a_3, part_5 = _two_sum(a_2, b_2)
        part_6, part_7 = _two_sum(a_3, -12.0)
        part_8, _ = _two_sum(part_6, part_3 + part_4 + part_5 + part_7)
        total_3 = abs(part_3) + abs(part_4) + abs(part_5) + abs(part_7)
        part_2 = part_8 if total_3 * 2.0 <= abs(part_8) else math.nan
    else:
        part_2 = difference
    a_plus_b_plus_2 = 2.0 + a_plus_b
    product_16 = product_2 * product_2
    product_17 = a_plus_b * a_plus_b_plus_1 * a_plus_b_minus_1
    product_18 = product_17 * part_2 * a_plus_b_minus_2 * a_plus_b_plus_2
    quotient = product_18 / product_16
    quotient_3 = product_9 * 0.041666666666666664 / product_7
    quotient_4 = product_3 * 0.041666666666666664 / product_2
    product_3 = quotient_3 * quotient_4 * 5760.0
    b_minus_4 = b - 4.0
    b_minus_3 = b - 3.0
    value_5_b_plus_2 = 2.0 + product_15
    product_9 = product_7 * product_7
    product_19 = product_8 * b_minus_4 * b_minus_3 * b_minus_2 * value_5_b_plus_2
    quotient_5 = product_19 / product_9
    difference = quotient - product_3
    total_3 = abs(difference) + (abs(quotient) * 7.51 + abs(product_3) * 5.81)
    product_3 = (difference + quotient_5) * 0.00017361111111111112
    product_20 = (total_3 + abs(quotient_5) * 5.74) * 0.00017361111111111112
    product_21 = product_3 * 5760.0
    a_minus_4 = a - 4.0
    a_minus_3 = a - 3.0
    value_5_a_plus_2 = 2.0 + product_11
    product_22 = product_4 * product_4
    product_23 = product_5 * a_minus_4 * a_minus_3 * a_minus_2 * value_5_a_plus_2
    quotient = product_23 / product_22
    total_3 = abs(product_10) * 4.12 + product_14 * part * 5760.0
    difference = product_21 - product_10
    total_4 = abs(difference) + (total_3 + (abs(product_21) * 2.0 + product_20 * 5760.0))
    product_10 = has_order_4 * ((difference + quotient) * 0.00017361111111111112)
    size_2 = abs(has_order_4)
    product_21 = (total_4 + abs(quotient) * 5.74) * 0.00017361111111111112 * size_2
    product_24 = quotient_2 * product_3 * 2903040.0
    a_plus_b_plus_3 = 3.0 + a_plus_b
    a_plus_b_plus_4 = 4.0 + a_plus_b
    product_25 = a_plus_b_minus_1 * a_plus_b_minus_1 * 35.0
    product_26 = a * 112.0
    product_27 = b * 112.0
    product_28 = abs(product_25) * 3.38
    difference = product_25 - product_26
    difference_2 = difference - product_27
    total_3 = abs(difference) + (product_28 + abs(product_26)) + abs(product_27)
    product_26 = product_2 * product
    product = product_26 * product_26
    product_2 = product_17 * a_plus_b_minus_2 * a_plus_b_plus_2 * a_plus_b_plus_3 * a_plus_b_plus_4
    product_26 = product_2 * (difference_2 + 205.0)
    product_27 = (abs(difference_2) + total_3) * abs(product_2)
    quotient = product_26 / product
    part_2 = abs(product)
    quotient_5 = product_19 * 0.00017361111111111112 / product_9
    product_2 = quotient_5 * quotient_4 * 2903040.0
    quotient_6 = product_18 * 0.00017361111111111112 / product_16
    product_18 = quotient_3 * quotient_6 * 2903040.0
    b_minus_6 = b - 6.0
    b_minus_5 = b - 5.0
    product_19 = b * b * 35.0
    product_29 = product_7 * b_over_2_plus_f
    product_7 = product_29 * product_29
    product_29 = product_8 * b_minus_6 * b_minus_5 * b_minus_4 * b_minus_3 * b_minus_2
    product_30 = product_29 * (product_19 + (16.0 + b * 42.0))
    quotient_7 = product_30 / product_7
    total_3 = quotient + product_2
    total_4 = abs(quotient) * 8.47 + product_27 / part_2 + abs(product_2) * 7.53
    difference = total_3 - product_18
    total_5 = abs(difference) + (abs(total_3) + total_4 + abs(product_18) * 8.51)
    product_2 = (difference - quotient_7) * 3.4446649029982366e-07
    product_18 = (total_5 + abs(quotient_7) * 6.78) * 3.4446649029982366e-07
    product_29 = product_2 * 2903040.0
    quotient = product_23 * 0.00017361111111111112 / product_22
    part_3 = abs(quotient)
    product_23 = quotient * product_6 * 2903040.0
    a_minus_6 = a - 6.0
    a_minus_5 = a - 5.0
    product_31 = a * a * 35.0
    product_32 = product_4 * a_over_2_plus_s
    product_4 = product_32 * product_32
    product_32 = product_5 * a_minus_6 * a_minus_5 * a_minus_4 * a_minus_3 * a_minus_2
    product_33 = product_32 * (product_31 + (16.0 + a * 42.0))
    quotient_7 = product_33 / product_4
    total_3 = abs(product_24) * 4.12 + product_20 * part * 2903040.0
    difference = product_29 - product_24
    total_4 = abs(difference) + (total_3 + (abs(product_29) * 2.0 + product_18 * 2903040.0))
    total_3 = difference + product_23
    total_5 = total_4 + (abs(product_23) * 6.32 + product_14 * part_3 * 2903040.0)
    product_23 = has_order_6 * ((total_3 - quotient_7) * 3.4446649029982366e-07)
    size_3 = abs(has_order_6)
    product_24 = (abs(total_3) + total_5 + abs(quotient_7) * 6.78) * 3.4446649029982366e-07 * size_3
    product_29 = quotient_2 * product_2 * 1393459200.0
    quotient_2 = product_33 * 3.4446649029982366e-07 / product_4
    product_2 = quotient_2 * product_6 * 1393459200.0
    product_4 = quotient * product_3 * 1393459200.0
    difference = total_2 - 14.0
    if abs(difference) < (total_2 + 14.0) * 0.75:
        a_2, part_5 = _two_product(a, 5.0)
        b_2, part_6 = _two_product(b, 5.0)
        a_3, part_7 = _two_sum(a_2, b_2)
        part_8, part_9 = _two_sum(a_3, -14.0)
        part_10, _ = _two_sum(part_8, part_5 + part_6 + part_7 + part_9)
        total_3 = abs(part_5) + abs(part_6) + abs(part_7) + abs(part_9)
        part_4 = part_10 if total_3 * 2.0 <= abs(part_10) else math.nan
    else:
        part_4 = difference
    a_plus_b_plus_5 = 5.0 + a_plus_b
    a_plus_b_plus_6 = 6.0 + a_plus_b
    product_3 = a * 126.0
    product_6 = b * 126.0
    difference = product_25 - product_3
    difference_2 = difference - product_6
    total_2 = abs(difference) + (product_28 + abs(product_3)) + abs(product_6)
    product_3 = product_16 * product_16
    product_6 = (
        product_17 * part_4 * a_plus_b_minus_2 * a_plus_b_plus_2 * a_plus_b_plus_3 * a_plus_b_plus_4
        * a_plus_b_plus_5 * a_plus_b_plus_6
    )
    quotient = product_6 * (difference_2 + 253.0) / product_3
    quotient_7 = (abs(difference_2) + total_2) * abs(product_6) / abs(product_3)
    product_3 = product_30 * 3.4446649029982366e-07 / product_7 * quotient_4 * 1393459200.0
    product_6 = quotient_3 * (product_26 * 3.4446649029982366e-07 / product) * 1393459200.0
    product = product_27 * 3.4446649029982366e-07 / part_2 * abs(quotient_3) * 1393459200.0
    product_7 = quotient_5 * quotient_6 * 1393459200.0
    b_minus_8 = b - 8.0
    b_minus_7 = b - 7.0
    value_5_b_plus_4 = 4.0 + product_15
    product_15 = (
        product_8 * b_minus_8 * b_minus_7 * b_minus_6 * b_minus_5 * b_minus_4 * b_minus_3 *
        b_minus_2
    )
    quotient_3 = (
        product_15 * value_5_b_plus_4 * (product_19 + (36.0 + b * 56.0)) / (product_9 * product_9)
    )
    difference = quotient - product_3
    total_2 = abs(quotient) * 13.5 + quotient_7 + abs(product_3) * 8.35
    difference_2 = difference - product_6
    total_3 = abs(difference) + total_2 + (abs(product_6) * 9.37 + product)
    total_2 = difference_2 + product_7
    total_4 = abs(total_2) + (abs(difference_2) + total_3 + abs(product_7) * 9.77)
    product = (total_2 + quotient_3) * 7.176385214579659e-10 * 1393459200.0
    product_3 = (total_4 + abs(quotient_3) * 10.4) * 7.176385214579659e-10 * 1393459200.0
    a_minus_8 = a - 8.0
    a_minus_7 = a - 7.0
    value_5_a_plus_4 = 4.0 + product_11
    product_6 = (
        product_5 * a_minus_8 * a_minus_7 * a_minus_6 * a_minus_5 * a_minus_4 * a_minus_3 *
        a_minus_2
    )
    quotient = (
        product_6 * value_5_a_plus_4 * (product_31 + (36.0 + a * 56.0)) / (product_22 * product_22)
    )
    total_2 = abs(product_2) * 7.28 + product_14 * abs(quotient_2) * 1393459200.0
    total_3 = product_29 + product_2
    total_4 = abs(product_29) * 4.12 + product_18 * part * 1393459200.0 + total_2
    total_2 = abs(product_4) * 6.32 + product_20 * part_3 * 1393459200.0
    difference = product_4 - total_3
    total_5 = abs(difference) + (abs(total_3) + total_4 + total_2)
    total_2 = difference + product
    total_3 = abs(total_2) + (total_5 + (abs(product) * 2.0 + product_3))
    product = has_order_8 * ((total_2 + quotient) * 7.176385214579659e-10)
    size_4 = abs(has_order_8)
    product_2 = (total_3 + abs(quotient) * 10.4) * 7.176385214579659e-10 * size_4
    total_2 = abs(product_13) * 2.0 + product_12 * size
    total_3 = product_13 + product_10
    total_4 = abs(total_3) + (total_2 + (abs(product_10) * 2.0 + product_21))
    total_2 = total_3 + product_23
    total_3 = abs(total_2) + (total_4 + (abs(product_23) * 2.0 + product_24))
    total_4 = total_2 + product
    total_2 = abs(total_4) + (total_3 + (abs(product) * 2.0 + product_2))
    total_3 = total_4 + 1.0
    ratio = abs(total_3)
    log_term_2 = math.log(ratio)
    total_4 = total_2 / abs(ratio) + 1.0
    # a * (log R - (R - 1)), where R = (a + b)*(a + 2*s)/(a*(a + b + 2*f + 2*s))
    expected = a_plus_b * value_2_s_plus_a / total
    product = a * f
    product_2 = b * s
    difference = product - product_2
    if abs(difference) < (product + product_2) * 0.75:
        part, part_2 = _two_product(a, f)
        part_3, part_4 = _two_product(b, s)
        a_f_minus_b_s = part - part_3 + (part_2 - part_4)
    else:
        a_f_minus_b_s = difference
    subtracted_excess = a_f_minus_b_s * 2.0 / total
    excess = -subtracted_excess
    deviance = _deviance(a, expected, excess)
    # b * (log R - (R - 1)), where R = (a + b)*(b + 2*f)/(b*(a + b + 2*f + 2*s))
    expected = a_plus_b * value_2_f_plus_b / total
    deviance_2 = _deviance(b, expected, subtracted_excess)
    negative_logs = deviance + deviance_2
    is_negative = total_3 < 0.0
    sign = -1.0 if is_negative else 1.0
    # Outside these limits, a product above could overflow or underflow.
    holds = s >= 1e-20 or (s >= 0.0 and s == 0.0)
    holds_2 = holds and (f >= 1e-20 or (f >= 0.0 and f == 0.0))
    holds = holds_2 and a >= 1e-20 and b >= 1e-20
    holds_2 = holds and ratio - total_2 * 1.11e-15 >= 1e-20 and s <= 1e+20
    holds = holds_2 and f <= 1e+20 and a <= 1e+20 and b <= 1e+20
    holds_2 = holds and size <= 1e+20 and size_2 <= 1e+20 and size_3 <= 1e+20
    in_range = holds_2 and size_4 <= 1e+20
    log_size = remainder_a_plus_b - subtracted_remainders + log_term + log_term_2 + negative_logs
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total = (
        8.8 + remainder_a_plus_b * remainder_a_plus_b * 3.2 + subtracted_remainders *
        subtracted_remainders * 5.0
    )
    total_2 = total + log_term * log_term * 3.0 + total_4 * total_4
    variance = total_2 + log_term_2 * log_term_2 * 3.0 + negative_logs * negative_logs * 29.5
    square = log_size * log_size
    allowed = max(square, 1.0)
    accepted = in_range and variance < allowed * 40.0
    size = _exp(log_size)
    return size * sign if accepted else math.nan


def _corrected_wide_by_order(s: float, f: float, a: float, b: float, order: float) -> float:
    holds = order >= 2.0
    is_served = holds and order <= 8.0 and float(math.floor(order)) == order
    if is_served:
        part = 1.0 if order >= 4.0 else 0.0
        return _corrected_wide(
            s, f, a, b, 1.0 if holds else 0.0, part, 1.0 if order >= 6.0 else 0.0, 1.0 if order >=
            8.0 else 0.0
        )
    return math.nan


def _corrected_wide(
    s: float, f: float, a: float, b: float, has_order_2: float, has_order_4: float,
    has_order_6: float, has_order_8: float
) -> float:
    """The balanced form in double-double."""
    outside = _corrected_is_outside(s, f, a, b, has_order_2, has_order_4, has_order_6, has_order_8)
    if outside:
        return math.nan
    a_plus_b, a_plus_b_lo = _two_sum(a, b)
    remainder_a = _small_factorial_remainder(a) if a < 32.0 else _large_remainder(a)
    remainder_b = _small_factorial_remainder(b) if b < 32.0 else _large_remainder(b)
    remainder_a_plus_b = (
        _small_factorial_remainder(a_plus_b) if a_plus_b < 32.0 else _large_remainder(a_plus_b)
    )
    condition = a < 1.0
    a_2 = -remainder_a
    condition_2 = b < 1.0
    condition_3 = a_plus_b < 1.0
    # a * log((a + b)*(a + 2*s)/(a*(a + b + 2*f + 2*s)))
    a_3 = s * 2.0
    value_2_s_plus_a, value_2_s_plus_a_lo = _two_sum(a_3, a)
    top, top_lo = _wide_multiply(a_plus_b, a_plus_b_lo, value_2_s_plus_a, value_2_s_plus_a_lo)
    a_3 = f * 2.0
    part, part_2 = _wide_add(a_3, 0.0, value_2_s_plus_a, value_2_s_plus_a_lo)
    part_3, part_4 = _wide_add(b, 0.0, part, part_2)
    bottom, bottom_lo = _wide_multiply(a, 0.0, part_3, part_4)
    a_4, part = _two_product(a, f)
    part_2, part_5 = _two_product(b, s)
    part_6, part_7 = _two_difference(a_4, part_2)
    a_f_minus_b_s, a_f_minus_b_s_lo = _two_sum(part_6, part - part_5 + part_7)
    subtracted_excess = a_f_minus_b_s * 2.0
    subtracted_excess_lo = a_f_minus_b_s_lo * 2.0
    product = (abs(part) + abs(part_5) + abs(part_7)) * 2.0
    excess = -subtracted_excess
    condition_4 = excess < 0.0
    part = top if condition_4 else bottom
    part_2 = math.copysign(1.0, excess)
    part_5, part_6 = _wide_divide(
        -(subtracted_excess * part_2), -(subtracted_excess_lo * part_2), part, top_lo if condition_4
        else bottom_lo
    )
    part_7, part_8 = _wide_log1p(part_5, part_6)
    quotient = product / abs(part) / (part_5 + 1.0)
    log_term, log_term_lo = _wide_multiply(a, 0.0, part_7 * part_2, part_8 * part_2)
    product_2 = (min(abs(part_7), 0.015625) * 1.86e-10 + quotient) * abs(a)
    # b * log((a + b)*(b + 2*f)/(b*(a + b + 2*f + 2*s)))
    value_2_f_plus_b, value_2_f_plus_b_lo = _two_sum(a_3, b)
    top, top_lo = _wide_multiply(a_plus_b, a_plus_b_lo, value_2_f_plus_b, value_2_f_plus_b_lo)
    bottom, bottom_lo = _wide_multiply(b, 0.0, part_3, part_4)
    condition_4 = subtracted_excess < 0.0
    part = top if condition_4 else bottom
    part_2 = math.copysign(1.0, subtracted_excess)
    part_5, part_6 = _wide_divide(
        subtracted_excess * part_2, subtracted_excess_lo * part_2, part, top_lo if condition_4 else
        bottom_lo
    )
    part_7, part_8 = _wide_log1p(part_5, part_6)
    quotient = product / abs(part) / (part_5 + 1.0)
    log_term_2, log_term_lo_2 = _wide_multiply(b, 0.0, part_7 * part_2, part_8 * part_2)
    product = (min(abs(part_7), 0.015625) * 1.86e-10 + quotient) * abs(b)
    part, part_2 = _two_sum(a_plus_b, -1.0)
    a_plus_b_minus_1, a_plus_b_minus_1_lo = _two_sum(part, a_plus_b_lo + part_2)
    part = abs(a_plus_b_lo)
    total = part + abs(part_2)
    part_2, part_5 = _two_sum(a_plus_b, -2.0)
    a_plus_b_minus_2, a_plus_b_minus_2_lo = _two_sum(part_2, a_plus_b_lo + part_5)
    total_2 = part + abs(part_5)
    product_3 = part_3 * 0.5
    product_4 = part_4 * 0.5
    part, part_2 = _wide_multiply(product_3, product_4, product_3, product_4)
    part_5, part_6 = _wide_multiply(a_plus_b, a_plus_b_lo, a_plus_b_minus_1, a_plus_b_minus_1_lo)
    product_5 = total * abs(a_plus_b)
    part_7, part_8 = _wide_multiply(part_5, part_6, a_plus_b_minus_2, a_plus_b_minus_2_lo)
    part_6 = abs(a_plus_b_minus_2)
    total_3 = product_5 * part_6 + total_2 * (abs(part_5) + product_5 * 2.220446049250313e-16)
    part_5, part_9 = _wide_divide(part_7, part_8, part, part_2)
    a_minus_1, a_minus_1_lo = _two_sum(a, -1.0)
    a_minus_2, a_minus_2_lo = _two_sum(a, -2.0)
    a_over_2_plus_s = value_2_s_plus_a * 0.5
    a_over_2_plus_s_lo = value_2_s_plus_a_lo * 0.5
    part_10, part_11 = _wide_multiply(
        a_over_2_plus_s, a_over_2_plus_s_lo, a_over_2_plus_s, a_over_2_plus_s_lo
    )
    part_12, part_13 = _wide_multiply(a, 0.0, a_minus_1, a_minus_1_lo)
    part_14, part_15 = _wide_multiply(part_12, part_13, a_minus_2, a_minus_2_lo)
    part_16, part_17 = _wide_divide(part_14, part_15, part_10, part_11)
    b_minus_1, b_minus_1_lo = _two_sum(b, -1.0)
    b_minus_2, b_minus_2_lo = _two_sum(b, -2.0)
    b_over_2_plus_f = value_2_f_plus_b * 0.5
    b_over_2_plus_f_lo = value_2_f_plus_b_lo * 0.5
    part_18, part_19 = _wide_multiply(
        b_over_2_plus_f, b_over_2_plus_f_lo, b_over_2_plus_f, b_over_2_plus_f_lo
    )
    part_20, part_21 = _wide_multiply(b, 0.0, b_minus_1, b_minus_1_lo)
    part_22, part_23 = _wide_multiply(part_20, part_21, b_minus_2, b_minus_2_lo)
    part_24, part_25 = _wide_divide(part_22, part_23, part_18, part_19)
    part_26 = -part_24
    part_27 = -part_25
    part_25, part_28 = _wide_add(part_5, part_9, -part_16, -part_17)
    total_4 = abs(part_5) * 2.56e-15 + total_3 / abs(part)
    part_17, part_29 = _wide_add(part_25, part_28, part_26, part_27)
    product_5 = abs(part_24) * 1.59e-15
    total_5 = abs(part_25) * 7.11e-16 + (total_4 + abs(part_16) * 1.59e-15) + product_5
    part_16, part_24 = _wide_divide(part_17, part_29, 24.0, 0.0)
    part_17, part_25 = _wide_multiply(has_order_2, 0.0, part_16, part_24)
    size = abs(has_order_2)
    part_16, part_24 = _wide_multiply(part_10, part_11, 24.0, 0.0)
    part_28, part_29 = _wide_divide(part_14, part_15, part_16, part_24)
    part_14 = -part_28
    part_15 = -part_29
    part_16, part_24 = _wide_add(part_5, part_9, part_26, part_27)
    part_5, part_9 = _wide_divide(part_16, part_24, 24.0, 0.0)
    quotient = (total_4 + product_5) / 24.0
    part_16, part_24 = _wide_multiply(part_14, part_15, part_5, part_9)
    part_26 = abs(part_28)
    part_27, part_28 = _wide_multiply(part_16, part_24, 5760.0, 0.0)
    a_plus_b_plus_1, a_plus_b_plus_1_lo = _wide_add(a_plus_b, a_plus_b_lo, 1.0, 0.0)
    a_3, part_16 = _two_product(a, 5.0)
    b_2, part_24 = _two_product(b, 5.0)
    a_4, part_29 = _two_sum(a_3, b_2)
    part_30, part_31 = _two_sum(a_4, -12.0)
    total_4 = part_16 + part_24 + part_29
    part_32, part_33 = _two_sum(part_30, total_4 + part_31)
    total_6 = abs(part_16) + abs(part_24) + abs(part_29)
    a_plus_b_plus_2, a_plus_b_plus_2_lo = _wide_add(a_plus_b, a_plus_b_lo, 2.0, 0.0)
    part_29, part_30 = _wide_multiply(part, part_2, part, part_2)
    part_34, part_35 = _wide_multiply(a_plus_b, a_plus_b_lo, a_plus_b_plus_1, a_plus_b_plus_1_lo)
    part_36, part_37 = _wide_multiply(part_34, part_35, a_plus_b_minus_1, a_plus_b_minus_1_lo)
    product_5 = total * abs(part_34)
    part_34, part_35 = _wide_multiply(part_36, part_37, part_32, part_33)
    total_7 = abs(part_36) + product_5 * 2.220446049250313e-16
    total_8 = product_5 * abs(part_32) + (total_6 + abs(part_31)) * total_7
    part_31, part_32 = _wide_multiply(part_34, part_35, a_plus_b_minus_2, a_plus_b_minus_2_lo)
    part_33, part_35 = _wide_multiply(part_31, part_32, a_plus_b_plus_2, a_plus_b_plus_2_lo)
    part_31 = abs(a_plus_b_plus_2)
    product_6 = (
        (total_8 * part_6 + total_2 * (abs(part_34) + total_8 * 2.220446049250313e-16)) * part_31
    )
    part_32, part_34 = _wide_divide(part_33, part_35, part_29, part_30)
    part_38, part_39 = _wide_multiply(part_18, part_19, 24.0, 0.0)
    part_40, part_41 = _wide_divide(part_22, part_23, part_38, part_39)
    part_22 = -part_40
    part_23 = -part_41
    part_38, part_39 = _wide_multiply(part, part_2, 24.0, 0.0)
    part_41, part_42 = _wide_divide(part_7, part_8, part_38, part_39)
    quotient_2 = total_3 / abs(part_38)
    part_7, part_8 = _wide_multiply(part_22, part_23, part_41, part_42)
    part_38 = abs(part_40)
    part_39, part_40 = _wide_multiply(part_7, part_8, 5760.0, 0.0)
    b_minus_4, b_minus_4_lo = _two_sum(b, -4.0)
    b_minus_3, b_minus_3_lo = _two_sum(b, -3.0)
    value_5_b_plus_2, value_5_b_plus_2_lo = _wide_add(b_2, part_24, 2.0, 0.0)
    part_7, part_8 = _wide_multiply(part_18, part_19, part_18, part_19)
    part_43, part_44 = _wide_multiply(part_20, part_21, b_minus_4, b_minus_4_lo)
    part_45, part_46 = _wide_multiply(part_43, part_44, b_minus_3, b_minus_3_lo)
    part_43, part_44 = _wide_multiply(part_45, part_46, b_minus_2, b_minus_2_lo)
    part_45, part_46 = _wide_multiply(part_43, part_44, value_5_b_plus_2, value_5_b_plus_2_lo)
    part_43, part_44 = _wide_divide(part_45, part_46, part_7, part_8)
    part_47, part_48 = _wide_add(part_32, part_34, part_39, part_40)
    total_3 = abs(part_32) * 4.82e-15 + product_6 / abs(part_29)
    total_8 = total_3 + (abs(part_39) * 3.26e-15 + quotient_2 * part_38 * 5760.0)
    part_32, part_34 = _wide_add(part_47, part_48, part_43, part_44)
    part_39, part_40 = _wide_divide(part_32, part_34, 5760.0, 0.0)
    quotient_3 = (abs(part_47) * 7.11e-16 + total_8 + abs(part_43) * 2.56e-15) / 5760.0
    part_32, part_34 = _wide_multiply(part_39, part_40, 5760.0, 0.0)
    a_minus_4, a_minus_4_lo = _two_sum(a, -4.0)
    a_minus_3, a_minus_3_lo = _two_sum(a, -3.0)
    value_5_a_plus_2, value_5_a_plus_2_lo = _wide_add(a_3, part_16, 2.0, 0.0)
    part_43, part_44 = _wide_multiply(part_10, part_11, part_10, part_11)
    part_47, part_48 = _wide_multiply(part_12, part_13, a_minus_4, a_minus_4_lo)
    part_49, part_50 = _wide_multiply(part_47, part_48, a_minus_3, a_minus_3_lo)
    part_47, part_48 = _wide_multiply(part_49, part_50, a_minus_2, a_minus_2_lo)
    part_49, part_50 = _wide_multiply(part_47, part_48, value_5_a_plus_2, value_5_a_plus_2_lo)
    part_47, part_48 = _wide_divide(part_49, part_50, part_43, part_44)
    part_51, part_52 = _wide_add(part_27, part_28, part_32, part_34)
    total_3 = abs(part_27) * 2.13e-15 + quotient * part_26 * 5760.0
    total_8 = total_3 + (abs(part_32) * 1.23e-15 + quotient_3 * 5760.0)
    part_27, part_28 = _wide_add(part_51, part_52, part_47, part_48)
    part_32, part_34 = _wide_divide(part_27, part_28, 5760.0, 0.0)
    quotient_4 = (abs(part_51) * 7.11e-16 + total_8 + abs(part_47) * 2.56e-15) / 5760.0
    part_27, part_28 = _wide_multiply(has_order_4, 0.0, part_32, part_34)
    size_2 = abs(has_order_4)
    part_32, part_34 = _wide_multiply(part_14, part_15, part_39, part_40)
    part_47, part_48 = _wide_multiply(part_32, part_34, 2903040.0, 0.0)
    a_plus_b_plus_3, a_plus_b_plus_3_lo = _wide_add(a_plus_b, a_plus_b_lo, 3.0, 0.0)
    a_plus_b_plus_4, a_plus_b_plus_4_lo = _wide_add(a_plus_b, a_plus_b_lo, 4.0, 0.0)
    part_32, part_34 = _wide_multiply(
        a_plus_b_minus_1, a_plus_b_minus_1_lo, a_plus_b_minus_1, a_plus_b_minus_1_lo
    )
    part_51 = abs(a_plus_b_minus_1)
    part_52, part_53 = _wide_multiply(part_32, part_34, 35.0, 0.0)
    product_7 = (total * part_51 + total * (part_51 + total * 2.220446049250313e-16)) * 35.0
    part_32, part_34 = _two_product(a, 112.0)
    part_51, part_54 = _two_product(b, 112.0)
    part_55, part_56 = _wide_add(part_52, part_53, -part_32, -part_34)
    total = abs(part_52) * 1.23e-15 + product_7
    part_34, part_57 = _wide_add(part_55, part_56, -part_51, -part_54)
    total_3 = abs(part_55) * 7.11e-16 + (total + abs(part_32) * 7.11e-16)
    part_32, part_54 = _wide_add(part_34, part_57, 205.0, 0.0)
    total_8 = abs(part_34) * 7.11e-16 + (total_3 + abs(part_51) * 7.11e-16) + 1.45755e-13
    part_34, part_51 = _wide_multiply(part, part_2, product_3, product_4)
    part, part_2 = _wide_multiply(part_34, part_51, part_34, part_51)
    part_34, part_51 = _wide_multiply(part_36, part_37, a_plus_b_minus_2, a_plus_b_minus_2_lo)
    part_55, part_56 = _wide_multiply(part_34, part_51, a_plus_b_plus_2, a_plus_b_plus_2_lo)
    part_34, part_51 = _wide_multiply(part_55, part_56, a_plus_b_plus_3, a_plus_b_plus_3_lo)
    part_55 = abs(a_plus_b_plus_3)
    part_56, part_57 = _wide_multiply(part_34, part_51, a_plus_b_plus_4, a_plus_b_plus_4_lo)
    part_34 = abs(a_plus_b_plus_4)
    product_3 = (product_5 * part_6 + total_2 * total_7) * part_31 * part_55 * part_34
    part_51, part_58 = _wide_multiply(part_56, part_57, part_32, part_54)
    total_3 = (
        product_3 * abs(part_32) + total_8 * (abs(part_56) + product_3 * 2.220446049250313e-16)
    )
    part_32, part_54 = _wide_divide(part_51, part_58, part, part_2)
    part_56, part_57 = _wide_multiply(part_7, part_8, 5760.0, 0.0)
    part_59, part_60 = _wide_divide(part_45, part_46, part_56, part_57)
    part_45, part_46 = _wide_multiply(part_59, part_60, part_41, part_42)
    part_56 = abs(part_59)
    part_57, part_61 = _wide_multiply(part_45, part_46, 2903040.0, 0.0)
    part_45, part_46 = _wide_multiply(part_29, part_30, 5760.0, 0.0)
    part_62, part_63 = _wide_divide(part_33, part_35, part_45, part_46)
    quotient_5 = product_6 / abs(part_45)
    part_33, part_35 = _wide_multiply(part_22, part_23, part_62, part_63)
    part_45, part_46 = _wide_multiply(part_33, part_35, 2903040.0, 0.0)
    b_minus_6, b_minus_6_lo = _two_sum(b, -6.0)
    b_minus_5, b_minus_5_lo = _two_sum(b, -5.0)
    part_33, part_35 = _two_product(b, b)
    part_64, part_65 = _wide_multiply(part_33, part_35, 35.0, 0.0)
    part_66, part_67 = _two_product(b, 42.0)
    part_68, part_69 = _wide_add(part_66, part_67, 16.0, 0.0)
    part_66, part_67 = _wide_add(part_64, part_65, part_68, part_69)
    part_68, part_69 = _wide_multiply(part_18, part_19, b_over_2_plus_f, b_over_2_plus_f_lo)
    part_18, part_19 = _wide_multiply(part_68, part_69, part_68, part_69)
    part_68, part_69 = _wide_multiply(part_20, part_21, b_minus_6, b_minus_6_lo)
    part_70, part_71 = _wide_multiply(part_68, part_69, b_minus_5, b_minus_5_lo)
    part_68, part_69 = _wide_multiply(part_70, part_71, b_minus_4, b_minus_4_lo)
    part_70, part_71 = _wide_multiply(part_68, part_69, b_minus_3, b_minus_3_lo)
    part_68, part_69 = _wide_multiply(part_70, part_71, b_minus_2, b_minus_2_lo)
    part_70, part_71 = _wide_multiply(part_68, part_69, part_66, part_67)
    part_66, part_67 = _wide_divide(part_70, part_71, part_18, part_19)
    part_68, part_69 = _wide_add(part_32, part_54, part_57, part_61)
    total_8 = abs(part_32) * 5.59e-15 + total_3 / abs(part)
    total_9 = total_8 + (abs(part_57) * 3.83e-15 + quotient_2 * part_56 * 2903040.0)
    part_32, part_54 = _wide_add(part_68, part_69, part_45, part_46)
    total_8 = abs(part_45) * 5.22e-15 + quotient_5 * part_38 * 2903040.0
    part_45, part_46 = _wide_add(part_32, part_54, -part_66, -part_67)
    total_10 = abs(part_32) * 7.11e-16 + (abs(part_68) * 7.11e-16 + total_9 + total_8)
    part_32, part_54 = _wide_divide(part_45, part_46, 2903040.0, 0.0)
    quotient_6 = (total_10 + abs(part_66) * 3.18e-15) / 2903040.0
    part_45, part_46 = _wide_multiply(part_32, part_54, 2903040.0, 0.0)
    part_57, part_61 = _wide_multiply(part_43, part_44, 5760.0, 0.0)
    part_66, part_67 = _wide_divide(part_49, part_50, part_57, part_61)
    part_49, part_50 = _wide_multiply(part_66, part_67, part_5, part_9)
    part_57 = abs(part_66)
    part_61, part_68 = _wide_multiply(part_49, part_50, 2903040.0, 0.0)
    a_minus_6, a_minus_6_lo = _two_sum(a, -6.0)
    a_minus_5, a_minus_5_lo = _two_sum(a, -5.0)
    part_49, part_50 = _two_product(a, a)
    part_69, part_72 = _wide_multiply(part_49, part_50, 35.0, 0.0)
    part_73, part_74 = _two_product(a, 42.0)
    part_75, part_76 = _wide_add(part_73, part_74, 16.0, 0.0)
    part_73, part_74 = _wide_add(part_69, part_72, part_75, part_76)
    part_75, part_76 = _wide_multiply(part_10, part_11, a_over_2_plus_s, a_over_2_plus_s_lo)
    part_10, part_11 = _wide_multiply(part_75, part_76, part_75, part_76)
    part_75, part_76 = _wide_multiply(part_12, part_13, a_minus_6, a_minus_6_lo)
    part_77, part_78 = _wide_multiply(part_75, part_76, a_minus_5, a_minus_5_lo)
    part_75, part_76 = _wide_multiply(part_77, part_78, a_minus_4, a_minus_4_lo)
    part_77, part_78 = _wide_multiply(part_75, part_76, a_minus_3, a_minus_3_lo)
    part_75, part_76 = _wide_multiply(part_77, part_78, a_minus_2, a_minus_2_lo)
    part_77, part_78 = _wide_multiply(part_75, part_76, part_73, part_74)
    part_73, part_74 = _wide_divide(part_77, part_78, part_10, part_11)
    part_75, part_76 = _wide_add(part_47, part_48, part_45, part_46)
    total_8 = abs(part_47) * 2.13e-15 + quotient_3 * part_26 * 2903040.0
    total_9 = total_8 + (abs(part_45) * 1.23e-15 + quotient_6 * 2903040.0)
    part_45, part_46 = _wide_add(part_75, part_76, part_61, part_68)
    total_8 = abs(part_61) * 2.93e-15 + quotient * part_57 * 2903040.0
    part_47, part_48 = _wide_add(part_45, part_46, -part_73, -part_74)
    total_10 = abs(part_45) * 7.11e-16 + (abs(part_75) * 7.11e-16 + total_9 + total_8)
    part_45, part_46 = _wide_divide(part_47, part_48, 2903040.0, 0.0)
    part_47, part_48 = _wide_multiply(has_order_6, 0.0, part_45, part_46)
    size_3 = abs(has_order_6)
    product_3 = (total_10 + abs(part_73) * 3.18e-15) / 2903040.0 * size_3
    part_45, part_46 = _wide_multiply(part_14, part_15, part_32, part_54)
    part_14, part_15 = _wide_multiply(part_45, part_46, 1393459200.0, 0.0)
    part_32, part_45 = _wide_multiply(part_10, part_11, 2903040.0, 0.0)
    part_10, part_11 = _wide_divide(part_77, part_78, part_32, part_45)
    part_32, part_45 = _wide_multiply(-part_10, -part_11, part_5, part_9)
    part_5, part_9 = _wide_multiply(part_32, part_45, 1393459200.0, 0.0)
    part_11, part_32 = _wide_multiply(part_66, part_67, part_39, part_40)
    part_39, part_40 = _wide_multiply(part_11, part_32, 1393459200.0, 0.0)
    part_11, part_32 = _two_sum(a_4, -14.0)
    part_45, part_46 = _two_sum(part_11, total_4 + part_32)
    a_plus_b_plus_5, a_plus_b_plus_5_lo = _wide_add(a_plus_b, a_plus_b_lo, 5.0, 0.0)
    a_plus_b_plus_6, a_plus_b_plus_6_lo = _wide_add(a_plus_b, a_plus_b_lo, 6.0, 0.0)
    part_11, part_54 = _two_product(a, 126.0)
    part_61, part_66 = _two_product(b, 126.0)
    part_67, part_68 = _wide_add(part_52, part_53, -part_11, -part_54)
    part_52, part_53 = _wide_add(part_67, part_68, -part_61, -part_66)
    total_4 = abs(part_67) * 7.11e-16 + (total + abs(part_11) * 7.11e-16)
    part_11, part_54 = _wide_add(part_52, part_53, 253.0, 0.0)
    total = abs(part_52) * 7.11e-16 + (total_4 + abs(part_61) * 7.11e-16) + 1.79883e-13
    part_52, part_53 = _wide_multiply(part_29, part_30, part_29, part_30)
    part_29, part_30 = _wide_multiply(part_36, part_37, part_45, part_46)
    total_4 = product_5 * abs(part_45) + (total_6 + abs(part_32)) * total_7
    part_32, part_36 = _wide_multiply(part_29, part_30, a_plus_b_minus_2, a_plus_b_minus_2_lo)
    part_30, part_37 = _wide_multiply(part_32, part_36, a_plus_b_plus_2, a_plus_b_plus_2_lo)
    product_4 = (
        (total_4 * part_6 + total_2 * (abs(part_29) + total_4 * 2.220446049250313e-16)) * part_31
    )
    part_6, part_29 = _wide_multiply(part_30, part_37, a_plus_b_plus_3, a_plus_b_plus_3_lo)
    part_30, part_31 = _wide_multiply(part_6, part_29, a_plus_b_plus_4, a_plus_b_plus_4_lo)
    part_6, part_29 = _wide_multiply(part_30, part_31, a_plus_b_plus_5, a_plus_b_plus_5_lo)
    part_30, part_31 = _wide_multiply(part_6, part_29, a_plus_b_plus_6, a_plus_b_plus_6_lo)
    product_5 = product_4 * part_55 * part_34 * abs(a_plus_b_plus_5) * abs(a_plus_b_plus_6)
    part_6, part_29 = _wide_multiply(part_30, part_31, part_11, part_54)
    total_2 = product_5 * abs(part_11) + total * (abs(part_30) + product_5 * 2.220446049250313e-16)
    part_11, part_30 = _wide_divide(part_6, part_29, part_52, part_53)
    part_6, part_29 = _wide_multiply(part_18, part_19, 2903040.0, 0.0)
    part_18, part_19 = _wide_divide(part_70, part_71, part_6, part_29)
    part_6, part_29 = _wide_multiply(-part_18, -part_19, part_41, part_42)
    part_19, part_31 = _wide_multiply(part_6, part_29, 1393459200.0, 0.0)
    part_6, part_29 = _wide_multiply(part, part_2, 2903040.0, 0.0)
    part, part_2 = _wide_divide(part_51, part_58, part_6, part_29)
    part_29, part_32 = _wide_multiply(part_22, part_23, part, part_2)
    part, part_2 = _wide_multiply(part_29, part_32, 1393459200.0, 0.0)
    part_22, part_23 = _wide_multiply(part_59, part_60, part_62, part_63)
    part_29, part_32 = _wide_multiply(part_22, part_23, 1393459200.0, 0.0)
    b_minus_8, b_minus_8_lo = _two_sum(b, -8.0)
    b_minus_7, b_minus_7_lo = _two_sum(b, -7.0)
    value_5_b_plus_4, value_5_b_plus_4_lo = _wide_add(b_2, part_24, 4.0, 0.0)
    part_22, part_23 = _two_product(b, 56.0)
    part_24, part_34 = _wide_add(part_22, part_23, 36.0, 0.0)
    part_22, part_23 = _wide_add(part_64, part_65, part_24, part_34)
    part_24, part_34 = _wide_multiply(part_7, part_8, part_7, part_8)
    part_7, part_8 = _wide_multiply(part_20, part_21, b_minus_8, b_minus_8_lo)
    part_20, part_21 = _wide_multiply(part_7, part_8, b_minus_7, b_minus_7_lo)
    part_7, part_8 = _wide_multiply(part_20, part_21, b_minus_6, b_minus_6_lo)
    part_20, part_21 = _wide_multiply(part_7, part_8, b_minus_5, b_minus_5_lo)
    part_7, part_8 = _wide_multiply(part_20, part_21, b_minus_4, b_minus_4_lo)
    part_20, part_21 = _wide_multiply(part_7, part_8, b_minus_3, b_minus_3_lo)
    part_7, part_8 = _wide_multiply(part_20, part_21, b_minus_2, b_minus_2_lo)
    part_20, part_21 = _wide_multiply(part_7, part_8, value_5_b_plus_4, value_5_b_plus_4_lo)
    part_7, part_8 = _wide_multiply(part_20, part_21, part_22, part_23)
    part_20, part_21 = _wide_divide(part_7, part_8, part_24, part_34)
    part_7, part_8 = _wide_add(part_11, part_30, part_19, part_31)
    total = abs(part_19) * 4.26e-15 + quotient_2 * abs(part_18) * 1393459200.0
    total_4 = abs(part_11) * 9.18e-15 + total_2 / abs(part_52) + total
    part_11, part_18 = _wide_add(part_7, part_8, part, part_2)
    total = abs(part) * 5.94e-15 + total_3 / abs(part_6) * part_38 * 1393459200.0
    part, part_2 = _wide_add(part_11, part_18, part_29, part_32)
    total_2 = abs(part_11) * 7.11e-16 + (abs(part_7) * 7.11e-16 + total_4 + total)
    total = total_2 + (abs(part_29) * 5.59e-15 + quotient_5 * part_56 * 1393459200.0)
    part_6, part_7 = _wide_add(part, part_2, part_20, part_21)
    part_2, part_8 = _wide_divide(part_6, part_7, 1393459200.0, 0.0)
    quotient_2 = (abs(part) * 7.11e-16 + total + abs(part_20) * 4.26e-15) / 1393459200.0
    part, part_6 = _wide_multiply(part_2, part_8, 1393459200.0, 0.0)
    a_minus_8, a_minus_8_lo = _two_sum(a, -8.0)
    a_minus_7, a_minus_7_lo = _two_sum(a, -7.0)
    value_5_a_plus_4, value_5_a_plus_4_lo = _wide_add(a_3, part_16, 4.0, 0.0)
    part_2, part_7 = _two_product(a, 56.0)
    part_8, part_11 = _wide_add(part_2, part_7, 36.0, 0.0)
    part_2, part_7 = _wide_add(part_69, part_72, part_8, part_11)
    part_8, part_11 = _wide_multiply(part_43, part_44, part_43, part_44)
    part_16, part_18 = _wide_multiply(part_12, part_13, a_minus_8, a_minus_8_lo)
    part_12, part_13 = _wide_multiply(part_16, part_18, a_minus_7, a_minus_7_lo)
    part_16, part_18 = _wide_multiply(part_12, part_13, a_minus_6, a_minus_6_lo)
    part_12, part_13 = _wide_multiply(part_16, part_18, a_minus_5, a_minus_5_lo)
    part_16, part_18 = _wide_multiply(part_12, part_13, a_minus_4, a_minus_4_lo)
    part_12, part_13 = _wide_multiply(part_16, part_18, a_minus_3, a_minus_3_lo)
    part_16, part_18 = _wide_multiply(part_12, part_13, a_minus_2, a_minus_2_lo)
    part_12, part_13 = _wide_multiply(part_16, part_18, value_5_a_plus_4, value_5_a_plus_4_lo)
    part_16, part_18 = _wide_multiply(part_12, part_13, part_2, part_7)
    part_2, part_7 = _wide_divide(part_16, part_18, part_8, part_11)
    part_8, part_11 = _wide_add(part_14, part_15, part_5, part_9)
    total = abs(part_5) * 3.48e-15 + quotient * abs(part_10) * 1393459200.0
    total_2 = abs(part_14) * 2.13e-15 + quotient_6 * part_26 * 1393459200.0 + total
    part_5, part_9 = _wide_add(part_8, part_11, part_39, part_40)
    total = abs(part_39) * 2.93e-15 + quotient_3 * part_57 * 1393459200.0
    part_10, part_11 = _wide_add(part_5, part_9, part, part_6)
    total_3 = abs(part_5) * 7.11e-16 + (abs(part_8) * 7.11e-16 + total_2 + total)
    total = total_3 + (abs(part) * 1.23e-15 + quotient_2 * 1393459200.0)
    part, part_5 = _wide_add(part_10, part_11, part_2, part_7)
    part_6, part_7 = _wide_divide(part, part_5, 1393459200.0, 0.0)
    quotient = (abs(part_10) * 7.11e-16 + total + abs(part_2) * 4.26e-15) / 1393459200.0
    part, part_2 = _wide_multiply(has_order_8, 0.0, part_6, part_7)
    size_4 = abs(has_order_8)
    part_5, part_6 = _wide_add(part_17, part_25, part_27, part_28)
    total = abs(part_17) * 1.23e-15 + total_5 / 24.0 * size
    total_2 = total + (abs(part_27) * 1.23e-15 + quotient_4 * size_2)
    part_7, part_8 = _wide_add(part_5, part_6, part_47, part_48)
    total = abs(part_5) * 7.11e-16 + total_2 + (abs(part_47) * 1.23e-15 + product_3)
    part_5, part_6 = _wide_add(part_7, part_8, part, part_2)
    total_2 = abs(part) * 1.23e-15 + quotient * size_4
    part, part_2 = _wide_add(part_5, part_6, 1.0, 0.0)
    total_3 = abs(part_5) * 7.11e-16 + (abs(part_7) * 7.11e-16 + total + total_2)
    total = total_3 + 7.11e-16
    part_5 = math.copysign(1.0, part)
    ratio = part * part_5
    ratio_lo = part_2 * part_5
    log_term_3, log_term_lo_3 = _wide_log(ratio, ratio_lo)
    part_2 = abs(log_term_3)
    part_5, part_6 = _wide_multiply(a_plus_b, a_plus_b_lo, a_plus_b, a_plus_b_lo)
    part_7, part_8 = _wide_multiply(
        value_2_s_plus_a, value_2_s_plus_a_lo, value_2_s_plus_a, value_2_s_plus_a_lo
    )
    part_9, part_10 = _wide_multiply(part_49, part_50, part_33, part_35)
    # 1/2 * log(2*a**2*b**2*Max(1, a + b)/(pi*(a + b)**2*(a + 2*s)**2*Max(1, a)*Max(1, b)))
    part_11, part_12 = _wide_multiply(
        part_9, part_10, 1.0 if condition_3 else a_plus_b, 0.0 if condition_3 else a_plus_b_lo
    )
    part_9, part_10 = _wide_multiply(part_11, part_12, 0.6366197723675814, -3.935735335036497e-17)
    part_11, part_12 = _two_product(1.0 if condition else a, 1.0 if condition_2 else b)
    part_13, part_14 = _wide_multiply(part_11, part_12, part_5, part_6)
    part_5, part_6 = _wide_multiply(part_13, part_14, part_7, part_8)
    ratio_2, ratio_lo = _wide_divide(part_9, part_10, part_5, part_6)
    part_5, part_6 = _wide_log(ratio_2, ratio_lo)
    log_term_4 = part_5 * 0.5
    log_term_lo_4 = part_6 * 0.5
    product_3 = (min(abs(part_5), 0.015625) * 1.86e-10 + 2.13e-15) * 0.5
    # 1 * log((a + b + 2*f + 2*s)/(b + 2*f))
    ratio_2, ratio_lo = _wide_divide(part_3, part_4, value_2_f_plus_b, value_2_f_plus_b_lo)
    log_term_5, log_term_lo_5 = _wide_log(ratio_2, ratio_lo)
    part_3 = abs(log_term_5)
    is_negative = part < 0.0
    sign = -1.0 if is_negative else 1.0
    # Outside these limits, a product above could overflow or underflow.
    holds = s >= 1e-20 or (s >= 0.0 and s == 0.0)
    holds_2 = holds and (f >= 1e-20 or (f >= 0.0 and f == 0.0))
    holds = holds_2 and a >= 1e-20 and b >= 1e-20
    holds_2 = holds and ratio - total * 1.11e-15 >= 1e-20 and s <= 1e+20
    holds = holds_2 and f <= 1e+20 and a <= 1e+20 and b <= 1e+20
    holds_2 = holds and size <= 1e+20 and size_2 <= 1e+20 and size_3 <= 1e+20
    in_range = holds_2 and size_4 <= 1e+20
    part, part_4 = _two_difference(a_2, remainder_b)
    total_2 = abs(remainder_a) * 7.11e-16 + (1.6 if condition else 0.4)
    total_3 = abs(remainder_b) * 7.11e-16 + (1.6 if condition_2 else 0.4)
    part_5, part_6 = _wide_add(part, part_4, remainder_a_plus_b, 0.0)
    total_4 = abs(remainder_a_plus_b) * 7.11e-16 + (1.6 if condition_3 else 0.4)
    part, part_4 = _wide_add(part_5, part_6, log_term, log_term_lo)
    total_5 = abs(log_term) * 1.88e-15 + product_2
    part_5, part_6 = _wide_add(part, part_4, log_term_2, log_term_lo_2)
    total_6 = abs(log_term_2) * 1.88e-15 + product
    part, part_4 = _wide_add(part_5, part_6, log_term_3, log_term_lo_3)
    total_7 = part_2 * 1e-15 + (min(part_2, 0.015625) * 1.86e-10 + total / abs(ratio))
    part_2, part_5 = _wide_add(part, part_4, log_term_4, log_term_lo_4)
    total = abs(log_term_4) * 1e-15 + product_3
    log_size, _ = _wide_add(part_2, part_5, log_term_5, log_term_lo_5)
    total_8 = part_3 * 1e-15 + (min(part_3, 0.015625) * 1.86e-10 + 1.23e-15)
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total_9 = 2.0 + total_2 * total_2 + total_3 * total_3 + total_4 * total_4
    total_2 = total_9 + total_5 * total_5 + total_6 * total_6 + total_7 * total_7
    variance = total_2 + total * total + total_8 * total_8
    square = log_size * log_size
    allowed = max(square, 1.0)
    accepted = in_range and variance < allowed * 40.0
    size = _exp(log_size)
    return size * sign if accepted else math.nan


def _corrected_is_outside(
    s: float, f: float, a: float, b: float, has_order_2: float, has_order_4: float,
    has_order_6: float, has_order_8: float
) -> bool:
    """Whether a point is surely outside the domain."""
    condition = -s >= 5e-324
    condition_2 = -f >= 5e-324
    condition_3 = -a >= 0.0
    condition_4 = -b >= 0.0
    condition_5 = math.isnan(s)
    condition_6 = math.isnan(f)
    condition_7 = math.isnan(a)
    condition_8 = math.isnan(b)
    condition_9 = math.isnan(has_order_2)
    condition_10 = math.isnan(has_order_4)
    condition_11 = math.isnan(has_order_6)
    condition_12 = math.isnan(has_order_8)
    holds = not condition and not condition_2 and not condition_3 and not condition_4
    holds_2 = holds and not condition_5 and not condition_6 and not condition_7
    holds = holds_2 and not condition_8 and not condition_9 and not condition_10
    return not (holds and not condition_11 and not condition_12)


def _corrected_plain_by_order(s: float, f: float, a: float, b: float, order: float) -> float:
    holds = order >= 2.0
    is_served = holds and order <= 8.0 and float(math.floor(order)) == order
    if is_served:
        part = 1.0 if order >= 4.0 else 0.0
        return _corrected_plain(
            s, f, a, b, 1.0 if holds else 0.0, part, 1.0 if order >= 6.0 else 0.0, 1.0 if order >=
            8.0 else 0.0
        )
    return math.nan


def _corrected_plain(
    s: float, f: float, a: float, b: float, has_order_2: float, has_order_4: float,
    has_order_6: float, has_order_8: float
) -> float:
    """The plain sum in double-double, for any sign."""
    outside = _corrected_is_outside(s, f, a, b, has_order_2, has_order_4, has_order_6, has_order_8)
    if outside:
        return math.nan
    number, subtracted_log_term_lo, part = _wide_log_gamma_2(a, 0.0)
    log_term = -number
    log_term_lo = -subtracted_log_term_lo
    number_2, subtracted_log_term_lo, part_2 = _wide_log_gamma_2(b, 0.0)
    log_term_2 = -number_2
    log_term_lo_2 = -subtracted_log_term_lo
    a_plus_b, a_plus_b_lo = _two_sum(a, b)
    number_3, part_3, part_4 = _wide_log_gamma_2(a_plus_b, a_plus_b_lo)
    a_minus_1, a_minus_1_lo = _two_sum(a, -1.0)
    a_2 = s * 2.0
    value_2_s_plus_a, value_2_s_plus_a_lo = _two_sum(a_2, a)
    a_over_2_plus_s = value_2_s_plus_a * 0.5
    a_over_2_plus_s_lo = value_2_s_plus_a_lo * 0.5
    part_5, part_6 = _wide_log(a_over_2_plus_s, a_over_2_plus_s_lo)
    log_term_3, log_term_lo_3 = _wide_multiply(a_minus_1, a_minus_1_lo, part_5, part_6)
    product = min(abs(part_5), 0.015625) * 1.86e-10 * abs(a_minus_1)
    b_minus_1, b_minus_1_lo = _two_sum(b, -1.0)
    a_2 = f * 2.0
    value_2_f_plus_b, value_2_f_plus_b_lo = _two_sum(a_2, b)
    b_over_2_plus_f = value_2_f_plus_b * 0.5
    b_over_2_plus_f_lo = value_2_f_plus_b_lo * 0.5
    part_5, part_6 = _wide_log(b_over_2_plus_f, b_over_2_plus_f_lo)
    log_term_4, log_term_lo_4 = _wide_multiply(b_minus_1, b_minus_1_lo, part_5, part_6)
    product_2 = min(abs(part_5), 0.015625) * 1.86e-10 * abs(b_minus_1)
    a_2 = -a
    a_3, part_5 = _two_difference(a_2, b)
    part_6, part_7 = _two_sum(a_3, 1.0)
    minus_a_minus_b_plus_1, minus_a_minus_b_plus_1_lo = _two_sum(part_6, part_5 + part_7)
    total = abs(part_5) + abs(part_7)
    part_5, part_6 = _wide_add(
        value_2_f_plus_b, value_2_f_plus_b_lo, value_2_s_plus_a, value_2_s_plus_a_lo
    )
    product_3 = part_5 * 0.5
    product_4 = part_6 * 0.5
    part_5, part_6 = _wide_log(product_3, product_4)
    part_7 = abs(part_5)
    log_term_5, log_term_lo_5 = _wide_multiply(
        minus_a_minus_b_plus_1, minus_a_minus_b_plus_1_lo, part_5, part_6
    )
    part_5 = abs(minus_a_minus_b_plus_1)
    total_2 = part_5 + total * 2.220446049250313e-16
    total_3 = total * part_7 + (min(part_7, 0.015625) * 1.86e-10 + 7.11e-16) * total_2
    part_6 = -minus_a_minus_b_plus_1
    part_7 = -minus_a_minus_b_plus_1_lo
    part_8, part_9 = _two_sum(a_plus_b, -2.0)
    a_plus_b_minus_2, a_plus_b_minus_2_lo = _two_sum(part_8, a_plus_b_lo + part_9)
    total_4 = abs(a_plus_b_lo) + abs(part_9)
    part_8, part_9 = _wide_multiply(product_3, product_4, product_3, product_4)
    part_10, part_11 = _wide_multiply(a_plus_b, a_plus_b_lo, part_6, part_7)
    product_5 = total * abs(a_plus_b)
    part_12, part_13 = _wide_multiply(part_10, part_11, a_plus_b_minus_2, a_plus_b_minus_2_lo)
    part_11 = abs(a_plus_b_minus_2)
    total_5 = product_5 * part_11 + total_4 * (abs(part_10) + product_5 * 2.220446049250313e-16)
    part_10, part_14 = _wide_divide(part_12, part_13, part_8, part_9)
    a_minus_2, a_minus_2_lo = _two_sum(a, -2.0)
    part_15, part_16 = _wide_multiply(
        a_over_2_plus_s, a_over_2_plus_s_lo, a_over_2_plus_s, a_over_2_plus_s_lo
    )
    part_17, part_18 = _wide_multiply(a, 0.0, a_minus_1, a_minus_1_lo)
    part_19, part_20 = _wide_multiply(part_17, part_18, a_minus_2, a_minus_2_lo)
    part_21, part_22 = _wide_divide(part_19, part_20, part_15, part_16)
    b_minus_2, b_minus_2_lo = _two_sum(b, -2.0)
    part_23, part_24 = _wide_multiply(
        b_over_2_plus_f, b_over_2_plus_f_lo, b_over_2_plus_f, b_over_2_plus_f_lo
    )
    part_25, part_26 = _wide_multiply(b, 0.0, b_minus_1, b_minus_1_lo)
    part_27, part_28 = _wide_multiply(part_25, part_26, b_minus_2, b_minus_2_lo)
    part_29, part_30 = _wide_divide(part_27, part_28, part_23, part_24)
    part_31 = -part_29
    part_32 = -part_30
    part_30, part_33 = _wide_add(part_10, part_14, -part_21, -part_22)
    total_6 = abs(part_10) * 2.13e-15 + total_5 / abs(part_8)
    part_22, part_34 = _wide_add(part_30, part_33, part_31, part_32)
    product_5 = abs(part_29) * 1.59e-15
    total_7 = abs(part_30) * 7.11e-16 + (total_6 + abs(part_21) * 1.59e-15) + product_5
    part_21, part_29 = _wide_divide(part_22, part_34, 24.0, 0.0)
    part_22, part_30 = _wide_multiply(has_order_2, 0.0, part_21, part_29)
    size = abs(has_order_2)
    part_21, part_29 = _wide_multiply(part_15, part_16, 24.0, 0.0)
    part_33, part_34 = _wide_divide(part_19, part_20, part_21, part_29)
    part_19 = -part_33
    part_20 = -part_34
    part_21, part_29 = _wide_add(part_10, part_14, part_31, part_32)
    part_10, part_14 = _wide_divide(part_21, part_29, 24.0, 0.0)
    quotient = (total_6 + product_5) / 24.0
    part_21, part_29 = _wide_multiply(part_19, part_20, part_10, part_14)
    part_31 = abs(part_33)
    part_32, part_33 = _wide_multiply(part_21, part_29, 5760.0, 0.0)
    a_plus_b_plus_1, a_plus_b_plus_1_lo = _wide_add(a_plus_b, a_plus_b_lo, 1.0, 0.0)
    a_2, part_21 = _two_product(a, 5.0)
    b_2, part_29 = _two_product(b, 5.0)
    a_3, part_34 = _two_sum(a_2, b_2)
    part_35, part_36 = _two_sum(a_3, -12.0)
    total_6 = part_21 + part_29 + part_34
    part_37, part_38 = _two_sum(part_35, total_6 + part_36)
    total_8 = abs(part_21) + abs(part_29) + abs(part_34)
    a_plus_b_plus_2, a_plus_b_plus_2_lo = _wide_add(a_plus_b, a_plus_b_lo, 2.0, 0.0)
    part_34, part_35 = _wide_multiply(part_8, part_9, part_8, part_9)
    part_39, part_40 = _wide_multiply(a_plus_b, a_plus_b_lo, a_plus_b_plus_1, a_plus_b_plus_1_lo)
    part_41, part_42 = _wide_multiply(part_39, part_40, part_6, part_7)
    product_5 = total * abs(part_39)
    part_39, part_40 = _wide_multiply(part_41, part_42, part_37, part_38)
    total_9 = abs(part_41) + product_5 * 2.220446049250313e-16
    total_10 = product_5 * abs(part_37) + (total_8 + abs(part_36)) * total_9
    part_36, part_37 = _wide_multiply(part_39, part_40, a_plus_b_minus_2, a_plus_b_minus_2_lo)
    part_38, part_40 = _wide_multiply(part_36, part_37, a_plus_b_plus_2, a_plus_b_plus_2_lo)
    part_36 = abs(a_plus_b_plus_2)
    product_6 = (
        (total_10 * part_11 + total_4 * (abs(part_39) + total_10 * 2.220446049250313e-16)) * part_36
    )
    part_37, part_39 = _wide_divide(part_38, part_40, part_34, part_35)
    part_43, part_44 = _wide_multiply(part_23, part_24, 24.0, 0.0)
    part_45, part_46 = _wide_divide(part_27, part_28, part_43, part_44)
    part_27 = -part_45
    part_28 = -part_46
    part_43, part_44 = _wide_multiply(part_8, part_9, 24.0, 0.0)
    part_46, part_47 = _wide_divide(part_12, part_13, part_43, part_44)
    quotient_2 = total_5 / abs(part_43)
    part_12, part_13 = _wide_multiply(part_27, part_28, part_46, part_47)
    part_43 = abs(part_45)
    part_44, part_45 = _wide_multiply(part_12, part_13, 5760.0, 0.0)
    b_minus_4, b_minus_4_lo = _two_sum(b, -4.0)
    b_minus_3, b_minus_3_lo = _two_sum(b, -3.0)
    value_5_b_plus_2, value_5_b_plus_2_lo = _wide_add(b_2, part_29, 2.0, 0.0)
    part_12, part_13 = _wide_multiply(part_23, part_24, part_23, part_24)
    part_48, part_49 = _wide_multiply(part_25, part_26, b_minus_4, b_minus_4_lo)
    part_50, part_51 = _wide_multiply(part_48, part_49, b_minus_3, b_minus_3_lo)
    part_48, part_49 = _wide_multiply(part_50, part_51, b_minus_2, b_minus_2_lo)
    part_50, part_51 = _wide_multiply(part_48, part_49, value_5_b_plus_2, value_5_b_plus_2_lo)
    part_48, part_49 = _wide_divide(part_50, part_51, part_12, part_13)
    part_52, part_53 = _wide_add(part_37, part_39, part_44, part_45)
    total_5 = abs(part_37) * 3.89e-15 + product_6 / abs(part_34)
    total_10 = total_5 + (abs(part_44) * 2.93e-15 + quotient_2 * part_43 * 5760.0)
    part_37, part_39 = _wide_add(part_52, part_53, part_48, part_49)
    part_44, part_45 = _wide_divide(part_37, part_39, 5760.0, 0.0)
    quotient_3 = (abs(part_52) * 7.11e-16 + total_10 + abs(part_48) * 2.56e-15) / 5760.0
    part_37, part_39 = _wide_multiply(part_44, part_45, 5760.0, 0.0)
    a_minus_4, a_minus_4_lo = _two_sum(a, -4.0)
    a_minus_3, a_minus_3_lo = _two_sum(a, -3.0)
    value_5_a_plus_2, value_5_a_plus_2_lo = _wide_add(a_2, part_21, 2.0, 0.0)
    part_48, part_49 = _wide_multiply(part_15, part_16, part_15, part_16)
    part_52, part_53 = _wide_multiply(part_17, part_18, a_minus_4, a_minus_4_lo)
    part_54, part_55 = _wide_multiply(part_52, part_53, a_minus_3, a_minus_3_lo)
    part_52, part_53 = _wide_multiply(part_54, part_55, a_minus_2, a_minus_2_lo)
    part_54, part_55 = _wide_multiply(part_52, part_53, value_5_a_plus_2, value_5_a_plus_2_lo)
    part_52, part_53 = _wide_divide(part_54, part_55, part_48, part_49)
    part_56, part_57 = _wide_add(part_32, part_33, part_37, part_39)
    total_5 = abs(part_32) * 2.13e-15 + quotient * part_31 * 5760.0
    total_10 = total_5 + (abs(part_37) * 1.23e-15 + quotient_3 * 5760.0)
    part_32, part_33 = _wide_add(part_56, part_57, part_52, part_53)
    part_37, part_39 = _wide_divide(part_32, part_33, 5760.0, 0.0)
    quotient_4 = (abs(part_56) * 7.11e-16 + total_10 + abs(part_52) * 2.56e-15) / 5760.0
    part_32, part_33 = _wide_multiply(has_order_4, 0.0, part_37, part_39)
    size_2 = abs(has_order_4)
    part_37, part_39 = _wide_multiply(part_19, part_20, part_44, part_45)
    part_52, part_53 = _wide_multiply(part_37, part_39, 2903040.0, 0.0)
    a_plus_b_plus_3, a_plus_b_plus_3_lo = _wide_add(a_plus_b, a_plus_b_lo, 3.0, 0.0)
    a_plus_b_plus_4, a_plus_b_plus_4_lo = _wide_add(a_plus_b, a_plus_b_lo, 4.0, 0.0)
    part_37, part_39 = _wide_multiply(part_6, part_7, part_6, part_7)
    part_6, part_7 = _wide_multiply(part_37, part_39, 35.0, 0.0)
    part_37, part_39 = _two_product(a, 112.0)
    part_56, part_57 = _two_product(b, 112.0)
    part_58, part_59 = _wide_add(part_6, part_7, -part_37, -part_39)
    total_5 = abs(part_6) * 1.23e-15 + (total * part_5 + total * total_2) * 35.0
    part_5, part_39 = _wide_add(part_58, part_59, -part_56, -part_57)
    total = abs(part_58) * 7.11e-16 + (total_5 + abs(part_37) * 7.11e-16)
    part_37, part_57 = _wide_add(part_5, part_39, 205.0, 0.0)
    total_2 = abs(part_5) * 7.11e-16 + (total + abs(part_56) * 7.11e-16) + 1.45755e-13
    part_5, part_39 = _wide_multiply(part_8, part_9, product_3, product_4)
    part_8, part_9 = _wide_multiply(part_5, part_39, part_5, part_39)
    part_5, part_39 = _wide_multiply(part_41, part_42, a_plus_b_minus_2, a_plus_b_minus_2_lo)
    part_56, part_58 = _wide_multiply(part_5, part_39, a_plus_b_plus_2, a_plus_b_plus_2_lo)
    part_5, part_39 = _wide_multiply(part_56, part_58, a_plus_b_plus_3, a_plus_b_plus_3_lo)
    part_56 = abs(a_plus_b_plus_3)
    part_58, part_59 = _wide_multiply(part_5, part_39, a_plus_b_plus_4, a_plus_b_plus_4_lo)
    part_5 = abs(a_plus_b_plus_4)
    product_3 = (product_5 * part_11 + total_4 * total_9) * part_36 * part_56 * part_5
    part_39, part_60 = _wide_multiply(part_58, part_59, part_37, part_57)
    total = product_3 * abs(part_37) + total_2 * (abs(part_58) + product_3 * 2.220446049250313e-16)
    part_37, part_57 = _wide_divide(part_39, part_60, part_8, part_9)
    part_58, part_59 = _wide_multiply(part_12, part_13, 5760.0, 0.0)
    part_61, part_62 = _wide_divide(part_50, part_51, part_58, part_59)
    part_50, part_51 = _wide_multiply(part_61, part_62, part_46, part_47)
    part_58 = abs(part_61)
    part_59, part_63 = _wide_multiply(part_50, part_51, 2903040.0, 0.0)
    part_50, part_51 = _wide_multiply(part_34, part_35, 5760.0, 0.0)
    part_64, part_65 = _wide_divide(part_38, part_40, part_50, part_51)
    quotient_5 = product_6 / abs(part_50)
    part_38, part_40 = _wide_multiply(part_27, part_28, part_64, part_65)
    part_50, part_51 = _wide_multiply(part_38, part_40, 2903040.0, 0.0)
    b_minus_6, b_minus_6_lo = _two_sum(b, -6.0)
    b_minus_5, b_minus_5_lo = _two_sum(b, -5.0)
    part_38, part_40 = _two_product(b, b)
    part_66, part_67 = _wide_multiply(part_38, part_40, 35.0, 0.0)
    part_38, part_40 = _two_product(b, 42.0)
    part_68, part_69 = _wide_add(part_38, part_40, 16.0, 0.0)
    part_38, part_40 = _wide_add(part_66, part_67, part_68, part_69)
    part_68, part_69 = _wide_multiply(part_23, part_24, b_over_2_plus_f, b_over_2_plus_f_lo)
    part_23, part_24 = _wide_multiply(part_68, part_69, part_68, part_69)
    part_68, part_69 = _wide_multiply(part_25, part_26, b_minus_6, b_minus_6_lo)
    part_70, part_71 = _wide_multiply(part_68, part_69, b_minus_5, b_minus_5_lo)
    part_68, part_69 = _wide_multiply(part_70, part_71, b_minus_4, b_minus_4_lo)
    part_70, part_71 = _wide_multiply(part_68, part_69, b_minus_3, b_minus_3_lo)
    part_68, part_69 = _wide_multiply(part_70, part_71, b_minus_2, b_minus_2_lo)
    part_70, part_71 = _wide_multiply(part_68, part_69, part_38, part_40)
    part_38, part_40 = _wide_divide(part_70, part_71, part_23, part_24)
    part_68, part_69 = _wide_add(part_37, part_57, part_59, part_63)
    total_2 = abs(part_37) * 4.6e-15 + total / abs(part_8)
    total_10 = total_2 + (abs(part_59) * 3.55e-15 + quotient_2 * part_58 * 2903040.0)
    part_37, part_57 = _wide_add(part_68, part_69, part_50, part_51)
    total_2 = abs(part_50) * 4.38e-15 + quotient_5 * part_43 * 2903040.0
    part_50, part_51 = _wide_add(part_37, part_57, -part_38, -part_40)
    total_11 = abs(part_37) * 7.11e-16 + (abs(part_68) * 7.11e-16 + total_10 + total_2)
    part_37, part_40 = _wide_divide(part_50, part_51, 2903040.0, 0.0)
    quotient_6 = (total_11 + abs(part_38) * 3.18e-15) / 2903040.0
    part_38, part_50 = _wide_multiply(part_37, part_40, 2903040.0, 0.0)
    part_51, part_57 = _wide_multiply(part_48, part_49, 5760.0, 0.0)
    part_59, part_63 = _wide_divide(part_54, part_55, part_51, part_57)
    part_51, part_54 = _wide_multiply(part_59, part_63, part_10, part_14)
    part_55 = abs(part_59)
    part_57, part_68 = _wide_multiply(part_51, part_54, 2903040.0, 0.0)
    a_minus_6, a_minus_6_lo = _two_sum(a, -6.0)
    a_minus_5, a_minus_5_lo = _two_sum(a, -5.0)
    part_51, part_54 = _two_product(a, a)
    part_69, part_72 = _wide_multiply(part_51, part_54, 35.0, 0.0)
    part_51, part_54 = _two_product(a, 42.0)
    part_73, part_74 = _wide_add(part_51, part_54, 16.0, 0.0)
    part_51, part_54 = _wide_add(part_69, part_72, part_73, part_74)
    part_73, part_74 = _wide_multiply(part_15, part_16, a_over_2_plus_s, a_over_2_plus_s_lo)
    part_15, part_16 = _wide_multiply(part_73, part_74, part_73, part_74)
    part_73, part_74 = _wide_multiply(part_17, part_18, a_minus_6, a_minus_6_lo)
    part_75, part_76 = _wide_multiply(part_73, part_74, a_minus_5, a_minus_5_lo)
    part_73, part_74 = _wide_multiply(part_75, part_76, a_minus_4, a_minus_4_lo)
    part_75, part_76 = _wide_multiply(part_73, part_74, a_minus_3, a_minus_3_lo)
    part_73, part_74 = _wide_multiply(part_75, part_76, a_minus_2, a_minus_2_lo)
    part_75, part_76 = _wide_multiply(part_73, part_74, part_51, part_54)
    part_51, part_54 = _wide_divide(part_75, part_76, part_15, part_16)
    part_73, part_74 = _wide_add(part_52, part_53, part_38, part_50)
    total_2 = abs(part_52) * 2.13e-15 + quotient_3 * part_31 * 2903040.0
    total_10 = total_2 + (abs(part_38) * 1.23e-15 + quotient_6 * 2903040.0)
    part_38, part_50 = _wide_add(part_73, part_74, part_57, part_68)
    total_2 = abs(part_57) * 2.93e-15 + quotient * part_55 * 2903040.0
    part_52, part_53 = _wide_add(part_38, part_50, -part_51, -part_54)
    total_11 = abs(part_38) * 7.11e-16 + (abs(part_73) * 7.11e-16 + total_10 + total_2)
    part_38, part_50 = _wide_divide(part_52, part_53, 2903040.0, 0.0)
    part_52, part_53 = _wide_multiply(has_order_6, 0.0, part_38, part_50)
    size_3 = abs(has_order_6)
    product_3 = (total_11 + abs(part_51) * 3.18e-15) / 2903040.0 * size_3
    part_38, part_50 = _wide_multiply(part_19, part_20, part_37, part_40)
    part_19, part_20 = _wide_multiply(part_38, part_50, 1393459200.0, 0.0)
    part_37, part_38 = _wide_multiply(part_15, part_16, 2903040.0, 0.0)
    part_15, part_16 = _wide_divide(part_75, part_76, part_37, part_38)
    part_37, part_38 = _wide_multiply(-part_15, -part_16, part_10, part_14)
    part_10, part_14 = _wide_multiply(part_37, part_38, 1393459200.0, 0.0)
    part_16, part_37 = _wide_multiply(part_59, part_63, part_44, part_45)
    part_38, part_40 = _wide_multiply(part_16, part_37, 1393459200.0, 0.0)
    part_16, part_37 = _two_sum(a_3, -14.0)
    part_44, part_45 = _two_sum(part_16, total_6 + part_37)
    a_plus_b_plus_5, a_plus_b_plus_5_lo = _wide_add(a_plus_b, a_plus_b_lo, 5.0, 0.0)
    a_plus_b_plus_6, a_plus_b_plus_6_lo = _wide_add(a_plus_b, a_plus_b_lo, 6.0, 0.0)
    part_16, part_50 = _two_product(a, 126.0)
    part_51, part_54 = _two_product(b, 126.0)
    part_57, part_59 = _wide_add(part_6, part_7, -part_16, -part_50)
    part_6, part_7 = _wide_add(part_57, part_59, -part_51, -part_54)
    total_2 = abs(part_57) * 7.11e-16 + (total_5 + abs(part_16) * 7.11e-16)
    part_16, part_50 = _wide_add(part_6, part_7, 253.0, 0.0)
    total_5 = abs(part_6) * 7.11e-16 + (total_2 + abs(part_51) * 7.11e-16) + 1.79883e-13
    part_6, part_7 = _wide_multiply(part_34, part_35, part_34, part_35)
    part_34, part_35 = _wide_multiply(part_41, part_42, part_44, part_45)
    total_2 = product_5 * abs(part_44) + (total_8 + abs(part_37)) * total_9
    part_37, part_41 = _wide_multiply(part_34, part_35, a_plus_b_minus_2, a_plus_b_minus_2_lo)
    part_35, part_42 = _wide_multiply(part_37, part_41, a_plus_b_plus_2, a_plus_b_plus_2_lo)
    product_4 = (
        (total_2 * part_11 + total_4 * (abs(part_34) + total_2 * 2.220446049250313e-16)) * part_36
    )
    part_11, part_34 = _wide_multiply(part_35, part_42, a_plus_b_plus_3, a_plus_b_plus_3_lo)
    part_35, part_36 = _wide_multiply(part_11, part_34, a_plus_b_plus_4, a_plus_b_plus_4_lo)
    part_11, part_34 = _wide_multiply(part_35, part_36, a_plus_b_plus_5, a_plus_b_plus_5_lo)
    part_35, part_36 = _wide_multiply(part_11, part_34, a_plus_b_plus_6, a_plus_b_plus_6_lo)
    product_5 = product_4 * part_56 * part_5 * abs(a_plus_b_plus_5) * abs(a_plus_b_plus_6)
    part_5, part_11 = _wide_multiply(part_35, part_36, part_16, part_50)
    total_2 = (
        product_5 * abs(part_16) + total_5 * (abs(part_35) + product_5 * 2.220446049250313e-16)
    )
    part_16, part_34 = _wide_divide(part_5, part_11, part_6, part_7)
    part_5, part_7 = _wide_multiply(part_23, part_24, 2903040.0, 0.0)
    part_11, part_23 = _wide_divide(part_70, part_71, part_5, part_7)
    part_5, part_7 = _wide_multiply(-part_11, -part_23, part_46, part_47)
    part_23, part_24 = _wide_multiply(part_5, part_7, 1393459200.0, 0.0)
    part_5, part_7 = _wide_multiply(part_8, part_9, 2903040.0, 0.0)
    part_8, part_9 = _wide_divide(part_39, part_60, part_5, part_7)
    part_7, part_35 = _wide_multiply(part_27, part_28, part_8, part_9)
    part_8, part_9 = _wide_multiply(part_7, part_35, 1393459200.0, 0.0)
    part_7, part_27 = _wide_multiply(part_61, part_62, part_64, part_65)
    part_28, part_35 = _wide_multiply(part_7, part_27, 1393459200.0, 0.0)
    b_minus_8, b_minus_8_lo = _two_sum(b, -8.0)
    b_minus_7, b_minus_7_lo = _two_sum(b, -7.0)
    value_5_b_plus_4, value_5_b_plus_4_lo = _wide_add(b_2, part_29, 4.0, 0.0)
    part_7, part_27 = _two_product(b, 56.0)
    part_29, part_36 = _wide_add(part_7, part_27, 36.0, 0.0)
    part_7, part_27 = _wide_add(part_66, part_67, part_29, part_36)
    part_29, part_36 = _wide_multiply(part_12, part_13, part_12, part_13)
    part_12, part_13 = _wide_multiply(part_25, part_26, b_minus_8, b_minus_8_lo)
    part_25, part_26 = _wide_multiply(part_12, part_13, b_minus_7, b_minus_7_lo)
    part_12, part_13 = _wide_multiply(part_25, part_26, b_minus_6, b_minus_6_lo)
    part_25, part_26 = _wide_multiply(part_12, part_13, b_minus_5, b_minus_5_lo)
    part_12, part_13 = _wide_multiply(part_25, part_26, b_minus_4, b_minus_4_lo)
    part_25, part_26 = _wide_multiply(part_12, part_13, b_minus_3, b_minus_3_lo)
    part_12, part_13 = _wide_multiply(part_25, part_26, b_minus_2, b_minus_2_lo)
    part_25, part_26 = _wide_multiply(part_12, part_13, value_5_b_plus_4, value_5_b_plus_4_lo)
    part_12, part_13 = _wide_multiply(part_25, part_26, part_7, part_27)
    part_7, part_25 = _wide_divide(part_12, part_13, part_29, part_36)
    part_12, part_13 = _wide_add(part_16, part_34, part_23, part_24)
    total_4 = abs(part_23) * 4.02e-15 + quotient_2 * abs(part_11) * 1393459200.0
    total_5 = abs(part_16) * 7.21e-15 + total_2 / abs(part_6) + total_4
    part_6, part_11 = _wide_add(part_12, part_13, part_8, part_9)
    total_2 = abs(part_8) * 5.02e-15 + total / abs(part_5) * part_43 * 1393459200.0
    part_5, part_8 = _wide_add(part_6, part_11, part_28, part_35)
    total = abs(part_6) * 7.11e-16 + (abs(part_12) * 7.11e-16 + total_5 + total_2)
    total_2 = total + (abs(part_28) * 4.82e-15 + quotient_5 * part_58 * 1393459200.0)
    part_6, part_9 = _wide_add(part_5, part_8, part_7, part_25)
    part_8, part_11 = _wide_divide(part_6, part_9, 1393459200.0, 0.0)
    quotient_2 = (abs(part_5) * 7.11e-16 + total_2 + abs(part_7) * 4.26e-15) / 1393459200.0
    part_5, part_6 = _wide_multiply(part_8, part_11, 1393459200.0, 0.0)
    a_minus_8, a_minus_8_lo = _two_sum(a, -8.0)
    a_minus_7, a_minus_7_lo = _two_sum(a, -7.0)
    value_5_a_plus_4, value_5_a_plus_4_lo = _wide_add(a_2, part_21, 4.0, 0.0)
    part_7, part_8 = _two_product(a, 56.0)
    part_9, part_11 = _wide_add(part_7, part_8, 36.0, 0.0)
    part_7, part_8 = _wide_add(part_69, part_72, part_9, part_11)
    part_9, part_11 = _wide_multiply(part_48, part_49, part_48, part_49)
    part_12, part_13 = _wide_multiply(part_17, part_18, a_minus_8, a_minus_8_lo)
    part_16, part_17 = _wide_multiply(part_12, part_13, a_minus_7, a_minus_7_lo)
    part_12, part_13 = _wide_multiply(part_16, part_17, a_minus_6, a_minus_6_lo)
    part_16, part_17 = _wide_multiply(part_12, part_13, a_minus_5, a_minus_5_lo)
    part_12, part_13 = _wide_multiply(part_16, part_17, a_minus_4, a_minus_4_lo)
    part_16, part_17 = _wide_multiply(part_12, part_13, a_minus_3, a_minus_3_lo)
    part_12, part_13 = _wide_multiply(part_16, part_17, a_minus_2, a_minus_2_lo)
    part_16, part_17 = _wide_multiply(part_12, part_13, value_5_a_plus_4, value_5_a_plus_4_lo)
    part_12, part_13 = _wide_multiply(part_16, part_17, part_7, part_8)
    part_7, part_8 = _wide_divide(part_12, part_13, part_9, part_11)
    part_9, part_11 = _wide_add(part_19, part_20, part_10, part_14)
    total = abs(part_10) * 3.48e-15 + quotient * abs(part_15) * 1393459200.0
    total_2 = abs(part_19) * 2.13e-15 + quotient_6 * part_31 * 1393459200.0 + total
    part_10, part_12 = _wide_add(part_9, part_11, part_38, part_40)
    total = abs(part_38) * 2.93e-15 + quotient_3 * part_55 * 1393459200.0
    part_11, part_13 = _wide_add(part_10, part_12, part_5, part_6)
    total_4 = abs(part_10) * 7.11e-16 + (abs(part_9) * 7.11e-16 + total_2 + total)
    total = total_4 + (abs(part_5) * 1.23e-15 + quotient_2 * 1393459200.0)
    part_5, part_6 = _wide_add(part_11, part_13, part_7, part_8)
    part_8, part_9 = _wide_divide(part_5, part_6, 1393459200.0, 0.0)
    quotient = (abs(part_11) * 7.11e-16 + total + abs(part_7) * 4.26e-15) / 1393459200.0
    part_5, part_6 = _wide_multiply(has_order_8, 0.0, part_8, part_9)
    size_4 = abs(has_order_8)
    part_7, part_8 = _wide_add(part_22, part_30, part_32, part_33)
    total = abs(part_22) * 1.23e-15 + total_7 / 24.0 * size
    total_2 = total + (abs(part_32) * 1.23e-15 + quotient_4 * size_2)
    part_9, part_10 = _wide_add(part_7, part_8, part_52, part_53)
    total = abs(part_7) * 7.11e-16 + total_2 + (abs(part_52) * 1.23e-15 + product_3)
    part_7, part_8 = _wide_add(part_9, part_10, part_5, part_6)
    total_2 = abs(part_5) * 1.23e-15 + quotient * size_4
    part_5, part_6 = _wide_add(part_7, part_8, 1.0, 0.0)
    total_4 = abs(part_7) * 7.11e-16 + (abs(part_9) * 7.11e-16 + total + total_2)
    total = total_4 + 7.11e-16
    is_negative = part_5 < 0.0
    is_zero = part_5 == 0.0
    is_sure = part_5 - total * 1.11e-15 >= 0.0
    condition = is_zero and is_sure
    part_7 = math.copysign(1.0, part_5)
    if_false = part_5 * part_7
    if_false_lo = part_6 * part_7
    part_5 = 1.0 if condition else if_false
    log_term_6, log_term_lo_6 = _wide_log(part_5, 0.0 if condition else if_false_lo)
    part_6 = abs(log_term_6)
    total_2 = min(part_6, 0.015625) * 1.86e-10 + (0.0 if condition else total) / abs(part_5)
    sign = -1.0 if is_negative else 1.0
    holds = s >= 0.0 and f >= 0.0 and a >= 5e-324 and b >= 5e-324
    size_5 = abs(s)
    size_6 = abs(f)
    size_7 = abs(a)
    size_8 = abs(b)
    holds_2 = (size_5 >= 1e-10 or size_5 == 0.0) and size_5 <= 10000000000.0
    holds_3 = holds_2 and (size_6 >= 1e-10 or size_6 == 0.0) and size_6 <= 10000000000.0
    holds_2 = holds_3 and (size_7 >= 1e-10 or size_7 == 0.0) and size_7 <= 10000000000.0
    holds_3 = holds_2 and (size_8 >= 1e-10 or size_8 == 0.0) and size_8 <= 10000000000.0
    holds_2 = holds_3 and (size >= 1e-10 or size == 0.0) and size <= 10000000000.0
    holds_3 = holds_2 and (size_2 >= 1e-10 or size_2 == 0.0) and size_2 <= 10000000000.0
    holds_2 = holds_3 and (size_3 >= 1e-10 or size_3 == 0.0) and size_3 <= 10000000000.0
    inside = holds and holds_2 and (size_4 >= 1e-10 or size_4 == 0.0) and size_4 <= 10000000000.0
    part_5, part_7 = _wide_add(log_term, log_term_lo, log_term_2, log_term_lo_2)
    total = abs(number) * 7.11e-16 + part
    total_4 = abs(number_2) * 7.11e-16 + part_2
    part, part_2 = _wide_add(part_5, part_7, number_3, part_3)
    total_5 = abs(number_3) * 7.11e-16 + part_4
    total_6 = abs(part_5) * 7.11e-16 + (total + total_4) + total_5
    part_3, part_4 = _wide_add(part, part_2, log_term_3, log_term_lo_3)
    total_7 = abs(log_term_3) * 1.23e-15 + product
    part_2, part_5 = _wide_add(part_3, part_4, log_term_4, log_term_lo_4)
    total_8 = abs(part_3) * 7.11e-16 + (abs(part) * 7.11e-16 + total_6 + total_7)
    total_6 = abs(log_term_4) * 1.23e-15 + product_2
    part, part_3 = _wide_add(part_2, part_5, log_term_5, log_term_lo_5)
    total_9 = abs(log_term_5) * 1.23e-15 + total_3
    total_3 = abs(part_2) * 7.11e-16 + (total_8 + total_6) + total_9
    log_size, _ = _wide_add(part, part_3, log_term_6, log_term_lo_6)
    total_8 = part_6 * 1e-15 + total_2
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total_2 = 2.0 + total * total + total_4 * total_4 + total_5 * total_5
    total = total_2 + total_7 * total_7 + total_6 * total_6 + total_9 * total_9
    variance = total + total_8 * total_8
    square = log_size * log_size
    allowed = max(square, 1.0)
    accepted = inside and variance < allowed * 40.0
    size = _exp(log_size)
    regular = size * sign if accepted else math.nan
    is_certain = inside and abs(part) * 7.11e-16 + total_3 + total_8 < 8.452712498170644e+270
    return (0.0 if is_certain else math.nan) if is_zero else regular


def _wide_log_gamma_2(z: float, z_lo: float) -> tuple[float, float, float]:
    """log gamma(z) for z > 0 in double-double, and its error in roundings."""
    holds = z < 1.0
    part, part_2 = _two_difference(z, 1.0 if holds else 0.5)
    part_3, part_4 = _two_sum(part, z_lo + part_2)
    total = abs(z_lo) + abs(part_2)
    part = _small_factorial_remainder(z) if z < 32.0 else _large_remainder(z)
    part_2, part_5 = _wide_log(z, z_lo)
    part_6 = abs(part_2)
    part_7, part_8 = _wide_multiply(part_3, part_4, part_2, part_5)
    product = min(part_6, 0.015625) * 1.86e-10 * (abs(part_3) + total * 2.220446049250313e-16)
    part_2, part_3 = _wide_add(part_7, part_8, -z, -z_lo)
    total_2 = abs(part_7) * 1.23e-15 + (total * part_6 + product)
    part_4, part_5 = _wide_add(part_2, part_3, 0.9189385332046728, -3.8782941580672414e-17)
    total = abs(part_2) * 7.11e-16 + (total_2 + abs(z) * 7.11e-16) + 9.189385332046728e-16
    part_2, part_3 = _wide_add(part_4, part_5, part, 0.0)
    total_2 = abs(part) * 7.11e-16 + (1.6 if holds else 0.4)
    return part_2, part_3, abs(part_4) * 7.11e-16 + total + total_2


def _corrected_last_resort_by_order(s: float, f: float, a: float, b: float, order: float) -> float:
    holds = order >= 2.0
    is_served = holds and order <= 8.0 and float(math.floor(order)) == order
    if is_served:
        part = 1.0 if order >= 4.0 else 0.0
        return _corrected_last_resort(
            s, f, a, b, 1.0 if holds else 0.0, part, 1.0 if order >= 6.0 else 0.0, 1.0 if order >=
            8.0 else 0.0
        )
    return math.nan


def _corrected_last_resort(
    s: float, f: float, a: float, b: float, has_order_2: float, has_order_4: float,
    has_order_6: float, has_order_8: float
) -> float:
    """The plain sum in decimal arithmetic, one element at a time."""
    outside = _corrected_is_outside(s, f, a, b, has_order_2, has_order_4, has_order_6, has_order_8)
    if outside:
        return math.nan
    return float(
        _with_digits(_corrected_or_limit, 30.0, s, f, a, b, has_order_2, has_order_4, has_order_6,
        has_order_8)
    )


def _corrected_or_limit(
    s: Decimal, f: Decimal, a: Decimal, b: Decimal, has_order_2: Decimal, has_order_4: Decimal,
    has_order_6: Decimal, has_order_8: Decimal
) -> Decimal:
    total = (
        (Decimal(1) if s.copy_abs() == Decimal("inf") else Decimal(0)) + (Decimal(1) if f.copy_abs()
        == Decimal("inf") else Decimal(0))
    )
    total_2 = total + (Decimal(1) if a.copy_abs() == Decimal("inf") else Decimal(0))
    total = total_2 + (Decimal(1) if b.copy_abs() == Decimal("inf") else Decimal(0))
    total_2 = total + (Decimal(1) if has_order_2.copy_abs() == Decimal("inf") else Decimal(0))
    total = total_2 + (Decimal(1) if has_order_4.copy_abs() == Decimal("inf") else Decimal(0))
    total_2 = total + (Decimal(1) if has_order_6.copy_abs() == Decimal("inf") else Decimal(0))
    infinities = total_2 + (Decimal(1) if has_order_8.copy_abs() == Decimal("inf") else Decimal(0))
    if infinities == Decimal(0):
        log_size, sign = _corrected_decimal(
            s, f, a, b, has_order_2, has_order_4, has_order_6, has_order_8
        )
    elif infinities == Decimal(1):
        part = min(max(s, Decimal("-1E+400")), Decimal("1E+400"))
        part_2 = min(max(f, Decimal("-1E+400")), Decimal("1E+400"))
        part_3 = min(max(a, Decimal("-1E+400")), Decimal("1E+400"))
        part_4 = min(max(b, Decimal("-1E+400")), Decimal("1E+400"))
        part_5 = min(max(has_order_2, Decimal("-1E+400")), Decimal("1E+400"))
        near, _ = _corrected_decimal(
            part, part_2, part_3, part_4, part_5, min(max(has_order_4, Decimal("-1E+400")),
            Decimal("1E+400")), min(max(has_order_6, Decimal("-1E+400")), Decimal("1E+400")),
            min(max(has_order_8, Decimal("-1E+400")), Decimal("1E+400"))
        )
        part = min(max(s, Decimal("-1E+800")), Decimal("1E+800"))
        part_2 = min(max(f, Decimal("-1E+800")), Decimal("1E+800"))
        part_3 = min(max(a, Decimal("-1E+800")), Decimal("1E+800"))
        part_4 = min(max(b, Decimal("-1E+800")), Decimal("1E+800"))
        part_5 = min(max(has_order_2, Decimal("-1E+800")), Decimal("1E+800"))
        far, part_6 = _corrected_decimal(
            part, part_2, part_3, part_4, part_5, min(max(has_order_4, Decimal("-1E+800")),
            Decimal("1E+800")), min(max(has_order_6, Decimal("-1E+800")), Decimal("1E+800")),
            min(max(has_order_8, Decimal("-1E+800")), Decimal("1E+800"))
        )
        difference = far - near
        # log F has settled between two huge stand-ins, or it diverges.
        has_settled = (
            far == near or difference.copy_abs() <
            Decimal("1.000000000000000038494869749191839081371989361591338301396127643500358E-25")
        )
        log_size, sign = far if has_settled else difference * Decimal("inf"), part_6
    else:
        log_size, sign = Decimal("nan"), Decimal(1)
    part = _with_digits(_exp_to_digits, Decimal(30), log_size)
    return part * sign


def _corrected_decimal(
    s: Decimal, f: Decimal, a: Decimal, b: Decimal, has_order_2: Decimal, has_order_4: Decimal,
    has_order_6: Decimal, has_order_8: Decimal
) -> tuple[Decimal, Decimal]:
    """A float 2^-e has 53 + e decimal places, so these digits make sums of inputs exact."""
    size = Decimal(s.adjusted() * 10) / 3
    size_2 = Decimal(f.adjusted() * 10) / 3
    size_3 = Decimal(a.adjusted() * 10) / 3
    size_4 = Decimal(b.adjusted() * 10) / 3
    size_5 = Decimal(has_order_2.adjusted() * 10) / 3
    size_6 = Decimal(has_order_4.adjusted() * 10) / 3
    size_7 = Decimal(has_order_6.adjusted() * 10) / 3
    size_8 = Decimal(has_order_8.adjusted() * 10) / 3
    part = max(
        max(max(max(max(max(max(Decimal(0), size), size_2), size_3), size_4), size_5), size_6),
        size_7
    )
    above = max(part, size_8)
    part = max(max(max(Decimal(0), size.copy_negate()), size_2.copy_negate()), size_3.copy_negate())
    part_2 = max(max(max(part, size_4.copy_negate()), size_5.copy_negate()), size_6.copy_negate())
    below = max(max(part_2, size_7.copy_negate()), size_8.copy_negate())
    span = (
        (above + below + Decimal(53)) *
        Decimal("0.309999999999999997779553950749686919152736663818359375")
    )
    digits = span * Decimal(13) + below + Decimal(60) + Decimal(40)
    return _with_digits(
        _corrected_decimal_sum, digits, s, f, a, b, has_order_2, has_order_4, has_order_6,
        has_order_8
    )


def _corrected_decimal_sum(
    s: Decimal, f: Decimal, a: Decimal, b: Decimal, has_order_2: Decimal, has_order_4: Decimal,
    has_order_6: Decimal, has_order_8: Decimal
) -> tuple[Decimal, Decimal]:
    """log|F| as a plain sum, and the sign of F."""
    holds = s >= Decimal(0) and f >= Decimal(0) and a > Decimal(0) and b > Decimal(0)
    if holds:
        digits = (
            Decimal(((a + Decimal(1)).copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        total = (
            Decimal(Decimal(2).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        subtracted_log_term = _with_digits(_decimal_log_gamma, digits, a, total)
        digits = (
            Decimal(((b + Decimal(1)).copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        subtracted_log_term_2 = _with_digits(_decimal_log_gamma, digits, b, total)
        a_plus_b = a + b
        size = a_plus_b + Decimal(1)
        digits = (
            Decimal((size.copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        log_term = _with_digits(_decimal_log_gamma, digits, a_plus_b, total)
        a_minus_1 = a - Decimal(1)
        value_2_s_plus_a = s * Decimal(2) + a
        a_over_2_plus_s = value_2_s_plus_a * (Decimal(1) / 2)
        part = _with_digits(
            _log_to_digits, Decimal((a_minus_1.copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40),
            a_over_2_plus_s
        )
        log_term_2 = a_minus_1 * part
        b_minus_1 = b - Decimal(1)
        value_2_f_plus_b = f * Decimal(2) + b
        b_over_2_plus_f = value_2_f_plus_b * (Decimal(1) / 2)
        part = _with_digits(
            _log_to_digits, Decimal((b_minus_1.copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40),
            b_over_2_plus_f
        )
        log_term_3 = b_minus_1 * part
        minus_a_minus_b_plus_1 = Decimal(1) - a_plus_b
        product = (value_2_f_plus_b + value_2_s_plus_a) * (Decimal(1) / 2)
        part = _with_digits(
            _log_to_digits, Decimal((minus_a_minus_b_plus_1.copy_abs() + Decimal(1)).adjusted() *
            10) / 3 * Decimal("0.309999999999999997779553950749686919152736663818359375") +
            Decimal(40), product
        )
        log_term_4 = minus_a_minus_b_plus_1 * part
        a_plus_b_minus_2 = a_plus_b - Decimal(2)
        product_2 = product * product
        product_3 = a_plus_b * minus_a_minus_b_plus_1 * a_plus_b_minus_2
        quotient = product_3 / product_2
        a_minus_2 = a - Decimal(2)
        product_4 = a_over_2_plus_s * a_over_2_plus_s
        product_5 = a * a_minus_1
        product_6 = product_5 * a_minus_2
        b_minus_2 = b - Decimal(2)
        product_7 = b_over_2_plus_f * b_over_2_plus_f
        product_8 = b * b_minus_1
        product_9 = product_8 * b_minus_2
        quotient_2 = product_9 / product_7
        quotient_3 = product_6 / (product_4 * Decimal(24))
        quotient_4 = (quotient + quotient_2) / Decimal(24)
        a_plus_b_plus_1 = Decimal(1) + a_plus_b
        product_10 = a * Decimal(5)
        product_11 = b * Decimal(5)
        total_2 = product_10 + product_11
        a_plus_b_plus_2 = Decimal(2) + a_plus_b
        product_12 = product_2 * product_2
        product_13 = a_plus_b * a_plus_b_plus_1 * minus_a_minus_b_plus_1
        product_14 = product_13 * (total_2 - Decimal(12)) * a_plus_b_minus_2 * a_plus_b_plus_2
        quotient_5 = product_9 / (product_7 * Decimal(24))
        quotient_6 = product_3 / (product_2 * Decimal(24))
        b_minus_4 = b - Decimal(4)
        b_minus_3 = b - Decimal(3)
        value_5_b_plus_2 = Decimal(2) + product_11
        product_3 = product_7 * product_7
        product_9 = product_8 * b_minus_4 * b_minus_3 * b_minus_2 * value_5_b_plus_2
        quotient_7 = (
            (quotient_5 * quotient_6 * Decimal(5760) - product_14 / product_12 + product_9 /
            product_3) / Decimal(5760)
        )
        a_minus_4 = a - Decimal(4)
        a_minus_3 = a - Decimal(3)
        value_5_a_plus_2 = Decimal(2) + product_10
        product_15 = product_4 * product_4
        product_16 = product_5 * a_minus_4 * a_minus_3 * a_minus_2 * value_5_a_plus_2
        quotient_8 = (
            (quotient_3 * quotient_4 * Decimal(5760) + quotient_7 * Decimal(5760) + product_16 /
            product_15) / Decimal(5760)
        )
        a_plus_b_plus_3 = Decimal(3) + a_plus_b
        a_plus_b_plus_4 = Decimal(4) + a_plus_b
        product_17 = minus_a_minus_b_plus_1 * minus_a_minus_b_plus_1 * Decimal(35)
        total_3 = product_17 - a * Decimal(112) - b * Decimal(112) + Decimal(205)
        product_18 = product_2 * product
        product = product_18 * product_18
        product_2 = (
            product_13 * a_plus_b_minus_2 * a_plus_b_plus_2 * a_plus_b_plus_3 * a_plus_b_plus_4 *
            total_3
        )
        quotient_9 = product_9 / (product_3 * Decimal(5760))
        quotient_10 = product_14 / (product_12 * Decimal(5760))
        b_minus_6 = b - Decimal(6)
        b_minus_5 = b - Decimal(5)
        product_9 = b * b * Decimal(35)
        product_14 = product_7 * b_over_2_plus_f
        product_7 = product_14 * product_14
        product_14 = product_8 * b_minus_6 * b_minus_5 * b_minus_4 * b_minus_3 * b_minus_2
        product_18 = product_14 * (product_9 + (Decimal(16) + b * Decimal(42)))
        difference = (
            quotient_5 * quotient_10 * Decimal(2903040) - (product_2 / product + quotient_9 *
            quotient_6 * Decimal(2903040))
        )
        quotient_11 = (difference - product_18 / product_7) / Decimal(2903040)
        quotient_12 = product_16 / (product_15 * Decimal(5760))
        a_minus_6 = a - Decimal(6)
        a_minus_5 = a - Decimal(5)
        product_14 = a * a * Decimal(35)
        product_16 = product_4 * a_over_2_plus_s
        product_19 = product_16 * product_16
        product_16 = product_5 * a_minus_6 * a_minus_5 * a_minus_4 * a_minus_3 * a_minus_2
        product_20 = product_16 * (product_14 + (Decimal(16) + a * Decimal(42)))
        difference = (
            quotient_11 * Decimal(2903040) - quotient_3 * quotient_7 * Decimal(2903040) -
            quotient_12 * quotient_4 * Decimal(2903040)
        )
        a_plus_b_plus_5 = Decimal(5) + a_plus_b
        a_plus_b_plus_6 = Decimal(6) + a_plus_b
        product_16 = (
            product_13 * (total_2 - Decimal(14)) * a_plus_b_minus_2 * a_plus_b_plus_2 *
            a_plus_b_plus_3 * a_plus_b_plus_4 * a_plus_b_plus_5
        )
        product_13 = (
            product_16 * a_plus_b_plus_6 * (product_17 - a * Decimal(126) - b * Decimal(126) +
            Decimal(253))
        )
        b_minus_8 = b - Decimal(8)
        b_minus_7 = b - Decimal(7)
        value_5_b_plus_4 = Decimal(4) + product_11
        product_11 = (
            product_8 * b_minus_8 * b_minus_7 * b_minus_6 * b_minus_5 * b_minus_4 * b_minus_3 *
            b_minus_2
        )
        quotient_13 = (
            product_11 * value_5_b_plus_4 * (product_9 + (Decimal(36) + b * Decimal(56))) /
            (product_3 * product_3)
        )
        difference_2 = (
            product_18 / (product_7 * Decimal(2903040)) * quotient_6 * Decimal(1393459200) -
            product_13 / (product_12 * product_12)
        )
        total_2 = (
            difference_2 + quotient_5 * (product_2 / (product * Decimal(2903040))) *
            Decimal(1393459200)
        )
        product = (
            (total_2 - quotient_9 * quotient_10 * Decimal(1393459200) + quotient_13) /
            Decimal(1393459200) * Decimal(1393459200)
        )
        a_minus_8 = a - Decimal(8)
        a_minus_7 = a - Decimal(7)
        value_5_a_plus_4 = Decimal(4) + product_10
        product_2 = (
            product_5 * a_minus_8 * a_minus_7 * a_minus_6 * a_minus_5 * a_minus_4 * a_minus_3 *
            a_minus_2
        )
        quotient_5 = (
            product_2 * value_5_a_plus_4 * (product_14 + (Decimal(36) + a * Decimal(56))) /
            (product_15 * product_15)
        )
        difference_2 = (
            product_20 / (product_19 * Decimal(2903040)) * quotient_4 * Decimal(1393459200) -
            quotient_3 * quotient_11 * Decimal(1393459200)
        )
        product_2 = (
            has_order_8 * ((difference_2 + quotient_12 * quotient_7 * Decimal(1393459200) + product
            + quotient_5) / Decimal(1393459200))
        )
        difference_2 = (
            has_order_4 * quotient_8 - has_order_2 * ((quotient + product_6 / product_4 +
            quotient_2) / Decimal(24))
        )
        total_2 = (
            difference_2 + has_order_6 * ((difference - product_20 / product_19) / Decimal(2903040))
            + product_2 + Decimal(1)
        )
        is_negative = total_2 < Decimal(0)
        is_zero = total_2 == Decimal(0)
        log_term_5 = _with_digits(
            _log_to_digits, total, Decimal(1) if is_zero else total_2.copy_abs()
        )
        total = (
            log_term - (subtracted_log_term + subtracted_log_term_2) + log_term_2 + log_term_3 +
            log_term_4 + log_term_5
        )
        return (
            Decimal("-inf") if is_zero else total, Decimal(1) if is_zero else Decimal(-1) if
            is_negative else Decimal(1)
        )
    return Decimal("nan"), Decimal(1)


# The same operations on a block of elements.


def _predictive_shifted_balanced_by_order_block(
    s: _Row, f: _Row, a: _Row, b: _Row, order: _Row
) -> _Row:
    is_served = _both(_both(order >= 0.0, order <= 1.0), np.floor(order) == order)
    return _patch(is_served, (_predictive_shifted_balanced_block, s, f, a, b), np.float64(math.nan))


def _predictive_shifted_balanced_block(s: _Row, f: _Row, a: _Row, b: _Row) -> _Row:
    a_plus_b = a + b
    remainder_a, remainder_b, remainder_a_plus_b = _overlay_each(
        _small_gamma_remainder_block, _longest_remainder_block, _large_remainder_block, (a < 32.0,
        a), (b < 32.0, b), (a_plus_b < 32.0, a_plus_b)
    )
    subtracted_remainders = remainder_a + remainder_b
    del remainder_a, remainder_b
    # 1/2 * log(2*a*b*(a + b + 2*f + 2*s)**2/(pi*(a + b)*(a + 2*s)**2*(b + 2*f)**2))
    product = f * 2.0
    product_2 = s * 2.0
    total = product + product_2
    total += a_plus_b
    value_2_s_plus_a = product_2 + a
    del product_2
    value_2_f_plus_b = product + b
    del product
    product = a * b
    product *= total * total
    product *= 0.6366197723675814
    ratio = (
        product / (a_plus_b * (value_2_s_plus_a * value_2_s_plus_a) * (value_2_f_plus_b *
        value_2_f_plus_b))
    )
    del product
    log_term = np.log(ratio)
    log_term *= 0.5
    del ratio
    # a * (log R - (R - 1)), where R = (a + b)*(a + 2*s)/(a*(a + b + 2*f + 2*s))
    expected = a_plus_b * value_2_s_plus_a
    expected /= total
    del value_2_s_plus_a
    product = a * f
    product_2 = b * s
    difference = product - product_2
    a_f_minus_b_s = _patch(
        (abs(difference) < (product + product_2) * 0.75),
        (_predictive_shifted_balanced_cancelling_block, a, f, b, s), difference
    )
    del product, product_2, difference
    subtracted_excess = a_f_minus_b_s * 2.0
    subtracted_excess /= total
    del a_f_minus_b_s
    excess = -subtracted_excess
    deviance = _deviance_block(a, expected, excess)
    del expected, excess
    # b * (log R - (R - 1)), where R = (a + b)*(b + 2*f)/(b*(a + b + 2*f + 2*s))
    expected = a_plus_b * value_2_f_plus_b
    expected /= total
    del a_plus_b, total, value_2_f_plus_b
    deviance_2 = _deviance_block(b, expected, subtracted_excess)
    del subtracted_excess, expected
    negative_logs = deviance + deviance_2
    del deviance, deviance_2
    # Outside these limits, a product above could overflow or underflow.
    holds = _either(s >= 1e-30, _both(s >= 0.0, s == 0.0))
    holds_2 = _both(holds, _either(f >= 1e-30, _both(f >= 0.0, f == 0.0)))
    del holds
    holds = _both(_both(_both(holds_2, a >= 1e-30), b >= 1e-30), s <= 1e+30)
    del holds_2
    in_range = _both(_both(_both(holds, f <= 1e+30), a <= 1e+30), b <= 1e+30)
    del holds
    log_size = remainder_a_plus_b - subtracted_remainders
    log_size += log_term
    log_size += negative_logs
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total = remainder_a_plus_b * remainder_a_plus_b
    total *= 3.2
    total += 8.8
    total += subtracted_remainders * subtracted_remainders * 5.0
    del remainder_a_plus_b, subtracted_remainders
    variance = log_term * log_term
    variance *= 3.0
    variance += total
    variance += negative_logs * negative_logs * 29.5
    del log_term, negative_logs, total
    square = log_size * log_size
    allowed = _at_least(square, 1.0)
    del square
    accepted = _both(in_range, variance < allowed * 40.0)
    del in_range, variance, allowed
    size = np.exp(log_size)
    del log_size
    return _nan_unless(accepted, size)


def _small_gamma_remainder_block(z: _Row) -> _Row:
    return _split(
        z < 1.0, (_small_gamma_remainder_below_one_block, z), (_remainder_above_one_block, z)
    )


def _small_gamma_remainder_below_one_block(z: _Row) -> _Row:
    log_z = np.log(z)
    slope = _horner(z, _LOG_FACTORIAL_NUMERATOR)
    slope /= _horner(z, _LOG_FACTORIAL_DENOMINATOR)
    slope *= z - 1.0
    slope += 1.0
    result = slope - log_z
    result *= z
    result -= 0.9189385332046728
    result -= log_z * 0.5
    return result


def _remainder_above_one_block(z: _Row) -> _Row:
    inverse = 1.0 / z
    product = inverse * inverse
    result = _horner(product, _REMAINDER_ABOVE_ONE_NUMERATOR)
    result /= _horner(product, _REMAINDER_ABOVE_ONE_DENOMINATOR)
    result *= inverse
    return result


def _longest_remainder_block(z: _Row) -> _Row:
    inverse = 1.0 / z
    result = _horner(inverse * inverse, _STIRLING_SERIES_2)
    result *= inverse
    return result


def _large_remainder_block(z: _Row) -> _Row:
    # The smallest argument in the block sets the number of terms.
    smallest = _least(z)
    holds = smallest >= 428.0
    if smallest >= 36851.0:
        return 0.08333333333333333 / z
    if holds:
        inverse = 1.0 / z
        result = inverse * inverse
        result *= -0.002777777777777778
        result += 0.08333333333333333
        result *= inverse
        return result
    inverse = 1.0 / z
    result = _horner(inverse * inverse, _STIRLING_SERIES_2)
    result *= inverse
    return result


def _predictive_shifted_balanced_cancelling_block(a: _Row, f: _Row, b: _Row, s: _Row) -> _Row:
    part, part_2 = _two_product_block(a, f)
    part_3, part_4 = _two_product_block(b, s)
    result = part - part_3
    result += part_2 - part_4
    return result


def _two_product_block(a: _Row, b: _Row) -> tuple[_Row, _Row]:
    scaled = a * 134217729.0
    upper = a - scaled
    upper += scaled
    del scaled
    a_lower = a - upper
    scaled = b * 134217729.0
    upper_2 = b - scaled
    upper_2 += scaled
    del scaled
    b_lower = b - upper_2
    product = a * b
    total = upper * upper_2
    total -= product
    total += upper * b_lower
    total += a_lower * upper_2
    del upper, upper_2
    return product, total + a_lower * b_lower


def _deviance_block(count: _Row, expected: _Row, excess: _Row) -> _Row:
    s = excess / (expected + count)
    square = s * s
    return _overlay(
        square >= 0.36, (_deviance_far_block, expected, count), (_deviance_near_block, square,
        count, excess, s)
    )


def _deviance_far_block(expected: _Row, count: _Row) -> _Row:
    ratio = expected / count
    result = np.log(ratio)
    result -= ratio - 1.0
    result *= count
    return result


def _deviance_near_block(square: _Row, count: _Row, excess: _Row, s: _Row) -> _Row:
    # log(expected / count) = 2 atanh(s), whose first term cancels exactly.
    result = _horner(square, _ATANH_TAIL_NUMERATOR)
    result /= _horner(square, _ATANH_TAIL_DENOMINATOR)
    result *= square
    result *= count
    result -= excess
    result *= s
    return result


def _predictive_shifted_wide_by_order_block(
    s: _Row, f: _Row, a: _Row, b: _Row, order: _Row
) -> _Row:
    is_served = _both(_both(order >= 0.0, order <= 1.0), np.floor(order) == order)
    return _patch(is_served, (_predictive_shifted_wide_block, s, f, a, b), np.float64(math.nan))


def _predictive_shifted_wide_block(s: _Row, f: _Row, a: _Row, b: _Row) -> _Row:
    outside = _predictive_shifted_is_outside_block(s, f, a, b)
    return _patch(
        ~outside, (_predictive_shifted_wide_where_block, a, b, s, f), np.float64(math.nan)
    )


def _predictive_shifted_is_outside_block(s: _Row, f: _Row, a: _Row, b: _Row) -> _Row:
    condition = -s >= 5e-324
    condition_2 = -f >= 5e-324
    condition_3 = -a >= 0.0
    condition_4 = -b >= 0.0
    condition_5 = np.isnan(s)
    condition_6 = np.isnan(f)
    condition_7 = np.isnan(a)
    condition_8 = np.isnan(b)
    holds = _both(_both(_both(~condition, ~condition_2), ~condition_3), ~condition_4)
    del condition, condition_2, condition_3, condition_4
    holds_2 = _both(_both(_both(holds, ~condition_5), ~condition_6), ~condition_7)
    del condition_5, condition_6, condition_7, holds
    return ~_both(holds_2, ~condition_8)


def _predictive_shifted_wide_where_block(a: _Row, b: _Row, s: _Row, f: _Row) -> _Row:
    a_plus_b, a_plus_b_lo = _two_sum_block(a, b)
    remainder_a, remainder_b, remainder_a_plus_b = _overlay_each(
        _small_factorial_remainder_block, _longest_remainder_block, _large_remainder_block, (a <
        32.0, a), (b < 32.0, b), (a_plus_b < 32.0, a_plus_b)
    )
    condition = a < 1.0
    a_2 = -remainder_a
    condition_2 = b < 1.0
    condition_3 = a_plus_b < 1.0
    # a * log((a + b)*(a + 2*s)/(a*(a + b + 2*f + 2*s)))
    a_3 = s * 2.0
    value_2_s_plus_a, value_2_s_plus_a_lo = _two_sum_block(a_3, a)
    del a_3
    top, top_lo = _wide_multiply_block(a_plus_b, a_plus_b_lo, value_2_s_plus_a, value_2_s_plus_a_lo)
    a_3 = f * 2.0
    part, part_2 = _wide_add_block(a_3, np.float64(0.0), value_2_s_plus_a, value_2_s_plus_a_lo)
    part_3, part_4 = _wide_add_block(b, np.float64(0.0), part, part_2)
    del part, part_2
    bottom, bottom_lo = _wide_multiply_block(a, np.float64(0.0), part_3, part_4)
    a_4, part = _two_product_block(a, f)
    part_2, part_5 = _two_product_block(b, s)
    part_6, part_7 = _two_difference_block(a_4, part_2)
    del a_4, part_2
    a_f_minus_b_s, a_f_minus_b_s_lo = _two_sum_block(part_6, part - part_5 + part_7)
    del part_6
    subtracted_excess = a_f_minus_b_s * 2.0
    del a_f_minus_b_s
    subtracted_excess_lo = a_f_minus_b_s_lo * 2.0
    del a_f_minus_b_s_lo
    product = abs(part)
    product += abs(part_5)
    product += abs(part_7)
    product *= 2.0
    del part, part_5, part_7
    excess = -subtracted_excess
    condition_4 = excess < 0.0
    part = _select(condition_4, top, bottom)
    del top, bottom
    part_2 = np.copysign(1.0, excess)
    del excess
    part_5, part_6 = _wide_divide_block(
        -(subtracted_excess * part_2), -(subtracted_excess_lo * part_2), part, _select(condition_4,
        top_lo, bottom_lo)
    )
    del top_lo, bottom_lo, condition_4
    part_7, part_8 = _wide_log1p_block(part_5, part_6)
    del part_6
    quotient = product / abs(part)
    quotient /= part_5 + 1.0
    del part, part_5
    log_term, log_term_lo = _wide_multiply_block(
        a, np.float64(0.0), part_7 * part_2, part_8 * part_2
    )
    del part_2, part_8
    product_2 = np.minimum(abs(part_7), 0.015625)
    product_2 *= 1.86e-10
    product_2 += quotient
    product_2 *= abs(a)
    del part_7, quotient
    # b * log((a + b)*(b + 2*f)/(b*(a + b + 2*f + 2*s)))
    value_2_f_plus_b, value_2_f_plus_b_lo = _two_sum_block(a_3, b)
    del a_3
    top, top_lo = _wide_multiply_block(a_plus_b, a_plus_b_lo, value_2_f_plus_b, value_2_f_plus_b_lo)
    bottom, bottom_lo = _wide_multiply_block(b, np.float64(0.0), part_3, part_4)
    condition_4 = subtracted_excess < 0.0
    part = _select(condition_4, top, bottom)
    del top, bottom
    part_2 = np.copysign(1.0, subtracted_excess)
    part_5, part_6 = _wide_divide_block(
        subtracted_excess * part_2, subtracted_excess_lo * part_2, part, _select(condition_4,
        top_lo, bottom_lo)
    )
    del subtracted_excess, subtracted_excess_lo, top_lo, bottom_lo, condition_4
    part_7, part_8 = _wide_log1p_block(part_5, part_6)
    del part_6
    quotient = product / abs(part)
    quotient /= part_5 + 1.0
    del product, part, part_5
    log_term_2, log_term_lo_2 = _wide_multiply_block(
        b, np.float64(0.0), part_7 * part_2, part_8 * part_2
    )
    del part_2, part_8
    product = np.minimum(abs(part_7), 0.015625)
    product *= 1.86e-10
    product += quotient
    product *= abs(b)
    del part_7, quotient
    # 1/2 * log(2*a**2*b**2*Max(1, a + b)/(pi*(a + b)**2*(a + 2*s)**2*Max(1, a)*Max(1, b)))
    part, part_2 = _two_product_block(a, a)
    part_5, part_6 = _two_product_block(b, b)
    part_7, part_8 = _wide_multiply_block(a_plus_b, a_plus_b_lo, a_plus_b, a_plus_b_lo)
    part_9, part_10 = _wide_multiply_block(
        value_2_s_plus_a, value_2_s_plus_a_lo, value_2_s_plus_a, value_2_s_plus_a_lo
    )
    del value_2_s_plus_a, value_2_s_plus_a_lo
    part_11, part_12 = _wide_multiply_block(part, part_2, part_5, part_6)
    del part, part_2, part_5, part_6
    part, part_2 = _wide_multiply_block(
        part_11, part_12, _select(condition_3, 1.0, a_plus_b), _select(condition_3, 0.0,
        a_plus_b_lo)
    )
    del a_plus_b, a_plus_b_lo, part_11, part_12
    part_5, part_6 = _wide_multiply_block(
        part, part_2, np.float64(0.6366197723675814), np.float64(-3.935735335036497e-17)
    )
    del part, part_2
    part, part_2 = _two_product_block(_select(condition, 1.0, a), _select(condition_2, 1.0, b))
    part_11, part_12 = _wide_multiply_block(part, part_2, part_7, part_8)
    del part_7, part_8, part, part_2
    part, part_2 = _wide_multiply_block(part_11, part_12, part_9, part_10)
    del part_9, part_10, part_11, part_12
    ratio, ratio_lo = _wide_divide_block(part_5, part_6, part, part_2)
    del part_5, part_6, part, part_2
    part, part_2 = _wide_log_block(ratio, ratio_lo)
    del ratio, ratio_lo
    log_term_3 = part * 0.5
    log_term_lo_3 = part_2 * 0.5
    del part_2
    product_3 = np.minimum(abs(part), 0.015625)
    product_3 *= 1.86e-10
    product_3 += 2.13e-15
    product_3 *= 0.5
    del part
    # 1 * log((a + b + 2*f + 2*s)/(b + 2*f))
    ratio, ratio_lo = _wide_divide_block(part_3, part_4, value_2_f_plus_b, value_2_f_plus_b_lo)
    del part_3, part_4, value_2_f_plus_b, value_2_f_plus_b_lo
    log_term_4, log_term_lo_4 = _wide_log_block(ratio, ratio_lo)
    del ratio, ratio_lo
    part = abs(log_term_4)
    # Outside these limits, a product above could overflow or underflow.
    holds = _either(s >= 1e-24, _both(s >= 0.0, s == 0.0))
    holds_2 = _both(holds, _either(f >= 1e-24, _both(f >= 0.0, f == 0.0)))
    del holds
    holds = _both(_both(_both(holds_2, a >= 1e-24), b >= 1e-24), s <= 1e+24)
    del holds_2
    in_range = _both(_both(_both(holds, f <= 1e+24), a <= 1e+24), b <= 1e+24)
    del holds
    part_2, part_3 = _two_difference_block(a_2, remainder_b)
    del a_2
    total = abs(remainder_a)
    total *= 7.11e-16
    total += _select(condition, 1.6, 0.4)
    del remainder_a, condition
    total_2 = abs(remainder_b)
    total_2 *= 7.11e-16
    total_2 += _select(condition_2, 1.6, 0.4)
    del remainder_b, condition_2
    part_4, part_5 = _wide_add_block(part_2, part_3, remainder_a_plus_b, np.float64(0.0))
    del part_2, part_3
    total_3 = abs(remainder_a_plus_b)
    total_3 *= 7.11e-16
    total_3 += _select(condition_3, 1.6, 0.4)
    del remainder_a_plus_b, condition_3
    part_2, part_3 = _wide_add_block(part_4, part_5, log_term, log_term_lo)
    del log_term_lo, part_4, part_5
    total_4 = abs(log_term)
    total_4 *= 1.88e-15
    total_4 += product_2
    del log_term, product_2
    part_4, part_5 = _wide_add_block(part_2, part_3, log_term_2, log_term_lo_2)
    del log_term_lo_2, part_2, part_3
    total_5 = abs(log_term_2)
    total_5 *= 1.88e-15
    total_5 += product
    del log_term_2, product
    part_2, part_3 = _wide_add_block(part_4, part_5, log_term_3, log_term_lo_3)
    del log_term_lo_3, part_4, part_5
    total_6 = abs(log_term_3)
    total_6 *= 1e-15
    total_6 += product_3
    del log_term_3, product_3
    log_size, _ = _wide_add_block(part_2, part_3, log_term_4, log_term_lo_4)
    del log_term_4, log_term_lo_4, part_2, part_3
    total_7 = part * 1e-15
    total_7 += np.minimum(part, 0.015625) * 1.86e-10 + 1.23e-15
    del part
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total_8 = total * total
    total_8 += 2.0
    total_8 += total_2 * total_2
    total_8 += total_3 * total_3
    del total, total_2, total_3
    total = total_4 * total_4
    total += total_8
    total += total_5 * total_5
    total += total_6 * total_6
    del total_4, total_5, total_6, total_8
    variance = total_7 * total_7
    variance += total
    del total_7, total
    square = log_size * log_size
    allowed = _at_least(square, 1.0)
    del square
    accepted = _both(in_range, variance < allowed * 40.0)
    del in_range, variance, allowed
    size = np.exp(log_size)
    del log_size
    return _nan_unless(accepted, size)


def _two_sum_block(a: _Row, b: _Row) -> tuple[_Row, _Row]:
    total = a + b
    from_b = total - a
    return total, from_b - total + a - (from_b - b)


def _small_factorial_remainder_block(c: _Row) -> _Row:
    return _split(
        c < 1.0, (_small_factorial_remainder_below_one_block, c), (_remainder_above_one_block, c)
    )


def _small_factorial_remainder_below_one_block(c: _Row) -> _Row:
    log_z = np.log(c + 1e-300)
    slope = _horner(c, _LOG_FACTORIAL_NUMERATOR)
    slope /= _horner(c, _LOG_FACTORIAL_DENOMINATOR)
    slope *= c - 1.0
    slope += 1.0
    result = slope - log_z
    result *= c
    result -= 0.9189385332046728
    return result


def _wide_multiply_block(a: _Row, a_lo: _Row, b: _Row, b_lo: _Row) -> tuple[_Row, _Row]:
    leading, leading_lo = _two_product_block(a, b)
    smaller = a * b_lo
    smaller += a_lo * b
    smaller += leading_lo
    del leading_lo
    total = leading + smaller
    return total, leading - total + smaller


def _wide_add_block(a: _Row, a_lo: _Row, b: _Row, b_lo: _Row) -> tuple[_Row, _Row]:
    leading, leading_lo = _two_sum_block(a, b)
    smaller = a_lo + b_lo
    smaller += leading_lo
    del leading_lo
    total = leading + smaller
    return total, leading - total + smaller


def _two_difference_block(a: _Row, b: _Row) -> tuple[_Row, _Row]:
    total = a - b
    from_b = total - a
    return total, from_b - total + a - (from_b + b)


def _wide_divide_block(a: _Row, a_lo: _Row, b: _Row, b_lo: _Row) -> tuple[_Row, _Row]:
    quotient = a / b
    back, back_lo = _two_product_block(quotient, b)
    smaller = a - back
    smaller -= back_lo
    smaller += a_lo
    smaller -= quotient * b_lo
    smaller /= b
    del back, back_lo
    total = quotient + smaller
    return total, quotient - total + smaller


def _wide_log1p_block(x: _Row, x_lo: _Row) -> tuple[_Row, _Row]:
    return _split(
        abs(x) < 0.0078125, (_wide_log1p_then_block, x, x_lo), (_wide_log1p_else_block, x, x_lo)
    )


def _wide_log1p_then_block(x: _Row, x_lo: _Row) -> tuple[_Row, _Row]:
    part, part_2 = _wide_add_block(x, x_lo, np.float64(2.0), np.float64(0.0))
    return _wide_log_step_block(x, x_lo, part, part_2)


def _wide_log_step_block(
    step: _Row, step_lo: _Row, total: _Row, total_lo: _Row
) -> tuple[_Row, _Row]:
    s, s_lo = _wide_divide_block(step, step_lo, total, total_lo)
    square, square_lo = _wide_multiply_block(s, s_lo, s, s_lo)
    tail = _horner(square, _ATANH_TAIL)
    part, part_2 = _wide_add_block(
        np.float64(0.6666666666666666), np.float64(3.700743415417188e-17), square * tail,
        np.float64(0.0)
    )
    del tail
    part_3, part_4 = _wide_multiply_block(square, square_lo, part, part_2)
    del square, square_lo, part, part_2
    part, part_2 = _wide_add_block(part_3, part_4, np.float64(2.0), np.float64(0.0))
    del part_3, part_4
    return _wide_multiply_block(s, s_lo, part, part_2)


def _wide_log1p_else_block(x: _Row, x_lo: _Row) -> tuple[_Row, _Row]:
    part, part_2 = _wide_add_block(x, x_lo, np.float64(1.0), np.float64(0.0))
    return _wide_log_block(part, part_2)


def _wide_log_block(x: _Row, x_lo: _Row) -> tuple[_Row, _Row]:
    is_normal = _both(x >= 2.2250738585072014e-308, x < math.inf)
    return _patch(
        is_normal, (_wide_log_in_range_block, x, x_lo), (np.float64(math.nan), np.float64(math.nan))
    )


def _wide_log_in_range_block(x: _Row, x_lo: _Row) -> tuple[_Row, _Row]:
    fraction, exponent = _frexp(x)
    # Scale into (3/4, 3/2], so that nothing cancels near x = 1.
    doubling = np.floor(1.75 - fraction)
    mantissa = fraction * doubling
    mantissa += fraction
    del fraction
    mantissa_lo = mantissa / x
    mantissa_lo *= x_lo
    position = np.rint(mantissa * 64.0)
    knot = position * 0.015625
    index = position - 48.0
    del position
    place = index.astype(np.intp)
    del index
    knot_log = _KNOT_LOGS_ARRAY.take(place, mode="clip")
    knot_log_lo = _KNOT_LOGS_LO_ARRAY.take(place, mode="clip")
    del place
    step, step_lo = _two_sum_block(mantissa - knot, mantissa_lo)
    del mantissa, mantissa_lo
    part, part_2 = _wide_multiply_block(
        np.float64(0.6931471805599453), np.float64(2.3190468138462996e-17), exponent - doubling,
        np.float64(0.0)
    )
    del exponent, doubling
    part_3, part_4 = _wide_add_block(step, step_lo, 2.0 * knot, np.float64(0.0))
    del knot
    part_5, part_6 = _wide_log_step_block(step, step_lo, part_3, part_4)
    del step, step_lo, part_3, part_4
    part_3, part_4 = _wide_add_block(knot_log, knot_log_lo, part_5, part_6)
    del knot_log, knot_log_lo, part_5, part_6
    return _wide_add_block(part, part_2, part_3, part_4)


def _predictive_shifted_plain_by_order_block(
    s: _Row, f: _Row, a: _Row, b: _Row, order: _Row
) -> _Row:
    is_served = _both(_both(order >= 0.0, order <= 1.0), np.floor(order) == order)
    return _patch(is_served, (_predictive_shifted_plain_block, s, f, a, b), np.float64(math.nan))


def _predictive_shifted_plain_block(s: _Row, f: _Row, a: _Row, b: _Row) -> _Row:
    outside = _predictive_shifted_is_outside_block(s, f, a, b)
    return _patch(
        ~outside, (_predictive_shifted_plain_where_block, a, b, s, f), np.float64(math.nan)
    )


def _predictive_shifted_plain_where_block(a: _Row, b: _Row, s: _Row, f: _Row) -> _Row:
    number, subtracted_log_term_lo, part = _wide_log_gamma_block(a, np.float64(0.0))
    log_term = -number
    log_term_lo = -subtracted_log_term_lo
    del subtracted_log_term_lo
    number_2, subtracted_log_term_lo, part_2 = _wide_log_gamma_block(b, np.float64(0.0))
    log_term_2 = -number_2
    log_term_lo_2 = -subtracted_log_term_lo
    del subtracted_log_term_lo
    a_plus_b, a_plus_b_lo = _two_sum_block(a, b)
    number_3, part_3, part_4 = _wide_log_gamma_block(a_plus_b, a_plus_b_lo)
    del a_plus_b, a_plus_b_lo
    a_minus_1, a_minus_1_lo = _two_sum_block(a, np.float64(-1.0))
    a_2 = s * 2.0
    value_2_s_plus_a, value_2_s_plus_a_lo = _two_sum_block(a_2, a)
    del a_2
    a_over_2_plus_s = value_2_s_plus_a * 0.5
    a_over_2_plus_s_lo = value_2_s_plus_a_lo * 0.5
    part_5, part_6 = _wide_log_block(a_over_2_plus_s, a_over_2_plus_s_lo)
    del a_over_2_plus_s, a_over_2_plus_s_lo
    log_term_3, log_term_lo_3 = _wide_multiply_block(a_minus_1, a_minus_1_lo, part_5, part_6)
    del a_minus_1_lo, part_6
    product = np.minimum(abs(part_5), 0.015625)
    product *= 1.86e-10
    product *= abs(a_minus_1)
    del a_minus_1, part_5
    b_minus_1, b_minus_1_lo = _two_sum_block(b, np.float64(-1.0))
    a_2 = f * 2.0
    value_2_f_plus_b, value_2_f_plus_b_lo = _two_sum_block(a_2, b)
    del a_2
    b_over_2_plus_f = value_2_f_plus_b * 0.5
    b_over_2_plus_f_lo = value_2_f_plus_b_lo * 0.5
    part_5, part_6 = _wide_log_block(b_over_2_plus_f, b_over_2_plus_f_lo)
    del b_over_2_plus_f, b_over_2_plus_f_lo
    log_term_4, log_term_lo_4 = _wide_multiply_block(b_minus_1, b_minus_1_lo, part_5, part_6)
    del b_minus_1_lo, part_6
    product_2 = np.minimum(abs(part_5), 0.015625)
    product_2 *= 1.86e-10
    product_2 *= abs(b_minus_1)
    del b_minus_1, part_5
    a_2 = -a
    a_3, part_5 = _two_difference_block(a_2, b)
    del a_2
    part_6, part_7 = _two_sum_block(a_3, np.float64(1.0))
    del a_3
    minus_a_minus_b_plus_1, minus_a_minus_b_plus_1_lo = _two_sum_block(part_6, part_5 + part_7)
    del part_6
    total = abs(part_5)
    total += abs(part_7)
    del part_5, part_7
    part_5, part_6 = _wide_add_block(
        value_2_f_plus_b, value_2_f_plus_b_lo, value_2_s_plus_a, value_2_s_plus_a_lo
    )
    del value_2_s_plus_a, value_2_s_plus_a_lo, value_2_f_plus_b, value_2_f_plus_b_lo
    part_7, part_8 = _wide_log_block(part_5 * 0.5, part_6 * 0.5)
    del part_5, part_6
    part_5 = abs(part_7)
    log_term_5, log_term_lo_5 = _wide_multiply_block(
        minus_a_minus_b_plus_1, minus_a_minus_b_plus_1_lo, part_7, part_8
    )
    del minus_a_minus_b_plus_1_lo, part_7, part_8
    product_3 = np.minimum(part_5, 0.015625)
    product_3 *= 1.86e-10
    product_3 += 7.11e-16
    product_3 *= abs(minus_a_minus_b_plus_1) + total * 2.220446049250313e-16
    del minus_a_minus_b_plus_1
    holds = _both(_both(_both(s >= 0.0, f >= 0.0), a >= 5e-324), b >= 5e-324)
    size = abs(s)
    size_2 = abs(f)
    size_3 = abs(a)
    size_4 = abs(b)
    holds_2 = _both(_either(size >= 1e-280, size == 0.0), _either(size_2 >= 1e-280, size_2 == 0.0))
    del size, size_2
    holds_3 = _both(holds_2, _either(size_3 >= 1e-280, size_3 == 0.0))
    del size_3, holds_2
    inside = _both(holds, _both(holds_3, _either(size_4 >= 1e-280, size_4 == 0.0)))
    del holds, size_4, holds_3
    part_6, part_7 = _wide_add_block(log_term, log_term_lo, log_term_2, log_term_lo_2)
    del log_term, log_term_lo, log_term_2, log_term_lo_2
    total_2 = abs(number)
    total_2 *= 7.11e-16
    total_2 += part
    del number, part
    total_3 = abs(number_2)
    total_3 *= 7.11e-16
    total_3 += part_2
    del number_2, part_2
    part, part_2 = _wide_add_block(part_6, part_7, number_3, part_3)
    del part_3, part_6, part_7
    total_4 = abs(number_3)
    total_4 *= 7.11e-16
    total_4 += part_4
    del number_3, part_4
    part_3, part_4 = _wide_add_block(part, part_2, log_term_3, log_term_lo_3)
    del log_term_lo_3, part, part_2
    total_5 = abs(log_term_3)
    total_5 *= 1.23e-15
    total_5 += product
    del log_term_3, product
    part, part_2 = _wide_add_block(part_3, part_4, log_term_4, log_term_lo_4)
    del log_term_lo_4, part_3, part_4
    total_6 = abs(log_term_4)
    total_6 *= 1.23e-15
    total_6 += product_2
    del log_term_4, product_2
    log_size, _ = _wide_add_block(part, part_2, log_term_5, log_term_lo_5)
    del log_term_lo_5, part, part_2
    total_7 = abs(log_term_5)
    total_7 *= 1.23e-15
    total_7 += total * part_5 + product_3
    del total, part_5, log_term_5, product_3
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total = total_2 * total_2
    total += 2.0
    total += total_3 * total_3
    total += total_4 * total_4
    del total_2, total_3, total_4
    variance = total_5 * total_5
    variance += total
    variance += total_6 * total_6
    variance += total_7 * total_7
    del total_5, total_6, total_7, total
    square = log_size * log_size
    allowed = _at_least(square, 1.0)
    del square
    accepted = _both(inside, variance < allowed * 40.0)
    del inside, variance, allowed
    size = np.exp(log_size)
    del log_size
    return _nan_unless(accepted, size)


def _wide_log_gamma_block(z: _Row, z_lo: _Row) -> tuple[_Row, _Row, _Row]:
    holds = z < 1.0
    part, part_2 = _two_difference_block(z, _select(holds, 1.0, 0.5))
    part_3, part_4 = _two_sum_block(part, z_lo + part_2)
    del part
    total = abs(z_lo)
    total += abs(part_2)
    del part_2
    part = _overlay_each(
        _small_factorial_remainder_block, _longest_remainder_block, _large_remainder_block, (z <
        32.0, z)
    )
    part_2, part_5 = _wide_log_block(z, z_lo)
    part_6 = abs(part_2)
    part_7, part_8 = _wide_multiply_block(part_3, part_4, part_2, part_5)
    del part_4, part_2, part_5
    product = np.minimum(part_6, 0.015625)
    product *= 1.86e-10
    product *= abs(part_3) + total * 2.220446049250313e-16
    del part_3
    part_2, part_3 = _wide_add_block(part_7, part_8, -z, -z_lo)
    del part_8
    total_2 = abs(part_7)
    total_2 *= 1.23e-15
    total_2 += total * part_6 + product
    del total, part_6, part_7, product
    part_4, part_5 = _wide_add_block(
        part_2, part_3, np.float64(0.9189385332046728), np.float64(-3.8782941580672414e-17)
    )
    del part_3
    total = abs(part_2)
    total *= 7.11e-16
    total += total_2 + abs(z) * 7.11e-16
    total += 9.189385332046728e-16
    del part_2, total_2
    part_2, part_3 = _wide_add_block(part_4, part_5, part, np.float64(0.0))
    del part_5
    total_2 = abs(part)
    total_2 *= 7.11e-16
    total_2 += _select(holds, 1.6, 0.4)
    del holds, part
    return part_2, part_3, abs(part_4) * 7.11e-16 + total + total_2


def _predictive_shifted_last_resort_by_order_block(
    s: _Row, f: _Row, a: _Row, b: _Row, order: _Row
) -> _Row:
    is_served = _both(_both(order >= 0.0, order <= 1.0), np.floor(order) == order)
    return _patch(
        is_served, (_predictive_shifted_last_resort_block, s, f, a, b), np.float64(math.nan)
    )


def _predictive_shifted_last_resort_block(s: _Row, f: _Row, a: _Row, b: _Row) -> _Row:
    outside = _predictive_shifted_is_outside_block(s, f, a, b)
    return _patch(
        ~outside, (_predictive_shifted_last_resort_where_block, s, f, a, b), np.float64(math.nan)
    )


def _predictive_shifted_last_resort_where_block(s: _Row, f: _Row, a: _Row, b: _Row) -> _Row:
    return _each_with_digits(_predictive_shifted_or_limit, np.float64(30.0), s, f, a, b)


def _corrected_balanced_by_order_block(s: _Row, f: _Row, a: _Row, b: _Row, order: _Row) -> _Row:
    holds = order >= 2.0
    is_served = _both(_both(holds, order <= 8.0), np.floor(order) == order)
    return _patch(
        is_served, (_corrected_balanced_by_order_served_block, holds, order, s, f, a, b),
        np.float64(math.nan)
    )


def _corrected_balanced_by_order_served_block(
    holds: _Row, order: _Row, s: _Row, f: _Row, a: _Row, b: _Row
) -> _Row:
    part = _select(order >= 4.0, 1.0, 0.0)
    return _corrected_balanced_block(
        s, f, a, b, _select(holds, 1.0, 0.0), part, _select(order >= 6.0, 1.0, 0.0), _select(order
        >= 8.0, 1.0, 0.0)
    )


def _corrected_balanced_block(
    s: _Row, f: _Row, a: _Row, b: _Row, has_order_2: _Row, has_order_4: _Row, has_order_6: _Row,
    has_order_8: _Row
) -> _Row:
    a_plus_b = a + b
    remainder_a, remainder_b, remainder_a_plus_b = _overlay_each(
        _small_gamma_remainder_block, _longest_remainder_block, _large_remainder_block, (a < 32.0,
        a), (b < 32.0, b), (a_plus_b < 32.0, a_plus_b)
    )
    subtracted_remainders = remainder_a + remainder_b
    del remainder_a, remainder_b
    # 1/2 * log(2*a*b*(a + b + 2*f + 2*s)**2/(pi*(a + b)*(a + 2*s)**2*(b + 2*f)**2))
    product = f * 2.0
    product_2 = s * 2.0
    total = product + product_2
    total += a_plus_b
    value_2_s_plus_a = product_2 + a
    del product_2
    value_2_f_plus_b = product + b
    del product
    product = a * b
    product *= total * total
    product *= 0.6366197723675814
    ratio = (
        product / (a_plus_b * (value_2_s_plus_a * value_2_s_plus_a) * (value_2_f_plus_b *
        value_2_f_plus_b))
    )
    del product
    log_term = np.log(ratio)
    log_term *= 0.5
    del ratio
    difference = a_plus_b - 1.0
    a_plus_b_minus_1 = _patch(
        (abs(difference) < (a_plus_b + 1.0) * 0.75), (_corrected_balanced_cancelling_block, a, b),
        difference
    )
    del difference
    difference = a_plus_b - 2.0
    a_plus_b_minus_2 = _patch(
        (abs(difference) < (a_plus_b + 2.0) * 0.75), (_corrected_balanced_cancelling_2_block, a, b),
        difference
    )
    del difference
    product = total * 0.5
    product_2 = product * product
    product_3 = a_plus_b * a_plus_b_minus_1
    product_3 *= a_plus_b_minus_2
    quotient = product_3 / product_2
    a_minus_1 = a - 1.0
    a_minus_2 = a - 2.0
    a_over_2_plus_s = value_2_s_plus_a * 0.5
    product_4 = a_over_2_plus_s * a_over_2_plus_s
    product_5 = a * a_minus_1
    del a_minus_1
    product_6 = product_5 * a_minus_2
    quotient_2 = product_6 / product_4
    b_minus_1 = b - 1.0
    b_minus_2 = b - 2.0
    b_over_2_plus_f = value_2_f_plus_b * 0.5
    product_7 = b_over_2_plus_f * b_over_2_plus_f
    product_8 = b * b_minus_1
    del b_minus_1
    product_9 = product_8 * b_minus_2
    quotient_3 = product_9 / product_7
    product_10 = abs(quotient)
    product_10 *= 4.21
    difference = quotient - quotient_2
    product_11 = abs(quotient_3)
    product_11 *= 3.16
    product_12 = abs(difference)
    product_12 += product_10 + abs(quotient_2) * 3.16
    product_12 += product_11
    product_12 *= 0.041666666666666664
    del quotient_2
    product_13 = difference - quotient_3
    product_13 *= 0.041666666666666664
    product_13 *= has_order_2
    del difference
    size = abs(has_order_2)
    quotient_2 = product_6 * 0.041666666666666664
    quotient_2 /= product_4
    del product_6
    product_6 = quotient - quotient_3
    product_6 *= 0.041666666666666664
    del quotient, quotient_3
    product_14 = product_10 + product_11
    product_14 *= 0.041666666666666664
    del product_10, product_11
    part = abs(quotient_2)
    product_10 = quotient_2 * product_6
    product_10 *= 5760.0
    a_plus_b_plus_1 = 1.0 + a_plus_b
    product_11 = a * 5.0
    product_15 = b * 5.0
    total_2 = product_11 + product_15
    difference = total_2 - 12.0
    part_2 = _patch(
        (abs(difference) < (total_2 + 12.0) * 0.75), (_corrected_balanced_cancelling_3_block, a, b),
        difference
    )
    del difference
    a_plus_b_plus_2 = 2.0 + a_plus_b
    product_16 = product_2 * product_2
    product_17 = a_plus_b * a_plus_b_plus_1
    product_17 *= a_plus_b_minus_1
    del a_plus_b_plus_1
    product_18 = product_17 * part_2
    product_18 *= a_plus_b_minus_2
    product_18 *= a_plus_b_plus_2
    del part_2
    quotient = product_18 / product_16
    quotient_3 = product_9 * 0.041666666666666664
    quotient_3 /= product_7
    del product_9
    quotient_4 = product_3 * 0.041666666666666664
    quotient_4 /= product_2
    del product_3
    product_3 = quotient_3 * quotient_4
    product_3 *= 5760.0
    b_minus_4 = b - 4.0
    b_minus_3 = b - 3.0
    value_5_b_plus_2 = 2.0 + product_15
    product_9 = product_7 * product_7
    product_19 = product_8 * b_minus_4
    product_19 *= b_minus_3
    product_19 *= b_minus_2
    product_19 *= value_5_b_plus_2
    del value_5_b_plus_2
    quotient_5 = product_19 / product_9
    difference = quotient - product_3
    total_3 = abs(difference)
    total_3 += abs(quotient) * 7.51 + abs(product_3) * 5.81
    del quotient, product_3
    product_3 = difference + quotient_5
    product_3 *= 0.00017361111111111112
    del difference
    product_20 = abs(quotient_5)
    product_20 *= 5.74
    product_20 += total_3
    product_20 *= 0.00017361111111111112
    del quotient_5, total_3
    product_21 = product_3 * 5760.0
    a_minus_4 = a - 4.0
    a_minus_3 = a - 3.0
    value_5_a_plus_2 = 2.0 + product_11
    product_22 = product_4 * product_4
    product_23 = product_5 * a_minus_4
    product_23 *= a_minus_3
    product_23 *= a_minus_2
    product_23 *= value_5_a_plus_2
    del value_5_a_plus_2
    quotient = product_23 / product_22
    total_3 = abs(product_10)
    total_3 *= 4.12
    total_3 += product_14 * part * 5760.0
    difference = product_21 - product_10
    del product_10
    total_4 = abs(difference)
    total_4 += total_3 + (abs(product_21) * 2.0 + product_20 * 5760.0)
    del product_21, total_3
    product_10 = difference + quotient
    product_10 *= 0.00017361111111111112
    product_10 *= has_order_4
    del difference
    size_2 = abs(has_order_4)
    product_21 = abs(quotient)
    product_21 *= 5.74
    product_21 += total_4
    product_21 *= 0.00017361111111111112
    product_21 *= size_2
    del quotient, total_4
    product_24 = quotient_2 * product_3
    product_24 *= 2903040.0
    a_plus_b_plus_3 = 3.0 + a_plus_b
    a_plus_b_plus_4 = 4.0 + a_plus_b
    product_25 = a_plus_b_minus_1 * a_plus_b_minus_1
    product_25 *= 35.0
    del a_plus_b_minus_1
    product_26 = a * 112.0
    product_27 = b * 112.0
    product_28 = abs(product_25)
    product_28 *= 3.38
    difference = product_25 - product_26
    difference_2 = difference - product_27
    total_3 = abs(difference)
    total_3 += product_28 + abs(product_26)
    total_3 += abs(product_27)
    del product_26, product_27, difference
    product_26 = product_2 * product
    del product, product_2
    product = product_26 * product_26
    del product_26
    product_2 = product_17 * a_plus_b_minus_2
    product_2 *= a_plus_b_plus_2
    product_2 *= a_plus_b_plus_3
    product_2 *= a_plus_b_plus_4
    product_26 = difference_2 + 205.0
    product_26 *= product_2
    product_27 = abs(difference_2)
    product_27 += total_3
    product_27 *= abs(product_2)
    del difference_2, total_3, product_2
    quotient = product_26 / product
    part_2 = abs(product)
    quotient_5 = product_19 * 0.00017361111111111112
    quotient_5 /= product_9
    del product_19
    product_2 = quotient_5 * quotient_4
    product_2 *= 2903040.0
    quotient_6 = product_18 * 0.00017361111111111112
    quotient_6 /= product_16
    del product_18
    product_18 = quotient_3 * quotient_6
    product_18 *= 2903040.0
    b_minus_6 = b - 6.0
    b_minus_5 = b - 5.0
    product_19 = b * b
    product_19 *= 35.0
    product_29 = product_7 * b_over_2_plus_f
    del b_over_2_plus_f, product_7
    product_7 = product_29 * product_29
    del product_29
    product_29 = product_8 * b_minus_6
    product_29 *= b_minus_5
    product_29 *= b_minus_4
    product_29 *= b_minus_3
    product_29 *= b_minus_2
    product_30 = b * 42.0
    product_30 += 16.0
    product_30 += product_19
    product_30 *= product_29
    del product_29
    quotient_7 = product_30 / product_7
    total_3 = quotient + product_2
    total_4 = abs(quotient)
    total_4 *= 8.47
    total_4 += product_27 / part_2
    total_4 += abs(product_2) * 7.53
    del quotient, product_2
    difference = total_3 - product_18
    total_5 = abs(difference)
    total_5 += abs(total_3) + total_4 + abs(product_18) * 8.51
    del product_18, total_3, total_4
    product_2 = difference - quotient_7
    product_2 *= 3.4446649029982366e-07
    del difference
    product_18 = abs(quotient_7)
    product_18 *= 6.78
    product_18 += total_5
    product_18 *= 3.4446649029982366e-07
    del quotient_7, total_5
    product_29 = product_2 * 2903040.0
    quotient = product_23 * 0.00017361111111111112
    quotient /= product_22
    del product_23
    part_3 = abs(quotient)
    product_23 = quotient * product_6
    product_23 *= 2903040.0
    a_minus_6 = a - 6.0
    a_minus_5 = a - 5.0
    product_31 = a * a
    product_31 *= 35.0
    product_32 = product_4 * a_over_2_plus_s
    del a_over_2_plus_s, product_4
    product_4 = product_32 * product_32
    del product_32
    product_32 = product_5 * a_minus_6
    product_32 *= a_minus_5
    product_32 *= a_minus_4
    product_32 *= a_minus_3
    product_32 *= a_minus_2
    product_33 = a * 42.0
    product_33 += 16.0
    product_33 += product_31
    product_33 *= product_32
    del product_32
    quotient_7 = product_33 / product_4
    total_3 = abs(product_24)
    total_3 *= 4.12
    total_3 += product_20 * part * 2903040.0
    difference = product_29 - product_24
    del product_24
    total_4 = abs(difference)
    total_4 += total_3 + (abs(product_29) * 2.0 + product_18 * 2903040.0)
    del product_29, total_3
    total_3 = difference + product_23
    del difference
    total_5 = abs(product_23)
    total_5 *= 6.32
    total_5 += product_14 * part_3 * 2903040.0
    total_5 += total_4
    del product_23, total_4
    product_23 = total_3 - quotient_7
    product_23 *= 3.4446649029982366e-07
    product_23 *= has_order_6
    size_3 = abs(has_order_6)
    product_24 = abs(total_3)
    product_24 += total_5
    product_24 += abs(quotient_7) * 6.78
    product_24 *= 3.4446649029982366e-07
    product_24 *= size_3
    del quotient_7, total_3, total_5
    product_29 = quotient_2 * product_2
    product_29 *= 1393459200.0
    del quotient_2, product_2
    quotient_2 = product_33 * 3.4446649029982366e-07
    quotient_2 /= product_4
    del product_4, product_33
    product_2 = quotient_2 * product_6
    product_2 *= 1393459200.0
    del product_6
    product_4 = quotient * product_3
    product_4 *= 1393459200.0
    del product_3, quotient
    difference = total_2 - 14.0
    part_4 = _patch(
        (abs(difference) < (total_2 + 14.0) * 0.75), (_corrected_balanced_cancelling_4_block, a, b),
        difference
    )
    del total_2, difference
    a_plus_b_plus_5 = 5.0 + a_plus_b
    a_plus_b_plus_6 = 6.0 + a_plus_b
    product_3 = a * 126.0
    product_6 = b * 126.0
    difference = product_25 - product_3
    del product_25
    difference_2 = difference - product_6
    total_2 = abs(difference)
    total_2 += product_28 + abs(product_3)
    total_2 += abs(product_6)
    del product_28, product_3, product_6, difference
    product_3 = product_16 * product_16
    del product_16
    product_6 = product_17 * part_4
    product_6 *= a_plus_b_minus_2
    product_6 *= a_plus_b_plus_2
    product_6 *= a_plus_b_plus_3
    product_6 *= a_plus_b_plus_4
    product_6 *= a_plus_b_plus_5
    product_6 *= a_plus_b_plus_6
    del a_plus_b_minus_2, a_plus_b_plus_2, product_17, a_plus_b_plus_3, a_plus_b_plus_4, part_4
    del a_plus_b_plus_5, a_plus_b_plus_6
    quotient = difference_2 + 253.0
    quotient *= product_6
    quotient /= product_3
    quotient_7 = abs(difference_2)
    quotient_7 += total_2
    quotient_7 *= abs(product_6)
    quotient_7 /= abs(product_3)
    del difference_2, total_2, product_3, product_6
    product_3 = product_30 * 3.4446649029982366e-07
    product_3 /= product_7
    product_3 *= quotient_4
    product_3 *= 1393459200.0
    del quotient_4, product_7, product_30
    product_6 = product_26 * 3.4446649029982366e-07
    product_6 /= product
    product_6 *= quotient_3
    product_6 *= 1393459200.0
    del product, product_26
    product = product_27 * 3.4446649029982366e-07
    product /= part_2
    product *= abs(quotient_3)
    product *= 1393459200.0
    del quotient_3, product_27, part_2
    product_7 = quotient_5 * quotient_6
    product_7 *= 1393459200.0
    del quotient_5, quotient_6
    b_minus_8 = b - 8.0
    b_minus_7 = b - 7.0
    value_5_b_plus_4 = 4.0 + product_15
    del product_15
    product_15 = product_8 * b_minus_8
    product_15 *= b_minus_7
    product_15 *= b_minus_6
    product_15 *= b_minus_5
    product_15 *= b_minus_4
    product_15 *= b_minus_3
    product_15 *= b_minus_2
    del b_minus_2, product_8, b_minus_4, b_minus_3, b_minus_6, b_minus_5, b_minus_8, b_minus_7
    quotient_3 = product_15 * value_5_b_plus_4
    quotient_3 *= product_19 + (36.0 + b * 56.0)
    quotient_3 /= product_9 * product_9
    del product_9, product_19, value_5_b_plus_4, product_15
    difference = quotient - product_3
    total_2 = abs(quotient)
    total_2 *= 13.5
    total_2 += quotient_7
    total_2 += abs(product_3) * 8.35
    del quotient, quotient_7, product_3
    difference_2 = difference - product_6
    total_3 = abs(difference)
    total_3 += total_2
    total_3 += abs(product_6) * 9.37 + product
    del product_6, product, difference, total_2
    total_2 = difference_2 + product_7
    total_4 = abs(total_2)
    total_4 += abs(difference_2) + total_3 + abs(product_7) * 9.77
    del product_7, difference_2, total_3
    product = total_2 + quotient_3
    product *= 7.176385214579659e-10
    product *= 1393459200.0
    del total_2
    product_3 = abs(quotient_3)
    product_3 *= 10.4
    product_3 += total_4
    product_3 *= 7.176385214579659e-10
    product_3 *= 1393459200.0
    del quotient_3, total_4
    a_minus_8 = a - 8.0
    a_minus_7 = a - 7.0
    value_5_a_plus_4 = 4.0 + product_11
    del product_11
    product_6 = product_5 * a_minus_8
    product_6 *= a_minus_7
    product_6 *= a_minus_6
    product_6 *= a_minus_5
    product_6 *= a_minus_4
    product_6 *= a_minus_3
    product_6 *= a_minus_2
    del a_minus_2, product_5, a_minus_4, a_minus_3, a_minus_6, a_minus_5, a_minus_8, a_minus_7
    quotient = product_6 * value_5_a_plus_4
    quotient *= product_31 + (36.0 + a * 56.0)
    quotient /= product_22 * product_22
    del product_22, product_31, value_5_a_plus_4, product_6
    total_2 = abs(product_2)
    total_2 *= 7.28
    total_2 += product_14 * abs(quotient_2) * 1393459200.0
    del product_14, quotient_2
    total_3 = product_29 + product_2
    del product_2
    total_4 = abs(product_29)
    total_4 *= 4.12
    total_4 += product_18 * part * 1393459200.0
    total_4 += total_2
    del part, product_18, product_29, total_2
    total_2 = abs(product_4)
    total_2 *= 6.32
    total_2 += product_20 * part_3 * 1393459200.0
    del product_20, part_3
    difference = product_4 - total_3
    del product_4
    total_5 = abs(difference)
    total_5 += abs(total_3) + total_4 + total_2
    del total_3, total_4, total_2
    total_2 = difference + product
    del difference
    total_3 = abs(total_2)
    total_3 += total_5 + (abs(product) * 2.0 + product_3)
    del product, product_3, total_5
    product = total_2 + quotient
    product *= 7.176385214579659e-10
    product *= has_order_8
    del total_2
    size_4 = abs(has_order_8)
    product_2 = abs(quotient)
    product_2 *= 10.4
    product_2 += total_3
    product_2 *= 7.176385214579659e-10
    product_2 *= size_4
    del quotient, total_3
    total_2 = abs(product_13)
    total_2 *= 2.0
    total_2 += product_12 * size
    del product_12
    total_3 = product_13 + product_10
    del product_13
    total_4 = abs(total_3)
    total_4 += total_2 + (abs(product_10) * 2.0 + product_21)
    del product_10, product_21, total_2
    total_2 = total_3 + product_23
    del total_3
    total_3 = abs(total_2)
    total_3 += total_4 + (abs(product_23) * 2.0 + product_24)
    del product_23, product_24, total_4
    total_4 = total_2 + product
    del total_2
    total_2 = abs(total_4)
    total_2 += total_3 + (abs(product) * 2.0 + product_2)
    del product, product_2, total_3
    total_3 = total_4 + 1.0
    del total_4
    ratio = abs(total_3)
    log_term_2 = np.log(ratio)
    total_4 = total_2 / abs(ratio)
    total_4 += 1.0
    # a * (log R - (R - 1)), where R = (a + b)*(a + 2*s)/(a*(a + b + 2*f + 2*s))
    expected = a_plus_b * value_2_s_plus_a
    expected /= total
    del value_2_s_plus_a
    product = a * f
    product_2 = b * s
    difference = product - product_2
    a_f_minus_b_s = _patch(
        (abs(difference) < (product + product_2) * 0.75), (_corrected_balanced_cancelling_5_block,
        a, f, b, s), difference
    )
    del product, product_2, difference
    subtracted_excess = a_f_minus_b_s * 2.0
    subtracted_excess /= total
    del a_f_minus_b_s
    excess = -subtracted_excess
    deviance = _deviance_block(a, expected, excess)
    del expected, excess
    # b * (log R - (R - 1)), where R = (a + b)*(b + 2*f)/(b*(a + b + 2*f + 2*s))
    expected = a_plus_b * value_2_f_plus_b
    expected /= total
    del a_plus_b, total, value_2_f_plus_b
    deviance_2 = _deviance_block(b, expected, subtracted_excess)
    del subtracted_excess, expected
    negative_logs = deviance + deviance_2
    del deviance, deviance_2
    is_negative = total_3 < 0.0
    del total_3
    sign = _select(is_negative, -1.0, 1.0)
    del is_negative
    # Outside these limits, a product above could overflow or underflow.
    holds = _either(s >= 1e-20, _both(s >= 0.0, s == 0.0))
    holds_2 = _both(holds, _either(f >= 1e-20, _both(f >= 0.0, f == 0.0)))
    del holds
    holds = _both(_both(holds_2, a >= 1e-20), b >= 1e-20)
    del holds_2
    holds_2 = _both(_both(holds, ratio - total_2 * 1.11e-15 >= 1e-20), s <= 1e+20)
    del total_2, ratio, holds
    holds = _both(_both(_both(holds_2, f <= 1e+20), a <= 1e+20), b <= 1e+20)
    del holds_2
    holds_2 = _both(_both(_both(holds, size <= 1e+20), size_2 <= 1e+20), size_3 <= 1e+20)
    del size, size_2, size_3, holds
    in_range = _both(holds_2, size_4 <= 1e+20)
    del size_4, holds_2
    log_size = remainder_a_plus_b - subtracted_remainders
    log_size += log_term
    log_size += log_term_2
    log_size += negative_logs
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total = remainder_a_plus_b * remainder_a_plus_b
    total *= 3.2
    total += 8.8
    total += subtracted_remainders * subtracted_remainders * 5.0
    del remainder_a_plus_b, subtracted_remainders
    total_2 = log_term * log_term
    total_2 *= 3.0
    total_2 += total
    total_2 += total_4 * total_4
    del log_term, total_4, total
    variance = log_term_2 * log_term_2
    variance *= 3.0
    variance += total_2
    variance += negative_logs * negative_logs * 29.5
    del log_term_2, negative_logs, total_2
    square = log_size * log_size
    allowed = _at_least(square, 1.0)
    del square
    accepted = _both(in_range, variance < allowed * 40.0)
    del in_range, variance, allowed
    size = np.exp(log_size)
    del log_size
    return _nan_unless(accepted, size * sign)


def _corrected_balanced_cancelling_block(a: _Row, b: _Row) -> _Row:
    a_2, part = _two_sum_block(a, b)
    part_2, part_3 = _two_sum_block(a_2, np.float64(-1.0))
    del a_2
    a_plus_b_minus_1, _ = _two_sum_block(part_2, part + part_3)
    del part_2
    return _nan_unless((abs(part) + abs(part_3)) * 2.0 <= abs(a_plus_b_minus_1), a_plus_b_minus_1)


def _corrected_balanced_cancelling_2_block(a: _Row, b: _Row) -> _Row:
    a_2, part = _two_sum_block(a, b)
    part_2, part_3 = _two_sum_block(a_2, np.float64(-2.0))
    del a_2
    a_plus_b_minus_2, _ = _two_sum_block(part_2, part + part_3)
    del part_2
    return _nan_unless((abs(part) + abs(part_3)) * 2.0 <= abs(a_plus_b_minus_2), a_plus_b_minus_2)


def _corrected_balanced_cancelling_3_block(a: _Row, b: _Row) -> _Row:
    a_2, part = _two_product_block(a, np.float64(5.0))
    b_2, part_2 = _two_product_block(b, np.float64(5.0))
    a_3, part_3 = _two_sum_block(a_2, b_2)
    del a_2, b_2
    part_4, part_5 = _two_sum_block(a_3, np.float64(-12.0))
    del a_3
    part_6, _ = _two_sum_block(part_4, part + part_2 + part_3 + part_5)
    del part_4
    total = abs(part)
    total += abs(part_2)
    total += abs(part_3)
    total += abs(part_5)
    del part, part_2, part_3, part_5
    return _nan_unless(total * 2.0 <= abs(part_6), part_6)


def _corrected_balanced_cancelling_4_block(a: _Row, b: _Row) -> _Row:
    a_2, part = _two_product_block(a, np.float64(5.0))
    b_2, part_2 = _two_product_block(b, np.float64(5.0))
    a_3, part_3 = _two_sum_block(a_2, b_2)
    del a_2, b_2
    part_4, part_5 = _two_sum_block(a_3, np.float64(-14.0))
    del a_3
    part_6, _ = _two_sum_block(part_4, part + part_2 + part_3 + part_5)
    del part_4
    total = abs(part)
    total += abs(part_2)
    total += abs(part_3)
    total += abs(part_5)
    del part, part_2, part_3, part_5
    return _nan_unless(total * 2.0 <= abs(part_6), part_6)


def _corrected_balanced_cancelling_5_block(a: _Row, f: _Row, b: _Row, s: _Row) -> _Row:
    part, part_2 = _two_product_block(a, f)
    part_3, part_4 = _two_product_block(b, s)
    result = part - part_3
    result += part_2 - part_4
    return result


def _corrected_wide_by_order_block(s: _Row, f: _Row, a: _Row, b: _Row, order: _Row) -> _Row:
    holds = order >= 2.0
    is_served = _both(_both(holds, order <= 8.0), np.floor(order) == order)
    return _patch(
        is_served, (_corrected_wide_by_order_served_block, holds, order, s, f, a, b),
        np.float64(math.nan)
    )


def _corrected_wide_by_order_served_block(
    holds: _Row, order: _Row, s: _Row, f: _Row, a: _Row, b: _Row
) -> _Row:
    part = _select(order >= 4.0, 1.0, 0.0)
    return _corrected_wide_block(
        s, f, a, b, _select(holds, 1.0, 0.0), part, _select(order >= 6.0, 1.0, 0.0), _select(order
        >= 8.0, 1.0, 0.0)
    )


def _corrected_wide_block(
    s: _Row, f: _Row, a: _Row, b: _Row, has_order_2: _Row, has_order_4: _Row, has_order_6: _Row,
    has_order_8: _Row
) -> _Row:
    outside = _corrected_is_outside_block(
        s, f, a, b, has_order_2, has_order_4, has_order_6, has_order_8
    )
    return _patch(
        ~outside, (_corrected_wide_where_block, a, b, s, f, has_order_2, has_order_4, has_order_6,
        has_order_8), np.float64(math.nan)
    )


def _corrected_is_outside_block(
    s: _Row, f: _Row, a: _Row, b: _Row, has_order_2: _Row, has_order_4: _Row, has_order_6: _Row,
    has_order_8: _Row
) -> _Row:
    condition = -s >= 5e-324
    condition_2 = -f >= 5e-324
    condition_3 = -a >= 0.0
    condition_4 = -b >= 0.0
    condition_5 = np.isnan(s)
    condition_6 = np.isnan(f)
    condition_7 = np.isnan(a)
    condition_8 = np.isnan(b)
    condition_9 = np.isnan(has_order_2)
    condition_10 = np.isnan(has_order_4)
    condition_11 = np.isnan(has_order_6)
    condition_12 = np.isnan(has_order_8)
    holds = _both(_both(_both(~condition, ~condition_2), ~condition_3), ~condition_4)
    del condition, condition_2, condition_3, condition_4
    holds_2 = _both(_both(_both(holds, ~condition_5), ~condition_6), ~condition_7)
    del condition_5, condition_6, condition_7, holds
    holds = _both(_both(_both(holds_2, ~condition_8), ~condition_9), ~condition_10)
    del condition_8, condition_9, condition_10, holds_2
    return ~_both(_both(holds, ~condition_11), ~condition_12)


def _corrected_wide_where_block(
    a: _Row, b: _Row, s: _Row, f: _Row, has_order_2: _Row, has_order_4: _Row, has_order_6: _Row,
    has_order_8: _Row
) -> _Row:
    a_plus_b, a_plus_b_lo = _two_sum_block(a, b)
    remainder_a, remainder_b, remainder_a_plus_b = _overlay_each(
        _small_factorial_remainder_block, _longest_remainder_block, _large_remainder_block, (a <
        32.0, a), (b < 32.0, b), (a_plus_b < 32.0, a_plus_b)
    )
    condition = a < 1.0
    a_2 = -remainder_a
    condition_2 = b < 1.0
    condition_3 = a_plus_b < 1.0
    # a * log((a + b)*(a + 2*s)/(a*(a + b + 2*f + 2*s)))
    a_3 = s * 2.0
    value_2_s_plus_a, value_2_s_plus_a_lo = _two_sum_block(a_3, a)
    del a_3
    top, top_lo = _wide_multiply_block(a_plus_b, a_plus_b_lo, value_2_s_plus_a, value_2_s_plus_a_lo)
    a_3 = f * 2.0
    part, part_2 = _wide_add_block(a_3, np.float64(0.0), value_2_s_plus_a, value_2_s_plus_a_lo)
    part_3, part_4 = _wide_add_block(b, np.float64(0.0), part, part_2)
    del part, part_2
    bottom, bottom_lo = _wide_multiply_block(a, np.float64(0.0), part_3, part_4)
    a_4, part = _two_product_block(a, f)
    part_2, part_5 = _two_product_block(b, s)
    part_6, part_7 = _two_difference_block(a_4, part_2)
    del a_4, part_2
    a_f_minus_b_s, a_f_minus_b_s_lo = _two_sum_block(part_6, part - part_5 + part_7)
    del part_6
    subtracted_excess = a_f_minus_b_s * 2.0
    del a_f_minus_b_s
    subtracted_excess_lo = a_f_minus_b_s_lo * 2.0
    del a_f_minus_b_s_lo
    product = abs(part)
    product += abs(part_5)
    product += abs(part_7)
    product *= 2.0
    del part, part_5, part_7
    excess = -subtracted_excess
    condition_4 = excess < 0.0
    part = _select(condition_4, top, bottom)
    del top, bottom
    part_2 = np.copysign(1.0, excess)
    del excess
    part_5, part_6 = _wide_divide_block(
        -(subtracted_excess * part_2), -(subtracted_excess_lo * part_2), part, _select(condition_4,
        top_lo, bottom_lo)
    )
    del top_lo, bottom_lo, condition_4
    part_7, part_8 = _wide_log1p_block(part_5, part_6)
    del part_6
    quotient = product / abs(part)
    quotient /= part_5 + 1.0
    del part, part_5
    log_term, log_term_lo = _wide_multiply_block(
        a, np.float64(0.0), part_7 * part_2, part_8 * part_2
    )
    del part_2, part_8
    product_2 = np.minimum(abs(part_7), 0.015625)
    product_2 *= 1.86e-10
    product_2 += quotient
    product_2 *= abs(a)
    del part_7, quotient
    # b * log((a + b)*(b + 2*f)/(b*(a + b + 2*f + 2*s)))
    value_2_f_plus_b, value_2_f_plus_b_lo = _two_sum_block(a_3, b)
    del a_3
    top, top_lo = _wide_multiply_block(a_plus_b, a_plus_b_lo, value_2_f_plus_b, value_2_f_plus_b_lo)
    bottom, bottom_lo = _wide_multiply_block(b, np.float64(0.0), part_3, part_4)
    condition_4 = subtracted_excess < 0.0
    part = _select(condition_4, top, bottom)
    del top, bottom
    part_2 = np.copysign(1.0, subtracted_excess)
    part_5, part_6 = _wide_divide_block(
        subtracted_excess * part_2, subtracted_excess_lo * part_2, part, _select(condition_4,
        top_lo, bottom_lo)
    )
    del subtracted_excess, subtracted_excess_lo, top_lo, bottom_lo, condition_4
    part_7, part_8 = _wide_log1p_block(part_5, part_6)
    del part_6
    quotient = product / abs(part)
    quotient /= part_5 + 1.0
    del product, part, part_5
    log_term_2, log_term_lo_2 = _wide_multiply_block(
        b, np.float64(0.0), part_7 * part_2, part_8 * part_2
    )
    del part_2, part_8
    product = np.minimum(abs(part_7), 0.015625)
    product *= 1.86e-10
    product += quotient
    product *= abs(b)
    del part_7, quotient
    part, part_2 = _two_sum_block(a_plus_b, np.float64(-1.0))
    a_plus_b_minus_1, a_plus_b_minus_1_lo = _two_sum_block(part, a_plus_b_lo + part_2)
    del part
    part = abs(a_plus_b_lo)
    total = abs(part_2)
    total += part
    del part_2
    part_2, part_5 = _two_sum_block(a_plus_b, np.float64(-2.0))
    a_plus_b_minus_2, a_plus_b_minus_2_lo = _two_sum_block(part_2, a_plus_b_lo + part_5)
    del part_2
    total_2 = abs(part_5)
    total_2 += part
    del part, part_5
    product_3 = part_3 * 0.5
    product_4 = part_4 * 0.5
    part, part_2 = _wide_multiply_block(product_3, product_4, product_3, product_4)
    part_5, part_6 = _wide_multiply_block(
        a_plus_b, a_plus_b_lo, a_plus_b_minus_1, a_plus_b_minus_1_lo
    )
    product_5 = abs(a_plus_b)
    product_5 *= total
    part_7, part_8 = _wide_multiply_block(part_5, part_6, a_plus_b_minus_2, a_plus_b_minus_2_lo)
    del part_6
    part_6 = abs(a_plus_b_minus_2)
    total_3 = product_5 * part_6
    total_3 += total_2 * (abs(part_5) + product_5 * 2.220446049250313e-16)
    del part_5, product_5
    part_5, part_9 = _wide_divide_block(part_7, part_8, part, part_2)
    a_minus_1, a_minus_1_lo = _two_sum_block(a, np.float64(-1.0))
    a_minus_2, a_minus_2_lo = _two_sum_block(a, np.float64(-2.0))
    a_over_2_plus_s = value_2_s_plus_a * 0.5
    a_over_2_plus_s_lo = value_2_s_plus_a_lo * 0.5
    part_10, part_11 = _wide_multiply_block(
        a_over_2_plus_s, a_over_2_plus_s_lo, a_over_2_plus_s, a_over_2_plus_s_lo
    )
    part_12, part_13 = _wide_multiply_block(a, np.float64(0.0), a_minus_1, a_minus_1_lo)
    del a_minus_1, a_minus_1_lo
    part_14, part_15 = _wide_multiply_block(part_12, part_13, a_minus_2, a_minus_2_lo)
    part_16, part_17 = _wide_divide_block(part_14, part_15, part_10, part_11)
    b_minus_1, b_minus_1_lo = _two_sum_block(b, np.float64(-1.0))
    b_minus_2, b_minus_2_lo = _two_sum_block(b, np.float64(-2.0))
    b_over_2_plus_f = value_2_f_plus_b * 0.5
    b_over_2_plus_f_lo = value_2_f_plus_b_lo * 0.5
    part_18, part_19 = _wide_multiply_block(
        b_over_2_plus_f, b_over_2_plus_f_lo, b_over_2_plus_f, b_over_2_plus_f_lo
    )
    part_20, part_21 = _wide_multiply_block(b, np.float64(0.0), b_minus_1, b_minus_1_lo)
    del b_minus_1, b_minus_1_lo
    part_22, part_23 = _wide_multiply_block(part_20, part_21, b_minus_2, b_minus_2_lo)
    part_24, part_25 = _wide_divide_block(part_22, part_23, part_18, part_19)
    part_26 = -part_24
    part_27 = -part_25
    del part_25
    part_25, part_28 = _wide_add_block(part_5, part_9, -part_16, -part_17)
    del part_17
    total_4 = abs(part_5)
    total_4 *= 2.56e-15
    total_4 += total_3 / abs(part)
    part_17, part_29 = _wide_add_block(part_25, part_28, part_26, part_27)
    del part_28
    product_5 = abs(part_24)
    product_5 *= 1.59e-15
    del part_24
    total_5 = abs(part_25)
    total_5 *= 7.11e-16
    total_5 += total_4 + abs(part_16) * 1.59e-15
    total_5 += product_5
    del part_16, part_25
    part_16, part_24 = _wide_divide_block(part_17, part_29, np.float64(24.0), np.float64(0.0))
    del part_17, part_29
    part_17, part_25 = _wide_multiply_block(has_order_2, np.float64(0.0), part_16, part_24)
    del part_16, part_24
    size = abs(has_order_2)
    part_16, part_24 = _wide_multiply_block(part_10, part_11, np.float64(24.0), np.float64(0.0))
    part_28, part_29 = _wide_divide_block(part_14, part_15, part_16, part_24)
    del part_14, part_15, part_16, part_24
    part_14 = -part_28
    part_15 = -part_29
    del part_29
    part_16, part_24 = _wide_add_block(part_5, part_9, part_26, part_27)
    del part_5, part_9, part_26, part_27
    part_5, part_9 = _wide_divide_block(part_16, part_24, np.float64(24.0), np.float64(0.0))
    del part_16, part_24
    quotient = total_4 + product_5
    quotient /= 24.0
    del total_4, product_5
    part_16, part_24 = _wide_multiply_block(part_14, part_15, part_5, part_9)
    part_26 = abs(part_28)
    del part_28
    part_27, part_28 = _wide_multiply_block(part_16, part_24, np.float64(5760.0), np.float64(0.0))
    del part_16, part_24
    a_plus_b_plus_1, a_plus_b_plus_1_lo = _wide_add_block(
        a_plus_b, a_plus_b_lo, np.float64(1.0), np.float64(0.0)
    )
    a_3, part_16 = _two_product_block(a, np.float64(5.0))
    b_2, part_24 = _two_product_block(b, np.float64(5.0))
    a_4, part_29 = _two_sum_block(a_3, b_2)
    part_30, part_31 = _two_sum_block(a_4, np.float64(-12.0))
    total_4 = part_16 + part_24
    total_4 += part_29
    part_32, part_33 = _two_sum_block(part_30, total_4 + part_31)
    del part_30
    total_6 = abs(part_16)
    total_6 += abs(part_24)
    total_6 += abs(part_29)
    del part_29
    a_plus_b_plus_2, a_plus_b_plus_2_lo = _wide_add_block(
        a_plus_b, a_plus_b_lo, np.float64(2.0), np.float64(0.0)
    )
    part_29, part_30 = _wide_multiply_block(part, part_2, part, part_2)
    part_34, part_35 = _wide_multiply_block(
        a_plus_b, a_plus_b_lo, a_plus_b_plus_1, a_plus_b_plus_1_lo
    )
    del a_plus_b_plus_1, a_plus_b_plus_1_lo
    part_36, part_37 = _wide_multiply_block(part_34, part_35, a_plus_b_minus_1, a_plus_b_minus_1_lo)
    del part_35
    product_5 = abs(part_34)
    product_5 *= total
    del part_34
    part_34, part_35 = _wide_multiply_block(part_36, part_37, part_32, part_33)
    del part_33
    total_7 = abs(part_36)
    total_7 += product_5 * 2.220446049250313e-16
    total_8 = abs(part_32)
    total_8 *= product_5
    total_8 += (total_6 + abs(part_31)) * total_7
    del part_31, part_32
    part_31, part_32 = _wide_multiply_block(part_34, part_35, a_plus_b_minus_2, a_plus_b_minus_2_lo)
    del part_35
    part_33, part_35 = _wide_multiply_block(part_31, part_32, a_plus_b_plus_2, a_plus_b_plus_2_lo)
    del part_31, part_32
    part_31 = abs(a_plus_b_plus_2)
    product_6 = total_8 * part_6
    product_6 += total_2 * (abs(part_34) + total_8 * 2.220446049250313e-16)
    product_6 *= part_31
    del part_34, total_8
    part_32, part_34 = _wide_divide_block(part_33, part_35, part_29, part_30)
    part_38, part_39 = _wide_multiply_block(part_18, part_19, np.float64(24.0), np.float64(0.0))
    part_40, part_41 = _wide_divide_block(part_22, part_23, part_38, part_39)
    del part_22, part_23, part_38, part_39
    part_22 = -part_40
    part_23 = -part_41
    del part_41
    part_38, part_39 = _wide_multiply_block(part, part_2, np.float64(24.0), np.float64(0.0))
    part_41, part_42 = _wide_divide_block(part_7, part_8, part_38, part_39)
    del part_7, part_8, part_39
    quotient_2 = total_3 / abs(part_38)
    del total_3, part_38
    part_7, part_8 = _wide_multiply_block(part_22, part_23, part_41, part_42)
    part_38 = abs(part_40)
    del part_40
    part_39, part_40 = _wide_multiply_block(part_7, part_8, np.float64(5760.0), np.float64(0.0))
    del part_7, part_8
    b_minus_4, b_minus_4_lo = _two_sum_block(b, np.float64(-4.0))
    b_minus_3, b_minus_3_lo = _two_sum_block(b, np.float64(-3.0))
    value_5_b_plus_2, value_5_b_plus_2_lo = _wide_add_block(
        b_2, part_24, np.float64(2.0), np.float64(0.0)
    )
    part_7, part_8 = _wide_multiply_block(part_18, part_19, part_18, part_19)
    part_43, part_44 = _wide_multiply_block(part_20, part_21, b_minus_4, b_minus_4_lo)
    part_45, part_46 = _wide_multiply_block(part_43, part_44, b_minus_3, b_minus_3_lo)
    del part_43, part_44
    part_43, part_44 = _wide_multiply_block(part_45, part_46, b_minus_2, b_minus_2_lo)
    del part_45, part_46
    part_45, part_46 = _wide_multiply_block(part_43, part_44, value_5_b_plus_2, value_5_b_plus_2_lo)
    del value_5_b_plus_2, value_5_b_plus_2_lo, part_43, part_44
    part_43, part_44 = _wide_divide_block(part_45, part_46, part_7, part_8)
    part_47, part_48 = _wide_add_block(part_32, part_34, part_39, part_40)
    del part_34, part_40
    total_3 = abs(part_32)
    total_3 *= 4.82e-15
    total_3 += product_6 / abs(part_29)
    del part_32
    total_8 = abs(part_39)
    total_8 *= 3.26e-15
    total_8 += quotient_2 * part_38 * 5760.0
    total_8 += total_3
    del part_39, total_3
    part_32, part_34 = _wide_add_block(part_47, part_48, part_43, part_44)
    del part_44, part_48
    part_39, part_40 = _wide_divide_block(part_32, part_34, np.float64(5760.0), np.float64(0.0))
    del part_32, part_34
    quotient_3 = abs(part_47)
    quotient_3 *= 7.11e-16
    quotient_3 += total_8
    quotient_3 += abs(part_43) * 2.56e-15
    quotient_3 /= 5760.0
    del part_43, part_47, total_8
    part_32, part_34 = _wide_multiply_block(part_39, part_40, np.float64(5760.0), np.float64(0.0))
    a_minus_4, a_minus_4_lo = _two_sum_block(a, np.float64(-4.0))
    a_minus_3, a_minus_3_lo = _two_sum_block(a, np.float64(-3.0))
    value_5_a_plus_2, value_5_a_plus_2_lo = _wide_add_block(
        a_3, part_16, np.float64(2.0), np.float64(0.0)
    )
    part_43, part_44 = _wide_multiply_block(part_10, part_11, part_10, part_11)
    part_47, part_48 = _wide_multiply_block(part_12, part_13, a_minus_4, a_minus_4_lo)
    part_49, part_50 = _wide_multiply_block(part_47, part_48, a_minus_3, a_minus_3_lo)
    del part_47, part_48
    part_47, part_48 = _wide_multiply_block(part_49, part_50, a_minus_2, a_minus_2_lo)
    del part_49, part_50
    part_49, part_50 = _wide_multiply_block(part_47, part_48, value_5_a_plus_2, value_5_a_plus_2_lo)
    del value_5_a_plus_2, value_5_a_plus_2_lo, part_47, part_48
    part_47, part_48 = _wide_divide_block(part_49, part_50, part_43, part_44)
    part_51, part_52 = _wide_add_block(part_27, part_28, part_32, part_34)
    del part_28, part_34
    total_3 = abs(part_27)
    total_3 *= 2.13e-15
    total_3 += quotient * part_26 * 5760.0
    del part_27
    total_8 = abs(part_32)
    total_8 *= 1.23e-15
    total_8 += quotient_3 * 5760.0
    total_8 += total_3
    del part_32, total_3
    part_27, part_28 = _wide_add_block(part_51, part_52, part_47, part_48)
    del part_48, part_52
    part_32, part_34 = _wide_divide_block(part_27, part_28, np.float64(5760.0), np.float64(0.0))
    del part_27, part_28
    quotient_4 = abs(part_51)
    quotient_4 *= 7.11e-16
    quotient_4 += total_8
    quotient_4 += abs(part_47) * 2.56e-15
    quotient_4 /= 5760.0
    del part_47, part_51, total_8
    part_27, part_28 = _wide_multiply_block(has_order_4, np.float64(0.0), part_32, part_34)
    del part_32, part_34
    size_2 = abs(has_order_4)
    part_32, part_34 = _wide_multiply_block(part_14, part_15, part_39, part_40)
    part_47, part_48 = _wide_multiply_block(
        part_32, part_34, np.float64(2903040.0), np.float64(0.0)
    )
    del part_32, part_34
    a_plus_b_plus_3, a_plus_b_plus_3_lo = _wide_add_block(
        a_plus_b, a_plus_b_lo, np.float64(3.0), np.float64(0.0)
    )
    a_plus_b_plus_4, a_plus_b_plus_4_lo = _wide_add_block(
        a_plus_b, a_plus_b_lo, np.float64(4.0), np.float64(0.0)
    )
    part_32, part_34 = _wide_multiply_block(
        a_plus_b_minus_1, a_plus_b_minus_1_lo, a_plus_b_minus_1, a_plus_b_minus_1_lo
    )
    del a_plus_b_minus_1_lo
    part_51 = abs(a_plus_b_minus_1)
    del a_plus_b_minus_1
    part_52, part_53 = _wide_multiply_block(part_32, part_34, np.float64(35.0), np.float64(0.0))
    del part_32, part_34
    product_7 = total * part_51
    product_7 += total * (part_51 + total * 2.220446049250313e-16)
    product_7 *= 35.0
    del total, part_51
    part_32, part_34 = _two_product_block(a, np.float64(112.0))
    part_51, part_54 = _two_product_block(b, np.float64(112.0))
    part_55, part_56 = _wide_add_block(part_52, part_53, -part_32, -part_34)
    del part_34
    total = abs(part_52)
    total *= 1.23e-15
    total += product_7
    del product_7
    part_34, part_57 = _wide_add_block(part_55, part_56, -part_51, -part_54)
    del part_54, part_56
    total_3 = abs(part_55)
    total_3 *= 7.11e-16
    total_3 += total + abs(part_32) * 7.11e-16
    del part_32, part_55
    part_32, part_54 = _wide_add_block(part_34, part_57, np.float64(205.0), np.float64(0.0))
    del part_57
    total_8 = abs(part_34)
    total_8 *= 7.11e-16
    total_8 += total_3 + abs(part_51) * 7.11e-16
    total_8 += 1.45755e-13
    del part_51, part_34, total_3
    part_34, part_51 = _wide_multiply_block(part, part_2, product_3, product_4)
    del product_3, product_4, part, part_2
    part, part_2 = _wide_multiply_block(part_34, part_51, part_34, part_51)
    del part_34, part_51
    part_34, part_51 = _wide_multiply_block(part_36, part_37, a_plus_b_minus_2, a_plus_b_minus_2_lo)
    part_55, part_56 = _wide_multiply_block(part_34, part_51, a_plus_b_plus_2, a_plus_b_plus_2_lo)
    del part_34, part_51
    part_34, part_51 = _wide_multiply_block(part_55, part_56, a_plus_b_plus_3, a_plus_b_plus_3_lo)
    del part_55, part_56
    part_55 = abs(a_plus_b_plus_3)
    part_56, part_57 = _wide_multiply_block(part_34, part_51, a_plus_b_plus_4, a_plus_b_plus_4_lo)
    del part_34, part_51
    part_34 = abs(a_plus_b_plus_4)
    product_3 = product_5 * part_6
    product_3 += total_2 * total_7
    product_3 *= part_31
    product_3 *= part_55
    product_3 *= part_34
    part_51, part_58 = _wide_multiply_block(part_56, part_57, part_32, part_54)
    del part_54, part_57
    total_3 = abs(part_32)
    total_3 *= product_3
    total_3 += total_8 * (abs(part_56) + product_3 * 2.220446049250313e-16)
    del part_32, total_8, part_56, product_3
    part_32, part_54 = _wide_divide_block(part_51, part_58, part, part_2)
    part_56, part_57 = _wide_multiply_block(part_7, part_8, np.float64(5760.0), np.float64(0.0))
    part_59, part_60 = _wide_divide_block(part_45, part_46, part_56, part_57)
    del part_45, part_46, part_56, part_57
    part_45, part_46 = _wide_multiply_block(part_59, part_60, part_41, part_42)
    part_56 = abs(part_59)
    part_57, part_61 = _wide_multiply_block(
        part_45, part_46, np.float64(2903040.0), np.float64(0.0)
    )
    del part_45, part_46
    part_45, part_46 = _wide_multiply_block(part_29, part_30, np.float64(5760.0), np.float64(0.0))
    part_62, part_63 = _wide_divide_block(part_33, part_35, part_45, part_46)
    del part_33, part_35, part_46
    quotient_5 = product_6 / abs(part_45)
    del product_6, part_45
    part_33, part_35 = _wide_multiply_block(part_22, part_23, part_62, part_63)
    part_45, part_46 = _wide_multiply_block(
        part_33, part_35, np.float64(2903040.0), np.float64(0.0)
    )
    del part_33, part_35
    b_minus_6, b_minus_6_lo = _two_sum_block(b, np.float64(-6.0))
    b_minus_5, b_minus_5_lo = _two_sum_block(b, np.float64(-5.0))
    part_33, part_35 = _two_product_block(b, b)
    part_64, part_65 = _wide_multiply_block(part_33, part_35, np.float64(35.0), np.float64(0.0))
    part_66, part_67 = _two_product_block(b, np.float64(42.0))
    part_68, part_69 = _wide_add_block(part_66, part_67, np.float64(16.0), np.float64(0.0))
    del part_66, part_67
    part_66, part_67 = _wide_add_block(part_64, part_65, part_68, part_69)
    del part_68, part_69
    part_68, part_69 = _wide_multiply_block(part_18, part_19, b_over_2_plus_f, b_over_2_plus_f_lo)
    del b_over_2_plus_f, b_over_2_plus_f_lo, part_18, part_19
    part_18, part_19 = _wide_multiply_block(part_68, part_69, part_68, part_69)
    del part_68, part_69
    part_68, part_69 = _wide_multiply_block(part_20, part_21, b_minus_6, b_minus_6_lo)
    part_70, part_71 = _wide_multiply_block(part_68, part_69, b_minus_5, b_minus_5_lo)
    del part_68, part_69
    part_68, part_69 = _wide_multiply_block(part_70, part_71, b_minus_4, b_minus_4_lo)
    del part_70, part_71
    part_70, part_71 = _wide_multiply_block(part_68, part_69, b_minus_3, b_minus_3_lo)
    del part_68, part_69
    part_68, part_69 = _wide_multiply_block(part_70, part_71, b_minus_2, b_minus_2_lo)
    del part_70, part_71
    part_70, part_71 = _wide_multiply_block(part_68, part_69, part_66, part_67)
    del part_66, part_67, part_68, part_69
    part_66, part_67 = _wide_divide_block(part_70, part_71, part_18, part_19)
    part_68, part_69 = _wide_add_block(part_32, part_54, part_57, part_61)
    del part_54, part_61
    total_8 = abs(part_32)
    total_8 *= 5.59e-15
    total_8 += total_3 / abs(part)
    del part_32
    total_9 = abs(part_57)
    total_9 *= 3.83e-15
    total_9 += quotient_2 * part_56 * 2903040.0
    total_9 += total_8
    del part_57, total_8
    part_32, part_54 = _wide_add_block(part_68, part_69, part_45, part_46)
    del part_46, part_69
    total_8 = abs(part_45)
    total_8 *= 5.22e-15
    total_8 += quotient_5 * part_38 * 2903040.0
    del part_45
    part_45, part_46 = _wide_add_block(part_32, part_54, -part_66, -part_67)
    del part_67, part_54
    total_10 = abs(part_32)
    total_10 *= 7.11e-16
    total_10 += abs(part_68) * 7.11e-16 + total_9 + total_8
    del part_68, total_9, part_32, total_8
    part_32, part_54 = _wide_divide_block(part_45, part_46, np.float64(2903040.0), np.float64(0.0))
    del part_45, part_46
    quotient_6 = abs(part_66)
    quotient_6 *= 3.18e-15
    quotient_6 += total_10
    quotient_6 /= 2903040.0
    del part_66, total_10
    part_45, part_46 = _wide_multiply_block(
        part_32, part_54, np.float64(2903040.0), np.float64(0.0)
    )
    part_57, part_61 = _wide_multiply_block(part_43, part_44, np.float64(5760.0), np.float64(0.0))
    part_66, part_67 = _wide_divide_block(part_49, part_50, part_57, part_61)
    del part_49, part_50, part_57, part_61
    part_49, part_50 = _wide_multiply_block(part_66, part_67, part_5, part_9)
    part_57 = abs(part_66)
    part_61, part_68 = _wide_multiply_block(
        part_49, part_50, np.float64(2903040.0), np.float64(0.0)
    )
    del part_49, part_50
    a_minus_6, a_minus_6_lo = _two_sum_block(a, np.float64(-6.0))
    a_minus_5, a_minus_5_lo = _two_sum_block(a, np.float64(-5.0))
    part_49, part_50 = _two_product_block(a, a)
    part_69, part_72 = _wide_multiply_block(part_49, part_50, np.float64(35.0), np.float64(0.0))
    part_73, part_74 = _two_product_block(a, np.float64(42.0))
    part_75, part_76 = _wide_add_block(part_73, part_74, np.float64(16.0), np.float64(0.0))
    del part_73, part_74
    part_73, part_74 = _wide_add_block(part_69, part_72, part_75, part_76)
    del part_75, part_76
    part_75, part_76 = _wide_multiply_block(part_10, part_11, a_over_2_plus_s, a_over_2_plus_s_lo)
    del a_over_2_plus_s, a_over_2_plus_s_lo, part_10, part_11
    part_10, part_11 = _wide_multiply_block(part_75, part_76, part_75, part_76)
    del part_75, part_76
    part_75, part_76 = _wide_multiply_block(part_12, part_13, a_minus_6, a_minus_6_lo)
    part_77, part_78 = _wide_multiply_block(part_75, part_76, a_minus_5, a_minus_5_lo)
    del part_75, part_76
    part_75, part_76 = _wide_multiply_block(part_77, part_78, a_minus_4, a_minus_4_lo)
    del part_77, part_78
    part_77, part_78 = _wide_multiply_block(part_75, part_76, a_minus_3, a_minus_3_lo)
    del part_75, part_76
    part_75, part_76 = _wide_multiply_block(part_77, part_78, a_minus_2, a_minus_2_lo)
    del part_77, part_78
    part_77, part_78 = _wide_multiply_block(part_75, part_76, part_73, part_74)
    del part_73, part_74, part_75, part_76
    part_73, part_74 = _wide_divide_block(part_77, part_78, part_10, part_11)
    part_75, part_76 = _wide_add_block(part_47, part_48, part_45, part_46)
    del part_48, part_46
    total_8 = abs(part_47)
    total_8 *= 2.13e-15
    total_8 += quotient_3 * part_26 * 2903040.0
    del part_47
    total_9 = abs(part_45)
    total_9 *= 1.23e-15
    total_9 += quotient_6 * 2903040.0
    total_9 += total_8
    del part_45, total_8
    part_45, part_46 = _wide_add_block(part_75, part_76, part_61, part_68)
    del part_68, part_76
    total_8 = abs(part_61)
    total_8 *= 2.93e-15
    total_8 += quotient * part_57 * 2903040.0
    del part_61
    part_47, part_48 = _wide_add_block(part_45, part_46, -part_73, -part_74)
    del part_74, part_46
    total_10 = abs(part_45)
    total_10 *= 7.11e-16
    total_10 += abs(part_75) * 7.11e-16 + total_9 + total_8
    del part_75, total_9, part_45, total_8
    part_45, part_46 = _wide_divide_block(part_47, part_48, np.float64(2903040.0), np.float64(0.0))
    del part_47, part_48
    part_47, part_48 = _wide_multiply_block(has_order_6, np.float64(0.0), part_45, part_46)
    del part_45, part_46
    size_3 = abs(has_order_6)
    product_3 = abs(part_73)
    product_3 *= 3.18e-15
    product_3 += total_10
    product_3 /= 2903040.0
    product_3 *= size_3
    del part_73, total_10
    part_45, part_46 = _wide_multiply_block(part_14, part_15, part_32, part_54)
    del part_14, part_15, part_32, part_54
    part_14, part_15 = _wide_multiply_block(
        part_45, part_46, np.float64(1393459200.0), np.float64(0.0)
    )
    del part_45, part_46
    part_32, part_45 = _wide_multiply_block(
        part_10, part_11, np.float64(2903040.0), np.float64(0.0)
    )
    del part_10, part_11
    part_10, part_11 = _wide_divide_block(part_77, part_78, part_32, part_45)
    del part_77, part_78, part_32, part_45
    part_32, part_45 = _wide_multiply_block(-part_10, -part_11, part_5, part_9)
    del part_5, part_9, part_11
    part_5, part_9 = _wide_multiply_block(
        part_32, part_45, np.float64(1393459200.0), np.float64(0.0)
    )
    del part_32, part_45
    part_11, part_32 = _wide_multiply_block(part_66, part_67, part_39, part_40)
    del part_39, part_40, part_66, part_67
    part_39, part_40 = _wide_multiply_block(
        part_11, part_32, np.float64(1393459200.0), np.float64(0.0)
    )
    del part_11, part_32
    part_11, part_32 = _two_sum_block(a_4, np.float64(-14.0))
    del a_4
    part_45, part_46 = _two_sum_block(part_11, total_4 + part_32)
    del total_4, part_11
    a_plus_b_plus_5, a_plus_b_plus_5_lo = _wide_add_block(
        a_plus_b, a_plus_b_lo, np.float64(5.0), np.float64(0.0)
    )
    a_plus_b_plus_6, a_plus_b_plus_6_lo = _wide_add_block(
        a_plus_b, a_plus_b_lo, np.float64(6.0), np.float64(0.0)
    )
    part_11, part_54 = _two_product_block(a, np.float64(126.0))
    part_61, part_66 = _two_product_block(b, np.float64(126.0))
    part_67, part_68 = _wide_add_block(part_52, part_53, -part_11, -part_54)
    del part_52, part_53, part_54
    part_52, part_53 = _wide_add_block(part_67, part_68, -part_61, -part_66)
    del part_66, part_68
    total_4 = abs(part_67)
    total_4 *= 7.11e-16
    total_4 += total + abs(part_11) * 7.11e-16
    del total, part_11, part_67
    part_11, part_54 = _wide_add_block(part_52, part_53, np.float64(253.0), np.float64(0.0))
    del part_53
    total = abs(part_52)
    total *= 7.11e-16
    total += total_4 + abs(part_61) * 7.11e-16
    total += 1.79883e-13
    del part_61, part_52, total_4
    part_52, part_53 = _wide_multiply_block(part_29, part_30, part_29, part_30)
    del part_29, part_30
    part_29, part_30 = _wide_multiply_block(part_36, part_37, part_45, part_46)
    del part_36, part_37, part_46
    total_4 = abs(part_45)
    total_4 *= product_5
    total_4 += (total_6 + abs(part_32)) * total_7
    del total_6, product_5, total_7, part_32, part_45
    part_32, part_36 = _wide_multiply_block(part_29, part_30, a_plus_b_minus_2, a_plus_b_minus_2_lo)
    del a_plus_b_minus_2, a_plus_b_minus_2_lo, part_30
    part_30, part_37 = _wide_multiply_block(part_32, part_36, a_plus_b_plus_2, a_plus_b_plus_2_lo)
    del a_plus_b_plus_2, a_plus_b_plus_2_lo, part_32, part_36
    product_4 = total_4 * part_6
    product_4 += total_2 * (abs(part_29) + total_4 * 2.220446049250313e-16)
    product_4 *= part_31
    del total_2, part_6, part_31, part_29, total_4
    part_6, part_29 = _wide_multiply_block(part_30, part_37, a_plus_b_plus_3, a_plus_b_plus_3_lo)
    del a_plus_b_plus_3, a_plus_b_plus_3_lo, part_30, part_37
    part_30, part_31 = _wide_multiply_block(part_6, part_29, a_plus_b_plus_4, a_plus_b_plus_4_lo)
    del a_plus_b_plus_4, a_plus_b_plus_4_lo, part_6, part_29
    part_6, part_29 = _wide_multiply_block(part_30, part_31, a_plus_b_plus_5, a_plus_b_plus_5_lo)
    del a_plus_b_plus_5_lo, part_30, part_31
    part_30, part_31 = _wide_multiply_block(part_6, part_29, a_plus_b_plus_6, a_plus_b_plus_6_lo)
    del a_plus_b_plus_6_lo, part_6, part_29
    product_5 = product_4 * part_55
    product_5 *= part_34
    product_5 *= abs(a_plus_b_plus_5)
    product_5 *= abs(a_plus_b_plus_6)
    del part_55, part_34, a_plus_b_plus_5, a_plus_b_plus_6, product_4
    part_6, part_29 = _wide_multiply_block(part_30, part_31, part_11, part_54)
    del part_54, part_31
    total_2 = abs(part_11)
    total_2 *= product_5
    total_2 += total * (abs(part_30) + product_5 * 2.220446049250313e-16)
    del part_11, total, part_30, product_5
    part_11, part_30 = _wide_divide_block(part_6, part_29, part_52, part_53)
    del part_53, part_6, part_29
    part_6, part_29 = _wide_multiply_block(part_18, part_19, np.float64(2903040.0), np.float64(0.0))
    del part_18, part_19
    part_18, part_19 = _wide_divide_block(part_70, part_71, part_6, part_29)
    del part_70, part_71, part_6, part_29
    part_6, part_29 = _wide_multiply_block(-part_18, -part_19, part_41, part_42)
    del part_41, part_42, part_19
    part_19, part_31 = _wide_multiply_block(
        part_6, part_29, np.float64(1393459200.0), np.float64(0.0)
    )
    del part_6, part_29
    part_6, part_29 = _wide_multiply_block(part, part_2, np.float64(2903040.0), np.float64(0.0))
    del part, part_2
    part, part_2 = _wide_divide_block(part_51, part_58, part_6, part_29)
    del part_51, part_58, part_29
    part_29, part_32 = _wide_multiply_block(part_22, part_23, part, part_2)
    del part_22, part_23, part, part_2
    part, part_2 = _wide_multiply_block(part_29, part_32, np.float64(1393459200.0), np.float64(0.0))
    del part_29, part_32
    part_22, part_23 = _wide_multiply_block(part_59, part_60, part_62, part_63)
    del part_59, part_60, part_62, part_63
    part_29, part_32 = _wide_multiply_block(
        part_22, part_23, np.float64(1393459200.0), np.float64(0.0)
    )
    del part_22, part_23
    b_minus_8, b_minus_8_lo = _two_sum_block(b, np.float64(-8.0))
    b_minus_7, b_minus_7_lo = _two_sum_block(b, np.float64(-7.0))
    value_5_b_plus_4, value_5_b_plus_4_lo = _wide_add_block(
        b_2, part_24, np.float64(4.0), np.float64(0.0)
    )
    del b_2, part_24
    part_22, part_23 = _two_product_block(b, np.float64(56.0))
    part_24, part_34 = _wide_add_block(part_22, part_23, np.float64(36.0), np.float64(0.0))
    del part_22, part_23
    part_22, part_23 = _wide_add_block(part_64, part_65, part_24, part_34)
    del part_64, part_65, part_24, part_34
    part_24, part_34 = _wide_multiply_block(part_7, part_8, part_7, part_8)
    del part_7, part_8
    part_7, part_8 = _wide_multiply_block(part_20, part_21, b_minus_8, b_minus_8_lo)
    del part_20, part_21, b_minus_8, b_minus_8_lo
    part_20, part_21 = _wide_multiply_block(part_7, part_8, b_minus_7, b_minus_7_lo)
    del b_minus_7, b_minus_7_lo, part_7, part_8
    part_7, part_8 = _wide_multiply_block(part_20, part_21, b_minus_6, b_minus_6_lo)
    del b_minus_6, b_minus_6_lo, part_20, part_21
    part_20, part_21 = _wide_multiply_block(part_7, part_8, b_minus_5, b_minus_5_lo)
    del b_minus_5, b_minus_5_lo, part_7, part_8
    part_7, part_8 = _wide_multiply_block(part_20, part_21, b_minus_4, b_minus_4_lo)
    del b_minus_4, b_minus_4_lo, part_20, part_21
    part_20, part_21 = _wide_multiply_block(part_7, part_8, b_minus_3, b_minus_3_lo)
    del b_minus_3, b_minus_3_lo, part_7, part_8
    part_7, part_8 = _wide_multiply_block(part_20, part_21, b_minus_2, b_minus_2_lo)
    del b_minus_2, b_minus_2_lo, part_20, part_21
    part_20, part_21 = _wide_multiply_block(part_7, part_8, value_5_b_plus_4, value_5_b_plus_4_lo)
    del value_5_b_plus_4, value_5_b_plus_4_lo, part_7, part_8
    part_7, part_8 = _wide_multiply_block(part_20, part_21, part_22, part_23)
    del part_22, part_23, part_20, part_21
    part_20, part_21 = _wide_divide_block(part_7, part_8, part_24, part_34)
    del part_24, part_34, part_7, part_8
    part_7, part_8 = _wide_add_block(part_11, part_30, part_19, part_31)
    del part_30, part_31
    total = abs(part_19)
    total *= 4.26e-15
    total += quotient_2 * abs(part_18) * 1393459200.0
    del quotient_2, part_18, part_19
    total_4 = abs(part_11)
    total_4 *= 9.18e-15
    total_4 += total_2 / abs(part_52)
    total_4 += total
    del part_52, total_2, part_11, total
    part_11, part_18 = _wide_add_block(part_7, part_8, part, part_2)
    del part_2, part_8
    total = abs(part)
    total *= 5.94e-15
    total += total_3 / abs(part_6) * part_38 * 1393459200.0
    del part_38, total_3, part_6, part
    part, part_2 = _wide_add_block(part_11, part_18, part_29, part_32)
    del part_32, part_18
    total_2 = abs(part_11)
    total_2 *= 7.11e-16
    total_2 += abs(part_7) * 7.11e-16 + total_4 + total
    del part_7, total_4, part_11, total
    total = abs(part_29)
    total *= 5.59e-15
    total += quotient_5 * part_56 * 1393459200.0
    total += total_2
    del part_56, quotient_5, part_29, total_2
    part_6, part_7 = _wide_add_block(part, part_2, part_20, part_21)
    del part_21, part_2
    part_2, part_8 = _wide_divide_block(part_6, part_7, np.float64(1393459200.0), np.float64(0.0))
    del part_6, part_7
    quotient_2 = abs(part)
    quotient_2 *= 7.11e-16
    quotient_2 += total
    quotient_2 += abs(part_20) * 4.26e-15
    quotient_2 /= 1393459200.0
    del part_20, part, total
    part, part_6 = _wide_multiply_block(part_2, part_8, np.float64(1393459200.0), np.float64(0.0))
    del part_2, part_8
    a_minus_8, a_minus_8_lo = _two_sum_block(a, np.float64(-8.0))
    a_minus_7, a_minus_7_lo = _two_sum_block(a, np.float64(-7.0))
    value_5_a_plus_4, value_5_a_plus_4_lo = _wide_add_block(
        a_3, part_16, np.float64(4.0), np.float64(0.0)
    )
    del a_3, part_16
    part_2, part_7 = _two_product_block(a, np.float64(56.0))
    part_8, part_11 = _wide_add_block(part_2, part_7, np.float64(36.0), np.float64(0.0))
    del part_2, part_7
    part_2, part_7 = _wide_add_block(part_69, part_72, part_8, part_11)
    del part_69, part_72, part_8, part_11
    part_8, part_11 = _wide_multiply_block(part_43, part_44, part_43, part_44)
    del part_43, part_44
    part_16, part_18 = _wide_multiply_block(part_12, part_13, a_minus_8, a_minus_8_lo)
    del part_12, part_13, a_minus_8, a_minus_8_lo
    part_12, part_13 = _wide_multiply_block(part_16, part_18, a_minus_7, a_minus_7_lo)
    del a_minus_7, a_minus_7_lo, part_16, part_18
    part_16, part_18 = _wide_multiply_block(part_12, part_13, a_minus_6, a_minus_6_lo)
    del a_minus_6, a_minus_6_lo, part_12, part_13
    part_12, part_13 = _wide_multiply_block(part_16, part_18, a_minus_5, a_minus_5_lo)
    del a_minus_5, a_minus_5_lo, part_16, part_18
    part_16, part_18 = _wide_multiply_block(part_12, part_13, a_minus_4, a_minus_4_lo)
    del a_minus_4, a_minus_4_lo, part_12, part_13
    part_12, part_13 = _wide_multiply_block(part_16, part_18, a_minus_3, a_minus_3_lo)
    del a_minus_3, a_minus_3_lo, part_16, part_18
    part_16, part_18 = _wide_multiply_block(part_12, part_13, a_minus_2, a_minus_2_lo)
    del a_minus_2, a_minus_2_lo, part_12, part_13
    part_12, part_13 = _wide_multiply_block(part_16, part_18, value_5_a_plus_4, value_5_a_plus_4_lo)
    del value_5_a_plus_4, value_5_a_plus_4_lo, part_16, part_18
    part_16, part_18 = _wide_multiply_block(part_12, part_13, part_2, part_7)
    del part_2, part_7, part_12, part_13
    part_2, part_7 = _wide_divide_block(part_16, part_18, part_8, part_11)
    del part_8, part_11, part_16, part_18
    part_8, part_11 = _wide_add_block(part_14, part_15, part_5, part_9)
    del part_15, part_9
    total = abs(part_5)
    total *= 3.48e-15
    total += quotient * abs(part_10) * 1393459200.0
    del quotient, part_10, part_5
    total_2 = abs(part_14)
    total_2 *= 2.13e-15
    total_2 += quotient_6 * part_26 * 1393459200.0
    total_2 += total
    del part_26, quotient_6, part_14, total
    part_5, part_9 = _wide_add_block(part_8, part_11, part_39, part_40)
    del part_40, part_11
    total = abs(part_39)
    total *= 2.93e-15
    total += quotient_3 * part_57 * 1393459200.0
    del quotient_3, part_57, part_39
    part_10, part_11 = _wide_add_block(part_5, part_9, part, part_6)
    del part_6, part_9
    total_3 = abs(part_5)
    total_3 *= 7.11e-16
    total_3 += abs(part_8) * 7.11e-16 + total_2 + total
    del part_8, total_2, part_5, total
    total = abs(part)
    total *= 1.23e-15
    total += quotient_2 * 1393459200.0
    total += total_3
    del quotient_2, part, total_3
    part, part_5 = _wide_add_block(part_10, part_11, part_2, part_7)
    del part_7, part_11
    part_6, part_7 = _wide_divide_block(part, part_5, np.float64(1393459200.0), np.float64(0.0))
    del part, part_5
    quotient = abs(part_10)
    quotient *= 7.11e-16
    quotient += total
    quotient += abs(part_2) * 4.26e-15
    quotient /= 1393459200.0
    del part_2, part_10, total
    part, part_2 = _wide_multiply_block(has_order_8, np.float64(0.0), part_6, part_7)
    del part_6, part_7
    size_4 = abs(has_order_8)
    part_5, part_6 = _wide_add_block(part_17, part_25, part_27, part_28)
    del part_25, part_28
    total = abs(part_17)
    total *= 1.23e-15
    total += total_5 / 24.0 * size
    del total_5, part_17
    total_2 = abs(part_27)
    total_2 *= 1.23e-15
    total_2 += quotient_4 * size_2
    total_2 += total
    del quotient_4, part_27, total
    part_7, part_8 = _wide_add_block(part_5, part_6, part_47, part_48)
    del part_48, part_6
    total = abs(part_5)
    total *= 7.11e-16
    total += total_2
    total += abs(part_47) * 1.23e-15 + product_3
    del part_47, product_3, part_5, total_2
    part_5, part_6 = _wide_add_block(part_7, part_8, part, part_2)
    del part_2, part_8
    total_2 = abs(part)
    total_2 *= 1.23e-15
    total_2 += quotient * size_4
    del quotient, part
    part, part_2 = _wide_add_block(part_5, part_6, np.float64(1.0), np.float64(0.0))
    del part_6
    total_3 = abs(part_5)
    total_3 *= 7.11e-16
    total_3 += abs(part_7) * 7.11e-16 + total + total_2
    del part_7, total, part_5, total_2
    total = total_3 + 7.11e-16
    del total_3
    part_5 = np.copysign(1.0, part)
    ratio = part * part_5
    ratio_lo = part_2 * part_5
    del part_2, part_5
    log_term_3, log_term_lo_3 = _wide_log_block(ratio, ratio_lo)
    del ratio_lo
    part_2 = abs(log_term_3)
    part_5, part_6 = _wide_multiply_block(a_plus_b, a_plus_b_lo, a_plus_b, a_plus_b_lo)
    part_7, part_8 = _wide_multiply_block(
        value_2_s_plus_a, value_2_s_plus_a_lo, value_2_s_plus_a, value_2_s_plus_a_lo
    )
    del value_2_s_plus_a, value_2_s_plus_a_lo
    part_9, part_10 = _wide_multiply_block(part_49, part_50, part_33, part_35)
    del part_33, part_35, part_49, part_50
    # 1/2 * log(2*a**2*b**2*Max(1, a + b)/(pi*(a + b)**2*(a + 2*s)**2*Max(1, a)*Max(1, b)))
    part_11, part_12 = _wide_multiply_block(
        part_9, part_10, _select(condition_3, 1.0, a_plus_b), _select(condition_3, 0.0, a_plus_b_lo)
    )
    del a_plus_b, a_plus_b_lo, part_9, part_10
    part_9, part_10 = _wide_multiply_block(
        part_11, part_12, np.float64(0.6366197723675814), np.float64(-3.935735335036497e-17)
    )
    del part_11, part_12
    part_11, part_12 = _two_product_block(_select(condition, 1.0, a), _select(condition_2, 1.0, b))
    part_13, part_14 = _wide_multiply_block(part_11, part_12, part_5, part_6)
    del part_5, part_6, part_11, part_12
    part_5, part_6 = _wide_multiply_block(part_13, part_14, part_7, part_8)
    del part_7, part_8, part_13, part_14
    ratio_2, ratio_lo = _wide_divide_block(part_9, part_10, part_5, part_6)
    del part_9, part_10, part_5, part_6
    part_5, part_6 = _wide_log_block(ratio_2, ratio_lo)
    del ratio_2, ratio_lo
    log_term_4 = part_5 * 0.5
    log_term_lo_4 = part_6 * 0.5
    del part_6
    product_3 = np.minimum(abs(part_5), 0.015625)
    product_3 *= 1.86e-10
    product_3 += 2.13e-15
    product_3 *= 0.5
    del part_5
    # 1 * log((a + b + 2*f + 2*s)/(b + 2*f))
    ratio_2, ratio_lo = _wide_divide_block(part_3, part_4, value_2_f_plus_b, value_2_f_plus_b_lo)
    del part_3, part_4, value_2_f_plus_b, value_2_f_plus_b_lo
    log_term_5, log_term_lo_5 = _wide_log_block(ratio_2, ratio_lo)
    del ratio_2, ratio_lo
    part_3 = abs(log_term_5)
    is_negative = part < 0.0
    del part
    sign = _select(is_negative, -1.0, 1.0)
    del is_negative
    # Outside these limits, a product above could overflow or underflow.
    holds = _either(s >= 1e-20, _both(s >= 0.0, s == 0.0))
    holds_2 = _both(holds, _either(f >= 1e-20, _both(f >= 0.0, f == 0.0)))
    del holds
    holds = _both(_both(holds_2, a >= 1e-20), b >= 1e-20)
    del holds_2
    holds_2 = _both(_both(holds, ratio - total * 1.11e-15 >= 1e-20), s <= 1e+20)
    del holds
    holds = _both(_both(_both(holds_2, f <= 1e+20), a <= 1e+20), b <= 1e+20)
    del holds_2
    holds_2 = _both(_both(_both(holds, size <= 1e+20), size_2 <= 1e+20), size_3 <= 1e+20)
    del size, size_2, size_3, holds
    in_range = _both(holds_2, size_4 <= 1e+20)
    del size_4, holds_2
    part, part_4 = _two_difference_block(a_2, remainder_b)
    del a_2
    total_2 = abs(remainder_a)
    total_2 *= 7.11e-16
    total_2 += _select(condition, 1.6, 0.4)
    del remainder_a, condition
    total_3 = abs(remainder_b)
    total_3 *= 7.11e-16
    total_3 += _select(condition_2, 1.6, 0.4)
    del remainder_b, condition_2
    part_5, part_6 = _wide_add_block(part, part_4, remainder_a_plus_b, np.float64(0.0))
    del part, part_4
    total_4 = abs(remainder_a_plus_b)
    total_4 *= 7.11e-16
    total_4 += _select(condition_3, 1.6, 0.4)
    del remainder_a_plus_b, condition_3
    part, part_4 = _wide_add_block(part_5, part_6, log_term, log_term_lo)
    del log_term_lo, part_5, part_6
    total_5 = abs(log_term)
    total_5 *= 1.88e-15
    total_5 += product_2
    del log_term, product_2
    part_5, part_6 = _wide_add_block(part, part_4, log_term_2, log_term_lo_2)
    del log_term_lo_2, part, part_4
    total_6 = abs(log_term_2)
    total_6 *= 1.88e-15
    total_6 += product
    del log_term_2, product
    part, part_4 = _wide_add_block(part_5, part_6, log_term_3, log_term_lo_3)
    del log_term_3, log_term_lo_3, part_5, part_6
    total_7 = part_2 * 1e-15
    total_7 += np.minimum(part_2, 0.015625) * 1.86e-10 + total / abs(ratio)
    del total, ratio, part_2
    part_2, part_5 = _wide_add_block(part, part_4, log_term_4, log_term_lo_4)
    del log_term_lo_4, part, part_4
    total = abs(log_term_4)
    total *= 1e-15
    total += product_3
    del log_term_4, product_3
    log_size, _ = _wide_add_block(part_2, part_5, log_term_5, log_term_lo_5)
    del log_term_5, log_term_lo_5, part_2, part_5
    total_8 = part_3 * 1e-15
    total_8 += np.minimum(part_3, 0.015625) * 1.86e-10 + 1.23e-15
    del part_3
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total_9 = total_2 * total_2
    total_9 += 2.0
    total_9 += total_3 * total_3
    total_9 += total_4 * total_4
    del total_2, total_3, total_4
    total_2 = total_5 * total_5
    total_2 += total_9
    total_2 += total_6 * total_6
    total_2 += total_7 * total_7
    del total_5, total_6, total_7, total_9
    variance = total * total
    variance += total_2
    variance += total_8 * total_8
    del total, total_8, total_2
    square = log_size * log_size
    allowed = _at_least(square, 1.0)
    del square
    accepted = _both(in_range, variance < allowed * 40.0)
    del in_range, variance, allowed
    size = np.exp(log_size)
    del log_size
    return _nan_unless(accepted, size * sign)


def _corrected_plain_by_order_block(s: _Row, f: _Row, a: _Row, b: _Row, order: _Row) -> _Row:
    holds = order >= 2.0
    is_served = _both(_both(holds, order <= 8.0), np.floor(order) == order)
    return _patch(
        is_served, (_corrected_plain_by_order_served_block, holds, order, s, f, a, b),
        np.float64(math.nan)
    )


def _corrected_plain_by_order_served_block(
    holds: _Row, order: _Row, s: _Row, f: _Row, a: _Row, b: _Row
) -> _Row:
    part = _select(order >= 4.0, 1.0, 0.0)
    return _corrected_plain_block(
        s, f, a, b, _select(holds, 1.0, 0.0), part, _select(order >= 6.0, 1.0, 0.0), _select(order
        >= 8.0, 1.0, 0.0)
    )


def _corrected_plain_block(
    s: _Row, f: _Row, a: _Row, b: _Row, has_order_2: _Row, has_order_4: _Row, has_order_6: _Row,
    has_order_8: _Row
) -> _Row:
    outside = _corrected_is_outside_block(
        s, f, a, b, has_order_2, has_order_4, has_order_6, has_order_8
    )
    return _patch(
        ~outside, (_corrected_plain_where_block, a, b, s, f, has_order_2, has_order_4, has_order_6,
        has_order_8), np.float64(math.nan)
    )


def _corrected_plain_where_block(
    a: _Row, b: _Row, s: _Row, f: _Row, has_order_2: _Row, has_order_4: _Row, has_order_6: _Row,
    has_order_8: _Row
) -> _Row:
    number, subtracted_log_term_lo, part = _wide_log_gamma_2_block(a, np.float64(0.0))
    log_term = -number
    log_term_lo = -subtracted_log_term_lo
    del subtracted_log_term_lo
    number_2, subtracted_log_term_lo, part_2 = _wide_log_gamma_2_block(b, np.float64(0.0))
    log_term_2 = -number_2
    log_term_lo_2 = -subtracted_log_term_lo
    del subtracted_log_term_lo
    a_plus_b, a_plus_b_lo = _two_sum_block(a, b)
    number_3, part_3, part_4 = _wide_log_gamma_2_block(a_plus_b, a_plus_b_lo)
    a_minus_1, a_minus_1_lo = _two_sum_block(a, np.float64(-1.0))
    a_2 = s * 2.0
    value_2_s_plus_a, value_2_s_plus_a_lo = _two_sum_block(a_2, a)
    del a_2
    a_over_2_plus_s = value_2_s_plus_a * 0.5
    a_over_2_plus_s_lo = value_2_s_plus_a_lo * 0.5
    part_5, part_6 = _wide_log_block(a_over_2_plus_s, a_over_2_plus_s_lo)
    log_term_3, log_term_lo_3 = _wide_multiply_block(a_minus_1, a_minus_1_lo, part_5, part_6)
    del part_6
    product = np.minimum(abs(part_5), 0.015625)
    product *= 1.86e-10
    product *= abs(a_minus_1)
    del part_5
    b_minus_1, b_minus_1_lo = _two_sum_block(b, np.float64(-1.0))
    a_2 = f * 2.0
    value_2_f_plus_b, value_2_f_plus_b_lo = _two_sum_block(a_2, b)
    del a_2
    b_over_2_plus_f = value_2_f_plus_b * 0.5
    b_over_2_plus_f_lo = value_2_f_plus_b_lo * 0.5
    part_5, part_6 = _wide_log_block(b_over_2_plus_f, b_over_2_plus_f_lo)
    log_term_4, log_term_lo_4 = _wide_multiply_block(b_minus_1, b_minus_1_lo, part_5, part_6)
    del part_6
    product_2 = np.minimum(abs(part_5), 0.015625)
    product_2 *= 1.86e-10
    product_2 *= abs(b_minus_1)
    del part_5
    a_2 = -a
    a_3, part_5 = _two_difference_block(a_2, b)
    del a_2
    part_6, part_7 = _two_sum_block(a_3, np.float64(1.0))
    del a_3
    minus_a_minus_b_plus_1, minus_a_minus_b_plus_1_lo = _two_sum_block(part_6, part_5 + part_7)
    del part_6
    total = abs(part_5)
    total += abs(part_7)
    del part_5, part_7
    part_5, part_6 = _wide_add_block(
        value_2_f_plus_b, value_2_f_plus_b_lo, value_2_s_plus_a, value_2_s_plus_a_lo
    )
    del value_2_s_plus_a, value_2_s_plus_a_lo, value_2_f_plus_b, value_2_f_plus_b_lo
    product_3 = part_5 * 0.5
    del part_5
    product_4 = part_6 * 0.5
    del part_6
    part_5, part_6 = _wide_log_block(product_3, product_4)
    part_7 = abs(part_5)
    log_term_5, log_term_lo_5 = _wide_multiply_block(
        minus_a_minus_b_plus_1, minus_a_minus_b_plus_1_lo, part_5, part_6
    )
    del part_5, part_6
    part_5 = abs(minus_a_minus_b_plus_1)
    total_2 = total * 2.220446049250313e-16
    total_2 += part_5
    total_3 = total * part_7
    total_3 += (np.minimum(part_7, 0.015625) * 1.86e-10 + 7.11e-16) * total_2
    del part_7
    part_6 = -minus_a_minus_b_plus_1
    del minus_a_minus_b_plus_1
    part_7 = -minus_a_minus_b_plus_1_lo
    del minus_a_minus_b_plus_1_lo
    part_8, part_9 = _two_sum_block(a_plus_b, np.float64(-2.0))
    a_plus_b_minus_2, a_plus_b_minus_2_lo = _two_sum_block(part_8, a_plus_b_lo + part_9)
    del part_8
    total_4 = abs(a_plus_b_lo)
    total_4 += abs(part_9)
    del part_9
    part_8, part_9 = _wide_multiply_block(product_3, product_4, product_3, product_4)
    part_10, part_11 = _wide_multiply_block(a_plus_b, a_plus_b_lo, part_6, part_7)
    product_5 = abs(a_plus_b)
    product_5 *= total
    part_12, part_13 = _wide_multiply_block(part_10, part_11, a_plus_b_minus_2, a_plus_b_minus_2_lo)
    del part_11
    part_11 = abs(a_plus_b_minus_2)
    total_5 = product_5 * part_11
    total_5 += total_4 * (abs(part_10) + product_5 * 2.220446049250313e-16)
    del part_10, product_5
    part_10, part_14 = _wide_divide_block(part_12, part_13, part_8, part_9)
    a_minus_2, a_minus_2_lo = _two_sum_block(a, np.float64(-2.0))
    part_15, part_16 = _wide_multiply_block(
        a_over_2_plus_s, a_over_2_plus_s_lo, a_over_2_plus_s, a_over_2_plus_s_lo
    )
    part_17, part_18 = _wide_multiply_block(a, np.float64(0.0), a_minus_1, a_minus_1_lo)
    del a_minus_1, a_minus_1_lo
    part_19, part_20 = _wide_multiply_block(part_17, part_18, a_minus_2, a_minus_2_lo)
    part_21, part_22 = _wide_divide_block(part_19, part_20, part_15, part_16)
    b_minus_2, b_minus_2_lo = _two_sum_block(b, np.float64(-2.0))
    part_23, part_24 = _wide_multiply_block(
        b_over_2_plus_f, b_over_2_plus_f_lo, b_over_2_plus_f, b_over_2_plus_f_lo
    )
    part_25, part_26 = _wide_multiply_block(b, np.float64(0.0), b_minus_1, b_minus_1_lo)
    del b_minus_1, b_minus_1_lo
    part_27, part_28 = _wide_multiply_block(part_25, part_26, b_minus_2, b_minus_2_lo)
    part_29, part_30 = _wide_divide_block(part_27, part_28, part_23, part_24)
    part_31 = -part_29
    part_32 = -part_30
    del part_30
    part_30, part_33 = _wide_add_block(part_10, part_14, -part_21, -part_22)
    del part_22
    total_6 = abs(part_10)
    total_6 *= 2.13e-15
    total_6 += total_5 / abs(part_8)
    part_22, part_34 = _wide_add_block(part_30, part_33, part_31, part_32)
    del part_33
    product_5 = abs(part_29)
    product_5 *= 1.59e-15
    del part_29
    total_7 = abs(part_30)
    total_7 *= 7.11e-16
    total_7 += total_6 + abs(part_21) * 1.59e-15
    total_7 += product_5
    del part_21, part_30
    part_21, part_29 = _wide_divide_block(part_22, part_34, np.float64(24.0), np.float64(0.0))
    del part_22, part_34
    part_22, part_30 = _wide_multiply_block(has_order_2, np.float64(0.0), part_21, part_29)
    del part_21, part_29
    size = abs(has_order_2)
    part_21, part_29 = _wide_multiply_block(part_15, part_16, np.float64(24.0), np.float64(0.0))
    part_33, part_34 = _wide_divide_block(part_19, part_20, part_21, part_29)
    del part_19, part_20, part_21, part_29
    part_19 = -part_33
    part_20 = -part_34
    del part_34
    part_21, part_29 = _wide_add_block(part_10, part_14, part_31, part_32)
    del part_10, part_14, part_31, part_32
    part_10, part_14 = _wide_divide_block(part_21, part_29, np.float64(24.0), np.float64(0.0))
    del part_21, part_29
    quotient = total_6 + product_5
    quotient /= 24.0
    del total_6, product_5
    part_21, part_29 = _wide_multiply_block(part_19, part_20, part_10, part_14)
    part_31 = abs(part_33)
    del part_33
    part_32, part_33 = _wide_multiply_block(part_21, part_29, np.float64(5760.0), np.float64(0.0))
    del part_21, part_29
    a_plus_b_plus_1, a_plus_b_plus_1_lo = _wide_add_block(
        a_plus_b, a_plus_b_lo, np.float64(1.0), np.float64(0.0)
    )
    a_2, part_21 = _two_product_block(a, np.float64(5.0))
    b_2, part_29 = _two_product_block(b, np.float64(5.0))
    a_3, part_34 = _two_sum_block(a_2, b_2)
    part_35, part_36 = _two_sum_block(a_3, np.float64(-12.0))
    total_6 = part_21 + part_29
    total_6 += part_34
    part_37, part_38 = _two_sum_block(part_35, total_6 + part_36)
    del part_35
    total_8 = abs(part_21)
    total_8 += abs(part_29)
    total_8 += abs(part_34)
    del part_34
    a_plus_b_plus_2, a_plus_b_plus_2_lo = _wide_add_block(
        a_plus_b, a_plus_b_lo, np.float64(2.0), np.float64(0.0)
    )
    part_34, part_35 = _wide_multiply_block(part_8, part_9, part_8, part_9)
    part_39, part_40 = _wide_multiply_block(
        a_plus_b, a_plus_b_lo, a_plus_b_plus_1, a_plus_b_plus_1_lo
    )
    del a_plus_b_plus_1, a_plus_b_plus_1_lo
    part_41, part_42 = _wide_multiply_block(part_39, part_40, part_6, part_7)
    del part_40
    product_5 = abs(part_39)
    product_5 *= total
    del part_39
    part_39, part_40 = _wide_multiply_block(part_41, part_42, part_37, part_38)
    del part_38
    total_9 = abs(part_41)
    total_9 += product_5 * 2.220446049250313e-16
    total_10 = abs(part_37)
    total_10 *= product_5
    total_10 += (total_8 + abs(part_36)) * total_9
    del part_36, part_37
    part_36, part_37 = _wide_multiply_block(part_39, part_40, a_plus_b_minus_2, a_plus_b_minus_2_lo)
    del part_40
    part_38, part_40 = _wide_multiply_block(part_36, part_37, a_plus_b_plus_2, a_plus_b_plus_2_lo)
    del part_36, part_37
    part_36 = abs(a_plus_b_plus_2)
    product_6 = total_10 * part_11
    product_6 += total_4 * (abs(part_39) + total_10 * 2.220446049250313e-16)
    product_6 *= part_36
    del part_39, total_10
    part_37, part_39 = _wide_divide_block(part_38, part_40, part_34, part_35)
    part_43, part_44 = _wide_multiply_block(part_23, part_24, np.float64(24.0), np.float64(0.0))
    part_45, part_46 = _wide_divide_block(part_27, part_28, part_43, part_44)
    del part_27, part_28, part_43, part_44
    part_27 = -part_45
    part_28 = -part_46
    del part_46
    part_43, part_44 = _wide_multiply_block(part_8, part_9, np.float64(24.0), np.float64(0.0))
    part_46, part_47 = _wide_divide_block(part_12, part_13, part_43, part_44)
    del part_12, part_13, part_44
    quotient_2 = total_5 / abs(part_43)
    del total_5, part_43
    part_12, part_13 = _wide_multiply_block(part_27, part_28, part_46, part_47)
    part_43 = abs(part_45)
    del part_45
    part_44, part_45 = _wide_multiply_block(part_12, part_13, np.float64(5760.0), np.float64(0.0))
    del part_12, part_13
    b_minus_4, b_minus_4_lo = _two_sum_block(b, np.float64(-4.0))
    b_minus_3, b_minus_3_lo = _two_sum_block(b, np.float64(-3.0))
    value_5_b_plus_2, value_5_b_plus_2_lo = _wide_add_block(
        b_2, part_29, np.float64(2.0), np.float64(0.0)
    )
    part_12, part_13 = _wide_multiply_block(part_23, part_24, part_23, part_24)
    part_48, part_49 = _wide_multiply_block(part_25, part_26, b_minus_4, b_minus_4_lo)
    part_50, part_51 = _wide_multiply_block(part_48, part_49, b_minus_3, b_minus_3_lo)
    del part_48, part_49
    part_48, part_49 = _wide_multiply_block(part_50, part_51, b_minus_2, b_minus_2_lo)
    del part_50, part_51
    part_50, part_51 = _wide_multiply_block(part_48, part_49, value_5_b_plus_2, value_5_b_plus_2_lo)
    del value_5_b_plus_2, value_5_b_plus_2_lo, part_48, part_49
    part_48, part_49 = _wide_divide_block(part_50, part_51, part_12, part_13)
    part_52, part_53 = _wide_add_block(part_37, part_39, part_44, part_45)
    del part_39, part_45
    total_5 = abs(part_37)
    total_5 *= 3.89e-15
    total_5 += product_6 / abs(part_34)
    del part_37
    total_10 = abs(part_44)
    total_10 *= 2.93e-15
    total_10 += quotient_2 * part_43 * 5760.0
    total_10 += total_5
    del part_44, total_5
    part_37, part_39 = _wide_add_block(part_52, part_53, part_48, part_49)
    del part_49, part_53
    part_44, part_45 = _wide_divide_block(part_37, part_39, np.float64(5760.0), np.float64(0.0))
    del part_37, part_39
    quotient_3 = abs(part_52)
    quotient_3 *= 7.11e-16
    quotient_3 += total_10
    quotient_3 += abs(part_48) * 2.56e-15
    quotient_3 /= 5760.0
    del part_48, part_52, total_10
    part_37, part_39 = _wide_multiply_block(part_44, part_45, np.float64(5760.0), np.float64(0.0))
    a_minus_4, a_minus_4_lo = _two_sum_block(a, np.float64(-4.0))
    a_minus_3, a_minus_3_lo = _two_sum_block(a, np.float64(-3.0))
    value_5_a_plus_2, value_5_a_plus_2_lo = _wide_add_block(
        a_2, part_21, np.float64(2.0), np.float64(0.0)
    )
    part_48, part_49 = _wide_multiply_block(part_15, part_16, part_15, part_16)
    part_52, part_53 = _wide_multiply_block(part_17, part_18, a_minus_4, a_minus_4_lo)
    part_54, part_55 = _wide_multiply_block(part_52, part_53, a_minus_3, a_minus_3_lo)
    del part_52, part_53
    part_52, part_53 = _wide_multiply_block(part_54, part_55, a_minus_2, a_minus_2_lo)
    del part_54, part_55
    part_54, part_55 = _wide_multiply_block(part_52, part_53, value_5_a_plus_2, value_5_a_plus_2_lo)
    del value_5_a_plus_2, value_5_a_plus_2_lo, part_52, part_53
    part_52, part_53 = _wide_divide_block(part_54, part_55, part_48, part_49)
    part_56, part_57 = _wide_add_block(part_32, part_33, part_37, part_39)
    del part_33, part_39
    total_5 = abs(part_32)
    total_5 *= 2.13e-15
    total_5 += quotient * part_31 * 5760.0
    del part_32
    total_10 = abs(part_37)
    total_10 *= 1.23e-15
    total_10 += quotient_3 * 5760.0
    total_10 += total_5
    del part_37, total_5
    part_32, part_33 = _wide_add_block(part_56, part_57, part_52, part_53)
    del part_53, part_57
    part_37, part_39 = _wide_divide_block(part_32, part_33, np.float64(5760.0), np.float64(0.0))
    del part_32, part_33
    quotient_4 = abs(part_56)
    quotient_4 *= 7.11e-16
    quotient_4 += total_10
    quotient_4 += abs(part_52) * 2.56e-15
    quotient_4 /= 5760.0
    del part_52, part_56, total_10
    part_32, part_33 = _wide_multiply_block(has_order_4, np.float64(0.0), part_37, part_39)
    del part_37, part_39
    size_2 = abs(has_order_4)
    part_37, part_39 = _wide_multiply_block(part_19, part_20, part_44, part_45)
    part_52, part_53 = _wide_multiply_block(
        part_37, part_39, np.float64(2903040.0), np.float64(0.0)
    )
    del part_37, part_39
    a_plus_b_plus_3, a_plus_b_plus_3_lo = _wide_add_block(
        a_plus_b, a_plus_b_lo, np.float64(3.0), np.float64(0.0)
    )
    a_plus_b_plus_4, a_plus_b_plus_4_lo = _wide_add_block(
        a_plus_b, a_plus_b_lo, np.float64(4.0), np.float64(0.0)
    )
    part_37, part_39 = _wide_multiply_block(part_6, part_7, part_6, part_7)
    del part_6, part_7
    part_6, part_7 = _wide_multiply_block(part_37, part_39, np.float64(35.0), np.float64(0.0))
    del part_37, part_39
    part_37, part_39 = _two_product_block(a, np.float64(112.0))
    part_56, part_57 = _two_product_block(b, np.float64(112.0))
    part_58, part_59 = _wide_add_block(part_6, part_7, -part_37, -part_39)
    del part_39
    total_5 = abs(part_6)
    total_5 *= 1.23e-15
    total_5 += (total * part_5 + total * total_2) * 35.0
    del total, part_5, total_2
    part_5, part_39 = _wide_add_block(part_58, part_59, -part_56, -part_57)
    del part_57, part_59
    total = abs(part_58)
    total *= 7.11e-16
    total += total_5 + abs(part_37) * 7.11e-16
    del part_37, part_58
    part_37, part_57 = _wide_add_block(part_5, part_39, np.float64(205.0), np.float64(0.0))
    del part_39
    total_2 = abs(part_5)
    total_2 *= 7.11e-16
    total_2 += total + abs(part_56) * 7.11e-16
    total_2 += 1.45755e-13
    del part_56, part_5, total
    part_5, part_39 = _wide_multiply_block(part_8, part_9, product_3, product_4)
    del product_3, product_4, part_8, part_9
    part_8, part_9 = _wide_multiply_block(part_5, part_39, part_5, part_39)
    del part_5, part_39
    part_5, part_39 = _wide_multiply_block(part_41, part_42, a_plus_b_minus_2, a_plus_b_minus_2_lo)
    part_56, part_58 = _wide_multiply_block(part_5, part_39, a_plus_b_plus_2, a_plus_b_plus_2_lo)
    del part_5, part_39
    part_5, part_39 = _wide_multiply_block(part_56, part_58, a_plus_b_plus_3, a_plus_b_plus_3_lo)
    del part_56, part_58
    part_56 = abs(a_plus_b_plus_3)
    part_58, part_59 = _wide_multiply_block(part_5, part_39, a_plus_b_plus_4, a_plus_b_plus_4_lo)
    del part_5, part_39
    part_5 = abs(a_plus_b_plus_4)
    product_3 = product_5 * part_11
    product_3 += total_4 * total_9
    product_3 *= part_36
    product_3 *= part_56
    product_3 *= part_5
    part_39, part_60 = _wide_multiply_block(part_58, part_59, part_37, part_57)
    del part_57, part_59
    total = abs(part_37)
    total *= product_3
    total += total_2 * (abs(part_58) + product_3 * 2.220446049250313e-16)
    del part_37, total_2, part_58, product_3
    part_37, part_57 = _wide_divide_block(part_39, part_60, part_8, part_9)
    part_58, part_59 = _wide_multiply_block(part_12, part_13, np.float64(5760.0), np.float64(0.0))
    part_61, part_62 = _wide_divide_block(part_50, part_51, part_58, part_59)
    del part_50, part_51, part_58, part_59
    part_50, part_51 = _wide_multiply_block(part_61, part_62, part_46, part_47)
    part_58 = abs(part_61)
    part_59, part_63 = _wide_multiply_block(
        part_50, part_51, np.float64(2903040.0), np.float64(0.0)
    )
    del part_50, part_51
    part_50, part_51 = _wide_multiply_block(part_34, part_35, np.float64(5760.0), np.float64(0.0))
    part_64, part_65 = _wide_divide_block(part_38, part_40, part_50, part_51)
    del part_38, part_40, part_51
    quotient_5 = product_6 / abs(part_50)
    del product_6, part_50
    part_38, part_40 = _wide_multiply_block(part_27, part_28, part_64, part_65)
    part_50, part_51 = _wide_multiply_block(
        part_38, part_40, np.float64(2903040.0), np.float64(0.0)
    )
    del part_38, part_40
    b_minus_6, b_minus_6_lo = _two_sum_block(b, np.float64(-6.0))
    b_minus_5, b_minus_5_lo = _two_sum_block(b, np.float64(-5.0))
    part_38, part_40 = _two_product_block(b, b)
    part_66, part_67 = _wide_multiply_block(part_38, part_40, np.float64(35.0), np.float64(0.0))
    del part_38, part_40
    part_38, part_40 = _two_product_block(b, np.float64(42.0))
    part_68, part_69 = _wide_add_block(part_38, part_40, np.float64(16.0), np.float64(0.0))
    del part_38, part_40
    part_38, part_40 = _wide_add_block(part_66, part_67, part_68, part_69)
    del part_68, part_69
    part_68, part_69 = _wide_multiply_block(part_23, part_24, b_over_2_plus_f, b_over_2_plus_f_lo)
    del b_over_2_plus_f, b_over_2_plus_f_lo, part_23, part_24
    part_23, part_24 = _wide_multiply_block(part_68, part_69, part_68, part_69)
    del part_68, part_69
    part_68, part_69 = _wide_multiply_block(part_25, part_26, b_minus_6, b_minus_6_lo)
    part_70, part_71 = _wide_multiply_block(part_68, part_69, b_minus_5, b_minus_5_lo)
    del part_68, part_69
    part_68, part_69 = _wide_multiply_block(part_70, part_71, b_minus_4, b_minus_4_lo)
    del part_70, part_71
    part_70, part_71 = _wide_multiply_block(part_68, part_69, b_minus_3, b_minus_3_lo)
    del part_68, part_69
    part_68, part_69 = _wide_multiply_block(part_70, part_71, b_minus_2, b_minus_2_lo)
    del part_70, part_71
    part_70, part_71 = _wide_multiply_block(part_68, part_69, part_38, part_40)
    del part_38, part_40, part_68, part_69
    part_38, part_40 = _wide_divide_block(part_70, part_71, part_23, part_24)
    part_68, part_69 = _wide_add_block(part_37, part_57, part_59, part_63)
    del part_57, part_63
    total_2 = abs(part_37)
    total_2 *= 4.6e-15
    total_2 += total / abs(part_8)
    del part_37
    total_10 = abs(part_59)
    total_10 *= 3.55e-15
    total_10 += quotient_2 * part_58 * 2903040.0
    total_10 += total_2
    del part_59, total_2
    part_37, part_57 = _wide_add_block(part_68, part_69, part_50, part_51)
    del part_51, part_69
    total_2 = abs(part_50)
    total_2 *= 4.38e-15
    total_2 += quotient_5 * part_43 * 2903040.0
    del part_50
    part_50, part_51 = _wide_add_block(part_37, part_57, -part_38, -part_40)
    del part_40, part_57
    total_11 = abs(part_37)
    total_11 *= 7.11e-16
    total_11 += abs(part_68) * 7.11e-16 + total_10 + total_2
    del part_68, total_10, part_37, total_2
    part_37, part_40 = _wide_divide_block(part_50, part_51, np.float64(2903040.0), np.float64(0.0))
    del part_50, part_51
    quotient_6 = abs(part_38)
    quotient_6 *= 3.18e-15
    quotient_6 += total_11
    quotient_6 /= 2903040.0
    del part_38, total_11
    part_38, part_50 = _wide_multiply_block(
        part_37, part_40, np.float64(2903040.0), np.float64(0.0)
    )
    part_51, part_57 = _wide_multiply_block(part_48, part_49, np.float64(5760.0), np.float64(0.0))
    part_59, part_63 = _wide_divide_block(part_54, part_55, part_51, part_57)
    del part_54, part_55, part_51, part_57
    part_51, part_54 = _wide_multiply_block(part_59, part_63, part_10, part_14)
    part_55 = abs(part_59)
    part_57, part_68 = _wide_multiply_block(
        part_51, part_54, np.float64(2903040.0), np.float64(0.0)
    )
    del part_51, part_54
    a_minus_6, a_minus_6_lo = _two_sum_block(a, np.float64(-6.0))
    a_minus_5, a_minus_5_lo = _two_sum_block(a, np.float64(-5.0))
    part_51, part_54 = _two_product_block(a, a)
    part_69, part_72 = _wide_multiply_block(part_51, part_54, np.float64(35.0), np.float64(0.0))
    del part_51, part_54
    part_51, part_54 = _two_product_block(a, np.float64(42.0))
    part_73, part_74 = _wide_add_block(part_51, part_54, np.float64(16.0), np.float64(0.0))
    del part_51, part_54
    part_51, part_54 = _wide_add_block(part_69, part_72, part_73, part_74)
    del part_73, part_74
    part_73, part_74 = _wide_multiply_block(part_15, part_16, a_over_2_plus_s, a_over_2_plus_s_lo)
    del a_over_2_plus_s, a_over_2_plus_s_lo, part_15, part_16
    part_15, part_16 = _wide_multiply_block(part_73, part_74, part_73, part_74)
    del part_73, part_74
    part_73, part_74 = _wide_multiply_block(part_17, part_18, a_minus_6, a_minus_6_lo)
    part_75, part_76 = _wide_multiply_block(part_73, part_74, a_minus_5, a_minus_5_lo)
    del part_73, part_74
    part_73, part_74 = _wide_multiply_block(part_75, part_76, a_minus_4, a_minus_4_lo)
    del part_75, part_76
    part_75, part_76 = _wide_multiply_block(part_73, part_74, a_minus_3, a_minus_3_lo)
    del part_73, part_74
    part_73, part_74 = _wide_multiply_block(part_75, part_76, a_minus_2, a_minus_2_lo)
    del part_75, part_76
    part_75, part_76 = _wide_multiply_block(part_73, part_74, part_51, part_54)
    del part_51, part_54, part_73, part_74
    part_51, part_54 = _wide_divide_block(part_75, part_76, part_15, part_16)
    part_73, part_74 = _wide_add_block(part_52, part_53, part_38, part_50)
    del part_53, part_50
    total_2 = abs(part_52)
    total_2 *= 2.13e-15
    total_2 += quotient_3 * part_31 * 2903040.0
    del part_52
    total_10 = abs(part_38)
    total_10 *= 1.23e-15
    total_10 += quotient_6 * 2903040.0
    total_10 += total_2
    del part_38, total_2
    part_38, part_50 = _wide_add_block(part_73, part_74, part_57, part_68)
    del part_68, part_74
    total_2 = abs(part_57)
    total_2 *= 2.93e-15
    total_2 += quotient * part_55 * 2903040.0
    del part_57
    part_52, part_53 = _wide_add_block(part_38, part_50, -part_51, -part_54)
    del part_54, part_50
    total_11 = abs(part_38)
    total_11 *= 7.11e-16
    total_11 += abs(part_73) * 7.11e-16 + total_10 + total_2
    del part_73, total_10, part_38, total_2
    part_38, part_50 = _wide_divide_block(part_52, part_53, np.float64(2903040.0), np.float64(0.0))
    del part_52, part_53
    part_52, part_53 = _wide_multiply_block(has_order_6, np.float64(0.0), part_38, part_50)
    del part_38, part_50
    size_3 = abs(has_order_6)
    product_3 = abs(part_51)
    product_3 *= 3.18e-15
    product_3 += total_11
    product_3 /= 2903040.0
    product_3 *= size_3
    del part_51, total_11
    part_38, part_50 = _wide_multiply_block(part_19, part_20, part_37, part_40)
    del part_19, part_20, part_37, part_40
    part_19, part_20 = _wide_multiply_block(
        part_38, part_50, np.float64(1393459200.0), np.float64(0.0)
    )
    del part_38, part_50
    part_37, part_38 = _wide_multiply_block(
        part_15, part_16, np.float64(2903040.0), np.float64(0.0)
    )
    del part_15, part_16
    part_15, part_16 = _wide_divide_block(part_75, part_76, part_37, part_38)
    del part_75, part_76, part_37, part_38
    part_37, part_38 = _wide_multiply_block(-part_15, -part_16, part_10, part_14)
    del part_10, part_14, part_16
    part_10, part_14 = _wide_multiply_block(
        part_37, part_38, np.float64(1393459200.0), np.float64(0.0)
    )
    del part_37, part_38
    part_16, part_37 = _wide_multiply_block(part_59, part_63, part_44, part_45)
    del part_44, part_45, part_59, part_63
    part_38, part_40 = _wide_multiply_block(
        part_16, part_37, np.float64(1393459200.0), np.float64(0.0)
    )
    del part_16, part_37
    part_16, part_37 = _two_sum_block(a_3, np.float64(-14.0))
    del a_3
    part_44, part_45 = _two_sum_block(part_16, total_6 + part_37)
    del total_6, part_16
    a_plus_b_plus_5, a_plus_b_plus_5_lo = _wide_add_block(
        a_plus_b, a_plus_b_lo, np.float64(5.0), np.float64(0.0)
    )
    a_plus_b_plus_6, a_plus_b_plus_6_lo = _wide_add_block(
        a_plus_b, a_plus_b_lo, np.float64(6.0), np.float64(0.0)
    )
    del a_plus_b, a_plus_b_lo
    part_16, part_50 = _two_product_block(a, np.float64(126.0))
    part_51, part_54 = _two_product_block(b, np.float64(126.0))
    part_57, part_59 = _wide_add_block(part_6, part_7, -part_16, -part_50)
    del part_6, part_7, part_50
    part_6, part_7 = _wide_add_block(part_57, part_59, -part_51, -part_54)
    del part_54, part_59
    total_2 = abs(part_57)
    total_2 *= 7.11e-16
    total_2 += total_5 + abs(part_16) * 7.11e-16
    del total_5, part_16, part_57
    part_16, part_50 = _wide_add_block(part_6, part_7, np.float64(253.0), np.float64(0.0))
    del part_7
    total_5 = abs(part_6)
    total_5 *= 7.11e-16
    total_5 += total_2 + abs(part_51) * 7.11e-16
    total_5 += 1.79883e-13
    del part_51, part_6, total_2
    part_6, part_7 = _wide_multiply_block(part_34, part_35, part_34, part_35)
    del part_34, part_35
    part_34, part_35 = _wide_multiply_block(part_41, part_42, part_44, part_45)
    del part_41, part_42, part_45
    total_2 = abs(part_44)
    total_2 *= product_5
    total_2 += (total_8 + abs(part_37)) * total_9
    del total_8, product_5, total_9, part_37, part_44
    part_37, part_41 = _wide_multiply_block(part_34, part_35, a_plus_b_minus_2, a_plus_b_minus_2_lo)
    del a_plus_b_minus_2, a_plus_b_minus_2_lo, part_35
    part_35, part_42 = _wide_multiply_block(part_37, part_41, a_plus_b_plus_2, a_plus_b_plus_2_lo)
    del a_plus_b_plus_2, a_plus_b_plus_2_lo, part_37, part_41
    product_4 = total_2 * part_11
    product_4 += total_4 * (abs(part_34) + total_2 * 2.220446049250313e-16)
    product_4 *= part_36
    del total_4, part_11, part_36, part_34, total_2
    part_11, part_34 = _wide_multiply_block(part_35, part_42, a_plus_b_plus_3, a_plus_b_plus_3_lo)
    del a_plus_b_plus_3, a_plus_b_plus_3_lo, part_35, part_42
    part_35, part_36 = _wide_multiply_block(part_11, part_34, a_plus_b_plus_4, a_plus_b_plus_4_lo)
    del a_plus_b_plus_4, a_plus_b_plus_4_lo, part_11, part_34
    part_11, part_34 = _wide_multiply_block(part_35, part_36, a_plus_b_plus_5, a_plus_b_plus_5_lo)
    del a_plus_b_plus_5_lo, part_35, part_36
    part_35, part_36 = _wide_multiply_block(part_11, part_34, a_plus_b_plus_6, a_plus_b_plus_6_lo)
    del a_plus_b_plus_6_lo, part_11, part_34
    product_5 = product_4 * part_56
    product_5 *= part_5
    product_5 *= abs(a_plus_b_plus_5)
    product_5 *= abs(a_plus_b_plus_6)
    del part_56, part_5, a_plus_b_plus_5, a_plus_b_plus_6, product_4
    part_5, part_11 = _wide_multiply_block(part_35, part_36, part_16, part_50)
    del part_50, part_36
    total_2 = abs(part_16)
    total_2 *= product_5
    total_2 += total_5 * (abs(part_35) + product_5 * 2.220446049250313e-16)
    del part_16, total_5, part_35, product_5
    part_16, part_34 = _wide_divide_block(part_5, part_11, part_6, part_7)
    del part_7, part_5, part_11
    part_5, part_7 = _wide_multiply_block(part_23, part_24, np.float64(2903040.0), np.float64(0.0))
    del part_23, part_24
    part_11, part_23 = _wide_divide_block(part_70, part_71, part_5, part_7)
    del part_70, part_71, part_5, part_7
    part_5, part_7 = _wide_multiply_block(-part_11, -part_23, part_46, part_47)
    del part_46, part_47, part_23
    part_23, part_24 = _wide_multiply_block(
        part_5, part_7, np.float64(1393459200.0), np.float64(0.0)
    )
    del part_5, part_7
    part_5, part_7 = _wide_multiply_block(part_8, part_9, np.float64(2903040.0), np.float64(0.0))
    del part_8, part_9
    part_8, part_9 = _wide_divide_block(part_39, part_60, part_5, part_7)
    del part_39, part_60, part_7
    part_7, part_35 = _wide_multiply_block(part_27, part_28, part_8, part_9)
    del part_27, part_28, part_8, part_9
    part_8, part_9 = _wide_multiply_block(
        part_7, part_35, np.float64(1393459200.0), np.float64(0.0)
    )
    del part_7, part_35
    part_7, part_27 = _wide_multiply_block(part_61, part_62, part_64, part_65)
    del part_61, part_62, part_64, part_65
    part_28, part_35 = _wide_multiply_block(
        part_7, part_27, np.float64(1393459200.0), np.float64(0.0)
    )
    del part_7, part_27
    b_minus_8, b_minus_8_lo = _two_sum_block(b, np.float64(-8.0))
    b_minus_7, b_minus_7_lo = _two_sum_block(b, np.float64(-7.0))
    value_5_b_plus_4, value_5_b_plus_4_lo = _wide_add_block(
        b_2, part_29, np.float64(4.0), np.float64(0.0)
    )
    del b_2, part_29
    part_7, part_27 = _two_product_block(b, np.float64(56.0))
    part_29, part_36 = _wide_add_block(part_7, part_27, np.float64(36.0), np.float64(0.0))
    del part_7, part_27
    part_7, part_27 = _wide_add_block(part_66, part_67, part_29, part_36)
    del part_66, part_67, part_29, part_36
    part_29, part_36 = _wide_multiply_block(part_12, part_13, part_12, part_13)
    del part_12, part_13
    part_12, part_13 = _wide_multiply_block(part_25, part_26, b_minus_8, b_minus_8_lo)
    del part_25, part_26, b_minus_8, b_minus_8_lo
    part_25, part_26 = _wide_multiply_block(part_12, part_13, b_minus_7, b_minus_7_lo)
    del b_minus_7, b_minus_7_lo, part_12, part_13
    part_12, part_13 = _wide_multiply_block(part_25, part_26, b_minus_6, b_minus_6_lo)
    del b_minus_6, b_minus_6_lo, part_25, part_26
    part_25, part_26 = _wide_multiply_block(part_12, part_13, b_minus_5, b_minus_5_lo)
    del b_minus_5, b_minus_5_lo, part_12, part_13
    part_12, part_13 = _wide_multiply_block(part_25, part_26, b_minus_4, b_minus_4_lo)
    del b_minus_4, b_minus_4_lo, part_25, part_26
    part_25, part_26 = _wide_multiply_block(part_12, part_13, b_minus_3, b_minus_3_lo)
    del b_minus_3, b_minus_3_lo, part_12, part_13
    part_12, part_13 = _wide_multiply_block(part_25, part_26, b_minus_2, b_minus_2_lo)
    del b_minus_2, b_minus_2_lo, part_25, part_26
    part_25, part_26 = _wide_multiply_block(part_12, part_13, value_5_b_plus_4, value_5_b_plus_4_lo)
    del value_5_b_plus_4, value_5_b_plus_4_lo, part_12, part_13
    part_12, part_13 = _wide_multiply_block(part_25, part_26, part_7, part_27)
    del part_7, part_27, part_25, part_26
    part_7, part_25 = _wide_divide_block(part_12, part_13, part_29, part_36)
    del part_29, part_36, part_12, part_13
    part_12, part_13 = _wide_add_block(part_16, part_34, part_23, part_24)
    del part_34, part_24
    total_4 = abs(part_23)
    total_4 *= 4.02e-15
    total_4 += quotient_2 * abs(part_11) * 1393459200.0
    del quotient_2, part_11, part_23
    total_5 = abs(part_16)
    total_5 *= 7.21e-15
    total_5 += total_2 / abs(part_6)
    total_5 += total_4
    del part_6, total_2, part_16, total_4
    part_6, part_11 = _wide_add_block(part_12, part_13, part_8, part_9)
    del part_9, part_13
    total_2 = abs(part_8)
    total_2 *= 5.02e-15
    total_2 += total / abs(part_5) * part_43 * 1393459200.0
    del part_43, total, part_5, part_8
    part_5, part_8 = _wide_add_block(part_6, part_11, part_28, part_35)
    del part_35, part_11
    total = abs(part_6)
    total *= 7.11e-16
    total += abs(part_12) * 7.11e-16 + total_5 + total_2
    del part_12, total_5, part_6, total_2
    total_2 = abs(part_28)
    total_2 *= 4.82e-15
    total_2 += quotient_5 * part_58 * 1393459200.0
    total_2 += total
    del part_58, quotient_5, part_28, total
    part_6, part_9 = _wide_add_block(part_5, part_8, part_7, part_25)
    del part_25, part_8
    part_8, part_11 = _wide_divide_block(part_6, part_9, np.float64(1393459200.0), np.float64(0.0))
    del part_6, part_9
    quotient_2 = abs(part_5)
    quotient_2 *= 7.11e-16
    quotient_2 += total_2
    quotient_2 += abs(part_7) * 4.26e-15
    quotient_2 /= 1393459200.0
    del part_7, part_5, total_2
    part_5, part_6 = _wide_multiply_block(
        part_8, part_11, np.float64(1393459200.0), np.float64(0.0)
    )
    del part_8, part_11
    a_minus_8, a_minus_8_lo = _two_sum_block(a, np.float64(-8.0))
    a_minus_7, a_minus_7_lo = _two_sum_block(a, np.float64(-7.0))
    value_5_a_plus_4, value_5_a_plus_4_lo = _wide_add_block(
        a_2, part_21, np.float64(4.0), np.float64(0.0)
    )
    del a_2, part_21
    part_7, part_8 = _two_product_block(a, np.float64(56.0))
    part_9, part_11 = _wide_add_block(part_7, part_8, np.float64(36.0), np.float64(0.0))
    del part_7, part_8
    part_7, part_8 = _wide_add_block(part_69, part_72, part_9, part_11)
    del part_69, part_72, part_9, part_11
    part_9, part_11 = _wide_multiply_block(part_48, part_49, part_48, part_49)
    del part_48, part_49
    part_12, part_13 = _wide_multiply_block(part_17, part_18, a_minus_8, a_minus_8_lo)
    del part_17, part_18, a_minus_8, a_minus_8_lo
    part_16, part_17 = _wide_multiply_block(part_12, part_13, a_minus_7, a_minus_7_lo)
    del a_minus_7, a_minus_7_lo, part_12, part_13
    part_12, part_13 = _wide_multiply_block(part_16, part_17, a_minus_6, a_minus_6_lo)
    del a_minus_6, a_minus_6_lo, part_16, part_17
    part_16, part_17 = _wide_multiply_block(part_12, part_13, a_minus_5, a_minus_5_lo)
    del a_minus_5, a_minus_5_lo, part_12, part_13
    part_12, part_13 = _wide_multiply_block(part_16, part_17, a_minus_4, a_minus_4_lo)
    del a_minus_4, a_minus_4_lo, part_16, part_17
    part_16, part_17 = _wide_multiply_block(part_12, part_13, a_minus_3, a_minus_3_lo)
    del a_minus_3, a_minus_3_lo, part_12, part_13
    part_12, part_13 = _wide_multiply_block(part_16, part_17, a_minus_2, a_minus_2_lo)
    del a_minus_2, a_minus_2_lo, part_16, part_17
    part_16, part_17 = _wide_multiply_block(part_12, part_13, value_5_a_plus_4, value_5_a_plus_4_lo)
    del value_5_a_plus_4, value_5_a_plus_4_lo, part_12, part_13
    part_12, part_13 = _wide_multiply_block(part_16, part_17, part_7, part_8)
    del part_7, part_8, part_16, part_17
    part_7, part_8 = _wide_divide_block(part_12, part_13, part_9, part_11)
    del part_9, part_11, part_12, part_13
    part_9, part_11 = _wide_add_block(part_19, part_20, part_10, part_14)
    del part_20, part_14
    total = abs(part_10)
    total *= 3.48e-15
    total += quotient * abs(part_15) * 1393459200.0
    del quotient, part_15, part_10
    total_2 = abs(part_19)
    total_2 *= 2.13e-15
    total_2 += quotient_6 * part_31 * 1393459200.0
    total_2 += total
    del part_31, quotient_6, part_19, total
    part_10, part_12 = _wide_add_block(part_9, part_11, part_38, part_40)
    del part_40, part_11
    total = abs(part_38)
    total *= 2.93e-15
    total += quotient_3 * part_55 * 1393459200.0
    del quotient_3, part_55, part_38
    part_11, part_13 = _wide_add_block(part_10, part_12, part_5, part_6)
    del part_6, part_12
    total_4 = abs(part_10)
    total_4 *= 7.11e-16
    total_4 += abs(part_9) * 7.11e-16 + total_2 + total
    del part_9, total_2, part_10, total
    total = abs(part_5)
    total *= 1.23e-15
    total += quotient_2 * 1393459200.0
    total += total_4
    del quotient_2, part_5, total_4
    part_5, part_6 = _wide_add_block(part_11, part_13, part_7, part_8)
    del part_8, part_13
    part_8, part_9 = _wide_divide_block(part_5, part_6, np.float64(1393459200.0), np.float64(0.0))
    del part_5, part_6
    quotient = abs(part_11)
    quotient *= 7.11e-16
    quotient += total
    quotient += abs(part_7) * 4.26e-15
    quotient /= 1393459200.0
    del part_7, part_11, total
    part_5, part_6 = _wide_multiply_block(has_order_8, np.float64(0.0), part_8, part_9)
    del part_8, part_9
    size_4 = abs(has_order_8)
    part_7, part_8 = _wide_add_block(part_22, part_30, part_32, part_33)
    del part_30, part_33
    total = abs(part_22)
    total *= 1.23e-15
    total += total_7 / 24.0 * size
    del total_7, part_22
    total_2 = abs(part_32)
    total_2 *= 1.23e-15
    total_2 += quotient_4 * size_2
    total_2 += total
    del quotient_4, part_32, total
    part_9, part_10 = _wide_add_block(part_7, part_8, part_52, part_53)
    del part_53, part_8
    total = abs(part_7)
    total *= 7.11e-16
    total += total_2
    total += abs(part_52) * 1.23e-15 + product_3
    del part_52, product_3, part_7, total_2
    part_7, part_8 = _wide_add_block(part_9, part_10, part_5, part_6)
    del part_6, part_10
    total_2 = abs(part_5)
    total_2 *= 1.23e-15
    total_2 += quotient * size_4
    del quotient, part_5
    part_5, part_6 = _wide_add_block(part_7, part_8, np.float64(1.0), np.float64(0.0))
    del part_8
    total_4 = abs(part_7)
    total_4 *= 7.11e-16
    total_4 += abs(part_9) * 7.11e-16 + total + total_2
    del part_9, total, part_7, total_2
    total = total_4 + 7.11e-16
    del total_4
    is_negative = part_5 < 0.0
    is_zero = part_5 == 0.0
    is_sure = part_5 - total * 1.11e-15 >= 0.0
    condition = _both(is_zero, is_sure)
    del is_sure
    part_7 = np.copysign(1.0, part_5)
    if_false = part_5 * part_7
    del part_5
    if_false_lo = part_6 * part_7
    del part_6, part_7
    part_5 = _select(condition, 1.0, if_false)
    del if_false
    log_term_6, log_term_lo_6 = _wide_log_block(part_5, _select(condition, 0.0, if_false_lo))
    del if_false_lo
    part_6 = abs(log_term_6)
    total_2 = np.minimum(part_6, 0.015625)
    total_2 *= 1.86e-10
    total_2 += _select(condition, 0.0, total) / abs(part_5)
    del total, condition, part_5
    sign = _select(is_negative, -1.0, 1.0)
    del is_negative
    holds = _both(_both(_both(s >= 0.0, f >= 0.0), a >= 5e-324), b >= 5e-324)
    size_5 = abs(s)
    size_6 = abs(f)
    size_7 = abs(a)
    size_8 = abs(b)
    holds_2 = _both(_either(size_5 >= 1e-10, size_5 == 0.0), size_5 <= 10000000000.0)
    del size_5
    holds_3 = _both(
        _both(holds_2, _either(size_6 >= 1e-10, size_6 == 0.0)), size_6 <= 10000000000.0
    )
    del size_6, holds_2
    holds_2 = _both(
        _both(holds_3, _either(size_7 >= 1e-10, size_7 == 0.0)), size_7 <= 10000000000.0
    )
    del size_7, holds_3
    holds_3 = _both(
        _both(holds_2, _either(size_8 >= 1e-10, size_8 == 0.0)), size_8 <= 10000000000.0
    )
    del size_8, holds_2
    holds_2 = _both(_both(holds_3, _either(size >= 1e-10, size == 0.0)), size <= 10000000000.0)
    del size, holds_3
    holds_3 = _both(
        _both(holds_2, _either(size_2 >= 1e-10, size_2 == 0.0)), size_2 <= 10000000000.0
    )
    del size_2, holds_2
    holds_2 = _both(
        _both(holds_3, _either(size_3 >= 1e-10, size_3 == 0.0)), size_3 <= 10000000000.0
    )
    del size_3, holds_3
    inside = _both(
        holds, _both(_both(holds_2, _either(size_4 >= 1e-10, size_4 == 0.0)), size_4 <=
        10000000000.0)
    )
    del size_4, holds, holds_2
    part_5, part_7 = _wide_add_block(log_term, log_term_lo, log_term_2, log_term_lo_2)
    del log_term, log_term_lo, log_term_2, log_term_lo_2
    total = abs(number)
    total *= 7.11e-16
    total += part
    del number, part
    total_4 = abs(number_2)
    total_4 *= 7.11e-16
    total_4 += part_2
    del number_2, part_2
    part, part_2 = _wide_add_block(part_5, part_7, number_3, part_3)
    del part_3, part_7
    total_5 = abs(number_3)
    total_5 *= 7.11e-16
    total_5 += part_4
    del number_3, part_4
    total_6 = abs(part_5)
    total_6 *= 7.11e-16
    total_6 += total + total_4
    total_6 += total_5
    del part_5
    part_3, part_4 = _wide_add_block(part, part_2, log_term_3, log_term_lo_3)
    del log_term_lo_3, part_2
    total_7 = abs(log_term_3)
    total_7 *= 1.23e-15
    total_7 += product
    del log_term_3, product
    part_2, part_5 = _wide_add_block(part_3, part_4, log_term_4, log_term_lo_4)
    del log_term_lo_4, part_4
    total_8 = abs(part_3)
    total_8 *= 7.11e-16
    total_8 += abs(part) * 7.11e-16 + total_6 + total_7
    del part, total_6, part_3
    total_6 = abs(log_term_4)
    total_6 *= 1.23e-15
    total_6 += product_2
    del log_term_4, product_2
    part, part_3 = _wide_add_block(part_2, part_5, log_term_5, log_term_lo_5)
    del log_term_lo_5, part_5
    total_9 = abs(log_term_5)
    total_9 *= 1.23e-15
    total_9 += total_3
    del log_term_5, total_3
    total_3 = abs(part_2)
    total_3 *= 7.11e-16
    total_3 += total_8 + total_6
    total_3 += total_9
    del part_2, total_8
    log_size, _ = _wide_add_block(part, part_3, log_term_6, log_term_lo_6)
    del log_term_6, log_term_lo_6, part_3
    total_8 = part_6 * 1e-15
    total_8 += total_2
    del part_6, total_2
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total_2 = total * total
    total_2 += 2.0
    total_2 += total_4 * total_4
    total_2 += total_5 * total_5
    del total, total_4, total_5
    total = total_7 * total_7
    total += total_2
    total += total_6 * total_6
    total += total_9 * total_9
    del total_7, total_6, total_9, total_2
    variance = total_8 * total_8
    variance += total
    del total
    square = log_size * log_size
    allowed = _at_least(square, 1.0)
    del square
    accepted = _both(inside, variance < allowed * 40.0)
    del variance, allowed
    size = np.exp(log_size)
    del log_size
    regular = _nan_unless(accepted, size * sign)
    del sign, accepted, size
    is_certain = _both(inside, abs(part) * 7.11e-16 + total_3 + total_8 < 8.452712498170644e+270)
    del inside, part, total_3, total_8
    return _select(is_zero, _nan_unless(is_certain, np.float64(0.0)), regular)


def _wide_log_gamma_2_block(z: _Row, z_lo: _Row) -> tuple[_Row, _Row, _Row]:
    holds = z < 1.0
    part, part_2 = _two_difference_block(z, _select(holds, 1.0, 0.5))
    part_3, part_4 = _two_sum_block(part, z_lo + part_2)
    del part
    total = abs(z_lo)
    total += abs(part_2)
    del part_2
    part = _overlay_each(
        _small_factorial_remainder_block, _longest_remainder_block, _large_remainder_block, (z <
        32.0, z)
    )
    part_2, part_5 = _wide_log_block(z, z_lo)
    part_6 = abs(part_2)
    part_7, part_8 = _wide_multiply_block(part_3, part_4, part_2, part_5)
    del part_4, part_2, part_5
    product = np.minimum(part_6, 0.015625)
    product *= 1.86e-10
    product *= abs(part_3) + total * 2.220446049250313e-16
    del part_3
    part_2, part_3 = _wide_add_block(part_7, part_8, -z, -z_lo)
    del part_8
    total_2 = abs(part_7)
    total_2 *= 1.23e-15
    total_2 += total * part_6 + product
    del total, part_6, part_7, product
    part_4, part_5 = _wide_add_block(
        part_2, part_3, np.float64(0.9189385332046728), np.float64(-3.8782941580672414e-17)
    )
    del part_3
    total = abs(part_2)
    total *= 7.11e-16
    total += total_2 + abs(z) * 7.11e-16
    total += 9.189385332046728e-16
    del part_2, total_2
    part_2, part_3 = _wide_add_block(part_4, part_5, part, np.float64(0.0))
    del part_5
    total_2 = abs(part)
    total_2 *= 7.11e-16
    total_2 += _select(holds, 1.6, 0.4)
    del holds, part
    return part_2, part_3, abs(part_4) * 7.11e-16 + total + total_2


def _corrected_last_resort_by_order_block(s: _Row, f: _Row, a: _Row, b: _Row, order: _Row) -> _Row:
    holds = order >= 2.0
    is_served = _both(_both(holds, order <= 8.0), np.floor(order) == order)
    return _patch(
        is_served, (_corrected_last_resort_by_order_served_block, holds, order, s, f, a, b),
        np.float64(math.nan)
    )


def _corrected_last_resort_by_order_served_block(
    holds: _Row, order: _Row, s: _Row, f: _Row, a: _Row, b: _Row
) -> _Row:
    part = _select(order >= 4.0, 1.0, 0.0)
    return _corrected_last_resort_block(
        s, f, a, b, _select(holds, 1.0, 0.0), part, _select(order >= 6.0, 1.0, 0.0), _select(order
        >= 8.0, 1.0, 0.0)
    )


def _corrected_last_resort_block(
    s: _Row, f: _Row, a: _Row, b: _Row, has_order_2: _Row, has_order_4: _Row, has_order_6: _Row,
    has_order_8: _Row
) -> _Row:
    outside = _corrected_is_outside_block(
        s, f, a, b, has_order_2, has_order_4, has_order_6, has_order_8
    )
    return _patch(
        ~outside, (_corrected_last_resort_where_block, s, f, a, b, has_order_2, has_order_4,
        has_order_6, has_order_8), np.float64(math.nan)
    )


def _corrected_last_resort_where_block(
    s: _Row, f: _Row, a: _Row, b: _Row, has_order_2: _Row, has_order_4: _Row, has_order_6: _Row,
    has_order_8: _Row
) -> _Row:
    return _each_with_digits(
        _corrected_or_limit, np.float64(30.0), s, f, a, b, has_order_2, has_order_4, has_order_6,
        has_order_8
    )


# Derived coefficients.


_KNOT_LOGS = (
    -0.2876820724517809, -0.26706278524904525, -0.24686007793152578, -0.22705745063534608,
    -0.2076393647782445, -0.18859116980755003, -0.16989903679539747, -0.15154989812720093,
    -0.13353139262452263, -0.1158318155251217, -0.09844007281325252, -0.0813456394539524,
    -0.06453852113757118, -0.048009219186360606, -0.0317486983145803, -0.015748356968139168, 0.0,
    0.015504186535965254, 0.030771658666753687, 0.0458095360312942, 0.06062462181643484,
    0.07522342123758753, 0.08961215868968714, 0.10379679368164356, 0.11778303565638346,
    0.13157635778871926, 0.1451820098444979, 0.15860503017663857, 0.17185025692665923,
    0.184922338494012, 0.19782574332991987, 0.21056476910734964, 0.22314355131420976,
    0.2355660713127669, 0.24783616390458127, 0.25995752443692605, 0.27193371548364176,
    0.2837681731306446, 0.2954642128938359, 0.3070250352949119, 0.3184537311185346,
    0.329753286372468, 0.3409265869705932, 0.3519764231571782, 0.3629054936893685,
    0.37371640979358406, 0.38441169891033206, 0.394993808240869, 0.4054651081081644
)
_KNOT_LOGS_LO = (
    -2.607160616442564e-17, 7.32891532732017e-18, -1.361743371748368e-17, -9.551415762738488e-18,
    -1.2053243216686129e-17, 7.432164219196925e-18, 4.868008764439071e-19, -5.1669593684615594e-18,
    3.664457663660085e-18, -4.338484369808096e-18, 4.439009633675136e-18, -5.07707635593117e-18,
    6.470486661692933e-18, -1.4390903347292205e-18, -3.0382263084680858e-18,
    -1.0021578630528974e-18, 0.0, -3.278321022892429e-19, 1.0431732029005968e-18,
    1.902959866474257e-18, 2.6424025938726934e-18, -5.930604196293241e-18, -5.4268129336647135e-18,
    5.47772415726659e-18, -1.1971685747593677e-18, 1.1123000879729588e-17, 8.242418783022475e-18,
    1.1257003872182592e-17, -6.0224538210113705e-18, 3.0236614153574064e-18, 1.2821194372980142e-17,
    -4.249405314729895e-18, -9.091270597324799e-18, -2.3943371495187355e-18,
    -1.2432209578702523e-17, 2.069806938978935e-17, 7.83319637697442e-19, -2.032665581126656e-17,
    -2.16461086040599e-17, -1.2319916200101964e-17, 2.7114779367326236e-17, 2.122020616196946e-18,
    1.7467136443544747e-17, -1.2953893030191963e-17, -2.1492361455310972e-17,
    2.1836211281198184e-17, -1.612149700764673e-17, -1.5113724418336168e-17, -2.8811380259626426e-18
)
_STIRLING_SERIES = (
    Decimal("-1.392432216905901116427432216905901116427432216905901116427432216905901"),
    Decimal("0.179644372368830573164938490015889396694350254721771749635526725310007"),
    Decimal("-0.02955065359477124183006535947712418300653594771241830065359477124183007"),
    Decimal("0.00641025641025641025641025641025641025641025641025641025641025641025641"),
    Decimal("-0.001917526917526917526917526917526917526917526917526917526917526917526918"),
    Decimal("0.0008417508417508417508417508417508417508417508417508417508417508417508418"),
    Decimal("-0.0005952380952380952380952380952380952380952380952380952380952380952380952"),
    Decimal("0.0007936507936507936507936507936507936507936507936507936507936507936507937"),
    Decimal("-0.002777777777777777777777777777777777777777777777777777777777777777777778"),
    Decimal("0.08333333333333333333333333333333333333333333333333333333333333333333333")
)
_LOG_FACTORIAL_NUMERATOR = (
    4.316314090574949, 140.6110741948103, 1131.0836227085993, 3441.5033707827074, 4349.535613661987,
    1925.4404402530586
)
_LOG_FACTORIAL_DENOMINATOR = (
    1.0, 60.482945055554346, 800.432411098444, 3982.022278532261, 8867.870158436126,
    8952.68498027702, 3335.73836839914
)
_REMAINDER_ABOVE_ONE_NUMERATOR = (
    0.04738739870372704, 3.064261879420887, 29.51433772172752, 88.98684980593902,
    106.11106625172224, 54.112131125428924, 11.452651478430843, 0.800990893402229
)
_REMAINDER_ABOVE_ONE_DENOMINATOR = (
    1.0, 44.05443659090379, 382.2035164033497, 1105.6314403805895, 1293.8843842838614,
    653.8457721642646, 137.75221409848544, 9.611890720826855
)
_STIRLING_SERIES_2 = (
    -0.0005952380952380953, 0.0007936507936507937, -0.002777777777777778, 0.08333333333333333
)
_ATANH_TAIL_NUMERATOR = (
    0.006446787593833822, -1.59135538930537, 14.874896044238273, -45.06125495200592,
    54.628770661998885, -22.996744905043066
)
_ATANH_TAIL_DENOMINATOR = (
    1.0, -13.24186136789436, 58.45748598582455, -114.39239654782118, 102.64022640753666,
    -34.495117357564595
)
_ATANH_TAIL = (0.18181818181818182, 0.2222222222222222, 0.2857142857142857, 0.4)
_KNOT_LOGS_ARRAY = np.array(_KNOT_LOGS)
_KNOT_LOGS_LO_ARRAY = np.array(_KNOT_LOGS_LO)


_PREDICTIVE_SHIFTED = _Elementwise(
    "predictive_shifted", 5, 1, _predictive_shifted, (_predictive_shifted_balanced_by_order_block,
    32256), (_predictive_shifted_wide_by_order_block, 25600),
    (_predictive_shifted_plain_by_order_block, 27136),
    (_predictive_shifted_last_resort_by_order_block, 32256), (_corrected_balanced_by_order_block,
    18944), (_corrected_wide_by_order_block, 9216), (_corrected_plain_by_order_block, 9216),
    (_corrected_last_resort_by_order_block, 32256)
)

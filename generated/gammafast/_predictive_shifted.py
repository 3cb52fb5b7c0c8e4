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
    _at_most,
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
    Truncation, proved: at most 5.6e-17 in log F for each gamma factor with an argument of 40 or
    more (terms of Stirling's series: 1 from 36851, 2 from 428; else a short fraction), as much for
    each ratio taken by Fields' series, and again for its polynomial in a sweep; 8.1e-28 in decimal
    arithmetic.
    Fits, measured: the rational functions for smaller arguments and for deviances are within 2e-17.
    Total, measured: worst 5.28 eps at s=0.00260166932708846, f=0.4140763149131796,
    a=0.002609095479374058, b=1.2922758864843578, order=1.0; median 0.13; 107936 points.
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
    remainder_a = _small_gamma_remainder(a) if a < 40.0 else _large_remainder(a)
    remainder_b = _small_gamma_remainder(b) if b < 40.0 else _large_remainder(b)
    remainder_a_plus_b = (
        _small_gamma_remainder(a_plus_b) if a_plus_b < 40.0 else _large_remainder(a_plus_b)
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
        product_3, product_lo = _two_product(a, f)
        product_4, product_lo_2 = _two_product(b, s)
        a_f_minus_b_s = product_3 - product_4 + (product_lo - product_lo_2)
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
    one_holds = s >= 1e-30 or (s >= 0.0 and s == 0.0)
    all_hold = one_holds and (f >= 1e-30 or (f >= 0.0 and f == 0.0))
    all_hold_2 = all_hold and a >= 1e-30 and b >= 1e-30 and s <= 1e+30
    in_range = all_hold_2 and f <= 1e+30 and a <= 1e+30 and b <= 1e+30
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
    """S(z) for 0 < z < 40."""
    if z < 1.0:
        log_z = math.log(z)
        log_factorial_numerator = (
            ((((4.316314090574949 * z + 140.6110741948103) * z + 1131.0836227085993) * z +
            3441.5033707827074) * z + 4349.535613661987) * z + 1925.4404402530586
        )
        log_factorial_denominator = (
            (((((z + 60.482945055554346) * z + 800.432411098444) * z + 3982.022278532261) * z +
            8867.870158436126) * z + 8952.68498027702) * z + 3335.73836839914
        )
        slope = log_factorial_numerator / log_factorial_denominator * (z - 1.0) + 1.0
        return (slope - log_z) * z - 0.9189385332046728 - log_z * 0.5
    return _remainder_above_one(z)


def _remainder_above_one(z: float) -> float:
    """S(z) for 1 <= z < 40, by a rational fit."""
    inverse = 1.0 / z
    inverse_square = inverse * inverse
    remainder_above_one_numerator = (
        ((((((0.04738883711662867 * inverse_square + 3.0639241740925796) * inverse_square +
        29.50657534276389) * inverse_square + 88.94876029236829) * inverse_square +
        106.04677995016398) * inverse_square + 54.06901255892785) * inverse_square +
        11.441184912974023) * inverse_square + 0.8000145608343828
    )
    remainder_above_one_denominator = (
        ((((((inverse_square + 44.04883179932448) * inverse_square + 382.09929193366855) *
        inverse_square + 1105.152216048077) * inverse_square + 1293.0967821367021) * inverse_square
        + 653.3238613031199) * inverse_square + 137.61422477997706) * inverse_square +
        9.6001747300127
    )
    return remainder_above_one_numerator / remainder_above_one_denominator * inverse


def _large_remainder(z: float) -> float:
    """S(z) = log gamma(z) - (z - 1/2) log z + z - log(2 pi) / 2, for z >= 40."""
    # The smallest argument in the block sets the number of terms.
    smallest = z
    smallest_at_least_428 = smallest >= 428.0
    if smallest >= 36851.0:
        return 0.08333333333333333 / z
    if smallest_at_least_428:
        inverse = 1.0 / z
        return (-0.002777777777777778 * (inverse * inverse) + 0.08333333333333333) * inverse
    return _any_large_remainder(z)


def _any_large_remainder(z: float) -> float:
    """S(z) for z >= 40, by one formula for all such z."""
    return (-0.0027777776520416233 / (z * z + 0.2855693660819113) + 0.08333333333332352) / z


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
    atanh_tail_numerator = (
        ((((0.006446787593833822 * square - 1.59135538930537) * square + 14.874896044238273) *
        square - 45.06125495200592) * square + 54.628770661998885) * square - 22.996744905043066
    )
    atanh_tail_denominator = (
        ((((square - 13.24186136789436) * square + 58.45748598582455) * square - 114.39239654782118)
        * square + 102.64022640753666) * square - 34.495117357564595
    )
    return (atanh_tail_numerator / atanh_tail_denominator * square * count - excess) * s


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
    remainder_a = _small_factorial_remainder(a) if a < 40.0 else _large_remainder(a)
    remainder_b = _small_factorial_remainder(b) if b < 40.0 else _large_remainder(b)
    remainder_a_plus_b = (
        _small_factorial_remainder(a_plus_b) if a_plus_b < 40.0 else _large_remainder(a_plus_b)
    )
    a_below_1 = a < 1.0
    b_below_1 = b < 1.0
    a_plus_b_below_1 = a_plus_b < 1.0
    # a * log((a + b)*(a + 2*s)/(a*(a + b + 2*f + 2*s)))
    value_2_s_plus_a, value_2_s_plus_a_lo = _two_sum(s * 2.0, a)
    top, top_lo = _wide_multiply(a_plus_b, a_plus_b_lo, value_2_s_plus_a, value_2_s_plus_a_lo)
    product = f * 2.0
    total, total_lo = _wide_add(product, 0.0, value_2_s_plus_a, value_2_s_plus_a_lo)
    total_2, total_lo_2 = _wide_add(b, 0.0, total, total_lo)
    bottom, bottom_lo = _wide_multiply(a, 0.0, total_2, total_lo_2)
    product_2, product_lo = _two_product(a, f)
    product_3, product_lo_2 = _two_product(b, s)
    difference, difference_lo = _two_difference(product_2, product_3)
    a_f_minus_b_s, a_f_minus_b_s_lo = _two_sum(
        difference, product_lo - product_lo_2 + difference_lo
    )
    subtracted_excess = a_f_minus_b_s * 2.0
    subtracted_excess_lo = a_f_minus_b_s_lo * 2.0
    product_2 = (abs(product_lo) + abs(product_lo_2) + abs(difference_lo)) * 2.0
    excess = -subtracted_excess
    excess_below_0 = excess < 0.0
    chosen = top if excess_below_0 else bottom
    signed = math.copysign(1.0, excess)
    quotient, quotient_lo = _wide_divide(
        -(subtracted_excess * signed), -(subtracted_excess_lo * signed), chosen, top_lo if
        excess_below_0 else bottom_lo
    )
    logarithm, logarithm_lo = _wide_log1p(quotient, quotient_lo)
    quotient_2 = product_2 / abs(chosen) / (quotient + 1.0)
    log_term, log_term_lo = _wide_multiply(a, 0.0, logarithm * signed, logarithm_lo * signed)
    product_3 = (min(abs(logarithm), 0.015625) * 1.86e-10 + quotient_2) * abs(a)
    # b * log((a + b)*(b + 2*f)/(b*(a + b + 2*f + 2*s)))
    value_2_f_plus_b, value_2_f_plus_b_lo = _two_sum(product, b)
    top, top_lo = _wide_multiply(a_plus_b, a_plus_b_lo, value_2_f_plus_b, value_2_f_plus_b_lo)
    bottom, bottom_lo = _wide_multiply(b, 0.0, total_2, total_lo_2)
    subtracted_excess_below_0 = subtracted_excess < 0.0
    chosen = top if subtracted_excess_below_0 else bottom
    signed = math.copysign(1.0, subtracted_excess)
    quotient, quotient_lo = _wide_divide(
        subtracted_excess * signed, subtracted_excess_lo * signed, chosen, top_lo if
        subtracted_excess_below_0 else bottom_lo
    )
    logarithm, logarithm_lo = _wide_log1p(quotient, quotient_lo)
    quotient_2 = product_2 / abs(chosen) / (quotient + 1.0)
    log_term_2, log_term_lo_2 = _wide_multiply(b, 0.0, logarithm * signed, logarithm_lo * signed)
    product = (min(abs(logarithm), 0.015625) * 1.86e-10 + quotient_2) * abs(b)
    # 1/2 * log(2*a**2*b**2*Max(1, a + b)/(pi*(a + b)**2*(a + 2*s)**2*Max(1, a)*Max(1, b)))
    product_2, product_lo = _two_product(a, a)
    product_4, product_lo_2 = _two_product(b, b)
    product_5, product_lo_3 = _wide_multiply(a_plus_b, a_plus_b_lo, a_plus_b, a_plus_b_lo)
    product_6, product_lo_4 = _wide_multiply(
        value_2_s_plus_a, value_2_s_plus_a_lo, value_2_s_plus_a, value_2_s_plus_a_lo
    )
    product_7, product_lo_5 = _wide_multiply(product_2, product_lo, product_4, product_lo_2)
    product_2, product_lo = _wide_multiply(
        product_7, product_lo_5, 1.0 if a_plus_b_below_1 else a_plus_b, 0.0 if a_plus_b_below_1 else
        a_plus_b_lo
    )
    product_4, product_lo_2 = _wide_multiply(
        product_2, product_lo, 0.6366197723675814, -3.935735335036497e-17
    )
    product_2, product_lo = _two_product(1.0 if a_below_1 else a, 1.0 if b_below_1 else b)
    product_7, product_lo_5 = _wide_multiply(product_2, product_lo, product_5, product_lo_3)
    product_2, product_lo = _wide_multiply(product_7, product_lo_5, product_6, product_lo_4)
    ratio, ratio_lo = _wide_divide(product_4, product_lo_2, product_2, product_lo)
    logarithm, logarithm_lo = _wide_log(ratio, ratio_lo)
    log_term_3 = logarithm * 0.5
    log_term_lo_3 = logarithm_lo * 0.5
    product_2 = (min(abs(logarithm), 0.015625) * 1.86e-10 + 2.13e-15) * 0.5
    # 1 * log((a + b + 2*f + 2*s)/(b + 2*f))
    ratio, ratio_lo = _wide_divide(total_2, total_lo_2, value_2_f_plus_b, value_2_f_plus_b_lo)
    log_term_4, log_term_lo_4 = _wide_log(ratio, ratio_lo)
    abs_log_term_4 = abs(log_term_4)
    # Outside these limits, a product above could overflow or underflow.
    one_holds = s >= 1e-24 or (s >= 0.0 and s == 0.0)
    all_hold = one_holds and (f >= 1e-24 or (f >= 0.0 and f == 0.0))
    all_hold_2 = all_hold and a >= 1e-24 and b >= 1e-24 and s <= 1e+24
    in_range = all_hold_2 and f <= 1e+24 and a <= 1e+24 and b <= 1e+24
    difference, difference_lo = _two_difference(-remainder_a, remainder_b)
    total = abs(remainder_a) * 7.11e-16 + (1.6 if a_below_1 else 0.4)
    total_2 = abs(remainder_b) * 7.11e-16 + (1.6 if b_below_1 else 0.4)
    total_3, total_lo = _wide_add(difference, difference_lo, remainder_a_plus_b, 0.0)
    total_4 = abs(remainder_a_plus_b) * 7.11e-16 + (1.6 if a_plus_b_below_1 else 0.4)
    total_5, total_lo_2 = _wide_add(total_3, total_lo, log_term, log_term_lo)
    total_3 = abs(log_term) * 1.88e-15 + product_3
    total_6, total_lo = _wide_add(total_5, total_lo_2, log_term_2, log_term_lo_2)
    total_5 = abs(log_term_2) * 1.88e-15 + product
    total_7, total_lo_2 = _wide_add(total_6, total_lo, log_term_3, log_term_lo_3)
    total_6 = abs(log_term_3) * 1e-15 + product_2
    log_size, _ = _wide_add(total_7, total_lo_2, log_term_4, log_term_lo_4)
    total_7 = abs_log_term_4 * 1e-15 + (min(abs_log_term_4, 0.015625) * 1.86e-10 + 1.23e-15)
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total_8 = 2.0 + total * total + total_2 * total_2 + total_4 * total_4
    total = total_8 + total_3 * total_3 + total_5 * total_5 + total_6 * total_6
    variance = total + total_7 * total_7
    square = log_size * log_size
    allowed = max(square, 1.0)
    accepted = in_range and variance < allowed * 40.0
    size = _exp(log_size)
    return size if accepted else math.nan


def _predictive_shifted_is_outside(s: float, f: float, a: float, b: float) -> bool:
    """Whether a point is surely outside the domain."""
    all_hold = not (-s >= 5e-324) and not (-f >= 5e-324)
    all_hold_2 = all_hold and not (-a >= 0.0)
    all_hold = all_hold_2 and not (-b >= 0.0) and not math.isnan(s)
    all_hold_2 = all_hold and not math.isnan(f) and not math.isnan(a)
    return not (all_hold_2 and not math.isnan(b))


def _two_sum(a: float, b: float) -> tuple[float, float]:
    """a + b, and its rounding error (Knuth)."""
    total = a + b
    from_b = total - a
    return total, from_b - total + a - (from_b - b)


def _small_factorial_remainder(c: float) -> float:
    """U(c) = log c! - c log c + c - log(2 pi max(c, 1)) / 2, for 0 <= c < 40."""
    if c < 1.0:
        log_z = math.log(c + 1e-300)
        log_factorial_numerator = (
            ((((4.316314090574949 * c + 140.6110741948103) * c + 1131.0836227085993) * c +
            3441.5033707827074) * c + 4349.535613661987) * c + 1925.4404402530586
        )
        log_factorial_denominator = (
            (((((c + 60.482945055554346) * c + 800.432411098444) * c + 3982.022278532261) * c +
            8867.870158436126) * c + 8952.68498027702) * c + 3335.73836839914
        )
        slope = log_factorial_numerator / log_factorial_denominator * (c - 1.0) + 1.0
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
        total, total_lo = _wide_add(x, x_lo, 2.0, 0.0)
        return _wide_log_step(x, x_lo, total, total_lo)
    total, total_lo = _wide_add(x, x_lo, 1.0, 0.0)
    return _wide_log(total, total_lo)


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
    total_2, total_lo_2 = _wide_add(0.6666666666666666, 3.700743415417188e-17, square * tail, 0.0)
    product, product_lo = _wide_multiply(square, square_lo, total_2, total_lo_2)
    total_2, total_lo_2 = _wide_add(product, product_lo, 2.0, 0.0)
    return _wide_multiply(s, s_lo, total_2, total_lo_2)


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
        product, product_lo = _wide_multiply(
            0.6931471805599453, 2.3190468138462996e-17, exponent - doubling, 0.0
        )
        total, total_lo = _wide_add(step, step_lo, 2.0 * knot, 0.0)
        wide_log_step, wide_log_step_lo = _wide_log_step(step, step_lo, total, total_lo)
        total, total_lo = _wide_add(knot_log, knot_log_lo, wide_log_step, wide_log_step_lo)
        return _wide_add(product, product_lo, total, total_lo)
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
    number, subtracted_log_term_lo, wide_log_gamma = _wide_log_gamma(a, 0.0)
    log_term = -number
    log_term_lo = -subtracted_log_term_lo
    number_2, subtracted_log_term_lo, wide_log_gamma_2 = _wide_log_gamma(b, 0.0)
    log_term_2 = -number_2
    log_term_lo_2 = -subtracted_log_term_lo
    a_plus_b, a_plus_b_lo = _two_sum(a, b)
    number_3, wide_log_gamma_3, wide_log_gamma_4 = _wide_log_gamma(a_plus_b, a_plus_b_lo)
    a_minus_1, a_minus_1_lo = _two_sum(a, -1.0)
    value_2_s_plus_a, value_2_s_plus_a_lo = _two_sum(s * 2.0, a)
    a_over_2_plus_s = value_2_s_plus_a * 0.5
    a_over_2_plus_s_lo = value_2_s_plus_a_lo * 0.5
    logarithm, logarithm_lo = _wide_log(a_over_2_plus_s, a_over_2_plus_s_lo)
    log_term_3, log_term_lo_3 = _wide_multiply(a_minus_1, a_minus_1_lo, logarithm, logarithm_lo)
    product = min(abs(logarithm), 0.015625) * 1.86e-10 * abs(a_minus_1)
    b_minus_1, b_minus_1_lo = _two_sum(b, -1.0)
    value_2_f_plus_b, value_2_f_plus_b_lo = _two_sum(f * 2.0, b)
    b_over_2_plus_f = value_2_f_plus_b * 0.5
    b_over_2_plus_f_lo = value_2_f_plus_b_lo * 0.5
    logarithm, logarithm_lo = _wide_log(b_over_2_plus_f, b_over_2_plus_f_lo)
    log_term_4, log_term_lo_4 = _wide_multiply(b_minus_1, b_minus_1_lo, logarithm, logarithm_lo)
    product_2 = min(abs(logarithm), 0.015625) * 1.86e-10 * abs(b_minus_1)
    difference, difference_lo = _two_difference(-a, b)
    total, total_lo = _two_sum(difference, 1.0)
    minus_a_minus_b_plus_1, minus_a_minus_b_plus_1_lo = _two_sum(total, difference_lo + total_lo)
    total = abs(difference_lo) + abs(total_lo)
    total_2, total_lo = _wide_add(
        value_2_f_plus_b, value_2_f_plus_b_lo, value_2_s_plus_a, value_2_s_plus_a_lo
    )
    logarithm, logarithm_lo = _wide_log(total_2 * 0.5, total_lo * 0.5)
    abs_logarithm = abs(logarithm)
    log_term_5, log_term_lo_5 = _wide_multiply(
        minus_a_minus_b_plus_1, minus_a_minus_b_plus_1_lo, logarithm, logarithm_lo
    )
    product_3 = (
        (min(abs_logarithm, 0.015625) * 1.86e-10 + 7.11e-16) * (abs(minus_a_minus_b_plus_1) + total
        * 2.220446049250313e-16)
    )
    all_hold = s >= 0.0 and f >= 0.0 and a >= 5e-324 and b >= 5e-324
    size = abs(s)
    size_2 = abs(f)
    size_3 = abs(a)
    size_4 = abs(b)
    all_hold_2 = (size >= 1e-280 or size == 0.0) and (size_2 >= 1e-280 or size_2 == 0.0)
    all_hold_3 = all_hold_2 and (size_3 >= 1e-280 or size_3 == 0.0)
    inside = all_hold and all_hold_3 and (size_4 >= 1e-280 or size_4 == 0.0)
    total_2, total_lo = _wide_add(log_term, log_term_lo, log_term_2, log_term_lo_2)
    total_3 = abs(number) * 7.11e-16 + wide_log_gamma
    total_4 = abs(number_2) * 7.11e-16 + wide_log_gamma_2
    total_5, total_lo_2 = _wide_add(total_2, total_lo, number_3, wide_log_gamma_3)
    total_2 = abs(number_3) * 7.11e-16 + wide_log_gamma_4
    total_6, total_lo = _wide_add(total_5, total_lo_2, log_term_3, log_term_lo_3)
    total_5 = abs(log_term_3) * 1.23e-15 + product
    total_7, total_lo_2 = _wide_add(total_6, total_lo, log_term_4, log_term_lo_4)
    total_6 = abs(log_term_4) * 1.23e-15 + product_2
    log_size, _ = _wide_add(total_7, total_lo_2, log_term_5, log_term_lo_5)
    total_7 = abs(log_term_5) * 1.23e-15 + (total * abs_logarithm + product_3)
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total = 2.0 + total_3 * total_3 + total_4 * total_4 + total_2 * total_2
    variance = total + total_5 * total_5 + total_6 * total_6 + total_7 * total_7
    square = log_size * log_size
    allowed = max(square, 1.0)
    accepted = inside and variance < allowed * 40.0
    size = _exp(log_size)
    return size if accepted else math.nan


def _wide_log_gamma(z: float, z_lo: float) -> tuple[float, float, float]:
    """log gamma(z) for z > 0 in double-double, and its error in roundings."""
    z_below_1 = z < 1.0
    difference, difference_lo = _two_difference(z, 1.0 if z_below_1 else 0.5)
    total, total_lo = _two_sum(difference, z_lo + difference_lo)
    total_2 = abs(z_lo) + abs(difference_lo)
    part = _small_factorial_remainder(z) if z < 40.0 else _large_remainder(z)
    logarithm, logarithm_lo = _wide_log(z, z_lo)
    abs_logarithm = abs(logarithm)
    product, product_lo = _wide_multiply(total, total_lo, logarithm, logarithm_lo)
    product_2 = (
        min(abs_logarithm, 0.015625) * 1.86e-10 * (abs(total) + total_2 * 2.220446049250313e-16)
    )
    total, total_lo = _wide_add(product, product_lo, -z, -z_lo)
    total_3 = abs(product) * 1.23e-15 + (total_2 * abs_logarithm + product_2)
    total_2, total_lo_2 = _wide_add(total, total_lo, 0.9189385332046728, -3.8782941580672414e-17)
    total_4 = abs(total) * 7.11e-16 + (total_3 + abs(z) * 7.11e-16) + 9.189385332046728e-16
    total, total_lo = _wide_add(total_2, total_lo_2, part, 0.0)
    total_3 = abs(part) * 7.11e-16 + (1.6 if z_below_1 else 0.4)
    return total, total_lo, abs(total_2) * 7.11e-16 + total_4 + total_3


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
        smaller = min(max(s, Decimal("-1E+400")), Decimal("1E+400"))
        near, _ = _predictive_shifted_decimal(
            smaller, min(max(f, Decimal("-1E+400")), Decimal("1E+400")), min(max(a,
            Decimal("-1E+400")), Decimal("1E+400")), min(max(b, Decimal("-1E+400")),
            Decimal("1E+400"))
        )
        smaller = min(max(s, Decimal("-1E+800")), Decimal("1E+800"))
        far, predictive_shifted_decimal = _predictive_shifted_decimal(
            smaller, min(max(f, Decimal("-1E+800")), Decimal("1E+800")), min(max(a,
            Decimal("-1E+800")), Decimal("1E+800")), min(max(b, Decimal("-1E+800")),
            Decimal("1E+800"))
        )
        difference = far - near
        # log F has settled between two huge stand-ins, or it diverges.
        has_settled = (
            far == near or difference.copy_abs() <
            Decimal("1.000000000000000038494869749191839081371989361591338301396127643500358E-25")
        )
        log_size, sign = (
            far if has_settled else difference * Decimal("inf"), predictive_shifted_decimal
        )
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
    larger = max(
        max(max(Decimal(0), size.copy_negate()), size_2.copy_negate()), size_3.copy_negate()
    )
    below = max(larger, size_4.copy_negate())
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
    all_hold = s >= Decimal(0) and f >= Decimal(0) and a > Decimal(0) and b > Decimal(0)
    if all_hold:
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
    order_at_least_2 = order >= 2.0
    is_served = order_at_least_2 and order <= 8.0 and float(math.floor(order)) == order
    if is_served:
        chosen = 1.0 if order >= 4.0 else 0.0
        return _corrected_balanced(
            s, f, a, b, 1.0 if order_at_least_2 else 0.0, chosen, 1.0 if order >= 6.0 else 0.0, 1.0
            if order >= 8.0 else 0.0
        )
    return math.nan


def _corrected_balanced(
    s: float, f: float, a: float, b: float, has_order_2: float, has_order_4: float,
    has_order_6: float, has_order_8: float
) -> float:
    """The large terms cancelled by algebra, the rest in floats."""
    a_plus_b = a + b
    remainder_a = _small_gamma_remainder(a) if a < 40.0 else _large_remainder(a)
    remainder_b = _small_gamma_remainder(b) if b < 40.0 else _large_remainder(b)
    remainder_a_plus_b = (
        _small_gamma_remainder(a_plus_b) if a_plus_b < 40.0 else _large_remainder(a_plus_b)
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
        total_2, total_lo = _two_sum(a, b)
        total_3, total_lo_2 = _two_sum(total_2, -1.0)
        a_plus_b_minus_1_2, _ = _two_sum(total_3, total_lo + total_lo_2)
        a_plus_b_minus_1 = (
            a_plus_b_minus_1_2 if (abs(total_lo) + abs(total_lo_2)) * 2.0 <= abs(a_plus_b_minus_1_2)
            else math.nan
        )
    else:
        a_plus_b_minus_1 = difference
    difference = a_plus_b - 2.0
    if abs(difference) < (a_plus_b + 2.0) * 0.75:
        total_2, total_lo = _two_sum(a, b)
        total_3, total_lo_2 = _two_sum(total_2, -2.0)
        a_plus_b_minus_2_2, _ = _two_sum(total_3, total_lo + total_lo_2)
        a_plus_b_minus_2 = (
            a_plus_b_minus_2_2 if (abs(total_lo) + abs(total_lo_2)) * 2.0 <= abs(a_plus_b_minus_2_2)
            else math.nan
        )
    else:
        a_plus_b_minus_2 = difference
    product = total * 0.5
    square = product * product
    product_2 = a_plus_b * a_plus_b_minus_1 * a_plus_b_minus_2
    quotient = product_2 / square
    a_minus_1 = a - 1.0
    a_minus_2 = a - 2.0
    a_over_2_plus_s = value_2_s_plus_a * 0.5
    a_over_2_plus_s_square = a_over_2_plus_s * a_over_2_plus_s
    product_3 = a * a_minus_1
    product_4 = product_3 * a_minus_2
    quotient_2 = product_4 / a_over_2_plus_s_square
    b_minus_1 = b - 1.0
    b_minus_2 = b - 2.0
    b_over_2_plus_f = value_2_f_plus_b * 0.5
    b_over_2_plus_f_square = b_over_2_plus_f * b_over_2_plus_f
    product_5 = b * b_minus_1
    product_6 = product_5 * b_minus_2
    quotient_3 = product_6 / b_over_2_plus_f_square
    product_7 = abs(quotient) * 4.21
    difference = quotient - quotient_2
    product_8 = abs(quotient_3) * 3.16
    product_9 = (
        (abs(difference) + (product_7 + abs(quotient_2) * 3.16) + product_8) * 0.041666666666666664
    )
    product_10 = has_order_2 * ((difference - quotient_3) * 0.041666666666666664)
    size = abs(has_order_2)
    quotient_2 = product_4 * 0.041666666666666664 / a_over_2_plus_s_square
    product_4 = (quotient - quotient_3) * 0.041666666666666664
    product_11 = (product_7 + product_8) * 0.041666666666666664
    abs_quotient_2 = abs(quotient_2)
    product_7 = quotient_2 * product_4 * 5760.0
    a_plus_b_plus_1 = 1.0 + a_plus_b
    product_8 = a * 5.0
    product_12 = b * 5.0
    total_2 = product_8 + product_12
    difference = total_2 - 12.0
    if abs(difference) < (total_2 + 12.0) * 0.75:
        product_13, product_lo = _two_product(a, 5.0)
        product_14, product_lo_2 = _two_product(b, 5.0)
        total_3, total_lo = _two_sum(product_13, product_14)
        total_4, total_lo_2 = _two_sum(total_3, -12.0)
        total_3, _ = _two_sum(total_4, product_lo + product_lo_2 + total_lo + total_lo_2)
        total_4 = abs(product_lo) + abs(product_lo_2) + abs(total_lo) + abs(total_lo_2)
        outcome = total_3 if total_4 * 2.0 <= abs(total_3) else math.nan
    else:
        outcome = difference
    a_plus_b_plus_2 = 2.0 + a_plus_b
    square_2 = square * square
    product_13 = a_plus_b * a_plus_b_plus_1 * a_plus_b_minus_1
    product_14 = product_13 * outcome * a_plus_b_minus_2 * a_plus_b_plus_2
    quotient = product_14 / square_2
    quotient_3 = product_6 * 0.041666666666666664 / b_over_2_plus_f_square
    quotient_4 = product_2 * 0.041666666666666664 / square
    product_2 = quotient_3 * quotient_4 * 5760.0
    b_minus_4 = b - 4.0
    b_minus_3 = b - 3.0
    value_5_b_plus_2 = 2.0 + product_12
    square_3 = b_over_2_plus_f_square * b_over_2_plus_f_square
    product_6 = product_5 * b_minus_4 * b_minus_3 * b_minus_2 * value_5_b_plus_2
    quotient_5 = product_6 / square_3
    difference = quotient - product_2
    total_3 = abs(difference) + (abs(quotient) * 7.51 + abs(product_2) * 5.81)
    product_2 = (difference + quotient_5) * 0.00017361111111111112
    product_15 = (total_3 + abs(quotient_5) * 5.74) * 0.00017361111111111112
    product_16 = product_2 * 5760.0
    a_minus_4 = a - 4.0
    a_minus_3 = a - 3.0
    value_5_a_plus_2 = 2.0 + product_8
    square_4 = a_over_2_plus_s_square * a_over_2_plus_s_square
    product_17 = product_3 * a_minus_4 * a_minus_3 * a_minus_2 * value_5_a_plus_2
    quotient = product_17 / square_4
    total_3 = abs(product_7) * 4.12 + product_11 * abs_quotient_2 * 5760.0
    difference = product_16 - product_7
    total_4 = abs(difference) + (total_3 + (abs(product_16) * 2.0 + product_15 * 5760.0))
    product_7 = has_order_4 * ((difference + quotient) * 0.00017361111111111112)
    size_2 = abs(has_order_4)
    product_16 = (total_4 + abs(quotient) * 5.74) * 0.00017361111111111112 * size_2
    product_18 = quotient_2 * product_2 * 2903040.0
    a_plus_b_plus_3 = 3.0 + a_plus_b
    a_plus_b_plus_4 = 4.0 + a_plus_b
    product_19 = a_plus_b_minus_1 * a_plus_b_minus_1 * 35.0
    product_20 = a * 112.0
    product_21 = b * 112.0
    product_22 = abs(product_19) * 3.38
    difference = product_19 - product_20
    difference_2 = difference - product_21
    total_3 = abs(difference) + (product_22 + abs(product_20)) + abs(product_21)
    product_20 = square * product
    square = product_20 * product_20
    product = product_13 * a_plus_b_minus_2 * a_plus_b_plus_2 * a_plus_b_plus_3 * a_plus_b_plus_4
    product_20 = product * (difference_2 + 205.0)
    product_21 = (abs(difference_2) + total_3) * abs(product)
    quotient = product_20 / square
    abs_square = abs(square)
    quotient_5 = product_6 * 0.00017361111111111112 / square_3
    product = quotient_5 * quotient_4 * 2903040.0
    quotient_6 = product_14 * 0.00017361111111111112 / square_2
    product_6 = quotient_3 * quotient_6 * 2903040.0
    b_minus_6 = b - 6.0
    b_minus_5 = b - 5.0
    product_14 = b * b * 35.0
    product_23 = b_over_2_plus_f_square * b_over_2_plus_f
    square_5 = product_23 * product_23
    product_23 = product_5 * b_minus_6 * b_minus_5 * b_minus_4 * b_minus_3 * b_minus_2
    product_24 = product_23 * (product_14 + (16.0 + b * 42.0))
    quotient_7 = product_24 / square_5
    total_3 = quotient + product
    total_4 = abs(quotient) * 8.47 + product_21 / abs_square + abs(product) * 7.53
    difference = total_3 - product_6
    total_5 = abs(difference) + (abs(total_3) + total_4 + abs(product_6) * 8.51)
    product = (difference - quotient_7) * 3.4446649029982366e-07
    product_6 = (total_5 + abs(quotient_7) * 6.78) * 3.4446649029982366e-07
    product_23 = product * 2903040.0
    quotient = product_17 * 0.00017361111111111112 / square_4
    abs_quotient = abs(quotient)
    product_17 = quotient * product_4 * 2903040.0
    a_minus_6 = a - 6.0
    a_minus_5 = a - 5.0
    product_25 = a * a * 35.0
    product_26 = a_over_2_plus_s_square * a_over_2_plus_s
    square_6 = product_26 * product_26
    product_26 = product_3 * a_minus_6 * a_minus_5 * a_minus_4 * a_minus_3 * a_minus_2
    product_27 = product_26 * (product_25 + (16.0 + a * 42.0))
    quotient_7 = product_27 / square_6
    total_3 = abs(product_18) * 4.12 + product_15 * abs_quotient_2 * 2903040.0
    difference = product_23 - product_18
    total_4 = abs(difference) + (total_3 + (abs(product_23) * 2.0 + product_6 * 2903040.0))
    total_3 = difference + product_17
    total_5 = total_4 + (abs(product_17) * 6.32 + product_11 * abs_quotient * 2903040.0)
    product_17 = has_order_6 * ((total_3 - quotient_7) * 3.4446649029982366e-07)
    size_3 = abs(has_order_6)
    product_18 = (abs(total_3) + total_5 + abs(quotient_7) * 6.78) * 3.4446649029982366e-07 * size_3
    product_23 = quotient_2 * product * 1393459200.0
    quotient_2 = product_27 * 3.4446649029982366e-07 / square_6
    product = quotient_2 * product_4 * 1393459200.0
    product_4 = quotient * product_2 * 1393459200.0
    difference = total_2 - 14.0
    if abs(difference) < (total_2 + 14.0) * 0.75:
        product_2, product_lo = _two_product(a, 5.0)
        product_26, product_lo_2 = _two_product(b, 5.0)
        total_3, total_lo = _two_sum(product_2, product_26)
        total_4, total_lo_2 = _two_sum(total_3, -14.0)
        total_3, _ = _two_sum(total_4, product_lo + product_lo_2 + total_lo + total_lo_2)
        total_4 = abs(product_lo) + abs(product_lo_2) + abs(total_lo) + abs(total_lo_2)
        outcome = total_3 if total_4 * 2.0 <= abs(total_3) else math.nan
    else:
        outcome = difference
    a_plus_b_plus_5 = 5.0 + a_plus_b
    a_plus_b_plus_6 = 6.0 + a_plus_b
    product_2 = a * 126.0
    product_26 = b * 126.0
    difference = product_19 - product_2
    difference_2 = difference - product_26
    total_2 = abs(difference) + (product_22 + abs(product_2)) + abs(product_26)
    square_6 = square_2 * square_2
    product_2 = (
        product_13 * outcome * a_plus_b_minus_2 * a_plus_b_plus_2 * a_plus_b_plus_3 *
        a_plus_b_plus_4 * a_plus_b_plus_5 * a_plus_b_plus_6
    )
    quotient = product_2 * (difference_2 + 253.0) / square_6
    quotient_7 = (abs(difference_2) + total_2) * abs(product_2) / abs(square_6)
    product_2 = product_24 * 3.4446649029982366e-07 / square_5 * quotient_4 * 1393459200.0
    product_13 = quotient_3 * (product_20 * 3.4446649029982366e-07 / square) * 1393459200.0
    product_19 = product_21 * 3.4446649029982366e-07 / abs_square * abs(quotient_3) * 1393459200.0
    product_20 = quotient_5 * quotient_6 * 1393459200.0
    b_minus_8 = b - 8.0
    b_minus_7 = b - 7.0
    value_5_b_plus_4 = 4.0 + product_12
    product_12 = (
        product_5 * b_minus_8 * b_minus_7 * b_minus_6 * b_minus_5 * b_minus_4 * b_minus_3 *
        b_minus_2
    )
    quotient_3 = (
        product_12 * value_5_b_plus_4 * (product_14 + (36.0 + b * 56.0)) / (square_3 * square_3)
    )
    difference = quotient - product_2
    total_2 = abs(quotient) * 13.5 + quotient_7 + abs(product_2) * 8.35
    difference_2 = difference - product_13
    total_3 = abs(difference) + total_2 + (abs(product_13) * 9.37 + product_19)
    total_2 = difference_2 + product_20
    total_4 = abs(total_2) + (abs(difference_2) + total_3 + abs(product_20) * 9.77)
    product_2 = (total_2 + quotient_3) * 7.176385214579659e-10 * 1393459200.0
    product_5 = (total_4 + abs(quotient_3) * 10.4) * 7.176385214579659e-10 * 1393459200.0
    a_minus_8 = a - 8.0
    a_minus_7 = a - 7.0
    value_5_a_plus_4 = 4.0 + product_8
    product_8 = (
        product_3 * a_minus_8 * a_minus_7 * a_minus_6 * a_minus_5 * a_minus_4 * a_minus_3 *
        a_minus_2
    )
    quotient = (
        product_8 * value_5_a_plus_4 * (product_25 + (36.0 + a * 56.0)) / (square_4 * square_4)
    )
    total_2 = abs(product) * 7.28 + product_11 * abs(quotient_2) * 1393459200.0
    total_3 = product_23 + product
    total_4 = abs(product_23) * 4.12 + product_6 * abs_quotient_2 * 1393459200.0 + total_2
    total_2 = abs(product_4) * 6.32 + product_15 * abs_quotient * 1393459200.0
    difference = product_4 - total_3
    total_5 = abs(difference) + (abs(total_3) + total_4 + total_2)
    total_2 = difference + product_2
    total_3 = abs(total_2) + (total_5 + (abs(product_2) * 2.0 + product_5))
    product = has_order_8 * ((total_2 + quotient) * 7.176385214579659e-10)
    size_4 = abs(has_order_8)
    product_2 = (total_3 + abs(quotient) * 10.4) * 7.176385214579659e-10 * size_4
    total_2 = abs(product_10) * 2.0 + product_9 * size
    total_3 = product_10 + product_7
    total_4 = abs(total_3) + (total_2 + (abs(product_7) * 2.0 + product_16))
    total_2 = total_3 + product_17
    total_3 = abs(total_2) + (total_4 + (abs(product_17) * 2.0 + product_18))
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
        product_3, product_lo = _two_product(a, f)
        product_4, product_lo_2 = _two_product(b, s)
        a_f_minus_b_s = product_3 - product_4 + (product_lo - product_lo_2)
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
    one_holds = s >= 1e-20 or (s >= 0.0 and s == 0.0)
    all_hold = one_holds and (f >= 1e-20 or (f >= 0.0 and f == 0.0))
    all_hold_2 = all_hold and a >= 1e-20 and b >= 1e-20
    all_hold = all_hold_2 and ratio - total_2 * 1.11e-15 >= 1e-20 and s <= 1e+20
    all_hold_2 = all_hold and f <= 1e+20 and a <= 1e+20 and b <= 1e+20
    all_hold = all_hold_2 and size <= 1e+20 and size_2 <= 1e+20 and size_3 <= 1e+20
    in_range = all_hold and size_4 <= 1e+20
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
    order_at_least_2 = order >= 2.0
    is_served = order_at_least_2 and order <= 8.0 and float(math.floor(order)) == order
    if is_served:
        chosen = 1.0 if order >= 4.0 else 0.0
        return _corrected_wide(
            s, f, a, b, 1.0 if order_at_least_2 else 0.0, chosen, 1.0 if order >= 6.0 else 0.0, 1.0
            if order >= 8.0 else 0.0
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
    remainder_a = _small_factorial_remainder(a) if a < 40.0 else _large_remainder(a)
    remainder_b = _small_factorial_remainder(b) if b < 40.0 else _large_remainder(b)
    remainder_a_plus_b = (
        _small_factorial_remainder(a_plus_b) if a_plus_b < 40.0 else _large_remainder(a_plus_b)
    )
    a_below_1 = a < 1.0
    b_below_1 = b < 1.0
    a_plus_b_below_1 = a_plus_b < 1.0
    # a * log((a + b)*(a + 2*s)/(a*(a + b + 2*f + 2*s)))
    value_2_s_plus_a, value_2_s_plus_a_lo = _two_sum(s * 2.0, a)
    top, top_lo = _wide_multiply(a_plus_b, a_plus_b_lo, value_2_s_plus_a, value_2_s_plus_a_lo)
    product = f * 2.0
    total, total_lo = _wide_add(product, 0.0, value_2_s_plus_a, value_2_s_plus_a_lo)
    total_2, total_lo_2 = _wide_add(b, 0.0, total, total_lo)
    bottom, bottom_lo = _wide_multiply(a, 0.0, total_2, total_lo_2)
    product_2, product_lo = _two_product(a, f)
    product_3, product_lo_2 = _two_product(b, s)
    difference, difference_lo = _two_difference(product_2, product_3)
    a_f_minus_b_s, a_f_minus_b_s_lo = _two_sum(
        difference, product_lo - product_lo_2 + difference_lo
    )
    subtracted_excess = a_f_minus_b_s * 2.0
    subtracted_excess_lo = a_f_minus_b_s_lo * 2.0
    product_2 = (abs(product_lo) + abs(product_lo_2) + abs(difference_lo)) * 2.0
    excess = -subtracted_excess
    excess_below_0 = excess < 0.0
    chosen = top if excess_below_0 else bottom
    signed = math.copysign(1.0, excess)
    quotient, quotient_lo = _wide_divide(
        -(subtracted_excess * signed), -(subtracted_excess_lo * signed), chosen, top_lo if
        excess_below_0 else bottom_lo
    )
    logarithm, logarithm_lo = _wide_log1p(quotient, quotient_lo)
    quotient_2 = product_2 / abs(chosen) / (quotient + 1.0)
    log_term, log_term_lo = _wide_multiply(a, 0.0, logarithm * signed, logarithm_lo * signed)
    product_3 = (min(abs(logarithm), 0.015625) * 1.86e-10 + quotient_2) * abs(a)
    # b * log((a + b)*(b + 2*f)/(b*(a + b + 2*f + 2*s)))
    value_2_f_plus_b, value_2_f_plus_b_lo = _two_sum(product, b)
    top, top_lo = _wide_multiply(a_plus_b, a_plus_b_lo, value_2_f_plus_b, value_2_f_plus_b_lo)
    bottom, bottom_lo = _wide_multiply(b, 0.0, total_2, total_lo_2)
    subtracted_excess_below_0 = subtracted_excess < 0.0
    chosen = top if subtracted_excess_below_0 else bottom
    signed = math.copysign(1.0, subtracted_excess)
    quotient, quotient_lo = _wide_divide(
        subtracted_excess * signed, subtracted_excess_lo * signed, chosen, top_lo if
        subtracted_excess_below_0 else bottom_lo
    )
    logarithm, logarithm_lo = _wide_log1p(quotient, quotient_lo)
    quotient_2 = product_2 / abs(chosen) / (quotient + 1.0)
    log_term_2, log_term_lo_2 = _wide_multiply(b, 0.0, logarithm * signed, logarithm_lo * signed)
    product = (min(abs(logarithm), 0.015625) * 1.86e-10 + quotient_2) * abs(b)
    total, total_lo = _two_sum(a_plus_b, -1.0)
    a_plus_b_minus_1, a_plus_b_minus_1_lo = _two_sum(total, a_plus_b_lo + total_lo)
    abs_a_plus_b_lo = abs(a_plus_b_lo)
    total = abs_a_plus_b_lo + abs(total_lo)
    total_3, total_lo = _two_sum(a_plus_b, -2.0)
    a_plus_b_minus_2, a_plus_b_minus_2_lo = _two_sum(total_3, a_plus_b_lo + total_lo)
    total_3 = abs_a_plus_b_lo + abs(total_lo)
    product_2 = total_2 * 0.5
    product_4 = total_lo_2 * 0.5
    product_5, product_lo = _wide_multiply(product_2, product_4, product_2, product_4)
    product_6, product_lo_2 = _wide_multiply(
        a_plus_b, a_plus_b_lo, a_plus_b_minus_1, a_plus_b_minus_1_lo
    )
    product_7 = total * abs(a_plus_b)
    product_8, product_lo_3 = _wide_multiply(
        product_6, product_lo_2, a_plus_b_minus_2, a_plus_b_minus_2_lo
    )
    abs_a_plus_b_minus_2 = abs(a_plus_b_minus_2)
    total_4 = (
        product_7 * abs_a_plus_b_minus_2 + total_3 * (abs(product_6) + product_7 *
        2.220446049250313e-16)
    )
    quotient, quotient_lo = _wide_divide(product_8, product_lo_3, product_5, product_lo)
    a_minus_1, a_minus_1_lo = _two_sum(a, -1.0)
    a_minus_2, a_minus_2_lo = _two_sum(a, -2.0)
    a_over_2_plus_s = value_2_s_plus_a * 0.5
    a_over_2_plus_s_lo = value_2_s_plus_a_lo * 0.5
    product_6, product_lo_2 = _wide_multiply(
        a_over_2_plus_s, a_over_2_plus_s_lo, a_over_2_plus_s, a_over_2_plus_s_lo
    )
    product_7, product_lo_4 = _wide_multiply(a, 0.0, a_minus_1, a_minus_1_lo)
    product_9, product_lo_5 = _wide_multiply(product_7, product_lo_4, a_minus_2, a_minus_2_lo)
    quotient_2, quotient_lo_2 = _wide_divide(product_9, product_lo_5, product_6, product_lo_2)
    b_minus_1, b_minus_1_lo = _two_sum(b, -1.0)
    b_minus_2, b_minus_2_lo = _two_sum(b, -2.0)
    b_over_2_plus_f = value_2_f_plus_b * 0.5
    b_over_2_plus_f_lo = value_2_f_plus_b_lo * 0.5
    product_10, product_lo_6 = _wide_multiply(
        b_over_2_plus_f, b_over_2_plus_f_lo, b_over_2_plus_f, b_over_2_plus_f_lo
    )
    product_11, product_lo_7 = _wide_multiply(b, 0.0, b_minus_1, b_minus_1_lo)
    product_12, product_lo_8 = _wide_multiply(product_11, product_lo_7, b_minus_2, b_minus_2_lo)
    quotient_3, quotient_lo_3 = _wide_divide(product_12, product_lo_8, product_10, product_lo_6)
    part = -quotient_3
    part_2 = -quotient_lo_3
    total_5, total_lo = _wide_add(quotient, quotient_lo, -quotient_2, -quotient_lo_2)
    total_6 = abs(quotient) * 2.56e-15 + total_4 / abs(product_5)
    total_7, total_lo_3 = _wide_add(total_5, total_lo, part, part_2)
    product_13 = abs(quotient_3) * 1.59e-15
    total_8 = abs(total_5) * 7.11e-16 + (total_6 + abs(quotient_2) * 1.59e-15) + product_13
    quotient_2, quotient_lo_2 = _wide_divide(total_7, total_lo_3, 24.0, 0.0)
    product_14, product_lo_9 = _wide_multiply(has_order_2, 0.0, quotient_2, quotient_lo_2)
    size = abs(has_order_2)
    product_15, product_lo_10 = _wide_multiply(product_6, product_lo_2, 24.0, 0.0)
    quotient_2, quotient_lo_2 = _wide_divide(product_9, product_lo_5, product_15, product_lo_10)
    part_3 = -quotient_2
    part_4 = -quotient_lo_2
    total_5, total_lo = _wide_add(quotient, quotient_lo, part, part_2)
    quotient, quotient_lo = _wide_divide(total_5, total_lo, 24.0, 0.0)
    quotient_3 = (total_6 + product_13) / 24.0
    product_9, product_lo_5 = _wide_multiply(part_3, part_4, quotient, quotient_lo)
    abs_quotient_2 = abs(quotient_2)
    product_13, product_lo_10 = _wide_multiply(product_9, product_lo_5, 5760.0, 0.0)
    a_plus_b_plus_1, a_plus_b_plus_1_lo = _wide_add(a_plus_b, a_plus_b_lo, 1.0, 0.0)
    product_9, product_lo_5 = _two_product(a, 5.0)
    product_15, product_lo_11 = _two_product(b, 5.0)
    total_5, total_lo = _two_sum(product_9, product_15)
    total_6, total_lo_3 = _two_sum(total_5, -12.0)
    total_7 = product_lo_5 + product_lo_11 + total_lo
    total_9, total_lo_4 = _two_sum(total_6, total_7 + total_lo_3)
    total_6 = abs(product_lo_5) + abs(product_lo_11) + abs(total_lo)
    a_plus_b_plus_2, a_plus_b_plus_2_lo = _wide_add(a_plus_b, a_plus_b_lo, 2.0, 0.0)
    product_16, product_lo_12 = _wide_multiply(product_5, product_lo, product_5, product_lo)
    product_17, product_lo_13 = _wide_multiply(
        a_plus_b, a_plus_b_lo, a_plus_b_plus_1, a_plus_b_plus_1_lo
    )
    product_18, product_lo_14 = _wide_multiply(
        product_17, product_lo_13, a_plus_b_minus_1, a_plus_b_minus_1_lo
    )
    product_19 = total * abs(product_17)
    product_17, product_lo_13 = _wide_multiply(product_18, product_lo_14, total_9, total_lo_4)
    total_10 = abs(product_18) + product_19 * 2.220446049250313e-16
    total_11 = product_19 * abs(total_9) + (total_6 + abs(total_lo_3)) * total_10
    product_20, product_lo_15 = _wide_multiply(
        product_17, product_lo_13, a_plus_b_minus_2, a_plus_b_minus_2_lo
    )
    product_21, product_lo_13 = _wide_multiply(
        product_20, product_lo_15, a_plus_b_plus_2, a_plus_b_plus_2_lo
    )
    abs_a_plus_b_plus_2 = abs(a_plus_b_plus_2)
    product_20 = (
        (total_11 * abs_a_plus_b_minus_2 + total_3 * (abs(product_17) + total_11 *
        2.220446049250313e-16)) * abs_a_plus_b_plus_2
    )
    quotient_2, quotient_lo_2 = _wide_divide(product_21, product_lo_13, product_16, product_lo_12)
    product_17, product_lo_15 = _wide_multiply(product_10, product_lo_6, 24.0, 0.0)
    quotient_4, quotient_lo_3 = _wide_divide(product_12, product_lo_8, product_17, product_lo_15)
    part = -quotient_4
    part_2 = -quotient_lo_3
    product_12, product_lo_8 = _wide_multiply(product_5, product_lo, 24.0, 0.0)
    quotient_5, quotient_lo_3 = _wide_divide(product_8, product_lo_3, product_12, product_lo_8)
    quotient_6 = total_4 / abs(product_12)
    product_8, product_lo_3 = _wide_multiply(part, part_2, quotient_5, quotient_lo_3)
    abs_quotient_4 = abs(quotient_4)
    product_12, product_lo_8 = _wide_multiply(product_8, product_lo_3, 5760.0, 0.0)
    b_minus_4, b_minus_4_lo = _two_sum(b, -4.0)
    b_minus_3, b_minus_3_lo = _two_sum(b, -3.0)
    value_5_b_plus_2, value_5_b_plus_2_lo = _wide_add(product_15, product_lo_11, 2.0, 0.0)
    product_8, product_lo_3 = _wide_multiply(product_10, product_lo_6, product_10, product_lo_6)
    product_17, product_lo_15 = _wide_multiply(product_11, product_lo_7, b_minus_4, b_minus_4_lo)
    product_22, product_lo_16 = _wide_multiply(product_17, product_lo_15, b_minus_3, b_minus_3_lo)
    product_17, product_lo_15 = _wide_multiply(product_22, product_lo_16, b_minus_2, b_minus_2_lo)
    product_22, product_lo_16 = _wide_multiply(
        product_17, product_lo_15, value_5_b_plus_2, value_5_b_plus_2_lo
    )
    quotient_4, quotient_lo_4 = _wide_divide(product_22, product_lo_16, product_8, product_lo_3)
    total_4, total_lo = _wide_add(quotient_2, quotient_lo_2, product_12, product_lo_8)
    total_9 = abs(quotient_2) * 4.82e-15 + product_20 / abs(product_16)
    total_11 = total_9 + (abs(product_12) * 3.26e-15 + quotient_6 * abs_quotient_4 * 5760.0)
    total_9, total_lo_3 = _wide_add(total_4, total_lo, quotient_4, quotient_lo_4)
    quotient_2, quotient_lo_2 = _wide_divide(total_9, total_lo_3, 5760.0, 0.0)
    quotient_7 = (abs(total_4) * 7.11e-16 + total_11 + abs(quotient_4) * 2.56e-15) / 5760.0
    product_12, product_lo_8 = _wide_multiply(quotient_2, quotient_lo_2, 5760.0, 0.0)
    a_minus_4, a_minus_4_lo = _two_sum(a, -4.0)
    a_minus_3, a_minus_3_lo = _two_sum(a, -3.0)
    value_5_a_plus_2, value_5_a_plus_2_lo = _wide_add(product_9, product_lo_5, 2.0, 0.0)
    product_17, product_lo_15 = _wide_multiply(product_6, product_lo_2, product_6, product_lo_2)
    product_23, product_lo_17 = _wide_multiply(product_7, product_lo_4, a_minus_4, a_minus_4_lo)
    product_24, product_lo_18 = _wide_multiply(product_23, product_lo_17, a_minus_3, a_minus_3_lo)
    product_23, product_lo_17 = _wide_multiply(product_24, product_lo_18, a_minus_2, a_minus_2_lo)
    product_24, product_lo_18 = _wide_multiply(
        product_23, product_lo_17, value_5_a_plus_2, value_5_a_plus_2_lo
    )
    quotient_4, quotient_lo_4 = _wide_divide(product_24, product_lo_18, product_17, product_lo_15)
    total_4, total_lo = _wide_add(product_13, product_lo_10, product_12, product_lo_8)
    total_9 = abs(product_13) * 2.13e-15 + quotient_3 * abs_quotient_2 * 5760.0
    total_11 = total_9 + (abs(product_12) * 1.23e-15 + quotient_7 * 5760.0)
    total_9, total_lo_3 = _wide_add(total_4, total_lo, quotient_4, quotient_lo_4)
    quotient_8, quotient_lo_4 = _wide_divide(total_9, total_lo_3, 5760.0, 0.0)
    quotient_9 = (abs(total_4) * 7.11e-16 + total_11 + abs(quotient_4) * 2.56e-15) / 5760.0
    product_12, product_lo_8 = _wide_multiply(has_order_4, 0.0, quotient_8, quotient_lo_4)
    size_2 = abs(has_order_4)
    product_13, product_lo_10 = _wide_multiply(part_3, part_4, quotient_2, quotient_lo_2)
    product_23, product_lo_17 = _wide_multiply(product_13, product_lo_10, 2903040.0, 0.0)
    a_plus_b_plus_3, a_plus_b_plus_3_lo = _wide_add(a_plus_b, a_plus_b_lo, 3.0, 0.0)
    a_plus_b_plus_4, a_plus_b_plus_4_lo = _wide_add(a_plus_b, a_plus_b_lo, 4.0, 0.0)
    product_13, product_lo_10 = _wide_multiply(
        a_plus_b_minus_1, a_plus_b_minus_1_lo, a_plus_b_minus_1, a_plus_b_minus_1_lo
    )
    abs_a_plus_b_minus_1 = abs(a_plus_b_minus_1)
    product_25, product_lo_19 = _wide_multiply(product_13, product_lo_10, 35.0, 0.0)
    product_13 = (
        (total * abs_a_plus_b_minus_1 + total * (abs_a_plus_b_minus_1 + total *
        2.220446049250313e-16)) * 35.0
    )
    product_26, product_lo_10 = _two_product(a, 112.0)
    product_27, product_lo_20 = _two_product(b, 112.0)
    total, total_lo = _wide_add(product_25, product_lo_19, -product_26, -product_lo_10)
    total_4 = abs(product_25) * 1.23e-15 + product_13
    total_9, total_lo_3 = _wide_add(total, total_lo, -product_27, -product_lo_20)
    total_11 = abs(total) * 7.11e-16 + (total_4 + abs(product_26) * 7.11e-16)
    total, total_lo = _wide_add(total_9, total_lo_3, 205.0, 0.0)
    total_12 = abs(total_9) * 7.11e-16 + (total_11 + abs(product_27) * 7.11e-16) + 1.45755e-13
    product_13, product_lo_10 = _wide_multiply(product_5, product_lo, product_2, product_4)
    product_2, product_lo = _wide_multiply(product_13, product_lo_10, product_13, product_lo_10)
    product_4, product_lo_10 = _wide_multiply(
        product_18, product_lo_14, a_plus_b_minus_2, a_plus_b_minus_2_lo
    )
    product_5, product_lo_20 = _wide_multiply(
        product_4, product_lo_10, a_plus_b_plus_2, a_plus_b_plus_2_lo
    )
    product_4, product_lo_10 = _wide_multiply(
        product_5, product_lo_20, a_plus_b_plus_3, a_plus_b_plus_3_lo
    )
    abs_a_plus_b_plus_3 = abs(a_plus_b_plus_3)
    product_5, product_lo_20 = _wide_multiply(
        product_4, product_lo_10, a_plus_b_plus_4, a_plus_b_plus_4_lo
    )
    abs_a_plus_b_plus_4 = abs(a_plus_b_plus_4)
    product_4 = (
        (product_19 * abs_a_plus_b_minus_2 + total_3 * total_10) * abs_a_plus_b_plus_2 *
        abs_a_plus_b_plus_3 * abs_a_plus_b_plus_4
    )
    product_13, product_lo_10 = _wide_multiply(product_5, product_lo_20, total, total_lo)
    total_9 = (
        product_4 * abs(total) + total_12 * (abs(product_5) + product_4 * 2.220446049250313e-16)
    )
    quotient_4, quotient_lo_4 = _wide_divide(product_13, product_lo_10, product_2, product_lo)
    product_4, product_lo_20 = _wide_multiply(product_8, product_lo_3, 5760.0, 0.0)
    quotient_8, quotient_lo_5 = _wide_divide(product_22, product_lo_16, product_4, product_lo_20)
    product_4, product_lo_16 = _wide_multiply(quotient_8, quotient_lo_5, quotient_5, quotient_lo_3)
    abs_quotient_8 = abs(quotient_8)
    product_5, product_lo_20 = _wide_multiply(product_4, product_lo_16, 2903040.0, 0.0)
    product_4, product_lo_16 = _wide_multiply(product_16, product_lo_12, 5760.0, 0.0)
    quotient_10, quotient_lo_6 = _wide_divide(product_21, product_lo_13, product_4, product_lo_16)
    quotient_11 = product_20 / abs(product_4)
    product_4, product_lo_13 = _wide_multiply(part, part_2, quotient_10, quotient_lo_6)
    product_20, product_lo_16 = _wide_multiply(product_4, product_lo_13, 2903040.0, 0.0)
    b_minus_6, b_minus_6_lo = _two_sum(b, -6.0)
    b_minus_5, b_minus_5_lo = _two_sum(b, -5.0)
    product_4, product_lo_13 = _two_product(b, b)
    product_21, product_lo_21 = _wide_multiply(product_4, product_lo_13, 35.0, 0.0)
    product_22, product_lo_22 = _two_product(b, 42.0)
    total, total_lo = _wide_add(product_22, product_lo_22, 16.0, 0.0)
    total_11, total_lo_3 = _wide_add(product_21, product_lo_21, total, total_lo)
    product_22, product_lo_22 = _wide_multiply(
        product_10, product_lo_6, b_over_2_plus_f, b_over_2_plus_f_lo
    )
    product_10, product_lo_6 = _wide_multiply(product_22, product_lo_22, product_22, product_lo_22)
    product_22, product_lo_22 = _wide_multiply(product_11, product_lo_7, b_minus_6, b_minus_6_lo)
    product_26, product_lo_23 = _wide_multiply(product_22, product_lo_22, b_minus_5, b_minus_5_lo)
    product_22, product_lo_22 = _wide_multiply(product_26, product_lo_23, b_minus_4, b_minus_4_lo)
    product_26, product_lo_23 = _wide_multiply(product_22, product_lo_22, b_minus_3, b_minus_3_lo)
    product_22, product_lo_22 = _wide_multiply(product_26, product_lo_23, b_minus_2, b_minus_2_lo)
    product_26, product_lo_23 = _wide_multiply(product_22, product_lo_22, total_11, total_lo_3)
    quotient_12, quotient_lo_7 = _wide_divide(product_26, product_lo_23, product_10, product_lo_6)
    total, total_lo = _wide_add(quotient_4, quotient_lo_4, product_5, product_lo_20)
    total_11 = abs(quotient_4) * 5.59e-15 + total_9 / abs(product_2)
    total_12 = total_11 + (abs(product_5) * 3.83e-15 + quotient_6 * abs_quotient_8 * 2903040.0)
    total_11, total_lo_3 = _wide_add(total, total_lo, product_20, product_lo_16)
    total_13 = abs(product_20) * 5.22e-15 + quotient_11 * abs_quotient_4 * 2903040.0
    total_14, total_lo = _wide_add(total_11, total_lo_3, -quotient_12, -quotient_lo_7)
    total_15 = abs(total_11) * 7.11e-16 + (abs(total) * 7.11e-16 + total_12 + total_13)
    quotient_4, quotient_lo_4 = _wide_divide(total_14, total_lo, 2903040.0, 0.0)
    quotient_13 = (total_15 + abs(quotient_12) * 3.18e-15) / 2903040.0
    product_5, product_lo_16 = _wide_multiply(quotient_4, quotient_lo_4, 2903040.0, 0.0)
    product_20, product_lo_20 = _wide_multiply(product_17, product_lo_15, 5760.0, 0.0)
    quotient_12, quotient_lo_7 = _wide_divide(product_24, product_lo_18, product_20, product_lo_20)
    product_20, product_lo_18 = _wide_multiply(quotient_12, quotient_lo_7, quotient, quotient_lo)
    abs_quotient_12 = abs(quotient_12)
    product_22, product_lo_20 = _wide_multiply(product_20, product_lo_18, 2903040.0, 0.0)
    a_minus_6, a_minus_6_lo = _two_sum(a, -6.0)
    a_minus_5, a_minus_5_lo = _two_sum(a, -5.0)
    product_20, product_lo_18 = _two_product(a, a)
    product_24, product_lo_22 = _wide_multiply(product_20, product_lo_18, 35.0, 0.0)
    product_27, product_lo_24 = _two_product(a, 42.0)
    total, total_lo = _wide_add(product_27, product_lo_24, 16.0, 0.0)
    total_11, total_lo_3 = _wide_add(product_24, product_lo_22, total, total_lo)
    product_27, product_lo_24 = _wide_multiply(
        product_6, product_lo_2, a_over_2_plus_s, a_over_2_plus_s_lo
    )
    product_6, product_lo_2 = _wide_multiply(product_27, product_lo_24, product_27, product_lo_24)
    product_27, product_lo_24 = _wide_multiply(product_7, product_lo_4, a_minus_6, a_minus_6_lo)
    product_28, product_lo_25 = _wide_multiply(product_27, product_lo_24, a_minus_5, a_minus_5_lo)
    product_27, product_lo_24 = _wide_multiply(product_28, product_lo_25, a_minus_4, a_minus_4_lo)
    product_28, product_lo_25 = _wide_multiply(product_27, product_lo_24, a_minus_3, a_minus_3_lo)
    product_27, product_lo_24 = _wide_multiply(product_28, product_lo_25, a_minus_2, a_minus_2_lo)
    product_28, product_lo_25 = _wide_multiply(product_27, product_lo_24, total_11, total_lo_3)
    quotient_14, quotient_lo_8 = _wide_divide(product_28, product_lo_25, product_6, product_lo_2)
    total, total_lo = _wide_add(product_23, product_lo_17, product_5, product_lo_16)
    total_11 = abs(product_23) * 2.13e-15 + quotient_7 * abs_quotient_2 * 2903040.0
    total_12 = total_11 + (abs(product_5) * 1.23e-15 + quotient_13 * 2903040.0)
    total_11, total_lo_3 = _wide_add(total, total_lo, product_22, product_lo_20)
    total_13 = abs(product_22) * 2.93e-15 + quotient_3 * abs_quotient_12 * 2903040.0
    total_14, total_lo = _wide_add(total_11, total_lo_3, -quotient_14, -quotient_lo_8)
    total_15 = abs(total_11) * 7.11e-16 + (abs(total) * 7.11e-16 + total_12 + total_13)
    quotient_15, quotient_lo_8 = _wide_divide(total_14, total_lo, 2903040.0, 0.0)
    product_5, product_lo_16 = _wide_multiply(has_order_6, 0.0, quotient_15, quotient_lo_8)
    size_3 = abs(has_order_6)
    product_22 = (total_15 + abs(quotient_14) * 3.18e-15) / 2903040.0 * size_3
    product_23, product_lo_17 = _wide_multiply(part_3, part_4, quotient_4, quotient_lo_4)
    product_27, product_lo_20 = _wide_multiply(product_23, product_lo_17, 1393459200.0, 0.0)
    product_23, product_lo_17 = _wide_multiply(product_6, product_lo_2, 2903040.0, 0.0)
    quotient_4, quotient_lo_4 = _wide_divide(product_28, product_lo_25, product_23, product_lo_17)
    product_6, product_lo_2 = _wide_multiply(-quotient_4, -quotient_lo_4, quotient, quotient_lo)
    product_23, product_lo_17 = _wide_multiply(product_6, product_lo_2, 1393459200.0, 0.0)
    product_6, product_lo_2 = _wide_multiply(quotient_12, quotient_lo_7, quotient_2, quotient_lo_2)
    product_28, product_lo_24 = _wide_multiply(product_6, product_lo_2, 1393459200.0, 0.0)
    total, total_lo = _two_sum(total_5, -14.0)
    total_5, total_lo_3 = _two_sum(total, total_7 + total_lo)
    a_plus_b_plus_5, a_plus_b_plus_5_lo = _wide_add(a_plus_b, a_plus_b_lo, 5.0, 0.0)
    a_plus_b_plus_6, a_plus_b_plus_6_lo = _wide_add(a_plus_b, a_plus_b_lo, 6.0, 0.0)
    product_6, product_lo_2 = _two_product(a, 126.0)
    product_29, product_lo_25 = _two_product(b, 126.0)
    total, total_lo_4 = _wide_add(product_25, product_lo_19, -product_6, -product_lo_2)
    total_7, total_lo_5 = _wide_add(total, total_lo_4, -product_29, -product_lo_25)
    total_11 = abs(total) * 7.11e-16 + (total_4 + abs(product_6) * 7.11e-16)
    total, total_lo_4 = _wide_add(total_7, total_lo_5, 253.0, 0.0)
    total_4 = abs(total_7) * 7.11e-16 + (total_11 + abs(product_29) * 7.11e-16) + 1.79883e-13
    product_6, product_lo_2 = _wide_multiply(product_16, product_lo_12, product_16, product_lo_12)
    product_16, product_lo_12 = _wide_multiply(product_18, product_lo_14, total_5, total_lo_3)
    total_7 = product_19 * abs(total_5) + (total_6 + abs(total_lo)) * total_10
    product_18, product_lo_14 = _wide_multiply(
        product_16, product_lo_12, a_plus_b_minus_2, a_plus_b_minus_2_lo
    )
    product_19, product_lo_12 = _wide_multiply(
        product_18, product_lo_14, a_plus_b_plus_2, a_plus_b_plus_2_lo
    )
    product_18 = (
        (total_7 * abs_a_plus_b_minus_2 + total_3 * (abs(product_16) + total_7 *
        2.220446049250313e-16)) * abs_a_plus_b_plus_2
    )
    product_16, product_lo_14 = _wide_multiply(
        product_19, product_lo_12, a_plus_b_plus_3, a_plus_b_plus_3_lo
    )
    product_19, product_lo_12 = _wide_multiply(
        product_16, product_lo_14, a_plus_b_plus_4, a_plus_b_plus_4_lo
    )
    product_16, product_lo_14 = _wide_multiply(
        product_19, product_lo_12, a_plus_b_plus_5, a_plus_b_plus_5_lo
    )
    product_19, product_lo_12 = _wide_multiply(
        product_16, product_lo_14, a_plus_b_plus_6, a_plus_b_plus_6_lo
    )
    product_16 = (
        product_18 * abs_a_plus_b_plus_3 * abs_a_plus_b_plus_4 * abs(a_plus_b_plus_5) *
        abs(a_plus_b_plus_6)
    )
    product_18, product_lo_14 = _wide_multiply(product_19, product_lo_12, total, total_lo_4)
    total_3 = (
        product_16 * abs(total) + total_4 * (abs(product_19) + product_16 * 2.220446049250313e-16)
    )
    quotient, quotient_lo = _wide_divide(product_18, product_lo_14, product_6, product_lo_2)
    product_16, product_lo_2 = _wide_multiply(product_10, product_lo_6, 2903040.0, 0.0)
    quotient_2, quotient_lo_2 = _wide_divide(product_26, product_lo_23, product_16, product_lo_2)
    product_10, product_lo_2 = _wide_multiply(
        -quotient_2, -quotient_lo_2, quotient_5, quotient_lo_3
    )
    product_16, product_lo_6 = _wide_multiply(product_10, product_lo_2, 1393459200.0, 0.0)
    product_10, product_lo_2 = _wide_multiply(product_2, product_lo, 2903040.0, 0.0)
    quotient_5, quotient_lo_2 = _wide_divide(product_13, product_lo_10, product_10, product_lo_2)
    product_2, product_lo = _wide_multiply(part, part_2, quotient_5, quotient_lo_2)
    product_13, product_lo_2 = _wide_multiply(product_2, product_lo, 1393459200.0, 0.0)
    product_2, product_lo = _wide_multiply(quotient_8, quotient_lo_5, quotient_10, quotient_lo_6)
    product_18, product_lo_10 = _wide_multiply(product_2, product_lo, 1393459200.0, 0.0)
    b_minus_8, b_minus_8_lo = _two_sum(b, -8.0)
    b_minus_7, b_minus_7_lo = _two_sum(b, -7.0)
    value_5_b_plus_4, value_5_b_plus_4_lo = _wide_add(product_15, product_lo_11, 4.0, 0.0)
    product_2, product_lo = _two_product(b, 56.0)
    total, total_lo = _wide_add(product_2, product_lo, 36.0, 0.0)
    total_4, total_lo_3 = _wide_add(product_21, product_lo_21, total, total_lo)
    product_2, product_lo = _wide_multiply(product_8, product_lo_3, product_8, product_lo_3)
    product_8, product_lo_3 = _wide_multiply(product_11, product_lo_7, b_minus_8, b_minus_8_lo)
    product_11, product_lo_7 = _wide_multiply(product_8, product_lo_3, b_minus_7, b_minus_7_lo)
    product_8, product_lo_3 = _wide_multiply(product_11, product_lo_7, b_minus_6, b_minus_6_lo)
    product_11, product_lo_7 = _wide_multiply(product_8, product_lo_3, b_minus_5, b_minus_5_lo)
    product_8, product_lo_3 = _wide_multiply(product_11, product_lo_7, b_minus_4, b_minus_4_lo)
    product_11, product_lo_7 = _wide_multiply(product_8, product_lo_3, b_minus_3, b_minus_3_lo)
    product_8, product_lo_3 = _wide_multiply(product_11, product_lo_7, b_minus_2, b_minus_2_lo)
    product_11, product_lo_7 = _wide_multiply(
        product_8, product_lo_3, value_5_b_plus_4, value_5_b_plus_4_lo
    )
    product_8, product_lo_3 = _wide_multiply(product_11, product_lo_7, total_4, total_lo_3)
    quotient_5, quotient_lo_2 = _wide_divide(product_8, product_lo_3, product_2, product_lo)
    total, total_lo = _wide_add(quotient, quotient_lo, product_16, product_lo_6)
    total_4 = abs(product_16) * 4.26e-15 + quotient_6 * abs(quotient_2) * 1393459200.0
    total_5 = abs(quotient) * 9.18e-15 + total_3 / abs(product_6) + total_4
    total_3, total_lo_3 = _wide_add(total, total_lo, product_13, product_lo_2)
    total_4 = abs(product_13) * 5.94e-15 + total_9 / abs(product_10) * abs_quotient_4 * 1393459200.0
    total_6, total_lo = _wide_add(total_3, total_lo_3, product_18, product_lo_10)
    total_7 = abs(total_3) * 7.11e-16 + (abs(total) * 7.11e-16 + total_5 + total_4)
    total = total_7 + (abs(product_18) * 5.59e-15 + quotient_11 * abs_quotient_8 * 1393459200.0)
    total_3, total_lo_3 = _wide_add(total_6, total_lo, quotient_5, quotient_lo_2)
    quotient, quotient_lo = _wide_divide(total_3, total_lo_3, 1393459200.0, 0.0)
    quotient_2 = (abs(total_6) * 7.11e-16 + total + abs(quotient_5) * 4.26e-15) / 1393459200.0
    product_2, product_lo = _wide_multiply(quotient, quotient_lo, 1393459200.0, 0.0)
    a_minus_8, a_minus_8_lo = _two_sum(a, -8.0)
    a_minus_7, a_minus_7_lo = _two_sum(a, -7.0)
    value_5_a_plus_4, value_5_a_plus_4_lo = _wide_add(product_9, product_lo_5, 4.0, 0.0)
    product_6, product_lo_2 = _two_product(a, 56.0)
    total, total_lo = _wide_add(product_6, product_lo_2, 36.0, 0.0)
    total_3, total_lo_3 = _wide_add(product_24, product_lo_22, total, total_lo)
    product_6, product_lo_2 = _wide_multiply(product_17, product_lo_15, product_17, product_lo_15)
    product_8, product_lo_3 = _wide_multiply(product_7, product_lo_4, a_minus_8, a_minus_8_lo)
    product_7, product_lo_4 = _wide_multiply(product_8, product_lo_3, a_minus_7, a_minus_7_lo)
    product_8, product_lo_3 = _wide_multiply(product_7, product_lo_4, a_minus_6, a_minus_6_lo)
    product_7, product_lo_4 = _wide_multiply(product_8, product_lo_3, a_minus_5, a_minus_5_lo)
    product_8, product_lo_3 = _wide_multiply(product_7, product_lo_4, a_minus_4, a_minus_4_lo)
    product_7, product_lo_4 = _wide_multiply(product_8, product_lo_3, a_minus_3, a_minus_3_lo)
    product_8, product_lo_3 = _wide_multiply(product_7, product_lo_4, a_minus_2, a_minus_2_lo)
    product_7, product_lo_4 = _wide_multiply(
        product_8, product_lo_3, value_5_a_plus_4, value_5_a_plus_4_lo
    )
    product_8, product_lo_3 = _wide_multiply(product_7, product_lo_4, total_3, total_lo_3)
    quotient, quotient_lo = _wide_divide(product_8, product_lo_3, product_6, product_lo_2)
    total, total_lo = _wide_add(product_27, product_lo_20, product_23, product_lo_17)
    total_3 = abs(product_23) * 3.48e-15 + quotient_3 * abs(quotient_4) * 1393459200.0
    total_4 = abs(product_27) * 2.13e-15 + quotient_13 * abs_quotient_2 * 1393459200.0 + total_3
    total_3, total_lo_3 = _wide_add(total, total_lo, product_28, product_lo_24)
    total_5 = abs(product_28) * 2.93e-15 + quotient_7 * abs_quotient_12 * 1393459200.0
    total_6, total_lo = _wide_add(total_3, total_lo_3, product_2, product_lo)
    total_7 = abs(total_3) * 7.11e-16 + (abs(total) * 7.11e-16 + total_4 + total_5)
    total = total_7 + (abs(product_2) * 1.23e-15 + quotient_2 * 1393459200.0)
    total_3, total_lo_3 = _wide_add(total_6, total_lo, quotient, quotient_lo)
    quotient_2, quotient_lo = _wide_divide(total_3, total_lo_3, 1393459200.0, 0.0)
    quotient_3 = (abs(total_6) * 7.11e-16 + total + abs(quotient) * 4.26e-15) / 1393459200.0
    product_2, product_lo = _wide_multiply(has_order_8, 0.0, quotient_2, quotient_lo)
    size_4 = abs(has_order_8)
    total, total_lo = _wide_add(product_14, product_lo_9, product_12, product_lo_8)
    total_3 = abs(product_14) * 1.23e-15 + total_8 / 24.0 * size
    total_4 = total_3 + (abs(product_12) * 1.23e-15 + quotient_9 * size_2)
    total_3, total_lo_3 = _wide_add(total, total_lo, product_5, product_lo_16)
    total_5 = abs(total) * 7.11e-16 + total_4 + (abs(product_5) * 1.23e-15 + product_22)
    total, total_lo = _wide_add(total_3, total_lo_3, product_2, product_lo)
    total_4 = abs(product_2) * 1.23e-15 + quotient_3 * size_4
    total_6, total_lo_3 = _wide_add(total, total_lo, 1.0, 0.0)
    total_7 = abs(total) * 7.11e-16 + (abs(total_3) * 7.11e-16 + total_5 + total_4)
    total = total_7 + 7.11e-16
    signed = math.copysign(1.0, total_6)
    ratio = total_6 * signed
    ratio_lo = total_lo_3 * signed
    log_term_3, log_term_lo_3 = _wide_log(ratio, ratio_lo)
    abs_log_term_3 = abs(log_term_3)
    product_2, product_lo = _wide_multiply(a_plus_b, a_plus_b_lo, a_plus_b, a_plus_b_lo)
    product_5, product_lo_2 = _wide_multiply(
        value_2_s_plus_a, value_2_s_plus_a_lo, value_2_s_plus_a, value_2_s_plus_a_lo
    )
    product_6, product_lo_3 = _wide_multiply(product_20, product_lo_18, product_4, product_lo_13)
    # 1/2 * log(2*a**2*b**2*Max(1, a + b)/(pi*(a + b)**2*(a + 2*s)**2*Max(1, a)*Max(1, b)))
    product_4, product_lo_4 = _wide_multiply(
        product_6, product_lo_3, 1.0 if a_plus_b_below_1 else a_plus_b, 0.0 if a_plus_b_below_1 else
        a_plus_b_lo
    )
    product_6, product_lo_3 = _wide_multiply(
        product_4, product_lo_4, 0.6366197723675814, -3.935735335036497e-17
    )
    product_4, product_lo_4 = _two_product(1.0 if a_below_1 else a, 1.0 if b_below_1 else b)
    product_7, product_lo_5 = _wide_multiply(product_4, product_lo_4, product_2, product_lo)
    product_2, product_lo = _wide_multiply(product_7, product_lo_5, product_5, product_lo_2)
    ratio_2, ratio_lo = _wide_divide(product_6, product_lo_3, product_2, product_lo)
    logarithm, logarithm_lo = _wide_log(ratio_2, ratio_lo)
    log_term_4 = logarithm * 0.5
    log_term_lo_4 = logarithm_lo * 0.5
    product_2 = (min(abs(logarithm), 0.015625) * 1.86e-10 + 2.13e-15) * 0.5
    # 1 * log((a + b + 2*f + 2*s)/(b + 2*f))
    ratio_2, ratio_lo = _wide_divide(total_2, total_lo_2, value_2_f_plus_b, value_2_f_plus_b_lo)
    log_term_5, log_term_lo_5 = _wide_log(ratio_2, ratio_lo)
    abs_log_term_5 = abs(log_term_5)
    is_negative = total_6 < 0.0
    sign = -1.0 if is_negative else 1.0
    # Outside these limits, a product above could overflow or underflow.
    one_holds = s >= 1e-20 or (s >= 0.0 and s == 0.0)
    all_hold = one_holds and (f >= 1e-20 or (f >= 0.0 and f == 0.0))
    all_hold_2 = all_hold and a >= 1e-20 and b >= 1e-20
    all_hold = all_hold_2 and ratio - total * 1.11e-15 >= 1e-20 and s <= 1e+20
    all_hold_2 = all_hold and f <= 1e+20 and a <= 1e+20 and b <= 1e+20
    all_hold = all_hold_2 and size <= 1e+20 and size_2 <= 1e+20 and size_3 <= 1e+20
    in_range = all_hold and size_4 <= 1e+20
    difference, difference_lo = _two_difference(-remainder_a, remainder_b)
    total_2 = abs(remainder_a) * 7.11e-16 + (1.6 if a_below_1 else 0.4)
    total_3 = abs(remainder_b) * 7.11e-16 + (1.6 if b_below_1 else 0.4)
    total_4, total_lo = _wide_add(difference, difference_lo, remainder_a_plus_b, 0.0)
    total_5 = abs(remainder_a_plus_b) * 7.11e-16 + (1.6 if a_plus_b_below_1 else 0.4)
    total_6, total_lo_2 = _wide_add(total_4, total_lo, log_term, log_term_lo)
    total_4 = abs(log_term) * 1.88e-15 + product_3
    total_7, total_lo = _wide_add(total_6, total_lo_2, log_term_2, log_term_lo_2)
    total_6 = abs(log_term_2) * 1.88e-15 + product
    total_8, total_lo_2 = _wide_add(total_7, total_lo, log_term_3, log_term_lo_3)
    total_7 = (
        abs_log_term_3 * 1e-15 + (min(abs_log_term_3, 0.015625) * 1.86e-10 + total / abs(ratio))
    )
    total, total_lo = _wide_add(total_8, total_lo_2, log_term_4, log_term_lo_4)
    total_8 = abs(log_term_4) * 1e-15 + product_2
    log_size, _ = _wide_add(total, total_lo, log_term_5, log_term_lo_5)
    total = abs_log_term_5 * 1e-15 + (min(abs_log_term_5, 0.015625) * 1.86e-10 + 1.23e-15)
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total_9 = 2.0 + total_2 * total_2 + total_3 * total_3 + total_5 * total_5
    total_2 = total_9 + total_4 * total_4 + total_6 * total_6 + total_7 * total_7
    variance = total_2 + total_8 * total_8 + total * total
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
    all_hold = not (-s >= 5e-324) and not (-f >= 5e-324)
    all_hold_2 = all_hold and not (-a >= 0.0)
    all_hold = all_hold_2 and not (-b >= 0.0) and not math.isnan(s)
    all_hold_2 = all_hold and not math.isnan(f) and not math.isnan(a)
    all_hold = all_hold_2 and not math.isnan(b) and not math.isnan(has_order_2)
    all_hold_2 = all_hold and not math.isnan(has_order_4) and not math.isnan(has_order_6)
    return not (all_hold_2 and not math.isnan(has_order_8))


def _corrected_plain_by_order(s: float, f: float, a: float, b: float, order: float) -> float:
    order_at_least_2 = order >= 2.0
    is_served = order_at_least_2 and order <= 8.0 and float(math.floor(order)) == order
    if is_served:
        chosen = 1.0 if order >= 4.0 else 0.0
        return _corrected_plain(
            s, f, a, b, 1.0 if order_at_least_2 else 0.0, chosen, 1.0 if order >= 6.0 else 0.0, 1.0
            if order >= 8.0 else 0.0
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
    number, subtracted_log_term_lo, wide_log_gamma = _wide_log_gamma_2(a, 0.0)
    log_term = -number
    log_term_lo = -subtracted_log_term_lo
    number_2, subtracted_log_term_lo, wide_log_gamma_2 = _wide_log_gamma_2(b, 0.0)
    log_term_2 = -number_2
    log_term_lo_2 = -subtracted_log_term_lo
    a_plus_b, a_plus_b_lo = _two_sum(a, b)
    number_3, wide_log_gamma_3, wide_log_gamma_4 = _wide_log_gamma_2(a_plus_b, a_plus_b_lo)
    a_minus_1, a_minus_1_lo = _two_sum(a, -1.0)
    value_2_s_plus_a, value_2_s_plus_a_lo = _two_sum(s * 2.0, a)
    a_over_2_plus_s = value_2_s_plus_a * 0.5
    a_over_2_plus_s_lo = value_2_s_plus_a_lo * 0.5
    logarithm, logarithm_lo = _wide_log(a_over_2_plus_s, a_over_2_plus_s_lo)
    log_term_3, log_term_lo_3 = _wide_multiply(a_minus_1, a_minus_1_lo, logarithm, logarithm_lo)
    product = min(abs(logarithm), 0.015625) * 1.86e-10 * abs(a_minus_1)
    b_minus_1, b_minus_1_lo = _two_sum(b, -1.0)
    value_2_f_plus_b, value_2_f_plus_b_lo = _two_sum(f * 2.0, b)
    b_over_2_plus_f = value_2_f_plus_b * 0.5
    b_over_2_plus_f_lo = value_2_f_plus_b_lo * 0.5
    logarithm, logarithm_lo = _wide_log(b_over_2_plus_f, b_over_2_plus_f_lo)
    log_term_4, log_term_lo_4 = _wide_multiply(b_minus_1, b_minus_1_lo, logarithm, logarithm_lo)
    product_2 = min(abs(logarithm), 0.015625) * 1.86e-10 * abs(b_minus_1)
    difference, difference_lo = _two_difference(-a, b)
    total, total_lo = _two_sum(difference, 1.0)
    minus_a_minus_b_plus_1, minus_a_minus_b_plus_1_lo = _two_sum(total, difference_lo + total_lo)
    total = abs(difference_lo) + abs(total_lo)
    total_2, total_lo = _wide_add(
        value_2_f_plus_b, value_2_f_plus_b_lo, value_2_s_plus_a, value_2_s_plus_a_lo
    )
    product_3 = total_2 * 0.5
    product_4 = total_lo * 0.5
    logarithm, logarithm_lo = _wide_log(product_3, product_4)
    abs_logarithm = abs(logarithm)
    log_term_5, log_term_lo_5 = _wide_multiply(
        minus_a_minus_b_plus_1, minus_a_minus_b_plus_1_lo, logarithm, logarithm_lo
    )
    abs_minus_a_minus_b_plus_1 = abs(minus_a_minus_b_plus_1)
    total_2 = abs_minus_a_minus_b_plus_1 + total * 2.220446049250313e-16
    total_3 = total * abs_logarithm + (min(abs_logarithm, 0.015625) * 1.86e-10 + 7.11e-16) * total_2
    part = -minus_a_minus_b_plus_1
    part_2 = -minus_a_minus_b_plus_1_lo
    total_4, total_lo = _two_sum(a_plus_b, -2.0)
    a_plus_b_minus_2, a_plus_b_minus_2_lo = _two_sum(total_4, a_plus_b_lo + total_lo)
    total_4 = abs(a_plus_b_lo) + abs(total_lo)
    product_5, product_lo = _wide_multiply(product_3, product_4, product_3, product_4)
    product_6, product_lo_2 = _wide_multiply(a_plus_b, a_plus_b_lo, part, part_2)
    product_7 = total * abs(a_plus_b)
    product_8, product_lo_3 = _wide_multiply(
        product_6, product_lo_2, a_plus_b_minus_2, a_plus_b_minus_2_lo
    )
    abs_a_plus_b_minus_2 = abs(a_plus_b_minus_2)
    total_5 = (
        product_7 * abs_a_plus_b_minus_2 + total_4 * (abs(product_6) + product_7 *
        2.220446049250313e-16)
    )
    quotient, quotient_lo = _wide_divide(product_8, product_lo_3, product_5, product_lo)
    a_minus_2, a_minus_2_lo = _two_sum(a, -2.0)
    product_6, product_lo_2 = _wide_multiply(
        a_over_2_plus_s, a_over_2_plus_s_lo, a_over_2_plus_s, a_over_2_plus_s_lo
    )
    product_7, product_lo_4 = _wide_multiply(a, 0.0, a_minus_1, a_minus_1_lo)
    product_9, product_lo_5 = _wide_multiply(product_7, product_lo_4, a_minus_2, a_minus_2_lo)
    quotient_2, quotient_lo_2 = _wide_divide(product_9, product_lo_5, product_6, product_lo_2)
    b_minus_2, b_minus_2_lo = _two_sum(b, -2.0)
    product_10, product_lo_6 = _wide_multiply(
        b_over_2_plus_f, b_over_2_plus_f_lo, b_over_2_plus_f, b_over_2_plus_f_lo
    )
    product_11, product_lo_7 = _wide_multiply(b, 0.0, b_minus_1, b_minus_1_lo)
    product_12, product_lo_8 = _wide_multiply(product_11, product_lo_7, b_minus_2, b_minus_2_lo)
    quotient_3, quotient_lo_3 = _wide_divide(product_12, product_lo_8, product_10, product_lo_6)
    part_3 = -quotient_3
    part_4 = -quotient_lo_3
    total_6, total_lo = _wide_add(quotient, quotient_lo, -quotient_2, -quotient_lo_2)
    total_7 = abs(quotient) * 2.13e-15 + total_5 / abs(product_5)
    total_8, total_lo_2 = _wide_add(total_6, total_lo, part_3, part_4)
    product_13 = abs(quotient_3) * 1.59e-15
    total_9 = abs(total_6) * 7.11e-16 + (total_7 + abs(quotient_2) * 1.59e-15) + product_13
    quotient_2, quotient_lo_2 = _wide_divide(total_8, total_lo_2, 24.0, 0.0)
    product_14, product_lo_9 = _wide_multiply(has_order_2, 0.0, quotient_2, quotient_lo_2)
    size = abs(has_order_2)
    product_15, product_lo_10 = _wide_multiply(product_6, product_lo_2, 24.0, 0.0)
    quotient_2, quotient_lo_2 = _wide_divide(product_9, product_lo_5, product_15, product_lo_10)
    part_5 = -quotient_2
    part_6 = -quotient_lo_2
    total_6, total_lo = _wide_add(quotient, quotient_lo, part_3, part_4)
    quotient, quotient_lo = _wide_divide(total_6, total_lo, 24.0, 0.0)
    quotient_3 = (total_7 + product_13) / 24.0
    product_9, product_lo_5 = _wide_multiply(part_5, part_6, quotient, quotient_lo)
    abs_quotient_2 = abs(quotient_2)
    product_13, product_lo_10 = _wide_multiply(product_9, product_lo_5, 5760.0, 0.0)
    a_plus_b_plus_1, a_plus_b_plus_1_lo = _wide_add(a_plus_b, a_plus_b_lo, 1.0, 0.0)
    product_9, product_lo_5 = _two_product(a, 5.0)
    product_15, product_lo_11 = _two_product(b, 5.0)
    total_6, total_lo = _two_sum(product_9, product_15)
    total_7, total_lo_2 = _two_sum(total_6, -12.0)
    total_8 = product_lo_5 + product_lo_11 + total_lo
    total_10, total_lo_3 = _two_sum(total_7, total_8 + total_lo_2)
    total_7 = abs(product_lo_5) + abs(product_lo_11) + abs(total_lo)
    a_plus_b_plus_2, a_plus_b_plus_2_lo = _wide_add(a_plus_b, a_plus_b_lo, 2.0, 0.0)
    product_16, product_lo_12 = _wide_multiply(product_5, product_lo, product_5, product_lo)
    product_17, product_lo_13 = _wide_multiply(
        a_plus_b, a_plus_b_lo, a_plus_b_plus_1, a_plus_b_plus_1_lo
    )
    product_18, product_lo_14 = _wide_multiply(product_17, product_lo_13, part, part_2)
    product_19 = total * abs(product_17)
    product_17, product_lo_13 = _wide_multiply(product_18, product_lo_14, total_10, total_lo_3)
    total_11 = abs(product_18) + product_19 * 2.220446049250313e-16
    total_12 = product_19 * abs(total_10) + (total_7 + abs(total_lo_2)) * total_11
    product_20, product_lo_15 = _wide_multiply(
        product_17, product_lo_13, a_plus_b_minus_2, a_plus_b_minus_2_lo
    )
    product_21, product_lo_13 = _wide_multiply(
        product_20, product_lo_15, a_plus_b_plus_2, a_plus_b_plus_2_lo
    )
    abs_a_plus_b_plus_2 = abs(a_plus_b_plus_2)
    product_20 = (
        (total_12 * abs_a_plus_b_minus_2 + total_4 * (abs(product_17) + total_12 *
        2.220446049250313e-16)) * abs_a_plus_b_plus_2
    )
    quotient_2, quotient_lo_2 = _wide_divide(product_21, product_lo_13, product_16, product_lo_12)
    product_17, product_lo_15 = _wide_multiply(product_10, product_lo_6, 24.0, 0.0)
    quotient_4, quotient_lo_3 = _wide_divide(product_12, product_lo_8, product_17, product_lo_15)
    part_3 = -quotient_4
    part_4 = -quotient_lo_3
    product_12, product_lo_8 = _wide_multiply(product_5, product_lo, 24.0, 0.0)
    quotient_5, quotient_lo_3 = _wide_divide(product_8, product_lo_3, product_12, product_lo_8)
    quotient_6 = total_5 / abs(product_12)
    product_8, product_lo_3 = _wide_multiply(part_3, part_4, quotient_5, quotient_lo_3)
    abs_quotient_4 = abs(quotient_4)
    product_12, product_lo_8 = _wide_multiply(product_8, product_lo_3, 5760.0, 0.0)
    b_minus_4, b_minus_4_lo = _two_sum(b, -4.0)
    b_minus_3, b_minus_3_lo = _two_sum(b, -3.0)
    value_5_b_plus_2, value_5_b_plus_2_lo = _wide_add(product_15, product_lo_11, 2.0, 0.0)
    product_8, product_lo_3 = _wide_multiply(product_10, product_lo_6, product_10, product_lo_6)
    product_17, product_lo_15 = _wide_multiply(product_11, product_lo_7, b_minus_4, b_minus_4_lo)
    product_22, product_lo_16 = _wide_multiply(product_17, product_lo_15, b_minus_3, b_minus_3_lo)
    product_17, product_lo_15 = _wide_multiply(product_22, product_lo_16, b_minus_2, b_minus_2_lo)
    product_22, product_lo_16 = _wide_multiply(
        product_17, product_lo_15, value_5_b_plus_2, value_5_b_plus_2_lo
    )
    quotient_4, quotient_lo_4 = _wide_divide(product_22, product_lo_16, product_8, product_lo_3)
    total_5, total_lo = _wide_add(quotient_2, quotient_lo_2, product_12, product_lo_8)
    total_10 = abs(quotient_2) * 3.89e-15 + product_20 / abs(product_16)
    total_12 = total_10 + (abs(product_12) * 2.93e-15 + quotient_6 * abs_quotient_4 * 5760.0)
    total_10, total_lo_2 = _wide_add(total_5, total_lo, quotient_4, quotient_lo_4)
    quotient_2, quotient_lo_2 = _wide_divide(total_10, total_lo_2, 5760.0, 0.0)
    quotient_7 = (abs(total_5) * 7.11e-16 + total_12 + abs(quotient_4) * 2.56e-15) / 5760.0
    product_12, product_lo_8 = _wide_multiply(quotient_2, quotient_lo_2, 5760.0, 0.0)
    a_minus_4, a_minus_4_lo = _two_sum(a, -4.0)
    a_minus_3, a_minus_3_lo = _two_sum(a, -3.0)
    value_5_a_plus_2, value_5_a_plus_2_lo = _wide_add(product_9, product_lo_5, 2.0, 0.0)
    product_17, product_lo_15 = _wide_multiply(product_6, product_lo_2, product_6, product_lo_2)
    product_23, product_lo_17 = _wide_multiply(product_7, product_lo_4, a_minus_4, a_minus_4_lo)
    product_24, product_lo_18 = _wide_multiply(product_23, product_lo_17, a_minus_3, a_minus_3_lo)
    product_23, product_lo_17 = _wide_multiply(product_24, product_lo_18, a_minus_2, a_minus_2_lo)
    product_24, product_lo_18 = _wide_multiply(
        product_23, product_lo_17, value_5_a_plus_2, value_5_a_plus_2_lo
    )
    quotient_4, quotient_lo_4 = _wide_divide(product_24, product_lo_18, product_17, product_lo_15)
    total_5, total_lo = _wide_add(product_13, product_lo_10, product_12, product_lo_8)
    total_10 = abs(product_13) * 2.13e-15 + quotient_3 * abs_quotient_2 * 5760.0
    total_12 = total_10 + (abs(product_12) * 1.23e-15 + quotient_7 * 5760.0)
    total_10, total_lo_2 = _wide_add(total_5, total_lo, quotient_4, quotient_lo_4)
    quotient_8, quotient_lo_4 = _wide_divide(total_10, total_lo_2, 5760.0, 0.0)
    quotient_9 = (abs(total_5) * 7.11e-16 + total_12 + abs(quotient_4) * 2.56e-15) / 5760.0
    product_12, product_lo_8 = _wide_multiply(has_order_4, 0.0, quotient_8, quotient_lo_4)
    size_2 = abs(has_order_4)
    product_13, product_lo_10 = _wide_multiply(part_5, part_6, quotient_2, quotient_lo_2)
    product_23, product_lo_17 = _wide_multiply(product_13, product_lo_10, 2903040.0, 0.0)
    a_plus_b_plus_3, a_plus_b_plus_3_lo = _wide_add(a_plus_b, a_plus_b_lo, 3.0, 0.0)
    a_plus_b_plus_4, a_plus_b_plus_4_lo = _wide_add(a_plus_b, a_plus_b_lo, 4.0, 0.0)
    product_13, product_lo_10 = _wide_multiply(part, part_2, part, part_2)
    product_25, product_lo_19 = _wide_multiply(product_13, product_lo_10, 35.0, 0.0)
    product_13, product_lo_10 = _two_product(a, 112.0)
    product_26, product_lo_20 = _two_product(b, 112.0)
    total_5, total_lo = _wide_add(product_25, product_lo_19, -product_13, -product_lo_10)
    total_10 = (
        abs(product_25) * 1.23e-15 + (total * abs_minus_a_minus_b_plus_1 + total * total_2) * 35.0
    )
    total, total_lo_2 = _wide_add(total_5, total_lo, -product_26, -product_lo_20)
    total_2 = abs(total_5) * 7.11e-16 + (total_10 + abs(product_13) * 7.11e-16)
    total_5, total_lo = _wide_add(total, total_lo_2, 205.0, 0.0)
    total_12 = abs(total) * 7.11e-16 + (total_2 + abs(product_26) * 7.11e-16) + 1.45755e-13
    product_13, product_lo_10 = _wide_multiply(product_5, product_lo, product_3, product_4)
    product_3, product_lo = _wide_multiply(product_13, product_lo_10, product_13, product_lo_10)
    product_4, product_lo_10 = _wide_multiply(
        product_18, product_lo_14, a_plus_b_minus_2, a_plus_b_minus_2_lo
    )
    product_5, product_lo_20 = _wide_multiply(
        product_4, product_lo_10, a_plus_b_plus_2, a_plus_b_plus_2_lo
    )
    product_4, product_lo_10 = _wide_multiply(
        product_5, product_lo_20, a_plus_b_plus_3, a_plus_b_plus_3_lo
    )
    abs_a_plus_b_plus_3 = abs(a_plus_b_plus_3)
    product_5, product_lo_20 = _wide_multiply(
        product_4, product_lo_10, a_plus_b_plus_4, a_plus_b_plus_4_lo
    )
    abs_a_plus_b_plus_4 = abs(a_plus_b_plus_4)
    product_4 = (
        (product_19 * abs_a_plus_b_minus_2 + total_4 * total_11) * abs_a_plus_b_plus_2 *
        abs_a_plus_b_plus_3 * abs_a_plus_b_plus_4
    )
    product_13, product_lo_10 = _wide_multiply(product_5, product_lo_20, total_5, total_lo)
    total = (
        product_4 * abs(total_5) + total_12 * (abs(product_5) + product_4 * 2.220446049250313e-16)
    )
    quotient_4, quotient_lo_4 = _wide_divide(product_13, product_lo_10, product_3, product_lo)
    product_4, product_lo_20 = _wide_multiply(product_8, product_lo_3, 5760.0, 0.0)
    quotient_8, quotient_lo_5 = _wide_divide(product_22, product_lo_16, product_4, product_lo_20)
    product_4, product_lo_16 = _wide_multiply(quotient_8, quotient_lo_5, quotient_5, quotient_lo_3)
    abs_quotient_8 = abs(quotient_8)
    product_5, product_lo_20 = _wide_multiply(product_4, product_lo_16, 2903040.0, 0.0)
    product_4, product_lo_16 = _wide_multiply(product_16, product_lo_12, 5760.0, 0.0)
    quotient_10, quotient_lo_6 = _wide_divide(product_21, product_lo_13, product_4, product_lo_16)
    quotient_11 = product_20 / abs(product_4)
    product_4, product_lo_13 = _wide_multiply(part_3, part_4, quotient_10, quotient_lo_6)
    product_20, product_lo_16 = _wide_multiply(product_4, product_lo_13, 2903040.0, 0.0)
    b_minus_6, b_minus_6_lo = _two_sum(b, -6.0)
    b_minus_5, b_minus_5_lo = _two_sum(b, -5.0)
    product_4, product_lo_13 = _two_product(b, b)
    product_21, product_lo_21 = _wide_multiply(product_4, product_lo_13, 35.0, 0.0)
    product_4, product_lo_13 = _two_product(b, 42.0)
    total_2, total_lo = _wide_add(product_4, product_lo_13, 16.0, 0.0)
    total_5, total_lo_2 = _wide_add(product_21, product_lo_21, total_2, total_lo)
    product_4, product_lo_13 = _wide_multiply(
        product_10, product_lo_6, b_over_2_plus_f, b_over_2_plus_f_lo
    )
    product_10, product_lo_6 = _wide_multiply(product_4, product_lo_13, product_4, product_lo_13)
    product_4, product_lo_13 = _wide_multiply(product_11, product_lo_7, b_minus_6, b_minus_6_lo)
    product_22, product_lo_22 = _wide_multiply(product_4, product_lo_13, b_minus_5, b_minus_5_lo)
    product_4, product_lo_13 = _wide_multiply(product_22, product_lo_22, b_minus_4, b_minus_4_lo)
    product_22, product_lo_22 = _wide_multiply(product_4, product_lo_13, b_minus_3, b_minus_3_lo)
    product_4, product_lo_13 = _wide_multiply(product_22, product_lo_22, b_minus_2, b_minus_2_lo)
    product_22, product_lo_22 = _wide_multiply(product_4, product_lo_13, total_5, total_lo_2)
    quotient_12, quotient_lo_7 = _wide_divide(product_22, product_lo_22, product_10, product_lo_6)
    total_2, total_lo = _wide_add(quotient_4, quotient_lo_4, product_5, product_lo_20)
    total_5 = abs(quotient_4) * 4.6e-15 + total / abs(product_3)
    total_12 = total_5 + (abs(product_5) * 3.55e-15 + quotient_6 * abs_quotient_8 * 2903040.0)
    total_5, total_lo_2 = _wide_add(total_2, total_lo, product_20, product_lo_16)
    total_13 = abs(product_20) * 4.38e-15 + quotient_11 * abs_quotient_4 * 2903040.0
    total_14, total_lo = _wide_add(total_5, total_lo_2, -quotient_12, -quotient_lo_7)
    total_15 = abs(total_5) * 7.11e-16 + (abs(total_2) * 7.11e-16 + total_12 + total_13)
    quotient_4, quotient_lo_4 = _wide_divide(total_14, total_lo, 2903040.0, 0.0)
    quotient_13 = (total_15 + abs(quotient_12) * 3.18e-15) / 2903040.0
    product_4, product_lo_13 = _wide_multiply(quotient_4, quotient_lo_4, 2903040.0, 0.0)
    product_5, product_lo_16 = _wide_multiply(product_17, product_lo_15, 5760.0, 0.0)
    quotient_12, quotient_lo_7 = _wide_divide(product_24, product_lo_18, product_5, product_lo_16)
    product_5, product_lo_16 = _wide_multiply(quotient_12, quotient_lo_7, quotient, quotient_lo)
    abs_quotient_12 = abs(quotient_12)
    product_20, product_lo_18 = _wide_multiply(product_5, product_lo_16, 2903040.0, 0.0)
    a_minus_6, a_minus_6_lo = _two_sum(a, -6.0)
    a_minus_5, a_minus_5_lo = _two_sum(a, -5.0)
    product_5, product_lo_16 = _two_product(a, a)
    product_24, product_lo_20 = _wide_multiply(product_5, product_lo_16, 35.0, 0.0)
    product_5, product_lo_16 = _two_product(a, 42.0)
    total_2, total_lo = _wide_add(product_5, product_lo_16, 16.0, 0.0)
    total_5, total_lo_2 = _wide_add(product_24, product_lo_20, total_2, total_lo)
    product_5, product_lo_16 = _wide_multiply(
        product_6, product_lo_2, a_over_2_plus_s, a_over_2_plus_s_lo
    )
    product_6, product_lo_2 = _wide_multiply(product_5, product_lo_16, product_5, product_lo_16)
    product_5, product_lo_16 = _wide_multiply(product_7, product_lo_4, a_minus_6, a_minus_6_lo)
    product_26, product_lo_23 = _wide_multiply(product_5, product_lo_16, a_minus_5, a_minus_5_lo)
    product_5, product_lo_16 = _wide_multiply(product_26, product_lo_23, a_minus_4, a_minus_4_lo)
    product_26, product_lo_23 = _wide_multiply(product_5, product_lo_16, a_minus_3, a_minus_3_lo)
    product_5, product_lo_16 = _wide_multiply(product_26, product_lo_23, a_minus_2, a_minus_2_lo)
    product_26, product_lo_23 = _wide_multiply(product_5, product_lo_16, total_5, total_lo_2)
    quotient_14, quotient_lo_8 = _wide_divide(product_26, product_lo_23, product_6, product_lo_2)
    total_2, total_lo = _wide_add(product_23, product_lo_17, product_4, product_lo_13)
    total_5 = abs(product_23) * 2.13e-15 + quotient_7 * abs_quotient_2 * 2903040.0
    total_12 = total_5 + (abs(product_4) * 1.23e-15 + quotient_13 * 2903040.0)
    total_5, total_lo_2 = _wide_add(total_2, total_lo, product_20, product_lo_18)
    total_13 = abs(product_20) * 2.93e-15 + quotient_3 * abs_quotient_12 * 2903040.0
    total_14, total_lo = _wide_add(total_5, total_lo_2, -quotient_14, -quotient_lo_8)
    total_15 = abs(total_5) * 7.11e-16 + (abs(total_2) * 7.11e-16 + total_12 + total_13)
    quotient_15, quotient_lo_8 = _wide_divide(total_14, total_lo, 2903040.0, 0.0)
    product_4, product_lo_13 = _wide_multiply(has_order_6, 0.0, quotient_15, quotient_lo_8)
    size_3 = abs(has_order_6)
    product_5 = (total_15 + abs(quotient_14) * 3.18e-15) / 2903040.0 * size_3
    product_20, product_lo_16 = _wide_multiply(part_5, part_6, quotient_4, quotient_lo_4)
    product_23, product_lo_17 = _wide_multiply(product_20, product_lo_16, 1393459200.0, 0.0)
    product_20, product_lo_16 = _wide_multiply(product_6, product_lo_2, 2903040.0, 0.0)
    quotient_4, quotient_lo_4 = _wide_divide(product_26, product_lo_23, product_20, product_lo_16)
    product_6, product_lo_2 = _wide_multiply(-quotient_4, -quotient_lo_4, quotient, quotient_lo)
    product_20, product_lo_16 = _wide_multiply(product_6, product_lo_2, 1393459200.0, 0.0)
    product_6, product_lo_2 = _wide_multiply(quotient_12, quotient_lo_7, quotient_2, quotient_lo_2)
    product_26, product_lo_18 = _wide_multiply(product_6, product_lo_2, 1393459200.0, 0.0)
    total_2, total_lo = _two_sum(total_6, -14.0)
    total_5, total_lo_2 = _two_sum(total_2, total_8 + total_lo)
    a_plus_b_plus_5, a_plus_b_plus_5_lo = _wide_add(a_plus_b, a_plus_b_lo, 5.0, 0.0)
    a_plus_b_plus_6, a_plus_b_plus_6_lo = _wide_add(a_plus_b, a_plus_b_lo, 6.0, 0.0)
    product_6, product_lo_2 = _two_product(a, 126.0)
    product_27, product_lo_23 = _two_product(b, 126.0)
    total_2, total_lo_3 = _wide_add(product_25, product_lo_19, -product_6, -product_lo_2)
    total_6, total_lo_4 = _wide_add(total_2, total_lo_3, -product_27, -product_lo_23)
    total_8 = abs(total_2) * 7.11e-16 + (total_10 + abs(product_6) * 7.11e-16)
    total_2, total_lo_3 = _wide_add(total_6, total_lo_4, 253.0, 0.0)
    total_10 = abs(total_6) * 7.11e-16 + (total_8 + abs(product_27) * 7.11e-16) + 1.79883e-13
    product_6, product_lo_2 = _wide_multiply(product_16, product_lo_12, product_16, product_lo_12)
    product_16, product_lo_12 = _wide_multiply(product_18, product_lo_14, total_5, total_lo_2)
    total_6 = product_19 * abs(total_5) + (total_7 + abs(total_lo)) * total_11
    product_18, product_lo_14 = _wide_multiply(
        product_16, product_lo_12, a_plus_b_minus_2, a_plus_b_minus_2_lo
    )
    product_19, product_lo_12 = _wide_multiply(
        product_18, product_lo_14, a_plus_b_plus_2, a_plus_b_plus_2_lo
    )
    product_18 = (
        (total_6 * abs_a_plus_b_minus_2 + total_4 * (abs(product_16) + total_6 *
        2.220446049250313e-16)) * abs_a_plus_b_plus_2
    )
    product_16, product_lo_14 = _wide_multiply(
        product_19, product_lo_12, a_plus_b_plus_3, a_plus_b_plus_3_lo
    )
    product_19, product_lo_12 = _wide_multiply(
        product_16, product_lo_14, a_plus_b_plus_4, a_plus_b_plus_4_lo
    )
    product_16, product_lo_14 = _wide_multiply(
        product_19, product_lo_12, a_plus_b_plus_5, a_plus_b_plus_5_lo
    )
    product_19, product_lo_12 = _wide_multiply(
        product_16, product_lo_14, a_plus_b_plus_6, a_plus_b_plus_6_lo
    )
    product_16 = (
        product_18 * abs_a_plus_b_plus_3 * abs_a_plus_b_plus_4 * abs(a_plus_b_plus_5) *
        abs(a_plus_b_plus_6)
    )
    product_18, product_lo_14 = _wide_multiply(product_19, product_lo_12, total_2, total_lo_3)
    total_4 = (
        product_16 * abs(total_2) + total_10 * (abs(product_19) + product_16 *
        2.220446049250313e-16)
    )
    quotient, quotient_lo = _wide_divide(product_18, product_lo_14, product_6, product_lo_2)
    product_16, product_lo_2 = _wide_multiply(product_10, product_lo_6, 2903040.0, 0.0)
    quotient_2, quotient_lo_2 = _wide_divide(product_22, product_lo_22, product_16, product_lo_2)
    product_10, product_lo_2 = _wide_multiply(
        -quotient_2, -quotient_lo_2, quotient_5, quotient_lo_3
    )
    product_16, product_lo_6 = _wide_multiply(product_10, product_lo_2, 1393459200.0, 0.0)
    product_10, product_lo_2 = _wide_multiply(product_3, product_lo, 2903040.0, 0.0)
    quotient_5, quotient_lo_2 = _wide_divide(product_13, product_lo_10, product_10, product_lo_2)
    product_3, product_lo = _wide_multiply(part_3, part_4, quotient_5, quotient_lo_2)
    product_13, product_lo_2 = _wide_multiply(product_3, product_lo, 1393459200.0, 0.0)
    product_3, product_lo = _wide_multiply(quotient_8, quotient_lo_5, quotient_10, quotient_lo_6)
    product_18, product_lo_10 = _wide_multiply(product_3, product_lo, 1393459200.0, 0.0)
    b_minus_8, b_minus_8_lo = _two_sum(b, -8.0)
    b_minus_7, b_minus_7_lo = _two_sum(b, -7.0)
    value_5_b_plus_4, value_5_b_plus_4_lo = _wide_add(product_15, product_lo_11, 4.0, 0.0)
    product_3, product_lo = _two_product(b, 56.0)
    total_2, total_lo = _wide_add(product_3, product_lo, 36.0, 0.0)
    total_5, total_lo_2 = _wide_add(product_21, product_lo_21, total_2, total_lo)
    product_3, product_lo = _wide_multiply(product_8, product_lo_3, product_8, product_lo_3)
    product_8, product_lo_3 = _wide_multiply(product_11, product_lo_7, b_minus_8, b_minus_8_lo)
    product_11, product_lo_7 = _wide_multiply(product_8, product_lo_3, b_minus_7, b_minus_7_lo)
    product_8, product_lo_3 = _wide_multiply(product_11, product_lo_7, b_minus_6, b_minus_6_lo)
    product_11, product_lo_7 = _wide_multiply(product_8, product_lo_3, b_minus_5, b_minus_5_lo)
    product_8, product_lo_3 = _wide_multiply(product_11, product_lo_7, b_minus_4, b_minus_4_lo)
    product_11, product_lo_7 = _wide_multiply(product_8, product_lo_3, b_minus_3, b_minus_3_lo)
    product_8, product_lo_3 = _wide_multiply(product_11, product_lo_7, b_minus_2, b_minus_2_lo)
    product_11, product_lo_7 = _wide_multiply(
        product_8, product_lo_3, value_5_b_plus_4, value_5_b_plus_4_lo
    )
    product_8, product_lo_3 = _wide_multiply(product_11, product_lo_7, total_5, total_lo_2)
    quotient_5, quotient_lo_2 = _wide_divide(product_8, product_lo_3, product_3, product_lo)
    total_2, total_lo = _wide_add(quotient, quotient_lo, product_16, product_lo_6)
    total_5 = abs(product_16) * 4.02e-15 + quotient_6 * abs(quotient_2) * 1393459200.0
    total_6 = abs(quotient) * 7.21e-15 + total_4 / abs(product_6) + total_5
    total_4, total_lo_2 = _wide_add(total_2, total_lo, product_13, product_lo_2)
    total_5 = abs(product_13) * 5.02e-15 + total / abs(product_10) * abs_quotient_4 * 1393459200.0
    total, total_lo = _wide_add(total_4, total_lo_2, product_18, product_lo_10)
    total_7 = abs(total_4) * 7.11e-16 + (abs(total_2) * 7.11e-16 + total_6 + total_5)
    total_2 = total_7 + (abs(product_18) * 4.82e-15 + quotient_11 * abs_quotient_8 * 1393459200.0)
    total_4, total_lo_2 = _wide_add(total, total_lo, quotient_5, quotient_lo_2)
    quotient, quotient_lo = _wide_divide(total_4, total_lo_2, 1393459200.0, 0.0)
    quotient_2 = (abs(total) * 7.11e-16 + total_2 + abs(quotient_5) * 4.26e-15) / 1393459200.0
    product_3, product_lo = _wide_multiply(quotient, quotient_lo, 1393459200.0, 0.0)
    a_minus_8, a_minus_8_lo = _two_sum(a, -8.0)
    a_minus_7, a_minus_7_lo = _two_sum(a, -7.0)
    value_5_a_plus_4, value_5_a_plus_4_lo = _wide_add(product_9, product_lo_5, 4.0, 0.0)
    product_6, product_lo_2 = _two_product(a, 56.0)
    total, total_lo = _wide_add(product_6, product_lo_2, 36.0, 0.0)
    total_2, total_lo_2 = _wide_add(product_24, product_lo_20, total, total_lo)
    product_6, product_lo_2 = _wide_multiply(product_17, product_lo_15, product_17, product_lo_15)
    product_8, product_lo_3 = _wide_multiply(product_7, product_lo_4, a_minus_8, a_minus_8_lo)
    product_7, product_lo_4 = _wide_multiply(product_8, product_lo_3, a_minus_7, a_minus_7_lo)
    product_8, product_lo_3 = _wide_multiply(product_7, product_lo_4, a_minus_6, a_minus_6_lo)
    product_7, product_lo_4 = _wide_multiply(product_8, product_lo_3, a_minus_5, a_minus_5_lo)
    product_8, product_lo_3 = _wide_multiply(product_7, product_lo_4, a_minus_4, a_minus_4_lo)
    product_7, product_lo_4 = _wide_multiply(product_8, product_lo_3, a_minus_3, a_minus_3_lo)
    product_8, product_lo_3 = _wide_multiply(product_7, product_lo_4, a_minus_2, a_minus_2_lo)
    product_7, product_lo_4 = _wide_multiply(
        product_8, product_lo_3, value_5_a_plus_4, value_5_a_plus_4_lo
    )
    product_8, product_lo_3 = _wide_multiply(product_7, product_lo_4, total_2, total_lo_2)
    quotient, quotient_lo = _wide_divide(product_8, product_lo_3, product_6, product_lo_2)
    total, total_lo = _wide_add(product_23, product_lo_17, product_20, product_lo_16)
    total_2 = abs(product_20) * 3.48e-15 + quotient_3 * abs(quotient_4) * 1393459200.0
    total_4 = abs(product_23) * 2.13e-15 + quotient_13 * abs_quotient_2 * 1393459200.0 + total_2
    total_2, total_lo_2 = _wide_add(total, total_lo, product_26, product_lo_18)
    total_5 = abs(product_26) * 2.93e-15 + quotient_7 * abs_quotient_12 * 1393459200.0
    total_6, total_lo = _wide_add(total_2, total_lo_2, product_3, product_lo)
    total_7 = abs(total_2) * 7.11e-16 + (abs(total) * 7.11e-16 + total_4 + total_5)
    total = total_7 + (abs(product_3) * 1.23e-15 + quotient_2 * 1393459200.0)
    total_2, total_lo_2 = _wide_add(total_6, total_lo, quotient, quotient_lo)
    quotient_2, quotient_lo = _wide_divide(total_2, total_lo_2, 1393459200.0, 0.0)
    quotient_3 = (abs(total_6) * 7.11e-16 + total + abs(quotient) * 4.26e-15) / 1393459200.0
    product_3, product_lo = _wide_multiply(has_order_8, 0.0, quotient_2, quotient_lo)
    size_4 = abs(has_order_8)
    total, total_lo = _wide_add(product_14, product_lo_9, product_12, product_lo_8)
    total_2 = abs(product_14) * 1.23e-15 + total_9 / 24.0 * size
    total_4 = total_2 + (abs(product_12) * 1.23e-15 + quotient_9 * size_2)
    total_2, total_lo_2 = _wide_add(total, total_lo, product_4, product_lo_13)
    total_5 = abs(total) * 7.11e-16 + total_4 + (abs(product_4) * 1.23e-15 + product_5)
    total, total_lo = _wide_add(total_2, total_lo_2, product_3, product_lo)
    total_4 = abs(product_3) * 1.23e-15 + quotient_3 * size_4
    total_6, total_lo_2 = _wide_add(total, total_lo, 1.0, 0.0)
    total_7 = abs(total) * 7.11e-16 + (abs(total_2) * 7.11e-16 + total_5 + total_4)
    total = total_7 + 7.11e-16
    is_negative = total_6 < 0.0
    is_zero = total_6 == 0.0
    is_sure = total_6 - total * 1.11e-15 >= 0.0
    all_hold = is_zero and is_sure
    signed = math.copysign(1.0, total_6)
    chosen = 1.0 if all_hold else total_6 * signed
    log_term_6, log_term_lo_6 = _wide_log(chosen, 0.0 if all_hold else total_lo_2 * signed)
    abs_log_term_6 = abs(log_term_6)
    total_2 = min(abs_log_term_6, 0.015625) * 1.86e-10 + (0.0 if all_hold else total) / abs(chosen)
    sign = -1.0 if is_negative else 1.0
    all_hold = s >= 0.0 and f >= 0.0 and a >= 5e-324 and b >= 5e-324
    size_5 = abs(s)
    size_6 = abs(f)
    size_7 = abs(a)
    size_8 = abs(b)
    all_hold_2 = (size_5 >= 1e-10 or size_5 == 0.0) and size_5 <= 10000000000.0
    all_hold_3 = all_hold_2 and (size_6 >= 1e-10 or size_6 == 0.0) and size_6 <= 10000000000.0
    all_hold_2 = all_hold_3 and (size_7 >= 1e-10 or size_7 == 0.0) and size_7 <= 10000000000.0
    all_hold_3 = all_hold_2 and (size_8 >= 1e-10 or size_8 == 0.0) and size_8 <= 10000000000.0
    all_hold_2 = all_hold_3 and (size >= 1e-10 or size == 0.0) and size <= 10000000000.0
    all_hold_3 = all_hold_2 and (size_2 >= 1e-10 or size_2 == 0.0) and size_2 <= 10000000000.0
    all_hold_2 = all_hold_3 and (size_3 >= 1e-10 or size_3 == 0.0) and size_3 <= 10000000000.0
    inside = (
        all_hold and all_hold_2 and (size_4 >= 1e-10 or size_4 == 0.0) and size_4 <= 10000000000.0
    )
    total, total_lo = _wide_add(log_term, log_term_lo, log_term_2, log_term_lo_2)
    total_4 = abs(number) * 7.11e-16 + wide_log_gamma
    total_5 = abs(number_2) * 7.11e-16 + wide_log_gamma_2
    total_6, total_lo_2 = _wide_add(total, total_lo, number_3, wide_log_gamma_3)
    total_7 = abs(number_3) * 7.11e-16 + wide_log_gamma_4
    total_8 = abs(total) * 7.11e-16 + (total_4 + total_5) + total_7
    total, total_lo = _wide_add(total_6, total_lo_2, log_term_3, log_term_lo_3)
    total_9 = abs(log_term_3) * 1.23e-15 + product
    total_10, total_lo_2 = _wide_add(total, total_lo, log_term_4, log_term_lo_4)
    total_11 = abs(total) * 7.11e-16 + (abs(total_6) * 7.11e-16 + total_8 + total_9)
    total = abs(log_term_4) * 1.23e-15 + product_2
    total_6, total_lo = _wide_add(total_10, total_lo_2, log_term_5, log_term_lo_5)
    total_8 = abs(log_term_5) * 1.23e-15 + total_3
    total_3 = abs(total_10) * 7.11e-16 + (total_11 + total) + total_8
    log_size, _ = _wide_add(total_6, total_lo, log_term_6, log_term_lo_6)
    total_10 = abs_log_term_6 * 1e-15 + total_2
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total_2 = 2.0 + total_4 * total_4 + total_5 * total_5 + total_7 * total_7
    total_4 = total_2 + total_9 * total_9 + total * total + total_8 * total_8
    variance = total_4 + total_10 * total_10
    square = log_size * log_size
    allowed = max(square, 1.0)
    accepted = inside and variance < allowed * 40.0
    size = _exp(log_size)
    regular = size * sign if accepted else math.nan
    is_certain = inside and abs(total_6) * 7.11e-16 + total_3 + total_10 < 8.452712498170644e+270
    return (0.0 if is_certain else math.nan) if is_zero else regular


def _wide_log_gamma_2(z: float, z_lo: float) -> tuple[float, float, float]:
    """log gamma(z) for z > 0 in double-double, and its error in roundings."""
    z_below_1 = z < 1.0
    difference, difference_lo = _two_difference(z, 1.0 if z_below_1 else 0.5)
    total, total_lo = _two_sum(difference, z_lo + difference_lo)
    total_2 = abs(z_lo) + abs(difference_lo)
    part = _small_factorial_remainder(z) if z < 40.0 else _large_remainder(z)
    logarithm, logarithm_lo = _wide_log(z, z_lo)
    abs_logarithm = abs(logarithm)
    product, product_lo = _wide_multiply(total, total_lo, logarithm, logarithm_lo)
    product_2 = (
        min(abs_logarithm, 0.015625) * 1.86e-10 * (abs(total) + total_2 * 2.220446049250313e-16)
    )
    total, total_lo = _wide_add(product, product_lo, -z, -z_lo)
    total_3 = abs(product) * 1.23e-15 + (total_2 * abs_logarithm + product_2)
    total_2, total_lo_2 = _wide_add(total, total_lo, 0.9189385332046728, -3.8782941580672414e-17)
    total_4 = abs(total) * 7.11e-16 + (total_3 + abs(z) * 7.11e-16) + 9.189385332046728e-16
    total, total_lo = _wide_add(total_2, total_lo_2, part, 0.0)
    total_3 = abs(part) * 7.11e-16 + (1.6 if z_below_1 else 0.4)
    return total, total_lo, abs(total_2) * 7.11e-16 + total_4 + total_3


def _corrected_last_resort_by_order(s: float, f: float, a: float, b: float, order: float) -> float:
    order_at_least_2 = order >= 2.0
    is_served = order_at_least_2 and order <= 8.0 and float(math.floor(order)) == order
    if is_served:
        chosen = 1.0 if order >= 4.0 else 0.0
        return _corrected_last_resort(
            s, f, a, b, 1.0 if order_at_least_2 else 0.0, chosen, 1.0 if order >= 6.0 else 0.0, 1.0
            if order >= 8.0 else 0.0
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
        smaller = min(max(s, Decimal("-1E+400")), Decimal("1E+400"))
        smaller_2 = min(max(f, Decimal("-1E+400")), Decimal("1E+400"))
        smaller_3 = min(max(a, Decimal("-1E+400")), Decimal("1E+400"))
        smaller_4 = min(max(b, Decimal("-1E+400")), Decimal("1E+400"))
        smaller_5 = min(max(has_order_2, Decimal("-1E+400")), Decimal("1E+400"))
        near, _ = _corrected_decimal(
            smaller, smaller_2, smaller_3, smaller_4, smaller_5, min(max(has_order_4,
            Decimal("-1E+400")), Decimal("1E+400")), min(max(has_order_6, Decimal("-1E+400")),
            Decimal("1E+400")), min(max(has_order_8, Decimal("-1E+400")), Decimal("1E+400"))
        )
        smaller = min(max(s, Decimal("-1E+800")), Decimal("1E+800"))
        smaller_2 = min(max(f, Decimal("-1E+800")), Decimal("1E+800"))
        smaller_3 = min(max(a, Decimal("-1E+800")), Decimal("1E+800"))
        smaller_4 = min(max(b, Decimal("-1E+800")), Decimal("1E+800"))
        smaller_5 = min(max(has_order_2, Decimal("-1E+800")), Decimal("1E+800"))
        far, corrected_decimal = _corrected_decimal(
            smaller, smaller_2, smaller_3, smaller_4, smaller_5, min(max(has_order_4,
            Decimal("-1E+800")), Decimal("1E+800")), min(max(has_order_6, Decimal("-1E+800")),
            Decimal("1E+800")), min(max(has_order_8, Decimal("-1E+800")), Decimal("1E+800"))
        )
        difference = far - near
        # log F has settled between two huge stand-ins, or it diverges.
        has_settled = (
            far == near or difference.copy_abs() <
            Decimal("1.000000000000000038494869749191839081371989361591338301396127643500358E-25")
        )
        log_size, sign = far if has_settled else difference * Decimal("inf"), corrected_decimal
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
    larger = max(
        max(max(max(max(max(max(Decimal(0), size), size_2), size_3), size_4), size_5), size_6),
        size_7
    )
    above = max(larger, size_8)
    larger = max(
        max(max(Decimal(0), size.copy_negate()), size_2.copy_negate()), size_3.copy_negate()
    )
    larger_2 = max(
        max(max(larger, size_4.copy_negate()), size_5.copy_negate()), size_6.copy_negate()
    )
    below = max(max(larger_2, size_7.copy_negate()), size_8.copy_negate())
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
    all_hold = s >= Decimal(0) and f >= Decimal(0) and a > Decimal(0) and b > Decimal(0)
    if all_hold:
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
        square = product * product
        product_2 = a_plus_b * minus_a_minus_b_plus_1 * a_plus_b_minus_2
        quotient = product_2 / square
        a_minus_2 = a - Decimal(2)
        a_over_2_plus_s_square = a_over_2_plus_s * a_over_2_plus_s
        product_3 = a * a_minus_1
        product_4 = product_3 * a_minus_2
        b_minus_2 = b - Decimal(2)
        b_over_2_plus_f_square = b_over_2_plus_f * b_over_2_plus_f
        product_5 = b * b_minus_1
        product_6 = product_5 * b_minus_2
        quotient_2 = product_6 / b_over_2_plus_f_square
        quotient_3 = product_4 / (a_over_2_plus_s_square * Decimal(24))
        quotient_4 = (quotient + quotient_2) / Decimal(24)
        a_plus_b_plus_1 = Decimal(1) + a_plus_b
        product_7 = a * Decimal(5)
        product_8 = b * Decimal(5)
        total_2 = product_7 + product_8
        a_plus_b_plus_2 = Decimal(2) + a_plus_b
        square_2 = square * square
        product_9 = a_plus_b * a_plus_b_plus_1 * minus_a_minus_b_plus_1
        product_10 = product_9 * (total_2 - Decimal(12)) * a_plus_b_minus_2 * a_plus_b_plus_2
        quotient_5 = product_6 / (b_over_2_plus_f_square * Decimal(24))
        quotient_6 = product_2 / (square * Decimal(24))
        b_minus_4 = b - Decimal(4)
        b_minus_3 = b - Decimal(3)
        value_5_b_plus_2 = Decimal(2) + product_8
        square_3 = b_over_2_plus_f_square * b_over_2_plus_f_square
        product_2 = product_5 * b_minus_4 * b_minus_3 * b_minus_2 * value_5_b_plus_2
        quotient_7 = (
            (quotient_5 * quotient_6 * Decimal(5760) - product_10 / square_2 + product_2 / square_3)
            / Decimal(5760)
        )
        a_minus_4 = a - Decimal(4)
        a_minus_3 = a - Decimal(3)
        value_5_a_plus_2 = Decimal(2) + product_7
        square_4 = a_over_2_plus_s_square * a_over_2_plus_s_square
        product_6 = product_3 * a_minus_4 * a_minus_3 * a_minus_2 * value_5_a_plus_2
        quotient_8 = (
            (quotient_3 * quotient_4 * Decimal(5760) + quotient_7 * Decimal(5760) + product_6 /
            square_4) / Decimal(5760)
        )
        a_plus_b_plus_3 = Decimal(3) + a_plus_b
        a_plus_b_plus_4 = Decimal(4) + a_plus_b
        product_11 = minus_a_minus_b_plus_1 * minus_a_minus_b_plus_1 * Decimal(35)
        total_3 = product_11 - a * Decimal(112) - b * Decimal(112) + Decimal(205)
        product_12 = square * product
        square = product_12 * product_12
        product = (
            product_9 * a_plus_b_minus_2 * a_plus_b_plus_2 * a_plus_b_plus_3 * a_plus_b_plus_4 *
            total_3
        )
        quotient_9 = product_2 / (square_3 * Decimal(5760))
        quotient_10 = product_10 / (square_2 * Decimal(5760))
        b_minus_6 = b - Decimal(6)
        b_minus_5 = b - Decimal(5)
        product_2 = b * b * Decimal(35)
        product_10 = b_over_2_plus_f_square * b_over_2_plus_f
        square_5 = product_10 * product_10
        product_10 = product_5 * b_minus_6 * b_minus_5 * b_minus_4 * b_minus_3 * b_minus_2
        product_12 = product_10 * (product_2 + (Decimal(16) + b * Decimal(42)))
        difference = (
            quotient_5 * quotient_10 * Decimal(2903040) - (product / square + quotient_9 *
            quotient_6 * Decimal(2903040))
        )
        quotient_11 = (difference - product_12 / square_5) / Decimal(2903040)
        quotient_12 = product_6 / (square_4 * Decimal(5760))
        a_minus_6 = a - Decimal(6)
        a_minus_5 = a - Decimal(5)
        product_6 = a * a * Decimal(35)
        product_10 = a_over_2_plus_s_square * a_over_2_plus_s
        square_6 = product_10 * product_10
        product_10 = product_3 * a_minus_6 * a_minus_5 * a_minus_4 * a_minus_3 * a_minus_2
        product_13 = product_10 * (product_6 + (Decimal(16) + a * Decimal(42)))
        difference = (
            quotient_11 * Decimal(2903040) - quotient_3 * quotient_7 * Decimal(2903040) -
            quotient_12 * quotient_4 * Decimal(2903040)
        )
        a_plus_b_plus_5 = Decimal(5) + a_plus_b
        a_plus_b_plus_6 = Decimal(6) + a_plus_b
        product_10 = (
            product_9 * (total_2 - Decimal(14)) * a_plus_b_minus_2 * a_plus_b_plus_2 *
            a_plus_b_plus_3 * a_plus_b_plus_4 * a_plus_b_plus_5
        )
        product_9 = (
            product_10 * a_plus_b_plus_6 * (product_11 - a * Decimal(126) - b * Decimal(126) +
            Decimal(253))
        )
        b_minus_8 = b - Decimal(8)
        b_minus_7 = b - Decimal(7)
        value_5_b_plus_4 = Decimal(4) + product_8
        product_8 = (
            product_5 * b_minus_8 * b_minus_7 * b_minus_6 * b_minus_5 * b_minus_4 * b_minus_3 *
            b_minus_2
        )
        quotient_13 = (
            product_8 * value_5_b_plus_4 * (product_2 + (Decimal(36) + b * Decimal(56))) / (square_3
            * square_3)
        )
        difference_2 = (
            product_12 / (square_5 * Decimal(2903040)) * quotient_6 * Decimal(1393459200) -
            product_9 / (square_2 * square_2)
        )
        total_2 = (
            difference_2 + quotient_5 * (product / (square * Decimal(2903040))) *
            Decimal(1393459200)
        )
        product = (
            (total_2 - quotient_9 * quotient_10 * Decimal(1393459200) + quotient_13) /
            Decimal(1393459200) * Decimal(1393459200)
        )
        a_minus_8 = a - Decimal(8)
        a_minus_7 = a - Decimal(7)
        value_5_a_plus_4 = Decimal(4) + product_7
        product_2 = (
            product_3 * a_minus_8 * a_minus_7 * a_minus_6 * a_minus_5 * a_minus_4 * a_minus_3 *
            a_minus_2
        )
        quotient_5 = (
            product_2 * value_5_a_plus_4 * (product_6 + (Decimal(36) + a * Decimal(56))) / (square_4
            * square_4)
        )
        difference_2 = (
            product_13 / (square_6 * Decimal(2903040)) * quotient_4 * Decimal(1393459200) -
            quotient_3 * quotient_11 * Decimal(1393459200)
        )
        product_2 = (
            has_order_8 * ((difference_2 + quotient_12 * quotient_7 * Decimal(1393459200) + product
            + quotient_5) / Decimal(1393459200))
        )
        difference_2 = (
            has_order_4 * quotient_8 - has_order_2 * ((quotient + product_4 / a_over_2_plus_s_square
            + quotient_2) / Decimal(24))
        )
        total_2 = (
            difference_2 + has_order_6 * ((difference - product_13 / square_6) / Decimal(2903040)) +
            product_2 + Decimal(1)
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
        _small_gamma_remainder_block, _any_large_remainder_block, _large_remainder_block, (a < 40.0,
        a), (b < 40.0, b), (a_plus_b < 40.0, a_plus_b)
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
    one_holds = _either(s >= 1e-30, _both(s >= 0.0, s == 0.0))
    all_hold = _both(one_holds, _either(f >= 1e-30, _both(f >= 0.0, f == 0.0)))
    del one_holds
    all_hold_2 = _both(_both(_both(all_hold, a >= 1e-30), b >= 1e-30), s <= 1e+30)
    del all_hold
    in_range = _both(_both(_both(all_hold_2, f <= 1e+30), a <= 1e+30), b <= 1e+30)
    del all_hold_2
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
    inverse_square = inverse * inverse
    result = _horner(inverse_square, _REMAINDER_ABOVE_ONE_NUMERATOR)
    result /= _horner(inverse_square, _REMAINDER_ABOVE_ONE_DENOMINATOR)
    result *= inverse
    return result


def _any_large_remainder_block(z: _Row) -> _Row:
    result = -0.0027777776520416233 / (z * z + 0.2855693660819113)
    result += 0.08333333333332352
    result /= z
    return result


def _large_remainder_block(z: _Row) -> _Row:
    # The smallest argument in the block sets the number of terms.
    smallest = _least(z)
    smallest_at_least_428 = smallest >= 428.0
    if smallest >= 36851.0:
        return 0.08333333333333333 / z
    if smallest_at_least_428:
        inverse = 1.0 / z
        result = inverse * inverse
        result *= -0.002777777777777778
        result += 0.08333333333333333
        result *= inverse
        return result
    return _any_large_remainder_block(z)


def _predictive_shifted_balanced_cancelling_block(a: _Row, f: _Row, b: _Row, s: _Row) -> _Row:
    product, product_lo = _two_product_block(a, f)
    product_2, product_lo_2 = _two_product_block(b, s)
    result = product - product_2
    result += product_lo - product_lo_2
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
    all_hold = _both(~(-s >= 5e-324), ~(-f >= 5e-324))
    all_hold_2 = _both(all_hold, ~(-a >= 0.0))
    del all_hold
    all_hold = _both(_both(all_hold_2, ~(-b >= 0.0)), ~np.isnan(s))
    del all_hold_2
    all_hold_2 = _both(_both(all_hold, ~np.isnan(f)), ~np.isnan(a))
    del all_hold
    return ~_both(all_hold_2, ~np.isnan(b))


def _predictive_shifted_wide_where_block(a: _Row, b: _Row, s: _Row, f: _Row) -> _Row:
    a_plus_b, a_plus_b_lo = _two_sum_block(a, b)
    remainder_a, remainder_b, remainder_a_plus_b = _overlay_each(
        _small_factorial_remainder_block, _any_large_remainder_block, _large_remainder_block, (a <
        40.0, a), (b < 40.0, b), (a_plus_b < 40.0, a_plus_b)
    )
    a_below_1 = a < 1.0
    b_below_1 = b < 1.0
    a_plus_b_below_1 = a_plus_b < 1.0
    # a * log((a + b)*(a + 2*s)/(a*(a + b + 2*f + 2*s)))
    value_2_s_plus_a, value_2_s_plus_a_lo = _two_sum_block(s * 2.0, a)
    top, top_lo = _wide_multiply_block(a_plus_b, a_plus_b_lo, value_2_s_plus_a, value_2_s_plus_a_lo)
    product = f * 2.0
    total, total_lo = _wide_add_block(
        product, np.float64(0.0), value_2_s_plus_a, value_2_s_plus_a_lo
    )
    total_2, total_lo_2 = _wide_add_block(b, np.float64(0.0), total, total_lo)
    del total, total_lo
    bottom, bottom_lo = _wide_multiply_block(a, np.float64(0.0), total_2, total_lo_2)
    product_2, product_lo = _two_product_block(a, f)
    product_3, product_lo_2 = _two_product_block(b, s)
    difference, difference_lo = _two_difference_block(product_2, product_3)
    del product_2, product_3
    a_f_minus_b_s, a_f_minus_b_s_lo = _two_sum_block(
        difference, product_lo - product_lo_2 + difference_lo
    )
    del difference
    subtracted_excess = a_f_minus_b_s * 2.0
    del a_f_minus_b_s
    subtracted_excess_lo = a_f_minus_b_s_lo * 2.0
    del a_f_minus_b_s_lo
    product_2 = abs(product_lo)
    product_2 += abs(product_lo_2)
    product_2 += abs(difference_lo)
    product_2 *= 2.0
    del product_lo, product_lo_2, difference_lo
    excess = -subtracted_excess
    excess_below_0 = excess < 0.0
    chosen = _select(excess_below_0, top, bottom)
    del top, bottom
    signed = np.copysign(1.0, excess)
    del excess
    quotient, quotient_lo = _wide_divide_block(
        -(subtracted_excess * signed), -(subtracted_excess_lo * signed), chosen,
        _select(excess_below_0, top_lo, bottom_lo)
    )
    del top_lo, bottom_lo, excess_below_0
    logarithm, logarithm_lo = _wide_log1p_block(quotient, quotient_lo)
    del quotient_lo
    quotient_2 = product_2 / abs(chosen)
    quotient_2 /= quotient + 1.0
    del chosen, quotient
    log_term, log_term_lo = _wide_multiply_block(
        a, np.float64(0.0), logarithm * signed, logarithm_lo * signed
    )
    del signed, logarithm_lo
    product_3 = _at_most(abs(logarithm), 0.015625)
    product_3 *= 1.86e-10
    product_3 += quotient_2
    product_3 *= abs(a)
    del logarithm, quotient_2
    # b * log((a + b)*(b + 2*f)/(b*(a + b + 2*f + 2*s)))
    value_2_f_plus_b, value_2_f_plus_b_lo = _two_sum_block(product, b)
    del product
    top, top_lo = _wide_multiply_block(a_plus_b, a_plus_b_lo, value_2_f_plus_b, value_2_f_plus_b_lo)
    bottom, bottom_lo = _wide_multiply_block(b, np.float64(0.0), total_2, total_lo_2)
    subtracted_excess_below_0 = subtracted_excess < 0.0
    chosen = _select(subtracted_excess_below_0, top, bottom)
    del top, bottom
    signed = np.copysign(1.0, subtracted_excess)
    quotient, quotient_lo = _wide_divide_block(
        subtracted_excess * signed, subtracted_excess_lo * signed, chosen,
        _select(subtracted_excess_below_0, top_lo, bottom_lo)
    )
    del subtracted_excess, subtracted_excess_lo, top_lo, bottom_lo, subtracted_excess_below_0
    logarithm, logarithm_lo = _wide_log1p_block(quotient, quotient_lo)
    del quotient_lo
    quotient_2 = product_2 / abs(chosen)
    quotient_2 /= quotient + 1.0
    del product_2, chosen, quotient
    log_term_2, log_term_lo_2 = _wide_multiply_block(
        b, np.float64(0.0), logarithm * signed, logarithm_lo * signed
    )
    del signed, logarithm_lo
    product = _at_most(abs(logarithm), 0.015625)
    product *= 1.86e-10
    product += quotient_2
    product *= abs(b)
    del logarithm, quotient_2
    # 1/2 * log(2*a**2*b**2*Max(1, a + b)/(pi*(a + b)**2*(a + 2*s)**2*Max(1, a)*Max(1, b)))
    product_2, product_lo = _two_product_block(a, a)
    product_4, product_lo_2 = _two_product_block(b, b)
    product_5, product_lo_3 = _wide_multiply_block(a_plus_b, a_plus_b_lo, a_plus_b, a_plus_b_lo)
    product_6, product_lo_4 = _wide_multiply_block(
        value_2_s_plus_a, value_2_s_plus_a_lo, value_2_s_plus_a, value_2_s_plus_a_lo
    )
    del value_2_s_plus_a, value_2_s_plus_a_lo
    product_7, product_lo_5 = _wide_multiply_block(product_2, product_lo, product_4, product_lo_2)
    del product_2, product_lo, product_4, product_lo_2
    product_2, product_lo = _wide_multiply_block(
        product_7, product_lo_5, _select(a_plus_b_below_1, 1.0, a_plus_b), _select(a_plus_b_below_1,
        0.0, a_plus_b_lo)
    )
    del a_plus_b, a_plus_b_lo, product_7, product_lo_5
    product_4, product_lo_2 = _wide_multiply_block(
        product_2, product_lo, np.float64(0.6366197723675814), np.float64(-3.935735335036497e-17)
    )
    del product_2, product_lo
    product_2, product_lo = _two_product_block(
        _select(a_below_1, 1.0, a), _select(b_below_1, 1.0, b)
    )
    product_7, product_lo_5 = _wide_multiply_block(product_2, product_lo, product_5, product_lo_3)
    del product_5, product_lo_3, product_2, product_lo
    product_2, product_lo = _wide_multiply_block(product_7, product_lo_5, product_6, product_lo_4)
    del product_6, product_lo_4, product_7, product_lo_5
    ratio, ratio_lo = _wide_divide_block(product_4, product_lo_2, product_2, product_lo)
    del product_4, product_lo_2, product_2, product_lo
    logarithm, logarithm_lo = _wide_log_block(ratio, ratio_lo)
    del ratio, ratio_lo
    log_term_3 = logarithm * 0.5
    log_term_lo_3 = logarithm_lo * 0.5
    del logarithm_lo
    product_2 = _at_most(abs(logarithm), 0.015625)
    product_2 *= 1.86e-10
    product_2 += 2.13e-15
    product_2 *= 0.5
    del logarithm
    # 1 * log((a + b + 2*f + 2*s)/(b + 2*f))
    ratio, ratio_lo = _wide_divide_block(total_2, total_lo_2, value_2_f_plus_b, value_2_f_plus_b_lo)
    del total_2, total_lo_2, value_2_f_plus_b, value_2_f_plus_b_lo
    log_term_4, log_term_lo_4 = _wide_log_block(ratio, ratio_lo)
    del ratio, ratio_lo
    abs_log_term_4 = abs(log_term_4)
    # Outside these limits, a product above could overflow or underflow.
    one_holds = _either(s >= 1e-24, _both(s >= 0.0, s == 0.0))
    all_hold = _both(one_holds, _either(f >= 1e-24, _both(f >= 0.0, f == 0.0)))
    del one_holds
    all_hold_2 = _both(_both(_both(all_hold, a >= 1e-24), b >= 1e-24), s <= 1e+24)
    del all_hold
    in_range = _both(_both(_both(all_hold_2, f <= 1e+24), a <= 1e+24), b <= 1e+24)
    del all_hold_2
    difference, difference_lo = _two_difference_block(-remainder_a, remainder_b)
    total = abs(remainder_a)
    total *= 7.11e-16
    total += _select(a_below_1, 1.6, 0.4)
    del remainder_a, a_below_1
    total_2 = abs(remainder_b)
    total_2 *= 7.11e-16
    total_2 += _select(b_below_1, 1.6, 0.4)
    del remainder_b, b_below_1
    total_3, total_lo = _wide_add_block(
        difference, difference_lo, remainder_a_plus_b, np.float64(0.0)
    )
    del difference, difference_lo
    total_4 = abs(remainder_a_plus_b)
    total_4 *= 7.11e-16
    total_4 += _select(a_plus_b_below_1, 1.6, 0.4)
    del remainder_a_plus_b, a_plus_b_below_1
    total_5, total_lo_2 = _wide_add_block(total_3, total_lo, log_term, log_term_lo)
    del log_term_lo, total_3, total_lo
    total_3 = abs(log_term)
    total_3 *= 1.88e-15
    total_3 += product_3
    del log_term, product_3
    total_6, total_lo = _wide_add_block(total_5, total_lo_2, log_term_2, log_term_lo_2)
    del log_term_lo_2, total_5, total_lo_2
    total_5 = abs(log_term_2)
    total_5 *= 1.88e-15
    total_5 += product
    del log_term_2, product
    total_7, total_lo_2 = _wide_add_block(total_6, total_lo, log_term_3, log_term_lo_3)
    del log_term_lo_3, total_6, total_lo
    total_6 = abs(log_term_3)
    total_6 *= 1e-15
    total_6 += product_2
    del log_term_3, product_2
    log_size, _ = _wide_add_block(total_7, total_lo_2, log_term_4, log_term_lo_4)
    del log_term_4, log_term_lo_4, total_7, total_lo_2
    total_7 = abs_log_term_4 * 1e-15
    total_7 += _at_most(abs_log_term_4, 0.015625) * 1.86e-10 + 1.23e-15
    del abs_log_term_4
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total_8 = total * total
    total_8 += 2.0
    total_8 += total_2 * total_2
    total_8 += total_4 * total_4
    del total, total_2, total_4
    total = total_3 * total_3
    total += total_8
    total += total_5 * total_5
    total += total_6 * total_6
    del total_3, total_5, total_6, total_8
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
    total, total_lo = _wide_add_block(x, x_lo, np.float64(2.0), np.float64(0.0))
    return _wide_log_step_block(x, x_lo, total, total_lo)


def _wide_log_step_block(
    step: _Row, step_lo: _Row, total: _Row, total_lo: _Row
) -> tuple[_Row, _Row]:
    s, s_lo = _wide_divide_block(step, step_lo, total, total_lo)
    square, square_lo = _wide_multiply_block(s, s_lo, s, s_lo)
    tail = _horner(square, _ATANH_TAIL)
    total_2, total_lo_2 = _wide_add_block(
        np.float64(0.6666666666666666), np.float64(3.700743415417188e-17), square * tail,
        np.float64(0.0)
    )
    del tail
    product, product_lo = _wide_multiply_block(square, square_lo, total_2, total_lo_2)
    del square, square_lo, total_2, total_lo_2
    total_2, total_lo_2 = _wide_add_block(product, product_lo, np.float64(2.0), np.float64(0.0))
    del product, product_lo
    return _wide_multiply_block(s, s_lo, total_2, total_lo_2)


def _wide_log1p_else_block(x: _Row, x_lo: _Row) -> tuple[_Row, _Row]:
    total, total_lo = _wide_add_block(x, x_lo, np.float64(1.0), np.float64(0.0))
    return _wide_log_block(total, total_lo)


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
    product, product_lo = _wide_multiply_block(
        np.float64(0.6931471805599453), np.float64(2.3190468138462996e-17), exponent - doubling,
        np.float64(0.0)
    )
    del exponent, doubling
    total, total_lo = _wide_add_block(step, step_lo, 2.0 * knot, np.float64(0.0))
    del knot
    wide_log_step, wide_log_step_lo = _wide_log_step_block(step, step_lo, total, total_lo)
    del step, step_lo, total, total_lo
    total, total_lo = _wide_add_block(knot_log, knot_log_lo, wide_log_step, wide_log_step_lo)
    del knot_log, knot_log_lo, wide_log_step, wide_log_step_lo
    return _wide_add_block(product, product_lo, total, total_lo)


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
    number, subtracted_log_term_lo, wide_log_gamma = _wide_log_gamma_block(a, np.float64(0.0))
    log_term = -number
    log_term_lo = -subtracted_log_term_lo
    del subtracted_log_term_lo
    number_2, subtracted_log_term_lo, wide_log_gamma_2 = _wide_log_gamma_block(b, np.float64(0.0))
    log_term_2 = -number_2
    log_term_lo_2 = -subtracted_log_term_lo
    del subtracted_log_term_lo
    a_plus_b, a_plus_b_lo = _two_sum_block(a, b)
    number_3, wide_log_gamma_3, wide_log_gamma_4 = _wide_log_gamma_block(a_plus_b, a_plus_b_lo)
    del a_plus_b, a_plus_b_lo
    a_minus_1, a_minus_1_lo = _two_sum_block(a, np.float64(-1.0))
    value_2_s_plus_a, value_2_s_plus_a_lo = _two_sum_block(s * 2.0, a)
    a_over_2_plus_s = value_2_s_plus_a * 0.5
    a_over_2_plus_s_lo = value_2_s_plus_a_lo * 0.5
    logarithm, logarithm_lo = _wide_log_block(a_over_2_plus_s, a_over_2_plus_s_lo)
    del a_over_2_plus_s, a_over_2_plus_s_lo
    log_term_3, log_term_lo_3 = _wide_multiply_block(
        a_minus_1, a_minus_1_lo, logarithm, logarithm_lo
    )
    del a_minus_1_lo, logarithm_lo
    product = _at_most(abs(logarithm), 0.015625)
    product *= 1.86e-10
    product *= abs(a_minus_1)
    del a_minus_1, logarithm
    b_minus_1, b_minus_1_lo = _two_sum_block(b, np.float64(-1.0))
    value_2_f_plus_b, value_2_f_plus_b_lo = _two_sum_block(f * 2.0, b)
    b_over_2_plus_f = value_2_f_plus_b * 0.5
    b_over_2_plus_f_lo = value_2_f_plus_b_lo * 0.5
    logarithm, logarithm_lo = _wide_log_block(b_over_2_plus_f, b_over_2_plus_f_lo)
    del b_over_2_plus_f, b_over_2_plus_f_lo
    log_term_4, log_term_lo_4 = _wide_multiply_block(
        b_minus_1, b_minus_1_lo, logarithm, logarithm_lo
    )
    del b_minus_1_lo, logarithm_lo
    product_2 = _at_most(abs(logarithm), 0.015625)
    product_2 *= 1.86e-10
    product_2 *= abs(b_minus_1)
    del b_minus_1, logarithm
    difference, difference_lo = _two_difference_block(-a, b)
    total, total_lo = _two_sum_block(difference, np.float64(1.0))
    del difference
    (
        minus_a_minus_b_plus_1, minus_a_minus_b_plus_1_lo
    ) = _two_sum_block(total, difference_lo + total_lo)
    del total
    total = abs(difference_lo)
    total += abs(total_lo)
    del difference_lo, total_lo
    total_2, total_lo = _wide_add_block(
        value_2_f_plus_b, value_2_f_plus_b_lo, value_2_s_plus_a, value_2_s_plus_a_lo
    )
    del value_2_s_plus_a, value_2_s_plus_a_lo, value_2_f_plus_b, value_2_f_plus_b_lo
    logarithm, logarithm_lo = _wide_log_block(total_2 * 0.5, total_lo * 0.5)
    del total_2, total_lo
    abs_logarithm = abs(logarithm)
    log_term_5, log_term_lo_5 = _wide_multiply_block(
        minus_a_minus_b_plus_1, minus_a_minus_b_plus_1_lo, logarithm, logarithm_lo
    )
    del minus_a_minus_b_plus_1_lo, logarithm, logarithm_lo
    product_3 = _at_most(abs_logarithm, 0.015625)
    product_3 *= 1.86e-10
    product_3 += 7.11e-16
    product_3 *= abs(minus_a_minus_b_plus_1) + total * 2.220446049250313e-16
    del minus_a_minus_b_plus_1
    all_hold = _both(_both(_both(s >= 0.0, f >= 0.0), a >= 5e-324), b >= 5e-324)
    size = abs(s)
    size_2 = abs(f)
    size_3 = abs(a)
    size_4 = abs(b)
    all_hold_2 = _both(
        _either(size >= 1e-280, size == 0.0), _either(size_2 >= 1e-280, size_2 == 0.0)
    )
    del size, size_2
    all_hold_3 = _both(all_hold_2, _either(size_3 >= 1e-280, size_3 == 0.0))
    del size_3, all_hold_2
    inside = _both(all_hold, _both(all_hold_3, _either(size_4 >= 1e-280, size_4 == 0.0)))
    del all_hold, size_4, all_hold_3
    total_2, total_lo = _wide_add_block(log_term, log_term_lo, log_term_2, log_term_lo_2)
    del log_term, log_term_lo, log_term_2, log_term_lo_2
    total_3 = abs(number)
    total_3 *= 7.11e-16
    total_3 += wide_log_gamma
    del number, wide_log_gamma
    total_4 = abs(number_2)
    total_4 *= 7.11e-16
    total_4 += wide_log_gamma_2
    del number_2, wide_log_gamma_2
    total_5, total_lo_2 = _wide_add_block(total_2, total_lo, number_3, wide_log_gamma_3)
    del wide_log_gamma_3, total_2, total_lo
    total_2 = abs(number_3)
    total_2 *= 7.11e-16
    total_2 += wide_log_gamma_4
    del number_3, wide_log_gamma_4
    total_6, total_lo = _wide_add_block(total_5, total_lo_2, log_term_3, log_term_lo_3)
    del log_term_lo_3, total_5, total_lo_2
    total_5 = abs(log_term_3)
    total_5 *= 1.23e-15
    total_5 += product
    del log_term_3, product
    total_7, total_lo_2 = _wide_add_block(total_6, total_lo, log_term_4, log_term_lo_4)
    del log_term_lo_4, total_6, total_lo
    total_6 = abs(log_term_4)
    total_6 *= 1.23e-15
    total_6 += product_2
    del log_term_4, product_2
    log_size, _ = _wide_add_block(total_7, total_lo_2, log_term_5, log_term_lo_5)
    del log_term_lo_5, total_7, total_lo_2
    total_7 = abs(log_term_5)
    total_7 *= 1.23e-15
    total_7 += total * abs_logarithm + product_3
    del total, abs_logarithm, log_term_5, product_3
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total = total_3 * total_3
    total += 2.0
    total += total_4 * total_4
    total += total_2 * total_2
    del total_3, total_4, total_2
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
    z_below_1 = z < 1.0
    difference, difference_lo = _two_difference_block(z, _select(z_below_1, 1.0, 0.5))
    total, total_lo = _two_sum_block(difference, z_lo + difference_lo)
    del difference
    total_2 = abs(z_lo)
    total_2 += abs(difference_lo)
    del difference_lo
    part = _overlay_each(
        _small_factorial_remainder_block, _any_large_remainder_block, _large_remainder_block, (z <
        40.0, z)
    )
    logarithm, logarithm_lo = _wide_log_block(z, z_lo)
    abs_logarithm = abs(logarithm)
    product, product_lo = _wide_multiply_block(total, total_lo, logarithm, logarithm_lo)
    del total_lo, logarithm, logarithm_lo
    product_2 = _at_most(abs_logarithm, 0.015625)
    product_2 *= 1.86e-10
    product_2 *= abs(total) + total_2 * 2.220446049250313e-16
    del total
    total, total_lo = _wide_add_block(product, product_lo, -z, -z_lo)
    del product_lo
    total_3 = abs(product)
    total_3 *= 1.23e-15
    total_3 += total_2 * abs_logarithm + product_2
    del total_2, abs_logarithm, product, product_2
    total_2, total_lo_2 = _wide_add_block(
        total, total_lo, np.float64(0.9189385332046728), np.float64(-3.8782941580672414e-17)
    )
    del total_lo
    total_4 = abs(total)
    total_4 *= 7.11e-16
    total_4 += total_3 + abs(z) * 7.11e-16
    total_4 += 9.189385332046728e-16
    del total, total_3
    total, total_lo = _wide_add_block(total_2, total_lo_2, part, np.float64(0.0))
    del total_lo_2
    total_3 = abs(part)
    total_3 *= 7.11e-16
    total_3 += _select(z_below_1, 1.6, 0.4)
    del z_below_1, part
    return total, total_lo, abs(total_2) * 7.11e-16 + total_4 + total_3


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
    order_at_least_2 = order >= 2.0
    is_served = _both(_both(order_at_least_2, order <= 8.0), np.floor(order) == order)
    return _patch(
        is_served, (_corrected_balanced_by_order_served_block, order_at_least_2, order, s, f, a, b),
        np.float64(math.nan)
    )


def _corrected_balanced_by_order_served_block(
    holds: _Row, order: _Row, s: _Row, f: _Row, a: _Row, b: _Row
) -> _Row:
    chosen = _select(order >= 4.0, 1.0, 0.0)
    return _corrected_balanced_block(
        s, f, a, b, _select(holds, 1.0, 0.0), chosen, _select(order >= 6.0, 1.0, 0.0), _select(order
        >= 8.0, 1.0, 0.0)
    )


def _corrected_balanced_block(
    s: _Row, f: _Row, a: _Row, b: _Row, has_order_2: _Row, has_order_4: _Row, has_order_6: _Row,
    has_order_8: _Row
) -> _Row:
    a_plus_b = a + b
    remainder_a, remainder_b, remainder_a_plus_b = _overlay_each(
        _small_gamma_remainder_block, _any_large_remainder_block, _large_remainder_block, (a < 40.0,
        a), (b < 40.0, b), (a_plus_b < 40.0, a_plus_b)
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
    square = product * product
    product_2 = a_plus_b * a_plus_b_minus_1
    product_2 *= a_plus_b_minus_2
    quotient = product_2 / square
    a_minus_1 = a - 1.0
    a_minus_2 = a - 2.0
    a_over_2_plus_s = value_2_s_plus_a * 0.5
    a_over_2_plus_s_square = a_over_2_plus_s * a_over_2_plus_s
    product_3 = a * a_minus_1
    del a_minus_1
    product_4 = product_3 * a_minus_2
    quotient_2 = product_4 / a_over_2_plus_s_square
    b_minus_1 = b - 1.0
    b_minus_2 = b - 2.0
    b_over_2_plus_f = value_2_f_plus_b * 0.5
    b_over_2_plus_f_square = b_over_2_plus_f * b_over_2_plus_f
    product_5 = b * b_minus_1
    del b_minus_1
    product_6 = product_5 * b_minus_2
    quotient_3 = product_6 / b_over_2_plus_f_square
    product_7 = abs(quotient)
    product_7 *= 4.21
    difference = quotient - quotient_2
    product_8 = abs(quotient_3)
    product_8 *= 3.16
    product_9 = abs(difference)
    product_9 += product_7 + abs(quotient_2) * 3.16
    product_9 += product_8
    product_9 *= 0.041666666666666664
    del quotient_2
    product_10 = difference - quotient_3
    product_10 *= 0.041666666666666664
    product_10 *= has_order_2
    del difference
    size = abs(has_order_2)
    quotient_2 = product_4 * 0.041666666666666664
    quotient_2 /= a_over_2_plus_s_square
    del product_4
    product_4 = quotient - quotient_3
    product_4 *= 0.041666666666666664
    del quotient, quotient_3
    product_11 = product_7 + product_8
    product_11 *= 0.041666666666666664
    del product_7, product_8
    abs_quotient_2 = abs(quotient_2)
    product_7 = quotient_2 * product_4
    product_7 *= 5760.0
    a_plus_b_plus_1 = 1.0 + a_plus_b
    product_8 = a * 5.0
    product_12 = b * 5.0
    total_2 = product_8 + product_12
    difference = total_2 - 12.0
    outcome = _patch(
        (abs(difference) < (total_2 + 12.0) * 0.75), (_corrected_balanced_cancelling_3_block, a, b),
        difference
    )
    del difference
    a_plus_b_plus_2 = 2.0 + a_plus_b
    square_2 = square * square
    product_13 = a_plus_b * a_plus_b_plus_1
    product_13 *= a_plus_b_minus_1
    del a_plus_b_plus_1
    product_14 = product_13 * outcome
    product_14 *= a_plus_b_minus_2
    product_14 *= a_plus_b_plus_2
    del outcome
    quotient = product_14 / square_2
    quotient_3 = product_6 * 0.041666666666666664
    quotient_3 /= b_over_2_plus_f_square
    del product_6
    quotient_4 = product_2 * 0.041666666666666664
    quotient_4 /= square
    del product_2
    product_2 = quotient_3 * quotient_4
    product_2 *= 5760.0
    b_minus_4 = b - 4.0
    b_minus_3 = b - 3.0
    value_5_b_plus_2 = 2.0 + product_12
    square_3 = b_over_2_plus_f_square * b_over_2_plus_f_square
    product_6 = product_5 * b_minus_4
    product_6 *= b_minus_3
    product_6 *= b_minus_2
    product_6 *= value_5_b_plus_2
    del value_5_b_plus_2
    quotient_5 = product_6 / square_3
    difference = quotient - product_2
    total_3 = abs(difference)
    total_3 += abs(quotient) * 7.51 + abs(product_2) * 5.81
    del quotient, product_2
    product_2 = difference + quotient_5
    product_2 *= 0.00017361111111111112
    del difference
    product_15 = abs(quotient_5)
    product_15 *= 5.74
    product_15 += total_3
    product_15 *= 0.00017361111111111112
    del quotient_5, total_3
    product_16 = product_2 * 5760.0
    a_minus_4 = a - 4.0
    a_minus_3 = a - 3.0
    value_5_a_plus_2 = 2.0 + product_8
    square_4 = a_over_2_plus_s_square * a_over_2_plus_s_square
    product_17 = product_3 * a_minus_4
    product_17 *= a_minus_3
    product_17 *= a_minus_2
    product_17 *= value_5_a_plus_2
    del value_5_a_plus_2
    quotient = product_17 / square_4
    total_3 = abs(product_7)
    total_3 *= 4.12
    total_3 += product_11 * abs_quotient_2 * 5760.0
    difference = product_16 - product_7
    del product_7
    total_4 = abs(difference)
    total_4 += total_3 + (abs(product_16) * 2.0 + product_15 * 5760.0)
    del product_16, total_3
    product_7 = difference + quotient
    product_7 *= 0.00017361111111111112
    product_7 *= has_order_4
    del difference
    size_2 = abs(has_order_4)
    product_16 = abs(quotient)
    product_16 *= 5.74
    product_16 += total_4
    product_16 *= 0.00017361111111111112
    product_16 *= size_2
    del quotient, total_4
    product_18 = quotient_2 * product_2
    product_18 *= 2903040.0
    a_plus_b_plus_3 = 3.0 + a_plus_b
    a_plus_b_plus_4 = 4.0 + a_plus_b
    product_19 = a_plus_b_minus_1 * a_plus_b_minus_1
    product_19 *= 35.0
    del a_plus_b_minus_1
    product_20 = a * 112.0
    product_21 = b * 112.0
    product_22 = abs(product_19)
    product_22 *= 3.38
    difference = product_19 - product_20
    difference_2 = difference - product_21
    total_3 = abs(difference)
    total_3 += product_22 + abs(product_20)
    total_3 += abs(product_21)
    del product_20, product_21, difference
    product_20 = square * product
    del product, square
    square = product_20 * product_20
    del product_20
    product = product_13 * a_plus_b_minus_2
    product *= a_plus_b_plus_2
    product *= a_plus_b_plus_3
    product *= a_plus_b_plus_4
    product_20 = difference_2 + 205.0
    product_20 *= product
    product_21 = abs(difference_2)
    product_21 += total_3
    product_21 *= abs(product)
    del difference_2, total_3, product
    quotient = product_20 / square
    abs_square = abs(square)
    quotient_5 = product_6 * 0.00017361111111111112
    quotient_5 /= square_3
    del product_6
    product = quotient_5 * quotient_4
    product *= 2903040.0
    quotient_6 = product_14 * 0.00017361111111111112
    quotient_6 /= square_2
    del product_14
    product_6 = quotient_3 * quotient_6
    product_6 *= 2903040.0
    b_minus_6 = b - 6.0
    b_minus_5 = b - 5.0
    product_14 = b * b
    product_14 *= 35.0
    product_23 = b_over_2_plus_f_square * b_over_2_plus_f
    del b_over_2_plus_f, b_over_2_plus_f_square
    square_5 = product_23 * product_23
    del product_23
    product_23 = product_5 * b_minus_6
    product_23 *= b_minus_5
    product_23 *= b_minus_4
    product_23 *= b_minus_3
    product_23 *= b_minus_2
    product_24 = b * 42.0
    product_24 += 16.0
    product_24 += product_14
    product_24 *= product_23
    del product_23
    quotient_7 = product_24 / square_5
    total_3 = quotient + product
    total_4 = abs(quotient)
    total_4 *= 8.47
    total_4 += product_21 / abs_square
    total_4 += abs(product) * 7.53
    del quotient, product
    difference = total_3 - product_6
    total_5 = abs(difference)
    total_5 += abs(total_3) + total_4 + abs(product_6) * 8.51
    del product_6, total_3, total_4
    product = difference - quotient_7
    product *= 3.4446649029982366e-07
    del difference
    product_6 = abs(quotient_7)
    product_6 *= 6.78
    product_6 += total_5
    product_6 *= 3.4446649029982366e-07
    del quotient_7, total_5
    product_23 = product * 2903040.0
    quotient = product_17 * 0.00017361111111111112
    quotient /= square_4
    del product_17
    abs_quotient = abs(quotient)
    product_17 = quotient * product_4
    product_17 *= 2903040.0
    a_minus_6 = a - 6.0
    a_minus_5 = a - 5.0
    product_25 = a * a
    product_25 *= 35.0
    product_26 = a_over_2_plus_s_square * a_over_2_plus_s
    del a_over_2_plus_s, a_over_2_plus_s_square
    square_6 = product_26 * product_26
    del product_26
    product_26 = product_3 * a_minus_6
    product_26 *= a_minus_5
    product_26 *= a_minus_4
    product_26 *= a_minus_3
    product_26 *= a_minus_2
    product_27 = a * 42.0
    product_27 += 16.0
    product_27 += product_25
    product_27 *= product_26
    del product_26
    quotient_7 = product_27 / square_6
    total_3 = abs(product_18)
    total_3 *= 4.12
    total_3 += product_15 * abs_quotient_2 * 2903040.0
    difference = product_23 - product_18
    del product_18
    total_4 = abs(difference)
    total_4 += total_3 + (abs(product_23) * 2.0 + product_6 * 2903040.0)
    del product_23, total_3
    total_3 = difference + product_17
    del difference
    total_5 = abs(product_17)
    total_5 *= 6.32
    total_5 += product_11 * abs_quotient * 2903040.0
    total_5 += total_4
    del product_17, total_4
    product_17 = total_3 - quotient_7
    product_17 *= 3.4446649029982366e-07
    product_17 *= has_order_6
    size_3 = abs(has_order_6)
    product_18 = abs(total_3)
    product_18 += total_5
    product_18 += abs(quotient_7) * 6.78
    product_18 *= 3.4446649029982366e-07
    product_18 *= size_3
    del quotient_7, total_3, total_5
    product_23 = quotient_2 * product
    product_23 *= 1393459200.0
    del quotient_2, product
    quotient_2 = product_27 * 3.4446649029982366e-07
    quotient_2 /= square_6
    del square_6, product_27
    product = quotient_2 * product_4
    product *= 1393459200.0
    del product_4
    product_4 = quotient * product_2
    product_4 *= 1393459200.0
    del product_2, quotient
    difference = total_2 - 14.0
    outcome = _patch(
        (abs(difference) < (total_2 + 14.0) * 0.75), (_corrected_balanced_cancelling_4_block, a, b),
        difference
    )
    del total_2, difference
    a_plus_b_plus_5 = 5.0 + a_plus_b
    a_plus_b_plus_6 = 6.0 + a_plus_b
    product_2 = a * 126.0
    product_26 = b * 126.0
    difference = product_19 - product_2
    del product_19
    difference_2 = difference - product_26
    total_2 = abs(difference)
    total_2 += product_22 + abs(product_2)
    total_2 += abs(product_26)
    del product_22, product_2, product_26, difference
    square_6 = square_2 * square_2
    del square_2
    product_2 = product_13 * outcome
    product_2 *= a_plus_b_minus_2
    product_2 *= a_plus_b_plus_2
    product_2 *= a_plus_b_plus_3
    product_2 *= a_plus_b_plus_4
    product_2 *= a_plus_b_plus_5
    product_2 *= a_plus_b_plus_6
    del a_plus_b_minus_2, a_plus_b_plus_2, product_13, a_plus_b_plus_3, a_plus_b_plus_4, outcome
    del a_plus_b_plus_5, a_plus_b_plus_6
    quotient = difference_2 + 253.0
    quotient *= product_2
    quotient /= square_6
    quotient_7 = abs(difference_2)
    quotient_7 += total_2
    quotient_7 *= abs(product_2)
    quotient_7 /= abs(square_6)
    del difference_2, total_2, square_6, product_2
    product_2 = product_24 * 3.4446649029982366e-07
    product_2 /= square_5
    product_2 *= quotient_4
    product_2 *= 1393459200.0
    del quotient_4, square_5, product_24
    product_13 = product_20 * 3.4446649029982366e-07
    product_13 /= square
    product_13 *= quotient_3
    product_13 *= 1393459200.0
    del square, product_20
    product_19 = product_21 * 3.4446649029982366e-07
    product_19 /= abs_square
    product_19 *= abs(quotient_3)
    product_19 *= 1393459200.0
    del quotient_3, product_21, abs_square
    product_20 = quotient_5 * quotient_6
    product_20 *= 1393459200.0
    del quotient_5, quotient_6
    b_minus_8 = b - 8.0
    b_minus_7 = b - 7.0
    value_5_b_plus_4 = 4.0 + product_12
    del product_12
    product_12 = product_5 * b_minus_8
    product_12 *= b_minus_7
    product_12 *= b_minus_6
    product_12 *= b_minus_5
    product_12 *= b_minus_4
    product_12 *= b_minus_3
    product_12 *= b_minus_2
    del b_minus_2, product_5, b_minus_4, b_minus_3, b_minus_6, b_minus_5, b_minus_8, b_minus_7
    quotient_3 = product_12 * value_5_b_plus_4
    quotient_3 *= product_14 + (36.0 + b * 56.0)
    quotient_3 /= square_3 * square_3
    del square_3, product_14, value_5_b_plus_4, product_12
    difference = quotient - product_2
    total_2 = abs(quotient)
    total_2 *= 13.5
    total_2 += quotient_7
    total_2 += abs(product_2) * 8.35
    del quotient, quotient_7, product_2
    difference_2 = difference - product_13
    total_3 = abs(difference)
    total_3 += total_2
    total_3 += abs(product_13) * 9.37 + product_19
    del product_13, product_19, difference, total_2
    total_2 = difference_2 + product_20
    total_4 = abs(total_2)
    total_4 += abs(difference_2) + total_3 + abs(product_20) * 9.77
    del product_20, difference_2, total_3
    product_2 = total_2 + quotient_3
    product_2 *= 7.176385214579659e-10
    product_2 *= 1393459200.0
    del total_2
    product_5 = abs(quotient_3)
    product_5 *= 10.4
    product_5 += total_4
    product_5 *= 7.176385214579659e-10
    product_5 *= 1393459200.0
    del quotient_3, total_4
    a_minus_8 = a - 8.0
    a_minus_7 = a - 7.0
    value_5_a_plus_4 = 4.0 + product_8
    del product_8
    product_8 = product_3 * a_minus_8
    product_8 *= a_minus_7
    product_8 *= a_minus_6
    product_8 *= a_minus_5
    product_8 *= a_minus_4
    product_8 *= a_minus_3
    product_8 *= a_minus_2
    del a_minus_2, product_3, a_minus_4, a_minus_3, a_minus_6, a_minus_5, a_minus_8, a_minus_7
    quotient = product_8 * value_5_a_plus_4
    quotient *= product_25 + (36.0 + a * 56.0)
    quotient /= square_4 * square_4
    del square_4, product_25, value_5_a_plus_4, product_8
    total_2 = abs(product)
    total_2 *= 7.28
    total_2 += product_11 * abs(quotient_2) * 1393459200.0
    del product_11, quotient_2
    total_3 = product_23 + product
    del product
    total_4 = abs(product_23)
    total_4 *= 4.12
    total_4 += product_6 * abs_quotient_2 * 1393459200.0
    total_4 += total_2
    del abs_quotient_2, product_6, product_23, total_2
    total_2 = abs(product_4)
    total_2 *= 6.32
    total_2 += product_15 * abs_quotient * 1393459200.0
    del product_15, abs_quotient
    difference = product_4 - total_3
    del product_4
    total_5 = abs(difference)
    total_5 += abs(total_3) + total_4 + total_2
    del total_3, total_4, total_2
    total_2 = difference + product_2
    del difference
    total_3 = abs(total_2)
    total_3 += total_5 + (abs(product_2) * 2.0 + product_5)
    del product_2, product_5, total_5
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
    total_2 = abs(product_10)
    total_2 *= 2.0
    total_2 += product_9 * size
    del product_9
    total_3 = product_10 + product_7
    del product_10
    total_4 = abs(total_3)
    total_4 += total_2 + (abs(product_7) * 2.0 + product_16)
    del product_7, product_16, total_2
    total_2 = total_3 + product_17
    del total_3
    total_3 = abs(total_2)
    total_3 += total_4 + (abs(product_17) * 2.0 + product_18)
    del product_17, product_18, total_4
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
    one_holds = _either(s >= 1e-20, _both(s >= 0.0, s == 0.0))
    all_hold = _both(one_holds, _either(f >= 1e-20, _both(f >= 0.0, f == 0.0)))
    del one_holds
    all_hold_2 = _both(_both(all_hold, a >= 1e-20), b >= 1e-20)
    del all_hold
    all_hold = _both(_both(all_hold_2, ratio - total_2 * 1.11e-15 >= 1e-20), s <= 1e+20)
    del total_2, ratio, all_hold_2
    all_hold_2 = _both(_both(_both(all_hold, f <= 1e+20), a <= 1e+20), b <= 1e+20)
    del all_hold
    all_hold = _both(_both(_both(all_hold_2, size <= 1e+20), size_2 <= 1e+20), size_3 <= 1e+20)
    del size, size_2, size_3, all_hold_2
    in_range = _both(all_hold, size_4 <= 1e+20)
    del size_4, all_hold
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
    total, total_lo = _two_sum_block(a, b)
    total_2, total_lo_2 = _two_sum_block(total, np.float64(-1.0))
    del total
    a_plus_b_minus_1, _ = _two_sum_block(total_2, total_lo + total_lo_2)
    del total_2
    return _nan_unless(
        (abs(total_lo) + abs(total_lo_2)) * 2.0 <= abs(a_plus_b_minus_1), a_plus_b_minus_1
    )


def _corrected_balanced_cancelling_2_block(a: _Row, b: _Row) -> _Row:
    total, total_lo = _two_sum_block(a, b)
    total_2, total_lo_2 = _two_sum_block(total, np.float64(-2.0))
    del total
    a_plus_b_minus_2, _ = _two_sum_block(total_2, total_lo + total_lo_2)
    del total_2
    return _nan_unless(
        (abs(total_lo) + abs(total_lo_2)) * 2.0 <= abs(a_plus_b_minus_2), a_plus_b_minus_2
    )


def _corrected_balanced_cancelling_3_block(a: _Row, b: _Row) -> _Row:
    product, product_lo = _two_product_block(a, np.float64(5.0))
    product_2, product_lo_2 = _two_product_block(b, np.float64(5.0))
    total, total_lo = _two_sum_block(product, product_2)
    del product, product_2
    total_2, total_lo_2 = _two_sum_block(total, np.float64(-12.0))
    del total
    total, _ = _two_sum_block(total_2, product_lo + product_lo_2 + total_lo + total_lo_2)
    del total_2
    total_2 = abs(product_lo)
    total_2 += abs(product_lo_2)
    total_2 += abs(total_lo)
    total_2 += abs(total_lo_2)
    del product_lo, product_lo_2, total_lo, total_lo_2
    return _nan_unless(total_2 * 2.0 <= abs(total), total)


def _corrected_balanced_cancelling_4_block(a: _Row, b: _Row) -> _Row:
    product, product_lo = _two_product_block(a, np.float64(5.0))
    product_2, product_lo_2 = _two_product_block(b, np.float64(5.0))
    total, total_lo = _two_sum_block(product, product_2)
    del product, product_2
    total_2, total_lo_2 = _two_sum_block(total, np.float64(-14.0))
    del total
    total, _ = _two_sum_block(total_2, product_lo + product_lo_2 + total_lo + total_lo_2)
    del total_2
    total_2 = abs(product_lo)
    total_2 += abs(product_lo_2)
    total_2 += abs(total_lo)
    total_2 += abs(total_lo_2)
    del product_lo, product_lo_2, total_lo, total_lo_2
    return _nan_unless(total_2 * 2.0 <= abs(total), total)


def _corrected_balanced_cancelling_5_block(a: _Row, f: _Row, b: _Row, s: _Row) -> _Row:
    product, product_lo = _two_product_block(a, f)
    product_2, product_lo_2 = _two_product_block(b, s)
    result = product - product_2
    result += product_lo - product_lo_2
    return result


def _corrected_wide_by_order_block(s: _Row, f: _Row, a: _Row, b: _Row, order: _Row) -> _Row:
    order_at_least_2 = order >= 2.0
    is_served = _both(_both(order_at_least_2, order <= 8.0), np.floor(order) == order)
    return _patch(
        is_served, (_corrected_wide_by_order_served_block, order_at_least_2, order, s, f, a, b),
        np.float64(math.nan)
    )


def _corrected_wide_by_order_served_block(
    holds: _Row, order: _Row, s: _Row, f: _Row, a: _Row, b: _Row
) -> _Row:
    chosen = _select(order >= 4.0, 1.0, 0.0)
    return _corrected_wide_block(
        s, f, a, b, _select(holds, 1.0, 0.0), chosen, _select(order >= 6.0, 1.0, 0.0), _select(order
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
    all_hold = _both(~(-s >= 5e-324), ~(-f >= 5e-324))
    all_hold_2 = _both(all_hold, ~(-a >= 0.0))
    del all_hold
    all_hold = _both(_both(all_hold_2, ~(-b >= 0.0)), ~np.isnan(s))
    del all_hold_2
    all_hold_2 = _both(_both(all_hold, ~np.isnan(f)), ~np.isnan(a))
    del all_hold
    all_hold = _both(_both(all_hold_2, ~np.isnan(b)), ~np.isnan(has_order_2))
    del all_hold_2
    all_hold_2 = _both(_both(all_hold, ~np.isnan(has_order_4)), ~np.isnan(has_order_6))
    del all_hold
    return ~_both(all_hold_2, ~np.isnan(has_order_8))


def _corrected_wide_where_block(
    a: _Row, b: _Row, s: _Row, f: _Row, has_order_2: _Row, has_order_4: _Row, has_order_6: _Row,
    has_order_8: _Row
) -> _Row:
    a_plus_b, a_plus_b_lo = _two_sum_block(a, b)
    remainder_a, remainder_b, remainder_a_plus_b = _overlay_each(
        _small_factorial_remainder_block, _any_large_remainder_block, _large_remainder_block, (a <
        40.0, a), (b < 40.0, b), (a_plus_b < 40.0, a_plus_b)
    )
    a_below_1 = a < 1.0
    b_below_1 = b < 1.0
    a_plus_b_below_1 = a_plus_b < 1.0
    # a * log((a + b)*(a + 2*s)/(a*(a + b + 2*f + 2*s)))
    value_2_s_plus_a, value_2_s_plus_a_lo = _two_sum_block(s * 2.0, a)
    top, top_lo = _wide_multiply_block(a_plus_b, a_plus_b_lo, value_2_s_plus_a, value_2_s_plus_a_lo)
    product = f * 2.0
    total, total_lo = _wide_add_block(
        product, np.float64(0.0), value_2_s_plus_a, value_2_s_plus_a_lo
    )
    total_2, total_lo_2 = _wide_add_block(b, np.float64(0.0), total, total_lo)
    del total, total_lo
    bottom, bottom_lo = _wide_multiply_block(a, np.float64(0.0), total_2, total_lo_2)
    product_2, product_lo = _two_product_block(a, f)
    product_3, product_lo_2 = _two_product_block(b, s)
    difference, difference_lo = _two_difference_block(product_2, product_3)
    del product_2, product_3
    a_f_minus_b_s, a_f_minus_b_s_lo = _two_sum_block(
        difference, product_lo - product_lo_2 + difference_lo
    )
    del difference
    subtracted_excess = a_f_minus_b_s * 2.0
    del a_f_minus_b_s
    subtracted_excess_lo = a_f_minus_b_s_lo * 2.0
    del a_f_minus_b_s_lo
    product_2 = abs(product_lo)
    product_2 += abs(product_lo_2)
    product_2 += abs(difference_lo)
    product_2 *= 2.0
    del product_lo, product_lo_2, difference_lo
    excess = -subtracted_excess
    excess_below_0 = excess < 0.0
    chosen = _select(excess_below_0, top, bottom)
    del top, bottom
    signed = np.copysign(1.0, excess)
    del excess
    quotient, quotient_lo = _wide_divide_block(
        -(subtracted_excess * signed), -(subtracted_excess_lo * signed), chosen,
        _select(excess_below_0, top_lo, bottom_lo)
    )
    del top_lo, bottom_lo, excess_below_0
    logarithm, logarithm_lo = _wide_log1p_block(quotient, quotient_lo)
    del quotient_lo
    quotient_2 = product_2 / abs(chosen)
    quotient_2 /= quotient + 1.0
    del chosen, quotient
    log_term, log_term_lo = _wide_multiply_block(
        a, np.float64(0.0), logarithm * signed, logarithm_lo * signed
    )
    del signed, logarithm_lo
    product_3 = _at_most(abs(logarithm), 0.015625)
    product_3 *= 1.86e-10
    product_3 += quotient_2
    product_3 *= abs(a)
    del logarithm, quotient_2
    # b * log((a + b)*(b + 2*f)/(b*(a + b + 2*f + 2*s)))
    value_2_f_plus_b, value_2_f_plus_b_lo = _two_sum_block(product, b)
    del product
    top, top_lo = _wide_multiply_block(a_plus_b, a_plus_b_lo, value_2_f_plus_b, value_2_f_plus_b_lo)
    bottom, bottom_lo = _wide_multiply_block(b, np.float64(0.0), total_2, total_lo_2)
    subtracted_excess_below_0 = subtracted_excess < 0.0
    chosen = _select(subtracted_excess_below_0, top, bottom)
    del top, bottom
    signed = np.copysign(1.0, subtracted_excess)
    quotient, quotient_lo = _wide_divide_block(
        subtracted_excess * signed, subtracted_excess_lo * signed, chosen,
        _select(subtracted_excess_below_0, top_lo, bottom_lo)
    )
    del subtracted_excess, subtracted_excess_lo, top_lo, bottom_lo, subtracted_excess_below_0
    logarithm, logarithm_lo = _wide_log1p_block(quotient, quotient_lo)
    del quotient_lo
    quotient_2 = product_2 / abs(chosen)
    quotient_2 /= quotient + 1.0
    del product_2, chosen, quotient
    log_term_2, log_term_lo_2 = _wide_multiply_block(
        b, np.float64(0.0), logarithm * signed, logarithm_lo * signed
    )
    del signed, logarithm_lo
    product = _at_most(abs(logarithm), 0.015625)
    product *= 1.86e-10
    product += quotient_2
    product *= abs(b)
    del logarithm, quotient_2
    total, total_lo = _two_sum_block(a_plus_b, np.float64(-1.0))
    a_plus_b_minus_1, a_plus_b_minus_1_lo = _two_sum_block(total, a_plus_b_lo + total_lo)
    del total
    abs_a_plus_b_lo = abs(a_plus_b_lo)
    total = abs(total_lo)
    total += abs_a_plus_b_lo
    del total_lo
    total_3, total_lo = _two_sum_block(a_plus_b, np.float64(-2.0))
    a_plus_b_minus_2, a_plus_b_minus_2_lo = _two_sum_block(total_3, a_plus_b_lo + total_lo)
    del total_3
    total_3 = abs(total_lo)
    total_3 += abs_a_plus_b_lo
    del abs_a_plus_b_lo, total_lo
    product_2 = total_2 * 0.5
    product_4 = total_lo_2 * 0.5
    product_5, product_lo = _wide_multiply_block(product_2, product_4, product_2, product_4)
    product_6, product_lo_2 = _wide_multiply_block(
        a_plus_b, a_plus_b_lo, a_plus_b_minus_1, a_plus_b_minus_1_lo
    )
    product_7 = abs(a_plus_b)
    product_7 *= total
    product_8, product_lo_3 = _wide_multiply_block(
        product_6, product_lo_2, a_plus_b_minus_2, a_plus_b_minus_2_lo
    )
    del product_lo_2
    abs_a_plus_b_minus_2 = abs(a_plus_b_minus_2)
    total_4 = product_7 * abs_a_plus_b_minus_2
    total_4 += total_3 * (abs(product_6) + product_7 * 2.220446049250313e-16)
    del product_6, product_7
    quotient, quotient_lo = _wide_divide_block(product_8, product_lo_3, product_5, product_lo)
    a_minus_1, a_minus_1_lo = _two_sum_block(a, np.float64(-1.0))
    a_minus_2, a_minus_2_lo = _two_sum_block(a, np.float64(-2.0))
    a_over_2_plus_s = value_2_s_plus_a * 0.5
    a_over_2_plus_s_lo = value_2_s_plus_a_lo * 0.5
    product_6, product_lo_2 = _wide_multiply_block(
        a_over_2_plus_s, a_over_2_plus_s_lo, a_over_2_plus_s, a_over_2_plus_s_lo
    )
    product_7, product_lo_4 = _wide_multiply_block(a, np.float64(0.0), a_minus_1, a_minus_1_lo)
    del a_minus_1, a_minus_1_lo
    product_9, product_lo_5 = _wide_multiply_block(product_7, product_lo_4, a_minus_2, a_minus_2_lo)
    quotient_2, quotient_lo_2 = _wide_divide_block(product_9, product_lo_5, product_6, product_lo_2)
    b_minus_1, b_minus_1_lo = _two_sum_block(b, np.float64(-1.0))
    b_minus_2, b_minus_2_lo = _two_sum_block(b, np.float64(-2.0))
    b_over_2_plus_f = value_2_f_plus_b * 0.5
    b_over_2_plus_f_lo = value_2_f_plus_b_lo * 0.5
    product_10, product_lo_6 = _wide_multiply_block(
        b_over_2_plus_f, b_over_2_plus_f_lo, b_over_2_plus_f, b_over_2_plus_f_lo
    )
    product_11, product_lo_7 = _wide_multiply_block(b, np.float64(0.0), b_minus_1, b_minus_1_lo)
    del b_minus_1, b_minus_1_lo
    product_12, product_lo_8 = _wide_multiply_block(
        product_11, product_lo_7, b_minus_2, b_minus_2_lo
    )
    quotient_3, quotient_lo_3 = _wide_divide_block(
        product_12, product_lo_8, product_10, product_lo_6
    )
    part = -quotient_3
    part_2 = -quotient_lo_3
    del quotient_lo_3
    total_5, total_lo = _wide_add_block(quotient, quotient_lo, -quotient_2, -quotient_lo_2)
    del quotient_lo_2
    total_6 = abs(quotient)
    total_6 *= 2.56e-15
    total_6 += total_4 / abs(product_5)
    total_7, total_lo_3 = _wide_add_block(total_5, total_lo, part, part_2)
    del total_lo
    product_13 = abs(quotient_3)
    product_13 *= 1.59e-15
    del quotient_3
    total_8 = abs(total_5)
    total_8 *= 7.11e-16
    total_8 += total_6 + abs(quotient_2) * 1.59e-15
    total_8 += product_13
    del quotient_2, total_5
    quotient_2, quotient_lo_2 = _wide_divide_block(
        total_7, total_lo_3, np.float64(24.0), np.float64(0.0)
    )
    del total_7, total_lo_3
    product_14, product_lo_9 = _wide_multiply_block(
        has_order_2, np.float64(0.0), quotient_2, quotient_lo_2
    )
    del quotient_2, quotient_lo_2
    size = abs(has_order_2)
    product_15, product_lo_10 = _wide_multiply_block(
        product_6, product_lo_2, np.float64(24.0), np.float64(0.0)
    )
    quotient_2, quotient_lo_2 = _wide_divide_block(
        product_9, product_lo_5, product_15, product_lo_10
    )
    del product_9, product_lo_5, product_15, product_lo_10
    part_3 = -quotient_2
    part_4 = -quotient_lo_2
    del quotient_lo_2
    total_5, total_lo = _wide_add_block(quotient, quotient_lo, part, part_2)
    del quotient, quotient_lo, part, part_2
    quotient, quotient_lo = _wide_divide_block(total_5, total_lo, np.float64(24.0), np.float64(0.0))
    del total_5, total_lo
    quotient_3 = total_6 + product_13
    quotient_3 /= 24.0
    del total_6, product_13
    product_9, product_lo_5 = _wide_multiply_block(part_3, part_4, quotient, quotient_lo)
    abs_quotient_2 = abs(quotient_2)
    del quotient_2
    product_13, product_lo_10 = _wide_multiply_block(
        product_9, product_lo_5, np.float64(5760.0), np.float64(0.0)
    )
    del product_9, product_lo_5
    a_plus_b_plus_1, a_plus_b_plus_1_lo = _wide_add_block(
        a_plus_b, a_plus_b_lo, np.float64(1.0), np.float64(0.0)
    )
    product_9, product_lo_5 = _two_product_block(a, np.float64(5.0))
    product_15, product_lo_11 = _two_product_block(b, np.float64(5.0))
    total_5, total_lo = _two_sum_block(product_9, product_15)
    total_6, total_lo_3 = _two_sum_block(total_5, np.float64(-12.0))
    total_7 = product_lo_5 + product_lo_11
    total_7 += total_lo
    total_9, total_lo_4 = _two_sum_block(total_6, total_7 + total_lo_3)
    del total_6
    total_6 = abs(product_lo_5)
    total_6 += abs(product_lo_11)
    total_6 += abs(total_lo)
    del total_lo
    a_plus_b_plus_2, a_plus_b_plus_2_lo = _wide_add_block(
        a_plus_b, a_plus_b_lo, np.float64(2.0), np.float64(0.0)
    )
    product_16, product_lo_12 = _wide_multiply_block(product_5, product_lo, product_5, product_lo)
    product_17, product_lo_13 = _wide_multiply_block(
        a_plus_b, a_plus_b_lo, a_plus_b_plus_1, a_plus_b_plus_1_lo
    )
    del a_plus_b_plus_1, a_plus_b_plus_1_lo
    product_18, product_lo_14 = _wide_multiply_block(
        product_17, product_lo_13, a_plus_b_minus_1, a_plus_b_minus_1_lo
    )
    del product_lo_13
    product_19 = abs(product_17)
    product_19 *= total
    del product_17
    product_17, product_lo_13 = _wide_multiply_block(product_18, product_lo_14, total_9, total_lo_4)
    del total_lo_4
    total_10 = abs(product_18)
    total_10 += product_19 * 2.220446049250313e-16
    total_11 = abs(total_9)
    total_11 *= product_19
    total_11 += (total_6 + abs(total_lo_3)) * total_10
    del total_lo_3, total_9
    product_20, product_lo_15 = _wide_multiply_block(
        product_17, product_lo_13, a_plus_b_minus_2, a_plus_b_minus_2_lo
    )
    del product_lo_13
    product_21, product_lo_13 = _wide_multiply_block(
        product_20, product_lo_15, a_plus_b_plus_2, a_plus_b_plus_2_lo
    )
    del product_20, product_lo_15
    abs_a_plus_b_plus_2 = abs(a_plus_b_plus_2)
    product_20 = total_11 * abs_a_plus_b_minus_2
    product_20 += total_3 * (abs(product_17) + total_11 * 2.220446049250313e-16)
    product_20 *= abs_a_plus_b_plus_2
    del product_17, total_11
    quotient_2, quotient_lo_2 = _wide_divide_block(
        product_21, product_lo_13, product_16, product_lo_12
    )
    product_17, product_lo_15 = _wide_multiply_block(
        product_10, product_lo_6, np.float64(24.0), np.float64(0.0)
    )
    quotient_4, quotient_lo_3 = _wide_divide_block(
        product_12, product_lo_8, product_17, product_lo_15
    )
    del product_12, product_lo_8, product_17, product_lo_15
    part = -quotient_4
    part_2 = -quotient_lo_3
    del quotient_lo_3
    product_12, product_lo_8 = _wide_multiply_block(
        product_5, product_lo, np.float64(24.0), np.float64(0.0)
    )
    quotient_5, quotient_lo_3 = _wide_divide_block(
        product_8, product_lo_3, product_12, product_lo_8
    )
    del product_8, product_lo_3, product_lo_8
    quotient_6 = total_4 / abs(product_12)
    del total_4, product_12
    product_8, product_lo_3 = _wide_multiply_block(part, part_2, quotient_5, quotient_lo_3)
    abs_quotient_4 = abs(quotient_4)
    del quotient_4
    product_12, product_lo_8 = _wide_multiply_block(
        product_8, product_lo_3, np.float64(5760.0), np.float64(0.0)
    )
    del product_8, product_lo_3
    b_minus_4, b_minus_4_lo = _two_sum_block(b, np.float64(-4.0))
    b_minus_3, b_minus_3_lo = _two_sum_block(b, np.float64(-3.0))
    value_5_b_plus_2, value_5_b_plus_2_lo = _wide_add_block(
        product_15, product_lo_11, np.float64(2.0), np.float64(0.0)
    )
    product_8, product_lo_3 = _wide_multiply_block(
        product_10, product_lo_6, product_10, product_lo_6
    )
    product_17, product_lo_15 = _wide_multiply_block(
        product_11, product_lo_7, b_minus_4, b_minus_4_lo
    )
    product_22, product_lo_16 = _wide_multiply_block(
        product_17, product_lo_15, b_minus_3, b_minus_3_lo
    )
    del product_17, product_lo_15
    product_17, product_lo_15 = _wide_multiply_block(
        product_22, product_lo_16, b_minus_2, b_minus_2_lo
    )
    del product_22, product_lo_16
    product_22, product_lo_16 = _wide_multiply_block(
        product_17, product_lo_15, value_5_b_plus_2, value_5_b_plus_2_lo
    )
    del value_5_b_plus_2, value_5_b_plus_2_lo, product_17, product_lo_15
    quotient_4, quotient_lo_4 = _wide_divide_block(
        product_22, product_lo_16, product_8, product_lo_3
    )
    total_4, total_lo = _wide_add_block(quotient_2, quotient_lo_2, product_12, product_lo_8)
    del quotient_lo_2, product_lo_8
    total_9 = abs(quotient_2)
    total_9 *= 4.82e-15
    total_9 += product_20 / abs(product_16)
    del quotient_2
    total_11 = abs(product_12)
    total_11 *= 3.26e-15
    total_11 += quotient_6 * abs_quotient_4 * 5760.0
    total_11 += total_9
    del product_12, total_9
    total_9, total_lo_3 = _wide_add_block(total_4, total_lo, quotient_4, quotient_lo_4)
    del quotient_lo_4, total_lo
    quotient_2, quotient_lo_2 = _wide_divide_block(
        total_9, total_lo_3, np.float64(5760.0), np.float64(0.0)
    )
    del total_9, total_lo_3
    quotient_7 = abs(total_4)
    quotient_7 *= 7.11e-16
    quotient_7 += total_11
    quotient_7 += abs(quotient_4) * 2.56e-15
    quotient_7 /= 5760.0
    del quotient_4, total_4, total_11
    product_12, product_lo_8 = _wide_multiply_block(
        quotient_2, quotient_lo_2, np.float64(5760.0), np.float64(0.0)
    )
    a_minus_4, a_minus_4_lo = _two_sum_block(a, np.float64(-4.0))
    a_minus_3, a_minus_3_lo = _two_sum_block(a, np.float64(-3.0))
    value_5_a_plus_2, value_5_a_plus_2_lo = _wide_add_block(
        product_9, product_lo_5, np.float64(2.0), np.float64(0.0)
    )
    product_17, product_lo_15 = _wide_multiply_block(
        product_6, product_lo_2, product_6, product_lo_2
    )
    product_23, product_lo_17 = _wide_multiply_block(
        product_7, product_lo_4, a_minus_4, a_minus_4_lo
    )
    product_24, product_lo_18 = _wide_multiply_block(
        product_23, product_lo_17, a_minus_3, a_minus_3_lo
    )
    del product_23, product_lo_17
    product_23, product_lo_17 = _wide_multiply_block(
        product_24, product_lo_18, a_minus_2, a_minus_2_lo
    )
    del product_24, product_lo_18
    product_24, product_lo_18 = _wide_multiply_block(
        product_23, product_lo_17, value_5_a_plus_2, value_5_a_plus_2_lo
    )
    del value_5_a_plus_2, value_5_a_plus_2_lo, product_23, product_lo_17
    quotient_4, quotient_lo_4 = _wide_divide_block(
        product_24, product_lo_18, product_17, product_lo_15
    )
    total_4, total_lo = _wide_add_block(product_13, product_lo_10, product_12, product_lo_8)
    del product_lo_10, product_lo_8
    total_9 = abs(product_13)
    total_9 *= 2.13e-15
    total_9 += quotient_3 * abs_quotient_2 * 5760.0
    del product_13
    total_11 = abs(product_12)
    total_11 *= 1.23e-15
    total_11 += quotient_7 * 5760.0
    total_11 += total_9
    del product_12, total_9
    total_9, total_lo_3 = _wide_add_block(total_4, total_lo, quotient_4, quotient_lo_4)
    del quotient_lo_4, total_lo
    quotient_8, quotient_lo_4 = _wide_divide_block(
        total_9, total_lo_3, np.float64(5760.0), np.float64(0.0)
    )
    del total_9, total_lo_3
    quotient_9 = abs(total_4)
    quotient_9 *= 7.11e-16
    quotient_9 += total_11
    quotient_9 += abs(quotient_4) * 2.56e-15
    quotient_9 /= 5760.0
    del quotient_4, total_4, total_11
    product_12, product_lo_8 = _wide_multiply_block(
        has_order_4, np.float64(0.0), quotient_8, quotient_lo_4
    )
    del quotient_8, quotient_lo_4
    size_2 = abs(has_order_4)
    product_13, product_lo_10 = _wide_multiply_block(part_3, part_4, quotient_2, quotient_lo_2)
    product_23, product_lo_17 = _wide_multiply_block(
        product_13, product_lo_10, np.float64(2903040.0), np.float64(0.0)
    )
    del product_13, product_lo_10
    a_plus_b_plus_3, a_plus_b_plus_3_lo = _wide_add_block(
        a_plus_b, a_plus_b_lo, np.float64(3.0), np.float64(0.0)
    )
    a_plus_b_plus_4, a_plus_b_plus_4_lo = _wide_add_block(
        a_plus_b, a_plus_b_lo, np.float64(4.0), np.float64(0.0)
    )
    product_13, product_lo_10 = _wide_multiply_block(
        a_plus_b_minus_1, a_plus_b_minus_1_lo, a_plus_b_minus_1, a_plus_b_minus_1_lo
    )
    del a_plus_b_minus_1_lo
    abs_a_plus_b_minus_1 = abs(a_plus_b_minus_1)
    del a_plus_b_minus_1
    product_25, product_lo_19 = _wide_multiply_block(
        product_13, product_lo_10, np.float64(35.0), np.float64(0.0)
    )
    del product_13, product_lo_10
    product_13 = total * abs_a_plus_b_minus_1
    product_13 += total * (abs_a_plus_b_minus_1 + total * 2.220446049250313e-16)
    product_13 *= 35.0
    del total, abs_a_plus_b_minus_1
    product_26, product_lo_10 = _two_product_block(a, np.float64(112.0))
    product_27, product_lo_20 = _two_product_block(b, np.float64(112.0))
    total, total_lo = _wide_add_block(product_25, product_lo_19, -product_26, -product_lo_10)
    del product_lo_10
    total_4 = abs(product_25)
    total_4 *= 1.23e-15
    total_4 += product_13
    del product_13
    total_9, total_lo_3 = _wide_add_block(total, total_lo, -product_27, -product_lo_20)
    del product_lo_20, total_lo
    total_11 = abs(total)
    total_11 *= 7.11e-16
    total_11 += total_4 + abs(product_26) * 7.11e-16
    del product_26, total
    total, total_lo = _wide_add_block(total_9, total_lo_3, np.float64(205.0), np.float64(0.0))
    del total_lo_3
    total_12 = abs(total_9)
    total_12 *= 7.11e-16
    total_12 += total_11 + abs(product_27) * 7.11e-16
    total_12 += 1.45755e-13
    del product_27, total_9, total_11
    product_13, product_lo_10 = _wide_multiply_block(product_5, product_lo, product_2, product_4)
    del product_2, product_4, product_5, product_lo
    product_2, product_lo = _wide_multiply_block(
        product_13, product_lo_10, product_13, product_lo_10
    )
    del product_13, product_lo_10
    product_4, product_lo_10 = _wide_multiply_block(
        product_18, product_lo_14, a_plus_b_minus_2, a_plus_b_minus_2_lo
    )
    product_5, product_lo_20 = _wide_multiply_block(
        product_4, product_lo_10, a_plus_b_plus_2, a_plus_b_plus_2_lo
    )
    del product_4, product_lo_10
    product_4, product_lo_10 = _wide_multiply_block(
        product_5, product_lo_20, a_plus_b_plus_3, a_plus_b_plus_3_lo
    )
    del product_5, product_lo_20
    abs_a_plus_b_plus_3 = abs(a_plus_b_plus_3)
    product_5, product_lo_20 = _wide_multiply_block(
        product_4, product_lo_10, a_plus_b_plus_4, a_plus_b_plus_4_lo
    )
    del product_4, product_lo_10
    abs_a_plus_b_plus_4 = abs(a_plus_b_plus_4)
    product_4 = product_19 * abs_a_plus_b_minus_2
    product_4 += total_3 * total_10
    product_4 *= abs_a_plus_b_plus_2
    product_4 *= abs_a_plus_b_plus_3
    product_4 *= abs_a_plus_b_plus_4
    product_13, product_lo_10 = _wide_multiply_block(product_5, product_lo_20, total, total_lo)
    del total_lo, product_lo_20
    total_9 = abs(total)
    total_9 *= product_4
    total_9 += total_12 * (abs(product_5) + product_4 * 2.220446049250313e-16)
    del total, total_12, product_5, product_4
    quotient_4, quotient_lo_4 = _wide_divide_block(product_13, product_lo_10, product_2, product_lo)
    product_4, product_lo_20 = _wide_multiply_block(
        product_8, product_lo_3, np.float64(5760.0), np.float64(0.0)
    )
    quotient_8, quotient_lo_5 = _wide_divide_block(
        product_22, product_lo_16, product_4, product_lo_20
    )
    del product_22, product_lo_16, product_4, product_lo_20
    product_4, product_lo_16 = _wide_multiply_block(
        quotient_8, quotient_lo_5, quotient_5, quotient_lo_3
    )
    abs_quotient_8 = abs(quotient_8)
    product_5, product_lo_20 = _wide_multiply_block(
        product_4, product_lo_16, np.float64(2903040.0), np.float64(0.0)
    )
    del product_4, product_lo_16
    product_4, product_lo_16 = _wide_multiply_block(
        product_16, product_lo_12, np.float64(5760.0), np.float64(0.0)
    )
    quotient_10, quotient_lo_6 = _wide_divide_block(
        product_21, product_lo_13, product_4, product_lo_16
    )
    del product_21, product_lo_13, product_lo_16
    quotient_11 = product_20 / abs(product_4)
    del product_20, product_4
    product_4, product_lo_13 = _wide_multiply_block(part, part_2, quotient_10, quotient_lo_6)
    product_20, product_lo_16 = _wide_multiply_block(
        product_4, product_lo_13, np.float64(2903040.0), np.float64(0.0)
    )
    del product_4, product_lo_13
    b_minus_6, b_minus_6_lo = _two_sum_block(b, np.float64(-6.0))
    b_minus_5, b_minus_5_lo = _two_sum_block(b, np.float64(-5.0))
    product_4, product_lo_13 = _two_product_block(b, b)
    product_21, product_lo_21 = _wide_multiply_block(
        product_4, product_lo_13, np.float64(35.0), np.float64(0.0)
    )
    product_22, product_lo_22 = _two_product_block(b, np.float64(42.0))
    total, total_lo = _wide_add_block(product_22, product_lo_22, np.float64(16.0), np.float64(0.0))
    del product_22, product_lo_22
    total_11, total_lo_3 = _wide_add_block(product_21, product_lo_21, total, total_lo)
    del total, total_lo
    product_22, product_lo_22 = _wide_multiply_block(
        product_10, product_lo_6, b_over_2_plus_f, b_over_2_plus_f_lo
    )
    del b_over_2_plus_f, b_over_2_plus_f_lo, product_10, product_lo_6
    product_10, product_lo_6 = _wide_multiply_block(
        product_22, product_lo_22, product_22, product_lo_22
    )
    del product_22, product_lo_22
    product_22, product_lo_22 = _wide_multiply_block(
        product_11, product_lo_7, b_minus_6, b_minus_6_lo
    )
    product_26, product_lo_23 = _wide_multiply_block(
        product_22, product_lo_22, b_minus_5, b_minus_5_lo
    )
    del product_22, product_lo_22
    product_22, product_lo_22 = _wide_multiply_block(
        product_26, product_lo_23, b_minus_4, b_minus_4_lo
    )
    del product_26, product_lo_23
    product_26, product_lo_23 = _wide_multiply_block(
        product_22, product_lo_22, b_minus_3, b_minus_3_lo
    )
    del product_22, product_lo_22
    product_22, product_lo_22 = _wide_multiply_block(
        product_26, product_lo_23, b_minus_2, b_minus_2_lo
    )
    del product_26, product_lo_23
    product_26, product_lo_23 = _wide_multiply_block(
        product_22, product_lo_22, total_11, total_lo_3
    )
    del total_11, total_lo_3, product_22, product_lo_22
    quotient_12, quotient_lo_7 = _wide_divide_block(
        product_26, product_lo_23, product_10, product_lo_6
    )
    total, total_lo = _wide_add_block(quotient_4, quotient_lo_4, product_5, product_lo_20)
    del quotient_lo_4, product_lo_20
    total_11 = abs(quotient_4)
    total_11 *= 5.59e-15
    total_11 += total_9 / abs(product_2)
    del quotient_4
    total_12 = abs(product_5)
    total_12 *= 3.83e-15
    total_12 += quotient_6 * abs_quotient_8 * 2903040.0
    total_12 += total_11
    del product_5, total_11
    total_11, total_lo_3 = _wide_add_block(total, total_lo, product_20, product_lo_16)
    del product_lo_16, total_lo
    total_13 = abs(product_20)
    total_13 *= 5.22e-15
    total_13 += quotient_11 * abs_quotient_4 * 2903040.0
    del product_20
    total_14, total_lo = _wide_add_block(total_11, total_lo_3, -quotient_12, -quotient_lo_7)
    del quotient_lo_7, total_lo_3
    total_15 = abs(total_11)
    total_15 *= 7.11e-16
    total_15 += abs(total) * 7.11e-16 + total_12 + total_13
    del total, total_12, total_11, total_13
    quotient_4, quotient_lo_4 = _wide_divide_block(
        total_14, total_lo, np.float64(2903040.0), np.float64(0.0)
    )
    del total_14, total_lo
    quotient_13 = abs(quotient_12)
    quotient_13 *= 3.18e-15
    quotient_13 += total_15
    quotient_13 /= 2903040.0
    del quotient_12, total_15
    product_5, product_lo_16 = _wide_multiply_block(
        quotient_4, quotient_lo_4, np.float64(2903040.0), np.float64(0.0)
    )
    product_20, product_lo_20 = _wide_multiply_block(
        product_17, product_lo_15, np.float64(5760.0), np.float64(0.0)
    )
    quotient_12, quotient_lo_7 = _wide_divide_block(
        product_24, product_lo_18, product_20, product_lo_20
    )
    del product_24, product_lo_18, product_20, product_lo_20
    product_20, product_lo_18 = _wide_multiply_block(
        quotient_12, quotient_lo_7, quotient, quotient_lo
    )
    abs_quotient_12 = abs(quotient_12)
    product_22, product_lo_20 = _wide_multiply_block(
        product_20, product_lo_18, np.float64(2903040.0), np.float64(0.0)
    )
    del product_20, product_lo_18
    a_minus_6, a_minus_6_lo = _two_sum_block(a, np.float64(-6.0))
    a_minus_5, a_minus_5_lo = _two_sum_block(a, np.float64(-5.0))
    product_20, product_lo_18 = _two_product_block(a, a)
    product_24, product_lo_22 = _wide_multiply_block(
        product_20, product_lo_18, np.float64(35.0), np.float64(0.0)
    )
    product_27, product_lo_24 = _two_product_block(a, np.float64(42.0))
    total, total_lo = _wide_add_block(product_27, product_lo_24, np.float64(16.0), np.float64(0.0))
    del product_27, product_lo_24
    total_11, total_lo_3 = _wide_add_block(product_24, product_lo_22, total, total_lo)
    del total, total_lo
    product_27, product_lo_24 = _wide_multiply_block(
        product_6, product_lo_2, a_over_2_plus_s, a_over_2_plus_s_lo
    )
    del a_over_2_plus_s, a_over_2_plus_s_lo, product_6, product_lo_2
    product_6, product_lo_2 = _wide_multiply_block(
        product_27, product_lo_24, product_27, product_lo_24
    )
    del product_27, product_lo_24
    product_27, product_lo_24 = _wide_multiply_block(
        product_7, product_lo_4, a_minus_6, a_minus_6_lo
    )
    product_28, product_lo_25 = _wide_multiply_block(
        product_27, product_lo_24, a_minus_5, a_minus_5_lo
    )
    del product_27, product_lo_24
    product_27, product_lo_24 = _wide_multiply_block(
        product_28, product_lo_25, a_minus_4, a_minus_4_lo
    )
    del product_28, product_lo_25
    product_28, product_lo_25 = _wide_multiply_block(
        product_27, product_lo_24, a_minus_3, a_minus_3_lo
    )
    del product_27, product_lo_24
    product_27, product_lo_24 = _wide_multiply_block(
        product_28, product_lo_25, a_minus_2, a_minus_2_lo
    )
    del product_28, product_lo_25
    product_28, product_lo_25 = _wide_multiply_block(
        product_27, product_lo_24, total_11, total_lo_3
    )
    del total_11, total_lo_3, product_27, product_lo_24
    quotient_14, quotient_lo_8 = _wide_divide_block(
        product_28, product_lo_25, product_6, product_lo_2
    )
    total, total_lo = _wide_add_block(product_23, product_lo_17, product_5, product_lo_16)
    del product_lo_17, product_lo_16
    total_11 = abs(product_23)
    total_11 *= 2.13e-15
    total_11 += quotient_7 * abs_quotient_2 * 2903040.0
    del product_23
    total_12 = abs(product_5)
    total_12 *= 1.23e-15
    total_12 += quotient_13 * 2903040.0
    total_12 += total_11
    del product_5, total_11
    total_11, total_lo_3 = _wide_add_block(total, total_lo, product_22, product_lo_20)
    del product_lo_20, total_lo
    total_13 = abs(product_22)
    total_13 *= 2.93e-15
    total_13 += quotient_3 * abs_quotient_12 * 2903040.0
    del product_22
    total_14, total_lo = _wide_add_block(total_11, total_lo_3, -quotient_14, -quotient_lo_8)
    del quotient_lo_8, total_lo_3
    total_15 = abs(total_11)
    total_15 *= 7.11e-16
    total_15 += abs(total) * 7.11e-16 + total_12 + total_13
    del total, total_12, total_11, total_13
    quotient_15, quotient_lo_8 = _wide_divide_block(
        total_14, total_lo, np.float64(2903040.0), np.float64(0.0)
    )
    del total_14, total_lo
    product_5, product_lo_16 = _wide_multiply_block(
        has_order_6, np.float64(0.0), quotient_15, quotient_lo_8
    )
    del quotient_15, quotient_lo_8
    size_3 = abs(has_order_6)
    product_22 = abs(quotient_14)
    product_22 *= 3.18e-15
    product_22 += total_15
    product_22 /= 2903040.0
    product_22 *= size_3
    del quotient_14, total_15
    product_23, product_lo_17 = _wide_multiply_block(part_3, part_4, quotient_4, quotient_lo_4)
    del part_3, part_4, quotient_4, quotient_lo_4
    product_27, product_lo_20 = _wide_multiply_block(
        product_23, product_lo_17, np.float64(1393459200.0), np.float64(0.0)
    )
    del product_23, product_lo_17
    product_23, product_lo_17 = _wide_multiply_block(
        product_6, product_lo_2, np.float64(2903040.0), np.float64(0.0)
    )
    del product_6, product_lo_2
    quotient_4, quotient_lo_4 = _wide_divide_block(
        product_28, product_lo_25, product_23, product_lo_17
    )
    del product_28, product_lo_25, product_23, product_lo_17
    product_6, product_lo_2 = _wide_multiply_block(
        -quotient_4, -quotient_lo_4, quotient, quotient_lo
    )
    del quotient, quotient_lo, quotient_lo_4
    product_23, product_lo_17 = _wide_multiply_block(
        product_6, product_lo_2, np.float64(1393459200.0), np.float64(0.0)
    )
    del product_6, product_lo_2
    product_6, product_lo_2 = _wide_multiply_block(
        quotient_12, quotient_lo_7, quotient_2, quotient_lo_2
    )
    del quotient_2, quotient_lo_2, quotient_12, quotient_lo_7
    product_28, product_lo_24 = _wide_multiply_block(
        product_6, product_lo_2, np.float64(1393459200.0), np.float64(0.0)
    )
    del product_6, product_lo_2
    total, total_lo = _two_sum_block(total_5, np.float64(-14.0))
    del total_5
    total_5, total_lo_3 = _two_sum_block(total, total_7 + total_lo)
    del total_7, total
    a_plus_b_plus_5, a_plus_b_plus_5_lo = _wide_add_block(
        a_plus_b, a_plus_b_lo, np.float64(5.0), np.float64(0.0)
    )
    a_plus_b_plus_6, a_plus_b_plus_6_lo = _wide_add_block(
        a_plus_b, a_plus_b_lo, np.float64(6.0), np.float64(0.0)
    )
    product_6, product_lo_2 = _two_product_block(a, np.float64(126.0))
    product_29, product_lo_25 = _two_product_block(b, np.float64(126.0))
    total, total_lo_4 = _wide_add_block(product_25, product_lo_19, -product_6, -product_lo_2)
    del product_25, product_lo_19, product_lo_2
    total_7, total_lo_5 = _wide_add_block(total, total_lo_4, -product_29, -product_lo_25)
    del product_lo_25, total_lo_4
    total_11 = abs(total)
    total_11 *= 7.11e-16
    total_11 += total_4 + abs(product_6) * 7.11e-16
    del total_4, product_6, total
    total, total_lo_4 = _wide_add_block(total_7, total_lo_5, np.float64(253.0), np.float64(0.0))
    del total_lo_5
    total_4 = abs(total_7)
    total_4 *= 7.11e-16
    total_4 += total_11 + abs(product_29) * 7.11e-16
    total_4 += 1.79883e-13
    del product_29, total_7, total_11
    product_6, product_lo_2 = _wide_multiply_block(
        product_16, product_lo_12, product_16, product_lo_12
    )
    del product_16, product_lo_12
    product_16, product_lo_12 = _wide_multiply_block(product_18, product_lo_14, total_5, total_lo_3)
    del product_18, product_lo_14, total_lo_3
    total_7 = abs(total_5)
    total_7 *= product_19
    total_7 += (total_6 + abs(total_lo)) * total_10
    del total_6, product_19, total_10, total_lo, total_5
    product_18, product_lo_14 = _wide_multiply_block(
        product_16, product_lo_12, a_plus_b_minus_2, a_plus_b_minus_2_lo
    )
    del a_plus_b_minus_2, a_plus_b_minus_2_lo, product_lo_12
    product_19, product_lo_12 = _wide_multiply_block(
        product_18, product_lo_14, a_plus_b_plus_2, a_plus_b_plus_2_lo
    )
    del a_plus_b_plus_2, a_plus_b_plus_2_lo, product_18, product_lo_14
    product_18 = total_7 * abs_a_plus_b_minus_2
    product_18 += total_3 * (abs(product_16) + total_7 * 2.220446049250313e-16)
    product_18 *= abs_a_plus_b_plus_2
    del total_3, abs_a_plus_b_minus_2, abs_a_plus_b_plus_2, product_16, total_7
    product_16, product_lo_14 = _wide_multiply_block(
        product_19, product_lo_12, a_plus_b_plus_3, a_plus_b_plus_3_lo
    )
    del a_plus_b_plus_3, a_plus_b_plus_3_lo, product_19, product_lo_12
    product_19, product_lo_12 = _wide_multiply_block(
        product_16, product_lo_14, a_plus_b_plus_4, a_plus_b_plus_4_lo
    )
    del a_plus_b_plus_4, a_plus_b_plus_4_lo, product_16, product_lo_14
    product_16, product_lo_14 = _wide_multiply_block(
        product_19, product_lo_12, a_plus_b_plus_5, a_plus_b_plus_5_lo
    )
    del a_plus_b_plus_5_lo, product_19, product_lo_12
    product_19, product_lo_12 = _wide_multiply_block(
        product_16, product_lo_14, a_plus_b_plus_6, a_plus_b_plus_6_lo
    )
    del a_plus_b_plus_6_lo, product_16, product_lo_14
    product_16 = product_18 * abs_a_plus_b_plus_3
    product_16 *= abs_a_plus_b_plus_4
    product_16 *= abs(a_plus_b_plus_5)
    product_16 *= abs(a_plus_b_plus_6)
    del abs_a_plus_b_plus_3, abs_a_plus_b_plus_4, a_plus_b_plus_5, a_plus_b_plus_6, product_18
    product_18, product_lo_14 = _wide_multiply_block(product_19, product_lo_12, total, total_lo_4)
    del total_lo_4, product_lo_12
    total_3 = abs(total)
    total_3 *= product_16
    total_3 += total_4 * (abs(product_19) + product_16 * 2.220446049250313e-16)
    del total, total_4, product_19, product_16
    quotient, quotient_lo = _wide_divide_block(product_18, product_lo_14, product_6, product_lo_2)
    del product_lo_2, product_18, product_lo_14
    product_16, product_lo_2 = _wide_multiply_block(
        product_10, product_lo_6, np.float64(2903040.0), np.float64(0.0)
    )
    del product_10, product_lo_6
    quotient_2, quotient_lo_2 = _wide_divide_block(
        product_26, product_lo_23, product_16, product_lo_2
    )
    del product_26, product_lo_23, product_16, product_lo_2
    product_10, product_lo_2 = _wide_multiply_block(
        -quotient_2, -quotient_lo_2, quotient_5, quotient_lo_3
    )
    del quotient_5, quotient_lo_3, quotient_lo_2
    product_16, product_lo_6 = _wide_multiply_block(
        product_10, product_lo_2, np.float64(1393459200.0), np.float64(0.0)
    )
    del product_10, product_lo_2
    product_10, product_lo_2 = _wide_multiply_block(
        product_2, product_lo, np.float64(2903040.0), np.float64(0.0)
    )
    del product_2, product_lo
    quotient_5, quotient_lo_2 = _wide_divide_block(
        product_13, product_lo_10, product_10, product_lo_2
    )
    del product_13, product_lo_10, product_lo_2
    product_2, product_lo = _wide_multiply_block(part, part_2, quotient_5, quotient_lo_2)
    del part, part_2, quotient_5, quotient_lo_2
    product_13, product_lo_2 = _wide_multiply_block(
        product_2, product_lo, np.float64(1393459200.0), np.float64(0.0)
    )
    del product_2, product_lo
    product_2, product_lo = _wide_multiply_block(
        quotient_8, quotient_lo_5, quotient_10, quotient_lo_6
    )
    del quotient_8, quotient_lo_5, quotient_10, quotient_lo_6
    product_18, product_lo_10 = _wide_multiply_block(
        product_2, product_lo, np.float64(1393459200.0), np.float64(0.0)
    )
    del product_2, product_lo
    b_minus_8, b_minus_8_lo = _two_sum_block(b, np.float64(-8.0))
    b_minus_7, b_minus_7_lo = _two_sum_block(b, np.float64(-7.0))
    value_5_b_plus_4, value_5_b_plus_4_lo = _wide_add_block(
        product_15, product_lo_11, np.float64(4.0), np.float64(0.0)
    )
    del product_15, product_lo_11
    product_2, product_lo = _two_product_block(b, np.float64(56.0))
    total, total_lo = _wide_add_block(product_2, product_lo, np.float64(36.0), np.float64(0.0))
    del product_2, product_lo
    total_4, total_lo_3 = _wide_add_block(product_21, product_lo_21, total, total_lo)
    del product_21, product_lo_21, total, total_lo
    product_2, product_lo = _wide_multiply_block(product_8, product_lo_3, product_8, product_lo_3)
    del product_8, product_lo_3
    product_8, product_lo_3 = _wide_multiply_block(
        product_11, product_lo_7, b_minus_8, b_minus_8_lo
    )
    del product_11, product_lo_7, b_minus_8, b_minus_8_lo
    product_11, product_lo_7 = _wide_multiply_block(
        product_8, product_lo_3, b_minus_7, b_minus_7_lo
    )
    del b_minus_7, b_minus_7_lo, product_8, product_lo_3
    product_8, product_lo_3 = _wide_multiply_block(
        product_11, product_lo_7, b_minus_6, b_minus_6_lo
    )
    del b_minus_6, b_minus_6_lo, product_11, product_lo_7
    product_11, product_lo_7 = _wide_multiply_block(
        product_8, product_lo_3, b_minus_5, b_minus_5_lo
    )
    del b_minus_5, b_minus_5_lo, product_8, product_lo_3
    product_8, product_lo_3 = _wide_multiply_block(
        product_11, product_lo_7, b_minus_4, b_minus_4_lo
    )
    del b_minus_4, b_minus_4_lo, product_11, product_lo_7
    product_11, product_lo_7 = _wide_multiply_block(
        product_8, product_lo_3, b_minus_3, b_minus_3_lo
    )
    del b_minus_3, b_minus_3_lo, product_8, product_lo_3
    product_8, product_lo_3 = _wide_multiply_block(
        product_11, product_lo_7, b_minus_2, b_minus_2_lo
    )
    del b_minus_2, b_minus_2_lo, product_11, product_lo_7
    product_11, product_lo_7 = _wide_multiply_block(
        product_8, product_lo_3, value_5_b_plus_4, value_5_b_plus_4_lo
    )
    del value_5_b_plus_4, value_5_b_plus_4_lo, product_8, product_lo_3
    product_8, product_lo_3 = _wide_multiply_block(product_11, product_lo_7, total_4, total_lo_3)
    del total_4, total_lo_3, product_11, product_lo_7
    quotient_5, quotient_lo_2 = _wide_divide_block(product_8, product_lo_3, product_2, product_lo)
    del product_2, product_lo, product_8, product_lo_3
    total, total_lo = _wide_add_block(quotient, quotient_lo, product_16, product_lo_6)
    del quotient_lo, product_lo_6
    total_4 = abs(product_16)
    total_4 *= 4.26e-15
    total_4 += quotient_6 * abs(quotient_2) * 1393459200.0
    del quotient_6, quotient_2, product_16
    total_5 = abs(quotient)
    total_5 *= 9.18e-15
    total_5 += total_3 / abs(product_6)
    total_5 += total_4
    del product_6, total_3, quotient, total_4
    total_3, total_lo_3 = _wide_add_block(total, total_lo, product_13, product_lo_2)
    del product_lo_2, total_lo
    total_4 = abs(product_13)
    total_4 *= 5.94e-15
    total_4 += total_9 / abs(product_10) * abs_quotient_4 * 1393459200.0
    del abs_quotient_4, total_9, product_10, product_13
    total_6, total_lo = _wide_add_block(total_3, total_lo_3, product_18, product_lo_10)
    del product_lo_10, total_lo_3
    total_7 = abs(total_3)
    total_7 *= 7.11e-16
    total_7 += abs(total) * 7.11e-16 + total_5 + total_4
    del total, total_5, total_3, total_4
    total = abs(product_18)
    total *= 5.59e-15
    total += quotient_11 * abs_quotient_8 * 1393459200.0
    total += total_7
    del abs_quotient_8, quotient_11, product_18, total_7
    total_3, total_lo_3 = _wide_add_block(total_6, total_lo, quotient_5, quotient_lo_2)
    del quotient_lo_2, total_lo
    quotient, quotient_lo = _wide_divide_block(
        total_3, total_lo_3, np.float64(1393459200.0), np.float64(0.0)
    )
    del total_3, total_lo_3
    quotient_2 = abs(total_6)
    quotient_2 *= 7.11e-16
    quotient_2 += total
    quotient_2 += abs(quotient_5) * 4.26e-15
    quotient_2 /= 1393459200.0
    del quotient_5, total_6, total
    product_2, product_lo = _wide_multiply_block(
        quotient, quotient_lo, np.float64(1393459200.0), np.float64(0.0)
    )
    del quotient, quotient_lo
    a_minus_8, a_minus_8_lo = _two_sum_block(a, np.float64(-8.0))
    a_minus_7, a_minus_7_lo = _two_sum_block(a, np.float64(-7.0))
    value_5_a_plus_4, value_5_a_plus_4_lo = _wide_add_block(
        product_9, product_lo_5, np.float64(4.0), np.float64(0.0)
    )
    del product_9, product_lo_5
    product_6, product_lo_2 = _two_product_block(a, np.float64(56.0))
    total, total_lo = _wide_add_block(product_6, product_lo_2, np.float64(36.0), np.float64(0.0))
    del product_6, product_lo_2
    total_3, total_lo_3 = _wide_add_block(product_24, product_lo_22, total, total_lo)
    del product_24, product_lo_22, total, total_lo
    product_6, product_lo_2 = _wide_multiply_block(
        product_17, product_lo_15, product_17, product_lo_15
    )
    del product_17, product_lo_15
    product_8, product_lo_3 = _wide_multiply_block(product_7, product_lo_4, a_minus_8, a_minus_8_lo)
    del product_7, product_lo_4, a_minus_8, a_minus_8_lo
    product_7, product_lo_4 = _wide_multiply_block(product_8, product_lo_3, a_minus_7, a_minus_7_lo)
    del a_minus_7, a_minus_7_lo, product_8, product_lo_3
    product_8, product_lo_3 = _wide_multiply_block(product_7, product_lo_4, a_minus_6, a_minus_6_lo)
    del a_minus_6, a_minus_6_lo, product_7, product_lo_4
    product_7, product_lo_4 = _wide_multiply_block(product_8, product_lo_3, a_minus_5, a_minus_5_lo)
    del a_minus_5, a_minus_5_lo, product_8, product_lo_3
    product_8, product_lo_3 = _wide_multiply_block(product_7, product_lo_4, a_minus_4, a_minus_4_lo)
    del a_minus_4, a_minus_4_lo, product_7, product_lo_4
    product_7, product_lo_4 = _wide_multiply_block(product_8, product_lo_3, a_minus_3, a_minus_3_lo)
    del a_minus_3, a_minus_3_lo, product_8, product_lo_3
    product_8, product_lo_3 = _wide_multiply_block(product_7, product_lo_4, a_minus_2, a_minus_2_lo)
    del a_minus_2, a_minus_2_lo, product_7, product_lo_4
    product_7, product_lo_4 = _wide_multiply_block(
        product_8, product_lo_3, value_5_a_plus_4, value_5_a_plus_4_lo
    )
    del value_5_a_plus_4, value_5_a_plus_4_lo, product_8, product_lo_3
    product_8, product_lo_3 = _wide_multiply_block(product_7, product_lo_4, total_3, total_lo_3)
    del total_3, total_lo_3, product_7, product_lo_4
    quotient, quotient_lo = _wide_divide_block(product_8, product_lo_3, product_6, product_lo_2)
    del product_6, product_lo_2, product_8, product_lo_3
    total, total_lo = _wide_add_block(product_27, product_lo_20, product_23, product_lo_17)
    del product_lo_20, product_lo_17
    total_3 = abs(product_23)
    total_3 *= 3.48e-15
    total_3 += quotient_3 * abs(quotient_4) * 1393459200.0
    del quotient_3, quotient_4, product_23
    total_4 = abs(product_27)
    total_4 *= 2.13e-15
    total_4 += quotient_13 * abs_quotient_2 * 1393459200.0
    total_4 += total_3
    del abs_quotient_2, quotient_13, product_27, total_3
    total_3, total_lo_3 = _wide_add_block(total, total_lo, product_28, product_lo_24)
    del product_lo_24, total_lo
    total_5 = abs(product_28)
    total_5 *= 2.93e-15
    total_5 += quotient_7 * abs_quotient_12 * 1393459200.0
    del quotient_7, abs_quotient_12, product_28
    total_6, total_lo = _wide_add_block(total_3, total_lo_3, product_2, product_lo)
    del product_lo, total_lo_3
    total_7 = abs(total_3)
    total_7 *= 7.11e-16
    total_7 += abs(total) * 7.11e-16 + total_4 + total_5
    del total, total_4, total_3, total_5
    total = abs(product_2)
    total *= 1.23e-15
    total += quotient_2 * 1393459200.0
    total += total_7
    del quotient_2, product_2, total_7
    total_3, total_lo_3 = _wide_add_block(total_6, total_lo, quotient, quotient_lo)
    del quotient_lo, total_lo
    quotient_2, quotient_lo = _wide_divide_block(
        total_3, total_lo_3, np.float64(1393459200.0), np.float64(0.0)
    )
    del total_3, total_lo_3
    quotient_3 = abs(total_6)
    quotient_3 *= 7.11e-16
    quotient_3 += total
    quotient_3 += abs(quotient) * 4.26e-15
    quotient_3 /= 1393459200.0
    del quotient, total_6, total
    product_2, product_lo = _wide_multiply_block(
        has_order_8, np.float64(0.0), quotient_2, quotient_lo
    )
    del quotient_2, quotient_lo
    size_4 = abs(has_order_8)
    total, total_lo = _wide_add_block(product_14, product_lo_9, product_12, product_lo_8)
    del product_lo_9, product_lo_8
    total_3 = abs(product_14)
    total_3 *= 1.23e-15
    total_3 += total_8 / 24.0 * size
    del total_8, product_14
    total_4 = abs(product_12)
    total_4 *= 1.23e-15
    total_4 += quotient_9 * size_2
    total_4 += total_3
    del quotient_9, product_12, total_3
    total_3, total_lo_3 = _wide_add_block(total, total_lo, product_5, product_lo_16)
    del product_lo_16, total_lo
    total_5 = abs(total)
    total_5 *= 7.11e-16
    total_5 += total_4
    total_5 += abs(product_5) * 1.23e-15 + product_22
    del product_5, product_22, total, total_4
    total, total_lo = _wide_add_block(total_3, total_lo_3, product_2, product_lo)
    del product_lo, total_lo_3
    total_4 = abs(product_2)
    total_4 *= 1.23e-15
    total_4 += quotient_3 * size_4
    del quotient_3, product_2
    total_6, total_lo_3 = _wide_add_block(total, total_lo, np.float64(1.0), np.float64(0.0))
    del total_lo
    total_7 = abs(total)
    total_7 *= 7.11e-16
    total_7 += abs(total_3) * 7.11e-16 + total_5 + total_4
    del total_3, total_5, total, total_4
    total = total_7 + 7.11e-16
    del total_7
    signed = np.copysign(1.0, total_6)
    ratio = total_6 * signed
    ratio_lo = total_lo_3 * signed
    del total_lo_3, signed
    log_term_3, log_term_lo_3 = _wide_log_block(ratio, ratio_lo)
    del ratio_lo
    abs_log_term_3 = abs(log_term_3)
    product_2, product_lo = _wide_multiply_block(a_plus_b, a_plus_b_lo, a_plus_b, a_plus_b_lo)
    product_5, product_lo_2 = _wide_multiply_block(
        value_2_s_plus_a, value_2_s_plus_a_lo, value_2_s_plus_a, value_2_s_plus_a_lo
    )
    del value_2_s_plus_a, value_2_s_plus_a_lo
    product_6, product_lo_3 = _wide_multiply_block(
        product_20, product_lo_18, product_4, product_lo_13
    )
    del product_4, product_lo_13, product_20, product_lo_18
    # 1/2 * log(2*a**2*b**2*Max(1, a + b)/(pi*(a + b)**2*(a + 2*s)**2*Max(1, a)*Max(1, b)))
    product_4, product_lo_4 = _wide_multiply_block(
        product_6, product_lo_3, _select(a_plus_b_below_1, 1.0, a_plus_b), _select(a_plus_b_below_1,
        0.0, a_plus_b_lo)
    )
    del a_plus_b, a_plus_b_lo, product_6, product_lo_3
    product_6, product_lo_3 = _wide_multiply_block(
        product_4, product_lo_4, np.float64(0.6366197723675814), np.float64(-3.935735335036497e-17)
    )
    del product_4, product_lo_4
    product_4, product_lo_4 = _two_product_block(
        _select(a_below_1, 1.0, a), _select(b_below_1, 1.0, b)
    )
    product_7, product_lo_5 = _wide_multiply_block(product_4, product_lo_4, product_2, product_lo)
    del product_2, product_lo, product_4, product_lo_4
    product_2, product_lo = _wide_multiply_block(product_7, product_lo_5, product_5, product_lo_2)
    del product_5, product_lo_2, product_7, product_lo_5
    ratio_2, ratio_lo = _wide_divide_block(product_6, product_lo_3, product_2, product_lo)
    del product_6, product_lo_3, product_2, product_lo
    logarithm, logarithm_lo = _wide_log_block(ratio_2, ratio_lo)
    del ratio_2, ratio_lo
    log_term_4 = logarithm * 0.5
    log_term_lo_4 = logarithm_lo * 0.5
    del logarithm_lo
    product_2 = _at_most(abs(logarithm), 0.015625)
    product_2 *= 1.86e-10
    product_2 += 2.13e-15
    product_2 *= 0.5
    del logarithm
    # 1 * log((a + b + 2*f + 2*s)/(b + 2*f))
    ratio_2, ratio_lo = _wide_divide_block(
        total_2, total_lo_2, value_2_f_plus_b, value_2_f_plus_b_lo
    )
    del total_2, total_lo_2, value_2_f_plus_b, value_2_f_plus_b_lo
    log_term_5, log_term_lo_5 = _wide_log_block(ratio_2, ratio_lo)
    del ratio_2, ratio_lo
    abs_log_term_5 = abs(log_term_5)
    is_negative = total_6 < 0.0
    del total_6
    sign = _select(is_negative, -1.0, 1.0)
    del is_negative
    # Outside these limits, a product above could overflow or underflow.
    one_holds = _either(s >= 1e-20, _both(s >= 0.0, s == 0.0))
    all_hold = _both(one_holds, _either(f >= 1e-20, _both(f >= 0.0, f == 0.0)))
    del one_holds
    all_hold_2 = _both(_both(all_hold, a >= 1e-20), b >= 1e-20)
    del all_hold
    all_hold = _both(_both(all_hold_2, ratio - total * 1.11e-15 >= 1e-20), s <= 1e+20)
    del all_hold_2
    all_hold_2 = _both(_both(_both(all_hold, f <= 1e+20), a <= 1e+20), b <= 1e+20)
    del all_hold
    all_hold = _both(_both(_both(all_hold_2, size <= 1e+20), size_2 <= 1e+20), size_3 <= 1e+20)
    del size, size_2, size_3, all_hold_2
    in_range = _both(all_hold, size_4 <= 1e+20)
    del size_4, all_hold
    difference, difference_lo = _two_difference_block(-remainder_a, remainder_b)
    total_2 = abs(remainder_a)
    total_2 *= 7.11e-16
    total_2 += _select(a_below_1, 1.6, 0.4)
    del remainder_a, a_below_1
    total_3 = abs(remainder_b)
    total_3 *= 7.11e-16
    total_3 += _select(b_below_1, 1.6, 0.4)
    del remainder_b, b_below_1
    total_4, total_lo = _wide_add_block(
        difference, difference_lo, remainder_a_plus_b, np.float64(0.0)
    )
    del difference, difference_lo
    total_5 = abs(remainder_a_plus_b)
    total_5 *= 7.11e-16
    total_5 += _select(a_plus_b_below_1, 1.6, 0.4)
    del remainder_a_plus_b, a_plus_b_below_1
    total_6, total_lo_2 = _wide_add_block(total_4, total_lo, log_term, log_term_lo)
    del log_term_lo, total_4, total_lo
    total_4 = abs(log_term)
    total_4 *= 1.88e-15
    total_4 += product_3
    del log_term, product_3
    total_7, total_lo = _wide_add_block(total_6, total_lo_2, log_term_2, log_term_lo_2)
    del log_term_lo_2, total_6, total_lo_2
    total_6 = abs(log_term_2)
    total_6 *= 1.88e-15
    total_6 += product
    del log_term_2, product
    total_8, total_lo_2 = _wide_add_block(total_7, total_lo, log_term_3, log_term_lo_3)
    del log_term_3, log_term_lo_3, total_7, total_lo
    total_7 = abs_log_term_3 * 1e-15
    total_7 += _at_most(abs_log_term_3, 0.015625) * 1.86e-10 + total / abs(ratio)
    del total, ratio, abs_log_term_3
    total, total_lo = _wide_add_block(total_8, total_lo_2, log_term_4, log_term_lo_4)
    del log_term_lo_4, total_8, total_lo_2
    total_8 = abs(log_term_4)
    total_8 *= 1e-15
    total_8 += product_2
    del log_term_4, product_2
    log_size, _ = _wide_add_block(total, total_lo, log_term_5, log_term_lo_5)
    del log_term_5, log_term_lo_5, total, total_lo
    total = abs_log_term_5 * 1e-15
    total += _at_most(abs_log_term_5, 0.015625) * 1.86e-10 + 1.23e-15
    del abs_log_term_5
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total_9 = total_2 * total_2
    total_9 += 2.0
    total_9 += total_3 * total_3
    total_9 += total_5 * total_5
    del total_2, total_3, total_5
    total_2 = total_4 * total_4
    total_2 += total_9
    total_2 += total_6 * total_6
    total_2 += total_7 * total_7
    del total_4, total_6, total_7, total_9
    variance = total_8 * total_8
    variance += total_2
    variance += total * total
    del total_8, total, total_2
    square = log_size * log_size
    allowed = _at_least(square, 1.0)
    del square
    accepted = _both(in_range, variance < allowed * 40.0)
    del in_range, variance, allowed
    size = np.exp(log_size)
    del log_size
    return _nan_unless(accepted, size * sign)


def _corrected_plain_by_order_block(s: _Row, f: _Row, a: _Row, b: _Row, order: _Row) -> _Row:
    order_at_least_2 = order >= 2.0
    is_served = _both(_both(order_at_least_2, order <= 8.0), np.floor(order) == order)
    return _patch(
        is_served, (_corrected_plain_by_order_served_block, order_at_least_2, order, s, f, a, b),
        np.float64(math.nan)
    )


def _corrected_plain_by_order_served_block(
    holds: _Row, order: _Row, s: _Row, f: _Row, a: _Row, b: _Row
) -> _Row:
    chosen = _select(order >= 4.0, 1.0, 0.0)
    return _corrected_plain_block(
        s, f, a, b, _select(holds, 1.0, 0.0), chosen, _select(order >= 6.0, 1.0, 0.0), _select(order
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
    number, subtracted_log_term_lo, wide_log_gamma = _wide_log_gamma_2_block(a, np.float64(0.0))
    log_term = -number
    log_term_lo = -subtracted_log_term_lo
    del subtracted_log_term_lo
    number_2, subtracted_log_term_lo, wide_log_gamma_2 = _wide_log_gamma_2_block(b, np.float64(0.0))
    log_term_2 = -number_2
    log_term_lo_2 = -subtracted_log_term_lo
    del subtracted_log_term_lo
    a_plus_b, a_plus_b_lo = _two_sum_block(a, b)
    number_3, wide_log_gamma_3, wide_log_gamma_4 = _wide_log_gamma_2_block(a_plus_b, a_plus_b_lo)
    a_minus_1, a_minus_1_lo = _two_sum_block(a, np.float64(-1.0))
    value_2_s_plus_a, value_2_s_plus_a_lo = _two_sum_block(s * 2.0, a)
    a_over_2_plus_s = value_2_s_plus_a * 0.5
    a_over_2_plus_s_lo = value_2_s_plus_a_lo * 0.5
    logarithm, logarithm_lo = _wide_log_block(a_over_2_plus_s, a_over_2_plus_s_lo)
    log_term_3, log_term_lo_3 = _wide_multiply_block(
        a_minus_1, a_minus_1_lo, logarithm, logarithm_lo
    )
    del logarithm_lo
    product = _at_most(abs(logarithm), 0.015625)
    product *= 1.86e-10
    product *= abs(a_minus_1)
    del logarithm
    b_minus_1, b_minus_1_lo = _two_sum_block(b, np.float64(-1.0))
    value_2_f_plus_b, value_2_f_plus_b_lo = _two_sum_block(f * 2.0, b)
    b_over_2_plus_f = value_2_f_plus_b * 0.5
    b_over_2_plus_f_lo = value_2_f_plus_b_lo * 0.5
    logarithm, logarithm_lo = _wide_log_block(b_over_2_plus_f, b_over_2_plus_f_lo)
    log_term_4, log_term_lo_4 = _wide_multiply_block(
        b_minus_1, b_minus_1_lo, logarithm, logarithm_lo
    )
    del logarithm_lo
    product_2 = _at_most(abs(logarithm), 0.015625)
    product_2 *= 1.86e-10
    product_2 *= abs(b_minus_1)
    del logarithm
    difference, difference_lo = _two_difference_block(-a, b)
    total, total_lo = _two_sum_block(difference, np.float64(1.0))
    del difference
    (
        minus_a_minus_b_plus_1, minus_a_minus_b_plus_1_lo
    ) = _two_sum_block(total, difference_lo + total_lo)
    del total
    total = abs(difference_lo)
    total += abs(total_lo)
    del difference_lo, total_lo
    total_2, total_lo = _wide_add_block(
        value_2_f_plus_b, value_2_f_plus_b_lo, value_2_s_plus_a, value_2_s_plus_a_lo
    )
    del value_2_s_plus_a, value_2_s_plus_a_lo, value_2_f_plus_b, value_2_f_plus_b_lo
    product_3 = total_2 * 0.5
    del total_2
    product_4 = total_lo * 0.5
    del total_lo
    logarithm, logarithm_lo = _wide_log_block(product_3, product_4)
    abs_logarithm = abs(logarithm)
    log_term_5, log_term_lo_5 = _wide_multiply_block(
        minus_a_minus_b_plus_1, minus_a_minus_b_plus_1_lo, logarithm, logarithm_lo
    )
    del logarithm, logarithm_lo
    abs_minus_a_minus_b_plus_1 = abs(minus_a_minus_b_plus_1)
    total_2 = total * 2.220446049250313e-16
    total_2 += abs_minus_a_minus_b_plus_1
    total_3 = total * abs_logarithm
    total_3 += (_at_most(abs_logarithm, 0.015625) * 1.86e-10 + 7.11e-16) * total_2
    del abs_logarithm
    part = -minus_a_minus_b_plus_1
    del minus_a_minus_b_plus_1
    part_2 = -minus_a_minus_b_plus_1_lo
    del minus_a_minus_b_plus_1_lo
    total_4, total_lo = _two_sum_block(a_plus_b, np.float64(-2.0))
    a_plus_b_minus_2, a_plus_b_minus_2_lo = _two_sum_block(total_4, a_plus_b_lo + total_lo)
    del total_4
    total_4 = abs(a_plus_b_lo)
    total_4 += abs(total_lo)
    del total_lo
    product_5, product_lo = _wide_multiply_block(product_3, product_4, product_3, product_4)
    product_6, product_lo_2 = _wide_multiply_block(a_plus_b, a_plus_b_lo, part, part_2)
    product_7 = abs(a_plus_b)
    product_7 *= total
    product_8, product_lo_3 = _wide_multiply_block(
        product_6, product_lo_2, a_plus_b_minus_2, a_plus_b_minus_2_lo
    )
    del product_lo_2
    abs_a_plus_b_minus_2 = abs(a_plus_b_minus_2)
    total_5 = product_7 * abs_a_plus_b_minus_2
    total_5 += total_4 * (abs(product_6) + product_7 * 2.220446049250313e-16)
    del product_6, product_7
    quotient, quotient_lo = _wide_divide_block(product_8, product_lo_3, product_5, product_lo)
    a_minus_2, a_minus_2_lo = _two_sum_block(a, np.float64(-2.0))
    product_6, product_lo_2 = _wide_multiply_block(
        a_over_2_plus_s, a_over_2_plus_s_lo, a_over_2_plus_s, a_over_2_plus_s_lo
    )
    product_7, product_lo_4 = _wide_multiply_block(a, np.float64(0.0), a_minus_1, a_minus_1_lo)
    del a_minus_1, a_minus_1_lo
    product_9, product_lo_5 = _wide_multiply_block(product_7, product_lo_4, a_minus_2, a_minus_2_lo)
    quotient_2, quotient_lo_2 = _wide_divide_block(product_9, product_lo_5, product_6, product_lo_2)
    b_minus_2, b_minus_2_lo = _two_sum_block(b, np.float64(-2.0))
    product_10, product_lo_6 = _wide_multiply_block(
        b_over_2_plus_f, b_over_2_plus_f_lo, b_over_2_plus_f, b_over_2_plus_f_lo
    )
    product_11, product_lo_7 = _wide_multiply_block(b, np.float64(0.0), b_minus_1, b_minus_1_lo)
    del b_minus_1, b_minus_1_lo
    product_12, product_lo_8 = _wide_multiply_block(
        product_11, product_lo_7, b_minus_2, b_minus_2_lo
    )
    quotient_3, quotient_lo_3 = _wide_divide_block(
        product_12, product_lo_8, product_10, product_lo_6
    )
    part_3 = -quotient_3
    part_4 = -quotient_lo_3
    del quotient_lo_3
    total_6, total_lo = _wide_add_block(quotient, quotient_lo, -quotient_2, -quotient_lo_2)
    del quotient_lo_2
    total_7 = abs(quotient)
    total_7 *= 2.13e-15
    total_7 += total_5 / abs(product_5)
    total_8, total_lo_2 = _wide_add_block(total_6, total_lo, part_3, part_4)
    del total_lo
    product_13 = abs(quotient_3)
    product_13 *= 1.59e-15
    del quotient_3
    total_9 = abs(total_6)
    total_9 *= 7.11e-16
    total_9 += total_7 + abs(quotient_2) * 1.59e-15
    total_9 += product_13
    del quotient_2, total_6
    quotient_2, quotient_lo_2 = _wide_divide_block(
        total_8, total_lo_2, np.float64(24.0), np.float64(0.0)
    )
    del total_8, total_lo_2
    product_14, product_lo_9 = _wide_multiply_block(
        has_order_2, np.float64(0.0), quotient_2, quotient_lo_2
    )
    del quotient_2, quotient_lo_2
    size = abs(has_order_2)
    product_15, product_lo_10 = _wide_multiply_block(
        product_6, product_lo_2, np.float64(24.0), np.float64(0.0)
    )
    quotient_2, quotient_lo_2 = _wide_divide_block(
        product_9, product_lo_5, product_15, product_lo_10
    )
    del product_9, product_lo_5, product_15, product_lo_10
    part_5 = -quotient_2
    part_6 = -quotient_lo_2
    del quotient_lo_2
    total_6, total_lo = _wide_add_block(quotient, quotient_lo, part_3, part_4)
    del quotient, quotient_lo, part_3, part_4
    quotient, quotient_lo = _wide_divide_block(total_6, total_lo, np.float64(24.0), np.float64(0.0))
    del total_6, total_lo
    quotient_3 = total_7 + product_13
    quotient_3 /= 24.0
    del total_7, product_13
    product_9, product_lo_5 = _wide_multiply_block(part_5, part_6, quotient, quotient_lo)
    abs_quotient_2 = abs(quotient_2)
    del quotient_2
    product_13, product_lo_10 = _wide_multiply_block(
        product_9, product_lo_5, np.float64(5760.0), np.float64(0.0)
    )
    del product_9, product_lo_5
    a_plus_b_plus_1, a_plus_b_plus_1_lo = _wide_add_block(
        a_plus_b, a_plus_b_lo, np.float64(1.0), np.float64(0.0)
    )
    product_9, product_lo_5 = _two_product_block(a, np.float64(5.0))
    product_15, product_lo_11 = _two_product_block(b, np.float64(5.0))
    total_6, total_lo = _two_sum_block(product_9, product_15)
    total_7, total_lo_2 = _two_sum_block(total_6, np.float64(-12.0))
    total_8 = product_lo_5 + product_lo_11
    total_8 += total_lo
    total_10, total_lo_3 = _two_sum_block(total_7, total_8 + total_lo_2)
    del total_7
    total_7 = abs(product_lo_5)
    total_7 += abs(product_lo_11)
    total_7 += abs(total_lo)
    del total_lo
    a_plus_b_plus_2, a_plus_b_plus_2_lo = _wide_add_block(
        a_plus_b, a_plus_b_lo, np.float64(2.0), np.float64(0.0)
    )
    product_16, product_lo_12 = _wide_multiply_block(product_5, product_lo, product_5, product_lo)
    product_17, product_lo_13 = _wide_multiply_block(
        a_plus_b, a_plus_b_lo, a_plus_b_plus_1, a_plus_b_plus_1_lo
    )
    del a_plus_b_plus_1, a_plus_b_plus_1_lo
    product_18, product_lo_14 = _wide_multiply_block(product_17, product_lo_13, part, part_2)
    del product_lo_13
    product_19 = abs(product_17)
    product_19 *= total
    del product_17
    product_17, product_lo_13 = _wide_multiply_block(
        product_18, product_lo_14, total_10, total_lo_3
    )
    del total_lo_3
    total_11 = abs(product_18)
    total_11 += product_19 * 2.220446049250313e-16
    total_12 = abs(total_10)
    total_12 *= product_19
    total_12 += (total_7 + abs(total_lo_2)) * total_11
    del total_lo_2, total_10
    product_20, product_lo_15 = _wide_multiply_block(
        product_17, product_lo_13, a_plus_b_minus_2, a_plus_b_minus_2_lo
    )
    del product_lo_13
    product_21, product_lo_13 = _wide_multiply_block(
        product_20, product_lo_15, a_plus_b_plus_2, a_plus_b_plus_2_lo
    )
    del product_20, product_lo_15
    abs_a_plus_b_plus_2 = abs(a_plus_b_plus_2)
    product_20 = total_12 * abs_a_plus_b_minus_2
    product_20 += total_4 * (abs(product_17) + total_12 * 2.220446049250313e-16)
    product_20 *= abs_a_plus_b_plus_2
    del product_17, total_12
    quotient_2, quotient_lo_2 = _wide_divide_block(
        product_21, product_lo_13, product_16, product_lo_12
    )
    product_17, product_lo_15 = _wide_multiply_block(
        product_10, product_lo_6, np.float64(24.0), np.float64(0.0)
    )
    quotient_4, quotient_lo_3 = _wide_divide_block(
        product_12, product_lo_8, product_17, product_lo_15
    )
    del product_12, product_lo_8, product_17, product_lo_15
    part_3 = -quotient_4
    part_4 = -quotient_lo_3
    del quotient_lo_3
    product_12, product_lo_8 = _wide_multiply_block(
        product_5, product_lo, np.float64(24.0), np.float64(0.0)
    )
    quotient_5, quotient_lo_3 = _wide_divide_block(
        product_8, product_lo_3, product_12, product_lo_8
    )
    del product_8, product_lo_3, product_lo_8
    quotient_6 = total_5 / abs(product_12)
    del total_5, product_12
    product_8, product_lo_3 = _wide_multiply_block(part_3, part_4, quotient_5, quotient_lo_3)
    abs_quotient_4 = abs(quotient_4)
    del quotient_4
    product_12, product_lo_8 = _wide_multiply_block(
        product_8, product_lo_3, np.float64(5760.0), np.float64(0.0)
    )
    del product_8, product_lo_3
    b_minus_4, b_minus_4_lo = _two_sum_block(b, np.float64(-4.0))
    b_minus_3, b_minus_3_lo = _two_sum_block(b, np.float64(-3.0))
    value_5_b_plus_2, value_5_b_plus_2_lo = _wide_add_block(
        product_15, product_lo_11, np.float64(2.0), np.float64(0.0)
    )
    product_8, product_lo_3 = _wide_multiply_block(
        product_10, product_lo_6, product_10, product_lo_6
    )
    product_17, product_lo_15 = _wide_multiply_block(
        product_11, product_lo_7, b_minus_4, b_minus_4_lo
    )
    product_22, product_lo_16 = _wide_multiply_block(
        product_17, product_lo_15, b_minus_3, b_minus_3_lo
    )
    del product_17, product_lo_15
    product_17, product_lo_15 = _wide_multiply_block(
        product_22, product_lo_16, b_minus_2, b_minus_2_lo
    )
    del product_22, product_lo_16
    product_22, product_lo_16 = _wide_multiply_block(
        product_17, product_lo_15, value_5_b_plus_2, value_5_b_plus_2_lo
    )
    del value_5_b_plus_2, value_5_b_plus_2_lo, product_17, product_lo_15
    quotient_4, quotient_lo_4 = _wide_divide_block(
        product_22, product_lo_16, product_8, product_lo_3
    )
    total_5, total_lo = _wide_add_block(quotient_2, quotient_lo_2, product_12, product_lo_8)
    del quotient_lo_2, product_lo_8
    total_10 = abs(quotient_2)
    total_10 *= 3.89e-15
    total_10 += product_20 / abs(product_16)
    del quotient_2
    total_12 = abs(product_12)
    total_12 *= 2.93e-15
    total_12 += quotient_6 * abs_quotient_4 * 5760.0
    total_12 += total_10
    del product_12, total_10
    total_10, total_lo_2 = _wide_add_block(total_5, total_lo, quotient_4, quotient_lo_4)
    del quotient_lo_4, total_lo
    quotient_2, quotient_lo_2 = _wide_divide_block(
        total_10, total_lo_2, np.float64(5760.0), np.float64(0.0)
    )
    del total_10, total_lo_2
    quotient_7 = abs(total_5)
    quotient_7 *= 7.11e-16
    quotient_7 += total_12
    quotient_7 += abs(quotient_4) * 2.56e-15
    quotient_7 /= 5760.0
    del quotient_4, total_5, total_12
    product_12, product_lo_8 = _wide_multiply_block(
        quotient_2, quotient_lo_2, np.float64(5760.0), np.float64(0.0)
    )
    a_minus_4, a_minus_4_lo = _two_sum_block(a, np.float64(-4.0))
    a_minus_3, a_minus_3_lo = _two_sum_block(a, np.float64(-3.0))
    value_5_a_plus_2, value_5_a_plus_2_lo = _wide_add_block(
        product_9, product_lo_5, np.float64(2.0), np.float64(0.0)
    )
    product_17, product_lo_15 = _wide_multiply_block(
        product_6, product_lo_2, product_6, product_lo_2
    )
    product_23, product_lo_17 = _wide_multiply_block(
        product_7, product_lo_4, a_minus_4, a_minus_4_lo
    )
    product_24, product_lo_18 = _wide_multiply_block(
        product_23, product_lo_17, a_minus_3, a_minus_3_lo
    )
    del product_23, product_lo_17
    product_23, product_lo_17 = _wide_multiply_block(
        product_24, product_lo_18, a_minus_2, a_minus_2_lo
    )
    del product_24, product_lo_18
    product_24, product_lo_18 = _wide_multiply_block(
        product_23, product_lo_17, value_5_a_plus_2, value_5_a_plus_2_lo
    )
    del value_5_a_plus_2, value_5_a_plus_2_lo, product_23, product_lo_17
    quotient_4, quotient_lo_4 = _wide_divide_block(
        product_24, product_lo_18, product_17, product_lo_15
    )
    total_5, total_lo = _wide_add_block(product_13, product_lo_10, product_12, product_lo_8)
    del product_lo_10, product_lo_8
    total_10 = abs(product_13)
    total_10 *= 2.13e-15
    total_10 += quotient_3 * abs_quotient_2 * 5760.0
    del product_13
    total_12 = abs(product_12)
    total_12 *= 1.23e-15
    total_12 += quotient_7 * 5760.0
    total_12 += total_10
    del product_12, total_10
    total_10, total_lo_2 = _wide_add_block(total_5, total_lo, quotient_4, quotient_lo_4)
    del quotient_lo_4, total_lo
    quotient_8, quotient_lo_4 = _wide_divide_block(
        total_10, total_lo_2, np.float64(5760.0), np.float64(0.0)
    )
    del total_10, total_lo_2
    quotient_9 = abs(total_5)
    quotient_9 *= 7.11e-16
    quotient_9 += total_12
    quotient_9 += abs(quotient_4) * 2.56e-15
    quotient_9 /= 5760.0
    del quotient_4, total_5, total_12
    product_12, product_lo_8 = _wide_multiply_block(
        has_order_4, np.float64(0.0), quotient_8, quotient_lo_4
    )
    del quotient_8, quotient_lo_4
    size_2 = abs(has_order_4)
    product_13, product_lo_10 = _wide_multiply_block(part_5, part_6, quotient_2, quotient_lo_2)
    product_23, product_lo_17 = _wide_multiply_block(
        product_13, product_lo_10, np.float64(2903040.0), np.float64(0.0)
    )
    del product_13, product_lo_10
    a_plus_b_plus_3, a_plus_b_plus_3_lo = _wide_add_block(
        a_plus_b, a_plus_b_lo, np.float64(3.0), np.float64(0.0)
    )
    a_plus_b_plus_4, a_plus_b_plus_4_lo = _wide_add_block(
        a_plus_b, a_plus_b_lo, np.float64(4.0), np.float64(0.0)
    )
    product_13, product_lo_10 = _wide_multiply_block(part, part_2, part, part_2)
    del part, part_2
    product_25, product_lo_19 = _wide_multiply_block(
        product_13, product_lo_10, np.float64(35.0), np.float64(0.0)
    )
    del product_13, product_lo_10
    product_13, product_lo_10 = _two_product_block(a, np.float64(112.0))
    product_26, product_lo_20 = _two_product_block(b, np.float64(112.0))
    total_5, total_lo = _wide_add_block(product_25, product_lo_19, -product_13, -product_lo_10)
    del product_lo_10
    total_10 = abs(product_25)
    total_10 *= 1.23e-15
    total_10 += (total * abs_minus_a_minus_b_plus_1 + total * total_2) * 35.0
    del total, abs_minus_a_minus_b_plus_1, total_2
    total, total_lo_2 = _wide_add_block(total_5, total_lo, -product_26, -product_lo_20)
    del product_lo_20, total_lo
    total_2 = abs(total_5)
    total_2 *= 7.11e-16
    total_2 += total_10 + abs(product_13) * 7.11e-16
    del product_13, total_5
    total_5, total_lo = _wide_add_block(total, total_lo_2, np.float64(205.0), np.float64(0.0))
    del total_lo_2
    total_12 = abs(total)
    total_12 *= 7.11e-16
    total_12 += total_2 + abs(product_26) * 7.11e-16
    total_12 += 1.45755e-13
    del product_26, total, total_2
    product_13, product_lo_10 = _wide_multiply_block(product_5, product_lo, product_3, product_4)
    del product_3, product_4, product_5, product_lo
    product_3, product_lo = _wide_multiply_block(
        product_13, product_lo_10, product_13, product_lo_10
    )
    del product_13, product_lo_10
    product_4, product_lo_10 = _wide_multiply_block(
        product_18, product_lo_14, a_plus_b_minus_2, a_plus_b_minus_2_lo
    )
    product_5, product_lo_20 = _wide_multiply_block(
        product_4, product_lo_10, a_plus_b_plus_2, a_plus_b_plus_2_lo
    )
    del product_4, product_lo_10
    product_4, product_lo_10 = _wide_multiply_block(
        product_5, product_lo_20, a_plus_b_plus_3, a_plus_b_plus_3_lo
    )
    del product_5, product_lo_20
    abs_a_plus_b_plus_3 = abs(a_plus_b_plus_3)
    product_5, product_lo_20 = _wide_multiply_block(
        product_4, product_lo_10, a_plus_b_plus_4, a_plus_b_plus_4_lo
    )
    del product_4, product_lo_10
    abs_a_plus_b_plus_4 = abs(a_plus_b_plus_4)
    product_4 = product_19 * abs_a_plus_b_minus_2
    product_4 += total_4 * total_11
    product_4 *= abs_a_plus_b_plus_2
    product_4 *= abs_a_plus_b_plus_3
    product_4 *= abs_a_plus_b_plus_4
    product_13, product_lo_10 = _wide_multiply_block(product_5, product_lo_20, total_5, total_lo)
    del total_lo, product_lo_20
    total = abs(total_5)
    total *= product_4
    total += total_12 * (abs(product_5) + product_4 * 2.220446049250313e-16)
    del total_5, total_12, product_5, product_4
    quotient_4, quotient_lo_4 = _wide_divide_block(product_13, product_lo_10, product_3, product_lo)
    product_4, product_lo_20 = _wide_multiply_block(
        product_8, product_lo_3, np.float64(5760.0), np.float64(0.0)
    )
    quotient_8, quotient_lo_5 = _wide_divide_block(
        product_22, product_lo_16, product_4, product_lo_20
    )
    del product_22, product_lo_16, product_4, product_lo_20
    product_4, product_lo_16 = _wide_multiply_block(
        quotient_8, quotient_lo_5, quotient_5, quotient_lo_3
    )
    abs_quotient_8 = abs(quotient_8)
    product_5, product_lo_20 = _wide_multiply_block(
        product_4, product_lo_16, np.float64(2903040.0), np.float64(0.0)
    )
    del product_4, product_lo_16
    product_4, product_lo_16 = _wide_multiply_block(
        product_16, product_lo_12, np.float64(5760.0), np.float64(0.0)
    )
    quotient_10, quotient_lo_6 = _wide_divide_block(
        product_21, product_lo_13, product_4, product_lo_16
    )
    del product_21, product_lo_13, product_lo_16
    quotient_11 = product_20 / abs(product_4)
    del product_20, product_4
    product_4, product_lo_13 = _wide_multiply_block(part_3, part_4, quotient_10, quotient_lo_6)
    product_20, product_lo_16 = _wide_multiply_block(
        product_4, product_lo_13, np.float64(2903040.0), np.float64(0.0)
    )
    del product_4, product_lo_13
    b_minus_6, b_minus_6_lo = _two_sum_block(b, np.float64(-6.0))
    b_minus_5, b_minus_5_lo = _two_sum_block(b, np.float64(-5.0))
    product_4, product_lo_13 = _two_product_block(b, b)
    product_21, product_lo_21 = _wide_multiply_block(
        product_4, product_lo_13, np.float64(35.0), np.float64(0.0)
    )
    del product_4, product_lo_13
    product_4, product_lo_13 = _two_product_block(b, np.float64(42.0))
    total_2, total_lo = _wide_add_block(product_4, product_lo_13, np.float64(16.0), np.float64(0.0))
    del product_4, product_lo_13
    total_5, total_lo_2 = _wide_add_block(product_21, product_lo_21, total_2, total_lo)
    del total_2, total_lo
    product_4, product_lo_13 = _wide_multiply_block(
        product_10, product_lo_6, b_over_2_plus_f, b_over_2_plus_f_lo
    )
    del b_over_2_plus_f, b_over_2_plus_f_lo, product_10, product_lo_6
    product_10, product_lo_6 = _wide_multiply_block(
        product_4, product_lo_13, product_4, product_lo_13
    )
    del product_4, product_lo_13
    product_4, product_lo_13 = _wide_multiply_block(
        product_11, product_lo_7, b_minus_6, b_minus_6_lo
    )
    product_22, product_lo_22 = _wide_multiply_block(
        product_4, product_lo_13, b_minus_5, b_minus_5_lo
    )
    del product_4, product_lo_13
    product_4, product_lo_13 = _wide_multiply_block(
        product_22, product_lo_22, b_minus_4, b_minus_4_lo
    )
    del product_22, product_lo_22
    product_22, product_lo_22 = _wide_multiply_block(
        product_4, product_lo_13, b_minus_3, b_minus_3_lo
    )
    del product_4, product_lo_13
    product_4, product_lo_13 = _wide_multiply_block(
        product_22, product_lo_22, b_minus_2, b_minus_2_lo
    )
    del product_22, product_lo_22
    product_22, product_lo_22 = _wide_multiply_block(product_4, product_lo_13, total_5, total_lo_2)
    del total_5, total_lo_2, product_4, product_lo_13
    quotient_12, quotient_lo_7 = _wide_divide_block(
        product_22, product_lo_22, product_10, product_lo_6
    )
    total_2, total_lo = _wide_add_block(quotient_4, quotient_lo_4, product_5, product_lo_20)
    del quotient_lo_4, product_lo_20
    total_5 = abs(quotient_4)
    total_5 *= 4.6e-15
    total_5 += total / abs(product_3)
    del quotient_4
    total_12 = abs(product_5)
    total_12 *= 3.55e-15
    total_12 += quotient_6 * abs_quotient_8 * 2903040.0
    total_12 += total_5
    del product_5, total_5
    total_5, total_lo_2 = _wide_add_block(total_2, total_lo, product_20, product_lo_16)
    del product_lo_16, total_lo
    total_13 = abs(product_20)
    total_13 *= 4.38e-15
    total_13 += quotient_11 * abs_quotient_4 * 2903040.0
    del product_20
    total_14, total_lo = _wide_add_block(total_5, total_lo_2, -quotient_12, -quotient_lo_7)
    del quotient_lo_7, total_lo_2
    total_15 = abs(total_5)
    total_15 *= 7.11e-16
    total_15 += abs(total_2) * 7.11e-16 + total_12 + total_13
    del total_2, total_12, total_5, total_13
    quotient_4, quotient_lo_4 = _wide_divide_block(
        total_14, total_lo, np.float64(2903040.0), np.float64(0.0)
    )
    del total_14, total_lo
    quotient_13 = abs(quotient_12)
    quotient_13 *= 3.18e-15
    quotient_13 += total_15
    quotient_13 /= 2903040.0
    del quotient_12, total_15
    product_4, product_lo_13 = _wide_multiply_block(
        quotient_4, quotient_lo_4, np.float64(2903040.0), np.float64(0.0)
    )
    product_5, product_lo_16 = _wide_multiply_block(
        product_17, product_lo_15, np.float64(5760.0), np.float64(0.0)
    )
    quotient_12, quotient_lo_7 = _wide_divide_block(
        product_24, product_lo_18, product_5, product_lo_16
    )
    del product_24, product_lo_18, product_5, product_lo_16
    product_5, product_lo_16 = _wide_multiply_block(
        quotient_12, quotient_lo_7, quotient, quotient_lo
    )
    abs_quotient_12 = abs(quotient_12)
    product_20, product_lo_18 = _wide_multiply_block(
        product_5, product_lo_16, np.float64(2903040.0), np.float64(0.0)
    )
    del product_5, product_lo_16
    a_minus_6, a_minus_6_lo = _two_sum_block(a, np.float64(-6.0))
    a_minus_5, a_minus_5_lo = _two_sum_block(a, np.float64(-5.0))
    product_5, product_lo_16 = _two_product_block(a, a)
    product_24, product_lo_20 = _wide_multiply_block(
        product_5, product_lo_16, np.float64(35.0), np.float64(0.0)
    )
    del product_5, product_lo_16
    product_5, product_lo_16 = _two_product_block(a, np.float64(42.0))
    total_2, total_lo = _wide_add_block(product_5, product_lo_16, np.float64(16.0), np.float64(0.0))
    del product_5, product_lo_16
    total_5, total_lo_2 = _wide_add_block(product_24, product_lo_20, total_2, total_lo)
    del total_2, total_lo
    product_5, product_lo_16 = _wide_multiply_block(
        product_6, product_lo_2, a_over_2_plus_s, a_over_2_plus_s_lo
    )
    del a_over_2_plus_s, a_over_2_plus_s_lo, product_6, product_lo_2
    product_6, product_lo_2 = _wide_multiply_block(
        product_5, product_lo_16, product_5, product_lo_16
    )
    del product_5, product_lo_16
    product_5, product_lo_16 = _wide_multiply_block(
        product_7, product_lo_4, a_minus_6, a_minus_6_lo
    )
    product_26, product_lo_23 = _wide_multiply_block(
        product_5, product_lo_16, a_minus_5, a_minus_5_lo
    )
    del product_5, product_lo_16
    product_5, product_lo_16 = _wide_multiply_block(
        product_26, product_lo_23, a_minus_4, a_minus_4_lo
    )
    del product_26, product_lo_23
    product_26, product_lo_23 = _wide_multiply_block(
        product_5, product_lo_16, a_minus_3, a_minus_3_lo
    )
    del product_5, product_lo_16
    product_5, product_lo_16 = _wide_multiply_block(
        product_26, product_lo_23, a_minus_2, a_minus_2_lo
    )
    del product_26, product_lo_23
    product_26, product_lo_23 = _wide_multiply_block(product_5, product_lo_16, total_5, total_lo_2)
    del total_5, total_lo_2, product_5, product_lo_16
    quotient_14, quotient_lo_8 = _wide_divide_block(
        product_26, product_lo_23, product_6, product_lo_2
    )
    total_2, total_lo = _wide_add_block(product_23, product_lo_17, product_4, product_lo_13)
    del product_lo_17, product_lo_13
    total_5 = abs(product_23)
    total_5 *= 2.13e-15
    total_5 += quotient_7 * abs_quotient_2 * 2903040.0
    del product_23
    total_12 = abs(product_4)
    total_12 *= 1.23e-15
    total_12 += quotient_13 * 2903040.0
    total_12 += total_5
    del product_4, total_5
    total_5, total_lo_2 = _wide_add_block(total_2, total_lo, product_20, product_lo_18)
    del product_lo_18, total_lo
    total_13 = abs(product_20)
    total_13 *= 2.93e-15
    total_13 += quotient_3 * abs_quotient_12 * 2903040.0
    del product_20
    total_14, total_lo = _wide_add_block(total_5, total_lo_2, -quotient_14, -quotient_lo_8)
    del quotient_lo_8, total_lo_2
    total_15 = abs(total_5)
    total_15 *= 7.11e-16
    total_15 += abs(total_2) * 7.11e-16 + total_12 + total_13
    del total_2, total_12, total_5, total_13
    quotient_15, quotient_lo_8 = _wide_divide_block(
        total_14, total_lo, np.float64(2903040.0), np.float64(0.0)
    )
    del total_14, total_lo
    product_4, product_lo_13 = _wide_multiply_block(
        has_order_6, np.float64(0.0), quotient_15, quotient_lo_8
    )
    del quotient_15, quotient_lo_8
    size_3 = abs(has_order_6)
    product_5 = abs(quotient_14)
    product_5 *= 3.18e-15
    product_5 += total_15
    product_5 /= 2903040.0
    product_5 *= size_3
    del quotient_14, total_15
    product_20, product_lo_16 = _wide_multiply_block(part_5, part_6, quotient_4, quotient_lo_4)
    del part_5, part_6, quotient_4, quotient_lo_4
    product_23, product_lo_17 = _wide_multiply_block(
        product_20, product_lo_16, np.float64(1393459200.0), np.float64(0.0)
    )
    del product_20, product_lo_16
    product_20, product_lo_16 = _wide_multiply_block(
        product_6, product_lo_2, np.float64(2903040.0), np.float64(0.0)
    )
    del product_6, product_lo_2
    quotient_4, quotient_lo_4 = _wide_divide_block(
        product_26, product_lo_23, product_20, product_lo_16
    )
    del product_26, product_lo_23, product_20, product_lo_16
    product_6, product_lo_2 = _wide_multiply_block(
        -quotient_4, -quotient_lo_4, quotient, quotient_lo
    )
    del quotient, quotient_lo, quotient_lo_4
    product_20, product_lo_16 = _wide_multiply_block(
        product_6, product_lo_2, np.float64(1393459200.0), np.float64(0.0)
    )
    del product_6, product_lo_2
    product_6, product_lo_2 = _wide_multiply_block(
        quotient_12, quotient_lo_7, quotient_2, quotient_lo_2
    )
    del quotient_2, quotient_lo_2, quotient_12, quotient_lo_7
    product_26, product_lo_18 = _wide_multiply_block(
        product_6, product_lo_2, np.float64(1393459200.0), np.float64(0.0)
    )
    del product_6, product_lo_2
    total_2, total_lo = _two_sum_block(total_6, np.float64(-14.0))
    del total_6
    total_5, total_lo_2 = _two_sum_block(total_2, total_8 + total_lo)
    del total_8, total_2
    a_plus_b_plus_5, a_plus_b_plus_5_lo = _wide_add_block(
        a_plus_b, a_plus_b_lo, np.float64(5.0), np.float64(0.0)
    )
    a_plus_b_plus_6, a_plus_b_plus_6_lo = _wide_add_block(
        a_plus_b, a_plus_b_lo, np.float64(6.0), np.float64(0.0)
    )
    del a_plus_b, a_plus_b_lo
    product_6, product_lo_2 = _two_product_block(a, np.float64(126.0))
    product_27, product_lo_23 = _two_product_block(b, np.float64(126.0))
    total_2, total_lo_3 = _wide_add_block(product_25, product_lo_19, -product_6, -product_lo_2)
    del product_25, product_lo_19, product_lo_2
    total_6, total_lo_4 = _wide_add_block(total_2, total_lo_3, -product_27, -product_lo_23)
    del product_lo_23, total_lo_3
    total_8 = abs(total_2)
    total_8 *= 7.11e-16
    total_8 += total_10 + abs(product_6) * 7.11e-16
    del total_10, product_6, total_2
    total_2, total_lo_3 = _wide_add_block(total_6, total_lo_4, np.float64(253.0), np.float64(0.0))
    del total_lo_4
    total_10 = abs(total_6)
    total_10 *= 7.11e-16
    total_10 += total_8 + abs(product_27) * 7.11e-16
    total_10 += 1.79883e-13
    del product_27, total_6, total_8
    product_6, product_lo_2 = _wide_multiply_block(
        product_16, product_lo_12, product_16, product_lo_12
    )
    del product_16, product_lo_12
    product_16, product_lo_12 = _wide_multiply_block(product_18, product_lo_14, total_5, total_lo_2)
    del product_18, product_lo_14, total_lo_2
    total_6 = abs(total_5)
    total_6 *= product_19
    total_6 += (total_7 + abs(total_lo)) * total_11
    del total_7, product_19, total_11, total_lo, total_5
    product_18, product_lo_14 = _wide_multiply_block(
        product_16, product_lo_12, a_plus_b_minus_2, a_plus_b_minus_2_lo
    )
    del a_plus_b_minus_2, a_plus_b_minus_2_lo, product_lo_12
    product_19, product_lo_12 = _wide_multiply_block(
        product_18, product_lo_14, a_plus_b_plus_2, a_plus_b_plus_2_lo
    )
    del a_plus_b_plus_2, a_plus_b_plus_2_lo, product_18, product_lo_14
    product_18 = total_6 * abs_a_plus_b_minus_2
    product_18 += total_4 * (abs(product_16) + total_6 * 2.220446049250313e-16)
    product_18 *= abs_a_plus_b_plus_2
    del total_4, abs_a_plus_b_minus_2, abs_a_plus_b_plus_2, product_16, total_6
    product_16, product_lo_14 = _wide_multiply_block(
        product_19, product_lo_12, a_plus_b_plus_3, a_plus_b_plus_3_lo
    )
    del a_plus_b_plus_3, a_plus_b_plus_3_lo, product_19, product_lo_12
    product_19, product_lo_12 = _wide_multiply_block(
        product_16, product_lo_14, a_plus_b_plus_4, a_plus_b_plus_4_lo
    )
    del a_plus_b_plus_4, a_plus_b_plus_4_lo, product_16, product_lo_14
    product_16, product_lo_14 = _wide_multiply_block(
        product_19, product_lo_12, a_plus_b_plus_5, a_plus_b_plus_5_lo
    )
    del a_plus_b_plus_5_lo, product_19, product_lo_12
    product_19, product_lo_12 = _wide_multiply_block(
        product_16, product_lo_14, a_plus_b_plus_6, a_plus_b_plus_6_lo
    )
    del a_plus_b_plus_6_lo, product_16, product_lo_14
    product_16 = product_18 * abs_a_plus_b_plus_3
    product_16 *= abs_a_plus_b_plus_4
    product_16 *= abs(a_plus_b_plus_5)
    product_16 *= abs(a_plus_b_plus_6)
    del abs_a_plus_b_plus_3, abs_a_plus_b_plus_4, a_plus_b_plus_5, a_plus_b_plus_6, product_18
    product_18, product_lo_14 = _wide_multiply_block(product_19, product_lo_12, total_2, total_lo_3)
    del total_lo_3, product_lo_12
    total_4 = abs(total_2)
    total_4 *= product_16
    total_4 += total_10 * (abs(product_19) + product_16 * 2.220446049250313e-16)
    del total_2, total_10, product_19, product_16
    quotient, quotient_lo = _wide_divide_block(product_18, product_lo_14, product_6, product_lo_2)
    del product_lo_2, product_18, product_lo_14
    product_16, product_lo_2 = _wide_multiply_block(
        product_10, product_lo_6, np.float64(2903040.0), np.float64(0.0)
    )
    del product_10, product_lo_6
    quotient_2, quotient_lo_2 = _wide_divide_block(
        product_22, product_lo_22, product_16, product_lo_2
    )
    del product_22, product_lo_22, product_16, product_lo_2
    product_10, product_lo_2 = _wide_multiply_block(
        -quotient_2, -quotient_lo_2, quotient_5, quotient_lo_3
    )
    del quotient_5, quotient_lo_3, quotient_lo_2
    product_16, product_lo_6 = _wide_multiply_block(
        product_10, product_lo_2, np.float64(1393459200.0), np.float64(0.0)
    )
    del product_10, product_lo_2
    product_10, product_lo_2 = _wide_multiply_block(
        product_3, product_lo, np.float64(2903040.0), np.float64(0.0)
    )
    del product_3, product_lo
    quotient_5, quotient_lo_2 = _wide_divide_block(
        product_13, product_lo_10, product_10, product_lo_2
    )
    del product_13, product_lo_10, product_lo_2
    product_3, product_lo = _wide_multiply_block(part_3, part_4, quotient_5, quotient_lo_2)
    del part_3, part_4, quotient_5, quotient_lo_2
    product_13, product_lo_2 = _wide_multiply_block(
        product_3, product_lo, np.float64(1393459200.0), np.float64(0.0)
    )
    del product_3, product_lo
    product_3, product_lo = _wide_multiply_block(
        quotient_8, quotient_lo_5, quotient_10, quotient_lo_6
    )
    del quotient_8, quotient_lo_5, quotient_10, quotient_lo_6
    product_18, product_lo_10 = _wide_multiply_block(
        product_3, product_lo, np.float64(1393459200.0), np.float64(0.0)
    )
    del product_3, product_lo
    b_minus_8, b_minus_8_lo = _two_sum_block(b, np.float64(-8.0))
    b_minus_7, b_minus_7_lo = _two_sum_block(b, np.float64(-7.0))
    value_5_b_plus_4, value_5_b_plus_4_lo = _wide_add_block(
        product_15, product_lo_11, np.float64(4.0), np.float64(0.0)
    )
    del product_15, product_lo_11
    product_3, product_lo = _two_product_block(b, np.float64(56.0))
    total_2, total_lo = _wide_add_block(product_3, product_lo, np.float64(36.0), np.float64(0.0))
    del product_3, product_lo
    total_5, total_lo_2 = _wide_add_block(product_21, product_lo_21, total_2, total_lo)
    del product_21, product_lo_21, total_2, total_lo
    product_3, product_lo = _wide_multiply_block(product_8, product_lo_3, product_8, product_lo_3)
    del product_8, product_lo_3
    product_8, product_lo_3 = _wide_multiply_block(
        product_11, product_lo_7, b_minus_8, b_minus_8_lo
    )
    del product_11, product_lo_7, b_minus_8, b_minus_8_lo
    product_11, product_lo_7 = _wide_multiply_block(
        product_8, product_lo_3, b_minus_7, b_minus_7_lo
    )
    del b_minus_7, b_minus_7_lo, product_8, product_lo_3
    product_8, product_lo_3 = _wide_multiply_block(
        product_11, product_lo_7, b_minus_6, b_minus_6_lo
    )
    del b_minus_6, b_minus_6_lo, product_11, product_lo_7
    product_11, product_lo_7 = _wide_multiply_block(
        product_8, product_lo_3, b_minus_5, b_minus_5_lo
    )
    del b_minus_5, b_minus_5_lo, product_8, product_lo_3
    product_8, product_lo_3 = _wide_multiply_block(
        product_11, product_lo_7, b_minus_4, b_minus_4_lo
    )
    del b_minus_4, b_minus_4_lo, product_11, product_lo_7
    product_11, product_lo_7 = _wide_multiply_block(
        product_8, product_lo_3, b_minus_3, b_minus_3_lo
    )
    del b_minus_3, b_minus_3_lo, product_8, product_lo_3
    product_8, product_lo_3 = _wide_multiply_block(
        product_11, product_lo_7, b_minus_2, b_minus_2_lo
    )
    del b_minus_2, b_minus_2_lo, product_11, product_lo_7
    product_11, product_lo_7 = _wide_multiply_block(
        product_8, product_lo_3, value_5_b_plus_4, value_5_b_plus_4_lo
    )
    del value_5_b_plus_4, value_5_b_plus_4_lo, product_8, product_lo_3
    product_8, product_lo_3 = _wide_multiply_block(product_11, product_lo_7, total_5, total_lo_2)
    del total_5, total_lo_2, product_11, product_lo_7
    quotient_5, quotient_lo_2 = _wide_divide_block(product_8, product_lo_3, product_3, product_lo)
    del product_3, product_lo, product_8, product_lo_3
    total_2, total_lo = _wide_add_block(quotient, quotient_lo, product_16, product_lo_6)
    del quotient_lo, product_lo_6
    total_5 = abs(product_16)
    total_5 *= 4.02e-15
    total_5 += quotient_6 * abs(quotient_2) * 1393459200.0
    del quotient_6, quotient_2, product_16
    total_6 = abs(quotient)
    total_6 *= 7.21e-15
    total_6 += total_4 / abs(product_6)
    total_6 += total_5
    del product_6, total_4, quotient, total_5
    total_4, total_lo_2 = _wide_add_block(total_2, total_lo, product_13, product_lo_2)
    del product_lo_2, total_lo
    total_5 = abs(product_13)
    total_5 *= 5.02e-15
    total_5 += total / abs(product_10) * abs_quotient_4 * 1393459200.0
    del abs_quotient_4, total, product_10, product_13
    total, total_lo = _wide_add_block(total_4, total_lo_2, product_18, product_lo_10)
    del product_lo_10, total_lo_2
    total_7 = abs(total_4)
    total_7 *= 7.11e-16
    total_7 += abs(total_2) * 7.11e-16 + total_6 + total_5
    del total_2, total_6, total_4, total_5
    total_2 = abs(product_18)
    total_2 *= 4.82e-15
    total_2 += quotient_11 * abs_quotient_8 * 1393459200.0
    total_2 += total_7
    del abs_quotient_8, quotient_11, product_18, total_7
    total_4, total_lo_2 = _wide_add_block(total, total_lo, quotient_5, quotient_lo_2)
    del quotient_lo_2, total_lo
    quotient, quotient_lo = _wide_divide_block(
        total_4, total_lo_2, np.float64(1393459200.0), np.float64(0.0)
    )
    del total_4, total_lo_2
    quotient_2 = abs(total)
    quotient_2 *= 7.11e-16
    quotient_2 += total_2
    quotient_2 += abs(quotient_5) * 4.26e-15
    quotient_2 /= 1393459200.0
    del quotient_5, total, total_2
    product_3, product_lo = _wide_multiply_block(
        quotient, quotient_lo, np.float64(1393459200.0), np.float64(0.0)
    )
    del quotient, quotient_lo
    a_minus_8, a_minus_8_lo = _two_sum_block(a, np.float64(-8.0))
    a_minus_7, a_minus_7_lo = _two_sum_block(a, np.float64(-7.0))
    value_5_a_plus_4, value_5_a_plus_4_lo = _wide_add_block(
        product_9, product_lo_5, np.float64(4.0), np.float64(0.0)
    )
    del product_9, product_lo_5
    product_6, product_lo_2 = _two_product_block(a, np.float64(56.0))
    total, total_lo = _wide_add_block(product_6, product_lo_2, np.float64(36.0), np.float64(0.0))
    del product_6, product_lo_2
    total_2, total_lo_2 = _wide_add_block(product_24, product_lo_20, total, total_lo)
    del product_24, product_lo_20, total, total_lo
    product_6, product_lo_2 = _wide_multiply_block(
        product_17, product_lo_15, product_17, product_lo_15
    )
    del product_17, product_lo_15
    product_8, product_lo_3 = _wide_multiply_block(product_7, product_lo_4, a_minus_8, a_minus_8_lo)
    del product_7, product_lo_4, a_minus_8, a_minus_8_lo
    product_7, product_lo_4 = _wide_multiply_block(product_8, product_lo_3, a_minus_7, a_minus_7_lo)
    del a_minus_7, a_minus_7_lo, product_8, product_lo_3
    product_8, product_lo_3 = _wide_multiply_block(product_7, product_lo_4, a_minus_6, a_minus_6_lo)
    del a_minus_6, a_minus_6_lo, product_7, product_lo_4
    product_7, product_lo_4 = _wide_multiply_block(product_8, product_lo_3, a_minus_5, a_minus_5_lo)
    del a_minus_5, a_minus_5_lo, product_8, product_lo_3
    product_8, product_lo_3 = _wide_multiply_block(product_7, product_lo_4, a_minus_4, a_minus_4_lo)
    del a_minus_4, a_minus_4_lo, product_7, product_lo_4
    product_7, product_lo_4 = _wide_multiply_block(product_8, product_lo_3, a_minus_3, a_minus_3_lo)
    del a_minus_3, a_minus_3_lo, product_8, product_lo_3
    product_8, product_lo_3 = _wide_multiply_block(product_7, product_lo_4, a_minus_2, a_minus_2_lo)
    del a_minus_2, a_minus_2_lo, product_7, product_lo_4
    product_7, product_lo_4 = _wide_multiply_block(
        product_8, product_lo_3, value_5_a_plus_4, value_5_a_plus_4_lo
    )
    del value_5_a_plus_4, value_5_a_plus_4_lo, product_8, product_lo_3
    product_8, product_lo_3 = _wide_multiply_block(product_7, product_lo_4, total_2, total_lo_2)
    del total_2, total_lo_2, product_7, product_lo_4
    quotient, quotient_lo = _wide_divide_block(product_8, product_lo_3, product_6, product_lo_2)
    del product_6, product_lo_2, product_8, product_lo_3
    total, total_lo = _wide_add_block(product_23, product_lo_17, product_20, product_lo_16)
    del product_lo_17, product_lo_16
    total_2 = abs(product_20)
    total_2 *= 3.48e-15
    total_2 += quotient_3 * abs(quotient_4) * 1393459200.0
    del quotient_3, quotient_4, product_20
    total_4 = abs(product_23)
    total_4 *= 2.13e-15
    total_4 += quotient_13 * abs_quotient_2 * 1393459200.0
    total_4 += total_2
    del abs_quotient_2, quotient_13, product_23, total_2
    total_2, total_lo_2 = _wide_add_block(total, total_lo, product_26, product_lo_18)
    del product_lo_18, total_lo
    total_5 = abs(product_26)
    total_5 *= 2.93e-15
    total_5 += quotient_7 * abs_quotient_12 * 1393459200.0
    del quotient_7, abs_quotient_12, product_26
    total_6, total_lo = _wide_add_block(total_2, total_lo_2, product_3, product_lo)
    del product_lo, total_lo_2
    total_7 = abs(total_2)
    total_7 *= 7.11e-16
    total_7 += abs(total) * 7.11e-16 + total_4 + total_5
    del total, total_4, total_2, total_5
    total = abs(product_3)
    total *= 1.23e-15
    total += quotient_2 * 1393459200.0
    total += total_7
    del quotient_2, product_3, total_7
    total_2, total_lo_2 = _wide_add_block(total_6, total_lo, quotient, quotient_lo)
    del quotient_lo, total_lo
    quotient_2, quotient_lo = _wide_divide_block(
        total_2, total_lo_2, np.float64(1393459200.0), np.float64(0.0)
    )
    del total_2, total_lo_2
    quotient_3 = abs(total_6)
    quotient_3 *= 7.11e-16
    quotient_3 += total
    quotient_3 += abs(quotient) * 4.26e-15
    quotient_3 /= 1393459200.0
    del quotient, total_6, total
    product_3, product_lo = _wide_multiply_block(
        has_order_8, np.float64(0.0), quotient_2, quotient_lo
    )
    del quotient_2, quotient_lo
    size_4 = abs(has_order_8)
    total, total_lo = _wide_add_block(product_14, product_lo_9, product_12, product_lo_8)
    del product_lo_9, product_lo_8
    total_2 = abs(product_14)
    total_2 *= 1.23e-15
    total_2 += total_9 / 24.0 * size
    del total_9, product_14
    total_4 = abs(product_12)
    total_4 *= 1.23e-15
    total_4 += quotient_9 * size_2
    total_4 += total_2
    del quotient_9, product_12, total_2
    total_2, total_lo_2 = _wide_add_block(total, total_lo, product_4, product_lo_13)
    del product_lo_13, total_lo
    total_5 = abs(total)
    total_5 *= 7.11e-16
    total_5 += total_4
    total_5 += abs(product_4) * 1.23e-15 + product_5
    del product_4, product_5, total, total_4
    total, total_lo = _wide_add_block(total_2, total_lo_2, product_3, product_lo)
    del product_lo, total_lo_2
    total_4 = abs(product_3)
    total_4 *= 1.23e-15
    total_4 += quotient_3 * size_4
    del quotient_3, product_3
    total_6, total_lo_2 = _wide_add_block(total, total_lo, np.float64(1.0), np.float64(0.0))
    del total_lo
    total_7 = abs(total)
    total_7 *= 7.11e-16
    total_7 += abs(total_2) * 7.11e-16 + total_5 + total_4
    del total_2, total_5, total, total_4
    total = total_7 + 7.11e-16
    del total_7
    is_negative = total_6 < 0.0
    is_zero = total_6 == 0.0
    is_sure = total_6 - total * 1.11e-15 >= 0.0
    all_hold = _both(is_zero, is_sure)
    del is_sure
    signed = np.copysign(1.0, total_6)
    chosen = _select(all_hold, 1.0, total_6 * signed)
    del total_6
    log_term_6, log_term_lo_6 = _wide_log_block(chosen, _select(all_hold, 0.0, total_lo_2 * signed))
    del total_lo_2, signed
    abs_log_term_6 = abs(log_term_6)
    total_2 = _at_most(abs_log_term_6, 0.015625)
    total_2 *= 1.86e-10
    total_2 += _select(all_hold, 0.0, total) / abs(chosen)
    del total, all_hold, chosen
    sign = _select(is_negative, -1.0, 1.0)
    del is_negative
    all_hold = _both(_both(_both(s >= 0.0, f >= 0.0), a >= 5e-324), b >= 5e-324)
    size_5 = abs(s)
    size_6 = abs(f)
    size_7 = abs(a)
    size_8 = abs(b)
    all_hold_2 = _both(_either(size_5 >= 1e-10, size_5 == 0.0), size_5 <= 10000000000.0)
    del size_5
    all_hold_3 = _both(
        _both(all_hold_2, _either(size_6 >= 1e-10, size_6 == 0.0)), size_6 <= 10000000000.0
    )
    del size_6, all_hold_2
    all_hold_2 = _both(
        _both(all_hold_3, _either(size_7 >= 1e-10, size_7 == 0.0)), size_7 <= 10000000000.0
    )
    del size_7, all_hold_3
    all_hold_3 = _both(
        _both(all_hold_2, _either(size_8 >= 1e-10, size_8 == 0.0)), size_8 <= 10000000000.0
    )
    del size_8, all_hold_2
    all_hold_2 = _both(
        _both(all_hold_3, _either(size >= 1e-10, size == 0.0)), size <= 10000000000.0
    )
    del size, all_hold_3
    all_hold_3 = _both(
        _both(all_hold_2, _either(size_2 >= 1e-10, size_2 == 0.0)), size_2 <= 10000000000.0
    )
    del size_2, all_hold_2
    all_hold_2 = _both(
        _both(all_hold_3, _either(size_3 >= 1e-10, size_3 == 0.0)), size_3 <= 10000000000.0
    )
    del size_3, all_hold_3
    inside = _both(
        all_hold, _both(_both(all_hold_2, _either(size_4 >= 1e-10, size_4 == 0.0)), size_4 <=
        10000000000.0)
    )
    del size_4, all_hold, all_hold_2
    total, total_lo = _wide_add_block(log_term, log_term_lo, log_term_2, log_term_lo_2)
    del log_term, log_term_lo, log_term_2, log_term_lo_2
    total_4 = abs(number)
    total_4 *= 7.11e-16
    total_4 += wide_log_gamma
    del number, wide_log_gamma
    total_5 = abs(number_2)
    total_5 *= 7.11e-16
    total_5 += wide_log_gamma_2
    del number_2, wide_log_gamma_2
    total_6, total_lo_2 = _wide_add_block(total, total_lo, number_3, wide_log_gamma_3)
    del wide_log_gamma_3, total_lo
    total_7 = abs(number_3)
    total_7 *= 7.11e-16
    total_7 += wide_log_gamma_4
    del number_3, wide_log_gamma_4
    total_8 = abs(total)
    total_8 *= 7.11e-16
    total_8 += total_4 + total_5
    total_8 += total_7
    del total
    total, total_lo = _wide_add_block(total_6, total_lo_2, log_term_3, log_term_lo_3)
    del log_term_lo_3, total_lo_2
    total_9 = abs(log_term_3)
    total_9 *= 1.23e-15
    total_9 += product
    del log_term_3, product
    total_10, total_lo_2 = _wide_add_block(total, total_lo, log_term_4, log_term_lo_4)
    del log_term_lo_4, total_lo
    total_11 = abs(total)
    total_11 *= 7.11e-16
    total_11 += abs(total_6) * 7.11e-16 + total_8 + total_9
    del total_6, total_8, total
    total = abs(log_term_4)
    total *= 1.23e-15
    total += product_2
    del log_term_4, product_2
    total_6, total_lo = _wide_add_block(total_10, total_lo_2, log_term_5, log_term_lo_5)
    del log_term_lo_5, total_lo_2
    total_8 = abs(log_term_5)
    total_8 *= 1.23e-15
    total_8 += total_3
    del log_term_5, total_3
    total_3 = abs(total_10)
    total_3 *= 7.11e-16
    total_3 += total_11 + total
    total_3 += total_8
    del total_10, total_11
    log_size, _ = _wide_add_block(total_6, total_lo, log_term_6, log_term_lo_6)
    del log_term_6, log_term_lo_6, total_lo
    total_10 = abs_log_term_6 * 1e-15
    total_10 += total_2
    del abs_log_term_6, total_2
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total_2 = total_4 * total_4
    total_2 += 2.0
    total_2 += total_5 * total_5
    total_2 += total_7 * total_7
    del total_4, total_5, total_7
    total_4 = total_9 * total_9
    total_4 += total_2
    total_4 += total * total
    total_4 += total_8 * total_8
    del total_9, total, total_8, total_2
    variance = total_10 * total_10
    variance += total_4
    del total_4
    square = log_size * log_size
    allowed = _at_least(square, 1.0)
    del square
    accepted = _both(inside, variance < allowed * 40.0)
    del variance, allowed
    size = np.exp(log_size)
    del log_size
    regular = _nan_unless(accepted, size * sign)
    del sign, accepted, size
    is_certain = _both(
        inside, abs(total_6) * 7.11e-16 + total_3 + total_10 < 8.452712498170644e+270
    )
    del inside, total_6, total_3, total_10
    return _select(is_zero, _nan_unless(is_certain, np.float64(0.0)), regular)


def _wide_log_gamma_2_block(z: _Row, z_lo: _Row) -> tuple[_Row, _Row, _Row]:
    z_below_1 = z < 1.0
    difference, difference_lo = _two_difference_block(z, _select(z_below_1, 1.0, 0.5))
    total, total_lo = _two_sum_block(difference, z_lo + difference_lo)
    del difference
    total_2 = abs(z_lo)
    total_2 += abs(difference_lo)
    del difference_lo
    part = _overlay_each(
        _small_factorial_remainder_block, _any_large_remainder_block, _large_remainder_block, (z <
        40.0, z)
    )
    logarithm, logarithm_lo = _wide_log_block(z, z_lo)
    abs_logarithm = abs(logarithm)
    product, product_lo = _wide_multiply_block(total, total_lo, logarithm, logarithm_lo)
    del total_lo, logarithm, logarithm_lo
    product_2 = _at_most(abs_logarithm, 0.015625)
    product_2 *= 1.86e-10
    product_2 *= abs(total) + total_2 * 2.220446049250313e-16
    del total
    total, total_lo = _wide_add_block(product, product_lo, -z, -z_lo)
    del product_lo
    total_3 = abs(product)
    total_3 *= 1.23e-15
    total_3 += total_2 * abs_logarithm + product_2
    del total_2, abs_logarithm, product, product_2
    total_2, total_lo_2 = _wide_add_block(
        total, total_lo, np.float64(0.9189385332046728), np.float64(-3.8782941580672414e-17)
    )
    del total_lo
    total_4 = abs(total)
    total_4 *= 7.11e-16
    total_4 += total_3 + abs(z) * 7.11e-16
    total_4 += 9.189385332046728e-16
    del total, total_3
    total, total_lo = _wide_add_block(total_2, total_lo_2, part, np.float64(0.0))
    del total_lo_2
    total_3 = abs(part)
    total_3 *= 7.11e-16
    total_3 += _select(z_below_1, 1.6, 0.4)
    del z_below_1, part
    return total, total_lo, abs(total_2) * 7.11e-16 + total_4 + total_3


def _corrected_last_resort_by_order_block(s: _Row, f: _Row, a: _Row, b: _Row, order: _Row) -> _Row:
    order_at_least_2 = order >= 2.0
    is_served = _both(_both(order_at_least_2, order <= 8.0), np.floor(order) == order)
    return _patch(
        is_served, (_corrected_last_resort_by_order_served_block, order_at_least_2, order, s, f, a,
        b), np.float64(math.nan)
    )


def _corrected_last_resort_by_order_served_block(
    holds: _Row, order: _Row, s: _Row, f: _Row, a: _Row, b: _Row
) -> _Row:
    chosen = _select(order >= 4.0, 1.0, 0.0)
    return _corrected_last_resort_block(
        s, f, a, b, _select(holds, 1.0, 0.0), chosen, _select(order >= 6.0, 1.0, 0.0), _select(order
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
    0.04738883711662867, 3.0639241740925796, 29.50657534276389, 88.94876029236829,
    106.04677995016398, 54.06901255892785, 11.441184912974023, 0.8000145608343828
)
_REMAINDER_ABOVE_ONE_DENOMINATOR = (
    1.0, 44.04883179932448, 382.09929193366855, 1105.152216048077, 1293.0967821367021,
    653.3238613031199, 137.61422477997706, 9.6001747300127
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
    32256), (_predictive_shifted_wide_by_order_block, 26112),
    (_predictive_shifted_plain_by_order_block, 27136),
    (_predictive_shifted_last_resort_by_order_block, 32256), (_corrected_balanced_by_order_block,
    18944), (_corrected_wide_by_order_block, 9216), (_corrected_plain_by_order_block, 9216),
    (_corrected_last_resort_by_order_block, 32256)
)

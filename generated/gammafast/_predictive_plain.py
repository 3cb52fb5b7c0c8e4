"""predictive_plain.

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

__all__ = ("predictive_plain",)


def predictive_plain(s: Any, f: Any, a: Any, b: Any, out: Any = None) -> Any:
    """The probability of s events and f others under a Beta(a, b) rate, to leading order:
    s^(a-1) f^(b-1) / ((s+f)^(a+b-1) B(a, b)).

    Domain: s >= 0, f >= 0, a > 0, b > 0.
    Contract: relative error <= 8 eps * max(1, |log F|).
    Truncation, proved: at most 5.6e-17 in log F for each gamma factor with an argument of 40 or
    more (terms of Stirling's series: 1 from 36851, 2 from 428; else a short fraction), as much for
    each ratio taken by Fields' series, and again for its polynomial in a sweep; 8.1e-28 in decimal
    arithmetic.
    Fits, measured: the rational functions for smaller arguments and for deviances are within 2e-17.
    Total, measured: worst 4.59 eps at s=1.35382083023342, f=5.6332654062605, a=13.098111913681123,
    b=5.282337958742724; median 0.12; 108000 points.
    """
    return _PREDICTIVE_PLAIN(s, f, a, b, out=out)


# One value at a time: the code to read.


def _predictive_plain(s: float, f: float, a: float, b: float) -> float:
    return _first_answer(
        (_predictive_plain_balanced, _predictive_plain_wide, _predictive_plain_plain,
        _predictive_plain_last_resort), s, f, a, b
    )


def _predictive_plain_balanced(s: float, f: float, a: float, b: float) -> float:
    """The large terms cancelled by algebra, the rest in floats."""
    a_plus_b = a + b
    remainder_a = _small_gamma_remainder(a) if a < 40.0 else _large_remainder(a)
    remainder_b = _small_gamma_remainder(b) if b < 40.0 else _large_remainder(b)
    remainder_a_plus_b = (
        _small_gamma_remainder(a_plus_b) if a_plus_b < 40.0 else _large_remainder(a_plus_b)
    )
    subtracted_remainders = remainder_a + remainder_b
    # 1/2 * log(a*b*(f + s)**2/(2*pi*f**2*s**2*(a + b)))
    f_plus_s = f + s
    product = a * b * (f_plus_s * f_plus_s) * 0.15915494309189535
    ratio = product / (f * f * (s * s) * a_plus_b)
    log_term = 0.5 * math.log(ratio)
    # a * (log R - (R - 1)), where R = s*(a + b)/(a*(f + s))
    expected = s * a_plus_b / f_plus_s
    product = a * f
    product_2 = b * s
    difference = product - product_2
    if abs(difference) < (product + product_2) * 0.75:
        product_3, product_lo = _two_product(a, f)
        product_4, product_lo_2 = _two_product(b, s)
        a_f_minus_b_s = product_3 - product_4 + (product_lo - product_lo_2)
    else:
        a_f_minus_b_s = difference
    subtracted_excess = a_f_minus_b_s / f_plus_s
    excess = -subtracted_excess
    deviance = _deviance(a, expected, excess)
    # b * (log R - (R - 1)), where R = f*(a + b)/(b*(f + s))
    expected = f * a_plus_b / f_plus_s
    deviance_2 = _deviance(b, expected, subtracted_excess)
    negative_logs = deviance + deviance_2
    # Outside these limits, a product above could overflow or underflow.
    all_hold = s >= 1e-30 and f >= 1e-30 and a >= 1e-30 and b >= 1e-30
    all_hold_2 = all_hold and s <= 1e+30 and f <= 1e+30 and a <= 1e+30
    in_range = all_hold_2 and b <= 1e+30
    log_size = remainder_a_plus_b - subtracted_remainders + log_term + negative_logs
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total = (
        5.7 + remainder_a_plus_b * remainder_a_plus_b * 3.2 + subtracted_remainders *
        subtracted_remainders * 5.0
    )
    variance = total + log_term * log_term * 3.0 + negative_logs * negative_logs * 24.4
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


def _predictive_plain_wide(s: float, f: float, a: float, b: float) -> float:
    """The balanced form in double-double."""
    outside = _predictive_plain_is_outside(s, f, a, b)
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
    # a * log(s*(a + b)/(a*(f + s)))
    top, top_lo = _wide_multiply(s, 0.0, a_plus_b, a_plus_b_lo)
    f_plus_s, f_plus_s_lo = _two_sum(f, s)
    bottom, bottom_lo = _wide_multiply(a, 0.0, f_plus_s, f_plus_s_lo)
    product, product_lo = _two_product(a, f)
    product_2, product_lo_2 = _two_product(b, s)
    difference, difference_lo = _two_difference(product, product_2)
    a_f_minus_b_s, a_f_minus_b_s_lo = _two_sum(
        difference, product_lo - product_lo_2 + difference_lo
    )
    total = abs(product_lo) + abs(product_lo_2) + abs(difference_lo)
    excess = -a_f_minus_b_s
    excess_below_0 = excess < 0.0
    chosen = top if excess_below_0 else bottom
    signed = math.copysign(1.0, excess)
    quotient, quotient_lo = _wide_divide(
        -(a_f_minus_b_s * signed), -(a_f_minus_b_s_lo * signed), chosen, top_lo if excess_below_0
        else bottom_lo
    )
    logarithm, logarithm_lo = _wide_log1p(quotient, quotient_lo)
    quotient_2 = total / abs(chosen) / (quotient + 1.0)
    log_term, log_term_lo = _wide_multiply(a, 0.0, logarithm * signed, logarithm_lo * signed)
    product = (min(abs(logarithm), 0.015625) * 1.86e-10 + quotient_2) * abs(a)
    # b * log(f*(a + b)/(b*(f + s)))
    top, top_lo = _wide_multiply(f, 0.0, a_plus_b, a_plus_b_lo)
    bottom, bottom_lo = _wide_multiply(b, 0.0, f_plus_s, f_plus_s_lo)
    a_f_minus_b_s_below_0 = a_f_minus_b_s < 0.0
    chosen = top if a_f_minus_b_s_below_0 else bottom
    signed = math.copysign(1.0, a_f_minus_b_s)
    quotient, quotient_lo = _wide_divide(
        a_f_minus_b_s * signed, a_f_minus_b_s_lo * signed, chosen, top_lo if a_f_minus_b_s_below_0
        else bottom_lo
    )
    logarithm, logarithm_lo = _wide_log1p(quotient, quotient_lo)
    quotient_2 = total / abs(chosen) / (quotient + 1.0)
    log_term_2, log_term_lo_2 = _wide_multiply(b, 0.0, logarithm * signed, logarithm_lo * signed)
    product_2 = (min(abs(logarithm), 0.015625) * 1.86e-10 + quotient_2) * abs(b)
    # 1/2 * log(a**2*b**2*Max(1, a + b)/(2*pi*f**2*s**2*Max(1, a)*Max(1, b)))
    product_3, product_lo = _two_product(a, a)
    product_4, product_lo_2 = _two_product(b, b)
    product_5, product_lo_3 = _two_product(f, f)
    product_6, product_lo_4 = _two_product(s, s)
    product_7, product_lo_5 = _wide_multiply(product_3, product_lo, product_4, product_lo_2)
    product_3, product_lo = _wide_multiply(
        product_7, product_lo_5, 1.0 if a_plus_b_below_1 else a_plus_b, 0.0 if a_plus_b_below_1 else
        a_plus_b_lo
    )
    product_4, product_lo_2 = _wide_multiply(
        product_3, product_lo, 0.15915494309189535, -9.839338337591243e-18
    )
    product_3, product_lo = _wide_multiply(product_5, product_lo_3, product_6, product_lo_4)
    product_5, product_lo_3 = _wide_multiply(product_3, product_lo, 1.0 if a_below_1 else a, 0.0)
    product_3, product_lo = _wide_multiply(product_5, product_lo_3, 1.0 if b_below_1 else b, 0.0)
    ratio, ratio_lo = _wide_divide(product_4, product_lo_2, product_3, product_lo)
    logarithm, logarithm_lo = _wide_log(ratio, ratio_lo)
    log_term_3 = logarithm * 0.5
    log_term_lo_3 = logarithm_lo * 0.5
    product_3 = (min(abs(logarithm), 0.015625) * 1.86e-10 + 2.01e-15) * 0.5
    # 1 * log((f + s)/(a + b))
    ratio, ratio_lo = _wide_divide(f_plus_s, f_plus_s_lo, a_plus_b, a_plus_b_lo)
    log_term_4, log_term_lo_4 = _wide_log(ratio, ratio_lo)
    abs_log_term_4 = abs(log_term_4)
    # Outside these limits, a product above could overflow or underflow.
    all_hold = s >= 1e-24 and f >= 1e-24 and a >= 1e-24 and b >= 1e-24
    all_hold_2 = all_hold and s <= 1e+24 and f <= 1e+24 and a <= 1e+24
    in_range = all_hold_2 and b <= 1e+24
    difference, difference_lo = _two_difference(-remainder_a, remainder_b)
    total = abs(remainder_a) * 7.11e-16 + (1.6 if a_below_1 else 0.4)
    total_2 = abs(remainder_b) * 7.11e-16 + (1.6 if b_below_1 else 0.4)
    total_3, total_lo = _wide_add(difference, difference_lo, remainder_a_plus_b, 0.0)
    total_4 = abs(remainder_a_plus_b) * 7.11e-16 + (1.6 if a_plus_b_below_1 else 0.4)
    total_5, total_lo_2 = _wide_add(total_3, total_lo, log_term, log_term_lo)
    total_3 = abs(log_term) * 1.59e-15 + product
    total_6, total_lo = _wide_add(total_5, total_lo_2, log_term_2, log_term_lo_2)
    total_5 = abs(log_term_2) * 1.59e-15 + product_2
    total_7, total_lo_2 = _wide_add(total_6, total_lo, log_term_3, log_term_lo_3)
    total_6 = abs(log_term_3) * 1e-15 + product_3
    log_size, _ = _wide_add(total_7, total_lo_2, log_term_4, log_term_lo_4)
    total_7 = abs_log_term_4 * 1e-15 + (min(abs_log_term_4, 0.015625) * 1.86e-10 + 7.11e-16)
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total_8 = 2.0 + total * total + total_2 * total_2 + total_4 * total_4
    total = total_8 + total_3 * total_3 + total_5 * total_5 + total_6 * total_6
    variance = total + total_7 * total_7
    square = log_size * log_size
    allowed = max(square, 1.0)
    accepted = in_range and variance < allowed * 40.0
    size = _exp(log_size)
    return size if accepted else math.nan


def _predictive_plain_is_outside(s: float, f: float, a: float, b: float) -> bool:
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


def _wide_add(a: float, a_lo: float, b: float, b_lo: float) -> tuple[float, float]:
    """The sum of two double-double values."""
    leading, leading_lo = _two_sum(a, b)
    smaller = a_lo + b_lo + leading_lo
    total = leading + smaller
    return total, leading - total + smaller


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


def _predictive_plain_plain(s: float, f: float, a: float, b: float) -> float:
    """The plain sum in double-double, for any sign."""
    outside = _predictive_plain_is_outside(s, f, a, b)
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
    b_minus_1, b_minus_1_lo = _two_sum(b, -1.0)
    is_negative = f < 0.0
    is_zero = f == 0.0
    is_sure = f >= 0.0
    size = abs(f)
    logarithm, logarithm_lo = _wide_log(1.0 if is_zero and is_sure else size, 0.0)
    log_term_3, log_term_lo_3 = _wide_multiply(b_minus_1, b_minus_1_lo, logarithm, logarithm_lo)
    product = min(abs(logarithm), 0.015625) * 1.86e-10 * abs(b_minus_1)
    upper = float(round(b_minus_1))
    rest, rest_lo = _two_sum(b_minus_1 - upper, b_minus_1_lo)
    lower = float(round(rest))
    total, _ = _two_sum(rest - lower, rest_lo)
    difference = 1.0 - 2.0 * (upper - 2.0 * float(math.floor(upper * 0.5)))
    parity = difference * (1.0 - 2.0 * (lower - 2.0 * float(math.floor(lower * 0.5))))
    is_whole = total == 0.0
    if_negative = parity if is_whole else math.nan
    sign = if_negative if is_negative else 1.0
    is_above = b_minus_1 > 0.0
    is_below = b_minus_1 < 0.0
    vanishes = is_zero and is_above
    diverges = is_zero and is_below
    a_minus_1, a_minus_1_lo = _two_sum(a, -1.0)
    is_negative = s < 0.0
    is_zero = s == 0.0
    is_sure_2 = s >= 0.0
    size_2 = abs(s)
    logarithm, logarithm_lo = _wide_log(1.0 if is_zero and is_sure_2 else size_2, 0.0)
    log_term_4, log_term_lo_4 = _wide_multiply(a_minus_1, a_minus_1_lo, logarithm, logarithm_lo)
    product_2 = min(abs(logarithm), 0.015625) * 1.86e-10 * abs(a_minus_1)
    upper = float(round(a_minus_1))
    rest, rest_lo = _two_sum(a_minus_1 - upper, a_minus_1_lo)
    lower = float(round(rest))
    total, _ = _two_sum(rest - lower, rest_lo)
    difference = 1.0 - 2.0 * (upper - 2.0 * float(math.floor(upper * 0.5)))
    parity = difference * (1.0 - 2.0 * (lower - 2.0 * float(math.floor(lower * 0.5))))
    is_whole = total == 0.0
    if_negative = parity if is_whole else math.nan
    sign_2 = sign * (if_negative if is_negative else 1.0)
    is_above = a_minus_1 > 0.0
    is_below = a_minus_1 < 0.0
    vanishes_2 = vanishes or (is_zero and is_above)
    diverges_2 = diverges or (is_zero and is_below)
    difference, difference_lo = _two_difference(-a, b)
    total, total_lo = _two_sum(difference, 1.0)
    minus_a_minus_b_plus_1, minus_a_minus_b_plus_1_lo = _two_sum(total, difference_lo + total_lo)
    total = abs(difference_lo) + abs(total_lo)
    f_plus_s, f_plus_s_lo = _two_sum(f, s)
    is_negative = f_plus_s < 0.0
    is_zero = f_plus_s == 0.0
    is_sure_3 = f_plus_s >= 0.0
    all_hold = is_zero and is_sure_3
    signed = math.copysign(1.0, f_plus_s)
    logarithm, logarithm_lo = _wide_log(
        1.0 if all_hold else f_plus_s * signed, 0.0 if all_hold else f_plus_s_lo * signed
    )
    abs_logarithm = abs(logarithm)
    log_term_5, log_term_lo_5 = _wide_multiply(
        minus_a_minus_b_plus_1, minus_a_minus_b_plus_1_lo, logarithm, logarithm_lo
    )
    product_3 = (
        min(abs_logarithm, 0.015625) * 1.86e-10 * (abs(minus_a_minus_b_plus_1) + total *
        2.220446049250313e-16)
    )
    upper = float(round(minus_a_minus_b_plus_1))
    rest, rest_lo = _two_sum(minus_a_minus_b_plus_1 - upper, minus_a_minus_b_plus_1_lo)
    lower = float(round(rest))
    total_2, _ = _two_sum(rest - lower, rest_lo)
    difference = 1.0 - 2.0 * (upper - 2.0 * float(math.floor(upper * 0.5)))
    parity = difference * (1.0 - 2.0 * (lower - 2.0 * float(math.floor(lower * 0.5))))
    is_whole = total_2 == 0.0
    is_whole_2 = is_whole and total == 0.0
    if_negative = parity if is_whole_2 else math.nan
    sign = sign_2 * (if_negative if is_negative else 1.0)
    is_above = minus_a_minus_b_plus_1 > 0.0
    is_below = minus_a_minus_b_plus_1 < 0.0
    vanishes = vanishes_2 or (is_zero and is_above)
    diverges = diverges_2 or (is_zero and is_below)
    all_hold = is_sure_2 and is_sure and a >= 5e-324 and b >= 5e-324
    size_3 = abs(a)
    size_4 = abs(b)
    all_hold_2 = (size_2 >= 1e-280 or size_2 == 0.0) and (size >= 1e-280 or size == 0.0)
    all_hold_3 = all_hold_2 and (size_3 >= 1e-280 or size_3 == 0.0)
    inside = all_hold and all_hold_3 and (size_4 >= 1e-280 or size_4 == 0.0)
    total_2, total_lo = _wide_add(log_term, log_term_lo, log_term_2, log_term_lo_2)
    total_3 = abs(number) * 7.11e-16 + wide_log_gamma
    total_4 = abs(number_2) * 7.11e-16 + wide_log_gamma_2
    total_5, total_lo_2 = _wide_add(total_2, total_lo, number_3, wide_log_gamma_3)
    total_6 = abs(number_3) * 7.11e-16 + wide_log_gamma_4
    total_7 = abs(total_2) * 7.11e-16 + (total_3 + total_4) + total_6
    total_2, total_lo = _wide_add(total_5, total_lo_2, log_term_3, log_term_lo_3)
    total_8 = abs(log_term_3) * 1.23e-15 + product
    total_9, total_lo_2 = _wide_add(total_2, total_lo, log_term_4, log_term_lo_4)
    total_10 = abs(total_2) * 7.11e-16 + (abs(total_5) * 7.11e-16 + total_7 + total_8)
    total_2 = abs(log_term_4) * 1.23e-15 + product_2
    log_size, _ = _wide_add(total_9, total_lo_2, log_term_5, log_term_lo_5)
    total_5 = abs(log_term_5) * 1.23e-15 + (total * abs_logarithm + product_3)
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total = 2.0 + total_3 * total_3 + total_4 * total_4 + total_6 * total_6
    variance = total + total_8 * total_8 + total_2 * total_2 + total_5 * total_5
    square = log_size * log_size
    allowed = max(square, 1.0)
    accepted = inside and variance < allowed * 40.0
    size = _exp(log_size)
    regular = size * sign if accepted else math.nan
    result = math.inf if diverges else 0.0
    is_undefined = vanishes and diverges
    is_special = vanishes or diverges
    special = math.nan if is_undefined else result
    is_certain = (
        inside and abs(total_9) * 7.11e-16 + (total_10 + total_2) + total_5 < 8.452712498170644e+270
    )
    return (special if is_certain else math.nan) if is_special else regular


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


def _predictive_plain_last_resort(s: float, f: float, a: float, b: float) -> float:
    """The plain sum in decimal arithmetic, one element at a time."""
    outside = _predictive_plain_is_outside(s, f, a, b)
    if outside:
        return math.nan
    return float(_with_digits(_predictive_plain_or_limit, 30.0, s, f, a, b))


def _predictive_plain_or_limit(s: Decimal, f: Decimal, a: Decimal, b: Decimal) -> Decimal:
    total = (
        (Decimal(1) if s.copy_abs() == Decimal("inf") else Decimal(0)) + (Decimal(1) if f.copy_abs()
        == Decimal("inf") else Decimal(0))
    )
    total_2 = total + (Decimal(1) if a.copy_abs() == Decimal("inf") else Decimal(0))
    infinities = total_2 + (Decimal(1) if b.copy_abs() == Decimal("inf") else Decimal(0))
    if infinities == Decimal(0):
        log_size, sign = _predictive_plain_decimal(s, f, a, b)
    elif infinities == Decimal(1):
        smaller = min(max(s, Decimal("-1E+400")), Decimal("1E+400"))
        near, _ = _predictive_plain_decimal(
            smaller, min(max(f, Decimal("-1E+400")), Decimal("1E+400")), min(max(a,
            Decimal("-1E+400")), Decimal("1E+400")), min(max(b, Decimal("-1E+400")),
            Decimal("1E+400"))
        )
        smaller = min(max(s, Decimal("-1E+800")), Decimal("1E+800"))
        far, predictive_plain_decimal = _predictive_plain_decimal(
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
            far if has_settled else difference * Decimal("inf"), predictive_plain_decimal
        )
    else:
        log_size, sign = Decimal("nan"), Decimal(1)
    part = _with_digits(_exp_to_digits, Decimal(30), log_size)
    return part * sign


def _predictive_plain_decimal(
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
    return _with_digits(_predictive_plain_decimal_sum, digits, s, f, a, b)


def _predictive_plain_decimal_sum(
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
        b_minus_1 = b - Decimal(1)
        is_negative = f < Decimal(0)
        is_zero = f == Decimal(0)
        total = (
            Decimal((b_minus_1.copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        part = _with_digits(_log_to_digits, total, Decimal(1) if is_zero else f.copy_abs())
        log_term_2 = b_minus_1 * part
        upper = b_minus_1.to_integral_value()
        parity = (
            Decimal(1) - Decimal(2) * (upper - Decimal(2) * (upper * (Decimal(1) /
            2)).to_integral_value("ROUND_FLOOR"))
        )
        is_whole = b_minus_1 - upper == Decimal(0)
        if_negative = parity if is_whole else Decimal("nan")
        sign = if_negative if is_negative else Decimal(1)
        is_above = b_minus_1 > Decimal(0)
        is_below = b_minus_1 < Decimal(0)
        vanishes = is_zero and is_above
        diverges = is_zero and is_below
        a_minus_1 = a - Decimal(1)
        is_negative = s < Decimal(0)
        is_zero = s == Decimal(0)
        total = (
            Decimal((a_minus_1.copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        part = _with_digits(_log_to_digits, total, Decimal(1) if is_zero else s.copy_abs())
        log_term_3 = a_minus_1 * part
        upper = a_minus_1.to_integral_value()
        parity = (
            Decimal(1) - Decimal(2) * (upper - Decimal(2) * (upper * (Decimal(1) /
            2)).to_integral_value("ROUND_FLOOR"))
        )
        is_whole = a_minus_1 - upper == Decimal(0)
        if_negative = parity if is_whole else Decimal("nan")
        sign_2 = sign * (if_negative if is_negative else Decimal(1))
        is_above = a_minus_1 > Decimal(0)
        is_below = a_minus_1 < Decimal(0)
        vanishes_2 = vanishes or (is_zero and is_above)
        diverges_2 = diverges or (is_zero and is_below)
        minus_a_minus_b_plus_1 = Decimal(1) - a_plus_b
        f_plus_s = f + s
        is_negative = f_plus_s < Decimal(0)
        is_zero = f_plus_s == Decimal(0)
        total = (
            Decimal((minus_a_minus_b_plus_1.copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        part = _with_digits(_log_to_digits, total, Decimal(1) if is_zero else f_plus_s.copy_abs())
        log_term_4 = minus_a_minus_b_plus_1 * part
        upper = minus_a_minus_b_plus_1.to_integral_value()
        parity = (
            Decimal(1) - Decimal(2) * (upper - Decimal(2) * (upper * (Decimal(1) /
            2)).to_integral_value("ROUND_FLOOR"))
        )
        is_whole = minus_a_minus_b_plus_1 - upper == Decimal(0)
        if_negative = parity if is_whole else Decimal("nan")
        is_above = minus_a_minus_b_plus_1 > Decimal(0)
        is_below = minus_a_minus_b_plus_1 < Decimal(0)
        vanishes = vanishes_2 or (is_zero and is_above)
        diverges = diverges_2 or (is_zero and is_below)
        total = (
            log_term - (subtracted_log_term + subtracted_log_term_2) + log_term_2 + log_term_3 +
            log_term_4
        )
        result = Decimal("inf") if diverges else Decimal("-inf")
        is_undefined = vanishes and diverges
        is_special = vanishes or diverges
        special = Decimal("nan") if is_undefined else result
        return (
            special if is_special else total, Decimal(1) if is_special else sign_2 * (if_negative if
            is_negative else Decimal(1))
        )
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


# The same operations on a block of elements.


def _predictive_plain_balanced_block(s: _Row, f: _Row, a: _Row, b: _Row) -> _Row:
    a_plus_b = a + b
    remainder_a, remainder_b, remainder_a_plus_b = _overlay_each(
        _small_gamma_remainder_block, _any_large_remainder_block, _large_remainder_block, (a < 40.0,
        a), (b < 40.0, b), (a_plus_b < 40.0, a_plus_b)
    )
    subtracted_remainders = remainder_a + remainder_b
    del remainder_a, remainder_b
    # 1/2 * log(a*b*(f + s)**2/(2*pi*f**2*s**2*(a + b)))
    f_plus_s = f + s
    product = a * b
    product *= f_plus_s * f_plus_s
    product *= 0.15915494309189535
    ratio = product / (f * f * (s * s) * a_plus_b)
    del product
    log_term = np.log(ratio)
    log_term *= 0.5
    del ratio
    # a * (log R - (R - 1)), where R = s*(a + b)/(a*(f + s))
    expected = s * a_plus_b
    expected /= f_plus_s
    product = a * f
    product_2 = b * s
    difference = product - product_2
    a_f_minus_b_s = _patch(
        (abs(difference) < (product + product_2) * 0.75),
        (_predictive_plain_balanced_cancelling_block, a, f, b, s), difference
    )
    del product, product_2, difference
    subtracted_excess = a_f_minus_b_s / f_plus_s
    del a_f_minus_b_s
    excess = -subtracted_excess
    deviance = _deviance_block(a, expected, excess)
    del expected, excess
    # b * (log R - (R - 1)), where R = f*(a + b)/(b*(f + s))
    expected = f * a_plus_b
    expected /= f_plus_s
    del a_plus_b, f_plus_s
    deviance_2 = _deviance_block(b, expected, subtracted_excess)
    del subtracted_excess, expected
    negative_logs = deviance + deviance_2
    del deviance, deviance_2
    # Outside these limits, a product above could overflow or underflow.
    all_hold = _both(_both(_both(s >= 1e-30, f >= 1e-30), a >= 1e-30), b >= 1e-30)
    all_hold_2 = _both(_both(_both(all_hold, s <= 1e+30), f <= 1e+30), a <= 1e+30)
    del all_hold
    in_range = _both(all_hold_2, b <= 1e+30)
    del all_hold_2
    log_size = remainder_a_plus_b - subtracted_remainders
    log_size += log_term
    log_size += negative_logs
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total = remainder_a_plus_b * remainder_a_plus_b
    total *= 3.2
    total += 5.7
    total += subtracted_remainders * subtracted_remainders * 5.0
    del remainder_a_plus_b, subtracted_remainders
    variance = log_term * log_term
    variance *= 3.0
    variance += total
    variance += negative_logs * negative_logs * 24.4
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


def _predictive_plain_balanced_cancelling_block(a: _Row, f: _Row, b: _Row, s: _Row) -> _Row:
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


def _predictive_plain_wide_block(s: _Row, f: _Row, a: _Row, b: _Row) -> _Row:
    outside = _predictive_plain_is_outside_block(s, f, a, b)
    return _patch(~outside, (_predictive_plain_wide_where_block, a, b, s, f), np.float64(math.nan))


def _predictive_plain_is_outside_block(s: _Row, f: _Row, a: _Row, b: _Row) -> _Row:
    all_hold = _both(~(-s >= 5e-324), ~(-f >= 5e-324))
    all_hold_2 = _both(all_hold, ~(-a >= 0.0))
    del all_hold
    all_hold = _both(_both(all_hold_2, ~(-b >= 0.0)), ~np.isnan(s))
    del all_hold_2
    all_hold_2 = _both(_both(all_hold, ~np.isnan(f)), ~np.isnan(a))
    del all_hold
    return ~_both(all_hold_2, ~np.isnan(b))


def _predictive_plain_wide_where_block(a: _Row, b: _Row, s: _Row, f: _Row) -> _Row:
    a_plus_b, a_plus_b_lo = _two_sum_block(a, b)
    remainder_a, remainder_b, remainder_a_plus_b = _overlay_each(
        _small_factorial_remainder_block, _any_large_remainder_block, _large_remainder_block, (a <
        40.0, a), (b < 40.0, b), (a_plus_b < 40.0, a_plus_b)
    )
    a_below_1 = a < 1.0
    b_below_1 = b < 1.0
    a_plus_b_below_1 = a_plus_b < 1.0
    # a * log(s*(a + b)/(a*(f + s)))
    top, top_lo = _wide_multiply_block(s, np.float64(0.0), a_plus_b, a_plus_b_lo)
    f_plus_s, f_plus_s_lo = _two_sum_block(f, s)
    bottom, bottom_lo = _wide_multiply_block(a, np.float64(0.0), f_plus_s, f_plus_s_lo)
    product, product_lo = _two_product_block(a, f)
    product_2, product_lo_2 = _two_product_block(b, s)
    difference, difference_lo = _two_difference_block(product, product_2)
    del product, product_2
    a_f_minus_b_s, a_f_minus_b_s_lo = _two_sum_block(
        difference, product_lo - product_lo_2 + difference_lo
    )
    del difference
    total = abs(product_lo)
    total += abs(product_lo_2)
    total += abs(difference_lo)
    del product_lo, product_lo_2, difference_lo
    excess = -a_f_minus_b_s
    excess_below_0 = excess < 0.0
    chosen = _select(excess_below_0, top, bottom)
    del top, bottom
    signed = np.copysign(1.0, excess)
    del excess
    quotient, quotient_lo = _wide_divide_block(
        -(a_f_minus_b_s * signed), -(a_f_minus_b_s_lo * signed), chosen, _select(excess_below_0,
        top_lo, bottom_lo)
    )
    del top_lo, bottom_lo, excess_below_0
    logarithm, logarithm_lo = _wide_log1p_block(quotient, quotient_lo)
    del quotient_lo
    quotient_2 = total / abs(chosen)
    quotient_2 /= quotient + 1.0
    del chosen, quotient
    log_term, log_term_lo = _wide_multiply_block(
        a, np.float64(0.0), logarithm * signed, logarithm_lo * signed
    )
    del signed, logarithm_lo
    product = _at_most(abs(logarithm), 0.015625)
    product *= 1.86e-10
    product += quotient_2
    product *= abs(a)
    del logarithm, quotient_2
    # b * log(f*(a + b)/(b*(f + s)))
    top, top_lo = _wide_multiply_block(f, np.float64(0.0), a_plus_b, a_plus_b_lo)
    bottom, bottom_lo = _wide_multiply_block(b, np.float64(0.0), f_plus_s, f_plus_s_lo)
    a_f_minus_b_s_below_0 = a_f_minus_b_s < 0.0
    chosen = _select(a_f_minus_b_s_below_0, top, bottom)
    del top, bottom
    signed = np.copysign(1.0, a_f_minus_b_s)
    quotient, quotient_lo = _wide_divide_block(
        a_f_minus_b_s * signed, a_f_minus_b_s_lo * signed, chosen, _select(a_f_minus_b_s_below_0,
        top_lo, bottom_lo)
    )
    del a_f_minus_b_s, a_f_minus_b_s_lo, top_lo, bottom_lo, a_f_minus_b_s_below_0
    logarithm, logarithm_lo = _wide_log1p_block(quotient, quotient_lo)
    del quotient_lo
    quotient_2 = total / abs(chosen)
    quotient_2 /= quotient + 1.0
    del total, chosen, quotient
    log_term_2, log_term_lo_2 = _wide_multiply_block(
        b, np.float64(0.0), logarithm * signed, logarithm_lo * signed
    )
    del signed, logarithm_lo
    product_2 = _at_most(abs(logarithm), 0.015625)
    product_2 *= 1.86e-10
    product_2 += quotient_2
    product_2 *= abs(b)
    del logarithm, quotient_2
    # 1/2 * log(a**2*b**2*Max(1, a + b)/(2*pi*f**2*s**2*Max(1, a)*Max(1, b)))
    product_3, product_lo = _two_product_block(a, a)
    product_4, product_lo_2 = _two_product_block(b, b)
    product_5, product_lo_3 = _two_product_block(f, f)
    product_6, product_lo_4 = _two_product_block(s, s)
    product_7, product_lo_5 = _wide_multiply_block(product_3, product_lo, product_4, product_lo_2)
    del product_3, product_lo, product_4, product_lo_2
    product_3, product_lo = _wide_multiply_block(
        product_7, product_lo_5, _select(a_plus_b_below_1, 1.0, a_plus_b), _select(a_plus_b_below_1,
        0.0, a_plus_b_lo)
    )
    del product_7, product_lo_5
    product_4, product_lo_2 = _wide_multiply_block(
        product_3, product_lo, np.float64(0.15915494309189535), np.float64(-9.839338337591243e-18)
    )
    del product_3, product_lo
    product_3, product_lo = _wide_multiply_block(product_5, product_lo_3, product_6, product_lo_4)
    del product_5, product_lo_3, product_6, product_lo_4
    product_5, product_lo_3 = _wide_multiply_block(
        product_3, product_lo, _select(a_below_1, 1.0, a), np.float64(0.0)
    )
    del product_3, product_lo
    product_3, product_lo = _wide_multiply_block(
        product_5, product_lo_3, _select(b_below_1, 1.0, b), np.float64(0.0)
    )
    del product_5, product_lo_3
    ratio, ratio_lo = _wide_divide_block(product_4, product_lo_2, product_3, product_lo)
    del product_4, product_lo_2, product_3, product_lo
    logarithm, logarithm_lo = _wide_log_block(ratio, ratio_lo)
    del ratio, ratio_lo
    log_term_3 = logarithm * 0.5
    log_term_lo_3 = logarithm_lo * 0.5
    del logarithm_lo
    product_3 = _at_most(abs(logarithm), 0.015625)
    product_3 *= 1.86e-10
    product_3 += 2.01e-15
    product_3 *= 0.5
    del logarithm
    # 1 * log((f + s)/(a + b))
    ratio, ratio_lo = _wide_divide_block(f_plus_s, f_plus_s_lo, a_plus_b, a_plus_b_lo)
    del a_plus_b, a_plus_b_lo, f_plus_s, f_plus_s_lo
    log_term_4, log_term_lo_4 = _wide_log_block(ratio, ratio_lo)
    del ratio, ratio_lo
    abs_log_term_4 = abs(log_term_4)
    # Outside these limits, a product above could overflow or underflow.
    all_hold = _both(_both(_both(s >= 1e-24, f >= 1e-24), a >= 1e-24), b >= 1e-24)
    all_hold_2 = _both(_both(_both(all_hold, s <= 1e+24), f <= 1e+24), a <= 1e+24)
    del all_hold
    in_range = _both(all_hold_2, b <= 1e+24)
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
    total_3 *= 1.59e-15
    total_3 += product
    del log_term, product
    total_6, total_lo = _wide_add_block(total_5, total_lo_2, log_term_2, log_term_lo_2)
    del log_term_lo_2, total_5, total_lo_2
    total_5 = abs(log_term_2)
    total_5 *= 1.59e-15
    total_5 += product_2
    del log_term_2, product_2
    total_7, total_lo_2 = _wide_add_block(total_6, total_lo, log_term_3, log_term_lo_3)
    del log_term_lo_3, total_6, total_lo
    total_6 = abs(log_term_3)
    total_6 *= 1e-15
    total_6 += product_3
    del log_term_3, product_3
    log_size, _ = _wide_add_block(total_7, total_lo_2, log_term_4, log_term_lo_4)
    del log_term_4, log_term_lo_4, total_7, total_lo_2
    total_7 = abs_log_term_4 * 1e-15
    total_7 += _at_most(abs_log_term_4, 0.015625) * 1.86e-10 + 7.11e-16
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


def _wide_add_block(a: _Row, a_lo: _Row, b: _Row, b_lo: _Row) -> tuple[_Row, _Row]:
    leading, leading_lo = _two_sum_block(a, b)
    smaller = a_lo + b_lo
    smaller += leading_lo
    del leading_lo
    total = leading + smaller
    return total, leading - total + smaller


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


def _predictive_plain_plain_block(s: _Row, f: _Row, a: _Row, b: _Row) -> _Row:
    outside = _predictive_plain_is_outside_block(s, f, a, b)
    return _patch(~outside, (_predictive_plain_plain_where_block, a, b, f, s), np.float64(math.nan))


def _predictive_plain_plain_where_block(a: _Row, b: _Row, f: _Row, s: _Row) -> _Row:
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
    b_minus_1, b_minus_1_lo = _two_sum_block(b, np.float64(-1.0))
    is_negative = f < 0.0
    is_zero = f == 0.0
    is_sure = f >= 0.0
    size = abs(f)
    logarithm, logarithm_lo = _wide_log_block(
        _select(_both(is_zero, is_sure), 1.0, size), np.float64(0.0)
    )
    log_term_3, log_term_lo_3 = _wide_multiply_block(
        b_minus_1, b_minus_1_lo, logarithm, logarithm_lo
    )
    del logarithm_lo
    product = _at_most(abs(logarithm), 0.015625)
    product *= 1.86e-10
    product *= abs(b_minus_1)
    del logarithm
    upper = np.rint(b_minus_1)
    rest, rest_lo = _two_sum_block(b_minus_1 - upper, b_minus_1_lo)
    del b_minus_1_lo
    lower = np.rint(rest)
    total, _ = _two_sum_block(rest - lower, rest_lo)
    del rest, rest_lo
    difference = 1.0 - 2.0 * (upper - 2.0 * np.floor(upper * 0.5))
    del upper
    parity = 1.0 - 2.0 * (lower - 2.0 * np.floor(lower * 0.5))
    parity *= difference
    del lower, difference
    is_whole = total == 0.0
    del total
    if_negative = _nan_unless(is_whole, parity)
    del parity, is_whole
    sign = _select(is_negative, if_negative, 1.0)
    del is_negative, if_negative
    is_above = b_minus_1 > 0.0
    is_below = b_minus_1 < 0.0
    del b_minus_1
    vanishes = _both(is_zero, is_above)
    del is_above
    diverges = _both(is_zero, is_below)
    del is_zero, is_below
    a_minus_1, a_minus_1_lo = _two_sum_block(a, np.float64(-1.0))
    is_negative = s < 0.0
    is_zero = s == 0.0
    is_sure_2 = s >= 0.0
    size_2 = abs(s)
    logarithm, logarithm_lo = _wide_log_block(
        _select(_both(is_zero, is_sure_2), 1.0, size_2), np.float64(0.0)
    )
    log_term_4, log_term_lo_4 = _wide_multiply_block(
        a_minus_1, a_minus_1_lo, logarithm, logarithm_lo
    )
    del logarithm_lo
    product_2 = _at_most(abs(logarithm), 0.015625)
    product_2 *= 1.86e-10
    product_2 *= abs(a_minus_1)
    del logarithm
    upper = np.rint(a_minus_1)
    rest, rest_lo = _two_sum_block(a_minus_1 - upper, a_minus_1_lo)
    del a_minus_1_lo
    lower = np.rint(rest)
    total, _ = _two_sum_block(rest - lower, rest_lo)
    del rest, rest_lo
    difference = 1.0 - 2.0 * (upper - 2.0 * np.floor(upper * 0.5))
    del upper
    parity = 1.0 - 2.0 * (lower - 2.0 * np.floor(lower * 0.5))
    parity *= difference
    del lower, difference
    is_whole = total == 0.0
    del total
    if_negative = _nan_unless(is_whole, parity)
    del parity, is_whole
    sign_2 = sign * _select(is_negative, if_negative, 1.0)
    del sign, is_negative, if_negative
    is_above = a_minus_1 > 0.0
    is_below = a_minus_1 < 0.0
    del a_minus_1
    vanishes_2 = _either(vanishes, _both(is_zero, is_above))
    del vanishes, is_above
    diverges_2 = _either(diverges, _both(is_zero, is_below))
    del diverges, is_zero, is_below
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
    f_plus_s, f_plus_s_lo = _two_sum_block(f, s)
    is_negative = f_plus_s < 0.0
    is_zero = f_plus_s == 0.0
    is_sure_3 = f_plus_s >= 0.0
    all_hold = _both(is_zero, is_sure_3)
    del is_sure_3
    signed = np.copysign(1.0, f_plus_s)
    logarithm, logarithm_lo = _wide_log_block(
        _select(all_hold, 1.0, f_plus_s * signed), _select(all_hold, 0.0, f_plus_s_lo * signed)
    )
    del f_plus_s, f_plus_s_lo, all_hold, signed
    abs_logarithm = abs(logarithm)
    log_term_5, log_term_lo_5 = _wide_multiply_block(
        minus_a_minus_b_plus_1, minus_a_minus_b_plus_1_lo, logarithm, logarithm_lo
    )
    del logarithm, logarithm_lo
    product_3 = _at_most(abs_logarithm, 0.015625)
    product_3 *= 1.86e-10
    product_3 *= abs(minus_a_minus_b_plus_1) + total * 2.220446049250313e-16
    upper = np.rint(minus_a_minus_b_plus_1)
    rest, rest_lo = _two_sum_block(minus_a_minus_b_plus_1 - upper, minus_a_minus_b_plus_1_lo)
    del minus_a_minus_b_plus_1_lo
    lower = np.rint(rest)
    total_2, _ = _two_sum_block(rest - lower, rest_lo)
    del rest, rest_lo
    difference = 1.0 - 2.0 * (upper - 2.0 * np.floor(upper * 0.5))
    del upper
    parity = 1.0 - 2.0 * (lower - 2.0 * np.floor(lower * 0.5))
    parity *= difference
    del lower, difference
    is_whole = total_2 == 0.0
    del total_2
    is_whole_2 = _both(is_whole, total == 0.0)
    del is_whole
    if_negative = _nan_unless(is_whole_2, parity)
    del parity, is_whole_2
    sign = sign_2 * _select(is_negative, if_negative, 1.0)
    del sign_2, is_negative, if_negative
    is_above = minus_a_minus_b_plus_1 > 0.0
    is_below = minus_a_minus_b_plus_1 < 0.0
    del minus_a_minus_b_plus_1
    vanishes = _either(vanishes_2, _both(is_zero, is_above))
    del vanishes_2, is_above
    diverges = _either(diverges_2, _both(is_zero, is_below))
    del diverges_2, is_zero, is_below
    all_hold = _both(_both(_both(is_sure_2, is_sure), a >= 5e-324), b >= 5e-324)
    del is_sure, is_sure_2
    size_3 = abs(a)
    size_4 = abs(b)
    all_hold_2 = _both(
        _either(size_2 >= 1e-280, size_2 == 0.0), _either(size >= 1e-280, size == 0.0)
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
    del wide_log_gamma_3, total_lo
    total_6 = abs(number_3)
    total_6 *= 7.11e-16
    total_6 += wide_log_gamma_4
    del number_3, wide_log_gamma_4
    total_7 = abs(total_2)
    total_7 *= 7.11e-16
    total_7 += total_3 + total_4
    total_7 += total_6
    del total_2
    total_2, total_lo = _wide_add_block(total_5, total_lo_2, log_term_3, log_term_lo_3)
    del log_term_lo_3, total_lo_2
    total_8 = abs(log_term_3)
    total_8 *= 1.23e-15
    total_8 += product
    del log_term_3, product
    total_9, total_lo_2 = _wide_add_block(total_2, total_lo, log_term_4, log_term_lo_4)
    del log_term_lo_4, total_lo
    total_10 = abs(total_2)
    total_10 *= 7.11e-16
    total_10 += abs(total_5) * 7.11e-16 + total_7 + total_8
    del total_5, total_7, total_2
    total_2 = abs(log_term_4)
    total_2 *= 1.23e-15
    total_2 += product_2
    del log_term_4, product_2
    log_size, _ = _wide_add_block(total_9, total_lo_2, log_term_5, log_term_lo_5)
    del log_term_lo_5, total_lo_2
    total_5 = abs(log_term_5)
    total_5 *= 1.23e-15
    total_5 += total * abs_logarithm + product_3
    del total, abs_logarithm, log_term_5, product_3
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total = total_3 * total_3
    total += 2.0
    total += total_4 * total_4
    total += total_6 * total_6
    del total_3, total_4, total_6
    variance = total_8 * total_8
    variance += total
    variance += total_2 * total_2
    variance += total_5 * total_5
    del total_8, total
    square = log_size * log_size
    allowed = _at_least(square, 1.0)
    del square
    accepted = _both(inside, variance < allowed * 40.0)
    del variance, allowed
    size = np.exp(log_size)
    del log_size
    regular = _nan_unless(accepted, size * sign)
    del sign, accepted, size
    result = _select(diverges, math.inf, 0.0)
    is_undefined = _both(vanishes, diverges)
    is_special = _either(vanishes, diverges)
    del vanishes, diverges
    special = _select(is_undefined, math.nan, result)
    del result, is_undefined
    is_certain = _both(
        inside, abs(total_9) * 7.11e-16 + (total_10 + total_2) + total_5 < 8.452712498170644e+270
    )
    del inside, total_9, total_10, total_2, total_5
    return _select(is_special, _nan_unless(is_certain, special), regular)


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


def _predictive_plain_last_resort_block(s: _Row, f: _Row, a: _Row, b: _Row) -> _Row:
    outside = _predictive_plain_is_outside_block(s, f, a, b)
    return _patch(
        ~outside, (_predictive_plain_last_resort_where_block, s, f, a, b), np.float64(math.nan)
    )


def _predictive_plain_last_resort_where_block(s: _Row, f: _Row, a: _Row, b: _Row) -> _Row:
    return _each_with_digits(_predictive_plain_or_limit, np.float64(30.0), s, f, a, b)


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


_PREDICTIVE_PLAIN = _Elementwise(
    "predictive_plain", 4, 1, _predictive_plain, (_predictive_plain_balanced_block, 32256),
    (_predictive_plain_wide_block, 28672), (_predictive_plain_plain_block, 23040),
    (_predictive_plain_last_resort_block, 32256)
)

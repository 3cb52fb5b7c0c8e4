"""gamma_ratio.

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
    _greatest,
    _horner,
    _least,
    _nan_unless,
    _once,
    _overlay,
    _overlay_each,
    _patch,
    _polynomial,
    _repeat,
    _rough_log2,
    _Row,
    _select,
    _split,
    _with_digits,
)

__all__ = ("gamma_ratio",)


def gamma_ratio(x: Any, a: Any, b: Any, out: Any = None) -> Any:
    """Γ(x+a)/Γ(x+b). Neither sum is rounded.

    Domain: all real arguments.
    Contract: relative error <= 8 eps; integer results of integer inputs exact below 2^53.
    Truncation, proved: at most 5.6e-17 in log F for each gamma factor with an argument of 40 or
    more (terms of Stirling's series: 1 from 36851, 2 from 428; else a short fraction), as much for
    each ratio taken by Fields' series, and again for its polynomial in a sweep; 8.1e-28 in decimal
    arithmetic.
    Fits, measured: the rational functions for smaller arguments and for deviances are within 2e-17.
    Total, measured: worst 4.27 eps at x=44.91115745643173, a=-26.79317848230488,
    b=0.0025637344452836865; median 0; 109700 points.
    """
    return _GAMMA_RATIO(x, a, b, out=out)


# One value at a time: the code to read.


def _gamma_ratio(x: float, a: float, b: float) -> float:
    return _first_answer(
        (_gamma_ratio_shifted, _gamma_ratio_factorials, _gamma_ratio_direct, _gamma_ratio_balanced,
        _gamma_ratio_wide, _gamma_ratio_plain, _gamma_ratio_last_resort), x, a, b
    )


def _gamma_ratio_shifted(x: float, a: float, b: float) -> float:
    """Each ratio as a power of its shifted variable (Fields)."""
    a_minus_b, a_minus_b_lo = _two_difference(a, b)
    b_plus_x, b_plus_x_lo = _two_sum(b, x)
    holds = float(math.floor(a_minus_b)) == a_minus_b
    is_whole = holds and a_minus_b_lo == 0.0
    square = a_minus_b * a_minus_b
    is_short_product = is_whole and square <= 144.0
    if is_short_product:
        return _rising_product(b_plus_x, b_plus_x_lo, a_minus_b)
    shift = (a_minus_b - 1.0) * 0.5
    w = b_plus_x + shift
    w_lo = b_plus_x - w + shift
    inverse = 1.0 / w
    rounding = (w_lo + b_plus_x_lo) * inverse * a_minus_b
    rounding_2 = rounding + math.log2(w) * 0.6931471805599453 * a_minus_b_lo
    square_2 = square
    start = _fields_start_3_terms(square_2)
    if w < start:
        # The rounding of the shift counts only where w is this near to d.
        shift_lo = a_minus_b * 0.5 - shift - 0.5 + a_minus_b_lo * 0.5
        whole_correction = _whole_correction(a_minus_b, w)
        exponent = whole_correction + shift_lo * a_minus_b / w + rounding_2
        # A result that may be an integer below 2^53 is left to a tier that rounds it.
        may_be_integer = holds and w < 17.876257223706343
        growth = math.expm1(exponent) if not may_be_integer else math.nan
    else:
        inverse_square = inverse * inverse
        product = (
            ((-0.0003720238095238095 * square + 0.002232142857142857) * square -
            0.0038442460317460315) * inverse_square
        )
        product_2 = (
            ((product + (-0.003125 * square + 0.007291666666666667)) * inverse_square -
            0.041666666666666664) * inverse_square
        )
        exponent = product_2 * (square - 1.0) * a_minus_b + rounding_2
        # The exponent is below 1/1000, so four terms of expm1 are enough.
        expm1_series = (
            ((0.041666666666666664 * exponent + 0.16666666666666666) * exponent + 0.5) * exponent +
            1.0
        )
        growth = expm1_series * exponent
    power = math.pow(w, a_minus_b)
    result = growth * power + power
    return result if square <= 4096.0 and result >= 1e-300 and result <= 1e+300 else math.nan


def _two_difference(a: float, b: float) -> tuple[float, float]:
    """a - b, and its rounding error."""
    total = a - b
    from_b = total - a
    return total, from_b - total + a - (from_b + b)


def _two_sum(a: float, b: float) -> tuple[float, float]:
    """a + b, and its rounding error (Knuth)."""
    total = a + b
    from_b = total - a
    return total, from_b - total + a - (from_b - b)


def _rising_product(z: float, z_lo: float, d: float) -> float:
    """gamma(z + d) / gamma(z) for a small whole d, as a product. NaN where that is not safe."""
    count = abs(d)
    start = min(d, 0.0)
    product = 1.0
    part = 0.0
    for _ in range(12):
        total = part + 1.0
        product, part, done = product * (z + (start + part) + z_lo), total, count <= total
        if done:
            break
    else:
        product = math.nan
        part = math.nan
    product_2 = product if count > 0.0 else z * 0.0 + 1.0
    result = 1.0 / product_2 if d < 0.0 else product_2
    size = abs(product_2)
    return result if size >= 1e-300 and size <= 1e+300 else math.nan


def _fields_start_3_terms(square: float) -> float:
    """The least w for this length of Fields' series, if no offset has a larger square."""
    held = max(square, 0.5) if square < 4096.0 else 4096.0
    _, exponent = math.frexp(held)
    return _FIELDS_STARTS_3_TERMS[int(exponent)]


def _whole_correction(d: float, w: float) -> float:
    """What Fields' series stands for, also where w is too small for it. NaN if w is smaller yet."""
    half = d * 0.5
    quotient = half / w
    square = quotient * quotient
    scaled = square * d
    half_shifted_remainder = _half_shifted_remainder(w + half)
    half_shifted_remainder_2 = _half_shifted_remainder(w - half)
    ends = half_shifted_remainder - half_shifted_remainder_2
    is_near = square <= 0.25 and abs(scaled) <= 5.0
    ratio_drift_numerator = (
        (((-1.4482218936222877 * square + 22.321578659421938) * square - 90.9747507456481) * square
        + 135.7836911370848) * square - 66.97989495987726
    )
    ratio_drift_denominator = (
        ((((square - 34.20242856819053) * square + 264.51508288703457) * square - 769.0169532621073)
        * square + 935.2659577502893) * square - 401.8793697592635
    )
    correction = ends - ratio_drift_numerator / ratio_drift_denominator * scaled
    return correction if is_near and w - abs(half) >= 2.0 else math.nan


def _half_shifted_remainder(y: float) -> float:
    """log gamma(y + 1/2) - y log y + y - log(2 pi) / 2, for y >= 2."""
    inverse = 1.0 / y
    inverse_square = inverse * inverse
    half_shifted_numerator = (
        ((((-0.022981142840488935 * inverse_square - 0.5745620619528105) * inverse_square -
        1.8814162273114141) * inverse_square - 1.7356815014408349) * inverse_square -
        0.5321265351998151) * inverse_square - 0.04708789063091072
    )
    half_shifted_denominator = (
        ((((inverse_square + 15.931891097619875) * inverse_square + 47.40555419390547) *
        inverse_square + 42.38432548711657) * inverse_square + 12.836959891673038) * inverse_square
        + 1.1301093751418685
    )
    return half_shifted_numerator / half_shifted_denominator * inverse


def _gamma_ratio_factorials(x: float, a: float, b: float) -> float:
    """Whole arguments, by a table of factorials."""
    a_plus_x_minus_1 = a + x - 1.0
    b_plus_x_minus_1 = b + x - 1.0
    are_small = a_plus_x_minus_1 <= 166.0 and b_plus_x_minus_1 <= 166.0
    if are_small:
        all_hold = float(math.floor(x)) == x and float(math.floor(a)) == a
        all_hold_2 = all_hold and float(math.floor(b)) == b and abs(x) <= 1125899906842624.0
        all_hold = all_hold_2 and abs(a) <= 1125899906842624.0 and abs(b) <= 1125899906842624.0
        if all_hold and a_plus_x_minus_1 >= 0.0 and b_plus_x_minus_1 >= 0.0:
            place = int(a_plus_x_minus_1)
            factorials = _FACTORIALS[place]
            place_2 = int(b_plus_x_minus_1)
            factorials_2 = _FACTORIALS[place_2]
            size = factorials / factorials_2
            # An integer below 2^53 must be exact. Where floats cannot tell, double-double can.
            nearest = float(round(size))
            is_near = (
                size < 562949953421312.0 and abs(size - nearest) <= size * 7.771561172376096e-16
            )
            is_doubtful = size >= 562949953421312.0 and size <= 9016206453995732.0
            rounded = nearest if is_near else size
            if is_doubtful:
                quotient, _ = _wide_divide(
                    factorials, _FACTORIALS_LO[place], factorials_2, _FACTORIALS_LO[place_2]
                )
                result = quotient
            else:
                result = rounded
            return result if size >= 1e-300 and size <= 1e+300 else math.nan
        return math.nan
    return math.nan


def _wide_divide(a: float, a_lo: float, b: float, b_lo: float) -> tuple[float, float]:
    """The quotient of two double-double values."""
    quotient = a / b
    back, back_lo = _two_product(quotient, b)
    smaller = (a - back - back_lo + a_lo - quotient * b_lo) / b
    total = quotient + smaller
    return total, quotient - total + smaller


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


def _gamma_ratio_direct(x: float, a: float, b: float) -> float:
    """The balanced form as a product of compensated powers."""
    a_plus_x = a + x
    b_plus_x = b + x
    remainder_a_plus_x = (
        _small_factorial_remainder(a_plus_x) if a_plus_x < 40.0 else _large_remainder(a_plus_x)
    )
    remainder_b_plus_x = (
        _small_factorial_remainder(b_plus_x) if b_plus_x < 40.0 else _large_remainder(b_plus_x)
    )
    factorial_remainders = remainder_a_plus_x - remainder_b_plus_x
    a_minus_b, a_minus_b_lo = _two_difference(a, b)
    a_plus_x_2, a_plus_x_lo = _two_sum(a, x)
    power = math.pow(a_plus_x_2, a_minus_b)
    correction = a_plus_x_lo / a_plus_x_2 * a_minus_b
    share = a_minus_b_lo / (a_minus_b + 1e-300)
    b_plus_x_2, b_plus_x_lo = _two_sum(b, x)
    base, base_lo = _wide_divide(a_plus_x_2, a_plus_x_lo, b_plus_x_2, b_plus_x_lo)
    power_2 = math.pow(base, b_plus_x_2)
    correction_2 = base_lo / base * b_plus_x_2
    share_2 = b_plus_x_lo / (b_plus_x_2 + 1e-300)
    correction_3 = correction_2 + share_2 * 0.6931471805599453 * math.log2(power_2)
    quotient = (
        max(a_plus_x, 1.0) * (b_plus_x * b_plus_x) / (max(b_plus_x, 1.0) * (a_plus_x * a_plus_x))
    )
    root = math.sqrt(quotient)
    total = (
        factorial_remainders + (correction + share * 0.6931471805599453 * math.log2(power)) +
        correction_3
    )
    exponent, exponent_lo = _wide_add(-a_minus_b, -a_minus_b_lo, total, 0.0)
    power_3 = _exp(exponent)
    total = power_3 * exponent_lo + power_3
    product = power * power_2
    product_2 = product * root
    size = product_2 * total
    size_2 = abs(x)
    size_3 = abs(a)
    size_4 = abs(b)
    # Outside these limits, a product above could overflow or underflow.
    all_hold = a_plus_x >= 1e-45 and b_plus_x >= 1e-45 and size_2 <= 1e+45 and size_3 <= 1e+45
    in_range = all_hold and size_4 <= 1e+45
    all_hold = (
        in_range and abs(a_minus_b) <= 1125899906842624.0 and abs(b_plus_x_2) <= 1125899906842624.0
    )
    all_hold_2 = all_hold and power >= 1e-300 and power_2 >= 1e-300 and root >= 1e-300
    all_hold = all_hold_2 and total >= 1e-300 and product >= 1e-300 and product_2 >= 1e-300
    accepted = all_hold and size >= 1e-300 and size < math.inf
    all_hold = float(math.floor(x)) == x and float(math.floor(a)) == a
    if all_hold and float(math.floor(b)) == b:
        nearest = float(round(size))
        is_sure = size < 140737488355328.0 and abs(size - nearest) <= size * 9.992007221626409e-16
        is_no_integer = size < 0.75 or size > 9016206453995732.0
        size_2 = size if is_no_integer else nearest if is_sure else math.nan
    else:
        size_2 = size
    return size_2 if accepted else math.nan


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


def _wide_add(a: float, a_lo: float, b: float, b_lo: float) -> tuple[float, float]:
    """The sum of two double-double values."""
    leading, leading_lo = _two_sum(a, b)
    smaller = a_lo + b_lo + leading_lo
    total = leading + smaller
    return total, leading - total + smaller


def _gamma_ratio_balanced(x: float, a: float, b: float) -> float:
    """The large terms cancelled by algebra, the rest in floats."""
    a_plus_x = a + x
    b_plus_x = b + x
    remainder_a_plus_x = (
        _small_gamma_remainder(a_plus_x) if a_plus_x < 40.0 else _large_remainder(a_plus_x)
    )
    remainder_b_plus_x = (
        _small_gamma_remainder(b_plus_x) if b_plus_x < 40.0 else _large_remainder(b_plus_x)
    )
    # 1/2 * log((b + x)/(a + x))
    ratio = b_plus_x / a_plus_x
    log_term = 0.5 * math.log(ratio)
    a_minus_b = a - b
    # (a - b) * log(a + x)
    log_term_2 = a_minus_b * math.log(a_plus_x)
    abs_a_minus_b = abs(a_minus_b)
    # (b + x) * (log R - (R - 1)), where R = (a + x)/(b + x)
    deviance = _deviance(b_plus_x, a_plus_x, a_minus_b)
    size = abs(x)
    size_2 = abs(a)
    size_3 = abs(b)
    # Outside these limits, a product above could overflow or underflow.
    all_hold = a_plus_x >= 1e-90 and b_plus_x >= 1e-90 and size <= 1e+90 and size_2 <= 1e+90
    in_range = all_hold and size_3 <= 1e+90
    log_size = remainder_a_plus_x - remainder_b_plus_x + log_term + log_term_2 + deviance
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total = (
        0.7 + remainder_a_plus_x * remainder_a_plus_x * 3.2 + remainder_b_plus_x *
        remainder_b_plus_x * 4.2
    )
    total_2 = total + log_term * log_term * 3.0 + abs_a_minus_b * abs_a_minus_b
    variance = total_2 + log_term_2 * log_term_2 * 5.0 + deviance * deviance * 14.5
    beyond = abs(log_size) > 750.0
    accepted = in_range and variance < (1.2379400392853803e+27 if beyond else -1.0)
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


def _gamma_ratio_wide(x: float, a: float, b: float) -> float:
    """The balanced form in double-double."""
    outside = _gamma_ratio_is_outside(x, a, b)
    if outside:
        return math.nan
    a_plus_x = a + x
    b_plus_x = b + x
    is_worth_trying = a_plus_x >= 0.0 and b_plus_x >= 0.0
    if is_worth_trying:
        a_plus_x, a_plus_x_lo = _two_sum(a, x)
        b_plus_x, b_plus_x_lo = _two_sum(b, x)
        a_plus_x_below_1 = a_plus_x < 1.0
        error = 1.6 if a_plus_x_below_1 else 0.4
        is_whole = (
            float(math.floor(a_plus_x)) == a_plus_x and (a_plus_x_lo == 0.0 or a_plus_x >
            4503599627370496.0)
        )
        remainder_a_plus_x, exact_remainder = _exact_remainder(a_plus_x)
        b_plus_x_below_1 = b_plus_x < 1.0
        error_2 = 1.6 if b_plus_x_below_1 else 0.4
        is_whole_2 = (
            float(math.floor(b_plus_x)) == b_plus_x and (b_plus_x_lo == 0.0 or b_plus_x >
            4503599627370496.0)
        )
        remainder_b_plus_x, exact_remainder_2 = _exact_remainder(b_plus_x)
        b_minus_a, b_minus_a_lo = _two_difference(b, a)
        # (a - b) * log(a + x)
        logarithm, logarithm_lo = _wide_log(a_plus_x, a_plus_x_lo)
        excess = -b_minus_a
        excess_lo = -b_minus_a_lo
        log_term, log_term_lo = _wide_multiply(excess, excess_lo, logarithm, logarithm_lo)
        abs_b_minus_a = abs(b_minus_a)
        # (b + x) * log((a + x)/(b + x))
        excess_below_0 = excess < 0.0
        signed = math.copysign(1.0, excess)
        quotient, quotient_lo = _wide_divide(
            -(b_minus_a * signed), -(b_minus_a_lo * signed), a_plus_x if excess_below_0 else
            b_plus_x, a_plus_x_lo if excess_below_0 else b_plus_x_lo
        )
        logarithm_2, logarithm_lo = _wide_log1p(quotient, quotient_lo)
        log_term_2, log_term_lo_2 = _wide_multiply(
            b_plus_x, b_plus_x_lo, logarithm_2 * signed, logarithm_lo * signed
        )
        product = min(abs(logarithm_2), 0.015625) * 1.86e-10 * abs(b_plus_x)
        product_2, product_lo = _wide_multiply(b_plus_x, b_plus_x_lo, b_plus_x, b_plus_x_lo)
        product_3, product_lo_2 = _wide_multiply(a_plus_x, a_plus_x_lo, a_plus_x, a_plus_x_lo)
        # 1/2 * log((b + x)**2*Max(1, a + x)/((a + x)**2*Max(1, b + x)))
        product_4, product_lo_3 = _wide_multiply(
            1.0 if a_plus_x_below_1 else a_plus_x, 0.0 if a_plus_x_below_1 else a_plus_x_lo,
            product_2, product_lo
        )
        product_2, product_lo = _wide_multiply(
            1.0 if b_plus_x_below_1 else b_plus_x, 0.0 if b_plus_x_below_1 else b_plus_x_lo,
            product_3, product_lo_2
        )
        ratio, ratio_lo = _wide_divide(product_4, product_lo_3, product_2, product_lo)
        logarithm_2, logarithm_lo = _wide_log(ratio, ratio_lo)
        log_term_3 = logarithm_2 * 0.5
        log_term_lo_3 = logarithm_lo * 0.5
        product_2 = (min(abs(logarithm_2), 0.015625) * 1.86e-10 + 1.59e-15) * 0.5
        size = abs(x)
        size_2 = abs(a)
        size_3 = abs(b)
        # Outside these limits, a product above could overflow or underflow.
        all_hold = a_plus_x >= 1e-45 and b_plus_x >= 1e-45 and size <= 1e+45 and size_2 <= 1e+45
        in_range = all_hold and size_3 <= 1e+45
        total, total_lo = _wide_add(
            remainder_a_plus_x, exact_remainder, -remainder_b_plus_x, -exact_remainder_2
        )
        total_2 = abs(remainder_a_plus_x) * 7.11e-16 + (0.00390625 if is_whole else error)
        total_3 = abs(remainder_b_plus_x) * 7.11e-16 + (0.00390625 if is_whole_2 else error_2)
        total_4, total_lo_2 = _wide_add(total, total_lo, b_minus_a, b_minus_a_lo)
        product_3 = abs_b_minus_a * 7.11e-16
        total, total_lo = _wide_add(total_4, total_lo_2, log_term, log_term_lo)
        total_4 = (
            abs(log_term) * 1.23e-15 + min(abs(logarithm), 0.015625) * 1.86e-10 * abs_b_minus_a
        )
        total_5, total_lo_2 = _wide_add(total, total_lo, log_term_2, log_term_lo_2)
        total = abs(log_term_2) * 1.42e-15 + product
        log_size, total_lo = _wide_add(total_5, total_lo_2, log_term_3, log_term_lo_3)
        total_5 = abs(log_term_3) * 1e-15 + product_2
        # Estimate the rounding error, and leave doubtful elements to the next tier.
        total_6 = total_2 * total_2 + total_3 * total_3 + product_3 * product_3 + total_4 * total_4
        variance = total_6 + total * total + total_5 * total_5
        all_hold = float(math.floor(x)) == x and float(math.floor(a)) == a
        could_be_integer = all_hold and float(math.floor(b)) == b and abs(log_size - 18.5) < 19.5
        within_range = 0.00390625 if could_be_integer else 36.96000000000001
        beyond = abs(log_size) > 750.0
        accepted = in_range and variance < (1.2379400392853803e+27 if beyond else within_range)
        size = _exp(log_size)
        polished, _ = _wide_exp(log_size, total_lo)
        plain = size if beyond else size * (total_lo + 1.0)
        size = polished if not math.isnan(polished) else plain
        return size if accepted else math.nan
    return math.nan


def _gamma_ratio_is_outside(x: float, a: float, b: float) -> bool:
    """Whether a point is surely outside the domain."""
    all_hold = not math.isnan(x) and not math.isnan(a)
    return not (all_hold and not math.isnan(b))


def _exact_remainder(c: float) -> tuple[float, float]:
    """U(c), and to within 2^-60 if c is a whole number."""
    if c < 40.0:
        is_count = float(math.floor(c)) == c
        if is_count:
            small_count_remainder = _small_count_remainder(c)
            return small_count_remainder, _REMAINDER_AT_COUNTS_LO[int(c)]
        small_factorial_remainder = _small_factorial_remainder(c)
        return small_factorial_remainder, 0.0
    fine_remainder = _fine_remainder(c)
    return fine_remainder, 0.0


def _small_count_remainder(n: float) -> float:
    """U(n) for n = 0, 1, ..., 39."""
    return _REMAINDER_AT_COUNTS[int(n)]


def _fine_remainder(z: float) -> float:
    """S(z) = log gamma(z) - (z - 1/2) log z + z - log(2 pi) / 2, for z >= 40."""
    # The smallest argument in the block sets the number of terms.
    smallest = z
    smallest_at_least_1297 = smallest >= 1297.0
    if smallest >= 233984.0:
        return 0.08333333333333333 / z
    if smallest_at_least_1297:
        inverse = 1.0 / z
        return (-0.002777777777777778 * (inverse * inverse) + 0.08333333333333333) * inverse
    inverse = 1.0 / z
    inverse_square = inverse * inverse
    stirling_series = (
        (((0.0008417508417508417 * inverse_square - 0.0005952380952380953) * inverse_square +
        0.0007936507936507937) * inverse_square - 0.002777777777777778) * inverse_square +
        0.08333333333333333
    )
    return stirling_series * inverse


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


def _wide_multiply(a: float, a_lo: float, b: float, b_lo: float) -> tuple[float, float]:
    """The product of two double-double values."""
    leading, leading_lo = _two_product(a, b)
    smaller = a * b_lo + a_lo * b + leading_lo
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


def _wide_log1p(x: float, x_lo: float) -> tuple[float, float]:
    """log(1 + x) for a double-double value, with its relative accuracy near 0."""
    if abs(x) < 0.0078125:
        total, total_lo = _wide_add(x, x_lo, 2.0, 0.0)
        return _wide_log_step(x, x_lo, total, total_lo)
    total, total_lo = _wide_add(x, x_lo, 1.0, 0.0)
    return _wide_log(total, total_lo)


def _wide_exp(x: float, x_lo: float) -> tuple[float, float]:
    """e^x for a double-double value, by a Newton step; NaN unless it is a normal float."""
    guess = _exp(x)
    logarithm, logarithm_lo = _wide_log(guess, 0.0)
    miss, _ = _wide_add(x, x_lo, -logarithm, -logarithm_lo)
    smaller = guess * (miss + miss * miss * 0.5)
    total = guess + smaller
    return total, guess - total + smaller


def _gamma_ratio_plain(x: float, a: float, b: float) -> float:
    """The plain sum in double-double, for any sign."""
    outside = _gamma_ratio_is_outside(x, a, b)
    if outside:
        return math.nan
    a_plus_x, a_plus_x_lo = _two_sum(a, x)
    if a_plus_x > 0.0:
        number, wide_log_gamma, wide_log_gamma_2 = _wide_log_gamma(a_plus_x, a_plus_x_lo)
        (
            log_term, log_term_lo, outcome, is_negative, outcome_2
        ) = number, wide_log_gamma, wide_log_gamma_2, False, False
    else:
        # DLMF 5.5.3, with sin(pi z) = +-pi * fraction * sinc(fraction).
        upper = float(round(a_plus_x))
        rest, rest_lo = _two_sum(a_plus_x - upper, a_plus_x_lo)
        lower = float(round(rest))
        x_2, total_lo = _two_sum(rest - lower, rest_lo)
        difference = 1.0 - 2.0 * (upper - 2.0 * float(math.floor(upper * 0.5)))
        parity = difference * (1.0 - 2.0 * (lower - 2.0 * float(math.floor(lower * 0.5))))
        is_pole = x_2 == 0.0
        signed = math.copysign(1.0, x_2)
        chosen = 1.0 if is_pole else x_2 * signed
        product, product_lo = _wide_multiply(
            chosen, 0.0 if is_pole else total_lo * signed, _polynomial(x_2 * x_2, _SINC_SERIES), 0.0
        )
        total, total_lo = _two_sum(-a_plus_x, 1.0)
        total_2, total_lo_2 = _two_sum(total, total_lo - a_plus_x_lo)
        number, wide_log_gamma, error = _wide_log_gamma(total_2, total_lo_2)
        abs_number = abs(number)
        steepest = abs_number / (total_2 + 1.0) + 1.0 / total_2 + 2.0
        logarithm, logarithm_lo = _wide_log(product, product_lo)
        total = (0.0 if is_pole else 1.2) * abs(chosen) / abs(product) + 7.11e-16
        abs_logarithm = abs(logarithm)
        total_2, total_lo_2 = _wide_add(number, wide_log_gamma, logarithm, logarithm_lo)
        total_3 = abs_number * 7.11e-16 + (error + steepest * (abs(a_plus_x_lo) + abs(total_lo)))
        (
            log_term, log_term_lo, outcome, is_negative, outcome_2
        ) = (
            -total_2, -total_lo_2, total_3 + (abs_logarithm * 1e-15 + (min(abs_logarithm, 0.015625)
            * 1.86e-10 + total)), (-parity if x_2 < 0.0 else parity) < 0.0, is_pole
        )
    sign = -1.0 if is_negative else 1.0
    pole_order = 1.0 if outcome_2 else 0.0
    b_plus_x, b_plus_x_lo = _two_sum(b, x)
    if b_plus_x > 0.0:
        number, wide_log_gamma, wide_log_gamma_2 = _wide_log_gamma(b_plus_x, b_plus_x_lo)
        (
            subtracted_log_term, subtracted_log_term_lo, outcome_3, is_negative, outcome_2
        ) = number, wide_log_gamma, wide_log_gamma_2, False, False
    else:
        # DLMF 5.5.3, with sin(pi z) = +-pi * fraction * sinc(fraction).
        upper = float(round(b_plus_x))
        rest, rest_lo = _two_sum(b_plus_x - upper, b_plus_x_lo)
        lower = float(round(rest))
        x_2, total_lo = _two_sum(rest - lower, rest_lo)
        difference = 1.0 - 2.0 * (upper - 2.0 * float(math.floor(upper * 0.5)))
        parity = difference * (1.0 - 2.0 * (lower - 2.0 * float(math.floor(lower * 0.5))))
        is_pole = x_2 == 0.0
        signed = math.copysign(1.0, x_2)
        chosen = 1.0 if is_pole else x_2 * signed
        product, product_lo = _wide_multiply(
            chosen, 0.0 if is_pole else total_lo * signed, _polynomial(x_2 * x_2, _SINC_SERIES), 0.0
        )
        total, total_lo = _two_sum(-b_plus_x, 1.0)
        total_2, total_lo_2 = _two_sum(total, total_lo - b_plus_x_lo)
        number, wide_log_gamma, error = _wide_log_gamma(total_2, total_lo_2)
        abs_number = abs(number)
        steepest = abs_number / (total_2 + 1.0) + 1.0 / total_2 + 2.0
        logarithm, logarithm_lo = _wide_log(product, product_lo)
        total = (0.0 if is_pole else 1.2) * abs(chosen) / abs(product) + 7.11e-16
        abs_logarithm = abs(logarithm)
        total_2, total_lo_2 = _wide_add(number, wide_log_gamma, logarithm, logarithm_lo)
        total_3 = abs_number * 7.11e-16 + (error + steepest * (abs(b_plus_x_lo) + abs(total_lo)))
        (
            subtracted_log_term, subtracted_log_term_lo, outcome_3, is_negative, outcome_2
        ) = (
            -total_2, -total_lo_2, total_3 + (abs_logarithm * 1e-15 + (min(abs_logarithm, 0.015625)
            * 1.86e-10 + total)), (-parity if x_2 < 0.0 else parity) < 0.0, is_pole
        )
    log_term_2 = -subtracted_log_term
    log_term_lo_2 = -subtracted_log_term_lo
    sign_2 = sign * (-1.0 if is_negative else 1.0)
    pole_order_2 = pole_order + (-1.0 if outcome_2 else 0.0)
    pole_order_2_below_0 = pole_order_2 < 0.0
    pole_order_2_above_0 = pole_order_2 > 0.0
    size = abs(x)
    size_2 = abs(a)
    size_3 = abs(b)
    all_hold = (size >= 1e-280 or size == 0.0) and (size_2 >= 1e-280 or size_2 == 0.0)
    inside = all_hold and (size_3 >= 1e-280 or size_3 == 0.0)
    log_size, total_lo = _wide_add(log_term, log_term_lo, log_term_2, log_term_lo_2)
    total = abs(log_term) * 7.11e-16 + outcome
    total_2 = abs(subtracted_log_term) * 7.11e-16 + outcome_3
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    variance = total * total + total_2 * total_2
    all_hold = float(math.floor(x)) == x and float(math.floor(a)) == a
    could_be_integer = all_hold and float(math.floor(b)) == b and abs(log_size - 18.5) < 19.5
    within_range = 0.00390625 if could_be_integer else 36.96000000000001
    beyond = abs(log_size) > 750.0
    accepted = inside and variance < (1.2379400392853803e+27 if beyond else within_range)
    size = _exp(log_size)
    polished, _ = _wide_exp(log_size, total_lo)
    plain = size if beyond else size * (total_lo + 1.0)
    size = polished if not math.isnan(polished) else plain
    regular = size * sign_2 if accepted else math.nan
    result = math.inf if pole_order_2_above_0 else 0.0
    is_undefined = pole_order_2_below_0 and pole_order_2_above_0
    is_special = pole_order_2_below_0 or pole_order_2_above_0
    special = math.nan if is_undefined else result
    is_certain = inside and total + total_2 < 8.452712498170644e+270
    return (special if is_certain else math.nan) if is_special else regular


def _wide_log_gamma(z: float, z_lo: float) -> tuple[float, float, float]:
    """log gamma(z) for z > 0 in double-double, and its error in roundings."""
    z_below_1 = z < 1.0
    difference, difference_lo = _two_difference(z, 1.0 if z_below_1 else 0.5)
    total, total_lo = _two_sum(difference, z_lo + difference_lo)
    total_2 = abs(z_lo) + abs(difference_lo)
    error = 1.6 if z_below_1 else 0.4
    is_whole = float(math.floor(z)) == z and (z_lo == 0.0 or z > 4503599627370496.0)
    exact_remainder, exact_remainder_2 = _exact_remainder(z)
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
    total, total_lo = _wide_add(total_2, total_lo_2, exact_remainder, exact_remainder_2)
    total_3 = abs(exact_remainder) * 7.11e-16 + (0.00390625 if is_whole else error)
    return total, total_lo, abs(total_2) * 7.11e-16 + total_4 + total_3


def _gamma_ratio_last_resort(x: float, a: float, b: float) -> float:
    """The plain sum in decimal arithmetic, one element at a time."""
    outside = _gamma_ratio_is_outside(x, a, b)
    if outside:
        return math.nan
    return float(_with_digits(_gamma_ratio_or_limit, 30.0, x, a, b))


def _gamma_ratio_or_limit(x: Decimal, a: Decimal, b: Decimal) -> Decimal:
    total = (
        (Decimal(1) if x.copy_abs() == Decimal("inf") else Decimal(0)) + (Decimal(1) if a.copy_abs()
        == Decimal("inf") else Decimal(0))
    )
    infinities = total + (Decimal(1) if b.copy_abs() == Decimal("inf") else Decimal(0))
    if infinities == Decimal(0):
        log_size, sign = _gamma_ratio_decimal(x, a, b)
    elif infinities == Decimal(1):
        near, _ = _gamma_ratio_decimal(
            min(max(x, Decimal("-1E+400")), Decimal("1E+400")), min(max(a, Decimal("-1E+400")),
            Decimal("1E+400")), min(max(b, Decimal("-1E+400")), Decimal("1E+400"))
        )
        far, gamma_ratio_decimal = _gamma_ratio_decimal(
            min(max(x, Decimal("-1E+800")), Decimal("1E+800")), min(max(a, Decimal("-1E+800")),
            Decimal("1E+800")), min(max(b, Decimal("-1E+800")), Decimal("1E+800"))
        )
        difference = far - near
        # log F has settled between two huge stand-ins, or it diverges.
        has_settled = (
            far == near or difference.copy_abs() <
            Decimal("1.000000000000000038494869749191839081371989361591338301396127643500358E-25")
        )
        log_size, sign = (
            far if has_settled else difference * Decimal("inf"), gamma_ratio_decimal
        )
    else:
        log_size, sign = Decimal("nan"), Decimal(1)
    part = _with_digits(_exp_to_digits, Decimal(30), log_size)
    return part * sign


def _gamma_ratio_decimal(x: Decimal, a: Decimal, b: Decimal) -> tuple[Decimal, Decimal]:
    """A float 2^-e has 53 + e decimal places, so these digits make sums of inputs exact."""
    size = Decimal(x.adjusted() * 10) / 3
    size_2 = Decimal(a.adjusted() * 10) / 3
    size_3 = Decimal(b.adjusted() * 10) / 3
    above = max(max(max(Decimal(0), size), size_2), size_3)
    below = max(
        max(max(Decimal(0), size.copy_negate()), size_2.copy_negate()), size_3.copy_negate()
    )
    span = (
        (above + below + Decimal(53)) *
        Decimal("0.309999999999999997779553950749686919152736663818359375")
    )
    digits = span + below + Decimal(60) + Decimal(40)
    return _with_digits(_gamma_ratio_decimal_sum, digits, x, a, b)


def _gamma_ratio_decimal_sum(x: Decimal, a: Decimal, b: Decimal) -> tuple[Decimal, Decimal]:
    """log|F| as a plain sum, and the sign of F."""
    a_plus_x = a + x
    if a_plus_x > Decimal(0):
        size = a_plus_x + Decimal(1)
        digits = (
            Decimal((size.copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        part = _with_digits(
            _decimal_log_gamma, digits, a_plus_x, Decimal(Decimal(2).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        log_term, is_negative, outcome = part, False, False
    else:
        upper = a_plus_x.to_integral_value()
        x_2 = a_plus_x - upper
        parity = (
            Decimal(1) - Decimal(2) * (upper - Decimal(2) * (upper * (Decimal(1) /
            2)).to_integral_value("ROUND_FLOOR"))
        )
        is_pole = x_2 == Decimal(0)
        difference = Decimal(1) - a_plus_x
        size = difference + Decimal(1)
        digits = (
            Decimal((size.copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        total = (
            Decimal(Decimal(2).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        part = _with_digits(_decimal_log_gamma, digits, difference, total)
        part_2 = _with_digits(
            _log_to_digits, total, (Decimal(1) if is_pole else x_2.copy_abs()) * _polynomial(x_2 *
            x_2, _SINC_SERIES_2)
        )
        log_term, is_negative, outcome = (
            (part + part_2).copy_negate(), (parity.copy_negate() if x_2 < Decimal(0) else parity) <
            Decimal(0), is_pole
        )
    sign = Decimal(-1) if is_negative else Decimal(1)
    pole_order = Decimal(1) if outcome else Decimal(0)
    b_plus_x = b + x
    if b_plus_x > Decimal(0):
        digits = (
            Decimal(((b_plus_x + Decimal(1)).copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        part = _with_digits(
            _decimal_log_gamma, digits, b_plus_x, Decimal(Decimal(2).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        subtracted_log_term, is_negative, outcome = part, False, False
    else:
        upper = b_plus_x.to_integral_value()
        x_2 = b_plus_x - upper
        parity = (
            Decimal(1) - Decimal(2) * (upper - Decimal(2) * (upper * (Decimal(1) /
            2)).to_integral_value("ROUND_FLOOR"))
        )
        is_pole = x_2 == Decimal(0)
        difference = Decimal(1) - b_plus_x
        digits = (
            Decimal(((difference + Decimal(1)).copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        total = (
            Decimal(Decimal(2).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        part = _with_digits(_decimal_log_gamma, digits, difference, total)
        part_2 = _with_digits(
            _log_to_digits, total, (Decimal(1) if is_pole else x_2.copy_abs()) * _polynomial(x_2 *
            x_2, _SINC_SERIES_2)
        )
        subtracted_log_term, is_negative, outcome = (
            (part + part_2).copy_negate(), (parity.copy_negate() if x_2 < Decimal(0) else parity) <
            Decimal(0), is_pole
        )
    pole_order_2 = pole_order + (Decimal(-1) if outcome else Decimal(0))
    pole_order_2_below_0 = pole_order_2 < Decimal(0)
    pole_order_2_above_0 = pole_order_2 > Decimal(0)
    total = log_term - subtracted_log_term
    result = Decimal("inf") if pole_order_2_above_0 else Decimal("-inf")
    is_undefined = pole_order_2_below_0 and pole_order_2_above_0
    is_special = pole_order_2_below_0 or pole_order_2_above_0
    special = Decimal("nan") if is_undefined else result
    return (
        special if is_special else total, Decimal(1) if is_special else sign * (Decimal(-1) if
        is_negative else Decimal(1))
    )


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


def _gamma_ratio_shifted_block(x: _Row, a: _Row, b: _Row) -> _Row:
    a_minus_b, a_minus_b_lo = _two_difference_block(a, b)
    b_plus_x, b_plus_x_lo = _two_sum_block(b, x)
    holds = np.floor(a_minus_b) == a_minus_b
    is_whole = _both(holds, a_minus_b_lo == 0.0)
    square = a_minus_b * a_minus_b
    is_short_product = _both(is_whole, square <= 144.0)
    del is_whole
    return _split(
        is_short_product, (_rising_product_block, b_plus_x, b_plus_x_lo, a_minus_b),
        (_gamma_ratio_shifted_shifted_power_block, a_minus_b, b_plus_x, b_plus_x_lo, a_minus_b_lo,
        square, holds)
    )


def _two_difference_block(a: _Row, b: _Row) -> tuple[_Row, _Row]:
    total = a - b
    from_b = total - a
    return total, from_b - total + a - (from_b + b)


def _two_sum_block(a: _Row, b: _Row) -> tuple[_Row, _Row]:
    total = a + b
    from_b = total - a
    return total, from_b - total + a - (from_b - b)


def _rising_product_block(z: _Row, z_lo: _Row, d: _Row) -> _Row:
    count = abs(d)
    start = _at_most(d, 0.0)
    product = _repeat(
        _rising_product_step_block, 12, (0,), (np.float64(1.0), np.float64(0.0)), (start, z, z_lo,
        count)
    )
    del start
    product_2 = _select(count > 0.0, product, z * 0.0 + 1.0)
    del count, product
    result = _select(d < 0.0, 1.0 / product_2, product_2)
    size = abs(product_2)
    del product_2
    return _nan_unless(_both(size >= 1e-300, size <= 1e+300), result)


def _rising_product_step_block(
    product: _Row, index: _Row, start: _Row, z: _Row, z_lo: _Row, count: _Row
) -> tuple[_Row, _Row, _Row]:
    total = index + 1.0
    return product * (z + (start + index) + z_lo), total, count <= total


def _gamma_ratio_shifted_shifted_power_block(
    a_minus_b: _Row, b_plus_x: _Row, b_plus_x_lo: _Row, a_minus_b_lo: _Row, square: _Row,
    holds: _Row
) -> _Row:
    shift = a_minus_b - 1.0
    shift *= 0.5
    w = b_plus_x + shift
    w_lo = b_plus_x - w
    w_lo += shift
    inverse = 1.0 / w
    rounding = w_lo + b_plus_x_lo
    rounding *= inverse
    rounding *= a_minus_b
    del w_lo
    rounding_2 = _rough_log2(w)
    rounding_2 *= 0.6931471805599453
    rounding_2 *= a_minus_b_lo
    rounding_2 += rounding
    del rounding
    square_2 = _greatest(square)
    start = _once(_fields_start_3_terms, 1, square_2)
    del square_2
    growth = _overlay(
        w < start, (_gamma_ratio_shifted_shifted_power_by_fit_block, a_minus_b, shift, a_minus_b_lo,
        w, rounding_2, holds), (_gamma_ratio_shifted_shifted_power_by_series_block, inverse, square,
        a_minus_b, rounding_2)
    )
    del shift, inverse, rounding_2, start
    power = np.power(w, a_minus_b)
    del w
    result = growth * power
    result += power
    del growth, power
    return _nan_unless(_both(square <= 4096.0, _both(result >= 1e-300, result <= 1e+300)), result)


def _gamma_ratio_shifted_shifted_power_by_fit_block(
    a_minus_b: _Row, shift: _Row, a_minus_b_lo: _Row, w: _Row, rounding: _Row, holds: _Row
) -> _Row:
    # The rounding of the shift counts only where w is this near to d.
    shift_lo = a_minus_b * 0.5
    shift_lo -= shift
    shift_lo -= 0.5
    shift_lo += a_minus_b_lo * 0.5
    whole_correction = _whole_correction_block(a_minus_b, w)
    exponent = shift_lo * a_minus_b
    exponent /= w
    exponent += whole_correction
    exponent += rounding
    del shift_lo, whole_correction
    # A result that may be an integer below 2^53 is left to a tier that rounds it.
    may_be_integer = _both(holds, w < 17.876257223706343)
    return _nan_unless(~may_be_integer, np.expm1(exponent))


def _whole_correction_block(d: _Row, w: _Row) -> _Row:
    half = d * 0.5
    quotient = half / w
    square = quotient * quotient
    del quotient
    scaled = square * d
    half_shifted_remainder = _half_shifted_remainder_block(w + half)
    half_shifted_remainder_2 = _half_shifted_remainder_block(w - half)
    ends = half_shifted_remainder - half_shifted_remainder_2
    del half_shifted_remainder, half_shifted_remainder_2
    is_near = _both(square <= 0.25, abs(scaled) <= 5.0)
    correction = (
        ends - _horner(square, _RATIO_DRIFT_NUMERATOR) / _horner(square, _RATIO_DRIFT_DENOMINATOR) *
        scaled
    )
    del square, scaled, ends
    return _nan_unless(_both(is_near, w - abs(half) >= 2.0), correction)


def _half_shifted_remainder_block(y: _Row) -> _Row:
    inverse = 1.0 / y
    inverse_square = inverse * inverse
    result = _horner(inverse_square, _HALF_SHIFTED_NUMERATOR)
    result /= _horner(inverse_square, _HALF_SHIFTED_DENOMINATOR)
    result *= inverse
    return result


def _gamma_ratio_shifted_shifted_power_by_series_block(
    inverse: _Row, square: _Row, a_minus_b: _Row, rounding: _Row
) -> _Row:
    inverse_square = inverse * inverse
    product = -0.0003720238095238095 * square
    product += 0.002232142857142857
    product *= square
    product -= 0.0038442460317460315
    product *= inverse_square
    product_2 = -0.003125 * square
    product_2 += 0.007291666666666667
    product_2 += product
    product_2 *= inverse_square
    product_2 -= 0.041666666666666664
    product_2 *= inverse_square
    del inverse_square, product
    exponent = square - 1.0
    exponent *= product_2
    exponent *= a_minus_b
    exponent += rounding
    del product_2
    # The exponent is below 1/1000, so four terms of expm1 are enough.
    result = _horner(exponent, _EXPM1_SERIES)
    result *= exponent
    return result


def _gamma_ratio_factorials_block(x: _Row, a: _Row, b: _Row) -> _Row:
    a_plus_x_minus_1 = a + x
    a_plus_x_minus_1 -= 1.0
    b_plus_x_minus_1 = b + x
    b_plus_x_minus_1 -= 1.0
    are_small = _both(a_plus_x_minus_1 <= 166.0, b_plus_x_minus_1 <= 166.0)
    return _patch(
        are_small, (_gamma_ratio_factorials_small_block, x, a, b, a_plus_x_minus_1,
        b_plus_x_minus_1), np.float64(math.nan)
    )


def _gamma_ratio_factorials_small_block(
    x: _Row, a: _Row, b: _Row, a_plus_x_minus_1: _Row, b_plus_x_minus_1: _Row
) -> _Row:
    all_hold = _both(np.floor(x) == x, np.floor(a) == a)
    all_hold_2 = _both(_both(all_hold, np.floor(b) == b), abs(x) <= 1125899906842624.0)
    del all_hold
    all_hold = _both(_both(all_hold_2, abs(a) <= 1125899906842624.0), abs(b) <= 1125899906842624.0)
    del all_hold_2
    return _patch(
        _both(_both(all_hold, a_plus_x_minus_1 >= 0.0), b_plus_x_minus_1 >= 0.0),
        (_gamma_ratio_factorials_small_from_tables_block, a_plus_x_minus_1, b_plus_x_minus_1),
        np.float64(math.nan)
    )


def _gamma_ratio_factorials_small_from_tables_block(
    a_plus_x_minus_1: _Row, b_plus_x_minus_1: _Row
) -> _Row:
    place = a_plus_x_minus_1.astype(np.intp)
    factorials = _FACTORIALS_ARRAY.take(place, mode="clip")
    place_2 = b_plus_x_minus_1.astype(np.intp)
    factorials_2 = _FACTORIALS_ARRAY.take(place_2, mode="clip")
    size = factorials / factorials_2
    # An integer below 2^53 must be exact. Where floats cannot tell, double-double can.
    nearest = np.rint(size)
    is_near = _both(size < 562949953421312.0, abs(size - nearest) <= size * 7.771561172376096e-16)
    is_doubtful = _both(size >= 562949953421312.0, size <= 9016206453995732.0)
    rounded = _select(is_near, nearest, size)
    del nearest, is_near
    result = _patch(
        is_doubtful, (_gamma_ratio_factorials_in_double_double_block, place, place_2, factorials,
        factorials_2), rounded
    )
    del place, factorials, place_2, factorials_2, is_doubtful, rounded
    return _nan_unless(_both(size >= 1e-300, size <= 1e+300), result)


def _gamma_ratio_factorials_in_double_double_block(
    part: _Row, part_2: _Row, part_3: _Row, part_4: _Row
) -> _Row:
    quotient, _ = _wide_divide_block(
        part_3, _FACTORIALS_LO_ARRAY.take(part, mode="clip"), part_4,
        _FACTORIALS_LO_ARRAY.take(part_2, mode="clip")
    )
    return quotient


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


def _gamma_ratio_direct_block(x: _Row, a: _Row, b: _Row) -> _Row:
    a_plus_x = a + x
    b_plus_x = b + x
    remainder_a_plus_x, remainder_b_plus_x = _overlay_each(
        _small_factorial_remainder_block, _any_large_remainder_block, _large_remainder_block,
        (a_plus_x < 40.0, a_plus_x), (b_plus_x < 40.0, b_plus_x)
    )
    factorial_remainders = remainder_a_plus_x - remainder_b_plus_x
    del remainder_a_plus_x, remainder_b_plus_x
    a_minus_b, a_minus_b_lo = _two_difference_block(a, b)
    a_plus_x_2, a_plus_x_lo = _two_sum_block(a, x)
    power = np.power(a_plus_x_2, a_minus_b)
    correction = a_plus_x_lo / a_plus_x_2
    correction *= a_minus_b
    share = a_minus_b_lo / (a_minus_b + 1e-300)
    b_plus_x_2, b_plus_x_lo = _two_sum_block(b, x)
    base, base_lo = _wide_divide_block(a_plus_x_2, a_plus_x_lo, b_plus_x_2, b_plus_x_lo)
    del a_plus_x_2, a_plus_x_lo
    power_2 = np.power(base, b_plus_x_2)
    correction_2 = base_lo / base
    correction_2 *= b_plus_x_2
    del base, base_lo
    share_2 = b_plus_x_lo / (b_plus_x_2 + 1e-300)
    del b_plus_x_lo
    correction_3 = share_2 * 0.6931471805599453
    correction_3 *= _rough_log2(power_2)
    correction_3 += correction_2
    del correction_2, share_2
    quotient = _at_least(a_plus_x, 1.0)
    quotient *= b_plus_x * b_plus_x
    quotient /= _at_least(b_plus_x, 1.0) * (a_plus_x * a_plus_x)
    root = np.sqrt(quotient)
    del quotient
    total = share * 0.6931471805599453
    total *= _rough_log2(power)
    total += correction
    total += factorial_remainders
    total += correction_3
    del factorial_remainders, correction, share, correction_3
    exponent, exponent_lo = _wide_add_block(-a_minus_b, -a_minus_b_lo, total, np.float64(0.0))
    del a_minus_b_lo, total
    power_3 = np.exp(exponent)
    del exponent
    total = power_3 * exponent_lo
    total += power_3
    del exponent_lo, power_3
    product = power * power_2
    product_2 = product * root
    size = product_2 * total
    size_2 = abs(x)
    size_3 = abs(a)
    size_4 = abs(b)
    # Outside these limits, a product above could overflow or underflow.
    all_hold = _both(
        _both(_both(a_plus_x >= 1e-45, b_plus_x >= 1e-45), size_2 <= 1e+45), size_3 <= 1e+45
    )
    del a_plus_x, b_plus_x, size_2, size_3
    in_range = _both(all_hold, size_4 <= 1e+45)
    del size_4, all_hold
    all_hold = _both(
        _both(in_range, abs(a_minus_b) <= 1125899906842624.0), abs(b_plus_x_2) <= 1125899906842624.0
    )
    del a_minus_b, b_plus_x_2, in_range
    all_hold_2 = _both(_both(_both(all_hold, power >= 1e-300), power_2 >= 1e-300), root >= 1e-300)
    del power, power_2, root, all_hold
    all_hold = _both(
        _both(_both(all_hold_2, total >= 1e-300), product >= 1e-300), product_2 >= 1e-300
    )
    del total, product, product_2, all_hold_2
    accepted = _both(_both(all_hold, size >= 1e-300), size < math.inf)
    del all_hold
    all_hold = _both(np.floor(x) == x, np.floor(a) == a)
    size_2 = _patch(
        _both(all_hold, np.floor(b) == b), (_gamma_ratio_direct_where_block, size), size
    )
    del size, all_hold
    return _nan_unless(accepted, size_2)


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


def _wide_add_block(a: _Row, a_lo: _Row, b: _Row, b_lo: _Row) -> tuple[_Row, _Row]:
    leading, leading_lo = _two_sum_block(a, b)
    smaller = a_lo + b_lo
    smaller += leading_lo
    del leading_lo
    total = leading + smaller
    return total, leading - total + smaller


def _gamma_ratio_direct_where_block(size: _Row) -> _Row:
    nearest = np.rint(size)
    is_sure = _both(size < 140737488355328.0, abs(size - nearest) <= size * 9.992007221626409e-16)
    is_no_integer = _either(size < 0.75, size > 9016206453995732.0)
    return _select(is_no_integer, size, _nan_unless(is_sure, nearest))


def _gamma_ratio_balanced_block(x: _Row, a: _Row, b: _Row) -> _Row:
    a_plus_x = a + x
    b_plus_x = b + x
    remainder_a_plus_x, remainder_b_plus_x = _overlay_each(
        _small_gamma_remainder_block, _any_large_remainder_block, _large_remainder_block, (a_plus_x
        < 40.0, a_plus_x), (b_plus_x < 40.0, b_plus_x)
    )
    # 1/2 * log((b + x)/(a + x))
    ratio = b_plus_x / a_plus_x
    log_term = np.log(ratio)
    log_term *= 0.5
    del ratio
    a_minus_b = a - b
    # (a - b) * log(a + x)
    log_term_2 = np.log(a_plus_x)
    log_term_2 *= a_minus_b
    abs_a_minus_b = abs(a_minus_b)
    # (b + x) * (log R - (R - 1)), where R = (a + x)/(b + x)
    deviance = _deviance_block(b_plus_x, a_plus_x, a_minus_b)
    del a_minus_b
    size = abs(x)
    size_2 = abs(a)
    size_3 = abs(b)
    # Outside these limits, a product above could overflow or underflow.
    all_hold = _both(
        _both(_both(a_plus_x >= 1e-90, b_plus_x >= 1e-90), size <= 1e+90), size_2 <= 1e+90
    )
    del a_plus_x, b_plus_x, size, size_2
    in_range = _both(all_hold, size_3 <= 1e+90)
    del size_3, all_hold
    log_size = remainder_a_plus_x - remainder_b_plus_x
    log_size += log_term
    log_size += log_term_2
    log_size += deviance
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total = remainder_a_plus_x * remainder_a_plus_x
    total *= 3.2
    total += 0.7
    total += remainder_b_plus_x * remainder_b_plus_x * 4.2
    del remainder_a_plus_x, remainder_b_plus_x
    total_2 = log_term * log_term
    total_2 *= 3.0
    total_2 += total
    total_2 += abs_a_minus_b * abs_a_minus_b
    del log_term, abs_a_minus_b, total
    variance = log_term_2 * log_term_2
    variance *= 5.0
    variance += total_2
    variance += deviance * deviance * 14.5
    del log_term_2, deviance, total_2
    beyond = abs(log_size) > 750.0
    accepted = _both(in_range, variance < _select(beyond, 1.2379400392853803e+27, -1.0))
    del in_range, variance, beyond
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


def _gamma_ratio_wide_block(x: _Row, a: _Row, b: _Row) -> _Row:
    outside = _gamma_ratio_is_outside_block(x, a, b)
    return _patch(~outside, (_gamma_ratio_wide_where_block, a, x, b), np.float64(math.nan))


def _gamma_ratio_is_outside_block(x: _Row, a: _Row, b: _Row) -> _Row:
    all_hold = _both(~np.isnan(x), ~np.isnan(a))
    return ~_both(all_hold, ~np.isnan(b))


def _gamma_ratio_wide_where_block(a: _Row, x: _Row, b: _Row) -> _Row:
    a_plus_x = a + x
    b_plus_x = b + x
    is_worth_trying = _both(a_plus_x >= 0.0, b_plus_x >= 0.0)
    del a_plus_x, b_plus_x
    return _patch(
        is_worth_trying, (_gamma_ratio_wide_where_inside_block, a, x, b), np.float64(math.nan)
    )


def _gamma_ratio_wide_where_inside_block(a: _Row, x: _Row, b: _Row) -> _Row:
    a_plus_x, a_plus_x_lo = _two_sum_block(a, x)
    b_plus_x, b_plus_x_lo = _two_sum_block(b, x)
    a_plus_x_below_1 = a_plus_x < 1.0
    error = _select(a_plus_x_below_1, 1.6, 0.4)
    is_whole = _both(
        np.floor(a_plus_x) == a_plus_x, _either(a_plus_x_lo == 0.0, a_plus_x > 4503599627370496.0)
    )
    remainder_a_plus_x, exact_remainder = _exact_remainder_block(a_plus_x)
    b_plus_x_below_1 = b_plus_x < 1.0
    error_2 = _select(b_plus_x_below_1, 1.6, 0.4)
    is_whole_2 = _both(
        np.floor(b_plus_x) == b_plus_x, _either(b_plus_x_lo == 0.0, b_plus_x > 4503599627370496.0)
    )
    remainder_b_plus_x, exact_remainder_2 = _exact_remainder_block(b_plus_x)
    b_minus_a, b_minus_a_lo = _two_difference_block(b, a)
    # (a - b) * log(a + x)
    logarithm, logarithm_lo = _wide_log_block(a_plus_x, a_plus_x_lo)
    excess = -b_minus_a
    excess_lo = -b_minus_a_lo
    log_term, log_term_lo = _wide_multiply_block(excess, excess_lo, logarithm, logarithm_lo)
    del logarithm_lo, excess_lo
    abs_b_minus_a = abs(b_minus_a)
    # (b + x) * log((a + x)/(b + x))
    excess_below_0 = excess < 0.0
    signed = np.copysign(1.0, excess)
    del excess
    quotient, quotient_lo = _wide_divide_block(
        -(b_minus_a * signed), -(b_minus_a_lo * signed), _select(excess_below_0, a_plus_x,
        b_plus_x), _select(excess_below_0, a_plus_x_lo, b_plus_x_lo)
    )
    del excess_below_0
    logarithm_2, logarithm_lo = _wide_log1p_block(quotient, quotient_lo)
    del quotient, quotient_lo
    log_term_2, log_term_lo_2 = _wide_multiply_block(
        b_plus_x, b_plus_x_lo, logarithm_2 * signed, logarithm_lo * signed
    )
    del signed, logarithm_lo
    product = _at_most(abs(logarithm_2), 0.015625)
    product *= 1.86e-10
    product *= abs(b_plus_x)
    del logarithm_2
    product_2, product_lo = _wide_multiply_block(b_plus_x, b_plus_x_lo, b_plus_x, b_plus_x_lo)
    product_3, product_lo_2 = _wide_multiply_block(a_plus_x, a_plus_x_lo, a_plus_x, a_plus_x_lo)
    # 1/2 * log((b + x)**2*Max(1, a + x)/((a + x)**2*Max(1, b + x)))
    product_4, product_lo_3 = _wide_multiply_block(
        _select(a_plus_x_below_1, 1.0, a_plus_x), _select(a_plus_x_below_1, 0.0, a_plus_x_lo),
        product_2, product_lo
    )
    del a_plus_x_lo, a_plus_x_below_1, product_2, product_lo
    product_2, product_lo = _wide_multiply_block(
        _select(b_plus_x_below_1, 1.0, b_plus_x), _select(b_plus_x_below_1, 0.0, b_plus_x_lo),
        product_3, product_lo_2
    )
    del b_plus_x_lo, b_plus_x_below_1, product_3, product_lo_2
    ratio, ratio_lo = _wide_divide_block(product_4, product_lo_3, product_2, product_lo)
    del product_4, product_lo_3, product_2, product_lo
    logarithm_2, logarithm_lo = _wide_log_block(ratio, ratio_lo)
    del ratio, ratio_lo
    log_term_3 = logarithm_2 * 0.5
    log_term_lo_3 = logarithm_lo * 0.5
    del logarithm_lo
    product_2 = _at_most(abs(logarithm_2), 0.015625)
    product_2 *= 1.86e-10
    product_2 += 1.59e-15
    product_2 *= 0.5
    del logarithm_2
    size = abs(x)
    size_2 = abs(a)
    size_3 = abs(b)
    # Outside these limits, a product above could overflow or underflow.
    all_hold = _both(
        _both(_both(a_plus_x >= 1e-45, b_plus_x >= 1e-45), size <= 1e+45), size_2 <= 1e+45
    )
    del a_plus_x, b_plus_x, size, size_2
    in_range = _both(all_hold, size_3 <= 1e+45)
    del size_3, all_hold
    total, total_lo = _wide_add_block(
        remainder_a_plus_x, exact_remainder, -remainder_b_plus_x, -exact_remainder_2
    )
    del exact_remainder, exact_remainder_2
    total_2 = abs(remainder_a_plus_x)
    total_2 *= 7.11e-16
    total_2 += _select(is_whole, 0.00390625, error)
    del error, is_whole, remainder_a_plus_x
    total_3 = abs(remainder_b_plus_x)
    total_3 *= 7.11e-16
    total_3 += _select(is_whole_2, 0.00390625, error_2)
    del error_2, is_whole_2, remainder_b_plus_x
    total_4, total_lo_2 = _wide_add_block(total, total_lo, b_minus_a, b_minus_a_lo)
    del b_minus_a, b_minus_a_lo, total, total_lo
    product_3 = abs_b_minus_a * 7.11e-16
    total, total_lo = _wide_add_block(total_4, total_lo_2, log_term, log_term_lo)
    del log_term_lo, total_4, total_lo_2
    total_4 = abs(log_term)
    total_4 *= 1.23e-15
    total_4 += _at_most(abs(logarithm), 0.015625) * 1.86e-10 * abs_b_minus_a
    del logarithm, log_term, abs_b_minus_a
    total_5, total_lo_2 = _wide_add_block(total, total_lo, log_term_2, log_term_lo_2)
    del log_term_lo_2, total, total_lo
    total = abs(log_term_2)
    total *= 1.42e-15
    total += product
    del log_term_2, product
    log_size, total_lo = _wide_add_block(total_5, total_lo_2, log_term_3, log_term_lo_3)
    del log_term_lo_3, total_5, total_lo_2
    total_5 = abs(log_term_3)
    total_5 *= 1e-15
    total_5 += product_2
    del log_term_3, product_2
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total_6 = total_2 * total_2
    total_6 += total_3 * total_3
    total_6 += product_3 * product_3
    total_6 += total_4 * total_4
    del total_2, total_3, product_3, total_4
    variance = total * total
    variance += total_6
    variance += total_5 * total_5
    del total, total_5, total_6
    all_hold = _both(np.floor(x) == x, np.floor(a) == a)
    could_be_integer = _both(_both(all_hold, np.floor(b) == b), abs(log_size - 18.5) < 19.5)
    del all_hold
    within_range = _select(could_be_integer, 0.00390625, 36.96000000000001)
    del could_be_integer
    beyond = abs(log_size) > 750.0
    accepted = _both(in_range, variance < _select(beyond, 1.2379400392853803e+27, within_range))
    del in_range, variance, within_range
    size = np.exp(log_size)
    polished, _ = _wide_exp_block(log_size, total_lo)
    del log_size
    plain = _select(beyond, size, size * (total_lo + 1.0))
    del total_lo, beyond, size
    size = _select(~np.isnan(polished), polished, plain)
    del polished, plain
    return _nan_unless(accepted, size)


def _exact_remainder_block(c: _Row) -> tuple[_Row, _Row]:
    return _split(c < 40.0, (_exact_remainder_small_block, c), (_exact_remainder_else_block, c))


def _exact_remainder_small_block(c: _Row) -> tuple[_Row, _Row]:
    is_count = np.floor(c) == c
    return _split(
        is_count, (_exact_remainder_small_from_table_block, c), (_exact_remainder_small_else_block,
        c)
    )


def _exact_remainder_small_from_table_block(c: _Row) -> tuple[_Row, _Row]:
    small_count_remainder = _small_count_remainder_block(c)
    return small_count_remainder, _REMAINDER_AT_COUNTS_LO_ARRAY.take(c.astype(np.intp), mode="clip")


def _small_count_remainder_block(n: _Row) -> _Row:
    return _REMAINDER_AT_COUNTS_ARRAY.take(n.astype(np.intp), mode="clip")


def _exact_remainder_small_else_block(c: _Row) -> tuple[_Row, _Row]:
    small_factorial_remainder = _small_factorial_remainder_block(c)
    return small_factorial_remainder, np.float64(0.0)


def _exact_remainder_else_block(c: _Row) -> tuple[_Row, _Row]:
    fine_remainder = _fine_remainder_block(c)
    return fine_remainder, np.float64(0.0)


def _fine_remainder_block(z: _Row) -> _Row:
    # The smallest argument in the block sets the number of terms.
    smallest = _least(z)
    smallest_at_least_1297 = smallest >= 1297.0
    if smallest >= 233984.0:
        return 0.08333333333333333 / z
    if smallest_at_least_1297:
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


def _wide_multiply_block(a: _Row, a_lo: _Row, b: _Row, b_lo: _Row) -> tuple[_Row, _Row]:
    leading, leading_lo = _two_product_block(a, b)
    smaller = a * b_lo
    smaller += a_lo * b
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


def _wide_log1p_block(x: _Row, x_lo: _Row) -> tuple[_Row, _Row]:
    return _split(
        abs(x) < 0.0078125, (_wide_log1p_then_block, x, x_lo), (_wide_log1p_else_block, x, x_lo)
    )


def _wide_log1p_then_block(x: _Row, x_lo: _Row) -> tuple[_Row, _Row]:
    total, total_lo = _wide_add_block(x, x_lo, np.float64(2.0), np.float64(0.0))
    return _wide_log_step_block(x, x_lo, total, total_lo)


def _wide_log1p_else_block(x: _Row, x_lo: _Row) -> tuple[_Row, _Row]:
    total, total_lo = _wide_add_block(x, x_lo, np.float64(1.0), np.float64(0.0))
    return _wide_log_block(total, total_lo)


def _wide_exp_block(x: _Row, x_lo: _Row) -> tuple[_Row, _Row]:
    guess = np.exp(x)
    logarithm, logarithm_lo = _wide_log_block(guess, np.float64(0.0))
    miss, _ = _wide_add_block(x, x_lo, -logarithm, -logarithm_lo)
    del logarithm, logarithm_lo
    smaller = miss * miss
    smaller *= 0.5
    smaller += miss
    smaller *= guess
    del miss
    total = guess + smaller
    return total, guess - total + smaller


def _gamma_ratio_plain_block(x: _Row, a: _Row, b: _Row) -> _Row:
    outside = _gamma_ratio_is_outside_block(x, a, b)
    return _patch(~outside, (_gamma_ratio_plain_where_block, a, x, b), np.float64(math.nan))


def _gamma_ratio_plain_where_block(a: _Row, x: _Row, b: _Row) -> _Row:
    a_plus_x, a_plus_x_lo = _two_sum_block(a, x)
    (
        log_term, log_term_lo, outcome, is_negative, outcome_2
    ) = _split(
        a_plus_x > 0.0, (_gamma_ratio_plain_where_positive_block, a_plus_x, a_plus_x_lo),
        (_gamma_ratio_plain_where_reflected_block, a_plus_x, a_plus_x_lo)
    )
    del a_plus_x, a_plus_x_lo
    sign = _select(is_negative, -1.0, 1.0)
    del is_negative
    pole_order = _select(outcome_2, 1.0, 0.0)
    del outcome_2
    b_plus_x, b_plus_x_lo = _two_sum_block(b, x)
    (
        subtracted_log_term, subtracted_log_term_lo, outcome_3, is_negative, outcome_2
    ) = _split(
        b_plus_x > 0.0, (_gamma_ratio_plain_where_positive_2_block, b_plus_x, b_plus_x_lo),
        (_gamma_ratio_plain_where_reflected_2_block, b_plus_x, b_plus_x_lo)
    )
    del b_plus_x, b_plus_x_lo
    log_term_2 = -subtracted_log_term
    log_term_lo_2 = -subtracted_log_term_lo
    del subtracted_log_term_lo
    sign_2 = sign * _select(is_negative, -1.0, 1.0)
    del sign, is_negative
    pole_order_2 = pole_order + _select(outcome_2, -1.0, 0.0)
    del pole_order, outcome_2
    pole_order_2_below_0 = pole_order_2 < 0.0
    pole_order_2_above_0 = pole_order_2 > 0.0
    del pole_order_2
    size = abs(x)
    size_2 = abs(a)
    size_3 = abs(b)
    all_hold = _both(_either(size >= 1e-280, size == 0.0), _either(size_2 >= 1e-280, size_2 == 0.0))
    del size, size_2
    inside = _both(all_hold, _either(size_3 >= 1e-280, size_3 == 0.0))
    del size_3, all_hold
    log_size, total_lo = _wide_add_block(log_term, log_term_lo, log_term_2, log_term_lo_2)
    del log_term_lo, log_term_2, log_term_lo_2
    total = abs(log_term)
    total *= 7.11e-16
    total += outcome
    del log_term, outcome
    total_2 = abs(subtracted_log_term)
    total_2 *= 7.11e-16
    total_2 += outcome_3
    del subtracted_log_term, outcome_3
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    variance = total * total
    variance += total_2 * total_2
    all_hold = _both(np.floor(x) == x, np.floor(a) == a)
    could_be_integer = _both(_both(all_hold, np.floor(b) == b), abs(log_size - 18.5) < 19.5)
    del all_hold
    within_range = _select(could_be_integer, 0.00390625, 36.96000000000001)
    del could_be_integer
    beyond = abs(log_size) > 750.0
    accepted = _both(inside, variance < _select(beyond, 1.2379400392853803e+27, within_range))
    del variance, within_range
    size = np.exp(log_size)
    polished, _ = _wide_exp_block(log_size, total_lo)
    del log_size
    plain = _select(beyond, size, size * (total_lo + 1.0))
    del total_lo, beyond, size
    size = _select(~np.isnan(polished), polished, plain)
    del polished, plain
    regular = _nan_unless(accepted, size * sign_2)
    del sign_2, accepted, size
    result = _select(pole_order_2_above_0, math.inf, 0.0)
    is_undefined = _both(pole_order_2_below_0, pole_order_2_above_0)
    is_special = _either(pole_order_2_below_0, pole_order_2_above_0)
    del pole_order_2_below_0, pole_order_2_above_0
    special = _select(is_undefined, math.nan, result)
    del result, is_undefined
    is_certain = _both(inside, total + total_2 < 8.452712498170644e+270)
    del inside, total, total_2
    return _select(is_special, _nan_unless(is_certain, special), regular)


def _gamma_ratio_plain_where_positive_block(a_plus_x: _Row, a_plus_x_lo: _Row) -> tuple[_Row, ...]:
    number, wide_log_gamma, wide_log_gamma_2 = _wide_log_gamma_block(a_plus_x, a_plus_x_lo)
    return number, wide_log_gamma, wide_log_gamma_2, np.False_, np.False_


def _wide_log_gamma_block(z: _Row, z_lo: _Row) -> tuple[_Row, _Row, _Row]:
    z_below_1 = z < 1.0
    difference, difference_lo = _two_difference_block(z, _select(z_below_1, 1.0, 0.5))
    total, total_lo = _two_sum_block(difference, z_lo + difference_lo)
    del difference
    total_2 = abs(z_lo)
    total_2 += abs(difference_lo)
    del difference_lo
    error = _select(z_below_1, 1.6, 0.4)
    del z_below_1
    is_whole = _both(np.floor(z) == z, _either(z_lo == 0.0, z > 4503599627370496.0))
    exact_remainder, exact_remainder_2 = _exact_remainder_block(z)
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
    total, total_lo = _wide_add_block(total_2, total_lo_2, exact_remainder, exact_remainder_2)
    del exact_remainder_2, total_lo_2
    total_3 = abs(exact_remainder)
    total_3 *= 7.11e-16
    total_3 += _select(is_whole, 0.00390625, error)
    del error, is_whole, exact_remainder
    return total, total_lo, abs(total_2) * 7.11e-16 + total_4 + total_3


def _gamma_ratio_plain_where_reflected_block(a_plus_x: _Row, a_plus_x_lo: _Row) -> tuple[_Row, ...]:
    # DLMF 5.5.3, with sin(pi z) = +-pi * fraction * sinc(fraction).
    upper = np.rint(a_plus_x)
    rest, rest_lo = _two_sum_block(a_plus_x - upper, a_plus_x_lo)
    lower = np.rint(rest)
    x, total_lo = _two_sum_block(rest - lower, rest_lo)
    del rest, rest_lo
    difference = 1.0 - 2.0 * (upper - 2.0 * np.floor(upper * 0.5))
    del upper
    parity = 1.0 - 2.0 * (lower - 2.0 * np.floor(lower * 0.5))
    parity *= difference
    del lower, difference
    is_pole = x == 0.0
    signed = np.copysign(1.0, x)
    chosen = _select(is_pole, 1.0, x * signed)
    product, product_lo = _wide_multiply_block(
        chosen, _select(is_pole, 0.0, total_lo * signed), _horner(x * x, _SINC_SERIES),
        np.float64(0.0)
    )
    del total_lo, signed
    total, total_lo = _two_sum_block(-a_plus_x, np.float64(1.0))
    total_2, total_lo_2 = _two_sum_block(total, total_lo - a_plus_x_lo)
    del total
    number, wide_log_gamma, error = _wide_log_gamma_block(total_2, total_lo_2)
    del total_lo_2
    abs_number = abs(number)
    steepest = abs_number / (total_2 + 1.0)
    steepest += 1.0 / total_2
    steepest += 2.0
    del total_2
    logarithm, logarithm_lo = _wide_log_block(product, product_lo)
    del product_lo
    total = abs(chosen)
    total *= _select(is_pole, 0.0, 1.2)
    total /= abs(product)
    total += 7.11e-16
    del chosen, product
    abs_logarithm = abs(logarithm)
    total_2, total_lo_2 = _wide_add_block(number, wide_log_gamma, logarithm, logarithm_lo)
    del number, wide_log_gamma, logarithm, logarithm_lo
    total_3 = abs_number * 7.11e-16
    total_3 += error + steepest * (abs(a_plus_x_lo) + abs(total_lo))
    del total_lo, error, abs_number, steepest
    return (
        -total_2, -total_lo_2, total_3 + (abs_logarithm * 1e-15 + (_at_most(abs_logarithm, 0.015625)
        * 1.86e-10 + total)), _select(x < 0.0, -parity, parity) < 0.0, is_pole
    )


def _gamma_ratio_plain_where_positive_2_block(
    b_plus_x: _Row, b_plus_x_lo: _Row
) -> tuple[_Row, ...]:
    number, wide_log_gamma, wide_log_gamma_2 = _wide_log_gamma_block(b_plus_x, b_plus_x_lo)
    return number, wide_log_gamma, wide_log_gamma_2, np.False_, np.False_


def _gamma_ratio_plain_where_reflected_2_block(
    b_plus_x: _Row, b_plus_x_lo: _Row
) -> tuple[_Row, ...]:
    # DLMF 5.5.3, with sin(pi z) = +-pi * fraction * sinc(fraction).
    upper = np.rint(b_plus_x)
    rest, rest_lo = _two_sum_block(b_plus_x - upper, b_plus_x_lo)
    lower = np.rint(rest)
    x, total_lo = _two_sum_block(rest - lower, rest_lo)
    del rest, rest_lo
    difference = 1.0 - 2.0 * (upper - 2.0 * np.floor(upper * 0.5))
    del upper
    parity = 1.0 - 2.0 * (lower - 2.0 * np.floor(lower * 0.5))
    parity *= difference
    del lower, difference
    is_pole = x == 0.0
    signed = np.copysign(1.0, x)
    chosen = _select(is_pole, 1.0, x * signed)
    product, product_lo = _wide_multiply_block(
        chosen, _select(is_pole, 0.0, total_lo * signed), _horner(x * x, _SINC_SERIES),
        np.float64(0.0)
    )
    del total_lo, signed
    total, total_lo = _two_sum_block(-b_plus_x, np.float64(1.0))
    total_2, total_lo_2 = _two_sum_block(total, total_lo - b_plus_x_lo)
    del total
    number, wide_log_gamma, error = _wide_log_gamma_block(total_2, total_lo_2)
    del total_lo_2
    abs_number = abs(number)
    steepest = abs_number / (total_2 + 1.0)
    steepest += 1.0 / total_2
    steepest += 2.0
    del total_2
    logarithm, logarithm_lo = _wide_log_block(product, product_lo)
    del product_lo
    total = abs(chosen)
    total *= _select(is_pole, 0.0, 1.2)
    total /= abs(product)
    total += 7.11e-16
    del chosen, product
    abs_logarithm = abs(logarithm)
    total_2, total_lo_2 = _wide_add_block(number, wide_log_gamma, logarithm, logarithm_lo)
    del number, wide_log_gamma, logarithm, logarithm_lo
    total_3 = abs_number * 7.11e-16
    total_3 += error + steepest * (abs(b_plus_x_lo) + abs(total_lo))
    del total_lo, error, abs_number, steepest
    return (
        -total_2, -total_lo_2, total_3 + (abs_logarithm * 1e-15 + (_at_most(abs_logarithm, 0.015625)
        * 1.86e-10 + total)), _select(x < 0.0, -parity, parity) < 0.0, is_pole
    )


def _gamma_ratio_last_resort_block(x: _Row, a: _Row, b: _Row) -> _Row:
    outside = _gamma_ratio_is_outside_block(x, a, b)
    return _patch(~outside, (_gamma_ratio_last_resort_where_block, x, a, b), np.float64(math.nan))


def _gamma_ratio_last_resort_where_block(x: _Row, a: _Row, b: _Row) -> _Row:
    return _each_with_digits(_gamma_ratio_or_limit, np.float64(30.0), x, a, b)


# Derived coefficients.


_FIELDS_STARTS_3_TERMS = (
    55.0, 57.0, 60.0, 84.0, 136.0, 212.0, 320.0, 478.0, 710.0, 1051.0, 1554.0, 2297.0, 3393.0,
    5012.0
)
_FACTORIALS = (
    1.0, 1.0, 2.0, 6.0, 24.0, 120.0, 720.0, 5040.0, 40320.0, 362880.0, 3628800.0, 39916800.0,
    479001600.0, 6227020800.0, 87178291200.0, 1307674368000.0, 20922789888000.0, 355687428096000.0,
    6402373705728000.0, 1.21645100408832e+17, 2.43290200817664e+18, 5.109094217170944e+19,
    1.1240007277776077e+21, 2.585201673888498e+22, 6.204484017332394e+23, 1.5511210043330986e+25,
    4.0329146112660565e+26, 1.0888869450418352e+28, 3.0488834461171387e+29, 8.841761993739702e+30,
    2.6525285981219107e+32, 8.222838654177922e+33, 2.631308369336935e+35, 8.683317618811886e+36,
    2.9523279903960416e+38, 1.0333147966386145e+40, 3.7199332678990125e+41, 1.3763753091226346e+43,
    5.230226174666011e+44, 2.0397882081197444e+46, 8.159152832478977e+47, 3.345252661316381e+49,
    1.40500611775288e+51, 6.041526306337383e+52, 2.658271574788449e+54, 1.1962222086548019e+56,
    5.502622159812089e+57, 2.5862324151116818e+59, 1.2413915592536073e+61, 6.082818640342675e+62,
    3.0414093201713376e+64, 1.5511187532873822e+66, 8.065817517094388e+67, 4.2748832840600255e+69,
    2.308436973392414e+71, 1.2696403353658276e+73, 7.109985878048635e+74, 4.0526919504877214e+76,
    2.3505613312828785e+78, 1.3868311854568984e+80, 8.32098711274139e+81, 5.075802138772248e+83,
    3.146997326038794e+85, 1.98260831540444e+87, 1.2688693218588417e+89, 8.247650592082472e+90,
    5.443449390774431e+92, 3.647111091818868e+94, 2.4800355424368305e+96, 1.711224524281413e+98,
    1.1978571669969892e+100, 8.504785885678623e+101, 6.1234458376886085e+103,
    4.4701154615126844e+105, 3.307885441519386e+107, 2.48091408113954e+109, 1.8854947016660504e+111,
    1.4518309202828587e+113, 1.1324281178206297e+115, 8.946182130782976e+116,
    7.156945704626381e+118, 5.797126020747368e+120, 4.753643337012842e+122, 3.945523969720659e+124,
    3.314240134565353e+126, 2.81710411438055e+128, 2.4227095383672734e+130, 2.107757298379528e+132,
    1.8548264225739844e+134, 1.650795516090846e+136, 1.4857159644817615e+138,
    1.352001527678403e+140, 1.2438414054641308e+142, 1.1567725070816416e+144,
    1.087366156656743e+146, 1.032997848823906e+148, 9.916779348709496e+149, 9.619275968248212e+151,
    9.426890448883248e+153, 9.332621544394415e+155, 9.332621544394415e+157, 9.42594775983836e+159,
    9.614466715035127e+161, 9.90290071648618e+163, 1.0299016745145628e+166, 1.081396758240291e+168,
    1.1462805637347084e+170, 1.226520203196138e+172, 1.324641819451829e+174,
    1.4438595832024937e+176, 1.588245541522743e+178, 1.7629525510902446e+180,
    1.974506857221074e+182, 2.2311927486598138e+184, 2.5435597334721877e+186,
    2.925093693493016e+188, 3.393108684451898e+190, 3.969937160808721e+192, 4.684525849754291e+194,
    5.574585761207606e+196, 6.689502913449127e+198, 8.094298525273444e+200, 9.875044200833601e+202,
    1.214630436702533e+205, 1.506141741511141e+207, 1.882677176888926e+209, 2.372173242880047e+211,
    3.0126600184576594e+213, 3.856204823625804e+215, 4.974504222477287e+217, 6.466855489220474e+219,
    8.47158069087882e+221, 1.1182486511960043e+224, 1.4872707060906857e+226,
    1.9929427461615188e+228, 2.6904727073180504e+230, 3.659042881952549e+232,
    5.012888748274992e+234, 6.917786472619489e+236, 9.615723196941089e+238, 1.3462012475717526e+241,
    1.898143759076171e+243, 2.695364137888163e+245, 3.854370717180073e+247, 5.5502938327393044e+249,
    8.047926057471992e+251, 1.1749972043909107e+254, 1.727245890454639e+256,
    2.5563239178728654e+258, 3.80892263763057e+260, 5.713383956445855e+262, 8.62720977423324e+264,
    1.3113358856834524e+267, 2.0063439050956823e+269, 3.0897696138473508e+271,
    4.789142901463394e+273, 7.471062926282894e+275, 1.1729568794264145e+278, 1.853271869493735e+280,
    2.9467022724950384e+282, 4.7147236359920616e+284, 7.590705053947219e+286,
    1.2296942187394494e+289, 2.0044015765453026e+291, 3.287218585534296e+293,
    5.423910666131589e+295, 9.003691705778438e+297
)
_FACTORIALS_LO = (
    0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0,
    0.0, 0.0, 0.0, 0.0, -1572864.0, 29360128.0, -71303168.0, -14738784256.0, 220528115712.0,
    -11417398804480.0, 55923527647232.0, -9581293239009280.0, 3.875270529510277e+17,
    1.2400865694432887e+19, 5.568025205059617e+20, -1.6486462924319642e+22, -5.0146833862527315e+23,
    -3.73956733043439e+25, -5.325561352520254e+26, -5.381852668152401e+27, -7.64489391657794e+29,
    5.055006274829492e+31, -8.481144102457487e+32, -5.638999266446076e+34, 1.5629143027829352e+36,
    -1.0137295413802009e+38, 5.986970438338188e+39, -2.037169324611247e+41, 2.969473348500615e+42,
    1.4253472072802952e+44, 3.8383650555204563e+46, 2.467245641759317e+48, 9.075348843378349e+49,
    1.726026045303052e+51, 7.950675898804701e+52, 1.2283739036227605e+54, -5.209177229932495e+56,
    -2.917139248762197e+58, 2.655876622151584e+60, 7.690781796036033e+61, -2.8672092482841673e+63,
    2.4921661177717873e+65, -3.7032683349196464e+67, -1.8646672209757705e+69,
    -2.084958606640565e+70, -1.3343735082499615e+72, -8.500122100205095e+74, -5.441766820027793e+75,
    2.067035497041778e+78, 5.163008926458206e+79, 1.3996732904609199e+82, -4.165219629645988e+83,
    1.7050994042930983e+85, 2.222318043910604e+87, -4.465724914099715e+88, 1.7065723326911073e+91,
    -1.6534025564033296e+93, -1.2565859428665304e+95, -2.466755513839213e+96,
    1.0379216026109855e+99, -4.267748470636382e+100, -3.4141987765091054e+102,
    1.4452191063218965e+104, -2.7138679799991666e+106, -1.3718069548591208e+108,
    7.265162241374052e+109, 1.4592564521829362e+112, -1.7463641418636605e+114,
    -1.3715792801849055e+116, 3.0604727137883126e+117, 8.37249232358671e+119,
    -1.7608564698848314e+121, 4.677652315912165e+123, -9.2349861101851e+125, 8.883612861048615e+126,
    4.8847589717346795e+128, -4.232021998038662e+130, 4.136467915035832e+133,
    -5.303681492627865e+134, -2.3804679204742843e+137, -5.703843924406581e+138,
    1.716052534060313e+141, -4.607838683428443e+143, -4.699995457097012e+145,
    -6.453652691852289e+146, -4.762918139822815e+149, -7.619776533130869e+151,
    -1.3730591601474234e+153, -6.56414031473593e+155, -4.3433524758625605e+157,
    -8.029357075552884e+159, -8.832292783108172e+161, 7.651940533577531e+163,
    1.199153036627262e+165, -1.1912793718374425e+168, -9.806622414125303e+169,
    -3.060030339133039e+172, 1.1496424345946609e+174, -1.662456033437198e+176,
    -2.670843846559579e+178, 5.821943068925009e+179, -6.292118137709166e+181,
    -3.523263857309998e+184, 3.044069706780791e+186, 3.744205739340373e+188,
    -5.159303397640623e+190, -1.316383552225809e+192, 3.4512902159323394e+194,
    1.1391047362901763e+197, 1.4580540624514256e+199, -1.8582665612122724e+200,
    -4.74854729876235e+203, -1.2041404512655605e+205, -2.231571828965019e+207,
    1.5524387578696581e+209, 8.39243101740339e+211, 7.626646198804522e+213, -2.065330514957453e+216,
    -2.99497237338477e+218, -8.854458227565326e+219, -3.4899808605981545e+222,
    -1.1363583462763976e+225, 7.963012729710858e+226, -7.64415879271572e+228,
    -3.0822785131186314e+231, 3.510411573688801e+233, 2.387473286771687e+235,
    1.1421885403054166e+238, -1.182211108631859e+239, 1.9587973744440383e+242,
    -6.234411788241616e+243, -9.351617682362424e+245, 4.4611184476192717e+248,
    9.64479043222879e+250, 9.945193503006254e+252, 1.120992472887706e+255, -2.0162200814264058e+257,
    2.2360847358620163e+259, -4.607555242423624e+261, -1.9245684271776016e+264,
    -7.626403773730221e+265, -2.871145013595789e+268, -2.641438980130476e+270,
    1.6377676009080796e+272, -4.9040692088807276e+274, 3.184222806960362e+277,
    9.995781304533427e+278, -1.7895920589501218e+281
)
_REMAINDER_AT_COUNTS = (
    -0.9189385332046728, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834,
    0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177,
    0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841,
    0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801,
    0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324,
    0.004166319691996922, 0.00396795421864086, 0.0037876180684444346, 0.0036229602246830948,
    0.003472021382978767, 0.003333155636728093, 0.003204970228055038, 0.0030862786826087773,
    0.002976063983550409, 0.0028734493623524663, 0.0027776749297526936, 0.002688078828531143,
    0.0026040819192516564, 0.0025251752497567844, 0.002450909735438118, 0.002380887608234112,
    0.002314755290514684, 0.002252197424337524, 0.002192931843287834, 0.0021367053177525
)
_REMAINDER_AT_COUNTS_LO = (
    3.8782941580672414e-17, -2.8504218427709546e-18, -2.941654530929307e-18, 7.917435820236853e-19,
    -2.5325724267208116e-19, -9.759029781538585e-19, -4.37162601109574e-19, 5.674518257356195e-19,
    2.953086875573401e-19, 6.290071715112313e-20, 4.637604645200097e-19, 2.0467707460490837e-19,
    -5.224462195760719e-20, -7.471039504395375e-20, 2.399535274410237e-19, 3.185347414196856e-19,
    -2.8836089946619086e-21, -2.3443950847392425e-19, 1.7120211748007063e-19,
    1.0072016033655829e-19, 9.46873772485564e-20, -2.39127489409346e-19, 2.170322999911259e-20,
    -6.077986404058504e-20, 1.5946636142325274e-19, -9.010768573090097e-20, -7.832550860185874e-20,
    -1.8994832698927403e-19, 2.8025561394604594e-20, 7.101873466993789e-20, -9.593670655242999e-21,
    -1.2634943786514993e-19, 1.2993893108737863e-20, -6.30274196129168e-20, 1.3921573810286673e-19,
    1.0403354386587603e-19, 5.239474719901141e-21, -1.970891029211415e-19, 7.122078497272495e-21,
    7.476043712363107e-20
)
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
_SINC_SERIES = (
    1.7165384749821432e-10, -7.304711822217775e-09, 2.5312174041370274e-07, -6.975873661656381e-06,
    0.000148428793031071, -0.0023460810354558235, 0.0261478478176548, -0.19075182412208422,
    0.8117424252833536, -1.6449340668482264, 1.0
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
_SINC_SERIES_2 = (
    Decimal("1.662911429423993833052606678115696167200635167641684903304718074071502E-44"),
    Decimal("-4.643533533103596002570930048187092178507982515271300088362154117713807E-42"),
    Decimal("1.199745200335204624023775806564141201290999655872127392026981129807446E-39"),
    Decimal("-2.85908188060399333416542224218510030055186712123073329669082373898509E-37"),
    Decimal("6.263001813105668235271286577003587334269081408598518846307186028000039E-35"),
    Decimal("-1.256458018578788196829311363283030034235392096852645029588842661234376E-32"),
    Decimal("2.299142994325924917308284177550978287043825283699314002245143498804401E-30"),
    Decimal("-3.82041098858869875331039238834195762522557189404537019827444136795366E-28"),
    Decimal("5.736652509054490944952464109353559127981347573838231203365369246616759E-26"),
    Decimal("-7.742175705864341791962045826336707990032273484679026277985102950333467E-24"),
    Decimal("9.334912237173011739226383257236811879753112563052746317081563053095753E-22"),
    Decimal("-9.987905210635047676371242980259045042646744360911394697088385352932525E-20"),
    Decimal("9.411473315855848671877280627614566423520375529300765610840633146528659E-18"),
    Decimal("-7.7430827233880313697854316958779365917534207848799181566774051251264E-16"),
    Decimal("5.507458912150965481662592924820347358709573888076028690399533596889175E-14"),
    Decimal("-3.348133535044066686864015663327120343229821533006552750783114650732411E-12"),
    Decimal("1.716538474982143301837823220771998578591189429650078609532692675863107E-10"),
    Decimal("-7.304711822217774797088467107364786019879146578831527102283119950995585E-9"),
    Decimal("2.531217404137027651351661008804072529938876562118141816357748912374745E-7"),
    Decimal("-0.00000697587366165638047453444855681595517401982209939421421235180805142901"),
    Decimal("0.0001484287930310710036848727356681505877052670626923310270949728936408843"),
    Decimal("-0.002346081035455823637508935841172622696107858277104244181072942956178808"),
    Decimal("0.02614784781765480050465326141949615794945210392317317761273724486074435"),
    Decimal("-0.1907518241220842136964721118357975989815907793811600428454516245008123"),
    Decimal("0.8117424252833536436370027724058759270810632139390451807622321615830905"),
    Decimal("-1.644934066848226436472415166646025189218949901206798437735558229370007"), Decimal(1)
)
_HALF_SHIFTED_NUMERATOR = (
    -0.022981142840488935, -0.5745620619528105, -1.8814162273114141, -1.7356815014408349,
    -0.5321265351998151, -0.04708789063091072
)
_HALF_SHIFTED_DENOMINATOR = (
    1.0, 15.931891097619875, 47.40555419390547, 42.38432548711657, 12.836959891673038,
    1.1301093751418685
)
_RATIO_DRIFT_NUMERATOR = (
    -1.4482218936222877, 22.321578659421938, -90.9747507456481, 135.7836911370848,
    -66.97989495987726
)
_RATIO_DRIFT_DENOMINATOR = (
    1.0, -34.20242856819053, 264.51508288703457, -769.0169532621073, 935.2659577502893,
    -401.8793697592635
)
_EXPM1_SERIES = (0.041666666666666664, 0.16666666666666666, 0.5, 1.0)
_FACTORIALS_ARRAY = np.array(_FACTORIALS)
_FACTORIALS_LO_ARRAY = np.array(_FACTORIALS_LO)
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
_REMAINDER_AT_COUNTS_ARRAY = np.array(_REMAINDER_AT_COUNTS)
_REMAINDER_AT_COUNTS_LO_ARRAY = np.array(_REMAINDER_AT_COUNTS_LO)
_STIRLING_SERIES_2 = (
    0.0008417508417508417, -0.0005952380952380953, 0.0007936507936507937, -0.002777777777777778,
    0.08333333333333333
)
_KNOT_LOGS_ARRAY = np.array(_KNOT_LOGS)
_KNOT_LOGS_LO_ARRAY = np.array(_KNOT_LOGS_LO)
_ATANH_TAIL = (0.18181818181818182, 0.2222222222222222, 0.2857142857142857, 0.4)


_GAMMA_RATIO = _Elementwise(
    "gamma_ratio", 3, 1, _gamma_ratio, (_gamma_ratio_shifted_block, 32256),
    (_gamma_ratio_factorials_block, 32256), (_gamma_ratio_direct_block, 32256),
    (_gamma_ratio_balanced_block, 32256), (_gamma_ratio_wide_block, 25600),
    (_gamma_ratio_plain_block, 23552), (_gamma_ratio_last_resort_block, 32256)
)

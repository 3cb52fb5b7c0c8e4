"""log_gamma_ratio.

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
    _decimal_log,
    _each_with_digits,
    _either,
    _Elementwise,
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
    _Row,
    _select,
    _split,
    _with_digits,
)

__all__ = ("log_gamma_ratio",)


def log_gamma_ratio(x: Any, a: Any, b: Any, out: Any = None) -> Any:
    """log|gamma_ratio(x, a, b)|, also where gamma_ratio overflows.

    Domain: all real arguments.
    Contract: error <= 8 eps * max(1, |log F|); for |offset| <= 1 also <= 16 eps * max(|log F|,
    |offset|).
    Truncation, proved: at most 5.6e-17 in log F for each gamma factor with an argument of 40 or
    more (terms of Stirling's series: 1 from 36851, 2 from 428; else a short fraction), as much for
    each ratio taken by Fields' series, and again for its polynomial in a sweep; 8.1e-28 in decimal
    arithmetic.
    Fits, measured: the rational functions for smaller arguments and for deviances are within 2e-17.
    Total, measured: worst 6.09 eps at x=-0.2406836501050424, a=0.787612184485485,
    b=2.370452314823642; median 0.19; 108000 points.
    """
    return _LOG_GAMMA_RATIO(x, a, b, out=out)


# One value at a time: the code to read.


def _log_gamma_ratio(x: float, a: float, b: float) -> float:
    return _first_answer(
        (_log_gamma_ratio_shifted, _log_gamma_ratio_small_offset, _log_gamma_ratio_balanced,
        _log_gamma_ratio_wide, _log_gamma_ratio_plain, _log_gamma_ratio_last_resort), x, a, b
    )


def _log_gamma_ratio_shifted(x: float, a: float, b: float) -> float:
    """Each ratio as a power of its shifted variable (Fields)."""
    a_minus_b = a - b
    b_plus_x = b + x
    w = b_plus_x + (a_minus_b - 1.0) * 0.5
    a_minus_b_square = a_minus_b * a_minus_b
    square = a_minus_b_square
    short_start = _fields_start_2_terms(square)
    long_start = _fields_start_7_terms(square)
    applies = a_minus_b_square <= 4096.0 and long_start <= w
    if applies and w < short_start:
        inverse_square = 1.0 / (w * w)
        fields_series = (
            ((-5.425347222222222e-05 * a_minus_b_square + 0.0005967881944444445) * a_minus_b_square
            - 0.002593315972222222) * a_minus_b_square + 0.004134114583333333
        )
        fields_series_2 = (
            (((-8.877840909090909e-06 * a_minus_b_square + 0.00015388257575757575) *
            a_minus_b_square - 0.0012133049242424242) * a_minus_b_square + 0.004841382575757576) *
            a_minus_b_square - 0.007560961174242424
        )
        fields_series_3 = (
            ((((-1.5650040064102564e-06 * a_minus_b_square + 3.9125100160256414e-05) *
            a_minus_b_square - 0.0004830645699786325) * a_minus_b_square + 0.003481314150259463) *
            a_minus_b_square - 0.013571908505990537) * a_minus_b_square + 0.021082496875953906
        )
        fields_series_4 = (
            (((((-2.906436011904762e-07 * a_minus_b_square + 9.881882440476191e-06) *
            a_minus_b_square - 0.00017525809151785714) * a_minus_b_square + 0.0019721137152777777) *
            a_minus_b_square - 0.013863021608382936) * a_minus_b_square + 0.05371306888640873) *
            a_minus_b_square - 0.08332316080729167
        )
        product = (
            (((fields_series_4 * inverse_square + fields_series_3) * inverse_square +
            fields_series_2) * inverse_square + fields_series) * inverse_square
        )
        product_2 = (
            (product + ((-0.0003720238095238095 * a_minus_b_square + 0.002232142857142857) *
            a_minus_b_square - 0.0038442460317460315)) * inverse_square
        )
        product = (
            ((product_2 + (-0.003125 * a_minus_b_square + 0.007291666666666667)) * inverse_square -
            0.041666666666666664) * inverse_square
        )
        correction = product * (a_minus_b_square - 1.0)
    else:
        inverse_square = 1.0 / (w * w)
        correction = (
            ((-0.003125 * a_minus_b_square + 0.007291666666666667) * inverse_square -
            0.041666666666666664) * inverse_square * (a_minus_b_square - 1.0)
        )
    log_size = a_minus_b * (math.log(w) + correction)
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    square = log_size * log_size
    variance = square * 5.8
    allowed = max(square, 1.0)
    allowed_2 = min(allowed, 4.0 * max(square, a_minus_b_square) + 5e-324)
    accepted = applies and variance < allowed_2 * 40.0
    return log_size if accepted else math.nan


def _fields_start_2_terms(square: float) -> float:
    """The least w for this length of Fields' series, if no offset has a larger square."""
    held = max(square, 0.5) if square < 4096.0 else 4096.0
    _, exponent = math.frexp(held)
    return _FIELDS_STARTS_2_TERMS[int(exponent)]


def _fields_start_7_terms(square: float) -> float:
    """The least w for this length of Fields' series, if no offset has a larger square."""
    held = max(square, 0.5) if square < 4096.0 else 4096.0
    _, exponent = math.frexp(held)
    return _FIELDS_STARTS_7_TERMS[int(exponent)]


def _log_gamma_ratio_small_offset(x: float, a: float, b: float) -> float:
    """Keeps its relative accuracy as an offset tends to 0."""
    b_plus_x = b + x
    a_minus_b = a - b
    abs_a_minus_b = abs(a_minus_b)
    all_hold = abs_a_minus_b < 0.5 and (abs_a_minus_b >= 1e-300 or a_minus_b == 0.0)
    if all_hold and a_minus_b * -2.0 <= b_plus_x:
        excess = _ratio_excess(b_plus_x, a_minus_b)
        product = abs_a_minus_b * 2.0
        # (a - b) * log(b + x)
        log_term = a_minus_b * math.log(b_plus_x)
        size = abs(x)
        size_2 = abs(a)
        size_3 = abs(b)
        # Outside these limits, a product above could overflow or underflow.
        in_range = b_plus_x >= 1e-90 and size <= 1e+90 and size_2 <= 1e+90 and size_3 <= 1e+90
        log_size = excess + log_term
        # Estimate the rounding error, and leave doubtful elements to the next tier.
        total = product * product + excess * excess * 8.0 + abs_a_minus_b * abs_a_minus_b
        variance = total + log_term * log_term * 4.0
        square = log_size * log_size
        allowed = max(square, 1.0)
        allowed_2 = min(allowed, 4.0 * max(square, a_minus_b * a_minus_b) + 5e-324)
        accepted = in_range and variance < allowed_2 * 40.0
        return log_size if accepted else math.nan
    return math.nan


def _ratio_excess(z: float, d: float) -> float:
    """log(gamma(z + d) / (gamma(z) z^d)) for |d| <= 1/2, if z + d >= z/2 > 0."""
    if min(z, z + d) < 1.0:
        step = d * math.log1p(1.0 / z) - math.log1p(d / z)
        ratio_excess_from_one = _ratio_excess_from_one(z + 1.0, d)
        return ratio_excess_from_one + step
    return _ratio_excess_from_one(z, d)


def _ratio_excess_from_one(z: float, d: float) -> float:
    """log(gamma(z + d) / (gamma(z) z^d)) for |d| <= 1/2, if z and z + d are at least 1."""
    if z < 39.0:
        deviance = _deviance(z, z + d, d)
        remainder_step = _remainder_step(z, d)
        return (d - 0.5) * math.log1p(d / z) + (deviance + remainder_step)
    shift = (d - 1.0) * 0.5
    w = z + shift
    inverse_square = 1.0 / (w * w)
    d_square = d * d
    fields_series = (
        ((-5.425347222222222e-05 * d_square + 0.0005967881944444445) * d_square -
        0.002593315972222222) * d_square + 0.004134114583333333
    )
    product = (
        (fields_series * inverse_square + ((-0.0003720238095238095 * d_square +
        0.002232142857142857) * d_square - 0.0038442460317460315)) * inverse_square
    )
    product_2 = (
        ((product + (-0.003125 * d_square + 0.007291666666666667)) * inverse_square -
        0.041666666666666664) * inverse_square
    )
    return (math.log1p(shift / z) + product_2 * (d_square - 1.0)) * d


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


def _remainder_step(z: float, d: float) -> float:
    """S(z + d) - S(z) between 1 and 40, by differences of the fit that keep the factor d."""
    start = 1.0 / z
    end = 1.0 / (z + d)
    product = d * start * end
    square = start * start
    product_2 = product * (start + end)
    total = 0.04410344148459834 * square + 3.961178851752434
    end_square = end * end
    total_2 = total * square + 55.505509501997174
    total_3 = (
        total_2 * product_2 + (total * product_2 + 0.04410344148459834 * product_2 * end_square) *
        end_square
    )
    total = total_2 * square + 257.9248686384073
    total_2 = total * square + 512.4837011337855
    total_4 = total_2 * square + 488.32148858464177
    product_3 = (
        (total_2 * product_2 + (total * product_2 + total_3 * end_square) * end_square) * end_square
    )
    total = total_4 * square + 233.85475221384473
    total_2 = total * square + 56.00358807140774
    product_4 = (total * product_2 + (total_4 * product_2 + product_3) * end_square) * end_square
    total = total_2 * square + 6.224770669671801
    above = total * square + 0.24891925692212616
    total_3 = square + 59.51487360622462
    total_4 = total_3 * square + 739.3761189087927
    total_5 = total_4 * square + 3264.1699045339474
    product_3 = (
        (total_4 * product_2 + (total_3 * product_2 + product_2 * end_square) * end_square) *
        end_square
    )
    total_3 = total_5 * square + 6325.275273803036
    total_4 = total_3 * square + 5948.206390075331
    product_5 = (total_3 * product_2 + (total_5 * product_2 + product_3) * end_square) * end_square
    total_3 = total_4 * square + 2828.049606413171
    total_5 = total_3 * square + 674.5078361331193
    product_3 = (total_3 * product_2 + (total_4 * product_2 + product_5) * end_square) * end_square
    total_3 = total_5 * square + 74.79681573883043
    total_4 = total_3 * product_2 + (total_5 * product_2 + product_3) * end_square
    below = total_3 * square + 2.987031083065514
    scaled = above / below
    difference = (
        scaled * total_4 - (total * product_2 + (total_2 * product_2 + product_4) * end_square)
    )
    return difference / (below - total_4) * end - scaled * product


def _log_gamma_ratio_balanced(x: float, a: float, b: float) -> float:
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
    square = log_size * log_size
    allowed = max(square, 1.0)
    allowed_2 = min(allowed, 4.0 * max(square, a_minus_b * a_minus_b) + 5e-324)
    accepted = in_range and variance < allowed_2 * 40.0
    return log_size if accepted else math.nan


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


def _log_gamma_ratio_wide(x: float, a: float, b: float) -> float:
    """The balanced form in double-double."""
    outside = _log_gamma_ratio_is_outside(x, a, b)
    if outside:
        return math.nan
    a_plus_x = a + x
    b_plus_x = b + x
    is_worth_trying = a_plus_x >= 0.0 and b_plus_x >= 0.0
    if is_worth_trying:
        a_plus_x, a_plus_x_lo = _two_sum(a, x)
        b_plus_x, b_plus_x_lo = _two_sum(b, x)
        remainder_a_plus_x = (
            _small_factorial_remainder(a_plus_x) if a_plus_x < 40.0 else _large_remainder(a_plus_x)
        )
        remainder_b_plus_x = (
            _small_factorial_remainder(b_plus_x) if b_plus_x < 40.0 else _large_remainder(b_plus_x)
        )
        a_plus_x_below_1 = a_plus_x < 1.0
        b_plus_x_below_1 = b_plus_x < 1.0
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
        difference, difference_lo = _two_difference(remainder_a_plus_x, remainder_b_plus_x)
        total = abs(remainder_a_plus_x) * 7.11e-16 + (1.6 if a_plus_x_below_1 else 0.4)
        total_2 = abs(remainder_b_plus_x) * 7.11e-16 + (1.6 if b_plus_x_below_1 else 0.4)
        total_3, total_lo = _wide_add(difference, difference_lo, b_minus_a, b_minus_a_lo)
        product_3 = abs_b_minus_a * 7.11e-16
        total_4, total_lo_2 = _wide_add(total_3, total_lo, log_term, log_term_lo)
        total_3 = (
            abs(log_term) * 1.23e-15 + min(abs(logarithm), 0.015625) * 1.86e-10 * abs_b_minus_a
        )
        total_5, total_lo = _wide_add(total_4, total_lo_2, log_term_2, log_term_lo_2)
        total_4 = abs(log_term_2) * 1.42e-15 + product
        log_size, _ = _wide_add(total_5, total_lo, log_term_3, log_term_lo_3)
        total_5 = abs(log_term_3) * 1e-15 + product_2
        # Estimate the rounding error, and leave doubtful elements to the next tier.
        total_6 = total * total + total_2 * total_2 + product_3 * product_3 + total_3 * total_3
        variance = total_6 + total_4 * total_4 + total_5 * total_5
        square = log_size * log_size
        allowed = max(square, 1.0)
        allowed_2 = min(allowed, 4.0 * max(square, b_minus_a * b_minus_a) + 5e-324)
        accepted = in_range and variance < allowed_2 * 40.0
        return log_size if accepted else math.nan
    return math.nan


def _log_gamma_ratio_is_outside(x: float, a: float, b: float) -> bool:
    """Whether a point is surely outside the domain."""
    all_hold = not math.isnan(x) and not math.isnan(a)
    return not (all_hold and not math.isnan(b))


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


def _two_difference(a: float, b: float) -> tuple[float, float]:
    """a - b, and its rounding error."""
    total = a - b
    from_b = total - a
    return total, from_b - total + a - (from_b + b)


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


def _log_gamma_ratio_plain(x: float, a: float, b: float) -> float:
    """The plain sum in double-double, for any sign."""
    outside = _log_gamma_ratio_is_outside(x, a, b)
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
    log_size, _ = _wide_add(log_term, log_term_lo, log_term_2, log_term_lo_2)
    total = abs(log_term) * 7.11e-16 + outcome
    total_2 = abs(subtracted_log_term) * 7.11e-16 + outcome_3
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    variance = total * total + total_2 * total_2
    square = log_size * log_size
    allowed = max(square, 1.0)
    a_minus_b, _ = _two_difference(a, b)
    allowed_2 = min(allowed, 4.0 * max(square, a_minus_b * a_minus_b) + 5e-324)
    accepted = inside and variance < allowed_2 * 40.0
    regular = log_size * abs(sign_2) if accepted else math.nan
    result = math.inf if pole_order_2_above_0 else -math.inf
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


def _log_gamma_ratio_last_resort(x: float, a: float, b: float) -> float:
    """The plain sum in decimal arithmetic, one element at a time."""
    outside = _log_gamma_ratio_is_outside(x, a, b)
    if outside:
        return math.nan
    return float(_with_digits(_log_gamma_ratio_or_limit, 30.0, x, a, b))


def _log_gamma_ratio_or_limit(x: Decimal, a: Decimal, b: Decimal) -> Decimal:
    total = (
        (Decimal(1) if x.copy_abs() == Decimal("inf") else Decimal(0)) + (Decimal(1) if a.copy_abs()
        == Decimal("inf") else Decimal(0))
    )
    infinities = total + (Decimal(1) if b.copy_abs() == Decimal("inf") else Decimal(0))
    if infinities == Decimal(0):
        log_size, sign = _log_gamma_ratio_decimal(x, a, b)
    elif infinities == Decimal(1):
        near, _ = _log_gamma_ratio_decimal(
            min(max(x, Decimal("-1E+400")), Decimal("1E+400")), min(max(a, Decimal("-1E+400")),
            Decimal("1E+400")), min(max(b, Decimal("-1E+400")), Decimal("1E+400"))
        )
        far, log_gamma_ratio_decimal = _log_gamma_ratio_decimal(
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
            far if has_settled else difference * Decimal("inf"), log_gamma_ratio_decimal
        )
    else:
        log_size, sign = Decimal("nan"), Decimal(1)
    return log_size * sign.copy_abs()


def _log_gamma_ratio_decimal(x: Decimal, a: Decimal, b: Decimal) -> tuple[Decimal, Decimal]:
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
    return _with_digits(_log_gamma_ratio_decimal_sum, digits, x, a, b)


def _log_gamma_ratio_decimal_sum(x: Decimal, a: Decimal, b: Decimal) -> tuple[Decimal, Decimal]:
    """log|F| as a plain sum, and the sign of F."""
    a_minus_b = a - b
    spare_digits = min(
        max((Decimal(a_minus_b.adjusted() * 10) / 3).copy_negate(), Decimal(0)) *
        Decimal("0.309999999999999997779553950749686919152736663818359375"), Decimal(400)
    )
    total = Decimal(40) + spare_digits
    a_plus_x = a + x
    if a_plus_x > Decimal(0):
        size = a_plus_x + Decimal(1)
        digits = (
            Decimal((size.copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + total
        )
        part = _with_digits(
            _log_gamma_with_exact_zeros, digits, a_plus_x, Decimal(Decimal(2).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + total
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
            Decimal("0.309999999999999997779553950749686919152736663818359375") + total
        )
        total_2 = (
            Decimal(Decimal(2).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + total
        )
        part = _with_digits(_log_gamma_with_exact_zeros, digits, difference, total_2)
        part_2 = _with_digits(
            _log_to_digits, total_2, (Decimal(1) if is_pole else x_2.copy_abs()) * _polynomial(x_2 *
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
            Decimal("0.309999999999999997779553950749686919152736663818359375") + total
        )
        part = _with_digits(
            _log_gamma_with_exact_zeros, digits, b_plus_x, Decimal(Decimal(2).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + total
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
            Decimal("0.309999999999999997779553950749686919152736663818359375") + total
        )
        total_2 = (
            Decimal(Decimal(2).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + total
        )
        part = _with_digits(_log_gamma_with_exact_zeros, digits, difference, total_2)
        part_2 = _with_digits(
            _log_to_digits, total_2, (Decimal(1) if is_pole else x_2.copy_abs()) * _polynomial(x_2 *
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


def _log_gamma_with_exact_zeros(z: Decimal, digits_of_rest: Decimal) -> Decimal:
    """The errors at 0, 1 and 2 are known, so a smooth curve through them is taken off."""
    decimal_log_gamma = _decimal_log_gamma(Decimal("1E-900"), digits_of_rest)
    at_zero = decimal_log_gamma + _decimal_log(Decimal("1E-900"))
    at_one = _decimal_log_gamma(Decimal(1), digits_of_rest)
    at_two = _decimal_log_gamma(Decimal(2), digits_of_rest)
    difference = z - Decimal(2)
    product = (z - Decimal(1)) * (difference * at_zero + Decimal(9) * z * at_two)
    scaled = product - Decimal(8) * z * difference * at_one
    decimal_log_gamma = _decimal_log_gamma(z, digits_of_rest)
    total = z + Decimal(1)
    return decimal_log_gamma - scaled / (Decimal(2) * (total * total))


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


# The same operations on a block of elements.


def _log_gamma_ratio_shifted_block(x: _Row, a: _Row, b: _Row) -> _Row:
    a_minus_b = a - b
    b_plus_x = b + x
    w = a_minus_b - 1.0
    w *= 0.5
    w += b_plus_x
    del b_plus_x
    a_minus_b_square = a_minus_b * a_minus_b
    square = _greatest(a_minus_b_square)
    short_start = _once(_fields_start_2_terms, 1, square)
    long_start = _once(_fields_start_7_terms, 1, square)
    del square
    applies = _both(a_minus_b_square <= 4096.0, long_start <= w)
    del long_start
    correction = _overlay(
        _both(applies, w < short_start), (_log_gamma_ratio_shifted_then_block, w, a_minus_b_square),
        (_log_gamma_ratio_shifted_else_block, w, a_minus_b_square)
    )
    del short_start
    log_size = np.log(w)
    log_size += correction
    log_size *= a_minus_b
    del a_minus_b, w, correction
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    square = log_size * log_size
    variance = square * 5.8
    allowed = _at_least(square, 1.0)
    allowed_2 = np.minimum(allowed, 4.0 * np.maximum(square, a_minus_b_square) + 5e-324)
    del a_minus_b_square, square, allowed
    accepted = _both(applies, variance < allowed_2 * 40.0)
    del applies, variance, allowed_2
    return _nan_unless(accepted, log_size)


def _log_gamma_ratio_shifted_then_block(w: _Row, part: _Row) -> _Row:
    inverse_square = 1.0 / (w * w)
    total = _horner(part, _FIELDS_SERIES)
    total *= inverse_square
    total += _horner(part, _FIELDS_SERIES_2)
    total *= inverse_square
    total += _horner(part, _FIELDS_SERIES_3)
    product = total * inverse_square
    product += _horner(part, _FIELDS_SERIES_4)
    product *= inverse_square
    del total
    product_2 = -0.0003720238095238095 * part
    product_2 += 0.002232142857142857
    product_2 *= part
    product_2 -= 0.0038442460317460315
    product_2 += product
    product_2 *= inverse_square
    del product
    product = -0.003125 * part
    product += 0.007291666666666667
    product += product_2
    product *= inverse_square
    product -= 0.041666666666666664
    product *= inverse_square
    del inverse_square, product_2
    result = part - 1.0
    result *= product
    return result


def _log_gamma_ratio_shifted_else_block(w: _Row, part: _Row) -> _Row:
    inverse_square = 1.0 / (w * w)
    result = -0.003125 * part
    result += 0.007291666666666667
    result *= inverse_square
    result -= 0.041666666666666664
    result *= inverse_square
    result *= part - 1.0
    return result


def _log_gamma_ratio_small_offset_block(x: _Row, a: _Row, b: _Row) -> _Row:
    b_plus_x = b + x
    a_minus_b = a - b
    abs_a_minus_b = abs(a_minus_b)
    all_hold = _both(abs_a_minus_b < 0.5, _either(abs_a_minus_b >= 1e-300, a_minus_b == 0.0))
    return _patch(
        _both(all_hold, a_minus_b * -2.0 <= b_plus_x),
        (_log_gamma_ratio_small_offset_small_offsets_block, b_plus_x, a_minus_b, abs_a_minus_b, x,
        a, b), np.float64(math.nan)
    )


def _log_gamma_ratio_small_offset_small_offsets_block(
    b_plus_x: _Row, a_minus_b: _Row, part: _Row, x: _Row, a: _Row, b: _Row
) -> _Row:
    excess = _ratio_excess_block(b_plus_x, a_minus_b)
    product = part * 2.0
    # (a - b) * log(b + x)
    log_term = np.log(b_plus_x)
    log_term *= a_minus_b
    size = abs(x)
    size_2 = abs(a)
    size_3 = abs(b)
    # Outside these limits, a product above could overflow or underflow.
    in_range = _both(
        _both(_both(b_plus_x >= 1e-90, size <= 1e+90), size_2 <= 1e+90), size_3 <= 1e+90
    )
    del size, size_2, size_3
    log_size = excess + log_term
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total = product * product
    total += excess * excess * 8.0
    total += part * part
    del excess, product
    variance = log_term * log_term
    variance *= 4.0
    variance += total
    del log_term, total
    square = log_size * log_size
    allowed = _at_least(square, 1.0)
    allowed_2 = np.minimum(allowed, 4.0 * np.maximum(square, a_minus_b * a_minus_b) + 5e-324)
    del square, allowed
    accepted = _both(in_range, variance < allowed_2 * 40.0)
    del in_range, variance, allowed_2
    return _nan_unless(accepted, log_size)


def _ratio_excess_block(z: _Row, d: _Row) -> _Row:
    return _split(
        np.minimum(z, z + d) < 1.0, (_ratio_excess_by_recurrence_block, z, d),
        (_ratio_excess_from_one_block, z, d)
    )


def _ratio_excess_by_recurrence_block(z: _Row, d: _Row) -> _Row:
    step = np.log1p(1.0 / z)
    step *= d
    step -= np.log1p(d / z)
    ratio_excess_from_one = _ratio_excess_from_one_block(z + 1.0, d)
    return ratio_excess_from_one + step


def _ratio_excess_from_one_block(z: _Row, d: _Row) -> _Row:
    return _split(
        z < 39.0, (_ratio_excess_from_one_by_remainder_block, d, z),
        (_ratio_excess_from_one_by_series_block, d, z)
    )


def _ratio_excess_from_one_by_remainder_block(d: _Row, z: _Row) -> _Row:
    deviance = _deviance_block(z, z + d, d)
    remainder_step = _remainder_step_block(z, d)
    result = d - 0.5
    result *= np.log1p(d / z)
    result += deviance + remainder_step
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


def _remainder_step_block(z: _Row, d: _Row) -> _Row:
    start = 1.0 / z
    end = 1.0 / (z + d)
    product = d * start
    product *= end
    square = start * start
    product_2 = start + end
    product_2 *= product
    del start
    total = 0.04410344148459834 * square
    total += 3.961178851752434
    end_square = end * end
    total_2 = total * square
    total_2 += 55.505509501997174
    total_3 = total_2 * product_2
    total_3 += (total * product_2 + 0.04410344148459834 * product_2 * end_square) * end_square
    del total
    total = total_2 * square
    total += 257.9248686384073
    del total_2
    total_2 = total * square
    total_2 += 512.4837011337855
    total_4 = total_2 * square
    total_4 += 488.32148858464177
    product_3 = total_2 * product_2
    product_3 += (total * product_2 + total_3 * end_square) * end_square
    product_3 *= end_square
    del total_3, total, total_2
    total = total_4 * square
    total += 233.85475221384473
    total_2 = total * square
    total_2 += 56.00358807140774
    product_4 = total * product_2
    product_4 += (total_4 * product_2 + product_3) * end_square
    product_4 *= end_square
    del total_4, product_3, total
    total = total_2 * square
    total += 6.224770669671801
    above = total * square
    above += 0.24891925692212616
    total_3 = square + 59.51487360622462
    total_4 = total_3 * square
    total_4 += 739.3761189087927
    total_5 = total_4 * square
    total_5 += 3264.1699045339474
    product_3 = total_4 * product_2
    product_3 += (total_3 * product_2 + product_2 * end_square) * end_square
    product_3 *= end_square
    del total_3, total_4
    total_3 = total_5 * square
    total_3 += 6325.275273803036
    total_4 = total_3 * square
    total_4 += 5948.206390075331
    product_5 = total_3 * product_2
    product_5 += (total_5 * product_2 + product_3) * end_square
    product_5 *= end_square
    del total_5, product_3, total_3
    total_3 = total_4 * square
    total_3 += 2828.049606413171
    total_5 = total_3 * square
    total_5 += 674.5078361331193
    product_3 = total_3 * product_2
    product_3 += (total_4 * product_2 + product_5) * end_square
    product_3 *= end_square
    del total_4, product_5, total_3
    total_3 = total_5 * square
    total_3 += 74.79681573883043
    total_4 = total_3 * product_2
    total_4 += (total_5 * product_2 + product_3) * end_square
    del total_5, product_3
    below = total_3 * square
    below += 2.987031083065514
    del square, total_3
    scaled = above / below
    del above
    difference = scaled * total_4
    difference -= total * product_2 + (total_2 * product_2 + product_4) * end_square
    del product_2, end_square, total_2, product_4, total
    result = difference / (below - total_4)
    result *= end
    result -= scaled * product
    return result


def _ratio_excess_from_one_by_series_block(d: _Row, z: _Row) -> _Row:
    shift = d - 1.0
    shift *= 0.5
    w = z + shift
    inverse_square = 1.0 / (w * w)
    del w
    d_square = d * d
    total = _horner(d_square, _FIELDS_SERIES_4)
    total *= inverse_square
    total += (
        (-0.0003720238095238095 * d_square + 0.002232142857142857) * d_square -
        0.0038442460317460315
    )
    product = total * inverse_square
    product += -0.003125 * d_square + 0.007291666666666667
    product *= inverse_square
    product -= 0.041666666666666664
    product *= inverse_square
    del inverse_square, total
    result = np.log1p(shift / z)
    result += product * (d_square - 1.0)
    result *= d
    return result


def _log_gamma_ratio_balanced_block(x: _Row, a: _Row, b: _Row) -> _Row:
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
    square = log_size * log_size
    allowed = _at_least(square, 1.0)
    allowed_2 = np.minimum(allowed, 4.0 * np.maximum(square, a_minus_b * a_minus_b) + 5e-324)
    del a_minus_b, square, allowed
    accepted = _both(in_range, variance < allowed_2 * 40.0)
    del in_range, variance, allowed_2
    return _nan_unless(accepted, log_size)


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


def _log_gamma_ratio_wide_block(x: _Row, a: _Row, b: _Row) -> _Row:
    outside = _log_gamma_ratio_is_outside_block(x, a, b)
    return _patch(~outside, (_log_gamma_ratio_wide_where_block, a, x, b), np.float64(math.nan))


def _log_gamma_ratio_is_outside_block(x: _Row, a: _Row, b: _Row) -> _Row:
    all_hold = _both(~np.isnan(x), ~np.isnan(a))
    return ~_both(all_hold, ~np.isnan(b))


def _log_gamma_ratio_wide_where_block(a: _Row, x: _Row, b: _Row) -> _Row:
    a_plus_x = a + x
    b_plus_x = b + x
    is_worth_trying = _both(a_plus_x >= 0.0, b_plus_x >= 0.0)
    del a_plus_x, b_plus_x
    return _patch(
        is_worth_trying, (_log_gamma_ratio_wide_where_inside_block, a, x, b), np.float64(math.nan)
    )


def _log_gamma_ratio_wide_where_inside_block(a: _Row, x: _Row, b: _Row) -> _Row:
    a_plus_x, a_plus_x_lo = _two_sum_block(a, x)
    b_plus_x, b_plus_x_lo = _two_sum_block(b, x)
    remainder_a_plus_x, remainder_b_plus_x = _overlay_each(
        _small_factorial_remainder_block, _any_large_remainder_block, _large_remainder_block,
        (a_plus_x < 40.0, a_plus_x), (b_plus_x < 40.0, b_plus_x)
    )
    a_plus_x_below_1 = a_plus_x < 1.0
    b_plus_x_below_1 = b_plus_x < 1.0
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
    del a_plus_x_lo, product_2, product_lo
    product_2, product_lo = _wide_multiply_block(
        _select(b_plus_x_below_1, 1.0, b_plus_x), _select(b_plus_x_below_1, 0.0, b_plus_x_lo),
        product_3, product_lo_2
    )
    del b_plus_x_lo, product_3, product_lo_2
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
    difference, difference_lo = _two_difference_block(remainder_a_plus_x, remainder_b_plus_x)
    total = abs(remainder_a_plus_x)
    total *= 7.11e-16
    total += _select(a_plus_x_below_1, 1.6, 0.4)
    del remainder_a_plus_x, a_plus_x_below_1
    total_2 = abs(remainder_b_plus_x)
    total_2 *= 7.11e-16
    total_2 += _select(b_plus_x_below_1, 1.6, 0.4)
    del remainder_b_plus_x, b_plus_x_below_1
    total_3, total_lo = _wide_add_block(difference, difference_lo, b_minus_a, b_minus_a_lo)
    del b_minus_a_lo, difference, difference_lo
    product_3 = abs_b_minus_a * 7.11e-16
    total_4, total_lo_2 = _wide_add_block(total_3, total_lo, log_term, log_term_lo)
    del log_term_lo, total_3, total_lo
    total_3 = abs(log_term)
    total_3 *= 1.23e-15
    total_3 += _at_most(abs(logarithm), 0.015625) * 1.86e-10 * abs_b_minus_a
    del logarithm, log_term, abs_b_minus_a
    total_5, total_lo = _wide_add_block(total_4, total_lo_2, log_term_2, log_term_lo_2)
    del log_term_lo_2, total_4, total_lo_2
    total_4 = abs(log_term_2)
    total_4 *= 1.42e-15
    total_4 += product
    del log_term_2, product
    log_size, _ = _wide_add_block(total_5, total_lo, log_term_3, log_term_lo_3)
    del log_term_lo_3, total_5, total_lo
    total_5 = abs(log_term_3)
    total_5 *= 1e-15
    total_5 += product_2
    del log_term_3, product_2
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total_6 = total * total
    total_6 += total_2 * total_2
    total_6 += product_3 * product_3
    total_6 += total_3 * total_3
    del total, total_2, product_3, total_3
    variance = total_4 * total_4
    variance += total_6
    variance += total_5 * total_5
    del total_4, total_5, total_6
    square = log_size * log_size
    allowed = _at_least(square, 1.0)
    allowed_2 = np.minimum(allowed, 4.0 * np.maximum(square, b_minus_a * b_minus_a) + 5e-324)
    del b_minus_a, square, allowed
    accepted = _both(in_range, variance < allowed_2 * 40.0)
    del in_range, variance, allowed_2
    return _nan_unless(accepted, log_size)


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


def _two_difference_block(a: _Row, b: _Row) -> tuple[_Row, _Row]:
    total = a - b
    from_b = total - a
    return total, from_b - total + a - (from_b + b)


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


def _wide_log1p_else_block(x: _Row, x_lo: _Row) -> tuple[_Row, _Row]:
    total, total_lo = _wide_add_block(x, x_lo, np.float64(1.0), np.float64(0.0))
    return _wide_log_block(total, total_lo)


def _log_gamma_ratio_plain_block(x: _Row, a: _Row, b: _Row) -> _Row:
    outside = _log_gamma_ratio_is_outside_block(x, a, b)
    return _patch(~outside, (_log_gamma_ratio_plain_where_block, a, x, b), np.float64(math.nan))


def _log_gamma_ratio_plain_where_block(a: _Row, x: _Row, b: _Row) -> _Row:
    a_plus_x, a_plus_x_lo = _two_sum_block(a, x)
    (
        log_term, log_term_lo, outcome, is_negative, outcome_2
    ) = _split(
        a_plus_x > 0.0, (_log_gamma_ratio_plain_where_positive_block, a_plus_x, a_plus_x_lo),
        (_log_gamma_ratio_plain_where_reflected_block, a_plus_x, a_plus_x_lo)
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
        b_plus_x > 0.0, (_log_gamma_ratio_plain_where_positive_2_block, b_plus_x, b_plus_x_lo),
        (_log_gamma_ratio_plain_where_reflected_2_block, b_plus_x, b_plus_x_lo)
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
    log_size, _ = _wide_add_block(log_term, log_term_lo, log_term_2, log_term_lo_2)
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
    square = log_size * log_size
    allowed = _at_least(square, 1.0)
    a_minus_b, _ = _two_difference_block(a, b)
    allowed_2 = np.minimum(allowed, 4.0 * np.maximum(square, a_minus_b * a_minus_b) + 5e-324)
    del square, allowed, a_minus_b
    accepted = _both(inside, variance < allowed_2 * 40.0)
    del variance, allowed_2
    regular = _nan_unless(accepted, log_size * abs(sign_2))
    del sign_2, log_size, accepted
    result = _select(pole_order_2_above_0, math.inf, -math.inf)
    is_undefined = _both(pole_order_2_below_0, pole_order_2_above_0)
    is_special = _either(pole_order_2_below_0, pole_order_2_above_0)
    del pole_order_2_below_0, pole_order_2_above_0
    special = _select(is_undefined, math.nan, result)
    del result, is_undefined
    is_certain = _both(inside, total + total_2 < 8.452712498170644e+270)
    del inside, total, total_2
    return _select(is_special, _nan_unless(is_certain, special), regular)


def _log_gamma_ratio_plain_where_positive_block(
    a_plus_x: _Row, a_plus_x_lo: _Row
) -> tuple[_Row, ...]:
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


def _log_gamma_ratio_plain_where_reflected_block(
    a_plus_x: _Row, a_plus_x_lo: _Row
) -> tuple[_Row, ...]:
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


def _log_gamma_ratio_plain_where_positive_2_block(
    b_plus_x: _Row, b_plus_x_lo: _Row
) -> tuple[_Row, ...]:
    number, wide_log_gamma, wide_log_gamma_2 = _wide_log_gamma_block(b_plus_x, b_plus_x_lo)
    return number, wide_log_gamma, wide_log_gamma_2, np.False_, np.False_


def _log_gamma_ratio_plain_where_reflected_2_block(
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


def _log_gamma_ratio_last_resort_block(x: _Row, a: _Row, b: _Row) -> _Row:
    outside = _log_gamma_ratio_is_outside_block(x, a, b)
    return _patch(
        ~outside, (_log_gamma_ratio_last_resort_where_block, x, a, b), np.float64(math.nan)
    )


def _log_gamma_ratio_last_resort_where_block(x: _Row, a: _Row, b: _Row) -> _Row:
    return _each_with_digits(_log_gamma_ratio_or_limit, np.float64(30.0), x, a, b)


# Derived coefficients.


_FIELDS_STARTS_2_TERMS = (
    204.0, 217.0, 249.0, 394.0, 641.0, 999.0, 1525.0, 2307.0, 3472.0, 5214.0, 7821.0, 11724.0,
    17571.0, 26330.0
)
_FIELDS_STARTS_7_TERMS = (
    10.0, 11.0, 11.0, 11.0, 14.0, 22.0, 32.0, 48.0, 69.0, 100.0, 145.0, 210.0, 304.0, 439.0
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
_FIELDS_SERIES = (
    -2.906436011904762e-07, 9.881882440476191e-06, -0.00017525809151785714, 0.0019721137152777777,
    -0.013863021608382936, 0.05371306888640873, -0.08332316080729167
)
_FIELDS_SERIES_2 = (
    -1.5650040064102564e-06, 3.9125100160256414e-05, -0.0004830645699786325, 0.003481314150259463,
    -0.013571908505990537, 0.021082496875953906
)
_FIELDS_SERIES_3 = (
    -8.877840909090909e-06, 0.00015388257575757575, -0.0012133049242424242, 0.004841382575757576,
    -0.007560961174242424
)
_FIELDS_SERIES_4 = (
    -5.425347222222222e-05, 0.0005967881944444445, -0.002593315972222222, 0.004134114583333333
)
_ATANH_TAIL_NUMERATOR = (
    0.006446787593833822, -1.59135538930537, 14.874896044238273, -45.06125495200592,
    54.628770661998885, -22.996744905043066
)
_ATANH_TAIL_DENOMINATOR = (
    1.0, -13.24186136789436, 58.45748598582455, -114.39239654782118, 102.64022640753666,
    -34.495117357564595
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
_KNOT_LOGS_ARRAY = np.array(_KNOT_LOGS)
_KNOT_LOGS_LO_ARRAY = np.array(_KNOT_LOGS_LO)
_ATANH_TAIL = (0.18181818181818182, 0.2222222222222222, 0.2857142857142857, 0.4)


_LOG_GAMMA_RATIO = _Elementwise(
    "log_gamma_ratio", 3, 1, _log_gamma_ratio, (_log_gamma_ratio_shifted_block, 32256),
    (_log_gamma_ratio_small_offset_block, 32256), (_log_gamma_ratio_balanced_block, 32256),
    (_log_gamma_ratio_wide_block, 28672), (_log_gamma_ratio_plain_block, 24576),
    (_log_gamma_ratio_last_resort_block, 32256)
)

"""betabinom_logpmf.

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
    _power_series,
    _Row,
    _select,
    _split,
    _with_digits,
)

__all__ = ("betabinom_logpmf",)


def betabinom_logpmf(k: Any, n: Any, a: Any, b: Any, out: Any = None) -> Any:
    """log betabinom_pmf(k, n, a, b), also where that underflows.

    Domain: n >= 0, a > 0, b > 0, n integer.
    Contract: error <= 8 eps * max(1, |log F|).
    Truncation, proved: at most 5.6e-17 in log F for each gamma factor with an argument of 40 or
    more (terms of Stirling's series: 1 from 36851, 2 from 428; else a short fraction), as much for
    each ratio taken by Fields' series, and again for its polynomial in a sweep; 8.1e-28 in decimal
    arithmetic.
    Fits, measured: the rational functions for smaller arguments and for deviances are within 2e-17.
    Total, measured: worst 4.15 eps at k=29697975731.0, n=170409992749.0, a=130546210552.37585,
    b=1372131090212.3887; median 0.34; 107834 points.
    """
    return _BETABINOM_LOGPMF(k, n, a, b, out=out)


# One value at a time: the code to read.


def _betabinom_logpmf(k: float, n: float, a: float, b: float) -> float:
    return _first_answer(
        (_betabinom_logpmf_balanced, _betabinom_logpmf_tiny, _betabinom_logpmf_wide,
        _betabinom_logpmf_plain, _betabinom_logpmf_last_resort, _betabinom_logpmf_beyond_support),
        k, n, a, b
    )


def _betabinom_logpmf_balanced(k: float, n: float, a: float, b: float) -> float:
    """The large terms cancelled by algebra, the rest in floats."""
    a_plus_b = a + b
    a_plus_k = a + k
    a_plus_b_plus_n = n + a_plus_b
    n_minus_k = n - k
    b_plus_n_minus_k = n_minus_k + b
    remainder_a = _small_gamma_remainder(a) if a < 40.0 else _large_remainder(a)
    remainder_b = _small_gamma_remainder(b) if b < 40.0 else _large_remainder(b)
    remainder_a_plus_b = (
        _small_gamma_remainder(a_plus_b) if a_plus_b < 40.0 else _large_remainder(a_plus_b)
    )
    remainder_a_plus_k = (
        _small_gamma_remainder(a_plus_k) if a_plus_k < 40.0 else _large_remainder(a_plus_k)
    )
    remainder_a_plus_b_plus_n = (
        _small_gamma_remainder(a_plus_b_plus_n) if a_plus_b_plus_n < 40.0 else
        _large_remainder(a_plus_b_plus_n)
    )
    remainder_b_plus_n_minus_k = (
        _small_gamma_remainder(b_plus_n_minus_k) if b_plus_n_minus_k < 40.0 else
        _large_remainder(b_plus_n_minus_k)
    )
    remainder_k = _small_count_remainder(k) if k < 40.0 else _large_remainder(k)
    remainder_n = _small_count_remainder(n) if n < 40.0 else _large_remainder(n)
    remainder_n_minus_k = (
        _small_count_remainder(n_minus_k) if n_minus_k < 40.0 else _large_remainder(n_minus_k)
    )
    factorial_remainders = remainder_n - remainder_k - remainder_n_minus_k
    positive_remainders = remainder_b_plus_n_minus_k + (remainder_a_plus_b + remainder_a_plus_k)
    subtracted_remainders = remainder_a_plus_b_plus_n + (remainder_a + remainder_b)
    product = max(k, 1.0) * max(n_minus_k, 1.0) * a_plus_b * a_plus_k * b_plus_n_minus_k
    # 1/2 * log(a*b*(a + b + n)*Max(1, n)/(2*pi*(a + b)*(a + k)*(b - k + n)*Max(1, k)*Max(1, -k +
    # n)))
    ratio = a * b * max(n, 1.0) * a_plus_b_plus_n * 0.15915494309189535 / product
    log_term = 0.5 * math.log(ratio)
    # a * (log R - (R - 1)), where R = (a + b)*(a + k)/(a*(a + b + n))
    expected = a_plus_b * a_plus_k / a_plus_b_plus_n
    product = b * k
    product_2 = a * n_minus_k
    difference = product - product_2
    if abs(difference) < (product + product_2) * 0.75:
        product_3, product_lo = _two_product(b, k)
        product_4, product_lo_2 = _two_product(a, n_minus_k)
        outcome = product_3 - product_4 + (product_lo - product_lo_2)
    else:
        outcome = difference
    excess = outcome / a_plus_b_plus_n
    deviance = _deviance(a, expected, excess)
    # b * (log R - (R - 1)), where R = (a + b)*(b - k + n)/(b*(a + b + n))
    expected = a_plus_b * b_plus_n_minus_k / a_plus_b_plus_n
    excess_2 = -excess
    deviance_2 = _deviance(b, expected, excess_2)
    # k * (log R - (R - 1)), where R = n*(a + k)/(k*(a + b + n))
    expected = n * a_plus_k / a_plus_b_plus_n
    safe_count = k + 1e-200
    deviance_3 = _deviance(safe_count, expected, excess_2)
    # (-k + n) * (log R - (R - 1)), where R = n*(b - k + n)/((-k + n)*(a + b + n))
    expected = n * b_plus_n_minus_k / a_plus_b_plus_n
    safe_count = n_minus_k + 1e-200
    deviance_4 = _deviance(safe_count, expected, excess)
    negative_logs = deviance_3 + deviance_4 + (deviance + deviance_2)
    # Outside these limits, a product above could overflow or underflow.
    all_hold = float(math.floor(k)) == k and float(math.floor(n)) == n and a >= 1e-30
    all_hold_2 = all_hold and b >= 1e-30 and k >= 0.0 and n_minus_k >= 0.0
    all_hold = all_hold_2 and k <= 1125899906842624.0 and n <= 1125899906842624.0 and a <= 1e+30
    in_range = all_hold and b <= 1e+30
    log_size = (
        factorial_remainders + positive_remainders - subtracted_remainders + log_term +
        negative_logs
    )
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total = (
        5.7 + positive_remainders * positive_remainders * 6.2 + subtracted_remainders *
        subtracted_remainders * 6.0
    )
    variance = total + log_term * log_term * 3.0 + negative_logs * negative_logs * 30.5
    square = log_size * log_size
    allowed = max(square, 1.0)
    accepted = in_range and variance < allowed * 40.0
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


def _small_count_remainder(n: float) -> float:
    """U(n) for n = 0, 1, ..., 39."""
    return _REMAINDER_AT_COUNTS[int(n)]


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


def _betabinom_logpmf_tiny(k: float, n: float, a: float, b: float) -> float:
    """The large terms cancelled by algebra, the rest in floats."""
    a_plus_b = a + b
    a_plus_k = a + k
    a_plus_b_plus_n = n + a_plus_b
    n_minus_k = n - k
    b_plus_n_minus_k = n_minus_k + b
    remainder_a = _small_factorial_remainder(a) if a < 40.0 else _large_remainder(a)
    remainder_b = _small_factorial_remainder(b) if b < 40.0 else _large_remainder(b)
    remainder_a_plus_b = (
        _small_factorial_remainder(a_plus_b) if a_plus_b < 40.0 else _large_remainder(a_plus_b)
    )
    remainder_a_plus_k = (
        _small_factorial_remainder(a_plus_k) if a_plus_k < 40.0 else _large_remainder(a_plus_k)
    )
    remainder_a_plus_b_plus_n = (
        _small_factorial_remainder(a_plus_b_plus_n) if a_plus_b_plus_n < 40.0 else
        _large_remainder(a_plus_b_plus_n)
    )
    remainder_b_plus_n_minus_k = (
        _small_factorial_remainder(b_plus_n_minus_k) if b_plus_n_minus_k < 40.0 else
        _large_remainder(b_plus_n_minus_k)
    )
    remainder_k = _small_count_remainder(k) if k < 40.0 else _large_remainder(k)
    remainder_n = _small_count_remainder(n) if n < 40.0 else _large_remainder(n)
    remainder_n_minus_k = (
        _small_count_remainder(n_minus_k) if n_minus_k < 40.0 else _large_remainder(n_minus_k)
    )
    total = (
        remainder_a_plus_b - (remainder_a + remainder_b) + remainder_a_plus_k - remainder_k +
        remainder_n - remainder_a_plus_b_plus_n + remainder_b_plus_n_minus_k
    )
    factorial_remainders = total - remainder_n_minus_k
    # -1/2 * log((a + b)*(a + k)*(b - k + n)*Max(1, a)*Max(1, b)*Max(1, a + b + n)/(a*b*(a + b +
    # n)*Max(1, a + b)*Max(1, a + k)*Max(1, b - k + n)))
    product = max(a, 1.0) * max(b, 1.0) * max(a_plus_b_plus_n, 1.0) * a_plus_b * a_plus_k
    product_2 = a * b
    product_3 = (
        product_2 * max(a_plus_b, 1.0) * max(a_plus_k, 1.0) * max(b_plus_n_minus_k, 1.0) *
        a_plus_b_plus_n
    )
    ratio = product * b_plus_n_minus_k / product_3
    log_term = -0.5 * math.log(ratio)
    product = max(k, 1.0) * max(n_minus_k, 1.0) * a_plus_b * a_plus_k * b_plus_n_minus_k
    # 1/2 * log(a*b*(a + b + n)*Max(1, n)/(2*pi*(a + b)*(a + k)*(b - k + n)*Max(1, k)*Max(1, -k +
    # n)))
    ratio = product_2 * max(n, 1.0) * a_plus_b_plus_n * 0.15915494309189535 / product
    log_term_2 = 0.5 * math.log(ratio)
    # a * (log R - (R - 1)), where R = (a + b)*(a + k)/(a*(a + b + n))
    expected = a_plus_b * a_plus_k / a_plus_b_plus_n
    product = b * k
    product_2 = a * n_minus_k
    difference = product - product_2
    if abs(difference) < (product + product_2) * 0.75:
        product_3, product_lo = _two_product(b, k)
        product_4, product_lo_2 = _two_product(a, n_minus_k)
        outcome = product_3 - product_4 + (product_lo - product_lo_2)
    else:
        outcome = difference
    excess = outcome / a_plus_b_plus_n
    deviance = _deviance(a, expected, excess)
    # b * (log R - (R - 1)), where R = (a + b)*(b - k + n)/(b*(a + b + n))
    expected = a_plus_b * b_plus_n_minus_k / a_plus_b_plus_n
    excess_2 = -excess
    deviance_2 = _deviance(b, expected, excess_2)
    # k * (log R - (R - 1)), where R = n*(a + k)/(k*(a + b + n))
    expected = n * a_plus_k / a_plus_b_plus_n
    safe_count = k + 1e-200
    deviance_3 = _deviance(safe_count, expected, excess_2)
    # (-k + n) * (log R - (R - 1)), where R = n*(b - k + n)/((-k + n)*(a + b + n))
    expected = n * b_plus_n_minus_k / a_plus_b_plus_n
    safe_count = n_minus_k + 1e-200
    deviance_4 = _deviance(safe_count, expected, excess)
    negative_logs = deviance_3 + deviance_4 + (deviance + deviance_2)
    # Outside these limits, a product above could overflow or underflow.
    all_hold = float(math.floor(k)) == k and float(math.floor(n)) == n and a >= 1e-22
    all_hold_2 = all_hold and b >= 1e-22 and k >= 0.0 and n_minus_k >= 0.0
    all_hold = all_hold_2 and k <= 1125899906842624.0 and n <= 1125899906842624.0 and a <= 1e+22
    in_range = all_hold and b <= 1e+22
    log_size = factorial_remainders + log_term + log_term_2 + negative_logs
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total = 26.3 + log_term * log_term * 3.0 + log_term_2 * log_term_2 * 3.0
    variance = total + negative_logs * negative_logs * 30.5
    square = log_size * log_size
    allowed = max(square, 1.0)
    accepted = in_range and variance < allowed * 40.0
    return log_size if accepted else math.nan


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


def _betabinom_logpmf_wide(k: float, n: float, a: float, b: float) -> float:
    """The balanced form in double-double."""
    outside = _betabinom_logpmf_is_outside(k, n, a, b)
    if outside:
        return math.nan
    a_plus_b, a_plus_b_lo = _two_sum(a, b)
    a_plus_k, a_plus_k_lo = _two_sum(a, k)
    a_plus_b_plus_n, a_plus_b_plus_n_lo = _wide_add(a_plus_b, a_plus_b_lo, n, 0.0)
    total, total_lo = _two_sum(b, n)
    difference, difference_lo = _two_difference(total, k)
    b_plus_n_minus_k, b_plus_n_minus_k_lo = _two_sum(difference, total_lo + difference_lo)
    total = abs(total_lo) + abs(difference_lo)
    n_minus_k, n_minus_k_lo = _two_difference(n, k)
    remainder_a = _small_factorial_remainder(a) if a < 40.0 else _large_remainder(a)
    remainder_b = _small_factorial_remainder(b) if b < 40.0 else _large_remainder(b)
    remainder_a_plus_b = (
        _small_factorial_remainder(a_plus_b) if a_plus_b < 40.0 else _large_remainder(a_plus_b)
    )
    remainder_a_plus_k = (
        _small_factorial_remainder(a_plus_k) if a_plus_k < 40.0 else _large_remainder(a_plus_k)
    )
    remainder_a_plus_b_plus_n = (
        _small_factorial_remainder(a_plus_b_plus_n) if a_plus_b_plus_n < 40.0 else
        _large_remainder(a_plus_b_plus_n)
    )
    remainder_b_plus_n_minus_k = (
        _small_factorial_remainder(b_plus_n_minus_k) if b_plus_n_minus_k < 40.0 else
        _large_remainder(b_plus_n_minus_k)
    )
    remainder_k = _small_count_remainder(k) if k < 40.0 else _large_remainder(k)
    remainder_n = _small_count_remainder(n) if n < 40.0 else _large_remainder(n)
    remainder_n_minus_k = (
        _small_count_remainder(n_minus_k) if n_minus_k < 40.0 else _large_remainder(n_minus_k)
    )
    a_below_1 = a < 1.0
    b_below_1 = b < 1.0
    a_plus_b_below_1 = a_plus_b < 1.0
    a_plus_k_below_1 = a_plus_k < 1.0
    k_below_1 = k < 1.0
    n_below_1 = n < 1.0
    a_plus_b_plus_n_below_1 = a_plus_b_plus_n < 1.0
    b_plus_n_minus_k_below_1 = b_plus_n_minus_k < 1.0
    error = 1.6 if b_plus_n_minus_k_below_1 else 0.4
    n_minus_k_below_1 = n_minus_k < 1.0
    # a * log((a + b)*(a + k)/(a*(a + b + n)))
    top, top_lo = _wide_multiply(a_plus_b, a_plus_b_lo, a_plus_k, a_plus_k_lo)
    bottom, bottom_lo = _wide_multiply(a, 0.0, a_plus_b_plus_n, a_plus_b_plus_n_lo)
    product, product_lo = _two_product(a, k)
    product_2, product_lo_2 = _two_product(b, k)
    product_3, product_lo_3 = _two_product(a, n)
    total_2, total_lo = _two_sum(product, product_2)
    difference, difference_lo = _two_difference(total_2, product_3)
    excess, excess_lo = _two_sum(
        difference, product_lo + product_lo_2 - product_lo_3 + total_lo + difference_lo
    )
    total_2 = abs(product_lo) + abs(product_lo_2) + abs(product_lo_3) + abs(total_lo)
    total_3 = total_2 + abs(difference_lo)
    excess_below_0 = excess < 0.0
    chosen = top if excess_below_0 else bottom
    signed = math.copysign(1.0, excess)
    product = excess * signed
    product_2 = excess_lo * signed
    quotient, quotient_lo = _wide_divide(
        product, product_2, chosen, top_lo if excess_below_0 else bottom_lo
    )
    logarithm, logarithm_lo = _wide_log1p(quotient, quotient_lo)
    quotient_2 = total_3 / abs(chosen) / (quotient + 1.0)
    log_term, log_term_lo = _wide_multiply(a, 0.0, logarithm * signed, logarithm_lo * signed)
    product_3 = (min(abs(logarithm), 0.015625) * 1.86e-10 + quotient_2) * abs(a)
    # b * log((a + b)*(b - k + n)/(b*(a + b + n)))
    top, top_lo = _wide_multiply(a_plus_b, a_plus_b_lo, b_plus_n_minus_k, b_plus_n_minus_k_lo)
    bottom, bottom_lo = _wide_multiply(b, 0.0, a_plus_b_plus_n, a_plus_b_plus_n_lo)
    excess_2 = -excess
    excess_2_below_0 = excess_2 < 0.0
    chosen = top if excess_2_below_0 else bottom
    signed_2 = math.copysign(1.0, excess_2)
    part = -(excess * signed_2)
    part_2 = -(excess_lo * signed_2)
    quotient, quotient_lo = _wide_divide(
        part, part_2, chosen, top_lo if excess_2_below_0 else bottom_lo
    )
    total_2 = total_3 + (total * abs(a_plus_b) if excess_2_below_0 else 0.0) * abs(quotient)
    logarithm, logarithm_lo = _wide_log1p(quotient, quotient_lo)
    quotient_2 = total_2 / abs(chosen) / (quotient + 1.0)
    log_term_2, log_term_lo_2 = _wide_multiply(
        b, 0.0, logarithm * signed_2, logarithm_lo * signed_2
    )
    product_4 = (min(abs(logarithm), 0.015625) * 1.86e-10 + quotient_2) * abs(b)
    # k * log(n*(a + k)/(k*(a + b + n)))
    top, top_lo = _wide_multiply(n, 0.0, a_plus_k, a_plus_k_lo)
    bottom, bottom_lo = _wide_multiply(k, 0.0, a_plus_b_plus_n, a_plus_b_plus_n_lo)
    k_is_0 = k == 0.0
    chosen = 1.0 if k_is_0 else top if excess_2_below_0 else bottom
    quotient, quotient_lo = _wide_divide(
        part, part_2, chosen, 0.0 if k_is_0 else top_lo if excess_2_below_0 else bottom_lo
    )
    logarithm, logarithm_lo = _wide_log1p(quotient, quotient_lo)
    quotient_2 = total_3 / abs(chosen) / (quotient + 1.0)
    log_term_3, log_term_lo_3 = _wide_multiply(
        k, 0.0, logarithm * signed_2, logarithm_lo * signed_2
    )
    product_5 = (min(abs(logarithm), 0.015625) * 1.86e-10 + quotient_2) * abs(k)
    # (-k + n) * log(n*(b - k + n)/((-k + n)*(a + b + n)))
    top, top_lo = _wide_multiply(n, 0.0, b_plus_n_minus_k, b_plus_n_minus_k_lo)
    bottom, bottom_lo = _wide_multiply(n_minus_k, n_minus_k_lo, a_plus_b_plus_n, a_plus_b_plus_n_lo)
    n_minus_k_is_0 = n_minus_k == 0.0
    chosen = 1.0 if n_minus_k_is_0 else top if excess_below_0 else bottom
    quotient, quotient_lo = _wide_divide(
        product, product_2, chosen, 0.0 if n_minus_k_is_0 else top_lo if excess_below_0 else
        bottom_lo
    )
    total_2 = (
        total_3 + (0.0 if n_minus_k_is_0 else total * abs(n) if excess_below_0 else 0.0) *
        abs(quotient)
    )
    logarithm, logarithm_lo = _wide_log1p(quotient, quotient_lo)
    quotient_2 = total_2 / abs(chosen) / (quotient + 1.0)
    log_term_4, log_term_lo_4 = _wide_multiply(
        n_minus_k, n_minus_k_lo, logarithm * signed, logarithm_lo * signed
    )
    product = (min(abs(logarithm), 0.015625) * 1.86e-10 + quotient_2) * abs(n_minus_k)
    # 1/2 * log(a**2*b**2*Max(1, n)*Max(1, a + b)*Max(1, a + k)/(2*pi*Max(1, a)*Max(1, b)*Max(1,
    # k)*Max(1, -k + n)*Max(1, a + b + n)))
    product_2, product_lo = _two_product(a, a)
    product_6, product_lo_2 = _two_product(b, b)
    product_7, product_lo_3 = _wide_multiply(product_2, product_lo, product_6, product_lo_2)
    product_2, product_lo = _wide_multiply(product_7, product_lo_3, 1.0 if n_below_1 else n, 0.0)
    product_6, product_lo_2 = _wide_multiply(
        product_2, product_lo, 1.0 if a_plus_b_below_1 else a_plus_b, 0.0 if a_plus_b_below_1 else
        a_plus_b_lo
    )
    product_2, product_lo = _wide_multiply(
        product_6, product_lo_2, 1.0 if a_plus_k_below_1 else a_plus_k, 0.0 if a_plus_k_below_1 else
        a_plus_k_lo
    )
    product_6, product_lo_2 = _wide_multiply(
        product_2, product_lo, 0.15915494309189535, -9.839338337591243e-18
    )
    product_2, product_lo = _two_product(1.0 if a_below_1 else a, 1.0 if b_below_1 else b)
    product_7, product_lo_3 = _wide_multiply(product_2, product_lo, 1.0 if k_below_1 else k, 0.0)
    product_2, product_lo = _wide_multiply(
        product_7, product_lo_3, 1.0 if n_minus_k_below_1 else n_minus_k, 0.0 if n_minus_k_below_1
        else n_minus_k_lo
    )
    product_7, product_lo_3 = _wide_multiply(
        product_2, product_lo, 1.0 if a_plus_b_plus_n_below_1 else a_plus_b_plus_n, 0.0 if
        a_plus_b_plus_n_below_1 else a_plus_b_plus_n_lo
    )
    ratio, ratio_lo = _wide_divide(product_6, product_lo_2, product_7, product_lo_3)
    logarithm, logarithm_lo = _wide_log(ratio, ratio_lo)
    log_term_5 = logarithm * 0.5
    log_term_lo_5 = logarithm_lo * 0.5
    product_2 = (min(abs(logarithm), 0.015625) * 1.86e-10 + 2.36e-15) * 0.5
    product_6, product_lo = _wide_multiply(
        a_plus_b_plus_n, a_plus_b_plus_n_lo, a_plus_b_plus_n, a_plus_b_plus_n_lo
    )
    product_7, product_lo_2 = _wide_multiply(a_plus_b, a_plus_b_lo, a_plus_b, a_plus_b_lo)
    product_8, product_lo_3 = _wide_multiply(a_plus_k, a_plus_k_lo, a_plus_k, a_plus_k_lo)
    product_9, product_lo_4 = _wide_multiply(
        b_plus_n_minus_k, b_plus_n_minus_k_lo, b_plus_n_minus_k, b_plus_n_minus_k_lo
    )
    abs_b_plus_n_minus_k = abs(b_plus_n_minus_k)
    # 1/2 * log((a + b + n)**2*Max(1, b - k + n)/((a + b)**2*(a + k)**2*(b - k + n)**2))
    product_10, product_lo_5 = _wide_multiply(
        1.0 if b_plus_n_minus_k_below_1 else b_plus_n_minus_k, 0.0 if b_plus_n_minus_k_below_1 else
        b_plus_n_minus_k_lo, product_6, product_lo
    )
    product_11, product_lo = _wide_multiply(product_7, product_lo_2, product_8, product_lo_3)
    product_7, product_lo_2 = _wide_multiply(product_11, product_lo, product_9, product_lo_4)
    product_8 = (
        (total * abs_b_plus_n_minus_k + total * (abs_b_plus_n_minus_k + total *
        2.220446049250313e-16)) * abs(product_11)
    )
    ratio, ratio_lo = _wide_divide(product_10, product_lo_5, product_7, product_lo_2)
    abs_ratio = abs(ratio)
    quotient = (
        ((0.0 if b_plus_n_minus_k_below_1 else total) * abs(product_6) + product_8 * abs_ratio) /
        abs(product_7)
    )
    logarithm, logarithm_lo = _wide_log(ratio, ratio_lo)
    log_term_6 = logarithm * 0.5
    log_term_lo_6 = logarithm_lo * 0.5
    product_6 = (min(abs(logarithm), 0.015625) * 1.86e-10 + (quotient / abs_ratio + 2.46e-15)) * 0.5
    # Outside these limits, a product above could overflow or underflow.
    all_hold = float(math.floor(k)) == k and float(math.floor(n)) == n and a >= 1e-22
    all_hold_2 = all_hold and b >= 1e-22 and k >= 0.0 and n_minus_k >= 0.0
    all_hold = all_hold_2 and k <= 1e+22 and n <= 1e+22 and a <= 1e+22
    in_range = all_hold and b <= 1e+22
    difference, difference_lo = _two_difference(-remainder_a, remainder_b)
    total_2 = abs(remainder_a) * 7.11e-16 + (1.6 if a_below_1 else 0.4)
    total_3 = abs(remainder_b) * 7.11e-16 + (1.6 if b_below_1 else 0.4)
    total_4, total_lo = _wide_add(difference, difference_lo, remainder_a_plus_b, 0.0)
    total_5 = abs(remainder_a_plus_b) * 7.11e-16 + (1.6 if a_plus_b_below_1 else 0.4)
    total_6, total_lo_2 = _wide_add(total_4, total_lo, remainder_a_plus_k, 0.0)
    total_4 = abs(remainder_a_plus_k) * 7.11e-16 + (1.6 if a_plus_k_below_1 else 0.4)
    total_7, total_lo = _wide_add(total_6, total_lo_2, -remainder_k, 0.0)
    total_6 = abs(remainder_k) * 7.11e-16 + (1.6 if k_below_1 else 0.4)
    total_8, total_lo_2 = _wide_add(total_7, total_lo, remainder_n, 0.0)
    total_7 = abs(remainder_n) * 7.11e-16 + (1.6 if n_below_1 else 0.4)
    total_9, total_lo = _wide_add(total_8, total_lo_2, -remainder_a_plus_b_plus_n, 0.0)
    total_8 = abs(remainder_a_plus_b_plus_n) * 7.11e-16 + (1.6 if a_plus_b_plus_n_below_1 else 0.4)
    total_10, total_lo_2 = _wide_add(total_9, total_lo, remainder_b_plus_n_minus_k, 0.0)
    total_9 = (
        abs(remainder_b_plus_n_minus_k) * 7.11e-16 + (error + total / (b_plus_n_minus_k + 1e-300))
    )
    total, total_lo = _wide_add(total_10, total_lo_2, -remainder_n_minus_k, 0.0)
    total_10 = abs(remainder_n_minus_k) * 7.11e-16 + (1.6 if n_minus_k_below_1 else 0.4)
    total_11, total_lo_2 = _wide_add(total, total_lo, log_term, log_term_lo)
    total = abs(log_term) * 1.74e-15 + product_3
    total_12, total_lo = _wide_add(total_11, total_lo_2, log_term_2, log_term_lo_2)
    total_11 = abs(log_term_2) * 1.74e-15 + product_4
    total_13, total_lo_2 = _wide_add(total_12, total_lo, log_term_3, log_term_lo_3)
    total_12 = abs(log_term_3) * 1.74e-15 + product_5
    total_14, total_lo = _wide_add(total_13, total_lo_2, log_term_4, log_term_lo_4)
    total_13 = abs(log_term_4) * 1.74e-15 + product
    total_15, total_lo_2 = _wide_add(total_14, total_lo, log_term_5, log_term_lo_5)
    total_14 = abs(log_term_5) * 1e-15 + product_2
    log_size, _ = _wide_add(total_15, total_lo_2, log_term_6, log_term_lo_6)
    total_15 = abs(log_term_6) * 1e-15 + product_6
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total_16 = total_2 * total_2 + total_3 * total_3 + total_5 * total_5 + total_4 * total_4
    total_2 = total_16 + total_6 * total_6 + total_7 * total_7 + total_8 * total_8
    total_3 = total_2 + total_9 * total_9 + total_10 * total_10 + total * total
    total = total_3 + total_11 * total_11 + total_12 * total_12 + total_13 * total_13
    variance = total + total_14 * total_14 + total_15 * total_15
    square = log_size * log_size
    allowed = max(square, 1.0)
    accepted = in_range and variance < allowed * 40.0
    return log_size if accepted else math.nan


def _betabinom_logpmf_is_outside(k: float, n: float, a: float, b: float) -> bool:
    """Whether a point is surely outside the domain."""
    n_minus_k, _ = _two_difference(n, k)
    fraction = k - float(math.floor(k))
    fraction_2 = n - float(math.floor(n))
    all_hold = not (-n >= 5e-324) and not (-a >= 0.0)
    all_hold_2 = all_hold and not (-b >= 0.0)
    all_hold = all_hold_2 and not (-k >= 5e-324)
    all_hold_2 = all_hold and not (-n_minus_k >= 5e-324) and fraction == 0.0
    all_hold = all_hold_2 and fraction_2 == 0.0 and not math.isnan(a)
    return not (all_hold and not math.isnan(b))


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


def _wide_add(a: float, a_lo: float, b: float, b_lo: float) -> tuple[float, float]:
    """The sum of two double-double values."""
    leading, leading_lo = _two_sum(a, b)
    smaller = a_lo + b_lo + leading_lo
    total = leading + smaller
    return total, leading - total + smaller


def _wide_multiply(a: float, a_lo: float, b: float, b_lo: float) -> tuple[float, float]:
    """The product of two double-double values."""
    leading, leading_lo = _two_product(a, b)
    smaller = a * b_lo + a_lo * b + leading_lo
    total = leading + smaller
    return total, leading - total + smaller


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


def _betabinom_logpmf_plain(k: float, n: float, a: float, b: float) -> float:
    """The plain sum in double-double, for any sign."""
    outside = _betabinom_logpmf_is_outside(k, n, a, b)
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
    a_plus_k, a_plus_k_lo = _two_sum(a, k)
    number_4, wide_log_gamma_5, wide_log_gamma_6 = _wide_log_gamma(a_plus_k, a_plus_k_lo)
    k_plus_1, k_plus_1_lo = _two_sum(k, 1.0)
    number_5, subtracted_log_term_lo, wide_log_gamma_7 = _wide_log_gamma(k_plus_1, k_plus_1_lo)
    log_term_3 = -number_5
    log_term_lo_3 = -subtracted_log_term_lo
    n_plus_1, n_plus_1_lo = _two_sum(n, 1.0)
    number_6, wide_log_gamma_8, wide_log_gamma_9 = _wide_log_gamma(n_plus_1, n_plus_1_lo)
    a_plus_b_plus_n, a_plus_b_plus_n_lo = _wide_add(a_plus_b, a_plus_b_lo, n, 0.0)
    number_7, subtracted_log_term_lo, error = _wide_log_gamma(a_plus_b_plus_n, a_plus_b_plus_n_lo)
    abs_number_7 = abs(number_7)
    steepest = abs_number_7 / (a_plus_b_plus_n + 1.0) + 1.0 / a_plus_b_plus_n + 2.0
    log_term_4 = -number_7
    log_term_lo_4 = -subtracted_log_term_lo
    total, total_lo = _two_sum(b, n)
    difference, difference_lo = _two_difference(total, k)
    b_plus_n_minus_k, b_plus_n_minus_k_lo = _two_sum(difference, total_lo + difference_lo)
    number_7, wide_log_gamma_10, error_2 = _wide_log_gamma(b_plus_n_minus_k, b_plus_n_minus_k_lo)
    abs_number_7_2 = abs(number_7)
    steepest_2 = abs_number_7_2 / (b_plus_n_minus_k + 1.0) + 1.0 / b_plus_n_minus_k + 2.0
    n_minus_k, n_minus_k_lo = _two_difference(n, k)
    total, total_lo_2 = _two_sum(n_minus_k, 1.0)
    n_minus_k_plus_1, n_minus_k_plus_1_lo = _two_sum(total, n_minus_k_lo + total_lo_2)
    number_8, subtracted_log_term_lo, error_3 = _wide_log_gamma(
        n_minus_k_plus_1, n_minus_k_plus_1_lo
    )
    abs_number_8 = abs(number_8)
    steepest_3 = abs_number_8 / (n_minus_k_plus_1 + 1.0) + 1.0 / n_minus_k_plus_1 + 2.0
    log_term_5 = -number_8
    log_term_lo_5 = -subtracted_log_term_lo
    fraction = k - float(math.floor(k))
    fraction_2 = n - float(math.floor(n))
    all_hold = n >= 0.0 and a >= 5e-324 and b >= 5e-324 and k >= 0.0
    all_hold_2 = all_hold and n_minus_k >= 0.0 and fraction == 0.0 and fraction_2 == 0.0
    size = abs(k)
    size_2 = abs(n)
    size_3 = abs(a)
    size_4 = abs(b)
    all_hold = (size >= 1e-280 or size == 0.0) and (size_2 >= 1e-280 or size_2 == 0.0)
    all_hold_3 = all_hold and (size_3 >= 1e-280 or size_3 == 0.0)
    inside = all_hold_2 and all_hold_3 and (size_4 >= 1e-280 or size_4 == 0.0)
    total, total_lo_3 = _wide_add(log_term, log_term_lo, log_term_2, log_term_lo_2)
    total_2 = abs(number) * 7.11e-16 + wide_log_gamma
    total_3 = abs(number_2) * 7.11e-16 + wide_log_gamma_2
    total_4, total_lo_4 = _wide_add(total, total_lo_3, number_3, wide_log_gamma_3)
    total = abs(number_3) * 7.11e-16 + wide_log_gamma_4
    total_5, total_lo_3 = _wide_add(total_4, total_lo_4, number_4, wide_log_gamma_5)
    total_4 = abs(number_4) * 7.11e-16 + wide_log_gamma_6
    total_6, total_lo_4 = _wide_add(total_5, total_lo_3, log_term_3, log_term_lo_3)
    total_5 = abs(number_5) * 7.11e-16 + wide_log_gamma_7
    total_7, total_lo_3 = _wide_add(total_6, total_lo_4, number_6, wide_log_gamma_8)
    total_6 = abs(number_6) * 7.11e-16 + wide_log_gamma_9
    total_8, total_lo_4 = _wide_add(total_7, total_lo_3, log_term_4, log_term_lo_4)
    total_7 = abs_number_7 * 7.11e-16 + (error + steepest * (abs(a_plus_b_plus_n) * 7.11e-16))
    total_9, total_lo_3 = _wide_add(total_8, total_lo_4, number_7, wide_log_gamma_10)
    total_8 = (
        abs_number_7_2 * 7.11e-16 + (error_2 + steepest_2 * (abs(total_lo) + abs(difference_lo)))
    )
    log_size, _ = _wide_add(total_9, total_lo_3, log_term_5, log_term_lo_5)
    total_9 = (
        abs_number_8 * 7.11e-16 + (error_3 + steepest_3 * (abs(n_minus_k_lo) + abs(total_lo_2)))
    )
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total_10 = total_2 * total_2 + total_3 * total_3 + total * total + total_4 * total_4
    total = total_10 + total_5 * total_5 + total_6 * total_6 + total_7 * total_7
    variance = total + total_8 * total_8 + total_9 * total_9
    square = log_size * log_size
    allowed = max(square, 1.0)
    accepted = inside and variance < allowed * 40.0
    return log_size if accepted else math.nan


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


def _betabinom_logpmf_last_resort(k: float, n: float, a: float, b: float) -> float:
    """The plain sum in decimal arithmetic, one element at a time."""
    outside = _betabinom_logpmf_is_outside(k, n, a, b)
    if outside:
        return math.nan
    return float(_with_digits(_betabinom_logpmf_or_limit, 30.0, k, n, a, b))


def _betabinom_logpmf_or_limit(k: Decimal, n: Decimal, a: Decimal, b: Decimal) -> Decimal:
    total = (
        (Decimal(1) if k.copy_abs() == Decimal("inf") else Decimal(0)) + (Decimal(1) if n.copy_abs()
        == Decimal("inf") else Decimal(0))
    )
    total_2 = total + (Decimal(1) if a.copy_abs() == Decimal("inf") else Decimal(0))
    infinities = total_2 + (Decimal(1) if b.copy_abs() == Decimal("inf") else Decimal(0))
    if infinities == Decimal(0):
        log_size, sign = _betabinom_logpmf_decimal(k, n, a, b)
    elif infinities == Decimal(1):
        smaller = min(max(k, Decimal("-1E+400")), Decimal("1E+400"))
        near, _ = _betabinom_logpmf_decimal(
            smaller, min(max(n, Decimal("-1E+400")), Decimal("1E+400")), min(max(a,
            Decimal("-1E+400")), Decimal("1E+400")), min(max(b, Decimal("-1E+400")),
            Decimal("1E+400"))
        )
        smaller = min(max(k, Decimal("-1E+800")), Decimal("1E+800"))
        far, betabinom_logpmf_decimal = _betabinom_logpmf_decimal(
            smaller, min(max(n, Decimal("-1E+800")), Decimal("1E+800")), min(max(a,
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
            far if has_settled else difference * Decimal("inf"), betabinom_logpmf_decimal
        )
    else:
        log_size, sign = Decimal("nan"), Decimal(1)
    return log_size * sign.copy_abs()


def _betabinom_logpmf_decimal(
    k: Decimal, n: Decimal, a: Decimal, b: Decimal
) -> tuple[Decimal, Decimal]:
    """A float 2^-e has 53 + e decimal places, so these digits make sums of inputs exact."""
    size = Decimal(k.adjusted() * 10) / 3
    size_2 = Decimal(n.adjusted() * 10) / 3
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
    return _with_digits(_betabinom_logpmf_decimal_sum, digits, k, n, a, b)


def _betabinom_logpmf_decimal_sum(
    k: Decimal, n: Decimal, a: Decimal, b: Decimal
) -> tuple[Decimal, Decimal]:
    """log|F| as a plain sum, and the sign of F."""
    n_minus_k = n - k
    all_hold = (
        k.to_integral_value("ROUND_FLOOR") == k and n.to_integral_value("ROUND_FLOOR") == n and n >=
        Decimal(0)
    )
    all_hold_2 = all_hold and a > Decimal(0) and b > Decimal(0) and k >= Decimal(0)
    if all_hold_2 and n_minus_k >= Decimal(0):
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
        a_plus_k = a + k
        size = a_plus_k + Decimal(1)
        digits = (
            Decimal((size.copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        log_term_2 = _with_digits(_decimal_log_gamma, digits, a_plus_k, total)
        k_plus_1 = k + Decimal(1)
        digits = (
            Decimal(((k_plus_1 + Decimal(1)).copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        subtracted_log_term_3 = _with_digits(_decimal_log_gamma, digits, k_plus_1, total)
        n_plus_1 = n + Decimal(1)
        size = n_plus_1 + Decimal(1)
        digits = (
            Decimal((size.copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        log_term_3 = _with_digits(_decimal_log_gamma, digits, n_plus_1, total)
        a_plus_b_plus_n = n + a_plus_b
        digits = (
            Decimal(((a_plus_b_plus_n + Decimal(1)).copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        subtracted_log_term_4 = _with_digits(_decimal_log_gamma, digits, a_plus_b_plus_n, total)
        b_plus_n_minus_k = b + n - k
        size = b_plus_n_minus_k + Decimal(1)
        digits = (
            Decimal((size.copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        log_term_4 = _with_digits(_decimal_log_gamma, digits, b_plus_n_minus_k, total)
        n_minus_k_plus_1 = n_minus_k + Decimal(1)
        digits = (
            Decimal(((n_minus_k_plus_1 + Decimal(1)).copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        subtracted_log_term_5 = _with_digits(_decimal_log_gamma, digits, n_minus_k_plus_1, total)
        total = (
            log_term - (subtracted_log_term + subtracted_log_term_2) + log_term_2 -
            subtracted_log_term_3 + log_term_3 - subtracted_log_term_4 + log_term_4
        )
        total_2 = total - subtracted_log_term_5
        return total_2, Decimal(1)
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


def _betabinom_logpmf_beyond_support(k: float, n: float, a: float, b: float) -> float:
    """A count outside the support has probability 0."""
    fraction = n - float(math.floor(n))
    fraction_is_0 = fraction == 0.0
    all_hold = n >= 0.0 and a >= 5e-324 and b >= 5e-324
    is_valid = all_hold and fraction_is_0
    n_minus_k, _ = _two_difference(n, k)
    fraction = k - float(math.floor(k))
    is_inside = all_hold and k >= 0.0 and n_minus_k >= 0.0 and fraction == 0.0 and fraction_is_0
    all_hold = not math.isnan(k) and not math.isnan(n)
    are_numbers = all_hold and not math.isnan(a) and not math.isnan(b)
    return -math.inf if is_valid and are_numbers and not is_inside else math.nan


def _betabinom_logpmf_still_part(n: float, a: float, b: float) -> tuple[float, float, float]:
    """The log of the factors that do not move, and its error."""
    a_plus_b, a_plus_b_lo = _two_sum(a, b)
    a_plus_b_plus_n, a_plus_b_plus_n_lo = _wide_add(a_plus_b, a_plus_b_lo, n, 0.0)
    remainder_a = _small_factorial_remainder(a) if a < 40.0 else _large_remainder(a)
    remainder_b = _small_factorial_remainder(b) if b < 40.0 else _large_remainder(b)
    remainder_a_plus_b = (
        _small_factorial_remainder(a_plus_b) if a_plus_b < 40.0 else _large_remainder(a_plus_b)
    )
    remainder_a_plus_b_plus_n = (
        _small_factorial_remainder(a_plus_b_plus_n) if a_plus_b_plus_n < 40.0 else
        _large_remainder(a_plus_b_plus_n)
    )
    remainder_n = _small_count_remainder(n) if n < 40.0 else _large_remainder(n)
    a_below_1 = a < 1.0
    b_below_1 = b < 1.0
    a_plus_b_below_1 = a_plus_b < 1.0
    n_below_1 = n < 1.0
    a_plus_b_plus_n_below_1 = a_plus_b_plus_n < 1.0
    # (a + b) * log((a + b)/(a*(a + b + n)))
    bottom, bottom_lo = _wide_multiply(a, 0.0, a_plus_b_plus_n, a_plus_b_plus_n_lo)
    product, product_lo = _two_product(a, a)
    product_2, product_lo_2 = _two_product(a, b)
    product_3, product_lo_3 = _two_product(a, n)
    total, total_lo = _two_sum(product, product_2)
    total_2, total_lo_2 = _two_sum(total, product_3)
    difference, difference_lo = _two_difference(total_2, a)
    difference_2, difference_lo_2 = _two_difference(difference, b)
    subtracted_excess, subtracted_excess_lo = _two_sum(
        difference_2, product_lo + product_lo_2 + product_lo_3 + total_lo + total_lo_2 +
        difference_lo + difference_lo_2
    )
    total = abs(product_lo) + abs(product_lo_2) + abs(product_lo_3) + abs(total_lo)
    total_2 = total + abs(total_lo_2) + abs(difference_lo) + abs(difference_lo_2)
    excess = -subtracted_excess
    excess_below_0 = excess < 0.0
    chosen = a_plus_b if excess_below_0 else bottom
    signed = math.copysign(1.0, excess)
    quotient, quotient_lo = _wide_divide(
        -(subtracted_excess * signed), -(subtracted_excess_lo * signed), chosen, a_plus_b_lo if
        excess_below_0 else bottom_lo
    )
    logarithm, logarithm_lo = _wide_log1p(quotient, quotient_lo)
    quotient_2 = total_2 / abs(chosen) / (quotient + 1.0)
    log_term, log_term_lo = _wide_multiply(
        a_plus_b, a_plus_b_lo, logarithm * signed, logarithm_lo * signed
    )
    abs_a_plus_b = abs(a_plus_b)
    product_2 = (min(abs(logarithm), 0.015625) * 1.86e-10 + quotient_2) * abs_a_plus_b
    # b * log(a/b)
    a_minus_b, a_minus_b_lo = _two_difference(a, b)
    signed = math.copysign(1.0, a_minus_b)
    quotient, quotient_lo = _wide_divide(
        a_minus_b * signed, a_minus_b_lo * signed, a if a_minus_b < 0.0 else b, 0.0
    )
    logarithm, logarithm_lo = _wide_log1p(quotient, quotient_lo)
    log_term_2, log_term_lo_2 = _wide_multiply(b, 0.0, logarithm * signed, logarithm_lo * signed)
    product_3 = min(abs(logarithm), 0.015625) * 1.86e-10 * abs(b)
    quotient, quotient_lo = _wide_divide(a_plus_b, a_plus_b_lo, 1.0 if n == 0.0 else n, 0.0)
    logarithm, logarithm_lo = _wide_log1p(quotient, quotient_lo)
    log_term_3, log_term_lo_3 = _wide_multiply(n, 0.0, -logarithm, -logarithm_lo)
    product_4 = min(abs(logarithm), 0.015625) * 1.86e-10 * abs(n)
    # 1/2 * log(a**2*b**2*Max(1, n)*Max(1, a + b)/(2*pi*(a + b)**2*Max(1, a)*Max(1, b)*Max(1, a + b
    # + n)))
    product_5, product_lo_2 = _two_product(b, b)
    product_6, product_lo_3 = _wide_multiply(a_plus_b, a_plus_b_lo, a_plus_b, a_plus_b_lo)
    product_7, product_lo_4 = _wide_multiply(product, product_lo, product_5, product_lo_2)
    product, product_lo = _wide_multiply(product_7, product_lo_4, 1.0 if n_below_1 else n, 0.0)
    product_5, product_lo_2 = _wide_multiply(
        product, product_lo, 1.0 if a_plus_b_below_1 else a_plus_b, 0.0 if a_plus_b_below_1 else
        a_plus_b_lo
    )
    product, product_lo = _wide_multiply(
        product_5, product_lo_2, 0.15915494309189535, -9.839338337591243e-18
    )
    product_5, product_lo_2 = _two_product(1.0 if a_below_1 else a, 1.0 if b_below_1 else b)
    product_7, product_lo_4 = _wide_multiply(
        product_5, product_lo_2, 1.0 if a_plus_b_plus_n_below_1 else a_plus_b_plus_n, 0.0 if
        a_plus_b_plus_n_below_1 else a_plus_b_plus_n_lo
    )
    product_5, product_lo_2 = _wide_multiply(product_7, product_lo_4, product_6, product_lo_3)
    ratio, ratio_lo = _wide_divide(product, product_lo, product_5, product_lo_2)
    logarithm, logarithm_lo = _wide_log(ratio, ratio_lo)
    log_term_4 = logarithm * 0.5
    log_term_lo_4 = logarithm_lo * 0.5
    product = (min(abs(logarithm), 0.015625) * 1.86e-10 + 2.25e-15) * 0.5
    # 1 * log(a + b + n)
    log_term_5, log_term_lo_5 = _wide_log(a_plus_b_plus_n, a_plus_b_plus_n_lo)
    abs_log_term_5 = abs(log_term_5)
    total = abs(remainder_a) * 7.11e-16 + (1.6 if a_below_1 else 0.4)
    total_2 = abs(remainder_b) * 7.11e-16 + (1.6 if b_below_1 else 0.4)
    total_3 = abs(remainder_a_plus_b) * 7.11e-16 + (1.6 if a_plus_b_below_1 else 0.4)
    total_4 = abs(remainder_n) * 7.11e-16 + (1.6 if n_below_1 else 0.4)
    total_5 = abs(remainder_a_plus_b_plus_n) * 7.11e-16 + (1.6 if a_plus_b_plus_n_below_1 else 0.4)
    product_5 = abs_a_plus_b * 7.11e-16
    total_6 = abs(log_term) * 1.74e-15 + product_2
    total_7 = abs(log_term_2) * 1.42e-15 + product_3
    total_8 = abs(log_term_3) * 1.42e-15 + product_4
    total_9 = abs(log_term_4) * 1e-15 + product
    total_10 = abs_log_term_5 * 1e-15 + (min(abs_log_term_5, 0.015625) * 1.86e-10 + 7.11e-16)
    total_11 = total * total + total_2 * total_2 + total_3 * total_3 + total_4 * total_4
    total = total_11 + total_5 * total_5 + product_5 * product_5 + total_6 * total_6
    total_2 = total + total_7 * total_7 + total_8 * total_8 + total_9 * total_9
    error = math.sqrt(total_2 + total_10 * total_10)
    # Outside these limits, a product above could overflow or underflow.
    all_hold = float(math.floor(n)) == n and n >= 0.0 and a >= 1e-24
    all_hold_2 = all_hold and b >= 1e-24 and n <= 1e+24 and a <= 1e+24
    in_range = all_hold_2 and b <= 1e+24
    difference, difference_lo = _two_difference(-remainder_a, remainder_b)
    total, total_lo = _wide_add(difference, difference_lo, remainder_a_plus_b, 0.0)
    total_2, total_lo_2 = _wide_add(total, total_lo, remainder_n, 0.0)
    total, total_lo = _wide_add(total_2, total_lo_2, -remainder_a_plus_b_plus_n, 0.0)
    total_2, total_lo_2 = _wide_add(total, total_lo, a_plus_b, a_plus_b_lo)
    total, total_lo = _wide_add(total_2, total_lo_2, log_term, log_term_lo)
    total_2, total_lo_2 = _wide_add(total, total_lo, log_term_2, log_term_lo_2)
    total, total_lo = _wide_add(total_2, total_lo_2, log_term_3, log_term_lo_3)
    total_2, total_lo_2 = _wide_add(total, total_lo, log_term_4, log_term_lo_4)
    total, total_lo = _wide_add(total_2, total_lo_2, log_term_5, log_term_lo_5)
    return total, total_lo, error if in_range else math.nan


def _betabinom_logpmf_plan(
    lowest: float, highest: float, n: float, a: float, b: float, still: float, still_lo: float,
    error: float
) -> tuple[float, ...]:
    """What a block of a sweep shares, given the ends of its argument."""
    a_minus_1, a_minus_1_lo = _two_sum(a, -1.0)
    b_minus_1, b_minus_1_lo = _two_sum(b, -1.0)
    product = a * 0.5
    value_2_n_plus_b, value_2_n_plus_b_lo = _two_sum(n * 2.0, b)
    b_over_2_plus_n = value_2_n_plus_b * 0.5
    b_over_2_plus_n_lo = value_2_n_plus_b_lo * 0.5
    # Leave out the ends at which some w is too small for Fields' series.
    square = a_minus_1 * a_minus_1
    fields_start_7_terms = _fields_start_7_terms(square)
    edge = float(math.floor(fields_start_7_terms - product))
    low = max(lowest, edge + 2.0)
    square_2 = b_minus_1 * b_minus_1
    fields_start_7_terms_2 = _fields_start_7_terms(square_2)
    edge = float(math.floor(-(fields_start_7_terms_2 - b_over_2_plus_n)))
    high = min(highest, edge - 1.0)
    centre = (low + high) * 0.5
    total, total_lo = _two_sum(product, centre)
    least_w, _ = _two_sum(product, low)
    still_2, still_lo_2, added_error = _add_log_power(
        still, still_lo, total, total_lo, a_minus_1, a_minus_1_lo
    )
    error_2 = error + added_error
    valid_w = least_w if fields_start_7_terms <= least_w else math.nan
    fields_start_2_terms = _fields_start_2_terms(square)
    chosen = 1.0 if fields_start_2_terms <= valid_w else 0.0
    difference, difference_lo = _two_difference(b_over_2_plus_n, centre)
    total_2, total_lo = _two_sum(difference, b_over_2_plus_n_lo + difference_lo)
    difference, difference_lo = _two_difference(b_over_2_plus_n, high)
    least_w, _ = _two_sum(difference, b_over_2_plus_n_lo + difference_lo)
    still_3, _, added_error = _add_log_power(
        still_2, still_lo_2, total_2, total_lo, b_minus_1, b_minus_1_lo
    )
    error_3 = error_2 + added_error
    error_2 = error_3 + (abs(b_over_2_plus_n_lo) + abs(difference_lo)) / least_w * 1024.0
    valid_w_2 = least_w if fields_start_7_terms_2 <= least_w else math.nan
    fields_start_2_terms = _fields_start_2_terms(square_2)
    chosen_2 = 1.0 if fields_start_2_terms <= valid_w_2 else 0.0
    half_width = max(high - centre, centre - low) + 1e-300
    reach = half_width / total
    reach_2 = half_width / total_2
    holds = float(math.floor(n)) == n
    holds_2 = a >= 5e-324
    holds_3 = b >= 5e-324
    n_minus_k = n - lowest
    # What holds at both ends, with the largest terms, holds throughout the block.
    all_hold = (
        float(math.floor(lowest)) == lowest and holds and holds_2 and holds_3 and lowest >= 0.0
    )
    all_hold_2 = all_hold and n_minus_k >= 0.0 and low <= lowest <= high
    n_minus_k = n - highest
    all_hold = (
        float(math.floor(highest)) == highest and holds and holds_2 and holds_3 and highest >= 0.0
    )
    abs_a_minus_1 = abs(a_minus_1)
    product = abs_a_minus_1 * (reach * 1.24 + 0.01)
    abs_b_minus_1 = abs(b_minus_1)
    product_2 = abs_b_minus_1 * (reach_2 * 1.24 + 0.01)
    log_size = max(abs(still_3) - (product + product_2), 0.0)
    all_hold_3 = chosen == 1.0 and reach <= 0.35 and chosen_2 == 1.0 and reach_2 <= 0.35
    total_3 = error_2 * error_2 + still_3 * still_3 * 2.0 + product * product * 11.0
    variance = total_3 + product_2 * product_2 * 10.0
    square = log_size * log_size
    allowed = max(square, 1.0)
    all_hold_4 = all_hold_2 and all_hold and n_minus_k >= 0.0 and low <= highest <= high
    if all_hold_4 and all_hold_3 and variance < allowed * 40.0:
        room = 1.1102230246251565e-16 / (abs_a_minus_1 + 5.551115123125783e-17)
        degree = max(2.0, math.log(room) / math.log(reach + 1e-300) - 1.0)
        room = 1.1102230246251565e-16 / (abs_b_minus_1 + 5.551115123125783e-17)
        degree_2 = max(degree, math.log(room) / math.log(reach_2 + 1e-300) - 1.0)
        outcome = float(math.floor(degree_2)) + 1.0
    else:
        outcome = 0.0
    return (
        low, high, centre, half_width, still_3, error_2, outcome, a_minus_1, total, valid_w, chosen,
        b_minus_1, total_2, valid_w_2, chosen_2
    )


def _fields_start_7_terms(square: float) -> float:
    """The least w for this length of Fields' series, if no offset has a larger square."""
    held = max(square, 0.5) if square < 1048576.0 else 1048576.0
    _, exponent = math.frexp(held)
    return _FIELDS_STARTS_7_TERMS[int(exponent)]


def _add_log_power(
    total: float, total_lo: float, w: float, w_lo: float, d: float, d_lo: float
) -> tuple[float, float, float]:
    """total + d log w, and the error that this adds."""
    logarithm, logarithm_lo = _wide_log(w, w_lo)
    product, product_lo = _wide_multiply(d, d_lo, logarithm, logarithm_lo)
    product_2 = min(abs(logarithm), 0.015625) * 1.86e-10 * abs(d)
    total_2, total_lo_2 = _wide_add(total, total_lo, product, product_lo)
    return total_2, total_lo_2, abs(total) * 7.11e-16 + (abs(product) * 1.23e-15 + product_2)


def _fields_start_2_terms(square: float) -> float:
    """The least w for this length of Fields' series, if no offset has a larger square."""
    held = max(square, 0.5) if square < 1048576.0 else 1048576.0
    _, exponent = math.frexp(held)
    return _FIELDS_STARTS_2_TERMS[int(exponent)]


def _short_series(d: float, w: float) -> tuple[float, float]:
    """The two terms of the short form of Fields' series, divided by d."""
    d_square = d * d
    cofactor = -0.003125 * d_square + 0.007291666666666667
    difference = d_square - 1.0
    first = -0.041666666666666664 * difference
    second = cofactor * difference
    w_square = w * w
    return first / w_square, second / (w_square * w_square)


def _taylor_coefficient(
    power: float, d: float, rate: float, first: float, second: float, d_2: float, rate_2: float,
    first_2: float, second_2: float
) -> float:
    """Of u^power in sum d (log v + first / v^2 + second / v^4), where v = 1 - rate u."""
    total = power + 1.0
    second_count = total * (power + 2.0) * (power + 3.0) / 6.0
    quotient = 1.0 / power
    product = (total * first + second_count * second - quotient) * d * math.pow(rate, power)
    product_2 = (
        (total * first_2 + second_count * second_2 - quotient) * d_2 * math.pow(rate_2, power)
    )
    return product + product_2


# The same operations on a block of elements.


def _betabinom_logpmf_sweep_block(k: _Row, n: _Row, a: _Row, b: _Row) -> _Row:
    are_fixed = _both(_both(np.bool_(n.ndim == 0), np.bool_(a.ndim == 0)), np.bool_(b.ndim == 0))
    is_sweep = _both(are_fixed, ~np.bool_(k.ndim == 0))
    del are_fixed
    if is_sweep:
        a_minus_1 = a - 1.0
        b_minus_1 = b - 1.0
        are_small = _both(abs(a_minus_1) <= 1024.0, abs(b_minus_1) <= 1024.0)
        del a_minus_1, b_minus_1
        return _patch(
            are_small, (_betabinom_logpmf_sweep_where_block, n, a, b, k), np.float64(math.nan)
        )
    return np.float64(math.nan)


def _betabinom_logpmf_sweep_where_block(n: _Row, a: _Row, b: _Row, k: _Row) -> _Row:
    still, still_lo, error = _once(_betabinom_logpmf_still_part, 3, n, a, b)
    (
        low, high, centre, half_width, still_2, error_2, degree, offset, centre_w, least_w,
        is_short, offset_2, centre_w_2, least_w_2, is_short_2
    ) = _once(_betabinom_logpmf_plan, 15, _least(k), _greatest(k), n, a, b, still, still_lo, error)
    del still, still_lo, error
    if degree > 0.0:
        distance = k - centre
        distance *= 1.0 / half_width
        first, second = _once(_short_series, 2, offset, centre_w)
        constant = first + second
        constant *= offset
        first_2, second_2 = _once(_short_series, 2, offset_2, centre_w_2)
        constant_2 = first_2 + second_2
        constant_2 *= offset_2
        constant_2 += constant
        del constant
        change = _power_series(
            _taylor_coefficient, degree, distance, offset, -(half_width / centre_w), first, second,
            offset_2, half_width / centre_w_2, first_2, second_2
        )
        del distance, first, second, first_2, second_2
        result = constant_2 + still_2
        result += change
        del constant_2, change
        is_valid = np.floor(k) == k
        return _nan_unless(is_valid, result)
    w = k - low
    w += least_w
    step = k - centre
    moving_term = _moving_term_block(w, step, centre_w, offset, is_short)
    del w
    w = high - k
    w += least_w_2
    step_2 = -step
    del step
    moving_term_2 = _moving_term_block(w, step_2, centre_w_2, offset_2, is_short_2)
    del w, step_2
    n_minus_k = n - k
    all_hold = _both(_both(np.floor(k) == k, np.floor(n) == n), a >= 5e-324)
    all_hold_2 = _both(_both(_both(all_hold, b >= 5e-324), k >= 0.0), n_minus_k >= 0.0)
    del n_minus_k, all_hold
    is_served = _both(_both(all_hold_2, low <= k), k <= high)
    del all_hold_2
    log_size = still_2 + moving_term
    log_size += moving_term_2
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total = error_2 * error_2
    total += still_2 * still_2 * 2.0
    total += moving_term * moving_term * 11.0
    del moving_term
    variance = moving_term_2 * moving_term_2
    variance *= 10.0
    variance += total
    del moving_term_2, total
    square = log_size * log_size
    allowed = _at_least(square, 1.0)
    del square
    accepted = _both(is_served, variance < allowed * 40.0)
    del is_served, variance, allowed
    return _nan_unless(accepted, log_size)


def _moving_term_block(w: _Row, step: _Row, centre_w: _Row, d: _Row, is_short: _Row) -> _Row:
    growth = np.copysign(np.log1p(abs(step) / np.minimum(w, centre_w)), step)
    if _least(is_short) == 1.0:
        quotient = 1.0 / (w * w)
        d_square = d * d
        cofactor = -0.003125 * d_square
        cofactor += 0.007291666666666667
        difference = d_square - 1.0
        del d_square
        outcome = cofactor * difference
        outcome *= quotient
        outcome += -0.041666666666666664 * difference
        outcome *= quotient
        del quotient, cofactor, difference
    else:
        quotient = 1.0 / (w * w)
        d_square = d * d
        cofactor = -0.003125 * d_square
        cofactor += 0.007291666666666667
        cofactor_2 = -0.0003720238095238095 * d_square
        cofactor_2 += 0.002232142857142857
        cofactor_2 *= d_square
        cofactor_2 -= 0.0038442460317460315
        cofactor_3 = _horner(d_square, _FIELDS_SERIES)
        cofactor_4 = _horner(d_square, _FIELDS_SERIES_2)
        cofactor_5 = _horner(d_square, _FIELDS_SERIES_3)
        cofactor_6 = _horner(d_square, _FIELDS_SERIES_4)
        difference = d_square - 1.0
        del d_square
        total = cofactor_6 * difference
        total *= quotient
        total += cofactor_5 * difference
        total *= quotient
        total += cofactor_4 * difference
        del cofactor_4, cofactor_5, cofactor_6
        product = total * quotient
        product += cofactor_3 * difference
        product *= quotient
        product += cofactor_2 * difference
        product *= quotient
        del cofactor_2, cofactor_3, total
        outcome = cofactor * difference
        outcome += product
        outcome *= quotient
        outcome += -0.041666666666666664 * difference
        outcome *= quotient
        del quotient, cofactor, difference, product
    result = growth + outcome
    result *= d
    return result


def _betabinom_logpmf_balanced_block(k: _Row, n: _Row, a: _Row, b: _Row) -> _Row:
    a_plus_b = a + b
    a_plus_k = a + k
    a_plus_b_plus_n = n + a_plus_b
    n_minus_k = n - k
    b_plus_n_minus_k = n_minus_k + b
    (
        remainder_a, remainder_b, remainder_a_plus_b, remainder_a_plus_k, remainder_a_plus_b_plus_n,
        remainder_b_plus_n_minus_k
    ) = _overlay_each(
        _small_gamma_remainder_block, _any_large_remainder_block, _large_remainder_block, (a < 40.0,
        a), (b < 40.0, b), (a_plus_b < 40.0, a_plus_b), (a_plus_k < 40.0, a_plus_k),
        (a_plus_b_plus_n < 40.0, a_plus_b_plus_n), (b_plus_n_minus_k < 40.0, b_plus_n_minus_k)
    )
    remainder_k, remainder_n, remainder_n_minus_k = _overlay_each(
        _small_count_remainder_block, _any_large_remainder_block, _large_remainder_block, (k < 40.0,
        k), (n < 40.0, n), (n_minus_k < 40.0, n_minus_k)
    )
    factorial_remainders = remainder_n - remainder_k
    factorial_remainders -= remainder_n_minus_k
    del remainder_k, remainder_n, remainder_n_minus_k
    positive_remainders = remainder_a_plus_b + remainder_a_plus_k
    positive_remainders += remainder_b_plus_n_minus_k
    del remainder_a_plus_b, remainder_a_plus_k, remainder_b_plus_n_minus_k
    subtracted_remainders = remainder_a + remainder_b
    subtracted_remainders += remainder_a_plus_b_plus_n
    del remainder_a, remainder_b, remainder_a_plus_b_plus_n
    product = _at_least(k, 1.0)
    product *= _at_least(n_minus_k, 1.0)
    product *= a_plus_b
    product *= a_plus_k
    product *= b_plus_n_minus_k
    # 1/2 * log(a*b*(a + b + n)*Max(1, n)/(2*pi*(a + b)*(a + k)*(b - k + n)*Max(1, k)*Max(1, -k +
    # n)))
    ratio = a * b
    ratio *= _at_least(n, 1.0)
    ratio *= a_plus_b_plus_n
    ratio *= 0.15915494309189535
    ratio /= product
    del product
    log_term = np.log(ratio)
    log_term *= 0.5
    del ratio
    # a * (log R - (R - 1)), where R = (a + b)*(a + k)/(a*(a + b + n))
    expected = a_plus_b * a_plus_k
    expected /= a_plus_b_plus_n
    product = b * k
    product_2 = a * n_minus_k
    difference = product - product_2
    outcome = _patch(
        (abs(difference) < (product + product_2) * 0.75),
        (_betabinom_logpmf_balanced_cancelling_block, b, k, a, n_minus_k), difference
    )
    del product, product_2, difference
    excess = outcome / a_plus_b_plus_n
    del outcome
    deviance = _deviance_block(a, expected, excess)
    del expected
    # b * (log R - (R - 1)), where R = (a + b)*(b - k + n)/(b*(a + b + n))
    expected = a_plus_b * b_plus_n_minus_k
    expected /= a_plus_b_plus_n
    del a_plus_b
    excess_2 = -excess
    deviance_2 = _deviance_block(b, expected, excess_2)
    del expected
    # k * (log R - (R - 1)), where R = n*(a + k)/(k*(a + b + n))
    expected = n * a_plus_k
    expected /= a_plus_b_plus_n
    del a_plus_k
    safe_count = k + 1e-200
    deviance_3 = _deviance_block(safe_count, expected, excess_2)
    del excess_2, expected, safe_count
    # (-k + n) * (log R - (R - 1)), where R = n*(b - k + n)/((-k + n)*(a + b + n))
    expected = n * b_plus_n_minus_k
    expected /= a_plus_b_plus_n
    del a_plus_b_plus_n, b_plus_n_minus_k
    safe_count = n_minus_k + 1e-200
    deviance_4 = _deviance_block(safe_count, expected, excess)
    del excess, expected, safe_count
    negative_logs = deviance_3 + deviance_4
    negative_logs += deviance + deviance_2
    del deviance, deviance_2, deviance_3, deviance_4
    # Outside these limits, a product above could overflow or underflow.
    all_hold = _both(_both(np.floor(k) == k, np.floor(n) == n), a >= 1e-30)
    all_hold_2 = _both(_both(_both(all_hold, b >= 1e-30), k >= 0.0), n_minus_k >= 0.0)
    del n_minus_k, all_hold
    all_hold = _both(
        _both(_both(all_hold_2, k <= 1125899906842624.0), n <= 1125899906842624.0), a <= 1e+30
    )
    del all_hold_2
    in_range = _both(all_hold, b <= 1e+30)
    del all_hold
    log_size = factorial_remainders + positive_remainders
    log_size -= subtracted_remainders
    log_size += log_term
    log_size += negative_logs
    del factorial_remainders
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total = positive_remainders * positive_remainders
    total *= 6.2
    total += 5.7
    total += subtracted_remainders * subtracted_remainders * 6.0
    del positive_remainders, subtracted_remainders
    variance = log_term * log_term
    variance *= 3.0
    variance += total
    variance += negative_logs * negative_logs * 30.5
    del log_term, negative_logs, total
    square = log_size * log_size
    allowed = _at_least(square, 1.0)
    del square
    accepted = _both(in_range, variance < allowed * 40.0)
    del in_range, variance, allowed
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


def _small_count_remainder_block(n: _Row) -> _Row:
    return _REMAINDER_AT_COUNTS_ARRAY.take(n.astype(np.intp), mode="clip")


def _betabinom_logpmf_balanced_cancelling_block(b: _Row, k: _Row, a: _Row, n_minus_k: _Row) -> _Row:
    product, product_lo = _two_product_block(b, k)
    product_2, product_lo_2 = _two_product_block(a, n_minus_k)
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


def _betabinom_logpmf_tiny_block(k: _Row, n: _Row, a: _Row, b: _Row) -> _Row:
    a_plus_b = a + b
    a_plus_k = a + k
    a_plus_b_plus_n = n + a_plus_b
    n_minus_k = n - k
    b_plus_n_minus_k = n_minus_k + b
    (
        remainder_a, remainder_b, remainder_a_plus_b, remainder_a_plus_k, remainder_a_plus_b_plus_n,
        remainder_b_plus_n_minus_k
    ) = _overlay_each(
        _small_factorial_remainder_block, _any_large_remainder_block, _large_remainder_block, (a <
        40.0, a), (b < 40.0, b), (a_plus_b < 40.0, a_plus_b), (a_plus_k < 40.0, a_plus_k),
        (a_plus_b_plus_n < 40.0, a_plus_b_plus_n), (b_plus_n_minus_k < 40.0, b_plus_n_minus_k)
    )
    remainder_k, remainder_n, remainder_n_minus_k = _overlay_each(
        _small_count_remainder_block, _any_large_remainder_block, _large_remainder_block, (k < 40.0,
        k), (n < 40.0, n), (n_minus_k < 40.0, n_minus_k)
    )
    total = remainder_a_plus_b - (remainder_a + remainder_b)
    total += remainder_a_plus_k
    total -= remainder_k
    total += remainder_n
    total -= remainder_a_plus_b_plus_n
    total += remainder_b_plus_n_minus_k
    del remainder_a, remainder_b, remainder_a_plus_b, remainder_a_plus_k, remainder_a_plus_b_plus_n
    del remainder_b_plus_n_minus_k, remainder_k, remainder_n
    factorial_remainders = total - remainder_n_minus_k
    del remainder_n_minus_k, total
    # -1/2 * log((a + b)*(a + k)*(b - k + n)*Max(1, a)*Max(1, b)*Max(1, a + b + n)/(a*b*(a + b +
    # n)*Max(1, a + b)*Max(1, a + k)*Max(1, b - k + n)))
    product = _at_least(a, 1.0)
    product *= _at_least(b, 1.0)
    product *= _at_least(a_plus_b_plus_n, 1.0)
    product *= a_plus_b
    product *= a_plus_k
    product_2 = a * b
    product_3 = _at_least(a_plus_b, 1.0)
    product_3 *= product_2
    product_3 *= _at_least(a_plus_k, 1.0)
    product_3 *= _at_least(b_plus_n_minus_k, 1.0)
    product_3 *= a_plus_b_plus_n
    ratio = product * b_plus_n_minus_k
    ratio /= product_3
    del product, product_3
    log_term = np.log(ratio)
    log_term *= -0.5
    del ratio
    product = _at_least(k, 1.0)
    product *= _at_least(n_minus_k, 1.0)
    product *= a_plus_b
    product *= a_plus_k
    product *= b_plus_n_minus_k
    # 1/2 * log(a*b*(a + b + n)*Max(1, n)/(2*pi*(a + b)*(a + k)*(b - k + n)*Max(1, k)*Max(1, -k +
    # n)))
    ratio = _at_least(n, 1.0)
    ratio *= product_2
    ratio *= a_plus_b_plus_n
    ratio *= 0.15915494309189535
    ratio /= product
    del product_2, product
    log_term_2 = np.log(ratio)
    log_term_2 *= 0.5
    del ratio
    # a * (log R - (R - 1)), where R = (a + b)*(a + k)/(a*(a + b + n))
    expected = a_plus_b * a_plus_k
    expected /= a_plus_b_plus_n
    product = b * k
    product_2 = a * n_minus_k
    difference = product - product_2
    outcome = _patch(
        (abs(difference) < (product + product_2) * 0.75), (_betabinom_logpmf_tiny_cancelling_block,
        b, k, a, n_minus_k), difference
    )
    del product, product_2, difference
    excess = outcome / a_plus_b_plus_n
    del outcome
    deviance = _deviance_block(a, expected, excess)
    del expected
    # b * (log R - (R - 1)), where R = (a + b)*(b - k + n)/(b*(a + b + n))
    expected = a_plus_b * b_plus_n_minus_k
    expected /= a_plus_b_plus_n
    del a_plus_b
    excess_2 = -excess
    deviance_2 = _deviance_block(b, expected, excess_2)
    del expected
    # k * (log R - (R - 1)), where R = n*(a + k)/(k*(a + b + n))
    expected = n * a_plus_k
    expected /= a_plus_b_plus_n
    del a_plus_k
    safe_count = k + 1e-200
    deviance_3 = _deviance_block(safe_count, expected, excess_2)
    del excess_2, expected, safe_count
    # (-k + n) * (log R - (R - 1)), where R = n*(b - k + n)/((-k + n)*(a + b + n))
    expected = n * b_plus_n_minus_k
    expected /= a_plus_b_plus_n
    del a_plus_b_plus_n, b_plus_n_minus_k
    safe_count = n_minus_k + 1e-200
    deviance_4 = _deviance_block(safe_count, expected, excess)
    del excess, expected, safe_count
    negative_logs = deviance_3 + deviance_4
    negative_logs += deviance + deviance_2
    del deviance, deviance_2, deviance_3, deviance_4
    # Outside these limits, a product above could overflow or underflow.
    all_hold = _both(_both(np.floor(k) == k, np.floor(n) == n), a >= 1e-22)
    all_hold_2 = _both(_both(_both(all_hold, b >= 1e-22), k >= 0.0), n_minus_k >= 0.0)
    del n_minus_k, all_hold
    all_hold = _both(
        _both(_both(all_hold_2, k <= 1125899906842624.0), n <= 1125899906842624.0), a <= 1e+22
    )
    del all_hold_2
    in_range = _both(all_hold, b <= 1e+22)
    del all_hold
    log_size = factorial_remainders + log_term
    log_size += log_term_2
    log_size += negative_logs
    del factorial_remainders
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total = log_term * log_term
    total *= 3.0
    total += 26.3
    total += log_term_2 * log_term_2 * 3.0
    del log_term, log_term_2
    variance = negative_logs * negative_logs
    variance *= 30.5
    variance += total
    del negative_logs, total
    square = log_size * log_size
    allowed = _at_least(square, 1.0)
    del square
    accepted = _both(in_range, variance < allowed * 40.0)
    del in_range, variance, allowed
    return _nan_unless(accepted, log_size)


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


def _betabinom_logpmf_tiny_cancelling_block(b: _Row, k: _Row, a: _Row, n_minus_k: _Row) -> _Row:
    product, product_lo = _two_product_block(b, k)
    product_2, product_lo_2 = _two_product_block(a, n_minus_k)
    result = product - product_2
    result += product_lo - product_lo_2
    return result


def _betabinom_logpmf_wide_block(k: _Row, n: _Row, a: _Row, b: _Row) -> _Row:
    outside = _betabinom_logpmf_is_outside_block(k, n, a, b)
    return _patch(~outside, (_betabinom_logpmf_wide_where_block, a, b, k, n), np.float64(math.nan))


def _betabinom_logpmf_is_outside_block(k: _Row, n: _Row, a: _Row, b: _Row) -> _Row:
    n_minus_k, _ = _two_difference_block(n, k)
    fraction = k - np.floor(k)
    fraction_2 = n - np.floor(n)
    all_hold = _both(~(-n >= 5e-324), ~(-a >= 0.0))
    all_hold_2 = _both(all_hold, ~(-b >= 0.0))
    del all_hold
    all_hold = _both(all_hold_2, ~(-k >= 5e-324))
    del all_hold_2
    all_hold_2 = _both(_both(all_hold, ~(-n_minus_k >= 5e-324)), fraction == 0.0)
    del n_minus_k, fraction, all_hold
    all_hold = _both(_both(all_hold_2, fraction_2 == 0.0), ~np.isnan(a))
    del fraction_2, all_hold_2
    return ~_both(all_hold, ~np.isnan(b))


def _two_difference_block(a: _Row, b: _Row) -> tuple[_Row, _Row]:
    total = a - b
    from_b = total - a
    return total, from_b - total + a - (from_b + b)


def _betabinom_logpmf_wide_where_block(a: _Row, b: _Row, k: _Row, n: _Row) -> _Row:
    a_plus_b, a_plus_b_lo = _two_sum_block(a, b)
    a_plus_k, a_plus_k_lo = _two_sum_block(a, k)
    a_plus_b_plus_n, a_plus_b_plus_n_lo = _wide_add_block(a_plus_b, a_plus_b_lo, n, np.float64(0.0))
    total, total_lo = _two_sum_block(b, n)
    difference, difference_lo = _two_difference_block(total, k)
    del total
    b_plus_n_minus_k, b_plus_n_minus_k_lo = _two_sum_block(difference, total_lo + difference_lo)
    del difference
    total = abs(total_lo)
    total += abs(difference_lo)
    del total_lo, difference_lo
    n_minus_k, n_minus_k_lo = _two_difference_block(n, k)
    (
        remainder_a, remainder_b, remainder_a_plus_b, remainder_a_plus_k, remainder_a_plus_b_plus_n,
        remainder_b_plus_n_minus_k
    ) = _overlay_each(
        _small_factorial_remainder_block, _any_large_remainder_block, _large_remainder_block, (a <
        40.0, a), (b < 40.0, b), (a_plus_b < 40.0, a_plus_b), (a_plus_k < 40.0, a_plus_k),
        (a_plus_b_plus_n < 40.0, a_plus_b_plus_n), (b_plus_n_minus_k < 40.0, b_plus_n_minus_k)
    )
    remainder_k, remainder_n, remainder_n_minus_k = _overlay_each(
        _small_count_remainder_block, _any_large_remainder_block, _large_remainder_block, (k < 40.0,
        k), (n < 40.0, n), (n_minus_k < 40.0, n_minus_k)
    )
    a_below_1 = a < 1.0
    b_below_1 = b < 1.0
    a_plus_b_below_1 = a_plus_b < 1.0
    a_plus_k_below_1 = a_plus_k < 1.0
    k_below_1 = k < 1.0
    n_below_1 = n < 1.0
    a_plus_b_plus_n_below_1 = a_plus_b_plus_n < 1.0
    b_plus_n_minus_k_below_1 = b_plus_n_minus_k < 1.0
    error = _select(b_plus_n_minus_k_below_1, 1.6, 0.4)
    n_minus_k_below_1 = n_minus_k < 1.0
    # a * log((a + b)*(a + k)/(a*(a + b + n)))
    top, top_lo = _wide_multiply_block(a_plus_b, a_plus_b_lo, a_plus_k, a_plus_k_lo)
    bottom, bottom_lo = _wide_multiply_block(
        a, np.float64(0.0), a_plus_b_plus_n, a_plus_b_plus_n_lo
    )
    product, product_lo = _two_product_block(a, k)
    product_2, product_lo_2 = _two_product_block(b, k)
    product_3, product_lo_3 = _two_product_block(a, n)
    total_2, total_lo = _two_sum_block(product, product_2)
    del product, product_2
    difference, difference_lo = _two_difference_block(total_2, product_3)
    del product_3, total_2
    excess, excess_lo = _two_sum_block(
        difference, product_lo + product_lo_2 - product_lo_3 + total_lo + difference_lo
    )
    del difference
    total_2 = abs(product_lo)
    total_2 += abs(product_lo_2)
    total_2 += abs(product_lo_3)
    total_2 += abs(total_lo)
    del product_lo, product_lo_2, product_lo_3, total_lo
    total_3 = abs(difference_lo)
    total_3 += total_2
    del difference_lo, total_2
    excess_below_0 = excess < 0.0
    chosen = _select(excess_below_0, top, bottom)
    del top, bottom
    signed = np.copysign(1.0, excess)
    product = excess * signed
    product_2 = excess_lo * signed
    quotient, quotient_lo = _wide_divide_block(
        product, product_2, chosen, _select(excess_below_0, top_lo, bottom_lo)
    )
    del top_lo, bottom_lo
    logarithm, logarithm_lo = _wide_log1p_block(quotient, quotient_lo)
    del quotient_lo
    quotient_2 = total_3 / abs(chosen)
    quotient_2 /= quotient + 1.0
    del chosen, quotient
    log_term, log_term_lo = _wide_multiply_block(
        a, np.float64(0.0), logarithm * signed, logarithm_lo * signed
    )
    del logarithm_lo
    product_3 = _at_most(abs(logarithm), 0.015625)
    product_3 *= 1.86e-10
    product_3 += quotient_2
    product_3 *= abs(a)
    del logarithm, quotient_2
    # b * log((a + b)*(b - k + n)/(b*(a + b + n)))
    top, top_lo = _wide_multiply_block(a_plus_b, a_plus_b_lo, b_plus_n_minus_k, b_plus_n_minus_k_lo)
    bottom, bottom_lo = _wide_multiply_block(
        b, np.float64(0.0), a_plus_b_plus_n, a_plus_b_plus_n_lo
    )
    excess_2 = -excess
    excess_2_below_0 = excess_2 < 0.0
    chosen = _select(excess_2_below_0, top, bottom)
    del top, bottom
    signed_2 = np.copysign(1.0, excess_2)
    del excess_2
    part = -(excess * signed_2)
    del excess
    part_2 = -(excess_lo * signed_2)
    del excess_lo
    quotient, quotient_lo = _wide_divide_block(
        part, part_2, chosen, _select(excess_2_below_0, top_lo, bottom_lo)
    )
    del top_lo, bottom_lo
    total_2 = abs(quotient)
    total_2 *= _select(excess_2_below_0, total * abs(a_plus_b), 0.0)
    total_2 += total_3
    logarithm, logarithm_lo = _wide_log1p_block(quotient, quotient_lo)
    del quotient_lo
    quotient_2 = total_2 / abs(chosen)
    quotient_2 /= quotient + 1.0
    del chosen, quotient, total_2
    log_term_2, log_term_lo_2 = _wide_multiply_block(
        b, np.float64(0.0), logarithm * signed_2, logarithm_lo * signed_2
    )
    del logarithm_lo
    product_4 = _at_most(abs(logarithm), 0.015625)
    product_4 *= 1.86e-10
    product_4 += quotient_2
    product_4 *= abs(b)
    del logarithm, quotient_2
    # k * log(n*(a + k)/(k*(a + b + n)))
    top, top_lo = _wide_multiply_block(n, np.float64(0.0), a_plus_k, a_plus_k_lo)
    bottom, bottom_lo = _wide_multiply_block(
        k, np.float64(0.0), a_plus_b_plus_n, a_plus_b_plus_n_lo
    )
    k_is_0 = k == 0.0
    chosen = _select(k_is_0, 1.0, _select(excess_2_below_0, top, bottom))
    del top, bottom
    quotient, quotient_lo = _wide_divide_block(
        part, part_2, chosen, _select(k_is_0, 0.0, _select(excess_2_below_0, top_lo, bottom_lo))
    )
    del excess_2_below_0, part, part_2, top_lo, bottom_lo, k_is_0
    logarithm, logarithm_lo = _wide_log1p_block(quotient, quotient_lo)
    del quotient_lo
    quotient_2 = total_3 / abs(chosen)
    quotient_2 /= quotient + 1.0
    del chosen, quotient
    log_term_3, log_term_lo_3 = _wide_multiply_block(
        k, np.float64(0.0), logarithm * signed_2, logarithm_lo * signed_2
    )
    del signed_2, logarithm_lo
    product_5 = _at_most(abs(logarithm), 0.015625)
    product_5 *= 1.86e-10
    product_5 += quotient_2
    product_5 *= abs(k)
    del logarithm, quotient_2
    # (-k + n) * log(n*(b - k + n)/((-k + n)*(a + b + n)))
    top, top_lo = _wide_multiply_block(n, np.float64(0.0), b_plus_n_minus_k, b_plus_n_minus_k_lo)
    bottom, bottom_lo = _wide_multiply_block(
        n_minus_k, n_minus_k_lo, a_plus_b_plus_n, a_plus_b_plus_n_lo
    )
    n_minus_k_is_0 = n_minus_k == 0.0
    chosen = _select(n_minus_k_is_0, 1.0, _select(excess_below_0, top, bottom))
    del top, bottom
    quotient, quotient_lo = _wide_divide_block(
        product, product_2, chosen, _select(n_minus_k_is_0, 0.0, _select(excess_below_0, top_lo,
        bottom_lo))
    )
    del product, product_2, top_lo, bottom_lo
    total_2 = abs(quotient)
    total_2 *= _select(n_minus_k_is_0, 0.0, _select(excess_below_0, total * abs(n), 0.0))
    total_2 += total_3
    del total_3, excess_below_0, n_minus_k_is_0
    logarithm, logarithm_lo = _wide_log1p_block(quotient, quotient_lo)
    del quotient_lo
    quotient_2 = total_2 / abs(chosen)
    quotient_2 /= quotient + 1.0
    del chosen, quotient, total_2
    log_term_4, log_term_lo_4 = _wide_multiply_block(
        n_minus_k, n_minus_k_lo, logarithm * signed, logarithm_lo * signed
    )
    del signed, logarithm_lo
    product = _at_most(abs(logarithm), 0.015625)
    product *= 1.86e-10
    product += quotient_2
    product *= abs(n_minus_k)
    del logarithm, quotient_2
    # 1/2 * log(a**2*b**2*Max(1, n)*Max(1, a + b)*Max(1, a + k)/(2*pi*Max(1, a)*Max(1, b)*Max(1,
    # k)*Max(1, -k + n)*Max(1, a + b + n)))
    product_2, product_lo = _two_product_block(a, a)
    product_6, product_lo_2 = _two_product_block(b, b)
    product_7, product_lo_3 = _wide_multiply_block(product_2, product_lo, product_6, product_lo_2)
    del product_2, product_lo, product_6, product_lo_2
    product_2, product_lo = _wide_multiply_block(
        product_7, product_lo_3, _select(n_below_1, 1.0, n), np.float64(0.0)
    )
    del product_7, product_lo_3
    product_6, product_lo_2 = _wide_multiply_block(
        product_2, product_lo, _select(a_plus_b_below_1, 1.0, a_plus_b), _select(a_plus_b_below_1,
        0.0, a_plus_b_lo)
    )
    del product_2, product_lo
    product_2, product_lo = _wide_multiply_block(
        product_6, product_lo_2, _select(a_plus_k_below_1, 1.0, a_plus_k), _select(a_plus_k_below_1,
        0.0, a_plus_k_lo)
    )
    del product_6, product_lo_2
    product_6, product_lo_2 = _wide_multiply_block(
        product_2, product_lo, np.float64(0.15915494309189535), np.float64(-9.839338337591243e-18)
    )
    del product_2, product_lo
    product_2, product_lo = _two_product_block(
        _select(a_below_1, 1.0, a), _select(b_below_1, 1.0, b)
    )
    product_7, product_lo_3 = _wide_multiply_block(
        product_2, product_lo, _select(k_below_1, 1.0, k), np.float64(0.0)
    )
    del product_2, product_lo
    product_2, product_lo = _wide_multiply_block(
        product_7, product_lo_3, _select(n_minus_k_below_1, 1.0, n_minus_k),
        _select(n_minus_k_below_1, 0.0, n_minus_k_lo)
    )
    del n_minus_k_lo, product_7, product_lo_3
    product_7, product_lo_3 = _wide_multiply_block(
        product_2, product_lo, _select(a_plus_b_plus_n_below_1, 1.0, a_plus_b_plus_n),
        _select(a_plus_b_plus_n_below_1, 0.0, a_plus_b_plus_n_lo)
    )
    del product_2, product_lo
    ratio, ratio_lo = _wide_divide_block(product_6, product_lo_2, product_7, product_lo_3)
    del product_6, product_lo_2, product_7, product_lo_3
    logarithm, logarithm_lo = _wide_log_block(ratio, ratio_lo)
    del ratio, ratio_lo
    log_term_5 = logarithm * 0.5
    log_term_lo_5 = logarithm_lo * 0.5
    del logarithm_lo
    product_2 = _at_most(abs(logarithm), 0.015625)
    product_2 *= 1.86e-10
    product_2 += 2.36e-15
    product_2 *= 0.5
    del logarithm
    product_6, product_lo = _wide_multiply_block(
        a_plus_b_plus_n, a_plus_b_plus_n_lo, a_plus_b_plus_n, a_plus_b_plus_n_lo
    )
    del a_plus_b_plus_n, a_plus_b_plus_n_lo
    product_7, product_lo_2 = _wide_multiply_block(a_plus_b, a_plus_b_lo, a_plus_b, a_plus_b_lo)
    del a_plus_b, a_plus_b_lo
    product_8, product_lo_3 = _wide_multiply_block(a_plus_k, a_plus_k_lo, a_plus_k, a_plus_k_lo)
    del a_plus_k, a_plus_k_lo
    product_9, product_lo_4 = _wide_multiply_block(
        b_plus_n_minus_k, b_plus_n_minus_k_lo, b_plus_n_minus_k, b_plus_n_minus_k_lo
    )
    abs_b_plus_n_minus_k = abs(b_plus_n_minus_k)
    # 1/2 * log((a + b + n)**2*Max(1, b - k + n)/((a + b)**2*(a + k)**2*(b - k + n)**2))
    product_10, product_lo_5 = _wide_multiply_block(
        _select(b_plus_n_minus_k_below_1, 1.0, b_plus_n_minus_k), _select(b_plus_n_minus_k_below_1,
        0.0, b_plus_n_minus_k_lo), product_6, product_lo
    )
    del b_plus_n_minus_k_lo, product_lo
    product_11, product_lo = _wide_multiply_block(product_7, product_lo_2, product_8, product_lo_3)
    del product_7, product_lo_2, product_8, product_lo_3
    product_7, product_lo_2 = _wide_multiply_block(product_11, product_lo, product_9, product_lo_4)
    del product_9, product_lo_4, product_lo
    product_8 = total * abs_b_plus_n_minus_k
    product_8 += total * (abs_b_plus_n_minus_k + total * 2.220446049250313e-16)
    product_8 *= abs(product_11)
    del abs_b_plus_n_minus_k, product_11
    ratio, ratio_lo = _wide_divide_block(product_10, product_lo_5, product_7, product_lo_2)
    del product_10, product_lo_5, product_lo_2
    abs_ratio = abs(ratio)
    quotient = abs(product_6)
    quotient *= _select(b_plus_n_minus_k_below_1, 0.0, total)
    quotient += product_8 * abs_ratio
    quotient /= abs(product_7)
    del b_plus_n_minus_k_below_1, product_6, product_7, product_8
    logarithm, logarithm_lo = _wide_log_block(ratio, ratio_lo)
    del ratio, ratio_lo
    log_term_6 = logarithm * 0.5
    log_term_lo_6 = logarithm_lo * 0.5
    del logarithm_lo
    product_6 = _at_most(abs(logarithm), 0.015625)
    product_6 *= 1.86e-10
    product_6 += quotient / abs_ratio + 2.46e-15
    product_6 *= 0.5
    del abs_ratio, quotient, logarithm
    # Outside these limits, a product above could overflow or underflow.
    all_hold = _both(_both(np.floor(k) == k, np.floor(n) == n), a >= 1e-22)
    all_hold_2 = _both(_both(_both(all_hold, b >= 1e-22), k >= 0.0), n_minus_k >= 0.0)
    del n_minus_k, all_hold
    all_hold = _both(_both(_both(all_hold_2, k <= 1e+22), n <= 1e+22), a <= 1e+22)
    del all_hold_2
    in_range = _both(all_hold, b <= 1e+22)
    del all_hold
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
    total_6, total_lo_2 = _wide_add_block(total_4, total_lo, remainder_a_plus_k, np.float64(0.0))
    del total_4, total_lo
    total_4 = abs(remainder_a_plus_k)
    total_4 *= 7.11e-16
    total_4 += _select(a_plus_k_below_1, 1.6, 0.4)
    del remainder_a_plus_k, a_plus_k_below_1
    total_7, total_lo = _wide_add_block(total_6, total_lo_2, -remainder_k, np.float64(0.0))
    del total_6, total_lo_2
    total_6 = abs(remainder_k)
    total_6 *= 7.11e-16
    total_6 += _select(k_below_1, 1.6, 0.4)
    del remainder_k, k_below_1
    total_8, total_lo_2 = _wide_add_block(total_7, total_lo, remainder_n, np.float64(0.0))
    del total_7, total_lo
    total_7 = abs(remainder_n)
    total_7 *= 7.11e-16
    total_7 += _select(n_below_1, 1.6, 0.4)
    del remainder_n, n_below_1
    total_9, total_lo = _wide_add_block(
        total_8, total_lo_2, -remainder_a_plus_b_plus_n, np.float64(0.0)
    )
    del total_8, total_lo_2
    total_8 = abs(remainder_a_plus_b_plus_n)
    total_8 *= 7.11e-16
    total_8 += _select(a_plus_b_plus_n_below_1, 1.6, 0.4)
    del remainder_a_plus_b_plus_n, a_plus_b_plus_n_below_1
    total_10, total_lo_2 = _wide_add_block(
        total_9, total_lo, remainder_b_plus_n_minus_k, np.float64(0.0)
    )
    del total_9, total_lo
    total_9 = abs(remainder_b_plus_n_minus_k)
    total_9 *= 7.11e-16
    total_9 += error + total / (b_plus_n_minus_k + 1e-300)
    del b_plus_n_minus_k, total, remainder_b_plus_n_minus_k, error
    total, total_lo = _wide_add_block(total_10, total_lo_2, -remainder_n_minus_k, np.float64(0.0))
    del total_10, total_lo_2
    total_10 = abs(remainder_n_minus_k)
    total_10 *= 7.11e-16
    total_10 += _select(n_minus_k_below_1, 1.6, 0.4)
    del remainder_n_minus_k, n_minus_k_below_1
    total_11, total_lo_2 = _wide_add_block(total, total_lo, log_term, log_term_lo)
    del log_term_lo, total, total_lo
    total = abs(log_term)
    total *= 1.74e-15
    total += product_3
    del log_term, product_3
    total_12, total_lo = _wide_add_block(total_11, total_lo_2, log_term_2, log_term_lo_2)
    del log_term_lo_2, total_11, total_lo_2
    total_11 = abs(log_term_2)
    total_11 *= 1.74e-15
    total_11 += product_4
    del log_term_2, product_4
    total_13, total_lo_2 = _wide_add_block(total_12, total_lo, log_term_3, log_term_lo_3)
    del log_term_lo_3, total_12, total_lo
    total_12 = abs(log_term_3)
    total_12 *= 1.74e-15
    total_12 += product_5
    del log_term_3, product_5
    total_14, total_lo = _wide_add_block(total_13, total_lo_2, log_term_4, log_term_lo_4)
    del log_term_lo_4, total_13, total_lo_2
    total_13 = abs(log_term_4)
    total_13 *= 1.74e-15
    total_13 += product
    del log_term_4, product
    total_15, total_lo_2 = _wide_add_block(total_14, total_lo, log_term_5, log_term_lo_5)
    del log_term_lo_5, total_14, total_lo
    total_14 = abs(log_term_5)
    total_14 *= 1e-15
    total_14 += product_2
    del log_term_5, product_2
    log_size, _ = _wide_add_block(total_15, total_lo_2, log_term_6, log_term_lo_6)
    del log_term_lo_6, total_15, total_lo_2
    total_15 = abs(log_term_6)
    total_15 *= 1e-15
    total_15 += product_6
    del log_term_6, product_6
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total_16 = total_2 * total_2
    total_16 += total_3 * total_3
    total_16 += total_5 * total_5
    total_16 += total_4 * total_4
    del total_2, total_3, total_5, total_4
    total_2 = total_6 * total_6
    total_2 += total_16
    total_2 += total_7 * total_7
    total_2 += total_8 * total_8
    del total_6, total_7, total_8, total_16
    total_3 = total_9 * total_9
    total_3 += total_2
    total_3 += total_10 * total_10
    total_3 += total * total
    del total_9, total_10, total, total_2
    total = total_11 * total_11
    total += total_3
    total += total_12 * total_12
    total += total_13 * total_13
    del total_11, total_12, total_13, total_3
    variance = total_14 * total_14
    variance += total
    variance += total_15 * total_15
    del total_14, total_15, total
    square = log_size * log_size
    allowed = _at_least(square, 1.0)
    del square
    accepted = _both(in_range, variance < allowed * 40.0)
    del in_range, variance, allowed
    return _nan_unless(accepted, log_size)


def _two_sum_block(a: _Row, b: _Row) -> tuple[_Row, _Row]:
    total = a + b
    from_b = total - a
    return total, from_b - total + a - (from_b - b)


def _wide_add_block(a: _Row, a_lo: _Row, b: _Row, b_lo: _Row) -> tuple[_Row, _Row]:
    leading, leading_lo = _two_sum_block(a, b)
    smaller = a_lo + b_lo
    smaller += leading_lo
    del leading_lo
    total = leading + smaller
    return total, leading - total + smaller


def _wide_multiply_block(a: _Row, a_lo: _Row, b: _Row, b_lo: _Row) -> tuple[_Row, _Row]:
    leading, leading_lo = _two_product_block(a, b)
    smaller = a * b_lo
    smaller += a_lo * b
    smaller += leading_lo
    del leading_lo
    total = leading + smaller
    return total, leading - total + smaller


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


def _betabinom_logpmf_plain_block(k: _Row, n: _Row, a: _Row, b: _Row) -> _Row:
    outside = _betabinom_logpmf_is_outside_block(k, n, a, b)
    return _patch(~outside, (_betabinom_logpmf_plain_where_block, a, b, k, n), np.float64(math.nan))


def _betabinom_logpmf_plain_where_block(a: _Row, b: _Row, k: _Row, n: _Row) -> _Row:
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
    a_plus_k, a_plus_k_lo = _two_sum_block(a, k)
    number_4, wide_log_gamma_5, wide_log_gamma_6 = _wide_log_gamma_block(a_plus_k, a_plus_k_lo)
    del a_plus_k, a_plus_k_lo
    k_plus_1, k_plus_1_lo = _two_sum_block(k, np.float64(1.0))
    (
        number_5, subtracted_log_term_lo, wide_log_gamma_7
    ) = _wide_log_gamma_block(k_plus_1, k_plus_1_lo)
    del k_plus_1, k_plus_1_lo
    log_term_3 = -number_5
    log_term_lo_3 = -subtracted_log_term_lo
    del subtracted_log_term_lo
    n_plus_1, n_plus_1_lo = _two_sum_block(n, np.float64(1.0))
    number_6, wide_log_gamma_8, wide_log_gamma_9 = _wide_log_gamma_block(n_plus_1, n_plus_1_lo)
    del n_plus_1, n_plus_1_lo
    a_plus_b_plus_n, a_plus_b_plus_n_lo = _wide_add_block(a_plus_b, a_plus_b_lo, n, np.float64(0.0))
    del a_plus_b, a_plus_b_lo
    number_7, subtracted_log_term_lo, error = _wide_log_gamma_block(
        a_plus_b_plus_n, a_plus_b_plus_n_lo
    )
    del a_plus_b_plus_n_lo
    abs_number_7 = abs(number_7)
    steepest = abs_number_7 / (a_plus_b_plus_n + 1.0)
    steepest += 1.0 / a_plus_b_plus_n
    steepest += 2.0
    log_term_4 = -number_7
    del number_7
    log_term_lo_4 = -subtracted_log_term_lo
    del subtracted_log_term_lo
    total, total_lo = _two_sum_block(b, n)
    difference, difference_lo = _two_difference_block(total, k)
    del total
    b_plus_n_minus_k, b_plus_n_minus_k_lo = _two_sum_block(difference, total_lo + difference_lo)
    del difference
    number_7, wide_log_gamma_10, error_2 = _wide_log_gamma_block(
        b_plus_n_minus_k, b_plus_n_minus_k_lo
    )
    del b_plus_n_minus_k_lo
    abs_number_7_2 = abs(number_7)
    steepest_2 = abs_number_7_2 / (b_plus_n_minus_k + 1.0)
    steepest_2 += 1.0 / b_plus_n_minus_k
    steepest_2 += 2.0
    del b_plus_n_minus_k
    n_minus_k, n_minus_k_lo = _two_difference_block(n, k)
    total, total_lo_2 = _two_sum_block(n_minus_k, np.float64(1.0))
    n_minus_k_plus_1, n_minus_k_plus_1_lo = _two_sum_block(total, n_minus_k_lo + total_lo_2)
    del total
    number_8, subtracted_log_term_lo, error_3 = _wide_log_gamma_block(
        n_minus_k_plus_1, n_minus_k_plus_1_lo
    )
    del n_minus_k_plus_1_lo
    abs_number_8 = abs(number_8)
    steepest_3 = abs_number_8 / (n_minus_k_plus_1 + 1.0)
    steepest_3 += 1.0 / n_minus_k_plus_1
    steepest_3 += 2.0
    del n_minus_k_plus_1
    log_term_5 = -number_8
    del number_8
    log_term_lo_5 = -subtracted_log_term_lo
    del subtracted_log_term_lo
    fraction = k - np.floor(k)
    fraction_2 = n - np.floor(n)
    all_hold = _both(_both(_both(n >= 0.0, a >= 5e-324), b >= 5e-324), k >= 0.0)
    all_hold_2 = _both(_both(_both(all_hold, n_minus_k >= 0.0), fraction == 0.0), fraction_2 == 0.0)
    del n_minus_k, fraction, fraction_2, all_hold
    size = abs(k)
    size_2 = abs(n)
    size_3 = abs(a)
    size_4 = abs(b)
    all_hold = _both(_either(size >= 1e-280, size == 0.0), _either(size_2 >= 1e-280, size_2 == 0.0))
    del size, size_2
    all_hold_3 = _both(all_hold, _either(size_3 >= 1e-280, size_3 == 0.0))
    del size_3, all_hold
    inside = _both(all_hold_2, _both(all_hold_3, _either(size_4 >= 1e-280, size_4 == 0.0)))
    del all_hold_2, size_4, all_hold_3
    total, total_lo_3 = _wide_add_block(log_term, log_term_lo, log_term_2, log_term_lo_2)
    del log_term, log_term_lo, log_term_2, log_term_lo_2
    total_2 = abs(number)
    total_2 *= 7.11e-16
    total_2 += wide_log_gamma
    del number, wide_log_gamma
    total_3 = abs(number_2)
    total_3 *= 7.11e-16
    total_3 += wide_log_gamma_2
    del number_2, wide_log_gamma_2
    total_4, total_lo_4 = _wide_add_block(total, total_lo_3, number_3, wide_log_gamma_3)
    del wide_log_gamma_3, total, total_lo_3
    total = abs(number_3)
    total *= 7.11e-16
    total += wide_log_gamma_4
    del number_3, wide_log_gamma_4
    total_5, total_lo_3 = _wide_add_block(total_4, total_lo_4, number_4, wide_log_gamma_5)
    del wide_log_gamma_5, total_4, total_lo_4
    total_4 = abs(number_4)
    total_4 *= 7.11e-16
    total_4 += wide_log_gamma_6
    del number_4, wide_log_gamma_6
    total_6, total_lo_4 = _wide_add_block(total_5, total_lo_3, log_term_3, log_term_lo_3)
    del log_term_3, log_term_lo_3, total_5, total_lo_3
    total_5 = abs(number_5)
    total_5 *= 7.11e-16
    total_5 += wide_log_gamma_7
    del number_5, wide_log_gamma_7
    total_7, total_lo_3 = _wide_add_block(total_6, total_lo_4, number_6, wide_log_gamma_8)
    del wide_log_gamma_8, total_6, total_lo_4
    total_6 = abs(number_6)
    total_6 *= 7.11e-16
    total_6 += wide_log_gamma_9
    del number_6, wide_log_gamma_9
    total_8, total_lo_4 = _wide_add_block(total_7, total_lo_3, log_term_4, log_term_lo_4)
    del log_term_4, log_term_lo_4, total_7, total_lo_3
    total_7 = abs_number_7 * 7.11e-16
    total_7 += error + steepest * (abs(a_plus_b_plus_n) * 7.11e-16)
    del a_plus_b_plus_n, error, abs_number_7, steepest
    total_9, total_lo_3 = _wide_add_block(total_8, total_lo_4, number_7, wide_log_gamma_10)
    del number_7, wide_log_gamma_10, total_8, total_lo_4
    total_8 = abs_number_7_2 * 7.11e-16
    total_8 += error_2 + steepest_2 * (abs(total_lo) + abs(difference_lo))
    del total_lo, difference_lo, error_2, abs_number_7_2, steepest_2
    log_size, _ = _wide_add_block(total_9, total_lo_3, log_term_5, log_term_lo_5)
    del log_term_5, log_term_lo_5, total_9, total_lo_3
    total_9 = abs_number_8 * 7.11e-16
    total_9 += error_3 + steepest_3 * (abs(n_minus_k_lo) + abs(total_lo_2))
    del n_minus_k_lo, total_lo_2, error_3, abs_number_8, steepest_3
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total_10 = total_2 * total_2
    total_10 += total_3 * total_3
    total_10 += total * total
    total_10 += total_4 * total_4
    del total_2, total_3, total, total_4
    total = total_5 * total_5
    total += total_10
    total += total_6 * total_6
    total += total_7 * total_7
    del total_5, total_6, total_7, total_10
    variance = total_8 * total_8
    variance += total
    variance += total_9 * total_9
    del total_8, total_9, total
    square = log_size * log_size
    allowed = _at_least(square, 1.0)
    del square
    accepted = _both(inside, variance < allowed * 40.0)
    del inside, variance, allowed
    return _nan_unless(accepted, log_size)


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


def _betabinom_logpmf_last_resort_block(k: _Row, n: _Row, a: _Row, b: _Row) -> _Row:
    outside = _betabinom_logpmf_is_outside_block(k, n, a, b)
    return _patch(
        ~outside, (_betabinom_logpmf_last_resort_where_block, k, n, a, b), np.float64(math.nan)
    )


def _betabinom_logpmf_last_resort_where_block(k: _Row, n: _Row, a: _Row, b: _Row) -> _Row:
    return _each_with_digits(_betabinom_logpmf_or_limit, np.float64(30.0), k, n, a, b)


def _betabinom_logpmf_beyond_support_block(k: _Row, n: _Row, a: _Row, b: _Row) -> _Row:
    fraction = n - np.floor(n)
    fraction_is_0 = fraction == 0.0
    del fraction
    all_hold = _both(_both(n >= 0.0, a >= 5e-324), b >= 5e-324)
    is_valid = _both(all_hold, fraction_is_0)
    n_minus_k, _ = _two_difference_block(n, k)
    fraction = k - np.floor(k)
    is_inside = _both(
        _both(_both(_both(all_hold, k >= 0.0), n_minus_k >= 0.0), fraction == 0.0), fraction_is_0
    )
    del fraction_is_0, all_hold, n_minus_k, fraction
    all_hold = _both(~np.isnan(k), ~np.isnan(n))
    are_numbers = _both(_both(all_hold, ~np.isnan(a)), ~np.isnan(b))
    del all_hold
    return _nan_unless(_both(_both(is_valid, are_numbers), ~is_inside), np.float64(-math.inf))


# Derived coefficients.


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
_FIELDS_STARTS_7_TERMS = (
    10.0, 11.0, 11.0, 11.0, 14.0, 22.0, 32.0, 48.0, 69.0, 100.0, 145.0, 210.0, 304.0, 439.0, 634.0,
    916.0, 1324.0, 1913.0, 2765.0, 3995.0, 5774.0, 8344.0
)
_FIELDS_STARTS_2_TERMS = (
    204.0, 217.0, 249.0, 394.0, 641.0, 999.0, 1525.0, 2307.0, 3472.0, 5214.0, 7821.0, 11724.0,
    17571.0, 26330.0, 39453.0, 59115.0, 88574.0, 132712.0, 198844.0, 297930.0, 446391.0, 668831.0
)
_FIELDS_SERIES = (
    -5.425347222222222e-05, 0.0005967881944444445, -0.002593315972222222, 0.004134114583333333
)
_FIELDS_SERIES_2 = (
    -8.877840909090909e-06, 0.00015388257575757575, -0.0012133049242424242, 0.004841382575757576,
    -0.007560961174242424
)
_FIELDS_SERIES_3 = (
    -1.5650040064102564e-06, 3.9125100160256414e-05, -0.0004830645699786325, 0.003481314150259463,
    -0.013571908505990537, 0.021082496875953906
)
_FIELDS_SERIES_4 = (
    -2.906436011904762e-07, 9.881882440476191e-06, -0.00017525809151785714, 0.0019721137152777777,
    -0.013863021608382936, 0.05371306888640873, -0.08332316080729167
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
_REMAINDER_AT_COUNTS_ARRAY = np.array(_REMAINDER_AT_COUNTS)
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


_BETABINOM_LOGPMF = _Elementwise(
    "betabinom_logpmf", 4, 1, _betabinom_logpmf, (_betabinom_logpmf_sweep_block, 32256),
    (_betabinom_logpmf_balanced_block, 32256), (_betabinom_logpmf_tiny_block, 32256),
    (_betabinom_logpmf_wide_block, 18432), (_betabinom_logpmf_plain_block, 18944),
    (_betabinom_logpmf_last_resort_block, 32256), (_betabinom_logpmf_beyond_support_block, 32256)
)

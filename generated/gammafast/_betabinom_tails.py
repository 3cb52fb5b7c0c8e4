"""betabinom_cdf, betabinom_sf, betabinom_logcdf, betabinom_logsf, betabinom_ppf, betabinom_isf.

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
    _exp,
    _first_answer,
    _first_answers,
    _frexp,
    _horner,
    _least,
    _nan_unless,
    _overlay,
    _overlay_each,
    _patch,
    _polynomial,
    _repeat,
    _Row,
    _select,
    _split,
    _with_digits,
)

__all__ = (
    "betabinom_cdf", "betabinom_isf", "betabinom_logcdf", "betabinom_logsf", "betabinom_ppf",
    "betabinom_sf"
)


def betabinom_cdf(k: Any, n: Any, a: Any, b: Any, out: Any = None) -> Any:
    """P(K <= k) for a beta-binomial count K. A fractional k is rounded down.

    Domain: n a whole number >= 0, a > 0, b > 0.
    Contract: relative error <= 256 eps * max(1, |log F|); may be NaN for n above 4.5e+15 or a shape
    outside 1e-50 to 1e+50.
    Truncation, estimated: a continued fraction or a series runs until its steps fall below
    rounding, and gives NaN if they do not. With a, b, k + 1 and n - k all at least 1000, a fixed
    sum serves within 2 standard deviations.
    Total, measured: worst 42.5 eps at k=38877734092631.0, n=40196180715145.0, a=19.559256601272253,
    b=1.0620536836912782; median 0.14; 10704 points.
    """
    return _BETABINOM_CDF(k, n, a, b, out=out)


def betabinom_sf(k: Any, n: Any, a: Any, b: Any, out: Any = None) -> Any:
    """P(K > k) for a beta-binomial count K. A fractional k is rounded down.

    Domain: n a whole number >= 0, a > 0, b > 0.
    Contract: relative error <= 256 eps * max(1, |log F|); may be NaN for n above 4.5e+15 or a shape
    outside 1e-50 to 1e+50.
    Truncation, estimated: a continued fraction or a series runs until its steps fall below
    rounding, and gives NaN if they do not. With a, b, k + 1 and n - k all at least 1000, a fixed
    sum serves within 2 standard deviations.
    Total, measured: worst 60.7 eps at k=2436054173085762.0, n=2482061108391270.0,
    a=33.722364513822924, b=1.0756145803222865; median 0.13; 10726 points.
    """
    return _BETABINOM_SF(k, n, a, b, out=out)


def betabinom_logcdf(k: Any, n: Any, a: Any, b: Any, out: Any = None) -> Any:
    """log P(K <= k) for a beta-binomial count K. A fractional k is rounded down.

    Domain: n a whole number >= 0, a > 0, b > 0.
    Contract: error <= 256 eps * max(1, |log F|); for F > 1/2, as log1p of minus the other tail; may
    be NaN for n above 4.5e+15 or a shape outside 1e-50 to 1e+50.
    Truncation, estimated: a continued fraction or a series runs until its steps fall below
    rounding, and gives NaN if they do not. With a, b, k + 1 and n - k all at least 1000, a fixed
    sum serves within 2 standard deviations.
    Total, measured: worst 85.3 eps at k=4.0, n=890286.0, a=1.0139457572094126,
    b=111680.29711748903; median 0.29; 10750 points.
    """
    return _BETABINOM_LOGCDF(k, n, a, b, out=out)


def betabinom_logsf(k: Any, n: Any, a: Any, b: Any, out: Any = None) -> Any:
    """log P(K > k) for a beta-binomial count K. A fractional k is rounded down.

    Domain: n a whole number >= 0, a > 0, b > 0.
    Contract: error <= 256 eps * max(1, |log F|); for F > 1/2, as log1p of minus the other tail; may
    be NaN for n above 4.5e+15 or a shape outside 1e-50 to 1e+50.
    Truncation, estimated: a continued fraction or a series runs until its steps fall below
    rounding, and gives NaN if they do not. With a, b, k + 1 and n - k all at least 1000, a fixed
    sum serves within 2 standard deviations.
    Total, measured: worst 55.9 eps at k=21163.0, n=21305.0, a=134.42694642486123,
    b=1.3162909771045979; median 0.28; 10728 points.
    """
    return _BETABINOM_LOGSF(k, n, a, b, out=out)


def betabinom_ppf(q: Any, n: Any, a: Any, b: Any, out: Any = None) -> Any:
    """The smallest k from 0 to n with P(K <= k) >= q, for a beta-binomial count K.

    Domain: 0 <= q <= 1, n a whole number >= 0, a > 0, b > 0.
    Contract: the smallest k whose tail reaches q, allowing 256 eps * max(1, |log tail|) on the
    smaller tail and one ulp of q; may be NaN for n above 4.5e+15 or a shape outside 1e-50 to 1e+50.
    Truncation, estimated: a continued fraction or a series runs until its steps fall below
    rounding, and gives NaN if they do not. With a, b, k + 1 and n - k all at least 1000, a fixed
    sum serves within 2 standard deviations.
    Total, measured: worst 17.9 eps at q=0.5526806303882374, n=2142763421066619.0,
    a=80.92323710081915, b=1.5464339539871481; median 0; 2237 points.
    """
    return _BETABINOM_PPF(q, n, a, b, out=out)


def betabinom_isf(q: Any, n: Any, a: Any, b: Any, out: Any = None) -> Any:
    """The smallest k from 0 to n with P(K > k) <= q, for a beta-binomial count K.

    Domain: 0 <= q <= 1, n a whole number >= 0, a > 0, b > 0.
    Contract: the smallest k whose tail reaches q, allowing 256 eps * max(1, |log tail|) on the
    smaller tail and one ulp of q; may be NaN for n above 4.5e+15 or a shape outside 1e-50 to 1e+50.
    Truncation, estimated: a continued fraction or a series runs until its steps fall below
    rounding, and gives NaN if they do not. With a, b, k + 1 and n - k all at least 1000, a fixed
    sum serves within 2 standard deviations.
    Total, measured: worst 16 eps at q=1.0967336623750984e-05, n=18057224.0,
    a=1.3648513126429245e-06, b=2151.5191724757124; median 0; 2211 points.
    """
    return _BETABINOM_ISF(q, n, a, b, out=out)


# One value at a time: the code to read.


def _cdf(k: float, n: float, a: float, b: float) -> float:
    log_tail, is_lower = _tail_at(k, n, a, b)
    tail = _exp(log_tail)
    return tail if is_lower else 1.0 - tail


def _tail_at(k: float, n: float, a: float, b: float) -> tuple[float, bool]:
    """The log of the smaller tail at any k, and whether it is the lower one."""
    is_count = n >= 0.0 and n <= 4503599627370496.0 and n == float(math.floor(n))
    all_hold = is_count and a >= 1e-50 and a <= 1e+50 and b >= 1e-50
    served = all_hold and b <= 1e+50
    chosen = -math.inf if served and not math.isnan(k) else math.nan
    k_below_0 = k < 0.0
    if served and k >= 0.0 and k < n:
        log_tail, is_lower, _ = _smaller_tail(float(math.floor(k)), n, a, b)
        return log_tail, is_lower
    return chosen, k_below_0


def _smaller_tail(k: float, n: float, a: float, b: float) -> tuple[float, bool, float]:
    """One tail that is not close to 1, at a whole k with 0 <= k < n."""
    if n <= 48.0 and max(a, b) <= 10000.0:
        lower, upper, next_mass = _summed_tails(k, n, a, b)
        return math.log(min(lower, upper)), lower <= upper, math.log(next_mass)
    c = k + 1.0
    d = n - k
    total = a + b + (c + d - 1.0)
    next_mass_factor = total / (c * (d - 1.0 + b))
    # the mean is a sum of digammas, and log(x + 1/2) - 1/x is close enough to each
    odds = (b + 0.5) * (c + 0.5) / ((a + 0.5) * (d + 0.5))
    total = 1.0 / a - 1.0 / b + (1.0 / d - 1.0 / c)
    mean = math.log(odds) + total
    is_lower = mean <= 0.0
    # the upper tail is the lower tail of the failures
    a_2 = a if is_lower else b
    b_2 = b if is_lower else a
    c_2 = c if is_lower else d
    d_2 = d if is_lower else c
    log_h = _log_increment(a_2, b_2, c_2, d_2)
    all_large = min(min(a_2, b_2), min(c_2, d_2)) >= 1000.0
    total = 1.0 / a_2 + 1.0 / b_2 + 1.0 / c_2 + 1.0 / d_2
    total_2 = a_2 + 1.0
    all_hold = b_2 < 1.0 and c_2 > 48.0 and total_2 * d_2 < 1.5 * c_2
    if all_large and mean * mean < 4.0 * total:
        central_tail = _central_tail(a_2, b_2, c_2, d_2)
        outcome = math.log(central_tail)
    elif all_hold:
        small_shape_tail = _small_shape_tail(a_2, b_2, c_2, d_2)
        outcome = math.log(small_shape_tail)
    else:
        tail_over_increment = _tail_over_increment(a_2, b_2, c_2, d_2)
        outcome = log_h + math.log(tail_over_increment)
    return outcome, is_lower, log_h + math.log(next_mass_factor * a_2 / total_2)


def _summed_tails(k: float, n: float, a: float, b: float) -> tuple[float, float, float]:
    """P(K <= k), P(K > k) and P(K = k + 1), for 0 <= k < n."""
    following = k + 1.0
    j = 0.0
    weight = 1.0
    lower = 1.0
    upper = 0.0
    next_weight = 0.0
    for _ in range(48):
        j_2 = j + 1.0
        # the mass at j over the mass at 0
        quotient = (n - j) * (j + a) / (j_2 * (n - j_2 + b))
        weight_2 = weight * quotient
        lower_part = weight_2 if j_2 <= k else 0.0
        j, weight, lower, upper, next_weight, done = (
            j_2, weight_2, lower + lower_part, upper + (weight_2 - lower_part), weight_2 if j_2 ==
            following else next_weight, n <= j_2
        )
        if done:
            break
    else:
        j = math.nan
        weight = math.nan
        lower = math.nan
        upper = math.nan
        next_weight = math.nan
    total = lower + upper
    return lower / total, upper / total, next_weight / total


def _log_increment(a: float, b: float, c: float, d: float) -> float:
    return _first_answer(
        (_log_increment_balanced, _log_increment_tiny, _log_increment_wide, _log_increment_plain,
        _log_increment_last_resort), a, b, c, d
    )


def _log_increment_balanced(a: float, b: float, c: float, d: float) -> float:
    """The large terms cancelled by algebra, the rest in floats."""
    a_plus_b = a + b
    a_plus_c = a + c
    b_plus_d = b + d
    c_plus_d = c + d
    a_plus_b_plus_c_plus_d = c_plus_d + a_plus_b
    b_below_40 = b < 40.0
    c_below_40 = c < 40.0
    remainder_b = _small_gamma_remainder(b) if b_below_40 else _large_remainder(b)
    remainder_c = _small_gamma_remainder(c) if c_below_40 else _large_remainder(c)
    remainder_d = _small_gamma_remainder(d) if d < 40.0 else _large_remainder(d)
    remainder_a_plus_b = (
        _small_gamma_remainder(a_plus_b) if a_plus_b < 40.0 else _large_remainder(a_plus_b)
    )
    remainder_a_plus_c = (
        _small_gamma_remainder(a_plus_c) if a_plus_c < 40.0 else _large_remainder(a_plus_c)
    )
    remainder_b_plus_d = (
        _small_gamma_remainder(b_plus_d) if b_plus_d < 40.0 else _large_remainder(b_plus_d)
    )
    remainder_c_plus_d = (
        _small_gamma_remainder(c_plus_d) if c_plus_d < 40.0 else _large_remainder(c_plus_d)
    )
    remainder_a_plus_b_plus_c_plus_d = (
        _small_gamma_remainder(a_plus_b_plus_c_plus_d) if a_plus_b_plus_c_plus_d < 40.0 else
        _large_remainder(a_plus_b_plus_c_plus_d)
    )
    remainder_a = _small_factorial_remainder(a) if a < 40.0 else _large_remainder(a)
    positive_remainders = (
        remainder_a_plus_b + remainder_a_plus_c + (remainder_b_plus_d + remainder_c_plus_d)
    )
    subtracted_remainders = (
        remainder_b + remainder_c + (remainder_d + remainder_a_plus_b_plus_c_plus_d)
    )
    # 1/2 * log(b*c*d*(a + 1)**2*(a + b + c + d)/(2*pi*(a + b)*(a + c)*(b + d)*(c + d)*Max(1, a)))
    a_plus_1 = a + 1.0
    product = b * c
    product_2 = product * d * (a_plus_1 * a_plus_1) * a_plus_b_plus_c_plus_d * 0.15915494309189535
    ratio = product_2 / (max(a, 1.0) * a_plus_b * a_plus_c * b_plus_d * c_plus_d)
    log_term = 0.5 * math.log(ratio)
    # a * (log R - (R - 1)), where R = (a + b)*(a + c)/(a*(a + b + c + d))
    expected = a_plus_b * a_plus_c / a_plus_b_plus_c_plus_d
    product_2 = a * d
    difference = product_2 - product
    if abs(difference) < (product_2 + product) * 0.75:
        product_3, product_lo = _two_product(a, d)
        product_4, product_lo_2 = _two_product(b, c)
        a_d_minus_b_c = product_3 - product_4 + (product_lo - product_lo_2)
    else:
        a_d_minus_b_c = difference
    subtracted_excess = a_d_minus_b_c / a_plus_b_plus_c_plus_d
    excess = -subtracted_excess
    deviance = _deviance(a, expected, excess)
    # b * (log R - (R - 1)), where R = (a + b)*(b + d)/(b*(a + b + c + d))
    expected = a_plus_b * b_plus_d / a_plus_b_plus_c_plus_d
    deviance_2 = _deviance(b, expected, subtracted_excess)
    # c * (log R - (R - 1)), where R = (a + c)*(c + d)/(c*(a + b + c + d))
    expected = a_plus_c * c_plus_d / a_plus_b_plus_c_plus_d
    deviance_3 = _deviance(c, expected, subtracted_excess)
    # d * (log R - (R - 1)), where R = (b + d)*(c + d)/(d*(a + b + c + d))
    expected = b_plus_d * c_plus_d / a_plus_b_plus_c_plus_d
    deviance_4 = _deviance(d, expected, excess)
    negative_logs = deviance + deviance_2 + (deviance_3 + deviance_4)
    # Outside these limits, a product above could overflow or underflow.
    all_hold = a >= 1e-24 and b >= 1e-24 and c >= 1e-24 and d >= 1e-24
    all_hold_2 = all_hold and a <= 1e+24 and b <= 1e+24 and c <= 1e+24
    in_range = all_hold_2 and d <= 1e+24
    log_size = positive_remainders - remainder_a - subtracted_remainders + log_term + negative_logs
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total = (
        8.1 + positive_remainders * positive_remainders * 6.2 + subtracted_remainders *
        subtracted_remainders * 6.5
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


def _log_increment_tiny(a: float, b: float, c: float, d: float) -> float:
    """The large terms cancelled by algebra, the rest in floats."""
    a_plus_b = a + b
    a_plus_c = a + c
    b_plus_d = b + d
    c_plus_d = c + d
    a_plus_b_plus_c_plus_d = c_plus_d + a_plus_b
    b_below_40 = b < 40.0
    c_below_40 = c < 40.0
    d_below_40 = d < 40.0
    remainder_b = _small_factorial_remainder(b) if b_below_40 else _large_remainder(b)
    remainder_c = _small_factorial_remainder(c) if c_below_40 else _large_remainder(c)
    remainder_d = _small_factorial_remainder(d) if d_below_40 else _large_remainder(d)
    remainder_a = _small_factorial_remainder(a) if a < 40.0 else _large_remainder(a)
    remainder_a_plus_b = (
        _small_factorial_remainder(a_plus_b) if a_plus_b < 40.0 else _large_remainder(a_plus_b)
    )
    remainder_a_plus_c = (
        _small_factorial_remainder(a_plus_c) if a_plus_c < 40.0 else _large_remainder(a_plus_c)
    )
    remainder_b_plus_d = (
        _small_factorial_remainder(b_plus_d) if b_plus_d < 40.0 else _large_remainder(b_plus_d)
    )
    remainder_c_plus_d = (
        _small_factorial_remainder(c_plus_d) if c_plus_d < 40.0 else _large_remainder(c_plus_d)
    )
    remainder_a_plus_b_plus_c_plus_d = (
        _small_factorial_remainder(a_plus_b_plus_c_plus_d) if a_plus_b_plus_c_plus_d < 40.0 else
        _large_remainder(a_plus_b_plus_c_plus_d)
    )
    total = (
        remainder_a_plus_b - (remainder_b + remainder_c + remainder_d + remainder_a) +
        remainder_a_plus_c + remainder_b_plus_d + remainder_c_plus_d
    )
    factorial_remainders = total - remainder_a_plus_b_plus_c_plus_d
    product = max(b, 1.0) * max(c, 1.0) * max(d, 1.0) * max(a_plus_b_plus_c_plus_d, 1.0)
    product_2 = product * a_plus_b * a_plus_c * b_plus_d * c_plus_d
    product = b * c
    product_3 = product * d
    product_4 = product_3 * max(a_plus_b, 1.0) * max(a_plus_c, 1.0) * max(b_plus_d, 1.0)
    ratio = product_2 / (product_4 * max(c_plus_d, 1.0) * a_plus_b_plus_c_plus_d)
    log_term = -0.5 * math.log(ratio)
    # 1/2 * log(b*c*d*(a + 1)**2*(a + b + c + d)/(2*pi*(a + b)*(a + c)*(b + d)*(c + d)*Max(1, a)))
    a_plus_1 = a + 1.0
    product_2 = max(a, 1.0) * a_plus_b * a_plus_c * b_plus_d * c_plus_d
    ratio = (
        product_3 * (a_plus_1 * a_plus_1) * a_plus_b_plus_c_plus_d * 0.15915494309189535 / product_2
    )
    log_term_2 = 0.5 * math.log(ratio)
    # a * (log R - (R - 1)), where R = (a + b)*(a + c)/(a*(a + b + c + d))
    expected = a_plus_b * a_plus_c / a_plus_b_plus_c_plus_d
    product_2 = a * d
    difference = product_2 - product
    if abs(difference) < (product_2 + product) * 0.75:
        product_3, product_lo = _two_product(a, d)
        product_4, product_lo_2 = _two_product(b, c)
        a_d_minus_b_c = product_3 - product_4 + (product_lo - product_lo_2)
    else:
        a_d_minus_b_c = difference
    subtracted_excess = a_d_minus_b_c / a_plus_b_plus_c_plus_d
    excess = -subtracted_excess
    deviance = _deviance(a, expected, excess)
    # b * (log R - (R - 1)), where R = (a + b)*(b + d)/(b*(a + b + c + d))
    expected = a_plus_b * b_plus_d / a_plus_b_plus_c_plus_d
    deviance_2 = _deviance(b, expected, subtracted_excess)
    # c * (log R - (R - 1)), where R = (a + c)*(c + d)/(c*(a + b + c + d))
    expected = a_plus_c * c_plus_d / a_plus_b_plus_c_plus_d
    deviance_3 = _deviance(c, expected, subtracted_excess)
    # d * (log R - (R - 1)), where R = (b + d)*(c + d)/(d*(a + b + c + d))
    expected = b_plus_d * c_plus_d / a_plus_b_plus_c_plus_d
    deviance_4 = _deviance(d, expected, excess)
    negative_logs = deviance + deviance_2 + (deviance_3 + deviance_4)
    # Outside these limits, a product above could overflow or underflow.
    all_hold = a >= 1e-16 and b >= 1e-16 and c >= 1e-16 and d >= 1e-16
    all_hold_2 = all_hold and a <= 1e+16 and b <= 1e+16 and c <= 1e+16
    in_range = all_hold_2 and d <= 1e+16
    log_size = factorial_remainders + log_term + log_term_2 + negative_logs
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total = 35.3 + log_term * log_term * 3.0 + log_term_2 * log_term_2 * 3.0
    variance = total + negative_logs * negative_logs * 30.5
    square = log_size * log_size
    allowed = max(square, 1.0)
    accepted = in_range and variance < allowed * 40.0
    return log_size if accepted else math.nan


def _log_increment_wide(a: float, b: float, c: float, d: float) -> float:
    """The balanced form in double-double."""
    outside = _log_increment_is_outside(a, b, c, d)
    if outside:
        return math.nan
    a_plus_b, a_plus_b_lo = _two_sum(a, b)
    a_plus_c, a_plus_c_lo = _two_sum(a, c)
    b_plus_d, b_plus_d_lo = _two_sum(b, d)
    c_plus_d, c_plus_d_lo = _two_sum(c, d)
    (
        a_plus_b_plus_c_plus_d, a_plus_b_plus_c_plus_d_lo
    ) = _wide_add(c_plus_d, c_plus_d_lo, a_plus_b, a_plus_b_lo)
    b_below_40 = b < 40.0
    c_below_40 = c < 40.0
    d_below_40 = d < 40.0
    remainder_b = _small_factorial_remainder(b) if b_below_40 else _large_remainder(b)
    remainder_c = _small_factorial_remainder(c) if c_below_40 else _large_remainder(c)
    remainder_d = _small_factorial_remainder(d) if d_below_40 else _large_remainder(d)
    remainder_a = _small_factorial_remainder(a) if a < 40.0 else _large_remainder(a)
    remainder_a_plus_b = (
        _small_factorial_remainder(a_plus_b) if a_plus_b < 40.0 else _large_remainder(a_plus_b)
    )
    remainder_a_plus_c = (
        _small_factorial_remainder(a_plus_c) if a_plus_c < 40.0 else _large_remainder(a_plus_c)
    )
    remainder_b_plus_d = (
        _small_factorial_remainder(b_plus_d) if b_plus_d < 40.0 else _large_remainder(b_plus_d)
    )
    remainder_c_plus_d = (
        _small_factorial_remainder(c_plus_d) if c_plus_d < 40.0 else _large_remainder(c_plus_d)
    )
    remainder_a_plus_b_plus_c_plus_d = (
        _small_factorial_remainder(a_plus_b_plus_c_plus_d) if a_plus_b_plus_c_plus_d < 40.0 else
        _large_remainder(a_plus_b_plus_c_plus_d)
    )
    b_below_1 = b < 1.0
    c_below_1 = c < 1.0
    d_below_1 = d < 1.0
    a_below_1 = a < 1.0
    a_plus_b_below_1 = a_plus_b < 1.0
    a_plus_c_below_1 = a_plus_c < 1.0
    b_plus_d_below_1 = b_plus_d < 1.0
    c_plus_d_below_1 = c_plus_d < 1.0
    holds = a_plus_b_plus_c_plus_d < 1.0
    # a * log((a + b)*(a + c)/(a*(a + b + c + d)))
    top, top_lo = _wide_multiply(a_plus_b, a_plus_b_lo, a_plus_c, a_plus_c_lo)
    bottom, bottom_lo = _wide_multiply(a, 0.0, a_plus_b_plus_c_plus_d, a_plus_b_plus_c_plus_d_lo)
    product, product_lo = _two_product(a, d)
    product_2, product_lo_2 = _two_product(b, c)
    difference, difference_lo = _two_difference(product, product_2)
    a_d_minus_b_c, a_d_minus_b_c_lo = _two_sum(
        difference, product_lo - product_lo_2 + difference_lo
    )
    total = abs(product_lo) + abs(product_lo_2) + abs(difference_lo)
    excess = -a_d_minus_b_c
    excess_below_0 = excess < 0.0
    chosen = top if excess_below_0 else bottom
    signed = math.copysign(1.0, excess)
    part = -(a_d_minus_b_c * signed)
    part_2 = -(a_d_minus_b_c_lo * signed)
    quotient, quotient_lo = _wide_divide(
        part, part_2, chosen, top_lo if excess_below_0 else bottom_lo
    )
    logarithm, logarithm_lo = _wide_log1p(quotient, quotient_lo)
    quotient_2 = total / abs(chosen) / (quotient + 1.0)
    log_term, log_term_lo = _wide_multiply(a, 0.0, logarithm * signed, logarithm_lo * signed)
    product = (min(abs(logarithm), 0.015625) * 1.86e-10 + quotient_2) * abs(a)
    # b * log((a + b)*(b + d)/(b*(a + b + c + d)))
    top, top_lo = _wide_multiply(a_plus_b, a_plus_b_lo, b_plus_d, b_plus_d_lo)
    bottom, bottom_lo = _wide_multiply(b, 0.0, a_plus_b_plus_c_plus_d, a_plus_b_plus_c_plus_d_lo)
    a_d_minus_b_c_below_0 = a_d_minus_b_c < 0.0
    chosen = top if a_d_minus_b_c_below_0 else bottom
    signed_2 = math.copysign(1.0, a_d_minus_b_c)
    product_2 = a_d_minus_b_c * signed_2
    product_3 = a_d_minus_b_c_lo * signed_2
    quotient, quotient_lo = _wide_divide(
        product_2, product_3, chosen, top_lo if a_d_minus_b_c_below_0 else bottom_lo
    )
    logarithm, logarithm_lo = _wide_log1p(quotient, quotient_lo)
    quotient_2 = total / abs(chosen) / (quotient + 1.0)
    log_term_2, log_term_lo_2 = _wide_multiply(
        b, 0.0, logarithm * signed_2, logarithm_lo * signed_2
    )
    product_4 = (min(abs(logarithm), 0.015625) * 1.86e-10 + quotient_2) * abs(b)
    # c * log((a + c)*(c + d)/(c*(a + b + c + d)))
    top, top_lo = _wide_multiply(a_plus_c, a_plus_c_lo, c_plus_d, c_plus_d_lo)
    bottom, bottom_lo = _wide_multiply(c, 0.0, a_plus_b_plus_c_plus_d, a_plus_b_plus_c_plus_d_lo)
    chosen = top if a_d_minus_b_c_below_0 else bottom
    quotient, quotient_lo = _wide_divide(
        product_2, product_3, chosen, top_lo if a_d_minus_b_c_below_0 else bottom_lo
    )
    logarithm, logarithm_lo = _wide_log1p(quotient, quotient_lo)
    quotient_2 = total / abs(chosen) / (quotient + 1.0)
    log_term_3, log_term_lo_3 = _wide_multiply(
        c, 0.0, logarithm * signed_2, logarithm_lo * signed_2
    )
    product_2 = (min(abs(logarithm), 0.015625) * 1.86e-10 + quotient_2) * abs(c)
    # d * log((b + d)*(c + d)/(d*(a + b + c + d)))
    top, top_lo = _wide_multiply(b_plus_d, b_plus_d_lo, c_plus_d, c_plus_d_lo)
    bottom, bottom_lo = _wide_multiply(d, 0.0, a_plus_b_plus_c_plus_d, a_plus_b_plus_c_plus_d_lo)
    chosen = top if excess_below_0 else bottom
    quotient, quotient_lo = _wide_divide(
        part, part_2, chosen, top_lo if excess_below_0 else bottom_lo
    )
    logarithm, logarithm_lo = _wide_log1p(quotient, quotient_lo)
    quotient_2 = total / abs(chosen) / (quotient + 1.0)
    log_term_4, log_term_lo_4 = _wide_multiply(d, 0.0, logarithm * signed, logarithm_lo * signed)
    product_3 = (min(abs(logarithm), 0.015625) * 1.86e-10 + quotient_2) * abs(d)
    # 1/2 * log(b**2*c**2*d**2*Max(1, a + b)*Max(1, a + c)/(2*pi*Max(1, a)*Max(1, b)*Max(1,
    # c)*Max(1, d)))
    product_5, product_lo = _two_product(b, b)
    product_6, product_lo_2 = _two_product(c, c)
    product_7, product_lo_3 = _two_product(d, d)
    product_8, product_lo_4 = _wide_multiply(product_5, product_lo, product_6, product_lo_2)
    product_5, product_lo = _wide_multiply(product_8, product_lo_4, product_7, product_lo_3)
    product_6, product_lo_2 = _wide_multiply(
        product_5, product_lo, 1.0 if a_plus_b_below_1 else a_plus_b, 0.0 if a_plus_b_below_1 else
        a_plus_b_lo
    )
    product_5, product_lo = _wide_multiply(
        product_6, product_lo_2, 1.0 if a_plus_c_below_1 else a_plus_c, 0.0 if a_plus_c_below_1 else
        a_plus_c_lo
    )
    product_6, product_lo_2 = _wide_multiply(
        product_5, product_lo, 0.15915494309189535, -9.839338337591243e-18
    )
    product_5, product_lo = _two_product(1.0 if a_below_1 else a, 1.0 if b_below_1 else b)
    product_7, product_lo_3 = _wide_multiply(product_5, product_lo, 1.0 if c_below_1 else c, 0.0)
    product_5, product_lo = _wide_multiply(product_7, product_lo_3, 1.0 if d_below_1 else d, 0.0)
    ratio, ratio_lo = _wide_divide(product_6, product_lo_2, product_5, product_lo)
    logarithm, logarithm_lo = _wide_log(ratio, ratio_lo)
    log_term_5 = logarithm * 0.5
    log_term_lo_5 = logarithm_lo * 0.5
    product_5 = (min(abs(logarithm), 0.015625) * 1.86e-10 + 2.13e-15) * 0.5
    a_plus_1, a_plus_1_lo = _two_sum(a, 1.0)
    product_6, product_lo = _wide_multiply(a_plus_1, a_plus_1_lo, a_plus_1, a_plus_1_lo)
    product_7, product_lo_2 = _wide_multiply(a_plus_b, a_plus_b_lo, a_plus_b, a_plus_b_lo)
    product_8, product_lo_3 = _wide_multiply(a_plus_c, a_plus_c_lo, a_plus_c, a_plus_c_lo)
    product_9, product_lo_4 = _wide_multiply(b_plus_d, b_plus_d_lo, b_plus_d, b_plus_d_lo)
    # 1/2 * log((a + 1)**2*Max(1, b + d)*Max(1, c + d)/((a + b)**2*(a + c)**2*(b + d)**2*Max(1, a +
    # b + c + d)))
    product_10, product_lo_5 = _wide_multiply(
        1.0 if b_plus_d_below_1 else b_plus_d, 0.0 if b_plus_d_below_1 else b_plus_d_lo, 1.0 if
        c_plus_d_below_1 else c_plus_d, 0.0 if c_plus_d_below_1 else c_plus_d_lo
    )
    product_11, product_lo_6 = _wide_multiply(product_10, product_lo_5, product_6, product_lo)
    product_6, product_lo = _wide_multiply(
        1.0 if holds else a_plus_b_plus_c_plus_d, 0.0 if holds else a_plus_b_plus_c_plus_d_lo,
        product_7, product_lo_2
    )
    product_7, product_lo_2 = _wide_multiply(product_6, product_lo, product_8, product_lo_3)
    product_6, product_lo = _wide_multiply(product_7, product_lo_2, product_9, product_lo_4)
    ratio, ratio_lo = _wide_divide(product_11, product_lo_6, product_6, product_lo)
    logarithm, logarithm_lo = _wide_log(ratio, ratio_lo)
    log_term_6 = logarithm * 0.5
    log_term_lo_6 = logarithm_lo * 0.5
    product_6 = (min(abs(logarithm), 0.015625) * 1.86e-10 + 2.36e-15) * 0.5
    # 1 * log((a + b + c + d)/(c + d))
    ratio, ratio_lo = _wide_divide(
        a_plus_b_plus_c_plus_d, a_plus_b_plus_c_plus_d_lo, c_plus_d, c_plus_d_lo
    )
    log_term_7, log_term_lo_7 = _wide_log(ratio, ratio_lo)
    abs_log_term_7 = abs(log_term_7)
    # Outside these limits, a product above could overflow or underflow.
    all_hold = a >= 1e-22 and b >= 1e-22 and c >= 1e-22 and d >= 1e-22
    all_hold_2 = all_hold and a <= 1e+22 and b <= 1e+22 and c <= 1e+22
    in_range = all_hold_2 and d <= 1e+22
    difference, difference_lo = _two_difference(-remainder_b, remainder_c)
    total = abs(remainder_b) * 7.11e-16 + (1.6 if b_below_1 else 0.4)
    total_2 = abs(remainder_c) * 7.11e-16 + (1.6 if c_below_1 else 0.4)
    total_3, total_lo = _wide_add(difference, difference_lo, -remainder_d, 0.0)
    total_4 = abs(remainder_d) * 7.11e-16 + (1.6 if d_below_1 else 0.4)
    total_5, total_lo_2 = _wide_add(total_3, total_lo, -remainder_a, 0.0)
    total_3 = abs(remainder_a) * 7.11e-16 + (1.6 if a_below_1 else 0.4)
    total_6, total_lo = _wide_add(total_5, total_lo_2, remainder_a_plus_b, 0.0)
    total_5 = abs(remainder_a_plus_b) * 7.11e-16 + (1.6 if a_plus_b_below_1 else 0.4)
    total_7, total_lo_2 = _wide_add(total_6, total_lo, remainder_a_plus_c, 0.0)
    total_6 = abs(remainder_a_plus_c) * 7.11e-16 + (1.6 if a_plus_c_below_1 else 0.4)
    total_8, total_lo = _wide_add(total_7, total_lo_2, remainder_b_plus_d, 0.0)
    total_7 = abs(remainder_b_plus_d) * 7.11e-16 + (1.6 if b_plus_d_below_1 else 0.4)
    total_9, total_lo_2 = _wide_add(total_8, total_lo, remainder_c_plus_d, 0.0)
    total_8 = abs(remainder_c_plus_d) * 7.11e-16 + (1.6 if c_plus_d_below_1 else 0.4)
    total_10, total_lo = _wide_add(total_9, total_lo_2, -remainder_a_plus_b_plus_c_plus_d, 0.0)
    total_9 = abs(remainder_a_plus_b_plus_c_plus_d) * 7.11e-16 + (1.6 if holds else 0.4)
    total_11, total_lo_2 = _wide_add(total_10, total_lo, log_term, log_term_lo)
    total_10 = abs(log_term) * 1.74e-15 + product
    total_12, total_lo = _wide_add(total_11, total_lo_2, log_term_2, log_term_lo_2)
    total_11 = abs(log_term_2) * 1.74e-15 + product_4
    total_13, total_lo_2 = _wide_add(total_12, total_lo, log_term_3, log_term_lo_3)
    total_12 = abs(log_term_3) * 1.74e-15 + product_2
    total_14, total_lo = _wide_add(total_13, total_lo_2, log_term_4, log_term_lo_4)
    total_13 = abs(log_term_4) * 1.74e-15 + product_3
    total_15, total_lo_2 = _wide_add(total_14, total_lo, log_term_5, log_term_lo_5)
    total_14 = abs(log_term_5) * 1e-15 + product_5
    total_16, total_lo = _wide_add(total_15, total_lo_2, log_term_6, log_term_lo_6)
    total_15 = abs(log_term_6) * 1e-15 + product_6
    log_size, _ = _wide_add(total_16, total_lo, log_term_7, log_term_lo_7)
    total_16 = abs_log_term_7 * 1e-15 + (min(abs_log_term_7, 0.015625) * 1.86e-10 + 1e-15)
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total_17 = total * total + total_2 * total_2 + total_4 * total_4 + total_3 * total_3
    total = total_17 + total_5 * total_5 + total_6 * total_6 + total_7 * total_7
    total_2 = total + total_8 * total_8 + total_9 * total_9 + total_10 * total_10
    total = total_2 + total_11 * total_11 + total_12 * total_12 + total_13 * total_13
    variance = total + total_14 * total_14 + total_15 * total_15 + total_16 * total_16
    square = log_size * log_size
    allowed = max(square, 1.0)
    accepted = in_range and variance < allowed * 40.0
    return log_size if accepted else math.nan


def _log_increment_is_outside(a: float, b: float, c: float, d: float) -> bool:
    """Whether a point is surely outside the domain."""
    all_hold = not (-a >= 0.0) and not (-b >= 0.0)
    all_hold_2 = all_hold and not (-c >= 0.0)
    all_hold = all_hold_2 and not (-d >= 0.0) and not math.isnan(a)
    all_hold_2 = all_hold and not math.isnan(b) and not math.isnan(c)
    return not (all_hold_2 and not math.isnan(d))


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


def _log_increment_plain(a: float, b: float, c: float, d: float) -> float:
    """The plain sum in double-double, for any sign."""
    outside = _log_increment_is_outside(a, b, c, d)
    if outside:
        return math.nan
    number, subtracted_log_term_lo, wide_log_gamma = _wide_log_gamma(b, 0.0)
    log_term = -number
    log_term_lo = -subtracted_log_term_lo
    number_2, subtracted_log_term_lo, wide_log_gamma_2 = _wide_log_gamma(c, 0.0)
    log_term_2 = -number_2
    log_term_lo_2 = -subtracted_log_term_lo
    number_3, subtracted_log_term_lo, wide_log_gamma_3 = _wide_log_gamma(d, 0.0)
    log_term_3 = -number_3
    log_term_lo_3 = -subtracted_log_term_lo
    a_plus_1, a_plus_1_lo = _two_sum(a, 1.0)
    number_4, subtracted_log_term_lo, wide_log_gamma_4 = _wide_log_gamma(a_plus_1, a_plus_1_lo)
    log_term_4 = -number_4
    log_term_lo_4 = -subtracted_log_term_lo
    a_plus_b, a_plus_b_lo = _two_sum(a, b)
    number_5, wide_log_gamma_5, wide_log_gamma_6 = _wide_log_gamma(a_plus_b, a_plus_b_lo)
    a_plus_c, a_plus_c_lo = _two_sum(a, c)
    number_6, wide_log_gamma_7, wide_log_gamma_8 = _wide_log_gamma(a_plus_c, a_plus_c_lo)
    b_plus_d, b_plus_d_lo = _two_sum(b, d)
    number_7, wide_log_gamma_9, wide_log_gamma_10 = _wide_log_gamma(b_plus_d, b_plus_d_lo)
    c_plus_d, c_plus_d_lo = _two_sum(c, d)
    number_8, wide_log_gamma_11, wide_log_gamma_12 = _wide_log_gamma(c_plus_d, c_plus_d_lo)
    (
        a_plus_b_plus_c_plus_d, a_plus_b_plus_c_plus_d_lo
    ) = _wide_add(c_plus_d, c_plus_d_lo, a_plus_b, a_plus_b_lo)
    number_9, subtracted_log_term_lo, error = _wide_log_gamma(
        a_plus_b_plus_c_plus_d, a_plus_b_plus_c_plus_d_lo
    )
    abs_number_9 = abs(number_9)
    steepest = abs_number_9 / (a_plus_b_plus_c_plus_d + 1.0) + 1.0 / a_plus_b_plus_c_plus_d + 2.0
    log_term_5 = -number_9
    log_term_lo_5 = -subtracted_log_term_lo
    log_term_6, log_term_lo_6 = _wide_log(a_plus_1, a_plus_1_lo)
    abs_log_term_6 = abs(log_term_6)
    all_hold = a >= 5e-324 and b >= 5e-324 and c >= 5e-324 and d >= 5e-324
    size = abs(a)
    size_2 = abs(b)
    size_3 = abs(c)
    size_4 = abs(d)
    all_hold_2 = (size >= 1e-280 or size == 0.0) and (size_2 >= 1e-280 or size_2 == 0.0)
    all_hold_3 = all_hold_2 and (size_3 >= 1e-280 or size_3 == 0.0)
    inside = all_hold and all_hold_3 and (size_4 >= 1e-280 or size_4 == 0.0)
    total, total_lo = _wide_add(log_term, log_term_lo, log_term_2, log_term_lo_2)
    total_2 = abs(number) * 7.11e-16 + wide_log_gamma
    total_3 = abs(number_2) * 7.11e-16 + wide_log_gamma_2
    total_4, total_lo_2 = _wide_add(total, total_lo, log_term_3, log_term_lo_3)
    total = abs(number_3) * 7.11e-16 + wide_log_gamma_3
    total_5, total_lo = _wide_add(total_4, total_lo_2, log_term_4, log_term_lo_4)
    total_4 = abs(number_4) * 7.11e-16 + wide_log_gamma_4
    total_6, total_lo_2 = _wide_add(total_5, total_lo, number_5, wide_log_gamma_5)
    total_5 = abs(number_5) * 7.11e-16 + wide_log_gamma_6
    total_7, total_lo = _wide_add(total_6, total_lo_2, number_6, wide_log_gamma_7)
    total_6 = abs(number_6) * 7.11e-16 + wide_log_gamma_8
    total_8, total_lo_2 = _wide_add(total_7, total_lo, number_7, wide_log_gamma_9)
    total_7 = abs(number_7) * 7.11e-16 + wide_log_gamma_10
    total_9, total_lo = _wide_add(total_8, total_lo_2, number_8, wide_log_gamma_11)
    total_8 = abs(number_8) * 7.11e-16 + wide_log_gamma_12
    total_10, total_lo_2 = _wide_add(total_9, total_lo, log_term_5, log_term_lo_5)
    total_9 = (
        abs_number_9 * 7.11e-16 + (error + steepest * (abs(a_plus_b_plus_c_plus_d) * 7.11e-16))
    )
    log_size, _ = _wide_add(total_10, total_lo_2, log_term_6, log_term_lo_6)
    total_10 = abs_log_term_6 * 1e-15 + min(abs_log_term_6, 0.015625) * 1.86e-10
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total_11 = total_2 * total_2 + total_3 * total_3 + total * total + total_4 * total_4
    total = total_11 + total_5 * total_5 + total_6 * total_6 + total_7 * total_7
    variance = total + total_8 * total_8 + total_9 * total_9 + total_10 * total_10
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


def _log_increment_last_resort(a: float, b: float, c: float, d: float) -> float:
    """The plain sum in decimal arithmetic, one element at a time."""
    outside = _log_increment_is_outside(a, b, c, d)
    if outside:
        return math.nan
    return float(_with_digits(_log_increment_or_limit, 30.0, a, b, c, d))


def _log_increment_or_limit(a: Decimal, b: Decimal, c: Decimal, d: Decimal) -> Decimal:
    total = (
        (Decimal(1) if a.copy_abs() == Decimal("inf") else Decimal(0)) + (Decimal(1) if b.copy_abs()
        == Decimal("inf") else Decimal(0))
    )
    total_2 = total + (Decimal(1) if c.copy_abs() == Decimal("inf") else Decimal(0))
    infinities = total_2 + (Decimal(1) if d.copy_abs() == Decimal("inf") else Decimal(0))
    if infinities == Decimal(0):
        log_size, sign = _log_increment_decimal(a, b, c, d)
    elif infinities == Decimal(1):
        smaller = min(max(a, Decimal("-1E+400")), Decimal("1E+400"))
        near, _ = _log_increment_decimal(
            smaller, min(max(b, Decimal("-1E+400")), Decimal("1E+400")), min(max(c,
            Decimal("-1E+400")), Decimal("1E+400")), min(max(d, Decimal("-1E+400")),
            Decimal("1E+400"))
        )
        smaller = min(max(a, Decimal("-1E+800")), Decimal("1E+800"))
        far, log_increment_decimal = _log_increment_decimal(
            smaller, min(max(b, Decimal("-1E+800")), Decimal("1E+800")), min(max(c,
            Decimal("-1E+800")), Decimal("1E+800")), min(max(d, Decimal("-1E+800")),
            Decimal("1E+800"))
        )
        difference = far - near
        # log F has settled between two huge stand-ins, or it diverges.
        has_settled = (
            far == near or difference.copy_abs() <
            Decimal("1.000000000000000038494869749191839081371989361591338301396127643500358E-25")
        )
        log_size, sign = (
            far if has_settled else difference * Decimal("inf"), log_increment_decimal
        )
    else:
        log_size, sign = Decimal("nan"), Decimal(1)
    return log_size * sign.copy_abs()


def _log_increment_decimal(
    a: Decimal, b: Decimal, c: Decimal, d: Decimal
) -> tuple[Decimal, Decimal]:
    """A float 2^-e has 53 + e decimal places, so these digits make sums of inputs exact."""
    size = Decimal(a.adjusted() * 10) / 3
    size_2 = Decimal(b.adjusted() * 10) / 3
    size_3 = Decimal(c.adjusted() * 10) / 3
    size_4 = Decimal(d.adjusted() * 10) / 3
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
    return _with_digits(_log_increment_decimal_sum, digits, a, b, c, d)


def _log_increment_decimal_sum(
    a: Decimal, b: Decimal, c: Decimal, d: Decimal
) -> tuple[Decimal, Decimal]:
    """log|F| as a plain sum, and the sign of F."""
    all_hold = a > Decimal(0) and b > Decimal(0) and c > Decimal(0) and d > Decimal(0)
    if all_hold:
        digits = (
            Decimal(((b + Decimal(1)).copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        total = (
            Decimal(Decimal(2).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        subtracted_log_term = _with_digits(_decimal_log_gamma, digits, b, total)
        digits = (
            Decimal(((c + Decimal(1)).copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        subtracted_log_term_2 = _with_digits(_decimal_log_gamma, digits, c, total)
        digits = (
            Decimal(((d + Decimal(1)).copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        subtracted_log_term_3 = _with_digits(_decimal_log_gamma, digits, d, total)
        a_plus_1 = a + Decimal(1)
        digits = (
            Decimal(((a_plus_1 + Decimal(1)).copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        subtracted_log_term_4 = _with_digits(_decimal_log_gamma, digits, a_plus_1, total)
        a_plus_b = a + b
        size = a_plus_b + Decimal(1)
        digits = (
            Decimal((size.copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        log_term = _with_digits(_decimal_log_gamma, digits, a_plus_b, total)
        a_plus_c = a + c
        size = a_plus_c + Decimal(1)
        digits = (
            Decimal((size.copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        log_term_2 = _with_digits(_decimal_log_gamma, digits, a_plus_c, total)
        b_plus_d = b + d
        size = b_plus_d + Decimal(1)
        digits = (
            Decimal((size.copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        log_term_3 = _with_digits(_decimal_log_gamma, digits, b_plus_d, total)
        c_plus_d = c + d
        size = c_plus_d + Decimal(1)
        digits = (
            Decimal((size.copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        log_term_4 = _with_digits(_decimal_log_gamma, digits, c_plus_d, total)
        a_plus_b_plus_c_plus_d = c_plus_d + a_plus_b
        digits = (
            Decimal(((a_plus_b_plus_c_plus_d + Decimal(1)).copy_abs() + Decimal(1)).adjusted() * 10)
            / 3 * Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        subtracted_log_term_5 = _with_digits(
            _decimal_log_gamma, digits, a_plus_b_plus_c_plus_d, total
        )
        log_term_5 = _with_digits(_log_to_digits, total, a_plus_1)
        total = (
            log_term - (subtracted_log_term + subtracted_log_term_2 + subtracted_log_term_3 +
            subtracted_log_term_4) + log_term_2 + log_term_3 + log_term_4
        )
        total_2 = total - subtracted_log_term_5 + log_term_5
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


def _log_to_digits(x: Decimal) -> Decimal:
    return _decimal_log(x)


def _central_tail(a: float, b: float, c: float, d: float) -> float:
    """The lower tail from the characteristic function, for large shapes near the centre."""
    (
        cumulant_1, cumulant_2, cumulant_3, cumulant_4, cumulant_5, cumulant_6, cumulant_7,
        cumulant_8, cumulant_9, cumulant_10, cumulant_11, cumulant_12, cumulant_13, cumulant_14,
        cumulant_15, cumulant_16
    ) = _scaled_cumulants(a, b, c, d)
    spacing = 0.5 / math.sqrt(2.0 * cumulant_2)
    node = 17.5
    total = 0.0
    for _ in range(18):
        t = node * spacing
        t_square = t * t
        product = (
            (cumulant_10 - (cumulant_12 - (cumulant_14 - cumulant_16 * t_square) * t_square) *
            t_square) * t_square
        )
        difference = (
            cumulant_2 - (cumulant_4 - (cumulant_6 - (cumulant_8 - product) * t_square) * t_square)
            * t_square
        )
        log_size = -(t_square * difference)
        product = (
            (cumulant_9 - (cumulant_11 - (cumulant_13 - cumulant_15 * t_square) * t_square) *
            t_square) * t_square
        )
        difference = (
            cumulant_1 - (cumulant_3 - (cumulant_5 - (cumulant_7 - product) * t_square) * t_square)
            * t_square
        )
        phase = t * difference
        node, total, done = node - 1.0, total + _exp(log_size) * math.sin(phase) / node, node < 1.0
        if done:
            break
    else:
        node = math.nan
        total = math.nan
    return 0.5 + total / 3.141592653589793


def _scaled_cumulants(a: float, b: float, c: float, d: float) -> tuple[float, ...]:
    """The coefficients of t, t^2, ... in log E[exp(t W)], by Stirling's series for each gamma."""
    over_a_1 = 1.0 / a
    over_b_1 = 1.0 / b
    over_c_1 = 1.0 / c
    over_d_1 = 1.0 / d
    above = over_b_1 + over_c_1
    below = over_a_1 + over_d_1
    even_1 = above + below
    odd_1 = above - below
    over_a_2 = over_a_1 * over_a_1
    over_b_2 = over_b_1 * over_b_1
    over_c_2 = over_c_1 * over_c_1
    over_d_2 = over_d_1 * over_d_1
    above = over_b_2 + over_c_2
    below = over_a_2 + over_d_2
    even_2 = above + below
    odd_2 = above - below
    over_a_3 = over_a_2 * over_a_1
    over_b_3 = over_b_2 * over_b_1
    over_c_3 = over_c_2 * over_c_1
    over_d_3 = over_d_2 * over_d_1
    above = over_b_3 + over_c_3
    below = over_a_3 + over_d_3
    even_3 = above + below
    odd_3 = above - below
    over_a_4 = over_a_3 * over_a_1
    over_b_4 = over_b_3 * over_b_1
    over_c_4 = over_c_3 * over_c_1
    over_d_4 = over_d_3 * over_d_1
    above = over_b_4 + over_c_4
    below = over_a_4 + over_d_4
    even_4 = above + below
    odd_4 = above - below
    over_a_5 = over_a_4 * over_a_1
    over_b_5 = over_b_4 * over_b_1
    over_c_5 = over_c_4 * over_c_1
    over_d_5 = over_d_4 * over_d_1
    above = over_b_5 + over_c_5
    below = over_a_5 + over_d_5
    even_5 = above + below
    odd_5 = above - below
    over_a_6 = over_a_5 * over_a_1
    over_b_6 = over_b_5 * over_b_1
    over_c_6 = over_c_5 * over_c_1
    over_d_6 = over_d_5 * over_d_1
    above = over_b_6 + over_c_6
    below = over_a_6 + over_d_6
    even_6 = above + below
    odd_6 = above - below
    over_a_7 = over_a_6 * over_a_1
    over_b_7 = over_b_6 * over_b_1
    over_c_7 = over_c_6 * over_c_1
    over_d_7 = over_d_6 * over_d_1
    above = over_b_7 + over_c_7
    below = over_a_7 + over_d_7
    even_7 = above + below
    odd_7 = above - below
    over_a_8 = over_a_7 * over_a_1
    over_b_8 = over_b_7 * over_b_1
    over_c_8 = over_c_7 * over_c_1
    over_d_8 = over_d_7 * over_d_1
    above = over_b_8 + over_c_8
    below = over_a_8 + over_d_8
    even_8 = above + below
    odd_8 = above - below
    over_a_9 = over_a_8 * over_a_1
    over_b_9 = over_b_8 * over_b_1
    over_c_9 = over_c_8 * over_c_1
    over_d_9 = over_d_8 * over_d_1
    above = over_b_9 + over_c_9
    below = over_a_9 + over_d_9
    even_9 = above + below
    odd_9 = above - below
    over_a_10 = over_a_9 * over_a_1
    over_b_10 = over_b_9 * over_b_1
    over_c_10 = over_c_9 * over_c_1
    over_d_10 = over_d_9 * over_d_1
    above = over_b_10 + over_c_10
    below = over_a_10 + over_d_10
    even_10 = above + below
    odd_10 = above - below
    over_a_11 = over_a_10 * over_a_1
    over_b_11 = over_b_10 * over_b_1
    over_c_11 = over_c_10 * over_c_1
    over_d_11 = over_d_10 * over_d_1
    above = over_b_11 + over_c_11
    below = over_a_11 + over_d_11
    even_11 = above + below
    odd_11 = above - below
    over_a_12 = over_a_11 * over_a_1
    over_b_12 = over_b_11 * over_b_1
    over_c_12 = over_c_11 * over_c_1
    over_d_12 = over_d_11 * over_d_1
    above = over_b_12 + over_c_12
    below = over_a_12 + over_d_12
    even_12 = above + below
    odd_12 = above - below
    over_a_13 = over_a_12 * over_a_1
    over_b_13 = over_b_12 * over_b_1
    over_c_13 = over_c_12 * over_c_1
    over_d_13 = over_d_12 * over_d_1
    above = over_b_13 + over_c_13
    below = over_a_13 + over_d_13
    even_13 = above + below
    odd_13 = above - below
    over_a_14 = over_a_13 * over_a_1
    over_b_14 = over_b_13 * over_b_1
    over_c_14 = over_c_13 * over_c_1
    over_d_14 = over_d_13 * over_d_1
    above = over_b_14 + over_c_14
    below = over_a_14 + over_d_14
    even_14 = above + below
    odd_14 = above - below
    over_a_15 = over_a_14 * over_a_1
    over_b_15 = over_b_14 * over_b_1
    over_c_15 = over_c_14 * over_c_1
    over_d_15 = over_d_14 * over_d_1
    above = over_b_15 + over_c_15
    below = over_a_15 + over_d_15
    even_15 = above + below
    cumulant_16 = 0.004166666666666667 * even_15
    cumulant_14 = 0.03571428571428571 * even_14
    cumulant_15 = -0.004761904761904762 * odd_14
    cumulant_13 = -0.038461538461538464 * odd_13
    cumulant_14_2 = cumulant_14 + 0.005494505494505495 * even_13
    cumulant_11 = -0.08333333333333333 * odd_12
    cumulant_12 = 0.041666666666666664 * even_12
    cumulant_13_2 = cumulant_13 + -0.00641025641025641 * odd_12
    cumulant_10 = 0.08333333333333333 * even_11
    cumulant_11_2 = cumulant_11 + -0.045454545454545456 * odd_11
    cumulant_12_2 = cumulant_12 + 0.007575757575757576 * even_11
    cumulant_9 = -0.08333333333333333 * odd_10
    cumulant_10_2 = cumulant_10 + 0.05 * even_10
    cumulant_11 = cumulant_11_2 + -0.00909090909090909 * odd_10
    cumulant_6 = -0.07777777777777778 * even_9
    cumulant_8 = 0.08333333333333333 * even_9
    cumulant_9_2 = cumulant_9 + -0.05555555555555555 * odd_9
    cumulant_10 = cumulant_10_2 + 0.011111111111111112 * even_9
    cumulant_5 = 0.058333333333333334 * odd_8
    cumulant_7 = -0.08333333333333333 * odd_8
    cumulant_8_2 = cumulant_8 + 0.0625 * even_8
    cumulant_9 = cumulant_9_2 + -0.013888888888888888 * odd_8
    cumulant_4 = -0.041666666666666664 * even_7
    cumulant_6_2 = cumulant_6 + 0.08333333333333333 * even_7
    cumulant_7_2 = cumulant_7 + -0.07142857142857142 * odd_7
    cumulant_8 = cumulant_8_2 + 0.017857142857142856 * even_7
    cumulant_3 = 0.027777777777777776 * odd_6
    cumulant_5_2 = cumulant_5 + -0.08333333333333333 * odd_6
    cumulant_6 = cumulant_6_2 + 0.08333333333333333 * even_6
    cumulant_7 = cumulant_7_2 + -0.023809523809523808 * odd_6
    cumulant_2 = -0.016666666666666666 * even_5
    cumulant_4_2 = cumulant_4 + 0.08333333333333333 * even_5
    cumulant_5 = cumulant_5_2 + -0.1 * odd_5
    cumulant_6_2 = cumulant_6 + 0.03333333333333333 * even_5
    cumulant_1 = 0.008333333333333333 * odd_4
    cumulant_3_2 = cumulant_3 + -0.08333333333333333 * odd_4
    cumulant_4 = cumulant_4_2 + 0.125 * even_4
    cumulant_5_2 = cumulant_5 + -0.05 * odd_4
    product = 0.08333333333333333 * even_3
    cumulant_2_2 = cumulant_2 + product
    cumulant_3 = cumulant_3_2 + -0.16666666666666666 * odd_3
    cumulant_4_2 = cumulant_4 + product
    cumulant_1_2 = cumulant_1 + -0.08333333333333333 * odd_2
    cumulant_2 = cumulant_2_2 + 0.25 * even_2
    cumulant_3_2 = cumulant_3 + -0.16666666666666666 * odd_2
    cumulant_1 = cumulant_1_2 + -0.5 * odd_1
    cumulant_2_2 = cumulant_2 + 0.5 * even_1
    # a d - b c, from exact products
    product, product_lo = _two_product(a, d)
    product_2, product_lo_2 = _two_product(b, c)
    total, _ = _wide_add(product, product_lo, -product_2, -product_lo_2)
    return (
        cumulant_1 + math.log1p(-(total / (a * d))), cumulant_2_2, cumulant_3_2, cumulant_4_2,
        cumulant_5_2, cumulant_6_2, cumulant_7, cumulant_8, cumulant_9, cumulant_10, cumulant_11,
        cumulant_12_2, cumulant_13_2, cumulant_14_2, cumulant_15, cumulant_16
    )


def _small_shape_tail(a: float, b: float, c: float, d: float) -> float:
    """The lower tail for b < 1, from how far b moves the upper tail away from 1."""
    rest = a + c + d
    j = 0.0
    term = 1.0
    extra_term = 0.0
    total = 1.0
    extra_total = 0.0
    for _ in range(600):
        a_j = a + j
        d_j = d + j
        rest_j = rest + j
        j_2 = j + 1.0
        ratio = a_j * d_j / (j_2 * rest_j)
        # what b adds to the ratio of two terms, with the factor b taken out exactly
        product = b * (a_j + d_j + b - ratio * (j_2 + rest_j + b))
        extra_ratio = product / ((j_2 + b) * (rest_j + b))
        extra_term_2 = extra_term * (ratio + extra_ratio) + term * extra_ratio
        term_2 = term * ratio
        total_2 = total + term_2
        extra_total_2 = extra_total + extra_term_2
        product = 1.3877787807814457e-17 * (b * total_2 + abs(extra_total_2))
        j, term, extra_term, total, extra_total, done = (
            j_2, term_2, extra_term_2, total_2, extra_total_2, b * term_2 + abs(extra_term_2) <
            product
        )
        if done:
            break
    else:
        j = math.nan
        term = math.nan
        extra_term = math.nan
        total = math.nan
        extra_total = math.nan
    # the leading powers of the four gamma ratios share one log, where they cannot cancel
    log_powers = b * math.log(a * d / rest)
    log_rising_excess = _log_rising_excess(d, b)
    log_rising_excess_2 = _log_rising_excess(rest, b)
    log_rising_excess_3 = _log_rising_excess(a, b)
    log_rising_excess_4 = _log_rising_excess(1.0, b)
    log_factor = (
        log_powers + (log_rising_excess - log_rising_excess_2 + (log_rising_excess_3 -
        log_rising_excess_4))
    )
    return -math.expm1(log_factor + math.log1p(extra_total / total))


def _log_rising_excess(x: float, b: float) -> float:
    return _first_answer(
        (_log_rising_excess_small_offset, _log_rising_excess_balanced, _log_rising_excess_wide,
        _log_rising_excess_plain, _log_rising_excess_last_resort), x, b
    )


def _log_rising_excess_small_offset(x: float, b: float) -> float:
    """Keeps its relative accuracy as an offset tends to 0."""
    abs_b = abs(b)
    all_hold = abs_b < 0.5 and (abs_b >= 1e-300 or b == 0.0)
    if all_hold and b * -2.0 <= x:
        log_size = _ratio_excess(x, b)
        product = abs_b * 2.0
        # Outside these limits, a product above could overflow or underflow.
        in_range = x >= 1e-90 and b >= 1e-90 and x <= 1e+90 and b <= 1e+90
        square = log_size * log_size
        # Estimate the rounding error, and leave doubtful elements to the next tier.
        variance = product * product + square * 6.0
        allowed = max(square, 1.0)
        allowed_2 = min(allowed, 4.0 * max(square, b * b) + 5e-324)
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


def _log_rising_excess_balanced(x: float, b: float) -> float:
    """The large terms cancelled by algebra, the rest in floats."""
    b_plus_x = b + x
    remainder_x = _small_gamma_remainder(x) if x < 40.0 else _large_remainder(x)
    remainder_b_plus_x = (
        _small_gamma_remainder(b_plus_x) if b_plus_x < 40.0 else _large_remainder(b_plus_x)
    )
    # 1/2 * log(x/(b + x))
    ratio = x / b_plus_x
    log_term = 0.5 * math.log(ratio)
    # -b * (log R - (R - 1)), where R = x/(b + x)
    expected = b * x / b_plus_x
    b_square = b * b
    subtracted_excess = b_square / b_plus_x
    excess = -subtracted_excess
    deviance = _deviance(b, expected, excess)
    # -x * (log R - (R - 1)), where R = x/(b + x)
    expected_2 = x * x / b_plus_x
    excess = -expected
    deviance_2 = _deviance(x, expected_2, excess)
    subtracted_positive_logs = deviance + deviance_2
    # Outside these limits, a product above could overflow or underflow.
    in_range = x >= 1e-90 and b >= 1e-90 and x <= 1e+90 and b <= 1e+90
    log_size = remainder_b_plus_x - remainder_x + log_term - subtracted_positive_logs
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total = 0.5 + remainder_b_plus_x * remainder_b_plus_x * 3.2 + remainder_x * remainder_x * 4.0
    variance = (
        total + log_term * log_term * 3.0 + subtracted_positive_logs * subtracted_positive_logs *
        19.0
    )
    square = log_size * log_size
    allowed = max(square, 1.0)
    allowed_2 = min(allowed, 4.0 * max(square, b_square) + 5e-324)
    accepted = in_range and variance < allowed_2 * 40.0
    return log_size if accepted else math.nan


def _log_rising_excess_wide(x: float, b: float) -> float:
    """The balanced form in double-double."""
    outside = _log_rising_excess_is_outside(x, b)
    if outside:
        return math.nan
    b_plus_x, b_plus_x_lo = _two_sum(b, x)
    remainder_x = _small_factorial_remainder(x) if x < 40.0 else _large_remainder(x)
    remainder_b_plus_x = (
        _small_factorial_remainder(b_plus_x) if b_plus_x < 40.0 else _large_remainder(b_plus_x)
    )
    x_below_1 = x < 1.0
    b_plus_x_below_1 = b_plus_x < 1.0
    rest = -b
    # b * log((b + x)/x)
    quotient, quotient_lo = _wide_divide(b, 0.0, x, 0.0)
    logarithm, logarithm_lo = _wide_log1p(quotient, quotient_lo)
    product = min(abs(logarithm), 0.015625) * 1.86e-10
    log_term, log_term_lo = _wide_multiply(b, 0.0, logarithm, logarithm_lo)
    abs_b = abs(b)
    # x * log((b + x)/x)
    log_term_2, log_term_lo_2 = _wide_multiply(x, 0.0, logarithm, logarithm_lo)
    # 1/2 * log(x**2*Max(1, b + x)/((b + x)**2*Max(1, x)))
    product_2, product_lo = _two_product(x, x)
    product_3, product_lo_2 = _wide_multiply(b_plus_x, b_plus_x_lo, b_plus_x, b_plus_x_lo)
    product_4, product_lo_3 = _wide_multiply(
        product_2, product_lo, 1.0 if b_plus_x_below_1 else b_plus_x, 0.0 if b_plus_x_below_1 else
        b_plus_x_lo
    )
    product_2, product_lo = _wide_multiply(1.0 if x_below_1 else x, 0.0, product_3, product_lo_2)
    ratio, ratio_lo = _wide_divide(product_4, product_lo_3, product_2, product_lo)
    logarithm, logarithm_lo = _wide_log(ratio, ratio_lo)
    log_term_3 = logarithm * 0.5
    log_term_lo_3 = logarithm_lo * 0.5
    product_2 = (min(abs(logarithm), 0.015625) * 1.86e-10 + 1.42e-15) * 0.5
    # Outside these limits, a product above could overflow or underflow.
    in_range = x >= 1e-45 and b >= 1e-45 and x <= 1e+45 and b <= 1e+45
    total, total_lo = _two_sum(-remainder_x, remainder_b_plus_x)
    total_2 = abs(remainder_x) * 7.11e-16 + (1.6 if x_below_1 else 0.4)
    total_3 = abs(remainder_b_plus_x) * 7.11e-16 + (1.6 if b_plus_x_below_1 else 0.4)
    total_4, total_lo_2 = _wide_add(total, total_lo, rest, 0.0)
    product_3 = abs_b * 7.11e-16
    total, total_lo = _wide_add(total_4, total_lo_2, log_term, log_term_lo)
    total_4 = abs(log_term) * 1.42e-15 + product * abs_b
    total_5, total_lo_2 = _wide_add(total, total_lo, log_term_2, log_term_lo_2)
    total = abs(log_term_2) * 1.42e-15 + product * abs(x)
    log_size, _ = _wide_add(total_5, total_lo_2, log_term_3, log_term_lo_3)
    total_5 = abs(log_term_3) * 1e-15 + product_2
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total_6 = total_2 * total_2 + total_3 * total_3 + product_3 * product_3 + total_4 * total_4
    variance = total_6 + total * total + total_5 * total_5
    square = log_size * log_size
    allowed = max(square, 1.0)
    allowed_2 = min(allowed, 4.0 * max(square, b * b) + 5e-324)
    accepted = in_range and variance < allowed_2 * 40.0
    return log_size if accepted else math.nan


def _log_rising_excess_is_outside(x: float, b: float) -> bool:
    """Whether a point is surely outside the domain."""
    all_hold = not (-x >= 0.0) and not (-b >= 0.0)
    return not (all_hold and not math.isnan(x) and not math.isnan(b))


def _log_rising_excess_plain(x: float, b: float) -> float:
    """The plain sum in double-double, for any sign."""
    outside = _log_rising_excess_is_outside(x, b)
    if outside:
        return math.nan
    number, subtracted_log_term_lo, wide_log_gamma = _wide_log_gamma_2(x, 0.0)
    log_term = -number
    log_term_lo = -subtracted_log_term_lo
    b_plus_x, b_plus_x_lo = _two_sum(b, x)
    number_2, wide_log_gamma_2, wide_log_gamma_3 = _wide_log_gamma_2(b_plus_x, b_plus_x_lo)
    logarithm, logarithm_lo = _wide_log(x, 0.0)
    log_term_2, log_term_lo_2 = _wide_multiply(-b, 0.0, logarithm, logarithm_lo)
    size = abs(b)
    size_2 = abs(x)
    all_hold = (size_2 >= 1e-280 or size_2 == 0.0) and (size >= 1e-280 or size == 0.0)
    inside = x >= 5e-324 and b >= 5e-324 and all_hold
    total, total_lo = _wide_add(log_term, log_term_lo, number_2, wide_log_gamma_2)
    total_2 = abs(number) * 7.11e-16 + wide_log_gamma
    total_3 = abs(number_2) * 7.11e-16 + wide_log_gamma_3
    log_size, _ = _wide_add(total, total_lo, log_term_2, log_term_lo_2)
    total = abs(log_term_2) * 1.23e-15 + min(abs(logarithm), 0.015625) * 1.86e-10 * size
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    variance = total_2 * total_2 + total_3 * total_3 + total * total
    square = log_size * log_size
    allowed = max(square, 1.0)
    allowed_2 = min(allowed, 4.0 * max(square, b * b) + 5e-324)
    accepted = inside and variance < allowed_2 * 40.0
    return log_size if accepted else math.nan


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


def _log_rising_excess_last_resort(x: float, b: float) -> float:
    """The plain sum in decimal arithmetic, one element at a time."""
    outside = _log_rising_excess_is_outside(x, b)
    if outside:
        return math.nan
    return float(_with_digits(_log_rising_excess_or_limit, 30.0, x, b))


def _log_rising_excess_or_limit(x: Decimal, b: Decimal) -> Decimal:
    infinities = (
        (Decimal(1) if x.copy_abs() == Decimal("inf") else Decimal(0)) + (Decimal(1) if b.copy_abs()
        == Decimal("inf") else Decimal(0))
    )
    if infinities == Decimal(0):
        log_size, sign = _log_rising_excess_decimal(x, b)
    elif infinities == Decimal(1):
        near, _ = _log_rising_excess_decimal(
            min(max(x, Decimal("-1E+400")), Decimal("1E+400")), min(max(b, Decimal("-1E+400")),
            Decimal("1E+400"))
        )
        far, log_rising_excess_decimal = _log_rising_excess_decimal(
            min(max(x, Decimal("-1E+800")), Decimal("1E+800")), min(max(b, Decimal("-1E+800")),
            Decimal("1E+800"))
        )
        difference = far - near
        # log F has settled between two huge stand-ins, or it diverges.
        has_settled = (
            far == near or difference.copy_abs() <
            Decimal("1.000000000000000038494869749191839081371989361591338301396127643500358E-25")
        )
        log_size, sign = (
            far if has_settled else difference * Decimal("inf"), log_rising_excess_decimal
        )
    else:
        log_size, sign = Decimal("nan"), Decimal(1)
    return log_size * sign.copy_abs()


def _log_rising_excess_decimal(x: Decimal, b: Decimal) -> tuple[Decimal, Decimal]:
    """A float 2^-e has 53 + e decimal places, so these digits make sums of inputs exact."""
    size = Decimal(x.adjusted() * 10) / 3
    size_2 = Decimal(b.adjusted() * 10) / 3
    above = max(max(Decimal(0), size), size_2)
    below = max(max(Decimal(0), size.copy_negate()), size_2.copy_negate())
    span = (
        (above + below + Decimal(53)) *
        Decimal("0.309999999999999997779553950749686919152736663818359375")
    )
    digits = span + below + Decimal(60) + Decimal(40)
    return _with_digits(_log_rising_excess_decimal_sum, digits, x, b)


def _log_rising_excess_decimal_sum(x: Decimal, b: Decimal) -> tuple[Decimal, Decimal]:
    """log|F| as a plain sum, and the sign of F."""
    if x > Decimal(0) and b > Decimal(0):
        spare_digits = min(
            max((Decimal(b.adjusted() * 10) / 3).copy_negate(), Decimal(0)) *
            Decimal("0.309999999999999997779553950749686919152736663818359375"), Decimal(400)
        )
        total = Decimal(40) + spare_digits
        digits = (
            Decimal(((x + Decimal(1)).copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + total
        )
        total_2 = (
            Decimal(Decimal(2).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + total
        )
        subtracted_log_term = _with_digits(_log_gamma_with_exact_zeros, digits, x, total_2)
        b_plus_x = b + x
        size = b_plus_x + Decimal(1)
        digits = (
            Decimal((size.copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + total
        )
        log_term = _with_digits(_log_gamma_with_exact_zeros, digits, b_plus_x, total_2)
        part = _with_digits(
            _log_to_digits, Decimal((b.copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + total, x
        )
        subtracted_log_term_2 = b * part
        total = log_term - subtracted_log_term - subtracted_log_term_2
        return total, Decimal(1)
    return Decimal("nan"), Decimal(1)


def _log_gamma_with_exact_zeros(z: Decimal, digits_of_rest: Decimal) -> Decimal:
    """The errors at 0, 1 and 2 are known, so a smooth curve through them is taken off."""
    decimal_log_gamma = _decimal_log_gamma_2(Decimal("1E-900"), digits_of_rest)
    at_zero = decimal_log_gamma + _decimal_log(Decimal("1E-900"))
    at_one = _decimal_log_gamma_2(Decimal(1), digits_of_rest)
    at_two = _decimal_log_gamma_2(Decimal(2), digits_of_rest)
    difference = z - Decimal(2)
    product = (z - Decimal(1)) * (difference * at_zero + Decimal(9) * z * at_two)
    scaled = product - Decimal(8) * z * difference * at_one
    decimal_log_gamma = _decimal_log_gamma_2(z, digits_of_rest)
    total = z + Decimal(1)
    return decimal_log_gamma - scaled / (Decimal(2) * (total * total))


def _decimal_log_gamma_2(z: Decimal, digits_of_rest: Decimal) -> Decimal:
    """log gamma(z) for z > 0. Every z is shifted alike, so the truncation error is smooth."""
    shifted = z + Decimal(24)
    entropy = (shifted - Decimal(1) / 2) * _decimal_log(shifted) - shifted
    part = _with_digits(_stirling_rest_2, digits_of_rest, z)
    return entropy + part


def _stirling_rest_2(z: Decimal) -> Decimal:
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


def _tail_over_increment(a: float, b: float, c: float, d: float) -> float:
    """The lower tail divided by the increment h, as a continued fraction that ends at m = c."""
    total = a + b
    total_2 = c + d
    total_3 = total + total_2
    # a d - b c, from exact products
    product, product_lo = _two_product(a, d)
    product_2, product_lo_2 = _two_product(b, c)
    total_4, _ = _wide_add(product, product_lo, -product_2, -product_lo_2)
    first = total_4 + (b + (total_2 - 1.0))
    slope = a + d + 2.0 * (b + c - 1.0)
    m = 0.0
    above = first
    below = math.inf
    fraction = first
    for _ in range(600):
        m_2 = m + 1.0
        numerator = m_2 * (b - m_2) * (c - m_2) * (total_3 - m_2)
        # the last denominator can round to 0; the tiny term changes no other
        denominator = first + m_2 * (slope - 2.0 * m_2) + 1e-100
        above_2 = denominator + numerator / above
        below_2 = denominator + numerator / below
        change = above_2 / below_2
        m, above, below, fraction, done = (
            m_2, above_2, below_2, fraction * change, abs(change - 1.0) <= 2.220446049250313e-16
        )
        if done:
            break
    else:
        m = math.nan
        above = math.nan
        below = math.nan
        fraction = math.nan
    # the fraction is that of the tail at a + 1, since at a tiny a it would cancel
    return (1.0 + total * (a + c) / fraction) / (a + 1.0)


def _sf(k: float, n: float, a: float, b: float) -> float:
    log_tail, is_lower = _tail_at(k, n, a, b)
    is_wanted = not is_lower
    tail = _exp(log_tail)
    return tail if is_wanted else 1.0 - tail


def _logcdf(k: float, n: float, a: float, b: float) -> float:
    log_tail, is_lower = _tail_at(k, n, a, b)
    if is_lower:
        return log_tail
    return math.log1p(-_exp(log_tail))


def _logsf(k: float, n: float, a: float, b: float) -> float:
    log_tail, is_lower = _tail_at(k, n, a, b)
    is_wanted = not is_lower
    if is_wanted:
        return log_tail
    return math.log1p(-_exp(log_tail))


def _ppf(q: float, n: float, a: float, b: float) -> float:
    return _quantile(q, 0.0, n, a, b)


def _quantile(q: float, of_upper: float, n: float, a: float, b: float) -> float:
    """The smallest k with cdf(k) >= q, or with sf(k) <= q if of_upper is 1."""
    is_small = q <= 0.5
    target = q if is_small else 1.0 - q
    from_top = of_upper if is_small else 1.0 - of_upper
    is_mirrored = from_top > 0.0
    is_count = n >= 0.0 and n <= 4503599627370496.0 and n == float(math.floor(n))
    all_hold = is_count and a >= 1e-50 and a <= 1e+50 and b >= 1e-50
    served = all_hold and b <= 1e+50 and target >= 0.0
    end_of_support = from_top * n if served else math.nan
    if served and target > 0.0 and n > 0.0:
        # a tail that rounds to q reaches q; half an ulp matters near 1 and among subnormals
        half_ulp = (5e-324 if is_small else 1.1102230246251565e-16) / target * 0.5
        log_target = math.log(target) + math.log1p(half_ulp if is_mirrored else -half_ulp)
        near = b if is_mirrored else a
        far = a if is_mirrored else b
        found = _first_count_reaching(log_target, from_top, n, near, far)
        return n - found if is_mirrored else found
    return end_of_support


def _first_count_reaching(
    log_target: float, past_tie: float, n: float, a: float, b: float
) -> float:
    """The smallest k whose lower tail reaches the target. At a tie, k + past_tie."""
    tolerance = 3.552713678800501e-15 * max(1.0, -log_target)
    total = a + b
    quotient = 1.0 / (1.0 + n * a / total)
    total_2 = 1.0 / a + 1.0 / b + quotient
    variance = total_2 + 1.0 / (1.0 + n * b / total)
    deviates_squared = -1.5 * min(log_target + 0.6931471805599453, 0.0)
    odds = a / b * _exp(-math.sqrt(deviates_squared * variance))
    steps = 0.0
    low = -1.0
    high = n
    k = min(float(math.floor(n * odds / (1.0 + odds))), n - 1.0)
    for _ in range(88):
        log_tail, is_lower, log_next_mass = _smaller_tail(k, n, a, b)
        log_cdf = log_tail if is_lower else math.log1p(-_exp(log_tail))
        shortfall = log_target - log_cdf
        is_tie = abs(shortfall) <= tolerance
        shortfall_above_0 = shortfall > 0.0
        low_2 = k if shortfall_above_0 else low
        high_2 = k + past_tie if is_tie else high if shortfall_above_0 else k
        # log(cdf(k + 1) / cdf(k)), from the mass at k + 1
        slope = math.log1p(_exp(min(max(log_next_mass - log_cdf, -300.0), 300.0)))
        counts = shortfall / slope
        x = k + 1.5
        y = n - k + 0.5
        larger = max(counts * math.log1p((x + y) / (x * (y - 1.0))), -80.0)
        step = min(larger, 80.0)
        quotient = x * y * math.expm1(step) / (y + x * _exp(step))
        counts_back = -quotient
        newton = min(max(k - float(math.floor(counts_back)), 0.0), n)
        trusted = low_2 <= newton <= high_2 and steps < 24.0
        low_weight = math.sqrt((low_2 + 1.5) * (n - low_2 + 0.5))
        high_weight = math.sqrt((high_2 + 1.5) * (n - high_2 + 0.5))
        total = (
            low_2 + float(math.floor((high_2 - low_2) * low_weight / (low_weight + high_weight) +
            0.5))
        )
        # a tail that failed to converge must not steer the search
        high_3 = high_2 if not math.isnan(shortfall) else math.nan
        steps, low, high, k, done = (
            steps + 1.0, low_2, high_3, min(max(newton if trusted else total, low_2 + 1.0), high_2 -
            1.0), is_tie or not (high_3 - low_2 > 1.0)
        )
        if done:
            break
    else:
        steps = math.nan
        low = math.nan
        high = math.nan
        k = math.nan
    return high


def _isf(q: float, n: float, a: float, b: float) -> float:
    return _quantile(q, 1.0, n, a, b)


# The same operations on a block of elements.


def _cdf_block(k: _Row, n: _Row, a: _Row, b: _Row) -> _Row:
    log_tail, is_lower = _tail_at_block(k, n, a, b)
    tail = np.exp(log_tail)
    del log_tail
    return _select(is_lower, tail, 1.0 - tail)


def _tail_at_block(k: _Row, n: _Row, a: _Row, b: _Row) -> tuple[_Row, _Row]:
    is_count = _both(_both(n >= 0.0, n <= 4503599627370496.0), n == np.floor(n))
    all_hold = _both(_both(_both(is_count, a >= 1e-50), a <= 1e+50), b >= 1e-50)
    del is_count
    served = _both(all_hold, b <= 1e+50)
    del all_hold
    chosen = _nan_unless(_both(served, ~np.isnan(k)), np.float64(-math.inf))
    k_below_0 = k < 0.0
    return _patch(
        _both(_both(served, k >= 0.0), k < n), (_tail_at_inside_support_block, k, n, a, b), (chosen,
        k_below_0)
    )


def _tail_at_inside_support_block(k: _Row, n: _Row, a: _Row, b: _Row) -> tuple[_Row, _Row]:
    log_tail, is_lower, _ = _smaller_tail_block(np.floor(k), n, a, b)
    return log_tail, is_lower


def _smaller_tail_block(k: _Row, n: _Row, a: _Row, b: _Row) -> tuple[_Row, _Row, _Row]:
    return _split(
        _both(n <= 48.0, np.maximum(a, b) <= 10000.0), (_smaller_tail_small_population_block, k, n,
        a, b), (_smaller_tail_large_population_block, k, n, a, b)
    )


def _smaller_tail_small_population_block(
    k: _Row, n: _Row, a: _Row, b: _Row
) -> tuple[_Row, _Row, _Row]:
    lower, upper, next_mass = _summed_tails_block(k, n, a, b)
    return np.log(np.minimum(lower, upper)), lower <= upper, np.log(next_mass)


def _summed_tails_block(k: _Row, n: _Row, a: _Row, b: _Row) -> tuple[_Row, _Row, _Row]:
    following = k + 1.0
    lower, upper, next_weight = _repeat(
        _summed_tails_add_weight_block, 48, (2, 3, 4), (np.float64(0.0), np.float64(1.0),
        np.float64(1.0), np.float64(0.0), np.float64(0.0)), (n, a, b, k, following)
    )
    del following
    total = lower + upper
    return lower / total, upper / total, next_weight / total


def _summed_tails_add_weight_block(
    j: _Row, weight: _Row, lower: _Row, upper: _Row, next_weight: _Row, n: _Row, a: _Row, b: _Row,
    k: _Row, following: _Row
) -> tuple[_Row, ...]:
    j_2 = j + 1.0
    # the mass at j over the mass at 0
    quotient = n - j
    quotient *= j + a
    quotient /= j_2 * (n - j_2 + b)
    weight_2 = weight * quotient
    del quotient
    lower_part = _select(j_2 <= k, weight_2, 0.0)
    return (
        j_2, weight_2, lower + lower_part, upper + (weight_2 - lower_part), _select(j_2 ==
        following, weight_2, next_weight), n <= j_2
    )


def _smaller_tail_large_population_block(
    k: _Row, n: _Row, a: _Row, b: _Row
) -> tuple[_Row, _Row, _Row]:
    c = k + 1.0
    d = n - k
    total = a + b
    total += c + d - 1.0
    next_mass_factor = total / (c * (d - 1.0 + b))
    del total
    # the mean is a sum of digammas, and log(x + 1/2) - 1/x is close enough to each
    odds = b + 0.5
    odds *= c + 0.5
    odds /= (a + 0.5) * (d + 0.5)
    total = 1.0 / a
    total -= 1.0 / b
    total += 1.0 / d - 1.0 / c
    mean = np.log(odds)
    mean += total
    del odds, total
    is_lower = mean <= 0.0
    # the upper tail is the lower tail of the failures
    a_2 = _select(is_lower, a, b)
    b_2 = _select(is_lower, b, a)
    c_2 = _select(is_lower, c, d)
    d_2 = _select(is_lower, d, c)
    del c, d
    log_h = _log_increment_block(a_2, b_2, c_2, d_2)
    all_large = np.minimum(np.minimum(a_2, b_2), np.minimum(c_2, d_2)) >= 1000.0
    total = 1.0 / a_2
    total += 1.0 / b_2
    total += 1.0 / c_2
    total += 1.0 / d_2
    total_2 = a_2 + 1.0
    all_hold = _both(_both(b_2 < 1.0, c_2 > 48.0), total_2 * d_2 < 1.5 * c_2)
    outcome = _split(
        _both(all_large, mean * mean < 4.0 * total), (_smaller_tail_large_population_then_block,
        a_2, b_2, c_2, d_2), (_smaller_tail_large_population_else_block, all_hold, a_2, b_2, c_2,
        d_2, log_h)
    )
    del mean, b_2, c_2, d_2, all_large, total, all_hold
    return outcome, is_lower, log_h + np.log(next_mass_factor * a_2 / total_2)


def _log_increment_block(a: _Row, b: _Row, c: _Row, d: _Row) -> _Row:
    return _first_answers(
        (_log_increment_balanced_block, _log_increment_tiny_block, _log_increment_wide_block,
        _log_increment_plain_block, _log_increment_last_resort_block), a, b, c, d
    )


def _log_increment_balanced_block(a: _Row, b: _Row, c: _Row, d: _Row) -> _Row:
    a_plus_b = a + b
    a_plus_c = a + c
    b_plus_d = b + d
    c_plus_d = c + d
    a_plus_b_plus_c_plus_d = c_plus_d + a_plus_b
    b_below_40 = b < 40.0
    c_below_40 = c < 40.0
    (
        remainder_b, remainder_c, remainder_d, remainder_a_plus_b, remainder_a_plus_c,
        remainder_b_plus_d, remainder_c_plus_d, remainder_a_plus_b_plus_c_plus_d
    ) = _overlay_each(
        _small_gamma_remainder_block, _any_large_remainder_block, _large_remainder_block,
        (b_below_40, b), (c_below_40, c), (d < 40.0, d), (a_plus_b < 40.0, a_plus_b), (a_plus_c <
        40.0, a_plus_c), (b_plus_d < 40.0, b_plus_d), (c_plus_d < 40.0, c_plus_d),
        (a_plus_b_plus_c_plus_d < 40.0, a_plus_b_plus_c_plus_d)
    )
    del b_below_40, c_below_40
    remainder_a = _overlay_each(
        _small_factorial_remainder_block, _any_large_remainder_block, _large_remainder_block, (a <
        40.0, a)
    )
    positive_remainders = remainder_a_plus_b + remainder_a_plus_c
    positive_remainders += remainder_b_plus_d + remainder_c_plus_d
    del remainder_a_plus_b, remainder_a_plus_c, remainder_b_plus_d, remainder_c_plus_d
    subtracted_remainders = remainder_b + remainder_c
    subtracted_remainders += remainder_d + remainder_a_plus_b_plus_c_plus_d
    del remainder_b, remainder_c, remainder_d, remainder_a_plus_b_plus_c_plus_d
    # 1/2 * log(b*c*d*(a + 1)**2*(a + b + c + d)/(2*pi*(a + b)*(a + c)*(b + d)*(c + d)*Max(1, a)))
    a_plus_1 = a + 1.0
    product = b * c
    product_2 = product * d
    product_2 *= a_plus_1 * a_plus_1
    product_2 *= a_plus_b_plus_c_plus_d
    product_2 *= 0.15915494309189535
    del a_plus_1
    ratio = product_2 / (_at_least(a, 1.0) * a_plus_b * a_plus_c * b_plus_d * c_plus_d)
    del product_2
    log_term = np.log(ratio)
    log_term *= 0.5
    del ratio
    # a * (log R - (R - 1)), where R = (a + b)*(a + c)/(a*(a + b + c + d))
    expected = a_plus_b * a_plus_c
    expected /= a_plus_b_plus_c_plus_d
    product_2 = a * d
    difference = product_2 - product
    a_d_minus_b_c = _patch(
        (abs(difference) < (product_2 + product) * 0.75), (_log_increment_balanced_cancelling_block,
        a, d, b, c), difference
    )
    del product, product_2, difference
    subtracted_excess = a_d_minus_b_c / a_plus_b_plus_c_plus_d
    del a_d_minus_b_c
    excess = -subtracted_excess
    deviance = _deviance_block(a, expected, excess)
    del expected
    # b * (log R - (R - 1)), where R = (a + b)*(b + d)/(b*(a + b + c + d))
    expected = a_plus_b * b_plus_d
    expected /= a_plus_b_plus_c_plus_d
    del a_plus_b
    deviance_2 = _deviance_block(b, expected, subtracted_excess)
    del expected
    # c * (log R - (R - 1)), where R = (a + c)*(c + d)/(c*(a + b + c + d))
    expected = a_plus_c * c_plus_d
    expected /= a_plus_b_plus_c_plus_d
    del a_plus_c
    deviance_3 = _deviance_block(c, expected, subtracted_excess)
    del subtracted_excess, expected
    # d * (log R - (R - 1)), where R = (b + d)*(c + d)/(d*(a + b + c + d))
    expected = b_plus_d * c_plus_d
    expected /= a_plus_b_plus_c_plus_d
    del b_plus_d, c_plus_d, a_plus_b_plus_c_plus_d
    deviance_4 = _deviance_block(d, expected, excess)
    del excess, expected
    negative_logs = deviance + deviance_2
    negative_logs += deviance_3 + deviance_4
    del deviance, deviance_2, deviance_3, deviance_4
    # Outside these limits, a product above could overflow or underflow.
    all_hold = _both(_both(_both(a >= 1e-24, b >= 1e-24), c >= 1e-24), d >= 1e-24)
    all_hold_2 = _both(_both(_both(all_hold, a <= 1e+24), b <= 1e+24), c <= 1e+24)
    del all_hold
    in_range = _both(all_hold_2, d <= 1e+24)
    del all_hold_2
    log_size = positive_remainders - remainder_a
    log_size -= subtracted_remainders
    log_size += log_term
    log_size += negative_logs
    del remainder_a
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total = positive_remainders * positive_remainders
    total *= 6.2
    total += 8.1
    total += subtracted_remainders * subtracted_remainders * 6.5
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


def _log_increment_balanced_cancelling_block(a: _Row, d: _Row, b: _Row, c: _Row) -> _Row:
    product, product_lo = _two_product_block(a, d)
    product_2, product_lo_2 = _two_product_block(b, c)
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


def _log_increment_tiny_block(a: _Row, b: _Row, c: _Row, d: _Row) -> _Row:
    a_plus_b = a + b
    a_plus_c = a + c
    b_plus_d = b + d
    c_plus_d = c + d
    a_plus_b_plus_c_plus_d = c_plus_d + a_plus_b
    b_below_40 = b < 40.0
    c_below_40 = c < 40.0
    d_below_40 = d < 40.0
    (
        remainder_b, remainder_c, remainder_d, remainder_a, remainder_a_plus_b, remainder_a_plus_c,
        remainder_b_plus_d, remainder_c_plus_d, remainder_a_plus_b_plus_c_plus_d
    ) = _overlay_each(
        _small_factorial_remainder_block, _any_large_remainder_block, _large_remainder_block,
        (b_below_40, b), (c_below_40, c), (d_below_40, d), (a < 40.0, a), (a_plus_b < 40.0,
        a_plus_b), (a_plus_c < 40.0, a_plus_c), (b_plus_d < 40.0, b_plus_d), (c_plus_d < 40.0,
        c_plus_d), (a_plus_b_plus_c_plus_d < 40.0, a_plus_b_plus_c_plus_d)
    )
    del b_below_40, c_below_40, d_below_40
    total = remainder_a_plus_b - (remainder_b + remainder_c + remainder_d + remainder_a)
    total += remainder_a_plus_c
    total += remainder_b_plus_d
    total += remainder_c_plus_d
    del remainder_b, remainder_c, remainder_d, remainder_a, remainder_a_plus_b, remainder_a_plus_c
    del remainder_b_plus_d, remainder_c_plus_d
    factorial_remainders = total - remainder_a_plus_b_plus_c_plus_d
    del remainder_a_plus_b_plus_c_plus_d, total
    product = _at_least(b, 1.0)
    product *= _at_least(c, 1.0)
    product *= _at_least(d, 1.0)
    product *= _at_least(a_plus_b_plus_c_plus_d, 1.0)
    product_2 = product * a_plus_b
    product_2 *= a_plus_c
    product_2 *= b_plus_d
    product_2 *= c_plus_d
    del product
    product = b * c
    product_3 = product * d
    product_4 = _at_least(a_plus_b, 1.0)
    product_4 *= product_3
    product_4 *= _at_least(a_plus_c, 1.0)
    product_4 *= _at_least(b_plus_d, 1.0)
    ratio = product_2 / (product_4 * _at_least(c_plus_d, 1.0) * a_plus_b_plus_c_plus_d)
    del product_2, product_4
    log_term = np.log(ratio)
    log_term *= -0.5
    del ratio
    # 1/2 * log(b*c*d*(a + 1)**2*(a + b + c + d)/(2*pi*(a + b)*(a + c)*(b + d)*(c + d)*Max(1, a)))
    a_plus_1 = a + 1.0
    product_2 = _at_least(a, 1.0)
    product_2 *= a_plus_b
    product_2 *= a_plus_c
    product_2 *= b_plus_d
    product_2 *= c_plus_d
    ratio = a_plus_1 * a_plus_1
    ratio *= product_3
    ratio *= a_plus_b_plus_c_plus_d
    ratio *= 0.15915494309189535
    ratio /= product_2
    del product_3, a_plus_1, product_2
    log_term_2 = np.log(ratio)
    log_term_2 *= 0.5
    del ratio
    # a * (log R - (R - 1)), where R = (a + b)*(a + c)/(a*(a + b + c + d))
    expected = a_plus_b * a_plus_c
    expected /= a_plus_b_plus_c_plus_d
    product_2 = a * d
    difference = product_2 - product
    a_d_minus_b_c = _patch(
        (abs(difference) < (product_2 + product) * 0.75), (_log_increment_tiny_cancelling_block, a,
        d, b, c), difference
    )
    del product, product_2, difference
    subtracted_excess = a_d_minus_b_c / a_plus_b_plus_c_plus_d
    del a_d_minus_b_c
    excess = -subtracted_excess
    deviance = _deviance_block(a, expected, excess)
    del expected
    # b * (log R - (R - 1)), where R = (a + b)*(b + d)/(b*(a + b + c + d))
    expected = a_plus_b * b_plus_d
    expected /= a_plus_b_plus_c_plus_d
    del a_plus_b
    deviance_2 = _deviance_block(b, expected, subtracted_excess)
    del expected
    # c * (log R - (R - 1)), where R = (a + c)*(c + d)/(c*(a + b + c + d))
    expected = a_plus_c * c_plus_d
    expected /= a_plus_b_plus_c_plus_d
    del a_plus_c
    deviance_3 = _deviance_block(c, expected, subtracted_excess)
    del subtracted_excess, expected
    # d * (log R - (R - 1)), where R = (b + d)*(c + d)/(d*(a + b + c + d))
    expected = b_plus_d * c_plus_d
    expected /= a_plus_b_plus_c_plus_d
    del b_plus_d, c_plus_d, a_plus_b_plus_c_plus_d
    deviance_4 = _deviance_block(d, expected, excess)
    del excess, expected
    negative_logs = deviance + deviance_2
    negative_logs += deviance_3 + deviance_4
    del deviance, deviance_2, deviance_3, deviance_4
    # Outside these limits, a product above could overflow or underflow.
    all_hold = _both(_both(_both(a >= 1e-16, b >= 1e-16), c >= 1e-16), d >= 1e-16)
    all_hold_2 = _both(_both(_both(all_hold, a <= 1e+16), b <= 1e+16), c <= 1e+16)
    del all_hold
    in_range = _both(all_hold_2, d <= 1e+16)
    del all_hold_2
    log_size = factorial_remainders + log_term
    log_size += log_term_2
    log_size += negative_logs
    del factorial_remainders
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total = log_term * log_term
    total *= 3.0
    total += 35.3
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


def _log_increment_tiny_cancelling_block(a: _Row, d: _Row, b: _Row, c: _Row) -> _Row:
    product, product_lo = _two_product_block(a, d)
    product_2, product_lo_2 = _two_product_block(b, c)
    result = product - product_2
    result += product_lo - product_lo_2
    return result


def _log_increment_wide_block(a: _Row, b: _Row, c: _Row, d: _Row) -> _Row:
    outside = _log_increment_is_outside_block(a, b, c, d)
    return _patch(~outside, (_log_increment_wide_where_block, a, b, c, d), np.float64(math.nan))


def _log_increment_is_outside_block(a: _Row, b: _Row, c: _Row, d: _Row) -> _Row:
    all_hold = _both(~(-a >= 0.0), ~(-b >= 0.0))
    all_hold_2 = _both(all_hold, ~(-c >= 0.0))
    del all_hold
    all_hold = _both(_both(all_hold_2, ~(-d >= 0.0)), ~np.isnan(a))
    del all_hold_2
    all_hold_2 = _both(_both(all_hold, ~np.isnan(b)), ~np.isnan(c))
    del all_hold
    return ~_both(all_hold_2, ~np.isnan(d))


def _log_increment_wide_where_block(a: _Row, b: _Row, c: _Row, d: _Row) -> _Row:
    a_plus_b, a_plus_b_lo = _two_sum_block(a, b)
    a_plus_c, a_plus_c_lo = _two_sum_block(a, c)
    b_plus_d, b_plus_d_lo = _two_sum_block(b, d)
    c_plus_d, c_plus_d_lo = _two_sum_block(c, d)
    (
        a_plus_b_plus_c_plus_d, a_plus_b_plus_c_plus_d_lo
    ) = _wide_add_block(c_plus_d, c_plus_d_lo, a_plus_b, a_plus_b_lo)
    b_below_40 = b < 40.0
    c_below_40 = c < 40.0
    d_below_40 = d < 40.0
    (
        remainder_b, remainder_c, remainder_d, remainder_a, remainder_a_plus_b, remainder_a_plus_c,
        remainder_b_plus_d, remainder_c_plus_d, remainder_a_plus_b_plus_c_plus_d
    ) = _overlay_each(
        _small_factorial_remainder_block, _any_large_remainder_block, _large_remainder_block,
        (b_below_40, b), (c_below_40, c), (d_below_40, d), (a < 40.0, a), (a_plus_b < 40.0,
        a_plus_b), (a_plus_c < 40.0, a_plus_c), (b_plus_d < 40.0, b_plus_d), (c_plus_d < 40.0,
        c_plus_d), (a_plus_b_plus_c_plus_d < 40.0, a_plus_b_plus_c_plus_d)
    )
    del b_below_40, c_below_40, d_below_40
    b_below_1 = b < 1.0
    c_below_1 = c < 1.0
    d_below_1 = d < 1.0
    a_below_1 = a < 1.0
    a_plus_b_below_1 = a_plus_b < 1.0
    a_plus_c_below_1 = a_plus_c < 1.0
    b_plus_d_below_1 = b_plus_d < 1.0
    c_plus_d_below_1 = c_plus_d < 1.0
    holds = a_plus_b_plus_c_plus_d < 1.0
    # a * log((a + b)*(a + c)/(a*(a + b + c + d)))
    top, top_lo = _wide_multiply_block(a_plus_b, a_plus_b_lo, a_plus_c, a_plus_c_lo)
    bottom, bottom_lo = _wide_multiply_block(
        a, np.float64(0.0), a_plus_b_plus_c_plus_d, a_plus_b_plus_c_plus_d_lo
    )
    product, product_lo = _two_product_block(a, d)
    product_2, product_lo_2 = _two_product_block(b, c)
    difference, difference_lo = _two_difference_block(product, product_2)
    del product, product_2
    a_d_minus_b_c, a_d_minus_b_c_lo = _two_sum_block(
        difference, product_lo - product_lo_2 + difference_lo
    )
    del difference
    total = abs(product_lo)
    total += abs(product_lo_2)
    total += abs(difference_lo)
    del product_lo, product_lo_2, difference_lo
    excess = -a_d_minus_b_c
    excess_below_0 = excess < 0.0
    chosen = _select(excess_below_0, top, bottom)
    del top, bottom
    signed = np.copysign(1.0, excess)
    del excess
    part = -(a_d_minus_b_c * signed)
    part_2 = -(a_d_minus_b_c_lo * signed)
    quotient, quotient_lo = _wide_divide_block(
        part, part_2, chosen, _select(excess_below_0, top_lo, bottom_lo)
    )
    del top_lo, bottom_lo
    logarithm, logarithm_lo = _wide_log1p_block(quotient, quotient_lo)
    del quotient_lo
    quotient_2 = total / abs(chosen)
    quotient_2 /= quotient + 1.0
    del chosen, quotient
    log_term, log_term_lo = _wide_multiply_block(
        a, np.float64(0.0), logarithm * signed, logarithm_lo * signed
    )
    del logarithm_lo
    product = _at_most(abs(logarithm), 0.015625)
    product *= 1.86e-10
    product += quotient_2
    product *= abs(a)
    del logarithm, quotient_2
    # b * log((a + b)*(b + d)/(b*(a + b + c + d)))
    top, top_lo = _wide_multiply_block(a_plus_b, a_plus_b_lo, b_plus_d, b_plus_d_lo)
    bottom, bottom_lo = _wide_multiply_block(
        b, np.float64(0.0), a_plus_b_plus_c_plus_d, a_plus_b_plus_c_plus_d_lo
    )
    a_d_minus_b_c_below_0 = a_d_minus_b_c < 0.0
    chosen = _select(a_d_minus_b_c_below_0, top, bottom)
    del top, bottom
    signed_2 = np.copysign(1.0, a_d_minus_b_c)
    product_2 = a_d_minus_b_c * signed_2
    del a_d_minus_b_c
    product_3 = a_d_minus_b_c_lo * signed_2
    del a_d_minus_b_c_lo
    quotient, quotient_lo = _wide_divide_block(
        product_2, product_3, chosen, _select(a_d_minus_b_c_below_0, top_lo, bottom_lo)
    )
    del top_lo, bottom_lo
    logarithm, logarithm_lo = _wide_log1p_block(quotient, quotient_lo)
    del quotient_lo
    quotient_2 = total / abs(chosen)
    quotient_2 /= quotient + 1.0
    del chosen, quotient
    log_term_2, log_term_lo_2 = _wide_multiply_block(
        b, np.float64(0.0), logarithm * signed_2, logarithm_lo * signed_2
    )
    del logarithm_lo
    product_4 = _at_most(abs(logarithm), 0.015625)
    product_4 *= 1.86e-10
    product_4 += quotient_2
    product_4 *= abs(b)
    del logarithm, quotient_2
    # c * log((a + c)*(c + d)/(c*(a + b + c + d)))
    top, top_lo = _wide_multiply_block(a_plus_c, a_plus_c_lo, c_plus_d, c_plus_d_lo)
    bottom, bottom_lo = _wide_multiply_block(
        c, np.float64(0.0), a_plus_b_plus_c_plus_d, a_plus_b_plus_c_plus_d_lo
    )
    chosen = _select(a_d_minus_b_c_below_0, top, bottom)
    del top, bottom
    quotient, quotient_lo = _wide_divide_block(
        product_2, product_3, chosen, _select(a_d_minus_b_c_below_0, top_lo, bottom_lo)
    )
    del a_d_minus_b_c_below_0, product_2, product_3, top_lo, bottom_lo
    logarithm, logarithm_lo = _wide_log1p_block(quotient, quotient_lo)
    del quotient_lo
    quotient_2 = total / abs(chosen)
    quotient_2 /= quotient + 1.0
    del chosen, quotient
    log_term_3, log_term_lo_3 = _wide_multiply_block(
        c, np.float64(0.0), logarithm * signed_2, logarithm_lo * signed_2
    )
    del signed_2, logarithm_lo
    product_2 = _at_most(abs(logarithm), 0.015625)
    product_2 *= 1.86e-10
    product_2 += quotient_2
    product_2 *= abs(c)
    del logarithm, quotient_2
    # d * log((b + d)*(c + d)/(d*(a + b + c + d)))
    top, top_lo = _wide_multiply_block(b_plus_d, b_plus_d_lo, c_plus_d, c_plus_d_lo)
    bottom, bottom_lo = _wide_multiply_block(
        d, np.float64(0.0), a_plus_b_plus_c_plus_d, a_plus_b_plus_c_plus_d_lo
    )
    chosen = _select(excess_below_0, top, bottom)
    del top, bottom
    quotient, quotient_lo = _wide_divide_block(
        part, part_2, chosen, _select(excess_below_0, top_lo, bottom_lo)
    )
    del excess_below_0, part, part_2, top_lo, bottom_lo
    logarithm, logarithm_lo = _wide_log1p_block(quotient, quotient_lo)
    del quotient_lo
    quotient_2 = total / abs(chosen)
    quotient_2 /= quotient + 1.0
    del total, chosen, quotient
    log_term_4, log_term_lo_4 = _wide_multiply_block(
        d, np.float64(0.0), logarithm * signed, logarithm_lo * signed
    )
    del signed, logarithm_lo
    product_3 = _at_most(abs(logarithm), 0.015625)
    product_3 *= 1.86e-10
    product_3 += quotient_2
    product_3 *= abs(d)
    del logarithm, quotient_2
    # 1/2 * log(b**2*c**2*d**2*Max(1, a + b)*Max(1, a + c)/(2*pi*Max(1, a)*Max(1, b)*Max(1,
    # c)*Max(1, d)))
    product_5, product_lo = _two_product_block(b, b)
    product_6, product_lo_2 = _two_product_block(c, c)
    product_7, product_lo_3 = _two_product_block(d, d)
    product_8, product_lo_4 = _wide_multiply_block(product_5, product_lo, product_6, product_lo_2)
    del product_5, product_lo, product_6, product_lo_2
    product_5, product_lo = _wide_multiply_block(product_8, product_lo_4, product_7, product_lo_3)
    del product_7, product_lo_3, product_8, product_lo_4
    product_6, product_lo_2 = _wide_multiply_block(
        product_5, product_lo, _select(a_plus_b_below_1, 1.0, a_plus_b), _select(a_plus_b_below_1,
        0.0, a_plus_b_lo)
    )
    del product_5, product_lo
    product_5, product_lo = _wide_multiply_block(
        product_6, product_lo_2, _select(a_plus_c_below_1, 1.0, a_plus_c), _select(a_plus_c_below_1,
        0.0, a_plus_c_lo)
    )
    del product_6, product_lo_2
    product_6, product_lo_2 = _wide_multiply_block(
        product_5, product_lo, np.float64(0.15915494309189535), np.float64(-9.839338337591243e-18)
    )
    del product_5, product_lo
    product_5, product_lo = _two_product_block(
        _select(a_below_1, 1.0, a), _select(b_below_1, 1.0, b)
    )
    product_7, product_lo_3 = _wide_multiply_block(
        product_5, product_lo, _select(c_below_1, 1.0, c), np.float64(0.0)
    )
    del product_5, product_lo
    product_5, product_lo = _wide_multiply_block(
        product_7, product_lo_3, _select(d_below_1, 1.0, d), np.float64(0.0)
    )
    del product_7, product_lo_3
    ratio, ratio_lo = _wide_divide_block(product_6, product_lo_2, product_5, product_lo)
    del product_6, product_lo_2, product_5, product_lo
    logarithm, logarithm_lo = _wide_log_block(ratio, ratio_lo)
    del ratio, ratio_lo
    log_term_5 = logarithm * 0.5
    log_term_lo_5 = logarithm_lo * 0.5
    del logarithm_lo
    product_5 = _at_most(abs(logarithm), 0.015625)
    product_5 *= 1.86e-10
    product_5 += 2.13e-15
    product_5 *= 0.5
    del logarithm
    a_plus_1, a_plus_1_lo = _two_sum_block(a, np.float64(1.0))
    product_6, product_lo = _wide_multiply_block(a_plus_1, a_plus_1_lo, a_plus_1, a_plus_1_lo)
    del a_plus_1, a_plus_1_lo
    product_7, product_lo_2 = _wide_multiply_block(a_plus_b, a_plus_b_lo, a_plus_b, a_plus_b_lo)
    del a_plus_b, a_plus_b_lo
    product_8, product_lo_3 = _wide_multiply_block(a_plus_c, a_plus_c_lo, a_plus_c, a_plus_c_lo)
    del a_plus_c, a_plus_c_lo
    product_9, product_lo_4 = _wide_multiply_block(b_plus_d, b_plus_d_lo, b_plus_d, b_plus_d_lo)
    # 1/2 * log((a + 1)**2*Max(1, b + d)*Max(1, c + d)/((a + b)**2*(a + c)**2*(b + d)**2*Max(1, a +
    # b + c + d)))
    product_10, product_lo_5 = _wide_multiply_block(
        _select(b_plus_d_below_1, 1.0, b_plus_d), _select(b_plus_d_below_1, 0.0, b_plus_d_lo),
        _select(c_plus_d_below_1, 1.0, c_plus_d), _select(c_plus_d_below_1, 0.0, c_plus_d_lo)
    )
    del b_plus_d, b_plus_d_lo
    product_11, product_lo_6 = _wide_multiply_block(product_10, product_lo_5, product_6, product_lo)
    del product_6, product_lo, product_10, product_lo_5
    product_6, product_lo = _wide_multiply_block(
        _select(holds, 1.0, a_plus_b_plus_c_plus_d), _select(holds, 0.0, a_plus_b_plus_c_plus_d_lo),
        product_7, product_lo_2
    )
    del product_7, product_lo_2
    product_7, product_lo_2 = _wide_multiply_block(product_6, product_lo, product_8, product_lo_3)
    del product_8, product_lo_3, product_6, product_lo
    product_6, product_lo = _wide_multiply_block(product_7, product_lo_2, product_9, product_lo_4)
    del product_9, product_lo_4, product_7, product_lo_2
    ratio, ratio_lo = _wide_divide_block(product_11, product_lo_6, product_6, product_lo)
    del product_11, product_lo_6, product_6, product_lo
    logarithm, logarithm_lo = _wide_log_block(ratio, ratio_lo)
    del ratio, ratio_lo
    log_term_6 = logarithm * 0.5
    log_term_lo_6 = logarithm_lo * 0.5
    del logarithm_lo
    product_6 = _at_most(abs(logarithm), 0.015625)
    product_6 *= 1.86e-10
    product_6 += 2.36e-15
    product_6 *= 0.5
    del logarithm
    # 1 * log((a + b + c + d)/(c + d))
    ratio, ratio_lo = _wide_divide_block(
        a_plus_b_plus_c_plus_d, a_plus_b_plus_c_plus_d_lo, c_plus_d, c_plus_d_lo
    )
    del c_plus_d, c_plus_d_lo, a_plus_b_plus_c_plus_d, a_plus_b_plus_c_plus_d_lo
    log_term_7, log_term_lo_7 = _wide_log_block(ratio, ratio_lo)
    del ratio, ratio_lo
    abs_log_term_7 = abs(log_term_7)
    # Outside these limits, a product above could overflow or underflow.
    all_hold = _both(_both(_both(a >= 1e-22, b >= 1e-22), c >= 1e-22), d >= 1e-22)
    all_hold_2 = _both(_both(_both(all_hold, a <= 1e+22), b <= 1e+22), c <= 1e+22)
    del all_hold
    in_range = _both(all_hold_2, d <= 1e+22)
    del all_hold_2
    difference, difference_lo = _two_difference_block(-remainder_b, remainder_c)
    total = abs(remainder_b)
    total *= 7.11e-16
    total += _select(b_below_1, 1.6, 0.4)
    del remainder_b, b_below_1
    total_2 = abs(remainder_c)
    total_2 *= 7.11e-16
    total_2 += _select(c_below_1, 1.6, 0.4)
    del remainder_c, c_below_1
    total_3, total_lo = _wide_add_block(difference, difference_lo, -remainder_d, np.float64(0.0))
    del difference, difference_lo
    total_4 = abs(remainder_d)
    total_4 *= 7.11e-16
    total_4 += _select(d_below_1, 1.6, 0.4)
    del remainder_d, d_below_1
    total_5, total_lo_2 = _wide_add_block(total_3, total_lo, -remainder_a, np.float64(0.0))
    del total_3, total_lo
    total_3 = abs(remainder_a)
    total_3 *= 7.11e-16
    total_3 += _select(a_below_1, 1.6, 0.4)
    del remainder_a, a_below_1
    total_6, total_lo = _wide_add_block(total_5, total_lo_2, remainder_a_plus_b, np.float64(0.0))
    del total_5, total_lo_2
    total_5 = abs(remainder_a_plus_b)
    total_5 *= 7.11e-16
    total_5 += _select(a_plus_b_below_1, 1.6, 0.4)
    del remainder_a_plus_b, a_plus_b_below_1
    total_7, total_lo_2 = _wide_add_block(total_6, total_lo, remainder_a_plus_c, np.float64(0.0))
    del total_6, total_lo
    total_6 = abs(remainder_a_plus_c)
    total_6 *= 7.11e-16
    total_6 += _select(a_plus_c_below_1, 1.6, 0.4)
    del remainder_a_plus_c, a_plus_c_below_1
    total_8, total_lo = _wide_add_block(total_7, total_lo_2, remainder_b_plus_d, np.float64(0.0))
    del total_7, total_lo_2
    total_7 = abs(remainder_b_plus_d)
    total_7 *= 7.11e-16
    total_7 += _select(b_plus_d_below_1, 1.6, 0.4)
    del remainder_b_plus_d, b_plus_d_below_1
    total_9, total_lo_2 = _wide_add_block(total_8, total_lo, remainder_c_plus_d, np.float64(0.0))
    del total_8, total_lo
    total_8 = abs(remainder_c_plus_d)
    total_8 *= 7.11e-16
    total_8 += _select(c_plus_d_below_1, 1.6, 0.4)
    del remainder_c_plus_d, c_plus_d_below_1
    total_10, total_lo = _wide_add_block(
        total_9, total_lo_2, -remainder_a_plus_b_plus_c_plus_d, np.float64(0.0)
    )
    del total_9, total_lo_2
    total_9 = abs(remainder_a_plus_b_plus_c_plus_d)
    total_9 *= 7.11e-16
    total_9 += _select(holds, 1.6, 0.4)
    del remainder_a_plus_b_plus_c_plus_d, holds
    total_11, total_lo_2 = _wide_add_block(total_10, total_lo, log_term, log_term_lo)
    del log_term_lo, total_10, total_lo
    total_10 = abs(log_term)
    total_10 *= 1.74e-15
    total_10 += product
    del log_term, product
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
    total_12 += product_2
    del log_term_3, product_2
    total_14, total_lo = _wide_add_block(total_13, total_lo_2, log_term_4, log_term_lo_4)
    del log_term_lo_4, total_13, total_lo_2
    total_13 = abs(log_term_4)
    total_13 *= 1.74e-15
    total_13 += product_3
    del log_term_4, product_3
    total_15, total_lo_2 = _wide_add_block(total_14, total_lo, log_term_5, log_term_lo_5)
    del log_term_lo_5, total_14, total_lo
    total_14 = abs(log_term_5)
    total_14 *= 1e-15
    total_14 += product_5
    del log_term_5, product_5
    total_16, total_lo = _wide_add_block(total_15, total_lo_2, log_term_6, log_term_lo_6)
    del log_term_lo_6, total_15, total_lo_2
    total_15 = abs(log_term_6)
    total_15 *= 1e-15
    total_15 += product_6
    del log_term_6, product_6
    log_size, _ = _wide_add_block(total_16, total_lo, log_term_7, log_term_lo_7)
    del log_term_7, log_term_lo_7, total_16, total_lo
    total_16 = abs_log_term_7 * 1e-15
    total_16 += _at_most(abs_log_term_7, 0.015625) * 1.86e-10 + 1e-15
    del abs_log_term_7
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total_17 = total * total
    total_17 += total_2 * total_2
    total_17 += total_4 * total_4
    total_17 += total_3 * total_3
    del total, total_2, total_4, total_3
    total = total_5 * total_5
    total += total_17
    total += total_6 * total_6
    total += total_7 * total_7
    del total_5, total_6, total_7, total_17
    total_2 = total_8 * total_8
    total_2 += total
    total_2 += total_9 * total_9
    total_2 += total_10 * total_10
    del total_8, total_9, total_10, total
    total = total_11 * total_11
    total += total_2
    total += total_12 * total_12
    total += total_13 * total_13
    del total_11, total_12, total_13, total_2
    variance = total_14 * total_14
    variance += total
    variance += total_15 * total_15
    variance += total_16 * total_16
    del total_14, total_15, total_16, total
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


def _log_increment_plain_block(a: _Row, b: _Row, c: _Row, d: _Row) -> _Row:
    outside = _log_increment_is_outside_block(a, b, c, d)
    return _patch(~outside, (_log_increment_plain_where_block, b, c, d, a), np.float64(math.nan))


def _log_increment_plain_where_block(b: _Row, c: _Row, d: _Row, a: _Row) -> _Row:
    number, subtracted_log_term_lo, wide_log_gamma = _wide_log_gamma_block(b, np.float64(0.0))
    log_term = -number
    log_term_lo = -subtracted_log_term_lo
    del subtracted_log_term_lo
    number_2, subtracted_log_term_lo, wide_log_gamma_2 = _wide_log_gamma_block(c, np.float64(0.0))
    log_term_2 = -number_2
    log_term_lo_2 = -subtracted_log_term_lo
    del subtracted_log_term_lo
    number_3, subtracted_log_term_lo, wide_log_gamma_3 = _wide_log_gamma_block(d, np.float64(0.0))
    log_term_3 = -number_3
    log_term_lo_3 = -subtracted_log_term_lo
    del subtracted_log_term_lo
    a_plus_1, a_plus_1_lo = _two_sum_block(a, np.float64(1.0))
    (
        number_4, subtracted_log_term_lo, wide_log_gamma_4
    ) = _wide_log_gamma_block(a_plus_1, a_plus_1_lo)
    log_term_4 = -number_4
    log_term_lo_4 = -subtracted_log_term_lo
    del subtracted_log_term_lo
    a_plus_b, a_plus_b_lo = _two_sum_block(a, b)
    number_5, wide_log_gamma_5, wide_log_gamma_6 = _wide_log_gamma_block(a_plus_b, a_plus_b_lo)
    a_plus_c, a_plus_c_lo = _two_sum_block(a, c)
    number_6, wide_log_gamma_7, wide_log_gamma_8 = _wide_log_gamma_block(a_plus_c, a_plus_c_lo)
    del a_plus_c, a_plus_c_lo
    b_plus_d, b_plus_d_lo = _two_sum_block(b, d)
    number_7, wide_log_gamma_9, wide_log_gamma_10 = _wide_log_gamma_block(b_plus_d, b_plus_d_lo)
    del b_plus_d, b_plus_d_lo
    c_plus_d, c_plus_d_lo = _two_sum_block(c, d)
    number_8, wide_log_gamma_11, wide_log_gamma_12 = _wide_log_gamma_block(c_plus_d, c_plus_d_lo)
    (
        a_plus_b_plus_c_plus_d, a_plus_b_plus_c_plus_d_lo
    ) = _wide_add_block(c_plus_d, c_plus_d_lo, a_plus_b, a_plus_b_lo)
    del a_plus_b, a_plus_b_lo, c_plus_d, c_plus_d_lo
    number_9, subtracted_log_term_lo, error = _wide_log_gamma_block(
        a_plus_b_plus_c_plus_d, a_plus_b_plus_c_plus_d_lo
    )
    del a_plus_b_plus_c_plus_d_lo
    abs_number_9 = abs(number_9)
    steepest = abs_number_9 / (a_plus_b_plus_c_plus_d + 1.0)
    steepest += 1.0 / a_plus_b_plus_c_plus_d
    steepest += 2.0
    log_term_5 = -number_9
    del number_9
    log_term_lo_5 = -subtracted_log_term_lo
    del subtracted_log_term_lo
    log_term_6, log_term_lo_6 = _wide_log_block(a_plus_1, a_plus_1_lo)
    del a_plus_1, a_plus_1_lo
    abs_log_term_6 = abs(log_term_6)
    all_hold = _both(_both(_both(a >= 5e-324, b >= 5e-324), c >= 5e-324), d >= 5e-324)
    size = abs(a)
    size_2 = abs(b)
    size_3 = abs(c)
    size_4 = abs(d)
    all_hold_2 = _both(
        _either(size >= 1e-280, size == 0.0), _either(size_2 >= 1e-280, size_2 == 0.0)
    )
    del size, size_2
    all_hold_3 = _both(all_hold_2, _either(size_3 >= 1e-280, size_3 == 0.0))
    del size_3, all_hold_2
    inside = _both(all_hold, _both(all_hold_3, _either(size_4 >= 1e-280, size_4 == 0.0)))
    del all_hold, size_4, all_hold_3
    total, total_lo = _wide_add_block(log_term, log_term_lo, log_term_2, log_term_lo_2)
    del log_term, log_term_lo, log_term_2, log_term_lo_2
    total_2 = abs(number)
    total_2 *= 7.11e-16
    total_2 += wide_log_gamma
    del number, wide_log_gamma
    total_3 = abs(number_2)
    total_3 *= 7.11e-16
    total_3 += wide_log_gamma_2
    del number_2, wide_log_gamma_2
    total_4, total_lo_2 = _wide_add_block(total, total_lo, log_term_3, log_term_lo_3)
    del log_term_3, log_term_lo_3, total, total_lo
    total = abs(number_3)
    total *= 7.11e-16
    total += wide_log_gamma_3
    del number_3, wide_log_gamma_3
    total_5, total_lo = _wide_add_block(total_4, total_lo_2, log_term_4, log_term_lo_4)
    del log_term_4, log_term_lo_4, total_4, total_lo_2
    total_4 = abs(number_4)
    total_4 *= 7.11e-16
    total_4 += wide_log_gamma_4
    del number_4, wide_log_gamma_4
    total_6, total_lo_2 = _wide_add_block(total_5, total_lo, number_5, wide_log_gamma_5)
    del wide_log_gamma_5, total_5, total_lo
    total_5 = abs(number_5)
    total_5 *= 7.11e-16
    total_5 += wide_log_gamma_6
    del number_5, wide_log_gamma_6
    total_7, total_lo = _wide_add_block(total_6, total_lo_2, number_6, wide_log_gamma_7)
    del wide_log_gamma_7, total_6, total_lo_2
    total_6 = abs(number_6)
    total_6 *= 7.11e-16
    total_6 += wide_log_gamma_8
    del number_6, wide_log_gamma_8
    total_8, total_lo_2 = _wide_add_block(total_7, total_lo, number_7, wide_log_gamma_9)
    del wide_log_gamma_9, total_7, total_lo
    total_7 = abs(number_7)
    total_7 *= 7.11e-16
    total_7 += wide_log_gamma_10
    del number_7, wide_log_gamma_10
    total_9, total_lo = _wide_add_block(total_8, total_lo_2, number_8, wide_log_gamma_11)
    del wide_log_gamma_11, total_8, total_lo_2
    total_8 = abs(number_8)
    total_8 *= 7.11e-16
    total_8 += wide_log_gamma_12
    del number_8, wide_log_gamma_12
    total_10, total_lo_2 = _wide_add_block(total_9, total_lo, log_term_5, log_term_lo_5)
    del log_term_5, log_term_lo_5, total_9, total_lo
    total_9 = abs_number_9 * 7.11e-16
    total_9 += error + steepest * (abs(a_plus_b_plus_c_plus_d) * 7.11e-16)
    del a_plus_b_plus_c_plus_d, error, abs_number_9, steepest
    log_size, _ = _wide_add_block(total_10, total_lo_2, log_term_6, log_term_lo_6)
    del log_term_6, log_term_lo_6, total_10, total_lo_2
    total_10 = abs_log_term_6 * 1e-15
    total_10 += _at_most(abs_log_term_6, 0.015625) * 1.86e-10
    del abs_log_term_6
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total_11 = total_2 * total_2
    total_11 += total_3 * total_3
    total_11 += total * total
    total_11 += total_4 * total_4
    del total_2, total_3, total, total_4
    total = total_5 * total_5
    total += total_11
    total += total_6 * total_6
    total += total_7 * total_7
    del total_5, total_6, total_7, total_11
    variance = total_8 * total_8
    variance += total
    variance += total_9 * total_9
    variance += total_10 * total_10
    del total_8, total_9, total_10, total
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


def _log_increment_last_resort_block(a: _Row, b: _Row, c: _Row, d: _Row) -> _Row:
    outside = _log_increment_is_outside_block(a, b, c, d)
    return _patch(
        ~outside, (_log_increment_last_resort_where_block, a, b, c, d), np.float64(math.nan)
    )


def _log_increment_last_resort_where_block(a: _Row, b: _Row, c: _Row, d: _Row) -> _Row:
    return _each_with_digits(_log_increment_or_limit, np.float64(30.0), a, b, c, d)


def _smaller_tail_large_population_then_block(a: _Row, b: _Row, c: _Row, d: _Row) -> _Row:
    central_tail = _central_tail_block(a, b, c, d)
    return np.log(central_tail)


def _central_tail_block(a: _Row, b: _Row, c: _Row, d: _Row) -> _Row:
    (
        cumulant_1, cumulant_2, cumulant_3, cumulant_4, cumulant_5, cumulant_6, cumulant_7,
        cumulant_8, cumulant_9, cumulant_10, cumulant_11, cumulant_12, cumulant_13, cumulant_14,
        cumulant_15, cumulant_16
    ) = _scaled_cumulants_block(a, b, c, d)
    spacing = 0.5 / np.sqrt(2.0 * cumulant_2)
    total = _repeat(
        _central_tail_add_node_block, 18, (1,), (np.float64(17.5), np.float64(0.0)), (spacing,
        cumulant_16, cumulant_14, cumulant_12, cumulant_10, cumulant_8, cumulant_6, cumulant_4,
        cumulant_2, cumulant_15, cumulant_13, cumulant_11, cumulant_9, cumulant_7, cumulant_5,
        cumulant_3, cumulant_1)
    )
    del cumulant_1, cumulant_2, cumulant_3, cumulant_4, cumulant_5, cumulant_6, cumulant_7
    del cumulant_8, cumulant_9, cumulant_10, cumulant_11, cumulant_12, cumulant_13, cumulant_14
    del cumulant_15, cumulant_16, spacing
    result = total / 3.141592653589793
    result += 0.5
    return result


def _scaled_cumulants_block(a: _Row, b: _Row, c: _Row, d: _Row) -> tuple[_Row, ...]:
    over_a_1 = 1.0 / a
    over_b_1 = 1.0 / b
    over_c_1 = 1.0 / c
    over_d_1 = 1.0 / d
    above = over_b_1 + over_c_1
    below = over_a_1 + over_d_1
    even_1 = above + below
    odd_1 = above - below
    del above, below
    over_a_2 = over_a_1 * over_a_1
    over_b_2 = over_b_1 * over_b_1
    over_c_2 = over_c_1 * over_c_1
    over_d_2 = over_d_1 * over_d_1
    above = over_b_2 + over_c_2
    below = over_a_2 + over_d_2
    even_2 = above + below
    odd_2 = above - below
    del above, below
    over_a_3 = over_a_2 * over_a_1
    del over_a_2
    over_b_3 = over_b_2 * over_b_1
    del over_b_2
    over_c_3 = over_c_2 * over_c_1
    del over_c_2
    over_d_3 = over_d_2 * over_d_1
    del over_d_2
    above = over_b_3 + over_c_3
    below = over_a_3 + over_d_3
    even_3 = above + below
    odd_3 = above - below
    del above, below
    over_a_4 = over_a_3 * over_a_1
    del over_a_3
    over_b_4 = over_b_3 * over_b_1
    del over_b_3
    over_c_4 = over_c_3 * over_c_1
    del over_c_3
    over_d_4 = over_d_3 * over_d_1
    del over_d_3
    above = over_b_4 + over_c_4
    below = over_a_4 + over_d_4
    even_4 = above + below
    odd_4 = above - below
    del above, below
    over_a_5 = over_a_4 * over_a_1
    del over_a_4
    over_b_5 = over_b_4 * over_b_1
    del over_b_4
    over_c_5 = over_c_4 * over_c_1
    del over_c_4
    over_d_5 = over_d_4 * over_d_1
    del over_d_4
    above = over_b_5 + over_c_5
    below = over_a_5 + over_d_5
    even_5 = above + below
    odd_5 = above - below
    del above, below
    over_a_6 = over_a_5 * over_a_1
    del over_a_5
    over_b_6 = over_b_5 * over_b_1
    del over_b_5
    over_c_6 = over_c_5 * over_c_1
    del over_c_5
    over_d_6 = over_d_5 * over_d_1
    del over_d_5
    above = over_b_6 + over_c_6
    below = over_a_6 + over_d_6
    even_6 = above + below
    odd_6 = above - below
    del above, below
    over_a_7 = over_a_6 * over_a_1
    del over_a_6
    over_b_7 = over_b_6 * over_b_1
    del over_b_6
    over_c_7 = over_c_6 * over_c_1
    del over_c_6
    over_d_7 = over_d_6 * over_d_1
    del over_d_6
    above = over_b_7 + over_c_7
    below = over_a_7 + over_d_7
    even_7 = above + below
    odd_7 = above - below
    del above, below
    over_a_8 = over_a_7 * over_a_1
    del over_a_7
    over_b_8 = over_b_7 * over_b_1
    del over_b_7
    over_c_8 = over_c_7 * over_c_1
    del over_c_7
    over_d_8 = over_d_7 * over_d_1
    del over_d_7
    above = over_b_8 + over_c_8
    below = over_a_8 + over_d_8
    even_8 = above + below
    odd_8 = above - below
    del above, below
    over_a_9 = over_a_8 * over_a_1
    del over_a_8
    over_b_9 = over_b_8 * over_b_1
    del over_b_8
    over_c_9 = over_c_8 * over_c_1
    del over_c_8
    over_d_9 = over_d_8 * over_d_1
    del over_d_8
    above = over_b_9 + over_c_9
    below = over_a_9 + over_d_9
    even_9 = above + below
    odd_9 = above - below
    del above, below
    over_a_10 = over_a_9 * over_a_1
    del over_a_9
    over_b_10 = over_b_9 * over_b_1
    del over_b_9
    over_c_10 = over_c_9 * over_c_1
    del over_c_9
    over_d_10 = over_d_9 * over_d_1
    del over_d_9
    above = over_b_10 + over_c_10
    below = over_a_10 + over_d_10
    even_10 = above + below
    odd_10 = above - below
    del above, below
    over_a_11 = over_a_10 * over_a_1
    del over_a_10
    over_b_11 = over_b_10 * over_b_1
    del over_b_10
    over_c_11 = over_c_10 * over_c_1
    del over_c_10
    over_d_11 = over_d_10 * over_d_1
    del over_d_10
    above = over_b_11 + over_c_11
    below = over_a_11 + over_d_11
    even_11 = above + below
    odd_11 = above - below
    del above, below
    over_a_12 = over_a_11 * over_a_1
    del over_a_11
    over_b_12 = over_b_11 * over_b_1
    del over_b_11
    over_c_12 = over_c_11 * over_c_1
    del over_c_11
    over_d_12 = over_d_11 * over_d_1
    del over_d_11
    above = over_b_12 + over_c_12
    below = over_a_12 + over_d_12
    even_12 = above + below
    odd_12 = above - below
    del above, below
    over_a_13 = over_a_12 * over_a_1
    del over_a_12
    over_b_13 = over_b_12 * over_b_1
    del over_b_12
    over_c_13 = over_c_12 * over_c_1
    del over_c_12
    over_d_13 = over_d_12 * over_d_1
    del over_d_12
    above = over_b_13 + over_c_13
    below = over_a_13 + over_d_13
    even_13 = above + below
    odd_13 = above - below
    del above, below
    over_a_14 = over_a_13 * over_a_1
    del over_a_13
    over_b_14 = over_b_13 * over_b_1
    del over_b_13
    over_c_14 = over_c_13 * over_c_1
    del over_c_13
    over_d_14 = over_d_13 * over_d_1
    del over_d_13
    above = over_b_14 + over_c_14
    below = over_a_14 + over_d_14
    even_14 = above + below
    odd_14 = above - below
    del above, below
    over_a_15 = over_a_14 * over_a_1
    del over_a_1, over_a_14
    over_b_15 = over_b_14 * over_b_1
    del over_b_1, over_b_14
    over_c_15 = over_c_14 * over_c_1
    del over_c_1, over_c_14
    over_d_15 = over_d_14 * over_d_1
    del over_d_1, over_d_14
    above = over_b_15 + over_c_15
    del over_b_15, over_c_15
    below = over_a_15 + over_d_15
    del over_a_15, over_d_15
    even_15 = above + below
    del above, below
    cumulant_16 = 0.004166666666666667 * even_15
    del even_15
    cumulant_14 = 0.03571428571428571 * even_14
    del even_14
    cumulant_15 = -0.004761904761904762 * odd_14
    del odd_14
    cumulant_13 = -0.038461538461538464 * odd_13
    del odd_13
    cumulant_14_2 = 0.005494505494505495 * even_13
    cumulant_14_2 += cumulant_14
    del even_13, cumulant_14
    cumulant_11 = -0.08333333333333333 * odd_12
    cumulant_12 = 0.041666666666666664 * even_12
    del even_12
    cumulant_13_2 = -0.00641025641025641 * odd_12
    cumulant_13_2 += cumulant_13
    del odd_12, cumulant_13
    cumulant_10 = 0.08333333333333333 * even_11
    cumulant_11_2 = -0.045454545454545456 * odd_11
    cumulant_11_2 += cumulant_11
    del odd_11, cumulant_11
    cumulant_12_2 = 0.007575757575757576 * even_11
    cumulant_12_2 += cumulant_12
    del even_11, cumulant_12
    cumulant_9 = -0.08333333333333333 * odd_10
    cumulant_10_2 = 0.05 * even_10
    cumulant_10_2 += cumulant_10
    del even_10, cumulant_10
    cumulant_11 = -0.00909090909090909 * odd_10
    cumulant_11 += cumulant_11_2
    del odd_10, cumulant_11_2
    cumulant_6 = -0.07777777777777778 * even_9
    cumulant_8 = 0.08333333333333333 * even_9
    cumulant_9_2 = -0.05555555555555555 * odd_9
    cumulant_9_2 += cumulant_9
    del odd_9, cumulant_9
    cumulant_10 = 0.011111111111111112 * even_9
    cumulant_10 += cumulant_10_2
    del even_9, cumulant_10_2
    cumulant_5 = 0.058333333333333334 * odd_8
    cumulant_7 = -0.08333333333333333 * odd_8
    cumulant_8_2 = 0.0625 * even_8
    cumulant_8_2 += cumulant_8
    del even_8, cumulant_8
    cumulant_9 = -0.013888888888888888 * odd_8
    cumulant_9 += cumulant_9_2
    del odd_8, cumulant_9_2
    cumulant_4 = -0.041666666666666664 * even_7
    cumulant_6_2 = 0.08333333333333333 * even_7
    cumulant_6_2 += cumulant_6
    del cumulant_6
    cumulant_7_2 = -0.07142857142857142 * odd_7
    cumulant_7_2 += cumulant_7
    del odd_7, cumulant_7
    cumulant_8 = 0.017857142857142856 * even_7
    cumulant_8 += cumulant_8_2
    del even_7, cumulant_8_2
    cumulant_3 = 0.027777777777777776 * odd_6
    cumulant_5_2 = -0.08333333333333333 * odd_6
    cumulant_5_2 += cumulant_5
    del cumulant_5
    cumulant_6 = 0.08333333333333333 * even_6
    cumulant_6 += cumulant_6_2
    del even_6, cumulant_6_2
    cumulant_7 = -0.023809523809523808 * odd_6
    cumulant_7 += cumulant_7_2
    del odd_6, cumulant_7_2
    cumulant_2 = -0.016666666666666666 * even_5
    cumulant_4_2 = 0.08333333333333333 * even_5
    cumulant_4_2 += cumulant_4
    del cumulant_4
    cumulant_5 = -0.1 * odd_5
    cumulant_5 += cumulant_5_2
    del odd_5, cumulant_5_2
    cumulant_6_2 = 0.03333333333333333 * even_5
    cumulant_6_2 += cumulant_6
    del even_5, cumulant_6
    cumulant_1 = 0.008333333333333333 * odd_4
    cumulant_3_2 = -0.08333333333333333 * odd_4
    cumulant_3_2 += cumulant_3
    del cumulant_3
    cumulant_4 = 0.125 * even_4
    cumulant_4 += cumulant_4_2
    del even_4, cumulant_4_2
    cumulant_5_2 = -0.05 * odd_4
    cumulant_5_2 += cumulant_5
    del odd_4, cumulant_5
    product = 0.08333333333333333 * even_3
    del even_3
    cumulant_2_2 = cumulant_2 + product
    del cumulant_2
    cumulant_3 = -0.16666666666666666 * odd_3
    cumulant_3 += cumulant_3_2
    del odd_3, cumulant_3_2
    cumulant_4_2 = cumulant_4 + product
    del cumulant_4, product
    cumulant_1_2 = -0.08333333333333333 * odd_2
    cumulant_1_2 += cumulant_1
    del cumulant_1
    cumulant_2 = 0.25 * even_2
    cumulant_2 += cumulant_2_2
    del even_2, cumulant_2_2
    cumulant_3_2 = -0.16666666666666666 * odd_2
    cumulant_3_2 += cumulant_3
    del odd_2, cumulant_3
    cumulant_1 = -0.5 * odd_1
    cumulant_1 += cumulant_1_2
    del odd_1, cumulant_1_2
    cumulant_2_2 = 0.5 * even_1
    cumulant_2_2 += cumulant_2
    del even_1, cumulant_2
    # a d - b c, from exact products
    product, product_lo = _two_product_block(a, d)
    product_2, product_lo_2 = _two_product_block(b, c)
    total, _ = _wide_add_block(product, product_lo, -product_2, -product_lo_2)
    del product, product_lo, product_2, product_lo_2
    return (
        cumulant_1 + np.log1p(-(total / (a * d))), cumulant_2_2, cumulant_3_2, cumulant_4_2,
        cumulant_5_2, cumulant_6_2, cumulant_7, cumulant_8, cumulant_9, cumulant_10, cumulant_11,
        cumulant_12_2, cumulant_13_2, cumulant_14_2, cumulant_15, cumulant_16
    )


def _central_tail_add_node_block(
    node: _Row, total: _Row, spacing: _Row, cumulant_16: _Row, cumulant_14: _Row, cumulant_12: _Row,
    cumulant_10: _Row, cumulant_8: _Row, cumulant_6: _Row, cumulant_4: _Row, cumulant_2: _Row,
    cumulant_15: _Row, cumulant_13: _Row, cumulant_11: _Row, cumulant_9: _Row, cumulant_7: _Row,
    cumulant_5: _Row, cumulant_3: _Row, cumulant_1: _Row
) -> tuple[_Row, _Row, _Row]:
    t = node * spacing
    t_square = t * t
    product = (
        cumulant_10 - (cumulant_12 - (cumulant_14 - cumulant_16 * t_square) * t_square) * t_square
    )
    product *= t_square
    difference = (
        cumulant_2 - (cumulant_4 - (cumulant_6 - (cumulant_8 - product) * t_square) * t_square) *
        t_square
    )
    del product
    log_size = -(t_square * difference)
    del difference
    product = (
        cumulant_9 - (cumulant_11 - (cumulant_13 - cumulant_15 * t_square) * t_square) * t_square
    )
    product *= t_square
    difference = (
        cumulant_1 - (cumulant_3 - (cumulant_5 - (cumulant_7 - product) * t_square) * t_square) *
        t_square
    )
    del t_square, product
    phase = t * difference
    del t, difference
    return node - 1.0, total + np.exp(log_size) * np.sin(phase) / node, node < 1.0


def _smaller_tail_large_population_else_block(
    holds: _Row, a: _Row, b: _Row, c: _Row, d: _Row, log_h: _Row
) -> _Row:
    return _split(
        holds, (_smaller_tail_large_population_else_then_block, a, b, c, d),
        (_smaller_tail_large_population_else_else_block, a, b, c, d, log_h)
    )


def _smaller_tail_large_population_else_then_block(a: _Row, b: _Row, c: _Row, d: _Row) -> _Row:
    small_shape_tail = _small_shape_tail_block(a, b, c, d)
    return np.log(small_shape_tail)


def _small_shape_tail_block(a: _Row, b: _Row, c: _Row, d: _Row) -> _Row:
    rest = a + c
    rest += d
    total, extra_total = _repeat(
        _small_shape_tail_add_term_block, 600, (3, 4), (np.float64(0.0), np.float64(1.0),
        np.float64(0.0), np.float64(1.0), np.float64(0.0)), (a, d, rest, b)
    )
    # the leading powers of the four gamma ratios share one log, where they cannot cancel
    log_powers = np.log(a * d / rest)
    log_powers *= b
    log_rising_excess = _log_rising_excess_block(d, b)
    log_rising_excess_2 = _log_rising_excess_block(rest, b)
    del rest
    log_rising_excess_3 = _log_rising_excess_block(a, b)
    log_rising_excess_4 = _log_rising_excess_block(np.float64(1.0), b)
    log_factor = log_rising_excess - log_rising_excess_2
    log_factor += log_rising_excess_3 - log_rising_excess_4
    log_factor += log_powers
    del log_powers, log_rising_excess, log_rising_excess_2, log_rising_excess_3, log_rising_excess_4
    return -np.expm1(log_factor + np.log1p(extra_total / total))


def _small_shape_tail_add_term_block(
    j: _Row, term: _Row, extra_term: _Row, total: _Row, extra_total: _Row, a: _Row, d: _Row,
    rest: _Row, b: _Row
) -> tuple[_Row, ...]:
    a_j = a + j
    d_j = d + j
    rest_j = rest + j
    j_2 = j + 1.0
    ratio = a_j * d_j
    ratio /= j_2 * rest_j
    # what b adds to the ratio of two terms, with the factor b taken out exactly
    product = a_j + d_j
    product += b
    product -= ratio * (j_2 + rest_j + b)
    product *= b
    del a_j, d_j
    extra_ratio = product / ((j_2 + b) * (rest_j + b))
    del rest_j, product
    extra_term_2 = ratio + extra_ratio
    extra_term_2 *= extra_term
    extra_term_2 += term * extra_ratio
    del extra_ratio
    term_2 = term * ratio
    del ratio
    total_2 = total + term_2
    extra_total_2 = extra_total + extra_term_2
    product = b * total_2
    product += abs(extra_total_2)
    product *= 1.3877787807814457e-17
    return (
        j_2, term_2, extra_term_2, total_2, extra_total_2, b * term_2 + abs(extra_term_2) < product
    )


def _log_rising_excess_block(x: _Row, b: _Row) -> _Row:
    return _first_answers(
        (_log_rising_excess_small_offset_block, _log_rising_excess_balanced_block,
        _log_rising_excess_wide_block, _log_rising_excess_plain_block,
        _log_rising_excess_last_resort_block), x, b
    )


def _log_rising_excess_small_offset_block(x: _Row, b: _Row) -> _Row:
    abs_b = abs(b)
    all_hold = _both(abs_b < 0.5, _either(abs_b >= 1e-300, b == 0.0))
    return _patch(
        _both(all_hold, b * -2.0 <= x), (_log_rising_excess_small_offset_small_offsets_block, x, b,
        abs_b), np.float64(math.nan)
    )


def _log_rising_excess_small_offset_small_offsets_block(x: _Row, b: _Row, part: _Row) -> _Row:
    log_size = _ratio_excess_block(x, b)
    product = part * 2.0
    # Outside these limits, a product above could overflow or underflow.
    in_range = _both(_both(_both(x >= 1e-90, b >= 1e-90), x <= 1e+90), b <= 1e+90)
    square = log_size * log_size
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    variance = product * product
    variance += square * 6.0
    del product
    allowed = _at_least(square, 1.0)
    allowed_2 = np.minimum(allowed, 4.0 * np.maximum(square, b * b) + 5e-324)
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
    total = _horner(d_square, _FIELDS_SERIES)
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


def _log_rising_excess_balanced_block(x: _Row, b: _Row) -> _Row:
    b_plus_x = b + x
    remainder_x, remainder_b_plus_x = _overlay_each(
        _small_gamma_remainder_block, _any_large_remainder_block, _large_remainder_block, (x < 40.0,
        x), (b_plus_x < 40.0, b_plus_x)
    )
    # 1/2 * log(x/(b + x))
    ratio = x / b_plus_x
    log_term = np.log(ratio)
    log_term *= 0.5
    del ratio
    # -b * (log R - (R - 1)), where R = x/(b + x)
    expected = b * x
    expected /= b_plus_x
    b_square = b * b
    subtracted_excess = b_square / b_plus_x
    excess = -subtracted_excess
    del subtracted_excess
    deviance = _deviance_block(b, expected, excess)
    del excess
    # -x * (log R - (R - 1)), where R = x/(b + x)
    expected_2 = x * x
    expected_2 /= b_plus_x
    del b_plus_x
    excess = -expected
    del expected
    deviance_2 = _deviance_block(x, expected_2, excess)
    del expected_2, excess
    subtracted_positive_logs = deviance + deviance_2
    del deviance, deviance_2
    # Outside these limits, a product above could overflow or underflow.
    in_range = _both(_both(_both(x >= 1e-90, b >= 1e-90), x <= 1e+90), b <= 1e+90)
    log_size = remainder_b_plus_x - remainder_x
    log_size += log_term
    log_size -= subtracted_positive_logs
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total = remainder_b_plus_x * remainder_b_plus_x
    total *= 3.2
    total += 0.5
    total += remainder_x * remainder_x * 4.0
    del remainder_x, remainder_b_plus_x
    variance = log_term * log_term
    variance *= 3.0
    variance += total
    variance += subtracted_positive_logs * subtracted_positive_logs * 19.0
    del log_term, subtracted_positive_logs, total
    square = log_size * log_size
    allowed = _at_least(square, 1.0)
    allowed_2 = np.minimum(allowed, 4.0 * np.maximum(square, b_square) + 5e-324)
    del b_square, square, allowed
    accepted = _both(in_range, variance < allowed_2 * 40.0)
    del in_range, variance, allowed_2
    return _nan_unless(accepted, log_size)


def _log_rising_excess_wide_block(x: _Row, b: _Row) -> _Row:
    outside = _log_rising_excess_is_outside_block(x, b)
    return _patch(~outside, (_log_rising_excess_wide_where_block, b, x), np.float64(math.nan))


def _log_rising_excess_is_outside_block(x: _Row, b: _Row) -> _Row:
    all_hold = _both(~(-x >= 0.0), ~(-b >= 0.0))
    return ~_both(_both(all_hold, ~np.isnan(x)), ~np.isnan(b))


def _log_rising_excess_wide_where_block(b: _Row, x: _Row) -> _Row:
    b_plus_x, b_plus_x_lo = _two_sum_block(b, x)
    remainder_x, remainder_b_plus_x = _overlay_each(
        _small_factorial_remainder_block, _any_large_remainder_block, _large_remainder_block, (x <
        40.0, x), (b_plus_x < 40.0, b_plus_x)
    )
    x_below_1 = x < 1.0
    b_plus_x_below_1 = b_plus_x < 1.0
    rest = -b
    # b * log((b + x)/x)
    quotient, quotient_lo = _wide_divide_block(b, np.float64(0.0), x, np.float64(0.0))
    logarithm, logarithm_lo = _wide_log1p_block(quotient, quotient_lo)
    del quotient, quotient_lo
    product = _at_most(abs(logarithm), 0.015625)
    product *= 1.86e-10
    log_term, log_term_lo = _wide_multiply_block(b, np.float64(0.0), logarithm, logarithm_lo)
    abs_b = abs(b)
    # x * log((b + x)/x)
    log_term_2, log_term_lo_2 = _wide_multiply_block(x, np.float64(0.0), logarithm, logarithm_lo)
    del logarithm, logarithm_lo
    # 1/2 * log(x**2*Max(1, b + x)/((b + x)**2*Max(1, x)))
    product_2, product_lo = _two_product_block(x, x)
    product_3, product_lo_2 = _wide_multiply_block(b_plus_x, b_plus_x_lo, b_plus_x, b_plus_x_lo)
    product_4, product_lo_3 = _wide_multiply_block(
        product_2, product_lo, _select(b_plus_x_below_1, 1.0, b_plus_x), _select(b_plus_x_below_1,
        0.0, b_plus_x_lo)
    )
    del b_plus_x, b_plus_x_lo, product_2, product_lo
    product_2, product_lo = _wide_multiply_block(
        _select(x_below_1, 1.0, x), np.float64(0.0), product_3, product_lo_2
    )
    del product_3, product_lo_2
    ratio, ratio_lo = _wide_divide_block(product_4, product_lo_3, product_2, product_lo)
    del product_4, product_lo_3, product_2, product_lo
    logarithm, logarithm_lo = _wide_log_block(ratio, ratio_lo)
    del ratio, ratio_lo
    log_term_3 = logarithm * 0.5
    log_term_lo_3 = logarithm_lo * 0.5
    del logarithm_lo
    product_2 = _at_most(abs(logarithm), 0.015625)
    product_2 *= 1.86e-10
    product_2 += 1.42e-15
    product_2 *= 0.5
    del logarithm
    # Outside these limits, a product above could overflow or underflow.
    in_range = _both(_both(_both(x >= 1e-45, b >= 1e-45), x <= 1e+45), b <= 1e+45)
    total, total_lo = _two_sum_block(-remainder_x, remainder_b_plus_x)
    total_2 = abs(remainder_x)
    total_2 *= 7.11e-16
    total_2 += _select(x_below_1, 1.6, 0.4)
    del remainder_x, x_below_1
    total_3 = abs(remainder_b_plus_x)
    total_3 *= 7.11e-16
    total_3 += _select(b_plus_x_below_1, 1.6, 0.4)
    del remainder_b_plus_x, b_plus_x_below_1
    total_4, total_lo_2 = _wide_add_block(total, total_lo, rest, np.float64(0.0))
    del rest, total, total_lo
    product_3 = abs_b * 7.11e-16
    total, total_lo = _wide_add_block(total_4, total_lo_2, log_term, log_term_lo)
    del log_term_lo, total_4, total_lo_2
    total_4 = abs(log_term)
    total_4 *= 1.42e-15
    total_4 += product * abs_b
    del log_term, abs_b
    total_5, total_lo_2 = _wide_add_block(total, total_lo, log_term_2, log_term_lo_2)
    del log_term_lo_2, total, total_lo
    total = abs(log_term_2)
    total *= 1.42e-15
    total += product * abs(x)
    del product, log_term_2
    log_size, _ = _wide_add_block(total_5, total_lo_2, log_term_3, log_term_lo_3)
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
    square = log_size * log_size
    allowed = _at_least(square, 1.0)
    allowed_2 = np.minimum(allowed, 4.0 * np.maximum(square, b * b) + 5e-324)
    del square, allowed
    accepted = _both(in_range, variance < allowed_2 * 40.0)
    del in_range, variance, allowed_2
    return _nan_unless(accepted, log_size)


def _log_rising_excess_plain_block(x: _Row, b: _Row) -> _Row:
    outside = _log_rising_excess_is_outside_block(x, b)
    return _patch(~outside, (_log_rising_excess_plain_where_block, x, b), np.float64(math.nan))


def _log_rising_excess_plain_where_block(x: _Row, b: _Row) -> _Row:
    number, subtracted_log_term_lo, wide_log_gamma = _wide_log_gamma_2_block(x, np.float64(0.0))
    log_term = -number
    log_term_lo = -subtracted_log_term_lo
    del subtracted_log_term_lo
    b_plus_x, b_plus_x_lo = _two_sum_block(b, x)
    number_2, wide_log_gamma_2, wide_log_gamma_3 = _wide_log_gamma_2_block(b_plus_x, b_plus_x_lo)
    del b_plus_x, b_plus_x_lo
    logarithm, logarithm_lo = _wide_log_block(x, np.float64(0.0))
    log_term_2, log_term_lo_2 = _wide_multiply_block(-b, np.float64(0.0), logarithm, logarithm_lo)
    del logarithm_lo
    size = abs(b)
    size_2 = abs(x)
    all_hold = _both(_either(size_2 >= 1e-280, size_2 == 0.0), _either(size >= 1e-280, size == 0.0))
    del size_2
    inside = _both(_both(x >= 5e-324, b >= 5e-324), all_hold)
    del all_hold
    total, total_lo = _wide_add_block(log_term, log_term_lo, number_2, wide_log_gamma_2)
    del log_term, log_term_lo, wide_log_gamma_2
    total_2 = abs(number)
    total_2 *= 7.11e-16
    total_2 += wide_log_gamma
    del number, wide_log_gamma
    total_3 = abs(number_2)
    total_3 *= 7.11e-16
    total_3 += wide_log_gamma_3
    del number_2, wide_log_gamma_3
    log_size, _ = _wide_add_block(total, total_lo, log_term_2, log_term_lo_2)
    del log_term_lo_2, total, total_lo
    total = abs(log_term_2)
    total *= 1.23e-15
    total += _at_most(abs(logarithm), 0.015625) * 1.86e-10 * size
    del logarithm, log_term_2, size
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    variance = total_2 * total_2
    variance += total_3 * total_3
    variance += total * total
    del total_2, total_3, total
    square = log_size * log_size
    allowed = _at_least(square, 1.0)
    allowed_2 = np.minimum(allowed, 4.0 * np.maximum(square, b * b) + 5e-324)
    del square, allowed
    accepted = _both(inside, variance < allowed_2 * 40.0)
    del inside, variance, allowed_2
    return _nan_unless(accepted, log_size)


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


def _log_rising_excess_last_resort_block(x: _Row, b: _Row) -> _Row:
    outside = _log_rising_excess_is_outside_block(x, b)
    return _patch(
        ~outside, (_log_rising_excess_last_resort_where_block, x, b), np.float64(math.nan)
    )


def _log_rising_excess_last_resort_where_block(x: _Row, b: _Row) -> _Row:
    return _each_with_digits(_log_rising_excess_or_limit, np.float64(30.0), x, b)


def _smaller_tail_large_population_else_else_block(
    a: _Row, b: _Row, c: _Row, d: _Row, log_h: _Row
) -> _Row:
    tail_over_increment = _tail_over_increment_block(a, b, c, d)
    result = np.log(tail_over_increment)
    result += log_h
    return result


def _tail_over_increment_block(a: _Row, b: _Row, c: _Row, d: _Row) -> _Row:
    total = a + b
    total_2 = c + d
    total_3 = total + total_2
    # a d - b c, from exact products
    product, product_lo = _two_product_block(a, d)
    product_2, product_lo_2 = _two_product_block(b, c)
    total_4, _ = _wide_add_block(product, product_lo, -product_2, -product_lo_2)
    del product, product_lo, product_2, product_lo_2
    first = total_2 - 1.0
    first += b
    first += total_4
    del total_2, total_4
    slope = a + d
    slope += 2.0 * (b + c - 1.0)
    fraction = _repeat(
        _tail_over_increment_extend_fraction_block, 600, (3,), (np.float64(0.0), first,
        np.float64(math.inf), first), (b, c, total_3, slope, first)
    )
    del total_3, first, slope
    # the fraction is that of the tail at a + 1, since at a tiny a it would cancel
    result = a + c
    result *= total
    result /= fraction
    result += 1.0
    result /= a + 1.0
    return result


def _tail_over_increment_extend_fraction_block(
    m: _Row, above: _Row, below: _Row, fraction: _Row, b: _Row, c: _Row, total: _Row, slope: _Row,
    first: _Row
) -> tuple[_Row, ...]:
    m_2 = m + 1.0
    numerator = b - m_2
    numerator *= m_2
    numerator *= c - m_2
    numerator *= total - m_2
    # the last denominator can round to 0; the tiny term changes no other
    denominator = slope - 2.0 * m_2
    denominator *= m_2
    denominator += first
    denominator += 1e-100
    above_2 = numerator / above
    above_2 += denominator
    below_2 = numerator / below
    below_2 += denominator
    del numerator, denominator
    change = above_2 / below_2
    return m_2, above_2, below_2, fraction * change, abs(change - 1.0) <= 2.220446049250313e-16


def _sf_block(k: _Row, n: _Row, a: _Row, b: _Row) -> _Row:
    log_tail, is_lower = _tail_at_block(k, n, a, b)
    is_wanted = ~is_lower
    del is_lower
    tail = np.exp(log_tail)
    del log_tail
    return _select(is_wanted, tail, 1.0 - tail)


def _logcdf_block(k: _Row, n: _Row, a: _Row, b: _Row) -> _Row:
    log_tail, is_lower = _tail_at_block(k, n, a, b)
    return _patch(~is_lower, (_logcdf_where_block, log_tail), log_tail)


def _logcdf_where_block(log_tail: _Row) -> _Row:
    return np.log1p(-np.exp(log_tail))


def _logsf_block(k: _Row, n: _Row, a: _Row, b: _Row) -> _Row:
    log_tail, is_lower = _tail_at_block(k, n, a, b)
    is_wanted = ~is_lower
    del is_lower
    return _patch(~is_wanted, (_logsf_where_block, log_tail), log_tail)


def _logsf_where_block(log_tail: _Row) -> _Row:
    return np.log1p(-np.exp(log_tail))


def _ppf_block(q: _Row, n: _Row, a: _Row, b: _Row) -> _Row:
    return _quantile_block(q, np.float64(0.0), n, a, b)


def _quantile_block(q: _Row, of_upper: _Row, n: _Row, a: _Row, b: _Row) -> _Row:
    is_small = q <= 0.5
    target = _select(is_small, q, 1.0 - q)
    from_top = _select(is_small, of_upper, 1.0 - of_upper)
    is_mirrored = from_top > 0.0
    is_count = _both(_both(n >= 0.0, n <= 4503599627370496.0), n == np.floor(n))
    all_hold = _both(_both(_both(is_count, a >= 1e-50), a <= 1e+50), b >= 1e-50)
    del is_count
    served = _both(_both(all_hold, b <= 1e+50), target >= 0.0)
    del all_hold
    end_of_support = _nan_unless(served, from_top * n)
    return _patch(
        _both(_both(served, target > 0.0), n > 0.0), (_quantile_search_block, is_small, target,
        is_mirrored, b, a, from_top, n), end_of_support
    )


def _quantile_search_block(
    is_small: _Row, target: _Row, is_mirrored: _Row, b: _Row, a: _Row, from_top: _Row, n: _Row
) -> _Row:
    # a tail that rounds to q reaches q; half an ulp matters near 1 and among subnormals
    half_ulp = _select(is_small, 5e-324, 1.1102230246251565e-16) / target
    half_ulp *= 0.5
    log_target = np.log(target)
    log_target += np.log1p(_select(is_mirrored, half_ulp, -half_ulp))
    del half_ulp
    near = _select(is_mirrored, b, a)
    far = _select(is_mirrored, a, b)
    found = _first_count_reaching_block(log_target, from_top, n, near, far)
    del log_target, near, far
    return _select(is_mirrored, n - found, found)


def _first_count_reaching_block(
    log_target: _Row, past_tie: _Row, n: _Row, a: _Row, b: _Row
) -> _Row:
    tolerance = np.maximum(1.0, -log_target)
    tolerance *= 3.552713678800501e-15
    total = a + b
    quotient = 1.0 / (1.0 + n * a / total)
    total_2 = 1.0 / a
    total_2 += 1.0 / b
    total_2 += quotient
    del quotient
    variance = 1.0 / (1.0 + n * b / total)
    variance += total_2
    del total, total_2
    deviates_squared = _at_most(log_target + 0.6931471805599453, 0.0)
    deviates_squared *= -1.5
    odds = a / b
    odds *= np.exp(-np.sqrt(deviates_squared * variance))
    del variance, deviates_squared
    high = _repeat(
        _first_count_reaching_narrow_bracket_block, 88, (2,), (np.float64(0.0), np.float64(-1.0), n,
        np.minimum(np.floor(n * odds / (1.0 + odds)), n - 1.0)), (n, a, b, log_target, tolerance,
        past_tie)
    )
    del tolerance, odds
    return high


def _first_count_reaching_narrow_bracket_block(
    steps: _Row, low: _Row, high: _Row, k: _Row, n: _Row, a: _Row, b: _Row, log_target: _Row,
    tolerance: _Row, past_tie: _Row
) -> tuple[_Row, ...]:
    log_tail, is_lower, log_next_mass = _smaller_tail_block(k, n, a, b)
    log_cdf = _patch(
        ~is_lower, (_first_count_reaching_narrow_bracket_where_block, log_tail), log_tail
    )
    del log_tail, is_lower
    shortfall = log_target - log_cdf
    is_tie = abs(shortfall) <= tolerance
    shortfall_above_0 = shortfall > 0.0
    low_2 = _select(shortfall_above_0, k, low)
    high_2 = _select(is_tie, k + past_tie, _select(shortfall_above_0, high, k))
    del shortfall_above_0
    # log(cdf(k + 1) / cdf(k)), from the mass at k + 1
    slope = np.log1p(np.exp(_at_most(_at_least(log_next_mass - log_cdf, -300.0), 300.0)))
    del log_next_mass, log_cdf
    counts = shortfall / slope
    del slope
    x = k + 1.5
    y = n - k
    y += 0.5
    larger = _at_least(counts * np.log1p((x + y) / (x * (y - 1.0))), -80.0)
    del counts
    step = _at_most(larger, 80.0)
    del larger
    quotient = x * y
    quotient *= np.expm1(step)
    quotient /= y + x * np.exp(step)
    del x, y, step
    counts_back = -quotient
    del quotient
    newton = np.minimum(_at_least(k - np.floor(counts_back), 0.0), n)
    del counts_back
    trusted = _both(_both(low_2 <= newton, newton <= high_2), steps < 24.0)
    low_weight = np.sqrt((low_2 + 1.5) * (n - low_2 + 0.5))
    high_weight = np.sqrt((high_2 + 1.5) * (n - high_2 + 0.5))
    total = np.floor((high_2 - low_2) * low_weight / (low_weight + high_weight) + 0.5)
    total += low_2
    del low_weight, high_weight
    # a tail that failed to converge must not steer the search
    high_3 = _nan_unless(~np.isnan(shortfall), high_2)
    del shortfall
    return (
        steps + 1.0, low_2, high_3, np.minimum(np.maximum(_select(trusted, newton, total), low_2 +
        1.0), high_2 - 1.0), _either(is_tie, ~(high_3 - low_2 > 1.0))
    )


def _first_count_reaching_narrow_bracket_where_block(log_tail: _Row) -> _Row:
    return np.log1p(-np.exp(log_tail))


def _isf_block(q: _Row, n: _Row, a: _Row, b: _Row) -> _Row:
    return _quantile_block(q, np.float64(1.0), n, a, b)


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
_FIELDS_SERIES = (
    -5.425347222222222e-05, 0.0005967881944444445, -0.002593315972222222, 0.004134114583333333
)


_BETABINOM_CDF = _Elementwise("betabinom_cdf", 4, 1, _cdf, (_cdf_block, 15872))
_BETABINOM_SF = _Elementwise("betabinom_sf", 4, 1, _sf, (_sf_block, 15872))
_BETABINOM_LOGCDF = _Elementwise("betabinom_logcdf", 4, 1, _logcdf, (_logcdf_block, 15872))
_BETABINOM_LOGSF = _Elementwise("betabinom_logsf", 4, 1, _logsf, (_logsf_block, 15872))
_BETABINOM_PPF = _Elementwise("betabinom_ppf", 4, 1, _ppf, (_ppf_block, 14336))
_BETABINOM_ISF = _Elementwise("betabinom_isf", 4, 1, _isf, (_isf_block, 14336))

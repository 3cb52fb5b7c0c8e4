"""log_binomial.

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

__all__ = ("log_binomial",)


def log_binomial(n: Any, k: Any, out: Any = None) -> Any:
    """log|binomial(n, k)|, also where binomial overflows.

    Domain: all real arguments.
    Contract: error <= 8 eps * max(1, |log F|); for |offset| <= 1 also <= 16 eps * max(|log F|,
    |offset|).
    Truncation, proved: at most 5.6e-17 in log F for each gamma factor with an argument of 40 or
    more (terms of Stirling's series: 1 from 36851, 2 from 428; else a short fraction), as much for
    each ratio taken by Fields' series, and again for its polynomial in a sweep; 8.1e-28 in decimal
    arithmetic.
    Fits, measured: the rational functions for smaller arguments and for deviances are within 2e-17.
    Total, measured: worst 3.56 eps at n=-0.9900985390181063, k=-0.11615652012199104; median 0.15;
    108000 points.
    """
    return _LOG_BINOMIAL(n, k, out=out)


# One value at a time: the code to read.


def _log_binomial(n: float, k: float) -> float:
    return _first_answer(
        (_log_binomial_small_offset, _log_binomial_small_offset_2, _log_binomial_balanced,
        _log_binomial_unshifted, _log_binomial_wide, _log_binomial_plain,
        _log_binomial_last_resort), n, k
    )


def _log_binomial_small_offset(n: float, k: float) -> float:
    """Keeps its relative accuracy as an offset tends to 0."""
    part = -k
    difference = 1.0 + n - k
    size = abs(n)
    size_2 = abs(k)
    holds = abs(difference) < (1.0 + size + size_2) * 0.75
    if holds:
        difference_2, difference_lo = _two_difference(n, k)
        total, total_lo = _two_sum(difference_2, 1.0)
        n_minus_k_plus_1_2, _ = _two_sum(total, difference_lo + total_lo)
        n_minus_k_plus_1 = (
            n_minus_k_plus_1_2 if (abs(difference_lo) + abs(total_lo)) * 2.0 <=
            abs(n_minus_k_plus_1_2) else math.nan
        )
    else:
        n_minus_k_plus_1 = difference
    k_plus_1 = k + 1.0
    holds_2 = size_2 < 0.5
    holds_3 = size_2 >= 1e-140
    product = k * -2.0
    all_hold = holds_2 and (holds_3 or part == 0.0) and -product <= k_plus_1
    if holds_2 and (holds_3 or k == 0.0) and product <= n_minus_k_plus_1 and all_hold:
        if holds:
            difference_2, difference_lo = _two_difference(n, k)
            total, total_lo = _two_sum(difference_2, 1.0)
            n_minus_k_plus_1_3, _ = _two_sum(total, difference_lo + total_lo)
            n_minus_k_plus_1_2 = (
                n_minus_k_plus_1_3 if (abs(difference_lo) + abs(total_lo)) * 2.0 <=
                abs(n_minus_k_plus_1_3) else math.nan
            )
        else:
            n_minus_k_plus_1_2 = difference
        ratio_excess = _ratio_excess(n_minus_k_plus_1_2, k)
        product_2 = size_2 * 2.0
        excess = _ratio_excess(k_plus_1, part)
        # k * log((-k + n + 1)/(k + 1))
        value_2_k_minus_n = k * 2.0 - n
        excess_2 = -value_2_k_minus_n
        log_term = (
            k * math.copysign(math.log1p(abs(value_2_k_minus_n) / min(n_minus_k_plus_1_2,
            k_plus_1)), excess_2)
        )
        # Outside these limits, a product above could overflow or underflow.
        in_range = (
            n_minus_k_plus_1_2 >= 1e-90 and k_plus_1 >= 1e-90 and size <= 1e+90 and size_2 <= 1e+90
        )
        log_size = ratio_excess + excess + log_term
        # Estimate the rounding error, and leave doubtful elements to the next tier.
        square = product_2 * product_2
        total = square + ratio_excess * ratio_excess * 8.0 + square + excess * excess * 8.0
        variance = total + log_term * log_term * 7.0
        square = log_size * log_size
        allowed = max(square, 1.0)
        allowed_2 = min(allowed, 4.0 * max(square, k * k) + 5e-324)
        k_minus_n = k - n
        allowed = min(allowed_2, 4.0 * max(square, k_minus_n * k_minus_n) + 5e-324)
        accepted = in_range and variance < allowed * 40.0
        return log_size if accepted else math.nan
    return math.nan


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


def _log_binomial_small_offset_2(n: float, k: float) -> float:
    """Keeps its relative accuracy as an offset tends to 0."""
    k_plus_1 = k + 1.0
    n_minus_k = n - k
    difference = 1.0 + n - k
    size = abs(n)
    size_2 = abs(k)
    holds = abs(difference) < (1.0 + size + size_2) * 0.75
    if holds:
        difference_2, difference_lo = _two_difference(n, k)
        total, total_lo = _two_sum(difference_2, 1.0)
        n_minus_k_plus_1_2, _ = _two_sum(total, difference_lo + total_lo)
        n_minus_k_plus_1 = (
            n_minus_k_plus_1_2 if (abs(difference_lo) + abs(total_lo)) * 2.0 <=
            abs(n_minus_k_plus_1_2) else math.nan
        )
    else:
        n_minus_k_plus_1 = difference
    size_3 = -n_minus_k
    abs_n_minus_k = abs(n_minus_k)
    holds_2 = abs_n_minus_k < 0.5
    holds_3 = abs_n_minus_k >= 1e-140
    product = n_minus_k * -2.0
    all_hold = holds_2 and (holds_3 or size_3 == 0.0) and -product <= n_minus_k_plus_1
    if holds_2 and (holds_3 or n_minus_k == 0.0) and product <= k_plus_1 and all_hold:
        if holds:
            difference_2, difference_lo = _two_difference(n, k)
            total, total_lo = _two_sum(difference_2, 1.0)
            n_minus_k_plus_1_2, _ = _two_sum(total, difference_lo + total_lo)
            n_minus_k_plus_1 = (
                n_minus_k_plus_1_2 if (abs(difference_lo) + abs(total_lo)) * 2.0 <=
                abs(n_minus_k_plus_1_2) else math.nan
            )
        else:
            n_minus_k_plus_1 = difference
        ratio_excess = _ratio_excess(k_plus_1, n_minus_k)
        product_2 = abs_n_minus_k * 2.0
        excess = _ratio_excess(n_minus_k_plus_1, size_3)
        # (k - n) * log((-k + n + 1)/(k + 1))
        value_2_k_minus_n = k * 2.0 - n
        excess_2 = -value_2_k_minus_n
        subtracted_log_term = (
            n_minus_k * math.copysign(math.log1p(abs(value_2_k_minus_n) / min(n_minus_k_plus_1,
            k_plus_1)), excess_2)
        )
        # Outside these limits, a product above could overflow or underflow.
        in_range = (
            k_plus_1 >= 1e-90 and n_minus_k_plus_1 >= 1e-90 and size <= 1e+90 and size_2 <= 1e+90
        )
        log_size = ratio_excess + excess - subtracted_log_term
        # Estimate the rounding error, and leave doubtful elements to the next tier.
        square = product_2 * product_2
        total = square + ratio_excess * ratio_excess * 8.0 + square + excess * excess * 10.0
        variance = total + subtracted_log_term * subtracted_log_term * 8.0
        square = log_size * log_size
        allowed = max(square, 1.0)
        allowed_2 = min(allowed, 4.0 * max(square, k * k) + 5e-324)
        allowed = min(allowed_2, 4.0 * max(square, n_minus_k * n_minus_k) + 5e-324)
        accepted = in_range and variance < allowed * 40.0
        return log_size if accepted else math.nan
    return math.nan


def _log_binomial_balanced(n: float, k: float) -> float:
    """The large terms cancelled by algebra, the rest in floats."""
    n_minus_k = n - k
    remainder_k = _small_factorial_remainder(k) if k < 40.0 else _large_remainder(k)
    remainder_n = _small_factorial_remainder(n) if n < 40.0 else _large_remainder(n)
    remainder_n_minus_k = (
        _small_factorial_remainder(n_minus_k) if n_minus_k < 40.0 else _large_remainder(n_minus_k)
    )
    factorial_remainders = remainder_n - remainder_k - remainder_n_minus_k
    # 1/2 * log(Max(1, n)/(2*pi*Max(1, k)*Max(1, -k + n)))
    ratio = max(n, 1.0) * 0.15915494309189535 / (max(k, 1.0) * max(n_minus_k, 1.0))
    log_term = 0.5 * math.log(ratio)
    # p log((p + q)/p) + q log((p + q)/q), from the smaller of p/q and q/p
    smaller = min(k, n_minus_k)
    odds = smaller / (max(k, n_minus_k) + 1e-300)
    entropy = math.log1p(odds) * (k + n_minus_k) - math.log(odds + 1e-300) * smaller
    # Outside these limits, a product above could overflow or underflow.
    one_holds = k >= 1e-90 or (k >= 0.0 and k == 0.0)
    all_hold = one_holds and (n_minus_k >= 1e-90 or (n_minus_k >= 0.0 and n_minus_k == 0.0))
    in_range = all_hold and n <= 1e+90 and k <= 1e+90
    log_size = factorial_remainders + log_term + entropy
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    variance = 8.9 + log_term * log_term * 3.0 + entropy * entropy * 6.0
    square = log_size * log_size
    allowed = max(square, 1.0)
    allowed_2 = min(allowed, 4.0 * max(square, k * k) + 5e-324)
    allowed = min(allowed_2, 4.0 * max(square, n_minus_k * n_minus_k) + 5e-324)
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


def _log_binomial_unshifted(n: float, k: float) -> float:
    """The large terms cancelled by algebra, the rest in floats."""
    k_plus_1 = k + 1.0
    n_plus_1 = n + 1.0
    difference = 1.0 + n - k
    size = abs(n)
    size_2 = abs(k)
    if abs(difference) < (1.0 + size + size_2) * 0.75:
        difference_2, difference_lo = _two_difference(n, k)
        total, total_lo = _two_sum(difference_2, 1.0)
        n_minus_k_plus_1_2, _ = _two_sum(total, difference_lo + total_lo)
        n_minus_k_plus_1 = (
            n_minus_k_plus_1_2 if (abs(difference_lo) + abs(total_lo)) * 2.0 <=
            abs(n_minus_k_plus_1_2) else math.nan
        )
    else:
        n_minus_k_plus_1 = difference
    remainder_k_plus_1 = (
        _small_gamma_remainder(k_plus_1) if k_plus_1 < 40.0 else _large_remainder(k_plus_1)
    )
    remainder_n_plus_1 = (
        _small_gamma_remainder(n_plus_1) if n_plus_1 < 40.0 else _large_remainder(n_plus_1)
    )
    remainder_n_minus_k_plus_1 = (
        _small_gamma_remainder(n_minus_k_plus_1) if n_minus_k_plus_1 < 40.0 else
        _large_remainder(n_minus_k_plus_1)
    )
    subtracted_remainders = remainder_k_plus_1 + remainder_n_minus_k_plus_1
    # 1/2 * log((n + 1)/(2*pi*(k + 1)*(-k + n + 1)))
    ratio = n_plus_1 * 0.15915494309189535 / (k_plus_1 * n_minus_k_plus_1)
    log_term = 0.5 * math.log(ratio)
    k_minus_n = k - n
    excess = -k_minus_n
    log_term_2 = n * math.copysign(math.log1p(abs(k_minus_n) / min(n_plus_1, k_plus_1)), excess)
    # (k - n) * log((-k + n + 1)/(k + 1))
    value_2_k_minus_n = k * 2.0 - n
    excess = -value_2_k_minus_n
    log_term_3 = (
        k_minus_n * math.copysign(math.log1p(abs(value_2_k_minus_n) / min(n_minus_k_plus_1,
        k_plus_1)), excess)
    )
    # Outside these limits, a product above could overflow or underflow.
    all_hold = (
        k_plus_1 >= 1e-90 and n_plus_1 >= 1e-90 and n_minus_k_plus_1 >= 1e-90 and size <= 1e+90
    )
    in_range = all_hold and size_2 <= 1e+90
    log_size = remainder_n_plus_1 - subtracted_remainders + 1.0 + log_term + log_term_2 + log_term_3
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total = (
        2.0 + remainder_n_plus_1 * remainder_n_plus_1 * 3.2 + subtracted_remainders *
        subtracted_remainders * 5.5 + 1.0
    )
    total_2 = total + log_term * log_term * 3.0 + log_term_2 * log_term_2 * 7.0
    variance = total_2 + log_term_3 * log_term_3 * 8.0
    square = log_size * log_size
    allowed = max(square, 1.0)
    allowed_2 = min(allowed, 4.0 * max(square, k * k) + 5e-324)
    allowed = min(allowed_2, 4.0 * max(square, k_minus_n * k_minus_n) + 5e-324)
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


def _log_binomial_wide(n: float, k: float) -> float:
    """The balanced form in double-double."""
    outside = _log_binomial_is_outside(n, k)
    if outside:
        return math.nan
    k_at_least_0 = k >= 0.0
    n_minus_k = n - k
    is_worth_trying = k_at_least_0 and n_minus_k >= 0.0
    if is_worth_trying:
        n_minus_k, n_minus_k_lo = _two_difference(n, k)
        remainder_k = _small_factorial_remainder(k) if k < 40.0 else _large_remainder(k)
        remainder_n = _small_factorial_remainder(n) if n < 40.0 else _large_remainder(n)
        remainder_n_minus_k = (
            _small_factorial_remainder(n_minus_k) if n_minus_k < 40.0 else
            _large_remainder(n_minus_k)
        )
        k_below_1 = k < 1.0
        n_below_1 = n < 1.0
        n_minus_k_below_1 = n_minus_k < 1.0
        # k * log(n/k)
        k_is_0 = k == 0.0
        quotient, quotient_lo = _wide_divide(n_minus_k, n_minus_k_lo, 1.0 if k_is_0 else k, 0.0)
        logarithm, logarithm_lo = _wide_log1p(quotient, quotient_lo)
        log_term, log_term_lo = _wide_multiply(k, 0.0, logarithm, logarithm_lo)
        product = min(abs(logarithm), 0.015625) * 1.86e-10 * abs(k)
        # (-k + n) * log(n/(-k + n))
        n_minus_k_is_0 = n_minus_k == 0.0
        quotient, quotient_lo = _wide_divide(
            k, 0.0, 1.0 if n_minus_k_is_0 else n_minus_k, 0.0 if n_minus_k_is_0 else n_minus_k_lo
        )
        logarithm, logarithm_lo = _wide_log1p(quotient, quotient_lo)
        log_term_2, log_term_lo_2 = _wide_multiply(n_minus_k, n_minus_k_lo, logarithm, logarithm_lo)
        product_2 = min(abs(logarithm), 0.015625) * 1.86e-10 * abs(n_minus_k)
        # 1/2 * log(Max(1, n)/(2*pi*Max(1, k)*Max(1, -k + n)))
        product_3, product_lo = _wide_multiply(
            1.0 if n_below_1 else n, 0.0, 0.15915494309189535, -9.839338337591243e-18
        )
        product_4, product_lo_2 = _wide_multiply(
            1.0 if k_below_1 else k, 0.0, 1.0 if n_minus_k_below_1 else n_minus_k, 0.0 if
            n_minus_k_below_1 else n_minus_k_lo
        )
        ratio, ratio_lo = _wide_divide(product_3, product_lo, product_4, product_lo_2)
        logarithm, logarithm_lo = _wide_log(ratio, ratio_lo)
        log_term_3 = logarithm * 0.5
        log_term_lo_3 = logarithm_lo * 0.5
        product_3 = (min(abs(logarithm), 0.015625) * 1.86e-10 + 1.42e-15) * 0.5
        one_holds = n_minus_k >= 1e-90 or (n_minus_k >= 0.0 and n_minus_k_is_0)
        # Outside these limits, a product above could overflow or underflow.
        all_hold = (k >= 1e-90 or (k_at_least_0 and k_is_0)) and one_holds and n <= 1e+90
        in_range = all_hold and k <= 1e+90
        total, total_lo = _two_sum(-remainder_k, remainder_n)
        total_2 = abs(remainder_k) * 7.11e-16 + (1.6 if k_below_1 else 0.4)
        total_3 = abs(remainder_n) * 7.11e-16 + (1.6 if n_below_1 else 0.4)
        total_4, total_lo_2 = _wide_add(total, total_lo, -remainder_n_minus_k, 0.0)
        total = abs(remainder_n_minus_k) * 7.11e-16 + (1.6 if n_minus_k_below_1 else 0.4)
        total_5, total_lo = _wide_add(total_4, total_lo_2, log_term, log_term_lo)
        total_4 = abs(log_term) * 1.42e-15 + product
        total_6, total_lo_2 = _wide_add(total_5, total_lo, log_term_2, log_term_lo_2)
        total_5 = abs(log_term_2) * 1.42e-15 + product_2
        log_size, _ = _wide_add(total_6, total_lo_2, log_term_3, log_term_lo_3)
        total_6 = abs(log_term_3) * 1e-15 + product_3
        # Estimate the rounding error, and leave doubtful elements to the next tier.
        total_7 = total_2 * total_2 + total_3 * total_3 + total * total + total_4 * total_4
        variance = total_7 + total_5 * total_5 + total_6 * total_6
        square = log_size * log_size
        allowed = max(square, 1.0)
        allowed_2 = min(allowed, 4.0 * max(square, k * k) + 5e-324)
        allowed = min(allowed_2, 4.0 * max(square, n_minus_k * n_minus_k) + 5e-324)
        accepted = in_range and variance < allowed * 40.0
        return log_size if accepted else math.nan
    return math.nan


def _log_binomial_is_outside(n: float, k: float) -> bool:
    """Whether a point is surely outside the domain."""
    return not (not math.isnan(n) and not math.isnan(k))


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


def _wide_multiply(a: float, a_lo: float, b: float, b_lo: float) -> tuple[float, float]:
    """The product of two double-double values."""
    leading, leading_lo = _two_product(a, b)
    smaller = a * b_lo + a_lo * b + leading_lo
    total = leading + smaller
    return total, leading - total + smaller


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


def _log_binomial_plain(n: float, k: float) -> float:
    """The plain sum in double-double, for any sign."""
    outside = _log_binomial_is_outside(n, k)
    if outside:
        return math.nan
    k_plus_1, k_plus_1_lo = _two_sum(k, 1.0)
    if k_plus_1 > 0.0:
        number, wide_log_gamma, wide_log_gamma_2 = _wide_log_gamma(k_plus_1, k_plus_1_lo)
        (
            subtracted_log_term, subtracted_log_term_lo, outcome, is_negative, outcome_2
        ) = number, wide_log_gamma, wide_log_gamma_2, False, False
    else:
        # DLMF 5.5.3, with sin(pi z) = +-pi * fraction * sinc(fraction).
        upper = float(round(k_plus_1))
        rest, rest_lo = _two_sum(k_plus_1 - upper, k_plus_1_lo)
        lower = float(round(rest))
        x, total_lo = _two_sum(rest - lower, rest_lo)
        difference = 1.0 - 2.0 * (upper - 2.0 * float(math.floor(upper * 0.5)))
        parity = difference * (1.0 - 2.0 * (lower - 2.0 * float(math.floor(lower * 0.5))))
        is_pole = x == 0.0
        signed = math.copysign(1.0, x)
        chosen = 1.0 if is_pole else x * signed
        product, product_lo = _wide_multiply(
            chosen, 0.0 if is_pole else total_lo * signed, _polynomial(x * x, _SINC_SERIES), 0.0
        )
        total, total_lo = _two_sum(-k_plus_1, 1.0)
        total_2, total_lo_2 = _two_sum(total, total_lo - k_plus_1_lo)
        number, wide_log_gamma, error = _wide_log_gamma(total_2, total_lo_2)
        abs_number = abs(number)
        steepest = abs_number / (total_2 + 1.0) + 1.0 / total_2 + 2.0
        logarithm, logarithm_lo = _wide_log(product, product_lo)
        total = (0.0 if is_pole else 1.2) * abs(chosen) / abs(product) + 7.11e-16
        abs_logarithm = abs(logarithm)
        total_2, total_lo_2 = _wide_add(number, wide_log_gamma, logarithm, logarithm_lo)
        total_3 = abs_number * 7.11e-16 + (error + steepest * (abs(k_plus_1_lo) + abs(total_lo)))
        (
            subtracted_log_term, subtracted_log_term_lo, outcome, is_negative, outcome_2
        ) = (
            -total_2, -total_lo_2, total_3 + (abs_logarithm * 1e-15 + (min(abs_logarithm, 0.015625)
            * 1.86e-10 + total)), (-parity if x < 0.0 else parity) < 0.0, is_pole
        )
    log_term = -subtracted_log_term
    log_term_lo = -subtracted_log_term_lo
    sign = -1.0 if is_negative else 1.0
    pole_order = -1.0 if outcome_2 else 0.0
    n_plus_1, n_plus_1_lo = _two_sum(n, 1.0)
    if n_plus_1 > 0.0:
        number, wide_log_gamma, wide_log_gamma_2 = _wide_log_gamma(n_plus_1, n_plus_1_lo)
        (
            log_term_2, log_term_lo_2, outcome_3, is_negative, outcome_2
        ) = number, wide_log_gamma, wide_log_gamma_2, False, False
    else:
        # DLMF 5.5.3, with sin(pi z) = +-pi * fraction * sinc(fraction).
        upper = float(round(n_plus_1))
        rest, rest_lo = _two_sum(n_plus_1 - upper, n_plus_1_lo)
        lower = float(round(rest))
        x, total_lo = _two_sum(rest - lower, rest_lo)
        difference = 1.0 - 2.0 * (upper - 2.0 * float(math.floor(upper * 0.5)))
        parity = difference * (1.0 - 2.0 * (lower - 2.0 * float(math.floor(lower * 0.5))))
        is_pole = x == 0.0
        signed = math.copysign(1.0, x)
        chosen = 1.0 if is_pole else x * signed
        product, product_lo = _wide_multiply(
            chosen, 0.0 if is_pole else total_lo * signed, _polynomial(x * x, _SINC_SERIES), 0.0
        )
        total, total_lo = _two_sum(-n_plus_1, 1.0)
        total_2, total_lo_2 = _two_sum(total, total_lo - n_plus_1_lo)
        number, wide_log_gamma, error = _wide_log_gamma(total_2, total_lo_2)
        abs_number = abs(number)
        steepest = abs_number / (total_2 + 1.0) + 1.0 / total_2 + 2.0
        logarithm, logarithm_lo = _wide_log(product, product_lo)
        total = (0.0 if is_pole else 1.2) * abs(chosen) / abs(product) + 7.11e-16
        abs_logarithm = abs(logarithm)
        total_2, total_lo_2 = _wide_add(number, wide_log_gamma, logarithm, logarithm_lo)
        total_3 = abs_number * 7.11e-16 + (error + steepest * (abs(n_plus_1_lo) + abs(total_lo)))
        (
            log_term_2, log_term_lo_2, outcome_3, is_negative, outcome_2
        ) = (
            -total_2, -total_lo_2, total_3 + (abs_logarithm * 1e-15 + (min(abs_logarithm, 0.015625)
            * 1.86e-10 + total)), (-parity if x < 0.0 else parity) < 0.0, is_pole
        )
    sign_2 = sign * (-1.0 if is_negative else 1.0)
    pole_order_2 = pole_order + (1.0 if outcome_2 else 0.0)
    difference, difference_lo = _two_difference(n, k)
    total, total_lo = _two_sum(difference, 1.0)
    n_minus_k_plus_1, n_minus_k_plus_1_lo = _two_sum(total, difference_lo + total_lo)
    total = abs(difference_lo) + abs(total_lo)
    if n_minus_k_plus_1 > 0.0:
        number, wide_log_gamma, error = _wide_log_gamma(n_minus_k_plus_1, n_minus_k_plus_1_lo)
        steepest = abs(number) / (n_minus_k_plus_1 + 1.0) + 1.0 / n_minus_k_plus_1 + 2.0
        (
            subtracted_log_term_2, subtracted_log_term_lo, outcome_4, is_negative, outcome_2
        ) = number, wide_log_gamma, error + steepest * total, False, False
    else:
        # DLMF 5.5.3, with sin(pi z) = +-pi * fraction * sinc(fraction).
        upper = float(round(n_minus_k_plus_1))
        rest, rest_lo = _two_sum(n_minus_k_plus_1 - upper, n_minus_k_plus_1_lo)
        lower = float(round(rest))
        x, total_lo = _two_sum(rest - lower, rest_lo)
        difference = 1.0 - 2.0 * (upper - 2.0 * float(math.floor(upper * 0.5)))
        parity = difference * (1.0 - 2.0 * (lower - 2.0 * float(math.floor(lower * 0.5))))
        is_pole = x == 0.0
        signed = math.copysign(1.0, x)
        chosen = 1.0 if is_pole else x * signed
        chosen_2 = 0.0 if is_pole else total
        sinc_series = _polynomial(x * x, _SINC_SERIES)
        product, product_lo = _wide_multiply(
            chosen, 0.0 if is_pole else total_lo * signed, sinc_series, 0.0
        )
        product_2 = (0.0 if is_pole else 1.2) * (abs(chosen) + chosen_2 * 2.220446049250313e-16)
        total_2, total_lo = _wide_add(-n_minus_k_plus_1, -n_minus_k_plus_1_lo, 1.0, 0.0)
        number, wide_log_gamma, error = _wide_log_gamma(total_2, total_lo)
        abs_number = abs(number)
        steepest = abs_number / (total_2 + 1.0) + 1.0 / total_2 + 2.0
        total_2 = error + steepest * (abs(n_minus_k_plus_1) * 7.11e-16 + total + 7.11e-16)
        logarithm, logarithm_lo = _wide_log(product, product_lo)
        total_3 = (chosen_2 * abs(sinc_series) + product_2) / abs(product) + 7.11e-16
        abs_logarithm = abs(logarithm)
        total_4, total_lo = _wide_add(number, wide_log_gamma, logarithm, logarithm_lo)
        total_5 = abs_logarithm * 1e-15 + (min(abs_logarithm, 0.015625) * 1.86e-10 + total_3)
        doubt = total / (abs(x) + 5e-324)
        (
            subtracted_log_term_2, subtracted_log_term_lo, outcome_4, is_negative, outcome_2
        ) = (
            -total_4, -total_lo, abs_number * 7.11e-16 + total_2 + total_5 + doubt, (-parity if x <
            0.0 else parity) < 0.0, is_pole
        )
    log_term_3 = -subtracted_log_term_2
    log_term_lo_3 = -subtracted_log_term_lo
    sign = sign_2 * (-1.0 if is_negative else 1.0)
    pole_order = pole_order_2 + (-1.0 if outcome_2 else 0.0)
    pole_order_below_0 = pole_order < 0.0
    pole_order_above_0 = pole_order > 0.0
    size = abs(n)
    size_2 = abs(k)
    inside = (size >= 1e-280 or size == 0.0) and (size_2 >= 1e-280 or size_2 == 0.0)
    total, total_lo = _wide_add(log_term, log_term_lo, log_term_2, log_term_lo_2)
    total_2 = abs(subtracted_log_term) * 7.11e-16 + outcome
    total_3 = abs(log_term_2) * 7.11e-16 + outcome_3
    log_size, _ = _wide_add(total, total_lo, log_term_3, log_term_lo_3)
    total_4 = abs(subtracted_log_term_2) * 7.11e-16 + outcome_4
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    variance = total_2 * total_2 + total_3 * total_3 + total_4 * total_4
    square = log_size * log_size
    allowed = max(square, 1.0)
    allowed_2 = min(allowed, 4.0 * max(square, k * k) + 5e-324)
    k_minus_n, _ = _two_difference(k, n)
    allowed = min(allowed_2, 4.0 * max(square, k_minus_n * k_minus_n) + 5e-324)
    accepted = inside and variance < allowed * 40.0
    regular = log_size * abs(sign) if accepted else math.nan
    result = math.inf if pole_order_above_0 else -math.inf
    is_undefined = pole_order_below_0 and pole_order_above_0
    is_special = pole_order_below_0 or pole_order_above_0
    special = math.nan if is_undefined else result
    is_certain = (
        inside and abs(total) * 7.11e-16 + (total_2 + total_3) + total_4 < 8.452712498170644e+270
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


def _log_binomial_last_resort(n: float, k: float) -> float:
    """The plain sum in decimal arithmetic, one element at a time."""
    outside = _log_binomial_is_outside(n, k)
    if outside:
        return math.nan
    return float(_with_digits(_log_binomial_or_limit, 30.0, n, k))


def _log_binomial_or_limit(n: Decimal, k: Decimal) -> Decimal:
    infinities = (
        (Decimal(1) if n.copy_abs() == Decimal("inf") else Decimal(0)) + (Decimal(1) if k.copy_abs()
        == Decimal("inf") else Decimal(0))
    )
    if infinities == Decimal(0):
        log_size, sign = _log_binomial_decimal(n, k)
    elif infinities == Decimal(1):
        near, _ = _log_binomial_decimal(
            min(max(n, Decimal("-1E+400")), Decimal("1E+400")), min(max(k, Decimal("-1E+400")),
            Decimal("1E+400"))
        )
        far, log_binomial_decimal = _log_binomial_decimal(
            min(max(n, Decimal("-1E+800")), Decimal("1E+800")), min(max(k, Decimal("-1E+800")),
            Decimal("1E+800"))
        )
        difference = far - near
        # log F has settled between two huge stand-ins, or it diverges.
        has_settled = (
            far == near or difference.copy_abs() <
            Decimal("1.000000000000000038494869749191839081371989361591338301396127643500358E-25")
        )
        log_size, sign = (
            far if has_settled else difference * Decimal("inf"), log_binomial_decimal
        )
    else:
        log_size, sign = Decimal("nan"), Decimal(1)
    return log_size * sign.copy_abs()


def _log_binomial_decimal(n: Decimal, k: Decimal) -> tuple[Decimal, Decimal]:
    """A float 2^-e has 53 + e decimal places, so these digits make sums of inputs exact."""
    size = Decimal(n.adjusted() * 10) / 3
    size_2 = Decimal(k.adjusted() * 10) / 3
    above = max(max(Decimal(0), size), size_2)
    below = max(max(Decimal(0), size.copy_negate()), size_2.copy_negate())
    span = (
        (above + below + Decimal(53)) *
        Decimal("0.309999999999999997779553950749686919152736663818359375")
    )
    digits = span + below + Decimal(60) + Decimal(40)
    return _with_digits(_log_binomial_decimal_sum, digits, n, k)


def _log_binomial_decimal_sum(n: Decimal, k: Decimal) -> tuple[Decimal, Decimal]:
    """log|F| as a plain sum, and the sign of F."""
    k_minus_n = k - n
    total = (
        max((Decimal(k.adjusted() * 10) / 3).copy_negate(), Decimal(0)) +
        max((Decimal(k_minus_n.adjusted() * 10) / 3).copy_negate(), Decimal(0))
    )
    spare_digits = min(
        total * Decimal("0.309999999999999997779553950749686919152736663818359375"), Decimal(400)
    )
    total = Decimal(40) + spare_digits
    k_plus_1 = k + Decimal(1)
    if k_plus_1 > Decimal(0):
        digits = (
            Decimal(((k_plus_1 + Decimal(1)).copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + total
        )
        part = _with_digits(
            _log_gamma_with_exact_zeros, digits, k_plus_1, Decimal(Decimal(2).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + total
        )
        subtracted_log_term, is_negative, outcome = part, False, False
    else:
        upper = k_plus_1.to_integral_value()
        x = k_plus_1 - upper
        parity = (
            Decimal(1) - Decimal(2) * (upper - Decimal(2) * (upper * (Decimal(1) /
            2)).to_integral_value("ROUND_FLOOR"))
        )
        is_pole = x == Decimal(0)
        difference = Decimal(1) - k_plus_1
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
            _log_to_digits, total_2, (Decimal(1) if is_pole else x.copy_abs()) * _polynomial(x * x,
            _SINC_SERIES_2)
        )
        subtracted_log_term, is_negative, outcome = (
            (part + part_2).copy_negate(), (parity.copy_negate() if x < Decimal(0) else parity) <
            Decimal(0), is_pole
        )
    sign = Decimal(-1) if is_negative else Decimal(1)
    pole_order = Decimal(-1) if outcome else Decimal(0)
    n_plus_1 = n + Decimal(1)
    if n_plus_1 > Decimal(0):
        size = n_plus_1 + Decimal(1)
        digits = (
            Decimal((size.copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + total
        )
        part = _with_digits(
            _log_gamma_with_exact_zeros, digits, n_plus_1, Decimal(Decimal(2).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + total
        )
        log_term, is_negative, outcome = part, False, False
    else:
        upper = n_plus_1.to_integral_value()
        x = n_plus_1 - upper
        parity = (
            Decimal(1) - Decimal(2) * (upper - Decimal(2) * (upper * (Decimal(1) /
            2)).to_integral_value("ROUND_FLOOR"))
        )
        is_pole = x == Decimal(0)
        difference = Decimal(1) - n_plus_1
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
            _log_to_digits, total_2, (Decimal(1) if is_pole else x.copy_abs()) * _polynomial(x * x,
            _SINC_SERIES_2)
        )
        log_term, is_negative, outcome = (
            (part + part_2).copy_negate(), (parity.copy_negate() if x < Decimal(0) else parity) <
            Decimal(0), is_pole
        )
    sign_2 = sign * (Decimal(-1) if is_negative else Decimal(1))
    pole_order_2 = pole_order + (Decimal(1) if outcome else Decimal(0))
    n_minus_k_plus_1 = n - k + Decimal(1)
    if n_minus_k_plus_1 > Decimal(0):
        digits = (
            Decimal(((n_minus_k_plus_1 + Decimal(1)).copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + total
        )
        part = _with_digits(
            _log_gamma_with_exact_zeros, digits, n_minus_k_plus_1, Decimal(Decimal(2).adjusted() *
            10) / 3 * Decimal("0.309999999999999997779553950749686919152736663818359375") + total
        )
        subtracted_log_term_2, is_negative, outcome = part, False, False
    else:
        upper = n_minus_k_plus_1.to_integral_value()
        x = n_minus_k_plus_1 - upper
        parity = (
            Decimal(1) - Decimal(2) * (upper - Decimal(2) * (upper * (Decimal(1) /
            2)).to_integral_value("ROUND_FLOOR"))
        )
        is_pole = x == Decimal(0)
        difference = Decimal(1) - n_minus_k_plus_1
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
            _log_to_digits, total_2, (Decimal(1) if is_pole else x.copy_abs()) * _polynomial(x * x,
            _SINC_SERIES_2)
        )
        subtracted_log_term_2, is_negative, outcome = (
            (part + part_2).copy_negate(), (parity.copy_negate() if x < Decimal(0) else parity) <
            Decimal(0), is_pole
        )
    pole_order = pole_order_2 + (Decimal(-1) if outcome else Decimal(0))
    pole_order_below_0 = pole_order < Decimal(0)
    pole_order_above_0 = pole_order > Decimal(0)
    total = log_term - subtracted_log_term - subtracted_log_term_2
    result = Decimal("inf") if pole_order_above_0 else Decimal("-inf")
    is_undefined = pole_order_below_0 and pole_order_above_0
    is_special = pole_order_below_0 or pole_order_above_0
    special = Decimal("nan") if is_undefined else result
    return (
        special if is_special else total, Decimal(1) if is_special else sign_2 * (Decimal(-1) if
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


def _log_binomial_small_offset_block(n: _Row, k: _Row) -> _Row:
    part = -k
    difference = 1.0 + n
    difference -= k
    size = abs(n)
    size_2 = abs(k)
    holds = abs(difference) < (1.0 + size + size_2) * 0.75
    n_minus_k_plus_1 = _patch(
        holds, (_log_binomial_small_offset_cancelling_block, n, k), difference
    )
    k_plus_1 = k + 1.0
    holds_2 = size_2 < 0.5
    holds_3 = size_2 >= 1e-140
    product = k * -2.0
    all_hold = _both(_both(holds_2, _either(holds_3, part == 0.0)), -product <= k_plus_1)
    return _patch(
        _both(_both(_both(holds_2, _either(holds_3, k == 0.0)), product <= n_minus_k_plus_1),
        all_hold), (_log_binomial_small_offset_small_offsets_block, holds, n, k, difference, size_2,
        k_plus_1, part, size), np.float64(math.nan)
    )


def _log_binomial_small_offset_cancelling_block(n: _Row, k: _Row) -> _Row:
    difference, difference_lo = _two_difference_block(n, k)
    total, total_lo = _two_sum_block(difference, np.float64(1.0))
    del difference
    n_minus_k_plus_1, _ = _two_sum_block(total, difference_lo + total_lo)
    del total
    return _nan_unless(
        (abs(difference_lo) + abs(total_lo)) * 2.0 <= abs(n_minus_k_plus_1), n_minus_k_plus_1
    )


def _two_difference_block(a: _Row, b: _Row) -> tuple[_Row, _Row]:
    total = a - b
    from_b = total - a
    return total, from_b - total + a - (from_b + b)


def _two_sum_block(a: _Row, b: _Row) -> tuple[_Row, _Row]:
    total = a + b
    from_b = total - a
    return total, from_b - total + a - (from_b - b)


def _log_binomial_small_offset_small_offsets_block(
    holds: _Row, n: _Row, k: _Row, part: _Row, size: _Row, k_plus_1: _Row, part_2: _Row,
    size_2: _Row
) -> _Row:
    n_minus_k_plus_1 = _patch(
        holds, (_log_binomial_small_small_offsets_cancelling_block, n, k), part
    )
    ratio_excess = _ratio_excess_block(n_minus_k_plus_1, k)
    product = size * 2.0
    excess = _ratio_excess_block(k_plus_1, part_2)
    # k * log((-k + n + 1)/(k + 1))
    value_2_k_minus_n = k * 2.0
    value_2_k_minus_n -= n
    excess_2 = -value_2_k_minus_n
    log_term = np.copysign(
        np.log1p(abs(value_2_k_minus_n) / np.minimum(n_minus_k_plus_1, k_plus_1)), excess_2
    )
    log_term *= k
    del value_2_k_minus_n, excess_2
    # Outside these limits, a product above could overflow or underflow.
    in_range = _both(
        _both(_both(n_minus_k_plus_1 >= 1e-90, k_plus_1 >= 1e-90), size_2 <= 1e+90), size <= 1e+90
    )
    del n_minus_k_plus_1
    log_size = ratio_excess + excess
    log_size += log_term
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    square = product * product
    del product
    total = ratio_excess * ratio_excess
    total *= 8.0
    total += square
    total += square
    total += excess * excess * 8.0
    del ratio_excess, excess, square
    variance = log_term * log_term
    variance *= 7.0
    variance += total
    del log_term, total
    square = log_size * log_size
    allowed = _at_least(square, 1.0)
    allowed_2 = np.minimum(allowed, 4.0 * np.maximum(square, k * k) + 5e-324)
    del allowed
    k_minus_n = k - n
    allowed = np.minimum(allowed_2, 4.0 * np.maximum(square, k_minus_n * k_minus_n) + 5e-324)
    del square, allowed_2, k_minus_n
    accepted = _both(in_range, variance < allowed * 40.0)
    del in_range, variance, allowed
    return _nan_unless(accepted, log_size)


def _log_binomial_small_small_offsets_cancelling_block(n: _Row, k: _Row) -> _Row:
    difference, difference_lo = _two_difference_block(n, k)
    total, total_lo = _two_sum_block(difference, np.float64(1.0))
    del difference
    n_minus_k_plus_1, _ = _two_sum_block(total, difference_lo + total_lo)
    del total
    return _nan_unless(
        (abs(difference_lo) + abs(total_lo)) * 2.0 <= abs(n_minus_k_plus_1), n_minus_k_plus_1
    )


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


def _log_binomial_small_offset_2_block(n: _Row, k: _Row) -> _Row:
    k_plus_1 = k + 1.0
    n_minus_k = n - k
    difference = 1.0 + n
    difference -= k
    size = abs(n)
    size_2 = abs(k)
    holds = abs(difference) < (1.0 + size + size_2) * 0.75
    n_minus_k_plus_1 = _patch(
        holds, (_log_binomial_small_offset_2_cancelling_block, n, k), difference
    )
    size_3 = -n_minus_k
    abs_n_minus_k = abs(n_minus_k)
    holds_2 = abs_n_minus_k < 0.5
    holds_3 = abs_n_minus_k >= 1e-140
    product = n_minus_k * -2.0
    all_hold = _both(_both(holds_2, _either(holds_3, size_3 == 0.0)), -product <= n_minus_k_plus_1)
    del n_minus_k_plus_1
    return _patch(
        _both(_both(_both(holds_2, _either(holds_3, n_minus_k == 0.0)), product <= k_plus_1),
        all_hold), (_log_binomial_small_offset_2_small_offsets_block, holds, n, k, difference,
        k_plus_1, n_minus_k, abs_n_minus_k, size_3, size, size_2), np.float64(math.nan)
    )


def _log_binomial_small_offset_2_cancelling_block(n: _Row, k: _Row) -> _Row:
    difference, difference_lo = _two_difference_block(n, k)
    total, total_lo = _two_sum_block(difference, np.float64(1.0))
    del difference
    n_minus_k_plus_1, _ = _two_sum_block(total, difference_lo + total_lo)
    del total
    return _nan_unless(
        (abs(difference_lo) + abs(total_lo)) * 2.0 <= abs(n_minus_k_plus_1), n_minus_k_plus_1
    )


def _log_binomial_small_offset_2_small_offsets_block(
    holds: _Row, n: _Row, k: _Row, part: _Row, k_plus_1: _Row, n_minus_k: _Row, part_2: _Row,
    size: _Row, size_2: _Row, size_3: _Row
) -> _Row:
    n_minus_k_plus_1 = _patch(
        holds, (_log_binomial_small_small_offsets_cancelling_2_block, n, k), part
    )
    ratio_excess = _ratio_excess_block(k_plus_1, n_minus_k)
    product = part_2 * 2.0
    excess = _ratio_excess_block(n_minus_k_plus_1, size)
    # (k - n) * log((-k + n + 1)/(k + 1))
    value_2_k_minus_n = k * 2.0
    value_2_k_minus_n -= n
    excess_2 = -value_2_k_minus_n
    subtracted_log_term = np.copysign(
        np.log1p(abs(value_2_k_minus_n) / np.minimum(n_minus_k_plus_1, k_plus_1)), excess_2
    )
    subtracted_log_term *= n_minus_k
    del value_2_k_minus_n, excess_2
    # Outside these limits, a product above could overflow or underflow.
    in_range = _both(
        _both(_both(k_plus_1 >= 1e-90, n_minus_k_plus_1 >= 1e-90), size_2 <= 1e+90), size_3 <= 1e+90
    )
    del n_minus_k_plus_1
    log_size = ratio_excess + excess
    log_size -= subtracted_log_term
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    square = product * product
    del product
    total = ratio_excess * ratio_excess
    total *= 8.0
    total += square
    total += square
    total += excess * excess * 10.0
    del ratio_excess, excess, square
    variance = subtracted_log_term * subtracted_log_term
    variance *= 8.0
    variance += total
    del subtracted_log_term, total
    square = log_size * log_size
    allowed = _at_least(square, 1.0)
    allowed_2 = np.minimum(allowed, 4.0 * np.maximum(square, k * k) + 5e-324)
    del allowed
    allowed = np.minimum(allowed_2, 4.0 * np.maximum(square, n_minus_k * n_minus_k) + 5e-324)
    del square, allowed_2
    accepted = _both(in_range, variance < allowed * 40.0)
    del in_range, variance, allowed
    return _nan_unless(accepted, log_size)


def _log_binomial_small_small_offsets_cancelling_2_block(n: _Row, k: _Row) -> _Row:
    difference, difference_lo = _two_difference_block(n, k)
    total, total_lo = _two_sum_block(difference, np.float64(1.0))
    del difference
    n_minus_k_plus_1, _ = _two_sum_block(total, difference_lo + total_lo)
    del total
    return _nan_unless(
        (abs(difference_lo) + abs(total_lo)) * 2.0 <= abs(n_minus_k_plus_1), n_minus_k_plus_1
    )


def _log_binomial_balanced_block(n: _Row, k: _Row) -> _Row:
    n_minus_k = n - k
    remainder_k, remainder_n, remainder_n_minus_k = _overlay_each(
        _small_factorial_remainder_block, _any_large_remainder_block, _large_remainder_block, (k <
        40.0, k), (n < 40.0, n), (n_minus_k < 40.0, n_minus_k)
    )
    factorial_remainders = remainder_n - remainder_k
    factorial_remainders -= remainder_n_minus_k
    del remainder_k, remainder_n, remainder_n_minus_k
    # 1/2 * log(Max(1, n)/(2*pi*Max(1, k)*Max(1, -k + n)))
    ratio = _at_least(n, 1.0)
    ratio *= 0.15915494309189535
    ratio /= _at_least(k, 1.0) * _at_least(n_minus_k, 1.0)
    log_term = np.log(ratio)
    log_term *= 0.5
    del ratio
    # p log((p + q)/p) + q log((p + q)/q), from the smaller of p/q and q/p
    smaller = np.minimum(k, n_minus_k)
    odds = smaller / (np.maximum(k, n_minus_k) + 1e-300)
    entropy = np.log1p(odds)
    entropy *= k + n_minus_k
    entropy -= np.log(odds + 1e-300) * smaller
    del smaller, odds
    # Outside these limits, a product above could overflow or underflow.
    one_holds = _either(k >= 1e-90, _both(k >= 0.0, k == 0.0))
    all_hold = _both(
        one_holds, _either(n_minus_k >= 1e-90, _both(n_minus_k >= 0.0, n_minus_k == 0.0))
    )
    del one_holds
    in_range = _both(_both(all_hold, n <= 1e+90), k <= 1e+90)
    del all_hold
    log_size = factorial_remainders + log_term
    log_size += entropy
    del factorial_remainders
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    variance = log_term * log_term
    variance *= 3.0
    variance += 8.9
    variance += entropy * entropy * 6.0
    del log_term, entropy
    square = log_size * log_size
    allowed = _at_least(square, 1.0)
    allowed_2 = np.minimum(allowed, 4.0 * np.maximum(square, k * k) + 5e-324)
    del allowed
    allowed = np.minimum(allowed_2, 4.0 * np.maximum(square, n_minus_k * n_minus_k) + 5e-324)
    del n_minus_k, square, allowed_2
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


def _log_binomial_unshifted_block(n: _Row, k: _Row) -> _Row:
    k_plus_1 = k + 1.0
    n_plus_1 = n + 1.0
    difference = 1.0 + n
    difference -= k
    size = abs(n)
    size_2 = abs(k)
    n_minus_k_plus_1 = _patch(
        (abs(difference) < (1.0 + size + size_2) * 0.75), (_log_binomial_unshifted_cancelling_block,
        n, k), difference
    )
    del difference
    (
        remainder_k_plus_1, remainder_n_plus_1, remainder_n_minus_k_plus_1
    ) = _overlay_each(
        _small_gamma_remainder_block, _any_large_remainder_block, _large_remainder_block, (k_plus_1
        < 40.0, k_plus_1), (n_plus_1 < 40.0, n_plus_1), (n_minus_k_plus_1 < 40.0, n_minus_k_plus_1)
    )
    subtracted_remainders = remainder_k_plus_1 + remainder_n_minus_k_plus_1
    del remainder_k_plus_1, remainder_n_minus_k_plus_1
    # 1/2 * log((n + 1)/(2*pi*(k + 1)*(-k + n + 1)))
    ratio = n_plus_1 * 0.15915494309189535
    ratio /= k_plus_1 * n_minus_k_plus_1
    log_term = np.log(ratio)
    log_term *= 0.5
    del ratio
    k_minus_n = k - n
    excess = -k_minus_n
    log_term_2 = np.copysign(np.log1p(abs(k_minus_n) / np.minimum(n_plus_1, k_plus_1)), excess)
    log_term_2 *= n
    del excess
    # (k - n) * log((-k + n + 1)/(k + 1))
    value_2_k_minus_n = k * 2.0
    value_2_k_minus_n -= n
    excess = -value_2_k_minus_n
    log_term_3 = np.copysign(
        np.log1p(abs(value_2_k_minus_n) / np.minimum(n_minus_k_plus_1, k_plus_1)), excess
    )
    log_term_3 *= k_minus_n
    del value_2_k_minus_n, excess
    # Outside these limits, a product above could overflow or underflow.
    all_hold = _both(
        _both(_both(k_plus_1 >= 1e-90, n_plus_1 >= 1e-90), n_minus_k_plus_1 >= 1e-90), size <= 1e+90
    )
    del k_plus_1, n_plus_1, size, n_minus_k_plus_1
    in_range = _both(all_hold, size_2 <= 1e+90)
    del size_2, all_hold
    log_size = remainder_n_plus_1 - subtracted_remainders
    log_size += 1.0
    log_size += log_term
    log_size += log_term_2
    log_size += log_term_3
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total = remainder_n_plus_1 * remainder_n_plus_1
    total *= 3.2
    total += 2.0
    total += subtracted_remainders * subtracted_remainders * 5.5
    total += 1.0
    del remainder_n_plus_1, subtracted_remainders
    total_2 = log_term * log_term
    total_2 *= 3.0
    total_2 += total
    total_2 += log_term_2 * log_term_2 * 7.0
    del log_term, log_term_2, total
    variance = log_term_3 * log_term_3
    variance *= 8.0
    variance += total_2
    del log_term_3, total_2
    square = log_size * log_size
    allowed = _at_least(square, 1.0)
    allowed_2 = np.minimum(allowed, 4.0 * np.maximum(square, k * k) + 5e-324)
    del allowed
    allowed = np.minimum(allowed_2, 4.0 * np.maximum(square, k_minus_n * k_minus_n) + 5e-324)
    del k_minus_n, square, allowed_2
    accepted = _both(in_range, variance < allowed * 40.0)
    del in_range, variance, allowed
    return _nan_unless(accepted, log_size)


def _log_binomial_unshifted_cancelling_block(n: _Row, k: _Row) -> _Row:
    difference, difference_lo = _two_difference_block(n, k)
    total, total_lo = _two_sum_block(difference, np.float64(1.0))
    del difference
    n_minus_k_plus_1, _ = _two_sum_block(total, difference_lo + total_lo)
    del total
    return _nan_unless(
        (abs(difference_lo) + abs(total_lo)) * 2.0 <= abs(n_minus_k_plus_1), n_minus_k_plus_1
    )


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


def _log_binomial_wide_block(n: _Row, k: _Row) -> _Row:
    outside = _log_binomial_is_outside_block(n, k)
    return _patch(~outside, (_log_binomial_wide_where_block, k, n), np.float64(math.nan))


def _log_binomial_is_outside_block(n: _Row, k: _Row) -> _Row:
    return ~_both(~np.isnan(n), ~np.isnan(k))


def _log_binomial_wide_where_block(k: _Row, n: _Row) -> _Row:
    k_at_least_0 = k >= 0.0
    n_minus_k = n - k
    is_worth_trying = _both(k_at_least_0, n_minus_k >= 0.0)
    del n_minus_k
    return _patch(
        is_worth_trying, (_log_binomial_wide_where_inside_block, n, k, k_at_least_0),
        np.float64(math.nan)
    )


def _log_binomial_wide_where_inside_block(n: _Row, k: _Row, holds: _Row) -> _Row:
    n_minus_k, n_minus_k_lo = _two_difference_block(n, k)
    remainder_k, remainder_n, remainder_n_minus_k = _overlay_each(
        _small_factorial_remainder_block, _any_large_remainder_block, _large_remainder_block, (k <
        40.0, k), (n < 40.0, n), (n_minus_k < 40.0, n_minus_k)
    )
    k_below_1 = k < 1.0
    n_below_1 = n < 1.0
    n_minus_k_below_1 = n_minus_k < 1.0
    # k * log(n/k)
    k_is_0 = k == 0.0
    quotient, quotient_lo = _wide_divide_block(
        n_minus_k, n_minus_k_lo, _select(k_is_0, 1.0, k), np.float64(0.0)
    )
    logarithm, logarithm_lo = _wide_log1p_block(quotient, quotient_lo)
    del quotient, quotient_lo
    log_term, log_term_lo = _wide_multiply_block(k, np.float64(0.0), logarithm, logarithm_lo)
    del logarithm_lo
    product = _at_most(abs(logarithm), 0.015625)
    product *= 1.86e-10
    product *= abs(k)
    del logarithm
    # (-k + n) * log(n/(-k + n))
    n_minus_k_is_0 = n_minus_k == 0.0
    quotient, quotient_lo = _wide_divide_block(
        k, np.float64(0.0), _select(n_minus_k_is_0, 1.0, n_minus_k), _select(n_minus_k_is_0, 0.0,
        n_minus_k_lo)
    )
    logarithm, logarithm_lo = _wide_log1p_block(quotient, quotient_lo)
    del quotient, quotient_lo
    log_term_2, log_term_lo_2 = _wide_multiply_block(
        n_minus_k, n_minus_k_lo, logarithm, logarithm_lo
    )
    del logarithm_lo
    product_2 = _at_most(abs(logarithm), 0.015625)
    product_2 *= 1.86e-10
    product_2 *= abs(n_minus_k)
    del logarithm
    # 1/2 * log(Max(1, n)/(2*pi*Max(1, k)*Max(1, -k + n)))
    product_3, product_lo = _wide_multiply_block(
        _select(n_below_1, 1.0, n), np.float64(0.0), np.float64(0.15915494309189535),
        np.float64(-9.839338337591243e-18)
    )
    product_4, product_lo_2 = _wide_multiply_block(
        _select(k_below_1, 1.0, k), np.float64(0.0), _select(n_minus_k_below_1, 1.0, n_minus_k),
        _select(n_minus_k_below_1, 0.0, n_minus_k_lo)
    )
    del n_minus_k_lo
    ratio, ratio_lo = _wide_divide_block(product_3, product_lo, product_4, product_lo_2)
    del product_3, product_lo, product_4, product_lo_2
    logarithm, logarithm_lo = _wide_log_block(ratio, ratio_lo)
    del ratio, ratio_lo
    log_term_3 = logarithm * 0.5
    log_term_lo_3 = logarithm_lo * 0.5
    del logarithm_lo
    product_3 = _at_most(abs(logarithm), 0.015625)
    product_3 *= 1.86e-10
    product_3 += 1.42e-15
    product_3 *= 0.5
    del logarithm
    one_holds = _either(n_minus_k >= 1e-90, _both(n_minus_k >= 0.0, n_minus_k_is_0))
    del n_minus_k_is_0
    # Outside these limits, a product above could overflow or underflow.
    all_hold = _both(_both(_either(k >= 1e-90, _both(holds, k_is_0)), one_holds), n <= 1e+90)
    del k_is_0, one_holds
    in_range = _both(all_hold, k <= 1e+90)
    del all_hold
    total, total_lo = _two_sum_block(-remainder_k, remainder_n)
    total_2 = abs(remainder_k)
    total_2 *= 7.11e-16
    total_2 += _select(k_below_1, 1.6, 0.4)
    del remainder_k, k_below_1
    total_3 = abs(remainder_n)
    total_3 *= 7.11e-16
    total_3 += _select(n_below_1, 1.6, 0.4)
    del remainder_n, n_below_1
    total_4, total_lo_2 = _wide_add_block(total, total_lo, -remainder_n_minus_k, np.float64(0.0))
    del total, total_lo
    total = abs(remainder_n_minus_k)
    total *= 7.11e-16
    total += _select(n_minus_k_below_1, 1.6, 0.4)
    del remainder_n_minus_k, n_minus_k_below_1
    total_5, total_lo = _wide_add_block(total_4, total_lo_2, log_term, log_term_lo)
    del log_term_lo, total_4, total_lo_2
    total_4 = abs(log_term)
    total_4 *= 1.42e-15
    total_4 += product
    del log_term, product
    total_6, total_lo_2 = _wide_add_block(total_5, total_lo, log_term_2, log_term_lo_2)
    del log_term_lo_2, total_5, total_lo
    total_5 = abs(log_term_2)
    total_5 *= 1.42e-15
    total_5 += product_2
    del log_term_2, product_2
    log_size, _ = _wide_add_block(total_6, total_lo_2, log_term_3, log_term_lo_3)
    del log_term_lo_3, total_6, total_lo_2
    total_6 = abs(log_term_3)
    total_6 *= 1e-15
    total_6 += product_3
    del log_term_3, product_3
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total_7 = total_2 * total_2
    total_7 += total_3 * total_3
    total_7 += total * total
    total_7 += total_4 * total_4
    del total_2, total_3, total, total_4
    variance = total_5 * total_5
    variance += total_7
    variance += total_6 * total_6
    del total_5, total_6, total_7
    square = log_size * log_size
    allowed = _at_least(square, 1.0)
    allowed_2 = np.minimum(allowed, 4.0 * np.maximum(square, k * k) + 5e-324)
    del allowed
    allowed = np.minimum(allowed_2, 4.0 * np.maximum(square, n_minus_k * n_minus_k) + 5e-324)
    del n_minus_k, square, allowed_2
    accepted = _both(in_range, variance < allowed * 40.0)
    del in_range, variance, allowed
    return _nan_unless(accepted, log_size)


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


def _wide_multiply_block(a: _Row, a_lo: _Row, b: _Row, b_lo: _Row) -> tuple[_Row, _Row]:
    leading, leading_lo = _two_product_block(a, b)
    smaller = a * b_lo
    smaller += a_lo * b
    smaller += leading_lo
    del leading_lo
    total = leading + smaller
    return total, leading - total + smaller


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


def _log_binomial_plain_block(n: _Row, k: _Row) -> _Row:
    outside = _log_binomial_is_outside_block(n, k)
    return _patch(~outside, (_log_binomial_plain_where_block, k, n), np.float64(math.nan))


def _log_binomial_plain_where_block(k: _Row, n: _Row) -> _Row:
    k_plus_1, k_plus_1_lo = _two_sum_block(k, np.float64(1.0))
    (
        subtracted_log_term, subtracted_log_term_lo, outcome, is_negative, outcome_2
    ) = _split(
        k_plus_1 > 0.0, (_log_binomial_plain_where_positive_block, k_plus_1, k_plus_1_lo),
        (_log_binomial_plain_where_reflected_block, k_plus_1, k_plus_1_lo)
    )
    del k_plus_1, k_plus_1_lo
    log_term = -subtracted_log_term
    log_term_lo = -subtracted_log_term_lo
    del subtracted_log_term_lo
    sign = _select(is_negative, -1.0, 1.0)
    del is_negative
    pole_order = _select(outcome_2, -1.0, 0.0)
    del outcome_2
    n_plus_1, n_plus_1_lo = _two_sum_block(n, np.float64(1.0))
    (
        log_term_2, log_term_lo_2, outcome_3, is_negative, outcome_2
    ) = _split(
        n_plus_1 > 0.0, (_log_binomial_plain_where_positive_2_block, n_plus_1, n_plus_1_lo),
        (_log_binomial_plain_where_reflected_2_block, n_plus_1, n_plus_1_lo)
    )
    del n_plus_1, n_plus_1_lo
    sign_2 = sign * _select(is_negative, -1.0, 1.0)
    del sign, is_negative
    pole_order_2 = pole_order + _select(outcome_2, 1.0, 0.0)
    del pole_order, outcome_2
    difference, difference_lo = _two_difference_block(n, k)
    total, total_lo = _two_sum_block(difference, np.float64(1.0))
    del difference
    n_minus_k_plus_1, n_minus_k_plus_1_lo = _two_sum_block(total, difference_lo + total_lo)
    del total
    total = abs(difference_lo)
    total += abs(total_lo)
    del difference_lo, total_lo
    (
        subtracted_log_term_2, subtracted_log_term_lo, outcome_4, is_negative, outcome_2
    ) = _split(
        n_minus_k_plus_1 > 0.0, (_log_binomial_plain_where_positive_3_block, n_minus_k_plus_1,
        n_minus_k_plus_1_lo, total), (_log_binomial_plain_where_reflected_3_block, n_minus_k_plus_1,
        n_minus_k_plus_1_lo, total)
    )
    del n_minus_k_plus_1, n_minus_k_plus_1_lo, total
    log_term_3 = -subtracted_log_term_2
    log_term_lo_3 = -subtracted_log_term_lo
    del subtracted_log_term_lo
    sign = sign_2 * _select(is_negative, -1.0, 1.0)
    del sign_2, is_negative
    pole_order = pole_order_2 + _select(outcome_2, -1.0, 0.0)
    del pole_order_2, outcome_2
    pole_order_below_0 = pole_order < 0.0
    pole_order_above_0 = pole_order > 0.0
    del pole_order
    size = abs(n)
    size_2 = abs(k)
    inside = _both(_either(size >= 1e-280, size == 0.0), _either(size_2 >= 1e-280, size_2 == 0.0))
    del size, size_2
    total, total_lo = _wide_add_block(log_term, log_term_lo, log_term_2, log_term_lo_2)
    del log_term, log_term_lo, log_term_lo_2
    total_2 = abs(subtracted_log_term)
    total_2 *= 7.11e-16
    total_2 += outcome
    del subtracted_log_term, outcome
    total_3 = abs(log_term_2)
    total_3 *= 7.11e-16
    total_3 += outcome_3
    del log_term_2, outcome_3
    log_size, _ = _wide_add_block(total, total_lo, log_term_3, log_term_lo_3)
    del log_term_3, log_term_lo_3, total_lo
    total_4 = abs(subtracted_log_term_2)
    total_4 *= 7.11e-16
    total_4 += outcome_4
    del subtracted_log_term_2, outcome_4
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    variance = total_2 * total_2
    variance += total_3 * total_3
    variance += total_4 * total_4
    square = log_size * log_size
    allowed = _at_least(square, 1.0)
    allowed_2 = np.minimum(allowed, 4.0 * np.maximum(square, k * k) + 5e-324)
    del allowed
    k_minus_n, _ = _two_difference_block(k, n)
    allowed = np.minimum(allowed_2, 4.0 * np.maximum(square, k_minus_n * k_minus_n) + 5e-324)
    del square, allowed_2, k_minus_n
    accepted = _both(inside, variance < allowed * 40.0)
    del variance, allowed
    regular = _nan_unless(accepted, log_size * abs(sign))
    del sign, log_size, accepted
    result = _select(pole_order_above_0, math.inf, -math.inf)
    is_undefined = _both(pole_order_below_0, pole_order_above_0)
    is_special = _either(pole_order_below_0, pole_order_above_0)
    del pole_order_below_0, pole_order_above_0
    special = _select(is_undefined, math.nan, result)
    del result, is_undefined
    is_certain = _both(
        inside, abs(total) * 7.11e-16 + (total_2 + total_3) + total_4 < 8.452712498170644e+270
    )
    del inside, total, total_2, total_3, total_4
    return _select(is_special, _nan_unless(is_certain, special), regular)


def _log_binomial_plain_where_positive_block(k_plus_1: _Row, k_plus_1_lo: _Row) -> tuple[_Row, ...]:
    number, wide_log_gamma, wide_log_gamma_2 = _wide_log_gamma_block(k_plus_1, k_plus_1_lo)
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


def _log_binomial_plain_where_reflected_block(
    k_plus_1: _Row, k_plus_1_lo: _Row
) -> tuple[_Row, ...]:
    # DLMF 5.5.3, with sin(pi z) = +-pi * fraction * sinc(fraction).
    upper = np.rint(k_plus_1)
    rest, rest_lo = _two_sum_block(k_plus_1 - upper, k_plus_1_lo)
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
    total, total_lo = _two_sum_block(-k_plus_1, np.float64(1.0))
    total_2, total_lo_2 = _two_sum_block(total, total_lo - k_plus_1_lo)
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
    total_3 += error + steepest * (abs(k_plus_1_lo) + abs(total_lo))
    del total_lo, error, abs_number, steepest
    return (
        -total_2, -total_lo_2, total_3 + (abs_logarithm * 1e-15 + (_at_most(abs_logarithm, 0.015625)
        * 1.86e-10 + total)), _select(x < 0.0, -parity, parity) < 0.0, is_pole
    )


def _log_binomial_plain_where_positive_2_block(
    n_plus_1: _Row, n_plus_1_lo: _Row
) -> tuple[_Row, ...]:
    number, wide_log_gamma, wide_log_gamma_2 = _wide_log_gamma_block(n_plus_1, n_plus_1_lo)
    return number, wide_log_gamma, wide_log_gamma_2, np.False_, np.False_


def _log_binomial_plain_where_reflected_2_block(
    n_plus_1: _Row, n_plus_1_lo: _Row
) -> tuple[_Row, ...]:
    # DLMF 5.5.3, with sin(pi z) = +-pi * fraction * sinc(fraction).
    upper = np.rint(n_plus_1)
    rest, rest_lo = _two_sum_block(n_plus_1 - upper, n_plus_1_lo)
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
    total, total_lo = _two_sum_block(-n_plus_1, np.float64(1.0))
    total_2, total_lo_2 = _two_sum_block(total, total_lo - n_plus_1_lo)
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
    total_3 += error + steepest * (abs(n_plus_1_lo) + abs(total_lo))
    del total_lo, error, abs_number, steepest
    return (
        -total_2, -total_lo_2, total_3 + (abs_logarithm * 1e-15 + (_at_most(abs_logarithm, 0.015625)
        * 1.86e-10 + total)), _select(x < 0.0, -parity, parity) < 0.0, is_pole
    )


def _log_binomial_plain_where_positive_3_block(
    n_minus_k_plus_1: _Row, n_minus_k_plus_1_lo: _Row, part: _Row
) -> tuple[_Row, ...]:
    number, wide_log_gamma, error = _wide_log_gamma_block(n_minus_k_plus_1, n_minus_k_plus_1_lo)
    steepest = abs(number)
    steepest /= n_minus_k_plus_1 + 1.0
    steepest += 1.0 / n_minus_k_plus_1
    steepest += 2.0
    return number, wide_log_gamma, error + steepest * part, np.False_, np.False_


def _log_binomial_plain_where_reflected_3_block(
    n_minus_k_plus_1: _Row, n_minus_k_plus_1_lo: _Row, part: _Row
) -> tuple[_Row, ...]:
    # DLMF 5.5.3, with sin(pi z) = +-pi * fraction * sinc(fraction).
    upper = np.rint(n_minus_k_plus_1)
    rest, rest_lo = _two_sum_block(n_minus_k_plus_1 - upper, n_minus_k_plus_1_lo)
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
    chosen_2 = _select(is_pole, 0.0, part)
    sinc_series = _horner(x * x, _SINC_SERIES)
    product, product_lo = _wide_multiply_block(
        chosen, _select(is_pole, 0.0, total_lo * signed), sinc_series, np.float64(0.0)
    )
    del total_lo, signed
    product_2 = abs(chosen)
    product_2 += chosen_2 * 2.220446049250313e-16
    product_2 *= _select(is_pole, 0.0, 1.2)
    del chosen
    total, total_lo = _wide_add_block(
        -n_minus_k_plus_1, -n_minus_k_plus_1_lo, np.float64(1.0), np.float64(0.0)
    )
    number, wide_log_gamma, error = _wide_log_gamma_block(total, total_lo)
    del total_lo
    abs_number = abs(number)
    steepest = abs_number / (total + 1.0)
    steepest += 1.0 / total
    steepest += 2.0
    del total
    total = abs(n_minus_k_plus_1)
    total *= 7.11e-16
    total += part
    total += 7.11e-16
    total *= steepest
    total += error
    del error, steepest
    logarithm, logarithm_lo = _wide_log_block(product, product_lo)
    del product_lo
    total_2 = abs(sinc_series)
    total_2 *= chosen_2
    total_2 += product_2
    total_2 /= abs(product)
    total_2 += 7.11e-16
    del chosen_2, sinc_series, product, product_2
    abs_logarithm = abs(logarithm)
    total_3, total_lo = _wide_add_block(number, wide_log_gamma, logarithm, logarithm_lo)
    del number, wide_log_gamma, logarithm, logarithm_lo
    total_4 = abs_logarithm * 1e-15
    total_4 += _at_most(abs_logarithm, 0.015625) * 1.86e-10 + total_2
    del total_2, abs_logarithm
    doubt = part / (abs(x) + 5e-324)
    return (
        -total_3, -total_lo, abs_number * 7.11e-16 + total + total_4 + doubt, _select(x < 0.0,
        -parity, parity) < 0.0, is_pole
    )


def _log_binomial_last_resort_block(n: _Row, k: _Row) -> _Row:
    outside = _log_binomial_is_outside_block(n, k)
    return _patch(~outside, (_log_binomial_last_resort_where_block, n, k), np.float64(math.nan))


def _log_binomial_last_resort_where_block(n: _Row, k: _Row) -> _Row:
    return _each_with_digits(_log_binomial_or_limit, np.float64(30.0), n, k)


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
_ATANH_TAIL_NUMERATOR = (
    0.006446787593833822, -1.59135538930537, 14.874896044238273, -45.06125495200592,
    54.628770661998885, -22.996744905043066
)
_ATANH_TAIL_DENOMINATOR = (
    1.0, -13.24186136789436, 58.45748598582455, -114.39239654782118, 102.64022640753666,
    -34.495117357564595
)
_FIELDS_SERIES = (
    -5.425347222222222e-05, 0.0005967881944444445, -0.002593315972222222, 0.004134114583333333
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
_ATANH_TAIL = (0.18181818181818182, 0.2222222222222222, 0.2857142857142857, 0.4)
_KNOT_LOGS_ARRAY = np.array(_KNOT_LOGS)
_KNOT_LOGS_LO_ARRAY = np.array(_KNOT_LOGS_LO)


_LOG_BINOMIAL = _Elementwise(
    "log_binomial", 2, 1, _log_binomial, (_log_binomial_small_offset_block, 32256),
    (_log_binomial_small_offset_2_block, 32256), (_log_binomial_balanced_block, 32256),
    (_log_binomial_unshifted_block, 32256), (_log_binomial_wide_block, 29184),
    (_log_binomial_plain_block, 22016), (_log_binomial_last_resort_block, 32256)
)

"""hypergeom_pmf.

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

__all__ = ("hypergeom_pmf",)


def hypergeom_pmf(k: Any, M: Any, n: Any, N: Any, out: Any = None) -> Any:
    """The probability of k marked items in a draw of N from M, of which n are marked.

    Domain: n >= 0, M >= n, N >= 0, M >= N, M integer, n integer, N integer.
    Contract: relative error <= 8 eps * max(1, |log F|).
    Truncation, proved: at most 5.6e-17 in log F for each gamma factor with an argument of 40 or
    more (terms of Stirling's series: 1 from 36851, 2 from 428; else a short fraction), as much for
    each ratio taken by Fields' series, and again for its polynomial in a sweep; 8.1e-28 in decimal
    arithmetic.
    Fits, measured: the rational functions for smaller arguments and for deviances are within 2e-17.
    Total, measured: worst 2.72 eps at k=0.0, M=27586489142264.0, n=1.0, N=107888.0; median 0.032;
    107397 points.
    """
    return _HYPERGEOM_PMF(k, M, n, N, out=out)


# One value at a time: the code to read.


def _hypergeom_pmf(k: float, M: float, n: float, N: float) -> float:
    return _first_answer(
        (_hypergeom_pmf_factorials, _hypergeom_pmf_balanced, _hypergeom_pmf_wide,
        _hypergeom_pmf_plain, _hypergeom_pmf_last_resort, _hypergeom_pmf_beyond_support), k, M, n, N
    )


def _hypergeom_pmf_factorials(k: float, M: float, n: float, N: float) -> float:
    """Whole arguments, by a table of factorials."""
    are_small = M <= 166.0
    if are_small:
        M_minus_N = M - N
        M_minus_n = M - n
        N_minus_k = N - k
        n_minus_k = n - k
        M_plus_k_minus_N_minus_n = M + k - N - n
        all_hold = float(math.floor(k)) == k and float(math.floor(M)) == M
        all_hold_2 = all_hold and float(math.floor(n)) == n and float(math.floor(N)) == N
        all_hold = all_hold_2 and k >= 0.0 and n_minus_k >= 0.0 and N_minus_k >= 0.0
        all_hold_3 = (
            all_hold_2 and all_hold and M_plus_k_minus_N_minus_n >= 0.0 and abs(k) <=
            1125899906842624.0
        )
        all_hold = all_hold_3 and abs(M) <= 1125899906842624.0 and abs(n) <= 1125899906842624.0
        if all_hold and abs(N) <= 1125899906842624.0:
            product = _FACTORIALS[int(N)] * _FACTORIALS[int(n)]
            product_2 = product * _FACTORIALS[int(M_minus_N)] * _FACTORIALS[int(M_minus_n)]
            product = _FACTORIALS[int(M)] * _FACTORIALS[int(k)]
            product_3 = product * _FACTORIALS[int(N_minus_k)] * _FACTORIALS[int(n_minus_k)]
            size = product_2 / (product_3 * _FACTORIALS[int(M_plus_k_minus_N_minus_n)])
            return size if size >= 1e-300 and size <= 1e+300 else math.nan
        return math.nan
    return math.nan


def _hypergeom_pmf_balanced(k: float, M: float, n: float, N: float) -> float:
    """The large terms cancelled by algebra, the rest in floats."""
    M_minus_N = M - N
    M_minus_n = M - n
    N_minus_k = N - k
    n_minus_k = n - k
    M_plus_k_minus_N_minus_n = M + k - N - n
    M_below_40 = M < 40.0
    N_below_40 = N < 40.0
    k_below_40 = k < 40.0
    remainder_M = _small_count_remainder(M) if M_below_40 else _large_remainder(M)
    remainder_N = _small_count_remainder(N) if N_below_40 else _large_remainder(N)
    remainder_k = _small_count_remainder(k) if k_below_40 else _large_remainder(k)
    remainder_n = _small_count_remainder(n) if n < 40.0 else _large_remainder(n)
    remainder_M_minus_N = (
        _small_count_remainder(M_minus_N) if M_minus_N < 40.0 else _large_remainder(M_minus_N)
    )
    remainder_M_minus_n = (
        _small_count_remainder(M_minus_n) if M_minus_n < 40.0 else _large_remainder(M_minus_n)
    )
    remainder_N_minus_k = (
        _small_count_remainder(N_minus_k) if N_minus_k < 40.0 else _large_remainder(N_minus_k)
    )
    remainder_n_minus_k = (
        _small_count_remainder(n_minus_k) if n_minus_k < 40.0 else _large_remainder(n_minus_k)
    )
    remainder_M_plus_k_minus_N_minus_n = (
        _small_count_remainder(M_plus_k_minus_N_minus_n) if M_plus_k_minus_N_minus_n < 40.0 else
        _large_remainder(M_plus_k_minus_N_minus_n)
    )
    difference = (
        remainder_N - remainder_M - remainder_k + remainder_n + remainder_M_minus_N +
        remainder_M_minus_n - remainder_N_minus_k - remainder_n_minus_k
    )
    factorial_remainders = difference - remainder_M_plus_k_minus_N_minus_n
    # 1/2 * log(Max(1, N)*Max(1, n)*Max(1, M - N)*Max(1, M - n)/(2*pi*Max(1, M)*Max(1, k)*Max(1, N -
    # k)*Max(1, -k + n)*Max(1, M - N + k - n)))
    product = max(N, 1.0) * max(n, 1.0) * max(M_minus_N, 1.0) * max(M_minus_n, 1.0)
    product_2 = max(M, 1.0) * max(k, 1.0) * max(N_minus_k, 1.0) * max(n_minus_k, 1.0)
    ratio = product * 0.15915494309189535 / (product_2 * max(M_plus_k_minus_N_minus_n, 1.0))
    log_term = 0.5 * math.log(ratio)
    # (M - N + k - n) * (log R - (R - 1)), where R = (M - N)*(M - n)/(M*(M - N + k - n))
    expected = M_minus_N * M_minus_n / M
    product = M * k
    product_2 = N * n
    difference = product - product_2
    if abs(difference) < (product + product_2) * 0.75:
        product_3, product_lo = _two_product(M, k)
        product_4, product_lo_2 = _two_product(N, n)
        M_k_minus_N_n = product_3 - product_4 + (product_lo - product_lo_2)
    else:
        M_k_minus_N_n = difference
    subtracted_excess = M_k_minus_N_n / M
    excess = -subtracted_excess
    safe_count = M_plus_k_minus_N_minus_n + 1e-200
    deviance = _deviance(safe_count, expected, excess)
    # (N - k) * (log R - (R - 1)), where R = N*(M - n)/(M*(N - k))
    expected = N * M_minus_n / M
    safe_count = N_minus_k + 1e-200
    deviance_2 = _deviance(safe_count, expected, subtracted_excess)
    # k * (log R - (R - 1)), where R = N*n/(M*k)
    expected = product_2 / M
    safe_count = k + 1e-200
    deviance_3 = _deviance(safe_count, expected, excess)
    # (-k + n) * (log R - (R - 1)), where R = n*(M - N)/(M*(-k + n))
    expected = n * M_minus_N / M
    safe_count = n_minus_k + 1e-200
    deviance_4 = _deviance(safe_count, expected, subtracted_excess)
    negative_logs = deviance + deviance_2 + (deviance_3 + deviance_4)
    # Outside these limits, a product above could overflow or underflow.
    all_hold = float(math.floor(k)) == k and float(math.floor(M)) == M
    all_hold_2 = all_hold and float(math.floor(n)) == n and float(math.floor(N)) == N
    all_hold = all_hold_2 and k >= 0.0 and n_minus_k >= 0.0 and N_minus_k >= 0.0
    all_hold_2 = (
        all_hold and M_plus_k_minus_N_minus_n >= 0.0 and k <= 1125899906842624.0 and M <=
        1125899906842624.0
    )
    in_range = all_hold_2 and n <= 1125899906842624.0 and N <= 1125899906842624.0
    log_size = factorial_remainders + log_term + negative_logs
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    variance = 10.3 + log_term * log_term * 3.0 + negative_logs * negative_logs * 20.4
    square = log_size * log_size
    allowed = max(square, 1.0)
    accepted = in_range and variance < allowed * 40.0
    size = _exp(log_size)
    return size if accepted else math.nan


def _small_count_remainder(n: float) -> float:
    """U(n) for n = 0, 1, ..., 39."""
    return _REMAINDER_AT_COUNTS[int(n)]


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


def _hypergeom_pmf_wide(k: float, M: float, n: float, N: float) -> float:
    """The balanced form in double-double."""
    outside = _hypergeom_pmf_is_outside(k, M, n, N)
    if outside:
        return math.nan
    M_minus_N, M_minus_N_lo = _two_difference(M, N)
    M_minus_n, M_minus_n_lo = _two_difference(M, n)
    N_minus_k, N_minus_k_lo = _two_difference(N, k)
    n_minus_k, n_minus_k_lo = _two_difference(n, k)
    total, total_lo = _two_sum(M, k)
    difference, difference_lo = _two_difference(total, N)
    difference_2, difference_lo_2 = _two_difference(difference, n)
    (
        M_plus_k_minus_N_minus_n, M_plus_k_minus_N_minus_n_lo
    ) = _two_sum(difference_2, total_lo + difference_lo + difference_lo_2)
    total = abs(total_lo) + abs(difference_lo) + abs(difference_lo_2)
    M_below_40 = M < 40.0
    N_below_40 = N < 40.0
    k_below_40 = k < 40.0
    remainder_M = _small_count_remainder(M) if M_below_40 else _large_remainder(M)
    remainder_N = _small_count_remainder(N) if N_below_40 else _large_remainder(N)
    remainder_k = _small_count_remainder(k) if k_below_40 else _large_remainder(k)
    remainder_n = _small_count_remainder(n) if n < 40.0 else _large_remainder(n)
    remainder_M_minus_N = (
        _small_count_remainder(M_minus_N) if M_minus_N < 40.0 else _large_remainder(M_minus_N)
    )
    remainder_M_minus_n = (
        _small_count_remainder(M_minus_n) if M_minus_n < 40.0 else _large_remainder(M_minus_n)
    )
    remainder_N_minus_k = (
        _small_count_remainder(N_minus_k) if N_minus_k < 40.0 else _large_remainder(N_minus_k)
    )
    remainder_n_minus_k = (
        _small_count_remainder(n_minus_k) if n_minus_k < 40.0 else _large_remainder(n_minus_k)
    )
    remainder_M_plus_k_minus_N_minus_n = (
        _small_count_remainder(M_plus_k_minus_N_minus_n) if M_plus_k_minus_N_minus_n < 40.0 else
        _large_remainder(M_plus_k_minus_N_minus_n)
    )
    M_below_1 = M < 1.0
    N_below_1 = N < 1.0
    k_below_1 = k < 1.0
    n_below_1 = n < 1.0
    M_minus_N_below_1 = M_minus_N < 1.0
    M_minus_n_below_1 = M_minus_n < 1.0
    N_minus_k_below_1 = N_minus_k < 1.0
    n_minus_k_below_1 = n_minus_k < 1.0
    holds = M_plus_k_minus_N_minus_n < 1.0
    error = 1.6 if holds else 0.4
    # (M - N + k - n) * log((M - N)*(M - n)/(M*(M - N + k - n)))
    top, top_lo = _wide_multiply(M_minus_N, M_minus_N_lo, M_minus_n, M_minus_n_lo)
    bottom, bottom_lo = _wide_multiply(
        M, 0.0, M_plus_k_minus_N_minus_n, M_plus_k_minus_N_minus_n_lo
    )
    bottom_2, bottom_lo_2 = _two_product(M, k)
    top_2, top_lo_2 = _two_product(N, n)
    difference, difference_lo = _two_difference(bottom_2, top_2)
    M_k_minus_N_n, M_k_minus_N_n_lo = _two_sum(difference, bottom_lo_2 - top_lo_2 + difference_lo)
    total_2 = abs(bottom_lo_2) + abs(top_lo_2) + abs(difference_lo)
    excess = -M_k_minus_N_n
    excess_below_0 = excess < 0.0
    signed = math.copysign(1.0, excess)
    part = -(M_k_minus_N_n * signed)
    part_2 = -(M_k_minus_N_n_lo * signed)
    holds_2 = M_plus_k_minus_N_minus_n == 0.0
    chosen = 1.0 if holds_2 else top if excess_below_0 else bottom
    quotient, quotient_lo = _wide_divide(
        part, part_2, chosen, 0.0 if holds_2 else top_lo if excess_below_0 else bottom_lo
    )
    total_3 = (
        total_2 + (0.0 if holds_2 else 0.0 if excess_below_0 else total * abs(M)) * abs(quotient)
    )
    logarithm, logarithm_lo = _wide_log1p(quotient, quotient_lo)
    quotient_2 = total_3 / abs(chosen) / (quotient + 1.0)
    total_3 = min(abs(logarithm), 0.015625) * 1.86e-10 + quotient_2
    product = logarithm * signed
    log_term, log_term_lo = _wide_multiply(
        M_plus_k_minus_N_minus_n, M_plus_k_minus_N_minus_n_lo, product, logarithm_lo * signed
    )
    total_4 = (
        total * abs(product) + total_3 * (abs(M_plus_k_minus_N_minus_n) + total *
        2.220446049250313e-16)
    )
    # (N - k) * log(N*(M - n)/(M*(N - k)))
    top, top_lo = _wide_multiply(N, 0.0, M_minus_n, M_minus_n_lo)
    bottom, bottom_lo = _wide_multiply(M, 0.0, N_minus_k, N_minus_k_lo)
    M_k_minus_N_n_below_0 = M_k_minus_N_n < 0.0
    signed_2 = math.copysign(1.0, M_k_minus_N_n)
    product = M_k_minus_N_n * signed_2
    product_2 = M_k_minus_N_n_lo * signed_2
    N_minus_k_is_0 = N_minus_k == 0.0
    chosen = 1.0 if N_minus_k_is_0 else top if M_k_minus_N_n_below_0 else bottom
    quotient, quotient_lo = _wide_divide(
        product, product_2, chosen, 0.0 if N_minus_k_is_0 else top_lo if M_k_minus_N_n_below_0 else
        bottom_lo
    )
    logarithm, logarithm_lo = _wide_log1p(quotient, quotient_lo)
    quotient_2 = total_2 / abs(chosen) / (quotient + 1.0)
    log_term_2, log_term_lo_2 = _wide_multiply(
        N_minus_k, N_minus_k_lo, logarithm * signed_2, logarithm_lo * signed_2
    )
    product_3 = (min(abs(logarithm), 0.015625) * 1.86e-10 + quotient_2) * abs(N_minus_k)
    k_is_0 = k == 0.0
    # k * log(N*n/(M*k))
    chosen = 1.0 if k_is_0 else top_2 if excess_below_0 else bottom_2
    quotient, quotient_lo = _wide_divide(
        part, part_2, chosen, 0.0 if k_is_0 else top_lo_2 if excess_below_0 else bottom_lo_2
    )
    logarithm, logarithm_lo = _wide_log1p(quotient, quotient_lo)
    quotient_2 = total_2 / abs(chosen) / (quotient + 1.0)
    log_term_3, log_term_lo_3 = _wide_multiply(k, 0.0, logarithm * signed, logarithm_lo * signed)
    product_4 = (min(abs(logarithm), 0.015625) * 1.86e-10 + quotient_2) * abs(k)
    # (-k + n) * log(n*(M - N)/(M*(-k + n)))
    top, top_lo = _wide_multiply(n, 0.0, M_minus_N, M_minus_N_lo)
    bottom, bottom_lo = _wide_multiply(M, 0.0, n_minus_k, n_minus_k_lo)
    n_minus_k_is_0 = n_minus_k == 0.0
    chosen = 1.0 if n_minus_k_is_0 else top if M_k_minus_N_n_below_0 else bottom
    quotient, quotient_lo = _wide_divide(
        product, product_2, chosen, 0.0 if n_minus_k_is_0 else top_lo if M_k_minus_N_n_below_0 else
        bottom_lo
    )
    logarithm, logarithm_lo = _wide_log1p(quotient, quotient_lo)
    quotient_2 = total_2 / abs(chosen) / (quotient + 1.0)
    log_term_4, log_term_lo_4 = _wide_multiply(
        n_minus_k, n_minus_k_lo, logarithm * signed_2, logarithm_lo * signed_2
    )
    product = (min(abs(logarithm), 0.015625) * 1.86e-10 + quotient_2) * abs(n_minus_k)
    # 1/2 * log(Max(1, N)*Max(1, n)*Max(1, M - N)*Max(1, M - n)/(2*pi*Max(1, M)*Max(1, k)*Max(1, N -
    # k)*Max(1, -k + n)*Max(1, M - N + k - n)))
    product_2, product_lo = _two_product(1.0 if N_below_1 else N, 1.0 if n_below_1 else n)
    product_5, product_lo_2 = _wide_multiply(
        product_2, product_lo, 1.0 if M_minus_N_below_1 else M_minus_N, 0.0 if M_minus_N_below_1
        else M_minus_N_lo
    )
    product_2, product_lo = _wide_multiply(
        product_5, product_lo_2, 1.0 if M_minus_n_below_1 else M_minus_n, 0.0 if M_minus_n_below_1
        else M_minus_n_lo
    )
    product_5, product_lo_2 = _wide_multiply(
        product_2, product_lo, 0.15915494309189535, -9.839338337591243e-18
    )
    product_2, product_lo = _two_product(1.0 if M_below_1 else M, 1.0 if k_below_1 else k)
    product_6, product_lo_3 = _wide_multiply(
        product_2, product_lo, 1.0 if N_minus_k_below_1 else N_minus_k, 0.0 if N_minus_k_below_1
        else N_minus_k_lo
    )
    product_2, product_lo = _wide_multiply(
        product_6, product_lo_3, 1.0 if n_minus_k_below_1 else n_minus_k, 0.0 if n_minus_k_below_1
        else n_minus_k_lo
    )
    product_6, product_lo_3 = _wide_multiply(
        product_2, product_lo, 1.0 if holds else M_plus_k_minus_N_minus_n, 0.0 if holds else
        M_plus_k_minus_N_minus_n_lo
    )
    ratio, ratio_lo = _wide_divide(product_5, product_lo_2, product_6, product_lo_3)
    abs_ratio = abs(ratio)
    logarithm, logarithm_lo = _wide_log(ratio, ratio_lo)
    quotient = (0.0 if holds else total) * abs(product_2) * abs_ratio / abs(product_6) / abs_ratio
    log_term_5 = logarithm * 0.5
    log_term_lo_5 = logarithm_lo * 0.5
    product_2 = (min(abs(logarithm), 0.015625) * 1.86e-10 + (quotient + 2.01e-15)) * 0.5
    # Outside these limits, a product above could overflow or underflow.
    all_hold = float(math.floor(k)) == k and float(math.floor(M)) == M
    all_hold_2 = all_hold and float(math.floor(n)) == n and float(math.floor(N)) == N
    all_hold = all_hold_2 and k >= 0.0 and n_minus_k >= 0.0 and N_minus_k >= 0.0
    all_hold_2 = all_hold and M_plus_k_minus_N_minus_n - total * 1.11e-15 >= 0.0 and k <= 1e+30
    in_range = all_hold_2 and M <= 1e+30 and n <= 1e+30 and N <= 1e+30
    total_2, total_lo = _two_sum(-remainder_M, remainder_N)
    total_3 = abs(remainder_M) * 7.11e-16 + (1.6 if M_below_1 else 0.4)
    total_5 = abs(remainder_N) * 7.11e-16 + (1.6 if N_below_1 else 0.4)
    total_6, total_lo_2 = _wide_add(total_2, total_lo, -remainder_k, 0.0)
    total_2 = abs(remainder_k) * 7.11e-16 + (1.6 if k_below_1 else 0.4)
    total_7, total_lo = _wide_add(total_6, total_lo_2, remainder_n, 0.0)
    total_6 = abs(remainder_n) * 7.11e-16 + (1.6 if n_below_1 else 0.4)
    total_8, total_lo_2 = _wide_add(total_7, total_lo, remainder_M_minus_N, 0.0)
    total_7 = abs(remainder_M_minus_N) * 7.11e-16 + (1.6 if M_minus_N_below_1 else 0.4)
    total_9, total_lo = _wide_add(total_8, total_lo_2, remainder_M_minus_n, 0.0)
    total_8 = abs(remainder_M_minus_n) * 7.11e-16 + (1.6 if M_minus_n_below_1 else 0.4)
    total_10, total_lo_2 = _wide_add(total_9, total_lo, -remainder_N_minus_k, 0.0)
    total_9 = abs(remainder_N_minus_k) * 7.11e-16 + (1.6 if N_minus_k_below_1 else 0.4)
    total_11, total_lo = _wide_add(total_10, total_lo_2, -remainder_n_minus_k, 0.0)
    total_10 = abs(remainder_n_minus_k) * 7.11e-16 + (1.6 if n_minus_k_below_1 else 0.4)
    total_12, total_lo_2 = _wide_add(total_11, total_lo, -remainder_M_plus_k_minus_N_minus_n, 0.0)
    total_11 = (
        abs(remainder_M_plus_k_minus_N_minus_n) * 7.11e-16 + (error + total /
        (M_plus_k_minus_N_minus_n + 1e-300))
    )
    total, total_lo = _wide_add(total_12, total_lo_2, log_term, log_term_lo)
    total_12 = abs(log_term) * 1.59e-15 + total_4
    total_4, total_lo_2 = _wide_add(total, total_lo, log_term_2, log_term_lo_2)
    total = abs(log_term_2) * 1.59e-15 + product_3
    total_13, total_lo = _wide_add(total_4, total_lo_2, log_term_3, log_term_lo_3)
    total_4 = abs(log_term_3) * 1.42e-15 + product_4
    total_14, total_lo_2 = _wide_add(total_13, total_lo, log_term_4, log_term_lo_4)
    total_13 = abs(log_term_4) * 1.59e-15 + product
    log_size, _ = _wide_add(total_14, total_lo_2, log_term_5, log_term_lo_5)
    total_14 = abs(log_term_5) * 1e-15 + product_2
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total_15 = 2.0 + total_3 * total_3 + total_5 * total_5 + total_2 * total_2
    total_2 = total_15 + total_6 * total_6 + total_7 * total_7 + total_8 * total_8
    total_3 = total_2 + total_9 * total_9 + total_10 * total_10 + total_11 * total_11
    total_2 = total_3 + total_12 * total_12 + total * total + total_4 * total_4
    variance = total_2 + total_13 * total_13 + total_14 * total_14
    square = log_size * log_size
    allowed = max(square, 1.0)
    accepted = in_range and variance < allowed * 40.0
    size = _exp(log_size)
    return size if accepted else math.nan


def _hypergeom_pmf_is_outside(k: float, M: float, n: float, N: float) -> bool:
    """Whether a point is surely outside the domain."""
    M_minus_n, _ = _two_difference(M, n)
    M_minus_N, _ = _two_difference(M, N)
    n_minus_k, _ = _two_difference(n, k)
    N_minus_k, _ = _two_difference(N, k)
    total, total_lo = _two_sum(M, k)
    difference, difference_lo = _two_difference(total, N)
    difference_2, difference_lo_2 = _two_difference(difference, n)
    M_plus_k_minus_N_minus_n, _ = _two_sum(difference_2, total_lo + difference_lo + difference_lo_2)
    total = (
        M_plus_k_minus_N_minus_n + (abs(total_lo) + abs(difference_lo) + abs(difference_lo_2)) *
        1.11e-15
    )
    fraction = k - float(math.floor(k))
    fraction_2 = M - float(math.floor(M))
    fraction_3 = n - float(math.floor(n))
    fraction_4 = N - float(math.floor(N))
    all_hold = not (-n >= 5e-324) and not (-M_minus_n >= 5e-324)
    all_hold_2 = all_hold and not (-N >= 5e-324)
    all_hold = all_hold_2 and not (-M_minus_N >= 5e-324)
    all_hold_2 = all_hold and not (-k >= 5e-324)
    all_hold = all_hold_2 and not (-n_minus_k >= 5e-324)
    all_hold_2 = all_hold and not (-N_minus_k >= 5e-324)
    all_hold = all_hold_2 and not (-total >= 5e-324) and fraction == 0.0
    return not (all_hold and fraction_2 == 0.0 and fraction_3 == 0.0 and fraction_4 == 0.0)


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


def _hypergeom_pmf_plain(k: float, M: float, n: float, N: float) -> float:
    """The plain sum in double-double, for any sign."""
    outside = _hypergeom_pmf_is_outside(k, M, n, N)
    if outside:
        return math.nan
    M_plus_1, M_plus_1_lo = _two_sum(M, 1.0)
    number, subtracted_log_term_lo, wide_log_gamma = _wide_log_gamma(M_plus_1, M_plus_1_lo)
    log_term = -number
    log_term_lo = -subtracted_log_term_lo
    N_plus_1, N_plus_1_lo = _two_sum(N, 1.0)
    number_2, wide_log_gamma_2, wide_log_gamma_3 = _wide_log_gamma(N_plus_1, N_plus_1_lo)
    k_plus_1, k_plus_1_lo = _two_sum(k, 1.0)
    number_3, subtracted_log_term_lo, wide_log_gamma_4 = _wide_log_gamma(k_plus_1, k_plus_1_lo)
    log_term_2 = -number_3
    log_term_lo_2 = -subtracted_log_term_lo
    n_plus_1, n_plus_1_lo = _two_sum(n, 1.0)
    number_4, wide_log_gamma_5, wide_log_gamma_6 = _wide_log_gamma(n_plus_1, n_plus_1_lo)
    M_minus_N, M_minus_N_lo = _two_difference(M, N)
    total, total_lo = _two_sum(M_minus_N, 1.0)
    M_minus_N_plus_1, M_minus_N_plus_1_lo = _two_sum(total, M_minus_N_lo + total_lo)
    number_5, wide_log_gamma_7, error = _wide_log_gamma(M_minus_N_plus_1, M_minus_N_plus_1_lo)
    abs_number_5 = abs(number_5)
    steepest = abs_number_5 / (M_minus_N_plus_1 + 1.0) + 1.0 / M_minus_N_plus_1 + 2.0
    M_minus_n, M_minus_n_lo = _two_difference(M, n)
    total, total_lo_2 = _two_sum(M_minus_n, 1.0)
    M_minus_n_plus_1, M_minus_n_plus_1_lo = _two_sum(total, M_minus_n_lo + total_lo_2)
    number_6, wide_log_gamma_8, error_2 = _wide_log_gamma(M_minus_n_plus_1, M_minus_n_plus_1_lo)
    abs_number_6 = abs(number_6)
    steepest_2 = abs_number_6 / (M_minus_n_plus_1 + 1.0) + 1.0 / M_minus_n_plus_1 + 2.0
    N_minus_k, N_minus_k_lo = _two_difference(N, k)
    total, total_lo_3 = _two_sum(N_minus_k, 1.0)
    N_minus_k_plus_1, N_minus_k_plus_1_lo = _two_sum(total, N_minus_k_lo + total_lo_3)
    number_7, subtracted_log_term_lo, error_3 = _wide_log_gamma(
        N_minus_k_plus_1, N_minus_k_plus_1_lo
    )
    abs_number_7 = abs(number_7)
    steepest_3 = abs_number_7 / (N_minus_k_plus_1 + 1.0) + 1.0 / N_minus_k_plus_1 + 2.0
    log_term_3 = -number_7
    log_term_lo_3 = -subtracted_log_term_lo
    n_minus_k, n_minus_k_lo = _two_difference(n, k)
    total, total_lo_4 = _two_sum(n_minus_k, 1.0)
    n_minus_k_plus_1, n_minus_k_plus_1_lo = _two_sum(total, n_minus_k_lo + total_lo_4)
    number_7, subtracted_log_term_lo, error_4 = _wide_log_gamma(
        n_minus_k_plus_1, n_minus_k_plus_1_lo
    )
    abs_number_7_2 = abs(number_7)
    steepest_4 = abs_number_7_2 / (n_minus_k_plus_1 + 1.0) + 1.0 / n_minus_k_plus_1 + 2.0
    log_term_4 = -number_7
    log_term_lo_4 = -subtracted_log_term_lo
    total, total_lo_5 = _two_sum(M, k)
    difference, difference_lo = _two_difference(total, N)
    difference_2, difference_lo_2 = _two_difference(difference, n)
    total, total_lo_6 = _two_sum(difference_2, 1.0)
    total_2 = total_lo_5 + difference_lo + difference_lo_2
    total_3, total_lo_7 = _two_sum(total, total_2 + total_lo_6)
    total = abs(total_lo_5) + abs(difference_lo) + abs(difference_lo_2)
    number_7, subtracted_log_term_lo, error_5 = _wide_log_gamma(total_3, total_lo_7)
    abs_number_7_3 = abs(number_7)
    steepest_5 = abs_number_7_3 / (total_3 + 1.0) + 1.0 / total_3 + 2.0
    log_term_5 = -number_7
    log_term_lo_5 = -subtracted_log_term_lo
    M_plus_k_minus_N_minus_n, _ = _two_sum(difference_2, total_2)
    fraction = k - float(math.floor(k))
    fraction_2 = M - float(math.floor(M))
    fraction_3 = n - float(math.floor(n))
    fraction_4 = N - float(math.floor(N))
    all_hold = n >= 0.0 and M_minus_n >= 0.0 and N >= 0.0 and M_minus_N >= 0.0
    all_hold_2 = all_hold and k >= 0.0 and n_minus_k >= 0.0 and N_minus_k >= 0.0
    all_hold = all_hold_2 and M_plus_k_minus_N_minus_n - total * 1.11e-15 >= 0.0 and fraction == 0.0
    all_hold_2 = all_hold and fraction_2 == 0.0 and fraction_3 == 0.0 and fraction_4 == 0.0
    size = abs(k)
    size_2 = abs(M)
    size_3 = abs(n)
    size_4 = abs(N)
    all_hold = (size >= 1e-280 or size == 0.0) and (size_2 >= 1e-280 or size_2 == 0.0)
    all_hold_3 = all_hold and (size_3 >= 1e-280 or size_3 == 0.0)
    inside = all_hold_2 and all_hold_3 and (size_4 >= 1e-280 or size_4 == 0.0)
    total_2, total_lo_5 = _wide_add(log_term, log_term_lo, number_2, wide_log_gamma_2)
    total_3 = abs(number) * 7.11e-16 + wide_log_gamma
    total_4 = abs(number_2) * 7.11e-16 + wide_log_gamma_3
    total_5, total_lo_7 = _wide_add(total_2, total_lo_5, log_term_2, log_term_lo_2)
    total_2 = abs(number_3) * 7.11e-16 + wide_log_gamma_4
    total_6, total_lo_5 = _wide_add(total_5, total_lo_7, number_4, wide_log_gamma_5)
    total_5 = abs(number_4) * 7.11e-16 + wide_log_gamma_6
    total_7, total_lo_7 = _wide_add(total_6, total_lo_5, number_5, wide_log_gamma_7)
    total_6 = abs_number_5 * 7.11e-16 + (error + steepest * (abs(M_minus_N_lo) + abs(total_lo)))
    total_8, total_lo = _wide_add(total_7, total_lo_7, number_6, wide_log_gamma_8)
    total_7 = (
        abs_number_6 * 7.11e-16 + (error_2 + steepest_2 * (abs(M_minus_n_lo) + abs(total_lo_2)))
    )
    total_9, total_lo_2 = _wide_add(total_8, total_lo, log_term_3, log_term_lo_3)
    total_8 = (
        abs_number_7 * 7.11e-16 + (error_3 + steepest_3 * (abs(N_minus_k_lo) + abs(total_lo_3)))
    )
    total_10, total_lo = _wide_add(total_9, total_lo_2, log_term_4, log_term_lo_4)
    total_9 = (
        abs_number_7_2 * 7.11e-16 + (error_4 + steepest_4 * (abs(n_minus_k_lo) + abs(total_lo_4)))
    )
    log_size, _ = _wide_add(total_10, total_lo, log_term_5, log_term_lo_5)
    total_10 = abs_number_7_3 * 7.11e-16 + (error_5 + steepest_5 * (total + abs(total_lo_6)))
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total = 2.0 + total_3 * total_3 + total_4 * total_4 + total_2 * total_2
    total_2 = total + total_5 * total_5 + total_6 * total_6 + total_7 * total_7
    variance = total_2 + total_8 * total_8 + total_9 * total_9 + total_10 * total_10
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


def _hypergeom_pmf_last_resort(k: float, M: float, n: float, N: float) -> float:
    """The plain sum in decimal arithmetic, one element at a time."""
    outside = _hypergeom_pmf_is_outside(k, M, n, N)
    if outside:
        return math.nan
    return float(_with_digits(_hypergeom_pmf_or_limit, 30.0, k, M, n, N))


def _hypergeom_pmf_or_limit(k: Decimal, M: Decimal, n: Decimal, N: Decimal) -> Decimal:
    total = (
        (Decimal(1) if k.copy_abs() == Decimal("inf") else Decimal(0)) + (Decimal(1) if M.copy_abs()
        == Decimal("inf") else Decimal(0))
    )
    total_2 = total + (Decimal(1) if n.copy_abs() == Decimal("inf") else Decimal(0))
    infinities = total_2 + (Decimal(1) if N.copy_abs() == Decimal("inf") else Decimal(0))
    if infinities == Decimal(0):
        log_size, sign = _hypergeom_pmf_decimal(k, M, n, N)
    elif infinities == Decimal(1):
        smaller = min(max(k, Decimal("-1E+400")), Decimal("1E+400"))
        near, _ = _hypergeom_pmf_decimal(
            smaller, min(max(M, Decimal("-1E+400")), Decimal("1E+400")), min(max(n,
            Decimal("-1E+400")), Decimal("1E+400")), min(max(N, Decimal("-1E+400")),
            Decimal("1E+400"))
        )
        smaller = min(max(k, Decimal("-1E+800")), Decimal("1E+800"))
        far, hypergeom_pmf_decimal = _hypergeom_pmf_decimal(
            smaller, min(max(M, Decimal("-1E+800")), Decimal("1E+800")), min(max(n,
            Decimal("-1E+800")), Decimal("1E+800")), min(max(N, Decimal("-1E+800")),
            Decimal("1E+800"))
        )
        difference = far - near
        # log F has settled between two huge stand-ins, or it diverges.
        has_settled = (
            far == near or difference.copy_abs() <
            Decimal("1.000000000000000038494869749191839081371989361591338301396127643500358E-25")
        )
        log_size, sign = (
            far if has_settled else difference * Decimal("inf"), hypergeom_pmf_decimal
        )
    else:
        log_size, sign = Decimal("nan"), Decimal(1)
    part = _with_digits(_exp_to_digits, Decimal(30), log_size)
    return part * sign


def _hypergeom_pmf_decimal(
    k: Decimal, M: Decimal, n: Decimal, N: Decimal
) -> tuple[Decimal, Decimal]:
    """A float 2^-e has 53 + e decimal places, so these digits make sums of inputs exact."""
    size = Decimal(k.adjusted() * 10) / 3
    size_2 = Decimal(M.adjusted() * 10) / 3
    size_3 = Decimal(n.adjusted() * 10) / 3
    size_4 = Decimal(N.adjusted() * 10) / 3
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
    return _with_digits(_hypergeom_pmf_decimal_sum, digits, k, M, n, N)


def _hypergeom_pmf_decimal_sum(
    k: Decimal, M: Decimal, n: Decimal, N: Decimal
) -> tuple[Decimal, Decimal]:
    """log|F| as a plain sum, and the sign of F."""
    all_hold = k.to_integral_value("ROUND_FLOOR") == k and M.to_integral_value("ROUND_FLOOR") == M
    all_hold_2 = (
        all_hold and n.to_integral_value("ROUND_FLOOR") == n and N.to_integral_value("ROUND_FLOOR")
        == N
    )
    M_minus_n = M - n
    M_minus_N = M - N
    n_minus_k = n - k
    N_minus_k = N - k
    M_plus_k_minus_N_minus_n = M + k - N - n
    all_hold = all_hold_2 and n >= Decimal(0) and M_minus_n >= Decimal(0) and Decimal(0) <= N
    all_hold_2 = (
        all_hold and M_minus_N >= Decimal(0) and k >= Decimal(0) and n_minus_k >= Decimal(0)
    )
    if all_hold_2 and N_minus_k >= Decimal(0) and M_plus_k_minus_N_minus_n >= Decimal(0):
        M_plus_1 = M + Decimal(1)
        digits = (
            Decimal(((M_plus_1 + Decimal(1)).copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        total = (
            Decimal(Decimal(2).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        subtracted_log_term = _with_digits(_decimal_log_gamma, digits, M_plus_1, total)
        N_plus_1 = N + Decimal(1)
        size = N_plus_1 + Decimal(1)
        digits = (
            Decimal((size.copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        log_term = _with_digits(_decimal_log_gamma, digits, N_plus_1, total)
        k_plus_1 = k + Decimal(1)
        digits = (
            Decimal(((k_plus_1 + Decimal(1)).copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        subtracted_log_term_2 = _with_digits(_decimal_log_gamma, digits, k_plus_1, total)
        n_plus_1 = n + Decimal(1)
        size = n_plus_1 + Decimal(1)
        digits = (
            Decimal((size.copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        log_term_2 = _with_digits(_decimal_log_gamma, digits, n_plus_1, total)
        M_minus_N_plus_1 = M_minus_N + Decimal(1)
        size = M_minus_N_plus_1 + Decimal(1)
        digits = (
            Decimal((size.copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        log_term_3 = _with_digits(_decimal_log_gamma, digits, M_minus_N_plus_1, total)
        M_minus_n_plus_1 = M_minus_n + Decimal(1)
        size = M_minus_n_plus_1 + Decimal(1)
        digits = (
            Decimal((size.copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        log_term_4 = _with_digits(_decimal_log_gamma, digits, M_minus_n_plus_1, total)
        N_minus_k_plus_1 = N_minus_k + Decimal(1)
        digits = (
            Decimal(((N_minus_k_plus_1 + Decimal(1)).copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        subtracted_log_term_3 = _with_digits(_decimal_log_gamma, digits, N_minus_k_plus_1, total)
        n_minus_k_plus_1 = n_minus_k + Decimal(1)
        digits = (
            Decimal(((n_minus_k_plus_1 + Decimal(1)).copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        subtracted_log_term_4 = _with_digits(_decimal_log_gamma, digits, n_minus_k_plus_1, total)
        total_2 = M_plus_k_minus_N_minus_n + Decimal(1)
        digits = (
            Decimal(((total_2 + Decimal(1)).copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        subtracted_log_term_5 = _with_digits(_decimal_log_gamma, digits, total_2, total)
        difference = (
            log_term - subtracted_log_term - subtracted_log_term_2 + log_term_2 + log_term_3 +
            log_term_4 - subtracted_log_term_3 - subtracted_log_term_4
        )
        total = difference - subtracted_log_term_5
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


def _exp_to_digits(x: Decimal) -> Decimal:
    return _decimal_exp(x)


def _hypergeom_pmf_beyond_support(k: float, M: float, n: float, N: float) -> float:
    """A count outside the support has probability 0."""
    M_minus_n, _ = _two_difference(M, n)
    M_minus_N, _ = _two_difference(M, N)
    fraction = M - float(math.floor(M))
    fraction_is_0 = fraction == 0.0
    fraction = n - float(math.floor(n))
    fraction_is_0_2 = fraction == 0.0
    fraction = N - float(math.floor(N))
    fraction_is_0_3 = fraction == 0.0
    all_hold = n >= 0.0 and M_minus_n >= 0.0 and N >= 0.0 and M_minus_N >= 0.0
    is_valid = all_hold and fraction_is_0 and fraction_is_0_2 and fraction_is_0_3
    n_minus_k, _ = _two_difference(n, k)
    N_minus_k, _ = _two_difference(N, k)
    total, total_lo = _two_sum(M, k)
    difference, difference_lo = _two_difference(total, N)
    difference_2, difference_lo_2 = _two_difference(difference, n)
    M_plus_k_minus_N_minus_n, _ = _two_sum(difference_2, total_lo + difference_lo + difference_lo_2)
    difference = (
        M_plus_k_minus_N_minus_n - (abs(total_lo) + abs(difference_lo) + abs(difference_lo_2)) *
        1.11e-15
    )
    fraction = k - float(math.floor(k))
    all_hold_2 = all_hold and k >= 0.0 and n_minus_k >= 0.0 and N_minus_k >= 0.0
    is_inside = (
        all_hold_2 and difference >= 0.0 and fraction == 0.0 and fraction_is_0 and fraction_is_0_2
        and fraction_is_0_3
    )
    all_hold = not math.isnan(k) and not math.isnan(M)
    are_numbers = all_hold and not math.isnan(n) and not math.isnan(N)
    return 0.0 if is_valid and are_numbers and not is_inside else math.nan


# The same operations on a block of elements.


def _hypergeom_pmf_factorials_block(k: _Row, M: _Row, n: _Row, N: _Row) -> _Row:
    are_small = M <= 166.0
    return _patch(
        are_small, (_hypergeom_pmf_factorials_small_block, M, N, n, k), np.float64(math.nan)
    )


def _hypergeom_pmf_factorials_small_block(M: _Row, N: _Row, n: _Row, k: _Row) -> _Row:
    M_minus_N = M - N
    M_minus_n = M - n
    N_minus_k = N - k
    n_minus_k = n - k
    M_plus_k_minus_N_minus_n = M + k
    M_plus_k_minus_N_minus_n -= N
    M_plus_k_minus_N_minus_n -= n
    all_hold = _both(np.floor(k) == k, np.floor(M) == M)
    all_hold_2 = _both(_both(all_hold, np.floor(n) == n), np.floor(N) == N)
    del all_hold
    all_hold = _both(_both(_both(all_hold_2, k >= 0.0), n_minus_k >= 0.0), N_minus_k >= 0.0)
    all_hold_3 = _both(
        _both(all_hold_2, _both(all_hold, M_plus_k_minus_N_minus_n >= 0.0)), abs(k) <=
        1125899906842624.0
    )
    del all_hold_2, all_hold
    all_hold = _both(_both(all_hold_3, abs(M) <= 1125899906842624.0), abs(n) <= 1125899906842624.0)
    del all_hold_3
    return _patch(
        _both(all_hold, abs(N) <= 1125899906842624.0),
        (_hypergeom_pmf_factorials_small_from_tables_block, N, n, M_minus_N, M_minus_n, M, k,
        N_minus_k, n_minus_k, M_plus_k_minus_N_minus_n), np.float64(math.nan)
    )


def _hypergeom_pmf_factorials_small_from_tables_block(
    N: _Row, n: _Row, M_minus_N: _Row, M_minus_n: _Row, M: _Row, k: _Row, N_minus_k: _Row,
    n_minus_k: _Row, M_plus_k_minus_N_minus_n: _Row
) -> _Row:
    product = _FACTORIALS_ARRAY.take(N.astype(np.intp), mode="clip")
    product *= _FACTORIALS_ARRAY.take(n.astype(np.intp), mode="clip")
    product_2 = _FACTORIALS_ARRAY.take(M_minus_N.astype(np.intp), mode="clip")
    product_2 *= product
    product_2 *= _FACTORIALS_ARRAY.take(M_minus_n.astype(np.intp), mode="clip")
    del product
    product = _FACTORIALS_ARRAY.take(M.astype(np.intp), mode="clip")
    product *= _FACTORIALS_ARRAY.take(k.astype(np.intp), mode="clip")
    product_3 = _FACTORIALS_ARRAY.take(N_minus_k.astype(np.intp), mode="clip")
    product_3 *= product
    product_3 *= _FACTORIALS_ARRAY.take(n_minus_k.astype(np.intp), mode="clip")
    del product
    size = (
        product_2 / (product_3 * _FACTORIALS_ARRAY.take(M_plus_k_minus_N_minus_n.astype(np.intp),
        mode="clip"))
    )
    del product_2, product_3
    return _nan_unless(_both(size >= 1e-300, size <= 1e+300), size)


def _hypergeom_pmf_balanced_block(k: _Row, M: _Row, n: _Row, N: _Row) -> _Row:
    M_minus_N = M - N
    M_minus_n = M - n
    N_minus_k = N - k
    n_minus_k = n - k
    M_plus_k_minus_N_minus_n = M + k
    M_plus_k_minus_N_minus_n -= N
    M_plus_k_minus_N_minus_n -= n
    M_below_40 = M < 40.0
    N_below_40 = N < 40.0
    k_below_40 = k < 40.0
    (
        remainder_M, remainder_N, remainder_k, remainder_n, remainder_M_minus_N,
        remainder_M_minus_n, remainder_N_minus_k, remainder_n_minus_k,
        remainder_M_plus_k_minus_N_minus_n
    ) = _overlay_each(
        _small_count_remainder_block, _any_large_remainder_block, _large_remainder_block,
        (M_below_40, M), (N_below_40, N), (k_below_40, k), (n < 40.0, n), (M_minus_N < 40.0,
        M_minus_N), (M_minus_n < 40.0, M_minus_n), (N_minus_k < 40.0, N_minus_k), (n_minus_k < 40.0,
        n_minus_k), (M_plus_k_minus_N_minus_n < 40.0, M_plus_k_minus_N_minus_n)
    )
    del M_below_40, N_below_40, k_below_40
    difference = remainder_N - remainder_M
    difference -= remainder_k
    difference += remainder_n
    difference += remainder_M_minus_N
    difference += remainder_M_minus_n
    difference -= remainder_N_minus_k
    difference -= remainder_n_minus_k
    del remainder_M, remainder_N, remainder_k, remainder_n, remainder_M_minus_N
    del remainder_M_minus_n, remainder_N_minus_k, remainder_n_minus_k
    factorial_remainders = difference - remainder_M_plus_k_minus_N_minus_n
    del remainder_M_plus_k_minus_N_minus_n, difference
    # 1/2 * log(Max(1, N)*Max(1, n)*Max(1, M - N)*Max(1, M - n)/(2*pi*Max(1, M)*Max(1, k)*Max(1, N -
    # k)*Max(1, -k + n)*Max(1, M - N + k - n)))
    product = _at_least(N, 1.0)
    product *= _at_least(n, 1.0)
    product *= _at_least(M_minus_N, 1.0)
    product *= _at_least(M_minus_n, 1.0)
    product_2 = _at_least(M, 1.0)
    product_2 *= _at_least(k, 1.0)
    product_2 *= _at_least(N_minus_k, 1.0)
    product_2 *= _at_least(n_minus_k, 1.0)
    ratio = product * 0.15915494309189535
    ratio /= product_2 * _at_least(M_plus_k_minus_N_minus_n, 1.0)
    del product, product_2
    log_term = np.log(ratio)
    log_term *= 0.5
    del ratio
    # (M - N + k - n) * (log R - (R - 1)), where R = (M - N)*(M - n)/(M*(M - N + k - n))
    expected = M_minus_N * M_minus_n
    expected /= M
    product = M * k
    product_2 = N * n
    difference = product - product_2
    M_k_minus_N_n = _patch(
        (abs(difference) < (product + product_2) * 0.75), (_hypergeom_pmf_balanced_cancelling_block,
        M, k, N, n), difference
    )
    del product, difference
    subtracted_excess = M_k_minus_N_n / M
    del M_k_minus_N_n
    excess = -subtracted_excess
    safe_count = M_plus_k_minus_N_minus_n + 1e-200
    deviance = _deviance_block(safe_count, expected, excess)
    del expected, safe_count
    # (N - k) * (log R - (R - 1)), where R = N*(M - n)/(M*(N - k))
    expected = N * M_minus_n
    expected /= M
    del M_minus_n
    safe_count = N_minus_k + 1e-200
    deviance_2 = _deviance_block(safe_count, expected, subtracted_excess)
    del expected, safe_count
    # k * (log R - (R - 1)), where R = N*n/(M*k)
    expected = product_2 / M
    del product_2
    safe_count = k + 1e-200
    deviance_3 = _deviance_block(safe_count, expected, excess)
    del excess, expected, safe_count
    # (-k + n) * (log R - (R - 1)), where R = n*(M - N)/(M*(-k + n))
    expected = n * M_minus_N
    expected /= M
    del M_minus_N
    safe_count = n_minus_k + 1e-200
    deviance_4 = _deviance_block(safe_count, expected, subtracted_excess)
    del subtracted_excess, expected, safe_count
    negative_logs = deviance + deviance_2
    negative_logs += deviance_3 + deviance_4
    del deviance, deviance_2, deviance_3, deviance_4
    # Outside these limits, a product above could overflow or underflow.
    all_hold = _both(np.floor(k) == k, np.floor(M) == M)
    all_hold_2 = _both(_both(all_hold, np.floor(n) == n), np.floor(N) == N)
    del all_hold
    all_hold = _both(_both(_both(all_hold_2, k >= 0.0), n_minus_k >= 0.0), N_minus_k >= 0.0)
    del N_minus_k, n_minus_k, all_hold_2
    all_hold_2 = _both(
        _both(_both(all_hold, M_plus_k_minus_N_minus_n >= 0.0), k <= 1125899906842624.0), M <=
        1125899906842624.0
    )
    del M_plus_k_minus_N_minus_n, all_hold
    in_range = _both(_both(all_hold_2, n <= 1125899906842624.0), N <= 1125899906842624.0)
    del all_hold_2
    log_size = factorial_remainders + log_term
    log_size += negative_logs
    del factorial_remainders
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    variance = log_term * log_term
    variance *= 3.0
    variance += 10.3
    variance += negative_logs * negative_logs * 20.4
    del log_term, negative_logs
    square = log_size * log_size
    allowed = _at_least(square, 1.0)
    del square
    accepted = _both(in_range, variance < allowed * 40.0)
    del in_range, variance, allowed
    size = np.exp(log_size)
    del log_size
    return _nan_unless(accepted, size)


def _small_count_remainder_block(n: _Row) -> _Row:
    return _REMAINDER_AT_COUNTS_ARRAY.take(n.astype(np.intp), mode="clip")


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


def _hypergeom_pmf_balanced_cancelling_block(M: _Row, k: _Row, N: _Row, n: _Row) -> _Row:
    product, product_lo = _two_product_block(M, k)
    product_2, product_lo_2 = _two_product_block(N, n)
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


def _hypergeom_pmf_wide_block(k: _Row, M: _Row, n: _Row, N: _Row) -> _Row:
    outside = _hypergeom_pmf_is_outside_block(k, M, n, N)
    return _patch(~outside, (_hypergeom_pmf_wide_where_block, M, N, n, k), np.float64(math.nan))


def _hypergeom_pmf_is_outside_block(k: _Row, M: _Row, n: _Row, N: _Row) -> _Row:
    M_minus_n, _ = _two_difference_block(M, n)
    M_minus_N, _ = _two_difference_block(M, N)
    n_minus_k, _ = _two_difference_block(n, k)
    N_minus_k, _ = _two_difference_block(N, k)
    total, total_lo = _two_sum_block(M, k)
    difference, difference_lo = _two_difference_block(total, N)
    del total
    difference_2, difference_lo_2 = _two_difference_block(difference, n)
    del difference
    M_plus_k_minus_N_minus_n, _ = _two_sum_block(
        difference_2, total_lo + difference_lo + difference_lo_2
    )
    del difference_2
    total = abs(total_lo)
    total += abs(difference_lo)
    total += abs(difference_lo_2)
    total *= 1.11e-15
    total += M_plus_k_minus_N_minus_n
    del total_lo, difference_lo, difference_lo_2, M_plus_k_minus_N_minus_n
    fraction = k - np.floor(k)
    fraction_2 = M - np.floor(M)
    fraction_3 = n - np.floor(n)
    fraction_4 = N - np.floor(N)
    all_hold = _both(~(-n >= 5e-324), ~(-M_minus_n >= 5e-324))
    del M_minus_n
    all_hold_2 = _both(all_hold, ~(-N >= 5e-324))
    del all_hold
    all_hold = _both(all_hold_2, ~(-M_minus_N >= 5e-324))
    del M_minus_N, all_hold_2
    all_hold_2 = _both(all_hold, ~(-k >= 5e-324))
    del all_hold
    all_hold = _both(all_hold_2, ~(-n_minus_k >= 5e-324))
    del n_minus_k, all_hold_2
    all_hold_2 = _both(all_hold, ~(-N_minus_k >= 5e-324))
    del N_minus_k, all_hold
    all_hold = _both(_both(all_hold_2, ~(-total >= 5e-324)), fraction == 0.0)
    del total, fraction, all_hold_2
    return ~_both(_both(_both(all_hold, fraction_2 == 0.0), fraction_3 == 0.0), fraction_4 == 0.0)


def _two_difference_block(a: _Row, b: _Row) -> tuple[_Row, _Row]:
    total = a - b
    from_b = total - a
    return total, from_b - total + a - (from_b + b)


def _two_sum_block(a: _Row, b: _Row) -> tuple[_Row, _Row]:
    total = a + b
    from_b = total - a
    return total, from_b - total + a - (from_b - b)


def _hypergeom_pmf_wide_where_block(M: _Row, N: _Row, n: _Row, k: _Row) -> _Row:
    M_minus_N, M_minus_N_lo = _two_difference_block(M, N)
    M_minus_n, M_minus_n_lo = _two_difference_block(M, n)
    N_minus_k, N_minus_k_lo = _two_difference_block(N, k)
    n_minus_k, n_minus_k_lo = _two_difference_block(n, k)
    total, total_lo = _two_sum_block(M, k)
    difference, difference_lo = _two_difference_block(total, N)
    del total
    difference_2, difference_lo_2 = _two_difference_block(difference, n)
    del difference
    (
        M_plus_k_minus_N_minus_n, M_plus_k_minus_N_minus_n_lo
    ) = _two_sum_block(difference_2, total_lo + difference_lo + difference_lo_2)
    del difference_2
    total = abs(total_lo)
    total += abs(difference_lo)
    total += abs(difference_lo_2)
    del total_lo, difference_lo, difference_lo_2
    M_below_40 = M < 40.0
    N_below_40 = N < 40.0
    k_below_40 = k < 40.0
    (
        remainder_M, remainder_N, remainder_k, remainder_n, remainder_M_minus_N,
        remainder_M_minus_n, remainder_N_minus_k, remainder_n_minus_k,
        remainder_M_plus_k_minus_N_minus_n
    ) = _overlay_each(
        _small_count_remainder_block, _any_large_remainder_block, _large_remainder_block,
        (M_below_40, M), (N_below_40, N), (k_below_40, k), (n < 40.0, n), (M_minus_N < 40.0,
        M_minus_N), (M_minus_n < 40.0, M_minus_n), (N_minus_k < 40.0, N_minus_k), (n_minus_k < 40.0,
        n_minus_k), (M_plus_k_minus_N_minus_n < 40.0, M_plus_k_minus_N_minus_n)
    )
    del M_below_40, N_below_40, k_below_40
    M_below_1 = M < 1.0
    N_below_1 = N < 1.0
    k_below_1 = k < 1.0
    n_below_1 = n < 1.0
    M_minus_N_below_1 = M_minus_N < 1.0
    M_minus_n_below_1 = M_minus_n < 1.0
    N_minus_k_below_1 = N_minus_k < 1.0
    n_minus_k_below_1 = n_minus_k < 1.0
    holds = M_plus_k_minus_N_minus_n < 1.0
    error = _select(holds, 1.6, 0.4)
    # (M - N + k - n) * log((M - N)*(M - n)/(M*(M - N + k - n)))
    top, top_lo = _wide_multiply_block(M_minus_N, M_minus_N_lo, M_minus_n, M_minus_n_lo)
    bottom, bottom_lo = _wide_multiply_block(
        M, np.float64(0.0), M_plus_k_minus_N_minus_n, M_plus_k_minus_N_minus_n_lo
    )
    bottom_2, bottom_lo_2 = _two_product_block(M, k)
    top_2, top_lo_2 = _two_product_block(N, n)
    difference, difference_lo = _two_difference_block(bottom_2, top_2)
    M_k_minus_N_n, M_k_minus_N_n_lo = _two_sum_block(
        difference, bottom_lo_2 - top_lo_2 + difference_lo
    )
    del difference
    total_2 = abs(bottom_lo_2)
    total_2 += abs(top_lo_2)
    total_2 += abs(difference_lo)
    del difference_lo
    excess = -M_k_minus_N_n
    excess_below_0 = excess < 0.0
    signed = np.copysign(1.0, excess)
    del excess
    part = -(M_k_minus_N_n * signed)
    part_2 = -(M_k_minus_N_n_lo * signed)
    holds_2 = M_plus_k_minus_N_minus_n == 0.0
    chosen = _select(holds_2, 1.0, _select(excess_below_0, top, bottom))
    del top, bottom
    quotient, quotient_lo = _wide_divide_block(
        part, part_2, chosen, _select(holds_2, 0.0, _select(excess_below_0, top_lo, bottom_lo))
    )
    del top_lo, bottom_lo
    total_3 = abs(quotient)
    total_3 *= _select(holds_2, 0.0, _select(excess_below_0, 0.0, total * abs(M)))
    total_3 += total_2
    del holds_2
    logarithm, logarithm_lo = _wide_log1p_block(quotient, quotient_lo)
    del quotient_lo
    quotient_2 = total_3 / abs(chosen)
    quotient_2 /= quotient + 1.0
    del chosen, quotient, total_3
    total_3 = _at_most(abs(logarithm), 0.015625)
    total_3 *= 1.86e-10
    total_3 += quotient_2
    del quotient_2
    product = logarithm * signed
    del logarithm
    log_term, log_term_lo = _wide_multiply_block(
        M_plus_k_minus_N_minus_n, M_plus_k_minus_N_minus_n_lo, product, logarithm_lo * signed
    )
    del logarithm_lo
    total_4 = abs(product)
    total_4 *= total
    total_4 += total_3 * (abs(M_plus_k_minus_N_minus_n) + total * 2.220446049250313e-16)
    del total_3, product
    # (N - k) * log(N*(M - n)/(M*(N - k)))
    top, top_lo = _wide_multiply_block(N, np.float64(0.0), M_minus_n, M_minus_n_lo)
    bottom, bottom_lo = _wide_multiply_block(M, np.float64(0.0), N_minus_k, N_minus_k_lo)
    M_k_minus_N_n_below_0 = M_k_minus_N_n < 0.0
    signed_2 = np.copysign(1.0, M_k_minus_N_n)
    product = M_k_minus_N_n * signed_2
    del M_k_minus_N_n
    product_2 = M_k_minus_N_n_lo * signed_2
    del M_k_minus_N_n_lo
    N_minus_k_is_0 = N_minus_k == 0.0
    chosen = _select(N_minus_k_is_0, 1.0, _select(M_k_minus_N_n_below_0, top, bottom))
    del top, bottom
    quotient, quotient_lo = _wide_divide_block(
        product, product_2, chosen, _select(N_minus_k_is_0, 0.0, _select(M_k_minus_N_n_below_0,
        top_lo, bottom_lo))
    )
    del top_lo, bottom_lo, N_minus_k_is_0
    logarithm, logarithm_lo = _wide_log1p_block(quotient, quotient_lo)
    del quotient_lo
    quotient_2 = total_2 / abs(chosen)
    quotient_2 /= quotient + 1.0
    del chosen, quotient
    log_term_2, log_term_lo_2 = _wide_multiply_block(
        N_minus_k, N_minus_k_lo, logarithm * signed_2, logarithm_lo * signed_2
    )
    del logarithm_lo
    product_3 = _at_most(abs(logarithm), 0.015625)
    product_3 *= 1.86e-10
    product_3 += quotient_2
    product_3 *= abs(N_minus_k)
    del logarithm, quotient_2
    k_is_0 = k == 0.0
    # k * log(N*n/(M*k))
    chosen = _select(k_is_0, 1.0, _select(excess_below_0, top_2, bottom_2))
    del bottom_2, top_2
    quotient, quotient_lo = _wide_divide_block(
        part, part_2, chosen, _select(k_is_0, 0.0, _select(excess_below_0, top_lo_2, bottom_lo_2))
    )
    del bottom_lo_2, top_lo_2, excess_below_0, part, part_2, k_is_0
    logarithm, logarithm_lo = _wide_log1p_block(quotient, quotient_lo)
    del quotient_lo
    quotient_2 = total_2 / abs(chosen)
    quotient_2 /= quotient + 1.0
    del chosen, quotient
    log_term_3, log_term_lo_3 = _wide_multiply_block(
        k, np.float64(0.0), logarithm * signed, logarithm_lo * signed
    )
    del signed, logarithm_lo
    product_4 = _at_most(abs(logarithm), 0.015625)
    product_4 *= 1.86e-10
    product_4 += quotient_2
    product_4 *= abs(k)
    del logarithm, quotient_2
    # (-k + n) * log(n*(M - N)/(M*(-k + n)))
    top, top_lo = _wide_multiply_block(n, np.float64(0.0), M_minus_N, M_minus_N_lo)
    bottom, bottom_lo = _wide_multiply_block(M, np.float64(0.0), n_minus_k, n_minus_k_lo)
    n_minus_k_is_0 = n_minus_k == 0.0
    chosen = _select(n_minus_k_is_0, 1.0, _select(M_k_minus_N_n_below_0, top, bottom))
    del top, bottom
    quotient, quotient_lo = _wide_divide_block(
        product, product_2, chosen, _select(n_minus_k_is_0, 0.0, _select(M_k_minus_N_n_below_0,
        top_lo, bottom_lo))
    )
    del M_k_minus_N_n_below_0, product, product_2, top_lo, bottom_lo, n_minus_k_is_0
    logarithm, logarithm_lo = _wide_log1p_block(quotient, quotient_lo)
    del quotient_lo
    quotient_2 = total_2 / abs(chosen)
    quotient_2 /= quotient + 1.0
    del total_2, chosen, quotient
    log_term_4, log_term_lo_4 = _wide_multiply_block(
        n_minus_k, n_minus_k_lo, logarithm * signed_2, logarithm_lo * signed_2
    )
    del signed_2, logarithm_lo
    product = _at_most(abs(logarithm), 0.015625)
    product *= 1.86e-10
    product += quotient_2
    product *= abs(n_minus_k)
    del logarithm, quotient_2
    # 1/2 * log(Max(1, N)*Max(1, n)*Max(1, M - N)*Max(1, M - n)/(2*pi*Max(1, M)*Max(1, k)*Max(1, N -
    # k)*Max(1, -k + n)*Max(1, M - N + k - n)))
    product_2, product_lo = _two_product_block(
        _select(N_below_1, 1.0, N), _select(n_below_1, 1.0, n)
    )
    product_5, product_lo_2 = _wide_multiply_block(
        product_2, product_lo, _select(M_minus_N_below_1, 1.0, M_minus_N),
        _select(M_minus_N_below_1, 0.0, M_minus_N_lo)
    )
    del M_minus_N, M_minus_N_lo, product_2, product_lo
    product_2, product_lo = _wide_multiply_block(
        product_5, product_lo_2, _select(M_minus_n_below_1, 1.0, M_minus_n),
        _select(M_minus_n_below_1, 0.0, M_minus_n_lo)
    )
    del M_minus_n, M_minus_n_lo, product_5, product_lo_2
    product_5, product_lo_2 = _wide_multiply_block(
        product_2, product_lo, np.float64(0.15915494309189535), np.float64(-9.839338337591243e-18)
    )
    del product_2, product_lo
    product_2, product_lo = _two_product_block(
        _select(M_below_1, 1.0, M), _select(k_below_1, 1.0, k)
    )
    product_6, product_lo_3 = _wide_multiply_block(
        product_2, product_lo, _select(N_minus_k_below_1, 1.0, N_minus_k),
        _select(N_minus_k_below_1, 0.0, N_minus_k_lo)
    )
    del N_minus_k_lo, product_2, product_lo
    product_2, product_lo = _wide_multiply_block(
        product_6, product_lo_3, _select(n_minus_k_below_1, 1.0, n_minus_k),
        _select(n_minus_k_below_1, 0.0, n_minus_k_lo)
    )
    del n_minus_k_lo, product_6, product_lo_3
    product_6, product_lo_3 = _wide_multiply_block(
        product_2, product_lo, _select(holds, 1.0, M_plus_k_minus_N_minus_n), _select(holds, 0.0,
        M_plus_k_minus_N_minus_n_lo)
    )
    del M_plus_k_minus_N_minus_n_lo, product_lo
    ratio, ratio_lo = _wide_divide_block(product_5, product_lo_2, product_6, product_lo_3)
    del product_5, product_lo_2, product_lo_3
    abs_ratio = abs(ratio)
    logarithm, logarithm_lo = _wide_log_block(ratio, ratio_lo)
    del ratio, ratio_lo
    quotient = abs(product_2)
    quotient *= _select(holds, 0.0, total)
    quotient *= abs_ratio
    quotient /= abs(product_6)
    quotient /= abs_ratio
    del holds, product_2, product_6, abs_ratio
    log_term_5 = logarithm * 0.5
    log_term_lo_5 = logarithm_lo * 0.5
    del logarithm_lo
    product_2 = _at_most(abs(logarithm), 0.015625)
    product_2 *= 1.86e-10
    product_2 += quotient + 2.01e-15
    product_2 *= 0.5
    del logarithm, quotient
    # Outside these limits, a product above could overflow or underflow.
    all_hold = _both(np.floor(k) == k, np.floor(M) == M)
    all_hold_2 = _both(_both(all_hold, np.floor(n) == n), np.floor(N) == N)
    del all_hold
    all_hold = _both(_both(_both(all_hold_2, k >= 0.0), n_minus_k >= 0.0), N_minus_k >= 0.0)
    del N_minus_k, n_minus_k, all_hold_2
    all_hold_2 = _both(
        _both(all_hold, M_plus_k_minus_N_minus_n - total * 1.11e-15 >= 0.0), k <= 1e+30
    )
    del all_hold
    in_range = _both(_both(_both(all_hold_2, M <= 1e+30), n <= 1e+30), N <= 1e+30)
    del all_hold_2
    total_2, total_lo = _two_sum_block(-remainder_M, remainder_N)
    total_3 = abs(remainder_M)
    total_3 *= 7.11e-16
    total_3 += _select(M_below_1, 1.6, 0.4)
    del remainder_M, M_below_1
    total_5 = abs(remainder_N)
    total_5 *= 7.11e-16
    total_5 += _select(N_below_1, 1.6, 0.4)
    del remainder_N, N_below_1
    total_6, total_lo_2 = _wide_add_block(total_2, total_lo, -remainder_k, np.float64(0.0))
    del total_2, total_lo
    total_2 = abs(remainder_k)
    total_2 *= 7.11e-16
    total_2 += _select(k_below_1, 1.6, 0.4)
    del remainder_k, k_below_1
    total_7, total_lo = _wide_add_block(total_6, total_lo_2, remainder_n, np.float64(0.0))
    del total_6, total_lo_2
    total_6 = abs(remainder_n)
    total_6 *= 7.11e-16
    total_6 += _select(n_below_1, 1.6, 0.4)
    del remainder_n, n_below_1
    total_8, total_lo_2 = _wide_add_block(total_7, total_lo, remainder_M_minus_N, np.float64(0.0))
    del total_7, total_lo
    total_7 = abs(remainder_M_minus_N)
    total_7 *= 7.11e-16
    total_7 += _select(M_minus_N_below_1, 1.6, 0.4)
    del remainder_M_minus_N, M_minus_N_below_1
    total_9, total_lo = _wide_add_block(total_8, total_lo_2, remainder_M_minus_n, np.float64(0.0))
    del total_8, total_lo_2
    total_8 = abs(remainder_M_minus_n)
    total_8 *= 7.11e-16
    total_8 += _select(M_minus_n_below_1, 1.6, 0.4)
    del remainder_M_minus_n, M_minus_n_below_1
    total_10, total_lo_2 = _wide_add_block(total_9, total_lo, -remainder_N_minus_k, np.float64(0.0))
    del total_9, total_lo
    total_9 = abs(remainder_N_minus_k)
    total_9 *= 7.11e-16
    total_9 += _select(N_minus_k_below_1, 1.6, 0.4)
    del remainder_N_minus_k, N_minus_k_below_1
    total_11, total_lo = _wide_add_block(
        total_10, total_lo_2, -remainder_n_minus_k, np.float64(0.0)
    )
    del total_10, total_lo_2
    total_10 = abs(remainder_n_minus_k)
    total_10 *= 7.11e-16
    total_10 += _select(n_minus_k_below_1, 1.6, 0.4)
    del remainder_n_minus_k, n_minus_k_below_1
    total_12, total_lo_2 = _wide_add_block(
        total_11, total_lo, -remainder_M_plus_k_minus_N_minus_n, np.float64(0.0)
    )
    del total_11, total_lo
    total_11 = abs(remainder_M_plus_k_minus_N_minus_n)
    total_11 *= 7.11e-16
    total_11 += error + total / (M_plus_k_minus_N_minus_n + 1e-300)
    del M_plus_k_minus_N_minus_n, total, remainder_M_plus_k_minus_N_minus_n, error
    total, total_lo = _wide_add_block(total_12, total_lo_2, log_term, log_term_lo)
    del log_term_lo, total_12, total_lo_2
    total_12 = abs(log_term)
    total_12 *= 1.59e-15
    total_12 += total_4
    del log_term, total_4
    total_4, total_lo_2 = _wide_add_block(total, total_lo, log_term_2, log_term_lo_2)
    del log_term_lo_2, total, total_lo
    total = abs(log_term_2)
    total *= 1.59e-15
    total += product_3
    del log_term_2, product_3
    total_13, total_lo = _wide_add_block(total_4, total_lo_2, log_term_3, log_term_lo_3)
    del log_term_lo_3, total_4, total_lo_2
    total_4 = abs(log_term_3)
    total_4 *= 1.42e-15
    total_4 += product_4
    del log_term_3, product_4
    total_14, total_lo_2 = _wide_add_block(total_13, total_lo, log_term_4, log_term_lo_4)
    del log_term_lo_4, total_13, total_lo
    total_13 = abs(log_term_4)
    total_13 *= 1.59e-15
    total_13 += product
    del log_term_4, product
    log_size, _ = _wide_add_block(total_14, total_lo_2, log_term_5, log_term_lo_5)
    del log_term_lo_5, total_14, total_lo_2
    total_14 = abs(log_term_5)
    total_14 *= 1e-15
    total_14 += product_2
    del log_term_5, product_2
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total_15 = total_3 * total_3
    total_15 += 2.0
    total_15 += total_5 * total_5
    total_15 += total_2 * total_2
    del total_3, total_5, total_2
    total_2 = total_6 * total_6
    total_2 += total_15
    total_2 += total_7 * total_7
    total_2 += total_8 * total_8
    del total_6, total_7, total_8, total_15
    total_3 = total_9 * total_9
    total_3 += total_2
    total_3 += total_10 * total_10
    total_3 += total_11 * total_11
    del total_9, total_10, total_11, total_2
    total_2 = total_12 * total_12
    total_2 += total_3
    total_2 += total * total
    total_2 += total_4 * total_4
    del total_12, total, total_4, total_3
    variance = total_13 * total_13
    variance += total_2
    variance += total_14 * total_14
    del total_13, total_14, total_2
    square = log_size * log_size
    allowed = _at_least(square, 1.0)
    del square
    accepted = _both(in_range, variance < allowed * 40.0)
    del in_range, variance, allowed
    size = np.exp(log_size)
    del log_size
    return _nan_unless(accepted, size)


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


def _hypergeom_pmf_plain_block(k: _Row, M: _Row, n: _Row, N: _Row) -> _Row:
    outside = _hypergeom_pmf_is_outside_block(k, M, n, N)
    return _patch(~outside, (_hypergeom_pmf_plain_where_block, M, N, k, n), np.float64(math.nan))


def _hypergeom_pmf_plain_where_block(M: _Row, N: _Row, k: _Row, n: _Row) -> _Row:
    M_plus_1, M_plus_1_lo = _two_sum_block(M, np.float64(1.0))
    number, subtracted_log_term_lo, wide_log_gamma = _wide_log_gamma_block(M_plus_1, M_plus_1_lo)
    del M_plus_1, M_plus_1_lo
    log_term = -number
    log_term_lo = -subtracted_log_term_lo
    del subtracted_log_term_lo
    N_plus_1, N_plus_1_lo = _two_sum_block(N, np.float64(1.0))
    number_2, wide_log_gamma_2, wide_log_gamma_3 = _wide_log_gamma_block(N_plus_1, N_plus_1_lo)
    del N_plus_1, N_plus_1_lo
    k_plus_1, k_plus_1_lo = _two_sum_block(k, np.float64(1.0))
    (
        number_3, subtracted_log_term_lo, wide_log_gamma_4
    ) = _wide_log_gamma_block(k_plus_1, k_plus_1_lo)
    del k_plus_1, k_plus_1_lo
    log_term_2 = -number_3
    log_term_lo_2 = -subtracted_log_term_lo
    del subtracted_log_term_lo
    n_plus_1, n_plus_1_lo = _two_sum_block(n, np.float64(1.0))
    number_4, wide_log_gamma_5, wide_log_gamma_6 = _wide_log_gamma_block(n_plus_1, n_plus_1_lo)
    del n_plus_1, n_plus_1_lo
    M_minus_N, M_minus_N_lo = _two_difference_block(M, N)
    total, total_lo = _two_sum_block(M_minus_N, np.float64(1.0))
    M_minus_N_plus_1, M_minus_N_plus_1_lo = _two_sum_block(total, M_minus_N_lo + total_lo)
    del total
    number_5, wide_log_gamma_7, error = _wide_log_gamma_block(M_minus_N_plus_1, M_minus_N_plus_1_lo)
    del M_minus_N_plus_1_lo
    abs_number_5 = abs(number_5)
    steepest = abs_number_5 / (M_minus_N_plus_1 + 1.0)
    steepest += 1.0 / M_minus_N_plus_1
    steepest += 2.0
    del M_minus_N_plus_1
    M_minus_n, M_minus_n_lo = _two_difference_block(M, n)
    total, total_lo_2 = _two_sum_block(M_minus_n, np.float64(1.0))
    M_minus_n_plus_1, M_minus_n_plus_1_lo = _two_sum_block(total, M_minus_n_lo + total_lo_2)
    del total
    number_6, wide_log_gamma_8, error_2 = _wide_log_gamma_block(
        M_minus_n_plus_1, M_minus_n_plus_1_lo
    )
    del M_minus_n_plus_1_lo
    abs_number_6 = abs(number_6)
    steepest_2 = abs_number_6 / (M_minus_n_plus_1 + 1.0)
    steepest_2 += 1.0 / M_minus_n_plus_1
    steepest_2 += 2.0
    del M_minus_n_plus_1
    N_minus_k, N_minus_k_lo = _two_difference_block(N, k)
    total, total_lo_3 = _two_sum_block(N_minus_k, np.float64(1.0))
    N_minus_k_plus_1, N_minus_k_plus_1_lo = _two_sum_block(total, N_minus_k_lo + total_lo_3)
    del total
    number_7, subtracted_log_term_lo, error_3 = _wide_log_gamma_block(
        N_minus_k_plus_1, N_minus_k_plus_1_lo
    )
    del N_minus_k_plus_1_lo
    abs_number_7 = abs(number_7)
    steepest_3 = abs_number_7 / (N_minus_k_plus_1 + 1.0)
    steepest_3 += 1.0 / N_minus_k_plus_1
    steepest_3 += 2.0
    del N_minus_k_plus_1
    log_term_3 = -number_7
    del number_7
    log_term_lo_3 = -subtracted_log_term_lo
    del subtracted_log_term_lo
    n_minus_k, n_minus_k_lo = _two_difference_block(n, k)
    total, total_lo_4 = _two_sum_block(n_minus_k, np.float64(1.0))
    n_minus_k_plus_1, n_minus_k_plus_1_lo = _two_sum_block(total, n_minus_k_lo + total_lo_4)
    del total
    number_7, subtracted_log_term_lo, error_4 = _wide_log_gamma_block(
        n_minus_k_plus_1, n_minus_k_plus_1_lo
    )
    del n_minus_k_plus_1_lo
    abs_number_7_2 = abs(number_7)
    steepest_4 = abs_number_7_2 / (n_minus_k_plus_1 + 1.0)
    steepest_4 += 1.0 / n_minus_k_plus_1
    steepest_4 += 2.0
    del n_minus_k_plus_1
    log_term_4 = -number_7
    del number_7
    log_term_lo_4 = -subtracted_log_term_lo
    del subtracted_log_term_lo
    total, total_lo_5 = _two_sum_block(M, k)
    difference, difference_lo = _two_difference_block(total, N)
    del total
    difference_2, difference_lo_2 = _two_difference_block(difference, n)
    del difference
    total, total_lo_6 = _two_sum_block(difference_2, np.float64(1.0))
    total_2 = total_lo_5 + difference_lo
    total_2 += difference_lo_2
    total_3, total_lo_7 = _two_sum_block(total, total_2 + total_lo_6)
    del total
    total = abs(total_lo_5)
    total += abs(difference_lo)
    total += abs(difference_lo_2)
    del total_lo_5, difference_lo, difference_lo_2
    number_7, subtracted_log_term_lo, error_5 = _wide_log_gamma_block(total_3, total_lo_7)
    del total_lo_7
    abs_number_7_3 = abs(number_7)
    steepest_5 = abs_number_7_3 / (total_3 + 1.0)
    steepest_5 += 1.0 / total_3
    steepest_5 += 2.0
    del total_3
    log_term_5 = -number_7
    del number_7
    log_term_lo_5 = -subtracted_log_term_lo
    del subtracted_log_term_lo
    M_plus_k_minus_N_minus_n, _ = _two_sum_block(difference_2, total_2)
    del difference_2, total_2
    fraction = k - np.floor(k)
    fraction_2 = M - np.floor(M)
    fraction_3 = n - np.floor(n)
    fraction_4 = N - np.floor(N)
    all_hold = _both(_both(_both(n >= 0.0, M_minus_n >= 0.0), N >= 0.0), M_minus_N >= 0.0)
    del M_minus_N, M_minus_n
    all_hold_2 = _both(_both(_both(all_hold, k >= 0.0), n_minus_k >= 0.0), N_minus_k >= 0.0)
    del N_minus_k, n_minus_k, all_hold
    all_hold = _both(
        _both(all_hold_2, M_plus_k_minus_N_minus_n - total * 1.11e-15 >= 0.0), fraction == 0.0
    )
    del M_plus_k_minus_N_minus_n, fraction, all_hold_2
    all_hold_2 = _both(
        _both(_both(all_hold, fraction_2 == 0.0), fraction_3 == 0.0), fraction_4 == 0.0
    )
    del fraction_2, fraction_3, fraction_4, all_hold
    size = abs(k)
    size_2 = abs(M)
    size_3 = abs(n)
    size_4 = abs(N)
    all_hold = _both(_either(size >= 1e-280, size == 0.0), _either(size_2 >= 1e-280, size_2 == 0.0))
    del size, size_2
    all_hold_3 = _both(all_hold, _either(size_3 >= 1e-280, size_3 == 0.0))
    del size_3, all_hold
    inside = _both(all_hold_2, _both(all_hold_3, _either(size_4 >= 1e-280, size_4 == 0.0)))
    del all_hold_2, size_4, all_hold_3
    total_2, total_lo_5 = _wide_add_block(log_term, log_term_lo, number_2, wide_log_gamma_2)
    del log_term, log_term_lo, wide_log_gamma_2
    total_3 = abs(number)
    total_3 *= 7.11e-16
    total_3 += wide_log_gamma
    del number, wide_log_gamma
    total_4 = abs(number_2)
    total_4 *= 7.11e-16
    total_4 += wide_log_gamma_3
    del number_2, wide_log_gamma_3
    total_5, total_lo_7 = _wide_add_block(total_2, total_lo_5, log_term_2, log_term_lo_2)
    del log_term_2, log_term_lo_2, total_2, total_lo_5
    total_2 = abs(number_3)
    total_2 *= 7.11e-16
    total_2 += wide_log_gamma_4
    del number_3, wide_log_gamma_4
    total_6, total_lo_5 = _wide_add_block(total_5, total_lo_7, number_4, wide_log_gamma_5)
    del wide_log_gamma_5, total_5, total_lo_7
    total_5 = abs(number_4)
    total_5 *= 7.11e-16
    total_5 += wide_log_gamma_6
    del number_4, wide_log_gamma_6
    total_7, total_lo_7 = _wide_add_block(total_6, total_lo_5, number_5, wide_log_gamma_7)
    del number_5, wide_log_gamma_7, total_6, total_lo_5
    total_6 = abs_number_5 * 7.11e-16
    total_6 += error + steepest * (abs(M_minus_N_lo) + abs(total_lo))
    del M_minus_N_lo, total_lo, error, abs_number_5, steepest
    total_8, total_lo = _wide_add_block(total_7, total_lo_7, number_6, wide_log_gamma_8)
    del number_6, wide_log_gamma_8, total_7, total_lo_7
    total_7 = abs_number_6 * 7.11e-16
    total_7 += error_2 + steepest_2 * (abs(M_minus_n_lo) + abs(total_lo_2))
    del M_minus_n_lo, total_lo_2, error_2, abs_number_6, steepest_2
    total_9, total_lo_2 = _wide_add_block(total_8, total_lo, log_term_3, log_term_lo_3)
    del log_term_3, log_term_lo_3, total_8, total_lo
    total_8 = abs_number_7 * 7.11e-16
    total_8 += error_3 + steepest_3 * (abs(N_minus_k_lo) + abs(total_lo_3))
    del N_minus_k_lo, total_lo_3, error_3, abs_number_7, steepest_3
    total_10, total_lo = _wide_add_block(total_9, total_lo_2, log_term_4, log_term_lo_4)
    del log_term_4, log_term_lo_4, total_9, total_lo_2
    total_9 = abs_number_7_2 * 7.11e-16
    total_9 += error_4 + steepest_4 * (abs(n_minus_k_lo) + abs(total_lo_4))
    del n_minus_k_lo, total_lo_4, error_4, abs_number_7_2, steepest_4
    log_size, _ = _wide_add_block(total_10, total_lo, log_term_5, log_term_lo_5)
    del log_term_5, log_term_lo_5, total_10, total_lo
    total_10 = abs_number_7_3 * 7.11e-16
    total_10 += error_5 + steepest_5 * (total + abs(total_lo_6))
    del total_lo_6, total, error_5, abs_number_7_3, steepest_5
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total = total_3 * total_3
    total += 2.0
    total += total_4 * total_4
    total += total_2 * total_2
    del total_3, total_4, total_2
    total_2 = total_5 * total_5
    total_2 += total
    total_2 += total_6 * total_6
    total_2 += total_7 * total_7
    del total_5, total_6, total_7, total
    variance = total_8 * total_8
    variance += total_2
    variance += total_9 * total_9
    variance += total_10 * total_10
    del total_8, total_9, total_10, total_2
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


def _hypergeom_pmf_last_resort_block(k: _Row, M: _Row, n: _Row, N: _Row) -> _Row:
    outside = _hypergeom_pmf_is_outside_block(k, M, n, N)
    return _patch(
        ~outside, (_hypergeom_pmf_last_resort_where_block, k, M, n, N), np.float64(math.nan)
    )


def _hypergeom_pmf_last_resort_where_block(k: _Row, M: _Row, n: _Row, N: _Row) -> _Row:
    return _each_with_digits(_hypergeom_pmf_or_limit, np.float64(30.0), k, M, n, N)


def _hypergeom_pmf_beyond_support_block(k: _Row, M: _Row, n: _Row, N: _Row) -> _Row:
    M_minus_n, _ = _two_difference_block(M, n)
    M_minus_N, _ = _two_difference_block(M, N)
    fraction = M - np.floor(M)
    fraction_is_0 = fraction == 0.0
    del fraction
    fraction = n - np.floor(n)
    fraction_is_0_2 = fraction == 0.0
    del fraction
    fraction = N - np.floor(N)
    fraction_is_0_3 = fraction == 0.0
    del fraction
    all_hold = _both(_both(_both(n >= 0.0, M_minus_n >= 0.0), N >= 0.0), M_minus_N >= 0.0)
    del M_minus_n, M_minus_N
    is_valid = _both(_both(_both(all_hold, fraction_is_0), fraction_is_0_2), fraction_is_0_3)
    n_minus_k, _ = _two_difference_block(n, k)
    N_minus_k, _ = _two_difference_block(N, k)
    total, total_lo = _two_sum_block(M, k)
    difference, difference_lo = _two_difference_block(total, N)
    del total
    difference_2, difference_lo_2 = _two_difference_block(difference, n)
    del difference
    M_plus_k_minus_N_minus_n, _ = _two_sum_block(
        difference_2, total_lo + difference_lo + difference_lo_2
    )
    del difference_2
    difference = (
        M_plus_k_minus_N_minus_n - (abs(total_lo) + abs(difference_lo) + abs(difference_lo_2)) *
        1.11e-15
    )
    del total_lo, difference_lo, difference_lo_2, M_plus_k_minus_N_minus_n
    fraction = k - np.floor(k)
    all_hold_2 = _both(_both(_both(all_hold, k >= 0.0), n_minus_k >= 0.0), N_minus_k >= 0.0)
    del all_hold, n_minus_k, N_minus_k
    is_inside = _both(
        _both(_both(_both(_both(all_hold_2, difference >= 0.0), fraction == 0.0), fraction_is_0),
        fraction_is_0_2), fraction_is_0_3
    )
    del fraction_is_0, fraction_is_0_2, fraction_is_0_3, difference, fraction, all_hold_2
    all_hold = _both(~np.isnan(k), ~np.isnan(M))
    are_numbers = _both(_both(all_hold, ~np.isnan(n)), ~np.isnan(N))
    del all_hold
    return _nan_unless(_both(_both(is_valid, are_numbers), ~is_inside), np.float64(0.0))


# Derived coefficients.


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
_FACTORIALS_ARRAY = np.array(_FACTORIALS)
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


_HYPERGEOM_PMF = _Elementwise(
    "hypergeom_pmf", 4, 1, _hypergeom_pmf, (_hypergeom_pmf_factorials_block, 32256),
    (_hypergeom_pmf_balanced_block, 32256), (_hypergeom_pmf_wide_block, 17920),
    (_hypergeom_pmf_plain_block, 15872), (_hypergeom_pmf_last_resort_block, 32256),
    (_hypergeom_pmf_beyond_support_block, 32256)
)

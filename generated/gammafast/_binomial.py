"""binomial.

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
    _overlay_each,
    _patch,
    _polynomial,
    _rough_log2,
    _Row,
    _select,
    _split,
    _with_digits,
)

__all__ = ("binomial",)


def binomial(n: Any, k: Any, out: Any = None) -> Any:
    """The binomial coefficient: Γ(n+1)/(Γ(k+1)Γ(n-k+1)).

    Domain: all real arguments.
    Contract: relative error <= 8 eps; integer results of integer inputs exact below 2^53.
    Truncation, proved: at most 5.6e-17 in log F for each gamma factor with an argument of 40 or
    more (terms of Stirling's series: 1 from 36851, 2 from 428; else a short fraction), as much for
    each ratio taken by Fields' series, and again for its polynomial in a sweep; 8.1e-28 in decimal
    arithmetic.
    Fits, measured: the rational functions for smaller arguments and for deviances are within 2e-17.
    Total, measured: worst 3.42 eps at n=1.0, k=0.4999999999999986; median 0.075; 108000 points.
    """
    return _BINOMIAL(n, k, out=out)


# One value at a time: the code to read.


def _binomial(n: float, k: float) -> float:
    return _first_answer(
        (_binomial_factorials, _binomial_direct, _binomial_balanced, _binomial_wide,
        _binomial_plain, _binomial_last_resort), n, k
    )


def _binomial_factorials(n: float, k: float) -> float:
    """Whole arguments, by a table of factorials."""
    n_minus_k = n - k
    are_small = k <= 166.0 and n <= 166.0 and n_minus_k <= 166.0
    if are_small:
        all_hold = float(math.floor(n)) == n and float(math.floor(k)) == k
        all_hold_2 = all_hold and abs(n) <= 1125899906842624.0 and abs(k) <= 1125899906842624.0
        if all_hold_2 and k >= 0.0 and n >= 0.0 and n_minus_k >= 0.0:
            place = int(n)
            factorials = _FACTORIALS[place]
            place_2 = int(k)
            factorials_2 = _FACTORIALS[place_2]
            place_3 = int(n_minus_k)
            factorials_3 = _FACTORIALS[place_3]
            size = factorials / (factorials_2 * factorials_3)
            # An integer below 2^53 must be exact. Where floats cannot tell, double-double can.
            nearest = float(round(size))
            is_near = (
                size < 562949953421312.0 and abs(size - nearest) <= size * 7.771561172376096e-16
            )
            is_doubtful = size >= 562949953421312.0 and size <= 9016206453995732.0
            rounded = nearest if is_near else size
            if is_doubtful:
                product, product_lo = _wide_multiply(
                    factorials_2, _FACTORIALS_LO[place_2], factorials_3, _FACTORIALS_LO[place_3]
                )
                quotient, _ = _wide_divide(factorials, _FACTORIALS_LO[place], product, product_lo)
                result = quotient
            else:
                result = rounded
            return result if size >= 1e-300 and size <= 1e+300 else math.nan
        return math.nan
    return math.nan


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


def _wide_divide(a: float, a_lo: float, b: float, b_lo: float) -> tuple[float, float]:
    """The quotient of two double-double values."""
    quotient = a / b
    back, back_lo = _two_product(quotient, b)
    smaller = (a - back - back_lo + a_lo - quotient * b_lo) / b
    total = quotient + smaller
    return total, quotient - total + smaller


def _binomial_direct(n: float, k: float) -> float:
    """The balanced form as a product of compensated powers."""
    n_minus_k = n - k
    remainder_k = _small_factorial_remainder(k) if k < 40.0 else _large_remainder(k)
    remainder_n = _small_factorial_remainder(n) if n < 40.0 else _large_remainder(n)
    remainder_n_minus_k = (
        _small_factorial_remainder(n_minus_k) if n_minus_k < 40.0 else _large_remainder(n_minus_k)
    )
    factorial_remainders = remainder_n - remainder_k - remainder_n_minus_k
    k_is_0 = k == 0.0
    base, base_lo = _wide_divide(1.0 if k_is_0 else n, 0.0, 1.0 if k_is_0 else k, 0.0)
    power = math.pow(base, k)
    n_minus_k_2, n_minus_k_lo = _two_difference(n, k)
    n_minus_k_2_is_0 = n_minus_k_2 == 0.0
    base_2, base_lo_2 = _wide_divide(
        1.0 if n_minus_k_2_is_0 else n, 0.0, 1.0 if n_minus_k_2_is_0 else n_minus_k_2, 0.0 if
        n_minus_k_2_is_0 else n_minus_k_lo
    )
    power_2 = math.pow(base_2, n_minus_k_2)
    correction = base_lo_2 / base_2 * n_minus_k_2
    share = n_minus_k_lo / (n_minus_k_2 + 1e-300)
    correction_2 = correction + share * 0.6931471805599453 * math.log2(power_2)
    root = math.sqrt(max(n, 1.0) * 0.15915494309189535 / (max(k, 1.0) * max(n_minus_k, 1.0)))
    exponent = factorial_remainders + base_lo / base * k + correction_2
    power_3 = _exp(exponent)
    product = power * power_2
    product_2 = product * root
    size = product_2 * power_3
    one_holds = n_minus_k >= 1e-90 or (n_minus_k >= 0.0 and n_minus_k == 0.0)
    # Outside these limits, a product above could overflow or underflow.
    all_hold = (k >= 1e-90 or (k >= 0.0 and k_is_0)) and one_holds and n <= 1e+90
    in_range = all_hold and k <= 1e+90
    all_hold = in_range and abs(k) <= 1125899906842624.0 and abs(n_minus_k_2) <= 1125899906842624.0
    all_hold_2 = all_hold and power >= 1e-300 and power_2 >= 1e-300 and root >= 1e-300
    all_hold = all_hold_2 and power_3 >= 1e-300 and product >= 1e-300 and product_2 >= 1e-300
    accepted = all_hold and size >= 1e-300 and size < math.inf
    if float(math.floor(n)) == n and float(math.floor(k)) == k:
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


def _two_difference(a: float, b: float) -> tuple[float, float]:
    """a - b, and its rounding error."""
    total = a - b
    from_b = total - a
    return total, from_b - total + a - (from_b + b)


def _binomial_balanced(n: float, k: float) -> float:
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
    beyond = abs(log_size) > 750.0
    accepted = in_range and variance < (1.2379400392853803e+27 if beyond else -1.0)
    size = _exp(log_size)
    return size if accepted else math.nan


def _binomial_wide(n: float, k: float) -> float:
    """The balanced form in double-double."""
    outside = _binomial_is_outside(n, k)
    if outside:
        return math.nan
    k_at_least_0 = k >= 0.0
    n_minus_k = n - k
    is_worth_trying = k_at_least_0 and n_minus_k >= 0.0
    if is_worth_trying:
        n_minus_k, n_minus_k_lo = _two_difference(n, k)
        k_below_1 = k < 1.0
        error = 1.6 if k_below_1 else 0.4
        is_whole = float(math.floor(k)) == k
        remainder_k, exact_remainder = _exact_remainder(k)
        n_below_1 = n < 1.0
        error_2 = 1.6 if n_below_1 else 0.4
        is_whole_2 = float(math.floor(n)) == n
        remainder_n, exact_remainder_2 = _exact_remainder(n)
        n_minus_k_below_1 = n_minus_k < 1.0
        error_3 = 1.6 if n_minus_k_below_1 else 0.4
        is_whole_3 = (
            float(math.floor(n_minus_k)) == n_minus_k and (n_minus_k_lo == 0.0 or n_minus_k >
            4503599627370496.0)
        )
        remainder_n_minus_k, exact_remainder_3 = _exact_remainder(n_minus_k)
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
        total, total_lo = _wide_add(-remainder_k, -exact_remainder, remainder_n, exact_remainder_2)
        total_2 = abs(remainder_k) * 7.11e-16 + (0.00390625 if is_whole else error)
        total_3 = abs(remainder_n) * 7.11e-16 + (0.00390625 if is_whole_2 else error_2)
        total_4, total_lo_2 = _wide_add(total, total_lo, -remainder_n_minus_k, -exact_remainder_3)
        total = abs(remainder_n_minus_k) * 7.11e-16 + (0.00390625 if is_whole_3 else error_3)
        total_5, total_lo = _wide_add(total_4, total_lo_2, log_term, log_term_lo)
        total_4 = abs(log_term) * 1.42e-15 + product
        total_6, total_lo_2 = _wide_add(total_5, total_lo, log_term_2, log_term_lo_2)
        total_5 = abs(log_term_2) * 1.42e-15 + product_2
        log_size, total_lo = _wide_add(total_6, total_lo_2, log_term_3, log_term_lo_3)
        total_6 = abs(log_term_3) * 1e-15 + product_3
        # Estimate the rounding error, and leave doubtful elements to the next tier.
        total_7 = total_2 * total_2 + total_3 * total_3 + total * total + total_4 * total_4
        variance = total_7 + total_5 * total_5 + total_6 * total_6
        could_be_integer = is_whole_2 and is_whole and abs(log_size - 18.5) < 19.5
        within_range = 0.00390625 if could_be_integer else 36.96000000000001
        beyond = abs(log_size) > 750.0
        accepted = in_range and variance < (1.2379400392853803e+27 if beyond else within_range)
        size = _exp(log_size)
        polished, _ = _wide_exp(log_size, total_lo)
        plain = size if beyond else size * (total_lo + 1.0)
        size = polished if not math.isnan(polished) else plain
        return size if accepted else math.nan
    return math.nan


def _binomial_is_outside(n: float, k: float) -> bool:
    """Whether a point is surely outside the domain."""
    return not (not math.isnan(n) and not math.isnan(k))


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


def _two_sum(a: float, b: float) -> tuple[float, float]:
    """a + b, and its rounding error (Knuth)."""
    total = a + b
    from_b = total - a
    return total, from_b - total + a - (from_b - b)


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


def _wide_exp(x: float, x_lo: float) -> tuple[float, float]:
    """e^x for a double-double value, by a Newton step; NaN unless it is a normal float."""
    guess = _exp(x)
    logarithm, logarithm_lo = _wide_log(guess, 0.0)
    miss, _ = _wide_add(x, x_lo, -logarithm, -logarithm_lo)
    smaller = guess * (miss + miss * miss * 0.5)
    total = guess + smaller
    return total, guess - total + smaller


def _binomial_plain(n: float, k: float) -> float:
    """The plain sum in double-double, for any sign."""
    outside = _binomial_is_outside(n, k)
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
    log_size, total_lo_2 = _wide_add(total, total_lo, log_term_3, log_term_lo_3)
    total_4 = abs(subtracted_log_term_2) * 7.11e-16 + outcome_4
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    variance = total_2 * total_2 + total_3 * total_3 + total_4 * total_4
    all_hold = float(math.floor(n)) == n and float(math.floor(k)) == k
    could_be_integer = all_hold and abs(log_size - 18.5) < 19.5
    within_range = 0.00390625 if could_be_integer else 36.96000000000001
    beyond = abs(log_size) > 750.0
    accepted = inside and variance < (1.2379400392853803e+27 if beyond else within_range)
    size = _exp(log_size)
    polished, _ = _wide_exp(log_size, total_lo_2)
    plain = size if beyond else size * (total_lo_2 + 1.0)
    size = polished if not math.isnan(polished) else plain
    regular = size * sign if accepted else math.nan
    result = math.inf if pole_order_above_0 else 0.0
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


def _binomial_last_resort(n: float, k: float) -> float:
    """The plain sum in decimal arithmetic, one element at a time."""
    outside = _binomial_is_outside(n, k)
    if outside:
        return math.nan
    return float(_with_digits(_binomial_or_limit, 30.0, n, k))


def _binomial_or_limit(n: Decimal, k: Decimal) -> Decimal:
    infinities = (
        (Decimal(1) if n.copy_abs() == Decimal("inf") else Decimal(0)) + (Decimal(1) if k.copy_abs()
        == Decimal("inf") else Decimal(0))
    )
    if infinities == Decimal(0):
        log_size, sign = _binomial_decimal(n, k)
    elif infinities == Decimal(1):
        near, _ = _binomial_decimal(
            min(max(n, Decimal("-1E+400")), Decimal("1E+400")), min(max(k, Decimal("-1E+400")),
            Decimal("1E+400"))
        )
        far, binomial_decimal = _binomial_decimal(
            min(max(n, Decimal("-1E+800")), Decimal("1E+800")), min(max(k, Decimal("-1E+800")),
            Decimal("1E+800"))
        )
        difference = far - near
        # log F has settled between two huge stand-ins, or it diverges.
        has_settled = (
            far == near or difference.copy_abs() <
            Decimal("1.000000000000000038494869749191839081371989361591338301396127643500358E-25")
        )
        log_size, sign = far if has_settled else difference * Decimal("inf"), binomial_decimal
    else:
        log_size, sign = Decimal("nan"), Decimal(1)
    part = _with_digits(_exp_to_digits, Decimal(30), log_size)
    return part * sign


def _binomial_decimal(n: Decimal, k: Decimal) -> tuple[Decimal, Decimal]:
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
    return _with_digits(_binomial_decimal_sum, digits, n, k)


def _binomial_decimal_sum(n: Decimal, k: Decimal) -> tuple[Decimal, Decimal]:
    """log|F| as a plain sum, and the sign of F."""
    k_plus_1 = k + Decimal(1)
    if k_plus_1 > Decimal(0):
        digits = (
            Decimal(((k_plus_1 + Decimal(1)).copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        part = _with_digits(
            _decimal_log_gamma, digits, k_plus_1, Decimal(Decimal(2).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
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
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        total = (
            Decimal(Decimal(2).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        part = _with_digits(_decimal_log_gamma, digits, difference, total)
        part_2 = _with_digits(
            _log_to_digits, total, (Decimal(1) if is_pole else x.copy_abs()) * _polynomial(x * x,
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
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        part = _with_digits(
            _decimal_log_gamma, digits, n_plus_1, Decimal(Decimal(2).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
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
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        total = (
            Decimal(Decimal(2).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        part = _with_digits(_decimal_log_gamma, digits, difference, total)
        part_2 = _with_digits(
            _log_to_digits, total, (Decimal(1) if is_pole else x.copy_abs()) * _polynomial(x * x,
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
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        part = _with_digits(
            _decimal_log_gamma, digits, n_minus_k_plus_1, Decimal(Decimal(2).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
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
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        total = (
            Decimal(Decimal(2).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        part = _with_digits(_decimal_log_gamma, digits, difference, total)
        part_2 = _with_digits(
            _log_to_digits, total, (Decimal(1) if is_pole else x.copy_abs()) * _polynomial(x * x,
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


def _binomial_factorials_block(n: _Row, k: _Row) -> _Row:
    n_minus_k = n - k
    are_small = _both(_both(k <= 166.0, n <= 166.0), n_minus_k <= 166.0)
    return _patch(
        are_small, (_binomial_factorials_small_block, n, k, n_minus_k), np.float64(math.nan)
    )


def _binomial_factorials_small_block(n: _Row, k: _Row, n_minus_k: _Row) -> _Row:
    all_hold = _both(np.floor(n) == n, np.floor(k) == k)
    all_hold_2 = _both(_both(all_hold, abs(n) <= 1125899906842624.0), abs(k) <= 1125899906842624.0)
    del all_hold
    return _patch(
        _both(_both(_both(all_hold_2, k >= 0.0), n >= 0.0), n_minus_k >= 0.0),
        (_binomial_factorials_small_from_tables_block, n, k, n_minus_k), np.float64(math.nan)
    )


def _binomial_factorials_small_from_tables_block(n: _Row, k: _Row, n_minus_k: _Row) -> _Row:
    place = n.astype(np.intp)
    factorials = _FACTORIALS_ARRAY.take(place, mode="clip")
    place_2 = k.astype(np.intp)
    factorials_2 = _FACTORIALS_ARRAY.take(place_2, mode="clip")
    place_3 = n_minus_k.astype(np.intp)
    factorials_3 = _FACTORIALS_ARRAY.take(place_3, mode="clip")
    size = factorials / (factorials_2 * factorials_3)
    # An integer below 2^53 must be exact. Where floats cannot tell, double-double can.
    nearest = np.rint(size)
    is_near = _both(size < 562949953421312.0, abs(size - nearest) <= size * 7.771561172376096e-16)
    is_doubtful = _both(size >= 562949953421312.0, size <= 9016206453995732.0)
    rounded = _select(is_near, nearest, size)
    del nearest, is_near
    result = _patch(
        is_doubtful, (_binomial_factorials_small_in_double_double_block, place, place_2, place_3,
        factorials_2, factorials_3, factorials), rounded
    )
    del place, factorials, place_2, factorials_2, place_3, factorials_3, is_doubtful, rounded
    return _nan_unless(_both(size >= 1e-300, size <= 1e+300), result)


def _binomial_factorials_small_in_double_double_block(
    part: _Row, part_2: _Row, part_3: _Row, part_4: _Row, part_5: _Row, part_6: _Row
) -> _Row:
    product, product_lo = _wide_multiply_block(
        part_4, _FACTORIALS_LO_ARRAY.take(part_2, mode="clip"), part_5,
        _FACTORIALS_LO_ARRAY.take(part_3, mode="clip")
    )
    quotient, _ = _wide_divide_block(
        part_6, _FACTORIALS_LO_ARRAY.take(part, mode="clip"), product, product_lo
    )
    del product, product_lo
    return quotient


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


def _binomial_direct_block(n: _Row, k: _Row) -> _Row:
    n_minus_k = n - k
    remainder_k, remainder_n, remainder_n_minus_k = _overlay_each(
        _small_factorial_remainder_block, _any_large_remainder_block, _large_remainder_block, (k <
        40.0, k), (n < 40.0, n), (n_minus_k < 40.0, n_minus_k)
    )
    factorial_remainders = remainder_n - remainder_k
    factorial_remainders -= remainder_n_minus_k
    del remainder_k, remainder_n, remainder_n_minus_k
    k_is_0 = k == 0.0
    base, base_lo = _wide_divide_block(
        _select(k_is_0, 1.0, n), np.float64(0.0), _select(k_is_0, 1.0, k), np.float64(0.0)
    )
    power = np.power(base, k)
    n_minus_k_2, n_minus_k_lo = _two_difference_block(n, k)
    n_minus_k_2_is_0 = n_minus_k_2 == 0.0
    base_2, base_lo_2 = _wide_divide_block(
        _select(n_minus_k_2_is_0, 1.0, n), np.float64(0.0), _select(n_minus_k_2_is_0, 1.0,
        n_minus_k_2), _select(n_minus_k_2_is_0, 0.0, n_minus_k_lo)
    )
    del n_minus_k_2_is_0
    power_2 = np.power(base_2, n_minus_k_2)
    correction = base_lo_2 / base_2
    correction *= n_minus_k_2
    del base_2, base_lo_2
    share = n_minus_k_lo / (n_minus_k_2 + 1e-300)
    del n_minus_k_lo
    correction_2 = share * 0.6931471805599453
    correction_2 *= _rough_log2(power_2)
    correction_2 += correction
    del correction, share
    root = np.sqrt(
        _at_least(n, 1.0) * 0.15915494309189535 / (_at_least(k, 1.0) * _at_least(n_minus_k, 1.0))
    )
    exponent = base_lo / base
    exponent *= k
    exponent += factorial_remainders
    exponent += correction_2
    del factorial_remainders, base, base_lo, correction_2
    power_3 = np.exp(exponent)
    del exponent
    product = power * power_2
    product_2 = product * root
    size = product_2 * power_3
    one_holds = _either(n_minus_k >= 1e-90, _both(n_minus_k >= 0.0, n_minus_k == 0.0))
    del n_minus_k
    # Outside these limits, a product above could overflow or underflow.
    all_hold = _both(_both(_either(k >= 1e-90, _both(k >= 0.0, k_is_0)), one_holds), n <= 1e+90)
    del k_is_0, one_holds
    in_range = _both(all_hold, k <= 1e+90)
    del all_hold
    all_hold = _both(
        _both(in_range, abs(k) <= 1125899906842624.0), abs(n_minus_k_2) <= 1125899906842624.0
    )
    del n_minus_k_2, in_range
    all_hold_2 = _both(_both(_both(all_hold, power >= 1e-300), power_2 >= 1e-300), root >= 1e-300)
    del power, power_2, root, all_hold
    all_hold = _both(
        _both(_both(all_hold_2, power_3 >= 1e-300), product >= 1e-300), product_2 >= 1e-300
    )
    del power_3, product, product_2, all_hold_2
    accepted = _both(_both(all_hold, size >= 1e-300), size < math.inf)
    del all_hold
    size_2 = _patch(
        _both(np.floor(n) == n, np.floor(k) == k), (_binomial_direct_where_block, size), size
    )
    del size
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


def _two_difference_block(a: _Row, b: _Row) -> tuple[_Row, _Row]:
    total = a - b
    from_b = total - a
    return total, from_b - total + a - (from_b + b)


def _binomial_direct_where_block(size: _Row) -> _Row:
    nearest = np.rint(size)
    is_sure = _both(size < 140737488355328.0, abs(size - nearest) <= size * 9.992007221626409e-16)
    is_no_integer = _either(size < 0.75, size > 9016206453995732.0)
    return _select(is_no_integer, size, _nan_unless(is_sure, nearest))


def _binomial_balanced_block(n: _Row, k: _Row) -> _Row:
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
    del n_minus_k, one_holds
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
    beyond = abs(log_size) > 750.0
    accepted = _both(in_range, variance < _select(beyond, 1.2379400392853803e+27, -1.0))
    del in_range, variance, beyond
    size = np.exp(log_size)
    del log_size
    return _nan_unless(accepted, size)


def _binomial_wide_block(n: _Row, k: _Row) -> _Row:
    outside = _binomial_is_outside_block(n, k)
    return _patch(~outside, (_binomial_wide_where_block, k, n), np.float64(math.nan))


def _binomial_is_outside_block(n: _Row, k: _Row) -> _Row:
    return ~_both(~np.isnan(n), ~np.isnan(k))


def _binomial_wide_where_block(k: _Row, n: _Row) -> _Row:
    k_at_least_0 = k >= 0.0
    n_minus_k = n - k
    is_worth_trying = _both(k_at_least_0, n_minus_k >= 0.0)
    del n_minus_k
    return _patch(
        is_worth_trying, (_binomial_wide_where_inside_block, n, k, k_at_least_0),
        np.float64(math.nan)
    )


def _binomial_wide_where_inside_block(n: _Row, k: _Row, holds: _Row) -> _Row:
    n_minus_k, n_minus_k_lo = _two_difference_block(n, k)
    k_below_1 = k < 1.0
    error = _select(k_below_1, 1.6, 0.4)
    is_whole = np.floor(k) == k
    remainder_k, exact_remainder = _exact_remainder_block(k)
    n_below_1 = n < 1.0
    error_2 = _select(n_below_1, 1.6, 0.4)
    is_whole_2 = np.floor(n) == n
    remainder_n, exact_remainder_2 = _exact_remainder_block(n)
    n_minus_k_below_1 = n_minus_k < 1.0
    error_3 = _select(n_minus_k_below_1, 1.6, 0.4)
    is_whole_3 = _both(
        np.floor(n_minus_k) == n_minus_k, _either(n_minus_k_lo == 0.0, n_minus_k >
        4503599627370496.0)
    )
    remainder_n_minus_k, exact_remainder_3 = _exact_remainder_block(n_minus_k)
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
    del n_below_1
    product_4, product_lo_2 = _wide_multiply_block(
        _select(k_below_1, 1.0, k), np.float64(0.0), _select(n_minus_k_below_1, 1.0, n_minus_k),
        _select(n_minus_k_below_1, 0.0, n_minus_k_lo)
    )
    del n_minus_k_lo, k_below_1, n_minus_k_below_1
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
    del n_minus_k, n_minus_k_is_0
    # Outside these limits, a product above could overflow or underflow.
    all_hold = _both(_both(_either(k >= 1e-90, _both(holds, k_is_0)), one_holds), n <= 1e+90)
    del k_is_0, one_holds
    in_range = _both(all_hold, k <= 1e+90)
    del all_hold
    total, total_lo = _wide_add_block(
        -remainder_k, -exact_remainder, remainder_n, exact_remainder_2
    )
    del exact_remainder, exact_remainder_2
    total_2 = abs(remainder_k)
    total_2 *= 7.11e-16
    total_2 += _select(is_whole, 0.00390625, error)
    del error, remainder_k
    total_3 = abs(remainder_n)
    total_3 *= 7.11e-16
    total_3 += _select(is_whole_2, 0.00390625, error_2)
    del error_2, remainder_n
    total_4, total_lo_2 = _wide_add_block(total, total_lo, -remainder_n_minus_k, -exact_remainder_3)
    del exact_remainder_3, total, total_lo
    total = abs(remainder_n_minus_k)
    total *= 7.11e-16
    total += _select(is_whole_3, 0.00390625, error_3)
    del error_3, is_whole_3, remainder_n_minus_k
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
    log_size, total_lo = _wide_add_block(total_6, total_lo_2, log_term_3, log_term_lo_3)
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
    could_be_integer = _both(_both(is_whole_2, is_whole), abs(log_size - 18.5) < 19.5)
    del is_whole, is_whole_2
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


def _two_sum_block(a: _Row, b: _Row) -> tuple[_Row, _Row]:
    total = a + b
    from_b = total - a
    return total, from_b - total + a - (from_b - b)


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


def _binomial_plain_block(n: _Row, k: _Row) -> _Row:
    outside = _binomial_is_outside_block(n, k)
    return _patch(~outside, (_binomial_plain_where_block, k, n), np.float64(math.nan))


def _binomial_plain_where_block(k: _Row, n: _Row) -> _Row:
    k_plus_1, k_plus_1_lo = _two_sum_block(k, np.float64(1.0))
    (
        subtracted_log_term, subtracted_log_term_lo, outcome, is_negative, outcome_2
    ) = _split(
        k_plus_1 > 0.0, (_binomial_plain_where_positive_block, k_plus_1, k_plus_1_lo),
        (_binomial_plain_where_reflected_block, k_plus_1, k_plus_1_lo)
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
        n_plus_1 > 0.0, (_binomial_plain_where_positive_2_block, n_plus_1, n_plus_1_lo),
        (_binomial_plain_where_reflected_2_block, n_plus_1, n_plus_1_lo)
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
        n_minus_k_plus_1 > 0.0, (_binomial_plain_where_positive_3_block, n_minus_k_plus_1,
        n_minus_k_plus_1_lo, total), (_binomial_plain_where_reflected_3_block, n_minus_k_plus_1,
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
    log_size, total_lo_2 = _wide_add_block(total, total_lo, log_term_3, log_term_lo_3)
    del log_term_3, log_term_lo_3, total_lo
    total_4 = abs(subtracted_log_term_2)
    total_4 *= 7.11e-16
    total_4 += outcome_4
    del subtracted_log_term_2, outcome_4
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    variance = total_2 * total_2
    variance += total_3 * total_3
    variance += total_4 * total_4
    all_hold = _both(np.floor(n) == n, np.floor(k) == k)
    could_be_integer = _both(all_hold, abs(log_size - 18.5) < 19.5)
    del all_hold
    within_range = _select(could_be_integer, 0.00390625, 36.96000000000001)
    del could_be_integer
    beyond = abs(log_size) > 750.0
    accepted = _both(inside, variance < _select(beyond, 1.2379400392853803e+27, within_range))
    del variance, within_range
    size = np.exp(log_size)
    polished, _ = _wide_exp_block(log_size, total_lo_2)
    del log_size
    plain = _select(beyond, size, size * (total_lo_2 + 1.0))
    del total_lo_2, beyond, size
    size = _select(~np.isnan(polished), polished, plain)
    del polished, plain
    regular = _nan_unless(accepted, size * sign)
    del sign, accepted, size
    result = _select(pole_order_above_0, math.inf, 0.0)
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


def _binomial_plain_where_positive_block(k_plus_1: _Row, k_plus_1_lo: _Row) -> tuple[_Row, ...]:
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


def _binomial_plain_where_reflected_block(k_plus_1: _Row, k_plus_1_lo: _Row) -> tuple[_Row, ...]:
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


def _binomial_plain_where_positive_2_block(n_plus_1: _Row, n_plus_1_lo: _Row) -> tuple[_Row, ...]:
    number, wide_log_gamma, wide_log_gamma_2 = _wide_log_gamma_block(n_plus_1, n_plus_1_lo)
    return number, wide_log_gamma, wide_log_gamma_2, np.False_, np.False_


def _binomial_plain_where_reflected_2_block(n_plus_1: _Row, n_plus_1_lo: _Row) -> tuple[_Row, ...]:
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


def _binomial_plain_where_positive_3_block(
    n_minus_k_plus_1: _Row, n_minus_k_plus_1_lo: _Row, part: _Row
) -> tuple[_Row, ...]:
    number, wide_log_gamma, error = _wide_log_gamma_block(n_minus_k_plus_1, n_minus_k_plus_1_lo)
    steepest = abs(number)
    steepest /= n_minus_k_plus_1 + 1.0
    steepest += 1.0 / n_minus_k_plus_1
    steepest += 2.0
    return number, wide_log_gamma, error + steepest * part, np.False_, np.False_


def _binomial_plain_where_reflected_3_block(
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


def _binomial_last_resort_block(n: _Row, k: _Row) -> _Row:
    outside = _binomial_is_outside_block(n, k)
    return _patch(~outside, (_binomial_last_resort_where_block, n, k), np.float64(math.nan))


def _binomial_last_resort_where_block(n: _Row, k: _Row) -> _Row:
    return _each_with_digits(_binomial_or_limit, np.float64(30.0), n, k)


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
_REMAINDER_AT_COUNTS_ARRAY = np.array(_REMAINDER_AT_COUNTS)
_REMAINDER_AT_COUNTS_LO_ARRAY = np.array(_REMAINDER_AT_COUNTS_LO)
_STIRLING_SERIES_2 = (
    0.0008417508417508417, -0.0005952380952380953, 0.0007936507936507937, -0.002777777777777778,
    0.08333333333333333
)
_ATANH_TAIL = (0.18181818181818182, 0.2222222222222222, 0.2857142857142857, 0.4)
_KNOT_LOGS_ARRAY = np.array(_KNOT_LOGS)
_KNOT_LOGS_LO_ARRAY = np.array(_KNOT_LOGS_LO)


_BINOMIAL = _Elementwise(
    "binomial", 2, 1, _binomial, (_binomial_factorials_block, 32256), (_binomial_direct_block,
    32256), (_binomial_balanced_block, 32256), (_binomial_wide_block, 24576),
    (_binomial_plain_block, 21504), (_binomial_last_resort_block, 32256)
)

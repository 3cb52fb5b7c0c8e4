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
    Truncation, proved: at most 5.6e-17 in log F for each gamma factor with an argument of 32 or
    more (terms of Stirling's series: 1 from 36851, 2 from 428, 4 from 32), and as much for each
    ratio taken by Fields' series; 8.1e-28 in decimal arithmetic.
    Fits, measured: the rational functions for smaller arguments and for deviances are within 2e-17.
    Total, measured: worst 3.25 eps at n=3.008859596432896, k=2.9551248142801834; median 0.075;
    108000 points.
    """
    return _BINOMIAL(n, k, out=out)


# One value at a time: the code to read.


def _binomial(n: float, k: float) -> float:
    return _first_answer(
        (_binomial_direct, _binomial_balanced, _binomial_wide, _binomial_plain,
        _binomial_last_resort), n, k
    )


def _binomial_direct(n: float, k: float) -> float:
    """The balanced form as a product of compensated powers."""
    n_minus_k = n - k
    remainder_k = _small_factorial_remainder(k) if k < 32.0 else _large_remainder(k)
    remainder_n = _small_factorial_remainder(n) if n < 32.0 else _large_remainder(n)
    remainder_n_minus_k = (
        _small_factorial_remainder(n_minus_k) if n_minus_k < 32.0 else _large_remainder(n_minus_k)
    )
    factorial_remainders = remainder_n - remainder_k - remainder_n_minus_k
    condition = k == 0.0
    base, base_lo = _wide_divide(1.0 if condition else n, 0.0, 1.0 if condition else k, 0.0)
    power = math.pow(base, k)
    n_minus_k_2, n_minus_k_lo = _two_difference(n, k)
    condition_2 = n_minus_k_2 == 0.0
    base_2, base_lo_2 = _wide_divide(
        1.0 if condition_2 else n, 0.0, 1.0 if condition_2 else n_minus_k_2, 0.0 if condition_2 else
        n_minus_k_lo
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
    holds = n_minus_k >= 1e-90 or (n_minus_k >= 0.0 and n_minus_k == 0.0)
    # Outside these limits, a product above could overflow or underflow.
    holds_2 = (k >= 1e-90 or (k >= 0.0 and condition)) and holds and n <= 1e+90
    in_range = holds_2 and k <= 1e+90
    holds = in_range and abs(k) <= 1125899906842624.0 and abs(n_minus_k_2) <= 1125899906842624.0
    holds_2 = holds and power >= 1e-300 and power_2 >= 1e-300 and root >= 1e-300
    holds = holds_2 and power_3 >= 1e-300 and product >= 1e-300 and product_2 >= 1e-300
    accepted = holds and size >= 1e-300 and size < math.inf
    if float(math.floor(n)) == n and float(math.floor(k)) == k:
        nearest = float(round(size))
        is_sure = size < 140737488355328.0 and abs(size - nearest) <= size * 9.992007221626409e-16
        is_no_integer = size < 0.75 or size > 9016206453995732.0
        size_2 = size if is_no_integer else nearest if is_sure else math.nan
    else:
        size_2 = size
    return size_2 if accepted else math.nan


def _small_factorial_remainder(c: float) -> float:
    """U(c) = log c! - c log c + c - log(2 pi max(c, 1)) / 2, for 0 <= c < 32."""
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
    """S(z) for 1 <= z < 32, by a rational fit."""
    inverse = 1.0 / z
    inverse_square = inverse * inverse
    remainder_above_one_numerator = (
        ((((((0.04738739870372704 * inverse_square + 3.064261879420887) * inverse_square +
        29.51433772172752) * inverse_square + 88.98684980593902) * inverse_square +
        106.11106625172224) * inverse_square + 54.112131125428924) * inverse_square +
        11.452651478430843) * inverse_square + 0.800990893402229
    )
    remainder_above_one_denominator = (
        ((((((inverse_square + 44.05443659090379) * inverse_square + 382.2035164033497) *
        inverse_square + 1105.6314403805895) * inverse_square + 1293.8843842838614) * inverse_square
        + 653.8457721642646) * inverse_square + 137.75221409848544) * inverse_square +
        9.611890720826855
    )
    return remainder_above_one_numerator / remainder_above_one_denominator * inverse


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
    inverse_square = inverse * inverse
    stirling_series = (
        ((-0.0005952380952380953 * inverse_square + 0.0007936507936507937) * inverse_square -
        0.002777777777777778) * inverse_square + 0.08333333333333333
    )
    return stirling_series * inverse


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


def _two_difference(a: float, b: float) -> tuple[float, float]:
    """a - b, and its rounding error."""
    total = a - b
    from_b = total - a
    return total, from_b - total + a - (from_b + b)


def _binomial_balanced(n: float, k: float) -> float:
    """The large terms cancelled by algebra, the rest in floats."""
    n_minus_k = n - k
    remainder_k = _small_factorial_remainder(k) if k < 32.0 else _large_remainder(k)
    remainder_n = _small_factorial_remainder(n) if n < 32.0 else _large_remainder(n)
    remainder_n_minus_k = (
        _small_factorial_remainder(n_minus_k) if n_minus_k < 32.0 else _large_remainder(n_minus_k)
    )
    factorial_remainders = remainder_n - remainder_k - remainder_n_minus_k
    # 1/2 * log(Max(1, n)/(2*pi*Max(1, k)*Max(1, -k + n)))
    ratio = max(n, 1.0) * 0.15915494309189535 / (max(k, 1.0) * max(n_minus_k, 1.0))
    log_term = 0.5 * math.log(ratio)
    # (-k + n) * log(n/(-k + n))
    holds = n_minus_k == 0.0
    log_term_2 = n_minus_k * math.log1p(k / (1.0 if holds else n_minus_k))
    # k * log(n/k)
    holds_2 = k == 0.0
    log_term_3 = k * math.log1p(n_minus_k / (1.0 if holds_2 else k))
    positive_logs = log_term_3 + log_term_2
    # Outside these limits, a product above could overflow or underflow.
    holds_3 = k >= 1e-90 or (k >= 0.0 and holds_2)
    holds_2 = holds_3 and (n_minus_k >= 1e-90 or (n_minus_k >= 0.0 and holds)) and n <= 1e+90
    in_range = holds_2 and k <= 1e+90
    log_size = factorial_remainders + log_term + positive_logs
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    variance = 8.9 + log_term * log_term * 3.0 + positive_logs * positive_logs * 7.0
    beyond = abs(log_size) > 750.0
    accepted = in_range and variance < (1.2379400392853803e+27 if beyond else -1.0)
    size = _exp(log_size)
    return size if accepted else math.nan


def _binomial_wide(n: float, k: float) -> float:
    """The balanced form in double-double."""
    outside = _binomial_is_outside(n, k)
    if outside:
        return math.nan
    holds = k >= 0.0
    n_minus_k = n - k
    is_worth_trying = holds and n_minus_k >= 0.0
    if is_worth_trying:
        n_minus_k, n_minus_k_lo = _two_difference(n, k)
        condition = k < 1.0
        error = 1.6 if condition else 0.4
        is_whole = float(math.floor(k)) == k
        remainder_k, exact_remainder = _exact_remainder(k)
        condition_2 = n < 1.0
        error_2 = 1.6 if condition_2 else 0.4
        is_whole_2 = float(math.floor(n)) == n
        remainder_n, exact_remainder_2 = _exact_remainder(n)
        condition_3 = n_minus_k < 1.0
        error_3 = 1.6 if condition_3 else 0.4
        is_whole_3 = (
            float(math.floor(n_minus_k)) == n_minus_k and (n_minus_k_lo == 0.0 or n_minus_k >
            4503599627370496.0)
        )
        remainder_n_minus_k, exact_remainder_3 = _exact_remainder(n_minus_k)
        # k * log(n/k)
        condition_4 = k == 0.0
        quotient, quotient_lo = _wide_divide(
            n_minus_k, n_minus_k_lo, 1.0 if condition_4 else k, 0.0
        )
        logarithm, logarithm_lo = _wide_log1p(quotient, quotient_lo)
        log_term, log_term_lo = _wide_multiply(k, 0.0, logarithm, logarithm_lo)
        product = min(abs(logarithm), 0.015625) * 1.86e-10 * abs(k)
        # (-k + n) * log(n/(-k + n))
        condition_5 = n_minus_k == 0.0
        quotient, quotient_lo = _wide_divide(
            k, 0.0, 1.0 if condition_5 else n_minus_k, 0.0 if condition_5 else n_minus_k_lo
        )
        logarithm, logarithm_lo = _wide_log1p(quotient, quotient_lo)
        log_term_2, log_term_lo_2 = _wide_multiply(n_minus_k, n_minus_k_lo, logarithm, logarithm_lo)
        product_2 = min(abs(logarithm), 0.015625) * 1.86e-10 * abs(n_minus_k)
        # 1/2 * log(Max(1, n)/(2*pi*Max(1, k)*Max(1, -k + n)))
        product_3, product_lo = _wide_multiply(
            1.0 if condition_2 else n, 0.0, 0.15915494309189535, -9.839338337591243e-18
        )
        product_4, product_lo_2 = _wide_multiply(
            1.0 if condition else k, 0.0, 1.0 if condition_3 else n_minus_k, 0.0 if condition_3 else
            n_minus_k_lo
        )
        ratio, ratio_lo = _wide_divide(product_3, product_lo, product_4, product_lo_2)
        logarithm, logarithm_lo = _wide_log(ratio, ratio_lo)
        log_term_3 = logarithm * 0.5
        log_term_lo_3 = logarithm_lo * 0.5
        product_3 = (min(abs(logarithm), 0.015625) * 1.86e-10 + 1.42e-15) * 0.5
        holds_2 = n_minus_k >= 1e-90 or (n_minus_k >= 0.0 and condition_5)
        # Outside these limits, a product above could overflow or underflow.
        holds_3 = (k >= 1e-90 or (holds and condition_4)) and holds_2 and n <= 1e+90
        in_range = holds_3 and k <= 1e+90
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
    condition = math.isnan(n)
    condition_2 = math.isnan(k)
    return not (not condition and not condition_2)


def _exact_remainder(c: float) -> tuple[float, float]:
    """U(c), and to within 2^-60 if c is a whole number."""
    if c < 32.0:
        is_count = float(math.floor(c)) == c
        if is_count:
            small_count_remainder = _small_count_remainder(c)
            return small_count_remainder, _REMAINDER_AT_COUNTS_LO[int(c)]
        small_factorial_remainder = _small_factorial_remainder(c)
        return small_factorial_remainder, 0.0
    fine_remainder = _fine_remainder(c)
    return fine_remainder, 0.0


def _small_count_remainder(n: float) -> float:
    """U(n) for n = 0, 1, ..., 31."""
    return _REMAINDER_AT_COUNTS[int(n)]


def _fine_remainder(z: float) -> float:
    """S(z) = log gamma(z) - (z - 1/2) log z + z - log(2 pi) / 2, for z >= 32."""
    # The smallest argument in the block sets the number of terms.
    smallest = z
    holds = smallest >= 1297.0
    if smallest >= 233984.0:
        return 0.08333333333333333 / z
    if holds:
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
            subtracted_log_term, subtracted_log_term_lo, part, is_negative, holds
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
        part_2 = math.copysign(1.0, x)
        part_3 = 1.0 if is_pole else x * part_2
        product, product_lo = _wide_multiply(
            part_3, 0.0 if is_pole else total_lo * part_2, _polynomial(x * x, _SINC_SERIES), 0.0
        )
        total, total_lo = _two_sum(-k_plus_1, 1.0)
        total_2, total_lo_2 = _two_sum(total, total_lo - k_plus_1_lo)
        number, wide_log_gamma, error = _wide_log_gamma(total_2, total_lo_2)
        part_2 = abs(number)
        steepest = part_2 / (total_2 + 1.0) + 1.0 / total_2 + 2.0
        logarithm, logarithm_lo = _wide_log(product, product_lo)
        total = (0.0 if is_pole else 1.2) * abs(part_3) / abs(product) + 7.11e-16
        part_3 = abs(logarithm)
        total_2, total_lo_2 = _wide_add(number, wide_log_gamma, logarithm, logarithm_lo)
        total_3 = part_2 * 7.11e-16 + (error + steepest * (abs(k_plus_1_lo) + abs(total_lo)))
        (
            subtracted_log_term, subtracted_log_term_lo, part, is_negative, holds
        ) = (
            -total_2, -total_lo_2, total_3 + (part_3 * 1e-15 + (min(part_3, 0.015625) * 1.86e-10 +
            total)), (-parity if x < 0.0 else parity) < 0.0, is_pole
        )
    log_term = -subtracted_log_term
    log_term_lo = -subtracted_log_term_lo
    sign = -1.0 if is_negative else 1.0
    pole_order = -1.0 if holds else 0.0
    n_plus_1, n_plus_1_lo = _two_sum(n, 1.0)
    if n_plus_1 > 0.0:
        number, wide_log_gamma, wide_log_gamma_2 = _wide_log_gamma(n_plus_1, n_plus_1_lo)
        (
            log_term_2, log_term_lo_2, part_2, is_negative, holds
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
        part_3 = math.copysign(1.0, x)
        part_4 = 1.0 if is_pole else x * part_3
        product, product_lo = _wide_multiply(
            part_4, 0.0 if is_pole else total_lo * part_3, _polynomial(x * x, _SINC_SERIES), 0.0
        )
        total, total_lo = _two_sum(-n_plus_1, 1.0)
        total_2, total_lo_2 = _two_sum(total, total_lo - n_plus_1_lo)
        number, wide_log_gamma, error = _wide_log_gamma(total_2, total_lo_2)
        part_3 = abs(number)
        steepest = part_3 / (total_2 + 1.0) + 1.0 / total_2 + 2.0
        logarithm, logarithm_lo = _wide_log(product, product_lo)
        total = (0.0 if is_pole else 1.2) * abs(part_4) / abs(product) + 7.11e-16
        part_4 = abs(logarithm)
        total_2, total_lo_2 = _wide_add(number, wide_log_gamma, logarithm, logarithm_lo)
        total_3 = part_3 * 7.11e-16 + (error + steepest * (abs(n_plus_1_lo) + abs(total_lo)))
        (
            log_term_2, log_term_lo_2, part_2, is_negative, holds
        ) = (
            -total_2, -total_lo_2, total_3 + (part_4 * 1e-15 + (min(part_4, 0.015625) * 1.86e-10 +
            total)), (-parity if x < 0.0 else parity) < 0.0, is_pole
        )
    sign_2 = sign * (-1.0 if is_negative else 1.0)
    pole_order_2 = pole_order + (1.0 if holds else 0.0)
    difference, difference_lo = _two_difference(n, k)
    total, total_lo = _two_sum(difference, 1.0)
    n_minus_k_plus_1, n_minus_k_plus_1_lo = _two_sum(total, difference_lo + total_lo)
    total = abs(difference_lo) + abs(total_lo)
    if n_minus_k_plus_1 > 0.0:
        number, wide_log_gamma, error = _wide_log_gamma(n_minus_k_plus_1, n_minus_k_plus_1_lo)
        steepest = abs(number) / (n_minus_k_plus_1 + 1.0) + 1.0 / n_minus_k_plus_1 + 2.0
        (
            subtracted_log_term_2, subtracted_log_term_lo, part_3, is_negative, holds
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
        part_4 = math.copysign(1.0, x)
        part_5 = 1.0 if is_pole else x * part_4
        part_6 = 0.0 if is_pole else total
        sinc_series = _polynomial(x * x, _SINC_SERIES)
        product, product_lo = _wide_multiply(
            part_5, 0.0 if is_pole else total_lo * part_4, sinc_series, 0.0
        )
        product_2 = (0.0 if is_pole else 1.2) * (abs(part_5) + part_6 * 2.220446049250313e-16)
        total_2, total_lo = _wide_add(-n_minus_k_plus_1, -n_minus_k_plus_1_lo, 1.0, 0.0)
        number, wide_log_gamma, error = _wide_log_gamma(total_2, total_lo)
        part_4 = abs(number)
        steepest = part_4 / (total_2 + 1.0) + 1.0 / total_2 + 2.0
        total_2 = error + steepest * (abs(n_minus_k_plus_1) * 7.11e-16 + total + 7.11e-16)
        logarithm, logarithm_lo = _wide_log(product, product_lo)
        total_3 = (part_6 * abs(sinc_series) + product_2) / abs(product) + 7.11e-16
        part_5 = abs(logarithm)
        total_4, total_lo = _wide_add(number, wide_log_gamma, logarithm, logarithm_lo)
        total_5 = part_5 * 1e-15 + (min(part_5, 0.015625) * 1.86e-10 + total_3)
        doubt = total / (abs(x) + 5e-324)
        (
            subtracted_log_term_2, subtracted_log_term_lo, part_3, is_negative, holds
        ) = (
            -total_4, -total_lo, part_4 * 7.11e-16 + total_2 + total_5 + doubt, (-parity if x < 0.0
            else parity) < 0.0, is_pole
        )
    log_term_3 = -subtracted_log_term_2
    log_term_lo_3 = -subtracted_log_term_lo
    sign = sign_2 * (-1.0 if is_negative else 1.0)
    pole_order = pole_order_2 + (-1.0 if holds else 0.0)
    holds = pole_order < 0.0
    holds_2 = pole_order > 0.0
    size = abs(n)
    size_2 = abs(k)
    inside = (size >= 1e-280 or size == 0.0) and (size_2 >= 1e-280 or size_2 == 0.0)
    total, total_lo = _wide_add(log_term, log_term_lo, log_term_2, log_term_lo_2)
    total_2 = abs(subtracted_log_term) * 7.11e-16 + part
    total_3 = abs(log_term_2) * 7.11e-16 + part_2
    log_size, total_lo_2 = _wide_add(total, total_lo, log_term_3, log_term_lo_3)
    total_4 = abs(subtracted_log_term_2) * 7.11e-16 + part_3
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    variance = total_2 * total_2 + total_3 * total_3 + total_4 * total_4
    holds_3 = float(math.floor(n)) == n and float(math.floor(k)) == k
    could_be_integer = holds_3 and abs(log_size - 18.5) < 19.5
    within_range = 0.00390625 if could_be_integer else 36.96000000000001
    beyond = abs(log_size) > 750.0
    accepted = inside and variance < (1.2379400392853803e+27 if beyond else within_range)
    size = _exp(log_size)
    polished, _ = _wide_exp(log_size, total_lo_2)
    plain = size if beyond else size * (total_lo_2 + 1.0)
    size = polished if not math.isnan(polished) else plain
    regular = size * sign if accepted else math.nan
    result = math.inf if holds_2 else 0.0
    is_undefined = holds and holds_2
    is_special = holds or holds_2
    special = math.nan if is_undefined else result
    is_certain = (
        inside and abs(total) * 7.11e-16 + (total_2 + total_3) + total_4 < 8.452712498170644e+270
    )
    return (special if is_certain else math.nan) if is_special else regular


def _wide_log_gamma(z: float, z_lo: float) -> tuple[float, float, float]:
    """log gamma(z) for z > 0 in double-double, and its error in roundings."""
    holds = z < 1.0
    difference, difference_lo = _two_difference(z, 1.0 if holds else 0.5)
    total, total_lo = _two_sum(difference, z_lo + difference_lo)
    total_2 = abs(z_lo) + abs(difference_lo)
    error = 1.6 if holds else 0.4
    is_whole = float(math.floor(z)) == z and (z_lo == 0.0 or z > 4503599627370496.0)
    exact_remainder, exact_remainder_2 = _exact_remainder(z)
    logarithm, logarithm_lo = _wide_log(z, z_lo)
    part = abs(logarithm)
    product, product_lo = _wide_multiply(total, total_lo, logarithm, logarithm_lo)
    product_2 = min(part, 0.015625) * 1.86e-10 * (abs(total) + total_2 * 2.220446049250313e-16)
    total, total_lo = _wide_add(product, product_lo, -z, -z_lo)
    total_3 = abs(product) * 1.23e-15 + (total_2 * part + product_2)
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
        subtracted_log_term, is_negative, holds = part, False, False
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
        subtracted_log_term, is_negative, holds = (
            (part + part_2).copy_negate(), (parity.copy_negate() if x < Decimal(0) else parity) <
            Decimal(0), is_pole
        )
    sign = Decimal(-1) if is_negative else Decimal(1)
    pole_order = Decimal(-1) if holds else Decimal(0)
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
        log_term, is_negative, holds = part, False, False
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
        log_term, is_negative, holds = (
            (part + part_2).copy_negate(), (parity.copy_negate() if x < Decimal(0) else parity) <
            Decimal(0), is_pole
        )
    sign_2 = sign * (Decimal(-1) if is_negative else Decimal(1))
    pole_order_2 = pole_order + (Decimal(1) if holds else Decimal(0))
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
        subtracted_log_term_2, is_negative, holds = part, False, False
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
        subtracted_log_term_2, is_negative, holds = (
            (part + part_2).copy_negate(), (parity.copy_negate() if x < Decimal(0) else parity) <
            Decimal(0), is_pole
        )
    pole_order = pole_order_2 + (Decimal(-1) if holds else Decimal(0))
    holds = pole_order < Decimal(0)
    holds_2 = pole_order > Decimal(0)
    total = log_term - subtracted_log_term - subtracted_log_term_2
    result = Decimal("inf") if holds_2 else Decimal("-inf")
    is_undefined = holds and holds_2
    is_special = holds or holds_2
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


def _binomial_direct_block(n: _Row, k: _Row) -> _Row:
    n_minus_k = n - k
    remainder_k, remainder_n, remainder_n_minus_k = _overlay_each(
        _small_factorial_remainder_block, _longest_remainder_block, _large_remainder_block, (k <
        32.0, k), (n < 32.0, n), (n_minus_k < 32.0, n_minus_k)
    )
    factorial_remainders = remainder_n - remainder_k
    factorial_remainders -= remainder_n_minus_k
    del remainder_k, remainder_n, remainder_n_minus_k
    condition = k == 0.0
    base, base_lo = _wide_divide_block(
        _select(condition, 1.0, n), np.float64(0.0), _select(condition, 1.0, k), np.float64(0.0)
    )
    power = np.power(base, k)
    n_minus_k_2, n_minus_k_lo = _two_difference_block(n, k)
    condition_2 = n_minus_k_2 == 0.0
    base_2, base_lo_2 = _wide_divide_block(
        _select(condition_2, 1.0, n), np.float64(0.0), _select(condition_2, 1.0, n_minus_k_2),
        _select(condition_2, 0.0, n_minus_k_lo)
    )
    del condition_2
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
    holds = _either(n_minus_k >= 1e-90, _both(n_minus_k >= 0.0, n_minus_k == 0.0))
    del n_minus_k
    # Outside these limits, a product above could overflow or underflow.
    holds_2 = _both(_both(_either(k >= 1e-90, _both(k >= 0.0, condition)), holds), n <= 1e+90)
    del condition, holds
    in_range = _both(holds_2, k <= 1e+90)
    del holds_2
    holds = _both(
        _both(in_range, abs(k) <= 1125899906842624.0), abs(n_minus_k_2) <= 1125899906842624.0
    )
    del n_minus_k_2, in_range
    holds_2 = _both(_both(_both(holds, power >= 1e-300), power_2 >= 1e-300), root >= 1e-300)
    del power, power_2, root, holds
    holds = _both(_both(_both(holds_2, power_3 >= 1e-300), product >= 1e-300), product_2 >= 1e-300)
    del power_3, product, product_2, holds_2
    accepted = _both(_both(holds, size >= 1e-300), size < math.inf)
    del holds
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
        _small_factorial_remainder_block, _longest_remainder_block, _large_remainder_block, (k <
        32.0, k), (n < 32.0, n), (n_minus_k < 32.0, n_minus_k)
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
    # (-k + n) * log(n/(-k + n))
    holds = n_minus_k == 0.0
    log_term_2 = np.log1p(k / _select(holds, 1.0, n_minus_k))
    log_term_2 *= n_minus_k
    # k * log(n/k)
    holds_2 = k == 0.0
    log_term_3 = np.log1p(n_minus_k / _select(holds_2, 1.0, k))
    log_term_3 *= k
    positive_logs = log_term_3 + log_term_2
    del log_term_2, log_term_3
    # Outside these limits, a product above could overflow or underflow.
    holds_3 = _either(k >= 1e-90, _both(k >= 0.0, holds_2))
    del holds_2
    holds_2 = _both(
        _both(holds_3, _either(n_minus_k >= 1e-90, _both(n_minus_k >= 0.0, holds))), n <= 1e+90
    )
    del n_minus_k, holds, holds_3
    in_range = _both(holds_2, k <= 1e+90)
    del holds_2
    log_size = factorial_remainders + log_term
    log_size += positive_logs
    del factorial_remainders
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    variance = log_term * log_term
    variance *= 3.0
    variance += 8.9
    variance += positive_logs * positive_logs * 7.0
    del log_term, positive_logs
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
    condition = np.isnan(n)
    condition_2 = np.isnan(k)
    return ~_both(~condition, ~condition_2)


def _binomial_wide_where_block(k: _Row, n: _Row) -> _Row:
    holds = k >= 0.0
    n_minus_k = n - k
    is_worth_trying = _both(holds, n_minus_k >= 0.0)
    del n_minus_k
    return _patch(
        is_worth_trying, (_binomial_wide_where_inside_block, n, k, holds), np.float64(math.nan)
    )


def _binomial_wide_where_inside_block(n: _Row, k: _Row, holds: _Row) -> _Row:
    n_minus_k, n_minus_k_lo = _two_difference_block(n, k)
    condition = k < 1.0
    error = _select(condition, 1.6, 0.4)
    is_whole = np.floor(k) == k
    remainder_k, exact_remainder = _exact_remainder_block(k)
    condition_2 = n < 1.0
    error_2 = _select(condition_2, 1.6, 0.4)
    is_whole_2 = np.floor(n) == n
    remainder_n, exact_remainder_2 = _exact_remainder_block(n)
    condition_3 = n_minus_k < 1.0
    error_3 = _select(condition_3, 1.6, 0.4)
    is_whole_3 = _both(
        np.floor(n_minus_k) == n_minus_k, _either(n_minus_k_lo == 0.0, n_minus_k >
        4503599627370496.0)
    )
    remainder_n_minus_k, exact_remainder_3 = _exact_remainder_block(n_minus_k)
    # k * log(n/k)
    condition_4 = k == 0.0
    quotient, quotient_lo = _wide_divide_block(
        n_minus_k, n_minus_k_lo, _select(condition_4, 1.0, k), np.float64(0.0)
    )
    logarithm, logarithm_lo = _wide_log1p_block(quotient, quotient_lo)
    del quotient, quotient_lo
    log_term, log_term_lo = _wide_multiply_block(k, np.float64(0.0), logarithm, logarithm_lo)
    del logarithm_lo
    product = np.minimum(abs(logarithm), 0.015625)
    product *= 1.86e-10
    product *= abs(k)
    del logarithm
    # (-k + n) * log(n/(-k + n))
    condition_5 = n_minus_k == 0.0
    quotient, quotient_lo = _wide_divide_block(
        k, np.float64(0.0), _select(condition_5, 1.0, n_minus_k), _select(condition_5, 0.0,
        n_minus_k_lo)
    )
    logarithm, logarithm_lo = _wide_log1p_block(quotient, quotient_lo)
    del quotient, quotient_lo
    log_term_2, log_term_lo_2 = _wide_multiply_block(
        n_minus_k, n_minus_k_lo, logarithm, logarithm_lo
    )
    del logarithm_lo
    product_2 = np.minimum(abs(logarithm), 0.015625)
    product_2 *= 1.86e-10
    product_2 *= abs(n_minus_k)
    del logarithm
    # 1/2 * log(Max(1, n)/(2*pi*Max(1, k)*Max(1, -k + n)))
    product_3, product_lo = _wide_multiply_block(
        _select(condition_2, 1.0, n), np.float64(0.0), np.float64(0.15915494309189535),
        np.float64(-9.839338337591243e-18)
    )
    del condition_2
    product_4, product_lo_2 = _wide_multiply_block(
        _select(condition, 1.0, k), np.float64(0.0), _select(condition_3, 1.0, n_minus_k),
        _select(condition_3, 0.0, n_minus_k_lo)
    )
    del n_minus_k_lo, condition, condition_3
    ratio, ratio_lo = _wide_divide_block(product_3, product_lo, product_4, product_lo_2)
    del product_3, product_lo, product_4, product_lo_2
    logarithm, logarithm_lo = _wide_log_block(ratio, ratio_lo)
    del ratio, ratio_lo
    log_term_3 = logarithm * 0.5
    log_term_lo_3 = logarithm_lo * 0.5
    del logarithm_lo
    product_3 = np.minimum(abs(logarithm), 0.015625)
    product_3 *= 1.86e-10
    product_3 += 1.42e-15
    product_3 *= 0.5
    del logarithm
    holds_2 = _either(n_minus_k >= 1e-90, _both(n_minus_k >= 0.0, condition_5))
    del n_minus_k, condition_5
    # Outside these limits, a product above could overflow or underflow.
    holds_3 = _both(_both(_either(k >= 1e-90, _both(holds, condition_4)), holds_2), n <= 1e+90)
    del condition_4, holds_2
    in_range = _both(holds_3, k <= 1e+90)
    del holds_3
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
    return _split(c < 32.0, (_exact_remainder_small_block, c), (_exact_remainder_else_block, c))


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
    holds = smallest >= 1297.0
    if smallest >= 233984.0:
        return 0.08333333333333333 / z
    if holds:
        inverse = 1.0 / z
        result = inverse * inverse
        result *= -0.002777777777777778
        result += 0.08333333333333333
        result *= inverse
        return result
    inverse = 1.0 / z
    result = _horner(inverse * inverse, _STIRLING_SERIES_3)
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
        subtracted_log_term, subtracted_log_term_lo, part, is_negative, holds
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
    pole_order = _select(holds, -1.0, 0.0)
    del holds
    n_plus_1, n_plus_1_lo = _two_sum_block(n, np.float64(1.0))
    (
        log_term_2, log_term_lo_2, part_2, is_negative, holds
    ) = _split(
        n_plus_1 > 0.0, (_binomial_plain_where_positive_2_block, n_plus_1, n_plus_1_lo),
        (_binomial_plain_where_reflected_2_block, n_plus_1, n_plus_1_lo)
    )
    del n_plus_1, n_plus_1_lo
    sign_2 = sign * _select(is_negative, -1.0, 1.0)
    del sign, is_negative
    pole_order_2 = pole_order + _select(holds, 1.0, 0.0)
    del pole_order, holds
    difference, difference_lo = _two_difference_block(n, k)
    total, total_lo = _two_sum_block(difference, np.float64(1.0))
    del difference
    n_minus_k_plus_1, n_minus_k_plus_1_lo = _two_sum_block(total, difference_lo + total_lo)
    del total
    total = abs(difference_lo)
    total += abs(total_lo)
    del difference_lo, total_lo
    (
        subtracted_log_term_2, subtracted_log_term_lo, part_3, is_negative, holds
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
    pole_order = pole_order_2 + _select(holds, -1.0, 0.0)
    del pole_order_2, holds
    holds = pole_order < 0.0
    holds_2 = pole_order > 0.0
    del pole_order
    size = abs(n)
    size_2 = abs(k)
    inside = _both(_either(size >= 1e-280, size == 0.0), _either(size_2 >= 1e-280, size_2 == 0.0))
    del size, size_2
    total, total_lo = _wide_add_block(log_term, log_term_lo, log_term_2, log_term_lo_2)
    del log_term, log_term_lo, log_term_lo_2
    total_2 = abs(subtracted_log_term)
    total_2 *= 7.11e-16
    total_2 += part
    del subtracted_log_term, part
    total_3 = abs(log_term_2)
    total_3 *= 7.11e-16
    total_3 += part_2
    del log_term_2, part_2
    log_size, total_lo_2 = _wide_add_block(total, total_lo, log_term_3, log_term_lo_3)
    del log_term_3, log_term_lo_3, total_lo
    total_4 = abs(subtracted_log_term_2)
    total_4 *= 7.11e-16
    total_4 += part_3
    del subtracted_log_term_2, part_3
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    variance = total_2 * total_2
    variance += total_3 * total_3
    variance += total_4 * total_4
    holds_3 = _both(np.floor(n) == n, np.floor(k) == k)
    could_be_integer = _both(holds_3, abs(log_size - 18.5) < 19.5)
    del holds_3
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
    result = _select(holds_2, math.inf, 0.0)
    is_undefined = _both(holds, holds_2)
    is_special = _either(holds, holds_2)
    del holds, holds_2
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
    holds = z < 1.0
    difference, difference_lo = _two_difference_block(z, _select(holds, 1.0, 0.5))
    total, total_lo = _two_sum_block(difference, z_lo + difference_lo)
    del difference
    total_2 = abs(z_lo)
    total_2 += abs(difference_lo)
    del difference_lo
    error = _select(holds, 1.6, 0.4)
    del holds
    is_whole = _both(np.floor(z) == z, _either(z_lo == 0.0, z > 4503599627370496.0))
    exact_remainder, exact_remainder_2 = _exact_remainder_block(z)
    logarithm, logarithm_lo = _wide_log_block(z, z_lo)
    part = abs(logarithm)
    product, product_lo = _wide_multiply_block(total, total_lo, logarithm, logarithm_lo)
    del total_lo, logarithm, logarithm_lo
    product_2 = np.minimum(part, 0.015625)
    product_2 *= 1.86e-10
    product_2 *= abs(total) + total_2 * 2.220446049250313e-16
    del total
    total, total_lo = _wide_add_block(product, product_lo, -z, -z_lo)
    del product_lo
    total_3 = abs(product)
    total_3 *= 1.23e-15
    total_3 += total_2 * part + product_2
    del total_2, part, product, product_2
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
    part = np.copysign(1.0, x)
    part_2 = _select(is_pole, 1.0, x * part)
    product, product_lo = _wide_multiply_block(
        part_2, _select(is_pole, 0.0, total_lo * part), _horner(x * x, _SINC_SERIES),
        np.float64(0.0)
    )
    del total_lo, part
    total, total_lo = _two_sum_block(-k_plus_1, np.float64(1.0))
    total_2, total_lo_2 = _two_sum_block(total, total_lo - k_plus_1_lo)
    del total
    number, wide_log_gamma, error = _wide_log_gamma_block(total_2, total_lo_2)
    del total_lo_2
    part = abs(number)
    steepest = part / (total_2 + 1.0)
    steepest += 1.0 / total_2
    steepest += 2.0
    del total_2
    logarithm, logarithm_lo = _wide_log_block(product, product_lo)
    del product_lo
    total = abs(part_2)
    total *= _select(is_pole, 0.0, 1.2)
    total /= abs(product)
    total += 7.11e-16
    del part_2, product
    part_2 = abs(logarithm)
    total_2, total_lo_2 = _wide_add_block(number, wide_log_gamma, logarithm, logarithm_lo)
    del number, wide_log_gamma, logarithm, logarithm_lo
    total_3 = part * 7.11e-16
    total_3 += error + steepest * (abs(k_plus_1_lo) + abs(total_lo))
    del total_lo, error, part, steepest
    return (
        -total_2, -total_lo_2, total_3 + (part_2 * 1e-15 + (np.minimum(part_2, 0.015625) * 1.86e-10
        + total)), _select(x < 0.0, -parity, parity) < 0.0, is_pole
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
    part = np.copysign(1.0, x)
    part_2 = _select(is_pole, 1.0, x * part)
    product, product_lo = _wide_multiply_block(
        part_2, _select(is_pole, 0.0, total_lo * part), _horner(x * x, _SINC_SERIES),
        np.float64(0.0)
    )
    del total_lo, part
    total, total_lo = _two_sum_block(-n_plus_1, np.float64(1.0))
    total_2, total_lo_2 = _two_sum_block(total, total_lo - n_plus_1_lo)
    del total
    number, wide_log_gamma, error = _wide_log_gamma_block(total_2, total_lo_2)
    del total_lo_2
    part = abs(number)
    steepest = part / (total_2 + 1.0)
    steepest += 1.0 / total_2
    steepest += 2.0
    del total_2
    logarithm, logarithm_lo = _wide_log_block(product, product_lo)
    del product_lo
    total = abs(part_2)
    total *= _select(is_pole, 0.0, 1.2)
    total /= abs(product)
    total += 7.11e-16
    del part_2, product
    part_2 = abs(logarithm)
    total_2, total_lo_2 = _wide_add_block(number, wide_log_gamma, logarithm, logarithm_lo)
    del number, wide_log_gamma, logarithm, logarithm_lo
    total_3 = part * 7.11e-16
    total_3 += error + steepest * (abs(n_plus_1_lo) + abs(total_lo))
    del total_lo, error, part, steepest
    return (
        -total_2, -total_lo_2, total_3 + (part_2 * 1e-15 + (np.minimum(part_2, 0.015625) * 1.86e-10
        + total)), _select(x < 0.0, -parity, parity) < 0.0, is_pole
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
    part_2 = np.copysign(1.0, x)
    part_3 = _select(is_pole, 1.0, x * part_2)
    part_4 = _select(is_pole, 0.0, part)
    sinc_series = _horner(x * x, _SINC_SERIES)
    product, product_lo = _wide_multiply_block(
        part_3, _select(is_pole, 0.0, total_lo * part_2), sinc_series, np.float64(0.0)
    )
    del total_lo, part_2
    product_2 = abs(part_3)
    product_2 += part_4 * 2.220446049250313e-16
    product_2 *= _select(is_pole, 0.0, 1.2)
    del part_3
    total, total_lo = _wide_add_block(
        -n_minus_k_plus_1, -n_minus_k_plus_1_lo, np.float64(1.0), np.float64(0.0)
    )
    number, wide_log_gamma, error = _wide_log_gamma_block(total, total_lo)
    del total_lo
    part_2 = abs(number)
    steepest = part_2 / (total + 1.0)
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
    total_2 *= part_4
    total_2 += product_2
    total_2 /= abs(product)
    total_2 += 7.11e-16
    del part_4, sinc_series, product, product_2
    part_3 = abs(logarithm)
    total_3, total_lo = _wide_add_block(number, wide_log_gamma, logarithm, logarithm_lo)
    del number, wide_log_gamma, logarithm, logarithm_lo
    total_4 = part_3 * 1e-15
    total_4 += np.minimum(part_3, 0.015625) * 1.86e-10 + total_2
    del total_2, part_3
    doubt = part / (abs(x) + 5e-324)
    return (
        -total_3, -total_lo, part_2 * 7.11e-16 + total + total_4 + doubt, _select(x < 0.0, -parity,
        parity) < 0.0, is_pole
    )


def _binomial_last_resort_block(n: _Row, k: _Row) -> _Row:
    outside = _binomial_is_outside_block(n, k)
    return _patch(~outside, (_binomial_last_resort_where_block, n, k), np.float64(math.nan))


def _binomial_last_resort_where_block(n: _Row, k: _Row) -> _Row:
    return _each_with_digits(_binomial_or_limit, np.float64(30.0), n, k)


# Derived coefficients.


_REMAINDER_AT_COUNTS = (
    -0.9189385332046728, 0.08106146679532726, 0.0413406959554093, 0.02767792568499834,
    0.020790672103765093, 0.016644691189821193, 0.013876128823070748, 0.01189670994589177,
    0.010411265261972096, 0.009255462182712733, 0.00833056343336287, 0.007573675487951841,
    0.00694284010720953, 0.006408994188004207, 0.0059513701127588475, 0.005554733551962801,
    0.0052076559196096404, 0.004901395948434738, 0.004629153749334028, 0.004385560249232324,
    0.004166319691996922, 0.00396795421864086, 0.0037876180684444346, 0.0036229602246830948,
    0.003472021382978767, 0.003333155636728093, 0.003204970228055038, 0.0030862786826087773,
    0.002976063983550409, 0.0028734493623524663, 0.0027776749297526936, 0.002688078828531143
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
    -1.2634943786514993e-19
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
_REMAINDER_AT_COUNTS_ARRAY = np.array(_REMAINDER_AT_COUNTS)
_REMAINDER_AT_COUNTS_LO_ARRAY = np.array(_REMAINDER_AT_COUNTS_LO)
_STIRLING_SERIES_3 = (
    0.0008417508417508417, -0.0005952380952380953, 0.0007936507936507937, -0.002777777777777778,
    0.08333333333333333
)
_ATANH_TAIL = (0.18181818181818182, 0.2222222222222222, 0.2857142857142857, 0.4)
_KNOT_LOGS_ARRAY = np.array(_KNOT_LOGS)
_KNOT_LOGS_LO_ARRAY = np.array(_KNOT_LOGS_LO)


_BINOMIAL = _Elementwise(
    "binomial", 2, 1, _binomial, (_binomial_direct_block, 32256), (_binomial_balanced_block, 32256),
    (_binomial_wide_block, 24576), (_binomial_plain_block, 21504), (_binomial_last_resort_block,
    32256)
)

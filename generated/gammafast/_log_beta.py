"""log_beta.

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
    _overlay_each,
    _patch,
    _polynomial,
    _power_series,
    _Row,
    _select,
    _split,
    _with_digits,
)

__all__ = ("log_beta",)


def log_beta(a: Any, b: Any, out: Any = None) -> Any:
    """log|beta(a, b)|, also where beta overflows.

    Domain: all real arguments.
    Contract: error <= 8 eps * max(1, |log F|).
    Truncation, proved: at most 5.6e-17 in log F for each gamma factor with an argument of 40 or
    more (terms of Stirling's series: 1 from 36851, 2 from 428; else a short fraction), as much for
    each ratio taken by Fields' series, and again for its polynomial in a sweep; 8.1e-28 in decimal
    arithmetic.
    Fits, measured: the rational functions for smaller arguments and for deviances are within 2e-17.
    Total, measured: worst 3.73 eps at a=0.17026226870805494, b=21760.55977486233; median 0.19;
    108000 points.
    """
    return _LOG_BETA(a, b, out=out)


# One value at a time: the code to read.


def _log_beta(a: float, b: float) -> float:
    return _first_answer(
        (_log_beta_balanced, _log_beta_wide, _log_beta_plain, _log_beta_last_resort), a, b
    )


def _log_beta_balanced(a: float, b: float) -> float:
    """The large terms cancelled by algebra, the rest in floats."""
    a_plus_b = a + b
    remainder_a = _small_gamma_remainder(a) if a < 40.0 else _large_remainder(a)
    remainder_b = _small_gamma_remainder(b) if b < 40.0 else _large_remainder(b)
    remainder_a_plus_b = (
        _small_gamma_remainder(a_plus_b) if a_plus_b < 40.0 else _large_remainder(a_plus_b)
    )
    positive_remainders = remainder_a + remainder_b
    # 1/2 * log(2*pi*(a + b)/(a*b))
    ratio = a_plus_b * 6.283185307179586 / (a * b)
    log_term = 0.5 * math.log(ratio)
    # p log((p + q)/p) + q log((p + q)/q), from the smaller of p/q and q/p
    smaller = min(a, b)
    odds = smaller / max(a, b)
    entropy = math.log1p(odds) * a_plus_b - math.log(odds) * smaller
    # Outside these limits, a product above could overflow or underflow.
    in_range = a >= 1e-90 and b >= 1e-90 and a <= 1e+90 and b <= 1e+90
    log_size = positive_remainders - remainder_a_plus_b + log_term - entropy
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total = (
        1.3 + positive_remainders * positive_remainders * 4.0 + remainder_a_plus_b *
        remainder_a_plus_b * 4.2
    )
    variance = total + log_term * log_term * 3.0 + entropy * entropy * 5.0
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


def _log_beta_wide(a: float, b: float) -> float:
    """The balanced form in double-double."""
    outside = _log_beta_is_outside(a, b)
    if outside:
        return math.nan
    is_worth_trying = a >= 0.0 and b >= 0.0
    if is_worth_trying:
        a_plus_b, a_plus_b_lo = _two_sum(a, b)
        remainder_a = _small_factorial_remainder(a) if a < 40.0 else _large_remainder(a)
        remainder_b = _small_factorial_remainder(b) if b < 40.0 else _large_remainder(b)
        remainder_a_plus_b = (
            _small_factorial_remainder(a_plus_b) if a_plus_b < 40.0 else _large_remainder(a_plus_b)
        )
        a_below_1 = a < 1.0
        b_below_1 = b < 1.0
        a_plus_b_below_1 = a_plus_b < 1.0
        quotient, quotient_lo = _wide_divide(b, 0.0, a, 0.0)
        logarithm, logarithm_lo = _wide_log1p(quotient, quotient_lo)
        log_term, log_term_lo = _wide_multiply(a, 0.0, -logarithm, -logarithm_lo)
        product = min(abs(logarithm), 0.015625) * 1.86e-10 * abs(a)
        quotient, quotient_lo = _wide_divide(a, 0.0, b, 0.0)
        logarithm, logarithm_lo = _wide_log1p(quotient, quotient_lo)
        log_term_2, log_term_lo_2 = _wide_multiply(b, 0.0, -logarithm, -logarithm_lo)
        product_2 = min(abs(logarithm), 0.015625) * 1.86e-10 * abs(b)
        product_3, product_lo = _wide_multiply(a_plus_b, a_plus_b_lo, a_plus_b, a_plus_b_lo)
        product_4, product_lo_2 = _two_product(a, a)
        product_5, product_lo_3 = _two_product(b, b)
        # 1/2 * log(2*pi*(a + b)**2*Max(1, a)*Max(1, b)/(a**2*b**2*Max(1, a + b)))
        product_6, product_lo_4 = _two_product(1.0 if a_below_1 else a, 1.0 if b_below_1 else b)
        product_7, product_lo_5 = _wide_multiply(product_6, product_lo_4, product_3, product_lo)
        product_3, product_lo = _wide_multiply(
            product_7, product_lo_5, 6.283185307179586, 2.4492935982947064e-16
        )
        product_6, product_lo_4 = _wide_multiply(product_4, product_lo_2, product_5, product_lo_3)
        product_4, product_lo_2 = _wide_multiply(
            product_6, product_lo_4, 1.0 if a_plus_b_below_1 else a_plus_b, 0.0 if a_plus_b_below_1
            else a_plus_b_lo
        )
        ratio, ratio_lo = _wide_divide(product_3, product_lo, product_4, product_lo_2)
        logarithm, logarithm_lo = _wide_log(ratio, ratio_lo)
        log_term_3 = logarithm * 0.5
        log_term_lo_3 = logarithm_lo * 0.5
        product_3 = (min(abs(logarithm), 0.015625) * 1.86e-10 + 1.88e-15) * 0.5
        # Outside these limits, a product above could overflow or underflow.
        in_range = a >= 1e-30 and b >= 1e-30 and a <= 1e+30 and b <= 1e+30
        total, total_lo = _two_sum(remainder_a, remainder_b)
        total_2 = abs(remainder_a) * 7.11e-16 + (1.6 if a_below_1 else 0.4)
        total_3 = abs(remainder_b) * 7.11e-16 + (1.6 if b_below_1 else 0.4)
        total_4, total_lo_2 = _wide_add(total, total_lo, -remainder_a_plus_b, 0.0)
        total = abs(remainder_a_plus_b) * 7.11e-16 + (1.6 if a_plus_b_below_1 else 0.4)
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
        accepted = in_range and variance < allowed * 40.0
        return log_size if accepted else math.nan
    return math.nan


def _log_beta_is_outside(a: float, b: float) -> bool:
    """Whether a point is surely outside the domain."""
    return not (not math.isnan(a) and not math.isnan(b))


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


def _log_beta_plain(a: float, b: float) -> float:
    """The plain sum in double-double, for any sign."""
    outside = _log_beta_is_outside(a, b)
    if outside:
        return math.nan
    if a > 0.0:
        number, wide_log_gamma, wide_log_gamma_2 = _wide_log_gamma(a, 0.0)
        (
            log_term, log_term_lo, outcome, is_negative, outcome_2
        ) = number, wide_log_gamma, wide_log_gamma_2, False, False
    else:
        # DLMF 5.5.3, with sin(pi z) = +-pi * fraction * sinc(fraction).
        upper = float(round(a))
        rest = a - upper
        lower = float(round(rest))
        x, total_lo = _two_sum(rest - lower, 0.0)
        difference = 1.0 - 2.0 * (upper - 2.0 * float(math.floor(upper * 0.5)))
        parity = difference * (1.0 - 2.0 * (lower - 2.0 * float(math.floor(lower * 0.5))))
        is_pole = x == 0.0
        signed = math.copysign(1.0, x)
        chosen = 1.0 if is_pole else x * signed
        product, product_lo = _wide_multiply(
            chosen, 0.0 if is_pole else total_lo * signed, _polynomial(x * x, _SINC_SERIES), 0.0
        )
        total, total_lo = _two_sum(-a, 1.0)
        number, wide_log_gamma, wide_log_gamma_2 = _wide_log_gamma(total, total_lo)
        logarithm, logarithm_lo = _wide_log(product, product_lo)
        total = (0.0 if is_pole else 1.2) * abs(chosen) / abs(product) + 7.11e-16
        abs_logarithm = abs(logarithm)
        total_2, total_lo = _wide_add(number, wide_log_gamma, logarithm, logarithm_lo)
        total_3 = abs_logarithm * 1e-15 + (min(abs_logarithm, 0.015625) * 1.86e-10 + total)
        (
            log_term, log_term_lo, outcome, is_negative, outcome_2
        ) = (
            -total_2, -total_lo, abs(number) * 7.11e-16 + wide_log_gamma_2 + total_3, (-parity if x
            < 0.0 else parity) < 0.0, is_pole
        )
    sign = -1.0 if is_negative else 1.0
    pole_order = 1.0 if outcome_2 else 0.0
    if b > 0.0:
        number, wide_log_gamma, wide_log_gamma_2 = _wide_log_gamma(b, 0.0)
        (
            log_term_2, log_term_lo_2, outcome_3, is_negative, outcome_2
        ) = number, wide_log_gamma, wide_log_gamma_2, False, False
    else:
        # DLMF 5.5.3, with sin(pi z) = +-pi * fraction * sinc(fraction).
        upper = float(round(b))
        rest = b - upper
        lower = float(round(rest))
        x, total_lo = _two_sum(rest - lower, 0.0)
        difference = 1.0 - 2.0 * (upper - 2.0 * float(math.floor(upper * 0.5)))
        parity = difference * (1.0 - 2.0 * (lower - 2.0 * float(math.floor(lower * 0.5))))
        is_pole = x == 0.0
        signed = math.copysign(1.0, x)
        chosen = 1.0 if is_pole else x * signed
        product, product_lo = _wide_multiply(
            chosen, 0.0 if is_pole else total_lo * signed, _polynomial(x * x, _SINC_SERIES), 0.0
        )
        total, total_lo = _two_sum(-b, 1.0)
        number, wide_log_gamma, wide_log_gamma_2 = _wide_log_gamma(total, total_lo)
        logarithm, logarithm_lo = _wide_log(product, product_lo)
        total = (0.0 if is_pole else 1.2) * abs(chosen) / abs(product) + 7.11e-16
        abs_logarithm = abs(logarithm)
        total_2, total_lo = _wide_add(number, wide_log_gamma, logarithm, logarithm_lo)
        total_3 = abs_logarithm * 1e-15 + (min(abs_logarithm, 0.015625) * 1.86e-10 + total)
        (
            log_term_2, log_term_lo_2, outcome_3, is_negative, outcome_2
        ) = (
            -total_2, -total_lo, abs(number) * 7.11e-16 + wide_log_gamma_2 + total_3, (-parity if x
            < 0.0 else parity) < 0.0, is_pole
        )
    sign_2 = sign * (-1.0 if is_negative else 1.0)
    pole_order_2 = pole_order + (1.0 if outcome_2 else 0.0)
    a_plus_b, a_plus_b_lo = _two_sum(a, b)
    if a_plus_b > 0.0:
        number, wide_log_gamma, wide_log_gamma_2 = _wide_log_gamma(a_plus_b, a_plus_b_lo)
        (
            subtracted_log_term, subtracted_log_term_lo, outcome_4, is_negative, outcome_2
        ) = number, wide_log_gamma, wide_log_gamma_2, False, False
    else:
        # DLMF 5.5.3, with sin(pi z) = +-pi * fraction * sinc(fraction).
        upper = float(round(a_plus_b))
        rest, rest_lo = _two_sum(a_plus_b - upper, a_plus_b_lo)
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
        total, total_lo = _two_sum(-a_plus_b, 1.0)
        total_2, total_lo_2 = _two_sum(total, total_lo - a_plus_b_lo)
        number, wide_log_gamma, error = _wide_log_gamma(total_2, total_lo_2)
        abs_number = abs(number)
        steepest = abs_number / (total_2 + 1.0) + 1.0 / total_2 + 2.0
        logarithm, logarithm_lo = _wide_log(product, product_lo)
        total = (0.0 if is_pole else 1.2) * abs(chosen) / abs(product) + 7.11e-16
        abs_logarithm = abs(logarithm)
        total_2, total_lo_2 = _wide_add(number, wide_log_gamma, logarithm, logarithm_lo)
        total_3 = abs_number * 7.11e-16 + (error + steepest * (abs(a_plus_b_lo) + abs(total_lo)))
        (
            subtracted_log_term, subtracted_log_term_lo, outcome_4, is_negative, outcome_2
        ) = (
            -total_2, -total_lo_2, total_3 + (abs_logarithm * 1e-15 + (min(abs_logarithm, 0.015625)
            * 1.86e-10 + total)), (-parity if x < 0.0 else parity) < 0.0, is_pole
        )
    log_term_3 = -subtracted_log_term
    log_term_lo_3 = -subtracted_log_term_lo
    sign = sign_2 * (-1.0 if is_negative else 1.0)
    pole_order = pole_order_2 + (-1.0 if outcome_2 else 0.0)
    pole_order_below_0 = pole_order < 0.0
    pole_order_above_0 = pole_order > 0.0
    size = abs(a)
    size_2 = abs(b)
    inside = (size >= 1e-280 or size == 0.0) and (size_2 >= 1e-280 or size_2 == 0.0)
    total, total_lo = _wide_add(log_term, log_term_lo, log_term_2, log_term_lo_2)
    total_2 = abs(log_term) * 7.11e-16 + outcome
    total_3 = abs(log_term_2) * 7.11e-16 + outcome_3
    log_size, _ = _wide_add(total, total_lo, log_term_3, log_term_lo_3)
    total_4 = abs(subtracted_log_term) * 7.11e-16 + outcome_4
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    variance = total_2 * total_2 + total_3 * total_3 + total_4 * total_4
    square = log_size * log_size
    allowed = max(square, 1.0)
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


def _two_difference(a: float, b: float) -> tuple[float, float]:
    """a - b, and its rounding error."""
    total = a - b
    from_b = total - a
    return total, from_b - total + a - (from_b + b)


def _log_beta_last_resort(a: float, b: float) -> float:
    """The plain sum in decimal arithmetic, one element at a time."""
    outside = _log_beta_is_outside(a, b)
    if outside:
        return math.nan
    return float(_with_digits(_log_beta_or_limit, 30.0, a, b))


def _log_beta_or_limit(a: Decimal, b: Decimal) -> Decimal:
    infinities = (
        (Decimal(1) if a.copy_abs() == Decimal("inf") else Decimal(0)) + (Decimal(1) if b.copy_abs()
        == Decimal("inf") else Decimal(0))
    )
    if infinities == Decimal(0):
        log_size, sign = _log_beta_decimal(a, b)
    elif infinities == Decimal(1):
        near, _ = _log_beta_decimal(
            min(max(a, Decimal("-1E+400")), Decimal("1E+400")), min(max(b, Decimal("-1E+400")),
            Decimal("1E+400"))
        )
        far, log_beta_decimal = _log_beta_decimal(
            min(max(a, Decimal("-1E+800")), Decimal("1E+800")), min(max(b, Decimal("-1E+800")),
            Decimal("1E+800"))
        )
        difference = far - near
        # log F has settled between two huge stand-ins, or it diverges.
        has_settled = (
            far == near or difference.copy_abs() <
            Decimal("1.000000000000000038494869749191839081371989361591338301396127643500358E-25")
        )
        log_size, sign = far if has_settled else difference * Decimal("inf"), log_beta_decimal
    else:
        log_size, sign = Decimal("nan"), Decimal(1)
    return log_size * sign.copy_abs()


def _log_beta_decimal(a: Decimal, b: Decimal) -> tuple[Decimal, Decimal]:
    """A float 2^-e has 53 + e decimal places, so these digits make sums of inputs exact."""
    size = Decimal(a.adjusted() * 10) / 3
    size_2 = Decimal(b.adjusted() * 10) / 3
    above = max(max(Decimal(0), size), size_2)
    below = max(max(Decimal(0), size.copy_negate()), size_2.copy_negate())
    span = (
        (above + below + Decimal(53)) *
        Decimal("0.309999999999999997779553950749686919152736663818359375")
    )
    digits = span + below + Decimal(60) + Decimal(40)
    return _with_digits(_log_beta_decimal_sum, digits, a, b)


def _log_beta_decimal_sum(a: Decimal, b: Decimal) -> tuple[Decimal, Decimal]:
    """log|F| as a plain sum, and the sign of F."""
    if a > Decimal(0):
        size = a + Decimal(1)
        digits = (
            Decimal((size.copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        part = _with_digits(
            _decimal_log_gamma, digits, a, Decimal(Decimal(2).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        log_term, is_negative, outcome = part, False, False
    else:
        # DLMF 5.5.3, with sin(pi z) = +-pi * fraction * sinc(fraction).
        upper = a.to_integral_value()
        x = a - upper
        parity = (
            Decimal(1) - Decimal(2) * (upper - Decimal(2) * (upper * (Decimal(1) /
            2)).to_integral_value("ROUND_FLOOR"))
        )
        is_pole = x == Decimal(0)
        difference = Decimal(1) - a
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
    sign = Decimal(-1) if is_negative else Decimal(1)
    pole_order = Decimal(1) if outcome else Decimal(0)
    if b > Decimal(0):
        size = b + Decimal(1)
        digits = (
            Decimal((size.copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        part = _with_digits(
            _decimal_log_gamma, digits, b, Decimal(Decimal(2).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        log_term_2, is_negative, outcome = part, False, False
    else:
        # DLMF 5.5.3, with sin(pi z) = +-pi * fraction * sinc(fraction).
        upper = b.to_integral_value()
        x = b - upper
        parity = (
            Decimal(1) - Decimal(2) * (upper - Decimal(2) * (upper * (Decimal(1) /
            2)).to_integral_value("ROUND_FLOOR"))
        )
        is_pole = x == Decimal(0)
        difference = Decimal(1) - b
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
        log_term_2, is_negative, outcome = (
            (part + part_2).copy_negate(), (parity.copy_negate() if x < Decimal(0) else parity) <
            Decimal(0), is_pole
        )
    sign_2 = sign * (Decimal(-1) if is_negative else Decimal(1))
    pole_order_2 = pole_order + (Decimal(1) if outcome else Decimal(0))
    a_plus_b = a + b
    if a_plus_b > Decimal(0):
        digits = (
            Decimal(((a_plus_b + Decimal(1)).copy_abs() + Decimal(1)).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        part = _with_digits(
            _decimal_log_gamma, digits, a_plus_b, Decimal(Decimal(2).adjusted() * 10) / 3 *
            Decimal("0.309999999999999997779553950749686919152736663818359375") + Decimal(40)
        )
        subtracted_log_term, is_negative, outcome = part, False, False
    else:
        upper = a_plus_b.to_integral_value()
        x = a_plus_b - upper
        parity = (
            Decimal(1) - Decimal(2) * (upper - Decimal(2) * (upper * (Decimal(1) /
            2)).to_integral_value("ROUND_FLOOR"))
        )
        is_pole = x == Decimal(0)
        difference = Decimal(1) - a_plus_b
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
    pole_order = pole_order_2 + (Decimal(-1) if outcome else Decimal(0))
    pole_order_below_0 = pole_order < Decimal(0)
    pole_order_above_0 = pole_order > Decimal(0)
    total = log_term + log_term_2 - subtracted_log_term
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


def _log_beta_still_part(b: float) -> tuple[float, float, float]:
    """The log of the factors that do not move, and its error."""
    remainder_b = _small_factorial_remainder(b) if b < 40.0 else _large_remainder(b)
    b_below_1 = b < 1.0
    # b * log(b)
    logarithm, logarithm_lo = _wide_log(b, 0.0)
    log_term, log_term_lo = _wide_multiply(b, 0.0, logarithm, logarithm_lo)
    abs_b = abs(b)
    product, product_lo = _two_product(b, b)
    # 1/2 * log(2*pi*Max(1, b)/b**2)
    product_2, product_lo_2 = _wide_multiply(
        1.0 if b_below_1 else b, 0.0, 6.283185307179586, 2.4492935982947064e-16
    )
    ratio, ratio_lo = _wide_divide(product_2, product_lo_2, product, product_lo)
    logarithm_2, logarithm_lo = _wide_log(ratio, ratio_lo)
    log_term_2 = logarithm_2 * 0.5
    log_term_lo_2 = logarithm_lo * 0.5
    product = (min(abs(logarithm_2), 0.015625) * 1.86e-10 + 1.23e-15) * 0.5
    total = abs(remainder_b) * 7.11e-16 + (1.6 if b_below_1 else 0.4)
    product_2 = abs_b * 7.11e-16
    total_2 = abs(log_term) * 1.23e-15 + min(abs(logarithm), 0.015625) * 1.86e-10 * abs_b
    total_3 = abs(log_term_2) * 1e-15 + product
    total_4 = total * total + product_2 * product_2 + total_2 * total_2 + total_3 * total_3
    error = math.sqrt(total_4)
    # Outside these limits, a product above could overflow or underflow.
    in_range = b >= 1e-90 and b <= 1e+90
    difference, difference_lo = _two_difference(remainder_b, b)
    total, total_lo = _wide_add(difference, difference_lo, log_term, log_term_lo)
    total_2, total_lo_2 = _wide_add(total, total_lo, log_term_2, log_term_lo_2)
    return total_2, total_lo_2, error if in_range else math.nan


def _log_beta_plan(
    lowest: float, highest: float, b: float, still: float, still_lo: float, error: float
) -> tuple[float, ...]:
    """What a block of a sweep shares, given the ends of its argument."""
    d = -b
    b_minus_1, b_minus_1_lo = _two_sum(b, -1.0)
    b_over_2_minus_1_over_2 = b_minus_1 * 0.5
    b_over_2_minus_1_over_2_lo = b_minus_1_lo * 0.5
    # Leave out the ends at which some w is too small for Fields' series.
    square = b * b
    fields_start_7_terms = _fields_start_7_terms(square)
    edge = float(math.floor(fields_start_7_terms - b_over_2_minus_1_over_2))
    low = max(lowest, edge + 2.0)
    centre = (low + highest) * 0.5
    total, total_lo = _two_sum(b_over_2_minus_1_over_2, centre)
    total_2, total_lo_2 = _two_sum(total, b_over_2_minus_1_over_2_lo + total_lo)
    total, total_lo = _two_sum(b_over_2_minus_1_over_2, low)
    least_w, _ = _two_sum(total, b_over_2_minus_1_over_2_lo + total_lo)
    still_2, _, added_error = _add_log_power(still, still_lo, total_2, total_lo_2, d, 0.0)
    error_2 = error + added_error
    error_3 = error_2 + (abs(b_over_2_minus_1_over_2_lo) + abs(total_lo)) / least_w * 1024.0
    valid_w = least_w if fields_start_7_terms <= least_w else math.nan
    fields_start_2_terms = _fields_start_2_terms(square)
    chosen = 1.0 if fields_start_2_terms <= valid_w else 0.0
    half_width = max(highest - centre, centre - low) + 1e-300
    reach = half_width / total_2
    all_hold = low <= highest and not math.isnan(highest)
    abs_b = abs(b)
    product = abs_b * (reach * 1.24 + 0.01)
    log_size = max(abs(still_2) - product, 0.0)
    variance = error_3 * error_3 + still_2 * still_2 + product * product * 10.0
    square = log_size * log_size
    allowed = max(square, 1.0)
    all_hold_2 = chosen == 1.0 and reach <= 0.35 and variance < allowed * 40.0
    # What holds at both ends, with the largest terms, holds throughout the block.
    if low <= lowest <= highest and all_hold and all_hold_2:
        room = 1.1102230246251565e-16 / (abs_b + 5.551115123125783e-17)
        degree = max(2.0, math.log(room) / math.log(reach + 1e-300) - 1.0)
        outcome = float(math.floor(degree)) + 1.0
    else:
        outcome = 0.0
    return low, highest, centre, half_width, still_2, error_3, outcome, d, total_2, valid_w, chosen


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


def _taylor_coefficient(power: float, d: float, rate: float, first: float, second: float) -> float:
    """Of u^power in sum d (log v + first / v^2 + second / v^4), where v = 1 - rate u."""
    total = power + 1.0
    second_count = total * (power + 2.0) * (power + 3.0) / 6.0
    product = (total * first + second_count * second - 1.0 / power) * d
    return product * math.pow(rate, power)


# The same operations on a block of elements.


def _log_beta_sweep_block(a: _Row, b: _Row) -> _Row:
    are_fixed = np.bool_(b.ndim == 0)
    is_sweep = _both(are_fixed, ~np.bool_(a.ndim == 0))
    del are_fixed
    if is_sweep:
        are_small = abs(b) <= 1024.0
        return _patch(are_small, (_log_beta_sweep_where_block, b, a), np.float64(math.nan))
    return np.float64(math.nan)


def _log_beta_sweep_where_block(b: _Row, a: _Row) -> _Row:
    still, still_lo, error = _once(_log_beta_still_part, 3, b)
    (
        low, high, centre, half_width, still_2, error_2, degree, offset, centre_w, least_w, is_short
    ) = _once(_log_beta_plan, 11, _least(a), _greatest(a), b, still, still_lo, error)
    del still, still_lo, error
    if degree > 0.0:
        distance = a - centre
        distance *= 1.0 / half_width
        first, second = _once(_short_series, 2, offset, centre_w)
        constant = first + second
        constant *= offset
        change = _power_series(
            _taylor_coefficient, degree, distance, offset, -(half_width / centre_w), first, second
        )
        del distance, first, second
        result = constant + still_2
        result += change
        return result
    w = a - low
    w += least_w
    step = a - centre
    moving_term = _moving_term_block(w, step, centre_w, offset, is_short)
    del w, step
    is_served = _both(low <= a, a <= high)
    log_size = still_2 + moving_term
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    variance = error_2 * error_2
    variance += still_2 * still_2
    variance += moving_term * moving_term * 10.0
    del moving_term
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


def _log_beta_balanced_block(a: _Row, b: _Row) -> _Row:
    a_plus_b = a + b
    remainder_a, remainder_b, remainder_a_plus_b = _overlay_each(
        _small_gamma_remainder_block, _any_large_remainder_block, _large_remainder_block, (a < 40.0,
        a), (b < 40.0, b), (a_plus_b < 40.0, a_plus_b)
    )
    positive_remainders = remainder_a + remainder_b
    del remainder_a, remainder_b
    # 1/2 * log(2*pi*(a + b)/(a*b))
    ratio = a_plus_b * 6.283185307179586
    ratio /= a * b
    log_term = np.log(ratio)
    log_term *= 0.5
    del ratio
    # p log((p + q)/p) + q log((p + q)/q), from the smaller of p/q and q/p
    smaller = np.minimum(a, b)
    odds = smaller / np.maximum(a, b)
    entropy = np.log1p(odds)
    entropy *= a_plus_b
    entropy -= np.log(odds) * smaller
    del a_plus_b, smaller, odds
    # Outside these limits, a product above could overflow or underflow.
    in_range = _both(_both(_both(a >= 1e-90, b >= 1e-90), a <= 1e+90), b <= 1e+90)
    log_size = positive_remainders - remainder_a_plus_b
    log_size += log_term
    log_size -= entropy
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total = positive_remainders * positive_remainders
    total *= 4.0
    total += 1.3
    total += remainder_a_plus_b * remainder_a_plus_b * 4.2
    del remainder_a_plus_b, positive_remainders
    variance = log_term * log_term
    variance *= 3.0
    variance += total
    variance += entropy * entropy * 5.0
    del log_term, entropy, total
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


def _log_beta_wide_block(a: _Row, b: _Row) -> _Row:
    outside = _log_beta_is_outside_block(a, b)
    return _patch(~outside, (_log_beta_wide_where_block, a, b), np.float64(math.nan))


def _log_beta_is_outside_block(a: _Row, b: _Row) -> _Row:
    return ~_both(~np.isnan(a), ~np.isnan(b))


def _log_beta_wide_where_block(a: _Row, b: _Row) -> _Row:
    is_worth_trying = _both(a >= 0.0, b >= 0.0)
    return _patch(is_worth_trying, (_log_beta_wide_where_inside_block, a, b), np.float64(math.nan))


def _log_beta_wide_where_inside_block(a: _Row, b: _Row) -> _Row:
    a_plus_b, a_plus_b_lo = _two_sum_block(a, b)
    remainder_a, remainder_b, remainder_a_plus_b = _overlay_each(
        _small_factorial_remainder_block, _any_large_remainder_block, _large_remainder_block, (a <
        40.0, a), (b < 40.0, b), (a_plus_b < 40.0, a_plus_b)
    )
    a_below_1 = a < 1.0
    b_below_1 = b < 1.0
    a_plus_b_below_1 = a_plus_b < 1.0
    quotient, quotient_lo = _wide_divide_block(b, np.float64(0.0), a, np.float64(0.0))
    logarithm, logarithm_lo = _wide_log1p_block(quotient, quotient_lo)
    del quotient, quotient_lo
    log_term, log_term_lo = _wide_multiply_block(a, np.float64(0.0), -logarithm, -logarithm_lo)
    del logarithm_lo
    product = _at_most(abs(logarithm), 0.015625)
    product *= 1.86e-10
    product *= abs(a)
    del logarithm
    quotient, quotient_lo = _wide_divide_block(a, np.float64(0.0), b, np.float64(0.0))
    logarithm, logarithm_lo = _wide_log1p_block(quotient, quotient_lo)
    del quotient, quotient_lo
    log_term_2, log_term_lo_2 = _wide_multiply_block(b, np.float64(0.0), -logarithm, -logarithm_lo)
    del logarithm_lo
    product_2 = _at_most(abs(logarithm), 0.015625)
    product_2 *= 1.86e-10
    product_2 *= abs(b)
    del logarithm
    product_3, product_lo = _wide_multiply_block(a_plus_b, a_plus_b_lo, a_plus_b, a_plus_b_lo)
    product_4, product_lo_2 = _two_product_block(a, a)
    product_5, product_lo_3 = _two_product_block(b, b)
    # 1/2 * log(2*pi*(a + b)**2*Max(1, a)*Max(1, b)/(a**2*b**2*Max(1, a + b)))
    product_6, product_lo_4 = _two_product_block(
        _select(a_below_1, 1.0, a), _select(b_below_1, 1.0, b)
    )
    product_7, product_lo_5 = _wide_multiply_block(product_6, product_lo_4, product_3, product_lo)
    del product_3, product_lo, product_6, product_lo_4
    product_3, product_lo = _wide_multiply_block(
        product_7, product_lo_5, np.float64(6.283185307179586), np.float64(2.4492935982947064e-16)
    )
    del product_7, product_lo_5
    product_6, product_lo_4 = _wide_multiply_block(product_4, product_lo_2, product_5, product_lo_3)
    del product_4, product_lo_2, product_5, product_lo_3
    product_4, product_lo_2 = _wide_multiply_block(
        product_6, product_lo_4, _select(a_plus_b_below_1, 1.0, a_plus_b), _select(a_plus_b_below_1,
        0.0, a_plus_b_lo)
    )
    del a_plus_b, a_plus_b_lo, product_6, product_lo_4
    ratio, ratio_lo = _wide_divide_block(product_3, product_lo, product_4, product_lo_2)
    del product_3, product_lo, product_4, product_lo_2
    logarithm, logarithm_lo = _wide_log_block(ratio, ratio_lo)
    del ratio, ratio_lo
    log_term_3 = logarithm * 0.5
    log_term_lo_3 = logarithm_lo * 0.5
    del logarithm_lo
    product_3 = _at_most(abs(logarithm), 0.015625)
    product_3 *= 1.86e-10
    product_3 += 1.88e-15
    product_3 *= 0.5
    del logarithm
    # Outside these limits, a product above could overflow or underflow.
    in_range = _both(_both(_both(a >= 1e-30, b >= 1e-30), a <= 1e+30), b <= 1e+30)
    total, total_lo = _two_sum_block(remainder_a, remainder_b)
    total_2 = abs(remainder_a)
    total_2 *= 7.11e-16
    total_2 += _select(a_below_1, 1.6, 0.4)
    del remainder_a, a_below_1
    total_3 = abs(remainder_b)
    total_3 *= 7.11e-16
    total_3 += _select(b_below_1, 1.6, 0.4)
    del remainder_b, b_below_1
    total_4, total_lo_2 = _wide_add_block(total, total_lo, -remainder_a_plus_b, np.float64(0.0))
    del total, total_lo
    total = abs(remainder_a_plus_b)
    total *= 7.11e-16
    total += _select(a_plus_b_below_1, 1.6, 0.4)
    del remainder_a_plus_b, a_plus_b_below_1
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
    del square
    accepted = _both(in_range, variance < allowed * 40.0)
    del in_range, variance, allowed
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


def _log_beta_plain_block(a: _Row, b: _Row) -> _Row:
    outside = _log_beta_is_outside_block(a, b)
    return _patch(~outside, (_log_beta_plain_where_block, a, b), np.float64(math.nan))


def _log_beta_plain_where_block(a: _Row, b: _Row) -> _Row:
    (
        log_term, log_term_lo, outcome, is_negative, outcome_2
    ) = _split(
        a > 0.0, (_log_beta_plain_where_positive_block, a), (_log_beta_plain_where_reflected_block,
        a)
    )
    sign = _select(is_negative, -1.0, 1.0)
    del is_negative
    pole_order = _select(outcome_2, 1.0, 0.0)
    del outcome_2
    (
        log_term_2, log_term_lo_2, outcome_3, is_negative, outcome_2
    ) = _split(
        b > 0.0, (_log_beta_plain_where_positive_2_block, b),
        (_log_beta_plain_where_reflected_2_block, b)
    )
    sign_2 = sign * _select(is_negative, -1.0, 1.0)
    del sign, is_negative
    pole_order_2 = pole_order + _select(outcome_2, 1.0, 0.0)
    del pole_order, outcome_2
    a_plus_b, a_plus_b_lo = _two_sum_block(a, b)
    (
        subtracted_log_term, subtracted_log_term_lo, outcome_4, is_negative, outcome_2
    ) = _split(
        a_plus_b > 0.0, (_log_beta_plain_where_positive_3_block, a_plus_b, a_plus_b_lo),
        (_log_beta_plain_where_reflected_3_block, a_plus_b, a_plus_b_lo)
    )
    del a_plus_b, a_plus_b_lo
    log_term_3 = -subtracted_log_term
    log_term_lo_3 = -subtracted_log_term_lo
    del subtracted_log_term_lo
    sign = sign_2 * _select(is_negative, -1.0, 1.0)
    del sign_2, is_negative
    pole_order = pole_order_2 + _select(outcome_2, -1.0, 0.0)
    del pole_order_2, outcome_2
    pole_order_below_0 = pole_order < 0.0
    pole_order_above_0 = pole_order > 0.0
    del pole_order
    size = abs(a)
    size_2 = abs(b)
    inside = _both(_either(size >= 1e-280, size == 0.0), _either(size_2 >= 1e-280, size_2 == 0.0))
    del size, size_2
    total, total_lo = _wide_add_block(log_term, log_term_lo, log_term_2, log_term_lo_2)
    del log_term_lo, log_term_lo_2
    total_2 = abs(log_term)
    total_2 *= 7.11e-16
    total_2 += outcome
    del log_term, outcome
    total_3 = abs(log_term_2)
    total_3 *= 7.11e-16
    total_3 += outcome_3
    del log_term_2, outcome_3
    log_size, _ = _wide_add_block(total, total_lo, log_term_3, log_term_lo_3)
    del log_term_3, log_term_lo_3, total_lo
    total_4 = abs(subtracted_log_term)
    total_4 *= 7.11e-16
    total_4 += outcome_4
    del subtracted_log_term, outcome_4
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    variance = total_2 * total_2
    variance += total_3 * total_3
    variance += total_4 * total_4
    square = log_size * log_size
    allowed = _at_least(square, 1.0)
    del square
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


def _log_beta_plain_where_positive_block(a: _Row) -> tuple[_Row, ...]:
    number, wide_log_gamma, wide_log_gamma_2 = _wide_log_gamma_block(a, np.float64(0.0))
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


def _two_difference_block(a: _Row, b: _Row) -> tuple[_Row, _Row]:
    total = a - b
    from_b = total - a
    return total, from_b - total + a - (from_b + b)


def _log_beta_plain_where_reflected_block(a: _Row) -> tuple[_Row, ...]:
    # DLMF 5.5.3, with sin(pi z) = +-pi * fraction * sinc(fraction).
    upper = np.rint(a)
    rest = a - upper
    lower = np.rint(rest)
    x, total_lo = _two_sum_block(rest - lower, np.float64(0.0))
    del rest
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
    total, total_lo = _two_sum_block(-a, np.float64(1.0))
    number, wide_log_gamma, wide_log_gamma_2 = _wide_log_gamma_block(total, total_lo)
    del total, total_lo
    logarithm, logarithm_lo = _wide_log_block(product, product_lo)
    del product_lo
    total = abs(chosen)
    total *= _select(is_pole, 0.0, 1.2)
    total /= abs(product)
    total += 7.11e-16
    del chosen, product
    abs_logarithm = abs(logarithm)
    total_2, total_lo = _wide_add_block(number, wide_log_gamma, logarithm, logarithm_lo)
    del wide_log_gamma, logarithm, logarithm_lo
    total_3 = abs_logarithm * 1e-15
    total_3 += _at_most(abs_logarithm, 0.015625) * 1.86e-10 + total
    del total, abs_logarithm
    return (
        -total_2, -total_lo, abs(number) * 7.11e-16 + wide_log_gamma_2 + total_3, _select(x < 0.0,
        -parity, parity) < 0.0, is_pole
    )


def _log_beta_plain_where_positive_2_block(b: _Row) -> tuple[_Row, ...]:
    number, wide_log_gamma, wide_log_gamma_2 = _wide_log_gamma_block(b, np.float64(0.0))
    return number, wide_log_gamma, wide_log_gamma_2, np.False_, np.False_


def _log_beta_plain_where_reflected_2_block(b: _Row) -> tuple[_Row, ...]:
    # DLMF 5.5.3, with sin(pi z) = +-pi * fraction * sinc(fraction).
    upper = np.rint(b)
    rest = b - upper
    lower = np.rint(rest)
    x, total_lo = _two_sum_block(rest - lower, np.float64(0.0))
    del rest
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
    total, total_lo = _two_sum_block(-b, np.float64(1.0))
    number, wide_log_gamma, wide_log_gamma_2 = _wide_log_gamma_block(total, total_lo)
    del total, total_lo
    logarithm, logarithm_lo = _wide_log_block(product, product_lo)
    del product_lo
    total = abs(chosen)
    total *= _select(is_pole, 0.0, 1.2)
    total /= abs(product)
    total += 7.11e-16
    del chosen, product
    abs_logarithm = abs(logarithm)
    total_2, total_lo = _wide_add_block(number, wide_log_gamma, logarithm, logarithm_lo)
    del wide_log_gamma, logarithm, logarithm_lo
    total_3 = abs_logarithm * 1e-15
    total_3 += _at_most(abs_logarithm, 0.015625) * 1.86e-10 + total
    del total, abs_logarithm
    return (
        -total_2, -total_lo, abs(number) * 7.11e-16 + wide_log_gamma_2 + total_3, _select(x < 0.0,
        -parity, parity) < 0.0, is_pole
    )


def _log_beta_plain_where_positive_3_block(a_plus_b: _Row, a_plus_b_lo: _Row) -> tuple[_Row, ...]:
    number, wide_log_gamma, wide_log_gamma_2 = _wide_log_gamma_block(a_plus_b, a_plus_b_lo)
    return number, wide_log_gamma, wide_log_gamma_2, np.False_, np.False_


def _log_beta_plain_where_reflected_3_block(a_plus_b: _Row, a_plus_b_lo: _Row) -> tuple[_Row, ...]:
    # DLMF 5.5.3, with sin(pi z) = +-pi * fraction * sinc(fraction).
    upper = np.rint(a_plus_b)
    rest, rest_lo = _two_sum_block(a_plus_b - upper, a_plus_b_lo)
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
    total, total_lo = _two_sum_block(-a_plus_b, np.float64(1.0))
    total_2, total_lo_2 = _two_sum_block(total, total_lo - a_plus_b_lo)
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
    total_3 += error + steepest * (abs(a_plus_b_lo) + abs(total_lo))
    del total_lo, error, abs_number, steepest
    return (
        -total_2, -total_lo_2, total_3 + (abs_logarithm * 1e-15 + (_at_most(abs_logarithm, 0.015625)
        * 1.86e-10 + total)), _select(x < 0.0, -parity, parity) < 0.0, is_pole
    )


def _log_beta_last_resort_block(a: _Row, b: _Row) -> _Row:
    outside = _log_beta_is_outside_block(a, b)
    return _patch(~outside, (_log_beta_last_resort_where_block, a, b), np.float64(math.nan))


def _log_beta_last_resort_where_block(a: _Row, b: _Row) -> _Row:
    return _each_with_digits(_log_beta_or_limit, np.float64(30.0), a, b)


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
_ATANH_TAIL = (0.18181818181818182, 0.2222222222222222, 0.2857142857142857, 0.4)
_KNOT_LOGS_ARRAY = np.array(_KNOT_LOGS)
_KNOT_LOGS_LO_ARRAY = np.array(_KNOT_LOGS_LO)


_LOG_BETA = _Elementwise(
    "log_beta", 2, 1, _log_beta, (_log_beta_sweep_block, 32256), (_log_beta_balanced_block, 32256),
    (_log_beta_wide_block, 31232), (_log_beta_plain_block, 23040), (_log_beta_last_resort_block,
    32256)
)

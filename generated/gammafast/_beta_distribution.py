"""beta_cdf, beta_sf, beta_logcdf, beta_logsf, beta_ppf, beta_isf, beta_median, max_ignorance,
max_ignorance_band.

Written by `make generate`. Do not edit.
"""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from ._runtime import (
    _at_least,
    _at_most,
    _both,
    _either,
    _Elementwise,
    _exp,
    _first_answer,
    _first_answers,
    _greatest,
    _horner,
    _least,
    _nan_unless,
    _overlay,
    _overlay_each,
    _patch,
    _polynomial,
    _repeat,
    _rough_log2,
    _Row,
    _select,
    _split,
    _swapped,
)

__all__ = (
    "beta_cdf", "beta_isf", "beta_logcdf", "beta_logsf", "beta_median", "beta_ppf", "beta_sf",
    "max_ignorance", "max_ignorance_band"
)


def beta_cdf(x: Any, a: Any, b: Any, out: Any = None) -> Any:
    """P(X <= x) for X ~ Beta(a, b).

    Domain: 0 <= x <= 1, a > 0, b > 0.
    Contract: relative error <= 32 eps * max(1, |log F|); may be NaN for a shape outside 1e-06 to
    1e+15.
    Truncation, estimated: a continued fraction or a series runs until its terms fall below eps/2,
    and gives NaN if they do not. Temme's expansion keeps each part that can move the tail by eps/4.
    Total, measured: worst 10.2 eps at x=0.9999998658014088, a=10971064.118234606,
    b=0.6244417778346331; median 0.1; 21423 points.
    """
    return _BETA_CDF(x, a, b, out=out)


def beta_sf(x: Any, a: Any, b: Any, out: Any = None) -> Any:
    """P(X > x) for X ~ Beta(a, b).

    Domain: 0 <= x <= 1, a > 0, b > 0.
    Contract: relative error <= 32 eps * max(1, |log F|); may be NaN for a shape outside 1e-06 to
    1e+15.
    Truncation, estimated: a continued fraction or a series runs until its terms fall below eps/2,
    and gives NaN if they do not. Temme's expansion keeps each part that can move the tail by eps/4.
    Total, measured: worst 7.84 eps at x=0.6215025976932198, a=39.60065025804746,
    b=33.00169614842997; median 0.09; 21576 points.
    """
    return _BETA_SF(x, a, b, out=out)


def beta_logcdf(x: Any, a: Any, b: Any, out: Any = None) -> Any:
    """log P(X <= x) for X ~ Beta(a, b).

    Domain: 0 <= x <= 1, a > 0, b > 0.
    Contract: error <= 32 eps * max(1, |log F|); for F > 1/2, as log1p of minus the other tail; may
    be NaN for a shape outside 1e-06 to 1e+15.
    Truncation, estimated: a continued fraction or a series runs until its terms fall below eps/2,
    and gives NaN if they do not. Temme's expansion keeps each part that can move the tail by eps/4.
    Total, measured: worst 8.68 eps at x=0.9607560890017401, a=37.61099562743996,
    b=0.601329540221846; median 0.24; 21487 points.
    """
    return _BETA_LOGCDF(x, a, b, out=out)


def beta_logsf(x: Any, a: Any, b: Any, out: Any = None) -> Any:
    """log P(X > x) for X ~ Beta(a, b).

    Domain: 0 <= x <= 1, a > 0, b > 0.
    Contract: error <= 32 eps * max(1, |log F|); for F > 1/2, as log1p of minus the other tail; may
    be NaN for a shape outside 1e-06 to 1e+15.
    Truncation, estimated: a continued fraction or a series runs until its terms fall below eps/2,
    and gives NaN if they do not. Temme's expansion keeps each part that can move the tail by eps/4.
    Total, measured: worst 12.8 eps at x=0.9452912215976904, a=25.918685309155517,
    b=0.7329669798728816; median 0.21; 21534 points.
    """
    return _BETA_LOGSF(x, a, b, out=out)


def beta_ppf(q: Any, a: Any, b: Any, out: Any = None) -> Any:
    """The x with P(X <= x) = q, for X ~ Beta(a, b).

    Domain: 0 <= q <= 1, a > 0, b > 0.
    Contract: relative error <= 16 eps, or the smaller tail at the result is right to 32 eps *
    max(1, |log tail|); may be NaN for a shape outside 1e-06 to 1e+15.
    Truncation, estimated: the series keep each part that can move the result by eps/2. The
    iteration stops where its last step is good to eps/2, and gives NaN if it does not get there.
    Total, measured: worst 16 eps at q=0.99811673965806, a=2.337523912308123e-05,
    b=256.0041316921923; median 0.12; 5361 points.
    """
    return _BETA_PPF(q, a, b, out=out)


def beta_isf(q: Any, a: Any, b: Any, out: Any = None) -> Any:
    """The x with P(X > x) = q, for X ~ Beta(a, b).

    Domain: 0 <= q <= 1, a > 0, b > 0.
    Contract: relative error <= 16 eps, or the smaller tail at the result is right to 32 eps *
    max(1, |log tail|); may be NaN for a shape outside 1e-06 to 1e+15.
    Truncation, estimated: the series keep each part that can move the result by eps/2. The
    iteration stops where its last step is good to eps/2, and gives NaN if it does not get there.
    Total, measured: worst 16 eps at q=0.999979663360616, a=0.14668237986207955,
    b=0.03845196450441831; median 0.11; 5340 points.
    """
    return _BETA_ISF(q, a, b, out=out)


def beta_median(a: Any, b: Any, out: Any = None) -> Any:
    """The median of Beta(a, b).

    Domain: a > 0, b > 0.
    Contract: relative error <= 16 eps, or the smaller tail at the result is right to 32 eps *
    max(1, |log tail|); may be NaN for a shape outside 1e-06 to 1e+15.
    Truncation, estimated: the series keep each part that can move the result by eps/2. The
    iteration stops where its last step is good to eps/2, and gives NaN if it does not get there.
    Total, measured: worst 15.9 eps at a=0.007960096835724097, b=15071238524.853117; median 0.16;
    5384 points.
    """
    return _BETA_MEDIAN(a, b, out=out)


def max_ignorance(m: Any, n: Any, q: Any = 0.5, out: Any = None) -> Any:
    """The rate at which m or fewer events in n trials have probability q. It is 1 at m = n.

    The accuracy below is for whole m and n <= 1e+15, and q from 0.001 to 0.999. Elsewhere it is
    that of beta_isf.

    Domain: 0 <= m <= n, 0 <= q <= 1.
    Contract: relative error <= 8 eps.
    Truncation, estimated: the series keep each part that can move the result by eps/2. The
    iteration stops where its last step is good to eps/2, and gives NaN if it does not get there.
    Total, measured: worst 4.08 eps at m=1.0, n=59.0, q=0.4698065990298556; median 0.21; 5369
    points.
    """
    return _MAX_IGNORANCE(m, n, q, out=out)


def max_ignorance_band(m: Any, n: Any, q: Any = 0.25, out: Any = None) -> Any:
    """(low, high): max_ignorance at q and at 1 - q, the smaller first.

    The accuracy below is for whole m and n <= 1e+15, and q from 0.001 to 0.999. Elsewhere it is
    that of beta_isf.

    Domain: 0 <= m <= n, 0 <= q <= 1.
    Contract: relative error <= 8 eps.
    Truncation, estimated: the series keep each part that can move the result by eps/2. The
    iteration stops where its last step is good to eps/2, and gives NaN if it does not get there.
    Total, measured: worst 3.56 eps at m=1.0, n=7999.0, q=0.5758992136265549; median 0.27; 5379
    points.
    """
    return _MAX_IGNORANCE_BAND(m, n, q, out=out)


# One value at a time: the code to read.


def _beta_cdf(x: float, a: float, b: float) -> float:
    """P(X <= x)."""
    return _first_answer((_beta_cdf_fully,), x, a, b)


def _beta_cdf_fully(x: float, a: float, b: float) -> float:
    return _probability(x, a, b, -1.0, 1.0)


def _probability(x: float, a: float, b: float, side: float, effort: float) -> float:
    """The upper tail for side 1, the lower for side -1."""
    all_hold = a >= 1e-30 and a <= 1e+30 and b >= 1e-30 and b <= 1e+30
    if x >= 0.0 and x <= 1.0 and all_hold:
        # Mirror to x <= 1/2, where x is exact
        direction = 0.5 - x
        x_2 = min(x, 1.0 - x)
        direction_below_0 = direction < 0.0
        a_2, b_2 = (b, a) if direction_below_0 else (a, b)
        side_2 = math.copysign(1.0, direction) * side
        ratio = (a_2 + b_2) * x_2 / a_2
        gap = (1.0 - ratio) * a_2
        size = abs(gap)
        spread = 1.0 / a_2 + 1.0 / b_2
        distance = size * spread
        # Chernoff's bound: the nearer tail is below exp(-|gap| distance / (2 + 2 distance))
        is_flat = (distance + 1.0) * 1500.0 < size * distance or x_2 == 0.0
        is_open = not is_flat
        is_central = (gap * gap * spread + 4.0) * spread <= 0.25
        difference = a_2 - gap
        one_holds = gap < 0.0 or a_2 < 0.25
        one_holds_2 = effort == 1.0 or not (difference <= 8.0 and one_holds)
        is_outer = is_open and not is_central and one_holds_2
        is_series = difference <= 1.5 and one_holds
        outcome = math.copysign(0.5, gap * side_2) + 0.5 if is_flat else math.nan
        if is_open and is_central:
            exponent, factor, side_3, _ = _central_tail(x_2, a_2, b_2)
            outcome_2 = _on_side(exponent, factor, side_3, side_2)
        else:
            outcome_2 = outcome
        if is_outer and is_series:
            exponent, factor, side_3 = _small_shape_tail(x_2, a_2, b_2)
            outcome = _on_side(exponent, factor, side_3, side_2)
        else:
            outcome = outcome_2
        if is_outer and not is_series:
            exponent, factor, side_3 = _fraction_tail(x_2, a_2, b_2)
            return _on_side(exponent, factor, side_3, side_2)
        return outcome
    return math.nan


def _central_tail(x: float, a: float, b: float) -> tuple[float, ...]:
    """The nearer tail, and the normaliser of its density, for large shapes and x <= 1/2."""
    total, total_lo = _two_sum(a, b)
    product, product_lo = _two_product(total, x)
    # a - (a + b)x, with no rounding before the terms cancel
    gap = a - product - (product_lo + total_lo * x)
    spread = 1.0 / a + 1.0 / b
    step = -gap
    side = math.copysign(1.0, step)
    balance = side * (b - a) / total
    size = (gap * gap * spread + 4.0) * spread
    largest = size
    holds = largest <= 0.02
    if largest <= 0.0001:
        quotient = gap / (a + a - gap)
        square = quotient * quotient
        rest = (0.285722703213041 * square + 0.39999999992029023) * square + 0.6666666666666667
        product = (gap + a * square * rest) * quotient
        fraction = gap / (b + b + gap)
        square = fraction * fraction
        rest = (0.285722703213041 * square + 0.39999999992029023) * square + 0.6666666666666667
        deviance_2 = product + (gap - b * square * rest) * fraction
        zeta_2 = math.sqrt(deviance_2 + deviance_2)
        square = balance * balance
        deviation = math.sqrt(spread)
        eta = zeta_2 * deviation
        eta_square = eta * eta
        total = (
            (-1.1022927689594357e-05 * square + 6.613756613756614e-05) * square +
            0.00029761904761904765
        )
        total_2 = (
            (7.233796296296296e-05 * square + 0.00043402777777777775) * square +
            0.0006510416666666666 + -0.0005519851245016718 * spread
        )
        total_3 = 0.001851851851851852 * square - 0.016666666666666666 + total * 4.0 * spread
        total_4 = 0.020833333333333332 * square + 0.0625 + total_2 * 3.0 * spread
        total_5 = (
            (total * eta_square + total_3) * eta_square + (-0.3333333333333333 + total_3 * 2.0 *
            spread)
        )
        total = (
            total_5 * balance + ((-0.00011039702490033436 * eta_square + total_2) * eta_square +
            total_4) * eta
        )
        deviance, zeta, correction, normaliser = (
            deviance_2, zeta_2, total * deviation, total_4 * spread + 1.0
        )
    elif holds:
        quotient = gap / (a + a - gap)
        square = quotient * quotient
        rest = (
            (((0.18406361937853455 * square + 0.2222108150810924) * square + 0.2857143093346589)
            * square + 0.399999999982891) * square + 0.6666666666666686
        )
        product = (gap + a * square * rest) * quotient
        fraction = gap / (b + b + gap)
        square = fraction * fraction
        rest = (
            (((0.18406361937853455 * square + 0.2222108150810924) * square + 0.2857143093346589)
            * square + 0.399999999982891) * square + 0.6666666666666686
        )
        deviance_2 = product + (gap - b * square * rest) * fraction
        zeta_2 = math.sqrt(deviance_2 + deviance_2)
        square = balance * balance
        deviation = math.sqrt(spread)
        eta = zeta_2 * deviation
        eta_square = eta * eta
        total = (
            (2.5729854486702406e-07 * square + 5.219238326936345e-07) * square +
            5.0407226102742054e-08
        )
        total_2 = (
            -1.1487065034572323e-06 * square - 7.044887620687759e-07 + -1.0753742478464546e-06 *
            spread
        )
        total_3 = (
            (-3.712471153323566e-07 * square - 1.431720620764019e-06) * square -
            3.8190855597739546e-07 + total * 9.0 * spread
        )
        density = (
            ((-3.0619243582206544e-07 * square + 9.185773074661964e-07) * square +
            1.3778659611992945e-05) * square + 2.48015873015873e-05
        )
        total_4 = density + total_2 * 8.0 * spread
        density = (
            ((-2.793049125514403e-06 * square + 9.584780092592592e-06) * square -
            0.00014485677083333334) * square - 4.0690104166666664e-05
        )
        total_5 = density + total_3 * 7.0 * spread
        total_6 = (
            (-1.1022927689594357e-05 * square + 6.613756613756614e-05) * square +
            0.00029761904761904765 + total_4 * 6.0 * spread
        )
        total_7 = (
            (7.233796296296296e-05 * square + 0.00043402777777777775) * square +
            0.0006510416666666666 + total_5 * 5.0 * spread
        )
        total_8 = 0.001851851851851852 * square - 0.016666666666666666 + total_6 * 4.0 * spread
        product = (
            (((-1.0753742478464547e-07 * eta_square + total_2) * eta_square + total_4) *
            eta_square + total_6) * eta_square
        )
        total_2 = 0.020833333333333332 * square + 0.0625 + total_7 * 3.0 * spread
        product_2 = (
            (((total * eta_square + total_3) * eta_square + total_5) * eta_square + total_7) *
            eta_square
        )
        product_3 = (
            ((product + total_8) * eta_square + (-0.3333333333333333 + total_8 * 2.0 * spread))
            * balance
        )
        deviance, zeta, correction, normaliser = (
            deviance_2, zeta_2, (product_3 + (product_2 + total_2) * eta) * deviation, total_2 *
            spread + 1.0
        )
    else:
        quotient = gap / (a + a - gap)
        square = quotient * quotient
        rest = _polynomial(square, _ATANH)
        product = (gap + a * square * rest) * quotient
        fraction = gap / (b + b + gap)
        square = fraction * fraction
        rest = _polynomial(square, _ATANH)
        deviance_2 = product + (gap - b * square * rest) * fraction
        zeta_2 = math.sqrt(deviance_2 + deviance_2)
        square = balance * balance
        deviation = math.sqrt(spread)
        eta = zeta_2 * deviation
        eta_square = eta * eta
        difference = (
            (-3.996814214978032e-12 * square - 8.310229008671807e-13) * square -
            1.6669774925864798e-13
        )
        density = (
            ((9.703513683221614e-12 * square + 1.0927086844165102e-11) * square +
            3.6366016256298764e-12) * square + 0.0
        )
        density_2 = (
            ((-5.674605263936048e-12 * square - 2.7750352519107065e-11) * square -
            2.2220680214387915e-11) * square - 2.661937224624635e-12
        )
        total = density_2 + difference * 18.0 * spread
        density_2 = (
            ((-6.925197566074092e-12 * square - 1.1795867252328229e-11) * square -
            6.492945396896067e-12) * square - 2.949389663868264e-13
        )
        total_2 = density_2 + density * 17.0 * spread
        density_2 = (
            ((3.355138208764184e-11 * square + 3.5328512972642516e-10) * square +
            4.50554097100671e-10) * square + 7.737825620970301e-11
        )
        total_3 = density_2 + total * 16.0 * spread
        density_2 = (
            ((-4.785252404021638e-10 * square - 2.397606865053209e-09) * square -
            1.4381429642320003e-09) * square - 6.777365058054401e-11
        )
        total_4 = density_2 + total_2 * 15.0 * spread
        density_2 = (
            ((2.910565449177945e-11 * square + 2.6488803348417624e-09) * square +
            6.161073413805958e-09) * square + 1.4228055613906499e-09
        )
        total_5 = density_2 + total_3 * 14.0 * spread
        density_2 = (
            ((4.996874384377555e-10 * square + 2.6659290130952015e-09) * square +
            3.230805921602275e-09) * square + 3.114318266189543e-10
        )
        total_6 = density_2 + total_4 * 13.0 * spread
        density_2 = (
            ((((8.625953484778358e-11 * square - 4.4425064786861767e-10) * square +
            9.662191375154339e-10) * square - 2.276369463869464e-08) * square -
            1.1060264966514967e-07) * square - 4.390141108891109e-08
        )
        total_7 = density_2 + total_5 * 12.0 * spread
        product = (
            (((difference * eta_square + total) * eta_square + total_3) * eta_square + total_5)
            * eta_square
        )
        density_2 = (
            ((((8.102257168899499e-10 * square - 4.130174031161265e-09) * square +
            7.786075382053435e-09) * square + 2.513280631293075e-07) * square +
            5.235441327545558e-07) * square + 5.0332811143663194e-08
        )
        total = density_2 + total_6 * 11.0 * spread
        product_2 = (
            (((density * eta_square + total_2) * eta_square + total_4) * eta_square + total_6) *
            eta_square
        )
        density = (
            (((3.621215255303047e-09 * square - 1.9484973188676894e-08) * square +
            1.878908128908129e-08) * square - 1.1523969857303192e-06) * square -
            7.045905483405483e-07
        )
        total_2 = density + total_7 * 10.0 * spread
        density = (
            (((-8.536908244843719e-09 * square + 8.970481518224574e-10) * square -
            3.5765309813161377e-07) * square - 1.4386858258928572e-06) * square -
            3.814697265625e-07
        )
        total_3 = density + total * 9.0 * spread
        density = (
            ((-3.0619243582206544e-07 * square + 9.185773074661964e-07) * square +
            1.3778659611992945e-05) * square + 2.48015873015873e-05
        )
        total_4 = density + total_2 * 8.0 * spread
        density = (
            ((-2.793049125514403e-06 * square + 9.584780092592592e-06) * square -
            0.00014485677083333334) * square - 4.0690104166666664e-05
        )
        total_5 = density + total_3 * 7.0 * spread
        total_6 = (
            (-1.1022927689594357e-05 * square + 6.613756613756614e-05) * square +
            0.00029761904761904765 + total_4 * 6.0 * spread
        )
        total_8 = (
            (((product + total_7) * eta_square + total_2) * eta_square + total_4) * eta_square +
            total_6
        )
        total_2 = (
            (7.233796296296296e-05 * square + 0.00043402777777777775) * square +
            0.0006510416666666666 + total_5 * 5.0 * spread
        )
        total_4 = (
            (((product_2 + total) * eta_square + total_3) * eta_square + total_5) * eta_square +
            total_2
        )
        total = 0.001851851851851852 * square - 0.016666666666666666 + total_6 * 4.0 * spread
        total_3 = 0.020833333333333332 * square + 0.0625 + total_2 * 3.0 * spread
        total_2 = (
            (total_8 * eta_square + total) * eta_square + (-0.3333333333333333 + total * 2.0 *
            spread)
        )
        deviance, zeta, correction, normaliser = (
            deviance_2, zeta_2, (total_2 * balance + (total_4 * eta_square + total_3) * eta) *
            deviation, total_3 * spread + 1.0
        )
    scaled_normal_tail = _scaled_normal_tail(zeta)
    return (
        -deviance, scaled_normal_tail + correction * 0.3989422804014327 / normaliser, side,
        normaliser
    )


def _two_sum(a: float, b: float) -> tuple[float, float]:
    """a + b, and its rounding error (Knuth)."""
    total = a + b
    from_b = total - a
    return total, from_b - total + a - (from_b - b)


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


def _scaled_normal_tail(z: float) -> float:
    """e^(z^2/2) P(Z > z) for z >= 0."""
    mapped = (z - 5.0) / (z + 5.0)
    return _polynomial(mapped, _NORMAL_TAIL) / (z + 1.0)


def _on_side(exponent: float, factor: float, side: float, wanted: float) -> float:
    """The wanted tail, from the one on `side`."""
    agreement = side * wanted
    return _exp(exponent) * factor * agreement + (0.5 - 0.5 * agreement)


def _small_shape_tail(x: float, a: float, b: float) -> tuple[float, float, float]:
    """The smaller tail, by the power series."""
    log_lower, _ = _small_shape_series(x, a, b)
    if log_lower < -0.7:
        return log_lower, 1.0, -1.0
    return 0.0, -math.expm1(log_lower), 1.0


def _small_shape_series(x: float, a: float, b: float) -> tuple[float, float]:
    """log F for the lower tail F, and the sum of its series, where `needs_series` holds."""
    scaled = b * x
    total = 0.0
    term = 1.0
    power = 0.0
    for _ in range(50):
        power_2 = power + 1.0
        term_2 = (x - scaled / power_2) * term
        addend = term_2 / (a + power_2)
        total_2 = total + addend
        power_3 = power_2 + 1.0
        term_3 = (x - scaled / power_3) * term_2
        addend = term_3 / (a + power_3)
        total_3 = total_2 + addend
        power_2 = power_3 + 1.0
        term_2 = (x - scaled / power_2) * term_3
        addend = term_2 / (a + power_2)
        total_2 = total_3 + addend
        power_3 = power_2 + 1.0
        term_3 = (x - scaled / power_3) * term_2
        addend = term_3 / (a + power_3)
        total_3 = total_2 + addend
        power_2 = power_3 + 1.0
        term_2 = (x - scaled / power_2) * term_3
        addend = term_2 / (a + power_2)
        total_2 = total_3 + addend
        power_3 = power_2 + 1.0
        term_3 = (x - scaled / power_3) * term_2
        addend = term_3 / (a + power_3)
        total, term, power, done = (
            total_2 + addend, term_3, power_3, abs(addend) <= 1.3877787807814457e-17
        )
        if done:
            break
    else:
        total = math.nan
        term = math.nan
        power = math.nan
    series = a * total
    scale = b + 1.0
    product = scaled + x
    outcome = math.log(x) + math.log(scale) if x < 1e-290 else math.log(product)
    log_power = a * outcome
    small_shape_ratio = _small_shape_ratio(a, b)
    return log_power + small_shape_ratio + math.log1p(series) - math.log1p(a / b), series + 1.0


def _small_shape_ratio(a: float, b: float) -> float:
    return _first_answer((_small_shape_ratio_small_offset, _small_shape_ratio_balanced), a, b)


def _small_shape_ratio_small_offset(a: float, b: float) -> float:
    """Keeps its relative accuracy as an offset tends to 0."""
    b_plus_1 = b + 1.0
    a_plus_1 = a + 1.0
    part = -a
    abs_a = abs(a)
    holds = abs_a < 0.5
    holds_2 = abs_a >= 1e-300
    product = a * -2.0
    all_hold = holds and (holds_2 or part == 0.0) and -product <= a_plus_1
    if holds and (holds_2 or a == 0.0) and product <= b_plus_1 and all_hold:
        ratio_excess = _ratio_excess(b_plus_1, a)
        product_2 = abs_a * 2.0
        excess = _ratio_excess(a_plus_1, part)
        # a * log(1/(a + 1))
        subtracted_log_term = a * math.log1p(a)
        # Outside these limits, a product above could overflow or underflow.
        in_range = a >= 1e-90 and b >= 1e-90 and a <= 1e+90 and b <= 1e+90
        log_size = ratio_excess + excess - subtracted_log_term
        # Estimate the rounding error, and leave doubtful elements to the next tier.
        square = product_2 * product_2
        total = square + ratio_excess * ratio_excess * 7.0 + square + excess * excess * 8.0
        variance = total + subtracted_log_term * subtracted_log_term * 3.0
        square = log_size * log_size
        allowed = max(square, 1.0)
        allowed_2 = min(allowed, 4.0 * max(square, a * a) + 5e-324)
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


def _small_shape_ratio_balanced(a: float, b: float) -> float:
    """The large terms cancelled by algebra, the rest in floats."""
    a_plus_b = a + b
    remainder_a = _small_factorial_remainder(a) if a < 40.0 else _large_remainder(a)
    remainder_b = _small_factorial_remainder(b) if b < 40.0 else _large_remainder(b)
    remainder_a_plus_b = (
        _small_factorial_remainder(a_plus_b) if a_plus_b < 40.0 else _large_remainder(a_plus_b)
    )
    factorial_remainders = remainder_a_plus_b - (remainder_a + remainder_b)
    # 1/2 * log(Max(1, a + b)/(2*pi*Max(1, a)*Max(1, b)))
    ratio = max(a_plus_b, 1.0) * 0.15915494309189535 / (max(a, 1.0) * max(b, 1.0))
    log_term = 0.5 * math.log(ratio)
    # b * log((a + b)/b)
    log_term_2 = b * math.log1p(a / b)
    # a * log((a + b)/(a*(b + 1)))
    b_plus_1 = b + 1.0
    bottom = a * b_plus_1
    a_minus_1 = a - 1.0
    subtracted_excess = b * a_minus_1
    excess = -subtracted_excess
    log_term_3 = (
        a * math.copysign(math.log1p(abs(subtracted_excess) / min(a_plus_b, bottom)), excess)
    )
    # Outside these limits, a product above could overflow or underflow.
    in_range = a >= 1e-90 and b >= 1e-90 and a <= 1e+90 and b <= 1e+90
    log_size = factorial_remainders + log_term + log_term_3 + log_term_2
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total = 8.9 + log_term * log_term * 3.0 + log_term_3 * log_term_3 * 9.0
    variance = total + log_term_2 * log_term_2 * 4.0
    square = log_size * log_size
    allowed = max(square, 1.0)
    allowed_2 = min(allowed, 4.0 * max(square, a * a) + 5e-324)
    accepted = in_range and variance < allowed_2 * 40.0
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


def _fraction_tail(x: float, a: float, b: float) -> tuple[float, float, float]:
    """The tail on the side of the mean where x lies, by the continued fraction."""
    total = a + b
    ratio = total * x / a
    gap = (1.0 - ratio) * a
    scale = total / a
    outcome = math.log(x) + math.log(scale) if x < 1e-290 else math.log(ratio)
    binomial_peak = _binomial_peak(a, b)
    is_above = gap < 0.0
    difference = 1.0 - x
    first, second = (difference, x) if is_above else (x, difference)
    first_2, second_2 = (b, a) if is_above else (a, b)
    continued_fraction = _continued_fraction(first, second, first_2, second_2, abs(gap))
    return (
        a * outcome + b * math.log1p(gap / b), binomial_peak * (a * b / total) * continued_fraction,
        -math.copysign(1.0, gap)
    )


def _binomial_peak(a: float, b: float) -> float:
    return _first_answer((_binomial_peak_balanced,), a, b)


def _binomial_peak_balanced(a: float, b: float) -> float:
    """The large terms cancelled by algebra, the rest in floats."""
    a_plus_b = a + b
    remainder_a = _small_factorial_remainder(a) if a < 40.0 else _large_remainder(a)
    remainder_b = _small_factorial_remainder(b) if b < 40.0 else _large_remainder(b)
    remainder_a_plus_b = (
        _small_factorial_remainder(a_plus_b) if a_plus_b < 40.0 else _large_remainder(a_plus_b)
    )
    factorial_remainders = remainder_a_plus_b - (remainder_a + remainder_b)
    # 1/2 * log(Max(1, a + b)/(2*pi*Max(1, a)*Max(1, b)))
    ratio = max(a_plus_b, 1.0) * 0.15915494309189535 / (max(a, 1.0) * max(b, 1.0))
    log_term = 0.5 * math.log(ratio)
    # Outside these limits, a product above could overflow or underflow.
    in_range = a >= 1e-90 and b >= 1e-90 and a <= 1e+90 and b <= 1e+90
    log_size = factorial_remainders + log_term
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    variance = 10.9 + log_term * log_term * 2.0
    square = log_size * log_size
    allowed = max(square, 1.0)
    accepted = in_range and variance < allowed * 40.0
    size = _exp(log_size)
    return size if accepted else math.nan


def _continued_fraction(x: float, y: float, a: float, b: float, gap: float) -> float:
    """The lower tail over x^a y^b / B(a, b), for y = 1 - x and gap = a - (a + b)x >= 0."""
    total_x = (a + b) * x
    offset = gap + 1.0
    stride = y + 1.0
    quotient = a / (a + 1.0)
    first = 1.0 / (offset * quotient)
    total = first
    term = first
    inverse = first
    quotient_2 = quotient
    level = 0.0
    for _ in range(50):
        level_2 = level + 1.0
        product = level_2 * x
        even = (level_2 - b) * product / (a + (2.0 * level + 1.0))
        carried = (level * x + total_x) * quotient_2 * inverse * even
        total_2 = a + (2.0 * level_2 + 1.0)
        quotient_3 = (a + level_2) / total_2
        inverse_2 = 1.0 / ((level_2 * stride + offset) * quotient_3 + level_2 - even - carried)
        term_2 = carried * inverse_2 * term
        total_3 = total + term_2
        level_3 = level_2 + 1.0
        product_2 = level_3 * x
        even = (level_3 - b) * product_2 / total_2
        carried = (product + total_x) * quotient_3 * inverse_2 * even
        total_2 = a + (2.0 * level_3 + 1.0)
        quotient_3 = (a + level_3) / total_2
        inverse_2 = 1.0 / ((level_3 * stride + offset) * quotient_3 + level_3 - even - carried)
        term_3 = carried * inverse_2 * term_2
        total_4 = total_3 + term_3
        level_2 = level_3 + 1.0
        product = level_2 * x
        even = (level_2 - b) * product / total_2
        carried = (product_2 + total_x) * quotient_3 * inverse_2 * even
        total_2 = a + (2.0 * level_2 + 1.0)
        quotient_3 = (a + level_2) / total_2
        inverse_2 = 1.0 / ((level_2 * stride + offset) * quotient_3 + level_2 - even - carried)
        term_2 = carried * inverse_2 * term_3
        total_3 = total_4 + term_2
        level_3 = level_2 + 1.0
        even = (level_3 - b) * (level_3 * x) / total_2
        carried = (product + total_x) * quotient_3 * inverse_2 * even
        quotient_3 = (a + level_3) / (a + (2.0 * level_3 + 1.0))
        inverse_2 = 1.0 / ((level_3 * stride + offset) * quotient_3 + level_3 - even - carried)
        term_3 = carried * inverse_2 * term_2
        total_2 = total_3 + term_3
        total, term, inverse, quotient_2, level, done = (
            total_2, term_3, inverse_2, quotient_3, level_3, abs(term_3) <= 1.1102230246251565e-16 *
            total_2
        )
        if done:
            break
    else:
        total = math.nan
        term = math.nan
        inverse = math.nan
        quotient_2 = math.nan
        level = math.nan
    return total


def _beta_sf(x: float, a: float, b: float) -> float:
    """P(X > x)."""
    return _first_answer((_beta_sf_fully,), x, a, b)


def _beta_sf_fully(x: float, a: float, b: float) -> float:
    return _probability(x, a, b, 1.0, 1.0)


def _beta_logcdf(x: float, a: float, b: float) -> float:
    """log P(X <= x)."""
    return _first_answer((_beta_logcdf_fully,), x, a, b)


def _beta_logcdf_fully(x: float, a: float, b: float) -> float:
    return _log_probability(x, a, b, -1.0, 1.0)


def _log_probability(x: float, a: float, b: float, side: float, effort: float) -> float:
    """The log of the upper tail for side 1, of the lower for side -1."""
    all_hold = a >= 1e-30 and a <= 1e+30 and b >= 1e-30 and b <= 1e+30
    if x >= 0.0 and x <= 1.0 and all_hold:
        # Mirror to x <= 1/2, where x is exact
        direction = 0.5 - x
        x_2 = min(x, 1.0 - x)
        direction_below_0 = direction < 0.0
        a_2, b_2 = (b, a) if direction_below_0 else (a, b)
        side_2 = math.copysign(1.0, direction) * side
        ratio = (a_2 + b_2) * x_2 / a_2
        gap = (1.0 - ratio) * a_2
        is_open = x_2 > 0.0
        spread = 1.0 / a_2 + 1.0 / b_2
        is_central = (gap * gap * spread + 4.0) * spread <= 0.25
        difference = a_2 - gap
        one_holds = gap < 0.0 or a_2 < 0.25
        one_holds_2 = effort == 1.0 or not (difference <= 8.0 and one_holds)
        is_outer = is_open and not is_central and one_holds_2
        is_series = difference <= 1.5 and one_holds
        outcome = (-math.inf if side_2 < 0.0 else 0.0) if x_2 == 0.0 else math.nan
        if is_open and is_central:
            exponent, factor, side_3, _ = _central_tail(x_2, a_2, b_2)
            outcome_2 = _log_on_side(exponent, factor, side_3, side_2)
        else:
            outcome_2 = outcome
        if is_outer and is_series:
            exponent, factor, side_3 = _small_shape_tail(x_2, a_2, b_2)
            outcome = _log_on_side(exponent, factor, side_3, side_2)
        else:
            outcome = outcome_2
        if is_outer and not is_series:
            exponent, factor, side_3 = _fraction_tail(x_2, a_2, b_2)
            return _log_on_side(exponent, factor, side_3, side_2)
        return outcome
    return math.nan


def _log_on_side(exponent: float, factor: float, side: float, wanted: float) -> float:
    """The log of the wanted tail, from the one on `side`."""
    if side == wanted:
        return math.log(factor) + exponent
    return math.log1p(-(_exp(exponent) * factor))


def _beta_logsf(x: float, a: float, b: float) -> float:
    """log P(X > x)."""
    return _first_answer((_beta_logsf_fully,), x, a, b)


def _beta_logsf_fully(x: float, a: float, b: float) -> float:
    return _log_probability(x, a, b, 1.0, 1.0)


def _beta_ppf(q: float, a: float, b: float) -> float:
    """The x with P(X <= x) = q."""
    return _first_answer(
        (_beta_ppf_by_median, _beta_ppf_by_series, _beta_ppf_by_quick_step, _beta_ppf_by_slow_step,
        _beta_ppf_by_search), q, a, b
    )


def _beta_ppf_by_median(q: float, a: float, b: float) -> float:
    """The quantile where a formula for the median gives it, else NaN."""
    return _by_median(q, a, b, -1.0)


def _by_median(q: float, a: float, b: float, side: float) -> float:
    """The quantile where a formula for the median gives it, else NaN."""
    if q == 0.5:
        return _direct_median(a, b)
    return math.nan


def _direct_median(a: float, b: float) -> float:
    """The median, or NaN where it takes iteration."""
    smaller = min(a, b)
    all_hold = a >= 1e-30 and a <= 1e+30 and b >= 1e-30 and b <= 1e+30
    if all_hold:
        if smaller >= 64.0:
            total = a + b
            spread = 1.0 / a + 1.0 / b
            balance = (b - a) / total
            square = balance * balance
            largest = spread
            holds = largest <= 0.004
            if largest <= 0.0001:
                rest = (
                    (-0.0007250766872979428 * square + 0.007836152837526283) * spread +
                    (-0.002469135802306615 * square + 0.02222222222127199)
                )
            elif holds:
                median = (
                    ((-0.00017790057199905596 * square + 0.0004898316919495355) * square -
                    0.0004575787253158601) * square + 0.0007908320535373812
                )
                product = (
                    (median * spread + ((0.0008034487608938348 * square - 0.0015285055324405004)
                    * square + 0.007936512180398626)) * spread
                )
                rest = product + (-0.0024691358040066333 * square + 0.02222222222127365)
            else:
                median = (
                    (((3.1245933149864816e-05 * square - 0.00011271501023859077) * square +
                    0.00013580632000619004) * square - 0.0008252283499529409) * square -
                    0.0004690906244429363
                )
                median_2 = (
                    ((-0.00017759559953808992 * square + 0.0004892396692822104) * square -
                    0.00045265036439582663) * square + 0.0007936514142508315
                )
                product = (
                    (((-0.0002811419451876777 * square - 0.0001174747023335837) * spread +
                    median) * spread + median_2) * spread
                )
                product_2 = (
                    (product + ((0.0008034490089489129 * square - 0.0015285127529357015) *
                    square + 0.007936507937014732)) * spread
                )
                rest = product_2 + (-0.0024691358024340917 * square + 0.02222222222222639)
            # Kerman's fraction, with the later terms of the series in its numerator
            return (rest * spread * balance - 0.3333333333333333 + a) / (total - 0.6666666666666666)
        is_whole = float(math.floor(smaller)) == smaller
        if is_whole:
            larger = max(a, b)
            place = smaller - 1.0
            shifted = place * 0.5 + larger
            inverse_square = 1.0 / (shifted * shifted)
            if larger >= 2000.0:
                place_2 = int(place)
                slope = (
                    (_MEDIAN_2[place_2] * inverse_square + _MEDIAN_1[place_2]) * inverse_square +
                    _MEDIAN_0[place_2]
                )
            else:
                place_2 = int(place)
                total = (
                    (_MEDIAN_8[place_2] * inverse_square + _MEDIAN_7[place_2]) * inverse_square +
                    _MEDIAN_6[place_2]
                )
                product = (
                    ((total * inverse_square + _MEDIAN_5[place_2]) * inverse_square +
                    _MEDIAN_4[place_2]) * inverse_square
                )
                product_2 = (
                    ((product + _MEDIAN_3[place_2]) * inverse_square + _MEDIAN_2_2[place_2]) *
                    inverse_square
                )
                slope = (product_2 + _MEDIAN_1_2[place_2]) * inverse_square + _MEDIAN_0_2[place_2]
            median = 1.0 / (slope * shifted + 0.5)
            # The median, 1/2 or 1 - median, as b - a is positive, zero or negative
            difference = b - a
            sign = difference / (abs(difference) + 1e-300)
            return median * sign + (0.5 - 0.5 * sign)
        return 0.5 if a == b else math.nan
    return math.nan


def _beta_ppf_by_series(q: float, a: float, b: float) -> float:
    """The quantile where the series for large shapes gives it, else NaN."""
    return _by_series(q, a, b, -1.0)


def _by_series(q: float, a: float, b: float, side: float) -> float:
    """The quantile where the series for large shapes gives it, else NaN."""
    all_hold = a >= 1e-30 and a <= 1e+30 and b >= 1e-30 and b <= 1e+30
    is_inside = q > 0.0 and q < 1.0 and all_hold
    if is_inside:
        return _series_quantile(q, a, b, side)
    return math.nan


def _series_quantile(q: float, a: float, b: float, side: float) -> float:
    """The quantile, for 0 < q < 1, or NaN beyond the reach of the series."""
    spread = 1.0 / a + 1.0 / b
    if spread <= 0.01:
        normal_quantile = _normal_quantile(min(q, 1.0 - q))
        eta = math.copysign(normal_quantile, (0.5 - q) * side) * math.sqrt(spread)
        eta_square = eta * eta
        reach = eta_square + spread
        if reach <= 0.01:
            total = a + b
            balance = (b - a) / total
            balance_square = balance * balance
            largest = reach
            holds = largest <= 0.001
            if largest <= 1e-06:
                total_2 = (
                    (-0.25694444773179903 * balance_square + 0.06249999135058871) * spread +
                    1.0000000000000009
                )
                total_3 = (
                    (-0.11697532174517425 * balance_square + 0.10833333845860965) * spread +
                    0.33333333333333537
                )
                product = (
                    ((0.021296300687555964 * balance_square - 0.025000004334250297) * eta_square +
                    total_3) * eta_square
                )
                product_2 = (
                    (product + ((0.0530864145072426 * balance_square - 0.03333331988583861) * spread
                    - 0.33333333333333803) * spread) * balance
                )
                outcome = (
                    ((0.0902777845566492 * balance_square - 0.06250000129223693) * eta_square +
                    total_2) * eta + product_2
                )
            elif holds:
                odd = (
                    ((-0.002952059932670796 * balance_square + 0.007495873130687482) *
                    balance_square - 0.00583515951649706) * balance_square +
                    0.0012615509603555476
                )
                odd_2 = (
                    ((2.422003727383853e-07 * balance_square + 0.0045277109392883085) *
                    balance_square - 0.007551664838908466) * balance_square +
                    0.0032551655068048953
                )
                product = (
                    ((8.646178436306165e-05 * balance_square - 9.353767612720229e-05) *
                    eta_square + (odd * spread + odd_2)) * eta_square
                )
                odd = (
                    ((0.012349470521113301 * balance_square - 0.02956922395179888) *
                    balance_square + 0.020695293465521115) * balance_square -
                    0.0015051919586686088
                )
                product_2 = (
                    (odd * spread + ((-0.04046424895549882 * balance_square +
                    0.06006944468019833) * balance_square - 0.013020833609564552)) * spread
                )
                odd = (
                    ((-9.118485499442299e-11 * balance_square + 2.426431377768057e-10) *
                    balance_square + 0.09027777762059376) * balance_square -
                    0.062499999983907296
                )
                odd_2 = (
                    ((-0.009776951065195725 * balance_square + 0.02161152001264187) *
                    balance_square - 0.009249125591116068) * balance_square -
                    0.0006104326351656697
                )
                product_3 = (
                    (odd_2 * spread + ((0.05296907279893672 * balance_square -
                    0.06605903148939916) * balance_square + 0.0019531249808981074)) * spread
                )
                total_2 = (
                    (product_3 + (-0.25694444444398423 * balance_square + 0.0625000000000946)) *
                    spread + 1.0
                )
                product_3 = (
                    ((0.0008859383838673785 * balance_square - 0.00191870671604825) *
                    balance_square + 0.0010916177185944975) * eta_square
                )
                product_4 = (
                    ((-0.011685961199828197 * balance_square + 0.023568380517192487) *
                    balance_square - 0.013073041166120214) * spread
                )
                product_5 = (
                    ((0.029812875969003477 * balance_square - 0.054796833824051795) *
                    balance_square + 0.020459252616195616) * spread
                )
                total_3 = (
                    (product_5 + (-0.11697531014647458 * balance_square + 0.10833333595325521))
                    * spread + (1.591258022745054e-13 * balance_square + 0.33333333333313914)
                )
                product_5 = (
                    ((product_3 + (product_4 + (0.021296296346467524 * balance_square -
                    0.02500000009869533))) * eta_square + total_3) * eta_square
                )
                product_3 = (
                    ((-0.008042608484908875 * balance_square + 0.012870435193639278) *
                    balance_square + 0.002383995624045782) * spread
                )
                product_4 = (
                    (product_3 + ((-3.963297846939628e-09 * balance_square +
                    0.053086426203009414) * balance_square - 0.03333333527309655)) * spread
                )
                total_3 = (
                    product_5 + (product_4 + ((1.668208906844326e-12 * balance_square -
                    2.2135172623068724e-12) * balance_square - 0.33333333333310505)) * spread
                )
                outcome = (
                    ((product + (product_2 + odd)) * eta_square + total_2) * eta + total_3 *
                    balance
                )
            else:
                odd = (
                    ((0.0002201652916321617 * balance_square - 0.00047327913310964587) *
                    balance_square + 0.00030123735729821135) * balance_square -
                    7.301733704128683e-05
                )
                odd_2 = (
                    ((0.0001611771582918695 * balance_square - 0.0004297429712750472) *
                    balance_square + 0.0003650277257042734) * balance_square -
                    0.00012200375928667327
                )
                odd_3 = (
                    (((0.0012189022059258421 * balance_square - 0.004215549175116771) *
                    balance_square + 0.005202949800689298) * balance_square -
                    0.0026141626116238186) * balance_square + 0.00027647395287317
                )
                odd_4 = (
                    (((-2.1340950854976406e-06 * balance_square - 0.0029463339146185035) *
                    balance_square + 0.007490218220204012) * balance_square -
                    0.005832756503997101) * balance_square + 0.001261378623882499
                )
                odd_5 = (
                    ((9.381556701250196e-10 * balance_square + 0.0045283544134716415) *
                    balance_square - 0.0075520817566852045) * balance_square +
                    0.0032552079154406556
                )
                total_2 = (odd_3 * spread + odd_4) * spread + odd_5
                odd_3 = (
                    (((-0.003146600160783273 * balance_square + 0.010489986211542577) *
                    balance_square - 0.01190869879864097) * balance_square +
                    0.00486497184330533) * balance_square + 2.648117078436947e-05
                )
                odd_4 = (
                    ((0.0123449442159272 * balance_square - 0.02956094813967584) *
                    balance_square + 0.02069154303218841) * balance_square -
                    0.0015055418232797363
                )
                odd_5 = (
                    (((8.480593461899511e-09 * balance_square - 1.702915335626273e-08) *
                    balance_square - 0.040464238184833676) * balance_square +
                    0.060069442072959084) * balance_square - 0.013020833255657276
                )
                odd_6 = (
                    ((-1.8313598349797983e-12 * balance_square + 4.035620980015211e-12) *
                    balance_square + 0.09027777777472976) * balance_square - 0.06249999999916552
                )
                total_3 = ((odd_3 * spread + odd_4) * spread + odd_5) * spread + odd_6
                product = (
                    (((odd * spread + odd_2) * eta_square + total_2) * eta_square + total_3) *
                    eta_square
                )
                odd = (
                    (((0.0016739897928733137 * balance_square - 0.005311181886399954) *
                    balance_square + 0.004892257493752367) * balance_square +
                    0.0005589325510380298) * balance_square - 3.868451981137736e-05
                )
                odd_2 = (
                    ((-0.009775162445876099 * balance_square + 0.02161008248545805) *
                    balance_square - 0.009253254039829227) * balance_square -
                    0.0006103662202312791
                )
                total_2 = (
                    (0.052969071000934766 * balance_square - 0.06605902738358999) *
                    balance_square + 0.0019531250768224794
                )
                odd_3 = (
                    ((2.4372964447015036e-12 * balance_square - 3.102210559333046e-12) *
                    balance_square - 0.25694444444330433) * balance_square +
                    0.062499999999797516
                )
                product_2 = (
                    (((odd * spread + odd_2) * spread + total_2) * spread + odd_3) * spread
                )
                even = (
                    ((2.7878123142416782e-05 * balance_square - 8.808818473970983e-05) *
                    balance_square + 9.626534836779914e-05) * balance_square -
                    3.1144230835889295e-05
                )
                even_2 = (
                    ((-0.000675564600686946 * balance_square + 0.002061325026447549) *
                    balance_square - 0.002138774745261872) * balance_square +
                    0.0008372878536384381
                )
                product_3 = (
                    ((-0.0002713508714671902 * balance_square + 0.00028449034685985343) * spread
                    + even_2) * spread
                )
                total_2 = (
                    even * eta_square + (product_3 + ((0.0008855066680269689 * balance_square -
                    0.0019179905669451912) * balance_square + 0.0010912718673605174))
                )
                even = (
                    ((0.0022756843264518088 * balance_square - 0.005169275854227056) *
                    balance_square + 0.0037692967260899274) * balance_square -
                    0.000707980375404388
                )
                even_2 = (
                    ((0.004159201293795301 * balance_square - 0.012208647063735052) *
                    balance_square + 0.011835201662478497) * balance_square -
                    0.003957660978231041
                )
                even_3 = (
                    (((-7.137429172906038e-08 * balance_square + 2.2902684303495884e-07) *
                    balance_square - 0.011681841475613587) * balance_square +
                    0.023561645546381852) * balance_square - 0.013070446146859828
                )
                product_3 = ((even * spread + even_2) * spread + even_3) * spread
                total_3 = (
                    total_2 * eta_square + (product_3 + ((7.041260906429916e-11 * balance_square
                    + 0.021296296245143186) * balance_square - 0.025000000005612682))
                )
                even = (
                    ((-0.006558156236135117 * balance_square + 0.018204853276432263) *
                    balance_square - 0.014940407447960019) * balance_square +
                    0.0013872007557734867
                )
                product_3 = (
                    (((0.001224045364306925 * balance_square - 0.0009397761108401384) *
                    balance_square - 0.0005563391138171239) * spread + even) * spread
                )
                even = (
                    (((7.345244259635102e-08 * balance_square + 1.6926700037556136e-07) *
                    balance_square + 0.029805889159831424) * balance_square -
                    0.054789271104956024) * balance_square + 0.020461296428611928
                )
                even_2 = (
                    (((2.4245421745367297e-10 * balance_square - 1.3830973173620581e-09) *
                    balance_square + 1.9445819084644835e-09) * balance_square -
                    0.11697530949463501) * balance_square + 0.10833333339385623
                )
                product_4 = ((product_3 + even) * spread + even_2) * spread
                total_2 = (
                    total_3 * eta_square + (product_4 + ((-3.191368086614907e-13 *
                    balance_square + 2.8025329902541663e-13) * balance_square +
                    0.33333333333332266))
                )
                even = (
                    ((0.0011582717031731419 * balance_square - 0.0029897610238618006) *
                    balance_square + 0.0012933762432616998) * balance_square +
                    0.001190726321035004
                )
                even_2 = (
                    ((1.6881873763765437e-07 * balance_square - 0.008044543170138457) *
                    balance_square + 0.012874876797573468) * balance_square +
                    0.0023809464469589066
                )
                product_3 = (
                    (((-0.000990034587778818 * balance_square - 0.00026801015896026976) * spread
                    + even) * spread + even_2) * spread
                )
                even = (
                    ((-1.2245158671907782e-09 * balance_square + 1.8624442615393759e-09) *
                    balance_square + 0.05308641903789239) * balance_square - 0.03333333329098972
                )
                even_2 = (
                    (((-1.258902391192309e-12 * balance_square + 5.2678701661053365e-12) *
                    balance_square - 5.876389182348337e-12) * balance_square +
                    2.0382338290393464e-12) * balance_square - 0.3333333333334501
                )
                product_4 = (
                    (total_2 * eta_square + ((product_3 + even) * spread + even_2) * spread) *
                    balance
                )
                outcome = (product + (product_2 + 0.9999999999999999)) * eta + product_4
            return (outcome / spread + a) / total
        return math.nan
    return math.nan


def _normal_quantile(tail: float) -> float:
    """The z >= 0 with P(Z > z) = tail, for 0 < tail <= 1/2."""
    excess = math.sqrt(-2.0 * math.log(tail)) - 1.1774100225154747
    return (
        excess * (_polynomial(excess, _NORMAL_QUANTILE_NUMERATOR) / _polynomial(excess,
        _NORMAL_QUANTILE_DENOMINATOR))
    )


def _beta_ppf_by_quick_step(q: float, a: float, b: float) -> float:
    """The quantile where one quick evaluation of the tail is enough, else NaN."""
    return _by_quick_step(q, a, b, -1.0)


def _by_quick_step(q: float, a: float, b: float, side: float) -> float:
    """The quantile where one quick evaluation of the tail is enough, else NaN."""
    all_hold = a >= 1e-30 and a <= 1e+30 and b >= 1e-30 and b <= 1e+30
    one_holds = q == 0.0 or q == 1.0
    a_is_1 = a == 1.0
    if not (q >= 0.0 and q <= 1.0 and all_hold):
        return math.nan
    if one_holds:
        return abs(q) if side < 0.0 else 1.0 - q
    if a_is_1:
        log_upper = math.log(q) if side > 0.0 else math.log1p(-q)
        return -math.expm1(log_upper / b)
    return _stepped_quantile(q, a, b, side, 0.0)


def _stepped_quantile(q: float, a: float, b: float, side: float, effort: float) -> float:
    """The quantile for 0 < q < 1, if it suits this effort and one tail at the guess is enough."""
    # The tail is slow for a tiny shape, and past the median of a small one
    smaller = min(a, b)
    product = (0.5 - q) * side
    is_past_median = product * (b - a) >= 0.0
    seems_slow = smaller < 0.25 or (is_past_median and smaller < 8.0)
    suits = (seems_slow and effort == 1.0) or (not seems_slow and effort == 0.0)
    if suits:
        side_above_0 = side > 0.0
        difference = 1.0 - q
        lower, upper = (difference, q) if side_above_0 else (q, difference)
        normal_quantile = _normal_quantile(min(q, difference))
        odds, peak = _first_guess(math.copysign(normal_quantile, product), lower, upper, a, b)
        is_mirrored = odds > 1.0
        x = min(odds, 1.0) / (odds + 1.0)
        first, second = (b, a) if is_mirrored else (a, b)
        first_2, second_2 = (upper, lower) if is_mirrored else (lower, upper)
        residual, slope = _miss(x, first, second, first_2, second_2, peak, effort)
        quotient = residual / slope
        newton = -quotient
        is_near = abs(quotient) * 0.5 + abs(residual) <= 0.022
        x_2 = _last_step(x, first, first + second, residual, slope)
        return (
            (1.0 - x_2 if is_mirrored else x_2) if is_near or (x <= 8.900295434028806e-308 and
            newton < 0.0) else math.nan
        )
    return math.nan


def _first_guess(z: float, lower: float, upper: float, a: float, b: float) -> tuple[float, float]:
    """The odds x/(1 - x) at the quantile, roughly, and the peak density if it is needed."""
    is_central = (z * z + 4.0) * (1.0 / a + 1.0 / b) <= 0.15
    by_cube_roots = _cube_root_odds(z, a, b)
    if is_central:
        return by_cube_roots, math.nan
    total = a + b
    binomial_peak = _binomial_peak(a, b)
    peak = binomial_peak * (a * b / total)
    # p log((p + q)/p) + q log((p + q)/q), from the smaller of p/q and q/p
    smaller = min(a, b)
    odds = smaller / max(a, b)
    log_powers = math.log1p(odds) * total - math.log(odds) * smaller
    exponent = (math.log(a / peak * lower) - log_powers) / a
    least = _exp(min(max(exponent, -700.0), 700.0))
    exponent = (log_powers - math.log(b / peak * upper)) / b
    most = _exp(min(max(exponent, -700.0), 700.0))
    below = total / (a + 1.0) * least
    above = total / (b + 1.0) / most
    is_low = below < 0.27
    smaller = min(max(by_cube_roots, least), most)
    if is_low:
        shrinkage = _shrinkage(below, a, total)
        outcome = least / shrinkage
    else:
        outcome = smaller
    if not is_low and above < 0.27:
        shrinkage = _shrinkage(above, b, total)
        outcome_2 = most * shrinkage
    else:
        outcome_2 = outcome
    return outcome_2, peak


def _cube_root_odds(z: float, a: float, b: float) -> float:
    """Paulson's approximation: the odds are a ratio of gamma variables, with normal cube roots."""
    first = 1.0 / (9.0 * max(a, 0.3))
    second = 1.0 / (9.0 * max(b, 0.3))
    left = 1.0 - first
    right = 1.0 - second
    left_square = left * left
    z_square = z * z
    below = left_square - z_square * first
    above = right * right - z_square * second
    product = abs(z) * math.sqrt(max(first * above + left_square * second, 0.0))
    middle = left * right + product
    # The root of a quadratic, in the form that does not cancel
    cube_root = below / middle if z < 0.0 else middle / max(above, 1e-30)
    return cube_root * cube_root * cube_root * second / first


def _shrinkage(first: float, a: float, total: float) -> float:
    """The bound over the true odds, from the series of the tail, whose first term is given."""
    total_2 = a + 1.0
    second = 0.5 - (total_2 * total_2 / total + 1.0) / (2.0 * a + 4.0)
    difference = 1.0 - first
    return difference - max(second, -1.0) * first * first / difference


def _miss(
    x: float, a: float, b: float, lower: float, upper: float, peak: float, effort: float
) -> tuple[float, float]:
    """How far the nearer tail at x <= 1/2 is from its target, `lower` or `upper`."""
    ratio = (a + b) * x / a
    gap = (1.0 - ratio) * a
    spread = 1.0 / a + 1.0 / b
    is_central = (gap * gap * spread + 4.0) * spread <= 0.25
    difference = a - gap
    is_above = gap < 0.0
    one_holds = is_above or a < 0.25
    is_outer = not is_central and (effort == 1.0 or not (difference <= 8.0 and one_holds))
    is_series = difference <= 1.5 and one_holds
    if is_central:
        exponent, factor, side, normaliser = _central_tail(x, a, b)
        density = 0.3989422804014327 / (math.sqrt(spread) * normaliser)
        target = lower if side < 0.0 else upper
        if target < 1e-290:
            outcome = math.log(factor) - math.log(target)
        else:
            outcome = math.log(factor / target)
        residual, slope = outcome + exponent, -(side * density / factor)
    else:
        residual, slope = math.nan, math.nan
    if is_outer and is_series:
        log_lower, series = _small_shape_series(x, a, b)
        slope_3 = _exp(b * math.log1p(-x)) * a / series
        # A step from the least odds is the last, and only the lower tail's log is straight
        if log_lower < -0.7 or x <= 8.900295434028806e-308:
            log_target = math.log(lower) if lower < 0.5 else math.log1p(-upper)
            residual_2, slope_2 = log_lower - log_target, slope_3
        else:
            part = math.expm1(log_lower)
            tail = -part
            if upper < 1e-290:
                outcome = math.log(tail) - math.log(upper)
            else:
                outcome = math.log(-(part / upper))
            residual_2, slope_2 = outcome, (part + 1.0) * slope_3 / part
    else:
        residual_2, slope_2 = residual, slope
    if is_outer and not is_series:
        difference = 1.0 - x
        first, second = (difference, x) if is_above else (x, difference)
        first_2, second_2 = (b, a) if is_above else (a, b)
        quotient = _continued_fraction(first, second, first_2, second_2, abs(gap))
        factor = peak * quotient
        log_power = a * math.log(ratio)
        is_far_below = (
            ratio < 0.25 and abs(log_power - math.log2(lower) * 0.6931471805599453) < 600.0
        )
        if is_far_below:
            # The rounding of a·log(ratio) would move x by eps·|log ratio|
            half_power = math.pow(ratio, a * 0.5)
            outcome = math.log(half_power / lower * factor * half_power)
        else:
            target = lower if gap >= 0.0 else upper
            if target < 1e-290:
                outcome_2 = math.log(factor) - math.log(target)
            else:
                outcome_2 = math.log(factor / target)
            outcome = outcome_2 + log_power
        return outcome + b * math.log1p(gap / b), math.copysign(1.0 / quotient, gap)
    return residual_2, slope_2


def _last_step(x: float, a: float, total: float, residual: float, slope: float) -> float:
    """The quantile, from a point x <= 1/2 that is near it."""
    if x <= 8.900295434028806e-308:
        return _exp(-(residual / slope)) * x
    y = 1.0 - x
    shortfall = math.expm1(-residual) / slope
    product = total * x
    gap = a - product
    variance = product * y
    difference = y - x
    product = (-0.125 * gap * gap + -0.5508928571428572 * variance) * gap
    product_2 = (
        (-0.5556547619047619 * variance + (-0.08597470238095238 * difference * difference +
        0.028658234126984126)) * variance
    )
    product_3 = ((product + 0.2251984126984127 * difference * variance) * gap + product_2) * gap
    inverse = (
        ((0.02611607142857143 * difference + 0.0) * difference - 0.017410714285714286) * difference
        + 0.0
    )
    product = (product_3 + (0.26086309523809526 * difference * variance + inverse) * variance) * gap
    inverse = (
        (((-0.005394345238095238 * difference + 0.0) * difference + 0.005394345238095238) *
        difference + 0.0) * difference - 0.0007192460317460318
    )
    total_2 = (
        (-0.10835813492063492 * variance + (-0.06724950396825397 * difference * difference +
        0.015959821428571427)) * variance + inverse
    )
    inverse = (
        ((0.008072916666666667 * difference + 0.0) * difference - 0.004253472222222222) * difference
        + 0.0
    )
    inverse_2 = (
        ((((0.0005580357142857143 * difference + 0.0) * difference - 0.000744047619047619) *
        difference + 0.0) * difference + 0.00021081349206349207) * difference + 0.0
    )
    product_2 = (
        ((0.024479166666666666 * difference * variance + inverse) * variance + inverse_2) * variance
    )
    product_3 = ((product + total_2 * variance) * gap + product_2) * shortfall
    product = (0.14285714285714285 * gap * gap + 0.5071428571428571 * variance) * gap
    product_2 = (
        (0.34523809523809523 * variance + (0.05863095238095238 * difference * difference -
        0.019543650793650794)) * variance
    )
    product_4 = ((product + -0.18492063492063493 * difference * variance) * gap + product_2) * gap
    inverse = (
        ((-0.013095238095238096 * difference + 0.0) * difference + 0.00873015873015873) * difference
        + 0.0
    )
    product = (
        (product_4 + (-0.12023809523809524 * difference * variance + inverse) * variance) * gap
    )
    inverse = (
        (((0.001488095238095238 * difference + 0.0) * difference - 0.001488095238095238) *
        difference + 0.0) * difference + 0.0001984126984126984
    )
    total_2 = (
        (0.0251984126984127 * variance + (0.017162698412698414 * difference * difference -
        0.004067460317460318)) * variance + inverse
    )
    product_2 = (-0.16666666666666666 * gap * gap + -0.4527777777777778 * variance) * gap
    product_4 = (
        (-0.1763888888888889 * variance + (-0.03333333333333333 * difference * difference +
        0.011111111111111112)) * variance
    )
    product_5 = ((product_2 + 0.14027777777777778 * difference * variance) * gap + product_4) * gap
    inverse = (
        ((0.004166666666666667 * difference + 0.0) * difference - 0.002777777777777778) * difference
        + 0.0
    )
    total_3 = product_5 + (0.034722222222222224 * difference * variance + inverse) * variance
    product_2 = ((product_3 + (product + total_2 * variance)) * shortfall + total_3) * shortfall
    product = (0.2 * gap * gap + 0.38333333333333336 * variance) * gap
    product_3 = (
        (0.058333333333333334 * variance + (0.0125 * difference * difference -
        0.004166666666666667)) * variance
    )
    product_4 = (
        (product_2 + ((product + -0.09166666666666666 * difference * variance) * gap + product_3)) *
        shortfall
    )
    product = (-0.25 * gap * gap + -0.2916666666666667 * variance) * gap
    product_2 = (product_4 + (product + 0.041666666666666664 * difference * variance)) * shortfall
    product = (
        (product_2 + (0.3333333333333333 * gap * gap + 0.16666666666666666 * variance)) * shortfall
    )
    change = math.expm1(((product + -0.5 * gap) * shortfall + 1.0) * shortfall)
    return change * y / (change * x + 1.0) * x + x


def _beta_ppf_by_slow_step(q: float, a: float, b: float) -> float:
    """The quantile where one slow evaluation of the tail is enough, else NaN."""
    return _by_slow_step(q, a, b, -1.0)


def _by_slow_step(q: float, a: float, b: float, side: float) -> float:
    """The quantile where one slow evaluation of the tail is enough, else NaN."""
    all_hold = a >= 1e-30 and a <= 1e+30 and b >= 1e-30 and b <= 1e+30
    one_holds = q == 0.0 or q == 1.0
    a_is_1 = a == 1.0
    if not (q >= 0.0 and q <= 1.0 and all_hold):
        return math.nan
    if one_holds:
        return abs(q) if side < 0.0 else 1.0 - q
    if a_is_1:
        log_upper = math.log(q) if side > 0.0 else math.log1p(-q)
        return -math.expm1(log_upper / b)
    return _stepped_quantile(q, a, b, side, 1.0)


def _beta_ppf_by_search(q: float, a: float, b: float) -> float:
    """Any quantile: of the upper tail for side 1, of the lower for side -1."""
    return _by_search(q, a, b, -1.0)


def _by_search(q: float, a: float, b: float, side: float) -> float:
    """Any quantile: of the upper tail for side 1, of the lower for side -1."""
    all_hold = a >= 1e-30 and a <= 1e+30 and b >= 1e-30 and b <= 1e+30
    one_holds = q == 0.0 or q == 1.0
    a_is_1 = a == 1.0
    if not (q >= 0.0 and q <= 1.0 and all_hold):
        return math.nan
    if one_holds:
        return abs(q) if side < 0.0 else 1.0 - q
    if a_is_1:
        log_upper = math.log(q) if side > 0.0 else math.log1p(-q)
        return -math.expm1(log_upper / b)
    side_above_0 = side > 0.0
    difference = 1.0 - q
    lower, upper = (difference, q) if side_above_0 else (q, difference)
    normal_quantile = _normal_quantile(min(q, difference))
    start, peak = _first_guess(math.copysign(normal_quantile, (0.5 - q) * side), lower, upper, a, b)
    odds = start
    residual = 0.0
    slope = 0.0
    for _ in range(40):
        is_mirrored = odds > 1.0
        x = min(odds, 1.0) / (odds + 1.0)
        first, second = (b, a) if is_mirrored else (a, b)
        first_2, second_2 = (upper, lower) if is_mirrored else (lower, upper)
        residual_2, slope_2 = _miss(x, first, second, first_2, second_2, peak, 1.0)
        quotient = residual_2 / slope_2
        newton = -quotient
        is_near = abs(quotient) * 0.5 + abs(residual_2) <= 0.022
        is_done = is_near or (x <= 8.900295434028806e-308 and newton < 0.0)
        if is_done:
            outcome = odds
        else:
            # Exact where the log of the tail is straight, or is an exponential
            bend = max(-((first - (a + b) * x - slope_2) * quotient), -0.75)
            bend_2 = math.copysign(max(abs(bend), 1e-09), bend)
            change = min(max(-(math.log1p(bend_2) / bend_2 * quotient), -700.0), 700.0)
            outcome = min(
                max(odds * _exp(-change if is_mirrored else change), 8.900295434028806e-308),
                1.1235582092889474e+307
            )
        odds, residual, slope, done = outcome, residual_2, slope_2, is_done
        if done:
            break
    else:
        odds = math.nan
        residual = math.nan
        slope = math.nan
    is_mirrored = odds > 1.0
    first, second = (b, a) if is_mirrored else (a, b)
    x = _last_step(min(odds, 1.0) / (odds + 1.0), first, first + second, residual, slope)
    return 1.0 - x if is_mirrored else x


def _beta_isf(q: float, a: float, b: float) -> float:
    """The x with P(X > x) = q."""
    return _first_answer(
        (_beta_isf_by_median, _beta_isf_by_series, _beta_isf_by_quick_step, _beta_isf_by_slow_step,
        _beta_isf_by_search), q, a, b
    )


def _beta_isf_by_median(q: float, a: float, b: float) -> float:
    """The quantile where a formula for the median gives it, else NaN."""
    return _by_median(q, a, b, 1.0)


def _beta_isf_by_series(q: float, a: float, b: float) -> float:
    """The quantile where the series for large shapes gives it, else NaN."""
    return _by_series(q, a, b, 1.0)


def _beta_isf_by_quick_step(q: float, a: float, b: float) -> float:
    """The quantile where one quick evaluation of the tail is enough, else NaN."""
    return _by_quick_step(q, a, b, 1.0)


def _beta_isf_by_slow_step(q: float, a: float, b: float) -> float:
    """The quantile where one slow evaluation of the tail is enough, else NaN."""
    return _by_slow_step(q, a, b, 1.0)


def _beta_isf_by_search(q: float, a: float, b: float) -> float:
    """Any quantile: of the upper tail for side 1, of the lower for side -1."""
    return _by_search(q, a, b, 1.0)


def _beta_median(a: float, b: float) -> float:
    """The median."""
    return _first_answer(
        (_beta_median_by_median, _beta_median_by_series, _beta_median_by_quick_step,
        _beta_median_by_slow_step, _beta_median_by_search), a, b
    )


def _beta_median_by_median(a: float, b: float) -> float:
    """The quantile where a formula for the median gives it, else NaN."""
    return _by_median(0.5, a, b, -1.0)


def _beta_median_by_series(a: float, b: float) -> float:
    """The quantile where the series for large shapes gives it, else NaN."""
    return _by_series(0.5, a, b, -1.0)


def _beta_median_by_quick_step(a: float, b: float) -> float:
    """The quantile where one quick evaluation of the tail is enough, else NaN."""
    return _by_quick_step(0.5, a, b, -1.0)


def _beta_median_by_slow_step(a: float, b: float) -> float:
    """The quantile where one slow evaluation of the tail is enough, else NaN."""
    return _by_slow_step(0.5, a, b, -1.0)


def _beta_median_by_search(a: float, b: float) -> float:
    """Any quantile: of the upper tail for side 1, of the lower for side -1."""
    return _by_search(0.5, a, b, -1.0)


def _max_ignorance(m: float, n: float, q: float) -> float:
    """The rate at which m or fewer events in n trials have probability q."""
    return _first_answer(
        (_max_ignorance_by_median, _max_ignorance_by_series, _max_ignorance_by_quick_step,
        _max_ignorance_by_slow_step, _max_ignorance_by_search), m, n, q
    )


def _max_ignorance_by_median(m: float, n: float, q: float) -> float:
    """The quantile where a formula for the median gives it, else NaN."""
    if m >= 0.0:
        return _by_median(q, m + 1.0, n - m, 1.0)
    return math.nan


def _max_ignorance_by_series(m: float, n: float, q: float) -> float:
    """The quantile where the series for large shapes gives it, else NaN."""
    if m >= 0.0:
        return _by_series(q, m + 1.0, n - m, 1.0)
    return math.nan


def _max_ignorance_by_quick_step(m: float, n: float, q: float) -> float:
    """The quantile where one quick evaluation of the tail is enough, else NaN."""
    if m >= 0.0:
        return _by_quick_step(q, m + 1.0, n - m, 1.0)
    return math.nan


def _max_ignorance_by_slow_step(m: float, n: float, q: float) -> float:
    """The quantile where one slow evaluation of the tail is enough, else NaN."""
    if m >= 0.0:
        return _by_slow_step(q, m + 1.0, n - m, 1.0)
    return math.nan


def _max_ignorance_by_search(m: float, n: float, q: float) -> float:
    """Any quantile: of the upper tail for side 1, of the lower for side -1."""
    m_at_least_0 = m >= 0.0
    rate = _by_search(q, m + 1.0, n - m, 1.0) if m_at_least_0 else math.nan
    all_hold = m == n and m_at_least_0 and m < math.inf and q >= 0.0
    return 1.0 if all_hold and q <= 1.0 else rate


def _max_ignorance_band(m: float, n: float, q: float) -> tuple[float, float]:
    """The rates for 1 - q and q, the lower one first. 1 - q is never rounded."""
    tail = 1.0 - q if q > 0.5 else q
    band_end = _band_end(m, n, tail, -1.0)
    band_end_2 = _band_end(m, n, tail, 1.0)
    return band_end, band_end_2


def _band_end(m: float, n: float, q: float, side: float) -> float:
    """One end of the band."""
    return _first_answer(
        (_band_end_by_median, _band_end_by_series, _band_end_by_quick_step, _band_end_by_slow_step,
        _band_end_by_search), m, n, q, side
    )


def _band_end_by_median(m: float, n: float, q: float, side: float) -> float:
    """The quantile where a formula for the median gives it, else NaN."""
    if m >= 0.0:
        return _by_median(q, m + 1.0, n - m, side)
    return math.nan


def _band_end_by_series(m: float, n: float, q: float, side: float) -> float:
    """The quantile where the series for large shapes gives it, else NaN."""
    if m >= 0.0:
        return _by_series(q, m + 1.0, n - m, side)
    return math.nan


def _band_end_by_quick_step(m: float, n: float, q: float, side: float) -> float:
    """The quantile where one quick evaluation of the tail is enough, else NaN."""
    if m >= 0.0:
        return _by_quick_step(q, m + 1.0, n - m, side)
    return math.nan


def _band_end_by_slow_step(m: float, n: float, q: float, side: float) -> float:
    """The quantile where one slow evaluation of the tail is enough, else NaN."""
    if m >= 0.0:
        return _by_slow_step(q, m + 1.0, n - m, side)
    return math.nan


def _band_end_by_search(m: float, n: float, q: float, side: float) -> float:
    """Any quantile: of the upper tail for side 1, of the lower for side -1."""
    m_at_least_0 = m >= 0.0
    rate = _by_search(q, m + 1.0, n - m, side) if m_at_least_0 else math.nan
    all_hold = m == n and m_at_least_0 and m < math.inf and q >= 0.0
    return 1.0 if all_hold and q <= 1.0 else rate


# The same operations on a block of elements.


def _beta_cdf_quickly_block(x: _Row, a: _Row, b: _Row) -> _Row:
    is_long = (
        np.maximum(np.float64(x.size), np.maximum(np.float64(a.size), np.float64(b.size))) > 20000.0
    )
    return _probability_block(x, a, b, np.float64(-1.0), _select(is_long, 0.0, 1.0))


def _probability_block(x: _Row, a: _Row, b: _Row, side: _Row, effort: _Row) -> _Row:
    all_hold = _both(_both(_both(a >= 1e-30, a <= 1e+30), b >= 1e-30), b <= 1e+30)
    return _patch(
        _both(_both(x >= 0.0, x <= 1.0), all_hold), (_probability_valid_block, x, a, b, side,
        effort), np.float64(math.nan)
    )


def _probability_valid_block(x: _Row, a: _Row, b: _Row, side: _Row, effort: _Row) -> _Row:
    # Mirror to x <= 1/2, where x is exact
    direction = 0.5 - x
    x_2 = np.minimum(x, 1.0 - x)
    a_2, b_2 = _swapped(direction < 0.0, a, b)
    side_2 = np.copysign(1.0, direction)
    side_2 *= side
    del direction
    ratio = a_2 + b_2
    ratio *= x_2
    ratio /= a_2
    gap = 1.0 - ratio
    gap *= a_2
    del ratio
    size = abs(gap)
    spread = 1.0 / a_2
    spread += 1.0 / b_2
    distance = size * spread
    # Chernoff's bound: the nearer tail is below exp(-|gap| distance / (2 + 2 distance))
    is_flat = _either((distance + 1.0) * 1500.0 < size * distance, x_2 == 0.0)
    del size, distance
    is_open = ~is_flat
    is_central = (gap * gap * spread + 4.0) * spread <= 0.25
    del spread
    difference = a_2 - gap
    one_holds = _either(gap < 0.0, a_2 < 0.25)
    one_holds_2 = _either(effort == 1.0, ~_both(difference <= 8.0, one_holds))
    is_outer = _both(_both(is_open, ~is_central), one_holds_2)
    del one_holds_2
    is_series = _both(difference <= 1.5, one_holds)
    del difference, one_holds
    outcome = _patch(is_flat, (_probability_valid_flat_block, gap, side_2), np.float64(math.nan))
    del gap, is_flat
    outcome_2 = _patch(
        _both(is_open, is_central), (_probability_valid_central_block, x_2, a_2, b_2, side_2),
        outcome
    )
    del is_open, is_central, outcome
    outcome = _patch(
        _both(is_outer, is_series), (_probability_valid_small_shape_block, x_2, a_2, b_2, side_2),
        outcome_2
    )
    del outcome_2
    return _patch(
        _both(is_outer, ~is_series), (_probability_valid_fraction_block, x_2, a_2, b_2, side_2),
        outcome
    )


def _probability_valid_flat_block(gap: _Row, side: _Row) -> _Row:
    result = np.copysign(0.5, gap * side)
    result += 0.5
    return result


def _probability_valid_central_block(x: _Row, a: _Row, b: _Row, side: _Row) -> _Row:
    exponent, factor, side_2, _ = _central_tail_block(x, a, b)
    return _on_side_block(exponent, factor, side_2, side)


def _central_tail_block(x: _Row, a: _Row, b: _Row) -> tuple[_Row, ...]:
    total, total_lo = _two_sum_block(a, b)
    product, product_lo = _two_product_block(total, x)
    # a - (a + b)x, with no rounding before the terms cancel
    gap = a - product
    gap -= product_lo + total_lo * x
    del total_lo, product, product_lo
    spread = 1.0 / a
    spread += 1.0 / b
    step = -gap
    side = np.copysign(1.0, step)
    del step
    balance = b - a
    balance *= side
    balance /= total
    del total
    size = gap * gap
    size *= spread
    size += 4.0
    size *= spread
    largest = _greatest(size)
    del size
    holds = largest <= 0.02
    if largest <= 0.0001:
        quotient = gap / (a + a - gap)
        square = quotient * quotient
        rest = 0.285722703213041 * square
        rest += 0.39999999992029023
        rest *= square
        rest += 0.6666666666666667
        product = a * square
        product *= rest
        product += gap
        product *= quotient
        del quotient, square, rest
        fraction = gap / (b + b + gap)
        square = fraction * fraction
        rest = 0.285722703213041 * square
        rest += 0.39999999992029023
        rest *= square
        rest += 0.6666666666666667
        deviance_2 = gap - b * square * rest
        deviance_2 *= fraction
        deviance_2 += product
        del product, fraction, square, rest
        zeta_2 = np.sqrt(deviance_2 + deviance_2)
        square = balance * balance
        deviation = np.sqrt(spread)
        eta = zeta_2 * deviation
        eta_square = eta * eta
        total = -1.1022927689594357e-05 * square
        total += 6.613756613756614e-05
        total *= square
        total += 0.00029761904761904765
        total_2 = 7.233796296296296e-05 * square
        total_2 += 0.00043402777777777775
        total_2 *= square
        total_2 += 0.0006510416666666666
        total_2 += -0.0005519851245016718 * spread
        total_3 = 0.001851851851851852 * square
        total_3 -= 0.016666666666666666
        total_3 += total * 4.0 * spread
        total_4 = 0.020833333333333332 * square
        total_4 += 0.0625
        total_4 += total_2 * 3.0 * spread
        del square
        total_5 = total * eta_square
        total_5 += total_3
        total_5 *= eta_square
        total_5 += -0.3333333333333333 + total_3 * 2.0 * spread
        del total, total_3
        total = total_5 * balance
        total += ((-0.00011039702490033436 * eta_square + total_2) * eta_square + total_4) * eta
        del eta, eta_square, total_2, total_5
        deviance, zeta, correction, normaliser = (
            deviance_2, zeta_2, total * deviation, total_4 * spread + 1.0
        )
        del deviance_2, zeta_2, deviation, total_4, total
    elif holds:
        quotient = gap / (a + a - gap)
        square = quotient * quotient
        rest = _horner(square, _ATANH_2)
        product = a * square
        product *= rest
        product += gap
        product *= quotient
        del quotient, square, rest
        fraction = gap / (b + b + gap)
        square = fraction * fraction
        rest = _horner(square, _ATANH_2)
        deviance_2 = gap - b * square * rest
        deviance_2 *= fraction
        deviance_2 += product
        del product, fraction, square, rest
        zeta_2 = np.sqrt(deviance_2 + deviance_2)
        square = balance * balance
        deviation = np.sqrt(spread)
        eta = zeta_2 * deviation
        eta_square = eta * eta
        total = 2.5729854486702406e-07 * square
        total += 5.219238326936345e-07
        total *= square
        total += 5.0407226102742054e-08
        total_2 = -1.1487065034572323e-06 * square
        total_2 -= 7.044887620687759e-07
        total_2 += -1.0753742478464546e-06 * spread
        total_3 = -3.712471153323566e-07 * square
        total_3 -= 1.431720620764019e-06
        total_3 *= square
        total_3 -= 3.8190855597739546e-07
        total_3 += total * 9.0 * spread
        total_4 = _horner(square, _DENSITY)
        total_4 += total_2 * 8.0 * spread
        total_5 = _horner(square, _DENSITY_2)
        total_5 += total_3 * 7.0 * spread
        total_6 = -1.1022927689594357e-05 * square
        total_6 += 6.613756613756614e-05
        total_6 *= square
        total_6 += 0.00029761904761904765
        total_6 += total_4 * 6.0 * spread
        total_7 = 7.233796296296296e-05 * square
        total_7 += 0.00043402777777777775
        total_7 *= square
        total_7 += 0.0006510416666666666
        total_7 += total_5 * 5.0 * spread
        total_8 = 0.001851851851851852 * square
        total_8 -= 0.016666666666666666
        total_8 += total_6 * 4.0 * spread
        product = -1.0753742478464547e-07 * eta_square
        product += total_2
        product *= eta_square
        product += total_4
        product *= eta_square
        product += total_6
        product *= eta_square
        del total_2, total_4, total_6
        total_2 = 0.020833333333333332 * square
        total_2 += 0.0625
        total_2 += total_7 * 3.0 * spread
        del square
        product_2 = total * eta_square
        product_2 += total_3
        product_2 *= eta_square
        product_2 += total_5
        product_2 *= eta_square
        product_2 += total_7
        product_2 *= eta_square
        del total, total_3, total_5, total_7
        product_3 = product + total_8
        product_3 *= eta_square
        product_3 += -0.3333333333333333 + total_8 * 2.0 * spread
        product_3 *= balance
        del eta_square, total_8, product
        deviance, zeta, correction, normaliser = (
            deviance_2, zeta_2, (product_3 + (product_2 + total_2) * eta) * deviation, total_2 *
            spread + 1.0
        )
        del deviance_2, zeta_2, deviation, eta, total_2, product_2, product_3
    else:
        quotient = gap / (a + a - gap)
        square = quotient * quotient
        rest = _horner(square, _ATANH)
        product = a * square
        product *= rest
        product += gap
        product *= quotient
        del quotient, square, rest
        fraction = gap / (b + b + gap)
        square = fraction * fraction
        rest = _horner(square, _ATANH)
        deviance_2 = gap - b * square * rest
        deviance_2 *= fraction
        deviance_2 += product
        del product, fraction, square, rest
        zeta_2 = np.sqrt(deviance_2 + deviance_2)
        square = balance * balance
        deviation = np.sqrt(spread)
        eta = zeta_2 * deviation
        eta_square = eta * eta
        difference = -3.996814214978032e-12 * square
        difference -= 8.310229008671807e-13
        difference *= square
        difference -= 1.6669774925864798e-13
        density = _horner(square, _DENSITY_3)
        total = _horner(square, _DENSITY_4)
        total += difference * 18.0 * spread
        total_2 = _horner(square, _DENSITY_5)
        total_2 += density * 17.0 * spread
        total_3 = _horner(square, _DENSITY_6)
        total_3 += total * 16.0 * spread
        total_4 = _horner(square, _DENSITY_7)
        total_4 += total_2 * 15.0 * spread
        total_5 = _horner(square, _DENSITY_8)
        total_5 += total_3 * 14.0 * spread
        total_6 = _horner(square, _DENSITY_9)
        total_6 += total_4 * 13.0 * spread
        total_7 = _horner(square, _DENSITY_10)
        total_7 += total_5 * 12.0 * spread
        product = difference * eta_square
        product += total
        product *= eta_square
        product += total_3
        product *= eta_square
        product += total_5
        product *= eta_square
        del difference, total, total_3, total_5
        total = _horner(square, _DENSITY_11)
        total += total_6 * 11.0 * spread
        product_2 = density * eta_square
        product_2 += total_2
        product_2 *= eta_square
        product_2 += total_4
        product_2 *= eta_square
        product_2 += total_6
        product_2 *= eta_square
        del density, total_2, total_4, total_6
        total_2 = _horner(square, _DENSITY_12)
        total_2 += total_7 * 10.0 * spread
        total_3 = _horner(square, _DENSITY_13)
        total_3 += total * 9.0 * spread
        total_4 = _horner(square, _DENSITY)
        total_4 += total_2 * 8.0 * spread
        total_5 = _horner(square, _DENSITY_2)
        total_5 += total_3 * 7.0 * spread
        total_6 = -1.1022927689594357e-05 * square
        total_6 += 6.613756613756614e-05
        total_6 *= square
        total_6 += 0.00029761904761904765
        total_6 += total_4 * 6.0 * spread
        total_8 = product + total_7
        total_8 *= eta_square
        total_8 += total_2
        total_8 *= eta_square
        total_8 += total_4
        total_8 *= eta_square
        total_8 += total_6
        del total_7, product, total_2, total_4
        total_2 = 7.233796296296296e-05 * square
        total_2 += 0.00043402777777777775
        total_2 *= square
        total_2 += 0.0006510416666666666
        total_2 += total_5 * 5.0 * spread
        total_4 = product_2 + total
        total_4 *= eta_square
        total_4 += total_3
        total_4 *= eta_square
        total_4 += total_5
        total_4 *= eta_square
        total_4 += total_2
        del total, product_2, total_3, total_5
        total = 0.001851851851851852 * square
        total -= 0.016666666666666666
        total += total_6 * 4.0 * spread
        del total_6
        total_3 = 0.020833333333333332 * square
        total_3 += 0.0625
        total_3 += total_2 * 3.0 * spread
        del square, total_2
        total_2 = total_8 * eta_square
        total_2 += total
        total_2 *= eta_square
        total_2 += -0.3333333333333333 + total * 2.0 * spread
        del total_8, total
        deviance, zeta, correction, normaliser = (
            deviance_2, zeta_2, (total_2 * balance + (total_4 * eta_square + total_3) * eta) *
            deviation, total_3 * spread + 1.0
        )
        del deviance_2, zeta_2, deviation, eta, eta_square, total_4, total_3, total_2
    del gap, spread, balance, largest, holds
    scaled_normal_tail = _scaled_normal_tail_block(zeta)
    del zeta
    return (
        -deviance, scaled_normal_tail + correction * 0.3989422804014327 / normaliser, side,
        normaliser
    )


def _two_sum_block(a: _Row, b: _Row) -> tuple[_Row, _Row]:
    total = a + b
    from_b = total - a
    return total, from_b - total + a - (from_b - b)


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


def _scaled_normal_tail_block(z: _Row) -> _Row:
    mapped = z - 5.0
    mapped /= z + 5.0
    result = _horner(mapped, _NORMAL_TAIL)
    result /= z + 1.0
    return result


def _on_side_block(exponent: _Row, factor: _Row, side: _Row, wanted: _Row) -> _Row:
    agreement = side * wanted
    result = np.exp(exponent)
    result *= factor
    result *= agreement
    result += 0.5 - 0.5 * agreement
    return result


def _probability_valid_small_shape_block(x: _Row, a: _Row, b: _Row, side: _Row) -> _Row:
    exponent, factor, side_2 = _small_shape_tail_block(x, a, b)
    return _on_side_block(exponent, factor, side_2, side)


def _small_shape_tail_block(x: _Row, a: _Row, b: _Row) -> tuple[_Row, _Row, _Row]:
    log_lower, _ = _small_shape_series_block(x, a, b)
    return _patch(
        ~(log_lower < -0.7), (_small_shape_tail_where_block, log_lower), (log_lower,
        np.float64(1.0), np.float64(-1.0))
    )


def _small_shape_series_block(x: _Row, a: _Row, b: _Row) -> tuple[_Row, _Row]:
    scaled = b * x
    total = _repeat(
        _small_shape_series_step_block, 50, (0,), (np.float64(0.0), np.float64(1.0),
        np.float64(0.0)), (scaled, x, a)
    )
    series = a * total
    del total
    scale = b + 1.0
    product = scaled + x
    del scaled
    outcome = _split(
        x < 1e-290, (_small_shape_series_then_block, x, scale), (_small_shape_series_else_block,
        product)
    )
    del scale, product
    log_power = a * outcome
    del outcome
    small_shape_ratio = _small_shape_ratio_block(a, b)
    return log_power + small_shape_ratio + np.log1p(series) - np.log1p(a / b), series + 1.0


def _small_shape_series_step_block(
    total: _Row, term: _Row, power: _Row, scaled: _Row, x: _Row, a: _Row
) -> tuple[_Row, ...]:
    power_2 = power + 1.0
    term_2 = x - scaled / power_2
    term_2 *= term
    addend = term_2 / (a + power_2)
    total_2 = total + addend
    del addend
    power_3 = power_2 + 1.0
    del power_2
    term_3 = x - scaled / power_3
    term_3 *= term_2
    del term_2
    addend = term_3 / (a + power_3)
    total_3 = total_2 + addend
    del total_2, addend
    power_2 = power_3 + 1.0
    del power_3
    term_2 = x - scaled / power_2
    term_2 *= term_3
    del term_3
    addend = term_2 / (a + power_2)
    total_2 = total_3 + addend
    del total_3, addend
    power_3 = power_2 + 1.0
    del power_2
    term_3 = x - scaled / power_3
    term_3 *= term_2
    del term_2
    addend = term_3 / (a + power_3)
    total_3 = total_2 + addend
    del total_2, addend
    power_2 = power_3 + 1.0
    del power_3
    term_2 = x - scaled / power_2
    term_2 *= term_3
    del term_3
    addend = term_2 / (a + power_2)
    total_2 = total_3 + addend
    del total_3, addend
    power_3 = power_2 + 1.0
    del power_2
    term_3 = x - scaled / power_3
    term_3 *= term_2
    del term_2
    addend = term_3 / (a + power_3)
    return total_2 + addend, term_3, power_3, abs(addend) <= 1.3877787807814457e-17


def _small_shape_series_then_block(x: _Row, scale: _Row) -> _Row:
    result = np.log(x)
    result += np.log(scale)
    return result


def _small_shape_series_else_block(product: _Row) -> _Row:
    return np.log(product)


def _small_shape_ratio_block(a: _Row, b: _Row) -> _Row:
    return _first_answers(
        (_small_shape_ratio_small_offset_block, _small_shape_ratio_balanced_block), a, b
    )


def _small_shape_ratio_small_offset_block(a: _Row, b: _Row) -> _Row:
    b_plus_1 = b + 1.0
    a_plus_1 = a + 1.0
    part = -a
    abs_a = abs(a)
    holds = abs_a < 0.5
    holds_2 = abs_a >= 1e-300
    product = a * -2.0
    all_hold = _both(_both(holds, _either(holds_2, part == 0.0)), -product <= a_plus_1)
    return _patch(
        _both(_both(_both(holds, _either(holds_2, a == 0.0)), product <= b_plus_1), all_hold),
        (_small_shape_ratio_small_offset_small_offsets_block, b_plus_1, a, abs_a, a_plus_1, part,
        b), np.float64(math.nan)
    )


def _small_shape_ratio_small_offset_small_offsets_block(
    b_plus_1: _Row, a: _Row, part: _Row, a_plus_1: _Row, part_2: _Row, b: _Row
) -> _Row:
    ratio_excess = _ratio_excess_block(b_plus_1, a)
    product = part * 2.0
    excess = _ratio_excess_block(a_plus_1, part_2)
    # a * log(1/(a + 1))
    subtracted_log_term = np.log1p(a)
    subtracted_log_term *= a
    # Outside these limits, a product above could overflow or underflow.
    in_range = _both(_both(_both(a >= 1e-90, b >= 1e-90), a <= 1e+90), b <= 1e+90)
    log_size = ratio_excess + excess
    log_size -= subtracted_log_term
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    square = product * product
    del product
    total = ratio_excess * ratio_excess
    total *= 7.0
    total += square
    total += square
    total += excess * excess * 8.0
    del ratio_excess, excess, square
    variance = subtracted_log_term * subtracted_log_term
    variance *= 3.0
    variance += total
    del subtracted_log_term, total
    square = log_size * log_size
    allowed = _at_least(square, 1.0)
    allowed_2 = np.minimum(allowed, 4.0 * np.maximum(square, a * a) + 5e-324)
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


def _small_shape_ratio_balanced_block(a: _Row, b: _Row) -> _Row:
    a_plus_b = a + b
    remainder_a, remainder_b, remainder_a_plus_b = _overlay_each(
        _small_factorial_remainder_block, _any_large_remainder_block, _large_remainder_block, (a <
        40.0, a), (b < 40.0, b), (a_plus_b < 40.0, a_plus_b)
    )
    factorial_remainders = remainder_a_plus_b - (remainder_a + remainder_b)
    del remainder_a, remainder_b, remainder_a_plus_b
    # 1/2 * log(Max(1, a + b)/(2*pi*Max(1, a)*Max(1, b)))
    ratio = _at_least(a_plus_b, 1.0)
    ratio *= 0.15915494309189535
    ratio /= _at_least(a, 1.0) * _at_least(b, 1.0)
    log_term = np.log(ratio)
    log_term *= 0.5
    del ratio
    # b * log((a + b)/b)
    log_term_2 = np.log1p(a / b)
    log_term_2 *= b
    # a * log((a + b)/(a*(b + 1)))
    b_plus_1 = b + 1.0
    bottom = a * b_plus_1
    del b_plus_1
    a_minus_1 = a - 1.0
    subtracted_excess = b * a_minus_1
    del a_minus_1
    excess = -subtracted_excess
    log_term_3 = np.copysign(
        np.log1p(abs(subtracted_excess) / np.minimum(a_plus_b, bottom)), excess
    )
    log_term_3 *= a
    del a_plus_b, bottom, subtracted_excess, excess
    # Outside these limits, a product above could overflow or underflow.
    in_range = _both(_both(_both(a >= 1e-90, b >= 1e-90), a <= 1e+90), b <= 1e+90)
    log_size = factorial_remainders + log_term
    log_size += log_term_3
    log_size += log_term_2
    del factorial_remainders
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    total = log_term * log_term
    total *= 3.0
    total += 8.9
    total += log_term_3 * log_term_3 * 9.0
    del log_term, log_term_3
    variance = log_term_2 * log_term_2
    variance *= 4.0
    variance += total
    del log_term_2, total
    square = log_size * log_size
    allowed = _at_least(square, 1.0)
    allowed_2 = np.minimum(allowed, 4.0 * np.maximum(square, a * a) + 5e-324)
    del square, allowed
    accepted = _both(in_range, variance < allowed_2 * 40.0)
    del in_range, variance, allowed_2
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


def _small_shape_tail_where_block(log_lower: _Row) -> tuple[_Row, _Row, _Row]:
    return np.float64(0.0), -np.expm1(log_lower), np.float64(1.0)


def _probability_valid_fraction_block(x: _Row, a: _Row, b: _Row, side: _Row) -> _Row:
    exponent, factor, side_2 = _fraction_tail_block(x, a, b)
    return _on_side_block(exponent, factor, side_2, side)


def _fraction_tail_block(x: _Row, a: _Row, b: _Row) -> tuple[_Row, _Row, _Row]:
    total = a + b
    ratio = total * x
    ratio /= a
    gap = 1.0 - ratio
    gap *= a
    scale = total / a
    outcome = _split(
        x < 1e-290, (_fraction_tail_then_block, x, scale), (_fraction_tail_else_block, ratio)
    )
    del ratio, scale
    binomial_peak = _binomial_peak_block(a, b)
    is_above = gap < 0.0
    first, second = _swapped(is_above, x, 1.0 - x)
    first_2, second_2 = _swapped(is_above, a, b)
    del is_above
    continued_fraction = _continued_fraction_block(first, second, first_2, second_2, abs(gap))
    del first, second, first_2, second_2
    return (
        a * outcome + b * np.log1p(gap / b), binomial_peak * (a * b / total) * continued_fraction,
        -np.copysign(1.0, gap)
    )


def _fraction_tail_then_block(x: _Row, scale: _Row) -> _Row:
    result = np.log(x)
    result += np.log(scale)
    return result


def _fraction_tail_else_block(ratio: _Row) -> _Row:
    return np.log(ratio)


def _binomial_peak_block(a: _Row, b: _Row) -> _Row:
    return _first_answers((_binomial_peak_balanced_block,), a, b)


def _binomial_peak_balanced_block(a: _Row, b: _Row) -> _Row:
    a_plus_b = a + b
    remainder_a, remainder_b, remainder_a_plus_b = _overlay_each(
        _small_factorial_remainder_block, _any_large_remainder_block, _large_remainder_block, (a <
        40.0, a), (b < 40.0, b), (a_plus_b < 40.0, a_plus_b)
    )
    factorial_remainders = remainder_a_plus_b - (remainder_a + remainder_b)
    del remainder_a, remainder_b, remainder_a_plus_b
    # 1/2 * log(Max(1, a + b)/(2*pi*Max(1, a)*Max(1, b)))
    ratio = _at_least(a_plus_b, 1.0)
    ratio *= 0.15915494309189535
    ratio /= _at_least(a, 1.0) * _at_least(b, 1.0)
    del a_plus_b
    log_term = np.log(ratio)
    log_term *= 0.5
    del ratio
    # Outside these limits, a product above could overflow or underflow.
    in_range = _both(_both(_both(a >= 1e-90, b >= 1e-90), a <= 1e+90), b <= 1e+90)
    log_size = factorial_remainders + log_term
    del factorial_remainders
    # Estimate the rounding error, and leave doubtful elements to the next tier.
    variance = log_term * log_term
    variance *= 2.0
    variance += 10.9
    del log_term
    square = log_size * log_size
    allowed = _at_least(square, 1.0)
    del square
    accepted = _both(in_range, variance < allowed * 40.0)
    del in_range, variance, allowed
    size = np.exp(log_size)
    del log_size
    return _nan_unless(accepted, size)


def _continued_fraction_block(x: _Row, y: _Row, a: _Row, b: _Row, gap: _Row) -> _Row:
    total_x = a + b
    total_x *= x
    offset = gap + 1.0
    stride = y + 1.0
    quotient = a / (a + 1.0)
    first = 1.0 / (offset * quotient)
    total = _repeat(
        _continued_fraction_step_block, 50, (0,), (first, first, first, quotient, np.float64(0.0)),
        (b, x, a, total_x, stride, offset)
    )
    del total_x, offset, stride, quotient, first
    return total


def _continued_fraction_step_block(
    total: _Row, term: _Row, inverse: _Row, quotient: _Row, level: _Row, b: _Row, x: _Row, a: _Row,
    total_x: _Row, stride: _Row, offset: _Row
) -> tuple[_Row, ...]:
    level_2 = level + 1.0
    product = level_2 * x
    even = level_2 - b
    even *= product
    even /= a + (2.0 * level + 1.0)
    carried = level * x
    carried += total_x
    carried *= quotient
    carried *= inverse
    carried *= even
    total_2 = 2.0 * level_2
    total_2 += 1.0
    total_2 += a
    quotient_2 = a + level_2
    quotient_2 /= total_2
    inverse_2 = 1.0 / ((level_2 * stride + offset) * quotient_2 + level_2 - even - carried)
    del even
    term_2 = carried * inverse_2
    term_2 *= term
    del carried
    total_3 = total + term_2
    level_3 = level_2 + 1.0
    del level_2
    product_2 = level_3 * x
    even = level_3 - b
    even *= product_2
    even /= total_2
    del total_2
    carried = product + total_x
    carried *= quotient_2
    carried *= inverse_2
    carried *= even
    del product, quotient_2, inverse_2
    total_2 = 2.0 * level_3
    total_2 += 1.0
    total_2 += a
    quotient_2 = a + level_3
    quotient_2 /= total_2
    inverse_2 = 1.0 / ((level_3 * stride + offset) * quotient_2 + level_3 - even - carried)
    del even
    term_3 = carried * inverse_2
    term_3 *= term_2
    del term_2, carried
    total_4 = total_3 + term_3
    del total_3
    level_2 = level_3 + 1.0
    del level_3
    product = level_2 * x
    even = level_2 - b
    even *= product
    even /= total_2
    del total_2
    carried = product_2 + total_x
    carried *= quotient_2
    carried *= inverse_2
    carried *= even
    del product_2, quotient_2, inverse_2
    total_2 = 2.0 * level_2
    total_2 += 1.0
    total_2 += a
    quotient_2 = a + level_2
    quotient_2 /= total_2
    inverse_2 = 1.0 / ((level_2 * stride + offset) * quotient_2 + level_2 - even - carried)
    del even
    term_2 = carried * inverse_2
    term_2 *= term_3
    del term_3, carried
    total_3 = total_4 + term_2
    del total_4
    level_3 = level_2 + 1.0
    del level_2
    even = level_3 - b
    even *= level_3 * x
    even /= total_2
    del total_2
    carried = product + total_x
    carried *= quotient_2
    carried *= inverse_2
    carried *= even
    del product, quotient_2, inverse_2
    quotient_2 = a + level_3
    quotient_2 /= a + (2.0 * level_3 + 1.0)
    inverse_2 = 1.0 / ((level_3 * stride + offset) * quotient_2 + level_3 - even - carried)
    del even
    term_3 = carried * inverse_2
    term_3 *= term_2
    del term_2, carried
    total_2 = total_3 + term_3
    del total_3
    return (
        total_2, term_3, inverse_2, quotient_2, level_3, abs(term_3) <= 1.1102230246251565e-16 *
        total_2
    )


def _beta_cdf_fully_block(x: _Row, a: _Row, b: _Row) -> _Row:
    return _probability_block(x, a, b, np.float64(-1.0), np.float64(1.0))


def _beta_sf_quickly_block(x: _Row, a: _Row, b: _Row) -> _Row:
    is_long = (
        np.maximum(np.float64(x.size), np.maximum(np.float64(a.size), np.float64(b.size))) > 20000.0
    )
    return _probability_block(x, a, b, np.float64(1.0), _select(is_long, 0.0, 1.0))


def _beta_sf_fully_block(x: _Row, a: _Row, b: _Row) -> _Row:
    return _probability_block(x, a, b, np.float64(1.0), np.float64(1.0))


def _beta_logcdf_quickly_block(x: _Row, a: _Row, b: _Row) -> _Row:
    is_long = (
        np.maximum(np.float64(x.size), np.maximum(np.float64(a.size), np.float64(b.size))) > 20000.0
    )
    return _log_probability_block(x, a, b, np.float64(-1.0), _select(is_long, 0.0, 1.0))


def _log_probability_block(x: _Row, a: _Row, b: _Row, side: _Row, effort: _Row) -> _Row:
    all_hold = _both(_both(_both(a >= 1e-30, a <= 1e+30), b >= 1e-30), b <= 1e+30)
    return _patch(
        _both(_both(x >= 0.0, x <= 1.0), all_hold), (_log_probability_valid_block, x, a, b, side,
        effort), np.float64(math.nan)
    )


def _log_probability_valid_block(x: _Row, a: _Row, b: _Row, side: _Row, effort: _Row) -> _Row:
    # Mirror to x <= 1/2, where x is exact
    direction = 0.5 - x
    x_2 = np.minimum(x, 1.0 - x)
    a_2, b_2 = _swapped(direction < 0.0, a, b)
    side_2 = np.copysign(1.0, direction)
    side_2 *= side
    del direction
    ratio = a_2 + b_2
    ratio *= x_2
    ratio /= a_2
    gap = 1.0 - ratio
    gap *= a_2
    del ratio
    is_open = x_2 > 0.0
    spread = 1.0 / a_2
    spread += 1.0 / b_2
    is_central = (gap * gap * spread + 4.0) * spread <= 0.25
    del spread
    difference = a_2 - gap
    one_holds = _either(gap < 0.0, a_2 < 0.25)
    del gap
    one_holds_2 = _either(effort == 1.0, ~_both(difference <= 8.0, one_holds))
    is_outer = _both(_both(is_open, ~is_central), one_holds_2)
    del one_holds_2
    is_series = _both(difference <= 1.5, one_holds)
    del difference, one_holds
    outcome = _patch(
        (x_2 == 0.0), (_log_probability_valid_at_ends_block, side_2), np.float64(math.nan)
    )
    outcome_2 = _patch(
        _both(is_open, is_central), (_log_probability_valid_central_block, x_2, a_2, b_2, side_2),
        outcome
    )
    del is_open, is_central, outcome
    outcome = _patch(
        _both(is_outer, is_series), (_log_probability_valid_small_shape_block, x_2, a_2, b_2,
        side_2), outcome_2
    )
    del outcome_2
    return _patch(
        _both(is_outer, ~is_series), (_log_probability_valid_fraction_block, x_2, a_2, b_2, side_2),
        outcome
    )


def _log_probability_valid_at_ends_block(side: _Row) -> _Row:
    return _select(side < 0.0, -math.inf, 0.0)


def _log_probability_valid_central_block(x: _Row, a: _Row, b: _Row, side: _Row) -> _Row:
    exponent, factor, side_2, _ = _central_tail_block(x, a, b)
    return _log_on_side_block(exponent, factor, side_2, side)


def _log_on_side_block(exponent: _Row, factor: _Row, side: _Row, wanted: _Row) -> _Row:
    return _split(
        side == wanted, (_log_on_side_then_block, factor, exponent), (_log_on_side_else_block,
        exponent, factor)
    )


def _log_on_side_then_block(factor: _Row, exponent: _Row) -> _Row:
    result = np.log(factor)
    result += exponent
    return result


def _log_on_side_else_block(exponent: _Row, factor: _Row) -> _Row:
    return np.log1p(-(np.exp(exponent) * factor))


def _log_probability_valid_small_shape_block(x: _Row, a: _Row, b: _Row, side: _Row) -> _Row:
    exponent, factor, side_2 = _small_shape_tail_block(x, a, b)
    return _log_on_side_block(exponent, factor, side_2, side)


def _log_probability_valid_fraction_block(x: _Row, a: _Row, b: _Row, side: _Row) -> _Row:
    exponent, factor, side_2 = _fraction_tail_block(x, a, b)
    return _log_on_side_block(exponent, factor, side_2, side)


def _beta_logcdf_fully_block(x: _Row, a: _Row, b: _Row) -> _Row:
    return _log_probability_block(x, a, b, np.float64(-1.0), np.float64(1.0))


def _beta_logsf_quickly_block(x: _Row, a: _Row, b: _Row) -> _Row:
    is_long = (
        np.maximum(np.float64(x.size), np.maximum(np.float64(a.size), np.float64(b.size))) > 20000.0
    )
    return _log_probability_block(x, a, b, np.float64(1.0), _select(is_long, 0.0, 1.0))


def _beta_logsf_fully_block(x: _Row, a: _Row, b: _Row) -> _Row:
    return _log_probability_block(x, a, b, np.float64(1.0), np.float64(1.0))


def _beta_ppf_by_median_block(q: _Row, a: _Row, b: _Row) -> _Row:
    return _by_median_block(q, a, b, np.float64(-1.0))


def _by_median_block(q: _Row, a: _Row, b: _Row, side: _Row) -> _Row:
    return _patch((q == 0.5), (_direct_median_block, a, b), np.float64(math.nan))


def _direct_median_block(a: _Row, b: _Row) -> _Row:
    smaller = np.minimum(a, b)
    all_hold = _both(_both(_both(a >= 1e-30, a <= 1e+30), b >= 1e-30), b <= 1e+30)
    return _patch(all_hold, (_direct_median_where_block, smaller, a, b), np.float64(math.nan))


def _direct_median_where_block(smaller: _Row, a: _Row, b: _Row) -> _Row:
    return _split(
        smaller >= 64.0, (_direct_median_where_both_large_block, a, b),
        (_direct_median_where_one_small_block, smaller, a, b)
    )


def _direct_median_where_both_large_block(a: _Row, b: _Row) -> _Row:
    total = a + b
    spread = 1.0 / a
    spread += 1.0 / b
    balance = b - a
    balance /= total
    square = balance * balance
    largest = _greatest(spread)
    holds = largest <= 0.004
    if largest <= 0.0001:
        rest = -0.0007250766872979428 * square
        rest += 0.007836152837526283
        rest *= spread
        rest += -0.002469135802306615 * square + 0.02222222222127199
    elif holds:
        total_2 = _horner(square, _MEDIAN)
        total_2 *= spread
        total_2 += (
            (0.0008034487608938348 * square - 0.0015285055324405004) * square +
            0.007936512180398626
        )
        rest = total_2 * spread
        rest += -0.0024691358040066333 * square + 0.02222222222127365
        del total_2
    else:
        product = -0.0002811419451876777 * square
        product -= 0.0001174747023335837
        product *= spread
        product += _horner(square, _MEDIAN_9)
        product *= spread
        total_2 = 0.0008034490089489129 * square
        total_2 -= 0.0015285127529357015
        total_2 *= square
        total_2 += 0.007936507937014732
        product_2 = _horner(square, _MEDIAN_10)
        product_2 += product
        product_2 *= spread
        product_2 += total_2
        product_2 *= spread
        del product, total_2
        rest = -0.0024691358024340917 * square
        rest += 0.02222222222222639
        rest += product_2
        del product_2
    del square, largest, holds
    # Kerman's fraction, with the later terms of the series in its numerator
    result = rest * spread
    result *= balance
    result -= 0.3333333333333333
    result += a
    result /= total - 0.6666666666666666
    return result


def _direct_median_where_one_small_block(smaller: _Row, a: _Row, b: _Row) -> _Row:
    is_whole = np.floor(smaller) == smaller
    return _split(
        is_whole, (_direct_median_where_one_small_then_block, a, b, smaller),
        (_direct_median_where_one_small_else_block, a, b)
    )


def _direct_median_where_one_small_then_block(a: _Row, b: _Row, smaller: _Row) -> _Row:
    larger = np.maximum(a, b)
    place = smaller - 1.0
    shifted = place * 0.5
    shifted += larger
    inverse_square = 1.0 / (shifted * shifted)
    if _least(larger) >= 2000.0:
        place_2 = place.astype(np.intp)
        slope = _MEDIAN_2_ARRAY.take(place_2, mode="clip")
        slope *= inverse_square
        slope += _MEDIAN_1_ARRAY.take(place_2, mode="clip")
        slope *= inverse_square
        slope += _MEDIAN_0_ARRAY.take(place_2, mode="clip")
        del place_2
    else:
        place_2 = place.astype(np.intp)
        total = _MEDIAN_8_ARRAY.take(place_2, mode="clip")
        total *= inverse_square
        total += _MEDIAN_7_ARRAY.take(place_2, mode="clip")
        total *= inverse_square
        total += _MEDIAN_6_ARRAY.take(place_2, mode="clip")
        product = total * inverse_square
        product += _MEDIAN_5_ARRAY.take(place_2, mode="clip")
        product *= inverse_square
        product += _MEDIAN_4_ARRAY.take(place_2, mode="clip")
        product *= inverse_square
        del total
        product_2 = _MEDIAN_3_ARRAY.take(place_2, mode="clip")
        product_2 += product
        product_2 *= inverse_square
        product_2 += _MEDIAN_2_ARRAY_2.take(place_2, mode="clip")
        product_2 *= inverse_square
        del product
        slope = _MEDIAN_1_ARRAY_2.take(place_2, mode="clip")
        slope += product_2
        slope *= inverse_square
        slope += _MEDIAN_0_ARRAY_2.take(place_2, mode="clip")
        del place_2, product_2
    del larger, place, inverse_square
    median = 1.0 / (slope * shifted + 0.5)
    del shifted, slope
    # The median, 1/2 or 1 - median, as b - a is positive, zero or negative
    difference = b - a
    sign = difference / (abs(difference) + 1e-300)
    del difference
    result = median * sign
    result += 0.5 - 0.5 * sign
    return result


def _direct_median_where_one_small_else_block(a: _Row, b: _Row) -> _Row:
    return _nan_unless(a == b, np.float64(0.5))


def _beta_ppf_by_series_block(q: _Row, a: _Row, b: _Row) -> _Row:
    return _by_series_block(q, a, b, np.float64(-1.0))


def _by_series_block(q: _Row, a: _Row, b: _Row, side: _Row) -> _Row:
    all_hold = _both(_both(_both(a >= 1e-30, a <= 1e+30), b >= 1e-30), b <= 1e+30)
    is_inside = _both(_both(q > 0.0, q < 1.0), all_hold)
    del all_hold
    return _patch(is_inside, (_series_quantile_block, q, a, b, side), np.float64(math.nan))


def _series_quantile_block(q: _Row, a: _Row, b: _Row, side: _Row) -> _Row:
    spread = 1.0 / a
    spread += 1.0 / b
    return _patch(
        (spread <= 0.01), (_series_quantile_large_shapes_block, q, side, spread, a, b),
        np.float64(math.nan)
    )


def _series_quantile_large_shapes_block(
    q: _Row, side: _Row, spread: _Row, a: _Row, b: _Row
) -> _Row:
    normal_quantile = _normal_quantile_block(np.minimum(q, 1.0 - q))
    eta = np.copysign(normal_quantile, (0.5 - q) * side)
    eta *= np.sqrt(spread)
    del normal_quantile
    eta_square = eta * eta
    reach = eta_square + spread
    return _patch(
        (reach <= 0.01), (_series_quantile_large_shapes_where_block, a, b, reach, eta_square,
        spread, eta), np.float64(math.nan)
    )


def _normal_quantile_block(tail: _Row) -> _Row:
    excess = np.sqrt(-2.0 * np.log(tail))
    excess -= 1.1774100225154747
    result = _horner(excess, _NORMAL_QUANTILE_NUMERATOR)
    result /= _horner(excess, _NORMAL_QUANTILE_DENOMINATOR)
    result *= excess
    return result


def _series_quantile_large_shapes_where_block(
    a: _Row, b: _Row, reach: _Row, part: _Row, spread: _Row, eta: _Row
) -> _Row:
    total = a + b
    balance = b - a
    balance /= total
    balance_square = balance * balance
    largest = _greatest(reach)
    holds = largest <= 0.001
    if largest <= 1e-06:
        total_2 = -0.25694444773179903 * balance_square
        total_2 += 0.06249999135058871
        total_2 *= spread
        total_2 += 1.0000000000000009
        total_3 = -0.11697532174517425 * balance_square
        total_3 += 0.10833333845860965
        total_3 *= spread
        total_3 += 0.33333333333333537
        product = 0.021296300687555964 * balance_square
        product -= 0.025000004334250297
        product *= part
        product += total_3
        product *= part
        del total_3
        product_2 = 0.0530864145072426 * balance_square
        product_2 -= 0.03333331988583861
        product_2 *= spread
        product_2 -= 0.33333333333333803
        product_2 *= spread
        product_2 += product
        product_2 *= balance
        del product
        outcome = 0.0902777845566492 * balance_square
        outcome -= 0.06250000129223693
        outcome *= part
        outcome += total_2
        outcome *= eta
        outcome += product_2
        del total_2, product_2
    elif holds:
        total_2 = _horner(balance_square, _ODD)
        total_2 *= spread
        total_2 += _horner(balance_square, _ODD_2)
        product = 8.646178436306165e-05 * balance_square
        product -= 9.353767612720229e-05
        product *= part
        product += total_2
        product *= part
        del total_2
        total_2 = _horner(balance_square, _ODD_3)
        total_2 *= spread
        total_2 += (
            (-0.04046424895549882 * balance_square + 0.06006944468019833) * balance_square -
            0.013020833609564552
        )
        total_3 = _horner(balance_square, _ODD_4)
        total_3 *= spread
        total_3 += (
            (0.05296907279893672 * balance_square - 0.06605903148939916) * balance_square +
            0.0019531249808981074
        )
        total_4 = total_3 * spread
        total_4 += -0.25694444444398423 * balance_square + 0.0625000000000946
        total_4 *= spread
        total_4 += 1.0
        del total_3
        product_2 = total_2 * spread
        product_2 += _horner(balance_square, _ODD_5)
        product_2 += product
        product_2 *= part
        product_2 += total_4
        product_2 *= eta
        del product, total_2, total_4
        product = 0.0008859383838673785 * balance_square
        product -= 0.00191870671604825
        product *= balance_square
        product += 0.0010916177185944975
        product *= part
        product_3 = -0.011685961199828197 * balance_square
        product_3 += 0.023568380517192487
        product_3 *= balance_square
        product_3 -= 0.013073041166120214
        product_3 *= spread
        product_4 = 0.029812875969003477 * balance_square
        product_4 -= 0.054796833824051795
        product_4 *= balance_square
        product_4 += 0.020459252616195616
        product_4 *= spread
        total_2 = -0.11697531014647458 * balance_square
        total_2 += 0.10833333595325521
        total_2 += product_4
        total_2 *= spread
        total_2 += 1.591258022745054e-13 * balance_square + 0.33333333333313914
        del product_4
        product_4 = 0.021296296346467524 * balance_square
        product_4 -= 0.02500000009869533
        product_4 += product_3
        product_4 += product
        product_4 *= part
        product_4 += total_2
        product_4 *= part
        del product, product_3, total_2
        product = -0.008042608484908875 * balance_square
        product += 0.012870435193639278
        product *= balance_square
        product += 0.002383995624045782
        product *= spread
        product_3 = -3.963297846939628e-09 * balance_square
        product_3 += 0.053086426203009414
        product_3 *= balance_square
        product_3 -= 0.03333333527309655
        product_3 += product
        product_3 *= spread
        del product
        total_2 = 1.668208906844326e-12 * balance_square
        total_2 -= 2.2135172623068724e-12
        total_2 *= balance_square
        total_2 -= 0.33333333333310505
        total_2 += product_3
        total_2 *= spread
        total_2 += product_4
        del product_4, product_3
        outcome = total_2 * balance
        outcome += product_2
        del product_2, total_2
    else:
        total_2 = _horner(balance_square, _ODD_6)
        total_2 *= spread
        total_2 += _horner(balance_square, _ODD_7)
        total_2 *= spread
        total_2 += _horner(balance_square, _ODD_8)
        product = _horner(balance_square, _ODD_9)
        product *= spread
        product += _horner(balance_square, _ODD_10)
        product *= part
        product += total_2
        product *= part
        del total_2
        total_2 = _horner(balance_square, _ODD_11)
        total_2 *= spread
        total_2 += _horner(balance_square, _ODD_12)
        total_2 *= spread
        total_2 += _horner(balance_square, _ODD_13)
        product_2 = total_2 * spread
        product_2 += _horner(balance_square, _ODD_14)
        product_2 += product
        product_2 *= part
        del product, total_2
        product = _horner(balance_square, _ODD_15)
        product *= spread
        product += _horner(balance_square, _ODD_16)
        product *= spread
        product_3 = 0.052969071000934766 * balance_square
        product_3 -= 0.06605902738358999
        product_3 *= balance_square
        product_3 += 0.0019531250768224794
        product_3 += product
        product_3 *= spread
        del product
        product = _horner(balance_square, _ODD_17)
        product += product_3
        product *= spread
        product += 0.9999999999999999
        product += product_2
        product *= eta
        del product_2, product_3
        product_2 = -0.0002713508714671902 * balance_square
        product_2 += 0.00028449034685985343
        product_2 *= spread
        product_2 += _horner(balance_square, _EVEN)
        product_2 *= spread
        total_2 = 0.0008855066680269689 * balance_square
        total_2 -= 0.0019179905669451912
        total_2 *= balance_square
        total_2 += 0.0010912718673605174
        total_2 += product_2
        del product_2
        total_3 = _horner(balance_square, _EVEN_2)
        total_3 *= spread
        total_3 += _horner(balance_square, _EVEN_3)
        total_3 *= spread
        total_3 += _horner(balance_square, _EVEN_4)
        total_4 = total_3 * spread
        total_4 += (
            (7.041260906429916e-11 * balance_square + 0.021296296245143186) * balance_square -
            0.025000000005612682
        )
        del total_3
        product_2 = _horner(balance_square, _EVEN_5)
        product_2 *= part
        product_2 += total_2
        product_2 *= part
        product_2 += total_4
        product_2 *= part
        del total_2, total_4
        total_2 = 0.001224045364306925 * balance_square
        total_2 -= 0.0009397761108401384
        total_2 *= balance_square
        total_2 -= 0.0005563391138171239
        total_2 *= spread
        total_2 += _horner(balance_square, _EVEN_6)
        product_3 = total_2 * spread
        product_3 += _horner(balance_square, _EVEN_7)
        product_3 *= spread
        product_3 += _horner(balance_square, _EVEN_8)
        product_3 *= spread
        del total_2
        product_4 = -3.191368086614907e-13 * balance_square
        product_4 += 2.8025329902541663e-13
        product_4 *= balance_square
        product_4 += 0.33333333333332266
        product_4 += product_3
        product_4 += product_2
        product_4 *= part
        del product_2, product_3
        product_2 = -0.000990034587778818 * balance_square
        product_2 -= 0.00026801015896026976
        product_2 *= spread
        product_2 += _horner(balance_square, _EVEN_9)
        product_2 *= spread
        product_3 = _horner(balance_square, _EVEN_10)
        product_3 += product_2
        product_3 *= spread
        product_3 += _horner(balance_square, _EVEN_11)
        product_3 *= spread
        del product_2
        outcome = _horner(balance_square, _EVEN_12)
        outcome += product_3
        outcome *= spread
        outcome += product_4
        outcome *= balance
        outcome += product
        del product, product_4, product_3
    del balance, balance_square, largest, holds
    result = outcome / spread
    result += a
    result /= total
    return result


def _beta_ppf_by_quick_step_block(q: _Row, a: _Row, b: _Row) -> _Row:
    return _by_quick_step_block(q, a, b, np.float64(-1.0))


def _by_quick_step_block(q: _Row, a: _Row, b: _Row, side: _Row) -> _Row:
    all_hold = _both(_both(_both(a >= 1e-30, a <= 1e+30), b >= 1e-30), b <= 1e+30)
    one_holds = _either(q == 0.0, q == 1.0)
    a_is_1 = a == 1.0
    return _patch(
        ~(~_both(_both(q >= 0.0, q <= 1.0), all_hold)), (_by_quick_step_where_block, one_holds,
        side, q, a_is_1, b, a), np.float64(math.nan)
    )


def _by_quick_step_where_block(
    holds: _Row, side: _Row, q: _Row, holds_2: _Row, b: _Row, a: _Row
) -> _Row:
    return _split(
        holds, (_by_quick_step_where_then_block, side, q), (_by_quick_step_where_else_block,
        holds_2, side, q, b, a)
    )


def _by_quick_step_where_then_block(side: _Row, q: _Row) -> _Row:
    return _select(side < 0.0, abs(q), 1.0 - q)


def _by_quick_step_where_else_block(holds: _Row, side: _Row, q: _Row, b: _Row, a: _Row) -> _Row:
    return _split(
        holds, (_by_quick_step_where_else_unit_shape_block, side, q, b), (_stepped_quantile_block,
        q, a, b, side, np.float64(0.0))
    )


def _by_quick_step_where_else_unit_shape_block(side: _Row, q: _Row, b: _Row) -> _Row:
    log_upper = _split(
        side > 0.0, (_by_quick_step_where_else_unit_shape_then_block, q),
        (_by_quick_step_where_else_unit_shape_else_block, q)
    )
    return -np.expm1(log_upper / b)


def _by_quick_step_where_else_unit_shape_then_block(q: _Row) -> _Row:
    return np.log(q)


def _by_quick_step_where_else_unit_shape_else_block(q: _Row) -> _Row:
    return np.log1p(-q)


def _stepped_quantile_block(q: _Row, a: _Row, b: _Row, side: _Row, effort: _Row) -> _Row:
    # The tail is slow for a tiny shape, and past the median of a small one
    smaller = np.minimum(a, b)
    product = 0.5 - q
    product *= side
    is_past_median = product * (b - a) >= 0.0
    seems_slow = _either(smaller < 0.25, _both(is_past_median, smaller < 8.0))
    del smaller, is_past_median
    suits = _either(_both(seems_slow, effort == 1.0), _both(~seems_slow, effort == 0.0))
    del seems_slow
    return _patch(
        suits, (_stepped_quantile_one_step_block, side, q, product, a, b, effort),
        np.float64(math.nan)
    )


def _stepped_quantile_one_step_block(
    side: _Row, q: _Row, part: _Row, a: _Row, b: _Row, effort: _Row
) -> _Row:
    difference = 1.0 - q
    lower, upper = _swapped(side > 0.0, q, difference)
    normal_quantile = _normal_quantile_block(np.minimum(q, difference))
    del difference
    odds, peak = _first_guess_block(np.copysign(normal_quantile, part), lower, upper, a, b)
    del normal_quantile
    is_mirrored = odds > 1.0
    x = _at_most(odds, 1.0)
    x /= odds + 1.0
    del odds
    first, second = _swapped(is_mirrored, a, b)
    first_2, second_2 = _swapped(is_mirrored, lower, upper)
    del lower, upper
    residual, slope = _miss_block(x, first, second, first_2, second_2, peak, effort)
    del peak, first_2, second_2
    quotient = residual / slope
    newton = -quotient
    is_near = abs(quotient) * 0.5 + abs(residual) <= 0.022
    del quotient
    x_2 = _last_step_block(x, first, first + second, residual, slope)
    del first, second, residual, slope
    return _nan_unless(
        _either(is_near, _both(x <= 8.900295434028806e-308, newton < 0.0)), _select(is_mirrored, 1.0
        - x_2, x_2)
    )


def _first_guess_block(z: _Row, lower: _Row, upper: _Row, a: _Row, b: _Row) -> tuple[_Row, _Row]:
    is_central = (z * z + 4.0) * (1.0 / a + 1.0 / b) <= 0.15
    by_cube_roots = _cube_root_odds_block(z, a, b)
    return _patch(
        ~is_central, (_first_guess_bounded_block, a, b, lower, upper, by_cube_roots),
        (by_cube_roots, np.float64(math.nan))
    )


def _cube_root_odds_block(z: _Row, a: _Row, b: _Row) -> _Row:
    first = 1.0 / (9.0 * _at_least(a, 0.3))
    second = 1.0 / (9.0 * _at_least(b, 0.3))
    left = 1.0 - first
    right = 1.0 - second
    left_square = left * left
    z_square = z * z
    below = left_square - z_square * first
    above = right * right
    above -= z_square * second
    del z_square
    product = abs(z)
    product *= np.sqrt(_at_least(first * above + left_square * second, 0.0))
    del left_square
    middle = left * right
    middle += product
    del left, right, product
    # The root of a quadratic, in the form that does not cancel
    cube_root = _select(z < 0.0, below / middle, middle / _at_least(above, 1e-30))
    del below, above, middle
    result = cube_root * cube_root
    result *= cube_root
    result *= second
    result /= first
    return result


def _first_guess_bounded_block(
    a: _Row, b: _Row, lower: _Row, upper: _Row, by_cube_roots: _Row
) -> tuple[_Row, _Row]:
    total = a + b
    binomial_peak = _binomial_peak_block(a, b)
    peak = a * b
    peak /= total
    peak *= binomial_peak
    del binomial_peak
    # p log((p + q)/p) + q log((p + q)/q), from the smaller of p/q and q/p
    smaller = np.minimum(a, b)
    odds = smaller / np.maximum(a, b)
    log_powers = np.log1p(odds)
    log_powers *= total
    log_powers -= np.log(odds) * smaller
    del smaller, odds
    exponent = np.log(a / peak * lower)
    exponent -= log_powers
    exponent /= a
    least = np.exp(_at_most(_at_least(exponent, -700.0), 700.0))
    del exponent
    exponent = log_powers - np.log(b / peak * upper)
    exponent /= b
    del log_powers
    most = np.exp(_at_most(_at_least(exponent, -700.0), 700.0))
    del exponent
    below = total / (a + 1.0)
    below *= least
    above = total / (b + 1.0)
    above /= most
    is_low = below < 0.27
    smaller = np.minimum(np.maximum(by_cube_roots, least), most)
    outcome = _patch(is_low, (_first_guess_bounded_where_block, below, a, total, least), smaller)
    del least, below, smaller
    outcome_2 = _patch(
        _both(~is_low, above < 0.27), (_first_guess_bounded_where_2_block, above, b, total, most),
        outcome
    )
    del total, most, above, is_low, outcome
    return outcome_2, peak


def _first_guess_bounded_where_block(below: _Row, a: _Row, total: _Row, least: _Row) -> _Row:
    shrinkage = _shrinkage_block(below, a, total)
    return least / shrinkage


def _shrinkage_block(first: _Row, a: _Row, total: _Row) -> _Row:
    total_2 = a + 1.0
    second = 0.5 - (total_2 * total_2 / total + 1.0) / (2.0 * a + 4.0)
    del total_2
    difference = 1.0 - first
    return difference - _at_least(second, -1.0) * first * first / difference


def _first_guess_bounded_where_2_block(above: _Row, b: _Row, total: _Row, most: _Row) -> _Row:
    shrinkage = _shrinkage_block(above, b, total)
    return most * shrinkage


def _miss_block(
    x: _Row, a: _Row, b: _Row, lower: _Row, upper: _Row, peak: _Row, effort: _Row
) -> tuple[_Row, _Row]:
    ratio = a + b
    ratio *= x
    ratio /= a
    gap = 1.0 - ratio
    gap *= a
    spread = 1.0 / a
    spread += 1.0 / b
    is_central = (gap * gap * spread + 4.0) * spread <= 0.25
    difference = a - gap
    is_above = gap < 0.0
    one_holds = _either(is_above, a < 0.25)
    is_outer = _both(~is_central, _either(effort == 1.0, ~_both(difference <= 8.0, one_holds)))
    is_series = _both(difference <= 1.5, one_holds)
    del difference, one_holds
    residual, slope = _patch(
        is_central, (_miss_central_block, x, a, b, spread, lower, upper), (np.float64(math.nan),
        np.float64(math.nan))
    )
    del spread, is_central
    residual_2, slope_2 = _patch(
        _both(is_outer, is_series), (_miss_small_shape_block, x, a, b, lower, upper), (residual,
        slope)
    )
    del residual, slope
    return _patch(
        _both(is_outer, ~is_series), (_miss_fraction_block, x, is_above, a, b, gap, peak, ratio,
        lower, upper), (residual_2, slope_2)
    )


def _miss_central_block(
    x: _Row, a: _Row, b: _Row, spread: _Row, lower: _Row, upper: _Row
) -> tuple[_Row, _Row]:
    exponent, factor, side, normaliser = _central_tail_block(x, a, b)
    density = 0.3989422804014327 / (np.sqrt(spread) * normaliser)
    del normaliser
    target = _select(side < 0.0, lower, upper)
    outcome = _split(
        target < 1e-290, (_miss_central_then_block, factor, target), (_miss_central_else_block,
        factor, target)
    )
    del target
    return outcome + exponent, -(side * density / factor)


def _miss_central_then_block(factor: _Row, target: _Row) -> _Row:
    result = np.log(factor)
    result -= np.log(target)
    return result


def _miss_central_else_block(factor: _Row, target: _Row) -> _Row:
    return np.log(factor / target)


def _miss_small_shape_block(
    x: _Row, a: _Row, b: _Row, lower: _Row, upper: _Row
) -> tuple[_Row, _Row]:
    log_lower, series = _small_shape_series_block(x, a, b)
    slope = np.exp(b * np.log1p(-x))
    slope *= a
    slope /= series
    del series
    # A step from the least odds is the last, and only the lower tail's log is straight
    return _split(
        _either(log_lower < -0.7, x <= 8.900295434028806e-308), (_miss_small_shape_lower_tail_block,
        lower, upper, log_lower, slope), (_miss_small_shape_upper_tail_block, log_lower, upper,
        slope)
    )


def _miss_small_shape_lower_tail_block(
    lower: _Row, upper: _Row, log_lower: _Row, slope: _Row
) -> tuple[_Row, _Row]:
    log_target = _split(
        lower < 0.5, (_miss_small_shape_lower_tail_then_block, lower),
        (_miss_small_shape_lower_tail_else_block, upper)
    )
    return log_lower - log_target, slope


def _miss_small_shape_lower_tail_then_block(lower: _Row) -> _Row:
    return np.log(lower)


def _miss_small_shape_lower_tail_else_block(upper: _Row) -> _Row:
    return np.log1p(-upper)


def _miss_small_shape_upper_tail_block(
    log_lower: _Row, upper: _Row, slope: _Row
) -> tuple[_Row, _Row]:
    part = np.expm1(log_lower)
    tail = -part
    outcome = _split(
        upper < 1e-290, (_miss_small_shape_upper_tail_then_block, tail, upper),
        (_miss_small_shape_upper_tail_else_block, part, upper)
    )
    del tail
    return outcome, (part + 1.0) * slope / part


def _miss_small_shape_upper_tail_then_block(tail: _Row, upper: _Row) -> _Row:
    result = np.log(tail)
    result -= np.log(upper)
    return result


def _miss_small_shape_upper_tail_else_block(part: _Row, upper: _Row) -> _Row:
    return np.log(-(part / upper))


def _miss_fraction_block(
    x: _Row, is_above: _Row, a: _Row, b: _Row, gap: _Row, peak: _Row, ratio: _Row, lower: _Row,
    upper: _Row
) -> tuple[_Row, _Row]:
    first, second = _swapped(is_above, x, 1.0 - x)
    first_2, second_2 = _swapped(is_above, a, b)
    quotient = _continued_fraction_block(first, second, first_2, second_2, abs(gap))
    del first, second, first_2, second_2
    factor = peak * quotient
    log_power = np.log(ratio)
    log_power *= a
    is_far_below = _both(
        ratio < 0.25, abs(log_power - _rough_log2(lower) * 0.6931471805599453) < 600.0
    )
    outcome = _overlay(
        is_far_below, (_miss_fraction_far_below_block, a, ratio, lower, factor),
        (_miss_fraction_elsewhere_block, gap, lower, upper, factor, log_power)
    )
    del factor, log_power, is_far_below
    return outcome + b * np.log1p(gap / b), np.copysign(1.0 / quotient, gap)


def _miss_fraction_far_below_block(a: _Row, ratio: _Row, lower: _Row, factor: _Row) -> _Row:
    # The rounding of a·log(ratio) would move x by eps·|log ratio|
    half_power = np.power(ratio, a * 0.5)
    return np.log(half_power / lower * factor * half_power)


def _miss_fraction_elsewhere_block(
    gap: _Row, lower: _Row, upper: _Row, factor: _Row, log_power: _Row
) -> _Row:
    target = _select(gap >= 0.0, lower, upper)
    outcome = _split(
        target < 1e-290, (_miss_fraction_elsewhere_then_block, factor, target),
        (_miss_fraction_elsewhere_else_block, factor, target)
    )
    del target
    return outcome + log_power


def _miss_fraction_elsewhere_then_block(factor: _Row, target: _Row) -> _Row:
    result = np.log(factor)
    result -= np.log(target)
    return result


def _miss_fraction_elsewhere_else_block(factor: _Row, target: _Row) -> _Row:
    return np.log(factor / target)


def _last_step_block(x: _Row, a: _Row, total: _Row, residual: _Row, slope: _Row) -> _Row:
    return _split(
        x <= 8.900295434028806e-308, (_last_step_then_block, residual, slope, x),
        (_last_step_by_series_block, x, residual, slope, total, a)
    )


def _last_step_then_block(residual: _Row, slope: _Row, x: _Row) -> _Row:
    result = np.exp(-(residual / slope))
    result *= x
    return result


def _last_step_by_series_block(x: _Row, residual: _Row, slope: _Row, total: _Row, a: _Row) -> _Row:
    y = 1.0 - x
    shortfall = np.expm1(-residual)
    shortfall /= slope
    product = total * x
    gap = a - product
    variance = product * y
    del product
    difference = y - x
    product = -0.125 * gap
    product *= gap
    product += -0.5508928571428572 * variance
    product *= gap
    product_2 = -0.5556547619047619 * variance
    product_2 += -0.08597470238095238 * difference * difference + 0.028658234126984126
    product_2 *= variance
    product_3 = 0.2251984126984127 * difference
    product_3 *= variance
    product_3 += product
    product_3 *= gap
    product_3 += product_2
    product_3 *= gap
    del product, product_2
    product = 0.26086309523809526 * difference
    product *= variance
    product += _horner(difference, _INVERSE)
    product *= variance
    product += product_3
    product *= gap
    del product_3
    product_2 = -0.10835813492063492 * variance
    product_2 += -0.06724950396825397 * difference * difference + 0.015959821428571427
    product_2 *= variance
    total_2 = 0.024479166666666666 * difference
    total_2 *= variance
    total_2 += _horner(difference, _INVERSE_2)
    total_2 *= variance
    total_2 += _horner(difference, _INVERSE_3)
    total_3 = _horner(difference, _INVERSE_4)
    total_3 += product_2
    total_3 *= variance
    total_3 += product
    total_3 *= gap
    total_3 += total_2 * variance
    del product, product_2, total_2
    product = 0.14285714285714285 * gap
    product *= gap
    product += 0.5071428571428571 * variance
    product *= gap
    product_2 = 0.34523809523809523 * variance
    product_2 += 0.05863095238095238 * difference * difference - 0.019543650793650794
    product_2 *= variance
    product_3 = -0.18492063492063493 * difference
    product_3 *= variance
    product_3 += product
    product_3 *= gap
    product_3 += product_2
    product_3 *= gap
    del product, product_2
    product = -0.12023809523809524 * difference
    product *= variance
    product += _horner(difference, _INVERSE_5)
    product *= variance
    product += product_3
    product *= gap
    del product_3
    product_2 = 0.0251984126984127 * variance
    product_2 += 0.017162698412698414 * difference * difference - 0.004067460317460318
    product_2 *= variance
    product_3 = total_3 * shortfall
    product_3 += product + (product_2 + _horner(difference, _INVERSE_6)) * variance
    product_3 *= shortfall
    del total_3, product, product_2
    product = -0.16666666666666666 * gap
    product *= gap
    product += -0.4527777777777778 * variance
    product *= gap
    product_2 = -0.1763888888888889 * variance
    product_2 += -0.03333333333333333 * difference * difference + 0.011111111111111112
    product_2 *= variance
    product_4 = 0.14027777777777778 * difference
    product_4 *= variance
    product_4 += product
    product_4 *= gap
    product_4 += product_2
    product_4 *= gap
    del product, product_2
    total_2 = 0.034722222222222224 * difference
    total_2 *= variance
    total_2 += _horner(difference, _INVERSE_7)
    total_2 *= variance
    total_2 += product_4
    total_2 += product_3
    del product_3, product_4
    product = 0.2 * gap
    product *= gap
    product += 0.38333333333333336 * variance
    product *= gap
    product_2 = 0.058333333333333334 * variance
    product_2 += 0.0125 * difference * difference - 0.004166666666666667
    product_2 *= variance
    total_3 = total_2 * shortfall
    total_3 += (product + -0.09166666666666666 * difference * variance) * gap + product_2
    del total_2, product, product_2
    product = -0.25 * gap
    product *= gap
    product += -0.2916666666666667 * variance
    product *= gap
    product_2 = total_3 * shortfall
    product_2 += product + 0.041666666666666664 * difference * variance
    product_2 *= shortfall
    del difference, total_3, product
    product = 0.3333333333333333 * gap
    product *= gap
    product += 0.16666666666666666 * variance
    product += product_2
    product *= shortfall
    del variance, product_2
    change = np.expm1(((product + -0.5 * gap) * shortfall + 1.0) * shortfall)
    del shortfall, gap, product
    result = change * y
    result /= change * x + 1.0
    result *= x
    result += x
    return result


def _beta_ppf_by_slow_step_block(q: _Row, a: _Row, b: _Row) -> _Row:
    return _by_slow_step_block(q, a, b, np.float64(-1.0))


def _by_slow_step_block(q: _Row, a: _Row, b: _Row, side: _Row) -> _Row:
    all_hold = _both(_both(_both(a >= 1e-30, a <= 1e+30), b >= 1e-30), b <= 1e+30)
    one_holds = _either(q == 0.0, q == 1.0)
    a_is_1 = a == 1.0
    return _patch(
        ~(~_both(_both(q >= 0.0, q <= 1.0), all_hold)), (_by_slow_step_where_block, one_holds, side,
        q, a_is_1, b, a), np.float64(math.nan)
    )


def _by_slow_step_where_block(
    holds: _Row, side: _Row, q: _Row, holds_2: _Row, b: _Row, a: _Row
) -> _Row:
    return _split(
        holds, (_by_slow_step_where_then_block, side, q), (_by_slow_step_where_else_block, holds_2,
        side, q, b, a)
    )


def _by_slow_step_where_then_block(side: _Row, q: _Row) -> _Row:
    return _select(side < 0.0, abs(q), 1.0 - q)


def _by_slow_step_where_else_block(holds: _Row, side: _Row, q: _Row, b: _Row, a: _Row) -> _Row:
    return _split(
        holds, (_by_slow_step_where_else_unit_shape_block, side, q, b), (_stepped_quantile_block, q,
        a, b, side, np.float64(1.0))
    )


def _by_slow_step_where_else_unit_shape_block(side: _Row, q: _Row, b: _Row) -> _Row:
    log_upper = _split(
        side > 0.0, (_by_slow_step_where_else_unit_shape_then_block, q),
        (_by_slow_step_where_else_unit_shape_else_block, q)
    )
    return -np.expm1(log_upper / b)


def _by_slow_step_where_else_unit_shape_then_block(q: _Row) -> _Row:
    return np.log(q)


def _by_slow_step_where_else_unit_shape_else_block(q: _Row) -> _Row:
    return np.log1p(-q)


def _beta_ppf_by_search_block(q: _Row, a: _Row, b: _Row) -> _Row:
    return _by_search_block(q, a, b, np.float64(-1.0))


def _by_search_block(q: _Row, a: _Row, b: _Row, side: _Row) -> _Row:
    all_hold = _both(_both(_both(a >= 1e-30, a <= 1e+30), b >= 1e-30), b <= 1e+30)
    one_holds = _either(q == 0.0, q == 1.0)
    a_is_1 = a == 1.0
    return _patch(
        ~(~_both(_both(q >= 0.0, q <= 1.0), all_hold)), (_by_search_where_block, one_holds, side, q,
        a_is_1, b, a), np.float64(math.nan)
    )


def _by_search_where_block(
    holds: _Row, side: _Row, q: _Row, holds_2: _Row, b: _Row, a: _Row
) -> _Row:
    return _split(
        holds, (_by_search_where_then_block, side, q), (_by_search_where_else_block, holds_2, side,
        q, b, a)
    )


def _by_search_where_then_block(side: _Row, q: _Row) -> _Row:
    return _select(side < 0.0, abs(q), 1.0 - q)


def _by_search_where_else_block(holds: _Row, side: _Row, q: _Row, b: _Row, a: _Row) -> _Row:
    return _split(
        holds, (_by_search_where_else_unit_shape_block, side, q, b),
        (_by_search_where_else_else_block, side, q, a, b)
    )


def _by_search_where_else_unit_shape_block(side: _Row, q: _Row, b: _Row) -> _Row:
    log_upper = _split(
        side > 0.0, (_by_search_where_else_unit_shape_then_block, q),
        (_by_search_where_else_unit_shape_else_block, q)
    )
    return -np.expm1(log_upper / b)


def _by_search_where_else_unit_shape_then_block(q: _Row) -> _Row:
    return np.log(q)


def _by_search_where_else_unit_shape_else_block(q: _Row) -> _Row:
    return np.log1p(-q)


def _by_search_where_else_else_block(side: _Row, q: _Row, a: _Row, b: _Row) -> _Row:
    difference = 1.0 - q
    lower, upper = _swapped(side > 0.0, q, difference)
    normal_quantile = _normal_quantile_block(np.minimum(q, difference))
    del difference
    start, peak = _first_guess_block(
        np.copysign(normal_quantile, (0.5 - q) * side), lower, upper, a, b
    )
    del normal_quantile
    odds, residual, slope = _repeat(
        _by_search_where_else_else_step_block, 40, (0, 1, 2), (start, np.float64(0.0),
        np.float64(0.0)), (a, b, lower, upper, peak)
    )
    del lower, upper, start, peak
    is_mirrored = odds > 1.0
    first, second = _swapped(is_mirrored, a, b)
    x = _last_step_block(_at_most(odds, 1.0) / (odds + 1.0), first, first + second, residual, slope)
    del odds, residual, slope, first, second
    return _select(is_mirrored, 1.0 - x, x)


def _by_search_where_else_else_step_block(
    odds: _Row, residual: _Row, slope: _Row, a: _Row, b: _Row, lower: _Row, upper: _Row, peak: _Row
) -> tuple[_Row, ...]:
    is_mirrored = odds > 1.0
    x = _at_most(odds, 1.0)
    x /= odds + 1.0
    first, second = _swapped(is_mirrored, a, b)
    first_2, second_2 = _swapped(is_mirrored, lower, upper)
    residual_2, slope_2 = _miss_block(x, first, second, first_2, second_2, peak, np.float64(1.0))
    del second, first_2, second_2
    quotient = residual_2 / slope_2
    newton = -quotient
    is_near = abs(quotient) * 0.5 + abs(residual_2) <= 0.022
    is_done = _either(is_near, _both(x <= 8.900295434028806e-308, newton < 0.0))
    del newton, is_near
    outcome = _patch(
        ~is_done, (_by_search_where_else_else_step_moved_block, a, b, x, first, slope_2, quotient,
        is_mirrored, odds), odds
    )
    del is_mirrored, x, first, quotient
    return outcome, residual_2, slope_2, is_done


def _by_search_where_else_else_step_moved_block(
    a: _Row, b: _Row, x: _Row, first: _Row, slope: _Row, part: _Row, is_mirrored: _Row, odds: _Row
) -> _Row:
    # Exact where the log of the tail is straight, or is an exponential
    bend = _at_least(-((first - (a + b) * x - slope) * part), -0.75)
    bend_2 = np.copysign(_at_least(abs(bend), 1e-09), bend)
    del bend
    change = _at_most(_at_least(-(np.log1p(bend_2) / bend_2 * part), -700.0), 700.0)
    del bend_2
    return _at_most(
        _at_least(odds * np.exp(_select(is_mirrored, -change, change)), 8.900295434028806e-308),
        1.1235582092889474e+307
    )


def _beta_isf_by_median_block(q: _Row, a: _Row, b: _Row) -> _Row:
    return _by_median_block(q, a, b, np.float64(1.0))


def _beta_isf_by_series_block(q: _Row, a: _Row, b: _Row) -> _Row:
    return _by_series_block(q, a, b, np.float64(1.0))


def _beta_isf_by_quick_step_block(q: _Row, a: _Row, b: _Row) -> _Row:
    return _by_quick_step_block(q, a, b, np.float64(1.0))


def _beta_isf_by_slow_step_block(q: _Row, a: _Row, b: _Row) -> _Row:
    return _by_slow_step_block(q, a, b, np.float64(1.0))


def _beta_isf_by_search_block(q: _Row, a: _Row, b: _Row) -> _Row:
    return _by_search_block(q, a, b, np.float64(1.0))


def _beta_median_by_median_block(a: _Row, b: _Row) -> _Row:
    return _by_median_block(np.float64(0.5), a, b, np.float64(-1.0))


def _beta_median_by_series_block(a: _Row, b: _Row) -> _Row:
    return _by_series_block(np.float64(0.5), a, b, np.float64(-1.0))


def _beta_median_by_quick_step_block(a: _Row, b: _Row) -> _Row:
    return _by_quick_step_block(np.float64(0.5), a, b, np.float64(-1.0))


def _beta_median_by_slow_step_block(a: _Row, b: _Row) -> _Row:
    return _by_slow_step_block(np.float64(0.5), a, b, np.float64(-1.0))


def _beta_median_by_search_block(a: _Row, b: _Row) -> _Row:
    return _by_search_block(np.float64(0.5), a, b, np.float64(-1.0))


def _max_ignorance_by_median_block(m: _Row, n: _Row, q: _Row) -> _Row:
    return _patch((m >= 0.0), (_max_ignorance_by_median_where_block, m, n, q), np.float64(math.nan))


def _max_ignorance_by_median_where_block(m: _Row, n: _Row, q: _Row) -> _Row:
    return _by_median_block(q, m + 1.0, n - m, np.float64(1.0))


def _max_ignorance_by_series_block(m: _Row, n: _Row, q: _Row) -> _Row:
    return _patch((m >= 0.0), (_max_ignorance_by_series_where_block, m, n, q), np.float64(math.nan))


def _max_ignorance_by_series_where_block(m: _Row, n: _Row, q: _Row) -> _Row:
    return _by_series_block(q, m + 1.0, n - m, np.float64(1.0))


def _max_ignorance_by_quick_step_block(m: _Row, n: _Row, q: _Row) -> _Row:
    return _patch(
        (m >= 0.0), (_max_ignorance_by_quick_step_where_block, m, n, q), np.float64(math.nan)
    )


def _max_ignorance_by_quick_step_where_block(m: _Row, n: _Row, q: _Row) -> _Row:
    return _by_quick_step_block(q, m + 1.0, n - m, np.float64(1.0))


def _max_ignorance_by_slow_step_block(m: _Row, n: _Row, q: _Row) -> _Row:
    return _patch(
        (m >= 0.0), (_max_ignorance_by_slow_step_where_block, m, n, q), np.float64(math.nan)
    )


def _max_ignorance_by_slow_step_where_block(m: _Row, n: _Row, q: _Row) -> _Row:
    return _by_slow_step_block(q, m + 1.0, n - m, np.float64(1.0))


def _max_ignorance_by_search_block(m: _Row, n: _Row, q: _Row) -> _Row:
    m_at_least_0 = m >= 0.0
    rate = _patch(
        m_at_least_0, (_max_ignorance_by_search_where_block, m, n, q), np.float64(math.nan)
    )
    all_hold = _both(_both(_both(m == n, m_at_least_0), m < math.inf), q >= 0.0)
    del m_at_least_0
    return _select(_both(all_hold, q <= 1.0), 1.0, rate)


def _max_ignorance_by_search_where_block(m: _Row, n: _Row, q: _Row) -> _Row:
    return _by_search_block(q, m + 1.0, n - m, np.float64(1.0))


def _max_ignorance_band_block(m: _Row, n: _Row, q: _Row) -> tuple[_Row, _Row]:
    tail = _select(q > 0.5, 1.0 - q, q)
    band_end = _band_end_block(m, n, tail, np.float64(-1.0))
    band_end_2 = _band_end_block(m, n, tail, np.float64(1.0))
    del tail
    return band_end, band_end_2


def _band_end_block(m: _Row, n: _Row, q: _Row, side: _Row) -> _Row:
    return _first_answers(
        (_band_end_by_median_block, _band_end_by_series_block, _band_end_by_quick_step_block,
        _band_end_by_slow_step_block, _band_end_by_search_block), m, n, q, side
    )


def _band_end_by_median_block(m: _Row, n: _Row, q: _Row, side: _Row) -> _Row:
    return _patch(
        (m >= 0.0), (_band_end_by_median_where_block, m, n, q, side), np.float64(math.nan)
    )


def _band_end_by_median_where_block(m: _Row, n: _Row, q: _Row, side: _Row) -> _Row:
    return _by_median_block(q, m + 1.0, n - m, side)


def _band_end_by_series_block(m: _Row, n: _Row, q: _Row, side: _Row) -> _Row:
    return _patch(
        (m >= 0.0), (_band_end_by_series_where_block, m, n, q, side), np.float64(math.nan)
    )


def _band_end_by_series_where_block(m: _Row, n: _Row, q: _Row, side: _Row) -> _Row:
    return _by_series_block(q, m + 1.0, n - m, side)


def _band_end_by_quick_step_block(m: _Row, n: _Row, q: _Row, side: _Row) -> _Row:
    return _patch(
        (m >= 0.0), (_band_end_by_quick_step_where_block, m, n, q, side), np.float64(math.nan)
    )


def _band_end_by_quick_step_where_block(m: _Row, n: _Row, q: _Row, side: _Row) -> _Row:
    return _by_quick_step_block(q, m + 1.0, n - m, side)


def _band_end_by_slow_step_block(m: _Row, n: _Row, q: _Row, side: _Row) -> _Row:
    return _patch(
        (m >= 0.0), (_band_end_by_slow_step_where_block, m, n, q, side), np.float64(math.nan)
    )


def _band_end_by_slow_step_where_block(m: _Row, n: _Row, q: _Row, side: _Row) -> _Row:
    return _by_slow_step_block(q, m + 1.0, n - m, side)


def _band_end_by_search_block(m: _Row, n: _Row, q: _Row, side: _Row) -> _Row:
    m_at_least_0 = m >= 0.0
    rate = _patch(
        m_at_least_0, (_band_end_by_search_where_block, m, n, q, side), np.float64(math.nan)
    )
    all_hold = _both(_both(_both(m == n, m_at_least_0), m < math.inf), q >= 0.0)
    del m_at_least_0
    return _select(_both(all_hold, q <= 1.0), 1.0, rate)


def _band_end_by_search_where_block(m: _Row, n: _Row, q: _Row, side: _Row) -> _Row:
    return _by_search_block(q, m + 1.0, n - m, side)


# Derived coefficients.


_ATANH = (
    0.16175806908145093, 0.08794866738949668, 0.12002293995427313, 0.1331400728267029,
    0.15385579010258624, 0.1818178909298275, 0.22222222724818763, 0.2857142856702906,
    0.4000000000001491, 0.6666666666666666
)
_NORMAL_TAIL = (
    -3.793722970012106e-10, -2.8239554647130355e-10, 4.388423114708904e-09, 3.628423256458666e-09,
    -3.0920089777738876e-08, -2.628874329029797e-08, 1.9623247258511183e-07, 1.278816933695716e-07,
    -1.307407656752945e-06, -7.03493993599028e-08, 9.059800722843195e-06, -9.896096143614623e-06,
    -5.3607571925186426e-05, 0.0001823341445476433, 7.791595145656529e-06, -0.0016760723444293865,
    0.006522000668124539, -0.015170415402530946, 0.02453696324365018, -0.026401042966307246,
    0.01000235238523048, 0.03103036842596368, -0.09155228183400904, 0.46151582985003775
)
_ATANH_2 = (
    0.18406361937853455, 0.2222108150810924, 0.2857143093346589, 0.399999999982891,
    0.6666666666666686
)
_DENSITY = (
    -3.0619243582206544e-07, 9.185773074661964e-07, 1.3778659611992945e-05, 2.48015873015873e-05
)
_DENSITY_2 = (
    -2.793049125514403e-06, 9.584780092592592e-06, -0.00014485677083333334, -4.0690104166666664e-05
)
_DENSITY_3 = (9.703513683221614e-12, 1.0927086844165102e-11, 3.6366016256298764e-12, 0.0)
_DENSITY_4 = (
    -5.674605263936048e-12, -2.7750352519107065e-11, -2.2220680214387915e-11, -2.661937224624635e-12
)
_DENSITY_5 = (
    -6.925197566074092e-12, -1.1795867252328229e-11, -6.492945396896067e-12, -2.949389663868264e-13
)
_DENSITY_6 = (
    3.355138208764184e-11, 3.5328512972642516e-10, 4.50554097100671e-10, 7.737825620970301e-11
)
_DENSITY_7 = (
    -4.785252404021638e-10, -2.397606865053209e-09, -1.4381429642320003e-09, -6.777365058054401e-11
)
_DENSITY_8 = (
    2.910565449177945e-11, 2.6488803348417624e-09, 6.161073413805958e-09, 1.4228055613906499e-09
)
_DENSITY_9 = (
    4.996874384377555e-10, 2.6659290130952015e-09, 3.230805921602275e-09, 3.114318266189543e-10
)
_DENSITY_10 = (
    8.625953484778358e-11, -4.4425064786861767e-10, 9.662191375154339e-10, -2.276369463869464e-08,
    -1.1060264966514967e-07, -4.390141108891109e-08
)
_DENSITY_11 = (
    8.102257168899499e-10, -4.130174031161265e-09, 7.786075382053435e-09, 2.513280631293075e-07,
    5.235441327545558e-07, 5.0332811143663194e-08
)
_DENSITY_12 = (
    3.621215255303047e-09, -1.9484973188676894e-08, 1.878908128908129e-08, -1.1523969857303192e-06,
    -7.045905483405483e-07
)
_DENSITY_13 = (
    -8.536908244843719e-09, 8.970481518224574e-10, -3.5765309813161377e-07, -1.4386858258928572e-06,
    -3.814697265625e-07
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
_MEDIAN_2 = (
    0.0, 0.01441635490533431, 0.025587782677229592, 0.036054556942252326, 0.046268375945794415,
    0.056363085064231225, 0.06639231490791056, 0.07638172328929037, 0.08634512524489217,
    0.09629061846827329, 0.10622326400821357, 0.11614638824668987, 0.1260622680009283,
    0.13597251473900604, 0.14587830154605994, 0.15578050312369313, 0.16567978536254693,
    0.1755766644769926, 0.18547154712136746, 0.1953647582602765, 0.2052565609428187,
    0.21514717059770463, 0.22503676554219862, 0.23492549482530828, 0.24481348416210183,
    0.2547008404800171, 0.264587655441697, 0.2744740082034297, 0.2843599675959414,
    0.29424559386390453, 0.30413094006493907, 0.31401605320341114, 0.323900975155885,
    0.333785743431568, 0.34367039180108133, 0.35355495081941163, 0.3634394482632533,
    0.37332390949865857, 0.38320835779161694, 0.39309281457163975, 0.4029772996564422,
    0.41286183144426125, 0.4227464270791212, 0.4326311025933854, 0.4425158730311545,
    0.45240075255544915, 0.4622857545416096, 0.4721708916589376, 0.48205617594227196,
    0.4919416188549172, 0.5018272313441203, 0.5117130238901056, 0.5215990065495244,
    0.5314851889940471, 0.5413715805447217, 0.5512581902026303, 0.5611450266763003,
    0.5710320984062657, 0.5809194135871177, 0.5908069801873407, 0.6006948059671862,
    0.6105828984948112, 0.6204712651608726
)
_MEDIAN_1 = (
    0.05776226493102855, 0.02371753907917609, 0.014850645080258129, 0.010800906550993035,
    0.008484644668436273, 0.00698576457787672, 0.005936698369623498, 0.005161456433947682,
    0.004565237952943168, 0.004092465178372255, 0.0037084037507054204, 0.0033902307985928105,
    0.003122332845490165, 0.0028936678476368066, 0.0026962064154654247, 0.002523970072675684,
    0.0023724157968957106, 0.0022380296266691926, 0.002118050925558524, 0.0020102807909382634,
    0.0019129461015006208, 0.0018246012240965683, 0.0017440557471643816, 0.0016703205408767686,
    0.0016025669418684345, 0.001540095482182368, 0.0014823116564120949, 0.0014287069458116825,
    0.0013788438153461416, 0.001332343745990468, 0.0012888776092589314, 0.0012481578660665917,
    0.0012099321988878668, 0.0011739782791187871, 0.0011400994403570825, 0.0011081210797553496,
    0.0010778876484144595, 0.0010492601213205979, 0.0010221138599892596, 0.0009963367984969862,
    0.0009718278972214457, 0.0009484958193034227, 0.0009262577932812203, 0.000905038632045621,
    0.000884769883611387, 0.0008653890934949353, 0.0008468391619532405, 0.0008290677821499877,
    0.0008120269476060247, 0.0007956725191669475, 0.0007799638432631743, 0.0007648634145116284,
    0.000750336576764207, 0.0007363512575871297, 0.0007228777318894459, 0.0007098884110344496,
    0.0006973576542854373, 0.0006852615998741353, 0.0006735780133499655, 0.0006622861511823698,
    0.0006513666378558692, 0.0006408013549259377, 0.00063057334069938
)
_MEDIAN_0 = (
    1.4426950408889634, 0.5958243473776976, 0.37396314319011215, 0.27232664936519135,
    0.2140910955645542, 0.17636182935870676, 0.1499331955880829, 0.1303908560410467,
    0.11535420822335964, 0.10342636429439865, 0.09373369264710997, 0.08570182354489525,
    0.07893763172131728, 0.0731629803607243, 0.06817554715483883, 0.06382464237993075,
    0.05999572704286176, 0.056600186144041775, 0.05356838751921271, 0.050844857412564316,
    0.04838485615037918, 0.04615190176038237, 0.044115948897351195, 0.042252029317294645,
    0.0405392229604828, 0.038959869502693145, 0.037498957268137914, 0.036143644640174125,
    0.034882881622860046, 0.03370710792712517, 0.03260801011732808, 0.031578324765084896,
    0.030611677753318346, 0.029702452215325467, 0.02884567932764585, 0.02803694747202819,
    0.027272326260126562, 0.02654830265916802, 0.025861727028154872, 0.025209767315877762,
    0.024589870015985605, 0.02399972674404032, 0.023437245514287323, 0.022900525962820408,
    0.022387837898729827, 0.021897602673146752, 0.021428376943533032, 0.0209788384814935,
    0.02054777373020073, 0.020134066864859638, 0.019736690148568915, 0.01935469540808513,
    0.018987206480650762, 0.018633412505233156, 0.01829256195005473, 0.017963957283831985,
    0.017646950211210495, 0.017340937403913202, 0.017045356668457266, 0.016759683499224336,
    0.016483427972422478, 0.016216131942245596, 0.015957366505475738
)
_MEDIAN_8 = (
    0.0, 0.0, 0.0, 6.6228171485848595, 394.0446526371684, 8248.56493463994, 93415.36432498394,
    704801.3865681462, 3986736.800009704, 18192747.30123265, 70298235.0088393, 237880487.10442436,
    722248979.7943772, 2003520765.386961, 5148780718.621847, 12391913514.442202, 28175017521.533504,
    60945287060.587074, 126148880850.86731, 251068156658.60773, 482427267879.76154,
    898063355554.1117, 1624450067564.8843, 2862494753367.5757, 4924842969541.627, 8288951635114.31,
    13671478762093.82, 22131132892671.645, 35209085783524.47, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0,
    0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0,
    0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0
)
_MEDIAN_7 = (
    0.0, -7.996929916833699e-06, 0.017435376953784863, 2.4859585859404865, 69.30945131251886,
    833.7287428327458, 6092.978007219088, 32076.902450776506, 133914.74807424104, 470244.9762423147,
    1443689.0273122056, 3980222.1010184414, 10046829.435241949, 23557066.733815767,
    51881404.059614524, 108267003.67004834, 215583668.1860587, 411953224.6706594, 758993035.4272583,
    1353615424.6502666, 2344578682.7703, 3955287382.993661, 6514695766.961499, 10498584002.729412,
    16583959586.735266, 25719891774.684402, 39218722731.20029, 58872322455.78919, 87098873168.53409,
    238462920036.685, 343896958959.1387, 490097567317.0414, 690730799855.5154, 963390762205.393,
    1330553729457.1562, 1820724337130.422, 2469805033416.9365, 3322723907287.8237,
    4435360292192.449, 5876812210932.8955, 7732054795783.97, 10105044311565.896, 13122328351300.69,
    16937229188041.508, 21734674176818.348, 27736754532367.043, 35209101786988.78,
    44468179784724.195, 55889599219832.336, 69917571506766.42, 87075629203473.94,
    107978751328570.61, 133347043745009.8, 164021137358170.06, 200979480225303.6, 245357713827130.6,
    298470338742747.56, 361834890828268.0, 437198865760676.94, 526569647504810.6, 632247714927337.9,
    756863420451901.6, 903417655359573.1
)
_MEDIAN_6 = (
    -8.987750145455886e-12, -1.3569114992183397e-05, 0.021447252857988607, 1.2892894410970501,
    19.134319941852613, 143.93554724459992, 725.1039282853303, 2806.622262509802, 9010.217007593545,
    25144.070405921728, 62911.09343664581, 144201.15526311967, 307576.29992693063,
    617696.8761322533, 1178589.661289882, 2151826.476661415, 3780863.466507919, 6422987.150623041,
    10590523.556525616, 17003191.194904458, 26653717.35964949, 40889090.211969286,
    61510086.346685365, 90891995.03780894, 132129756.11994542, 189211038.48193657,
    267221110.42943972, 372583691.7138567, 513342329.8261651, 608124233.2669617, 819940870.1369588,
    1094928719.7992043, 1448988251.3628995, 1901332901.4462333, 2475045247.7818093,
    3197705481.8118157, 4102099009.8856707, 5227010429.796457, 6618111558.880913, 8328951631.761116,
    10422058240.024248, 12970158052.719976, 16057526835.503033, 19781478777.561512,
    24254005639.149242, 29603576748.583286, 35977111405.97532, 43542135791.738045,
    52489137031.045334, 63034127630.92693, 75421434084.546, 89926724027.43956, 106860286933.09923,
    126570583950.23111, 149448083111.36102, 175929396782.1423, 206501738872.7806, 241707719997.4108,
    282150499444.04865, 328499313506.8895, 381495400434.2445, 441958342959.28314, 510792850107.0
)
_MEDIAN_5 = (
    7.705366918675273e-10, 1.5857130215673314e-05, 0.027672914665515826, 0.608737485692528,
    4.6896635623076115, 21.659449726944615, 74.27970221000551, 209.29759639877716,
    512.5187956604072, 1129.1171770879873, 2289.958136447595, 4344.7122504595045, 7802.536086660709,
    13381.096957798174, 22064.718420779456, 35172.423321554226, 54436.651187885436,
    82093.42677222422, 120984.75654701437, 174674.029954801, 247575.20221553883, 345096.5354935038,
    473799.6752262148, 641574.8384177722, 857832.8906990204, 1133715.0889569402, 1482321.2663356771,
    1918957.2364116083, 2461402.1933448543, 3169235.9628761956, 3998295.7088724314,
    5006574.7359398985, 6225238.583199638, 7689643.110954192, 9439743.347671732, 11520528.095363753,
    13982481.08005938, 16882069.43407941, 20282260.29681315, 24253066.320701107, 28872120.869126685,
    34225283.69291987, 40407277.87217609, 47522358.810093224, 55685016.06552997, 65020708.81098851,
    75666635.70272467, 87772539.94968861, 101501550.3679991, 117031059.20765457, 134553637.53818375,
    154277988.97993952, 176429942.5677383, 201253485.53354865, 229011836.79493225,
    259988561.93593943, 294488730.46716356, 332840116.1516567, 375394441.1834091, 422528665.0050972,
    474646318.55180156, 532178884.70739836, 595587225.7603283
)
_MEDIAN_4 = (
    -6.355269742803354e-08, 0.00039220243185250506, 0.032282374655838955, 0.2694350325076651,
    1.0874909076163721, 3.139398537852349, 7.429635414344898, 15.388317623416814,
    28.945286542369704, 50.60418962307551, 83.51655937395621, 131.5558916886617, 199.3917238952323,
    292.5637126685923, 417.5557118693288, 581.8698503398209, 794.1006096743984, 1064.008901973058,
    1402.5961475844456, 1822.1783528416458, 2336.4601877930463, 2960.6090639297654,
    3711.32921191064, 4606.935759285449, 5667.428808216858, 6914.567513201396, 8371.944158789736,
    10065.05823730642, 12021.39052656918, 14261.236128424127, 16833.053100613943,
    19762.921766003637, 23086.964772977473, 26843.65487927502, 31073.88898059811,
    35821.062139217735, 41131.14161258108, 47052.74088191846, 53637.193680850396,
    60938.628023994665, 69014.0402355733, 77923.36897801975, 87729.56928058586, 98498.6865679491,
    110299.93068881956, 123205.74994454709, 137291.90511772846, 152637.5435008144,
    169325.2729247169, 187441.23578741605, 207075.1830825675, 228320.54842810938,
    251274.52209486952, 276038.12503517256, 302716.2829114473, 331417.90012483334,
    362255.93384378887, 395347.46803269733, 430813.7874804749, 468780.4518291773,
    509377.36960260745, 552738.872234922, 599003.7880992389
)
_MEDIAN_3 = (
    5.291094376847777e-06, 0.00281476161641365, 0.033664784461806325, 0.10573561827374096,
    0.23359697443074715, 0.4319911060243739, 0.715703762194879, 1.099535849617404,
    1.5982946908486968, 2.2267907053099947, 2.9998359568422575, 3.93224344835637, 5.038826750756254,
    6.334399794890747, 7.833776748691528, 9.551771941411506, 11.503199815166397, 13.702874892951957,
    16.165611756952803, 18.906225033476208, 21.93952938226477, 25.280339488771794,
    28.943470058483605, 32.94373581268273, 37.2959514852427, 42.01493182017283, 47.11549156971594,
    52.612445492859, 58.5206083541558, 64.85598278518883, 71.63113487973834, 78.8619488437162,
    86.56323973369537, 94.74982260863324, 103.43651252952787, 112.63812455913198,
    122.36947376171366, 132.64537520285535, 143.48064394928375, 154.8900950687258,
    166.88854362978552, 179.49080470183884, 192.7116933549432, 206.56602465975945,
    221.06861368748426, 236.23427550979153, 252.07782519878123, 268.6140778269347,
    285.8578484670755, 303.8239521923349, 322.52720407612145, 341.98241919209437,
    362.20441261413947, 383.2079994163483, 405.0079946729991, 427.6192134585401, 451.05647084757476,
    475.33458191484783, 500.4683617352337, 526.4726253837255, 553.3621879354249, 581.151864465534,
    609.8564700493467
)
_MEDIAN_2_2 = (
    -0.00046253423885259895, 0.014416353853494395, 0.02558777002068002, 0.03605451736801348,
    0.04626828859208996, 0.056362923631534514, 0.06639204759839858, 0.07638131281113843,
    0.08634452882343752, 0.09628978785865563, 0.1062221455077486, 0.11614492270669087,
    0.1260603908380873, 0.13597015594648357, 0.14587538570439293, 0.15577694941158857,
    0.16567550756760108, 0.1755715710063587, 0.1854655410123845, 0.19535773719106567,
    0.20524841724285164, 0.21513779125834515, 0.22502603222721876, 0.23491328388137944,
    0.2447996666292607, 0.25468528210210667, 0.26457021667678216, 0.2744545442341881,
    0.2843383283400283, 0.29422154900244707, 0.30410440130372524, 0.3139868547343587,
    0.3238689459464623, 0.3337507072350992, 0.3436321671670179, 0.3535133511035704,
    0.36339428163802273, 0.3732749789631738, 0.3831554611819045, 0.39303574457073265,
    0.402915843804466, 0.4127957721484915, 0.4226755416240129, 0.43255516315057463,
    0.4424346466694327, 0.4523140012507106, 0.4621932351867718, 0.47207235607383535,
    0.48195137088352513, 0.4918302860257725, 0.501709107404267, 0.5115878404654658,
    0.5214664902420173, 0.5313450613913286, 0.5412235582298986, 0.5511019847639484,
    0.560980344716809, 0.5708586415534566, 0.5807368785025395, 0.5906150585761882,
    0.6004931845878662, 0.6103712591684827, 0.6202492847809635
)
_MEDIAN_1_2 = (
    0.0577622650466608, 0.023717539079151976, 0.01485064508039295, 0.01080090655097528,
    0.008484644668390318, 0.006985764577808219, 0.0059366983695439725, 0.005161456433868923,
    0.0045652379528754875, 0.004092465178324454, 0.0037084037506852434, 0.003390230798607425,
    0.003122332845546522, 0.0028936678477418936, 0.0026962064156264356, 0.0025239700729001234,
    0.0023724157971914644, 0.002238029627044572, 0.00211805092602229, 0.002010280791499645,
    0.001912946102169325, 0.0018246012248827833, 0.001744055748078781, 0.001670320541930511,
    0.0016025669430731633, 0.0015400954835502092, 0.001482311657955656, 0.0014287069475440498,
    0.001378843817280878, 0.0013323437499446987, 0.0012888776133890437, 0.0012481578703906536,
    0.0012099322034241763, 0.0011739782838858911, 0.0011400994453737942, 0.0011081210850407636,
    0.001077887653987965, 0.0010492601272018912, 0.0010221138661983546, 0.0009963368050542245,
    0.0009718279041475037, 0.0009484958266193198, 0.0009262578010083252, 0.0009050386402056573,
    0.0008847698922264383, 0.0008653891025874499, 0.0008468391715460342, 0.0008290677922662479,
    0.0008120269582693128, 0.0007956725304012019, 0.0007799638550927119, 0.0007648634269611463,
    0.0007503365898587844, 0.0007363512713522286, 0.0007228777463509125, 0.0007098884262185147,
    0.0006973576702187168, 0.000685261616583631, 0.0006735780308630645, 0.0006622861695268455,
    0.0006513666570598804, 0.0006408013750180291, 0.0006305733617084815
)
_MEDIAN_0_2 = (
    1.4426950408889634, 0.5958243473776976, 0.3739631431901121, 0.27232664936519135,
    0.2140910955645542, 0.17636182935870676, 0.1499331955880829, 0.13039085604104672,
    0.11535420822335964, 0.10342636429439865, 0.09373369264710997, 0.08570182354489525,
    0.07893763172131728, 0.0731629803607243, 0.06817554715483883, 0.06382464237993077,
    0.05999572704286176, 0.05660018614404178, 0.05356838751921271, 0.050844857412564316,
    0.04838485615037918, 0.04615190176038237, 0.044115948897351195, 0.042252029317294645,
    0.0405392229604828, 0.03895986950269315, 0.037498957268137914, 0.036143644640174125,
    0.034882881622860046, 0.03370710792712516, 0.03260801011732807, 0.03157832476508489,
    0.030611677753318342, 0.029702452215325463, 0.028845679327645844, 0.028036947472028183,
    0.02727232626012656, 0.026548302659168018, 0.02586172702815487, 0.02520976731587776,
    0.0245898700159856, 0.02399972674404032, 0.02343724551428732, 0.022900525962820405,
    0.022387837898729827, 0.021897602673146752, 0.02142837694353303, 0.020978838481493498,
    0.020547773730200728, 0.020134066864859634, 0.019736690148568912, 0.019354695408085126,
    0.01898720648065076, 0.018633412505233152, 0.01829256195005473, 0.017963957283831985,
    0.01764695021121049, 0.017340937403913202, 0.017045356668457266, 0.016759683499224336,
    0.016483427972422478, 0.016216131942245596, 0.015957366505475738
)
_NORMAL_QUANTILE_NUMERATOR = (
    1.0000014297755324, 285.4262934467161, 24544.86162386967, 906962.2795792662, 17023789.211792417,
    180526477.7538261, 1163019038.6811378, 4729553498.519613, 12117987822.816895,
    18722684262.478405, 15727137546.46472, 5462450561.139624
)
_NORMAL_QUANTILE_DENOMINATOR = (
    1.0, 284.2507668470567, 24217.61255920107, 880111.1509924567, 16104652.348571207,
    165108967.12974072, 1022351596.7083108, 3977865304.836722, 9696913859.674337,
    14187684507.123226, 11264904025.76705, 3701688352.8566804
)
_MEDIAN = (
    -0.00017790057199905596, 0.0004898316919495355, -0.0004575787253158601, 0.0007908320535373812
)
_MEDIAN_9 = (
    3.1245933149864816e-05, -0.00011271501023859077, 0.00013580632000619004, -0.0008252283499529409,
    -0.0004690906244429363
)
_MEDIAN_10 = (
    -0.00017759559953808992, 0.0004892396692822104, -0.00045265036439582663, 0.0007936514142508315
)
_MEDIAN_2_ARRAY = np.array(_MEDIAN_2)
_MEDIAN_1_ARRAY = np.array(_MEDIAN_1)
_MEDIAN_0_ARRAY = np.array(_MEDIAN_0)
_MEDIAN_8_ARRAY = np.array(_MEDIAN_8)
_MEDIAN_7_ARRAY = np.array(_MEDIAN_7)
_MEDIAN_6_ARRAY = np.array(_MEDIAN_6)
_MEDIAN_5_ARRAY = np.array(_MEDIAN_5)
_MEDIAN_4_ARRAY = np.array(_MEDIAN_4)
_MEDIAN_3_ARRAY = np.array(_MEDIAN_3)
_MEDIAN_2_ARRAY_2 = np.array(_MEDIAN_2_2)
_MEDIAN_1_ARRAY_2 = np.array(_MEDIAN_1_2)
_MEDIAN_0_ARRAY_2 = np.array(_MEDIAN_0_2)
_ODD = (-0.002952059932670796, 0.007495873130687482, -0.00583515951649706, 0.0012615509603555476)
_ODD_2 = (
    2.422003727383853e-07, 0.0045277109392883085, -0.007551664838908466, 0.0032551655068048953
)
_ODD_3 = (0.012349470521113301, -0.02956922395179888, 0.020695293465521115, -0.0015051919586686088)
_ODD_4 = (-0.009776951065195725, 0.02161152001264187, -0.009249125591116068, -0.0006104326351656697)
_ODD_5 = (-9.118485499442299e-11, 2.426431377768057e-10, 0.09027777762059376, -0.062499999983907296)
_ODD_6 = (
    0.0012189022059258421, -0.004215549175116771, 0.005202949800689298, -0.0026141626116238186,
    0.00027647395287317
)
_ODD_7 = (
    -2.1340950854976406e-06, -0.0029463339146185035, 0.007490218220204012, -0.005832756503997101,
    0.001261378623882499
)
_ODD_8 = (
    9.381556701250196e-10, 0.0045283544134716415, -0.0075520817566852045, 0.0032552079154406556
)
_ODD_9 = (
    0.0002201652916321617, -0.00047327913310964587, 0.00030123735729821135, -7.301733704128683e-05
)
_ODD_10 = (
    0.0001611771582918695, -0.0004297429712750472, 0.0003650277257042734, -0.00012200375928667327
)
_ODD_11 = (
    -0.003146600160783273, 0.010489986211542577, -0.01190869879864097, 0.00486497184330533,
    2.648117078436947e-05
)
_ODD_12 = (0.0123449442159272, -0.02956094813967584, 0.02069154303218841, -0.0015055418232797363)
_ODD_13 = (
    8.480593461899511e-09, -1.702915335626273e-08, -0.040464238184833676, 0.060069442072959084,
    -0.013020833255657276
)
_ODD_14 = (
    -1.8313598349797983e-12, 4.035620980015211e-12, 0.09027777777472976, -0.06249999999916552
)
_ODD_15 = (
    0.0016739897928733137, -0.005311181886399954, 0.004892257493752367, 0.0005589325510380298,
    -3.868451981137736e-05
)
_ODD_16 = (
    -0.009775162445876099, 0.02161008248545805, -0.009253254039829227, -0.0006103662202312791
)
_ODD_17 = (
    2.4372964447015036e-12, -3.102210559333046e-12, -0.25694444444330433, 0.062499999999797516
)
_EVEN = (-0.000675564600686946, 0.002061325026447549, -0.002138774745261872, 0.0008372878536384381)
_EVEN_2 = (
    0.0022756843264518088, -0.005169275854227056, 0.0037692967260899274, -0.000707980375404388
)
_EVEN_3 = (0.004159201293795301, -0.012208647063735052, 0.011835201662478497, -0.003957660978231041)
_EVEN_4 = (
    -7.137429172906038e-08, 2.2902684303495884e-07, -0.011681841475613587, 0.023561645546381852,
    -0.013070446146859828
)
_EVEN_5 = (
    2.7878123142416782e-05, -8.808818473970983e-05, 9.626534836779914e-05, -3.1144230835889295e-05
)
_EVEN_6 = (
    -0.006558156236135117, 0.018204853276432263, -0.014940407447960019, 0.0013872007557734867
)
_EVEN_7 = (
    7.345244259635102e-08, 1.6926700037556136e-07, 0.029805889159831424, -0.054789271104956024,
    0.020461296428611928
)
_EVEN_8 = (
    2.4245421745367297e-10, -1.3830973173620581e-09, 1.9445819084644835e-09, -0.11697530949463501,
    0.10833333339385623
)
_EVEN_9 = (
    0.0011582717031731419, -0.0029897610238618006, 0.0012933762432616998, 0.001190726321035004
)
_EVEN_10 = (
    1.6881873763765437e-07, -0.008044543170138457, 0.012874876797573468, 0.0023809464469589066
)
_EVEN_11 = (
    -1.2245158671907782e-09, 1.8624442615393759e-09, 0.05308641903789239, -0.03333333329098972
)
_EVEN_12 = (
    -1.258902391192309e-12, 5.2678701661053365e-12, -5.876389182348337e-12, 2.0382338290393464e-12,
    -0.3333333333334501
)
_INVERSE = (0.02611607142857143, 0.0, -0.017410714285714286, 0.0)
_INVERSE_2 = (0.008072916666666667, 0.0, -0.004253472222222222, 0.0)
_INVERSE_3 = (0.0005580357142857143, 0.0, -0.000744047619047619, 0.0, 0.00021081349206349207, 0.0)
_INVERSE_4 = (-0.005394345238095238, 0.0, 0.005394345238095238, 0.0, -0.0007192460317460318)
_INVERSE_5 = (-0.013095238095238096, 0.0, 0.00873015873015873, 0.0)
_INVERSE_6 = (0.001488095238095238, 0.0, -0.001488095238095238, 0.0, 0.0001984126984126984)
_INVERSE_7 = (0.004166666666666667, 0.0, -0.002777777777777778, 0.0)


_BETA_CDF = _Elementwise(
    "beta_cdf", 3, 1, _beta_cdf, (_beta_cdf_quickly_block, 30208), (_beta_cdf_fully_block, 31232)
)
_BETA_SF = _Elementwise(
    "beta_sf", 3, 1, _beta_sf, (_beta_sf_quickly_block, 30208), (_beta_sf_fully_block, 31232)
)
_BETA_LOGCDF = _Elementwise(
    "beta_logcdf", 3, 1, _beta_logcdf, (_beta_logcdf_quickly_block, 30208),
    (_beta_logcdf_fully_block, 31232)
)
_BETA_LOGSF = _Elementwise(
    "beta_logsf", 3, 1, _beta_logsf, (_beta_logsf_quickly_block, 30208), (_beta_logsf_fully_block,
    31232)
)
_BETA_PPF = _Elementwise(
    "beta_ppf", 3, 1, _beta_ppf, (_beta_ppf_by_median_block, 32256), (_beta_ppf_by_series_block,
    32256), (_beta_ppf_by_quick_step_block, 25088), (_beta_ppf_by_slow_step_block, 25088),
    (_beta_ppf_by_search_block, 23552)
)
_BETA_ISF = _Elementwise(
    "beta_isf", 3, 1, _beta_isf, (_beta_isf_by_median_block, 32256), (_beta_isf_by_series_block,
    32256), (_beta_isf_by_quick_step_block, 25088), (_beta_isf_by_slow_step_block, 25088),
    (_beta_isf_by_search_block, 23552)
)
_BETA_MEDIAN = _Elementwise(
    "beta_median", 2, 1, _beta_median, (_beta_median_by_median_block, 32256),
    (_beta_median_by_series_block, 32256), (_beta_median_by_quick_step_block, 25088),
    (_beta_median_by_slow_step_block, 25088), (_beta_median_by_search_block, 23552)
)
_MAX_IGNORANCE = _Elementwise(
    "max_ignorance", 3, 1, _max_ignorance, (_max_ignorance_by_median_block, 32256),
    (_max_ignorance_by_series_block, 32256), (_max_ignorance_by_quick_step_block, 25088),
    (_max_ignorance_by_slow_step_block, 25088), (_max_ignorance_by_search_block, 23040)
)
_MAX_IGNORANCE_BAND = _Elementwise(
    "max_ignorance_band", 3, 2, _max_ignorance_band, (_max_ignorance_band_block, 22016)
)

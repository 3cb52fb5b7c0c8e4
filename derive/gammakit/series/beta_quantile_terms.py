"""Exact terms of the series for the beta distribution, from its differential equation.

With both shapes large, write N = a + b, r = a/N and x = r + ω √(r(1-r)/N). The distribution of
ω depends on two small numbers: `skew` = (1-2r)/√(N r(1-r)) and `tau` = 1/N. Terms are graded by
weight, with skew of weight 1 and tau of weight 2, so weight n is of size N^(-n/2).
"""

from collections.abc import Sequence
from math import factorial

from flint import fmpq, fmpq_mpoly, fmpq_mpoly_ctx

from gammakit.series.stirling import bernoulli_number

BOTH_LARGE = fmpq_mpoly_ctx.get(("z", "skew", "tau"))
ONE_LARGE = fmpq_mpoly_ctx.get(("gamma", "a"))


def quantile_terms(weight: int) -> list[fmpq_mpoly]:
    """ω as a function of the normal quantile z: its terms of weight 0 to `weight`.

    The densities agree, f(x) dx = φ(z) dz. The logarithmic derivative of that is
    (1 + skew ω - tau ω²)(ω'' + z ω') = ω'² (ω + skew - 2 tau ω).
    """
    z, skew, tau = BOTH_LARGE.gens()
    one = z**0
    omega, slope, slope_squared, drift = [z], [one], [one], [z]
    variance, pull = [one], [z]
    for n in range(1, weight + 1):
        variance.append(skew * omega[n - 1] - tau * _product_term(omega, omega, n - 2))
        pull.append(skew if n == 1 else -2 * tau * omega[n - 2])
        slope_squared.append(_product_term(slope, slope, n))
        # So far these lists lack the new term, which enters as ω'' - z ω' - ω.
        rest = _product_term(slope_squared, pull, n) - _product_term(variance, drift, n)
        omega.append(_solve_hermite(rest))
        slope.append(omega[n].derivative("z"))
        drift.append(slope[n].derivative("z") + z * slope[n])
        slope_squared[n] += 2 * slope[n]
        pull[n] += omega[n]
    return omega


def median_terms(count: int) -> list[fmpq_mpoly]:
    """ω at z = 0: its terms of weight 1, 3, ..., 2 count - 1. Those of even weight vanish."""
    return [term.subs({"z": 0}) for term in quantile_terms(2 * count - 1)[1::2]]


def gamma_median_terms(count: int) -> list[fmpq]:
    """c with median of Gamma(a) ~ a + c[0] + c[1]/a + ...: the limit tau = 0, skew² = 1/a."""
    return [term.subs({"tau": 0}).coeffs()[0] for term in median_terms(count)]


def density_terms(weight: int) -> list[fmpq_mpoly]:
    """d with density ∝ exp(-ζ²/2) Σ d[n] ζ^n, where ζ²/2 is the deviance: Temme's variable.

    ζ dζ = ω dω/(1 + skew ω - tau ω²) defines ω = ζ Σ e[n] ζ^n, and the density is
    exp(-ζ²/2) ζ/ω.
    """
    z, skew, tau = BOTH_LARGE.gens()
    ratio, square, density = [z**0], [z**0], [z**0]
    for n in range(1, weight + 1):
        # The term in ζ^n of (ω²)'/(2ζ) = 1 + skew ω - tau ω².
        square.append((skew * ratio[n - 1] - (tau * square[n - 2] if n > 1 else 0)) * 2 / (n + 2))
        ratio.append((square[n] - _product_term(ratio, ratio, n)) / 2)
        density.append(-_product_term(ratio, density, n))
    return density


def fixed_shape_terms(count: int) -> list[fmpq_mpoly]:
    """c[0..count] with -log(1-x) ~ (γ/T) Σ c[k]/T^(2k), T = b + (a-1)/2, γ the gamma quantile.

    y = -T log(1-x) has density ∝ y^(a-1) e^(-y) (sinh(y/2T)/(y/2T))^(a-1). With y = γ Y,
    log (γY)' + (a-1) log Y - γ(Y-1) + (a-1) log(sinh(y/2T)/(y/2T)) is free of γ.
    """
    gamma, a = ONE_LARGE.gens()
    one, zero = gamma**0, 0 * gamma
    ratio, slope, log_ratio, log_slope = [one], [one], [zero], [zero]
    even_powers: list[list[fmpq_mpoly]] = []  # even_powers[j] is the series of Y^(2j+2)
    for k in range(1, count + 1):
        even_powers.append([])
        for j, power in enumerate(even_powers):
            factors = (even_powers[j - 1], even_powers[0]) if j else (ratio, ratio)
            power.append(_product_term(*factors, len(power)))
        log_sinh = sum(
            _log_sinh_coefficient(j) * gamma ** (2 * j) * power[-1]
            for j, power in enumerate(even_powers, start=1)
        )
        log_ratio.append(_known_log_term(ratio, log_ratio))
        log_slope.append(_known_log_term(slope, log_slope))
        ratio.append(_solve_laguerre(log_slope[k] + (a - 1) * (log_ratio[k] + log_sinh)))
        slope.append((gamma * ratio[k]).derivative("gamma"))
        log_ratio[k] += ratio[k]
        log_slope[k] += slope[k]
    return ratio


def _product_term(left: Sequence[fmpq_mpoly], right: Sequence[fmpq_mpoly], n: int) -> fmpq_mpoly:
    """Term n of a product of two series, taking terms not yet listed as zero."""
    places = range(max(0, n - len(right) + 1), min(n, len(left) - 1) + 1)
    return sum((left[i] * right[n - i] for i in places), 0 * left[0])


def _known_log_term(series: Sequence[fmpq_mpoly], log: Sequence[fmpq_mpoly]) -> fmpq_mpoly:
    """The next term of log(series), less the next term of the series."""
    n = len(series)
    return -_product_term([k * term for k, term in enumerate(log)], series, n) / n


def _log_sinh_coefficient(j: int) -> fmpq:
    """The coefficient of u^(2j) in log(sinh(u/2)/(u/2))."""
    return fmpq(*bernoulli_number(2 * j).as_integer_ratio()) / (2 * j * factorial(2 * j))


def _solve_hermite(rest: fmpq_mpoly) -> fmpq_mpoly:
    """The polynomial w with w'' - z w' - w = rest."""
    solution = 0 * rest
    while rest != 0:
        part = BOTH_LARGE.from_dict({powers: -c / (powers[0] + 1) for powers, c in rest.terms()})
        solution += part
        rest = -part.derivative("z").derivative("z")
    return solution


def _solve_laguerre(rest: fmpq_mpoly) -> fmpq_mpoly:
    """The polynomial Y for which γY' + aY - γY + rest is free of γ."""
    gamma, a = ONE_LARGE.gens()
    solution = 0 * rest
    while (part := rest // gamma) != 0:
        solution += part
        rest = gamma * part.derivative("gamma") + a * part
    return solution

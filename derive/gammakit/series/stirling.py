"""The exact coefficients of Stirling's series and of the shifted ratio of two gammas."""

from fractions import Fraction
from functools import cache

from flint import fmpq, fmpq_poly


def as_fraction(number: fmpq) -> Fraction:
    return Fraction(int(number.p), int(number.q))


def as_fractions(polynomial: fmpq_poly) -> list[Fraction]:
    """The coefficients, constant term first."""
    return [as_fraction(coefficient) for coefficient in polynomial.coeffs()]


def bernoulli_number(n: int) -> Fraction:
    """B_n, with B_1 = -1/2."""
    return as_fraction(fmpq.bernoulli(n))


def bernoulli_polynomial(n: int) -> fmpq_poly:
    return fmpq_poly.bernoulli_poly(n)


def stirling_coefficient(k: int) -> Fraction:
    """The coefficient of z^(1-2k) in log Γ(z), for k >= 1 (DLMF 5.11.1)."""
    return bernoulli_number(2 * k) / (2 * k * (2 * k - 1))


def log_gamma_coefficient(k: int) -> fmpq_poly:
    """The coefficient of z^-k in log Γ(z+h), for k >= 1, as a polynomial in h (DLMF 5.11.8)."""
    return bernoulli_polynomial(k + 1) * fmpq((-1) ** (k + 1), k * (k + 1))


@cache
def fields_log_coefficient(k: int) -> fmpq_poly:
    """The coefficient of w^-2k in log Γ(x+a)/Γ(x+b), for k >= 1, as a polynomial in d = a-b.

    With w = x + (a+b-1)/2 the two offsets are (1 ± d)/2. B_n(1-h) = (-1)^n B_n(h), so the odd
    powers of 1/w cancel and the even ones double.
    """
    return 2 * log_gamma_coefficient(2 * k)(fmpq_poly([1, 1], 2))


def fields_coefficients(count: int) -> list[fmpq_poly]:
    """The first `count` polynomials F_k(d) in Γ(x+a)/Γ(x+b) ~ w^d Σ F_k(d) / w^2k."""
    found = [fmpq_poly([1])]
    for n in range(1, count):
        terms = (k * fields_log_coefficient(k) * found[n - k] for k in range(1, n + 1))
        found.append(sum(terms, fmpq_poly()) / n)
    return found

from fractions import Fraction

from flint import fmpq

from gammakit.series import stirling


def test_stirling_coefficients_match_dlmf():
    found = [stirling.stirling_coefficient(k) for k in range(1, 5)]
    assert found == [Fraction(1, 12), Fraction(-1, 360), Fraction(1, 1260), Fraction(-1, 1680)]


def test_fields_coefficients_end_for_a_rising_factorial():
    # Γ(x+3)/Γ(x) = w³ - w at w = x + 1.
    assert [f(fmpq(3)) for f in stirling.fields_coefficients(4)] == [1, -1, 0, 0]

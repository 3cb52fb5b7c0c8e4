"""Limits on a formula, checked before SymPy builds anything that could take long."""

import math
from dataclasses import dataclass

import sympy

from gammakit.exceptions import LimitError

MAX_LENGTH = 100_000
MAX_TOKENS = 10_000
MAX_NESTING = 40
MAX_DIGITS = 200_000
MAX_ROOT_DIGITS = 1000


def require_digits(digits: float) -> None:
    if not digits <= MAX_DIGITS:
        raise LimitError(
            f"The numbers here would pass the limit of {MAX_DIGITS:,} digits. "
            "Use a symbol, and give it the large value."
        )


@dataclass
class DigitBudget:
    """Counts the digits of all the numbers in one formula, written or worked out."""

    spent: float = 0.0

    def spend(self, digits: float) -> None:
        self.spent += digits
        require_digits(self.spent)


def digits_of(constant: sympy.Expr) -> float:
    """The length of a fraction, or the decimal exponent of any other constant."""
    if constant.is_Rational:
        return math.log10(max(abs(int(constant.p)), 1) * int(constant.q))
    size = abs(constant.evalf(5))
    return abs(float(sympy.log(size))) / math.log(10) if size.is_positive else 0.0


def magnitude(constant: sympy.Expr) -> float:
    """|constant|, or inf where a float cannot hold it."""
    return float(abs(constant.evalf(5)))

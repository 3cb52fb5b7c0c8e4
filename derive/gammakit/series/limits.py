"""How much work an expansion may ask for. docs/expansions.md lists the same figures."""

from math import comb

from gammakit.exceptions import LimitError

MAX_NUMERIC_ORDER = 4000
MAX_SYMBOLIC_ORDER = 200
# For a series that cannot be kept in separate parts, by its number of parameters.
MAX_MERGED_ORDER = {2: 50, 3: 24, 4: 16}
MAX_MERGED_ORDER_OF_MORE = 12
MAX_COEFFICIENT_BITS = 400_000
MAX_PRODUCTS = 100_000
MAX_MONOMIAL_PRODUCTS = 20_000_000
MAX_POWER_OF_SUM = 400
MAX_DEGREE = 10_000
MAX_ROOT = 120

# How many orders in a row may vanish before the search for a non-zero term stops.
SEARCH_NUMERIC = 128
SEARCH_SYMBOLIC = 16


def check_order(order: int, *, symbolic: bool, number_bits: int) -> None:
    """`number_bits` is the size of the formula's largest number: each order multiplies by it."""
    most = MAX_SYMBOLIC_ORDER if symbolic else MAX_NUMERIC_ORDER
    if order > most:
        kind = "with parameters or several large variables" if symbolic else "without parameters"
        raise LimitError(f"The order can be at most {most} for a formula {kind}.")
    if order * number_bits > MAX_COEFFICIENT_BITS:
        raise LimitError(
            "With numbers as long as those in this formula, the order can be at most "
            f"{MAX_COEFFICIENT_BITS // number_bits}."
        )


def check_merged_order(order: int, parameters: int) -> None:
    most = MAX_MERGED_ORDER.get(parameters, MAX_MERGED_ORDER_OF_MORE)
    if parameters > 1 and order > most:
        raise LimitError(
            f"The coefficients mix {parameters} parameters, so the order can be at most {most}. "
            "Give some of them values."
        )


def check_convolution(order: int, factors: int) -> None:
    """A product of several series has one term for each way to split the order among them."""
    if factors > 1 and comb(order + factors - 1, order) > MAX_PRODUCTS:
        most = max(k for k in range(order) if comb(k + factors - 1, k) <= MAX_PRODUCTS)
        raise LimitError(
            f"A product of {factors} symbolic series can be expanded to order {most} at most. "
            "The log form has no such limit."
        )


def check_polynomial_product(left_terms: int, right_terms: int) -> None:
    if left_terms * right_terms > MAX_MONOMIAL_PRODUCTS:
        raise LimitError(
            "The coefficients grow too long. Lower the order, or give some parameters values."
        )


def check_polynomial_power(terms: int, exponent: int) -> None:
    most = MAX_DEGREE if terms == 1 else MAX_POWER_OF_SUM
    if exponent > most:
        raise LimitError(f"Inside a coefficient, this power of parameters can be at most {most}.")


def check_degree(degree: int) -> None:
    if abs(degree) > MAX_DEGREE:
        raise LimitError(f"The powers within one series can span at most {MAX_DEGREE} steps.")


def check_root(root: int) -> None:
    if root > MAX_ROOT:
        raise LimitError(f"A series can hold roots of the variable up to index {MAX_ROOT}.")

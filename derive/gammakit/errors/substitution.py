"""Put numbers for symbols, within the limits that reading a formula keeps."""

from collections.abc import Mapping

import sympy

from gammakit.exceptions import InputError, ReadError
from gammakit.formula.limits import DigitBudget
from gammakit.formula.operations import FUNCTIONS, power, require_real


def substituted(expression: sympy.Expr, values: Mapping[sympy.Symbol, sympy.Expr]) -> sympy.Expr:
    """SymPy's own `subs` would set about working out Γ(10^15)."""
    budget = DigitBudget()

    def rebuilt(node: sympy.Expr) -> sympy.Expr:
        if node.free_symbols.isdisjoint(values):
            return node
        if node.is_Symbol:
            return values[node]
        parts = [rebuilt(part) for part in node.args]
        if node.is_Pow:
            return power(budget, *parts)
        if node.is_Function:
            return require_real(FUNCTIONS[type(node).__name__.lower()](budget, *parts))
        return node.func(*parts)

    try:
        return rebuilt(expression)
    except ReadError:
        raise InputError("The formula has no finite real value with these values.") from None

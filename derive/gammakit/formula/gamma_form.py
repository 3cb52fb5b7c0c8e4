"""Factorials, binomials and their relatives, written in gamma functions."""

from collections.abc import Callable

import sympy

# SymPy works out Γ at every integer and half-integer, however long that takes.
_LARGEST_WORKED_OUT = 1000


def gamma(argument: sympy.Expr) -> sympy.Expr:
    """Γ(argument), left as it is at a large constant."""
    is_large = argument.is_Rational and abs(argument) > _LARGEST_WORKED_OUT
    return sympy.gamma(argument, evaluate=not is_large)


def is_pole(argument: sympy.Expr) -> bool:
    """Whether Γ has a pole at this constant."""
    return bool(argument.is_Integer and argument <= 0)


def rising(x: sympy.Expr, k: sympy.Expr) -> sympy.Expr:
    """x (x+1) ... (x+k-1)."""
    if is_pole(x):
        return (-1) ** k * falling(-x, k)
    return gamma(x + k) / gamma(x)


def falling(x: sympy.Expr, k: sympy.Expr) -> sympy.Expr:
    """x (x-1) ... (x-k+1)."""
    if is_pole(x + 1):
        return (-1) ** k * rising(-x, k)
    return gamma(x + 1) / gamma(x - k + 1)


def _double_factorial(n: sympy.Expr) -> sympy.Expr:
    """The symbols in n are counts, so that 2k - 1 is odd and needs no cosine."""
    counts = {s: sympy.Dummy(integer=True) for s in n.free_symbols if not s.is_integer}
    is_odd = n.xreplace(counts).is_odd
    oddness = (1 - sympy.cos(sympy.pi * n)) / 2 if is_odd is None else sympy.Integer(is_odd)
    return 2 ** ((n + oddness) / 2) * sympy.pi ** (-oddness / 2) * gamma(n / 2 + 1)


_DEFINITIONS: dict[type, Callable[..., sympy.Expr]] = {
    sympy.factorial: lambda n: gamma(n + 1),
    sympy.factorial2: _double_factorial,
    sympy.binomial: lambda n, k: falling(n, k) / gamma(k + 1),
    sympy.beta: lambda a, b: gamma(a) * gamma(b) / gamma(a + b),
    sympy.RisingFactorial: rising,
    sympy.FallingFactorial: falling,
    sympy.catalan: lambda n: gamma(2 * n + 1) / (gamma(n + 1) * gamma(n + 2)),
}
GAMMA_FAMILY = (sympy.gamma, sympy.loggamma, *_DEFINITIONS)


def has_gamma(expression: sympy.Expr) -> bool:
    """Whether a gamma function occurs, under any of its names."""
    return bool(expression.has(*GAMMA_FAMILY))


def in_gammas(expression: sympy.Expr) -> sympy.Expr:
    """The same expression, with gamma and loggamma as the only functions of their family."""
    return expression.replace(
        lambda part: part.func in _DEFINITIONS, lambda part: _DEFINITIONS[part.func](*part.args)
    )

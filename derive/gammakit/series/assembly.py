"""SymPy sums and products of pieces that are known not to merge.

SymPy's search for what might merge takes longer than deriving the coefficients does. These
functions give the same expressions, with their arguments in SymPy's order, and skip that search.
"""

from collections import defaultdict
from functools import cmp_to_key

import sympy
import sympy.tensor.tensor  # SymPy's first sum imports this, in the midst of a derivation.

_SYMPY_ORDER = cmp_to_key(sympy.Basic.compare)


def _are_independent(bases: list[sympy.Expr]) -> bool:
    """Whether powers of these never combine, as √2·√2 and e^a·e^b do."""
    return len(set(bases)) == len(bases) and all(b.is_Symbol or b.is_Add for b in bases)


def _as_it_is(kind: type[sympy.Expr], *parts: sympy.Expr) -> sympy.Expr:
    node = sympy.Expr.__new__(kind, *parts)
    node.is_commutative = True
    return node


def power_of(base: sympy.Expr, exponent: int) -> sympy.Expr:
    if exponent == 1:
        return base
    if base.is_Symbol or base.is_Add:
        return _as_it_is(sympy.Pow, base, sympy.Integer(exponent))
    return base**exponent


def symbolic_power(base: sympy.Expr, exponent: sympy.Expr) -> sympy.Expr:
    return _as_it_is(sympy.Pow, base, exponent) if _is_inert(base, exponent) else base**exponent


def _is_inert(base: sympy.Expr, exponent: sympy.Expr) -> bool:
    """SymPy rewrites a symbol or a sum to a symbolic power only to cancel a log or a sign."""
    if not exponent.free_symbols or exponent.has(sympy.log):
        return False
    return bool(base.is_Symbol or (base.is_Add and not base.could_extract_minus_sign()))


def multiplied(*products: sympy.Expr) -> sympy.Expr:
    """SymPy's product, which would examine the sign of every symbolic exponent again."""
    factors = [factor for product in products for factor in sympy.Mul.make_args(product)]
    inert, others = sympy.sift(factors, lambda f: bool(f.is_Pow) and _is_inert(*f.args), True)
    number, rest = sympy.Mul(*others).as_coeff_mul()
    bases = [factor.as_base_exp()[0] for factor in (*inert, *rest)]
    is_apart = len(set(bases)) == len(bases) and not any(f.is_Add for f in others)
    if not (inert and number and is_apart):
        return sympy.Mul(*factors)
    return _independent_product(number, [*inert, *rest])


def replaced_in(product: sympy.Expr, meanings: dict[sympy.Expr, sympy.Expr]) -> sympy.Expr:
    """`xreplace`, factor by factor."""
    return multiplied(*(factor.xreplace(meanings) for factor in sympy.Mul.make_args(product)))


def unsorted_product(left: sympy.Expr, right: sympy.Expr) -> sympy.Expr:
    return _as_it_is(sympy.Mul, left, right)


def product_of(coefficient: sympy.Rational, factors: list[sympy.Expr]) -> sympy.Expr:
    """The product, without SymPy's habit of multiplying a number into a lone sum."""
    if not _are_independent([factor.base if factor.is_Pow else factor for factor in factors]):
        factors = [sympy.Mul(*factors)]
        if not factors[0].is_Add:
            return coefficient * factors[0]
    if not factors:
        return coefficient
    if len(factors) == 1 and factors[0].is_Add and coefficient is sympy.S.NegativeOne:
        return -factors[0]
    return _independent_product(coefficient, factors)


def _independent_product(coefficient: sympy.Rational, factors: list[sympy.Expr]) -> sympy.Expr:
    number = [] if coefficient is sympy.S.One else [coefficient]
    parts = [*number, *sorted(factors, key=_SYMPY_ORDER)]
    return _as_it_is(sympy.Mul, *parts) if len(parts) > 1 else parts[0]


def polynomial_in(
    bases: list[sympy.Expr], terms: list[tuple[sympy.Rational, list[sympy.Expr]]]
) -> sympy.Expr:
    """The sum of the terms, each a number and a different list of powers of the bases."""
    is_linear = all(part.as_coeff_Mul()[1].is_Atom for base in bases for part in base.args)
    if not (is_linear and _are_independent(bases)):
        return sympy.Add(*(sympy.Mul(number, *factors) for number, factors in terms))
    # Only the terms of degree 0 and 1 can merge, and only where a base is itself a sum.
    linear: dict[sympy.Expr, sympy.Rational] = defaultdict(lambda: sympy.S.Zero)
    monomials = []
    for number, factors in terms:
        if len(factors) > 1 or (factors and factors[0].is_Pow):
            monomials.append(_independent_product(number, factors))
            continue
        for part in sympy.Add.make_args(factors[0] if factors else sympy.S.One):
            share, atom = part.as_coeff_Mul()
            linear[atom] += number * share
    constant = linear.pop(sympy.S.One, 0)
    monomials += [product_of(number, [atom]) for atom, number in linear.items() if number]
    ordered = sorted(monomials, key=_SYMPY_ORDER)
    return sympy.Add._from_args((constant, *ordered) if constant else tuple(ordered), True)

"""From expressions in the working variable w to those that a reader wants."""

from collections import defaultdict
from collections.abc import Sequence

import sympy

from gammakit.series.assembly import multiplied, product_of, symbolic_power
from gammakit.series.atoms import rational
from gammakit.series.field import Field, checked_power
from gammakit.series.scalars import Scalar, collect, factorize, generators_in, replace_powers

_LARGEST_MERGED_BASE = 10**12


def tidy_product(product: sympy.Expr, field: Field, meaning: sympy.Expr) -> sympy.Expr:
    """Give each base one exponent. Powers of constants get `meaning` for w: 4^n, not 4^w."""
    w = field.variable
    exponents: dict[sympy.Expr, list[sympy.Expr]] = defaultdict(list)
    for factor in sympy.Mul.make_args(product):
        base, exponent = factor.as_base_exp()
        exponents[base].append(exponent)
    factors, numeric = [], defaultdict(list)
    for base, parts in exponents.items():
        exponent = sympy.Add(*parts)
        if not exponent.is_Rational:
            if base is not sympy.E and not base.has(w):
                exponent = exponent.xreplace({w: meaning})
            exponent = _shortest(exponent, field)
        if base.is_Rational and base > 0:
            for term in sympy.Add.make_args(exponent):
                share, rest = term.as_coeff_Mul(rational=True)
                numeric[rest].append((base, share))
        else:
            factors.append(symbolic_power(base, exponent))
    for rest, powers in numeric.items():
        factors += _merged(powers, rest)
    return multiplied(*factors)


def _shortest(exponent: sympy.Expr, field: Field) -> sympy.Expr:
    terms = sympy.Add.make_args(exponent)
    if not any(factor.is_Add for term in terms for factor in sympy.Mul.make_args(term)):
        return exponent
    if not exponent.is_rational_function():
        return exponent
    factored = field.express(field.of(exponent))
    return min(sympy.expand_mul(factored), factored, exponent, key=sympy.count_ops)


def _merged(
    powers: list[tuple[sympy.Rational, sympy.Rational]], rest: sympy.Expr
) -> list[sympy.Expr]:
    """3^(3n) 2^(-2n) as (27/4)^n."""
    if rest != 1 and all(share.is_Integer and abs(share) < 20 for _, share in powers):
        base = sympy.Mul(*(base**share for base, share in powers))
        if max(base.p, base.q) < _LARGEST_MERGED_BASE:
            return [base.q**-rest if base.p == 1 else base**rest]
    return [checked_power(base, share * rest) for base, share in powers]


def log_of_product(product: sympy.Expr) -> sympy.Expr:
    """The logarithm as a sum. Factors that may be negative stay together under one log."""
    terms, unsigned = [], []
    for factor in sympy.Mul.make_args(product):
        base, exponent = factor.as_base_exp()
        if base.is_positive or not (exponent.is_Integer or base.is_negative):
            terms.append(exponent * sympy.log(base))
        else:
            unsigned.append(factor)
    return sympy.Add(*terms, sympy.log(sympy.Mul(*unsigned)))


def by_direction(field: Field, value: Scalar, large: Sequence[sympy.Symbol]) -> sympy.Expr:
    """The value as a/s² + b/f² + c/(s+f)² where it has that form, else as one fraction."""
    indices = [field.atoms.index(x) for x in large]
    poles = [
        (factor, power)
        for factor, power in factorize(value)[1]
        if power < 0 and not set(indices).isdisjoint(generators_in(factor))
    ]
    if len(poles) < 2:
        return field.express(value)
    pieces, rest = [], value
    for factor, power in poles:
        index = next(index for index in indices if index in generators_in(factor))
        rows = collect(factor, index) or {}
        if max(rows) > 1:
            return field.express(value)
        root = -rows.get(0, 0) / rows[1]
        pieces.append(replace_powers(value / factor**power, index, root.__pow__) * factor**power)
        rest -= pieces[-1]
    if rest:
        return field.express(value)
    scale = min(abs(factorize(piece)[0]) for piece in pieces)
    separate = product_of(rational(scale), [sympy.Add(*(field.express(p / scale) for p in pieces))])
    return min(separate, field.express(value), key=sympy.count_ops)


def with_pi_gathered(expression: sympy.Expr) -> sympy.Expr:
    """√(2π) and log(2π)/2, which SymPy splits up. The result is only for printing."""
    if expression.is_Add:
        share = expression.coeff(sympy.log(sympy.pi))
        if not (share.is_Rational and share and expression.coeff(sympy.log(2)) == share):
            return expression
        together = sympy.log(2 * sympy.pi, evaluate=False)
        return expression + share * together - share * sympy.log(2) - share * sympy.log(sympy.pi)
    number, factors = expression.as_coeff_mul()
    roots = [f for f in factors if f.is_Pow and f.base.is_Integer and f.exp is sympy.S.Half]
    pis = [f for f in factors if f.is_Pow and f.base is sympy.pi and 2 * f.exp in (1, -1)]
    if len(roots) != 1 or not pis:
        return expression
    whole = sympy.Pow(roots[0].base * sympy.pi, pis[0].exp, evaluate=False)
    number *= 1 if pis[0].exp > 0 else roots[0].base
    rest = [factor for factor in factors if factor not in (*roots, *pis)]
    return sympy.Mul(*([] if number == 1 else [number]), whole, *rest, evaluate=False)

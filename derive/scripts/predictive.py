"""John D. Cook's predictive probability for a large population, derived step by step in SymPy.

A sample leaves a Beta(α, β) belief about a rate. How likely are s successes and f failures in
the population? Run this file to see the six steps, the terms that follow them, and their errors.
"""

import argparse
from collections.abc import Iterable, Sequence

import sympy
from sympy import Rational, beta, binomial, factorial, gamma

from gammakit import GammakitError, check, expand, rearrange, reference
from gammakit.cli.output import text_table
from gammakit.expansion import Expansion
from gammakit.references.betabinom import betabinom_tails
from gammakit.series import population_limit

s, f, a, b = sympy.symbols("s f alpha beta")
LARGE = [s, f]
EXACT = binomial(s + f, s) * beta(s + a, f + b) / beta(a, b)
SHAPES = [(2, 3), (30, 70), (Rational(1, 2), Rational(1, 2))]
POPULATIONS = [30, 300, 3000, 3_000_000]


def show(number: int, title: str, formula: sympy.Expr, verdict: str) -> None:
    found = check(EXACT, formula, LARGE).verdict
    if found != verdict:
        raise SystemExit(f"Step {number} should be {verdict}, but is {found}.")
    print(f"\n{number}. {title}\n   {formula}\n   checked against step 1: {found}")


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print("\n".join(f"   {line}" for line in text_table(header, rows)))


def exact_steps() -> tuple[sympy.Expr, ...]:
    print(f"1. The beta-binomial probability.\n   {EXACT}")
    rearrangement = rearrange(EXACT, LARGE)
    show(2, "The same in gamma functions.", rearrangement.steps[1].expression, "exact")
    show(
        3,
        "Each gamma function paired with one that grows with it.",
        rearrangement.as_expr(),
        "exact",
    )
    for ratio in rearrangement.ratios:
        print(f"   ratio: {ratio}")
    return rearrangement.ratios


def leading_power(ratio: sympy.Expr, *, shifted: bool) -> sympy.Expr:
    """Γ(z+u)/Γ(z+v) ~ z^(u-v). Fields' shift (u+v-1)/2 removes the term in 1/z."""
    top, bottom = (part.args[0] for part in sympy.fraction(ratio))
    (u, z), (v, _) = (argument.as_independent(s, f, as_Add=True) for argument in (top, bottom))
    return (z + ((u + v - 1) / 2 if shifted else 0)) ** (u - v)


def approximate_steps(ratios: tuple[sympy.Expr, ...]) -> None:
    plain = sympy.Mul(*(leading_power(ratio, shifted=False) for ratio in ratios))
    show(4, "Each ratio replaced by its leading power.", plain / beta(a, b), "asymptotic")
    misprint = check(EXACT, plain / (s + f) / beta(a, b), LARGE)
    print(f"   The source's last exponent is 1 lower: {misprint.verdict}, by {misprint.ratio}.")
    constant = (gamma(a + b) / (gamma(a) * gamma(b))).rewrite(factorial)
    show(5, "The same with the beta function in factorials.", constant * plain, "asymptotic")
    shifted = sympy.Mul(*(leading_power(ratio, shifted=True) for ratio in ratios))
    show(6, "Each power taken at the center of its ratio.", constant * shifted, "asymptotic")
    first = expand(EXACT, LARGE, 0)
    if check(first.as_expr(), constant * shifted, LARGE).verdict != "exact":
        raise SystemExit("Step 6 is not the expansion of order 0.")
    print(f"   Its relative error starts with\n   {first.error_term}")


def relative_error(expansion: Expansion, shapes: tuple[object, object], population: int) -> str:
    point = {a: shapes[0], b: shapes[1], s: population // 3, f: population - population // 3}
    digits = 20 + len(str(population)) * (expansion.order + 2)
    exact, approximate = (reference(e, point, digits=digits) for e in (EXACT, expansion.as_expr()))
    quotient = sympy.Float(approximate, digits) / sympy.Float(exact, digits)
    return f"{quotient - 1:.3e}"


def numerical_test(order: int) -> None:
    expansions = {"step 5": expand(EXACT, LARGE, 0, shift=0), "step 6": expand(EXACT, LARGE, 0)}
    expansions |= {f"order {k}": expand(EXACT, LARGE, k) for k in range(2, order + 1, 2)}
    for shapes in SHAPES:
        print(f"\nRelative error for α = {shapes[0]}, β = {shapes[1]}, with f = 2s.")
        rows = (
            [name, *(relative_error(expansion, shapes, size) for size in POPULATIONS)]
            for name, expansion in expansions.items()
        )
        print_table(["s + f", *map(str, POPULATIONS)], rows)


def limit_error(order: int, population: int) -> str:
    count, shapes = population // 3, (Rational(5, 2), Rational(7, 2))
    symbols = (
        population_limit.k,
        population_limit.n,
        population_limit.alpha,
        population_limit.beta,
    )
    point = dict(zip(symbols, (count, population, *shapes), strict=True))
    series = population_limit.expand_population_limit(order).as_expr().xreplace(point)
    exact = sympy.Float(betabinom_tails(count, population, *map(float, shapes))[0], 30)
    return f"{series.evalf(30) - exact:.3e}"


def whole_distribution() -> None:
    print("\nThe chance of at most k successes among n tends to a beta distribution.")
    print(population_limit.expand_population_limit(4))
    print("\nError for α = 5/2, β = 7/2, with k = n/3.")
    # The reference has 25 digits, which larger populations would use up.
    sizes = [15, 30, 90, 300]
    rows = ([f"order {k}", *(limit_error(k, size) for size in sizes)] for k in range(0, 8, 2))
    print_table(["n", *map(str, sizes)], rows)


def main(order: int) -> None:
    expansion = expand(EXACT, LARGE, order)
    approximate_steps(exact_steps())
    print(f"\nStep 6 carried to order {order}. Terms of odd degree vanish.\n{expansion}")
    numerical_test(order)
    whole_distribution()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--order", type=int, default=4, help="total degree of the last term kept")
    try:
        main(parser.parse_args().order)
    except GammakitError as refusal:
        parser.error(str(refusal))

"""The maximum-ignorance probability of N. N. Taleb, derived step by step in SymPy.

After m events in n trials, which rate p should one report? Run this file to see the argument.
"""

import sympy
from sympy import Rational, binomial, diff, log

from gammakit import expand_beta_quantile
from gammakit.references.beta import max_ignorance
from gammakit.series.beta_quantile import gamma_median

p, q, t = sympy.symbols("p q t", positive=True)
k, m, n = sympy.symbols("k m n", positive=True)
DIGITS = 40


def require(holds: bool, claim: str) -> None:
    if not holds:
        raise SystemExit(f"This step failed: {claim}")
    print(f"   checked: {claim}")


def true_rate(events: int, trials: int, level: float = 0.5) -> sympy.Float:
    return sympy.Float(max_ignorance(events, trials, level, digits=DIGITS), DIGITS)


def entropy_maximum() -> sympy.Expr:
    print("1. Let q be the chance of m or fewer events. Choose the q of greatest entropy.")
    entropy = -q * log(q) - (1 - q) * log(1 - q)
    slope = sympy.simplify(diff(entropy, q))
    (best,) = sympy.solve(slope, q)
    print(f"   H = {entropy}\n   dH/dq = {slope}, which is 0 at q = {best}")
    curvature = diff(entropy, q, 2)
    require(sympy.cancel(curvature * q * (1 - q)) == -1, "H'' = -1/(q(1-q)), so that is a maximum")

    print("   The source prints a sum in place of that difference: log(q) + log(1 - q) = 0.")
    roots = sympy.solve(t * (1 - t) - 1, t, check=False)
    require(not any(root.is_real for root in roots), f"its roots {roots} are not real")
    return best


def incomplete_beta() -> None:
    print("\n2. The binomial CDF F(p) is an incomplete beta function.")
    mass = binomial(n, k) * p**k * (1 - p) ** (n - k)
    flow = n * binomial(n - 1, k) * p**k * (1 - p) ** (n - k - 1)
    print(f"   Let g(k) = {flow}.")
    parts = (diff(mass, p), -flow.subs(k, k - 1), flow)
    require(
        sympy.cancel(sum(sympy.simplify(sympy.gammasimp(part / mass)) for part in parts)) == 0,
        "the derivative of mass k by p is g(k - 1) - g(k), so the sum telescopes to F' = -g(m)",
    )
    gamma = sympy.gamma
    density = p**m * (1 - p) ** (n - m - 1) * gamma(n + 1) / (gamma(m + 1) * gamma(n - m))
    require(
        sympy.simplify((flow.subs(k, m) / density).rewrite(gamma)) == 1,
        "g(m) is the density of Beta(m + 1, n - m)",
    )
    print("   With F(0) = 1, that gives F(p) = 1 - I_p(m + 1, n - m) = I_(1-p)(n - m, m + 1).")


def estimator(best: sympy.Expr) -> None:
    print("\n3. Solve F(p) = q: p is the (1 - q)-quantile of Beta(m + 1, n - m).")
    print(f"   At q = {best} it is the median. The source's general formula keeps 1/2 for q.")
    for level in (Rational(3, 4), best, Rational(1, 4)):
        rate = true_rate(3, 20, float(level))
        total = sum(binomial(20, j) * rate**j * (1 - rate) ** (20 - j) for j in range(4))
        require(abs(total - level) < 1e-35, f"3 in 20 has F({rate:.10f}) = {level}")


def no_events(best: sympy.Expr) -> None:
    print("\n4. At m = 0 the sum has one term, (1 - p)^n = q.")
    rate = 1 - sympy.solve(t**n - q, t)[0]
    surgeon = rate.subs({q: best, n: 60})
    print(f"   p = {rate}. For 0 in 60 that is {surgeon.evalf(17)}.")
    require(
        abs(surgeon.evalf(DIGITS) - true_rate(0, 60)) < 1e-35,
        "the median of Beta(1, 60) is the same number",
    )


def expansions() -> None:
    print("\n5. Otherwise there is no closed form. With a = m + 1 and b = n - m both large:")
    print(f"\n{expand_beta_quantile(2)}")
    print("\n   With few events, so that only b is large:")
    print(f"\n{expand_beta_quantile(2, large='b')}")
    print(f"gamma_quantile, the median of Gamma(a), ~ {gamma_median(3)}")


def errors_by_order() -> None:
    print("\n6. The relative error of the first series, measured, by order.\n")
    orders = range(5)
    series = [expand_beta_quantile(order).as_expr() for order in orders]
    print(f"{'m':>6} {'n':>8} {'p':>14}", *(f"{order:>9}" for order in orders))
    for events, trials in ((0, 60), (3, 20), (30, 200), (999, 10**6)):
        exact = true_rate(events, trials)
        shapes = {"a": events + 1, "b": trials - events}
        errors = (float(formula.subs(shapes).evalf(DIGITS) / exact - 1) for formula in series)
        print(f"{events:>6} {trials:>8} {float(exact):>14.10f}", *(f"{e:>9.1e}" for e in errors))


def main() -> None:
    best = entropy_maximum()
    incomplete_beta()
    estimator(best)
    no_events(best)
    expansions()
    errors_by_order()


if __name__ == "__main__":
    main()

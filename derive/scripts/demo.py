"""The main job on the predictive probability: derive, emit, verify, use. Run by `make demo`."""

import math

from gammakit import expand, generate, rearrange, reference

FORMULA = "binomial(s+f, s) * beta(s+a, f+b) / beta(a, b)"

print("The probability of s successes and f failures, given a Beta(a, b) belief about the rate:")
print(f"    {FORMULA}")

print("\n1. Rearranged into ratios:")
print(f"    {rearrange(FORMULA, ['s', 'f']).steps[-1]}")

approximation = expand(FORMULA, ["s", "f"], 0)
print("\n2. For large s and f it is close to")
print(f"    {approximation.as_expr()}")
print("   with a relative error that starts with")
print(f"    {approximation.error_term}")

domain = ["s >= 0", "f >= 0", "a > 0", "b > 0"]
evaluator = generate(FORMULA, "log_predictive", ["s", "f", "a", "b"], domain=domain, log=True)
print(
    f"\n3. Its logarithm as a numpy module of {len(evaluator.source.splitlines())} lines, verified:"
)
for line in str(evaluator.report).splitlines():
    print(f"    {line}")


def lgamma_sum(s: float, f: float, a: float, b: float) -> float:
    above, below = (s + f + 1, s + a, f + b, a + b), (s + 1, f + 1, s + f + a + b, a, b)
    return sum(map(math.lgamma, above)) - sum(map(math.lgamma, below))


print("\n4. In use, with f = 2s, a = 2.5 and b = 3.5:")
print(f"    {'s':<8}{'true':<22}{'generated':<22}lgamma sum")
for s in (1e1, 1e5, 1e10, 1e15):
    point = {"s": s, "f": 2 * s, "a": 2.5, "b": 3.5}
    truth = float(reference(FORMULA, point, log=True))
    generated = evaluator.function(**point)
    print(f"    {s:<8.0e}{truth:<22.16g}{generated:<22.16g}{lgamma_sum(**point):.16g}")

"""Both bounds against mpmath, on random products, forms, orders and points.

`pytest -m sweep -s tests/errors/test_bound_sweep.py` prints the figures in docs/bounds.md.
"""

import math
import random
import statistics
from dataclasses import dataclass

import mpmath
import pytest
import sympy
from sympy import Rational

from gammakit import InputError, expand
from gammakit.errors.measurement import mpmath_value
from gammakit.errors.uniform import UniformBound

x, y = sympy.symbols("x y")
SLOPES = [1, 1, 1, 2, 3, Rational(1, 2), Rational(2, 3)]
POWERS = [1, 1, -1, -1, 2, -2, Rational(1, 2), Rational(-3, 2)]
# Offsets are at most 6 and slopes at least 1/2, so the first correction is small from here on.
FAR = 1000


@dataclass
class Outcome:
    is_far: bool
    variables: int
    point_ratio: float
    uniform_ratio: float


def random_product(rng, directions):
    factors = []
    for direction in directions:
        for _ in range(rng.randint(1, 3 if len(directions) == 1 else 1)):
            argument = rng.choice(SLOPES) * direction + Rational(rng.randint(-6, 72), 12)
            power = rng.choice(POWERS)
            factors.append(sympy.gamma(argument) ** power)
            if rng.random() < 0.6:
                near = Rational(1, 10 ** rng.randint(3, 12))
                offset = near if rng.random() < 0.3 else Rational(rng.randint(1, 40), 7)
                factors.append(sympy.gamma(argument + offset) ** -power)
        base = direction + rng.randint(0, 3)
        factors.append(rng.choice([1, 1, 1, base ** rng.choice(POWERS), base**direction]))
    return sympy.Mul(*factors)


def true_error(expansion, point):
    with mpmath.workdps(70 + 8 * (expansion.order + 3)):
        exact = mpmath_value(expansion.formula, point)
        approximation = mpmath_value(expansion.as_expr(), point)
        error = approximation - mpmath.log(exact) if expansion.log else approximation / exact - 1
        noise = mpmath.mpf(10) ** (20 - mpmath.mp.dps)
        return abs(error) if abs(error) > noise else 0


def run_case(seed):
    """None where there is no ratio to take: no variable is left, or the error is 0 or not real."""
    rng = random.Random(seed)
    large = [x, y] if rng.random() < 0.2 else [x]
    formula = random_product(rng, [x, y, x + y] if len(large) == 2 else large)
    if not formula.free_symbols >= set(large):
        return None
    shift = rng.choice(["auto", "auto", 0, Rational(rng.randint(-3, 12), 4)])
    order = rng.randint(0, 12 if len(large) == 1 else 6)
    expansion = expand(formula, large, order, shift=shift, log=rng.random() < 0.5)
    point = {symbol: Rational(round(8 * 10 ** rng.uniform(0.2, 6)), 8) for symbol in large}
    try:
        bound = expansion.bound(point)
    except InputError:
        assert min(point.values()) < 10, seed
        return None
    error = true_error(expansion, point)
    assert error <= bound, seed
    x0 = min(point.values())
    uniform = UniformBound(expansion)(float(x0), {})
    assert error <= uniform, seed
    if math.isfinite(uniform):
        beyond = {symbol: x0 * Rational(rng.randint(100, 200), 100) for symbol in large}
        assert true_error(expansion, beyond) <= uniform, seed
    if error == 0:
        return None
    return Outcome(x0 >= FAR, len(large), float(bound / error), float(uniform / error))


def sweep(count):
    outcomes, seed = [], 0
    while len(outcomes) < count:
        outcomes += filter(None, [run_case(seed)])
        seed += 1
    assert max(outcome.point_ratio for outcome in outcomes) < 1.002
    assert max(o.uniform_ratio for o in outcomes if o.is_far and o.variables == 1) < 2
    return outcomes


def test_no_bound_is_violated_and_each_is_tight():
    sweep(200)


@pytest.mark.sweep
def test_ten_thousand_cases():
    outcomes = sweep(10_000)
    single = [outcome for outcome in outcomes if outcome.variables == 1]
    for name, ratios in {
        "at the point": [outcome.point_ratio for outcome in outcomes],
        "from the point on": [outcome.uniform_ratio for outcome in single],
        f"from the point on, x >= {FAR}": [o.uniform_ratio for o in single if o.is_far],
    }.items():
        finite = list(filter(math.isfinite, ratios))
        print(
            f"{name}: {len(ratios)} cases, {len(ratios) - len(finite)} without a bound, "
            f"median {statistics.median(finite):.4f}, worst {max(finite):.4g}"
        )

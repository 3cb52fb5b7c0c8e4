"""Formulas that the catalog does not hold. `generate` raises unless its verification passes."""

import json
import random
from pathlib import Path

import mpmath
import pytest

from gammakit import generate
from gammakit.verify.verifier import verify

DATA = Path(__file__).parents[1] / "data"
FORMULAS = json.loads((DATA / "formulas.json").read_bytes())
HARD_INPUTS = [
    row for row in json.loads((DATA / "hard_inputs.json").read_bytes()) if "formula" in row
]
RANDOM_PRODUCTS = 40


def random_product(seed):
    """Gamma factors that often balance, times a few powers."""
    rng = random.Random(seed)
    names = ["x", "y", "z"][: rng.randint(1, 3)]

    def linear():
        used = rng.sample(names, rng.randint(1, len(names)))
        return "+".join(f"{rng.choice(['', '', '', '2*', '3*', '1/2*'])}{name}" for name in used)

    def shifted(form):
        return f"{form}+{rng.choice(['0', '1', '1/2', '2', '1/3', '7/4'])}"

    factors = []
    for _ in range(rng.randint(1, 3)):
        first, second = linear(), linear()
        factor = rng.choice(
            [
                f"gamma({shifted(first)})",
                f"gamma({shifted(first)})/gamma({shifted(first)}+{second})",
                f"gamma({shifted(first)}+1/4)/gamma({shifted(first)})",
                f"beta({shifted(first)}, {shifted(second)})",
                f"({second})^({first})*exp(-({second}))/gamma({shifted(first)})",
            ]
        )
        factors.append(f"({factor})^({rng.choice(['1', '1', '-1', '-1', '2', '1/2'])})")
    if rng.random() < 1 / 2:
        factors.append(rng.choice([f"2^({linear()})", f"({shifted(linear())})^(-3/2)"]))
    return {"formula": "*".join(factors), "arguments": names, "log": rng.random() < 1 / 2}


def assert_holds_on_new_points(options, points):
    evaluator = generate(name="evaluate", **options)
    report = verify(evaluator.specification.subject(evaluator.source), points, seed=1)
    assert report.passed, str(report)


@pytest.mark.parametrize("name", ["student_t_pdf", "binomial_pmf"])
def test_a_named_formula(name):
    assert generate(name=name, **FORMULAS[name]).report.passed


def test_a_random_product():
    assert generate(name="product", **random_product(RANDOM_PRODUCTS)).report.passed


@pytest.mark.parametrize("row", HARD_INPUTS, ids=lambda row: row["source"].partition(".com/")[2])
def test_inputs_on_which_other_libraries_failed(row):
    evaluator = generate(row["formula"], "evaluate", list(row["arguments"]))
    point = tuple(row["arguments"].values())
    with mpmath.workdps(30):
        truth = mpmath.mpf(row["truth"])
    for result in (evaluator.function(*point), evaluator.function(*([x] * 50 for x in point))[0]):
        assert evaluator.specification.contract.error(point, truth, float(result)) <= 8


@pytest.mark.sweep
@pytest.mark.parametrize("log", [False, True])
@pytest.mark.parametrize("name", FORMULAS)
def test_every_named_formula(name, log):
    assert_holds_on_new_points({**FORMULAS[name], "log": log}, 10_000)


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(RANDOM_PRODUCTS))
def test_every_random_product(seed):
    assert_holds_on_new_points(random_product(seed), 5000)

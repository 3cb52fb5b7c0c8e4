"""The test points go where faults hide."""

import math

import numpy as np
import pytest

from gammakit.emit.runtime import elementwise
from gammakit.exceptions import ReadError
from gammakit.specification import Specification
from gammakit.verify import arrangements, probes
from gammakit.verify.table import print_table, read_table
from gammakit.verify.verifier import with_truths


def space_of(formula, arguments, domain=None):
    return Specification.read(formula, "f", arguments, domain, log=True).space


def sample(*specification, count=2000):
    return space_of(*specification).sample(np.random.default_rng(0), count).T


def test_a_sample_spans_all_floats_and_is_dense_at_ordinary_sizes():
    (x,) = sample("gamma(x)", "x")
    assert 0 < x.min() < 2e-308
    assert x.max() > 1e305
    assert np.histogram(np.log10(x), bins=range(-3, 16))[0].min() >= 10


def test_a_sample_comes_close_to_each_face_of_the_domain():
    k, n, p = sample("binomial(n,k)*p^k", "k,n,p", ["0 <= k <= n", "0 < p < 1", "n integer"])
    assert ((k >= 0) & (k <= n) & (n % 1 == 0) & (p > 0) & (p < 1)).all()
    assert ((n - k < 30) & (n > 1e9)).any()
    assert ((k < 30) & (n > 1e9)).any()
    assert p.min() < 1e-100
    assert p.max() > 1 - 1e-12


def test_a_sample_visits_the_poles_of_each_gamma_factor():
    x, a = sample("gamma(x+a)/gamma(x)", "x,a", [])
    for z in (x, x + a):
        assert ((z < 0) & (z > -100) & (z % 1 == 0)).any()
        assert ((z < -0.5) & (z > -100) & (z % 1 > 0) & (z % 1 < 1e-9)).any()


def test_a_sample_finds_where_two_ridges_meet():
    formula = "(i+j+k)!/(i!*j!*k!)*p^i*q^j*(1-p-q)^k"
    i, j, k, p, q = sample(formula, "i,j,k,p,q", ["i, j, k, p, q > 0", "p + q < 1"])
    with np.errstate(over="ignore", invalid="ignore"):
        n = i + j + k
        at_the_mode = np.maximum(abs(i - n * p), abs(j - n * q)) < 5 * np.sqrt(n)
    assert (at_the_mode & (np.minimum(i, np.minimum(j, k)) > 1e9)).sum() >= 5


@pytest.mark.parametrize("condition", ["100 < x < 100.001", "x > 1e20", "x < -5", "x^2 < 1e-6"])
def test_an_unusual_domain_is_filled(condition):
    assert len(np.unique(sample("gamma(x)", "x", [condition], count=500))) > 100


@pytest.mark.parametrize(
    ("condition", "inside", "outside"),
    [
        ("x + y <= 1", (1, 0), (1, 1e-300)),
        ("x + y > 1", (1, 1e-300), (1, 0)),
        ("x >= y/3", (1, 3), (1 / 3, 1)),
        ("x*y < 1e308*10", (1e308, 9), (1e308, 11)),
        ("x^2 <= y", (3, 9), (math.sqrt(2), 2)),
    ],
)
def test_membership_is_exact(condition, inside, outside):
    space = space_of("gamma(x)*y", "x,y", [condition])
    assert space.has(inside)
    assert not space.has(outside)


def test_runs_step_through_consecutive_integers():
    space, rng = space_of("gamma(x)", "x"), np.random.default_rng(0)
    runs = probes.integer_runs(space, space.sample(rng, 200), rng, 240).ravel()
    assert set(range(1, 20)) <= set(runs)
    assert (np.diff(runs[runs > 1000]) == 1).sum() > 20


def test_every_block_reaches_the_array_code():
    assert arrangements.SHORTEST_BLOCK > elementwise._FEW


def test_a_table_reads_back_and_names_its_format():
    reference = Specification.read("gamma(x)", "f", "x", None, log=False).reference()
    cases = with_truths({"edges": np.array([[0.1], [5e-324], [-1]])}, lambda p: (reference(*p),))
    text = print_table(["x", "truth"], cases, "a note")
    again, note = read_table(text, 1)
    assert note == "a note"
    assert again.points.tolist() == [[0.1], [5e-324], [-1]]
    assert abs(again.truths[0][0] - cases.truths[0][0]) < 1e-23
    with pytest.raises(ReadError, match="format 1"):
        read_table(text.replace("format 1", "format 2"), 1)

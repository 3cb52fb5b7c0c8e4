"""The verifier on small modules with one planted fault each."""

import math

import numpy as np
import pytest

from gammakit.exceptions import InputError, LimitError, VerificationError
from gammakit.specification import Specification
from gammakit.verify.arrangements import ARRANGEMENTS
from gammakit.verify.narrowing import safe_conditions
from gammakit.verify.verifier import verify

MODULE = """
import numpy as np

def _scalar(x: float, y: float) -> float:
    return {scalar}

def hypot(x, y):
    with np.errstate(all="ignore"):
        if np.ndim(x) == np.ndim(y) == 0:
            right = _scalar(x, y)
        else:
            right = np.vectorize(_scalar)(x, y)
        inside = np.isfinite(x) & np.isfinite(y) & (x > 0) & (y > 0)
        return np.where(inside, right * np.where({wrong_if}, 1.001, 1), np.nan)
"""


def subject(scalar="np.hypot(x, y)", wrong_if="False", domain=None):
    specification = Specification.read("sqrt(x^2+y^2)", "hypot", "x,y", domain, log=False)
    return specification.subject(MODULE.format(scalar=scalar, wrong_if=wrong_if))


def test_a_right_module_passes_in_every_arrangement():
    report = verify(subject(), 500)
    assert report.passed
    assert 0 < report.median <= report.worst < 1.1
    assert report.points >= 500
    assert list(report.by_arrangement) == list(ARRANGEMENTS)
    assert report.naive.worst > 1e9  # x^2 overflows


def test_a_seed_fixes_the_points():
    first, again, other = (verify(subject(), 100, seed) for seed in (1, 1, 2))
    assert first == again
    assert first.worst_point != other.worst_point


def test_a_fault_one_float_wide_is_found_at_a_switch():
    faulty = subject("np.hypot(x, y) if x < 12.345 else np.hypot(x, y) * (1 + (x == 12.345))")
    report = verify(faulty, 500)
    assert report.worst_point[0] == 12.345
    assert report.by_kind["random"].worst < 8 < report.by_kind["switches"].worst


@pytest.mark.parametrize(
    ("wrong_if", "caught_by"),
    [
        ("np.ndim(x) == np.ndim(y) == 0", "scalars"),
        ("np.ndim(x) != np.ndim(y)", "scalar parameters"),
        ("np.size(x) > 400", "shuffled"),
        ("np.ndim(x) and np.ndim(y) and min(np.min(x), np.min(y)) > 1e3", "sorted"),
    ],
)
def test_a_fault_that_depends_on_the_block_is_found(wrong_if, caught_by):
    assert verify(subject(wrong_if=wrong_if), 500).by_arrangement[caught_by].worst > 8


def test_a_fault_in_blocks_of_one_region_is_found():
    faulty = subject(
        "np.hypot(x, y) if x < y else np.hypot(y, x)", "np.size(x) > 100 and np.all(x < y)"
    )
    failing = [way for way, part in verify(faulty, 500).by_arrangement.items() if part.worst > 8]
    assert failing == ["blocks of one region"]


def test_a_fault_at_one_integer_is_found():
    assert verify(subject(wrong_if="x == 17"), 500).by_kind["integer runs"].worst > 8


def test_a_value_outside_the_domain_is_a_fault():
    report = verify(subject(domain=["x > 1", "y > 0"]), 100)
    assert report.worst == math.inf
    assert report.worst_point[0] <= 1


def test_an_exception_is_reported_with_its_input():
    with pytest.raises(VerificationError, match=r"hypot raised ZeroDivisionError.* at x=2\.0, y="):
        verify(subject("np.hypot(x, y) + 0 / float(x - 2)"), 500)


def test_a_failure_is_given_a_domain_that_avoids_it():
    faulty = subject(wrong_if="(x > 2e6) | (y < 0.05)")
    assert safe_conditions(faulty, verify(faulty, 1000)) == ["x <= 1e+06", "y >= 0.1"]


def test_no_domain_is_offered_for_a_module_that_is_wrong_throughout():
    faulty = subject(wrong_if="True")
    assert safe_conditions(faulty, verify(faulty, 100)) == []


def test_an_empty_domain_and_too_many_points_are_refused():
    with pytest.raises(InputError, match="No input"):
        verify(subject(domain=["x > y", "y > x"]), 100)
    with pytest.raises(LimitError):
        verify(subject(), 10**12)


def test_zeros_of_the_log_are_tested():
    cases = verify(subject(), 500).cases
    radii = np.hypot(*cases.points[cases.kinds == "zeros of the log"].T)
    assert np.abs(radii - 1).min() < 1e-15

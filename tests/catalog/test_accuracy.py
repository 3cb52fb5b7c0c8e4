"""The shipped functions against their contracts, on stored references and public bug reports."""

import inspect
import json
import os
import pickle
import subprocess
import sys
from pathlib import Path

import mpmath
import numpy as np
import pytest

import gammafast
from gammakit.catalog.build import table_path
from gammakit.catalog.families import entries_named
from gammakit.catalog.package import installed_source
from gammakit.catalog.record import Record
from gammakit.catalog.stored import stored_table
from gammakit.verify.measurement import measure
from gammakit.verify.report import summarise
from gammakit.verify.switches import Tracer

ENTRIES = {entry.name: entry for entry in entries_named()}
HARD_INPUTS = json.loads((Path(__file__).parents[1] / "data" / "hard_inputs.json").read_bytes())

ON_ANOTHER_PROCESSOR = """
import pickle, sys, gammafast
points = pickle.load(sys.stdin.buffer)
pickle.dump({name: getattr(gammafast, name)(*p.T) for name, p in points.items()}, sys.stdout.buffer)
"""


def stored_cases(name):
    return stored_table(ENTRIES[name], table_path(ENTRIES[name]))[0]


@pytest.mark.parametrize("name", ENTRIES)
def test_the_contract_holds_on_the_stored_references(name):
    subject, cases = ENTRIES[name].subject(installed_source(ENTRIES[name])), stored_cases(name)
    measured = measure(subject, Tracer(subject), cases, np.random.default_rng(0))
    report = summarise(subject, cases, measured, seed=0)
    assert report.passed, str(report)


def test_the_contract_holds_without_numpys_vector_instructions():
    """numpy's exp and log differ in the last bit from one set of instructions to another."""
    features = np.show_config(mode="dicts")["SIMD Extensions"].get("found", [])
    cases = {name: stored_cases(name) for name in ENTRIES}
    run = subprocess.run(
        [sys.executable, "-W", "error", "-c", ON_ANOTHER_PROCESSOR],
        input=pickle.dumps({name: table.points for name, table in cases.items()}),
        env={**os.environ, "NPY_DISABLE_CPU_FEATURES": " ".join(features)},
        stdout=subprocess.PIPE,
        check=True,
    )
    missed = []
    for name, results in pickle.loads(run.stdout).items():
        contract, table = ENTRIES[name].contract, cases[name]
        rows = zip(
            table.points.tolist(), table.truths, np.atleast_2d(results).T.tolist(), strict=True
        )
        for point, truths, values in rows:
            errors = map(contract.error, [tuple(point)] * len(values), truths, values)
            missed += [(name, point)] * (max(errors) > contract.limit)
    assert not missed


@pytest.mark.parametrize("name", ENTRIES)
def test_the_stored_references_are_those_of_today(name):
    cases, subject = stored_cases(name), ENTRIES[name].subject("")
    for row in range(3):
        fresh = subject.truth(tuple(cases.points[row].tolist()))
        for stored, truth in zip(cases.truths[row], fresh, strict=True):
            assert stored == truth or abs(stored - truth) <= 1e-22 * abs(truth)


@pytest.mark.parametrize(
    "row", [row for row in HARD_INPUTS if "function" in row], ids=lambda row: row["function"]
)
def test_inputs_on_which_other_libraries_failed(row):
    entry, function = ENTRIES[row["function"]], getattr(gammafast, row["function"])
    point = tuple(float(row["arguments"][name]) for name in entry.arguments)
    with mpmath.workdps(30):
        truth = mpmath.mpf(row["truth"])
    in_a_block = function(*(np.full(50, value) for value in point))[0]
    for result in (function(**row["arguments"]), in_a_block):
        assert entry.contract.error(point, truth, float(result)) <= entry.contract.limit


def test_the_record_holds_no_miss():
    record = Record.load().functions
    assert [n for n in record if record[n].worst > ENTRIES[n].contract.limit] == []


def test_the_package_offers_the_catalog():
    assert dir(gammafast) == sorted(ENTRIES)
    for name, entry in ENTRIES.items():
        assert list(inspect.signature(getattr(gammafast, name)).parameters) == [
            *entry.arguments,
            "out",
        ]
    with pytest.raises(AttributeError, match="no attribute 'gamma'"):
        _ = gammafast.gamma

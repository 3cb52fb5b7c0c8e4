"""The pytest file that users keep beside a generated module. It needs numpy and pytest alone."""

_TEMPLATE = '''\
"""Hold the module beside this file to its accuracy contract, on stored true values."""

import runpy
from pathlib import Path

import numpy as np
import pytest

NAME = "{name}"
HERE = Path(__file__).parent
FUNCTION = runpy.run_path(str(HERE / f"{{NAME}}.py"))[NAME]

# After the heading, each row is: kind, arguments, truth, lowest and highest allowed.
LINES = (HERE / f"{{NAME}}_reference.csv").read_text(encoding="utf-8").splitlines()
ROWS = [line.split(",")[1:] for line in LINES if not line.startswith("#")]
TABLE = np.array(ROWS[1:], dtype=float)


def check(rows: np.ndarray, results: np.ndarray) -> None:
    truth, lowest, highest = rows[:, -3:].T
    allowed = (lowest <= results) & (results <= highest)
    wrong = np.flatnonzero(~np.where(np.isnan(truth), np.isnan(results), allowed))
    assert not len(wrong), [
        f"{{rows[i, :-3].tolist()}} gave {{results[i]!r}} for {{truth[i]!r}}"
        for i in wrong[:5]
    ]


def test_scalars() -> None:
    check(TABLE, np.array([FUNCTION(*row) for row in TABLE[:, :-3].tolist()]))


def test_shuffled() -> None:
    rows = np.random.default_rng(0).permutation(TABLE)
    check(rows, FUNCTION(*rows[:, :-3].T))


@pytest.mark.parametrize("part", range(8))
def test_sorted_blocks(part: int) -> None:
    order = np.argsort(np.abs(TABLE[:, :-3]).min(axis=1))
    rows = np.array_split(TABLE[order], 8)[part]
    check(rows, FUNCTION(*rows[:, :-3].T))
'''


def print_regression_test(name: str) -> str:
    """`name` is an identifier. The test reads `name`.py and `name`_reference.csv."""
    return _TEMPLATE.format(name=name)

"""Imports run one way, and the light parts stay light."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "derive" / "gammakit"

# A part may import those in the rows above it, and no other.
LAYERS = [
    {"exceptions", "escaping"},
    {"formula", "files"},
    {"references", "series"},
    {"errors"},
    {"kernel", "expansion"},
    {"emit"},
    {"verify"},
    {"specification"},
    {"generator", "inference"},
    {"catalog"},
    {"cli"},
]
RANK = {part: rank for rank, parts in enumerate(LAYERS) for part in parts}


def imported_by(path):
    """Every absolute import in the file, those inside functions included."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_imports_run_one_way():
    against = []
    for path in sorted(set(PACKAGE.rglob("*.py")) - {PACKAGE / "__init__.py"}):
        part = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        for name in imported_by(path):
            package, _, rest = name.partition(".")
            target = rest.partition(".")[0]
            if package == "gammakit" and target != part and RANK[target] >= RANK[part]:
                against.append(f"{path.relative_to(PACKAGE)} imports {name}")
    assert not against


def test_gammafast_imports_numpy_and_the_standard_library_alone():
    paths = list((ROOT / "generated" / "gammafast").glob("*.py"))
    packages = {name.partition(".")[0] for path in paths for name in imported_by(path)}
    assert packages - sys.stdlib_module_names - {"gammafast"} == {"numpy"}


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        ("import gammafast; gammafast.poch(2.0, 3.0)", {"gammakit", "sympy", "mpmath", "scipy"}),
        ("import gammafast", {"gammafast._poch"}),
        ("import gammakit", {"sympy", "numpy"}),
    ],
)
def test_nothing_heavy_is_loaded_before_it_is_needed(code, unwanted):
    command = [sys.executable, "-c", f"{code}; import sys; print(*sys.modules)"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert not unwanted.intersection(loaded)

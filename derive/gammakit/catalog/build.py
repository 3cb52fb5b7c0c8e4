"""What `make generate` and `make verify` do to a checkout."""

import fcntl
import secrets
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from gammakit.catalog import package, record
from gammakit.catalog.accuracy_page import accuracy_page
from gammakit.catalog.entry import Entry
from gammakit.catalog.families import FAMILIES, entries_named, family
from gammakit.catalog.record import Measured, Record
from gammakit.catalog.stored import table_text
from gammakit.files import write_together
from gammakit.verify.verifier import verify

ROOT = Path(__file__).parents[3]
PACKAGE = ROOT / "generated" / "gammafast"
TABLES = ROOT / "tests" / "data" / "references"
PAGE = ROOT / "docs" / "accuracy.md"


def selected(names: Sequence[str]) -> list[Entry]:
    """Families and functions by name, or everything."""
    groups = (family(n) if n in FAMILIES else entries_named([n]) for n in names or FAMILIES)
    return list({entry.name: entry for group in groups for entry in group}.values())


def table_path(entry: Entry) -> Path:
    return TABLES / f"{entry.name}.csv"


def modules_on_disk() -> dict[str, str]:
    paths = (path for path in PACKAGE.glob("_*.py") if path.name not in package.SUPPORT)
    return {path.name: path.read_text(encoding="utf-8") for path in paths}


def generate(names: Sequence[str]) -> None:
    """Write modules and their reference tables. A full build also writes the accuracy page."""
    every_file = package.by_file(entries_named())
    files = {name: every_file[name] for name in package.by_file(selected(names))}
    if not names:
        _remove_others(PACKAGE, [*files, *package.SUPPORT])
        _remove_others(TABLES, [table_path(entry).name for entry in entries_named()])
    for name, entries in files.items():
        print(name, flush=True)
        source = package.module_source(entries, Record.load())
        with _lock():
            modules = {**modules_on_disk(), name: source}
            _update(PACKAGE, {name: source, **package.support_files(modules)})
        for entry in entries:
            path = table_path(entry)
            _update(TABLES, {path.name: table_text(entry, source, path)})
    if not names:
        _update(PAGE.parent, {PAGE.name: accuracy_page(Record.load(), modules_on_disk())})


def measure(names: Sequence[str], points: int | None, jobs: int) -> bool:
    """Verify on new points, and put the results in the record, whether they pass or not."""
    generate(names)
    functions = [entry.name for entry in selected(names)]
    passed = True
    with ProcessPoolExecutor(jobs) as pool:
        for name, (text, met, measured) in zip(
            functions, pool.map(_measure_one, functions, [points] * len(functions)), strict=True
        ):
            print(text, end="\n\n", flush=True)
            passed &= met
            with _lock():
                updated = Record({**Record.load().functions, name: measured})
                _update(record.PATH.parent, {record.PATH.name: updated.as_json()})
    generate(names)
    return passed


def _measure_one(name: str, points: int | None) -> tuple[str, bool, Measured]:
    (entry,) = entries_named([name])
    source = package.installed_source(entry)
    report = verify(entry.subject(source), points or entry.sweep_points, secrets.randbelow(10**6))
    return str(report), report.passed, Measured.of(report, package.code_digest(source))


@contextmanager
def _lock() -> Iterator[None]:
    """Builds of different families may run at once. They share the index and the record."""
    with Path(__file__).open("rb") as handle:
        fcntl.flock(handle, fcntl.LOCK_EX)
        yield


def _update(folder: Path, texts: Mapping[str, str]) -> None:
    def is_current(name: str) -> bool:
        path = folder / name
        return path.exists() and path.read_text(encoding="utf-8") == texts[name]

    write_together(folder, {name: texts[name] for name in texts if not is_current(name)})


def _remove_others(folder: Path, kept: Sequence[str]) -> None:
    for path in folder.glob("*"):
        if path.is_file() and path.name not in kept:
            path.unlink()

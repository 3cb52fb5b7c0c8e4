"""What is committed is what `make generate` writes: no difference, and no file left over."""

import difflib

import pytest

from gammakit.catalog import build, package
from gammakit.catalog.accuracy_page import accuracy_page
from gammakit.catalog.families import entries_named
from gammakit.catalog.record import Record
from gammakit.catalog.stored import stored_table, table_note

FILES = package.by_file(entries_named())


def assert_current(path, text):
    committed = path.read_text(encoding="utf-8")
    if committed != text:
        lines = difflib.unified_diff(committed.splitlines(), text.splitlines(), lineterm="")
        shown = "\n".join(list(lines)[:60])
        pytest.fail(f"{path.name} is stale. Run `make generate`.\n{shown}", pytrace=False)


@pytest.mark.parametrize("name", FILES)
def test_a_module_and_its_tables_are_current(name):
    source = package.module_source(FILES[name], Record.load())
    assert_current(build.PACKAGE / name, source)
    for entry in FILES[name]:
        assert stored_table(entry, build.table_path(entry))[1] == table_note(entry, source)


def test_the_index_and_the_accuracy_page_are_current():
    modules = build.modules_on_disk()
    for name, text in package.support_files(modules).items():
        assert_current(build.PACKAGE / name, text)
    assert_current(build.PAGE, accuracy_page(Record.load(), modules))


def test_no_file_is_left_over():
    in_package = {path.name for path in build.PACKAGE.iterdir()} - {"__pycache__"}
    assert in_package == {*FILES, *package.SUPPORT}
    assert set(build.TABLES.iterdir()) == set(map(build.table_path, entries_named()))


def test_a_measurement_is_quoted_only_for_the_code_that_it_was_made_on():
    source = 'def f(x):\n    """Worst 2 eps."""\n    return x / 12\n'
    assert package.code_digest(source) == package.code_digest(source.replace("2 eps", "3 eps"))
    assert package.code_digest(source) != package.code_digest(source.replace("12", "13"))

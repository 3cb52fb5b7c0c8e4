"""One formula through the whole path: the module, its files, and the two commands."""

import json
import math
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from gammakit import InputError, VerificationError, generate, generator
from gammakit.cli.main import main
from gammakit.generator import module_source
from gammakit.kernel import stirling
from gammakit.specification import Specification
from gammakit.verify.verifier import verify

REQUEST = ("gamma(x)*exp(x)/x^(x-1/2)", "scaled", ["x"])
FILES = ["scaled.py", "scaled_reference.csv", "test_scaled.py"]


@pytest.fixture(scope="module")
def evaluator():
    return generate(*REQUEST)


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def python(*arguments, **options):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", **options)


def listing(folder):
    return sorted(path.name for path in folder.iterdir())


def with_corrupt_coefficient(source):
    """The coefficient that stands for the third term of Stirling's series, off by a thousandth."""
    coefficient = float(stirling.short_fraction()[0][-1])
    assert repr(coefficient) in source
    return source.replace(repr(coefficient), repr(1.001 * coefficient))


def test_the_function_and_its_report(evaluator):
    assert evaluator.function(1) == pytest.approx(math.e, rel=2e-15)
    assert evaluator.function(1e300) == pytest.approx(math.sqrt(2 * math.pi), rel=2e-15)
    assert math.isnan(evaluator.function(-0.25))
    assert evaluator.report.worst <= 8
    assert evaluator.report.naive.worst > 1e12
    assert {"switches", "integer runs", "sweeps"} < set(evaluator.report.by_kind)


def test_the_source_has_the_same_bytes_in_another_process(evaluator):
    code = (
        "from gammakit.generator import Specification, module_source\n"
        f"print(module_source(Specification.read(*{REQUEST}, None, False)), end='')"
    )
    environment = {**os.environ, "PYTHONHASHSEED": "12345", "PYTHONUTF8": "1"}
    assert python("-c", code, env=environment).stdout == evaluator.source


@pytest.mark.parametrize("rules", ["RUF100", "E501,RUF100"])
def test_a_long_command_passes_ruff_whether_or_not_it_limits_lines(rules):
    formula = "gamma((v+1)/2)/(sqrt(v pi) gamma(v/2)) (1 + t^2/v)^(-(v+1)/2)"
    source = module_source(Specification.read(formula, "student", "t,v", "v > 0", log=False))
    options = ("--isolated", "--no-cache", "--line-length=100", f"--select={rules}")
    lint = python("-m", "ruff", "check", *options, "-", input=source)
    assert lint.returncode == 0, lint.stdout


def test_the_written_files_pass_ruff_and_their_own_test(evaluator, tmp_path):
    module = evaluator.write(tmp_path / "new" / "folder")
    assert listing(module.parent) == FILES
    assert module.read_text(encoding="utf-8") == evaluator.source
    lint = python(
        "-m",
        "ruff",
        "check",
        "--isolated",
        "--no-cache",
        "--extend-select=ANN001,ANN2",
        module.parent,
    )
    assert lint.returncode == 0, lint.stdout
    command = ("-m", "pytest", "-q", "-x", module.parent)
    options = {"cwd": tmp_path, "env": {**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}}
    assert "10 passed" in python(*command, **options).stdout
    module.write_text(with_corrupt_coefficient(evaluator.source), encoding="utf-8")
    assert "1 failed" in python(*command, **options).stdout


def test_its_own_files_are_replaced(evaluator, tmp_path):
    evaluator.write(tmp_path)
    evaluator.write(tmp_path)
    assert listing(tmp_path) == FILES


@pytest.mark.parametrize("name", FILES)
def test_a_strangers_file_is_kept_and_nothing_is_written(evaluator, tmp_path, name):
    (tmp_path / name).write_bytes(b"mine \xff")
    with pytest.raises(InputError, match="not written by gammakit"):
        evaluator.write(tmp_path)
    assert listing(tmp_path) == [name]
    assert (tmp_path / name).read_bytes() == b"mine \xff"


def test_an_edited_file_is_kept(evaluator, tmp_path):
    module = evaluator.write(tmp_path)
    module.write_text(f"# a note\n{evaluator.source}", encoding="utf-8")
    with pytest.raises(InputError, match="edited"):
        evaluator.write(tmp_path)


def test_a_full_disk_leaves_no_file(evaluator, tmp_path, monkeypatch):
    write_text = Path.write_text

    def fails_on_the_table(path, *arguments, **options):
        if path.suffix == ".csv":
            raise OSError(28, "No space left on device")
        write_text(path, *arguments, **options)

    monkeypatch.setattr(Path, "write_text", fails_on_the_table)
    with pytest.raises(InputError, match="No space"):
        evaluator.write(tmp_path)
    assert listing(tmp_path) == []


def test_a_corrupted_coefficient_is_caught(evaluator, tmp_path):
    path = tmp_path / "scaled.py"
    path.write_text(with_corrupt_coefficient(evaluator.source), encoding="utf-8")
    result = run("verify", path, "--points", 300, "--seed", 0)
    assert result.exit_code == 1
    assert "MISSES" in result.output


@pytest.mark.parametrize("function", ["_large_remainder", "_large_remainder_block"])
def test_a_moved_switch_point_is_caught(evaluator, function):
    """One term of Stirling's series is made to serve from a quarter of its proper start."""
    start = dict(stirling.rungs(stirling.FLOAT_TOLERANCE))[1]
    before, heading, after = evaluator.source.partition(f"def {function}(")
    moved = before + heading + after.replace(f">= {start}", f">= {start // 4}", 1)
    assert not verify(evaluator.specification.subject(moved)).passed


def test_a_miss_names_the_input_and_a_domain(evaluator, monkeypatch):
    faulty = evaluator.source.replace("(x, out=out)", "(x * (1 - 2 * (x > 2e9)), out=out)")
    monkeypatch.setattr(generator, "module_source", lambda _: faulty)
    with pytest.raises(VerificationError, match=r"(?s)Worst at x=.*domain: x > 0, x <= 1e\+09$"):
        generate(*REQUEST)


def test_the_command_in_the_header_remakes_the_module(evaluator, tmp_path):
    command = shlex.split(evaluator.source.splitlines()[2].removeprefix("# "), comments=True)
    result = run(*command[1:], "--output", tmp_path, "--format", "json")
    assert json.loads(result.output)["formula"] == "x**(1/2 - x)*exp(x)*gamma(x)"
    assert (tmp_path / "scaled.py").read_text(encoding="utf-8") == evaluator.source


def test_verify_uses_new_points_and_plots_them(evaluator, tmp_path):
    arguments = ("verify", evaluator.write(tmp_path), "--points", 100, "--format", "json")
    first = json.loads(run(*arguments, "--plot", tmp_path / "errors.png").output)
    again = json.loads(run(*arguments, "--seed", first["seed"]).output)
    other = json.loads(run(*arguments, "--seed", first["seed"] + 1).output)
    assert first["errors"] == again["errors"] != other["errors"]
    assert (tmp_path / "errors.png").read_bytes().startswith(b"\x89PNG")


def test_verify_takes_a_shipped_function():
    result = run("verify", "log_beta", "--points", 100, "--seed", 0)
    assert result.exit_code == 0
    assert "log_beta meets its contract" in result.output


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("generate gamma(x+a) --name f --arguments x", "leave out a"),
        ("generate gamma(x) --name f-1 --arguments x", "cannot name a function"),
        ("generate gamma(x) --name f --arguments x --domain y>0", "not an argument"),
        ("generate gamma(x) --name f --arguments x --domain 2<x<1", "No input"),
        ("generate x --name random --arguments x", "hide the module"),
        ("generate gamma(x)+1 --name f --arguments x", "not a product"),
        ("generate sqrt(-x) --name f --arguments x", "no real value"),
        ("generate gamma(3/2) --name f --arguments ''", "at least one argument"),
        ("verify missing.py", "Cannot read missing.py"),
        ("verify pochh", "Did you mean poch?"),
        ("verify poch --points 0", "at least 1"),
        ("verify poch --points 1e12", "number of points"),
        ("verify poch --plot errors.txt", "format"),
    ],
)
def test_bad_input_gets_one_message_and_leaves_no_file(command, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = run(*shlex.split(command))
    assert result.exit_code == 2
    assert message in result.stderr
    assert listing(tmp_path) == []

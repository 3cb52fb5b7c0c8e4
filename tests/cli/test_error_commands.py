import json
import sys

import pytest
from click.testing import CliRunner

from gammakit import expand
from gammakit.cli.main import main

SERIES = "sqrt(2 pi n) (n/e)^n (1 + 1/(12 n) + 1/(280 n^2))"
RATIO = ("gamma(x+a)/gamma(x)", "--large", "x", "--order", "2")


def run(*arguments):
    return CliRunner().invoke(main, [str(argument) for argument in arguments])


@pytest.mark.parametrize(
    ("approximation", "options", "status"),
    [
        (SERIES, [], 0),
        (SERIES, ["--order", 1], 0),
        (SERIES, ["--order", 2], 1),
        ("n gamma(n)", ["--order", 100], 0),
        ("n^n", [], 1),
        ("n! tanh(n)", [], 2),
    ],
)
def test_the_exit_status_of_check(approximation, options, status):
    assert run("check", "n!", approximation, "--large", "n", *options).exit_code == status


def test_check_in_json():
    fields = json.loads(run("check", "n!", SERIES, "--large", "n", "--format", "json").stdout)
    assert fields["verdict"] == "asymptotic"
    assert (fields["error_term"], fields["it_should_be"]) == ("1/(10080*n**2)", "1/(288*n**2)")
    assert len(fields["measurements"]) == 3


def test_error_in_json_agrees_with_the_library():
    result = run("error", *RATIO, "--at", "x=10,a=1/2", "--tolerance", "1e-40", "--format", "json")
    fields, expansion = json.loads(result.stdout), expand(RATIO[0], "x", 2)
    assert fields["bound"] == expansion.bound({"x": 10, "a": 0.5})
    assert fields["threshold"] == expansion.threshold(1e-40, {"a": 0.5})
    assert fields["lowest_order_within_tolerance"] is None


def test_error_reads_an_interval():
    result = run("error", *RATIO, "--at", "a=-0.5..1.5", "--tolerance", "1e-9", "--format", "json")
    expected = expand(RATIO[0], "x", 2).threshold(1e-9, {"a": (-0.5, 1.5)})
    assert json.loads(result.stdout)["threshold"] == expected


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--at", "x=10"], "No value is given for a"),
        (["--at", "x=10,a=1,c=2"], "no symbol 'c'"),
        (["--at", "x=10,a=0..1"], "interval"),
        (["--at", "a=1", "--tolerance", "-1"], "above 0"),
        (["--at", "a=1/2", "--plot", "error.txt"], "format"),
        (["--at", "a=1/2", "--plot", "no/such/folder/error.png"], "no folder"),
    ],
)
def test_error_refuses_with_one_cause(options, cause):
    result = run("error", *RATIO, *options)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("arguments", "label"),
    [
        (("error", *RATIO, "--at", "a=1/2"), "shifted: w = x - 1/4"),
        (("error", "beta(s+1/3,f)", "--large", "s,f", "--order", 0), "at order 0"),
        (("check", "n!", SERIES, "--large", "n"), "leading term"),
    ],
)
def test_a_plot_is_drawn(arguments, label, tmp_path):
    assert run(*arguments, "--plot", tmp_path / "plot.svg").exit_code == 0
    assert label in (tmp_path / "plot.svg").read_text()


def test_a_plot_without_matplotlib_says_what_to_install(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    result = run("check", "n!", SERIES, "--large", "n", "--plot", tmp_path / "plot.png")
    assert result.exit_code == 2
    assert "gammakit[plot]" in result.stderr
    assert not list(tmp_path.iterdir())

import json

import pytest
from click.testing import CliRunner

from gammakit import expand_beta_quantile, read
from gammakit.cli.main import main


def run(*arguments):
    return CliRunner().invoke(main, ["quantile", *arguments])


def test_json_holds_the_formula():
    result = json.loads(run("--order", "1", "--format", "json").output)
    assert read(result["expression"]).equals(expand_beta_quantile(1).as_expr())


@pytest.mark.parametrize(
    ("large", "at"), [("both", "a=4e5,b=9e5,q=0.01"), ("b", "a=3,b=1e4"), ("b", "a=1e-6,b=1e4")]
)
def test_measured_errors_follow_the_error_term(large, at):
    rows = json.loads(run("--large", large, "--at", at, "--format", "json").output)["errors"]
    assert rows[-1]["order"] == 2
    for row in rows:
        assert row["measured_error"] == pytest.approx(row["error_term"], rel=0.02, abs=0)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--order", "1000"], "at most"),
        (["--at", "a=1"], "takes a and b"),
        (["--at", "a=1,b=-2"], "positive"),
        (["--at", "a=1,b=2,q=1"], "between 0 and 1"),
        (["--format", "csv"], "--at"),
    ],
)
def test_bad_input(arguments, cause):
    result = run(*arguments)
    assert result.exit_code == 2
    assert cause in result.output

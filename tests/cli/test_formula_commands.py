import json

import pytest
from click.testing import CliRunner

from gammakit import read
from gammakit.cli.main import main


def run(*arguments):
    return CliRunner().invoke(main, arguments)


def test_a_formula_may_begin_with_a_minus_sign():
    result = run("value", "--digits", "5", "-h*gamma(x)", "--at", "x=-1/2", "--at=h=1")
    assert result.output == "Formula: -h*gamma(x)\nValue: 3.5449\n"


def test_value_keeps_its_digits_in_json_and_latex():
    arguments = ("value", "n!", "--at", "n=1000", "--digits", "20", "--format")
    assert json.loads(run(*arguments, "json").output)["value"] == "4.0238726007709377354e+2567"
    assert r"\[ 4.0238726007709377354 \cdot 10^{2567} \]" in run(*arguments, "latex").output


def test_rearrange_in_json():
    result = json.loads(run("rearrange", "C(2n,n)", "--large", "n", "--format", "json").output)
    assert read(result["formula"]) == read("binomial(2n,n)")
    assert read(result["steps"][-1]["expression"]) == read(result["rest"]) * read(*result["ratios"])


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("value", "gamma(x)"), "No value is given for x"),
        (("value", "gamma(x)", "--at", "x=0"), "pole"),
        (("value", "gamma(x)", "--at", "x=1,y=2"), "no symbol 'y'"),
        (("value", "gamma(x)", "--at", "x=1e5000"), "Ask for its log"),
        (("value", "gamma(x)", "--at"), "needs a value"),
        (("rearrange", "1+gamma(x)", "--large", "x"), "not a product"),
    ],
)
def test_bad_input_exits_2(arguments, words):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr

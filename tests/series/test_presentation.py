"""What is displayed must be the expansion itself, and the command must show all of it."""

import json
import shutil
import subprocess

import pytest
import sympy
from click.testing import CliRunner

from gammakit import expand, read
from gammakit.cli.main import main
from gammakit.series.presentation import TEXT

CASES = [
    ("gamma(x+a)/gamma(x+b)", "x", {"shift": 0}),
    ("gamma(x+d)/gamma(x+w)", "x", {}),
    ("x!", "x", {"log": True}),
    ("1/x!", "x", {}),
    ("gamma(-x)", "x", {}),
    ("x!", "x", {"shift": 0, "leading": "sqrt(pi*x)*(x/e)^x", "power": 6}),
    ("gamma(x+a)*gamma(x+b)/(gamma(x+c)*gamma(x+h))", "x", {}),
    ("loggamma(x+a)", "x", {}),
    ("binomial(x+y,x)", "x,y", {}),
    ("binomial(x+y,x)*B(x+a,y+b)", "x,y", {"log": True}),
]


def run(*words):
    return CliRunner().invoke(main, ["expand", *words])


@pytest.mark.parametrize(("formula", "large", "form"), CASES)
def test_the_display_reads_back_as_the_approximation(formula, large, form):
    expansion = expand(formula, large, 3, **form)
    shown = expansion.presentation
    assert shown.definitions().keys().isdisjoint(expansion.formula.free_symbols)
    text = " ".join(shown.approximation(TEXT).split())
    again = read(text).xreplace(shown.definitions())
    symbols = sorted(expansion.formula.free_symbols, key=str)
    point = {symbol: sympy.Float(1.3 + 1.1 * i, 30) for i, symbol in enumerate(symbols)}
    assert abs((again / expansion.as_expr()).xreplace(point).evalf(30) - 1) < 1e-20


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_latex_compiles(tmp_path):
    body = [f"\\[ {expand(f, large, 4, **form).as_latex()} \\]" for f, large, form in CASES]
    body.append(run("binomial(n,k_1)", "--large", "n,k_1", "--steps", "--format", "latex").output)
    lines = [
        r"\documentclass{article}\usepackage{amsmath}\begin{document}",
        *body,
        r"\end{document}",
    ]
    (tmp_path / "page.tex").write_text("\n".join(lines), "utf-8")
    command = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", "page.tex"]
    assert subprocess.run(command, cwd=tmp_path, capture_output=True).returncode == 0


def test_json_holds_formulas_in_the_users_symbols():
    result = json.loads(run("gamma(x+a)/gamma(x+b)", "--large", "x", "--format", "json").output)
    expansion = expand("gamma(x+a)/gamma(x+b)", "x", 4)
    assert [read(c).expand() for c in result["coefficients"]] == [
        c.expand() for c in expansion.coefficients
    ]
    assert read(result["variable"]) == expansion.variable
    assert all(step["reason"] for step in result["steps"])


def test_the_command_says_when_a_series_ends_or_its_error_is_unknown():
    assert "exact" in run("gamma(x+3)/gamma(x)", "--large", "x").output
    assert "No error term" in run("1+exp(-x)", "--large", "x").output


def test_bad_input_exits_with_2_and_prints_no_result():
    result = run("x!", "--large", "x", "--order", "1000000000")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "at most" in result.stderr

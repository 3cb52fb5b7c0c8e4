"""No name or symbol can become code."""

import ast

import pytest
import sympy

from gammakit import InputError, ReadError
from gammakit.emit.identifiers import function_name
from gammakit.generator import module_source
from gammakit.specification import Specification


@pytest.mark.parametrize(
    "name",
    [
        *("", "2x", "a b", "a-b", "../f", "f.py", "f\n", 'f"""', "f(x): pass", "_f", "x" * 41),
        *("lambda", "None", "abs", "float", "np", "math", "Decimal", "SPECIFICATION", "λ", None, 3),
    ],
)
def test_a_bad_name_is_refused(name):
    with pytest.raises(InputError):
        function_name(name)


def test_a_greek_name_is_spelled_out():
    assert function_name("γ_ratio") == "gamma_ratio"


@pytest.mark.parametrize(
    ("formula", "arguments", "parameters"),
    [
        ("λ^α/Γ(α)", "λ,α", ("lambda_", "alpha")),
        (r"\Gamma(\theta_1) \lambda", r"\theta_1,lambda", ("theta_1", "lambda_")),
        ("gamma(out)*I*l*np", "out,I,l,np", ("out_", "I_", "l_", "np")),
        ("gamma(gamma)*beta*E", "gamma,beta,E", ("gamma", "beta", "E")),
    ],
)
def test_symbols_become_identifiers(formula, arguments, parameters):
    specification = Specification.read(formula, "f", arguments, None, log=False)
    assert specification.parameters == parameters
    assert (
        Specification.in_module(f"SPECIFICATION = {specification.as_constant()}") == specification
    )


def test_awkward_symbols_stay_text():
    names = ['x"""\nprint(1)\n"""', "a b", "a_b", "e", "_horner"]
    symbols = [sympy.Symbol(name) for name in names]
    formula = sympy.gamma(symbols[0]) * sympy.Mul(*symbols[1:])
    specification = Specification.read(formula, "f", symbols, None, log=True)
    source = module_source(specification)
    assert specification.parameters == ("x_print_1", "a_b", "a_b_2", "e", "horner")
    assert "print" not in {
        node.id for node in ast.walk(ast.parse(source)) if type(node) is ast.Name
    }
    assert Specification.in_module(source) == specification
    assert specification.subject(source).function(2, 1, 1, 1, 2) == pytest.approx(
        0.6931471805599453
    )


@pytest.mark.parametrize(
    "source",
    ["", "def (", "SPECIFICATION = 3", "SPECIFICATION = dict()", "SPECIFICATION = {'format': 1}"],
)
def test_a_module_without_a_specification_is_refused(source):
    with pytest.raises(ReadError, match="no valid SPECIFICATION"):
        Specification.in_module(source)


def test_a_module_of_another_format_is_refused():
    with pytest.raises(ReadError, match="format 2"):
        Specification.in_module("SPECIFICATION = {'format': 2}")

import pytest

from gammakit import InputError, UndecidedError, read, rearrange, reference
from gammakit.formula import gamma_form

POINT = {"n": 7, "x": 3.25, "a": 0.3, "b": 1.7, "p": 2.5}


def test_the_predictive_probability():
    result = rearrange("C(s+f,s) B(s+α,f+β)/B(α,β)", ["s", "f"])
    ratios = ("Γ(s+α)/Γ(s+1)", "Γ(f+β)/Γ(f+1)", "Γ(s+f+1)/Γ(s+f+α+β)")
    assert result.ratios == tuple(map(read, ratios))
    assert result.rest == read("1/B(α,β)")
    assert [len(step.groups) for step in result.steps] == [1, 2, 4]
    assert result.steps[1].expression == result.as_expr()


@pytest.mark.parametrize(
    ("formula", "large", "ratios"),
    [
        ("binomial(2n,n)", "n", ["Γ(n+½)/Γ(n+1)"]),
        ("(3n)!/n!^3", "n", ["Γ(n+2/3)/Γ(n+1)", "Γ(n+1/3)/Γ(n+1)"]),
        ("(2n-1)!!/(2n)!!", "n", ["Γ(n+½)/Γ(n+1)"]),
        ("Γ(x+a)Γ(x+b+1)/(Γ(x+b)Γ(x+a+½))", "x", ["Γ(x+a)/Γ(x+a+½)", "Γ(x+b+1)/Γ(x+b)"]),
        ("(Γ(p x+a)/Γ(p x))^b", "x", ["Γ(p x+a)^b/Γ(p x)^b"]),
        ("Γ(x+a)²/Γ(x)", "x", ["Γ(x+a)/Γ(x)"]),
        ("n!/n^n", "n", []),
    ],
)
def test_pairing_keeps_the_value(formula, large, ratios):
    result = rearrange(formula, large)
    assert set(result.ratios) == set(map(read, ratios))
    for form in (result.as_expr(), *map(str, result.steps), *(s.as_latex() for s in result.steps)):
        assert float(reference(form, POINT)) == float(reference(formula, POINT))


def test_a_wrong_step_is_caught(monkeypatch):
    monkeypatch.setattr(gamma_form, "falling", gamma_form.rising)
    with pytest.raises(UndecidedError):
        rearrange("binomial(n,k)", "n")


def test_an_unknown_large_variable_is_refused():
    with pytest.raises(InputError, match="Its symbols are x"):
        rearrange("gamma(x)", "n")

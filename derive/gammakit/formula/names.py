"""One name for each symbol, however it was typed: α₁, \\alpha_{1} and alpha_1 are the same."""

import re
import unicodedata

_LOWER = (
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho "
    "sigma tau upsilon phi chi psi omega"
)
_UPPER = "Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega"
GREEK_LETTERS = {
    **dict(zip("αβγδεζηθικλμνξοπρστυφχψω", _LOWER.split(), strict=True)),
    **dict(zip("ΓΔΘΛΞΠΣΥΦΨΩ", _UPPER.split(), strict=True)),
}
GREEK_NAMES = frozenset(GREEK_LETTERS.values())
SUBSCRIPTS = "₀₁₂₃₄₅₆₇₈₉ₐₑₒₓₕₖₗₘₙₚₛₜᵢⱼ"

_VARIANT = re.compile(r"\\var(?=epsilon|theta|phi|rho|sigma|kappa|Gamma)")
_SUBSCRIPT_RUN = re.compile(f"[{SUBSCRIPTS}]+")
_SPELLED_OUT = str.maketrans({**GREEK_LETTERS, "Β": "B", "ℯ": "e", "\\": "", "{": "", "}": ""})


def canonical_name(typed: str) -> str:
    name = _SUBSCRIPT_RUN.sub(r"_\g<0>", _VARIANT.sub("", typed.strip()))
    return unicodedata.normalize("NFKC", name).translate(_SPELLED_OUT)

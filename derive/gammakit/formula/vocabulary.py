"""What a name means where it stands: a function, a constant or a symbol."""

import difflib
import re
from functools import cached_property
from itertools import combinations, pairwise

import sympy

from gammakit.exceptions import UnsupportedError
from gammakit.formula.names import GREEK_NAMES
from gammakit.formula.operations import FUNCTIONS, Builder
from gammakit.formula.tokens import Source, Token

_OPENING = ("(", "[", "{")
_CLOSING = (")", "]", "}")
_CONSTANTS = {"pi": sympy.pi, "Pi": sympy.pi, "e": sympy.E, "EulerGamma": sympy.EulerGamma}
_NOT_FINITE = ("inf", "oo", "zoo", "nan", "Infinity", "Inf", "NaN")
_WITH_TWO_ARGUMENTS = {"B": "beta", "beta": "beta", "C": "binomial"}
_UNSUPPORTED = ("zeta", "psi", "Psi", "Phi", "digamma", "erf", "floor", "max", "min", "sum")
_BARE_ARGUMENT = re.compile(r"log(_\w+|2|10)?|ln|exp|sqrt|(arc)?(sin|cos|tan|cot)h?|sech?|csch?")
_LOG_TO_BASE = re.compile(r"log_([2-9]|[1-9][0-9]{1,5})")
_LONGEST_SPLIT = 12


def takes_bare_argument(name: str) -> bool:
    return _BARE_ARGUMENT.fullmatch(name) is not None


def names_function(token: Token) -> bool:
    """Typeset, γ and β are parameters. Spelled out, they are SymPy's functions."""
    if token.text in ("gamma", "beta"):
        return token.typed.rpartition(".")[2] == token.text
    return token.kind == "name" and token.text.lower() in FUNCTIONS


class Vocabulary:
    def __init__(self, source: Source, tokens: list[Token]) -> None:
        self._source = source
        self._tokens = tokens
        self._closing, self._lists = _brackets(tokens)
        self._plain_names = {
            token.text
            for token, after in pairwise(tokens)
            if token.kind == "name" and (after.kind not in _OPENING or "mathit" in token.typed)
        }

    @cached_property
    def _gamma_is_symbol(self) -> bool:
        return any(
            token.text == "gamma" and after.kind not in (*_OPENING, "^")
            for token, after in pairwise(self._tokens)
        )

    def is_call(self, place: int) -> bool:
        """Whether a function starts here. If not, n(n+1) is a product."""
        token = self._tokens[place]
        if token.kind != "name":
            return False
        if takes_bare_argument(token.text) or token.typed in (r"\Gamma", "Γ"):
            return True
        bracket = self._after_power(place + 1)
        if self._tokens[bracket].kind not in _OPENING:
            # "factorial n" is a call without its brackets, which the parser refuses.
            is_function = token.text.lower() in FUNCTIONS and token.text not in ("gamma", "beta")
            return is_function and self._tokens[place + 1].kind in ("name", "number")
        if bracket in self._lists:
            return bracket == place + 1 or token.text in _WITH_TWO_ARGUMENTS
        if token.text in ("gamma", "beta") and self._is_greek_letter(token, bracket):
            return False
        if token.typed == "gamma" and bracket > place + 1 and self._gamma_is_symbol:
            message = "Is this the symbol or the function? Write gamma^k*(x) or gamma(x)^k."
            self._source.refuse(token.start, message)
        if token.text.lower() in FUNCTIONS:
            return True
        if bracket == place + 1:
            self._require_product(place)
        return False

    def _after_power(self, place: int) -> int:
        """Skip the ^2 or ^{2} that may stand between a function and its bracket."""
        if self._tokens[place].kind != "^":
            return place
        exponent = place + 2 if self._tokens[place + 1].kind == "-" else place + 1
        if names_function(self._tokens[exponent]):  # gamma^exp(x) is a power of the symbol
            return place
        return min(self._closing.get(exponent, exponent) + 1, len(self._tokens) - 1)

    def _is_greek_letter(self, token: Token, bracket: int) -> bool:
        is_spaced = self._tokens[bracket].start > token.end
        if names_function(token):
            return token.text == "beta" and (is_spaced or "beta" in self._plain_names)
        if token.text == "gamma" and not is_spaced and "gamma" not in self._plain_names:
            message = f"Write Γ for the gamma function, or {token.typed}*(...) for a product."
            self._source.refuse(token.start, message)
        return True

    def _require_product(self, place: int) -> None:
        token, bracket, *inside = self._tokens[place : place + 4]
        name, stem = token.text, token.text.partition("_")[0]
        is_short = re.fullmatch(r".[0-9]*", stem) or stem in GREEK_NAMES or stem in _CONSTANTS
        is_symbol = name in self._plain_names
        is_known = name in _UNSUPPORTED or stem == "Gamma"
        if (is_known and not (is_symbol and is_short)) or not (is_short or is_symbol):
            self._refuse_function(token)
        holds_one_token = len(inside) == 2 and inside[1].kind in _CLOSING
        if holds_one_token and bracket.kind != "{" and bracket.typed and not is_symbol:
            message = (
                f"Is {name} a function? None has that name. For a product, write {name}*(...)."
            )
            self._source.refuse(token.start, message)

    def _refuse_function(self, token: Token) -> None:
        close = difflib.get_close_matches(token.text.lower(), FUNCTIONS, n=1, cutoff=0.87)
        advice = (
            f"Did you mean {close[0]}?" if close else f"For a product, write {token.text}*(...)."
        )
        message = f"The function {token.text} is not supported. {advice}"
        self._source.refuse(token.start, message, UnsupportedError)

    def function(self, token: Token, count: int) -> Builder:
        if (base := _LOG_TO_BASE.fullmatch(token.text)) and count == 1:
            return lambda budget, x: FUNCTIONS["log"](budget, x) / sympy.log(int(base[1]))
        name = _WITH_TWO_ARGUMENTS.get(token.text, token.text.lower())
        if name not in FUNCTIONS:
            self._refuse_function(token)
        arity = FUNCTIONS[name].arity
        if arity not in (None, count):
            wanted = "one argument" if arity == 1 else f"{arity} arguments"
            self._source.refuse(token.start, f"{token.text} takes {wanted}, not {count}.")
        return FUNCTIONS[name]

    def value(self, token: Token) -> sympy.Expr:
        name = token.text
        if name in _NOT_FINITE:
            self._source.refuse(token.start, "A formula must be finite.")
        if self._source.is_mathematica and name == "I":
            self._source.refuse(token.start, "In Mathematica I is imaginary. Use another name.")
        if self._source.is_mathematica and name == "E":
            return sympy.E
        if name in _CONSTANTS and token.typed not in (r"\Pi", "Π"):
            return _CONSTANTS[name]
        if token.typed == name and name not in GREEK_NAMES and len(name) <= _LONGEST_SPLIT:
            self._require_one_name(token)
        return sympy.Symbol(name)

    def _require_one_name(self, token: Token) -> None:
        """Beside n and k, the name nk is almost surely a product; beside n, logn is a call."""
        name = token.text
        parts = {name[start:end] for start, end in combinations(range(len(name) + 1), 2)} - {name}
        others = parts & self._plain_names | {"pi"}
        if self._source.text[token.end : token.end + 1] == "^":
            others.add("e")
        if pieces := _split(name, others):
            message = f"Is {name} one name? For a product write {'*'.join(pieces)}, else rename it."
            self._source.refuse(token.start, message)
        for cut in range(2, len(name)):
            if takes_bare_argument(name[:cut]) and name[cut:] in others:
                message = f"Is {name} one name? For the function write {name[:cut]}({name[cut:]})."
                self._source.refuse(token.start, message)


def _split(word: str, pieces: set[str]) -> list[str] | None:
    if not word:
        return []
    for cut in range(1, len(word) + 1):
        if word[:cut] in pieces and (rest := _split(word[cut:], pieces)) is not None:
            return [word[:cut], *rest]
    return None


def _brackets(tokens: list[Token]) -> tuple[dict[int, int], set[int]]:
    """Where each bracket closes, and which brackets hold a list."""
    open_places, closing, lists = [], {}, set()
    for place, token in enumerate(tokens):
        if token.kind in _OPENING:
            open_places.append(place)
        elif token.kind in _CLOSING and open_places:
            closing[open_places.pop()] = place
        elif token.kind == "," and open_places and tokens[open_places[-1]].kind != "{":
            lists.add(open_places[-1])
    return closing, lists

"""Plain text, LaTeX, Mathematica and Unicode, cut into one kind of token."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NoReturn

from gammakit.exceptions import GammakitError, LimitError, ReadError
from gammakit.formula.limits import MAX_TOKENS
from gammakit.formula.names import GREEK_NAMES, SUBSCRIPTS, canonical_name
from gammakit.formula.operations import FUNCTIONS

_SHOWN_EACH_SIDE = 50
_SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿⁱᵃᵇᶜᵈᵏᵐᵖʳˢᵗˣʸᶻᵅᵝ"
_INDEX = rf"(?:_\{{\s*[^\W_]+\s*\}}|_\{{?\\[A-Za-z]+\}}?|[{SUBSCRIPTS}]+|%s)?"
_STYLES = "operatorname|mathrm|mathit|mathbf|mathsf|text|textrm|textit"
_NOT_LATIN = rf"(?![A-Za-z{SUBSCRIPTS}{_SUPERSCRIPTS}¼-¾⅐-⅞])[^\W\d_]"
_MODULES = r"(?:(?:math|np|numpy|scipy|special|sp|sc|sympy|mpmath|mp)\.(?=[A-Za-z]))*"
_SPACING = (
    r"\s+|[\u200b\u2061\u2062\ufeff$~]|\\[,;:! \[\]()\\]|\\(?:left|right)\."
    r"|\\(?:q?quad|displaystyle|textstyle|left|right|[bB]igg?[lr]?)(?![A-Za-z])"
    r"|\\(?:begin|end)\{(?:equation|align|aligned|displaymath)\*?\}"
)


def _pattern(word: str, bare_index: str, spacing: str) -> re.Pattern[str]:
    index = _INDEX % bare_index
    return re.compile(
        rf"(?P<space>{spacing})"
        r"|(?P<number>(?:[0-9]+(?:_[0-9]{3})*\.?[0-9]*|\.[0-9]+)(?:(?:[eE]|\*\^)[-+−]?[0-9]+)?)"
        rf"|(?P<superscript>[{_SUPERSCRIPTS}]+)"
        r"|(?P<fraction>[¼-¾⅐-⅞])"
        rf"|(?P<styled>\\(?:{_STYLES})\s*\{{\s*(?P<inner>[\w\\]+)\s*\}}(?P<index>{index}))"
        rf"|(?P<command>\\[A-Za-z]+{index}|\\[{{}}])"
        rf"|(?P<word>{word}{index})"
        rf"|(?P<letter>{_NOT_LATIN}[0-9]*{index})"
        r"|(?P<sign>\*\*|!+|.)",
        re.DOTALL,
    )


_PLAIN = _pattern(
    _MODULES + r"[A-Za-z][A-Za-z0-9]*(?:_[A-Za-z0-9]+)*",
    "_[A-Za-z0-9]+",
    r"\s+|[\u200b\u2061\u2062\ufeff]",
)
_LATEX = _pattern("[A-Za-z]+", "_(?:[0-9]+|[A-Za-z])", _SPACING)
_MATHEMATICA_CALL = re.compile(r"\b([A-Z][A-Za-z0-9]+)\[")
_MATHEMATICA_LETTER = re.compile(r"\\\[([A-Z][a-z]+)\]")

_SIGNS = {
    **{sign: sign for sign in ("!!", *"+-*/^!,()[]{}|_√")},
    **dict.fromkeys("−–‐‑", "-"),
    **dict.fromkeys(("·", "⋅", "×", "∗", "∙", r"\cdot", r"\times", r"\ast"), "*"),
    **dict.fromkeys(("÷", "∕", "⁄", r"\div"), "/"),
    **dict.fromkeys((r"\frac", r"\tfrac", r"\dfrac", r"\cfrac"), r"\frac"),
    **dict.fromkeys((r"\binom", r"\tbinom", r"\dbinom"), r"\binom"),
    **dict.fromkeys((r"\lvert", r"\rvert", r"\vert"), "|"),
    **{sign: sign for sign in (r"\sqrt", r"\choose", r"\over", r"\overline", r"\underline")},
    "**": "^",
    "‼": "!!",
    r"\{": "(",
    r"\}": ")",
}
_RELATIONS = ("=", "≈", "∼", "~", "<", ">", r"\approx", r"\sim", r"\simeq")
_ADVICE = {
    **dict.fromkeys(_RELATIONS, "Give one side of the relation only."),
    **dict.fromkeys("'′", "Derivatives are not supported."),
    **dict.fromkeys(("∞", r"\infty"), "A formula must be finite."),
}


@dataclass(frozen=True)
class Token:
    """`kind` is "number", "name", "end", or the sign itself. `typed` is the source's spelling."""

    kind: str
    text: str
    start: int
    typed: str = ""

    @property
    def end(self) -> int:
        return self.start + len(self.typed)


@dataclass(frozen=True)
class Source:
    """The text of a formula, and the notation that it is in."""

    text: str
    is_latex: bool
    is_mathematica: bool

    @classmethod
    def of(cls, text: str) -> "Source":
        # Mathematica copies α as \[Alpha]. Padding keeps each caret in its place.
        text = _MATHEMATICA_LETTER.sub(lambda match: match[1].lower().center(len(match[0])), text)
        is_latex = "\\" in text or "$" in text
        calls = (name.lower() for name in _MATHEMATICA_CALL.findall(text))
        return cls(text, is_latex, not is_latex and any(name in FUNCTIONS for name in calls))

    def refuse(self, place: int, message: str, kind: type[GammakitError] = ReadError) -> NoReturn:
        first, last = max(place - _SHOWN_EACH_SIDE, 0), place + _SHOWN_EACH_SIDE
        before = "..." * (first > 0) + self.text[first:place]
        line = before + self.text[place:last] + "..." * (last < len(self.text))
        shown = "".join(sign if sign.isprintable() else " " for sign in line)
        raise kind(f"{shown}\n{' ' * len(before)}^ {message}") from None


def tokenize(source: Source) -> list[Token]:
    pattern = _LATEX if source.is_latex else _PLAIN
    text = source.text.rstrip()
    if source.is_latex:  # a displayed formula often ends its sentence
        text = re.sub(r"(?<!\\)(?<!\\right)[.,](?=\s*(?:\$+|\\\])?$)", " ", text)
    found = (token for match in pattern.finditer(text) for token in _tokens(source, match))
    tokens = list(islice(found, MAX_TOKENS + 1))
    if len(tokens) > MAX_TOKENS:
        raise LimitError(f"A formula may have at most {MAX_TOKENS:,} numbers, names and signs.")
    return [*tokens, Token("end", "", len(text))]


def _tokens(source: Source, match: re.Match[str]) -> Iterator[Token]:
    kind, typed, start = match.lastgroup, match[0], match.start()
    if typed in _SIGNS:
        yield Token(_SIGNS[typed], typed, start, typed)
    elif kind == "number":
        yield Token("number", typed.replace("*^", "e").replace("−", "-"), start, typed)
    elif kind in ("superscript", "fraction"):
        yield from _small_print(source, match)
    elif kind == "styled":
        yield Token("name", canonical_name(match["inner"] + match["index"]), start, typed)
    elif kind == "word" and source.is_latex:
        yield from _latex_letters(source, typed, start)
    elif kind in ("word", "letter") or (kind == "command" and _is_known(typed)):
        yield Token("name", canonical_name(typed.rpartition(".")[2]), start, typed)
    elif typed.startswith("!"):
        source.refuse(start, "Multiple factorials past !! are not supported.")
    elif kind != "space":
        shown = typed if typed.isprintable() else ascii(typed)
        source.refuse(start, _ADVICE.get(typed, f"{shown} is not supported in a formula."))


def _is_known(typed: str) -> bool:
    stem = canonical_name(typed).partition("_")[0]
    return stem in GREEK_NAMES or stem.lower() in FUNCTIONS or stem == "ell"


def _small_print(source: Source, match: re.Match[str]) -> Iterator[Token]:
    """x²ⁿ is x^(2n), and ½ is (1/2)."""
    start = match.start()
    if match.lastgroup == "superscript":
        yield Token("^", "^", start)
    elif source.text[:start].rstrip()[-1:].isdecimal():
        source.refuse(start, "Is this fraction added or multiplied? Write + or * before it.")
    yield Token("(", "(", start)
    spelled = unicodedata.normalize("NFKC", match[0]).replace("ɑ", "α")
    for piece in re.findall(r"[0-9]+|.", spelled):
        kind = "number" if piece.isdigit() else _SIGNS.get(piece, "name")
        yield Token(kind, canonical_name(piece), start)
    yield Token(")", ")", start, match[0])


def _latex_letters(source: Source, typed: str, start: int) -> Iterator[Token]:
    """In LaTeX, px is p times x. A known name whose backslash is missing stays whole."""
    letters = re.split("[^A-Za-z]", typed, maxsplit=1)[0]
    if letters in ("mu", "nu", "xi"):
        source.refuse(start, rf"Write \{letters} for the Greek letter, or {' '.join(letters)}.")
    is_call = re.match(r"\s*(?:\\left)?\(", source.text[start + len(typed) :][:20])
    if _is_known(letters) and (len(letters) > 2 or letters in ("pi", "ln") or is_call):
        yield Token("name", canonical_name(typed), start, typed)
        return
    if is_call and len(letters) > 2:
        source.refuse(start, f"The function {letters} is not supported.")
    for offset, letter in enumerate([*letters[:-1], typed[len(letters) - 1 :]]):
        yield Token("name", canonical_name(letter), start + offset, letter)

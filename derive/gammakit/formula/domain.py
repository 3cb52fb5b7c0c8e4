"""The set of inputs on which an evaluator is defined."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import sympy

from gammakit.exceptions import InputError, ReadError, UnsupportedError
from gammakit.formula.names import canonical_name
from gammakit.formula.printing import to_text
from gammakit.formula.product import GammaProduct
from gammakit.formula.reader import find_symbol, name_list, read_in

_SPELLINGS = {
    ">=": r"≥|⩾|\\geq?(?:slant)?(?![a-z])",
    "<=": r"≤|⩽|\\leq?(?:slant)?(?![a-z])",
    "!=": r"≠|<>|\\neq?(?![a-z])",
}
_COMPARISON = re.compile(r"(<=|>=|!=|==|<|>|=)")
_SEPARATOR = re.compile(r";|&&?|\band\b")
_COMMA_OUTSIDE_BRACKETS = re.compile(r",(?![^()]*\))")
_INTEGERS = re.compile(r"(.+?)\s+(?:is\s+|are\s+)?(?:an\s+)?integers?|integers?\s+(.+)")


@dataclass(frozen=True)
class Condition:
    """margin > 0 if strict, else margin >= 0."""

    margin: sympy.Expr
    strict: bool

    def __str__(self) -> str:
        terms = sympy.Add.make_args(self.margin)
        smaller = -sympy.Add(*(term for term in terms if term.could_extract_minus_sign()))
        larger = self.margin + smaller
        equal = "" if self.strict else "="
        if larger.is_number:
            return f"{to_text(smaller)} <{equal} {to_text(larger)}"
        return f"{to_text(larger)} >{equal} {to_text(smaller)}"


@dataclass(frozen=True)
class Domain:
    """Real arguments, in call order, that meet every condition."""

    arguments: tuple[sympy.Symbol, ...]
    conditions: tuple[Condition, ...] = ()
    integers: frozenset[sympy.Symbol] = frozenset()

    def as_texts(self) -> list[str]:
        """Conditions from which `read_domain` makes this domain again."""
        counts = [f"{symbol} integer" for symbol in self.arguments if symbol in self.integers]
        return [*map(str, self.conditions), *counts]

    def __str__(self) -> str:
        return ", ".join(self.as_texts()) or "all real arguments"


def read_domain(
    product: GammaProduct, arguments: Sequence[str] | str, conditions: Sequence[str] | str | None
) -> Domain:
    """Exactly the conditions given; without any, positive arguments and gamma arguments."""
    symbols = _argument_symbols(product, name_list(arguments))
    if conditions is None:
        return Domain(symbols, _positivity(product, symbols))
    found: list[Condition] = []
    integers: set[sympy.Symbol] = set()
    for text in _clauses(conditions):
        if match := _INTEGERS.fullmatch(text):
            integers.update(find_symbol(symbols, name) for name in name_list(match[1] or match[2]))
        else:
            found.extend(_comparisons(text, symbols))
    return Domain(symbols, _undecided(found), frozenset(integers))


def _argument_symbols(product: GammaProduct, names: list[str]) -> tuple[sympy.Symbol, ...]:
    known = {canonical_name(symbol.name): symbol for symbol in product.free_symbols}
    names = [canonical_name(name) for name in names]
    if repeated := sorted({name for name in names if names.count(name) > 1}):
        raise InputError(f"The argument {repeated[0]} is listed twice.")
    if missing := sorted(known.keys() - set(names)):
        raise InputError(f"The arguments leave out {', '.join(missing)}, which the formula uses.")
    return tuple(known[name] if name in known else _unused_argument(name) for name in names)


def _unused_argument(name: str) -> sympy.Symbol:
    symbol = read_in(name, ())
    if not symbol.is_Symbol:
        raise InputError(f"{name!r} is not the name of a symbol.")
    return symbol


def _positivity(product: GammaProduct, symbols: tuple[sympy.Symbol, ...]) -> tuple[Condition, ...]:
    positive = {symbol: sympy.Dummy(positive=True) for symbol in symbols}
    margins = [
        factor.argument
        for factor in product.gammas
        if factor.argument.free_symbols and not factor.argument.xreplace(positive).is_positive
    ]
    return _undecided([Condition(margin, strict=True) for margin in (*symbols, *margins)])


def _clauses(conditions: Sequence[str] | str) -> Iterator[str]:
    """Split "a, b > 0, n >= k" after each complete condition."""
    for condition in conditions if isinstance(conditions, list | tuple) else [conditions]:
        text = str(condition)
        for sign, spellings in _SPELLINGS.items():
            text = re.sub(spellings, sign, text)
        for part in _SEPARATOR.split(text):
            pending: list[str] = []
            for piece in _COMMA_OUTSIDE_BRACKETS.split(part):
                pending.append(piece.strip())
                if _COMPARISON.search(piece) or _INTEGERS.fullmatch(piece.strip()):
                    yield ",".join(pending)
                    pending = []
            if pending:
                raise ReadError(
                    f"Cannot read {text!r} as a condition. Write n >= k, 0 < p < 1 or k integer."
                )


def _comparisons(text: str, symbols: tuple[sympy.Symbol, ...]) -> Iterator[Condition]:
    if re.search(r"\bor\b|\|\|", text):
        raise UnsupportedError(f"{text!r} offers a choice. All conditions must hold together.")
    pieces = _COMPARISON.split(text)
    if other := next((sign for sign in pieces[1::2] if sign[0] not in "<>"), None):
        raise UnsupportedError(f"{text!r} uses {other}. A condition compares with <, <=, > or >=.")
    sides = [
        [_side(member, symbols) for member in _COMMA_OUTSIDE_BRACKETS.split(side)]
        for side in pieces[::2]
    ]
    for lefts, sign, rights in zip(sides, pieces[1::2], sides[1:], strict=False):
        for left in lefts:
            for right in rights:
                yield Condition(left - right if ">" in sign else right - left, "=" not in sign)


def _side(text: str, symbols: tuple[sympy.Symbol, ...]) -> sympy.Expr:
    side = read_in(text.strip(), symbols)
    if strangers := sorted(map(str, side.free_symbols - set(symbols))):
        raise InputError(f"A condition uses {strangers[0]}, which is not an argument.")
    return side


def _undecided(conditions: list[Condition]) -> tuple[Condition, ...]:
    """Each condition once, without those that hold whatever the arguments are."""
    for condition in conditions:
        margin = condition.margin
        if margin.is_number and not (margin > 0 if condition.strict else margin >= 0):
            raise InputError(f"The domain is empty: it needs {condition}.")
    return tuple(dict.fromkeys(c for c in conditions if not c.margin.is_number))

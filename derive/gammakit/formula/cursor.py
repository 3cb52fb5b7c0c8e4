"""A place in a formula's tokens, and how deeply it is nested."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

from gammakit.exceptions import LimitError
from gammakit.formula.limits import MAX_NESTING
from gammakit.formula.tokens import Source, Token, tokenize


class Cursor:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.tokens = tokenize(source)
        self.place = 0
        self.depth = 0
        self.inside_bars = False  # where the next | closes an absolute value

    @property
    def next(self) -> Token:
        return self.peek(0)

    @property
    def previous(self) -> Token:
        return self.tokens[self.place - 1]

    def peek(self, ahead: int) -> Token:
        return self.tokens[min(self.place + ahead, len(self.tokens) - 1)]

    def take(self) -> Token:
        self.place += 1
        return self.previous

    def accept(self, *kinds: str) -> Token | None:
        return self.take() if self.next.kind in kinds else None

    def close(self, opening: Token, kind: str) -> None:
        if self.next.kind == "end":
            self.refuse(opening, "This is never closed.")
        if not self.accept(kind):
            self.refuse(self.next, f"Expected {kind} here.")

    def refuse(self, token: Token, message: str) -> NoReturn:
        self.source.refuse(token.start, message)

    def typed_since(self, token: Token) -> str:
        text = self.source.text[token.start : self.previous.end]
        return text if len(text) <= 40 and text.isprintable() else "..."

    @contextmanager
    def nested(self, *, inside_bars: bool = False) -> Iterator[None]:
        outside = self.depth, self.inside_bars
        self.inside_bars = inside_bars
        self.deepen()
        yield
        self.depth, self.inside_bars = outside

    def deepen(self) -> None:
        self.depth += 1
        if self.depth > MAX_NESTING:
            message = f"A formula may be nested at most {MAX_NESTING} deep."
            self.source.refuse(self.previous.start, message, LimitError)

"""The blocks that are being traced, innermost last."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from gammakit.kernel.ir import Block, Node


@dataclass
class Scope:
    block: Block
    parent: Scope | None
    is_decimal: bool
    known: dict[Hashable, Node] = field(default_factory=dict)
    visible: set[Node] = field(default_factory=set)
    comment: str | None = None

    def enclosing(self) -> Iterator[Scope]:
        scope: Scope | None = self
        while scope is not None:
            yield scope
            scope = scope.parent

    def append(self, node: Node) -> Node:
        """Add an operation, or return the same one if it is already at hand."""
        for operand in node.operands:
            self.require_visible(operand)
        operands = tuple(n.detail if n.op == "constant" else n for n in node.operands)
        key = node if node.blocks else (node.op, operands, node.detail)
        for scope in self.enclosing():
            if key in scope.known:
                return scope.known[key]
        self.known[key] = node
        self.visible.update(node.defines())
        self.block.nodes.append(node)
        node.comment, self.comment = self.comment, None
        return node

    def require_visible(self, node: Node) -> None:
        if node.op != "constant" and not any(node in s.visible for s in self.enclosing()):
            raise TypeError(f"{node.name or node.op} is used outside its branch, loop or kernel")


_current: ContextVar[Scope] = ContextVar("scope")


def current() -> Scope:
    return _current.get()


@contextmanager
def tracing(block: Block, *, parent: Scope | None, is_decimal: bool) -> Iterator[Scope]:
    scope = Scope(block, parent, is_decimal, visible=set(block.parameters))
    token = _current.set(scope)
    try:
        yield scope
    finally:
        _current.reset(token)

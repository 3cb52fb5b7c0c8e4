"""The floating-point IR: operations in a fixed order, which no printer may rearrange."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

Constant = Fraction | float  # a float only for inf and NaN

COMPARISONS = frozenset({"<", "<=", "==", "!="})
LOGIC = frozenset({"and", "or", "not", "is_nan", "is_scalar"})
_OF_THE_BLOCK = frozenset({"least", "greatest", "is_scalar", "length", "once", "constant"})


@dataclass(frozen=True)
class Table:
    """Constants that are printed once, under a name."""

    name: str
    entries: tuple[Constant, ...]


@dataclass(eq=False)
class Node:
    """One operation. `branch`, `loop` and the calls give their values through `results`."""

    op: str
    operands: tuple[Node, ...] = ()
    detail: Any = None
    is_truth: bool = False
    name: str | None = None
    comment: str | None = None
    blocks: tuple[Block, ...] = ()
    results: tuple[Node, ...] = ()

    def reads(self) -> list[Node]:
        """The values from outside this node that it needs."""
        return [*self.operands, *(node for block in self.blocks for node in block.captured())]

    def defines(self) -> tuple[Node, ...]:
        return self.results or (self,)

    @property
    def is_uniform(self) -> bool:
        """Whether every element of a block has the same value here."""
        if self.op in _OF_THE_BLOCK:
            return True
        if self.op == "result":
            return self.detail is not None and self.detail.is_uniform
        is_simple = bool(self.operands) and not self.blocks
        return is_simple and all(operand.is_uniform for operand in self.operands)


@dataclass(eq=False)
class Block:
    """Straight-line code: the body of a function or a loop, or one side of a branch."""

    name: str
    parameters: tuple[Node, ...] = ()
    nodes: list[Node] = field(default_factory=list)
    outputs: tuple[Node, ...] = ()

    def captured(self) -> list[Node]:
        """The values of enclosing blocks that this one reads, in order of first use."""
        own = {*self.parameters, *(value for node in self.nodes for value in node.defines())}
        read = [*(value for node in self.nodes for value in node.reads()), *self.outputs]
        return [v for v in dict.fromkeys(read) if v not in own and v.op != "constant"]

    def walk(self) -> Iterator[Node]:
        for node in self.nodes:
            yield node
            for block in node.blocks:
                yield from block.walk()

    def drop_unused(self) -> None:
        needed = set(self.outputs)
        kept: list[Node] = []
        for node in reversed(self.nodes):
            if needed.isdisjoint(node.defines()):
                continue
            if node.op == "branch":
                _keep_results(node, [result in needed for result in node.results])
            for block in node.blocks:
                block.drop_unused()
            needed.update(node.reads())
            kept.append(node)
        self.nodes = kept[::-1]


def _keep_results(branch: Node, wanted: list[bool]) -> None:
    branch.results = tuple(r for r, keep in zip(branch.results, wanted, strict=True) if keep)
    for side in branch.blocks:
        side.outputs = tuple(o for o, keep in zip(side.outputs, wanted, strict=True) if keep)


@dataclass(eq=False)
class Function:
    """A traced kernel, in float64 or in decimal arithmetic."""

    body: Block
    summary: str
    is_decimal: bool = False
    only_arrays: bool = False

    @property
    def tiers(self) -> tuple[Function, ...]:
        """The functions that are tried in turn: this one alone, unless it is a cascade."""
        nodes = self.body.nodes
        if len(nodes) == 1 and nodes[0].op == "cascade":
            whole = nodes[0].operands == self.body.parameters
            if whole and nodes[0].results == self.body.outputs:
                return tuple(nodes[0].detail)
        return (self,)

"""What the printers share: statements, nested expressions, names and inline branches."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from typing import ClassVar, Protocol

from gammakit.emit.layout import INDENT, WIDTH, docstring, wrapped
from gammakit.emit.names import Variables, default_names
from gammakit.kernel.ir import COMPARISONS, Block, Constant, Function, Node, Table

ATOM = 9
LOOSEST = 0
_LONGEST_NEST = 7  # operations in one expression
_MIRRORED = {"<": ">", "<=": ">=", "==": "==", "!=": "!="}

# Where a block's outputs go: into these variables, or, for None, back to the caller.
Destination = Sequence[str] | None


class Definitions(Protocol):
    """The module's side of printing: it names, and prints once, whatever a function refers to."""

    def table(self, table: Table, form: str) -> str: ...
    def function(self, function: Function, *, blocked: bool) -> str: ...
    def part(self, name: str, block: Block, parameters: Sequence[Node]) -> str: ...
    def rows(self, name: str) -> int: ...


def float_text(number: Constant) -> str:
    rounded = float(number)
    return repr(rounded) if math.isfinite(rounded) else f"{'-' * (rounded < 0)}math.{abs(rounded)}"


class Printer:
    """Prints one function. A subclass gives the spelling of each operation."""

    number_type: ClassVar[str]
    truth_type: ClassVar[str]
    keeps_loop_state: ClassVar[bool] = True  # in its own variables, so that all need names
    # op: (template, its precedence, the precedence that each operand needs)
    spelling: ClassVar[dict[str, tuple[str, int, tuple[int, ...]]]] = {
        "+": ("{} + {}", 5, (5, 6)),
        "-": ("{} - {}", 5, (5, 6)),
        "*": ("{} * {}", 6, (6, 7)),
        "/": ("{} / {}", 6, (6, 7)),
        "negate": ("-{}", 7, (8,)),
        "abs": ("abs({})", ATOM, ()),
    }

    def __init__(self, definitions: Definitions, name: str) -> None:
        self.definitions, self.name = definitions, name
        self.variables = Variables()
        self.nested: set[Node] = set()
        self.lines: list[str] = []
        self.depth = 0

    def print_function(self, block: Block, parameters: Sequence[Node], summary: str) -> str:
        declared = ", ".join(f"{self.variables.claim(p)}: {self._type(p)}" for p in parameters)
        types = [self._type(output) for output in block.outputs]
        if len(types) > 3 and len(set(types)) == 1:
            types[1:] = ["..."]
        returns = types[0] if len(types) == 1 else f"tuple[{', '.join(types)}]"
        self.write(f"def {self.name}({declared}) -> {returns}:")
        self.lines += docstring(summary, INDENT) if summary else []
        self.print_indented(block, None)
        return "\n".join(self.lines)

    def _type(self, node: Node) -> str:
        return self.truth_type if node.is_truth else self.number_type

    def write(self, line: str) -> None:
        self.lines += wrapped(INDENT * self.depth + line)

    def print_indented(self, block: Block, destination: Destination) -> None:
        self.depth += 1
        self.print_block(block, destination)
        self.depth -= 1

    def print_block(self, block: Block, destination: Destination) -> None:
        statements = self._statements(block)
        tail = statements[-1] if statements else None
        ends_in_tail = tail is not None and tail.defines() == block.outputs
        ends_in_tail &= tail is not None and tail.op not in ("loop", "patch_each")
        last_use = {value: node for node in statements for value in self._leaves(node.reads())}
        kept = set() if ends_in_tail else set(self._leaves(block.outputs))
        live: list[Node] = []
        for node in statements:
            self._write_comments([node])
            if ends_in_tail and node is tail:
                self.print_statement(node, destination)
                break
            read = set(self._leaves(node.reads()))
            names = [
                *map(self.variables.claim, node.defines(), default_names(node, self.variables))
            ]
            unread = {v for v in node.results if v not in last_use and v not in kept}
            if node.op != "loop" or not self.keeps_loop_state:
                names = ["_" if v in unread else self.variables[v] for v in node.defines()]
            self.print_statement(node, names)
            live += node.defines()
            dead = [v for v in live if v not in kept and last_use.get(v, node) is node]
            live = [value for value in live if value not in dead]
            freed = [(self.variables.release(value), value in read) for value in dead]
            self.discard([name for name, was_read in freed if was_read])
        if not ends_in_tail:
            self._write_comments([output for output in block.outputs if output in self.nested])
            self.print_outputs(block.outputs, destination)
        freed_at_end = [self.variables.release(value) for value in live]
        if destination is not None:
            self.discard(freed_at_end)

    def _statements(self, block: Block) -> list[Node]:
        """Choose what to nest in the one expression that uses it. The rest are statements."""
        uses = Counter([*(v for node in block.nodes for v in node.reads()), *block.outputs])
        uses.update(value for node in block.nodes for value in self.read_again(node))
        in_inner_blocks = {v for node in block.nodes for b in node.blocks for v in b.captured()}
        sizes: dict[Node, int] = {}
        for node in block.nodes:
            nested = [operand for operand in node.operands if operand in self.nested]
            sizes[node] = 1 + sum(sizes[operand] for operand in nested)
            while sizes[node] > _LONGEST_NEST and nested:
                largest = max(nested, key=sizes.__getitem__)
                nested.remove(largest)
                self.nested.remove(largest)
                sizes[node] -= sizes[largest]
            is_plain = not node.results and node.name is None and node not in in_inner_blocks
            if is_plain and uses[node] == 1 and not self.read_again(node):
                self.nested.add(node)
        if len(block.outputs) == 1 and block.outputs[0] in sizes:
            self.nested.discard(block.outputs[0])
        return [node for node in block.nodes if node not in self.nested]

    def _leaves(self, nodes: Sequence[Node]) -> list[Node]:
        """The variables that these expressions read."""
        parts = (self._leaves(n.operands) if n in self.nested else [n] for n in nodes)
        return [leaf for part in parts for leaf in part]

    def _write_comments(self, nodes: Sequence[Node]) -> None:
        for node in nodes:
            self._write_comments([operand for operand in node.operands if operand in self.nested])
            if node.comment:
                self.write(f"# {node.comment}")

    def print_statement(self, node: Node, destination: Destination) -> None:
        if node.op == "branch":
            self.print_branch(node, destination)
        elif node.op == "loop":
            assert destination is not None
            self.print_loop(node, destination)
        else:
            self.assign(destination, self.operation(node)[0])

    def print_outputs(self, outputs: Sequence[Node], destination: Destination) -> None:
        self.assign(destination, ", ".join(map(self.argument, outputs)))

    def assign(self, destination: Destination, text: str) -> None:
        self.write(f"{'return' if destination is None else ', '.join(destination) + ' ='} {text}")

    def print_branch(self, node: Node, destination: Destination) -> None:
        top = len(self.lines)
        self.write(f"if {self.expression(node.operands[0])}:")
        self.print_indented(node.blocks[0], destination)
        if destination is None:
            self.print_block(node.blocks[1], None)
            return
        self.write("else:")
        start = len(self.lines)
        self.print_indented(node.blocks[1], destination)
        if not self._merge_into_one_line(top, destination):
            self._merge_else_if(start)

    def _merge_into_one_line(self, top: int, destination: Sequence[str]) -> bool:
        lines = [line.strip() for line in self.lines[top:]]
        if len(lines) != 4 or len(destination) > 1:
            return False
        target = f"{destination[0]} = "
        chosen, otherwise = (line.removeprefix(target) for line in lines[1::2])
        chosen = f"({chosen})" if " if " in chosen else chosen
        merged = f"{INDENT * self.depth}{target}{chosen} {lines[0][:-1]} else {otherwise}"
        if len(merged) <= WIDTH:
            self.lines[top:] = [merged]
        return len(merged) <= WIDTH

    def _merge_else_if(self, start: int) -> None:
        margin = INDENT * (self.depth + 1)
        outermost = [line.strip() for line in self.lines[start:] if line[len(margin)] != " "]
        rest = ("elif ", "else:", "):")
        if outermost[0].startswith("if ") and all(o.startswith(rest) for o in outermost[1:]):
            inner = [line.removeprefix(INDENT) for line in self.lines[start:]]
            self.lines[start - 1 :] = [inner[0].replace("if ", "elif ", 1), *inner[1:]]

    def print_loop(self, node: Node, state: Sequence[str]) -> None:
        raise NotImplementedError

    def read_again(self, node: Node) -> Sequence[Node]:
        """The operands that the text of an operation repeats."""
        return ()

    def discard(self, names: Sequence[str]) -> None:
        """Called with the variables that no later statement reads."""

    def argument(self, node: Node) -> str:
        """A value that is passed on, to a call or out of a block."""
        return self.expression(node)

    def expression(self, node: Node, precedence: int = LOOSEST) -> str:
        if node.op == "constant":
            text = str(bool(node.detail)) if node.is_truth else self.constant(node.detail)
            own = 6 if " / " in text else 7 if text.startswith("-") else ATOM
        elif node in self.variables:
            text, own = self.variables[node], ATOM
        else:
            text, own = self.operation(node)
        return text if own >= precedence else f"({text})"

    def constant(self, number: Constant) -> str:
        return float_text(number)

    def operation(self, node: Node) -> tuple[str, int]:
        """The text of one operation on its operands, and its precedence."""
        if node.op in COMPARISONS:
            left, right = (self.expression(operand, 5) for operand in node.operands)
            if _constancy(left, node.operands[0]) > _constancy(right, node.operands[1]):
                return f"{right} {_MIRRORED[node.op]} {left}", 4
            return f"{left} {node.op} {right}", 4
        if node.op not in self.spelling:
            return self.call(node), ATOM
        template, own, needed = self.spelling[node.op]
        needed = needed or (LOOSEST,) * len(node.operands)
        return template.format(*map(self.expression, node.operands, needed)), own

    def call(self, node: Node) -> str:
        """An operation that refers to a table or to another function."""
        raise NotImplementedError


def _constancy(text: str, node: Node) -> tuple[bool, bool, bool]:
    """Linters want what looks more like a constant, as a capital N does, on the right."""
    is_constant = node.op == "constant"
    return is_constant and "(" not in text, text.isupper() and text.isidentifier(), is_constant

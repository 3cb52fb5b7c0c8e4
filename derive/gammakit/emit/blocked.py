"""Prints a kernel as numpy code on one block of elements.

A chain of operations updates one row in place, and a row is freed after its last use, so the
next result lands in memory that is still in the cache. The same lines serve numpy scalars, so
what depends on scalar arguments alone is computed once a block, whichever those are.
"""

import math
from collections.abc import Sequence
from typing import ClassVar

from gammakit.emit.layout import tuple_text
from gammakit.emit.printer import ATOM, Definitions, Destination, Printer
from gammakit.kernel.ir import Block, Node

_FROM_NUMPY = ("sqrt", "exp", "expm1", "log", "log1p", "sin", "cos", "floor", "rint")
_UPDATABLE = {"+": (0, 1), "*": (0, 1), "-": (0,), "/": (0,)}  # operands, by position
_IN_SCALAR_CODE = {
    "decimal_call": "_each_with_digits",
    "once": "_once",
    "power_series": "_power_series",
}
_BY_A_CONSTANT = {"maximum": "_at_least", "minimum": "_at_most"}
_MAY_RETURN_AN_OPERAND = ("select", "least", "greatest")


class BlockPrinter(Printer):
    number_type = truth_type = "_Row"
    keeps_loop_state = False
    spelling: ClassVar = Printer.spelling | {
        **{name: (f"np.{name}({{}})", ATOM, ()) for name in _FROM_NUMPY},
        "pow": ("np.power({}, {})", ATOM, ()),
        "copysign": ("np.copysign({}, {})", ATOM, ()),
        "rough_log2": ("_rough_log2({})", ATOM, ()),
        "is_nan": ("np.isnan({})", ATOM, ()),
        "index": ("{}.astype(np.intp)", ATOM, (ATOM,)),
        "frexp": ("_frexp({})", ATOM, ()),
        "minimum": ("np.minimum({}, {})", ATOM, ()),
        "maximum": ("np.maximum({}, {})", ATOM, ()),
        "select": ("_select({}, {}, {})", ATOM, ()),
        "or": ("_either({}, {})", ATOM, ()),
        "and": ("_both({}, {})", ATOM, ()),
        "not": ("~{}", 7, (8,)),
        "least": ("_least({})", ATOM, ()),
        "greatest": ("_greatest({})", ATOM, ()),
        "length": ("np.float64({}.size)", ATOM, (ATOM,)),
        "is_scalar": ("np.bool_({}.ndim == 0)", ATOM, (ATOM,)),
    }

    def __init__(self, definitions: Definitions, name: str) -> None:
        super().__init__(definitions, name)
        self.most_rows = 0

    def _uses(self, callee: str) -> str:
        self.most_rows = max(self.most_rows, len(self.variables) + self.definitions.rows(callee))
        return callee

    def discard(self, names: Sequence[str]) -> None:
        self.most_rows = max(self.most_rows, len(self.variables) + len(names) + 2)
        if names:
            self.write(f"del {', '.join(names)}")

    def argument(self, node: Node) -> str:
        text = self.expression(node)
        if node.op != "constant":
            return text
        return f"np.{text}_" if node.is_truth else f"np.float64({text})"

    def operation(self, node: Node) -> tuple[str, int]:
        if node.operands and not node.results and all(o.op == "constant" for o in node.operands):
            # A numpy scalar, so that the result is one too.
            first = Node("parameter")
            self.variables.alias(first, self.argument(node.operands[0]))
            node = Node(node.op, (first, *node.operands[1:]), node.detail)
        if node.op in _BY_A_CONSTANT and node.operands[1].op == "constant":
            operands = ", ".join(map(self.expression, node.operands))
            return f"{_BY_A_CONSTANT[node.op]}({operands})", ATOM
        if node.op == "select" and _is_nan(node.operands[2]):
            return f"_nan_unless({', '.join(map(self.argument, node.operands[:2]))})", ATOM
        return super().operation(node)

    def print_statement(self, node: Node, destination: Destination) -> None:
        if node.results or self._updated_operand(node) is None:
            super().print_statement(node, destination)
        elif destination is None:
            result = self.variables.claim(node, "result")
            self._print_chain(node, result)
            self.write(f"return {self.variables.release(node)}")
        else:
            self._print_chain(node, destination[0])

    def _updated_operand(self, node: Node) -> int | None:
        """Which operand is a fresh row that the operation may overwrite."""
        for index in _UPDATABLE.get(node.op, ()):
            operand = node.operands[index]
            is_fresh = operand in self.nested and operand.op not in _MAY_RETURN_AN_OPERAND
            if is_fresh and not operand.is_truth:
                return index
        return None

    def _print_chain(self, node: Node, row: str) -> None:
        index = self._updated_operand(node)
        if index is None:
            self.write(f"{row} = {self.operation(node)[0]}")
            return
        self._print_chain(node.operands[index], row)
        self.write(f"{row} {node.op}= {self.expression(node.operands[1 - index])}")

    def call(self, node: Node) -> str:
        arguments = ", ".join(map(self.argument, node.operands))
        if node.op == "polynomial":
            return f"_horner({arguments}, {self.definitions.table(node.detail, 'floats')})"
        if node.op == "swap":
            return f"_swapped({arguments})"
        if node.op == "lookup":
            return f'{self.definitions.table(node.detail, "array")}.take({arguments}, mode="clip")'
        if node.op == "patch_each":
            sides = [self._uses(self.definitions.function(f, blocked=True)) for f in node.detail]
            texts = [*map(self.argument, node.operands)]
            cases = map(tuple_text, zip(texts[::2], texts[1::2], strict=True))
            return f"_overlay_each({', '.join([*sides, *cases])})"
        if node.op == "cascade":
            tiers = [self._uses(self.definitions.function(t, blocked=True)) for t in node.detail]
            return f"_first_answers({tuple_text(tiers)}, {arguments})"
        if node.op in _IN_SCALAR_CODE:
            callee = self.definitions.function(node.detail, blocked=False)
            count = f", {len(node.results)}" if node.op == "once" else ""
            return f"{_IN_SCALAR_CODE[node.op]}({callee}{count}, {arguments})"
        return f"{self._uses(self.definitions.function(node.detail, blocked=True))}({arguments})"

    def _part(self, block: Block, role: str) -> tuple[str, list[str]]:
        """A function that runs an inner block, and the values that it takes from this one."""
        if len(block.nodes) == 1 and not block.parameters:
            (only,) = block.nodes
            captured = block.captured()
            is_bare = all(o in captured or o.op == "constant" for o in only.operands)
            if only.op == "call" and only.results == block.outputs and is_bare:
                callee = self.definitions.function(only.detail, blocked=True)
                return self._uses(callee), [*map(self.argument, only.operands)]
        captured = block.captured()
        name = f"{self.name.removesuffix('_block')}_{block.name or role}"
        part = self.definitions.part(name, block, [*block.parameters, *captured])
        return self._uses(part), [self.variables[value] for value in captured]

    def print_branch(self, node: Node, destination: Destination) -> None:
        (condition,), (if_true, if_false) = node.operands, node.blocks
        if condition.is_uniform:
            super().print_branch(node, destination)
        elif if_true.nodes and if_false.nodes:
            sides = (self._part(if_true, "then"), self._part(if_false, "else"))
            calls = ", ".join(tuple_text([name, *rows]) for name, rows in sides)
            merge = "_overlay" if node.detail == "patch" else "_split"
            self.assign(destination, f"{merge}({self.expression(condition)}, {calls})")
        else:
            worked, kept = (if_true, if_false) if if_true.nodes else (if_false, if_true)
            mask = self.expression(condition, ATOM)
            name, rows = self._part(worked, "where")
            defaults = [*map(self.argument, kept.outputs)]
            otherwise = tuple_text(defaults) if len(defaults) > 1 else defaults[0]
            arguments = f"{'~' * (worked is if_false)}{mask}, {tuple_text([name, *rows])}"
            self.assign(destination, f"_patch({arguments}, {otherwise})")

    def print_loop(self, node: Node, state: Sequence[str]) -> None:
        step, fixed = self._part(node.blocks[0], "step")
        start = tuple_text([*map(self.argument, node.operands)])
        wanted = {str(place): name for place, name in enumerate(state) if name != "_"}
        arguments = f"{step}, {node.detail}, {tuple_text([*wanted])}, {start}, {tuple_text(fixed)}"
        self.assign([*wanted.values()], f"_repeat({arguments})")


def _is_nan(node: Node) -> bool:
    return node.op == "constant" and isinstance(node.detail, float) and math.isnan(node.detail)

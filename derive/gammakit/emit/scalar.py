"""Prints a kernel as plain Python on one value at a time, in floats or in decimals."""

import math
import re
from collections.abc import Sequence
from decimal import MAX_PREC, Context, Decimal
from fractions import Fraction
from typing import ClassVar

from gammakit.emit.layout import tuple_text
from gammakit.emit.printer import ATOM, Destination, Printer
from gammakit.kernel.ir import Constant, Node

_CONSTANT_DIGITS = 70
_FROM_MATH = ("sqrt", "expm1", "log", "log1p", "sin", "cos")


class ScalarPrinter(Printer):
    number_type, truth_type = "float", "bool"
    table_form: ClassVar[str] = "floats"
    longest_written_out: ClassVar[int] = 8
    spelling: ClassVar = Printer.spelling | {
        **{name: (f"math.{name}({{}})", ATOM, ()) for name in _FROM_MATH},
        "exp": ("_exp({})", ATOM, ()),
        "is_nan": ("math.isnan({})", ATOM, ()),
        "index": ("int({})", ATOM, ()),
        "pow": ("math.pow({}, {})", ATOM, ()),
        "copysign": ("math.copysign({}, {})", ATOM, ()),
        "rough_log2": ("math.log2({})", ATOM, ()),
        "frexp": ("math.frexp({})", ATOM, ()),
        "floor": ("float(math.floor({}))", ATOM, ()),
        "rint": ("float(round({}))", ATOM, ()),
        "minimum": ("min({}, {})", ATOM, ()),
        "maximum": ("max({}, {})", ATOM, ()),
        "select": ("{1} if {0} else {2}", 0, (1, 1, 0)),
        "swap": ("({2}, {1}) if {0} else ({1}, {2})", 0, (1, 1, 1)),
        "or": ("{} or {}", 1, (3, 3)),
        "and": ("{} and {}", 2, (2, 2)),
        "not": ("not {}", 3, (5,)),
        "least": ("{}", ATOM, (ATOM,)),
        "greatest": ("{}", ATOM, (ATOM,)),
    }

    def read_again(self, node: Node) -> Sequence[Node]:
        return node.operands if self._is_written_out(node) or node.op == "swap" else ()

    def _is_written_out(self, node: Node) -> bool:
        """A loop over a short table takes twice as long as its arithmetic."""
        return node.op == "polynomial" and len(node.detail.entries) <= self.longest_written_out

    def operation(self, node: Node) -> tuple[str, int]:
        if node.op == "and":
            text, precedence = super().operation(node)
            return re.sub(r"(<=? )(\w+) and \2 <", r"\1\2 <", text), precedence  # a < x < b
        if not self._is_written_out(node):
            return super().operation(node)
        x = self.expression(node.operands[0], ATOM)
        highest, *rest = node.detail.entries
        text = x if highest == 1 else f"{self.constant(highest)} * {x}"
        for coefficient in rest[:-1]:
            text = f"({self._plus(text, coefficient)}) * {x}"
        return self._plus(text, rest[-1]), 5

    def _plus(self, text: str, number: Constant) -> str:
        sign, size = ("-", -number) if number < 0 else ("+", number)
        return f"{text} {sign} {self.constant(size)}"

    def call(self, node: Node) -> str:
        arguments = ", ".join(map(self.expression, node.operands))
        if node.op == "polynomial":
            table = self.definitions.table(node.detail, self.table_form)
            return f"_polynomial({arguments}, {table})"
        if node.op == "lookup":
            return f"{self.definitions.table(node.detail, self.table_form)}[{arguments}]"
        if node.op == "cascade":
            usable = [tier for tier in node.detail if not tier.only_arrays]
            tiers = [self.definitions.function(tier, blocked=False) for tier in usable]
            return f"_first_answer({tuple_text(tiers)}, {arguments})"
        callee = self.definitions.function(node.detail, blocked=False)
        if node.op == "decimal_call":
            return self.from_decimal(f"_with_digits({callee}, {arguments})")
        return f"{callee}({arguments})"

    def from_decimal(self, text: str) -> str:
        return f"float({text})"

    def print_statement(self, node: Node, destination: Destination) -> None:
        if node.op != "patch_each":
            super().print_statement(node, destination)
            return
        assert destination is not None
        rare, usual = (self.definitions.function(f, blocked=False) for f in node.detail[::2])
        for index, name in enumerate(destination):
            condition, argument = (self.expression(o, 1) for o in node.operands[2 * index :][:2])
            self.assign([name], f"{rare}({argument}) if {condition} else {usual}({argument})")

    def print_loop(self, node: Node, state: Sequence[str]) -> None:
        (body,) = node.blocks
        for name, start in zip(state, node.operands, strict=True):
            self.write(f"{name} = {self.expression(start)}")
        for parameter, name in zip(body.parameters, state, strict=True):
            self.variables.alias(parameter, name)
        done = Node("result", name="done", is_truth=True)
        self.write(f"for _ in range({node.detail}):")
        self.print_indented(body, [*state, self.variables.claim(done)])
        self.write(f"    if {self.variables.release(done)}:")
        self.write("        break")
        self.write("else:")
        for name, result in zip(state, node.results, strict=True):
            self.write(f"    {name} = {True if result.is_truth else self.constant(math.nan)}")


class DecimalPrinter(ScalarPrinter):
    number_type = "Decimal"
    table_form = "decimals"
    longest_written_out = 0
    spelling: ClassVar = ScalarPrinter.spelling | {
        "is_nan": ("{}.is_nan()", ATOM, (ATOM,)),
        "sqrt": ("{}.sqrt()", ATOM, (ATOM,)),
        "exp": ("_decimal_exp({})", ATOM, ()),
        "log": ("_decimal_log({})", ATOM, ()),
        "floor": ('{}.to_integral_value("ROUND_FLOOR")', ATOM, (ATOM,)),
        "rint": ("{}.to_integral_value()", ATOM, (ATOM,)),
        "copysign": ("{}.copy_sign({})", ATOM, (ATOM, 0)),
        "rough_log2": ("Decimal({}.adjusted() * 10) / 3", 6, (ATOM,)),
        # Unlike the operators, these two do not round to the working precision.
        "negate": ("{}.copy_negate()", ATOM, (ATOM,)),
        "abs": ("{}.copy_abs()", ATOM, (ATOM,)),
    }

    def from_decimal(self, text: str) -> str:
        return text

    def constant(self, number: Constant) -> str:
        if isinstance(number, Fraction) and 1 < number.denominator < 10**12:
            return f"Decimal({number.numerator}) / {number.denominator}"
        return decimal_text(number)


def decimal_text(number: Constant) -> str:
    if not isinstance(number, Fraction):
        return f'Decimal("{number}")'
    if number.denominator == 1 and abs(number) < 10**_CONSTANT_DIGITS:
        return f"Decimal({number})"
    context = Context(MAX_PREC if number.denominator == 1 else _CONSTANT_DIGITS)
    rounded = context.normalize(
        context.divide(Decimal(number.numerator), number.denominator)
        if number.denominator > 1
        else Decimal(number.numerator)
    )
    return f'Decimal("{rounded}")'

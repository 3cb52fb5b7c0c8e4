"""Prints a kernel as plain Python on one value at a time, in floats or in decimals."""

import math
from collections.abc import Sequence
from decimal import MAX_PREC, Context, Decimal
from fractions import Fraction
from typing import ClassVar

from gammakit.emit.layout import tuple_text
from gammakit.emit.printer import ATOM, Printer
from gammakit.kernel.ir import Constant, Node

_CONSTANT_DIGITS = 70
_FROM_MATH = ("sqrt", "expm1", "log", "log1p", "sin", "cos")


class ScalarPrinter(Printer):
    number_type, truth_type = "float", "bool"
    table_form: ClassVar[str] = "floats"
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
        "or": ("{} or {}", 1, (3, 3)),
        "and": ("{} and {}", 2, (2, 2)),
        "not": ("not {}", 3, (5,)),
        "least": ("{}", ATOM, (ATOM,)),
        "greatest": ("{}", ATOM, (ATOM,)),
    }

    def call(self, node: Node) -> str:
        arguments = ", ".join(map(self.expression, node.operands))
        if node.op == "polynomial":
            return f"_horner({arguments}, {self.definitions.table(node.detail, self.table_form)})"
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

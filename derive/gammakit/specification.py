"""What an evaluator must compute. A generated module carries it, so that it can be verified."""

import ast
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import mpmath
import sympy

from gammakit.emit.identifiers import function_name, parameter_names, symbol_words
from gammakit.exceptions import InputError, ReadError
from gammakit.formula.domain import Condition, Domain, read_domain
from gammakit.formula.gamma_form import has_gamma
from gammakit.formula.printing import to_text
from gammakit.formula.product import GammaProduct, as_product, exponentiate, is_log_sum
from gammakit.formula.reader import read
from gammakit.references.values import compile_reference
from gammakit.verify.contracts import Contract, LogForm, Scaled
from gammakit.verify.naive import naive_sum
from gammakit.verify.sampling import formula_space
from gammakit.verify.space import Floats, Space
from gammakit.verify.subject import Subject

CONSTANT = "SPECIFICATION"
FORMAT = 1


@dataclass(frozen=True)
class Specification:
    """A formula on a domain, or with `takes_log` the log of its size. Symbols are plain words."""

    name: str
    formula: sympy.Expr
    domain: Domain
    takes_log: bool

    @classmethod
    def read(
        cls,
        formula: Any,
        name: str,
        arguments: Sequence[str] | str,
        conditions: Sequence[str] | str | None,
        log: bool,
    ) -> "Specification":
        name, expression = function_name(name), read(formula)
        takes_log = bool(log) and not is_log_sum(expression)
        product = _product(expression, takes_log)
        domain = read_domain(product, arguments, conditions)
        if not domain.arguments:
            raise InputError("An evaluator needs at least one argument. For a constant, use value.")
        words = symbol_words([symbol.name for symbol in domain.arguments])
        return cls(name, expression, domain, takes_log).renamed(words)

    def renamed(self, names: Sequence[str]) -> "Specification":
        new = dict(zip(self.domain.arguments, map(sympy.Symbol, names), strict=True))
        domain = Domain(
            tuple(new.values()),
            tuple(Condition(c.margin.xreplace(new), c.strict) for c in self.domain.conditions),
            frozenset(new[symbol] for symbol in self.domain.integers),
        )
        return Specification(self.name, self.formula.xreplace(new), domain, self.takes_log)

    @property
    def words(self) -> list[str]:
        return [symbol.name for symbol in self.domain.arguments]

    @property
    def parameters(self) -> tuple[str, ...]:
        return tuple(parameter_names(self.words))

    @property
    def returns_log(self) -> bool:
        return self.takes_log or _is_written_as_log(self.formula)

    @cached_property
    def product(self) -> GammaProduct:
        """F. The evaluator returns F, or log|F| if `returns_log`."""
        return _product(self.formula, self.takes_log)

    @property
    def contract(self) -> Contract:
        return LogForm() if self.returns_log else Scaled()

    @cached_property
    def space(self) -> Space:
        return formula_space(self.product, self.domain)

    def reference(self, *, in_mpmath: bool = False) -> Callable[..., mpmath.mpf]:
        """The true value, from the formula as it was written. NaN outside the domain."""
        arguments = self.domain.arguments
        value = compile_reference(self.formula, arguments, log=self.takes_log, in_mpmath=in_mpmath)
        return lambda *point: value(*point) if self.space.has(point) else mpmath.nan

    @property
    def naive(self) -> Callable[..., Floats]:
        return naive_sum(self.product, self.domain.arguments, log=self.returns_log)

    def subject(self, source: str) -> Subject:
        return Subject(
            self.name,
            self.parameters,
            source,
            self.reference(),
            self.contract,
            self.space,
            self.naive,
        )

    def __str__(self) -> str:
        text = to_text(self.formula)
        return f"log|{text}|" if self.takes_log else text

    def as_constant(self) -> dict[str, Any]:
        """Symbols go by their places, since the reader may take a name for something else."""
        placed = self.renamed(_places(len(self.words)))
        return {
            "format": FORMAT,
            "name": self.name,
            "arguments": self.words,
            "formula": to_text(placed.formula),
            "domain": placed.domain.as_texts(),
            "log": self.takes_log,
        }

    @classmethod
    def in_module(cls, source: str) -> "Specification":
        """Read from the module's text, which is not run."""
        try:
            stored = _stored_constant(source)
            if stored["format"] != FORMAT:
                raise ReadError(
                    f"The module has format {stored['format']!r}, and this gammakit reads format "
                    f"{FORMAT}. Generate it again."
                )
            words = symbol_words(stored["arguments"])
            parts = (stored["name"], _places(len(words)), stored["domain"], stored["log"])
            return cls.read(stored["formula"], *parts).renamed(words)
        except (SyntaxError, ValueError, KeyError, TypeError, AttributeError):
            raise ReadError(
                f"The file is not a module from gammakit generate: it has no valid {CONSTANT}."
            ) from None


def _places(count: int) -> list[str]:
    return [f"x_{place}" for place in range(1, count + 1)]


def _stored_constant(source: str) -> Any:
    assignments = (node for node in ast.parse(source).body if isinstance(node, ast.Assign))
    values = {ast.unparse(node.targets[0]): node.value for node in assignments}
    return ast.literal_eval(values[CONSTANT])


def _is_written_as_log(formula: sympy.Expr) -> bool:
    """A sum of logarithms counts too, though it may hold no gamma function."""
    return is_log_sum(formula) or (
        formula.is_Add and formula.has(sympy.log) and not has_gamma(formula)
    )


def _product(formula: sympy.Expr, takes_log: bool) -> GammaProduct:
    as_written = not takes_log and _is_written_as_log(formula)
    return exponentiate(formula) if as_written else as_product(formula)

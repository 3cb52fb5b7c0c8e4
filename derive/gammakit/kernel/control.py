"""Kernels, and their control flow: calls, branches, bounded loops and cascades."""

from __future__ import annotations

import dataclasses
import inspect
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any, TypeVar

from gammakit.kernel import scope
from gammakit.kernel.ir import Block, Function, Node
from gammakit.kernel.value import Value, lift

# A value or a number, or a tuple, named tuple or dataclass of them.
Tree = TypeVar("Tree")

NAMES_NO_VALUES = True


def _leaves(tree: Any, name: str | None = None) -> list[tuple[Node, str | None]]:
    if dataclasses.is_dataclass(tree):
        fields = [field.name for field in dataclasses.fields(tree)]
    elif isinstance(tree, tuple):
        if not hasattr(tree, "_fields"):
            return [leaf for part in tree for leaf in _leaves(part)]
        fields = list(tree._fields)
    else:
        return [(lift(tree).node, name)]
    names = {"hi": name, "lo": name and f"{name}_lo"}
    return [leaf for f in fields for leaf in _leaves(getattr(tree, f), names.get(f, f))]


def _nodes(tree: Any) -> tuple[Node, ...]:
    return tuple(node for node, _ in _leaves(tree))


def _shaped_like(tree: Any, nodes: Iterator[Node]) -> Any:
    if dataclasses.is_dataclass(tree):
        parts = [_shaped_like(getattr(tree, f.name), nodes) for f in dataclasses.fields(tree)]
        return type(tree)(*parts)  # type: ignore[misc]
    if isinstance(tree, tuple):
        parts = [_shaped_like(part, nodes) for part in tree]
        return type(tree)(*parts) if hasattr(tree, "_fields") else tuple(parts)
    return Value(next(nodes))


def _append(node: Node, like: Any) -> Any:
    """Add an operation with several results, and return them in the shape of `like`."""
    node.results = tuple(Node("result", (), node, n.is_truth, name) for n, name in _leaves(like))
    return _shaped_like(like, iter(scope.current().append(node).results))


def _trace_inner(block: Block, body: Callable[[], Any]) -> Any:
    outer = scope.current()
    comment, outer.comment = outer.comment, None
    with scope.tracing(block, parent=outer, is_decimal=outer.is_decimal) as inner:
        returned = body()
        block.outputs = _nodes(returned)
        for output in block.outputs:
            inner.require_visible(output)
    outer.comment = comment
    return returned


def _label(body: Callable[..., Any]) -> str:
    name = getattr(getattr(body, "func", body), "__name__", "")
    return name.strip("_") if name.isidentifier() else ""


def branch(condition: Value, if_true: Callable[[], Tree], if_false: Callable[[], Any]) -> Tree:
    """Run each side on its own elements only.

    A side that returns values which are already at hand costs no gathering, so
    `branch(rare, redo, lambda: result)` is the cheap way to patch a few elements.
    """
    condition = lift(condition)
    if condition.node.op == "constant":
        return if_true() if condition.node.detail else if_false()
    sides = Block(_label(if_true)), Block(_label(if_false))
    returned = _trace_inner(sides[0], if_true)
    _trace_inner(sides[1], if_false)
    if len(sides[0].outputs) != len(sides[1].outputs):
        raise TypeError("the two sides of a branch return different numbers of values")
    return _append(Node("branch", (condition.node,), blocks=sides), returned)


def patched(condition: Value, rare: Callable[[], Tree], usual: Callable[[], Any]) -> Tree:
    """A branch whose usual side is cheap, and harmless on any element, so it is not gathered.

    That side must give one value and end in arithmetic, since its row is written into.
    """
    returned = branch(condition, rare, usual)
    if condition.node.op != "constant":
        scope.current().block.nodes[-1].detail = "patch"
    return returned


def patched_each(
    rare: Kernel, beside: Kernel, usual: Kernel, *cases: tuple[Value, Value]
) -> tuple[Value, ...]:
    """`patched` for each (condition, argument). `beside` is `usual` for a block with rare ones.

    The rare elements of all the arguments are run together, which spares numpy's cost per call.
    """
    node = Node("patch_each", _nodes(cases), (rare.function, beside.function, usual.function))
    return _append(node, (0,) * len(cases))


def cases(*choices: tuple[Value, Callable[[], Tree]], otherwise: Callable[[], Any]) -> Tree:
    """The first choice whose condition holds."""
    (condition, body), *rest = choices
    return branch(
        condition, body, (lambda: cases(*rest, otherwise=otherwise)) if rest else otherwise
    )


def disjoint(*regions: tuple[Value, Callable[[], Tree]], otherwise: Any) -> Tree:
    """As `cases`, for conditions that exclude each other. No element is gathered twice."""
    results = [otherwise]
    for condition, body in regions:
        results.append(branch(condition, body, lambda: results[-1]))
    return results[-1]


def loop(start: Tree, step: Callable[[Tree], tuple[Tree, Value]], *, limit: int) -> Tree:
    """Repeat `state, done = step(state)`, at least once, dropping each element when it is done.

    An element that is not done after `limit` steps gives NaN. A counter that starts as a
    constant stays one scalar for the whole block.
    """
    leaves = _leaves(start)
    state = tuple(Node("parameter", is_truth=n.is_truth, name=k or n.name) for n, k in leaves)
    body = Block(_label(step), state)
    _trace_inner(body, lambda: step(_shaped_like(start, iter(state))))
    if len(body.outputs) != len(state) + 1:
        raise TypeError("a loop's step returns (state, done), with state shaped as at the start")
    return _append(Node("loop", tuple(n for n, _ in leaves), limit, blocks=(body,)), start)


class Kernel:
    """A function of traced values, printed once under its own name and called from others.

    Use it as a decorator. A parameter annotated `Wide` takes a double-double value.
    """

    def __init__(
        self,
        body: Callable[..., Any],
        *,
        name: str | None = None,
        parameters: Sequence[str] | None = None,
        summary: str | None = None,
        is_decimal: bool = False,
        only_arrays: bool = False,
    ) -> None:
        """A tier with `only_arrays` is left out of a cascade's scalar code."""
        self._body, self._is_decimal, self._only_arrays = body, is_decimal, only_arrays
        self.name = name or _label(body)
        self.parameters = tuple(parameters or inspect.signature(body).parameters)
        self.summary = summary or (inspect.getdoc(body) or "").split("\n")[0]

    def __repr__(self) -> str:
        return f"Kernel({self.name}({', '.join(self.parameters)}))"

    @property
    def function(self) -> Function:
        return self._traced[0]

    @cached_property
    def _pair_types(self) -> dict[str, Any]:
        annotations = getattr(self._body, "__annotations__", {})
        return {
            name: self._body.__globals__["Wide"]
            for name in self.parameters
            if getattr(kind := annotations.get(name), "__name__", kind) == "Wide"
        }

    @property
    def _traced(self) -> tuple[Function, Any]:
        # Not a cached_property: in Python 3.11 that would hold one lock for all kernels.
        if "_cache" not in vars(self):
            self._cache = self._trace_function()
        return self._cache

    def _trace_function(self) -> tuple[Function, Any]:
        def parameter(name: str) -> Value:
            return Value(Node("parameter", name=name))

        arguments = tuple(
            self._pair_types[name](parameter(name), parameter(f"{name}_lo"))
            if name in self._pair_types
            else parameter(name)
            for name in self.parameters
        )
        block = Block(self.name, _nodes(arguments))
        with scope.tracing(block, parent=None, is_decimal=self._is_decimal) as own:
            returned = self._body(*arguments)
            block.outputs = _nodes(returned)
            for output in block.outputs:
                own.require_visible(output)
        block.drop_unused()
        return Function(block, self.summary, self._is_decimal, self._only_arrays), returned

    def _operands(self, arguments: Sequence[Any]) -> tuple[Node, ...]:
        pairs = self._pair_types
        named = zip(self.parameters, arguments, strict=True)
        operands = _nodes(tuple(pairs[n].of(a) if n in pairs else a for n, a in named))
        if len(operands) != len(self.function.body.parameters):
            raise TypeError(f"{self!r} got a double-double value for a float parameter")
        return operands

    def __call__(self, *arguments: Any) -> Any:
        if self._is_decimal != scope.current().is_decimal:
            raise TypeError(f"{self!r} is in another arithmetic than its caller")
        return _append(Node("call", self._operands(arguments), self.function), self._traced[1])

    def once(self, *arguments: Any) -> Any:
        """Call it on values that the whole block shares, through the quicker scalar code."""
        return _append(Node("once", self._operands(arguments), self.function), self._traced[1])

    def power_series(self, degree: Value, x: Value, *arguments: Any) -> Value:
        """Σ kernel(n, *arguments)·x^n for n = 1 to degree >= 2, on arrays. Only x may vary."""
        operands = (*_nodes((degree, x)), *self._operands([0, *arguments])[1:])
        return _append(Node("power_series", operands, self.function), lift(0))

    def with_digits(self, digits: Any, *arguments: Any) -> Any:
        """Call this decimal kernel at a precision, from a float kernel or a decimal one."""
        operands = (lift(digits).node, *self._operands(arguments))
        return _append(Node("decimal_call", operands, self.function), self._traced[1])


def cascade(name: str, tiers: Sequence[Kernel], summary: str = "") -> Kernel:
    """A kernel that takes, for each element, the first tier whose first result is not NaN.

    The last tier must serve every input. When a public function is a cascade, the elements
    that a tier leaves are pooled across blocks, so a rare, long tier costs little.
    """

    def first_answer(*arguments: Value) -> Any:
        functions = tuple(function for tier in tiers for function in tier.function.tiers)
        return _append(Node("cascade", _nodes(arguments), functions), tiers[0]._traced[1])

    return Kernel(first_answer, name=name, parameters=tiers[0].parameters, summary=summary)


def swapped(condition: Value, first: Any, second: Any) -> tuple[Value, Value]:
    """The two values, exchanged where the condition holds. It costs little more than one select."""
    return _append(Node("swap", _nodes((condition, first, second))), (0, 0))


def frexp(x: Value) -> tuple[Value, Value]:
    """(m, e) with x = m·2^e and ½ <= |m| < 1."""
    return _append(Node("frexp", _nodes(x)), (0, 0))

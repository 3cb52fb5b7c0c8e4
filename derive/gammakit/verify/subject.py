"""An evaluator under test, with all that is needed to judge it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from types import CodeType
from typing import Any

import mpmath
from mpmath import mpf

from gammakit.exceptions import VerificationError
from gammakit.verify.contracts import Contract, Point
from gammakit.verify.space import Floats, Space

Truth = tuple[mpf, ...]
"""One true value for each result of the function."""

with mpmath.workdps(30):
    _BEYOND = {1: mpf("1e400"), -1: mpf("-1e400")}


@dataclass(frozen=True)
class Subject:
    """`source` is a module that defines `name`. `naive` is the baseline shown beside it."""

    name: str
    arguments: tuple[str, ...]
    source: str
    reference: Callable[..., Any]
    contract: Contract
    space: Space
    naive: Callable[..., Floats] | None = None

    @cached_property
    def function(self) -> Callable[..., Any]:
        return self.load(compile(self.source, f"<{self.name}>", "exec"))

    def load(self, code: CodeType, **names: Any) -> Callable[..., Any]:
        """The function, from a compiled form of the source that may use further global `names`."""
        # A module name that cannot be imported makes cloudpickle send the function by value.
        namespace = {"__name__": f"<{self.name}>", "__package__": "gammafast", **names}
        try:
            exec(code, namespace)
            function: Callable[..., Any] = namespace[self.name]
        except Exception as failure:
            raise VerificationError(f"{self.name} cannot be loaded: {failure!r}.") from failure
        return function

    def truth(self, point: Point) -> Truth:
        value = self.reference(*point)
        return tuple(map(_within_reach, value if isinstance(value, tuple) else (value,)))


def _within_reach(value: Any) -> mpf:
    """Far outside the range of floats, one value is as good as another, and 1e400 is short."""
    value = mpmath.mpmathify(value)
    if not mpmath.isfinite(value) or not value:
        return value
    size = mpmath.mag(value)
    return _BEYOND[int(mpmath.sign(value))] if size > 1300 else mpf(0) if size < -1200 else value

"""One function of `gammafast`: how it is built, and what it is held to."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from gammakit.kernel.control import Kernel
from gammakit.verify.contracts import Contract
from gammakit.verify.space import Floats, Space
from gammakit.verify.subject import Subject
from gammakit.verify.verifier import DEFAULT_POINTS


@dataclass(frozen=True)
class Built:
    """A kernel, with the lines of text that state its truncation error."""

    kernel: Kernel
    truncation: tuple[str, ...] = ()


@dataclass(frozen=True)
class Entry:
    """Making an entry is cheap: the work is in `build` and `reference`.

    Entries with the same `module` are printed into one file, `gammafast/_<module>.py`, and share
    the kernels that they call. `reference(*floats)` gives mpmath's value with at least 25 right
    digits, or a tuple of them for a kernel with several results. The stored tables hold these.
    `quick_reference` gives the same digits sooner, for sweeps.
    """

    name: str
    arguments: tuple[str, ...]
    summary: str
    domain: str
    module: str
    build: Callable[[], Built]
    reference: Callable[..., Any]
    contract: Contract
    space: Space
    defaults: Mapping[str, float] = field(default_factory=dict)
    stored_points: int = 400
    sweep_points: int = 100_000
    naive: Callable[..., Floats] | None = None
    quick_reference: Callable[..., Any] | None = None

    @property
    def quick_points(self) -> int:
        """For `gammakit verify`: fewer where true values are slow to compute."""
        return min(DEFAULT_POINTS, 5 * self.stored_points)

    def subject(self, source: str) -> Subject:
        """`source` is the text of the entry's module."""
        reference = self.quick_reference or self.reference
        return Subject(
            self.name, self.arguments, source, reference, self.contract, self.space, self.naive
        )

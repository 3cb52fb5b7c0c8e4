"""One function of `gammafast`: how it is built, and what it is held to."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from gammakit.verify.contracts import Contract
from gammakit.verify.space import Space


@dataclass(frozen=True)
class Built:
    """A kernel, with the lines of text that state its truncation error."""

    kernel: Any
    truncation: tuple[str, ...] = ()


@dataclass(frozen=True)
class Entry:
    """Making an entry is cheap: the work is in `build` and `reference`.

    Entries with the same `module` are printed into one file, `gammafast/_<module>.py`, and share
    the kernels that they call. `reference(*floats)` gives the true value as an mpf with at least
    25 right digits, or a tuple of them for a kernel with several results.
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

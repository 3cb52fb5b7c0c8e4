"""The committed record of measured accuracy. Only `make verify` rewrites it."""

import json
import platform
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np

from gammakit.exceptions import ReadError
from gammakit.verify.report import Report

PATH = Path(__file__).with_name("measured.json")
FORMAT = 1


@dataclass(frozen=True)
class Measured:
    """`code` is the digest of the code that was measured. The naive figures are for display."""

    code: str
    machine: str
    seed: int
    points: int
    worst: float
    median: float
    at: str
    naive_worst: str
    naive_median: str

    @classmethod
    def of(cls, report: Report, code: str) -> "Measured":
        naive = report.naive
        return cls(
            code=code,
            machine=f"{platform.machine()} {platform.system()}, numpy {np.__version__}",
            seed=report.seed,
            points=report.points,
            worst=float(f"{report.worst:.3g}"),
            median=float(f"{report.median:.2g}"),
            at=report.worst_input,
            naive_worst=f"{naive.worst:.2g}" if naive else "",
            naive_median=f"{naive.median:.2g}" if naive else "",
        )


@dataclass(frozen=True)
class Record:
    functions: Mapping[str, Measured]

    @classmethod
    def load(cls) -> "Record":
        stored = json.loads(PATH.read_text(encoding="utf-8"))
        if stored["format"] != FORMAT:
            raise ReadError(f"{PATH} has format {stored['format']}, not {FORMAT}.")
        return cls({name: Measured(**row) for name, row in stored["functions"].items()})

    def current(self, name: str, code: str) -> Measured | None:
        measured = self.functions.get(name)
        return measured if measured and measured.code == code else None

    def as_json(self) -> str:
        functions = {name: asdict(self.functions[name]) for name in sorted(self.functions)}
        return json.dumps({"format": FORMAT, "functions": functions}, indent=1) + "\n"

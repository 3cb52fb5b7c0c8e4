"""The main job: a formula in, a verified numpy evaluator out."""

import os
import shlex
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import mpmath

from gammakit.emit.identifiers import require_module_name
from gammakit.emit.layout import WIDTH
from gammakit.emit.module import PublicFunction, print_module
from gammakit.emit.regression_test import print_regression_test
from gammakit.exceptions import InputError, VerificationError
from gammakit.files import sealed, write_sealed
from gammakit.formula.printing import to_text
from gammakit.kernel.lowering import lower
from gammakit.specification import CONSTANT, Specification
from gammakit.verify.measurement import Cases
from gammakit.verify.narrowing import safe_conditions
from gammakit.verify.report import Report
from gammakit.verify.subject import Subject
from gammakit.verify.table import print_table
from gammakit.verify.verifier import verify


@dataclass(frozen=True)
class Evaluator:
    """A module that imports only numpy and the standard library, and the report that it passed."""

    specification: Specification
    source: str = field(repr=False)
    function: Callable[..., Any]
    report: Report

    def write(self, folder: str | os.PathLike[str] = ".") -> Path:
        """Save the module, its reference table and its pytest file. Returns the module's path."""
        name = self.specification.name
        require_module_name(name)
        texts = (self.source, sealed(self._table()), sealed(print_regression_test(name)))
        write_sealed(Path(folder), dict(zip(file_names(name), texts, strict=True)))
        return Path(folder, f"{name}.py")

    def _table(self) -> str:
        contract, cases = self.specification.contract, self.report.cases
        # A pole may come out with either sign, which no lowest and highest value can say.
        rows = [
            row
            for row, (truth,) in enumerate(cases.truths)
            if contract.logarithmic or not mpmath.isinf(truth)
        ]
        bands = [
            (*cases.truths[row], *contract.band(tuple(cases.points[row]), *cases.truths[row]))
            for row in rows
        ]
        columns = [*self.specification.parameters, "truth", "lowest", "highest"]
        note = f"{contract}. A truth of 1e400 stands for any that overflows."
        return print_table(columns, Cases(cases.points[rows], cases.kinds[rows], bands), note)

    def __repr__(self) -> str:
        wanted = self.specification
        signature = f"{wanted.name}({', '.join(wanted.parameters)})"
        return f"{signature} = {wanted}\nDomain: {wanted.domain}\n{self.report}"


def file_names(name: str) -> tuple[str, str, str]:
    return f"{name}.py", f"{name}_reference.csv", f"test_{name}.py"


def generate(
    formula: Any,
    name: str,
    arguments: Sequence[str] | str,
    *,
    domain: Sequence[str] | str | None = None,
    log: bool = False,
) -> Evaluator:
    """Write a numpy function for the formula, and verify it against true values.

    `arguments` lists the symbols in call order. `domain` lists conditions such as "n >= k";
    without it, every argument is positive and so is every gamma argument. `log=True` evaluates
    log|formula|. A sum of loggamma and log terms is evaluated as written.
    """
    specification = Specification.read(formula, name, arguments, domain, log)
    subject = specification.subject(module_source(specification))
    report = verify(subject)
    if all(mpmath.isnan(truth) for (truth,) in report.cases.truths):
        raise InputError(f"The formula has no real value where {specification.domain}.")
    if not report.passed:
        raise VerificationError(explain_failure(specification, subject, report))
    return Evaluator(specification, subject.source, subject.function, report)


def explain_failure(specification: Specification, subject: Subject, report: Report) -> str:
    """The input that failed, and a domain on which the contract holds."""
    bounds = safe_conditions(replace(subject, arguments=tuple(specification.words)), report)
    if not bounds:
        return f"{report}\nNo narrower domain was found on which the contract holds."
    conditions = ", ".join([*specification.domain.as_texts(), *bounds])
    return f"{report}\nThe contract held at every point tested in the domain: {conditions}"


def module_source(specification: Specification) -> str:
    """The same bytes on every run and every machine. Not yet verified."""
    in_code = specification.renamed(specification.parameters)
    lowered = lower(in_code.product, in_code.domain, name=in_code.name, log=in_code.returns_log)
    facts = [
        f"Domain: {in_code.domain}. NaN elsewhere.",
        f"Accuracy, verified on test points: {in_code.contract}, with eps = 2^-52.",
    ]
    summary = "\n".join([str(in_code), "", *facts])
    module = print_module(
        "\n".join([summary, *lowered.truncation]),
        [PublicFunction(in_code.name, lowered.kernel, summary)],
        constants={CONSTANT: specification.as_constant()},
    )
    return sealed(_origin(specification) + module)


def _origin(specification: Specification) -> str:
    """The command stays on one line, so that it can be pasted into a shell."""
    command = f"# {_command(specification)}"
    if len(command) > WIDTH:
        command += "  # noqa: E501, RUF100"  # the second, for linters that allow long lines
    return (
        f"# Measure the errors with: gammakit verify {specification.name}.py\n"
        "# Make this file again with:\n"
        f"{command}\n"
    )


def _command(specification: Specification) -> str:
    # A condition that always holds keeps the default domain from standing in for no conditions.
    conditions = ", ".join(specification.domain.as_texts()) or "1 > 0"
    options = ["--name", specification.name, "--arguments", ",".join(specification.words)]
    options += ["--domain", conditions, *(["--log"] if specification.takes_log else [])]
    return shlex.join(["gammakit", "generate", to_text(specification.formula), *options])

"""The parts of a report that `generate` and `verify` share."""

from gammakit.cli.output import Report
from gammakit.specification import Specification
from gammakit.verify import report as accuracy


def add_specification(report: Report, specification: Specification) -> None:
    report.formula("Formula", specification.formula)
    signature = f"{specification.name}({', '.join(specification.parameters)})"
    meaning = "log|formula|" if specification.takes_log else "formula"
    report.value("Function", f"{signature} = {meaning}")
    report.value("Domain", str(specification.domain))


def add_verdict(report: Report, measured: accuracy.Report) -> None:
    if report.output_format == "json":
        for key, value in measured.as_dict().items():
            report.data(key, value)
    else:
        for line in str(measured).splitlines():
            report.note(line)

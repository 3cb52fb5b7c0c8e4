"""`gammakit generate`: a formula in, a verified numpy evaluator out."""

from pathlib import Path

import click

from gammakit.cli.options import FormulaCommand, format_option
from gammakit.cli.output import Report


@click.command(cls=FormulaCommand)
@click.argument("formula")
@click.option("--name", required=True, help="The name of the function, and of its file.")
@click.option("--arguments", required=True, metavar="X,A", help="The symbols, in call order.")
@click.option(
    "--domain",
    multiple=True,
    metavar="CONDITIONS",
    help='Such as "n >= k >= 0, a > 0". The default: arguments and gamma arguments are positive.',
)
@click.option("--log", is_flag=True, help="Evaluate log|FORMULA|.")
@click.option(
    "--output",
    metavar="FOLDER",
    type=click.Path(path_type=Path),
    default=".",
    help="Where to write the files. The default is the current folder.",
)
@format_option
def command(
    formula: str,
    name: str,
    arguments: str,
    domain: tuple[str, ...],
    log: bool,
    output: Path,
    output_format: str,
) -> None:
    """Write a verified numpy evaluator for FORMULA, with its reference table and a test."""
    from gammakit.cli.verification import add_specification, add_verdict
    from gammakit.generator import file_names, generate

    evaluator = generate(formula, name, arguments, domain=domain or None, log=log)
    evaluator.write(output)
    report = Report(output_format)
    add_specification(report, evaluator.specification)
    add_verdict(report, evaluator.report)
    paths = [str(output / file) for file in file_names(evaluator.specification.name)]
    report.data("files", paths)
    report.note(f"Wrote {', '.join(paths)}")
    report.print()

"""Options and argument types that several commands share."""

from pathlib import Path
from typing import Any

import click

from gammakit.exceptions import GammakitError
from gammakit.inference.counts import checked_prior, read_count


class FormulaCommand(click.Command):
    """A command whose arguments may begin with a minus sign, as -log(x) does."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        options = {
            name: parameter
            for parameter in self.get_params(ctx)
            if isinstance(parameter, click.Option)
            for name in parameter.opts
        }
        named: list[str] = []
        positional: list[str] = []
        words = iter(args)
        for word in words:
            if word == "--":
                positional.extend(words)
            elif word in options and not options[word].is_flag:
                value = next(words, None)
                if value is None:
                    raise click.BadOptionUsage(word, f"Option {word!r} needs a value.", ctx)
                named += [word, value]
            elif word in options or word.startswith("--"):
                named.append(word)
            else:
                positional.append(word)
        return super().parse_args(ctx, [*named, "--", *positional])


class _Count(click.ParamType):
    name = "count"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        try:
            return read_count(str(value))
        except GammakitError as refusal:
            raise type(refusal)(f"{param.opts[0] if param else 'count'}: {refusal}") from None


COUNT = _Count()


def _point(_context: click.Context, _option: click.Parameter, texts: tuple[str, ...]) -> Any:
    if not texts:
        return {}
    from gammakit.formula.points import read_point

    return read_point(",".join(texts))


def _format_option(*formats: str) -> Any:
    return click.option(
        "--format",
        "output_format",
        type=click.Choice(formats, case_sensitive=False),
        default="text",
        show_default=True,
        help="How to write the result.",
    )


format_option = _format_option("text", "latex", "json")
table_format_option = _format_option("text", "latex", "json", "csv")
at_option = click.option(
    "--at", metavar="X=1,A=1/2", multiple=True, callback=_point, help="Exact values for symbols."
)
large_option = click.option(
    "--large",
    metavar="NAMES",
    required=True,
    multiple=True,
    callback=lambda _context, _option, texts: ",".join(texts).replace(",", " ").split(),
    help="The variables that grow, such as x or s,f.",
)
prior_option = click.option(
    "--prior",
    metavar="A,B",
    default="1,1",
    show_default=True,
    callback=lambda _context, _option, text: checked_prior(text),
    help="The shapes of a Beta prior on the rate.",
)
plot_option = click.option(
    "--plot",
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Draw the result to a .png, .svg or .pdf file.",
)

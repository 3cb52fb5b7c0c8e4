"""The command group, and the one place where a refusal becomes exit status 2."""

from importlib import import_module
from pkgutil import iter_modules
from typing import Any

import click

from gammakit.cli import commands
from gammakit.exceptions import GammakitError, VerificationError


class _Commands(click.Group):
    """Each module in `cli/commands` holds one `command`, and imports its heavy parts inside it."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name for module in iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"{commands.__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except GammakitError as refusal:
            click.echo(str(refusal), err=True)
            ctx.exit(1 if isinstance(refusal, VerificationError) else 2)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="gammakit")
def main() -> None:
    """Derive, check and generate code for formulas made of gamma functions."""

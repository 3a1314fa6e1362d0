"""Internal. The command line, which wires the other packages together."""

import click

from wolfmoot.cli.backup import backup
from wolfmoot.cli.copy import copy
from wolfmoot.cli.doctor import doctor
from wolfmoot.cli.serve import serve
from wolfmoot.cli.setup import setup
from wolfmoot.cli.simulate import simulate


@click.group(
    commands=[serve, setup, doctor, simulate, backup, copy],
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="wolfmoot")
@click.pass_context
def main(context: click.Context) -> None:
    """Wolfmoot moderates Werewolf on Slack, on Discord and in the browser.

    With no command, it serves.
    """
    if context.invoked_subcommand is None:
        context.invoke(serve)

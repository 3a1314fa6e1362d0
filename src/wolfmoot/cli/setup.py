"""`wolfmoot setup`: the steps to connect a chat platform."""

import os
from pathlib import Path

import click

from wolfmoot.cli.dotenv import read_dotenv


@click.command()
@click.argument("platform", type=click.Choice(["slack", "discord"], case_sensitive=False))
def setup(platform: str) -> None:
    """Show how to create the Slack app or the Discord bot, and where its tokens go."""
    if platform == "slack":
        from wolfmoot.surfaces.slack import setup as slack

        click.echo(slack.instructions())
    else:
        from wolfmoot.surfaces.discord import setup as discord

        # Not the full settings: this is where someone whose settings are wrong is sent.
        token = {**read_dotenv(Path(".env")), **os.environ}.get("DISCORD_TOKEN", "")
        click.echo(discord.instructions(discord.application_id_of(token)))

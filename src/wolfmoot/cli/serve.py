"""`wolfmoot serve`: reads the flags and starts the server."""

import click

from wolfmoot.cli.settings import load_settings


@click.command(context_settings={"show_default": True})
@click.option("--host", "address", help="The address to listen on.  [default: 127.0.0.1]")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, help="The port to listen on.")
@click.option("--lan", is_flag=True, help="Listen for the local network, and show a QR code.")
def serve(address: str | None, port: int, lan: bool) -> None:
    """Host games in the browser, and on Slack and Discord where their tokens are set."""
    # The other commands start faster without the server's libraries.
    from wolfmoot.cli.server import run

    run(load_settings(), address or ("0.0.0.0" if lan else "127.0.0.1"), port, lan=lan)

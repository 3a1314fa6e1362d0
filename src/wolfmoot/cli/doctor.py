"""`wolfmoot doctor`: the settings in force, and what to mend."""

import asyncio
import tempfile
from contextlib import closing
from pathlib import Path

import click

from wolfmoot.cli.chats import chats
from wolfmoot.cli.settings import Settings, load_settings
from wolfmoot.model.finding import Finding


@click.command()
def doctor() -> None:
    """Check the settings, the database and the tokens. The server can keep running."""
    settings = load_settings()
    for name, value in settings.shown().items():
        click.echo(f"{name:<30}{value}")
    click.echo()
    findings = asyncio.run(_examine(settings))
    for finding in findings:
        mark = click.style("ok  ", "green") if finding.ok else click.style("FAIL", "red")
        click.echo(f"{mark} {finding.text}")
        if finding.mend:
            click.echo(f"     {finding.mend}")
    if not all(finding.ok for finding in findings):
        raise SystemExit(1)


async def _examine(settings: Settings) -> list[Finding]:
    from wolfmoot.store import StorageFailed, maintenance

    findings = maintenance.examine(settings.database)
    try:
        if settings.slack_bot_token or settings.discord_token:
            findings += await _try_tokens(settings)
    except (OSError, StorageFailed) as error:
        mend = "This needs a little room in the folder for temporary files."
        findings.append(Finding(False, f"Cannot try the tokens: {error}", mend))
    for name, token in (("slack", settings.slack_bot_token), ("discord", settings.discord_token)):
        if not token:
            findings.append(Finding(True, f"{name.title()} is off: see `wolfmoot setup {name}`."))
    if settings.slack_bot_token or settings.discord_token:
        findings.append(_address(settings))
    return findings


def _address(settings: Settings) -> Finding:
    """A chat's games need no address, so the lack of one is no failure."""
    if settings.public_url:
        said = f"will give out {settings.public_url}, which players' browsers must reach."
    else:
        said = "are off until you set WOLFMOOT_PUBLIC_URL or serve with --lan: see docs/guests.md."
    return Finding(True, f"`link` and `invite` {said}")


async def _try_tokens(settings: Settings) -> list[Finding]:
    from wolfmoot.host import Config, Host
    from wolfmoot.store import open_database

    # Surfaces belong to a host. This one never starts, and must not touch the real database.
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(open_database(str(Path(folder) / "scratch.db"))) as database,
    ):
        surfaces = chats(Host(database, Config()), settings)
        return [finding for surface in surfaces for finding in await surface.check()]

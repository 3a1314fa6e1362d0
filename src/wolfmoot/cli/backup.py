"""`wolfmoot backup`: a consistent copy of the database, taken while games go on."""

from pathlib import Path

import click

from wolfmoot.cli.settings import load_settings


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Copy the SQLite database to FILE. The server can keep running."""
    from wolfmoot.store import StorageFailed, maintenance

    try:
        maintenance.back_up(load_settings().database, file)
    except StorageFailed as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"Saved {file}. To restore it, stop the server and set WOLFMOOT_DATABASE to it.")
    warn_of_damage(str(file.absolute()))


def warn_of_damage(location: str) -> None:
    """Name what is damaged in a copy. The copy still stands, since all the rest of it is good."""
    from wolfmoot.store import StorageFailed, maintenance

    try:
        warnings = [finding.text for finding in maintenance.find_damage(location)]
    except StorageFailed as error:
        warnings = [f"Its records could not be checked. {error}"]
    for warning in warnings:
        click.echo(f"Warning: {warning}", err=True)

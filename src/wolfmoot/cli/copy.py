"""`wolfmoot copy`: moves a stopped server's records to another database."""

import click

from wolfmoot.cli.backup import warn_of_damage
from wolfmoot.cli.settings import load_settings


@click.command()
@click.argument("target")
def copy(target: str) -> None:
    """Copy the database into TARGET: an empty SQLite file or postgresql:// URL.

    Stop the server first. The copy is read back and checked, and the original is left as it is.
    """
    from wolfmoot.store import StorageFailed, direct, transfer

    source = load_settings().database
    try:
        try:
            name = direct.name_of(target)
        except StorageFailed as error:
            raise StorageFailed(str(error).replace("WOLFMOOT_DATABASE", "TARGET")) from None
        counts = transfer.copy(source, target)
    except StorageFailed as error:
        raise click.ClickException(str(error)) from None
    click.echo(
        f"Copied {sum(counts.values()):,} rows into {name}, and checked them. "
        "To use it, set WOLFMOOT_DATABASE to it."
    )
    warn_of_damage(target)

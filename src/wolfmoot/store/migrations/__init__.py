"""Brings a database up to this release's schema."""

import re
from pathlib import Path

from sqlalchemy import Connection, inspect, text

from wolfmoot.store import vocabulary
from wolfmoot.store.database import StorageFailed

HEAD = "0005"
VERSION = "SELECT version_num FROM alembic_version"


def refuse_newer(current: str | None) -> None:
    if current and not re.fullmatch(r"\d{4}", current):
        raise StorageFailed("The database is another program's. Give Wolfmoot one of its own.")
    if current and current > HEAD:
        raise StorageFailed(
            f"The database was written by a newer release of Wolfmoot (schema {current}; this "
            f"release reads up to {HEAD}). Upgrade Wolfmoot, or restore a backup."
        )


def version(connection: Connection) -> str | None:
    """The schema's version, if it has tables. Raises `StorageFailed` if it is a newer one."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    current: str | None = connection.scalar(text(VERSION))
    refuse_newer(current)
    return current


def is_current(connection: Connection) -> bool:
    """Whether this release has nothing to add. Raises `StorageFailed` if a newer one wrote it."""
    current = version(connection)
    return not vocabulary.unrecorded(connection) and current == HEAD


def bring_up_to_date(connection: Connection) -> None:
    """Upgrade inside the caller's transaction, so that a failure changes nothing."""
    if version(connection) != HEAD:
        upgrade(connection, HEAD)
    vocabulary.record(connection)


def upgrade(connection: Connection, to: str) -> None:
    # Imported here, since most starts have nothing to upgrade and Alembic is slow to load.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    command.upgrade(config, to)

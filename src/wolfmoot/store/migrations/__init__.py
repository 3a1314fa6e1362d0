"""Brings a database up to this release's schema."""

import re
from pathlib import Path

from sqlalchemy import Connection, inspect, text

from wolfmoot.store.database import StorageFailed

HEAD = "0002"
VERSION = "SELECT version_num FROM alembic_version"


def refuse_newer(current: str | None) -> None:
    if current and not re.fullmatch(r"\d{4}", current):
        raise StorageFailed("The database is another program's. Give Wolfmoot one of its own.")
    if current and current > HEAD:
        raise StorageFailed(
            f"The database was written by a newer release of Wolfmoot (schema {current}; this "
            f"release reads up to {HEAD}). Upgrade Wolfmoot, or restore a backup."
        )


def is_current(connection: Connection) -> bool:
    """Whether the schema is this release's. Raises `StorageFailed` if it is from a newer one."""
    if not inspect(connection).has_table("alembic_version"):
        return False
    current: str | None = connection.scalar(text(VERSION))
    refuse_newer(current)
    return current == HEAD


def upgrade(connection: Connection) -> None:
    """Migrate inside the caller's transaction, so that a failed upgrade changes nothing."""
    # Imported here, since most starts have nothing to upgrade and Alembic is slow to load.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    command.upgrade(config, HEAD)

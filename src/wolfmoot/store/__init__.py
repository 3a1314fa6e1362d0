"""Internal. The schema, its migrations and the queries."""

from wolfmoot.store.database import Database, StorageFailed, Tx
from wolfmoot.store.sqlite import SQLite

__all__ = ["Database", "StorageFailed", "Tx", "open_database"]


def open_database(location: str) -> Database:
    """Open a SQLite file, creating or upgrading it. Raises `StorageFailed`, naming the cause."""
    return Database(SQLite(location))

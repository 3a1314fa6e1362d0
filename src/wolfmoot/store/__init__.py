"""Internal. The schema, its migrations and the queries."""

import re
from importlib.util import find_spec

from wolfmoot.store.database import Database, Outage, StorageFailed, Tx
from wolfmoot.store.sqlite import SQLite

__all__ = [
    "CONNECTIONS",
    "Database",
    "Outage",
    "StorageFailed",
    "Tx",
    "is_postgres",
    "open_database",
]

CONNECTIONS = 4
_NO_FILE = re.compile(r"://|^\W*postgres(ql)?:|(^|\s)(host|dbname|password) *=|^:memory:$", re.I)


def open_database(location: str, *, connections: int = CONNECTIONS) -> Database:
    """Open a SQLite file or a PostgreSQL URL, creating or upgrading the tables in it.

    Only PostgreSQL uses several `connections`. Raises `StorageFailed`, naming the cause.
    """
    if not is_postgres(location):
        return Database(SQLite(location))
    from wolfmoot.store.postgres import Postgres

    return Database(Postgres(location, connections))


def is_postgres(location: str) -> bool:
    """Whether a location is a PostgreSQL URL and not a file's path.

    Raises `StorageFailed` for a URL that cannot be used, which must not become a file's name.
    """
    url = re.match(r"([A-Za-z][\w+.-]+)://", location)
    if url and url[1] not in ("postgresql", "postgres"):
        raise StorageFailed(
            "WOLFMOOT_DATABASE must be a file's path or a postgresql:// URL, and cannot start "
            f"with {url[0]}."
        )
    if not url and _NO_FILE.search(location):
        raise StorageFailed(
            "WOLFMOOT_DATABASE must be a file's path, or a URL of the form "
            "postgresql://USER:PASSWORD@HOST/NAME with no quotes round it."
        )
    if url and not find_spec("psycopg"):
        raise StorageFailed(
            "PostgreSQL needs the package psycopg. Install Wolfmoot with its extra: "
            "pip install 'wolfmoot[postgres]'"
        )
    return bool(url)

"""Connects to a database for the operator's commands, neither creating nor upgrading it."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager

from sqlalchemy import Connection, NullPool, create_engine
from sqlalchemy.exc import StatementError

from wolfmoot.store import StorageFailed, is_postgres, sqlite


def name_of(location: str) -> str:
    """What to call a database, with no password."""
    if not is_postgres(location):
        return f"the database {sqlite.path_of(location)}"
    from wolfmoot.store.postgres import Dsn

    return Dsn(location).name


@contextmanager
def transaction(location: str, *, alone: bool = False) -> Iterator[Connection]:
    """A transaction that is undone unless it is committed. Raises `StorageFailed`.

    With `alone` it may write, and keeps servers out until it ends.
    """
    begin = _on_postgres if is_postgres(location) else _on_file
    with begin(location, alone) as connection:
        yield connection


@contextmanager
def _on_file(location: str, alone: bool) -> Iterator[Connection]:
    path = sqlite.path_of(location)
    engine = create_engine(
        "sqlite://",
        creator=lambda: sqlite.connect(path, "rw" if alone else "ro"),
        poolclass=NullPool,
    )
    with ExitStack() as stack:
        if alone:
            stack.enter_context(closing(sqlite.claim(path)))
        try:
            with engine.connect() as connection:
                connection.exec_driver_sql("BEGIN")
                yield connection
        except StatementError as error:
            if not isinstance(error.orig, sqlite3.Error):
                raise
            raise StorageFailed(f"Cannot use the database {path}: {error.orig}.") from None


@contextmanager
def _on_postgres(url: str, alone: bool) -> Iterator[Connection]:
    from wolfmoot.store import postgres

    dsn = postgres.Dsn(url)
    dsn.check()
    with dsn.transaction() as connection:
        if alone and not postgres.keep_servers_out(connection):
            raise StorageFailed(f"A Wolfmoot server is using {dsn.name}. Stop every process first.")
        yield connection

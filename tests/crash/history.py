"""Every state that each table was ever in, read from the database.

A trigger copies each write, in the writer's own transaction. So the history holds exactly what
was committed, and the server runs with no code of ours in it.
"""

import sqlite3
from collections import defaultdict
from contextlib import closing
from dataclasses import dataclass

from msgspec import json

from wolfmoot.model.table import Table
from wolfmoot.rules.codec import load_state
from wolfmoot.rules.core.state import State
from wolfmoot.store import documents

_COPY = """INSERT INTO crash_history (at, document, state) VALUES ({}, NEW.document, NEW.state);"""
_SQLITE_COPY = _COPY.format("(julianday('now') - 2440587.5) * 86400")
_SQLITE = (
    "CREATE TABLE crash_history (id INTEGER PRIMARY KEY, at REAL, document BLOB, state BLOB)",
    f"CREATE TRIGGER crash_insert AFTER INSERT ON tables BEGIN {_SQLITE_COPY} END",
    f"CREATE TRIGGER crash_update AFTER UPDATE OF document ON tables BEGIN {_SQLITE_COPY} END",
)
_POSTGRES = (
    "CREATE TABLE crash_history (id bigserial, at float8, document bytea, state bytea)",
    "CREATE FUNCTION crash_copy() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN "
    f"{_COPY.format('extract(epoch FROM clock_timestamp())')} RETURN NULL; END $$",
    "CREATE TRIGGER crash_write AFTER INSERT OR UPDATE OF document ON tables "
    "FOR EACH ROW EXECUTE FUNCTION crash_copy()",
)
BLUR = 0.002
"""SQLite's clock counts whole milliseconds."""


@dataclass(frozen=True)
class Version:
    """A table as one commit left it, and what that commit added to its journal."""

    at: float
    table: Table
    state: State | None
    entries: list


def is_postgres(location):
    return location.startswith(("postgresql://", "postgres://"))


def _connect(location):
    if is_postgres(location):
        import psycopg

        return closing(psycopg.connect(location, autocommit=True))
    return closing(sqlite3.connect(location, isolation_level=None, timeout=30))


def keep(location):
    """Start the history. The server must have made its tables, and have no games."""
    with _connect(location) as database:
        assert not database.execute("SELECT 1 FROM tables").fetchone(), "the database must be empty"
        for statement in _POSTGRES if is_postgres(location) else _SQLITE:
            database.execute(statement)


def unsent(location):
    with _connect(location) as database:
        return database.execute("SELECT count(*) FROM outbox").fetchone()[0]


def read(location):
    """Each table's versions, oldest first, by its code."""
    journals, history = defaultdict(list), defaultdict(list)
    with _connect(location) as database:
        query = "SELECT code, format, entries FROM journal ORDER BY code, position"
        for code, format, entries in database.execute(query):
            journals[code] += documents.read_entries(documents.Stored(format, entries))
        query = "SELECT at, document, state FROM crash_history ORDER BY id"
        for at, document, state in database.execute(query):
            table = json.decode(document, type=Table)
            versions = history[table.code]
            start = versions[-1].table.journal.length if versions else 0
            added = journals[table.code][start : table.journal.length]
            versions.append(Version(at, table, load_state(state) if state else None, added))
    return dict(history)

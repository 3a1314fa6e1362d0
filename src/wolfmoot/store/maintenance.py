"""Looks at and copies a database without opening it for play, so a server may be using it."""

import os
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from wolfmoot.model.finding import Finding
from wolfmoot.store import StorageFailed, damage, direct, is_postgres, migrations, sqlite
from wolfmoot.store.migrations import HEAD, VERSION, refuse_newer
from wolfmoot.store.sqlite import path_of

LEAST_ROOM = 2**20
LONGEST_LOCK = 3
_RECORDS = {
    "game": "The game at table {}",
    "message": "A message of table {}",
    "setup": "The saved setup of {}",
}


def examine(location: str) -> list[Finding]:
    try:
        shared = is_postgres(location)
        finding = _examine_postgres(location) if shared else _examine_file(location)
        if finding.ok and (shared or path_of(location).exists()):
            return find_damage(location) or [finding]
    except StorageFailed as error:
        finding = Finding(False, str(error), "Mend that, or set WOLFMOOT_DATABASE to another.")
    return [finding]


def find_damage(location: str) -> list[Finding]:
    """Name each damaged record. Raises `StorageFailed`, also for a newer release's database."""
    with direct.transaction(location) as connection:
        if migrations.version(connection) is None:
            return []
        migrations.is_current(connection)
        return [_damaged(found) for found in damage.find(connection)]


def _damaged(found: damage.Found) -> Finding:
    what = _RECORDS[found.kind].format(found.owner)
    if not found.set_aside:
        mend = "The server will set it aside when it reads it. Check the disk, or restore a backup."
        return Finding(False, f"{what} is damaged.", mend)
    mend = (
        "All else goes on. Its bytes are kept in the database. To let them go, run this SQL: "
        f"DELETE FROM set_aside WHERE owner = '{found.owner}'"
    )
    return Finding(False, f"{what} was damaged, and has been set aside.", mend)


def _examine_postgres(url: str) -> Finding:
    from wolfmoot.store.postgres import Dsn

    dsn = Dsn(url)
    schema = dsn.check()
    if schema == HEAD:
        return Finding(True, f"Wolfmoot can use {dsn.name}.")
    due = "upgrade" if schema else "create"
    return Finding(True, f"The next start will {due} the tables in {dsn.name}.")


def _examine_file(location: str) -> Finding:
    path = path_of(location)
    folder = next(parent for parent in path.parents if parent.exists())
    if obstacle := _obstacle(path, folder):
        mend = (
            "Run this as the server's user, or set WOLFMOOT_DATABASE to a file that it may write."
        )
        return Finding(False, f"Cannot write {path}: {obstacle}.", mend)
    if shutil.disk_usage(folder).free < LEAST_ROOM:
        return Finding(False, f"The disk that holds {path} is full, or nearly.", "Free some space.")
    try:
        schema = _schema(path) if path.exists() else None
    except sqlite3.Error as error:
        locked = getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY
        mend = "Close the program that is writing to it." if locked else "Restore a backup."
        return Finding(False, f"Cannot use the database {path}: {error}.", mend)
    if schema is None:
        return Finding(True, f"The database {path} will be created at the first start.")
    refuse_newer(schema)
    return Finding(True, f"The database {path} is sound.")


def _obstacle(path: Path, folder: Path) -> str | None:
    if not folder.is_dir():
        return f"{folder} is not a folder"
    # SQLite keeps more files beside it.
    if not os.access(folder, os.W_OK | os.X_OK):
        return f"this user may not write in {folder}"
    if path.exists() and not os.access(path, os.R_OK | os.W_OK):
        return "this user has no permission"
    return None


def _schema(path: Path) -> str | None:
    """The schema's version, once the file is known to be sound and not locked.

    None if it has no tables yet, as when the first start was cut short.
    """
    with closing(_open(path, "ro")) as connection:
        _check(connection)
        found = "SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'"
        row = connection.execute(found).fetchone() and connection.execute(VERSION).fetchone()
    # A server holds the lock for only a moment at a time.
    with closing(_open(path, "rw")) as connection:
        connection.execute("BEGIN IMMEDIATE")
    return row[0] if row else None


def _open(path: Path, mode: str) -> sqlite3.Connection:
    return sqlite.connect(path, mode, LONGEST_LOCK)


def _check(connection: sqlite3.Connection) -> None:
    (found,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    if "missing from index" in found:
        raise sqlite3.DatabaseError("an index is corrupt, which the SQL `REINDEX` may mend")
    if found != "ok":
        raise sqlite3.DatabaseError("it is corrupt")


def back_up(location: str, target: Path) -> None:
    """Copy a SQLite database, whole or not at all, replacing nothing. Raises `StorageFailed`."""
    if is_postgres(location):
        raise StorageFailed(
            "This command copies SQLite files, and WOLFMOOT_DATABASE names a PostgreSQL database. "
            f"Back that up with `pg_dump --format=custom --file={target} URL`."
        )
    source = path_of(location)
    if not source.is_file():
        raise StorageFailed(f"There is no database at {source} to back up.")
    partial = target.with_name(f"{target.name}.partial")
    try:
        if target.exists():
            raise StorageFailed(f"{target} already exists. Choose another name, or remove it.")
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)
        with closing(_open(source, "ro")) as live, closing(sqlite3.connect(partial)) as copy:
            live.backup(copy)
            # Pages are copied unread, and a corrupt copy could push out the last good one.
            _check(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
        partial.rename(target)
    except (OSError, sqlite3.Error) as error:
        raise StorageFailed(f"Cannot back up {source} to {target}: {error}") from None
    finally:
        with suppress(OSError):
            partial.unlink()

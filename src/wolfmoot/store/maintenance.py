"""Looks at and copies a database without opening it for play, so a server may be using it."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from wolfmoot.model.finding import Finding
from wolfmoot.store import StorageFailed, is_postgres
from wolfmoot.store.migrations import HEAD, VERSION


def examine(location: str) -> Finding:
    try:
        return _examine_postgres(location) if is_postgres(location) else _examine_file(location)
    except StorageFailed as error:
        return Finding(False, str(error), "Mend that, or set WOLFMOOT_DATABASE to another.")


def _examine_postgres(url: str) -> Finding:
    from wolfmoot.store.postgres import Target

    target = Target(url)
    schema = target.check()
    if schema == HEAD:
        return Finding(True, f"Wolfmoot can use {target.name}.")
    due = "upgrade" if schema else "create"
    return Finding(True, f"The next start will {due} the tables in {target.name}.")


def _examine_file(location: str) -> Finding:
    path = Path(location).expanduser().resolve()
    nearest = next(part for part in (path, *path.parents) if part.exists())
    if not os.access(nearest, os.W_OK) or nearest.is_dir() == (nearest == path):
        return Finding(False, f"Cannot write {path}.", "Set WOLFMOOT_DATABASE to a writable file.")
    if nearest != path or not path.stat().st_size:
        return Finding(True, f"The database {path} will be created at the first start.")
    try:
        with closing(_read_only(path)) as connection:
            (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
            if verdict != "ok":
                raise sqlite3.DatabaseError(verdict)
            (schema,) = connection.execute(VERSION).fetchone()
    except sqlite3.Error as error:
        return Finding(False, f"Cannot use the database {path}: {error}.", "Restore a backup.")
    if schema > HEAD:
        return Finding(False, f"A newer release wrote the database {path}.", "Upgrade Wolfmoot.")
    return Finding(True, f"The database {path} is sound.")


def back_up(location: str, target: Path) -> None:
    """Raises `StorageFailed`. The copy appears whole or not at all, and replaces nothing."""
    if is_postgres(location):
        raise StorageFailed(
            "This command copies SQLite files, and WOLFMOOT_DATABASE names a PostgreSQL database. "
            f"Back that up with `pg_dump --format=custom --file={target} URL`."
        )
    source = Path(location).expanduser().resolve()
    if not source.is_file():
        raise StorageFailed(f"There is no database at {source} to back up.")
    if target.exists():
        raise StorageFailed(f"{target} already exists. Choose another name, or remove it first.")
    partial = target.with_name(f"{target.name}.partial")
    try:
        partial.touch(mode=0o600)
        with closing(_read_only(source)) as live, closing(sqlite3.connect(partial)) as copy:
            live.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
        partial.rename(target)
    except (OSError, sqlite3.Error) as error:
        raise StorageFailed(f"Cannot back up {source} to {target}: {error}") from None
    finally:
        with suppress(OSError):
            partial.unlink()


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)

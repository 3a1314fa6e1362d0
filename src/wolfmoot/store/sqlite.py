"""The default database: one file, one process, one writing connection."""

import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Any

from sqlalchemy import Dialect, NullPool, create_engine
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError

from wolfmoot.store.database import Lock, Session, StorageFailed
from wolfmoot.store.migrations import is_current, upgrade


def path_of(location: str) -> Path:
    """The file's absolute path. Raises `StorageFailed` if it cannot be reached, or is a folder."""
    try:
        path = Path(location).expanduser().resolve()
        is_folder = path.is_dir()
    except (OSError, RuntimeError) as error:
        raise StorageFailed(f"Cannot reach the database {location}: {error}") from None
    if is_folder:
        raise StorageFailed(f"{path} is a folder, and WOLFMOOT_DATABASE must name a file.")
    return path


class SQLite:
    dialect: Dialect = sqlite.dialect(paramstyle="named")
    insert: Callable[..., Any] = staticmethod(sqlite.insert)
    error: type[Exception] = sqlite3.Error
    conflicts: tuple[type[Exception], ...] = ()
    begin = "BEGIN IMMEDIATE"
    grouping: tuple[str, ...] = ()
    shared = False
    connections = 1
    group = 64

    def __init__(self, location: str) -> None:
        self._path = path_of(location)
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            # It holds the roles of games in play.
            self._path.touch(mode=0o600)
            self._lock = self._claim()
        except (OSError, sqlite3.Error) as error:
            raise StorageFailed(f"Cannot open the database {self._path}: {error}") from None
        try:
            self._upgrade()
        except StorageFailed:
            self.close()
            raise

    def connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self._path, isolation_level=None, timeout=1)
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute("PRAGMA synchronous=FULL")
        # So that what `forget` erases does not linger in free pages.
        connection.execute("PRAGMA secure_delete=ON")
        # What a savepoint may have to undo would otherwise spill into a temporary file.
        connection.execute("PRAGMA temp_store=MEMORY")
        connection.execute("PRAGMA cache_size=-16000")
        return connection

    def cursor(self, connection: sqlite3.Connection) -> sqlite3.Cursor:
        return connection.cursor()

    def is_local(self, error: Exception) -> bool:
        local = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_FULL)
        return getattr(error, "sqlite_errorcode", 0) & 0xFF in local

    def explain(self, error: Exception) -> str:
        return str(error)

    def attend(self, hear: Callable[[str | None], None]) -> Session:
        return Session()

    def lock(self, name: str) -> Lock:
        return Lock()

    def close(self) -> None:
        self._lock.close()

    def _claim(self) -> sqlite3.Connection:
        """Lock a file beside the database, to keep a second server out.

        It uses SQLite's own locking, which works everywhere and ends with the process.
        """
        path = f"{self._path}.lock"
        lock = sqlite3.connect(path, isolation_level=None, timeout=0, check_same_thread=False)
        try:
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            lock.close()
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise StorageFailed(
                f"Another Wolfmoot server is using {self._path}. Stop it, or give this one its "
                "own file with WOLFMOOT_DATABASE."
            ) from None
        return lock

    def _upgrade(self) -> None:
        engine = create_engine("sqlite://", creator=self.connect, poolclass=NullPool)
        try:
            with engine.connect() as connection:
                connection.exec_driver_sql(self.begin)
                if not is_current(connection):
                    upgrade(connection)
                connection.commit()
        except DBAPIError as error:
            raise StorageFailed(
                f"Cannot use the database {self._path}: {error.orig}. "
                "`wolfmoot doctor` says how to mend it."
            ) from None

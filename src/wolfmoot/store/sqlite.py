"""The default database: one file, one process, one writing connection."""

import sqlite3
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import Any

from sqlalchemy import Dialect, NullPool, create_engine
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError

from wolfmoot.store.database import Lock, Session, StorageFailed
from wolfmoot.store.file_watch import FileWatch
from wolfmoot.store.migrations import bring_up_to_date, is_current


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


def create(path: Path) -> None:
    """Make an empty file and its folder, unless they exist. Raises `StorageFailed`."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # It holds the roles of games in play.
        path.touch(mode=0o600)
    except OSError as error:
        raise StorageFailed(f"Cannot open the database {path}: {error}") from None


def connect(path: Path, mode: str, timeout: float = 1) -> sqlite3.Connection:
    """Open a file that exists, as `ro` or `rw`. It begins and commits only when told."""
    uri = f"{path.as_uri()}?mode={mode}"
    connection = sqlite3.connect(uri, uri=True, isolation_level=None, timeout=timeout)
    # The driver's own error for damaged text would quote it, and fail the whole query.
    connection.text_factory = partial(str, encoding="utf-8", errors="replace")
    return connection


def claim(path: Path) -> sqlite3.Connection:
    """Lock a file beside the database, to keep a second server out. Raises `StorageFailed`.

    It uses SQLite's own locking, which works everywhere and ends with the process.
    """
    with ExitStack() as stack:
        try:
            lock = sqlite3.connect(
                f"{path}.lock", isolation_level=None, timeout=0, check_same_thread=False
            )
            stack.callback(lock.close)
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise StorageFailed(f"Cannot open the database {path}: {error}") from None
            raise StorageFailed(
                f"Another Wolfmoot server is using {path}. Stop it, or give this one its "
                "own file with WOLFMOOT_DATABASE."
            ) from None
        stack.pop_all()
    return lock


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
        create(self._path)
        with ExitStack() as stack:
            stack.enter_context(closing(claim(self._path)))
            self._upgrade()
            try:
                self._watch = stack.enter_context(closing(FileWatch(self._path)))
            except (OSError, sqlite3.Error) as error:
                raise StorageFailed(f"Cannot open the database {self._path}: {error}") from None
            self._held = stack.pop_all()

    def connect(self) -> sqlite3.Connection:
        connection = connect(self._path, "rw")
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

    def check(self) -> None:
        self._watch.check()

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
        self._held.close()

    def _upgrade(self) -> None:
        engine = create_engine("sqlite://", creator=self.connect, poolclass=NullPool)
        try:
            with engine.connect() as connection:
                connection.exec_driver_sql(self.begin)
                if not is_current(connection):
                    bring_up_to_date(connection)
                connection.commit()
        except DBAPIError as error:
            raise StorageFailed(
                f"Cannot use the database {self._path}: {error.orig}. "
                "`wolfmoot doctor` says how to mend it."
            ) from None

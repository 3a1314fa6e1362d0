"""The PostgreSQL backend, which any number of processes can share."""

import selectors
import socket
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import Connection, Dialect, NullPool, create_engine, func, select
from sqlalchemy.dialects import postgresql
from sqlalchemy.dialects.postgresql.base import PGDialect
from sqlalchemy.exc import DBAPIError

from wolfmoot.store import migrations, vocabulary
from wolfmoot.store.database import Lock, Session, StorageFailed
from wolfmoot.store.pipeline import Pipeline
from wolfmoot.store.servers import CHANNEL, PRESENT, key_of

OLDEST = 14
PING = 2
POOLER_TRIES = 5
SILENCE = 10
"""Seconds after which a process that has frozen, or lost its network, loses all that it holds."""

_DEFAULTS = {
    "application_name": "wolfmoot",
    "connect_timeout": 3,
    "keepalives_idle": 4,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": SILENCE * 1000,
}
# Every query has its index. A plan made while the outbox is empty would scan it once it is not.
_SESSION = f"""
    SET enable_seqscan = off; SET jit = off; SET plan_cache_mode = force_generic_plan;
    SET idle_in_transaction_session_timeout = '{SILENCE}s';
    SET lock_timeout = '{2 * SILENCE}s';
    SELECT set_config(name, 'on', false) FROM (VALUES ('synchronous_commit')) AS wanted (name)
    WHERE current_setting(name) = 'off'
"""
_BEGIN = "BEGIN ISOLATION LEVEL READ COMMITTED"
_MUST_SPEAK = f"SET idle_session_timeout = '{SILENCE}s'"


class Dsn:
    """A parsed PostgreSQL URL to connect to. Its name and its errors never hold the password."""

    def __init__(self, url: str) -> None:
        try:
            parts: dict[str, Any] = conninfo_to_dict(url)
        except (psycopg.Error, UnicodeError):
            parts = {"host": "@"}
        # A password with a bare @ or / spills into the other parts, which errors quote.
        if any("@" in parts.get(part, "") for part in ("host", "port", "dbname")):
            raise StorageFailed(
                "WOLFMOOT_DATABASE is not a URL of the form postgresql://USER:PASSWORD@HOST/NAME. "
                "In a password, write @ as %40, / as %2F, % as %25 and a space as %20."
            )
        self._parts: dict[str, Any] = _DEFAULTS | parts | {"client_encoding": "UTF8"}
        name, host = parts.get("dbname") or parts.get("user"), parts.get("host", "this machine")
        self.name = f"the PostgreSQL database {f'{name} ' if name else ''}on {host}"

    def connect(self) -> psycopg.Connection[Any]:
        connection = psycopg.connect(autocommit=True, **self._parts)
        try:
            connection.execute(_SESSION)
        except psycopg.Error:
            connection.close()
            raise
        return connection

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """One that may take as long as it needs. Raises `StorageFailed`."""
        engine = create_engine("postgresql+psycopg://", creator=self.connect, poolclass=NullPool)
        try:
            with engine.connect() as connection:
                connection.exec_driver_sql(_BEGIN)
                connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
                connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
                yield connection
        except DBAPIError as error:
            if not isinstance(error.orig, psycopg.Error):
                raise
            raise self.failure(error.orig) from None

    def explain(self, error: BaseException | None) -> str:
        # The detail can quote a row.
        said = error.diag.message_primary if isinstance(error, psycopg.Error) else None
        return " ".join((said or str(error).partition("\n")[0]).split())

    def failure(self, error: BaseException | None) -> StorageFailed:
        return StorageFailed(f"Cannot use {self.name}: {self.explain(error)}")

    def check(self) -> str | None:
        """Check that the database is usable, and return its schema's version, if it has one.

        Raises `StorageFailed`.
        """
        try:
            self._refuse_pooler()
            with closing(self.connect()) as connection:
                info = connection.info
                if info.server_version < OLDEST * 10_000:
                    raise StorageFailed(f"Wolfmoot needs PostgreSQL {OLDEST} or newer.")
                if info.parameter_status("server_encoding") not in ("UTF8", "SQL_ASCII"):
                    raise StorageFailed(
                        f"Players' names do not fit the encoding of {self.name}. Create it with "
                        "`createdb --encoding=UTF8 --template=template0`."
                    )
                return self._version(connection)
        except psycopg.Error as error:
            raise self.failure(error) from None

    def _refuse_pooler(self) -> None:
        """Raise `StorageFailed` unless each connection has a session of its own.

        It changes no setting, which a pooler would pass on to its other clients.
        """
        ask = "SELECT pg_backend_pid()"
        plain: dict[str, Any] = {"autocommit": True, "prepare_threshold": None, **self._parts}
        with closing(psycopg.connect(**plain)) as one:
            # A pooler greets its client with an id of its own making.
            if (first := _value(one, ask)) == one.info.backend_pid:
                return
            with closing(psycopg.connect(**plain)) as other:
                ours = {first, *(_value(one, ask) for _ in range(POOLER_TRIES))}
                theirs = {_value(other, ask) for _ in range(POOLER_TRIES)}
        if len(ours) > 1 or len(theirs) > 1 or ours == theirs:
            raise StorageFailed(
                f"Cannot use {self.name}: it is behind a connection pooler in transaction mode, "
                "such as PgBouncer, which breaks prepared statements, advisory locks and LISTEN. "
                "Connect to PostgreSQL directly, or set pool_mode = session."
            )

    def _version(self, connection: psycopg.Connection[Any]) -> str | None:
        if _value(connection, "SHOW transaction_read_only") == "on":
            raise StorageFailed(f"Cannot use {self.name}: it is read-only.")
        if _value(connection, "SELECT to_regclass('alembic_version')"):
            version: str | None = _value(connection, migrations.VERSION)
            migrations.refuse_newer(version)
            return version
        if not _value(connection, "SELECT has_schema_privilege(current_schema(), 'CREATE')"):
            raise StorageFailed(
                f"The user {connection.info.user} may not create tables in {self.name}. Make "
                "that user the database's owner."
            )
        return None


class Postgres:
    dialect: Dialect = PGDialect(paramstyle="pyformat")  # type: ignore[no-untyped-call]
    insert: Callable[..., Any] = staticmethod(postgresql.insert)
    error: type[Exception] = psycopg.Error
    conflicts: tuple[type[Exception], ...] = (
        psycopg.errors.DeadlockDetected,
        psycopg.errors.UniqueViolation,
    )
    begin = _BEGIN
    shared = True
    group = 16
    # A group takes its locks in no set order. Rather than wait for one, it is done again singly.
    grouping: tuple[str, ...] = ("SET LOCAL lock_timeout = '25ms'",)

    def __init__(self, url: str, connections: int) -> None:
        self.connections = connections
        self._dsn = Dsn(url)
        self._dsn.check()
        self._upgrade()

    def connect(self) -> psycopg.Connection[Any]:
        return self._dsn.connect()

    def cursor(self, connection: psycopg.Connection[Any]) -> Pipeline:
        return Pipeline(connection)

    def check(self) -> None:
        """Do nothing: PostgreSQL confirms no commit that it cannot keep."""

    def is_local(self, error: Exception) -> bool:
        waited = psycopg.errors.LockNotAvailable
        return isinstance(
            error, (*self.conflicts, waited, psycopg.DataError, psycopg.IntegrityError)
        )

    def explain(self, error: Exception) -> str:
        return self._dsn.explain(error)

    def attend(self, hear: Callable[[str | None], None]) -> Session:
        try:
            return _Listener(self.connect(), hear)
        except psycopg.Error as error:
            raise self._dsn.failure(error) from None

    def lock(self, name: str) -> Lock:
        return _AdvisoryLock(self._dsn, key_of(name))

    def close(self) -> None:
        """Do nothing: each connection is closed by whoever opened it."""

    def _upgrade(self) -> None:
        with self._dsn.transaction() as connection:
            connection.execute(select(func.pg_advisory_xact_lock(key_of("upgrade"))))
            if migrations.is_current(connection):
                return
            if not keep_servers_out(connection):
                raise StorageFailed(
                    f"An older Wolfmoot is still serving {self._dsn.name}, which this "
                    "release must upgrade. Stop every such process first."
                )
            migrations.bring_up_to_date(connection)
            connection.commit()


def keep_servers_out(connection: Connection) -> bool:
    """Let no process start serving until this transaction ends. False if one already is."""
    return bool(connection.scalar(select(func.pg_try_advisory_xact_lock(key_of("schema")))))


class _Listener(Session):
    """A connection that shows, by a lock, that this process lives, and hears from the others."""

    def __init__(
        self, connection: psycopg.Connection[Any], hear: Callable[[str | None], None]
    ) -> None:
        super().__init__()
        self._connection, self._hear = connection, hear
        try:
            connection.execute("SELECT pg_advisory_lock_shared(%s)", [key_of("schema")])
            migrations.refuse_newer(_value(connection, migrations.VERSION))
            vocabulary.refuse_unknown({word for (word,) in connection.execute(vocabulary.WORDS)})
            connection.execute("SELECT pg_advisory_lock(%s::int, %s::int)", [PRESENT, self.id])
            connection.execute(f"LISTEN {CHANNEL}; {_MUST_SPEAK}")
        except Exception:
            connection.close()
            raise
        self._stop, self._stopping = socket.socketpair()
        self._thread = threading.Thread(target=self._run, name="wolfmoot-listener", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._stop.close()
        self._thread.join()

    def _run(self) -> None:
        with closing(self._connection), self._stopping, selectors.DefaultSelector() as selector:
            try:
                selector.register(self._connection.fileno(), selectors.EVENT_READ)
                selector.register(self._stopping, selectors.EVENT_READ)
                self._listen(selector)
            except psycopg.Error:
                self.lost = True
                self._hear(None)

    def _listen(self, selector: selectors.BaseSelector) -> None:
        spoke = time.monotonic()
        while True:
            for notice in self._connection.notifies(timeout=0):
                sender, _, payload = notice.payload.partition(" ")
                if sender != str(self.id):
                    self._hear(payload)
            if (quiet := time.monotonic() - spoke) >= PING:
                self._connection.execute("SELECT 1")
                spoke = time.monotonic()
            elif any(key.fileobj is self._stopping for key, _ in selector.select(PING - quiet)):
                # At once, and not whenever the server notices that the connection has closed.
                self._connection.execute("SELECT pg_advisory_unlock_all()")
                return


class _AdvisoryLock(Lock):
    def __init__(self, dsn: Dsn, key: int) -> None:
        self._dsn, self._key = dsn, key
        self._connection: psycopg.Connection[Any] | None = None
        self._using = threading.RLock()

    def hold(self) -> bool:
        with self._using:
            try:
                if self._connection is None:
                    self._connection = self._dsn.connect()
                    self._connection.execute(_MUST_SPEAK)
                return bool(_value(self._connection, f"SELECT pg_try_advisory_lock({self._key})"))
            except psycopg.Error:
                self.release()
                return False

    def release(self) -> None:
        with self._using:
            if self._connection:
                self._connection.close()
            self._connection = None


def _value(connection: psycopg.Connection[Any], query: str) -> Any:
    row = connection.execute(query).fetchone()
    return row[0] if row else None

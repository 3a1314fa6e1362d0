"""Runs units of work off the event loop, several to a commit where that is safe."""

import asyncio
import secrets
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, Protocol, TypeVar

from sqlalchemy import BindParameter, ClauseElement, Dialect, bindparam

T = TypeVar("T")
Statement = ClauseElement | Callable[[Any], ClauseElement]
"""A statement, or a function that builds one from the dialect's `insert`, since upserts differ."""

MOST_TRIES = 4


class StorageFailed(Exception):
    """The database refused or failed, and nothing was changed. Its text is for the operator."""


class Outage(StorageFailed):
    """No work at all can be stored for now. The heartbeat logs it, so nobody else needs to."""


class Session:
    """One process's registration at the database, until it is closed or `lost`.

    This base class serves SQLite, where a process is alone and its session cannot be lost.
    """

    def __init__(self) -> None:
        self.id = secrets.randbits(31)
        self.lost = False

    def close(self) -> None:
        """End the session, which frees all that was claimed under its id."""


class Lock:
    """A lock that one process holds at a time, and that is freed if the process dies.

    This base class serves SQLite, where a process is alone and so always has it.
    """

    def hold(self) -> bool:
        """Take the lock if it is free. Returns whether we have it. It blocks while it asks."""
        return True

    def release(self) -> None:
        """Let another process have it."""


class Backend(Protocol):
    dialect: Dialect
    insert: Callable[..., Any]
    error: type[Exception]
    conflicts: tuple[type[Exception], ...]
    """Errors that mean only that another transaction got there first."""
    begin: str
    grouping: tuple[str, ...]
    """Statements that open a transaction which several units of work share."""
    shared: bool
    """Whether other transactions, and other processes, can be at work at the same time."""
    connections: int
    group: int
    """How many units of work may share one commit."""

    def connect(self) -> Any:
        """A driver's connection that begins and commits only when told."""

    def cursor(self, connection: Any) -> Any:
        """A cursor with `execute`, `fetchall`, `rowcount` and `close`."""

    def check(self) -> None:
        """Raise `Outage` if what is committed would not be there at the next start."""

    def is_local(self, error: Exception) -> bool:
        """Whether the error surely committed nothing, and may be due to one unit of a group."""

    def explain(self, error: Exception) -> str:
        """The cause, with no stored value and no password in it."""

    def attend(self, hear: Callable[[str | None], None]) -> Session:
        """Open this process's session. It blocks, and raises `StorageFailed`.

        `hear` is called in another thread with what other processes announce, and with None if the
        session is lost.
        """

    def lock(self, name: str) -> Lock: ...

    def close(self) -> None: ...


def given(*names: str) -> dict[str, BindParameter[Any]]:
    """Columns whose values are given, under the same names, when a statement is run."""
    return {name: bindparam(name) for name in names}


class Tx:
    """A transaction in progress.

    Statements are built with SQLAlchemy but compiled once and run on the driver's own cursor,
    which costs a tenth as much.
    """

    def __init__(self, backend: Backend) -> None:
        self.shared = backend.shared
        self._connection = backend.connect()
        self._cursor = backend.cursor(self._connection)
        self.execute = self._cursor.execute
        self.decoded: dict[str, Any] = {}
        """Kept by `tables` from one transaction on this connection to the next."""
        self._backend = backend
        self._compiled: dict[Statement, tuple[str, dict[str, Any]]] = {}

    def close(self) -> None:
        """Close the connection, undoing what was not committed.

        The cursor goes first, since SQLite would keep its locks while that is open.
        """
        for part in (self._cursor, self._connection):
            with suppress(self._backend.error):
                part.close()

    def run(self, statement: Statement, /, **values: Any) -> Any:
        if (known := self._compiled.get(statement)) is None:
            built = statement(self._backend.insert) if callable(statement) else statement
            compiled: Any = built.compile(dialect=self._backend.dialect)
            known = self._compiled[statement] = str(compiled), compiled.params
        return self.execute(known[0], known[1] | values)

    def rows(self, statement: Statement, /, **values: Any) -> list[Any]:
        rows: list[Any] = self.run(statement, **values).fetchall()
        return rows

    def row(self, statement: Statement, /, **values: Any) -> Any:
        rows = self.run(statement, **values).fetchall()
        return rows[0] if rows else None

    def value(self, statement: Statement, /, **values: Any) -> Any:
        row = self.row(statement, **values)
        return row[0] if row else None

    def attempt(self, work: Callable[["Tx"], T]) -> tuple[T | None, Exception | None]:
        """Run work in a savepoint, and return its result or, having undone it, its exception.

        The driver's own errors are raised, since they end the whole transaction.
        """
        self.execute("SAVEPOINT work")
        result: tuple[T | None, Exception | None]
        try:
            result = work(self), None
        except self._backend.error:
            raise
        except Exception as error:
            self.execute("ROLLBACK TO SAVEPOINT work")
            result = None, error
        self.execute("RELEASE SAVEPOINT work")
        return result


_Job = tuple[Callable[[Tx], Any], asyncio.Future[Any], Callable[[Any], None] | None]
_Result = tuple[Any, Exception | None]


class Database:
    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._closed = False
        self._threads = [
            threading.Thread(target=self._serve, name="wolfmoot-store", daemon=True)
            for _ in range(backend.connections)
        ]
        for thread in self._threads:
            thread.start()

    def run(
        self, work: Callable[[Tx], T], then: Callable[[T], None] | None = None
    ) -> asyncio.Future[T]:
        """Queue work, whose result comes once it is durable. If it raises, none of it is kept.

        It may be run more than once, so it must change nothing but the database. `then` is called
        on the event loop after the commit, even if nobody is waiting for the result any more.
        """
        if self._closed:
            raise StorageFailed("The database is closed.")
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._jobs.put((work, future, then))
        return future

    def close(self) -> None:
        """Finish the work already given, then let go of the database."""
        self._closed = True
        self._jobs.put(None)
        for thread in self._threads:
            thread.join()
        self.backend.close()

    def _serve(self) -> None:
        worker = _Worker(self.backend)
        while jobs := self._take():
            results = worker.do([work for work, _, _ in jobs])
            with suppress(RuntimeError):
                jobs[0][1].get_loop().call_soon_threadsafe(_resolve, jobs, results)
        worker.disconnect()

    def _take(self) -> list[_Job]:
        jobs: list[_Job] = []
        with suppress(Empty):
            while len(jobs) < self.backend.group:
                job = self._jobs.get(block=not jobs)
                if job is None:
                    self._jobs.put(None)
                    break
                jobs.append(job)
        return jobs


class _Worker:
    """One connection, opened when it is needed and again after it fails."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._tx: Tx | None = None

    def do(self, works: list[Callable[[Tx], Any]], tries: int = MOST_TRIES) -> list[_Result]:
        backend = self._backend
        try:
            # Before, so that a refusal changes nothing; after, so that a confirmation holds.
            backend.check()
            tx = self._begin()
            results = [self._alone(tx, works[0])] if len(works) == 1 else self._together(tx, works)
            backend.check()
        except Outage as error:
            return [(None, Outage(str(error))) for _ in works]
        except backend.error as error:
            self._recover(error)
            if len(works) > 1 and backend.is_local(error):
                return [result for work in works for result in self.do([work])]
            if isinstance(error, backend.conflicts) and tries > 1:
                return self.do(works, tries - 1)
            cause = f"The database failed: {backend.explain(error)}"
            return [(None, StorageFailed(cause)) for _ in works]
        except Exception as error:
            # Out of memory or of files. Were this thread to die, every request would hang.
            self.disconnect()
            cause = f"Cannot reach the database: {type(error).__name__}"
            return [(None, StorageFailed(cause)) for _ in works]
        return results

    def disconnect(self) -> None:
        if self._tx:
            self._tx.close()
        self._tx = None

    def _recover(self, error: Exception) -> None:
        if self._tx and self._backend.is_local(error):
            with suppress(self._backend.error):
                self._tx.execute("ROLLBACK")
                return
        self.disconnect()

    def _begin(self) -> Tx:
        if self._tx:
            try:
                self._tx.execute(self._backend.begin)
                return self._tx
            except self._backend.error:
                # A server may have hung up while the connection was idle.
                if not self._backend.shared:
                    raise
                self.disconnect()
        self._tx = Tx(self._backend)
        self._tx.execute(self._backend.begin)
        return self._tx

    def _together(self, tx: Tx, works: list[Callable[[Tx], Any]]) -> list[_Result]:
        for statement in self._backend.grouping:
            tx.execute(statement)
        results = [tx.attempt(work) for work in works]
        tx.execute("COMMIT")
        return results

    def _alone(self, tx: Tx, work: Callable[[Tx], Any]) -> _Result:
        try:
            value = work(tx)
        except self._backend.error:
            raise
        except Exception as error:
            tx.execute("ROLLBACK")
            return None, error
        tx.execute("COMMIT")
        return value, None


def _resolve(jobs: list[_Job], results: list[_Result]) -> None:
    for (_, future, then), (value, error) in zip(jobs, results, strict=True):
        if then and not error:
            future.get_loop().call_soon(then, value)
        if future.cancelled():
            continue
        if isinstance(error, StopIteration):
            # A future refuses to hold one, and the rest of the group would never be answered.
            failure = RuntimeError()
            failure.__cause__ = error
            future.set_exception(failure)
        elif error:
            future.set_exception(error)
        else:
            future.set_result(value)

"""Runs units of work off the event loop, several to a commit."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, Protocol, TypeVar

from sqlalchemy import BindParameter, ClauseElement, Dialect, bindparam

T = TypeVar("T")
Statement = ClauseElement | Callable[[Any], ClauseElement]
"""Upserts differ by dialect, so one is written as a function of the dialect's `insert`."""


class StorageFailed(Exception):
    """The database refused or failed, and nothing was changed. Its text is for the operator."""


class Backend(Protocol):
    dialect: Dialect
    insert: Callable[..., Any]
    error: type[Exception]
    begin: str
    connections: int
    group: int
    """How many units of work may share one commit."""

    def connect(self) -> Any:
        """A driver's connection that commits only when told."""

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
        self._backend = backend
        self._compiled: dict[Statement, tuple[str, dict[str, Any]]] = {}
        self.connection = backend.connect()

    def run(self, statement: Statement, /, **values: Any) -> Any:
        if statement not in self._compiled:
            built = statement(self._backend.insert) if callable(statement) else statement
            compiled: Any = built.compile(dialect=self._backend.dialect)
            self._compiled[statement] = str(compiled), compiled.params
        sql, literals = self._compiled[statement]
        return self.connection.execute(sql, literals | values)

    def rows(self, statement: Statement, /, **values: Any) -> list[Any]:
        return list(self.run(statement, **values).fetchall())

    def row(self, statement: Statement, /, **values: Any) -> Any:
        return next(iter(self.rows(statement, **values)), None)

    def value(self, statement: Statement, /, **values: Any) -> Any:
        row = self.row(statement, **values)
        return row[0] if row else None


_Job = tuple[Callable[[Tx], Any], asyncio.Future[Any]]
_Result = tuple[Any, Exception | None]


class Database:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._closed = False
        self._threads = [
            threading.Thread(target=self._serve, name="wolfmoot-store", daemon=True)
            for _ in range(backend.connections)
        ]
        for thread in self._threads:
            thread.start()

    def run(self, work: Callable[[Tx], T]) -> asyncio.Future[T]:
        """Queue work, whose result comes once it is durable. If it raises, none of it is kept."""
        if self._closed:
            raise StorageFailed("The database is closed.")
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._jobs.put((work, future))
        return future

    def close(self) -> None:
        """Finish the work already given, then let go of the database."""
        self._closed = True
        self._jobs.put(None)
        for thread in self._threads:
            thread.join()
        self._backend.close()

    def _serve(self) -> None:
        tx: Tx | None = None
        while jobs := self._take():
            results: list[_Result]
            try:
                tx = tx or Tx(self._backend)
                results = self._commit(tx, jobs)
            except self._backend.error as error:
                results = [(None, StorageFailed(f"The database failed: {error}")) for _ in jobs]
                # Closing rolls back, and the next commit starts from a sound connection.
                tx = self._drop(tx)
            with suppress(RuntimeError):
                jobs[0][1].get_loop().call_soon_threadsafe(_resolve, jobs, results)
        self._drop(tx)

    def _take(self) -> list[_Job]:
        jobs: list[_Job] = []
        with suppress(Empty):
            while len(jobs) < self._backend.group:
                job = self._jobs.get(block=not jobs)
                if job is None:
                    self._jobs.put(None)
                    break
                jobs.append(job)
        return jobs

    def _commit(self, tx: Tx, jobs: list[_Job]) -> list[_Result]:
        execute = tx.connection.execute
        results: list[_Result] = []
        execute(self._backend.begin)
        for work, _ in jobs:
            execute("SAVEPOINT work")
            try:
                results.append((work(tx), None))
            except self._backend.error:
                raise
            except Exception as error:
                execute("ROLLBACK TO SAVEPOINT work")
                results.append((None, error))
            execute("RELEASE SAVEPOINT work")
        execute("COMMIT")
        return results

    def _drop(self, tx: Tx | None) -> Tx | None:
        if tx:
            with suppress(self._backend.error):
                tx.connection.close()
        return None


def _resolve(jobs: list[_Job], results: list[_Result]) -> None:
    for (_, future), (value, error) in zip(jobs, results, strict=True):
        if future.cancelled():
            continue
        if error:
            future.set_exception(error)
        else:
            future.set_result(value)

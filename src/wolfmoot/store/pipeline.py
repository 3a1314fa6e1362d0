"""A PostgreSQL cursor that holds statements back until an answer is needed.

An action is some thirty small statements, so this uses libpq's pipeline, through `psycopg.pq`.
psycopg's own pipeline mode spends too long in Python on each: with it the `postgres` benchmark
does about 170 actions a second, where 300 are needed.
"""

import itertools
import re
import selectors
from collections.abc import Mapping
from typing import Any

import psycopg
from psycopg.adapt import Transformer
from psycopg.pq import ConnStatus, ExecStatus, Format
from psycopg.pq.abc import PGresult

_NAMED = re.compile(r"%\((\w+)\)s")


class Pipeline:
    """Queues statements, and sends them when `rowcount`, `fetchall` or a commit needs an answer.

    That answer is the last statement's, but any earlier one's error is raised.
    """

    def __init__(self, connection: psycopg.Connection[Any]) -> None:
        self._link = connection.pgconn
        self._loader = Transformer(connection)
        self._prepared: dict[str, tuple[bytes, list[str]]] = {}
        self._fresh: list[str] = []
        self._numbers = itertools.count()
        self._selector = selectors.DefaultSelector()
        self._socket = self._link.socket
        self._selector.register(self._socket, selectors.EVENT_READ)
        self._link.enter_pipeline_mode()

    def execute(self, sql: str, values: Mapping[str, Any] = {}) -> "Pipeline":
        if sql.startswith("BEGIN") and self._selector.select(0):
            raise psycopg.OperationalError("the server has hung up")
        name, order = self._prepared.get(sql) or self._prepare(sql)
        given = [values[key] for key in order]
        # As binary, text with a NUL in it is refused and not cut short.
        formats = [Format.BINARY if isinstance(v, str | bytes) else Format.TEXT for v in given]
        sent = [v if v is None or isinstance(v, bytes) else str(v).encode() for v in given]
        self._link.send_query_prepared(name, sent, formats, Format.BINARY)
        if sql in ("COMMIT", "ROLLBACK"):
            self._answer()
        return self

    @property
    def rowcount(self) -> int:
        return self._answer().command_tuples or 0

    def fetchall(self) -> list[Any]:
        result = self._answer()
        self._loader.set_pgresult(result)
        return self._loader.load_rows(0, result.ntuples, tuple)

    def close(self) -> None:
        self._selector.close()

    def _prepare(self, sql: str) -> tuple[bytes, list[str]]:
        name, order = b"s%d" % next(self._numbers), list(dict.fromkeys(_NAMED.findall(sql)))
        numbered = _NAMED.sub(lambda found: f"${order.index(found[1]) + 1}", sql)
        self._link.send_prepare(name, numbered.encode())
        self._prepared[sql] = name, order
        self._fresh.append(sql)
        return name, order

    def _answer(self) -> PGresult:
        link = self._link
        results: list[PGresult] = []
        link.pipeline_sync()
        while link.flush():
            self._selector.modify(self._socket, selectors.EVENT_READ | selectors.EVENT_WRITE)
            self._receive()
            self._selector.modify(self._socket, selectors.EVENT_READ)
        while not results or results[-1].status != ExecStatus.PIPELINE_SYNC:
            while link.is_busy():
                self._receive()
            if (result := link.get_result()) is not None:
                results.append(result)
            elif link.status != ConnStatus.OK:
                raise psycopg.OperationalError("the connection was lost")
        fresh, self._fresh = self._fresh, []
        for result in results:
            if result.status == ExecStatus.FATAL_ERROR:
                # Their preparation may have been skipped.
                for sql in fresh:
                    del self._prepared[sql]
                raise psycopg.errors.error_from_result(result)
        return results[-2]

    def _receive(self) -> None:
        self._selector.select()
        self._link.consume_input()

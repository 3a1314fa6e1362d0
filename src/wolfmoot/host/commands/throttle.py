"""Keeps one browser table from crowding the others out of the store.

The chat platforms limit their own people, but a browser can open any number of sockets.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import ParamSpec, TypeVar
from weakref import WeakValueDictionary

from wolfmoot.model.person import Channel, Person

P = ParamSpec("P")
T = TypeVar("T")

COSTLY = 0.02
"""Seconds of computing: ten times an ordinary action's, as for the longest talk."""
REST = 4
"""After a costly request its sender's next one waits this many times as long."""
LONGEST_REST = 1.0


class Meter:
    """Adds up the processor time that a request takes."""

    def __init__(self) -> None:
        self.seconds = 0.0

    def around(self, work: Callable[P, T]) -> Callable[P, T]:
        def metered(*args: P.args, **kwargs: P.kwargs) -> T:
            began = time.thread_time()
            try:
                return work(*args, **kwargs)
            finally:
                self.seconds += time.thread_time() - began

        return metered


class Throttle:
    """Admits one browser request at a time for each person and table, to share the server."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Person | Channel, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def admit(self, person: Person) -> AsyncIterator[Meter]:
        """Admit one request at a time for each person."""
        own, meter = self._lock(person), Meter()
        await own.acquire()
        try:
            yield meter
        finally:
            if meter.seconds < COSTLY:
                own.release()
            else:
                rest = min(meter.seconds * REST, LONGEST_REST)
                asyncio.get_running_loop().call_later(rest, own.release)

    def turn_at(self, table: Channel | None) -> asyncio.Lock:
        """The lock that lets one admitted request at a time into the store for each table."""
        return self._lock(table) if table and table.id else asyncio.Lock()

    def _lock(self, key: Person | Channel) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())

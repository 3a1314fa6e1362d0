"""Serves finished games. The work is done off the event loop, a piece at a time as it is read."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from typing import TypeVar

from cachetools import LRUCache

from wolfmoot.host.transactions.cache import TableCache
from wolfmoot.model.replay import Download, Replay, Suspicions
from wolfmoot.views.replay import record, steps
from wolfmoot.views.replay.odds import weigh
from wolfmoot.views.replay.record import Record

T = TypeVar("T")

MOST_KEPT = 64


class Replays:
    """Each method gives an outline without its long list, and the JSON of the whole.

    They give None unless the game was played to the end, and is still kept.
    """

    def __init__(self, cache: TableCache) -> None:
        self._cache = cache
        self._weighing = asyncio.Lock()
        self._working = asyncio.Lock()
        self._odds: LRUCache[str, Suspicions] = LRUCache(MOST_KEPT)
        """The latest games' odds. They are the slow part, and hold nobody's name or words."""

    async def page(self, code: str, language: str) -> tuple[Replay, AsyncIterator[bytes]] | None:
        return await self._make(code, language, steps.replay)

    async def download(
        self, code: str, language: str
    ) -> tuple[Download, AsyncIterator[bytes]] | None:
        return await self._make(code, language, record.download)

    async def _make(
        self,
        code: str,
        language: str,
        make: Callable[[Record, Suspicions, str], tuple[T, Iterator[bytes]]],
    ) -> tuple[T, AsyncIterator[bytes]] | None:
        snapshot = await self._cache.read(code)
        if snapshot is None or snapshot.table.status != "over" or snapshot.state is None:
            return None
        table, journal = snapshot.table, tuple(snapshot.journal)
        if (odds := self._odds.get(code)) is None:
            async with self._weighing:
                odds = self._odds.get(code) or await asyncio.to_thread(weigh, table, journal)
                self._odds[code] = odds
        outline, pieces = await self._work(lambda: make(Record.of(table, journal), odds, language))
        return outline, self._as_read(pieces)

    async def _as_read(self, pieces: Iterator[bytes]) -> AsyncIterator[bytes]:
        while piece := await self._work(lambda: next(pieces, b"")):
            yield piece

    async def _work(self, work: Callable[[], T]) -> T:
        """One thread at a time, since each takes its share of the processor from the games."""
        async with self._working:
            return await asyncio.to_thread(work)

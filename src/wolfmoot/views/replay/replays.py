"""Serves finished games. The work is done off the event loop, for one request at a time."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from cachetools import LRUCache

from wolfmoot.host.transactions.cache import TableCache
from wolfmoot.model.replay import Download, Replay, Suspicions
from wolfmoot.views.replay.odds import weigh
from wolfmoot.views.replay.record import Record, download
from wolfmoot.views.replay.steps import replay

T = TypeVar("T")

MOST_KEPT = 64


class Replays:
    def __init__(self, cache: TableCache) -> None:
        self._cache = cache
        self._working = asyncio.Lock()
        self._odds: LRUCache[str, Suspicions] = LRUCache(MOST_KEPT)
        """The latest games' odds. They are the slow part, and hold nobody's name or words."""

    async def page(self, code: str, language: str, render: Callable[[Replay], T]) -> T | None:
        """Render a game's replay. None unless it was played to the end, and is still kept."""
        return await self._make(code, lambda record, odds: render(replay(record, odds, language)))

    async def download(self, code: str, language: str, render: Callable[[Download], T]) -> T | None:
        return await self._make(code, lambda record, odds: render(download(record, odds, language)))

    async def _make(self, code: str, make: Callable[[Record, Suspicions], T]) -> T | None:
        snapshot = await self._cache.read(code)
        if snapshot is None or snapshot.table.status != "over" or snapshot.state is None:
            return None
        table, journal = snapshot.table, tuple(snapshot.journal)
        async with self._working:
            odds = self._odds.get(code) or await asyncio.to_thread(weigh, table, journal)
            self._odds[code] = odds
            return await asyncio.to_thread(lambda: make(Record.of(table, journal), odds))

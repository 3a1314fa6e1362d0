"""Serves finished games. The work is done off the event loop, for one request at a time."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from contextlib import aclosing
from typing import TypeVar

from wolfmoot.host.host import Host
from wolfmoot.model.replay import Download, Replay, Suspicions
from wolfmoot.views.replay.odds import weigh
from wolfmoot.views.replay.record import Record, download
from wolfmoot.views.replay.steps import replay

T = TypeVar("T")

MOST_KEPT = 64


class Replays:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._working = asyncio.Lock()
        self._odds: OrderedDict[str, Suspicions] = OrderedDict()
        """Only these are kept. They are the slow part, and hold nobody's name or words."""

    async def page(self, code: str, language: str, render: Callable[[Replay], T]) -> T | None:
        """None unless that table's game was played to the end."""
        return await self._make(code, lambda record, odds: render(replay(record, odds, language)))

    async def download(self, code: str, language: str, render: Callable[[Download], T]) -> T | None:
        return await self._make(code, lambda record, odds: render(download(record, odds, language)))

    async def _make(self, code: str, make: Callable[[Record, Suspicions], T]) -> T | None:
        async with aclosing(self._host.follow(code)) as cache:
            snapshot = await anext(cache, None)
        if snapshot is None or snapshot.table.status != "over":
            return None
        table, journal = snapshot.table, tuple(snapshot.journal)
        async with self._working:
            odds = self._odds.pop(code, None) or await asyncio.to_thread(weigh, table, journal)
            self._odds[code] = odds
            if len(self._odds) > MOST_KEPT:
                self._odds.popitem(last=False)
            return await asyncio.to_thread(lambda: make(Record.of(table, journal), odds))

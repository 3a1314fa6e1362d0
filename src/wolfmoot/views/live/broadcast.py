"""Follows a table once for all its viewers, and wakes only those whom a change concerns.

If every socket woke to find that nothing had changed for it, a crowd of onlookers could time the
pause, and so learn when someone acts in secret.
"""

import asyncio
from collections.abc import Iterator
from contextlib import aclosing, contextmanager

from wolfmoot.host.transactions.cache import TableCache
from wolfmoot.rules.core.types import Seat
from wolfmoot.views.live.viewer import Rendering

AT_ONCE = 20
"""Entries of a long journal that are worded before other tables get a turn."""


class Broadcast:
    """One table in one language, for as long as anyone has `joined` it."""

    def __init__(self, cache: TableCache, code: str, language: str) -> None:
        self.ended = False
        self._viewers = 0
        self._rendering: Rendering | None = None
        self._ready = asyncio.Event()
        self._failure: Exception | None = None
        self._waiting: dict[Seat | None, tuple[object, asyncio.Event]] = {}
        """For each seat, and with None for all onlookers: what they last saw, and their wake-up."""
        self._following = asyncio.create_task(self._follow(cache, code, language))

    @contextmanager
    def joined(self) -> Iterator[None]:
        self._viewers += 1
        try:
            yield
        finally:
            self._viewers -= 1
            if not self._viewers:
                self.ended = True
                self._following.cancel()

    async def rendering(self) -> Rendering | None:
        """The table in words, or None once it is gone. Raises what stopped it from being read."""
        while not self._ready.is_set():
            await self._ready.wait()
        if self._failure:
            raise self._failure
        return None if self.ended else self._rendering

    def next_change(self, rendering: Rendering, seat: Seat | None) -> asyncio.Event:
        """An event that is set once this seat has something to see that it has not now."""
        sight = rendering.sight(seat)
        if seat in self._waiting:
            self._wake_if_changed(seat, sight)
        if seat not in self._waiting:
            self._waiting[seat] = sight, asyncio.Event()
        return self._waiting[seat][1]

    def _wake_if_changed(self, seat: Seat | None, sight: object) -> None:
        if self._waiting[seat][0] != sight:
            self._waiting.pop(seat)[1].set()

    async def _follow(self, cache: TableCache, code: str, language: str) -> None:
        try:
            async with aclosing(cache.follow(code)) as snapshots:
                async for snapshot in snapshots:
                    if snapshot.table.in_chat:
                        return
                    if self._rendering is None or self._rendering.snapshot is not snapshot:
                        self._rendering = Rendering(snapshot, language)
                    await self._show(self._rendering)
        except Exception as error:
            self._failure = error
        finally:
            self.ended = True
            self._ready.set()
            for _, changed in self._waiting.values():
                changed.set()

    async def _show(self, rendering: Rendering) -> None:
        while not rendering.catch_up(AT_ONCE):
            self._ready.clear()
            await asyncio.sleep(0)
        self._ready.set()
        for seat in list(self._waiting):
            self._wake_if_changed(seat, rendering.sight(seat))

"""Follows a table once for all its sockets, and sends each change to those whom it concerns.

The work for a secret does not grow with the crowd. If it did, onlookers could time the pause, and
so learn when someone acts in secret.
"""

import asyncio
from collections.abc import Iterator
from contextlib import aclosing, contextmanager
from dataclasses import dataclass, field
from typing import Protocol

from msgspec import json

from wolfmoot.host.clock import Clock
from wolfmoot.host.transactions.cache import TableCache
from wolfmoot.views.live.rendering import Rendering, Seen, Viewer

AT_ONCE = 20
"""Entries of a long journal that are worded before other tables get a turn."""


class Socket(Protocol):
    async def send(self, frame: bytes) -> None:
        """Send a frame, waiting for room if need be."""

    async def offer(self, frame: bytes) -> bool:
        """Send a frame only if that takes no waiting. Returns whether it was sent."""


@dataclass
class _Audience:
    """The sockets of one viewer that are up to date, each with the future that lets it go."""

    seen: Seen
    sockets: dict[Socket, asyncio.Future[Seen]] = field(default_factory=dict)


class Broadcast:
    """One table in one language, for as long as anyone has `joined` it."""

    def __init__(self, cache: TableCache, clock: Clock, code: str, language: str) -> None:
        self.ended = False
        self._clock = clock
        self._sockets = 0
        self._rendering: Rendering | None = None
        self._seating: object = None
        self._shown = asyncio.Event()
        self._failure: Exception | None = None
        self._audiences: dict[Viewer, _Audience] = {}
        self._following = asyncio.create_task(self._follow(cache, code, language))

    @contextmanager
    def joined(self) -> Iterator[None]:
        self._sockets += 1
        try:
            yield
        finally:
            self._sockets -= 1
            if not self._sockets:
                self.ended = True
                self._following.cancel()

    async def rendering(self) -> Rendering | None:
        """The table in words, or None once it is gone. Raises what stopped it from being read."""
        while not (self.ended or (self._rendering and self._rendering.is_current)):
            self._shown.clear()
            await self._shown.wait()
        if self._failure:
            raise self._failure
        return None if self.ended else self._rendering

    async def keep_up(self, socket: Socket, viewer: Viewer, seen: Seen) -> Seen:
        """Send changes to a socket that is up to date, which saves waking its task for each.

        Returns what it has seen, once it is too slow for the next change or may be another viewer.
        """
        sockets = self._audiences.setdefault(viewer, _Audience(seen)).sockets
        sockets[socket] = asyncio.get_running_loop().create_future()
        try:
            return await sockets[socket]
        finally:
            sockets.pop(socket, None)

    async def _follow(self, cache: TableCache, code: str, language: str) -> None:
        try:
            async with aclosing(cache.follow(code)) as snapshots:
                async for snapshot in snapshots:
                    if self._rendering is None or self._rendering.snapshot is not snapshot:
                        self._rendering = Rendering(snapshot, language)
                    await self._show(self._rendering)
        except Exception as error:
            self._failure = error
        finally:
            self.ended = True
            self._shown.set()
            self._let_all_go()

    async def _show(self, rendering: Rendering) -> None:
        while not rendering.catch_up(AT_ONCE):  # noqa: ASYNC110
            await asyncio.sleep(0)
        if self._seating is not rendering.seating:
            self._seating = rendering.seating
            self._let_all_go()
        await self._send(rendering)
        self._shown.set()

    async def _send(self, rendering: Rendering) -> None:
        """It never waits, so nobody joins or leaves meanwhile."""
        now = self._clock.now()
        for viewer, audience in self._audiences.items():
            before = audience.seen
            update, audience.seen = rendering.update(viewer, before, now)
            if update:
                frame = json.encode(update)
                for socket, going in audience.sockets.items():
                    if not (going.done() or await socket.offer(frame)):
                        going.set_result(before)

    def _let_all_go(self) -> None:
        for audience in self._audiences.values():
            for going in audience.sockets.values():
                if not going.done():
                    going.set_result(audience.seen)
        self._audiences.clear()

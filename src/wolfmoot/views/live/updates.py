"""Follows tables on behalf of the browsers that may see them."""

import asyncio
from collections.abc import Callable, Iterator
from weakref import WeakValueDictionary

from msgspec import json

from wolfmoot.host.clock import Clock
from wolfmoot.host.transactions.cache import TableCache
from wolfmoot.model.person import Person
from wolfmoot.model.protocol import Update
from wolfmoot.model.table import Table
from wolfmoot.structs import replace
from wolfmoot.views.live.broadcast import Broadcast, Socket
from wolfmoot.views.live.rendering import Seen

LONGEST_FEED = 256 * 1024


class LiveTables:
    def __init__(self, cache: TableCache, clock: Clock) -> None:
        self._cache = cache
        self._clock = clock
        self._long_feeds = asyncio.Lock()
        """Lets one socket at a time go on with a long feed, between the loop's other work."""
        self._broadcasts: WeakValueDictionary[tuple[str, str], Broadcast] = WeakValueDictionary()

    async def show(
        self,
        socket: Socket,
        code: str,
        browser: Person | None,
        language: str,
        admitted: Callable[[Table], bool] = lambda table: True,
    ) -> bool:
        """Send all that a browser may see, then each change to it, until the table is gone.

        A slow socket gets several changes as one. With no `browser` it is a shared screen.
        Returns True if it ended because the browser is no longer `admitted`.
        """
        seen, broadcast = Seen(), self._broadcasts.get((code, language))
        if broadcast is None or broadcast.ended:
            broadcast = Broadcast(self._cache, self._clock, code, language)
            self._broadcasts[code, language] = broadcast
        with broadcast.joined():
            while rendering := await broadcast.rendering():
                viewer = rendering.viewer(browser)
                update, seen = rendering.update(viewer, seen, self._clock.now())
                # A table hands its links on to the next, which this browser must be able to reach.
                stays = rendering.snapshot.table.rematch or admitted(rendering.snapshot.table)
                if update:
                    await self._send(socket, update)
                elif stays:
                    seen = await broadcast.keep_up(socket, viewer, seen)
                if not stays:
                    return True
        return False

    async def _send(self, socket: Socket, update: Update) -> None:
        for count, part in enumerate(_parts(update)):
            if count:
                # A send waits only once the buffers are full, megabytes later.
                async with self._long_feeds:
                    await asyncio.sleep(0)
            await socket.send(json.encode(part))


def _parts(update: Update) -> Iterator[Update]:
    """Split an update with a very long feed, so that it never lies whole in a socket's buffers."""
    start = size = 0
    head = update
    for end, item in enumerate(update.feed):
        if size > LONGEST_FEED:
            yield replace(head, feed=update.feed[start:end])
            head, start, size = Update(update.now), end, 0
        size += len(item)
    yield replace(head, feed=update.feed[start:])

"""Follows browser tables on behalf of their viewers."""

import asyncio
from collections.abc import AsyncGenerator, Iterator
from weakref import WeakValueDictionary

from wolfmoot.host.clock import Clock
from wolfmoot.host.transactions.cache import TableCache
from wolfmoot.model.person import Person
from wolfmoot.model.protocol import Update
from wolfmoot.structs import replace
from wolfmoot.views.live.broadcast import Broadcast
from wolfmoot.views.live.viewer import Viewer

LONGEST_FEED = 256 * 1024


class LiveTables:
    def __init__(self, cache: TableCache, clock: Clock) -> None:
        self._cache = cache
        self._clock = clock
        self._long_feeds = asyncio.Lock()
        """Lets one socket at a time go on with a long feed, between the loop's other work."""
        self._broadcasts: WeakValueDictionary[tuple[str, str], Broadcast] = WeakValueDictionary()

    async def has(self, code: str) -> bool:
        """Whether this is a browser table. A chat's game is for that chat alone."""
        snapshot = await self._cache.read(code)
        return snapshot is not None and not snapshot.table.in_chat

    async def watch(
        self, code: str, person: Person | None, language: str
    ) -> AsyncGenerator[Update, None]:
        """All that this viewer may see, then each change to it. A slow one gets several as one."""
        viewer, broadcast = Viewer(person), self._broadcasts.get((code, language))
        if broadcast is None or broadcast.ended:
            broadcast = self._broadcasts[code, language] = Broadcast(self._cache, code, language)
        with broadcast.joined():
            while rendering := await broadcast.rendering():
                update = viewer.update(rendering, self._clock.now())
                changed = broadcast.next_change(rendering, viewer.seat)
                if update and sum(map(len, update.feed)) <= LONGEST_FEED:
                    yield update
                elif update:
                    for count, part in enumerate(_parts(update)):
                        if count:
                            # A send waits only once the buffers are full, megabytes later.
                            async with self._long_feeds:
                                await asyncio.sleep(0)
                        yield part
                await changed.wait()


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

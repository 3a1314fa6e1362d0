"""Follows browser tables on behalf of their viewers."""

from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing
from weakref import WeakValueDictionary

from wolfmoot.host.clock import Clock
from wolfmoot.host.transactions.cache import Snapshot, TableCache
from wolfmoot.model.person import Person
from wolfmoot.model.protocol import Update
from wolfmoot.structs import replace
from wolfmoot.views.live.viewer import Rendering, Viewer

LONGEST_FEED = 256 * 1024


class LiveTables:
    def __init__(self, cache: TableCache, clock: Clock) -> None:
        self._cache = cache
        self._clock = clock
        self._renderings: WeakValueDictionary[tuple[Snapshot, str], Rendering] = (
            WeakValueDictionary()
        )

    async def has(self, code: str) -> bool:
        """Whether this is a browser table. A chat's game is for that chat alone."""
        snapshot = await self._cache.read(code)
        return snapshot is not None and not snapshot.table.in_chat

    async def watch(
        self, code: str, person: Person | None, language: str
    ) -> AsyncGenerator[Update, None]:
        """All that this viewer may see, then each change to it. A slow one gets several as one."""
        viewer = Viewer(person)
        async with aclosing(self._cache.follow(code)) as snapshots:
            async for snapshot in snapshots:
                if snapshot.table.in_chat:
                    return
                rendering = self._renderings.get((snapshot, language))
                if rendering is None:
                    rendering = self._renderings[snapshot, language] = Rendering(snapshot, language)
                if update := viewer.update(rendering, self._clock.now()):
                    for part in _parts(update):
                        yield part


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

"""Follows browser tables on behalf of their viewers."""

from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing
from weakref import WeakValueDictionary

from wolfmoot.host.host import Host
from wolfmoot.host.transactions.cache import Snapshot
from wolfmoot.model.person import Person
from wolfmoot.model.protocol import Update
from wolfmoot.structs import replace
from wolfmoot.views.live.viewer import Rendering, Viewer

LONGEST_FEED = 256 * 1024


class LiveTables:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._renderings: WeakValueDictionary[tuple[Snapshot, str], Rendering] = (
            WeakValueDictionary()
        )

    async def has(self, code: str) -> bool:
        """Whether this is a browser table. A chat's game is for that chat alone."""
        async with aclosing(self._host.follow(code)) as cache:
            snapshot = await anext(cache, None)
        return snapshot is not None and not snapshot.table.in_chat

    async def watch(
        self, code: str, person: Person | None, language: str
    ) -> AsyncGenerator[Update, None]:
        """All that this viewer may see, then each change to it. A slow one gets several as one."""
        screen = Viewer(person)
        async with aclosing(self._host.follow(code)) as cache:
            async for snapshot in cache:
                if snapshot.table.in_chat:
                    return
                rendering = self._renderings.get((snapshot, language))
                if rendering is None:
                    rendering = self._renderings[snapshot, language] = Rendering(snapshot, language)
                if update := screen.update(rendering, self._host.clock.now()):
                    for part in _parts(update):
                        yield part


def _parts(update: Update) -> Iterator[Update]:
    """A very long feed goes in pieces, so that it never lies whole in one socket's buffers."""
    start = size = 0
    head = update
    for end, item in enumerate(update.feed):
        if size > LONGEST_FEED:
            yield replace(head, feed=update.feed[start:end])
            head, start, size = Update(update.now), end, 0
        size += len(item)
    yield replace(head, feed=update.feed[start:])

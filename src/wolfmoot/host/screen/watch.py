"""Follows browser tables on behalf of their viewers."""

from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing
from weakref import WeakValueDictionary

from msgspec.structs import replace

from wolfmoot.host.host import Host
from wolfmoot.host.moments import Moment
from wolfmoot.host.screen.viewer import Screen, Script
from wolfmoot.model.person import Person
from wolfmoot.model.screen import Update

LONGEST_FEED = 256 * 1024


class Gallery:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._scripts: WeakValueDictionary[tuple[Moment, str], Script] = WeakValueDictionary()

    async def has(self, code: str) -> bool:
        """Whether this is a browser table. A chat's game is for that chat alone."""
        async with aclosing(self._host.follow(code)) as moments:
            moment = await anext(moments, None)
        return moment is not None and not moment.table.in_chat

    async def watch(
        self, code: str, person: Person | None, language: str
    ) -> AsyncGenerator[Update, None]:
        """All that this viewer may see, then each change to it. A slow one gets several as one."""
        screen = Screen(person)
        async with aclosing(self._host.follow(code)) as moments:
            async for moment in moments:
                if moment.table.in_chat:
                    return
                script = self._scripts.get((moment, language))
                if script is None:
                    script = self._scripts[moment, language] = Script(moment, language)
                if update := screen.update(script, self._host.clock.now()):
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

"""Follows browser tables on behalf of their viewers."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from weakref import WeakValueDictionary

from wolfmoot.host.host import Host
from wolfmoot.host.moments import Moment
from wolfmoot.host.screen import Screen, Script
from wolfmoot.model.person import Person
from wolfmoot.model.screen import Update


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
                    yield update

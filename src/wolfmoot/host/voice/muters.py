"""Runs a `Muter` for each server that needs one, in the process that is connected to it."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from functools import partial

from wolfmoot.host.surface import Surface, voice_of
from wolfmoot.host.tasks import Tasks
from wolfmoot.host.transactions.notification import TableChanged
from wolfmoot.host.transactions.runner import Runner
from wolfmoot.host.voice.muter import LOOK_EVERY, Muter
from wolfmoot.model.table import Table
from wolfmoot.store import StorageFailed, mutes


class Muters:
    def __init__(
        self,
        runner: Runner,
        tasks: Tasks,
        surfaces: Mapping[str, Surface],
        gather: Callable[[Table], Awaitable[object]],
    ) -> None:
        self._runner = runner
        self._tasks = tasks
        self._surfaces = surfaces
        self._gather = gather
        self._muters: dict[tuple[str, str], Muter] = {}
        self._closing = False

    def attach(self, surface: Surface) -> None:
        if voice := voice_of(surface):
            voice.watch(partial(self.wake, surface.name))
            self.resume()

    def detach(self, name: str) -> None:
        """Have the surface's muters end, since what they remember will soon be out of date."""
        for surface, space in self._muters:
            if surface == name:
                self.wake(surface, space, False)

    def resume(self) -> None:
        """Look at every server that may have a mute to make or to lift."""
        for name, surface in self._surfaces.items():
            if voice_of(surface):
                self._tasks.spawn(self._resume(name))

    def note(self, changed: TableChanged) -> None:
        surface, space, _ = changed.channel.split(":", 2)
        if changed.voice:
            self._start(surface, space)
        self.wake(surface, space, False)

    def wake(self, surface: str, space: str, retry: bool) -> None:
        """Have a server looked at again, if it has a mute or a voice table."""
        if muter := self._muters.get((surface, space)):
            muter.wake(retry=retry)

    async def drain(self, seconds: float) -> None:
        """Unmute everyone, for so long at most. The next start unmutes whoever is left."""
        self._closing = True
        muters = list(self._muters.values())
        for muter in muters:
            muter.closing = True
            muter.wake(retry=True)
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                for muter in muters:
                    await muter.idle.wait()

    async def _resume(self, surface: str) -> None:
        while True:
            with suppress(StorageFailed):
                spaces = await self._runner.read(partial(mutes.spaces_to_check, surface=surface))
                break
            await self._tasks.rest(LOOK_EVERY)
        for space in spaces:
            self._start(surface, space)
            self.wake(surface, space, False)

    def _start(self, surface: str, space: str) -> None:
        if (surface, space) not in self._muters and voice_of(self._surfaces.get(surface)):
            muter = Muter(self._runner, self._tasks, surface, space, self._gather)
            muter.closing = self._closing
            self._muters[surface, space] = muter
            self._tasks.spawn(self._run(muter, surface, space))

    async def _run(self, muter: Muter, surface: str, space: str) -> None:
        try:
            await muter.run(lambda: voice_of(self._surfaces.get(surface)))
        finally:
            del self._muters[surface, space]

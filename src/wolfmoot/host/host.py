"""The host as the surfaces see it."""

import asyncio
import secrets
from collections.abc import AsyncGenerator, Callable
from functools import partial

import structlog

from wolfmoot.host import directory, interruptions, mail
from wolfmoot.host.clock import Clock, Tasks
from wolfmoot.host.desk import Config, Desk, Effects, Office
from wolfmoot.host.moments import Moment, Moments
from wolfmoot.host.outbox import Outbox
from wolfmoot.host.reception import Reception
from wolfmoot.host.sitting import Sitting
from wolfmoot.host.surface import Surface
from wolfmoot.host.timers import Timers
from wolfmoot.languages import LANGUAGES, language_of
from wolfmoot.model.command import CommandInfo
from wolfmoot.model.person import WEB, Channel
from wolfmoot.store import Database, StorageFailed, outbox, tables, upkeep
from wolfmoot.wording.phrase import phrase, typed
from wolfmoot.wording.voice import Voice

log = structlog.get_logger()

HEARTBEAT = 2
REMEMBER_REQUESTS = 3600


class Host(Reception):
    languages = LANGUAGES

    def __init__(self, database: Database, config: Config, clock: Clock | None = None) -> None:
        self.clock = clock or Clock()
        self.config = config
        self.default_language = config.language
        self.time_scale = config.time_scale
        self.healthy = False
        """Whether it has started and its database answers."""
        self._draining = False
        self._database = database
        self._tasks = Tasks(self.clock)
        self._offline: dict[str, float] = {}
        """Since when each surface has been unable to receive clicks."""
        self._returning = asyncio.Lock()
        self._playing: set[str] = set()
        office = Office(database, self.clock.now, config)
        office.listeners.append(self._committed)
        self._moments = Moments(office)
        self._outbox = Outbox(office, self._tasks, self._offline)
        self._timers = Timers(office, self._tasks, self._moments, self._offline)
        super().__init__(office, self._outbox.surfaces)

    async def start(self) -> None:
        """Take up the games that were in play, giving back the time that the server was down."""
        now = self.clock.now()
        last = await self._database.run(upkeep.last_beat)
        for _, status, surface, _, channel in await self._database.run(tables.all_open):
            if status == "playing":
                self._playing.add(channel)
            if surface != WEB and surface not in self._surfaces:
                self._offline[surface] = now
        downtime = max(now - (last or now), 0)
        await self._each(partial(interruptions.give_back, seconds=downtime, restarted=True))
        self.healthy = True
        self._tasks.spawn(self._beat())
        self._tasks.spawn(self._timers.run())

    async def stop(self) -> None:
        """Stop at once. Whatever was committed goes on at the next start."""
        self.healthy = False
        await self._tasks.stop()

    async def settle(self) -> None:
        """Return once nothing is due and every lane is empty or waiting its turn."""
        calm = 0
        while calm < 2:
            await self._database.run(lambda tx: None)
            calm = 0 if self._tasks.busy else calm + 1

    async def drain(self, seconds: float) -> None:
        """Stop the clocks, and give the outbox this long to send what is waiting."""
        self.healthy = False
        self._draining = True
        self._timers.stop()
        await self._outbox.drain(seconds)

    def attach(self, surface: Surface) -> None:
        self._outbox.attach(surface)
        self._tasks.spawn(self.set_online(surface.name, True))

    async def set_online(self, name: str, online: bool) -> None:
        """Whether a surface can receive clicks. Its games wait while it cannot."""
        if not online:
            self._offline.setdefault(name, self.clock.now())
        elif (since := self._offline.get(name)) is not None:

            def go_on(sitting: Sitting) -> None:
                interruptions.give_back(sitting, sitting.now - since, restarted=False)
                interruptions.reached(sitting)

            # It stays offline until then, so that no prompt runs out in between.
            async with self._returning:
                if self._offline.get(name) == since:
                    await self._each(go_on, name)
                    del self._offline[name]

    async def channel_gone(self, channel: Channel) -> None:
        await self._at(channel, interruptions.lose_channel)

    async def space_gone(self, surface: str, space: str) -> None:
        await self._each(interruptions.lose_channel, surface, space)

    async def message_deleted(self, channel: Channel, ref: str) -> None:
        def repost(sitting: Sitting) -> None:
            to = mail.channel_of(sitting.table)
            if key := outbox.key_of(sitting.tx, sitting.table.code, to, ref):
                sitting.repost.add((to, key))

        await self._at(channel, repost)

    def listens(self, channel: Channel) -> bool:
        """Whether talk in this channel can matter."""
        return channel.key in self._playing

    def follow(self, code: str) -> AsyncGenerator[Moment, None]:
        """The table now and after each change. It ends at once if there is no such table."""
        return self._moments.follow(code)

    def commands(self) -> tuple[CommandInfo, ...]:
        return directory.commands()

    def complete(self, command: str, option: str, typed: str, locale: str) -> list[tuple[str, str]]:
        language = language_of(locale) or self.config.language or "en"
        return directory.complete(option, typed, language)

    def words(self, language: str, key: str, **arguments: str | int) -> str:
        """One catalogue entry as plain text."""
        given = {k: typed(v) if isinstance(v, str) else v for k, v in arguments.items()}
        return Voice(language).text(phrase(key, **given))

    def _committed(self, effects: Effects) -> None:
        for change in effects.changes:
            if change.table.status == "playing":
                self._playing.add(change.table.channel.key)
            elif change.entries:
                self._playing.discard(change.table.channel.key)

    async def _beat(self) -> None:
        server = secrets.token_hex(8)

        def beat(desk: Desk) -> None:
            upkeep.beat(desk.tx, server, desk.now)
            upkeep.sweep(desk.tx, desk.now - REMEMBER_REQUESTS)

        while True:
            try:
                await self._office.run(beat)
                self.healthy = not self._draining
            except StorageFailed as error:
                log.error("the database is not answering", cause=str(error))
                self.healthy = False
            await self._tasks.rest(HEARTBEAT)

    async def _each(
        self,
        change: Callable[[Sitting], None],
        surface: str | None = None,
        space: str | None = None,
    ) -> None:
        """Change each open table, of one surface or space if given, in a transaction of its own."""
        codes = [
            code
            for code, _, on, within, _ in await self._database.run(tables.all_open)
            if surface in (None, on) and space in (None, within)
        ]
        await asyncio.gather(*(self._at(code, change) for code in codes))

    async def _at(self, where: str | Channel, change: Callable[[Sitting], None]) -> None:
        def work(desk: Desk) -> None:
            if sitting := desk.sitting(where) if isinstance(where, str) else desk.sitting_at(where):
                change(sitting)

        try:
            await self._office.run(work)
        except Exception:
            log.exception("a table failed", table=where)

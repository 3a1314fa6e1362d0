"""The host as the surfaces see it."""

from collections.abc import AsyncGenerator, Callable, Mapping

import structlog

from wolfmoot.host.clock import Clock
from wolfmoot.host.cluster.heartbeat import Pulse
from wolfmoot.host.commands import completion
from wolfmoot.host.commands.context import Context
from wolfmoot.host.commands.requests import Reception
from wolfmoot.host.commands.throttle import Queues
from wolfmoot.host.delivery.sender import Outbox
from wolfmoot.host.messages import routing
from wolfmoot.host.scheduler.deadlines import Timers
from wolfmoot.host.surface import Surface
from wolfmoot.host.tables import pausing
from wolfmoot.host.tables.locked_table import LockedTable
from wolfmoot.host.tasks import Tasks
from wolfmoot.host.transactions.cache import Snapshot, TableCache
from wolfmoot.host.transactions.notification import Notification, TableChanged
from wolfmoot.host.transactions.unit_of_work import Config, Effects, Runner, UnitOfWork
from wolfmoot.languages import LANGUAGES, language_of
from wolfmoot.model.command import CommandInfo
from wolfmoot.model.person import WEB, Channel, Person
from wolfmoot.model.record import Profile
from wolfmoot.model.request import Reply, Request
from wolfmoot.store import Database, StorageFailed, outbox, people, tables
from wolfmoot.wording.phrase import phrase, typed
from wolfmoot.wording.translator import Translator

log = structlog.get_logger()


class Host(Reception):
    languages = LANGUAGES

    def __init__(self, database: Database, config: Config, clock: Clock | None = None) -> None:
        self.clock = clock or Clock()
        self.config = config
        self.default_language = config.language
        self.time_scale = config.time_scale
        self.runner = runner = Runner(database, self.clock.now, config)
        self._serving = False
        self._database = database
        self._tasks = Tasks(self.clock)
        self._playing: dict[str, str] = {}
        """The code of the game in play in each channel."""
        runner.listeners.append(self._committed)
        self._pulse = Pulse(runner, self.clock, self._tasks, self._heard, self._tidy)
        self._cache = TableCache(runner)
        self._queues = Queues()
        self._outbox = Outbox(runner, self._tasks, self._pulse.offline)
        self._timers = Timers(runner, self._tasks, self._cache, self._pulse.offline)
        super().__init__(runner, runner.surfaces)

    @property
    def healthy(self) -> bool:
        """Whether it has started and its database answers."""
        return self._serving and self._pulse.steady

    async def start(self) -> None:
        """Take up the games in play, giving back any time for which no server was running."""
        await self._pulse.start()
        await self._find_games()
        self._serving = True
        self._tasks.spawn(self._timers.run())

    async def stop(self) -> None:
        """Stop at once. Whatever was committed goes on, elsewhere or at the next start."""
        self._serving = False
        await self._tasks.stop()
        await self._pulse.stop()

    async def settle(self) -> None:
        """Return once nothing is due and every lane is empty or waiting its turn."""
        calm = 0
        while calm < 2:
            await self._database.run(lambda tx: None)
            calm = 0 if self._tasks.busy else calm + 1

    async def drain(self, seconds: float) -> None:
        """Stop the clocks, and give the outbox this long to send what is waiting."""
        self._serving = False
        self._timers.stop()
        await self._outbox.drain(seconds)

    def attach(self, surface: Surface) -> None:
        self.runner.surfaces[surface.name] = surface
        self._tasks.spawn(self._outbox.resume())
        self._tasks.spawn(self.set_online(surface.name, True))

    def detach(self, name: str) -> None:
        """Leave a surface's letters to another process."""
        self.runner.surfaces.pop(name, None)

    async def set_online(self, name: str, online: bool) -> None:
        """Whether a surface can receive clicks here. Its games wait while it can nowhere."""
        await self._pulse.set_online(name, online)

    async def channel_gone(self, channel: Channel) -> None:
        await self._at(channel, pausing.lose_channel)

    async def space_gone(self, surface: str, space: str) -> None:
        for code, _, on, within, _ in await self._database.run(tables.all_open):
            if (on, within) == (surface, space):
                await self._at(code, pausing.lose_channel)

    async def message_deleted(self, channel: Channel, ref: str) -> None:
        def repost(locked: LockedTable) -> None:
            to = routing.channel_of(locked.table)
            if key := outbox.key_of(locked.tx, locked.table.code, to, ref):
                locked.repost.add((to, key))

        await self._at(channel, repost)

    def listens(self, channel: Channel) -> bool:
        """Whether talk in this channel can matter."""
        return channel.key in self._playing

    def follow(self, code: str) -> AsyncGenerator[Snapshot, None]:
        """The table now and after each change. It ends at once if there is no such table."""
        return self._cache.follow(code)

    async def profile(self, person: Person) -> Profile:
        return await self._database.run(lambda tx: people.profile(tx, person))

    def commands(self) -> tuple[CommandInfo, ...]:
        return completion.commands()

    def complete(self, command: str, option: str, typed: str, locale: str) -> list[tuple[str, str]]:
        language = language_of(locale) or self.config.language or "en"
        return completion.complete(command, option, typed, language)

    def words(self, language: str, key: str, **arguments: str | int) -> str:
        """One catalogue entry as plain text."""
        given = {k: typed(v) if isinstance(v, str) else v for k, v in arguments.items()}
        return Translator(language).text(phrase(key, **given))

    async def _serve(
        self,
        request: Request,
        answer: Callable[[Context], Reply],
        values: Mapping[str, str] | None = None,
    ) -> Reply:
        if request.person.surface != WEB:
            return await super()._serve(request, answer, values)
        async with self._queues.admit(request.person, request.channel) as meter:
            return await super()._serve(request, meter.around(answer), values)

    def _committed(self, effects: Effects) -> None:
        for change in effects.changes:
            if change.was_playing != (change.table.status == "playing"):
                self._note(change.moved)

    def _note(self, moved: TableChanged) -> None:
        if moved.playing:
            self._playing[moved.channel] = moved.code
        elif moved.playing is not None and self._playing.get(moved.channel) == moved.code:
            del self._playing[moved.channel]

    def _heard(self, news: Notification) -> None:
        for moved in news.tables:
            self._note(moved)
            self._cache.outdate(moved.code, moved.version)
            self._timers.expect(moved.due)
        for lane in news.lanes:
            self._outbox.wake(lane)
        if news.sweeping:
            self._cache.doubt()
            self._tidy()
            self._tasks.spawn(self._catch_up())

    def _tidy(self) -> None:
        self._timers.look()
        self._tasks.spawn(self._outbox.resume())

    async def _catch_up(self) -> None:
        try:
            await self._find_games()
        except StorageFailed:
            await self._tasks.rest(1)
            self._tasks.spawn(self._catch_up())

    async def _find_games(self) -> None:
        before = set(self._playing.items())
        rows = await self._database.run(tables.all_open)
        found = {channel: code for code, status, _, _, channel in rows if status == "playing"}
        # Games that began while we asked are not in the answer.
        self._playing = found | dict(self._playing.items() - before)

    async def _at(self, where: str | Channel, change: Callable[[LockedTable], None]) -> None:
        def work(unit: UnitOfWork) -> None:
            if locked := unit.locked(where) if isinstance(where, str) else unit.sitting_at(where):
                change(locked)

        try:
            await self._runner.run(work)
        except Exception:
            log.exception("a table failed", table=where)

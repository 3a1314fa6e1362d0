"""The host as the surfaces see it: it builds the parts, and passes each call to the right one."""

import asyncio
from collections import Counter
from collections.abc import AsyncGenerator, Callable, Mapping, Sequence
from contextlib import suppress

import structlog

from wolfmoot.host.clock import Clock
from wolfmoot.host.cluster.heartbeat import Heartbeat
from wolfmoot.host.commands import completion
from wolfmoot.host.commands.requests import Requests
from wolfmoot.host.config import Config
from wolfmoot.host.delivery.sender import Sender
from wolfmoot.host.scheduler import clean_up
from wolfmoot.host.scheduler.deadlines import Deadlines
from wolfmoot.host.surface import SendFailed, Surface
from wolfmoot.host.tables import evenings, pausing
from wolfmoot.host.tables.locked_table import LockedTable
from wolfmoot.host.tasks import Tasks
from wolfmoot.host.transactions.cache import Snapshot, TableCache
from wolfmoot.host.transactions.channels import BusyChannels
from wolfmoot.host.transactions.notification import Notification
from wolfmoot.host.transactions.runner import Committer, Runner
from wolfmoot.host.transactions.unit_of_work import Effects, UnitOfWork
from wolfmoot.host.voice.muters import Muters
from wolfmoot.languages import LANGUAGES, language_of
from wolfmoot.model.address import Address
from wolfmoot.model.command import CommandInfo
from wolfmoot.model.journal import Room
from wolfmoot.model.message import Message
from wolfmoot.model.person import Channel, Person
from wolfmoot.model.record import Profile
from wolfmoot.model.request import Reply, Request
from wolfmoot.model.table import Reading, Table
from wolfmoot.store import (
    Database,
    Outage,
    StorageFailed,
    Tx,
    latest,
    links,
    outbox,
    people,
    tables,
)
from wolfmoot.wording.phrase import phrase, typed
from wolfmoot.wording.translator import Translator

log = structlog.get_logger()


class Host:
    """Runs every table of one process. It is all that a surface calls."""

    languages = LANGUAGES

    def __init__(self, database: Database, config: Config, clock: Clock | None = None) -> None:
        self.database = database
        self.config = config
        self.clock = clock or Clock()
        self.time_scale = config.time_scale
        self.counts: Counter[str] = Counter()
        """Letters sent and failures met, for the metrics."""
        self._serving = False
        self._surfaces: dict[str, Surface] = {}
        self._subscribers: list[Callable[[Effects], None]] = []
        self._tasks = tasks = Tasks(self.clock)
        committer = Committer(
            database, self.clock, config, self._surfaces, self.counts, self._committed
        )
        self._heartbeat = Heartbeat(committer, tasks, self._notified, self._take_up_work)
        offline = self._heartbeat.offline
        self.runner = runner = Runner(committer, self._heartbeat)
        self.cache = TableCache(runner)
        self._busy = BusyChannels(database)
        self._sender = Sender(runner, tasks, self._surfaces, offline, self.counts)
        self._deadlines = Deadlines(runner, tasks, self.cache, offline)
        self._requests = Requests(runner, self.cache, self._surfaces, offline)
        self._muters = Muters(runner, tasks, self._surfaces, self._requests.gather)

    # Starting and stopping

    @property
    def healthy(self) -> bool:
        """Whether it has started and its database answers."""
        return self._serving and self._heartbeat.steady

    async def start(self) -> None:
        """Take up the games in play, giving back any time for which no server was running."""
        await self._heartbeat.start()
        await self._busy.reload()
        self._serving = True
        self._tasks.spawn(self._deadlines.run())
        self._tasks.spawn(clean_up.run(self.runner, self._tasks))

    async def stop(self) -> None:
        """Stop at once. Whatever was committed goes on, elsewhere or at the next start."""
        self._serving = False
        await self._tasks.stop()
        await self._heartbeat.stop()

    async def settle(self) -> None:
        """Return once nothing is due and every lane is empty or waiting its turn."""
        calm = 0
        while calm < 2:
            with suppress(Outage):
                await self.database.run(lambda tx: None)
            calm = 0 if self._tasks.busy else calm + 1

    async def drain(self, seconds: float) -> None:
        """Stop the clocks, and take this long at most to send what is waiting and to unmute."""
        self._serving = False
        self._deadlines.stop()
        await asyncio.gather(self._sender.drain(seconds), self._muters.drain(seconds))

    # What people do

    async def command(self, request: Request, text: str) -> Reply:
        """Answer what was typed after `/werewolf`."""
        return await self._requests.command(request, text)

    async def press(
        self, request: Request, action: str, values: Mapping[str, str] | None = None
    ) -> Reply:
        """Answer a button, a menu's option, or a form with its values."""
        return await self._requests.press(request, action, values or {})

    async def message(
        self, request: Request, text: str, addressed: bool = False, at: float | None = None
    ) -> Reply:
        """Take anything typed in a channel or a DM. `addressed` if it began by mentioning us."""
        return await self._requests.message(request, text, addressed, at)

    async def play_now(self, request: Request, game: str) -> Reply:
        """Deal a game for one person and computer players."""
        return await self._requests.play_now(request, game)

    async def answer(self, request: Request, prompt: str, choices: Sequence[str]) -> Reply:
        """Answer a prompt by naming the choices, as a browser does."""
        return await self._requests.answer(request, prompt, choices)

    async def talk(self, request: Request, text: str, where: Room) -> Reply:
        """Pass on what was typed in a browser."""
        return await self._requests.talk(request, text, where)

    async def read(self, request: Request, what: Reading) -> Reply:
        """Have the game of a person alone wait while they read this, or go on."""
        return await self._requests.read(request, what)

    async def follow_link(self, request: Request, token: str) -> Reply:
        """Use up a link that the command `link` gave, so that this browser plays that seat."""
        return await self._requests.follow_link(request, token)

    # What platforms report

    def attach(self, surface: Surface) -> None:
        """Start sending a surface's letters from this process."""
        self._surfaces[surface.name] = surface
        self._tasks.spawn(self._sender.resume())
        self._tasks.spawn(self.set_online(surface.name, True))
        self._muters.attach(surface)

    def detach(self, name: str) -> None:
        """Leave a surface's letters to another process."""
        self._surfaces.pop(name, None)
        self._muters.detach(name)

    async def set_online(self, name: str, online: bool, silent: float = 0) -> None:
        """Note whether a surface can receive clicks here. Its games wait while it can nowhere.

        An outage began `silent` seconds before it was noticed.
        """
        await self._heartbeat.set_online(name, online, silent)

    async def channel_gone(self, channel: Channel) -> None:
        await self._change(channel, pausing.lose_channel)

    async def space_gone(self, surface: str, space: str) -> None:
        for code, _, on, within, _ in await self.database.run(tables.all_open):
            if (on, within) == (surface, space):
                await self._change(code, pausing.lose_channel)

    async def message_deleted(self, channel: Channel, post: str) -> None:
        """Post a deleted message of ours again, if its buttons are still needed.

        If it took several posts, the others are removed.
        """
        to, others = Address(channel.surface, channel.space, channel.id), set[str]()

        def repost(locked: LockedTable) -> None:
            if found := outbox.take_deleted(locked.tx, locked.table.code, to, post):
                key, ref = found
                locked.repost.add((to, key))
                others.update({*ref.split(",")} - {post})

        await self._change(channel, repost)
        if others and (surface := self._surfaces.get(channel.surface)):
            with suppress(SendFailed):
                await surface.delete(to, ",".join(others))

    # What surfaces ask

    def listens(self, channel: Channel) -> bool:
        """Whether a game is in play in this channel, so that its talk can matter."""
        return channel in self._busy

    def follow(self, code: str) -> AsyncGenerator[Snapshot, None]:
        """The table now and after each change. It ends at once if there is no such table."""
        return self.cache.follow(code)

    def subscribe(self, listener: Callable[[Effects], None]) -> None:
        """Have `listener` called after each of this process's commits."""
        self._subscribers.append(listener)

    async def profile(self, person: Person) -> Profile:
        return await self.database.run(lambda tx: people.profile(tx, person))

    async def nickname(self, person: Person) -> str:
        return await self.database.run(lambda tx: people.nickname(tx, person))

    async def open_tables(self, person: Person) -> list[Table]:
        """The open tables at which this person sits, the most recently changed first."""

        def read(tx: Tx) -> list[Table]:
            codes = people.tables_of(tx, person, finished=False)
            found = filter(None, (tables.load(tx, code, lock=False) for code in codes))
            return sorted((t for t, _ in found if t.is_open), key=lambda table: -table.touched)

        return await self.runner.read(read)

    async def link_is_good(self, token: str) -> bool:
        return await self.runner.read(lambda tx: bool(links.find(tx, token, self.clock.now())))

    async def table(self, code: str) -> Table | None:
        snapshot = await self.cache.read(code)
        return snapshot.table if snapshot else None

    async def invited_to(self, invitation: str) -> Table | None:
        """The newest table of the evening to which an invitation was made, open or not."""
        code = await self.runner.read(lambda tx: latest.invited_to(tx, invitation))
        return await self.table(code) if code else None

    async def newest(self, code: str) -> str:
        """The code of the newest table of this table's evening."""
        snapshot = await self.cache.read(code)
        if snapshot is None or not snapshot.table.rematch:
            return code
        return await self.runner.read(lambda tx: evenings.newest(tx, snapshot.table))

    def commands(self) -> tuple[CommandInfo, ...]:
        return completion.commands()

    def complete(self, command: str, option: str, typed: str, locale: str) -> list[tuple[str, str]]:
        language = language_of(locale) or self.config.language or "en"
        return completion.complete(command, option, typed, language)

    def words(self, language: str, key: str, **arguments: str | int) -> str:
        """One catalogue entry as plain text."""
        given = {k: typed(v) if isinstance(v, str) else v for k, v in arguments.items()}
        return Translator(language).text(phrase(key, **given))

    async def say(self, request: Request, key: str, **text: str) -> Message:
        """One catalogue entry, in the language in which this request would be answered."""
        return await self._requests.say(request, key, text)

    # Waking the parts

    def _committed(self, effects: Effects) -> None:
        """Wake the parts that this process's own commit concerns."""
        for change in effects.changes:
            self._busy.note(change.summary)
            self.cache.apply(change)
            self._deadlines.expect(change.due)
            self._muters.note(change.summary)
        for surface, space in effects.unmuting:
            self._muters.wake(surface, space, retry=True)
        for lane in effects.lanes:
            self._sender.wake(lane)
        for listener in self._subscribers:
            listener(effects)

    def _notified(self, notification: Notification) -> None:
        """Wake the parts that another process's commit concerns."""
        for changed in notification.tables:
            self._busy.note(changed)
            self.cache.outdate(changed.code, changed.version)
            self._deadlines.expect(changed.due)
            self._muters.note(changed)
        for lane in notification.lanes:
            self._sender.wake(lane)
        if notification.sweeping:
            self.cache.doubt()
            self._muters.resume()
            self._take_up_work()
            self._tasks.spawn(self._reload_channels())

    def _take_up_work(self) -> None:
        """Look for deadlines and letters that a dead process may have left."""
        self._deadlines.look()
        self._tasks.spawn(self._sender.resume())

    async def _reload_channels(self) -> None:
        try:
            await self._busy.reload()
        except StorageFailed:
            await self._tasks.rest(1)
            self._tasks.spawn(self._reload_channels())

    async def _change(self, where: str | Channel, change: Callable[[LockedTable], None]) -> None:
        """Change the table with this code, or in this channel. A failure is only logged."""

        def work(unit: UnitOfWork) -> None:
            if locked := unit.lock(where) if isinstance(where, str) else unit.lock_at(where):
                change(locked)

        try:
            await self.runner.run(work)
        except Exception:
            log.exception("a table failed", table=where)

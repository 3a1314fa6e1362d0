"""One transaction's work: the tables it touches, saved together with all that they tell."""

import secrets
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from wolfmoot.host.messages import routing
from wolfmoot.host.surface import Surface
from wolfmoot.host.tables.locked_table import LockedTable
from wolfmoot.host.transactions.notification import Notification, TableChanged
from wolfmoot.model.journal import Entry
from wolfmoot.model.letter import Letter
from wolfmoot.model.person import Channel
from wolfmoot.model.table import Table
from wolfmoot.rules.core.state import State
from wolfmoot.store import Database, StorageFailed, Tx, outbox, servers, tables

T = TypeVar("T")


class once(Generic[T]):
    """A cached property that may wait for a row. Python 3.11's has one lock for every thread."""

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self._compute = compute

    def __get__(self, instance: object, owner: type | None = None) -> T:
        value = vars(instance)[self._compute.__name__] = self._compute(instance)
        return value


@dataclass(frozen=True)
class Config:
    language: str | None = None
    public_url: str | None = None
    time_scale: float = 1
    most_tables: int = 5_000
    new_seed: Callable[[], str] = secrets.token_hex


class Change(NamedTuple):
    table: Table
    state: State | None
    entries: list[Entry]
    due: float | None
    was_playing: bool

    @property
    def moved(self) -> TableChanged:
        table, playing = self.table, self.table.status == "playing"
        turned = None if playing == self.was_playing else playing
        return TableChanged(table.code, table.version, self.due, table.channel.key, turned)


@dataclass
class Effects:
    """What a transaction did, for those who wait on it."""

    changes: list[Change] = field(default_factory=list)
    lanes: set[str] = field(default_factory=set)
    sweeping: bool = False
    """It concerns every process."""


class UnitOfWork:
    def __init__(self, tx: Tx, now: float, config: Config, server: int) -> None:
        self.tx = tx
        self.server = server
        self.now = now
        self.config = config
        self.effects = Effects()
        self._sittings: dict[str, LockedTable] = {}

    def locked(self, code: str) -> LockedTable | None:
        """The table with this code, locked until the transaction ends."""
        if code not in self._sittings and (found := tables.load(self.tx, code, lock=True)):
            self._sittings[code] = LockedTable(self.tx, self.now, *found, stored=True)
        return self._sittings.get(code)

    def claim(self, code: str) -> LockedTable | None:
        """As `sitting`, but only if the table is due and nobody else is at it."""
        if found := tables.claim(self.tx, code, self.now):
            self._sittings[code] = LockedTable(self.tx, self.now, *found, stored=True)
        return self._sittings.get(code)

    def aside(self, code: str, change: Callable[[LockedTable], None]) -> Exception | None:
        """Change one table of many. If that fails it alone is undone, and the error returned."""
        unit = UnitOfWork(self.tx, self.now, self.config, self.server)

        def work(tx: Tx) -> None:
            if locked := unit.locked(code):
                change(locked)
                unit.save()

        _, error = self.tx.attempt(work)
        if error is None:
            self.effects.changes += unit.effects.changes
            self.effects.lanes |= unit.effects.lanes
        return error

    def sitting_at(self, channel: Channel) -> LockedTable | None:
        code = tables.open_at(self.tx, channel)
        return self.locked(code) if code else None

    def open(self, table: Table) -> LockedTable:
        self._sittings[table.code] = LockedTable(self.tx, self.now, table, None, stored=False)
        return self._sittings[table.code]

    def send(self, letter: Letter) -> None:
        outbox.queue(self.tx, letter, self.now)
        self.effects.lanes.add(letter.lane)

    def save(self) -> None:
        """Write the tables that were changed, with their letters, and be done with them."""
        for locked in self._sittings.values():
            if locked.changed:
                locked.save()
                was_playing = locked.was is not None and locked.was.status == "playing"
                self.effects.changes.append(
                    Change(locked.table, locked.state, locked.entries, locked.due, was_playing)
                )
            if locked.table.in_chat:
                for letter in routing.letters(locked, self.config.public_url):
                    self.send(letter)
        self._sittings.clear()


class Runner:
    """Runs work at a desk, and only once it is durable tells the listeners what it did."""

    def __init__(self, database: Database, now: Callable[[], float], config: Config) -> None:
        self.database = database
        self.now = now
        self.config = config
        self.server = 0
        """This process, as the others know it."""
        self.surfaces: dict[str, Surface] = {}
        """Those to which this process can send."""
        self.listeners: list[Callable[[Effects], None]] = []
        self.ready: Callable[[], Awaitable[None]] | None = None
        """Awaited before any work. It raises `StorageFailed` during an outage."""
        self.failed: Callable[[], None] = lambda: None
        """Called when the database fails any work."""
        self.counts: Counter[str] = Counter()
        self.timed: Callable[[float], None] = lambda seconds: None
        """Told how long each commit took, waiting included."""

    async def run(self, work: Callable[[UnitOfWork], T]) -> T:
        if self.ready:
            await self.ready()
        try:
            return await self.run_at_once(work)
        except StorageFailed:
            self.failed()
            raise

    async def run_at_once(self, work: Callable[[UnitOfWork], T]) -> T:
        def transaction(tx: Tx) -> tuple[T, Effects]:
            unit = UnitOfWork(tx, self.now(), self.config, self.server)
            result = work(unit)
            unit.save()
            if tx.shared:
                self._announce(unit)
            return result, unit.effects

        def tell(done: tuple[T, Effects]) -> None:
            self.timed(time.perf_counter() - began)
            for listener in self.listeners:
                listener(done[1])

        began = time.perf_counter()
        try:
            return (await self.database.run(transaction, tell))[0]
        except StorageFailed:
            self.counts["storage_failures"] += 1
            raise

    def surface_of(self, lane: str) -> Surface | None:
        return self.surfaces.get(lane.partition(":")[0])

    def _announce(self, unit: UnitOfWork) -> None:
        effects = unit.effects
        lanes = tuple(lane for lane in effects.lanes if not self.surface_of(lane))
        if effects.changes or lanes or effects.sweeping:
            news = Notification(
                tuple(change.moved for change in effects.changes), lanes, effects.sweeping
            )
            servers.announce(unit.tx, unit.server, news.write())

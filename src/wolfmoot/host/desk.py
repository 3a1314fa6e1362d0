"""One transaction's work: the tables it touches, saved together with all that they tell."""

import asyncio
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from wolfmoot.host import mail
from wolfmoot.host.sitting import Sitting
from wolfmoot.model.journal import Entry
from wolfmoot.model.letter import Letter
from wolfmoot.model.person import Channel
from wolfmoot.model.table import Table
from wolfmoot.rules.core.state import State
from wolfmoot.store import Database, Tx, outbox, tables

T = TypeVar("T")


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


@dataclass
class Effects:
    """What a transaction did, for those who wait on it."""

    changes: list[Change] = field(default_factory=list)
    lanes: set[str] = field(default_factory=set)


class Desk:
    def __init__(self, tx: Tx, now: float, config: Config) -> None:
        self.tx = tx
        self.now = now
        self.config = config
        self.effects = Effects()
        self._sittings: dict[str, Sitting] = {}

    def sitting(self, code: str) -> Sitting | None:
        """The table with this code, locked until the transaction ends."""
        if code not in self._sittings and (found := tables.load(self.tx, code, lock=True)):
            self._sittings[code] = Sitting(self.tx, self.now, *found, stored=True)
        return self._sittings.get(code)

    def sitting_at(self, channel: Channel) -> Sitting | None:
        code = tables.open_at(self.tx, channel)
        return self.sitting(code) if code else None

    def open(self, table: Table) -> Sitting:
        self._sittings[table.code] = Sitting(self.tx, self.now, table, None, stored=False)
        return self._sittings[table.code]

    def send(self, letter: Letter) -> None:
        outbox.queue(self.tx, letter, self.now)
        self.effects.lanes.add(letter.lane)

    def save(self) -> None:
        for sitting in self._sittings.values():
            if sitting.changed:
                sitting.save()
                change = Change(sitting.table, sitting.state, sitting.entries, sitting.due)
                self.effects.changes.append(change)
            if sitting.table.in_chat:
                for letter in mail.letters(sitting, self.config.public_url):
                    self.send(letter)


class Office:
    """Runs work at a desk, and only once it is durable tells the listeners what it did."""

    def __init__(self, database: Database, now: Callable[[], float], config: Config) -> None:
        self.database = database
        self.now = now
        self.config = config
        self.listeners: list[Callable[[Effects], None]] = []

    async def run(self, work: Callable[[Desk], T]) -> T:
        def transaction(tx: Tx) -> tuple[T, Effects]:
            desk = Desk(tx, self.now(), self.config)
            result = work(desk)
            desk.save()
            return result, desk.effects

        # The listeners must hear of a commit even if whoever asked for it has gone away.
        done = self.database.run(transaction)
        done.add_done_callback(self._tell)
        return (await asyncio.shield(done))[0]

    def _tell(self, done: asyncio.Future[tuple[T, Effects]]) -> None:
        if done.exception() is None:
            for listener in self.listeners:
                listener(done.result()[1])

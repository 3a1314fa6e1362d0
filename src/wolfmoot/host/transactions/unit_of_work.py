"""One transaction's work: the tables it touches, saved together with the letters they send."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from wolfmoot.host.config import Config
from wolfmoot.host.messages import routing
from wolfmoot.host.tables.locked_table import LoadedTable, LockedTable
from wolfmoot.host.transactions.notification import TableChanged
from wolfmoot.model.journal import Entry
from wolfmoot.model.letter import Letter
from wolfmoot.model.person import WEB, Channel
from wolfmoot.model.table import Table
from wolfmoot.rules.core.state import State
from wolfmoot.store import Tx, outbox, tables
from wolfmoot.store.documents import Damaged
from wolfmoot.structs import replace


class Change(NamedTuple):
    """A table as a transaction left it, with what that added to its journal."""

    table: Table
    state: State | None
    entries: list[Entry]
    due: float | None
    was_playing: bool

    @property
    def summary(self) -> TableChanged:
        table, playing = self.table, self.table.status == "playing"
        turned = None if playing == self.was_playing else playing
        tied = table.voice is not None
        return TableChanged(table.code, table.version, self.due, table.channel.key, turned, tied)


@dataclass
class Effects:
    """What a transaction did, for those who wait on it."""

    changes: list[Change] = field(default_factory=list)
    lanes: set[str] = field(default_factory=set)
    """The outbox's lanes to which it added letters."""
    set_aside: list[Damaged] = field(default_factory=list)
    unmuting: set[tuple[str, str]] = field(default_factory=set)
    """The surfaces and servers in which someone has asked to be unmuted."""
    sweeping: bool = False
    """Whether every process must look again at everything, as after an outage."""
    seconds: float = 0
    """How long it took from being asked for to being committed."""


class UnitOfWork:
    """Loads each table once, and saves those that were changed when the work is done."""

    def __init__(self, tx: Tx, now: float, config: Config, server: int) -> None:
        self.tx = tx
        self.server = server
        """The id by which other processes know this one."""
        self.now = now
        self.config = config
        self.effects = Effects()
        self._read: dict[str, LoadedTable] = {}
        self._locked: dict[str, LockedTable] = {}

    @property
    def locked(self) -> list[LockedTable]:
        return list(self._locked.values())

    def read(self, code: str) -> LoadedTable | None:
        """Read a table, taking no lock. One that is already locked comes with its changes."""
        if known := self._locked.get(code) or self._read.get(code):
            return known
        if found := tables.load(self.tx, code, lock=False):
            self._read[code] = LoadedTable(self.tx, *found)
        return self._read.get(code)

    def lock(self, code: str) -> LockedTable | None:
        """Lock a table until the transaction ends, waiting for any other that has it."""
        if code not in self._locked and (found := tables.load(self.tx, code, lock=True)):
            self._locked[code] = LockedTable(self.tx, self.now, *found, stored=True)
        return self._locked.get(code)

    def lock_at(self, channel: Channel) -> LockedTable | None:
        """Lock the table that is open in this channel."""
        code = tables.open_at(self.tx, channel)
        return self.lock(code) if code else None

    def lock_if_due(self, code: str) -> LockedTable | None:
        """Lock a table, but only if its time has come and no other transaction has it."""
        if found := tables.claim(self.tx, code, self.now):
            self._locked[code] = LockedTable(self.tx, self.now, *found, stored=True)
        return self._locked.get(code)

    def attempt(self, code: str, change: Callable[[LockedTable], None]) -> Exception | None:
        """Lock and change one table of many. If that fails, undo it alone and return the error."""
        unit = UnitOfWork(self.tx, self.now, self.config, self.server)

        def work(tx: Tx) -> None:
            if locked := unit.lock(code):
                change(locked)
                unit.save()

        _, error = self.tx.attempt(work)
        if error is None:
            self.effects.changes += unit.effects.changes
            self.effects.lanes |= unit.effects.lanes
        return error

    def add(self, table: Table) -> LockedTable:
        """Take in a new table, which is stored with the rest."""
        self._locked[table.code] = LockedTable(self.tx, self.now, table, None, stored=False)
        return self._locked[table.code]

    def send(self, letter: Letter) -> None:
        """Put a letter in the outbox. It goes out only if the transaction commits.

        One for a browser is dropped, since a browser reads the table itself.
        """
        if letter.to.surface != WEB:
            outbox.queue(self.tx, letter, self.now)
            self.effects.lanes.add(letter.lane)

    def save(self) -> None:
        """Write the tables that were changed, with their letters, and forget them all."""
        for locked in self._locked.values():
            if locked.changed:
                # The server may have been given an address since the table opened.
                if locked.table.in_chat and self.config.site and not locked.table.reachable:
                    locked.table = replace(locked.table, reachable=True)
                locked.save()
                was_playing = locked.was is not None and locked.was.status == "playing"
                self.effects.changes.append(
                    Change(locked.table, locked.state, locked.entries, locked.due, was_playing)
                )
            if locked.table.in_chat:
                for letter in routing.letters(locked, self.config):
                    self.send(letter)
        self._locked.clear()
        self._read.clear()

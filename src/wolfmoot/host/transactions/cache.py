"""Keeps the latest committed snapshot of the tables that browsers or computer players read."""

import asyncio
from collections.abc import AsyncGenerator
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from cachetools import LRUCache

from wolfmoot.host.transactions.runner import Runner
from wolfmoot.host.transactions.unit_of_work import Change
from wolfmoot.model.journal import Entry, Talk
from wolfmoot.model.table import Table
from wolfmoot.rules.core.events import Told
from wolfmoot.rules.core.state import State
from wolfmoot.rules.core.view import History
from wolfmoot.store import Tx, tables

MOST_UNWATCHED = 1_000
HEAVY = 50_000
"""Characters of talk. A game at the limit has 20 million, so few such are kept unwatched."""
MOST_HEAVY = 2


@dataclass(eq=False)
class Snapshot:
    """A table, its game and its journal, secrets and all.

    It is updated in place, on the event loop, and its journal only grows. When talk is erased a
    new snapshot takes its place.
    """

    table: Table
    state: State | None
    journal: list[Entry] = field(default_factory=list)
    history: History = field(default_factory=History)
    weight: int = 0

    def advance(self, table: Table, state: State | None, entries: list[Entry]) -> None:
        self.table, self.state = table, state
        self.journal += entries
        self.weight += sum(100 + len(e.text) for e in entries if isinstance(e, Talk) and e.text)
        self.history.extend(entry for entry in entries if isinstance(entry, Told))


@dataclass(eq=False)
class _Slot:
    snapshot: Snapshot | None = None
    wanted: int = 0
    """The latest version that is known to have been committed."""
    doubted: bool = False
    """Whether the table may have changed with no notification."""
    loading: asyncio.Lock = field(default_factory=asyncio.Lock)
    followers: set[asyncio.Event] = field(default_factory=set)

    @property
    def heavy(self) -> bool:
        return self.snapshot is not None and self.snapshot.weight > HEAVY


class TableCache:
    """Keeps a table while anyone is reading it, and after that while it is among the latest."""

    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._slots: WeakValueDictionary[str, _Slot] = WeakValueDictionary()
        self._light: LRUCache[str, _Slot] = LRUCache(MOST_UNWATCHED)
        self._heavy: LRUCache[str, _Slot] = LRUCache(MOST_HEAVY)

    async def read(self, code: str) -> Snapshot | None:
        """The table as last committed, or None if there is no such table."""
        slot = self._slot(code)
        async with slot.loading:
            while (
                slot.doubted or slot.snapshot is None or slot.snapshot.table.version < slot.wanted
            ):
                slot.doubted = False
                try:
                    if not await self._load(code, slot):
                        return None
                except BaseException:
                    slot.doubted = True
                    raise
        self._keep(code, slot)
        return slot.snapshot

    async def follow(self, code: str) -> AsyncGenerator[Snapshot, None]:
        """The table now and after each change. Changes that come while you are busy give one."""
        changed = asyncio.Event()
        slot = self._slot(code)
        slot.followers.add(changed)
        try:
            while snapshot := await self.read(code):
                changed.clear()
                yield snapshot
                await changed.wait()
        finally:
            slot.followers.discard(changed)
            self._keep(code, slot)

    def outdate(self, code: str, version: int) -> None:
        """Note that a table has reached this version, and wake its followers."""
        if slot := self._slots.get(code):
            slot.wanted = max(slot.wanted, version)
            for changed in slot.followers:
                changed.set()

    def doubt(self) -> None:
        """Read every table again before its next use, since notifications may have been missed."""
        for code, slot in list(self._slots.items()):
            slot.doubted = True
            self.outdate(code, 0)

    def apply(self, change: Change) -> None:
        """Take in this process's own commit, which saves reading it back."""
        table = change.table
        if (slot := self._slots.get(table.code)) is None:
            return
        if (snapshot := slot.snapshot) and not slot.loading.locked():
            known = snapshot.table
            if known.version + 1 == table.version and _same_talk(known, table):
                snapshot.advance(table, change.state, change.entries)
        self.outdate(table.code, table.version)
        if not table.is_open:
            self._drop(table.code)

    async def _load(self, code: str, slot: _Slot) -> bool:
        known = slot.snapshot.table if slot.snapshot else None

        def read(tx: Tx) -> tuple[Table, State | None, list[Entry]] | None:
            if not (found := tables.load(tx, code, lock=False)):
                return None
            start = known.journal.length if known and _same_talk(known, found[0]) else 0
            return *found, tables.entries(tx, found[0], start)

        loaded = await self._runner.read(read)
        if loaded is None:
            slot.snapshot = None
            return False
        table, state, entries = loaded
        if slot.snapshot is None or not _same_talk(slot.snapshot.table, table):
            slot.snapshot = Snapshot(table, state)
        slot.snapshot.advance(table, state, entries)
        return True

    def _slot(self, code: str) -> _Slot:
        return self._slots.get(code) or self._slots.setdefault(code, _Slot())

    def _keep(self, code: str, slot: _Slot) -> None:
        kept, other = (self._heavy, self._light) if slot.heavy else (self._light, self._heavy)
        other.pop(code, None)
        if slot.snapshot:
            kept[code] = slot

    def _drop(self, code: str) -> None:
        self._light.pop(code, None)
        self._heavy.pop(code, None)


def _same_talk(one: Table, other: Table) -> bool:
    """Whether no talk was erased between two versions, so that one journal extends the other."""
    return one.journal.erasures == other.journal.erasures

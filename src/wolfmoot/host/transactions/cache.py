"""Keeps the latest committed snapshot of the tables that browsers or computer players read."""

import asyncio
import sys
from collections.abc import AsyncGenerator
from dataclasses import dataclass, field
from functools import partial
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
MOST_WEIGHT = 100 * 2**20
"""Roughly the bytes that the unwatched tables' journals may take together."""
PAGE = 500
"""Journal entries read in one transaction. Other tables' work goes between the pages."""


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
        self.weight += sum(map(_weight, entries))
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
    def is_stale(self) -> bool:
        return self.doubted or self.snapshot is None or self.snapshot.table.version < self.wanted

    def weight(self) -> int:
        """Its share of `MOST_WEIGHT`. Even the lightest takes a place, and the heaviest fits."""
        weight = self.snapshot.weight if self.snapshot else 0
        return min(max(weight, MOST_WEIGHT // MOST_UNWATCHED), MOST_WEIGHT)


class TableCache:
    """Keeps a table while anyone is reading it, and after that while it is among the latest."""

    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._slots: WeakValueDictionary[str, _Slot] = WeakValueDictionary()
        self._latest: LRUCache[str, _Slot] = LRUCache(MOST_WEIGHT, _Slot.weight)

    async def read(self, code: str) -> Snapshot | None:
        """The table as last committed, or None if there is no such table."""
        slot = self._slot(code)
        async with slot.loading:
            while slot.is_stale:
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
            while snapshot := (
                await self.read(code) if slot.is_stale or slot.loading.locked() else slot.snapshot
            ):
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
            if known.version + 1 == table.version and same_talk(known, table):
                snapshot.advance(table, change.state, change.entries)
        self.outdate(table.code, table.version)
        if not table.is_open:
            self._latest.pop(table.code, None)

    async def _load(self, code: str, slot: _Slot) -> bool:
        snapshot = slot.snapshot
        entries: list[Entry] = []
        known, length = (snapshot.table, len(snapshot.journal)) if snapshot else (None, 0)
        while page := await self._runner.read(partial(_page, code=code, known=known, start=length)):
            table, state, more = page
            if not (known and same_talk(known, table)):
                snapshot, entries, length = None, [], 0
            entries += more
            known, length = table, length + len(more)
            if length >= table.journal.length:
                slot.snapshot = snapshot or Snapshot(table, state)
                slot.snapshot.advance(table, state, entries)
                return True
        slot.snapshot = None
        return False

    def _slot(self, code: str) -> _Slot:
        return self._slots.get(code) or self._slots.setdefault(code, _Slot())

    def _keep(self, code: str, slot: _Slot) -> None:
        if slot.snapshot:
            self._latest[code] = slot


def _page(
    tx: Tx, code: str, known: Table | None, start: int
) -> tuple[Table, State | None, list[Entry]] | None:
    """A table with its next entries, which are its first if talk was erased since `known`."""
    if not (found := tables.load(tx, code, lock=False)):
        return None
    start = start if known and same_talk(known, found[0]) else 0
    return *found, tables.entries(tx, found[0], start, most=PAGE)


def _weight(entry: Entry) -> int:
    if isinstance(entry, Talk):
        return 400 + sys.getsizeof(entry.text) + 100 * len(entry.statements)
    return 200


def same_talk(one: Table, other: Table) -> bool:
    """Whether no talk was erased between two versions, so that one journal extends the other."""
    return one.journal.erasures == other.journal.erasures

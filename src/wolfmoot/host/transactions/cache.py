"""The latest committed moment of each table that someone is watching or thinking about."""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncGenerator
from dataclasses import dataclass, field

from wolfmoot.host.transactions.unit_of_work import Effects, Runner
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
    """Updated in place, on the event loop, and its journal only grows.

    When talk is erased a new Moment takes its place. It holds every secret.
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


@dataclass
class _Slot:
    snapshot: Snapshot | None = None
    wanted: int = 0
    """The latest version that is known to have been committed."""
    doubted: bool = False
    """It may have changed unannounced."""
    loading: asyncio.Lock = field(default_factory=asyncio.Lock)
    followers: set[asyncio.Event] = field(default_factory=set)

    @property
    def idle(self) -> bool:
        return not self.followers and not self.loading.locked()

    @property
    def heavy(self) -> bool:
        return self.snapshot is not None and self.snapshot.weight > HEAVY


class TableCache:
    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._slots: OrderedDict[str, _Slot] = OrderedDict()
        runner.listeners.append(self._committed)

    async def read(self, code: str) -> Snapshot | None:
        """None if there is no such table."""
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
        self._shed(slot)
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
            self._shed(slot)

    def outdate(self, code: str, version: int) -> None:
        """The table has reached this version."""
        if slot := self._slots.get(code):
            slot.wanted = max(slot.wanted, version)
            for changed in slot.followers:
                changed.set()

    def doubt(self) -> None:
        """Any table may have changed."""
        for code, slot in self._slots.items():
            slot.doubted = True
            self.outdate(code, 0)

    def _committed(self, effects: Effects) -> None:
        for table, state, entries, *_ in effects.changes:
            slot = self._slots.get(table.code)
            if slot and (snapshot := slot.snapshot) and not slot.loading.locked():
                known = snapshot.table
                if (known.version + 1, known.erasures) == (table.version, table.erasures):
                    snapshot.advance(table, state, entries)
            self.outdate(table.code, table.version)
            if slot and slot.idle and not table.is_open:
                del self._slots[table.code]

    async def _load(self, code: str, slot: _Slot) -> bool:
        known = slot.snapshot.table if slot.snapshot else None

        def read(tx: Tx) -> tuple[Table, State | None, list[Entry]] | None:
            if not (found := tables.load(tx, code, lock=False)):
                return None
            start = known.entries if known and known.erasures == found[0].erasures else 0
            return *found, tables.entries(tx, found[0], start)

        loaded = await self._runner.database.run(read)
        if loaded is None:
            slot.snapshot = None
            return False
        table, state, entries = loaded
        if slot.snapshot is None or slot.snapshot.table.erasures != table.erasures:
            slot.snapshot = Snapshot(table, state)
        slot.snapshot.advance(table, state, entries)
        return True

    def _shed(self, left: _Slot) -> None:
        if left.idle and left.heavy:
            for code in [k for k, s in self._slots.items() if s.heavy and s.idle][:-MOST_HEAVY]:
                del self._slots[code]

    def _slot(self, code: str) -> _Slot:
        if code in self._slots:
            self._slots.move_to_end(code)
            return self._slots[code]
        if len(self._slots) >= MOST_UNWATCHED:
            self._slots.pop(next((k for k, s in self._slots.items() if s.idle), ""), None)
        return self._slots.setdefault(code, _Slot())

"""Fires each table's deadline. The store is the only schedule, so a restart loses none."""

import asyncio
import math
from collections import Counter
from collections.abc import Mapping
from functools import partial

import structlog

from wolfmoot.host.backoff import backoff
from wolfmoot.host.messages.routing import channel_of
from wolfmoot.host.scheduler import computer_turns
from wolfmoot.host.tables import hosting, lobby_life, pausing, stand_ins
from wolfmoot.host.tables.locked_table import LockedTable
from wolfmoot.host.tasks import Tasks
from wolfmoot.host.transactions import set_aside
from wolfmoot.host.transactions.cache import TableCache
from wolfmoot.host.transactions.runner import Runner, log_failure
from wolfmoot.host.transactions.unit_of_work import UnitOfWork
from wolfmoot.model.letter import lane_of
from wolfmoot.rules.core.engine import RestartClock, Tick
from wolfmoot.store import StorageFailed, latest, outbox, tables
from wolfmoot.structs import replace

log = structlog.get_logger()

AT_ONCE = 100
RETRY, LONGEST_RETRY = 2, 12
MOST_FAULTS = 5
THINKING = 3
"""Seconds for which other processes leave a table to the one whose computer players think."""
BUSY = 0.01
OFFLINE_PATIENCE = 30
"""Seconds for which a game just waits for its platform, before it is paused."""
UNDELIVERED_PATIENCE = 15 * 60
"""A prompt undelivered for this long runs out, so that one lost DM cannot hang a game."""


class Deadlines:
    """Sleeps until the soonest table is due, then lets its time pass in a transaction."""

    def __init__(
        self, runner: Runner, tasks: Tasks, cache: TableCache, offline: Mapping[str, float]
    ) -> None:
        self._runner = runner
        self._tasks = tasks
        self._cache = cache
        self._offline = offline
        self._wake = asyncio.Event()
        self._stopped = False
        self._next = math.inf
        self._visiting: set[str] = set()
        self._waiting: set[str] = set()
        self._faults: Counter[str] = Counter()

    def expect(self, due: float | None) -> None:
        """Wake in time for a table that has just become due then."""
        if due is not None and due < self._next:
            self._wake.set()

    def look(self) -> None:
        """Read the schedule again now."""
        self._wake.set()

    def stop(self) -> None:
        self._stopped = True
        self._wake.set()

    async def run(self) -> None:
        while not self._stopped:
            self._wake.clear()
            self._next = math.inf
            try:
                most = AT_ONCE + 1
                soonest = await self._runner.database.run(partial(tables.soonest, most=most))
            except Exception as error:
                # The heartbeat reports the database's own failures.
                if not isinstance(error, StorageFailed):
                    log.exception("cannot read the schedule")
                self._runner.health.check_soon()
                await self._tasks.rest(RETRY)
                continue
            for code, due in soonest:
                if code in self._visiting:
                    continue
                if due > self._runner.now():
                    self._next = due
                    break
                if len(self._visiting) < AT_ONCE:
                    self._visiting.add(code)
                    self._tasks.spawn(self._visit(code))
            await self._tasks.rest(min(self._next - self._runner.now(), 3600), self._wake)

    async def _visit(self, code: str) -> None:
        try:
            claimed, version = await self._runner.run(partial(self._claim, code=code))
            if not claimed:
                await asyncio.sleep(BUSY)
            elif version is not None:
                self._cache.outdate(code, version)
                await computer_turns.take_turns(self._runner, self._cache, code)
            self._faults.pop(code, None)
            self._waiting.discard(code)
        except StorageFailed as error:
            if code not in self._waiting:
                log_failure("a table must wait", error, table=code)
            self._waiting.add(code)
            await self._recover(code)
        except Exception:
            log.exception("a table failed", table=code)
            self._faults[code] += 1
            await self._recover(code)
        finally:
            self._visiting.discard(code)
            self._wake.set()

    async def _recover(self, code: str) -> None:
        """Try again later. A game that keeps failing is cancelled, or failing that set aside."""

        def close(unit: UnitOfWork) -> None:
            if unit.attempt(code, _cancel):
                set_aside.game(unit, code)

        try:
            later = self._runner.now() + backoff(1 + self._faults[code], RETRY, LONGEST_RETRY)
            await self._runner.database.run(partial(tables.postpone, code=code, due=later))
            if self._faults[code] >= MOST_FAULTS:
                await self._runner.run(close)
        except Exception as error:
            if not isinstance(error, StorageFailed):
                log.exception("cannot set a failed table aside", table=code)
            await self._tasks.rest(RETRY)

    def _claim(self, unit: UnitOfWork, code: str) -> tuple[bool, int | None]:
        """Tick a table. Returns whether we got it, and its version if computer players are due."""
        if (locked := unit.lock_if_due(code)) is None:
            return False, None
        if not self._tick(unit, locked):
            return True, None
        unit.save()
        if unit.tx.shared:
            tables.postpone(unit.tx, code, unit.now + THINKING)
        return True, locked.table.version

    def _tick(self, unit: UnitOfWork, locked: LockedTable) -> bool:
        """Do what is due at a table. Returns whether it is the computer players' turn."""
        code = locked.table.code
        if locked.table.is_open:
            hosting.grant_if_due(locked)
        table, due = locked.table, locked.due
        if due is None or due > unit.now:
            tables.postpone(unit.tx, code, due)
        elif table.status == "cancelled":
            tables.erase(unit.tx, code)
            latest.erase(unit.tx, table)
        elif table.status == "lobby" and table.closes_at is None:
            locked.table = replace(table, closes_at=unit.now + lobby_life.WARNING)
        elif table.status == "lobby":
            locked.cancel("idle")
        elif locked.game.paused_at is not None:
            locked.cancel("unattended" if table.waits_for else "paused")
        elif (since := self._offline.get(table.channel.surface)) is None:
            return _run_clocks(unit, locked)
        elif unit.now - since > OFFLINE_PATIENCE:
            pausing.cut_off(locked, since)
        else:
            tables.postpone(unit.tx, code, unit.now + min(unit.config.time_scale, 1))
        return False


def _cancel(locked: LockedTable) -> None:
    if locked.table.is_open:
        locked.cancel("fault")


def _run_clocks(unit: UnitOfWork, locked: LockedTable) -> bool:
    """Close the prompts that have run out. Returns whether computer players may now act."""
    table, state = locked.table, locked.game
    unsent = outbox.unsent(unit.tx, table.code) if table.in_chat else []
    if state.due is not None and state.due <= unit.now:
        held = {p for _, p, queued in unsent if p and unit.now - queued < UNDELIVERED_PATIENCE}
        for input in (*map(RestartClock, held), Tick()):
            # Any input can end the game, if its last wait is over.
            if locked.table.status == "playing":
                locked.play(input)
        stand_ins.note_missed(locked)
    turn_at = locked.computer.due
    if turn_at is None or turn_at > unit.now:
        return False
    # Computer players keep to the pace at which the channel can show what they do.
    if any(lane == lane_of(channel_of(table), edit=False) for lane, _, _ in unsent):
        tables.postpone(
            unit.tx, table.code, unit.now + computer_turns.CATCH_UP * unit.config.time_scale
        )
        return False
    return True

"""Looks at each table when it is due. The store is the only schedule, so a restart loses none."""

import asyncio
import math
from collections import Counter
from functools import partial

import structlog

from wolfmoot.host import absence, bots, interruptions
from wolfmoot.host.clock import Tasks
from wolfmoot.host.desk import Desk, Effects, Office
from wolfmoot.host.mail import channel_of
from wolfmoot.host.moments import Moments
from wolfmoot.host.sitting import Sitting
from wolfmoot.model.letter import lane_of
from wolfmoot.rules.core.engine import RestartClock, Tick
from wolfmoot.store import StorageFailed, outbox, tables

log = structlog.get_logger()

AT_ONCE = 100
RETRY = 2
MOST_FAULTS = 5
THINKING = 3
"""Seconds for which other processes leave a table to the one whose computer players think."""
BUSY = 0.01
OFFLINE_PATIENCE = 30
"""Seconds for which a game just waits for its platform, before it is paused."""
UNDELIVERED_PATIENCE = 15 * 60
"""A prompt undelivered for this long runs out, so that one lost DM cannot hang a game."""


class Timers:
    def __init__(
        self, office: Office, tasks: Tasks, moments: Moments, offline: dict[str, float]
    ) -> None:
        self._office = office
        self._tasks = tasks
        self._moments = moments
        self._offline = offline
        self._wake = asyncio.Event()
        self._stopped = False
        self._next = math.inf
        self._visiting: set[str] = set()
        self._faults: Counter[str] = Counter()
        office.listeners.append(self._committed)

    def expect(self, due: float | None) -> None:
        if due is not None and due < self._next:
            self._wake.set()

    def look(self) -> None:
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
                soonest = await self._office.database.run(partial(tables.soonest, most=most))
            except Exception as error:
                # The heartbeat reports the database's own failures.
                if not isinstance(error, StorageFailed):
                    log.exception("cannot read the schedule")
                self._office.failed()
                await self._tasks.rest(RETRY)
                continue
            for code, due in soonest:
                if code in self._visiting:
                    continue
                if due > self._office.now():
                    self._next = due
                    break
                if len(self._visiting) < AT_ONCE:
                    self._visiting.add(code)
                    self._tasks.spawn(self._visit(code))
            await self._tasks.rest(min(self._next - self._office.now(), 3600), self._wake)

    def _committed(self, effects: Effects) -> None:
        for change in effects.changes:
            self.expect(change.due)

    async def _visit(self, code: str) -> None:
        try:
            claimed, version = await self._office.run(partial(self._claim, code=code))
            if not claimed:
                await asyncio.sleep(BUSY)
            elif version is not None:
                self._moments.outdate(code, version)
                await bots.take_turns(self._office, self._moments, code)
            self._faults.pop(code, None)
        except StorageFailed as error:
            log.error("a table must wait", table=code, cause=str(error))
            await self._recover(code)
        except Exception:
            log.exception("a table failed", table=code)
            self._faults[code] += 1
            await self._recover(code)
        finally:
            self._visiting.discard(code)
            self._wake.set()

    async def _recover(self, code: str) -> None:
        """Try again later. A game that keeps failing is closed, not left hanging."""

        def close(desk: Desk) -> None:
            if (sitting := desk.sitting(code)) and sitting.table.is_open:
                sitting.cancel("fault")

        try:
            later = self._office.now() + RETRY * (1 + self._faults[code])
            await self._office.database.run(partial(tables.postpone, code=code, due=later))
            if self._faults[code] >= MOST_FAULTS:
                await self._office.run(close)
        except Exception as error:
            if not isinstance(error, StorageFailed):
                log.exception("cannot set a failed table aside", table=code)
            await self._tasks.rest(RETRY)

    def _claim(self, desk: Desk, code: str) -> tuple[bool, int | None]:
        """Whether the table was ours to look at, and its version if computer players must act."""
        if (sitting := desk.claim(code)) is None:
            return False, None
        if not self._tick(desk, sitting):
            return True, None
        desk.save()
        if desk.tx.shared:
            tables.postpone(desk.tx, code, desk.now + THINKING)
        return True, sitting.table.version

    def _tick(self, desk: Desk, sitting: Sitting) -> bool:
        """Returns whether it is the computer players' turn."""
        code = sitting.table.code
        table, due = sitting.table, sitting.due
        if due is None or due > desk.now:
            tables.postpone(desk.tx, code, due)
        elif table.status == "cancelled":
            tables.erase(desk.tx, code)
        elif table.status == "lobby":
            sitting.cancel("idle")
        elif sitting.game.paused_at is not None:
            sitting.cancel("paused")
        elif (since := self._offline.get(table.channel.surface)) is None:
            return _run_clocks(desk, sitting)
        elif desk.now - since > OFFLINE_PATIENCE:
            interruptions.cut_off(sitting, since)
        else:
            tables.postpone(desk.tx, code, desk.now + min(desk.config.time_scale, 1))
        return False


def _run_clocks(desk: Desk, sitting: Sitting) -> bool:
    table, state = sitting.table, sitting.game
    unsent = outbox.unsent(desk.tx, table.code) if table.in_chat else []
    if state.due is not None and state.due <= desk.now:
        held = {p for _, p, queued in unsent if p and desk.now - queued < UNDELIVERED_PATIENCE}
        for input in (*map(RestartClock, held), Tick()):
            # Any input can end the game, if its last wait is over.
            if sitting.table.status == "playing":
                sitting.play(input)
        absence.note_missed(sitting)
    bots_at = sitting.table.bots_at
    if bots_at is None or bots_at > desk.now:
        return False
    # Computer players keep to the pace at which the channel can show what they do.
    if any(lane == lane_of(channel_of(table), edit=False) for lane, _, _ in unsent):
        tables.postpone(desk.tx, table.code, desk.now + bots.CATCH_UP * desk.config.time_scale)
        return False
    return True

"""The heartbeat's transaction: who is serving, and the time owed for when nobody was.

Processes take turns at it, and the time is given back in the very transaction that records the
outage as over. So it is given exactly once, however many start together or die half way.
A clock that has gone back is the same case, with a negative time.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

import structlog

from wolfmoot.host.messages.routing import LOBBY
from wolfmoot.host.tables import pausing
from wolfmoot.host.tables.locked_table import LockedTable
from wolfmoot.host.transactions import set_aside
from wolfmoot.host.transactions.unit_of_work import UnitOfWork
from wolfmoot.model.person import WEB
from wolfmoot.store import StorageFailed, outbox, seen_requests, servers, tables
from wolfmoot.store.documents import Damaged
from wolfmoot.store.servers import Server

log = structlog.get_logger()

HEARTBEAT = 2
LONGEST_GAP = 3 * HEARTBEAT
"""A process that has not beaten for this many seconds is not serving."""
REMEMBER_REQUESTS = 3600


class ClockBehind(StorageFailed):
    """Another process's last beat, at `ahead`, lies in this one's future."""

    def __init__(self, ahead: float) -> None:
        super().__init__(
            "This machine's clock is behind that of another Wolfmoot process. Set them in step."
        )
        self.ahead = ahead


def beat(
    unit: UnitOfWork,
    surfaces: Mapping[str, bool],
    now: Callable[[], float],
    *,
    away: bool,
    starting: bool,
    silent: Mapping[str, float],
    stalled: float | None,
) -> tuple[float, dict[str, float]]:
    """Record that this process is serving, and give back any time that games have lost.

    `surfaces` are this process's, online or not. It was `away` if it could not serve.
    `silent` gives the seconds for which a surface was offline before that was noticed.
    `stalled` is the time of a beat that is ahead of our clock, and that no other has followed.
    Returns the time of the beat, and since when each surface has been offline for everyone.
    """
    servers.take_turn(unit.tx, "beat")
    roll = servers.roll(unit.tx, unit.server)
    others = [s for s in roll if not s.gone and s.id != unit.server]
    before = servers.offline(unit.tx)
    offline, seen = dict(before), unit.now
    downtime = 0.0
    if away and not _is_any_serving(others, unit.now, stalled):
        downtime = unit.now - max((s.seen for s in roll), default=unit.now)
        _shift_everything(unit, downtime, restarted=starting)
        offline = {surface: since + downtime for surface, since in offline.items()}
        # That can take a while, which is no new outage.
        seen = now()
    still = _online(s for s in roll if not s.gone)
    for gone in sorted((s for s in roll if s.gone), key=lambda s: -s.seen):
        offline = dict.fromkeys(gone.online - still, gone.seen + downtime) | offline
    own = {surface for surface, online in surfaces.items() if online}
    wanted = {surface for surface, _, _ in tables.census(unit.tx)} if starting else set()
    given = max(downtime, 0)
    offline = {name: unit.now - max(gap - given, 0) for name, gap in silent.items()} | offline
    offline = dict.fromkeys({*wanted, *still, *surfaces} - {WEB}, unit.now) | offline
    for surface in (own | _online(others)) & offline.keys():
        if (since := offline.pop(surface)) < unit.now or surface in before:
            _each_game(unit, partial(_go_on, since=since), surface)
            seen = now()
    if offline != before:
        servers.set_offline(unit.tx, offline)
        unit.effects.sweeping = True
    servers.beat(unit.tx, unit.server, seen, own)
    servers.remove(unit.tx, [s.id for s in roll if s.gone])
    seen_requests.sweep(unit.tx, unit.now - REMEMBER_REQUESTS)
    return seen, offline


def _is_any_serving(others: list[Server], now: float, stalled: float | None) -> bool:
    """Raises `ClockBehind` while it may be that only our own clock has gone back."""
    if any(abs(now - other.seen) < LONGEST_GAP for other in others):
        return True
    if (last := max((other.seen for other in others), default=now)) > now and last != stalled:
        raise ClockBehind(last)
    return False


def _shift_everything(unit: UnitOfWork, seconds: float, *, restarted: bool) -> None:
    def shift(locked: LockedTable) -> None:
        pausing.shift(locked, seconds, restarted=restarted)
        locked.shown.add(LOBBY)

    outbox.shift(unit.tx, seconds, unit.now)
    tables.keep_cancelled_longer(unit.tx, seconds)
    for code, *_ in sorted(tables.all_open(unit.tx)):
        _change(unit, code, shift)


def _online(roll: Iterable[Server]) -> set[str]:
    return {surface for server in roll for surface in server.online}


def _go_on(locked: LockedTable, since: float) -> None:
    # A game can start on the first click, just before its surface is known to be back.
    seconds = max(locked.now - max(since, locked.table.touched), 0)
    pausing.give_back(locked, seconds, restarted=False)
    pausing.reached(locked)


def _each_game(unit: UnitOfWork, change: Callable[[LockedTable], None], surface: str) -> None:
    for code, status, on, _, _ in sorted(tables.all_open(unit.tx)):
        if status == "playing" and on == surface:
            _change(unit, code, change)


def _change(unit: UnitOfWork, code: str, change: Callable[[LockedTable], None]) -> None:
    error = unit.attempt(code, change)
    if isinstance(damaged := error, Damaged):
        _, error = unit.tx.attempt(lambda tx: set_aside.record(unit, damaged))
    if error:
        log.error("a table failed", table=code, exc_info=error)

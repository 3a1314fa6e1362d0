"""Passes a table to another host, at the host's wish or because they did not refuse a request."""

import math

from wolfmoot.host.tables.locked_table import LockedTable
from wolfmoot.model.table import HostRequest, Table
from wolfmoot.rules.core.types import Refused, Seat
from wolfmoot.structs import replace

TIME_TO_REFUSE = 30
WAIT_AFTER_REFUSAL = 5 * 60


def outlasts_host(table: Table) -> bool:
    """Whether a lobby goes on if its host leaves, as a rematch with other people in it does."""
    return bool(table.evening.first) and len(table.people) > 1


def pass_to(locked: LockedTable, seat: Seat) -> None:
    locked.table = replace(locked.table, host=locked.table.people[seat])
    drop_request(locked)
    locked.notice("host", seat)


def ask(locked: LockedTable, seat: Seat, time_scale: float) -> None:
    """Start the time in which the host can refuse this seat's request."""
    request, asker = locked.table.host_request, locked.table.token(locked[seat])
    if request.asker == asker:
        raise Refused("host-asked-by-you")
    if request.asker:
        raise Refused("host-asked", seat=locked.table.seat_with(request.asker) or seat)
    if (wait := request.refused.get(asker, 0) - locked.now) > 0:
        raise Refused("host-refused", minutes=math.ceil(wait / time_scale / 60))
    granted_at = locked.now + TIME_TO_REFUSE * time_scale
    _set(locked, replace(request, asker=asker, granted_at=granted_at))


def refuse(locked: LockedTable, time_scale: float) -> None:
    request = locked.table.host_request
    if not request.asker:
        raise Refused("too-late")
    until = locked.now + WAIT_AFTER_REFUSAL * time_scale
    _set(locked, HostRequest(refused={**request.refused, request.asker: until}))
    locked.notice("host-stays", locked.table.seat_of(locked.table.host))


def grant_if_due(locked: LockedTable) -> None:
    request = locked.table.host_request
    if request.granted_at is not None and request.granted_at <= locked.now:
        if seat := locked.table.seat_with(request.asker):
            pass_to(locked, seat)
        drop_request(locked)


def drop_request(locked: LockedTable) -> None:
    _set(locked, HostRequest(refused=locked.table.host_request.refused))


def _set(locked: LockedTable, request: HostRequest) -> None:
    locked.table = replace(locked.table, host_request=request)

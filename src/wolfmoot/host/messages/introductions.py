"""Tells people in a chat how to talk in their private rooms, whenever that changes.

These lines are not events, since `me` repeats those where "write here" would mislead.
"""

from collections.abc import Iterator

from wolfmoot.host.messages import places
from wolfmoot.host.tables import talk
from wolfmoot.host.tables.locked_table import LockedTable
from wolfmoot.model.address import Address
from wolfmoot.model.table import Table
from wolfmoot.rules.core.state import State
from wolfmoot.wording.phrase import Phrase

NEW_GAME = Phrase("den-new-game")
"""Goes first in a group DM, which keeps what the same people said in earlier games."""


def changed(locked: LockedTable, state: State) -> Iterator[tuple[Address, Phrase]]:
    """What each address must be told after this transaction.

    A group that the den has left is told nothing, since its dead would learn why.
    """
    table, was, before = locked.table, locked.was, locked.state_was
    if table.status != "playing":
        return
    # A group that could not be opened has told nobody anything.
    if not (was and before and was.group_den == table.group_den):
        yield from _ways(table, state, probing=before is None).items()
        return
    if (before.rooms, was.evening.linked) == (state.rooms, table.evening.linked):
        return
    known, left = _ways(was, before), places.den_group(was, before)
    yield from ((to, way) for to, way in _ways(table, state).items() if known.get(to) != way)
    for to in places.of_den(table, state, state.living_den):
        if left and to != left and not set(left.accounts).isdisjoint(to.accounts):
            yield to, Phrase("den-moved")


def _ways(table: Table, state: State, *, probing: bool = False) -> dict[Address, Phrase]:
    """How each private conversation serves a room."""
    ways = {group: NEW_GAME} if (group := places.den_group(table, state)) else {}
    has_company = len(table.people.keys() & state.living_den) > 1
    for seat in state.alive:
        rooms = places.rooms_by_dm(table, state, seat)
        if rooms and (has_company or rooms != ("den",)):
            way = Phrase("rooms-both" if len(rooms) > 1 else f"{rooms[0]}-relayed")
            if rooms == ("lovers",) and talk.loves_computer(table, state):
                way = Phrase("lovers-computer")
            ways |= dict.fromkeys(places.dms(table, [seat], probing=probing), way)
    return ways

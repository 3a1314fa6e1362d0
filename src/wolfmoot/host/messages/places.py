"""Where each reader of a secret is written to, and which rooms their own DMs can be meant for.

A seat that is played only in a browser has no address, and reads the journal instead.
"""

from collections.abc import Iterable

from wolfmoot.host.tables import talk
from wolfmoot.model.address import Address
from wolfmoot.model.journal import Room
from wolfmoot.model.table import Table
from wolfmoot.rules.core.state import State
from wolfmoot.rules.core.types import Seat
from wolfmoot.structs import replace


def dms(table: Table, seats: Iterable[Seat], *, probing: bool = False) -> list[Address]:
    """The DMs of these seats. Those known to be closed are left out, unless `probing` them."""
    trying = (seat for seat in seats if probing or not table.player(seat).closed_dms)
    return [dm for seat in trying if (dm := table.places(seat).dm)]


def relays_den(table: Table, state: State) -> bool:
    """Whether Wolfmoot passes den talk on, as it must if a browser is to hear it.

    It depends on nobody outside the den, so that it tells a wolf nothing new.
    """
    return not table.group_den or any(table.places(seat).browser for seat in state.den)


def den_group(table: Table, state: State) -> Address | None:
    """The conversation that the den's people share, if it is not relayed and has several.

    The dead stay in it, since another set of members would be another conversation.
    """
    members = [] if relays_den(table, state) else dms(table, state.den, probing=True)
    if len(members) < 2:
        return None
    return replace(members[0], accounts=tuple(sorted(dm.accounts[0] for dm in members)))


def of_den(
    table: Table, state: State, seats: Iterable[Seat], *, probing: bool = False
) -> list[Address]:
    """Where these seats read what the den is told."""
    own = dms(table, seats, probing=probing)
    return [group] if own and (group := den_group(table, state)) else own


def rooms_by_dm(table: Table, state: State, seat: Seat) -> tuple[Room, ...]:
    """The rooms that a DM from this seat can be meant for, whether or not they are open now."""
    if seat in state.dead:
        return ("dead",) if has_dead_room(table) else ()
    if seat in talk.lovers(state):
        # Without a group, the den's news comes to this DM, and so an answer may be for the den.
        return (
            ("den", "lovers") if seat in state.den and not den_group(table, state) else ("lovers",)
        )
    return ("den",) if seat in state.den and relays_den(table, state) else ()


def has_dead_room(table: Table) -> bool:
    """Whether the dead can have company: a game is in play, with more than one person."""
    return table.status == "playing" and len(table.people) > 1

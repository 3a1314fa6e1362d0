"""Hands the seat of someone who is away to a computer player, and back."""

from wolfmoot.host.tables import hosting
from wolfmoot.host.tables.locked_table import LockedTable
from wolfmoot.rules.core.engine import SeatPeople
from wolfmoot.rules.core.types import Seat
from wolfmoot.structs import replace

MOST_MISSED = 2


def note_missed(locked: LockedTable) -> None:
    """Count the prompts that just ran out. Only public ones: any other would show a role."""
    gone = []
    for question in locked.closed:
        if question.where != "table" or question.deadline is None:
            continue
        for seat in question.waiting:
            player = locked[seat]
            if locked.table.status != "playing" or player.is_bot or seat in locked.game.dead:
                continue
            if player.spoke_in != question.id:
                locked[seat] = replace(locked[seat], missed=player.missed + 1)
                if player.missed + 1 == MOST_MISSED:
                    gone.append(seat)
    if gone:
        hand_over(locked, gone, "missed")


def hand_over(locked: LockedTable, seats: list[Seat], topic: str) -> None:
    """Give these seats to stand-ins together, so that none of them is made host meanwhile."""
    for seat in seats:
        locked[seat] = replace(locked[seat], away=True, missed=0)
        locked.notice(topic, seat)
    _reseat(locked)


def take_back(locked: LockedTable, seat: Seat) -> None:
    locked[seat] = replace(locked[seat], away=False)
    locked.progress = replace(locked.progress, answered_on=locked.game.day)
    locked.notice("back", seat)
    _reseat(locked)


def _reseat(locked: LockedTable) -> None:
    table = locked.table
    present = [seat for seat in table.people if seat not in table.bots]
    locked.play(SeatPeople(tuple(present)))
    host = table.seat_of(table.host) or 0
    if present and host not in present:
        hosting.pass_to(locked, next((seat for seat in present if seat > host), present[0]))

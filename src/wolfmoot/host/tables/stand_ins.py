"""Notes who is at the table, and hands the seat of someone who is not to a computer player."""

from wolfmoot.host.tables import hosting
from wolfmoot.host.tables.locked_table import LockedTable
from wolfmoot.rules.core.engine import SeatPeople
from wolfmoot.rules.core.prompts import Question
from wolfmoot.rules.core.settings import STAND_INS
from wolfmoot.rules.core.types import Seat
from wolfmoot.structs import replace

MOST_MISSED = 2


def note_present(locked: LockedTable, seat: Seat, *, public: bool) -> None:
    """Note that a person has said or pressed something in a game.

    Only what the table can see makes up for a missed ballot. If a night action did, whoever kept
    their seat would be known to have one.
    """
    if locked.table.status == "playing":
        missed = 0 if public else locked[seat].missed_ballots
        locked[seat] = replace(locked[seat], part="played", missed_ballots=missed)


def note_answer(locked: LockedTable, seat: Seat, question: Question) -> None:
    # An offer, such as a duel, is made in private, but taking it is announced.
    note_present(locked, seat, public=question.where == "table" or question.deadline is None)


def note_missed(locked: LockedTable) -> None:
    """Count the ballots that just ran out. No other prompt counts, since people talk by voice."""
    if locked.table.status != "playing" or not STAND_INS.of(locked.game.options):
        return
    gone = []
    for seat in (seat for q in locked.closed if q.kind == "vote" for seat in q.waiting):
        player = locked[seat]
        if not player.is_bot and seat not in locked.game.dead:
            locked[seat] = replace(player, missed_ballots=player.missed_ballots + 1)
            if locked[seat].missed_ballots == MOST_MISSED:
                gone.append(seat)
    if gone:
        hand_over(locked, gone, "missed")


def hand_over(locked: LockedTable, seats: list[Seat], topic: str) -> None:
    """Give these seats to stand-ins together, so that none of them is made host meanwhile.

    The game is cancelled if that leaves nobody, and nobody has played.
    """
    for seat in seats:
        locked[seat] = replace(locked[seat], away=True, missed_ballots=0)
        if topic == "away" and locked[seat].part == "none":
            locked[seat] = replace(locked[seat], part="left")
    if all(locked[seat].away and locked[seat].part != "played" for seat in locked.table.people):
        locked.cancel("unplayed")
        return
    for seat in seats:
        locked.notice(topic, seat)
    _reseat(locked)


def take_back(locked: LockedTable, seat: Seat) -> None:
    locked[seat] = replace(locked[seat], away=False)
    note_present(locked, seat, public=True)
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

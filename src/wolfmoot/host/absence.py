"""A computer player keeps the seat of someone who is called away."""

from wolfmoot.host.sitting import Sitting
from wolfmoot.rules.core.engine import SeatPeople
from wolfmoot.rules.core.words import Seat

MOST_MISSED = 2


def note_missed(sitting: Sitting) -> None:
    """Count the prompts that just ran out. Only public ones: any other would show a role."""
    gone = []
    for question in sitting.closed:
        if question.where != "table" or question.deadline is None:
            continue
        for seat in question.waiting:
            player = sitting.table.players[seat - 1]
            if sitting.table.status != "playing" or player.is_bot or seat in sitting.game.dead:
                continue
            if player.spoke_in != question.id:
                sitting.change_seat(seat, missed=player.missed + 1)
                if player.missed + 1 == MOST_MISSED:
                    gone.append(seat)
    if gone:
        hand_over(sitting, gone, "missed")


def hand_over(sitting: Sitting, seats: list[Seat], topic: str) -> None:
    """All at once, so that nobody is made host who is about to go as well."""
    for seat in seats:
        sitting.change_seat(seat, away=True, missed=0)
        sitting.notice(topic, seat)
    _reseat(sitting)


def take_back(sitting: Sitting, seat: Seat) -> None:
    sitting.change_seat(seat, away=False)
    sitting.change(answered_on=sitting.game.day)
    sitting.notice("back", seat)
    _reseat(sitting)


def _reseat(sitting: Sitting) -> None:
    table = sitting.table
    present = [seat for seat in table.people if seat not in table.bots]
    sitting.play(SeatPeople(tuple(present)))
    host = table.seat_of(table.host) or 0
    if present and host not in present:
        heir = next((seat for seat in present if seat > host), present[0])
        sitting.change(host=table.people[heir])
        sitting.notice("host", heir)

"""The witch may look at a centre card, and must then exchange it with a player's."""

from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.prompts import Answer
from wolfmoot.rules.core.words import CENTRE, Place, Seat
from wolfmoot.rules.one_night.role import NightRole
from wolfmoot.rules.one_night.turn import Turn


class CentreGiven(Event, frozen=True, tag="centre_given"):
    place: Place
    seat: Seat


class Witch(NightRole):
    id = "witch"
    extra = True

    def wake(self, turn: Turn) -> None:
        turn.offer("look", CENTRE)

    def chose(self, turn: Turn, answer: Answer) -> None:
        (centre,) = turn.answers[0]
        if answer == (centre,):
            turn.show(centre)
            turn.demand("exchange", turn.unshielded)
        else:
            turn.tell(CentreGiven(centre, int(answer[0])))

    def carry_out(self, turn: Turn, answer: Answer) -> None:
        (centre,) = turn.answers[0]
        if answer == (centre,):
            turn.log_look(centre)
        else:
            turn.swap("centre-given", centre, *answer)

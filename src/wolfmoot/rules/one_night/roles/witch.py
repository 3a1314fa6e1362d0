"""The witch may look at a centre card, and must then exchange it with a player's."""

from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.prompts import Answer
from wolfmoot.rules.core.types import CENTRE, Place, Seat
from wolfmoot.rules.one_night.role import NightRole
from wolfmoot.rules.one_night.waking import Waking


class CentreGiven(Event, frozen=True, tag="centre_given"):
    place: Place
    seat: Seat


class Witch(NightRole):
    id = "witch"
    extra = True

    def wake(self, waking: Waking) -> None:
        waking.offer("look", CENTRE)

    def chose(self, waking: Waking, answer: Answer) -> None:
        (centre,) = waking.answers[0]
        if answer == (centre,):
            waking.show(centre)
            waking.demand("exchange", waking.unshielded)
        else:
            waking.tell(CentreGiven(centre, int(answer[0])))

    def carry_out(self, waking: Waking, answer: Answer) -> None:
        (centre,) = waking.answers[0]
        if answer == (centre,):
            waking.log_look(centre)
        else:
            waking.swap("centre-given", centre, *answer)

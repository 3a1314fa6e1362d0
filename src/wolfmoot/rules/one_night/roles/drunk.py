"""The drunk must exchange his card with a centre card, unseen."""

from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.prompts import Answer
from wolfmoot.rules.core.words import CENTRE, Place
from wolfmoot.rules.one_night.role import NightRole
from wolfmoot.rules.one_night.turn import Turn


class CentreTaken(Event, frozen=True, tag="centre_taken"):
    place: Place


class Drunk(NightRole):
    id = "drunk"
    uses_own_card = True

    def wake(self, turn: Turn) -> None:
        turn.demand("drink", CENTRE)

    def chose(self, turn: Turn, answer: Answer) -> None:
        turn.tell(CentreTaken(answer[0]))

    def carry_out(self, turn: Turn, answer: Answer) -> None:
        turn.swap("centre-taken", turn.seat, *answer)

"""The drunk must exchange his card with a centre card, unseen."""

from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.prompts import Answer
from wolfmoot.rules.core.types import CENTRE, Place
from wolfmoot.rules.one_night.role import NightRole
from wolfmoot.rules.one_night.waking import Waking


class CentreTaken(Event, frozen=True, tag="centre_taken"):
    place: Place


class Drunk(NightRole):
    id = "drunk"
    uses_own_card = True

    def wake(self, waking: Waking) -> None:
        waking.demand("drink", CENTRE)

    def chose(self, waking: Waking, answer: Answer) -> None:
        waking.tell(CentreTaken(answer[0]))

    def carry_out(self, waking: Waking, answer: Answer) -> None:
        waking.swap("centre-taken", waking.seat, *answer)

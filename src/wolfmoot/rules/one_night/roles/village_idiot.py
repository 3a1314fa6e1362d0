"""The village idiot may move the other unshielded players' cards one place round their ring."""

from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.prompts import Answer
from wolfmoot.rules.core.types import Seat
from wolfmoot.rules.one_night.role import NightRole
from wolfmoot.rules.one_night.waking import Waking

UP, DOWN = "up", "down"


class CardsShifted(Event, frozen=True, tag="cards_shifted"):
    seats: tuple[Seat, ...]
    """Each one's card went to the next, and the last one's to the first."""


class VillageIdiot(NightRole):
    id = "village_idiot"
    extra = True

    def wake(self, waking: Waking) -> None:
        waking.offer("shift", (UP, DOWN) if len(waking.targets) > 1 else ())

    def chose(self, waking: Waking, answer: Answer) -> None:
        waking.tell(CardsShifted(_ring(waking, answer)))

    def carry_out(self, waking: Waking, answer: Answer) -> None:
        first, *rest = ring = _ring(waking, answer)
        trips, before = list(zip(ring, (*rest, first), strict=True)), waking.cards
        waking.move("cards-shifted", trips)
        for giver, taker in trips:
            waking.log("card-shifted", giver, taker, roles=[before[giver]])


def _ring(waking: Waking, answer: Answer) -> tuple[Seat, ...]:
    return waking.targets if answer == (UP,) else waking.targets[::-1]

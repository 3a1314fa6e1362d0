"""The village idiot may move the other unshielded players' cards one place round their ring."""

from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.prompts import Answer
from wolfmoot.rules.core.words import Seat
from wolfmoot.rules.one_night.role import NightRole
from wolfmoot.rules.one_night.turn import Turn

UP, DOWN = "up", "down"


class CardsShifted(Event, frozen=True, tag="cards_shifted"):
    seats: tuple[Seat, ...]
    """Each one's card went to the next, and the last one's to the first."""


class VillageIdiot(NightRole):
    id = "village_idiot"
    extra = True

    def wake(self, turn: Turn) -> None:
        turn.offer("shift", (UP, DOWN) if len(turn.targets) > 1 else ())

    def chose(self, turn: Turn, answer: Answer) -> None:
        turn.tell(CardsShifted(_ring(turn, answer)))

    def carry_out(self, turn: Turn, answer: Answer) -> None:
        first, *rest = ring = _ring(turn, answer)
        trips, before = list(zip(ring, (*rest, first), strict=True)), turn.cards
        turn.move("cards-shifted", trips)
        for giver, taker in trips:
            turn.log("card-shifted", giver, taker, roles=[before[giver]])


def _ring(turn: Turn, answer: Answer) -> tuple[Seat, ...]:
    return turn.targets if answer == (UP,) else turn.targets[::-1]

"""The troublemaker may exchange the cards of two other players, unseen."""

from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.prompts import Answer
from wolfmoot.rules.core.words import Seat
from wolfmoot.rules.one_night.role import NightRole
from wolfmoot.rules.one_night.turn import Turn


class CardsSwapped(Event, frozen=True, tag="cards_swapped"):
    seats: tuple[Seat, ...]


class Troublemaker(NightRole):
    id = "troublemaker"

    def wake(self, turn: Turn) -> None:
        targets = turn.targets if len(turn.targets) > 1 else ()
        turn.offer("swap", targets, paired=targets)

    def chose(self, turn: Turn, answer: Answer) -> None:
        turn.tell(CardsSwapped(tuple(map(int, answer))))

    def carry_out(self, turn: Turn, answer: Answer) -> None:
        turn.swap("cards-swapped", *answer)

"""The troublemaker may exchange the cards of two other players, unseen."""

from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.prompts import Answer
from wolfmoot.rules.core.types import Seat
from wolfmoot.rules.one_night.role import NightRole
from wolfmoot.rules.one_night.waking import Waking


class CardsSwapped(Event, frozen=True, tag="cards_swapped"):
    seats: tuple[Seat, ...]


class Troublemaker(NightRole):
    id = "troublemaker"

    def wake(self, waking: Waking) -> None:
        targets = waking.targets if len(waking.targets) > 1 else ()
        waking.offer("swap", targets, paired=targets)

    def chose(self, waking: Waking, answer: Answer) -> None:
        waking.tell(CardsSwapped(tuple(map(int, answer))))

    def carry_out(self, waking: Waking, answer: Answer) -> None:
        waking.swap("cards-swapped", *answer)

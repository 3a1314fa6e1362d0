"""The robber may exchange cards with another player, and sees what he took."""

from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.prompts import Answer
from wolfmoot.rules.core.types import Place, RoleId, Seat
from wolfmoot.rules.one_night.role import NightRole
from wolfmoot.rules.one_night.waking import Waking


class CardRobbed(Event, frozen=True, tag="card_robbed"):
    seat: Seat
    role: RoleId

    def shows(self, seat: Seat) -> tuple[tuple[Place, str], ...]:
        return ((str(seat), self.role),)


class Robber(NightRole):
    id = "robber"
    uses_own_card = True

    def wake(self, waking: Waking) -> None:
        waking.offer("rob", waking.targets)

    def chose(self, waking: Waking, answer: Answer) -> None:
        waking.tell(CardRobbed(int(answer[0]), waking.cards[answer[0]]))

    def carry_out(self, waking: Waking, answer: Answer) -> None:
        waking.swap("card-robbed", waking.seat, *answer)

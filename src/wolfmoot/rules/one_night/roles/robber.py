"""The robber may exchange cards with another player, and sees what he took."""

from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.prompts import Answer
from wolfmoot.rules.core.words import Place, RoleId, Seat
from wolfmoot.rules.one_night.role import NightRole
from wolfmoot.rules.one_night.turn import Turn


class CardRobbed(Event, frozen=True, tag="card_robbed"):
    seat: Seat
    role: RoleId

    def shows(self, seat: Seat) -> tuple[tuple[Place, str], ...]:
        return ((str(seat), self.role),)


class Robber(NightRole):
    id = "robber"
    uses_own_card = True

    def wake(self, turn: Turn) -> None:
        turn.offer("rob", turn.targets)

    def chose(self, turn: Turn, answer: Answer) -> None:
        turn.tell(CardRobbed(int(answer[0]), turn.cards[answer[0]]))

    def carry_out(self, turn: Turn, answer: Answer) -> None:
        turn.swap("card-robbed", turn.seat, *answer)

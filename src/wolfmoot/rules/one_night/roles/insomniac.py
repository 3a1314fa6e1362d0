"""The insomniac looks at the card she holds once all the cards have moved."""

from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.words import Place, RoleId, Seat
from wolfmoot.rules.one_night.role import NightRole
from wolfmoot.rules.one_night.turn import Turn


class OwnCardSeen(Event, frozen=True, tag="own_card_seen"):
    role: RoleId

    def shows(self, seat: Seat) -> tuple[tuple[Place, str], ...]:
        return ((str(seat), self.role),)


class Insomniac(NightRole):
    id = "insomniac"
    waits = True
    uses_own_card = True

    def resolve(self, turn: Turn) -> None:
        face = turn.cards[turn.seat]
        turn.tell(OwnCardSeen(face))
        turn.log("own-card-looked", roles=[face])

"""The insomniac looks at the card she holds once all the cards have moved."""

from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.types import Place, RoleId, Seat
from wolfmoot.rules.one_night.role import NightRole
from wolfmoot.rules.one_night.waking import Waking


class OwnCardSeen(Event, frozen=True, tag="own_card_seen"):
    role: RoleId

    def shows(self, seat: Seat) -> tuple[tuple[Place, str], ...]:
        return ((str(seat), self.role),)


class Insomniac(NightRole):
    id = "insomniac"
    waits = True
    uses_own_card = True

    def resolve(self, waking: Waking) -> None:
        face = waking.cards[waking.seat]
        waking.tell(OwnCardSeen(face))
        waking.log("own-card-looked", roles=[face])

"""The werewolves learn of each other. One who is alone may look at a centre card."""

from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.types import CENTRE, Place, Seat
from wolfmoot.rules.one_night.role import WOLVES, Onlooker
from wolfmoot.rules.one_night.waking import Waking


class WolvesSeen(Event, frozen=True, tag="wolves_seen"):
    seats: tuple[Seat, ...]
    """The other wolves, of whatever kind. Empty for a lone wolf."""

    def shows(self, seat: Seat) -> tuple[tuple[Place, str], ...]:
        return tuple((str(wolf), Werewolf.id) for wolf in self.seats)


def pack(waking: Waking) -> tuple[Seat, ...]:
    """The other players who are wolves tonight."""
    return tuple(seat for seat, role in waking.others.items() if role.wolf)


class Werewolf(Onlooker):
    id = "werewolf"
    team = WOLVES
    most = 2
    wolf = True
    waits = True

    def wake(self, waking: Waking) -> None:
        wolves = pack(waking)
        waking.tell(WolvesSeen(wolves))
        if not wolves:
            waking.offer("peek", CENTRE)

    def resolve(self, waking: Waking) -> None:
        wolves = pack(waking)
        waking.log("wolf-met" if wolves else "wolf-alone", *wolves)

"""The werewolves learn of each other. One who is alone may look at a centre card."""

from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.words import CENTRE, Place, Seat
from wolfmoot.rules.one_night.role import WOLVES, Onlooker
from wolfmoot.rules.one_night.turn import Turn


class WolvesSeen(Event, frozen=True, tag="wolves_seen"):
    seats: tuple[Seat, ...]
    """The other wolves, of whatever kind. Empty for a lone wolf."""

    def shows(self, seat: Seat) -> tuple[tuple[Place, str], ...]:
        return tuple((str(wolf), Werewolf.id) for wolf in self.seats)


def pack(turn: Turn) -> tuple[Seat, ...]:
    """The other players who are wolves tonight."""
    return tuple(seat for seat, role in turn.others.items() if role.wolf)


class Werewolf(Onlooker):
    id = "werewolf"
    team = WOLVES
    most = 2
    wolf = True
    waits = True

    def wake(self, turn: Turn) -> None:
        wolves = pack(turn)
        turn.tell(WolvesSeen(wolves))
        if not wolves:
            turn.offer("peek", CENTRE)

    def resolve(self, turn: Turn) -> None:
        wolves = pack(turn)
        turn.log("wolf-met" if wolves else "wolf-alone", *wolves)

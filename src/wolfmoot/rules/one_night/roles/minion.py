"""The minion learns who the wolves are, and they do not learn of him."""

from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.words import Place, Seat
from wolfmoot.rules.one_night.role import WOLVES, NightRole
from wolfmoot.rules.one_night.roles.werewolf import pack
from wolfmoot.rules.one_night.turn import Turn


class MastersSeen(Event, frozen=True, tag="masters_seen"):
    seats: tuple[Seat, ...]
    """The wolves, of whatever kind."""

    def shows(self, seat: Seat) -> tuple[tuple[Place, str], ...]:
        return tuple((str(wolf), "werewolf") for wolf in self.seats)


class Minion(NightRole):
    id = "minion"
    team = WOLVES
    waits = True

    def wake(self, turn: Turn) -> None:
        turn.tell(MastersSeen(pack(turn)))

    def resolve(self, turn: Turn) -> None:
        wolves = pack(turn)
        turn.log("minion-met" if wolves else "minion-alone", *wolves)

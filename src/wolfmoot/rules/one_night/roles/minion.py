"""The minion learns who the wolves are, and they do not learn of him."""

from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.types import Place, Seat
from wolfmoot.rules.one_night.role import WOLVES, NightRole
from wolfmoot.rules.one_night.roles.werewolf import pack
from wolfmoot.rules.one_night.waking import Waking


class MastersSeen(Event, frozen=True, tag="masters_seen"):
    seats: tuple[Seat, ...]
    """The wolves, of whatever kind."""

    def shows(self, seat: Seat) -> tuple[tuple[Place, str], ...]:
        return tuple((str(wolf), "werewolf") for wolf in self.seats)


class Minion(NightRole):
    id = "minion"
    team = WOLVES
    waits = True

    def wake(self, waking: Waking) -> None:
        waking.tell(MastersSeen(pack(waking)))

    def resolve(self, waking: Waking) -> None:
        wolves = pack(waking)
        waking.log("minion-met" if wolves else "minion-alone", *wolves)

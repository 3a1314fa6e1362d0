"""The masons learn of each other."""

from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.types import Place, Seat
from wolfmoot.rules.one_night.role import NightRole
from wolfmoot.rules.one_night.waking import Waking


class MasonsSeen(Event, frozen=True, tag="masons_seen"):
    seats: tuple[Seat, ...]

    def shows(self, seat: Seat) -> tuple[tuple[Place, str], ...]:
        return tuple((str(mason), Mason.id) for mason in self.seats)


class Mason(NightRole):
    id = "mason"
    most = 2
    waits = True

    def wake(self, waking: Waking) -> None:
        waking.tell(MasonsSeen(self._lodge(waking)))

    def resolve(self, waking: Waking) -> None:
        masons = self._lodge(waking)
        waking.log("mason-met" if masons else "mason-alone", *masons)

    def _lodge(self, waking: Waking) -> tuple[Seat, ...]:
        return tuple(seat for seat, role in waking.others.items() if role is self)

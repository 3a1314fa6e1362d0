"""The masons learn of each other."""

from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.words import Place, Seat
from wolfmoot.rules.one_night.role import NightRole
from wolfmoot.rules.one_night.turn import Turn


class MasonsSeen(Event, frozen=True, tag="masons_seen"):
    seats: tuple[Seat, ...]

    def shows(self, seat: Seat) -> tuple[tuple[Place, str], ...]:
        return tuple((str(mason), Mason.id) for mason in self.seats)


class Mason(NightRole):
    id = "mason"
    most = 2
    waits = True

    def wake(self, turn: Turn) -> None:
        turn.tell(MasonsSeen(self._lodge(turn)))

    def resolve(self, turn: Turn) -> None:
        masons = self._lodge(turn)
        turn.log("mason-met" if masons else "mason-alone", *masons)

    def _lodge(self, turn: Turn) -> tuple[Seat, ...]:
        return tuple(seat for seat, role in turn.others.items() if role is self)

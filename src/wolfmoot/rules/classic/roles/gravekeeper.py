"""The gravekeeper is told each night whether the player exiled that day was a wolf."""

from wolfmoot.rules.classic.causes import EXILE, Cause
from wolfmoot.rules.classic.notes import ClassicPlay
from wolfmoot.rules.classic.role import ClassicRole, Wave, role_of
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.state import Mark
from wolfmoot.rules.core.types import Place, Seat


class GraveRead(Event, frozen=True, tag="grave_read"):
    night: int
    target: Seat
    wolf: bool

    def shows(self, seat: Seat) -> tuple[tuple[Place, str], ...]:
        return ((str(self.target), "wolf" if self.wolf else "good"),)


class Grave(Mark, frozen=True, tag="grave"):
    pass


class Gravekeeper(ClassicRole):
    id = "gravekeeper"
    side = "god"
    wakes = Wave.WITH_PACK
    first_night = 2
    learns = (GraveRead,)
    extra = True

    def witnesses(self, play: ClassicPlay, seat: Seat, dead: Seat, cause: Cause) -> None:
        if cause == EXILE:
            play.mark(Grave(dead, seat, until=play.state.day + 1))

    def informs(self, play: ClassicPlay, seat: Seat) -> None:
        for exiled in play.holders(Grave, seat):
            wolf = role_of(play, exiled).side == "wolf"
            play.confide(seat, GraveRead(play.state.day, exiled, wolf))
            play.log("grave-wolf" if wolf else "grave-good", seat, exiled)

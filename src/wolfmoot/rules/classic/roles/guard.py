"""The guard protects one player each night, never the same one twice running."""

from wolfmoot.rules.classic.notes import ClassicPlay, deeds, rescue
from wolfmoot.rules.classic.role import ClassicRole, Wave
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.settings import NIGHT_TIME
from wolfmoot.rules.core.types import PASS, Seat, seat_at


class Guarded(Event, frozen=True, tag="guarded"):
    night: int
    target: Seat


class Guard(ClassicRole):
    id = "guard"
    side = "god"
    wakes = Wave.AT_NIGHTFALL
    extra = True

    def wake(self, play: ClassicPlay, seat: Seat) -> None:
        last_night = play.state.day - 1
        barred = [int(deed.places[1]) for deed in deeds(play, "guard") if deed.day == last_night]
        wards = [other for other in play.state.alive if other not in barred]
        play.ask("protect", [seat], [*wards, PASS], where="private", time=NIGHT_TIME, about=barred)

    def chose(self, play: ClassicPlay, seat: Seat, choice: str) -> None:
        if target := seat_at(choice):
            rescue(play, target)
            play.confide(seat, Guarded(play.state.day, target))
            play.log("guard", seat, target)
        else:
            play.log("guard-nobody", seat)

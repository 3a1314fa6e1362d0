"""The seer learns each night whether one other player is a wolf."""

from wolfmoot.rules.classic.notes import ClassicPlay
from wolfmoot.rules.classic.role import ClassicRole, Wave, role_of
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.settings import NIGHT_TIME
from wolfmoot.rules.core.types import PASS, Place, Seat, seat_at


class Checked(Event, frozen=True, tag="checked"):
    night: int
    target: Seat
    wolf: bool

    def shows(self, seat: Seat) -> tuple[tuple[Place, str], ...]:
        return ((str(self.target), "wolf" if self.wolf else "good"),)


class Seer(ClassicRole):
    id = "seer"
    side = "god"
    wakes = Wave.AT_NIGHTFALL

    def wake(self, play: ClassicPlay, seat: Seat) -> None:
        play.ask("check", [seat], [*play.others(seat), PASS], where="private", time=NIGHT_TIME)

    def chose(self, play: ClassicPlay, seat: Seat, choice: str) -> None:
        if target := seat_at(choice):
            wolf = role_of(play, target).side == "wolf"
            play.confide(seat, Checked(play.state.day, target, wolf))
            play.log("check-wolf" if wolf else "check-good", seat, target)
        else:
            play.log("check-nobody", seat)

"""The parting shot, which the wolf king and the hunter share."""

from wolfmoot.rules.classic.notes import ClassicPlay, doom
from wolfmoot.rules.classic.role import ClassicRole
from wolfmoot.rules.classic.roles.witch import POISON
from wolfmoot.rules.classic.settings import SHOT_TIME
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.types import PASS, Seat, seat_at


class Disarmed(Event, frozen=True, tag="disarmed"):
    """Told in private to a poisoned shooter, who would otherwise wait for a button."""


class Shooter(ClassicRole):
    shoots = True

    def dying(self, play: ClassicPlay, seat: Seat, cause: str) -> None:
        if cause == POISON:
            play.confide(seat, Disarmed())
        else:
            play.ask("shoot", [seat], [*play.state.alive, PASS], where="private", time=SHOT_TIME)

    def chose(self, play: ClassicPlay, seat: Seat, choice: str) -> None:
        if target := seat_at(choice):
            doom(play, target, "shot")
        else:
            play.log("hold-fire", seat, roles=[self.id])

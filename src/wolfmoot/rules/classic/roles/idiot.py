"""The idiot is shown instead of exiled, and from then on has no part in any vote."""

from wolfmoot.rules.classic.notes import ClassicPlay, show
from wolfmoot.rules.classic.role import ClassicRole
from wolfmoot.rules.classic.sheriff import Succession
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.scene import Scene
from wolfmoot.rules.core.types import Seat
from wolfmoot.structs import replace


class Pardoned(Event, frozen=True, tag="pardoned"):
    seat: Seat

    def mark(self, scene: Scene) -> None:
        scene.revealed[self.seat] = Idiot.id
        scene.badges["voteless"] = (self.seat,)


class Idiot(ClassicRole):
    id = "idiot"
    side = "god"
    tells = (Pardoned,)
    extra = True

    def survives_exile(self, play: ClassicPlay, seat: Seat) -> bool:
        show(play, seat)
        play.notes = replace(play.notes, voteless=(*play.notes.voteless, seat))
        play.announce(Pardoned(seat))
        play.push(Succession(seat))
        return True

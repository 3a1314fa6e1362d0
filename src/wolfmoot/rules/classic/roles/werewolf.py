"""The werewolf kills with the pack and, where the table allows it, may self-destruct."""

from wolfmoot.rules.classic.death import die
from wolfmoot.rules.classic.notes import ClassicPlay, doom, show
from wolfmoot.rules.classic.role import WOLVES, ClassicRole, Wave
from wolfmoot.rules.classic.settings import SELF_DESTRUCT
from wolfmoot.rules.classic.speeches import end_day
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.scene import Scene
from wolfmoot.rules.core.types import RoleId, Seat, seat_at


class Exploded(Event, frozen=True, tag="exploded"):
    seat: Seat
    role: RoleId
    target: Seat | None
    """Whoever is taken along, by a wolf who can do that."""

    def mark(self, scene: Scene) -> None:
        scene.revealed[self.seat] = self.role


class Wolf(ClassicRole):
    """What all of the pack have in common."""

    team = WOLVES
    side = "wolf"
    wakes = Wave.AT_NIGHTFALL

    def offer(self, play: ClassicPlay, seat: Seat) -> None:
        if play[SELF_DESTRUCT]:
            play.ask("explode", [seat], ["yes"], where="private", time=None, confirm=["yes"])

    def offer_taken(self, play: ClassicPlay, seat: Seat, choice: str) -> None:
        target = seat_at(choice)
        show(play, seat)
        play.announce(Exploded(seat, self.id, target))
        doom(play, seat, "self-destruct")
        if target:
            doom(play, target, "taken")
        end_day(play)
        die(play, no_shot=seat)


class Werewolf(Wolf):
    id = "werewolf"
    most = 5

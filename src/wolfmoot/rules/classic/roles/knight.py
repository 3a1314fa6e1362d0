"""The knight may duel once a game, during the speeches."""

from wolfmoot.rules.classic.causes import Cause
from wolfmoot.rules.classic.death import die
from wolfmoot.rules.classic.notes import ClassicPlay, doom, show
from wolfmoot.rules.classic.role import Choice, ClassicRole, Occasion, role_of
from wolfmoot.rules.classic.speeches import end_day
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.scene import Scene
from wolfmoot.rules.core.types import Seat

DUEL = Cause("duel")


class Duelled(Event, frozen=True, tag="duelled"):
    seat: Seat
    target: Seat
    won: bool
    """Whether the target was a wolf, and so dies. Otherwise the knight does."""

    def mark(self, scene: Scene) -> None:
        scene.revealed[self.seat] = Knight.id


class Knight(ClassicRole):
    id = "knight"
    side = "god"
    asks = ("duel",)
    tells = (Duelled,)

    def offer(self, play: ClassicPlay, seat: Seat, occasion: Occasion) -> None:
        # Only his duel shows a living knight.
        if occasion == "day" and seat not in play.notes.shown:
            others = play.others(seat)
            play.ask("duel", [seat], others, where="private", time=None, confirm=others)

    def offer_taken(self, play: ClassicPlay, choice: Choice) -> None:
        seat, (target,) = choice.seat, choice.targets
        won = role_of(play, target).side == "wolf"
        show(play, seat)
        play.announce(Duelled(seat, target, won))
        doom(play, target if won else seat, DUEL)
        if won:
            end_day(play)
        die(play)

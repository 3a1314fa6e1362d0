"""The knight may duel once a game, during the speeches."""

from wolfmoot.rules.classic.death import die
from wolfmoot.rules.classic.notes import ClassicPlay, doom, show
from wolfmoot.rules.classic.role import ClassicRole, role_of
from wolfmoot.rules.classic.speeches import end_day
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.scene import Scene
from wolfmoot.rules.core.types import Seat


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

    def offer(self, play: ClassicPlay, seat: Seat) -> None:
        # Only his duel shows a living knight.
        if seat not in play.notes.shown:
            others = play.others(seat)
            play.ask("duel", [seat], others, where="private", time=None, confirm=others)

    def offer_taken(self, play: ClassicPlay, seat: Seat, choice: str) -> None:
        target = int(choice)
        won = role_of(play, target).side == "wolf"
        show(play, seat)
        play.announce(Duelled(seat, target, won))
        doom(play, target if won else seat, "duel")
        if won:
            end_day(play)
        die(play)

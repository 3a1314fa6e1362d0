"""Dawn: announces the night's deaths and carries them out."""

from wolfmoot.rules.classic.death import die
from wolfmoot.rules.classic.notes import ClassicPlay, ClassicStep, doomed
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.scene import Scene
from wolfmoot.rules.core.types import Seat


class Dawned(Event, frozen=True, tag="dawned"):
    day: int
    dead: tuple[Seat, ...]

    def mark(self, scene: Scene) -> None:
        scene.dark, scene.phase = False, "dawn"


class Dawn(ClassicStep, frozen=True, tag="classic_dawn"):
    def begin(self, play: ClassicPlay) -> None:
        day, dead = play.state.day, doomed(play)
        play.announce(Dawned(day, dead))
        if dead:
            die(play, last_words=day == 1)

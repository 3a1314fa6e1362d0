"""Dawn: announces the night's deaths and carries them out."""

from wolfmoot.rules.classic.death import bury, die
from wolfmoot.rules.classic.notes import ClassicPlay, ClassicStep, doom, doomed
from wolfmoot.rules.classic.role import roles_at
from wolfmoot.rules.classic.victory import verdicts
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
        dead = _doom_victims(play)
        play.announce(Dawned(play.state.day, dead))
        if dead:
            die(play, at_dawn=True)
        for seat, role in roles_at(play, play.state.alive):
            if not play.state.ending:
                role.dawned(play, seat)


def decided_overnight(play: ClassicPlay) -> bool:
    """Whether the deaths that dawn has yet to tell will end the game."""
    trial = ClassicPlay(play.state, play.now)
    bury(trial, _doom_victims(trial))
    return bool(verdicts(trial))


def _doom_victims(play: ClassicPlay) -> tuple[Seat, ...]:
    for seat, cause in play.notes.overnight.items():
        doom(play, seat, cause)
    return doomed(play)

"""The blood moon's self-destruct seals the gods for a night. As the last wolf he outlives exile."""

from collections.abc import Iterator

from wolfmoot.rules.classic.causes import Cause
from wolfmoot.rules.classic.death import die
from wolfmoot.rules.classic.intents import Block, Intent, NightHarm
from wolfmoot.rules.classic.notes import ClassicPlay, doom, show
from wolfmoot.rules.classic.role import Choice, roles_at
from wolfmoot.rules.classic.roles.werewolf import Wolf
from wolfmoot.rules.classic.victory import living
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.scene import Scene
from wolfmoot.rules.core.state import Mark
from wolfmoot.rules.core.types import Seat


class Sealed(Event, frozen=True, tag="sealed"):
    """Told to each living god, on the night after his self-destruct."""

    night: int


class Reprieved(Event, frozen=True, tag="reprieved"):
    """He has been exiled as the last wolf, and lives until dawn."""

    seat: Seat

    def mark(self, scene: Scene) -> None:
        scene.revealed[self.seat] = BloodMoon.id


class ReprieveEnded(Event, frozen=True, tag="reprieve_ended"):
    seat: Seat


class Seal(Mark, frozen=True, tag="seal"):
    pass


class Reprieve(Mark, frozen=True, tag="reprieve"):
    pass


class BloodMoon(Wolf):
    id = "blood_moon"
    self_destructs = "always"
    seals = True
    tells = (Reprieved,)
    extra = True

    def offer_taken(self, play: ClassicPlay, choice: Choice) -> None:
        play.mark(Seal(choice.seat, choice.seat, until=play.state.day + 1))
        super().offer_taken(play, choice)

    def dusk(self, play: ClassicPlay, seat: Seat) -> Iterator[Intent]:
        if not play.marks(Seal, seat):
            return
        play.log("seal", seat)
        for other, role in roles_at(play, play.state.alive):
            if role.side == "god":
                play.confide(other, Sealed(play.state.day))
                yield Block(source=seat, target=other)

    def survives_exile(self, play: ClassicPlay, seat: Seat) -> bool:
        if last := living(play)["wolf"] == 1:
            show(play, seat)
            play.mark(Reprieve(seat, seat))
            play.announce(Reprieved(seat))
        return last

    def survives(self, play: ClassicPlay, seat: Seat, harm: NightHarm | None) -> bool:
        return bool(play.marks(Reprieve, seat))

    def dawned(self, play: ClassicPlay, seat: Seat) -> None:
        if play.marks(Reprieve, seat):
            play.announce(ReprieveEnded(seat))
            doom(play, seat, Cause("reprieve", shot=False))
            die(play)

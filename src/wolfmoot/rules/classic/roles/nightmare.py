"""The nightmare frightens a player before anyone else acts, and so takes their night from them."""

from collections.abc import Iterator

from wolfmoot.rules.classic.intents import Block, Intent
from wolfmoot.rules.classic.notes import ClassicPlay
from wolfmoot.rules.classic.pack import AttackBarred
from wolfmoot.rules.classic.role import Choice, Wave
from wolfmoot.rules.classic.roles.asking import bar_tomorrow, may_pick, record_pick
from wolfmoot.rules.classic.roles.werewolf import Wolf
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.state import Mark
from wolfmoot.rules.core.types import Seat


class Haunted(Event, frozen=True, tag="haunted"):
    """Told to the nightmare: whom he has frightened."""

    night: int
    target: Seat


class Frightened(Event, frozen=True, tag="frightened"):
    night: int


class Fright(Mark, frozen=True, tag="fright"):
    pass


class Nightmare(Wolf):
    id = "nightmare"
    wakes = Wave.BEFORE_PACK
    delays_pack = True
    asks = ("frighten",)
    tells = (Frightened, AttackBarred)
    extra = True

    def wake(self, play: ClassicPlay, seat: Seat) -> None:
        may_pick(play, "frighten", seat)

    def chose(self, play: ClassicPlay, choice: Choice) -> Iterator[Intent]:
        seat, night = choice.seat, play.state.day
        if target := record_pick(play, choice, "frighten", Haunted):
            bar_tomorrow(play, seat, target)
            play.mark(Fright(target, seat, until=night))
            yield Block(source=seat, target=target, disarms=True)

    def informs(self, play: ClassicPlay, seat: Seat) -> None:
        for target in play.holders(Fright, seat):
            play.confide(target, Frightened(play.state.day))

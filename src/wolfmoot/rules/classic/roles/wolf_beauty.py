"""The wolf beauty charms a player, who dies when she does, unless she falls in a duel."""

from collections.abc import Iterable, Iterator

from wolfmoot.rules.classic.causes import Cause
from wolfmoot.rules.classic.intents import Intent, Touch
from wolfmoot.rules.classic.notes import ClassicPlay
from wolfmoot.rules.classic.role import Choice
from wolfmoot.rules.classic.roles.asking import may_pick, record_pick
from wolfmoot.rules.classic.roles.knight import DUEL
from wolfmoot.rules.classic.roles.werewolf import Wolf
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.state import Mark
from wolfmoot.rules.core.types import Seat

CHARM = Cause("charm", shot=False)


class Charmed(Event, frozen=True, tag="charmed"):
    night: int
    target: Seat


class Charm(Mark, frozen=True, tag="charm"):
    pass


class WolfBeauty(Wolf):
    id = "wolf_beauty"
    attackable = False
    self_destructs = "never"
    asks = ("charm",)
    extra = True

    def wake(self, play: ClassicPlay, seat: Seat) -> None:
        may_pick(play, "charm", seat)

    def chose(self, play: ClassicPlay, choice: Choice) -> Iterator[Intent]:
        seat = choice.seat
        play.unmark(*play.marks(Charm, seat))
        if target := record_pick(play, choice, "charm", Charmed):
            yield Touch(source=seat, target=target)

    def touches(self, play: ClassicPlay, touch: Touch) -> Iterable[Intent]:
        play.mark(Charm(touch.lands_on, touch.source))
        return ()

    def brings(self, play: ClassicPlay, seat: Seat, dying: Seat, cause: Cause) -> dict[Seat, Cause]:
        holds = dying == seat and cause != DUEL
        return dict.fromkeys(play.holders(Charm, seat), CHARM) if holds else {}

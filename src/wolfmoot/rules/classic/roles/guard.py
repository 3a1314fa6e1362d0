"""The guard protects one player each night, never the same one twice running."""

from collections.abc import Iterator

from wolfmoot.rules.classic.intents import Intent, Protect
from wolfmoot.rules.classic.notes import ClassicPlay
from wolfmoot.rules.classic.role import Choice, ClassicRole, Wave
from wolfmoot.rules.classic.roles.asking import bar_tomorrow, may_pick, record_pick
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.types import Seat


class Guarded(Event, frozen=True, tag="guarded"):
    night: int
    target: Seat


class Guard(ClassicRole):
    id = "guard"
    side = "god"
    wakes = Wave.WITH_PACK
    asks = ("protect",)
    extra = True

    def wake(self, play: ClassicPlay, seat: Seat) -> None:
        may_pick(play, "protect", seat, among=play.state.alive)

    def chose(self, play: ClassicPlay, choice: Choice) -> Iterator[Intent]:
        seat = choice.seat
        if target := record_pick(play, choice, "guard", Guarded):
            bar_tomorrow(play, seat, target)
            yield Protect(source=seat, target=target)

"""The crow curses a player each night: one more vote counts against them the next day."""

from collections.abc import Iterable, Iterator

from wolfmoot.rules.classic.intents import Intent, Touch
from wolfmoot.rules.classic.notes import ClassicPlay
from wolfmoot.rules.classic.role import Choice, ClassicRole, Wave
from wolfmoot.rules.classic.roles.asking import bar_tomorrow, may_pick, record_pick
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.state import Mark
from wolfmoot.rules.core.types import Seat


class Cursed(Event, frozen=True, tag="cursed"):
    night: int
    target: Seat


class Curse(Mark, frozen=True, tag="curse"):
    pass


class Crow(ClassicRole):
    id = "crow"
    side = "god"
    wakes = Wave.WITH_PACK
    asks = ("curse",)
    extra = True

    def wake(self, play: ClassicPlay, seat: Seat) -> None:
        may_pick(play, "curse", seat)

    def chose(self, play: ClassicPlay, choice: Choice) -> Iterator[Intent]:
        seat = choice.seat
        if target := record_pick(play, choice, "curse", Cursed):
            bar_tomorrow(play, seat, target)
            yield Touch(source=seat, target=target)

    def touches(self, play: ClassicPlay, touch: Touch) -> Iterable[Intent]:
        play.mark(Curse(touch.lands_on, touch.source, until=play.state.day))
        return ()

    def votes_against(self, play: ClassicPlay, seat: Seat) -> Iterable[Seat]:
        return play.holders(Curse, seat)

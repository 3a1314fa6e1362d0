"""The dreamweaver's dreamer takes no night harm, but dies of a second dream, or with him."""

from collections.abc import Iterator

from wolfmoot.rules.classic.causes import Cause
from wolfmoot.rules.classic.intents import NIGHT_HARM, Harm, Intent, Protect, Touch
from wolfmoot.rules.classic.notes import ClassicPlay
from wolfmoot.rules.classic.role import Choice, ClassicRole, Wave
from wolfmoot.rules.classic.roles.asking import must_pick
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.state import Mark
from wolfmoot.rules.core.types import Seat

DREAM = Cause("dream", shot=False)


class Dreamed(Event, frozen=True, tag="dreamed"):
    night: int
    target: Seat


class Dream(Mark, frozen=True, tag="dream"):
    """On the true dreamer, for that night and the next."""


class DreamPick(Mark, frozen=True, tag="dream_pick"):
    """On the seat that he picked, which is all that he may be reminded of."""


class Dreamweaver(ClassicRole):
    id = "dreamweaver"
    side = "god"
    wakes = Wave.WITH_PACK
    asks = ("dream",)
    extra = True

    def wake(self, play: ClassicPlay, seat: Seat) -> None:
        last = [other for other in play.holders(DreamPick, seat) if other in play.state.alive]
        must_pick(play, "dream", seat, about=last)

    def chose(self, play: ClassicPlay, choice: Choice) -> Iterator[Intent]:
        seat, (target,), night = choice.seat, choice.targets, play.state.day
        play.mark(DreamPick(target, seat, until=night + 1))
        play.confide(seat, Dreamed(night, target))
        play.log("dream", seat, target)
        yield Touch(source=seat, target=target)

    def touches(self, play: ClassicPlay, touch: Touch) -> Iterator[Intent]:
        seat, dreamer = touch.source, touch.lands_on
        if dreamer in play.holders(Dream, seat):
            yield Harm(DREAM, source=seat, target=dreamer)
        play.mark(Dream(dreamer, seat, until=play.state.day + 1))
        yield Protect(source=seat, target=dreamer, stops=NIGHT_HARM, clashes=False)

    def brings(self, play: ClassicPlay, seat: Seat, dying: Seat, cause: Cause) -> dict[Seat, Cause]:
        if dying != seat or not play.state.dark:
            return {}
        return {m.holder: DREAM for m in play.marks(Dream, seat) if m.until != play.state.day}

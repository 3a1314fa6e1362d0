"""The demon hunter may hunt from the second night: a wolf dies, and otherwise he does."""

from collections.abc import Iterator

from wolfmoot.rules.classic.causes import Cause
from wolfmoot.rules.classic.intents import Harm, Intent, NightHarm, Touch
from wolfmoot.rules.classic.notes import ClassicPlay
from wolfmoot.rules.classic.role import Choice, ClassicRole, Wave, role_of
from wolfmoot.rules.classic.roles.asking import record_pick
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.settings import NIGHT_TIME
from wolfmoot.rules.core.types import PASS, Seat

HUNT, FAILED_HUNT = Cause("hunt"), Cause("failed-hunt")


class Hunted(Event, frozen=True, tag="hunted"):
    night: int
    target: Seat


class DemonHunter(ClassicRole):
    id = "demon_hunter"
    side = "god"
    wakes = Wave.WITH_PACK
    first_night = 2
    asks = ("hunt",)
    extra = True

    def wake(self, play: ClassicPlay, seat: Seat) -> None:
        prey = play.others(seat)
        play.ask("hunt", [seat], [*prey, PASS], where="private", time=NIGHT_TIME, confirm=prey)

    def chose(self, play: ClassicPlay, choice: Choice) -> Iterator[Intent]:
        seat = choice.seat
        if target := record_pick(play, choice, "hunt", Hunted):
            yield Touch(source=seat, target=target)

    def touches(self, play: ClassicPlay, touch: Touch) -> Iterator[Intent]:
        if role_of(play, touch.lands_on).side == "wolf":
            yield Harm(HUNT, "hunt", source=touch.source, target=touch.lands_on)
        else:
            yield Harm(FAILED_HUNT, "hunt", source=touch.source, target=touch.source)

    def survives(self, play: ClassicPlay, seat: Seat, harm: NightHarm | None) -> bool:
        return harm == "poison"

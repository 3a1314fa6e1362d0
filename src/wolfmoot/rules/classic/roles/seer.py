"""The seer learns each night whether one other player is a wolf."""

from collections.abc import Iterator

from wolfmoot.rules.classic.intents import Intent, Look
from wolfmoot.rules.classic.notes import ClassicPlay
from wolfmoot.rules.classic.role import Choice, ClassicRole, Wave, role_of
from wolfmoot.rules.classic.roles.asking import may_pick
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.types import Place, Seat


class Checked(Event, frozen=True, tag="checked"):
    night: int
    target: Seat
    wolf: bool

    def shows(self, seat: Seat) -> tuple[tuple[Place, str], ...]:
        return ((str(self.target), "wolf" if self.wolf else "good"),)


class Seer(ClassicRole):
    id = "seer"
    side = "god"
    wakes = Wave.WITH_PACK
    asks = ("check",)
    learns = (Checked,)

    def wake(self, play: ClassicPlay, seat: Seat) -> None:
        may_pick(play, "check", seat)

    def chose(self, play: ClassicPlay, choice: Choice) -> Iterator[Intent]:
        if choice.target:
            yield Look(source=choice.seat, target=choice.target)
        else:
            play.log("check-nobody", choice.seat)

    def sees(self, play: ClassicPlay, look: Look) -> None:
        wolf = role_of(play, look.lands_on).seen_as_wolf
        play.confide(look.source, Checked(play.state.day, look.target, wolf))
        play.log("check-wolf" if wolf else "check-good", look.source, look.target)

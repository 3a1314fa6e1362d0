"""The psychic learns one other player's exact role each night."""

from collections.abc import Iterator

from wolfmoot.rules.classic.intents import Intent, Look
from wolfmoot.rules.classic.notes import ClassicPlay
from wolfmoot.rules.classic.role import Choice, ClassicRole, Wave, role_of
from wolfmoot.rules.classic.roles.asking import may_pick
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.types import Place, RoleId, Seat


class Inspected(Event, frozen=True, tag="inspected"):
    night: int
    target: Seat
    role: RoleId

    def shows(self, seat: Seat) -> tuple[tuple[Place, str], ...]:
        return ((str(self.target), self.role),)


class Inspector(ClassicRole):
    """The look that the psychic and the gargoyle share."""

    asks = ("inspect",)
    learns = (Inspected,)
    extra = True

    def wake(self, play: ClassicPlay, seat: Seat) -> None:
        may_pick(play, "inspect", seat)

    def chose(self, play: ClassicPlay, choice: Choice) -> Iterator[Intent]:
        if choice.target:
            yield Look(source=choice.seat, target=choice.target)
        else:
            play.log("inspect-nobody", choice.seat)

    def sees(self, play: ClassicPlay, look: Look) -> None:
        seen = role_of(play, look.lands_on).inspected_as(play, look.lands_on)
        play.confide(look.source, Inspected(play.state.day, look.target, seen))
        play.log("inspect", look.source, look.target, roles=[seen])


class Psychic(Inspector):
    id = "psychic"
    side = "god"
    wakes = Wave.WITH_PACK

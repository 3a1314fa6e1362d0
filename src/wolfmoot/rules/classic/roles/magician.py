"""The magician exchanges two seats for a night, so that what is aimed at one lands on the other."""

from collections.abc import Iterator

from wolfmoot.rules.classic.intents import Intent, Redirect
from wolfmoot.rules.classic.notes import ClassicPlay
from wolfmoot.rules.classic.role import Choice, ClassicRole, Wave
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.settings import NIGHT_TIME
from wolfmoot.rules.core.state import Mark
from wolfmoot.rules.core.types import PASS, Seat


class Juggled(Event, frozen=True, tag="juggled"):
    night: int
    seats: tuple[Seat, ...]


class Exchanged(Mark, frozen=True, tag="exchanged"):
    """A seat is exchanged once in a game."""


class Magician(ClassicRole):
    id = "magician"
    side = "god"
    wakes = Wave.BEFORE_PACK
    asks = ("juggle",)
    extra = True

    def wake(self, play: ClassicPlay, seat: Seat) -> None:
        fresh = [other for other in play.state.alive if other not in play.holders(Exchanged, seat)]
        if len(fresh) > 1:
            play.ask(
                "juggle", [seat], [*fresh, PASS], where="private", time=NIGHT_TIME, paired=fresh
            )

    def chose(self, play: ClassicPlay, choice: Choice) -> Iterator[Intent]:
        seat = choice.seat
        if pair := choice.targets:
            play.mark(*(Exchanged(other, seat) for other in pair))
            play.confide(seat, Juggled(play.state.day, pair))
            play.log("juggle", seat, *pair)
            yield Redirect(pair[1], source=seat, target=pair[0])
        else:
            play.log("juggle-nobody", seat)

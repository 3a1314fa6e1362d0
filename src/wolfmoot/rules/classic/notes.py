"""Classic's own part of the state."""

from msgspec import Struct, field

from wolfmoot.rules.classic.causes import Cause
from wolfmoot.rules.classic.intents import Intent
from wolfmoot.rules.core.play import Play
from wolfmoot.rules.core.state import Notes, Step
from wolfmoot.rules.core.types import RoleId, Seat
from wolfmoot.structs import replace


class Race(Struct, frozen=True):
    """Who is in a sheriff's election."""

    voters: tuple[Seat, ...]
    running: tuple[Seat, ...]


class ClassicNotes(Notes, frozen=True, omit_defaults=True, tag="classic"):
    turned: dict[Seat, RoleId] = field(default_factory=dict)
    """The present role of each seat that no longer has the one it was dealt."""
    attacked: Seat | None = None
    """The pack's pick tonight, once it has decided."""
    intents: tuple[Intent, ...] = ()
    overnight: dict[Seat, Cause] = field(default_factory=dict)
    """The latest night's deaths, which take effect at dawn."""
    dooms: dict[Seat, Cause] = field(default_factory=dict)
    """The cause of each death, whether it has taken effect or is about to."""
    shown: tuple[Seat, ...] = ()
    """Those whose role the whole table knows."""
    voteless: tuple[Seat, ...] = ()
    """Those who neither vote nor can be voted for."""
    sheriff: Seat | None = None
    postponed: Race | None = None
    """The election that a self-destruct put off until the second morning."""


ClassicPlay = Play[ClassicNotes]
ClassicStep = Step[ClassicNotes]


def doom(play: ClassicPlay, seat: Seat, cause: Cause) -> None:
    """Set a seat to die with the next deaths. The first cause stands."""
    play.notes = replace(play.notes, dooms={seat: cause} | play.notes.dooms)


def doomed(play: ClassicPlay) -> tuple[Seat, ...]:
    """The living who are set to die, in seat order."""
    return tuple(seat for seat in play.state.alive if seat in play.notes.dooms)


def show(play: ClassicPlay, seat: Seat) -> None:
    """Record that the whole table knows this seat's role."""
    play.notes = replace(play.notes, shown=(*play.notes.shown, seat))


def voters(play: ClassicPlay) -> tuple[Seat, ...]:
    return tuple(seat for seat in play.state.alive if seat not in play.notes.voteless)

"""Classic's own part of the state. Every secret of a running game is here or in its log."""

from msgspec import field

from wolfmoot.rules.core.events import Deed
from wolfmoot.rules.core.play import Play
from wolfmoot.rules.core.state import Notes, Step
from wolfmoot.rules.core.types import Seat
from wolfmoot.structs import replace


class ClassicNotes(Notes, frozen=True, omit_defaults=True, tag="classic"):
    attacked: Seat | None = None
    """Tonight's victim, once the wolves have decided."""
    rescues: tuple[Seat, ...] = ()
    """A seat for each protection given tonight."""
    dooms: dict[Seat, str] = field(default_factory=dict)
    """The cause of each death, whether it has taken effect or is about to."""
    shown: tuple[Seat, ...] = ()
    """Those whose role the whole table knows."""
    voteless: tuple[Seat, ...] = ()
    """Those who neither vote nor can be voted for."""
    sheriff: Seat | None = None


ClassicPlay = Play[ClassicNotes]
ClassicStep = Step[ClassicNotes]


def doom(play: ClassicPlay, seat: Seat, cause: str) -> None:
    """Mark a seat to die. The first cause stands."""
    play.notes = replace(play.notes, dooms={seat: cause} | play.notes.dooms)


def doomed(play: ClassicPlay) -> tuple[Seat, ...]:
    """The living who are marked to die, in seat order."""
    return tuple(seat for seat in play.state.alive if seat in play.notes.dooms)


def rescue(play: ClassicPlay, seat: Seat) -> None:
    """Protect a seat from tonight's attack."""
    play.notes = replace(play.notes, rescues=(*play.notes.rescues, seat))


def show(play: ClassicPlay, seat: Seat) -> None:
    """Record that the whole table knows this seat's role."""
    play.notes = replace(play.notes, shown=(*play.notes.shown, seat))


def voters(play: ClassicPlay) -> tuple[Seat, ...]:
    return tuple(seat for seat in play.state.alive if seat not in play.notes.voteless)


def deeds(play: ClassicPlay, act: str) -> tuple[Deed, ...]:
    """The log's entries for this act. Roles read their past here, so they need no notes."""
    return tuple(deed for deed in play.state.log if deed.act == act)

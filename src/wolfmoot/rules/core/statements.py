"""What table talk means, apart from the words it was put in."""

from msgspec import Struct

from wolfmoot.rules.core.cues import Cue
from wolfmoot.rules.core.types import Place, RoleId, Seat


class _Statement(Struct, frozen=True, tag_field="kind"):
    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)


class Claim(_Statement, frozen=True, tag="claim"):
    subject: RoleId


class Wolf(_Statement, frozen=True, tag="wolf"):
    subject: Seat


class Good(_Statement, frozen=True, tag="good"):
    subject: Seat


class Suspect(_Statement, frozen=True, tag="suspect"):
    subject: Seat


class Saw(_Statement, frozen=True, tag="saw"):
    place: Place
    role: RoleId


class Robbed(_Statement, frozen=True, tag="robbed"):
    seat: Seat
    role: RoleId | None
    """The role taken, or None if the speaker did not say."""


class Swapped(_Statement, frozen=True, tag="swapped"):
    seats: tuple[Seat, Seat]
    """The two seats, in ascending order."""


class Drank(_Statement, frozen=True, tag="drank"):
    place: Place


class Shielded(_Statement, frozen=True, tag="shielded"):
    seat: Seat


class Partner(_Statement, frozen=True, tag="partner"):
    seat: Seat


Statement = Claim | Wolf | Good | Suspect | Saw | Robbed | Swapped | Drank | Shielded | Partner


class Remark(Struct, frozen=True, omit_defaults=True):
    """One sentence of a computer player's, before it is put in any language.

    It is worded by the catalogue entry `say-<topic>`, whose attributes are its wordings.
    """

    topic: str
    means: tuple[Statement, ...] = ()
    """What a listener should hear in it."""
    places: tuple[Place, ...] = ()
    roles: tuple[RoleId, ...] = ()
    number: int = 0
    wording: int = 0
    """Picks one of the topic's wordings. Any number will do, since it wraps round."""
    cues: tuple[Cue, ...] = ()
    """What else a listener should hear in it."""

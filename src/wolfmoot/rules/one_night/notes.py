"""One Night's own part of the state: the cards, and what was chosen in the night."""

from msgspec import Struct, field

from wolfmoot.rules.core.prompts import Answer
from wolfmoot.rules.core.state import Notes
from wolfmoot.rules.core.types import RoleId, Seat
from wolfmoot.rules.one_night.cards import Cards


class Move(Struct, frozen=True):
    """An answer that a seat gave as a role, to be carried out at that role's place in the night."""

    seat: Seat
    role: RoleId
    answer: Answer
    stand_in: bool = False


class NightNotes(Notes, frozen=True, tag="one-night"):
    cards: Cards = Cards()
    copied: dict[Seat, RoleId] = field(default_factory=dict)
    """The role that a seat acts as besides the one it was dealt."""
    moves: tuple[Move, ...] = ()
    shielded: tuple[Seat, ...] = ()
    """The shielded seats. Ascending, like `face_up`: the order must not tell who chose which."""
    face_up: tuple[Seat, ...] = ()
    """The seats whose cards the table is shown in the morning."""

"""A table's journal: the game's events, with the host's notices and the talk between them."""

from collections.abc import Container, Iterable
from typing import Literal

from msgspec import Struct

from wolfmoot.model.table import Player
from wolfmoot.rules.core.cues import Cue
from wolfmoot.rules.core.events import Event, Said, Told
from wolfmoot.rules.core.statements import Remark, Statement
from wolfmoot.rules.core.types import Seat

Room = Literal["table", "den", "lovers", "dead"]
PRIVATE_ROOMS: tuple[Room, ...] = ("den", "lovers", "dead")
ABSENCES = ("away", "missed")
HANDOVERS = (*ABSENCES, "removed")
"""The topics of the notices that a stand-in has taken a seat. An absence can be ended at will."""
SEATS_DRAWN = "seats-drawn"
"""The topic of the notice that lists a new seating. Its `count` is the number of seats."""


class Notice(Struct, frozen=True, omit_defaults=True):
    """Something about the table, not the game. Worded by the catalogue entry `notice-<topic>`."""

    topic: str
    seat: Seat = 0
    count: int = 0
    needed: int = 0

    def reaches(self, seat: Seat | None) -> bool:
        return True


class Talk(Struct, frozen=True, omit_defaults=True):
    """A person's `text`, a computer player's `remarks`, or `statements` made from a menu."""

    seat: Seat
    where: Room
    seats: tuple[Seat, ...]
    """Who hears it. Empty at the table, where everyone does."""
    text: str | None = None
    """What a person typed. Empty once it has been erased."""
    remarks: tuple[Remark, ...] = ()
    statements: tuple[Statement, ...] = ()
    """What was understood from it."""
    topic: str = ""
    """The topic of the speaker's turn, if they held the floor."""
    cues: tuple[Cue, ...] = ()
    overheard: bool = False
    """Whether it was typed in the table's channel, which has therefore seen it."""

    def reaches(self, seat: Seat | None) -> bool:
        return self.where == "table" or seat in self.seats

    def by_stand_in(self, speaker: Player) -> bool:
        """Whether a computer player said it in a person's seat."""
        return bool(self.remarks) and not speaker.bot


Entry = Told | Notice | Talk


def public_events(entries: Iterable[Entry]) -> list[Event]:
    """The events that the whole table was told."""
    return [entry.event for entry in entries if isinstance(entry, Told) and entry.where == "table"]


def without_words_of(seats: Container[Seat], entries: Iterable[Entry]) -> list[Entry]:
    """The entries with these seats' talk erased, and all that was heard in it."""

    def erased(entry: Entry) -> Entry:
        match entry:
            case Talk(seat, where, hearers, remarks=()) if seat in seats:
                return Talk(seat, where, hearers, text="")
            case Told(Said(seat), where, hearers) if seat in seats:
                return Told(Said(seat, ()), where, hearers)
        return entry

    return [erased(entry) for entry in entries]

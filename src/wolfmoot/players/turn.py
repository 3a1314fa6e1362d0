"""What a computer player is given, and what it gives back."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct

from wolfmoot.model.journal import Entry, Talk
from wolfmoot.rules.core.events import Nightfall, Told
from wolfmoot.rules.core.prompts import Answer, Prompt
from wolfmoot.rules.core.statements import Remark
from wolfmoot.rules.core.types import Seat
from wolfmoot.rules.core.view import View


class Memory(NamedTuple):
    """The talk that a seat has heard and its view lacks."""

    remarks: tuple[tuple[Seat, Remark], ...] = ()
    """Every sentence of a computer player's and who said it, so that none need be said twice."""
    den: tuple[Talk, ...] = ()
    """Tonight's talk in the den."""


def remember(journal: Iterable[Entry], seat: Seat) -> Memory:
    remarks: list[tuple[Seat, Remark]] = []
    den: list[Talk] = []
    for entry in journal:
        if isinstance(entry, Talk) and entry.reaches(seat):
            remarks += [(entry.seat, said) for said in entry.remarks]
            if entry.where == "den":
                den.append(entry)
        elif isinstance(entry, Told) and isinstance(entry.event, Nightfall):
            den.clear()
    return Memory(tuple(remarks), tuple(den))


class Situation(Struct, frozen=True):
    """The whole input of a computer player.

    It keeps nothing between turns, so restarts are safe.
    """

    view: View
    bots: frozenset[Seat]
    """The seats that computer players hold, which everyone can see."""
    seed: str
    """The seed of its own draws. It is the same all game, and independent of the deal."""
    now: float | None = None
    """The present time, or None where the player must never wait for a deadline."""
    time_scale: float = 1
    """How long one of the game's seconds lasts."""
    memory: Memory = Memory()


class Turn(Struct, frozen=True):
    """What a computer player says and answers, applied in the order of the fields.

    A speech is heard as one `Said` event, even if it states nothing.

    The host may deliver the speech and hold the answers back, so that people can read it. The
    player is then asked again, and must not make the same speech twice.
    """

    speech: tuple[Remark, ...] = ()
    den: tuple[Remark, ...] = ()
    """Remarks for the wolves' den. They are not events, so only a `Memory` has them."""
    answers: tuple[tuple[Prompt, Answer], ...] = ()
    again_at: float | None = None
    """Ask again at this time, even if nothing has happened by then."""

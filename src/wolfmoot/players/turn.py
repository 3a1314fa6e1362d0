"""What a computer player is given, and what it gives back."""

from msgspec import Struct

from wolfmoot.rules.core.prompts import Answer, Prompt
from wolfmoot.rules.core.statements import Remark
from wolfmoot.rules.core.types import Seat
from wolfmoot.rules.core.view import View


class Situation(Struct, frozen=True):
    """All that a computer player has. It keeps nothing between turns, so restarts are safe."""

    view: View
    bots: frozenset[Seat]
    """The seats that computer players hold, which everyone can see."""
    seed: str
    """For its own draws. The same all game, and independent of the deal."""
    now: float | None = None
    """None where it must never wait for a deadline."""
    time_scale: float = 1
    """How long one of the game's seconds lasts."""


class Turn(Struct, frozen=True):
    """Applied in this order. A speech is heard as one `Said` event, even if it states nothing.

    The host may deliver the speech and hold the answers back, so that people can read it. The
    player is then asked again, and must not make the same speech twice.
    """

    speech: tuple[Remark, ...] = ()
    den: tuple[Remark, ...] = ()
    """Said in the den. Being no event, it is not in later views."""
    answers: tuple[tuple[Prompt, Answer], ...] = ()
    again_at: float | None = None
    """Ask again at this time, even if nothing has happened by then."""

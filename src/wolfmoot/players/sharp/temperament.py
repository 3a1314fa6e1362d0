"""Each seat's character for the game."""

from typing import NamedTuple

from wolfmoot.players.turn import Situation
from wolfmoot.rules.core.chance import Chance


class Temperament(NamedTuple):
    bold: bool
    """Quicker to claim, to act and to sound sure, and slower to follow. If not, it is careful."""
    talkative: bool
    """Adds a second point, and asks more. If not, it is terse."""


def temperament(situation: Situation) -> Temperament:
    """Drawn from the players' own seed and the seat, so it says nothing of the role."""
    draw = Chance(situation.seed, "temperament", situation.view.seat)
    return Temperament(bold=draw.below(2) == 0, talkative=draw.below(2) == 0)

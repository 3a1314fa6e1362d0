"""Internal. Computer players: pure functions of what one seat knows."""

from wolfmoot.players import sharp, simple
from wolfmoot.players.names import NAMES
from wolfmoot.players.turn import Memory, Situation, Turn, remember

__all__ = ["NAMES", "Memory", "Situation", "Turn", "converses", "remember", "take_turn"]

_LEVELS = {"simple": simple.take_turn, "sharp": sharp.take_turn}


def converses(level: str) -> bool:
    """Whether players of this level use a `Memory`, and may speak with no prompt open."""
    return level == "sharp"


def take_turn(level: str, situation: Situation) -> Turn:
    """What a player of this level does now. Empty if it has nothing to add."""
    return _LEVELS[level](situation)

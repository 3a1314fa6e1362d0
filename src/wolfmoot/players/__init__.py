"""Internal. Computer players: pure functions of what one seat knows."""

from wolfmoot.players import sharp, simple
from wolfmoot.players.names import NAMES
from wolfmoot.players.turn import Situation, Turn

__all__ = ["NAMES", "Situation", "Turn", "take_turn"]

_LEVELS = {"simple": simple.take_turn, "sharp": sharp.take_turn}


def take_turn(level: str, situation: Situation) -> Turn:
    """What a player of this level does now. Empty if it has nothing to add."""
    return _LEVELS[level](situation)

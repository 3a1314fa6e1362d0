"""Internal. Computer players: pure functions of what one seat knows."""

from wolfmoot.players import sharp, simple
from wolfmoot.players.names import NAMES
from wolfmoot.players.turn import Chair, Turn

__all__ = ["NAMES", "Chair", "Turn", "take_turn"]

_LEVELS = {"simple": simple.take_turn, "sharp": sharp.take_turn}


def take_turn(level: str, chair: Chair) -> Turn:
    """What a player of this level does now. Empty if it has nothing to add."""
    return _LEVELS[level](chair)

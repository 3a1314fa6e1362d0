"""Internal. Classic Werewolf (狼人殺): nights and days until one side has won."""

from wolfmoot.rules.classic.game import CLASSIC

__all__ = ["CLASSIC"]

"""Wolfmoot moderates Werewolf. `__all__` is the whole public surface; the rest is internal."""

from wolfmoot.api.game import Game
from wolfmoot.rules.core.types import Refused
from wolfmoot.talk import hear

__all__ = ["Game", "Refused", "hear"]

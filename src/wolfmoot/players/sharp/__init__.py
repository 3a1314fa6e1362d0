"""Internal. The level that reasons, bluffs and explains.

Each game's package is imported on first use, so that NumPy is loaded only where it is needed.
"""

from importlib import import_module
from typing import Protocol, cast

from wolfmoot.players.turn import Situation, Turn
from wolfmoot.rules.core.types import Seat
from wolfmoot.rules.core.view import View

__all__ = ["suspicions", "take_turn"]

_GAMES = {"classic": ".classic", "one-night": ".one_night"}


class _Player(Protocol):
    def take_turn(self, situation: Situation) -> Turn: ...
    def suspicions(self, view: View) -> dict[Seat, float]: ...


def _player(view: View) -> _Player:
    return cast(_Player, import_module(_GAMES[view.scene.game], __name__))


def take_turn(situation: Situation) -> Turn:
    return _player(situation.view).take_turn(situation)


def suspicions(view: View) -> dict[Seat, float]:
    """Each seat's chance of being a wolf, as a sharp player with this view sees it."""
    return _player(view).suspicions(view)

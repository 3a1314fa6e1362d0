"""Internal. The level that reasons, bluffs and explains.

Each game's package is imported on first use, so that NumPy is loaded only where it is needed.
"""

from wolfmoot.players import simple
from wolfmoot.players.turn import Chair, Turn
from wolfmoot.rules.core.view import View
from wolfmoot.rules.core.words import Seat

__all__ = ["suspicions", "take_turn"]


def take_turn(chair: Chair) -> Turn:
    if chair.view.scene.game == "classic":
        from wolfmoot.players.sharp import classic

        return classic.take_turn(chair)
    return simple.take_turn(chair)


def suspicions(view: View) -> dict[Seat, float]:
    """Each seat's chance of being a wolf, as a sharp player with this view sees it.

    Empty for a game that it keeps no such odds for.
    """
    if view.scene.game == "classic":
        from wolfmoot.players.sharp import classic

        return classic.suspicions(view)
    return {}

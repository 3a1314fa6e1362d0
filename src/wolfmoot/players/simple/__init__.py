"""Internal. The plain and predictable level: a few fixed rules, and even draws for the rest."""

from wolfmoot.players.simple import classic, one_night
from wolfmoot.players.turn import Situation, Turn

_GAMES = {"classic": classic.take_turn, "one-night": one_night.take_turn}


def take_turn(situation: Situation) -> Turn:
    return _GAMES[situation.view.scene.game](situation)

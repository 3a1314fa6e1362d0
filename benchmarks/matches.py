"""Classic games between chosen kinds of player, for the benchmarks of the computer players."""

from benchmarks.second_opponent import SecondOpponent
from benchmarks.stealth import Stealth
from wolfmoot import Game
from wolfmoot.rules.core.chance import Chance

WOLVES = ("werewolf", "wolf_king", "white_wolf_king")


class Level:
    """A computer player, behind the same face as the sparring partners."""

    def __init__(self, game, level):
        self._game, self._level = game, level

    def act(self, seat):
        return self._game.autoplay(seat, self._level)


def player(kind, game, seed):
    if kind == "second":
        return SecondOpponent(game, seed)
    return Stealth(game, seed) if kind == "stealth" else Level(game, kind)


def deal(players, seed, number, options=None):
    """The game that `wolfmoot simulate --seed` plays as this number, and a seed for its players."""
    chance = Chance(seed, "simulation", number)
    return Game("classic", players=players, seed=chance.token(), options=options), chance.token()


def sides(game, village, wolves):
    return {s: wolves if game.view(s).role in WOLVES else village for s in game.alive}


def play(game, seats):
    """Play the game out. Returns whether the village won."""
    while game.result is None:
        asked = dict.fromkeys(prompt.seat for prompt in game.prompts if prompt.answer is None)
        acted = [seats[seat].act(seat) for seat in asked]
        if not any(acted):
            game.expire()
    return game.result.roles[min(game.result.winners)] not in WOLVES

"""The CPU time of a sharp player's decisions in Classic, on the deck with most to count.

Run it from the repository's root: python -m benchmarks.thinking
Each decision is timed as it comes, and again with every cache emptied, as after a restart.
The last line is JSON.
"""

import json
import time

import click
import numpy as np

from benchmarks.matches import Level, play
from wolfmoot import Game
from wolfmoot.players import take_turn
from wolfmoot.players.sharp.classic import belief, merits, reader, results, testimony
from wolfmoot.rules.core.chance import Chance

DECK = (
    *("werewolf", "werewolf", "werewolf", "wolf_king", "white_wolf_king"),
    *("seer", "witch", "knight", "hunter", "guard", "idiot", "villager"),
)
OPTIONS = {"sheriff": True, "self_destruct": True, "wolf_win": "all"}
"""The longest games."""
CACHES = (
    *(reader._after, testimony._claims, results._chance, results.wolf_attacked),
    merits._naming,
    *(belief.believe, belief._evidence, belief._judge, belief._possible),
)


class Timed(Level):
    def __init__(self, game, times, cold):
        super().__init__(game, "sharp")
        self._times, self._cold = times, cold

    def act(self, seat):
        situation = self._game._situation(seat, "sharp")
        for cache in CACHES if self._cold else ():
            cache.cache_clear()
        began = time.process_time()
        turn = take_turn("sharp", situation)
        if turn.speech or turn.answers:
            self._times.append(1000 * (time.process_time() - began))
        return super().act(seat)


def measure(games, cold):
    times = []
    for seed in range(games):
        game = Game("classic", deal=Chance(seed).shuffled(DECK), seed=seed, options=OPTIONS)
        play(game, dict.fromkeys(game.alive, Timed(game, times, cold)))
    median, p99, most = np.percentile(times, [50, 99, 100]).round(1)
    return {"decisions": len(times), "median_ms": median, "p99_ms": p99, "most_ms": most}


@click.command()
@click.option("--games", default=30, show_default=True, type=click.IntRange(min=1))
def main(games):
    click.echo(json.dumps({"warm": measure(games, False), "cold": measure(games, True)}))


if __name__ == "__main__":
    main()

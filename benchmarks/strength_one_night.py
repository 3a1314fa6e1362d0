"""How often each level wins at One Night, and how long a sharp player takes over a decision.

Run it from the repository's root: python -m benchmarks.strength_one_night --games 2000
The players talk through English sentences, which the others parse. The last line is JSON.
"""

import json
import random
import statistics
import time
from collections import Counter
from itertools import product
from unittest.mock import patch

import click

from tests.players.night_tables import any_deal
from wolfmoot import Game
from wolfmoot.api.simulate import outcome, play_out
from wolfmoot.players import take_turn
from wolfmoot.players.sharp.one_night import belief
from wolfmoot.rules.one_night import ONE_NIGHT

DECK = ("werewolf", "werewolf", "seer", "robber", "troublemaker", *["villager"] * 3)
LEVELS = ("simple", "sharp")


def cell(deals, village, others):
    """A level is given by the card dealt, so a player keeps theirs when their card moves."""
    won, seats = Counter(), Counter()
    for number, deal in enumerate(deals):
        game = Game("one-night", deal=deal, seed=f"{number}/{deal}")
        teams = {seat: ONE_NIGHT.roles[deal[seat - 1]].team for seat in game.alive}
        play_out(game, {s: village if team == "village" else others for s, team in teams.items()})
        won["village_team"] += outcome(game).village_won
        seats["village_team"] += 1
        for seat, team in teams.items():
            won[f"dealt_{team}"] += seat in game.result.winners
            seats[f"dealt_{team}"] += 1
    return {key: round(100 * won[key] / seats[key], 1) for key in sorted(seats)}


def decision_times(deals):
    """In milliseconds of CPU time, with nothing remembered from an earlier decision."""
    times = []

    def timed(level, situation):
        belief._worlds.cache_clear()
        began = time.thread_time()
        turn = take_turn(level, situation)
        if not situation.view.scene.dark:
            times.append(1000 * (time.thread_time() - began))
        return turn

    with patch("wolfmoot.api.game.take_turn", timed):
        cell(deals, "sharp", "sharp")
    cuts = statistics.quantiles(times, n=100)
    return {"decisions": len(times), "p50": round(cuts[49], 1), "p99": round(cuts[98], 1)}


@click.command()
@click.option("--games", default=2000, show_default=True, type=click.IntRange(min=1))
@click.option("--seed", default="1", show_default=True)
@click.option("--players", type=click.IntRange(3, 10), help="Play random decks of this size.")
@click.option("--timed", default=40, show_default=True, help="Ten-player games to time.")
@click.option("--village", "villages", multiple=True, default=LEVELS, type=click.Choice(LEVELS))
@click.option("--wolves", multiple=True, default=LEVELS, type=click.Choice(LEVELS))
def main(games, seed, players, timed, villages, wolves):
    draw = random.Random(seed)
    result = {"games": games, "seed": seed}
    if timed:
        result["decision_ms"] = decision_times([any_deal(draw, 10) for _ in range(timed)])
        click.echo(result["decision_ms"], err=True)
    draw = random.Random(seed)
    deals = [
        any_deal(draw, players) if players else draw.sample(DECK, len(DECK)) for _ in range(games)
    ]
    for others, village in product(wolves, villages):
        name = f"{village} v {others}"
        result[name] = cell(deals, village, others)
        click.echo(f"{name}: {result[name]}", err=True)
    click.echo(json.dumps(result))


if __name__ == "__main__":
    main()

"""Plays many random games of every kind, checking the invariants after each input.

Run it from the repository's root: python -m benchmarks.random_games --games 100000
The last line is JSON. A failure names its game and seed, which `play_randomly` repeats.
"""

import json
import sys
import time
import traceback
from collections import Counter
from itertools import cycle

import click

from tests.rules.random_play import play_randomly
from wolfmoot.rules.games import GAMES


@click.command()
@click.option("--games", default=1000, show_default=True, type=click.IntRange(min=1))
@click.option("--seed", default=0, show_default=True, help="The first game's seed.")
@click.option("--only", type=click.Choice(list(GAMES)), help="Play this game alone.")
def main(games, seed, only):
    kinds = [GAMES[only]] if only else list(GAMES.values())
    began = time.perf_counter()
    ended, inputs, roles, failed = Counter(), Counter(), set(), []
    for number, rules in zip(range(seed, seed + games), cycle(kinds)):
        try:
            audit = play_randomly(rules, number)
        except Exception:
            traceback.print_exc()
            failed.append(f"{rules.name}/{number}")
            continue
        ended[rules.name] += 1
        inputs += audit.inputs
        roles.update((rules.name, role) for role in audit.scene.deck)
        if ended.total() % 5000 == 0:
            click.echo(f"{ended.total()} ended, {len(failed)} failed", err=True)
    result = {
        "games": games,
        "ended": ended,
        "failed": failed,
        "inputs": inputs.total(),
        "refused": inputs.total() - inputs["accepted"],
        "roles_dealt": len(roles),
        "roles": sum(len(rules.roles) for rules in kinds),
        "seconds": round(time.perf_counter() - began, 1),
        "cpu_seconds": round(time.process_time(), 1),
    }
    click.echo(json.dumps(result))
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()

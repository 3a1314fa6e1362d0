"""How often the village wins each of Classic's boards, with a sharp player in every seat.

Run it from the repository's root: python -m benchmarks.boards --games 400
The interval is Wilson's, at 95%. The last line is JSON.
"""

import json
import math
import time
from collections import Counter

import click

from benchmarks.matches import Level, deal, play
from wolfmoot.rules.classic.boards import BOARDS
from wolfmoot.rules.classic.role import GOOD
from wolfmoot.rules.classic.roles.cupid import LOVERS

Z = 1.96


def winner(board, seed, number):
    """The team that wins this game of the board."""
    game, _ = deal(len(BOARDS[board].deck), f"{seed} {board}", number, {"board": board})
    play(game, dict.fromkeys(game.alive, Level(game, "sharp")))
    ending = next(event for event in game.view(1).events if event.kind == "ended")
    return next(verdict.team for verdict in ending.verdicts if verdict.won)


def interval(wins, games):
    middle = (wins + Z * Z / 2) / (games + Z * Z)
    half = Z * math.sqrt(wins * (games - wins) / games + Z * Z / 4) / (games + Z * Z)
    return round(max(middle - half, 0), 3), round(min(middle + half, 1), 3)


def measure(board, games, seed):
    wins = Counter(winner(board, seed, number) for number in range(games))
    return {
        "board": board,
        "village": round(wins[GOOD] / games, 3),
        "interval": interval(wins[GOOD], games),
        "lovers": round(wins[LOVERS] / games, 3),
    }


@click.command(context_settings={"show_default": True})
@click.option("--games", default=400, type=click.IntRange(min=1), help="On each board.")
@click.option("--seed", default=2027)
@click.option("--board", multiple=True, type=click.Choice(BOARDS), help="Only these boards.")
def main(games, seed, board):
    rows = []
    for name in board or BOARDS:
        rows.append(row := measure(name, games, seed))
        low, high = row["interval"]
        lovers = f"  lovers {row['lovers']:.1%}" if row["lovers"] else ""
        click.echo(f"{name:<14}{row['village']:>7.1%}  ({low:.0%} to {high:.0%}){lovers}")
    seconds = round(time.process_time(), 1)
    click.echo(json.dumps({"games": games, "seed": seed, "boards": rows, "cpu_seconds": seconds}))


if __name__ == "__main__":
    main()

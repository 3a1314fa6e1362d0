"""How often each kind of village beats each kind of pack in Classic, and how true its odds are.

Run it from the repository's root: python -m benchmarks.strength --games 2000
Without stealth wolves or a careless villager, a cell plays the games of `wolfmoot simulate --seed`.
The last line is JSON.
"""

import json
import time

import click
import numpy as np

from benchmarks.matches import WOLVES, Level, deal, play, player, sides
from benchmarks.people import PEOPLE
from wolfmoot.players.sharp import suspicions

MATCHES = ("sharp:simple", "simple:sharp", "sharp:stealth", "sharp:second", "sharp:sharp")
BANDS = (0.2, 0.4, 0.6, 0.8)


class Forecaster(Level):
    """A sharp player whose odds on each player it votes for are noted, with who that was."""

    def __init__(self, game, forecasts):
        super().__init__(game, "sharp")
        self._forecasts = forecasts

    def act(self, seat):
        game = self._game
        before = game.view(seat)
        acted = super().act(seat)
        if any(p.topic in ("exile", "runoff") and p.answer is None for p in before.prompts):
            target = int(game.view(seat).prompts[0].answer[0])
            self._forecasts.append((suspicions(before)[target], game.view(target).role in WOLVES))
        return acted


def village_wins(match, players, seed, number, forecasts, beside=None):
    village, wolves = match.split(":")
    game, own_seed = deal(players, seed, number)
    watched = (village, wolves) == ("sharp", "stealth")
    good = Forecaster(game, forecasts) if watched else player(village, game, own_seed)
    seats = sides(game, good, player(wolves, game, own_seed))
    if beside:
        villager = next(seat for seat in seats if game.view(seat).role == "villager")
        seats[villager] = PEOPLE[beside](game, own_seed)
    return play(game, seats)


def cell(match, players, games, seed, beside):
    forecasts = []
    wins = sum(village_wins(match, players, seed, n, forecasts, beside) for n in range(games))
    result = {"match": match, "players": players, "beside": beside, "village_wins": wins}
    return result | ({"calibration": calibration(forecasts)} if forecasts else {})


def calibration(forecasts):
    """The mean odds against the share of wolves hit: over all ballots, and then by band of odds."""
    odds, hits = np.array(forecasts).T
    bands = np.digitize(odds, BANDS)
    groups = [bands >= 0, *(bands == band for band in np.unique(bands))]
    return [
        {"ballots": int(g.sum()), "odds": odds[g].mean().round(3), "hits": hits[g].mean().round(3)}
        for g in groups
    ]


@click.command(context_settings={"show_default": True})
@click.option("--games", default=200, type=click.IntRange(min=1), help="In each cell.")
@click.option("--seed", default=2027)
@click.option("--players", default=(6, 9, 12), multiple=True, type=click.IntRange(6, 12))
@click.option(
    "--match",
    default=MATCHES,
    multiple=True,
    type=click.Choice([*MATCHES, "simple:simple"]),
    help="VILLAGE:WOLVES",
)
@click.option("--beside", multiple=True, type=click.Choice(PEOPLE), help="One careless villager.")
def main(games, seed, players, match, beside):
    cells = []
    for kind in match:
        for size in players:
            for person in beside or [None]:
                cells.append(cell(kind, size, games, seed, person))
                rate = cells[-1]["village_wins"] / games
                click.echo(f"{kind:<14}{size:>3} players {person or '':<9}{rate:>7.1%}")
    seconds = round(time.process_time(), 1)
    click.echo(json.dumps({"games": games, "seed": seed, "cells": cells, "cpu_seconds": seconds}))


if __name__ == "__main__":
    main()

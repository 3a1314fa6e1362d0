"""`wolfmoot simulate`: computer players against each other."""

import json
import secrets
import time

import click
from rich.console import Console
from rich.progress import track

from wolfmoot.api import simulate as simulation
from wolfmoot.rules.classic import CLASSIC
from wolfmoot.rules.classic.boards import BOARD, BOARDS
from wolfmoot.rules.core.settings import BOT_LEVEL
from wolfmoot.rules.games import GAMES

_LEVEL = click.Choice(BOT_LEVEL.choices)


@click.command(context_settings={"show_default": True})
@click.argument("game", type=click.Choice(tuple(GAMES)))
@click.option("--players", type=int, help="Seats at the table. Not needed with --deck or --board.")
@click.option("--games", type=click.IntRange(min=1), default=1000, help="How many to play.")
@click.option("--village", type=_LEVEL, default="simple", help="The level of all but the wolves.")
@click.option("--wolves", type=_LEVEL, default="simple", help="The level of the wolf team.")
@click.option("--seed", type=int, help="Repeats a run. Drawn at random if not given.")
@click.option("--deck", metavar="ROLE,ROLE,...", help="The cards, shuffled for each game.")
@click.option(
    "--board",
    type=click.Choice(tuple(BOARDS)),
    metavar="NAME",
    help="A Classic board, with its house rules.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON.")
def simulate(
    game: str,
    players: int | None,
    games: int,
    village: str,
    wolves: str,
    seed: int | None,
    deck: str | None,
    board: str | None,
    as_json: bool,
) -> None:
    """Play games among computer players, and report who won."""
    if board and players is None and deck is None:
        players = len(BOARDS[board].deck)
    if players is None and deck is None:
        raise click.UsageError("Give --players or --deck, or --board.")
    seed = secrets.randbelow(10**9) if seed is None else seed
    cards = None if deck is None else [card.strip().lower() for card in deck.split(",")]
    playing = simulation.simulate(
        game,
        games=games,
        players=players,
        deck=cards,
        village=village,
        wolves=wolves,
        seed=seed,
        options={BOARD.name: board} if board else None,
    )
    console = Console(stderr=True)
    began = time.perf_counter()
    try:
        watched = track(
            playing,
            "Playing",
            games,
            console=console,
            transient=True,
            disable=not console.is_terminal,
        )
        outcomes = list(watched)
    except ValueError as error:
        raise click.UsageError(str(error)) from None
    seconds = round(time.perf_counter() - began, 3)
    wins = {
        "village": sum(outcome.village_won for outcome in outcomes),
        "wolf": sum(outcome.wolves_won for outcome in outcomes),
    }
    # Classic always has one winner. It is neither of these only if a role founds a team.
    if game == CLASSIC.name and (rest := games - sum(wins.values())):
        wins["third_team"] = rest
    if as_json:
        report: dict[str, object] = {"games": games, "seed": seed, "seconds": seconds}
        for side, won in wins.items():
            report[f"{side}_wins"] = won
            report[f"{side}_interval"] = [round(end, 4) for end in simulation.wilson(won, games)]
        click.echo(json.dumps(report))
    else:
        click.echo(f"{games:,} {'game' if games == 1 else 'games'} in {seconds:.1f} s, seed {seed}")
        click.echo(_line(f"Village ({village})", wins["village"], games))
        click.echo(_line(f"Wolves ({wolves})", wins["wolf"], games))
        if "third_team" in wins:
            click.echo(_line("A third team", wins["third_team"], games))


def _line(side: str, wins: int, games: int) -> str:
    low, high = simulation.wilson(wins, games)
    return f"{side:<17}{wins:>7,} won {wins / games:>7.1%}   95% interval {low:.1%} to {high:.1%}"

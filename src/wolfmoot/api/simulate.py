"""Games among computer players alone, to measure one level against another."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from wolfmoot.api.game import Game
from wolfmoot.rules.core.chance import Chance
from wolfmoot.rules.core.events import Ended
from wolfmoot.rules.core.settings import Options
from wolfmoot.rules.games import GAMES

WOLVES = "wolves"


class Winners(NamedTuple):
    """Which teams won a game. In One Night both can. If a third team wins, neither has."""

    village_won: bool
    wolves_won: bool


def simulate(
    name: str,
    *,
    games: int,
    players: int | None,
    deck: Sequence[str] | None,
    village: str,
    wolves: str,
    seed: int | str,
    options: Options | None = None,
) -> Iterator[Winners]:
    """Play the games one by one. Raises `ValueError` for an unlawful deck, setting or level."""
    for number in range(games):
        chance = Chance(seed, "simulation", number)
        own_seed = chance.token()
        deal = None if deck is None else chance.shuffled(deck)
        game = Game(name, players=players, deal=deal, seed=own_seed, options=options)
        roles = GAMES[name].roles
        teams = {seat: roles[game.view(seat).role].team for seat in game.alive}
        play_out(game, {seat: wolves if teams[seat] == WOLVES else village for seat in teams})
        yield outcome(game)


def play_out(game: Game, levels: Mapping[int, str]) -> None:
    """Let a computer player of the given level play each seat until the game is over."""
    while game.result is None:
        asked = dict.fromkeys(prompt.seat for prompt in game.prompts if prompt.answer is None)
        acted = [game.autoplay(seat, levels[seat]) for seat in asked]
        if not any(acted):
            game.expire()


def outcome(game: Game) -> Winners:
    ending = next(event for event in reversed(game.view(1).events) if isinstance(event, Ended))
    won = {verdict.team for verdict in ending.verdicts if verdict.won}
    return Winners(bool(won & {"good", "village"}), WOLVES in won)


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval of a win rate. Unlike the normal one, it holds near 0 and 1."""
    z = 1.959964
    centre = wins + z * z / 2
    spread = z * (wins * (games - wins) / games + z * z / 4) ** 0.5
    scale = games + z * z
    return max((centre - spread) / scale, 0), min((centre + spread) / scale, 1)

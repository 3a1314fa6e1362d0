"""Starts a lobby's game."""

from wolfmoot.host.config import Config
from wolfmoot.host.tables import decks
from wolfmoot.host.tables.locked_table import LockedTable
from wolfmoot.rules.core import engine
from wolfmoot.rules.core.chance import Chance
from wolfmoot.structs import replace


def deal(locked: LockedTable, config: Config) -> None:
    """Deal the cards. Raises `Refused`, saying what is missing, if the game cannot start."""
    table = locked.table
    decks.check_ready(table)
    seed = config.new_seed()
    # A vote to close the lobby is not a vote against the game.
    players = tuple(replace(player, wants_cancel=False) for player in table.players)
    locked.table = replace(table, status="playing", players=players)
    locked.computer = replace(locked.computer, seed=config.new_seed())
    outcome = engine.start(
        locked.rules,
        Chance(seed, "deal").shuffled(decks.deck_of(table)),
        options=table.options,
        seed=seed,
        now=locked.now,
        people=table.people,
        time_scale=config.time_scale,
    )
    locked.take(outcome)

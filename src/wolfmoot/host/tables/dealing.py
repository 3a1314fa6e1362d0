"""Starts a lobby's game."""

from wolfmoot.host.config import Config
from wolfmoot.host.tables import alone, decks
from wolfmoot.host.tables.locked_table import LockedTable
from wolfmoot.model.journal import SEATS_DRAWN, Notice
from wolfmoot.rules.classic.settings import SHUFFLE_SEATS
from wolfmoot.rules.core import engine
from wolfmoot.rules.core.chance import Chance
from wolfmoot.structs import replace


def deal(locked: LockedTable, config: Config, *, guided: bool) -> None:
    """Deal the cards. Raises `Refused`, saying what is missing, if the game cannot start.

    `guided` is whether the client that asks would have a game alone wait for its reader.
    """
    table = locked.table
    waits = guided and alone.applies(table)
    decks.check_ready(table)
    seed, options = config.new_seed(), decks.options_of(table)
    # A vote to close the lobby is not a vote against the game.
    players = tuple(replace(player, wants_cancel=False) for player in table.players)
    locked.table = replace(table, status="playing", players=players)
    locked.computer = replace(locked.computer, seed=config.new_seed())
    if SHUFFLE_SEATS.of(options):
        _draw_seats(locked, config.new_seed())
    outcome = engine.start(
        locked.rules,
        Chance(seed, "deal").shuffled(decks.deck_of(table)),
        options=options,
        seed=seed,
        now=locked.now,
        people=locked.table.people,
        time_scale=config.time_scale,
        shortest_night=alone.SHORTEST_NIGHT if waits else 0,
    )
    locked.take(outcome)
    if waits:
        alone.wait_for(locked, "card")


def _draw_seats(locked: LockedTable, seed: str) -> None:
    """Seat everyone anew, and tell the table.

    The seed is its own, since all see the seats and must learn nothing of the cards. Before the
    deal nothing is kept by seat, so the host, the links and the score all follow the person.
    """
    players = Chance(seed, "seats").shuffled(locked.table.players)
    locked.table = replace(locked.table, players=players)
    locked.entries.append(Notice(SEATS_DRAWN, count=len(players)))

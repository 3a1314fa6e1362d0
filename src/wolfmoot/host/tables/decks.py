"""The deck that a lobby would play with."""

from wolfmoot.model.table import Table
from wolfmoot.rules.core.types import Refused, RoleId
from wolfmoot.rules.games import GAMES


def deck_of(table: Table) -> tuple[RoleId, ...]:
    """The deck that the host built, or else the usual one for the nearest lawful table size."""
    rules = GAMES[table.game]
    if table.deck is not None:
        return rules.ordered(table.deck)
    options = rules.resolve(table.options)
    allowed = rules.seats(options)
    players = min(max(len(table.players), allowed[0]), allowed[-1])
    return rules.ordered(rules.deck(players, options))


def empty_seats(table: Table) -> int:
    """How many more players the deck is meant for."""
    rules = GAMES[table.game]
    allowed = rules.seats(rules.resolve(table.options))
    wanted = min(max(len(deck_of(table)) - rules.centre, allowed[0]), allowed[-1])
    return max(wanted - len(table.players), 0)


def is_full(table: Table) -> bool:
    """Whether one more player would be too many for the game, or for the deck that was built."""
    rules, seated = GAMES[table.game], len(table.players)
    if table.deck is not None and not empty_seats(table):
        return True
    return seated >= rules.seats(rules.resolve(table.options))[-1]


def check_ready(table: Table) -> None:
    """Raise `Refused`, saying what is missing, unless the game can start."""
    rules = GAMES[table.game]
    rules.check_deck(deck_of(table), len(table.players), rules.resolve(table.options))


def obstacle(table: Table) -> Refused | None:
    """What keeps the game from starting, if anything does."""
    try:
        check_ready(table)
    except Refused as refused:
        return refused
    return None

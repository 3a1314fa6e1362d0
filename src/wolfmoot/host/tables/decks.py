"""The deck that a lobby would play with, and the settings that would go with it."""

from wolfmoot.model.table import Plan, Table
from wolfmoot.rules.classic import boards
from wolfmoot.rules.core.settings import Options
from wolfmoot.rules.core.types import Refused, RoleId
from wolfmoot.rules.games import GAMES


def options_of(table: Table) -> Options:
    """The value of every setting, as the game would be dealt.

    A board whose cards the host has changed still brings its house rules, but neither its name nor
    its number of players. It stays chosen, so that the host can go back to it.
    """
    rules, board = GAMES[table.game], boards.chosen(table.options)
    resolved = rules.resolve(table.options)
    if board and table.deck is not None and sorted(table.deck) != sorted(board.deck):
        resolved[boards.BOARD.name] = boards.BOARD.default
    return resolved


def seats(table: Table) -> range:
    """How many may play."""
    return GAMES[table.game].seats(options_of(table))


def deck_of(table: Table) -> tuple[RoleId, ...]:
    """The deck that the host built, or else the usual one for the nearest lawful table size."""
    rules = GAMES[table.game]
    if table.deck is not None:
        return rules.ordered(table.deck)
    return rules.ordered(rules.deck(_nearest(table, len(table.players)), options_of(table)))


def plan(table: Table) -> Plan:
    """What the lobby would deal. Until enough are seated for any game, the deck sets its size."""
    seated = len(table.players)
    players = seated if seated >= seats(table)[0] else _meant_for(table)
    return Plan(deck_of(table), options_of(table), players)


def empty_seats(table: Table) -> int:
    """How many more players the deck is meant for."""
    return max(_meant_for(table) - len(table.players), 0)


def _meant_for(table: Table) -> int:
    return _nearest(table, len(deck_of(table)) - GAMES[table.game].centre)


def _nearest(table: Table, players: int) -> int:
    allowed = seats(table)
    return min(max(players, allowed[0]), allowed[-1])


def is_full(table: Table) -> bool:
    """Whether one more player would be too many for the game, or for the deck that was built."""
    if table.deck is not None and not empty_seats(table):
        return True
    return len(table.players) >= seats(table)[-1]


def check_ready(table: Table) -> None:
    """Raise `Refused`, saying what is missing, unless the game can start.

    A fault of the deck comes first, since the host can mend it while people are still arriving.
    """
    rules, seated = GAMES[table.game], len(table.players)
    deck, options, players = plan(table)
    rules.check_deck(deck, players, options)
    if seated < players:
        raise Refused("too-few-players", count=players - seated, least=players)


def obstacle(table: Table) -> Refused | None:
    """What keeps the game from starting, if anything does."""
    try:
        check_ready(table)
    except Refused as refused:
        return refused
    return None

"""Writes a finished game into the record of each person who played it."""

from wolfmoot.model.record import Played
from wolfmoot.model.table import Table
from wolfmoot.rules.core.events import Ended
from wolfmoot.store import Tx, people


def record(tx: Tx, table: Table, ending: Ended) -> None:
    ranked = 2 * len(table.bots) < len(table.players)
    # In one order for every game, so that two endings cannot deadlock on their players.
    for seat, person in sorted(table.people.items(), key=lambda item: item[1].key):
        team, role, won = ending.teams[seat - 1], ending.roles[seat - 1], seat in ending.winners
        played = Played(table.code, table.game, team, role, won, table.touched)
        people.record(tx, person, played, ranked=ranked)

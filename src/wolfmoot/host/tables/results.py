"""Writes a finished game into the record of each person who took part in it."""

from wolfmoot.model.record import Played
from wolfmoot.model.table import Table
from wolfmoot.rules.core.events import Ended
from wolfmoot.rules.core.types import Seat
from wolfmoot.store import Tx, people


def record(tx: Tx, table: Table, ending: Ended) -> None:
    # By the seats as they were dealt, so that a loser cannot unrank a game by leaving it.
    ranked = 2 * sum(player.bot for player in table.players) < len(table.players)
    # In one order for every game, so that two endings cannot deadlock on their players.
    for seat, person in sorted(table.people.items(), key=lambda item: item[1].key):
        if not took_part(table, seat):
            people.finish_unrecorded(tx, person, table.code, table.touched)
            continue
        team, role, won = ending.teams[seat - 1], ending.roles[seat - 1], seat in ending.winners
        played = Played(table.code, table.game, team, role, won, table.touched)
        people.record(tx, person, played, ranked=ranked)


def took_part(table: Table, seat: Seat) -> bool:
    """Whether a person sits there who has said or pressed anything since the deal.

    Leaving counts, or it would be a way to keep a bad role off one's record.
    """
    player = table.player(seat)
    return player.person is not None and player.part != "none"

"""Keeps the score of an evening: the games that follow one another by rematches."""

from wolfmoot.model.person import Person
from wolfmoot.model.table import Evening, Score, Table
from wolfmoot.rules.core.events import Ended
from wolfmoot.store import Tx, latest, tables
from wolfmoot.structs import replace

MOST_SCORES = 50
"""Past this, those who last played longest ago are dropped. An evening need never end."""


def scored(table: Table, ending: Ended) -> Evening:
    """The evening with this game counted. A computer player is listed only while it is seated."""
    earlier = {score.person or score.name: score for score in table.evening.scores}
    scores = []
    for seat, player in enumerate(table.players, 1):
        before = earlier.pop(player.person or player.name, None)
        wins = (before.wins if before else 0) + (seat in ending.winners)
        scores.append(Score(player.name, player.person, wins))
    scores += (score for score in earlier.values() if score.person)
    games = table.evening.games + 1
    return replace(table.evening, games=games, scores=tuple(scores[:MOST_SCORES]))


def continued(table: Table, follows: str) -> Evening:
    """The evening as the table after this one begins it."""
    previous = table.code if table.status == "over" else table.evening.previous
    return replace(
        table.evening, first=table.first_code, follows=follows, previous=previous, shut_out=()
    )


def followed(table: Table, code: str, *, again: bool) -> Table:
    """A closed table, once the one with this code has followed it.

    A cancelled one gives up the score, since `previous` passes it over and `forget` would miss it.
    """
    scores = table.evening.scores if table.status == "over" else ()
    evening = replace(table.evening, scores=scores, linked={})
    return replace(table, rematch=code, again=again, evening=evening)


def newest(tx: Tx, table: Table) -> str:
    """The code of the newest table of this one's evening."""
    if not table.rematch:
        return table.code
    code = latest.in_evening(tx, table)
    found = tables.load(tx, code, lock=False)
    # A rematch that was stored with no evening is known only to the table before it.
    while found:
        code, following = found[0].code, found[0].rematch
        found = tables.load(tx, following, lock=False) if following else None
    return code


def unlinked(evening: Evening, person: Person) -> Evening:
    """The evening with no other browser in this person's seat."""
    return replace(evening, linked={by: who for by, who in evening.linked.items() if who != person})


def shut_out(evening: Evening, person: Person) -> Evening:
    """As `unlinked`, with a note of the browser that has lost the seat."""
    ended = (by for by, who in evening.linked.items() if who == person)
    return replace(unlinked(evening, person), shut_out=(*evening.shut_out, *ended))


def without(evening: Evening, person: Person) -> Evening:
    scores = tuple(score for score in evening.scores if score.person != person)
    return replace(unlinked(evening, person), scores=scores)

"""Whom a sharp player in each seat suspects as a finished game goes by."""

from collections import Counter
from collections.abc import Iterator, Sequence

import structlog

from wolfmoot.model.journal import Entry
from wolfmoot.model.replay import Reading, Suspicions
from wolfmoot.model.table import Table
from wolfmoot.players.sharp import suspicions
from wolfmoot.rules.classic.role import WOLVES
from wolfmoot.rules.core.events import Said, Told, VoteClosed
from wolfmoot.rules.core.settings import BOT_LEVEL
from wolfmoot.rules.core.view import History
from wolfmoot.rules.games import GAMES

log = structlog.get_logger()

MOST_READINGS = 40
MOST_STATEMENTS = 200
"""For each seat. No real game has so many, and the thousands of a flood would take minutes."""


def weigh(table: Table, journal: Sequence[Entry]) -> Suspicions:
    told = list(_events(journal))
    wanted = _spread(list(_turning_points(told)), MOST_READINGS)
    history, readings = History(), []
    try:
        for at, entry in told:
            history.extend([entry])
            if at in wanted:
                readings.append(_read(at, history))
    except Exception:
        # The game can still be stepped through without its chart.
        log.exception("a replay's odds failed", game=table.game)
        return Suspicions()
    if len(readings) < 2 or not all(readings[0].odds.values()):
        return Suspicions()
    good = [seat for seat in readings[0].odds if not _ever_a_wolf(table, history, seat)]
    level = history.scene.options.get(BOT_LEVEL.name)
    sharp = [seat for seat in good if table.player(seat).bot and level == "sharp"]
    # If all of them died early, their chart would be mostly blank.
    if any(seat in readings[len(readings) // 2].odds for seat in sharp):
        return Suspicions(tuple(readings), tuple(sharp), sharp=True)
    return Suspicions(tuple(readings), tuple(good))


def _ever_a_wolf(table: Table, history: History, seat: int) -> bool:
    """Whether the seat was dealt to the wolves or joined them, and so knew more than the table."""
    dealt = GAMES[table.game].roles[history.role(seat)].team
    return WOLVES in (dealt, *(event.new_team for event in history.secrets(seat)))


def _events(journal: Sequence[Entry]) -> Iterator[tuple[int, Told]]:
    """The events with their places in the journal, less what a seat said after too much."""
    said: Counter[int] = Counter()
    for at, entry in enumerate(journal):
        if not isinstance(entry, Told):
            continue
        if isinstance(event := entry.event, Said):
            said[event.seat] += len(event.statements) or 1
            if said[event.seat] > MOST_STATEMENTS:
                continue
        yield at, entry


def _turning_points(told: Sequence[tuple[int, Told]]) -> Iterator[int]:
    """Each daybreak, statement and vote."""
    history = History()
    for at, entry in told:
        was_dark = history.scene.dark
        history.extend([entry])
        if history.scene.phase == "over":
            return
        event = entry.event
        heard = isinstance(event, Said) and event.statements
        if heard or isinstance(event, VoteClosed) or (was_dark and not history.scene.dark):
            yield at


def _spread(points: list[int], most: int) -> set[int]:
    """At most this many, evenly spread, with the first and the last among them."""
    if len(points) <= most:
        return set(points)
    return {points[round(n * (len(points) - 1) / (most - 1))] for n in range(most)}


def _read(at: int, history: History) -> Reading:
    odds = {
        judge: {seat: round(p, 3) for seat, p in suspicions(history.view(judge, ())).items()}
        for judge in history.scene.alive
    }
    return Reading(at, history.scene.day, odds)

"""Takes a damaged record out of play with its bytes kept, so that all else can go on."""

import re
from contextlib import suppress

from wolfmoot.host.messages import routing
from wolfmoot.host.tables.locked_table import DAMAGED
from wolfmoot.host.transactions.unit_of_work import Change, UnitOfWork
from wolfmoot.languages import language_of
from wolfmoot.model.address import Address
from wolfmoot.model.table import HostRequest, JournalCounts, Table
from wolfmoot.rules.games import GAMES
from wolfmoot.store import damage, documents, latest, outbox, preferences, tables
from wolfmoot.store.documents import Damaged, Unreadable
from wolfmoot.structs import replace
from wolfmoot.wording.phrase import Phrase
from wolfmoot.wording.translator import Translator

BEYOND_ANY = 2**40
"""Stands for a count that is lost. Caches take in only what is later than their copy."""


def record(unit: UnitOfWork, damaged: Damaged) -> None:
    """Set it aside, unless another transaction already has."""
    if damaged.kind == "message":
        _letter(unit, damaged)
    elif damaged.kind == "setup":
        damage.keep(unit.tx, damaged, unit.now)
        if preferences.drop_setup(unit.tx, damaged):
            unit.effects.set_aside.append(damaged)
    elif not _is_readable(unit, damaged.owner):
        game(unit, damaged.owner)


def _is_readable(unit: UnitOfWork, code: str) -> bool:
    try:
        if found := tables.load(unit.tx, code, lock=True):
            tables.entries(unit.tx, found[0])
    except Damaged:
        return False
    return True


def game(unit: UnitOfWork, code: str) -> None:
    """Put a closed table with no game in this one's place. If it was open, it is told."""
    if (row := tables.lock_row(unit.tx, code)) is None:
        return
    was_open = row.status in ("lobby", "playing")
    was = _salvaged(unit, code, row)
    table = replace(
        was,
        status="over" if row.status == "over" else "cancelled",
        closed_because=DAMAGED,
        touched=unit.now,
        version=was.version + 1,
        journal=JournalCounts(erasures=was.journal.erasures + 1),
        host_request=HostRequest(),
        network="",
    )
    damaged = Damaged("game", code)
    damage.keep(unit.tx, damaged, unit.now)
    tables.overwrite(unit.tx, table)
    unit.effects.set_aside.append(damaged)
    unit.effects.changes.append(Change(table, None, [], None, row.status == "playing"))
    if was_open:
        latest.note_closed(unit.tx, table)
        lines = Translator(table.language).lines(Phrase(f"notice-closed-{DAMAGED}"))
        unit.send(routing.posted(table, lines))


def _salvaged(unit: UnitOfWork, code: str, row: tables.Row) -> Table:
    """The table if its document is sound. Else an empty one, since no name in it can be trusted."""
    with suppress(Unreadable):
        return documents.read_table(row.document)
    found = dict(re.findall(r'"(game|language)":"([\w-]+)"', repr(row.document.data)))
    language = (
        language_of(found.get("language", ""))
        or preferences.language(unit.tx, row.channel)
        or unit.config.language
    )
    return Table(
        code=code,
        channel=row.channel,
        game=found["game"] if found.get("game") in GAMES else next(iter(GAMES)),
        language=language or "en",
        host=None,
        players=(),
        touched=unit.now,
        version=BEYOND_ANY,
        journal=JournalCounts(erasures=BEYOND_ANY),
    )


def _letter(unit: UnitOfWork, damaged: Damaged) -> None:
    """Drop one letter. Its game is whole, so it goes on, and any prompt is posted afresh."""
    locked, id = unit.lock(damaged.owner), int(damaged.which)
    if (about := outbox.about(unit.tx, id)) is None:
        return
    damage.keep(unit.tx, damaged, unit.now)
    outbox.remove(unit.tx, [id])
    unit.effects.set_aside.append(damaged)
    address, _, kind = about.lane.rpartition(":")
    if locked is None or kind != "posts":
        return
    if about.key:
        locked.repost.add((Address.of_key(address), about.key))
    elif locked.table.status == "playing":
        locked.notice("message-lost")

"""Tables, their games and their journals."""

from collections.abc import Sequence

from sqlalchemy import bindparam, delete, func, insert, select, update

from wolfmoot.model.journal import Entry, Talk
from wolfmoot.model.person import Channel, Person
from wolfmoot.model.table import Table
from wolfmoot.rules.codec import load_state
from wolfmoot.rules.core.state import State
from wolfmoot.store import documents, servers
from wolfmoot.store.database import Tx, given
from wolfmoot.store.schema import journal, outbox, posts, seats, tables, talk
from wolfmoot.structs import replace

_CODE = bindparam("code", type_=tables.c.code.type)
_THIS = tables.c.code == _CODE
_OPEN = tables.c.channel.is_not(None)

_READ = select(tables.c.format, tables.c.document, tables.c.state).where(_THIS)
_LOCK = _READ.with_for_update()
_CLAIM = _READ.where(tables.c.due <= bindparam("now")).with_for_update(skip_locked=True)
_AT = select(tables.c.code).where(tables.c.channel == bindparam("channel"))
_INSERT = insert(tables).values(given(*tables.c.keys()))
_WHICH = tables.c.code == bindparam("which")
_UPDATE = update(tables).where(_WHICH).values(given("format", "due", "document", "state"))
_RELABEL = update(tables).where(_WHICH).values(given("status", "channel", "host"))
_POSTPONE = update(tables).where(_WHICH).values(given("due"))
_SOONEST = (
    select(tables.c.code, tables.c.due)
    .where(tables.c.due.is_not(None))
    .order_by(tables.c.due)
    .limit(bindparam("most"))
)
_COUNT_OPEN = select(func.count()).where(_OPEN)
_COUNT_HOSTED = select(func.count()).where(tables.c.host == bindparam("host"))
_UNFINISHED = (tables.c.status == "lobby") | (tables.c.status == "playing")
_ALL_OPEN = select(*tables.c["code", "status", "surface", "space", "channel"]).where(_UNFINISHED)
_KIND = tables.c["surface", "status"]
_CENSUS = select(*_KIND, func.count()).where(_UNFINISHED).group_by(*_KIND)

_APPEND = insert(journal).values(given(*journal.c.keys()))
_ENTRIES = (
    select(journal.c.format, journal.c.entries)
    .where(journal.c.code == _CODE, journal.c.position >= bindparam("start"))
    .order_by(journal.c.position)
)
_KEEP_TALK = insert(talk).values(given(*talk.c.keys()))
_TALK = select(talk.c.position, talk.c.text).where(
    talk.c.code == _CODE, talk.c.position >= bindparam("start")
)
_ERASE_TALK = delete(talk).where(talk.c.code == _CODE, talk.c.seat == bindparam("seat"))
_ERASE = [
    delete(part).where(part.c.code == _CODE)
    for part in (journal, talk, outbox, posts, seats, tables)
]


def load(tx: Tx, code: str, *, lock: bool) -> tuple[Table, State | None] | None:
    """Read a table. With `lock`, nobody else can change it until this transaction ends."""
    row = tx.row(_LOCK if lock else _READ, code=code)
    return _decoded(row) if row else None


def claim(tx: Tx, code: str, now: float) -> tuple[Table, State | None] | None:
    """Load and lock a table, unless it is no longer due or another transaction has it."""
    row = tx.row(_CLAIM, code=code, now=now)
    return _decoded(row) if row else None


def _decoded(row: tuple[int, bytes, bytes | None]) -> tuple[Table, State | None]:
    format, document, state = row
    table = documents.read_table(format, document)
    return table, documents.read(load_state, format, state) if state else None


def open_at(tx: Tx, channel: Channel) -> str | None:
    code: str | None = tx.value(_AT, channel=channel.key)
    return code


def save(tx: Tx, table: Table, state: State | None, due: float | None, was: Table | None) -> None:
    values = {
        "format": documents.FORMAT,
        "due": due,
        "document": documents.write(table),
        "state": documents.write(state) if state else None,
    }
    if was is None:
        where = {"surface": table.channel.surface, "space": table.channel.space}
        tx.run(_INSERT, code=table.code, **where, **_labels(table), **values)
        return
    tx.run(_UPDATE, which=table.code, **values)
    # Apart, because writing an indexed column rewrites its index even if the value is the same.
    if (table.status, table.host) != (was.status, was.host):
        tx.run(_RELABEL, which=table.code, **_labels(table))


def _labels(table: Table) -> dict[str, str | None]:
    return {
        "status": table.status,
        "channel": table.channel.key if table.is_open else None,
        "host": table.host.key if table.is_open and table.host else None,
    }


def postpone(tx: Tx, code: str, due: float | None) -> None:
    tx.run(_POSTPONE, which=code, due=due)


def soonest(tx: Tx, most: int) -> list[tuple[str, float]]:
    """The tables that are due first, and when."""
    return tx.rows(_SOONEST, most=most)


def count_open(tx: Tx, host: Person | None = None) -> int:
    """Count the open tables, and let no other transaction open one until this one ends."""
    servers.take_turn(tx, "opening")
    return int(tx.value(_COUNT_HOSTED, host=host.key) if host else tx.value(_COUNT_OPEN))


def all_open(tx: Tx) -> list[tuple[str, str, str, str, str]]:
    """The code, status, surface, space and channel key of each open table."""
    return tx.rows(_ALL_OPEN)


def census(tx: Tx) -> list[tuple[str, str, int]]:
    """How many tables are open, by surface and status."""
    return tx.rows(_CENSUS)


def erase(tx: Tx, code: str) -> None:
    for statement in _ERASE:
        tx.run(statement, code=code)


def append(tx: Tx, code: str, start: int, entries: Sequence[Entry]) -> None:
    kept = list(entries)
    for offset, entry in enumerate(entries):
        if isinstance(entry, Talk) and entry.text:
            tx.run(_KEEP_TALK, code=code, position=start + offset, seat=entry.seat, text=entry.text)
            kept[offset] = replace(entry, text="")
    stored = documents.write_entries(kept)
    tx.run(_APPEND, code=code, position=start, format=documents.FORMAT, entries=stored)


def entries(tx: Tx, table: Table, start: int = 0, *, texts: bool = True) -> list[Entry]:
    """The journal from `start`, which is a length it once had, as far as this table knows it.

    Without `texts`, which can be nearly all of its size, talk comes as if it had been erased.
    """
    rows = tx.rows(_ENTRIES, code=table.code, start=start)
    found = [entry for row in rows for entry in documents.read_entries(*row)]
    del found[table.journal.length - start :]
    for position, text in tx.rows(_TALK, code=table.code, start=start) if texts else ():
        if position < table.journal.length:
            found[position - start] = replace(found[position - start], text=text)
    return found


def erase_talk(tx: Tx, code: str, seat: int) -> None:
    tx.run(_ERASE_TALK, code=code, seat=seat)

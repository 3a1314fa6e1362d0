"""Tables, their games and their journals."""

from collections.abc import Sequence
from operator import itemgetter
from typing import Any, NamedTuple

from sqlalchemy import Integer, bindparam, delete, func, insert, select, update

from wolfmoot.model.journal import Entry, Talk, without_words_of
from wolfmoot.model.person import Channel, Person
from wolfmoot.model.table import Table
from wolfmoot.rules.core.state import State
from wolfmoot.store import documents, servers
from wolfmoot.store.database import Tx, given
from wolfmoot.store.documents import Damaged, Stored, Unreadable
from wolfmoot.store.schema import journal, outbox, posts, seats, set_aside, tables, talk
from wolfmoot.structs import replace

MOST_DECODED = 1_000

_CODE = bindparam("code", type_=tables.c.code.type)
_THIS = tables.c.code == _CODE
_OPEN = tables.c.channel.is_not(None)

_DOCUMENTS = ("format", "document", "document_crc", "state", "state_crc")
_row_of = itemgetter(*_DOCUMENTS)
_READ = select(*tables.c[_DOCUMENTS]).where(_THIS)
_LOCK = _READ.with_for_update()
_RAW = _LOCK.add_columns(*tables.c["status", "surface", "space", "channel"])
_CLAIM = _READ.where(tables.c.due <= bindparam("now")).with_for_update(skip_locked=True)
_AT = select(tables.c.code).where(tables.c.channel == bindparam("channel"))
_INSERT = insert(tables).values(given(*tables.c.keys()))
_WHICH = tables.c.code == bindparam("which")
_UPDATE = update(tables).where(_WHICH).values(given("due", *_DOCUMENTS))
_LABELS = ("status", "channel", "host", "closed", "network")
_RELABEL = update(tables).where(_WHICH).values(given(*_LABELS))
_DATE = update(tables).where(_WHICH).values(given("closed"))
_CLOSED_BEFORE = (
    select(tables.c.code)
    .where(tables.c.closed < bindparam("before"))
    .order_by(tables.c.closed)
    .limit(bindparam("most"))
)
_POSTPONE = update(tables).where(_WHICH).values(given("due"))
_KEEP_CANCELLED = (
    update(tables)
    .where(tables.c.status == "cancelled")
    .values(due=tables.c.due + bindparam("seconds"))
)
_SOONEST = (
    select(tables.c.code, tables.c.due)
    .where(tables.c.due.is_not(None))
    .order_by(tables.c.due)
    .limit(bindparam("most"))
)
_COUNT_OPEN = select(func.count()).where(_OPEN)
_COUNT_HOSTED = select(func.count()).where(tables.c.host == bindparam("host"))
_COUNT_FROM = select(func.count()).where(tables.c.network == bindparam("network"))
_COUNT_ON = _COUNT_OPEN.where(tables.c.surface == bindparam("surface"))
_UNFINISHED = (tables.c.status == "lobby") | (tables.c.status == "playing")
_ALL_OPEN = select(*tables.c["code", "status", "surface", "space", "channel"]).where(_UNFINISHED)
_KIND = tables.c["surface", "status"]
_CENSUS = select(*_KIND, func.count()).where(_UNFINISHED).group_by(*_KIND)

_APPEND = insert(journal).values(given(*journal.c.keys()))
_RANGE = bindparam("start", type_=Integer), bindparam("last", type_=Integer)
_ENTRIES = (
    select(*journal.c["position", "format", "entries", "entries_crc"])
    .where(journal.c.code == _CODE, journal.c.position.between(*_RANGE))
    .order_by(journal.c.position)
)
_REWRITE = (
    update(journal)
    .where(journal.c.code == bindparam("which"), journal.c.position == bindparam("start"))
    .values(given("format", "entries", "entries_crc"))
)
_KEEP_TALK = insert(talk).values(given(*talk.c.keys()))
_TALK = select(talk.c.position, talk.c.text).where(
    talk.c.code == _CODE, talk.c.position.between(*_RANGE)
)
_ERASE_TALK = delete(talk).where(talk.c.code == _CODE, talk.c.seat == bindparam("seat"))
_DELETE = {
    part: delete(part).where(part.c["owner" if part is set_aside else "code"] == _CODE)
    for part in (journal, talk, set_aside, outbox, posts, seats, tables)
}


class Row(NamedTuple):
    """A table's row, undecoded, for when it is damaged."""

    document: Stored
    state: Stored
    status: str
    channel: Channel
    """Its id is known only while the table is open."""


def load(tx: Tx, code: str, *, lock: bool) -> tuple[Table, State | None] | None:
    """Read a table. With `lock`, nobody else can change it until this transaction ends.

    Raises `Damaged`.
    """
    row = tx.row(_LOCK if lock else _READ, code=code)
    return _decoded(tx, code, row) if row else None


def claim(tx: Tx, code: str, now: float) -> tuple[Table, State | None] | None:
    """Load and lock a table, unless it is no longer due or another transaction has it."""
    row = tx.row(_CLAIM, code=code, now=now)
    return _decoded(tx, code, row) if row else None


def _decoded(tx: Tx, code: str, row: tuple[Any, ...]) -> tuple[Table, State | None]:
    """Decode a row, unless it is byte for byte the one that this connection last met."""
    if (known := tx.decoded.get(code)) and known[0] == row:
        return known[1], known[2]
    stored_table, stored_state = _documents(row)
    try:
        table, state = documents.read_table(stored_table), documents.read_state(stored_state)
    except Unreadable:
        raise Damaged("game", code) from None
    _keep_decoded(tx, row, table, state)
    return table, state


def _keep_decoded(tx: Tx, row: tuple[Any, ...], table: Table, state: State | None) -> None:
    tx.decoded.pop(table.code, None)
    tx.decoded[table.code] = row, table, state
    if len(tx.decoded) > MOST_DECODED:
        del tx.decoded[next(iter(tx.decoded))]


def _documents(row: tuple[Any, ...]) -> tuple[Stored, Stored]:
    return Stored(*row[:3]), Stored(row[0], *row[3:5])


def lock_row(tx: Tx, code: str) -> Row | None:
    if (row := tx.row(_RAW, code=code)) is None:
        return None
    status, surface, space, key = row[5:]
    id = (key or "").removeprefix(Channel(surface, space, "").key)
    return Row(*_documents(row), status, Channel(surface, space, id))


def open_at(tx: Tx, channel: Channel) -> str | None:
    code: str | None = tx.value(_AT, channel=channel.key)
    return code


def save(tx: Tx, table: Table, state: State | None, due: float | None, was: Table | None) -> None:
    stored = documents.write(state) if state else None
    values = {"due": due, **documents.columns(document=documents.write(table), state=stored)}
    _keep_decoded(tx, _row_of(values), table, state)
    if was is None:
        where = {"surface": table.channel.surface, "space": table.channel.space}
        tx.run(_INSERT, code=table.code, **where, **_labels(table), **values)
        return
    tx.run(_UPDATE, which=table.code, **values)
    # Apart, because writing an indexed column rewrites its index even if the value is the same.
    if (table.status, table.host) != (was.status, was.host):
        tx.run(_RELABEL, which=table.code, **_labels(table))


def _labels(table: Table) -> dict[str, str | float | None]:
    return {
        "status": table.status,
        "channel": table.channel.key if table.is_open else None,
        "host": table.host.key if table.is_open and table.host else None,
        "closed": None if table.is_open else table.touched,
        "network": table.network or None,
    }


def postpone(tx: Tx, code: str, due: float | None) -> None:
    tx.run(_POSTPONE, which=code, due=due)


def keep_cancelled_longer(tx: Tx, seconds: float) -> None:
    tx.run(_KEEP_CANCELLED, seconds=seconds)


def closed_before(tx: Tx, before: float, most: int) -> list[str]:
    """Some of the tables that still have their history, and may have closed before then."""
    return [code for (code,) in tx.rows(_CLOSED_BEFORE, before=before, most=most)]


def set_closed(tx: Tx, code: str, closed: float | None) -> None:
    tx.run(_DATE, which=code, closed=closed)


def soonest(tx: Tx, most: int) -> list[tuple[str, float]]:
    """The tables that are due first, and when."""
    return tx.rows(_SOONEST, most=most)


def count_open(tx: Tx, host: Person | None = None) -> int:
    """Count the open tables, and let no other transaction open one until this one ends."""
    servers.take_turn(tx, "opening")
    return int(tx.value(_COUNT_HOSTED, host=host.key) if host else tx.value(_COUNT_OPEN))


def count_from(tx: Tx, network: str) -> int:
    """As `count_open`, for the tables that were opened from one network."""
    servers.take_turn(tx, "opening")
    return int(tx.value(_COUNT_FROM, network=network))


def count_on(tx: Tx, surface: str) -> int:
    """As `count_open`, for the tables of one surface."""
    servers.take_turn(tx, "opening")
    return int(tx.value(_COUNT_ON, surface=surface))


def all_open(tx: Tx) -> list[tuple[str, str, str, str, str]]:
    """The code, status, surface, space and channel key of each open table."""
    return tx.rows(_ALL_OPEN)


def census(tx: Tx) -> list[tuple[str, str, int]]:
    """How many tables are open, by surface and status."""
    return tx.rows(_CENSUS)


def erase(tx: Tx, code: str) -> None:
    _delete(tx, code, *_DELETE)


def erase_history(tx: Tx, code: str) -> None:
    """Delete a table's journal, its talk, and whatever of it was set aside."""
    _delete(tx, code, journal, talk, set_aside)


def overwrite(tx: Tx, table: Table) -> None:
    """Store a closed table in place of whatever its row holds, with no game, journal or letters."""
    stored = documents.columns(document=documents.write(table), state=None)
    tx.run(_UPDATE, which=table.code, due=None, **stored)
    tx.run(_RELABEL, which=table.code, **_labels(table))
    _delete(tx, table.code, journal, outbox, posts)


def _delete(tx: Tx, code: str, *parts: Any) -> None:
    for part in parts:
        tx.run(_DELETE[part], code=code)


def append(tx: Tx, code: str, start: int, entries: Sequence[Entry]) -> None:
    kept = list(entries)
    for offset, entry in enumerate(entries):
        if isinstance(entry, Talk) and entry.text:
            tx.run(_KEEP_TALK, code=code, position=start + offset, seat=entry.seat, text=entry.text)
            kept[offset] = replace(entry, text="")
    tx.run(_APPEND, code=code, position=start, **_written(kept))


def _written(entries: Sequence[Entry]) -> dict[str, bytes | int | None]:
    return documents.columns(entries=documents.write_entries(entries))


def entries(tx: Tx, table: Table, start: int = 0, *, most: int | None = None) -> list[Entry]:
    """The journal from `start`, which is a length it once had, as far as this table knows it.

    With `most`, it stops after the transaction that wrote so many entries. Raises `Damaged`.
    """
    if (left := table.journal.length - start) <= 0:
        return []
    wanted = min(left, most or left)
    parts = _parts(tx, table.code, start, start + wanted - 1)
    found = [entry for _, part in parts for entry in part][:left]
    if len(found) < wanted:
        raise Damaged("game", table.code)
    for position, text in tx.rows(_TALK, code=table.code, start=start, last=start + len(found) - 1):
        if not isinstance(said := found[position - start], Talk):
            raise Damaged("game", table.code)
        found[position - start] = replace(said, text=text)
    # Release 0.1 erased only the text.
    return without_words_of(table.forgotten, found) if table.journal.erasures else found


def _parts(tx: Tx, code: str, start: int, last: int = 2**31 - 1) -> list[tuple[int, list[Entry]]]:
    """The entries of each of the journal's rows, with the position of the first."""
    rows = tx.rows(_ENTRIES, code=code, start=start, last=last)
    try:
        return [(position, documents.read_entries(Stored(*row))) for position, *row in rows]
    except Unreadable:
        raise Damaged("game", code) from None


def erase_talk(tx: Tx, code: str, seat: int) -> None:
    """Erase what a seat typed, all that was heard in it, and any damaged copy."""
    _delete(tx, code, set_aside)
    tx.run(_ERASE_TALK, code=code, seat=seat)
    for position, part in _parts(tx, code, 0):
        if (left := without_words_of({seat}, part)) != part:
            tx.run(_REWRITE, which=code, start=position, **_written(left))

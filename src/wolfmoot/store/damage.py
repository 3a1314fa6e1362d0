"""Keeps the bytes of damaged records apart from play, and finds such records for the operator."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from sqlalchemy import Connection, Double, Text, bindparam, cast, insert, inspect, select, text

from wolfmoot.store import documents, outbox, preferences, schema
from wolfmoot.store.database import Tx
from wolfmoot.store.documents import Damaged, Kind, Stored
from wolfmoot.store.schema import set_aside


def _keeping(kind: Kind, owner: Any, column: Any, *where: Any, part: Any = None) -> Any:
    labels = (cast(label, Text) for label in (kind, column.name if part is None else part))
    since, stored = cast(bindparam("now"), Double), cast(column, set_aside.c.stored.type)
    row = select(owner, *labels, since, stored).where(*where)
    return insert(set_aside).from_select(set_aside.c.keys(), row)


_T, _J, _O, _S = schema.tables.c, schema.journal.c, schema.outbox.c, schema.setups.c
_WHOSE: Any = bindparam("whose")
_KEEP: dict[Kind, list[Any]] = {
    "game": [
        _keeping("game", _T.code, _T.document, _T.code == _WHOSE),
        _keeping("game", _T.code, _T.state, _T.code == _WHOSE),
        _keeping("game", _J.code, _J.entries, _J.code == _WHOSE, part=_J.position),
    ],
    "message": [
        _keeping("message", _O.code, part, _O.id == bindparam("which"))
        for part in (_O.envelope, _O.message)
    ],
    "setup": [
        _keeping("setup", _S.owner, _S.document, _S.owner == _WHOSE, _S.game == bindparam("which"))
    ],
}


def keep(tx: Tx, damaged: Damaged, now: float) -> None:
    """Copy a record's bytes as they are. A game's talk stays where it is."""
    for statement in _KEEP[damaged.kind]:
        tx.run(statement, whose=damaged.owner, which=damaged.which, now=now)


class Found(NamedTuple):
    kind: str
    owner: str
    set_aside: bool


def find(connection: Connection) -> list[Found]:
    """Every damaged record, in a database of any schema up to this release's."""
    kept = set()
    if inspect(connection).has_table(set_aside.name):
        kept = set(map(tuple, connection.execute(select(set_aside.c.kind, set_aside.c.owner))))
    found = sorted(kept | set(_scan(connection)))
    return [Found(kind, owner, (kind, owner) in kept) for kind, owner in found]


_DOCUMENTS: list[tuple[Kind, str, str, str, Callable[[Stored], object]]] = [
    ("game", "tables", "code", "document", documents.read_table),
    ("game", "tables", "code", "state", documents.read_state),
    ("game", "journal", "code", "entries", documents.read_entries),
    ("message", "outbox", "code", "envelope", outbox.read_envelope),
    ("message", "outbox", "code", "message", outbox.read_message),
    ("setup", "setups", "owner", "document", preferences.read_setup),
]


def _scan(connection: Connection) -> Iterator[tuple[str, str]]:
    for kind, table, owner, column, read in _DOCUMENTS:
        query = text(f"SELECT * FROM {table}").execution_options(yield_per=500)
        for row in connection.execute(query).mappings():
            if not _is_sound(dict(row), column, read):
                yield kind, row[owner]


def _is_sound(row: Mapping[str, Any], column: str, read: Callable[[Stored], object]) -> bool:
    stored = Stored(row["format"], row[column], row.get(f"{column}_crc"))
    try:
        # A checksum settles it, and is far quicker than decoding.
        (read if stored.crc is None else documents.verified)(stored)
    except documents.Unreadable:
        return False
    return True

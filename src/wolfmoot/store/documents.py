"""The JSON documents that rows hold. Each row says which format it was written in."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from msgspec import MsgspecError, Raw, json

from wolfmoot.model.journal import Entry, Notice, Talk
from wolfmoot.model.table import Table
from wolfmoot.rules.codec import load_told
from wolfmoot.rules.core.events import Told
from wolfmoot.store.database import StorageFailed

T = TypeVar("T")

FORMAT = 2
"""A new field with a default needs no new format. Any other change raises this, and needs a pure
function that brings each older document up to it."""

write = json.Encoder().encode

_TAGS = {Told: "told", Notice: "notice", Talk: "talk"}
_READERS: dict[str, Callable[[bytes], Entry]] = {
    "told": load_told,
    "notice": json.Decoder(Notice).decode,
    "talk": json.Decoder(Talk).decode,
}
_TAGGED = json.Decoder(list[tuple[str, Raw]])
_TABLE = json.Decoder(Table).decode

# Format 1 kept a table's fields flat. For each group of format 2: their names now, and then.
_GROUPED = {
    "journal": {"length": "entries"} | {n: n for n in ("restarted_at", "talked", "erasures")},
    "computer": {
        "seed": "bot_seed",
        "due": "bots_at",
        "quiet_until": "quiet_until",
        "taken": "bot_turns",
    },
    "progress": {name: name for name in ("dawned", "answered_on", "unreachable")},
}


def read(decode: Callable[[bytes], T], format: int, stored: bytes) -> T:
    """Decode a document. Raises `StorageFailed` if it is damaged or from a newer release."""
    if format > FORMAT:
        raise StorageFailed(
            f"This record was written by a newer release of Wolfmoot (format {format}; this "
            f"release reads up to {FORMAT}). Upgrade Wolfmoot."
        )
    try:
        return decode(stored)
    except MsgspecError as error:
        # Not the error's own text, which can quote the secrets of a game in play.
        raise StorageFailed(f"A stored record is damaged ({type(error).__name__}).") from None


def read_table(format: int, stored: bytes) -> Table:
    return read(_table_of_format_1 if format == 1 else _TABLE, format, stored)


def _table_of_format_1(stored: bytes) -> Table:
    fields = json.decode(stored, type=dict[str, object])
    for group, names in _GROUPED.items():
        fields[group] = {new: fields.pop(old) for new, old in names.items() if old in fields}
    return _TABLE(write(fields))


def write_entries(entries: Iterable[Entry]) -> bytes:
    return write([(_TAGS[type(entry)], entry) for entry in entries])


def read_entries(format: int, stored: bytes) -> Iterator[Entry]:
    for tag, raw in read(_TAGGED.decode, format, stored):
        yield read(_READERS[tag], format, bytes(raw))

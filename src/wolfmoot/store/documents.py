"""The JSON documents that rows hold. Each has its format and its checksum beside it."""

import zlib
from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple, TypeVar

from msgspec import MsgspecError, Raw, json

from wolfmoot.languages import LANGUAGES
from wolfmoot.model.journal import Entry, Notice, Talk
from wolfmoot.model.record import Setup
from wolfmoot.model.table import Table
from wolfmoot.rules.codec import load_state, load_told
from wolfmoot.rules.core.events import Told
from wolfmoot.rules.core.state import State
from wolfmoot.rules.core.types import Refused
from wolfmoot.rules.games import GAMES
from wolfmoot.store import upgrades
from wolfmoot.store.database import StorageFailed
from wolfmoot.store.upgrades import Document

T = TypeVar("T")
Kind = Literal["game", "message", "setup"]

FORMAT = 3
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


class Stored(NamedTuple):
    """A document as its row holds it."""

    format: int
    data: bytes | str | None
    """Damage can leave anything in a SQLite column."""
    crc: int | None = None


class Unreadable(Exception):
    """A document's bytes are not those that were written."""


class Damaged(StorageFailed):
    """One record is damaged, and whatever needs it fails until it has been set aside."""

    def __init__(self, kind: Kind, owner: str, which: int | str = "") -> None:
        """`owner` is a table's code or a setup's owner; `which` a letter's id or a setup's game."""
        super().__init__(f"A stored {kind} is damaged.")
        self.kind, self.owner, self.which = kind, owner, which


def columns(**written: bytes | None) -> dict[str, bytes | int | None]:
    """The values for the columns of these documents, with their checksums and their format."""
    crcs = {f"{name}_crc": data and zlib.crc32(data, FORMAT) for name, data in written.items()}
    return {"format": FORMAT, **written, **crcs}


def verified(stored: Stored) -> bytes:
    """A document's bytes. Raises `Unreadable`, or `StorageFailed` if it is a newer release's."""
    format, data, crc = stored
    data = data if isinstance(data, bytes) else str(data).encode()
    if format > FORMAT:
        # The checksum covers the format, so here only the column that repeats it is damaged.
        if crc == zlib.crc32(data, FORMAT):
            return data
        raise StorageFailed(
            f"This record was written by a newer release of Wolfmoot (format {format}; this "
            f"release reads up to {FORMAT}). Upgrade Wolfmoot."
        )
    if crc is not None and crc != zlib.crc32(data, format):
        raise Unreadable
    return data


def read(decode: Callable[[bytes], T], stored: Stored) -> T:
    """Decode a document. Raises as `verified` does."""
    try:
        return decode(verified(stored))
    except (MsgspecError, LookupError, TypeError, ValueError) as error:
        if stored.crc is None:
            raise Unreadable from None
        # Its bytes are as written, so the fault is this release's, and the record must stay.
        # Not the error's own text, which can quote the secrets of a game in play.
        raise StorageFailed(f"A stored record cannot be read ({type(error).__name__}).") from None


def read_table(stored: Stored) -> Table:
    old = stored.format == 1
    table = read(_upgraded(_TABLE, upgrades.table_of_format_1) if old else _TABLE, stored)
    if stored.crc is None:
        check_setup(table.game, Setup(table.deck, table.options))
        if table.language not in LANGUAGES:
            raise Unreadable
    return table


def check_setup(game: str, setup: Setup) -> None:
    """For a document with no checksum: raise `Unreadable` unless this game could have it."""
    if game not in GAMES or not GAMES[game].roles.keys() >= set(setup.deck or ()):
        raise Unreadable
    try:
        GAMES[game].resolve(setup.options)
    except Refused:
        raise Unreadable from None


def read_state(stored: Stored) -> State | None:
    if stored.data is None and stored.crc is None:
        return None
    old = stored.format < 3
    state = read(
        _upgraded(load_state, upgrades.state_before_format_3) if old else load_state, stored
    )
    # This is what can be told without a checksum. Other damage shows when the game keeps failing.
    if stored.crc is None:
        check_setup(state.game, Setup(state.deal, state.options))
        hangs = state.due is None and state.paused_at is None and state.ending is None
        if hangs or len(state.deal) != state.players + GAMES[state.game].centre:
            raise Unreadable
    return state


def _upgraded(
    decode: Callable[[bytes], T], upgrade: Callable[[Document], Document]
) -> Callable[[bytes], T]:
    return lambda data: decode(write(upgrade(json.decode(data, type=Document))))


def write_entries(entries: Iterable[Entry]) -> bytes:
    return write([(_TAGS[type(entry)], entry) for entry in entries])


def read_entries(stored: Stored) -> list[Entry]:
    return read(_entries, stored)


def _entries(data: bytes) -> list[Entry]:
    return [_READERS[tag](bytes(raw)) for tag, raw in _TAGGED.decode(data)]
